#ifndef PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_SWEPT_BOX_HPP
#define PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_SWEPT_BOX_HPP

// The volume that the broad phase searches: a box that moves in a straight line.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include "../../../core/region.hpp"
#include "../../../core/version.hpp"
#include "../basics.hpp"
#include "../state/torus.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// It is at `from + time * motion`, for times from `first` to `last`.
struct SweptBox {
  glm::dvec2 from;
  glm::dvec2 motion;
  glm::dvec2 half_size;
  double first = 0;
  double last = 1;

  bool is_empty() const noexcept { return first > last; }

  /// With room for rounding its corners to floats.
  SweptBox padded() const noexcept {
    const double magnitude = taxicab_length(from) + taxicab_length(motion) + half_size.x + half_size.y;
    return {from, motion, half_size + 0x1p-22 * magnitude, first, last};
  }

  Bounds bounds(double start, double end) const noexcept {
    const glm::dvec2 a = from + start * motion;
    const glm::dvec2 b = from + end * motion;
    return {glm::vec2((glm::min)(a, b) - half_size), glm::vec2((glm::max)(a, b) + half_size)};
  }
  Bounds bounds() const noexcept { return bounds(first, last); }

  /// Keeps the times at which it overlaps a slab: the slab test of Kay and Kajiya (1986).
  SweptBox clipped(glm::length_t axis, double lower, double upper) const noexcept {
    const double near_side = lower - half_size[axis] - from[axis];
    const double far_side = upper + half_size[axis] - from[axis];
    if (motion[axis] == 0)
      return {from, motion, half_size, near_side <= 0 && far_side >= 0 ? first : never, last};
    const double a = near_side / motion[axis];
    const double b = far_side / motion[axis];
    return {from, motion, half_size, (std::max)(first, (std::min)(a, b)), (std::min)(last, (std::max)(a, b))};
  }
};

/// Calls visit(lap, part) for each lap along an axis at which the box overlaps the extent, in the order of
/// its motion, up to the time `horizon`.
template <class Visit>
void for_each_lap(const SweptBox& box, glm::length_t axis, double period, const Bounds& extent,
                  const double& horizon, Visit&& visit) {
  const double a = box.from[axis] + box.first * box.motion[axis];
  const double b = box.from[axis] + box.last * box.motion[axis];
  const double lower{extent.lower[axis]};
  const double upper{extent.upper[axis]};
  const auto lowest = static_cast<int>(std::ceil(((std::min)(a, b) - box.half_size[axis] - upper) / period));
  const auto highest =
      static_cast<int>(std::floor(((std::max)(a, b) + box.half_size[axis] - lower) / period));
  for (int i = 0; i <= highest - lowest; ++i) {
    const int lap = box.motion[axis] < 0 ? highest - i : lowest + i;
    SweptBox part = box;
    part.from[axis] -= lap * period;
    part = part.clipped(axis, lower, upper);
    if (part.is_empty()) continue;
    if (part.first > horizon) return;
    visit(static_cast<std::int16_t>(lap), part);
  }
}

/// Calls visit(image, part) for at least each image in which the box meets the extent of what is stored by
/// the time `horizon`, which the visitor may lower. The part is the box as seen from that image, while it is
/// there.
template <class Visit>
void for_each_image(const Torus& torus, const Bounds& extent, SweptBox box, const double& horizon,
                    Visit&& visit) {
  if (extent.lower.x > extent.upper.x) return;
  const glm::dvec2 size = to_dvec2(torus.size());
  // The extent was rounded to floats, and the laps are worked out in doubles.
  const glm::dvec2 magnitude((glm::max)(-extent.lower, extent.upper));
  box.half_size += (glm::min)(0x1p-22 * magnitude, size) +
                   0x1p-40 * (magnitude + glm::dvec2(std::abs(box.motion.x), std::abs(box.motion.y)));
  for_each_lap(box, 0, size.x, extent, horizon, [&](std::int16_t x, const SweptBox& column) {
    for_each_lap(column, 1, size.y, extent, horizon, [&](std::int16_t y, const SweptBox& part) {
      visit(Image{x, y}, part);
    });
  });
}

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_SWEPT_BOX_HPP
