#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_NET_BAD_NETWORK_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_NET_BAD_NETWORK_HPP

#include <enet/enet.h>

#include <cstdint>
#include <map>
#include <optional>

#include "../archive.hpp"
#include "../options.hpp"
#include "../pacer.hpp"

namespace land_grab {

/// A UDP relay between one client and its server, which loses, delays and reorders datagrams. It lies below
/// ENet, so that acknowledgements and packets that are sent again suffer too.
class BadNetwork {
 public:
  BadNetwork(const ENetAddress& server, const Mishaps& mishaps, std::uint64_t seed);
  BadNetwork(const BadNetwork&) = delete;
  BadNetwork& operator=(const BadNetwork&) = delete;
  ~BadNetwork();

  /// Where the client connects, on loopback. Nothing if the sockets could not be had.
  const std::optional<ENetAddress>& entrance() const { return entrance_; }

  /// Takes in what has come, and passes on what is due.
  void relay();

 private:
  /// One of the relay's two sockets, with the datagrams that are to leave by it.
  struct Side {
    ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    ENetAddress peer{0, 0};
    std::multimap<Clock::time_point, Bytes> held{};
  };

  void take_in(Side& from, Side& to);
  static void pass_on(Side& side);

  Mishaps mishaps_;
  playmath::Rng rng_;
  Side client_;
  Side server_;
  std::optional<ENetAddress> entrance_;
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_NET_BAD_NETWORK_HPP
