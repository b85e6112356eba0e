#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_ARENA_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_ARENA_HPP

#include <cstdint>
#include <vector>

#include "setup.hpp"

namespace land_grab {

struct Head {
  glm::vec2 position{0, 0};
  glm::vec2 heading{1, 0};  ///< Of unit length.
};

/// The walls and rocks, and how a head moves among them. They follow from the setup and the tick alone, so a
/// client makes its own.
class Arena {
 public:
  explicit Arena(const Setup& setup);

  /// Puts the walls where the zone has them at that tick.
  void set_tick(std::uint32_t tick);

  /// The head a tick later. It turns toward the direction, of any length, or goes straight on for zero. It
  /// slides along walls and rocks at full speed.
  Head moved(Head head, glm::vec2 direction) const;

  /// How much of a move, from 0 to 1, is free of walls and rocks.
  float clearance(glm::vec2 from, glm::vec2 to) const;

  /// The first walls with a hole for each rock, all nobody's.
  territory::Map empty_map() const;

  const Setup& setup() const { return setup_; }
  const hex::Hexagon& first_walls() const { return first_walls_; }
  const hex::Hexagon& walls() const { return walls_; }
  const std::vector<std::vector<glm::vec2>>& rocks() const { return rocks_; }

 private:
  Setup setup_;
  hex::Hexagon first_walls_;
  hex::Hexagon walls_;
  hex::Hexagon walkable_;
  std::vector<std::vector<glm::vec2>> rocks_;
  trail::World rock_discs_;  ///< Never stepped: it finds the rock in a head's way.
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_ARENA_HPP
