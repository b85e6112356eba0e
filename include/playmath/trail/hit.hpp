#ifndef PLAYMATH_TRAIL_HIT_HPP
#define PLAYMATH_TRAIL_HIT_HPP

#include <cstdint>
#include <glm/vec2.hpp>

#include "../core/version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail {

/// Names a head with its trail, or an obstacle. Id{} is never valid. Ids rise in the order of adding, and one
/// comes up again only when the 32 bits wrap, after a billion players or more.
enum class Id : std::uint32_t {};

/// Where a head goes during a step, in a straight line at constant speed.
struct Move {
  Id id{};  ///< The head.
  /// May lie outside a wrapping arena: the head goes there, and is then brought back in.
  glm::vec2 to{0, 0};
  bool draw = true;  ///< False leaves a gap; the head still hits and can be hit.
};

/// What was touched.
enum class Kind {
  trail,     ///< Another player's trail.
  self,      ///< The mover's own trail, beyond the grace.
  head_on,   ///< Another player's head.
  obstacle,  ///< A wall or a disc from World::add_obstacle.
};

/// The first contact in a step between the head of `mover` and the head, trail or obstacle `owner`.
struct Hit {
  Id mover{};               ///< Whose head touched.
  Id owner{};               ///< Whose head or trail was touched, or which obstacle.
  Kind kind = Kind::trail;  ///< What of the owner was touched.
  float time = 0;           ///< 0..1 within the step; 0 if they already touched.
  glm::vec2 point{0, 0};    ///< The nearest point of the owner's center line, or the center of its head.
  glm::vec2 normal{0, 0};   ///< Of unit length, from `point` to the mover.
  float laid_time = 0;      ///< When in this step the owner laid that point, 0..1; 0 if before it.
  float behind_head = 0;    ///< The point's arc length from the owner's head at the end of the step.
};

}  // namespace trail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_HIT_HPP
