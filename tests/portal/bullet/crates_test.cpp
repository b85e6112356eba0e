// The portal room's physics, with no window. The floor and the wall are one whole box each.
#include <algorithm>
#include <vector>

#include "examples/portal_room/physics.hpp"
#include "tests/portal/scenes.hpp"

using namespace scenes;

namespace {

constexpr float dt = 1.0F / 60;
constexpr float half = physics::World::crate_half_size;
constexpr float gravity = 9.81F;

Portal on_floor(float x, Shape shape = Shape::rectangle) {
  return {{{x, 0, 0}, *facing({0, 1, 0}, {0, 0, -1})}, {1, 1}, 1, shape};
}

/// The wall's face is at z = -10.
Portal on_wall(float x, float height, Shape shape = Shape::rectangle) {
  return {{{x, height, -10}}, {1, 1}, 1, shape};
}

struct Yard : physics::World {
  Yard(const Portal& a, const Portal& b, float min_exit_speed = 0, float pull = gravity)
      : World({0, -pull, 0}, min_exit_speed) {
    add_scenery({{0, -0.5F, 0}}, {30, 0.5F, 30});
    add_scenery({{0, 5, -10.5F}}, {30, 5, 0.5F});
    const Passage there = *Passage::between(a, b);
    set_passages({there, there.inverse()});
  }

  void run(float seconds) {
    for (long steps = std::lround(seconds / dt); steps > 0; --steps) step(dt);
  }

  glm::vec3 position(std::size_t index = 0) const { return crate(index).pose.position; }
};

}  // namespace

TEST_CASE("a crate falls through a floor portal and out of a wall") {
  for (const Shape shape : {Shape::rectangle, Shape::ellipse}) {
    Yard yard(on_floor(0, shape), on_wall(8, 3, shape));
    yard.add_crate({{{0.2F, 2, 0.1F}, turned(25, {1, 2, 3})}});
    yard.run(0.8F);
    CHECK(yard.position().z < -8);
    CHECK(std::abs(yard.position().x - 7.8F) < 1e-3F);
    CHECK(std::abs(yard.crate(0).velocity.z - std::sqrt(2 * gravity * 2)) < 0.01F);
    yard.run(5);
    CHECK(std::abs(yard.position().y - half) < 0.01F);
    CHECK(yard.position().z > -7);
  }
}

TEST_CASE("a crate on the rim stays there, until its center is over the hole") {
  for (const Shape shape : {Shape::rectangle, Shape::ellipse}) {
    for (const double degrees : {0.0, 20.0, 45.0}) {
      for (const float x : {1.25F, 1.05F, 0.85F}) {
        CAPTURE(shape, degrees, x);
        Yard yard(on_floor(0, shape), on_wall(8, 3, shape));
        yard.add_crate({{{x, half + 0.02F, 0}, turned(degrees, {0, 1, 0})}});
        yard.run(5);
        if (x > 1) {
          CHECK(gap(yard.position(), {x, half, 0}) < 0.01);
        } else {
          CHECK(yard.position().x > 5);
        }
      }
    }
  }
}

TEST_CASE("a crate too large for the opening lies across it") {
  Yard yard(on_floor(0), on_wall(8, 3));
  yard.add_crate({{{0, 1.3F, 0}}, {0, 0, 0}, {0, 0, 0}, 4});
  yard.run(3);
  CHECK(gap(yard.position(), {0, 4 * half, 0}) < 0.02);
}

TEST_CASE("crates thrown at the rim never end up inside the floor") {
  Rng rng(1);
  int came_through = 0;
  for (int round = 0; round < 60; ++round) {
    CAPTURE(round);
    const Shape shape = round % 2 == 0 ? Shape::rectangle : Shape::ellipse;
    Yard yard(on_floor(0, shape), on_wall(15, 3, shape));
    const glm::vec3 start = support::uniform_vec3(rng, -1.3F, 1.3F) + glm::vec3(0, 2, 0);
    const glm::vec3 velocity = random_point<float>(rng, 1);
    yard.add_crate({{start, support::uniform_rotation(rng)}, velocity, random_point<float>(rng, 5)});
    float lowest = 1;
    for (int step = 0; step < 300; ++step) {
      yard.step(dt);
      if (rim_measure(on_floor(0, shape), to_local(on_floor(0), yard.position())) > 1)
        lowest = std::min(lowest, yard.position().y);
    }
    CHECK(lowest > half / 2);
    CHECK(std::abs(yard.position().y - half) < 0.01F);
    came_through += yard.position().x > 8 ? 1 : 0;
  }
  CHECK((came_through > 15 && came_through < 55));
}

TEST_CASE("the half that has come out pushes another crate, and is slowed by it") {
  Yard yard(on_wall(0, 3), on_wall(8, 3), 0, 0);
  yard.add_crate({{{0, 3, -9}}, {0, 0, -1}});
  yard.add_crate({{{8, 3, -10 + 0.1F + half}}});
  yard.run(0.95F);
  REQUIRE(yard.position(0).x < 1);  // its center has not crossed yet
  const float first = -yard.crate(0).velocity.z, second = yard.crate(1).velocity.z;
  CHECK(second > 0.45F);
  CHECK(std::abs(first + second - 1) < 0.01F);
  yard.run(2);
  CHECK(yard.position(0).x > 7);
  CHECK(yard.position(1).z - yard.position(0).z > 2 * half - 0.01F);
}

TEST_CASE("a crate falling through the floor pushes one that stands before the wall") {
  Yard yard(on_floor(0), on_wall(8, 1));
  yard.add_crate({{{0, 1, 0.6F}}});
  yard.add_crate({{{8, half, -10 + 0.02F + half}}});
  while (yard.position(0).y > 0.08F && yard.position(0).x < 1) yard.step(dt);
  REQUIRE(yard.position(0).x < 1);
  CHECK(yard.crate(1).velocity.z > 1);
}

TEST_CASE("scenery beyond the exit holds up a crate that is part way in") {
  Yard yard(on_floor(0), on_wall(8, 3));
  yard.add_scenery({{8, 3, -10 + 0.2F + 1}}, {2, 2, 1});
  yard.add_crate({{{0, 0.5F, 0}}});
  yard.run(3);
  CHECK(gap(yard.position(), {0, half - 0.2F, 0}) < 0.01);
}

TEST_CASE("a crate slides along the floor through portals that stand on it") {
  Yard yard(on_wall(0, 1), on_wall(8, 1));
  yard.add_crate({{{0, half, -9}}, {0, 0, -4}});
  yard.run(3);
  // Bullet multiplies the two frictions of 0.5, so it slides 4^2 / (2 * 0.25 g) in all.
  CHECK(gap(yard.position(), {8, half, -11 + 16 / (0.5 * gravity)}) < 0.15);
}

TEST_CASE("a floor-to-floor bounce keeps its height for a minute") {
  for (const float height : {0.5F, 2.0F, 7.3F}) {
    CAPTURE(height);
    Yard yard(on_floor(0), on_floor(8));
    yard.add_crate({{{0.1F, height, 0.2F}, turned(25, {1, 2, 3})}});
    std::vector<float> peaks;
    for (int step = 0; step < 3600; ++step) {
      const bool was_rising = yard.crate(0).velocity.y > 0;
      const float before = yard.position().y;
      yard.step(dt);
      if (was_rising && yard.crate(0).velocity.y <= 0) peaks.push_back(before);
    }
    CHECK(std::abs(static_cast<float>(peaks.size()) - 30 / std::sqrt(2 * height / gravity)) <= 1);
    CHECK(*std::min_element(peaks.begin(), peaks.end()) > height - 0.002F);
    CHECK(*std::max_element(peaks.begin(), peaks.end()) < height + 0.002F);
  }
}

TEST_CASE("a crate that would bob in a floor portal is thrown clear by a least speed") {
  for (const float min_exit_speed : {0.0F, 4.0F}) {
    Yard yard(on_floor(0), on_floor(8), min_exit_speed);
    yard.add_crate({{{0, 0.1F, 0}}});
    float highest = 0;
    for (int step = 0; step < 120; ++step) {
      yard.step(dt);
      highest = std::max(highest, yard.position().y);
    }
    CHECK(std::abs(highest - std::max(0.1F, min_exit_speed * min_exit_speed / (2 * gravity))) < 0.05F);
  }
}
