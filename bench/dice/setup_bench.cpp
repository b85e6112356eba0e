// The calls that a game makes once for a kind of die or for a roll. They have no baseline.
#include <benchmark/benchmark.h>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <playmath/dice.hpp>
#include <vector>

namespace {

using playmath::dice::Die;

/// Builds a die from a globe of `steps` by `steps` quads, in which few triangles share a plane and each has
/// its own value: the most work for its size. The time is for one triangle.
void from_mesh(benchmark::State& state, std::uint32_t steps) {
  std::vector<glm::vec3> vertices;
  std::vector<std::uint32_t> indices;
  for (std::uint32_t row = 0; row <= steps; ++row) {
    for (std::uint32_t column = 0; column <= steps; ++column) {
      const double polar = 3.14159265 * row / steps;
      const double azimuth = 6.2831853 * column / steps;
      const auto here = static_cast<std::uint32_t>(vertices.size());
      vertices.emplace_back(std::sin(polar) * std::cos(azimuth), std::cos(polar),
                            std::sin(polar) * std::sin(azimuth));
      if (row == steps || column == steps) continue;
      indices.insert(indices.end(),
                     {here, here + 1, here + steps + 1, here + 1, here + steps + 2, here + steps + 1});
    }
  }
  std::vector<int> values(indices.size() / 3);
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<int>(i);
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(Die::from_mesh(vertices, indices, values)->faces().size());
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(values.size()));
}

void steer_d20(benchmark::State& state) {
  const Die die = Die::d20();
  playmath::Rng rng(1);
  for ([[maybe_unused]] auto iteration : state) {
    const glm::quat landed = playmath::dice::random_orientation(rng);
    benchmark::DoNotOptimize(*die.steer(landed, 1 + static_cast<int>(rng.below(20))));
  }
}

void render_d20(benchmark::State& state) {
  const Die die = Die::d20();
  const playmath::dice::Atlas atlas = *playmath::dice::Atlas::for_dice({die});
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(playmath::dice::render_mesh(die, atlas, {0.05F})->indices.size());
  }
}

/// A die at rest, the dearest case: only then is its lowest point found.
void update_at_d20(benchmark::State& state) {
  const Die die = Die::d20();
  const glm::quat lying = *die.orientation_showing(7);
  const glm::vec3 zero(0);
  playmath::dice::Tracker tracker;
  for ([[maybe_unused]] auto iteration : state) {
    glm::quat orientation = lying;
    benchmark::DoNotOptimize(orientation);
    benchmark::DoNotOptimize(tracker.update_at(die, {0, 0.7F, 0}, orientation, zero, zero, 0.01F));
  }
}

/// Into a buffer and back, for a tracker whose save is of the longest kind.
void save_and_load_tracker(benchmark::State& state) {
  const Die die = Die::d20();
  playmath::dice::Tracker tracker;
  *tracker.update(die, *die.orientation_showing(7), glm::vec3(0), glm::vec3(0), 0.01F);
  std::byte buffer[100];
  for ([[maybe_unused]] auto iteration : state) {
    const std::size_t size = *tracker.save(buffer);
    benchmark::DoNotOptimize(buffer);
    tracker = *playmath::dice::Tracker::load({buffer, size});
    benchmark::DoNotOptimize(tracker);
  }
}

const bool registered = [] {
  benchmark::RegisterBenchmark("dice/from_mesh:playmath", from_mesh, 71);
  benchmark::RegisterBenchmark("large/dice/from_mesh:playmath", from_mesh, 224);
  benchmark::RegisterBenchmark("dice/steer_d20:playmath", steer_d20);
  benchmark::RegisterBenchmark("dice/render_d20:playmath", render_d20);
  benchmark::RegisterBenchmark("dice/update_at_d20:playmath", update_at_d20);
  benchmark::RegisterBenchmark("dice/save_and_load_tracker:playmath", save_and_load_tracker);
  return true;
}();

}  // namespace
