#ifndef PLAYMATH_TERRITORY_DETAIL_GEOMETRY_POLYLINE_HPP
#define PLAYMATH_TERRITORY_DETAIL_GEOMETRY_POLYLINE_HPP

// Polylines: walking them in either direction, and their areas and bounding volumes.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>  // std::reverse_iterator, without the streams that <iterator> brings

#include "../../../core/span.hpp"
#include "box.hpp"
#include "point.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// A half-edge: a polyline taken in one direction, which stands for the face on its left. It is twice the
/// polyline's index, plus 1 if backwards, so `half ^ 1` is its twin.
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
    out.insert(out.end(), std::reverse_iterator(points.end() - 1), std::reverse_iterator(points.begin()));
  }
}

/// The polyline's terms of the shoelace formula. Summed around a face they give twice its area. They are
/// unsigned since partial sums may wrap; the total is exact all the same.
inline std::uint64_t shoelace_of(Span<const Point> points) noexcept {
  std::uint64_t shoelace = 0;
  for (std::size_t i = 1; i < points.size(); ++i)
    shoelace += static_cast<std::uint64_t>(cross(points[i - 1], points[i]));
  return shoelace;
}

/// The shoelace sum of a half-edge, given that of its polyline.
inline std::uint64_t directed(std::uint64_t shoelace, Half half) noexcept {
  return (half & 1U) != 0 ? 0 - shoelace : shoelace;
}

inline std::int64_t taxicab_length_of(Span<const Point> points) noexcept {
  std::int64_t sum = 0;
  for (std::size_t i = 1; i < points.size(); ++i) sum += taxicab_length(points[i] - points[i - 1]);
  return sum;
}

inline Box box_of(Span<const Point> points) noexcept {
  if (points.empty()) return {};
  // Two points at a time fill a vector register.
  const Point last = points.back();
  std::int32_t lower[4] = {last.x, last.y, last.x, last.y};
  std::int32_t upper[4] = {last.x, last.y, last.x, last.y};
  for (std::size_t i = 0; i + 1 < points.size(); i += 2) {
    std::int32_t pair[4];
    std::memcpy(pair, points.data() + i, sizeof pair);
    for (std::size_t lane = 0; lane < 4; ++lane) {
      lower[lane] = pair[lane] < lower[lane] ? pair[lane] : lower[lane];
      upper[lane] = pair[lane] > upper[lane] ? pair[lane] : upper[lane];
    }
  }
  Box box{{lower[0], lower[1]}, {upper[0], upper[1]}};
  box.add(Box{{lower[2], lower[3]}, {upper[2], upper[3]}});
  return box;
}

/// Several polylines in one array.
struct Polylines {
  Vector<Point> points;
  Vector<std::uint32_t> starts;  ///< Where each begins in `points`.

  std::size_t size() const noexcept { return starts.size(); }
  Span<const Point> operator[](std::size_t index) const noexcept {
    return {points.data() + starts[index],
            (index + 1 < size() ? starts[index + 1] : points.size()) - starts[index]};
  }

  /// What is appended to `points` from now on belongs to a new polyline.
  void start() { starts.push_back(static_cast<std::uint32_t>(points.size())); }
  void add(Span<const Point> polyline) {
    start();
    points.insert(points.end(), polyline.begin(), polyline.end());
  }
  void clear() noexcept {
    points.clear();
    starts.clear();
  }
};

/// The `starts` of a path that is a single polyline.
inline constexpr std::uint32_t one_polyline[] = {0};

/// The band between two parallel lines, as a bounding volume. Long slanted segments side by side, as in a
/// star or a comb, have boxes that all overlap, and slabs that do not.
struct Slab {
  Point direction;
  std::int64_t least = INT64_MAX;  ///< The range of cross(direction, point).
  std::int64_t most = INT64_MIN;

  /// The longer of the two middle segments.
  static Point direction_for(Span<const Point> points) noexcept {
    const std::size_t middle = points.size() / 2;
    const Point before = points[middle] - points[middle - 1];
    const Point after = points[(std::min)(middle + 1, points.size() - 1)] - points[middle];
    return taxicab_length(before) > taxicab_length(after) ? before : after;
  }

  static Slab around(Span<const Point> points) noexcept { return around(points, direction_for(points)); }

  static Slab around(Span<const Point> points, Point direction) noexcept {
    Slab slab{direction};
    for (const Point point : points) slab.add(point);
    return slab;
  }

  void add(Point point) noexcept {
    least = (std::min)(least, cross(direction, point));
    most = (std::max)(most, cross(direction, point));
  }

  bool overlaps(const Box& box) const noexcept {
    const Point size = box.upper - box.lower;
    const std::int64_t twice_middle = cross(direction, box.lower + box.upper);
    const std::int64_t spread =
        std::int64_t{std::abs(direction.x)} * size.y + std::int64_t{std::abs(direction.y)} * size.x;
    return twice_middle + spread >= 2 * least && twice_middle - spread <= 2 * most;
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
