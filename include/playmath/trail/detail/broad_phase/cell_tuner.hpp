#ifndef PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CELL_TUNER_HPP
#define PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CELL_TUNER_HPP

// Chooses the grid's cell size from a histogram of the sizes of moves.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../../../core/version.hpp"
#include "../basics.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// A positive normal float, rounded down to a power of two.
inline float power_of_two_below(float value) noexcept {
  return bit_cast<float>(bit_cast<std::uint32_t>(value) & 0x7F800000U);
}

/// The greatest of a head's size, its travel, and the spacing of floats where it is.
inline float size_of_move(glm::vec2 from, glm::vec2 to, float head_size) noexcept {
  const glm::vec2 way = to - from;
  const float spacing = 0x1p-23F * (std::max)(std::abs(to.x), std::abs(to.y));
  return (std::max)((std::max)(head_size, spacing), std::sqrt(way.x * way.x + way.y * way.y));
}

class CellTuner {
 public:
  /// The best cell size for a world in which all moves have one size.
  static float suited_to(float move_size) noexcept { return cells_per_move * power_of_two_below(move_size); }

  void record(float move_size) noexcept {
    const std::uint32_t exponent = bit_cast<std::uint32_t>(move_size) >> 23U;
    ++counts_[std::clamp(exponent, first_exponent, first_exponent + classes - 1) - first_exponent];
    ++samples_;
  }

  std::uint32_t samples() const noexcept { return samples_; }

  /// The current size, unless another costs less than `gain` times as much. Starts a new histogram.
  float choose(float current, double gain) noexcept {
    float best = current;
    double least_cost = gain * cost(current);
    for (std::uint32_t size_class = 0; size_class < classes && least_cost > samples_; ++size_class) {
      const float size = suited_to(move_size(size_class));
      if (const double size_cost = cost(size); size_cost < least_cost) {
        best = size;
        least_cost = size_cost;
      }
    }
    *this = {};
    return best;
  }

 private:
  static constexpr float cells_per_move = 64;
  static constexpr std::uint32_t first_exponent = 127 - 20;
  static constexpr std::uint32_t classes = 48;

  static float move_size(std::uint32_t size_class) noexcept {
    return bit_cast<float>((first_exponent + size_class) << 23U);
  }

  /// A move pays for the cells that it reaches and for the crowd in each, at least 1 in all. The cap keeps
  /// one wild move from outvoting a world of ordinary ones.
  double cost(float cell_size) const noexcept {
    double total = 0;
    for (std::uint32_t size_class = 0; size_class < classes; ++size_class) {
      if (counts_[size_class] == 0) continue;
      const double ratio = double{cell_size} / (double{cells_per_move} * move_size(size_class));
      const double across = 1 + 0.1 / ratio;
      total += counts_[size_class] * (std::min)(across * across + 0.12 * ratio * ratio, 1000.0);
    }
    return total;
  }

  std::uint32_t counts_[classes] = {};
  std::uint32_t samples_ = 0;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CELL_TUNER_HPP
