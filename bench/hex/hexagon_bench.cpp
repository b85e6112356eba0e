#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <playmath/hex.hpp>
#include <string>
#include <vector>

#include "bench/support/sampling.hpp"

namespace {

using playmath::Rng;
using playmath::hex::Hexagon;

/// Read at run time, as a level's arena is: neither side may fold its corners into constants.
Hexagon arena() {
  Hexagon hexagon = *Hexagon::from_corners(
      {{45, 223.42F}, {216, 72.72F}, {171, -150.72F}, {-45, -223.42F}, {-216, -72.72F}, {-171, 150.72F}});
  benchmark::DoNotOptimize(hexagon);
  return hexagon;
}

/// The strongest sampler for such an arena: one draw picks one of three rhombi and a point of it.
class RhombusArena {
 public:
  RhombusArena() : center_(arena().center()), rhombi_(from_center(arena())) {}

  glm::vec2 sample(Rng& rng) const {
    const std::uint64_t bits = rng();
    return center_ + rhombi_.offset((bits & 0xFFFFU) * 3 >> 16U, bits);
  }

 private:
  static std::array<glm::vec2, 6> from_center(const Hexagon& hexagon) {
    std::array<glm::vec2, 6> corners = hexagon.corners();
    for (glm::vec2& corner : corners) corner -= hexagon.center();
    return corners;
  }

  glm::vec2 center_;
  support::Rhombi rhombi_;
};

/// The strongest test where opposite edges mirror each other: three slabs about the center, without a branch.
class SlabArena {
 public:
  SlabArena() : center_(arena().center()) {
    const std::array<glm::vec2, 6> corners = arena().corners();
    for (std::size_t i = 0; i < 3; ++i) {
      const glm::vec2 outward(corners[i + 1].y - corners[i].y, corners[i].x - corners[i + 1].x);
      normals_[i] = outward / glm::dot(outward, corners[i] - center_);
    }
  }

  bool contains(glm::vec2 point) const {
    const auto depth = [&](std::size_t i) { return std::abs(glm::dot(normals_[i], point - center_)); };
    return std::max(std::max(depth(0), depth(1)), depth(2)) <= 1;
  }

 private:
  glm::vec2 center_;
  std::array<glm::vec2, 3> normals_{};
};

/// Each edge as y = slope * x + intercept: three that the arena lies below, then three that it lies above.
class SlopeArena {
 public:
  SlopeArena() {
    const std::array<glm::vec2, 6> corners = arena().corners();
    std::size_t tops = 0;
    std::size_t bottoms = 3;
    for (std::size_t i = 0; i < 6; ++i) {
      const glm::vec2 along = corners[(i + 1) % 6] - corners[i];
      const std::size_t at = along.x < 0 ? tops++ : bottoms++;
      slope_[at] = along.y / along.x;
      intercept_[at] = corners[i].y - slope_[at] * corners[i].x;
    }
  }

  bool contains(glm::vec2 p) const {
    return below(p, 0) && below(p, 1) && below(p, 2) && !below(p, 3) && !below(p, 4) && !below(p, 5);
  }

  bool contains_without_branches(glm::vec2 p) const {
    const auto flag = [&](std::size_t edge) { return static_cast<unsigned>(below(p, edge)); };
    return (flag(0) & flag(1) & flag(2) & ~(flag(3) | flag(4) | flag(5))) != 0;
  }

  /// The tutorials' rejection sampling.
  glm::vec2 sample(Rng& rng) const {
    for (;;) {
      const float x = rng.unit() * 500 - 250;
      const glm::vec2 point(x, rng.unit() * 500 - 250);
      if (contains(point)) return point;
    }
  }

 private:
  bool below(glm::vec2 point, std::size_t edge) const {
    return point.y <= slope_[edge] * point.x + intercept_[edge];
  }

  float slope_[6]{};
  float intercept_[6]{};
};

std::vector<glm::vec2> points_about_the_arena(std::size_t count) {
  Rng rng(7);
  std::vector<glm::vec2> points(count);
  for (glm::vec2& point : points) {
    point.x = rng.unit() * 500 - 250;
    point.y = rng.unit() * 500 - 250;
  }
  return points;
}

/// Times `fill(out)` over a buffer of the benchmark's size.
template <class Element, class Fill>
void time_fill(benchmark::State& state, const Fill& fill) {
  std::vector<Element> out(static_cast<std::size_t>(state.range(0)));
  while (state.KeepRunningBatch(state.range(0))) {
    fill(out);
    benchmark::DoNotOptimize(out.data());
    benchmark::ClobberMemory();
  }
}

void sample_playmath(benchmark::State& state) { support::time_samples(state, arena()); }
template <class Rival>
void sample_rival(benchmark::State& state) {
  support::require_same_spread(arena(), Rival(), "the arena's samples");
  support::time_samples(state, Rival());
}

void batch_playmath(benchmark::State& state) {
  const Hexagon hexagon = arena();
  Rng rng(1);
  time_fill<glm::vec2>(state, [&](std::vector<glm::vec2>& out) { hexagon.sample(rng, out); });
}
template <class Rival>
void batch_rival(benchmark::State& state) {
  const Rival rival;
  Rng rng(1);
  time_fill<glm::vec2>(state, [&](std::vector<glm::vec2>& out) {
    // Copies, so that the stores cannot be taken to change them.
    const Rival shape = rival;
    Rng local = rng;
    for (glm::vec2& point : out) point = shape.sample(local);
    rng = local;
  });
}
void batch_write_only(benchmark::State& state) {
  glm::vec2 point(1, 2);
  benchmark::DoNotOptimize(point);
  time_fill<glm::vec2>(
      state, [&](std::vector<glm::vec2>& out) { std::fill(out.begin(), out.end(), glm::vec2(point)); });
}
/// The floor for any sampler that takes one number from Rng per point.
void batch_draw_only(benchmark::State& state) {
  Rng rng(1);
  time_fill<std::uint64_t>(state, [&](std::vector<std::uint64_t>& out) {
    Rng local = rng;
    for (std::uint64_t& bits : out) bits = local();
    rng = local;
  });
}

template <class Test>
void time_tests(benchmark::State& state, const Test& test) {
  const std::vector<glm::vec2> points = points_about_the_arena(static_cast<std::size_t>(state.range(0)));
  std::vector<std::uint8_t> flags(points.size());
  *arena().contains(points, flags);
  std::size_t differences = 0;
  for (std::size_t i = 0; i < points.size(); ++i) differences += (flags[i] != 0) != test(points[i]) ? 1 : 0;
  support::require_agreement(differences <= points.size() / 50'000, "which points are in the arena");
  time_fill<std::uint8_t>(state, [&](std::vector<std::uint8_t>& out) {
    // A copy, so that the stores cannot be taken to change the edges.
    const Test local = test;
    std::transform(points.begin(), points.end(), out.begin(), local);
  });
}

void contains_playmath(benchmark::State& state) {
  const Hexagon hexagon = arena();
  const std::vector<glm::vec2> points = points_about_the_arena(static_cast<std::size_t>(state.range(0)));
  time_fill<std::uint8_t>(state, [&](std::vector<std::uint8_t>& out) { *hexagon.contains(points, out); });
}
/// The arena's opposite edges are parallel, which halves the work. These are not.
void contains_lopsided(benchmark::State& state) {
  std::array<glm::vec2, 6> corners = arena().corners();
  corners[0] *= 1.05F;
  const Hexagon hexagon = *Hexagon::from_corners(corners);
  const std::vector<glm::vec2> points = points_about_the_arena(static_cast<std::size_t>(state.range(0)));
  time_fill<std::uint8_t>(state, [&](std::vector<std::uint8_t>& out) { *hexagon.contains(points, out); });
}
void contains_single(benchmark::State& state) {
  time_tests(state, [hexagon = arena()](glm::vec2 point) { return hexagon.contains(point); });
}
void contains_slabs(benchmark::State& state) {
  time_tests(state, [slabs = SlabArena()](glm::vec2 point) { return slabs.contains(point); });
}
void contains_with_branches(benchmark::State& state) {
  time_tests(state, [slopes = SlopeArena()](glm::vec2 point) { return slopes.contains(point); });
}
void contains_without_branches(benchmark::State& state) {
  time_tests(state,
             [slopes = SlopeArena()](glm::vec2 point) { return slopes.contains_without_branches(point); });
}

BENCHMARK(sample_playmath)->Name("hex/sample:playmath");
BENCHMARK(sample_rival<RhombusArena>)->Name("hex/sample:baseline");
BENCHMARK(sample_rival<SlopeArena>)->Name("hex/sample:tutorial_rejection");

[[maybe_unused]] const bool registered = [] {
  const auto add = [](const std::string& name, void (*run)(benchmark::State&)) {
    benchmark::RegisterBenchmark(name.c_str(), run)->Arg(65'536);
    benchmark::RegisterBenchmark(("large/" + name).c_str(), run)->Arg(655'360);
  };
  add("hex/sample_batch:playmath", batch_playmath);
  add("hex/sample_batch:baseline", batch_rival<RhombusArena>);
  add("hex/sample_batch:tutorial_rejection", batch_rival<SlopeArena>);
  add("hex/sample_batch:write_only", batch_write_only);
  add("hex/sample_batch:draw_only", batch_draw_only);
  add("hex/contains_batch:playmath", contains_playmath);
  add("hex/contains_batch:lopsided", contains_lopsided);
  add("hex/contains_batch:single_calls", contains_single);
  add("hex/contains_batch:baseline", contains_slabs);
  add("hex/contains_batch:branch_free", contains_without_branches);
  add("hex/contains_batch:tutorial_branches", contains_with_branches);
  return true;
}();

}  // namespace
