#ifndef PLAYMATH_HEX_LAYOUT_HPP
#define PLAYMATH_HEX_LAYOUT_HPP

#include <array>
#include <cstddef>
#include <glm/vec2.hpp>
#include <optional>
#include <type_traits>

#include "../core/detail/bits.hpp"
#include "../core/detail/planar.hpp"
#include "../core/detail/strict.hpp"
#include "../core/result.hpp"
#include "../core/version.hpp"
#include "detail/corners.hpp"
#include "detail/tiling.hpp"
#include "hexagon.hpp"
#include "tile.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

/// What a tile has at its top before any rotation.
enum class Orientation {
  pointy,  ///< A corner. Tiles form rows, with q along +X.
  flat,    ///< An edge. Tiles form columns, with r along +Y.
};

/// Where tiles lie in the plane. It gives the same bits on every platform and under any flags.
class Layout {
 public:
  /// Pointy tiles of size 1 about the origin.
  Layout() noexcept : Layout(Orientation::pointy, 1, {0, 0}, 0) {}

  /// `size` is from a tile's center to a corner, 1e-15 to 1e15. `origin` is the center of tile (0, 0), about
  /// which the whole grid turns by `rotation` radians from +X toward +Y.
  static Result<Layout> create(Orientation orientation, float size, glm::vec2 origin = {0, 0},
                               float rotation = 0) noexcept {
    if (const Result<void> valid = detail::validate_placement(origin, size, rotation); !valid)
      return valid.error();
    return Layout(orientation, size, origin, rotation);
  }
  template <class Point, detail::IfDropsZ<Point> = 0>
  PLAYMATH_DETAIL_DROPS_Z static Result<Layout> create(Orientation orientation, float size,
                                                       const Point& origin, float rotation = 0) noexcept {
    return create(orientation, size, detail::as_vec2(origin), rotation);
  }

  /// Tiles that need not be regular, as a map editor gives them. `width` and `height` are 1e-15 to 1e15.
  /// `side_length` is that of the upright edges of a pointy tile, or the level ones of a flat tile: from 0,
  /// which gives diamonds, to the tile's whole height or width, which gives bricks.
  static Result<Layout> from_tile_size(Orientation orientation, float width, float height, float side_length,
                                       glm::vec2 origin = {0, 0}, float rotation = 0) noexcept {
    if (!detail::is_finite(width) || !detail::is_finite(height) || !detail::is_finite(side_length))
      return Error{ErrorCode::not_finite, "a tile's width, height and side length must be finite"};
    for (const float extent : {width, height}) {
      if (!detail::is_between(extent, detail::smallest_reach, detail::largest_coordinate))
        return Error{ErrorCode::out_of_range, "a tile's width and height must be 1e-15 to 1e15"};
    }
    const bool is_flat = orientation == Orientation::flat;
    const float along = is_flat ? width : height;
    if (side_length < 0 || side_length > along) {
      return Error{ErrorCode::out_of_range,
                   "a side length must be from 0 to the height of a pointy tile, or the width of a flat one"};
    }
    if (const Result<void> valid = detail::validate_placement(origin, 1, rotation); !valid)
      return valid.error();
    return Layout(
        detail::Tiling::squashed(is_flat, is_flat ? height : width, along, side_length, origin, rotation),
        along * 0.5F, rotation);
  }
  template <class Point, detail::IfDropsZ<Point> = 0>
  static Result<Layout> from_tile_size(Orientation, float, float, float, const Point&, float = 0) = delete;

  /// Which way up its tiles are, before the rotation.
  [[nodiscard]] Orientation orientation() const noexcept {
    return tiling_.is_flat() ? Orientation::flat : Orientation::pointy;
  }
  /// From a tile's center to a corner; for a squashed tile, to a tip.
  [[nodiscard]] float size() const noexcept { return size_; }
  /// The center of tile (0, 0).
  [[nodiscard]] glm::vec2 origin() const noexcept { return tiling_.origin().to_vec2(); }
  /// In radians about the origin, from +X toward +Y.
  [[nodiscard]] float rotation() const noexcept { return rotation_; }

  /// The one tile that the point belongs to, on edges and corners too. Empty if the point is not finite or
  /// its tile is beyond max_tile_coordinate.
  [[nodiscard]] std::optional<Tile> tile_at(glm::vec2 point) const noexcept {
    const Tile tile = locate(point);
    return detail::is_in_range(tile) ? std::optional<Tile>(tile) : std::nullopt;
  }
  /// GLM would keep (x, y) of a 3D position: pass xz(position).
  template <glm::length_t Size, class T, glm::qualifier Q, std::enable_if_t<(Size > 2), int> = 0>
  std::optional<Tile> tile_at(const glm::vec<Size, T, Q>&) const = delete;

  /// The middle of a tile.
  [[nodiscard]] glm::vec2 center(Tile tile) const noexcept { return tiling_.center(tile).to_vec2(); }

  /// Corner i is at 60 * i degrees for flat tiles and 30 less for pointy ones, before any squash or rotation.
  /// Neighbors share their corners bit for bit, so a mesh of them has no cracks.
  [[nodiscard]] std::array<glm::vec2, 6> corners(Tile tile) const noexcept {
    std::array<glm::vec2, 6> points{};
    for (std::size_t i = 0; i < 6; ++i) points[i] = tiling_.corner(tile, i).to_vec2();
    return points;
  }

  /// A tile as a region, its whole boundary included. Fails where floats are too coarse to tell its corners
  /// apart, and for a side length of 0.
  [[nodiscard]] Result<Hexagon> hexagon(Tile tile) const noexcept {
    return Hexagon::from_corners(corners(tile));
  }

 private:
  friend class TileSet;

  Layout(const detail::Tiling& tiling, float size, float rotation) noexcept
      : tiling_(tiling), size_(size), rotation_(rotation) {}
  Layout(Orientation orientation, float size, glm::vec2 origin, float rotation) noexcept
      : Layout(detail::Tiling::regular(orientation == Orientation::flat, size, origin, rotation), size,
               rotation) {}

  /// `tile_at`, with a tile out of range for nothing: g++ builds an optional in memory, which stalls.
  Tile locate(glm::vec2 point) const noexcept {
    constexpr Tile beyond{max_tile_coordinate + 1, 0};
    if (!detail::is_finite(point)) return beyond;
    const detail::Strict2 lattice = tiling_.to_lattice(detail::Strict2(point));
    return magnitude(lattice.x) > 0x1p30 || magnitude(lattice.y) > 0x1p30 ? beyond : tiling_.tile_of(lattice);
  }

  detail::Tiling tiling_;
  float size_;
  float rotation_;
};

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_LAYOUT_HPP
