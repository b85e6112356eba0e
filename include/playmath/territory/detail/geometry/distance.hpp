#ifndef PLAYMATH_TERRITORY_DETAIL_GEOMETRY_DISTANCE_HPP
#define PLAYMATH_TERRITORY_DETAIL_GEOMETRY_DISTANCE_HPP

// Distances between points, segments and boxes.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "../../../core/span.hpp"
#include "box.hpp"
#include "point.hpp"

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
  const std::int64_t part = dot(point - a, b - a);
  return part <= 0 ? a : part >= whole ? b : a + scaled(b - a, part, whole);
}

/// Calls visit(i) for a few distances in rising order, while they are within `reach`, which the visitor may
/// lessen. It spoils the distances.
template <class Visit>
void visit_nearest_first(Span<std::int64_t> distances, const std::int64_t& reach, Visit&& visit) {
  for (std::size_t visits = 0; visits < distances.size(); ++visits) {
    std::int64_t* const least = std::min_element(distances.begin(), distances.end());
    if (std::exchange(*least, INT64_MAX) > reach) return;
    visit(static_cast<std::size_t>(least - distances.begin()));
  }
}

/// Whether the segments cross at a point inside both.
inline bool segments_cross(Point a, Point b, Point c, Point d) noexcept {
  const auto opposite = [](std::int64_t p, std::int64_t q) { return (p < 0 && q > 0) || (p > 0 && q < 0); };
  return opposite(side(a, b, c), side(a, b, d)) && opposite(side(c, d, a), side(c, d, b));
}

/// Whether two segments come nearer to each other than `reach`, to within a unit.
inline bool segments_within(Point a, Point b, Point c, Point d, std::int64_t reach) noexcept {
  const auto ends_meet = [reach](Point p, Point q) { return squared_distance(p, q) < reach * reach; };
  const auto lies_beside = [reach](Point from, Point to, Point point) {
    return dot(point - from, to - from) > 0 && dot(point - to, to - from) < 0 &&
           std::abs(side(from, to, point)) < reach * length(to - from);
  };
  return ends_meet(a, c) || ends_meet(a, d) || ends_meet(b, c) || ends_meet(b, d) || lies_beside(a, b, c) ||
         lies_beside(a, b, d) || lies_beside(c, d, a) || lies_beside(c, d, b) || segments_cross(a, b, c, d);
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_GEOMETRY_DISTANCE_HPP
