#include <algorithm>
#include <glm/gtc/constants.hpp>
#include <playmath/hex.hpp>
#include <playmath/spawn.hpp>
#include <vector>

#include "shapes.hpp"

using namespace playmath;
using spawn::Polygon;
using support::box;
using Points = std::vector<glm::vec2>;

namespace {

template <class DistanceAt>
int crowded_pairs(const Points& points, const DistanceAt& distance_at) {
  int crowded = 0;
  for (const glm::vec2& a : points) {
    const float distance = distance_at(a);
    for (const glm::vec2& b : points) crowded += &a != &b && glm::distance(a, b) < distance ? 1 : 0;
  }
  return crowded;
}

template <class Keep>
int count_of(const Points& points, const Keep& keep) {
  return static_cast<int>(std::count_if(points.begin(), points.end(), keep));
}

}  // namespace

TEST_CASE("varied points keep their own distances, and fill each part to its own density") {
  const Polygon field = *Polygon::from_points(box({0, 0}, {64, 32}));
  const auto rising = [](glm::vec2 point) { return 0.5F + point.x / 32; };
  Rng rng(1);
  const Points points = *spawn::scatter_varied(field, rng, rising);
  REQUIRE(crowded_pairs(points, rising) == 0);
  for (const float left : {0.0F, 16.0F, 32.0F, 48.0F}) {
    double covered = 0;
    for (const glm::vec2 point : points) {
      if (point.x >= left && point.x < left + 16)
        covered += std::pow(rising(point) / 2, 2) * glm::pi<double>();
    }
    REQUIRE(covered / (16 * 32) > 0.55);
  }
  REQUIRE(count_of(points, [&](glm::vec2 point) { return !field.contains(point); }) == 0);
}

TEST_CASE("a small dense part is filled, and every island and arm is reached") {
  const Polygon land = *Polygon::from_rings(
      {box({0, 0}, {100, 100}), box({200, 0}, {200.01F, 0.01F}), box({300, 0}, {300.001F, 400})});
  const auto in_village = [](glm::vec2 point) { return glm::distance(point, {30, 30}) < 5; };
  const auto distance_at = [&](glm::vec2 point) { return in_village(point) ? 0.5F : 20.0F; };
  Rng rng(2);
  const Points points = *spawn::scatter_varied(land, rng, distance_at);
  REQUIRE(crowded_pairs(points, distance_at) == 0);
  REQUIRE(count_of(points, in_village) > 220);
  REQUIRE(count_of(points, [](glm::vec2 point) { return point.x > 150 && point.x < 250; }) == 1);
  REQUIRE(count_of(points, [](glm::vec2 point) { return point.x > 250; }) >= 10);

  const support::Pond pond{{1e5F, 0}, 6};
  const auto steady = [](glm::vec2 /*point*/) { return 1.0F; };
  const Points in_pond = *spawn::scatter_varied(pond, rng, steady);
  REQUIRE((in_pond.size() > 80 && crowded_pairs(in_pond, steady) == 0));
}

TEST_CASE("varied points follow the options") {
  const hex::TileSet map = *hex::TileSet::create({}, *hex::range({0, 0}, 8));
  const auto halves = [](glm::vec2 point) { return point.x < 0 ? 0.5F : 1.5F; };
  Points players(40, glm::vec2(3, 3));
  players.insert(players.end(), {{-3, 0}, {3e38F, 0}});
  Rng rng(3);
  const auto nearest = [](const Points& points, glm::vec2 player) {
    float least = 1e9;
    for (const glm::vec2 point : points) least = std::min(least, glm::distance(point, player));
    return least;
  };
  const Points by_default = *spawn::scatter_varied(map, rng, halves, {{}, players});
  REQUIRE((nearest(by_default, {3, 3}) >= 1.5F && nearest(by_default, {-3, 0}) >= 0.5F &&
           nearest(by_default, {-3, 0}) < 1.1F));
  REQUIRE(nearest(*spawn::scatter_varied(map, rng, halves, {{}, players, 4.0F}), {-3, 0}) >= 4);

  Points some(200);
  REQUIRE(*spawn::scatter_varied(map, rng, halves, some) == 200);
  REQUIRE(count_of(some, [](glm::vec2 point) { return point.x < 0; }) == Approx(180).margin(15));
  REQUIRE(spawn::scatter_varied(map, rng, halves, some, {201}).error().code == ErrorCode::size_mismatch);
}

TEST_CASE("bad varied distances are refused at once, and leave the generator as it was") {
  const Polygon field = *Polygon::from_points(box({0, 0}, {100, 100}));
  Rng rng(4);
  int calls = 0;
  const auto code_for = [&](float distance) {
    return spawn::scatter_varied(field, rng,
                                 [&](glm::vec2 point) {
                                   ++calls;
                                   return point.x < 50 ? 5 : distance;
                                 })
        .error()
        .code;
  };
  REQUIRE(code_for(0) == ErrorCode::out_of_range);
  REQUIRE(code_for(support::not_a_number()) == ErrorCode::not_finite);
  REQUIRE(code_for(1e-3F) == ErrorCode::over_limit);
  REQUIRE((calls < 2000 && rng == Rng(4)));
  REQUIRE(spawn::scatter_varied(Polygon(), rng, [](glm::vec2 /*point*/) { return 1; })->empty());
}
