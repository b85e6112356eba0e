#ifndef PLAYMATH_PORTAL_DETAIL_CLIP_PLANES_HPP
#define PLAYMATH_PORTAL_DETAIL_CLIP_PLANES_HPP

#include <array>

#include "../view.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

/// The rows of a projection as planes over world offsets from a view's eye, positive on the visible side.
struct ClipPlanes {
  glm::dvec4 x, y, w, past_near, before_far;

  /// Of the rectangle: lower x, upper x, lower y, upper y.
  std::array<glm::dvec4, 4> sides(const Bounds& rectangle) const noexcept {
    return {x - w * double{rectangle.lower.x}, w * double{rectangle.upper.x} - x,
            y - w * double{rectangle.lower.y}, w * double{rectangle.upper.y} - y};
  }
};

/// `projection` is for a viewer `scale` times smaller than the view's world.
template <class T>
ClipPlanes clip_planes(const BasicView<T>& view, const glm::mat<4, 4, T>& projection, DepthRange range,
                       double scale) noexcept {
  const glm::dmat3 to_view = glm::dmat3(glm::mat<3, 3, T>(view.view)) / scale;
  const auto in_world = [&](glm::length_t index) {
    const glm::dvec4 in_view(row(projection, index));
    return glm::dvec4(glm::dvec3(in_view) * to_view, in_view.w);
  };
  const DepthEnds<double> depth = ends_of<double>(range);
  const double sign = depth.at_far > depth.at_near ? 1 : -1;
  const glm::dvec4 z = in_world(2), w = in_world(3);
  return {in_world(0), in_world(1), w, (z - w * depth.at_near) * sign, (w * depth.at_far - z) * sign};
}

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_CLIP_PLANES_HPP
