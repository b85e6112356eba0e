// Saves that are truncated, damaged, newer, or forged under a right checksum.
#include <algorithm>
#include <playmath/territory.hpp>
#include <string>
#include <vector>

#include "forgery.hpp"
#include "fuzz_load.hpp"
#include "shapes.hpp"
#include "specification.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/saves.hpp"

using namespace playmath;
using namespace playmath::territory;
using specification::Kind;
using specification::Save;
using support::Bytes;

namespace {

/// The message with which bytes are refused as corrupt.
std::string complaint_about(Kind kind, const Bytes& bytes) {
  const auto complaint = [](const auto& result) -> std::string {
    if (result) return "it loads";
    return result.error().code == ErrorCode::corrupt ? result.error().message : "it has another code";
  };
  return kind == Kind::map ? complaint(Map::load(bytes)) : complaint(Map().load_tile(bytes));
}

/// Squares of owners 1 and 2, from (10, 10) to (40, 40) and from (60, 10) to (90, 40), within 100 by 100.
Save two_squares(Kind kind) {
  Save save;
  save.kind = kind;
  save.upper = {100, 100};
  save.first_label = specification::no_owner;
  save.chains = {{1, 2, {{10, 10}, {10, 40}, {40, 40}, {40, 10}, {10, 10}}},
                 {1, 3, {{60, 10}, {60, 40}, {90, 40}, {90, 10}, {60, 10}}}};
  if (kind == Kind::tile) return save;
  save.chains.push_back({1, 0, {{0, 0}, {100, 0}, {100, 100}, {0, 100}, {0, 0}}});
  forgery::fit_frame(save);
  forgery::put_in_order(save);
  return save;
}

void check_complaint(Kind kind, const Bytes& bytes, const char* cause) {
  const std::string complaint = complaint_about(kind, bytes);
  CAPTURE(complaint, cause);
  CHECK(complaint.find(cause) != std::string::npos);
}

void check_refused(const Save& save, const char* cause) {
  CHECK(!specification::is_valid(save));
  check_complaint(save.kind, territory_fuzz::sealed(save), cause);
}

}  // namespace

TEST_CASE("a map and a tile that were written from the specification load") {
  const Map map = *Map::load(territory_fuzz::sealed(two_squares(Kind::map)));
  Map client;
  *client.load_tile(territory_fuzz::sealed(two_squares(Kind::tile)));
  for (const Map& each : {map, client}) {
    CHECK(each.area() == 10000);
    CHECK(each.outlines(1) == std::vector<Outline>{{shapes::rectangle(10, 10, 40, 40)}});
    CHECK(each.outlines(2) == std::vector<Outline>{{shapes::rectangle(60, 10, 90, 40)}});
  }
}

TEST_CASE("truncated, damaged and newer maps and tiles are refused by name") {
  const Kind kind = GENERATE(Kind::map, Kind::tile);
  const Bytes bytes = territory_fuzz::sealed(two_squares(kind));
  const Bytes body = support::body_of(bytes);
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    CAPTURE(size);
    check_complaint(kind, {bytes.data(), bytes.data() + size}, "truncated");
    if (size >= body.size()) continue;
    const std::string complaint = complaint_about(kind, territory_fuzz::sealed(kind, {body.data(), size}));
    CHECK((complaint == "the save ends in the middle of a record" ||
           complaint == "the save holds a count larger than its bytes can hold"));
    Bytes damaged = bytes;
    damaged[12 + size] ^= std::byte{4};
    check_complaint(kind, damaged, "checksum");
  }
  Bytes newer = bytes;
  newer[5] = std::byte{2};
  const Error error = kind == Kind::map ? Map::load(newer).error() : Map().load_tile(newer).error();
  CHECK(error.code == ErrorCode::unsupported);
  CHECK(std::string(error.message).find("newer") != std::string::npos);
}

TEST_CASE("forged borders are refused by name") {
  Save save = two_squares(GENERATE(Kind::map, Kind::tile));
  specification::Chain& first = save.chains.end()[-2];
  specification::Chain& second = save.chains.back();
  const char* cause = "";
  SECTION("crossing borders") {
    first.points[2] = {75, 25};
    cause = "cross";
  }
  SECTION("a vertex on an edge") {
    first.points[2] = {60, 25};
    cause = "touches a vertex";
  }
  SECTION("a vertex in the middle of two chains") {
    first.points[2] = second.points[1];
    cause = "middle of a chain";
  }
  SECTION("a broken ring") {
    first.points.pop_back();
    cause = "do not close";
  }
  SECTION("a ring turned over") {
    std::reverse(first.points.begin(), first.points.end());
    cause = "who owns";
  }
  SECTION("an island that takes its sea for an enemy's") {
    second.left = 2;
    cause = "who owns";
  }
  SECTION("one owner on both sides") {
    first.right = first.left;
    cause = "lesser of two owners";
  }
  SECTION("a repeated chain") {
    second = first;
    cause = "repeated";
  }
  SECTION("a repeated point") {
    first.points[2] = first.points[1];
    cause = "no length";
  }
  SECTION("a far point") {
    first.points[2].second = specification::reach + 1;
    cause = "beyond the reach";
  }
  SECTION("a huge owner") {
    first.right = (std::uint64_t{1} << 32) + 1;
    cause = "32 bits";
  }
  SECTION("a pitch that is no float") {
    save.exponent = 128;
    cause = "coarser";
  }
  check_refused(save, cause);
}

TEST_CASE("a forged frame or rectangle is refused by name") {
  Save map = two_squares(Kind::map);
  Save tile = two_squares(Kind::tile);
  SECTION("too much area") {
    ++map.twice_area;
    check_refused(map, "area is not that of");
  }
  SECTION("no area") {
    map.twice_area = 0;
    check_refused(map, "no area");
  }
  SECTION("lost corners") {
    map.corners.resize(2);
    check_refused(map, "beyond the map's corners");
  }
  SECTION("a map that grew") {
    map.first_size = 99;
    check_refused(map, "larger than it was made");
  }
  SECTION("an inverted tile") {
    std::swap(tile.lower, tile.upper);
    check_refused(tile, "inverted");
  }
  SECTION("a border that leaves its tile") {
    tile.upper.first = 90;
    check_refused(tile, "inside its tile");
  }
  SECTION("a wall that grazes a corner off the map") {
    tile.chains.push_back({1, 0, {{99, 98}, {98, 99}}});
    check_refused(tile, "its tile's corner");
  }
  SECTION("a ring that starts elsewhere") {
    tile.chains[0].points = {{10, 40}, {40, 40}, {40, 10}, {10, 10}, {10, 40}};
    check_refused(tile, "junction");
  }
}

TEST_CASE("huge counts of corners, chains and edges are refused before memory is spent") {
  const Bytes starts[] = {support::bytes_of({0, 2, 1}), support::bytes_of({0, 2, 1, 0}),
                          support::bytes_of({0, 2, 1, 0, 1, 1, 2})};
  for (Bytes body : starts) {
    body.insert(body.end(), 4, std::byte{0xFF});
    body.insert(body.end(), 40, std::byte{1});
    const Bytes bytes = territory_fuzz::sealed(Kind::map, body);
    check_complaint(Kind::map, bytes, "count larger");
    CHECK(support::heap_use([&] { static_cast<void>(Map::load(bytes)); }).peak_bytes < 1000);
  }
}

TEST_CASE("a forged map or tile loads just if the specification allows it, and is then sound and plays on") {
  const Kind kind = GENERATE(Kind::map, Kind::tile);
  int loaded = 0;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Rng rng(seed);
    Bytes body = territory_fuzz::fresh_body(kind, rng);
    REQUIRE(territory_fuzz::load(kind, body).loaded);
    for (int i = 0; i < 100; ++i) {
      CAPTURE(seed, i);
      const Bytes forged = forgery::forged(kind, body, rng);
      const territory_fuzz::Outcome outcome = territory_fuzz::load(kind, forged);
      REQUIRE(outcome.fault == survey::no_fault);
      if (!outcome.loaded) continue;
      body = forged;
      ++loaded;
    }
  }
  CHECK(loaded > 200);
}

TEST_CASE("a map whose forged area is at the limit still saves what loads, after its walls have shortened") {
  Save save;
  save.chains = {{1, 0, {{0, 0}, {59, 400}, {115, 798}, {0, 0}}}};
  save.corners = {{0, 0}, {115, 798}, {426, 244}};
  save.first_size = 1 << 25;
  save.twice_area = 311888;  // That of the corners, of which the walls hold only a sliver.
  Map map = *Map::load(territory_fuzz::sealed(save));
  Rng rng(3);
  const auto point = [&rng] {
    const auto x = static_cast<float>(rng.below(116));
    return glm::vec2(x, static_cast<float>(rng.below(799)));
  };
  for (int step = 0; step < 200 && map.edge_count() > 0; ++step) {
    *map.paint({point(), point(), point()}, 1 + rng.below(2));
    const Result<Map> loaded = Map::load(map.save());
    REQUIRE(loaded);
    REQUIRE(loaded->area() == map.area());
  }
  CHECK(2 * map.area() < 311888);
}
