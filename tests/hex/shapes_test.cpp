#include <algorithm>
#include <climits>
#include <playmath/hex.hpp>
#include <vector>

#include "maps.hpp"

using namespace playmath;
using hex::Tile;
using support::sorted;
using support::Tiles;

namespace {

template <class Keep>
Tiles tiles_where(const Keep& keep) {
  Tiles tiles;
  for (const Tile tile : *hex::range({0, 0}, 30)) {
    if (keep(tile)) tiles.push_back(tile);
  }
  return sorted(tiles);
}

// What a game may have written for itself.
constexpr int rotate(Tile /*tile*/, int /*sixths*/) { return 1; }
constexpr int spiral(const Tile& /*center*/, int /*radius*/) { return 1; }
constexpr int triangle(Tile /*corner*/, int /*side*/) { return 1; }
constexpr int parallelogram(Tile /*corner*/, Tile /*opposite*/) { return 1; }

}  // namespace

TEST_CASE("a caller's own functions are not made ambiguous by those of the same name") {
  const Tile tile;
  REQUIRE(rotate(tile, 1) + spiral(tile, 1) + triangle(tile, 1) + parallelogram(tile, tile) == 4);
}

TEST_CASE("tiles turn and mirror as their centers do") {
  const hex::Layout layout;
  const Tile center{3, -7};
  const auto offset = [&](Tile tile) { return glm::dvec2(layout.center(tile) - layout.center(center)); };
  for (const Tile tile : *hex::range({1, 1}, 3)) {
    const glm::dvec2 start = offset(tile);
    for (const int sixths : {-7, -1, 0, 1, 2, 3, 10}) {
      const double angle = glm::radians(-60.0 * sixths);
      const glm::dvec2 turned = start * std::cos(angle) + glm::dvec2(-start.y, start.x) * std::sin(angle);
      REQUIRE(glm::distance(offset(hex::rotate(tile, sixths, center)), turned) < 1e-4);
    }
    for (const auto& [axis, degrees] :
         {std::pair(hex::Axis::q, -30.0), {hex::Axis::r, 90.0}, {hex::Axis::s, 30.0}}) {
      const glm::dvec2 mirror(std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees)));
      REQUIRE(glm::distance(offset(hex::reflect(tile, axis, center)),
                            2 * glm::dot(start, mirror) * mirror - start) < 1e-4);
    }
  }
  static_assert(hex::rotate(hex::directions[0], 1) == hex::directions[1]);
}

TEST_CASE("spirals, parallelograms, rectangles and triangles hold their tiles in order") {
  const Tiles spiral = *hex::spiral({2, 1}, 4);
  REQUIRE(sorted(spiral) == sorted(*hex::range({2, 1}, 4)));
  REQUIRE(Tiles(spiral.begin() + 7, spiral.begin() + 19) == *hex::ring({2, 1}, 2));
  REQUIRE(*hex::parallelogram({4, -3}, {-1, 2}) ==
          tiles_where([](Tile tile) { return tile.q >= -1 && tile.q <= 4 && tile.r >= -3 && tile.r <= 2; }));
  for (const hex::Stagger stagger :
       {hex::Stagger::odd_r, hex::Stagger::even_r, hex::Stagger::odd_q, hex::Stagger::even_q}) {
    const Tiles tiles = *hex::rectangle({-2, 3}, {2, -3}, stagger);
    REQUIRE(tiles.size() == 35);
    for (int i = 0; i < 35; ++i)
      REQUIRE(hex::to_offset(tiles[i], stagger) == hex::Offset{i % 5 - 2, i / 5 - 3});
  }
  for (int direction = -1; direction < 6; ++direction) {
    const Tile corner{1, 2};
    const Tile left = corner + hex::neighbor({}, direction) * 4;
    const Tile right = corner + hex::neighbor({}, direction + 1) * 4;
    REQUIRE(sorted(*hex::triangle(corner, 5, direction)) == tiles_where([&](Tile tile) {
              return hex::distance(tile, corner) + hex::distance(tile, left) + hex::distance(tile, right) ==
                     8;
            }));
  }
  REQUIRE(hex::triangle({0, 0}, 0)->empty());
}

TEST_CASE("spirals, blocks and triangles refuse what is too large or does not fit") {
  REQUIRE(hex::spiral({0, 0}, 3000).error().code == ErrorCode::over_limit);
  REQUIRE(hex::triangle({0, 0}, INT_MAX).error().code == ErrorCode::over_limit);
  REQUIRE(hex::triangle({0, 0}, -1).error().code == ErrorCode::out_of_range);
  REQUIRE(hex::parallelogram({-(1 << 28), -(1 << 28)}, {1 << 28, 1 << 28}).error().code ==
          ErrorCode::over_limit);
  REQUIRE(hex::rectangle({INT_MIN, 0}, {0, 0}, hex::Stagger::odd_r).error().code == ErrorCode::out_of_range);
  Tiles out(5, Tile{9, 9});
  for (const Result<std::size_t>& result :
       {hex::spiral({0, 0}, 1, out), hex::triangle({0, 0}, 3, 0, out),
        hex::parallelogram({0, 0}, {2, 1}, out), hex::rectangle({0, 0}, {2, 1}, hex::Stagger::odd_q, out)})
    REQUIRE(result.error().code == ErrorCode::size_mismatch);
  REQUIRE(out == Tiles(5, Tile{9, 9}));
}

TEST_CASE("chunks are ranges that fill the plane, and neighbor as tiles do") {
  Rng rng(1);
  for (const int radius : {0, 1, 2, 7}) {
    const hex::Chunks chunks = *hex::Chunks::create(radius);
    for (int round = 0; round < 8; ++round) {
      const Tile chunk = support::tile_within(rng, round < 4 ? 2 : 10'000'000);
      const Tiles tiles = *hex::range(chunks.center(chunk), radius);
      REQUIRE(tiles.size() == chunks.tiles_per_chunk());
      for (std::size_t i = 0; i < tiles.size(); ++i)
        REQUIRE((chunks.chunk_of(tiles[i]) == chunk && chunks.index_of(tiles[i]) == i));
      for (const Tile tile : *hex::ring(chunks.center(chunk), radius + 1))
        REQUIRE(hex::distance(chunks.chunk_of(tile), chunk) == 1);
    }
  }
  const hex::Chunks largest = *hex::Chunks::create(2364);
  for (int i = 0; i < 200; ++i)
    REQUIRE(hex::distance({}, largest.local(support::tile_within(rng, (1 << 30) - 1))) <= 2364);
  REQUIRE(hex::Chunks::create(-1).error().code == ErrorCode::out_of_range);
  REQUIRE(hex::Chunks::create(2365).error().code == ErrorCode::over_limit);
}

TEST_CASE("a wrapped map's distances are those of a walk over its sides") {
  const hex::WrappedMap map = *hex::WrappedMap::create({5, -9}, 4);
  const Tiles tiles = *hex::range(map.center(), map.radius());
  REQUIRE(map.wrap(map.center() + Tile{5, -4}) == map.center() + Tile{-4, 0});
  for (const Tile start : tiles) {
    REQUIRE((map.wrap(start) == start && tiles[map.index_of(start)] == start));
    std::vector<int> steps(map.tile_count(), -1);
    steps[map.index_of(start)] = 0;
    Tiles front{start};
    int faults = 0;
    for (std::size_t i = 0; i < front.size(); ++i) {
      const Tile tile = front[i];
      faults += map.distance(start, tile) == steps[map.index_of(tile)] &&
                        map.wrap(start + map.shortest_step(start, tile)) == tile
                    ? 0
                    : 1;
      for (const Tile next : hex::neighbors(tile)) {
        if (steps[map.index_of(next)] >= 0) continue;
        steps[map.index_of(next)] = steps[map.index_of(tile)] + 1;
        front.push_back(map.wrap(next));
      }
    }
    REQUIRE((faults == 0 && front.size() == tiles.size()));
  }
  REQUIRE(hex::WrappedMap::create({INT_MAX, 0}, 1).error().code == ErrorCode::out_of_range);
}
