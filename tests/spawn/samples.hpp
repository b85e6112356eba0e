#ifndef PLAYMATH_TESTS_SPAWN_SAMPLES_HPP
#define PLAYMATH_TESTS_SPAWN_SAMPLES_HPP

// Wanderers as release 1.1.0 saved them. Every later release must open them, so they are never made anew.
#include "tests/support/saves.hpp"

namespace support {

inline Bytes roaming_wanderer() {
  return bytes_of({
#include "saves/roaming.inc"
  });
}

inline Bytes pushed_wanderer() {
  return bytes_of({
#include "saves/pushed.inc"
  });
}

inline Bytes detouring_wanderer() {
  return bytes_of({
#include "saves/detour.inc"
  });
}

}  // namespace support

#endif  // PLAYMATH_TESTS_SPAWN_SAMPLES_HPP
