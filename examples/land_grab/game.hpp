#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_GAME_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_GAME_HPP

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "arena.hpp"
#include "player.hpp"
#include "scene.hpp"

namespace land_grab {

/// The rules, with no window in sight. The same setup and steering give the same game.
class Game {
 public:
  /// All that a game needs to go on.
  struct State {
    Setup setup;
    std::uint32_t tick = 0;  ///< How many have been played.
    playmath::Rng rng{0};
    std::vector<Player> players;  ///< By seat.
    trail::World trails;
    territory::Map map;
    std::uint64_t kills = 0;
    std::uint64_t captures = 0;

    /// Whether the players, their heads and their land agree, as they do after every tick.
    bool is_sound() const;
    std::uint64_t hash() const { return trails.hash() ^ map.hash(); }

    template <class Self, class Archive>
    static void fields(Self& self, Archive& archive) {
      archive(self.setup, self.tick, self.rng, self.players, self.trails, self.map, self.kills,
              self.captures);
    }
  };

  explicit Game(const Setup& setup);
  /// Goes on from a sound state.
  explicit Game(State state);

  /// Plays one tick. Each seat's player turns toward its direction, of any length; zero goes straight on.
  void tick(Span<const glm::vec2> directions);

  /// Ends the life in a seat, and starts another as soon as there is room.
  void restart(Seat seat);

  const State& state() const { return state_; }
  const Player& player(Seat seat) const { return state_.players[seat]; }
  /// Of a head that is in the trail world.
  Seat seat_of(trail::Id id) const { return seats_by_slot_[*state_.trails.slot(id)]; }
  bool is_over() const { return state_.tick >= state_.setup.ticks; }
  /// Where land changed hands in the last tick, and since.
  const std::vector<Bounds>& changed() const { return changed_; }
  Scene scene(Seat seat) const;

 private:
  struct Death {
    Seat victim;
    Seat killer;
  };

  bool has_room(glm::vec2 position) const;
  void place(Seat seat, glm::vec2 position);
  void bring_back(Seat seat);
  void judge(Span<const trail::Hit> hits);
  void find_homecomings();
  void come_home(Seat seat);
  void settle(const territory::Change& change, std::optional<Seat> taker);
  void kill(Death death);
  void take_out(Seat seat);
  void find_someone_to_watch(Player& viewer) const;
  void note_seat(Seat seat);

  State state_;
  Arena arena_;
  std::vector<Seat> seats_by_slot_;  ///< By the trail world's slot.
  std::vector<Bounds> changed_;
  std::vector<territory::Owner> ground_;  ///< By seat: whose land the head was on before the tick's captures.
  std::vector<trail::Move> moves_;
  std::vector<Death> deaths_;
  std::vector<std::pair<float, Seat>> homecomings_;  ///< With the time within the tick.
  std::vector<glm::vec2> path_;
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_GAME_HPP
