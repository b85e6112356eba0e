#ifndef PLAYMATH_TERRITORY_DETAIL_CLIP_CLIPPER_HPP
#define PLAYMATH_TERRITORY_DETAIL_CLIP_CLIPPER_HPP

// Cuts out the borders that lie in a box, without changing the map and at a cost that follows their number.
//
// The points where edges cross the rim are rounded to the grid, and the edges that reach the rim are then
// snap-rounded as in an edit, so what comes out is as sound as a map. A crossing depends on its edge and its
// line alone, so boxes side by side have the same nodes on the side that they share.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <utility>

#include "../../../core/assert.hpp"
#include "../index/kd_tree.hpp"
#include "../state/borders.hpp"
#include "edges.hpp"
#include "rim.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

class Clipper {
 public:
  ChainList chains;             ///< None runs along the rim. Without `only`, as `EdgeJoiner` gives them.
  Label first_label = outside;  ///< Just inside the start of the bottom side.
  Vector<Point> nodes;          ///< The corners, and where any border of the map meets the rim.

  /// The box must have an area. With `only`, that label comes out as `unowned` and all others as `outside`.
  Clipper(const Borders& borders, const Box& box, std::optional<Label> only = std::nullopt)
      : borders_(borders), box_(box), only_(only) {
    first_label = shown(borders.label_at(box.lower));
    nodes.reserve(16);
    for (const Point corner : corners_of(box)) nodes.push_back(corner);
    borders.index().search(box, [this](std::uint32_t chain) { gather(borders_[chain]); });
    sort_and_drop_repeats(nodes);
    if (!reaching_rim_.empty()) node_tree_.build(nodes);
    for (const Edge& edge : reaching_rim_) snap(edge);
    // Joining sorts every edge. Outlines need only chains that meet at their ends, which these do already
    // unless a piece was bent onto a vertex.
    const bool joins = !only || is_bent_again_;
    if (joins) {
      chains.append_edges_to(edges_);
      chains.clear();
    }
    merge_pieces();
    if (joins) {
      EdgeJoiner().join(edges_, box, chains);
    } else {
      for (const Edge& edge : edges_) chains.add(edge);
    }
  }

 private:
  Label shown(Label label) const noexcept { return !only_ ? label : label == *only_ ? unowned : outside; }

  void gather(const Chain& chain) {
    const Sides sides{shown(chain.labels[0]), shown(chain.labels[1])};
    const Box interior = box_.grown(-1);
    if (interior.contains(chain.box.lower) && interior.contains(chain.box.upper)) {
      chains.add(chain.points(), sides);
      return;
    }
    std::uint32_t first = 0;  // The points of a run of edges that is clear of the rim.
    std::uint32_t last = 0;
    const auto add_run = [&] {
      if (last > first) chains.add(chain.points().subspan(first, last - first + 1), sides);
    };
    chain.for_each_edge_near(box_, [&](std::uint32_t i) {
      const Edge edge{chain.storage[i], chain.storage[i + 1], sides};
      if (interior.contains(edge.from) && interior.contains(edge.to)) {
        if (i != last) {
          add_run();
          first = i;
        }
        last = i + 1;
        return;
      }
      for (const Point end : {edge.from, edge.to}) {
        if (is_on_rim(box_, end)) nodes.push_back(end);
      }
      if (!enters(box_, edge.from, edge.to)) return;
      add_crossings(edge.from, edge.to);
      if (sides.first != sides.second) reaching_rim_.push_back(edge);
    });
    add_run();
  }

  void add_crossings(Point a, Point b) {
    for (const auto axis : {&Point::x, &Point::y}) {
      for (const std::int32_t line : {box_.lower.*axis, box_.upper.*axis}) {
        if (line <= (std::min)(a.*axis, b.*axis) || line >= (std::max)(a.*axis, b.*axis)) continue;
        const Point crossing = a + scaled(b - a, std::abs(line - a.*axis), std::abs(b.*axis - a.*axis));
        if (box_.contains(crossing)) nodes.push_back(crossing);
      }
    }
  }

  /// Bends an edge through the hot pixels that it meets, and its pieces likewise.
  void snap(const Edge& edge) {
    // An edge of the map meets no vertex's pixel but at its ends.
    hot_.clear();
    for (const Point end : {edge.from, edge.to}) {
      if (box_.contains(end)) hot_.push_back(end);
    }
    find_hot_pixels(edge.from, edge.to, false);
    // The edge and what becomes of it make a loop. If that holds the lower corner, the label there changes.
    int winding = winding_step(edge.to, edge.from, box_.lower) +
                  winding_step(edge.from, hot_.front(), box_.lower) +
                  winding_step(hot_.back(), edge.to, box_.lower);
    wait_for_hot_pieces();
    while (!waiting_.empty()) {
      const auto [from, to] = waiting_.back();
      waiting_.pop_back();
      const bool is_on_side = follows_rim(box_, from, to);
      hot_.assign({from, to});
      if (!is_on_side) find_hot_pixels(from, to, true);
      if (hot_.size() > 2) {
        is_bent_again_ = true;
        wait_for_hot_pieces();
        continue;
      }
      winding += winding_step(from, to, box_.lower);
      if (!is_on_side) pieces_.push_back({from, to, edge.sides});
    }
    if (winding % 2 != 0) first_label ^= edge.sides.first ^ edge.sides.second;
  }

  /// Adds to `hot_` the nodes, and perhaps the vertices, whose pixels the segment meets, and puts it in
  /// order.
  void find_hot_pixels(Point from, Point to, bool with_vertices) {
    const auto consider = [&](Point point) {
      if (meets_pixel(from, to, point)) hot_.push_back(point);
    };
    const SegmentQuery query(from, to);
    node_tree_.search(query, consider);
    if (with_vertices) borders_.for_each_vertex_near(query, consider);
    std::sort(hot_.begin(), hot_.end(),
              [from](Point a, Point b) { return taxicab_length(a - from) < taxicab_length(b - from); });
    hot_.erase(std::unique(hot_.begin(), hot_.end()), hot_.end());
  }

  void wait_for_hot_pieces() {
    for (std::size_t i = 1; i < hot_.size(); ++i) waiting_.emplace_back(hot_[i - 1], hot_[i]);
  }

  /// Adds the pieces to `edges_`. Those that fell onto each other become one edge, or none.
  void merge_pieces() {
    // Only a piece that was bent through two vertices can have fallen onto an edge that is clear of the rim.
    const auto is_clear = [this](const Edge& piece) {
      return !is_on_rim(box_, piece.from) && !is_on_rim(box_, piece.to);
    };
    if (std::any_of(pieces_.begin(), pieces_.end(), is_clear)) {
      pieces_.insert(pieces_.end(), edges_.begin(), edges_.end());
      edges_.clear();
    }
    for (Edge& piece : pieces_) piece = piece.from < piece.to ? piece : piece.reversed();
    std::sort(pieces_.begin(), pieces_.end());
    for (auto first = pieces_.cbegin(); first != pieces_.cend();) {
      const auto last =
          std::find_if(first, pieces_.cend(), [&](const Edge& piece) { return *first < piece; });
      const Sides sides =
          last - first == 1 ? first->sides : outer_sides({&*first, static_cast<std::size_t>(last - first)});
      if (sides.first != sides.second) edges_.push_back(Edge{first->from, first->to, sides}.upright());
      first = last;
    }
  }

  /// Each face that collapsed between these pieces is on the left of one and on the right of another, so the
  /// labels that remain are those that do not pair off.
  Sides outer_sides(Span<const Edge> pieces) {
    tally_.clear();
    for (const Edge& piece : pieces)
      tally_.insert(tally_.end(), {{piece.sides.first, 1}, {piece.sides.second, -1}});
    std::sort(tally_.begin(), tally_.end());
    Sides sides{outside, outside};
    for (std::size_t i = 0; i < tally_.size();) {
      const Label label = tally_[i].first;
      int sum = 0;
      for (; i < tally_.size() && tally_[i].first == label; ++i) sum += tally_[i].second;
      PLAYMATH_ASSERT(std::abs(sum) <= 1);
      if (sum != 0) (sum > 0 ? sides.first : sides.second) = label;
    }
    return sides;
  }

  const Borders& borders_;
  Box box_;
  std::optional<Label> only_;
  bool is_bent_again_ = false;
  KdTree node_tree_;
  Vector<Edge> edges_;
  Vector<Edge> reaching_rim_;
  Vector<Edge> pieces_;
  Vector<Point> hot_;
  Vector<std::pair<Point, Point>> waiting_;
  Vector<std::pair<Label, int>> tally_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_CLIP_CLIPPER_HPP
