#ifndef PLAYMATH_TESTS_LAND_GRAB_SAMPLE_MATCH_HPP
#define PLAYMATH_TESTS_LAND_GRAB_SAMPLE_MATCH_HPP

#include "tests/support/saves.hpp"

namespace land_grab {

/// Version 1: two seats, a rock and the zone, at tick 70 of 300, with key 77 in the second seat.
inline support::Bytes sample_match() {
  return support::bytes_of({
#include "saves/version_1.inc"
  });
}

}  // namespace land_grab

#endif  // PLAYMATH_TESTS_LAND_GRAB_SAMPLE_MATCH_HPP
