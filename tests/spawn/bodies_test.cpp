#include <algorithm>
#include <playmath/hex.hpp>
#include <playmath/spawn.hpp>
#include <vector>

#include "shapes.hpp"
#include "tests/hex/maps.hpp"
#include "tests/support/allocations.hpp"

using namespace playmath;
using hex::TileSet;
using spawn::Polygon;
using spawn::Roam;
using spawn::Wanderer;
using support::box;

namespace {

/// Calls test(region, its border, a margin that suits it).
template <class Test>
void for_each_level(const Test& test) {
  Rng rng(1);
  for (const std::size_t layout : {0, 2, 7, 11}) {
    const TileSet set =
        *TileSet::create(support::varied_layouts()[layout], support::holed_range(rng, {0, 0}, 3, 5));
    test(set, set.outline(), 0.3F);
  }
  const support::Rings rings{support::star({0, 0}, 12, 30), support::star({0, 0}, 3, 7)};
  test(*Polygon::from_rings(rings), rings, 0.5F);
  const hex::Hexagon hexagon = *hex::Hexagon::regular({3, 4}, 6, 0.2F);
  const std::array<glm::vec2, 6> corners = hexagon.corners();
  test(hexagon, {{corners.begin(), corners.end()}}, 2.0F);
}

double depth_in(const support::Rings& border, glm::vec2 point) {
  return -support::signed_distance(border, glm::dvec2(point));
}

}  // namespace

TEST_CASE("samples and scattered points keep their margin, and come right up to it") {
  for_each_level([](const auto& region, const support::Rings& border, float margin) {
    Rng rng(2);
    spawn::ScatterOptions options;
    options.margin = margin;
    std::vector<std::vector<glm::vec2>> kinds{
        *spawn::scatter(region, rng, 0.6F, options),
        *spawn::scatter_varied(
            region, rng, [](glm::vec2 /*point*/) { return 0.6F; }, options),
        {},
        {}};
    for (int i = 0; i < 100; ++i) {
      kinds[2].push_back(*spawn::sample_with_margin(region, rng, margin));
      kinds[3].push_back(*spawn::sample_near_with_margin(region, rng, kinds[2].back(), 1, margin));
    }
    for (const std::vector<glm::vec2>& points : kinds) {
      double least = 1e9;
      for (const glm::vec2 point : points) least = std::min(least, depth_in(border, point));
      REQUIRE((least > margin - 1e-5 && least < margin + 0.1));
    }
  });
}

TEST_CASE("samples with a margin are even, and scatter finds a closet that just fits") {
  Rng rng(3);
  const Polygon hall = *Polygon::from_points(box({0, 0}, {10, 6}));
  REQUIRE(support::Evenness(hall.bounds(), {box({1, 1}, {9, 5})}).excess(20'000, [&] {
    return *spawn::sample_with_margin(hall, rng, 1);
  }) < 4);

  spawn::ScatterOptions options;
  options.margin = 1;
  const Polygon house = *Polygon::from_rings(
      {box({0, 0}, {300, 300}), box({400, 0}, {402.01F, 2.01F}), box({500, 0}, {501.9F, 90})});
  const std::vector<glm::vec2> points = *spawn::scatter(house, rng, 20, options);
  REQUIRE(std::count_if(points.begin(), points.end(), [](glm::vec2 point) { return point.x > 350; }) == 1);

  options.margin = 4;
  options.count = 5;
  REQUIRE(spawn::scatter(hall, rng, 0.1F, options)->empty());
  REQUIRE_FALSE(spawn::sample_with_margin(hall, rng, 4));
}

TEST_CASE("a wanderer keeps its margin at any tick rate, and bounces right at it") {
  for_each_level([](const auto& region, const support::Rings& border, float margin) {
    Rng rng(4);
    for (const Roam roam : {Roam::targets, Roam::bounce}) {
      Wanderer fast = *Wanderer::create(region, rng, *spawn::sample_with_margin(region, rng, margin),
                                        {6, 0, roam, margin});
      Wanderer slow = fast;
      double least = 1e9;
      double off_border = 0;
      for (int tick = 0; tick < 1000; ++tick) {
        *fast.step(region, 1.0F / 32);
        least = std::min(least, depth_in(border, fast.position()));
        if (roam == Roam::bounce && tick % 8 == 0)
          off_border = std::max(off_border, depth_in(border, fast.target()) - margin);
      }
      *slow.step(region, 1000.0F / 32);
      REQUIRE((least > margin - 1e-5 && off_border < 1e-4));
      REQUIRE((slow.target() == fast.target() && fast.arrivals() > 15));
    }
  });
}

TEST_CASE("a margin far below the spacing of floats wedges no wanderer") {
  const Polygon hall = *Polygon::from_points(box({0, 0}, {20, 20}));
  Rng rng(4);
  for (const float margin : {1e-43F, 1e-37F, 1e-20F, 1e-12F}) {
    for (const Roam roam : {Roam::targets, Roam::bounce}) {
      for (const glm::vec2 start : {glm::vec2(0, 1e-38F), glm::vec2(margin), glm::vec2(3)}) {
        Wanderer wanderer = *Wanderer::create(hall, rng, start, {3, 0, roam, margin});
        REQUIRE(wanderer.step(hall, 300));
        REQUIRE((wanderer.arrivals() > 20 && hall.holds_disc(wanderer.position(), margin)));
      }
    }
  }
}

TEST_CASE("a slide stays clear of the walls, and never goes farther than asked or backward") {
  for_each_level([](const auto& region, const support::Rings& border, float body) {
    Rng rng(5);
    for (const float margin : {0.0F, body}) {
      glm::vec2 position = *spawn::sample_with_margin(region, rng, margin);
      int faults = 0;
      int stopped = 0;
      for (int i = 0; i < 500; ++i) {
        const glm::vec2 offset = support::uniform_vec2(rng, -3, 3);
        const glm::vec2 end = *spawn::slide(region, position, offset, margin);
        faults += depth_in(border, end) > margin - 1e-5 &&
                          glm::distance(end, position) < glm::length(offset) + 1e-4 &&
                          glm::dot(end - position, offset) > -1e-4
                      ? 0
                      : 1;
        // What stops short of its aim has met a wall on the straight way there.
        if (glm::distance(end, position + offset) > 1e-5) {
          double least = 1e9;
          for (int k = 0; k <= 30; ++k)
            least = std::min(least, depth_in(border, position + offset * (static_cast<float>(k) / 30)));
          faults += least < margin + 0.075 ? 0 : 1;
          ++stopped;
        }
        position = end;
      }
      REQUIRE((faults == 0 && stopped > 50 && stopped < 490));
    }
  });
}

TEST_CASE("a slide runs along walls, rests in corners and fits only through gaps that are wide enough") {
  const Polygon hall =
      *Polygon::from_rings({box({0, 0}, {20, 10}), box({10, 0}, {10.01F, 4}), box({10, 6}, {10.01F, 10})});
  const auto ends_at = [&](glm::vec2 from, glm::vec2 offset, float margin, glm::vec2 expected) {
    return glm::distance(*spawn::slide(hall, from, offset, margin), expected) < 1e-4F;
  };
  REQUIRE(ends_at({2, 3}, {4, -4}, 1, {6, 1}));
  REQUIRE(ends_at({2, 3}, {4, -4}, 0, {6, 0}));
  REQUIRE(ends_at({2, 3}, {-3e38F, -3e38F}, 1, {1, 1}));
  REQUIRE(ends_at({2, 2}, {15, 0}, 1, {9, 2}));
  REQUIRE(ends_at({2, 5}, {15, 0}, 0.99F, {17, 5}));
  REQUIRE(spawn::slide(hall, {2, 5}, {15, 0}, 1.01F)->x < 10);
  REQUIRE(ends_at({5, 0.5F}, {0, 0}, 1, {5, 1}));

  // Pressed against a jagged wall of tiles, it still gets along.
  const TileSet field = *TileSet::create({}, *hex::rectangle({0, 0}, {30, 3}, hex::Stagger::odd_r));
  glm::vec2 position(2, 1);
  for (int tick = 0; tick < 400; ++tick) position = *spawn::slide(field, position, {0.1F, -0.03F}, 0.3F);
  REQUIRE(position.x > 25);
  const support::Pond pond{{0, 0}, 5};
  REQUIRE(pond.contains(*spawn::slide(pond, {1, 1}, {20, 3})));
}

TEST_CASE("a pushed wanderer keeps its target and gets there") {
  const Polygon hall = *Polygon::from_points(box({0, 0}, {30, 20}));
  Rng rng(6);
  for (int round = 0; round < 40; ++round) {
    Wanderer wanderer = *Wanderer::create(hall, rng, hall.sample(rng),
                                          {5, 0.5F, round % 2 == 0 ? Roam::targets : Roam::bounce, 1});
    const glm::vec2 target = wanderer.target();
    int faults = 0;
    for (int tick = 0; tick < 1000 && wanderer.arrivals() == 0; ++tick) {
      faults += wanderer.target() == target && hall.holds_disc(wanderer.position(), 1) ? 0 : 1;
      *wanderer.push(hall, support::uniform_vec2(rng, -0.2F, 0.2F));
      *wanderer.step(hall, 0.05F);
    }
    REQUIRE((faults == 0 && wanderer.arrivals() > 0));
    REQUIRE(glm::distance(wanderer.position(), target) < 1.1F);
  }
}

TEST_CASE("a wanderer slides round a corner to its target, and gives up at a wall") {
  const Polygon yard =
      *Polygon::from_points({{0, 0}, {20, 0}, {20, 20}, {14, 20}, {14, 6}, {6, 6}, {6, 20}, {0, 20}});
  Rng rng(7);
  for (const float margin : {0.0F, 0.5F}) {
    Wanderer wanderer = *Wanderer::create(yard, rng, {8, 2}, {1, 0, Roam::targets, margin});
    *wanderer.set_target(yard, {17, 15});
    Wanderer leaper = wanderer;
    int ticks = 0;
    for (; wanderer.target() == glm::vec2(17, 15); ++ticks) *wanderer.step(yard, 0.125F);
    REQUIRE((wanderer.arrivals() == 1 && glm::distance(wanderer.position(), {17, 15}) < 0.13F &&
             ticks < 8 * 18.5));
    *leaper.step(yard, 0.125F * static_cast<float>(ticks));
    REQUIRE(glm::distance(leaper.position(), wanderer.position()) < 1e-4F);

    *wanderer.set_target(yard, {3, 15});
    for (ticks = 0; wanderer.target() == glm::vec2(3, 15) && ticks < 99; ++ticks)
      *wanderer.step(yard, 0.125F);
    REQUIRE((wanderer.arrivals() == 1 && ticks < 40));
  }
}

TEST_CASE("a crowd that is led tile by tile gets through a maze, jostling") {
  Rng rng(8);
  TileSet level = *TileSet::create({}, support::holed_range(rng, {0, 0}, 7, 4));
  *level.add({0, 0});
  const hex::FlowField field =
      *hex::FlowField::create(level, {{0, 0}}, [](hex::Tile, hex::Tile) { return 1U; });
  int led = 0;
  for (const glm::vec2 place : *spawn::scatter(level, rng, 3)) {
    if (!field.cost_from(*level.layout().tile_at(place))) continue;
    Wanderer wanderer = *Wanderer::create(level, rng, place, {4, 0, Roam::targets, 0.45F});
    REQUIRE(support::allocations_in([&] {
              for (int tick = 0; tick < 200; ++tick) {
                const std::optional<hex::Tile> next =
                    field.next(*level.layout().tile_at(wanderer.position()));
                if (!next) break;
                *wanderer.set_target(level, level.layout().center(*next));
                *wanderer.push(level, support::uniform_vec2(rng, -0.1F, 0.1F));
                *wanderer.step(level, 0.05F);
              }
            }) == 0);
    REQUIRE(level.layout().tile_at(wanderer.position()) == hex::Tile{0, 0});
    ++led;
  }
  REQUIRE(led > 20);
}

TEST_CASE("a door that closes beside a wanderer moves it clear, and one on top of it is an error") {
  TileSet level = *TileSet::create({}, *hex::range({0, 0}, 2));
  Rng rng(9);
  Wanderer wanderer = *Wanderer::create(level, rng, {0.8F, 0}, {1, 0, Roam::targets, 0.3F});
  level.remove({1, 0});
  REQUIRE(wanderer.step(level, 0));
  REQUIRE(
      (level.holds_disc(wanderer.position(), 0.3F) && glm::distance(wanderer.position(), {0.8F, 0}) < 0.3F));
  level.remove({0, 0});
  const std::vector<std::byte> before = wanderer.save();
  REQUIRE(wanderer.step(level, 0.01F).error().code == ErrorCode::out_of_range);
  REQUIRE(wanderer.push(level, {0.1F, 0}).error().code == ErrorCode::out_of_range);
  REQUIRE(wanderer.save() == before);
  REQUIRE(
      Wanderer::create(level, rng, level.closest_point(wanderer.position()), {1, 0, Roam::targets, 0.3F}));
}

TEST_CASE("bad margins, pushes and targets are refused") {
  const Polygon hall = *Polygon::from_points(box({0, 0}, {10, 6}));
  const support::Pond pond{{0, 0}, 5};
  Rng rng(10);
  const auto with_margin = [&](const auto& region, float margin) {
    const ErrorCode code = Wanderer::create(region, rng, {2, 2}, {1, 0, Roam::targets, margin}).error().code;
    REQUIRE(spawn::slide(region, {2, 2}, {1, 0}, margin).error().code == code);
    return code;
  };
  REQUIRE(with_margin(hall, -1) == ErrorCode::out_of_range);
  REQUIRE(with_margin(hall, 3.1F) == ErrorCode::out_of_range);
  REQUIRE(with_margin(hall, support::not_a_number()) == ErrorCode::not_finite);
  REQUIRE(with_margin(pond, 1) == ErrorCode::unsupported);
  REQUIRE(spawn::scatter(pond, rng, 1, {{}, {}, {}, 1}).error().code == ErrorCode::unsupported);
  REQUIRE_FALSE(spawn::sample_near_with_margin(hall, rng, {2, 2}, 1, -1));
  REQUIRE(rng == Rng(10));

  Wanderer wanderer = *Wanderer::create(hall, rng, {2, 2}, {1, 0, Roam::targets, 1});
  const std::vector<std::byte> before = wanderer.save();
  REQUIRE(wanderer.step(pond, 1).error().code == ErrorCode::unsupported);
  REQUIRE(wanderer.push(hall, {support::infinite(), 0}).error().code == ErrorCode::not_finite);
  REQUIRE(wanderer.set_target(hall, {support::not_a_number(), 0}).error().code == ErrorCode::not_finite);
  REQUIRE(wanderer.set_target(hall, {11, 0}).error().code == ErrorCode::out_of_range);
  REQUIRE(wanderer.push(hall, {0, 0}));
  REQUIRE(wanderer.save() == before);
}
