#ifndef PLAYMATH_TRAIL_DETAIL_STATE_CHUNK_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_CHUNK_HPP

// A trail is an unrolled linked list: a chain of chunks, each of up to 16 consecutive segments.

#include <cstdint>
#include <glm/vec2.hpp>

#include "../../../core/assert.hpp"
#include "../../../core/detail/inlining.hpp"
#include "../../../core/detail/simd.hpp"
#include "../../../core/region.hpp"
#include "../../../core/version.hpp"
#include "../basics.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Arc lengths are always summed from this, from the tail on, so that they agree wherever they are needed.
inline Strict segment_length(glm::vec2 from, glm::vec2 to) noexcept {
  return length(Strict2(to) - Strict2(from));
}

inline namespace PLAYMATH_DETAIL_SIMD {

/// For the first `count + 1` of 17 points.
inline Bounds box_of_points(const float* x, const float* y, unsigned count) noexcept {
  using playmath::detail::Quad;
  Quad lower_x = Quad::splat(x[0]), upper_x = lower_x;
  Quad lower_y = Quad::splat(y[0]), upper_y = lower_y;
  unsigned done = 0;
  for (; done + 4 <= count; done += 4) {
    lower_x = lesser(lower_x, Quad::load(x + 1 + done));
    upper_x = greater(upper_x, Quad::load(x + 1 + done));
    lower_y = lesser(lower_y, Quad::load(y + 1 + done));
    upper_y = greater(upper_y, Quad::load(y + 1 + done));
  }
  using playmath::detail::interleaved;
  using playmath::detail::mixed;
  using playmath::detail::shuffled;
  const Quad lower = lesser(interleaved<0>(lower_x, lower_y), interleaved<1>(lower_x, lower_y));
  const Quad upper = greater(interleaved<0>(upper_x, upper_y), interleaved<1>(upper_x, upper_y));
  float sides[4];
  mixed<0, 1, 0, 1>(lesser(lower, shuffled<2, 3, 0, 1>(lower)), greater(upper, shuffled<2, 3, 0, 1>(upper)))
      .store(sides);
  Bounds box{{sides[0], sides[1]}, {sides[2], sides[3]}};
  for (unsigned i = done + 1; i <= count; ++i) box = join(box, {{x[i], y[i]}, {x[i], y[i]}});
  return box;
}

}  // namespace PLAYMATH_DETAIL_SIMD

/// Segments of one width with no gap between them, in four cache lines. A pause is a segment without length;
/// it is never a chunk's first or last.
///
/// Times are floats that count from an epoch, which at first is `start_time`. After a long pause they would
/// be too coarse, so such a pause moves the epoch to its own end. Its entry in `end_times` is minus the
/// seconds from the old epoch to the new one.
struct alignas(64) Chunk {
  static constexpr unsigned capacity = 16;

  Bounds box;              ///< Holds the segments with their width, and all that the grid's entries cover.
  double start_arc;        ///< The head's odometer at the first point.
  double start_time;       ///< The world's clock there; meaningless without segments.
  std::uint32_t owner;     ///< The player's record.
  std::uint32_t next;      ///< Toward the head.
  std::uint32_t previous;  ///< Toward the tail.
  std::uint32_t parent;    ///< The tree node that stands for this chunk in the grid, if any.
  float half_width;        ///< Counts only if the owner has mixed widths.
  std::uint8_t count;      ///< Of segments.
  std::uint8_t level;      ///< In the grid.
  bool after_gap;
  bool has_long_pause;  ///< False spares the search for one.
  float x[capacity + 1];
  float y[capacity + 1];
  float end_times[capacity];  ///< Seconds after the epoch.

  glm::vec2 point(unsigned index) const noexcept { return {x[index], y[index]}; }
  Strict length(unsigned segment) const noexcept {
    return segment_length(point(segment), point(segment + 1));
  }

  /// The epoch of a segment that starts at this point.
  Strict epoch_at(unsigned index) const noexcept {
    Strict epoch = start_time;
    for (unsigned segment = 0; has_long_pause && segment < index; ++segment) {
      if (end_times[segment] < 0) epoch = epoch - double{end_times[segment]};
    }
    return epoch;
  }
  Strict time_at(unsigned index) const noexcept {
    if (index == 0 || end_times[index - 1] < 0) return epoch_at(index);
    return epoch_at(index) + double{end_times[index - 1]};
  }
  Strict arc_at(unsigned index) const noexcept {
    Strict arc = start_arc;
    for (unsigned segment = 0; segment < index; ++segment) arc = arc + length(segment);
    return arc;
  }

  /// The least box that holds the points.
  Bounds center_box() const noexcept { return box_of_points(x, y, count); }

  PLAYMATH_DETAIL_ALWAYS_INLINE void prefetch_shape() const noexcept {
    playmath::detail::prefetch(this);
    playmath::detail::prefetch(&x[8]);
    playmath::detail::prefetch(&y[8]);
  }

  void append(glm::vec2 to, float end_time) noexcept {
    PLAYMATH_ASSERT(count < capacity);
    const unsigned segment = count++;
    x[segment + 1] = to.x;
    y[segment + 1] = to.y;
    end_times[segment] = end_time;
  }
};

/// The greatest float that is not above a number of seconds, which is not negative.
inline float rounded_down(Strict seconds) noexcept {
  const float nearest = seconds.to_float();
  return double{nearest} > seconds ? bit_cast<float>(bit_cast<std::uint32_t>(nearest) - 1) : nearest;
}

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_CHUNK_HPP
