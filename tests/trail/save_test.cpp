// Saving and loading worlds and players, and refusing bytes that are no valid save.
#include <cstring>
#include <functional>
#include <string>

#include "expect.hpp"
#include "fuzz_load.hpp"
#include "match.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/saves.hpp"

using namespace scenes;
using playmath::ErrorCode;
using support::Bytes;
using trail::Id;

namespace {

/// A world of one player and one disc, spelled out from docs/format_trail.md and not by the library.
struct Forgery {
  double clock = 2;
  std::uint64_t player_count = 1;
  std::uint32_t disc_id_change = 2;
  std::uint32_t disc_slot = 1;
  std::uint64_t digest = 0;
  float half_width = 0.5F;
  double cut_arc = 0;
  std::uint64_t chunk_count = 1;
  unsigned chunk_flags = 2 + 32;
  double start_arc = 0;
  double start_time = 0;
  float xs[3] = {1, 2, 4};
  float end_times[2] = {1, 2};
  std::uint64_t disc_points = 1;

  Bytes save() const {
    Bytes body;
    const auto bits = [](auto number) {
      std::conditional_t<sizeof number == 4, std::uint32_t, std::uint64_t> word = 0;
      std::memcpy(&word, &number, sizeof number);
      return word;
    };
    const auto fixed = [&](auto number) {
      for (unsigned i = 0; i < sizeof number; ++i)
        body.push_back(static_cast<std::byte>(bits(number) >> (8 * i) & 255));
    };
    const auto varints = [&](std::initializer_list<std::uint64_t> numbers) {
      for (std::uint64_t number : numbers) {
        for (; number > 127; number /= 128) body.push_back(static_cast<std::byte>(128 + number % 128));
        body.push_back(static_cast<std::byte>(number));
      }
    };
    const auto delta = [&](float number, float reference) {
      const std::int64_t change = static_cast<std::int32_t>(bits(number) - bits(reference));
      varints({static_cast<std::uint64_t>(change < 0 ? -2 * change - 1 : 2 * change)});
    };
    const auto style = [&](float width) {
      varints({16});
      fixed(width);
      varints({0, 1, 0});
    };
    varints({0});
    fixed(clock);
    varints({2, player_count, 1, 0, 2, 0});
    fixed(digest);
    style(half_width);
    fixed(cut_arc);
    fixed(0.0);
    varints({chunk_count});
    body.push_back(static_cast<std::byte>(chunk_flags));
    fixed(xs[0]);
    fixed(7.0F);
    fixed(start_arc);
    fixed(start_time);
    for (int i = 0; i < 2; ++i) {
      delta(xs[i + 1], xs[i]);
      delta(7, 7);
      delta(end_times[i], 0);
    }
    varints({disc_id_change, disc_slot});
    style(0.5F);
    varints({disc_points});
    fixed(9.0F);
    fixed(-9.0F);
    return support::sealed(1, body);
  }
};

}  // namespace

TEST_CASE("trail: a world that is reloaded at every step plays on exactly") {
  for (const Venue& venue : venues()) {
    CAPTURE(venue.name);
    trail::World world = venue.world();
    trail::World loaded = venue.world();
    Match match(venue.rules, 5);
    Match twin = match;
    for (int tick = 0; tick < venue.ticks; ++tick) {
      // Scribbles take their first thousand steps to form.
      if (!venue.rules.scribbles || tick % 50 == 0 || tick > venue.ticks - 200) {
        const Bytes bytes = loaded.save();
        EXPECT(bytes == world.save());
        loaded = *trail::World::load(bytes);
      }
      match.play(world, 1);
      twin.play(loaded, 1);
      if (match.hash() != twin.hash()) FAIL("tick " << tick);
    }
    CHECK(match.hit_count() > 200);
  }
}

TEST_CASE("trail: a trail that expires during a long gap saves the same, reloaded or not") {
  trail::Style style;
  style.max_length = 10;
  trail::World world;
  const Id id = lay(world, {{0, 0}, {2, 0}}, style);
  trail::World loaded = world;
  for (int x = 3; x < 30; ++x) {
    loaded = *trail::World::load(loaded.save());
    for (trail::World* each : {&world, &loaded}) step(*each, {{id, {x, 0}, x > 8}});
    EXPECT(loaded.save() == world.save());
  }
}

TEST_CASE("trail: a save is what the specification says, and fits the caller's buffer") {
  trail::World world;
  lay(world, {{1, 7}, {2, 7}, {4, 7}});
  *world.add_obstacle({{9, -9}});
  const Bytes bytes = world.save();
  Forgery expected;
  for (unsigned i = 0; i < 8; ++i)
    expected.digest |= std::to_integer<std::uint64_t>(bytes[27 + i]) << (8 * i);
  CHECK(bytes == expected.save());

  Bytes buffer(world.save_size() + 1);
  CHECK(fails_with(world.save({buffer.data(), bytes.size() - 1}), ErrorCode::size_mismatch));
  CHECK(buffer == Bytes(bytes.size() + 1));
  buffer.resize(*world.save(buffer));
  CHECK(buffer == bytes);
  CHECK(trail::World::load(trail::World().save())->hash() == trail::World().hash());
}

TEST_CASE("trail: a world, a player and an obstacle go into the caller's buffer without allocating") {
  trail::World world;
  Match({}, 3).play(world, 300);
  REQUIRE(world.obstacle_count() > 0);
  Bytes buffer(world.save_size());
  CHECK(support::allocations_in([&] { *world.save(buffer); }) == 0);
  for (const Id id : world.ids()) {
    const Bytes expected = *world.save_player(id);
    CHECK(world.save_size(id) == expected.size());
    buffer.assign(expected.size() + 1, std::byte{0});
    CHECK(fails_with(world.save_player(id, {buffer.data(), expected.size() - 1}), ErrorCode::size_mismatch));
    CHECK(buffer == Bytes(buffer.size()));
    CHECK(support::allocations_in([&] { buffer.resize(*world.save_player(id, buffer)); }) == 0);
    CHECK(buffer == expected);
  }
  CHECK(world.save_size(Id{}) == 0);
  CHECK(fails_with(world.save_player(Id{}, buffer), ErrorCode::not_found));
}

TEST_CASE("trail: a save takes at most 13 bytes a segment") {
  Crowd crowd(50, 700);
  crowd.play(GENERATE(12, 400));
  std::size_t segments = 0;
  for (const Id id : crowd.world.ids()) segments += crowd.world.point_count(id) - 1;
  CHECK(crowd.world.save_size() <= 13 * segments);
}

TEST_CASE("trail: forged saves are refused, with the cause") {
  const float nan = support::not_a_number();
  const std::pair<const char*, std::function<void(Forgery&)>> cases[] = {
      {"clock", [](Forgery& f) { f.clock = -1; }},
      {"clock", [&](Forgery& f) { f.clock = nan; }},
      {"count", [](Forgery& f) { f.player_count = std::uint64_t{1} << 40U; }},
      {"count", [](Forgery& f) { f.chunk_count = std::uint64_t{1} << 40U; }},
      {"count", [](Forgery& f) { f.disc_points = 1000000000; }},
      {"repeated id", [](Forgery& f) { f.disc_id_change = 0; }},
      {"id 0", [](Forgery& f) { f.disc_id_change = 1; }},
      {"slot", [](Forgery& f) { f.disc_slot = 0; }},
      {"slot", [](Forgery& f) { f.disc_slot = 2; }},
      {"half_width", [](Forgery& f) { f.half_width = 0; }},
      {"half_width", [&](Forgery& f) { f.half_width = nan; }},
      {"ahead of its head", [](Forgery& f) { f.cut_arc = 3.5; }},
      {"without a head", [](Forgery& f) { f.chunk_count = 0; }},
      {"chunk", [](Forgery& f) { f.chunk_flags = 17 + 32; }},
      {"chunk", [](Forgery& f) { f.chunk_flags = 2; }},
      {"arc length", [](Forgery& f) { f.start_arc = -1; }},
      {"after its clock", [](Forgery& f) { f.start_time = 0.5; }},
      {"out of order", [](Forgery& f) { f.end_times[1] = 0.5F; }},
      {"time", [&](Forgery& f) { f.end_times[1] = nan; }},
      {"position", [&](Forgery& f) { f.xs[0] = nan; }},
      {"position", [](Forgery& f) { f.xs[2] = 2e9F; }},
      {"pause", [](Forgery& f) { f.xs[2] = 2; }},
      {"one point", [](Forgery& f) { f.disc_points = 0; }},
  };
  REQUIRE(trail::World::load(Forgery().save()));
  for (const auto& each : cases) {
    Forgery forgery;
    each.second(forgery);
    const Bytes bytes = forgery.save();
    playmath::Result<trail::World> loaded = trail::World();
    CHECK(support::heap_use([&] { loaded = trail::World::load(bytes); }).peak_bytes < 20000);
    CAPTURE(each.first);
    REQUIRE(fails_with(loaded, ErrorCode::corrupt));
    CAPTURE(loaded.error().message);
    CHECK(std::strstr(loaded.error().message, each.first) != nullptr);
  }
}

TEST_CASE("trail: truncated, damaged and newer saves are refused") {
  const Bytes bytes = Forgery().save();
  const Bytes body = support::body_of(bytes);
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    Bytes damaged = bytes;
    damaged[i] ^= std::byte{4};
    EXPECT(fails_with(trail::World::load(damaged), i == 5 ? ErrorCode::unsupported : ErrorCode::corrupt));
    EXPECT(fails_with(trail::World::load({bytes.data(), i}), ErrorCode::corrupt));
    EXPECT(i >= body.size() ||
           fails_with(trail::World::load(support::sealed(1, {body.data(), i})), ErrorCode::corrupt));
  }
  CHECK(fails_with(trail::World().load_player(bytes), ErrorCode::unsupported));
}

TEST_CASE("trail: whatever loads after random edits is valid") {
  playmath::Rng rng(6);
  int loaded = 0;
  for (const Venue& venue : venues()) {
    trail::World world = venue.world();
    MatchRules rules = venue.rules;
    rules.calm = 3;
    Match(rules, 7).play(world, 40);
    const std::vector<Id> ids = world.ids();
    for (std::size_t round = 0; round < 300; ++round) {
      const Bytes save = round % 2 == 0 ? world.save() : *world.save_player(ids[round / 2 % ids.size()]);
      const trail_fuzz::Verdict verdict =
          trail_fuzz::load_body(support::mutated(support::body_of(save), rng));
      if (verdict.fault != nullptr) FAIL(venue.name << ", round " << round << ": " << verdict.fault);
      loaded += verdict.loaded ? 1 : 0;
    }
  }
  CHECK(loaded > 100);
}

TEST_CASE("trail: a player sent to another world is the same there, and stays so") {
  for (const Venue& venue : venues()) {
    CAPTURE(venue.name);
    trail::World server = venue.world();
    MatchRules rules = venue.rules;
    rules.calm = 20;
    Match(rules, 8).play(server, 150);
    trail::World client = venue.world();
    *client.remove(*client.add({1, 1}));
    *client.step({}, GENERATE(0.0F, 5000.0F));
    const std::vector<Id> ids = server.ids();
    std::vector<Id> copies(ids.size());
    for (std::size_t i = 0; i < ids.size(); ++i) copies[i] = *client.load_player(*server.save_player(ids[i]));

    playmath::Rng rng(9);
    for (int tick = 0; tick < 100; ++tick) {
      std::vector<trail::Move> moves;
      std::vector<trail::Move> client_moves;
      for (std::size_t i = 0; i < ids.size(); ++i) {
        EXPECT(client.hash_of(copies[i]) == server.hash_of(ids[i]));
        EXPECT(points_of(client, copies[i]) == points_of(server, ids[i]));
        if (server.is_obstacle(ids[i]) || rng.below(5) == 0) continue;
        moves.push_back({ids[i], *server.head(ids[i]) + in_square(rng, -1, 1)});
        client_moves.push_back({copies[i], moves.back().to});
      }
      EXPECT(step(server, moves, 0.03F).size() == step(client, client_moves, 0.03F).size());
    }
    CHECK(trail::World::load(client.save())->hash() == client.hash());
  }
}

TEST_CASE("trail: a player's hash tells what it is now, and not how it got there") {
  const auto hash_of = [](bool has_past, glm::vec2 corner, float dt, auto edit) {
    trail::World world;
    if (has_past) *world.add({9, 9});
    const Id id = lay(world, has_past ? Points{{-7, 3}, {-4, -1}, {0, 0}} : Points{{0, 0}});
    *world.trim(id, 0);
    step(world, {{id, corner}}, dt);
    step(world, {{id, {8, 0}}}, 2 - dt);
    edit(world, id);
    return *world.hash_of(id);
  };
  const auto nothing = [](trail::World&, Id) {};
  const std::uint64_t usual = hash_of(false, {4, 3}, 1, nothing);
  CHECK(hash_of(true, {4, 3}, 1, nothing) == usual);
  CHECK(hash_of(false, {4, -3}, 1, nothing) != usual);
  CHECK(hash_of(false, {4, 3}, 0.9F, nothing) != usual);
  CHECK(hash_of(false, {4, 3}, 1, [](trail::World& world, Id id) { *world.trim(id, 9); }) != usual);
  CHECK(hash_of(false, {4, 3}, 1, [](trail::World& world, Id id) { *world.set_half_width(id, 1); }) != usual);
  CHECK_FALSE(trail::World().hash_of(Id{1}));
}

TEST_CASE("trail: a player goes only to a world that wraps alike") {
  trail::World plain;
  trail::World wrapping = *trail::World::create({std::nullopt, playmath::Bounds{{0, 0}, {9, 9}}});
  const Bytes bytes = *plain.save_player(lay(plain, {{1, 1}, {20, 1}}));
  CHECK(fails_with(wrapping.load_player(bytes), ErrorCode::unsupported));
  CHECK(fails_with(wrapping.save_player(Id{1}), ErrorCode::not_found));
  CHECK(fails_with(trail::World::load(bytes), ErrorCode::unsupported));
  CHECK(wrapping.size() == 0);
}
