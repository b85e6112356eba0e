#ifndef PLAYMATH_PORTAL_SCISSOR_HPP
#define PLAYMATH_PORTAL_SCISSOR_HPP

#include <cmath>

#include "../core/pixel_rect.hpp"
#include "../core/region.hpp"
#include "detail/numbers.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// Which edge of normalised device coordinates holds pixel row 0.
enum class FirstRow {
  minus_y,  ///< OpenGL and Vulkan.
  plus_y,   ///< Direct3D, Metal, WebGPU, and Vulkan with a negative viewport height.
};

/// Every pixel that a view's rectangle touches, in a viewport of `width` by `height`. No pixels for a NaN, an
/// infinity, a rectangle that is inside out, or a viewport that has none.
[[nodiscard]] inline PixelRect scissor(const Bounds& rectangle, int width, int height,
                                       FirstRow first_row) noexcept {
  if (!detail::is_finite(rectangle.lower) || !detail::is_finite(rectangle.upper) || width <= 0 || height <= 0)
    return {};
  if (rectangle.lower.x > rectangle.upper.x || rectangle.lower.y > rectangle.upper.y) return {};
  const auto pixels = [](double coordinate, int size) {
    return (std::clamp(coordinate, -1.0, 1.0) + 1) / 2 * size;
  };
  const int left = static_cast<int>(std::floor(pixels(rectangle.lower.x, width)));
  const int right = static_cast<int>(std::ceil(pixels(rectangle.upper.x, width)));
  const int lower = static_cast<int>(std::floor(pixels(rectangle.lower.y, height)));
  const int upper = static_cast<int>(std::ceil(pixels(rectangle.upper.y, height)));
  return {left, first_row == FirstRow::minus_y ? lower : height - upper, right - left, upper - lower};
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_SCISSOR_HPP
