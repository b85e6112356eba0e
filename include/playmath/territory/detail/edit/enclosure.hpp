#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_ENCLOSURE_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_ENCLOSURE_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "../../../core/span.hpp"
#include "../geometry/point.hpp"
#include "../index/path_tree.hpp"
#include "../state/borders.hpp"
#include "overlay.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Finds what a trail and its owner's land enclose. The two form a fence; the path is the trail's center line
/// or, if it is closed, the outline of its width. Each face beside the trail is walked with the fence on the
/// right, and is enclosed if the walk closes counter-clockwise.
class Enclosure {
 public:
  /// Whether anything is enclosed. The borders in and around it join the overlay.
  bool find(const Borders& borders, Overlay& overlay, Span<const Point> path, bool has_width, Label owner) {
    const Scene scene{borders, overlay, path, has_width, owner};
    walk_of_.assign(2 * overlay.arcs.size(), none);
    enclosed_.assign(walk_of_.size(), 0);
    band_seen_from_.clear();
    outline_.clear();
    ring_starts_.clear();
    const auto halves = static_cast<Half>(walk_of_.size());
    for (Half start = 0; start < halves; ++start) {
      if (walk_of_[start] != none || !scene.follows_trail(start) || !walk(scene, start)) continue;
      if (twice_area(overlay) <= 0 || !is_cut_off(scene, start)) continue;
      add_ring(overlay);
      for (const Half half : route_) enclosed_[half] = 1;
    }
    if (ring_starts_.empty()) return false;
    mark_contents(scene);
    return true;
  }

  /// Whether the left of a half of the overlay is enclosed.
  bool holds(Half half) const noexcept { return half < enclosed_.size() && enclosed_[half] != 0; }

 private:
  struct Scene {
    const Borders& borders;
    Overlay& overlay;
    Span<const Point> path;
    bool has_width;
    Label owner;

    bool is_fenced(Half half) const noexcept {
      return overlay.label(half) == owner || overlay.winding(half) != 0;
    }

    /// Whether the trail's width is on the left, off the owner's land.
    bool is_band(Half half) const noexcept {
      return overlay.label(half) != owner && overlay.winding(half) != 0;
    }

    /// Whether there is open ground on the left and fence on the right.
    bool follows_fence(Half half) const noexcept {
      const Arc& arc = overlay.arcs[half / 2];
      return !arc.merged_away && !is_fenced(half) && (is_fenced(half ^ 1U) || (arc.on_path && !has_width));
    }

    bool follows_trail(Half half) const noexcept {
      return follows_fence(half) && overlay.label(half ^ 1U) != owner;
    }
  };

  /// The half that carries on around a face. Where the path is not, that is along the owner's border.
  template <class Follows>
  Half next_around(const Scene& scene, Half half, Follows&& follows) {
    Overlay& overlay = scene.overlay;
    Half next = half ^ 1U;
    if (!overlay.starts_open(next)) {
      do {
        next = overlay.clockwise(next);
      } while (!follows(next));
      return next;
    }
    const Span<const Point> points = overlay.arcs[half / 2].points;
    const Half chain_half =
        scene.borders.sharpest_left(along(points, next), heading(points, next),
                                    [&](Half way) { return scene.borders.label(way ^ 1U) == scene.owner; });
    if (!overlay.holds(chain_half / 2)) adopt(scene, chain_half / 2);
    return overlay.half_for(chain_half);
  }

  void adopt(const Scene& scene, std::uint32_t chain) {
    scene.overlay.adopt(scene.borders, chain, 0);
    walk_of_.insert(walk_of_.end(), 2, none);
    enclosed_.insert(enclosed_.end(), 2, 0);
  }

  /// Fills `route_` and returns true, unless the face proves to reach the horizon. That is tested at growing
  /// intervals, which nearly always spares a walk around the whole land.
  bool walk(const Scene& scene, Half start) {
    route_.clear();
    std::size_t next_look = 0;
    Half half = start;
    do {
      if (walk_of_[half] != none) return false;
      walk_of_[half] = start;
      const Span<const Point> points = scene.overlay.arcs[half / 2].points;
      if (points.size() > 2 && route_.size() >= next_look) {
        if (sees_horizon(scene, points, half)) return false;
        next_look = 2 * route_.size();
      }
      route_.push_back(half);
      half = next_around(scene, half, [&](Half next) { return scene.follows_fence(next); });
    } while (half != start);
    return true;
  }

  /// Looks left from the middle of an arc along an axis. It may miss a clear view, but never imagines one:
  /// rounding keeps each segment within its box.
  static bool sees_horizon(const Scene& scene, Span<const Point> points, Half half) {
    const std::size_t middle = points.size() / 2;
    const Point eye = along(points, half, middle);
    const Point arriving = eye - along(points, half, middle - 1);
    const Point leaving = along(points, half, middle + 1) - eye;
    const Point way = arriving + leaving;
    const Point look =
        std::abs(way.x) > std::abs(way.y) ? Point{0, way.x > 0 ? 1 : -1} : Point{way.y > 0 ? -1 : 1, 0};
    if (cross(arriving, look) <= 0 || cross(leaving, look) <= 0) return false;
    const Box ray = Box::around(eye + look, eye + Point{look.x * 4 * guard_reach, look.y * 4 * guard_reach});
    const auto avoids_eye = [eye](Point a, Point b) { return a != eye && b != eye; };
    const auto path_blocks = [&](std::uint32_t i) { return avoids_eye(scene.path[i], scene.path[i + 1]); };
    const auto land_blocks = [&](std::uint32_t index) {
      const Chain& chain = scene.borders[index];
      if (!chain.borders(scene.owner)) return false;
      bool blocks = false;
      chain.for_each_edge_near(
          ray, [&](std::uint32_t i) { blocks |= avoids_eye(chain.storage[i], chain.storage[i + 1]); });
      return blocks;
    };
    return !scene.overlay.path_tree().any_of(ray, path_blocks) &&
           !scene.borders.index().any_of(ray, land_blocks);
  }

  std::int64_t twice_area(const Overlay& overlay) const noexcept {
    std::uint64_t shoelace = 0;
    for (const Half half : route_) shoelace += directed(shoelace_of(overlay.arcs[half / 2].points), half);
    return static_cast<std::int64_t>(shoelace);
  }

  /// A trail with the same face on both sides only reaches into an old hole.
  bool is_cut_off(const Scene& scene, Half start) {
    return std::any_of(route_.begin(), route_.end(), [&](Half half) {
      if (!scene.follows_trail(half)) return false;
      return scene.has_width ? band_divides(scene, half ^ 1U, start) : walk_of_[half ^ 1U] != start;
    });
  }

  /// Walks around a stretch of the trail's width, to see if it borders another face or surrounds this one.
  bool band_divides(const Scene& scene, Half first, Half face) {
    band_seen_from_.resize(walk_of_.size(), none);
    std::uint64_t shoelace = 0;
    for (Half half = first; band_seen_from_[half] != face;) {
      band_seen_from_[half] = face;
      if (!scene.is_fenced(half ^ 1U) && walk_of_[half ^ 1U] != face) return true;
      shoelace += directed(shoelace_of(scene.overlay.arcs[half / 2].points), half);
      half = next_around(scene, half, [&](Half next) { return !scene.is_band(next ^ 1U); });
    }
    return static_cast<std::int64_t>(shoelace) < 0;
  }

  void add_ring(const Overlay& overlay) {
    ring_starts_.push_back(static_cast<std::uint32_t>(outline_.size()));
    outline_.push_back(along(overlay.arcs[route_[0] / 2].points, route_[0]));
    for (const Half half : route_) append_onward(overlay.arcs[half / 2].points, half, outline_);
  }

  int winding_beside(Span<const Point> points) const noexcept {
    return tree_.winding_between(points[0], points[1]);
  }

  void mark_contents(const Scene& scene) {
    Overlay& overlay = scene.overlay;
    tree_.build(outline_, ring_starts_);
    scene.borders.index().search(tree_.box(), [&](std::uint32_t chain) {
      if (!overlay.holds(chain) && winding_beside(scene.borders[chain].points()) > 0) adopt(scene, chain);
    });
    contents_.clear();
    for (Half half = 0; half < walk_of_.size(); half += 2) {
      const Arc& arc = overlay.arcs[half / 2];
      const bool is_on_fence = arc.on_path || walk_of_[half] != none || walk_of_[half + 1] != none;
      if (arc.merged_away || (is_on_fence && (scene.follows_fence(half) || scene.follows_fence(half + 1))))
        continue;
      if (winding_beside(arc.points) > 0) contents_.push_back(half);
    }
    const bool has_islands = leave_out_islands(scene);
    for (const Half half : contents_) {
      const Span<const Point> points = overlay.arcs[half / 2].points;
      enclosed_[half] = enclosed_[half + 1] = !has_islands || is_outside_islands(half, points) ? 1 : 0;
    }
  }

  /// Takes the owner's own islands out of the outline, so that the holes in them stay.
  bool leave_out_islands(const Scene& scene) {
    const std::size_t rings = ring_starts_.size();
    for (const Half forward : contents_) {
      const Half start = scene.follows_fence(forward) ? forward : forward + 1;
      if (walk_of_[start] != none || !scene.follows_fence(start) || !walk(scene, start)) continue;
      if (twice_area(scene.overlay) < 0) {
        add_ring(scene.overlay);
      } else {
        for (const Half half : route_) walk_of_[half] = old_hole;
      }
    }
    if (ring_starts_.size() == rings) return false;
    tree_.build(outline_, ring_starts_);
    return true;
  }

  bool is_outside_islands(Half forward, Span<const Point> points) const noexcept {
    int winding = winding_beside(points);
    for (const Half half : {forward, forward + 1}) {
      if (walk_of_[half] == none || walk_of_[half] == old_hole) continue;
      // On an island's shore, the point that was tested lies on one side; the left is what counts.
      const Point way = half == forward ? points[1] - points[0] : points[0] - points[1];
      if (way.y != 0 ? way.y > 0 : way.x < 0) ++winding;
    }
    return winding > 0;
  }

  static constexpr Half old_hole = none - 1;

  Vector<Half> walk_of_;  ///< Per half, where the walk that passed it started.
  Vector<Half> band_seen_from_;
  Vector<std::uint8_t> enclosed_;
  Vector<Half> route_;
  Vector<Half> contents_;
  Vector<Point> outline_;
  Vector<std::uint32_t> ring_starts_;
  PathTree tree_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_ENCLOSURE_HPP
