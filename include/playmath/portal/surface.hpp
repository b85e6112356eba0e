#ifndef PLAYMATH_PORTAL_SURFACE_HPP
#define PLAYMATH_PORTAL_SURFACE_HPP

#include <cmath>
#include <glm/matrix.hpp>

#include "clipping.hpp"
#include "link.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// How far a corner of the near plane is from the eye. A portal's surface that is this thick, behind its
/// plane, is never cut right through by the near plane. `vertical_fov` is the whole angle in radians, and
/// `aspect` is width over height.
template <class T>
[[nodiscard]] T surface_thickness(T near_distance, detail::Same<T> vertical_fov,
                                  detail::Same<T> aspect) noexcept {
  static_assert(std::is_floating_point_v<T>, "give the near distance as a float or a double");
  const T slope = std::tan(vertical_fov / 2);
  return near_distance * std::sqrt(1 + slope * slope * (1 + aspect * aspect));
}

/// The same for any projection, off-center ones included. A singular projection gives NaN or infinity.
template <class T>
[[nodiscard]] T surface_thickness(const glm::mat<4, 4, T>& projection, DepthRange range) noexcept {
  const glm::mat<4, 4, T> back = glm::inverse(projection);
  const T depth = detail::ends_of<T>(range).at_near;
  const auto reach = [&](T x, T y) {
    const glm::vec<4, T> corner = back * glm::vec<4, T>(x, y, depth, 1);
    return glm::length(glm::vec<3, T>(corner) / corner.w);
  };
  return (std::max)((std::max)(reach(-1, -1), reach(1, -1)), (std::max)(reach(-1, 1), reach(1, 1)));
}

/// The same for a type that converts to GLM's matrix.
template <class Matrix, class T = detail::ScalarOf<glm::mat4, Matrix>,
          detail::IfConverts<glm::mat<4, 4, T>, Matrix> = 0>
[[nodiscard]] T surface_thickness(Matrix&& projection, DepthRange range) {
  return portal::surface_thickness<T>(std::forward<Matrix>(projection), range);
}

/// The model matrix of a portal's surface. It takes x and y from -1 to 1 across the opening, z = 0 to the
/// plane, and z = -1 to `thickness` world units behind it.
template <class T = float>
[[nodiscard]] glm::mat<4, 4, T> surface_matrix(const BasicPortal<T>& portal,
                                               detail::Same<T> thickness = 0) noexcept {
  const detail::Opening<T> opening = detail::opening_of(portal);
  return glm::mat<4, 4, T>(glm::vec<4, T>(opening.right * opening.reach.x, 0),
                           glm::vec<4, T>(opening.up * opening.reach.y, 0),
                           glm::vec<4, T>(opening.front * thickness, 0), glm::vec<4, T>(opening.center, 1));
}

/// The near distance beyond the link that cuts the picture where `viewer_near` does on this side.
template <class T = float>
[[nodiscard]] T near_distance(const BasicLink<T>& link, detail::Same<T> viewer_near) noexcept {
  return viewer_near * link.scale();
}

/// The projection of a viewer who has grown by `scale`: the near and far distances, and the width of an
/// orthographic view, are that many times greater.
template <class T>
[[nodiscard]] glm::mat<4, 4, T> scaled_projection(const glm::mat<4, 4, T>& projection,
                                                  detail::Same<T> scale) noexcept {
  return glm::mat<4, 4, T>(projection[0] / scale, projection[1] / scale, projection[2] / scale,
                           projection[3]);
}

/// The same for a type that converts to GLM's matrix.
template <class Matrix, class T = detail::ScalarOf<glm::mat4, Matrix>,
          detail::IfConverts<glm::mat<4, 4, T>, Matrix> = 0>
[[nodiscard]] glm::mat<4, 4, T> scaled_projection(Matrix&& projection, detail::Same<T> scale) {
  return portal::scaled_projection<T>(std::forward<Matrix>(projection), scale);
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_SURFACE_HPP
