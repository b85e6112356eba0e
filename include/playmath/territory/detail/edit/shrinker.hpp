#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_SHRINKER_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_SHRINKER_HPP

// The parts of shrinking a map to a loop that no other edit has: finding all that lies outside the loop, and
// which vertices are the corners of the new boundary.

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "../../../core/span.hpp"
#include "../state/land.hpp"
#include "boundary.hpp"
#include "overlay.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

class Shrinker {
 public:
  /// Adds the chains that lie outside the loop to its overlay.
  static void adopt_outer_chains(const Borders& borders, Overlay& overlay, Span<const Point> loop) {
    const PathTree& tree = overlay.path_tree();
    const auto may_reach_outside = [&](const Box& box) {
      const auto meets_box = [&](std::uint32_t i) {
        return SegmentQuery(loop[i], loop[i + 1]).line_reaches(box);
      };
      return tree.any_of(box, meets_box) || tree.winding_at(box.lower) == 0;
    };
    borders.index().search_where(Box{{}, {}}.grown(point_reach), may_reach_outside, [&](std::uint32_t chain) {
      if (!overlay.holds(chain) && tree.winding_at(borders[chain].storage[0]) == 0)
        overlay.adopt(borders, chain, 0);
    });
  }

  /// Twice the area that will be left, once the overlay has those chains.
  static std::int64_t twice_area_left(const Borders& borders, const Overlay& overlay) noexcept {
    // The outside's shoelace sum is minus twice the map's area. The overlay's walls replace those that it
    // holds.
    auto shoelace = static_cast<std::uint64_t>(borders.twice_area(outside));
    const auto take_out = [&](std::uint32_t chain) {
      if (borders[chain].labels[1] == outside) shoelace += borders[chain].shoelace;
    };
    overlay.for_each_disturbed_chain(take_out);
    for (Half half = 0; half < 2 * overlay.arcs.size(); half += 2) {
      const Arc& arc = overlay.arcs[half / 2];
      if (arc.chain != none) take_out(arc.chain);
      if (!arc.merged_away && stays(overlay, half) != stays(overlay, half + 1))
        shoelace += directed(shoelace_of(borders, arc), stays(overlay, half) ? half + 1 : half);
    }
    return -static_cast<std::int64_t>(shoelace);
  }

  /// Before the splice: adds the loop's vertices to the corners, and the nodes where it meets itself or an
  /// old wall. A node where it only meets a border between owners is no corner, so the wall straightens there
  /// once that border is gone. But if what is left is so thin that simplifying might wipe it out, every
  /// vertex is one.
  void add_corners(Land& land, const Overlay& overlay, Span<const Point> loop, std::int64_t twice_left) {
    points_.clear();
    std::int64_t perimeter = 0;
    for (Half half = 0; half < 2 * overlay.arcs.size(); half += 2) {
      const Arc& arc = overlay.arcs[half / 2];
      const bool is_spike = arc.merged_away && arc.points.size() > 2;
      if ((arc.merged_away && !is_spike) ||
          !(arc.on_path || arc.labels[0] == outside || arc.labels[1] == outside))
        continue;
      points_.push_back(arc.points.front());
      points_.push_back(arc.points.back());
      if (stays(overlay, half) != stays(overlay, half + 1)) perimeter += taxicab_length_of(arc.points);
    }
    const bool is_thin = twice_left <= 4 * simplify_tolerance * perimeter;
    std::sort(points_.begin(), points_.end());
    for (std::size_t i = 0; i < points_.size(); ++i) {
      if (is_thin || (i >= 2 && points_[i] == points_[i - 2])) land.corners.push_back(points_[i]);
    }
    if (is_thin) {
      wall_vertices(land.borders, points_);
      land.corners.insert(land.corners.end(), points_.begin(), points_.end());
    }
    land.corners.insert(land.corners.end(), loop.begin(), loop.end());
    sort_and_drop_repeats(land.corners);
  }

  /// After it: drops the corners that are on no wall, and takes the map's area from its walls.
  void finish(Land& land) {
    wall_vertices(land.borders, points_);
    const auto is_gone = [this](Point corner) {
      return !std::binary_search(points_.begin(), points_.end(), corner);
    };
    land.corners.erase(std::remove_if(land.corners.begin(), land.corners.end(), is_gone), land.corners.end());
    // The map's box is that of its corners, so a wall that rounding left sticking out of it gets one.
    const Box box = box_of(land.corners);
    for (const Point vertex : points_) {
      if (!box.contains(vertex)) land.corners.push_back(vertex);
    }
    sort_and_drop_repeats(land.corners);
    land.box = box_of(land.corners);
    land.twice_total = -land.borders.twice_area(outside);
  }

 private:
  /// Whether the left of a half-edge will still be on the map.
  static bool stays(const Overlay& overlay, Half half) noexcept {
    return overlay.winding(half) != 0 && overlay.label(half) != outside;
  }

  Vector<Point> points_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_SHRINKER_HPP
