#ifndef PLAYMATH_CORE_DETAIL_PLANAR_HPP
#define PLAYMATH_CORE_DETAIL_PLANAR_HPP

// GLM turns a vec3 or a vec4 into a vec2 silently, keeping (x, y), where a Y-up game means (x, z). So each 2D
// call has a twin that catches those. The twin is deleted or, where 1.0 accepted them, deprecated:
//
//   template <class From = glm::vec2, class To = glm::vec2, detail::IfDropsZ<From, To> = 0>
//   PLAYMATH_DETAIL_DROPS_Z std::optional<Exit> exit(const From& from, const To& to) const {
//     return exit(detail::as_vec2(from), detail::as_vec2(to));
//   }
//
// The default template arguments stand in for a braced point, from which no type can be deduced.

#include <glm/vec2.hpp>
#include <type_traits>
#include <utility>

#include "../version.hpp"

#define PLAYMATH_DETAIL_DROPS_Z \
  [[deprecated("this 2D call drops z; pass playmath::xz(position), or glm::vec2(position) for x and y")]]

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

template <glm::length_t Size, class T, glm::qualifier Q>
std::bool_constant<(Size > 2)> has_z(const glm::vec<Size, T, Q>*);
std::false_type has_z(const void*);

/// Holds when every point converts to a vec2, and at least one loses its z on the way.
template <class... Points>
using IfDropsZ = std::enable_if_t<(decltype(detail::has_z(std::declval<const Points*>()))::value || ...) &&
                                      (std::is_convertible_v<const Points&, glm::vec2> && ...),
                                  int>;

/// The implicit conversion, which is the one that the caller's argument would have had.
inline glm::vec2 as_vec2(glm::vec2 point) noexcept { return point; }

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_PLANAR_HPP
