#include <playmath/hex.hpp>
#include <vector>

#include "maps.hpp"

using namespace playmath;
using hex::Layout;
using hex::Orientation;
using hex::TileSet;

TEST_CASE("squashed tiles lie where a map editor draws them") {
  // The sizes of Tiled's two example maps, and one whose side is not half its height.
  const Layout mini = *Layout::from_tile_size(Orientation::pointy, 14, 12, 6, {7, 6});
  REQUIRE(mini.center(hex::from_offset({3, 5}, hex::Stagger::odd_r)) == glm::vec2(3 * 14 + 14, 5 * 9 + 6));
  REQUIRE(mini.corners({0, 0}) ==
          std::array<glm::vec2, 6>{{{14, 3}, {14, 9}, {7, 12}, {0, 9}, {0, 3}, {7, 0}}});
  const Layout square = *Layout::from_tile_size(Orientation::flat, 60, 60, 30, {30, 30});
  REQUIRE(square.center(hex::from_offset({3, 5}, hex::Stagger::odd_q)) ==
          glm::vec2(3 * 45 + 30, 5 * 60 + 60));
  const Layout tall = *Layout::from_tile_size(Orientation::pointy, 32, 28, 20, {116, 114});
  REQUIRE(tall.corners({0, 0}) ==
          std::array<glm::vec2, 6>{{{132, 104}, {132, 124}, {116, 128}, {100, 124}, {100, 104}, {116, 100}}});
  REQUIRE((tall.size() == 14 && tall.orientation() == Orientation::pointy));
  REQUIRE(TileSet::create(tall, {{4, 4}})->area() == Approx(32 * 24));
  REQUIRE(tall.hexagon({4, 4})->area() == Approx(32 * 24));
}

TEST_CASE("bad tile sizes are refused") {
  REQUIRE(Layout::from_tile_size(Orientation::pointy, 20, 10, 11).error().code == ErrorCode::out_of_range);
  REQUIRE(Layout::from_tile_size(Orientation::flat, 20, 10, 11));
  REQUIRE(Layout::from_tile_size(Orientation::flat, 20, 10, -1).error().code == ErrorCode::out_of_range);
  REQUIRE(Layout::from_tile_size(Orientation::flat, 20, 0, 1).error().code == ErrorCode::out_of_range);
  REQUIRE(Layout::from_tile_size(Orientation::flat, 20, 10, support::not_a_number()).error().code ==
          ErrorCode::not_finite);
  REQUIRE(Layout::from_tile_size(Orientation::flat, 2, 1, 1, {support::infinite(), 0}).error().code ==
          ErrorCode::not_finite);
}

TEST_CASE("a point's tile is the one whose corners go round it") {
  Rng rng(1);
  for (const Layout& layout : support::varied_layouts()) {
    double worst = -1;
    for (int i = 0; i < 1500; ++i) {
      const glm::vec2 point = i % 4 == 0 ? layout.corners(support::tile_within(rng, 9))[i % 6]
                                         : support::uniform_vec2(rng, -20, 20);
      const std::array<glm::vec2, 6> corners = layout.corners(*layout.tile_at(point));
      worst =
          std::max(worst, support::signed_distance({{corners.begin(), corners.end()}}, glm::dvec2(point)));
    }
    REQUIRE(worst < 1e-5);
  }
}

TEST_CASE("sets of squashed tiles are true regions") {
  Rng rng(2);
  for (const Layout& layout : support::varied_layouts()) {
    const TileSet one = *TileSet::create(layout, {{2, -1}});
    const support::Evenness evenness(one.bounds(), support::tile_rings(one));
    REQUIRE(evenness.excess(10'000, [&] { return one.sample(rng); }) < 4);

    const TileSet set = *TileSet::create(layout, support::holed_range(rng, {0, 0}, 3, 5));
    const support::Rings outline = set.outline();
    for (int i = 0; i < 100; ++i) {
      const glm::vec2 from = set.sample(rng);
      const glm::vec2 to = from + support::uniform_vec2(rng, -5, 5);
      REQUIRE(set.contains(from));
      support::require_true_exit(
          set, from, to, [&](glm::dvec2 point) { return support::signed_distance(outline, point); }, 2e-5);
      const std::optional<Exit> exit = set.exit(from, to);
      if (!exit) continue;
      const glm::vec2 along_wall(-exit->normal.y, exit->normal.x);
      REQUIRE_FALSE(set.contains(exit->point + exit->normal * 1e-4F));
      REQUIRE(std::abs(support::signed_distance(outline, glm::dvec2(exit->point + along_wall * 2e-4F))) <
              1e-5);
    }
  }
}
