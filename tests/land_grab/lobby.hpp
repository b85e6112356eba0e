#ifndef PLAYMATH_TESTS_LAND_GRAB_LOBBY_HPP
#define PLAYMATH_TESTS_LAND_GRAB_LOBBY_HPP

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "examples/land_grab/online/client.hpp"
#include "examples/land_grab/online/server.hpp"

namespace land_grab {

/// A server and its clients in one process, on wires that count time in ticks.
class Lobby {
 public:
  struct Wire {
    std::uint32_t delay = 0;  ///< Each way.
    std::uint32_t loss_percent =
        0;  ///< A lost input is gone; a lost frame comes late, and holds up the rest.
  };

  struct Member {
    Client client;
    Wire wire;
    Bot bot{};
    std::optional<glm::vec2> direction{};  ///< In place of the bot's.
    bool is_frozen = false;
    std::vector<std::size_t> sizes{};  ///< Of each packet that it was sent.
    std::deque<std::pair<std::uint32_t, Bytes>> up{};
    std::deque<std::pair<std::uint32_t, Bytes>> down{};
  };

  explicit Lobby(Match start) : match(std::move(start)), server(match) {}

  /// Its peer number is its place in `members`.
  Member& join(Key key, Wire wire) {
    Member& member = members.emplace_back(Member{Client(key), wire, Bot(key)});
    server.receive(members.size() - 1, member.client.hello());
    return member;
  }
  Member& join(Key key) { return join(key, Wire()); }

  void play(std::uint32_t ticks) {
    for (; ticks > 0; --ticks) {
      ++now_;
      for (Peer peer = 0; peer < members.size(); ++peer) {
        for (auto& up = members[peer].up; !up.empty() && up.front().first <= now_; up.pop_front()) {
          server.receive(peer, up.front().second);
        }
      }
      server.tick();
      for (Server::Packet& packet : server.take_packets()) {
        Member& member = members.at(packet.peer);
        member.sizes.push_back(packet.bytes.size());
        const std::uint32_t trips = rng_.below(100) < member.wire.loss_percent ? 3 : 1;
        member.down.emplace_back(now_ + trips * member.wire.delay, std::move(packet.bytes));
      }
      for (Member& member : members) {
        if (!member.is_frozen) play(member);
      }
    }
  }

  Match match;
  Server server;
  std::deque<Member> members;

 private:
  void play(Member& member) {
    for (; !member.down.empty() && member.down.front().first <= now_; member.down.pop_front()) {
      member.client.receive(member.down.front().second);
    }
    const std::optional<Scene> scene = member.client.scene();
    const glm::vec2 wish = scene ? member.bot.steer(*scene, member.client.own()) : glm::vec2(0);
    const std::optional<Bytes> input = member.client.tick(member.direction.value_or(wish));
    if (input && rng_.below(100) >= member.wire.loss_percent)
      member.up.emplace_back(now_ + member.wire.delay, *input);
  }

  std::uint32_t now_ = 0;
  playmath::Rng rng_{1};
};

}  // namespace land_grab

#endif  // PLAYMATH_TESTS_LAND_GRAB_LOBBY_HPP
