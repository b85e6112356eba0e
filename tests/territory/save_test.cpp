#include <playmath/territory.hpp>
#include <vector>

#include "shapes.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/numbers.hpp"
#include "tests/support/saves.hpp"
#include "tiny_maps.hpp"

using namespace playmath;
using namespace playmath::territory;
using shapes::Path;
using shapes::rectangle;
using support::Bytes;

TEST_CASE("tiny maps play on the same when reloaded at every step") {
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    const int size = tiny::size_for(seed);
    Map map = tiny::rocky_map(size);
    Map twin = map;
    Rng rng(seed);
    for (int step = 0; step < 30; ++step) {
      CAPTURE(seed, step);
      twin = *Map::load(twin.save());
      Rng same_rng = rng;
      REQUIRE(
          tiny::are_equal(tiny::random_change(rng, map, size), tiny::random_change(same_rng, twin, size)));
      REQUIRE(map.save() == twin.save());
      REQUIRE(map.hash() == twin.hash());
    }
    for (Owner owner = 0; owner <= 3; ++owner) REQUIRE(map.outlines(owner) == twin.outlines(owner));
  }
}

TEST_CASE("a match with rocks and a closing zone plays on the same when reloaded at every step") {
  Map map =
      *Map::from_rings(std::vector<Path>{rectangle(0, 0, 400, 400), shapes::regular({150, 200}, 30, 17)});
  Map twin = map;
  int count = 0;
  for (const shapes::Match::Turn& turn : shapes::Match(11, 150, false).turns) {
    twin = *Map::load(twin.save());
    REQUIRE(tiny::are_equal(shapes::Match::play(turn, map), shapes::Match::play(turn, twin)));
    if (++count % 20 == 0) {
      const Path zone = shapes::regular({200, 200}, 270 - count * 0.6, 40);
      REQUIRE(tiny::are_equal(*map.shrink_to(zone), *twin.shrink_to(zone)));
    }
    REQUIRE(map.hash() == twin.hash());
  }
  CHECK(map.save() == twin.save());
  CHECK(map.save_size() <= 7 * map.edge_count());
}

TEST_CASE("scribbles play on the same when reloaded at every step") {
  Map map = *Map::create(shapes::regular({5, 5}, 2, 5));
  Map twin = map;
  Rng rng(6);
  for (int step = 0; step < 21; ++step) {
    CAPTURE(step);
    twin = *Map::load(twin.save());
    const Path scribble =
        shapes::fidget(static_cast<shapes::Fidget>(step % 7), support::uniform_vec2(rng, 3, 6), 50 + step);
    const auto play = [&](Map& each) {
      const Owner owner = 1 + step % 4;
      return step % 3 == 0 ? *each.paint(scribble, owner)
                           : *each.capture(scribble, owner, {step % 3 == 1 ? 0 : 0.01F});
    };
    REQUIRE(tiny::are_equal(play(map), play(twin)));
    REQUIRE(map.save() == twin.save());
  }
  for (Owner owner = 0; owner <= 4; ++owner) {
    CHECK(map.outlines(owner) == twin.outlines(owner));
    CHECK(map.hash_of(owner) == twin.hash_of(owner));
  }
  CHECK(map.owner_count() == 4);
}

TEST_CASE("a map saves into any buffer that is long enough, without allocating") {
  Map map = tiny::rocky_map(48);
  Rng rng(1);
  for (int step = 0; step < 12; ++step) tiny::random_change(rng, map, 48);
  for (const Map& each : {map, Map()}) {
    const Bytes bytes = each.save();
    CHECK(Map::load(bytes)->save() == bytes);
    for (std::size_t offset = 0; offset < 4; ++offset) {
      Bytes buffer(bytes.size() + 8, std::byte{7});
      Bytes expected = buffer;
      CHECK(each.save(Span<std::byte>(buffer.data() + offset, bytes.size() - 1)).error().code ==
            ErrorCode::size_mismatch);
      CHECK(buffer == expected);
      std::size_t size = 0;
      CHECK(support::allocations_in([&] {
              size = *each.save(Span<std::byte>(buffer.data() + offset, each.save_size() + 1));
            }) == 0);
      std::copy(bytes.begin(), bytes.end(), expected.begin() + static_cast<std::ptrdiff_t>(offset));
      CHECK(size == bytes.size());
      CHECK(buffer == expected);
    }
  }
}

TEST_CASE("an owner's hash changes just when its outlines do") {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const int size = tiny::size_for(seed);
    Map map = tiny::rocky_map(size);
    Rng rng(seed);
    for (int step = 0; step < 30; ++step) {
      const Map before = map;
      tiny::random_change(rng, map, size);
      for (Owner owner = 0; owner <= 3; ++owner)
        REQUIRE((map.hash_of(owner) == before.hash_of(owner)) ==
                (map.outlines(owner) == before.outlines(owner)));
    }
  }
}
