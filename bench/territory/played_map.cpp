#include "played_map.hpp"

#include <algorithm>

#include "examples/land_grab/match.hpp"

namespace {

PlayedMap play_match() {
  constexpr int ticks = 1200;
  constexpr int ticks_per_sample = 8;
  constexpr int samples = 32;
  land_grab::Match match(land_grab::Setup{1000});
  const land_grab::Game::State& state = match.game().state();
  const playmath::Bounds bounds = state.map.bounds();
  playmath::Rng rng(1);
  std::vector<glm::vec2> points;
  for (int ticks_left = ticks; ticks_left > 0; --ticks_left) {
    match.tick();
    if (ticks_left > samples * ticks_per_sample || ticks_left % ticks_per_sample != 0) continue;
    for (const land_grab::Player& player : state.players) {
      const float x = rng.unit();
      const glm::vec2 anywhere = bounds.lower + (bounds.upper - bounds.lower) * glm::vec2(x, rng.unit());
      if (player.alive()) points.insert(points.end(), {player.head.position, anywhere});
    }
  }
  const auto is_unclear = [&map = state.map](glm::vec2 point) {
    return !map.holds_disc(point, 4 * map.pitch(), map.owner_at(point));
  };
  points.erase(std::remove_if(points.begin(), points.end(), is_unclear), points.end());
  return {state.map, points};
}

}  // namespace

const PlayedMap& played_map() {
  static const PlayedMap played = play_match();
  return played;
}
