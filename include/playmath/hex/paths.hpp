#ifndef PLAYMATH_HEX_PATHS_HPP
#define PLAYMATH_HEX_PATHS_HPP

// Cheapest ways over a TileSet. cost(from, to) is asked only about neighbors that are both in the set, and
// gives a std::optional<std::uint32_t>: at least 1, or nothing where there is no way. A search that meets a
// cost of 0 fails. Results are the same on every platform.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "../core/allocator.hpp"
#include "../core/detail/lifetime.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../core/version.hpp"
#include "detail/straighten.hpp"
#include "detail/tile_search.hpp"
#include "tile.hpp"
#include "tile_set.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

/// A tile, and the least that it costs to get there.
struct Reached {
  Tile tile;               ///< One of the set.
  std::uint64_t cost = 0;  ///< The sum of the steps' costs; 0 at the start.
};

namespace detail {
struct Searches;
}

/// The memory of a search, about 40 bytes for each tile of the set. Once it has served one search of a
/// kind, more on sets of that size allocate nothing. It serves one thread at a time, and never changes a
/// result.
class Workspace {
  friend struct detail::Searches;
  friend class FlowField;

  detail::TileSearch search_;
  detail::Vector<Tile> path_;
  detail::Vector<Reached> reached_;
  detail::Vector<std::uint32_t> places_;  ///< Of a path's tiles, or of a flow field's from the cheapest on.
  detail::Vector<Tile> aims_;             ///< See FlowField::choose_direction.
};

namespace detail {

struct Searches {
  template <class Cost>
  static Result<Span<const Tile>> path(const TileIndex& index, Tile from, Tile to, const Cost& cost,
                                       Workspace& workspace) {
    TileSearch& search = workspace.search_;
    Vector<Tile>& tiles = workspace.path_;
    search.reset(index.tiles().size());
    tiles.clear();
    tiles.reserve(search.capacity());
    Vector<std::uint32_t>& places = workspace.places_;
    places.clear();
    places.reserve(search.capacity());
    const std::uint32_t goal = index.find(to);
    if (!index.has(from) || goal == TileIndex::none) return Span<const Tile>();

    const TowardGoal guide(from, to);
    search.start_at(index.find(from), guide.estimate(from));
    const Result<void> done = search.run<false>(
        index, guide, cost, [&](std::uint32_t place, std::uint64_t /*spent*/) { return place != goal; });
    if (!done) return done.error();
    if (!search.is_reached(goal)) return Span<const Tile>();

    for (places.push_back(goal); search.ways_back(places.back()) != 0;)
      places.push_back(index.neighbors_of(places.back()).places[lowest_bit(search.ways_back(places.back()))]);
    std::reverse(places.begin(), places.end());
    detail::straighten(places, index, cost, [&](std::uint32_t place) {
      return search.key(place) - guide.estimate(index.tiles()[place]);
    });
    for (const std::uint32_t place : places) tiles.push_back(index.tiles()[place]);
    return Span<const Tile>(tiles);
  }

  template <class Cost>
  static Result<Span<const Reached>> within(const TileIndex& index, Tile from, std::uint64_t budget,
                                            const Cost& cost, Workspace& workspace) {
    TileSearch& search = workspace.search_;
    Vector<Reached>& reached = workspace.reached_;
    search.reset(index.tiles().size());
    reached.clear();
    reached.reserve(search.capacity());
    if (index.has(from)) search.start_at(index.find(from), 0);
    const Result<void> done =
        search.run<false>(index, NoGoal(), cost, [&](std::uint32_t place, std::uint64_t spent) {
          if (spent <= budget) reached.push_back({index.tiles()[place], spent});
          return spent <= budget;
        });
    if (!done) return done.error();
    return Span<const Reached>(reached);
  }
};

template <class Item>
Result<std::vector<Item>> copied(const Result<Span<const Item>>& items) {
  if (!items) return items.error();
  return std::vector<Item>(items->begin(), items->end());
}

}  // namespace detail

/// The cheapest path over the set's tiles, with both its ends. It is empty if there is none, as when an end
/// is not in the set. Of equally cheap paths it takes a straight-looking one, and the `line` itself if that
/// is among them. The Span lasts until the workspace is used again.
template <class Cost>
Result<Span<const Tile>> find_path(const TileSet& set, Tile from, Tile to, const Cost& cost,
                                   Workspace& workspace PLAYMATH_DETAIL_LIFETIMEBOUND) {
  return detail::Searches::path(detail::tile_index_of(set), from, to, cost, workspace);
}

/// The path in a new vector.
template <class Cost>
Result<std::vector<Tile>> find_path(const TileSet& set, Tile from, Tile to, const Cost& cost) {
  Workspace workspace;
  return detail::copied(hex::find_path(set, from, to, cost, workspace));
}

/// The tiles that cost at most `budget` to get to, cheapest first, from `from` itself at 0. There are none if
/// it is not in the set. The Span lasts until the workspace is used again.
template <class Cost>
Result<Span<const Reached>> reachable(const TileSet& set, Tile from, std::uint64_t budget, const Cost& cost,
                                      Workspace& workspace PLAYMATH_DETAIL_LIFETIMEBOUND) {
  return detail::Searches::within(detail::tile_index_of(set), from, budget, cost, workspace);
}

/// The reachable tiles in a new vector.
template <class Cost>
Result<std::vector<Reached>> reachable(const TileSet& set, Tile from, std::uint64_t budget,
                                       const Cost& cost) {
  Workspace workspace;
  return detail::copied(hex::reachable(set, from, budget, cost, workspace));
}

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_PATHS_HPP
