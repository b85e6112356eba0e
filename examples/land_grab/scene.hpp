#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_SCENE_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_SCENE_HPP

#include <cstdint>
#include <vector>

#include "arena.hpp"
#include "player.hpp"

namespace land_grab {

/// What the screen and a bot see from one seat: a whole game, or the part of it that a client has. It lasts
/// until the next tick.
struct Scene {
  const Arena& arena;
  const trail::World& trails;
  const territory::Map& map;
  const std::vector<Player>& players;
  const std::vector<Bounds>& changed;  ///< Where land changed hands in the last tick.
  std::uint32_t tick;
  Seat seat;
  glm::vec2 camera;
};

/// The part of the world that a camera shows, and `margin` more on each side.
inline Bounds view_around(glm::vec2 camera, float margin = 0) {
  const glm::vec2 reach = glm::vec2(80, 50) + margin;
  return {camera - reach, camera + reach};
}

/// A row of the leaderboard.
struct Standing {
  Seat seat = 0;
  float share = 0;
  bool is_person = false;

  template <class Self, class Archive>
  static void fields(Self& self, Archive& archive) {
    archive(self.seat, self.share, self.is_person);
  }
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_SCENE_HPP
