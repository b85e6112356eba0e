#ifndef PLAYMATH_BENCH_PORTAL_WORKLOAD_HPP
#define PLAYMATH_BENCH_PORTAL_WORKLOAD_HPP

#include <benchmark/benchmark.h>

#include <cmath>
#include <cstdint>
#include <playmath/portal.hpp>
#include <string>
#include <vector>

#include "bench/support/agreement.hpp"
#include "tests/support/numbers.hpp"

namespace portal_bench {

inline constexpr std::size_t usual_count = 65536;

inline playmath::portal::Pose random_pose(playmath::Rng& rng, float reach) {
  return {support::uniform_vec3(rng, -reach, reach), support::uniform_rotation(rng)};
}

inline playmath::portal::Portal random_portal(playmath::Rng& rng, float reach) {
  return {random_pose(rng, reach), support::uniform_vec2(rng, 1, 2), support::uniform(rng, 0.5F, 2)};
}

/// Pairs of portals at the same density whatever their number, and poses among them.
struct Room {
  std::vector<playmath::portal::Passage> passages;
  std::vector<playmath::portal::Pose> poses;

  Room(std::size_t portals, std::size_t pose_count) {
    playmath::Rng rng(3);
    const float reach = 4 * std::cbrt(static_cast<float>(portals));
    while (passages.size() < portals) {
      const playmath::portal::Portal entry = random_portal(rng, reach);
      passages.push_back(*playmath::portal::Passage::between(entry, random_portal(rng, reach)));
      passages.push_back(passages.back().inverse());
    }
    while (poses.size() < pose_count) poses.push_back(random_pose(rng, reach));
  }
};

/// Times `pass`, which handles `items` items and stores what it finds.
template <class Pass>
void measure(benchmark::State& state, std::size_t items, Pass pass) {
  for ([[maybe_unused]] auto iteration : state) {
    pass();
    benchmark::ClobberMemory();
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(items));
}

/// Registers `name`, and its twin with ten times the input.
inline bool add(const std::string& name, void (*run)(benchmark::State&, std::size_t),
                std::size_t count = usual_count) {
  benchmark::RegisterBenchmark(name.c_str(), run, count);
  benchmark::RegisterBenchmark(("large/" + name).c_str(), run, 10 * count);
  return true;
}

}  // namespace portal_bench

#endif  // PLAYMATH_BENCH_PORTAL_WORKLOAD_HPP
