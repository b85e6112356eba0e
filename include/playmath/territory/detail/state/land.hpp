#ifndef PLAYMATH_TERRITORY_DETAIL_STATE_LAND_HPP
#define PLAYMATH_TERRITORY_DETAIL_STATE_LAND_HPP

// All that a map is, and all that a snapshot copies: its state, and what is derived from that for speed.

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "../../../core/detail/mix.hpp"
#include "../geometry/grid.hpp"
#include "../geometry/point.hpp"
#include "borders.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// The part of a map's state that making it, shrinking it and loading tiles set.
struct Frame {
  Grid grid;
  /// Of the boundary and its holes; sorted, without repeats. Simplifying never drops them from a wall, though
  /// snap rounding may collapse a sliver of the map together with its corner.
  Vector<Point> corners;
  std::int64_t twice_total = 0;  ///< Twice the map's area, in grid units.
  std::int32_t first_size =
      0;  ///< The longer side of its box when it was made, which limits a trail's width.
};

/// The frame and the chains in `borders` are the state, and decide every result. The other members follow
/// from them.
struct Land : Frame {
  Borders borders;
  Box box;  ///< Around the corners.

  /// Where a border meets a slanted wall, the wall bends to the nearest grid point. The area that this takes
  /// or gives is booked to one label, so that the total does not change.
  std::int64_t twice_surplus = 0;
  Label surplus_holder = unowned;

  /// Sets the derived members, once the frame and the chains are in place.
  void derive() noexcept {
    box = box_of(corners);
    book_surplus();
  }

  std::int64_t twice_area(Label label) const noexcept {
    return borders.twice_area(label) + (label == surplus_holder ? twice_surplus : 0);
  }

  /// The surplus is nobody's unless the map is full, and then the largest owner's.
  void book_surplus() noexcept {
    twice_surplus = held_to_limit(twice_total + borders.twice_area(outside));
    twice_total = twice_surplus - borders.twice_area(outside);
    surplus_holder = unowned;
    std::int64_t most = borders.twice_area(unowned);
    if (twice_surplus == 0 || (most > 0 && most + twice_surplus > 0)) return;
    borders.for_each_label([&](Label label, std::int64_t twice) {
      if (twice < most || (twice == most && label > surplus_holder)) return;
      most = twice;
      surplus_holder = label;
    });
  }

  /// A loader refuses a greater surplus, so a map keeps within it, and every save loads. Walls bend by a few
  /// units at a time, and this leaves room for hundreds of bends the same way. A sliver of the map may also
  /// have collapsed, and left only its corners.
  std::int64_t held_to_limit(std::int64_t surplus) const noexcept {
    std::int64_t limit = 0;
    if (!corners.empty())
      limit = 64 * static_cast<std::int64_t>(corners.size()) * taxicab_length(box.upper - box.lower);
    if (std::abs(surplus) <= limit) return surplus;
    std::int64_t walls = 0;
    borders.for_each_half(outside,
                          [&](Half half) { walls += taxicab_length_of(borders[half / 2].points()); });
    limit += 2048 * (std::min)(walls, std::int64_t{1} << 48);
    return std::clamp(surplus, -limit, limit);
  }

  /// Moves a point on the top or right side of the bounds just inside, so that all four sides count as
  /// inside.
  Point tucked_in(Point point) const noexcept {
    return {point.x - (point.x == box.upper.x ? 1 : 0), point.y - (point.y == box.upper.y ? 1 : 0)};
  }

  /// The grid point that stands for a finite position in queries.
  Point sample_point(glm::vec2 position) const noexcept { return tucked_in(grid.place(position).rounded()); }

  /// Turns a sum of the borders' hashes into one that depends on the grid too.
  std::uint64_t finish_hash(std::uint64_t sum) const noexcept {
    return playmath::detail::hash_combine(sum, playmath::detail::bits_of(grid.pitch()));
  }
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_STATE_LAND_HPP
