#ifndef PLAYMATH_TERRITORY_DETAIL_INDEX_R_FOREST_HPP
#define PLAYMATH_TERRITORY_DETAIL_INDEX_R_FOREST_HPP

// Builds and edits R-trees (Guttman, "R-trees: a dynamic index structure for spatial searching", 1984). Any
// number of them share one pool of nodes, so that all are copied at once.

#include <algorithm>
#include <cstdint>
#include <utility>

#include "../../../core/assert.hpp"
#include "../geometry/box.hpp"
#include "pool.hpp"
#include "r_tree.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// A node that empties is dropped; one that is merely underfull stays.
class RForest {
 public:
  /// Valid until the next change.
  RTree tree(const RTree::Roots& roots) const noexcept { return {nodes_, roots}; }

  void insert(RTree::Roots& roots, std::uint32_t item, const Box& box) {
    std::uint32_t& root = root_for(roots, box);
    if (root == none) root = new_node(0);
    const std::uint32_t sibling = insert_below(root, {box, item});
    if (sibling == none) return;
    const std::uint32_t old_root = root;
    root = new_node(nodes_[old_root].height + 1);
    nodes_[root].push(entry_for(old_root));
    nodes_[root].push(entry_for(sibling));
  }

  /// `box` must be the one that the item was inserted with.
  void remove(RTree::Roots& roots, std::uint32_t item, const Box& box) {
    std::uint32_t& root = root_for(roots, box);
    [[maybe_unused]] const bool removed = remove_below(root, {box, item});
    PLAYMATH_ASSERT(removed);
    while (nodes_[root].height > 0 && nodes_[root].count == 1) {
      nodes_.release(root);
      root = nodes_[root].children[0];
    }
    if (nodes_[root].count == 0) nodes_.release(std::exchange(root, none));
  }

  /// Keeps the memory. All roots must be dropped too.
  void clear() noexcept { nodes_.clear(); }
  void shrink_to_fit() { nodes_.shrink_to_fit(); }

 private:
  using Entry = RTree::Entry;
  using Node = RTree::Node;
  static constexpr std::uint32_t fan_out = RTree::fan_out;
  static constexpr std::uint32_t least_after_split = 6;
  /// An edit puts new items where it took old ones out, so a box need not shrink after every removal.
  static constexpr std::uint32_t removals_per_refit = 6;

  static std::int32_t half_perimeter(const Box& box) noexcept {
    return (box.upper.x - box.lower.x) + (box.upper.y - box.lower.y);
  }

  static std::uint32_t& root_for(RTree::Roots& roots, const Box& box) noexcept {
    return roots.nodes[half_perimeter(box) > (1 << 23) ? 1 : 0];
  }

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
    Box after[total + 1];  // Around the entries from each one on.
    for (std::uint32_t i = total; i-- > least_after_split;) {
      after[i] = after[i + 1];
      after[i].add(entries[i].box);
    }
    Box before;
    for (std::uint32_t cut = 1; cut + least_after_split <= total; ++cut) {
      before.add(entries[cut - 1].box);
      if (cut < least_after_split) continue;
      const std::int32_t size = half_perimeter(before) + half_perimeter(after[cut]);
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
        if (++nodes_[child].removals == removals_per_refit) {
          nodes_[child].removals = 0;
          node.set(slot, entry_for(child));
        }
        return true;
      }
      if (node.height > 0) nodes_.release(child);
      node.erase(slot);
      return true;
    }
    return false;
  }

  Pool<Node> nodes_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_INDEX_R_FOREST_HPP
