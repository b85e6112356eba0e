#include <benchmark/benchmark.h>

#include <array>
#include <cstdint>
#include <playmath/hex.hpp>
#include <vector>

#include "bench/support/sampling.hpp"

namespace {

using namespace playmath;

/// Picks a tile from a list of centers, and one of its three rhombi. What that leaves of one draw is enough
/// for the point. playmath, whose seeds keep their points, takes two, and the tutorials one for each number.
template <int Draws>
class RhombusSampler {
 public:
  RhombusSampler(const hex::Layout& layout, const std::vector<hex::Tile>& tiles)
      : rhombi_(hex::Layout::create(layout.orientation(), layout.size(), {0, 0}, layout.rotation())
                    ->corners({})) {
    for (const hex::Tile tile : tiles) centers_.push_back(layout.center(tile));
  }

  glm::vec2 sample(Rng& rng) const {
    if constexpr (Draws == 4) {
      const glm::vec2 center = centers_[rng.below(static_cast<std::uint32_t>(centers_.size()))];
      const std::uint32_t rhombus = rng.below(3);
      const float u = rng.unit();
      return center + rhombi_.offset(rhombus, u, rng.unit());
    }
    std::uint64_t bits = rng();
    const glm::vec2 center = centers_[support::take_choice(bits, centers_.size())];
    const std::uint64_t rhombus = support::take_choice(bits, 3);
    return center + rhombi_.offset(rhombus, Draws == 1 ? bits : rng());
  }

 private:
  support::Rhombi rhombi_;
  std::vector<glm::vec2> centers_;
};

/// A turned map with one tile in four missing.
template <std::size_t Count>
struct TileMap {
  hex::Layout layout = *hex::Layout::create(hex::Orientation::pointy, 2, {3, 4}, 0.3F);
  std::vector<hex::Tile> tiles;
  hex::TileSet set;

  TileMap() {
    Rng rng(3);
    for (int radius = 0; tiles.size() < Count; ++radius) {
      for (const hex::Tile tile : *hex::ring({0, 0}, radius)) {
        if (rng.below(4) != 0 && tiles.size() < Count) tiles.push_back(tile);
      }
    }
    set = *hex::TileSet::create(layout, tiles);
  }

  static const TileMap& shared() {
    static const TileMap map;
    return map;
  }
};

template <std::size_t Count>
void tiles_playmath(benchmark::State& state) {
  support::time_samples(state, TileMap<Count>::shared().set);
}

template <std::size_t Count, int Draws>
void tiles_rhombi(benchmark::State& state) {
  const TileMap<Count>& map = TileMap<Count>::shared();
  const RhombusSampler<Draws> rival(map.layout, map.tiles);
  support::require_same_spread(map.set, rival, "the samples of a tile set");
  support::time_samples(state, rival);
}

template <std::size_t Count>
void tiles_search(benchmark::State& state) {
  const TileMap<Count>& map = TileMap<Count>::shared();
  support::SearchSampler rival;
  for (const hex::Tile tile : map.tiles) {
    const std::array<glm::vec2, 6> corners = map.layout.corners(tile);
    for (std::size_t i = 1; i < 5; ++i) rival.add(corners[0], corners[i], corners[i + 1]);
  }
  support::require_same_spread(map.set, rival, "the samples of a tile set");
  support::time_samples(state, rival);
}

/// Per tile, so that its growth with the size shows.
template <std::size_t Count>
void tiles_build(benchmark::State& state) {
  const TileMap<Count>& map = TileMap<Count>::shared();
  while (state.KeepRunningBatch(Count))
    benchmark::DoNotOptimize(hex::TileSet::create(map.layout, map.tiles)->area());
}

/// A door closes and opens again, anywhere on the map; the time is for one of the two.
template <std::size_t Count>
void tiles_edit(benchmark::State& state) {
  const TileMap<Count>& map = TileMap<Count>::shared();
  hex::TileSet set = map.set;
  Rng rng(1);
  while (state.KeepRunningBatch(2)) {
    const hex::Tile door = map.tiles[rng.below(Count)];
    set.remove(door);
    *set.add(door);
  }
}

template <std::size_t Count>
void tiles_rebuild(benchmark::State& state) {
  const TileMap<Count>& map = TileMap<Count>::shared();
  while (state.KeepRunning()) benchmark::DoNotOptimize(hex::TileSet::create(map.layout, map.tiles)->area());
}

void tiles_distance(benchmark::State& state) {
  const hex::TileSet& set = TileMap<10'000>::shared().set;
  Rng rng(1);
  while (state.KeepRunning())
    benchmark::DoNotOptimize(set.signed_distance(set.sample(rng) + glm::vec2(3, 1)));
}

/// Sides that are not half as long as the tile, so that samples near the tips are looked up.
void tiles_squashed(benchmark::State& state) {
  const hex::Layout layout = *hex::Layout::from_tile_size(hex::Orientation::pointy, 32, 32, 12);
  support::time_samples(state, *hex::TileSet::create(layout, TileMap<10'000>::shared().tiles));
}

void tiles_contains(benchmark::State& state) {
  const hex::TileSet& set = TileMap<10'000>::shared().set;
  Rng rng(1);
  while (state.KeepRunning()) {
    const float x = rng.unit() * 400 - 200;
    benchmark::DoNotOptimize(set.contains({x, rng.unit() * 400 - 200}));
  }
}

void tiles_weighted(benchmark::State& state) {
  const hex::TileSet& set = TileMap<10'000>::shared().set;
  std::vector<float> weights(set.tiles().size(), 1);
  weights[77] = 1000;
  support::time_samples(state, *hex::TileSampler::create(set, weights));
}

BENCHMARK(tiles_playmath<10'000>)->Name("hex/tiles:playmath");
BENCHMARK(tiles_rhombi<10'000, 1>)->Name("hex/tiles:baseline");
BENCHMARK(tiles_rhombi<10'000, 2>)->Name("hex/tiles:baseline_two_draws");
BENCHMARK(tiles_rhombi<10'000, 4>)->Name("hex/tiles:tutorial_four_draws");
BENCHMARK(tiles_search<10'000>)->Name("hex/tiles:tutorial_search");
BENCHMARK(tiles_build<10'000>)->Name("hex/tiles_build:playmath");
BENCHMARK(tiles_edit<30'000>)->Name("hex/tiles_edit:playmath");
BENCHMARK(tiles_rebuild<30'000>)->Name("hex/tiles_edit:rebuild");
BENCHMARK(tiles_distance)->Name("hex/tiles_distance:playmath");
BENCHMARK(tiles_squashed)->Name("hex/tiles_squashed:playmath");
BENCHMARK(tiles_contains)->Name("hex/tiles_contains:playmath");
BENCHMARK(tiles_weighted)->Name("hex/tiles_weighted:playmath");
BENCHMARK(tiles_playmath<100'000>)->Name("large/hex/tiles:playmath");
BENCHMARK(tiles_rhombi<100'000, 1>)->Name("large/hex/tiles:baseline");
BENCHMARK(tiles_build<100'000>)->Name("large/hex/tiles_build:playmath");

}  // namespace
