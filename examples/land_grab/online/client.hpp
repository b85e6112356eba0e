#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_CLIENT_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_CLIENT_HPP

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "protocol.hpp"
#include "replica.hpp"

namespace land_grab {

/// Plays a server's frames at an even pace, and runs its own head ahead of them, so that steering shows at
/// once. Packets go in and out as bytes.
class Client {
 public:
  struct Counts {
    std::uint64_t joins = 0;
    std::uint64_t frames = 0;
    std::uint64_t checks = 0;             ///< Those passed.
    std::uint64_t probes = 0;             ///< Points of land in them.
    std::uint64_t players_on_screen = 0;  ///< Summed over the checks.
    std::uint64_t players_lacking = 0;
    std::uint64_t packets_dropped = 0;
    std::uint64_t predictions = 0;
    std::uint64_t corrections = 0;  ///< Predictions that were off by more than a hundredth of a stride.
  };

  explicit Client(Key key) : key_(key) {}

  /// The first packet of each connection.
  Bytes hello();
  /// A packet that is malformed or out of place is dropped.
  void receive(Span<const std::byte> packet);
  /// Gives the Input to send, unless it has no seat yet.
  std::optional<Bytes> tick(glm::vec2 direction);

  /// Nothing until the player whom it watches has arrived.
  std::optional<Scene> scene() const;
  const std::optional<Replica>& replica() const { return replica_; }
  Seat seat() const { return seat_; }
  /// As predicted. It is not alive while the client has no head.
  const Player& own() const { return own_; }
  /// Why the server let it go. The frames before that are played by the next tick.
  std::optional<Reason> farewell() const { return farewell_; }
  /// Why its view can no longer be trusted, or null. Joining again mends it.
  const char* fault() const { return fault_; }
  const Counts& counts() const { return counts_; }

 private:
  /// An aim that no frame has confirmed yet.
  struct Pending {
    std::uint32_t number;
    Aim aim;
    territory::Owner owner;
    glm::vec2 predicted;
  };

  void take_seat(const Welcome& welcome);
  void play(const Frame& frame);
  void predict();
  const Player* confirmed_own() const;

  Key key_;
  Seat seat_ = 0;
  bool is_seated_ = false;
  std::optional<Replica> replica_;
  std::deque<Frame> frames_;
  std::uint32_t frames_played_ = 0;
  std::deque<Pending> pending_;
  std::uint32_t aims_made_ = 0;
  std::optional<Reason> farewell_;
  const char* fault_ = nullptr;
  Counts counts_;

  // What is shown: the replica, with the own head run ahead.
  trail::World trails_;
  std::vector<Player> players_;
  Player own_;
  std::optional<glm::vec2> camera_;
  std::vector<Bounds> changed_;
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_CLIENT_HPP
