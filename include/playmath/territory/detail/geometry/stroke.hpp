#ifndef PLAYMATH_TERRITORY_DETAIL_GEOMETRY_STROKE_HPP
#define PLAYMATH_TERRITORY_DETAIL_GEOMETRY_STROKE_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "../../../core/span.hpp"
#include "grid.hpp"
#include "point.hpp"
#include "polyline.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Arcs are drawn in steps of at most 6 degrees, so a circle has 64 sides. This is that angle's cosine.
inline constexpr auto round_step_cosine = static_cast<std::int64_t>(0.9945 * 0x1p48);

/// Calls visit(direction) along the counter-clockwise arc, of half a turn at most, between two unit
/// directions: for `to` and not for `from`. Halving needs no trigonometry.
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

/// Widens a line into a closed path that winds around all within a radius of it, with round ends and joints.
class Stroke {
 public:
  /// The result lasts until the next call.
  Span<const Point> outline(Span<const Point> points, std::int32_t radius) {
    const Span<const Point> line = thinned(points, radius / 16);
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
      for (std::size_t i = 1; i < legs_.size(); ++i)
        add_joint(along(line, half, i), leg(half, i - 1), leg(half, i));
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

  /// A player who trembles on the spot would otherwise add an arc for each point, crossing all the others.
  Span<const Point> thinned(Span<const Point> points, std::int64_t spacing) {
    line_.assign(1, points.front());
    for (const Point point : points) {
      if (dot(point - line_.back(), point - line_.back()) > spacing * spacing) line_.push_back(point);
    }
    extend(line_, points.back());
    return line_;
  }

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
    // On the inner side the corner can be cut only where both legs cover it.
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

  Vector<Point> line_;
  Vector<Leg> legs_;
  Vector<Point> outline_;
  std::int32_t radius_ = 0;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_GEOMETRY_STROKE_HPP
