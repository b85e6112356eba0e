#ifndef PLAYMATH_TRAIL_QUERY_HPP
#define PLAYMATH_TRAIL_QUERY_HPP

#include <cstdint>
#include <glm/vec2.hpp>

#include "../core/version.hpp"
#include "hit.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail {

/// What a query sees. By default, every head, trail and obstacle.
struct Filter {
  /// If set, only what this player could hit: not its own head, the trail within its grace, its team or what
  /// its mask leaves out. A stale viewer sees nothing.
  Id viewer{};
  /// Only players and obstacles whose Style::layers share a bit with this.
  std::uint32_t mask = 0xFFFFFFFFU;
  bool heads = true;      ///< False hides all heads.
  bool own_trail = true;  ///< False hides all of the viewer's trail.
};

/// What a query found.
struct Contact {
  Id owner{};               ///< Whose head or trail it is, or which obstacle.
  Kind kind = Kind::trail;  ///< `self` for the viewer's trail, `head_on` for a head.
  float time = 0;           ///< 0..1 from `from` to `to`; 0 from a start that touches, and for `nearest`.
  float distance = 0;       ///< How far the ray or disc got; for `nearest`, to the edge, and 0 from inside.
  glm::vec2 point{0, 0};    ///< The nearest point of the owner's center line, or the center of its head.
  glm::vec2 normal{0, 0};   ///< Of unit length, from `point` to the ray's tip, the disc or the given point.
  float behind_head = 0;    ///< The point's arc length from the owner's head.
};

}  // namespace trail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_QUERY_HPP
