#ifndef PLAYMATH_TRAIL_DETAIL_SAVING_HASHES_HPP
#define PLAYMATH_TRAIL_DETAIL_SAVING_HASHES_HPP

// Hashes for finding desyncs. Users store them, so they must keep their values.

#include <cmath>
#include <cstdint>

#include "../../../core/detail/mix.hpp"
#include "../../../core/version.hpp"
#include "../basics.hpp"
#include "../drawing/segments.hpp"
#include "../state/player.hpp"
#include "../state/store.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

class Hasher {
 public:
  template <class... Words>
  void add(Words... words) noexcept {
    ((hash_ = playmath::detail::hash_combine(hash_, words)), ...);
  }

  void add_rules_and_head(const Player& player) noexcept {
    const Rules& rules = player.rules;
    add(pack(rules.group.layers, rules.mask), pack(rules.half_width, rules.head_radius),
        pack(rules.max_length, rules.max_age), bits(double{rules.grace}), pack(player.head.x, player.head.y));
    if (rules.graced_half_width != rules.half_width) add(bits(double{rules.graced_half_width}));
  }

  static std::uint64_t bits(Strict number) noexcept { return bit_cast<std::uint64_t>(number.value()); }

  std::uint64_t value() const noexcept { return hash_; }

 private:
  std::uint64_t hash_ = 0;
};

/// Covers each trail through its digest, so it tells how the trail was laid as well as what is left of it.
inline std::uint64_t world_hash(const Store& store) noexcept {
  const Trails& trails = store.trails();
  Hasher hasher;
  hasher.add(Hasher::bits(trails.clock()), store.registry().last_id());
  for (const std::uint32_t record : trails.records()) {
    const Player& player = trails[record];
    hasher.add(pack(player.id, player.rules.group.team));
    hasher.add_rules_and_head(player);
    hasher.add(Hasher::bits(player.arc), Hasher::bits(player.tail_arc()),
               Hasher::bits(player.tail_time(trails.clock())), player.digest);
  }
  if (store.obstacles().size() != 0) hasher.add(store.obstacles().hash());
  if (const Torus* torus = store.torus()) {
    const Bounds& arena = torus->arena();
    hasher.add(pack(arena.lower.x, arena.lower.y), pack(arena.upper.x, arena.upper.y));
  }
  return hasher.value();
}

/// Covers what is left of a trail. Ages count in 1024ths of a second and gaps as floats, because their last
/// bits depend on the clock, on the odometer and on where chunks begin.
inline std::uint64_t player_hash(const Trails& trails, const Player& player) noexcept {
  const auto age_of = [&](Strict time) {
    return Hasher::bits(std::floor((greater(trails.clock() - time, 0) * 1024 + 0.5).value()));
  };
  Hasher hasher;
  hasher.add(player.rules.group.team);
  hasher.add_rules_and_head(player);
  bool is_first = true;
  Strict last_arc = player.arc;
  for_each_stored_segment(trails, player, [&](const Segment& segment, const Chunk& chunk, unsigned index) {
    if (segment.starts_piece) {
      hasher.add(pack(segment.from.x, segment.from.y),
                 pack(is_first ? 0 : (segment.from_arc - last_arc).to_float(), none));
    }
    hasher.add(pack(segment.to.x, segment.to.y), bit_cast<std::uint32_t>(segment.half_width),
               age_of(chunk.time_at(index)), age_of(chunk.time_at(index + 1)));
    is_first = false;
    last_arc = segment.to_arc;
    return true;
  });
  hasher.add(pack((player.arc - last_arc).to_float(), none));
  return hasher.value();
}

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_SAVING_HASHES_HPP
