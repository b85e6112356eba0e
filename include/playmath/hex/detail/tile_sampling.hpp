#ifndef PLAYMATH_HEX_DETAIL_TILE_SAMPLING_HPP
#define PLAYMATH_HEX_DETAIL_TILE_SAMPLING_HPP

#include <algorithm>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../../core/detail/inlining.hpp"
#include "../../core/detail/simd.hpp"
#include "../../core/detail/strict.hpp"
#include "../../core/version.hpp"
#include "../tile.hpp"
#include "tiling.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

/// A random place in a tile. The tile is three rhombi, each spanned by two of its corners; `u` and `v` go
/// from the center toward those. With 22 bits each, the place's lattice coordinates are exact in doubles.
struct TilePlace {
  static constexpr std::int32_t steps = 1 << 22;
  /// For each rhombus, in lattice units per step: a per u, b per v, b per u and a per v.
  alignas(16) static constexpr double spans[3][4] = {
      {0x1p-22, 0x1p-22, 0, 0}, {0, -0x1p-22, 0x1p-22, -0x1p-22}, {-0x1p-22, 0, -0x1p-22, 0x1p-22}};

  Tile tile;
  std::uint32_t rhombus;
  std::int32_t u, v;

  /// From the top and the bottom 22 bits.
  static TilePlace of(Tile tile, std::uint32_t rhombus, std::uint64_t bits) noexcept {
    return {tile, rhombus, static_cast<std::int32_t>(bits >> 42U), static_cast<std::int32_t>(bits % steps)};
  }

  /// Its point, in any tiling.
  glm::vec2 in(const Tiling& tiling) const noexcept {
    const double* span = spans[rhombus];
    const Strict2 lattice =
        Tiling::lattice_of(tile) + Strict2(u * span[0] + v * span[3], u * span[2] + v * span[1]);
    if (!tiling.has_shifted_tips()) return tiling.to_world(lattice).to_vec2();
    // The rhombi overlap the neighbors just where, one tile over, they leave a part of this tile out.
    return tiling.to_world(lattice + Tiling::lattice_of(tile - tiling.tile_of(lattice))).to_vec2();
  }
};

/// The quick part of sampling a set: the places that lie too deep in their tile for rounding to carry them
/// out, and the tiling's map laid out for vector instructions.
struct DeepPlaces {
  alignas(16) double origin[2]{};
  double straight[2]{};         ///< x per a, and y per b.
  double crossed[2]{};          ///< x per b, and y per a.
  std::uint32_t limit = 0;      ///< A place is deep if its u and v are less than this.
  std::uint64_t top_limit = 0;  ///< The same for u, where it lies in a random word.

  DeepPlaces() = default;

  /// Rounding moves a point by less than `doubt` tile sizes.
  DeepPlaces(const Tiling& tiling, Strict doubt) noexcept
      : origin{tiling.origin().x.value(), tiling.origin().y.value()},
        straight{tiling.a_step().x.value(), tiling.b_step().y.value()},
        crossed{tiling.b_step().x.value(), tiling.a_step().y.value()} {
    // Shifted tips cut into the rhombi. This share of them still fits, with a little to spare.
    const Strict shift = tiling.tip_shift();
    const Strict fitting = (1 + shift) / (std::max)(1 + shift * 2, Strict(1)) - doubt - 0x1p-16;
    const Strict share = (tiling.has_shifted_tips() ? fitting : 1) - doubt;
    limit = static_cast<std::uint32_t>(
        std::clamp<Strict>(share * TilePlace::steps, 0, TilePlace::steps - 1).value());
    top_limit = std::uint64_t{limit} << 42U;
  }

  /// Whether `TilePlace::of` makes a deep place of these bits.
  bool has(std::uint64_t bits) const noexcept {
    return PLAYMATH_DETAIL_LIKELY(bits < top_limit) &&
           PLAYMATH_DETAIL_LIKELY(bits % TilePlace::steps < limit);
  }
};

inline namespace PLAYMATH_DETAIL_SIMD {

/// `TilePlace::in` for a deep place, bit for bit, with a and b and then x and y in two lanes.
PLAYMATH_DETAIL_ALWAYS_INLINE glm::vec2 point_of(const DeepPlaces& map, const TilePlace& place) noexcept {
  const double* span = TilePlace::spans[place.rhombus];
  const DoublePair tile = pair_of(place.tile.q, place.tile.r);
  const DoublePair weights = pair_of(place.u, place.v);
  // a = 2q + r and b = q + 2r. These sums are exact, so they may be fused.
  const DoublePair lattice = pinned(multiply_add(weights, DoublePair::load_aligned(span), tile) + tile +
                                    swapped(multiply_add(weights, DoublePair::load_aligned(span + 2), tile)));
  const DoublePair step = pinned(pinned(lattice * DoublePair::load_aligned(map.straight)) +
                                 pinned(swapped(lattice) * DoublePair::load_aligned(map.crossed)));
  glm::vec2 point;
  pinned(step + DoublePair::load_aligned(map.origin)).store_floats(&point);
  return point;
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_TILE_SAMPLING_HPP
