#ifndef PLAYMATH_TRAIL_DETAIL_LANES_HPP
#define PLAYMATH_TRAIL_DETAIL_LANES_HPP

#include <cstdint>

#include "../../core/detail/bits.hpp"
#include "../../core/detail/inlining.hpp"
#include "../../core/detail/simd.hpp"
#include "../../core/region.hpp"
#include "../../core/version.hpp"
#include "boxes.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

using playmath::detail::lowest_bit;
using playmath::detail::prefetch;

// The integer vector work of the index. Each instruction set gives the same answers.
inline namespace PLAYMATH_DETAIL_SIMD {

using playmath::detail::IntQuad;
using playmath::detail::Quad;

/// The box in quanta. The scale is a power of two, so that no flag changes the result.
inline Quanta quantize(const Bounds& box, float scale) noexcept {
  const Quad scaled = playmath::detail::bit_cast<Quad>(box) * Quad::splat(scale);
  const Quad held = lesser(greater(scaled, Quad::splat(-quantum_limit)), Quad::splat(quantum_limit));
  return playmath::detail::bit_cast<Quanta>(truncated(held) + IntQuad::splat(quantum_bias));
}

/// As clip_to_cell, but no_patch unless the cell holds the whole box.
inline Patch patch_within(const Quanta& box, std::int32_t x, std::int32_t y) noexcept {
  // A cell starts at a multiple of its width, so XOR with a side of it gives the margin to that side, or 128
  // or more for a quantum of another cell.
  const IntQuad sides = IntQuad::of(x, y, x, y) | IntQuad::of(0, 0, last_quantum, last_quantum);
  const Patch patch = saturated_bytes(playmath::detail::bit_cast<IntQuad>(box) ^ sides);
  return (patch & 0x80808080U) == 0 ? patch : no_patch;
}

/// The patch that covers both.
inline Patch join_patches(Patch a, Patch b) noexcept { return playmath::detail::lesser_bytes(a, b); }

template <class Test>
PLAYMATH_DETAIL_ALWAYS_INLINE unsigned lanes_where(const void* words, Test test) noexcept {
  const auto four = [&](int i) {
    return test(IntQuad::load(static_cast<const std::uint32_t*>(words) + 4 * i));
  };
  return lane_flags(four(0), four(1), four(2), four(3));
}

/// Bit i for each of 16 words that, as a patch, meets `patch`.
PLAYMATH_DETAIL_ALWAYS_INLINE unsigned lanes_meeting(const void* words, Patch patch) noexcept {
  const IntQuad widest = IntQuad::splat(widest_margins(patch));
  return lanes_where(words, [&](IntQuad four) { return bytes_at_most(four, widest); });
}

/// Bit i for each of 16 words that equals `a` or `b`.
PLAYMATH_DETAIL_ALWAYS_INLINE unsigned lanes_equal(const void* words, std::uint32_t a,
                                                   std::uint32_t b) noexcept {
  return lanes_where(words,
                     [&](IntQuad four) { return (four == IntQuad::splat(a)) | (four == IntQuad::splat(b)); });
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_LANES_HPP
