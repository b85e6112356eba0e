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
#include "move_order.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Holds the last hits and scratch space, none of which belongs in a snapshot.
class Stepper {
 public:
  Result<Span<const Hit>> step(Store& store, Span<const Move> moves, float dt) {
    if (const Result<void> checked = check_dt(dt); !checked) return checked.error();
    const Result<Span<const Move>> ordered = order_.arrange(store, moves);
    if (!ordered) return ordered.error();
    store.prepare_step(*ordered);
    const Period period{store.trails().clock(), double{dt}, true};
    advance_heads(store, *ordered, period);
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

  /// A smaller world stays in the cache.
  static std::size_t prefetch_end(std::size_t players) noexcept {
    return players > 256 ? players - lookahead : 0;
  }

  PLAYMATH_DETAIL_NEVER_INLINE void advance_heads(Store& store, Span<const Move> moves,
                                                  const Period& period) {
    Roster& roster = store.trails().roster();
    Chains& chains = store.trails().chains();
    const Span<const std::uint32_t> records(roster.records());
    const Torus* torus = store.torus();
    const StepTime time(period.start, period.dt);
    const bool may_fail =
        std::uint64_t{records.size()} * (records.size() + store.obstacles().size()) > max_hits;
    undo_.resize(may_fail ? records.size() : 0);
    unsettled_.clear();
    unsettled_.reserve(roster.records().capacity());
    for (std::size_t i = 0, end = prefetch_end(records.size()); i < records.size(); ++i) {
      if (i < end) chains.prefetch_for_advance(roster[records[i + lookahead]]);
      Player& player = roster[records[i]];
      if (may_fail) undo_[i] = chains.undo_of(player);
      chains.advance(player, moves[i].to, moves[i].draw, time);
      bool is_outside = false;
      if (torus != nullptr) {
        chains.index().extend(swept_sides(player.from, player.head, player.margin));
        is_outside = !torus->holds(player.head);
      }
      if (is_outside || player.has_expired_chunk(time.end())) unsettled_.push_back(records[i]);
    }
  }

  /// Lists the candidates of some heads from this rank on, and gives the rank of the next.
  PLAYMATH_DETAIL_NEVER_INLINE std::size_t gather_batch(const Store& store, std::size_t rank) {
    const Trails& trails = store.trails();
    const Span<const std::uint32_t> records(trails.records());
    const bool is_plain = store.torus() == nullptr && store.obstacles().size() == 0;
    search_.candidates().clear();
    for (const std::size_t end = prefetch_end(records.size());
         rank < records.size() && search_.candidates().size() < batch_size; ++rank) {
      if (rank < end) trails.index().grid().prefetch_cell(trails[records[rank + lookahead]].proxy);
      search_.gather_nearby_trails(trails, trails[records[rank]]);
      if (!is_plain) search_.gather_the_rest(store, trails[records[rank]]);
    }
    return rank;
  }

  /// Calls visit(candidates) for each head that has any, by rising id, while that returns true.
  template <class Visit>
  PLAYMATH_DETAIL_ALWAYS_INLINE bool for_each_mover(const Store& store, Visit&& visit) {
    const Trails& trails = store.trails();
    Vector<Candidate>& candidates = search_.candidates();
    for (std::size_t next = 0; next < trails.records().size();) {
      next = gather_batch(store, next);
      Candidate* const end = candidates.data() + candidates.size();
      for (Candidate *first = candidates.data(), *last = first; first != end; first = last) {
        while (last != end && last->mover == first->mover) ++last;
        if (!visit(Span<Candidate>(first, static_cast<std::size_t>(last - first)))) return false;
      }
    }
    return true;
  }

  /// False if there are too many; the last step's hits are then intact.
  bool find_hits(const Store& store, const Period& period) {
    // Room for a busy step, so that the first one does not allocate.
    const std::size_t usual = store.trails().records().capacity() + 16;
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
    for (std::size_t i = 0; i < records.size(); ++i) {
      store.trails().chains().retreat(store.trails().roster()[records[i]], undo_[i]);
    }
    store.trails().rebuild_index(store.cell_size());
  }

  void settle(Store& store, const Period& period) const {
    Trails& trails = store.trails();
    trails.chains().set_clock((period.start + period.dt).value());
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
  MoveOrder order_;
  Vector<Chains::Undo> undo_;  ///< In the order of Trails::records, if there may be too many hits.
  Vector<std::uint32_t> unsettled_;
  CandidateSearch search_;
  Encounters encounters_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STEP_STEPPER_HPP
