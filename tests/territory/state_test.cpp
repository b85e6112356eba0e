#include <algorithm>
#include <numeric>
#include <playmath/territory.hpp>
#include <playmath/territory/detail/state/land_state.hpp>
#include <vector>

#include "shapes.hpp"
#include "survey.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/numbers.hpp"
#include "tiny_maps.hpp"

using namespace playmath;
using namespace playmath::territory;
using shapes::rectangle;
using tiny::are_equal;
using tiny::random_change;
using tiny::tiny_boundary;

namespace {

namespace inner = playmath::territory::detail;

inner::LandState state_of(const Map& map) { return inner::state_of(inner::MapAccess::land(map)); }

bool have_equal_states(const Map& one, const Map& other) {
  const inner::LandState a = state_of(one);
  const inner::LandState b = state_of(other);
  return a.chains.points == b.chains.points && a.chains.starts == b.chains.starts && a.labels == b.labels &&
         a.frame.corners == b.frame.corners && a.frame.twice_total == b.frame.twice_total;
}

/// A new map from the state alone, with its chains numbered and indexed in a random order.
Map rebuilt(const Map& map, Rng& rng) {
  const inner::LandState state = state_of(map);
  std::vector<std::uint32_t> order(state.labels.size());
  std::iota(order.begin(), order.end(), 0);
  for (std::uint32_t i = 1; i < order.size(); ++i) std::swap(order[i], order[rng.below(i + 1)]);
  inner::LandState shuffled{state.frame, {}, {}};
  for (const std::uint32_t chain : order) {
    shuffled.chains.add(state.chains[chain]);
    shuffled.labels.push_back(state.labels[chain]);
  }
  Map result;
  inner::MapAccess::land(result) = inner::land_from(shuffled);
  return result;
}

}  // namespace

TEST_CASE("tiny maps play on the same with every index rebuilt, and with the same bits everywhere") {
  support::GoldenHash golden;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const int sizes[] = {12, 20, 32, 48, 100, 1000};
    const int size = sizes[seed % 6];
    Map map = *Map::create(tiny_boundary(size));
    Map twin = map;
    Rng rng(seed);
    Rng moments(~seed);
    for (int step = 0; step < 25; ++step) {
      CAPTURE(seed, step);
      if (moments.below(2) == 0) twin = rebuilt(twin, moments);
      if (moments.below(8) == 0) twin.shrink_to_fit();
      Rng same_rng = rng;
      REQUIRE(are_equal(random_change(rng, map, size), random_change(same_rng, twin, size)));
      REQUIRE(have_equal_states(map, twin));
    }
    CAPTURE(seed);
    // The map may have shrunk, so its walls may be anywhere.
    REQUIRE(survey::fault_in(survey::take(twin, tiny_boundary(size)), 1e9).empty());
    for (Owner owner = 0; owner <= 3; ++owner) REQUIRE(map.outlines(owner) == twin.outlines(owner));
    golden.add(map.hash());
  }
  CHECK(golden.value() == 0x91708B5B413FF168U);
}

TEST_CASE("a match plays on the same with every index rebuilt") {
  Map map = shapes::Match::empty_map();
  Map twin = map;
  Rng rng(25);
  for (const shapes::Match::Turn& turn : shapes::Match(26, 500, false).turns) {
    if (rng.below(8) == 0) twin = rebuilt(twin, rng);
    REQUIRE(are_equal(shapes::Match::play(turn, map), shapes::Match::play(turn, twin)));
    const glm::vec2 point = support::uniform_vec2(rng, 0, shapes::Match::size);
    REQUIRE(map.closest_point(point, turn.owner) == twin.closest_point(point, turn.owner));
    REQUIRE(map.exit(turn.path[0], point, turn.owner).value_or(Exit{}).point ==
            twin.exit(turn.path[0], point, turn.owner).value_or(Exit{}).point);
  }
  CHECK(have_equal_states(map, twin));
}

TEST_CASE("a copy costs by what the map holds now, and spare memory can be given back") {
  Map map = shapes::square_map(128);
  const auto crowd = [&map] {
    for (Owner owner = 1; owner <= 3000; ++owner) {
      const Owner row = owner / 100;
      const glm::vec2 corner(owner % 100, row);
      *map.paint({corner, corner + glm::vec2(0.5F, 0), corner + 0.5F}, owner);
    }
    for (Owner owner = 2; owner <= 3000; ++owner) map.release(owner);
  };
  crowd();
  crowd();
  REQUIRE(map.edge_count() == 7);
  Map target;
  CHECK(support::heap_use([&] { target = map; }).peak_bytes < 32000);
  CHECK(support::heap_use([&] { target = Map(map); }).peak_bytes < 32000);
  CHECK(support::allocations_in(crowd) == 0);

  // Blocks that are freed count against the peak, so this one fits into what the call gives back.
  constexpr std::size_t given_back = 1500000;
  std::vector<char> block;
  const support::HeapUse use = support::heap_use([&] {
    map.shrink_to_fit();
    block.resize(given_back);
  });
  CHECK(use.peak_bytes < 32000);
  CHECK(have_equal_states(map, target));
  CHECK(map.paint(rectangle(0, 0, 4, 4), 2)->gained(2) == 16);
}
