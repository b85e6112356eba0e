#ifndef PLAYMATH_DICE_DETAIL_READ_ONE_HPP
#define PLAYMATH_DICE_DETAIL_READ_ONE_HPP

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>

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

using playmath::detail::bit_cast;
using playmath::detail::IntQuad;
using playmath::detail::negated;
using playmath::detail::Quad;
using playmath::detail::shuffled;
using playmath::detail::spread;

// One die, with its LocalUp in the lanes of a Quad: x, z, y and the length, which is the order that takes the
// fewest shuffles to compute. Which face wins is as good as random, so nothing branches on it.

inline Quad lane_bits(std::int32_t a, std::int32_t b, std::int32_t c, std::int32_t d) noexcept {
  return bit_cast<Quad>(IntQuad::of(a, b, c, d));
}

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
  Quad rest;  ///< In every lane: the cosine of the tilt, times the length of up.
};

/// `score` is that of each candidate in the first octant.
PLAYMATH_DETAIL_ALWAYS_INLINE Match match_mirrored(Quad score, Quad up) noexcept {
  // By the flags of the best lanes: the key of the lowest, over `negative_x_key`.
  static constexpr std::uint8_t winner[16] = {0, 0, 8, 0, 16, 0, 8, 0, 24, 0, 8, 0, 16, 0, 8, 0};
  static_assert(candidate_key == 8 * negative_x_key);
  const Quad best = spread_greatest(score);
  const std::size_t signs = sign_flags(up);
  return {(winner[lane_flags(best <= score)] + signs) * negative_x_key, best};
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
  return {static_cast<std::uint32_t>(key.first()), spread_greatest(rest)};
}

// A Reading is put together in a register, as state, value, face and cosine, and stored in one piece.
static_assert(sizeof(Reading) == 16 && offsetof(Reading, cos_tilt) == 12);

inline IntQuad invalid_row() noexcept {
  static constexpr Reading invalid{};
  return IntQuad::load(&invalid);
}

PLAYMATH_DETAIL_ALWAYS_INLINE IntQuad row_of(const Lookup& lookup, const Match& match, Quad length,
                                             float least_flat) noexcept {
  // A set mask is -1, which makes `cocked` into `flat`. No cosine reaches 2, so the other lanes stay as they
  // are. Comparing before the division keeps it off the critical path.
  static_assert(static_cast<int>(State::cocked) - 1 == static_cast<int>(State::flat));
  const Quad is_flat = Quad::of(least_flat, 2, 2, 2) * length <= match.rest;
  const Quad cosine = lesser(match.rest / length, Quad::of(0, 0, 0, 1)) & lane_bits(0, 0, 0, -1);
  const IntQuad cocked = IntQuad::load(lookup.readings.data() + cocked_key + match.key);
  return (cocked + bit_cast<IntQuad>(is_flat)) | bit_cast<IntQuad>(cosine);
}

PLAYMATH_DETAIL_ALWAYS_INLINE IntQuad read_local(const Lookup& lookup, Quad up, float least_flat) noexcept {
  const Quad length = spread<3>(up);
  if (!is_usable_square(length.first())) return invalid_row();
  const Search search = lookup.search.kind;
  const Quad folded = up & lane_bits(INT32_MAX, INT32_MAX, INT32_MAX, 0);
  if (search == Search::cube) {
    return row_of(lookup, match_mirrored(shuffled<0, 2, 1, 1>(folded), up), length, least_flat);
  }
  if (search == Search::octant) {
    return row_of(lookup, match_mirrored(scores(lookup.candidates, folded), up), length, least_flat);
  }
  if (search == Search::none) return invalid_row();
  return row_of(lookup, match_every_face(lookup, up), length, least_flat);
}

PLAYMATH_DETAIL_ALWAYS_INLINE IntQuad read_row(const Lookup& lookup, const glm::quat& q,
                                               const Table& table) noexcept {
  float least_flat = small_cosine(default_max_tilt);
  if (playmath::detail::bits_of(table.max_tilt) != bit_cast<std::uint32_t>(default_max_tilt)) {
    if (!is_usable_tilt(table.max_tilt)) return invalid_row();
    least_flat = flat_cosine(table.max_tilt);
  }
  const Quad xyzw = shuffled<x_lane, y_lane, z_lane, w_lane>(Quad::load(floats_of(&q)));
  Quad up;
  if (is_axis(table.up.y, table.up.x, table.up.z)) {
    up = local_y(xyzw);
  } else if (is_axis(table.up.z, table.up.x, table.up.y)) {
    up = shuffled<1, 2, 0, 3>(local_y(shuffled<1, 2, 0, 3>(xyzw)));
  } else {
    if (!is_usable_square(square_of(table.up))) return invalid_row();
    const glm::vec3 unit = unit_up(table);
    const LocalUp<float> local = UpIsAny<float>{unit.x, unit.y, unit.z}(q.w, q.x, q.y, q.z);
    up = Quad::of(local.x, local.z, local.y, local.length);
  }
  return read_local(lookup, up, least_flat);
}

PLAYMATH_DETAIL_ALWAYS_INLINE Reading read_one(const Lookup& lookup, const glm::quat& q,
                                               const Table& table) noexcept {
  const IntQuad row = read_row(lookup, q, table);
  Reading reading;
  std::memcpy(static_cast<void*>(&reading), &row, sizeof reading);
  return reading;
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_READ_ONE_HPP
