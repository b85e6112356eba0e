#ifndef PLAYMATH_TESTS_TRAIL_ORACLE_HPP
#define PLAYMATH_TESTS_TRAIL_ORACLE_HPP

// A model of a trail::World that shares no code or method with it. It keeps every segment, measures distances
// at single instants, and finds contact times by numerical search.
#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>
#include <playmath/trail.hpp>
#include <vector>

namespace oracle {

inline constexpr double no_time = 9;
inline constexpr double absent = 1e12;  ///< Stands for the distance to something that does not exist.

struct Segment {
  glm::dvec2 from, to;
  double from_arc, to_arc, from_time, to_time;
  bool after_gap;
  double half_width;
};

/// The part of a segment that exists, as shares of its length; nothing if first > last.
struct Part {
  double first, last;
};

/// Or an obstacle, whose segments never expire, and whose disc is a segment without length.
struct Player {
  playmath::trail::Id id{};
  playmath::trail::Style style;
  glm::dvec2 from{0, 0}, to{0, 0};  ///< The head, over the period in question.
  double from_arc = 0, to_arc = 0, from_time = 0, to_time = 0;
  double cut_arc = -1, cut_time = -1;
  bool in_gap = true;
  bool is_obstacle = false;
  double styled_neck = 0;  ///< The head's radius plus the half-width, when the self_grace was given.
  std::vector<Segment> segments;

  double radius() const { return style.head_radius ? *style.head_radius : style.half_width; }
  double grace(const Segment& segment) const {
    const double neck = radius() + std::max(segment.half_width, double{style.half_width});
    return style.self_grace ? *style.self_grace + 2 * std::max(neck - styled_neck, 0.0) : 2 * neck;
  }
  glm::dvec2 head(double time) const { return from + time * (to - from); }

  bool can_hit(const Player& other) const {
    if (is_obstacle) return false;
    if (other.id == id) return style.hits_self;
    return (style.mask & other.style.layers) != 0 && !(style.team != 0 && style.team == other.style.team);
  }

  void move(glm::vec2 target, bool draw, double dt) {
    to = glm::dvec2(target);
    to_arc = from_arc + glm::distance(from, to);
    to_time = from_time + dt;
    if (to == from) return;
    if (draw) segments.push_back({from, to, from_arc, to_arc, from_time, to_time, in_gap, style.half_width});
    in_gap = !draw;
  }

  /// Ends the period, and makes what has expired stay expired.
  void settle() {
    if (is_obstacle) return;
    from = to;
    from_arc = to_arc;
    from_time = to_time;
    if (style.max_length) cut_arc = std::max(cut_arc, to_arc - *style.max_length);
    if (style.max_age) cut_time = std::max(cut_time, to_time - *style.max_age);
    const auto is_left = [&](const Segment& s) { return s.to_arc > cut_arc && s.to_time >= cut_time; };
    segments.erase(segments.begin(), std::find_if(segments.begin(), segments.end(), is_left));
  }

  /// A positive `leeway`, in shares of the segment, errs toward more trail.
  Part part(const Segment& segment, double time, bool seen_by_self, double leeway) const {
    if (is_obstacle) return {0, 1};
    const double arc = from_arc + time * (to_arc - from_arc);
    const double clock = from_time + time * (to_time - from_time);
    const double tail_arc = style.max_length ? std::max(cut_arc, arc - *style.max_length) : cut_arc;
    const double tail_time = style.max_age ? std::max(cut_time, clock - *style.max_age) : cut_time;
    const double length = segment.to_arc - segment.from_arc;
    const double duration = std::max(segment.to_time - segment.from_time, 1e-8);
    const double gone =
        std::max((tail_arc - segment.from_arc) / length, (tail_time - segment.from_time) / duration);
    const double laid =
        (arc - (seen_by_self ? grace(segment) + leeway * length : 0) - segment.from_arc) / length;
    return {std::max(gone - leeway, 0.0), std::min(laid + (seen_by_self ? 2 * leeway : 0), 1.0)};
  }

  /// To the center line. Where the segment does not exist, a huge number that falls toward the times when it
  /// does.
  double distance(glm::dvec2 point, const Segment& segment, double time, bool seen_by_self,
                  double leeway) const {
    const Part left = part(segment, time, seen_by_self, leeway);
    if (left.first > left.last) return absent * (1 + left.first - left.last);
    const glm::dvec2 edge = segment.to - segment.from;
    const double along = std::clamp(
        glm::dot(point - segment.from, edge) / std::max(glm::dot(edge, edge), 1e-30), left.first, left.last);
    return glm::distance(point, segment.from + along * edge);
  }

  /// Negative from inside.
  double to_edge(glm::dvec2 point, double time, bool seen_by_self, double leeway) const {
    double least = absent;
    for (const Segment& segment : segments)
      least = std::min(least, distance(point, segment, time, seen_by_self, leeway) - segment.half_width);
    return least;
  }
};

/// The first time in 0..1 at which a function that falls and then rises is at most `reach`.
template <class Distance>
double first_time(Distance distance, double reach) {
  if (distance(0) <= reach) return 0;
  double early = 0;
  double late = 1;
  for (int round = 0; distance(late) > reach; ++round) {
    if (round == 50) return no_time;
    const double third = (late - early) / 3;
    const double first = distance(early + third);
    if (first <= reach) {
      late = early + third;
    } else if (first <= distance(late - third)) {
      late -= third;
    } else {
      early += third;
    }
  }
  early = 0;
  for (int round = 0; round < 40; ++round) {
    const double middle = (early + late) / 2;
    (distance(middle) <= reach ? late : early) = middle;
  }
  return late;
}

struct Disc {
  glm::dvec2 from, to;
  double radius;

  glm::dvec2 at(double time) const { return from + time * (to - from); }
};

/// `slack` is added to the reach, and the same way to the trail's ends.
inline double trail_time(const Disc& disc, const Player& owner, bool is_self, double slack) {
  double first = no_time;
  for (const Segment& s : owner.segments) {
    const double reach = disc.radius + s.half_width + slack;
    const glm::dvec2 lower = glm::min(disc.from, disc.to) - reach;
    const glm::dvec2 upper = glm::max(disc.from, disc.to) + reach;
    if (std::max(s.from.x, s.to.x) < lower.x || std::min(s.from.x, s.to.x) > upper.x ||
        std::max(s.from.y, s.to.y) < lower.y || std::min(s.from.y, s.to.y) > upper.y) {
      continue;
    }
    const auto distance = [&](double time) {
      return owner.distance(disc.at(time), s, time, is_self, slack > 0 ? 1e-4 : -1e-4);
    };
    first = std::min(first, first_time(distance, reach));
    if (first == 0) break;
  }
  return first;
}

inline double head_time(const Disc& disc, const Player& owner, double slack) {
  if (owner.is_obstacle) return no_time;
  const double reach = disc.radius + owner.radius() + slack;
  const double travel = glm::distance(disc.from, disc.to) + glm::distance(owner.from, owner.to);
  if (glm::distance(disc.from, owner.from) > reach + travel) return no_time;
  return first_time([&](double time) { return glm::distance(disc.at(time), owner.head(time)); }, reach);
}

/// How far a shape's edge stays from a rectangle; negative if it reaches in.
inline double clearance(const Player& owner, glm::dvec2 lower, glm::dvec2 upper, double leeway) {
  const auto distance = [&](glm::dvec2 point) {
    return glm::distance(point, glm::clamp(point, lower, upper));
  };
  double least = owner.is_obstacle ? absent : distance(owner.to) - owner.radius();
  for (const Segment& s : owner.segments) {
    Part left = owner.part(s, 0, false, leeway);
    if (left.first > left.last || distance(s.from) - glm::distance(s.from, s.to) - s.half_width > least)
      continue;
    for (int round = 0; round < 50; ++round) {
      const double third = (left.last - left.first) / 3;
      if (distance(glm::mix(s.from, s.to, left.first + third)) <=
          distance(glm::mix(s.from, s.to, left.last - third))) {
        left.last -= third;
      } else {
        left.first += third;
      }
    }
    least = std::min(least, distance(glm::mix(s.from, s.to, left.first)) - s.half_width);
  }
  return least;
}

}  // namespace oracle

#endif  // PLAYMATH_TESTS_TRAIL_ORACLE_HPP
