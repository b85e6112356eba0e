#ifndef PLAYMATH_TERRITORY_DETAIL_CLIP_RIM_HPP
#define PLAYMATH_TERRITORY_DETAIL_CLIP_RIM_HPP

// The rim of a box with an area: its four sides, walked counter-clockwise from the lower corner.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "../../../core/span.hpp"
#include "../geometry/box.hpp"
#include "edges.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

inline bool has_area(const Box& box) noexcept {
  return box.lower.x < box.upper.x && box.lower.y < box.upper.y;
}

inline std::array<Point, 4> corners_of(const Box& box) noexcept {
  return {box.lower, Point{box.upper.x, box.lower.y}, box.upper, Point{box.lower.x, box.upper.y}};
}

inline bool is_on_rim(const Box& box, Point point) noexcept {
  return box.contains(point) && !box.grown(-1).contains(point);
}

/// For a segment within the box: whether it runs along one side.
inline bool follows_rim(const Box& box, Point a, Point b) noexcept {
  return (a.x == b.x && (a.x == box.lower.x || a.x == box.upper.x)) ||
         (a.y == b.y && (a.y == box.lower.y || a.y == box.upper.y));
}

/// Whether part of the segment lies strictly inside the box.
inline bool enters(const Box& box, Point a, Point b) noexcept {
  if (!box.grown(-1).overlaps(Box::around(a, b))) return false;
  const Point step = b - a;
  const Point size = box.upper - box.lower;
  return std::abs(cross(step, (box.lower - a) + (box.upper - a))) <
         std::int64_t{std::abs(step.x)} * size.y + std::int64_t{std::abs(step.y)} * size.x;
}

/// How far along the rim one of its points lies.
inline std::int32_t rim_distance(const Box& box, Point point) noexcept {
  const std::int32_t direct = taxicab_length(point - box.lower);
  return point.y == box.lower.y || point.x == box.upper.x
             ? direct
             : 2 * taxicab_length(box.upper - box.lower) - direct;
}

/// The unit step out of the box from a point of the rim; at a corner, across the side that starts there.
inline Point outward(const Box& box, Point point) noexcept {
  if (point.y == box.lower.y && point.x < box.upper.x) return {0, -1};
  if (point.x == box.upper.x && point.y < box.upper.y) return {1, 0};
  return point.y == box.upper.y && point.x > box.lower.x ? Point{0, 1} : Point{-1, 0};
}

/// A part of the rim, which lasts until the next one starts, and the label beside it.
struct Stretch {
  Point start;
  Label label;
};

inline void sort_along_rim(const Box& box, Vector<Stretch>& stretches) {
  std::sort(stretches.begin(), stretches.end(), [&box](const Stretch& a, const Stretch& b) {
    return rim_distance(box, a.start) < rim_distance(box, b.start);
  });
}

/// The label at a point of the rim, given sorted stretches of which the first starts at the lower corner.
inline Label label_along_rim(const Box& box, Span<const Stretch> stretches, Point point) noexcept {
  const Stretch* const after = std::upper_bound(stretches.begin(), stretches.end(), rim_distance(box, point),
                                                [&box](std::int32_t distance, const Stretch& stretch) {
                                                  return distance < rim_distance(box, stretch.start);
                                                });
  return (after - 1)->label;
}

/// Fills `out` with the labels just inside the rim, given the chains within the box and the label at the
/// start of the bottom side. A stretch starts at each corner, each end of a chain, and each of `nodes`.
inline void trace_rim(const Box& box, Label first_label, const ChainList& chains, Span<const Point> nodes,
                      Vector<Stretch>& out) {
  // At first each holds the XOR of the labels of a chain that ends there, which is what crossing it changes.
  out.clear();
  for (const Point corner : corners_of(box)) out.push_back({corner, 0});
  for (const Point node : nodes) out.push_back({node, 0});
  for (std::size_t i = 0; i < chains.size(); ++i) {
    for (const Point end : {chains.lines[i].front(), chains.lines[i].back()}) {
      if (is_on_rim(box, end) && end != box.lower)
        out.push_back({end, chains.sides[i].first ^ chains.sides[i].second});
    }
  }
  sort_along_rim(box, out);
  std::size_t kept = 0;
  Label label = first_label;
  for (const Stretch next : out) {
    label ^= next.label;
    if (kept == 0 || out[kept - 1].start != next.start) ++kept;
    out[kept - 1] = {next.start, label};
  }
  out.resize(kept);
}

/// Adds the rim as walls, so that chains within the box become a whole map.
inline void add_rim_walls(Span<const Stretch> stretches, ChainList& chains) {
  for (std::size_t i = 0; i < stretches.size(); ++i)
    chains.add(
        {stretches[i].start, stretches[(i + 1) % stretches.size()].start, {stretches[i].label, outside}});
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_CLIP_RIM_HPP
