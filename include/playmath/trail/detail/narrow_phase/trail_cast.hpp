#ifndef PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_TRAIL_CAST_HPP
#define PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_TRAIL_CAST_HPP

// Casts a disc at one player's trail, as that grows and expires during a step: continuous collision
// detection.

#include <cmath>
#include <cstddef>
#include <glm/vec2.hpp>

#include "../../../core/detail/inlining.hpp"
#include "../../../core/version.hpp"
#include "../basics.hpp"
#include "../state/chunk.hpp"
#include "../state/player.hpp"
#include "../state/trails.hpp"
#include "culling.hpp"
#include "swept_disc.hpp"
#include "time_of_impact.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// The stretch of time that a cast spans: the step just taken, or the instant after it.
struct Period {
  Strict start;
  Strict dt;
  bool is_step;
};

class TrailCast {
 public:
  /// `is_own` applies the owner's grace.
  TrailCast(const Trails& trails, const Period& period, const SweptDisc& disc, const Player& owner,
            bool is_own) noexcept
      : trails_(trails), period_(period), disc_(disc), owner_(owner), is_own_(is_own) {}

  const Trails& trails() const noexcept { return trails_; }
  const SweptDisc& disc() const noexcept { return disc_; }
  const Player& owner() const noexcept { return owner_; }

  /// Whether trail of any width from this arc on is within the grace throughout.
  bool is_in_grace(Strict arc) const noexcept {
    return is_own_ && arc > Strict(owner_.arc) - double{owner_.rules.grace};
  }

  /// Improves `best` from a chunk. What lies beyond the cutoff may be missed. The path is the disc's, up to
  /// the cutoff.
  PLAYMATH_DETAIL_ALWAYS_INLINE void cast(const Chunk& chunk, const Path& path, double radius,
                                          Touch& best) const noexcept {
    if (chunk.count == 0 || is_in_grace(chunk.start_arc)) return;
    const SegmentFilter filter(chunk, path, reach_of(chunk, radius));
    if (const unsigned lanes = filter.cull([&] { return settled_segments(chunk); }))
      cast_at_segments(chunk, lanes, best);
  }

  /// The same, and quicker for a chunk that is likely to be touched in many places.
  void cast_closely(const Chunk& chunk, const Path& path, double radius, Touch& best) const noexcept {
    if (chunk.count == 0 || is_in_grace(chunk.start_arc)) return;
    const SegmentFilter filter(chunk, path, reach_of(chunk, radius));
    if (const unsigned lanes = filter.cull_closely(settled_segments(chunk)))
      cast_at_segments(chunk, lanes, best);
  }

 private:
  float reach_of(const Chunk& chunk, double radius) const noexcept {
    return static_cast<float>(radius + double{owner_.half_width_of(chunk)});
  }

  /// Whether none of the chunk expires or is within the grace, throughout.
  PLAYMATH_DETAIL_ALWAYS_INLINE bool is_whole(const Chunk& chunk) const noexcept {
    return chunk.start_arc >= owner_.tail_arc() &&
           chunk.start_time >= owner_.tail_time(period_.start + period_.dt) &&
           (!is_own_ || is_past_grace(chunk));
  }

  /// All but one that is being laid.
  PLAYMATH_DETAIL_ALWAYS_INLINE unsigned finished_segments(const Chunk& chunk) const noexcept {
    return chunk.count - (chunk.next == none && period_.is_step && owner_.drew ? 1U : 0U);
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE unsigned settled_segments(const Chunk& chunk) const noexcept {
    return is_whole(chunk) ? finished_segments(chunk) : 0;
  }

  PLAYMATH_DETAIL_NEVER_INLINE void cast_at_segments(const Chunk& chunk, unsigned lanes,
                                                     Touch& best) const noexcept {
    const unsigned finished = finished_segments(chunk);
    const float half_width = owner_.half_width_of(chunk);
    if (lanes >> finished != 0) {
      lanes ^= 1U << finished;
      if (!is_in_grace(owner_.from_arc)) {
        offer(impact_with_living_part(chunk, finished, owner_.from_arc, owner_.arc, true), chunk, finished,
              best);
      }
    }
    if (!is_whole(chunk)) {
      if (lanes != 0) cast_at_partial_chunk(chunk, lanes, best);
      return;
    }
    for (; lanes != 0; lanes &= lanes - 1) {
      const unsigned segment = lowest_bit(lanes);
      const Strict2 start(chunk.point(segment));
      const Strict2 edge = Strict2(chunk.point(segment + 1)) - start;
      if (dot(edge, edge) <= 0) continue;
      offer(impact_with_segment(disc_.from - start, disc_.motion, edge, disc_.radius + double{half_width}),
            chunk, segment, best);
    }
  }

  /// At the start of the period.
  Strict head_arc() const noexcept { return period_.is_step ? owner_.from_arc : owner_.arc; }

  PLAYMATH_DETAIL_ALWAYS_INLINE Strict grace_arc(const Chunk& chunk) const noexcept {
    return head_arc() - owner_.rules.grace_for(owner_.half_width_of(chunk));
  }

  /// Whether the chunk surely ends before the grace begins.
  PLAYMATH_DETAIL_ALWAYS_INLINE bool is_past_grace(const Chunk& chunk) const noexcept {
    const Strict arc = grace_arc(chunk);
    return chunk.next != none && (owner_.open.arc <= arc || trails_.chunks()[chunk.next].start_arc <= arc);
  }

  PLAYMATH_DETAIL_NEVER_INLINE void cast_at_partial_chunk(const Chunk& chunk, unsigned lanes,
                                                          Touch& best) const noexcept {
    if (is_own_) {
      // A chord is no longer than its arc, and often shows that all of these segments are within the grace.
      const double chord = 0.999 * segment_length(chunk.point(0), chunk.point(lowest_bit(lanes))).value();
      if (is_in_grace(chunk.start_arc + chord - 0x1p-46 * chunk.start_arc)) return;
    }
    Strict arc = chunk.start_arc;
    for (unsigned segment = 0; lanes >> segment != 0 && !is_in_grace(arc); ++segment) {
      const Strict end_arc = arc + chunk.length(segment);
      if ((lanes >> segment & 1U) != 0) {
        offer(impact_with_living_part(chunk, segment, arc, end_arc, false), chunk, segment, best);
      }
      arc = end_arc;
    }
  }

  /// With what exists of a segment, at each moment of the period.
  PLAYMATH_DETAIL_NEVER_INLINE Impact impact_with_living_part(const Chunk& chunk, unsigned segment,
                                                              Strict arc, Strict end_arc,
                                                              bool is_growing) const noexcept {
    const Strict2 start(chunk.point(segment));
    const Strict2 edge = Strict2(chunk.point(segment + 1)) - start;
    if (dot(edge, edge) <= 0) return {};
    const Strict length = end_arc - arc;
    const Strict laid = is_growing ? period_.start : chunk.time_at(segment);
    const Strict duration = is_growing ? period_.dt : chunk.time_at(segment + 1) - laid;
    const Strict travel = owner_.arc - head_arc();

    Constraint constraints[7] = {{0, 1, 0}, {1, -1, 0}};
    std::size_t count = 2;
    const auto add = [&](const Constraint& each) {
      if (each.constant + lesser(each.per_along, 0) + lesser(each.per_time, 0) < 0)
        constraints[count++] = each;
    };
    add({arc - owner_.cut_arc, length, 0});
    add({laid - owner_.cut_time, duration, 0});
    add({arc - (head_arc() - double{owner_.rules.max_length}), length, -travel});
    add({laid - (period_.start - double{owner_.rules.max_age}), duration, -period_.dt});
    if (is_own_) {
      add({grace_arc(chunk) - arc, -length, travel});
    } else if (is_growing) {
      add({0, -1, 1});
    }
    return impact_with_part(disc_.from - start, disc_.motion, edge,
                            disc_.radius + double{owner_.half_width_of(chunk)}, {constraints, count});
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE void offer(const Impact& impact, const Chunk& chunk, unsigned segment,
                                           Touch& best) const noexcept {
    if (impact.time > 1 || impact.time > best.time) return;
    keep_better(trails_,
                {impact.time, disc_.depth_of(impact, owner_.half_width_of(chunk)), impact.along, &chunk,
                 nullptr, segment, owner_.id, disc_.image},
                best);
  }

  const Trails& trails_;
  const Period& period_;
  const SweptDisc& disc_;
  const Player& owner_;
  bool is_own_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_TRAIL_CAST_HPP
