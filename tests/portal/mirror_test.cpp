#include <array>
#include <vector>

#include "scenes.hpp"

using namespace scenes;

TEMPLATE_TEST_CASE("chains of links and mirrors agree with their matrices", "[portal]", float, double) {
  using T = TestType;
  Rng rng(21);
  const double allowed = 100 * tolerance<T>;
  for (int round = 0; round < 200; ++round) {
    const auto passages = random_passages<T>(rng, 1, 2, 3);
    BasicLink<T> link;
    glm::dmat4 matrix(1);
    for (int step = 0; step <= round % 3; ++step) {
      const BasicPassage<T>& passage = passages[rng.below(4)];
      link = link.then(passage.link());
      matrix = link_matrix(passage) * matrix;
    }
    const double growth = std::cbrt(glm::determinant(matrix)), sign = growth < 0 ? -1 : 1;
    const BasicPose<T> pose = random_pose<T>(rng, 3);
    const glm::vec<3, T> vector = pose.position;
    std::array<glm::vec<3, T>, 9> points;
    points.fill(vector);
    *link.points(points, points);

    REQUIRE(link.is_mirrored() == (growth < 0));
    REQUIRE(std::abs(link.scale() - growth * sign) < allowed);
    REQUIRE(gap(glm::dmat4(link.matrix()), matrix) < allowed);
    REQUIRE(gap(link.point(vector), applied(matrix, vector)) + gap(points[1], applied(matrix, vector)) <
            allowed);
    REQUIRE(gap(link.velocity(vector), applied(matrix, vector, 0)) < allowed);
    REQUIRE(gap(link.direction(vector), applied(matrix, vector, 0) / (growth * sign)) < allowed);
    REQUIRE(gap(model_matrix(link.pose(pose), growth * sign),
                glm::scale(matrix * model_matrix(pose), {sign, 1, 1})) < allowed);
    REQUIRE(gap(model_matrix(link.inverse().pose(link.pose(pose))), model_matrix(pose)) < allowed);

    // A point of a spinning body and its image move alike.
    const glm::vec<3, T> spin = random_point<T>(rng, 1);
    REQUIRE(gap(glm::cross(link.angular_velocity(spin), link.velocity(vector)),
                applied(matrix, glm::cross(spin, vector), 0)) < allowed);
  }
}

TEMPLATE_TEST_CASE("a ray reflects off mirrors, between portals", "[portal]", float, double) {
  using T = TestType;
  const auto empty_scene = [](const BasicRay<T>&) { return std::optional<T>(); };
  const BasicPassage<T> passages[] = {
      *BasicPassage<T>::mirror(portal_at<T>({0, 0, -4}, 45)),
      *BasicPassage<T>::between(portal_at<T>({3, 0, -4}, -90), portal_at<T>({0, 20, 0}))};
  const BasicRay<T> ray{{0.25, 0.5, 0}, {0, 0, -1}, 5};
  const BasicRayEnd<T> once = *raycast(passages, ray, empty_scene);
  CHECK((once.crossings == 1 && once.link.is_mirrored()));
  CHECK(gap(once.point, {1, 0.5, -4.25}) < tolerance<T>);
  CHECK(gap(once.direction, {1, 0, 0}) < tolerance<T>);

  const BasicRayEnd<T> twice = *raycast<T>(passages, {ray.origin, ray.direction, 9}, empty_scene);
  CHECK((twice.crossings == 2 && twice.link.is_mirrored()));
  CHECK(gap(twice.point, {0.25, 20.5, 2}) < tolerance<T>);
  CHECK(gap(twice.link.point({0.25, 0.5, -9}), {0.25, 20.5, 2}) < tolerance<T>);
  CHECK(raycast<T>(passages, {{0, 0, -8}, {0, 0, 1}}, empty_scene)->crossings == 0);
}

TEST_CASE("facing mirrors flip the winding at every depth") {
  const Passage passages[] = {*Passage::mirror(portal_at({0, 0, -2})),
                              *Passage::mirror(portal_at({0, 0, 2}, 180))};
  std::array<View, 8> views;
  REQUIRE(*visible_views(passages, {{{0.25F, 0, 0}}, glm::mat4(Frustum().matrix())}, views) == 5);
  const double eye_z[] = {0, -4, 8, -12, 16};
  for (std::size_t depth = 0; depth < 5; ++depth) {
    const View& view = views[depth];
    CHECK(view.is_mirrored() == (depth % 2 == 1));
    CHECK(gap(view.pose.position, {0.25, 0, eye_z[depth]}) < 1e-4);
    const glm::dmat4 flip = glm::scale(glm::dmat4(1), {view.is_mirrored() ? -1 : 1, 1, 1});
    CHECK(gap(glm::dmat4(view.view), flip * glm::dmat4(view_matrix(view.pose))) < 1e-4);
  }
}

TEST_CASE("a mirror carries no body, and stays a mirror") {
  const Passage mirror = *Passage::mirror({});
  const Body body{{{0, 0, 1}}, {0, 0, -2}};
  const Journey journey = *travel({mirror}, body, 1);
  CHECK((journey.crossings == 0 && journey.body.velocity == body.velocity && !journey.link.is_mirrored()));
  CHECK(travel_rigid({mirror}, body, {0, 0, -1}, 1, {0, -10, 0})->crossings == 0);
  CHECK_FALSE(copy_at_exit(mirror, body, 1));
  CHECK(keeps_contact(mirror, {0, 0, 1}, {{0, 0, -0.1F}, {0, 0, 0}}));
  CHECK_FALSE(copy_keeps_contact(mirror, {0, 0, -1}, {{0, 0, 1}, {0, 0, 1}}));

  CHECK((mirror.is_open() && mirror.is_mirror() && mirror.inverse().is_mirror()));
  CHECK_FALSE((Passage().is_mirror() || Passage::between({}, {})->is_mirror()));
  const Portal further = portal_at({0, 0, -3});
  CHECK(gap(mirror.moved_to(further, further)->inverse().link().point({1, 2, 0}), {1, 2, -6}) < 1e-5);
  CHECK(fails_with(mirror.moved_to(further, {}), ErrorCode::bad_shape));
  CHECK(fails_with(Passage::mirror({{}, {0, 1}}), ErrorCode::out_of_range));
}
