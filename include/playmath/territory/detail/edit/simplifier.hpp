#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_SIMPLIFIER_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_SIMPLIFIER_HPP

// Simplifies borders that are about to enter the map (Douglas and Peucker, "Algorithms for the reduction of
// the number of points required to represent a digitized line or its caricature", 1973), keeping the
// topology: a shortcut is taken only if it passes over no vertex and meets no vertex's pixel, which is enough
// to keep it from crossing any edge. The vertices of all the new borders count, kept or not, so their order
// does not matter.

#include <algorithm>
#include <cstdint>
#include <utility>

#include "../../../core/span.hpp"
#include "../geometry/point.hpp"
#include "../index/path_tree.hpp"
#include "../state/borders.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// How far simplifying may move a border, in grid units.
inline constexpr std::int32_t simplify_tolerance = 4;

class Simplifier {
 public:
  Box moved;  ///< Around the borders that shortcuts moved.

  /// Takes all the new borders, which must outlive the calls to `simplify`.
  void begin(const Polylines& lines) {
    points_ = lines.points;
    starts_ = lines.starts;
    has_tree_ = false;
    moved = Box{};
  }

  /// What is left of one of them, until the next call. It keeps its ends and the points in `fixed`, which is
  /// sorted. So does each point that stands out from its two neighbors, which spares most borders the
  /// recursion.
  Span<const Point> simplify(const Borders& borders, std::size_t line, Span<const Point> fixed) {
    const std::uint32_t first = starts_[line];
    const std::uint32_t last =
        (line + 1 < starts_.size() ? starts_[line + 1] : static_cast<std::uint32_t>(points_.size())) - 1;
    kept_.resize(last - first + 1);
    kept_[0] = points_[first];
    count_ = 1;
    const Point* const points = points_.data();
    for (std::uint32_t anchor = first; anchor < last;) {
      // Most points stand out by far.
      Point* out = &kept_[count_];
      for (; anchor + 1 < last && stands_out(points[anchor], points[anchor + 2], points[anchor + 1]);
           ++anchor)
        *out++ = points[anchor + 1];
      count_ = static_cast<std::size_t>(out - kept_.data());
      std::uint32_t next = anchor + 1;
      while (next < last && is_slight(points[next - 1], points[next + 1], points[next]) &&
             !std::binary_search(fixed.begin(), fixed.end(), points[next]))
        ++next;
      if (next == anchor + 1) {
        kept_[count_++] = points[next];
      } else {
        shorten(borders, anchor, next);
      }
      anchor = next;
    }
    return {kept_.data(), count_};
  }

 private:
  /// How far a point is from a segment along an axis, times `scale` of the segment.
  static std::int64_t deviation(Point from, Point to, Point point) noexcept {
    const Box box = Box::around(from, to);
    const std::int32_t beyond = (std::max)(
        {box.lower.x - point.x, point.x - box.upper.x, box.lower.y - point.y, point.y - box.upper.y});
    return (std::max)(std::abs(side(from, to, point)), beyond * scale(from, to));
  }
  static std::int64_t scale(Point from, Point to) noexcept { return (std::max)(longer_axis(to - from), 1); }

  /// From the line through the other two.
  static bool stands_out(Point from, Point to, Point point) noexcept {
    return std::abs(side(from, to, point)) > simplify_tolerance * scale(from, to);
  }

  static bool is_slight(Point from, Point to, Point point) noexcept {
    return !stands_out(from, to, point) && deviation(from, to, point) <= simplify_tolerance * scale(from, to);
  }

  /// Keeps `last`, and what is needed between it and `first`.
  void shorten(const Borders& borders, std::uint32_t first, std::uint32_t last) {
    const Point from = points_[first];
    const Point to = points_[last];
    std::uint32_t farthest = first;
    std::int64_t worst = 0;
    for (std::uint32_t i = first + 1; i < last; ++i) {
      const std::int64_t distance = deviation(from, to, points_[i]);
      if (distance > worst) {
        worst = distance;
        farthest = i;
      }
    }
    if (worst == 0 || (worst <= simplify_tolerance * scale(from, to) && is_clear(borders, first, last))) {
      if (worst > 0) moved.add(box_of(points_.subspan(first, last - first + 1)));
      kept_[count_++] = to;
      return;
    }
    // Lopsided splits of long stretches would take quadratic time.
    const std::uint32_t margin = last - first > 64 ? (last - first) / 8 : 0;
    farthest = std::clamp(farthest, first + margin, last - margin);
    shorten(borders, first, farthest);
    shorten(borders, farthest, last);
  }

  /// Whether no other vertex lies between the stretch and its shortcut, or in a pixel on the shortcut.
  bool is_clear(const Borders& borders, std::uint32_t first, std::uint32_t last) {
    const Point from = points_[first];
    const Point to = points_[last];
    bool clear = true;
    const auto consider = [&](Point vertex) {
      if (!clear || vertex == from || vertex == to || !is_slight(from, to, vertex)) return;
      int winding = winding_step(to, from, vertex);
      for (std::uint32_t i = first; i < last; ++i)
        winding += winding_step(points_[i], points_[i + 1], vertex);
      clear = winding == 0 && !meets_pixel(from, to, vertex);
    };
    const SegmentQuery query(from, to, simplify_tolerance);
    borders.for_each_vertex_near(query, consider);
    if (!std::exchange(has_tree_, true)) {
      tree_.build(points_, starts_);
      tree_.add_slabs();
    }
    tree_.search(query, [&](std::uint32_t segment) {
      if (segment >= first && segment < last) return;
      consider(points_[segment]);
      consider(points_[segment + 1]);
    });
    return clear;
  }

  Span<const Point> points_;
  Span<const std::uint32_t> starts_;

  PathTree tree_;
  bool has_tree_ = false;
  Vector<Point> kept_;
  std::size_t count_ = 0;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_SIMPLIFIER_HPP
