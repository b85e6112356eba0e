#ifndef PLAYMATH_TERRITORY_DETAIL_QUERY_CLOSEST_HPP
#define PLAYMATH_TERRITORY_DETAIL_QUERY_CLOSEST_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "../geometry/point.hpp"
#include "../state/borders.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

inline std::int64_t squared_distance(Point a, Point b) noexcept { return dot(a - b, a - b); }

inline Point closest_in(const Box& box, Point point) noexcept {
  return {std::clamp(point.x, box.lower.x, box.upper.x), std::clamp(point.y, box.lower.y, box.upper.y)};
}

/// The grid point nearest to the segment's closest point. It is the same for either direction.
inline Point closest_on(Point a, Point b, Point point) noexcept {
  const std::int64_t whole = squared_distance(a, b);
  return a + scaled(b - a, std::clamp(dot(point - a, b - a), std::int64_t{0}, whole), whole);
}

/// Empty if the label has no border. Ties go to the lesser point, whatever order the chains are stored in.
inline std::optional<Point> closest_on_border(const Borders& borders, Label label, Point point) noexcept {
  Point best;
  std::int64_t least = INT64_MAX;
  borders.for_each_half(label, [&](Half half) {
    const Chain& chain = borders[half / 2];
    if (squared_distance(closest_in(chain.box, point), point) > least) return;
    const Span<const Point> points = chain.points();
    for (std::size_t i = 1; i < points.size(); ++i) {
      const Point candidate = closest_on(points[i - 1], points[i], point);
      const std::int64_t distance = squared_distance(candidate, point);
      if (distance > least || (distance == least && best < candidate)) continue;
      best = candidate;
      least = distance;
    }
  });
  return least != INT64_MAX ? std::optional<Point>(best) : std::nullopt;
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_QUERY_CLOSEST_HPP
