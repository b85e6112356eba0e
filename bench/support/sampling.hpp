#ifndef PLAYMATH_BENCH_SUPPORT_SAMPLING_HPP
#define PLAYMATH_BENCH_SUPPORT_SAMPLING_HPP

// What the benchmarks of sampling share. Every side draws from playmath::Rng.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <glm/glm.hpp>
#include <playmath/core/rng.hpp>
#include <vector>

#include "agreement.hpp"

namespace support {

/// The 24 bits of a word from `lowest` on, as a whole number.
inline float field_of(std::uint64_t bits, unsigned lowest) {
  return static_cast<float>(static_cast<std::int32_t>(bits >> lowest & 0xFFFFFFU));
}

/// One of `count` equally likely choices. `bits` is left with the randomness that this did not use, at its
/// top, so that one draw can serve for more.
inline std::uint64_t take_choice(std::uint64_t& bits, std::uint64_t count) {
  __extension__ using Product = unsigned __int128;
  const auto choice = static_cast<std::uint64_t>(Product{bits} * count >> 64U);
  bits *= count;
  return choice;
}

/// A regular hexagon, stretched or not, is three rhombi of one area, each spanned by two of its corners.
class Rhombi {
 public:
  /// The corners are measured from the center.
  explicit Rhombi(const std::array<glm::vec2, 6>& corners) {
    for (std::size_t i = 0; i < 3; ++i) {
      sides_[i] = {corners[2 * i], corners[(2 * i + 2) % 6]};
      steps_[i] = {sides_[i][0] * 0x1p-24F, sides_[i][1] * 0x1p-24F};
    }
  }

  /// A point of one of them, by the top 48 bits.
  glm::vec2 offset(std::uint64_t rhombus, std::uint64_t bits) const {
    return steps_[rhombus][0] * field_of(bits, 40) + steps_[rhombus][1] * field_of(bits, 16);
  }
  /// The same by two numbers from 0 to 1.
  glm::vec2 offset(std::uint64_t rhombus, float u, float v) const {
    return sides_[rhombus][0] * u + sides_[rhombus][1] * v;
  }

 private:
  std::array<std::array<glm::vec2, 2>, 3> sides_{}, steps_{};
};

/// The tutorials' way to sample a shape: a binary search of cumulative triangle areas, then a point of the
/// triangle.
class SearchSampler {
 public:
  void add(glm::vec2 a, glm::vec2 b, glm::vec2 c) {
    triangles_.push_back({a, b - a, c - a});
    total_ += std::abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2;
    cumulative_.push_back(static_cast<float>(total_));
  }

  double area() const { return total_; }

  glm::vec2 sample(playmath::Rng& rng) const {
    const auto found =
        std::lower_bound(cumulative_.begin(), cumulative_.end(), rng.unit() * cumulative_.back());
    const auto& [corner, first, second] = triangles_[static_cast<std::size_t>(found - cumulative_.begin())];
    const float u = rng.unit();
    const float v = rng.unit();
    return corner + first * std::min(u, v) + second * std::abs(u - v);
  }

 private:
  std::vector<std::array<glm::vec2, 3>> triangles_;
  std::vector<float> cumulative_;
  double total_ = 0;
};

/// Times one call of `shape.sample(rng)` at a time.
template <class Shape>
void time_samples(benchmark::State& state, const Shape& shape) {
  std::vector<glm::vec2> points(1024);
  playmath::Rng rng(1);
  while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(points.size()))) {
    for (glm::vec2& point : points) point = shape.sample(rng);
    benchmark::DoNotOptimize(points.data());
    benchmark::ClobberMemory();
  }
}

/// Both must cover the same ground, with the same mean squared distance from the origin.
template <class Region, class Rival>
void require_same_spread(const Region& region, const Rival& rival, const char* about) {
  constexpr int samples = 50'000;
  playmath::Rng rng(1);
  double own = 0;
  double other = 0;
  int inside = 0;
  for (int i = 0; i < samples; ++i) {
    const glm::vec2 a = region.sample(rng);
    const glm::vec2 b = rival.sample(rng);
    own += glm::dot(a, a);
    other += glm::dot(b, b);
    inside += region.contains(b) ? 1 : 0;
  }
  require_agreement(inside > samples - 50 && std::abs(own / other - 1) < 0.02, about);
}

}  // namespace support

#endif  // PLAYMATH_BENCH_SUPPORT_SAMPLING_HPP
