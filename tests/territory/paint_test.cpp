#include <playmath/territory.hpp>
#include <utility>

#include "shapes.hpp"
#include "survey.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/numbers.hpp"

using namespace playmath;
using namespace playmath::territory;
using shapes::Path;
using shapes::rectangle;

TEST_CASE("paint takes land from whoever held it, and says who lost how much") {
  Map map = shapes::square_map(20);
  REQUIRE(map.area() == 1600);
  *map.paint(rectangle(0, 0, 10, 10), 7);
  const Change change = *map.paint(rectangle(8, 2, 14, 5), 0xFFFFFFFFU);
  REQUIRE(change.gains().size() == 3);
  CHECK(change.gained(nobody) == -12);
  CHECK(change.gained(7) == -6);
  CHECK(change.gained(0xFFFFFFFFU) == 18);
  CHECK(change.gained(8) == 0);
  CHECK_FALSE(change.enclosed());
  CHECK(glm::distance(change.bounds().lower, {8, 2}) < 1e-4F);
  CHECK(glm::distance(change.bounds().upper, {14, 5}) < 1e-4F);
  CHECK(map.share(7) == Approx(94.0 / 1600));
  CHECK(map.erase(rectangle(1, 1, 2, 3))->gained(7) == -2);
  CHECK(map.paint(rectangle(3, 3, 5, 5), 7)->empty());
}

TEST_CASE("loops as people give them paint the clean result") {
  Map clean = shapes::square_map(20);
  *clean.paint(rectangle(0, 0, 4, 4), 1);
  const Path loop =
      GENERATE(Path{{0, 4}, {4, 4}, {4, 0}, {0, 0}}, Path{{0, 0}, {4, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}},
               Path{{2, 0}, {3, 0}, {4, 0}, {4, 1}, {4, 4}, {0, 4}, {0, 0}},
               Path{{0, 0}, {4, 0}, {9, 0}, {4, 0}, {4, 4}, {0, 4}},
               Path{{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}, {4, 0}, {4, 4}, {0, 4}});
  Map map = shapes::square_map(20);
  CHECK(map.paint(loop, 1)->gained(1) == 16);
  CHECK(map.hash() == clean.hash());
  CHECK(map.edge_count() == 8);
}

TEST_CASE("a loop paints all that it winds around") {
  Map map = shapes::square_map(20);
  CHECK(map.paint({{0, 0}, {4, 4}, {4, 0}, {0, 4}}, 1)->gained(1) == 8);
  CHECK(map.paint({{5, 5}, {6, 6}, {9, 9}}, 1)->empty());
  CHECK(map.paint({{5, 5}, {5, 5}, {5, 5}}, 1)->empty());
}

TEST_CASE("three thin triangles that trip a well-known clipper") {
  Map map = shapes::square_map(GENERATE(150.0F, 200.0F, 500.0F, 1000.0F));
  *map.paint({{91, 7}, {-145, -11}, {-141, -15}}, 1);
  *map.paint({{-28, 75}, {-33, 76}, {1, 0}}, 1);
  *map.paint({{-22, 51}, {-39, 76}, {-25, -2}}, 1);
  CHECK(map.area(1) == Approx(1169).epsilon(0).margin(0.01));
}

TEST_CASE("loops are clipped to the boundary, however far they reach") {
  Map map = *Map::create({{0, 0}, {0, 8}, {4, 8}, {4, 4}, {8, 4}, {8, 0}, {0, 0}});
  REQUIRE(map.area() == 48);
  CHECK(map.paint(rectangle(2, 2, 30, 30), 1)->gained(1) == 20);
  CHECK_FALSE(map.contains({6, 6}));
  CHECK(map.paint(rectangle(5, 5, 7, 7), 2)->empty());
  const float huge = GENERATE(1e3F, 1e9F, 3e38F);
  CHECK(map.paint({{-huge, -huge}, {huge, huge}, {huge, -huge}}, 2)->gained(2) == 24);
  CHECK(map.paint({{0, 6}, {huge, 6}, {0, huge}}, 3)->gained(3) == 8);
  CHECK(map.paint_disc({1, 1}, huge, 4)->gained(4) == 48);
  CHECK(map.edge_count() == 6);
}

TEST_CASE("a slanted wall neither gains nor loses area") {
  const Path hexagon = shapes::regular({3, -2}, 50, 6);
  Map map = *Map::create(hexagon);
  const Map empty = map;
  Rng rng(1);
  for (int i = 0; i < 300; ++i) {
    if (i == 150) map.hand_over(nobody, 4);
    const Owner owner = 1 + rng.below(3);
    *map.paint_disc(support::uniform_vec2(rng, -55, 55), 12, owner);
    REQUIRE(map.area(0) + map.area(1) + map.area(2) + map.area(3) + map.area(4) == empty.area());
    REQUIRE((map.area(nobody) == 0) == (i >= 150));
  }
  CHECK(survey::fault_in(survey::take(map, hexagon), 4).empty());
  for (Owner owner = 1; owner <= 4; ++owner) map.release(owner);
  CHECK(map.hash() == empty.hash());
}

TEST_CASE("a disc has its corners on the circle") {
  Map map = shapes::square_map(20);
  CHECK(map.paint_disc({3, 4}, 5, 1)->gained(1) == Approx(32 * 25 * std::sin(shapes::full_turn / 64)));
  const Path rim = map.outlines(1)[0][0];
  REQUIRE(rim.size() == 64);
  for (const glm::vec2 corner : rim) CHECK(glm::distance(corner, {3, 4}) == Approx(5));
  CHECK(map.paint_disc({-9, 9}, 0, 1)->empty());
}

TEST_CASE("land can be released, handed over and cut down to one island") {
  Map map = shapes::square_map(20);
  *map.paint(rectangle(0, 0, 10, 2), 1);
  *map.paint(rectangle(10, 2, 11, 3), 1);
  *map.paint(rectangle(3, -1, 4, 3), 2);
  CHECK(map.drop_islands(1, {8, 1})->gained(1) == -7);
  CHECK(map.hand_over(2, 1).gained(1) == 4);
  CHECK(map.outlines(1).size() == 1);
  CHECK(map.hand_over(1, 1).empty());
  CHECK(map.release(9).empty());
  Map copy = map;
  CHECK(copy.drop_islands(1, {-5, -5})->gained(1) == -16);
  CHECK(map.release(1).gained(nobody) == 16);
  CHECK(map.hash() == shapes::square_map(20).hash());
}

TEST_CASE("a change among many owners lists them all") {
  Map map = shapes::square_map(64);
  for (Owner owner = 1; owner <= 40; ++owner) {
    const auto x = static_cast<float>(owner);
    *map.paint(rectangle(x, 0, x + 1, x), owner);
  }
  const Change change = *map.erase(rectangle(0, 0, 50, 50));
  REQUIRE(change.gains().size() == 41);
  for (Owner owner = 1; owner <= 40; ++owner) CHECK(change.gained(owner) == -static_cast<double>(owner));
}

TEST_CASE("bad maps are refused") {
  CHECK(Map::create({0, 0}, {0, 5}).error().code == ErrorCode::degenerate);
  CHECK(Map::create({5, 5}, {0, 0}).error().code == ErrorCode::degenerate);
  CHECK(Map::create({0, 0}, {support::infinite(), 5}).error().code == ErrorCode::not_finite);
  CHECK(Map::create({0, 0}, {1e30F, 1e30F}).error().code == ErrorCode::out_of_range);
  CHECK(Map::create(Path{{0, 0}, {1, 1}}).error().code == ErrorCode::too_few);
  CHECK(Map::create(Path{{0, 0}, {1, 1}, {2, 2}}).error().code == ErrorCode::degenerate);
  CHECK(Map::create(Path{{0, 0}, {0, 0}, {0, 0}}).error().code == ErrorCode::degenerate);
  CHECK(Map::create(Path{{0, 0}, {4, 4}, {4, 0}, {0, 4}}).error().code == ErrorCode::bad_shape);
  const Path five = shapes::regular({0, 0}, 1, 5);
  CHECK(Map::create(Path{five[0], five[2], five[4], five[1], five[3]}).error().code == ErrorCode::bad_shape);
}

TEST_CASE("a boundary's spikes are dropped, wherever they reach") {
  const Map triangle = *Map::create(Path{{2, 4}, {4, 2}, {0, 1}});
  for (const glm::vec2 tip : Path{{4, 0}, {0, 4}, {2, 2}}) {
    const Map map = *Map::create(Path{{2, 4}, {4, 2}, {0, 1}, {2, 4}, tip});
    CHECK(map.outlines(nobody) == triangle.outlines(nobody));
  }
  CHECK(Map::create(Path{{0, 0}, {2, 2}, {4, 0}, {4, 4}, {2, 2}, {0, 4}}).error().code ==
        ErrorCode::bad_shape);
}

TEST_CASE("rings paint by the even-odd rule") {
  Map map = shapes::square_map(20);
  const std::vector<Path> rings{rectangle(0, 0, 10, 10), rectangle(2, 2, 8, 8), rectangle(4, 4, 6, 6),
                                rectangle(18, 0, 30, 1)};
  *map.paint(rectangle(2, 2, 3, 3), 2);
  CHECK(map.paint_rings(rings, 1)->gained(1) == 100 - 36 + 4 + 2);
  CHECK(map.area(2) == 1);
  CHECK(map.paint_rings(std::vector<Path>(2, rings[0]), 3)->empty());
  CHECK(map.paint_rings(std::vector<Path>{Path(3, {1, 1})}, 3)->empty());

  const std::uint64_t hash = map.hash();
  const Error error =
      map.paint_rings(std::vector<Path>{rings[0], {{0, 0}, {1, 0}, {support::infinite(), 1}}}, 3).error();
  CHECK((error.code == ErrorCode::not_finite && error.index == 1));
  CHECK(map.paint_rings(std::vector<Path>{rings[0], Path(2, {1, 1})}, 3).error().code == ErrorCode::too_few);
  CHECK(map.paint_rings({}, 3).error().code == ErrorCode::too_few);
  CHECK(map.paint_rings(std::vector<Path>(3, Path(max_points / 2, {1, 1})), 3).error().code ==
        ErrorCode::over_limit);
  CHECK(map.paint_rings(rings, nobody).error().code == ErrorCode::out_of_range);
  CHECK(Map().paint_rings(rings, 1).error().code == ErrorCode::degenerate);
  CHECK(map.hash() == hash);
}

TEST_CASE("painting a map's outlines onto an empty one copies it") {
  Map map = shapes::Match::empty_map();
  for (const shapes::Match::Turn& turn : shapes::Match(4, 300, false).turns) shapes::Match::play(turn, map);
  Map copy = shapes::Match::empty_map();
  for (Owner owner = 1; owner <= shapes::Match::owners; ++owner) {
    for (const Outline& island : map.outlines(owner)) *copy.paint_rings(island, owner);
  }
  for (Owner owner = 0; owner <= shapes::Match::owners; ++owner)
    CHECK(copy.area(owner) == Approx(map.area(owner)).epsilon(0).margin(0.01));
}

TEST_CASE("bad changes are refused and change nothing") {
  Map map = shapes::square_map(20);
  *map.paint(rectangle(0, 0, 10, 10), 1);
  const std::uint64_t hash = map.hash();
  const float nan = support::not_a_number();
  const Path spoilt{{0, 0}, {15, 0}, {nan, 5}};
  const Path sound = rectangle(5, 5, 15, 15);
  CHECK(map.paint(spoilt, 2).error().code == ErrorCode::not_finite);
  CHECK(map.erase(spoilt).error().index == 2);
  CHECK(map.capture(spoilt, 1).error().code == ErrorCode::not_finite);
  CHECK(map.paint(Path(2, sound[0]), 2).error().code == ErrorCode::too_few);
  CHECK(map.capture(Path(1, sound[0]), 1).error().code == ErrorCode::too_few);
  CHECK(map.paint(sound, nobody).error().code == ErrorCode::out_of_range);
  CHECK(map.capture(sound, nobody).error().code == ErrorCode::out_of_range);
  CHECK(map.capture(sound, 1, {nan}).error().code == ErrorCode::not_finite);
  CHECK(map.capture(sound, 1, {-1}).error().code == ErrorCode::out_of_range);
  CHECK(map.capture(sound, 1, {41}).error().code == ErrorCode::out_of_range);
  CHECK(map.paint_disc({nan, 0}, 1, 1).error().code == ErrorCode::not_finite);
  CHECK(map.paint_disc({0, 0}, nan, 1).error().code == ErrorCode::not_finite);
  CHECK(map.paint_disc({0, 0}, -1, 1).error().code == ErrorCode::out_of_range);
  CHECK(map.drop_islands(1, {nan, 0}).error().code == ErrorCode::not_finite);
  CHECK(map.drop_islands(nobody, {0, 0}).error().code == ErrorCode::out_of_range);
  CHECK(map.paint(Path(max_points + 1, sound[0]), 2).error().code == ErrorCode::over_limit);
  Rng rng(2);
  Path scribble(5000);
  for (glm::vec2& point : scribble) point = support::uniform_vec2(rng, -20, 20);
  CHECK(map.paint(scribble, 2).error().code == ErrorCode::over_limit);
  CHECK(map.hash() == hash);
  CHECK(map.paint(sound, 2)->gained(1) == -25);
}

TEST_CASE("a loop may have 100,000 points and as many crossings") {
  constexpr int teeth = 100002;
  Map map = shapes::square_map(0x1p18F);
  Path zigzag;
  for (int i = 0; i < teeth; ++i) zigzag.emplace_back(2 * i, i % 2 == 0 ? 1 : -1);
  zigzag.emplace_back(2 * teeth - 1, 0);
  zigzag.emplace_back(-1, 0);
  CHECK(map.paint(zigzag, 1)->gained(1) == teeth);
}

TEST_CASE("a map without area is safe to call") {
  Map source = shapes::square_map(20);
  const Map taker = std::move(source);
  CHECK(taker.area() == 1600);
  // NOLINTNEXTLINE(bugprone-use-after-move)
  for (Map map : {Map(), source}) {
    CHECK(map.paint(rectangle(0, 0, 1, 1), 1).error().code == ErrorCode::degenerate);
    CHECK(map.hand_over(nobody, 1).empty());
    CHECK(map.owner_at({0, 0}) == nobody);
    CHECK(map.share(nobody) == 0);
    CHECK(map.outlines(nobody).empty());
    CHECK_FALSE(map.entry({0, 0}, {1, 1}, nobody));
  }
}

TEST_CASE("a copy is a snapshot, and a warm map allocates nothing") {
  const shapes::Match match(3, 120);
  Map map = shapes::Match::empty_map();
  for (std::size_t i = 0; i < 60; ++i) shapes::Match::play(match.turns[i], map);
  Map snapshot = map;
  const std::vector<Path> rings{rectangle(90, 90, 120, 120), rectangle(99, 99, 110, 110)};
  const Path zone = rectangle(0, 50, 400, 400);
  std::uint64_t hashes[2] = {};
  Owner spawned = nobody;
  std::size_t allocations = 0;
  for (std::uint64_t& hash : hashes) {
    allocations = support::allocations_in([&] {
      for (std::size_t i = 60; i < match.turns.size(); ++i) shapes::Match::play(match.turns[i], map);
      *map.capture(match.turns.back().path, 3, {1});
      *map.capture_sparing(match.turns[70].path, 4, {1, 2}, match.turns[71].path, {1});
      *map.paint_rings(rings, 98);
      *map.shrink_to(zone);
      *map.paint_disc({200, 200}, 9, 99);
      *map.drop_islands(2, {200, 200});
      map.release(5);
      hash = map.hash();
      spawned = map.owner_at({200, 200});
      map = snapshot;
      snapshot = map;
    });
  }
  CHECK(hashes[0] == hashes[1]);
  CHECK(hashes[0] != map.hash());
  CHECK(spawned == 99);
  CHECK(allocations == 0);
}
