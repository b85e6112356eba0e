#ifndef PLAYMATH_PORTAL_UPRIGHT_HPP
#define PLAYMATH_PORTAL_UPRIGHT_HPP

#include <cmath>

#include "../core/result.hpp"
#include "detail/rotation.hpp"
#include "detail/validation.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// What upright means, and how fast to get there. Directions may have any length but zero.
template <class T>
struct BasicUprightOptions {
  glm::vec<3, T> up{0, 1, 0};            ///< In the world.
  glm::vec<3, T> own_up{0, 1, 0};        ///< In the body's own axes.
  glm::vec<3, T> own_forward{0, 0, -1};  ///< In the body's own axes; not parallel to `own_up`.
  T duration = static_cast<T>(0.6);      ///< Seconds from upside down to upright; 0 snaps.
  bool keep_aim = false;                 ///< Only roll about `own_forward`, as a first-person camera should.
};
/// BasicUprightOptions in float.
using UprightOptions = BasicUprightOptions<float>;

namespace detail {

template <class T>
Result<void> validate(const BasicUprightOptions<T>& options) noexcept {
  if (!is_finite(options.up) || !is_finite(options.own_up) || !is_finite(options.own_forward) ||
      !is_finite(options.duration)) {
    return Error{ErrorCode::not_finite, "the options hold a NaN or an infinity"};
  }
  if (!is_direction(options.up) || !is_direction(options.own_up) || !is_direction(options.own_forward)) {
    return Error{ErrorCode::degenerate, "up, own_up or own_forward is zero"};
  }
  if (glm::length(glm::cross(unit(options.own_up), unit(options.own_forward))) < T(1e-3)) {
    return Error{ErrorCode::degenerate, "own_forward is parallel to own_up; a Z-up body must set both"};
  }
  if (options.duration < 0) return Error{ErrorCode::out_of_range, "the duration is negative"};
  return {};
}

/// The whole turn that would set the body upright.
template <class T>
glm::vec<3, T> righting_turn(const glm::qua<T>& rotation, const BasicUprightOptions<T>& options) noexcept {
  constexpr T unclear = T(1e-3);  // sines below this give no steady axis
  const glm::mat<3, 3, T> axes = axes_of(rotation);
  const glm::vec<3, T> up = unit(options.up);
  const glm::vec<3, T> head = axes * unit(options.own_up);
  const glm::vec<3, T> aim = axes * unit(options.own_forward);
  const glm::vec<3, T> side = glm::normalize(glm::cross(aim, head));
  if (options.keep_aim) {
    const glm::vec<3, T> level_side = glm::cross(aim, up);
    if (glm::length(level_side) < unclear) return glm::vec<3, T>(0);
    return aim * std::atan2(glm::dot(glm::cross(side, level_side), aim), glm::dot(side, level_side));
  }
  const glm::vec<3, T> axis = glm::cross(head, up);
  const T sine = glm::length(axis);
  const T cosine = glm::dot(head, up);
  if (sine < unclear && cosine < 0) {
    // Upside down, every level axis is as short a way, and rolling keeps the heading. Any axis at right
    // angles to head - up takes the one to the other.
    const glm::vec<3, T> roll = glm::normalize(glm::cross(head - up, side));
    return roll * std::atan2(glm::dot(axis, roll), cosine - glm::dot(head, roll) * glm::dot(up, roll));
  }
  return sine > epsilon<T> ? axis * (std::atan2(sine, cosine) / sine) : axis;
}

}  // namespace detail

/// The unit orientation after `dt` seconds of turning upright. It slows to a stop, arrives within the
/// duration, and takes the same path at any frame rate. A body turns the shortest way, and rolls over if it
/// is upside down. With `keep_aim`, a camera that looks straight up or down is upright as it is. Fails on a
/// NaN, an infinity, a zero orientation or direction, parallel own axes, or a negative time.
template <class T = float>
Result<glm::qua<T>> turn_upright(glm::qua<T> orientation, detail::Same<T> dt,
                                 const BasicUprightOptions<T>& options = {}) noexcept {
  if (const Result<void> valid = detail::validate(BasicPose<T>{{0, 0, 0}, orientation}); !valid)
    return valid.error();
  if (const Result<void> valid = detail::validate_dt(dt); !valid) return valid.error();
  if (const Result<void> valid = detail::validate(options); !valid) return valid.error();
  const glm::qua<T> rotation = detail::unit(orientation);
  const glm::vec<3, T> turn = detail::righting_turn(rotation, options);

  // The angle that is left falls as the square of the time that is left.
  const T time_left = options.duration * std::sqrt(glm::length(turn) / detail::pi<T>);
  const T kept = dt < time_left ? 1 - dt / time_left : 0;
  return detail::unit(detail::product(detail::rotation_by(turn * (1 - kept * kept)), rotation));
}

/// The same for a type that converts to GLM's quaternion.
template <class Orientation, class T = detail::ScalarOf<glm::quat, Orientation>,
          detail::IfConverts<glm::qua<T>, Orientation> = 0>
Result<glm::qua<T>> turn_upright(Orientation&& orientation, detail::Same<T> dt,
                                 const BasicUprightOptions<T>& options = {}) {
  return portal::turn_upright<T>(std::forward<Orientation>(orientation), dt, options);
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_UPRIGHT_HPP
