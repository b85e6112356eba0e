// Sample saves of version 1. Every later release must open them and play on the same, so nothing here may
// change.
#include "match.hpp"
#include "samples.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/saves.hpp"

using namespace scenes;

namespace {

/// What 200 ticks of a seeded match give.
struct Sequel {
  std::size_t hits;
  std::uint64_t hash;
};

void check_sequel(trail::World world, const MatchRules& rules, const Sequel& expected) {
  Match match(rules, 21);
  match.play(world, 200);
  CHECK(match.hit_count() == expected.hits);
  CHECK(match.hash() == expected.hash);
}

}  // namespace

TEST_CASE("trail: sample worlds of version 1 load, and play on as they did") {
  struct Sample {
    const char* name;
    support::Bytes bytes;
    std::size_t heads, obstacles;
    std::uint64_t hash;
    MatchRules rules;
    Sequel sequel;
  };
  const Sample worlds[] = {
      {"plain", trail_samples::plain(), 6, 6, 0xB90DCF311D63CD8BU, {}, {1826, 0xDB15333A6EC17901U}},
      {"wrapping", trail_samples::wrapping(), 6, 3, 0xF569664EEB73BD8BU, {}, {1897, 0x83F3722D461A61DDU}},
      {"laps", trail_samples::laps(), 3, 0, 0x2C95CF145F8CD4A2U, {5, 6, 6, 3}, {3634, 0xEE80357203F10C48U}},
      {"scribble",
       trail_samples::scribble(),
       1,
       0,
       0x024AEF1CE25DEBC8U,
       {7, 0.8F, 900, 4, true, 0.8F},
       {1467, 0xFFB5C65E0C4FDF6CU}}};
  for (const Sample& sample : worlds) {
    CAPTURE(sample.name);
    const playmath::Result<trail::World> world = trail::World::load(sample.bytes);
    REQUIRE(world);
    CHECK(world->size() == sample.heads);
    CHECK(world->obstacle_count() == sample.obstacles);
    CHECK(world->hash() == sample.hash);
    CHECK(world->save() == sample.bytes);
    check_sequel(*world, sample.rules, sample.sequel);
  }
}

TEST_CASE("trail: a sample player of version 1 loads, and plays on as it did") {
  trail::World world;
  *world.step({}, 100);
  const trail::Id id = *world.load_player(trail_samples::player());
  CHECK(points_of(world, id) == Points{{10, 10}, {14, 13}, {20, 13}, {22, 13}, {22, 20}, {30, 20}});
  CHECK(*world.length(id) == 28);
  CHECK(world.style(id)->team == 4);
  CHECK(world.nearest({17, 15}, 9)->distance == 1.5F);
  CHECK(world.nearest({26, 22}, 9)->distance == 0.5F);
  CHECK(*world.hash_of(id) == 0xB8C0926D0D97F55AU);
  check_sequel(world, {}, {767, 0xD6D14E87DF1B42A8U});
}

TEST_CASE("trail: a sample wall of version 1 loads, and is hit as it was") {
  trail::World world;
  *world.step({}, 100);
  const trail::Id id = *world.load_player(trail_samples::wall());
  CHECK(world.is_obstacle(id));
  CHECK(points_of(world, id) == Points{{5, 5}, {35, 5}, {35, 30}});
  CHECK(*world.hash_of(id) == 0x5BCCEF9397BD393BU);
  check_sequel(world, {}, {1503, 0xDB5A3BAFA9309102U});
}
