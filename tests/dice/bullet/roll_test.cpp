#include <map>

#include "examples/dice_tray/fairness.hpp"
#include "examples/dice_tray/tray.hpp"
#include "tests/dice/oracle.hpp"

using namespace dice_tests;

namespace {

/// The face whose corners are all at the top of the die or, for a d4, all at the bottom. It uses no normal.
int face_by_corners(const Die& die, const glm::quat& orientation) {
  const float toward = die.read_from() == ReadFrom::top ? 1.0F : -1.0F;
  std::vector<float> lowest_corner(die.faces().size(), 10);
  for (std::size_t i = 0; i < die.indices().size(); ++i) {
    if (die.triangle_faces()[i / 3] == no_face) continue;
    float& lowest = lowest_corner[static_cast<std::size_t>(die.triangle_faces()[i / 3])];
    lowest = std::min(lowest, toward * (orientation * die.vertices()[die.indices()[i]]).y);
  }
  return static_cast<int>(std::max_element(lowest_corner.begin(), lowest_corner.end()) -
                          lowest_corner.begin());
}

int value_by_corners(const Die& die, const glm::quat& orientation) {
  return die.faces()[static_cast<std::size_t>(face_by_corners(die, orientation))].value;
}

int corners_on_floor(const Die& die, const tray::Landing& landing) {
  return static_cast<int>(
      std::count_if(die.vertices().begin(), die.vertices().end(), [&](const glm::vec3& vertex) {
        return (landing.position + landing.orientation * vertex).y < tray::Tray::margin + 0.05F;
      }));
}

}  // namespace

TEST_CASE("Each kind of die rolled in Bullet reads as it lies, steers to any value, and is fair") {
  Rng rng(1);
  tray::Fairness together;
  for (const support::NamedDie& named : support::all_dice()) {
    INFO(named.name);
    const Die& die = named.die;
    std::map<int, int> tally;
    for (const Face& face : die.faces()) tally[face.value] = 0;
    const int rolls = std::max(20, 5 * static_cast<int>(tally.size()));
    int settled = 0;
    for (int roll = 0; roll < rolls; ++roll) {
      tray::Tray tray(12);
      tray.toss(die, rng);
      const tray::Landing landing = tray.settle()[0];
      if (landing.progress.phase != Phase::settled) continue;
      ++settled;
      ++tally[landing.progress.reading.value];
      CHECK(landing.progress.reading.face == face_by_corners(die, landing.orientation));
      CHECK(corners_on_floor(die, landing) >= 3);

      const int wanted = die.faces()[rng.below(static_cast<std::uint32_t>(die.faces().size()))].value;
      const glm::quat symmetry = *die.steer(landing.orientation, wanted);
      CHECK(value_by_corners(die, landing.orientation * symmetry) == wanted);
      CHECK(vertex_mismatch(die, symmetry) < 1e-4F);
    }
    CHECK(settled >= rolls * 9 / 10);

    std::vector<int> counts;
    counts.reserve(tally.size());
    for (const auto& [value, count] : tally) counts.push_back(count);
    const tray::Fairness fairness = tray::fairness_of(counts);
    CHECK(fairness.p > 1e-4);
    together.chi_squared += fairness.chi_squared;
    together.degrees_of_freedom += fairness.degrees_of_freedom;
  }
  CHECK(tray::chi_squared_tail(together.chi_squared, together.degrees_of_freedom) > 1e-3);
}

TEST_CASE("The test of fairness agrees with the tables, and catches a loaded die") {
  CHECK(tray::chi_squared_tail(3.841, 1) == Approx(0.05).epsilon(0.002));
  CHECK(tray::chi_squared_tail(9.210, 2) == Approx(0.01).epsilon(0.002));
  CHECK(tray::chi_squared_tail(43.82, 19) == Approx(0.001).epsilon(0.002));
  CHECK(tray::fairness_of({10, 10, 10}).p == 1);
  CHECK(tray::fairness_of({5, 8, 9, 8, 10, 40}).chi_squared == Approx(65.05));
  CHECK(tray::fairness_of({5, 8, 9, 8, 10, 40}).p < 1e-9);
  CHECK_FALSE(tray::fairness_of({1, 7}).reliable);
}

TEST_CASE("In a tight tray no die on top of others settles, and nudges free them all") {
  Rng rng(3);
  const std::vector<Die> dice{Die::coin(), Die::d6(), Die::d6()};
  std::map<Phase, int> ends;
  for (int roll = 0; roll < 16; ++roll) {
    tray::Tray tray(1.6F);
    for (const Die& die : dice) tray.toss(die, rng);
    std::vector<tray::Landing> landings = tray.settle();
    for (std::size_t i = 0; i < dice.size(); ++i) {
      const Phase phase = landings[i].progress.phase;
      ++ends[phase];
      if (phase == Phase::settled) CHECK(corners_on_floor(dice[i], landings[i]) >= 3);
      if (phase == Phase::stacked) CHECK(corners_on_floor(dice[i], landings[i]) == 0);
    }
    landings = tray.settle_with_nudges(30, rng);
    for (std::size_t i = 0; i < dice.size(); ++i) {
      CHECK(landings[i].progress.phase == Phase::settled);
      CHECK(corners_on_floor(dice[i], landings[i]) >= 3);
    }
  }
  CHECK(ends[Phase::stacked] > 0);
  CHECK(ends[Phase::cocked] > 0);
}

TEST_CASE("In a crowded tray some dice end cocked, and stay so when steered") {
  Rng rng(2);
  const std::vector<support::NamedDie> set = support::dice_set();
  int cocked = 0;
  for (int roll = 0; roll < 4; ++roll) {
    tray::Tray tray(1.8F);
    for (const support::NamedDie& named : set) tray.toss(named.die, rng);
    const std::vector<tray::Landing> landings = tray.settle();
    for (std::size_t i = 0; i < set.size(); ++i) {
      const Die& die = set[i].die;
      const glm::quat landed = landings[i].orientation;
      const Reading steered = die.read(landed * *die.steer(landed, die.faces()[0].value));
      CHECK(steered.value == die.faces()[0].value);
      CHECK(steered.state == die.read(landed).state);
      if (landings[i].progress.phase != Phase::cocked) continue;
      ++cocked;
      CHECK(expected_reading(die, landed).cos_tilt < std::cos(2 * degree));
    }
  }
  CHECK(cocked > 0);
}
