#ifndef PLAYMATH_DICE_READING_HPP
#define PLAYMATH_DICE_READING_HPP

#include <cmath>
#include <glm/ext/vector_float3.hpp>

#include "../core/version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice {

/// How a die lies.
enum class State {
  flat,     ///< On a face, to within the table's `max_tilt`.
  cocked,   ///< Leaning on something, or balanced on an edge, a bevel or a rim.
  invalid,  ///< The orientation or the Table cannot be used, so nothing was read.
};

/// Stands for a face's index where there is no face.
inline constexpr int no_face = -1;

/// What a die shows.
struct Reading {
  State state = State::invalid;  ///< Only a `flat` die has a result.
  int value = 0;                 ///< The value of the face that is nearest to being shown; 0 when invalid.
  int face = no_face;            ///< That face's index in `Die::faces()`.
  float cos_tilt = 0;            ///< The cosine of `tilt()`; 0 when invalid.

  /// The angle in radians between the table and the face that lies on it. Never NaN. Near zero, rounding
  /// makes it good to about 0.001.
  [[nodiscard]] float tilt() const noexcept {
    return std::acos(cos_tilt > 1 ? 1.0F : (cos_tilt < -1 ? -1.0F : cos_tilt));
  }
};

/// 3 degrees: above the warp of real colliders, and below the lean of most cocked dice.
inline constexpr float default_max_tilt = 0.052359878F;

/// What the dice lie on. A Z-up engine passes `Table{{0, 0, 1}}`.
struct Table {
  glm::vec3 up{0, 1, 0};              ///< Against gravity, in world space; any length from 1e-15 to 1e15.
  float max_tilt = default_max_tilt;  ///< The most that a flat die tilts, in radians; 0 or more.
  float height = 0;  ///< Of its surface above the origin, along `up`. Only `Tracker::update_at` uses it.
};

}  // namespace dice
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_READING_HPP
