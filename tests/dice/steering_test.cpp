#include <set>

#include "meshes.hpp"

using namespace dice_tests;

namespace {

/// Steers from each face, flat and leaning, and from mid-air, to each value.
void check_steering(const Die& die, float vertex_tolerance) {
  Rng rng(1);
  std::set<int> values;
  std::vector<glm::quat> landings;
  for (const Face& face : die.faces()) {
    values.insert(face.value);
    landings.push_back(turned_up(-face.normal, rng));
    landings.push_back(leaned(landings.back(), (face.value % 2 == 0 ? 2.5F : 3.5F) * degree));
    landings.push_back(support::uniform_rotation(rng));
  }
  const glm::quat gravity_turn = support::uniform_rotation(rng);
  const Table table{gravity_turn * glm::vec3(0, 9.81F, 0)};
  int wrong_values = 0;
  int changed_states = 0;
  float mismatch = 0;
  for (const glm::quat& upright : landings) {
    const glm::quat landed = gravity_turn * upright * 0.7F;
    for (const int value : values) {
      const Result<glm::quat> symmetry = die.steer(landed, value, table);
      REQUIRE(symmetry);
      const Reading reading = die.read(landed * *symmetry, table);
      wrong_values += reading.value != value;
      // A lead that rounding could undo is none.
      const Expected expected = expected_reading(die, landed * *symmetry, table.up);
      wrong_values += die.faces()[static_cast<std::size_t>(expected.face)].value != value;
      changed_states += reading.state != die.read(landed, table).state;
      mismatch = std::max({mismatch, vertex_mismatch(die, *symmetry), std::abs(glm::length(*symmetry) - 1)});
    }
  }
  CHECK(wrong_values == 0);
  CHECK(changed_states == 0);
  CHECK(mismatch < vertex_tolerance);

  for (const int value : values) {
    const Reading reading = die.read(*die.orientation_showing(value, table), table);
    CHECK((reading.value == value && reading.state == State::flat));
  }
}

/// How many steers fail or show another value, from lying on each face and from mid-air, to each value.
int failed_steers(const Die& die, Rng& rng) {
  int failures = 0;
  for (const Face& down : die.faces()) {
    const glm::quat lying = turned_up(-down.normal, rng);
    for (const glm::quat& landed : {lying, support::uniform_rotation(rng)}) {
      for (const Face& wanted : die.faces()) {
        const Result<glm::quat> symmetry = die.steer(landed, wanted.value);
        failures += !symmetry || die.read(landed * *symmetry).value != wanted.value;
      }
    }
  }
  return failures;
}

/// Two pyramids of radius and height 1, base to base.
Mesh bipyramid(int sides) {
  Mesh mesh;
  for (int i = 0; i < sides; ++i) {
    mesh.add({on_ring(i, sides, 0), on_ring(i + 1, sides, 0), {0, 1, 0}}, 1 + i);
    mesh.add({on_ring(i, sides, 0), on_ring(i + 1, sides, 0), {0, -1, 0}}, 2 * sides - i);
  }
  return mesh;
}

/// The die's faces, each turned by exactly this angle in a random direction.
Die with_turned_normals(const Die& die, float angle, Rng& rng) {
  std::vector<Face> faces(die.faces().begin(), die.faces().end());
  for (Face& face : faces) {
    const glm::vec3 axis = glm::inverse(turned_up(face.normal, rng)) * glm::vec3(1, 0, 0);
    face.normal = glm::angleAxis(angle, axis) * face.normal;
  }
  return *Die::from_faces(faces, die.read_from());
}

}  // namespace

TEST_CASE("A bipyramid with two rim corners moved steers from every face") {
  Mesh mesh = bipyramid(8);
  for (glm::vec3& vertex : mesh.vertices) vertex.x += std::abs(vertex.x) > 0.99F ? 0.02F : 0;
  Rng rng(4);
  CHECK(failed_steers(*mesh.die(), rng) == 0);
  check_steering(*mesh.die(), 0.08F);
}

TEST_CASE("Dice of normals alone steer when each is a few degrees off") {
  std::vector<support::NamedDie> set = support::all_dice();
  for (const int sides : {3, 5, 8, 12}) set.push_back({"bipyramid", *bipyramid(sides).die()});
  for (const int sides : {3, 5, 7, 12}) set.push_back({"prism", *prism(sides, 2).die()});
  Rng rng(5);
  for (const support::NamedDie& named : set) {
    INFO(named.name << " of " << named.die.faces().size());
    int failures = 0;
    // The faces of the last bipyramid are only 21 degrees apart, so a larger error mistakes one for another.
    const bool is_crowded = named.name == "bipyramid" && named.die.faces().size() == 24;
    for (const float angle : {2 * degree, (is_crowded ? 2 : 3.5F) * degree}) {
      failures += failed_steers(with_turned_normals(named.die, angle, rng), rng);
    }
    CHECK(failures == 0);
  }
}

TEST_CASE("A d20 whose normals are written to one decimal place steers from every face") {
  const Die d20 = Die::d20();
  Rng rng(6);
  for (const glm::quat& frame : {support::wxyz(1, 0, 0, 0), support::uniform_rotation(rng)}) {
    std::vector<Face> faces(d20.faces().begin(), d20.faces().end());
    for (Face& face : faces) face.normal = glm::round(frame * face.normal * 10.0F);
    CHECK(failed_steers(*Die::from_faces(faces), rng) == 0);
  }
}

TEST_CASE("The allowance is judged on the best rotation, and ends at 8 degrees between two normals") {
  // With one face of a d6 turned, the best rotation shares that angle between two faces.
  const auto steers = [](float angle) {
    const Die d6 = Die::d6();
    std::vector<Face> faces(d6.faces().begin(), d6.faces().end());
    faces[0].normal = glm::angleAxis(angle, glm::vec3(0, 1, 0)) * faces[0].normal;
    return static_cast<bool>(Die::from_faces(faces)->steer(*d6.orientation_showing(5), 3));
  };
  CHECK(steers(10 * degree));
  CHECK_FALSE(steers(17 * degree));
}

TEST_CASE("Built-in dice steer to every value by an exact symmetry") {
  for (const support::NamedDie& named : support::all_dice(GENERATE(Handedness::right, Handedness::left))) {
    INFO(named.name);
    check_steering(named.die, 1e-4F);
  }
}

TEST_CASE("Warped, turned and off-center colliders steer as closely as their warp allows") {
  Rng rng(2);
  for (const support::NamedDie& named : support::dice_set()) {
    INFO(named.name);
    Mesh mesh = warped_mesh(named.die, 0.006F, rng);
    const glm::quat turn = support::uniform_rotation(rng);
    for (glm::vec3& vertex : mesh.vertices) vertex = turn * vertex + glm::vec3(4, 5, -6);
    check_steering(*mesh.die(named.die.read_from()), 0.06F);
  }
}

TEST_CASE("Dice from faces alone steer too") {
  for (const support::NamedDie& named : support::dice_set()) {
    INFO(named.name);
    check_steering(*Die::from_faces(named.die.faces(), named.die.read_from()), 1e-4F);
  }
  const Die d4 = Die::d4();
  check_steering(*Die::from_faces(d4.faces(), ReadFrom::top), 1e-4F);
}

TEST_CASE("Crystals, prisms with an edge up and bevelled dice steer") {
  for (const int points : {3, 4, 5}) check_steering(*crystal(points, 1.5F, 3).die(), 1e-3F);
  for (const int sides : {3, 5, 6, 7}) check_steering(*prism(sides, 2).die(), 1e-3F);
  check_steering(*rounded_d6(5, 2, 0.15F).die(), 1e-3F);
}

TEST_CASE("A warped prism with an edge up shows even the values that its warp hides") {
  Mesh mesh = prism(5, 2);
  for (glm::vec3& vertex : mesh.vertices) vertex.x *= 1.015F;
  check_steering(*mesh.die(), 0.1F);
}

TEST_CASE("A crystal steers when warping makes bevels of some of its caps") {
  Mesh mesh = crystal(5, 2.1F, 2.772F);
  for (glm::vec3& vertex : mesh.vertices) vertex.x *= 1.01F;
  const Die die = *mesh.die();
  REQUIRE(die.faces().size() > 10);
  REQUIRE(die.faces().size() < 20);
  const glm::quat lying = *die.orientation_showing(1);
  for (int value = 2; value <= 10; ++value) CHECK(die.read(lying * *die.steer(lying, value)).value == value);
}

TEST_CASE("A coin flips about an axis that keeps its outline") {
  for (const int sides : {3, 5, 7, 24}) check_steering(*prism(sides, 0.05F, true).die(), 1e-4F);
  Mesh oblong = prism(8, 0.05F, true);
  for (glm::vec3& vertex : oblong.vertices) vertex.x *= 2;
  check_steering(*oblong.die(), 1e-4F);
}

TEST_CASE("A solid without the symmetry is refused") {
  Rng rng(3);
  const glm::quat five_up = support::wxyz(1, 0, 0, 0);
  Mesh brick = warped_mesh(Die::d6(), 0, rng);
  for (glm::vec3& vertex : brick.vertices) vertex *= glm::vec3(1, 1.1F, 1.2F);
  CHECK(brick.die()->steer(five_up, 2));
  CHECK(code_of(brick.die()->steer(five_up, 1)) == ErrorCode::bad_shape);

  Mesh tapered_coin = prism(12, 0.1F, true);
  for (glm::vec3& vertex : tapered_coin.vertices) vertex *= glm::vec3(1 + vertex.y, 1, 1 + vertex.y);
  CHECK(code_of(tapered_coin.die()->steer(five_up, 2)) == ErrorCode::bad_shape);

  const Die lopsided = *Die::from_faces({Face{{0, 1, 0}, 1}, Face{{0, -1, 0}, 2}, Face{{1, 0.4F, 0}, 3}});
  CHECK(code_of(lopsided.steer(five_up, 2)) == ErrorCode::bad_shape);
  CHECK(*lopsided.steer(five_up, 1) == five_up);
  CHECK(code_of(lopsided.orientation_showing(3)) == ErrorCode::bad_shape);
}

TEST_CASE("Steering names what is wrong with its input") {
  const Die die = Die::d20();
  const glm::quat landed = support::wxyz(1, 0, 0, 0);
  CHECK(code_of(die.steer(landed, 21)) == ErrorCode::not_found);
  CHECK(code_of(die.orientation_showing(0)) == ErrorCode::not_found);
  CHECK(code_of(die.steer(support::wxyz(0, 0, 0, 0), 1)) == ErrorCode::degenerate);
  CHECK(code_of(die.steer(support::wxyz(1, support::infinite(), 0, 0), 1)) == ErrorCode::not_finite);
  CHECK(code_of(die.steer(landed, 1, {{0, 1, 0}, -1})) == ErrorCode::out_of_range);
  CHECK(code_of(die.orientation_showing(1, {{0, 0, 0}})) == ErrorCode::degenerate);

  const Die largest = *prism(static_cast<int>(max_steered_faces), 200).die();
  const glm::quat lying = *largest.orientation_showing(1);
  CHECK(largest.read(lying * *largest.steer(lying, 100)).value == 100);
  CHECK(code_of(prism(static_cast<int>(max_steered_faces) + 2, 200).die()->steer(lying, 100)) ==
        ErrorCode::over_limit);
}
