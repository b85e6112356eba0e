#ifndef PLAYMATH_TRAIL_DETAIL_BASICS_HPP
#define PLAYMATH_TRAIL_DETAIL_BASICS_HPP

// The names that every stage shares, and float boxes.
//
// Arithmetic comes in two kinds. What decides a result is done in Strict, which rounds as written under any
// compiler flags. Plain floats and doubles appear only in filters, which may pass too much but never too
// little.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../../core/allocator.hpp"
#include "../../core/detail/bits.hpp"
#include "../../core/detail/inlining.hpp"
#include "../../core/detail/strict.hpp"
#include "../../core/region.hpp"
#include "../../core/version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

using playmath::detail::bit_cast;
using playmath::detail::lowest_bit;
using playmath::detail::Strict;
using playmath::detail::Strict2;
using playmath::detail::Vector;

/// The index of nothing.
inline constexpr std::uint32_t none = 0xFFFFFFFFU;

/// Stands for no limit: longer than any trail and older than any world.
inline constexpr float unlimited = 1e30F;

/// Times within a step or a query run from 0 to 1. Any later one means that two shapes do not meet.
inline constexpr double never = 2;

inline Strict lesser(Strict a, Strict b) noexcept { return b < a ? b : a; }
inline Strict greater(Strict a, Strict b) noexcept { return a < b ? b : a; }
inline Strict clamped(Strict value, Strict lowest, Strict highest) noexcept {
  return lesser(greater(value, lowest), highest);
}

inline glm::dvec2 to_dvec2(Strict2 point) noexcept { return {point.x.value(), point.y.value()}; }

/// The sum of the magnitudes. glm::abs would branch on each sign.
inline double taxicab_length(glm::dvec2 vector) noexcept { return std::abs(vector.x) + std::abs(vector.y); }

/// The box of a disc that moves in a straight line. Rounding is monotonic, so the boxes of two shapes that
/// touch always meet.
PLAYMATH_DETAIL_ALWAYS_INLINE Bounds swept_box(glm::vec2 from, glm::vec2 to, float radius) noexcept {
  return {{(std::min)(from.x, to.x) - radius, (std::min)(from.y, to.y) - radius},
          {(std::max)(from.x, to.x) + radius, (std::max)(from.y, to.y) + radius}};
}

inline Bounds widened(const Bounds& box, float margin) noexcept {
  return {box.lower - margin, box.upper + margin};
}

PLAYMATH_DETAIL_ALWAYS_INLINE Bounds join(const Bounds& a, const Bounds& b) noexcept {
  return {{(std::min)(a.lower.x, b.lower.x), (std::min)(a.lower.y, b.lower.y)},
          {(std::max)(a.upper.x, b.upper.x), (std::max)(a.upper.y, b.upper.y)}};
}

/// Holds nothing, and leaves any box as it is in a join.
inline Bounds empty_box() noexcept { return {{unlimited, unlimited}, {-unlimited, -unlimited}}; }

/// The bytes that a plain copy of a container reads, and how many of those hold something.
struct Footprint {
  std::size_t copied = 0;
  std::size_t used = 0;

  friend Footprint operator+(Footprint a, Footprint b) noexcept {
    return {a.copied + b.copied, a.used + b.used};
  }
};

/// For a CellTable, whose entries take 16 bytes each.
template <class Table>
Footprint table_footprint(const Table& table) noexcept {
  return {32 * table.capacity(), 32 * table.size()};
}

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_BASICS_HPP
