#ifndef PLAYMATH_EXAMPLES_PORTAL_ROOM_PLAYER_HPP
#define PLAYMATH_EXAMPLES_PORTAL_ROOM_PLAYER_HPP

#include "room.hpp"

/// An eye in the corridor between the facing portals.
portal::Body starting_eye();

/// Walks or falls, and is stopped only by the room's faces. `wish` is the velocity that the player asks for,
/// before their scale.
void walk(const Room& room, portal::Body& eye, glm::vec3 wish, float dt);

#endif  // PLAYMATH_EXAMPLES_PORTAL_ROOM_PLAYER_HPP
