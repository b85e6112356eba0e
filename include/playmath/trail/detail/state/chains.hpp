#ifndef PLAYMATH_TRAIL_DETAIL_STATE_CHAINS_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_CHAINS_HPP

// The chains of chunks of all players: how one grows at the head and expires at the tail. Every edit keeps
// the index in step.

#include <cstdint>
#include <glm/vec2.hpp>

#include "../../../core/assert.hpp"
#include "../../../core/detail/inlining.hpp"
#include "../../../core/region.hpp"
#include "../../../core/version.hpp"
#include "../basics.hpp"
#include "../broad_phase/trail_index.hpp"
#include "chunk.hpp"
#include "player.hpp"
#include "pool.hpp"
#include "step_time.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

class Chains {
 public:
  /// What `advance` overwrites that the player's `from` and `from_arc` do not keep.
  struct Undo {
    std::uint64_t digest;
    double drawn_until;
    std::uint32_t open;
    std::uint8_t count;
    bool after_gap;
  };

  const Pool<Chunk>& chunks() const noexcept { return chunks_; }
  TrailIndex& index() noexcept { return index_; }
  const TrailIndex& index() const noexcept { return index_; }
  double clock() const noexcept { return clock_; }
  void set_clock(double clock) noexcept { clock_ = clock; }

  /// Forgets all chunks, and has an index like the other's.
  void reset_like(const Chains& other) {
    chunks_.clear();
    index_.reset_like(other.index_);
    clock_ = other.clock_;
  }

  /// Gives a new player an empty chain at its head.
  void start(Player& player, std::uint32_t record) {
    link_chunk(player, record);
    start_trail(player);
  }

  /// Gives a new player a chain that is not yet in the index. each_chunk(visit) calls visit(chunk,
  /// half_width) from the tail on.
  template <class EachChunk>
  void adopt(Player& player, std::uint32_t record, bool is_paused, const EachChunk& each_chunk) {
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
    player.drawn_until = is_paused ? -double{unlimited} : clock_;
    note_ends(player);
  }

  void enter(Player& player) { index_.enter_trail(chunks_, player); }
  void withdraw(const Player& player) noexcept { index_.erase_trail(chunks_, player); }

  void release(Player& player) noexcept {
    erase_all_but_open(player);
    chunks_.release(player.open.chunk);
  }

  void clear(Player& player) {
    erase_all_but_open(player);
    player.digest = 0;
    player.mixed_widths = false;
    start_trail(player);
  }

  /// Writes the player's half-width into each chunk, so that later ones can have another.
  void mix_widths(Player& player) {
    if (player.mixed_widths) return;
    withdraw(player);
    for (std::uint32_t at = player.tail; at != none; at = chunks_[at].next) {
      chunks_[at].half_width = player.rules.half_width;
    }
    player.mixed_widths = true;
    enter(player);
  }

  void drop_expired(Player& player) {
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
      player.closed_lane = player.proxy.place.lane;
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

  PLAYMATH_DETAIL_ALWAYS_INLINE void prefetch_for_advance(const Player& player) const noexcept {
    const Chunk& open = chunks_[player.open.chunk];
    open.prefetch_shape();
    playmath::detail::prefetch(open.end_times);
    index_.grid().prefetch_entry(player.proxy);
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE Undo undo_of(const Player& player) const noexcept {
    const Chunk& open = chunks_[player.open.chunk];
    return {player.digest, player.drawn_until, player.open.chunk, open.count, open.after_gap};
  }

  /// Moves a head. A step is one `advance` for every player, then set_clock.
  PLAYMATH_DETAIL_ALWAYS_INLINE void advance(Player& player, glm::vec2 to, bool draw, const StepTime& time) {
    const Strict length = segment_length(player.head, to);
    const double arc = (player.arc + length).value();
    player.from = player.head;
    player.from_arc = player.arc;
    if (!draw || length <= 0) {
      player.drew = false;
      if (length > 0) break_chunk(player, to, arc, true, player.from);
      return;
    }
    Chunk* open = &chunks_[player.open.chunk];
    Strict epoch = open->start_time;
    if (open->count == Chunk::capacity || open->has_long_pause || player.drawn_until < time.start() ||
        time.is_too_late_for(epoch)) {
      open = &make_room(player, to, time);
      epoch = open->epoch_at(open->count);
    }
    player.head = to;
    player.arc = arc;
    player.drew = true;
    player.drawn_until = time.end().value();
    player.digest_head(time.stamp());
    open->append(to, (time.end() - epoch).to_float());
    index_.cover_move(player, *open);
  }

  /// Takes back an `advance`. The index must then be rebuilt.
  void retreat(Player& player, const Undo& undo) noexcept {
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
    if (after_gap) player.digest_head(digest_stamp(-1, player.arc));
  }

  /// The open chunk has no entries.
  void start_trail(Player& player) {
    start_chunk(player, true);
    player.forget_closed();
    player.proxy = {};
    index_.enter_open(chunks_, player, swept_box(player.head, player.head, player.margin));
  }

  /// The open chunk, ready for a segment that starts now.
  PLAYMATH_DETAIL_NEVER_INLINE Chunk& make_room(Player& player, glm::vec2 to, const StepTime& time) {
    Chunk& open = chunks_[player.open.chunk];
    bool has_room = true;
    if (open.count == 0) {
      open.start_time = clock_;
    } else if (player.drawn_until == clock_) {
      has_room = open.count < Chunk::capacity && !time.is_too_late_for(open.epoch_at(open.count));
    } else {
      has_room = time.append_pause(open);
    }
    if (!has_room) break_chunk(player, player.head, player.arc, false, to);
    return chunks_[player.open.chunk];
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
    player.forget_closed();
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

  Pool<Chunk> chunks_;
  TrailIndex index_;
  double clock_ = 0;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_CHAINS_HPP
