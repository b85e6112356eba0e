#include <playmath/core/version.hpp>
#include <playmath/dice/random_orientation.hpp>

#include "convert.hpp"

using namespace playmath;
using namespace playmath::c;

int32_t playmath_version() { return PLAYMATH_VERSION; }
const char* playmath_error_message() { return last_error.message; }
int32_t playmath_error_index() { return last_error.index; }

PlaymathCode playmath_rng_next(PlaymathRng* rng, uint64_t* bits) {
  return call({PLAYMATH_NEED(rng), PLAYMATH_NEED(bits)},
              [&] { return with_rng(rng, [&](Rng& source) { *bits = source(); }); });
}

PlaymathCode playmath_rng_below(PlaymathRng* rng, uint32_t n, uint32_t* number) {
  return call({PLAYMATH_NEED(rng), PLAYMATH_NEED(number)},
              [&] { return with_rng(rng, [&](Rng& source) { *number = source.below(n); }); });
}

PlaymathCode playmath_rng_unit(PlaymathRng* rng, float* number) {
  return call({PLAYMATH_NEED(rng), PLAYMATH_NEED(number)},
              [&] { return with_rng(rng, [&](Rng& source) { *number = source.unit(); }); });
}

PlaymathCode playmath_rng_orientation(PlaymathRng* rng, PlaymathQuat* orientation) {
  return call({PLAYMATH_NEED(rng), PLAYMATH_NEED(orientation)}, [&] {
    return with_rng(rng, [&](Rng& source) { *orientation = to_c(dice::random_orientation(source)); });
  });
}
