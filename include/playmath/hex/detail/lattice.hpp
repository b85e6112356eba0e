#ifndef PLAYMATH_HEX_DETAIL_LATTICE_HPP
#define PLAYMATH_HEX_DETAIL_LATTICE_HPP

#include <cstdint>

#include "../../core/result.hpp"
#include "../../core/version.hpp"
#include "../tile.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

inline constexpr Error tile_out_of_range{ErrorCode::out_of_range,
                                         "a tile's q and r must be within hex::max_tile_coordinate of zero"};

/// Lattice coordinates are a = 2q + r and b = q + 2r. Every center and corner has whole ones, and a tile is
/// where a, b and a - b are each within 1 of its center's.
struct LatticePoint {
  std::int64_t a;
  std::int64_t b;
};

constexpr LatticePoint lattice_center(Tile tile) noexcept {
  return {2 * std::int64_t{tile.q} + tile.r, tile.q + 2 * std::int64_t{tile.r}};
}

/// From a tile's center to its corners, counter-clockwise.
inline constexpr LatticePoint corner_steps[6] = {{1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}, {0, -1}};

/// To the neighbor across each edge. Edge i runs from corner i to corner i + 1.
inline constexpr Tile edge_steps[6] = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}};

constexpr std::int64_t floor_divide(std::int64_t number, std::int64_t positive_divisor) noexcept {
  return number / positive_divisor - static_cast<std::int64_t>(number % positive_divisor < 0);
}

/// The tile at the lattice coordinates `scaled / unit`. A tie goes as if the point were nudged by a hair in q
/// and by two in r, the same way at every tile.
constexpr Tile tile_containing(LatticePoint scaled, std::int64_t unit) noexcept {
  const std::int64_t a = floor_divide(scaled.a, unit);
  const std::int64_t b = floor_divide(scaled.b, unit);
  const std::int64_t difference = floor_divide(scaled.a - scaled.b - 1, unit);
  return {static_cast<int>(floor_divide(a + difference + 2, 3)),
          static_cast<int>(floor_divide(b - difference + 1, 3))};
}

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_LATTICE_HPP
