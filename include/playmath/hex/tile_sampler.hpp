#ifndef PLAYMATH_HEX_TILE_SAMPLER_HPP
#define PLAYMATH_HEX_TILE_SAMPLER_HPP

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../core/allocator.hpp"
#include "../core/detail/alias_table.hpp"
#include "../core/detail/bits.hpp"
#include "../core/detail/planar.hpp"
#include "../core/detail/random_bits.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../core/version.hpp"
#include "detail/tile_sampling.hpp"
#include "tile.hpp"
#include "tile_set.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

/// Draws tiles and points from a TileSet by a weight for each tile, in constant time however the weights
/// differ. It keeps its own copy of the tiles, and gives the same bits on every platform and under any flags.
class TileSampler {
 public:
  /// No tiles: it contains nothing, and gives tile (0, 0) and the origin.
  TileSampler() = default;

  /// weights[i] is that of set.tiles()[i]. None may be negative, and one must be positive.
  static Result<TileSampler> create(const TileSet& set, Span<const float> weights) {
    if (weights.size() != set.tiles().size())
      return Error{ErrorCode::size_mismatch,
                   "give one weight for each of the set's tiles, in the order of tiles()"};
    detail::Vector<detail::Strict> positive;
    detail::Vector<Tile> never_drawn;
    for (std::size_t i = 0; i < weights.size(); ++i) {
      if (!detail::is_finite(weights[i])) return Error{ErrorCode::not_finite, "weights must be finite", i};
      // On the bits, since fast-math takes the smallest floats for zero.
      if ((detail::bits_of(weights[i]) & 0x7F800000U) == 0) {
        never_drawn.push_back(set.tiles()[i]);
      } else if (weights[i] > 0) {
        positive.emplace_back(weights[i]);
      } else {
        return Error{ErrorCode::out_of_range, "a weight cannot be negative", i};
      }
    }
    if (positive.empty()) return Error{ErrorCode::degenerate, "at least one weight must be positive"};

    TileSampler sampler;
    sampler.set_ = set;
    if (!never_drawn.empty()) sampler.set_.remove_all(never_drawn);
    sampler.columns_.resize(positive.size());
    detail::build_alias_table(positive, sampler.columns_);
    return sampler;
  }

  /// A tile, as often as its share of the weights. The generator is an Rng, or any standard engine of 32 or
  /// 64 whole bits.
  template <class Generator>
  [[nodiscard]] Tile sample_tile(Generator& generator) const {
    if (columns_.empty()) return {};
    return set_.tiles()[detail::pick_by_weight(columns_, detail::random_bits(generator))];
  }

  /// A point uniform over the tile that `sample_tile` would give.
  template <class Generator>
  [[nodiscard]] glm::vec2 sample(Generator& generator) const {
    if (columns_.empty()) return {0, 0};
    const Tile tile = sample_tile(generator);
    for (int draws = 0; draws < 16; ++draws) {
      const std::uint64_t bits = detail::random_bits(generator);
      // The point leaves these 20 bits unused.
      const auto rhombus = static_cast<std::uint32_t>((bits >> 22U & 0xFFFFFU) * 3 >> 20U);
      const auto place = detail::TilePlace::of(tile, rhombus, bits);
      if (set_.deep_.has(bits)) return detail::point_of(set_.deep_, place);
      const glm::vec2 point = place.in(set_.tiling());
      if (set_.layout_.tile_at(point) == tile) return point;
    }
    return set_.layout_.center(tile);
  }

  /// Whether the point is in a tile of positive weight. With `sample`, that is all spawn::sample_where needs.
  [[nodiscard]] bool contains(glm::vec2 point) const noexcept { return set_.contains(point); }
  template <class Point, detail::IfDropsZ<Point> = 0>
  bool contains(const Point&) const = delete;

 private:
  TileSet set_;
  detail::Vector<detail::AliasColumn> columns_;
};

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_TILE_SAMPLER_HPP
