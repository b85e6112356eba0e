#include <playmath/territory.hpp>

#include "lattice.hpp"
#include "scramble.hpp"
#include "shapes.hpp"
#include "survey.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/numbers.hpp"

using namespace playmath;
using namespace playmath::territory;
using shapes::Path;
using shapes::rectangle;

TEST_CASE("the survey catches planted faults") {
  Map map = shapes::square_map(16);
  *map.paint(rectangle(0, 0, 8, 8), 1);
  *map.paint(rectangle(2, 2, 4, 4), 2);
  *map.paint(rectangle(-8, -8, -4, -4), 1);
  survey::Survey sound = survey::take(map, rectangle(-16, -16, 16, 16));
  REQUIRE(survey::fault_in(sound).empty());
  survey::Island& outer = sound.estates[1].islands[1];
  survey::Ring& inner = sound.estates[2].islands[0][0];
  const auto move_shared_corner = [&](survey::Vertex to) { inner[2] = outer[1][2] = to; };
  std::string expected;
  SECTION("a crack") {
    ++inner[0].first;
    expected = "a border has only one side";
  }
  SECTION("an overlap") {
    outer.pop_back();
    sound.estates[3] = sound.estates[2];
    expected = "two lands overlap";
  }
  SECTION("a border pushed through another") {
    move_shared_corner({outer[0][2].first + 9, inner[2].second});
    expected = "two edges cross";
  }
  SECTION("a vertex on an edge") {
    move_shared_corner({outer[0][2].first, inner[2].second});
    expected = "an edge grazes a vertex";
  }
  SECTION("a ring turned over") {
    std::reverse(inner.begin(), inner.end());
    expected = "a ring runs the wrong way";
  }
  SECTION("a hole in the wrong island") {
    sound.estates[1].islands[0].push_back(outer[1]);
    outer.pop_back();
    expected = "a hole lies off its island";
  }
  SECTION("drift") {
    ++sound.estates[1].twice_area;
    expected = "the areas do not add up";
  }
  SECTION("area booked to the wrong owner") {
    ++sound.estates[1].twice_area;
    --sound.estates[2].twice_area;
    expected = "an area differs from its outline's";
  }
  SECTION("a leaked edge") {
    ++sound.edge_count;
    expected = "the map holds edges that no outline has";
  }
  CHECK(survey::fault_in(sound) == expected);
}

TEST_CASE("the map agrees exactly with a flood fill, where every line meets every other") {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Rng rng(seed);
    const int size = 2 + static_cast<int>(seed % 9);
    const Path boundary = rectangle(0, 0, static_cast<float>(size), static_cast<float>(size));
    Map map = *Map::create(boundary);
    Lattice lattice(size);
    for (int step = 0; step < 30; ++step) {
      CAPTURE(seed, step);
      REQUIRE(lattice.play(rng, map));
    }
    // The map may have shrunk, so its walls may be anywhere.
    REQUIRE(survey::fault_in(survey::take(map, boundary), 1e9).empty());
  }
}

TEST_CASE("maps only a few grid units across stay sound, with the same bits everywhere") {
  support::GoldenHash golden;
  for (std::uint64_t seed = 0; seed < 48; ++seed) {
    const int sizes[] = {8, 12, 20, 32, 48, 100, 1000, 30000};
    const int size = sizes[seed % 8];
    Scramble scramble(seed, size, size >= 32 && seed % 16 >= 8);
    for (int step = 0; step < 20; ++step) {
      const std::string fault = scramble.step();
      CAPTURE(seed, step, fault);
      REQUIRE(fault.empty());
      golden.add(scramble.map.hash());
    }
  }
  CHECK(golden.value() == 0x69435299D3E0F3E8U);
}

TEST_CASE("changes and queries have the same bits everywhere") {
  Map map = *Map::create({{-50, 0}, {-25, -43.3F}, {25, -43.3F}, {50, 0}, {25, 43.3F}, {-25, 43.3F}});
  const Raster raster = *Raster::create({{-50.1F, -43.7F}, {49.3F, 45.9F}}, 37, 41);
  Rng rng(11);
  const auto point = [&rng](int reach) {
    const auto draw = [&] {
      return static_cast<float>(static_cast<int>(rng.below(8192 * reach)) - 4096 * reach) / 4096;
    };
    const float x = draw();
    return glm::vec2(x, draw());
  };
  support::GoldenHash golden;
  for (int i = 0; i < 150; ++i) {
    const Owner owner = 1 + rng.below(5);
    Path trail{point(50)};
    *map.paint_disc(trail[0], 2.7F, owner);
    while (trail.size() < 12) trail.push_back(trail.back() + point(5));
    trail.push_back(i % 30 == 0 ? glm::vec2(7e11F, -3e12F) : trail[0]);
    const Change change = *map.capture(trail, owner, {i % 2 == 0 ? 0 : 0.3F, i % 5 == 0});
    const Exit exit = map.exit(trail[0], point(90), owner).value_or(Exit{});
    for (const glm::vec2 each : {change.bounds().lower, exit.point, exit.normal,
                                 raster.center(i % 37, i % 41), raster.to_pixel(trail[3])}) {
      golden.add(each);
    }
    golden.add(exit.time);
    golden.add(playmath::detail::bits_of(map.share(owner)));
    golden.add(map.hash());
  }
  CHECK(golden.value() == 0x149934026F30F63CU);
}

TEST_CASE("retracing a border thousands of times neither grows nor moves it") {
  const float slope = GENERATE(0.0F, 0.375F, 1.0F);
  Map map = shapes::square_map(128);
  *map.paint({{-50, -50 * slope}, {50, 50 * slope}, {50, 90}, {-50, 90}}, 1);
  const double area = map.area(1);
  Rng rng(12);
  const auto jitter = [&] { return (static_cast<float>(rng.below(3)) - 1) * map.pitch(); };
  std::size_t most_edges = 0;
  for (int i = 0; i < 3000; ++i) {
    Path line;
    for (float x = support::uniform(rng, -45, 35); line.size() < 10; x += rng.unit()) {
      line.emplace_back(x + jitter(), x * slope);
      line.back().y += jitter();
    }
    const float side = i % 3 == 0 ? 80 : -80;
    line.emplace_back(line.back().x, side);
    line.emplace_back(line.front().x, side);
    *(i % 3 == 0 ? map.paint(line, 1) : i % 3 == 1 ? map.paint(line, 2) : map.erase(line));
    most_edges = std::max(most_edges, map.outlines(1)[0][0].size());
  }
  CHECK(most_edges < 60);
  CHECK(map.edge_count() < 150);
  CHECK(std::abs(map.area(1) - area) < 4 * 100 * map.pitch());
}

TEST_CASE("5,000 captures among 16 owners") {
  Map map = shapes::Match::empty_map();
  double areas[shapes::Match::owners + 1] = {map.area()};
  std::size_t played = 0;
  for (const shapes::Match::Turn& turn : shapes::Match(13, 5000, false).turns) {
    const Change change = shapes::Match::play(turn, map);
    for (const OwnerArea& gain : change.gains()) areas[gain.owner] += gain.area;
    if (++played % 2500 != 0) continue;
    REQUIRE(survey::fault_in(survey::take(map, rectangle(0, 0, shapes::Match::size, shapes::Match::size)))
                .empty());
  }
  for (Owner owner = 0; owner <= shapes::Match::owners; ++owner) CHECK(map.area(owner) == areas[owner]);
}

TEST_CASE("memory stays flat as owners come and go") {
  Map map = *Map::create(shapes::regular({0, 0}, 30, 6));
  Rng rng(14);
  Owner next = 1;
  const auto play = [&] {
    for (int i = 0; i < 1500; ++i, ++next) {
      *map.paint_disc(support::uniform_vec2(rng, -30, 30), 4, next);
      if (next > 40) map.release(next - 40);
    }
  };
  const std::size_t at_first = support::heap_use(play).peak_bytes;
  CHECK(support::heap_use(play).peak_bytes < at_first / 4);
  CHECK(map.owner_count() <= 40);
}

TEST_CASE("scaled rounds exactly, at the limits of its range") {
  // Half of an odd number is a tie, which a nudge too small for a double must decide.
  const std::int64_t half = GENERATE(std::int64_t{1} << 40, (std::int64_t{1} << 59) - 3);
  for (const std::int32_t odd : {1, -1, (1 << 29) - 1, 1 - (1 << 29)}) {
    const std::int32_t nudge = odd > 0 ? 1 : -1;
    CHECK(territory::detail::scaled(odd, half, 2 * half) == (odd + 1) / 2);
    CHECK(territory::detail::scaled(odd, half + nudge, 2 * half) == (odd + 1) / 2);
    CHECK(territory::detail::scaled(odd, half - nudge, 2 * half) == (odd - 1) / 2);
  }
}
