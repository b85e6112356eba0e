#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <playmath/hex.hpp>
#include <queue>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

#include "bench/support/agreement.hpp"

namespace {

using namespace playmath;
using hex::Tile;

/// 100 by 100 tiles, a quarter of them blocked, and trips between random open ones. Both sides look a step up
/// in the same flat array, so the baseline hashes only its own search.
class Level {
 public:
  explicit Level(std::uint32_t highest_cost) : costs_(stride * stride) {
    Rng rng(5);
    const std::vector<Tile> tiles = *hex::parallelogram({1, 1}, {side, side});
    std::vector<Tile> open;
    for (const Tile tile : tiles) {
      if (rng.below(4) == 0) continue;
      costs_[tile.r * stride + tile.q] = static_cast<std::uint8_t>(1 + rng.below(highest_cost));
      open.push_back(tile);
    }
    set = *hex::TileSet::create({}, tiles);
    trips.resize(65'536);
    for (auto& [from, to] : trips) {
      from = open[rng.below(static_cast<std::uint32_t>(open.size()))];
      to = open[rng.below(static_cast<std::uint32_t>(open.size()))];
    }
  }

  bool blocks(Tile tile) const { return costs_[tile.r * stride + tile.q] == 0; }
  std::optional<std::uint32_t> operator()(Tile /*from*/, Tile to) const {
    if (blocks(to)) return std::nullopt;
    return costs_[to.r * stride + to.q];
  }

  std::uint64_t cost_of(Span<const Tile> path) const {
    std::uint64_t sum = 0;
    for (const Tile tile : path) sum += (*this)(tile, tile).value_or(1'000'000);
    return sum;
  }

  hex::TileSet set;
  std::vector<std::pair<Tile, Tile>> trips;

  static constexpr int side = 100;
  static constexpr int stride = side + 2;

 private:
  std::vector<std::uint8_t> costs_;
};

/// A* as textbooks give it, with the usual mends: one table for costs and parents, kept from search to
/// search, stale entries skipped, and ties broken toward the goal.
class TextbookSearch {
 public:
  const std::vector<Tile>& path(const Level& level, Tile from, Tile to) {
    visits_.clear();
    path_.clear();
    std::priority_queue<Entry> open;
    visits_[from] = {from, 0};
    open.push({hex::distance(from, to), 0, from});
    while (!open.empty() && open.top().tile != to) {
      const Entry entry = open.top();
      open.pop();
      if (entry.spent > visits_[entry.tile].spent) continue;
      for (const Tile next : hex::neighbors(entry.tile)) {
        const std::optional<std::uint32_t> step = level(entry.tile, next);
        if (!step) continue;
        const Visit visit{entry.tile, entry.spent + static_cast<int>(*step)};
        const auto [found, is_new] = visits_.try_emplace(next, visit);
        if (!is_new && found->second.spent <= visit.spent) continue;
        found->second = visit;
        open.push({visit.spent + hex::distance(next, to), visit.spent, next});
      }
    }
    if (open.empty()) return path_;
    for (path_.push_back(to); path_.back() != from;) path_.push_back(visits_[path_.back()].parent);
    std::reverse(path_.begin(), path_.end());
    return path_;
  }

 private:
  struct Entry {
    int priority;
    int spent;
    Tile tile;
    bool operator<(const Entry& other) const {
      return std::tie(other.priority, spent) < std::tie(priority, other.spent);
    }
  };
  struct Visit {
    Tile parent;
    int spent;
  };
  /// On such a map it has no collisions, and keeps neighbors together.
  struct Hash {
    std::size_t operator()(Tile tile) const noexcept {
      return static_cast<std::size_t>(tile.r) * 128 + tile.q;
    }
  };

  std::unordered_map<Tile, Visit, Hash> visits_;
  std::vector<Tile> path_;
};

/// A* for a map that fits a rectangle: flat arrays that are stamped and never cleared, and a binary heap of
/// packed words.
class ArraySearch {
 public:
  const std::vector<Tile>& path(const Level& level, Tile from, Tile to) {
    ++search_;
    path_.clear();
    open_.clear();
    reach(from, from, 0, to);
    while (!open_.empty()) {
      std::pop_heap(open_.begin(), open_.end(), std::greater<>());
      const std::uint64_t entry = open_.back();
      open_.pop_back();
      const Tile tile{static_cast<int>(entry & 0xFFU), static_cast<int>(entry >> 8U & 0xFFU)};
      const auto spent = static_cast<std::uint16_t>(~entry >> 16U);
      if (spent > at(tile).spent) continue;
      if (tile == to) {
        for (path_.push_back(to); path_.back() != from;) path_.push_back(at(path_.back()).parent);
        std::reverse(path_.begin(), path_.end());
        break;
      }
      for (const Tile next : hex::neighbors(tile)) {
        const std::optional<std::uint32_t> step = level(tile, next);
        if (step && (at(next).search != search_ || spent + *step < at(next).spent))
          reach(next, tile, spent + *step, to);
      }
    }
    return path_;
  }

 private:
  struct Visit {
    Tile parent;
    std::uint32_t spent = 0;
    std::uint32_t search = 0;
  };

  Visit& at(Tile tile) { return visits_[tile.r * Level::stride + tile.q]; }

  /// Entries sort by priority, and then by the most spent.
  void reach(Tile tile, Tile parent, std::uint32_t spent, Tile goal) {
    at(tile) = {parent, spent, search_};
    const std::uint64_t priority = spent + hex::distance(tile, goal);
    open_.push_back(priority << 32U | (~spent << 16U) | static_cast<std::uint32_t>(tile.r * 256 + tile.q));
    std::push_heap(open_.begin(), open_.end(), std::greater<>());
  }

  std::vector<Visit> visits_ = std::vector<Visit>(std::size_t{Level::stride} * Level::stride);
  std::vector<std::uint64_t> open_;
  std::vector<Tile> path_;
  std::uint32_t search_ = 0;
};

template <std::uint32_t HighestCost>
const Level& shared_level() {
  static const Level shared = [] {
    Level level(HighestCost);
    TextbookSearch textbook;
    ArraySearch arrays;
    for (std::size_t i = 0; i < 200; ++i) {
      const auto [from, to] = level.trips[i];
      const std::uint64_t cost = level.cost_of(*hex::find_path(level.set, from, to, level));
      support::require_agreement(cost == level.cost_of(textbook.path(level, from, to)) &&
                                     cost == level.cost_of(arrays.path(level, from, to)),
                                 "the cost of a path");
    }
    return level;
  }();
  return shared;
}

template <class Job>
void time_trips(benchmark::State& state, const Level& level, const Job& job) {
  std::size_t trip = 0;
  while (state.KeepRunning()) {
    const auto [from, to] = level.trips[trip++ % level.trips.size()];
    benchmark::DoNotOptimize(job(from, to));
  }
}

template <std::uint32_t HighestCost>
void path_playmath(benchmark::State& state) {
  const Level& level = shared_level<HighestCost>();
  hex::Workspace workspace;
  time_trips(state, level, [&](Tile from, Tile to) {
    return hex::find_path(level.set, from, to, level, workspace)->size();
  });
}

template <std::uint32_t HighestCost>
void path_new_vector(benchmark::State& state) {
  const Level& level = shared_level<HighestCost>();
  time_trips(state, level,
             [&](Tile from, Tile to) { return hex::find_path(level.set, from, to, level)->size(); });
}

template <std::uint32_t HighestCost, class Search>
void path_rival(benchmark::State& state) {
  const Level& level = shared_level<HighestCost>();
  Search search;
  time_trips(state, level, [&](Tile from, Tile to) { return search.path(level, from, to).size(); });
}

void flow_field(benchmark::State& state) {
  const Level& level = shared_level<1>();
  hex::Workspace workspace;
  hex::FlowField field;
  time_trips(state, level, [&](Tile from, Tile to) {
    *field.rebuild(level.set, {to}, level, workspace);
    return field.cost_from(from).value_or(0);
  });
}

constexpr int view_radius = 12;

/// A third of the level's walls, so that the eye sees some way.
bool hides(const Level& level, Tile tile) {
  return !level.set.has(tile) || (level.blocks(tile) && (tile.q + 2 * tile.r) % 3 == 0);
}

void view_playmath(benchmark::State& state) {
  const Level& level = shared_level<1>();
  std::vector<Tile> seen = *hex::range({0, 0}, view_radius);
  time_trips(state, level, [&](Tile eye, Tile /*to*/) {
    return *hex::field_of_view(
        eye, view_radius, [&](Tile tile) { return hides(level, tile); }, seen);
  });
}

/// The usual way: a line to each tile in range.
void view_by_lines(benchmark::State& state) {
  const Level& level = shared_level<1>();
  const std::vector<Tile> offsets = *hex::range({0, 0}, view_radius);
  time_trips(state, level, [&](Tile eye, Tile /*to*/) {
    return std::count_if(offsets.begin(), offsets.end(), [&](Tile offset) {
      return hex::can_see(eye, eye + offset, [&](Tile tile) { return hides(level, tile); });
    });
  });
}

BENCHMARK(path_playmath<1>)->Name("hex/path:playmath");
BENCHMARK(path_new_vector<1>)->Name("hex/path:no_workspace");
BENCHMARK(path_rival<1, TextbookSearch>)->Name("hex/path:baseline");
BENCHMARK(path_rival<1, ArraySearch>)->Name("hex/path:flat_arrays");
BENCHMARK(path_playmath<5>)->Name("hex/path_terrain:playmath");
BENCHMARK(path_rival<5, ArraySearch>)->Name("hex/path_terrain:flat_arrays");
BENCHMARK(path_rival<5, TextbookSearch>)->Name("hex/path_terrain:tutorial_hash_map");
BENCHMARK(flow_field)->Name("hex/flow_field:playmath");
BENCHMARK(view_playmath)->Name("hex/field_of_view:playmath");
BENCHMARK(view_by_lines)->Name("hex/field_of_view:line_to_each");

}  // namespace
