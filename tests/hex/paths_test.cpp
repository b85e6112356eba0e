#include <algorithm>
#include <climits>
#include <map>
#include <optional>
#include <playmath/hex.hpp>
#include <vector>

#include "maps.hpp"
#include "tests/support/allocations.hpp"

using namespace playmath;
using hex::FlowField;
using hex::Tile;
using hex::TileSet;
using support::Tiles;
using Step = std::optional<std::uint32_t>;

namespace {

Step one(Tile /*from*/, Tile /*to*/) { return 1; }

/// Each step has its own cost, unlike the step back, and some are closed.
struct Terrain {
  std::uint64_t seed;
  std::uint32_t highest;

  Step operator()(Tile from, Tile to) const {
    Rng rng(seed +
            static_cast<std::uint64_t>(((from.q * 1000 + from.r) * 3 + to.q - from.q) * 3 + to.r - from.r));
    if (rng.below(8) == 0) return std::nullopt;
    return 1 + rng.below(highest);
  }
};

/// Bellman and Ford's method: improve until nothing changes.
template <class Cost>
std::map<Tile, std::uint64_t> least_costs(const TileSet& set, const Tiles& starts, const Cost& cost) {
  std::map<Tile, std::uint64_t> least;
  for (const Tile start : starts) least[start] = 0;
  for (bool changed = true; changed;) {
    changed = false;
    for (const auto& [tile, spent] : least) {
      for (const Tile next : hex::neighbors(tile)) {
        const Step step = set.has(next) ? cost(tile, next) : std::nullopt;
        if (!step || (least.count(next) != 0 && least[next] <= spent + *step)) continue;
        least[next] = spent + *step;
        changed = true;
      }
    }
  }
  return least;
}

/// Nothing if the path takes a step that it may not.
template <class Cost>
std::optional<std::uint64_t> cost_along(const TileSet& set, Span<const Tile> path, const Cost& cost) {
  std::uint64_t sum = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (hex::distance(path[i - 1], path[i]) != 1 || !set.has(path[i]) || !cost(path[i - 1], path[i]))
      return std::nullopt;
    sum += *cost(path[i - 1], path[i]);
  }
  return sum;
}

Tiles follow(const FlowField& field, Tile from) {
  Tiles path{from};
  while (const std::optional<Tile> next = field.next(path.back())) path.push_back(*next);
  return path;
}

/// The farthest that a path gets from the line between its ends, in tile widths.
double bulge_of(const Tiles& path) {
  const glm::dvec2 start(hex::Layout().center(path.front()));
  const glm::dvec2 way = glm::normalize(glm::dvec2(hex::Layout().center(path.back())) - start);
  double bulge = 0;
  for (const Tile tile : path) {
    const glm::dvec2 offset = glm::dvec2(hex::Layout().center(tile)) - start;
    bulge = std::max(bulge, std::abs(offset.x * way.y - offset.y * way.x) / std::sqrt(3.0));
  }
  return bulge;
}

}  // namespace

TEST_CASE("paths, budgets and flow fields cost what brute force finds") {
  Rng rng(1);
  hex::Workspace workspace;
  FlowField field;
  int found = 0;
  int missing = 0;
  for (std::uint32_t round = 0; round < 40; ++round) {
    const TileSet set =
        *TileSet::create({}, support::holed_range(rng, support::tile_within(rng, 40),
                                                  3 + static_cast<int>(round % 6), 3 + round % 4));
    const Terrain terrain{rng(), std::array<std::uint32_t, 5>{1, 2, 9, 1000, UINT32_MAX}[round % 5]};
    const auto cost = [&](Tile from, Tile to) {
      if (!set.has(from) || !set.has(to) || hex::distance(from, to) != 1)
        FAIL("asked about no step of the set");
      return terrain(from, to);
    };
    const auto any_tile = [&] {
      return set.tiles()[rng.below(static_cast<std::uint32_t>(set.tiles().size()))];
    };
    const Tile from = any_tile();
    const std::map<Tile, std::uint64_t> least = least_costs(set, {from}, terrain);
    for (const Tile to : set.tiles()) {
      const Span<const Tile> path = *hex::find_path(set, from, to, cost, workspace);
      REQUIRE(path.empty() == (least.count(to) == 0));
      ++(path.empty() ? missing : found);
      if (!path.empty())
        REQUIRE(
            (path.front() == from && path.back() == to && cost_along(set, path, terrain) == least.at(to)));
    }
    const Tile to = any_tile();
    const Span<const Tile> reused = *hex::find_path(set, from, to, cost, workspace);
    REQUIRE(Tiles(reused.begin(), reused.end()) == *hex::find_path(set, from, to, cost));

    const std::uint64_t budget = least.count(to) != 0 ? least.at(to) : UINT64_MAX;
    const std::vector<hex::Reached> reached = *hex::reachable(set, from, budget, cost);
    REQUIRE(std::is_sorted(reached.begin(), reached.end(), [](auto a, auto b) { return a.cost < b.cost; }));
    std::map<Tile, std::uint64_t> affordable;
    for (const auto& [tile, spent] : least) {
      if (spent <= budget) affordable[tile] = spent;
    }
    REQUIRE(reached.size() == affordable.size());
    for (const hex::Reached& each : reached) affordable.at(each.tile) -= each.cost;
    REQUIRE(std::all_of(affordable.begin(), affordable.end(), [](auto entry) { return entry.second == 0; }));

    const Tiles goals{from, to, to};
    *field.rebuild(set, goals, cost, workspace);
    const auto to_goals = least_costs(set, goals, [&](Tile a, Tile b) { return terrain(b, a); });
    for (const Tile tile : set.tiles()) {
      const Tiles path = follow(field, tile);
      if (to_goals.count(tile) == 0) {
        REQUIRE((!field.cost_from(tile) && path.size() == 1));
      } else {
        REQUIRE((field.cost_from(tile) == to_goals.at(tile) &&
                 cost_along(set, path, terrain) == to_goals.at(tile) &&
                 (path.back() == from || path.back() == to)));
      }
    }
  }
  REQUIRE((found > 1000 && missing > 50));
}

TEST_CASE("paths are straight where they can be") {
  const TileSet open = *TileSet::create({}, *hex::range({0, 0}, 40));
  const FlowField field = *FlowField::create(open, {{0, 0}}, one);
  hex::Workspace workspace;
  for (const Tile tile : *hex::ring({0, 0}, 40)) {
    for (const std::uint32_t each : {1U, 7U}) {
      const Span<const Tile> path = *hex::find_path(
          open, {2, -1}, tile, [&](Tile, Tile) { return each; }, workspace);
      REQUIRE(Tiles(path.begin(), path.end()) == *hex::line({2, -1}, tile));
    }
    // All of one direction first would bulge by up to 10.
    REQUIRE(bulge_of(follow(field, tile)) < 2);
  }

  // Round the end of a wall, each half is straight.
  TileSet walled = open;
  walled.remove_all(*hex::line({0, -5}, {0, 40}));
  for (const Tiles& path : {*hex::find_path(walled, {-20, 4}, {12, 6}, one),
                            follow(*FlowField::create(walled, {{12, 6}}, one), {-20, 4})}) {
    const auto bend = std::find(path.begin(), path.end(), Tile{0, -6});
    REQUIRE(bend != path.end());
    REQUIRE(bulge_of({path.begin(), bend + 1}) < 2);
    REQUIRE(bulge_of({bend, path.end()}) < 2);
  }
}

TEST_CASE("paths among pillars keep near the straight line") {
  Rng rng(3);
  TileSet set = *TileSet::create({}, support::holed_range(rng, {0, 0}, 30, 30));
  const Tiles rim = *hex::ring({0, 0}, 30);
  *set.add_all(rim);
  *set.add_all(*hex::range({0, 0}, 2));
  const FlowField field = *FlowField::create(set, {{0, 0}}, one);
  double of_paths = 0;
  double of_flow = 0;
  for (const Tile tile : rim) {
    of_paths += bulge_of(*hex::find_path(set, tile, {0, 0}, one)) / 180;
    of_flow += bulge_of(follow(field, tile)) / 180;
  }
  // All of one direction first would bulge by 4.8 on average.
  REQUIRE(of_paths < 1);
  REQUIRE(of_flow < 1.5);
}

TEST_CASE("searches with a used workspace allocate nothing") {
  Rng rng(2);
  TileSet set = *TileSet::create({}, support::holed_range(rng, {0, 0}, 20, 5));
  *set.add_all({{0, 0}, {15, 0}});
  hex::Workspace workspace;
  FlowField field;
  const auto search = [&](int steps) {
    *field.rebuild(set, {{steps, 0}}, one, workspace);
    const std::size_t length = hex::find_path(set, {0, 0}, {steps, 0}, one, workspace)->size();
    return length + hex::reachable(set, {0, 0}, steps, one, workspace)->size();
  };
  REQUIRE(search(0) == 2);
  std::size_t tiles = 0;
  REQUIRE(support::allocations_in([&] { tiles = search(15); }) == 0);
  REQUIRE(tiles > 300);
}

TEST_CASE("searches off the set find nothing, and a free step is an error") {
  const TileSet set = *TileSet::create({}, *hex::range({0, 0}, 2));
  const Tile off{INT_MIN, INT_MAX};
  REQUIRE(*hex::find_path(set, {1, 0}, {1, 0}, one) == Tiles{{1, 0}});
  REQUIRE(hex::find_path(set, off, {0, 0}, one)->empty());
  REQUIRE(hex::find_path(set, {0, 0}, off, one)->empty());
  REQUIRE(hex::find_path(TileSet(), {0, 0}, {0, 0}, one)->empty());
  REQUIRE(hex::reachable(set, off, 9, one)->empty());
  REQUIRE_FALSE(FlowField::create(set, {off}, one)->cost_from({0, 0}));
  REQUIRE_FALSE(FlowField().next({0, 0}));

  const auto gratis = [](Tile /*from*/, Tile /*to*/) { return 0U; };
  REQUIRE(hex::find_path(set, {0, 0}, {2, 0}, gratis).error().code == ErrorCode::out_of_range);
  REQUIRE(hex::reachable(set, {0, 0}, 1, gratis).error().code == ErrorCode::out_of_range);
  FlowField field = *FlowField::create(set, {{0, 0}}, one);
  hex::Workspace workspace;
  REQUIRE(field.rebuild(set, {{2, 0}}, gratis, workspace).error().code == ErrorCode::out_of_range);
  REQUIRE((field.cost_from({2, 0}) == 2U && !field.cost_from(off)));
  REQUIRE(hex::find_path(set, {0, 0}, {2, 0}, one, workspace)->size() == 3);
}
