#ifndef PLAYMATH_HEX_DETAIL_TILE_OUTLINE_HPP
#define PLAYMATH_HEX_DETAIL_TILE_OUTLINE_HPP

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "../../core/allocator.hpp"
#include "../../core/version.hpp"
#include "../tile.hpp"
#include "tile_index.hpp"
#include "tiling.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

/// The border of the tiles as rings, each with the tiles on its left. Three tiles meet at a corner, so the
/// border never forks there.
inline std::vector<std::vector<glm::vec2>> outline_of(const Tiling& tiling, const TileIndex& index) {
  std::vector<std::vector<glm::vec2>> rings;
  Vector<std::uint8_t> traced_edges(index.tiles().size());
  Vector<glm::vec2> ring;
  const auto is_traced = [&](Tile tile, std::size_t edge) {
    return (traced_edges[index.find(tile)] >> edge & 1) != 0;
  };
  for (const Tile start : index.tiles()) {
    // Edge 3 faces back along the row, so an island's outer ring comes before those of its holes.
    for (const std::size_t first_edge : {3U, 4U, 5U, 0U, 1U, 2U}) {
      if (index.has(start + edge_steps[first_edge]) || is_traced(start, first_edge)) continue;
      ring.clear();
      Tile tile = start;
      for (std::size_t edge = first_edge; !is_traced(tile, edge);) {
        traced_edges[index.find(tile)] |= static_cast<std::uint8_t>(1U << edge);
        const std::size_t next = (edge + 1) % 6;
        const glm::vec2 corner = tiling.corner(tile, edge).to_vec2();
        // Diamonds have two edges of no length.
        if (corner != tiling.corner(tile, next).to_vec2()) ring.push_back(corner);
        const bool turns_right = index.has(tile + edge_steps[next]);
        if (turns_right) tile = tile + edge_steps[next];
        edge = turns_right ? (edge + 5) % 6 : next;
      }
      rings.emplace_back(ring.begin(), ring.end());
    }
  }
  return rings;
}

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_TILE_OUTLINE_HPP
