// Saves, loads, tiles and hashes.
#include <benchmark/benchmark.h>

#include <cstdint>
#include <string>
#include <vector>

#include "bench/support/agreement.hpp"
#include "settled_map.hpp"
#include "tests/territory/forgery.hpp"

namespace {

using playmath::Bounds;
using playmath::territory::Map;
using support::Bytes;

/// Times work(map, its save, a warm copy of it), per edge.
template <class Work>
void time_per_edge(benchmark::State& state, const Map& map, Work work) {
  Bytes bytes = map.save();
  Map copy = map;
  for ([[maybe_unused]] auto iteration : state) {
    work(map, bytes, copy);
    benchmark::ClobberMemory();
  }
  support::require_agreement(copy.hash() == map.hash(), "a map and its copy");
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(map.edge_count()));
  state.SetLabel("per edge, of " + std::to_string(map.edge_count()) + " with " +
                 std::to_string(static_cast<double>(bytes.size()) / static_cast<double>(map.edge_count())) +
                 " bytes each");
}

void load_into(const Map& /*map*/, const Bytes& bytes, Map& copy) { copy = *Map::load(bytes); }

const Map& settled_map(const benchmark::State& state) {
  return settled::map_of(static_cast<std::size_t>(state.range(0)));
}

void warm_copy(benchmark::State& state) {
  time_per_edge(state, settled_map(state), [](const Map& map, Bytes&, Map& copy) { copy = map; });
}

void save(benchmark::State& state) {
  time_per_edge(state, settled_map(state), [](const Map& map, Bytes& bytes, Map&) { *map.save(bytes); });
}

void load(benchmark::State& state) { time_per_edge(state, settled_map(state), load_into); }

void hash(benchmark::State& state) {
  const Map& map = settled_map(state);
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(map.hash());
    benchmark::ClobberMemory();
  }
}

void hash_of(benchmark::State& state) {
  const Map& map = settled_map(state);
  playmath::Rng rng(1);
  const auto players = static_cast<std::uint32_t>(state.range(0));
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(map.hash_of(1 + rng.below(players)));
}

/// The 400 tiles, 16 units across, around the middle of the map.
std::vector<Bounds> middle_tiles() {
  std::vector<Bounds> tiles;
  for (int y = -10; y < 10; ++y) {
    for (int x = -10; x < 10; ++x)
      tiles.push_back({16.0F * glm::vec2(x, y), 16.0F * glm::vec2(x + 1, y + 1)});
  }
  return tiles;
}

void save_tile(benchmark::State& state) {
  const Map& map = settled_map(state);
  const std::vector<Bounds> tiles = middle_tiles();
  Bytes buffer(1 << 16);
  std::size_t count = 0;
  std::size_t bytes = 0;
  for ([[maybe_unused]] auto iteration : state)
    bytes += *map.save_tile(tiles[count++ % tiles.size()], buffer);
  state.SetLabel(std::to_string(bytes / count) + " bytes a tile");
}

/// A client goes back and forth between the tiles of a map and those of the same with 200 more homes.
void load_tile(benchmark::State& state) {
  std::vector<Bytes> saves;
  Map later = settled_map(state);
  playmath::Rng rng(2);
  for (playmath::territory::Owner owner = 1; owner <= 200; ++owner)
    *later.paint_disc(settled::within(rng, 200), 5, owner);
  for (const Map* map : {&settled_map(state), static_cast<const Map*>(&later)}) {
    for (const Bounds& tile : middle_tiles()) saves.push_back(*map->save_tile(tile));
  }
  Map client;
  for (const Bytes& bytes : saves) *client.load_tile(bytes);
  std::size_t count = 0;
  for ([[maybe_unused]] auto iteration : state)
    benchmark::DoNotOptimize(client.load_tile(saves[count++ % saves.size()])->empty());
}

void load_forged(benchmark::State& state) {
  const Bytes body = specification::write(forgery::slivers_and_specks(state.range(0)));
  time_per_edge(state, *Map::load(support::sealed(3, body)), load_into);
}

const bool registered = [] {
  const auto add = [](const std::string& name, void (*run)(benchmark::State&), int size) {
    benchmark::RegisterBenchmark(name.c_str(), run)->Arg(size);
  };
  for (const int players : {1000, 10000}) {
    const std::string size = std::to_string(players);
    add("territory/copy_" + size + ":playmath", warm_copy, players);
    add("territory/copy_" + size + ":save", save, players);
    add("territory/copy_" + size + ":load", load, players);
    add("territory/hash_" + size + ":playmath", hash, players);
    add("territory/hash_" + size + ":of_one_owner", hash_of, players);
    add("territory/tile_" + size + ":playmath", save_tile, players);
    add("territory/tile_" + size + ":load", load_tile, players);
  }
  add("territory/load_forged:playmath", load_forged, 3000);
  add("territory/load_forged:ten_times_the_size", load_forged, 30000);
  return true;
}();

}  // namespace
