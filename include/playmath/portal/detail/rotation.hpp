#ifndef PLAYMATH_PORTAL_DETAIL_ROTATION_HPP
#define PLAYMATH_PORTAL_DETAIL_ROTATION_HPP

#include <cmath>
#include <glm/mat3x3.hpp>

#include "numbers.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

// These name each quaternion member, so that no GLM_FORCE_* setting changes what they do.

template <class T>
glm::vec<3, T> vector_part(const glm::qua<T>& q) noexcept {
  return {q.x, q.y, q.z};
}

template <class T>
bool is_rotation(const glm::qua<T>& q) noexcept {
  return is_finite(q) && is_positive(largest_magnitude(q));
}

/// Turns by `b`, then by `a`.
template <class T>
glm::qua<T> product(const glm::qua<T>& a, const glm::qua<T>& b) noexcept {
  return quat_wxyz(
      (a.w * b.w - a.x * b.x) - (a.y * b.y + a.z * b.z), (a.x * b.w + a.w * b.x) + (a.y * b.z - a.z * b.y),
      (a.y * b.w + a.z * b.x) + (a.w * b.y - a.x * b.z), (a.z * b.w - a.y * b.x) + (a.x * b.y + a.w * b.z));
}

/// `q` after an exact half turn about its own +Y.
template <class T>
glm::qua<T> turned_about(const glm::qua<T>& q) noexcept {
  return quat_wxyz(-q.y, -q.z, q.w, q.x);
}

/// Where a unit quaternion takes +X, +Y and +Z.
template <class T>
glm::mat<3, 3, T> axes_of(const glm::qua<T>& q) noexcept {
  const T ww = q.w * q.w, xx = q.x * q.x, yy = q.y * q.y, zz = q.z * q.z;
  const T xy = q.x * q.y, xz = q.x * q.z, yz = q.y * q.z;
  const T wx = q.w * q.x, wy = q.w * q.y, wz = q.w * q.z;
  return glm::mat<3, 3, T>((ww + xx) - (yy + zz), 2 * (xy + wz), 2 * (xz - wy),  //
                           2 * (xy - wz), (ww + yy) - (xx + zz), 2 * (yz + wx),  //
                           2 * (xz + wy), 2 * (yz - wx), (ww + zz) - (xx + yy));
}

/// The inverse of `axes_of`. Each candidate is the quaternion times four of one member; the longest is exact.
template <class T>
glm::qua<T> rotation_of(const glm::vec<3, T>& x, const glm::vec<3, T>& y, const glm::vec<3, T>& z) noexcept {
  const glm::qua<T> candidates[] = {quat_wxyz(1 + x.x + y.y + z.z, y.z - z.y, z.x - x.z, x.y - y.x),
                                    quat_wxyz(y.z - z.y, 1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z),
                                    quat_wxyz(z.x - x.z, x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y),
                                    quat_wxyz(x.y - y.x, z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z)};
  return unit(*std::max_element(candidates, candidates + 4, [](const glm::qua<T>& a, const glm::qua<T>& b) {
    return squared_length(a) < squared_length(b);
  }));
}

/// A turn is a vector along the axis, as long as the angle in radians.
template <class T>
glm::qua<T> rotation_by(const glm::vec<3, T>& turn) noexcept {
  const T angle = glm::length(turn);
  const T factor = angle > epsilon<T> ? std::sin(angle / 2) / angle : T(0.5);
  return quat_wxyz(std::cos(angle / 2), turn.x * factor, turn.y * factor, turn.z * factor);
}

/// The shortest turn between two unit quaternions; zero if they differ only by rounding.
template <class T>
glm::vec<3, T> turn_between(const glm::qua<T>& from, const glm::qua<T>& to) noexcept {
  const glm::qua<T> change = product(to, reversed(from));
  const T sine = glm::length(vector_part(change));
  if (sine <= 2 * epsilon<T>) return glm::vec<3, T>(0);
  const T angle = 2 * std::atan2(sine, std::abs(change.w));
  return vector_part(change) * ((change.w < 0 ? -angle : angle) / sine);
}

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_ROTATION_HPP
