#ifndef PLAYMATH_TESTS_TERRITORY_FUZZ_LOAD_HPP
#define PLAYMATH_TESTS_TERRITORY_FUZZ_LOAD_HPP

// Loads any bytes as the body of a map and of a tile, and checks all that loads.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <playmath/core/rng.hpp>
#include <playmath/territory.hpp>
#include <string>
#include <vector>

#include "survey.hpp"
#include "tests/support/saves.hpp"

namespace territory_fuzz {

using playmath::territory::Map;

inline constexpr std::uint8_t map_kind = 3;
inline constexpr std::uint8_t tile_kind = 4;

struct Outcome {
  bool loaded = false;
  std::string fault;
};

/// The walls may be anywhere.
inline std::string fault_in(const Map& map) {
  const playmath::Bounds bounds = map.bounds();
  return survey::fault_in(survey::take(map, {bounds.lower, bounds.upper}), 1e9);
}

/// The rectangle that the body of a valid tile names, if floats can hold it.
inline std::optional<playmath::Bounds> rectangle_of(playmath::Span<const std::byte> body, float pitch) {
  const std::size_t start = std::to_integer<int>(body[0]) < 128 ? 1 : 2;
  float numbers[4] = {};
  for (std::size_t i = 0; i < 4; ++i) {
    std::uint32_t bits = 0;
    for (std::size_t j = 0; j < 4; ++j)
      bits |= std::to_integer<std::uint32_t>(body[start + 4 * i + j]) << (8 * j);
    const auto units = static_cast<std::int32_t>(bits);
    if (std::abs(units) > 1 << 24) return std::nullopt;
    numbers[i] = static_cast<float>(units) * pitch;
  }
  return playmath::Bounds{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
}

/// Changes the map in a few ways, of which some cut through its own vertices.
inline std::string fault_in_play(Map map) {
  if (std::string fault = fault_in(map); !fault.empty() || map.area() == 0) return fault;
  playmath::Rng rng(map.hash());
  std::vector<glm::vec2> vertices{map.bounds().lower, map.bounds().upper};
  for (playmath::territory::Owner owner = 0; owner < 3; ++owner) {
    for (const auto& island : map.outlines(owner))
      vertices.insert(vertices.end(), island[0].begin(), island[0].end());
  }
  const auto vertex = [&] { return vertices[rng.below(static_cast<std::uint32_t>(vertices.size()))]; };
  const auto loop = [&] {
    return std::vector<glm::vec2>{vertex(), vertex(), (map.bounds().lower + map.bounds().upper) / 2.0F,
                                  vertex()};
  };
  const glm::vec2 corner = vertex();
  const glm::vec2 other = vertex();
  if (const auto tile = map.save_tile({glm::min(corner, other), glm::max(corner, other)})) {
    if (!map.load_tile(*tile)) return "a map's own tile does not load";
  }
  if (map.area() == 0) return fault_in(map);
  *map.paint(loop(), 1);
  *map.capture(loop(), 2, {rng.below(2) == 0 ? 0 : (map.bounds().upper.x - map.bounds().lower.x) / 8});
  map.release(1 + rng.below(3));
  static_cast<void>(map.shrink_to(loop()));
  if (const auto again = Map::load(map.save()); !again)
    return std::string("a later save does not load: ") + again.error().message;
  return fault_in(map);
}

inline Outcome load_map(playmath::Span<const std::byte> body) {
  const support::Bytes bytes = support::sealed(map_kind, body);
  const playmath::Result<Map> map = Map::load(bytes);
  if (!map)
    return {false, map.error().code == playmath::ErrorCode::corrupt ? "" : "the error has the wrong code"};
  return {true, map->save() != bytes ? "the map saves to other bytes" : fault_in_play(*map)};
}

/// Into an empty map, and then into one with land all across the tile's sides.
inline Outcome load_tile(playmath::Span<const std::byte> body) {
  const support::Bytes bytes = support::sealed(tile_kind, body);
  Map map;
  if (!map.load_tile(bytes))
    return {false, map.save() == Map().save() ? "" : "a refused tile changed the map"};
  if (map.area() == 0)
    return {true, map.save() == Map().save() ? "" : "a map with no area is not the empty one"};
  if (std::string fault = fault_in_play(map); !fault.empty()) return {true, fault};

  const float reach = map.pitch() * 0x1p24F;
  playmath::Result<Map> busy = Map::create({-reach, -reach}, {reach, reach});
  const playmath::Bounds bounds = map.bounds();
  if (busy) {
    const glm::vec2 size = bounds.upper - bounds.lower;
    *busy->paint({bounds.lower - size / 3.0F,
                  {bounds.upper.x, bounds.lower.y},
                  bounds.upper + size,
                  {bounds.lower.x - size.x, bounds.upper.y},
                  bounds.lower + size / 2.0F},
                 1);
    if (!busy->load_tile(bytes)) return {true, "the tile does not load into a map of its pitch"};
    map = *busy;
  }
  if (const auto rectangle = rectangle_of(body, map.pitch());
      rectangle && map.area() != 0 && *map.save_tile(*rectangle) != bytes)
    return {true, "the tile saves to other bytes"};
  return {true, Map::load(map.save()) ? fault_in(map) : "the map that took the tile does not load"};
}

}  // namespace territory_fuzz

#endif  // PLAYMATH_TESTS_TERRITORY_FUZZ_LOAD_HPP
