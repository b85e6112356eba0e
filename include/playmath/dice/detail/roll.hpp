#ifndef PLAYMATH_DICE_DETAIL_ROLL_HPP
#define PLAYMATH_DICE_DETAIL_ROLL_HPP

#include <initializer_list>

#include "../../core/detail/bits.hpp"
#include "../../core/detail/quaternion.hpp"
#include "../../core/result.hpp"
#include "../../core/version.hpp"
#include "../progress.hpp"
#include "../reading.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

inline Result<void> validate(const TrackerOptions& options) noexcept {
  for (const float option : {options.max_speed, options.max_angular_speed, options.hold_seconds,
                             options.timeout_seconds, options.max_gap}) {
    if (!playmath::detail::is_finite(option)) {
      return Error{ErrorCode::not_finite, "a tracker option is NaN or infinite"};
    }
    if (option < 0) return Error{ErrorCode::out_of_range, "a tracker option is negative"};
  }
  if (options.timeout_seconds < options.hold_seconds) {
    return Error{ErrorCode::out_of_range, "timeout_seconds must be at least hold_seconds"};
  }
  return {};
}

/// Steps such as 1/50 round down in float, and their sum must still reach a whole number of them.
inline bool has_reached(double seconds, float limit) noexcept {
  return seconds >= double{limit} * (1 - 1e-6);
}

/// How a die lay in one update.
struct Lie {
  glm::quat orientation = playmath::detail::identity_quat<float>();
  int value = 0;
  bool flat = false;
  bool lifted = false;  ///< Its lowest point was more than `max_gap` above the table.

  /// How a roll ends that comes to rest so.
  Phase phase() const noexcept {
    if (!flat) return Phase::cocked;
    return lifted ? Phase::stacked : Phase::settled;
  }
};

/// All that a Tracker holds.
struct Roll {
  TrackerOptions options;
  Progress progress;
  double rolling_seconds = 0;  ///< It has no effect once the roll has ended.
  bool still = false;          ///< Whether the die was slow in the last update. The rest is unused if not.
  double still_seconds = 0;
  Lie lie;  ///< When the stillness began or, if that is later, when the roll ended.

  bool has_held() const noexcept { return still && has_reached(still_seconds, options.hold_seconds); }
};

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_ROLL_HPP
