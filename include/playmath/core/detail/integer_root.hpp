#ifndef PLAYMATH_CORE_DETAIL_INTEGER_ROOT_HPP
#define PLAYMATH_CORE_DETAIL_INTEGER_ROOT_HPP

#include <cmath>
#include <cstdint>

#include "../version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

/// The square root, rounded down, of a number from 0 to 9.2e18. The floating-point root is only a first
/// guess, so no platform or flag changes the result.
inline std::int64_t integer_root(std::int64_t square) noexcept {
  auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square)));
  while (root * root > square) --root;
  while ((root + 1) * (root + 1) <= square) ++root;
  return root;
}

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_INTEGER_ROOT_HPP
