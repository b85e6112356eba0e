#ifndef PLAYMATH_TESTS_HEX_MAPS_HPP
#define PLAYMATH_TESTS_HEX_MAPS_HPP

#include <algorithm>
#include <array>
#include <cstdint>
#include <playmath/hex.hpp>
#include <vector>

#include "tests/support/regions.hpp"

namespace support {

using Tiles = std::vector<playmath::hex::Tile>;

/// The tiles of a range, less one in `missing_one_in`.
inline Tiles holed_range(playmath::Rng& rng, playmath::hex::Tile center, int radius,
                         std::uint32_t missing_one_in) {
  Tiles tiles;
  for (const playmath::hex::Tile tile : *playmath::hex::range(center, radius)) {
    if (rng.below(missing_one_in) != 0) tiles.push_back(tile);
  }
  return tiles;
}

inline playmath::hex::Tile tile_within(playmath::Rng& rng, int reach) {
  const auto coordinate = [&] { return static_cast<int>(rng.below(2 * reach + 1)) - reach; };
  const int q = coordinate();
  return {q, coordinate()};
}

inline Tiles sorted(Tiles tiles) {
  std::sort(tiles.begin(), tiles.end());
  return tiles;
}

/// One ring for each tile.
inline Rings tile_rings(const playmath::hex::TileSet& set) {
  Rings rings;
  for (const playmath::hex::Tile tile : set.tiles()) {
    const std::array<glm::vec2, 6> corners = set.layout().corners(tile);
    rings.emplace_back(corners.begin(), corners.end());
  }
  return rings;
}

/// Regular, stretched, and with sides from none to the whole tile, in both orientations.
inline std::vector<playmath::hex::Layout> varied_layouts() {
  using playmath::hex::Layout;
  using playmath::hex::Orientation;
  std::vector<Layout> layouts;
  for (const Orientation orientation : {Orientation::pointy, Orientation::flat}) {
    layouts.push_back(*Layout::create(orientation, 1.3F, {2, -1}, 0.4F));
    for (const float side : {0.0F, 0.4F, 1.0F, 1.7F, 2.0F}) {
      const glm::vec2 size =
          orientation == Orientation::flat ? glm::vec2(2, side + 0.7F) : glm::vec2(3.2F - side, 2);
      layouts.push_back(*Layout::from_tile_size(orientation, size.x, size.y, side, {0.5F, 3}, side * 2));
    }
  }
  return layouts;
}

}  // namespace support

#endif  // PLAYMATH_TESTS_HEX_MAPS_HPP
