#ifndef PLAYMATH_TERRITORY_DETAIL_GEOMETRY_POINT_HPP
#define PLAYMATH_TERRITORY_DETAIL_GEOMETRY_POINT_HPP

// Points of the integer grid and exact arithmetic on them. Every decision about a map is made here, in
// integers, which is why results have the same bits on every platform and under any flags.

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "../../../core/allocator.hpp"
#include "../../../core/detail/integer_root.hpp"
#include "../../../core/version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

using playmath::detail::Vector;

/// Marks a missing index.
inline constexpr std::uint32_t none = 0xFFFFFFFFU;

/// No coordinate is farther than this from 0, so every product here fits 64 bits.
inline constexpr std::int32_t point_reach = 1 << 28;

/// A point of the grid, or a step between two.
struct Point {
  std::int32_t x = 0;
  std::int32_t y = 0;
};

inline bool operator==(Point a, Point b) noexcept { return ((a.x ^ b.x) | (a.y ^ b.y)) == 0; }
inline bool operator!=(Point a, Point b) noexcept { return !(a == b); }
/// By x and then y. One comparison of 64 bits has no branch to mispredict.
inline bool operator<(Point a, Point b) noexcept {
  const auto key = [](Point point) {
    return (static_cast<std::uint64_t>(point.x) << 32U) + static_cast<std::uint64_t>(point.y) +
           0x8000000080000000U;
  };
  return key(a) < key(b);
}
inline Point operator+(Point a, Point b) noexcept { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(Point a, Point b) noexcept { return {a.x - b.x, a.y - b.y}; }

inline std::int64_t cross(Point a, Point b) noexcept {
  return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x;
}
inline std::int64_t dot(Point a, Point b) noexcept {
  return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y;
}
inline std::int32_t taxicab_length(Point step) noexcept { return std::abs(step.x) + std::abs(step.y); }
inline std::int32_t longer_axis(Point step) noexcept {
  return (std::max)(std::abs(step.x), std::abs(step.y));
}

/// Positive when the point is left of the line from a to b.
inline std::int64_t side(Point a, Point b, Point point) noexcept { return cross(b - a, point - a); }

/// Orders directions counter-clockwise from +X.
inline bool turns_earlier(Point a, Point b) noexcept {
  const bool a_is_late = a.y < 0 || (a.y == 0 && a.x < 0);
  const bool b_is_late = b.y < 0 || (b.y == 0 && b.x < 0);
  return a_is_late != b_is_late ? b_is_late : cross(a, b) > 0;
}

/// What the segment adds to the winding number of a point: 1 if it rises to the point's right, -1 if it falls
/// there. Ties are broken by symbolic perturbation, here and in every other point test: (x, y) stands for
/// (x + e, y + e^2) with an infinitesimal e, which lies on no edge.
inline int winding_step(Point a, Point b, Point point) noexcept {
  const bool rises = a.y <= point.y;
  if (rises == (b.y <= point.y)) return 0;
  const std::int64_t offset = side(a, b, point);
  return rises ? static_cast<int>(offset > 0) : -static_cast<int>(offset < 0);
}

/// value * numerator / denominator, exactly rounded with halves going up, for a denominator in (0, 2^60] and
/// a result within 2^31. Floating point gives an estimate that is off by at most 1. The remainder is then
/// small enough for its low 64 bits to be all of it, and corrects the estimate.
inline std::int32_t scaled(std::int32_t value, std::int64_t numerator, std::int64_t denominator) noexcept {
  auto quotient = static_cast<std::int64_t>(static_cast<double>(value) * static_cast<double>(numerator) /
                                            static_cast<double>(denominator));
  const auto remainder = static_cast<std::int64_t>(
      static_cast<std::uint64_t>(value) * static_cast<std::uint64_t>(numerator) -
      static_cast<std::uint64_t>(quotient) * static_cast<std::uint64_t>(denominator));
  quotient += static_cast<int>(2 * remainder >= denominator) - static_cast<int>(2 * remainder < -denominator);
  return static_cast<std::int32_t>(quotient);
}

inline Point scaled(Point step, std::int64_t numerator, std::int64_t denominator) noexcept {
  return {scaled(step.x, numerator, denominator), scaled(step.y, numerator, denominator)};
}

/// The length of a step, rounded down.
inline std::int64_t length(Point step) noexcept { return playmath::detail::integer_root(dot(step, step)); }

inline constexpr std::int32_t unit_length = 1 << 24;

/// The same direction, `unit_length` long. The step must not be zero.
inline Point unit(Point step) noexcept {
  const std::int32_t factor = (1 << 30) / longer_axis(step);
  const Point stretched{step.x * factor, step.y * factor};
  return scaled(stretched, unit_length, length(stretched));
}

template <class Item>
void sort_and_drop_repeats(Vector<Item>& items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_GEOMETRY_POINT_HPP
