#ifndef PLAYMATH_TRAIL_DETAIL_STATE_TRAILS_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_TRAILS_HPP

// The players and their trails, and the edits that keep the index in step with them. Input is already
// checked.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../../../core/assert.hpp"
#include "../../../core/detail/inlining.hpp"
#include "../../../core/detail/mix.hpp"
#include "../../../core/region.hpp"
#include "../../../core/version.hpp"
#include "../../style.hpp"
#include "../basics.hpp"
#include "../broad_phase/trail_index.hpp"
#include "chunk.hpp"
#include "player.hpp"
#include "pool.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// A player is named by its record, an index that a copy need not keep.
class Trails {
 public:
  const Player& operator[](std::uint32_t record) const noexcept { return players_[record]; }
  const Profile& profile(std::uint32_t record) const noexcept { return profiles_[record]; }
  /// The records in use, by rising id.
  const Vector<std::uint32_t>& records() const noexcept { return records_; }
  /// Their ids.
  const Vector<Id>& ids() const noexcept { return ids_; }
  std::size_t record_limit() const noexcept { return players_.size(); }
  const Pool<Chunk>& chunks() const noexcept { return chunks_; }
  const TrailIndex& index() const noexcept { return index_; }
  double clock() const noexcept { return clock_; }

  Footprint footprint() const noexcept {
    constexpr std::size_t each = sizeof(Player) + sizeof(Profile);
    return Footprint{each * players_.size(), each * records_.size()} + chunks_.footprint() +
           index_.footprint();
  }

  /// The oldest chunk of an item of the grid.
  const Chunk& first_chunk(std::uint32_t item) const noexcept { return chunks_[index_.first_chunk(item)]; }

  /// For two chunks of one trail.
  PLAYMATH_DETAIL_NEVER_INLINE bool is_newer(const Chunk& a, const Chunk& b) const noexcept {
    if (a.start_arc != b.start_arc) return a.start_arc > b.start_arc;
    // A huge odometer can lose the length of a whole chunk to rounding.
    for (std::uint32_t at = b.next; at != none && chunks_[at].start_arc == a.start_arc;
         at = chunks_[at].next) {
      if (&chunks_[at] == &a) return true;
    }
    return false;
  }

  template <class Visit>
  void for_each_chunk(std::uint32_t record, Visit&& visit) const {
    for (std::uint32_t at = players_[record].tail; at != none; at = chunks_[at].next) {
      if (chunks_[at].next != none) chunks_[chunks_[at].next].prefetch_shape();
      visit(chunks_[at], players_[record].half_width_of(chunks_[at]));
    }
  }

  PlayerState state_of(std::uint32_t record) const noexcept {
    const Player& player = players_[record];
    const bool is_paused = chunks_[player.open.chunk].count != 0 && player.drawn_until != clock_;
    return {player.id, profiles_[record], player.cut_arc, player.cut_time, player.digest, is_paused};
  }

  /// Forgets all players, and has an index like the other's.
  void reset_like(const Trails& other) {
    players_.clear();
    profiles_.clear();
    records_.clear();
    ids_.clear();
    first_vacant_ = none;
    chunks_.clear();
    index_.reset_like(other.index_);
    clock_ = other.clock_;
  }

  void set_clock(double clock) noexcept { clock_ = clock; }

  std::uint32_t add(Id id, std::uint32_t slot, glm::vec2 head, const Style& style) {
    const std::uint32_t record = new_record(id, {style, style.half_width, slot});
    Player& player = players_[record];
    player.head = head;
    link_chunk(player, record);
    start_chunk(player, true);
    index_.enter_open(chunks_, player, swept_box(head, head, player.margin));
    return record;
  }

  /// Adds a player that is not yet in the index. each_chunk(visit) calls visit(chunk, half_width) from the
  /// tail on.
  template <class EachChunk>
  std::uint32_t adopt(const PlayerState& state, const EachChunk& each_chunk) {
    const std::uint32_t record = new_record(state.id, state.profile);
    Player& player = players_[record];
    each_chunk([&](const Chunk& source, float half_width) {
      Chunk& chunk = link_chunk(player, record);
      const std::uint32_t previous = chunk.previous;
      chunk = source;
      chunk.owner = record;
      chunk.previous = previous;
      chunk.next = none;
      chunk.half_width = half_width;
      player.mixed_widths = player.mixed_widths || half_width != player.rules.half_width;
    });
    Chunk& open = chunks_[player.open.chunk];
    if (open.count == 0) open.start_time = clock_;
    player.head = player.from = open.point(open.count);
    player.arc = player.from_arc = open.arc_at(open.count).value();
    player.drawn_until = state.is_paused ? -double{unlimited} : clock_;
    player.cut_arc = state.cut_arc;
    player.cut_time = state.cut_time;
    player.digest = state.digest;
    note_ends(player);
    return record;
  }

  /// For a player that was adopted.
  void enter(std::uint32_t record) { index_.enter_trail(chunks_, players_[record]); }

  void rebuild_index(float cell_size) {
    index_.reset(cell_size);
    for (const std::uint32_t record : records_) enter(record);
  }

  void refit_extent() noexcept {
    index_.forget_extent();
    for (const std::uint32_t record : records_) {
      for_each_chunk(record, [&](const Chunk& chunk, float) { index_.extend(chunk.box); });
    }
  }

  void remove(std::uint32_t record) noexcept {
    Player& player = players_[record];
    erase_all_but_open(player);
    chunks_.release(player.open.chunk);
    const std::ptrdiff_t rank = rank_of(player.id);
    records_.erase(records_.begin() + rank);
    ids_.erase(ids_.begin() + rank);
    player.tail = first_vacant_;
    first_vacant_ = record;
  }

  void clear(std::uint32_t record) {
    Player& player = players_[record];
    erase_all_but_open(player);
    player.digest = 0;
    player.mixed_widths = false;
    start_chunk(player, true);
    index_.enter_open(chunks_, player, swept_box(player.head, player.head, player.margin));
  }

  void trim(std::uint32_t record, float length) {
    Player& player = players_[record];
    player.cut_arc = greater(player.cut_arc, Strict(player.arc) - double{length}).value();
    drop_expired(record);
  }

  /// With a gap it is a teleport. Without, the head has crossed a seam and is brought back in.
  void jump(std::uint32_t record, glm::vec2 to, bool leaves_gap) {
    Player& player = players_[record];
    break_chunk(player, to, player.arc, leaves_gap, to);
    player.closed.chunk = none;
    drop_expired(record);
  }

  void set_style(std::uint32_t record, const Style& style) {
    Player& player = players_[record];
    Profile& profile = profiles_[record];
    player.cut_arc = player.tail_arc().value();
    player.cut_time = player.tail_time(clock_).value();
    const bool keeps_widths = style.half_width == profile.style.half_width;
    if (!keeps_widths || !style.self_grace || style.self_grace != profile.style.self_grace) {
      profile.styled_half_width = style.half_width;
    }
    profile.style = style;
    player.rules = Rules(style, profile.styled_half_width);

    // The headroom spares a snake that widens a little every tick from being indexed anew each time.
    const float size = player.rules.size();
    if (size > player.margin || 2 * size <= player.margin || (player.mixed_widths && !keeps_widths)) {
      index_.erase_trail(chunks_, player);
      player.margin = 1.125F * size;
      player.mixed_widths = player.mixed_widths && keeps_widths;
      enter(record);
    }
    drop_expired(record);
  }

  void set_half_width(std::uint32_t record, float half_width) {
    Player& player = players_[record];
    Profile& profile = profiles_[record];
    if (half_width == player.rules.half_width) return;
    if (!player.mixed_widths) {
      index_.erase_trail(chunks_, player);
      for (std::uint32_t at = player.tail; at != none; at = chunks_[at].next) {
        chunks_[at].half_width = player.rules.half_width;
      }
      player.mixed_widths = true;
      enter(record);
    }
    profile.style.half_width = half_width;
    if (!profile.style.self_grace) profile.styled_half_width = half_width;
    player.digest = playmath::detail::hash_combine(player.digest, pack(player.rules.half_width, half_width));
    player.rules = Rules(profile.style, profile.styled_half_width);
    player.margin = player.rules.size();
    break_chunk(player, player.head, player.arc, false, player.head);
    drop_expired(record);
  }

  void drop_expired(std::uint32_t record) {
    Player& player = players_[record];
    while (player.has_expired_chunk(clock_)) {
      const std::uint32_t dropped = player.tail;
      PLAYMATH_ASSERT(dropped != player.open.chunk);
      index_.erase_tail(chunks_, player);
      player.tail = chunks_[dropped].next;
      chunks_[player.tail].previous = none;
      if (player.closed.chunk == dropped) player.closed.chunk = none;
      chunks_.release(dropped);
      --player.chunk_count;
      note_tail_end(player);
    }
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE void prefetch_for_advance(std::uint32_t record) const noexcept {
    const Player& player = players_[record];
    const Chunk& open = chunks_[player.open.chunk];
    open.prefetch_shape();
    playmath::detail::prefetch(open.end_times);
    index_.grid().prefetch_entry(player.proxy);
  }

  /// What `advance` overwrites that the player's `from` and `from_arc` do not keep.
  struct Undo {
    std::uint64_t digest;
    double drawn_until;
    std::uint32_t open;
    std::uint8_t count;
    bool after_gap;
  };

  /// Moves a head. A step is one `advance` for every player, then set_clock.
  PLAYMATH_DETAIL_ALWAYS_INLINE void advance(std::uint32_t record, glm::vec2 to, bool draw, Strict dt,
                                             Undo& undo) {
    Player& player = players_[record];
    Chunk* open = &chunks_[player.open.chunk];
    undo = {player.digest, player.drawn_until, player.open.chunk, open->count, open->after_gap};
    const glm::vec2 from = player.head;
    const Strict length = segment_length(from, to);
    const double arc = (player.arc + length).value();
    player.from = from;
    player.from_arc = player.arc;
    player.drew = draw && length > 0;
    if (!player.drew) {
      if (length > 0) break_chunk(player, to, arc, true, from);
      return;
    }
    Strict epoch = open->start_time;
    if (open->count == Chunk::capacity || open->has_long_pause || player.drawn_until != clock_ ||
        is_too_coarse(epoch, dt)) {
      open = &make_room(player, to, dt);
      epoch = open->epoch_at(open->count);
    }
    const Strict end_time = clock_ + dt;
    player.head = to;
    player.arc = arc;
    player.drawn_until = end_time.value();
    player.digest_head(clock_, player.drawn_until);
    open->append(to, (end_time - epoch).to_float());
    index_.cover_move(player, *open, swept_box(from, to, player.margin));
  }

  /// In a wrapping world, after each `advance`.
  void extend_to_move(const Player& player) noexcept {
    index_.extend(swept_box(player.from, player.head, player.margin));
  }

  /// Takes back an `advance`. The index must then be rebuilt.
  void retreat(std::uint32_t record, const Undo& undo) noexcept {
    Player& player = players_[record];
    if (player.open.chunk != undo.open) {
      chunks_.release(player.open.chunk);
      --player.chunk_count;
    }
    player.open.chunk = undo.open;
    player.head = player.from;
    player.arc = player.from_arc;
    Chunk& open = chunks_[undo.open];
    if (undo.count == 0) start_chunk(player, false);
    open.next = none;
    open.count = undo.count;
    open.after_gap = undo.after_gap;
    player.digest = undo.digest;
    player.drawn_until = undo.count == 0 ? clock_ : undo.drawn_until;
    note_ends(player);
  }

 private:
  /// Times are kept to about 2^-14 of a step, which a float does for this many steps after the epoch.
  static constexpr double steps_per_epoch = 1024;

  std::ptrdiff_t rank_of(Id id) const noexcept {
    return std::lower_bound(ids_.begin(), ids_.end(), id) - ids_.begin();
  }

  std::uint32_t new_record(Id id, const Profile& profile) {
    if (first_vacant_ == none) {
      first_vacant_ = static_cast<std::uint32_t>(players_.size());
      players_.emplace_back();
      profiles_.emplace_back();
    }
    const std::uint32_t record = first_vacant_;
    Player& player = players_[record];
    first_vacant_ = player.tail;
    player = {};
    player.id = id;
    player.rules = Rules(profile.style, profile.styled_half_width);
    player.margin = player.rules.size();
    profiles_[record] = profile;
    const std::ptrdiff_t rank = rank_of(id);
    records_.insert(records_.begin() + rank, record);
    ids_.insert(ids_.begin() + rank, id);
    return record;
  }

  /// Makes a new chunk the open one. Only its links are set.
  Chunk& link_chunk(Player& player, std::uint32_t record) {
    const std::uint32_t previous = player.open.chunk;
    player.open.chunk = chunks_.acquire();
    (previous == none ? player.tail : chunks_[previous].next) = player.open.chunk;
    ++player.chunk_count;
    Chunk& chunk = chunks_[player.open.chunk];
    chunk.owner = record;
    chunk.previous = previous;
    chunk.next = chunk.parent = none;
    return chunk;
  }

  /// Empties the open chunk and starts it at the head.
  void start_chunk(Player& player, bool after_gap) noexcept {
    Chunk& open = chunks_[player.open.chunk];
    open.start_arc = player.open.arc = player.arc;
    open.start_time = player.drawn_until = clock_;
    open.half_width = player.rules.half_width;
    open.count = 0;
    open.after_gap = after_gap;
    open.has_long_pause = false;
    open.x[0] = player.head.x;
    open.y[0] = player.head.y;
    player.open.point = player.head;
    if (after_gap) player.digest_head(-1, player.arc);
  }

  /// Puts the head at `head` with the odometer at `arc`, and gives it an empty open chunk, whose box covers
  /// the way to `other_end`.
  PLAYMATH_DETAIL_NEVER_INLINE void break_chunk(Player& player, glm::vec2 head, double arc, bool leaves_gap,
                                                glm::vec2 other_end) {
    const std::uint32_t old = player.open.chunk;
    const bool reuses = chunks_[old].count == 0;
    const bool was_in_gap = reuses && chunks_[old].after_gap;
    if (!reuses) {
      index_.close(chunks_, player, old);
      player.closed = player.open;
      link_chunk(player, chunks_[old].owner);
    }
    player.head = head;
    player.arc = arc;
    start_chunk(player, leaves_gap);
    chunks_[player.open.chunk].after_gap = leaves_gap || was_in_gap;
    const Bounds box = swept_box(head, other_end, player.margin);
    if (chunks_[player.open.chunk].previous == player.tail) note_tail_end(player);
    if (reuses) return index_.move_open(chunks_, player, box);
    index_.enter_open(chunks_, player, box);
  }

  bool is_too_coarse(Strict epoch, Strict dt) const noexcept {
    return clock_ - epoch > steps_per_epoch * dt && dt > 0;
  }

  /// The open chunk, ready for a segment that starts now.
  PLAYMATH_DETAIL_NEVER_INLINE Chunk& make_room(Player& player, glm::vec2 to, Strict dt) {
    Chunk& open = chunks_[player.open.chunk];
    bool has_room = true;
    if (open.count == 0) {
      open.start_time = clock_;
    } else if (player.drawn_until == clock_) {
      has_room = open.count < Chunk::capacity && !is_too_coarse(open.epoch_at(open.count), dt);
    } else {
      has_room = append_pause(open, dt);
    }
    if (!has_room) break_chunk(player, player.head, player.arc, false, to);
    return chunks_[player.open.chunk];
  }

  /// Does nothing unless that leaves room for the next segment. A pause whose end a float would miss by more
  /// than 2^-12 of a step takes a second segment, for the rest.
  bool append_pause(Chunk& open, Strict dt) const noexcept {
    const glm::vec2 head = open.point(open.count);
    const Strict epoch = open.epoch_at(open.count);
    const Strict elapsed = clock_ - epoch;
    if (open.count + 2U > Chunk::capacity) return false;
    if (elapsed <= steps_per_epoch * dt) {
      open.append(head, elapsed.to_float());
      return true;
    }
    const float shift = rounded_down(elapsed);
    const Strict rest = clock_ - (epoch + double{shift});
    const bool takes_two = rest > 0x1p-12 * dt;
    if (shift == 0 || rest < 0 || rest > steps_per_epoch * dt ||
        (takes_two && open.count + 3U > Chunk::capacity)) {
      return false;
    }
    open.append(head, -shift);
    open.has_long_pause = true;
    if (takes_two) open.append(head, rest.to_float());
    return true;
  }

  void note_tail_end(Player& player) const noexcept {
    const Chunk& tail = chunks_[player.tail];
    const bool is_open = tail.next == none;
    player.tail_end_arc = is_open ? double{unlimited} : chunks_[tail.next].start_arc;
    player.tail_end_time = is_open ? double{unlimited} : tail.time_at(tail.count).value();
  }

  /// Works out what the player keeps of its first and last chunks.
  void note_ends(Player& player) const noexcept {
    player.open.arc = chunks_[player.open.chunk].start_arc;
    player.open.point = chunks_[player.open.chunk].point(0);
    player.closed.chunk = none;
    note_tail_end(player);
  }

  /// Leaves the open chunk without entries.
  void erase_all_but_open(Player& player) noexcept {
    index_.erase_trail(chunks_, player);
    while (player.tail != player.open.chunk) {
      const std::uint32_t dropped = player.tail;
      player.tail = chunks_[dropped].next;
      chunks_.release(dropped);
    }
    chunks_[player.tail].previous = none;
    player.chunk_count = 1;
    player.dwell_count = 0;
    note_ends(player);
  }

  Vector<Player> players_;
  Vector<Profile> profiles_;
  Vector<std::uint32_t> records_;
  Vector<Id> ids_;
  std::uint32_t first_vacant_ = none;
  Pool<Chunk> chunks_;
  TrailIndex index_;
  double clock_ = 0;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_TRAILS_HPP
