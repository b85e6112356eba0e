#ifndef PLAYMATH_SPAWN_DETAIL_RINGS_HPP
#define PLAYMATH_SPAWN_DETAIL_RINGS_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../../core/allocator.hpp"
#include "../../core/detail/snap_grid.hpp"
#include "../../core/result.hpp"
#include "../../core/span.hpp"
#include "../../core/version.hpp"
#include "edge_tree.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

using Ring = Span<const glm::vec2>;

/// An error's index counts the points of all the rings.
inline Result<Bounds> bounds_of(Span<const Ring> rings) noexcept {
  Bounds bounds{{largest_coordinate, largest_coordinate}, {-largest_coordinate, -largest_coordinate}};
  std::size_t index = 0;
  for (const Ring ring : rings) {
    for (const glm::vec2 point : ring) {
      if (!is_finite(point)) return Error{ErrorCode::not_finite, "a polygon's points must be finite", index};
      if (!is_within(point, largest_coordinate)) {
        return Error{ErrorCode::out_of_range, "a polygon must lie within 1e15 of the origin", index};
      }
      if (ring.size() >= 3) include_in(bounds, point);
      ++index;
    }
  }
  if (bounds.lower.x > bounds.upper.x)
    return Error{ErrorCode::too_few, "a polygon needs a ring of three points or more"};
  return bounds;
}

/// Morton's order, in which points that are close in the plane tend to be close in the list.
inline std::uint64_t z_order(SnappedPoint point) noexcept {
  const auto x = static_cast<std::uint64_t>(point.x) + (1U << 30U);
  const auto y = static_cast<std::uint64_t>(point.y) + (1U << 30U);
  std::uint64_t key = 0;
  for (unsigned bit = 11; bit < 31; ++bit)
    key |= ((x >> bit & 1U) | (y >> bit & 1U) << 1U) << (2 * (bit - 11));
  return key;
}

/// The edges of fewer than 2^24 rings, with nearby rings together so that an EdgeTree's boxes stay tight.
inline Vector<Edge> edges_of(Span<const Ring> rings, const SnapGrid& grid) {
  Vector<std::uint64_t> order;
  std::size_t points = 0;
  for (std::size_t i = 0; i < rings.size(); ++i) {
    if (rings[i].size() >= 3) order.push_back(z_order(grid.snap(rings[i][0])) << 24U | i);
    points += rings[i].size();
  }
  std::sort(order.begin(), order.end());

  Vector<Edge> edges;
  edges.reserve(points);
  for (const std::uint64_t key : order) {
    const Ring ring = rings[static_cast<std::size_t>(key & 0xFFFFFFU)];
    const SnappedPoint first = grid.snap(ring[0]);
    SnappedPoint from = first;
    for (std::size_t i = 1; i <= ring.size(); ++i) {
      const SnappedPoint to = i < ring.size() ? grid.snap(ring[i]) : first;
      if (!(to == from)) edges.push_back({from, to, first.y});
      from = to;
    }
  }
  return edges;
}

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_RINGS_HPP
