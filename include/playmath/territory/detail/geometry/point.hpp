#ifndef PLAYMATH_TERRITORY_DETAIL_GEOMETRY_POINT_HPP
#define PLAYMATH_TERRITORY_DETAIL_GEOMETRY_POINT_HPP

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "../../../core/allocator.hpp"
#include "../../../core/detail/bits.hpp"
#include "../../../core/detail/integer_root.hpp"
#include "../../../core/version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

using playmath::detail::lowest_bit;
using playmath::detail::Vector;

/// With these, a loop that gathers up to 16 comparisons into a mask becomes vector code.
inline constexpr unsigned lane_bits[16] = {0x001, 0x002, 0x004, 0x008, 0x0010, 0x0020, 0x0040, 0x0080,
                                           0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000};
inline unsigned all_if(bool condition) noexcept { return 0U - static_cast<unsigned>(condition); }

/// Marks a missing index.
inline constexpr std::uint32_t none = 0xFFFFFFFFU;

/// A point of the grid, or a step between two. Land lies within 2^24 of 0 and all else within 2^28, so every
/// product here fits 64 bits.
struct Point {
  std::int32_t x = 0;
  std::int32_t y = 0;
};

inline bool operator==(Point a, Point b) noexcept { return a.x == b.x && a.y == b.y; }
inline bool operator!=(Point a, Point b) noexcept { return !(a == b); }
inline bool operator<(Point a, Point b) noexcept { return a.x != b.x ? a.x < b.x : a.y < b.y; }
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
/// there. Here and everywhere, a point stands for one a hair to its right and a far finer hair above, which
/// lies on no edge.
inline int winding_step(Point a, Point b, Point point) noexcept {
  const bool rises = a.y <= point.y;
  if (rises == (b.y <= point.y)) return 0;
  const std::int64_t offset = side(a, b, point);
  return rises ? static_cast<int>(offset > 0) : -static_cast<int>(offset < 0);
}

/// value * numerator / denominator, exactly rounded with halves going up, for a denominator in (0, 2^60] and
/// a result within 2^31. Floating point only guesses; the remainder is small, so its low 64 bits iterate it.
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

/// A closed rectangle; by default the empty one.
struct Box {
  Point lower{INT32_MAX, INT32_MAX};
  Point upper{INT32_MIN, INT32_MIN};

  static Box around(Point a, Point b) noexcept {
    return {{(std::min)(a.x, b.x), (std::min)(a.y, b.y)}, {(std::max)(a.x, b.x), (std::max)(a.y, b.y)}};
  }

  bool empty() const noexcept { return lower.x > upper.x; }

  void add(const Box& other) noexcept {
    lower = {(std::min)(lower.x, other.lower.x), (std::min)(lower.y, other.lower.y)};
    upper = {(std::max)(upper.x, other.upper.x), (std::max)(upper.y, other.upper.y)};
  }
  void add(Point point) noexcept { add(Box{point, point}); }

  Box grown(std::int32_t margin) const noexcept {
    return {lower - Point{margin, margin}, upper + Point{margin, margin}};
  }

  /// Without branches, which would be unpredictable.
  bool overlaps(const Box& other) const noexcept {
    return (static_cast<int>(lower.x <= other.upper.x) & static_cast<int>(other.lower.x <= upper.x) &
            static_cast<int>(lower.y <= other.upper.y) & static_cast<int>(other.lower.y <= upper.y)) != 0;
  }
  bool contains(Point point) const noexcept { return overlaps({point, point}); }
};

/// Whether the segment meets the pixel of a point: the square of all that rounds to it.
inline bool meets_pixel(Point a, Point b, Point point) noexcept {
  if (!Box::around(a, b).contains(point)) return false;
  const Point step = b - a;
  const std::int64_t offset = 2 * side(a, b, point);
  // Of its corners, a pixel holds only the lower left one.
  return std::abs(offset) < taxicab_length(step) || offset == step.x - step.y;
}

/// A segment with a margin, for searching trees of boxes.
struct SegmentQuery {
  SegmentQuery(Point a, Point b, std::int32_t extra = 0) noexcept
      : from(a), to(b), box(Box::around(a, b).grown(extra)), margin(extra) {}

  /// Whether the segment's line comes within a unit more than the margin of the box, which must not be empty.
  bool line_reaches(const Box& other) const noexcept {
    const Point step = to - from;
    const Point size = other.grown(margin + 1).upper - other.grown(margin + 1).lower;
    return std::abs(cross(step, (other.lower - from) + (other.upper - from))) <=
           std::int64_t{std::abs(step.x)} * size.y + std::int64_t{std::abs(step.y)} * size.x;
  }

  Point from;
  Point to;
  Box box;
  std::int32_t margin;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_GEOMETRY_POINT_HPP
