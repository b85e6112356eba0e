#ifndef PLAYMATH_HEX_DETAIL_FAN_SAMPLING_HPP
#define PLAYMATH_HEX_DETAIL_FAN_SAMPLING_HPP

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../../core/detail/inlining.hpp"
#include "../../core/detail/simd.hpp"
#include "../../core/detail/triangle_sampling.hpp"
#include "../../core/version.hpp"
#include "fan.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

inline namespace PLAYMATH_DETAIL_SIMD {

/// The point that a random word picks, with x and y in two lanes. The arithmetic is exact up to the one
/// rounding to float, so every instruction set gives the same bits.
PLAYMATH_DETAIL_ALWAYS_INLINE glm::vec2 point_of(const Fan& fan, std::uint64_t bits) noexcept {
  static_assert(offsetof(Fan, apex) % 16 == 0);
  const Fan::Triangle& triangle = fan.pick(bits);
  const Sorted<DoublePair> weights = DoublePair::sorted_halves(bits, spare_weight_bits);
  DoublePair sum = DoublePair::load_aligned(fan.apex);
  sum = multiply_add(weights.high, DoublePair::load_aligned(triangle.high_step), sum);
  sum = multiply_add(weights.low, DoublePair::load_aligned(triangle.low_step), sum);
  glm::vec2 point;
  sum.store_floats(&point);
  return point;
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_FAN_SAMPLING_HPP
