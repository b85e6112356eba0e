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

using playmath::detail::negated;
using playmath::detail::Quad;
using playmath::detail::shuffled;
using playmath::detail::spread;

// One die, with its LocalUp in the lanes of a Quad: x, z, y and the length, which is the order that takes the
// fewest shuffles to compute. Which face wins is as good as random, so nothing branches on it.

/// UpIsY, for a quaternion's x, y, z and w.
PLAYMATH_DETAIL_ALWAYS_INLINE Quad local_y(Quad q) noexcept {
  const Quad first = q * shuffled<1, 2, 2, 3>(q);                         // xy, yz, zz, ww
  const Quad second = shuffled<2, 3, 0, 1>(q) * shuffled<3, 0, 0, 1>(q);  // zw, wx, xx, yy
  const Quad halves = first + negated<1>(second);
  return shuffled<0, 1, 3, 2>(halves) + negated<2>(halves);
}

PLAYMATH_DETAIL_ALWAYS_INLINE Quad scores(const AimBlock<4>& block, Quad up) noexcept {
  return Quad::load(block.x) * spread<0>(up) + Quad::load(block.y) * spread<2>(up) +
         Quad::load(block.z) * spread<1>(up);
}

struct Match {
  std::size_t key;
  float rest;  ///< The cosine of the tilt, times the length of up.
};

/// The key of the lowest candidate in a mask of the best ones, over `negative_x_key`.
PLAYMATH_DETAIL_ALWAYS_INLINE std::size_t first_candidate(unsigned flags) noexcept {
  static constexpr std::uint8_t keys[16] = {0, 0, 8, 0, 16, 0, 8, 0, 24, 0, 8, 0, 16, 0, 8, 0};
  static_assert(candidate_key == 8 * negative_x_key);
  return keys[flags];
}

/// `score` is that of each candidate in the first octant.
PLAYMATH_DETAIL_ALWAYS_INLINE Match match_octant(Quad score, Quad up) noexcept {
  const Quad best = spread_greatest(score);
  return {(first_candidate(lane_flags(best <= score)) + sign_flags(up)) * negative_x_key, best.first()};
}

PLAYMATH_DETAIL_ALWAYS_INLINE Match match_quadrant(const AimBlock<4>& candidates, Quad up) noexcept {
  const Quad yz_part = Quad::load(candidates.y) * spread<2>(up) + Quad::load(candidates.z) * spread<1>(up);
  const Quad score = Quad::load(candidates.x) * spread<0>(magnitude(up)) + magnitude(yz_part);
  const Quad best = spread_greatest(score);
  const unsigned flags = lane_flags(best <= score);
  const bool is_negative = (sign_flags(yz_part) & flags & (0U - flags)) != 0;
  return {(first_candidate(flags) + (sign_flags(up) & 1U)) * negative_x_key +
              std::size_t{is_negative} * negative_y_key,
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

PLAYMATH_DETAIL_ALWAYS_INLINE Reading reading_of(const Lookup& lookup, const Match& match, float length,
                                                 float least_flat) noexcept {
  const Reading& shown = lookup.readings[match.key];
  // Comparing before the division keeps it off the critical path.
  const State state = match.rest < least_flat * length ? State::cocked : State::flat;
  const float cosine = match.rest / length;
  return {state, shown.value, shown.face, cosine < 1 ? cosine : 1};
}

PLAYMATH_DETAIL_ALWAYS_INLINE Reading read_local(const Lookup& lookup, Quad up, float least_flat) noexcept {
  const float length = spread<3>(up).first();
  if (!is_usable_square(length)) return {};
  const Search search = lookup.search.kind;
  if (search == Search::cube) {
    return reading_of(lookup, match_octant(magnitude(shuffled<0, 2, 1, 1>(up)), up), length, least_flat);
  }
  if (search == Search::octant) {
    return reading_of(lookup, match_octant(scores(lookup.candidates, magnitude(up)), up), length, least_flat);
  }
  if (search == Search::quadrant) {
    return reading_of(lookup, match_quadrant(lookup.candidates, up), length, least_flat);
  }
  if (search == Search::none) return {};
  return reading_of(lookup, match_every_face(lookup, up), length, least_flat);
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
    up = shuffled<1, 2, 0, 3>(local_y(shuffled<1, 2, 0, 3>(xyzw)));
  } else {
    if (!is_usable_square(square_of(table.up))) return {};
    const glm::vec3 unit = unit_up(table);
    const LocalUp<float> local = UpIsAny<float>{unit.x, unit.y, unit.z}(q.w, q.x, q.y, q.z);
    up = Quad::of(local.x, local.z, local.y, local.length);
  }
  return read_local(lookup, up, least_flat);
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_READ_ONE_HPP
