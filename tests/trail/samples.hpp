#ifndef PLAYMATH_TESTS_TRAIL_SAMPLES_HPP
#define PLAYMATH_TESTS_TRAIL_SAMPLES_HPP

// The sample saves of version 1: four worlds, a player and a wall.
#include "tests/support/saves.hpp"

namespace trail_samples {

inline support::Bytes plain() {
  return support::bytes_of({
#include "saves/plain.inc"
  });
}

inline support::Bytes wrapping() {
  return support::bytes_of({
#include "saves/wrapping.inc"
  });
}

inline support::Bytes laps() {
  return support::bytes_of({
#include "saves/laps.inc"
  });
}

inline support::Bytes scribble() {
  return support::bytes_of({
#include "saves/scribble.inc"
  });
}

inline support::Bytes player() {
  return support::bytes_of({
#include "saves/player.inc"
  });
}

inline support::Bytes wall() {
  return support::bytes_of({
#include "saves/wall.inc"
  });
}

}  // namespace trail_samples

#endif  // PLAYMATH_TESTS_TRAIL_SAMPLES_HPP
