#include "client.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

namespace land_grab {
namespace {

// With no word from the server for this long, the head stands still.
constexpr std::size_t max_pending = 2 * ticks_per_second;
// So many frames may wait their turn, to even out late ones. With more, it plays faster.
constexpr std::size_t frames_in_hand = 6;

Aim aim_of(glm::vec2 direction) {
  const float longer = std::max(std::abs(direction.x), std::abs(direction.y));
  if (longer == 0) return {};
  const glm::vec2 scaled = glm::round(direction / longer * 63.0F);
  return {static_cast<std::int32_t>(scaled.x), static_cast<std::int32_t>(scaled.y)};
}

}  // namespace

Bytes Client::hello() {
  is_seated_ = false;
  frames_.clear();
  farewell_.reset();
  fault_ = nullptr;
  return encode(Hello{protocol_version, key_});
}

void Client::receive(Span<const std::byte> packet) {
  if (std::optional<Frame> frame = decode<Frame>(packet); frame && is_seated_) {
    frames_.push_back(std::move(*frame));
  } else if (const auto welcome = decode<Welcome>(packet);
             welcome && !is_seated_ && welcome->setup.is_valid() && welcome->seat < welcome->setup.seats) {
    take_seat(*welcome);
  } else if (const auto goodbye = decode<Goodbye>(packet)) {
    farewell_ = goodbye->reason;
  } else {
    ++counts_.packets_dropped;
  }
}

std::optional<Bytes> Client::tick(glm::vec2 direction) {
  changed_.clear();
  if (!is_seated_) return std::nullopt;
  if (!camera_) changed_.push_back(replica_->arena.first_walls().bounds());
  const std::size_t waiting = frames_.size();
  for (std::size_t due = farewell_ ? waiting : (waiting + frames_in_hand - 1) / frames_in_hand; due > 0;
       --due) {
    if (fault_ == nullptr) play(frames_.front());
    frames_.pop_front();
  }
  if (farewell_) {
    pending_.clear();
  } else if (frames_played_ > 0 && pending_.size() < max_pending) {
    pending_.push_back({++aims_made_, aim_of(direction), territory::nobody, {0, 0}});
  }
  predict();

  Input input{frames_played_, aims_made_, {}};
  for (std::size_t i = pending_.size() - std::min(pending_.size(), Input::max_aims); i < pending_.size();
       ++i) {
    input.aims.push_back(pending_[i].aim);
  }
  return encode(input);
}

std::optional<Scene> Client::scene() const {
  if (!replica_ || !camera_) return std::nullopt;
  return Scene{replica_->arena, trails_, replica_->map, players_, changed_, replica_->tick, seat_, *camera_};
}

void Client::take_seat(const Welcome& welcome) {
  replica_.emplace(welcome.setup);
  seat_ = welcome.seat;
  is_seated_ = true;
  frames_played_ = aims_made_ = 0;
  pending_.clear();
  camera_.reset();
  ++counts_.joins;
}

void Client::play(const Frame& frame) {
  if (const Result<void> applied = replica_->apply(frame, changed_); !applied) {
    fault_ = applied.error().message;
    return;
  }
  ++frames_played_;
  ++counts_.frames;
  if (frame.check) {
    ++counts_.checks;
    counts_.players_on_screen += frame.check->players_on_screen;
    counts_.players_lacking += frame.check->players_lacking;
    counts_.probes += std::bitset<Check::probe_count>(frame.check->probes_used).count();
  }
  const Player* confirmed = confirmed_own();
  for (; !pending_.empty() && pending_.front().number <= frame.last_aim; pending_.pop_front()) {
    const Pending& guess = pending_.front();
    if (confirmed == nullptr || confirmed->owner != guess.owner) continue;
    ++counts_.predictions;
    if (glm::distance(guess.predicted, confirmed->head.position) > stride / 100) ++counts_.corrections;
  }
}

// Rolls back to the last frame, and plays the unconfirmed aims again. Captures and deaths are not predicted.
void Client::predict() {
  trails_ = replica_->trails;
  own_ = {};
  replica_->arena.set_tick(replica_->tick);
  if (const Player* confirmed = confirmed_own()) {
    own_ = *confirmed;
    std::uint32_t tick = replica_->tick;
    for (Pending& guess : pending_) {
      replica_->arena.set_tick(++tick);
      const trail::Move move = own_.advance(guess.aim.direction(), replica_->arena, replica_->map);
      if (!trails_.step({move}, seconds_per_tick)) break;
      if (guess.owner == own_.owner) continue;
      guess.owner = own_.owner;
      guess.predicted = move.to;
    }
  }
  players_.clear();
  for (const auto& [owner, entry] : replica_->known) {
    players_.push_back(owner == own_.owner ? own_ : entry.player);
    if (owner == replica_->watched) camera_ = players_.back().head.position;
  }
}

const Player* Client::confirmed_own() const {
  const auto watched = replica_->known.find(replica_->watched);
  const bool is_own =
      watched != replica_->known.end() && replica_->arena.setup().seat_of(watched->first) == seat_;
  return is_own ? &watched->second.player : nullptr;
}

}  // namespace land_grab
