// A wrapping world, against paper and against nine copies of it in a plain world.
#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "expect.hpp"
#include "scenes.hpp"
#include "tests/support/catch.hpp"

using namespace scenes;
using playmath::Bounds;
using playmath::ErrorCode;
using trail::Id;
using trail::Kind;

namespace {

trail::World torus(Bounds arena = {{0, 0}, {100, 50}}) {
  return *trail::World::create({std::nullopt, arena});
}

/// Each thing is also in a plain world, in a block of 3 by 3 arenas. A copy that leaves the block is
/// teleported to its other side, far from the middle. Coordinates are 256ths, so that all copies are exact.
class NineCopies {
 public:
  NineCopies(std::uint64_t seed, float speed) : rng_(seed), speed_(speed) {
    for (int i = 0; i < 14; ++i) {
      trail::Style style{between(rng_, 0.1F, 1.2F)};
      if (i % 2 == 0) style.head_radius = between(rng_, 0, 1.5F);
      if (i % 3 == 0) style.max_age = 1.5F;
      style.max_length = between(rng_, 5, 70);
      const glm::vec2 at = anywhere();
      const Points line = i % 2 == 0 ? Points{at} : Points{at, at + snapped(in_square(rng_, -8, 8))};
      const Id id = i < 8 ? *world_.add(at, style) : *world_.add_obstacle(line, style);
      for (int copy = 0; copy < 9; ++copy) {
        const glm::vec2 shift = size_ * glm::vec2(glm::ivec2(copy % 3 - 1, copy / 3 - 1));
        Points shifted = line;
        for (glm::vec2& point : shifted) point += shift;
        original_of_[i < 8 ? *plain_.add(at + shift, style) : *plain_.add_obstacle(shifted, style)] = id;
      }
      if (i < 8) headings_[id] = turned({1, 0}, rng_, 20);
    }
  }

  void tick() {
    if (rng_.below(5) == 0) change_a_width();
    std::vector<trail::Move> moves;
    std::vector<trail::Move> plain_moves;
    std::set<Id> in_middle;
    for (auto& [id, heading] : headings_) {
      heading = turned(heading, rng_, 0.5F);
      const glm::vec2 way = snapped(between(rng_, 0, speed_) * heading);
      const bool draw = rng_.below(15) != 0;
      moves.push_back({id, *world_.head(id) + way, draw});
      for (const auto& [copy, original] : original_of_) {
        if (original != id) continue;
        if (plain_.head(copy) == world_.head(id)) in_middle.insert(copy);
        plain_moves.push_back({copy, *plain_.head(copy) + way, draw});
      }
    }
    EXPECT(in_middle.size() == headings_.size());
    compare_hits(step(world_, moves, 0.02F), step(plain_, plain_moves, 0.02F), in_middle);
    for (const trail::Move& move : plain_moves) {
      const glm::vec2 block = lower_ - size_;
      const glm::vec2 back = 3.0F * size_ * glm::floor((move.to - block + 0.001F) / (3.0F * size_));
      if (back != glm::vec2(0)) *plain_.teleport(move.id, move.to - back);
    }
    compare_queries();
  }

  int hits_across_seams = 0;

 private:
  static glm::vec2 snapped(glm::vec2 point) { return glm::round(256.0F * point) / 256.0F; }
  glm::vec2 anywhere() { return lower_ + snapped(size_ * in_square(rng_, 0, 0.999F)); }

  bool is_same_place(glm::vec2 inside, glm::vec2 point) const {
    const glm::vec2 gap = inside - point;
    return is_close(gap, size_ * glm::round(gap / size_), 1e-4F) && inside.x >= lower_.x &&
           inside.y >= lower_.y && inside.x < lower_.x + size_.x && inside.y < lower_.y + size_.y;
  }

  void change_a_width() {
    const Id id{1 + rng_.below(8)};
    const float half_width = between(rng_, 0.1F, 1.2F);
    *world_.set_half_width(id, half_width);
    for (const auto& [copy, original] : original_of_) {
      if (original == id) *plain_.set_half_width(copy, half_width);
    }
  }

  void compare_hits(const Hits& hits, const Hits& plain_hits, const std::set<Id>& in_middle) {
    std::map<std::pair<Id, Id>, Hits> firsts;
    for (const trail::Hit& hit : plain_hits) {
      if (in_middle.count(hit.mover) == 0) continue;
      Hits& first = firsts[{original_of_[hit.mover], original_of_[hit.owner]}];
      if (first.empty() || hit.time <= first[0].time + 1e-6F) first.push_back(hit);
    }
    EXPECT(hits.size() == firsts.size());
    for (const trail::Hit& hit : hits) {
      const Hits& first = firsts[{hit.mover, hit.owner}];
      EXPECT(std::any_of(first.begin(), first.end(), [&](const trail::Hit& expected) {
        return hit.kind == (hit.mover == hit.owner ? Kind::self : expected.kind) &&
               std::abs(hit.time - expected.time) < 1e-6F && is_same_place(hit.point, expected.point) &&
               is_close(hit.normal, expected.normal, 1e-4F) &&
               std::abs(hit.laid_time - expected.laid_time) < 1e-5F &&
               std::abs(hit.behind_head - expected.behind_head) < 1e-4F;
      }));
      hits_across_seams += is_close(hit.point, first[0].point, 1) ? 0 : 1;
    }
  }

  void compare(const std::optional<trail::Contact>& found, const std::optional<trail::Contact>& expected) {
    EXPECT(found.has_value() == expected.has_value());
    if (!found) return;
    EXPECT(found->owner == original_of_[expected->owner] && found->kind == expected->kind);
    EXPECT(std::abs(found->distance - expected->distance) < 1e-4F &&
           is_same_place(found->point, expected->point));
  }

  void compare_queries() {
    const glm::vec2 from = anywhere();
    const glm::vec2 way = snapped(in_square(rng_, -15, 15));
    const glm::vec2 laps = size_ * glm::round(in_square(rng_, -3, 3));
    const float radius = rng_.below(2) == 0 ? 0 : between(rng_, 0, 2);
    compare(world_.sweep(from + laps, from + way + laps, radius), plain_.sweep(from, from + way, radius));
    compare(world_.nearest(from + laps, 1e9F), plain_.nearest(from, 1e9F));

    const Bounds box{glm::min(from, from + way), glm::max(from, from + way)};
    std::set<Id> expected;
    for (const Id copy : plain_.ids_in(box)) expected.insert(original_of_[copy]);
    EXPECT(world_.ids_in({box.lower + laps, box.upper + laps}) ==
           std::vector<Id>(expected.begin(), expected.end()));
  }

  glm::vec2 lower_{-16, 8};
  glm::vec2 size_{48, 40};
  playmath::Rng rng_;
  float speed_;
  trail::World world_ = torus({lower_, lower_ + size_});
  trail::World plain_;
  std::map<Id, Id> original_of_;
  std::map<Id, glm::vec2> headings_;
};

}  // namespace

TEST_CASE("trail: a wrapping world agrees with nine copies in a plain one") {
  const float speed = GENERATE(1.0F, 9.0F);
  NineCopies game(1, speed);
  for (int tick = 0; tick < 700; ++tick) {
    CAPTURE(speed, tick);
    game.tick();
  }
  CHECK(game.hits_across_seams > 30);
}

TEST_CASE("trail: heads meet across a corner, and come back in") {
  trail::World world = torus();
  const Id a = *world.add({97, 46});
  const Id b = *world.add({103, -46});
  CHECK(*world.head(b) == glm::vec2(3, 4));
  const Hits hits = step(world, {{a, {103, 54}}});
  REQUIRE(hits.size() == 2);
  CHECK((hits[0].kind == Kind::head_on && hits[1].kind == Kind::head_on));
  CHECK(hits[0].time == Approx(0.9));
  CHECK((is_close(hits[0].point, {3, 4}) && is_close(hits[1].point, {2.4F, 3.2F})));
  CHECK(*world.head(a) == glm::vec2(3, 4));
  CHECK(*world.length(a) == Approx(10));
  *world.teleport(a, {100, -0.5F});
  CHECK(*world.head(a) == glm::vec2(0, 49.5F));
}

TEST_CASE("trail: the grace holds across a seam, and a lap brings a head to its own tail") {
  trail::World world = torus();
  const Id id = *world.add({90, 10});
  Hits hits;
  int ticks = 0;
  for (; hits.empty() && ticks < 1000; ++ticks)
    hits = step(world, {{id, *world.head(id) + glm::vec2(0.25F, 0)}});
  CHECK(ticks == 4 * 99);
  CHECK((hits.at(0).kind == Kind::self && is_close(hits[0].point, {90, 10})));

  *world.clear(id);
  CHECK(step(world, {{id, *world.head(id) + glm::vec2(396, 0)}}).at(0).time == Approx(0.25));
}

TEST_CASE("trail: a ray is followed lap after lap") {
  trail::World world = torus();
  *world.add_obstacle({{50, 25.1F}}, {0.06F});
  CHECK(world.raycast({50, 0.1F}, {50 + 1e6F, 0.1F + 2500})->distance == Approx(10000).margin(0.1));
  CHECK_FALSE(world.raycast({0, 0}, {1e9F, 0}));
  CHECK_FALSE(world.raycast({50, 0.1F}, {50 + 1e6F, 0.1F + 125}));  // It would take 2,000 laps.
  CHECK(world.sweep({0, 0}, {1, 0}, 1e9F)->time == 0);
}

TEST_CASE("trail: points and ribbons come out in pieces inside the arena") {
  trail::World world = torus();
  const Id id = lay(world, {{90, 10}, {110, 20}, {0, 20}, {-10, 20}, {90, 40}, {110, 60}});
  Points points(world.point_count(id));
  std::vector<std::uint8_t> after_gap(points.size());
  *world.points(id, points, after_gap);
  CHECK(points == Points{{90, 10},
                         {100, 15},
                         {0, 15},
                         {10, 20},
                         {0, 20},
                         {100, 20},
                         {90, 20},
                         {90, 40},
                         {100, 50},
                         {0, 0},
                         {10, 10}});
  CHECK(after_gap == std::vector<std::uint8_t>{0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0});
  CHECK(points_of(world, *world.add_obstacle({{-5, 5}, {5, 5}})) ==
        Points{{95, 5}, {100, 5}, {0, 5}, {5, 5}});

  playmath::Rng rng(1);
  trail::Style snake{0.01F};
  snake.max_length = 900.0F;
  const Id fast = *world.add({0, 0}, snake);
  for (int tick = 0; tick < 100; ++tick) {
    const glm::vec2 way = in_square(rng, -150, 150);
    step(world, {{fast, *world.head(fast) + (tick % 2 == 0 ? way : 50.0F * glm::round(way / 50.0F))}});
    std::vector<trail::RibbonVertex> strip(world.ribbon_size(fast));
    *world.ribbon(fast, strip);
    double area = 0;
    for (std::size_t i = 0; i + 2 < strip.size(); ++i) {
      const glm::dvec2 corner(strip[i].position);
      const glm::dvec2 a = glm::dvec2(strip[i + 1].position) - corner;
      const glm::dvec2 b = glm::dvec2(strip[i + 2].position) - corner;
      area += std::abs(a.x * b.y - a.y * b.x) / 2;
      EXPECT(std::abs(corner.x - 50) < 50.02 && std::abs(corner.y - 25) < 25.02);
    }
    CHECK(area == Approx(0.02 * *world.length(fast)).epsilon(0.002));
  }
}

TEST_CASE("trail: a wrapping world refuses what does not fit it") {
  const auto create = [](Bounds arena) { return trail::World::create({std::nullopt, arena}); };
  CHECK(fails_with(create({{0, 0}, {10, 0}}), ErrorCode::degenerate));
  CHECK(fails_with(create({{10, 0}, {0, 10}}), ErrorCode::degenerate));
  CHECK(fails_with(create({{0, 0}, {2e9F, 10}}), ErrorCode::out_of_range));
  CHECK(fails_with(create({{0, 0}, {support::not_a_number(), 10}}), ErrorCode::not_finite));

  trail::World world = torus();
  const Id id = *world.add({0, 0});
  const std::uint64_t hash = world.hash();
  CHECK(fails_with(world.step({{id, {0, 451}}}, 1), ErrorCode::out_of_range));
  CHECK(fails_with(world.add_obstacle({{0, 0}, {-801, 0}}), ErrorCode::out_of_range, 1));
  CHECK(fails_with(world.add({0, 0}, {51}), ErrorCode::out_of_range));
  CHECK(fails_with(world.set_style(id, {1, 51.0F}), ErrorCode::out_of_range));
  CHECK(fails_with(world.set_half_width(id, 51), ErrorCode::out_of_range));
  CHECK(world.hash() == hash);
  CHECK(world.step({{id, {0, 450}}}, 1));
}
