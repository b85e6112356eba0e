#ifndef PLAYMATH_HEX_CHUNKS_HPP
#define PLAYMATH_HEX_CHUNKS_HPP

#include <cstddef>
#include <cstdint>

#include "../core/result.hpp"
#include "../core/version.hpp"
#include "detail/lattice.hpp"
#include "shapes.hpp"
#include "tile.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

/// Cuts the plane into equal hexagons of tiles, to load or store a large map piece by piece. The chunks form
/// a hexagonal grid of their own, so a Tile names one, and `neighbors`, `range` and `distance` work on them.
class Chunks {
 public:
  /// Each tile is a chunk.
  constexpr Chunks() noexcept = default;

  /// A chunk is the `range` of this radius about its center, which holds at most max_tiles.
  static Result<Chunks> create(int radius) noexcept {
    if (const Result<std::size_t> count = detail::tiles_around({}, radius, true); !count)
      return count.error();
    return Chunks(radius);
  }

  /// In steps from a chunk's middle tile to its rim.
  [[nodiscard]] constexpr int radius() const noexcept { return radius_; }
  /// The size of a `range` of that radius, and so of an array for one chunk.
  [[nodiscard]] constexpr std::size_t tiles_per_chunk() const noexcept {
    return static_cast<std::size_t>(3 * radius_ * (radius_ + 1)) + 1;
  }

  /// The tile in the middle of a chunk. Chunk (0, 0) is about tile (0, 0).
  [[nodiscard]] constexpr Tile center(Tile chunk) const noexcept {
    return Tile{2 * radius_ + 1, -radius_} * chunk.q + Tile{radius_, radius_ + 1} * chunk.r;
  }

  /// The chunk that holds a tile whose q and r are within 2^30 of zero.
  [[nodiscard]] constexpr Tile chunk_of(Tile tile) const noexcept {
    // Inverting `center` and rounding down gives a rhombus of four chunks, one of which holds the tile.
    const std::int64_t steps = radius_;
    const auto area = static_cast<std::int64_t>(tiles_per_chunk());
    const Tile lowest{
        static_cast<int>(detail::floor_divide((steps + 1) * tile.q - steps * tile.r, area)),
        static_cast<int>(detail::floor_divide(steps * tile.q + (2 * steps + 1) * tile.r, area))};
    const Tile offset = tile - center(lowest);
    for (const Tile step : {Tile{0, 0}, Tile{1, 0}, Tile{0, 1}}) {
      if (distance(center(step), offset) <= radius_) return lowest + step;
    }
    return lowest + Tile{1, 1};
  }

  /// The step from the center of its chunk to the tile.
  [[nodiscard]] constexpr Tile local(Tile tile) const noexcept { return tile - center(chunk_of(tile)); }

  /// Where the tile is in the `range` of its chunk: from 0 to tiles_per_chunk() - 1.
  [[nodiscard]] constexpr std::size_t index_of(Tile tile) const noexcept {
    const Tile offset = local(tile);
    // Lines of equal q grow by one tile each up to the middle, and the second half mirrors the first.
    const Tile early = offset.q > 0 ? offset * -1 : offset;
    const int lines = radius_ + early.q;
    const int before = lines * (radius_ + 1) + lines * (lines - 1) / 2 + lines + early.r;
    return offset.q > 0 ? tiles_per_chunk() - 1 - static_cast<std::size_t>(before)
                        : static_cast<std::size_t>(before);
  }

 private:
  constexpr explicit Chunks(int radius) noexcept : radius_(radius) {}

  int radius_ = 0;
};

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_CHUNKS_HPP
