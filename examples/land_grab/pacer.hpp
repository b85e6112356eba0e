#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_PACER_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_PACER_HPP

#include <algorithm>
#include <chrono>
#include <cstdint>

#include "setup.hpp"

namespace land_grab {

using Clock = std::chrono::steady_clock;

/// Hands out ticks in real time. After a long stall it goes on from where it was, and does not race to catch
/// up.
class Pacer {
 public:
  std::uint32_t ticks_due() {
    const Clock::time_point now = Clock::now();
    played_until_ = std::max(played_until_, now - 12 * tick);
    const auto due = static_cast<std::uint32_t>((now - played_until_) / tick);
    played_until_ += due * tick;
    return due;
  }

 private:
  static constexpr Clock::duration tick = Clock::duration(std::chrono::seconds(1)) / ticks_per_second;

  Clock::time_point played_until_ = Clock::now();
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_PACER_HPP
