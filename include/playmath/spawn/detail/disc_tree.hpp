#ifndef PLAYMATH_SPAWN_DETAIL_DISC_TREE_HPP
#define PLAYMATH_SPAWN_DETAIL_DISC_TREE_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <utility>

#include "../../core/allocator.hpp"
#include "../../core/detail/snap_grid.hpp"
#include "../../core/detail/strict.hpp"
#include "../../core/region.hpp"
#include "../../core/version.hpp"
#include "distance.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

/// Points that each keep others a distance of their own away, in a quadtree. Unlike a grid, it stays quick
/// however much the distances differ. Its shape decides only what is looked at, never an answer.
class DiscTree {
 public:
  struct Disc {
    glm::vec2 center;
    float distance;
  };

  /// Points may lie outside the bounds too.
  explicit DiscTree(const Bounds& bounds)
      : middle_((Strict2(bounds.lower) + Strict2(bounds.upper)) * 0.5),
        half_size_((std::max)(bounds.upper.x - middle_.x, bounds.upper.y - middle_.y)),
        nodes_(1) {}

  /// Whether either is nearer the other than its distance.
  static bool conflict(const Disc& a, const Disc& b) noexcept {
    const Strict distance = (std::max)(a.distance, b.distance);
    return squared_distance(a.center, b.center) < distance * distance * (1 + float_doubt);
  }

  /// A disc of the tree that conflicts with this one, if any does.
  std::optional<Disc> find_conflict(const Disc& disc) const noexcept {
    std::uint32_t pending[3 * max_depth + 4];
    std::size_t count = 0;
    pending[count++] = 0;
    while (count > 0) {
      const Node& node = nodes_[pending[--count]];
      for (std::uint32_t i = node.newest; i != none; i = entries_[i].older) {
        if (conflict(disc, entries_[i].disc)) return entries_[i].disc;
      }
      if (node.children == none) continue;
      for (std::uint32_t child = node.children; child < node.children + 4; ++child) {
        pending[count] = child;
        count += nodes_[child].may_conflict(disc) ? 1U : 0U;
      }
    }
    return std::nullopt;
  }

  void add(const Disc& disc) {
    Strict2 middle = middle_;
    Strict half_size = half_size_;
    std::uint32_t node = 0;
    for (std::size_t depth = 0; depth < max_depth; ++depth) {
      if (nodes_[node].count >= leaf_size) split(node, middle);
      if (nodes_[node].children == none) break;
      nodes_[node].include(disc);
      const std::uint32_t quarter = quarter_of(disc.center, middle);
      half_size = half_size * 0.5;
      middle = middle +
               Strict2(quarter % 2 == 1 ? half_size : -half_size, quarter / 2 == 1 ? half_size : -half_size);
      node = nodes_[node].children + quarter;
    }
    entries_.push_back({disc, none});
    link(static_cast<std::uint32_t>(entries_.size() - 1), nodes_[node]);
  }

 private:
  static constexpr std::uint32_t none = 0xFFFFFFFFU;
  static constexpr std::uint32_t leaf_size = 6;
  /// Only points that coincide, or lie outside the bounds, get this deep.
  static constexpr std::size_t max_depth = 48;

  struct Entry {
    Disc disc;
    std::uint32_t older;
  };

  struct Node {
    Bounds box{{1e18F, 1e18F}, {-1e18F, -1e18F}};  ///< Around the centers below it.
    float longest = 0;                             ///< Of their distances.
    std::uint32_t children = none;                 ///< The first of four.
    std::uint32_t newest = none;                   ///< Of a leaf's entries.
    std::uint32_t count = 0;

    void include(const Disc& disc) noexcept {
      include_in(box, disc.center);
      longest = (std::max)(longest, disc.distance);
    }
    /// In plain floats, and so with room for their rounding.
    bool may_conflict(const Disc& disc) const noexcept {
      const float across =
          (std::max)((std::max)(box.lower.x - disc.center.x, disc.center.x - box.upper.x), 0.0F);
      const float up = (std::max)((std::max)(box.lower.y - disc.center.y, disc.center.y - box.upper.y), 0.0F);
      const float distance = (std::max)(longest, disc.distance);
      return across * across + up * up <= distance * distance * 1.001F;
    }
  };

  static std::uint32_t quarter_of(glm::vec2 point, Strict2 middle) noexcept {
    return (point.x >= middle.x ? 1U : 0U) + (point.y >= middle.y ? 2U : 0U);
  }

  void link(std::uint32_t entry, Node& leaf) noexcept {
    entries_[entry].older = std::exchange(leaf.newest, entry);
    leaf.include(entries_[entry].disc);
    ++leaf.count;
  }

  void split(std::uint32_t node, Strict2 middle) {
    const auto children = static_cast<std::uint32_t>(nodes_.size());
    nodes_.resize(children + 4);
    nodes_[node].children = children;
    nodes_[node].count = 0;
    for (std::uint32_t entry = std::exchange(nodes_[node].newest, none); entry != none;) {
      const std::uint32_t older = entries_[entry].older;
      link(entry, nodes_[children + quarter_of(entries_[entry].disc.center, middle)]);
      entry = older;
    }
  }

  Strict2 middle_;
  Strict half_size_;
  Vector<Node> nodes_;
  Vector<Entry> entries_;
};

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_DISC_TREE_HPP
