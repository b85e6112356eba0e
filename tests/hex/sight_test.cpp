#include <algorithm>
#include <climits>
#include <map>
#include <playmath/hex.hpp>
#include <set>
#include <vector>

#include "maps.hpp"
#include "tests/support/allocations.hpp"

using namespace playmath;
using hex::Tile;
using support::Tiles;

namespace {

struct Walls {
  std::set<Tile> tiles;
  bool operator()(Tile tile) const { return tiles.count(tile) != 0; }
};

Walls random_walls(Rng& rng, int radius, std::uint32_t one_in) {
  Walls walls;
  for (const Tile tile : *hex::range({0, 0}, radius)) {
    if (rng.below(one_in) == 0) walls.tiles.insert(tile);
  }
  return walls;
}

/// By the definition, against every wall. Pointy tiles have whole corners when x counts half widths and y
/// quarter heights.
bool is_clear(Tile from, Tile to, const Walls& walls) {
  const auto place = [&](Tile tile) {
    return glm::ivec2(2 * (tile - from).q + (tile - from).r, 3 * (tile - from).r);
  };
  const glm::ivec2 way = place(to);
  const auto ahead = [&](glm::ivec2 point) { return 3 * point.x * way.x + point.y * way.y; };
  std::map<int, int> walls_along_edge;
  for (const Tile wall : walls.tiles) {
    if (wall == from || wall == to || ahead(place(wall)) <= 0 || ahead(place(wall)) >= ahead(way)) continue;
    int left = 0;
    int right = 0;
    for (const glm::ivec2 step : {glm::ivec2(1, 1), {0, 2}, {-1, 1}, {-1, -1}, {0, -2}, {1, -1}}) {
      const glm::ivec2 corner = place(wall) + step;
      left += way.x * corner.y > way.y * corner.x ? 1 : 0;
      right += way.x * corner.y < way.y * corner.x ? 1 : 0;
    }
    if (left > 0 && right > 0) return false;
    if (left + right == 4 && ++walls_along_edge[ahead(place(wall))] == 2) return false;
  }
  return true;
}

}  // namespace

TEST_CASE("sight and the field of view match the definition, and are mutual") {
  Rng rng(1);
  int seen_count = 0;
  for (int round = 0; round < 60; ++round) {
    const int radius = round % 6 == 0 ? 24 : 9;
    const Walls walls = random_walls(rng, radius + 2, round % 6 == 0 ? 25 : 2 + rng.below(12));
    const Tile eye = support::tile_within(rng, 1);
    Tiles expected;
    int faults = 0;
    for (const Tile tile : *hex::range(eye, radius)) {
      const bool clear = is_clear(eye, tile, walls);
      if (clear) expected.push_back(tile);
      faults += hex::can_see(eye, tile, walls) == clear && hex::can_see(tile, eye, walls) == clear ? 0 : 1;
    }
    REQUIRE(faults == 0);
    const Tiles seen = *hex::field_of_view(eye, radius, walls);
    REQUIRE(seen.front() == eye);
    REQUIRE(support::sorted(seen) == support::sorted(expected));
    seen_count += static_cast<int>(seen.size());
  }
  REQUIRE(seen_count > 5000);
}

TEST_CASE("sight stays the same when the map is moved, turned or mirrored") {
  Rng rng(2);
  const Walls walls = random_walls(rng, 14, 9);
  const Tiles seen = *hex::field_of_view({1, 0}, 12, walls);
  for (int i = 0; i < 12; ++i) {
    const Tile shift = support::tile_within(rng, hex::max_tile_coordinate - 50);
    const auto moved = [&](Tile tile) {
      return hex::rotate(i < 6 ? tile : hex::reflect(tile, hex::Axis::q), i) + shift;
    };
    Walls moved_walls;
    for (const Tile wall : walls.tiles) moved_walls.tiles.insert(moved(wall));
    Tiles expected(seen.size());
    std::transform(seen.begin(), seen.end(), expected.begin(), moved);
    REQUIRE(support::sorted(*hex::field_of_view(moved({1, 0}), 12, moved_walls)) ==
            support::sorted(expected));
  }
}

TEST_CASE("a line along an edge is blocked only by both of its sides") {
  const Tile a{-4, 8};
  const Tile b{-5, 10};
  for (const Walls& one : {Walls{{{-5, 9}}}, Walls{{{-4, 9}}}})
    REQUIRE((hex::can_see(a, b, one) && hex::can_see(b, a, one)));
  REQUIRE_FALSE(hex::can_see(a, b, Walls{{{-5, 9}, {-4, 9}}}));
  // One wall on each side, at different edges.
  REQUIRE(hex::can_see(a, {-6, 12}, Walls{{{-5, 9}, {-5, 11}}}));
}

TEST_CASE("sight at its limits") {
  const auto solid = [](Tile /*tile*/) { return true; };
  const auto open = [](Tile /*tile*/) { return false; };
  REQUIRE(hex::can_see({3, 3}, {3, 3}, solid));
  REQUIRE_FALSE(hex::can_see({INT_MIN, INT_MIN}, {INT_MAX, INT_MAX}, solid));
  REQUIRE(hex::field_of_view({0, 0}, 0, solid)->size() == 1);
  REQUIRE(hex::field_of_view({0, 0}, 2000, solid)->size() == 7);
  REQUIRE(hex::field_of_view({0, 0}, -1, open).error().code == ErrorCode::out_of_range);
  REQUIRE(hex::field_of_view({INT_MAX, 0}, 1, open).error().code == ErrorCode::out_of_range);
  REQUIRE(hex::field_of_view({0, 0}, INT_MAX, open).error().code == ErrorCode::over_limit);

  Tiles out(37);
  std::size_t written = 0;
  REQUIRE(support::allocations_in([&] { written = *hex::field_of_view({5, 5}, 3, open, out); }) == 0);
  REQUIRE((written == 37 && support::sorted(out) == support::sorted(*hex::range({5, 5}, 3))));
  REQUIRE(hex::field_of_view({0, 0}, 4, solid, out).error().code == ErrorCode::size_mismatch);

  // A corridor as long as the largest radius.
  const auto beside = [](Tile tile) { return tile.r < -1 || tile.r > 1; };
  const Tiles seen = *hex::field_of_view({0, 0}, 2364, beside);
  REQUIRE(std::count(seen.begin(), seen.end(), Tile{2363, 1}) == 1);
  REQUIRE(std::all_of(seen.end() - 50, seen.end(), [&](Tile tile) {
    return hex::can_see({0, 0}, tile, beside);
  }));
}
