#ifndef PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CELL_BOX_HPP
#define PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CELL_BOX_HPP

// Boxes in fixed point, so that the grid can test 16 of them in a few vector instructions. Each instruction
// set gives the same answers.

#include <algorithm>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../../../core/detail/inlining.hpp"
#include "../../../core/detail/simd.hpp"
#include "../../../core/region.hpp"
#include "../../../core/version.hpp"
#include "../basics.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// A cell is 128 quanta across.
inline constexpr int cell_bits = 7;
inline constexpr std::int32_t last_quantum = (1 << cell_bits) - 1;

/// Coordinates are clamped to this many quanta from the origin.
inline constexpr std::int32_t quantum_limit = 1 << 29;
/// Makes all quanta positive, and puts the origin, where games are, a third of the way into a cell.
inline constexpr std::int32_t quantum_bias = 0x35555555;

/// A box in whole quanta, with both ends included.
struct QuantizedBox {
  std::int32_t lower_x, lower_y, upper_x, upper_y;
};

inline QuantizedBox operator>>(const QuantizedBox& box, int bits) noexcept {
  return {box.lower_x >> bits, box.lower_y >> bits, box.upper_x >> bits, box.upper_y >> bits};
}

/// The part of a box that lies in one cell, as four bytes: its distances, in quanta, to the cell's left,
/// bottom, right and top sides. The bytewise minimum of two covers both.
using CellBox = std::uint32_t;
inline constexpr CellBox no_cell_box = 0xFFFFFFFFU;

/// The greatest distances that another box can have and still meet this one.
inline std::uint32_t greatest_distances(CellBox box) noexcept {
  return 0x7F7F7F7FU - (box << 16U | box >> 16U);
}

inline bool cell_boxes_meet(CellBox a, CellBox b) noexcept {
  constexpr std::uint32_t guards = 0x80808080U;  // A byte borrows its guard bit if its distance is too great.
  return (((greatest_distances(a) | guards) - b) & guards) == guards;
}

inline namespace PLAYMATH_DETAIL_SIMD {

using playmath::detail::IntQuad;
using playmath::detail::Quad;

/// As swept_box, in the order of a Bounds' members.
PLAYMATH_DETAIL_ALWAYS_INLINE Quad swept_sides(glm::vec2 from, glm::vec2 to, float radius) noexcept {
  const Quad ends = Quad::of(from.x, from.y, to.x, to.y);
  const Quad swapped = playmath::detail::shuffled<2, 3, 0, 1>(ends);
  return playmath::detail::mixed<0, 1, 2, 3>(lesser(ends, swapped) - Quad::splat(radius),
                                             greater(ends, swapped) + Quad::splat(radius));
}

PLAYMATH_DETAIL_ALWAYS_INLINE void grow_to_hold(Bounds& box, Quad sides) noexcept {
  const Quad old = Quad::load(&box);
  playmath::detail::mixed<0, 1, 2, 3>(lesser(old, sides), greater(old, sides)).store(&box);
}

/// The scale is a power of two, so that no flag changes the result. It rounds toward the origin.
PLAYMATH_DETAIL_ALWAYS_INLINE QuantizedBox quantize(Quad sides, float scale) noexcept {
  constexpr auto limit = static_cast<float>(quantum_limit);
  const Quad scaled = sides * Quad::splat(scale);
  const Quad held = lesser(greater(scaled, Quad::splat(-limit)), Quad::splat(limit));
  return bit_cast<QuantizedBox>(truncated(held) + IntQuad::splat(quantum_bias));
}

/// The box must reach into the cell whose lowest quantum is (x, y).
PLAYMATH_DETAIL_ALWAYS_INLINE CellBox clip_to_cell(const QuantizedBox& box, std::int32_t x,
                                                   std::int32_t y) noexcept {
  // Inverting the bits of `n` gives -1 - n, so this is lower - x, and x + last_quantum - upper.
  const IntQuad upper = IntQuad::of(0, 0, -1, -1);
  const IntQuad lower = IntQuad::of(-1, -1, 0, 0);
  const IntQuad sides =
      (IntQuad::of(x, y, x, y) ^ lower) + IntQuad::of(1, 1, last_quantum + 1, last_quantum + 1);
  return saturated_bytes((bit_cast<IntQuad>(box) ^ upper) + sides);
}

/// As clip_to_cell, but no_cell_box unless the cell holds the whole box.
inline CellBox fit_in_cell(const QuantizedBox& box, std::int32_t x, std::int32_t y) noexcept {
  // A cell starts at a multiple of its width, so XOR with a side of it gives the distance to that side, or
  // 128 or more for a quantum of another cell.
  const IntQuad sides = IntQuad::of(x, y, x, y) | IntQuad::of(0, 0, last_quantum, last_quantum);
  const CellBox fitted = saturated_bytes(bit_cast<IntQuad>(box) ^ sides);
  return (fitted & 0x80808080U) == 0 ? fitted : no_cell_box;
}

inline CellBox join_cell_boxes(CellBox a, CellBox b) noexcept { return playmath::detail::lesser_bytes(a, b); }

template <class Test>
PLAYMATH_DETAIL_ALWAYS_INLINE unsigned lanes_where(const void* words, Test test) noexcept {
  const auto four = [&](int i) {
    return test(IntQuad::load(static_cast<const std::uint32_t*>(words) + 4 * i));
  };
  return lane_flags(four(0), four(1), four(2), four(3));
}

/// Bit i for each of 16 words that, as a CellBox, meets `box`.
PLAYMATH_DETAIL_ALWAYS_INLINE unsigned lanes_meeting(const void* words, CellBox box) noexcept {
  const IntQuad greatest = IntQuad::splat(greatest_distances(box));
  return lanes_where(words, [&](IntQuad four) { return bytes_at_most(four, greatest); });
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

#endif  // PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CELL_BOX_HPP
