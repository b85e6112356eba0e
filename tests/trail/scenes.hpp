#ifndef PLAYMATH_TESTS_TRAIL_SCENES_HPP
#define PLAYMATH_TESTS_TRAIL_SCENES_HPP

#include <cmath>
#include <glm/glm.hpp>
#include <playmath/trail.hpp>
#include <vector>

#include "tests/support/numbers.hpp"

namespace scenes {

namespace trail = playmath::trail;
using Points = std::vector<glm::vec2>;
using Hits = std::vector<trail::Hit>;

inline Hits step(trail::World& world, playmath::Span<const trail::Move> moves, float dt = 1) {
  const playmath::Span<const trail::Hit> hits = *world.step(moves, dt);
  return {hits.begin(), hits.end()};
}

/// Adds a head at the first point and takes it through the others, a second each.
inline trail::Id lay(trail::World& world, const Points& path, const trail::Style& style = {}) {
  const trail::Id id = *world.add(path[0], style);
  for (std::size_t i = 1; i < path.size(); ++i) step(world, {{id, path[i]}});
  return id;
}

inline Points points_of(const trail::World& world, trail::Id id) {
  Points points(world.point_count(id));
  *world.points(id, points);
  return points;
}

template <class Result>
bool fails_with(const Result& result, playmath::ErrorCode code, std::size_t index = 0) {
  return !result && result.error().code == code && result.error().index == index;
}

inline bool is_close(glm::vec2 a, glm::vec2 b, float tolerance = 1e-5F) {
  return glm::distance(a, b) <= tolerance;
}

inline void add_to_hash(support::GoldenHash& hash, playmath::Span<const trail::Hit> hits) {
  for (const trail::Hit& hit : hits) {
    for (const trail::Id id : {hit.mover, hit.owner}) hash.add(static_cast<std::uint64_t>(id));
    hash.add(static_cast<std::uint64_t>(hit.kind));
    for (const float number : {hit.time, hit.laid_time, hit.behind_head}) hash.add(number);
    hash.add(hit.point);
    hash.add(hit.normal);
  }
}

// The same bits under any flags: each float operation is done on doubles that the optimiser cannot see into,
// and rounded once more, which gives the float result.
using playmath::detail::Strict;
inline float plus(float a, float b) { return (Strict(a) + b).to_float(); }
inline float times(float a, float b) { return (Strict(a) * b).to_float(); }
inline glm::vec2 moved(glm::vec2 from, float distance, glm::vec2 heading) {
  return {plus(from.x, times(distance, heading.x)), plus(from.y, times(distance, heading.y))};
}
inline float between(playmath::Rng& rng, float lowest, float highest) {
  return plus(lowest, times(plus(highest, -lowest), rng.unit()));
}
inline glm::vec2 in_square(playmath::Rng& rng, float lowest, float highest) {
  const float x = between(rng, lowest, highest);
  return {x, between(rng, lowest, highest)};
}

/// Turns by up to about `most` radians, without trigonometry.
inline glm::vec2 turned(glm::vec2 heading, playmath::Rng& rng, float most) {
  const glm::vec2 next = moved(heading, between(rng, -most, most), {-heading.y, heading.x});
  const Strict size = square_root(Strict(plus(times(next.x, next.x), times(next.y, next.y)))).to_float();
  return {(next.x / size).to_float(), (next.y / size).to_float()};
}

/// Snakes of about 500 segments, and players who clear now and then, wandering in a square.
struct Crowd {
  Crowd(std::size_t players, float arena_side, const trail::Options& options = {})
      : world(*trail::World::create(options)), side(arena_side), headings(players, glm::vec2(1, 0)) {
    for (std::size_t i = 0; i < players; ++i) {
      trail::Style style{1};
      if (i % 2 == 0) style.max_length = 300.0F;
      const glm::vec2 head = in_square(rng, 0, side);
      moves.push_back({*world.add(head, style), head});
    }
  }

  void steer() {
    for (std::size_t i = 0; i < moves.size(); ++i) {
      if (i % 2 == 1 && rng.below(200) == 0) *world.clear(moves[i].id);
      glm::vec2& heading = headings[i] = turned(headings[i], rng, 0.3F);
      const glm::vec2 at = moves[i].to;
      if ((at.x < 0 && heading.x < 0) || (at.x > side && heading.x > 0)) heading.x = -heading.x;
      if ((at.y < 0 && heading.y < 0) || (at.y > side && heading.y > 0)) heading.y = -heading.y;
      moves[i].to = moved(at, between(rng, 0.2F, 1), heading);
    }
  }

  void play(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      steer();
      add_to_hash(hit_hash, *world.step(moves, 1.0F / 60));
    }
  }

  trail::World world;
  float side;
  playmath::Rng rng{7};
  Points headings;
  std::vector<trail::Move> moves;
  support::GoldenHash hit_hash;
};

}  // namespace scenes

#endif  // PLAYMATH_TESTS_TRAIL_SCENES_HPP
