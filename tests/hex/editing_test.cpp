#include <algorithm>
#include <climits>
#include <playmath/hex.hpp>
#include <set>
#include <utility>
#include <vector>

#include "maps.hpp"
#include "tests/support/allocations.hpp"

using namespace playmath;
using hex::Tile;
using hex::TileSet;
using support::Tiles;

namespace {

bool is_like_new(const TileSet& set, const std::set<Tile>& expected) {
  const Tiles tiles(expected.begin(), expected.end());
  bool same = std::equal(tiles.begin(), tiles.end(), set.tiles().begin(), set.tiles().end());
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    same = same && set.index_of(tiles[i]) == i;
    for (const Tile next : hex::neighbors(tiles[i]))
      same = same && set.has(next) == (expected.count(next) != 0);
  }
  const auto one = [](Tile /*from*/, Tile /*to*/) { return 1U; };
  hex::Workspace workspace;
  for (const Tile tile : tiles) {
    Tiles around;
    for (const hex::Reached& reached : *hex::reachable(set, tile, 1, one, workspace))
      around.push_back(reached.tile);
    Tiles present;
    for (const Tile other : *hex::range(tile, 1)) {
      if (expected.count(other) != 0) present.push_back(other);
    }
    same = same && support::sorted(around) == support::sorted(present);
  }
  if (tiles.empty()) return same && set.area() == 0;
  const TileSet fresh = *TileSet::create(set.layout(), tiles);
  Rng a(1);
  Rng b(1);
  for (int i = 0; i < 8; ++i) same = same && set.sample(a) == fresh.sample(b);
  return same && set.bounds().lower == fresh.bounds().lower && set.bounds().upper == fresh.bounds().upper &&
         set.area() == fresh.area();
}

}  // namespace

TEST_CASE("an edited tile set equals one made anew") {
  Rng rng(1);
  for (const hex::Layout& layout : support::varied_layouts()) {
    TileSet set = *TileSet::create(layout, {{0, 0}});
    std::set<Tile> expected{{0, 0}};
    const auto any_tile = [&] {
      const Tile tile = support::tile_within(rng, 2);
      return Tile{tile.q + 32 * static_cast<int>(rng.below(3)), tile.r};
    };
    for (int edit = 0; edit < 200; ++edit) {
      Tiles tiles(edit % 10 == 0 ? 9 : 1);
      std::generate(tiles.begin(), tiles.end(), any_tile);
      if (rng.below(200) >= static_cast<std::uint32_t>(edit)) {
        *(tiles.size() == 1 ? set.add(tiles[0]) : set.add_all(tiles));
        expected.insert(tiles.begin(), tiles.end());
      } else {
        std::size_t were_there = 0;
        for (const Tile tile : tiles) were_there += expected.erase(tile);
        REQUIRE((tiles.size() == 1 ? std::size_t{set.remove(tiles[0])} : set.remove_all(tiles)) ==
                were_there);
      }
      REQUIRE(is_like_new(set, expected));
    }
    REQUIRE(set.remove_all(set.tiles()) == expected.size());
    REQUIRE(is_like_new(set, {}));
    *set.add({70, -9});
    REQUIRE((is_like_new(set, {{70, -9}}) && set.contains(layout.center({70, -9}))));
  }
}

TEST_CASE("a refused edit changes nothing, and a door allocates nothing") {
  TileSet set = *TileSet::create({}, {{0, 0}, {1, 0}});
  REQUIRE(set.add({INT_MIN, 0}).error().code == ErrorCode::out_of_range);
  REQUIRE(set.add({100'000'000, 0}).error().code == ErrorCode::degenerate);
  REQUIRE(set.add_all({{2, 0}, {0, INT_MAX}}).error().index == 1);
  REQUIRE_FALSE(set.remove({INT_MIN, INT_MIN}));
  REQUIRE_FALSE(set.index_of({2, 0}));
  REQUIRE(support::allocations_in([&] {
            set.remove({1, 0});
            *set.add({1, 0});
          }) == 0);
  REQUIRE(is_like_new(set, {{0, 0}, {1, 0}}));

  TileSet taker = *TileSet::create({}, {{5, 5}});
  taker = std::move(set);
  *set.add({6, 5});  // NOLINT(bugprone-use-after-move)
  REQUIRE(is_like_new(set, {{6, 5}}));
}

TEST_CASE("an outline goes round the tiles with them on its left") {
  REQUIRE(TileSet().outline().empty());
  const support::Rings moat = TileSet::create({}, *hex::ring({0, 0}, 1))->outline();
  REQUIRE((moat.size() == 2 && moat[0].size() == 18 && moat[1].size() == 6));

  Rng rng(2);
  for (const hex::Layout& layout : support::varied_layouts()) {
    const TileSet set = *TileSet::create(layout, support::holed_range(rng, {1, -2}, 4, 3));
    double area = 0;
    int faults = 0;
    support::for_each_edge(set.outline(), [&](glm::dvec2 a, glm::dvec2 b) {
      area += (a.x * b.y - a.y * b.x) / 2;
      const glm::dvec2 left = glm::dvec2(a.y - b.y, b.x - a.x) * 1e-3;
      faults +=
          set.contains(glm::vec2((a + b) / 2.0 + left)) && !set.contains(glm::vec2((a + b) / 2.0 - left)) ? 0
                                                                                                          : 1;
    });
    REQUIRE(faults == 0);
    REQUIRE(area == Approx(set.area()));
  }
}
