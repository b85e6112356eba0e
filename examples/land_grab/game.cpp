#include "game.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

namespace land_grab {
namespace {

constexpr float spawn_gap = 4 * home_radius;
constexpr std::uint32_t ticks_dead = 2 * ticks_per_second;
// The walls close in on every tick, but cutting the map to them changes land all the way round.
constexpr std::uint32_t ticks_per_cut = ticks_per_second / 2;

Game::State state_without_players(const Setup& setup) {
  Game::State state;
  state.setup = setup;
  state.rng = playmath::Rng(setup.seed);
  state.players.resize(setup.seats);
  state.map = Arena(setup).empty_map();
  return state;
}

}  // namespace

bool Game::State::is_sound() const {
  if (!setup.is_valid() || tick > setup.ticks || players.size() != setup.seats || map.area() <= 0)
    return false;
  std::vector<trail::Id> living;
  double area = map.area(territory::nobody);
  for (Seat seat = 0; seat < setup.seats; ++seat) {
    const Player& player = players[seat];
    if (player.watching >= setup.seats) return false;
    if (!player.alive()) continue;
    if (setup.seat_of(player.owner) != seat || map.area(player.owner) <= 0 ||
        trails.head(player.id) != player.head.position ||
        std::abs(glm::length(player.head.heading) - 1) > 0.01F) {
      return false;
    }
    living.push_back(player.id);
    area += map.area(player.owner);
  }
  std::sort(living.begin(), living.end());
  return living == trails.ids() && living.size() == map.owner_count() && area == map.area();
}

Game::Game(const Setup& setup) : Game(state_without_players(setup)) {
  std::vector<glm::vec2> spawns(setup.seats);
  spawns.resize(*spawn::scatter(*arena_.walls().inset(2 * home_radius), state_.rng, spawn_gap, spawns));
  for (Seat seat = 0; seat < spawns.size(); ++seat) {
    if (has_room(spawns[seat])) place(seat, spawns[seat]);
  }
}

Game::Game(State state)
    : state_(std::move(state)),
      arena_(state_.setup),
      changed_{arena_.first_walls().bounds()},
      ground_(state_.setup.seats) {
  arena_.set_tick(state_.tick);
  for (Seat seat = 0; seat < state_.setup.seats; ++seat) {
    if (player(seat).alive()) note_seat(seat);
  }
}

void Game::tick(Span<const glm::vec2> directions) {
  const std::uint32_t seats = state_.setup.seats;
  changed_.clear();
  arena_.set_tick(++state_.tick);
  if (state_.setup.zone && (state_.tick % ticks_per_cut == 0 || state_.tick == state_.setup.ticks)) {
    if (const auto change = state_.map.shrink_to(arena_.walls().corners())) settle(*change, std::nullopt);
  }

  moves_.clear();
  for (Seat seat = 0; seat < seats; ++seat) {
    Player& mover = state_.players[seat];
    if (mover.alive()) moves_.push_back(mover.advance(directions[seat], arena_, state_.map));
  }
  judge(*state_.trails.step(moves_, seconds_per_tick));

  find_homecomings();
  for (const auto& [time, seat] : homecomings_) {
    if (player(seat).alive()) come_home(seat);
  }
  for (Seat seat = 0; seat < seats; ++seat) {
    if (!player(seat).alive()) bring_back(seat);
  }
  for (Player& viewer : state_.players) {
    if (!player(viewer.watching).alive()) find_someone_to_watch(viewer);
  }
}

void Game::restart(Seat seat) {
  if (player(seat).alive()) take_out(seat);
  state_.players[seat].ticks_to_wait = 0;
}

Scene Game::scene(Seat seat) const {
  return {arena_,   state_.trails, state_.map, state_.players,
          changed_, state_.tick,   seat,       player(player(seat).watching).head.position};
}

// The whole of a new home must be free: a free center alone would let it steal land.
bool Game::has_room(glm::vec2 position) const {
  return arena_.walls().signed_distance(position) < -2 * home_radius &&
         state_.map.holds_disc(position, home_radius + half_width, territory::nobody) &&
         !state_.trails.nearest(position, spawn_gap / 2);
}

void Game::place(Seat seat, glm::vec2 position) {
  Player& born = state_.players[seat];
  born.id = *state_.trails.add(position, player_style);
  born.owner = state_.setup.owner_of(seat, born.lives++);
  born.head = {position, glm::normalize(arena_.walls().sample_boundary(state_.rng) - position)};
  born.last_at_home = position;
  born.away = false;
  born.watching = seat;
  note_seat(seat);
  changed_.push_back(state_.map.paint_disc(position, home_radius, born.owner)->bounds());
}

void Game::bring_back(Seat seat) {
  std::uint32_t& ticks_to_wait = state_.players[seat].ticks_to_wait;
  if (ticks_to_wait > 0 && --ticks_to_wait > 0) return;
  const auto is_free = [this](glm::vec2 point) { return has_room(point); };
  if (const auto position = spawn::sample_where(arena_.walls(), state_.rng, is_free, 8))
    place(seat, *position);
}

// Hits come in order of time, so one that names the dead came too late to count. Those of one moment are all
// judged before anyone dies, or else the order of the ids would decide a mutual cut.
void Game::judge(Span<const trail::Hit> hits) {
  for (std::size_t i = 0; i < hits.size(); ++i) {
    const trail::Hit& hit = hits[i];
    if (state_.trails.contains(hit.mover) && state_.trails.contains(hit.owner)) {
      const Seat owner = seat_of(hit.owner);
      if (hit.kind != trail::Kind::head_on || player(owner).away)
        deaths_.push_back({owner, seat_of(hit.mover)});
    }
    if (i + 1 < hits.size() && hits[i + 1].time == hit.time) continue;
    for (const Death death : deaths_) kill(death);
    deaths_.clear();
  }
}

// One capture can undo another, so those of one tick go in the order in which the heads reached their land.
void Game::find_homecomings() {
  homecomings_.clear();
  for (Seat seat = 0; seat < state_.setup.seats; ++seat) {
    const Player& mover = player(seat);
    if (!mover.alive()) continue;
    const auto [position, heading] = mover.head;
    ground_[seat] = state_.map.owner_at(position);
    if (!mover.away || ground_[seat] != mover.owner) continue;
    const auto entry = state_.map.entry(position - heading * stride, position, mover.owner);
    homecomings_.emplace_back(entry ? entry->time : 1, seat);
  }
  std::sort(homecomings_.begin(), homecomings_.end());
}

void Game::come_home(Seat seat) {
  Player& taker = state_.players[seat];
  path_.resize(state_.trails.point_count(taker.id));
  *state_.trails.points(taker.id, path_);
  *state_.trails.clear(taker.id);
  taker.away = false;
  taker.last_at_home = taker.head.position;
  // It fails for a trail without length, and for one past the map's limits. Neither takes anything.
  const Result<territory::Change> change = state_.map.capture(path_, taker.owner, {half_width});
  if (!change) return;
  ++state_.captures;
  settle(*change, seat);

  // A head dies if the ground under it was taken, but not for crossing the taker's old land.
  for (const trail::Id id : state_.trails.ids_in(change->bounds())) {
    const Seat other = seat_of(id);
    if (ground_[other] != taker.owner && state_.map.owner_at(player(other).head.position) == taker.owner) {
      kill({other, seat});
    }
  }
}

// Whoever lost land keeps only the island that it last stood on, and dies with the last of its land.
void Game::settle(const territory::Change& change, std::optional<Seat> taker) {
  changed_.push_back(change.bounds());
  for (const auto& [owner, gained] : change.gains()) {
    if (owner == territory::nobody || gained >= 0) continue;
    const Seat victim = state_.setup.seat_of(owner);
    if (state_.map.area(owner) == 0) {
      kill({victim, taker.value_or(victim)});
    } else if (state_.map.owner_at(player(victim).last_at_home) == owner) {
      changed_.push_back(state_.map.drop_islands(owner, player(victim).last_at_home)->bounds());
    }
  }
}

void Game::kill(Death death) {
  Player& victim = state_.players[death.victim];
  if (!victim.alive()) return;
  take_out(death.victim);
  victim.ticks_to_wait = ticks_dead;
  victim.watching = death.killer;
  ++state_.kills;
}

void Game::take_out(Seat seat) {
  Player& gone = state_.players[seat];
  changed_.push_back(state_.map.release(gone.owner).bounds());
  *state_.trails.remove(gone.id);
  gone.owner = territory::nobody;
}

// Whoever is nearest to the one it was watching. It looks close by first, which is far cheaper.
void Game::find_someone_to_watch(Player& viewer) const {
  const glm::vec2 camera = player(viewer.watching).head.position;
  for (const float reach : {50.0F, arena_.first_walls().perimeter()}) {
    if (const auto contact = state_.trails.nearest(camera, reach)) {
      viewer.watching = seat_of(contact->owner);
      return;
    }
  }
}

void Game::note_seat(Seat seat) {
  const std::size_t slot = *state_.trails.slot(player(seat).id);
  if (slot >= seats_by_slot_.size()) seats_by_slot_.resize(slot + 1);
  seats_by_slot_[slot] = seat;
}

}  // namespace land_grab
