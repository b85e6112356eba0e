// No result depends on the index, and no world makes it costly.
#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>

#include "expect.hpp"
#include "match.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/catch.hpp"

using namespace scenes;
using playmath::ErrorCode;
using trail::Id;

namespace {

double distance_to_line(const Points& line, glm::vec2 point) {
  double least = 1e30;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const glm::dvec2 offset = glm::dvec2(point) - glm::dvec2(line[i - 1]);
    const glm::dvec2 edge = glm::dvec2(line[i]) - glm::dvec2(line[i - 1]);
    const double along = std::clamp(glm::dot(offset, edge) / glm::dot(edge, edge), 0.0, 1.0);
    least = std::min(least, glm::length(offset - along * edge));
  }
  return least;
}

}  // namespace

TEST_CASE("trail: rebuilding the index at random moments changes nothing") {
  for (const Venue& venue : venues()) {
    CAPTURE(venue.name);
    trail::World world = venue.world();
    trail::World rebuilt = venue.world();
    Match match(venue.rules, 1);
    Match twin = match;
    playmath::Rng rng(2);
    for (int tick = 0; tick < venue.ticks; ++tick) {
      const std::uint32_t choice = rng.below(80);
      if (choice < 3) *rebuilt.set_cell_size(std::ldexp(1.0F, static_cast<int>(rng.below(16)) - 5));
      if (choice == 3) *rebuilt.set_cell_size(std::nullopt);
      if (choice == 4) rebuilt.shrink_to_fit();
      match.play(world, 1);
      twin.play(rebuilt, 1);
      if (match.hash() != twin.hash()) FAIL("tick " << tick);
    }
    CHECK(match.hit_count() > 200);
    CHECK(world.save() == rebuilt.save());
  }
}

TEST_CASE("trail: a scribbling head gets the same hits at any cell size") {
  const auto hash_with = [](float cell_size) {
    trail::World world = *trail::World::create({cell_size});
    const Id id = *world.add({0, 0});
    playmath::Rng rng(1);
    support::GoldenHash hash;
    for (int tick = 0; tick < 4000; ++tick)
      add_to_hash(hash, *world.step({{id, in_square(rng, -1, 1)}}, 0.02F));
    return hash.value();
  };
  CHECK(hash_with(1) == hash_with(64));
}

TEST_CASE("trail: a contact with a scribble is real, and within a half-width of the first") {
  const int kind = GENERATE(0, 1, 2);
  playmath::Rng rng(3);
  Points path;
  for (int i = 0; i < 3000; ++i) {
    const float angle = 0.61F * static_cast<float>(i);
    const glm::vec2 places[] = {in_square(rng, -1, 1), {std::cos(angle), std::sin(angle)}, glm::vec2(i % 2)};
    path.push_back(places[kind]);
  }
  trail::World world;
  lay(world, path, {0.25F});
  const trail::Filter no_heads{Id{}, 1, false};
  for (int round = 0; round < 100; ++round) {
    const glm::vec2 from = in_square(rng, -3, 3);
    const double to_edge = std::max(distance_to_line(path, from) - 0.25, 0.0);
    const trail::Contact near_one = *world.nearest(from, 10, no_heads);
    EXPECT(near_one.distance >= to_edge - 1e-5 && near_one.distance <= to_edge + 0.25);
    EXPECT(distance_to_line(path, near_one.point) < 1e-5);
    EXPECT(world.nearest(from, static_cast<float>(to_edge + 1e-5), no_heads));
    EXPECT(to_edge < 1e-4 || !world.nearest(from, static_cast<float>(to_edge - 1e-5), no_heads));

    const trail::Contact ray = *world.raycast(from, path[rng.below(3000)], no_heads);
    EXPECT(ray.distance >= to_edge - 1e-5);
    if (ray.distance < 0.3F) continue;
    const glm::vec2 tip = ray.point + 0.25F * ray.normal;
    EXPECT(!world.raycast(from, tip + 0.26F * glm::normalize(from - tip), no_heads));
  }
}

TEST_CASE("trail: hairlines far apart, far out and beside giants are all found") {
  trail::World world = *trail::World::create({GENERATE(std::optional<float>(), std::optional<float>(1e-6F))});
  std::vector<trail::Move> moves;
  for (int row = 0; row < 50; ++row) {
    for (int column = 0; column < 50; ++column) {
      const glm::vec2 head = 100.0F * glm::vec2(column, row);
      moves.push_back({*world.add(head, {1e-6F}), head + glm::vec2(0.5F, 0.25F)});
    }
  }
  const Id remote = lay(world, {{-1e9F, 0}, {-1e9F, 64}}, {1e-6F});
  CHECK(step(world, moves).empty());
  CHECK(world.raycast({0, 32}, {-1e9F, 32})->owner == remote);
  // It passes over the rows at 0, 100 and 200.
  CHECK(step(world, {{*world.add({-500, 100}, {120}), {6000, 100}}}).size() == 2 * 150);
  CHECK(world.ids_in({{-2e9F, -1}, {1000.25F, 1}}).size() == 11 + 2);
}

TEST_CASE("trail: a crowd on one point hits only whom it can") {
  const int kind = GENERATE(0, 1, 2);
  trail::Style style;
  if (kind == 0) style.mask = 0;
  if (kind == 1) style.team = 7;
  if (kind == 2) style.mask = 2;
  trail::World world;
  std::vector<trail::Move> moves(1500);
  for (trail::Move& move : moves) move.id = *world.add({0, 0}, style);
  for (int i = 0; i < 300; ++i) *world.add_obstacle({{0, 0}}, style);
  const auto move_all = [&](glm::vec2 to, bool draw) {
    for (trail::Move& move : moves) move = {move.id, to, draw};
    return step(world, moves);
  };
  CHECK(step(world, {}).empty());
  CHECK(move_all({1, 0}, false).empty());
  CHECK(move_all({5, 0}, true).empty());
  const Hits turning_back = move_all({2, 0}, true);
  CHECK(turning_back.size() == moves.size());
  CHECK(std::all_of(turning_back.begin(), turning_back.end(),
                    [](const trail::Hit& hit) { return hit.kind == trail::Kind::self; }));

  for (std::size_t i = 0; i < moves.size(); ++i)
    *(i % 3 == 0 ? world.remove(moves[i].id) : world.clear(moves[i].id));
  trail::Style outsider;
  outsider.layers = 2;
  *world.add({2, 0}, outsider);
  CHECK(step(world, {}).size() == (kind == 0 ? 1000 : 2000));
}

TEST_CASE("trail: a step with a great many hits gives them all, in order") {
  trail::World world;
  for (int i = 0; i < 300; ++i) *world.add({0, 0});
  const Hits hits = step(world, {{*world.add({-9, 0}), {0, 0}}});
  CHECK(hits.size() == 301 * 300);
  CHECK(std::is_sorted(hits.begin(), hits.end(), [](const trail::Hit& a, const trail::Hit& b) {
    return std::tie(a.time, a.mover, a.owner) < std::tie(b.time, b.mover, b.owner);
  }));
}

TEST_CASE("trail: a step with too many hits is refused before the memory is spent, and changes nothing") {
  trail::World world;
  Match match({}, 4);
  match.play(world, 200);
  std::vector<trail::Move> moves;
  for (const Id id : world.ids()) {
    if (!world.is_obstacle(id)) moves.push_back({id, *world.head(id) + 1.0F, moves.size() % 3 != 0});
  }
  const Id pair[] = {*world.add({-50, 0}), *world.add({-50, 0})};
  const playmath::Span<const trail::Hit> hits = *world.step({}, 1);
  const Hits hits_before(hits.begin(), hits.end());
  std::vector<Id> crowd(3163);  // The fewest whose pairs pass the limit.
  for (Id& id : crowd) id = *world.add({500, 500});
  trail::World before = world;

  bool is_refused = false;
  const support::HeapUse use =
      support::heap_use([&] { is_refused = fails_with(world.step(moves, 1), ErrorCode::over_limit); });
  CHECK(is_refused);
  CHECK(use.peak_bytes < 20000000);
  CHECK(world.save() == before.save());
  CHECK(std::equal(
      hits.begin(), hits.end(), hits_before.begin(),
      [](const trail::Hit& a, const trail::Hit& b) { return a.mover == b.mover && a.owner == b.owner; }));
  CHECK(hits_before.back().owner == pair[0]);

  for (const Id id : crowd) *world.remove(id), *before.remove(id);
  Match twin = match;
  match.play(world, 100);
  twin.play(before, 100);
  CHECK(match.hash() == twin.hash());
}

TEST_CASE("trail: a copy costs by what is there now, and shrink_to_fit gives the rest back") {
  std::optional<trail::World> copy;
  trail::World assigned;
  trail::World world;
  std::size_t copy_bytes = 0;
  std::vector<trail::Move> moves(4000);
  for (std::size_t i = 0; i < moves.size(); ++i) moves[i].id = *world.add({0, 100 * static_cast<float>(i)});
  for (int tick = 1; tick <= 20; ++tick) {
    for (trail::Move& move : moves) move.to = *world.head(move.id) + glm::vec2(1, 0);
    *world.step(moves, 1);
  }
  for (int i = 0; i < 4000; ++i) *world.remove(*world.add_obstacle({{i, -9}}));
  for (std::size_t i = 1; i + 1 < moves.size(); ++i) *world.remove(moves[i].id);

  copy_bytes = support::heap_use([&] { copy.emplace(world); }).peak_bytes;
  CHECK(copy_bytes < 40000);
  CHECK(support::heap_use([&] { assigned = world; }).peak_bytes == copy_bytes);
  CHECK(support::allocations_in([&] { assigned = world; }) == 0);
  CHECK(copy->save() == world.save());

  // What was given back must be asked for again.
  const auto refill = [](trail::World& target) {
    return support::heap_use([&] {
             for (int i = 0; i < 3000; ++i) *target.add({0, 100 * static_cast<float>(i)});
           })
        .peak_bytes;
  };
  trail::World roomy = std::move(world);
  world = roomy;
  CHECK(refill(roomy) == 0);
  for (const Id id : roomy.ids()) {
    if (!world.contains(id)) *roomy.remove(id);
  }
  const std::vector<std::byte> saved = roomy.save();
  roomy.shrink_to_fit();
  CHECK(roomy.save() == saved);
  CHECK(refill(roomy) > 3000 * 256);
}

TEST_CASE("trail: a pause takes one segment, or two after minutes, and ages stay right") {
  const float pause = GENERATE(30.0F, 3600.0F, 3e6F);
  trail::World world;
  Id id{};
  const support::HeapUse use = support::heap_use([&] {
    id = *world.add({0, 0});
    for (int move = 1; move <= 10000; ++move) {
      *world.step({}, pause);
      *world.step({{id, {0.25F * static_cast<float>(move), 0}}}, 1.0F / 60);
    }
  });
  CHECK(use.peak_bytes < 10000 * (pause < 60 ? 2 : 3) * 22);
  CHECK(world.point_count(id) == 10001);
  trail::Style style;
  style.max_age = 0.25F / 60;
  *world.set_style(id, style);
  CHECK(points_of(world, id).front().x == Approx(2499.9375).margin(1e-3).epsilon(0));
}
