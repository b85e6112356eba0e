#ifndef PLAYMATH_TRAIL_DETAIL_DRAWING_SEGMENTS_HPP
#define PLAYMATH_TRAIL_DETAIL_DRAWING_SEGMENTS_HPP

// Walks what is left of a trail or a wall, segment by segment, as users see it: without pauses, cut at the
// tail, and, for drawing, cut at the seams of a wrapping arena.

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include "../../../core/detail/inlining.hpp"
#include "../../../core/version.hpp"
#include "../basics.hpp"
#include "../state/chunk.hpp"
#include "../state/player.hpp"
#include "../state/store.hpp"
#include "../state/torus.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Its ends differ.
struct Segment {
  glm::vec2 from, to;
  Strict from_arc, to_arc;
  float half_width;
  bool starts_piece;  ///< True for the first, and after a gap or a seam.
};

/// What of a chunk's segment has not expired.
class LivingPart {
 public:
  LivingPart(const Player& player, Strict clock) noexcept
      : tail_arc_(player.tail_arc()), tail_time_(player.tail_time(clock)) {}

  /// Cuts the whole segment, and returns whether any of it is left.
  bool cut(const Chunk& chunk, unsigned index, Segment& segment) const noexcept {
    const Strict gone = greater(share_before(tail_arc_, segment.from_arc, segment.to_arc),
                                share_before(tail_time_, chunk.time_at(index), chunk.time_at(index + 1)));
    if (gone <= 0) return true;
    const Strict2 start(segment.from);
    segment.from = (start + (Strict2(segment.to) - start) * gone).to_vec2();
    segment.from_arc = segment.from_arc + gone * (segment.to_arc - segment.from_arc);
    return gone < 1 && segment.from != segment.to;
  }

 private:
  static Strict share_before(Strict cut, Strict start, Strict end) noexcept {
    if (cut <= start) return 0;
    return cut >= end ? 1 : (cut - start) / (end - start);
  }

  Strict tail_arc_;
  Strict tail_time_;
};

/// Calls visit(segment, chunk, index) from the tail on, while it returns true. Segments may stick out of a
/// wrapping arena.
template <class Visit>
PLAYMATH_DETAIL_ALWAYS_INLINE void for_each_stored_segment(const Trails& trails, const Player& player,
                                                           Visit&& visit) {
  const LivingPart living(player, trails.clock());
  bool in_piece = false;
  for (std::uint32_t at = player.tail; at != none; at = trails.chunks()[at].next) {
    const Chunk& chunk = trails.chunks()[at];
    if (chunk.next != none) trails.chunks()[chunk.next].prefetch_shape();
    in_piece = in_piece && !chunk.after_gap;
    Strict arc = chunk.start_arc;
    for (unsigned index = 0; index < chunk.count; ++index) {
      if (chunk.point(index) == chunk.point(index + 1)) continue;
      Segment segment{chunk.point(index),        chunk.point(index + 1),      arc,
                      arc + chunk.length(index), player.half_width_of(chunk), !in_piece};
      arc = segment.to_arc;
      if (!in_piece && !living.cut(chunk, index, segment)) continue;
      in_piece = true;
      if (!visit(segment, chunk, index)) return;
    }
  }
}

/// Cuts segments where they cross the sides of the arena, and brings each part in.
class SeamCutter {
 public:
  explicit SeamCutter(const Torus& torus) noexcept : torus_(torus) {}

  template <class Visit>
  void cut(const Segment& whole, Visit&& visit) {
    starts_piece_ = starts_piece_ || whole.starts_piece;
    if (torus_.holds(whole.from) && torus_.holds(whole.to)) return pass_on(whole, visit);

    const Bounds& arena = torus_.arena();
    const Strict2 from(whole.from);
    const Strict2 way = Strict2(whole.to) - from;
    const auto brought_in = [&](Strict2 point) {
      return glm::clamp(point.to_vec2(), arena.lower, arena.upper);
    };
    const auto exit_time = [](Strict start, Strict change, float lower, float upper) -> Strict {
      return magnitude(change) > 0 ? (double{change > 0 ? upper : lower} - start) / change : never;
    };
    Strict2 laps = torus_.laps_of(from);
    Segment part = whole;
    part.from = brought_in(torus_.moved_back(from, laps));
    for (;;) {
      const Strict2 start = torus_.moved_back(from, laps);
      const Strict exit_x = exit_time(start.x, way.x, arena.lower.x, arena.upper.x);
      const Strict exit_y = exit_time(start.y, way.y, arena.lower.y, arena.upper.y);
      const Strict time = lesser(exit_x, exit_y);
      if (time >= 1) break;
      part.to = brought_in(start + way * time);
      part.to_arc = whole.from_arc + greater(time, 0) * (whole.to_arc - whole.from_arc);
      glm::vec2 next = part.to;
      const auto cross_side = [&](glm::length_t axis, bool rises, Strict& lap) {
        part.to[axis] = rises ? arena.upper[axis] : arena.lower[axis];
        next[axis] = rises ? arena.lower[axis] : arena.upper[axis];
        lap = lap + (rises ? 1 : -1);
      };
      if (exit_x <= time) cross_side(0, way.x > 0, laps.x);
      if (exit_y <= time) cross_side(1, way.y > 0, laps.y);
      pass_on(part, visit);
      part.from = next;
      part.from_arc = part.to_arc;
    }
    part.to = brought_in(torus_.moved_back(Strict2(whole.to), laps));
    part.to_arc = whole.to_arc;
    pass_on(part, visit);
  }

 private:
  template <class Visit>
  void pass_on(Segment part, Visit&& visit) {
    if (part.from == part.to) return;
    part.starts_piece = starts_piece_ || part.from != last_end_;
    starts_piece_ = false;
    last_end_ = part.to;
    visit(part);
  }

  const Torus& torus_;
  glm::vec2 last_end_{0, 0};
  bool starts_piece_ = true;
};

/// Calls visit(segment) for a trail or a wall, from its tail on. A disc has none.
template <class Visit>
PLAYMATH_DETAIL_ALWAYS_INLINE void for_each_uncut_segment(const Store& store, const Named& named,
                                                          Visit&& visit) {
  if (named.player != none) {
    return for_each_stored_segment(store.trails(), store.trails()[named.player],
                                   [&](const Segment& segment, const Chunk&, unsigned) {
                                     visit(segment);
                                     return true;
                                   });
  }
  Strict arc = 0;
  store.obstacles().for_each_edge(named.obstacle, [&](const Edge& edge) {
    const Segment segment{edge.from,       edge.to,       arc, arc + segment_length(edge.from, edge.to),
                          edge.half_width, edge.rank == 0};
    arc = segment.to_arc;
    if (edge.from != edge.to) visit(segment);
  });
}

/// The same, with every segment inside a wrapping arena.
template <class Visit>
void for_each_segment(const Store& store, const Named& named, Visit&& visit) {
  if (store.torus() == nullptr) return for_each_uncut_segment(store, named, visit);
  SeamCutter cutter(*store.torus());
  for_each_uncut_segment(store, named, [&](const Segment& segment) { cutter.cut(segment, visit); });
}

/// Calls visit(point, starts_piece). A disc is one point.
template <class Visit>
void for_each_point(const Store& store, const Named& named, Visit&& visit) {
  bool is_empty = true;
  for_each_segment(store, named, [&](const Segment& segment) {
    if (segment.starts_piece) visit(segment.from, true);
    visit(segment.to, false);
    is_empty = false;
  });
  if (!is_empty || named.obstacle == none) return;
  const Obstacles& obstacles = store.obstacles();
  visit(store.brought_in(Strict2(obstacles.edge(obstacles[named.obstacle].first_edge).from)), true);
}

/// The arc lengths at the tail and at the head, or at the two ends of a wall.
struct ArcRange {
  Strict tail, head;
};

inline ArcRange arc_range(const Store& store, const Named& named) noexcept {
  if (named.player == none) {
    ArcRange range;
    for_each_uncut_segment(store, named, [&](const Segment& segment) { range.head = segment.to_arc; });
    return range;
  }
  const Player& player = store.trails()[named.player];
  ArcRange range{player.arc, player.arc};
  for_each_stored_segment(store.trails(), player, [&](const Segment& segment, const Chunk&, unsigned) {
    range.tail = segment.from_arc;
    return false;
  });
  return range;
}

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_DRAWING_SEGMENTS_HPP
