#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "lobby.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/saves.hpp"

using namespace land_grab;

TEST_CASE("land_grab: a key gets its seat and its life back, also from a resumed match") {
  Lobby lobby{Match(Setup{4})};
  lobby.join(11);
  Lobby::Member& dropped = lobby.join(22);
  lobby.play(20);
  const Seat seat = dropped.client.seat();
  const territory::Owner owner = dropped.client.own().owner;
  REQUIRE(owner != territory::nobody);
  dropped.is_frozen = true;
  lobby.server.disconnect(1);
  lobby.play(20);

  Lobby resumed(*Match::load(lobby.match.save()));
  for (Lobby* each : {&lobby, &resumed}) {
    const Lobby::Member& stranger = each->join(33);
    const Lobby::Member& back = each->join(22);
    each->play(20);
    CHECK(stranger.client.seat() == 2);
    CHECK(back.client.seat() == seat);
    CHECK(back.client.own().owner == owner);
  }
}

TEST_CASE("land_grab: a server says why it lets a client go") {
  Lobby lobby{Match(Setup{2, 1, 30})};
  const Lobby::Member& replaced = lobby.join(1);
  lobby.join(2);
  const Lobby::Member& third = lobby.join(3);
  const Lobby::Member& again = lobby.join(1);
  lobby.play(5);
  CHECK(third.client.farewell() == Reason::full);
  CHECK(replaced.client.farewell() == Reason::joined_elsewhere);
  CHECK_FALSE(again.client.farewell());

  lobby.server.receive(9, encode(Hello{protocol_version + 1, 5}));
  CHECK(decode<Goodbye>(lobby.server.take_packets().at(0).bytes).value().reason == Reason::other_version);

  lobby.server.disconnect(1);
  const Lobby::Member& heir = lobby.join(4);
  lobby.play(25);
  CHECK(heir.client.seat() == 1);
  CHECK(again.client.farewell() == Reason::round_over);
  CHECK(again.client.replica()->tick == 30);
  CHECK(again.client.replica()->standings.size() == 2);
}

TEST_CASE("land_grab: malformed packets and packets out of place change nothing") {
  Lobby calm{Match(Setup{4})};
  Lobby pestered{Match(Setup{4})};
  calm.join(1);
  pestered.join(1);
  const Bytes input = encode(Input{0, 500, {{63, 0}, {0, 63}}});
  std::vector<Bytes> junk{encode(Hello{protocol_version, 2}),
                          encode(Frame{}),
                          encode(Goodbye{}),
                          encode(Input{1000, 500, {{63, 0}}}),
                          encode(Input{0, 1, {{63, 0}, {63, 0}}}),
                          encode(Input{0, 500, std::vector<Aim>(17)}),
                          support::bytes_of({1, 0, 1, 255, 255, 255, 255, 15}),
                          input};
  junk.back().push_back(std::byte{0});
  for (auto end = input.begin(); end != input.end(); ++end) junk.emplace_back(input.begin(), end);

  for (int tick = 0; tick < 50; ++tick) {
    for (const Bytes& packet : junk) pestered.server.receive(0, packet);
    pestered.server.receive(7, input);  // From a peer without a seat.
    pestered.server.receive(7, encode(Hello{protocol_version, 0}));
    calm.play(1);
    pestered.play(1);
  }
  CHECK(calm.server.packets_dropped() == 0);
  CHECK(pestered.server.packets_dropped() == 50 * (junk.size() + 2));
  CHECK((pestered.match.save() == calm.match.save()));
}

TEST_CASE("land_grab: whatever a client sends, it turns only its own head, at the usual speed") {
  Lobby calm{Match(Setup{2})};
  Lobby pestered{Match(Setup{2})};
  for (Lobby* lobby : {&calm, &pestered}) {
    lobby->join(1).direction = glm::vec2(1, 1);
    lobby->join(2).is_frozen = true;
    lobby->play(1);
  }
  playmath::Rng rng(1);
  const Game& game = pestered.match.game();
  for (std::uint32_t tick = 0; tick < 25; ++tick) {
    for (std::uint32_t i = 1; i <= 40; ++i) {
      const Bytes input = encode(Input{0, 40 * tick + i, {{2000000000, -2000000000}}});
      pestered.server.receive(1, i % 2 == 0 ? input : support::mutated(input, rng));
    }
    const Head before = game.player(1).head;
    calm.play(1);
    pestered.play(1);
    REQUIRE(glm::distance(before.position, game.player(1).head.position) < stride * 1.01F);
    REQUIRE(glm::dot(before.heading, game.player(1).head.heading) > 0.99F);
  }
  CHECK(game.player(0).head.position == calm.match.game().player(0).head.position);
  CHECK(game.player(1).head.position != calm.match.game().player(1).head.position);
}

TEST_CASE("land_grab: a client survives damaged frames") {
  Lobby lobby{Match(Setup{3, 1, 600, 2, true})};
  Lobby::Member& member = lobby.join(1);
  member.is_frozen = true;
  lobby.play(40);
  playmath::Rng rng(2);
  int dropped = 0;
  int faulted = 0;
  for (int round = 0; round < 80; ++round) {
    Client client(1);
    const std::size_t spoilt = rng.below(static_cast<std::uint32_t>(member.down.size()));
    for (std::size_t i = 0; i < member.down.size(); ++i) {
      client.receive(i == spoilt ? support::mutated(member.down[i].second, rng) : member.down[i].second);
      client.tick({1, 0});
    }
    if (const std::optional<Scene> scene = client.scene()) {
      for (const Player& player : scene->players) REQUIRE(scene->trails.contains(player.id));
    }
    dropped += client.counts().packets_dropped > 0 ? 1 : 0;
    faulted += client.fault() != nullptr ? 1 : 0;
  }
  CHECK(dropped > 10);
  CHECK(faulted > 10);
}
