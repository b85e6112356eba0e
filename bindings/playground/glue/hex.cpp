// The hex map tab. The page names a tile by its index in the board.
#include <array>
#include <cstdint>
#include <optional>
#include <playmath/hex.hpp>
#include <playmath/spawn.hpp>
#include <tuple>
#include <vector>

#include "reply.hpp"

namespace {

namespace hex = playmath::hex;
namespace spawn = playmath::spawn;
using playground::Reply;
using playground::reply;

enum class Terrain { floor, mud, wall };

constexpr std::size_t crowd_size = 14;
constexpr float wanderer_radius = 0.35F;

const hex::Layout layout =
    *hex::Layout::create(hex::Orientation::pointy, 1);
const hex::TileSet board =
    *hex::TileSet::create(layout, *hex::range({0, 0}, 8));

hex::TileSet level = board;  // the board without its walls
std::vector<Terrain> terrain(board.tiles().size(), Terrain::floor);
hex::Tile hero{-6, 2};
hex::Tile goal{6, -3};
playmath::Rng crowd_rng(0);
std::uint64_t spawn_seed = 0;
std::vector<spawn::Wanderer> crowd;

hex::Tile tile_of(int index) {
  return board.tiles()[static_cast<std::size_t>(index)];
}

int index_of(std::optional<hex::Tile> tile) {
  if (!tile || !board.has(*tile)) return -1;
  return static_cast<int>(*board.index_of(*tile));
}

std::vector<int> indices_of(const std::vector<hex::Tile>& tiles) {
  std::vector<int> indices;
  for (const hex::Tile tile : tiles) {
    if (board.has(tile)) indices.push_back(index_of(tile));
  }
  return indices;
}

Terrain& terrain_at(hex::Tile tile) {
  return terrain[*board.index_of(tile)];
}

std::uint32_t step_cost(hex::Tile /*from*/, hex::Tile to) {
  return terrain_at(to) == Terrain::mud ? 4 : 1;
}

std::vector<hex::Tile> cheapest_path() {
  return *hex::find_path(level, hero, goal, step_cost);
}

std::vector<hex::Tile> tiles_in_sight() {
  const auto blocks = [](hex::Tile tile) { return !level.has(tile); };
  return *hex::field_of_view(hero, 16, blocks);
}

std::vector<glm::vec2> spawn_points(playmath::Rng rng) {
  spawn::ScatterOptions options;
  options.margin = wanderer_radius;
  return *spawn::scatter(level, rng, 3, options);
}

spawn::Wanderer new_wanderer() {
  spawn::WanderOptions options;
  options.speed = 1.5F + crowd_rng.unit();
  options.margin = wanderer_radius;
  // A tile's center has room, however tight the walls are.
  const hex::Tile tile = *layout.tile_at(level.sample(crowd_rng));
  return *spawn::Wanderer::create(level, crowd_rng, layout.center(tile),
                                  options);
}

void wander(float dt) {
  for (spawn::Wanderer& npc : crowd) {
    // A step fails if a wall was drawn over the wanderer.
    if (!npc.step(level, dt)) npc = new_wanderer();
  }
}

}  // namespace

/// Each tile's center and corners.
PLAYGROUND_EXPORT Reply hex_board() {
  std::vector<std::tuple<glm::vec2, std::array<glm::vec2, 6>>> tiles;
  for (const hex::Tile tile : board.tiles()) {
    tiles.emplace_back(layout.center(tile), layout.corners(tile));
  }
  return reply(tiles);
}

/// Draws new spawn points, and a new crowd.
PLAYGROUND_EXPORT void hex_seed(unsigned seed) {
  crowd_rng = playmath::Rng(seed);
  spawn_seed = crowd_rng();
  crowd.clear();
  while (crowd.size() < crowd_size) crowd.push_back(new_wanderer());
}

/// -1 off the board.
PLAYGROUND_EXPORT int hex_tile_at(float x, float y) {
  return index_of(layout.tile_at({x, y}));
}

/// The tile so many columns and rows away, or -1 off the board.
PLAYGROUND_EXPORT int hex_shifted(int index, int columns, int rows) {
  const auto [column, row] =
      hex::to_offset(tile_of(index), hex::Stagger::odd_r);
  return index_of(hex::from_offset({column + columns, row + rows},
                                   hex::Stagger::odd_r));
}

/// Paints a whole line, so that a quick stroke leaves no gaps. It
/// spares the hero and the goal, and so the level is never empty.
PLAYGROUND_EXPORT void hex_paint(int from, int to, Terrain paint) {
  for (const hex::Tile tile : *hex::line(tile_of(from), tile_of(to))) {
    if (paint != Terrain::wall) {
      *level.add(tile);
    } else if (tile == hero || tile == goal) {
      continue;
    } else {
      level.remove(tile);
    }
    terrain_at(tile) = paint;
  }
}

/// Neither goes onto a wall.
PLAYGROUND_EXPORT void hex_place(bool is_hero, int index) {
  if (level.has(tile_of(index)))
    (is_hero ? hero : goal) = tile_of(index);
}

PLAYGROUND_EXPORT Reply hex_survey() {
  const std::vector<hex::Tile> path = cheapest_path();
  std::uint32_t cost = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    cost += step_cost(path[i - 1], path[i]);
  }
  return reply(terrain, index_of(hero), index_of(goal),
               indices_of(path), cost, indices_of(tiles_in_sight()),
               spawn_points(playmath::Rng(spawn_seed)));
}

/// Each wanderer's position and heading, `dt` seconds later.
PLAYGROUND_EXPORT Reply hex_wander(float dt) {
  wander(dt);
  std::vector<std::tuple<glm::vec2, glm::vec2>> poses;
  poses.reserve(crowd.size());
  for (const spawn::Wanderer& npc : crowd) {
    poses.emplace_back(npc.position(), npc.heading());
  }
  return reply(poses);
}
