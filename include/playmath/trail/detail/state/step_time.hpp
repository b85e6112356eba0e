#ifndef PLAYMATH_TRAIL_DETAIL_STATE_STEP_TIME_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_STEP_TIME_HPP

// The times of one step, and how they are written into a chunk, whose times are floats.

#include <cstdint>
#include <glm/vec2.hpp>

#include "../../../core/version.hpp"
#include "../basics.hpp"
#include "chunk.hpp"
#include "player.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

class StepTime {
 public:
  StepTime(Strict start, Strict dt) noexcept
      : start_(start),
        dt_(dt),
        end_(start + dt),
        longest_epoch_(dt > 0 ? steps_per_epoch * dt : double{unlimited}),
        stamp_(digest_stamp(start_.value(), end_.value())) {}

  Strict start() const noexcept { return start_; }
  Strict end() const noexcept { return end_; }
  std::uint64_t stamp() const noexcept { return stamp_; }

  /// Whether a float that counts from this epoch would be too coarse for the step.
  bool is_too_late_for(Strict epoch) const noexcept { return start_ - epoch > longest_epoch_; }

  /// Records that the head has stood still until the start. Does nothing unless that leaves room for the next
  /// segment. A pause whose end a float would miss by more than 2^-12 of a step takes a second segment, for
  /// the rest.
  bool append_pause(Chunk& open) const noexcept {
    const glm::vec2 head = open.point(open.count);
    const Strict epoch = open.epoch_at(open.count);
    const Strict elapsed = start_ - epoch;
    if (open.count + 2U > Chunk::capacity) return false;
    if (elapsed <= steps_per_epoch * dt_) {
      open.append(head, elapsed.to_float());
      return true;
    }
    const float shift = rounded_down(elapsed);
    const Strict rest = start_ - (epoch + double{shift});
    const bool takes_two = rest > 0x1p-12 * dt_;
    if (shift == 0 || rest < 0 || rest > steps_per_epoch * dt_ ||
        (takes_two && open.count + 3U > Chunk::capacity)) {
      return false;
    }
    open.append(head, -shift);
    open.has_long_pause = true;
    if (takes_two) open.append(head, rest.to_float());
    return true;
  }

 private:
  /// Times are kept to about 2^-14 of a step, which a float does for this many steps after the epoch.
  static constexpr double steps_per_epoch = 1024;

  Strict start_, dt_, end_;
  Strict longest_epoch_;
  std::uint64_t stamp_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_STEP_TIME_HPP
