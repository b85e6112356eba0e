#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_NET_HOST_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_NET_HOST_HPP

#include <enet/enet.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "../online/server.hpp"
#include "../options.hpp"

namespace land_grab {

/// Starts ENet, and looks the name up. Prints the cause if that fails.
std::optional<ENetAddress> resolve(const Address& address);

/// A UDP socket with ENet's connections on it.
class Host {
 public:
  struct Event {
    enum class Kind { connected, packet, disconnected };
    Kind kind;
    Peer peer;
    Bytes bytes;
  };

  enum class Delivery { reliable, may_be_lost };

  /// Each gives nothing if the socket cannot be had.
  static std::optional<Host> listen(const ENetAddress& address, std::size_t most_peers);
  /// The server is peer 0, once it has connected.
  static std::optional<Host> connect(const ENetAddress& server);

  /// Sends what is queued, and gives the next event if one comes in time.
  std::optional<Event> next_event(std::uint32_t wait_ms = 0);
  /// A packet that cannot be queued ends the connection.
  void send(Peer peer, const Bytes& bytes, Delivery delivery);
  /// Ends a connection once all that was sent on it has arrived.
  void close(Peer peer) { enet_peer_disconnect_later(&host_->peers[peer], 0); }
  /// Closes every connection, and waits up to 5 seconds for that.
  void close_all();

  std::uint16_t port() const { return host_->address.port; }
  /// Since the last call, with the headers of IP, UDP and ENet.
  std::uint64_t take_bytes_received();
  /// How many packets timed out since the last call, and so were sent again.
  std::uint32_t take_resent_count(Peer peer) { return std::exchange(host_->peers[peer].packetsLost, 0); }

 private:
  explicit Host(ENetHost* host);

  std::unique_ptr<ENetHost, decltype(&enet_host_destroy)> host_;
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_NET_HOST_HPP
