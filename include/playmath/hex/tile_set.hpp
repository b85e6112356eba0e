#ifndef PLAYMATH_HEX_TILE_SET_HPP
#define PLAYMATH_HEX_TILE_SET_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <type_traits>

#include "../core/allocator.hpp"
#include "../core/detail/alias_table.hpp"
#include "../core/detail/cell_table.hpp"
#include "../core/detail/lifetime.hpp"
#include "../core/detail/planar.hpp"
#include "../core/detail/random_bits.hpp"
#include "../core/detail/region_support.hpp"
#include "../core/region.hpp"
#include "../core/result.hpp"
#include "../core/rng.hpp"
#include "../core/span.hpp"
#include "../core/version.hpp"
#include "detail/lattice.hpp"
#include "layout.hpp"
#include "shapes.hpp"
#include "tile.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

/// Any set of tiles, with holes and islands, as a region. It gives the same bits on every platform and under
/// any flags. Only creating and copying it allocate.
class TileSet {
 public:
  /// No tiles: it contains nothing, and its samples are the origin.
  TileSet() = default;

  /// From 1 to max_tiles tiles; their order and any repeats make no difference. Fails if floats are coarser
  /// than a quarter of a tile's size where they lie.
  static Result<TileSet> create(const Layout& layout, Span<const Tile> tiles) {
    if (tiles.empty()) return Error{ErrorCode::too_few, "a tile set needs at least one tile"};
    if (tiles.size() > max_tiles)
      return Error{ErrorCode::over_limit, "a tile set holds at most hex::max_tiles"};
    const Result<Bounds> bounds = bounds_of(layout, tiles);
    if (!bounds) return bounds.error();

    TileSet set;
    set.layout_ = layout;
    set.bounds_ = *bounds;
    set.doubt_ = detail::Strict(detail::float_spacing(*bounds)) / layout.size();
    if (set.doubt_ > 0.25) {
      return Error{ErrorCode::degenerate,
                   "floats cannot tell the tiles apart; make them larger or move them nearer the origin"};
    }
    set.tiles_.assign(tiles.begin(), tiles.end());
    std::sort(set.tiles_.begin(), set.tiles_.end());
    set.tiles_.erase(std::unique(set.tiles_.begin(), set.tiles_.end()), set.tiles_.end());
    for (const Tile tile : set.tiles_) set.blocks_.find_or_insert(block_of(tile)) |= bit_of(tile);
    return set;
  }

  /// The layout that it was made with.
  [[nodiscard]] Layout layout() const noexcept { return layout_; }
  /// Each tile once, sorted.
  [[nodiscard]] Span<const Tile> tiles() const& noexcept PLAYMATH_DETAIL_LIFETIMEBOUND { return tiles_; }
  Span<const Tile> tiles() const&& = delete;

  /// In the caller's units squared.
  [[nodiscard]] float area() const noexcept {
    const detail::Strict size = layout_.size();
    return (size * size * (3 * detail::half_root_three) * static_cast<double>(tiles_.size())).to_float();
  }
  /// The rectangle around it.
  [[nodiscard]] Bounds bounds() const noexcept { return bounds_; }

  /// Whether the tile is one of the set.
  [[nodiscard]] bool has(Tile tile) const noexcept {
    const std::uint64_t* block = blocks_.find(block_of(tile));
    return block != nullptr && (*block & bit_of(tile)) != 0 && !tiles_.empty();
  }

  /// Whether the set has the point's tile, so two sets with no tile in common share no point either.
  [[nodiscard]] bool contains(glm::vec2 point) const noexcept {
    const std::optional<Tile> tile = layout_.tile_at(point);
    return tile && has(*tile);
  }
  /// GLM would keep (x, y) of a 3D position: pass xz(position).
  template <glm::length_t Size, class T, glm::qualifier Q, std::enable_if_t<(Size > 2), int> = 0>
  bool contains(const glm::vec<Size, T, Q>&) const = delete;

  /// A point uniform by area that passes `contains`, in constant time. The generator is an Rng, or any
  /// standard engine of 32 or 64 whole bits.
  template <class Generator>
  [[nodiscard]] glm::vec2 sample(Generator& generator) const {
    if (tiles_.empty()) return {0, 0};
    // A tile is three rhombi, each spanned by two of its corners. Only a point that rounding could carry over
    // an edge is looked up, and drawn again if it has left the set.
    static constexpr double spans[3][4] = {{1, 0, 0, 1}, {0, 1, -1, -1}, {-1, -1, 1, 0}};
    for (int draws_left = 16;; --draws_left) {
      const detail::Choice choice =
          detail::choose(detail::random_bits(generator), static_cast<std::uint32_t>(3 * tiles_.size()));
      const std::uint64_t bits = detail::random_bits(generator);
      const Tile tile = tiles_[choice.index / 3];
      const double* span = spans[choice.index % 3];
      // 22 bits each keep the sums below exact.
      const double u = static_cast<std::int32_t>(bits >> 42U) * 0x1p-22;
      const double v = static_cast<std::int32_t>(bits & 0x3FFFFFU) * 0x1p-22;
      const detail::LatticePoint middle = detail::lattice_center(tile);
      const detail::Strict2 lattice(static_cast<double>(middle.a) + u * span[0] + v * span[2],
                                    static_cast<double>(middle.b) + u * span[1] + v * span[3]);
      const glm::vec2 point = layout_.to_world(lattice).to_vec2();
      if (detail::Strict(1 - (std::max)(u, v)) > doubt_ || contains(point)) return point;
      if (draws_left == 0) return layout_.center(tile);
    }
  }
  /// Fills `out` with the points that repeated single calls would give.
  void sample(Rng& rng, Span<glm::vec2> out) const noexcept {
    for (glm::vec2& point : out) point = sample(rng);
  }

  /// Where the segment first leaves the set, in time that grows with the tiles it passes; the point passes
  /// `contains`. From outside, or with an end that is not finite, the exit is `from` at time 0.
  [[nodiscard]] std::optional<Exit> exit(glm::vec2 from, glm::vec2 to) const noexcept {
    if (!detail::is_finite(from) || !detail::is_finite(to)) return detail::exit_at_start(from, to);
    if (contains(from)) return walk(from, to);
    // Half of the boundary belongs to the tiles outside, yet going in from there is no exit.
    const detail::Strict2 path = detail::Strict2(to) - detail::Strict2(from);
    const detail::Strict2 hair = direction_of(path) * (doubt_ * layout_.size() * 4);
    const bool goes_in = length(path) > length(hair) && contains((detail::Strict2(from) + hair).to_vec2());
    return goes_in ? walk((detail::Strict2(from) + hair).to_vec2(), to) : detail::exit_at_start(from, to);
  }
  template <class From = glm::vec2, class To = glm::vec2, detail::IfDropsZ<From, To> = 0>
  [[nodiscard]] PLAYMATH_DETAIL_DROPS_Z std::optional<Exit> exit(const From& from,
                                                                 const To& to) const noexcept {
    return exit(detail::as_vec2(from), detail::as_vec2(to));
  }

 private:
  friend struct playmath::detail::Landmarks;

  // Membership is one bit per tile, in blocks of 8 by 8.
  static std::uint64_t block_of(Tile tile) noexcept {
    return detail::cell_key(static_cast<std::int32_t>(static_cast<std::uint32_t>(tile.q) / 8),
                            static_cast<std::int32_t>(static_cast<std::uint32_t>(tile.r) / 8));
  }
  static std::uint64_t bit_of(Tile tile) noexcept {
    return std::uint64_t{1} << (static_cast<std::uint32_t>(tile.q) % 8 +
                                static_cast<std::uint32_t>(tile.r) % 8 * 8);
  }

  static Result<Bounds> bounds_of(const Layout& layout, Span<const Tile> tiles) noexcept {
    Bounds bounds{layout.center(tiles[0]), layout.center(tiles[0])};
    for (std::size_t i = 0; i < tiles.size(); ++i) {
      if (!detail::is_in_range(tiles[i]))
        return Error{ErrorCode::out_of_range, detail::tile_out_of_range.message, i};
      for (const glm::vec2 corner : layout.corners(tiles[i])) detail::include_in(bounds, corner);
      if (detail::reach_of(bounds) > detail::largest_coordinate) {
        return Error{ErrorCode::out_of_range, "tiles must lie within 1e15 of the origin", i};
      }
    }
    return bounds;
  }

  /// Goes from tile to tile, from a point of the set.
  std::optional<Exit> walk(glm::vec2 from, glm::vec2 to) const noexcept {
    using detail::Strict;
    const detail::Strict2 start = layout_.to_lattice(detail::Strict2(from));
    const detail::Strict2 path = layout_.to_lattice(detail::Strict2(to)) - start;
    // Along a, b and a - b: the step to the next tile, and how fast the segment moves.
    constexpr Tile steps[3] = {{1, 0}, {0, 1}, {1, -1}};
    const Strict rates[3] = {path.x, path.y, path.x - path.y};
    const Strict speed = magnitude(path.x) + magnitude(path.y);

    Tile tile = Layout::tile_of(start);
    Strict entered = 0;
    Tile last_step = steps[0];
    for (;;) {
      const detail::LatticePoint middle = detail::lattice_center(tile);
      const Strict a = static_cast<double>(middle.a) - start.x;
      const Strict b = static_cast<double>(middle.b) - start.y;
      const Strict offsets[3] = {a, b, a - b};
      Strict leaves = 2;
      Tile step = last_step;
      for (std::size_t axis = 0; axis < 3; ++axis) {
        if (magnitude(rates[axis]) <= speed * 0x1p-40) continue;
        const int sign = rates[axis] > 0 ? 1 : -1;
        const Strict time = (offsets[axis] + sign) / rates[axis];
        if (time >= leaves) continue;
        leaves = (std::max)(time, entered);
        step = steps[axis] * sign;
      }
      const bool ends_here = leaves >= 1;
      // Touching a missing tile at a corner is not leaving.
      const bool has_left = !has(tile) && (leaves - entered) * speed > 0x1p-28;
      if (!has_left && !ends_here) {
        tile = tile + step;
        entered = leaves;
        last_step = step;
        continue;
      }
      const bool just_arrives = (1 - entered) * speed <= 0x1p-28;
      if ((!has_left || just_arrives) && contains(to)) return std::nullopt;
      const detail::Strict2 outward =
          layout_.to_world(detail::lattice_center(has(tile) ? step : last_step)) - layout_.origin_;
      return detail::exit_at(*this, from, to, has(tile) ? 1 : entered, outward);
    }
  }

  template <class Visit>
  void visit_landmarks(Visit& visit) const {
    for (const Tile tile : tiles_) {
      const detail::Strict2 middle = layout_.to_world(detail::lattice_center(tile));
      visit(middle, middle);
    }
  }

  Layout layout_;
  detail::Vector<Tile> tiles_;
  detail::CellTable<std::uint64_t> blocks_;
  Bounds bounds_;
  detail::Strict doubt_;  ///< The float spacing in tile sizes: more than rounding can move a point.
};

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_TILE_SET_HPP
