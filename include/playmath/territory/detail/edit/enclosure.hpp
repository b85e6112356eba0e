#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_ENCLOSURE_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_ENCLOSURE_HPP

// Finds what a capture encloses.
//
// The trail and its owner's land are the barrier, and all else is open ground, whoever holds it. A pocket is
// a bounded face of open ground that lies beside the trail. The capture takes every pocket, with one
// exception: where the trail runs in an old hole of the land, the one pocket that has all of the hole's rim
// is just what is left of the hole. If the rim is shared out among several, the trail has cut the hole apart.
//
//     +-----------+     +-----+-----+
//     |   +-+     |     |     |     |
//     +---+-+     |     |  x  |  x  |      The squares are holes, and x is taken. So is the small loop.
//     |           |     |     |     |
//     +-----------+     +-----+-----+
//
// Each face beside the trail is found by walking its boundary cycle in the overlay, with the barrier on the
// right. The face is bounded if the cycle is counter-clockwise. Then the borders inside the pockets are
// marked, but not those in holes of the owner's islands there.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "../../../core/assert.hpp"
#include "../../../core/span.hpp"
#include "../geometry/polyline.hpp"
#include "../index/kd_tree.hpp"
#include "../index/path_tree.hpp"
#include "../state/borders.hpp"
#include "cycle_set.hpp"
#include "overlay.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// The overlay of a trail, seen as barrier and open ground.
struct Barrier {
  const Borders& borders;
  Overlay& overlay;
  Span<const Point> path;  ///< The trail's center line or, with a width, the closed outline of its stroke.
  bool has_width;
  Label owner;

  bool is_on_left(Half half) const noexcept {
    return overlay.label(half) == owner || overlay.winding(half) != 0;
  }

  /// Whether there is open ground on the left and barrier on the right.
  bool is_followed_by(Half half) const noexcept {
    const Arc& arc = overlay.arcs[half / 2];
    return !arc.merged_away && !is_on_left(half) && (is_on_left(half ^ 1U) || (arc.on_path && !has_width));
  }

  bool follows_trail(Half half) const noexcept {
    return is_followed_by(half) && overlay.label(half ^ 1U) != owner;
  }

  /// Whether the owner's land is on the right only, be the left under the trail or not.
  bool follows_land(Half half) const noexcept {
    return overlay.label(half) != owner && overlay.label(half ^ 1U) == owner;
  }

  /// Whether a ray from the middle of an arc to its left, along an axis, meets no barrier. If so, the face
  /// there is unbounded; if not, nothing is known. The ray is tested against the boxes of the segments as
  /// they were before rounding, which is safe because rounding keeps each segment within its box.
  bool escapes_from(Span<const Point> points, Half half) const {
    const std::size_t middle = points.size() / 2;
    const Point origin = along(points, half, middle);
    const Point arriving = origin - along(points, half, middle - 1);
    const Point leaving = along(points, half, middle + 1) - origin;
    const Point way = arriving + leaving;
    const Point left =
        std::abs(way.x) > std::abs(way.y) ? Point{0, way.x > 0 ? 1 : -1} : Point{way.y > 0 ? -1 : 1, 0};
    if (cross(arriving, left) <= 0 || cross(leaving, left) <= 0) return false;
    const Box ray =
        Box::around(origin + left, origin + Point{left.x * 2 * point_reach, left.y * 2 * point_reach});
    const auto blocks = [origin](Point a, Point b) { return a != origin && b != origin; };
    const auto path_blocks = [&](std::uint32_t i) { return blocks(path[i], path[i + 1]); };
    const auto land_blocks = [&](const Chain& chain) {
      bool is_blocked = false;
      chain.for_each_edge_near(
          ray, [&](std::uint32_t i) { is_blocked |= blocks(chain.storage[i], chain.storage[i + 1]); });
      return is_blocked;
    };
    return !overlay.path_tree().any_of(ray, path_blocks) && !borders.any_chain_of(owner, ray, land_blocks);
  }
};

class Enclosure {
 public:
  /// Whether there is any pocket to take. The chains in and around the pockets join the overlay.
  bool find(const Barrier& barrier) {
    marks_.assign(2 * barrier.overlay.arcs.size(), Marks{});
    cycles_.clear();
    pockets_.clear();
    const auto halves = static_cast<Half>(marks_.size());
    for (Half start = 0; start < halves; ++start) {
      if (marks_[start].cycle != none || !barrier.follows_trail(start) || !walk(barrier, start)) continue;
      if (twice_area(barrier, route_) <= 0 || has_whole_rim(barrier)) continue;
      pockets_.push_back(start);
      cycles_.add(barrier.borders, barrier.overlay, route_);
      for (const Half half : route_) marks_[half].is_taken = true;
    }
    if (pockets_.empty()) return false;
    mark_contents(barrier);
    return true;
  }

  /// After `find` has found some, gives up the pockets that hold any of the points.
  void spare_pockets(const Overlay& overlay, Span<const Point> points) {
    held_.clear();
    for (const Point point : points) {
      if (cycles_.winding_between(point, point) > 0) held_.push_back(point);
    }
    if (held_.empty()) return;
    held_tree_.build(held_);
    spared_.clear();
    for (std::size_t i = 0; i < pockets_.size(); ++i) {
      ring_.clear();
      cycles_.append_ring(i, ring_);
      if (!holds_a_point(ring_[0])) continue;
      spared_.add(ring_[0]);
      marks_[pockets_[i]].is_taken = false;
    }
    for (Marks& marks : marks_) {
      if (marks.cycle < old_hole && !marks_[marks.cycle].is_taken) marks.is_taken = false;
    }
    tree_.build_rings(spared_.points, spared_.starts);
    for (const Half half : contents_) {
      const Span<const Point> line = overlay.arcs[half / 2].points;
      if (tree_.winding_between(line[0], line[1]) > 0)
        marks_[half].is_taken = marks_[half + 1].is_taken = false;
    }
  }

  /// Whether the left of a half-edge of the overlay is taken.
  bool takes(Half half) const noexcept { return marks_[half].is_taken; }

 private:
  /// In place of a cycle, for the rim of a hole in one of the owner's islands.
  static constexpr Half old_hole = none - 1;

  /// What is known about a half-edge of the overlay.
  struct Marks {
    Half cycle = none;  ///< Where the walk that passed it started.
    Half next = none;   ///< Where that walk went on.
    bool is_taken = false;
    bool is_traced = false;  ///< By `has_whole_rim`.
  };

  /// The next half-edge around a face, of those that pass follows(half). Beyond an open end, the only barrier
  /// is the owner's land.
  template <class Follows>
  Half next_around(const Barrier& barrier, Half half, Follows&& follows) {
    Overlay& overlay = barrier.overlay;
    Half next = half ^ 1U;
    if (!overlay.starts_open(next)) {
      do {
        next = overlay.clockwise(next);
      } while (!follows(next));
      return next;
    }
    const Span<const Point> points = overlay.arcs[half / 2].points;
    const Half of_map = barrier.borders.sharpest_left(
        along(points, next), heading(points, next),
        [&](Half way) { return barrier.borders.label(way ^ 1U) == barrier.owner; });
    PLAYMATH_ASSERT(of_map != none);
    if (!overlay.holds(of_map / 2)) adopt(barrier, of_map / 2);
    return overlay.half_for(of_map);
  }

  void adopt(const Barrier& barrier, std::uint32_t chain) {
    barrier.overlay.adopt(barrier.borders, chain, 0);
    marks_.emplace_back();
    marks_.emplace_back();
  }

  /// Fills `route_` with a cycle and returns true, unless its face proves unbounded. That is tested each time
  /// the route has doubled, which nearly always spares a walk around the whole land.
  bool walk(const Barrier& barrier, Half start) {
    route_.clear();
    std::size_t next_test = 0;
    Half half = start;
    do {
      if (marks_[half].cycle != none) return false;  // An earlier walk found this face unbounded.
      marks_[half].cycle = start;
      const Span<const Point> points = barrier.overlay.arcs[half / 2].points;
      if (points.size() > 2 && route_.size() >= next_test) {
        if (barrier.escapes_from(points, half)) return false;
        next_test = 2 * route_.size();
      }
      route_.push_back(half);
      half = next_around(barrier, half, [&](Half next) { return barrier.is_followed_by(next); });
      marks_[route_.back()].next = half;
    } while (half != start);
    return true;
  }

  static std::int64_t twice_area(const Barrier& barrier, Span<const Half> cycle) noexcept {
    std::uint64_t shoelace = 0;
    for (const Half half : cycle)
      shoelace += directed(shoelace_of(barrier.borders, barrier.overlay.arcs[half / 2]), half);
    return static_cast<std::int64_t>(shoelace);
  }

  /// Whether the pocket in `route_` is what is left of an old hole. From each place where it touches the
  /// land, the land's border is traced as if there were no trail, until that borders another face. If it
  /// closes instead, it is an island's shore when clockwise, and the hole's rim when counter-clockwise.
  bool has_whole_rim(const Barrier& barrier) {
    for (const Half first : route_) {
      if (marks_[first].is_traced || !barrier.follows_land(first)) continue;
      traced_.clear();
      Half half = first;
      do {
        marks_[half].is_traced = true;
        traced_.push_back(half);
        const auto follows_land = [&](Half next) { return next != none && barrier.follows_land(next); };
        half = follows_land(marks_[half].next) ? marks_[half].next : next_around(barrier, half, follows_land);
      } while (!marks_[half].is_traced && (marks_[half].cycle == route_[0] || barrier.is_on_left(half)));
      if (half == first && twice_area(barrier, traced_) > 0) return true;
    }
    return false;
  }

  /// At the middle of the polyline's first edge.
  int winding_beside(Span<const Point> points) { return cycles_.winding_between(points[0], points[1]); }

  /// Marks the borders that lie inside the pockets.
  void mark_contents(const Barrier& barrier) {
    Overlay& overlay = barrier.overlay;
    barrier.borders.index().search(cycles_.box(), [&](std::uint32_t chain) {
      if (!overlay.holds(chain) && winding_beside(barrier.borders[chain].points()) > 0) adopt(barrier, chain);
    });
    contents_.clear();
    for (Half half = 0; half < marks_.size(); half += 2) {
      const Arc& arc = overlay.arcs[half / 2];
      const bool may_bound_pocket =
          arc.on_path || marks_[half].cycle != none || marks_[half + 1].cycle != none;
      if (arc.merged_away ||
          (may_bound_pocket && (barrier.is_followed_by(half) || barrier.is_followed_by(half + 1))))
        continue;
      if (winding_beside(arc.points) > 0) contents_.push_back(half);
    }
    const bool has_islands = leave_out_islands(barrier);
    for (const Half half : contents_) {
      marks_[half].is_taken = marks_[half + 1].is_taken =
          !has_islands || is_outside_islands(half, overlay.arcs[half / 2].points);
    }
  }

  /// Adds the shores of the owner's islands to the cycles, clockwise, so that the holes in them stay.
  bool leave_out_islands(const Barrier& barrier) {
    for (const Half forward : contents_) {
      const Half start = barrier.is_followed_by(forward) ? forward : forward + 1;
      if (marks_[start].cycle != none || !barrier.is_followed_by(start) || !walk(barrier, start)) continue;
      if (twice_area(barrier, route_) < 0) {
        cycles_.add(barrier.borders, barrier.overlay, route_);
      } else {
        for (const Half half : route_) marks_[half].cycle = old_hole;
      }
    }
    return cycles_.size() > pockets_.size();
  }

  bool is_outside_islands(Half forward, Span<const Point> points) {
    int winding = winding_beside(points);
    for (const Half half : {forward, forward + 1}) {
      if (marks_[half].cycle >= old_hole) continue;
      // This is an island's shore, whose open side is what counts. The perturbation (see `winding_step`) has
      // put the tested point on the island if the shore heads up or straight left.
      const Point way = half == forward ? points[1] - points[0] : points[0] - points[1];
      if (way.y != 0 ? way.y > 0 : way.x < 0) ++winding;
    }
    return winding > 0;
  }

  bool holds_a_point(Span<const Point> ring) {
    tree_.build(ring);
    bool holds = false;
    held_tree_.search(tree_.box(), [&](Point point) { holds = holds || tree_.winding_at(point) > 0; });
    return holds;
  }

  Vector<Marks> marks_;
  Vector<Half> route_;
  Vector<Half> traced_;
  Vector<Half> pockets_;   ///< Where the walk around each started.
  CycleSet cycles_;        ///< Around each pocket, and then around the islands in them.
  Vector<Half> contents_;  ///< The arcs inside the pockets, by their forward half-edges.
  // For `spare_pockets`.
  Vector<Point> held_;  ///< The points that lie in a pocket.
  KdTree held_tree_;
  Polylines ring_;
  PathTree tree_;
  Polylines spared_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_ENCLOSURE_HPP
