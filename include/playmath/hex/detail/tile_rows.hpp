#ifndef PLAYMATH_HEX_DETAIL_TILE_ROWS_HPP
#define PLAYMATH_HEX_DETAIL_TILE_ROWS_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>

#include "../../core/detail/nearest_point.hpp"
#include "../../core/detail/strict.hpp"
#include "../../core/version.hpp"
#include "../tile.hpp"
#include "tile_index.hpp"
#include "tiling.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

/// A tiling seen as rows of equal r, which is how a TileIndex keeps its tiles. Searches for the border go row
/// by row, so they need no structure that an edit would have to mend.
class TileRows {
 public:
  explicit TileRows(const Tiling& tiling) noexcept
      : origin_(tiling.origin()),
        q_step_(tiling.to_world_step({2, 1})),
        r_step_(tiling.to_world_step({1, 2})),
        tile_pitch_(length(q_step_)),
        row_pitch_(cross(q_step_, r_step_) / tile_pitch_),
        along_(q_step_ * (1 / dot(q_step_, q_step_))),
        across_(right_of(q_step_) * (-1 / cross(q_step_, r_step_))),
        skew_(dot(r_step_, along_)) {
    for (std::size_t i = 0; i < 6; ++i) {
      corners_[i] = tiling.to_world_step(tiling.lattice_corner({}, i));
      half_length_ = (std::max)(half_length_, dot(corners_[i], along_) + slack);
      half_height_ = (std::max)(half_height_, dot(corners_[i], across_) + slack);
    }
  }

  /// Offers `nearest` the tiles of the index if `of_members`, and otherwise those missing from it, and gives
  /// the one that is nearest. Its query is in a tile of the other kind.
  Tile find_nearest(const TileIndex& index, bool of_members, NearestPoint& nearest) const noexcept {
    const Strict2 query = to_rows(nearest.query());
    Tile winner;
    const auto next_row = [&](int row, int step) -> std::optional<int> {
      if (!of_members) return row;
      const std::optional<Tile> tile = member_from(index, {-step * beyond_all, row}, step);
      return tile ? std::optional<int>(tile->r) : std::nullopt;
    };
    // Outward in both directions, always the nearer row first.
    const int start = clamped_floor(query.y);
    std::optional<int> below = next_row(start, -1);
    std::optional<int> above = next_row(start + 1, 1);
    while (below || above) {
      const bool goes_up = !below || (above && *above - query.y < query.y - *below);
      std::optional<int>& row = goes_up ? above : below;
      const Strict gap = gap_of(query.y - *row, half_height_) * row_pitch_;
      if (!nearest.is_within_reach(gap * gap)) break;

      const Strict level = query.x - skew_ * *row;
      const auto is_within_reach = [&](int q) {
        const Strict along = gap_of(level - q, half_length_) * tile_pitch_;
        return nearest.is_within_reach(gap * gap + along * along);
      };
      const auto offer = [&](int q) {
        if (is_within_reach(q) && offer_tile({q, *row}, nearest)) winner = {q, *row};
      };
      // Along a row, the distance to a tile falls and then rises, and is least within one tile of the query's
      // level. That leaves the two tiles on each side of it, and of the outer ones the next of the right
      // kind.
      const int left = clamped_floor(level);
      for (const int step : {-1, 1}) {
        const int inner = step < 0 ? left : left + 1;
        if (index.has({inner, *row}) == of_members) offer(inner);
        if (!is_within_reach(inner + step)) continue;
        if (!of_members) {
          offer(index.first_missing({inner + step, *row}, step));
        } else if (const std::optional<Tile> tile = member_from(index, {inner + step, *row}, step)) {
          if (tile->r == *row) offer(tile->q);
        }
      }
      row = goes_up ? next_row(*row + 1, 1) : next_row(*row - 1, -1);
    }
    return winner;
  }

  /// Whether no missing tile is nearer than `radius` to a point in a tile of the index.
  bool has_room(const TileIndex& index, Strict2 point, Strict radius) const noexcept {
    NearestPoint nearest(point, radius);
    const Strict2 room = room_for(radius);
    if (room.x > 2 || room.y > 2) {
      find_nearest(index, false, nearest);
      return !nearest.found();
    }
    // A body's usual size, for which there are few tiles to look at.
    const Strict2 query = to_rows(point);
    for (auto row = static_cast<int>(floor_of(query.y - room.y)) + 1; row < query.y + room.y; ++row) {
      const Strict level = query.x - skew_ * row;
      for (auto q = static_cast<int>(floor_of(level - room.x)) + 1; q < level + room.x; ++q) {
        if (!index.has({q, row}) && offer_tile({q, row}, nearest)) return false;
      }
    }
    return true;
  }

  /// Calls visit(a, b) for each edge between a tile of the index and a missing one that is within `reach` of
  /// the segment, and for some that are a little farther.
  template <class Visit>
  void visit_border(const TileIndex& index, Strict2 from, Strict2 to, Strict reach,
                    const Visit& visit) const {
    const Strict2 start = to_rows(from);
    const Strict2 path = to_rows(to) - start;
    const Strict2 room = room_for(reach);
    const Strict slope = magnitude(path.y) > slack ? path.x / path.y : 0;
    const Strict lowest = (std::min)(path.y, Strict(0));
    const Strict highest = (std::max)(path.y, Strict(0));
    const int last_row = clamped_floor(start.y + highest + room.y);
    for (int row = clamped_floor(start.y + lowest - room.y) + 1; row <= last_row; ++row) {
      // The part of the segment that is near enough to this row.
      Strict first = 0;
      Strict last = path.x;
      if (magnitude(path.y) > slack) {
        first = std::clamp(row - start.y - room.y, lowest, highest) * slope;
        last = std::clamp(row - start.y + room.y, lowest, highest) * slope;
      }
      const Strict level = start.x - skew_ * row;
      const int last_q = clamped_floor(level + (std::max)(first, last) + room.x);
      for (int q = clamped_floor(level + (std::min)(first, last) - room.x) + 1; q <= last_q; ++q) {
        if (index.has({q, row})) continue;
        const Strict2 middle = center({q, row});
        for (std::size_t i = 0; i < 6; ++i) {
          if (index.has(Tile{q, row} + edge_steps[i]))
            visit(middle + corners_[i], middle + corners_[(i + 1) % 6]);
        }
      }
    }
  }

 private:
  /// In tiles, more than the rounding of doubles.
  static constexpr double slack = 0x1p-16;
  static constexpr int beyond_all = 2 * max_tile_coordinate;

  static int clamped_floor(Strict value) noexcept {
    return static_cast<int>(floor_of(std::clamp<Strict>(value, -beyond_all, beyond_all)));
  }
  static Strict gap_of(Strict offset, Strict half_extent) noexcept {
    return (std::max)(magnitude(offset) - half_extent, Strict(0));
  }

  /// The first tile of the sorted list from this one on, forward or backward by `step` of 1 or -1.
  static std::optional<Tile> member_from(const TileIndex& index, Tile tile, int step) noexcept {
    const std::size_t place =
        step > 0 ? index.lower_bound(tile) : index.lower_bound(tile + directions[0]) - 1;
    return place < index.tiles().size() ? std::optional<Tile>(index.tiles()[place]) : std::nullopt;
  }

  /// How far the point is along the rows, in tiles, and at right angles to them, in rows.
  Strict2 to_rows(Strict2 point) const noexcept {
    return {dot(point - origin_, along_), dot(point - origin_, across_)};
  }
  /// How far from a point, in the same units, the center of a tile within `reach` of it can be.
  Strict2 room_for(Strict reach) const noexcept {
    return {reach / tile_pitch_ + half_length_, reach / row_pitch_ + half_height_};
  }
  Strict2 center(Tile tile) const noexcept { return origin_ + (q_step_ * tile.q + r_step_ * tile.r); }

  bool offer_tile(Tile tile, NearestPoint& nearest) const noexcept {
    const Strict2 middle = center(tile);
    bool is_nearer = false;
    for (std::size_t i = 0; i < 6; ++i)
      is_nearer |= nearest.offer(middle + corners_[i], middle + corners_[(i + 1) % 6]);
    return is_nearer;
  }

  Strict2 origin_, q_step_, r_step_;
  Strict tile_pitch_, row_pitch_;     ///< From one tile of a row to the next, and from one row to the next.
  Strict2 along_, across_;            ///< The gradients of `to_rows`.
  Strict skew_;                       ///< How far each row is shifted along the one before, in tiles.
  Strict half_length_, half_height_;  ///< Of a tile, in the units of `to_rows`.
  std::array<Strict2, 6> corners_;    ///< From a tile's center.
};

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_TILE_ROWS_HPP
