// The portals tab. The page describes the level; walking and the views
// to draw come from here.
#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <playmath/portal.hpp>
#include <playmath/spawn.hpp>
#include <tuple>
#include <vector>

#include "reply.hpp"

namespace {

namespace portal = playmath::portal;
namespace spawn = playmath::spawn;
using playground::Reply;
using playground::reply;
using playmath::xz;

constexpr float body_radius = 0.35F;
constexpr glm::vec3 up(0, 1, 0);

std::vector<std::vector<glm::vec2>> floor_rings;
spawn::Polygon floor_plan;
std::vector<portal::Portal> doors;
std::vector<portal::Passage> passages;  // one for each door, its entry
portal::Body player;                    // at the eye, and always level
float pitch = 0;

void connect(const portal::Portal& entry, const portal::Portal& exit) {
  passages.push_back(&entry == &exit
                         ? *portal::Passage::mirror(entry)
                         : *portal::Passage::between(entry, exit));
}

portal::Journey walk(glm::vec3 step, float dt) {
  const glm::vec3 from = player.pose.position;
  const glm::vec2 to = *spawn::slide(floor_plan, xz(from), xz(step),
                                     body_radius * player.scale);
  return *portal::travel_to(passages, player, {to.x, from.y, to.y}, dt);
}

std::vector<portal::View> views_from(const portal::Camera& camera) {
  portal::ViewOptions options;
  options.max_depth = 8;
  options.min_area = 1e-4F;
  std::vector<portal::View> views(24);
  views.resize(
      *portal::visible_views(passages, camera, views, options));
  return views;  // each has its matrices, clipped at its exit
}

portal::Pose eye_pose() {
  const glm::quat nod = glm::angleAxis(pitch, glm::vec3(1, 0, 0));
  return {player.pose.position, player.pose.orientation * nod};
}

/// A door is a slab while the near plane could cut through it.
glm::mat4 surface_of(const portal::View& view,
                     const portal::Camera& camera) {
  if (view.depth == 0) return glm::mat4(1);
  const portal::Portal& door = doors[view.passage];
  const float thickness =
      portal::surface_thickness(camera.projection, camera.depth_range);
  const bool is_close =
      view.depth == 1 &&
      portal::sphere_straddles(door, camera.pose.position, thickness);
  return portal::surface_matrix(door, is_close ? thickness : 0);
}

}  // namespace

/// Floor that touches other floor joins it, and floor inside is a hole.
PLAYGROUND_EXPORT void portals_add_floor(float x0, float z0, float x1,
                                         float z1) {
  floor_rings.push_back({{x0, z0}, {x1, z0}, {x1, z1}, {x0, z1}});
}

/// A door that stands on the floor, and faces along (front_x, 0,
/// front_z).
PLAYGROUND_EXPORT void portals_add_door(float x, float z, float front_x,
                                        float front_z, float width,
                                        float height, float scale) {
  const portal::Pose pose{{x, height * scale / 2, z},
                          *portal::facing({front_x, 0, front_z}, up)};
  doors.push_back({pose, {width / 2, height / 2}, scale});
}

/// Call it for each door in turn. One that leads to itself is a mirror.
PLAYGROUND_EXPORT void portals_lead_to(unsigned exit) {
  connect(doors[passages.size()], doors[exit]);
}

PLAYGROUND_EXPORT void portals_start(float x, float y, float z) {
  floor_plan = *spawn::Polygon::from_rings(floor_rings);
  player = {{{x, y, z}}};
  pitch = 0;
}

/// In radians.
PLAYGROUND_EXPORT void portals_look(float left, float upward) {
  glm::quat& orientation = player.pose.orientation;
  orientation = glm::normalize(glm::angleAxis(left, up) * orientation);
  pitch = std::clamp(pitch + upward, -1.4F, 1.4F);
}

/// Speeds are at the player's own scale. Gives the door entered, or -1.
PLAYGROUND_EXPORT int portals_walk(float right, float ahead, float dt) {
  const glm::vec3 velocity = player.pose.orientation *
                             glm::vec3(right, 0, -ahead) * player.scale;
  const portal::Journey journey = walk(velocity * dt, dt);
  player = journey.body;
  return journey.crossings > 0 ? static_cast<int>(journey.last_passage)
                               : -1;
}

PLAYGROUND_EXPORT Reply portals_eye() {
  const portal::Pose eye = eye_pose();
  return reply(eye.position, eye.orientation, player.scale);
}

/// For a picture of that many pixels.
PLAYGROUND_EXPORT Reply portals_views(int width, int height) {
  const float aspect =
      static_cast<float>(width) / static_cast<float>(height);
  const float field = glm::radians(aspect < 1.2F ? 78.0F : 64.0F);
  const glm::mat4 lens =
      glm::perspectiveRH_NO(field, aspect, 0.1F, 400.0F);
  const portal::Camera camera{
      eye_pose(), portal::scaled_projection(lens, player.scale),
      portal::DepthRange::minus_one_to_one};
  std::vector<std::tuple<std::size_t, std::size_t, bool, glm::mat4,
                         glm::mat4, glm::mat4, glm::vec4>>
      records;
  for (const portal::View& view : views_from(camera)) {
    const playmath::PixelRect pixels = portal::scissor(
        view.rectangle, width, height, portal::FirstRow::minus_y);
    records.emplace_back(
        view.depth, view.passage, view.is_mirrored(), view.view,
        view.projection, surface_of(view, camera),
        glm::vec4(pixels.x, pixels.y, pixels.width, pixels.height));
  }
  return reply(records);
}
