#ifndef PLAYMATH_HEX_TILE_SET_HPP
#define PLAYMATH_HEX_TILE_SET_HPP

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <limits>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "../core/allocator.hpp"
#include "../core/detail/alias_table.hpp"
#include "../core/detail/inlining.hpp"
#include "../core/detail/lifetime.hpp"
#include "../core/detail/nearest_point.hpp"
#include "../core/detail/planar.hpp"
#include "../core/detail/random_bits.hpp"
#include "../core/detail/region_support.hpp"
#include "../core/region.hpp"
#include "../core/result.hpp"
#include "../core/rng.hpp"
#include "../core/span.hpp"
#include "../core/version.hpp"
#include "detail/tile_index.hpp"
#include "detail/tile_outline.hpp"
#include "detail/tile_rows.hpp"
#include "detail/tile_sampling.hpp"
#include "detail/tile_walk.hpp"
#include "layout.hpp"
#include "shapes.hpp"
#include "tile.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

class TileSet;

namespace detail {
/// For searches, which go by the tiles' places.
inline const TileIndex& tile_index_of(const TileSet& set) noexcept;
}  // namespace detail

/// Any set of tiles, with holes and islands, as a region. It gives the same bits on every platform and under
/// any flags, and equal sets give equal answers however they came about. Only `outline` allocates among its
/// const members.
class TileSet {
 public:
  /// No tiles: it contains nothing, and its samples are the origin.
  TileSet() = default;

  /// From 1 to max_tiles tiles; their order and any repeats make no difference. Fails if floats are coarser
  /// than a quarter of a tile's size where they lie.
  static Result<TileSet> create(const Layout& layout, Span<const Tile> tiles) {
    if (tiles.empty()) return Error{ErrorCode::too_few, "a tile set needs at least one tile"};
    TileSet set;
    set.layout_ = layout;
    set.rows_ = detail::TileRows(layout.tiling_);
    if (const Result<void> added = set.add_all(tiles); !added) return added.error();
    return set;
  }

  /// Adds a tile, unless it is there already. The tiles after it move up by one index, which is all that
  /// takes longer in a larger set. Fails where `create` would for the set with this tile.
  Result<void> add(Tile tile) {
    if (has(tile)) return {};
    if (tiles().size() == max_tiles) return too_many;
    const Result<Bounds> grown = bounds_with({&tile, 1}, {&tile, 1});
    if (!grown) return grown.error();
    index_.insert(tile);
    set_bounds(*grown);
    return {};
  }

  /// Removes a tile and tells whether it was there. A set may become empty, and keeps its layout.
  bool remove(Tile tile) noexcept {
    if (!has(tile)) return false;
    index_.erase(tile);
    const Bounds own = bounds_of(tile);
    const bool was_outermost = own.lower.x <= bounds_.lower.x || own.lower.y <= bounds_.lower.y ||
                               own.upper.x >= bounds_.upper.x || own.upper.y >= bounds_.upper.y;
    if (was_outermost) fit_bounds();
    return true;
  }

  /// `add` for many, in one pass over the set.
  Result<void> add_all(Span<const Tile> added) {
    if (added.empty()) return {};
    if (added.size() > max_tiles) return too_many;
    detail::Vector<Tile> sorted(added.begin(), added.end());
    std::sort(sorted.begin(), sorted.end());
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    const Result<Bounds> grown = bounds_with(added, sorted);
    if (!grown) return grown.error();
    if (!tiles().empty()) {
      detail::Vector<Tile> all(tiles().size() + sorted.size());
      all.erase(std::set_union(tiles().begin(), tiles().end(), sorted.begin(), sorted.end(), all.begin()),
                all.end());
      if (all.size() > max_tiles) return too_many;
      sorted.swap(all);
    }
    index_ = detail::TileIndex(std::move(sorted));
    set_bounds(*grown);
    return {};
  }

  /// `remove` for many, in one pass over the set. Returns how many were there.
  std::size_t remove_all(Span<const Tile> removed) {
    constexpr Tile mark{max_tile_coordinate + 1, 0};
    detail::Vector<Tile> kept(tiles().begin(), tiles().end());
    for (const Tile tile : removed) {
      if (has(tile)) kept[index_.find(tile)] = mark;
    }
    kept.erase(std::remove(kept.begin(), kept.end(), mark), kept.end());
    const std::size_t count = tiles().size() - kept.size();
    index_ = detail::TileIndex(std::move(kept));
    fit_bounds();
    return count;
  }

  /// The layout that it was made with.
  [[nodiscard]] Layout layout() const noexcept { return layout_; }
  /// Each tile once, sorted. It lasts until the set changes.
  [[nodiscard]] Span<const Tile> tiles() const& noexcept PLAYMATH_DETAIL_LIFETIMEBOUND {
    return index_.tiles();
  }
  Span<const Tile> tiles() const&& = delete;

  /// Where the tile is in `tiles()`, for arrays of your own, in constant time.
  [[nodiscard]] std::optional<std::size_t> index_of(Tile tile) const noexcept {
    const std::uint32_t place = index_.find(tile);
    return place != detail::TileIndex::none ? std::optional<std::size_t>(place) : std::nullopt;
  }

  /// In the caller's units squared.
  [[nodiscard]] float area() const noexcept {
    return (tiling().tile_area() * static_cast<double>(tiles().size())).to_float();
  }
  /// The rectangle around it.
  [[nodiscard]] Bounds bounds() const noexcept { return bounds_; }

  /// Its border as rings of corners, which do not repeat their first. With +Y up they run counter-clockwise
  /// round land and clockwise round holes.
  [[nodiscard]] std::vector<std::vector<glm::vec2>> outline() const {
    return detail::outline_of(tiling(), index_);
  }

  /// Whether the tile is one of the set.
  [[nodiscard]] bool has(Tile tile) const noexcept { return index_.has(tile); }

  /// Whether the set has the point's tile, so two sets with no tile in common share no point either.
  [[nodiscard]] bool contains(glm::vec2 point) const noexcept { return has(layout_.locate(point)); }
  /// GLM would keep (x, y) of a 3D position: pass xz(position).
  template <glm::length_t Size, class T, glm::qualifier Q, std::enable_if_t<(Size > 2), int> = 0>
  bool contains(const glm::vec<Size, T, Q>&) const = delete;

  /// Whether it contains the center, with no border nearer than `radius`. False for a negative radius or NaN.
  [[nodiscard]] bool holds_disc(glm::vec2 center, float radius) const noexcept {
    return detail::is_finite(radius) && radius >= 0 && contains(center) &&
           rows_.has_room(index_, detail::Strict2(center), radius);
  }

  /// The distance to the border: negative inside, positive outside, and the largest float if there are no
  /// tiles. A point that is not finite gives NaN or infinity. Time grows with the rows within that distance.
  [[nodiscard]] float signed_distance(glm::vec2 point) const noexcept {
    if (!detail::is_finite(point)) return std::fabs(point.x) + std::fabs(point.y);
    if (tiles().empty()) return (std::numeric_limits<float>::max)();
    const bool is_inside = contains(point);
    detail::NearestPoint nearest{detail::Strict2(point)};
    rows_.find_nearest(index_, !is_inside, nearest);
    return (is_inside ? -nearest.distance() : nearest.distance()).to_float();
  }

  /// The point itself if it is inside, and otherwise the nearest point of the border.
  [[nodiscard]] glm::vec2 closest_point(glm::vec2 point) const noexcept {
    return contains(point) ? point : closest_boundary_point(point);
  }
  /// The nearest point of the border, from inside too; it passes `contains`. The point comes back as it is if
  /// it is not finite or there are no tiles.
  [[nodiscard]] glm::vec2 closest_boundary_point(glm::vec2 point) const noexcept {
    if (!detail::is_finite(point) || tiles().empty()) return point;
    const bool is_inside = contains(point);
    detail::NearestPoint nearest{detail::Strict2(point)};
    const Tile tile = rows_.find_nearest(index_, !is_inside, nearest);
    return detail::round_toward(*this, nearest.point(), is_inside ? point : layout_.center(tile));
  }

  template <class Point, detail::IfDropsZ<Point> = 0>
  bool holds_disc(const Point&, float) const = delete;
  template <class Point, detail::IfDropsZ<Point> = 0>
  float signed_distance(const Point&) const = delete;
  template <class Point, detail::IfDropsZ<Point> = 0>
  glm::vec2 closest_point(const Point&) const = delete;
  template <class Point, detail::IfDropsZ<Point> = 0>
  glm::vec2 closest_boundary_point(const Point&) const = delete;

  /// A point uniform by area that passes `contains`, in constant time. The generator is an Rng, or any
  /// standard engine of 32 or 64 whole bits.
  template <class Generator>
  [[nodiscard]] PLAYMATH_DETAIL_ALWAYS_INLINE glm::vec2 sample(Generator& generator) const {
    if (tiles().empty()) return {0, 0};
    const std::uint64_t choice = detail::random_bits(generator);
    const std::uint64_t bits = detail::random_bits(generator);
    if (deep_.has(bits)) return detail::point_of(deep_, place_of(choice, bits));
    return sample_with_care(generator, choice, bits);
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
    const detail::Strict2 hair = direction_of(path) * (doubt_ * tiling().least_size() * 4);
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
  friend struct playmath::detail::Walls;
  friend class TileSampler;
  friend const detail::TileIndex& detail::tile_index_of(const TileSet& set) noexcept;

  static constexpr Error too_many{ErrorCode::over_limit, "a tile set holds at most hex::max_tiles"};

  const detail::Tiling& tiling() const noexcept { return layout_.tiling_; }

  detail::Strict doubt_within(const Bounds& bounds) const noexcept {
    return detail::Strict(detail::float_spacing(bounds)) / tiling().least_size();
  }
  void set_bounds(const Bounds& bounds) noexcept {
    bounds_ = bounds;
    doubt_ = doubt_within(bounds);
    deep_ = detail::DeepPlaces(tiling(), doubt_);
  }

  /// The first word picks a tile, and with what is left of it a rhombus.
  detail::TilePlace place_of(std::uint64_t choice, std::uint64_t bits) const noexcept {
    const auto count = static_cast<std::uint32_t>(tiles().size());
    return detail::TilePlace::of(tiles()[detail::choose(choice, count).index],
                                 detail::choose(choice * count, 3).index, bits);
  }

  /// A point that rounding could carry over an edge is looked up, and drawn again if it has left the set.
  template <class Generator>
  PLAYMATH_DETAIL_NEVER_INLINE glm::vec2 sample_with_care(Generator& generator, std::uint64_t choice,
                                                          std::uint64_t bits) const {
    for (int draws_left = 16;; --draws_left) {
      const detail::TilePlace place = place_of(choice, bits);
      const glm::vec2 point = place.in(tiling());
      if (contains(point)) return point;
      if (draws_left == 0) return layout_.center(place.tile);
      choice = detail::random_bits(generator);
      bits = detail::random_bits(generator);
    }
  }

  void include_tile(Bounds& bounds, Tile tile) const noexcept {
    for (std::size_t i = 0; i < 6; ++i) detail::include_in(bounds, tiling().corner(tile, i).to_vec2());
  }
  Bounds bounds_of(Tile tile) const noexcept {
    Bounds bounds{layout_.center(tile), layout_.center(tile)};
    include_tile(bounds, tile);
    return bounds;
  }

  /// A row is straight, so its two ends reach as far as any of its tiles. The tiles are sorted.
  void include_rows(Bounds& bounds, Span<const Tile> sorted) const noexcept {
    for (const Tile* first = sorted.begin(); first != sorted.end();) {
      const Tile* end =
          std::partition_point(first, sorted.end(), [&](Tile tile) { return tile.r == first->r; });
      include_tile(bounds, *first);
      include_tile(bounds, *(end - 1));
      first = end;
    }
  }

  void fit_bounds() noexcept {
    Bounds bounds = tiles().empty() ? Bounds{} : bounds_of(tiles()[0]);
    include_rows(bounds, tiles());
    set_bounds(bounds);
  }

  /// What the bounds would be with these tiles added, if the set can take them. `sorted` holds the same
  /// tiles.
  Result<Bounds> bounds_with(Span<const Tile> added, Span<const Tile> sorted) const noexcept {
    Bounds bounds = tiles().empty() ? bounds_of(added[0]) : bounds_;
    include_rows(bounds, sorted);
    const auto is_too_far = [](const Bounds& box) {
      return detail::reach_of(box) > detail::largest_coordinate;
    };
    const bool has_distant_tile = is_too_far(bounds);
    for (std::size_t i = 0; i < added.size(); ++i) {
      if (!detail::is_in_range(added[i]))
        return Error{ErrorCode::out_of_range, detail::tile_out_of_range.message, i};
      if (has_distant_tile && is_too_far(bounds_of(added[i])))
        return Error{ErrorCode::out_of_range, "tiles must lie within 1e15 of the origin", i};
    }
    if (doubt_within(bounds) <= 0.25) return bounds;
    return Error{ErrorCode::degenerate,
                 "floats cannot tell the tiles apart; make them larger or move them nearer the origin"};
  }

  /// `exit` from a point of the set.
  std::optional<Exit> walk(glm::vec2 from, glm::vec2 to) const noexcept {
    for (detail::TileWalk passage(tiling(), from, to);; passage.advance()) {
      const bool is_member = has(passage.tile());
      // Touching a missing tile at a corner is not leaving.
      const bool has_left = !is_member && !passage.is_instant(passage.leaves() - passage.entered());
      if (!has_left && passage.leaves() < 1) continue;
      if ((!has_left || passage.is_instant(1 - passage.entered())) && contains(to)) return std::nullopt;
      if (is_member) return detail::exit_at(*this, from, to, 1, passage.normal_out());
      return detail::exit_at(*this, from, to, passage.entered(), passage.normal_in());
    }
  }

  template <class Visit>
  void visit_landmarks(Visit& visit) const {
    for (const Tile tile : tiles()) visit(tiling().center(tile), tiling().center(tile));
  }

  template <class Visit>
  void visit_walls(detail::Strict2 from, detail::Strict2 to, detail::Strict reach, const Visit& visit) const {
    rows_.visit_border(index_, from, to, reach, visit);
  }

  Layout layout_;
  detail::TileIndex index_;
  Bounds bounds_;
  detail::Strict doubt_;  ///< The float spacing in tile sizes: more than rounding can move a point.
  detail::DeepPlaces deep_;
  detail::TileRows rows_{layout_.tiling_};
};

inline const detail::TileIndex& detail::tile_index_of(const TileSet& set) noexcept { return set.index_; }

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_TILE_SET_HPP
