#ifndef PLAYMATH_HEX_WRAPPED_MAP_HPP
#define PLAYMATH_HEX_WRAPPED_MAP_HPP

#include <cstddef>

#include "../core/result.hpp"
#include "../core/version.hpp"
#include "chunks.hpp"
#include "tile.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

/// A hexagonal map without a border: a step off one side comes back in on the opposite side. Its members take
/// any tile within max_tile_coordinate, on the map or not.
class WrappedMap {
 public:
  /// The one tile (0, 0).
  constexpr WrappedMap() noexcept = default;

  /// The map is range(center, radius), and fails where that does.
  static Result<WrappedMap> create(Tile center, int radius) noexcept {
    if (!detail::is_in_range(center)) return detail::tile_out_of_range;
    const Result<Chunks> copies = Chunks::create(radius);
    if (!copies) return copies.error();
    return WrappedMap(center, *copies);
  }

  /// Its middle tile.
  [[nodiscard]] constexpr Tile center() const noexcept { return center_; }
  /// In steps from the center to the rim.
  [[nodiscard]] constexpr int radius() const noexcept { return copies_.radius(); }
  /// How many tiles it has: those of a `range` of that radius.
  [[nodiscard]] constexpr std::size_t tile_count() const noexcept { return copies_.tiles_per_chunk(); }

  /// The tile of the map that this one stands for.
  [[nodiscard]] constexpr Tile wrap(Tile tile) const noexcept {
    return center_ + copies_.local(tile - center_);
  }
  /// Where wrap(tile) is in range(center, radius).
  [[nodiscard]] constexpr std::size_t index_of(Tile tile) const noexcept {
    return copies_.index_of(tile - center_);
  }

  /// The shortest step that leads from one tile to the other, perhaps over a side.
  [[nodiscard]] constexpr Tile shortest_step(Tile from, Tile to) const noexcept {
    return copies_.local(to - from);
  }
  /// The length of that step, which is never more than the radius.
  [[nodiscard]] constexpr int distance(Tile from, Tile to) const noexcept {
    return hex::distance({}, shortest_step(from, to));
  }

 private:
  constexpr WrappedMap(Tile center, Chunks copies) noexcept : center_(center), copies_(copies) {}

  Tile center_;
  Chunks copies_;  ///< The map and its copies, which fill the plane.
};

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_WRAPPED_MAP_HPP
