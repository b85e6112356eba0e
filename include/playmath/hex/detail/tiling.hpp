#ifndef PLAYMATH_HEX_DETAIL_TILING_HPP
#define PLAYMATH_HEX_DETAIL_TILING_HPP

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../../core/detail/sine_cosine.hpp"
#include "../../core/detail/strict.hpp"
#include "../../core/version.hpp"
#include "../tile.hpp"
#include "corners.hpp"
#include "lattice.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

/// The largest whole number that is not above the value, for values within 2^62 of zero.
inline std::int64_t floor_of(Strict value) noexcept {
  const auto truncated = static_cast<std::int64_t>(value.value());
  return truncated - static_cast<std::int64_t>(Strict(static_cast<double>(truncated)) > value);
}

/// The map between the plane and lattice coordinates, and the shape of a tile in them.
///
/// Stretching a regular tile keeps its two straight sides half as long as it is from tip to tip. To give them
/// any other length, the tips move out by `tip_shift` lattice units and the four other corners, which are the
/// neighbors' tips, move in by as much. A shift of -1/4 gives bricks, and one of 1/2 diamonds. The centers
/// stay where they are, so each tile keeps its area.
class Tiling {
 public:
  /// `size` is from a center to a corner.
  static Tiling regular(bool is_flat, Strict size, glm::vec2 origin, Strict rotation) noexcept {
    Tiling tiling(is_flat, {half_root_three, 1}, cosine_and_sine(rotation) * size, origin);
    tiling.scale_across_ = tiling.scale_along_ = size;
    return tiling;
  }

  /// `along` is from tip to tip, and `across` between the two straight sides.
  static Tiling squashed(bool is_flat, Strict across, Strict along, Strict side, glm::vec2 origin,
                         Strict rotation) noexcept {
    const Strict2 unit(across * 0.5, (along + side) / 3);
    Tiling tiling(is_flat, unit, cosine_and_sine(rotation), origin);
    tiling.scale_across_ = unit.x / half_root_three;
    tiling.scale_along_ = unit.y;
    tiling.tip_shift_ = along * 1.5 / (along + side) - 1;
    tiling.is_regular_ = false;
    return tiling;
  }

  bool is_flat() const noexcept { return is_flat_; }
  bool is_regular() const noexcept { return is_regular_; }
  Strict tip_shift() const noexcept { return tip_shift_; }
  bool has_shifted_tips() const noexcept { return magnitude(tip_shift_) > 0; }
  Strict2 origin() const noexcept { return origin_; }
  Strict2 a_step() const noexcept { return a_step_; }
  Strict2 b_step() const noexcept { return b_step_; }
  Strict tile_area() const noexcept { return scale_across_ * scale_along_ * (3 * half_root_three); }
  /// The size of a regular tile that is as small as this one is in its narrower direction.
  Strict least_size() const noexcept { return (std::min)(scale_across_, scale_along_); }

  Strict2 to_lattice(Strict2 point) const noexcept {
    const Strict2 offset = point - origin_;
    return {dot(offset, a_gradient_), dot(offset, b_gradient_)};
  }
  /// A step in lattice units as a step in the plane.
  Strict2 to_world_step(Strict2 step) const noexcept { return a_step_ * step.x + b_step_ * step.y; }
  Strict2 to_world(Strict2 lattice) const noexcept { return origin_ + to_world_step(lattice); }
  /// The way in the plane that weights.x * a + weights.y * b rises, and how fast.
  Strict2 gradient_of(Strict2 weights) const noexcept {
    return a_gradient_ * weights.x + b_gradient_ * weights.y;
  }

  static Strict2 lattice_of(Tile tile) noexcept {
    const LatticePoint middle = lattice_center(tile);
    return {static_cast<double>(middle.a), static_cast<double>(middle.b)};
  }
  /// Every tile that shares the corner gives the same bits for it.
  Strict2 lattice_corner(Tile tile, std::size_t index) const noexcept {
    const LatticePoint middle = lattice_center(tile);
    const Strict a = static_cast<double>(middle.a + corner_steps[index].a);
    const Strict b = static_cast<double>(middle.b + corner_steps[index].b);
    const Strict shift = index % 2 == 0 ? tip_shift_ : -tip_shift_;
    return is_flat_ ? Strict2(a + shift, b) : Strict2(a, b + shift);
  }

  Strict2 center(Tile tile) const noexcept { return to_world(lattice_of(tile)); }
  Strict2 corner(Tile tile, std::size_t index) const noexcept {
    return to_world(lattice_corner(tile, index));
  }

  /// For lattice coordinates within 2^30 of zero. Rounding to 2^-30 of a tile first makes a true tie of a
  /// point that only the rounding of doubles moved off an edge.
  Tile tile_of(Strict2 lattice) const noexcept {
    if (has_shifted_tips()) lattice = with_tips_unshifted(lattice);
    constexpr std::int64_t unit = std::int64_t{1} << 30U;
    const auto scaled = [](Strict value) {
      return static_cast<std::int64_t>((value * 0x1p30 + std::copysign(0.5, value.value())).value());
    };
    return tile_containing({scaled(lattice.x), scaled(lattice.y)}, unit);
  }

 private:
  /// `unit` is the length of a lattice unit across a tile and along it. `turn` may scale as well.
  Tiling(bool is_flat, Strict2 unit, Strict2 turn, glm::vec2 origin) noexcept
      : origin_(origin),
        a_step_(rotated(is_flat ? Strict2(unit.y, 0) : Strict2(unit.x, unit.y * -0.5), turn)),
        b_step_(rotated(is_flat ? Strict2(unit.y * -0.5, unit.x) : Strict2(0, unit.y), turn)),
        is_flat_(is_flat) {
    const Strict inverse_area = 1 / cross(a_step_, b_step_);
    a_gradient_ = right_of(b_step_) * inverse_area;
    b_gradient_ = right_of(a_step_) * -inverse_area;
  }

  /// A point that lies in the same tile when the tips are not shifted. Along the tips, lines of centers
  /// are 1.5 apart, and midway between two is the band in which the slanted edges zigzag: it is scaled to its
  /// usual depth.
  Strict2 with_tips_unshifted(Strict2 lattice) const noexcept {
    const Strict across = is_flat_ ? lattice.y : lattice.x;
    const Strict along = (is_flat_ ? lattice.x : lattice.y) - across * 0.5;
    const Strict band = (Strict(static_cast<double>(floor_of(along / 1.5))) + 0.5) * 1.5;
    const Strict half_depth = tip_shift_ + 0.25;
    const Strict offset = along - band;
    const Strict beyond = offset < 0 ? -0.5 : 0.5;
    const Strict moved =
        band + (magnitude(offset) < half_depth ? offset / half_depth * 0.25 : beyond) + across * 0.5;
    return is_flat_ ? Strict2(moved, across) : Strict2(across, moved);
  }

  Strict2 origin_;
  Strict2 a_step_, b_step_;            ///< World units per lattice unit.
  Strict2 a_gradient_, b_gradient_;    ///< Lattice units per world unit.
  Strict scale_across_, scale_along_;  ///< Of a regular tile of size 1.
  Strict tip_shift_;
  bool is_flat_;
  bool is_regular_ = true;
};

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_TILING_HPP
