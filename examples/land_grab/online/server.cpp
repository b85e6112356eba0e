#include "server.hpp"

#include <algorithm>

namespace land_grab {
namespace {

// A client this far behind gets no frames until it catches up, so that they do not pile up for it.
constexpr std::uint32_t max_frames_ahead = 2 * ticks_per_second;

}  // namespace

Server::Server(Match& match) : match_(match), tiles_(match.game().scene(0).arena.first_walls().bounds()) {}

void Server::receive(Peer peer, Span<const std::byte> packet) {
  const auto guest = guests_.find(peer);
  if (!(guest == guests_.end() ? greet(peer, packet) : take_input(guest->second, packet))) ++packets_dropped_;
}

void Server::note_resent(Peer peer, std::uint32_t packets) {
  if (const auto guest = guests_.find(peer); guest != guests_.end())
    guest->second.feed.charge_for_resending(packets);
}

void Server::tick() {
  std::vector<Steering> people;
  people.reserve(guests_.size());
  for (auto& [peer, guest] : guests_) people.push_back({guest.seat, guest.aims.next_direction()});
  match_.tick(people);
  tiles_.mark(match_.game().changed());

  for (auto& [peer, guest] : guests_) {
    if (guest.frames_sent - guest.frames_played >= max_frames_ahead && !match_.game().is_over()) {
      guest.feed.skip_frame();
      continue;
    }
    outbox_.push_back({peer, guest.feed.next_frame(match_, tiles_, guest.aims.last_played()), false});
    ++guest.frames_sent;
  }
  while (match_.game().is_over() && !guests_.empty()) dismiss(guests_.begin()->first, Reason::round_over);
}

std::optional<Seat> Server::seat_of(Peer peer) const {
  const auto guest = guests_.find(peer);
  if (guest == guests_.end()) return std::nullopt;
  return guest->second.seat;
}

bool Server::greet(Peer peer, Span<const std::byte> packet) {
  const std::optional<Hello> hello = decode<Hello>(packet);
  if (!hello || hello->key == 0) return false;
  if (hello->version != protocol_version) {
    dismiss(peer, Reason::other_version);
  } else if (match_.game().is_over()) {
    dismiss(peer, Reason::round_over);
  } else if (const std::optional<Seat> seat = seat_for(hello->key)) {
    // A client often comes back before its old connection has timed out.
    if (const std::optional<Peer> old = peer_in(*seat)) dismiss(*old, Reason::joined_elsewhere);
    guests_.emplace(peer, Guest{*seat, Feed(*seat, tiles_)});
    outbox_.push_back({peer, encode(Welcome{match_.game().state().setup, *seat}), false});
  } else {
    dismiss(peer, Reason::full);
  }
  return true;
}

bool Server::take_input(Guest& guest, Span<const std::byte> packet) {
  const std::optional<Input> input = decode<Input>(packet);
  if (!input || input->frames_played > guest.frames_sent || input->aims.size() > Input::max_aims ||
      input->aims.size() > input->newest) {
    return false;
  }
  guest.frames_played = std::max(guest.frames_played, input->frames_played);
  guest.aims.add(*input);
  return true;
}

// The key's own seat, or else a bot's, or else that of someone who has left.
std::optional<Seat> Server::seat_for(Key key) {
  const std::vector<Key>& keys = match_.keys();
  const auto first_with = [&keys](Key sought) {
    return static_cast<Seat>(std::find(keys.begin(), keys.end(), sought) - keys.begin());
  };
  if (const Seat own = first_with(key); own < keys.size()) return own;
  Seat seat = first_with(0);
  if (seat == keys.size()) {
    for (seat = 0; peer_in(seat);) ++seat;
  }
  if (seat == keys.size()) return std::nullopt;
  match_.claim(seat, key);
  tiles_.mark(match_.game().changed());
  return seat;
}

std::optional<Peer> Server::peer_in(Seat seat) const {
  for (const auto& [peer, guest] : guests_) {
    if (guest.seat == seat) return peer;
  }
  return std::nullopt;
}

void Server::dismiss(Peer peer, Reason reason) {
  outbox_.push_back({peer, encode(Goodbye{reason}), true});
  guests_.erase(peer);
}

}  // namespace land_grab
