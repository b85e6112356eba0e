// Obstacles, widths that change, and lists of ids, on scenes whose answers can be worked out on paper.
#include <algorithm>
#include <cmath>
#include <type_traits>
#include <utility>

#include "expect.hpp"
#include "scenes.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/catch.hpp"

using namespace scenes;
using playmath::ErrorCode;
using trail::Id;
using trail::Kind;
using Ids = std::vector<Id>;

namespace {

template <class Point, class = void>
constexpr bool can_add_disc = false;
template <class Point>
constexpr bool
    can_add_disc<Point, std::void_t<decltype(std::declval<trail::World&>().add_obstacle({Point()}))>> = true;
static_assert(can_add_disc<glm::vec2> && !can_add_disc<glm::vec3>);

}  // namespace

TEST_CASE("trail: walls and discs are hit, seen, filtered and removed") {
  trail::World world;
  trail::Style food{1};
  food.layers = 2;
  const Id wall = *world.add_obstacle({{10, -10}, {10, -10}, {10, 10}, {20, 10}});
  const Id pellet = *world.add_obstacle({{5, 0}}, food);
  const Id head = *world.add({0, 0});
  CHECK((world.size() == 1 && world.obstacle_count() == 2));
  CHECK((world.contains(wall) && world.is_obstacle(pellet) && !world.is_obstacle(head)));
  CHECK(world.slot(head) == std::size_t{2});
  CHECK(points_of(world, wall) == Points{{10, -10}, {10, 10}, {20, 10}});
  CHECK(points_of(world, pellet) == Points{{5, 0}});
  CHECK((*world.length(wall) == 30 && *world.length(pellet) == 0));
  CHECK((world.ribbon_size(wall) > 6 && world.ribbon_size(pellet) == 0));

  CHECK(world.raycast({1, 0}, {20, 0})->distance == Approx(3));
  const trail::Contact past_food = *world.raycast({1, 0}, {20, 0}, {Id{}, 1});
  CHECK((past_food.owner == wall && past_food.kind == Kind::obstacle));
  CHECK(world.nearest({5, 3}, 9, {head})->owner == pellet);

  const Hits hits = step(world, {{head, {20, 0}}});
  REQUIRE(hits.size() == 2);
  CHECK((hits[0].owner == pellet && hits[0].kind == Kind::obstacle && hits[1].owner == wall));
  CHECK(hits[0].time == Approx(3.5 / 20));
  CHECK(hits[1].time == Approx(9.0 / 20));
  CHECK((is_close(hits[1].point, {10, 0}) && is_close(hits[1].normal, {-1, 0})));
  CHECK(hits[1].behind_head == Approx(20));

  *world.clear(head);
  *world.remove(pellet);
  *world.set_style(wall, {2});
  CHECK(step(world, {{head, {0, 0}}}).at(0).time == Approx(7.5 / 20));
  CHECK_FALSE(world.contains(pellet));
}

TEST_CASE("trail: bad obstacles and widths are refused, and so are calls that need a head") {
  trail::World world;
  const Id head = *world.add({0, 0});
  const Id disc = *world.add_obstacle({{5, 5}});
  const std::vector<std::byte> before = world.save();
  CHECK(fails_with(world.add_obstacle(Points{}), ErrorCode::too_few));
  CHECK(fails_with(world.add_obstacle({{0, 0}, {support::not_a_number(), 0}}), ErrorCode::not_finite, 1));
  CHECK(fails_with(world.add_obstacle({{0, 0}, {1, 1}, {0, 2e9F}}), ErrorCode::out_of_range, 2));
  CHECK(fails_with(world.add_obstacle({{0, 0}}, {0}), ErrorCode::out_of_range));
  CHECK(fails_with(world.set_style(disc, {-1}), ErrorCode::out_of_range));
  CHECK(fails_with(world.set_half_width(head, 0), ErrorCode::out_of_range));
  CHECK(fails_with(world.set_half_width(head, support::infinite()), ErrorCode::not_finite));
  CHECK(fails_with(world.set_cell_size(0.0F), ErrorCode::out_of_range));
  CHECK(fails_with(world.step({{head, {1, 1}}, {disc, {1, 1}}}, 1), ErrorCode::not_found, 1));
  for (const playmath::Result<void>& result : {world.clear(disc), world.trim(disc, 1),
                                               world.teleport(disc, {0, 0}), world.set_half_width(disc, 1)}) {
    CHECK(fails_with(result, ErrorCode::not_found));
  }
  CHECK_FALSE(world.head(disc));
  CHECK(world.save() == before);
}

TEST_CASE("trail: the hash tells obstacles and widths apart") {
  const auto hash_after = [](auto edit) {
    trail::World world;
    const Id id = lay(world, {{0, 0}, {1, 0}});
    edit(world, id, *world.add_obstacle({{5, 5}}));
    return world.hash();
  };
  std::vector<std::uint64_t> hashes{
      hash_after([](trail::World&, Id, Id) {}),
      hash_after([](trail::World& world, Id, Id disc) { *world.remove(disc); }),
      hash_after([](trail::World& world, Id, Id disc) { *world.set_style(disc, {1}); }),
      hash_after([](trail::World& world, Id id, Id) { *world.set_style(id, {1}); }),
      hash_after([](trail::World& world, Id id, Id) { *world.set_half_width(id, 1); })};
  std::sort(hashes.begin(), hashes.end());
  CHECK(std::adjacent_find(hashes.begin(), hashes.end()) == hashes.end());
}

TEST_CASE("trail: a new width counts from here on, in hits and in the ribbon") {
  trail::World world;
  const Id id = lay(world, {{0, 0}, {100, 0}});
  const Id bystander = *world.add({5, 2});
  *world.set_half_width(id, 3);
  CHECK(step(world, {{id, {110, 0}}}).empty());
  *world.set_half_width(id, 0.25F);
  CHECK(step(world, {{id, {120, 0}}}).empty());
  CHECK(world.style(id)->half_width == 0.25F);

  const auto half_width_at = [&](float x) { return 10 - world.raycast({x, -10}, {x, 0})->distance; };
  CHECK(half_width_at(50) == Approx(0.5));
  CHECK(half_width_at(105) == Approx(3));
  CHECK(half_width_at(115) == Approx(0.25));

  std::vector<trail::RibbonVertex> strip(world.ribbon_size(id));
  *world.ribbon(id, strip);
  float area = 0;
  for (std::size_t i = 0; i + 2 < strip.size(); ++i) {
    const glm::vec2 a = strip[i + 1].position - strip[i].position;
    const glm::vec2 b = strip[i + 2].position - strip[i].position;
    area += std::abs(a.x * b.y - a.y * b.x) / 2;
  }
  CHECK(area == Approx(100 * 1 + 10 * 6 + 10 * 0.5));

  trail::Style style = *world.style(id);
  style.max_length = 500.0F;
  *world.set_style(id, style);
  CHECK(half_width_at(105) == Approx(3));
  *world.set_style(id, {2});
  CHECK(half_width_at(105) == Approx(2));
  CHECK(step(world, {}).at(0).mover == bystander);
}

TEST_CASE("trail: no change of width makes a head hit its own neck") {
  playmath::Rng rng(1);
  for (int round = 0; round < 40; ++round) {
    trail::Style style;
    if (round % 2 == 0) style.self_grace = 1.5F;
    if (round % 4 < 2) style.head_radius = 0.4F;
    trail::World world;
    const Id id = *world.add({0, 0}, style);
    glm::vec2 heading(1, 0);
    for (int tick = 0; tick < 200; ++tick) {
      if (rng.below(10) == 0) *world.set_half_width(id, std::pow(10.0F, between(rng, -1.5F, 1)));
      heading = turned(heading, rng, 0.02F);
      EXPECT(step(world, {{id, moved(*world.head(id), 0.3F, heading)}}).empty());
    }
    // The grace is not endless.
    CHECK(step(world, {{id, {0, 0}}}).size() == 1);
  }
}

TEST_CASE("trail: ids are listed whole, and by rectangle") {
  trail::World world;
  const Id slanted = lay(world, {{0, 0}, {20, 20}});
  const Id disc = *world.add_obstacle({{18, 2}}, {1});
  const Id gone = *world.add({0, 0});
  const Id wide_head = *world.add({30, 0}, {0.1F, 3.0F});
  *world.remove(gone);
  CHECK(world.ids() == Ids{slanted, disc, wide_head});
  CHECK(world.ids_in({{12, 0}, {27, 8}}) == Ids{disc, wide_head});
  CHECK(world.ids_in({{9, 9.5F}, {9.5F, 11}}) == Ids{slanted});
  CHECK(world.ids_in({{18.8F, 2.8F}, {20, 4}}).empty());
  CHECK(world.ids_in({{-3e38F, -3e38F}, {3e38F, 3e38F}}) == world.ids());
  CHECK(world.ids_in({{5, 5}, {4, 6}}).empty());

  Ids buffer(2);
  CHECK(*world.ids_in({{12, 0}, {27, 8}}, buffer) == 2);
  CHECK(buffer == Ids{disc, wide_head});
  CHECK(fails_with(world.ids(buffer), ErrorCode::size_mismatch));
  CHECK(fails_with(world.ids_in({{0, 0}, {40, 40}}, buffer), ErrorCode::size_mismatch));
  CHECK(fails_with(world.ids_in({{5, 5}, {4, 6}}, buffer), ErrorCode::out_of_range));
  CHECK(fails_with(world.ids_in({{0, 0}, {support::not_a_number(), 1}}, buffer), ErrorCode::not_finite));
}

TEST_CASE("trail: a warm arena with pellets, widths and seams allocates nothing") {
  trail::World world = *trail::World::create({std::nullopt, playmath::Bounds{{0, 0}, {200, 200}}});
  playmath::Rng rng(2);
  trail::Style snake;
  snake.max_length = 60.0F;
  std::vector<trail::Move> moves(20);
  for (trail::Move& move : moves) move.id = *world.add(in_square(rng, 0, 200), snake);
  for (int i = 0; i < 1000; ++i) *world.add_obstacle({in_square(rng, 0, 200)});
  Ids ids(1020);
  std::vector<std::byte> bytes(100000);
  trail::World snapshot;
  std::size_t eaten = 0;
  const auto play = [&] {
    for (int tick = 0; tick < 400; ++tick) {
      for (trail::Move& move : moves) move.to = *world.head(move.id) + glm::vec2(0.9F, 0.4F);
      *world.set_half_width(moves[rng.below(20)].id, tick % 2 == 0 ? 0.5F : 1);
      for (const trail::Hit& hit : *world.step(moves, 0.02F)) {
        if (hit.kind != Kind::obstacle || !world.remove(hit.owner)) continue;
        *world.add_obstacle({in_square(rng, 0, 200)});
        ++eaten;
      }
      if (tick % 50 != 0) continue;
      snapshot = world;
      world = snapshot;
      *world.save(bytes);
      EXPECT(*world.ids_in({{-50, -50}, {150, 150}}, ids) == 1020);
    }
  };
  play();
  play();
  CHECK(support::allocations_in(play) == 0);
  CHECK(eaten > 500);
}
