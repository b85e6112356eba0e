#ifndef PLAYMATH_PORTAL_DETAIL_POINT_MAP_HPP
#define PLAYMATH_PORTAL_DETAIL_POINT_MAP_HPP

#include <glm/mat3x3.hpp>
#include <type_traits>

#include "../../core/detail/inlining.hpp"
#include "../../core/detail/simd.hpp"
#include "numbers.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

/// A quaternion whose squared length is between these is taken as it is.
template <class T>
inline constexpr T least_unit_square = 1 - 8 * epsilon<T>;
template <class T>
inline constexpr T greatest_unit_square = 1 + 8 * epsilon<T>;

/// Takes p to `to + linear * (p - from)`. One baked translation would lose millimetres at 10 km.
template <class T>
struct PointMap {
  glm::mat<3, 3, T> linear{1};
  glm::vec<3, T> from{0, 0, 0};
  glm::vec<3, T> to{0, 0, 0};
  /// `least_unit_square`, or -1 if the map reflects, which no squared length is near. So one test sends both
  /// mirrors and quaternions that are not unit down the slow path. It also lets `to` be loaded as four
  /// numbers.
  T least_ready_square = least_unit_square<T>;
};

inline namespace PLAYMATH_DETAIL_SIMD {

using playmath::detail::has_vectors;
using playmath::detail::interleaved;
using playmath::detail::mixed;
using playmath::detail::multiply_add;
using playmath::detail::negated;
using playmath::detail::Quad;
using playmath::detail::shuffled;
using playmath::detail::spread;
using playmath::detail::Triples;
using playmath::detail::Wide;

/// Whether work in this precision is done in vectors.
template <class T>
inline constexpr bool is_vectorized = has_vectors&& std::is_same_v<T, float>;

/// The vector versions do the same operations in the same order, so they give the same bits.
template <class T>
PLAYMATH_DETAIL_ALWAYS_INLINE glm::vec<3, T> map_point(const PointMap<T>& map,
                                                       const glm::vec<3, T>& point) noexcept {
  const T x = point.x - map.from.x, y = point.y - map.from.y, z = point.z - map.from.z;
  const glm::mat<3, 3, T>& m = map.linear;
  return {multiply_add(m[2].x, z, multiply_add(m[1].x, y, m[0].x * x)) + map.to.x,
          multiply_add(m[2].y, z, multiply_add(m[1].y, y, m[0].y * x)) + map.to.y,
          multiply_add(m[2].z, z, multiply_add(m[1].z, y, m[0].z * x)) + map.to.z};
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_POINT_MAP_HPP
