#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_OVERLAY_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_OVERLAY_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "../../../core/span.hpp"
#include "../geometry/point.hpp"
#include "../state/borders.hpp"
#include "snap_rounder.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// A stretch of the path or of a border, which nothing meets between its ends. Arrays hold a value for each
/// half: what is on its left, or at its start.
struct Arc {
  Span<const Point> points;
  Label labels[2] = {unowned, unowned};
  int windings[2] = {0, 0};                  ///< Of the path.
  std::uint32_t arc_ends[2] = {none, none};  ///< `none` at an open end, where the map goes on undisturbed.
  std::uint32_t chain = none;                ///< Set only if the arc is a whole chain that nothing disturbed.
  bool on_path = false;
  bool merged_away = false;  ///< It fell onto another arc, which stands for both.
};

/// A path laid over the map: the graph of the path and the borders it meets, with the label and the winding
/// number on each side of each arc. The map itself is not changed.
class Overlay {
 public:
  Vector<Arc> arcs;
  Box bent;  ///< Around the borders that rounding moved.

  /// `path` must outlive the overlay's use. Only a closed one has winding numbers. False past the limit.
  bool build(const Borders& borders, Span<const Point> path, bool closed, std::size_t max_crossings) {
    for (const std::uint32_t chain : known_chains_) halves_of_chain_[2 * chain] = none;
    known_chains_.clear();
    halves_of_chain_.resize((std::max)(halves_of_chain_.size(), 2 * std::size_t{borders.chain_limit()}),
                            none);
    if (!rounder_.round(borders, path, max_crossings)) return false;
    seed_label_ = borders.label_at(rounder_.rightmost);
    make_arcs(borders, closed);
    make_arc_ends();
    spread_labels();
    return true;
  }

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
  struct ArcEnd {
    Point node;
    Point heading;
    Half half;
    std::uint32_t clockwise = none;
    bool labelled = false;
  };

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
        model.points = {start, static_cast<std::size_t>(out - start)};
        add_arc(model, starts_at_node, at_node);
        start = out - 1;
        starts_at_node = true;
      };
      *out++ = rounder_.vertices[line.first];
      const std::uint32_t last = line.first + line.size - 1;
      for (std::uint32_t segment = line.first; segment < last; ++segment) {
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

  void add_arc(const Arc& arc, bool starts_at_node, bool ends_at_node) {
    const auto half = static_cast<Half>(2 * arcs.size());
    arcs.push_back(arc);
    if (starts_at_node) arc_ends_.push_back({arc.points.front(), heading(arc.points, 0), half});
    if (ends_at_node) arc_ends_.push_back({arc.points.back(), heading(arc.points, 1), half + 1});
  }

  /// A border that bends over the seed changes the label there.
  void note_bend(Span<const Point> route, const Arc& border) {
    int crossings = winding_step(route.back(), route.front(), rounder_.rightmost);
    for (std::size_t i = 1; i < route.size(); ++i) {
      crossings += winding_step(route[i - 1], route[i], rounder_.rightmost);
      if (side(route.front(), route.back(), route[i]) != 0)
        bent.add(Box::around(route.front(), route.back()));
    }
    if (crossings != 0) seed_label_ ^= border.labels[0] ^ border.labels[1];
  }

  /// Sorts the arc_ends around their nodes. Those that point the same way are the same edge, and become one.
  void make_arc_ends() {
    std::sort(arc_ends_.begin(), arc_ends_.end(), [](const ArcEnd& a, const ArcEnd& b) {
      if (a.node != b.node) return a.node < b.node;
      return a.heading != b.heading ? turns_earlier(a.heading, b.heading) : a.half < b.half;
    });
    std::uint32_t kept = 0;
    std::uint32_t first_of_node = 0;
    for (const ArcEnd next : arc_ends_) {
      const bool same_node = kept > 0 && arc_ends_[kept - 1].node == next.node;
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

  void merge(Half half, Half into) {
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

  /// Just right of the path's rightmost vertex the winding number is 0 and the label is known. From there,
  /// crossing one arc at a time around each node reaches all the others.
  void spread_labels() {
    const auto first =
        std::lower_bound(arc_ends_.begin(), arc_ends_.end(), rounder_.rightmost,
                         [](const ArcEnd& arc_end, Point node) { return arc_end.node < node; });
    const bool heads_right = first->heading.y == 0 && first->heading.x > 0;
    const Half seed = heads_right ? first->half : arc_ends_[first->clockwise].half;
    set_left(seed, seed_label_, 0);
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
  Vector<Half> waiting_;
  Vector<Half> halves_of_chain_;
  Vector<std::uint32_t> known_chains_;
  Label seed_label_ = outside;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_OVERLAY_HPP
