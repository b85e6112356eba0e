#include <playmath/hex.hpp>
#include <playmath/spawn/sample_where.hpp>
#include <random>
#include <vector>

#include "maps.hpp"

using namespace playmath;
using hex::TileSampler;
using hex::TileSet;

TEST_CASE("weighted samples follow the weights, and are even within a tile") {
  Rng rng(1);
  const hex::Layout layout = *hex::Layout::from_tile_size(hex::Orientation::flat, 3, 2, 1, {1, 1}, 0.3F);
  const TileSet set = *TileSet::create(layout, *hex::range({0, 0}, 4));
  std::vector<float> weights;
  for (std::size_t i = 0; i < set.tiles().size(); ++i)
    weights.push_back(static_cast<float>(i == 30 ? 1000 : rng.below(9)));
  const TileSampler sampler = *TileSampler::create(set, weights);
  std::vector<double> counts(weights.size());
  std::mt19937 engine(1);
  for (int i = 0; i < 50'000; ++i) {
    ++counts[*set.index_of(*layout.tile_at(sampler.sample(rng)))];
    ++counts[*set.index_of(sampler.sample_tile(engine))];
  }
  REQUIRE(support::chi_squared_excess(counts, {weights.begin(), weights.end()}) < 4);
  for (std::size_t i = 0; i < weights.size(); ++i) REQUIRE((counts[i] == 0) == (weights[i] == 0));
  REQUIRE(spawn::sample_where(sampler, rng, [](glm::vec2 point) { return point.x > 5; })->x > 5);

  const TileSet pair = *TileSet::create({}, {{0, 0}, {1, 0}});
  const TileSet first = *TileSet::create({}, {{0, 0}});
  const TileSampler only_first = *TileSampler::create(pair, {3e38F, 0});
  REQUIRE(support::Evenness(first.bounds(), support::tile_rings(first)).excess(30'000, [&] {
    return only_first.sample(rng);
  }) < 4);
}

TEST_CASE("no sample rounds into a tile of no weight where floats are coarse") {
  const TileSet set = *TileSet::create(*hex::Layout::create(hex::Orientation::pointy, 0.4F, {1e6F, 1e6F}, 1),
                                       *hex::range({0, 0}, 1));
  const TileSampler sampler = *TileSampler::create(set, {0, 0, 0, 1, -0.0F, 0, 0});
  Rng rng(2);
  int strays = 0;
  for (int i = 0; i < 3000; ++i)
    strays += set.layout().tile_at(sampler.sample(rng)) == hex::Tile{0, 0} ? 0 : 1;
  REQUIRE(strays == 0);
}

TEST_CASE("bad weights are refused, and an empty sampler is safe") {
  const TileSet pair = *TileSet::create({}, {{0, 0}, {1, 0}});
  REQUIRE(TileSampler::create(pair, {1.0F}).error().code == ErrorCode::size_mismatch);
  REQUIRE(TileSampler::create(pair, {0.0F, 0.0F}).error().code == ErrorCode::degenerate);
  REQUIRE(TileSampler::create(pair, {1.0F, -1.0F}).error().index == 1);
  REQUIRE(TileSampler::create(pair, {support::infinite(), 1.0F}).error().code == ErrorCode::not_finite);
  Rng rng(3);
  REQUIRE_FALSE(spawn::sample_where(TileSampler(), rng, [](glm::vec2 /*point*/) { return true; }));
}
