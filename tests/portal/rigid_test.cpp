#include <algorithm>
#include <array>
#include <vector>

#include "scenes.hpp"
#include "tests/support/allocations.hpp"

using namespace scenes;

namespace {

template <class T>
BasicPortal<T> floor_portal(double x) {
  return portal_at<T>({x, 0, 0}, -90, {1, 0, 0});
}

}  // namespace

TEMPLATE_TEST_CASE("each point of a straddling body collides on exactly one side", "[portal]", float,
                   double) {
  using T = TestType;
  Rng rng(41);
  int gone_through = 0;
  for (int round = 0; round < 2000; ++round) {
    const BasicPassage<T> passage = random_passages<T>(rng, 1, 0, 10)[0];
    const glm::dvec3 center = random_point<double>(rng, 1) + glm::dvec3(0, 0, 1.01),
                     point = random_point<double>(rng, 2);
    const double measure =
        rim_measure(passage.entry(), glm::mix(center, point, center.z / (center.z - point.z)));
    if (std::abs(measure - 1) < 1e-2 || std::abs(point.z) < 1e-3) continue;
    const bool is_through = point.z < 0 && measure < 1;
    gone_through += is_through ? 1 : 0;

    const glm::vec<3, T> here = to_world(passage.entry(), point),
                         center_here = to_world(passage.entry(), center);
    const glm::vec<3, T> there(applied(link_matrix(passage), here)),
        center_there(applied(link_matrix(passage), center_here));
    REQUIRE(keeps_contact(passage, center_here, {here, here, false}) == !is_through);
    REQUIRE(copy_keeps_contact(passage, center_there, {there, there, false}) == is_through);
  }
  CHECK(gone_through > 300);
}

TEST_CASE("a wall's contacts are dropped in the opening and kept on the rim") {
  const Passage passage = *Passage::between({}, portal_at({50, 0, 0}));
  const glm::vec3 center(0.8F, 0, 0.3F);
  CHECK_FALSE(keeps_contact(passage, center, {{0.5F, 0, -0.001F}, {0.5F, 0, 0}}));
  CHECK_FALSE(keeps_contact(passage, center, {{0.5F, 0, 0.1F}, {0.5F, 0, -0.01F}}));  // not yet touching
  CHECK(keeps_contact(passage, center, {{1.1F, 0, -0.001F}, {1.1F, 0, 0}}));
  CHECK_FALSE(keeps_contact(passage, center, {{1.1F, 0, -0.4F}, {1.1F, 0, 0}}));  // in, and under the rim
  CHECK(keeps_contact(passage, center, {{0.5F, 0, 0.1F}, {0.5F, 0, 0.1F}}));
  CHECK(keeps_contact(passage, center, {{0.5F, 0, 0.01F}, {0.5F, 0, 0.01F}, false}));
  CHECK(keeps_contact(passage, {0, 0, -1.3F}, {{0, 0, -0.01F}, {0, 0, 0}}));
  CHECK(keeps_contact(Passage(), center, {{0.5F, 0, -0.001F}, {0.5F, 0, 0}}));
  CHECK(keeps_contact(passage, center, {{support::not_a_number(), 0, -1}, {0, 0, 0}}));

  const glm::vec3 copy(50, 0, -0.1F);
  CHECK(copy_keeps_contact(passage, copy, {{50, 0, 0.2F}, {50, 0, 0.19F}}));
  CHECK_FALSE(copy_keeps_contact(passage, copy, {{50, 0, 0.2F}, {50, 0, 0}}));  // the exit's own wall
  CHECK(copy_keeps_contact(passage, copy, {{50, 0, 0.01F}, {50, 0, 0}, false}));
  CHECK_FALSE(copy_keeps_contact(passage, copy, {{50, 0, -0.4F}, {50, 0, 0}}));
  CHECK_FALSE(copy_keeps_contact(passage, copy, {{50, 0, 0.2F}, {support::infinite(), 0, 1}}));
}

TEST_CASE("a copy moves as the body would if it crossed") {
  Portal exit = portal_at({50, 0, 0}, 90);
  exit.scale = 2;
  const Passage still = *Passage::between({}, exit);
  const Body body{{{0.5F, 0, 0.25F}}, {0, 0, -1}, {0, 3, 0}};
  const Body copy = *copy_at_exit(still, body, 0.5F);
  CHECK(gap(copy.pose.position, {49.5, 0, 1}) + gap(copy.velocity, {2, 0, 0}) +
            gap(copy.angular_velocity, {0, 3, 0}) <
        1e-4);
  CHECK(std::abs(copy.scale - 2) < 1e-5F);
  exit.pose.position.y += 1;
  CHECK(gap(copy_at_exit(*still.moved_to({}, exit), body, 0.5F)->velocity, {2, 2, 0}) < 1e-4);
  CHECK_FALSE((copy_at_exit(Passage(), body, 1) || copy_at_exit(still, body, -1)));
}

TEMPLATE_TEST_CASE("rim boxes cover a band about the opening, and none of the opening", "[portal]", float,
                   double) {
  using T = TestType;
  Rng rng(42);
  for (int round = 0; round < 40; ++round) {
    const BasicPortal<T> portal = random_portal<T>(rng, 10);
    std::array<BasicRimBox<T>, 26> boxes;
    const std::size_t count = *rim_boxes(portal, 0.5, 0.25, boxes);
    REQUIRE(count == (portal.shape == Shape::rectangle ? 4U : 24U));
    const auto is_solid = [&](const glm::dvec3& local) {
      return std::any_of(
          boxes.begin(), boxes.begin() + static_cast<std::ptrdiff_t>(count), [&](const BasicRimBox<T>& box) {
            const glm::dvec3 own = to_local(BasicPortal<T>{box.pose}, to_world(portal, local));
            return glm::all(glm::lessThanEqual(glm::abs(own), glm::dvec3(box.half_size) + tolerance<T>));
          });
    };
    for (int sample = 0; sample < 50; ++sample) {
      const glm::dvec3 ray(support::uniform_vec2(rng, -1, 1), 0), rim = ray / rim_measure(portal, ray);
      const glm::dvec3 beyond = rim * 1.009 + glm::normalize(ray) * double{support::uniform(rng, 0, 0.45F)};
      const glm::dvec3 under(0, 0, -0.01);
      REQUIRE(
          (is_solid(beyond + under) && is_solid(beyond + under * 24.0) && !is_solid(rim * 0.998 + under)));
      REQUIRE_FALSE((is_solid(beyond - under) || is_solid(beyond + under * 26.0)));
    }
  }
  std::array<BasicRimBox<T>, 99> boxes;
  const BasicPortal<T> round{{}, {1, 2}, 1, Shape::ellipse};
  CHECK(*rim_boxes(round, 1, 1, boxes) == max_rim_boxes);
  CHECK(fails_with(rim_boxes(round, 1, 1, {boxes.data(), 3}), ErrorCode::size_mismatch));
  CHECK(fails_with(rim_boxes(round, 0, 1, boxes), ErrorCode::out_of_range));
  CHECK(fails_with(rim_boxes(round, 1, support::infinite(), boxes), ErrorCode::not_finite));
}

TEMPLATE_TEST_CASE("a stepped body follows the exact parabolas on both sides", "[portal]", float, double) {
  using T = TestType;
  Rng rng(43);
  for (int round = 0; round < 300; ++round) {
    const BasicPassage<T> passage = random_passages<T>(rng, 1, 0, 3)[0];
    const glm::dvec3 gravity = random_point<double>(rng, 10);
    const double dt = 1.0 / 30, since = dt * support::uniform(rng, 0.01F, 0.99F);
    const glm::dvec3 spot(to_world(passage.entry(), {0.1, -0.1, 0}));
    const glm::dvec3 speed(to_world(passage.entry(), random_point<double>(rng, 2) - glm::dvec3(0, 0, 4), 0));
    const auto fallen = [&](const glm::dvec3& from, const glm::dvec3& velocity, double time) {
      return from + velocity * time + gravity * (time * time / 2);
    };
    const BasicBody<T> body{{glm::vec<3, T>(fallen(spot, speed, since - dt))},
                            glm::vec<3, T>(speed + gravity * (since - dt / 2))};
    const BasicJourney<T> journey = *travel_rigid({passage}, body, glm::vec<3, T>(fallen(spot, speed, since)),
                                                  T(dt), glm::vec<3, T>(gravity));

    const glm::dvec3 speed_out = applied(link_matrix(passage), speed, 0);
    REQUIRE(journey.crossings == 1);
    REQUIRE(gap(journey.body.pose.position, fallen(applied(link_matrix(passage), spot), speed_out, since)) <
            tolerance<T>);
    REQUIRE(gap(journey.body.velocity, speed_out + gravity * (since - dt / 2)) < 10 * tolerance<T>);
  }
}

TEST_CASE("only a slow body that leaves a floor is given the least speed") {
  const auto leaving = [](const Passage& passage, float speed) {
    Body out;
    const Body body{{{0, 1e-5F * speed, 0}}, {0.5F, -speed, 0}};
    CHECK(support::allocations_in([&] {
            out = travel_rigid({passage}, body, {0, -1e-5F * speed, 0}, 2e-5F, {0, -10, 0}, {3})->body;
          }) == 0);
    return out.velocity;
  };
  const Portal entry = floor_portal<float>(0);
  const Passage floors = *Passage::between(entry, floor_portal<float>(9));
  CHECK(gap(leaving(floors, 1), {-0.5, 3, 0}) < 1e-3);
  CHECK(gap(leaving(floors, 5), {-0.5, 5, 0}) < 1e-3);
  CHECK(gap(leaving(*Passage::between(entry, portal_at({9, 0, 0})), 1), {-0.5, 0, 1}) < 1e-3);
  CHECK(gap(leaving(*Passage::between(entry, portal_at({9, 0, 0}, 90, {1, 0, 0})), 1), {-0.5, -1, 0}) < 1e-3);
  Portal rising = floors.exit();
  rising.pose.position.y = 8e-5F;
  CHECK(gap(leaving(*floors.moved_to(entry, rising), 1), {-0.5, 7, 0}) < 1e-2);

  CHECK(travel_rigid({floors}, {{{0, 1, 0}}}, {0, 1, 0}, 1, {0, -10, 0}, {3})->body.velocity == glm::vec3(0));
  CHECK(fails_with(travel_rigid({floors}, {}, {0, 1, 0}, 1, {0, -10, 0}, {-1}), ErrorCode::out_of_range));
  CHECK(fails_with(travel_rigid({floors}, {}, {0, 1, 0}, 1, {0, support::infinite(), 0}),
                   ErrorCode::not_finite));
}
