#ifndef PLAYMATH_BENCH_TERRITORY_PLAYED_MAP_HPP
#define PLAYMATH_BENCH_TERRITORY_PLAYED_MAP_HPP

#include <playmath/territory.hpp>
#include <vector>

/// The map of land_grab after 1,000 bots have played for 20 seconds.
struct PlayedMap {
  playmath::territory::Map map;
  /// By turns, where a head has been and anywhere on the map. None lies within 4 grid units of a border,
  /// where rivals may round otherwise.
  std::vector<glm::vec2> points;
};

const PlayedMap& played_map();

#endif  // PLAYMATH_BENCH_TERRITORY_PLAYED_MAP_HPP
