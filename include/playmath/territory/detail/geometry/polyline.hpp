#ifndef PLAYMATH_TERRITORY_DETAIL_GEOMETRY_POLYLINE_HPP
#define PLAYMATH_TERRITORY_DETAIL_GEOMETRY_POLYLINE_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "../../../core/span.hpp"
#include "point.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// A line of points in one direction: twice the line's index, plus 1 if backwards. `half ^ 1` is the way
/// back.
using Half = std::uint32_t;

/// The point `steps` along a line from where the half starts.
inline Point along(Span<const Point> points, Half half, std::size_t steps = 0) noexcept {
  return points[(half & 1U) != 0 ? points.size() - 1 - steps : steps];
}

/// The direction in which the half sets out.
inline Point heading(Span<const Point> points, Half half) noexcept {
  return along(points, half, 1) - along(points, half);
}

/// Appends the half's points but its first.
inline void append_onward(Span<const Point> points, Half half, Vector<Point>& out) {
  if ((half & 1U) == 0) {
    out.insert(out.end(), points.begin() + 1, points.end());
  } else {
    out.insert(out.end(), points.begin(), points.end() - 1);
    std::reverse(out.end() - static_cast<std::ptrdiff_t>(points.size() - 1), out.end());
  }
}

/// What a line adds to twice the area on its left. Sums wrap on the way and are exact in the end.
inline std::uint64_t shoelace_of(Span<const Point> points) noexcept {
  std::uint64_t shoelace = 0;
  for (std::size_t i = 1; i < points.size(); ++i)
    shoelace += static_cast<std::uint64_t>(cross(points[i - 1], points[i]));
  return shoelace;
}

inline std::uint64_t directed(std::uint64_t shoelace, Half half) noexcept {
  return (half & 1U) != 0 ? 0 - shoelace : shoelace;
}

inline Box box_of(Span<const Point> points) noexcept {
  Box box;
  for (const Point point : points) box.add(point);
  return box;
}

/// Long slanted segments side by side, as in a star or a comb, have boxes that all overlap. A slab tells
/// them apart: it is the range of cross(direction, point) over a line, along the longer of its middle
/// segments.
struct Slab {
  Point direction;
  std::int64_t least = INT64_MAX;
  std::int64_t most = INT64_MIN;

  static Slab around(Span<const Point> points) noexcept {
    Slab slab;
    const std::size_t middle = points.size() / 2;
    const Point before = points[middle] - points[middle - 1];
    const Point after = points[(std::min)(middle + 1, points.size() - 1)] - points[middle];
    slab.direction = taxicab_length(before) > taxicab_length(after) ? before : after;
    for (const Point point : points) {
      slab.least = (std::min)(slab.least, cross(slab.direction, point));
      slab.most = (std::max)(slab.most, cross(slab.direction, point));
    }
    return slab;
  }

  bool is_reached_by(const SegmentQuery& query) const noexcept {
    const std::int64_t margin = std::int64_t{taxicab_length(direction)} * (query.margin + 1);
    const std::int64_t from = cross(direction, query.from);
    const std::int64_t to = cross(direction, query.to);
    return (std::max)(from, to) >= least - margin && (std::min)(from, to) <= most + margin;
  }
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_GEOMETRY_POLYLINE_HPP
