#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_NET_TRAFFIC_METER_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_NET_TRAFFIC_METER_HPP

#include <algorithm>
#include <cstdint>
#include <deque>
#include <utility>

#include "../pacer.hpp"

namespace land_grab {

/// Counts bytes: all of them, and the most within any one second.
class TrafficMeter {
 public:
  void add(std::uint64_t bytes) {
    if (bytes == 0) return;
    const Clock::time_point now = Clock::now();
    while (!recent_.empty() && recent_.front().first <= now - std::chrono::seconds(1)) recent_.pop_front();
    recent_.emplace_back(now, total_);
    total_ += bytes;
    busiest_second_ = std::max(busiest_second_, total_ - recent_.front().second);
  }

  std::uint64_t total() const { return total_; }
  std::uint64_t busiest_second() const { return busiest_second_; }

 private:
  std::deque<std::pair<Clock::time_point, std::uint64_t>> recent_;  ///< With the total before each.
  std::uint64_t total_ = 0;
  std::uint64_t busiest_second_ = 0;
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_NET_TRAFFIC_METER_HPP
