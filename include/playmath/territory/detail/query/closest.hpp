#ifndef PLAYMATH_TERRITORY_DETAIL_QUERY_CLOSEST_HPP
#define PLAYMATH_TERRITORY_DETAIL_QUERY_CLOSEST_HPP

// The nearest point of one label's border, by a scan of its chains that skips those whose boxes are too far.

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../geometry/distance.hpp"
#include "../geometry/point.hpp"
#include "../state/borders.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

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
