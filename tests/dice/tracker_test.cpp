#include "meshes.hpp"

using namespace dice_tests;

namespace {

/// Feeds a tracker a d6 at a fixed rate, and notes each end of a roll.
struct Roll {
  float dt = 0.01F;
  Die die;
  Tracker tracker;
  glm::quat orientation = support::wxyz(1, 0, 0, 0);
  double now = 0;
  std::vector<double> end_times;

  Progress run(double seconds, float speed, float angular_speed = 0) {
    for (long steps = std::lround(seconds / dt); steps > 0; --steps) {
      now += dt;
      if (tracker.update(die, orientation, {speed, 0, 0}, {0, 0, angular_speed}, dt)->just_ended)
        end_times.push_back(now);
    }
    return tracker.progress();
  }
};

}  // namespace

TEST_CASE("A die settles once, half a second after it stops, at any frame rate") {
  Roll roll;
  roll.dt = 1 / GENERATE(10.0F, 50.0F, 60.0F, 240.0F, 10000.0F);
  CHECK(roll.run(1, 3).phase == Phase::rolling);
  const Progress progress = roll.run(12, 0.09F, 0.09F);
  CHECK((progress.phase == Phase::settled && progress.reading.value == 5 && !progress.just_ended));
  REQUIRE(roll.end_times.size() == 1);
  CHECK(roll.end_times[0] == Approx(1.5 + roll.dt).margin(1e-5));
}

TEST_CASE("A pause on an edge is not a result, nor is one long frame") {
  Roll roll;
  roll.run(0.4, 0);
  roll.run(0.01, 0, 0.11F);
  CHECK(roll.run(0.4, 0).phase == Phase::rolling);
  roll.run(0.01, 0.11F);
  roll.dt = 2;
  CHECK(roll.run(2, 0).phase == Phase::rolling);
  CHECK(roll.run(2, 0).phase == Phase::settled);
}

TEST_CASE("A leaning die ends cocked, and a bump rolls it again with a fresh time-out") {
  Roll roll;
  roll.orientation = leaned(roll.orientation, 10 * degree);
  CHECK(roll.run(9, 0).phase == Phase::cocked);
  CHECK(roll.run(9, 2).phase == Phase::rolling);
  roll.orientation = *roll.die.orientation_showing(3);
  const Progress progress = roll.run(2, 0);
  CHECK((progress.phase == Phase::settled && progress.reading.value == 3));
  CHECK(roll.end_times.size() == 2);
}

TEST_CASE("A die moved to another face between updates rolls again") {
  Roll roll;
  roll.run(1, 0);
  roll.orientation = *roll.die.orientation_showing(6);
  CHECK(roll.run(0.1, 0).phase == Phase::rolling);
  CHECK(roll.run(1, 0).reading.value == 6);
  CHECK(roll.end_times.size() == 2);
}

TEST_CASE("Trembling at the tilt limit gives one result") {
  Roll roll;
  for (int i = 0; i < 300; ++i) {
    roll.orientation = leaned(support::wxyz(1, 0, 0, 0), (i % 2 == 0 ? 2.98F : 3.02F) * degree);
    roll.run(0.01, 0);
  }
  REQUIRE(roll.end_times.size() == 1);
  CHECK(roll.end_times[0] < 0.6);
}

TEST_CASE("A die that never rests times out once") {
  Roll roll;
  roll.dt = 1 / GENERATE(20.0F, 50.0F, 1000.0F);
  roll.tracker = *Tracker::create({0.1F, 0.1F, 0.5F, 4});
  CHECK(roll.run(9, 1).phase == Phase::timed_out);
  CHECK(roll.run(1, 0).phase == Phase::timed_out);
  REQUIRE(roll.end_times.size() == 1);
  CHECK(roll.end_times[0] == Approx(4).margin(1e-4));
  CHECK(roll.run(1, 1).phase == Phase::rolling);
  roll.tracker.reset();
  CHECK(roll.run(3.9, 1).phase == Phase::rolling);
}

TEST_CASE("Of the hold and the time-out, the earlier counts") {
  for (const double moving : {9.3, 9.7}) {
    Roll roll;
    roll.run(moving, 1);
    roll.run(0.01, 0);
    roll.dt = 2;
    CHECK(roll.run(2, 0).phase == (moving < 9.5 ? Phase::settled : Phase::timed_out));
  }
}

TEST_CASE("The tracker refuses bad input and is unchanged by it") {
  const float nan = support::not_a_number();
  CHECK(code_of(Tracker::create({nan})) == ErrorCode::not_finite);
  CHECK(code_of(Tracker::create({0.1F, -1})) == ErrorCode::out_of_range);
  CHECK(code_of(Tracker::create({0.1F, 0.1F, 2, 1})) == ErrorCode::out_of_range);

  Roll roll;
  roll.run(0.4, 0);
  const glm::vec3 fast(5);
  CHECK(code_of(roll.tracker.update(roll.die, roll.orientation, {nan, 0, 0}, fast, 1)) ==
        ErrorCode::not_finite);
  CHECK(code_of(roll.tracker.update(roll.die, roll.orientation, fast, {0, nan, 0}, 1)) ==
        ErrorCode::not_finite);
  CHECK(code_of(roll.tracker.update(roll.die, roll.orientation, fast, fast, nan)) == ErrorCode::not_finite);
  CHECK(code_of(roll.tracker.update(roll.die, roll.orientation, fast, fast, -1)) == ErrorCode::out_of_range);
  CHECK(code_of(roll.tracker.update(roll.die, support::wxyz(0, 0, 0, 0), fast, fast, 1)) ==
        ErrorCode::degenerate);
  CHECK(roll.run(0.11, 0).just_ended);
}

TEST_CASE("The lowest point is the lowest vertex, whatever the frame") {
  Rng rng(1);
  const Table table{{0, 0, 9.81F}};
  float worst = 0;
  for (const support::NamedDie& named : support::all_dice()) {
    const glm::quat orientation = support::uniform_rotation(rng);
    const glm::vec3 position = support::uniform_vec3(rng, -5, 5);
    glm::vec3 lowest(100);
    for (const glm::vec3& vertex : named.die.vertices()) {
      const glm::vec3 placed = position + orientation * vertex;
      if (placed.z < lowest.z) lowest = placed;
    }
    worst =
        std::max(worst, glm::distance(*named.die.lowest_point(position, orientation * 3.0F, table), lowest));
  }
  CHECK(worst < 1e-5F);

  const Die d6;
  const glm::quat level = support::wxyz(1, 0, 0, 0);
  CHECK_FALSE(d6.lowest_point({support::infinite(), 0, 0}, level));
  CHECK_FALSE(d6.lowest_point({0, 0, 0}, support::wxyz(0, 0, 0, 0)));
  CHECK_FALSE(Die::from_faces(d6.faces())->lowest_point({0, 0, 0}, level));
}

TEST_CASE("A flat die off the table is stacked, at any scale and wherever its origin is") {
  const float scale = GENERATE(0.016F, 1.0F, 100.0F);
  Rng rng(2);
  Mesh mesh = warped_mesh(Die::d6(), 0, rng);
  for (glm::vec3& vertex : mesh.vertices) vertex = (vertex + glm::vec3(3, 4, 5)) * scale;
  const Die die = *mesh.die();
  const Table table{{0, 0, 2}, default_max_tilt, -7 * scale};
  const auto end_with = [&](float gap, float lean = 0) {
    const glm::quat orientation =
        glm::angleAxis(lean, glm::vec3(1, 0, 0)) * *die.orientation_showing(2, table);
    const glm::vec3 position = glm::vec3(9, 9, gap - 6.5F) * scale - orientation * die.center();
    Tracker tracker;
    *tracker.update_at(die, position, orientation, glm::vec3(0), glm::vec3(0), 1, table);
    const Progress progress =
        *tracker.update_at(die, position, orientation, glm::vec3(0), glm::vec3(0), 1, table);
    CHECK((progress.just_ended && progress.reading.value == 2));
    return progress.phase;
  };
  CHECK(end_with(-0.2F) == Phase::settled);
  CHECK(end_with(0.08F) == Phase::settled);
  CHECK(end_with(0.09F) == Phase::stacked);
  CHECK(end_with(1) == Phase::stacked);
  CHECK(end_with(1, 10 * degree) == Phase::cocked);
}

TEST_CASE("A stacked die rolls again when it is put down, but not when it trembles at the limit") {
  const Die die;
  Tracker tracker;
  int ends = 0;
  const auto hold_at = [&](float gap, float tremble) {
    for (int i = 0; i < 100; ++i, tremble = -tremble) {
      const glm::vec3 position(0, 0.5F + gap + tremble, 0);
      ends += tracker.update_at(die, position, support::wxyz(1, 0, 0, 0), glm::vec3(0), glm::vec3(0), 0.01F)
                  ->just_ended;
    }
    return tracker.progress().phase;
  };
  CHECK(hold_at(1, 0) == Phase::stacked);
  CHECK(hold_at(0, 0) == Phase::settled);
  CHECK(ends == 2);
  tracker.reset();
  hold_at(0.1F * die.radius(), 0.005F);
  hold_at(0.1F * die.radius(), 0.005F);
  CHECK(ends == 3);
}

TEST_CASE("Tracking a position needs a finite one, and a die with vertices") {
  const Die die;
  const glm::quat level = support::wxyz(1, 0, 0, 0);
  const glm::vec3 zero(0);
  const float nan = support::not_a_number();
  Tracker tracker;
  CHECK(code_of(tracker.update_at(die, {0, nan, 0}, level, zero, zero, 1)) == ErrorCode::not_finite);
  CHECK(code_of(tracker.update_at(die, zero, level, zero, zero, 1, {{0, 1, 0}, 0, nan})) ==
        ErrorCode::not_finite);
  CHECK(code_of(tracker.update_at(*Die::from_faces(die.faces()), zero, level, zero, zero, 1)) ==
        ErrorCode::too_few);
  CHECK(code_of(Tracker::create({0.1F, 0.1F, 0.5F, 10, -1})) == ErrorCode::out_of_range);
  CHECK(tracker.save() == Tracker().save());
}
