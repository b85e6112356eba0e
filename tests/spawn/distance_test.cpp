#include <limits>
#include <playmath/hex.hpp>
#include <playmath/spawn.hpp>
#include <vector>

#include "shapes.hpp"
#include "tests/hex/maps.hpp"

using namespace playmath;
using hex::TileSet;
using spawn::Polygon;
using support::box;

namespace {

/// Holds the region's distances to those of its border, which is given without seams.
template <class Region>
void require_true_distances(const Region& region, const support::Rings& border, int points) {
  Rng rng(1);
  const Bounds bounds = region.bounds();
  const float size = glm::distance(bounds.lower, bounds.upper);
  const double spacing = 3e-7 * glm::length(glm::abs(bounds.lower) + glm::abs(bounds.upper));
  for (int i = 0; i < points; ++i) {
    const float spread = size * std::array<float, 4>{0, 0.05F, 0.5F, 40}[i % 4];
    const glm::vec2 inside = region.sample(rng);
    const glm::vec2 point = inside + support::uniform_vec2(rng, -spread, spread);
    CAPTURE(point.x, point.y);
    const double expected = support::signed_distance(border, glm::dvec2(point));
    const double slack = spacing + std::abs(expected) * 3e-7;
    const glm::vec2 on_border = region.closest_boundary_point(point);
    const auto depth = static_cast<float>(std::abs(expected));
    const auto step = static_cast<float>(2 * slack);
    REQUIRE(std::abs(region.signed_distance(point) - expected) <= slack);
    REQUIRE((region.contains(on_border) &&
             region.closest_point(point) == (region.contains(point) ? point : on_border)));
    REQUIRE(std::abs(support::distance_between(point, on_border) - std::abs(expected)) <= 2 * slack);
    REQUIRE((!region.holds_disc(point, depth + step) &&
             (depth < 2 * step || region.holds_disc(point, depth - step) == (expected < 0))));
  }
}

template <class Region>
void require_calm_extremes(const Region& region) {
  Rng rng(2);
  const glm::vec2 inside = region.sample(rng);
  REQUIRE(region.closest_point({3e38F, 0}).x == Approx(region.bounds().upper.x));
  REQUIRE(region.signed_distance({0, -1e30F}) == Approx(1e30));
  REQUIRE(region.closest_point({support::infinite(), 7}).y == 7);
  REQUIRE(region.holds_disc(inside, 0));
  for (const float radius : {-1.0F, 3e38F, support::not_a_number()})
    REQUIRE_FALSE(region.holds_disc(inside, radius));
  REQUIRE_FALSE(region.holds_disc({support::not_a_number(), 0}, 1));
}

}  // namespace

TEST_CASE("a tile set's distances match brute force") {
  Rng rng(3);
  for (const hex::Layout& layout : support::varied_layouts()) {
    TileSet set = *TileSet::create(layout, support::holed_range(rng, {30, -2}, 7, 12));
    *set.add_all({{50, -2}, {-9, 11}, {31, -30}});
    require_true_distances(set, set.outline(), 160);
  }
  const TileSet needles = *TileSet::create(*hex::Layout::from_tile_size(hex::Orientation::flat, 30, 1, 2),
                                           support::holed_range(rng, {0, 0}, 9, 9));
  require_true_distances(needles, needles.outline(), 200);
  const TileSet distant = *TileSet::create(*hex::Layout::create(hex::Orientation::flat, 2, {1e6F, 1e6F}, 1),
                                           support::holed_range(rng, {0, 0}, 5, 4));
  require_true_distances(distant, distant.outline(), 200);
}

TEST_CASE("a polygon's and a hexagon's distances match brute force") {
  for (const support::Rings& rings :
       {support::Rings{support::star({0, 0}, 30, 200), support::star({0, 0}, 9, 9)},
        support::Rings{support::comb(9, 1), box({-3, 5}, {17, 7.5F})}})
    require_true_distances(*Polygon::from_rings(rings), rings, 400);
  require_true_distances(*hex::Hexagon::from_corners(support::arena_corners()), {support::arena_corners()},
                         100);
}

TEST_CASE("where rings touch along an edge there is no border") {
  // Rooms that share parts of their walls, level, upright and slanted.
  const Polygon rooms = *Polygon::from_rings({box({0, 0}, {4, 4}),
                                              box({4, 1}, {9, 3}),
                                              {{1, 4}, {3, 4}, {9, 10}, {1, 10}},
                                              {{5, 6}, {8, 9}, {11, 6}}});
  require_true_distances(rooms,
                         {{{0, 0},
                           {4, 0},
                           {4, 1},
                           {9, 1},
                           {9, 3},
                           {4, 3},
                           {4, 4},
                           {3, 4},
                           {5, 6},
                           {11, 6},
                           {8, 9},
                           {9, 10},
                           {1, 10},
                           {1, 4},
                           {0, 4}}},
                         600);
  REQUIRE(rooms.signed_distance({4, 2}) == -1);
  REQUIRE(spawn::slide(rooms, {2, 2}, {6, 0}, 0.9F)->x == 8);

  Rng rng(4);
  const TileSet set = *TileSet::create(support::varied_layouts()[0], support::holed_range(rng, {0, 0}, 5, 9));
  require_true_distances(*Polygon::from_rings(support::tile_rings(set)), set.outline(), 300);

  // A spike of no width is inside, but holds no disc.
  const Polygon spiked = *Polygon::from_points({{0, 0}, {2, 0}, {2, 1}, {9, 1}, {2, 1}, {2, 2}, {0, 2}});
  REQUIRE((spiked.signed_distance({8, 1}) == 0 && spiked.signed_distance({8, 3}) == 2));
  REQUIRE((spiked.holds_disc({8, 1}, 0) && !spiked.holds_disc({8, 1}, 0.1F)));
}

TEST_CASE("distances at extremes, and to empty regions") {
  require_calm_extremes(*TileSet::create(support::varied_layouts()[0], *hex::range({0, 0}, 3)));
  require_calm_extremes(*Polygon::from_points(support::star({0, 0}, 30, 40)));
  REQUIRE(TileSet().signed_distance({1, 2}) == std::numeric_limits<float>::max());
  REQUIRE(Polygon().signed_distance({1, 2}) == std::numeric_limits<float>::max());
  REQUIRE((TileSet().closest_point({1, 2}) == glm::vec2(1, 2) &&
           Polygon().closest_point({1, 2}) == glm::vec2(1, 2)));
  REQUIRE((!TileSet().holds_disc({0, 0}, 0) && !Polygon().holds_disc({0, 0}, 0)));
}
