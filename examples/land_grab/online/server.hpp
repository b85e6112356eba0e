#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_SERVER_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_SERVER_HPP

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "aim_queue.hpp"
#include "feed.hpp"
#include "land_tiles.hpp"
#include "protocol.hpp"

namespace land_grab {

/// The transport's number for a connection.
using Peer = std::size_t;

/// Plays the only real match, and tells each client of what is near it. Packets go in and out as bytes.
class Server {
 public:
  struct Packet {
    Peer peer;
    Bytes bytes;
    bool is_last;  ///< Close the connection after it.
  };

  explicit Server(Match& match);

  /// A packet that is malformed or out of place is dropped, and changes nothing.
  void receive(Peer peer, Span<const std::byte> packet);
  /// The seat's bot takes over until its key comes back.
  void disconnect(Peer peer) { guests_.erase(peer); }
  /// The transport has had to send so many of the peer's packets again.
  void note_resent(Peer peer, std::uint32_t packets);
  void tick();

  /// To be sent reliably and in order.
  std::vector<Packet> take_packets() { return std::exchange(outbox_, {}); }

  /// Nothing until the peer has been welcomed.
  std::optional<Seat> seat_of(Peer peer) const;
  std::size_t guest_count() const { return guests_.size(); }
  std::uint64_t packets_dropped() const { return packets_dropped_; }

 private:
  struct Guest {
    Seat seat;
    Feed feed;
    AimQueue aims{};
    std::uint32_t frames_sent = 0;
    std::uint32_t frames_played = 0;
  };

  bool greet(Peer peer, Span<const std::byte> packet);
  static bool take_input(Guest& guest, Span<const std::byte> packet);
  std::optional<Seat> seat_for(Key key);
  std::optional<Peer> peer_in(Seat seat) const;
  void dismiss(Peer peer, Reason reason);

  Match& match_;
  LandTiles tiles_;
  std::map<Peer, Guest> guests_;
  std::vector<Packet> outbox_;
  std::uint64_t packets_dropped_ = 0;
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_SERVER_HPP
