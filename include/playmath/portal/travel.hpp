#ifndef PLAYMATH_PORTAL_TRAVEL_HPP
#define PLAYMATH_PORTAL_TRAVEL_HPP

#include <cstddef>

#include "../core/result.hpp"
#include "../core/span.hpp"
#include "passage.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// What goes through a portal. It crosses when its position does.
template <class T>
struct BasicBody {
  BasicPose<T> pose{};  ///< Of the point that decides a crossing: a player's eye, or a crate's center.
  glm::vec<3, T> velocity{0, 0, 0};          ///< Length per second, in the world.
  glm::vec<3, T> angular_velocity{0, 0, 0};  ///< Radians per second, about the world's axes.
  T scale = 1;                               ///< Grows and shrinks with each link.
};
/// BasicBody in float.
using Body = BasicBody<float>;

/// Limits on one step.
struct TravelOptions {
  std::size_t max_crossings = 8;  ///< At most `portal::max_crossings`.
};

/// What became of a body in one step.
template <class T>
struct BasicJourney {
  BasicBody<T> body{};                  ///< At the end of the step.
  BasicLink<T> link{};                  ///< All that it crossed, as one: for what it carries, and its camera.
  std::size_t crossings = 0;            ///< How many passages it went through.
  std::size_t last_passage = no_index;  ///< The index of the last of them.
  bool cut_short = false;               ///< It met one more than allowed, and stopped in front of that one.
};
/// BasicJourney in float.
using Journey = BasicJourney<float>;

namespace detail {

/// The straight part of a step that is still to be made.
template <class T>
struct Leg {
  glm::vec<3, T> from, to;
  glm::vec<3, T> heading;  ///< The move over a whole step, before positions rounded it.
  T start;                 ///< The time of `from`; that of `to` is 1.
};

template <class T>
struct Meeting {
  std::size_t passage = no_index;
  T fraction = 2;  ///< Along the leg.
};

template <class T>
Meeting<T> first_meeting(Span<const BasicPassage<T>> passages, const Leg<T>& leg) noexcept {
  const T length = glm::distance(leg.from, leg.to);
  Meeting<T> first;
  for (std::size_t index = 0; index < passages.size(); ++index) {
    const Sweep<T>& entry = PassageAccess::way_in(passages[index]);
    const glm::vec<3, T> offset = leg.from - entry.after.center;
    const T range = entry.radius + length;
    if (glm::dot(offset, offset) > range * range * T(1.001) || !carries_bodies(passages[index])) continue;
    const std::optional<T> fraction = fraction_at_crossing(entry, leg.start, leg.from, leg.to);
    if (fraction && *fraction < first.fraction) first = {index, *fraction};
  }
  return first;
}

/// Whether the leg ends behind the entry only because its end was rounded, and is not heading in.
template <class T>
bool is_rounded_in(const Sweep<T>& entry, const Leg<T>& leg) noexcept {
  if (clearance(entry.after, leg.to) < -position_rounding(entry.after)) return false;
  const glm::vec<3, T> approach = leg.heading - drift_at(entry, leg.to - entry.after.center);
  return glm::dot(entry.after.front, approach) >= -16 * epsilon<T> * largest_magnitude(approach);
}

/// The first passage that the leg really enters. Its end is held in front of those it is only rounded into.
template <class T>
Meeting<T> first_entered(Span<const BasicPassage<T>> passages, Leg<T>& leg) noexcept {
  constexpr int most_holds = 3;  // three portals can meet in a corner
  for (int holds = 0;; ++holds) {
    const Meeting<T> meeting = first_meeting(passages, leg);
    if (meeting.passage == no_index || holds == most_holds) return meeting;
    const Sweep<T>& entry = PassageAccess::way_in(passages[meeting.passage]);
    if (!is_rounded_in(entry, leg)) return meeting;
    leg.to = kept_in_front(entry.after, leg.to);
  }
}

/// What the portals' own motion adds, per step, to that of a body at `offset` from the entry's center: its
/// motion relative to the entry becomes its motion relative to the exit.
template <class T>
struct Gain {
  glm::vec<3, T> move, turn;
};

template <class T>
Gain<T> gain_of(const BasicPassage<T>& passage, const BasicLink<T>& link,
                const glm::vec<3, T>& offset) noexcept {
  const Sweep<T>& way_in = PassageAccess::way_in(passage);
  const Sweep<T>& way_out = PassageAccess::way_out(passage);
  return {drift_at(way_out, link.velocity(offset)) - link.velocity(drift_at(way_in, offset)),
          way_out.turn - link.direction(way_in.turn)};
}

template <class T>
BasicBody<T> carried(const BasicBody<T>& body, const BasicLink<T>& link, const Gain<T>& gain, T dt) noexcept {
  const T per_second = is_positive(dt) ? 1 / dt : 0;
  return {link.pose(body.pose), link.velocity(body.velocity) + gain.move * per_second,
          link.angular_velocity(body.angular_velocity) + gain.turn * per_second, body.scale * link.scale()};
}

/// Takes the body and the rest of its leg through.
template <class T>
void go_through(const BasicPassage<T>& passage, T fraction, T dt, Leg<T>& leg,
                BasicJourney<T>& journey) noexcept {
  const Sweep<T>& way_in = PassageAccess::way_in(passage);
  const Sweep<T>& way_out = PassageAccess::way_out(passage);
  const T time = blend(leg.start, T(1), fraction);
  const Opening<T> entry = opening_at(way_in, time);
  const Opening<T> exit = opening_at(way_out, time);
  const BasicLink<T> link = way_in.moves || way_out.moves ? link_of(entry, exit) : passage.link();

  const glm::vec<3, T> offset_in = (leg.from - entry.center) + (leg.to - leg.from) * fraction;
  const Gain<T> gain = gain_of(passage, link, offset_in);

  leg.from = kept_in_front(exit, exit.center + link.velocity(offset_in));
  leg.to = kept_in_front(way_out.after, link.point(leg.to) + gain.move * (1 - time));
  leg.heading = link.velocity(leg.heading) + gain.move;
  leg.start = time;

  journey.body = carried(journey.body, link, gain, dt);
  journey.link = journey.crossings == 0 ? link : journey.link.then(link);
}

template <class T>
Result<void> validate(const BasicBody<T>& body) noexcept {
  if (const Result<void> pose = validate(body.pose); !pose) return pose;
  if (!is_finite(body.velocity) || !is_finite(body.angular_velocity) || !is_finite(body.scale)) {
    return Error{ErrorCode::not_finite,
                 "the body's velocity, angular velocity or scale holds a NaN or an infinity"};
  }
  if (!is_positive(body.scale)) return Error{ErrorCode::out_of_range, "the body's scale must be positive"};
  return {};
}

}  // namespace detail

/// Moves a body straight toward `to`, where a character controller or a physics engine would leave it after
/// `dt` seconds if there were no portals, and on through every passage that it meets but mirrors. Moving
/// portals add their own velocity and spin, unless `dt` is 0. The body ends in front of the last exit,
/// however positions round. Fails on a NaN, an infinity, a zero orientation, a scale that is not positive, a
/// negative `dt`, too high a limit, or a body that grows or shrinks out of the range of T.
template <class T = float>
Result<BasicJourney<T>> travel_to(Span<const BasicPassage<detail::Same<T>>> passages,
                                  const BasicBody<T>& body, glm::vec<3, T> to, detail::Same<T> dt,
                                  const TravelOptions& options = {}) noexcept {
  if (const Result<void> valid = detail::validate(body); !valid) return valid.error();
  if (const Result<void> valid = detail::validate_dt(dt); !valid) return valid.error();
  if (const Result<void> valid = detail::validate_crossing_limit(options.max_crossings); !valid)
    return valid.error();
  if (!detail::is_finite(to))
    return Error{ErrorCode::not_finite, "the end of the move holds a NaN or an infinity"};

  detail::Leg<T> leg{body.pose.position, to, body.velocity * dt, 0};
  if (detail::largest_magnitude(leg.heading) == 0) leg.heading = to - leg.from;
  BasicJourney<T> journey{body};
  for (;;) {
    const detail::Meeting<T> meeting = detail::first_entered(passages, leg);
    if (meeting.passage == no_index) break;
    const BasicPassage<T>& passage = passages[meeting.passage];
    if (journey.crossings == options.max_crossings) {
      leg.to = detail::kept_in_front(detail::PassageAccess::way_in(passage).after,
                                     detail::blend(leg.from, leg.to, meeting.fraction));
      journey.cut_short = true;
      break;
    }
    detail::go_through(passage, meeting.fraction, dt, leg, journey);
    journey.last_passage = meeting.passage;
    ++journey.crossings;
    if (!detail::is_finite(leg.to) || !detail::validate(journey.body)) {
      return Error{ErrorCode::out_of_range,
                   "the body's size or speed left the range of its numbers in this passage", meeting.passage};
    }
  }
  journey.body.pose.position = leg.to;
  return journey;
}

/// The same for a type that converts to GLM's vector.
template <class Point, class T = detail::ScalarOf<glm::vec3, Point>,
          detail::IfConverts<glm::vec<3, T>, Point> = 0>
Result<BasicJourney<T>> travel_to(Span<const BasicPassage<detail::Same<T>>> passages,
                                  const BasicBody<T>& body, Point&& to, detail::Same<T> dt,
                                  const TravelOptions& options = {}) {
  return portal::travel_to<T>(passages, body, std::forward<Point>(to), dt, options);
}

/// `travel_to` the place that the body's velocity takes it to in `dt` seconds. Only portals turn the body:
/// applying its angular velocity is left to the caller.
template <class T = float>
Result<BasicJourney<T>> travel(Span<const BasicPassage<detail::Same<T>>> passages, const BasicBody<T>& body,
                               detail::Same<T> dt, const TravelOptions& options = {}) noexcept {
  return travel_to(passages, body, body.pose.position + body.velocity * dt, dt, options);
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_TRAVEL_HPP
