#include "bad_network.hpp"

#include <array>

namespace land_grab {
namespace {

// The order of its members differs between platforms.
ENetBuffer buffer_of(Span<std::byte> bytes) {
  ENetBuffer buffer;
  buffer.data = bytes.data();
  buffer.dataLength = bytes.size();
  return buffer;
}

}  // namespace

BadNetwork::BadNetwork(const ENetAddress& server, const Mishaps& mishaps, std::uint64_t seed)
    : mishaps_(mishaps), rng_(seed) {
  server_.peer = server;
  ENetAddress local{0, ENET_PORT_ANY};
  if (enet_address_set_host_ip(&local, "127.0.0.1") == 0 && enet_socket_bind(client_.socket, &local) == 0 &&
      enet_socket_get_address(client_.socket, &local) == 0 &&
      enet_socket_set_option(client_.socket, ENET_SOCKOPT_NONBLOCK, 1) == 0 &&
      enet_socket_set_option(server_.socket, ENET_SOCKOPT_NONBLOCK, 1) == 0) {
    entrance_ = local;
  }
}

BadNetwork::~BadNetwork() {
  enet_socket_destroy(client_.socket);
  enet_socket_destroy(server_.socket);
}

void BadNetwork::relay() {
  take_in(client_, server_);
  take_in(server_, client_);
  pass_on(client_);
  pass_on(server_);
}

void BadNetwork::take_in(Side& from, Side& to) {
  std::array<std::byte, ENET_PROTOCOL_MAXIMUM_MTU> datagram;
  ENetBuffer buffer = buffer_of(datagram);
  ENetAddress sender;
  for (int size = 0; (size = enet_socket_receive(from.socket, &sender, &buffer, 1)) > 0;) {
    if (&from == &client_) client_.peer = sender;  // Each of its connections has a new port.
    if (rng_.below(100) < mishaps_.loss_percent) continue;
    // From three quarters of the delay to five quarters.
    const std::chrono::microseconds delay(mishaps_.delay_ms * (750 + rng_.below(501)));
    to.held.emplace(Clock::now() + delay, Bytes(datagram.begin(), datagram.begin() + size));
  }
}

void BadNetwork::pass_on(Side& side) {
  for (; !side.held.empty() && side.held.begin()->first <= Clock::now(); side.held.erase(side.held.begin())) {
    const ENetBuffer buffer = buffer_of(side.held.begin()->second);
    enet_socket_send(side.socket, &side.peer, &buffer, 1);
  }
}

}  // namespace land_grab
