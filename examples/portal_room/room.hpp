#ifndef PLAYMATH_EXAMPLES_PORTAL_ROOM_ROOM_HPP
#define PLAYMATH_EXAMPLES_PORTAL_ROOM_ROOM_HPP

#include <array>
#include <glm/gtc/quaternion.hpp>
#include <playmath/portal.hpp>
#include <vector>

namespace portal = playmath::portal;

struct Block {
  portal::Pose pose;
  glm::vec3 half_size;
  glm::vec3 color;
};

/// A wall, the floor or the ceiling: a rectangle that faces into the room.
struct Face {
  portal::Portal plane;
  glm::vec3 color;
  bool is_checkered = false;
  std::vector<std::vector<glm::vec3>> holes{};  ///< What stands on it, where no portal may go.
};

/// Everything that is drawn. Lengths are metres.
struct Room {
  /// The index of each pair's first passage; the way back follows it. From `shot_pair` on, they lie on faces.
  static constexpr std::size_t facing_pair = 0;
  static constexpr std::size_t scaled_pair = 2;
  static constexpr std::size_t tilted_pair = 4;
  static constexpr std::size_t shot_pair = 6;
  static constexpr std::size_t mirror = 8;
  static constexpr float crate_half_size = 0.3F;
  static constexpr float height = 7;
  static constexpr float gravity = 9.81F;

  std::vector<portal::Passage> passages;
  std::vector<Face> faces;    ///< The first is the floor.
  std::vector<Block> blocks;  ///< The last is the wall behind the scaled pair's exit.
  std::array<portal::Portal, 2> shot_portals;
  std::array<std::vector<Block>, 2> shot_frames;
  std::vector<portal::Body> crates;  ///< The first two start half way through the facing and the shot pair.
};

Room build_room();

/// A point given along a portal's right, up and front, in world units.
glm::vec3 point_about(const portal::Portal& plane, glm::vec3 offset);

/// Moves one end of the shot pair, 0 or 1, to where the shot landed. False if that is no face or has no room.
bool shoot(Room& room, std::size_t end, const portal::Shot& shot);

#endif  // PLAYMATH_EXAMPLES_PORTAL_ROOM_ROOM_HPP
