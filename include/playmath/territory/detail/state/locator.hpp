#ifndef PLAYMATH_TERRITORY_DETAIL_STATE_LOCATOR_HPP
#define PLAYMATH_TERRITORY_DETAIL_STATE_LOCATOR_HPP

// Point location, in a tree of square cells like a bucket PMR quadtree (Nelson and Samet), but with 4 by 4
// children to a cell. A leaf lists the few chains that touch it.
//
// Crossing a chain flips the label: it is XORed with both of the chain's labels. So a point's label is
// `outside`, flipped by each chain that a ray toward +X crosses. To need only the chains of one cell, the ray
// is bent upward at the cell's right side:
//
//              ^
//     +--------|         The ray stays where it is: a chain's "share" counts its crossings with the straight
//     |   \    |         ray, and one more for each of its ends in the quadrant that the bend cuts off. That
//     | p--\---+ - - >   is the parity of its crossings with the bent ray.
//     +-----\--+
//
// Above the cell, the bent ray is the same for every point of the cell. So the chains that do not touch a
// cell flip all its points alike, and each cell stores that flip, relative to its parent's. XOR is its own
// inverse: adding a chain and removing it are one operation, which reaches only the children of cells that
// the chain touches. Labels are right whenever the borders are sound.
//
// A cell is split only for chains that are small beside it, so memory follows the number of chains. A leaf
// with too many long ones is "crowded": it keeps no list, and leaves its queries to the R-tree.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "../../../core/assert.hpp"
#include "../../../core/span.hpp"
#include "../geometry/box.hpp"
#include "../geometry/grid.hpp"
#include "../index/pool.hpp"
#include "../index/r_tree.hpp"
#include "chain.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

class Locator {
 public:
  /// What it indexes. The R-tree must already have gained or lost the chain that is added or removed.
  struct Source {
    const Pool<Chain>& chains;
    RTree tree;
  };

  /// A few distinct chains.
  struct Shortlist {
    static constexpr std::uint32_t capacity = 24;
    std::uint32_t chains[capacity];
    std::uint32_t size = 0;

    /// They must differ from each other. False if there may be no room.
    bool add(Span<const std::uint32_t> more) noexcept {
      if (size + more.size() > capacity) return false;
      const std::uint32_t old_size = size;
      for (const std::uint32_t chain : more) {
        bool is_new = true;
        for (std::uint32_t i = 0; i < old_size; ++i) is_new &= chains[i] != chain;
        chains[size] = chain;
        size += is_new ? 1U : 0U;
      }
      return true;
    }
  };

  void add(const Source& source, std::uint32_t chain) {
    if (nodes_.size() == 0) new_node();
    add_below(source, chain, root_node, root_square);
  }

  void remove(const Source& source, std::uint32_t chain) {
    remove_below(source, chain, root_node, root_square);
  }

  /// Indexes anew the chains of a tree. It hands lists down instead of searching, and leaves cells crowded
  /// once the lists have outgrown the chains by `list_budget`, so no arrangement of them takes more than
  /// linear time.
  void build(const Source& source) {
    Vector<Listed> lists;
    source.tree.search(Box{{}, {}}.grown(point_reach), [&lists](std::uint32_t chain) {
      lists.push_back({chain, 0});
    });
    std::size_t budget = list_budget * lists.size();
    clear();
    build_below(source.chains, new_node(), root_square, lists, 0, budget);
  }

  /// Keeps the memory.
  void clear() noexcept { nodes_.clear(); }
  void shrink_to_fit() { nodes_.shrink_to_fit(); }
  std::size_t unused_nodes() const noexcept { return nodes_.index_limit() - nodes_.size(); }

  /// Empty in a crowded leaf, and beyond the reach of land.
  std::optional<Label> label_at(const Pool<Chain>& chains, Point point) const noexcept {
    if (!covers(point)) return std::nullopt;
    Label label = outside;
    std::uint32_t level = root_square.level;
    const Cell* cell = nullptr;
    std::uint32_t node = root_node;
    do {
      level -= side_bits;
      cell = &nodes_[node].cells[child_at(point, level)];
      label ^= cell->flip;
      node = cell->node;
    } while (node != none);
    if (cell->count > list_size) return std::nullopt;
    const std::int32_t right = point.x | ((1 << level) - 1);
    // The first loop has no branch on what it reads, so its cache misses overlap.
    unsigned around = 0;
    for (std::uint32_t i = 0; i < cell->count; ++i) {
      const Chain& chain = chains[cell->chains[i]];
      const bool crosses_from_left =
          (static_cast<int>(point.x < chain.box.lower.x) & static_cast<int>(chain.spans(point.y))) != 0;
      label ^= flip_if(crosses_from_left != has_one_end_beyond(chain, {right, point.y}), chain);
      around |= static_cast<unsigned>(chain.box.contains(point)) << i;
    }
    for (; around != 0; around &= around - 1) {
      const Chain& chain = chains[cell->chains[lowest_bit(around)]];
      label ^= flip_if(chain.crosses_ray(point), chain);
    }
    return label;
  }

  /// Lists the chains that meet a box or the pixel of one of its points, and perhaps others. False, and soon,
  /// unless the box lies in a few leaves and none is crowded.
  bool list_near(const Box& box, Shortlist& list) const noexcept {
    return covers(box.lower) && covers(box.upper) && list_below(root_node, root_square.level, box, list);
  }

 private:
  static constexpr std::uint32_t side_bits = 2;
  static constexpr std::int32_t side = 1 << side_bits;
  static constexpr std::uint32_t list_size = 11;  ///< Makes a cell one cache line.
  /// Well below `list_size`, since an edit takes chains out before it puts others in.
  static constexpr std::uint32_t merge_count = list_size / 3;
  /// A split reads every chain of the cell, so it takes a small one to pay for each so many.
  static constexpr std::uint32_t most_per_small = 16;
  static constexpr std::uint32_t root_node = 0;
  static constexpr std::size_t list_budget = 32;  ///< A chain of a played map is in about one list a level.

  /// A chain, and the children of a cell that it touches.
  struct Listed {
    std::uint32_t chain;
    unsigned children;
  };

  /// The grid points of a cell: 2^level each way.
  struct Square {
    Point lower;
    std::uint32_t level;

    Point upper() const noexcept { return lower + Point{(1 << level) - 1, (1 << level) - 1}; }
    Box box() const noexcept { return {lower, upper()}; }
    Square child(unsigned index) const noexcept {
      const Point place{static_cast<std::int32_t>(index % side), static_cast<std::int32_t>(index / side)};
      return {lower + Point{place.x << (level - side_bits), place.y << (level - side_bits)},
              level - side_bits};
    }
  };
  static constexpr Square root_square{{-land_reach, -land_reach}, 25};

  struct Cell {
    Label flip = 0;
    std::uint32_t node = none;  ///< Holds its children.
    std::uint32_t count = 0;    ///< The chains that touch it.
    std::uint32_t small_count = 0;
    std::uint32_t chains[list_size] = {};

    bool has_list() const noexcept { return node == none && count <= list_size; }
    bool wants_split() const noexcept { return count > list_size && count <= most_per_small * small_count; }
    bool wants_merge() const noexcept {
      return count <= merge_count || count > 2 * most_per_small * small_count;
    }

    void enter(std::uint32_t chain, bool is_small) noexcept {
      if (count < list_size) chains[count] = chain;
      ++count;
      small_count += is_small ? 1U : 0U;
    }
  };

  struct alignas(64) Node {
    Cell cells[side * side];
  };

  bool covers(Point point) const noexcept {
    return nodes_.index_limit() > 0 && ((from_root(point.x) | from_root(point.y)) >> root_square.level) == 0;
  }

  static std::uint32_t from_root(std::int32_t coordinate) noexcept {
    return static_cast<std::uint32_t>(coordinate + land_reach);
  }

  /// A box lies within one cell of each level that is above all these bits.
  static std::uint32_t differing_bits(const Box& box) noexcept {
    return (from_root(box.lower.x) ^ from_root(box.upper.x)) |
           (from_root(box.lower.y) ^ from_root(box.upper.y));
  }

  /// Which of its parent's children is the cell of the given level around a point.
  static std::uint32_t child_at(Point point, std::uint32_t level) noexcept {
    return (from_root(point.y) >> level) % side * side + (from_root(point.x) >> level) % side;
  }

  static Label flip_if(bool condition, const Chain& chain) noexcept {
    return (chain.labels[0] ^ chain.labels[1]) & (0 - static_cast<Label>(condition));
  }

  /// Whether just one end of the chain lies both right of the corner and above it.
  static bool has_one_end_beyond(const Chain& chain, Point corner) noexcept {
    const auto signs = [corner](Point end) { return (corner.x - end.x) & (corner.y - end.y); };
    return (signs(chain.ends[0]) ^ signs(chain.ends[1])) < 0;
  }

  /// Whether the chain is so long beside a cell that its box says too little.
  static bool is_long(const Chain& chain, std::uint32_t level) noexcept {
    return chain.extent() >> (level + 1) != 0;
  }

  static bool is_small(const Chain& chain, std::uint32_t level) noexcept {
    return level > side_bits && chain.extent() >> (level + 1) == 0;
  }

  /// True at least if the chain meets the square, or the pixel of one of its points.
  static bool touches(const Chain& chain, const Square& square) noexcept {
    const Box box = square.box();
    return chain.box.overlaps(box) && (!is_long(chain, square.level) || chain.passes_through(box));
  }

  /// A set of a cell's children, a bit each, row by row: those with lesser columns and rows than these.
  static unsigned children_before(std::int32_t column, std::int32_t row) noexcept {
    static_assert(side == 4);
    return ((0x1111U << column) - 0x1111U) & ((1U << (side * row)) - 1);
  }

  std::uint32_t new_node() {
    const std::uint32_t node = nodes_.acquire();
    nodes_[node] = Node{};
    return node;
  }

  void release_node(std::uint32_t node) {
    for (const Cell& cell : nodes_[node].cells) {
      if (cell.node != none) release_node(cell.node);
    }
    nodes_.release(node);
  }

  /// Toggles a chain in the flips of a cell's children, and returns those that it touches. A flip is the
  /// difference between the chain's shares in the cell and in the child, taken at the child's upper corner.
  unsigned flip_children(const Chain& chain, std::uint32_t node, const Square& square) noexcept {
    const std::uint32_t level = square.level - side_bits;
    // How many columns and rows of children end before a point.
    const auto place_of = [&](Point point) {
      const auto count = [level](std::int32_t offset) {
        return (std::min)((std::max)(offset, 0) >> level, side);
      };
      return Point{count(point.x - square.lower.x), count(point.y - square.lower.y)};
    };
    const Point first = place_of(chain.box.lower);
    const Point end = place_of(chain.box.upper + Point{1 << level, 1 << level});
    const unsigned below = children_before(side, first.y);
    unsigned touched = children_before(end.x, end.y) & ~children_before(first.x, side) & ~below;

    unsigned beyond_child = 0;  // Where one end lies beyond the child's bend, and beyond the cell's.
    unsigned beyond_cell = 0;
    for (const Point point : chain.ends) {
      const Point place = place_of(point);
      const unsigned before = children_before(place.x, place.y);
      beyond_child ^= before;
      beyond_cell ^= before & all_if(place.x == side && node != root_node);  // The root's ray is straight.
    }
    // In a child that the chain touches, the straight ray is part of both shares and cancels. In another, it
    // is left over: beside the chain's box it depends on the ends alone, and below the box it misses.
    unsigned flips = (beyond_child & ~below) ^ beyond_cell;
    for (unsigned rest = is_long(chain, level) ? touched : 0; rest != 0; rest &= rest - 1) {
      const unsigned child = lowest_bit(rest);
      const Square inner = square.child(child);
      if (touches(chain, inner)) continue;
      const bool crosses = chain.box.contains(inner.upper()) && chain.crosses_ray(inner.upper());
      touched ^= 1U << child;
      flips ^= (beyond_child ^ all_if(crosses)) & (1U << child);
    }
    for (; flips != 0; flips &= flips - 1) nodes_[node].cells[lowest_bit(flips)].flip ^= flip_if(true, chain);
    return touched;
  }

  /// The same, and calls visit(child, its square) for those that it touches.
  template <class Visit>
  void flip_children(const Chain& chain, std::uint32_t node, const Square& square, Visit&& visit) {
    // Most often the chain lies within one child, and flips none.
    const std::uint32_t level = square.level - side_bits;
    const bool is_in_one =
        (differing_bits(chain.box) >> level) == 0 && (node != root_node || covers(chain.box.lower));
    unsigned touched =
        is_in_one ? 1U << child_at(chain.box.lower, level) : flip_children(chain, node, square);
    for (; touched != 0; touched &= touched - 1)
      visit(lowest_bit(touched), square.child(lowest_bit(touched)));
  }

  template <class Visit>
  static void for_each_touching(const Source& source, const Square& square, Visit&& visit) {
    source.tree.search(square.box(), [&](std::uint32_t chain) {
      if (touches(source.chains[chain], square)) visit(chain);
    });
  }

  void add_below(const Source& source, std::uint32_t chain, std::uint32_t node, const Square& square) {
    flip_children(source.chains[chain], node, square, [&](unsigned child, const Square& inner) {
      Cell& cell = nodes_[node].cells[child];
      cell.enter(chain, is_small(source.chains[chain], inner.level));
      if (cell.node == none) {
        if (cell.wants_split()) split(source, node, child, inner);
      } else if (cell.wants_merge()) {
        make_leaf(source, cell, inner);
      } else {
        add_below(source, chain, cell.node, inner);
      }
    });
  }

  void remove_below(const Source& source, std::uint32_t chain, std::uint32_t node, const Square& square) {
    flip_children(source.chains[chain], node, square, [&](unsigned child, const Square& inner) {
      Cell& cell = nodes_[node].cells[child];
      PLAYMATH_ASSERT(cell.count > 0);
      const bool had_list = cell.has_list();
      --cell.count;
      cell.small_count -= is_small(source.chains[chain], inner.level) ? 1U : 0U;
      if (had_list) {
        *std::find(cell.chains, cell.chains + cell.count, chain) = cell.chains[cell.count];
      } else if (cell.node != none && !cell.wants_merge()) {
        remove_below(source, chain, cell.node, inner);
      } else {
        make_leaf(source, cell, inner);
      }
    });
  }

  void split(const Source& source, std::uint32_t parent, unsigned child, const Square& square) {
    const std::uint32_t node = new_node();
    nodes_[parent].cells[child].node = node;
    for_each_touching(source, square, [&](std::uint32_t chain) {
      flip_children(source.chains[chain], node, square, [&](unsigned i, const Square& inner) {
        nodes_[node].cells[i].enter(chain, is_small(source.chains[chain], inner.level));
      });
    });
    for (unsigned i = 0; i < side * side; ++i) {
      if (nodes_[node].cells[i].wants_split()) split(source, node, i, square.child(i));
    }
  }

  /// The chains that touch the square are the end of `lists`, from `first` on.
  void build_below(const Pool<Chain>& chains, std::uint32_t node, const Square& square, Vector<Listed>& lists,
                   std::size_t first, std::size_t& budget) {
    const std::size_t end = lists.size();
    for (std::size_t i = first; i < end; ++i) {
      const Chain& chain = chains[lists[i].chain];
      flip_children(chain, node, square, [&](unsigned child, const Square& inner) {
        nodes_[node].cells[child].enter(lists[i].chain, is_small(chain, inner.level));
        lists[i].children |= 1U << child;
      });
    }
    for (unsigned child = 0; child < side * side; ++child) {
      if (!nodes_[node].cells[child].wants_split() || nodes_[node].cells[child].count > budget) continue;
      for (std::size_t i = first; i < end; ++i) {
        if ((lists[i].children >> child & 1U) != 0) lists.push_back({lists[i].chain, 0});
      }
      budget -= lists.size() - end;
      const std::uint32_t inner = new_node();
      nodes_[node].cells[child].node = inner;
      build_below(chains, inner, square.child(child), lists, end, budget);
      lists.resize(end);
    }
  }

  void make_leaf(const Source& source, Cell& cell, const Square& square) {
    if (cell.node != none) release_node(std::exchange(cell.node, none));
    if (!cell.has_list()) return;
    std::uint32_t* end = cell.chains;
    for_each_touching(source, square, [&end](std::uint32_t chain) { *end++ = chain; });
    PLAYMATH_ASSERT(end == cell.chains + cell.count);
  }

  /// `box` lies within the node's square, which has 2^level points each way.
  bool list_below(std::uint32_t node, std::uint32_t level, const Box& box, Shortlist& list) const noexcept {
    const Cell* cell = nullptr;
    for (; node != none && (differing_bits(box) >> (level - side_bits)) == 0; node = cell->node) {
      level -= side_bits;
      cell = &nodes_[node].cells[child_at(box.lower, level)];
    }
    if (node == none) return cell->has_list() && list.add({cell->chains, cell->count});

    // The box straddles children. It is cut in two at the side of one.
    const std::int32_t child_size = 1 << (level - side_bits);
    if (longer_axis(box.upper - box.lower) > child_size) return false;
    const Point cut{box.lower.x | (child_size - 1), box.lower.y | (child_size - 1)};
    Box first = box;
    Box second = box;
    if (cut.x < box.upper.x) {
      first.upper.x = cut.x;
      second.lower.x = cut.x + 1;
    } else {
      first.upper.y = cut.y;
      second.lower.y = cut.y + 1;
    }
    return list_below(node, level, first, list) && list_below(node, level, second, list);
  }

  Pool<Node> nodes_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_STATE_LOCATOR_HPP
