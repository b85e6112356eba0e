#ifndef PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_SCRIBBLE_CAST_HPP
#define PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_SCRIBBLE_CAST_HPP

// The rule that picks a contact where one player has scribbled over a spot.
//
// Any of thousands of chunks might then hold a contact that is a hair better, and finding the very best would
// read them all. So the chunks are taken from the newest to the oldest, and after 32 near-ties, a chunk is
// read only if its box promises a real gain. The gain starts at 2^-12 of the unit, doubles with every 2
// further near-ties, and stops at the unit, which is the owner's half-width plus the disc's depth_radius.
//
// - A contact's progress is the disc's travel until then, less its depth. The result's is within a unit of
//   the least.
// - A near-tie is a chunk that was read, and whose contact is no better than the best, nor half a unit worse.
//   The count starts again when the best has gained half a unit.
// - So if at most 32 chunks have a contact within 2 units of the very best, the result is the very best.
//   Callers rely on that to search in any order first.
//
// The result depends on the chunks alone. The box test is in Strict and monotonic: a box passes whenever a
// box inside it does, so a tree node is skipped only if each of its chunks would be.

#include <cstdint>

#include "../../../core/detail/inlining.hpp"
#include "../../../core/region.hpp"
#include "../../../core/version.hpp"
#include "../basics.hpp"
#include "../broad_phase/trail_index.hpp"
#include "../state/chunk.hpp"
#include "swept_disc.hpp"
#include "trail_cast.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

class ScribbleCast {
 public:
  static constexpr unsigned exact_chunks = 32;
  /// In units: how far behind the best contact others can have a say.
  static constexpr double influence = 2;

  explicit ScribbleCast(const TrailCast& cast) noexcept
      : cast_(cast),
        disc_(cast.disc()),
        travel_(length(disc_.motion)),
        direction_(direction_of(disc_.motion)),
        unit_(disc_.depth_radius + double{cast.owner().rules.half_width}),
        cutoff_(best_.cutoff(disc_)),
        path_(disc_.path_until(cutoff_.time)) {
    want(travel_ - disc_.least_depth());
  }

  const Touch& best() const noexcept { return best_; }

  /// Give it at least the items of the trail that the disc touches, newest first, each once.
  void visit(std::uint32_t item) noexcept {
    const Trails& trails = cast_.trails();
    if (!is_node(item)) return visit_chunk(trails.chunks()[item]);
    const TreeNode& node = trails.index().node(item);
    if (cast_.is_in_grace(trails.chunks()[node.first_chunk].start_arc)) return;
    if (!promises_gain(node.center_box, cast_.owner().half_width_of(node))) return;
    visit(node.newer);
    visit(node.older);
  }

  void visit_whole_trail() noexcept {
    const Trails& trails = cast_.trails();
    for (std::uint32_t at = cast_.owner().open.chunk; at != none;) {
      const std::uint32_t root = trails.index().root_of(trails.chunks(), at);
      // A chunk's stored box is quicker to test than its points, and holds them.
      if (is_node(root) ||
          promises_gain(trails.chunks()[at].box, cast_.owner().half_width_of(trails.chunks()[at]))) {
        visit(root);
      }
      at = trails.first_chunk(root).previous;
    }
  }

 private:
  Strict progress_of(const Touch& touch) const noexcept { return touch.time * travel_ - touch.depth; }

  /// Keeps every contact with at most this progress.
  Cutoff cutoff_at(Strict progress) const noexcept {
    const Strict way = progress + disc_.least_depth();
    if (way < 0) return {0, (disc_.depth_radius + progress).value()};
    return {way < travel_ ? (way / travel_).value() : 1, disc_.radius.value()};
  }

  void visit_chunk(const Chunk& chunk) noexcept {
    if (cast_.is_in_grace(chunk.start_arc)) return;
    if (!promises_gain(chunk.center_box(), cast_.owner().half_width_of(chunk))) return;
    const Strict window = 0.5 * unit_;
    Touch found;
    cast_.cast_closely(chunk, path_, cutoff_.radius, found);
    if (!found.exists()) return;
    const Strict progress = progress_of(found);
    if (is_better(cast_.trails(), found, best_)) {
      if (!best_.exists() || progress < counting_since_ - window) {
        counting_since_ = progress;
        near_ties_ = 0;
      }
      best_ = found;
      best_progress_ = progress;
      cutoff_ = cutoff_at(progress + window);
      path_ = disc_.path_until(cutoff_.time);
    } else if (progress > best_progress_ + window || ++near_ties_ < exact_chunks) {
      return;
    }
    if (near_ties_ < exact_chunks) return want(best_progress_);
    const unsigned doublings = (near_ties_ - exact_chunks) / 2;
    want(best_progress_ - unit_ * (doublings < 12 ? 0x1p-12 * (1U << doublings) : 1));
  }

  /// Sets the progress that a chunk must promise.
  void want(Strict progress) noexcept {
    way_ = progress + disc_.least_depth();
    radius_ =
        (way_ < 0 ? disc_.depth_radius + progress : disc_.radius) + 0x1p-44 * (travel_ + magnitude(progress));
  }

  /// Whether a center line in the box could give a contact with the wanted progress: whether the box meets a
  /// capsule, taken as two discs and the rectangle between them.
  bool promises_gain(const Bounds& box, float half_width) const noexcept {
    const Strict2 lower = Strict2(box.lower) - disc_.from;
    const Strict2 upper = Strict2(box.upper) - disc_.from;
    const Strict farthest = greater(greater(-lower.x, upper.x), greater(-lower.y, upper.y));
    const Strict reach = radius_ + double{half_width} + 0x1p-44 * (farthest + double{half_width});
    if (reach < 0) return false;
    return holds_origin(lower, upper, reach) || (way_ > 0 && travel_ > 0 && meets_way(lower, upper, reach));
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE static bool holds_origin(Strict2 lower, Strict2 upper,
                                                         Strict reach) noexcept {
    const Strict2 gap{clamped(0, lower.x, upper.x), clamped(0, lower.y, upper.y)};
    return dot(gap, gap) <= reach * reach;
  }

  PLAYMATH_DETAIL_NEVER_INLINE bool meets_way(Strict2 lower, Strict2 upper, Strict reach) const noexcept {
    const Strict2 end = direction_ * way_;
    if (holds_origin(lower - end, upper - end, reach)) return true;

    const auto overlaps_along = [&](Strict2 axis, Strict from, Strict to) {
      const Strict2 least{axis.x < 0 ? upper.x : lower.x, axis.y < 0 ? upper.y : lower.y};
      const Strict2 most{axis.x < 0 ? lower.x : upper.x, axis.y < 0 ? lower.y : upper.y};
      return dot(least, axis) <= to && dot(most, axis) >= from;
    };
    const Strict2 spread{reach * magnitude(direction_.y), reach * magnitude(direction_.x)};
    return overlaps_along(right_of(direction_), -reach, reach) && overlaps_along(direction_, 0, way_) &&
           lower.x <= greater(end.x, 0) + spread.x && upper.x >= lesser(end.x, 0) - spread.x &&
           lower.y <= greater(end.y, 0) + spread.y && upper.y >= lesser(end.y, 0) - spread.y;
  }

  const TrailCast& cast_;
  const SweptDisc& disc_;
  Strict travel_;
  Strict2 direction_;
  Strict unit_;
  Touch best_;
  Strict best_progress_;
  Cutoff cutoff_;  ///< Keeps every near-tie.
  Path path_;      ///< Up to the cutoff.
  Strict way_;     ///< The wanted progress, as the length and radius of a capsule.
  Strict radius_;
  Strict counting_since_;  ///< The best progress when the count started.
  unsigned near_ties_ = 0;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_SCRIBBLE_CAST_HPP
