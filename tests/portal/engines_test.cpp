// Types and camera values as engines hand them over.
#include <array>
#include <type_traits>

#include "scenes.hpp"

using namespace scenes;

namespace {

/// An engine's own vector, quaternion or matrix.
template <class Glm>
struct Foreign {
  Glm value;

  operator Glm() const { return value; }
};

template <class Glm>
Foreign<Glm> foreign(const Glm& value) {
  return {value};
}

struct DerivedDoubles : glm::dvec3 {
  DerivedDoubles() : glm::dvec3(0.1, 0.2, 0.3) {}
};

template <class Wanted, class Found>
constexpr bool is_a = std::is_same_v<Wanted, Found>;

glm::mat4 with_z_negated(glm::mat4 projection) {
  projection[2] = -projection[2];
  return projection;
}

}  // namespace

TEMPLATE_TEST_CASE("every function takes types that convert to GLM's", "[portal]", float, double) {
  using T = TestType;
  const BasicPortal<T> entry = portal_at<T>({0, 0, -2});
  const glm::vec<3, T> from(0.5, 0.25, 0), to(0.5, 0.25, -8), up(0, 1, 0);
  const double small_gap = tolerance<T>;

  static_assert(is_a<Result<glm::qua<T>>, decltype(facing(foreign(to), {0, 1, 0}))>);
  CHECK(gap(*facing(foreign(to), foreign(up)), *facing(to, up)) < small_gap);
  CHECK(gap(*facing(foreign(to), {0.1, 1, 0}), *facing(to, {0.1, 1, 0})) < small_gap);
  CHECK(gap(*facing({1, 0, 0}, foreign(up)), turned<T>(90, {0, 1, 0})) < small_gap);
  CHECK(gap(crossing(entry, foreign(from), to)->point, {0.5, 0.25, -2}) < small_gap);
  CHECK(gap(crossing(entry, entry, {0.5, 0.25, 0}, foreign(to))->point, {0.5, 0.25, -2}) < small_gap);
  CHECK(std::abs(to_cylindrical(entry, foreign(from)).height - 0.25) < small_gap);
  CHECK((sphere_straddles(entry, foreign(from), 3) && !sphere_straddles(entry, foreign(from), 1)));
  CHECK(box_straddles(entry, {}, foreign(glm::vec<3, T>(3))));
  CHECK_FALSE(box_straddles(entry, {}, foreign(glm::vec<3, T>(1))));

  const BasicPassage<T> passages[] = {*BasicPassage<T>::between(entry, portal_at<T>({50, 0, 0}, 180))};
  CHECK(gap(travel_to(passages, {{from}}, foreign(to), 1)->body.pose.position, {50.5, 0.25, -6}) < small_gap);
  CHECK(travel_rigid(passages, BasicBody<T>{{from}}, foreign(to), 1, foreign(up))->crossings == 1);
  const auto empty_scene = [](const BasicRay<T>&) { return std::optional<T>(); };
  BasicSightline<T> lines[4];
  CHECK(line_of_sight(passages, from, {50.5, 0.25, -6}, empty_scene)->crossings == 1);
  CHECK(line_of_sight(passages, foreign(from), {50.5, 0.25, -6}, empty_scene)->crossings == 1);
  CHECK(*lines_of_sight(passages, {0, 0, 0}, foreign(up), empty_scene, lines) == 1);
  CHECK(gap(*turn_upright(foreign(turned<T>(40, {0, 0, 1})), 9), turned<T>(0, {0, 0, 1})) < small_gap);

  const glm::mat<4, 4, T> lens(Frustum().matrix()), view(1);
  const DepthRange range = DepthRange::minus_one_to_one;
  const glm::vec<4, T> plane(0, 0, -1, -2);
  const glm::dmat4 clipped(*clip_projection(lens, plane, range));
  CHECK(glm::distance(view_plane(entry, foreign(view)), glm::vec<4, T>(0, 0, 1, 2)) < small_gap);
  CHECK(std::abs(keep_distance(foreign(plane), 5).w + 5) < small_gap);
  CHECK(gap(glm::dmat4(*clip_projection(foreign(lens), plane, range)), clipped) < small_gap);
  CHECK(gap(glm::dmat4(*clip_projection(lens, foreign(plane), range)), clipped) < small_gap);
  CHECK(gap(glm::dmat4(*clip_projection(foreign(lens), {0, 0, -1, -2}, range)), clipped) < small_gap);
  CHECK(std::abs(scaled_projection(foreign(lens), 2)[0].x - 0.5) < small_gap);
  CHECK(std::abs(surface_thickness(foreign(lens), range) - std::sqrt(0.66)) < small_gap);
}

TEST_CASE("braces, doubles and an explicit scalar choose the precision") {
  const glm::dvec3 from(0, 0, 1), to(0, 0, -3);
  static_assert(is_a<Result<glm::quat>, decltype(facing({1.0, 0.0, 0.0}, {0.0, 1.0, 0.0}))>);
  static_assert(is_a<Result<glm::dquat>, decltype(facing(from, {0, 1, 0}))>);
  static_assert(is_a<Result<glm::dquat>, decltype(facing(DerivedDoubles(), DerivedDoubles()))>);
  static_assert(is_a<Result<glm::dquat>, decltype(facing<double>({1, 0, 0}, foreign(from)))>);
  static_assert(is_a<std::optional<BasicCrossing<double>>, decltype(crossing({}, from, to))>);
  static_assert(is_a<std::optional<BasicCrossing<double>>, decltype(crossing({}, DerivedDoubles(), to))>);
  static_assert(is_a<Result<BasicJourney<double>>, decltype(travel_to({}, {}, to, 1))>);
  CHECK(std::abs(crossing({}, from, to)->time - 0.25) < 1e-12);
#if !defined(GLM_FORCE_EXPLICIT_CTOR)
  static_assert(is_a<std::optional<Crossing>, decltype(crossing(Portal(), from, to))>);
#endif

  const auto straddles = &sphere_straddles<double>;
  const auto face = &facing<float>;
  CHECK(straddles({}, from, 2));
  CHECK(gap(*face({1, 0, 0}, {0, 1, 0}), turned(90, {0, 1, 0})) < 1e-5);
}

TEST_CASE("Unity's camera sees through a portal once its projection's third column is negated") {
  // Unity's default camera at 16:9, as it prints its matrices: 60 degrees, from 0.3 to 1000, at (0, 1, -10).
  const glm::mat4 projection_matrix =
      glm::transpose(glm::mat4(0.97428F, 0, 0, 0, 0, 1.73205F, 0, 0, 0, 0, -1.0006F, -0.60018F, 0, 0, -1, 0));
  const glm::dmat4 default_world_to_camera =
      glm::transpose(glm::dmat4(1, 0, 0, 0, 0, 1, 0, -1, 0, 0, -1, -10, 0, 0, 0, 1));
  const auto world_to_camera = [](const Pose& transform) {
    return glm::scale(glm::dmat4(1), {1, 1, -1}) * glm::inverse(model_matrix(transform));
  };
  const Pose transform{{0, 1, -10}};
  REQUIRE(gap(world_to_camera(transform), default_world_to_camera) < 1e-12);

  const Portal entry = portal_at({2, 1.5, -4}, 160), exit = portal_at({30, 2, 7}, 70, {0.2, 1, 0});
  const Passage passages[] = {*Passage::between(entry, exit)};
  std::array<View, 4> views;
  CHECK(*visible_views(passages, {transform, projection_matrix}, views) == 1);
  REQUIRE(*visible_views(passages, {transform, with_z_negated(projection_matrix)}, views) == 2);

  const glm::dmat4 viewer = glm::dmat4(projection_matrix) * default_world_to_camera;
  const glm::dmat4 portal_camera =
      glm::dmat4(with_z_negated(views[1].projection)) * world_to_camera(views[1].pose);
  for (const double behind : {-0.5, 0.5, 20.0}) {
    const glm::dvec4 point(to_world(entry, {0.3, -0.4, -behind}), 1);
    const glm::dvec4 wanted = viewer * point, found = portal_camera * link_matrix(entry, exit) * point;
    CHECK(glm::distance(glm::dvec2(found) / found.w, glm::dvec2(wanted) / wanted.w) < 1e-4);
    CHECK((std::abs(found.z) < found.w) == (behind > 0));
  }
}
