#ifndef PLAYMATH_TERRITORY_DETAIL_INDEX_R_TREE_HPP
#define PLAYMATH_TERRITORY_DETAIL_INDEX_R_TREE_HPP

// The map's spatial index: an R-tree (Guttman, "R-trees: a dynamic index structure for spatial searching",
// 1984). Its shape, and so the order of a search, depends on its history. No result may depend on that order.

#include <algorithm>
#include <cstdint>

#include "../../../core/assert.hpp"
#include "../geometry/box.hpp"
#include "pool.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Holds numbered boxes. A node that empties is dropped; one that is merely underfull stays.
class RTree {
 public:
  void insert(std::uint32_t item, const Box& box) {
    std::uint32_t& root = root_for(box);
    if (root == none) root = new_node(0);
    const std::uint32_t sibling = insert_below(root, {box, item});
    if (sibling == none) return;
    const std::uint32_t old_root = root;
    root = new_node(nodes_[old_root].height + 1);
    nodes_[root].push(entry_for(old_root));
    nodes_[root].push(entry_for(sibling));
  }

  /// `box` must be the one that the item was inserted with.
  void remove(std::uint32_t item, const Box& box) {
    std::uint32_t& root = root_for(box);
    [[maybe_unused]] const bool removed = remove_below(root, {box, item});
    PLAYMATH_ASSERT(removed);
    while (nodes_[root].height > 0 && nodes_[root].count == 1) {
      nodes_.release(root);
      root = nodes_[root].children[0];
    }
  }

  /// Keeps the memory.
  void clear() noexcept {
    nodes_.clear();
    roots_[0] = roots_[1] = none;
  }

  void shrink_to_fit() { nodes_.shrink_to_fit(); }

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
    for (const std::uint32_t root : roots_) {
      if (root != none) any_below(root, area, reaches, go_on);
    }
  }

  /// Whether test(item) holds for a box that overlaps the given one.
  template <class Test>
  bool any_of(const Box& box, Test&& test) const {
    const auto reaches = [](const Box&) { return true; };
    for (const std::uint32_t root : roots_) {
      if (root != none && any_below(root, box, reaches, test)) return true;
    }
    return false;
  }

  /// Visits the boxes that overlap `ray`, roughly from left to right. The visitor may shorten the ray.
  template <class Visit>
  void search_rightward(const Box& ray, Visit&& visit) const {
    for (const std::uint32_t root : roots_) {
      if (root != none) rightward_below(root, ray, visit);
    }
  }

 private:
  static constexpr std::uint32_t fan_out = 16;
  static constexpr std::uint32_t least_after_split = 6;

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

  static std::int32_t half_perimeter(const Box& box) noexcept {
    return (box.upper.x - box.lower.x) + (box.upper.y - box.lower.y);
  }

  /// Huge boxes, such as those of walls, have a tree of their own, or they would swell all the nodes above
  /// them.
  std::uint32_t& root_for(const Box& box) noexcept { return roots_[half_perimeter(box) > (1 << 23) ? 1 : 0]; }

  std::uint32_t new_node(std::uint32_t height) {
    const std::uint32_t index = nodes_.acquire();
    nodes_[index].clear();
    nodes_[index].height = height;
    return index;
  }

  Entry entry_for(std::uint32_t index) const noexcept {
    Box box;
    for (std::uint32_t i = 0; i < fan_out; ++i) box.add(nodes_[index].box(i));
    return {box, index};
  }

  /// The child to insert into: the one whose box grows least. An eighth of its size counts too, or a large
  /// box, which seldom has to grow, would take every new item.
  static std::uint32_t best_entry(const Node& node, const Box& box) noexcept {
    std::uint32_t best = UINT32_MAX;
    for (std::uint32_t i = 0; i < node.count; ++i) {
      Box joined = node.box(i);
      const std::int32_t before = half_perimeter(joined);
      joined.add(box);
      const auto cost = static_cast<std::uint32_t>(half_perimeter(joined) - before + before / 8);
      best = (std::min)(best, cost * fan_out + i);
    }
    return best % fan_out;
  }

  /// Returns the node's new sibling, if it had to split.
  std::uint32_t insert_below(std::uint32_t index, Entry entry) {
    if (nodes_[index].height > 0) {
      const std::uint32_t slot = best_entry(nodes_[index], entry.box);
      Entry chosen = nodes_[index].entry(slot);
      chosen.box.add(entry.box);
      const std::uint32_t sibling = insert_below(chosen.child, entry);
      nodes_[index].set(slot, sibling == none ? chosen : entry_for(chosen.child));
      if (sibling == none) return none;
      entry = entry_for(sibling);
    }
    if (nodes_[index].count == fan_out) return split(index, entry);
    nodes_[index].push(entry);
    return none;
  }

  /// Cuts across the axis along which the centers spread most, where the two boxes come out smallest.
  std::uint32_t split(std::uint32_t index, const Entry& extra) {
    constexpr std::uint32_t total = fan_out + 1;
    Entry entries[total];
    Box centers;
    for (std::uint32_t i = 0; i < total; ++i) {
      entries[i] = i < fan_out ? nodes_[index].entry(i) : extra;
      centers.add(entries[i].box.lower + entries[i].box.upper);
    }
    const Point spread = centers.upper - centers.lower;
    std::sort(entries, entries + total, [along_x = spread.x > spread.y](const Entry& a, const Entry& b) {
      const Point step = (b.box.lower + b.box.upper) - (a.box.lower + a.box.upper);
      const std::int32_t ahead = along_x ? step.x : step.y;
      return ahead != 0 ? ahead > 0 : a.child < b.child;
    });
    std::uint32_t best_cut = 0;
    std::int32_t best_size = INT32_MAX;
    for (std::uint32_t cut = least_after_split; cut + least_after_split <= total; ++cut) {
      Box halves[2];
      for (std::uint32_t i = 0; i < total; ++i) halves[i < cut ? 0 : 1].add(entries[i].box);
      const std::int32_t size = half_perimeter(halves[0]) + half_perimeter(halves[1]);
      if (size < best_size) {
        best_size = size;
        best_cut = cut;
      }
    }
    const std::uint32_t sibling = new_node(nodes_[index].height);
    nodes_[index].clear();
    for (std::uint32_t i = 0; i < total; ++i) nodes_[i < best_cut ? index : sibling].push(entries[i]);
    return sibling;
  }

  bool remove_below(std::uint32_t index, const Entry& entry) {
    Node& node = nodes_[index];
    // With its corners swapped, a box "overlaps" just those that contain it.
    for (unsigned hits = node.overlapping({entry.box.upper, entry.box.lower}); hits != 0; hits &= hits - 1) {
      const std::uint32_t slot = lowest_bit(hits);
      const std::uint32_t child = node.children[slot];
      if (node.height == 0 ? child != entry.child : !remove_below(child, entry)) continue;
      if (node.height > 0 && nodes_[child].count > 0) {
        node.set(slot, entry_for(child));
        return true;
      }
      if (node.height > 0) nodes_.release(child);
      node.erase(slot);
      return true;
    }
    return false;
  }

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

  Pool<Node> nodes_;
  std::uint32_t roots_[2] = {none, none};
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_INDEX_R_TREE_HPP
