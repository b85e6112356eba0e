#ifndef PLAYMATH_TERRITORY_DETAIL_GEOMETRY_BOX_HPP
#define PLAYMATH_TERRITORY_DETAIL_GEOMETRY_BOX_HPP

// Axis-aligned boxes, the pixels of snap rounding, and the shape with which the indexes are searched.

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "../../../core/detail/bits.hpp"
#include "point.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

using playmath::detail::lowest_bit;

/// With these, a loop that gathers up to 16 comparisons into a mask becomes vector code.
inline constexpr unsigned lane_bits[16] = {0x001, 0x002, 0x004, 0x008, 0x0010, 0x0020, 0x0040, 0x0080,
                                           0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000};
inline unsigned all_if(bool condition) noexcept { return 0U - static_cast<unsigned>(condition); }

/// A closed rectangle; by default the empty one.
struct Box {
  Point lower{INT32_MAX, INT32_MAX};
  Point upper{INT32_MIN, INT32_MIN};

  static Box around(Point a, Point b) noexcept {
    return {{(std::min)(a.x, b.x), (std::min)(a.y, b.y)}, {(std::max)(a.x, b.x), (std::max)(a.y, b.y)}};
  }

  bool empty() const noexcept { return lower.x > upper.x; }

  void add(const Box& other) noexcept {
    lower = {(std::min)(lower.x, other.lower.x), (std::min)(lower.y, other.lower.y)};
    upper = {(std::max)(upper.x, other.upper.x), (std::max)(upper.y, other.upper.y)};
  }
  void add(Point point) noexcept { add(Box{point, point}); }

  Box grown(std::int32_t margin) const noexcept {
    return {lower - Point{margin, margin}, upper + Point{margin, margin}};
  }

  /// Without branches, which would be unpredictable.
  bool overlaps(const Box& other) const noexcept {
    const auto gap = [](std::int64_t from, std::int64_t to) { return to - from; };
    return (gap(lower.x, other.upper.x) | gap(other.lower.x, upper.x) | gap(lower.y, other.upper.y) |
            gap(other.lower.y, upper.y)) >= 0;
  }
  bool contains(Point point) const noexcept { return overlaps({point, point}); }
};

/// A bit for each of the 8 edges between 9 points whose box overlaps the area, which must not be empty.
inline unsigned edges_overlapping(const Point* points, const Box area) noexcept {
  // Negative if both ends lie beyond one side of the box.
  const auto beyond = [&](Point a, Point b) {
    return ((area.upper.x - a.x) & (area.upper.x - b.x)) | ((a.x - area.lower.x) & (b.x - area.lower.x)) |
           ((area.upper.y - a.y) & (area.upper.y - b.y)) | ((a.y - area.lower.y) & (b.y - area.lower.y));
  };
  unsigned hits = 0;
  for (std::uint32_t i = 0; i < 8; ++i) hits |= lane_bits[i] & ~all_if(beyond(points[i], points[i + 1]) < 0);
  return hits;
}

/// Whether the segment meets a grid point's pixel: the unit square of all that rounds to the point.
inline bool meets_pixel(Point a, Point b, Point point) noexcept {
  if (!Box::around(a, b).contains(point)) return false;
  const Point step = b - a;
  const std::int64_t offset = 2 * side(a, b, point);
  // Of its corners, a pixel holds only the lower left one.
  return std::abs(offset) < taxicab_length(step) || offset == step.x - step.y;
}

/// A segment with a margin, for searching trees of boxes.
struct SegmentQuery {
  SegmentQuery(Point a, Point b, std::int32_t extra = 0) noexcept
      : from(a), to(b), box(Box::around(a, b).grown(extra)), margin(extra) {}

  /// The separating-axis test across the segment: whether its line meets the box, grown by `margin` + 1. The
  /// extra unit covers the pixels of the box's points. The box must not be empty.
  bool line_reaches(const Box& other) const noexcept {
    const Point step = to - from;
    const Point size = other.grown(margin + 1).upper - other.grown(margin + 1).lower;
    return std::abs(cross(step, (other.lower - from) + (other.upper - from))) <=
           std::int64_t{std::abs(step.x)} * size.y + std::int64_t{std::abs(step.y)} * size.x;
  }

  Point from;
  Point to;
  Box box;
  std::int32_t margin;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_GEOMETRY_BOX_HPP
