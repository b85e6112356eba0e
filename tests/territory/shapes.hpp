#ifndef PLAYMATH_TESTS_TERRITORY_SHAPES_HPP
#define PLAYMATH_TESTS_TERRITORY_SHAPES_HPP

// Lands, loops and matches for the tests and the benchmarks.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <glm/glm.hpp>
#include <playmath/core/rng.hpp>
#include <playmath/territory.hpp>
#include <vector>

namespace shapes {

using Path = std::vector<glm::vec2>;
inline constexpr double full_turn = 6.283185307179586;

inline playmath::territory::Map square_map(float reach) {
  return *playmath::territory::Map::create({-reach, -reach}, {reach, reach});
}

inline Path rectangle(float left, float bottom, float right, float top) {
  return {{left, bottom}, {right, bottom}, {right, top}, {left, top}};
}

/// `count` points counter-clockwise from the angle `start`, each at the distance radius(index, angle).
template <class Radius>
Path polar(glm::vec2 center, std::size_t count, double start, Radius&& radius) {
  Path path;
  for (std::size_t i = 0; i < count; ++i) {
    const double angle = start + full_turn * static_cast<double>(i) / static_cast<double>(count);
    const double distance = radius(i, angle);
    path.emplace_back(center.x + distance * std::cos(angle), center.y + distance * std::sin(angle));
  }
  return path;
}

inline Path regular(glm::vec2 center, double radius, std::size_t count) {
  return polar(center, count, 0, [radius](std::size_t, double) { return radius; });
}

/// A smooth loop with a few random lobes, as a player steers.
inline Path blob(playmath::Rng& rng, glm::vec2 center, double radius, std::size_t count, double start = 0) {
  const double first_phase = full_turn * rng.unit();
  const double second_phase = full_turn * rng.unit();
  return polar(center, count, start, [&](std::size_t, double angle) {
    return radius *
           (1 + 0.15 * std::sin(3 * angle + first_phase) + 0.06 * std::sin(7 * angle + second_phase));
  });
}

/// A square spiral from the origin out to `reach`, turned by an angle.
inline Path spiral(std::size_t count, double reach, double angle) {
  Path path;
  for (std::size_t i = 0; i < count; ++i) {
    const double distance = reach * static_cast<double>(i + 1) / static_cast<double>(count);
    const double direction = angle + full_turn * (static_cast<double>(i % 4) + 0.5) / 4;
    path.emplace_back(distance * std::cos(direction), distance * std::sin(direction));
  }
  return path;
}

/// Ways to stay in one place, at 60 points a second.
enum class Fidget { pacing, patrolling, trembling, stumbling, circling, spinning, drifting };

inline Path fidget(Fidget kind, glm::vec2 place, std::size_t count) {
  playmath::Rng rng(count);
  Path path;
  for (std::size_t i = 0; i < count; ++i) {
    const double seconds = static_cast<double>(i) / 60;
    glm::vec2 noise(rng.unit(), 0);
    noise.y = rng.unit();
    const auto on_circle = [seconds](double radius, double speed) {
      return glm::vec2(radius * std::cos(seconds * speed / radius),
                       radius * std::sin(seconds * speed / radius));
    };
    const glm::vec2 offsets[] = {glm::vec2(i % 2 == 0 ? 0 : 0.2F, 0),
                                 glm::vec2(2 * std::sin(3 * seconds), 0) + 0.01F * noise,
                                 0.1F * noise,
                                 noise,
                                 on_circle(1.5, 8),
                                 on_circle(0.2, 3),
                                 on_circle(1, 8) + glm::vec2(seconds / 20, 0)};
    path.push_back(place + offsets[static_cast<int>(kind)]);
  }
  return path;
}

/// Drops the points of a loop that lie on the owner's land at its start and at its end, but for one each.
inline Path trail_from(const Path& loop, const playmath::territory::Map& map,
                       playmath::territory::Owner owner) {
  const auto is_away = [&](glm::vec2 point) { return map.owner_at(point) != owner; };
  if (is_away(loop.front()) || is_away(loop.back()) || std::none_of(loop.begin(), loop.end(), is_away))
    return {};
  return {std::find_if(loop.begin(), loop.end(), is_away) - 1,
          std::find_if(loop.rbegin(), loop.rend(), is_away).base() + 1};
}

/// Sixteen owners on a square map take turns to capture. With `for_clipper`, only trails that gain what the
/// same points would as a loop are kept, so that a polygon clipper can play the same match.
struct Match {
  static constexpr playmath::territory::Owner owners = 16;
  static constexpr float size = 400;

  struct Turn {
    playmath::territory::Owner owner;
    Path path;
    bool is_spawn;
  };
  std::vector<Turn> turns;

  static playmath::territory::Map empty_map() {
    return *playmath::territory::Map::create({0, 0}, {size, size});
  }

  static playmath::territory::Change play(const Turn& turn, playmath::territory::Map& map) {
    return turn.is_spawn ? *map.paint(turn.path, turn.owner) : *map.capture(turn.path, turn.owner);
  }

  Match(std::uint64_t seed, std::size_t captures, bool for_clipper = true) {
    playmath::Rng rng(seed);
    playmath::territory::Map map = empty_map();
    playmath::territory::Map painted;
    playmath::territory::Map captured;
    for (playmath::territory::Owner owner = 1; captures > 0; owner = owner % owners + 1) {
      const Turn turn = propose(rng, map, owner);
      if (turn.path.size() < 3) continue;
      if (for_clipper) {
        painted = map;
        captured = map;
        const double gain = play(turn, captured).gained(owner);
        if (gain < 1 || std::abs(painted.paint(turn.path, owner)->gained(owner) - gain) > 0.01) continue;
      }
      play(turn, map);
      turns.push_back(turn);
      captures -= turn.is_spawn ? 0 : 1;
    }
  }

 private:
  static Turn propose(playmath::Rng& rng, const playmath::territory::Map& map,
                      playmath::territory::Owner owner) {
    const double radius = 6 + 10 * rng.unit();
    glm::vec2 center{size * rng.unit(), 0};
    center.y = size * rng.unit();
    const bool is_spawn = map.area(owner) < 50;
    if (!is_spawn) {
      // Center the loop where a line from the random point to a corner of the land first enters it.
      const auto outlines = map.outlines(owner);
      const Path& shore = outlines[rng.below(static_cast<std::uint32_t>(outlines.size()))][0];
      const glm::vec2 corner = shore[rng.below(static_cast<std::uint32_t>(shore.size()))];
      center = map.entry(center, corner, owner).value_or(playmath::Exit{1, corner}).point;
    }
    if (std::min(center.x, center.y) < 20 || std::max(center.x, center.y) > size - 20) return {};
    Path loop = blob(rng, center, radius, 120);
    if (is_spawn) return {owner, loop, true};
    const auto home = std::adjacent_find(loop.begin(), loop.end(), [&](glm::vec2 a, glm::vec2 b) {
      return map.owner_at(a) == owner && map.owner_at(b) == owner;
    });
    if (home == loop.end()) return {};
    std::rotate(loop.begin(), home + 1, loop.end());
    return {owner, trail_from(loop, map, owner), false};
  }
};

}  // namespace shapes

#endif  // PLAYMATH_TESTS_TERRITORY_SHAPES_HPP
