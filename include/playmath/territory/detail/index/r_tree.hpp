#ifndef PLAYMATH_TERRITORY_DETAIL_INDEX_R_TREE_HPP
#define PLAYMATH_TERRITORY_DETAIL_INDEX_R_TREE_HPP

// Searches an R-tree of numbered boxes, which an RForest holds. The tree's shape, and so the order of a
// search, depends on its history. No result may depend on that order.

#include <cstddef>
#include <cstdint>

#include "../geometry/box.hpp"
#include "../geometry/distance.hpp"
#include "pool.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

class RTree {
 public:
  static constexpr std::uint32_t fan_out = 16;

  struct Entry {
    Box box;
    std::uint32_t child;
  };

  /// Each coordinate has an array, so that compilers compare all the boxes at once. Unused boxes are empty.
  struct Node {
    std::int32_t lower_x[fan_out], lower_y[fan_out], upper_x[fan_out], upper_y[fan_out];
    std::uint32_t children[fan_out];  ///< Items at height 0, and nodes above.
    std::uint32_t count;
    std::uint32_t height;
    std::uint32_t removals;  ///< Below it, since its parent's box for it was last fitted.

    Box box(std::uint32_t i) const noexcept { return {{lower_x[i], lower_y[i]}, {upper_x[i], upper_y[i]}}; }
    Entry entry(std::uint32_t i) const noexcept { return {box(i), children[i]}; }

    void set(std::uint32_t i, const Entry& entry) noexcept {
      lower_x[i] = entry.box.lower.x;
      lower_y[i] = entry.box.lower.y;
      upper_x[i] = entry.box.upper.x;
      upper_y[i] = entry.box.upper.y;
      children[i] = entry.child;
    }
    void push(const Entry& entry) noexcept { set(count++, entry); }
    void erase(std::uint32_t i) noexcept {
      set(i, entry(--count));
      set(count, {Box{}, none});
    }
    void clear() noexcept {
      for (std::uint32_t i = 0; i < fan_out; ++i) set(i, {Box{}, none});
      count = 0;
      removals = 0;
    }

    /// Bit i says whether box i overlaps the given one.
    unsigned overlapping(const Box other) const noexcept {
      unsigned misses = 0;
      for (std::uint32_t i = 0; i < fan_out; ++i) {
        misses |= lane_bits[i] & (all_if(lower_x[i] > other.upper.x) | all_if(other.lower.x > upper_x[i]) |
                                  all_if(lower_y[i] > other.upper.y) | all_if(other.lower.y > upper_y[i]));
      }
      return misses ^ ((1U << fan_out) - 1);
    }
  };

  /// Huge boxes, such as those of walls, have a root of their own, or they would swell all the nodes above
  /// them.
  struct Roots {
    std::uint32_t nodes[2] = {none, none};
  };

  RTree(const Pool<Node>& nodes, const Roots& roots) noexcept : nodes_(nodes), roots_(roots) {}

  /// Calls visit(item) for each box that overlaps the given one.
  template <class Visit>
  void search(const Box& box, Visit&& visit) const {
    any_of(box, [&visit](std::uint32_t item) {
      visit(item);
      return false;
    });
  }

  /// Calls visit(item) for each box that the query reaches.
  template <class Visit>
  void search(const SegmentQuery& query, Visit&& visit) const {
    search_where(
        query.box, [&query](const Box& box) { return query.line_reaches(box); }, visit);
  }

  /// Calls visit(item) for each box that overlaps `area` and passes reaches(box). That test must also pass
  /// any box around one that it passes.
  template <class Reaches, class Visit>
  void search_where(const Box& area, Reaches&& reaches, Visit&& visit) const {
    const auto go_on = [&visit](std::uint32_t item) {
      visit(item);
      return false;
    };
    for (const std::uint32_t root : roots_.nodes) {
      if (root != none) any_below(root, area, reaches, go_on);
    }
  }

  /// Whether test(item) holds for a box that overlaps the given one.
  template <class Test>
  bool any_of(const Box& box, Test&& test) const {
    const auto reaches = [](const Box&) { return true; };
    for (const std::uint32_t root : roots_.nodes) {
      if (root != none && any_below(root, box, reaches, test)) return true;
    }
    return false;
  }

  /// Visits the boxes that overlap `ray`, roughly from left to right. The visitor may shorten the ray.
  template <class Visit>
  void search_rightward(const Box& ray, Visit&& visit) const {
    for (const std::uint32_t root : roots_.nodes) {
      if (root != none) rightward_below(root, ray, visit);
    }
  }

  /// Visits the boxes within a squared distance of the point, roughly the nearest first. The visitor may
  /// lessen that distance.
  template <class Visit>
  void search_nearest(Point point, const std::int64_t& squared_reach, Visit&& visit) const {
    for (const std::uint32_t root : roots_.nodes) {
      if (root != none) nearest_below(root, point, squared_reach, visit);
    }
  }

 private:
  template <class Reaches, class Test>
  bool any_below(std::uint32_t index, const Box& box, Reaches& reaches, Test& test) const {
    const Node& node = nodes_[index];
    for (unsigned hits = node.overlapping(box); hits != 0; hits &= hits - 1) {
      const std::uint32_t slot = lowest_bit(hits);
      if (!reaches(node.box(slot))) continue;
      const std::uint32_t child = node.children[slot];
      if (node.height == 0 ? test(child) : any_below(child, box, reaches, test)) return true;
    }
    return false;
  }

  template <class Visit>
  void rightward_below(std::uint32_t index, const Box& ray, Visit& visit) const {
    const Node& node = nodes_[index];
    for (unsigned hits = node.overlapping(ray); hits != 0;) {
      std::uint32_t slot = lowest_bit(hits);
      for (unsigned rest = hits & (hits - 1); rest != 0; rest &= rest - 1) {
        slot = node.lower_x[lowest_bit(rest)] < node.lower_x[slot] ? lowest_bit(rest) : slot;
      }
      if (node.lower_x[slot] > ray.upper.x) return;
      hits ^= 1U << slot;
      if (node.height == 0) {
        visit(node.children[slot]);
      } else {
        rightward_below(node.children[slot], ray, visit);
      }
    }
  }

  template <class Visit>
  void nearest_below(std::uint32_t index, Point point, const std::int64_t& squared_reach,
                     Visit& visit) const {
    const Node& node = nodes_[index];
    std::int64_t distances[fan_out];
    for (std::uint32_t i = 0; i < node.count; ++i)
      distances[i] = squared_distance(closest_in(node.box(i), point), point);
    visit_nearest_first({distances, node.count}, squared_reach, [&](std::size_t slot) {
      if (node.height == 0) {
        visit(node.children[slot]);
      } else {
        nearest_below(node.children[slot], point, squared_reach, visit);
      }
    });
  }

  const Pool<Node>& nodes_;
  Roots roots_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_INDEX_R_TREE_HPP
