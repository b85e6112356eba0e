#ifndef PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_BOX_FILTER_HPP
#define PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_BOX_FILTER_HPP

// Rules out most boxes that a moving disc does not touch, and none that it does, by separating axes. Its
// slack covers any rounding, so it decides no result.

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include "../../../core/detail/inlining.hpp"
#include "../../../core/region.hpp"
#include "../../../core/version.hpp"
#include "../basics.hpp"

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
    radius_ = radius + 0x1p-22 * (taxicab_length(from) + taxicab_length(motion) + std::abs(radius));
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

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_BOX_FILTER_HPP
