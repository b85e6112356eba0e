#ifndef PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_SWEPT_DISC_HPP
#define PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_SWEPT_DISC_HPP

// What the narrow phase casts, and what it finds.

#include <algorithm>
#include <cmath>
#include <glm/vec2.hpp>

#include "../../../core/detail/inlining.hpp"
#include "../../../core/version.hpp"
#include "../../hit.hpp"
#include "../basics.hpp"
#include "../state/chunk.hpp"
#include "../state/obstacles.hpp"
#include "../state/torus.hpp"
#include "../state/trails.hpp"
#include "culling.hpp"
#include "time_of_impact.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// A head during a step, or the shape of a query, as seen from one image of the world.
struct SweptDisc {
  Strict2 from;
  Strict2 motion;
  Strict radius;
  /// Depths are those of a disc of this radius: a head's own, and 0 for a query, whose radius may be so large
  /// that it would swamp them.
  Strict depth_radius;
  Image image;

  Strict2 at(Strict time) const noexcept { return from + motion * time; }

  /// For the filters.
  PLAYMATH_DETAIL_ALWAYS_INLINE Path path_until(double time) const noexcept {
    const glm::vec2 start = from.to_vec2();
    const glm::vec2 way(time * to_dvec2(motion));
    const Strict blur = magnitude(from.x - double{start.x}) + magnitude(from.y - double{start.y});
    return path_of(start, way, static_cast<float>(blur.value()));
  }

  /// That of a shape which the disc only just touches.
  Strict least_depth() const noexcept { return depth_radius - radius; }

  Strict depth_of(const Impact& impact, float half_width) const noexcept {
    return greater(depth_radius + double{half_width} - impact.distance, least_depth());
  }
};

/// A filter may leave out whatever a disc of this radius does not touch by this time.
struct Cutoff {
  double time;
  double radius;  ///< May be negative, for a contact inside a trail.
};

/// The best contact so far with a trail or an obstacle.
struct Touch {
  Strict time = never;
  Strict depth;  ///< Of the overlap at time 0.
  Strict along;
  const Chunk* chunk = nullptr;  ///< At most one of these two is set.
  const Edge* edge = nullptr;
  unsigned segment = 0;  ///< Of the chunk, or the edge's rank.
  Id owner{};
  Image image;

  bool exists() const noexcept { return time <= 1; }

  Cutoff cutoff(const SweptDisc& disc) const noexcept {
    if (!exists()) return {1, disc.radius.value()};
    return {time.value(), (disc.depth_radius - depth).value()};
  }

  /// On the center line.
  Strict2 point() const noexcept {
    const Strict2 start(edge != nullptr ? edge->from : chunk->point(segment));
    return start + (Strict2(edge != nullptr ? edge->to : chunk->point(segment + 1)) - start) * along;
  }

  /// The arc length from the point to the owner's head, or to the end of its wall.
  float behind_head(const Trails& trails) const noexcept {
    if (edge != nullptr) {
      return (double{edge->arc_to_end} + (1 - along) * segment_length(edge->from, edge->to)).to_float();
    }
    const Strict arc = chunk->arc_at(segment) + along * chunk->length(segment);
    return greater(trails[chunk->owner].arc - arc, 0).to_float();
  }
};

/// A total order, so that the order of a search cannot matter: the earlier, then the deeper, the lower id,
/// the newer segment and the lower image.
PLAYMATH_DETAIL_ALWAYS_INLINE bool is_better(const Trails& trails, const Touch& a, const Touch& b) noexcept {
  if (a.time.value() != b.time.value()) return a.time < b.time;
  if (a.depth.value() != b.depth.value()) return a.depth > b.depth;
  if (a.owner != b.owner) return a.owner < b.owner;
  if (a.chunk != b.chunk) return trails.is_newer(*a.chunk, *b.chunk);
  return a.segment != b.segment ? a.segment > b.segment : a.image < b.image;
}

PLAYMATH_DETAIL_ALWAYS_INLINE void keep_better(const Trails& trails, const Touch& offered,
                                               Touch& best) noexcept {
  if (offered.exists() && is_better(trails, offered, best)) best = offered;
}

inline void cast_at_edge(const Trails& trails, const SweptDisc& disc, const Edge& edge,
                         Touch& best) noexcept {
  const Strict2 offset = disc.from - Strict2(edge.from);
  const Strict reach = disc.radius + double{edge.half_width};
  const Impact impact =
      edge.from == edge.to
          ? impact_with_point(offset, disc.motion, reach)
          : impact_with_segment(offset, disc.motion, Strict2(edge.to) - Strict2(edge.from), reach);
  keep_better(trails,
              {impact.time, disc.depth_of(impact, edge.half_width), impact.along, nullptr, &edge, edge.rank,
               edge.id, disc.image},
              best);
}

/// `gap` made unit; where the two coincide, against the motion, or else along X.
inline glm::vec2 contact_normal(Strict2 gap, Strict2 motion, float last_resort) noexcept {
  if (dot(gap, gap) <= 0) gap = {-motion.x, -motion.y};
  const Strict size = length(gap);
  return size > 0 ? Strict2(gap.x / size, gap.y / size).to_vec2() : glm::vec2(last_resort, 0);
}

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_SWEPT_DISC_HPP
