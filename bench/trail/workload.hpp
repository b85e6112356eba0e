#ifndef PLAYMATH_BENCH_TRAIL_WORKLOAD_HPP
#define PLAYMATH_BENCH_TRAIL_WORKLOAD_HPP

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <glm/glm.hpp>
#include <map>
#include <memory>
#include <playmath/core/rng.hpp>
#include <playmath/trail.hpp>
#include <string>
#include <vector>

namespace trail_bench {

namespace trail = playmath::trail;
using playmath::Span;

inline constexpr float half_width = 1;
inline constexpr float snake_length = 300;  ///< 500 segments.
inline constexpr float dt = 1.0F / 60;
inline constexpr int warm_up_ticks = 700;

struct Job {
  const char* name;
  std::size_t players;
  float side_per_player;
};

/// The large twins of trail/100 and trail/1000 are the next jobs up.
inline constexpr Job jobs[] = {
    {"trail/100", 100, 100},   {"trail/1000", 1000, 100},          {"trail/10000", 10000, 100},
    {"trail/dense", 1000, 44}, {"large/trail/10000", 100000, 100}, {"large/trail/dense", 10000, 44}};

inline float side_of(const Job& job) {
  return job.side_per_player * std::sqrt(static_cast<float>(job.players));
}

/// Even players are snakes; odd ones have no limit, and clear their trails once in 200 ticks.
inline bool is_snake(std::size_t player) { return player % 2 == 0; }
inline trail::Id id_of(std::size_t player) { return static_cast<trail::Id>(player + 1); }
inline std::size_t player_of(trail::Id id) { return static_cast<std::size_t>(id) - 1; }

struct Tick {
  std::vector<trail::Id> clears;
  std::vector<trail::Move> moves;
};

/// Heads that step 0.2 to 1 units, turn by up to 0.3 radians a tick and bounce off the walls. Nobody dies.
class Walkers {
 public:
  explicit Walkers(const Job& job) : side_(side_of(job)) {
    for (std::size_t i = 0; i < job.players; ++i) {
      const float x = rng_.unit() * side_;
      heads_.emplace_back(x, rng_.unit() * side_);
      const float angle = rng_.unit() * 6.2831853F;
      headings_.emplace_back(std::cos(angle), std::sin(angle));
    }
  }

  const std::vector<glm::vec2>& heads() const { return heads_; }

  void fill(Tick& tick) {
    tick.clears.clear();
    tick.moves.clear();
    for (std::size_t i = 0; i < heads_.size(); ++i) {
      if (!is_snake(i) && rng_.below(200) == 0) tick.clears.push_back(id_of(i));
      glm::vec2& heading = headings_[i];
      heading = glm::normalize(heading + (0.62F * rng_.unit() - 0.31F) * glm::vec2(-heading.y, heading.x));
      for (int axis = 0; axis < 2; ++axis) {
        if (heads_[i][axis] < 0) heading[axis] = std::abs(heading[axis]);
        if (heads_[i][axis] > side_) heading[axis] = -std::abs(heading[axis]);
      }
      heads_[i] += (0.2F + 0.8F * rng_.unit()) * heading;
      tick.moves.push_back({id_of(i), heads_[i]});
    }
  }

 private:
  playmath::Rng rng_{4};
  float side_;
  std::vector<glm::vec2> heads_;
  std::vector<glm::vec2> headings_;
};

struct PlaymathDetector {
  explicit PlaymathDetector(const std::vector<glm::vec2>& heads, const trail::Options& options = {})
      : world(*trail::World::create(options)) {
    for (std::size_t i = 0; i < heads.size(); ++i) {
      trail::Style style{half_width};
      if (is_snake(i)) style.max_length = snake_length;
      *world.add(heads[i], style);
    }
  }

  void lay(const Tick& tick) { step(tick); }

  Span<const trail::Hit> step(const Tick& tick) {
    for (const trail::Id id : tick.clears) *world.clear(id);
    return *world.step(tick.moves, dt);
  }

  trail::World world;
};

/// A game that has reached its steady state. A Detector's `lay` may leave out the search for hits.
template <class Detector>
struct Game {
  template <class... Settings>
  explicit Game(const Job& job, Settings... settings) : walkers(job), detector(walkers.heads(), settings...) {
    for (int i = 0; i < warm_up_ticks; ++i) detector.lay(next_tick());
  }

  const Tick& next_tick() {
    walkers.fill(tick);
    return tick;
  }

  Walkers walkers;
  Detector detector;
  Tick tick;
};

/// The hits of the first ticks after the warm-up.
template <class Detector>
std::vector<trail::Hit> first_hits(Game<Detector>& game) {
  std::vector<trail::Hit> all;
  for (std::size_t moves = 0; moves < 50000; moves += game.tick.moves.size()) {
    const Span<const trail::Hit> hits = game.detector.step(game.next_tick());
    all.insert(all.end(), hits.begin(), hits.end());
  }
  return all;
}

/// Playmath's game for one of `jobs`, and its first_hits. Made on first use.
struct Reference {
  explicit Reference(const Job& job) : game(job), hits(first_hits(game)) {}

  Game<PlaymathDetector> game;
  std::vector<trail::Hit> hits;
};

inline Reference& reference(const Job& job) {
  static std::map<std::string, Reference> references;
  return references.try_emplace(job.name, job).first->second;
}

/// Times a player's share of a tick. The game goes on from where it was, so no input repeats.
template <class Detector>
void time_steps(benchmark::State& state, Game<Detector>& game, std::size_t moves_per_batch = 8000) {
  const std::size_t players = game.walkers.heads().size();
  std::vector<Tick> batch(std::max<std::size_t>(moves_per_batch / players, 1));
  std::size_t moves = 0;
  std::size_t hits = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    state.PauseTiming();
    for (Tick& tick : batch) game.walkers.fill(tick);
    state.ResumeTiming();
    for (const Tick& tick : batch) hits += game.detector.step(tick).size();
    moves += batch.size() * players;
  }
  state.SetItemsProcessed(static_cast<std::int64_t>(moves));
  state.SetLabel(std::to_string(100 * hits / moves) + " hits per 100 moves");
}

}  // namespace trail_bench

#endif  // PLAYMATH_BENCH_TRAIL_WORKLOAD_HPP
