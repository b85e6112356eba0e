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

#include "specification.hpp"
#include "survey.hpp"
#include "tests/support/saves.hpp"
#include "tiny_maps.hpp"

namespace territory_fuzz {

using playmath::territory::Map;

using specification::Kind;

inline support::Bytes sealed(Kind kind, playmath::Span<const std::byte> body) {
  return support::sealed(static_cast<std::uint8_t>(kind), body);
}
inline support::Bytes sealed(const specification::Save& save) {
  return sealed(save.kind, specification::write(save));
}

/// An honest body to start from: a tiny map after a few changes, or a tile of one.
inline support::Bytes fresh_body(Kind kind, playmath::Rng& rng) {
  const int size = tiny::size_for(rng());
  Map map = tiny::rocky_map(size);
  for (std::uint32_t steps = 1 + rng.below(5); steps > 0; --steps) tiny::random_change(rng, map, size);
  if (kind == Kind::map) return support::body_of(map.save());
  const tiny::Path ends = tiny::random_points(rng, size);
  return support::body_of(
      *map.save_tile({glm::min(ends[0], ends[1]) - 2.0F, glm::max(ends[0], ends[1]) + 3.0F}));
}

struct Outcome {
  bool loaded = false;
  std::string fault;
};

/// The walls may be anywhere.
inline std::string fault_in(const Map& map) {
  const playmath::Bounds bounds = map.bounds();
  return survey::fault_in(survey::take(map, {bounds.lower, bounds.upper}), 1e9);
}

/// A valid tile's rectangle, if floats can hold it.
inline std::optional<playmath::Bounds> rectangle_of(const specification::Save& tile, float pitch) {
  if (!specification::holds(specification::land_box, tile.lower) ||
      !specification::holds(specification::land_box, tile.upper))
    return std::nullopt;
  return playmath::Bounds{pitch * glm::vec2(tile.lower.first, tile.lower.second),
                          pitch * glm::vec2(tile.upper.first, tile.upper.second)};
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
  if (!Map::load(map.save())) return "a later save does not load";
  static_cast<void>(map.shrink_to(loop()));
  if (const auto again = Map::load(map.save()); !again)
    return std::string("a later save does not load: ") + again.error().message;
  return fault_in(map);
}

inline Outcome load_map(const support::Bytes& body) {
  const support::Bytes bytes = sealed(Kind::map, body);
  const playmath::Result<Map> map = Map::load(bytes);
  if (!map)
    return {false, map.error().code == playmath::ErrorCode::corrupt ? "" : "the error has the wrong code"};
  return {true, map->save() != bytes ? "the map saves to other bytes" : fault_in_play(*map)};
}

/// Into an empty map, and then into one with land all across the tile's sides.
inline Outcome load_tile(const support::Bytes& body) {
  const support::Bytes bytes = sealed(Kind::tile, body);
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
  if (const auto rectangle = rectangle_of(*specification::read(Kind::tile, body), map.pitch());
      rectangle && map.area() != 0 && *map.save_tile(*rectangle) != bytes)
    return {true, "the tile saves to other bytes"};
  return {true, Map::load(map.save()) ? fault_in(map) : "the map that took the tile does not load"};
}

/// A body must load just if the specification says that it is valid.
inline Outcome load(Kind kind, const support::Bytes& body) {
  const std::optional<specification::Save> save = specification::read(kind, body);
  const bool is_valid = save && specification::is_valid(*save);
  const bool loads =
      kind == Kind::map ? bool(Map::load(sealed(kind, body))) : bool(Map().load_tile(sealed(kind, body)));
  if (loads != is_valid) return {loads, loads ? "an invalid save loads" : "a valid save is refused"};
  return kind == Kind::map ? load_map(body) : load_tile(body);
}

}  // namespace territory_fuzz

#endif  // PLAYMATH_TESTS_TERRITORY_FUZZ_LOAD_HPP
