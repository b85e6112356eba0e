#ifndef PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_CULLING_HPP
#define PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_CULLING_HPP

// Rules out most of a chunk's segments that a moving point does not come within reach of, and none that it
// does, for all 16 at once. The slack covers any rounding, so this decides no result, and may differ with
// flags and vector widths.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <glm/vec2.hpp>

#include "../../../core/detail/inlining.hpp"
#include "../../../core/detail/simd.hpp"
#include "../../../core/detail/strict.hpp"
#include "../../../core/version.hpp"
#include "../basics.hpp"
#include "../state/chunk.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// A point on its way, in floats.
struct Path {
  glm::vec2 from;
  glm::vec2 motion;
  float travel;  ///< The length of the motion.
  float blur;    ///< How far `from` may be off.
};

/// A motion so short that its square underflows still has a travel, which is then too long.
PLAYMATH_DETAIL_ALWAYS_INLINE Path path_of(glm::vec2 from, glm::vec2 motion, float blur) noexcept {
  const bool moves = motion.x != 0 || motion.y != 0;
  return {from, motion, moves ? std::sqrt(motion.x * motion.x + motion.y * motion.y + 1e-30F) : 0, blur};
}

inline namespace PLAYMATH_DETAIL_SIMD {

/// Each function gives bit i for each segment i that it keeps. The first `settled` segments exist whole
/// throughout: if the point starts within reach of one of those, only the nearest need be kept.
class SegmentFilter {
  using Wide = playmath::detail::Wide;
  static constexpr std::size_t groups = Chunk::capacity / Wide::lanes;

 public:
  PLAYMATH_DETAIL_ALWAYS_INLINE SegmentFilter(const Chunk& chunk, const Path& path, float reach) noexcept
      : chunk_(chunk), path_(path), reach_(reach) {
    const glm::vec2 extent = chunk.box.upper - chunk.box.lower;
    slack_ = path.blur + 0x1p-19F * (extent.x + extent.y + 2 * path.travel + std::abs(reach));
  }

  /// Picks the quickest way. settled() is called only if the chunk comes near.
  template <class Settled>
  PLAYMATH_DETAIL_ALWAYS_INLINE unsigned cull(const Settled& settled) const noexcept {
    if (is_long()) return by_rectangle();

    // From a point, a segment's squared distance is a quadratic along it, whose Bernstein coefficients are
    // a.a, a.b and b.b for the offsets a and b of its ends. It is never below the least of them.
    const glm::vec2 first = chunk_.point(0) - path_.from;
    const float to_first = first.x * first.x + first.y * first.y;
    Wide to_ends[groups];
    Wide products[groups];
    Wide least = Wide::splat(to_first);
    PLAYMATH_DETAIL_UNROLL
    for (std::size_t i = 0; i < Chunk::capacity; i += Wide::lanes) {
      const Wide end_x = x_from_start(i + 1);
      const Wide end_y = y_from_start(i + 1);
      products[i / Wide::lanes] = x_from_start(i) * end_x + y_from_start(i) * end_y;
      to_ends[i / Wide::lanes] = end_x * end_x + end_y * end_y;
      least = lesser(lesser(least, products[i / Wide::lanes]), to_ends[i / Wide::lanes]);
    }
    float limit = reach_ + path_.travel + slack_;
    if (lane_flags(least <= Wide::splat(limit * std::abs(limit))) == 0) return 0;

    const unsigned count = settled();
    Wide nearest = Wide::splat(unlimited);
    PLAYMATH_DETAIL_UNROLL
    for (std::size_t i = 0; i < Chunk::capacity; i += Wide::lanes) {
      nearest = lesser(nearest, if_settled(i, count, to_ends[i / Wide::lanes]));
    }
    const float to_nearest = least_lane(square_root(nearest));
    if (to_nearest < reach_ - slack_) {
      limit = to_nearest + 2 * slack_;
    } else if (path_.travel > 0) {
      return by_distance<true>(count);
    }
    const Wide squared = Wide::splat(limit * limit);
    unsigned ends = 0;
    unsigned lanes = to_first <= limit * limit ? 1U : 0U;
    PLAYMATH_DETAIL_UNROLL
    for (std::size_t i = 0; i < Chunk::capacity; i += Wide::lanes) {
      ends |= lane_flags(to_ends[i / Wide::lanes] <= squared) << i;
      lanes |= lane_flags(products[i / Wide::lanes] <= squared) << i;
    }
    lanes = (lanes | ends | ends << 1U) & in_use();
    unsigned beyond_three = lanes;
    for (int i = 0; i < 3; ++i) beyond_three &= beyond_three - 1;
    return beyond_three == 0 ? lanes : by_distance<false>(count);
  }

  /// For a chunk that is likely to come near.
  unsigned cull_closely(unsigned settled) const noexcept {
    if (is_long()) return by_rectangle();
    return path_.travel > 0 ? by_distance<true>(settled) : by_distance<false>(settled);
  }

 private:
  /// `a - b`, behind an operation on its bits that changes nothing. Fast-math could otherwise add a small
  /// offset to a large coordinate first, and round by far more than the slack.
  static Wide difference(Wide a, Wide b) noexcept {
    return (a - b) | Wide::splat(playmath::detail::pinned(0.0F));
  }

  /// Far for the segments from `first` on that are not settled.
  PLAYMATH_DETAIL_ALWAYS_INLINE static Wide if_settled(std::size_t first, unsigned settled,
                                                       Wide distances) noexcept {
    constexpr float u = unlimited;
    static constexpr float penalties[2 * Chunk::capacity] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
                                                             u, u, u, u, u, u, u, u, u, u, u, u, u, u, u, u};
    return greater(distances, Wide::load(penalties + Chunk::capacity - settled + first));
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE static float least_lane(Wide values) noexcept {
    float lanes[Wide::lanes];
    values.store(lanes);
    float least = lanes[0];
    for (std::size_t i = 1; i < Wide::lanes; ++i) least = (std::min)(least, lanes[i]);
    return least;
  }

  bool is_long() const noexcept { return path_.travel > 2 * std::abs(reach_) + slack_; }
  unsigned in_use() const noexcept { return (1U << chunk_.count) - 1; }
  Wide x_from_start(std::size_t i) const noexcept {
    return Wide::load(chunk_.x + i) - Wide::splat(path_.from.x);
  }
  Wide y_from_start(std::size_t i) const noexcept {
    return Wide::load(chunk_.y + i) - Wide::splat(path_.from.y);
  }

  /// Turns down the segments that lie wholly beyond one side of the rectangle round the path: the outcodes of
  /// Cohen and Sutherland.
  PLAYMATH_DETAIL_NEVER_INLINE unsigned by_rectangle() const noexcept {
    const Wide ahead_x = Wide::splat(path_.motion.x / path_.travel);
    const Wide ahead_y = Wide::splat(path_.motion.y / path_.travel);
    const Wide before = Wide::splat(-(reach_ + slack_));
    const Wide beside = Wide::splat(reach_ + slack_);
    const Wide after = Wide::splat(path_.travel + reach_ + slack_);
    unsigned outside = 0;
    PLAYMATH_DETAIL_UNROLL
    for (std::size_t i = 0; i < Chunk::capacity; i += Wide::lanes) {
      const auto along = [&](std::size_t at) {
        return x_from_start(at) * ahead_x + y_from_start(at) * ahead_y;
      };
      const auto aside = [&](std::size_t at) {
        return y_from_start(at) * ahead_x - x_from_start(at) * ahead_y;
      };
      const Wide start_along = along(i), end_along = along(i + 1);
      const Wide start_aside = aside(i), end_aside = aside(i + 1);
      outside |=
          lane_flags((lesser(greater(start_along, end_along), greater(start_aside, end_aside)) < before) |
                     (after < lesser(start_along, end_along)) | (beside < lesser(start_aside, end_aside)))
          << i;
    }
    return ~outside & in_use();
  }

  /// Finds each segment's nearest point, and tries the way there as a separating axis. Unless it `Moves`, the
  /// motion is ignored.
  template <bool Moves>
  PLAYMATH_DETAIL_NEVER_INLINE unsigned by_distance(unsigned settled) const noexcept {
    const Wide zero = Wide::splat(0);
    const Wide from_x = Wide::splat(path_.from.x);
    const Wide from_y = Wide::splat(path_.from.y);
    float distances[Chunk::capacity];
    Wide least = Wide::splat(unlimited);
    unsigned lanes = 0;
    for (std::size_t i = 0; i < Chunk::capacity; i += Wide::lanes) {
      const Wide start_x = difference(Wide::load(chunk_.x + i), from_x);
      const Wide start_y = difference(Wide::load(chunk_.y + i), from_y);
      const Wide edge_x = difference(Wide::load(chunk_.x + i + 1), Wide::load(chunk_.x + i));
      const Wide edge_y = difference(Wide::load(chunk_.y + i + 1), Wide::load(chunk_.y + i));
      const Wide edge_squared = greater(edge_x * edge_x + edge_y * edge_y, Wide::splat(1e-30F));
      const Wide along =
          lesser(greater(zero - (start_x * edge_x + start_y * edge_y), zero), edge_squared) / edge_squared;
      const Wide axis_x = start_x + along * edge_x;
      const Wide axis_y = start_y + along * edge_y;
      const Wide distance = square_root(axis_x * axis_x + axis_y * axis_y);
      if constexpr (Moves) {
        // Any axis can separate, so it does not matter that this one is only roughly the shortest.
        const Wide gap =
            axis_x * start_x + axis_y * start_y + lesser(axis_x * edge_x + axis_y * edge_y, zero) -
            greater(axis_x * Wide::splat(path_.motion.x) + axis_y * Wide::splat(path_.motion.y), zero);
        lanes |= lane_flags(gap <= Wide::splat(reach_ + slack_) * distance) << i;
      }
      least = lesser(least, if_settled(i, settled, distance));
      distance.store(distances + i);
    }
    if (Moves && lane_flags(least < Wide::splat(reach_ - slack_)) == 0) return lanes & in_use();

    const Wide limit = Wide::splat((std::min)(least_lane(least), reach_ - slack_) + 2 * slack_);
    unsigned nearest = 0;
    PLAYMATH_DETAIL_UNROLL
    for (std::size_t i = 0; i < Chunk::capacity; i += Wide::lanes) {
      nearest |= lane_flags(Wide::load(distances + i) <= limit) << i;
    }
    return nearest & in_use();
  }

  const Chunk& chunk_;
  const Path& path_;
  float reach_;
  float slack_;
};

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_CULLING_HPP
