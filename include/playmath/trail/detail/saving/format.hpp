#ifndef PLAYMATH_TRAIL_DETAIL_SAVING_FORMAT_HPP
#define PLAYMATH_TRAIL_DETAIL_SAVING_FORMAT_HPP

// What the writer and the reader of saves agree on. docs/format_trail.md is the specification.

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "../../../core/detail/bits.hpp"
#include "../../../core/version.hpp"
#include "../basics.hpp"
#include "../state/chunk.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// The flags of a style.
inline constexpr unsigned has_head_radius = 1, has_self_grace = 2, has_max_length = 4, has_max_age = 8,
                          can_hit_self = 16;

/// The flags of a chunk, above its count of segments.
inline constexpr unsigned segment_count_mask = 31, starts_anew = 32, changes_width = 64, ends_in_pause = 128;

/// No clock, time or odometer is farther from 0. Adding a step or a move to one this large changes nothing,
/// so a world that loads can always be saved again.
inline constexpr double max_saved_number = 0x1p90;

/// The zigzag code of a difference modulo 2^32.
inline std::uint32_t to_delta(std::uint32_t bits, std::uint32_t reference) noexcept {
  const std::uint32_t difference = bits - reference;
  return difference << 1U ^ (0U - (difference >> 31U));
}

inline std::uint32_t from_delta(std::uint32_t delta, std::uint32_t reference) noexcept {
  return reference + (delta >> 1U ^ (0U - (delta & 1U)));
}

/// Moves a player's times from one clock to another.
struct ClockChange {
  Strict old_clock;
  Strict new_clock;

  /// Monotonic, so times stay in order.
  double moved(Strict time) const noexcept {
    return clamped(new_clock - (old_clock - time), -max_saved_number, new_clock).value();
  }

  /// `next` is the chunk after it, not yet moved, or null. Where rounding would put an end after that one's
  /// start or the new clock, it is held back.
  void move(Chunk& chunk, const Chunk* next) const noexcept {
    if (chunk.count == 0) return;
    const Strict limit = next != nullptr && next->count != 0 ? moved(next->start_time) : new_clock;
    chunk.start_time = moved(chunk.start_time);
    Strict epoch = chunk.start_time;
    for (unsigned i = 0; i < chunk.count; ++i) {
      float& end = chunk.end_times[i];
      if (end >= 0) {
        if (const float most = (limit - epoch).to_float(); end > most) end = most;
        continue;
      }
      while (epoch - double{end} > limit) {
        const float shift =
            (std::min)(rounded_down(limit - epoch), bit_cast<float>(bit_cast<std::uint32_t>(-end) - 1));
        end = bit_cast<float>(shift > 0 ? bit_cast<std::uint32_t>(shift) | 0x80000000U : 0U);
      }
      epoch = epoch - double{end};
    }
  }
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_SAVING_FORMAT_HPP
