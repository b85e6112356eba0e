#ifndef PLAYMATH_TESTS_HEADERS_WORKOUT_HPP
#define PLAYMATH_TESTS_HEADERS_WORKOUT_HPP

// One object of each kind, put through its calls, for the checks of the allocator hook and of threads.
// Nothing here allocates but playmath.
#include <array>
#include <cstdint>
#include <playmath/playmath.hpp>

namespace workout {

using namespace playmath;

struct Scene {
  dice::Die die;
  dice::Atlas atlas;
  std::array<portal::Passage, 2> passages;
  trail::World world;
  trail::World torus = *trail::World::create({std::nullopt, Bounds{{-60, -60}, {60, 60}}});
  std::array<trail::Id, 40> ids{};
  territory::Map map;
  hex::Hexagon arena = *hex::Hexagon::regular({0, 0}, 60);
  hex::TileSet tiles;
  hex::TileSampler weighted;
  hex::FlowField flow;
  spawn::Polygon polygon;
  spawn::Wanderer wanderer;
};

inline void make_dice_and_portals(Scene& scene) {
  const dice::Die d10 = dice::Die::d10();
  std::array<dice::Marker, 10> markers;
  for (std::size_t i = 0; i < markers.size(); ++i) markers[i] = {d10.faces()[i].normal * 0.7F, int(i)};
  scene.die = *dice::Die::from_markers(d10.vertices(), d10.indices(), markers);
  scene.die = *dice::Die::from_mesh(d10.vertices(), d10.indices(), d10.triangle_faces());
  scene.die = *dice::Die::from_faces(d10.faces())->with_values({0, 1, 2, 3, 4, 5, 6, 7, 8, 9});
  scene.die = dice::Die::d20();
  scene.atlas = *dice::Atlas::for_dice({&scene.die, 1});
  portal::Portal entry;
  entry.pose.position.z = -5;
  scene.passages[0] = *portal::Passage::between(entry, {});
  scene.passages[1] = scene.passages[0].inverse();
}

/// Room for any save of the scene, which is too much for a stack.
using Bytes = std::array<std::byte, 1U << 20U>;

template <class Object>
Object reloaded(const Object& object) {
  thread_local Bytes bytes;
  return *Object::load({bytes.data(), *object.save(bytes)});
}

inline void play_trails(Scene& scene, trail::World& world, Rng& rng) {
  for (trail::Id& id : scene.ids) id = *world.add(scene.arena.sample(rng));
  *world.remove(*world.add_obstacle({{0, 0}}));
  *world.add_obstacle({{-20, 5}, {0, 9}, {20, 5}});
  std::array<trail::Move, 40> moves;
  for (int tick = 0; tick < 1200; ++tick) {
    const std::size_t movers = tick < 100 ? moves.size() : 2;
    for (std::size_t i = 0; i < movers; ++i) {
      const float reach = i == 0 ? 0.01F : 2.0F;  // the first one scribbles
      const glm::vec2 head = *world.head(scene.ids[i]);
      moves[i] = {scene.ids[i], *spawn::sample_near(scene.arena, rng, head, reach), tick % 50 != 0};
    }
    *world.step({moves.data(), movers}, 1);
    if (tick == 50) *world.set_half_width(scene.ids[4], 0.25F);
    if (tick % 100 == 0) *world.trim(scene.ids[1 + rng.below(39)], 5);
  }
  *world.teleport(scene.ids[1], {0, 0});
  *world.set_style(scene.ids[2], {2});
  *world.clear(scene.ids[3]);
  *world.remove(*world.add({1, 1}));
  world.shrink_to_fit();
  world = reloaded(world);
}

inline void play_territory(Scene& scene, Rng& rng) {
  territory::Map& map = scene.map;
  map = *territory::Map::create(scene.arena.corners());
  std::array<glm::vec2, 12> line;
  for (territory::Owner owner = 1; owner <= 40; ++owner) *map.paint_disc(scene.arena.sample(rng), 4, owner);
  *territory::Map(map).paint(scene.arena.corners(), 1);  // more owners than a Change holds in place
  for (territory::Owner owner = 1; owner <= 4; ++owner) {
    scene.arena.sample(rng, line);
    *map.capture(line, owner, {owner % 2 == 0 ? 0.5F : 0.0F, true});
    *map.drop_islands(owner, *map.closest_point(line[0], owner));
  }
  *map.erase({{0, 0}, {9, 0}, {0, 9}});
  *map.capture_sparing(line, 4, {2, 3}, {{0, 0}});
  *map.shrink_to(scene.arena.inset(5)->corners());
  map.hand_over(5, 6);
  map.release(7);
  map.shrink_to_fit();
  map = reloaded(map);
}

inline std::optional<std::uint32_t> step_cost(hex::Tile /*from*/, hex::Tile to) { return to.r == 0 ? 3 : 1; }
inline bool blocks(hex::Tile tile) { return tile.q == 2 && tile.r % 2 == 0; }

inline void make_regions(Scene& scene, Rng& rng) {
  std::array<hex::Tile, 127> tiles;
  *hex::range({0, 0}, 6, tiles);
  scene.tiles = *hex::TileSet::create({}, tiles);
  scene.tiles.remove_all({{1, 1}, {2, 1}});
  *scene.tiles.add({2, 1});
  std::array<float, 126> weights{};
  for (float& weight : weights) weight = rng.unit();
  scene.weighted = *hex::TileSampler::create(scene.tiles, weights);
  scene.flow = *hex::FlowField::create(scene.tiles, {{0, 0}}, step_cost);
  std::array<glm::vec2, 30> tangle;
  scene.arena.sample(rng, tangle);
  scene.polygon = *spawn::Polygon::from_points(tangle);
  scene.wanderer = *spawn::Wanderer::create(scene.polygon, rng, scene.polygon.sample(rng));
}

inline Scene played_scene() {
  Scene scene;
  Rng rng(1);
  make_dice_and_portals(scene);
  play_trails(scene, scene.torus, rng);
  play_trails(scene, scene.world, rng);
  play_territory(scene, rng);
  make_regions(scene, rng);
  return scene;
}

/// A running hash of results.
class Digest {
 public:
  template <class... Numbers>
  void add(Numbers... numbers) {
    ((value_ = Rng(value_ + static_cast<std::uint64_t>(static_cast<std::int64_t>(numbers)))()), ...);
  }
  std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0;
};

template <class Region>
void query_region(const Region& region, glm::vec2 a, glm::vec2 b, Rng& rng, Digest& digest) {
  std::array<glm::vec2, 8> points;
  digest.add(region.contains(a), region.exit(region.sample(rng), b).has_value());
  digest.add(*spawn::scatter(region, rng, 3, points), region.signed_distance(a), region.holds_disc(a, 1));
  digest.add(spawn::sample_with_margin(region, rng, 1).has_value(),
             spawn::slide(region, region.sample(rng), b)->x);
}

inline void query_tiles(const Scene& scene, Rng& rng, Digest& digest) {
  hex::Workspace workspace;
  std::array<hex::Tile, 127> seen;
  const hex::Tile tile = scene.weighted.sample_tile(rng);
  digest.add(hex::find_path(scene.tiles, tile, {6, 0}, step_cost, workspace)->size());
  digest.add(hex::reachable(scene.tiles, tile, 4, step_cost, workspace)->size(), *scene.flow.cost_from(tile));
  digest.add(*hex::field_of_view(tile, 6, blocks, seen), hex::can_see(tile, {6, 0}, blocks));
}

/// What a server does for its clients.
inline void query_online(const Scene& scene, Digest& digest) {
  constexpr Bounds view{{-10, -10}, {20, 20}};
  std::array<trail::Id, 64> ids{};
  std::array<territory::Owner, 64> owners{};
  for (const trail::World* world : {&scene.world, &scene.torus}) {
    digest.add(*world->ids(ids), *world->ids_in(view, ids), *world->hash_of(ids[0]), reloaded(*world).hash());
  }
  digest.add(*scene.map.owners_in(view, owners), scene.map.hash_of(1), reloaded(scene.map).hash());
  digest.add(reloaded(scene.wanderer).arrivals(), reloaded(dice::Tracker()).progress().phase);

  thread_local Bytes bytes;
  digest.add(*trail::World().load_player({bytes.data(), *scene.world.save_player(scene.ids[0], bytes)}));
  territory::Map client = *territory::Map::create(scene.arena.corners());
  digest.add(client.load_tile({bytes.data(), *scene.map.save_tile(view, bytes)})->gained(1));
}

/// Makes the const calls that return no std::vector.
inline std::uint64_t query(const Scene& scene) {
  Digest digest;
  Rng rng(2);
  std::array<glm::vec2, 1300> points;
  thread_local std::array<trail::RibbonVertex, 65536> ribbon;
  std::array<territory::Owner, 1024> pixels{};
  std::array<territory::OwnerArea, 5> leaders;
  std::array<portal::View, 4> views;
  for (const trail::Id id : scene.ids) {
    const glm::vec2 a = scene.arena.sample(rng);
    const glm::vec2 b = scene.arena.sample(rng);
    const glm::quat turn = dice::random_orientation(rng);
    digest.add(scene.die.read(turn * *scene.die.steer(turn, 7)).value, scene.die.read(turn).value);
    digest.add(*portal::visible_views(scene.passages, portal::Camera(), views));
    digest.add(portal::travel(scene.passages, portal::Body(), 1.0F)->body.pose.position.x);

    const trail::World& world = scene.world;
    digest.add(world.sweep(a, b, 1, {id}).has_value(), world.nearest(a, 3).has_value(), *world.length(id));
    digest.add(*world.points(id, points), *world.ribbon(id, ribbon), world.hash());

    const territory::Map& map = scene.map;
    const territory::Owner owner = map.owner_at(a);
    digest.add(map.exit(a, b, owner).has_value(), map.entry(b, a, owner).has_value(), map.area(owner));
    digest.add(map.closest_point(b, owner)->x, map.leaders(leaders), map.hash());
    digest.add(*map.rasterize(*territory::Raster::create(map.bounds(), 32, 32), pixels), pixels[500]);

    digest.add(map.holds_disc(a, 1, owner));

    query_tiles(scene, rng, digest);
    query_region(scene.arena, a, b, rng, digest);
    query_region(scene.tiles, a, b, rng, digest);
    query_region(scene.polygon, a, b, rng, digest);
    spawn::Wanderer wanderer = scene.wanderer;
    *wanderer.step(scene.polygon, 50);
    *wanderer.push(scene.polygon, a);
    digest.add(wanderer.arrivals());
  }
  query_online(scene, digest);
  digest.add(*spawn::scatter_varied(
      scene.arena, rng, [](glm::vec2 p) { return p.x < 0 ? 5.0F : 9.0F; }, points));
  const Scene copy = scene;  // NOLINT(performance-unnecessary-copy-initialization): copying is under test
  digest.add(copy.world.hash(), copy.map.hash());
  return digest.value();
}

/// Calls visit(name, call) for each const call that returns a std::vector.
template <class Visit>
void for_each_listing(const Scene& scene, Visit&& visit) {
  Rng rng(3);
  visit("outlines", [&] { return scene.map.outlines(territory::nobody); });
  visit("scatter", [&] { return *spawn::scatter(scene.polygon, rng, 2); });
  visit("outlines_in", [&] { return scene.map.outlines_in(territory::nobody, {{-30, -30}, {30, 30}}); });
  visit("owners_in", [&] { return scene.map.owners_in(scene.map.bounds()); });
  visit("ids_in", [&] { return scene.world.ids_in(scene.map.bounds()); });
  visit("World::save", [&] { return scene.world.save(); });
  visit("Map::save", [&] { return scene.map.save(); });
  visit("save_tile", [&] { return *scene.map.save_tile(scene.map.bounds()); });
  visit("face_layouts", [&] { return *dice::face_layouts(scene.die); });
  dice::RenderMesh mesh;  // Outlives the call, as the other lists do.
  visit("render_mesh", [&] {
    mesh = *dice::render_mesh(scene.die, scene.atlas, {0.1F});
    return Span<const glm::vec3>(mesh.positions);
  });
  visit("find_path", [&] { return *hex::find_path(scene.tiles, {-6, 0}, {6, 0}, step_cost); });
  visit("field_of_view", [] { return *hex::field_of_view({0, 0}, 6, blocks); });
  visit("TileSet::outline", [&] { return scene.tiles.outline(); });
  visit("range", [] { return *hex::range({0, 0}, 5); });
}

}  // namespace workout

#endif  // PLAYMATH_TESTS_HEADERS_WORKOUT_HPP
