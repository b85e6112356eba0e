// What a frame asks of a room of 16 portals (160 in the large twins). These have no baseline.
#include <algorithm>
#include <array>
#include <glm/gtc/matrix_transform.hpp>
#include <vector>

#include "workload.hpp"

namespace {

using namespace playmath::portal;
using namespace portal_bench;

void time_views(benchmark::State& state, std::size_t portals) {
  const Room room(portals, 2048);
  const glm::mat4 projection = glm::perspectiveRH_NO(1.0F, 16.0F / 9, 0.1F, 200.0F);
  std::array<View, 32> views;
  std::size_t total = 0;
  measure(state, room.poses.size(), [&] {
    total = 0;
    for (const Pose& pose : room.poses) total += *visible_views(room.passages, {pose, projection}, views);
  });
  state.SetLabel(std::to_string(total / room.poses.size()) + " views a call");
}

void time_travel(benchmark::State& state, std::size_t portals) {
  const Room room(portals, usual_count);
  std::vector<Body> bodies;
  bodies.reserve(room.poses.size());
  for (const Pose& pose : room.poses) bodies.push_back({pose, pose.orientation * glm::vec3(0, 0, -10)});
  measure(state, bodies.size(), [&] {
    for (const Body& body : bodies) benchmark::DoNotOptimize(travel(room.passages, body, 1.0F / 60));
  });
}

void time_rays(benchmark::State& state, std::size_t portals) {
  const Room room(portals, usual_count);
  std::vector<Ray> rays;
  rays.reserve(room.poses.size());
  for (const Pose& pose : room.poses)
    rays.push_back({pose.position, pose.orientation * glm::vec3(0, 0, -1), 30});
  measure(state, rays.size(), [&] {
    for (const Ray& ray : rays)
      benchmark::DoNotOptimize(raycast(room.passages, ray, [](const Ray&) { return std::nullopt; }));
  });
}

/// Spheres in a 40 m room, seen through a door 8 m away. The label compares with the planes of its matrices.
void time_culling(benchmark::State& state, std::size_t count) {
  const Camera camera{{}, glm::perspectiveRH_NO(1.0F, 16.0F / 9, 0.1F, 200.0F)};
  std::array<View, 2> views;
  const Portal entry{{{0, 0, -8}}, {0.6F, 1}}, exit{{{0, 0, -20}}, {0.6F, 1}};
  *visible_views({*Passage::between(entry, exit)}, camera, views);
  playmath::Rng rng(4);
  std::vector<glm::vec3> centers;
  while (centers.size() < count) centers.push_back(support::uniform_vec3(rng, -20, 20));
  const auto kept_in = [&](const View& view) {
    const FrustumPlanes planes = frustum_planes(camera, view);
    return std::count_if(centers.begin(), centers.end(),
                         [&](const glm::vec3& center) { return planes.may_see_sphere(center, 0.25F); });
  };
  measure(state, count, [&] { benchmark::DoNotOptimize(kept_in(views[1])); });
  View whole_screen = views[1];
  whole_screen.rectangle = views[0].rectangle;
  state.SetLabel("keeps " + std::to_string(kept_in(views[1])) + "; the whole screen's planes keep " +
                 std::to_string(kept_in(whole_screen)));
}

void time_contacts(benchmark::State& state, std::size_t count) {
  const Room room(16, count);
  playmath::Rng rng(5);
  std::vector<glm::vec3> centers;
  std::vector<BodyContact> contacts;
  for (std::size_t i = 0; i < count; ++i) {
    centers.push_back(room.passages[i % 16].entry().pose.position + support::uniform_vec3(rng, -1, 1));
    const glm::vec3 point = centers.back() + support::uniform_vec3(rng, -1, 1);
    contacts.push_back({point, point, rng.below(2) == 0});
  }
  measure(state, count, [&] {
    for (std::size_t i = 0; i < count; ++i)
      benchmark::DoNotOptimize(keeps_contact(room.passages[i % 16], centers[i], contacts[i]));
  });
}

/// Round portals shot at a wall 4 m high, which has a window every 6 m and one portal already.
void time_fitting(benchmark::State& state, std::size_t windows) {
  const auto rectangle = [](float left, float bottom, float right, float top) {
    return std::array<glm::vec3, 4>{{{left, bottom, 0}, {right, bottom, 0}, {right, top, 0}, {left, top, 0}}};
  };
  const float length = 6 * static_cast<float>(windows);
  const std::array<glm::vec3, 4> wall = rectangle(0, 0, length, 4);
  std::vector<std::array<glm::vec3, 4>> rings;
  rings.reserve(windows);
  for (std::size_t i = 0; i < windows; ++i)
    rings.push_back(rectangle(6 * static_cast<float>(i) + 4, 1, 6 * static_cast<float>(i) + 5.5F, 3));
  const std::vector<playmath::Span<const glm::vec3>> holes(rings.begin(), rings.end());
  const Portal oval{{{2, 2, 0}}, {0.6F, 1}, 1, Shape::ellipse};
  playmath::Rng rng(6);
  std::vector<Shot> shots;
  while (shots.size() < 4096)
    shots.push_back({glm::vec3(support::uniform_vec2(rng, 0, 1) * glm::vec2(length, 4), 0)});
  measure(state, shots.size(), [&] {
    for (const Shot& shot : shots) benchmark::DoNotOptimize(fit_portal(oval, shot, wall, holes, {oval}));
  });
}

const bool registered =
    add("portal/cull:playmath", time_culling) && add("portal/contact:playmath", time_contacts) &&
    add("portal/fit:playmath", time_fitting, 2) && add("portal/views:playmath", time_views, 16) &&
    add("portal/travel:playmath", time_travel, 16) && add("portal/ray:playmath", time_rays, 16);

}  // namespace
