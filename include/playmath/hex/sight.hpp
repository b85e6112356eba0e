#ifndef PLAYMATH_HEX_SIGHT_HPP
#define PLAYMATH_HEX_SIGHT_HPP

// Sight between the centers of tiles, decided exactly. A line is blocked by a wall whose inside it passes
// through, and by two walls whose common edge it runs along; grazing a corner or one wall's edge is not
// enough. So sight is mutual, and stays the same when the map is moved, turned or mirrored.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../core/version.hpp"
#include "detail/sextant.hpp"
#include "detail/shadow_cast.hpp"
#include "shapes.hpp"
#include "tile.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

/// Whether the straight line between two centers is clear; blocks(tile) gives a bool. Neither end blocks, so
/// a wall is seen. Time grows with the distance.
template <class Blocks>
[[nodiscard]] bool can_see(Tile from, Tile to, const Blocks& blocks) {
  const detail::Sextant way = detail::sextant_of(from, to);
  // At each distance the line passes between two tiles side by side, `offset / way.steps` of the way from the
  // one to the other. It cuts a tile if it passes its center by less than `reach / (3 * way.steps)`.
  const std::int64_t reach = way.steps + (std::max)(way.second_steps, way.steps - way.second_steps);
  const Tile sideways = way.second - way.first;
  const auto is_wall = [&](Tile tile) { return static_cast<bool>(blocks(tile)); };
  Tile tile = from;
  std::int64_t offset = 0;
  for (std::int64_t step = 1; step < way.steps; ++step) {
    offset += way.second_steps;
    const bool moves_over = offset >= way.steps;
    tile = tile + (moves_over ? way.second : way.first);
    offset -= moves_over ? way.steps : 0;
    const bool cuts_one = 3 * offset < reach;
    const bool cuts_other = 3 * (way.steps - offset) < reach;
    if (cuts_one && is_wall(tile)) return false;
    if (cuts_other && is_wall(tile + sideways)) return false;
    if (!cuts_one && !cuts_other && is_wall(tile) && is_wall(tile + sideways)) return false;
  }
  return true;
}

/// Writes the tiles within `radius` steps for which can_see(eye, tile, blocks) holds, each once and the eye
/// first, and returns their number. `out` needs room for the whole `range`. Time grows with what is lit, not
/// with the range, and `blocks` may be asked about a tile more than once.
template <class Blocks>
Result<std::size_t> field_of_view(Tile eye, int radius, const Blocks& blocks, Span<Tile> out) {
  const Result<std::size_t> room = detail::fitting(detail::tiles_around(eye, radius, true), out);
  if (!room) return room;
  std::size_t written = 0;
  detail::cast_shadows(eye, radius, blocks, [&](Tile tile) { out[written++] = tile; });
  return written;
}

/// The field of view in a new vector.
template <class Blocks>
Result<std::vector<Tile>> field_of_view(Tile eye, int radius, const Blocks& blocks) {
  if (const Result<std::size_t> room = detail::tiles_around(eye, radius, true); !room) return room.error();
  std::vector<Tile> seen;
  detail::cast_shadows(eye, radius, blocks, [&](Tile tile) { seen.push_back(tile); });
  return seen;
}

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_SIGHT_HPP
