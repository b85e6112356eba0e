#ifndef PLAYMATH_TERRITORY_DETAIL_SAVE_SOUNDNESS_HPP
#define PLAYMATH_TERRITORY_DETAIL_SAVE_SOUNDNESS_HPP

// Checks that chains from outside make a sound planar subdivision, in n log n time whatever they hold.
//
// A line sweeps over the vertices by x and then y, and keeps the edges that it cuts in order (Shamos and
// Hoey, "Geometric intersection problems", 1976). Edges that cross are neighbors on it at some time, and so
// are edges that disagree about a face. If an edge meets a vertex's pixel, so does one that is next to a
// vertex on the line, or one that ends at the next vertex in the same column.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <utility>

#include "../../../core/allocator.hpp"
#include "../../../core/result.hpp"
#include "../clip/edges.hpp"
#include "../geometry/distance.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// It holds only working memory.
class SoundnessCheck {
 public:
  /// Each chain must have two points or more, all within `point_reach`, and none twice in a row.
  Result<void> run(const ChainList& chains) {
    sort_vertices(chains);
    places_.resize(vertices_.size());
    fault_ = nullptr;
    previous_ = {INT32_MIN, 0};
    for (std::size_t first = 0; first < vertices_.size() && fault_ == nullptr;) {
      const Point point = vertices_[first].point;
      gather_edges(chains, first);
      check_column(point, first < vertices_.size() ? vertices_[first].point : previous_);
      if (fault_ == nullptr) pass(point);
    }
    while (!line_.empty()) spare_nodes_.push_back(line_.extract(line_.begin()));
    if (fault_ != nullptr) return Error{ErrorCode::corrupt, fault_};
    return {};
  }

 private:
  static constexpr const char* crossing = "two of the saved borders cross or overlap";
  static constexpr const char* grazing =
      "a saved border touches a vertex that is not its own, or passes within half a grid unit of one";
  static constexpr const char* broken =
      "the saved borders do not close, or disagree about who owns the land between them";

  struct Vertex {
    Point point;
    std::uint32_t index;  ///< Into the chains' points. An edge has the index of the point that it starts at.
    std::uint32_t chain;
  };

  /// An edge from its lesser end to its greater, so that its left is above it. Where a border goes on, the
  /// next edge takes over its place on the line.
  struct Cut {
    mutable Edge edge;
  };

  struct IsBelow {
    using is_transparent = void;
    bool operator()(const Cut& cut, Point point) const noexcept {
      return side(cut.edge.from, cut.edge.to, point) > 0;
    }
    bool operator()(Point point, const Cut& cut) const noexcept {
      return side(cut.edge.from, cut.edge.to, point) < 0;
    }
    bool operator()(const Cut& a, const Cut& b) const noexcept {
      if (a.edge.from == b.edge.from) return (*this)(a, b.edge.to);
      return a.edge.from < b.edge.from ? (*this)(a, b.edge.from) : (*this)(a.edge.from, b);
    }
  };

  using Line = std::set<Cut, IsBelow, playmath::detail::Allocator<Cut>>;

  void sort_vertices(const ChainList& chains) {
    vertices_.clear();
    vertices_.reserve(chains.lines.points.size());
    for (std::uint32_t chain = 0; chain < chains.size(); ++chain) {
      std::uint32_t index = chains.lines.starts[chain];
      for (const Point point : chains.lines[chain]) vertices_.push_back({point, index++, chain});
    }
    std::sort(vertices_.begin(), vertices_.end(),
              [](const Vertex& a, const Vertex& b) { return a.point < b.point; });
  }

  /// Finds the edges that end and start at the next point, and moves `next` past it.
  void gather_edges(const ChainList& chains, std::size_t& next) {
    ending_.clear();
    starting_.clear();
    const std::size_t first = next;
    const Point point = vertices_[first].point;
    bool is_inside_chain = false;
    for (; next < vertices_.size() && vertices_[next].point == point; ++next) {
      const Vertex& vertex = vertices_[next];
      const Span<const Point> points = chains.lines[vertex.chain];
      const Sides sides = chains.sides[vertex.chain];
      const std::size_t i = vertex.index - chains.lines.starts[vertex.chain];
      const auto add = [&](const Edge& edge, std::uint32_t index) {
        (edge.to < point ? ending_ : starting_).emplace_back(edge, index);
      };
      if (i > 0) add(Edge{points[i - 1], point, sides}.reversed(), vertex.index - 1);
      if (i + 1 < points.size()) add({point, points[i + 1], sides}, vertex.index);
      is_inside_chain = is_inside_chain || (i > 0 && i + 1 < points.size());
    }
    if (is_inside_chain && next - first > 1) fault_ = "saved borders meet in the middle of a chain";
  }

  /// Tests this point's edges against its two neighbors in the column, which the line does not show.
  void check_column(Point point, Point next) {
    for (const auto* edges : {&ending_, &starting_}) {
      for (const auto& [edge, index] : *edges) {
        for (const Point neighbor : {previous_, next}) {
          if (neighbor.x == point.x && neighbor != edge.to && meets_pixel(point, edge.to, neighbor))
            fault_ = grazing;
        }
      }
    }
    previous_ = point;
  }

  /// Moves the line past a point.
  void pass(Point point) {
    const bool goes_on = ending_.size() == 1 && starting_.size() == 1;
    if (!goes_on) {
      for (const auto& [edge, index] : ending_) spare_nodes_.push_back(line_.extract(places_[index]));
    }
    const Line::iterator first = goes_on ? places_[ending_[0].second] : line_.lower_bound(point);
    const Line::iterator after = goes_on ? std::next(first) : first;
    const Edge* below = first != line_.begin() ? &std::prev(first)->edge : nullptr;
    const Edge* const above = after != line_.end() ? &after->edge : nullptr;
    for (const Edge* neighbor : {below, above}) {
      if (neighbor != nullptr && meets_pixel(neighbor->from, neighbor->to, point)) fault_ = grazing;
    }
    std::sort(starting_.begin(), starting_.end(),
              [point](const auto& a, const auto& b) { return side(point, a.first.to, b.first.to) > 0; });
    for (const auto& [edge, index] : starting_) {
      check_neighbors(below, &edge);
      if (fault_ != nullptr) return;
      if (goes_on) first->edge = edge;
      places_[index] = goes_on ? first : insert(after, edge);
      below = &edge;
    }
    check_neighbors(below, above);
  }

  /// Either may be missing, at an end of the line.
  void check_neighbors(const Edge* below, const Edge* above) noexcept {
    if (below != nullptr && above != nullptr &&
        (below->from == above->from ? side(below->from, below->to, above->to) == 0
                                    : segments_cross(below->from, below->to, above->from, above->to))) {
      fault_ = crossing;
    } else if ((below != nullptr ? below->sides.first : outside) !=
               (above != nullptr ? above->sides.second : outside)) {
      fault_ = fault_ != nullptr ? fault_ : broken;
    }
  }

  Line::iterator insert(Line::iterator before, const Edge& edge) {
    if (spare_nodes_.empty()) return line_.insert(before, Cut{edge});
    spare_nodes_.back().value().edge = edge;
    const Line::iterator place = line_.insert(before, std::move(spare_nodes_.back()));
    spare_nodes_.pop_back();
    return place;
  }

  Vector<Vertex> vertices_;
  Line line_;
  Vector<Line::node_type> spare_nodes_;
  Vector<Line::iterator> places_;  ///< Per edge, while the line cuts it.
  Vector<std::pair<Edge, std::uint32_t>>
      ending_;  ///< With their indexes. These and the next run from the point.
  Vector<std::pair<Edge, std::uint32_t>> starting_;
  Point previous_;
  const char* fault_ = nullptr;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_SAVE_SOUNDNESS_HPP
