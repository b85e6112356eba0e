#include <map>
#include <random>

#include "oracle.hpp"

using namespace dice_tests;

TEST_CASE("The d6 has the standard layout in both frames") {
  for (const Handedness handedness : {Handedness::right, Handedness::left}) {
    const Die die = Die::d6(handedness);
    const auto value_at = [&](glm::vec3 up) { return die.read(support::wxyz(1, 0, 0, 0), {up}).value; };
    CHECK(value_at({1, 0, 0}) == (handedness == Handedness::left ? 4 : 3));
    CHECK(value_at({-1, 0, 0}) == (handedness == Handedness::left ? 3 : 4));
    CHECK(value_at({0, 1, 0}) == 5);
    CHECK(value_at({0, -1, 0}) == 2);
    CHECK(value_at({0, 0, 1}) == 1);
    CHECK(value_at({0, 0, -1}) == 6);
    for (const glm::vec3& vertex : die.vertices()) CHECK(glm::abs(vertex) == glm::vec3(0.5F));
  }
}

TEST_CASE("Built-in dice are closed, regular solids with the usual numbering") {
  struct Facts {
    std::size_t faces, vertices;
    int lowest, highest, step;
  };
  const std::map<std::string, Facts> known{
      {"d4", {4, 4, 1, 4, 1}},     {"d6", {6, 8, 1, 6, 1}},       {"d8", {8, 6, 1, 8, 1}},
      {"d10", {10, 12, 1, 10, 1}}, {"tens", {10, 12, 0, 90, 10}}, {"d12", {12, 20, 1, 12, 1}},
      {"d20", {20, 12, 1, 20, 1}}, {"fudge", {6, 8, -1, 1, 1}},   {"coin", {2, 48, 1, 2, 1}},
      {"d3", {6, 8, 1, 3, 1}},     {"d14", {14, 16, 1, 14, 1}},   {"d16", {16, 10, 1, 16, 1}},
      {"d24", {24, 26, 1, 24, 1}}, {"d30", {30, 32, 1, 30, 1}}};
  for (const support::NamedDie& named : support::all_dice(GENERATE(Handedness::right, Handedness::left))) {
    INFO(named.name);
    const Die& die = named.die;
    const Facts facts = known.at(named.name);
    REQUIRE(die.faces().size() == facts.faces);
    CHECK(die.vertices().size() == facts.vertices);
    CHECK(die.read_from() == (named.name == "d4" ? ReadFrom::bottom : ReadFrom::top));
    CHECK(die.center() == glm::vec3(0));

    const bool is_fudge = named.name == "fudge";
    for (std::size_t i = 0; i < facts.faces; ++i) {
      const Face& face = die.faces()[i];
      CHECK(face.value ==
            facts.lowest + facts.step * static_cast<int>(is_fudge || named.name == "d3" ? i / 2 : i));
      std::vector<int> opposite;
      for (const Face& other : die.faces()) {
        if (glm::length(face.normal + other.normal) < 1e-6F) opposite.push_back(other.value);
      }
      const int expected = is_fudge ? face.value : facts.lowest + facts.highest - face.value;
      CHECK(opposite == std::vector<int>(named.name == "d4" ? 0 : 1, expected));
    }

    std::map<std::pair<std::uint32_t, std::uint32_t>, int> edges;
    std::vector<float> areas(facts.faces);
    for (std::size_t i = 0; i < die.triangle_faces().size(); ++i) {
      const Span<const std::uint32_t> corners = die.indices().subspan(3 * i, 3);
      for (std::size_t k = 0; k < 3; ++k) ++edges[{corners[k], corners[(k + 1) % 3]}];
      const glm::vec3 a = die.vertices()[corners[0]];
      const glm::vec3 across = glm::cross(die.vertices()[corners[1]] - a, die.vertices()[corners[2]] - a);
      CHECK(glm::dot(across, a) > 0);
      if (die.triangle_faces()[i] == no_face) continue;
      const auto face = static_cast<std::size_t>(die.triangle_faces()[i]);
      CHECK(glm::distance(glm::normalize(across), die.faces()[face].normal) < 1e-4F);
      areas[face] += glm::length(across);
    }
    CHECK(edges.size() == 6 * (facts.vertices - 2));
    for (const auto& edge : edges) CHECK(edges.count({edge.first.second, edge.first.first}) == 1);
    for (const float area : areas) CHECK(area == Approx(areas[0]));
  }
}

TEST_CASE("A left-handed die is the right-handed one mirrored in X") {
  const std::vector<support::NamedDie> right = support::all_dice(Handedness::right);
  const std::vector<support::NamedDie> left = support::all_dice(Handedness::left);
  for (std::size_t kind = 0; kind < right.size(); ++kind) {
    for (std::size_t i = 0; i < right[kind].die.faces().size(); ++i) {
      CHECK(left[kind].die.faces()[i].normal * glm::vec3(-1, 1, 1) == right[kind].die.faces()[i].normal);
    }
  }
}

TEST_CASE("Any die takes other values") {
  const Die d10 = Die::d10(Handedness::left);
  const Die printed = *d10.with_values({0, 1, 2, 3, 4, 5, 6, 7, 8, 9});
  Rng rng(3);
  int wrong = 0;
  for (int i = 0; i < 200; ++i) {
    const glm::quat q = random_orientation(rng);
    wrong += printed.read(q).value != d10.read(q).value - 1;
    wrong += printed.read(q * *printed.steer(q, i % 10)).value != i % 10;
  }
  CHECK(wrong == 0);
  CHECK(code_of(printed.orientation_showing(10)) == ErrorCode::not_found);
  const std::vector<FaceLayout> before = *face_layouts(d10);
  const std::vector<FaceLayout> after = *face_layouts(printed);
  CHECK((after[0].labels[0].value == 0 && after[0].labels[0].right == before[0].labels[0].right));

  const Die d2 = *Die::d4().with_values({7, -1, 7, -1});
  CHECK(d2.read(*Die::d4().orientation_showing(3)).value == 7);
  CHECK(d2.read(*Die::d4().orientation_showing(4)).value == -1);

  CHECK(code_of(d10.with_values({1, 2})) == ErrorCode::size_mismatch);
  CHECK(d2.with_values({1, 2, unlabelled, 4}).error().index == 2);
  const Die twins = *Die::from_faces({Face{{0, 1, 0}, 1}, Face{{0, -1, 0}, 2}, Face{{0, 1, 0}, 1}});
  CHECK(twins.with_values({5, 6, 5}));
  CHECK(code_of(twins.with_values({5, 6, 7})) == ErrorCode::repeated);
}

TEST_CASE("The rarer dice keep their numbering") {
  support::GoldenHash values;
  Rng rng(1);
  for (const Die& die : {Die::d3(), Die::d14(), Die::d16(), Die::d24(), Die::d30()}) {
    for (int i = 0; i < 200; ++i)
      values.add(static_cast<std::uint64_t>(die.read(random_orientation(rng)).face));
  }
  CHECK(values.value() == 0x248EC48C1048194CU);
}

TEST_CASE("Stored orientations and seeds keep their meaning") {
  support::GoldenHash orientations;
  support::GoldenHash values;
  Rng rng(1);
  std::mt19937 engine(1);
  const std::vector<support::NamedDie> set = support::dice_set();
  for (int i = 0; i < 200; ++i) {
    const glm::quat q = i % 2 == 0 ? random_orientation(rng) : random_orientation(engine);
    for (const float part : {q.w, q.x, q.y, q.z}) orientations.add(part);
    for (const support::NamedDie& named : set) values.add(static_cast<std::uint64_t>(named.die.read(q).face));
  }
  CHECK(orientations.value() == 0xA9379F6867CC8458U);
  CHECK(values.value() == 0xB9A2692FD7D051FDU);
}

TEST_CASE("Random orientations are uniform") {
  constexpr int throws = 60000;
  const Die d20 = Die::d20();
  Rng rng(2);
  std::vector<double> faces(20);
  std::vector<double> angles(20);
  float worst_length = 0;
  for (int i = 0; i < throws; ++i) {
    const glm::quat q = random_orientation(rng);
    worst_length = std::max(worst_length, std::abs(glm::length(q) - 1));
    ++faces[static_cast<std::size_t>(d20.read(q).face)];
    // A uniform rotation's angle has the distribution function (angle - sin angle) / pi.
    const double angle = 2 * std::acos(static_cast<double>(std::abs(q.w)));
    ++angles[static_cast<std::size_t>((angle - std::sin(angle)) / 3.1415927 * 20)];
  }
  CHECK(worst_length < 3e-7F);
  for (const std::vector<double>& counts : {faces, angles}) {
    double chi_square = 0;
    for (const double count : counts) chi_square += std::pow(count - throws / 20.0, 2) / (throws / 20.0);
    CHECK(chi_square < 43.8);  // 19 degrees of freedom, p = 0.001
  }
}

TEST_CASE("A stuck generator does not hang") {
  std::linear_congruential_engine<std::uint32_t, 1, 1, 0> counter(0);
  CHECK(glm::length(random_orientation(counter)) == Approx(1));
}

TEST_CASE("Percentile pairs give every result once") {
  CHECK(*percentile(60, 10) == 60);
  CHECK(*percentile(0, 1) == 1);
  CHECK(*percentile(0, 10) == 100);
  CHECK(*percentile(100, 7) == 7);
  for (int result = 0; result < 100; ++result) {
    const int units = result % 10;
    for (const int face : {units, units == 0 ? 10 : units}) {
      CHECK(*percentile(result - units, face, PercentileRule::zero_to_ninety_nine) == result);
      CHECK(*percentile(result - units, face) == (result == 0 ? 100 : result));
    }
  }
  for (const int tens : {-10, 6, 110}) CHECK(percentile(tens, 1).error().index == 0);
  for (const int units : {-1, 11}) CHECK(percentile(10, units).error().index == 1);
}
