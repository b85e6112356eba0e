#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_STROKE_UNION_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_STROKE_UNION_HPP

// The stroke of a trail that goes over the same ground again and again. The plain outline of such a trail has
// a number of crossings that grows with the square of its length, nearly all of them deep inside the stroke.
// Here the trail is painted onto a scratch map a few segments at a time, so each meets only the edge of what
// is painted so far, and one that adds nothing is skipped.

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "../../../core/span.hpp"
#include "../geometry/distance.hpp"
#include "../geometry/stroke.hpp"
#include "../query/islands.hpp"
#include "../state/borders.hpp"
#include "overlay.hpp"
#include "relabel.hpp"
#include "splicer.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

class StrokeUnion {
 public:
  /// Closed polylines that wind once around the stroke and do not cross. It may fall short by radius / 16.
  Polylines rings;

  /// False if the stroke itself is intricate, as a thin scribble is, so that nothing would be gained. The
  /// overlay and the splicer are only borrowed as working memory.
  bool build(Span<const Point> trail, std::int32_t radius, std::size_t max_crossings, Overlay& overlay,
             Splicer& splicer) {
    thin(trail, radius / 32, line_);
    painted_.clear();
    std::size_t crossings = 0;
    for (std::size_t first = 0; first + 1 < line_.size();) {
      const std::size_t last = end_of_batch(first, radius - radius / 32);
      if (last == first) {
        ++first;
        continue;
      }
      const Span<const Point> outline = stroke_.outline({&line_[first], last - first + 1}, radius);
      if (!overlay.build_filled(painted_, outline, one_polyline, {max_crossings, max_crossings}))
        return false;
      crossings += overlay.border_crossings();
      if (crossings > (std::min)(spare_crossings + crossings_per_point * last, max_crossings)) return false;
      const auto new_label = [&overlay](Half half) {
        return overlay.winding(half) != 0 ? stroked : overlay.label(half);
      };
      if (!relabel_overlay(painted_, overlay, splicer, new_label).empty()) splicer.commit(painted_, {});
      first = last;
    }
    collect_rings();
    return rings.size() > 0;
  }

 private:
  static constexpr Label stroked = 1;
  static constexpr std::size_t most_in_batch = 12;
  static constexpr std::size_t spare_crossings = 65536;
  static constexpr std::size_t crossings_per_point = 8;

  /// The last point of the segments from `first` on that are painted together. A batch ends before a segment
  /// that is covered already, and at a turn of more than a right angle, after which the next may well be.
  std::size_t end_of_batch(std::size_t first, std::int32_t reach) const noexcept {
    std::size_t last = first;
    for (; last + 1 < line_.size() && last - first < most_in_batch; ++last) {
      if (last > first && dot(line_[last] - line_[last - 1], line_[last + 1] - line_[last]) < 0) break;
      if (is_covered(line_[last], line_[last + 1], reach)) break;
    }
    return last;
  }

  /// Whether all within `reach` of the segment is painted.
  bool is_covered(Point from, Point to, std::int32_t reach) const noexcept {
    const SegmentQuery query(from, to, reach);
    bool is_clear = true;
    painted_.for_each_chain_near(query, [&](std::uint32_t index) {
      if (!is_clear) return;
      const Chain& chain = painted_[index];
      chain.for_each_edge_near(query.box, [&](std::uint32_t i) {
        is_clear = is_clear && !segments_within(from, to, chain.storage[i], chain.storage[i + 1], reach);
      });
    });
    return is_clear && painted_.label_at(from) == stroked;
  }

  void collect_rings() {
    islands_.find(painted_, stroked);
    rings.clear();
    for (const Islands::Cycle& cycle : islands_.cycles) {
      const Span<const Half> halves = islands_.halves(cycle);
      rings.start();
      rings.points.push_back(along(painted_[halves[0] / 2].points(), halves[0]));
      for (const Half half : halves) append_onward(painted_[half / 2].points(), half, rings.points);
    }
  }

  Vector<Point> line_;
  Stroke stroke_;
  Borders painted_;  ///< What is not stroked counts as outside.
  Islands islands_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_STROKE_UNION_HPP
