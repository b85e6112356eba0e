#ifndef PLAYMATH_TRAIL_DETAIL_STATE_TRAILS_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_TRAILS_HPP

// The players with their trails: what a search reads, and World's edits of one player. Input is already
// checked.

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../../../core/detail/inlining.hpp"
#include "../../../core/detail/mix.hpp"
#include "../../../core/version.hpp"
#include "../../style.hpp"
#include "../basics.hpp"
#include "../broad_phase/trail_index.hpp"
#include "chains.hpp"
#include "chunk.hpp"
#include "player.hpp"
#include "pool.hpp"
#include "roster.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

class Trails {
 public:
  const Player& operator[](std::uint32_t record) const noexcept { return roster_[record]; }
  const Profile& profile(std::uint32_t record) const noexcept { return roster_.profile(record); }
  /// The records in use, by rising id.
  const Vector<std::uint32_t>& records() const noexcept { return roster_.records(); }
  /// Their ids.
  const Vector<Id>& ids() const noexcept { return roster_.ids(); }
  std::size_t record_limit() const noexcept { return roster_.record_limit(); }
  const Pool<Chunk>& chunks() const noexcept { return chains_.chunks(); }
  const TrailIndex& index() const noexcept { return chains_.index(); }
  double clock() const noexcept { return chains_.clock(); }
  Footprint footprint() const noexcept {
    return roster_.footprint() + chunks().footprint() + index().footprint();
  }

  /// For a step, which moves the heads itself.
  Roster& roster() noexcept { return roster_; }
  Chains& chains() noexcept { return chains_; }

  /// The oldest chunk of an item of the grid.
  const Chunk& first_chunk(std::uint32_t item) const noexcept { return chunks()[index().first_chunk(item)]; }

  /// For two chunks of one trail.
  PLAYMATH_DETAIL_NEVER_INLINE bool is_newer(const Chunk& a, const Chunk& b) const noexcept {
    if (a.start_arc != b.start_arc) return a.start_arc > b.start_arc;
    // A huge odometer can lose the length of a whole chunk to rounding.
    for (std::uint32_t at = b.next; at != none && chunks()[at].start_arc == a.start_arc;
         at = chunks()[at].next) {
      if (&chunks()[at] == &a) return true;
    }
    return false;
  }

  template <class Visit>
  void for_each_chunk(std::uint32_t record, Visit&& visit) const {
    for (std::uint32_t at = roster_[record].tail; at != none; at = chunks()[at].next) {
      if (chunks()[at].next != none) chunks()[chunks()[at].next].prefetch_shape();
      visit(chunks()[at], roster_[record].half_width_of(chunks()[at]));
    }
  }

  PlayerState state_of(std::uint32_t record) const noexcept {
    const Player& player = roster_[record];
    const bool is_paused = chunks()[player.open.chunk].count != 0 && player.drawn_until != clock();
    return {player.id, roster_.profile(record), player.cut_arc, player.cut_time, player.digest, is_paused};
  }

  /// Forgets all players, and has an index like the other's.
  void reset_like(const Trails& other) {
    roster_.clear();
    chains_.reset_like(other.chains_);
  }

  std::uint32_t add(Id id, std::uint32_t slot, glm::vec2 head, const Style& style) {
    const std::uint32_t record = roster_.add(id, {style, style.half_width, slot});
    roster_[record].head = head;
    chains_.start(roster_[record], record);
    return record;
  }

  /// As Chains::adopt.
  template <class EachChunk>
  std::uint32_t adopt(const PlayerState& state, const EachChunk& each_chunk) {
    const std::uint32_t record = roster_.add(state.id, state.profile);
    Player& player = roster_[record];
    player.cut_arc = state.cut_arc;
    player.cut_time = state.cut_time;
    player.digest = state.digest;
    chains_.adopt(player, record, state.is_paused, each_chunk);
    return record;
  }

  /// For a player that was adopted.
  void enter(std::uint32_t record) { chains_.enter(roster_[record]); }
  void drop_expired(std::uint32_t record) { chains_.drop_expired(roster_[record]); }

  void rebuild_index(float cell_size) {
    chains_.index().reset(cell_size);
    for (const std::uint32_t record : records()) enter(record);
  }

  void refit_extent() noexcept {
    chains_.index().forget_extent();
    for (const std::uint32_t record : records()) {
      for_each_chunk(record, [&](const Chunk& chunk, float) { chains_.index().extend(chunk.box); });
    }
  }

  void remove(std::uint32_t record) noexcept {
    chains_.release(roster_[record]);
    roster_.remove(record);
  }

  void clear(std::uint32_t record) { chains_.clear(roster_[record]); }

  void trim(std::uint32_t record, float length) {
    Player& player = roster_[record];
    player.cut_arc = greater(player.cut_arc, Strict(player.arc) - double{length}).value();
    drop_expired(record);
  }

  /// With a gap it is a teleport. Without, the head has crossed a seam and is brought back in.
  void jump(std::uint32_t record, glm::vec2 to, bool leaves_gap) {
    Player& player = roster_[record];
    chains_.break_chunk(player, to, player.arc, leaves_gap, to);
    player.forget_closed();
    drop_expired(record);
  }

  void set_style(std::uint32_t record, const Style& style) {
    Player& player = roster_[record];
    Profile& profile = roster_.profile(record);
    player.cut_arc = player.tail_arc().value();
    player.cut_time = player.tail_time(clock()).value();
    const bool keeps_widths = style.half_width == profile.style.half_width;
    if (!keeps_widths || !style.self_grace || style.self_grace != profile.style.self_grace) {
      profile.styled_half_width = style.half_width;
    }
    profile.style = style;
    player.rules = Rules(style, profile.styled_half_width);

    // The headroom spares a snake that widens a little every tick from being indexed anew each time.
    const float size = player.rules.size();
    if (size > player.margin || 2 * size <= player.margin || (player.mixed_widths && !keeps_widths)) {
      chains_.withdraw(player);
      player.margin = 1.125F * size;
      player.mixed_widths = player.mixed_widths && keeps_widths;
      enter(record);
    }
    drop_expired(record);
  }

  void set_half_width(std::uint32_t record, float half_width) {
    Player& player = roster_[record];
    Profile& profile = roster_.profile(record);
    if (half_width == player.rules.half_width) return;
    chains_.mix_widths(player);
    profile.style.half_width = half_width;
    if (!profile.style.self_grace) profile.styled_half_width = half_width;
    player.digest = playmath::detail::hash_combine(player.digest, pack(player.rules.half_width, half_width));
    player.rules = Rules(profile.style, profile.styled_half_width);
    player.margin = player.rules.size();
    chains_.break_chunk(player, player.head, player.arc, false, player.head);
    drop_expired(record);
  }

 private:
  Roster roster_;
  Chains chains_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_TRAILS_HPP
