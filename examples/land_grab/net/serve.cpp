#include "serve.hpp"

#include <cinttypes>
#include <cstdio>
#include <map>
#include <utility>

#include "../match_file.hpp"
#include "../online/server.hpp"
#include "../pacer.hpp"
#include "host.hpp"
#include "stop_signal.hpp"

namespace land_grab {
namespace {

constexpr std::uint32_t ticks_per_save = 10 * ticks_per_second;
constexpr std::chrono::seconds time_to_say_hello(10);
// For clients that come back before their old connection has timed out, and for those to be turned away.
constexpr std::size_t spare_connections = 16;

/// Carries packets between a Host and a Server.
class Switchboard {
 public:
  Switchboard(Host& host, Server& server) : host_(host), server_(server) {}

  /// Returns within a few milliseconds, however much is coming in.
  void receive() {
    const Clock::time_point deadline = Clock::now() + std::chrono::milliseconds(4);
    for (auto event = host_.next_event(1); event; event = host_.next_event()) {
      handle(*event);
      if (Clock::now() > deadline) break;
    }
    for (auto stranger = strangers_.begin(); stranger != strangers_.end();) {
      const bool is_late = Clock::now() > stranger->second;
      if (is_late) host_.close(stranger->first);
      stranger = is_late ? strangers_.erase(stranger) : std::next(stranger);
    }
  }

  void send() {
    for (const Server::Packet& packet : server_.take_packets()) {
      host_.send(packet.peer, packet.bytes, Host::Delivery::reliable);
      server_.note_resent(packet.peer, host_.take_resent_count(packet.peer));
      if (packet.is_last) host_.close(packet.peer);
    }
  }

 private:
  void handle(const Host::Event& event) {
    switch (event.kind) {
      case Host::Event::Kind::connected:
        server_.disconnect(event.peer);  // ENet uses its numbers again.
        strangers_[event.peer] = Clock::now() + time_to_say_hello;
        break;
      case Host::Event::Kind::packet:
        server_.receive(event.peer, event.bytes);
        send();
        if (const auto seat = server_.seat_of(event.peer); seat && strangers_.erase(event.peer) != 0) {
          std::printf("Seat %u joined.\n", *seat);
        }
        break;
      case Host::Event::Kind::disconnected:
        if (const auto seat = server_.seat_of(event.peer)) std::printf("Seat %u left.\n", *seat);
        server_.disconnect(event.peer);
        strangers_.erase(event.peer);
        break;
    }
    std::fflush(stdout);
  }

  Host& host_;
  Server& server_;
  std::map<Peer, Clock::time_point> strangers_;  ///< Connections without a seat, and when each is closed.
};

}  // namespace

bool serve(Match& match, const Options& options) {
  const Game::State& state = match.game().state();
  if (match.game().is_over() || options.wait_for > state.setup.seats) {
    std::fputs(
        match.game().is_over() ? "This match is over.\n" : "--wait-for is more than the match has seats.\n",
        stderr);
    return false;
  }
  const std::optional<ENetAddress> address = resolve(*options.serve);
  if (!address) return false;
  std::optional<Host> host = Host::listen(*address, state.setup.seats + spare_connections);
  if (!host) {
    std::fprintf(stderr,
                 "Cannot listen on %s:%u: the port is in use, or the address is not this machine's.\n",
                 options.serve->host.c_str(), address->port);
    return false;
  }
  catch_stop_signals();
  std::printf("Serving on %s:%u from tick %u, hash %016" PRIx64 ".\n", options.serve->host.c_str(),
              host->port(), state.tick, state.hash());
  std::fflush(stdout);

  Server server(match);
  Switchboard switchboard(*host, server);
  while (stop_requested == 0 && server.guest_count() < options.wait_for) switchboard.receive();
  std::uint32_t played = 0;
  const auto goes_on = [&] {
    return stop_requested == 0 && played < options.stop_after && !match.game().is_over();
  };
  for (Pacer pacer; goes_on(); switchboard.receive()) {
    for (std::uint32_t due = pacer.ticks_due(); due > 0 && goes_on(); --due) {
      server.tick();
      switchboard.send();
      // A failed save says so, and the match goes on.
      if (++played % ticks_per_save == 0 && !options.save.empty()) write_match(match, options.save);
    }
  }
  host->close_all();
  std::printf("Stopped at tick %u, hash %016" PRIx64 ". Dropped %" PRIu64 " bad packets.\n", state.tick,
              state.hash(), server.packets_dropped());
  return true;
}

}  // namespace land_grab
