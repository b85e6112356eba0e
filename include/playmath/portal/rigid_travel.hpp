#ifndef PLAYMATH_PORTAL_RIGID_TRAVEL_HPP
#define PLAYMATH_PORTAL_RIGID_TRAVEL_HPP

#include <cmath>
#include <cstddef>

#include "travel.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// Limits on one step of a falling body.
template <class T>
struct BasicRigidOptions {
  /// A body leaves an exit that faces within 45 degrees of straight up at least this fast, along the exit's
  /// front and relative to it. World units a second; sqrt(2 g h) lifts it by h.
  T min_exit_speed = 0;
  std::size_t max_crossings = 8;  ///< At most `portal::max_crossings`.
};
/// BasicRigidOptions in float.
using RigidOptions = BasicRigidOptions<float>;

namespace detail {

/// The engine let gravity pull as on the entry's side for the whole step. This puts the true gravity in its
/// place for the time since the crossing. A semi-implicit Euler step puts its positions on an exact parabola,
/// and its velocity is the one that the parabola had half a step before.
template <class T>
void mend_fall(const Opening<T>& exit, const glm::vec<3, T>& exit_velocity, const BasicLink<T>& link,
               const glm::vec<3, T>& gravity, T dt, BasicBody<T>& body) noexcept {
  const glm::vec<3, T> applied = link.velocity(gravity);
  const T pull = glm::dot(exit.front, applied);
  const T speed = glm::dot(exit.front, body.velocity - exit_velocity) + pull * (dt / 2);
  const T ahead = clearance(exit, body.pose.position);
  const T twice_mean_speed = speed + std::sqrt((std::max)(speed * speed - 2 * pull * ahead, T(0)));
  const T since = twice_mean_speed * dt > 2 * ahead ? 2 * ahead / twice_mean_speed : dt;
  const glm::vec<3, T> missing = gravity - applied;
  body.velocity += missing * (since - dt / 2);
  body.pose.position = kept_in_front(exit, body.pose.position + missing * (since * since / 2));
}

}  // namespace detail

/// `travel_to` for a body that a physics engine has just stepped under `gravity`, by semi-implicit Euler:
/// first the velocity, then the position. `body` has its position from before the step and all else from
/// after it. Gravity changes direction at the portal, not at the end of the step, so a body that bounces
/// between floor portals keeps its height. Fails as `travel_to` does, and on a negative least speed.
template <class T = float>
Result<BasicJourney<T>> travel_rigid(Span<const BasicPassage<detail::Same<T>>> passages,
                                     const BasicBody<T>& body, detail::Same<glm::vec<3, T>> to,
                                     detail::Same<T> dt, detail::Same<glm::vec<3, T>> gravity,
                                     const BasicRigidOptions<T>& options = {}) noexcept {
  if (!detail::is_finite(gravity) || !detail::is_finite(options.min_exit_speed)) {
    return Error{ErrorCode::not_finite, "gravity or min_exit_speed holds a NaN or an infinity"};
  }
  if (options.min_exit_speed < 0) return Error{ErrorCode::out_of_range, "min_exit_speed is negative"};
  Result<BasicJourney<T>> journey = portal::travel_to<T>(passages, body, to, dt, {options.max_crossings});
  if (!journey || journey->crossings == 0 || journey->cut_short) return journey;

  BasicBody<T>& moved = journey->body;
  const detail::Sweep<T>& way_out = detail::PassageAccess::way_out(passages[journey->last_passage]);
  const detail::Opening<T>& exit = way_out.after;
  const glm::vec<3, T> exit_velocity =
      detail::drift_at(way_out, moved.pose.position - exit.center) * (detail::is_positive(dt) ? 1 / dt : 0);
  detail::mend_fall(exit, exit_velocity, journey->link, gravity, dt, moved);

  const bool is_floor = -glm::dot(exit.front, gravity) > glm::length(gravity) * T(0.707);
  const T lacking = options.min_exit_speed - glm::dot(exit.front, moved.velocity - exit_velocity);
  if (is_floor && options.min_exit_speed > 0 && lacking > 0) moved.velocity += exit.front * lacking;
  if (!detail::validate(moved)) {
    return Error{ErrorCode::out_of_range, "the body's speed left the range of its numbers in this passage",
                 journey->last_passage};
  }
  return journey;
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_RIGID_TRAVEL_HPP
