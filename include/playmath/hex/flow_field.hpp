#ifndef PLAYMATH_HEX_FLOW_FIELD_HPP
#define PLAYMATH_HEX_FLOW_FIELD_HPP

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "../core/allocator.hpp"
#include "../core/detail/mix.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../core/version.hpp"
#include "detail/sextant.hpp"
#include "paths.hpp"
#include "tile.hpp"
#include "tile_set.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

/// The way from every tile of a set to the cheapest of some goals, so that one search steers a whole crowd.
/// It is a snapshot: it keeps its own copy of the tiles, and does not notice when the set or the costs
/// change.
class FlowField {
 public:
  /// No goal can be reached from anywhere.
  FlowField() = default;

  /// `cost` is as for find_path, and is asked about steps toward the goals. Goals that are not in the set are
  /// ignored.
  template <class Cost>
  static Result<FlowField> create(const TileSet& set, Span<const Tile> goals, const Cost& cost) {
    FlowField field;
    Workspace workspace;
    if (const Result<void> built = field.rebuild(set, goals, cost, workspace); !built) return built.error();
    return field;
  }

  /// Makes it what `create` would give, in the memory that it and the workspace already have.
  template <class Cost>
  Result<void> rebuild(const TileSet& set, Span<const Tile> goals, const Cost& cost, Workspace& workspace) {
    const detail::TileIndex& index = detail::tile_index_of(set);
    const std::size_t count = index.tiles().size();
    detail::TileSearch& search = workspace.search_;
    search.reset(count);
    for (const Tile goal : goals) {
      if (index.has(goal)) search.start_at(index.find(goal), 0);
    }
    detail::Vector<std::uint32_t>& order = workspace.places_;
    order.clear();
    order.reserve(search.capacity());
    const auto backward = [&](Tile from, Tile to) { return detail::cost_of_step(cost, to, from); };
    const Result<void> done = search.run<true>(index, detail::NoGoal(), backward,
                                               [&](std::uint32_t place, std::uint64_t /*spent*/) {
                                                 order.push_back(place);
                                                 return true;
                                               });
    if (!done) return done;

    index_ = index;
    cells_.reserve(search.capacity());
    cells_.assign(count, unreached);
    workspace.aims_.reserve(search.capacity());
    workspace.aims_.resize(count);
    for (const std::uint32_t place : order)
      cells_[place] = search.key(place) << direction_bits |
                      choose_direction(place, search.ways_back(place), workspace.aims_);
    return {};
  }

  /// The neighbor to step to. Nothing at a goal, and where no goal can be reached.
  [[nodiscard]] std::optional<Tile> next(Tile tile) const noexcept {
    const auto direction = static_cast<std::size_t>(cell_at(tile) % (1U << direction_bits));
    return direction < 6 ? std::optional<Tile>(tile + directions[direction]) : std::nullopt;
  }

  /// The cost of the way from the tile to its goal: 0 at a goal, and nothing where none can be reached.
  [[nodiscard]] std::optional<std::uint64_t> cost_from(Tile tile) const noexcept {
    const std::uint64_t cell = cell_at(tile);
    return cell != unreached ? std::optional<std::uint64_t>(cell >> direction_bits) : std::nullopt;
  }

 private:
  static constexpr unsigned direction_bits = 3;
  static constexpr std::uint64_t at_goal = 6;
  static constexpr std::uint64_t unreached = 7;

  std::uint64_t cell_at(Tile tile) const noexcept {
    const std::uint32_t place = index_.find(tile);
    return place != detail::TileIndex::none ? cells_[place] : unreached;
  }

  /// Which of two directions a way toward `aim` takes. Ways that meet must go on together, so they cannot all
  /// be lines. Instead, each distance has one threshold on the share of second steps that are left, and the
  /// golden ratio spreads the thresholds evenly, which keeps every way near its line.
  static std::size_t direction_toward(Tile tile, Tile aim) noexcept {
    const detail::Sextant way = detail::sextant_of(tile, aim);
    const auto steps = static_cast<std::uint64_t>(way.steps);
    const std::uint64_t threshold = (steps * detail::golden_gamma >> 32U) * steps >> 32U;
    return threshold < static_cast<std::uint64_t>(way.second_steps) ? (way.direction + 1) % 6 : way.direction;
  }

  /// Picks one of a tile's cheapest `ways`, and notes its aim: the goal or corner up to which it heads
  /// straight. The tiles that the ways lead to have their aims already.
  std::uint64_t choose_direction(std::uint32_t place, unsigned ways, Span<Tile> aims) const noexcept {
    const Tile tile = index_.tiles()[place];
    aims[place] = tile;
    if (ways == 0) return at_goal;
    const std::array<std::uint32_t, 6> around = index_.neighbors_of(place).places;
    for (unsigned rest = ways; rest != 0; rest &= rest - 1) {
      const Tile aim = aims[around[detail::lowest_bit(rest)]];
      const std::size_t direction = direction_toward(tile, aim);
      if ((ways >> direction & 1U) == 0) continue;
      aims[place] = aim;
      return direction;
    }
    // Swerving round a pillar keeps the aim. A step that gets no nearer to it makes this tile a corner.
    const unsigned direction = detail::lowest_bit(ways);
    const Tile aim = aims[around[direction]];
    if (distance(tile + directions[direction], aim) < distance(tile, aim)) aims[place] = aim;
    return direction;
  }

  detail::TileIndex index_;
  detail::Vector<std::uint64_t> cells_;  ///< For each tile, its cost above its direction.
};

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_FLOW_FIELD_HPP
