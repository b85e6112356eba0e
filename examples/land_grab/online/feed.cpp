#include "feed.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace land_grab {
namespace {

// The budget leaves a quarter of 40 kB/s for bursts and acknowledgements.
constexpr std::ptrdiff_t credit_per_tick = 30000 / ticks_per_second;
constexpr std::ptrdiff_t max_credit = 2000;
constexpr std::ptrdiff_t packet_headers = 40;  // IP, UDP and ENet
// Steps cannot wait for credit, so their number is bounded.
constexpr std::size_t max_known = 64;
// The margin covers a camera that is predicted ahead. Players leave farther out, so as not to come and go.
constexpr float enter_margin = 8;
constexpr float leave_margin = 24;
constexpr std::size_t least_piece = 100;  // enough for a player without a trail
constexpr std::uint32_t ticks_per_check = 10;
constexpr std::uint32_t ticks_per_standings = 30;

/// A player or else a tile that the client lacks.
struct Missing {
  float distance;
  const Player* player;
  std::size_t tile;
};

template <class Value>
void append(Bytes& bytes, const Value& value) {
  Writer writer;
  writer(value);
  bytes.insert(bytes.end(), writer.bytes.begin(), writer.bytes.end());
}

/// Whether a point is so far from every border that the rounding at a tile's edge cannot put it on the other
/// side.
bool is_clear_of_borders(const territory::Map& map, glm::vec2 point) {
  const float gap = 64 * map.pitch();
  if (map.contains(point)) return map.holds_disc(point, gap, map.owner_at(point));
  const glm::vec2 offsets[] = {{gap, 0}, {0, gap}, {-gap, 0}, {0, -gap}};
  return std::none_of(std::begin(offsets), std::end(offsets),
                      [&](glm::vec2 offset) { return map.contains(point + offset); });
}

}  // namespace

Bytes Feed::next_frame(const Match& match, LandTiles& tiles, std::uint32_t last_aim) {
  const Game& game = match.game();
  const Player& watched = game.player(game.player(seat_).watching);
  Frame frame;
  frame.tick = game.state().tick;
  frame.last_aim = last_aim;
  frame.watched = watched.owner;
  frame.heading = watched.head.heading;
  credit_ = std::min(credit_ + credit_per_tick, max_credit);
  step_players(game, frame);
  add_missing(game, tiles, frame);
  if (frame.tick % ticks_per_standings == 0 || game.is_over()) frame.standings = match.standings(seat_);
  if (frame.tick % ticks_per_check == 0) frame.check = make_check(game, tiles);
  Bytes packet = encode(frame);
  const std::ptrdiff_t size = static_cast<std::ptrdiff_t>(packet.size()) + packet_headers;
  credit_ -= size;
  recent_size_ += (size - recent_size_) / 8;
  return packet;
}

void Feed::charge_for_resending(std::uint32_t packets) {
  const std::ptrdiff_t most = std::max<std::ptrdiff_t>(credit_ + max_credit, 0);
  credit_ -= std::min(most, recent_size_ * static_cast<std::ptrdiff_t>(packets));
}

// After a skipped frame the client's trails lack a step, so all its players go, and arrive anew.
void Feed::step_players(const Game& game, Frame& frame) {
  const Game::State& state = game.state();
  const std::vector<trail::Id> nearby =
      state.trails.ids_in(view_around(game.scene(seat_).camera, leave_margin));
  for (auto& [owner, known] : known_) {
    const Player& player = game.player(state.setup.seat_of(owner));
    if (has_skipped_ || player.owner != owner ||
        !std::binary_search(nearby.begin(), nearby.end(), player.id)) {
      frame.gone.push_back(owner);
      continue;
    }
    const Step step{known.track.turn_to(player.head.position), player.away};
    known.track.follow(step.turn);
    if (known.unsent.empty()) {
      frame.steps.push_back(step);
    } else {
      append(known.unsent, step);
    }
  }
  for (const territory::Owner owner : frame.gone) known_.erase(owner);
  has_skipped_ = false;
}

// The nearest go first, and the rest wait for credit. Players count as nearer than land, since they can kill.
void Feed::add_missing(const Game& game, LandTiles& tiles, Frame& frame) {
  if (credit_ <= 0) return;
  const Game::State& state = game.state();
  const glm::vec2 camera = game.scene(seat_).camera;
  const Bounds view = view_around(camera, enter_margin);
  std::vector<Missing> missing;
  for (const trail::Id id : state.trails.ids_in(view)) {
    const Player& player = game.player(game.seat_of(id));
    if (!has_arrived(player.owner))
      missing.push_back({glm::distance(camera, player.head.position) / 2, &player, 0});
  }
  tiles.for_each_in(view, [&](std::size_t tile) {
    if (versions_[tile] == tiles.current(tile, state.map).version) return;
    const Bounds bounds = tiles.bounds_of(tile);
    missing.push_back({glm::distance(camera, (bounds.lower + bounds.upper) / 2.0F), nullptr, tile});
  });
  std::sort(missing.begin(), missing.end(),
            [](const Missing& a, const Missing& b) { return a.distance < b.distance; });

  std::ptrdiff_t left = credit_;
  for (const auto& [distance, player, tile] : missing) {
    if (left <= 0) break;
    std::size_t size = 0;
    if (player == nullptr) {
      const LandTiles::Tile& land = tiles.current(tile, state.map);
      frame.tiles.push_back(land.bytes);
      versions_[tile] = land.version;
      size = land.bytes.size();
    } else if (known_.size() < max_known || known_.count(player->owner) != 0 ||
               player->owner == frame.watched) {
      // Half, so that one long trail does not hold up all that lies beyond it.
      size = add_piece(game, *player, std::max(static_cast<std::size_t>(left) / 2, least_piece), frame);
    }
    left -= static_cast<std::ptrdiff_t>(size);
  }
}

std::size_t Feed::add_piece(const Game& game, const Player& player, std::size_t most_bytes, Frame& frame) {
  const auto [known, is_new] = known_.try_emplace(player.owner, Known{Track(player.head.position), {}});
  Bytes& unsent = known->second.unsent;
  if (is_new) append(unsent, Arrival{player.away, *game.state().trails.save_player(player.id)});
  const auto end = unsent.begin() + static_cast<std::ptrdiff_t>(std::min(most_bytes, unsent.size()));
  frame.pieces.push_back({player.owner, end == unsent.end(), Bytes(unsent.begin(), end)});
  unsent.erase(unsent.begin(), end);
  return frame.pieces.back().bytes.size();
}

bool Feed::has_arrived(territory::Owner owner) const {
  const auto known = known_.find(owner);
  return known != known_.end() && known->second.unsent.empty();
}

// A probe is left out if its tile is still to be sent.
Check Feed::make_check(const Game& game, LandTiles& tiles) const {
  const Game::State& state = game.state();
  Check check;
  check.camera = game.scene(seat_).camera;
  const auto probes = check.probes(state.tick);
  for (std::size_t i = 0; i < probes.size(); ++i) {
    const std::size_t tile = tiles.index_at(probes[i]);
    if (versions_[tile] == tiles.current(tile, state.map).version &&
        is_clear_of_borders(state.map, probes[i])) {
      check.probes_used |= std::uint64_t{1} << i;
    }
  }
  check.add_land(state.map, state.tick);
  for (const auto& [owner, known] : known_) {
    if (known.unsent.empty()) check.add_player(state.trails, game.player(state.setup.seat_of(owner)));
  }
  for (const trail::Id id : state.trails.ids_in(view_around(check.camera))) {
    ++check.players_on_screen;
    if (!has_arrived(game.player(game.seat_of(id)).owner)) ++check.players_lacking;
  }
  return check;
}

}  // namespace land_grab
