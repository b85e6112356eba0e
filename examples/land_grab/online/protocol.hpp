#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_PROTOCOL_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_PROTOCOL_HPP

// What a client and a server say to each other. All but Input must arrive once and in order.
//
//   client                 server
//     Hello   ---------->
//             <----------  Welcome, or Goodbye
//     Input   ---------->                        every tick; may be lost, late or doubled
//             <----------  Frame                 every tick
//             <----------  Goodbye
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "../archive.hpp"
#include "../match.hpp"
#include "../scene.hpp"
#include "check.hpp"
#include "track.hpp"

namespace land_grab {

inline constexpr std::uint32_t protocol_version = 1;

enum class MessageKind : std::uint8_t { hello, input, welcome, frame, goodbye };

struct Hello {
  static constexpr MessageKind kind = MessageKind::hello;
  std::uint32_t version = protocol_version;
  Key key = 0;

  template <class Self, class Archive>
  static void fields(Self& self, Archive& archive) {
    archive(self.version, self.key);
  }
};

/// A direction to about a degree, in two bytes.
struct Aim {
  std::int32_t x = 0;
  std::int32_t y = 0;

  glm::vec2 direction() const { return {static_cast<float>(x), static_cast<float>(y)}; }

  template <class Self, class Archive>
  static void fields(Self& self, Archive& archive) {
    archive(self.x, self.y);
  }
};

/// It names no seat and no position: all that a client can do is turn the head of its own connection.
struct Input {
  static constexpr MessageKind kind = MessageKind::input;
  static constexpr std::size_t max_aims = 16;
  std::uint32_t frames_played = 0;
  std::uint32_t newest = 0;  ///< The number of the last aim. They count from 1, one a tick.
  std::vector<Aim> aims;     ///< The latest, oldest first. Repeating them makes up for lost packets.

  template <class Self, class Archive>
  static void fields(Self& self, Archive& archive) {
    archive(self.frames_played, self.newest, self.aims);
  }
};

struct Welcome {
  static constexpr MessageKind kind = MessageKind::welcome;
  Setup setup;
  Seat seat = 0;

  template <class Self, class Archive>
  static void fields(Self& self, Archive& archive) {
    archive(self.setup, self.seat);
  }
};

/// A tick of a player whom the client has.
struct Step {
  Track::Turn turn;
  bool away = false;  ///< After the tick. Coming home clears the trail.

  template <class Self, class Archive>
  static void fields(Self& self, Archive& archive) {
    archive(self.turn.x, self.turn.y, self.away);
  }
};

/// A player who has come into view. A long trail would overdraw the budget, so this goes in pieces over
/// several frames, and each Step that the player takes meanwhile is appended to its bytes.
struct Arrival {
  bool away = false;
  Bytes trail;  ///< From World::save_player.

  template <class Self, class Archive>
  static void fields(Self& self, Archive& archive) {
    archive(self.away, self.trail);
  }
};

/// The next bytes of an Arrival.
struct Piece {
  territory::Owner owner = territory::nobody;
  bool is_last = false;
  Bytes bytes;

  template <class Self, class Archive>
  static void fields(Self& self, Archive& archive) {
    archive(self.owner, self.is_last, self.bytes);
  }
};

/// What one tick changed near a client. Its lists are applied in this order.
struct Frame {
  static constexpr MessageKind kind = MessageKind::frame;
  std::uint32_t tick = 0;
  std::uint32_t last_aim = 0;                    ///< The number of the client's last aim that was played.
  territory::Owner watched = territory::nobody;  ///< The client's own player, while that lives.
  glm::vec2 heading{1, 0};                       ///< Of the watched player.
  std::vector<territory::Owner> gone;
  std::vector<Step> steps;  ///< One for each player who has fully arrived, by rising owner.
  std::vector<Piece> pieces;
  std::vector<Bytes> tiles;  ///< From Map::save_tile.
  std::optional<std::vector<Standing>> standings;
  std::optional<Check> check;

  template <class Self, class Archive>
  static void fields(Self& self, Archive& archive) {
    archive(self.tick, self.last_aim, self.watched, self.heading, self.gone, self.steps, self.pieces,
            self.tiles, self.standings, self.check);
  }
};

enum class Reason : std::uint8_t { round_over, other_version, full, joined_elsewhere };

struct Goodbye {
  static constexpr MessageKind kind = MessageKind::goodbye;
  Reason reason = Reason::round_over;

  template <class Self, class Archive>
  static void fields(Self& self, Archive& archive) {
    archive(self.reason);
  }
};

template <class Message>
Bytes encode(const Message& message) {
  Writer writer;
  writer(Message::kind, message);
  return std::move(writer.bytes);
}

/// Nothing, unless the packet is exactly one message of this kind.
template <class Message>
std::optional<Message> decode(Span<const std::byte> packet) {
  if (packet.empty() || packet[0] != static_cast<std::byte>(Message::kind)) return std::nullopt;
  Message message;
  Reader reader(packet.subspan(1, packet.size() - 1));
  reader(message);
  if (!reader.finish()) return std::nullopt;
  return message;
}

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_PROTOCOL_HPP
