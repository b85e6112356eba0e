// A world as a value: ids, snapshots, hashes, memory, and calls that must change nothing.
#include <algorithm>
#include <set>
#include <tuple>
#include <type_traits>
#include <utility>

#include "scenes.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/catch.hpp"

using namespace scenes;
using playmath::ErrorCode;
using trail::Id;

namespace {

template <class Point, class = void>
constexpr bool can_add = false;
template <class Point>
constexpr bool can_add<Point, std::void_t<decltype(std::declval<trail::World&>().add(Point()))>> = true;
static_assert(can_add<glm::vec2> && !can_add<glm::vec3>);

}  // namespace

TEST_CASE("trail: a bad move fails the whole step and says which") {
  trail::World world;
  const Id a = *world.add({0, 0});
  const Id b = *world.add({0.5F, 0});
  const Id gone = *world.add({9, 9});
  *world.remove(gone);
  const playmath::Span<const trail::Hit> hits = *world.step({}, 1);
  const std::uint64_t hash = world.hash();

  const trail::Move good{a, {5, 5}};
  CHECK(fails_with(world.step({good, {b, {0, support::not_a_number()}}}, 1), ErrorCode::not_finite, 1));
  CHECK(fails_with(world.step({good, {b, {-support::infinite(), 0}}}, 1), ErrorCode::not_finite, 1));
  CHECK(fails_with(world.step({good, {b, {2e9F, 0}}}, 1), ErrorCode::out_of_range, 1));
  CHECK(fails_with(world.step({good, {gone, {1, 1}}}, 1), ErrorCode::not_found, 1));
  CHECK(fails_with(world.step({good, {Id{}, {1, 1}}}, 1), ErrorCode::not_found, 1));
  CHECK(fails_with(world.step({good, {b, {1, 1}}, good}, 1), ErrorCode::repeated, 2));
  CHECK(fails_with(world.step({good}, -1), ErrorCode::out_of_range));
  CHECK(fails_with(world.step({good}, support::not_a_number()), ErrorCode::not_finite));
  CHECK(world.hash() == hash);
  CHECK(*world.head(a) == glm::vec2(0, 0));
  CHECK((hits.size() == 2 && hits[1].mover == b));
  CHECK(world.step({good}, -0.0F));
}

TEST_CASE("trail: other calls refuse bad input and change nothing") {
  trail::World world;
  const Id id = lay(world, {{0, 0}, {5, 0}});
  const std::uint64_t hash = world.hash();
  const float nan = support::not_a_number();

  for (const float bad : {-1.0F, nan, support::infinite()}) {
    for (const trail::Style& style : {trail::Style{bad}, trail::Style{1, bad}, trail::Style{1, {}, bad},
                                      trail::Style{1, {}, {}, bad}, trail::Style{1, {}, {}, {}, bad}}) {
      CHECK_FALSE(world.add({0, 0}, style));
      CHECK_FALSE(world.set_style(id, style));
    }
    CHECK_FALSE(world.trim(id, bad));
    CHECK_FALSE(trail::World::create({bad}));
    CHECK_FALSE(world.sweep({1, -5}, {1, 5}, bad));
    CHECK_FALSE(world.nearest({1, 0}, bad));
  }
  CHECK(fails_with(world.add({0, 0}, {0}), ErrorCode::out_of_range));
  CHECK(fails_with(world.add({nan, 0}), ErrorCode::not_finite));
  CHECK(fails_with(world.teleport(id, {0, nan}), ErrorCode::not_finite));
  CHECK_FALSE(world.raycast({1, 0}, {nan, 0}));
  CHECK_FALSE(world.nearest({nan, 0}, 1));

  const Id stale{77};
  Points points(1, glm::vec2(7, 7));
  for (const playmath::Result<void>& result : {world.clear(stale), world.remove(stale), world.trim(stale, 1),
                                               world.teleport(stale, {0, 0}), world.set_style(stale, {})}) {
    CHECK(fails_with(result, ErrorCode::not_found));
  }
  CHECK_FALSE((world.head(stale) || world.style(stale) || world.length(stale) || world.slot(stale)));
  CHECK_FALSE(world.nearest({1, 0}, 1, {stale}));
  CHECK(fails_with(world.points(stale, points), ErrorCode::not_found));
  CHECK(fails_with(world.points(id, points), ErrorCode::size_mismatch));
  CHECK(points[0] == glm::vec2(7, 7));
  CHECK(world.hash() == hash);
}

TEST_CASE("trail: ids never come back, slots do, and memory stays flat") {
  trail::World world;
  const Id keeper = *world.add({0, 0});
  std::set<Id> seen{keeper};
  for (int i = 0; i < 20000; ++i) {
    const Id id = *world.add({9, 9});
    if (!seen.insert(id).second || id != *seen.rbegin() || world.slot(id) != std::size_t{1}) FAIL(i);
    *world.remove(id);
  }
  CHECK(std::count_if(seen.begin(), seen.end(), [&](Id id) { return world.contains(id); }) == 1);

  const auto roam = [&](int first, int last) {
    for (int i = first; i < last; ++i) {
      const float x = 100 * static_cast<float>(i);
      const Id id = *world.add({x, 9});
      for (int tick = 0; tick < 20; ++tick) *world.step({{id, {x + static_cast<float>(tick), 9}}}, 1);
      *world.remove(id);
    }
  };
  roam(0, 50);
  CHECK(support::allocations_in([&] { roam(50, 2000); }) == 0);
}

TEST_CASE("trail: the hits outlast edits") {
  trail::World world;
  const Id a = *world.add({0, 0});
  const Id b = *world.add({0.5F, 0});
  const playmath::Span<const trail::Hit> hits = *world.step({}, 1);
  *world.clear(a);
  *world.remove(b);
  for (int i = 0; i < 1000; ++i) *world.add({0, 0});
  CHECK((hits.size() == 2 && hits[0].owner == b && hits[1].owner == a));
}

TEST_CASE("trail: a restored snapshot replays to the bit") {
  Crowd crowd(60, 200);
  crowd.play(300);
  const Crowd snapshot = crowd;
  const auto play_on = [&] {
    crowd.play(100);
    *crowd.world.remove(crowd.moves[3].id);
    crowd.moves[3].id = *crowd.world.add(crowd.moves[3].to, {40});
    crowd.play(100);
    return std::make_tuple(crowd.hit_hash.value(), crowd.world.hash(), crowd.moves[3].id);
  };
  const auto first = play_on();
  CHECK(crowd.world.hash() != snapshot.world.hash());
  CHECK(support::allocations_in([&] { crowd.world = snapshot.world; }) == 0);
  CHECK(crowd.world.hash() == snapshot.world.hash());
  crowd = snapshot;
  CHECK(play_on() == first);
}

TEST_CASE("trail: a warm world steps, answers and rolls back without allocating") {
  Crowd crowd(200, 1400);
  crowd.play(1500);
  trail::World snapshot = crowd.world;
  std::vector<trail::RibbonVertex> vertices(20000);
  Points points(5000);
  std::size_t answers = 0;
  CHECK(support::allocations_in([&] {
          for (int round = 0; round < 30; ++round) {
            crowd.play(10);
            snapshot = crowd.world;
            *crowd.world.step({}, 1);
            crowd.world = snapshot;
            const trail::Move& move = crowd.moves[0];
            answers += *crowd.world.ribbon(move.id, vertices) + *crowd.world.points(move.id, points);
            answers += crowd.world.raycast(move.to, {0, 0}) && crowd.world.nearest(move.to, 50) ? 1 : 0;
          }
        }) == 0);
  CHECK(answers > 30 * 1000);
}

TEST_CASE("trail: a world holds at most 24 bytes per segment at its peak") {
  const std::size_t players = GENERATE(100, 300);
  std::size_t segments = 0;
  const support::HeapUse use = support::heap_use([&] {
    Crowd crowd(players, 100 * std::sqrt(static_cast<float>(players)));
    crowd.play(1000);
    for (const trail::Move& move : crowd.moves) segments += crowd.world.point_count(move.id) - 1;
  });
  CAPTURE(static_cast<double>(use.peak_bytes) / static_cast<double>(segments));
  CHECK(use.peak_bytes <= 24 * segments);
}

TEST_CASE("trail: standing still for an hour stores nothing") {
  trail::World world;
  const Id id = lay(world, {{0, 0}, {5, 0}});
  std::size_t hits = 0;
  CHECK(support::allocations_in([&] {
          for (int tick = 0; tick < 216000; ++tick) hits += world.step({{id, {5, 0}}}, 1.0F / 60)->size();
        }) == 0);
  CHECK(hits == 0);
  CHECK(world.point_count(id) == 2);
  CHECK(world.clock() == Approx(3601));
}

TEST_CASE("trail: a graze of a scribble is found, as that grows and as it expires") {
  playmath::Rng rng(3);
  trail::Style style;
  style.max_age = 6000.0F;
  trail::World world;
  const Id jitterer = *world.add({0, 0}, style);
  for (int round = 0; round < 12; ++round) {
    for (int tick = 0; tick < 1000; ++tick)
      *world.step({{jitterer, support::uniform_vec2(rng, -0.2F, 0.2F)}}, 1);
    const Points points = points_of(world, jitterer);
    const glm::vec2 leftmost =
        *std::min_element(points.begin(), points.end(), [](glm::vec2 a, glm::vec2 b) { return a.x < b.x; });
    const float edge = leftmost.x - 0.5F;
    CHECK(world.raycast({edge + 1e-5F, -10}, {edge + 1e-5F, 10}));
    CHECK_FALSE(world.raycast({edge - 1e-5F, -10}, {edge - 1e-5F, 10}));
    CHECK(world.raycast({-10, leftmost.y}, {10, leftmost.y})->distance == Approx(edge + 10).margin(0.01));
  }
}

TEST_CASE("trail: the hash tells apart worlds that would play differently") {
  const auto hash_after = [](glm::vec2 corner, float dt, bool draw, auto edit) {
    trail::World world;
    const Id id = lay(world, {{0, 0}});
    step(world, {{id, corner, draw}}, dt);
    step(world, {{id, {8, 0}}}, 2 - dt);
    edit(world, id);
    return world.hash();
  };
  const auto nothing = [](trail::World&, Id) {};
  const std::set<std::uint64_t> hashes{
      hash_after({4, 3}, 1, true, nothing),
      hash_after({4, -3}, 1, true, nothing),
      hash_after({4, 3}, 0.5F, true, nothing),
      hash_after({4, 3}, 1, false, nothing),
      hash_after({4, 3}, 1, true, [](trail::World& world, Id id) { *world.clear(id); }),
      hash_after({4, 3}, 1, true, [](trail::World& world, Id id) { *world.trim(id, 9); }),
      hash_after({4, 3}, 1, true,
                 [](trail::World& world, Id id) {
                   *world.teleport(id, {9, 9});
                 }),
      hash_after({4, 3}, 1, true, [](trail::World& world, Id id) { *world.set_style(id, {0.6F}); }),
      hash_after({4, 3}, 1, true, [](trail::World& world, Id) {
        *world.remove(*world.add({0, 0}));
      })};
  CHECK(hashes.size() == 9);
}

TEST_CASE("trail: a moved-from world is empty and usable") {
  trail::World world;
  const Id id = lay(world, {{0, 0}, {5, 0}});
  trail::World other;
  lay(other, {{1, 1}, {2, 2}});
  other = std::move(world);
  CHECK(other.point_count(id) == 2);
  // NOLINTNEXTLINE(bugprone-use-after-move): that is the promise
  CHECK(world.hash() == trail::World().hash());
  CHECK_FALSE(world.raycast({0, -1}, {0, 1}));
  CHECK(world.point_count(lay(world, {{0, 0}, {1, 0}, {2, 0}})) == 3);
}

TEST_CASE("trail: a seeded game gives the same bits everywhere") {
  Crowd crowd(30, 120);
  crowd.play(600);
  CHECK(crowd.hit_hash.value() == 0x79FAEC254D4DFACBU);
  CHECK(crowd.world.hash() == 0x13D5FBE66373169AU);
}

TEST_CASE("trail: a scribble does not hide the excursion beneath it") {
  playmath::Rng rng(4);
  trail::World world;
  const Id id = *world.add({0, 0});
  for (int tick = 0; tick < 9000; ++tick) {
    *world.step({{id, tick == 3000 ? glm::vec2(-3, 0) : support::uniform_vec2(rng, -0.2F, 0.2F)}}, 1);
  }
  CHECK(world.raycast({-10, 0}, {10, 0})->distance == Approx(6.5));
  CHECK(world.nearest({-10, 0}, 50)->distance == Approx(6.5));
}
