#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_MATCH_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_MATCH_HPP

#include <cstdint>
#include <vector>

#include "archive.hpp"
#include "bot.hpp"
#include "game.hpp"

namespace land_grab {

/// A person's secret, by which a server gives them their seat back. 0 is no key.
using Key = std::uint64_t;

struct Steering {
  Seat seat;
  glm::vec2 direction;
};

/// A game with a bot in every seat, which plays whenever no person does.
class Match {
 public:
  explicit Match(const Setup& setup);

  /// A loaded match plays on exactly as the saved one would. docs/land_grab.md gives the format.
  Bytes save() const;
  static Result<Match> load(Span<const std::byte> bytes);

  void tick(Span<const Steering> people = {});

  /// Gives a seat to the holder of a key, with a new life.
  void claim(Seat seat, Key key);

  /// The leaders. The last row is that of `seat` if it lives and is not among them.
  std::vector<Standing> standings(Seat seat) const;

  const Game& game() const { return game_; }
  /// By seat.
  const std::vector<Key>& keys() const { return keys_; }

 private:
  Match(Game game, std::vector<Bot> bots, std::vector<Key> keys);

  Game game_;
  std::vector<Bot> bots_;
  std::vector<Key> keys_;
  std::vector<glm::vec2> directions_;
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_MATCH_HPP
