#include "match.hpp"

#include <algorithm>
#include <utility>

namespace land_grab {
namespace {

constexpr std::uint32_t save_magic = 0x0854A3CC;
constexpr std::uint32_t save_version = 1;

/// FNV-1a.
std::uint64_t checksum_of(const Bytes& bytes) {
  std::uint64_t sum = 0xCBF29CE484222325U;
  for (const std::byte byte : bytes) sum = (sum ^ std::to_integer<std::uint64_t>(byte)) * 0x100000001B3U;
  return sum;
}

}  // namespace

Match::Match(const Setup& setup) : game_(setup), keys_(setup.seats) {
  playmath::Rng seeds(~setup.seed);
  while (bots_.size() < setup.seats) bots_.emplace_back(seeds());
}

Match::Match(Game game, std::vector<Bot> bots, std::vector<Key> keys)
    : game_(std::move(game)), bots_(std::move(bots)), keys_(std::move(keys)) {}

Bytes Match::save() const {
  Writer body;
  body(game_.state(), bots_, keys_);
  Writer file;
  file(save_magic, save_version, body.bytes, checksum_of(body.bytes));
  return file.bytes;
}

Result<Match> Match::load(Span<const std::byte> bytes) {
  using playmath::Error;
  using playmath::ErrorCode;
  std::uint32_t magic = 0;
  std::uint32_t version = 0;
  Bytes content;
  std::uint64_t checksum = 0;
  Reader file(bytes);
  file(magic, version, content, checksum);
  if (magic != save_magic) return Error{ErrorCode::corrupt, "this is not a saved match"};
  if (version > save_version) return Error{ErrorCode::unsupported, "a newer land_grab saved this match"};
  if (const Result<void> read = file.finish(); !read) return read.error();
  if (version == 0 || checksum != checksum_of(content))
    return Error{ErrorCode::corrupt, "the match is damaged"};

  Game::State state;
  std::vector<Bot> bots;
  std::vector<Key> keys;
  Reader body(content);
  body(state, bots, keys);
  if (const Result<void> read = body.finish(); !read) return read.error();
  if (!state.is_sound() || bots.size() != state.setup.seats || keys.size() != state.setup.seats) {
    return Error{ErrorCode::corrupt, "the match's seats, trails and land do not agree"};
  }
  if (state.trails.wrap() || state.map.pitch() != Arena(state.setup).empty_map().pitch()) {
    return Error{ErrorCode::corrupt, "the match's trails and land are of another arena"};
  }
  return Match(Game(std::move(state)), std::move(bots), std::move(keys));
}

void Match::tick(Span<const Steering> people) {
  const Scene scene = game_.scene(0);
  directions_.clear();
  for (Seat seat = 0; seat < bots_.size(); ++seat)
    directions_.push_back(bots_[seat].steer(scene, game_.player(seat)));
  for (const Steering& person : people) directions_[person.seat] = person.direction;
  game_.tick(directions_);
}

void Match::claim(Seat seat, Key key) {
  keys_[seat] = key;
  game_.restart(seat);
}

std::vector<Standing> Match::standings(Seat seat) const {
  const Game::State& state = game_.state();
  std::vector<territory::OwnerArea> leaders(6);
  leaders.resize(state.map.leaders(leaders));
  const territory::Owner own = game_.player(seat).owner;
  const auto is_own = [own](const territory::OwnerArea& leader) { return leader.owner == own; };
  if (own != territory::nobody && std::none_of(leaders.begin(), leaders.end(), is_own))
    leaders.back().owner = own;

  std::vector<Standing> rows;
  for (const territory::OwnerArea& leader : leaders) {
    const Seat place = state.setup.seat_of(leader.owner);
    rows.push_back({place, static_cast<float>(state.map.share(leader.owner)), keys_[place] != 0});
  }
  return rows;
}

}  // namespace land_grab
