#ifndef PLAYMATH_TRAIL_DETAIL_STEP_STEPPER_HPP
#define PLAYMATH_TRAIL_DETAIL_STEP_STEPPER_HPP

// One step, in stages:
//
//   1. check the moves            nothing has changed yet
//   2. tune the cell size         now and then
//   3. advance every head         appends to the trails and their index
//   4. broad and narrow phase     in batches; with too many hits, stage 3 is taken back
//   5. settle                     moves the clock, brings heads back into the arena, drops expired chunks

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tuple>

#include "../../../core/assert.hpp"
#include "../../../core/detail/inlining.hpp"
#include "../../../core/result.hpp"
#include "../../../core/span.hpp"
#include "../../../core/version.hpp"
#include "../../hit.hpp"
#include "../../style.hpp"
#include "../basics.hpp"
#include "../checks.hpp"
#include "../narrow_phase/trail_cast.hpp"
#include "../state/store.hpp"
#include "candidate_search.hpp"
#include "encounters.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Holds the last hits and scratch space, none of which belongs in a snapshot.
class Stepper {
 public:
  Result<Span<const Hit>> step(Store& store, Span<const Move> moves, float dt) {
    if (const Result<void> checked = check_dt(dt); !checked) return checked.error();
    if (const Result<void> assigned = assign_moves(store, moves); !assigned) return assigned.error();
    store.prepare_step([&](std::uint32_t record) { return target_of(store.trails(), record); });
    const Period period{store.trails().clock(), double{dt}, true};
    advance_heads(store, period);
    if (!find_hits(store, period)) {
      take_back(store);
      return Error{
          ErrorCode::over_limit,
          "the step would give more than trail::max_hits (10 million) hits; spread the heads out, or part "
          "them with teams or masks"};
    }
    settle(store, period);
    return Span<const Hit>(hits_);
  }

 private:
  /// Heads are searched in batches, so that the chunks they find reach the cache before they are read.
  static constexpr std::size_t batch_size = 64;
  /// How many players ahead memory is asked for.
  static constexpr std::size_t lookahead = 8;

  Result<void> assign_moves(const Store& store, Span<const Move> moves) {
    const Trails& trails = store.trails();
    move_of_.resize(trails.record_limit());
    for (const std::uint32_t record : trails.records()) move_of_[record] = nullptr;
    const Span<const Id> ids(trails.ids());
    const Torus* torus = store.torus();
    std::size_t rank = 0;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const Move& move = moves[i];
      // Moves that come by rising id need no look-up.
      while (rank < ids.size() && ids[rank] < move.id) ++rank;
      const std::uint32_t record =
          rank < ids.size() && ids[rank] == move.id ? trails.records()[rank++] : store.find(move.id).player;
      if (record == none) return store.find(move.id).exists() ? not_a_head(i) : stale_id(i);
      if (!is_in_range(move.to)) return bad_position(move.to, i);
      if (torus != nullptr && !torus->holds(move.to) && !torus->is_within_laps(move.to))
        return too_many_laps(i);
      if (move_of_[record] != nullptr) {
        return Error{ErrorCode::repeated, "two moves have the same id; give each head one move per step", i};
      }
      move_of_[record] = &move;
    }
    return {};
  }

  glm::vec2 target_of(const Trails& trails, std::uint32_t record) const noexcept {
    return move_of_[record] != nullptr ? move_of_[record]->to : trails[record].head;
  }

  void advance_heads(Store& store, const Period& period) {
    Trails& trails = store.trails();
    const Vector<std::uint32_t>& records = trails.records();
    const Torus* torus = store.torus();
    const Strict end_time = period.start + period.dt;
    undo_.resize(records.size());
    unsettled_.clear();
    unsettled_.reserve(undo_.capacity());
    for (std::size_t i = 0; i < records.size(); ++i) {
      if (i + lookahead < records.size()) trails.prefetch_for_advance(records[i + lookahead]);
      const std::uint32_t record = records[i];
      const Move* move = move_of_[record];
      trails.advance(record, target_of(trails, record), move != nullptr && move->draw, period.dt, undo_[i]);
      const Player& player = trails[record];
      if (torus != nullptr) trails.extend_to_move(player);
      if (player.has_expired_chunk(end_time) || (torus != nullptr && !torus->holds(player.head))) {
        unsettled_.push_back(record);
      }
    }
  }

  /// Calls visit(candidates) for each head that has any, by rising id, while that returns true.
  template <class Visit>
  PLAYMATH_DETAIL_ALWAYS_INLINE bool for_each_mover(const Store& store, Visit&& visit) {
    const Trails& trails = store.trails();
    const Vector<std::uint32_t>& records = trails.records();
    Vector<Candidate>& candidates = search_.candidates();
    candidates.clear();
    for (std::size_t i = 0; i < records.size(); ++i) {
      if (i + lookahead < records.size())
        trails.index().grid().prefetch_cell(trails[records[i + lookahead]].proxy);
      search_.gather(store, records[i]);
      if (candidates.size() < batch_size && i + 1 < records.size()) continue;
      Candidate* const end = candidates.data() + candidates.size();
      for (Candidate *first = candidates.data(), *last = first; first != end; first = last) {
        while (last != end && last->mover == first->mover) ++last;
        if (!visit(Span<Candidate>(first, static_cast<std::size_t>(last - first)))) return false;
      }
      candidates.clear();
    }
    return true;
  }

  /// False if there are too many; the last step's hits are then intact.
  bool find_hits(const Store& store, const Period& period) {
    // Room for a busy step, so that the first one does not allocate.
    const std::size_t usual = move_of_.capacity() + 16;
    search_.begin(store);
    search_.candidates().reserve(4 * batch_size);
    encounters_.begin(store);
    first_hits_.reserve(usual);
    later_hits_.reserve(usual / 4);

    // Memory for far more hits than is usual is spent only once they have been counted.
    const std::size_t uncounted = (std::min)(65536 + 4 * store.trails().records().size(), max_hits);
    if (collect_hits(store, period, uncounted, first_hits_, later_hits_)) {
      // Movers come by rising id, so the hits at time 0, which are most, need no sorting.
      sort_hits(later_hits_);
      hits_.reserve(first_hits_.capacity());
      hits_.assign(first_hits_.begin(), first_hits_.end());
      hits_.insert(hits_.end(), later_hits_.begin(), later_hits_.end());
      return true;
    }
    const std::size_t count = count_hits(store, period);
    if (count > max_hits) return false;
    hits_.clear();
    hits_.reserve(count);
    collect_hits(store, period, max_hits, hits_, hits_);
    PLAYMATH_ASSERT(hits_.size() == count);
    sort_hits(hits_);
    return true;
  }

  /// Puts the hits at time 0 in one list and the rest in the other. False if it gave up past the limit.
  PLAYMATH_DETAIL_NEVER_INLINE bool collect_hits(const Store& store, const Period& period, std::size_t limit,
                                                 Vector<Hit>& first, Vector<Hit>& later) {
    first.clear();
    later.clear();
    std::size_t count = 0;
    return for_each_mover(store, [&](Span<Candidate> candidates) {
      encounters_.find_hits(store, period, candidates, [&](const Hit& hit) {
        (hit.time == 0 ? first : later).push_back(hit);
        ++count;
      });
      return count <= limit;
    });
  }

  /// Stops soon after max_hits.
  PLAYMATH_DETAIL_NEVER_INLINE std::size_t count_hits(const Store& store, const Period& period) {
    std::size_t count = 0;
    for_each_mover(store, [&](Span<Candidate> candidates) {
      count += encounters_.count_hits(store, period, candidates);
      return count <= max_hits;
    });
    return count;
  }

  static void sort_hits(Vector<Hit>& hits) {
    const auto is_before = [](const Hit& a, const Hit& b) {
      return std::tie(a.time, a.mover, a.owner) < std::tie(b.time, b.mover, b.owner);
    };
    if (!std::is_sorted(hits.begin(), hits.end(), is_before)) std::sort(hits.begin(), hits.end(), is_before);
  }

  void take_back(Store& store) const {
    const Vector<std::uint32_t>& records = store.trails().records();
    for (std::size_t i = 0; i < records.size(); ++i) store.trails().retreat(records[i], undo_[i]);
    store.trails().rebuild_index(store.cell_size());
  }

  void settle(Store& store, const Period& period) const {
    Trails& trails = store.trails();
    trails.set_clock((period.start + period.dt).value());
    for (const std::uint32_t record : unsettled_) {
      const glm::vec2 head = trails[record].head;
      if (store.torus() != nullptr && !store.torus()->holds(head)) {
        trails.jump(record, store.brought_in(Strict2(head)), false);
      }
      trails.drop_expired(record);
    }
  }

  Vector<Hit> hits_;
  Vector<Hit> first_hits_;
  Vector<Hit> later_hits_;
  Vector<const Move*> move_of_;  ///< By record.
  Vector<Trails::Undo> undo_;    ///< In the order of Trails::records.
  Vector<std::uint32_t> unsettled_;
  CandidateSearch search_;
  Encounters encounters_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STEP_STEPPER_HPP
