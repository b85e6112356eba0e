#include <algorithm>
#include <cstdint>
#include <vector>

#include "stage.hpp"

using namespace land_grab;

namespace {

// Two players, each the other turned about the origin, who head for each other's trail.
Game facing_trails(Seat first, Seat second, float lead_of_first) {
  Stage stage;
  stage.add(first, {{-25, 2}, {-15, 8}}, {{-16, 5}, {10, 5}, {10, 0.1F - lead_of_first}});
  stage.add(second, {{15, -8}, {25, -2}}, {{16, -5}, {-10, -5}, {-10, -0.1F}});
  return stage.game();
}

// Seat 0 is a step from closing a loop around the square from (0, 0) to (30, 30), with its home on the left.
Stage closing_loop() {
  Stage stage;
  stage.add(0, {{-20, -2}, {0, 32}}, {{-1, 0}, {30, 0}, {30, 30}, {0.1F, 30}});
  return stage;
}

}  // namespace

TEST_CASE("land_grab: both die in an exactly mutual cut") {
  Game game = facing_trails(0, 1, 0);
  go_straight(game, 14);
  REQUIRE(game.state().kills == 0);
  go_straight(game, 1);
  CHECK_FALSE(game.player(0).alive());
  CHECK_FALSE(game.player(1).alive());
  CHECK(game.state().is_sound());
}

TEST_CASE("land_grab: of two cuts in one tick, only the earlier counts") {
  const Seat first = GENERATE(0U, 1U);
  const float lead = GENERATE(0.05F, -0.05F);
  Game game = facing_trails(first, 1 - first, lead);
  go_straight(game, 14);
  REQUIRE(game.state().kills == 0);
  go_straight(game, 1);
  CHECK(game.player(first).alive() == (lead > 0));
  CHECK(game.player(1 - first).alive() == (lead < 0));
}

TEST_CASE("land_grab: when heads meet, those off their land die") {
  const bool is_at_home = GENERATE(false, true);
  Stage stage;
  stage.add(0, {{-30, -5}, {is_at_home ? 0 : -20, 5}}, {{-21, 0}, {-3, 0}});
  stage.add(1, {{20, -5}, {30, 5}}, {{21, 0}, {3, 0}});
  Game game = stage.game();
  go_straight(game, 10);
  CHECK(game.player(0).alive() == is_at_home);
  CHECK_FALSE(game.player(1).alive());
}

TEST_CASE("land_grab: a capture kills the heads whose ground it takes, and no others") {
  Stage stage = closing_loop();
  stage.add(1, {{40, 40}, {50, 50}}, {{14, 15}, {15, 15}});    // Inside the loop, with its home outside.
  stage.add(2, {{-50, 40}, {-40, 50}}, {{-3, 10}, {-3, 11}});  // On the taker's old land.
  stage.add(3, {{40, -20}, {50, -10}}, {{33, 10}, {33, 11}});  // Beside the loop.
  stage.add(4, {{20, 20}, {40, 25}}, {{24, 22}, {23, 22}});    // At home, in the part that is taken.
  stage.add(5, {{20, 4}, {40, 8}}, {{35, 6}, {36, 6}});        // At home, in the part that is not.
  Game game = stage.game();
  go_straight(game, 1);
  REQUIRE(game.state().captures == 1);
  std::vector<bool> alive(6);
  for (Seat seat = 0; seat < 6; ++seat) alive[seat] = game.player(seat).alive();
  CHECK(alive == std::vector<bool>{true, false, true, true, false, true});
  CHECK(game.state().map.area(game.player(5).owner) == Approx((40 - 30 - half_width) * 4).epsilon(0.001));
  CHECK(game.state().is_sound());
}

TEST_CASE("land_grab: the dead watch their killer, and then whoever is nearest to it") {
  Stage stage = closing_loop();
  stage.add(1, {{40, 40}, {50, 50}}, {{14, 15}, {15, 15}});
  stage.add(2, {{-70, -5}, {-60, 5}}, {{-66, 0}, {-65, 0}});
  stage.add(3, {{-5, 55}, {5, 65}}, {{0, 59}, {0, 60}});
  Game game = stage.game();
  go_straight(game, 2);
  REQUIRE_FALSE(game.player(1).alive());
  CHECK(game.scene(1).camera == game.player(0).head.position);

  Stage later;
  later.state = game.state();
  *later.state.trails.remove(later.state.players[0].id);
  (void)later.state.map.release(later.state.players[0].owner);
  later.state.players[0].owner = territory::nobody;
  game = later.game();
  go_straight(game, 1);
  CHECK(game.scene(1).camera == game.player(3).head.position);
}

TEST_CASE("land_grab: a new home goes only where all of it is free") {
  Stage stage;
  stage.add(0, {{-200, -200}, {200, 200}}, {{-1, 60}, {0, 60}});
  // Slits, in which a home's center would fit, and one clearing.
  for (int slit = 0; slit < 6; ++slit) {
    const auto x = static_cast<float>(12 * slit - 70);
    *stage.state.map.erase({{x, -50}, {x + 9, -50}, {x + 9, 40}, {x, 40}});
  }
  *stage.state.map.erase({{20, -20}, {60, -20}, {60, 20}, {20, 20}});
  Game game = stage.game();
  const territory::Owner holder = game.player(0).owner;
  const double held = game.state().map.area(holder);
  for (int tick = 0; tick < 120; ++tick) {
    game.restart(1);
    go_straight(game, 1);
    REQUIRE(game.state().map.area(holder) == held);
  }
  CHECK(game.player(1).lives > 10);
}

TEST_CASE("land_grab: the rules hold throughout matches of bots") {
  const Setup setup =
      GENERATE(Setup{12, 1, 2500, 0, false}, Setup{12, 2, 2500, 12, true}, Setup{1, 3, 1500, 3, true});
  Match match(setup);
  const Game::State& state = match.game().state();
  std::uint32_t quiet_births = 0;
  while (!match.game().is_over()) {
    const std::vector<Player> before = state.players;
    const std::uint64_t events = state.kills + state.captures;
    const double whole = state.map.area();
    std::vector<double> areas;
    areas.reserve(before.size());
    for (const Player& player : before) areas.push_back(state.map.area(player.owner));
    match.tick();

    REQUIRE(state.is_sound());
    const bool is_quiet = state.kills + state.captures == events && state.map.area() == whole;
    bool is_right = true;
    for (Seat seat = 0; seat < setup.seats; ++seat) {
      const Player& player = state.players[seat];
      if (state.trails.size() > 0) is_right &= state.players[player.watching].alive();
      if (!player.alive()) continue;
      is_right &=
          player.watching == seat && match.game().scene(seat).arena.walls().contains(player.head.position);
      if (is_quiet && before[seat].alive()) is_right &= state.map.area(player.owner) == areas[seat];
      if (is_quiet && !before[seat].alive()) ++quiet_births;
    }
    REQUIRE(is_right);
  }
  CHECK(state.captures > 0);
  if (setup.seats > 1) CHECK(quiet_births >= 5);
}
