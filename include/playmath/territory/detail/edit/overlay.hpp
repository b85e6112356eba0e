#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_OVERLAY_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_OVERLAY_HPP

// The overlay of a path and the map (de Berg et al., "Computational Geometry", section 2.3): a planar graph
// of the path and of the chains that it meets, cut into arcs at the nodes that snap rounding found.
//
// An edit decides each face's new owner from two things: its label in the map, and the path's winding number
// around it. Both are kept on each side of each arc. They are not found by point tests, since rounding has
// moved the arcs, but from what changes across an arc:
//
//   across the path      the winding number rises by 1 toward its left, and the label stays
//   across a border      the label is XORed with both of the border's labels, and the winding number stays
//
// Where rounding lays several arcs on one another, these changes add up, in any order. So from one face whose
// values are known, turning around each node gives those of all the others.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "../../../core/assert.hpp"
#include "../../../core/span.hpp"
#include "../geometry/point.hpp"
#include "../index/point_sorter.hpp"
#include "../state/borders.hpp"
#include "snap_rounder.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// A stretch of the path or of a border, which nothing meets between its ends. An end is a node, or else
/// "open": the end of a chain, where the map goes on outside the overlay. Arrays hold a value for each
/// half-edge: what is on its left, or at its start.
struct Arc {
  Span<const Point> points;
  Label labels[2] = {unowned, unowned};
  int windings[2] = {0, 0};                  ///< Of the path.
  std::uint32_t arc_ends[2] = {none, none};  ///< `none` at an open end.
  std::uint32_t chain = none;                ///< Set only if the arc is a whole chain that nothing disturbed.
  bool on_path = false;
  bool merged_away = false;  ///< It fell onto another arc, which stands for both.
};

inline Box box_of(const Borders& borders, const Arc& arc) noexcept {
  return arc.chain != none ? borders[arc.chain].box : box_of(arc.points);
}

inline std::uint64_t shoelace_of(const Borders& borders, const Arc& arc) noexcept {
  return arc.chain != none ? borders[arc.chain].shoelace : shoelace_of(arc.points);
}

/// The map itself is not changed. The path must outlive the overlay's use.
class Overlay {
 public:
  Vector<Arc> arcs;
  Box bent;  ///< Around the borders that rounding moved.

  /// Lays one polyline over the map, with no winding numbers. False past a limit.
  bool build_open(const Borders& borders, Span<const Point> path, const CrossingLimits& limits) {
    return build(borders, path, one_polyline, false, limits);
  }

  /// Lays closed polylines over the map, and no more of the map than they meet. False past a limit.
  bool build_closed(const Borders& borders, Span<const Point> path, Span<const std::uint32_t> starts,
                    const CrossingLimits& limits) {
    return build(borders, path, starts, true, limits);
  }

  /// The same, with the chains that they wind around without meeting them.
  bool build_filled(const Borders& borders, Span<const Point> path, Span<const std::uint32_t> starts,
                    const CrossingLimits& limits) {
    if (!build_closed(borders, path, starts, limits)) return false;
    borders.index().search(path_tree().box(), [&](std::uint32_t chain) {
      if (holds(chain)) return;
      if (const int winding = path_tree().winding_at(borders[chain].storage[0]); winding != 0)
        adopt(borders, chain, winding);
    });
    return true;
  }

  /// Whether at most `limit` pairs of a polyline's segments cross or touch. It spoils the overlay.
  bool crosses_itself_at_most(Span<const Point> path, std::size_t limit) {
    return rounder_.crosses_itself_at_most(path, one_polyline, limit);
  }

  /// Pairs of a segment and an edge of the map that cross or touch.
  std::size_t border_crossings() const noexcept { return rounder_.border_crossings; }

  const PathTree& path_tree() const noexcept { return rounder_.path_tree; }

  /// Calls visit(chain) for those that the path disturbed, whose arcs must replace them.
  template <class Visit>
  void for_each_disturbed_chain(Visit&& visit) const {
    for (const SnapRounder::Line& line : rounder_.lines) {
      if (line.chain != none) visit(line.chain);
    }
  }

  bool holds(std::uint32_t chain) const noexcept { return halves_of_chain_[2 * chain] != none; }

  /// Adds a chain that the path does not meet.
  void adopt(const Borders& borders, std::uint32_t chain, int winding) {
    const Chain& source = borders[chain];
    arcs.push_back({source.points(), {source.labels[0], source.labels[1]}, {winding, winding}});
    arcs.back().chain = chain;
    remember(chain, arcs.size() - 1);
  }

  /// The half of an arc with which a half of one of the overlay's chains begins.
  Half half_for(Half chain_half) const noexcept { return halves_of_chain_[chain_half]; }

  Label label(Half half) const noexcept { return arcs[half / 2].labels[half & 1U]; }
  int winding(Half half) const noexcept { return arcs[half / 2].windings[half & 1U]; }
  bool starts_open(Half half) const noexcept { return arc_end(half) == none; }

  /// The next half clockwise of those that start where this one does, which must not be an open end.
  Half clockwise(Half half) const noexcept { return arc_ends_[arc_ends_[arc_end(half)].clockwise].half; }

 private:
  /// A half-edge that starts at a node. They are sorted by node, and then by angle.
  struct ArcEnd {
    Point point;
    Point heading;
    Half half;
    std::uint32_t clockwise = none;
    bool labelled = false;

    friend bool operator<(const ArcEnd& a, const ArcEnd& b) noexcept {
      if (a.point != b.point) return a.point < b.point;
      return a.heading != b.heading ? turns_earlier(a.heading, b.heading) : a.half < b.half;
    }
  };

  /// An edge of the map that rounding bent through one of the path's rightmost vertices.
  struct Bend {
    Point vertex;
    Span<const Point> route;
    Label both_labels;  ///< Their XOR.

    friend bool operator<(const Bend& a, const Bend& b) noexcept { return a.vertex < b.vertex; }
  };

  bool build(const Borders& borders, Span<const Point> path, Span<const std::uint32_t> starts, bool closed,
             const CrossingLimits& limits) {
    for (const std::uint32_t chain : known_chains_) halves_of_chain_[2 * chain] = none;
    known_chains_.clear();
    halves_of_chain_.resize((std::max)(halves_of_chain_.size(), 2 * std::size_t{borders.chain_limit()}),
                            none);
    if (!rounder_.round(borders, path, starts, limits)) return false;
    make_arcs(borders, closed);
    make_arc_ends();
    std::sort(bends_.begin(), bends_.end());
    // From right to left, so that each connected part is reached first at its own rightmost vertex.
    for (auto vertex = rounder_.rightmost.crbegin(); vertex != rounder_.rightmost.crend(); ++vertex) {
      const Half seed = half_facing_right(*vertex);
      if (arc_ends_[arc_end(seed)].labelled) continue;
      // The part's own polylines all lie to the left. Others may wind around it, and rounding moved none of
      // those over the vertex, or they would be of this part.
      const int winding = starts.size() > 1 ? path_tree().winding_at(*vertex) : 0;
      spread_labels(seed, label_right_of(borders, *vertex), winding);
    }
    return true;
  }

  std::uint32_t arc_end(Half half) const noexcept { return arcs[half / 2].arc_ends[half & 1U]; }

  void remember(std::uint32_t chain, std::size_t first_arc) {
    known_chains_.push_back(chain);
    halves_of_chain_[2 * chain] = static_cast<Half>(2 * first_arc);
    halves_of_chain_[2 * chain + 1] = static_cast<Half>(2 * arcs.size() - 1);
  }

  /// Until `spread_labels`, only the difference between an arc's two sides means anything.
  void make_arcs(const Borders& borders, bool closed) {
    arcs.clear();
    arc_ends_.clear();
    bends_.clear();
    bent = Box{};
    points_.resize(rounder_.vertices.size() + rounder_.cuts.size());
    Point* out = points_.data();
    auto cut = rounder_.cuts.cbegin();
    for (const SnapRounder::Line& line : rounder_.lines) {
      Arc model;
      model.on_path = line.chain == none;
      model.windings[0] = model.on_path && closed ? 1 : 0;
      if (!model.on_path) std::copy_n(borders[line.chain].labels, 2, model.labels);
      const std::size_t first_arc = arcs.size();
      const Point* start = out;
      bool starts_at_node = rounder_.is_node[line.first] != 0;
      const auto finish_arc = [&](bool at_node) {
        add_arc(model, {start, static_cast<std::size_t>(out - start)}, starts_at_node, at_node);
        start = out - 1;
        starts_at_node = true;
      };
      *out++ = rounder_.vertices[line.first];
      const std::uint32_t last = line.first + line.size - 1;
      for (std::uint32_t segment = line.first; segment < last; ++segment) {
        // Most segments are not cut, and end at no node.
        const std::uint32_t plain_end =
            cut != rounder_.cuts.cend() ? (std::min)(cut->segment, last - 1) : last - 1;
        if (segment < plain_end) {
          const char* const flags = &rounder_.is_node[segment + 1];
          const auto* const node = static_cast<const char*>(std::memchr(flags, 1, plain_end - segment));
          const auto plain = node != nullptr ? static_cast<std::uint32_t>(node - flags) : plain_end - segment;
          out = std::copy_n(&rounder_.vertices[segment + 1], plain, out);
          segment += plain;
        }
        const Point* const from = out - 1;
        for (; cut != rounder_.cuts.cend() && cut->segment == segment; ++cut) {
          *out++ = cut->point;
          finish_arc(true);
        }
        *out++ = rounder_.vertices[segment + 1];
        if (out - from > 2 && !model.on_path) note_bend({from, static_cast<std::size_t>(out - from)}, model);
        const bool at_node = rounder_.is_node[segment + 1] != 0;
        if (at_node || segment + 1 == last) finish_arc(at_node);
      }
      if (!model.on_path) remember(line.chain, first_arc);
    }
  }

  void add_arc(const Arc& model, Span<const Point> points, bool starts_at_node, bool ends_at_node) {
    const auto half = static_cast<Half>(2 * arcs.size());
    arcs.push_back(model);
    arcs.back().points = points;
    if (starts_at_node) add_arc_end(points, half);
    if (ends_at_node) add_arc_end(points, half + 1);
  }

  /// Member by member: a processor cannot forward narrow stores to the wide load that would copy a temporary.
  void add_arc_end(Span<const Point> points, Half half) {
    ArcEnd& end = arc_ends_.emplace_back();
    end.point = along(points, half);
    end.heading = heading(points, half);
    end.half = half;
  }

  /// `route` is what became of one edge of the map.
  void note_bend(Span<const Point> route, const Arc& border) {
    for (const Point point : route) {
      if (side(route.front(), route.back(), point) != 0) bent.add(Box::around(route.front(), route.back()));
      if (std::binary_search(rounder_.rightmost.begin(), rounder_.rightmost.end(), point))
        bends_.push_back({point, route, border.labels[0] ^ border.labels[1]});
    }
  }

  /// The label just right of one of the path's rightmost vertices: the map's, unless an edge was bent past
  /// there.
  Label label_right_of(const Borders& borders, Point vertex) const noexcept {
    Label label = borders.label_at(vertex);
    for (auto bend = std::lower_bound(bends_.begin(), bends_.end(), Bend{vertex, {}, 0});
         bend != bends_.end() && bend->vertex == vertex; ++bend) {
      const Span<const Point> route = bend->route;
      int winding = winding_step(route.back(), route.front(), vertex);
      for (std::size_t i = 1; i < route.size(); ++i) winding += winding_step(route[i - 1], route[i], vertex);
      if (winding != 0) label ^= bend->both_labels;
    }
    return label;
  }

  /// Sorts the arcs' ends around their nodes. Those that point the same way are the same edge, and become
  /// one.
  void make_arc_ends() {
    sorter_.sort(arc_ends_);
    std::uint32_t kept = 0;
    std::uint32_t first_of_node = 0;
    for (const ArcEnd next : arc_ends_) {
      const bool same_node = kept > 0 && arc_ends_[kept - 1].point == next.point;
      if (same_node && arc_ends_[kept - 1].heading == next.heading) {
        merge(next.half, arc_ends_[kept - 1].half);
        continue;
      }
      if (!same_node) first_of_node = kept;
      arc_ends_[kept] = next;
      arc_ends_[kept].clockwise = kept - 1;
      arc_ends_[first_of_node].clockwise = kept;
      arcs[next.half / 2].arc_ends[next.half & 1U] = kept++;
    }
    arc_ends_.resize(kept);
  }

  /// Adds what changes across one arc to what changes across another. Both are single edges, unless they are
  /// the two ends of one spike of the path, which then cancels itself.
  void merge(Half half, Half into) {
    PLAYMATH_ASSERT(half / 2 == into / 2 || arcs[half / 2].points.size() == 2);
    Arc& arc = arcs[half / 2];
    if (arc.merged_away) return;
    arc.merged_away = true;
    Arc& survivor = arcs[into / 2];
    survivor.labels[0] ^= arc.labels[0] ^ arc.labels[1];
    survivor.windings[into & 1U] += winding(half) - winding(half ^ 1U);
    survivor.on_path = survivor.on_path || arc.on_path;
  }

  /// Shifts both sides of an arc so that the half has the given values on its left.
  void set_left(Half half, Label left_label, int left_winding) noexcept {
    const Label label_shift = label(half) ^ left_label;
    const int winding_shift = left_winding - winding(half);
    for (Label& each : arcs[half / 2].labels) each ^= label_shift;
    for (int& each : arcs[half / 2].windings) each += winding_shift;
  }

  /// The half-edge from a node whose left is the face just right of the node.
  Half half_facing_right(Point node) const noexcept {
    const auto first = std::lower_bound(arc_ends_.begin(), arc_ends_.end(), node,
                                        [](const ArcEnd& end, Point sought) { return end.point < sought; });
    PLAYMATH_ASSERT(first != arc_ends_.end() && first->point == node);
    const bool heads_right = first->heading.y == 0 && first->heading.x > 0;
    return heads_right ? first->half : arc_ends_[first->clockwise].half;
  }

  /// Labels all that is connected to a half-edge. The right of one half-edge is the left of the next
  /// clockwise.
  void spread_labels(Half seed, Label left_label, int left_winding) {
    set_left(seed, left_label, left_winding);
    waiting_.assign(1, seed);
    while (!waiting_.empty()) {
      Half half = waiting_.back();
      waiting_.pop_back();
      while (!arc_ends_[arc_end(half)].labelled) {
        arc_ends_[arc_end(half)].labelled = true;
        if (!starts_open(half ^ 1U)) waiting_.push_back(half ^ 1U);
        const Half next = clockwise(half);
        set_left(next, label(half ^ 1U), winding(half ^ 1U));
        half = next;
      }
    }
  }

  SnapRounder rounder_;
  Vector<Point> points_;
  Vector<ArcEnd> arc_ends_;
  PointSorter<ArcEnd> sorter_;
  Vector<Half> waiting_;
  Vector<Half> halves_of_chain_;
  Vector<std::uint32_t> known_chains_;
  Vector<Bend> bends_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_OVERLAY_HPP
