#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_EDITOR_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_EDITOR_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../../../core/result.hpp"
#include "../../../core/span.hpp"
#include "../../change.hpp"
#include "../../rules.hpp"
#include "../geometry/grid.hpp"
#include "../geometry/stroke.hpp"
#include "../query/closest.hpp"
#include "../query/islands.hpp"
#include "../state/borders.hpp"
#include "../state/land.hpp"
#include "enclosure.hpp"
#include "overlay.hpp"
#include "splicer.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Carries out changes whose arguments are already checked. It holds only working memory.
class Editor {
 public:
  /// Makes the first wall of a land that has only its grid. Fails unless the boundary is a simple polygon.
  Result<void> found(Land& land, Span<const glm::vec2> boundary) {
    round_loop(land.grid, boundary);
    if (path_.size() > 1) {
      if (!lay_loop(land.borders, path_)) return not_simple;
      apply(land, [this](Half half) { return overlay_.winding(half) != 0 ? unowned : outside; });
    }
    land.twice_total = land.borders.twice_area(unowned);
    if (land.twice_total == 0) return Error{ErrorCode::degenerate, "the map has no area"};
    land.borders.for_each_half(
        unowned, [&](Half half) { append_onward(land.borders[half / 2].points(), half, land.corners); });
    sort_and_drop_repeats(land.corners);
    land.box = box_of(land.corners);
    land.book_surplus();

    // Rounding may tangle a simple polygon by a few grid units, so the test is on what came of it.
    islands_.find(land.borders, unowned);
    std::int64_t slack = 0;
    for (std::size_t i = 1; i < path_.size(); ++i) slack += taxicab_length(path_[i] - path_[i - 1]);
    const std::int64_t twice_wound = std::abs(static_cast<std::int64_t>(shoelace_of(path_)));
    if (islands_.cycles.size() != 1 || land.corners.size() != land.borders.edge_count() ||
        std::abs(twice_wound - land.twice_total) > 4 * simplify_tolerance * slack) {
      return not_simple;
    }
    return {};
  }

  Result<Change> paint(Land& land, Span<const glm::vec2> loop, Label label) {
    round_loop(land.grid, loop);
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

  Result<Change> capture(Land& land, Span<const glm::vec2> trail, Label owner, const Rules& rules) {
    round_path(
        trail.size(), [&](std::size_t i) { return land.grid.place(trail[i]); }, path_);
    const std::int32_t radius = Place{land.grid.units(rules.half_width), 0}.rounded().x;
    const bool has_width = radius > simplify_tolerance;
    const Point start = snapped_home(land.borders, path_.front(), owner);
    if (start != path_.front()) path_.insert(path_.begin(), start);
    extend(path_, snapped_home(land.borders, path_.back(), owner));
    const Span<const Point> path = has_width ? stroke_.outline(path_, radius) : Span<const Point>(path_);
    if (path.size() < 2) return Change{};
    if (!(has_width ? lay_loop(land.borders, path)
                    : overlay_.build(land.borders, path, false, max_crossings))) {
      return too_tangled;
    }
    const bool enclosed = enclosure_.find(land.borders, overlay_, path, has_width, owner);
    Change change = apply(land, [&](Half half) {
      const Label label = overlay_.label(half);
      const bool is_spared = label == outside || (rules.spare_enemies && label != unowned);
      return !is_spared && (overlay_.winding(half) != 0 || enclosure_.holds(half)) ? owner : label;
    });
    change.enclosed_ = enclosed;
    return change;
  }

  Change hand_over(Land& land, Label from, Label to) {
    begin();
    if (from != to) land.borders.for_each_half(from, [&](Half half) { relabel(land.borders, half, to); });
    return commit(land);
  }

  Change drop_islands(Land& land, Label owner, Point keep) {
    islands_.find(land.borders, owner);
    const Half facing = land.borders.half_facing(keep);
    const std::uint32_t kept =
        facing != none && land.borders.label(facing) == owner ? islands_.shore_of(facing) : none;
    begin();
    for (const Islands::Cycle& cycle : islands_.cycles) {
      if (cycle.shore == kept) continue;
      for (const Half half : islands_.halves(cycle)) relabel(land.borders, half, unowned);
    }
    return commit(land);
  }

 private:
  static constexpr Error too_tangled{ErrorCode::over_limit,
                                     "more than max_crossings segments cross or touch; use simpler lines"};
  static constexpr Error not_simple{
      ErrorCode::bad_shape, "the boundary crosses or touches itself; give its corners in order, once around"};

  /// How near to its owner's land the end of a trail counts as on it, in grid units.
  static constexpr std::int32_t home_reach = 16;

  /// The nearest point of the owner's border, if the end lies just off the land; otherwise the end itself.
  static Point snapped_home(const Borders& borders, Point end, Label owner) noexcept {
    Point nearest = end;
    std::int64_t least = std::int64_t{home_reach} * home_reach;
    const Box reach = Box{end, end}.grown(home_reach);
    borders.index().search(reach, [&](std::uint32_t index) {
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

  void round_loop(const Grid& grid, Span<const glm::vec2> loop) {
    round_path(
        loop.size() + 1, [&](std::size_t i) { return grid.place(loop[i < loop.size() ? i : 0]); }, path_);
  }

  /// Builds the overlay, with the borders that lie wholly inside the loop.
  bool lay_loop(const Borders& borders, Span<const Point> loop) {
    if (!overlay_.build(borders, loop, true, max_crossings)) return false;
    borders.index().search(overlay_.path_tree().box(), [&](std::uint32_t chain) {
      if (overlay_.holds(chain)) return;
      const Point vertex = borders[chain].storage[0];
      const int winding = overlay_.path_tree().winding_between(vertex, vertex);
      if (winding != 0) overlay_.adopt(borders, chain, winding);
    });
    return true;
  }

  Result<Change> paint_path(Land& land, Label label) {
    if (path_.size() < 2) return Change{};
    if (!lay_loop(land.borders, path_)) return too_tangled;
    return apply(land, [&](Half half) {
      return overlay_.winding(half) != 0 && overlay_.label(half) != outside ? label : overlay_.label(half);
    });
  }

  /// Puts the overlay into the map, with new_label(half) on the left of each half.
  template <class NewLabel>
  Change apply(Land& land, NewLabel&& new_label) {
    begin();
    for (Half half = 0; half < 2 * overlay_.arcs.size(); half += 2) {
      const Arc& arc = overlay_.arcs[half / 2];
      if (arc.merged_away) continue;
      const Label left = new_label(half);
      const Label right = new_label(half + 1);
      const bool changes = left != arc.labels[0] || right != arc.labels[1];
      if (arc.chain != none) {
        if (!changes) continue;
        splicer_.take_out(arc.chain);
      }
      if (changes) touched_.add(arc.chain != none ? land.borders[arc.chain].box : box_of(arc.points));
      const EndKind open = changes ? EndKind::changed : EndKind::unchanged;
      splicer_.put_in(arc.points, left, right, overlay_.starts_open(half) ? open : EndKind::complete,
                      overlay_.starts_open(half + 1) ? open : EndKind::complete);
    }
    if (touched_.empty()) return {};
    touched_.add(overlay_.bent);
    overlay_.for_each_disturbed_chain([this](std::uint32_t chain) { splicer_.take_out(chain); });
    return commit(land);
  }

  void relabel(const Borders& borders, Half half, Label label) {
    const Chain& chain = borders[half / 2];
    const bool forward = (half & 1U) == 0;
    touched_.add(chain.box);
    splicer_.take_out(half / 2);
    splicer_.put_in(chain.points(), forward ? label : chain.labels[0], forward ? chain.labels[1] : label,
                    EndKind::changed, EndKind::changed);
  }

  void begin() {
    splicer_.begin();
    touched_ = Box{};
  }

  Change commit(Land& land) {
    Change change;
    if (touched_.empty()) return change;
    splicer_.commit(land);
    Vector<AreaChange>& area_changes = splicer_.area_changes;
    area_changes.push_back({land.surplus_holder, static_cast<std::uint64_t>(-land.twice_surplus)});
    land.book_surplus();
    area_changes.push_back({land.surplus_holder, static_cast<std::uint64_t>(land.twice_surplus)});
    std::sort(area_changes.begin(), area_changes.end(),
              [](const AreaChange& a, const AreaChange& b) { return a.label < b.label; });
    for (std::size_t i = 0; i < area_changes.size() && area_changes[i].label != outside;) {
      const Label label = area_changes[i].label;
      std::uint64_t shoelace = 0;
      for (; i < area_changes.size() && area_changes[i].label == label; ++i)
        shoelace += area_changes[i].shoelace;
      if (shoelace != 0)
        change.add({static_cast<Owner>(label), land.grid.area(static_cast<std::int64_t>(shoelace))});
    }
    touched_.add(splicer_.moved);
    // A position counts as the grid point nearest to it, so the rectangle reaches one unit farther.
    change.bounds_ = land.grid.bounds(touched_.grown(1));
    change.empty_ = false;
    return change;
  }

  Vector<Point> path_;
  Vector<Place> rim_;
  Stroke stroke_;
  Overlay overlay_;
  Enclosure enclosure_;
  Islands islands_;
  Splicer splicer_;
  Box touched_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_EDITOR_HPP
