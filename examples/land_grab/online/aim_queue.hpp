#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_AIM_QUEUE_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_AIM_QUEUE_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>

#include "protocol.hpp"

namespace land_grab {

/// A server's jitter buffer for one client's aims. It plays one a tick, so sending more gains no speed, and
/// the two need no common clock. When it runs dry it repeats the last aim, which leaves it one deeper from
/// then on; when it has had aims to spare for a second, it skips one.
class AimQueue {
 public:
  void add(const Input& input) {
    std::uint32_t number = input.newest - static_cast<std::uint32_t>(input.aims.size());
    for (const Aim aim : input.aims) {
      if (++number > (waiting_.empty() ? played_ : waiting_.back()).number) waiting_.push_back({number, aim});
    }
    while (waiting_.size() > max_depth) waiting_.pop_front();
  }

  glm::vec2 next_direction() {
    least_depth_ = std::min(least_depth_, waiting_.size());
    if (++ticks_ % ticks_per_second == 0) {
      if (least_depth_ > 2) waiting_.pop_front();
      least_depth_ = max_depth;
    }
    if (!waiting_.empty()) {
      played_ = waiting_.front();
      waiting_.pop_front();
    }
    return played_.aim.direction();
  }

  std::uint32_t last_played() const { return played_.number; }

 private:
  static constexpr std::size_t max_depth = 12;

  struct Numbered {
    std::uint32_t number;
    Aim aim;
  };

  std::deque<Numbered> waiting_;
  Numbered played_{0, {}};
  std::size_t least_depth_ = 0;
  std::uint32_t ticks_ = 0;
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_AIM_QUEUE_HPP
