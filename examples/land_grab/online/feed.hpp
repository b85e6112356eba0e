#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_FEED_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_FEED_HPP

#include <cstdint>
#include <map>
#include <vector>

#include "land_tiles.hpp"
#include "protocol.hpp"

namespace land_grab {

/// Knows what one client has, and makes the frames that keep its view up to date within a budget of bytes.
class Feed {
 public:
  Feed(Seat seat, const LandTiles& tiles) : seat_(seat), versions_(tiles.size()) {}

  /// Call one of these two after every tick.
  Bytes next_frame(const Match& match, LandTiles& tiles, std::uint32_t last_aim);
  void skip_frame() { has_skipped_ = true; }

  /// Packets that the transport had to send again come out of the budget too.
  void charge_for_resending(std::uint32_t packets);

 private:
  struct Known {
    Track track;
    Bytes unsent;  ///< What is left of its Arrival.
  };

  void step_players(const Game& game, Frame& frame);
  void add_missing(const Game& game, LandTiles& tiles, Frame& frame);
  std::size_t add_piece(const Game& game, const Player& player, std::size_t most_bytes, Frame& frame);
  bool has_arrived(territory::Owner owner) const;
  Check make_check(const Game& game, LandTiles& tiles) const;

  Seat seat_;
  std::map<territory::Owner, Known> known_;
  std::vector<std::uint32_t> versions_;  ///< By tile; 0 if it was never sent.
  std::ptrdiff_t credit_ = 0;            ///< In bytes. The last tile of a frame may overdraw it.
  std::ptrdiff_t recent_size_ = 0;       ///< A running mean of its packets.
  bool has_skipped_ = false;
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_FEED_HPP
