#include <type_traits>

#include "meshes.hpp"
#include "tests/support/allocations.hpp"

using namespace dice_tests;
using support::wxyz;

namespace {

/// Dice for each way of searching, and numbers of faces on both sides of a register's width.
std::vector<Die> varied_dice() {
  std::vector<Die> dice;
  for (const support::NamedDie& named : support::all_dice()) dice.push_back(named.die);
  dice.push_back(*Die::from_faces(dice[6].faces(), ReadFrom::bottom));
  dice.push_back(*Die::from_faces(dice[1].faces().first(5), ReadFrom::bottom));
  // A d14 in its other forms, and dice that have only a part of its symmetry.
  const Die d14 = Die::d14(Handedness::left);
  dice.push_back(*Die::from_faces(d14.faces(), ReadFrom::bottom));
  dice.push_back(*Die::from_faces(d14.faces().first(13)));
  for (const glm::vec3 axis : {glm::vec3(1, 0, 0), glm::vec3(0, 0, 1)}) {
    std::vector<Face> faces(d14.faces().begin(), d14.faces().end());
    for (Face& face : faces) face.normal = glm::angleAxis(0.4F, axis) * face.normal;
    dice.push_back(*Die::from_faces(faces));
  }
  Rng rng(1);
  for (const int count : {5, 8, 9, 33}) {
    std::vector<Face> faces(static_cast<std::size_t>(count));
    for (Face& face : faces) face = {support::uniform_vec3(rng, -3, 3), static_cast<int>(rng.below(9)) - 4};
    dice.push_back(*Die::from_faces(faces));
  }
  return dice;
}

/// The single call's reading, and the batch call's from inside a whole register.
std::vector<Reading> both_readings(const Die& die, const glm::quat& orientation, const Table& table = {}) {
  std::vector<Reading> batch(8);
  *die.read(std::vector<glm::quat>(8, orientation), batch, table);
  return {die.read(orientation, table), batch[5]};
}

template <class Orientation, class = void>
constexpr bool is_readable = false;
template <class Orientation>
constexpr bool
    is_readable<Orientation, std::void_t<decltype(std::declval<Die&>().read(std::declval<Orientation>()))>> =
        true;
static_assert(is_readable<glm::quat> && !is_readable<glm::mat3> && !is_readable<glm::mat4>);

template <class Owner, class = void>
constexpr bool lends_faces = false;
template <class Owner>
constexpr bool lends_faces<Owner, std::void_t<decltype(std::declval<Owner>().faces())>> = true;
static_assert(lends_faces<const Die&> && !lends_faces<Die>);

}  // namespace

TEST_CASE("Single and batch readings agree with turning every normal") {
  const Table table = GENERATE(Table{}, Table{{0, 0, 1}, 0.1F}, Table{{0, -1, 0}, 0.3F}, Table{{0, 9.81F, 0}},
                               Table{{3e14F, -4e14F, 1e14F}, 0.5F}, Table{{1e-14F, 0, 2e-14F}, 4});
  Rng rng(2);
  for (const Die& die : varied_dice()) {
    std::vector<glm::quat> orientations(1003);
    for (glm::quat& q : orientations) {
      const float length = std::pow(10.0F, support::uniform(rng, -14, 14));
      q = support::uniform_rotation(rng) * length;
    }
    std::vector<Reading> batch(orientations.size());
    REQUIRE(die.read(orientations, batch, table));
    int wrong = 0;
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const Expected expected = expected_reading(die, orientations[i], table.up);
      const double spare_tilt = table.max_tilt - std::acos(std::min(expected.cos_tilt, 1.0));
      for (const Reading& reading : {batch[i], die.read(orientations[i], table)}) {
        wrong += expected.lead > 2e-6 && reading.face != expected.face;
        wrong += reading.value != die.faces()[static_cast<std::size_t>(reading.face)].value;
        wrong += std::abs(reading.cos_tilt - expected.cos_tilt) > 1e-6;
        wrong +=
            std::abs(spare_tilt) > 1e-4 && reading.state != (spare_tilt > 0 ? State::flat : State::cocked);
      }
    }
    CHECK(wrong == 0);
  }
}

TEST_CASE("A die is flat up to three degrees, on every face") {
  Rng rng(3);
  for (const support::NamedDie& named : support::all_dice()) {
    for (const Face& face : named.die.faces()) {
      const glm::quat flat = turned_up(named.name == "d4" ? -face.normal : face.normal, rng);
      for (const float degrees : {0.0F, 2.99F, 3.01F, 15.0F}) {
        for (const Reading& reading : both_readings(named.die, leaned(flat, degrees * degree))) {
          CHECK(reading.value == face.value);
          CHECK(reading.state == (degrees < 3 ? State::flat : State::cocked));
          CHECK(reading.cos_tilt <= 1);
          CHECK(std::abs(reading.tilt() - degrees * degree) < 0.001F);
        }
      }
    }
  }
  CHECK(Die::d6().read(wxyz(1, 0, 0, 0), {{0, 1, 0}, 0}).state == State::flat);
}

TEST_CASE("A tie gives one of the tied faces, cocked") {
  const Die d6 = Die::d6(Handedness::left);
  for (const Reading& reading :
       both_readings(d6, wxyz(0.923844337F, 0.00333950063F, 0.00806226674F, 0.382668883F))) {
    CHECK((reading.value == 4 || reading.value == 5));
    CHECK(reading.state == State::cocked);
  }
  Rng rng(4);
  int strangers = 0;
  for (const Die& die : {d6, Die::d8(), Die::d10(), Die::d12(), Die::d20()}) {
    for (const Face& a : die.faces()) {
      for (const Face& b : die.faces()) {
        const glm::vec3 between = a.normal + b.normal;
        if (a.value == b.value || glm::length(between) < 0.1F) continue;
        const double tied_height = glm::dot(a.normal, glm::normalize(between));
        if (expected_reading(die, wxyz(1, 0, 0, 0), between).cos_tilt > tied_height + 1e-5) continue;
        std::vector<Reading> readings = both_readings(die, turned_up(between, rng));
        for (const Reading& exact : both_readings(die, wxyz(1, 0, 0, 0), {between}))
          readings.push_back(exact);
        for (const Reading& reading : readings) {
          const glm::vec3 normal = die.faces()[static_cast<std::size_t>(reading.face)].normal;
          strangers += glm::dot(normal, glm::normalize(between)) < tied_height - 1e-5 ||
                       reading.state != State::cocked;
        }
      }
    }
  }
  CHECK(strangers == 0);
}

TEST_CASE("A quaternion of any usable length reads as its unit self") {
  const Die die = Die::d6(Handedness::left);
  for (const Reading& reading : both_readings(die, wxyz(0.495F, 0, 0, 0.495F))) CHECK(reading.value == 4);
  for (const float length : {1e-15F, -1.0F, 1e15F}) {
    for (const Reading& reading : both_readings(die, wxyz(length, 0, 0, 0), {{0, 0, std::abs(length)}})) {
      CHECK((reading.value == 1 && reading.state == State::flat));
    }
  }
}

TEST_CASE("Unusable orientations and tables are invalid") {
  const float nan = support::not_a_number();
  const float infinity = support::infinite();
  const auto is_invalid = [](const Reading& reading) {
    return reading.state == State::invalid && reading.value == 0 && reading.face == no_face &&
           reading.cos_tilt == 0;
  };
  for (const Die& die : {Die::d6(), Die::d10(), Die::d20()}) {
    for (const float bad : {0.0F, nan, -nan, infinity, -infinity, 0.9e-15F, 1.1e15F, 1e30F}) {
      for (const Table& table : {Table{}, Table{{1, 2, 3}}}) {
        for (const Reading& reading : both_readings(die, wxyz(0, 0, bad, 0), table))
          CHECK(is_invalid(reading));
      }
      for (const Reading& reading : both_readings(die, wxyz(1, 0, 0, 0), {{0, bad, 0}}))
        CHECK(is_invalid(reading));
    }
    for (const float bad : {nan, infinity, -0.1F}) {
      for (const Reading& reading : both_readings(die, wxyz(1, 0, 0, 0), {{0, 1, 0}, bad}))
        CHECK(is_invalid(reading));
    }
  }
}

TEST_CASE("A batch of any length marks only its bad dice, and writes nothing more") {
  const Die die = Die::d20();
  Rng rng(5);
  for (std::size_t count = 0; count <= 26; ++count) {
    std::vector<glm::quat> orientations(count);
    for (glm::quat& q : orientations) q = support::uniform_rotation(rng);
    if (count > 0) orientations[rng.below(static_cast<std::uint32_t>(count))].z = support::not_a_number();
    std::vector<Reading> out(count + 1, {State::flat, 99, 0, 0});
    REQUIRE(die.read(orientations, out));
    for (std::size_t i = 0; i < count; ++i) {
      CHECK(out[i].value == die.read(orientations[i]).value);
      CHECK(out[i].state == die.read(orientations[i]).state);
    }
    CHECK(out.back().value == 99);
  }
  std::vector<Reading> short_buffer(1);
  CHECK(code_of(die.read(std::vector<glm::quat>(2, wxyz(1, 0, 0, 0)), short_buffer)) ==
        ErrorCode::size_mismatch);
  CHECK(short_buffer[0].face == no_face);
}

TEST_CASE("Faces that point at a d4's corners are flat when one is up") {
  const Die d4 = Die::d4();
  std::vector<Face> corners;
  for (const Face& face : d4.faces()) corners.push_back({-face.normal, face.value});
  const Die die = *Die::from_faces(corners);
  Rng rng(6);
  for (const Face& corner : corners) {
    const Reading reading = die.read(turned_up(corner.normal, rng));
    CHECK((reading.value == corner.value && reading.state == State::flat));
  }
}

TEST_CASE("Bad faces are refused, by index") {
  const Face top{{0, 1, 0}, 1};
  const auto refuses = [&](const Face& second, ErrorCode code) {
    const Result<Die> die = Die::from_faces({top, second});
    return !die && die.error().code == code && die.error().index == 1;
  };
  CHECK(code_of(Die::from_faces({})) == ErrorCode::too_few);
  CHECK(code_of(Die::from_faces({top})) == ErrorCode::too_few);
  CHECK(refuses({{0, 0, 0}, 2}, ErrorCode::degenerate));
  CHECK(refuses({{0, support::not_a_number(), 0}, 2}, ErrorCode::not_finite));
  CHECK(refuses({{0, 5, 0}, 2}, ErrorCode::repeated));
  CHECK(refuses({{1, 0, 0}, unlabelled}, ErrorCode::out_of_range));
  CHECK(Die::from_faces({top, top, Face{{0, -1e-30F, 0}, 2}})->read(wxyz(0, 1, 0, 0)).value == 2);
  CHECK(code_of(Die::from_faces(std::vector<Face>(max_triangles + 1))) == ErrorCode::over_limit);
}

TEST_CASE("A die is a value, and one that was moved from reads invalid") {
  std::vector<Die> dice(2);
  CHECK(dice[0].read(wxyz(1, 0, 0, 0)).value == 5);
  const Die moved = std::move(dice[0]);
  CHECK(moved.faces().size() == 6);
  for (const Reading& reading : both_readings(dice[0], wxyz(1, 0, 0, 0)))
    CHECK(reading.state == State::invalid);
  CHECK(code_of(dice[0].steer(wxyz(1, 0, 0, 0), 1)) == ErrorCode::not_found);
  Tracker tracker;
  CHECK(code_of(tracker.update(dice[0], wxyz(1, 0, 0, 0), glm::vec3(0), glm::vec3(0), 1)) ==
        ErrorCode::too_few);
}

TEST_CASE("Reading, steering and tracking allocate nothing") {
  const Die die = Die::d10();
  const std::vector<glm::quat> orientations(50, wxyz(1, 2, 3, 4));
  std::vector<Reading> out(50);
  Tracker tracker;
  int value = 0;
  CHECK(
      support::allocations_in([&] {
        *die.read(orientations, out);
        const glm::quat landed = *die.orientation_showing(3);
        value =
            tracker.update(die, landed * *die.steer(landed, 8), glm::vec3(0), glm::vec3(0), 1)->reading.value;
      }) == 0);
  CHECK(value == 8);
}
