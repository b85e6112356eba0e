#ifndef PLAYMATH_CORE_DETAIL_QUATERNION_HPP
#define PLAYMATH_CORE_DETAIL_QUATERNION_HPP

#include <algorithm>
#include <cmath>
#include <glm/ext/quaternion_double.hpp>
#include <glm/ext/quaternion_float.hpp>

#include "../version.hpp"
#include "bits.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

// These name each member of a quaternion, so that no GLM_FORCE_* setting changes what they do.

/// GLM's constructor takes its arguments in an order that depends on the version and on GLM_FORCE_* settings.
template <class T>
glm::qua<T> quat_wxyz(T w, T x, T y, T z) noexcept {
  glm::qua<T> quat;
  quat.w = w;
  quat.x = x;
  quat.y = y;
  quat.z = z;
  return quat;
}

template <class T>
glm::qua<T> identity_quat() noexcept {
  return quat_wxyz<T>(1, 0, 0, 0);
}

template <class T, glm::qualifier Q>
bool is_finite(const glm::qua<T, Q>& quat) noexcept {
  return is_finite(quat.w) && is_finite(quat.x) && is_finite(quat.y) && is_finite(quat.z);
}

template <class To, class From>
glm::qua<To> with_precision(const glm::qua<From>& q) noexcept {
  return quat_wxyz(static_cast<To>(q.w), static_cast<To>(q.x), static_cast<To>(q.y), static_cast<To>(q.z));
}

template <class T>
T largest_magnitude(const glm::qua<T>& q) noexcept {
  return (std::max)((std::max)(std::abs(q.w), std::abs(q.x)), (std::max)(std::abs(q.y), std::abs(q.z)));
}

template <class T>
T squared_length(const glm::qua<T>& q) noexcept {
  return (q.x * q.x + q.z * q.z) + (q.y * q.y + q.w * q.w);
}

template <class T>
glm::qua<T> divided(const glm::qua<T>& q, T divisor) noexcept {
  return quat_wxyz(q.w / divisor, q.x / divisor, q.y / divisor, q.z / divisor);
}

/// Unlike glm::normalize, this takes quaternions whose squared length would overflow or underflow, and gives
/// NaN for zero.
template <class T>
glm::qua<T> unit(const glm::qua<T>& q) noexcept {
  const T squared = squared_length(q);
  if (is_between(squared, T(1e-30), T(1e30))) return divided(q, std::sqrt(squared));
  const glm::qua<T> tamed = divided(q, largest_magnitude(q));
  return divided(tamed, std::sqrt(squared_length(tamed)));
}

/// The conjugate: for a unit quaternion, the opposite rotation.
template <class T>
glm::qua<T> reversed(const glm::qua<T>& q) noexcept {
  return quat_wxyz(q.w, -q.x, -q.y, -q.z);
}

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_QUATERNION_HPP
