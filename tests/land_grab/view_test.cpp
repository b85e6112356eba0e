#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>
#include <vector>

#include "lobby.hpp"
#include "stage.hpp"

using namespace land_grab;

namespace {

std::vector<glm::vec2> points_of(const trail::World& world, trail::Id id) {
  std::vector<glm::vec2> points(world.point_count(id));
  *world.points(id, points);
  points.push_back(*world.head(id));
  return points;
}

/// Compares a client that has played every frame with the server, without the protocol's own Check.
struct Comparison {
  std::size_t pixels = 0;
  std::size_t wrong_pixels = 0;
  std::size_t players = 0;
  std::size_t lacking_players = 0;

  void add(const Client& client, const Game& game) {
    const Replica& replica = client.replica().value();
    const Game::State& state = game.state();
    REQUIRE(replica.tick == state.tick);
    const Bounds view = view_around(game.scene(client.seat()).camera);
    const territory::Raster raster = *territory::Raster::create(view, 80, 50);
    std::vector<territory::Owner> expected(std::size_t{80} * 50);
    std::vector<territory::Owner> shown = expected;
    *state.map.rasterize(raster, expected);
    *replica.map.rasterize(raster, shown);
    pixels += shown.size();
    for (std::size_t i = 0; i < shown.size(); ++i) wrong_pixels += shown[i] != expected[i] ? 1 : 0;

    for (const trail::Id id : state.trails.ids_in(view)) {
      ++players;
      lacking_players += 1 - replica.known.count(game.player(game.seat_of(id)).owner);
    }
    for (const auto& [owner, known] : replica.known) {
      const Player& player = game.player(state.setup.seat_of(owner));
      REQUIRE((player.owner == owner &&
               points_of(replica.trails, known.player.id) == points_of(state.trails, player.id)));
    }
  }
};

/// With 60 bytes of headers on each packet.
std::size_t busiest_second(const std::vector<std::size_t>& sizes) {
  std::size_t most = 0;
  for (auto first = sizes.begin(); sizes.end() - first >= 60; ++first) {
    most = std::max(most, std::accumulate(first, first + 60, std::size_t{60} * 60));
  }
  return most;
}

std::string fault_of(const Client& client) { return client.fault() != nullptr ? client.fault() : ""; }

}  // namespace

TEST_CASE("land_grab: a late joiner sees what the server has, within its budget") {
  Match match(Setup{30, 4, 1800, 12, GENERATE(false, true)});
  for (int tick = 0; tick < 700; ++tick) match.tick();
  Lobby lobby(match);
  const Lobby::Member& member = lobby.join(1);
  lobby.play(60);
  Comparison comparison;
  for (int i = 0; i < 100; ++i) {
    lobby.play(7);
    REQUIRE(fault_of(member.client).empty());
    comparison.add(member.client, lobby.match.game());
  }
  CHECK(comparison.wrong_pixels * 100 < comparison.pixels);
  CHECK(comparison.players > 500);
  CHECK(comparison.lacking_players * 50 < comparison.players);
  CHECK(busiest_second(member.sizes) <= 36000);
}

TEST_CASE("land_grab: a client hears nothing of what is far from it") {
  Stage stage(Setup{400});
  stage.add(1, {{300, 0}, {320, 20}}, {{305, 5}, {306, 5}});
  stage.add(2, {{-220, 0}, {-200, 20}}, {{-215, 5}, {-214, 5}});
  stage.add(3, {{-220, 30}, {-200, 40}}, {{-215, 35}, {-214, 35}});
  Lobby lobby(stage.match({0, 0, 1}));
  const Lobby::Member& member = lobby.join(1);
  lobby.play(30);
  const Replica& replica = member.client.replica().value();
  CHECK(replica.known.size() == 2);
  CHECK(replica.map.owner_count() == 2);
  CHECK(replica.map.area(stage.state.players[3].owner) == 200);
}

TEST_CASE("land_grab: a trail longer than a second's budget arrives whole, and within the budget") {
  std::vector<glm::vec2> spiral;
  for (int i = 0; i < 9000; ++i) {
    const float angle = std::sqrt(static_cast<float>(i) + 100) * 0.9F;
    spiral.push_back(glm::vec2(std::cos(angle), std::sin(angle)) * angle * 0.6F);
  }
  Stage stage(Setup{3});
  stage.add(0, {{-2, -2}, {2, 2}}, spiral);
  REQUIRE(stage.state.trails.save_player(stage.state.players[0].id)->size() > 45000);
  Lobby lobby(stage.match({1}));
  Lobby::Member& member = lobby.join(1);
  member.direction = glm::vec2(0);
  lobby.play(300);
  REQUIRE(fault_of(member.client).empty());
  Comparison comparison;
  comparison.add(member.client, lobby.match.game());
  CHECK(comparison.players == 1);
  CHECK(comparison.lacking_players == 0);
  CHECK(comparison.wrong_pixels == 0);
  CHECK(member.client.replica()->trails.point_count(member.client.own().id) > 9000);
  CHECK(busiest_second(member.sizes) <= 36000);
}

TEST_CASE("land_grab: a client's head turns at once, and goes where the server then puts it") {
  Lobby lobby{Match(Setup{1})};
  Lobby::Member& member = lobby.join(1, {6, 0});
  member.direction = glm::vec2(0);
  lobby.play(30);
  const glm::vec2 heading = member.client.own().head.heading;
  member.direction = glm::vec2(-heading.y, heading.x);
  lobby.play(4);
  CHECK(glm::dot(member.client.own().head.heading, *member.direction) ==
        Approx(std::sin(4 * 0.09)).margin(0.01));
  CHECK(lobby.match.game().player(0).head.heading == heading);

  const glm::vec2 predicted = member.client.own().head.position;
  lobby.play(6);
  CHECK(glm::distance(lobby.match.game().player(0).head.position, predicted) < 0.001F);
}

TEST_CASE("land_grab: a client stays in step under loss and delay") {
  Lobby lobby{Match(Setup{10, 2, 900, 6, true})};
  const Lobby::Member& member = lobby.join(1, {5, 20});
  lobby.play(880);
  const Client::Counts& counts = member.client.counts();
  CHECK(fault_of(member.client).empty());
  CHECK(counts.checks > 80);
  CHECK(counts.predictions > 400);
  CHECK(counts.corrections * 5 < counts.predictions);
}

TEST_CASE("land_grab: frames do not pile up for a frozen client, and it catches up") {
  Lobby lobby{Match(Setup{10})};
  Lobby::Member& member = lobby.join(1);
  lobby.play(60);
  member.is_frozen = true;
  lobby.play(400);
  CHECK(member.down.size() <= 120);
  member.is_frozen = false;
  lobby.play(120);
  CHECK(fault_of(member.client).empty());
  CHECK(member.client.replica()->tick + 6 >= lobby.match.game().state().tick);
  CHECK(member.client.replica()->known.count(member.client.replica()->watched) == 1);
}

TEST_CASE("land_grab: a client notices when its view is not the server's") {
  const bool loses_land = GENERATE(false, true);
  Lobby lobby{Match(Setup{10})};
  Lobby::Member& member = lobby.join(1);
  member.is_frozen = true;
  lobby.play(100);
  for (auto& [due, packet] : member.down) {
    std::optional<Frame> frame = decode<Frame>(packet);
    if (!frame) continue;
    if (loses_land) frame->tiles.clear();
    if (!loses_land && frame->tick == 50) ++frame->steps.at(0).turn.x;
    packet = encode(*frame);
  }
  member.is_frozen = false;
  lobby.play(60);
  CHECK(fault_of(member.client) ==
        (loses_land ? "the land differs from the server's" : "a trail differs from the server's"));
}
