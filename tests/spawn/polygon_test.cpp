#include <algorithm>
#include <playmath/spawn.hpp>
#include <utility>
#include <vector>

#include "shapes.hpp"
#include "tests/support/allocations.hpp"

using namespace playmath;
using spawn::Polygon;
using support::box;
using support::Ring;
using support::Rings;

namespace {

/// On a coarse lattice, so that edges cross, overlap, run level and pass through vertices all the time.
Rings tangled_rings(Rng& rng) {
  Rings rings(1 + rng.below(3));
  for (Ring& ring : rings) {
    ring.resize(3 + rng.below(8));
    for (glm::vec2& point : ring) point = glm::floor(support::uniform_vec2(rng, 0, 7));
  }
  return rings;
}

/// The even-odd area by many thin level strips.
double area_by_strips(const Rings& rings, double height, int strips) {
  double area = 0;
  for (int strip = 0; strip < strips; ++strip) {
    const double y = (strip + 0.5) * height / strips;
    std::vector<double> crossings;
    support::for_each_edge(rings, [&](glm::dvec2 a, glm::dvec2 b) {
      if ((a.y > y) != (b.y > y)) crossings.push_back(a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x));
    });
    std::sort(crossings.begin(), crossings.end());
    for (std::size_t i = 0; i < crossings.size(); i += 2)
      area += (crossings[i + 1] - crossings[i]) * height / strips;
  }
  return area;
}

/// Whether there is area right beside the point, on either side of a line through it.
bool is_beside_area(const Rings& rings, glm::dvec2 point, glm::dvec2 along) {
  const glm::dvec2 hair = glm::dvec2(-along.y, along.x) * 1e-9;
  return support::signed_distance(rings, point + hair) < 0 ||
         support::signed_distance(rings, point - hair) < 0;
}

}  // namespace

TEST_CASE("a polygon takes rings as people give them") {
  const Ring outer = box({0, 0}, {10, 10});
  const Ring hole = box({2, 2}, {4, 4});
  const Ring stutter{{0, 0}, {0, 0}, {5, 0}, {10, 0}, {10, 10}, {10, 10}, {0, 10}, {0, 0}};
  for (const Rings& rings : {Rings{outer, hole}, Rings{{hole.rbegin(), hole.rend()}, outer},
                             Rings{stutter, {}, hole, {{50, 50}}}}) {
    const Polygon polygon = *Polygon::from_rings(rings);
    REQUIRE(polygon.area() == 96);
    REQUIRE(polygon.bounds().upper == glm::vec2(10, 10));
    REQUIRE((polygon.contains({1, 3}) && polygon.contains({2, 3}) && polygon.contains({10, 10})));
    REQUIRE_FALSE((polygon.contains({3, 3}) || polygon.contains({11, 10}) || polygon.contains({-3e38F, 1})));
    REQUIRE_FALSE(polygon.contains({support::not_a_number(), 1}));
  }
  Ring flat = outer;
  flat.insert(flat.end(), hole.begin(), hole.end());
  REQUIRE(Polygon::from_points(flat, {4, 4})->area() == 96);
  REQUIRE(Polygon::from_points(outer)->area() == 100);
  REQUIRE(Polygon::from_rings({outer, box({10, 10}, {11, 11}), box({10, 0}, {12, 3}), box({0, 0}, {1, 1})})
              ->area() == 106);
  REQUIRE(Polygon::from_points({{0, 0}, {2, 2}, {2, 0}, {0, 2}})->area() == Approx(2));
}

TEST_CASE("bad polygons are refused, and empty ones are safe") {
  const Ring square = box({0, 0}, {1, 1});
  const Ring slanted{{0.1F, 0.3F}, {7.7F, 1.9F}, {3.3F, 9.1F}};
  REQUIRE(Polygon::from_rings({}).error().code == ErrorCode::too_few);
  REQUIRE(Polygon::from_points({{0, 0}, {1, 1}}).error().code == ErrorCode::too_few);
  REQUIRE(Polygon::from_points({{0, 0}, {1, 3}, {7, 21}}).error().code == ErrorCode::degenerate);
  REQUIRE(Polygon::from_points({{1, 1}, {1, 1}, {1, 1}}).error().code == ErrorCode::degenerate);
  REQUIRE(Polygon::from_rings({slanted, slanted}).error().code == ErrorCode::degenerate);
  REQUIRE(Polygon::from_points({{0, 0}, {1e20F, 0}, {0, 1}}).error().code == ErrorCode::out_of_range);
  REQUIRE(Polygon::from_points(square, {3}).error().code == ErrorCode::size_mismatch);
  REQUIRE(Polygon::from_points(square, {3, 0xFFFFFFFFU}).error().code == ErrorCode::size_mismatch);
  const Error error = Polygon::from_rings({square, {{0, 0}, {support::infinite(), 0}, {1, 1}}}).error();
  REQUIRE((error.code == ErrorCode::not_finite && error.index == 5));

  Polygon moved = *Polygon::from_points(square);
  const Polygon taker = std::move(moved);
  for (const Polygon& empty : {Polygon(), moved}) {  // NOLINT(bugprone-use-after-move)
    Rng rng(1);
    REQUIRE(empty.area() == 0);
    REQUIRE_FALSE(empty.contains(empty.sample(rng)));
    REQUIRE(empty.exit({0, 0}, {1, 1})->time == 0);
  }
}

TEST_CASE("edges may cross up to the limit") {
  const auto plaid = [](int bands) {
    Rings rings;
    for (int i = 0; i < bands; ++i) {
      const auto at = static_cast<float>(2 * i + 1);
      rings.push_back(box({at, 0}, {at + 1, 2 * bands + 1}));
      rings.push_back(box({0, at}, {2 * bands + 1, at + 1}));
    }
    return Polygon::from_rings(rings);
  };
  REQUIRE(plaid(30)->area() == 2 * 30 * 31);
  REQUIRE(plaid(501).error().code == ErrorCode::over_limit);
}

TEST_CASE("tangled rings have the right area, inside and samples") {
  Rng rng(2);
  for (int shape = 0; shape < 400; ++shape) {
    Rings rings = tangled_rings(rng);
    // Sheared, the same coincidences hold only up to rounding.
    for (Ring& ring : rings) {
      for (glm::vec2& point : ring)
        point = shape % 2 == 0 ? point : glm::vec2(point.x + 0.3F * point.y, 0.9F * point.y + 0.1F * point.x);
    }
    const Result<Polygon> polygon = Polygon::from_rings(rings);
    REQUIRE((polygon ? polygon->area() : 0) == Approx(area_by_strips(rings, 6, 600)).margin(0.02));
    for (int i = 0; i < 30 && polygon; ++i) {
      REQUIRE(support::signed_distance(rings, glm::dvec2(polygon->sample(rng))) < 1e-7);
      const glm::vec2 point = glm::floor(support::uniform_vec2(rng, -2, 28)) / 4.0F;
      const double truth = support::signed_distance(rings, glm::dvec2(point));
      if (shape % 2 == 0 || std::abs(truth) > 1e-7) REQUIRE(polygon->contains(point) == (truth < 1e-12));
    }
  }
}

TEST_CASE("exits from tangled rings, along edges and through vertices") {
  Rng rng(3);
  int exits = 0;
  int stays = 0;
  for (int shape = 0; shape < 300; ++shape) {
    const Rings rings = tangled_rings(rng);
    const Result<Polygon> polygon = Polygon::from_rings(rings);
    for (int i = 0; i < 25 && polygon; ++i) {
      const glm::vec2 from = glm::floor(support::uniform_vec2(rng, 0, 7));
      const glm::vec2 to = from + glm::floor(support::uniform_vec2(rng, -2, 3));
      if (!polygon->contains(from) || from == to) continue;
      const std::optional<Exit> exit = polygon->exit(from, to);
      const glm::dvec2 path(to - from);
      const double time = exit ? exit->time : 1;
      CAPTURE(shape, i, time);
      for (int step = 0; step < 17 && time > 0; ++step)
        REQUIRE(is_beside_area(rings, glm::dvec2(from) + path * (time * (step + 0.4142) / 17), path));
      ++(exit ? exits : stays);
      if (!exit) continue;
      REQUIRE_FALSE(is_beside_area(rings, glm::dvec2(from) + path * (time + 1e-5), path));
      REQUIRE(polygon->contains(exit->point));
    }
  }
  REQUIRE((exits > 500 && stays > 100));
}

TEST_CASE("exits from a jagged coast") {
  const Rings rings{support::star({40, 10}, 30, 300), support::star({40, 10}, 8, 40),
                    support::star({90, 10}, 9, 9)};
  const Polygon polygon = *Polygon::from_rings(rings);
  Rng rng(4);
  for (int i = 0; i < 200; ++i) {
    const glm::vec2 from = polygon.sample(rng);
    const glm::vec2 to = from + support::uniform_vec2(rng, -20, 20);
    support::require_true_exit(
        polygon, from, to, [&](glm::dvec2 point) { return support::signed_distance(rings, point); }, 1e-4);
    const Exit distant = *polygon.exit(from, from + (to - from) * 1e30F);
    if (const auto exit = polygon.exit(from, to))
      REQUIRE(support::distance_between(exit->point, distant.point) < 0.01);
  }
}

TEST_CASE("exits from rings that touch") {
  const Polygon rooms = *Polygon::from_rings({box({0, 0}, {2, 2}), box({2, 0}, {4, 2}), box({4, 2}, {6, 4})});
  REQUIRE_FALSE(rooms.exit({1, 1}, {3, 1.5F}));
  REQUIRE_FALSE(rooms.exit({3, 1}, {5, 3}));
  REQUIRE_FALSE(rooms.exit({0, 0}, {4, 0}));
  REQUIRE_FALSE(rooms.exit({1, 1}, {1, 1}));
  const Exit exit = *rooms.exit({1, 1}, {7, 1});
  REQUIRE((exit.time == 0.5F && exit.point == glm::vec2(4, 1) && exit.normal == glm::vec2(1, 0)));
  REQUIRE(rooms.exit({1, 0}, {2, -1})->normal == glm::vec2(0, -1));
  REQUIRE(rooms.exit({-1, 1}, {1, 1})->time == 0);
  REQUIRE(rooms.exit({1, 1}, {support::not_a_number(), 1})->time == 0);
}

TEST_CASE("a polygon's samples are even") {
  const Rings land{support::star({0, 0}, 30, 400), support::star({45, 20}, 9, 7)};
  const Ring hole = support::star({2, 1}, 10, 30);
  const Polygon coast = *Polygon::from_rings({land[0], hole, land[1]});
  support::require_even_samples(coast, {coast.bounds(), land, {hole}});
  for (const Ring& ring : {support::comb(9, 1), Ring{{0, 0}, {5, 1}, {2, 7}}}) {
    const Polygon polygon = *Polygon::from_points(ring);
    support::require_even_samples(polygon, {polygon.bounds(), {ring}});
  }
}

TEST_CASE("an alias table gives each weight its exact share") {
  Rng rng(5);
  for (int table = 0; table < 200; ++table) {
    std::vector<double> shares(1 + rng.below(40));
    double total = 0;
    for (double& share : shares)
      total += share = total > 0 && rng.below(4) == 0 ? 0 : std::pow(1e-3 + rng.unit(), table % 9);
    std::vector<detail::Strict> weights(shares.begin(), shares.end());
    std::vector<detail::AliasColumn> columns(shares.size());
    detail::build_alias_table(weights, columns);
    std::vector<double> given(shares.size());
    for (std::size_t i = 0; i < columns.size(); ++i) {
      given[i] += columns[i].threshold * 0x1p-32;
      given[columns[i].alias] += 1 - columns[i].threshold * 0x1p-32;
    }
    for (std::size_t i = 0; i < shares.size(); ++i)
      REQUIRE(std::abs(given[i] / static_cast<double>(shares.size()) - shares[i] / total) < 1e-9);
  }
}

TEST_CASE("samples stay inside slivers and where floats are coarse") {
  for (const Ring& ring :
       {support::star({1e6F, -1e6F}, 3, 50), Ring{{1000, 1000}, {2000, 2001}, {2000, 2001.0002F}}}) {
    const Polygon polygon = *Polygon::from_points(ring);
    Rng batch(6);
    Rng single(6);
    Ring points(10'000);
    REQUIRE(support::allocations_in([&] { polygon.sample(batch, points); }) == 0);
    REQUIRE(std::all_of(points.begin(), points.end(), [&](glm::vec2 point) {
      return polygon.contains(point) && point == polygon.sample(single);
    }));
    REQUIRE(batch == single);
  }
}

TEST_CASE("a polygon that floats often miss falls back on a vertex, in a batch as in single calls") {
  const Polygon hair =
      *Polygon::from_points({{1024, 1024}, {1124, 1094}, {1024 + 0x3p-13F, 1024 + 0x2p-13F}});
  Rng batch(6);
  Rng single(6);
  Ring points(1000);
  hair.sample(batch, points);
  for (const glm::vec2 point : points) REQUIRE((hair.contains(point) && point == hair.sample(single)));
  REQUIRE(batch == single);
  const auto on_vertex = std::count(points.begin(), points.end(), glm::vec2(1024, 1024));
  REQUIRE(on_vertex > 0);
  REQUIRE(on_vertex < 1000);
}

TEST_CASE("a polygon's memory grows with its points, even when each row crosses most edges") {
  Ring saw{{20'000, -1}, {0, -1}};
  Rng rng(7);
  for (int i = 0; i <= 20'000; ++i) saw.emplace_back(i, rng.unit() + (i % 2 == 0 ? 0.0F : 500.0F));
  float area = 0;
  REQUIRE(support::heap_use([&] { area = Polygon::from_points(saw)->area(); }).peak_bytes < 400 * saw.size());
  REQUIRE(area == Approx(support::area_within(saw, {-1, -1}, {1e5, 1e5})));
}
