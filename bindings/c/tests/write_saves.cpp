// Saves one of everything into the current folder, plays on, and saves it again as NAME_later. The tests in C
// and in C# load the first, play on in the same way, and must arrive at the bytes of the second.
#include <fstream>
#include <glm/gtc/quaternion.hpp>
#include <playmath/dice/tracker.hpp>
#include <playmath/hex/hexagon.hpp>
#include <playmath/spawn/wanderer.hpp>
#include <playmath/territory.hpp>
#include <playmath/trail.hpp>
#include <vector>

using namespace playmath;

namespace {

void write(const char* name, const std::vector<std::byte>& bytes) {
  std::ofstream file(name, std::ios::binary);
  file.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
}

void walk(trail::World& world, glm::vec2 stride) {
  for (int tick = 0; tick < 30; ++tick) {
    std::vector<trail::Move> moves;
    for (const trail::Id id : world.ids()) {
      if (!world.is_obstacle(id)) moves.push_back({id, *world.head(id) + stride, tick % 7 != 3});
    }
    *world.step(moves, 0.125F);
  }
}

void write_world() {
  trail::World world = *trail::World::create({{}, Bounds{{0, 0}, {20, 16}}});
  const trail::Id first = *world.add({1, 2}, {0.25F, 0.375F, 3.0F, 12.0F, 30.0F, 5, 6, 7, false});
  *world.add({9, 3});
  *world.add_obstacle({{4, 10}, {12, 11}});
  walk(world, {0.75F, 0.125F});
  write("world", world.save());
  write("player", *world.save_player(first));
  walk(world, {-0.25F, 0.5F});
  write("world_later", world.save());
}

void write_map() {
  territory::Map map =
      *territory::Map::from_rings({{{0, 0}, {100, 0}, {100, 80}, {0, 80}}, {{60, 60}, {70, 60}, {65, 70}}});
  *map.paint_disc({20, 20}, 9.5F, 1);
  *map.paint_disc({40, 25}, 12, 2);
  write("map", map.save());
  write("tile", *map.save_tile({{0, 0}, {32, 32}}));
  *map.capture({{22, 18}, {50, 10}, {45, 40}, {20, 22}}, 1, {0.5F});
  write("map_later", map.save());
}

void write_tracker() {
  const dice::Die die = dice::Die::d20();
  const auto upright = glm::identity<glm::quat>();
  dice::Tracker tracker = *dice::Tracker::create({0.2F, 0.3F, 0.75F, 4, 0.25F});
  *tracker.update(die, upright, {1, 0, 0}, {}, 0.5F);
  write("tracker", tracker.save());
  *tracker.update(die, upright, {}, {}, 0.25F);
  write("tracker_later", tracker.save());
}

void write_wanderer() {
  const hex::Hexagon arena = *hex::Hexagon::regular({0, 0}, 10);
  Rng rng(5);
  spawn::Wanderer wanderer =
      *spawn::Wanderer::create(arena, rng, {1, 2}, {3, 0.5F, spawn::Roam::bounce, 0.25F});
  write("wanderer", wanderer.save());
  *wanderer.step(arena, 30);
  write("wanderer_later", wanderer.save());
}

}  // namespace

int main() {
  write_world();
  write_map();
  write_tracker();
  write_wanderer();
}
