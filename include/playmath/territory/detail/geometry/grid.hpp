#ifndef PLAYMATH_TERRITORY_DETAIL_GEOMETRY_GRID_HPP
#define PLAYMATH_TERRITORY_DETAIL_GEOMETRY_GRID_HPP

// Converts between the caller's floats and the integer grid, for points at any distance from the map.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <glm/vec2.hpp>

#include "../../../core/detail/bits.hpp"
#include "../../../core/region.hpp"
#include "../../../core/span.hpp"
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

  /// For a coordinate within `guard_reach`. Halves go up.
  static std::int32_t round(double units) noexcept {
    return static_cast<std::int32_t>(units + (guard_reach + 0.5)) - guard_reach;
  }

  /// The nearest grid point, for a place that is near.
  Point rounded_near() const noexcept { return {round(x), round(y)}; }

  /// A grid point in the same direction from 0, and the nearest one if the place is near.
  Point drawn_near() const noexcept {
    Place place = *this;
    while (!place.is_near()) place = {place.x * 0.5, place.y * 0.5};
    return place.rounded_near();
  }

  /// The nearest grid point within `guard_reach`.
  Point rounded() const noexcept {
    if (is_near()) return rounded_near();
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

  /// Rounds finite points into `out`. False, with `out` spoiled, unless they are all near.
  bool round_near(Span<const glm::vec2> points, Point* out) const noexcept {
    // Loops of a fixed length with no branch become vector code.
    constexpr std::size_t block = 4;
    const std::int32_t most_bits = magnitude_bits(static_cast<float>(guard_reach * pitch_));
    std::size_t i = 0;
    for (; i + block <= points.size(); i += block) {
      float values[2 * block];
      std::memcpy(values, points.data() + i, sizeof values);
      std::int32_t excess = 0;
      for (const float value : values) excess |= most_bits - magnitude_bits(value);
      if (excess < 0) return false;
      std::int32_t rounded[2 * block];
      for (std::size_t lane = 0; lane < 2 * block; ++lane) rounded[lane] = Place::round(units(values[lane]));
      std::memcpy(static_cast<void*>(out + i), rounded, sizeof rounded);
    }
    for (; i < points.size(); ++i) {
      if (!place(points[i]).is_near()) return false;
      out[i] = place(points[i]).rounded_near();
    }
    return true;
  }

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
  static_assert(sizeof(glm::vec2) == 2 * sizeof(float));

  /// These rise with a finite number's magnitude.
  static std::int32_t magnitude_bits(float value) noexcept {
    std::int32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits & INT32_MAX;
  }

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
  path.clear();
  Place previous = place_of(0);
  for (std::size_t i = 0; i < count; ++i) {
    const Place next = place_of(i);
    if (previous.is_near() && next.is_near()) {
      extend(path, next.rounded());
    } else {
      for_each_piece(previous, next, extend_along_guard);
    }
    previous = next;
  }
}

/// The same for the caller's points. If `is_closed`, the line goes on to the first one again.
inline void round_line(const Grid& grid, Span<const glm::vec2> points, bool is_closed, Vector<Point>& path) {
  path.resize(points.size());
  if (grid.round_near(points, path.data())) {
    path.erase(std::unique(path.begin(), path.end()), path.end());
    if (is_closed) extend(path, path.front());
    return;
  }
  round_path(
      points.size() + (is_closed ? 1 : 0),
      [&](std::size_t i) { return grid.place(points[i % points.size()]); }, path);
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_GEOMETRY_GRID_HPP
