#include <glm/gtc/matrix_access.hpp>

#include "scenes.hpp"

using namespace scenes;

namespace {

/// 0 on the near plane and 1 on the far one.
double depth_share(const Frustum& frustum, const glm::dmat4& projection, const glm::dvec3& point) {
  const glm::dvec4 clip = projection * glm::dvec4(point, 1);
  return (clip.z / clip.w - frustum.near_depth()) / (frustum.far_depth() - frustum.near_depth());
}

glm::dvec3 unprojected(const Frustum& frustum, glm::vec2 screen, double share) {
  const double depth = glm::mix(frustum.near_depth(), frustum.far_depth(), share);
  const glm::dvec4 point = glm::inverse(frustum.matrix()) * glm::dvec4(screen.x, screen.y, depth, 1);
  return glm::dvec3(point) / point.w;
}

}  // namespace

TEMPLATE_TEST_CASE("the oblique row has its known values", "[portal]", float, double) {
  using Matrix = glm::mat<4, 4, TestType>;
  const auto row = [](const glm::dmat4& projection, DepthRange range) {
    return glm::row(glm::dmat4(*clip_projection(Matrix(projection), {0.6, 0, -0.8, -4}, range)), 2);
  };
  CHECK(glm::distance(row(glm::perspectiveRH_NO(pi / 2, 1.0, 1.0, 100.0), DepthRange::minus_one_to_one),
                      {0.882353, 0, -0.176471, -5.882353}) < 3e-6);
  CHECK(glm::distance(row(glm::perspectiveRH_ZO(pi / 2, 1.0, 1.0, 100.0), DepthRange::zero_to_one),
                      {0.441176, 0, -0.588235, -2.941176}) < 3e-6);
}

TEMPLATE_TEST_CASE("all 96 kinds of projection keep just what is beyond the plane", "[portal]", float,
                   double) {
  using T = TestType;
  Rng rng(5);
  for (int number = 0; number < 2 * frustum_count; ++number) {
    CAPTURE(number);
    const Frustum frustum = frustum_number(number);
    const glm::dvec3 normal = glm::normalize(
        glm::dvec3(glm::dvec2(support::uniform_vec2(rng, -1, 1)), frustum.looks_along_plus_z ? 1 : -1));
    const glm::dvec4 plane(normal, -support::uniform(rng, 0.6F, 4));
    // The second time round the picture is turned on the screen, as on a rotated phone.
    const glm::dmat4 turn =
        glm::rotate(glm::dmat4(1), number < frustum_count ? 0 : pi / 2, glm::dvec3(0, 0, 1));
    const glm::mat<4, 4, T> original(turn * frustum.matrix());
    const auto found = clip_projection(original, glm::vec<4, T>(plane * 3.0), frustum.range);
    REQUIRE(found);
    const glm::dmat4 clipped(*found);
    for (const int row : {0, 1, 3}) REQUIRE(glm::row(*found, row) == glm::row(original, row));

    for (int sample = 0; sample < 50; ++sample) {
      const glm::vec2 screen = support::uniform_vec2(rng, -1, 1);
      const double share = 0.99 * rng.unit();
      const glm::dvec3 point = unprojected(frustum, screen, share);
      const double side = glm::dot(plane, glm::dvec4(point, 1));
      const double depth = depth_share(frustum, clipped, point);
      if (std::abs(side) > 1e-3) REQUIRE((depth >= 0 && depth <= 1) == (side > 0));
      REQUIRE(depth_share(frustum, clipped, unprojected(frustum, screen, share + 0.005)) > depth);
    }
    double deepest = 0;
    for (const glm::vec2 corner : {glm::vec2(1, 1), glm::vec2(1, -1), glm::vec2(-1, 1), glm::vec2(-1, -1)}) {
      deepest = std::max(deepest, depth_share(frustum, clipped, unprojected(frustum, corner, 1 - 1e-9)));
    }
    REQUIRE(deepest == Approx(1).margin(1e-4));
  }
}

TEST_CASE("float agrees with double on skewed projections of any scale, and refuses singular ones") {
  Rng rng(7);
  for (int round = 0; round < 20 * frustum_count; ++round) {
    CAPTURE(round);
    const Frustum frustum = frustum_number(round % frustum_count);
    const float size = std::pow(10.0F, support::uniform(rng, -8, 8));
    glm::mat4 projection =
        scaled_projection(glm::mat4(frustum.matrix()), support::uniform(rng, 0.5F, 4)) * size;
    projection[2].x += support::uniform(rng, -0.2F, 0.2F) * projection[2].w;
    const glm::vec2 slope = support::uniform_vec2(rng, -1, 1);
    const glm::vec4 plane(slope, frustum.looks_along_plus_z ? 1 : -1, -3);
    const glm::dvec4 found(glm::row(*clip_projection(projection, plane, frustum.range), 2));
    const glm::dvec4 wanted =
        glm::row(*clip_projection(glm::dmat4(projection), glm::dvec4(plane), frustum.range), 2);
    REQUIRE(glm::distance(found, wanted) < 1e-5 * glm::length(wanted));
    for (int index = 0; index < 4; ++index) {
      REQUIRE_FALSE(clip_projection(glm::row(projection, index, glm::vec4(0)), plane, frustum.range));
      REQUIRE_FALSE(clip_projection(glm::column(projection, index, glm::vec4(0)), plane, frustum.range));
    }
  }
}

TEST_CASE("a projection that is oblique already can be clipped again") {
  const Frustum frustum;
  const glm::dmat4 once = *clip_projection(frustum.matrix(), {0.3, 0.1, -1, -2}, frustum.range);
  const glm::dmat4 twice = *clip_projection(once, {-0.2, 0, -1, -5}, frustum.range);
  CHECK(depth_share(frustum, twice, {5, 1, -6}) == Approx(0).margin(1e-12));
  CHECK(depth_share(frustum, twice, {0, 0, -6}) > 0);
  CHECK(depth_share(frustum, twice, {0, 0, -4}) < 0);
}

TEST_CASE("there is no projection when the camera is past the plane or nothing is visible") {
  for (int number = 0; number < frustum_count; ++number) {
    CAPTURE(number);
    const Frustum frustum = frustum_number(number);
    const glm::mat4 projection(frustum.matrix());
    const float ahead = frustum.looks_along_plus_z ? 1 : -1;
    CHECK_FALSE(clip_projection(projection, {0, 0, ahead, 0}, frustum.range));
    CHECK_FALSE(clip_projection(projection, {0, 0, ahead, 1}, frustum.range));
    CHECK_FALSE(clip_projection(projection, {0, 0, -ahead, -1}, frustum.range));
    CHECK_FALSE(clip_projection(projection, {0, 0, 0, -1}, frustum.range));
    CHECK(clip_projection(projection, {0, 0, ahead, -200}, frustum.range).has_value() ==
          (frustum.lens == Lens::infinite));
  }
  const glm::mat4 orthographic(frustum_number(8).matrix());
  CHECK_FALSE(clip_projection(orthographic, {1, 0, 0.01F, -1}, DepthRange::minus_one_to_one));
  CHECK_FALSE(clip_projection(glm::mat4(0), {0, 0, -1, -1}, DepthRange::zero_to_one));
}

TEST_CASE("a NaN or an infinity anywhere gives no projection") {
  for (const float broken : {support::not_a_number(), support::infinite(), -support::infinite()}) {
    for (int place = 0; place < 20 * 12; ++place) {
      CAPTURE(place);
      const Frustum frustum = frustum_number(place / 20);
      glm::mat4 projection(frustum.matrix());
      glm::vec4 plane(0.1F, 0, -1, -2);
      (place % 20 < 16 ? projection[place % 20 / 4] : plane)[place % 4] = broken;
      CHECK_FALSE(clip_projection(projection, plane, frustum.range));
    }
  }
}

TEMPLATE_TEST_CASE("the view plane measures distance in front of the exit", "[portal]", float, double) {
  using T = TestType;
  Rng rng(6);
  for (int round = 0; round < 200; ++round) {
    const BasicPortal<T> exit = random_portal<T>(rng, 5);
    const BasicPose<T> camera = random_pose<T>(rng, 5);
    const glm::dvec3 point = random_point<double>(rng, 5);
    const glm::dmat4 view = glm::inverse(model_matrix(camera));
    const glm::dmat4 mirrored = glm::scale(glm::dmat4(1), glm::dvec3(2, 2, -2)) * view;
    const auto measured = [&](const glm::vec<4, T>& plane, const glm::dmat4& space) {
      return glm::dot(glm::dvec4(plane), space * glm::dvec4(point, 1));
    };
    const double wanted = to_local(exit, point).z;
    REQUIRE(gap(glm::dmat4(view_matrix(camera)), view) < tolerance<T>);
    REQUIRE(std::abs(measured(view_plane(exit, camera), view) - wanted) < tolerance<T>);
    REQUIRE(std::abs(measured(view_plane(exit, glm::mat<4, 4, T>(mirrored)), mirrored) - 2 * wanted) <
            tolerance<T>);
  }
}

TEST_CASE("keeping the plane at a distance keeps depth precise") {
  const Frustum frustum;
  const auto steps_between_walls = [&](const glm::vec4& plane) {
    const glm::dmat4 projection(*clip_projection(glm::mat4(frustum.matrix()), plane, frustum.range));
    return (depth_share(frustum, projection, {0, 0, -20.02}) -
            depth_share(frustum, projection, {0, 0, -20})) *
           (1 << 24);
  };
  CHECK(steps_between_walls({0, 0, -1, -1e-5F}) < 0.1);
  CHECK(steps_between_walls(keep_distance({0, 0, -1, -1e-5F}, 0.01F)) > 8);
  CHECK(keep_distance({0, 0, -2, 0}, 0.25F) == glm::vec4(0, 0, -2, -0.5F));
  CHECK(keep_distance({0, 0, -2, -3}, 0.25F) == glm::vec4(0, 0, -2, -3));
}

TEST_CASE("a surface is as thick as the near plane reaches") {
  CHECK(surface_thickness(0.1F, glm::radians(60.0F), 16.0F / 9) == Approx(0.1545).margin(5e-5));
  CHECK(surface_thickness(glm::perspectiveLH_ZO(pi / 3, 16.0 / 9, 0.1, 50.0), DepthRange::zero_to_one) ==
        Approx(0.1545).margin(5e-5));
  for (int number = 0; number < frustum_count; ++number) {
    const Frustum frustum = frustum_number(number);
    const double size = frustum.lens == Lens::orthographic ? 6 : 0.5;
    const glm::dvec3 corner(size, size * (frustum.off_center ? 1.1 : 0.8), 0.5);
    CHECK(surface_thickness(glm::mat4(frustum.matrix()), frustum.range) == Approx(glm::length(corner)));
  }
  const Portal portal{{{1, 2, 3}, turned(70, {1, 1, 0})}, {2, 3}, 0.5F};
  CHECK(gap(to_local(portal, applied(glm::dmat4(surface_matrix(portal, 0.2F)), glm::vec3(1, -1, -1))),
            {1, -1.5, -0.2}) < 1e-5);
}

TEST_CASE("the near distance grows with the link") {
  CHECK(near_distance(*Link::between({{}, {1, 1}, 2}, {{}, {1, 1}, 6}), 0.1F) == Approx(0.3));
  const glm::dmat4 grown = scaled_projection(glm::perspectiveRH_NO(1.0, 1.5, 0.1, 50.0), 3);
  CHECK(gap(grown * 3.0, glm::perspectiveRH_NO(1.0, 1.5, 0.3, 150.0)) < 1e-12);
}
