#ifndef PLAYMATH_TERRITORY_DETAIL_INDEX_PATH_TREE_HPP
#define PLAYMATH_TERRITORY_DETAIL_INDEX_PATH_TREE_HPP

// A bounding-volume tree over the segments of a path, built anew for one edit. It groups them in the path's
// own order, which takes one pass and suits a path whose distant parts lie apart. Where the boxes of many
// parts overlap, as in a spiral, searches would take linear time, and a SegmentTree answers them instead.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "../../../core/span.hpp"
#include "../geometry/point.hpp"
#include "../geometry/polyline.hpp"
#include "segment_tree.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Segment i runs from point i to point i + 1.
class PathTree {
 public:
  /// The points, at least two, must outlive the searches. The path may be several polylines: `starts` lists
  /// the points that no segment leads to.
  void build(Span<const Point> points, Span<const std::uint32_t> starts = {}) {
    points_ = points;
    segments_ = static_cast<std::uint32_t>(points.size() - 1);
    for (height_ = leaf_height; (1U << height_) < segments_;) ++height_;
    leaves_ = 1U << (height_ - leaf_height);
    nodes_.assign(2 * std::size_t{leaves_}, Node{});
    is_gap_.assign(segments_, 0);
    for (std::uint32_t leaf = leaves_; first_of(leaf) < segments_; ++leaf) {
      nodes_[leaf] = summary(points.subspan(first_of(leaf), end_of(leaf) - first_of(leaf) + 1));
    }
    for (const std::uint32_t point : starts) {
      if (point == 0) continue;
      is_gap_[point - 1] = 1;
      nodes_[leaves_ + ((point - 1) >> leaf_height)].traits = 0;
    }
    for (std::size_t node = leaves_ - 1; node >= 1; --node) {
      Node both = nodes_[2 * node];
      both.box.add(nodes_[2 * node + 1].box);
      both.traits &= nodes_[2 * node + 1].traits;
      nodes_[node] = both;
    }
    slabs_.clear();
    is_regrouped_ = false;
    if (segments_ >= long_path) measure_overlap(1);
    if (is_regrouped_) regrouped_.build(points, is_gap_);
  }

  /// As `build`, for closed polylines whose winding numbers are wanted. In the path's order, a ray through a
  /// row of many rings would have to look at each.
  void build_rings(Span<const Point> points, Span<const std::uint32_t> starts) {
    constexpr std::size_t many_rings = 128;
    build(points, starts);
    if (is_regrouped_ || starts.size() < many_rings) return;
    is_regrouped_ = true;
    regrouped_.build(points, is_gap_);
  }

  /// Keeps searches of long paths with long segments from taking quadratic time.
  void add_slabs() {
    if (segments_ < long_path || is_regrouped_) return;
    slabs_.resize(nodes_.size());
    for (std::uint32_t height = leaf_height; height <= height_; ++height) {
      for (std::uint32_t first = 0; first < segments_; first += 1U << height) {
        const std::uint32_t count = (std::min)(1U << height, segments_ - first);
        slabs_[((1U << height_) + first) >> height] = Slab::around(points_.subspan(first, count + 1));
      }
    }
  }

  const Box& box() const noexcept { return nodes_[1].box; }

  /// Calls visit(segment) for all whose pixels may lie within the query's margin, and for few others.
  template <class Visit>
  void search(const SegmentQuery& query, Visit&& visit) const {
    if (!is_regrouped_) {
      search_below(1, query, visit);
      return;
    }
    const auto reaches = [&query](const Box& box, const Slab& slab) {
      return query.line_reaches(box) && slab.is_reached_by(query);
    };
    regrouped_.any_of(query.box, reaches, [&visit](std::uint32_t segment) {
      visit(segment);
      return false;
    });
  }

  /// Whether test(segment) holds for one whose box overlaps the given one.
  template <class Test>
  bool any_of(const Box& box, Test&& test) const {
    return any_where(
        box, [](const Box&) { return true; }, test);
  }

  /// The same, but it skips each part of the path whose box fails reaches(box).
  template <class Reaches, class Test>
  bool any_where(const Box& box, Reaches&& reaches, Test&& test) const {
    if (is_regrouped_)
      return regrouped_.any_of(
          box, [&](const Box& part, const Slab&) { return reaches(part); }, test);
    return any_below(
        1, box, [&](std::uint32_t node) { return reaches(nodes_[node].box); }, test);
  }

  /// Calls visit(earlier, later) for the pairs of segments that may meet each other's pixels, until it
  /// returns false. Neighbors may be left out when they share only their common point.
  template <class Visit>
  void for_each_close_pair(Visit&& visit) const {
    bool going = true;
    if (is_regrouped_) {
      for (std::uint32_t earlier = 0; earlier < segments_ && going; ++earlier) {
        if (is_gap_[earlier] != 0) continue;
        search(SegmentQuery(points_[earlier], points_[earlier + 1]),
               [&](std::uint32_t later) { going = going && (later <= earlier || visit(earlier, later)); });
      }
      return;
    }
    for (std::uint32_t node = 2 * leaves_ - 1; node >= 1 && going; --node) {
      // A part that is monotone along an axis cannot come back to itself.
      if ((nodes_[node].traits & one_way) != 0) continue;
      if (node >= leaves_) {
        for (std::uint32_t later = first_of(node) + 1; later < end_of(node); ++later) {
          for (std::uint32_t earlier = first_of(node); earlier < later; ++earlier) {
            if (box_at(earlier).overlaps(box_at(later)) && (is_gap_[earlier] | is_gap_[later]) == 0)
              going = going && visit(earlier, later);
          }
        }
        continue;
      }
      const auto pair_up = [&](std::uint32_t earlier) {
        search_below(2 * node + 1, SegmentQuery(points_[earlier], points_[earlier + 1]),
                     [&](std::uint32_t later) { going = going && visit(earlier, later); });
        return !going;
      };
      any_below(
          2 * node, nodes_[2 * node + 1].box, [](std::uint32_t) { return true; }, pair_up);
    }
  }

  /// The winding number of closed paths around the point half-way between a and b.
  int winding_between(Point a, Point b) const noexcept {
    return is_regrouped_ ? regrouped_.winding(a + b) : winding_below(1, height_, a + b);
  }

  int winding_at(Point point) const noexcept { return winding_between(point, point); }

 private:
  static constexpr std::uint32_t leaf_height = 3;
  static constexpr std::uint32_t leaf_size = 1U << leaf_height;  ///< Segments.
  static constexpr std::uint32_t long_path = 1024;               ///< Segments; shorter paths need only boxes.

  /// Traits of all the segments below a node. Four bits say that they all head right, left, up or down.
  static constexpr unsigned one_way = 15;
  static constexpr unsigned unbroken = 16;

  struct Node {
    Box box;
    unsigned traits = one_way | unbroken;
  };

  static Node summary(Span<const Point> points) noexcept {
    // The sign bits of these stay set while every step is negative, or positive. Two steps fill a vector
    // register.
    std::int32_t falling[4] = {-1, -1, -1, -1};
    std::int32_t rising[4] = {-1, -1, -1, -1};
    for (const Point* first = points.begin(); points.end() - first > 2; first += 2) {
      std::int32_t from[4];
      std::int32_t to[4];
      std::memcpy(from, first, sizeof from);
      std::memcpy(to, first + 1, sizeof to);
      for (std::size_t lane = 0; lane < 4; ++lane) {
        falling[lane] &= to[lane] - from[lane];
        rising[lane] &= from[lane] - to[lane];
      }
    }
    const Point last = points.back() - points[points.size() - 2];
    const Point falls{falling[0] & falling[2] & last.x, falling[1] & falling[3] & last.y};
    const Point rises{rising[0] & rising[2] & -last.x, rising[1] & rising[3] & -last.y};
    const unsigned along_x = (rises.x < 0 ? 1U : 0U) | (falls.x < 0 ? 2U : 0U);
    const unsigned along_y = (rises.y < 0 ? 4U : 0U) | (falls.y < 0 ? 8U : 0U);
    return {along_x != 0 && along_y != 0 ? Box::around(points.front(), points.back()) : box_of(points),
            along_x | along_y | unbroken};
  }

  /// Returns the summed area of the boxes of a node and all below it, and sets `is_regrouped_` if those below
  /// any node cover it many times over. That chooses between two indexes with the same answers, so rounding
  /// does not matter.
  double measure_overlap(std::uint32_t node) noexcept {
    constexpr double most_layers = 48;
    const Box& box = nodes_[node].box;
    if (box.empty()) return 0;
    const double area = (box.upper.x - box.lower.x + 1.0) * (box.upper.y - box.lower.y + 1.0);
    if (node >= leaves_) return area;
    const double covered = measure_overlap(2 * node) + measure_overlap(2 * node + 1);
    is_regrouped_ = is_regrouped_ || covered > most_layers * area;
    return covered + area;
  }

  std::uint32_t first_of(std::uint32_t leaf) const noexcept { return (leaf - leaves_) << leaf_height; }
  std::uint32_t end_of(std::uint32_t leaf) const noexcept {
    return (std::min)(first_of(leaf + 1), segments_);
  }
  Box box_at(std::uint32_t segment) const noexcept {
    return Box::around(points_[segment], points_[segment + 1]);
  }

  /// A bit for each segment of a leaf whose box overlaps the given one.
  unsigned segments_near(std::uint32_t leaf, const Box& box) const noexcept {
    static_assert(leaf_size == 8, "edges_overlapping reads 8 edges");
    const std::uint32_t first = first_of(leaf);
    if (first + leaf_size <= segments_) return edges_overlapping(&points_[first], box);
    unsigned hits = 0;
    for (std::uint32_t i = first; i < segments_; ++i)
      hits |= unsigned{box_at(i).overlaps(box)} << (i - first);
    return hits;
  }

  template <class Visit>
  void search_below(std::uint32_t top, const SegmentQuery& query, Visit&& visit) const {
    const std::int32_t length = taxicab_length(query.to - query.from);
    const auto reached = [&](std::uint32_t node) {
      // The line of a query that is shorter than a box seldom misses it.
      const Box& box = nodes_[node].box;
      const bool is_short = length <= (box.upper.x - box.lower.x) + (box.upper.y - box.lower.y);
      return (is_short || query.line_reaches(box)) && (slabs_.empty() || slabs_[node].is_reached_by(query));
    };
    any_below(top, query.box, reached, [&visit](std::uint32_t segment) {
      visit(segment);
      return false;
    });
  }

  template <class Reached, class Test>
  bool any_below(std::uint32_t top, const Box& box, Reached&& reached, Test&& test) const {
    std::uint32_t waiting[32];
    std::uint32_t count = 0;
    if (nodes_[top].box.overlaps(box)) waiting[count++] = top;
    while (count > 0) {
      const std::uint32_t node = waiting[--count];
      if (!reached(node)) continue;
      if (node >= leaves_) {
        for (unsigned rest = segments_near(node, box); rest != 0; rest &= rest - 1) {
          const std::uint32_t segment = first_of(node) + lowest_bit(rest);
          if (is_gap_[segment] == 0 && test(segment)) return true;
        }
        continue;
      }
      waiting[count] = 2 * node + 1;
      count += nodes_[2 * node + 1].box.overlaps(box) ? 1U : 0U;
      waiting[count] = 2 * node;
      count += nodes_[2 * node].box.overlaps(box) ? 1U : 0U;
    }
    return false;
  }

  int winding_below(std::uint32_t node, std::uint32_t height, Point doubled) const noexcept {
    const Box& box = nodes_[node].box;
    if (box.empty() || 2 * box.lower.y > doubled.y || 2 * box.upper.y <= doubled.y ||
        2 * box.upper.x <= doubled.x) {
      return 0;
    }
    const auto step = [&](std::uint32_t from, std::uint32_t to) {
      return winding_step(points_[from] + points_[from], points_[to] + points_[to], doubled);
    };
    const std::uint32_t first = (node << height) - (1U << height_);
    const std::uint32_t end = (std::min)(first + (1U << height), segments_);
    // Wholly to the right of the point, a stretch of path counts as the segment between its ends would.
    if (2 * box.lower.x > doubled.x && (nodes_[node].traits & unbroken) != 0) return step(first, end);
    if (node < leaves_)
      return winding_below(2 * node, height - 1, doubled) + winding_below(2 * node + 1, height - 1, doubled);
    int winding = 0;
    for (std::uint32_t i = first; i < end; ++i) winding += is_gap_[i] == 0 ? step(i, i + 1) : 0;
    return winding;
  }

  Span<const Point> points_;
  std::uint32_t segments_ = 0;
  std::uint32_t leaves_ = 0;
  std::uint32_t height_ = 0;
  Vector<Node> nodes_;  ///< Node n has the children 2n and 2n + 1; the root is 1.
  Vector<Slab> slabs_;
  Vector<std::uint8_t> is_gap_;  ///< Per segment: whether it only leads from one polyline to the next.
  SegmentTree regrouped_;
  bool is_regrouped_ = false;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_INDEX_PATH_TREE_HPP
