#ifndef PLAYMATH_TRAIL_DETAIL_STEP_ENCOUNTERS_HPP
#define PLAYMATH_TRAIL_DETAIL_STEP_ENCOUNTERS_HPP

// The narrow phase of a step: turns one head's candidates into one hit for each owner that it touches.

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "../../../core/detail/inlining.hpp"
#include "../../../core/span.hpp"
#include "../../../core/version.hpp"
#include "../../hit.hpp"
#include "../basics.hpp"
#include "../narrow_phase/scribble_cast.hpp"
#include "../narrow_phase/swept_disc.hpp"
#include "../narrow_phase/trail_cast.hpp"
#include "../state/store.hpp"
#include "candidate_search.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

class Encounters {
 public:
  void begin(const Store& store) {
    if (encounters_.empty()) encounters_.resize(16);
    by_player_.resize(store.trails().record_limit());
    by_obstacle_.resize(store.obstacles().record_limit());
  }

  /// Calls report(hit) by rising owner. The candidates are all of one mover's, and may be reordered.
  template <class Report>
  PLAYMATH_DETAIL_ALWAYS_INLINE void find_hits(const Store& store, const Period& period,
                                               Span<Candidate> candidates, Report&& report) {
    count_ = 0;
    const Player& mover = *candidates[0].mover;
    if (may_have_scribble(store.trails(), candidates))
      candidates = cast_at_scribbles(store, period, candidates);
    for (const Candidate& candidate : candidates) examine(store, period, candidate, false);

    const Span<Encounter> met(encounters_.data(), count_);
    if (met.size() > 1) {
      std::sort(met.begin(), met.end(),
                [](const Encounter& a, const Encounter& b) { return a.owner < b.owner; });
    }
    for (const Encounter& encounter : met) {
      if (encounter.is_hit()) report(hit_of(store, mover, encounter));
    }
  }

  /// How many hits find_hits would report.
  PLAYMATH_DETAIL_NEVER_INLINE std::size_t count_hits(const Store& store, const Period& period,
                                                      Span<Candidate> candidates) {
    count_ = 0;
    for (const Candidate& candidate : candidates) examine(store, period, candidate, true);
    return static_cast<std::size_t>(std::count_if(encounters_.data(), encounters_.data() + count_,
                                                  [](const Encounter& each) { return each.is_hit(); }));
  }

 private:
  /// What the mover has met of one owner.
  struct Encounter {
    Id owner;
    const Player* player;  ///< Null for an obstacle.
    Touch touch;
    Strict head_time = never;
    Image head_image;
    std::uint32_t chunk_count = 0;  ///< Among the candidates, where that may matter.

    /// The other members mean nothing while these times are `never`.
    void restart(Id new_owner, const Player* new_player) noexcept {
      owner = new_owner;
      player = new_player;
      touch.time = head_time = never;
      chunk_count = 0;
    }

    bool is_hit() const noexcept { return head_time <= 1 || touch.exists(); }
  };

  static bool may_have_scribble(const Trails& trails, Span<const Candidate> candidates) noexcept {
    return candidates.size() > ScribbleCast::exact_chunks ||
           (trails.index().has_trees() &&
            std::any_of(candidates.begin(), candidates.end(),
                        [](const Candidate& each) { return is_node(each.item); }));
  }

  static Strict2 motion_of(const Player& player) noexcept {
    return Strict2(player.head) - Strict2(player.from);
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE static SweptDisc head_of(const Store& store, const Player& mover,
                                                         Image image) noexcept {
    const Strict radius = double{mover.rules.head_radius};
    return {store.seen_from(image, Strict2(mover.from)), motion_of(mover), radius, radius, image};
  }

  /// `index` is where the owner's encounter was last, which may have been another mover's.
  PLAYMATH_DETAIL_ALWAYS_INLINE Encounter& encounter_with(Id owner, const Player* player,
                                                          std::uint32_t& index) {
    if (index >= count_ || encounters_[index].owner != owner) {
      if (count_ == encounters_.size()) encounters_.resize(2 * encounters_.size());
      index = count_++;
      encounters_[index].restart(owner, player);
    }
    return encounters_[index];
  }

  /// Null if the candidate is an edge, or if the mover cannot hit it.
  PLAYMATH_DETAIL_ALWAYS_INLINE Encounter* trail_encounter(const Trails& trails, const Candidate& candidate) {
    if ((candidate.item & edge_bit) != 0) return nullptr;
    const std::uint32_t record = trails.first_chunk(candidate.item).owner;
    const Player& owner = trails[record];
    if (&owner != candidate.mover && !candidate.mover->rules.can_hit(owner.rules.group)) return nullptr;
    return &encounter_with(owner.id, &owner, by_player_[record]);
  }

  static void cast_at_head(const SweptDisc& disc, Encounter& encounter) noexcept {
    const Player& owner = *encounter.player;
    const Strict time = time_to_point(disc.from - Strict2(owner.from), disc.motion - motion_of(owner),
                                      disc.radius + double{owner.rules.head_radius});
    if (time < encounter.head_time || (time <= encounter.head_time && disc.image < encounter.head_image)) {
      encounter.head_time = time;
      encounter.head_image = disc.image;
    }
  }

  /// Tree nodes come up only when any contact will do.
  PLAYMATH_DETAIL_ALWAYS_INLINE void examine(const Store& store, const Period& period,
                                             const Candidate& candidate, bool any_will_do) {
    const Trails& trails = store.trails();
    Encounter* const encounter = trail_encounter(trails, candidate);
    if (encounter == nullptr) {
      if ((candidate.item & edge_bit) != 0) examine_edge(store, candidate);
      return;
    }
    const SweptDisc disc = head_of(store, *candidate.mover, candidate.image);
    const bool is_own = encounter->player == candidate.mover;
    if (candidate.item == encounter->player->open.chunk && !is_own) cast_at_head(disc, *encounter);
    if (any_will_do ? encounter->is_hit() : encounter->head_time <= 0) return;
    const TrailCast cast(trails, period, disc, *encounter->player, is_own);
    if (any_will_do) {
      ScribbleCast scribble(cast);
      scribble.visit(candidate.item);
      encounter->touch = scribble.best();
    } else {
      const Cutoff cutoff = encounter->touch.cutoff(disc);
      cast.cast(trails.chunks()[candidate.item], disc.path_until(cutoff.time), cutoff.radius,
                encounter->touch);
    }
  }

  PLAYMATH_DETAIL_NEVER_INLINE void examine_edge(const Store& store, const Candidate& candidate) {
    const Edge& edge = store.obstacles().edge(candidate.item & ~edge_bit);
    if (!candidate.mover->rules.can_hit(edge.group)) return;
    Touch touch;
    cast_at_edge(store.trails(), head_of(store, *candidate.mover, candidate.image), edge, touch);
    if (!touch.exists()) return;
    keep_better(store.trails(), touch, encounter_with(edge.id, nullptr, by_obstacle_[edge.record]).touch);
  }

  /// Deals with the owners that have too many chunks among the candidates, and returns the other candidates.
  PLAYMATH_DETAIL_NEVER_INLINE Span<Candidate> cast_at_scribbles(const Store& store, const Period& period,
                                                                 Span<Candidate> candidates) {
    const Trails& trails = store.trails();
    for (const Candidate& candidate : candidates) {
      Encounter* const encounter = trail_encounter(trails, candidate);
      if (encounter != nullptr)
        encounter->chunk_count += is_node(candidate.item) ? ScribbleCast::exact_chunks + 1 : 1;
    }
    scribbled_.clear();
    std::size_t kept = 0;
    for (const Candidate& candidate : candidates) {
      Encounter* const encounter = trail_encounter(trails, candidate);
      if (encounter != nullptr && encounter->chunk_count > ScribbleCast::exact_chunks) {
        scribbled_.push_back(
            {encounter, &trails.first_chunk(candidate.item), candidate.item, candidate.image});
      } else {
        candidates[kept++] = candidate;
      }
    }
    std::sort(scribbled_.begin(), scribbled_.end(), [&](const Scribbled& a, const Scribbled& b) {
      if (a.encounter != b.encounter) return a.encounter < b.encounter;
      return a.image != b.image ? a.image < b.image : trails.is_newer(*a.first_chunk, *b.first_chunk);
    });

    const Player& mover = *candidates[0].mover;
    for (auto next = scribbled_.begin(); next != scribbled_.end();) {
      Encounter& encounter = *next->encounter;
      const SweptDisc disc = head_of(store, mover, next->image);
      const bool is_own = encounter.player == &mover;
      if (next->item == encounter.player->open.chunk && !is_own) cast_at_head(disc, encounter);
      const TrailCast cast(trails, period, disc, *encounter.player, is_own);
      ScribbleCast scribble(cast);
      for (std::uint32_t last = none;
           next != scribbled_.end() && next->encounter == &encounter && next->image == disc.image; ++next) {
        if (next->item != last && encounter.head_time > 0) scribble.visit(next->item);
        last = next->item;
      }
      keep_better(trails, scribble.best(), encounter.touch);
    }
    return candidates.first(kept);
  }

  static Hit hit_of(const Store& store, const Player& mover, const Encounter& encounter) noexcept {
    // A head and the tip of its trail are often one circle, reached by two roundings.
    constexpr double tie = 1e-9;
    const Touch& touch = encounter.touch;
    const Player* owner = encounter.player;
    Hit hit{mover.id, encounter.owner};
    if (encounter.head_time <= 1 && encounter.head_time <= touch.time + tie) {
      const Strict time = encounter.head_time;
      const SweptDisc disc = head_of(store, mover, encounter.head_image);
      const Strict2 point = Strict2(owner->from) + motion_of(*owner) * time;
      hit.kind = Kind::head_on;
      hit.time = time.to_float();
      hit.point = store.brought_in(point);
      hit.normal = contact_normal(disc.at(time) - point, disc.motion - motion_of(*owner),
                                  mover.id < owner->id ? -1.0F : 1.0F);
      hit.laid_time = owner->head != owner->from ? hit.time : 0;
      hit.behind_head = ((1 - time) * (Strict(owner->arc) - owner->from_arc)).to_float();
      return hit;
    }
    const SweptDisc disc = head_of(store, mover, touch.image);
    const Strict2 point = touch.point();
    hit.kind = owner == nullptr ? Kind::obstacle : owner == &mover ? Kind::self : Kind::trail;
    hit.time = touch.time.to_float();
    hit.point = store.brought_in(point);
    hit.normal = contact_normal(disc.at(touch.time) - point, disc.motion, 1);
    if (owner != nullptr && owner->drew && touch.chunk->next == none &&
        touch.segment + 1 == touch.chunk->count) {
      hit.laid_time = magnitude(lesser(touch.along, touch.time)).to_float();
    }
    hit.behind_head = touch.behind_head(store.trails());
    return hit;
  }

  struct Scribbled {
    Encounter* encounter;
    const Chunk* first_chunk;
    std::uint32_t item;
    Image image;
  };

  Vector<Encounter> encounters_;  ///< The first count_ are those of the mover at hand.
  std::uint32_t count_ = 0;
  Vector<std::uint32_t> by_player_;  ///< By record, an index of encounters_.
  Vector<std::uint32_t> by_obstacle_;
  Vector<Scribbled> scribbled_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STEP_ENCOUNTERS_HPP
