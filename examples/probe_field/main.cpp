// 100 probes wander a tilted map of hexagonal tiles with walls and a door. Writes pictures to the current
// folder: the probes, their tracks and the time that they spend on each tile, and a path, a field of view and
// a flow field.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "examples/support/svg.hpp"
#include "game.hpp"

namespace {

using namespace probe_field;

support::Svg picture_of(const hex::TileSet& floor, const std::string& title) {
  const hex::TileSet whole = ground();
  support::Svg svg(title, {whole.bounds().lower - 12.0F, whole.bounds().upper + 12.0F}, 440);
  for (const hex::Tile tile : whole.tiles())
    svg.polygon(whole.layout().corners(tile), {floor.has(tile) ? "#f3f6fb" : "#4a5364", "#ccd4e2", 0.6F});
  svg.rings(floor.outline(), {"none", "#4a5364", 1.2F});
  return svg;
}

bool draw_spawns() {
  const Game game(spawn::Roam::targets);
  support::Svg svg = picture_of(game.floor(), "100 spawns");
  for (const spawn::Wanderer& probe : game.probes())
    svg.circle(probe.position(), probe_radius, {support::palette(0)});
  return svg.save("spawns.svg");
}

/// Plays for three minutes, and fails if a probe ever reaches into a wall.
bool draw_game(spawn::Roam roam, const std::string& name) {
  constexpr int ticks = 180 * ticks_per_second;
  const hex::TileSet floor = level();
  Game game(roam);
  std::vector<std::vector<glm::vec2>> tracks(4);
  std::vector<float> visits(floor.tiles().size());
  int in_walls = 0;
  for (int tick = 0; tick < ticks; ++tick, game.tick()) {
    for (std::size_t i = 0; i < tracks.size() && tick < ticks / 3; ++i)
      tracks[i].push_back(game.probes()[i].position());
    for (const spawn::Wanderer& probe : game.probes()) {
      ++visits[*floor.index_of(*floor.layout().tile_at(probe.position()))];
      in_walls += game.floor().holds_disc(probe.position(), probe_radius) ? 0 : 1;
    }
  }
  std::printf("%s: a probe reached into a wall %d times\n", name.c_str(), in_walls);

  support::Svg paths = picture_of(floor, "A minute of four probes: " + name);
  for (std::size_t i = 0; i < tracks.size(); ++i) {
    paths.line(tracks[i], {"none", support::palette(i), 1.5F});
    paths.circle(tracks[i].back(), probe_radius, {support::palette(i)});
  }
  support::Svg time = picture_of(floor, "Time per tile (half shade is even): " + name);
  const float fair_share = probe_count * ticks / static_cast<float>(visits.size());
  for (std::size_t i = 0; i < visits.size(); ++i)
    time.polygon(floor.layout().corners(floor.tiles()[i]),
                 {support::palette(1), "none", 0, std::min(1.0F, visits[i] / fair_share / 2)});
  return paths.save("paths_" + name + ".svg") && time.save("time_" + name + ".svg") && in_walls == 0;
}

bool is_mud(hex::Tile tile) { return hex::distance(tile, {0, 6}) <= 2; }

std::optional<std::uint32_t> cost_of_step(hex::Tile /*from*/, hex::Tile to) { return is_mud(to) ? 4 : 1; }

support::Svg picture_with_mud(const hex::TileSet& floor, const std::string& title) {
  support::Svg svg = picture_of(floor, title);
  for (const hex::Tile tile : floor.tiles()) {
    if (is_mud(tile)) svg.polygon(floor.layout().corners(tile), {"#9c7a54", "none", 0, 0.45F});
  }
  return svg;
}

bool draw_path(const hex::TileSet& floor) {
  support::Svg svg = picture_with_mud(floor, "Cheapest paths; mud costs 4");
  std::size_t color = 0;
  for (const hex::Tile from : {hex::Tile{-5, 10}, {-10, 4}, {4, 6}}) {
    std::vector<glm::vec2> centers;
    for (const hex::Tile tile : *hex::find_path(floor, from, {6, -9}, cost_of_step))
      centers.push_back(floor.layout().center(tile));
    svg.line(centers, {"none", support::palette(color), 3});
    svg.circle(floor.layout().center(from), 5, {support::palette(color++)});
  }
  svg.circle(floor.layout().center({6, -9}), 6, {"#222"});
  return svg.save("path.svg");
}

bool draw_view(const hex::TileSet& floor) {
  constexpr hex::Tile eye{1, -2};
  const hex::TileSet whole = ground();
  support::Svg svg = picture_of(floor, "A field of view of radius 9");
  for (const hex::Tile tile :
       *hex::field_of_view(eye, 9, [&](hex::Tile other) { return !floor.has(other); })) {
    if (whole.has(tile)) svg.polygon(floor.layout().corners(tile), {"#ffc933", "none", 0, 0.5F});
  }
  svg.circle(floor.layout().center(eye), 6, {"#222"});
  return svg.save("view.svg");
}

bool draw_flow(const hex::TileSet& floor) {
  const std::vector<hex::Tile> goals{{6, -9}, {-7, 8}};
  const hex::FlowField field = *hex::FlowField::create(floor, goals, cost_of_step);
  support::Svg svg = picture_with_mud(floor, "A flow field toward two goals");
  for (const hex::Tile tile : floor.tiles()) {
    if (const std::optional<hex::Tile> next = field.next(tile))
      svg.line({floor.layout().center(tile), floor.layout().center(*next)},
               {"none", support::palette(0), 1.5F});
  }
  for (const hex::Tile goal : goals) svg.circle(floor.layout().center(goal), 6, {"#222"});
  return svg.save("flow.svg");
}

}  // namespace

int main() {
  const hex::TileSet floor = level();
  const bool succeeded = draw_spawns() && draw_game(spawn::Roam::targets, "targets") &&
                         draw_game(spawn::Roam::bounce, "bounce") && draw_path(floor) && draw_view(floor) &&
                         draw_flow(floor);
  return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
