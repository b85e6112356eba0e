#ifndef PLAYMATH_SPAWN_DETAIL_RANKED_LIST_HPP
#define PLAYMATH_SPAWN_DETAIL_RANKED_LIST_HPP

#include <cstddef>
#include <cstdint>
#include <utility>

#include "../../core/allocator.hpp"
#include "../../core/detail/mix.hpp"
#include "../../core/version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

using namespace playmath::detail;

/// Some of the items 0 to n - 1 in an order of the caller's choosing, with insertion, removal and rank in
/// logarithmic time: a treap (Seidel and Aragon, 1996) threaded as a list. Unlike std::set it needs no
/// consistent comparison, which edges that cross cannot give.
class RankedList {
 public:
  static constexpr std::uint32_t none = 0xFFFFFFFFU;

  explicit RankedList(std::size_t items) : nodes_(items), node_of_(items, none) {}

  bool has(std::uint32_t item) const noexcept { return item != none && node_of_[item] != none; }
  std::uint32_t before(std::uint32_t item) const noexcept {
    return item_in(nodes_[node_of_[item]].beside[0]);
  }
  std::uint32_t after(std::uint32_t item) const noexcept { return item_in(nodes_[node_of_[item]].beside[1]); }

  /// How many items come before this one.
  std::uint32_t rank(std::uint32_t item) const noexcept {
    std::uint32_t node = node_of_[item];
    std::uint32_t count = size_of(nodes_[node].child[0]);
    for (; nodes_[node].parent != none; node = nodes_[node].parent) {
      if (side_under_parent(node) == 1) count += nodes_[nodes_[node].parent].size - nodes_[node].size;
    }
    return count;
  }

  /// Each item is inserted at most once in the life of the list.
  template <class GoesAfter>
  void insert(std::uint32_t item, const GoesAfter& goes_after) noexcept {
    Node& fresh = nodes_[item];
    fresh.item = node_of_[item] = item;
    std::uint32_t* link = &root_;
    while (*link != none) {
      Node& passed = nodes_[*link];
      const std::size_t side = goes_after(passed.item) ? 1 : 0;
      ++passed.size;
      fresh.parent = fresh.beside[1 - side] = *link;
      link = &passed.child[side];
    }
    *link = item;
    for (std::size_t side = 0; side < 2; ++side) {
      if (fresh.beside[side] != none) nodes_[fresh.beside[side]].beside[1 - side] = item;
    }
    while (fresh.parent != none && mix(item) > mix(fresh.parent)) lift(item);
  }

  void erase(std::uint32_t item) noexcept {
    const std::uint32_t node = std::exchange(node_of_[item], none);
    const Node& gone = nodes_[node];
    while (gone.child[0] != none && gone.child[1] != none)
      lift(gone.child[mix(gone.child[1]) > mix(gone.child[0]) ? 1 : 0]);
    const std::uint32_t heir = gone.child[gone.child[0] == none ? 1 : 0];
    link_to(node) = heir;
    if (heir != none) nodes_[heir].parent = gone.parent;
    for (std::uint32_t above = gone.parent; above != none; above = nodes_[above].parent) --nodes_[above].size;
    for (std::size_t side = 0; side < 2; ++side) {
      if (gone.beside[side] != none) nodes_[gone.beside[side]].beside[1 - side] = gone.beside[1 - side];
    }
  }

  void swap_places(std::uint32_t a, std::uint32_t b) noexcept {
    std::swap(node_of_[a], node_of_[b]);
    nodes_[node_of_[a]].item = a;
    nodes_[node_of_[b]].item = b;
  }

 private:
  struct Node {
    std::uint32_t item = none;
    std::uint32_t size = 1;
    std::uint32_t parent = none;
    std::uint32_t child[2] = {none, none};
    std::uint32_t beside[2] = {none, none};
  };

  std::uint32_t item_in(std::uint32_t node) const noexcept { return node == none ? none : nodes_[node].item; }
  std::uint32_t size_of(std::uint32_t node) const noexcept { return node == none ? 0 : nodes_[node].size; }
  std::size_t side_under_parent(std::uint32_t node) const noexcept {
    return nodes_[nodes_[node].parent].child[1] == node ? 1 : 0;
  }
  std::uint32_t& link_to(std::uint32_t node) noexcept {
    return nodes_[node].parent == none ? root_ : nodes_[nodes_[node].parent].child[side_under_parent(node)];
  }

  /// Rotates a node above its parent.
  void lift(std::uint32_t node) noexcept {
    const std::uint32_t parent = nodes_[node].parent;
    const std::size_t side = side_under_parent(node);
    link_to(parent) = node;
    const std::uint32_t middle = std::exchange(nodes_[node].child[1 - side], parent);
    nodes_[parent].child[side] = middle;
    if (middle != none) nodes_[middle].parent = parent;
    nodes_[node].parent = std::exchange(nodes_[parent].parent, node);
    nodes_[node].size = nodes_[parent].size;
    nodes_[parent].size = 1 + size_of(middle) + size_of(nodes_[parent].child[1 - side]);
  }

  Vector<Node> nodes_;
  Vector<std::uint32_t> node_of_;
  std::uint32_t root_ = none;
};

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_RANKED_LIST_HPP
