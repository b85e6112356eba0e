#include <algorithm>
#include <playmath/hex.hpp>
#include <playmath/spawn.hpp>
#include <vector>

#include "shapes.hpp"
#include "tests/support/allocations.hpp"

using namespace playmath;
using spawn::Polygon;
using spawn::scatter;
using support::box;
using support::Ring;

namespace {

hex::Hexagon arena() { return *hex::Hexagon::from_corners(support::arena_corners()); }

double distance_to(const Ring& points, glm::vec2 point) {
  double nearest = 1e300;
  for (const glm::vec2 other : points) nearest = std::min(nearest, support::distance_between(point, other));
  return nearest;
}

double least_spacing(Ring points) {
  std::sort(points.begin(), points.end(), [](glm::vec2 a, glm::vec2 b) { return a.x < b.x; });
  double least = 1e300;
  for (std::size_t i = 0; i < points.size(); ++i) {
    for (std::size_t j = i + 1; j < points.size() && points[j].x - points[i].x < least; ++j)
      least = std::min(least, support::distance_between(points[i], points[j]));
  }
  return least;
}

template <class Region>
void require_filled(const Region& region, float distance, double least_cover) {
  Rng rng(1);
  const Ring points = *scatter(region, rng, distance);
  REQUIRE(std::all_of(points.begin(), points.end(), [&](glm::vec2 point) { return region.contains(point); }));
  REQUIRE(least_spacing(points) >= distance);
  REQUIRE(static_cast<double>(points.size()) * glm::radians(45.0) * distance * distance >
          least_cover * region.area());
  for (int i = 0; i < 200; ++i) REQUIRE(distance_to(points, region.sample(rng)) < 1.5 * distance);
}

}  // namespace

TEST_CASE("scatter fills any region, anywhere, and keeps its distance") {
  require_filled(arena(), 5, 0.62);
  require_filled(*hex::Hexagon::regular({1e6F, -1e6F}, 30), 1, 0.6);
  require_filled(*hex::Hexagon::regular({1e6F, 1e6F}, 1), 0.1F, 0.4);
  require_filled(*hex::Hexagon::regular({0, 0}, 2e-12F), 1e-13F, 0.6);
  require_filled(*hex::Hexagon::regular({0, 0}, 2e14F), 1e13F, 0.6);
  require_filled(*hex::TileSet::create({}, *hex::ring({0, 0}, 9)), 0.3F, 0.6);
  require_filled(*Polygon::from_rings({support::star({0, 0}, 30, 90), support::star({0, 0}, 9, 9)}), 1, 0.6);
  require_filled(support::Pond{{5, 5}, 20}, 1, 0.6);
  Rng rng(1);
  REQUIRE(scatter(arena(), rng, 1e15F)->size() == 1);
  REQUIRE(scatter(Polygon(), rng, 1)->empty());
}

TEST_CASE("scatter favours no direction and lays no rows about its start") {
  Rng rng(2);
  std::vector<double> by_compass(16);
  std::vector<double> by_bearing(4);
  for (int run = 0; run < 30; ++run) {
    const Ring points = *scatter(support::Pond{{0, 0}, 12}, rng, 1);
    for (const glm::vec2 a : points) {
      for (const glm::vec2 b : points) {
        if (b.y <= a.y || glm::distance(a, b) > 1.2F) continue;
        const float degrees = glm::degrees(std::atan2(b.y - a.y, b.x - a.x));
        const float outward =
            glm::degrees(std::atan2(a.y + b.y - 2 * points[0].y, a.x + b.x - 2 * points[0].x));
        // The bins end between the directions of the spokes.
        ++by_compass[static_cast<std::size_t>(degrees / 11.25F + 0.06F) % 16];
        ++by_bearing[static_cast<std::size_t>((degrees - outward + 382.5F) / 45) % 4];
      }
    }
  }
  REQUIRE(support::chi_squared_excess(by_compass, std::vector<double>(16, 1)) < 5);
  REQUIRE(by_bearing[2] / by_bearing[0] == Approx(1).margin(0.25));
}

TEST_CASE("scatter reaches specks of islands and hairs of arms") {
  const Ring specks{{500, 3}, {-70, 900}, {20'000, -20'000}};
  support::Rings rings{box({0, 0}, {40, 40}),
                       {{40, 5}, {300, 5}, {300, 5.001F}, {40, 5.001F}},
                       {{0, 0}, {-200, -300}, {-200, -299.99F}}};
  for (const glm::vec2 speck : specks) rings.push_back(box(speck, speck + 0.01F));
  const Polygon polygon = *Polygon::from_rings(rings);
  Rng rng(3);
  Ring points;
  REQUIRE(support::heap_use([&] { points = *scatter(polygon, rng, 2); }).peak_bytes < 200'000);
  REQUIRE(least_spacing(points) >= 2);
  for (const glm::vec2 speck : specks) REQUIRE(distance_to(points, speck) < 0.02);
  for (int i = 0; i < 90; ++i) {
    REQUIRE(distance_to(points, {40 + 2.8 * i, 5}) < 3);
    REQUIRE(distance_to(points, {-200 + 2 * i, -300 + 3 * i}) < 3);
  }

  std::vector<hex::Tile> tiles = *hex::range({0, 0}, 60);
  tiles.push_back({500, 0});
  REQUIRE(distance_to(*scatter(*hex::TileSet::create({}, tiles), rng, 20), hex::Layout().center({500, 0})) <=
          1);
}

TEST_CASE("a count is met exactly and spread over the whole region") {
  Rng rng(4);
  const hex::Hexagon region = arena();
  for (const std::size_t count : {0, 1, 2, 7, 100, 900}) {
    const Ring points = *scatter(region, rng, 1e-6F, {count});
    REQUIRE(points.size() == count);
    if (count < 100) continue;
    const double usual_gap = std::sqrt(region.area() / static_cast<double>(count));
    REQUIRE(least_spacing(points) > 0.75 * usual_gap);
    for (int i = 0; i < 200; ++i) REQUIRE(distance_to(points, region.sample(rng)) < 2.2 * usual_gap);
  }
  const support::Evenness evenness(region.bounds(), {support::arena_corners()});
  REQUIRE(evenness.excess(2500, [&] { return scatter(region, rng, 1, {1})->front(); }) < 4);
  const Ring crowded = *scatter(region, rng, 100, {500});
  REQUIRE((crowded.size() > 10 && crowded.size() < 25 && least_spacing(crowded) >= 100));
}

TEST_CASE("scatter keeps away from existing points") {
  Rng rng(5);
  const hex::Hexagon region = arena();
  Ring players(40, glm::vec2(3, 4));
  players.insert(players.end(), {{100, 50}, {0, -225}, {1e30F, 0}});
  for (const float clearance : {10.0F, 70.0F, 2.0F}) {
    const Ring points =
        *scatter(region, rng, 10, {{}, players, clearance == 10 ? std::nullopt : std::optional(clearance)});
    for (const glm::vec2 player : players) REQUIRE(distance_to(points, player) >= clearance);
    REQUIRE(distance_to(points, players[0]) < clearance + 12);
  }
  REQUIRE(scatter(region, rng, 1, {60, players, 150.0F})->size() == 60);
  REQUIRE(scatter(region, rng, 1e-6F, {60, players, 1000.0F})->empty());

  // Topping up a full field finds next to no room.
  const Ring field = *scatter(region, rng, 20);
  REQUIRE(scatter(region, rng, 20, {50, field})->size() < 15);
}

TEST_CASE("the grid finds what brute force finds, when sparse, dense, crowded or overstepped") {
  Rng rng(8);
  const auto within = [&](float reach) {
    const float x = rng.unit() * 2 - 1;
    return glm::vec2(x, rng.unit() * 2 - 1) * reach;
  };
  for (const float half_side : {0.0F, 4.0F, 20.0F, 1e4F}) {
    spawn::detail::PointGrid grid({glm::vec2(-half_side), glm::vec2(half_side)}, 1);
    Ring points;
    for (int i = 0; i < 300; ++i) {
      points.push_back(within(i % 3 == 0 ? 0.7F : 24.0F));
      grid.add(points.back());
      for (int queries = 0; queries < 8; ++queries) {
        const glm::vec2 hub = points[rng.below(static_cast<std::uint32_t>(points.size()))];
        const glm::vec2 query = hub + within(1.1F);
        REQUIRE(spawn::detail::is_clear(grid, query, 1) == (distance_to(points, query) >= 1));
      }
    }
  }
}

TEST_CASE("scatter fills the caller's buffer") {
  Rng a(6);
  Rng b(6);
  Ring buffer(50, glm::vec2(999, 999));
  REQUIRE(*scatter(arena(), a, 10, buffer, {20}) == 20);
  REQUIRE((Ring(buffer.begin(), buffer.begin() + 20) == *scatter(arena(), b, 10, {20})));
  REQUIRE(buffer[20] == glm::vec2(999, 999));
  REQUIRE(*scatter(arena(), a, 10, buffer) == 50);
  REQUIRE(scatter(arena(), a, 10, buffer, {51}).error().code == ErrorCode::size_mismatch);
}

TEST_CASE("scatter refuses at once, and leaves the generator alone") {
  Rng rng(7);
  const hex::Hexagon region = arena();
  REQUIRE(scatter(region, rng, 0).error().code == ErrorCode::out_of_range);
  REQUIRE(scatter(region, rng, -1).error().code == ErrorCode::out_of_range);
  REQUIRE(scatter(region, rng, support::not_a_number()).error().code == ErrorCode::not_finite);
  REQUIRE(scatter(region, rng, 1, {{}, {}, -1.0F}).error().code == ErrorCode::out_of_range);
  REQUIRE(scatter(region, rng, 1, {spawn::max_scatter_points + 1}).error().code == ErrorCode::over_limit);
  REQUIRE(scatter(support::Pond{{0, 0}, support::infinite()}, rng, 1).error().code ==
          ErrorCode::out_of_range);
  const Ring players{{0, 0}, {support::infinite(), 0}};
  REQUIRE(scatter(region, rng, 1, {{}, players}).error().index == 1);

  const Polygon hair = *Polygon::from_points(box({0, 0}, {1000, 1e-5F}));
  REQUIRE(support::allocations_in([&] { static_cast<void>(scatter(region, rng, 0.05F)); }) == 0);
  REQUIRE(scatter(region, rng, 0.05F).error().code == ErrorCode::over_limit);
  REQUIRE(scatter(hair, rng, 1e-5F).error().code == ErrorCode::over_limit);
  REQUIRE(rng == Rng(7));
}

TEST_CASE("sample_where is even over what it accepts, and gives up") {
  Rng rng(8);
  const Polygon square = *Polygon::from_points(box({0, 0}, {12, 12}));
  const support::Evenness evenness(square.bounds(), {{{0, 0}, {12, 0}, {0, 12}}});
  REQUIRE(evenness.excess(20'000, [&] {
    return *spawn::sample_where(square, rng, [](glm::vec2 point) { return point.x + point.y < 12; });
  }) < 4);
  int calls = 0;
  REQUIRE_FALSE(spawn::sample_where(
      square, rng, [&](glm::vec2) { return ++calls < 0; }, 10));
  REQUIRE(calls == 10);
  REQUIRE_FALSE(spawn::sample_where(Polygon(), rng, [](glm::vec2) { return true; }));
}

TEST_CASE("sample_near is even over the disc's part of the region") {
  Rng rng(9);
  const Polygon field = *Polygon::from_points(box({0, 0}, {1000, 1000}));
  Ring quarter{{0, 0}};
  for (int i = 0; i <= 200; ++i)
    quarter.emplace_back(2 * std::cos(glm::radians(0.45 * i)), 2 * std::sin(glm::radians(0.45 * i)));
  REQUIRE(support::Evenness({{0, 0}, {2, 2}}, {quarter}).excess(20'000, [&] {
    return *spawn::sample_near(field, rng, {0, 0}, 2);
  }) < 4);

  const Polygon comb = *Polygon::from_points(support::comb(3, 1));
  REQUIRE(support::Evenness(comb.bounds(), {support::comb(3, 1)}).excess(20'000, [&] {
    return *spawn::sample_near(comb, rng, {5, 5}, 1e30F);
  }) < 4);
}

TEST_CASE("an empty region gives no point to any call") {
  const auto require_nothing = [](const auto& region) {
    Rng rng(1);
    for (const float radius : {0.0F, 1.0F, 1e30F})
      REQUIRE_FALSE(spawn::sample_near(region, rng, {0, 0}, radius));
    REQUIRE_FALSE(spawn::sample_where(region, rng, [](glm::vec2 /*point*/) { return true; }));
    REQUIRE(spawn::scatter(region, rng, 1)->empty());
    REQUIRE_FALSE(spawn::Wanderer::create(region, rng, {0, 0}));
    REQUIRE_FALSE(spawn::Wanderer().step(region, 1));
  };
  require_nothing(Polygon());
  require_nothing(hex::TileSet());
  Polygon moved = *Polygon::from_points(box({-1, -1}, {1, 1}));
  const Polygon taker = std::move(moved);
  require_nothing(moved);  // NOLINT(bugprone-use-after-move)
}

TEST_CASE("sample_near drops a sample that a user's region rounds to outside") {
  const support::Pond coarse{{1e6F, 1e6F}, 0.3F};
  Rng rng(1);
  int outside = 0;
  for (int i = 0; i < 500; ++i)
    outside += coarse.contains(*spawn::sample_near(coarse, rng, coarse.center, 9)) ? 0 : 1;
  REQUIRE(outside == 0);
}

TEST_CASE("sample_near is truly within the radius, however small") {
  Rng rng(10);
  const Polygon hair =
      *Polygon::from_rings({box({0, 0}, {500, 500}), {{500, 500}, {900, 1000}, {900, 1000.001F}}});
  const hex::Hexagon distant = *hex::Hexagon::regular({1e6F, 1e6F}, 1000);
  for (const float radius : {0.0F, 1e-9F, 0.07F, 0.2F, 30.0F}) {
    for (int i = 0; i < 100; ++i) {
      const glm::vec2 center = distant.sample_boundary(rng);
      const glm::vec2 point = *spawn::sample_near(distant, rng, center, radius);
      REQUIRE((distant.contains(point) && support::distance_between(point, center) <= radius));
    }
    const glm::vec2 point = *spawn::sample_near(hair, rng, {900, 1000}, radius);
    REQUIRE((hair.contains(point) && support::distance_between(point, {900, 1000}) <= radius));
  }
  // A tiny disc takes a draw or two, where sampling the region would take millions.
  Rng two_on = rng;
  REQUIRE(spawn::sample_near(hair, two_on, {100, 100}, 0.01F, 4) != glm::vec2(100, 100));
  REQUIRE(spawn::sample_near(hair, rng, {-1, 9}, 2));
  REQUIRE_FALSE(spawn::sample_near(hair, rng, {-3, 9}, 2));
  REQUIRE_FALSE(spawn::sample_near(hair, rng, {1, 1}, -1));
  REQUIRE_FALSE(spawn::sample_near(hair, rng, {1, 1}, support::not_a_number()));
}
