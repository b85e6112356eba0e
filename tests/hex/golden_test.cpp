// Stored seeds depend on these hashes. They hold on every platform and under any flags, and never change.
#include <playmath/hex.hpp>
#include <random>
#include <vector>

#include "maps.hpp"

using namespace playmath;
using hex::Hexagon;

namespace {

/// Within 256 of the origin. The product is exact, so FMA cannot change it.
glm::vec2 any_point(Rng& rng) { return support::uniform_vec2(rng, -256, 256); }

template <class Region>
void add_region(support::GoldenHash& hash, const Region& region, Rng& rng) {
  std::vector<glm::vec2> points(3001);
  region.sample(rng, points);
  for (const glm::vec2 point : points) hash.add(point);
  std::mt19937 engine(1);
  for (int i = 0; i < 300; ++i) {
    const glm::vec2 from = region.sample(engine);
    const Exit exit = region.exit(from, any_point(rng)).value_or(Exit{});
    for (const glm::vec2 value : {from, exit.point, exit.normal, glm::vec2(exit.time, region.area())})
      hash.add(value);
  }
}

}  // namespace

TEST_CASE("hexagons give the same bits everywhere", "[golden]") {
  Rng rng(2024);
  support::GoldenHash hash;
  for (const Hexagon& hexagon :
       {*Hexagon::from_corners(support::arena_corners()), *Hexagon::regular({1e6F, 1e6F}, 1),
        *Hexagon::regular({0.1F, -7}, 93.7F, 2.2F),
        *Hexagon::from_corners({{0, 0}, {90, -10}, {100, 0}, {100, 0.5F}, {30, 60}, {0, 50}})->inset(9.1F)}) {
    add_region(hash, hexagon, rng);
    for (const glm::vec2 corner : hexagon.corners()) hash.add(corner);
    hash.add(hexagon.center());
    for (int i = 0; i < 300; ++i) {
      hash.add(hexagon.sample_boundary(rng));
      const glm::vec2 point = any_point(rng);
      hash.add(hexagon.closest_point(point));
      hash.add(hexagon.signed_distance(point));
    }
  }
  CHECK(hash.value() == 0x0BAD232E8DD4E321U);
}

TEST_CASE("tiles give the same bits everywhere", "[golden]") {
  Rng rng(2025);
  support::GoldenHash hash;
  for (const hex::Layout& layout :
       {hex::Layout(), *hex::Layout::create(hex::Orientation::flat, 13.3F, {5.5F, -9.1F}, -0.77F),
        *hex::Layout::create(hex::Orientation::pointy, 0.6F, {1e6F, 3}, 4)}) {
    std::vector<hex::Tile> tiles;
    for (const hex::Tile tile : *hex::range({1, -2}, 9)) {
      if (rng.below(5) != 0) tiles.push_back(tile);
      hash.add(layout.center(tile));
      for (const glm::vec2 corner : layout.corners(tile)) {
        hash.add(corner);
        hash.add(glm::vec2(layout.tile_at(corner)->q, layout.tile_at(corner)->r));
      }
    }
    add_region(hash, *hex::TileSet::create(layout, tiles), rng);
  }
  CHECK(hash.value() == 0x70EE50F00CCE2E1DU);
}

TEST_CASE("squashed tiles, their distances and weights give the same bits everywhere", "[golden]") {
  Rng rng(2029);
  support::GoldenHash hash;
  for (const hex::Layout& layout :
       {*hex::Layout::from_tile_size(hex::Orientation::pointy, 28, 24, 12, {7, 6}),
        *hex::Layout::from_tile_size(hex::Orientation::flat, 31.7F, 18, 22.1F, {5.5F, 1}, 0.3F)}) {
    const hex::TileSet set = *hex::TileSet::create(layout, support::holed_range(rng, {1, -2}, 7, 6));
    add_region(hash, set, rng);
    const support::Rings outline = set.outline();
    for (const glm::vec2 corner : outline.front()) hash.add(corner);
    std::vector<float> weights(set.tiles().size());
    for (float& weight : weights) weight = rng.unit();
    const hex::TileSampler sampler = *hex::TileSampler::create(set, weights);
    for (int i = 0; i < 300; ++i) {
      const glm::vec2 point = any_point(rng);
      hash.add(set.closest_boundary_point(point));
      hash.add(set.signed_distance(point));
      hash.add(sampler.sample(rng));
    }
  }
  CHECK(hash.value() == 0x3B2A4B7221D87DAEU);
}

TEST_CASE("searches and sight break their ties the same way everywhere", "[golden]") {
  Rng rng(2030);
  support::GoldenHash hash;
  const auto add = [&](hex::Tile tile) { hash.add(glm::vec2(tile.q, tile.r)); };
  const hex::TileSet set = *hex::TileSet::create({}, support::holed_range(rng, {0, 0}, 14, 6));
  const auto cost = [](hex::Tile /*from*/, hex::Tile to) { return (to.q * to.r) % 5 == 3 ? 2U : 1U; };
  for (int i = 0; i < 20; ++i) {
    const hex::Tile from = support::tile_within(rng, 7);
    const hex::Tile to = support::tile_within(rng, 9);
    for (const hex::Tile tile : *hex::find_path(set, from, to, cost)) add(tile);
    for (const hex::Reached& reached : *hex::reachable(set, from, 6, cost)) add(reached.tile);
    for (const hex::Tile tile : *hex::field_of_view(from, 9, [&](hex::Tile seen) { return !set.has(seen); }))
      add(tile);
    const hex::FlowField field = *hex::FlowField::create(set, {from, to}, cost);
    for (const hex::Tile tile : set.tiles()) add(field.next(tile).value_or(tile));
  }
  CHECK(hash.value() == 0xBB47D7B7046EBDE2U);
}
