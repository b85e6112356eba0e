#ifndef PLAYMATH_BENCH_RELEASE_TIMED_MATCH_HPP
#define PLAYMATH_BENCH_RELEASE_TIMED_MATCH_HPP

// Times release 1.0.0's land_grab. The script `run` instantiates BotMatch once for each set of headers.
#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <memory>
#include <vector>

/// Each in seconds. A query's time is the mean of those in one tick.
struct MatchTimes {
  std::vector<double> tick;
  std::vector<double> owner_at;  ///< With the caches as the game leaves them.
  std::vector<double> exit;
  std::vector<double> owner_at_warm;  ///< With nothing but queries in between.
  std::vector<double> exit_warm;
  std::vector<double> rollback_frame;
};

/// A match of bots, built against one set of headers.
class TimedMatch {
 public:
  virtual ~TimedMatch() = default;

  /// Plays on for a few seconds of game time, and adds to every list.
  virtual void play_round(MatchTimes& times) = 0;
  virtual std::uint64_t map_hash() const = 0;
};

std::unique_ptr<TimedMatch> make_earlier_match(std::size_t bots);
std::unique_ptr<TimedMatch> make_current_match(std::size_t bots);

template <class Work>
double seconds_for(Work&& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// What the next tick will ask of the map: `owner_at` for each head that is away, and `exit` for each at
/// home.
class Queries {
 public:
  template <class Game>
  Queries(const Game& game, float stride) {
    for (const auto& player : game.players()) {
      const Move move{player.position, player.position + player.heading * stride, player.owner};
      if (player.alive()) (player.away ? away_ : at_home_).push_back(move);
    }
  }

  template <class Map>
  double time_owner_at(const Map& map) const {
    return time_each(away_, [&map](const Move& move) { return map.owner_at(move.to) == move.owner; });
  }

  template <class Map>
  double time_exit(const Map& map) const {
    return time_each(
        at_home_, [&map](const Move& move) { return map.exit(move.from, move.to, move.owner).has_value(); });
  }

 private:
  struct Move {
    glm::vec2 from;
    glm::vec2 to;
    std::uint32_t owner;
  };

  template <class Crosses>
  static double time_each(const std::vector<Move>& moves, const Crosses& crosses) {
    [[maybe_unused]] volatile std::ptrdiff_t crossings = 0;
    const double seconds =
        seconds_for([&] { crossings = std::count_if(moves.begin(), moves.end(), crosses); });
    return seconds / static_cast<double>(std::max<std::size_t>(moves.size(), 1));
  }

  std::vector<Move> away_;
  std::vector<Move> at_home_;
};

template <class Match>
class BotMatch final : public TimedMatch {
 public:
  /// `stride` is how far a head goes in a tick.
  BotMatch(std::size_t bots, float stride) : match_(bots, 1), snapshot_(match_), stride_(stride) {
    for (int tick = 0; tick < warm_up_ticks; ++tick) match_.tick();
  }

  void play_round(MatchTimes& times) override {
    for (int tick = 0; tick < timed_ticks; ++tick)
      times.tick.push_back(seconds_for([this] { match_.tick(); }));
    time_queries(times);
    snapshot_ = match_;
    times.rollback_frame.push_back(seconds_for([this] { roll_back(); }));
  }

  std::uint64_t map_hash() const override { return match_.game().map().hash(); }

 private:
  static constexpr int warm_up_ticks = 1200;  // By then the number of edges has settled.
  static constexpr int timed_ticks = 100;
  static constexpr int query_ticks = 16;
  static constexpr int replayed_ticks = 8;

  void time_queries(MatchTimes& times) {
    const auto& map = match_.game().map();
    std::vector<Queries> asked;
    for (int tick = 0; tick < query_ticks; ++tick) {
      match_.tick();
      const Queries& queries = asked.emplace_back(match_.game(), stride_);
      times.exit.push_back(queries.time_exit(map));
      times.owner_at.push_back(queries.time_owner_at(map));
    }
    for (const Queries& queries : asked) times.exit_warm.push_back(queries.time_exit(map));
    for (const Queries& queries : asked) times.owner_at_warm.push_back(queries.time_owner_at(map));
  }

  /// Restores the game, replays its last ticks, and takes a new snapshot on the way.
  void roll_back() {
    match_ = snapshot_;
    match_.tick();
    snapshot_ = match_;
    for (int tick = 1; tick < replayed_ticks; ++tick) match_.tick();
  }

  Match match_;
  Match snapshot_;
  float stride_;
};

#endif  // PLAYMATH_BENCH_RELEASE_TIMED_MATCH_HPP
