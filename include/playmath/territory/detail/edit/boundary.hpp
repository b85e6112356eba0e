#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_BOUNDARY_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_BOUNDARY_HPP

// Makes a map's walls, the borders with the outside, from a boundary and its holes.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "../../../core/result.hpp"
#include "../../../core/span.hpp"
#include "../../rules.hpp"
#include "../geometry/polyline.hpp"
#include "../query/islands.hpp"
#include "../state/land.hpp"
#include "overlay.hpp"
#include "relabel.hpp"
#include "splicer.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

inline constexpr CrossingLimits stated_limits{max_crossings, max_crossings};
inline constexpr Error too_tangled{ErrorCode::over_limit,
                                   "more than max_crossings segments cross or touch; use simpler lines"};

/// Fills `out` with the vertices of all walls, sorted and without repeats.
inline void wall_vertices(const Borders& borders, Vector<Point>& out) {
  out.clear();
  borders.for_each_half(outside, [&](Half half) { append_onward(borders[half / 2].points(), half, out); });
  sort_and_drop_repeats(out);
}

class BoundaryMaker {
 public:
  /// Takes a land that has only its grid, and closed rings on that grid: the boundary, and then the holes.
  /// They may be reversed. An error's index is that of a ring.
  Result<void> make(Land& land, Polylines& rings) {
    for (std::size_t i = 0; i < rings.size(); ++i) {
      if (const Result<void> made = make_simple(land.borders, rings[i], i); !made) return made;
      const auto first = rings.points.begin() + static_cast<std::ptrdiff_t>(rings.starts[i]);
      if ((static_cast<std::int64_t>(shoelace_of(rings[i])) > 0) != (i == 0))
        std::reverse(first, first + static_cast<std::ptrdiff_t>(rings[i].size()));
    }
    if (rings.size() > 1) {
      if (const Result<void> made = make_with_holes(land.borders, rings); !made) return made;
    }
    land.twice_total = land.borders.twice_area(unowned);
    if (land.twice_total == 0) return Error{ErrorCode::degenerate, "the holes leave nothing of the map"};
    wall_vertices(land.borders, land.corners);
    land.derive();
    land.first_size = longer_axis(land.box.upper - land.box.lower);
    return {};
  }

 private:
  /// Makes `borders` the map inside one ring. Rounding may tangle a simple polygon by a few grid units, so it
  /// is the outcome that is tested: one cycle, no vertex twice, and the area that the ring would have if
  /// simple.
  Result<void> make_simple(Borders& borders, Span<const Point> ring, std::size_t index) {
    const Error not_simple{
        ErrorCode::bad_shape,
        index == 0 ? "the boundary crosses or touches itself; give its corners in order, once around"
                   : "a hole crosses or touches itself; give its corners in order, once around",
        index};
    borders.clear();
    if (ring.size() > 1) {
      if (!overlay_.build_closed(borders, ring, one_polyline, stated_limits)) return not_simple;
      fill(borders);
    }
    const std::int64_t twice_area = borders.twice_area(unowned);
    if (twice_area == 0)
      return Error{ErrorCode::degenerate, index == 0 ? "the map has no area" : "a hole has no area", index};
    islands_.find(borders, unowned);
    wall_vertices(borders, vertices_);
    const std::int64_t twice_wound = std::abs(static_cast<std::int64_t>(shoelace_of(ring)));
    if (islands_.cycles.size() != 1 || vertices_.size() != borders.edge_count() ||
        std::abs(twice_wound - twice_area) > 4 * simplify_tolerance * taxicab_length_of(ring)) {
      return not_simple;
    }
    return {};
  }

  /// The boundary winds once counter-clockwise and each hole once clockwise, so the winding number is
  /// negative just where a hole lies off the map or in another.
  Result<void> make_with_holes(Borders& borders, const Polylines& rings) {
    borders.clear();
    if (!overlay_.build_closed(borders, rings.points, rings.starts, stated_limits)) return too_tangled;
    for (Half half = 0; half < 2 * overlay_.arcs.size(); ++half) {
      const Arc& arc = overlay_.arcs[half / 2];
      if (arc.merged_away || overlay_.winding(half) >= 0) continue;
      std::uint32_t last_segment = 0;
      overlay_.path_tree().search(SegmentQuery(arc.points[0], arc.points[0]), [&](std::uint32_t segment) {
        if (meets_pixel(rings.points[segment], rings.points[segment + 1], arc.points[0]))
          last_segment = (std::max)(last_segment, segment);
      });
      const auto ring = std::upper_bound(rings.starts.begin(), rings.starts.end(), last_segment) - 1;
      return Error{ErrorCode::bad_shape,
                   "a hole reaches outside the boundary or into another hole; give the boundary first, and "
                   "keep the holes apart",
                   static_cast<std::size_t>(ring - rings.starts.begin())};
    }
    fill(borders);
    return {};
  }

  void fill(Borders& borders) {
    const auto new_label = [this](Half half) { return overlay_.winding(half) != 0 ? unowned : outside; };
    if (!relabel_overlay(borders, overlay_, splicer_, new_label).empty()) splicer_.commit(borders, {});
  }

  Overlay overlay_;
  Splicer splicer_;
  Islands islands_;
  Vector<Point> vertices_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_BOUNDARY_HPP
