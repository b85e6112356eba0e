#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_REPLICA_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_REPLICA_HPP

#include <cstdint>
#include <map>
#include <vector>

#include "protocol.hpp"

namespace land_grab {

/// A client's copy of the part of a match that is near it, as of the last frame. Land out of view stays as it
/// was last seen.
struct Replica {
  struct Known {
    Player player;
    Track track;

    trail::Move move_for(const Step& step) { return {player.id, track.follow(step.turn), step.away}; }
    /// Call it once `world` has made the move.
    void finish(const trail::Move& move, trail::World& world);
  };

  explicit Replica(const Setup& setup) : arena(setup), map(arena.empty_map()) {}

  /// Adds the bounds of the land that changed to `changed`. Fails if the frame does not fit, or if the result
  /// differs from the server's; later frames are then of no use, but the replica can still be drawn.
  Result<void> apply(const Frame& frame, std::vector<Bounds>& changed);

  Arena arena;
  trail::World trails;
  territory::Map map;
  std::map<territory::Owner, Known> known;
  std::uint32_t tick = 0;
  territory::Owner watched = territory::nobody;
  std::vector<Standing> standings;

 private:
  Result<void> step(const std::vector<Step>& steps);
  Result<void> take(const Piece& piece);
  Result<void> admit(territory::Owner owner, Span<const std::byte> bytes);
  Result<void> compare(const Check& expected) const;

  std::map<territory::Owner, Bytes> arriving_;
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_REPLICA_HPP
