#ifndef PLAYMATH_PORTAL_CYLINDRICAL_HPP
#define PLAYMATH_PORTAL_CYLINDRICAL_HPP

#include <cmath>

#include "detail/opening.hpp"
#include "portal.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// A position about a portal's up axis, in world units whatever the portal's scale.
template <class T>
struct BasicCylindrical {
  T radius = 0;   ///< From the up axis.
  T azimuth = 0;  ///< Radians from the portal's right toward its front, in (-pi, pi]; 0 on the axis.
  T height = 0;   ///< Along the up axis, from the portal's center.
};
/// BasicCylindrical in float.
using Cylindrical = BasicCylindrical<float>;

/// A world position about the portal. NaN passes through, and a zero orientation gives NaN.
template <class T = float>
[[nodiscard]] BasicCylindrical<T> to_cylindrical(const BasicPortal<T>& portal,
                                                 glm::vec<3, T> world) noexcept {
  const detail::Opening<T> opening = detail::opening_of(portal);
  const glm::vec<2, T> flat = detail::along_plane(opening, world - opening.center);
  const T ahead = detail::clearance(opening, world);
  const T radius = std::hypot(flat.x, ahead);
  const T azimuth = radius == 0 ? 0 : std::atan2(ahead, flat.x);
  return {radius, azimuth <= -detail::pi<T> ? detail::pi<T> : azimuth, flat.y};
}

/// The same for a type that converts to GLM's vector.
template <class Point, class T = detail::ScalarOf<glm::vec3, Point>,
          detail::IfConverts<glm::vec<3, T>, Point> = 0>
[[nodiscard]] BasicCylindrical<T> to_cylindrical(const BasicPortal<T>& portal, Point&& world) {
  return portal::to_cylindrical<T>(portal, std::forward<Point>(world));
}

/// The inverse of `to_cylindrical`. Any azimuth will do.
template <class T = float>
[[nodiscard]] glm::vec<3, T> from_cylindrical(const BasicPortal<T>& portal,
                                              BasicCylindrical<T> about) noexcept {
  const detail::Opening<T> opening = detail::opening_of(portal);
  const glm::vec<3, T> outward =
      opening.right * std::cos(about.azimuth) + opening.front * std::sin(about.azimuth);
  return opening.center + (outward * about.radius + opening.up * about.height);
}

/// The camera that sees out of `exit` what `viewer` sees in `entry`. It keeps the viewer's radius and height,
/// times the ratio of the scales, half a turn further round. Nothing is checked; Link::between does that, and
/// Link::pose gives the same pose faster.
template <class T = float>
[[nodiscard]] BasicPose<T> sync_camera(const BasicPortal<T>& entry, const BasicPortal<T>& exit,
                                       const BasicPose<T>& viewer) noexcept {
  const BasicCylindrical<T> about = to_cylindrical(entry, viewer.position);
  const T growth = exit.scale / entry.scale;
  const T opposite = about.azimuth > 0 ? about.azimuth - detail::pi<T> : about.azimuth + detail::pi<T>;
  const glm::qua<T> relative = detail::product(detail::reversed(detail::unit(entry.pose.orientation)),
                                               detail::unit(viewer.orientation));
  return {from_cylindrical(exit, {about.radius * growth, opposite, about.height * growth}),
          detail::product(detail::turned_about(detail::unit(exit.pose.orientation)), relative)};
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_CYLINDRICAL_HPP
