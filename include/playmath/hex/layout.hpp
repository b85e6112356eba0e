#ifndef PLAYMATH_HEX_LAYOUT_HPP
#define PLAYMATH_HEX_LAYOUT_HPP

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <type_traits>

#include "../core/detail/bits.hpp"
#include "../core/detail/planar.hpp"
#include "../core/detail/sine_cosine.hpp"
#include "../core/detail/strict.hpp"
#include "../core/result.hpp"
#include "../core/version.hpp"
#include "detail/corners.hpp"
#include "detail/lattice.hpp"
#include "hexagon.hpp"
#include "tile.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

/// What a tile has at its top before any rotation: a corner, with q along +X, or an edge, with r along +Y.
enum class Orientation { pointy, flat };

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

  /// The arguments of `create`.
  [[nodiscard]] Orientation orientation() const noexcept { return orientation_; }
  [[nodiscard]] float size() const noexcept { return size_; }
  [[nodiscard]] glm::vec2 origin() const noexcept { return origin_.to_vec2(); }
  [[nodiscard]] float rotation() const noexcept { return rotation_; }

  /// The one tile that the point belongs to, on edges and corners too. Empty if the point is not finite or
  /// its tile is beyond max_tile_coordinate.
  [[nodiscard]] std::optional<Tile> tile_at(glm::vec2 point) const noexcept {
    if (!detail::is_finite(point)) return std::nullopt;
    const detail::Strict2 lattice = to_lattice(detail::Strict2(point));
    if (magnitude(lattice.x) > 0x1p30 || magnitude(lattice.y) > 0x1p30) return std::nullopt;
    const Tile tile = tile_of(lattice);
    return detail::is_in_range(tile) ? std::optional<Tile>(tile) : std::nullopt;
  }
  /// GLM would keep (x, y) of a 3D position: pass xz(position).
  template <glm::length_t Size, class T, glm::qualifier Q, std::enable_if_t<(Size > 2), int> = 0>
  std::optional<Tile> tile_at(const glm::vec<Size, T, Q>&) const = delete;

  /// The middle of a tile.
  [[nodiscard]] glm::vec2 center(Tile tile) const noexcept {
    return to_world(detail::lattice_center(tile)).to_vec2();
  }

  /// Corner i is at 60 * i degrees for flat tiles and 30 less for pointy ones, before the rotation. Neighbors
  /// share their corners bit for bit, so a mesh of them has no cracks.
  [[nodiscard]] std::array<glm::vec2, 6> corners(Tile tile) const noexcept {
    const detail::LatticePoint middle = detail::lattice_center(tile);
    std::array<glm::vec2, 6> points{};
    for (std::size_t i = 0; i < 6; ++i) {
      const detail::LatticePoint step = detail::corner_steps[i];
      points[i] = to_world(detail::LatticePoint{middle.a + step.a, middle.b + step.b}).to_vec2();
    }
    return points;
  }

  /// A tile as a region, its whole boundary included. Fails where floats are too coarse to tell its corners
  /// apart.
  [[nodiscard]] Result<Hexagon> hexagon(Tile tile) const noexcept {
    return Hexagon::from_corners(corners(tile));
  }

 private:
  friend class TileSet;

  Layout(Orientation orientation, float size, glm::vec2 origin, float rotation) noexcept
      : origin_(origin), size_(size), rotation_(rotation), orientation_(orientation) {
    using detail::half_root_three;
    const bool is_flat = orientation == Orientation::flat;
    const detail::Strict2 turn = detail::cosine_and_sine(rotation) * size;
    a_step_ = rotated(is_flat ? detail::Strict2(1, 0) : detail::Strict2(half_root_three, -0.5), turn);
    b_step_ = rotated(is_flat ? detail::Strict2(-0.5, half_root_three) : detail::Strict2(0, 1), turn);
    const detail::Strict inverse_area = 1 / cross(a_step_, b_step_);
    a_gradient_ = right_of(b_step_) * inverse_area;
    b_gradient_ = right_of(a_step_) * -inverse_area;
  }

  detail::Strict2 to_lattice(detail::Strict2 point) const noexcept {
    const detail::Strict2 offset = point - origin_;
    return {dot(offset, a_gradient_), dot(offset, b_gradient_)};
  }

  detail::Strict2 to_world(detail::Strict2 lattice) const noexcept {
    return origin_ + (a_step_ * lattice.x + b_step_ * lattice.y);
  }
  detail::Strict2 to_world(detail::LatticePoint point) const noexcept {
    return to_world(detail::Strict2(static_cast<double>(point.a), static_cast<double>(point.b)));
  }

  /// Rounding to 2^-30 of a tile first makes a true tie of a point that only the rounding of doubles moved
  /// off an edge.
  static Tile tile_of(detail::Strict2 lattice) noexcept {
    constexpr std::int64_t unit = std::int64_t{1} << 30U;
    const auto scaled = [](detail::Strict value) {
      return static_cast<std::int64_t>((value * 0x1p30 + std::copysign(0.5, value.value())).value());
    };
    return detail::tile_containing({scaled(lattice.x), scaled(lattice.y)}, unit);
  }

  detail::Strict2 origin_;
  detail::Strict2 a_step_, b_step_;          ///< World units per lattice unit.
  detail::Strict2 a_gradient_, b_gradient_;  ///< Lattice units per world unit.
  float size_;
  float rotation_;
  Orientation orientation_;
};

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_LAYOUT_HPP
