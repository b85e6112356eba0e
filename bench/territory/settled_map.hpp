#ifndef PLAYMATH_BENCH_TERRITORY_SETTLED_MAP_HPP
#define PLAYMATH_BENCH_TERRITORY_SETTLED_MAP_HPP

// Maps like those of a land_grab match, without the time that it takes to play one. The arena, the homes, the
// trail's width, the stride and the sharpest turn are land_grab's.
#include <cmath>
#include <cstddef>
#include <glm/glm.hpp>
#include <map>
#include <playmath/territory.hpp>
#include <vector>

#include "tests/territory/shapes.hpp"

namespace settled {

inline glm::vec2 within(playmath::Rng& rng, float radius) {
  const float distance = radius * std::sqrt(rng.unit());
  const float angle = static_cast<float>(shapes::full_turn) * rng.unit();
  return distance * glm::vec2(std::cos(angle), std::sin(angle));
}

/// From home past two random places and back. Like a bot, it picks a new way every fourth tick.
inline shapes::Path outing(playmath::Rng& rng, glm::vec2 home) {
  constexpr float stride = 0.25F;
  constexpr float sharpest_turn = 0.09F;
  shapes::Path trail{home};
  glm::vec2 heading = glm::normalize(within(rng, 1) + 1e-3F);
  const glm::vec2 first = home + within(rng, 22);
  for (const glm::vec2 goal : {first, home + within(rng, 22), home}) {
    while (glm::distance(trail.back(), goal) > 4 && trail.size() < 500) {
      const float offset = glm::dot({-heading.y, heading.x}, glm::normalize(goal - trail.back()));
      const bool is_on_course = std::abs(offset) < 0.25F && glm::dot(heading, goal - trail.back()) > 0;
      const float turn = is_on_course ? 0 : std::copysign(sharpest_turn, offset);
      for (int tick = 0; tick < 4; ++tick) {
        heading = glm::normalize(heading + turn * glm::vec2(-heading.y, heading.x));
        trail.push_back(trail.back() + stride * heading);
      }
    }
  }
  return trail;
}

inline playmath::territory::Map make_map(std::size_t players) {
  const float radius = 30 + 22 * std::sqrt(static_cast<float>(players));
  playmath::territory::Map map = *playmath::territory::Map::create(shapes::regular({0, 0}, radius, 6));
  playmath::Rng rng(players);
  std::vector<glm::vec2> homes;
  while (homes.size() < players) {
    const glm::vec2 home = within(rng, radius);
    if (!map.holds_disc(home, 10, playmath::territory::nobody)) continue;
    homes.push_back(home);
    *map.paint_disc(home, 5, static_cast<playmath::territory::Owner>(homes.size()));
  }
  for (std::size_t turn = 0; turn < 3 * players; ++turn) {
    const auto owner = static_cast<playmath::territory::Owner>(1 + turn % players);
    const shapes::Path trail = outing(rng, homes[owner - 1]);
    if (trail.size() > 1) *map.capture(trail, owner, {0.6F});
  }
  return map;
}

inline const playmath::territory::Map& map_of(std::size_t players) {
  static std::map<std::size_t, playmath::territory::Map> made;
  if (made.count(players) == 0) made[players] = make_map(players);
  return made[players];
}

}  // namespace settled

#endif  // PLAYMATH_BENCH_TERRITORY_SETTLED_MAP_HPP
