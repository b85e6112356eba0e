#ifndef PLAYMATH_PORTAL_DETAIL_NUMBERS_HPP
#define PLAYMATH_PORTAL_DETAIL_NUMBERS_HPP

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <limits>

#include "../../core/detail/bits.hpp"
#include "../../core/detail/quaternion.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

using playmath::detail::bits_of;
using playmath::detail::identity_quat;
using playmath::detail::is_between;
using playmath::detail::is_finite;
using playmath::detail::largest_magnitude;
using playmath::detail::quat_wxyz;
using playmath::detail::reversed;
using playmath::detail::squared_length;
using playmath::detail::unit;

template <class T>
struct Named {
  using Type = T;
};

/// T, in a parameter that takes no part in deducing T, so that arguments convert to it.
template <class T>
using Same = typename Named<T>::Type;

template <class T>
inline constexpr T pi = static_cast<T>(3.14159265358979323846);

template <class T>
inline constexpr T epsilon = std::numeric_limits<T>::epsilon();

template <class T>
bool is_finite(const glm::mat<4, 4, T>& matrix) noexcept {
  return is_finite(matrix[0]) && is_finite(matrix[1]) && is_finite(matrix[2]) && is_finite(matrix[3]);
}

/// False for NaN, infinity and numbers too small to divide by.
template <class T>
bool is_positive(T value) noexcept {
  return is_between(value, (std::numeric_limits<T>::min)(), (std::numeric_limits<T>::max)());
}

template <class T>
T largest_magnitude(const glm::vec<3, T>& vector) noexcept {
  return (std::max)((std::max)(std::abs(vector.x), std::abs(vector.y)), std::abs(vector.z));
}

template <class T>
bool is_direction(const glm::vec<3, T>& vector) noexcept {
  return is_finite(vector) && is_positive(largest_magnitude(vector));
}

/// Unlike glm::normalize, this takes vectors whose squared length would overflow or underflow.
template <class T>
glm::vec<3, T> unit(const glm::vec<3, T>& vector) noexcept {
  const glm::vec<3, T> tamed = vector / largest_magnitude(vector);
  return tamed / glm::length(tamed);
}

template <class T>
glm::vec<4, T> row(const glm::mat<4, 4, T>& matrix, glm::length_t index) noexcept {
  return {matrix[0][index], matrix[1][index], matrix[2][index], matrix[3][index]};
}

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_NUMBERS_HPP
