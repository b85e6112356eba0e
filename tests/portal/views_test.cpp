#include <array>
#include <vector>

#include "scenes.hpp"
#include "tests/support/allocations.hpp"

using namespace scenes;

namespace {

template <class T = float>
BasicCamera<T> camera_at(const BasicPose<T>& pose, const Frustum& frustum = {}) {
  return {pose, glm::mat<4, 4, T>(frustum.matrix()), frustum.range};
}

template <class T>
std::vector<BasicView<T>> views_of(const std::vector<BasicPassage<T>>& passages, const BasicCamera<T>& camera,
                                   std::size_t room = 64, const BasicViewOptions<T>& options = {}) {
  std::vector<BasicView<T>> views(room);
  views.resize(*visible_views(passages, camera, views, options));
  return views;
}

/// Two portals that face each other, 4 apart, about a point.
std::vector<Passage> corridor(const glm::dvec3& middle = {0, 0, 0}) {
  const Passage forward = *Passage::between(portal_at(middle - glm::dvec3(0, 0, 2)),
                                            portal_at(middle + glm::dvec3(0, 0, 2), 180));
  return {forward, forward.inverse()};
}

bool holds(const Bounds& rectangle, glm::vec2 point, float slack) {
  return point.x >= rectangle.lower.x - slack && point.x <= rectangle.upper.x + slack &&
         point.y >= rectangle.lower.y - slack && point.y <= rectangle.upper.y + slack;
}

double gap_between(const Bounds& found, const Bounds& wanted) {
  return glm::distance(found.lower, wanted.lower) + glm::distance(found.upper, wanted.upper);
}

template <class T>
void require_drawing_order(const std::vector<BasicView<T>>& views,
                           const std::vector<BasicPassage<T>>& passages) {
  REQUIRE((views[0].depth == 0 && views[0].parent == no_index && views[0].passage == no_index));
  std::vector<std::size_t> path{0};
  for (std::size_t i = 1; i < views.size(); ++i) {
    const BasicView<T>& view = views[i];
    REQUIRE((view.depth >= 1 && view.depth <= path.size() && view.parent == path[view.depth - 1]));
    const BasicView<T>& parent = views[view.parent];
    REQUIRE((holds(parent.rectangle, view.rectangle.lower, 0) &&
             holds(parent.rectangle, view.rectangle.upper, 0)));
    if (view.depth < path.size()) {
      const auto distance = [&](const BasicView<T>& child) {
        return glm::distance(passages[child.passage].entry().pose.position, parent.pose.position);
      };
      REQUIRE(distance(views[path[view.depth]]) >= distance(view) * 0.9999);
    }
    path.resize(view.depth);
    path.push_back(i);
  }
}

/// Traces one pixel through the portals by matrices, and requires a view that draws each thing it meets at
/// that pixel. Returns how many portals it went through.
template <class T>
int follow_pixel(const std::vector<BasicView<T>>& views, const std::vector<BasicPassage<T>>& passages,
                 const Frustum& frustum, glm::vec2 pixel) {
  const glm::dmat4 to_world = model_matrix(views[0].pose) * glm::inverse(frustum.matrix());
  const auto at_depth = [&](double depth) {
    const glm::dvec4 point = to_world * glm::dvec4(pixel.x, pixel.y, depth, 1);
    return glm::dvec3(point) / point.w;
  };
  glm::dvec3 origin = frustum.lens == Lens::orthographic ? at_depth(frustum.near_depth())
                                                         : glm::dvec3(views[0].pose.position);
  glm::dvec3 direction = glm::normalize(at_depth((frustum.near_depth() + frustum.far_depth()) / 2) - origin);
  std::size_t current = 0;
  double travelled = 0;
  for (int depth = 0; depth < 3; ++depth) {
    std::size_t nearest = no_index;
    double distance = 60 - travelled;
    for (std::size_t i = 0; i < passages.size(); ++i) {
      const glm::dvec3 from = to_local(passages[i].entry(), origin);
      const glm::dvec3 step = to_local(passages[i].entry(), origin + direction) - from;
      const double time = -from.z / step.z;
      if (from.z > 1e-3 && step.z < -0.01 && time < distance &&
          rim_measure(passages[i].entry(), from + step * time) < 0.99) {
        nearest = i;
        distance = time;
      }
    }
    if (nearest == no_index) return depth;
    const auto child = std::find_if(views.begin(), views.end(), [&](const BasicView<T>& view) {
      return view.parent == current && view.passage == nearest;
    });
    REQUIRE(child != views.end());
    REQUIRE(holds(child->rectangle, pixel, 1e-4F));

    const glm::dmat4 link = link_matrix(passages[nearest]);
    REQUIRE(child->is_mirrored() == (views[current].is_mirrored() != passages[nearest].is_mirror()));
    REQUIRE(child->is_mirrored() == (glm::determinant(child->view) < 0));
    origin = applied(link, origin + direction * distance);
    direction = applied(link, direction, 0);
    travelled += distance;
    const auto drawn = [&](double along) {
      const glm::dvec4 clip =
          glm::dmat4(child->projection) * glm::dmat4(child->view) * glm::dvec4(origin + direction * along, 1);
      REQUIRE(glm::distance(glm::dvec2(clip) / clip.w, glm::dvec2(pixel)) < 2e-3);
      const double share =
          (clip.z / clip.w - frustum.near_depth()) / (frustum.far_depth() - frustum.near_depth());
      return share >= 0 && share <= 1;
    };
    REQUIRE(drawn(0.2));
    if (travelled > 0.3) REQUIRE_FALSE(drawn(-0.2));
    current = static_cast<std::size_t>(child - views.begin());
  }
  return 3;
}

}  // namespace

TEMPLATE_TEST_CASE("every pixel that looks through portals and mirrors has a view that draws it", "[portal]",
                   float, double) {
  using T = TestType;
  Rng rng(7);
  int deep_pixels = 0;
  for (int number = 0; number < frustum_count; ++number) {
    CAPTURE(number);
    const auto passages = random_passages<T>(rng, 5, 4, 4);
    const Frustum frustum = frustum_number(number);
    const BasicCamera<T> camera = camera_at(random_pose<T>(rng, 2), frustum);
    const auto views = views_of(passages, camera, 300, {3, 0, T(1e-3)});
    require_drawing_order(views, passages);
    require_drawing_order(views_of(passages, camera, 1 + rng.below(12)), passages);
    for (int pixel = 0; pixel < 150; ++pixel) {
      deep_pixels += follow_pixel(views, passages, frustum, support::uniform_vec2(rng, -1, 1)) >= 2 ? 1 : 0;
    }
  }
  CHECK(deep_pixels > 100);
}

TEMPLATE_TEST_CASE("a view's frustum planes hold what shows in its rectangle, and nothing else", "[portal]",
                   float, double) {
  using T = TestType;
  Rng rng(9);
  int kept = 0, culled = 0;
  for (int number = 0; number < frustum_count; ++number) {
    CAPTURE(number);
    const auto passages = random_passages<T>(rng, 4, 3, 4);
    Frustum frustum = frustum_number(number);
    frustum.far_distance = 12;
    const BasicCamera<T> camera = camera_at(random_pose<T>(rng, 2), frustum);
    const glm::dmat4 eye_to_clip = frustum.matrix();
    std::vector<glm::dmat4> to_eye;
    for (const BasicView<T>& view : views_of(passages, camera, 12, {3, 0, T(1e-3)})) {
      to_eye.push_back(view.depth == 0
                           ? glm::inverse(model_matrix(camera.pose))
                           : to_eye[view.parent] * glm::inverse(link_matrix(passages[view.passage])));
      const BasicFrustumPlanes<T> planes = frustum_planes(camera, view);
      const glm::dmat4 to_world = glm::inverse(eye_to_clip * to_eye.back());
      const glm::dvec2 lower(view.rectangle.lower), upper(view.rectangle.upper);
      bool agrees = true;
      for (int sample = 0; sample < 30; ++sample) {
        const glm::dvec2 share(support::uniform_vec2(rng, -0.3F, 1.3F));
        const double ahead = support::uniform(rng, 0.1F, 15);
        const glm::dvec4 on_axis =
            eye_to_clip * glm::dvec4(0, 0, frustum.looks_along_plus_z ? ahead : -ahead, 1);
        const glm::dvec4 world =
            to_world * glm::dvec4(lower + (upper - lower) * share, on_axis.z / on_axis.w, 1);
        const glm::vec<3, T> point(glm::dvec3(world) / world.w);
        const double inside = std::min({share.x, share.y, 1 - share.x, 1 - share.y,
                                        frustum.lens == Lens::infinite ? 1 : 12 - ahead,
                                        view.depth == 0 ? ahead - frustum.near_distance
                                                        : to_local(passages[view.passage].exit(), point).z});
        if (std::abs(inside) < 0.02) continue;
        agrees = agrees && planes.may_see_sphere(point, 0) == (inside > 0) &&
                 planes.may_see_box(point, point) == (inside > 0);
        ++(inside > 0 ? kept : culled);
      }
      REQUIRE(agrees);
    }
  }
  CHECK((kept > 1000 && culled > 1000));
}

TEST_CASE("spheres and boxes are culled by their size") {
  const Camera camera = camera_at<float>({});
  const View view =
      views_of<float>({*Passage::between(portal_at({0, 0, -8}), portal_at({50, 0, 0}, 180))}, camera)[1];
  const FrustumPlanes planes = frustum_planes(camera, view);
  CHECK(glm::distance(planes.planes[4], glm::vec4(0, 0, -1, 0)) < 1e-4F);
  CHECK(glm::distance(planes.planes[5], glm::vec4(0, 0, 1, 92)) < 1e-2F);
  CHECK((planes.may_see_sphere({50, 0, 1}, 1.01F) && !planes.may_see_sphere({50, 0, 1}, 0.99F)));
  CHECK(planes.may_see_box({51.99F, -1, -8}, {60, 1, -1}));
  CHECK_FALSE(planes.may_see_box({52.01F, -1, -8}, {60, 1, -1}));
  CHECK(planes.may_see_box({-100, -100, -200}, {100, 100, 200}));
}

TEST_CASE("facing portals nest down to the limits") {
  for (const double out : {0.0, 1e4}) {
    const Camera camera = camera_at<float>({glm::vec3(static_cast<float>(out))});
    const std::vector<Passage> passages = corridor(glm::dvec3(out));
    const std::vector<View> views = views_of(passages, camera, 64, {5});
    REQUIRE(views.size() == 6);
    CHECK(views[0].projection == camera.projection);
    for (std::size_t depth = 1; depth < 6; ++depth) {
      const glm::vec2 corner = glm::vec2(1, 1.25F) / (4.0F * static_cast<float>(depth) - 2);
      CHECK(gap_between(views[depth].rectangle, {-corner, corner}) < 1e-5);
      CHECK(gap(views[depth].pose.position, glm::dvec3(out) + glm::dvec3(0, 0, 4 * depth)) < 1e-4);
      CHECK(gap(views[depth].link.point(camera.pose.position), glm::dvec3(views[depth].pose.position)) <
            1e-4);
    }
    CHECK(views_of(passages, camera, 3).size() == 3);
    CHECK(views_of(passages, camera, 64, {0}).size() == 1);
    CHECK(views_of(passages, camera, 64, {9, 0.02F}).size() == 3);
    CHECK(views_of(passages, camera, 64, {no_index}).size() == 1 + 25);  // the far plane is at 100
  }
  Frustum endless;
  endless.lens = Lens::infinite;
  CHECK(views_of(corridor(), camera_at<float>({}, endless), max_views + 9, {no_index}).size() == max_views);
}

TEST_CASE("entries that cannot be seen are culled") {
  const auto shows = [](const Portal& entry) {
    return views_of<float>({Passage{}, *Passage::between(entry, portal_at({500, 0, 0}))},
                           camera_at<float>({{0, 0, 1}}))
               .size() == 2;
  };
  CHECK(shows(portal_at({0, 0, -5})));
  CHECK_FALSE(shows(portal_at({0, 0, -5}, 180)));
  CHECK_FALSE(shows(portal_at({0, 0, 5}, 180)));
  CHECK_FALSE(shows(portal_at({7.1, 0, -5})));
  CHECK_FALSE(shows(portal_at({0, 0, -101})));
  Portal at_the_corner = portal_at({6.9, 5.7, -5});
  CHECK(shows(at_the_corner));
  at_the_corner.shape = Shape::ellipse;
  CHECK_FALSE(shows(at_the_corner));

  const Passage ahead = *Passage::between(portal_at({0, 0, -5}), portal_at({500, 0, 0}, 180));
  for (const double z : {1.0, -1.0}) {
    const Passage about_the_exit = *Passage::between(portal_at({500, 0, z}), portal_at({-500, 0, 0}));
    CHECK(views_of<float>({ahead, about_the_exit}, camera_at<float>({})).size() == (z > 0 ? 2 : 3));
  }
}

TEST_CASE("an entry that straddles the camera's plane has the right rectangle") {
  const Passage beside = *Passage::between(portal_at({0.5, 0, 0}, -90), portal_at({500, 0, 0}));
  const std::vector<View> views = views_of<float>({beside}, camera_at<float>({}));
  REQUIRE(views.size() == 2);
  CHECK(gap_between(views[1].rectangle, {{0.5F, -1}, {1, 1}}) < 1e-5);
}

TEST_CASE("an eye in the opening sees through it, and not back through the exit") {
  const Passage passage = *Passage::between({}, portal_at({500, 0, 0}, 37, {1, 2, 3}));
  for (const float z : {1e-3F, 1e-7F, 0.0F}) {
    const auto looking = [&](double degrees) {
      return views_of<float>({passage, passage.inverse()},
                             camera_at<float>({{0.3F, 0.2F, z}, turned(degrees, {0, 1, 0})}));
    };
    REQUIRE(looking(0).size() == 2);
    CHECK(gap_between(looking(0)[1].rectangle, {{-1, -1}, {1, 1}}) < 1e-5);
    REQUIRE(looking(90).size() == 2);
    CHECK(gap_between(looking(90)[1].rectangle, {{0, -1}, {1, 1}}) < 1e-3);
    CHECK(looking(180).size() == 1);
  }
}

TEST_CASE("10 km out, an eye sees through a portal until the step that crosses it") {
  Rng rng(8);
  for (int round = 0; round < 200; ++round) {
    Portal entry{random_pose<float>(rng, 10)};
    entry.pose.position += 1e4F;
    const std::vector<Passage> passages{*Passage::between(entry, {})};
    Body eye{{to_world(entry, {0.3, 0.1, 0.004}), entry.pose.orientation},
             to_world(entry, {0, 0, -0.0011}, 0)};
    for (std::size_t crossings = 0; crossings == 0;) {
      REQUIRE(views_of(passages, camera_at(eye.pose)).size() == 2);
      const Journey journey = *travel(passages, eye, 1);
      eye = journey.body;
      crossings = journey.crossings;
    }
  }
}

TEST_CASE("a full buffer keeps shallow views before deep ones, and large before small") {
  std::vector<Passage> passages = corridor();
  for (const double z : {-9.0, -5.0, -7.0})
    passages.push_back(*Passage::between(portal_at({z * 0.8, 0, z}), portal_at({500, 0, 0})));
  const std::vector<View> views = views_of(passages, camera_at<float>({}), 3);
  REQUIRE(views.size() == 3);
  CHECK(views[1].passage == 3);
  CHECK(views[2].passage == 0);
}

TEST_CASE("views allocate nothing, and a bad camera is refused") {
  const std::vector<Passage> passages = corridor();
  const Camera good = camera_at<float>({});
  std::array<View, 8> out;
  CHECK(support::allocations_in([&] { *visible_views(passages, good, out); }) == 0);
  out[0].depth = 77;
  const auto refused = [&](const Camera& camera, ErrorCode code, const ViewOptions& options = {}) {
    return fails_with(visible_views(passages, camera, out, options), code) && out[0].depth == 77;
  };
  CHECK(fails_with(visible_views(passages, good, {}), ErrorCode::size_mismatch));
  CHECK(refused({{{support::not_a_number(), 0, 0}}, good.projection}, ErrorCode::not_finite));
  CHECK(refused({{}, glm::mat4(support::infinite())}, ErrorCode::not_finite));
  CHECK(refused({{}, glm::mat4(0)}, ErrorCode::degenerate));
  CHECK(refused({{}, good.projection, DepthRange::one_to_zero}, ErrorCode::out_of_range));
  CHECK(refused(good, ErrorCode::out_of_range, {4, 2}));
  CHECK(refused(good, ErrorCode::out_of_range, {4, 0, 0}));
}

TEST_CASE("a scissor holds every pixel that the rectangle touches") {
  const auto pixels = [](const Bounds& rectangle, FirstRow first_row) {
    const playmath::PixelRect found = scissor(rectangle, 100, 50, first_row);
    return glm::ivec4(found.x, found.y, found.width, found.height);
  };
  CHECK(pixels({{-0.505F, 0.01F}, {0.005F, 0.5F}}, FirstRow::minus_y) == glm::ivec4(24, 25, 27, 13));
  CHECK(pixels({{-0.505F, 0.01F}, {0.005F, 0.5F}}, FirstRow::plus_y) == glm::ivec4(24, 12, 27, 13));
  CHECK(pixels({{-9, -9}, {1e30F, 9}}, FirstRow::plus_y) == glm::ivec4(0, 0, 100, 50));
  CHECK(pixels({{0, 0}, {support::not_a_number(), 1}}, FirstRow::plus_y) == glm::ivec4(0));
  CHECK(pixels({{1, 0}, {0, 1}}, FirstRow::plus_y) == glm::ivec4(0));
}

TEST_CASE("each renderer's conventions put a portal on the same pixels, in Y-up and Z-up worlds") {
  const float fov = glm::radians(90.0F);
  glm::mat4 vulkan = glm::perspectiveRH_ZO(fov, 1.0F, 0.1F, 50.0F);
  vulkan[1][1] *= -1;
  const struct {
    glm::mat4 projection;
    DepthRange range;
    FirstRow first_row;
    bool left_handed;
    bool rows_from_top;
  } renderers[] = {
      {glm::perspectiveRH_NO(fov, 1.0F, 0.1F, 50.0F), DepthRange::minus_one_to_one, FirstRow::minus_y, false,
       false},
      {glm::perspectiveRH_ZO(fov, 1.0F, 50.0F, 0.1F), DepthRange::one_to_zero, FirstRow::minus_y, false,
       false},
      {glm::perspectiveLH_ZO(fov, 1.0F, 0.1F, 50.0F), DepthRange::zero_to_one, FirstRow::plus_y, true, true},
      {glm::perspectiveLH_ZO(fov, 1.0F, 50.0F, 0.1F), DepthRange::one_to_zero, FirstRow::plus_y, true, true},
      {glm::perspectiveRH_ZO(fov, 1.0F, 0.1F, 50.0F), DepthRange::zero_to_one, FirstRow::plus_y, false, true},
      {vulkan, DepthRange::zero_to_one, FirstRow::minus_y, false, true}};
  for (const auto& renderer : renderers) {
    for (const bool z_up : {false, true}) {
      const bool left = renderer.left_handed;
      const glm::vec3 up = z_up ? glm::vec3(0, 0, 1) : glm::vec3(0, 1, 0);
      const glm::vec3 right = z_up && left ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0);
      const glm::vec3 forward =
          z_up ? glm::vec3(left ? 1 : 0, left ? 0 : 1, 0) : glm::vec3(0, 0, left ? 1 : -1);
      const Portal entry{{forward * 5.0F + right * 2.05F + up * 3.05F, *facing(-forward, up)}};
      const Camera camera{
          {{0, 0, 0}, *facing(left ? forward : -forward, up)}, renderer.projection, renderer.range};
      const std::vector<View> views =
          views_of<float>({*Passage::between(entry, portal_at({500, 0, 0}))}, camera);
      REQUIRE(views.size() == 2);
      const playmath::PixelRect pixels = scissor(views[1].rectangle, 100, 100, renderer.first_row);
      CHECK(glm::ivec4(pixels.x, pixels.y, pixels.width, pixels.height) ==
            glm::ivec4(60, renderer.rows_from_top ? 9 : 70, 21, 21));
    }
  }
}
