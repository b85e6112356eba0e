#ifndef PLAYMATH_DICE_DETAIL_ROLL_FORMAT_HPP
#define PLAYMATH_DICE_DETAIL_ROLL_FORMAT_HPP

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <limits>

#include "../../core/detail/bits.hpp"
#include "../../core/detail/bytes.hpp"
#include "../../core/detail/envelope.hpp"
#include "../../core/result.hpp"
#include "../../core/version.hpp"
#include "../face.hpp"
#include "local_up.hpp"
#include "roll.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

// The body of a Tracker's save, as docs/format.md specifies it. What can no longer affect the tracker is left
// out, so that one state has one byte string. Phase and State are stored by their numbers.

template <class Writer>
void write_roll(const Roll& roll, Writer& out) noexcept {
  const TrackerOptions& options = roll.options;
  for (const float option : {options.max_speed, options.max_angular_speed, options.hold_seconds,
                             options.timeout_seconds, options.max_gap}) {
    out.f32(option);
  }
  const Reading& reading = roll.progress.reading;
  out.u8(static_cast<std::uint8_t>(reading.state));
  if (reading.state == State::invalid) return;
  out.zigzag(reading.value);
  out.varint(static_cast<std::uint32_t>(reading.face));
  out.f32(reading.cos_tilt);

  out.u8(static_cast<std::uint8_t>(roll.progress.phase));
  if (roll.progress.phase == Phase::rolling) {
    out.f64(roll.rolling_seconds);
  } else {
    out.u8(roll.progress.just_ended);
  }

  out.u8(roll.still);
  if (!roll.still) return;
  out.f64(roll.still_seconds);
  const glm::quat& q = roll.lie.orientation;
  for (const float part : {q.x, q.y, q.z, q.w}) out.f32(part);
  out.zigzag(roll.lie.value);
  out.u8(roll.lie.flat);
  out.u8(roll.lie.lifted);
}

using playmath::detail::ByteReader;

inline bool read_flag(ByteReader& in) noexcept {
  const std::uint8_t flag = in.u8();
  if (flag > 1) in.fail("the tracker's save holds a flag that is neither 0 nor 1");
  return flag == 1;
}

inline int read_face_value(ByteReader& in) noexcept {
  const std::int64_t value = in.zigzag();
  if (value > unlabelled && value <= (std::numeric_limits<int>::max)()) return static_cast<int>(value);
  in.fail("the tracker's save holds a value that no face can carry");
  return 0;
}

inline double read_seconds(ByteReader& in) noexcept {
  const double seconds = in.f64();
  if (playmath::detail::is_between(seconds, 0.0, 1e300)) return seconds;
  in.fail("the tracker's save holds a time that is negative, NaN or over 1e300 seconds");
  return 0;
}

inline Reading read_reading(ByteReader& in) noexcept {
  const std::uint8_t state = in.u8();
  if (state > static_cast<std::uint8_t>(State::invalid)) in.fail("the tracker's save holds an unknown state");
  if (state >= static_cast<std::uint8_t>(State::invalid)) return {};
  const int value = read_face_value(in);
  const std::uint64_t face = in.varint();
  if (face >= max_triangles) in.fail("the tracker's save holds a face past dice::max_triangles");
  const float cos_tilt = in.f32();
  // Reading clamps the cosine only from above.
  if (!playmath::detail::is_finite(cos_tilt) || cos_tilt > 1 || cos_tilt < -2) {
    in.fail("the tracker's save holds a tilt whose cosine is NaN or out of range");
  }
  return {static_cast<State>(state), value, static_cast<int>(face % max_triangles), cos_tilt};
}

inline Lie read_lie(ByteReader& in) noexcept {
  Lie lie;
  glm::quat& q = lie.orientation;
  for (float* part : {&q.x, &q.y, &q.z, &q.w}) *part = in.f32();
  // Wider than what `read` takes, whose limit moves with rounding.
  if (!playmath::detail::is_finite(q) ||
      !playmath::detail::is_between(playmath::detail::largest_magnitude(q), 0x1p-52F, 0x1p52F)) {
    in.fail("the tracker's save holds an orientation that is NaN, or too long or short");
  }
  lie.value = read_face_value(in);
  lie.flat = read_flag(in);
  lie.lifted = read_flag(in);
  return lie;
}

/// Why no run of updates leads to this roll, or null. It has been updated at least once.
inline const char* contradiction_in(const Roll& roll) noexcept {
  const Phase phase = roll.progress.phase;
  if (phase == Phase::timed_out) return nullptr;
  if (phase == Phase::rolling) {
    if (has_reached(roll.rolling_seconds, roll.options.timeout_seconds)) {
      return "the tracker's save is still rolling after its time-out";
    }
    if (roll.still_seconds > roll.rolling_seconds) {
      return "the tracker's save has been still for longer than it has rolled";
    }
    return nullptr;
  }
  if (!roll.has_held()) return "the tracker's save is at rest without having been still for hold_seconds";
  const bool flat = roll.progress.reading.state == State::flat;
  if (roll.lie.value != roll.progress.reading.value || roll.lie.flat != flat || phase != roll.lie.phase()) {
    return "the tracker's save has a phase, a reading and a resting place that disagree";
  }
  return nullptr;
}

/// Fills a new roll from a whole body.
inline Result<void> read_roll(ByteReader in, Roll& roll) noexcept {
  TrackerOptions& options = roll.options;
  for (float* option : {&options.max_speed, &options.max_angular_speed, &options.hold_seconds,
                        &options.timeout_seconds, &options.max_gap}) {
    *option = in.f32();
  }
  if (const Result<void> valid = validate(options); !valid) in.fail(valid.error().message);

  roll.progress.reading = read_reading(in);
  if (roll.progress.reading.state != State::invalid) {
    const std::uint8_t phase = in.u8();
    if (phase > static_cast<std::uint8_t>(Phase::stacked))
      in.fail("the tracker's save holds an unknown phase");
    roll.progress.phase = static_cast<Phase>(phase);
    if (roll.progress.phase == Phase::rolling) {
      roll.rolling_seconds = read_seconds(in);
    } else {
      roll.progress.just_ended = read_flag(in);
    }
    roll.still = read_flag(in);
    if (roll.still) {
      roll.still_seconds = read_seconds(in);
      roll.lie = read_lie(in);
    }
    if (const char* contradiction = contradiction_in(roll)) in.fail(contradiction);
  }
  return playmath::detail::finish_reading(in);
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_ROLL_FORMAT_HPP
