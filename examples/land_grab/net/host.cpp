#include "host.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "../pacer.hpp"

namespace land_grab {
namespace {

constexpr std::uint64_t ip_and_udp_headers = 28;
// Frames are a few kB at most. These bound the memory that a peer can make the other end hold.
constexpr std::size_t max_packet_size = std::size_t{256} * 1024;
constexpr std::size_t max_waiting_bytes = std::size_t{512} * 1024;

}  // namespace

std::optional<ENetAddress> resolve(const Address& address) {
  ENetAddress resolved{0, address.port};
  if (enet_initialize() == 0 && enet_address_set_host(&resolved, address.host.c_str()) == 0) return resolved;
  std::fprintf(stderr, "Cannot find an IPv4 address for '%s'.\n", address.host.c_str());
  return std::nullopt;
}

Host::Host(ENetHost* host) : host_(host, enet_host_destroy) {
  host->checksum = enet_crc32;
  host->maximumPacketSize = max_packet_size;
  host->maximumWaitingData = max_waiting_bytes;
}

std::optional<Host> Host::listen(const ENetAddress& address, std::size_t most_peers) {
  ENetHost* host =
      enet_host_create(&address, std::min<std::size_t>(most_peers, ENET_PROTOCOL_MAXIMUM_PEER_ID), 1, 0, 0);
  if (host == nullptr) return std::nullopt;
  return Host(host);
}

std::optional<Host> Host::connect(const ENetAddress& server) {
  ENetHost* host = enet_host_create(nullptr, 1, 1, 0, 0);
  if (host == nullptr) return std::nullopt;
  Host client(host);
  if (enet_host_connect(host, &server, 1, 0) == nullptr) return std::nullopt;
  return client;
}

std::optional<Host::Event> Host::next_event(std::uint32_t wait_ms) {
  ENetEvent event;
  if (enet_host_service(host_.get(), &event, wait_ms) <= 0) return std::nullopt;
  const auto peer = static_cast<Peer>(event.peer - host_->peers);
  if (event.type == ENET_EVENT_TYPE_DISCONNECT) return Event{Event::Kind::disconnected, peer, {}};
  if (event.type == ENET_EVENT_TYPE_CONNECT) {
    // ENet would otherwise take jitter for congestion, and throw inputs away.
    enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_ACCELERATION, 0);
    return Event{Event::Kind::connected, peer, {}};
  }
  const auto* data = reinterpret_cast<const std::byte*>(event.packet->data);
  Bytes bytes(data, data + event.packet->dataLength);
  enet_packet_destroy(event.packet);
  return Event{Event::Kind::packet, peer, std::move(bytes)};
}

void Host::send(Peer peer, const Bytes& bytes, Delivery delivery) {
  ENetPacket* packet = enet_packet_create(
      bytes.data(), bytes.size(),
      delivery == Delivery::reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
  if (packet != nullptr && enet_peer_send(&host_->peers[peer], 0, packet) == 0) return;
  enet_packet_destroy(packet);
  close(peer);
}

void Host::close_all() {
  const auto is_open = [](const ENetPeer& peer) { return peer.state != ENET_PEER_STATE_DISCONNECTED; };
  host_->duplicatePeers = 0;  // Refuses new connections.
  for (Peer peer = 0; peer < host_->peerCount; ++peer) close(peer);
  const Clock::time_point deadline = Clock::now() + std::chrono::seconds(5);
  while (std::any_of(host_->peers, host_->peers + host_->peerCount, is_open) && Clock::now() < deadline) {
    next_event(10);
  }
}

std::uint64_t Host::take_bytes_received() {
  return std::exchange(host_->totalReceivedData, 0) +
         ip_and_udp_headers * std::exchange(host_->totalReceivedPackets, 0);
}

}  // namespace land_grab
