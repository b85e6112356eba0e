#include <algorithm>
#include <playmath/territory.hpp>

#include "shapes.hpp"
#include "survey.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/numbers.hpp"

using namespace playmath;
using namespace playmath::territory;
using shapes::Fidget;
using shapes::Path;
using shapes::rectangle;

namespace {

float distance_to(const Path& trail, glm::vec2 point) {
  float least = 1e9F;
  for (std::size_t i = 1; i < trail.size(); ++i) {
    const glm::vec2 step = trail[i] - trail[i - 1];
    const float time =
        glm::clamp(glm::dot(point - trail[i - 1], step) / std::max(glm::dot(step, step), 1e-20F), 0.0F, 1.0F);
    least = std::min(least, glm::distance(point, trail[i - 1] + time * step));
  }
  return least;
}

}  // namespace

TEST_CASE("a minute in one place claims just the trail's width and its loops") {
  for (const Fidget kind : {Fidget::pacing, Fidget::patrolling, Fidget::trembling, Fidget::stumbling,
                            Fidget::circling, Fidget::spinning, Fidget::drifting}) {
    CAPTURE(static_cast<int>(kind));
    const Path trail = shapes::fidget(kind, {5, 5}, 3600);
    Map map = shapes::square_map(32);
    *map.paint(rectangle(5, -9, 20, 20), 2);
    *map.capture(trail, 1, {0.3F});
    REQUIRE(survey::fault_in(survey::take(map, rectangle(-32, -32, 32, 32))).empty());
    // Each of these trails fills a convex shape, so what lies beyond it in some direction is not enclosed.
    Rng rng(22);
    for (int i = 0; i < 60; ++i) {
      const glm::vec2 point = trail[rng.below(3600)] + support::uniform_vec2(rng, -0.35F, 0.35F);
      if (distance_to(trail, point) < 0.28F) REQUIRE(map.owner_at(point) == 1);
    }
    for (const glm::vec2 way : shapes::regular({0, 0}, 1, 60)) {
      const glm::vec2 farthest = *std::max_element(
          trail.begin(), trail.end(), [way](glm::vec2 a, glm::vec2 b) { return glm::dot(a - b, way) < 0; });
      REQUIRE(map.owner_at(farthest + 0.28F * way) == 1);
      REQUIRE(map.owner_at(farthest + 0.301F * way) != 1);
    }
    CHECK(map.owner_at({5.05F, 5.05F}) == 1);
  }
}

TEST_CASE("a trail that paces on its way still encloses, spares and leaves old holes") {
  Map land = shapes::square_map(32);
  *land.paint(rectangle(0, 0, 10, 10), 1);
  *land.paint_rings(std::vector<Path>{rectangle(12, 4, 14, 6), rectangle(12.5, 4.5, 13.5, 5.5)}, 1);
  const Path plain{{9, 2}, {15, 2}, {15.2F, 2}, {15, 8}, {9, 8}, {9, 2}};
  Path trail = shapes::fidget(Fidget::pacing, {15, 2}, GENERATE(106, 3600));
  trail.insert(trail.begin(), plain[0]);
  trail.insert(trail.end(), plain.begin() + 3, plain.end());
  for (const Path& enemies : {Path{}, Path{{11, 5}}}) {
    Map map = land;
    Map reference = land;
    CHECK(map.capture_sparing(trail, 1, {}, enemies, {0.3F})->gained(1) ==
          Approx(reference.capture_sparing(plain, 1, {}, enemies, {0.3F})->gained(1)).margin(0.01));
    CHECK(map.owner_at({13, 5}) == nobody);
    CHECK((map.owner_at({11, 5}) == 1) == enemies.empty());
    map = land;
    CHECK(support::allocations_in([&] { *map.capture_sparing(trail, 1, {}, enemies, {0.3F}); }) == 0);
  }
}

TEST_CASE("the longest trails take little memory, captured or refused") {
  Map map = shapes::square_map(32);
  const Path pacing = shapes::fidget(Fidget::pacing, {5, 5}, max_points);
  CHECK(support::heap_use([&] { *map.capture(pacing, 1, {0.3F}); }).peak_bytes < 20000000);
  CHECK(map.area(1) == Approx(0.09 * shapes::full_turn / 2 + 0.12).epsilon(0.01));

  map = shapes::square_map(32);
  Rng rng(23);
  Path scribble(max_points);
  for (glm::vec2& point : scribble) point = support::uniform_vec2(rng, -30, 30);
  ErrorCode code{};
  CHECK(support::heap_use([&] { code = map.capture(scribble, 1, {0.001F}).error().code; }).peak_bytes <
        80000000);
  CHECK((code == ErrorCode::over_limit && map.area(1) == 0));
}

TEST_CASE("a long spiral paints what it winds around, and encloses nothing") {
  const double angle = GENERATE(0.0, 0.4);
  const Path spiral = shapes::spiral(2400, 30, angle);
  Map map = shapes::square_map(32);
  CHECK_FALSE(map.capture(spiral, 1)->enclosed());

  // In along the spiral and out again beside it, over specks that lie in and between its turns.
  Path loop(spiral.rbegin(), spiral.rend());
  for (const glm::vec2 point : spiral) loop.push_back(point + 0.025F * glm::normalize(point));
  Rng rng(24);
  Path specks(300);
  for (glm::vec2& speck : specks) {
    speck = support::uniform_vec2(rng, -20, 20);
    *map.paint_disc(speck, 0.002F, 2);
  }
  const Map before = map;
  const survey::Ring ring = survey::on_grid(loop, map.pitch());
  const double area = std::abs(static_cast<double>(survey::twice_area(ring))) / 2 * map.pitch() * map.pitch();
  CHECK(map.paint(loop, 1)->gained(1) == Approx(area).epsilon(1e-4));
  for (const glm::vec2 speck : specks) {
    const survey::Vertex vertex = survey::on_grid({speck}, map.pitch())[0];
    if (survey::distance(ring, vertex) > 9)
      REQUIRE(map.owner_at(speck) == (survey::winding(ring, {vertex, vertex}) != 0 ? 1 : 2));
  }

  // Straight back to the middle, the trail crosses every turn and encloses all inside the last.
  Path closed = spiral;
  closed.emplace_back(0.001F, 0);
  map = before;
  CHECK(map.capture(closed, 1)->gained(1) == Approx(1800).epsilon(0.01));
}

TEST_CASE("hundreds of rings, in rows, nested and crossing, paint by the even-odd rule") {
  Rng rng(27);
  for (const float height : {0.5F, 30.0F}) {
    std::vector<Path> rings;
    while (rings.size() < 400) {
      const glm::vec2 center = support::uniform_vec2(rng, -1, 1) * glm::vec2(30, height);
      const double radius = rng.below(20) == 0 ? 20 * rng.unit() : 0.02 * (1 + rng.below(20));
      rings.push_back(shapes::regular(center, radius, 3 + rng.below(4)));
      if (rng.below(4) == 0) rings.push_back(shapes::regular(center, radius / 3, 4));
    }
    Map map = shapes::square_map(32);
    *map.paint(shapes::regular({3, 0}, 20, 7), 2);
    const Map before = map;
    *map.paint_rings(rings, 1);
    std::vector<survey::Ring> on_grid;
    on_grid.reserve(rings.size());
    for (const Path& ring : rings) on_grid.push_back(survey::on_grid(ring, map.pitch()));
    for (const Path& ring : rings) {
      const glm::vec2 point = glm::mix(ring[0], (ring[1] + ring[2]) / 2.0F, 0.3F);
      const survey::Vertex vertex = survey::on_grid({point}, map.pitch())[0];
      int winding = 0;
      for (const survey::Ring& each : on_grid) winding += survey::winding(each, {vertex, vertex});
      REQUIRE(map.owner_at(point) == (winding % 2 != 0 && map.contains(point) ? 1 : before.owner_at(point)));
    }
    CHECK(survey::fault_in(survey::take(map, rectangle(-32, -32, 32, 32))).empty());
  }
}
