#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <vector>

#include "stage.hpp"

using namespace land_grab;

namespace {

struct Disc {
  glm::vec2 center;
  float radius;
};

Disc disc_of(const std::vector<glm::vec2>& rock) {
  const glm::vec2 opposite = rock[rock.size() / 2];
  return {(rock[0] + opposite) / 2.0F, glm::distance(rock[0], opposite) / 2};
}

float distance_to_rocks(const Arena& arena, glm::vec2 point) {
  float least = 1e6F;
  for (const std::vector<glm::vec2>& rock : arena.rocks()) {
    least = std::min(least, glm::distance(point, disc_of(rock).center) - disc_of(rock).radius);
  }
  return least;
}

}  // namespace

TEST_CASE("land_grab: a head that is driven at a wall slides along it at full speed") {
  const Arena arena(Setup{GENERATE(1U, 1000U)});
  // Straight at each corner, at the middle of each side, and between them.
  for (int i = 0; i < 24; ++i) {
    const float angle = 0.2F + static_cast<float>(i) * 0.26179939F;
    const glm::vec2 way(std::cos(angle), std::sin(angle));
    Head head{arena.walls().closest_point(way * 10000.0F) * 0.98F, way};
    float shortest = stride;
    float farthest_out = -1e6F;
    for (int tick = 0; tick < 300; ++tick) {
      const Head next = arena.moved(head, way);
      shortest = std::min(shortest, glm::distance(head.position, next.position));
      farthest_out = std::max(farthest_out, arena.walls().signed_distance(next.position));
      head = next;
    }
    INFO("direction " << i);
    CHECK(shortest > 0.95F * stride);
    // Near enough that its trail reaches the wall.
    CHECK(farthest_out > -half_width);
    CHECK(farthest_out < 0);
  }
}

TEST_CASE("land_grab: a head that is driven into a corner does not cut its own trail") {
  const glm::vec2 corner = Arena(Setup{1}).walls().corners()[0];
  // From square on to one of its walls to square on to the other, and to either side of it.
  for (int degrees = -30; degrees <= 30; degrees += 4) {
    for (const float aside : {-2.0F, -0.7F, -0.3F, 0.0F, 0.3F, 0.7F, 2.0F}) {
      const float angle = std::atan2(corner.y, corner.x) + glm::radians(static_cast<float>(degrees));
      const glm::vec2 way(std::cos(angle), std::sin(angle));
      const glm::vec2 start = corner - way * 20.0F + glm::vec2(-way.y, way.x) * aside;
      Stage stage(Setup{1});
      stage.add(0, {start - 2.0F, start + 2.0F}, {start, start + way});
      Game game = stage.game();
      go_straight(game, 140);
      INFO(degrees << " degrees, " << aside << " aside");
      REQUIRE(game.state().kills == 0);
      REQUIRE(glm::distance(game.player(0).head.position, corner) > 10);
    }
  }
}

TEST_CASE("land_grab: a head slides round a rock") {
  const Arena arena(Setup{15, 1, 1000, 8});
  REQUIRE(arena.rocks().size() == 8);
  for (const std::vector<glm::vec2>& rock : arena.rocks()) {
    const auto [center, radius] = disc_of(rock);
    Head head{center - glm::vec2(radius + 2, 0), {1, 0}};
    for (int tick = 0; tick < 100; ++tick) {
      const Head next = arena.moved(head, {1, 0});
      REQUIRE(glm::distance(head.position, next.position) == Approx(stride).epsilon(0.01));
      REQUIRE(distance_to_rocks(arena, next.position) > 0);
      head = next;
    }
    CHECK(head.position.x > center.x);
  }
}

TEST_CASE("land_grab: the zone never pushes a head into a rock or leaves it outside") {
  const Setup setup{6, GENERATE(1U, 2U, 3U), 1500, 20, true};
  Arena arena(setup);
  // They press outward, so they run along the walls as those pass over the rocks.
  std::vector<Head> heads;
  for (const glm::vec2 corner : arena.walls().corners()) {
    for (const float side : {-1.0F, 1.0F})
      heads.push_back({corner * 0.95F, glm::normalize(glm::vec2(-corner.y, corner.x)) * side});
  }
  float deepest = 0;
  float farthest_out = -1;
  for (std::uint32_t tick = 1; tick <= setup.ticks; ++tick) {
    arena.set_tick(tick);
    for (Head& head : heads) {
      head = arena.moved(head, head.position);
      deepest = std::min(deepest, distance_to_rocks(arena, head.position));
      farthest_out = std::max(farthest_out, arena.walls().signed_distance(head.position));
    }
  }
  CHECK(deepest == 0);
  CHECK(farthest_out < 0);
}

TEST_CASE("land_grab: a loop round a rock does not take it") {
  Stage stage(Setup{15, 1, 1000, 1});
  const Arena arena(stage.state.setup);
  const auto [center, radius] = disc_of(arena.rocks().at(0));
  const auto at = [center = center](float x, float y) { return center + glm::vec2(x, y); };
  stage.add(0, {at(-11, -10), at(-9, 10)}, {at(-10, -9), at(9, -9), at(9, 9), at(-8.9F, 9)});
  Game game = stage.game();
  go_straight(game, 1);
  const territory::Map& map = game.state().map;
  CHECK(map.owner_at(at(radius + 0.1F, 0)) == game.player(0).owner);
  CHECK_FALSE(map.contains(center));
  CHECK(map.area() == stage.state.map.area());
}

TEST_CASE("land_grab: the zone takes the land that it passes, and whoever has no other") {
  Stage stage(Setup{15, 1, 120, 0, true});
  stage.add(0, {{-40, -5}, {40, 5}}, {{-21, 0}, {-20, 0}});
  stage.add(1, {{-5, 80}, {5, 90}}, {{0, 86}, {0, 85}});
  Game game = stage.game();
  go_straight(game, 120);
  CHECK(game.state().map.area() == Approx(0.4 * 0.4 * stage.state.map.area()).epsilon(0.001));
  CHECK(game.player(0).alive());
  CHECK_FALSE(game.player(1).alive());
  CHECK(game.state().is_sound());
}
