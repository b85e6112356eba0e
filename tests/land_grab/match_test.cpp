#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "sample_match.hpp"
#include "stage.hpp"
#include "tests/support/saves.hpp"

using namespace land_grab;

namespace {

Match played(const Setup& setup, std::uint32_t ticks) {
  Match match(setup);
  for (; ticks > 0; --ticks) match.tick();
  return match;
}

std::string refusal_of(const Bytes& bytes) {
  const Result<Match> match = Match::load(bytes);
  return match ? "" : match.error().message;
}

}  // namespace

TEST_CASE("land_grab: a match that is resumed again and again plays as one that never stopped") {
  const Setup setup{8, 5, 1500, 5, true};
  Match steady(setup);
  Match resumed(setup);
  while (!steady.game().is_over()) {
    if (steady.game().state().tick == 300) {
      steady.claim(2, 77);
      resumed.claim(2, 77);
    }
    if (steady.game().state().tick % 37 == 0) resumed = *Match::load(resumed.save());
    steady.tick();
    resumed.tick();
  }
  CHECK(steady.game().state().kills > 0);
  CHECK(resumed.keys()[2] == 77);
  CHECK((resumed.save() == steady.save()));
}

TEST_CASE("land_grab: a match of version 1 opens") {
  Result<Match> match = Match::load(sample_match());
  REQUIRE(match);
  CHECK(match->game().state().tick == 70);
  CHECK(match->game().state().hash() == 0x4681B446621C7C2EU);
  CHECK(match->keys() == std::vector<Key>{0, 77});
  while (!match->game().is_over()) match->tick();
  CHECK(match->game().state().is_sound());
}

TEST_CASE("land_grab: a bad file is refused with its cause") {
  const Match match = played(Setup{2}, 100);
  const Bytes good = match.save();
  CHECK(refusal_of({}) == "this is not a saved match");
  CHECK(refusal_of(match.game().state().map.save()) == "this is not a saved match");
  CHECK(refusal_of(Bytes(good.begin(), good.end() - 1)) == "the bytes end too soon");
  Bytes damaged = good;
  damaged[good.size() / 2] ^= std::byte{1};
  CHECK(refusal_of(damaged) == "the match is damaged");

  Game::State state = match.game().state();
  CHECK(refusal_of(match_file_of(match_body_of(state))).empty());
  CHECK(refusal_of(match_file_of(match_body_of(state), 2)) == "a newer land_grab saved this match");
  state.players[0].watching = 2;
  CHECK(refusal_of(match_file_of(match_body_of(state))) == "the match's seats, trails and land do not agree");
}

TEST_CASE("land_grab: a forged match is refused, or plays soundly") {
  const Bytes body = match_body_of(played(Setup{2, 1, 400, 2, true}, 40).game().state());
  playmath::Rng rng(1);
  int loaded = 0;
  for (int i = 0; i < 1500; ++i) {
    Result<Match> match = Match::load(match_file_of(support::mutated(body, rng)));
    if (!match) continue;
    ++loaded;
    for (int tick = 0; tick < 25 && !match->game().is_over(); ++tick) match->tick();
    REQUIRE(match->game().state().is_sound());
  }
  CHECK(loaded > 0);
}

TEST_CASE("land_grab: the leaderboard has the leaders, and always the viewer") {
  Stage stage;
  for (Seat seat = 0; seat < 8; ++seat) {
    const auto x = static_cast<float>(seat * 10) - 40;
    stage.add(seat, {{x, 0}, {x + 5, static_cast<float>(10 + seat)}}, {{x + 2, 1}, {x + 2, 2}});
  }
  const Match match = stage.match();
  const auto seats_for = [&match](Seat viewer) {
    std::vector<Seat> seats;
    for (const Standing& row : match.standings(viewer)) seats.push_back(row.seat);
    return seats;
  };
  CHECK(seats_for(4) == std::vector<Seat>{7, 6, 5, 4, 3, 2});
  CHECK(seats_for(0) == std::vector<Seat>{7, 6, 5, 4, 3, 0});
  CHECK(seats_for(9) == std::vector<Seat>{7, 6, 5, 4, 3, 2});
}
