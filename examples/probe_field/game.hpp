#ifndef PLAYMATH_EXAMPLES_PROBE_FIELD_GAME_HPP
#define PLAYMATH_EXAMPLES_PROBE_FIELD_GAME_HPP

#include <algorithm>
#include <cstddef>
#include <glm/geometric.hpp>
#include <playmath/hex.hpp>
#include <playmath/spawn.hpp>
#include <vector>

namespace probe_field {

namespace hex = playmath::hex;
namespace spawn = playmath::spawn;

inline constexpr int ticks_per_second = 30;
inline constexpr std::size_t probe_count = 100;
inline constexpr float probe_radius = 4;
inline constexpr hex::Tile door{3, -5};

/// The tiles whose centers lie in a tilted arena, turned to line up with its sides.
inline hex::TileSet ground() {
  const hex::Hexagon arena = *hex::Hexagon::from_corners(
      {{45, 223.42F}, {216, 72.72F}, {171, -150.72F}, {-45, -223.42F}, {-216, -72.72F}, {-171, 150.72F}});
  const hex::Layout layout = *hex::Layout::create(hex::Orientation::pointy, 12.3F, arena.center(), 0.3248F);
  std::vector<hex::Tile> tiles;
  for (const hex::Tile tile : *hex::range({0, 0}, 12)) {
    if (arena.contains(layout.center(tile))) tiles.push_back(tile);
  }
  return *hex::TileSet::create(layout, tiles);
}

/// The ground less three walls, one of them with an open door, and some pillars.
inline hex::TileSet level() {
  hex::TileSet floor = ground();
  for (int sixths = 0; sixths < 6; sixths += 2) {
    floor.remove_all(*hex::line(hex::rotate({0, -5}, sixths), hex::rotate({5, -5}, sixths)));
    floor.remove_all({hex::rotate({2, 0}, sixths), hex::rotate({8, -3}, sixths)});
  }
  *floor.add(door);
  return floor;
}

/// Keeps 100 probes alive, each wandering the level clear of the walls and of the others.
class Game {
 public:
  explicit Game(spawn::Roam roam) : options_{40, 2, roam, probe_radius} { keep_alive(); }

  const hex::TileSet& floor() const { return floor_; }
  const std::vector<spawn::Wanderer>& probes() const { return probes_; }

  void tick() {
    if (++ticks_ % (10 * ticks_per_second) == 0) swing_door();
    for (spawn::Wanderer& probe : probes_) *probe.step(floor_, 1.0F / ticks_per_second);
    keep_apart();
    // Now and then one is shot; never one of the first ten, whose paths are drawn.
    if (rng_.below(300) == 0) probes_.erase(probes_.end() - 1 - rng_.below(probe_count - 10));
    keep_alive();
  }

 private:
  void swing_door() {
    const auto is_in_doorway = [&](const spawn::Wanderer& probe) {
      return floor_.layout().tile_at(probe.position()) == door;
    };
    if (!floor_.has(door)) {
      *floor_.add(door);
    } else if (std::none_of(probes_.begin(), probes_.end(), is_in_doorway)) {
      floor_.remove(door);
    }
  }

  /// Each of two that overlap gives way by half, and a little to its right, so that two who meet head on get
  /// past.
  void keep_apart() {
    for (std::size_t i = 0; i < probes_.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const glm::vec2 offset = probes_[i].position() - probes_[j].position();
        const float squared = offset.x * offset.x + offset.y * offset.y;
        if (squared >= 4 * probe_radius * probe_radius) continue;
        const glm::vec2 away = squared > 0 ? glm::normalize(offset) : glm::vec2(1, 0);
        const glm::vec2 shove =
            (away + glm::vec2(-away.y, away.x) * 0.3F) * (probe_radius - glm::length(offset) / 2);
        *probes_[i].push(floor_, shove);
        *probes_[j].push(floor_, -shove);
      }
    }
  }

  void keep_alive() {
    if (probes_.size() == probe_count) return;
    std::vector<glm::vec2> taken;
    taken.reserve(probes_.size());
    for (const spawn::Wanderer& probe : probes_) taken.push_back(probe.position());
    spawn::ScatterOptions options;
    options.count = probe_count - probes_.size();
    options.avoid = taken;
    options.margin = probe_radius;
    for (const glm::vec2 place : *spawn::scatter(floor_, rng_, 15, options))
      probes_.push_back(*spawn::Wanderer::create(floor_, rng_, place, options_));
  }

  hex::TileSet floor_ = level();
  spawn::WanderOptions options_;
  playmath::Rng rng_{1};
  std::vector<spawn::Wanderer> probes_;
  int ticks_ = 0;
};

}  // namespace probe_field

#endif  // PLAYMATH_EXAMPLES_PROBE_FIELD_GAME_HPP
