#include <playmath/territory.hpp>
#include <vector>

#include "lattice.hpp"
#include "shapes.hpp"
#include "survey.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/numbers.hpp"

using namespace playmath;
using namespace playmath::territory;
using shapes::Path;
using shapes::rectangle;

namespace {

using Rings = std::vector<Path>;

const Path arena = rectangle(-20, -20, 20, 20);

}  // namespace

TEST_CASE("a hole is off the map, and no trail or loop takes it") {
  Path rock = rectangle(12, 4, 14, 6);
  if (GENERATE(false, true)) std::reverse(rock.begin(), rock.end());
  Map map = *Map::from_rings(Rings{arena, rock});
  CHECK((map.area() == 1596 && !map.contains({13, 5}) && map.contains({11, 5})));
  *map.paint(rectangle(0, 0, 10, 10), 1);
  CHECK(map.capture({{9, 5}, {13, 5}}, 1)->empty());
  CHECK(map.capture({{9, 2}, {15, 2}, {15, 8}, {9, 8}}, 1)->gained(1) == 26);
  CHECK(map.exit({5, 5}, {18, 5}, 1).value().point == glm::vec2(12, 5));
  CHECK(map.paint(arena, 2)->gained(2) == 1596);
  CHECK(map.outlines(2)[0].size() == 2);
  map.release(2);
  CHECK(map.hash() == Map::from_rings(Rings{arena, rock})->hash());
}

TEST_CASE("holes may touch, and an outline makes a map") {
  CHECK(Map::from_rings(Rings{arena})->hash() == Map::create(arena)->hash());
  const Map map = *Map::from_rings(Rings{arena,
                                         {{20, 0}, {18, 1}, {18, -1}},
                                         rectangle(0, 0, 1, 1),
                                         rectangle(1, 1, 2, 2),
                                         rectangle(2, 1, 3, 2)});
  CHECK(map.area() == 1595);
  CHECK(Map::from_rings(map.outlines(nobody)[0])->hash() == map.hash());
  CHECK(Map::from_rings(Rings{arena, rectangle(0, -20, 1, 20)})->outlines(nobody).size() == 2);
}

TEST_CASE("bad holes are refused, by their index") {
  const Path rock = rectangle(0, 0, 8, 8);
  const auto fails = [&](const Path& hole, ErrorCode code) {
    const Error error = Map::from_rings(Rings{arena, rock, hole, rectangle(-9, -9, -8, -8)}).error();
    return error.code == code && error.index == 2;
  };
  CHECK(fails(rectangle(30, 0, 31, 1), ErrorCode::bad_shape));
  CHECK(fails(rectangle(19, 0, 1e30F, 1), ErrorCode::bad_shape));
  CHECK(fails(rectangle(1, 1, 2, 2), ErrorCode::bad_shape));
  CHECK(fails(rectangle(7, 7, 9, 9), ErrorCode::bad_shape));
  CHECK(fails(rock, ErrorCode::bad_shape));
  CHECK(fails({{10, 0}, {14, 4}, {14, 0}, {10, 4}}, ErrorCode::bad_shape));
  CHECK(fails({{10, 0}, {11, 1}, {12, 2}}, ErrorCode::degenerate));
  CHECK(fails({{10, 0}, {11, 1}}, ErrorCode::too_few));
  CHECK(fails({{10, 0}, {11, 1}, {support::not_a_number(), 0}}, ErrorCode::not_finite));
  CHECK(Map::from_rings(Rings{arena, arena}).error().code == ErrorCode::degenerate);
  CHECK(Map::from_rings({}).error().code == ErrorCode::too_few);
}

TEST_CASE("a map with holes agrees exactly with a flood fill") {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Rng rng(seed);
    Rings rings{rectangle(0, 0, 8, 8)};
    Lattice lattice(8);
    for (int cell = 0; cell < 64; cell += 1 + static_cast<int>(rng.below(14))) {
      const int row = cell / 8;
      const glm::vec2 low(cell % 8, row);
      rings.push_back({low, low + glm::vec2(1, 0), low + 1.0F, low});
      lattice.cut_away([&](int triangle) { return lattice.winding(rings.back(), triangle) != 0; });
    }
    Map map = *Map::from_rings(rings);
    for (int step = 0; step < 25; ++step) {
      CAPTURE(seed, step);
      REQUIRE(lattice.play(rng, map));
    }
  }
}

TEST_CASE("a map shrinks to its overlap with a loop") {
  Map map = *Map::from_rings(Rings{arena, rectangle(-2, -2, -1, -1), rectangle(-19, 0, -18, 1)});
  *map.paint(rectangle(0, 0, 15, 10), 1);
  *map.paint(rectangle(-15, -15, -12, -12), 2);
  const Map before = map;
  const Change change = *map.shrink_to(rectangle(-10, -10, 10, 30));
  CHECK((map.area() == 599 && map.area(1) == 100 && map.area(nobody) == 499 && map.owner_count() == 1));
  CHECK((change.gained(1) == -50 && change.gained(2) == -9 && change.gained(nobody) == -940));
  CHECK(change.gains().size() == 3);
  CHECK((map.bounds().lower == glm::vec2(-10, -10) && map.bounds().upper == glm::vec2(10, 20)));
  CHECK((map.owner_at({10, 5}) == 1 && !map.contains({11, 5}) && !map.contains({-1.5F, -1.5F})));
  CHECK(map.paint(arena, 3)->gained(3) == 599);

  const std::uint64_t hash = map.hash();
  CHECK(map.shrink_to(arena)->empty());
  CHECK(map.shrink_to(rectangle(10, 0, 15, 5)).error().code == ErrorCode::degenerate);
  CHECK(map.shrink_to(Path(3, {0, 0})).error().code == ErrorCode::degenerate);
  CHECK(map.shrink_to(Path(2, {0, 0})).error().code == ErrorCode::too_few);
  CHECK(map.shrink_to(rectangle(0, 0, 1, support::not_a_number())).error().code == ErrorCode::not_finite);
  CHECK(map.hash() == hash);

  *map.shrink_to(rectangle(0, 0, 0.25F, 0.25F));
  CHECK(map.capture({{0, 0}, {1, 1}}, 4, {0.5F})->gained(4) == 0.0625);
  map = before;
  CHECK((map.area() == 1598 && map.contains({19, 19})));
}

TEST_CASE("areas add up while a zone closes, and its walls forget the borders that met them") {
  Map map = *Map::create(shapes::regular({0, 0}, 50, 6));
  Rng rng(21);
  Path zone;
  for (int tick = 0; tick < 150; ++tick) {
    for (int i = 0; i < 2; ++i) {
      const glm::vec2 center = support::uniform_vec2(rng, -45, 45);
      *map.paint_disc(center, 9, 1 + rng.below(3));
    }
    if (tick == 100) map.hand_over(nobody, 1);
    const Map before = map;
    zone = shapes::regular({0.02F * static_cast<float>(tick), 0}, 52 - 0.2 * tick, 24);
    const Change change = *map.shrink_to(zone);
    REQUIRE(map.area(0) + map.area(1) + map.area(2) + map.area(3) == map.area());
    for (Owner owner = 0; owner <= 3; ++owner)
      REQUIRE(change.gained(owner) == map.area(owner) - before.area(owner));
    for (int i = 0; i < 20; ++i) {
      const glm::vec2 point = support::uniform_vec2(rng, -50, 50);
      const survey::Vertex vertex = survey::on_grid({point}, map.pitch())[0];
      const bool stays = survey::winding(survey::on_grid(zone, map.pitch()), {vertex, vertex}) != 0;
      REQUIRE(map.contains(point) == (stays && before.contains(point)));
      REQUIRE(map.owner_at(point) == (stays ? before.owner_at(point) : nobody));
    }
  }
  CHECK(survey::fault_in(survey::take(map, zone), 4).empty());
  CHECK(map.area() == Approx(Map::create(zone)->area()));
  for (Owner owner = 1; owner <= 3; ++owner) map.release(owner);
  CHECK(map.edge_count() == zone.size());
}
