#ifndef PLAYMATH_TERRITORY_DETAIL_GEOMETRY_GRID_HPP
#define PLAYMATH_TERRITORY_DETAIL_GEOMETRY_GRID_HPP

// Converts between the caller's floats and the integer grid, for points at any distance from the map.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../../../core/detail/bits.hpp"
#include "../../../core/region.hpp"
#include "box.hpp"
#include "point.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Land lies within this many grid units of 0, where every grid point is a float.
inline constexpr std::int32_t land_reach = 1 << 24;

/// A path that goes farther out than this is clamped onto the square at this distance, as by a rasterizer's
/// guard band. That changes no winding number over the land.
inline constexpr std::int32_t guard_reach = 1 << 27;

/// A place in grid units, not yet rounded, at any distance.
struct Place {
  double x = 0;
  double y = 0;

  bool is_near() const noexcept { return std::abs(x) <= guard_reach && std::abs(y) <= guard_reach; }

  /// The nearest grid point, for a place that is near.
  Point rounded_near() const noexcept {
    constexpr double shift = guard_reach + 0.5;
    return {static_cast<std::int32_t>(x + shift) - guard_reach,
            static_cast<std::int32_t>(y + shift) - guard_reach};
  }

  /// A grid point in the same direction from 0, and the nearest one if the place is near.
  Point drawn_near() const noexcept {
    Place place = *this;
    while (!place.is_near()) place = {place.x * 0.5, place.y * 0.5};
    return place.rounded_near();
  }

  /// The nearest grid point within `guard_reach`.
  Point rounded() const noexcept {
    constexpr double limit = guard_reach;
    return Place{std::clamp(x, -limit, limit), std::clamp(y, -limit, limit)}.rounded_near();
  }
};

/// Converts between the caller's units and the grid. The pitch is a power of two, so every product is exact
/// and no compiler flag can change a bit.
class Grid {
 public:
  Grid() = default;

  /// The finest grid that reaches `extent`, which must be a positive normal number.
  explicit Grid(float extent) noexcept {
    int exponent = 0;
    if (std::frexp(static_cast<double>(extent), &exponent) == 0.5) --exponent;
    pitch_ = std::ldexp(1.0, exponent - 24);
    units_per_length_ = std::ldexp(1.0, 24 - exponent);
  }

  double pitch() const noexcept { return pitch_; }
  double units(float distance) const noexcept { return static_cast<double>(distance) * units_per_length_; }
  Place place(glm::vec2 point) const noexcept { return {units(point.x), units(point.y)}; }

  glm::vec2 position(Point point) const noexcept {
    return {static_cast<float>(point.x * pitch_), static_cast<float>(point.y * pitch_)};
  }
  Bounds bounds(const Box& box) const noexcept {
    return box.empty() ? Bounds{} : Bounds{position(box.lower), position(box.upper)};
  }
  double area(std::int64_t twice_area) const noexcept {
    return static_cast<double>(twice_area) * (pitch_ * pitch_ * 0.5);
  }

 private:
  double pitch_ = 1;
  double units_per_length_ = 1;
};

/// Halves a segment until rounding each piece's ends changes nothing over the land, and calls
/// visit(from, to, start, span) for each piece in order, with its share of the whole from 0 to 1.
template <class Visit>
void for_each_piece(Place from, Place to, Visit&& visit, double start = 0, double span = 1) {
  constexpr double clear = 4.0 * land_reach;
  const bool misses_land = (std::min)(from.x, to.x) > clear || (std::max)(from.x, to.x) < -clear ||
                           (std::min)(from.y, to.y) > clear || (std::max)(from.y, to.y) < -clear;
  if (misses_land || (from.is_near() && to.is_near())) {
    visit(from.rounded(), to.rounded(), start, span);
    return;
  }
  const Place middle{(from.x + to.x) * 0.5, (from.y + to.y) * 0.5};
  for_each_piece(from, middle, visit, start, span * 0.5);
  for_each_piece(middle, to, visit, start + span * 0.5, span * 0.5);
}

/// Adds a point to a path, unless the path ends there already.
inline void extend(Vector<Point>& path, Point point) {
  if (path.empty() || path.back() != point) path.push_back(point);
}

/// Rounds the line through place_of(0) to place_of(count - 1) onto the grid, without repeated points.
template <class PlaceOf>
void round_path(std::size_t count, PlaceOf&& place_of, Vector<Point>& path) {
  const auto extend_along_guard = [&path](Point, Point to, double, double) {
    if (path.size() >= 2) {
      const Point a = path[path.size() - 2];
      const Point b = path.back();
      const bool on_one_side = (a.x == b.x && b.x == to.x && std::abs(to.x) == guard_reach) ||
                               (a.y == b.y && b.y == to.y && std::abs(to.y) == guard_reach);
      if (on_one_side) path.pop_back();
    }
    extend(path, to);
  };
  // Nearly always every place is near, and this loop does all the work.
  path.resize(count);
  Point* const points = path.data();
  std::size_t size = 0;
  std::size_t i = 0;
  for (; i < count && place_of(i).is_near(); ++i) {
    const Point point = place_of(i).rounded_near();
    points[size] = point;
    size += size == 0 || point != points[size - 1] ? 1U : 0U;
  }
  path.resize(size);
  for (Place previous = place_of(i > 0 ? i - 1 : 0); i < count; ++i) {
    const Place next = place_of(i);
    if (previous.is_near() && next.is_near()) {
      extend(path, next.rounded());
    } else {
      for_each_piece(previous, next, extend_along_guard);
    }
    previous = next;
  }
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_GEOMETRY_GRID_HPP
