#ifndef PLAYMATH_DICE_TRACKER_HPP
#define PLAYMATH_DICE_TRACKER_HPP

#include <cmath>
#include <cstddef>
#include <glm/geometric.hpp>
#include <optional>
#include <vector>

#include "../core/detail/bits.hpp"
#include "../core/detail/envelope.hpp"
#include "../core/detail/quaternion.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../core/version.hpp"
#include "detail/roll.hpp"
#include "detail/roll_format.hpp"
#include "die.hpp"
#include "progress.hpp"
#include "reading.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice {

/// Follows one die from a throw to its result. A die that is disturbed after coming to rest rolls again.
class Tracker {
 public:
  /// With the default options.
  Tracker() noexcept = default;

  /// Fails if an option is negative or not finite, or the time-out is shorter than the hold.
  static Result<Tracker> create(const TrackerOptions& options = {}) noexcept {
    if (const Result<void> valid = detail::validate(options); !valid) return valid.error();
    Tracker tracker;
    tracker.roll_.options = options;
    return tracker;
  }

  /// Call after each physics step of `dt` seconds, with the body's state at its end; the angular velocity is
  /// in radians a second. Fails on a non-finite velocity, a negative or non-finite `dt`, and where
  /// `die.read` would be invalid.
  Result<Progress> update(const Die& die, glm::quat orientation, glm::vec3 velocity,
                          glm::vec3 angular_velocity, float dt, const Table& table = {}) noexcept {
    return advance(die, std::nullopt, orientation, velocity, angular_velocity, dt, table);
  }

  template <glm::length_t Size, class T, glm::qualifier Q>
  Result<Progress> update(const Die&, const glm::mat<Size, Size, T, Q>&, glm::vec3, glm::vec3, float,
                          const Table& = {}) = delete;

  /// `update`, given also where the die's origin is. A flat die whose lowest point is more than `max_gap`
  /// above `table.height` ends `stacked`. Fails too on a non-finite position or height, and for a die from
  /// `from_faces`, which has no lowest point.
  Result<Progress> update_at(const Die& die, glm::vec3 position, glm::quat orientation, glm::vec3 velocity,
                             glm::vec3 angular_velocity, float dt, const Table& table = {}) noexcept {
    if (!playmath::detail::is_finite(position) || !playmath::detail::is_finite(table.height)) {
      return Error{ErrorCode::not_finite, "the position or the table's height is NaN or infinite"};
    }
    if (die.vertices().empty()) {
      return Error{ErrorCode::too_few, "the die has no vertices, so it has no lowest point; use update"};
    }
    return advance(die, position, orientation, velocity, angular_velocity, dt, table);
  }

  template <glm::length_t Size, class T, glm::qualifier Q>
  Result<Progress> update_at(const Die&, glm::vec3, const glm::mat<Size, Size, T, Q>&, glm::vec3, glm::vec3,
                             float, const Table& = {}) = delete;

  /// What the last update returned.
  [[nodiscard]] Progress progress() const noexcept { return roll_.progress; }

  /// Starts a new roll, with the whole time-out ahead of it.
  void reset() noexcept {
    roll_.progress = {};
    roll_.rolling_seconds = roll_.still_seconds = 0;
    roll_.still = false;
  }

  /// The options and the roll so far, in at most 100 bytes. The die is not part of it.
  [[nodiscard]] std::vector<std::byte> save() const {
    return playmath::detail::save_to_vector(kind, Body{roll_});
  }

  /// How many bytes `save` writes now.
  [[nodiscard]] std::size_t save_size() const noexcept { return playmath::detail::save_size(Body{roll_}); }

  /// Saves to the start of `out` and gives the number of bytes. Fails if it is shorter than `save_size()`.
  Result<std::size_t> save(Span<std::byte> out) const noexcept {
    return playmath::detail::save_to_buffer(kind, Body{roll_}, out);
  }

  /// A tracker that goes on exactly as the saved one would. Fails with `unsupported` on a newer format or
  /// another kind of save, and with `corrupt` on any other bytes that `save` cannot have written.
  static Result<Tracker> load(Span<const std::byte> bytes) noexcept {
    const Result<detail::ByteReader> body = playmath::detail::open_envelope(kind, bytes);
    if (!body) return body.error();
    Tracker tracker;
    if (const Result<void> read = detail::read_roll(*body, tracker.roll_); !read) return read.error();
    return tracker;
  }

 private:
  static constexpr playmath::detail::SaveKind kind = playmath::detail::SaveKind::tracker;

  struct Body {
    const detail::Roll& roll;

    template <class Writer>
    void operator()(Writer& out) const noexcept {
      detail::write_roll(roll, out);
    }
  };

  Result<Progress> advance(const Die& die, const std::optional<glm::vec3>& position,
                           const glm::quat& orientation, const glm::vec3& velocity,
                           const glm::vec3& angular_velocity, float dt, const Table& table) noexcept {
    using playmath::detail::is_finite;
    if (!is_finite(velocity) || !is_finite(angular_velocity) || !is_finite(dt)) {
      return Error{ErrorCode::not_finite, "a velocity or dt is NaN or infinite"};
    }
    if (dt < 0) return Error{ErrorCode::out_of_range, "dt is negative"};
    if (const Result<void> readable = detail::validate(orientation, table); !readable) {
      return readable.error();
    }
    const Reading reading = die.read(orientation, table);
    if (reading.state == State::invalid) {
      return Error{ErrorCode::too_few, "the die was moved from, and has no faces"};
    }

    const bool slow = glm::length(glm::dvec3(velocity)) <= double{roll_.options.max_speed} &&
                      glm::length(glm::dvec3(angular_velocity)) <= double{roll_.options.max_angular_speed};
    const double lift = slow && position ? lift_of(die, *position, orientation, table) : 0;
    const detail::Lie lie{orientation, reading.value, reading.state == State::flat, lift > 0};
    if (slow && roll_.still && !has_shifted(lie, lift)) {
      roll_.still_seconds += double{dt};
    } else {
      // Stillness counts from this moment: nothing is known of the step that led here.
      if (roll_.has_held()) reset();
      roll_.still = slow;
      roll_.still_seconds = 0;
      roll_.lie = lie;
    }
    roll_.rolling_seconds += double{dt};

    roll_.progress.just_ended = false;
    if (roll_.progress.phase == Phase::rolling) {
      const Phase phase = phase_now(lie);
      roll_.progress = {phase, reading, phase != Phase::rolling};
      if (roll_.progress.just_ended) roll_.lie = lie;
    }
    return roll_.progress;
  }

  /// How far the die's gap to the table is over `max_gap`, in radii.
  double lift_of(const Die& die, const glm::vec3& position, const glm::quat& orientation,
                 const Table& table) const noexcept {
    const detail::Solid& solid = detail::solid_of(die);
    const glm::dvec3 up = glm::normalize(glm::dvec3(table.up));
    const glm::dvec3 local_up = detail::reversed(detail::to_unit_double(orientation)) * up;
    const double height =
        glm::dot(glm::dvec3(position), up) + glm::dot(detail::lowest_vertex(solid, local_up), local_up);
    return (height - double{table.height}) / solid.radius - double{roll_.options.max_gap};
  }

  /// Whether the die crept, or was moved between two updates, to another result. The least angle and lift
  /// keep a die still that trembles at a tie, at the tilt limit or at `max_gap`.
  bool has_shifted(const detail::Lie& now, double lift) const noexcept {
    constexpr double cos_half_degree = 0.9999619;  // quaternions of rotations one degree apart
    constexpr double least_lift = 0.02;
    const detail::Lie& before = roll_.lie;
    if (now.flat && now.lifted != before.lifted && std::abs(lift) > least_lift) return true;
    if (now.value == before.value && now.flat == before.flat) return false;
    const glm::dquat turn = detail::reversed(detail::to_unit_double(before.orientation)) *
                            detail::to_unit_double(now.orientation);
    return std::abs(turn.w) < cos_half_degree;
  }

  /// If a long step passes both the hold and the time-out, the earlier one counts.
  Phase phase_now(const detail::Lie& lie) const noexcept {
    const TrackerOptions& options = roll_.options;
    const double overdue = roll_.rolling_seconds - double{options.timeout_seconds};
    if (roll_.has_held() && roll_.still_seconds - double{options.hold_seconds} >= overdue) return lie.phase();
    return detail::has_reached(roll_.rolling_seconds, options.timeout_seconds) ? Phase::timed_out
                                                                               : Phase::rolling;
  }

  detail::Roll roll_;
};

}  // namespace dice
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_TRACKER_HPP
