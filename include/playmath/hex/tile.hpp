#ifndef PLAYMATH_HEX_TILE_HPP
#define PLAYMATH_HEX_TILE_HPP

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>  // the lightest header that declares std::hash

#include "../core/detail/mix.hpp"
#include "../core/version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

/// The largest |q| and |r| that layouts, tile sets and shapes take. Within it no tile arithmetic overflows.
inline constexpr int max_tile_coordinate = 1 << 28;

/// A tile in axial coordinates, or a step between tiles. The conventions are those of Red Blob Games' guide
/// to hexagonal grids. Tiles sort row by row, and std::hash takes them.
struct Tile {
  int q = 0;  ///< Counts along a row of pointy tiles, and is the column of a flat one.
  int r = 0;  ///< Is the row of a pointy tile, and counts along a column of flat ones.

  /// The third cube coordinate: q + r + s is 0.
  [[nodiscard]] constexpr int s() const noexcept { return -q - r; }

  friend constexpr Tile operator+(Tile a, Tile b) noexcept { return {a.q + b.q, a.r + b.r}; }
  friend constexpr Tile operator-(Tile a, Tile b) noexcept { return {a.q - b.q, a.r - b.r}; }
  friend constexpr Tile operator*(Tile step, int times) noexcept { return {step.q * times, step.r * times}; }
  friend constexpr bool operator==(Tile a, Tile b) noexcept { return a.q == b.q && a.r == b.r; }
  friend constexpr bool operator!=(Tile a, Tile b) noexcept { return !(a == b); }
  friend constexpr bool operator<(Tile a, Tile b) noexcept { return a.r != b.r ? a.r < b.r : a.q < b.q; }
};

/// The steps to the six neighbors. On a screen with +Y down they run counter-clockwise.
inline constexpr std::array<Tile, 6> directions{{{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}}};

/// The tile one step away. Any direction counts modulo 6, so `direction - 1` is always a turn.
[[nodiscard]] constexpr Tile neighbor(Tile tile, int direction) noexcept {
  return tile + directions[static_cast<std::size_t>((direction % 6 + 6) % 6)];
}

/// The six tiles one step away, in the order of `directions`.
[[nodiscard]] constexpr std::array<Tile, 6> neighbors(Tile tile) noexcept {
  std::array<Tile, 6> tiles = directions;
  for (Tile& step : tiles) step = tile + step;
  return tiles;
}

/// The fewest steps from one tile to the other, or INT_MAX if that is more.
[[nodiscard]] constexpr int distance(Tile from, Tile to) noexcept {
  const std::int64_t q = std::int64_t{to.q} - from.q;
  const std::int64_t r = std::int64_t{to.r} - from.r;
  const std::int64_t steps = ((q < 0 ? -q : q) + (r < 0 ? -r : r) + (q + r < 0 ? -q - r : q + r)) / 2;
  return steps < INT32_MAX ? static_cast<int>(steps) : INT32_MAX;
}

/// The tile turned about `center` by sixths of a turn, each of which takes direction i to direction i + 1.
template <class = void>  // So that a caller's own function of this common name wins, and is not ambiguous.
[[nodiscard]] constexpr Tile rotate(Tile tile, int sixths, Tile center = {}) noexcept {
  Tile offset = tile - center;
  for (int left = (sixths % 6 + 6) % 6; left > 0; --left) offset = {-offset.s(), -offset.q};
  return center + offset;
}

/// A cube coordinate.
enum class Axis {
  q,  ///< Tile::q.
  r,  ///< Tile::r.
  s,  ///< Tile::s, which is -q - r.
};

/// The tile's mirror image about `center` that keeps one coordinate and swaps the other two. The mirror runs
/// through two corners of `center`; half a turn more gives those through the middles of its edges.
[[nodiscard]] constexpr Tile reflect(Tile tile, Axis kept, Tile center = {}) noexcept {
  const Tile offset = tile - center;
  if (kept == Axis::q) return center + Tile{offset.q, offset.s()};
  if (kept == Axis::r) return center + Tile{offset.s(), offset.r};
  return center + Tile{offset.r, offset.q};
}

/// How a map editor staggers its grid: which rows (pointy tiles) or columns (flat tiles) are pushed half a
/// tile toward higher coordinates. Tiled's stagger axis Y gives the first two and X the others, by its
/// stagger index. Unity's point-top tilemap is odd_r; its flat-top one is odd_q, with a cell's y as the
/// column.
enum class Stagger {
  odd_r,   ///< Pointy tiles, with the odd rows pushed.
  even_r,  ///< Pointy tiles, with the even rows pushed.
  odd_q,   ///< Flat tiles, with the odd columns pushed.
  even_q,  ///< Flat tiles, with the even columns pushed.
};

/// A tile's column and row in a map editor. Either may be negative.
struct Offset {
  int column = 0;  ///< Rises toward +X.
  int row = 0;     ///< Rises toward +Y.

  friend constexpr bool operator==(Offset a, Offset b) noexcept {
    return a.column == b.column && a.row == b.row;
  }
  friend constexpr bool operator!=(Offset a, Offset b) noexcept { return !(a == b); }
};

namespace detail {

constexpr bool staggers_rows(Stagger stagger) noexcept {
  return stagger == Stagger::odd_r || stagger == Stagger::even_r;
}

/// Half the number of a row or column, rounded down where the odd ones are pushed and up where the even are.
constexpr int drift_of(int line, Stagger stagger) noexcept {
  const bool rounds_up = stagger == Stagger::even_r || stagger == Stagger::even_q;
  return line / 2 + (rounds_up ? static_cast<int>(line % 2 > 0) : -static_cast<int>(line % 2 < 0));
}

constexpr bool is_in_range(Tile tile) noexcept {
  return tile.q >= -max_tile_coordinate && tile.q <= max_tile_coordinate && tile.r >= -max_tile_coordinate &&
         tile.r <= max_tile_coordinate;
}

}  // namespace detail

/// Where a map editor keeps the tile.
[[nodiscard]] constexpr Offset to_offset(Tile tile, Stagger stagger) noexcept {
  if (detail::staggers_rows(stagger)) return {tile.q + detail::drift_of(tile.r, stagger), tile.r};
  return {tile.q, tile.r + detail::drift_of(tile.q, stagger)};
}

/// The tile that a map editor keeps there.
[[nodiscard]] constexpr Tile from_offset(Offset offset, Stagger stagger) noexcept {
  if (detail::staggers_rows(stagger))
    return {offset.column - detail::drift_of(offset.row, stagger), offset.row};
  return {offset.column, offset.row - detail::drift_of(offset.column, stagger)};
}

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

/// Lets a Tile be the key of an unordered container.
template <>
struct std::hash<playmath::hex::Tile> {
  /// Every bit of it depends on both coordinates.
  std::size_t operator()(playmath::hex::Tile tile) const noexcept {
    const std::uint64_t q = static_cast<std::uint32_t>(tile.q);
    return static_cast<std::size_t>(playmath::detail::mix((q << 32U) | static_cast<std::uint32_t>(tile.r)));
  }
};

#endif  // PLAYMATH_HEX_TILE_HPP
