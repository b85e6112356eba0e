#ifndef PLAYMATH_HEX_DETAIL_TILE_WALK_HPP
#define PLAYMATH_HEX_DETAIL_TILE_WALK_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <glm/vec2.hpp>

#include "../../core/detail/strict.hpp"
#include "../../core/version.hpp"
#include "../tile.hpp"
#include "tiling.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

/// Follows a segment through the tiles that it passes. A tile is where three slabs overlap, each between two
/// opposite edges, and the segment leaves the tile when it first leaves one of those.
class TileWalk {
 public:
  /// In the tile of `from`.
  TileWalk(const Tiling& tiling, glm::vec2 from, glm::vec2 to) noexcept
      : tiling_(tiling),
        start_(tiling.to_lattice(Strict2(from))),
        path_(tiling.to_lattice(Strict2(to)) - start_),
        rates_(across_slabs(path_)),
        speed_(magnitude(path_.x) + magnitude(path_.y)),
        tile_(tiling.tile_of(start_)) {
    find_way_out();
  }

  Tile tile() const noexcept { return tile_; }
  /// The times at which the segment enters and leaves this tile; the second may be past 1.
  Strict entered() const noexcept { return entered_; }
  Strict leaves() const noexcept { return leaves_; }
  /// Whether the segment gets no farther in this time than rounding could explain.
  bool is_instant(Strict time) const noexcept { return time * speed_ <= 0x1p-28; }

  /// The normals, of any length, of the edges by which it enters and leaves. Both point the way it goes.
  Strict2 normal_in() const noexcept { return normal_of(way_in_); }
  Strict2 normal_out() const noexcept { return normal_of(way_out_); }

  void advance() noexcept {
    tile_ = tile_ + step_of(way_out_);
    entered_ = leaves_;
    way_in_ = way_out_;
    find_way_out();
  }

 private:
  /// An edge of a tile: one side of a slab.
  struct Way {
    std::size_t slab = 0;
    int sign = 1;
  };

  static Tile step_of(Way way) noexcept {
    constexpr Tile steps[3] = {{1, 0}, {0, 1}, {1, -1}};
    return steps[way.slab] * way.sign;
  }

  std::size_t straight_slab() const noexcept { return tiling_.is_flat() ? 1 : 0; }

  /// A lattice vector's part across each slab.
  std::array<Strict, 3> across_slabs(Strict2 vector) const noexcept {
    const auto [a, b] = vector;
    if (!tiling_.has_shifted_tips()) return {a, b, a - b};
    const Strict tilt = tiling_.tip_shift() * 2 * (tiling_.is_flat() ? b : a);
    if (tiling_.is_flat()) return {a + tilt, b, a - b - tilt};
    return {a, b + tilt, a - b + tilt};
  }

  void find_way_out() noexcept {
    const Strict2 to_center = Tiling::lattice_of(tile_) - start_;
    const std::array<Strict, 3> offsets = across_slabs(to_center);
    leaves_ = 2;
    for (std::size_t slab = 0; slab < 3; ++slab) {
      if (magnitude(rates_[slab]) <= speed_ * 0x1p-40) continue;
      const int sign = rates_[slab] > 0 ? 1 : -1;
      const Strict half_width = slab == straight_slab() ? 1 : tiling_.tip_shift() + 1;
      const Strict time = (offsets[slab] + half_width * sign) / rates_[slab];
      if (time >= leaves_) continue;
      leaves_ = (std::max)(time, entered_);
      way_out_ = {slab, sign};
    }
    if (tiling_.tip_shift() < 0 && way_out_.slab != straight_slab() && leaves_ < 2)
      choose_side_of_tip(to_center);
  }

  /// The two edges at a brick's tip lie on one line, so their times do not tell which of them is crossed.
  void choose_side_of_tip(Strict2 to_center) noexcept {
    const Strict2 crossing = path_ * leaves_ - to_center;
    const bool is_flat = tiling_.is_flat();
    const int tip = way_out_.slab == 2 && !is_flat ? -way_out_.sign : way_out_.sign;
    const bool is_beside = (is_flat ? crossing.y : crossing.x) * tip > 0;
    way_out_ = is_beside ? Way{1 - straight_slab(), tip} : Way{2, is_flat ? tip : -tip};
  }

  Strict2 normal_of(Way way) const noexcept {
    if (tiling_.is_regular()) return tiling_.center(step_of(way)) - tiling_.origin();
    return tiling_.gradient_of({across_slabs({1, 0})[way.slab], across_slabs({0, 1})[way.slab]}) * way.sign;
  }

  const Tiling& tiling_;
  Strict2 start_, path_;  ///< In lattice units.
  std::array<Strict, 3> rates_;
  Strict speed_;
  Tile tile_;
  Strict entered_, leaves_;
  Way way_in_, way_out_;
};

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_TILE_WALK_HPP
