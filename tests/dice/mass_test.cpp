#include "meshes.hpp"

using namespace dice_tests;

namespace {

float difference(const glm::mat3& a, const glm::mat3& b) {
  return glm::length(a[0] - b[0]) + glm::length(a[1] - b[1]) + glm::length(a[2] - b[2]);
}

glm::mat3 diagonal(float x, float y, float z) { return {x, 0, 0, 0, y, 0, 0, 0, z}; }

}  // namespace

TEST_CASE("The regular dice have the volume and inertia of the textbooks") {
  const auto check_die = [](const Die& die, double volume, double inertia) {
    CHECK(die.volume() == Approx(volume).epsilon(1e-5));
    CHECK(difference(die.inertia(), glm::mat3(static_cast<float>(inertia))) < 1e-6F);
    CHECK(die.radius() == Approx(std::sqrt(0.75)));
  };
  const double root5 = std::sqrt(5.0);
  const double phi = (1 + root5) / 2;
  check_die(Die::d4(), 1.0 / 3, 0.1);
  check_die(Die::d6(), 1, 1.0 / 6);
  check_die(Die::d8(), std::sqrt(0.75), 0.15);
  const double edge12 = 1 / phi;
  check_die(Die::d12(), (15 + 7 * root5) / 4 * std::pow(edge12, 3), (39 * phi + 28) / 150 * edge12 * edge12);
  const double edge20 = std::sqrt(3 / (phi + 2));
  check_die(Die::d20(), 5 * (3 + root5) / 12 * std::pow(edge20, 3), phi * phi / 10 * edge20 * edge20);
}

TEST_CASE("Every built-in die has the mass of the points inside it, and a diagonal tensor") {
  for (const support::NamedDie& named : support::all_dice()) {
    INFO(named.name);
    const Die& die = named.die;
    std::vector<glm::vec4> planes;
    for (std::size_t i = 0; i < die.indices().size(); i += 3) {
      const auto corner = [&](std::size_t k) { return die.vertices()[die.indices()[i + k]]; };
      const glm::vec3 across = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
      planes.emplace_back(across, -glm::dot(across, corner(0)));
    }
    // An additive recurrence fills the cube more evenly than random points do.
    constexpr int samples = 40000;
    int inside = 0;
    glm::mat3 sum(0);
    for (int i = 0; i < samples; ++i) {
      const glm::vec3 point(
          (glm::fract(glm::dvec3(0.8191725134, 0.6710436067, 0.5497004779) * double(i)) - 0.5) * 1.74);
      const auto is_outside = [&](const glm::vec4& plane) {
        return glm::dot(plane, glm::vec4(point, 1)) > 0;
      };
      if (std::any_of(planes.begin(), planes.end(), is_outside)) continue;
      ++inside;
      sum += glm::mat3(glm::dot(point, point)) - glm::outerProduct(point, point);
    }
    CHECK(die.volume() == Approx(std::pow(1.74, 3) * inside / samples).epsilon(0.02));
    const glm::mat3 inertia = die.inertia();
    CHECK(difference(inertia, sum / static_cast<float>(inside)) < 0.012F);
    CHECK(difference(inertia, diagonal(inertia[0][0], inertia[1][1], inertia[2][2])) < 1e-6F);
  }
}

TEST_CASE("A turned, moved brick in mixed winding has a brick's mass") {
  Rng rng(1);
  const glm::mat3 turn = glm::mat3_cast(support::uniform_rotation(rng));
  Mesh mesh = warped_mesh(Die::d6(), 0, rng);
  for (glm::vec3& vertex : mesh.vertices) vertex = turn * (vertex * glm::vec3(2, 3, 4)) + glm::vec3(7, -8, 9);
  for (std::size_t i = 0; i < mesh.indices.size(); i += 6) std::swap(mesh.indices[i], mesh.indices[i + 1]);
  const Die die = *mesh.die();
  CHECK(die.volume() == Approx(24));
  CHECK(glm::distance(die.center(), glm::vec3(7, -8, 9)) < 1e-5F);
  CHECK(difference(die.inertia(), turn * diagonal(25, 20, 13) * glm::transpose(turn) / 12.0F) < 1e-4F);
}

TEST_CASE("A die of normals alone has no mass") {
  const Die d6 = Die::d6();
  const Die die = *Die::from_faces(d6.faces());
  CHECK(die.volume() == 0);
  CHECK(difference(die.inertia(), glm::mat3(0)) == 0);
}
