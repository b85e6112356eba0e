// Stored seeds depend on these hashes. They hold on every platform and under any flags, and never change.
#include <playmath/hex.hpp>
#include <playmath/spawn.hpp>
#include <vector>

#include "tests/support/regions.hpp"

using namespace playmath;

namespace {

hex::Hexagon arena() { return *hex::Hexagon::from_corners(support::arena_corners()); }

hex::TileSet moat() {
  return *hex::TileSet::create(*hex::Layout::create(hex::Orientation::flat, 21.3F, {3, 1}, 0.3F),
                               *hex::ring({0, 0}, 4));
}

/// The arena with a hole, a ring that crosses it and a distant speck.
spawn::Polygon ruins() {
  return *spawn::Polygon::from_rings({support::arena_corners(),
                                      {{-50.5F, -20}, {70.1F, -61.7F}, {3.3F, 88.8F}},
                                      {{100, 10}, {300.7F, 33}, {290, 90.9F}, {120.2F, 70}},
                                      {{900, 900}, {900.1F, 900}, {900, 900.1F}}});
}

template <class Region>
void add_spawns(support::GoldenHash& hash, const Region& region, Rng& rng, float distance) {
  std::vector<glm::vec2> players(5);
  region.sample(rng, players);
  for (const spawn::ScatterOptions& options :
       {spawn::ScatterOptions{}, spawn::ScatterOptions{40, players, distance * 4}}) {
    for (const glm::vec2 point : *spawn::scatter(region, rng, distance, options)) hash.add(point);
  }
  for (const glm::vec2 player : players) {
    hash.add(*spawn::sample_near(region, rng, player, distance));
    hash.add(*spawn::sample_near(region, rng, player, distance * 128));
    hash.add(spawn::sample_where(region, rng, [&](glm::vec2 point) {
               return point.x < player.x;
             }).value_or(player));
  }
}

template <class Region>
void add_walks(support::GoldenHash& hash, const Region& region, Rng& rng) {
  for (const spawn::Roam roam : {spawn::Roam::targets, spawn::Roam::bounce}) {
    const glm::vec2 start = region.sample(rng);
    spawn::Wanderer wanderer = *spawn::Wanderer::create(region, rng, start, {333.3F, 2.5F, roam});
    for (int tick = 0; tick < 1000; ++tick) {
      *wanderer.step(region, 0.1F);
      hash.add(wanderer.position());
    }
  }
}

template <class Region>
void add_bodies(support::GoldenHash& hash, const Region& region, Rng& rng) {
  const spawn::ScatterOptions options{{}, {}, {}, 3.3F};
  const auto distance_at = [](glm::vec2 point) { return point.x < 10 ? 7.1F : point.y < 0 ? 11.3F : 30; };
  for (const glm::vec2 point : *spawn::scatter(region, rng, 9.1F, options)) hash.add(point);
  for (const glm::vec2 point : *spawn::scatter_varied(region, rng, distance_at, options)) hash.add(point);
  for (const spawn::Roam roam : {spawn::Roam::targets, spawn::Roam::bounce}) {
    const glm::vec2 start = *spawn::sample_with_margin(region, rng, 3.3F);
    spawn::Wanderer wanderer = *spawn::Wanderer::create(region, rng, start, {133.3F, 2.5F, roam, 3.3F});
    for (int tick = 0; tick < 500; ++tick) {
      const glm::vec2 offset = support::uniform_vec2(rng, -16, 16);
      if (tick % 7 == 0) *wanderer.push(region, offset);
      if (tick % 50 == 0) *wanderer.set_target(region, region.sample(rng));
      *wanderer.step(region, 0.1F);
      hash.add(wanderer.position());
      hash.add(region.signed_distance(offset * 16.0F));
      hash.add(region.closest_point(offset * 16.0F));
    }
  }
}

}  // namespace

TEST_CASE("spawns over hexagons and tiles give the same bits everywhere", "[golden]") {
  Rng rng(2026);
  support::GoldenHash hash;
  add_spawns(hash, arena(), rng, 4.7F);
  add_spawns(hash, *hex::Hexagon::regular({1e6F, 1e6F}, 9, 1), rng, 0.25F);
  add_spawns(hash, moat(), rng, 5.1F);
  CHECK(hash.value() == 0x48801BAD76E8B465U);
}

TEST_CASE("polygons give the same bits everywhere", "[golden]") {
  Rng rng(2027);
  support::GoldenHash hash;
  const spawn::Polygon polygon = ruins();
  hash.add(polygon.area());
  for (int i = 0; i < 5000; ++i) hash.add(polygon.sample(rng));
  add_spawns(hash, polygon, rng, 6.1F);
  CHECK(hash.value() == 0xD10CEC3ACB03CBEFU);
}

TEST_CASE("wanderers give the same bits everywhere", "[golden]") {
  Rng rng(2028);
  support::GoldenHash hash;
  add_walks(hash, arena(), rng);
  add_walks(hash, moat(), rng);
  add_walks(hash, ruins(), rng);
  CHECK(hash.value() == 0xF0CBAF1A5B142F88U);
}

TEST_CASE("bodies and varied spacing give the same bits everywhere", "[golden]") {
  Rng rng(2031);
  support::GoldenHash hash;
  add_bodies(hash, arena(), rng);
  add_bodies(hash, moat(), rng);
  add_bodies(hash, ruins(), rng);
  CHECK(hash.value() == 0xA24BDDA4698A4F3DU);
}
