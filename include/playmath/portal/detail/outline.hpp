#ifndef PLAYMATH_PORTAL_DETAIL_OUTLINE_HPP
#define PLAYMATH_PORTAL_DETAIL_OUTLINE_HPP

#include <cstddef>

#include "../portal.hpp"
#include "numbers.hpp"
#include "opening.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

/// The points (u, v) where u * per_u + v * per_v + at_center >= 0.
struct HalfPlane {
  double per_u, per_v, at_center;

  double at(double u, double v) const noexcept { return u * per_u + v * per_v + at_center; }

  /// The greatest value anywhere in the square from -1 to 1.
  double highest() const noexcept { return at_center + std::abs(per_u) + std::abs(per_v); }
};

/// The part of an opening that is clearly in front of a window, which leaves out the window itself.
template <class T>
HalfPlane beyond_window(const Opening<T>& window, const Opening<T>& opening) noexcept {
  const glm::vec<2, T> slope = along_plane(opening, window.front) * opening.reach;
  return {slope.x, slope.y, clearance(window, opening.center) - 2 * plane_rounding(opening)};
}

/// A convex part of an opening, in coordinates that run from -1 to 1 across it. It works in double because an
/// eye that is about to cross sees a whole screen in a speck of the opening.
class Outline {
 public:
  struct Corner {
    double u, v;
  };

  /// The square itself, or an octagon around the ellipse. Corners go counter-clockwise.
  explicit Outline(Shape shape) noexcept {
    constexpr double cut = 0.41421356237309515;  // tan(pi / 8)
    constexpr Corner square[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    constexpr Corner octagon[] = {{1, cut},   {cut, 1},   {-cut, 1}, {-1, cut},
                                  {-1, -cut}, {-cut, -1}, {cut, -1}, {1, -cut}};
    if (shape == Shape::rectangle) {
      for (const Corner& corner : square) add(corner);
    } else {
      for (const Corner& corner : octagon) add(corner);
    }
  }

  /// Keeps what lies in the half plane, and says whether anything is left.
  bool clip(const HalfPlane& side) noexcept {
    if (side.at_center >= std::abs(side.per_u) + std::abs(side.per_v) || size_ == 0) return size_ != 0;
    const Corner* const old = begin();
    const std::size_t old_size = size_;
    live_ ^= 1U;
    size_ = 0;
    Corner last = old[old_size - 1];
    double last_value = side.at(last.u, last.v);
    for (std::size_t index = 0; index < old_size; ++index) {
      const Corner next = old[index];
      const double value = side.at(next.u, next.v);
      if ((value >= 0) != (last_value >= 0)) {
        const double time = last_value / (last_value - value);
        add({last.u + (next.u - last.u) * time, last.v + (next.v - last.v) * time});
      }
      if (value >= 0) add(next);
      last = next;
      last_value = value;
    }
    return size_ != 0;
  }

  const Corner* begin() const noexcept { return corners_[live_]; }
  const Corner* end() const noexcept { return begin() + size_; }

 private:
  /// Each clip adds one corner at most, but for rounding; callers start from eight and clip seven times.
  static constexpr std::size_t capacity = 24;

  void add(Corner corner) noexcept {
    if (size_ < capacity) corners_[live_][size_++] = corner;
  }

  Corner corners_[2][capacity];
  std::size_t size_ = 0;
  unsigned live_ = 0;
};

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_OUTLINE_HPP
