#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdint>
#include <playmath/hex.hpp>
#include <utility>
#include <vector>

#include "maps.hpp"
#include "tests/support/allocations.hpp"

using namespace playmath;
using hex::Layout;
using hex::Orientation;
using hex::Tile;
using hex::TileSet;
using Tiles = std::vector<Tile>;

namespace {

/// With holes and islands.
Tiles ragged_tiles() {
  Rng rng(1);
  return support::holed_range(rng, {-1, 2}, 5, 3);
}

Layout turned() { return *Layout::create(Orientation::flat, 2, {5, -7}, 0.6F); }

}  // namespace

TEST_CASE("a tile set holds its tiles, whatever their order and repeats") {
  const Tiles tiles = ragged_tiles();
  Tiles messy(tiles.rbegin(), tiles.rend());
  messy.insert(messy.end(), tiles.begin(), tiles.begin() + 9);
  const TileSet set = *TileSet::create(turned(), messy);
  REQUIRE(set.tiles().size() == tiles.size());
  REQUIRE(set.area() == Approx(turned().hexagon({0, 0})->area() * static_cast<float>(tiles.size())));
  for (const Tile tile : *hex::range({0, 0}, 20)) {
    const bool expected = std::count(tiles.begin(), tiles.end(), tile) == 1;
    REQUIRE(set.has(tile) == expected);
    REQUIRE(set.contains(turned().center(tile)) == expected);
  }
  REQUIRE_FALSE(set.has({INT_MIN, INT_MIN}));
  REQUIRE_FALSE(set.contains({support::not_a_number(), 0}));
  Rng a(1);
  Rng b(1);
  REQUIRE(set.sample(a) == TileSet::create(turned(), tiles)->sample(b));
}

TEST_CASE("bad tile sets are refused, and empty ones are safe") {
  REQUIRE(TileSet::create({}, {}).error().code == ErrorCode::too_few);
  REQUIRE(TileSet::create({}, {{0, 0}, {INT_MAX, 0}}).error().index == 1);
  REQUIRE(TileSet::create({}, {{0, 0}, {100'000'000, 0}}).error().code == ErrorCode::degenerate);
  REQUIRE(TileSet::create(*Layout::create(Orientation::flat, 1e14F), {{50, 0}}).error().code ==
          ErrorCode::out_of_range);

  TileSet moved = *TileSet::create({}, {{0, 0}});
  TileSet taker = moved;
  taker = std::move(moved);
  for (const TileSet& empty : {TileSet(), moved}) {  // NOLINT(bugprone-use-after-move)
    Rng rng(1);
    REQUIRE(empty.area() == 0);
    REQUIRE_FALSE(empty.contains(empty.sample(rng)));
    REQUIRE(empty.exit({0, 0}, {1, 1})->time == 0);
  }
}

TEST_CASE("a tile set's samples are even, across tiles and within one") {
  for (const Tiles& tiles : {ragged_tiles(), Tiles{{2, -3}}}) {
    const TileSet set = *TileSet::create(turned(), tiles);
    support::require_even_samples(set, {set.bounds(), support::tile_rings(set)});
  }
}

TEST_CASE("a tile set's samples stay inside where floats are coarse") {
  const TileSet set =
      *TileSet::create(*Layout::create(Orientation::pointy, 0.5F, {1e6F, -1e6F}, 1), ragged_tiles());
  Rng batch(2);
  Rng single(2);
  std::vector<glm::vec2> points(30'000);
  REQUIRE(support::allocations_in([&] { set.sample(batch, points); }) == 0);
  const Bounds bounds = set.bounds();
  REQUIRE(std::all_of(points.begin(), points.end(), [&](glm::vec2 point) {
    return set.contains(point) && point == set.sample(single) &&
           glm::clamp(point, bounds.lower, bounds.upper) == point;
  }));
}

TEST_CASE("a place that is sampled without a look-up has the plain formula's point, inside its tile") {
  using hex::detail::TilePlace;
  using hex::detail::Tiling;
  Rng rng(8);
  for (int round = 0; round < 200; ++round) {
    const bool is_flat = round % 2 == 0;
    const glm::vec2 origin(std::ldexp(rng.unit(), round % 21), 3);
    const float across = 1 + rng.unit() * 3;
    const float side = static_cast<float>(rng.below(9)) / 4;
    const float turn = rng.unit() * 6;
    const Tiling tiling = round % 3 == 0 ? Tiling::regular(is_flat, across, origin, turn)
                                         : Tiling::squashed(is_flat, across, 2, side, origin, turn);
    const float spacing = detail::float_spacing({origin - 64.0F, origin + 64.0F});
    const hex::detail::DeepPlaces deep(tiling, detail::Strict(spacing) / tiling.least_size());
    const auto limit = static_cast<std::int32_t>(deep.limit);
    REQUIRE(limit > TilePlace::steps / 3);
    const std::uint64_t last = deep.limit - 1;
    REQUIRE(deep.has(last << 42U | std::uint64_t{0xFFFFF} << 22U | last));
    REQUIRE_FALSE(deep.has((last + 1) << 42U));
    REQUIRE_FALSE(deep.has(last + 1));
    for (std::uint32_t i = 0; i < 90; ++i) {
      // Along the rim of the deep places, and at its corners.
      const auto anywhere = static_cast<std::int32_t>(rng.below(deep.limit));
      const std::int32_t other = i < 18 ? (i < 9 ? 0 : limit - 1) : anywhere;
      TilePlace place{support::tile_within(rng, 4), i % 3, limit - 1, other};
      if (i % 2 == 0) std::swap(place.u, place.v);
      const glm::vec2 point = hex::detail::point_of(deep, place);
      REQUIRE(point == place.in(tiling));
      REQUIRE(tiling.tile_of(tiling.to_lattice(detail::Strict2(point))) == place.tile);
    }
  }
}

TEST_CASE("a segment leaves a tile set at its first missing tile") {
  const Tiles tiles = ragged_tiles();
  const TileSet set = *TileSet::create(turned(), tiles);
  const support::Rings rings = support::tile_rings(set);
  Rng rng(3);
  int exits = 0;
  for (int i = 0; i < 300; ++i) {
    const glm::vec2 from = set.sample(rng);
    const glm::vec2 to = from + support::uniform_vec2(rng, -6, 6);
    support::require_true_exit(
        set, from, to, [&](glm::dvec2 point) { return support::signed_distance(rings, point); }, 2e-5);
    const std::optional<Exit> exit = set.exit(from, to);
    if (!exit) continue;
    ++exits;
    REQUIRE_FALSE(set.contains(exit->point + exit->normal * 1e-4F));
    REQUIRE_FALSE(set.exit(exit->point, from));
  }
  REQUIRE((exits > 100 && exits < 250));
}

TEST_CASE("a tile set's exits at boundaries, corners and extremes") {
  const TileSet one = *TileSet::create(turned(), {{1, 1}});
  for (const glm::vec2 corner : turned().corners({1, 1})) {
    REQUIRE_FALSE(one.exit(corner, turned().center({1, 1})));
    REQUIRE(one.exit(turned().center({1, 1}), corner).has_value() != one.contains(corner));
    REQUIRE(one.exit(corner, corner * 2.0F - turned().center({1, 1}))->time < 1e-5F);
  }
  // Up the middle of a pointy tile, through its corner and along the edge between the next two.
  const TileSet column = *TileSet::create({}, {{0, 0}, {0, 1}, {-1, 1}, {-1, 2}});
  REQUIRE_FALSE(column.exit({0, 0}, {0, 3.5F}));
  REQUIRE(column.exit({0, 0}, {0, 8})->time == Approx(0.5));
  REQUIRE(column.exit({0, 0}, {3e38F, 0})->point.x == Approx(std::sqrt(0.75)));
  REQUIRE(column.exit({0, 0}, {1, 0})->normal == glm::vec2(1, 0));
  REQUIRE(column.exit({9, 0}, {0, 0})->time == 0);
  REQUIRE(column.exit({0, 0}, {support::infinite(), 0})->time == 0);
  REQUIRE_FALSE(column.exit({0, 0}, {0, 0}));
}
