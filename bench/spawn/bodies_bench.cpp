#include <benchmark/benchmark.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/geometric.hpp>
#include <playmath/hex.hpp>
#include <playmath/spawn.hpp>
#include <vector>

namespace {

using namespace playmath;

/// About 10,000 tiles of size 1, with one in eight missing, and 1,000 wanderers on them.
struct Crowd {
  hex::TileSet level;
  std::vector<spawn::Wanderer> wanderers;
  Rng rng{1};

  explicit Crowd(float margin) {
    std::vector<hex::Tile> tiles;
    for (const hex::Tile tile : *hex::range({0, 0}, 60)) {
      if (rng.below(8) != 0) tiles.push_back(tile);
    }
    level = *hex::TileSet::create({}, tiles);
    for (const glm::vec2 place : *spawn::scatter(level, rng, 1, {1000, {}, {}, margin}))
      wanderers.push_back(*spawn::Wanderer::create(level, rng, place, {3, 0, spawn::Roam::targets, margin}));
  }
};

void walk(benchmark::State& state, float margin, bool is_pushed) {
  Crowd crowd(margin);
  while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(crowd.wanderers.size()))) {
    for (spawn::Wanderer& wanderer : crowd.wanderers) {
      const float shove = (crowd.rng.unit() - 0.5F) * 0.1F;
      if (is_pushed) *wanderer.push(crowd.level, {shove, -shove});
      *wanderer.step(crowd.level, 1.0F / 60);
    }
  }
}

void save_and_load(benchmark::State& state) {
  const Crowd crowd(0.3F);
  std::array<std::byte, 128> buffer{};
  while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(crowd.wanderers.size()))) {
    for (const spawn::Wanderer& wanderer : crowd.wanderers)
      benchmark::DoNotOptimize(spawn::Wanderer::load({buffer.data(), *wanderer.save(buffer)})->speed());
  }
}

/// Per point, with distances that rise tenfold from the middle to the rim.
void scatter_varied(benchmark::State& state, float least) {
  const hex::Hexagon arena = *hex::Hexagon::regular({0, 0}, 200);
  Rng rng(1);
  std::size_t points = 0;
  while (state.KeepRunning()) {
    points += spawn::scatter_varied(arena, rng, [&](glm::vec2 point) {
                return least * (1 + glm::length(point) * 0.045F);
              })->size();
  }
  state.SetItemsProcessed(static_cast<std::int64_t>(points));
}

BENCHMARK_CAPTURE(walk, point, 0.0F, false)->Name("spawn/wander_tiles:playmath");
BENCHMARK_CAPTURE(walk, body, 0.3F, false)->Name("spawn/wander_margin:playmath");
BENCHMARK_CAPTURE(walk, pushed, 0.3F, true)->Name("spawn/wander_pushed:playmath");
BENCHMARK(save_and_load)->Name("spawn/save_and_load:playmath");
BENCHMARK_CAPTURE(scatter_varied, usual, 0.6F)->Name("spawn/scatter_varied:playmath");
BENCHMARK_CAPTURE(scatter_varied, large, 0.19F)->Name("large/spawn/scatter_varied:playmath");

}  // namespace
