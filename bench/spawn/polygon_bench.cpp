#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <playmath/spawn.hpp>
#include <vector>

#include "bench/support/sampling.hpp"

namespace {

using namespace playmath;

/// The strongest rival: an alias table (Vose, 1991) of triangles in floats. One draw picks a triangle, and a
/// second the point.
class AliasSampler {
 public:
  AliasSampler() = default;

  /// A fan from the origin to each edge of the ring.
  explicit AliasSampler(const std::vector<glm::vec2>& ring) {
    std::vector<double> shares;
    double total = 0;
    for (std::uint32_t i = 0; i < ring.size(); ++i) {
      const glm::vec2 a = ring[i];
      const glm::vec2 b = ring[(i + 1) % ring.size()];
      triangles_.push_back({{0, 0}, a * 0x1p-24F, (b - a) * 0x1p-24F});
      columns_.push_back({0, i});
      shares.push_back(std::abs(double{a.x} * b.y - double{a.y} * b.x));
      total += shares.back();
    }
    std::vector<std::uint32_t> light;
    std::vector<std::uint32_t> heavy;
    for (std::uint32_t i = 0; i < ring.size(); ++i) {
      shares[i] *= static_cast<double>(ring.size()) / total;
      (shares[i] < 1 ? light : heavy).push_back(i);
    }
    while (!light.empty() && !heavy.empty()) {
      const std::uint32_t taker = light.back();
      const std::uint32_t donor = heavy.back();
      light.pop_back();
      columns_[taker] = {static_cast<std::uint32_t>(shares[taker] * 0x1p32), donor};
      shares[donor] -= 1 - shares[taker];
      if (shares[donor] >= 1) continue;
      heavy.pop_back();
      light.push_back(donor);
    }
  }

  glm::vec2 sample(Rng& rng) const {
    std::uint64_t bits = rng();
    const auto own = static_cast<std::uint32_t>(support::take_choice(bits, columns_.size()));
    const Column column = columns_[own];
    const std::uint32_t keep = 0U - static_cast<std::uint32_t>(bits >> 32U < column.threshold);
    const Triangle& triangle = triangles_[column.alias ^ ((column.alias ^ own) & keep)];
    bits = rng();
    const float u = support::field_of(bits, 40);
    const float v = support::field_of(bits, 0);
    return triangle.apex + triangle.first * std::max(u, v) + triangle.second * std::min(u, v);
  }

 private:
  struct Triangle {
    glm::vec2 apex, first, second;
  };
  struct Column {
    std::uint32_t threshold, alias;
  };
  std::vector<Triangle> triangles_;
  std::vector<Column> columns_;
};

/// A lobed island with a jagged shore. All of it is in sight of the origin, so the rivals can use a fan.
template <std::size_t Count>
struct Island {
  std::vector<glm::vec2> shore;
  spawn::Polygon polygon;
  AliasSampler alias;
  support::SearchSampler search;

  Island() {
    Rng rng(5);
    for (std::size_t i = 0; i < Count; ++i) {
      const double angle = 6.283185307179586 * static_cast<double>(i) / Count;
      const double radius =
          300 + 90 * std::sin(7 * angle) + 30 * std::sin(53 * angle) + rng.unit() * 20'000 / Count;
      shore.emplace_back(radius * std::cos(angle), radius * std::sin(angle));
    }
    polygon = *spawn::Polygon::from_points(shore);
    for (std::size_t i = 0; i < Count; ++i) search.add({0, 0}, shore[i], shore[(i + 1) % Count]);
    support::require_agreement(std::abs(polygon.area() / search.area() - 1) < 1e-4, "the area of a polygon");
    alias = AliasSampler(shore);
    support::require_same_spread(polygon, alias, "the samples of a polygon");
    support::require_same_spread(polygon, search, "the samples of a polygon");
  }

  static const Island& shared() {
    static const Island island;
    return island;
  }
};

template <std::size_t Count>
void sample_playmath(benchmark::State& state) {
  support::time_samples(state, Island<Count>::shared().polygon);
}

template <std::size_t Count>
void batch_playmath(benchmark::State& state) {
  std::vector<glm::vec2> points(1024);
  Rng rng(1);
  while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(points.size()))) {
    Island<Count>::shared().polygon.sample(rng, points);
    benchmark::DoNotOptimize(points.data());
    benchmark::ClobberMemory();
  }
}

template <std::size_t Count>
void sample_baseline(benchmark::State& state) {
  support::time_samples(state, Island<Count>::shared().alias);
}

template <std::size_t Count>
void sample_search(benchmark::State& state) {
  support::time_samples(state, Island<Count>::shared().search);
}

/// Per vertex, so that its growth with the size shows.
template <std::size_t Count>
void build(benchmark::State& state) {
  const std::vector<glm::vec2>& shore = Island<Count>::shared().shore;
  while (state.KeepRunningBatch(Count)) benchmark::DoNotOptimize(spawn::Polygon::from_points(shore)->area());
}

template <std::size_t Count>
void contains(benchmark::State& state) {
  const spawn::Polygon& polygon = Island<Count>::shared().polygon;
  Rng rng(1);
  while (state.KeepRunning()) {
    const float x = rng.unit() * 800 - 400;
    benchmark::DoNotOptimize(polygon.contains({x, rng.unit() * 800 - 400}));
  }
}

/// Per wanderer and tick.
template <std::size_t Count>
void wander(benchmark::State& state) {
  const spawn::Polygon& polygon = Island<Count>::shared().polygon;
  Rng rng(1);
  std::vector<spawn::Wanderer> herd(1000);
  for (spawn::Wanderer& one : herd)
    one = *spawn::Wanderer::create(polygon, rng, polygon.sample(rng), {40, 1});
  while (state.KeepRunningBatch(static_cast<std::int64_t>(herd.size()))) {
    for (spawn::Wanderer& one : herd) *one.step(polygon, 1.0F / 60);
  }
}

BENCHMARK(sample_playmath<10'000>)->Name("spawn/polygon:playmath");
BENCHMARK(batch_playmath<10'000>)->Name("spawn/polygon:batch");
BENCHMARK(sample_baseline<10'000>)->Name("spawn/polygon:baseline");
BENCHMARK(sample_search<10'000>)->Name("spawn/polygon:tutorial_search");
BENCHMARK(build<10'000>)->Name("spawn/polygon_build:playmath");
BENCHMARK(contains<10'000>)->Name("spawn/polygon_contains:playmath");
BENCHMARK(wander<10'000>)->Name("spawn/wander:playmath");
BENCHMARK(sample_playmath<100'000>)->Name("large/spawn/polygon:playmath");
BENCHMARK(sample_baseline<100'000>)->Name("large/spawn/polygon:baseline");
BENCHMARK(build<100'000>)->Name("large/spawn/polygon_build:playmath");
BENCHMARK(contains<100'000>)->Name("large/spawn/polygon_contains:playmath");
BENCHMARK(wander<100'000>)->Name("large/spawn/wander:playmath");

}  // namespace
