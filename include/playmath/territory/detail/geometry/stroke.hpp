#ifndef PLAYMATH_TERRITORY_DETAIL_GEOMETRY_STROKE_HPP
#define PLAYMATH_TERRITORY_DETAIL_GEOMETRY_STROKE_HPP

// Strokes a polyline, as a vector graphics library does: one closed path runs up its right side and back down
// its left, with round caps and joins. The path may cross itself; the stroke is where it winds.

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "../../../core/span.hpp"
#include "distance.hpp"
#include "grid.hpp"
#include "point.hpp"
#include "polyline.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Round caps and joins are drawn in steps of at most 6 degrees, so a circle has 64 sides. This is that
/// angle's cosine.
inline constexpr auto round_step_cosine = static_cast<std::int64_t>(0.9945 * 0x1p48);

/// Calls visit(direction) counter-clockwise between two unit directions, at most half a turn apart: for `to`
/// and not for `from`. Bisecting the angle needs no trigonometry.
template <class Visit>
void for_each_direction(Point from, Point to, Visit&& visit) {
  if (dot(from, to) >= round_step_cosine) {
    visit(to);
    return;
  }
  const Point middle = unit({to.y - from.y, from.x - to.x});
  for_each_direction(from, middle, visit);
  for_each_direction(middle, to, visit);
}

/// Calls visit(direction) around a whole circle, starting and ending at +X.
template <class Visit>
void for_each_on_circle(Visit&& visit) {
  visit(Point{unit_length, 0});
  for_each_direction({unit_length, 0}, {-unit_length, 0}, visit);
  for_each_direction({-unit_length, 0}, {unit_length, 0}, visit);
}

/// Fills `out` with the ends and the points that lie more than `spacing` from the last one kept.
inline void thin(Span<const Point> points, std::int64_t spacing, Vector<Point>& out) {
  out.assign(1, points.front());
  for (const Point point : points) {
    if (squared_distance(point, out.back()) > spacing * spacing) out.push_back(point);
  }
  extend(out, points.back());
}

class Stroke {
 public:
  /// The outline of all within `radius` of a line that repeats no point, until the next call. It is broken
  /// off soon after `most_points`, so one that is longer than that may be only its beginning.
  Span<const Point> outline(Span<const Point> line, std::int32_t radius, std::size_t most_points = SIZE_MAX) {
    radius_ = radius;
    outline_.clear();
    legs_.clear();
    for (std::size_t i = 1; i < line.size(); ++i) {
      const Point way = unit(line[i] - line[i - 1]);
      legs_.push_back({{way.y, -way.x}, dot(way, line[i] - line[i - 1])});
    }
    if (legs_.empty()) {
      for_each_on_circle([&](Point direction) { add(line[0], direction); });
      return outline_;
    }
    for (const Half half : {0U, 1U}) {
      add(along(line, half), leg(half, 0).normal);
      for (std::size_t i = 1; i < legs_.size(); ++i) {
        if (outline_.size() > most_points) return outline_;
        add_joint(along(line, half, i), leg(half, i - 1), leg(half, i));
      }
      const Point normal = leg(half, legs_.size() - 1).normal;
      add_round(along(line, half ^ 1U), normal, Point{} - normal);
    }
    return outline_;
  }

 private:
  struct Leg {
    Point normal;         ///< To the right.
    std::int64_t length;  ///< Times `unit_length`.
  };

  Leg leg(Half half, std::size_t index) const noexcept {
    if (half == 0) return legs_[index];
    const Leg& forward = legs_[legs_.size() - 1 - index];
    return {Point{} - forward.normal, forward.length};
  }

  void add(Point center, Point direction) {
    extend(outline_, center + scaled(direction, radius_, unit_length));
  }

  void add_round(Point center, Point from, Point to) {
    add(center, from);
    for_each_direction(from, to, [&](Point direction) { add(center, direction); });
  }

  void add_joint(Point vertex, const Leg& before, const Leg& after) {
    const std::int64_t sine = cross(before.normal, after.normal);
    const std::int64_t cosine = dot(before.normal, after.normal);
    const bool is_outer = sine >= 0;
    // A mitre is one point, where the two offset lines meet. On the inner side of a turn it is right only if
    // both legs are long enough to reach it; otherwise the outline detours through the vertex.
    const bool can_mitre =
        is_outer ? cosine >= round_step_cosine
                 : cosine > 0 && -sine / unit_length * radius_ <= (std::min)(before.length, after.length);
    if (can_mitre) {
      extend(outline_,
             vertex + scaled(before.normal + after.normal, radius_, unit_length + cosine / unit_length));
    } else if (is_outer) {
      add_round(vertex, before.normal, after.normal);
    } else {
      add(vertex, before.normal);
      extend(outline_, vertex);
      add(vertex, after.normal);
    }
  }

  Vector<Leg> legs_;
  Vector<Point> outline_;
  std::int32_t radius_ = 0;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_GEOMETRY_STROKE_HPP
