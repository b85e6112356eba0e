#include <algorithm>
#include <map>
#include <playmath/territory.hpp>
#include <set>
#include <vector>

#include "forgery.hpp"
#include "fuzz_load.hpp"
#include "shapes.hpp"
#include "survey.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/numbers.hpp"
#include "tiny_maps.hpp"

using namespace playmath;
using namespace playmath::territory;
using shapes::rectangle;
using support::Bytes;

namespace {

/// `count` by `count` squares, row by row.
std::vector<Bounds> tiling(float lower, float side, int count) {
  std::vector<Bounds> tiles;
  const auto corner = [&](int x, int y) { return lower + side * glm::vec2(x, y); };
  for (int y = 0; y < count; ++y) {
    for (int x = 0; x < count; ++x) tiles.push_back({corner(x, y), corner(x + 1, y + 1)});
  }
  return tiles;
}

/// Nine tiles that cover a tiny map.
std::vector<Bounds> tiny_tiling(int size) {
  const int side = size / 3 + 2;
  return tiling(tiny::origin - 1, static_cast<float>(side), 3);
}

bool overlap(const Bounds& a, const Bounds& b) {
  return a.lower.x <= b.upper.x && b.lower.x <= a.upper.x && a.lower.y <= b.upper.y && b.lower.y <= a.upper.y;
}

/// To the nearest border, in grid units.
double clearance(const survey::Survey& seen, survey::Vertex vertex) {
  double least = 1e300;
  for (const auto& [owner, estate] : seen.estates) {
    for (const survey::Island& island : estate.islands) {
      for (const survey::Ring& ring : island) least = std::min(least, survey::distance(ring, vertex));
    }
  }
  return least;
}

/// A survey of the pieces in a rectangle, as if they were a map.
survey::Survey survey_in(const Map& map, const Bounds& tile) {
  survey::Survey seen{{}, survey::on_grid({tile.lower, tile.upper}, map.pitch()), 0, 0};
  std::set<survey::Edge> edges;
  for (Owner owner = 0; owner <= 3; ++owner) {
    survey::Estate& estate = seen.estates[owner];
    for (const Outline& outline : map.outlines_in(owner, tile)) {
      survey::Island& island = estate.islands.emplace_back();
      for (const std::vector<glm::vec2>& points : outline) {
        const survey::Ring& ring = island.emplace_back(survey::on_grid(points, map.pitch()));
        estate.twice_area += static_cast<double>(survey::twice_area(ring));
        for (std::size_t i = 0; i < ring.size(); ++i)
          edges.insert(std::minmax(ring[i], ring[(i + 1) % ring.size()]));
      }
    }
    seen.twice_area += estate.twice_area;
  }
  seen.edge_count = edges.size();
  return seen;
}

std::set<survey::Vertex> vertices_within(const survey::Survey& seen, const Bounds& tile) {
  std::set<survey::Vertex> found;
  for (const auto& [owner, estate] : seen.estates) {
    for (const survey::Island& island : estate.islands) {
      for (const survey::Ring& ring : island) {
        for (const survey::Vertex& vertex : ring) {
          const glm::vec2 point(vertex.first, vertex.second);
          if (overlap({point, point}, tile)) found.insert(vertex);
        }
      }
    }
  }
  return found;
}

int winding(const survey::Estate& estate, survey::Vertex vertex) {
  int sum = 0;
  for (const survey::Island& island : estate.islands) {
    for (const survey::Ring& ring : island) sum += survey::winding(ring, {vertex, vertex});
  }
  return sum;
}

}  // namespace

TEST_CASE("a rectangle's owners and outlines are the land that lies in it") {
  Map map = shapes::square_map(16);
  *map.paint(rectangle(0, 0, 8, 8), 7);
  *map.paint(rectangle(2, 2, 4, 4), 5);
  CHECK(map.outlines_in(7, {{6, -3}, {12, 5}}) == std::vector<Outline>{{rectangle(6, 0, 8, 5)}});
  CHECK(map.outlines_in(7, {{5, 5}, {6, 7}}) == std::vector<Outline>{{rectangle(5, 5, 6, 7)}});
  CHECK(map.outlines_in(7, {{-1e30F, -1e30F}, {1e30F, 1e30F}}) == map.outlines(7));
  CHECK(map.outlines_in(7, {{0, 0}, {8, 8}}) == map.outlines(7));
  CHECK(map.outlines_in(nobody, {{10, 10}, {99, 99}}) == std::vector<Outline>{{rectangle(10, 10, 16, 16)}});
  CHECK(map.outlines_in(7, {{2, 2}, {4, 4}}).empty());
  CHECK(map.owners_in(map.bounds()) == std::vector<Owner>{5, 7});
  CHECK(map.owners_in({{2, 2}, {4, 4}}) == std::vector<Owner>{5});
  CHECK(map.owners_in({{8, 0}, {12, 8}}).empty());

  Owner out[2] = {};
  CHECK(support::allocations_in([&] { *map.owners_in(map.bounds(), out); }) == 0);
  CHECK((out[0] == 5 && out[1] == 7));
  CHECK(map.owners_in(map.bounds(), {out, 1}).error().code == ErrorCode::size_mismatch);
  const Bounds inverted{{5, 5}, {1, 6}};
  const Bounds not_finite{{0, 0}, {support::not_a_number(), 5}};
  CHECK(map.owners_in(inverted, out).error().code == ErrorCode::out_of_range);
  CHECK(map.owners_in(not_finite, out).error().code == ErrorCode::not_finite);
  for (const Bounds& bad : {inverted, not_finite, Bounds{{1, 1}, {1, 5}}}) {
    CHECK(map.owners_in(bad).empty());
    CHECK(map.outlines_in(7, bad).empty());
    CHECK(!map.save_tile(bad));
  }
  CHECK(Map().outlines_in(nobody, map.bounds()).empty());
}

TEST_CASE("the pieces of tiny maps are sound, fill their rectangles and meet exactly") {
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    const int size = tiny::size_for(seed);
    const bool is_walled = seed % 12 >= 6;
    Map map = is_walled ? tiny::rocky_map(size)
                        : *Map::create(glm::vec2(tiny::origin - 2000), glm::vec2(tiny::origin + 2000));
    Rng rng(seed);
    for (int step = 0; step < 12; ++step) tiny::random_change(rng, map, size);
    const bool is_whole = map.area() == 4000.0 * 4000;
    const survey::Survey whole = survey::take(map, {});
    const auto side = static_cast<float>(1 + rng.below(size / 2));
    const std::vector<Bounds> tiles = tiling(tiny::origin + static_cast<float>(rng.below(size / 2)), side, 3);
    std::vector<survey::Survey> pieces;
    for (const Bounds& tile : tiles) {
      CAPTURE(seed, pieces.size());
      const survey::Survey& seen = pieces.emplace_back(survey_in(map, tile));
      REQUIRE(survey::fault_in(seen, 1e9) == survey::no_fault);
      const std::vector<Owner> owners = map.owners_in(tile);
      std::vector<Owner> buffer(owners.size());
      REQUIRE(*map.owners_in(tile, buffer) == owners.size());
      REQUIRE(buffer == owners);
      for (Owner owner = 1; owner <= 3; ++owner)
        REQUIRE((seen.estates.at(owner).islands.empty() ||
                 std::binary_search(owners.begin(), owners.end(), owner)));
      for (int i = 0; i < 8; ++i) {
        const glm::vec2 point = tile.lower + glm::floor(support::uniform_vec2(rng, 0, side - 0.01F));
        const survey::Vertex vertex = survey::on_grid({point}, 1)[0];
        if (clearance(whole, vertex) <= 1.5) continue;
        for (const auto& [owner, estate] : seen.estates)
          REQUIRE(winding(estate, vertex) == (map.contains(point) && map.owner_at(point) == owner ? 1 : 0));
      }
      if (!is_whole) continue;
      REQUIRE(seen.twice_area == 2.0 * side * side);
      for (std::size_t other = 0; other + 1 < pieces.size(); ++other)
        REQUIRE(vertices_within(seen, tiles[other]) == vertices_within(pieces[other], tile));
    }
  }
}

TEST_CASE("a disc is held just when no border comes nearer than its radius") {
  Map map = *Map::from_rings(std::vector<shapes::Path>{rectangle(0, 0, 400, 400), rectangle(2, 2, 4, 4)});
  CHECK(map.holds_disc({10, 10}, 8, nobody));
  CHECK(!map.holds_disc({10, 10}, 9, nobody));
  CHECK(map.holds_disc({200, 200}, 200, nobody));
  CHECK(!map.holds_disc({200, 200}, 200.001F, nobody));
  CHECK(!map.holds_disc({3, 3}, 0.5F, nobody));
  CHECK(!map.holds_disc({50, 50}, 1, 1));
  for (const float bad : {-1.0F, 1e30F, support::not_a_number(), support::infinite()}) {
    CHECK(!map.holds_disc({50, 50}, bad, nobody));
    CHECK(!map.holds_disc({bad, 50}, 1, nobody));
  }
  for (const shapes::Match::Turn& turn : shapes::Match(3, 60, false).turns) shapes::Match::play(turn, map);
  const survey::Survey seen = survey::take(map, {});
  Rng rng(4);
  for (int i = 0; i < 300; ++i) {
    const glm::vec2 center = support::uniform_vec2(rng, 5, 395);
    const double room = clearance(seen, survey::on_grid({center}, map.pitch())[0]);
    const Owner owner = map.owner_at(center);
    REQUIRE(map.holds_disc(center, static_cast<float>(std::max(room - 2, 0.0) * map.pitch()), owner));
    REQUIRE(!map.holds_disc(center, static_cast<float>((room + 2) * map.pitch()), owner));
    REQUIRE(!map.holds_disc(center, 0, owner + 1));
  }
}

TEST_CASE("a tile stays exactly as it was loaded, whatever its neighbors load and in any order") {
  for (std::uint64_t seed = 0; seed < 90; ++seed) {
    const int size = tiny::size_for(seed);
    const std::vector<Bounds> tiles = tiny_tiling(size);
    Map server = tiny::rocky_map(size);
    Rng rng(seed);
    for (int step = 0; step < 4; ++step) tiny::random_change(rng, server, size);
    Map client = seed % 12 < 6 ? Map() : server;
    std::map<std::size_t, Bytes> loaded;
    for (int step = 0; step < 40; ++step) {
      CAPTURE(seed, step);
      if (rng.below(2) == 0) tiny::random_change(rng, server, size);
      const std::size_t index = rng.below(9);
      loaded[index] = *server.save_tile(tiles[index]);
      const Map before = client;
      const Change change = *client.load_tile(loaded[index]);
      for (Owner owner = 0; owner <= 3; ++owner)
        REQUIRE(client.area(owner) - before.area(owner) == change.gained(owner));
      REQUIRE((!change.empty() || client.hash() == before.hash()));
      REQUIRE(territory_fuzz::fault_in(client) == survey::no_fault);
      REQUIRE(Map::load(client.save()));
      if (client.area() == 0) continue;
      for (const auto& [each, bytes] : loaded) REQUIRE(*client.save_tile(tiles[each]) == bytes);
      REQUIRE(client.load_tile(loaded[index])->empty());
    }
    // No trace of that history is left once every tile is current.
    Map newcomer;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
      *client.load_tile(*server.save_tile(tiles[i]));
      *newcomer.load_tile(*server.save_tile(tiles[tiles.size() - 1 - i]));
    }
    CAPTURE(seed);
    REQUIRE(client.hash() == newcomer.hash());
    const survey::Survey seen = survey::take(server, {});
    for (int i = 0; i < 40; ++i) {
      const glm::vec2 point = tiny::random_points(rng, size)[0];
      if (clearance(seen, survey::on_grid({point}, 1)[0]) <= 3) continue;
      REQUIRE(client.owner_at(point) == server.owner_at(point));
      REQUIRE(client.contains(point) == server.contains(point));
    }
  }
}

TEST_CASE("a client that gets the tiles that changed follows a match with rocks and a closing zone") {
  const std::vector<Bounds> tiles = tiling(0, 50, 8);
  Map server = *Map::from_rings(
      std::vector<shapes::Path>{rectangle(0, 0, 400, 400), shapes::regular({150, 200}, 30, 17)});
  Map client;
  const auto send = [&](const Bounds& changed) {
    for (const Bounds& tile : tiles) {
      if (overlap(tile, changed)) *client.load_tile(*server.save_tile(tile));
    }
  };
  send(server.bounds());
  int count = 0;
  for (const shapes::Match::Turn& turn : shapes::Match(8, 300, false).turns) {
    send(shapes::Match::play(turn, server).bounds());
    if (++count % 50 == 0)
      send(server.shrink_to(shapes::regular({200, 200}, 270 - count * 0.3, 40))->bounds());
  }
  for (const Bounds& tile : tiles) REQUIRE(*client.save_tile(tile) == *server.save_tile(tile));
  CHECK(territory_fuzz::fault_in(client) == survey::no_fault);
  CHECK(client.edge_count() < server.edge_count() * 5 / 4);
  for (Owner owner = 0; owner <= shapes::Match::owners; ++owner)
    CHECK(std::abs(client.area(owner) - server.area(owner)) < 0.05);

  std::vector<Bytes> saves;
  saves.reserve(tiles.size());
  for (const Bounds& tile : tiles) saves.push_back(*server.save_tile(tile));
  const auto load_all = [&] {
    for (const Bytes& save : saves) *client.load_tile(save);
  };
  for (int round = 0; round < 3; ++round) load_all();
  CHECK(support::allocations_in(load_all) == 0);
}

TEST_CASE("tiles may lie off the map, and one that does not fit changes nothing") {
  Map server = shapes::square_map(16);
  *server.paint_disc({0, 0}, 5, 1);
  Map client = shapes::square_map(16);
  for (const float place : {17.0F, 1e30F, -2e30F})
    CHECK(client.load_tile(*server.save_tile({glm::vec2(place), glm::vec2(place + std::abs(place) / 4)}))
              ->empty());
  CHECK(client.load_tile(*server.save_tile({{-1e30F, -1e30F}, {1e30F, 1e30F}}))->gained(1) == server.area(1));
  CHECK(client.hash() == server.hash());

  Map coarser = shapes::square_map(64);
  const Bytes before = coarser.save();
  CHECK(coarser.load_tile(*server.save_tile(server.bounds())).error().code == ErrorCode::size_mismatch);
  CHECK(coarser.load_tile(server.save()).error().code == ErrorCode::unsupported);
  CHECK(coarser.save() == before);
  CHECK(server.save_tile({{0, 0}, {2 * server.pitch(), 1}}).error().code == ErrorCode::degenerate);
  CHECK(Map().save_tile(server.bounds()).error().code == ErrorCode::degenerate);
}

TEST_CASE("a tile saves into any buffer that is long enough") {
  Map map = shapes::square_map(16);
  *map.paint_disc({0, 0}, 5, 1);
  const Bounds tile{{-2, -2}, {20, 9}};
  Bytes expected = *map.save_tile(tile);
  const std::size_t size = expected.size();
  CHECK(*map.save_tile_size(tile) == size);
  Bytes buffer(size + 3, std::byte{7});
  CHECK(map.save_tile(tile, {buffer.data(), size - 1}).error().code == ErrorCode::size_mismatch);
  CHECK(map.save_tile({tile.upper, tile.lower}, buffer).error().code == ErrorCode::out_of_range);
  CHECK(Map().save_tile(tile, buffer).error().code == ErrorCode::degenerate);
  CHECK(Map().save_tile_size(tile).error().code == ErrorCode::degenerate);
  CHECK(buffer == Bytes(size + 3, std::byte{7}));
  CHECK(*map.save_tile(tile, {buffer.data(), size}) == size);
  CHECK(*map.save_tile(tile, buffer) == size);
  expected.resize(size + 3, std::byte{7});
  CHECK(buffer == expected);
}

TEST_CASE("many specks beside long slivers are found after a load, and after a tile replaces them") {
  const specification::Save forged = forgery::slivers_and_specks(700);
  Map loaded = *Map::load(territory_fuzz::sealed(forged));
  Map client;
  *client.load_tile(*loaded.save_tile({glm::vec2(-1.2e7F), glm::vec2(1.2e7F)}));
  for (Map* map : {&loaded, &client}) {
    for (const specification::Chain& chain : forged.chains) {
      if (chain.right == specification::off_map) continue;
      const glm::vec2 corner(chain.points[0].first, chain.points[0].second);
      REQUIRE(map->owner_at(corner + glm::vec2(0, 1)) == chain.right - 1);
      REQUIRE(map->owner_at(corner - glm::vec2(1, 0)) == nobody);
    }
    const Map blank = shapes::square_map(0x1p24F);
    *map->load_tile(*blank.save_tile({glm::vec2(-1e7F), glm::vec2(1e7F)}));
    *map->paint_disc({0, 0}, 1000, 1);
    CHECK(map->owner_count() == 1);
    CHECK(map->owner_at({0, 900}) == 1);
    CHECK(map->owner_at({0, 1100}) == nobody);
  }
}
