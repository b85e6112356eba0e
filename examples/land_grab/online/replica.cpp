#include "replica.hpp"

#include <cmath>
#include <glm/geometric.hpp>

namespace land_grab {
namespace {

constexpr playmath::Error misfit{playmath::ErrorCode::corrupt, "a frame does not fit the ones before it"};

}  // namespace

void Replica::Known::finish(const trail::Move& move, trail::World& world) {
  if (player.away && !move.draw) *world.clear(move.id);
  player.head.position = move.to;
  player.away = move.draw;
}

Result<void> Replica::apply(const Frame& frame, std::vector<Bounds>& changed) {
  if (frame.tick <= tick || std::abs(glm::length(frame.heading) - 1) > 0.01F) return misfit;
  tick = frame.tick;
  for (const territory::Owner owner : frame.gone) {
    if (arriving_.erase(owner) != 0) continue;
    const auto gone = known.find(owner);
    if (gone == known.end()) return misfit;
    *trails.remove(gone->second.player.id);
    known.erase(gone);
  }
  if (const Result<void> stepped = step(frame.steps); !stepped) return stepped;
  for (const Piece& piece : frame.pieces) {
    if (const Result<void> taken = take(piece); !taken) return taken;
  }
  for (const Bytes& tile : frame.tiles) {
    const Result<territory::Change> change = map.load_tile(tile);
    if (!change) return change.error();
    if (!change->empty()) changed.push_back(change->bounds());
  }
  watched = frame.watched;
  if (const auto found = known.find(watched); found != known.end())
    found->second.player.head.heading = frame.heading;
  if (frame.standings) standings = *frame.standings;
  return frame.check ? compare(*frame.check) : Result<void>();
}

// The hits are ignored: the server decides who dies.
Result<void> Replica::step(const std::vector<Step>& steps) {
  if (steps.size() != known.size()) return misfit;
  std::vector<trail::Move> moves;
  moves.reserve(steps.size());
  for (auto& [owner, entry] : known) moves.push_back(entry.move_for(steps[moves.size()]));
  if (const auto hits = trails.step(moves, seconds_per_tick); !hits) return hits.error();
  auto move = moves.begin();
  for (auto& [owner, entry] : known) entry.finish(*move++, trails);
  return {};
}

Result<void> Replica::take(const Piece& piece) {
  if (piece.owner == territory::nobody || known.count(piece.owner) != 0) return misfit;
  Bytes& bytes = arriving_[piece.owner];
  bytes.insert(bytes.end(), piece.bytes.begin(), piece.bytes.end());
  return piece.is_last ? admit(piece.owner, arriving_.extract(piece.owner).mapped()) : Result<void>();
}

// The player catches up in a world of its own, so that no time passes for the others.
Result<void> Replica::admit(territory::Owner owner, Span<const std::byte> bytes) {
  Reader reader(bytes);
  Arrival arrival;
  reader(arrival);
  std::vector<Step> missed;
  while (!reader.is_at_end()) reader(missed.emplace_back());
  if (const Result<void> read = reader.finish(); !read) return read;

  trail::World alone;
  const Result<trail::Id> id = alone.load_player(arrival.trail);
  if (!id) return id.error();
  const std::optional<glm::vec2> position = alone.head(*id);
  if (!position) return misfit;
  Known entry{{*id, owner, {*position}, *position, arrival.away}, Track(*position)};
  for (const Step& step : missed) {
    const trail::Move move = entry.move_for(step);
    if (const auto hits = alone.step({move}, seconds_per_tick); !hits) return hits.error();
    entry.finish(move, alone);
  }
  const Result<trail::Id> copy = trails.load_player(*alone.save_player(*id));
  if (!copy) return copy.error();
  entry.player.id = *copy;
  known.emplace(owner, entry);
  return {};
}

Result<void> Replica::compare(const Check& expected) const {
  Check own{expected.camera, expected.probes_used};
  for (const auto& [owner, entry] : known) own.add_player(trails, entry.player);
  own.add_land(map, tick);
  if (own.players != expected.players)
    return playmath::Error{misfit.code, "a trail differs from the server's"};
  if (own.land != expected.land) return playmath::Error{misfit.code, "the land differs from the server's"};
  return {};
}

}  // namespace land_grab
