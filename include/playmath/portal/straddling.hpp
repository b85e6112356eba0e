#ifndef PLAYMATH_PORTAL_STRADDLING_HPP
#define PLAYMATH_PORTAL_STRADDLING_HPP

#include <cmath>

#include "detail/opening.hpp"
#include "detail/outline.hpp"
#include "detail/validation.hpp"
#include "portal.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

namespace detail {

/// The squared distance to a filled ellipse, from a point outside it in the positive quadrant. The nearest
/// point is point * reach^2 / (reach^2 + t) for the one t > 0 that puts it on the rim.
inline double squared_distance_to_ellipse(const glm::dvec2& reach, const glm::dvec2& point) noexcept {
  const glm::dvec2 squares = reach * reach;
  const glm::dvec2 moment = reach * point;
  // The sum of squares below falls and is convex in t, so Newton's method climbs to the root from here.
  double t = (std::max)(0.0, (std::max)(moment.x - squares.x, moment.y - squares.y));
  for (int round = 0; round < 64; ++round) {
    const glm::dvec2 rim = moment / (squares + t);
    const double excess = glm::dot(rim, rim) - 1;
    if (!(excess > 1e-15)) break;
    t += excess / (2 * glm::dot(rim, rim / (squares + t)));
  }
  const glm::dvec2 gap = point * t / (squares + t);
  return glm::dot(gap, gap);
}

/// Whether any edge of the outline comes within the unit circle.
inline bool touches_unit_circle(const Outline& outline) noexcept {
  glm::dvec2 last((outline.end() - 1)->u, (outline.end() - 1)->v);
  for (const Outline::Corner& corner : outline) {
    const glm::dvec2 next(corner.u, corner.v);
    const glm::dvec2 edge = next - last;
    const double squared_length = glm::dot(edge, edge);
    const double time =
        squared_length > 0 ? std::clamp(-glm::dot(last, edge) / squared_length, 0.0, 1.0) : 0.0;
    const glm::dvec2 nearest = last + edge * time;
    if (glm::dot(nearest, nearest) <= 1) return true;
    last = next;
  }
  return false;
}

}  // namespace detail

/// Whether a sphere reaches to both sides of the plane and meets the opening there, so that it must be drawn
/// twice. False for a NaN, an infinity, a negative radius, or a portal that Link::between would refuse.
template <class T = float>
[[nodiscard]] bool sphere_straddles(const BasicPortal<T>& portal, glm::vec<3, T> center,
                                    detail::Same<T> radius) noexcept {
  if (!detail::validate(portal) || !detail::is_finite(center) || !detail::is_finite(radius)) return false;
  const detail::Opening<T> opening = detail::opening_of(portal);
  const double ahead = std::abs(detail::clearance(opening, center));
  if (!(ahead < radius)) return false;
  const glm::vec<2, T> spot = detail::along_plane(opening, center - opening.center);
  if (detail::covers(opening, spot)) return true;

  const double squared_section = (radius - ahead) * (radius + ahead);
  const glm::dvec2 point(std::abs(spot.x), std::abs(spot.y));
  const glm::dvec2 reach(opening.reach);
  const glm::dvec2 gap((std::max)(point.x - reach.x, 0.0), (std::max)(point.y - reach.y, 0.0));
  if (!(glm::dot(gap, gap) <= squared_section)) return false;
  return opening.shape == Shape::rectangle ||
         detail::squared_distance_to_ellipse(reach, point) <= squared_section;
}

/// The same for a type that converts to GLM's vector.
template <class Point, class T = detail::ScalarOf<glm::vec3, Point>,
          detail::IfConverts<glm::vec<3, T>, Point> = 0>
[[nodiscard]] bool sphere_straddles(const BasicPortal<T>& portal, Point&& center, detail::Same<T> radius) {
  return portal::sphere_straddles<T>(portal, std::forward<Point>(center), radius);
}

/// The same for a box that reaches `half_size` along each axis of its pose. It may be flat. False also for a
/// zero orientation or a negative half size.
template <class T = float>
[[nodiscard]] bool box_straddles(const BasicPortal<T>& portal, const BasicPose<T>& box,
                                 glm::vec<3, T> half_size) noexcept {
  if (!detail::validate(portal) || !detail::validate(box) || !detail::is_finite(half_size)) return false;
  if (half_size.x < 0 || half_size.y < 0 || half_size.z < 0) return false;
  const detail::Opening<T> opening = detail::opening_of(portal);
  const glm::mat<3, 3, T> axes = detail::axes_of(detail::unit(box.orientation));
  const glm::vec<3, T> front = opening.front * axes;
  const T extent =
      std::abs(front.x) * half_size.x + std::abs(front.y) * half_size.y + std::abs(front.z) * half_size.z;
  if (!(std::abs(detail::clearance(opening, box.position)) < extent)) return false;

  // The opening is cut down to what lies between each pair of the box's faces.
  const glm::vec<3, T> center = (opening.center - box.position) * axes;
  const glm::vec<3, T> right = (opening.right * opening.reach.x) * axes;
  const glm::vec<3, T> up = (opening.up * opening.reach.y) * axes;
  detail::Outline section(Shape::rectangle);
  bool holds_center = true;
  for (glm::length_t axis = 0; axis < 3; ++axis) {
    const double half = (std::max)(half_size[axis], detail::plane_rounding(opening));
    if (!section.clip({right[axis], up[axis], half + center[axis]})) return false;
    if (!section.clip({-right[axis], -up[axis], half - center[axis]})) return false;
    holds_center = holds_center && std::abs(center[axis]) <= half;
  }
  return opening.shape == Shape::rectangle || holds_center || detail::touches_unit_circle(section);
}

/// The same for a type that converts to GLM's vector.
template <class Size, class T = detail::ScalarOf<glm::vec3, Size>,
          detail::IfConverts<glm::vec<3, T>, Size> = 0>
[[nodiscard]] bool box_straddles(const BasicPortal<T>& portal, const BasicPose<T>& box, Size&& half_size) {
  return portal::box_straddles<T>(portal, box, std::forward<Size>(half_size));
}

/// World planes with unit normals. Each keeps the points p where dot(plane, (p, 1)) >= 0.
template <class T>
struct BasicSlicePlanes {
  glm::vec<4, T> entry{0, 0, 1, 0};  ///< For the body where it is.
  glm::vec<4, T> exit{0, 0, 1, 0};   ///< For its copy, drawn through the link.
};
/// BasicSlicePlanes in float.
using SlicePlanes = BasicSlicePlanes<float>;

/// The planes that cut a straddling body into the part that has yet to go in and the part that has come out.
/// Each part runs on for `overlap` behind its portal, in the entry's world units, to hide the seam.
template <class T = float>
[[nodiscard]] BasicSlicePlanes<T> slice_planes(const BasicPortal<T>& entry, const BasicPortal<T>& exit,
                                               detail::Same<T> overlap = 0) noexcept {
  const auto plane = [](const detail::Opening<T>& opening, T behind) {
    return glm::vec<4, T>(opening.front, behind - glm::dot(opening.front, opening.center));
  };
  return {plane(detail::opening_of(entry), overlap),
          plane(detail::opening_of(exit), overlap * (exit.scale / entry.scale))};
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_STRADDLING_HPP
