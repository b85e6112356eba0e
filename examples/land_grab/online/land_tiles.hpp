#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_LAND_TILES_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_LAND_TILES_HPP

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "../archive.hpp"

namespace land_grab {

/// A server's map in square tiles, each saved once for all clients, and only when one of them is near.
class LandTiles {
 public:
  struct Tile {
    Bytes bytes;
    std::uint32_t version = 0;  ///< From 1; it rises whenever the bytes change.
    bool is_stale = true;
  };

  /// For an arena that is centered on the origin.
  explicit LandTiles(const Bounds& arena)
      : reach_(static_cast<int>(std::max(arena.upper.x, arena.upper.y) / side) + 1),
        tiles_(static_cast<std::size_t>(4 * reach_ * reach_)) {}

  std::size_t size() const { return tiles_.size(); }

  std::size_t index_at(glm::vec2 point) const { return line_of(point.y) * columns() + line_of(point.x); }

  template <class Visit>
  void for_each_in(const Bounds& bounds, Visit visit) const {
    for (std::size_t row = line_of(bounds.lower.y); row <= line_of(bounds.upper.y); ++row) {
      for (std::size_t column = line_of(bounds.lower.x); column <= line_of(bounds.upper.x); ++column) {
        visit(row * columns() + column);
      }
    }
  }

  Bounds bounds_of(std::size_t index) const {
    const std::size_t row = index / columns();
    const glm::vec2 lower = (glm::vec2(index % columns(), row) - static_cast<float>(reach_)) * side;
    return {lower, lower + side};
  }

  void mark(Span<const Bounds> changes) {
    for (const Bounds& change : changes)
      for_each_in(change, [this](std::size_t index) { tiles_[index].is_stale = true; });
  }

  /// Most tiles in a change's bounds are as they were, and those keep their version.
  const Tile& current(std::size_t index, const territory::Map& map) {
    Tile& tile = tiles_[index];
    if (std::exchange(tile.is_stale, false)) {
      Bytes bytes = *map.save_tile(bounds_of(index));
      if (bytes != tile.bytes) ++tile.version;
      tile.bytes = std::move(bytes);
    }
    return tile;
  }

 private:
  // Smaller tiles resend less unchanged land, but each has a header.
  static constexpr float side = 16;

  std::size_t columns() const { return 2 * static_cast<std::size_t>(reach_); }
  std::size_t line_of(float coordinate) const {
    return static_cast<std::size_t>(
        std::clamp(static_cast<int>(std::floor(coordinate / side)) + reach_, 0, 2 * reach_ - 1));
  }

  int reach_;  ///< In tiles, from the origin to each edge.
  std::vector<Tile> tiles_;
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_LAND_TILES_HPP
