#ifndef PLAYMATH_TERRITORY_DETAIL_INDEX_KD_TREE_HPP
#define PLAYMATH_TERRITORY_DETAIL_INDEX_KD_TREE_HPP

// A static k-d tree (Bentley, "Multidimensional binary search trees used for associative searching", 1975),
// built anew for the points of one edit.

#include <algorithm>
#include <cstddef>

#include "../../../core/span.hpp"
#include "../geometry/point.hpp"
#include "../geometry/polyline.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// The tree is one array: the middle point of each range splits it across its box's longer side.
class KdTree {
 public:
  void build(Span<const Point> points) {
    points_.assign(points.begin(), points.end());
    box_ = box_of(points);
    arrange(0, points_.size(), box_);
  }

  /// Calls visit(point) for all that the query may reach, in an order that differs between platforms.
  template <class Visit>
  void search(const SegmentQuery& query, Visit&& visit) const {
    search_range(0, points_.size(), box_, query, visit);
  }

  /// The same for all in a box.
  template <class Visit>
  void search(const Box& box, Visit&& visit) const {
    SegmentQuery query(box.lower, box.lower);  // With no direction, only its box counts.
    query.box = box;
    search(query, visit);
  }

 private:
  static constexpr std::size_t leaf_size = 16;

  static std::int32_t Point::*longer_side(const Box& box) noexcept {
    return box.upper.x - box.lower.x > box.upper.y - box.lower.y ? &Point::x : &Point::y;
  }

  static Box cut(Box box, Point Box::*corner, Point splitter) noexcept {
    const auto axis = longer_side(box);
    (box.*corner).*axis = splitter.*axis;
    return box;
  }

  void arrange(std::size_t first, std::size_t end, const Box& box) {
    if (end - first <= leaf_size) return;
    const std::size_t middle = (first + end) / 2;
    Point* points = points_.data();
    std::nth_element(points + first, points + middle, points + end,
                     [axis = longer_side(box)](Point a, Point b) { return a.*axis < b.*axis; });
    arrange(first, middle, cut(box, &Box::upper, points[middle]));
    arrange(middle + 1, end, cut(box, &Box::lower, points[middle]));
  }

  template <class Visit>
  void search_range(std::size_t first, std::size_t end, const Box& box, const SegmentQuery& query,
                    Visit& visit) const {
    if (!box.overlaps(query.box) || !query.line_reaches(box)) return;
    if (end - first <= leaf_size) {
      for (std::size_t i = first; i < end; ++i) visit(points_[i]);
      return;
    }
    const std::size_t middle = (first + end) / 2;
    visit(points_[middle]);
    search_range(first, middle, cut(box, &Box::upper, points_[middle]), query, visit);
    search_range(middle + 1, end, cut(box, &Box::lower, points_[middle]), query, visit);
  }

  Vector<Point> points_;
  Box box_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_INDEX_KD_TREE_HPP
