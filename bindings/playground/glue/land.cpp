// The land grab tab. The rules and the bots are those of
// examples/land_grab; this file only hands the page what to draw.
#include <optional>
#include <tuple>
#include <vector>

#include "examples/land_grab/match.hpp"
#include "reply.hpp"

namespace {

namespace territory = playmath::territory;
using land_grab::Player;
using land_grab::Seat;
using playground::Reply;
using playground::reply;
using playmath::Bounds;

constexpr Seat own_seat = 0;

std::optional<land_grab::Match> match;

const land_grab::Game::State& state() { return match->game().state(); }

std::vector<territory::Outline> land_in(Bounds view,
                                        const Player& player) {
  return state().map.outlines_in(player.owner, view);
}

}  // namespace

/// Gives the ticks a second, a head's stride and radius, a trail's half
/// width, the first walls and the rocks.
PLAYGROUND_EXPORT Reply land_start(unsigned seed, bool has_rocks,
                                   bool has_zone) {
  land_grab::Setup setup;
  setup.seed = seed;
  setup.rocks = has_rocks ? 12 : 0;
  setup.zone = has_zone;
  match.emplace(setup);
  const land_grab::Arena& arena = match->game().scene(own_seat).arena;
  return reply(land_grab::ticks_per_second, land_grab::stride,
               land_grab::head_radius, land_grab::half_width,
               arena.first_walls().corners(), arena.rocks());
}

/// A bot plays the seat unless it is steered. Zero goes straight on.
PLAYGROUND_EXPORT void land_tick(bool is_steered, float x, float y) {
  if (match->game().is_over()) return;
  const land_grab::Steering steering{own_seat, {x, y}};
  match->tick({&steering, is_steered ? 1U : 0U});
}

/// The ticks left, the seat that the camera follows, its place, the
/// walls and the leaders.
PLAYGROUND_EXPORT Reply land_progress() {
  const land_grab::Scene scene = match->game().scene(own_seat);
  std::vector<std::tuple<Seat, float>> leaders;
  for (const land_grab::Standing& row : match->standings(own_seat)) {
    leaders.emplace_back(row.seat, row.share);
  }
  return reply(state().setup.ticks - state().tick,
               scene.players[own_seat].watching, scene.camera,
               scene.arena.walls().corners(), leaders);
}

/// Each living player's seat, head, trail, and land within the
/// rectangle.
PLAYGROUND_EXPORT Reply land_players(float x0, float y0, float x1,
                                     float y1) {
  std::vector<
      std::tuple<Seat, glm::vec2, glm::vec2, std::vector<glm::vec2>,
                 std::vector<territory::Outline>>>
      records;
  for (Seat seat = 0; seat < state().setup.seats; ++seat) {
    const Player& player = state().players[seat];
    if (!player.alive()) continue;
    std::vector<glm::vec2> trail(state().trails.point_count(player.id));
    *state().trails.points(player.id, trail);
    records.emplace_back(seat, player.head.position,
                         player.head.heading, trail,
                         land_in({{x0, y0}, {x1, y1}}, player));
  }
  return reply(records);
}
