#ifndef PLAYMATH_PORTAL_CROSSING_HPP
#define PLAYMATH_PORTAL_CROSSING_HPP

#include <optional>

#include "detail/sweep.hpp"
#include "detail/validation.hpp"
#include "portal.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// Where a move meets an opening.
template <class T>
struct BasicCrossing {
  T time = 0;                     ///< 0..1 along the move.
  glm::vec<3, T> point{0, 0, 0};  ///< In the world, on the entry's side.
};
/// BasicCrossing in float.
using Crossing = BasicCrossing<float>;

namespace detail {

template <class T>
std::optional<BasicCrossing<T>> crossing_of(const Sweep<T>& sweep, const glm::vec<3, T>& from,
                                            const glm::vec<3, T>& to) noexcept {
  if (!is_finite(from) || !is_finite(to)) return std::nullopt;
  const std::optional<T> time = fraction_at_crossing(sweep, T(0), from, to);
  if (!time) return std::nullopt;
  return BasicCrossing<T>{*time, blend(from, to, *time)};
}

}  // namespace detail

/// Where the segment passes through the opening, rim included, from front to back. A point on the plane
/// counts as in front, so a slow walker crosses exactly once. Empty also for a NaN or an infinity, and for a
/// portal that Link::between would refuse.
template <class T = float>
[[nodiscard]] std::optional<BasicCrossing<T>> crossing(const BasicPortal<T>& portal, glm::vec<3, T> from,
                                                       glm::vec<3, T> to) noexcept {
  if (!detail::validate(portal)) return std::nullopt;
  const detail::Opening<T> opening = detail::opening_of(portal);
  return detail::crossing_of(detail::Sweep<T>{opening, opening}, from, to);
}

/// The same for types that convert to GLM's vector.
template <class From = detail::Braced<3>, class To = detail::Braced<3>,
          class T = detail::ScalarOf<glm::vec3, From, To>, detail::IfConverts<glm::vec<3, T>, From, To> = 0>
[[nodiscard]] std::optional<BasicCrossing<T>> crossing(const BasicPortal<T>& portal, From&& from, To&& to) {
  return portal::crossing<T>(portal, std::forward<From>(from), std::forward<To>(to));
}

/// The same while the portal moves steadily from `before` to `after`, turning the shorter way. It catches a
/// still point too. The point must start in front of the plane and end behind it.
template <class T = float>
[[nodiscard]] std::optional<BasicCrossing<T>> crossing(const BasicPortal<T>& before,
                                                       const BasicPortal<T>& after, glm::vec<3, T> from,
                                                       glm::vec<3, T> to) noexcept {
  if (!detail::validate(before) || !detail::validate(after)) return std::nullopt;
  return detail::crossing_of(detail::sweep_of(detail::opening_of(before), detail::opening_of(after)), from,
                             to);
}

/// The same for types that convert to GLM's vector.
template <class From = detail::Braced<3>, class To = detail::Braced<3>,
          class T = detail::ScalarOf<glm::vec3, From, To>, detail::IfConverts<glm::vec<3, T>, From, To> = 0>
[[nodiscard]] std::optional<BasicCrossing<T>> crossing(const BasicPortal<T>& before,
                                                       const BasicPortal<T>& after, From&& from, To&& to) {
  return portal::crossing<T>(before, after, std::forward<From>(from), std::forward<To>(to));
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_CROSSING_HPP
