// Remeshing a land after a capture: the tiles that the capture touched, beside the whole land. The mesher is
// spawn::Polygon, which cuts an outline into triangles.
#include <benchmark/benchmark.h>

#include <cmath>
#include <playmath/spawn.hpp>
#include <playmath/territory.hpp>
#include <vector>

#include "workloads.hpp"

namespace {

using playmath::Bounds;
using playmath::territory::Map;
using playmath::territory::Outline;

constexpr float tile_side = 8;

struct Capture {
  Map after;
  Bounds changed;
};

const std::vector<Capture>& captures_of(const Homeland& home) {
  static const std::vector<Capture> captures = [&home] {
    std::vector<Capture> made(32, {home.map, {}});
    for (std::size_t i = 0; i < made.size(); ++i)
      made[i].changed = made[i].after.capture(home.trails[i], 1)->bounds();
    return made;
  }();
  return captures;
}

void use(const std::vector<Outline>& outlines, bool meshes) {
  benchmark::DoNotOptimize(outlines.data());
  if (!meshes) return;
  for (const Outline& outline : outlines)
    benchmark::DoNotOptimize(playmath::spawn::Polygon::from_rings(outline)->area());
}

void by_tiles(benchmark::State& state, bool meshes) {
  const std::vector<Capture>& captures = captures_of(homeland(state));
  std::size_t next = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const auto& [map, changed] = captures[next++ % captures.size()];
    const glm::ivec2 first(glm::floor(changed.lower / tile_side));
    const glm::ivec2 last(glm::floor(changed.upper / tile_side));
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x)
        use(map.outlines_in(1, {tile_side * glm::vec2(x, y), tile_side * glm::vec2(x + 1, y + 1)}), meshes);
    }
  }
}

void whole(benchmark::State& state, bool meshes) {
  const std::vector<Capture>& captures = captures_of(homeland(state));
  std::size_t next = 0;
  for ([[maybe_unused]] auto iteration : state)
    use(captures[next++ % captures.size()].after.outlines(1), meshes);
}

BENCHMARK_CAPTURE(by_tiles, meshed, true)->Name("territory/remesh_20k:playmath")->Arg(20000);
BENCHMARK_CAPTURE(whole, meshed, true)->Name("territory/remesh_20k:whole")->Arg(20000);
BENCHMARK_CAPTURE(by_tiles, bare, false)->Name("territory/outlines_in_20k:playmath")->Arg(20000);
BENCHMARK_CAPTURE(whole, bare, false)->Name("territory/outlines_in_20k:whole")->Arg(20000);

}  // namespace
