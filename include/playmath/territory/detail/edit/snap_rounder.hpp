#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_SNAP_ROUNDER_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_SNAP_ROUNDER_HPP

// Iterated snap rounding (Halperin and Packer, "Iterated snap rounding", 2002) of a path against the map.
//
// Two segments seldom cross at a grid point. So the pixel of every vertex and of every crossing is "hot", and
// a segment that meets a hot pixel is bent through its center; its pieces are then treated likewise. Nothing
// passes over a vertex on the way, so faces may collapse but never turn over. The map is already rounded in
// this sense, so only what the path disturbs needs work.
//
// A node is a hot pixel in which two segments meet, other than neighbors at their common point.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "../../../core/assert.hpp"
#include "../../../core/span.hpp"
#include "../geometry/point.hpp"
#include "../index/kd_tree.hpp"
#include "../index/path_tree.hpp"
#include "../state/borders.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// The most pairs of segments that may cross or touch.
struct CrossingLimits {
  std::size_t of_path;  ///< With itself.
  std::size_t in_all;   ///< With itself and with borders.
};

/// The map itself is not changed.
class SnapRounder {
 public:
  /// A polyline of the path (those come first) or a chain that it disturbed, as a range of `vertices`.
  struct Line {
    std::uint32_t first;
    std::uint32_t size;
    std::uint32_t chain;  ///< `none` for the path.
  };

  /// A point that the segment from vertex `segment` to the next is bent through.
  struct Cut {
    std::uint32_t segment;
    std::int32_t distance;
    Point point;

    friend bool operator<(const Cut& a, const Cut& b) noexcept {
      return a.segment != b.segment ? a.segment < b.segment : a.distance < b.distance;
    }
  };

  Vector<Line> lines;
  Vector<Point> vertices;
  Vector<char> is_node;  ///< Per vertex: whether lines may meet here. All that do are in `lines`.
  Vector<Cut> cuts;      ///< In order along the lines.
  PathTree path_tree;
  /// The greatest vertex of each polyline of the path, sorted. These are always nodes, as are the polylines'
  /// ends.
  Vector<Point> rightmost;
  std::size_t border_crossings = 0;  ///< Pairs of a segment and an edge of the map that cross or touch.

  /// Whether at most `limit` pairs of the path's own segments cross or touch. It stops counting there.
  bool crosses_itself_at_most(Span<const Point> path, Span<const std::uint32_t> starts, std::size_t limit) {
    path_tree.build_rings(path, starts);
    path_tree.add_slabs();
    nodes_.clear();
    crossings_ = 0;
    path_tree.for_each_close_pair([&](std::uint32_t earlier, std::uint32_t later) {
      if (later == earlier + 1) {
        if (meets_pixel(path[later], path[later + 1], path[earlier])) nodes_.push_back(path[earlier]);
        if (meets_pixel(path[earlier], path[later], path[later + 1])) nodes_.push_back(path[later + 1]);
      } else {
        meet(path[earlier], path[earlier + 1], path[later], path[later + 1]);
      }
      return crossings_ <= limit;
    });
    return crossings_ <= limit;
  }

  /// The path's polylines begin at `starts`, and each has two points or more. False past a limit, and if
  /// segments pass through nodes more than four times as often as the limit on crossings.
  bool round(const Borders& borders, Span<const Point> path, Span<const std::uint32_t> starts,
             const CrossingLimits& limits) {
    if (!crosses_itself_at_most(path, starts, limits.of_path)) return false;
    const std::size_t own_crossings = crossings_;
    const bool is_over_limit = borders.index().any_of(path_tree.box(), [&](std::uint32_t chain) {
      meet_chain(borders[chain], path);
      return crossings_ > limits.in_all;
    });
    if (is_over_limit) return false;
    border_crossings = crossings_ - own_crossings;
    max_cuts_ = 4 * limits.in_all;
    start_lines(borders, path, starts);

    sort_and_drop_repeats(nodes_);
    // With this many nodes it pays to sort all the hot pixels, and to look them up segment by segment.
    is_crowded_ = nodes_.size() >= 128 && 16 * nodes_.size() > path.size() + borders.edge_count();
    hot_tree_.build(nodes_);
    if (is_crowded_) {
      snap_all(borders, path, starts.size());
    } else {
      for (std::size_t i = 0; i < nodes_.size() && cuts.size() <= max_cuts_; ++i)
        snap_to_node(borders, nodes_[i]);
    }
    return cuts.size() <= max_cuts_ && iterate(borders);
  }

 private:
  void start_lines(const Borders& borders, Span<const Point> path, Span<const std::uint32_t> starts) {
    for (const Line& line : lines) {
      if (line.chain != none) first_vertex_[line.chain] = none;
    }
    first_vertex_.resize((std::max)(first_vertex_.size(), std::size_t{borders.chain_limit()}), none);
    lines.clear();
    vertices.assign(path.begin(), path.end());
    is_node.assign(path.size(), 0);
    cuts.clear();
    rightmost.clear();
    for (std::size_t i = 0; i < starts.size(); ++i) {
      const std::uint32_t end =
          i + 1 < starts.size() ? starts[i + 1] : static_cast<std::uint32_t>(path.size());
      PLAYMATH_ASSERT(end >= starts[i] + 2);
      lines.push_back({starts[i], end - starts[i], none});
      rightmost.push_back(*std::max_element(path.begin() + starts[i], path.begin() + end));
      nodes_.insert(nodes_.end(), {path[starts[i]], path[end - 1], rightmost.back()});
    }
    sort_and_drop_repeats(rightmost);
  }

  /// Finds the nodes of a chain and the path: from each of the few segments near it, or else from each edge.
  void meet_chain(const Chain& chain, Span<const Point> path) {
    constexpr std::size_t few = 24;
    std::uint32_t nearby[few + 1];
    std::size_t count = 0;
    const auto may_meet = [&chain](const Box& box) { return chain.blocks.overlapping(box) != 0; };
    const auto list = [&](std::uint32_t segment) {
      if (!chain.has_long_edges || chain.slab.is_reached_by(SegmentQuery(path[segment], path[segment + 1])))
        nearby[count++] = segment;
      return count > few;
    };
    const bool has_few_long_edges = chain.has_long_edges && chain.size <= BlockBoxes::block_size;
    const bool crowded = has_few_long_edges || path_tree.any_where(chain.box, may_meet, list);
    const Span<const Point> points = chain.points();
    if (crowded) {
      for (std::size_t i = 1; i < points.size(); ++i) {
        path_tree.search(SegmentQuery(points[i - 1], points[i]), [&](std::uint32_t segment) {
          meet(points[i - 1], points[i], path[segment], path[segment + 1]);
        });
      }
      return;
    }
    for (const std::uint32_t segment : Span<const std::uint32_t>(nearby, count)) {
      chain.for_each_edge_near(Box::around(path[segment], path[segment + 1]), [&](std::uint32_t i) {
        meet(points[i], points[i + 1], path[segment], path[segment + 1]);
      });
    }
  }

  /// Adds the nodes of two segments: their crossing, and each end whose pixel the other one meets.
  void meet(Point a, Point b, Point c, Point d) {
    const std::int64_t before = side(c, d, a);
    const std::int64_t after = side(c, d, b);
    const std::int64_t reach = taxicab_length(d - c) + taxicab_length(b - a);
    const std::int64_t c_side = side(a, b, c);
    const std::int64_t d_side = side(a, b, d);
    const auto opposite = [](std::int64_t p, std::int64_t q) { return (p < 0 && q > 0) || (p > 0 && q < 0); };
    const std::size_t known = nodes_.size();
    if ((std::min)({std::abs(before), std::abs(after), std::abs(c_side), std::abs(d_side)}) <= reach) {
      if (meets_pixel(a, b, c)) nodes_.push_back(c);
      if (meets_pixel(a, b, d)) nodes_.push_back(d);
      if (meets_pixel(c, d, a)) nodes_.push_back(a);
      if (meets_pixel(c, d, b)) nodes_.push_back(b);
    }
    if (opposite(before, after) && opposite(c_side, d_side)) {
      nodes_.push_back(a + scaled(b - a, std::abs(before), std::abs(before - after)));
    }
    if (nodes_.size() > known) ++crossings_;
  }

  /// Bends every segment that meets the pixel through it.
  void snap_to_node(const Borders& borders, Point node) {
    path_tree.search(SegmentQuery(node, node), [&](std::uint32_t segment) {
      if (meets_pixel(vertices[segment], vertices[segment + 1], node)) add_node(segment, node);
    });
    borders.for_each_chain_in({node, node}, [&](std::uint32_t chain) {
      const Span<const Point> points = borders[chain].points();
      borders[chain].for_each_edge_near({node, node}, [&](std::uint32_t i) {
        if (meets_pixel(points[i], points[i + 1], node)) add_node(include_chain(chain, points) + i, node);
      });
    });
  }

  /// Does the work of `snap_to_node` for all nodes, and then puts every vertex into `hot_tree_` too.
  void snap_all(const Borders& borders, Span<const Point> path, std::size_t path_lines) {
    hot_.assign(nodes_.begin(), nodes_.end());
    const auto snap_line = [&](Span<const Point> points, const auto& first_vertex) {
      hot_.insert(hot_.end(), points.begin(), points.end());
      for (std::uint32_t i = 0; i + 1 < points.size() && cuts.size() <= max_cuts_; ++i) {
        hot_tree_.search(SegmentQuery(points[i], points[i + 1]), [&](Point node) {
          if (meets_pixel(points[i], points[i + 1], node)) add_node(first_vertex() + i, node);
        });
      }
    };
    for (std::size_t i = 0; i < path_lines; ++i)
      snap_line(path.subspan(lines[i].first, lines[i].size), [&] { return lines[i].first; });
    borders.for_each_chain([&](std::uint32_t chain) {
      snap_line(borders[chain].points(), [&] { return include_chain(chain, borders[chain].points()); });
    });
    hot_tree_.build(hot_);
  }

  void add_node(std::uint32_t segment, Point node) {
    if (node == vertices[segment]) {
      is_node[segment] = 1;
    } else if (node == vertices[segment + 1]) {
      is_node[segment + 1] = 1;
    } else {
      // Pixels along a segment never step back in x or y, so this distance puts them in order.
      cuts.push_back({segment, taxicab_length(node - vertices[segment]), node});
    }
  }

  /// Where the chain begins in `vertices`, to which it is added if need be.
  std::uint32_t include_chain(std::uint32_t chain, Span<const Point> points) {
    if (first_vertex_[chain] == none) {
      first_vertex_[chain] = static_cast<std::uint32_t>(vertices.size());
      lines.push_back({first_vertex_[chain], static_cast<std::uint32_t>(points.size()), chain});
      vertices.push_back(points.front());
      append_onward(points, 0, vertices);
      is_node.resize(vertices.size(), 0);
    }
    return first_vertex_[chain];
  }

  /// Bends the pieces of cut segments through the further hot pixels that they now meet.
  bool iterate(const Borders& borders) {
    std::sort(cuts.begin(), cuts.end());
    late_nodes_.clear();
    const std::size_t count = cuts.size();
    std::size_t line = 0;
    for (std::size_t i = 0; i < count && cuts.size() <= max_cuts_;) {
      const std::uint32_t segment = cuts[i].segment;
      const bool may_bend = has_near_miss(borders, vertices[segment], vertices[segment + 1]);
      Point from = vertices[segment];
      for (; i < count && cuts[i].segment == segment; ++i) {
        const Point to = cuts[i].point;
        if (may_bend) bend(borders, segment, std::exchange(from, to), to);
      }
      if (may_bend) bend(borders, segment, from, vertices[segment + 1]);
      // A piece may now lie on another, so its ends must be nodes. Only at a chain's end can more chains join
      // in.
      while (segment >= lines[line].first + lines[line].size) ++line;
      for (const std::uint32_t end : {segment, segment + 1}) {
        const bool ends_line = end == lines[line].first || end + 1 == lines[line].first + lines[line].size;
        if (ends_line && is_node[end] == 0) late_nodes_.push_back(vertices[end]);
        is_node[end] = 1;
      }
    }
    if (cuts.size() > max_cuts_) return false;
    sort_and_drop_repeats(late_nodes_);
    for (const Point node : late_nodes_) {
      if (!std::binary_search(nodes_.begin(), nodes_.end(), node)) snap_to_node(borders, node);
    }
    if (cuts.size() > count) std::sort(cuts.begin(), cuts.end());
    return true;
  }

  /// Whether the segment passes close to a hot pixel without meeting it. Its pieces stay within half a unit
  /// of it, so otherwise they meet no new pixel, and need no second look.
  bool has_near_miss(const Borders& borders, Point from, Point to) const {
    bool found = false;
    const SegmentQuery query(from, to);
    for_each_hot_pixel_near(borders, query, [&](Point point) {
      // Most are far off the line, or right on it. One comparison finds both, as an offset of 0 wraps around.
      const std::int64_t offset = std::abs(side(from, to, point));
      if (static_cast<std::uint64_t>(offset - 1) >= static_cast<std::uint64_t>(taxicab_length(to - from)))
        return;
      found = found || (query.box.contains(point) && !meets_pixel(from, to, point));
    });
    return found;
  }

  /// Calls visit(point), perhaps twice, for all in the query's box within a unit of it on both axes, and
  /// others.
  template <class Visit>
  void for_each_hot_pixel_near(const Borders& borders, const SegmentQuery& query, Visit&& visit) const {
    hot_tree_.search(query, visit);
    if (is_crowded_) return;
    borders.for_each_vertex_near(query, visit);
    // A polyline's last vertex starts no segment, but is a node.
    path_tree.search(query, [&](std::uint32_t segment) { visit(vertices[segment]); });
  }

  void bend(const Borders& borders, std::uint32_t segment, Point from, Point to) {
    const Point start = vertices[segment];
    const Point end = vertices[segment + 1];
    if (side(start, end, from) == 0 && side(start, end, to) == 0) return;
    pieces_.assign(1, {from, to});
    while (!pieces_.empty()) {
      Point previous = pieces_.back().first;
      const Point last = pieces_.back().second;
      pieces_.pop_back();
      find_hot_pixels(borders, previous, last);
      for (const Point hot : hot_) {
        cuts.push_back({segment, taxicab_length(hot - start), hot});
        late_nodes_.push_back(hot);
        pieces_.emplace_back(std::exchange(previous, hot), hot);
      }
      if (!hot_.empty()) pieces_.emplace_back(previous, last);
    }
  }

  /// Fills `hot_` with those between two points, in order.
  void find_hot_pixels(const Borders& borders, Point from, Point to) {
    hot_.clear();
    for_each_hot_pixel_near(borders, SegmentQuery(from, to), [&](Point point) {
      if (meets_pixel(from, to, point) && point != from && point != to) hot_.push_back(point);
    });
    std::sort(hot_.begin(), hot_.end(),
              [from](Point a, Point b) { return taxicab_length(a - from) < taxicab_length(b - from); });
    hot_.erase(std::unique(hot_.begin(), hot_.end()), hot_.end());
  }

  Vector<std::uint32_t> first_vertex_;  ///< Per chain of the map, where in `vertices` it is, or `none`.
  Vector<Point> nodes_;
  Vector<Point> late_nodes_;
  KdTree hot_tree_;  ///< The nodes and, if they are crowded, all vertices.
  bool is_crowded_ = false;
  Vector<std::pair<Point, Point>> pieces_;
  Vector<Point> hot_;
  std::size_t crossings_ = 0;
  std::size_t max_cuts_ = 0;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_SNAP_ROUNDER_HPP
