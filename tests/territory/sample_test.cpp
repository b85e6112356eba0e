// Sample saves of version 1. Every later release must open them and play on the same, so nothing here may
// change.
#include <cstdint>
#include <playmath/territory.hpp>
#include <vector>

#include "fuzz_load.hpp"
#include "samples.hpp"
#include "specification.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/numbers.hpp"
#include "tests/support/saves.hpp"

using namespace playmath;
using namespace playmath::territory;
using support::Bytes;

namespace {

/// A hash of all that 60 seeded changes report. Their points lie on the grid, so no compiler
/// flag can move them.
std::uint64_t sequel_of(Map map) {
  Rng rng(21);
  const float pitch = map.pitch();
  const Bounds bounds = map.bounds();
  const glm::ivec2 lower(glm::dvec2(bounds.lower) / double{pitch});
  const glm::ivec2 size = glm::ivec2(glm::dvec2(bounds.upper) / double{pitch}) - lower;
  const auto within = [&rng](glm::ivec2 extent) {
    const auto x = static_cast<int>(rng.below(extent.x + 1));
    return glm::ivec2(x, rng.below(extent.y + 1));
  };
  support::GoldenHash golden;
  for (int step = 0; step < 60; ++step) {
    const Owner owner = 1 + rng.below(4);
    const glm::ivec2 corner = lower + within(size - size / 3);
    std::vector<glm::vec2> path(5);
    for (glm::vec2& point : path) point = pitch * glm::vec2(corner + within(size / 3));
    const int width = size.x / 32;
    Result<Change> change = Change();
    if (step == 40) {
      change = map.shrink_to({bounds.lower, {bounds.upper.x, bounds.lower.y}, bounds.upper, path[0]});
    } else if (step % 10 == 9) {
      change = step % 20 == 9 ? map.drop_islands(owner, path[0]) : map.erase(path);
    } else {
      change = step % 3 == 0 ? map.paint(path, owner)
                             : map.capture(path, owner, {pitch * static_cast<float>(step % 2 * width)});
    }
    for (const OwnerArea& gain : change->gains()) {
      golden.add(std::uint64_t{gain.owner});
      golden.add(playmath::detail::bits_of(gain.area));
    }
    golden.add(map.hash());
  }
  return golden.value();
}

struct Expected {
  std::size_t owners;
  std::size_t edges;
  double area_of_first;
  std::uint64_t hash;
  std::uint64_t hash_of_first;
  std::uint64_t sequel;
};

void check_sample(const Map& map, const Expected& expected) {
  CHECK(territory_fuzz::fault_in(map) == survey::no_fault);
  CHECK(map.owner_count() == expected.owners);
  CHECK(map.edge_count() == expected.edges);
  CHECK(map.area(1) == expected.area_of_first);
  CHECK(map.hash() == expected.hash);
  CHECK(map.hash_of(1) == expected.hash_of_first);
  CHECK(sequel_of(map) == expected.sequel);
}

void check_map_sample(const Bytes& bytes, const Expected& expected) {
  CHECK(specification::is_valid(
      specification::read(specification::Kind::map, support::body_of(bytes)).value()));
  const Result<Map> map = Map::load(bytes);
  REQUIRE(map);
  CHECK(map->save() == bytes);
  check_sample(*map, expected);
}

}  // namespace

TEST_CASE("sample maps of version 1 load, and play on as they did") {
  SECTION("a match with a rock and a zone") {
    check_map_sample(territory_samples::match(), {3, 363, 0x1.387ce808049p+7, 0xFAAF45619B9C647BU,
                                                  0xBAF41AE62DE0402FU, 0x44E53FFB8F48B70FU});
  }
  SECTION("a full map with bent walls") {
    check_map_sample(territory_samples::full(), {3, 45, 0x1.e1862b41bc6p+61, 0x1DDD67F562ABFA4BU,
                                                 0x5CC4638EDCC950E7U, 0x2578940E770EF257U});
  }
  SECTION("a scribble a few grid units across") {
    check_map_sample(territory_samples::scribble(),
                     {3, 92, 0x1.b82p+10, 0xA7E7DBA225A037F9U, 0x350319566CAF5BDBU, 0x3C6C6A45E29B126BU});
  }
  SECTION("the example of the specification") {
    check_map_sample(territory_samples::example(),
                     {1, 7, 0x1p+0, 0x18074BE1C245D319U, 0x628A375C47EFB104U, 0x49FD79B95EB1B1EFU});
  }
  SECTION("a map with no area") { CHECK(Map::load(support::sealed(3, Bytes(5)))->area() == 0); }
}

TEST_CASE("a sample tile of version 1 loads, and plays on as it did") {
  const Bytes bytes = territory_samples::tile();
  CHECK(specification::is_valid(
      specification::read(specification::Kind::tile, support::body_of(bytes)).value()));
  Map client;
  REQUIRE(client.load_tile(bytes));
  CHECK(*client.save_tile({{0, -16}, {48, 16}}) == bytes);
  check_sample(client,
               {2, 130, 0x1.387ce808049p+7, 0x9B940CD2AAF107B5U, 0xBAF41AE62DE0402FU, 0x24C38FBAA83842F6U});
}
