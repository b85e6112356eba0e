#ifndef PLAYMATH_PORTAL_CLIPPING_HPP
#define PLAYMATH_PORTAL_CLIPPING_HPP

#include <cmath>
#include <glm/matrix.hpp>
#include <optional>

#include "../core/detail/inlining.hpp"
#include "detail/clip_space.hpp"
#include "detail/depth_row.hpp"
#include "detail/opening.hpp"
#include "portal.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

// The oblique near plane is from Eric Lengyel, "Oblique View Frustum Depth Projection and Clipping", 2005.

/// The depths that a projection gives its near and far planes, in normalised device coordinates.
enum class DepthRange {
  minus_one_to_one,  ///< OpenGL's default, and Unity's `projectionMatrix`.
  zero_to_one,       ///< Direct3D, Metal, Vulkan and WebGPU.
  one_to_zero,       ///< Those with reversed depth, as in Unreal.
  one_to_minus_one,  ///< OpenGL's default, reversed.
};

namespace detail {

template <class T>
struct DepthEnds {
  T at_near, at_far;
};

template <class T>
inline constexpr DepthEnds<T> depth_ends[] = {{-1, 1}, {0, 1}, {1, 0}, {1, -1}};

template <class T>
constexpr DepthEnds<T> ends_of(DepthRange range) noexcept {
  return depth_ends<T>[static_cast<unsigned>(range) % 4];
}

/// `clip_projection` without its test of the view's origin, which is not where an orthographic view starts.
template <class T>
PLAYMATH_DETAIL_ALWAYS_INLINE std::optional<glm::mat<4, 4, T>> oblique(const glm::mat<4, 4, T>& p,
                                                                       const glm::vec<4, T>& plane,
                                                                       DepthRange range) noexcept {
  const DepthEnds<T> depth = ends_of<T>(range);
  const T span = depth.at_far - depth.at_near;
  const ClipSlopes<T> clip = clip_slopes(p, plane, depth.at_far);
  // The second test holds that depth grows with distance.
  if (!is_positive(clip.over_far_corner) || !is_positive(clip.along_depth * span)) return std::nullopt;
  return with_depth_row(p, plane, span * clip.over_far_corner, depth.at_near);
}

template <class T>
glm::vec<4, T> plane_seen_from(const Opening<T>& opening, const glm::vec<3, T>& eye,
                               const glm::mat<3, 3, T>& eye_axes) noexcept {
  return glm::vec<4, T>(opening.front * eye_axes, clearance(opening, eye));
}

}  // namespace detail

/// The exit's plane in the view space of a camera, with a unit normal and its front positive: what
/// `clip_projection` takes. View space is the camera's own axes, whichever of them it looks along.
template <class T = float>
[[nodiscard]] glm::vec<4, T> view_plane(const BasicPortal<T>& exit, const BasicPose<T>& camera) noexcept {
  return detail::plane_seen_from(detail::opening_of(exit), camera.position,
                                 detail::axes_of(detail::unit(camera.orientation)));
}

/// The same from a world-to-view matrix, which may scale or mirror. Less precise far from the origin.
template <class T>
[[nodiscard]] glm::vec<4, T> view_plane(const BasicPortal<T>& exit, const glm::mat<4, 4, T>& view) noexcept {
  const detail::Opening<T> opening = detail::opening_of(exit);
  const glm::vec<3, T> normal = detail::unit(opening.front * glm::inverse(glm::mat<3, 3, T>(view)));
  return glm::vec<4, T>(normal, -glm::dot(normal, glm::vec<3, T>(view * glm::vec<4, T>(opening.center, 1))));
}

/// The same for a type that converts to GLM's matrix.
template <class Matrix, class T = detail::ScalarOf<glm::mat4, Matrix>,
          detail::IfConverts<glm::mat<4, 4, T>, Matrix> = 0>
[[nodiscard]] glm::vec<4, T> view_plane(const BasicPortal<T>& exit, Matrix&& view) {
  return portal::view_plane<T>(exit, std::forward<Matrix>(view));
}

/// The plane, moved away if need be until the camera is `min_distance` behind it. Depth is about as precise
/// as with an ordinary near plane at that distance, and as much is lost beyond the exit; try a tenth of the
/// near distance. With this, a camera on the plane gets a projection too.
template <class T = float>
[[nodiscard]] glm::vec<4, T> keep_distance(glm::vec<4, T> view_plane, detail::Same<T> min_distance) noexcept {
  const T farthest = -min_distance * glm::length(glm::vec<3, T>(view_plane));
  if (!detail::is_finite(farthest) || (detail::is_finite(view_plane.w) && farthest < view_plane.w))
    view_plane.w = farthest;
  return view_plane;
}

/// The same for a type that converts to GLM's vector.
template <class Plane, class T = detail::ScalarOf<glm::vec4, Plane>,
          detail::IfConverts<glm::vec<4, T>, Plane> = 0>
[[nodiscard]] glm::vec<4, T> keep_distance(Plane&& view_plane, detail::Same<T> min_distance) {
  return portal::keep_distance<T>(std::forward<Plane>(view_plane), min_distance);
}

/// The projection with its near plane moved onto `view_plane`. It keeps the side where
/// dot(view_plane, (p, 1)) >= 0, and changes only depth. It takes any perspective or orthographic projection
/// for column vectors: of either handedness, infinite, off-center or flipped. Empty when the camera is on or
/// past the plane, when nothing is visible beyond it, when an orthographic camera looks at the kept side of
/// it, and for a NaN, an infinity or a singular projection.
template <class T = float>
[[nodiscard]] PLAYMATH_DETAIL_ALWAYS_INLINE std::optional<glm::mat<4, 4, T>> clip_projection(
    const glm::mat<4, 4, T>& projection, glm::vec<4, T> view_plane, DepthRange range) noexcept {
  if (detail::value_at_origin(view_plane) >= 0) return std::nullopt;
  return detail::oblique(projection, view_plane, range);
}

/// The same for types that convert to GLM's matrix and vector.
template <
    class Matrix, class Plane = detail::Braced<4>,
    class T = std::common_type_t<detail::ScalarOf<glm::mat4, Matrix>, detail::ScalarOf<glm::vec4, Plane>>,
    std::enable_if_t<std::is_convertible_v<Matrix, glm::mat<4, 4, T>> &&
                         std::is_convertible_v<Plane, glm::vec<4, T>> &&
                         (detail::stops_deduction<glm::mat<4, 4, T>, Matrix> ||
                          detail::stops_deduction<glm::vec<4, T>, Plane>),
                     int> = 0>
[[nodiscard]] std::optional<glm::mat<4, 4, T>> clip_projection(Matrix&& projection, Plane&& view_plane,
                                                               DepthRange range) {
  return portal::clip_projection<T>(std::forward<Matrix>(projection), std::forward<Plane>(view_plane), range);
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_CLIPPING_HPP
