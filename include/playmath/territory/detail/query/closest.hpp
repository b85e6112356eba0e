#ifndef PLAYMATH_TERRITORY_DETAIL_QUERY_CLOSEST_HPP
#define PLAYMATH_TERRITORY_DETAIL_QUERY_CLOSEST_HPP

// The nearest point of one label's border, by branch and bound over its chains (Roussopoulos, Kelley and
// Vincent, "Nearest neighbor queries", 1995).

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>

#include "../geometry/distance.hpp"
#include "../geometry/point.hpp"
#include "../state/borders.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Whether all of a chain is surely farther than a squared distance, judged by its oriented box. From afar,
/// the upright boxes of a slanted border are all about equally near.
inline bool lies_beyond(const Chain& chain, Point point, std::int64_t squared_reach) noexcept {
  const Point way = chain.slab.direction;
  const Point size = chain.box.upper - chain.box.lower;
  const std::int64_t across = cross(way, point);
  const std::int64_t twice_along = std::abs(dot(way, (point - chain.box.lower) + (point - chain.box.upper))) -
                                   dot({std::abs(way.x), std::abs(way.y)}, size);
  // Both gaps are times the length of `way`. The margin covers rounding, to the grid and in floating point.
  const auto squared = [margin = taxicab_length(way)](std::int64_t gap) {
    const auto clear = static_cast<double>((std::max)(gap - margin, std::int64_t{0}));
    return clear * clear;
  };
  return squared((std::max)(chain.slab.least - across, across - chain.slab.most)) + squared(twice_along / 2) >
         static_cast<double>(squared_reach) * static_cast<double>(dot(way, way));
}

/// Empty if the label has no border. Ties go to the lesser point, whatever order the chains are stored in.
inline std::optional<Point> closest_on_border(const Borders& borders, Label label, Point point) noexcept {
  Point best;
  std::int64_t least = INT64_MAX;
  borders.for_each_chain_within(label, point, least, [&](const Chain& chain) {
    if (lies_beyond(chain, point, least)) return;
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
