// Uses every template of the public API, since a compiler warns about little in one that nobody instantiates.
// It is compiled and linked, and never run.
#include <cstdint>
#include <optional>
#include <playmath/playmath.hpp>

namespace pm = playmath;

template class pm::portal::BasicLink<float>;
template class pm::portal::BasicLink<double>;
template class pm::portal::BasicPassage<float>;
template class pm::portal::BasicPassage<double>;

namespace {

template <class... Values>
void use(const Values&... /*values*/) {}

template <class T>
void use_portals() {
  using namespace pm::portal;
  const BasicPortal<T> portal;
  const BasicPose<T> pose;
  const BasicPassage<T> passages[1];
  const glm::vec<3, T> point(1);
  const glm::mat<4, 4, T> matrix(1);
  const T number = 1;
  BasicView<T> views[1];

  use(facing(point, point), from_cylindrical(portal, to_cylindrical(portal, point)),
      sync_camera(portal, portal, pose));
  use(crossing(portal, point, point), crossing(portal, portal, point, point));
  use(view_plane(portal, matrix), view_matrix(pose), visible_views<T>(passages, BasicCamera<T>(), views));
  use(clip_projection(matrix, keep_distance(view_plane(portal, pose), number), DepthRange::zero_to_one));
  use(travel<T>(passages, BasicBody<T>(), number), turn_upright(pose.orientation, number));
  use(raycast<T>(passages, BasicRay<T>(), [](const BasicRay<T>&) { return std::optional<T>(); }));
  use(sphere_straddles(portal, point, number), box_straddles(portal, pose, point),
      slice_planes(portal, portal));
  use(surface_thickness(number, number, number), surface_thickness(matrix, DepthRange::zero_to_one));
  use(surface_matrix(portal, number), near_distance(BasicLink<T>(), number),
      scaled_projection(matrix, number));

  const auto empty_scene = [](const BasicRay<T>&) { return std::optional<T>(); };
  const BasicFrustumPlanes<T> frustum = frustum_planes(BasicCamera<T>(), views[0]);
  BasicSightline<T> lines[1];
  BasicRimBox<T> rim[4];
  use(BasicPassage<T>::mirror(portal), views[0].is_mirrored());
  use(frustum.may_see_sphere(point, number), frustum.may_see_box(point, point));
  use(line_of_sight<T>(passages, point, point, empty_scene),
      lines_of_sight<T>(passages, point, point, empty_scene, lines));
  use(keeps_contact(passages[0], point, {}), copy_keeps_contact(passages[0], point, {}),
      copy_at_exit(passages[0], {}, number));
  use(rim_boxes(portal, number, number, rim), travel_rigid(passages, BasicBody<T>(), point, number, point));
  use(fit_portal(portal, {}, {point, point, point}));
}

struct Narrow {
  using result_type = std::uint32_t;
  static constexpr result_type(min)() { return 0; }
  static constexpr result_type(max)() { return ~result_type{0}; }
  result_type operator()() { return 0; }
};

template <class Region>
void use_region(const Region& region) {
  pm::Rng rng;
  Narrow narrow;
  glm::vec2 points[1];
  pm::spawn::Wanderer wanderer;
  use(region.sample(narrow), pm::spawn::scatter(region, rng, 1, points), wanderer.step(region, 1));
  use(pm::spawn::sample_where(region, rng, [](glm::vec2) { return true; }));
  use(pm::spawn::sample_near(region, rng, {0, 0}, 1), pm::spawn::Wanderer::create(region, rng, {0, 0}));
  use(pm::spawn::sample_with_margin(region, rng, 1),
      pm::spawn::sample_near_with_margin(region, rng, {0, 0}, 1, 1));
  use(pm::spawn::scatter_varied(region, rng, [](glm::vec2) { return 1.0F; }),
      pm::spawn::slide(region, {}, {}));
  use(wanderer.push(region, {1, 0}), wanderer.set_target(region, {1, 0}));
}

void use_tiles() {
  using namespace pm::hex;
  const auto cost = [](Tile, Tile) { return std::optional<std::uint32_t>(1); };
  const auto blocks = [](Tile) { return false; };
  const TileSet set;
  const Tile tile;
  pm::Rng rng;
  use(find_path(set, tile, tile, cost), reachable(set, tile, 1, cost), FlowField::create(set, {tile}, cost));
  use(can_see(tile, tile, blocks), field_of_view(tile, 1, blocks), TileSampler().sample(rng));
  use(rotate(tile, 1), spiral(tile, 1), triangle(tile, 1), parallelogram(tile, tile));
}

void use_other_indices() {
  const std::int16_t indices[3] = {};
  use(pm::dice::Die::from_mesh({}, indices, {}), pm::dice::Die::from_markers({}, indices, {}));
}

}  // namespace

int main() {
  use_portals<float>();
  use_portals<double>();
  use_region(pm::hex::Hexagon());
  use_region(pm::hex::TileSet());
  use_region(pm::spawn::Polygon());
  use_tiles();
  use_other_indices();
  pm::Rng rng;
  use(pm::dice::random_orientation(rng), pm::hex::Hexagon().sample_boundary(rng));
}
