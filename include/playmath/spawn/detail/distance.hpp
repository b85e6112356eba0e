#ifndef PLAYMATH_SPAWN_DETAIL_DISTANCE_HPP
#define PLAYMATH_SPAWN_DETAIL_DISTANCE_HPP

#include <glm/vec2.hpp>

#include "../../core/detail/bits.hpp"
#include "../../core/detail/snap_grid.hpp"
#include "../../core/detail/strict.hpp"
#include "../../core/result.hpp"
#include "../../core/version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

using namespace playmath::detail;

inline Strict squared_distance(glm::vec2 a, glm::vec2 b) noexcept {
  const Strict2 offset = Strict2(a) - Strict2(b);
  return dot(offset, offset);
}

inline Result<void> validate_distance(float distance) noexcept {
  if (!is_finite(distance)) return Error{ErrorCode::not_finite, "scatter's distances must be finite"};
  if (is_between(distance, 1e-18F, largest_coordinate)) return {};
  return Error{ErrorCode::out_of_range, "scatter's distances must be positive: 1e-18 to 1e15"};
}

/// A relative margin on squared distances, so that a promise about them also holds when checked in floats.
inline constexpr double float_doubt = 0x1p-20;

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_DISTANCE_HPP
