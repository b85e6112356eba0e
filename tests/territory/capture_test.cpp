#include <playmath/territory.hpp>

#include "lattice.hpp"
#include "shapes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/numbers.hpp"

using namespace playmath;
using namespace playmath::territory;
using shapes::Path;
using shapes::rectangle;

namespace {

/// Owner 1 holds [0, 10] squared.
Map homeland() {
  Map map = shapes::square_map(32);
  *map.paint(rectangle(0, 0, 10, 10), 1);
  return map;
}

const Path excursion{{9, 2}, {15, 2}, {15, 8}, {9, 8}};

}  // namespace

TEST_CASE("a trail gains what it encloses, from inside the land or from its border") {
  Map map = homeland();
  const Path trail = GENERATE(Path(excursion), Path(excursion.rbegin(), excursion.rend()),
                              Path{{10, 2}, {15, 2}, {15, 8}, {10, 8}},
                              Path{{1, 1}, {5, 2}, {15, 2}, {15, 2}, {15, 5}, {15, 8}, {2, 8}, {2, 2}});
  const Change change = *map.capture(trail, 1);
  CHECK(change.gained(1) == 30);
  CHECK(change.enclosed());
  CHECK(map.edge_count() == 4 + 8);
}

TEST_CASE("the land's own border closes the trail, and not a straight line") {
  Map map = homeland();
  *map.erase(rectangle(3, 3, 11, 7));
  CHECK(map.capture(excursion, 1)->gained(1) == 30 + 28);

  // Between the ends of this trail lies ground that it does not enclose.
  map = homeland();
  *map.erase(rectangle(-1, 3, 7, 7));
  CHECK(map.capture({{1, 1}, {1, -2}, {12, -2}, {12, 12}, {1, 12}, {1, 9}}, 1)->gained(1) == 11 * 14 - 90);
  CHECK(map.owner_at({4, 5}) == nobody);
}

TEST_CASE("a trail may cross its own land and itself") {
  Map map = homeland();
  CHECK(map.capture({{9, 2}, {12, 2}, {12, 4}, {-3, 4}, {-3, 6}, {1, 6}}, 1)->gained(1) == 4 + 6);
  map = homeland();
  CHECK(map.capture({{9, 2}, {20, 2}, {20, 0}, {18, 0}, {18, 8}, {9, 8}}, 1)->gained(1) == 4 + 48);
}

TEST_CASE("a trail between islands encloses nothing, until they are joined") {
  Map map = homeland();
  *map.paint(rectangle(20, 0, 30, 10), 1);
  const Change bridge = *map.capture({{9, 2}, {15, -3}, {21, 2}}, 1);
  CHECK((bridge.empty() && !bridge.enclosed()));
  const Change causeway = *map.capture({{9, 1}, {21, 1}}, 1, {0.5F});
  CHECK((causeway.gained(1) == 10 && !causeway.enclosed()));
  CHECK(map.capture({{9, 8}, {21, 8}}, 1)->gained(1) == 65);
}

TEST_CASE("old holes stay unless the trail cuts them") {
  const float half_width = GENERATE(0.0F, 0.25F);
  Map map = homeland();
  *map.erase(rectangle(2, 2, 8, 8));
  *map.paint(rectangle(4, 4, 6, 6), 1);
  *map.paint(rectangle(12, 4, 14, 6), 1);
  *map.erase(rectangle(12.5, 4.5, 13.5, 5.5));
  *map.capture(excursion, 1, {half_width});
  CHECK(map.owner_at({11, 5}) == 1);
  CHECK(map.owner_at({3, 3}) == nobody);
  CHECK(map.owner_at({13, 5}) == nobody);

  Map bridged = map;
  CHECK_FALSE(bridged.capture({{1, 5}, {5, 5}}, 1, {half_width})->enclosed());
  CHECK(bridged.owner_at({3, 3}) == nobody);
  CHECK(map.capture({{1, 3}, {9, 3}}, 1, {half_width})->gained(1) == 32);
}

TEST_CASE("a trail's own loop or pocket does not cut a hole") {
  Map map = shapes::square_map(32);
  *map.paint(rectangle(-30, -30, 30, 30), 1);
  *map.paint(rectangle(-20, -20, 20, 20), 2);
  Path trail{{10, 0}, {15, 0}, {15, 1}, {14, 1}, {14, -1}, {25, -1}};
  SECTION("a loop") {}
  SECTION("a pocket beside an island") {
    *map.paint(rectangle(-2, -2, 2, 2), 1);
    trail = {{0, 1}, {0, 3}, {1, 3}, {1, 1}, {25, 1}};
  }
  Map wide = map;
  CHECK(map.capture(trail, 1)->gained(1) == 1);
  CHECK(wide.capture(trail, 1, {0.1F})->enclosed());
  CHECK(wide.area(2) > map.area(2) - 5);
}

TEST_CASE("captures agree with a flood fill, on lands with holes and islands") {
  int enclosing = 0;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Rng rng(seed);
    constexpr int size = 11;
    Map land = *Map::create({0, 0}, {size, size});
    Lattice model(size);
    const auto paint = [&](Path loop, Owner owner) {
      loop.push_back(loop[0]);
      model.paint(loop, owner);
      *(owner == nobody ? land.erase(loop) : land.paint(loop, owner));
    };
    // Land, a hole in it, an island in that, and a hole in the island; then specks, which may touch them.
    float low = 0;
    float high = size;
    for (const Owner owner : {1U, 2 * rng.below(2), 1U, 3U}) {
      if (low < high) paint(rectangle(low, low, high, high), owner);
      low += static_cast<float>(1 + rng.below(owner == 1 ? 1 : 4));
      high -= static_cast<float>(1 + rng.below(owner == 1 ? 1 : 4));
    }
    for (std::uint32_t specks = rng.below(9); specks > 0; --specks) {
      const auto x = static_cast<float>(rng.below(size));
      const auto y = static_cast<float>(rng.below(size));
      paint(rectangle(x, y, x + 1, y + 1), rng.below(4) != 0 ? 1 : 0);
    }
    for (int round = 0; round < 40; ++round) {
      // Most trails keep to the big hole until their last stretch.
      Path trail = Lattice(round % 4 == 0 ? size - 3 : 4 + round % 2).random_path(rng, false);
      for (glm::vec2& point : trail) point += round % 4 == 0 ? 1.0F : 3.0F;
      if (round % 3 != 0) trail.emplace_back(0, trail.back().y);
      Map map = land;
      Lattice lattice = model;
      CAPTURE(seed, round);
      REQUIRE(lattice.play_capture(rng, map, trail, 1, round < 20 ? 0 : 0.1F));
      enclosing += lattice.shows_as(land) ? 0 : 1;
    }
  }
  CHECK(enclosing > 300);
}

TEST_CASE("a capture can spare teammates, and the pockets that hold enemies") {
  Map map = homeland();
  *map.paint(rectangle(11, 3, 12, 4), 2);
  *map.paint(rectangle(13, 3, 15, 4), 3);
  SECTION("owners") {
    const Change change = *map.capture_sparing(excursion, 1, {7, 3}, {});
    CHECK((change.gained(1) == 28 && change.gained(2) == -1 && change.gained(3) == 0));
  }
  SECTION("one pocket of two") {
    const Path two_pockets{{9, 2}, {20, 2}, {20, 0}, {18, 0}, {18, 8}, {9, 8}};
    CHECK(map.capture_sparing(two_pockets, 1, {}, {{11.5F, 3.5F}, {-9, 0}, {5, 5}})->gained(1) == 4);
  }
  SECTION("all that it enclosed, but not its width") {
    const Change change = *map.capture_sparing(excursion, 1, {}, {{12, 6}});
    CHECK((change.empty() && change.enclosed()));
    *map.capture_sparing(excursion, 1, {}, {{12, 6}}, {0.5F});
    CHECK((map.owner_at({12, 8}) == 1 && map.owner_at({12, 6}) == nobody));
  }
  SECTION("nothing for a point under the trail") {
    *map.capture_sparing(excursion, 1, {}, {{12, 7.8F}}, {0.5F});
    CHECK(map.owner_at({12, 6}) == 1);
  }
  SECTION("bad points are refused") {
    const Error error = map.capture_sparing(excursion, 1, {}, {{0, 0}, {support::not_a_number(), 0}}).error();
    CHECK((error.code == ErrorCode::not_finite && error.index == 1));
    CHECK(map.capture_sparing(excursion, 1, {}, Path(max_points + 1, excursion[0])).error().code ==
          ErrorCode::over_limit);
    CHECK(map.area(1) == 100);
  }
}

TEST_CASE("land that was stolen meanwhile no longer closes the trail") {
  Map map = homeland();
  SECTION("where it started") { *map.paint(rectangle(8, 1, 11, 3), 2); }
  SECTION("between its ends") { *map.paint(rectangle(-1, 4, 11, 6), 2); }
  CHECK(map.capture(excursion, 1)->empty());
}

TEST_CASE("enclosed enemies are taken or spared") {
  Map map = homeland();
  *map.paint(rectangle(11, 3, 12, 4), 2);
  *map.paint(rectangle(14, 6, 20, 7), 2);
  Map spared = map;
  const Change change = *map.capture(excursion, 1);
  CHECK((change.gained(1) == 30 && change.gained(2) == -2));
  CHECK(spared.capture(excursion, 1, {0, true})->gained(1) == 28);
  *spared.capture({{9, 6.5}, {25, 6.5}}, 1, {1, true});
  CHECK(spared.area(2) == 7);
}

TEST_CASE("the trail's width is claimed, and helps to enclose") {
  Map map = homeland();
  const double quarter_disc = 8 * std::sin(shapes::full_turn / 64);
  CHECK(map.capture(excursion, 1, {1})->gained(1) == Approx(48 - 2 * (1 - quarter_disc)));
  map = homeland();
  const Path falls_short{{9, 2}, {15, 2}, {15, 8}, {10.5, 8}};
  CHECK_FALSE(map.capture(falls_short, 1)->enclosed());
  CHECK(map.capture(falls_short, 1, {1})->enclosed());
  CHECK(map.capture({{-9, -9}, {-9, -9}}, 2, {1})->gained(2) == Approx(4 * quarter_disc));
}

TEST_CASE("the width covers just what lies within it, at any turn") {
  Rng rng(4);
  for (int round = 0; round < 60; ++round) {
    Path trail{{0, 0}};
    while (trail.size() < 12)
      trail.push_back(trail.back() + support::uniform_vec2(rng, -1, 1) * (round % 2 == 0 ? 0.5F : 2.5F));
    Map map = shapes::square_map(32);
    const bool enclosed = map.capture(trail, 1, {1})->enclosed();
    for (int i = 0; i < 300; ++i) {
      const glm::vec2 point = trail[i % 12] + support::uniform_vec2(rng, -1.2F, 1.2F);
      float least = 9;
      for (std::size_t j = 1; j < trail.size(); ++j) {
        const glm::vec2 step = trail[j] - trail[j - 1];
        const float time =
            glm::clamp(glm::dot(point - trail[j - 1], step) / glm::dot(step, step), 0.0F, 1.0F);
        least = std::min(least, glm::distance(point, trail[j - 1] + time * step));
      }
      if (least < 0.93F) REQUIRE(map.owner_at(point) == 1);
      if (least > 1.07F && !enclosed) REQUIRE(map.owner_at(point) == nobody);
    }
  }
}

TEST_CASE("a player who trembles on the spot can still capture") {
  Rng rng(5);
  Path trail = excursion;
  for (int i = 0; i < 20000; ++i)
    trail.insert(trail.end() - 2, excursion[1] + support::uniform_vec2(rng, -0.01F, 0.01F));
  Map map = homeland();
  CHECK(map.capture(trail, 1, {0.5F})->gained(1) == Approx(38.4).margin(0.2));
}

TEST_CASE("a trail may leave the map, whose wall encloses nothing") {
  Map map = homeland();
  CHECK(map.capture({{9, 2}, {32, 2}}, 1)->empty());
  CHECK(map.capture({{9, 2}, {1e20F, 2}, {1e20F, 8}, {9, 8}}, 1)->gained(1) == 22 * 6);
  CHECK(map.capture({{31, 7}, {32, 7}, {32, 20}, {5, 20}, {5, 9}}, 1)->gained(1) == 27 * 12 - 10);
}

TEST_CASE("ends taken from exit and entry close the trail on any slanted border") {
  const glm::vec2 middle = GENERATE(glm::vec2(0, 0), glm::vec2(3000, -7000));
  Map land = *Map::create(middle - 32.0F, middle + 32.0F);
  *land.paint(shapes::regular(middle, 10, 7), 1);
  Rng rng(6);
  for (int i = 0; i < 200; ++i) {
    const Path outer =
        shapes::polar(middle, 6, rng.unit() * shapes::full_turn, [](std::size_t, double) { return 20; });
    Map map = land;
    Map reference = land;
    const Path trail{map.exit(middle, outer[0], 1)->point, outer[0], outer[1],
                     map.entry(outer[1], middle, 1)->point};
    REQUIRE(map.capture(trail, 1)->gained(1) ==
            Approx(reference.paint({middle, outer[0], outer[1]}, 1)->gained(1)).epsilon(1e-3));
  }
}
