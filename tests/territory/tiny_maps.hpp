#ifndef PLAYMATH_TESTS_TERRITORY_TINY_MAPS_HPP
#define PLAYMATH_TESTS_TERRITORY_TINY_MAPS_HPP

// Maps a few grid units across, where nearly everything is degenerate, and random changes to them.
#include <algorithm>
#include <playmath/core/rng.hpp>
#include <playmath/territory.hpp>
#include <vector>

#include "shapes.hpp"

namespace tiny {

using playmath::Result;
using playmath::Rng;
using playmath::territory::Change;
using playmath::territory::Map;
using playmath::territory::Owner;
using playmath::territory::OwnerArea;
using shapes::Path;

/// Floats here are a whole unit apart, and so is the grid.
inline constexpr float origin = 0x1.8p23F;

inline Path random_points(Rng& rng, int size) {
  Path path(3 + rng.below(rng.below(8) == 0 ? 20 : 4));
  for (glm::vec2& point : path) {
    point.x = origin + static_cast<float>(static_cast<int>(rng.below(size + 5)) - 2);
    point.y = origin + static_cast<float>(static_cast<int>(rng.below(size + 5)) - 2);
  }
  return path;
}

inline Path tiny_boundary(int size) {
  const auto s = static_cast<float>(size);
  Path boundary{{3, 0}, {s, 1}, {s - 1, s}, {0, s - 2}};
  for (glm::vec2& corner : boundary) corner += origin;
  return boundary;
}

/// Any kind of change, to a map that is `size` grid units across.
inline Change random_change(Rng& rng, Map& map, int size) {
  const Owner owner = 1 + rng.below(3);
  const Path path = random_points(rng, size);
  const Path other = random_points(rng, size);
  const auto width = static_cast<float>(rng.below(size / 4 + 1));
  const std::uint32_t choice = rng.below(32);
  if (choice < 8) return *map.paint(path, owner);
  if (choice < 11) return *map.erase(path);
  if (choice < 15) return *map.paint_rings(std::vector<Path>{path, other, random_points(rng, size)}, owner);
  if (choice < 20) return *map.capture(path, owner, {0, choice == 15});
  if (choice < 23) return *map.capture(path, owner, {width});
  if (choice < 26) return *map.capture_sparing(path, owner, {2}, other, {choice == 23 ? width : 0});
  if (choice < 28) return *map.paint_disc(path[0], width, owner);
  if (choice < 30) return *map.drop_islands(owner, path[0]);
  if (choice == 30) return map.hand_over(owner, rng.below(4));
  const Result<Change> shrunk = map.shrink_to(path);
  return shrunk ? *shrunk : Change();
}

inline bool are_equal(const Change& a, const Change& b) {
  const auto same = [](OwnerArea p, OwnerArea q) { return p.owner == q.owner && p.area == q.area; };
  return a.bounds().lower == b.bounds().lower && a.bounds().upper == b.bounds().upper &&
         a.enclosed() == b.enclosed() &&
         std::equal(a.gains().begin(), a.gains().end(), b.gains().begin(), b.gains().end(), same);
}

/// One of six sizes, by the seed.
inline int size_for(std::uint64_t seed) {
  const int sizes[] = {12, 20, 32, 48, 100, 1000};
  return sizes[seed % 6];
}

/// With slanted walls and a rock.
inline Map rocky_map(int size) {
  const int half = size / 2;
  const glm::vec2 middle(origin + static_cast<float>(half));
  const Path rock{middle + glm::vec2(-3, -2), middle + glm::vec2(3, -3), middle + glm::vec2(0, 3)};
  return *Map::from_rings(std::vector<Path>{tiny_boundary(size), rock});
}

}  // namespace tiny

#endif  // PLAYMATH_TESTS_TERRITORY_TINY_MAPS_HPP
