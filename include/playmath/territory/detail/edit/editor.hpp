#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_EDITOR_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_EDITOR_HPP

// Carries out the changes of a map, once their arguments are checked. Each edit with a path goes the same
// way:
//
//   round to the grid -> stroke -> snap-round -> overlay -> enclose -> relabel -> splice -> report
//
// Only a capture strokes and encloses. Nothing changes the map before the splice, and nothing fails after it.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "../../../core/assert.hpp"
#include "../../../core/result.hpp"
#include "../../../core/span.hpp"
#include "../../change.hpp"
#include "../../rules.hpp"
#include "../geometry/distance.hpp"
#include "../geometry/grid.hpp"
#include "../geometry/stroke.hpp"
#include "../query/islands.hpp"
#include "../state/land.hpp"
#include "boundary.hpp"
#include "enclosure.hpp"
#include "overlay.hpp"
#include "relabel.hpp"
#include "shrinker.hpp"
#include "splicer.hpp"
#include "stroke_union.hpp"
#include "tile_paster.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Rounds a loop onto the grid, and closes it. What is left may be a single point.
inline void round_loop(const Grid& grid, Span<const glm::vec2> loop, Vector<Point>& path) {
  round_line(grid, loop, true, path);
}

/// What a capture leaves alone, beyond what its rules do.
struct Spared {
  Span<const Owner> owners;
  Span<const glm::vec2> points;  ///< The pockets that hold these.
};

/// It holds only working memory.
class Editor {
 public:
  Result<Change> paint(Land& land, Span<const glm::vec2> loop, Label label) {
    round_loop(land.grid, loop, path_);
    return paint_path(land, label);
  }

  Result<Change> paint_disc(Land& land, glm::vec2 center, float radius, Label label) {
    const Place middle = land.grid.place(center);
    const double reach = land.grid.units(radius) / unit_length;
    rim_.clear();
    for_each_on_circle([&](Point way) {
      rim_.push_back({middle.x + reach * way.x, middle.y + reach * way.y});
    });
    round_path(
        rim_.size(), [this](std::size_t i) { return rim_[i]; }, path_);
    return paint_path(land, label);
  }

  /// By the even-odd rule.
  Result<Change> paint_rings(Land& land, Span<const std::vector<glm::vec2>> rings, Label label) {
    rings_.clear();
    for (const std::vector<glm::vec2>& ring : rings) {
      round_loop(land.grid, ring, path_);
      if (path_.size() >= 2) rings_.add(path_);
    }
    if (rings_.size() == 0) return Change{};
    if (!overlay_.build_filled(land.borders, rings_.points, rings_.starts, stated_limits)) return too_tangled;
    return apply(land, [&](Half half) {
      return overlay_.winding(half) % 2 != 0 && overlay_.label(half) != outside ? label
                                                                                : overlay_.label(half);
    });
  }

  Result<Change> capture(Land& land, Span<const glm::vec2> trail, Label owner, const Rules& rules,
                         const Spared& spared) {
    round_line(land.grid, trail, false, path_);
    const Point start = snapped_home(land.borders, path_.front(), owner);
    if (start != path_.front()) path_.insert(path_.begin(), start);
    extend(path_, snapped_home(land.borders, path_.back(), owner));

    const std::int32_t radius = Place{land.grid.units(rules.half_width), 0}.rounded().x;
    const bool has_width = radius > simplify_tolerance;
    if (!has_width && path_.size() < 2) return Change{};
    Span<const Point> path = path_;
    if (has_width) {
      path = overlay_stroke(land.borders, radius);
      if (path.empty()) return too_tangled;
    } else if (!overlay_.build_open(land.borders, path, stated_limits)) {
      return too_tangled;
    }

    const bool enclosed = enclosure_.find({land.borders, overlay_, path, has_width, owner});
    if (enclosed && !spared.points.empty()) {
      spared_points_.clear();
      for (const glm::vec2 point : spared.points) spared_points_.push_back(land.sample_point(point));
      enclosure_.spare_pockets(overlay_, spared_points_);
    }
    spared_owners_.assign(spared.owners.begin(), spared.owners.end());
    std::sort(spared_owners_.begin(), spared_owners_.end());
    Change change = apply(land, [&](Half half) {
      const Label label = overlay_.label(half);
      if (overlay_.winding(half) == 0 && !enclosure_.takes(half)) return label;
      const bool is_spared = label == outside || (rules.spare_enemies && label != unowned) ||
                             std::binary_search(spared_owners_.begin(), spared_owners_.end(), label);
      return is_spared ? label : owner;
    });
    change.enclosed_ = enclosed;
    return change;
  }

  Result<Change> shrink_to(Land& land, Span<const glm::vec2> loop) {
    constexpr Error nothing_left{ErrorCode::degenerate,
                                 "the loop leaves nothing of the map; it must wind around some of it"};
    round_loop(land.grid, loop, path_);
    if (path_.size() < 2) return nothing_left;
    if (!overlay_.build_closed(land.borders, path_, one_polyline, stated_limits)) return too_tangled;
    Shrinker::adopt_outer_chains(land.borders, overlay_, path_);
    const std::int64_t twice_left = Shrinker::twice_area_left(land.borders, overlay_);
    if (twice_left == 0) return nothing_left;
    const Box changed = relabel_overlay(land.borders, overlay_, splicer_, [this](Half half) {
      return overlay_.winding(half) != 0 ? overlay_.label(half) : outside;
    });
    if (changed.empty()) return Change{};
    shrinker_.add_corners(land, overlay_, path_, twice_left);
    splicer_.commit(land.borders, land.corners);
    shrinker_.finish(land);
    PLAYMATH_ASSERT(land.twice_total > 0);
    return report(land, changed);
  }

  Result<Change> load_tile(Land& land, Span<const std::byte> bytes) {
    splicer_.begin();
    const Result<Box> changed = paster_.paste(land, bytes, overlay_, splicer_.area_changes);
    if (!changed) return changed.error();
    const Change change = report(land, changed->empty() ? Box{{}, {}} : *changed);
    if (land.twice_total == 0) land.grid = Grid();
    return changed->empty() ? Change{} : change;
  }

  Change hand_over(Land& land, Label from, Label to) {
    if (from == to) return {};
    splicer_.begin();
    Box changed;
    land.borders.for_each_half(
        from, [&](Half half) { changed.add(relabel_half(land.borders, half, to, splicer_)); });
    return commit(land, changed);
  }

  Change drop_islands(Land& land, Label owner, Point keep) {
    islands_.find(land.borders, owner);
    const Half facing = land.borders.half_facing(keep);
    const std::uint32_t kept =
        facing != none && land.borders.label(facing) == owner ? islands_.shore_of(facing) : none;
    splicer_.begin();
    Box changed;
    for (const Islands::Cycle& cycle : islands_.cycles) {
      if (cycle.shore == kept) continue;
      for (const Half half : islands_.halves(cycle))
        changed.add(relabel_half(land.borders, half, unowned, splicer_));
    }
    return commit(land, changed);
  }

 private:
  /// How near to its owner's land the end of a trail counts as on it, in grid units.
  static constexpr std::int32_t home_reach = 16;

  /// The nearest point of the owner's border, if the end lies just off the land; otherwise the end itself.
  static Point snapped_home(const Borders& borders, Point end, Label owner) noexcept {
    Point nearest = end;
    std::int64_t least = std::int64_t{home_reach} * home_reach;
    const Box reach = Box{end, end}.grown(home_reach);
    borders.for_each_chain_in(reach, [&](std::uint32_t index) {
      const Chain& chain = borders[index];
      if (!chain.borders(owner)) return;
      chain.for_each_edge_near(reach, [&](std::uint32_t i) {
        const Point foot = closest_on(chain.storage[i], chain.storage[i + 1], end);
        const std::int64_t distance = squared_distance(foot, end);
        if (distance < least || (distance == least && foot < nearest)) {
          least = distance;
          nearest = foot;
        }
      });
    });
    return nearest != end && borders.label_at(end) != owner ? nearest : end;
  }

  /// Builds the overlay of the stroke of `path_`, and returns the closed path that it used, or none past the
  /// limits. That is the plain outline unless the trail keeps going over its own ground. The choice depends
  /// on the trail alone, and is part of the results' bits.
  Span<const Point> overlay_stroke(const Borders& borders, std::int32_t radius) {
    thin(path_, radius / 16, line_);
    const auto few = [this](std::size_t points) {
      return (std::min)(16384 + (std::min)(2 * line_.size(), points / 2), max_crossings);
    };
    if (const Span<const Point> outline = overlay_outline(borders, radius, few); !outline.empty())
      return outline;
    if (!union_.build(path_, radius, max_crossings, overlay_, splicer_))
      return overlay_outline(borders, radius, [](std::size_t) { return max_crossings; });
    const Polylines& rings = union_.rings;
    return overlay_.build_filled(borders, rings.points, rings.starts, stated_limits)
               ? Span<const Point>(rings.points)
               : Span<const Point>();
  }

  /// The same for the plain outline, if at most limit_for(its points) pairs of its segments cross or touch.
  /// An outline has up to 35 points for each of the trail's, so ever longer beginnings of it are tried before
  /// it gets its memory.
  template <class LimitFor>
  Span<const Point> overlay_outline(const Borders& borders, std::int32_t radius, LimitFor&& limit_for) {
    for (std::size_t most_points = 16384;; most_points *= 4) {
      const Span<const Point> outline = stroke_.outline(line_, radius, most_points);
      const std::size_t limit = limit_for(outline.size());
      if (outline.size() <= most_points) {
        return overlay_.build_filled(borders, outline, one_polyline, {limit, max_crossings})
                   ? outline
                   : Span<const Point>();
      }
      if (!overlay_.crosses_itself_at_most(outline, limit)) return {};
    }
  }

  Result<Change> paint_path(Land& land, Label label) {
    if (path_.size() < 2) return Change{};
    if (!overlay_.build_filled(land.borders, path_, one_polyline, stated_limits)) return too_tangled;
    return apply(land, [&](Half half) {
      return overlay_.winding(half) != 0 && overlay_.label(half) != outside ? label : overlay_.label(half);
    });
  }

  /// Puts the overlay into the map, with new_label(half) on the left of each half-edge.
  template <class NewLabel>
  Change apply(Land& land, NewLabel&& new_label) {
    return commit(land, relabel_overlay(land.borders, overlay_, splicer_, new_label));
  }

  Change commit(Land& land, const Box& changed) {
    if (changed.empty()) return {};
    splicer_.commit(land.borders, land.corners);
    return report(land, changed);
  }

  /// After a splice: books the walls' surplus anew, and sums each owner's gains.
  Change report(Land& land, Box changed) {
    Vector<AreaChange>& gains = splicer_.area_changes;
    gains.push_back({land.surplus_holder, static_cast<std::uint64_t>(-land.twice_surplus)});
    land.book_surplus();
    gains.push_back({land.surplus_holder, static_cast<std::uint64_t>(land.twice_surplus)});
    std::sort(gains.begin(), gains.end(),
              [](const AreaChange& a, const AreaChange& b) { return a.label < b.label; });
    Change change;
    for (std::size_t i = 0; i < gains.size() && gains[i].label != outside;) {
      const Label label = gains[i].label;
      std::uint64_t shoelace = 0;
      for (; i < gains.size() && gains[i].label == label; ++i) shoelace += gains[i].shoelace;
      PLAYMATH_ASSERT(land.borders.twice_area(label) >= 0);
      if (shoelace != 0)
        change.add({static_cast<Owner>(label), land.grid.area(static_cast<std::int64_t>(shoelace))});
    }
    changed.add(splicer_.moved);
    // A position counts as the grid point nearest to it, so the rectangle reaches one unit farther.
    change.bounds_ = land.grid.bounds(changed.grown(1));
    change.empty_ = false;
    return change;
  }

  Vector<Point> path_;
  Vector<Point> line_;  ///< The trail, thinned for its stroke.
  Vector<Place> rim_;
  Polylines rings_;
  Vector<Point> spared_points_;
  Vector<Owner> spared_owners_;
  Stroke stroke_;
  StrokeUnion union_;
  Overlay overlay_;
  Enclosure enclosure_;
  Shrinker shrinker_;
  Islands islands_;
  Splicer splicer_;
  TilePaster paster_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_EDITOR_HPP
