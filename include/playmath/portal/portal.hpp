#ifndef PLAYMATH_PORTAL_PORTAL_HPP
#define PLAYMATH_PORTAL_PORTAL_HPP

#include <type_traits>

#include "../core/result.hpp"
#include "detail/converting.hpp"
#include "detail/rotation.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// Where something stands and how it is turned. An orientation need not have unit length.
template <class T>
struct BasicPose {
  static_assert(std::is_same_v<T, float> || std::is_same_v<T, double>, "portals work in float or double");

  glm::vec<3, T> position{0, 0, 0};                      ///< In the world.
  glm::qua<T> orientation = detail::identity_quat<T>();  ///< Turns its own axes into the world's.
};
/// BasicPose in float.
using Pose = BasicPose<float>;

/// The outline of an opening. The ellipse touches the middle of each side of the rectangle.
enum class Shape {
  rectangle,  ///< Its corners are at `half_size`.
  ellipse,    ///< Its semi-axes are `half_size`.
};

/// A flat opening. Its right is local +X, its up +Y, and its front, from which it is seen and entered, faces
/// +Z.
template <class T>
struct BasicPortal {
  BasicPose<T> pose{};             ///< Of the opening's center.
  glm::vec<2, T> half_size{1, 1};  ///< The opening reaches `half_size * scale` from its center.
  T scale = 1;                     ///< What passes through grows by the exit's scale over the entry's.
  Shape shape = Shape::rectangle;  ///< Give both ends of a passage the same one.
};
/// BasicPortal in float.
using Portal = BasicPortal<float>;

/// The least of a portal's half sizes and scale.
inline constexpr double min_size = 1e-15;
/// The greatest of a portal's half sizes and scale.
inline constexpr double max_size = 1e15;

/// The orientation of a portal whose front faces along `front` and whose up is as near to `up` as that
/// allows, in a world of either handedness. Fails if either vector is zero or not finite, or if they are
/// parallel.
template <class T = float>
Result<glm::qua<T>> facing(glm::vec<3, T> front, glm::vec<3, T> up) noexcept {
  if (!detail::is_finite(front) || !detail::is_finite(up)) {
    return Error{ErrorCode::not_finite, "front or up holds a NaN or an infinity"};
  }
  if (!detail::is_direction(front) || !detail::is_direction(up)) {
    return Error{ErrorCode::degenerate, "front or up is zero; give two directions"};
  }
  const glm::vec<3, T> z = detail::unit(front);
  const glm::vec<3, T> across = glm::cross(detail::unit(up), z);
  if (glm::length(across) < 64 * detail::epsilon<T>) {
    return Error{ErrorCode::degenerate, "up is parallel to front; for a floor or a ceiling, give a level up"};
  }
  const glm::vec<3, T> y = glm::normalize(glm::cross(z, across));
  return detail::rotation_of(glm::cross(y, z), y, z);
}

/// The same for types that convert to GLM's vector.
template <class Front = detail::Braced<3>, class Up = detail::Braced<3>,
          class T = detail::ScalarOf<glm::vec3, Front, Up>, detail::IfConverts<glm::vec<3, T>, Front, Up> = 0>
Result<glm::qua<T>> facing(Front&& front, Up&& up) {
  return portal::facing<T>(std::forward<Front>(front), std::forward<Up>(up));
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_PORTAL_HPP
