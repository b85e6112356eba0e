// Mistakes that must draw a warning, each on the line that says so, and right code that must draw none.
// It is compiled with clang's -verify, and never run.
#include <playmath/playmath.hpp>
#include <vector>

using namespace playmath;

template <class... Values>
void use(const Values&... /*values*/) {}

// clang-format off
void drop_z_in_regions(glm::vec3 p, glm::vec2 flat, Rng& rng, const hex::Hexagon& arena, const hex::TileSet& tiles,
                       const spawn::Polygon& polygon) {
  use(hex::Hexagon::regular(p, 1));                          // expected-warning + {{drops z}}
  use(arena.signed_distance(p));                             // expected-warning + {{drops z}}
  use(arena.signed_distance(glm::dvec4(1)));                 // expected-warning + {{drops z}}
  use(arena.closest_point(p));                               // expected-warning + {{drops z}}
  use(arena.closest_boundary_point(p));                      // expected-warning + {{drops z}}
  use(arena.exit(p, p));                                     // expected-warning + {{drops z}}
  use(arena.exit(flat, p));                                  // expected-warning + {{drops z}}
  use(arena.exit(p, {1, 2}));                                // expected-warning + {{drops z}}
  use(hex::Layout::create(hex::Orientation::flat, 1, p));    // expected-warning + {{drops z}}
  use(tiles.exit(p, flat));                                  // expected-warning + {{drops z}}
  use(polygon.exit({1, 2}, p));                              // expected-warning + {{drops z}}
  use(spawn::sample_near(polygon, rng, p, 1));               // expected-warning + {{drops z}}
  use(arena.exit({1, 2}, {}), arena.exit(xz(p), glm::ivec2(1)), arena.signed_distance(glm::vec2(p)));
}

void drop_z_in_trails(glm::vec3 p, const trail::World& world) {
  use(world.sweep(p, p, 1));                                 // expected-warning + {{drops z}}
  use(world.raycast({1, 2}, p, {}));                         // expected-warning + {{drops z}}
  use(world.nearest(p, 1));                                  // expected-warning + {{drops z}}
  use(world.raycast({1, 2}, {3, 4}, {}), world.nearest(xz(p), 1));
}

void drop_z_in_territory(glm::vec3 p, const territory::Map& map, const territory::Raster& raster) {
  use(territory::Map::create(p, p));                         // expected-warning + {{drops z}}
  use(map.exit(p, {1, 2}, 1));                               // expected-warning + {{drops z}}
  use(map.entry(xz(p), p, 1));                               // expected-warning + {{drops z}}
  use(map.closest_point(p, 1));                              // expected-warning + {{drops z}}
  use(raster.to_pixel(p));                                   // expected-warning + {{drops z}}
  use(territory::Map::create({0, 0}, {1, 1}), map.exit({0, 0}, {1, 1}, 1));
}

void dangle(territory::Map& map, trail::World& world, Span<const glm::vec2> loop, Span<const dice::Face> faces) {
  for (const auto gain : map.paint(loop, 1)->gains()) use(gain);            // expected-warning {{destroyed}}
  for (const auto tile : hex::TileSet::create({}, {})->tiles()) use(tile);  // expected-warning {{destroyed}}
  for (const auto face : dice::Die::from_faces(faces)->faces()) use(face);  // expected-warning {{destroyed}}
  const auto corners = dice::Die::from_faces(faces)->vertices();            // expected-warning {{destroyed}}
  const Span<const glm::vec2> points = std::vector<glm::vec2>(3);           // expected-warning {{destroyed}}
  const spawn::ScatterOptions options{9, std::vector<glm::vec2>(3)};        // expected-warning {{destroyed}}
  use(corners, points, options);

  const double gained = map.paint(loop, 1)->gained(1);
  const std::size_t count = map.paint(loop, 1)->gains().size();
  const auto change = map.paint(loop, 1);
  for (const auto gain : change->gains()) use(gain, gained, count);
  for (const trail::Hit& hit : *world.step({}, 1)) use(hit);
}
// clang-format on
