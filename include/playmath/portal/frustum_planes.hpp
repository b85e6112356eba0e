#ifndef PLAYMATH_PORTAL_FRUSTUM_PLANES_HPP
#define PLAYMATH_PORTAL_FRUSTUM_PLANES_HPP

#include <array>

#include "detail/clip_planes.hpp"
#include "view.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// All that can show in one view, for culling.
template <class T>
struct BasicFrustumPlanes {
  /// World planes with unit normals, which keep the points p where dot(plane, (p, 1)) >= 0. In order: the
  /// rectangle's lower x, upper x, lower y and upper y, then near and far. An infinite far plane is
  /// (0, 0, 0, 1).
  std::array<glm::vec<4, T>, 6> planes{};

  /// False if the sphere is wholly outside one of the planes.
  [[nodiscard]] bool may_see_sphere(glm::vec<3, T> center, T radius) const noexcept {
    T least = 0;
    for (const glm::vec<4, T>& plane : planes) {
      least = (std::min)(least, glm::dot(glm::vec<3, T>(plane), center) + (plane.w + radius));
    }
    return least >= 0;
  }

  /// The same for a box along the world's axes, from its least corner to its greatest.
  [[nodiscard]] bool may_see_box(glm::vec<3, T> lower, glm::vec<3, T> upper) const noexcept {
    T least = 0;
    for (const glm::vec<4, T>& plane : planes) {
      const T x = (std::max)(plane.x * lower.x, plane.x * upper.x);
      const T y = (std::max)(plane.y * lower.y, plane.y * upper.y);
      const T z = (std::max)(plane.z * lower.z, plane.z * upper.z);
      least = (std::min)(least, (x + y) + (z + plane.w));
    }
    return least >= 0;
  }
};
/// BasicFrustumPlanes in float.
using FrustumPlanes = BasicFrustumPlanes<float>;

/// The frustum of a view that `visible_views` listed for this camera. Its sides go through the view's
/// rectangle and its near plane is the exit's. Its far plane is the camera's, which clipping has tilted away
/// in the view's own projection.
template <class T = float>
[[nodiscard]] BasicFrustumPlanes<T> frustum_planes(const BasicCamera<T>& camera,
                                                   const BasicView<T>& view) noexcept {
  const glm::dvec3 eye(view.pose.position);
  const auto in_world = [&](const glm::dvec4& plane) {
    const glm::dvec3 normal(plane);
    const double length = glm::length(normal);
    if (length == 0) return glm::vec<4, T>(0, 0, 0, 1);
    return glm::vec<4, T>(glm::dvec4(normal, plane.w - glm::dot(normal, eye)) / length);
  };
  const detail::ClipPlanes whole =
      detail::clip_planes(view, camera.projection, camera.depth_range, view.link.scale());
  const detail::ClipPlanes clipped = detail::clip_planes(view, view.projection, camera.depth_range, 1);
  const std::array<glm::dvec4, 4> sides = whole.sides(view.rectangle);
  return {{in_world(sides[0]), in_world(sides[1]), in_world(sides[2]), in_world(sides[3]),
           in_world(clipped.past_near), in_world(whole.before_far)}};
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_FRUSTUM_PLANES_HPP
