#ifndef PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_TIME_OF_IMPACT_HPP
#define PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_TIME_OF_IMPACT_HPP

// When a moving point first comes within `reach` of a point or a segment, in closed form. A disc against a
// capsule is the same problem, with the sum of their radii as the reach (Ericson, Real-Time Collision
// Detection, 5.5).
//
// The point starts at `offset` from the shape's origin, and has gone `motion` further at time 1.

#include "../../../core/span.hpp"
#include "../../../core/version.hpp"
#include "../basics.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

inline Strict time_to_point(Strict2 offset, Strict2 motion, Strict reach) noexcept {
  const Strict excess = dot(offset, offset) - reach * reach;
  if (excess <= 0) return 0;
  // This form of the discriminant does not cancel when the move is far longer than the reach.
  const Strict closing = -dot(offset, motion);
  const Strict miss = cross(offset, motion);
  const Strict discriminant = dot(motion, motion) * (reach * reach) - miss * miss;
  return closing > 0 && discriminant >= 0 ? excess / (closing + square_root(discriminant)) : never;
}

struct Impact {
  Strict time = never;
  Strict along;                         ///< 0..1 on the segment.
  Strict distance = double{unlimited};  ///< From the segment, if the point starts well within reach.
};

/// An impact at time 0 with the point at `along`, if that is within reach.
inline Impact impact_at_start(Strict2 offset, Strict2 edge, Strict along, Strict reach) noexcept {
  const Strict2 gap = offset - edge * along;
  const Strict squared = dot(gap, gap);
  return squared <= reach * reach ? Impact{0, along, square_root(squared)} : Impact{never, along};
}

inline Impact impact_with_point(Strict2 offset, Strict2 motion, Strict reach) noexcept {
  const Strict time = time_to_point(offset, motion, reach);
  return time > 0 ? Impact{time, 0} : Impact{0, 0, length(offset)};
}

/// The segment runs from the origin to `edge`, which is not zero.
inline Impact impact_with_segment(Strict2 offset, Strict2 motion, Strict2 edge, Strict reach) noexcept {
  const Strict edge_squared = dot(edge, edge);
  const Strict projection = dot(offset, edge);
  const Impact start = impact_at_start(offset, edge, clamped(projection / edge_squared, 0, 1), reach);
  if (start.time <= 0) return start;

  Strict along = start.along;
  const Strict height = cross(edge, offset);
  const Strict clearance = magnitude(height) - reach * square_root(edge_squared);
  if (clearance > 0) {
    const Strict closing = height > 0 ? cross(motion, edge) : cross(edge, motion);
    if (closing < clearance) return {};
    const Strict time = clearance / closing;
    along = (projection + time * dot(motion, edge)) / edge_squared;
    if (along >= 0 && along <= 1) return {time, along};
  } else if (along > 0 && along < 1) {
    return {0, along};  // Within reach by one rounding and not by the other.
  }
  const Strict end = along > 0.5 ? 1 : 0;
  return {time_to_point(offset - edge * end, motion, reach), end};
}

/// A point of a segment exists while `constant + per_along * along + per_time * time` is not negative. This
/// describes a tail that retreats, the end of the grace, and a segment that is still being laid.
struct Constraint {
  Strict constant, per_along, per_time;
};

/// Follows the point of the segment at which one constraint binds, for as long as the others allow it.
inline Impact impact_with_boundary(Strict2 offset, Strict2 motion, Strict2 edge, Strict reach,
                                   const Constraint& binding, Span<const Constraint> constraints) noexcept {
  const Strict along = -binding.constant / binding.per_along;
  const Strict speed = -binding.per_time / binding.per_along;
  Strict first = 0;
  Strict last = 1;
  for (const Constraint& other : constraints) {
    if (&other == &binding) continue;
    const Strict margin = other.constant + other.per_along * along;
    const Strict rate = other.per_time + other.per_along * speed;
    if (margin < 0 && margin + rate < 0) return {};
    if (margin < 0) first = greater(first, -margin / rate);
    if (margin + rate < 0) last = lesser(last, -margin / rate);
  }
  const Strict2 relative = motion - edge * speed;
  const Strict time = first + time_to_point(offset - edge * along + relative * first, relative, reach);
  return time <= last ? Impact{time, clamped(along + speed * time, 0, 1)} : Impact{};
}

/// As impact_with_segment, for the part of the segment within the constraints, which include its two ends.
/// Those on its start never loosen. The pairs (along, time) that touch form a convex set, so the earliest
/// allowed pair is either the earliest of all or lies where a constraint binds.
inline Impact impact_with_part(Strict2 offset, Strict2 motion, Strict2 edge, Strict reach,
                               Span<const Constraint> constraints) noexcept {
  const Impact whole = impact_with_segment(offset, motion, edge, reach);
  if (whole.time > 1) return {};
  Strict lowest = 0;
  Strict highest = 1;
  bool allowed = true;
  for (const Constraint& each : constraints) {
    if (each.constant < 0 && each.per_along > 0) {
      lowest = greater(lowest, -each.constant / each.per_along);
    } else if (each.per_along < 0) {
      highest = lesser(highest, -each.constant / each.per_along);
    } else if (each.constant < 0) {
      return {};
    }
    allowed = allowed && each.constant + each.per_along * whole.along + each.per_time * whole.time >= 0;
  }
  if (lowest >= 1) return {};
  if (allowed) return whole;
  if (whole.time <= 0 && lowest <= highest) {
    const Impact start = impact_at_start(offset, edge, clamped(whole.along, lowest, highest), reach);
    if (start.time <= 0) return start;
  }
  Impact first;
  for (const Constraint& each : constraints) {
    if (magnitude(each.per_along) <= 0) continue;
    const Impact impact = impact_with_boundary(offset, motion, edge, reach, each, constraints);
    if (impact.time < first.time) first = impact;
  }
  return first;
}

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_TIME_OF_IMPACT_HPP
