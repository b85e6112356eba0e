#include "player.hpp"

#include <algorithm>
#include <cmath>

namespace {

constexpr float eye_height = 1.5F;
constexpr float eye_radius = 0.2F;  // more than the surface's thickness
constexpr float most_speed = 30;

glm::vec3 front_of(const portal::Portal& plane) { return plane.pose.orientation * glm::vec3(0, 0, 1); }

float distance_from(const Face& face, glm::vec3 point) {
  return glm::dot(front_of(face.plane), point - face.plane.pose.position);
}

/// Whether a ball that went straight at the face would go through a portal on it.
bool is_over_opening(const Room& room, const Face& face, glm::vec3 center, float radius) {
  const glm::vec3 spot = center - front_of(face.plane) * distance_from(face, center);
  return std::any_of(room.shot_portals.begin(), room.shot_portals.end(), [&](portal::Portal inner) {
    inner.half_size -= radius;
    return portal::sphere_straddles(inner, spot, 0.01F);
  });
}

/// Where a move ends once the faces have stopped it. Inside an opening, the rim stops it too.
glm::vec3 kept_inside(const Room& room, portal::Body& eye, glm::vec3 to, float radius) {
  for (const Face& face : room.faces) {
    const float overlap = radius - distance_from(face, to);
    if (overlap <= 0 || is_over_opening(room, face, to, radius)) continue;
    const glm::vec3 front = front_of(face.plane), from = eye.pose.position;
    if (distance_from(face, from) < 0.99F * radius && is_over_opening(room, face, from, radius)) {
      to = from + front * glm::dot(front, to - from);
      eye.velocity = front * glm::dot(front, eye.velocity);
    } else {
      to += front * overlap;
      eye.velocity -= front * std::min(glm::dot(front, eye.velocity), 0.0F);
    }
  }
  return to;
}

}  // namespace

portal::Body starting_eye() {
  return {{{-4.3F, eye_height, 2.6F},
           glm::angleAxis(glm::radians(-29.0F), glm::vec3(0, 1, 0)) *
               glm::angleAxis(glm::radians(-7.0F), glm::vec3(1, 0, 0))}};
}

void walk(const Room& room, portal::Body& eye, glm::vec3 wish, float dt) {
  const glm::vec3 from = eye.pose.position, gravity(0, -Room::gravity, 0);
  const float radius = std::min(eye_radius * eye.scale, 1.0F);
  const float height = std::min(eye_height * eye.scale, Room::height - 1.5F);
  if (from.y <= 1.01F * height && !is_over_opening(room, room.faces[0], from, radius)) {
    eye.velocity = wish * eye.scale + glm::vec3(0, 6 * (height - from.y), 0);
  } else {
    eye.velocity += (gravity + wish * eye.scale) * dt;
    eye.velocity *= most_speed / std::max(glm::length(eye.velocity), most_speed);
  }
  const glm::vec3 to = kept_inside(room, eye, from + eye.velocity * dt, radius);

  portal::RigidOptions clear_of_floor;
  clear_of_floor.min_exit_speed = std::sqrt(2 * Room::gravity * height);
  eye = portal::travel_rigid(room.passages, eye, to, dt, gravity, clear_of_floor)->body;

  portal::UprightOptions first_person;
  first_person.keep_aim = true;
  first_person.duration = 1.5F;
  eye.pose.orientation = *portal::turn_upright(eye.pose.orientation, dt, first_person);
}
