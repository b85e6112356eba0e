#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_CYCLE_SET_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_CYCLE_SET_HPP

// Winding numbers around some cycles of an overlay. Most captures ask for only a few, which a scan of the
// arcs' boxes gives sooner than a tree could be built. The tree is built once the scans have cost about as
// much.

#include <cstddef>
#include <cstdint>

#include "../../../core/span.hpp"
#include "../geometry/polyline.hpp"
#include "../index/path_tree.hpp"
#include "../state/borders.hpp"
#include "overlay.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// The arcs' points must outlive its use.
class CycleSet {
 public:
  void clear() noexcept {
    sides_.clear();
    starts_.clear();
    box_ = Box{};
    scan_budget_ = 0;
  }

  void add(const Borders& borders, const Overlay& overlay, Span<const Half> cycle) {
    starts_.push_back(sides_.size());
    for (const Half half : cycle) {
      const Arc& arc = overlay.arcs[half / 2];
      sides_.push_back({arc.points, box_of(borders, arc), half});
      box_.add(sides_.back().box);
      scan_budget_ += scans_per_build * static_cast<std::int64_t>(arc.points.size());
    }
    has_tree_ = false;
  }

  std::size_t size() const noexcept { return starts_.size(); }
  const Box& box() const noexcept { return box_; }

  /// Adds one cycle to `rings`, as a closed polyline.
  void append_ring(std::size_t cycle, Polylines& rings) const {
    const std::size_t end = cycle + 1 < size() ? starts_[cycle + 1] : sides_.size();
    rings.start();
    rings.points.push_back(along(sides_[starts_[cycle]].points, sides_[starts_[cycle]].half));
    for (std::size_t i = starts_[cycle]; i < end; ++i)
      append_onward(sides_[i].points, sides_[i].half, rings.points);
  }

  /// Around the point half-way between a and b. There must be a cycle.
  int winding_between(Point a, Point b) {
    if (!box_.overlaps(Box::around(a, b))) return 0;
    if (!has_tree_ && scan_budget_ > 0) return scan(a + b);
    if (!has_tree_) {
      rings_.clear();
      for (std::size_t cycle = 0; cycle < size(); ++cycle) append_ring(cycle, rings_);
      tree_.build_rings(rings_.points, rings_.starts);
      has_tree_ = true;
    }
    return tree_.winding_between(a, b);
  }

 private:
  /// Building the tree takes about as long as reading every point this often.
  static constexpr std::int64_t scans_per_build = 6;

  struct Side {
    Span<const Point> points;
    Box box;
    Half half;
  };

  int scan(Point doubled) noexcept {
    const auto step = [doubled](Point from, Point to) { return winding_step(from + from, to + to, doubled); };
    const Point below{doubled.x >> 1, doubled.y >> 1};
    int winding = 0;
    scan_budget_ -= 2 * static_cast<std::int64_t>(sides_.size());
    for (const Side& side : sides_) {
      // Negative unless the box spans the point's height and reaches to its right. One branch predicts
      // better.
      if (((below.y - side.box.lower.y) | (side.box.upper.y - below.y - 1) |
           (side.box.upper.x - below.x - 1)) < 0)
        continue;
      int sum = 0;
      if (side.box.lower.x > below.x) {
        // Wholly to the right of the point, an arc counts as the segment between its ends would.
        sum = step(side.points.front(), side.points.back());
      } else {
        scan_budget_ -= static_cast<std::int64_t>(side.points.size());
        for (const Point* from = side.points.begin(); from + 1 != side.points.end(); ++from) {
          if (((below.y - from[0].y) ^ (below.y - from[1].y)) < 0) sum += step(from[0], from[1]);
        }
      }
      winding += (side.half & 1U) != 0 ? -sum : sum;
    }
    return winding;
  }

  Vector<Side> sides_;
  Vector<std::size_t> starts_;  ///< Where each cycle begins in `sides_`.
  Box box_;
  std::int64_t scan_budget_ = 0;  ///< In points read.
  Polylines rings_;
  PathTree tree_;
  bool has_tree_ = false;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_CYCLE_SET_HPP
