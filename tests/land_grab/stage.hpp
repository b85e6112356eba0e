#ifndef PLAYMATH_TESTS_LAND_GRAB_STAGE_HPP
#define PLAYMATH_TESTS_LAND_GRAB_STAGE_HPP

#include <cstdint>
#include <glm/geometric.hpp>
#include <vector>

#include "examples/land_grab/match.hpp"
#include "tests/support/catch.hpp"

namespace land_grab {

/// A saved match around any body, as docs/land_grab.md lays it out.
inline Bytes match_file_of(const Bytes& body, std::uint32_t version = 1) {
  std::uint64_t sum = 0xCBF29CE484222325U;
  for (const std::byte byte : body) sum = (sum ^ std::to_integer<std::uint64_t>(byte)) * 0x100000001B3U;
  Writer file;
  file(std::uint32_t{0x0854A3CC}, version, body, sum);
  return file.bytes;
}

/// With fresh bots, and the keys of the first seats.
inline Bytes match_body_of(const Game::State& state, std::vector<Key> keys = {}) {
  keys.resize(state.setup.seats);
  Writer body;
  body(state, std::vector<Bot>(state.setup.seats), keys);
  return body.bytes;
}

/// Puts players where a test needs them. The other seats stay empty.
class Stage {
 public:
  explicit Stage(const Setup& setup = {}) {
    state.setup = setup;
    state.map = Arena(setup).empty_map();
    state.players.resize(setup.seats);
    for (Player& player : state.players) player.ticks_to_wait = setup.ticks;
  }

  /// A player with a rectangle of land, who has walked the path and heads on along its last leg. It has a
  /// trail if it ends off its land.
  void add(Seat seat, const Bounds& home, const std::vector<glm::vec2>& path) {
    Player& player = state.players[seat];
    player.id = *state.trails.add(path.front(), player_style);
    player.owner = state.setup.owner_of(seat, player.lives++);
    *state.map.paint({home.lower, {home.upper.x, home.lower.y}, home.upper, {home.lower.x, home.upper.y}},
                     player.owner);
    player.head = {path.back(), glm::normalize(path.back() - path[path.size() - 2])};
    player.last_at_home = (home.lower + home.upper) / 2.0F;
    player.away = state.map.owner_at(path.back()) != player.owner;
    player.watching = seat;
    for (const glm::vec2 point : path)
      *state.trails.step({{player.id, point, player.away}}, seconds_per_tick);
  }

  Game game() const {
    REQUIRE(state.is_sound());
    return Game(state);
  }

  Match match(const std::vector<Key>& keys = {}) const {
    return *Match::load(match_file_of(match_body_of(state, keys)));
  }

  Game::State state;
};

inline void go_straight(Game& game, std::uint32_t ticks) {
  const std::vector<glm::vec2> straight(game.state().setup.seats, glm::vec2(0));
  for (; ticks > 0; --ticks) game.tick(straight);
}

}  // namespace land_grab

#endif  // PLAYMATH_TESTS_LAND_GRAB_STAGE_HPP
