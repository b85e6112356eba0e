// The dice tab. The page's physics engine moves the bodies; their
// shapes, numbers and results come from here.
#include <cmath>
#include <playmath/dice.hpp>
#include <tuple>
#include <vector>

#include "reply.hpp"

namespace {

namespace dice = playmath::dice;
using dice::Die;
using playground::Reply;
using playground::reply;

// In the order of dieNames in src/dice/library.ts. Each has its center
// of mass at its origin, and a diagonal inertia tensor.
const std::vector<Die> kinds{
    Die::d3(),       Die::d4(),  Die::d6(),    Die::d8(),  Die::d10(),
    Die::d10_tens(), Die::d12(), Die::d14(),   Die::d16(), Die::d20(),
    Die::d24(),      Die::d30(), Die::fudge(), Die::coin()};
const dice::Atlas atlas = *dice::Atlas::for_dice(kinds);

playmath::Rng thrower(0);
std::vector<dice::Tracker> trackers;

glm::quat quat_of(float x, float y, float z, float w) {
  glm::quat quat;
  quat.x = x;
  quat.y = y;
  quat.z = z;
  quat.w = w;
  return quat;
}

glm::vec3 random_axis() {
  return dice::random_orientation(thrower) * glm::vec3(1, 0, 0);
}

dice::RenderMesh numbered_mesh(const Die& die) {
  dice::DrawOptions options;
  options.bevel = 0.045F;
  return *dice::render_mesh(die, atlas, options);
}

dice::Phase follow(dice::Tracker& tracker, const Die& die,
                   glm::vec3 position, glm::quat orientation,
                   glm::vec3 velocity, glm::vec3 spin, float dt) {
  const dice::Progress progress = *tracker.update_at(
      die, position, orientation, velocity, spin, dt);
  return progress.phase;  // rolling, settled, cocked, stacked...
}

glm::quat symmetry_for(const Die& die, glm::quat landed, int wanted) {
  // Draw the whole throw at orientation * symmetry.
  return *die.steer(landed, wanted);
}

int value_shown(const Die& die, glm::quat orientation) {
  return die.read(orientation).value;
}

}  // namespace

PLAYGROUND_EXPORT void dice_seed(unsigned seed) {
  thrower = playmath::Rng(seed);
}

PLAYGROUND_EXPORT Reply dice_atlas() {
  std::vector<std::tuple<int, glm::vec2, float>> cells;
  for (const dice::AtlasCell& cell : atlas.cells()) {
    cells.emplace_back(cell.value, cell.center, cell.radius);
  }
  return reply(cells);
}

PLAYGROUND_EXPORT Reply dice_shape(unsigned kind) {
  const Die& die = kinds[kind];
  std::vector<int> values;
  for (const dice::Face& face : die.faces())
    values.push_back(face.value);
  const glm::mat3 inertia = die.inertia();
  const dice::RenderMesh mesh = numbered_mesh(die);
  return reply(values, die.vertices(),
               glm::vec3(inertia[0][0], inertia[1][1], inertia[2][2]),
               mesh.positions, mesh.normals, mesh.uvs, mesh.indices);
}

PLAYGROUND_EXPORT void dice_start_roll(unsigned count) {
  dice::TrackerOptions options;
  options.hold_seconds = 0.2F;
  options.timeout_seconds = 4;
  trackers.assign(count, *dice::Tracker::create(options));
}

/// An orientation to start from, and an axis to spin about.
PLAYGROUND_EXPORT Reply dice_toss() {
  const glm::quat orientation = dice::random_orientation(thrower);
  return reply(orientation, random_axis());
}

PLAYGROUND_EXPORT dice::Phase dice_follow(unsigned index, unsigned kind,
                                          float dt, float px, float py,
                                          float pz, float qx, float qy,
                                          float qz, float qw, float vx,
                                          float vy, float vz, float sx,
                                          float sy, float sz) {
  return follow(trackers[index], kinds[kind], {px, py, pz},
                quat_of(qx, qy, qz, qw), {vx, vy, vz}, {sx, sy, sz},
                dt);
}

/// The velocity and spin that free a cocked or stacked die: a hop, away
/// from the walls, where the dice crowd.
PLAYGROUND_EXPORT Reply dice_nudge(unsigned index, unsigned kind,
                                   float gravity, float x, float z) {
  trackers[index].reset();
  const float radius = kinds[kind].radius();
  const float speed = std::sqrt(2 * gravity * radius);
  glm::vec3 way = 0.3F * random_axis() - 0.12F * glm::vec3(x, 0, z);
  way.y = 1;
  return reply(way * speed, random_axis() * (speed / radius));
}

PLAYGROUND_EXPORT Reply dice_steer(unsigned kind, int wanted, float x,
                                   float y, float z, float w) {
  return reply(symmetry_for(kinds[kind], quat_of(x, y, z, w), wanted));
}

PLAYGROUND_EXPORT int dice_read(unsigned kind, float x, float y,
                                float z, float w) {
  return value_shown(kinds[kind], quat_of(x, y, z, w));
}
