#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/geometric.hpp>
#include <playmath/hex.hpp>
#include <playmath/spawn.hpp>
#include <string>
#include <utility>
#include <vector>

#include "bench/support/agreement.hpp"

namespace {

using namespace playmath;

constexpr float full_turn = 6.2831853F;

/// What both rivals keep: the points, those that may still have room beside them, and a dense grid of at most
/// one point a cell.
class Sheet {
 public:
  /// Starts with one random point.
  Sheet(const hex::Hexagon& region, float distance, Rng& rng)
      : region_(region),
        squared_(distance * distance),
        cells_per_unit_(std::sqrt(2.0F) / distance),
        // Five cells of padding save clamping a try, or the search about it.
        lower_(region.bounds().lower - 5 / cells_per_unit_) {
    const glm::ivec2 size = glm::ivec2((region.bounds().upper - lower_) * cells_per_unit_) + 6;
    width_ = size.x;
    cells_.assign(static_cast<std::size_t>(size.x) * size.y, glm::vec2(1e18F));
    try_add(region.sample(rng));
  }

  bool try_add(glm::vec2 point) {
    const glm::ivec2 place((point - lower_) * cells_per_unit_);
    glm::vec2* cell = &cells_[static_cast<std::size_t>(place.y) * width_ + place.x];
    // Of the 21 cells in reach, the nearest come first, and a group takes one branch.
    const auto gap = [&](std::ptrdiff_t x, std::ptrdiff_t y) {
      const glm::vec2 offset = cell[y * width_ + x] - point;
      return glm::dot(offset, offset);
    };
    const auto row = [&](int y) { return std::min(std::min(gap(-1, y), gap(0, y)), gap(1, y)); };
    const auto column = [&](int x) { return std::min(std::min(gap(x, -1), gap(x, 0)), gap(x, 1)); };
    if (std::min(std::min(row(-1), row(0)), row(1)) < squared_) return false;
    if (std::min(std::min(row(-2), row(2)), std::min(column(-2), column(2))) < squared_) return false;
    if (!region_.contains(point)) return false;
    *cell = point;
    points.push_back(point);
    active.push_back(point);
    return true;
  }

  void retire(std::size_t index) {
    active[index] = active.back();
    active.pop_back();
  }

  std::vector<glm::vec2> points;
  std::vector<glm::vec2> active;

 private:
  const hex::Hexagon& region_;
  float squared_;
  float cells_per_unit_;
  glm::vec2 lower_;
  std::ptrdiff_t width_ = 0;
  std::vector<glm::vec2> cells_;
};

/// Bridson's algorithm (2007): 30 tries in the ring from one to two distances about a random active point.
std::vector<glm::vec2> bridson(const hex::Hexagon& region, float distance, Rng& rng) {
  Sheet sheet(region, distance, rng);
  while (!sheet.active.empty()) {
    const std::size_t chosen = rng.below(static_cast<std::uint32_t>(sheet.active.size()));
    bool has_grown = false;
    for (int tries = 0; tries < 30 && !has_grown; ++tries) {
      const float angle = rng.unit() * full_turn;
      const float radius = distance * (1 + rng.unit());
      has_grown = sheet.try_add(sheet.active[chosen] + glm::vec2(std::cos(angle), std::sin(angle)) * radius);
    }
    if (!has_grown) sheet.retire(chosen);
  }
  return std::move(sheet.points);
}

/// Roberts's variant (2019): evenly spaced tries just beyond the distance, from a random angle on. To make it
/// quicker still, the directions come from a table, and a point makes all its tries in one visit.
std::vector<glm::vec2> roberts(const hex::Hexagon& region, float distance, std::uint32_t tries, Rng& rng) {
  constexpr std::uint32_t turns = 32;
  std::vector<glm::vec2> spokes(std::size_t{turns} * tries);
  for (std::size_t i = 0; i < spokes.size(); ++i) {
    const float angle = full_turn * static_cast<float>(i) / static_cast<float>(spokes.size());
    spokes[i] = glm::vec2(std::cos(angle), std::sin(angle)) * (distance * 1.001F);
  }
  Sheet sheet(region, distance, rng);
  while (!sheet.active.empty()) {
    const std::size_t chosen = rng.below(static_cast<std::uint32_t>(sheet.active.size()));
    const glm::vec2 hub = sheet.active[chosen];
    sheet.retire(chosen);
    std::uint32_t spoke = rng.below(turns * tries);
    for (std::uint32_t i = 0; i < tries; ++i) {
      sheet.try_add(hub + spokes[spoke]);
      spoke += turns;
      if (spoke >= turns * tries) spoke -= turns * tries;
    }
  }
  return std::move(sheet.points);
}

/// Times per point made, and labels the run with the share of the arena under discs of half the distance.
template <class Scatter>
void time_scatter(benchmark::State& state, float distance, double least_cover, const Scatter& scatter) {
  const hex::Hexagon arena = *hex::Hexagon::regular({0, 0}, 228, 0.32F);
  std::int64_t points = 0;
  while (state.KeepRunning()) points += static_cast<std::int64_t>(scatter(arena).size());
  state.SetItemsProcessed(points);
  const double cover = static_cast<double>(points) / static_cast<double>(state.iterations()) * full_turn / 8 *
                       distance * distance / arena.area();
  support::require_agreement(cover > least_cover, "filling the arena");
  state.SetLabel("discs cover " + std::to_string(std::lround(cover * 100)) + "%");
}

void scatter_playmath(benchmark::State& state, float distance) {
  Rng rng(1);
  time_scatter(state, distance, 0.6,
               [&](const hex::Hexagon& arena) { return *spawn::scatter(arena, rng, distance); });
}

void scatter_roberts(benchmark::State& state, float distance, std::uint32_t tries) {
  Rng rng(1);
  time_scatter(state, distance, 0.6,
               [&](const hex::Hexagon& arena) { return roberts(arena, distance, tries, rng); });
}

void scatter_bridson(benchmark::State& state, float distance) {
  Rng rng(1);
  time_scatter(state, distance, 0.45,
               [&](const hex::Hexagon& arena) { return bridson(arena, distance, rng); });
}

// About 10,000 and 100,000 points. Five tries are the fewest that cover the 60% that playmath promises.
BENCHMARK_CAPTURE(scatter_playmath, usual, 3.3F)->Name("spawn/scatter:playmath");
BENCHMARK_CAPTURE(scatter_roberts, usual, 3.3F, 5)->Name("spawn/scatter:baseline");
BENCHMARK_CAPTURE(scatter_roberts, usual, 3.3F, 16)->Name("spawn/scatter:sixteen_tries");
BENCHMARK_CAPTURE(scatter_bridson, usual, 3.3F)->Name("spawn/scatter:tutorial_bridson");
BENCHMARK_CAPTURE(scatter_playmath, large, 1.04F)->Name("large/spawn/scatter:playmath");
BENCHMARK_CAPTURE(scatter_roberts, large, 1.04F, 5)->Name("large/spawn/scatter:baseline");

}  // namespace
