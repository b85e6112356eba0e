#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_PLAYER_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_PLAYER_HPP

#include <cstdint>

#include "arena.hpp"

namespace land_grab {

/// Who is in a seat now. Each life has a new trail and a new owner number.
struct Player {
  trail::Id id{};
  territory::Owner owner = territory::nobody;  ///< Nobody while the player waits to come back.
  Head head;
  glm::vec2 last_at_home{0, 0};
  bool away = false;  ///< Off its land, and so drawing a trail.
  std::uint32_t lives = 0;
  std::uint32_t ticks_to_wait = 0;
  Seat watching = 0;  ///< Whom its camera follows: itself while it lives.

  bool alive() const { return owner != territory::nobody; }

  /// Moves for one tick, and gives the move for the trail world. A client predicts with this too.
  trail::Move advance(glm::vec2 direction, const Arena& arena, const territory::Map& map) {
    const glm::vec2 from = head.position;
    head = arena.moved(head, direction);
    if (!away) {
      last_at_home = from;
      away = map.exit(from, head.position, owner).has_value();
    }
    return {id, head.position, away};
  }

  template <class Self, class Archive>
  static void fields(Self& self, Archive& archive) {
    archive(self.id, self.owner, self.head.position, self.head.heading, self.last_at_home, self.away,
            self.lives, self.ticks_to_wait, self.watching);
  }
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_PLAYER_HPP
