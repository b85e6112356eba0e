#ifndef PLAYMATH_DICE_DETAIL_READ_ONE_HPP
#define PLAYMATH_DICE_DETAIL_READ_ONE_HPP

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "../../core/detail/bits.hpp"
#include "../../core/detail/inlining.hpp"
#include "../../core/detail/simd.hpp"
#include "../../core/version.hpp"
#include "../reading.hpp"
#include "local_up.hpp"
#include "lookup.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

inline namespace PLAYMATH_DETAIL_SIMD {

using playmath::detail::mixed;
using playmath::detail::negated;
using playmath::detail::Quad;
using playmath::detail::shuffled;
using playmath::detail::spread;

// One die, with its LocalUp in the lanes of a Quad. Which face wins is as good as random, so nothing branches
// on it.

/// UpIsY, for a quaternion's x, y, z and w.
PLAYMATH_DETAIL_ALWAYS_INLINE Quad local_y(Quad q) noexcept {
  const Quad products = q * shuffled<1, 2, 3, 0>(q);
  const Quad squares = q * q;
  const Quad halves = mixed<0, 1, 1, 0>(products, squares) + negated<1>(mixed<2, 3, 3, 2>(products, squares));
  return shuffled<0, 2, 1, 2>(halves) + negated<1>(shuffled<0, 3, 1, 3>(halves));
}

PLAYMATH_DETAIL_ALWAYS_INLINE Quad scores(const AimBlock<4>& block, Quad up) noexcept {
  return Quad::load(block.x) * spread<0>(up) + Quad::load(block.y) * spread<1>(up) +
         Quad::load(block.z) * spread<2>(up);
}

struct Match {
  std::uint32_t key;
  float rest;  ///< The cosine of the tilt, times the length of up.
};

PLAYMATH_DETAIL_ALWAYS_INLINE Match match_mirrored(const Lookup& lookup, Quad up) noexcept {
  static constexpr std::uint8_t lowest_flag[16] = {0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};
  const Quad folded = magnitude(up);
  const Quad score =
      lookup.search == Search::cube ? shuffled<0, 1, 2, 2>(folded) : scores(lookup.candidates, folded);
  const Quad best = spread_greatest(score);
  return {lowest_flag[lane_flags(best <= score)] * candidate_key + sign_flags(up) * negative_x_key,
          best.first()};
}

PLAYMATH_DETAIL_ALWAYS_INLINE Match match_every_face(const Lookup& lookup, Quad up) noexcept {
  Quad best = Quad::splat(lowest_score);
  Quad rest = best;
  Quad key = Quad::splat(0);
  for (const AimBlock<4>& block : lookup.packed) {
    const Quad score = scores(block, up);
    key = greater(key, (best <= score) & Quad::load(block.key));
    best = greater(best, score);
    rest = greater(rest, score * Quad::load(block.rest_sign));
  }
  key = spread_greatest((spread_greatest(best) <= best) & key);
  return {static_cast<std::uint32_t>(key.first()), spread_greatest(rest).first()};
}

PLAYMATH_DETAIL_ALWAYS_INLINE Reading read_local(const Lookup& lookup, Quad up, float least_flat) noexcept {
  const float length = spread<3>(up).first();
  if (!is_usable_square(length) || lookup.readings.empty()) return {};
  const Match match =
      lookup.search == Search::every_face ? match_every_face(lookup, up) : match_mirrored(lookup, up);
  const Reading& shown = lookup.readings[match.key];
  // Comparing before the division keeps it off the critical path.
  const State state = match.rest < least_flat * length ? State::cocked : State::flat;
  const float cosine = match.rest / length;
  return {state, shown.value, shown.face, cosine < 1 ? cosine : 1};
}

PLAYMATH_DETAIL_ALWAYS_INLINE Reading read_one(const Lookup& lookup, const glm::quat& q,
                                               const Table& table) noexcept {
  float least_flat = small_cosine(default_max_tilt);
  if (playmath::detail::bits_of(table.max_tilt) !=
      playmath::detail::bit_cast<std::uint32_t>(default_max_tilt)) {
    if (!is_usable_tilt(table.max_tilt)) return {};
    least_flat = flat_cosine(table.max_tilt);
  }
  const Quad xyzw = shuffled<x_lane, y_lane, z_lane, w_lane>(Quad::load(floats_of(&q)));
  Quad up;
  if (is_axis(table.up.y, table.up.x, table.up.z)) {
    up = local_y(xyzw);
  } else if (is_axis(table.up.z, table.up.x, table.up.y)) {
    up = shuffled<2, 0, 1, 3>(local_y(shuffled<1, 2, 0, 3>(xyzw)));
  } else {
    if (!is_usable_square(square_of(table.up))) return {};
    const glm::vec3 unit = unit_up(table);
    const LocalUp<float> local = UpIsAny<float>{unit.x, unit.y, unit.z}(q.w, q.x, q.y, q.z);
    up = Quad::of(local.x, local.y, local.z, local.length);
  }
  return read_local(lookup, up, least_flat);
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_READ_ONE_HPP
