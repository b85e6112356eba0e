#ifndef PLAYMATH_CORE_DETAIL_TRIANGLE_SAMPLING_HPP
#define PLAYMATH_CORE_DETAIL_TRIANGLE_SAMPLING_HPP

#include <cstdint>

#include "../version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

// A point of the triangle a, b, c is a + (high * (b - a) + low * (c - b)) / weight_steps, with low <= high:
// sorting two uniform numbers folds their square onto the triangle. With corners on a SnapGrid, every
// product and partial sum fits a double exactly, so neither FMA nor reordering can change a bit of the
// point.

/// The weights are what is left of each half of a random word without this many low bits.
inline constexpr int spare_weight_bits = 10;
inline constexpr std::int32_t weight_steps = 1 << (32 - spare_weight_bits);

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_TRIANGLE_SAMPLING_HPP
