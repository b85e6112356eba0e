#ifndef PLAYMATH_PORTAL_DETAIL_CONVERTING_HPP
#define PLAYMATH_PORTAL_DETAIL_CONVERTING_HPP

// A template cannot deduce T from an engine's vector that only converts to glm::vec<3, T>. So each function
// that deduces T from a GLM type has a twin, which takes part only where that deduction fails, and calls the
// function with T spelled out. A twin's T comes from a playmath type among its arguments, or else from
// `ScalarOf`. It is never the first template parameter, so `facing<float>` still names one function.

#include <type_traits>
#include <utility>

#include "numbers.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

/// Stands in for a vector given in braces, from which no type can be deduced.
template <glm::length_t Size>
struct Braced {
  template <class... Parts>
  Braced(const Parts&... parts) noexcept : value(parts...) {}

  template <class T>
  operator glm::vec<Size, T>() const noexcept {
    return glm::vec<Size, T>(value);
  }

  glm::vec<Size, double> value;
};

template <glm::length_t Size, glm::qualifier Q>
std::true_type holds_doubles(const glm::vec<Size, double, Q>*);
template <glm::qualifier Q>
std::true_type holds_doubles(const glm::qua<double, Q>*);
template <glm::qualifier Q>
std::true_type holds_doubles(const glm::mat<4, 4, double, Q>*);
std::false_type holds_doubles(const void*);

template <class Floats, class Argument>
inline constexpr bool asks_for_double =
    decltype(detail::holds_doubles(std::declval<std::decay_t<Argument>*>()))::value ||
    !std::is_convertible_v<Argument, Floats>;

/// Double if an argument is one of GLM's double types or does not convert to `Floats`, and otherwise float.
template <class Floats, class... Arguments>
using ScalarOf = std::conditional_t<(asks_for_double<Floats, Arguments> || ...), double, float>;

template <class Wanted, class Argument>
inline constexpr bool stops_deduction =
    !std::is_base_of_v<Wanted, std::decay_t<Argument>> && !std::is_same_v<Argument, Braced<3>> &&
    !std::is_same_v<Argument, Braced<4>>;

/// Holds when every argument converts to `Wanted`, and at least one is of another type.
template <class Wanted, class... Arguments>
using IfConverts = std::enable_if_t<
    (std::is_convertible_v<Arguments, Wanted> && ...) && (stops_deduction<Wanted, Arguments> || ...), int>;

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_CONVERTING_HPP
