#ifndef PLAYMATH_HEX_SHAPES_HPP
#define PLAYMATH_HEX_SHAPES_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../core/version.hpp"
#include "detail/lattice.hpp"
#include "tile.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

/// The most tiles in a shape or a TileSet. A range reaches it at a radius of 2,365.
inline constexpr std::size_t max_tiles = std::size_t{1} << 24U;

namespace detail {

inline Result<std::size_t> within_limit(std::int64_t count) noexcept {
  if (count <= std::int64_t{max_tiles}) return static_cast<std::size_t>(count);
  return Error{ErrorCode::over_limit, "the shape would have more tiles than hex::max_tiles"};
}

/// The number of tiles in a range if `filled`, and otherwise in a ring.
inline Result<std::size_t> tiles_around(Tile center, int radius, bool filled) noexcept {
  if (!is_in_range(center)) return tile_out_of_range;
  if (radius < 0) return Error{ErrorCode::out_of_range, "a radius in tiles cannot be negative"};
  const std::int64_t steps = (std::min)(radius, max_tile_coordinate);
  return within_limit(filled || radius == 0 ? 3 * steps * (steps + 1) + 1 : 6 * steps);
}

inline Result<std::size_t> tiles_between(Tile from, Tile to) noexcept {
  if (!is_in_range(from) || !is_in_range(to)) return tile_out_of_range;
  return within_limit(std::int64_t{distance(from, to)} + 1);
}

/// The number of tiles in a block of columns and rows, or of q and r, between two opposite corners.
inline Result<std::size_t> tiles_in_block(Tile one, Tile other) noexcept {
  if (!is_in_range(one) || !is_in_range(other)) return tile_out_of_range;
  const Tile size = other - one;
  return within_limit(std::int64_t{(std::max)(size.q, -size.q) + 1} * ((std::max)(size.r, -size.r) + 1));
}
inline Result<std::size_t> tiles_in_block(Offset one, Offset other) noexcept {
  return tiles_in_block(Tile{one.column, one.row}, Tile{other.column, other.row});
}

inline Result<std::size_t> tiles_in_triangle(Tile corner, int side) noexcept {
  if (!is_in_range(corner)) return tile_out_of_range;
  if (side < 0) return Error{ErrorCode::out_of_range, "a side in tiles cannot be negative"};
  return within_limit(side * (side + std::int64_t{1}) / 2);
}

inline Result<std::size_t> fitting(const Result<std::size_t>& count, Span<Tile> out) noexcept {
  if (!count || *count <= out.size()) return count;
  return Error{ErrorCode::size_mismatch, "the output is too short for the shape's tiles"};
}

template <class Fill>
Result<std::vector<Tile>> collected(const Result<std::size_t>& count, const Fill& fill) {
  if (!count) return count.error();
  std::vector<Tile> tiles(*count);
  static_cast<void>(fill(Span<Tile>(tiles)));
  return tiles;
}

}  // namespace detail

/// Writes the tiles exactly `radius` steps from `center` and returns their number: 6 * radius, or 1 for
/// radius 0. They start in direction 4 from the center, and each is next to the one before.
inline Result<std::size_t> ring(Tile center, int radius, Span<Tile> out) noexcept {
  const Result<std::size_t> count = detail::fitting(detail::tiles_around(center, radius, false), out);
  if (!count) return count;
  Tile tile = center + directions[4] * radius;
  out[0] = tile;
  std::size_t written = 0;
  for (const Tile step : directions) {
    for (int i = 0; i < radius; ++i, tile = tile + step) out[written++] = tile;
  }
  return count;
}

/// Writes the tiles within `radius` steps of `center`, by q and then by r, and returns their number:
/// 3 * radius * (radius + 1) + 1.
inline Result<std::size_t> range(Tile center, int radius, Span<Tile> out) noexcept {
  const Result<std::size_t> count = detail::fitting(detail::tiles_around(center, radius, true), out);
  if (!count) return count;
  std::size_t written = 0;
  for (int q = -radius; q <= radius; ++q) {
    for (int r = -radius - (std::min)(q, 0); r <= radius - (std::max)(q, 0); ++r)
      out[written++] = center + Tile{q, r};
  }
  return count;
}

/// Writes the tiles along the straight line between two centers, both included, and returns their number:
/// distance(from, to) + 1. The line back has the same tiles. For sight, use `can_see`.
inline Result<std::size_t> line(Tile from, Tile to, Span<Tile> out) noexcept {
  const Result<std::size_t> count = detail::fitting(detail::tiles_between(from, to), out);
  if (!count) return count;
  const std::int64_t steps = (std::max)(distance(from, to), 1);
  const detail::LatticePoint whole = detail::lattice_center(to - from);
  for (std::size_t i = 0; i < *count; ++i) {
    const auto done = static_cast<std::int64_t>(i);
    out[i] = from + detail::tile_containing({whole.a * done, whole.b * done}, steps);
  }
  return count;
}

/// Writes the tiles of `range` from the center outward, ring after ring, and returns their number.
inline Result<std::size_t> spiral(Tile center, int radius, Span<Tile> out) noexcept {
  const Result<std::size_t> count = detail::fitting(detail::tiles_around(center, radius, true), out);
  if (!count) return count;
  std::size_t written = 0;
  for (int steps = 0; steps <= radius; ++steps)
    written += *ring(center, steps, out.subspan(written, *count - written));
  return count;
}

/// Writes the tiles whose q and r lie between those of two opposite corners, both included, row by row, and
/// returns their number.
inline Result<std::size_t> parallelogram(Tile corner, Tile opposite, Span<Tile> out) noexcept {
  const Result<std::size_t> count = detail::fitting(detail::tiles_in_block(corner, opposite), out);
  if (!count) return count;
  std::size_t written = 0;
  for (int r = (std::min)(corner.r, opposite.r); r <= (std::max)(corner.r, opposite.r); ++r) {
    for (int q = (std::min)(corner.q, opposite.q); q <= (std::max)(corner.q, opposite.q); ++q)
      out[written++] = {q, r};
  }
  return count;
}

/// Writes the tiles of a map editor's columns and rows between two opposite corners, both included, and
/// returns their number. They come row by row, as editors store them.
inline Result<std::size_t> rectangle(Offset corner, Offset opposite, Stagger stagger,
                                     Span<Tile> out) noexcept {
  const Result<std::size_t> count =
      parallelogram({corner.column, corner.row}, {opposite.column, opposite.row}, out);
  if (!count) return count;
  for (Tile& tile : out.first(*count)) tile = from_offset({tile.q, tile.r}, stagger);
  return count;
}

/// Writes the triangle with `side` tiles along each side that opens from `corner` between `direction` and the
/// next one, and returns their number: side * (side + 1) / 2. They come by their distance from the corner.
inline Result<std::size_t> triangle(Tile corner, int side, int direction, Span<Tile> out) noexcept {
  const Result<std::size_t> count = detail::fitting(detail::tiles_in_triangle(corner, side), out);
  if (!count) return count;
  const Tile outward = neighbor({}, direction);
  const Tile sideways = rotate(outward, 2);
  std::size_t written = 0;
  for (int steps = 0; steps < side; ++steps) {
    for (int i = 0; i <= steps; ++i) out[written++] = corner + outward * steps + sideways * i;
  }
  return count;
}

/// The ring in a new vector.
inline Result<std::vector<Tile>> ring(Tile center, int radius) {
  return detail::collected(detail::tiles_around(center, radius, false),
                           [&](Span<Tile> out) { return ring(center, radius, out); });
}

/// The range in a new vector.
inline Result<std::vector<Tile>> range(Tile center, int radius) {
  return detail::collected(detail::tiles_around(center, radius, true),
                           [&](Span<Tile> out) { return range(center, radius, out); });
}

/// The line in a new vector.
inline Result<std::vector<Tile>> line(Tile from, Tile to) {
  return detail::collected(detail::tiles_between(from, to),
                           [&](Span<Tile> out) { return line(from, to, out); });
}

// The empty templates below let a caller's own functions of these common names win, and not be ambiguous.

/// The spiral in a new vector.
template <class = void>
Result<std::vector<Tile>> spiral(Tile center, int radius) {
  return detail::collected(detail::tiles_around(center, radius, true),
                           [&](Span<Tile> out) { return spiral(center, radius, out); });
}

/// The parallelogram in a new vector.
template <class = void>
Result<std::vector<Tile>> parallelogram(Tile corner, Tile opposite) {
  return detail::collected(detail::tiles_in_block(corner, opposite),
                           [&](Span<Tile> out) { return parallelogram(corner, opposite, out); });
}

/// The rectangle in a new vector.
inline Result<std::vector<Tile>> rectangle(Offset corner, Offset opposite, Stagger stagger) {
  return detail::collected(detail::tiles_in_block(corner, opposite),
                           [&](Span<Tile> out) { return rectangle(corner, opposite, stagger, out); });
}

/// The triangle in a new vector.
template <class = void>
Result<std::vector<Tile>> triangle(Tile corner, int side, int direction = 0) {
  return detail::collected(detail::tiles_in_triangle(corner, side),
                           [&](Span<Tile> out) { return triangle(corner, side, direction, out); });
}

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_SHAPES_HPP
