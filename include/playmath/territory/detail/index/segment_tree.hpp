#ifndef PLAYMATH_TERRITORY_DETAIL_INDEX_SEGMENT_TREE_HPP
#define PLAYMATH_TERRITORY_DETAIL_INDEX_SEGMENT_TREE_HPP

// A bounding-volume tree that groups segments by where both their ends lie, whatever their order along a
// path. Each split is at the median of the widest of the four end coordinates, so long segments that run side
// by side end up together, where a box and a slab fit them tightly. PathTree turns to it for spirals and
// their like.

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "../../../core/span.hpp"
#include "../geometry/box.hpp"
#include "../geometry/polyline.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

class SegmentTree {
 public:
  /// Segment i runs from point i to point i + 1, and is left out if is_gap[i] is set.
  void build(Span<const Point> points, Span<const std::uint8_t> is_gap) {
    segments_.clear();
    std::int32_t left = 0;
    for (std::uint32_t i = 0; i < is_gap.size(); ++i) {
      if (is_gap[i] != 0) continue;
      if (i == 0 || is_gap[i - 1] != 0) {
        const auto count =
            static_cast<std::size_t>(std::find(is_gap.begin() + i, is_gap.end(), 1) - &is_gap[i]);
        left = box_of(points.subspan(i, count + 1)).lower.x;
      }
      const bool rises =
          points[i].y != points[i + 1].y ? points[i].y < points[i + 1].y : points[i] < points[i + 1];
      segments_.push_back({{points[rises ? i : i + 1], points[rises ? i + 1 : i]}, i, rises ? 1 : -1, left});
    }
    std::size_t leaves = 1;
    while (leaves * leaf_size < segments_.size()) leaves *= 2;
    nodes_.resize(2 * leaves);
    arrange(root());
  }

  /// Whether test(segment) holds for one whose box overlaps the given one, below nodes that pass
  /// reaches(box, slab).
  template <class Reaches, class Test>
  bool any_of(const Box& box, Reaches&& reaches, Test&& test) const {
    return any_below(root(), box, reaches, test);
  }

  /// The winding number around a point that is given in doubled coordinates.
  int winding(Point doubled) const noexcept { return winding_below(root(), doubled); }

 private:
  static constexpr std::size_t leaf_size = 8;

  struct Segment {
    Point ends[2];  ///< The lower one first.
    std::uint32_t index;
    int rise;           ///< 1 if the path runs from the lower end to the upper, and otherwise -1.
    std::int32_t left;  ///< The least x of its whole polyline.
  };

  struct Node {
    Box box;
    Slab slab;
    std::int32_t shared_bottom, shared_top;  ///< Every segment below spans the heights between these.
    int rise;                                ///< The sum over those segments.
    std::int32_t least_left, most_left;
  };

  /// A node and the segments below it. Node n has the children 2n and 2n + 1.
  struct Range {
    std::size_t node, first, end;

    bool is_leaf() const noexcept { return end - first <= leaf_size; }
    Range left() const noexcept { return {2 * node, first, (first + end) / 2}; }
    Range right() const noexcept { return {2 * node + 1, (first + end) / 2, end}; }
  };

  Range root() const noexcept { return {1, 0, segments_.size()}; }
  Span<const Segment> segments(const Range& range) const noexcept {
    return {segments_.data() + range.first, range.end - range.first};
  }

  void arrange(const Range& range) {
    Box ends[2];
    Slab slab;
    int rise = 0;
    std::int32_t least_left = INT32_MAX;
    std::int32_t most_left = INT32_MIN;
    for (const Segment& segment : segments(range)) {
      ends[0].add(segment.ends[0]);
      ends[1].add(segment.ends[1]);
      rise += segment.rise;
      least_left = (std::min)(least_left, segment.left);
      most_left = (std::max)(most_left, segment.left);
      const Point step = segment.ends[1] - segment.ends[0];
      if (taxicab_length(step) > taxicab_length(slab.direction)) slab.direction = step;
    }
    for (const Segment& segment : segments(range)) {
      slab.add(segment.ends[0]);
      slab.add(segment.ends[1]);
    }
    nodes_[range.node] = {ends[0], slab, ends[0].upper.y, ends[1].lower.y, rise, least_left, most_left};
    nodes_[range.node].box.add(ends[1]);
    if (range.is_leaf()) return;

    const Point spreads[] = {ends[0].upper - ends[0].lower, ends[1].upper - ends[1].lower};
    const std::size_t end = longer_axis(spreads[1]) > longer_axis(spreads[0]) ? 1 : 0;
    const auto axis = spreads[end].x > spreads[end].y ? &Point::x : &Point::y;
    Segment* const all = segments_.data();
    std::nth_element(
        all + range.first, all + range.left().end, all + range.end,
        [end, axis](const Segment& a, const Segment& b) { return a.ends[end].*axis < b.ends[end].*axis; });
    arrange(range.left());
    arrange(range.right());
  }

  template <class Reaches, class Test>
  bool any_below(const Range& range, const Box& box, Reaches& reaches, Test& test) const {
    const Node& node = nodes_[range.node];
    if (!node.box.overlaps(box) || !reaches(node.box, node.slab)) return false;
    if (!range.is_leaf())
      return any_below(range.left(), box, reaches, test) || any_below(range.right(), box, reaches, test);
    for (const Segment& segment : segments(range)) {
      if (Box::around(segment.ends[0], segment.ends[1]).overlaps(box) && test(segment.index)) return true;
    }
    return false;
  }

  /// Counts the segments that a ray toward +X crosses, a whole node at a time where it crosses all or none. A
  /// ring that lies wholly to the right adds up to 0, so all its segments are left out.
  int winding_below(const Range& range, Point doubled) const noexcept {
    const Node& node = nodes_[range.node];
    if (2 * node.box.lower.y > doubled.y || 2 * node.box.upper.y <= doubled.y ||
        2 * node.box.upper.x <= doubled.x || 2 * node.least_left > doubled.x)
      return 0;
    // A slab's direction never points down, so this offset falls as a point moves toward +X.
    const std::int64_t offset = cross(node.slab.direction, doubled);
    if (offset < 2 * node.slab.least) return 0;
    const bool lies_right = offset > 2 * node.slab.most || 2 * node.box.lower.x > doubled.x;
    if (lies_right && 2 * node.most_left <= doubled.x && 2 * node.shared_bottom <= doubled.y &&
        doubled.y < 2 * node.shared_top)
      return node.rise;
    if (!range.is_leaf()) return winding_below(range.left(), doubled) + winding_below(range.right(), doubled);
    int sum = 0;
    for (const Segment& segment : segments(range)) {
      if (2 * segment.left > doubled.x) continue;
      sum += segment.rise *
             winding_step(segment.ends[0] + segment.ends[0], segment.ends[1] + segment.ends[1], doubled);
    }
    return sum;
  }

  Vector<Segment> segments_;
  Vector<Node> nodes_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_INDEX_SEGMENT_TREE_HPP
