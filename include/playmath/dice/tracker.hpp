#ifndef PLAYMATH_DICE_TRACKER_HPP
#define PLAYMATH_DICE_TRACKER_HPP

#include <cmath>
#include <glm/geometric.hpp>
#include <initializer_list>

#include "../core/detail/bits.hpp"
#include "../core/detail/quaternion.hpp"
#include "../core/result.hpp"
#include "../core/version.hpp"
#include "die.hpp"
#include "reading.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice {

/// Where a roll stands.
enum class Phase {
  rolling,    ///< Moving, or not yet still for long enough.
  settled,    ///< At rest and flat.
  cocked,     ///< At rest but not flat.
  timed_out,  ///< Not at rest in time.
};

/// When a die counts as at rest. The defaults suit a die of edge 1; scale `max_speed` with the die.
struct TrackerOptions {
  float max_speed = 0.1F;          ///< The fastest that a still die moves, in lengths a second.
  float max_angular_speed = 0.1F;  ///< The fastest that it turns, in radians a second.
  float hold_seconds = 0.5F;       ///< How long it must stay still.
  float timeout_seconds = 10;      ///< How long a roll may last; at least `hold_seconds`.
};

/// What a Tracker knows after an update.
struct Progress {
  Phase phase = Phase::rolling;
  Reading reading;          ///< What the die shows now while it rolls; after that, what it showed at the end.
  bool just_ended = false;  ///< True in the one update that ends a roll: the time to act on the result.
};

/// Follows one die from a throw to its result. A die that is disturbed after coming to rest rolls again.
class Tracker {
 public:
  /// With the default options.
  Tracker() noexcept = default;

  /// Fails if an option is negative or not finite, or the time-out is shorter than the hold.
  static Result<Tracker> create(const TrackerOptions& options = {}) noexcept {
    for (const float option :
         {options.max_speed, options.max_angular_speed, options.hold_seconds, options.timeout_seconds}) {
      if (!playmath::detail::is_finite(option))
        return Error{ErrorCode::not_finite, "a tracker option is NaN or infinite"};
      if (option < 0) return Error{ErrorCode::out_of_range, "a tracker option is negative"};
    }
    if (options.timeout_seconds < options.hold_seconds) {
      return Error{ErrorCode::out_of_range, "timeout_seconds must be at least hold_seconds"};
    }
    Tracker tracker;
    tracker.options_ = options;
    return tracker;
  }

  /// Call after each physics step of `dt` seconds, with the body's state at its end; the angular velocity is
  /// in radians a second. Fails on a non-finite velocity, a negative or non-finite `dt`, and where
  /// `die.read` would be invalid.
  Result<Progress> update(const Die& die, glm::quat orientation, glm::vec3 velocity,
                          glm::vec3 angular_velocity, float dt, const Table& table = {}) noexcept {
    using playmath::detail::is_finite;
    if (!is_finite(velocity) || !is_finite(angular_velocity) || !is_finite(dt)) {
      return Error{ErrorCode::not_finite, "a velocity or dt is NaN or infinite"};
    }
    if (dt < 0) return Error{ErrorCode::out_of_range, "dt is negative"};
    if (const Result<void> readable = detail::validate(orientation, table); !readable)
      return readable.error();

    const Reading reading = die.read(orientation, table);
    if (reading.state == State::invalid)
      return Error{ErrorCode::too_few, "the die was moved from, and has no faces"};
    const bool slow = glm::length(glm::dvec3(velocity)) <= double{options_.max_speed} &&
                      glm::length(glm::dvec3(angular_velocity)) <= double{options_.max_angular_speed};
    if (slow && still_ && !has_toppled(orientation, reading)) {
      still_seconds_ += double{dt};
      rolling_seconds_ += double{dt};
    } else {
      // Stillness counts from this moment: nothing is known of the step that led here.
      if (has_held()) reset();
      rolling_seconds_ += double{dt};
      still_ = slow;
      still_seconds_ = 0;
      still_orientation_ = orientation;
      still_reading_ = reading;
    }

    progress_.just_ended = false;
    if (progress_.phase == Phase::rolling) {
      const Phase phase = phase_now(reading);
      progress_ = {phase, reading, phase != Phase::rolling};
      if (progress_.just_ended) {
        still_orientation_ = orientation;
        still_reading_ = reading;
      }
    }
    return progress_;
  }

  template <glm::length_t Size, class T, glm::qualifier Q>
  Result<Progress> update(const Die&, const glm::mat<Size, Size, T, Q>&, glm::vec3, glm::vec3, float,
                          const Table& = {}) = delete;

  /// What the last update returned.
  [[nodiscard]] Progress progress() const noexcept { return progress_; }

  /// Starts a new roll, with the whole time-out ahead of it.
  void reset() noexcept {
    progress_ = {};
    rolling_seconds_ = still_seconds_ = 0;
    still_ = false;
  }

 private:
  /// Steps such as 1/50 round down in float, and their sum must still reach a whole number of them.
  static bool has_reached(double seconds, float limit) noexcept {
    return seconds >= double{limit} * (1 - 1e-6);
  }

  bool has_held() const noexcept { return still_ && has_reached(still_seconds_, options_.hold_seconds); }

  /// Whether the die crept, or was moved between two updates, to another result. The least angle keeps a die
  /// that trembles at a tie or at the tilt limit still.
  bool has_toppled(const glm::quat& orientation, const Reading& reading) const noexcept {
    constexpr double cos_half_degree = 0.9999619;  // quaternions of rotations one degree apart
    if (reading.value == still_reading_.value && reading.state == still_reading_.state) return false;
    const glm::dquat turn =
        detail::reversed(detail::to_unit_double(still_orientation_)) * detail::to_unit_double(orientation);
    return std::abs(turn.w) < cos_half_degree;
  }

  /// If a long step passes both the hold and the time-out, the earlier one counts.
  Phase phase_now(const Reading& reading) const noexcept {
    const double overdue = rolling_seconds_ - double{options_.timeout_seconds};
    if (has_held() && still_seconds_ - double{options_.hold_seconds} >= overdue) {
      return reading.state == State::flat ? Phase::settled : Phase::cocked;
    }
    return has_reached(rolling_seconds_, options_.timeout_seconds) ? Phase::timed_out : Phase::rolling;
  }

  TrackerOptions options_;
  Progress progress_;
  double rolling_seconds_ = 0;
  double still_seconds_ = 0;
  bool still_ = false;
  glm::quat still_orientation_ = playmath::detail::identity_quat<float>();
  Reading still_reading_;
};

}  // namespace dice
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_TRACKER_HPP
