#ifndef PLAYMATH_TESTS_TERRITORY_SAMPLES_HPP
#define PLAYMATH_TESTS_TERRITORY_SAMPLES_HPP

// The sample saves of version 1: four maps and a tile.
#include "tests/support/saves.hpp"

namespace territory_samples {

inline support::Bytes match() {
  return support::bytes_of({
#include "saves/match.inc"
  });
}

inline support::Bytes full() {
  return support::bytes_of({
#include "saves/full.inc"
  });
}

inline support::Bytes scribble() {
  return support::bytes_of({
#include "saves/scribble.inc"
  });
}

inline support::Bytes example() {
  return support::bytes_of({
#include "saves/example.inc"
  });
}

inline support::Bytes tile() {
  return support::bytes_of({
#include "saves/tile.inc"
  });
}

}  // namespace territory_samples

#endif  // PLAYMATH_TESTS_TERRITORY_SAMPLES_HPP
