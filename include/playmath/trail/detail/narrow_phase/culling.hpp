#ifndef PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_CULLING_HPP
#define PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_CULLING_HPP

// Filters that rule out most of what a moving disc does not touch, and nothing that it does, by separating
// axes. Their slack covers any rounding, so they decide no result, and may differ with flags and vector
// widths.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include "../../../core/detail/inlining.hpp"
#include "../../../core/detail/simd.hpp"
#include "../../../core/region.hpp"
#include "../../../core/version.hpp"
#include "../basics.hpp"
#include "../state/chunk.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Tests boxes against a disc on its way. It tries two axes: toward the nearest point, and across the motion.
class BoxFilter {
 public:
  BoxFilter() = default;
  BoxFilter(glm::dvec2 from, glm::dvec2 motion, double radius) noexcept
      : from_(from), motion_(motion), motion_squared_(glm::dot(motion, motion)) {
    // The sides of boxes near the way were rounded to floats.
    const glm::dvec2 magnitude = glm::abs(from) + glm::abs(motion);
    radius_ = radius + 0x1p-22 * (magnitude.x + magnitude.y + std::abs(radius));
  }

  /// For shapes that stick out of the box by up to `width`.
  PLAYMATH_DETAIL_ALWAYS_INLINE bool may_touch(const Bounds& box, double width = 0) const noexcept {
    const double reach = (std::max)(radius_ + width, 0.0);
    const glm::dvec2 lower = glm::dvec2(box.lower) - from_;
    const glm::dvec2 upper = glm::dvec2(box.upper) - from_;
    const glm::dvec2 nearest = (glm::max)(lower, (glm::min)(upper, glm::dvec2(0)));
    const double squared = glm::dot(nearest, nearest);
    if (motion_squared_ == 0) return squared <= reach * reach;
    const double gap = squared - (std::max)(glm::dot(nearest, motion_), 0.0);
    if (gap > 0 && gap * gap > reach * reach * squared) return false;
    const glm::dvec2 size = upper - lower;
    const glm::dvec2 sum = upper + lower;
    const double twice_aside = std::abs(motion_.x * sum.y - motion_.y * sum.x) -
                               size.x * std::abs(motion_.y) - size.y * std::abs(motion_.x);
    return twice_aside <= 0 || twice_aside * twice_aside <= 4 * reach * reach * motion_squared_;
  }

 private:
  glm::dvec2 from_{0, 0};
  glm::dvec2 motion_{0, 0};
  double motion_squared_ = 0;
  double radius_ = 0;
};

inline namespace PLAYMATH_DETAIL_SIMD {

/// `a - b`, behind an operation on its bits that changes nothing. Fast-math could otherwise add a small
/// offset to a large coordinate first, and round by far more than the slack.
inline playmath::detail::Wide difference(playmath::detail::Wide a, playmath::detail::Wide b) noexcept {
  return (a - b) | playmath::detail::Wide::splat(playmath::detail::pinned(0.0F));
}

/// Bit i for each segment that stays farther than `reach` to one side of the line of the motion.
inline unsigned segments_aside(const Chunk& chunk, glm::vec2 from, glm::vec2 motion, float reach) noexcept {
  using playmath::detail::Wide;
  const auto height = [&](std::size_t i) {
    return difference(Wide::load(chunk.y + i), Wide::splat(from.y)) * Wide::splat(motion.x) -
           difference(Wide::load(chunk.x + i), Wide::splat(from.x)) * Wide::splat(motion.y);
  };
  const float limit = reach * glm::length(motion);
  unsigned lanes = 0;
  for (std::size_t i = 0; i < Chunk::capacity; i += Wide::lanes) {
    const Wide start = height(i);
    const Wide end = height(i + 1);
    lanes |=
        lane_flags((Wide::splat(limit) < lesser(start, end)) | (greater(start, end) < Wide::splat(-limit)))
        << i;
  }
  return lanes;
}

/// Bit i for each segment of the chunk that a point on its way may come within `reach` of. The first
/// `settled` segments exist whole throughout: if the point starts within reach of those, only the nearest are
/// kept. `blur` is how far `from` may be off. Unless it `Moves`, the motion is 0.
template <bool Moves>
unsigned cull_segments(const Chunk& chunk, unsigned settled, glm::vec2 from, float blur, glm::vec2 motion,
                       float reach) noexcept {
  using playmath::detail::Wide;
  static constexpr float numbers[Chunk::capacity] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  const glm::vec2 extent = chunk.box.upper - chunk.box.lower;
  const float slack =
      blur + 0x1p-19F * (extent.x + extent.y + std::abs(motion.x) + std::abs(motion.y) + std::abs(reach));
  const Wide zero = Wide::splat(0);
  const Wide from_x = Wide::splat(from.x);
  const Wide from_y = Wide::splat(from.y);

  float distances[Chunk::capacity];
  Wide least = Wide::splat(1e30F);
  unsigned lanes = 0;
  for (std::size_t i = 0; i < Chunk::capacity; i += Wide::lanes) {
    const Wide start_x = difference(Wide::load(chunk.x + i), from_x);
    const Wide start_y = difference(Wide::load(chunk.y + i), from_y);
    const Wide edge_x = difference(Wide::load(chunk.x + i + 1), Wide::load(chunk.x + i));
    const Wide edge_y = difference(Wide::load(chunk.y + i + 1), Wide::load(chunk.y + i));
    const Wide edge_squared = greater(edge_x * edge_x + edge_y * edge_y, Wide::splat(1e-30F));
    const Wide along =
        lesser(greater(zero - (start_x * edge_x + start_y * edge_y), zero), edge_squared) / edge_squared;
    const Wide axis_x = start_x + along * edge_x;
    const Wide axis_y = start_y + along * edge_y;
    const Wide distance = square_root(axis_x * axis_x + axis_y * axis_y);
    if constexpr (Moves) {
      // Any axis can separate, so it does not matter that this one is only roughly the shortest.
      const Wide gap = axis_x * start_x + axis_y * start_y + lesser(axis_x * edge_x + axis_y * edge_y, zero) -
                       greater(axis_x * Wide::splat(motion.x) + axis_y * Wide::splat(motion.y), zero);
      lanes |= lane_flags(gap <= Wide::splat(reach + slack) * distance) << i;
    }
    const Wide is_settled = Wide::load(numbers + i) < Wide::splat(static_cast<float>(settled));
    least = lesser(least, select(is_settled, distance, least));
    distance.store(distances + i);
  }
  const unsigned in_use = (1U << chunk.count) - 1;
  if (Moves && lane_flags(least < Wide::splat(reach - slack)) == 0) {
    lanes &= in_use;
    const bool is_long = glm::dot(motion, motion) > reach * reach;
    return is_long && lanes != 0 ? lanes & ~segments_aside(chunk, from, motion, reach + slack) : lanes;
  }

  float leasts[Wide::lanes];
  least.store(leasts);
  float limit = reach - slack;
  for (const float each : leasts) limit = (std::min)(limit, each);
  unsigned nearest_lanes = 0;
  for (std::size_t i = 0; i < Chunk::capacity; i += Wide::lanes) {
    nearest_lanes |= lane_flags(Wide::load(distances + i) <= Wide::splat(limit + 2 * slack)) << i;
  }
  return nearest_lanes & in_use;
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_CULLING_HPP
