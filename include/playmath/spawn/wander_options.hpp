#ifndef PLAYMATH_SPAWN_WANDER_OPTIONS_HPP
#define PLAYMATH_SPAWN_WANDER_OPTIONS_HPP

#include "../core/version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {

/// How a Wanderer chooses where to go next.
enum class Roam {
  targets,  ///< To random points in plain sight. It looks purposeful, and crowds the middle of the region.
  bounce,   ///< From border to border, leaving each by the cosine law. It spends equal time in equal areas.
};

/// How a Wanderer walks.
struct WanderOptions {
  float speed = 1;            ///< Units per second; not negative.
  float arrival_radius = 0;   ///< How near a target counts as there. Roam::bounce always goes all the way.
  Roam roam = Roam::targets;  ///< How it chooses where to go next.
  /// How far it keeps from the border of a Hexagon, TileSet or Polygon: its body's radius.
  float margin = 0;
};

}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_WANDER_OPTIONS_HPP
