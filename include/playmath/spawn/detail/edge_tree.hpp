#ifndef PLAYMATH_SPAWN_DETAIL_EDGE_TREE_HPP
#define PLAYMATH_SPAWN_DETAIL_EDGE_TREE_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "../../core/allocator.hpp"
#include "../../core/detail/nearest_point.hpp"
#include "../../core/detail/snap_grid.hpp"
#include "../../core/span.hpp"
#include "../../core/version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

using namespace playmath::detail;

struct Edge {
  SnappedPoint from, to;
  std::int32_t ring_y;  ///< The height at which the edge's ring starts and ends.
};

struct Box {
  SnappedPoint lower, upper;

  static Box around(SnappedPoint a, SnappedPoint b) noexcept {
    return {{(std::min)(a.x, b.x), (std::min)(a.y, b.y)}, {(std::max)(a.x, b.x), (std::max)(a.y, b.y)}};
  }
  Box joined(const Box& other) const noexcept {
    return {around(lower, other.lower).lower, around(upper, other.upper).upper};
  }
  Strict squared_distance(Strict2 point) const noexcept {
    const Strict2 gap(point.x - std::clamp<Strict>(point.x, lower.x, upper.x),
                      point.y - std::clamp<Strict>(point.y, lower.y, upper.y));
    return dot(gap, gap);
  }
  bool overlaps(const Box& other) const noexcept {
    return ((upper.x - other.lower.x) | (other.upper.x - lower.x) | (upper.y - other.lower.y) |
            (other.upper.y - lower.y)) >= 0;
  }
};

/// Where a point stands among the rings.
struct Standing {
  bool odd = false;      ///< By the even-odd rule, for the point moved a hair along +X and far less along +Y.
  bool on_edge = false;  ///< Exactly.
};

/// The edges of closed rings, in their own order, under a tree of boxes over runs of 4, 16, 64... of them.
class EdgeTree {
 public:
  EdgeTree() = default;

  explicit EdgeTree(Vector<Edge> edges) : edges_(std::move(edges)) {
    Vector<Box> boxes;
    boxes.reserve(edges_.size());
    for (const Edge& edge : edges_) boxes.push_back(Box::around(edge.from, edge.to));
    while (boxes.size() > fan_out) {
      Vector<Box> above;
      for (std::size_t i = 0; i < boxes.size(); ++i) {
        if (i % fan_out == 0) above.push_back(boxes[i]);
        above.back() = above.back().joined(boxes[i]);
      }
      levels_.push_back(above);
      boxes = std::move(above);
    }
  }

  Span<const Edge> edges() const noexcept { return edges_; }

  /// Counts the edges that a ray toward +X crosses. A run whose box is beside the point is not opened: how
  /// often it crosses the ray's height, odd or even, follows from its two ends.
  Standing locate(SnappedPoint point) const noexcept {
    Standing standing;
    const auto open = [&](const Box& box, std::size_t first, std::size_t last) {
      if (box.overlaps({point, point})) return true;
      if (box.lower.x > point.x && box.lower.y <= point.y && box.upper.y > point.y) {
        const bool before = (edges_[first].from.y > point.y) != (edges_[first].ring_y > point.y);
        const bool after = (edges_[last].to.y > point.y) != (edges_[last].ring_y > point.y);
        standing.odd ^= before != after;
      }
      return false;
    };
    search(open, [&](const Edge& edge) {
      const std::int64_t side = side_of(edge.from, edge.to, point);
      const bool rises = edge.to.y > point.y;
      if (side == 0) standing.on_edge |= Box::around(edge.from, edge.to).overlaps({point, point});
      standing.odd ^= (rises != (edge.from.y > point.y)) & ((rises ? side : -side) > 0);
    });
    return standing;
  }

  /// Calls visit(edge) once for each edge of every run that open(box, first edge, last edge) lets in.
  template <class Open, class Visit>
  void search(const Open& open, const Visit& visit) const noexcept {
    search_below(levels_.size(), 0, open, visit);
  }

  /// Calls visit(edge) for each edge within `reach` of a segment, in grid units, and for some others.
  template <class Visit>
  void visit_along(Strict2 from, Strict2 to, Strict reach, const Visit& visit) const noexcept {
    const Strict2 middle = (from + to) * 0.5;
    const Strict2 half = (to - from) * 0.5;
    // The separating axis test, against the box grown by the reach and by a unit for rounding.
    const auto open = [&](const Box& box, std::size_t /*first*/, std::size_t /*last*/) {
      const Strict2 offset = (box.lower.to_strict() + box.upper.to_strict()) * 0.5 - middle;
      const Strict2 room =
          (box.upper.to_strict() - box.lower.to_strict()) * 0.5 + Strict2(reach + 1, reach + 1);
      return magnitude(offset.x) <= room.x + magnitude(half.x) &&
             magnitude(offset.y) <= room.y + magnitude(half.y) &&
             magnitude(cross(half, offset)) <= room.x * magnitude(half.y) + room.y * magnitude(half.x);
    };
    search(open, visit);
  }

  /// Offers `nearest`, which works in grid units, every edge that could be nearest. Gives that one, or null.
  const Edge* find_nearest(NearestPoint& nearest) const noexcept {
    const Edge* winner = nullptr;
    nearest_below(levels_.size(), 0, nearest, winner);
    return winner;
  }

 private:
  static constexpr std::size_t fan_out = 4;

  /// Opens the nearest box first, so that the others can mostly stay shut.
  void nearest_below(std::size_t level, std::size_t first, NearestPoint& nearest,
                     const Edge*& winner) const noexcept {
    if (level == 0) {
      for (std::size_t i = first; i < (std::min)(first + fan_out, edges_.size()); ++i) {
        if (nearest.offer(edges_[i].from.to_strict(), edges_[i].to.to_strict())) winner = &edges_[i];
      }
      return;
    }
    const Vector<Box>& boxes = levels_[level - 1];
    const std::size_t count = (std::min)(fan_out, boxes.size() - first);
    const Strict opened = 1e300;
    Strict squared[fan_out];
    for (std::size_t i = 0; i < count; ++i) squared[i] = boxes[first + i].squared_distance(nearest.query());
    for (;;) {
      Strict* next = std::min_element(squared, squared + count);
      if (!nearest.is_within_reach(*next)) return;
      *next = opened;
      nearest_below(level - 1, (first + static_cast<std::size_t>(next - squared)) * fan_out, nearest, winner);
    }
  }

  template <class Open, class Visit>
  void search_below(std::size_t level, std::size_t first, const Open& open,
                    const Visit& visit) const noexcept {
    if (level == 0) {
      for (std::size_t i = first; i < (std::min)(first + fan_out, edges_.size()); ++i) visit(edges_[i]);
      return;
    }
    const Vector<Box>& boxes = levels_[level - 1];
    const std::size_t run = std::size_t{1} << (2 * level);
    for (std::size_t i = first; i < (std::min)(first + fan_out, boxes.size()); ++i) {
      if (open(boxes[i], i * run, (std::min)((i + 1) * run, edges_.size()) - 1))
        search_below(level - 1, i * fan_out, open, visit);
    }
  }

  Vector<Edge> edges_;
  Vector<Vector<Box>> levels_;  ///< The shortest runs first.
};

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_EDGE_TREE_HPP
