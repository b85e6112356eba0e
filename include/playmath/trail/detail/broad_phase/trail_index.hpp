#ifndef PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_TRAIL_INDEX_HPP
#define PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_TRAIL_INDEX_HPP

// Enters trails in the grid. Nothing here is state: it can all be rebuilt from the chunks, and no result
// depends on it.
//
// Most chunks have entries of their own. Where a head dwells on one spot, thousands would crowd a cell, so
// they are merged into bounding-volume trees, and only the roots are entered. Two trees of equal size merge
// as a binary counter carries (the logarithmic method of Bentley and Saxe, 1980), so n chunks have about log
// n roots:
//
//   tail                                             head
//    a   b   [c d e f g h i j]   [k l m n]   [o p]   q   r     r is the open chunk, which is never merged
//
// When the tail reaches a tree, the nodes above its oldest chunk are dissolved, and their other children
// entered.

#include <algorithm>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../../../core/assert.hpp"
#include "../../../core/detail/inlining.hpp"
#include "../../../core/region.hpp"
#include "../../../core/version.hpp"
#include "../basics.hpp"
#include "../state/chunk.hpp"
#include "../state/player.hpp"
#include "../state/pool.hpp"
#include "grid.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// An item of the grid is the index of a chunk, or that of a tree node with this bit.
inline constexpr std::uint32_t node_bit = 0x80000000U;

inline bool is_node(std::uint32_t item) noexcept { return (item & node_bit) != 0; }

/// Stands for consecutive closed chunks of one trail.
struct TreeNode {
  Bounds center_box;           ///< The least box that holds their points.
  Bounds box;                  ///< What a root's entries cover.
  float half_width;            ///< The greatest of theirs.
  std::uint32_t older, newer;  ///< Items.
  std::uint32_t first_chunk;
  std::uint32_t parent;
  std::uint32_t next;  ///< For the pool.
  std::uint8_t level;
};

class TrailIndex {
 public:
  using Chunks = Pool<Chunk>;

  const Grid& grid() const noexcept { return grid_; }
  const TreeNode& node(std::uint32_t item) const noexcept { return nodes_[item & ~node_bit]; }
  /// Holds every head and trail, in a wrapping world. It may hold more.
  const Bounds& extent() const noexcept { return extent_; }
  bool has_trees() const noexcept { return nodes_.size() != 0; }
  Footprint footprint() const noexcept { return grid_.footprint() + nodes_.footprint(); }

  /// The oldest chunk of an item.
  std::uint32_t first_chunk(std::uint32_t item) const noexcept {
    return is_node(item) ? node(item).first_chunk : item;
  }

  /// The item that stands for a chunk in the grid.
  std::uint32_t root_of(const Chunks& chunks, std::uint32_t chunk) const noexcept {
    std::uint32_t item = chunk;
    for (std::uint32_t parent = chunks[chunk].parent; parent != none; parent = node(item).parent)
      item = parent;
    return item;
  }

  /// After these, every trail must be entered anew.
  void reset(float cell_size) noexcept {
    grid_.reset(cell_size);
    nodes_.clear();
    forget_extent();
  }
  void reset_like(const TrailIndex& other) {
    grid_.reset_like(other.grid_);
    nodes_.clear();
    forget_extent();
  }

  void forget_extent() noexcept { extent_ = empty_box(); }
  void extend(Quad sides) noexcept { grow_to_hold(extent_, sides); }
  void extend(const Bounds& box) noexcept { extend(bit_cast<Quad>(box)); }

  /// Works out the boxes and trees of a trail that has no entries, and enters it.
  void enter_trail(Chunks& chunks, Player& player) {
    player.dwell_count = 0;
    for (std::uint32_t at = player.tail; at != none; at = chunks[at].next) {
      Chunk& chunk = chunks[at];
      const bool is_open = chunk.next == none;
      chunk.box =
          widened(chunk.center_box(), player.mixed_widths && !is_open ? chunk.half_width : player.margin);
      chunk.parent = none;
      enter(chunks, player, at);
      if (!is_open) close(chunks, player, at);
    }
    player.proxy = {};
    player.move_box = no_cell_box;
  }

  void erase_trail(const Chunks& chunks, const Player& player) noexcept {
    for (std::uint32_t at = player.open.chunk; at != none;) {
      const std::uint32_t root = root_of(chunks, at);
      at = chunk_before(chunks, root);
      erase(chunks, root);
      release_tree(root);
    }
  }

  /// Enters the open chunk, which has no entries. The player's proxy, if any, is of the chunk before.
  void enter_open(Chunks& chunks, Player& player, const Bounds& box) {
    Chunk& open = chunks[player.open.chunk];
    open.box = box;
    const CellBox fitted = grid_.fitted(bit_cast<Quad>(box), player.proxy);
    if (fitted == no_cell_box) return take_proxy(player, enter(player.open.chunk, open), bit_cast<Quad>(box));
    extend(box);
    open.level = 0;
    take_proxy(player, grid_.add_beside(player.proxy, player.open.chunk, fitted), bit_cast<Quad>(box));
  }

  /// Gives the open chunk, which is empty, another box.
  void move_open(Chunks& chunks, Player& player, const Bounds& box) {
    const CellBox fitted = grid_.fitted(bit_cast<Quad>(box), player.proxy);
    if (fitted == no_cell_box || player.move_box == no_cell_box) {
      erase(chunks, player.open.chunk);
      player.proxy = {};
      return enter_open(chunks, player, box);
    }
    grid_.box_at(player.proxy) = player.move_box = fitted;
    chunks[player.open.chunk].box = box;
    extend(box);
  }

  /// Makes the open chunk's box and entries cover the head's last move as well.
  PLAYMATH_DETAIL_ALWAYS_INLINE void cover_move(Player& player, Chunk& open) {
    const Quad move = swept_sides(player.from, player.head, player.margin);
    const CellBox fitted = player.move_box = grid_.fitted(move, player.proxy);
    if (fitted == no_cell_box) return cover_move_across_cells(player, open, move);
    CellBox& entry = grid_.box_at(player.proxy);
    entry = join_cell_boxes(entry, fitted);
    grow_to_hold(open.box, move);
  }

  /// Merges a chunk that gets no more segments with those before it, if the head dwells.
  void close(Chunks& chunks, Player& player, std::uint32_t closed) {
    player.dwell_box = join(player.dwell_box, chunks[closed].box);
    const glm::vec2 size = player.dwell_box.upper - player.dwell_box.lower;
    if (player.dwell_count == 0 || (std::max)(size.x, size.y) > grid_.cell_size() + 4 * player.margin) {
      player.dwell_box = chunks[closed].box;
      player.dwell_count = 0;
    }
    if (++player.dwell_count < 1U << first_height) return;
    unsigned carries = lowest_bit(player.dwell_count | 1U << 30U);
    if (carries == 0) return;

    player.proxy = {};
    const bool is_first_tree = player.dwell_count == 1U << first_height;
    std::uint32_t root = take_tree(chunks, closed, is_first_tree ? first_height : 0);
    for (; !is_first_tree && carries > 0 && chunk_before(chunks, root) != none; --carries) {
      root = merge(chunks, take_tree(chunks, chunk_before(chunks, root), 0), root);
    }
    enter(chunks, player, root);
  }

  void erase_tail(Chunks& chunks, const Player& player) {
    std::uint32_t item = root_of(chunks, player.tail);
    erase(chunks, item);
    while (is_node(item)) {
      const TreeNode dissolved = node(item);
      nodes_.release(item & ~node_bit);
      parent_of(chunks, dissolved.newer) = none;
      enter(chunks, player, dissolved.newer);
      item = dissolved.older;
    }
    PLAYMATH_ASSERT(item == player.tail);
  }

 private:
  /// Merging starts when 32 chunks in a row lie within one cell's width, with a tree of them all.
  static constexpr unsigned first_height = 5;

  std::uint32_t chunk_before(const Chunks& chunks, std::uint32_t item) const noexcept {
    return chunks[first_chunk(item)].previous;
  }

  /// Takes up to 2^height roots out of the grid, from that of `last_chunk` back, and merges them.
  std::uint32_t take_tree(Chunks& chunks, std::uint32_t last_chunk, unsigned height) {
    if (height == 0) {
      const std::uint32_t root = root_of(chunks, last_chunk);
      erase(chunks, root);
      return root;
    }
    const std::uint32_t newer = take_tree(chunks, last_chunk, height - 1);
    const std::uint32_t before = chunk_before(chunks, newer);
    return before == none ? newer : merge(chunks, take_tree(chunks, before, height - 1), newer);
  }

  std::uint32_t& parent_of(Chunks& chunks, std::uint32_t item) noexcept {
    return is_node(item) ? nodes_[item & ~node_bit].parent : chunks[item].parent;
  }

  Proxy enter(Chunks& chunks, const Player& player, std::uint32_t item) {
    PLAYMATH_ASSERT(parent_of(chunks, item) == none);
    if (!is_node(item)) return enter(item, chunks[item]);
    TreeNode& root = nodes_[item & ~node_bit];
    root.box = widened(root.center_box, player.mixed_widths ? root.half_width : player.margin);
    return enter(item, root);
  }

  template <class Part>
  Proxy enter(std::uint32_t item, Part& part) {
    extend(part.box);
    part.level = static_cast<std::uint8_t>(grid_.level_for(part.box));
    return grid_.cover(item, part.level, part.box);
  }

  void erase(const Chunks& chunks, std::uint32_t item) noexcept {
    if (is_node(item)) return grid_.erase(item, node(item).level, node(item).box);
    grid_.erase(item, chunks[item].level, chunks[item].box);
  }

  void release_tree(std::uint32_t item) noexcept {
    if (!is_node(item)) return;
    release_tree(node(item).older);
    release_tree(node(item).newer);
    nodes_.release(item & ~node_bit);
  }

  std::uint32_t merge(Chunks& chunks, std::uint32_t older, std::uint32_t newer) {
    const std::uint32_t index = nodes_.acquire();
    TreeNode& merged = nodes_[index] = {empty_box(), {}, 0, older, newer, first_chunk(older), none, none, 0};
    for (const std::uint32_t child : {older, newer}) {
      parent_of(chunks, child) = index | node_bit;
      merged.center_box =
          join(merged.center_box, is_node(child) ? node(child).center_box : chunks[child].center_box());
      merged.half_width =
          (std::max)(merged.half_width, is_node(child) ? node(child).half_width : chunks[child].half_width);
    }
    return index | node_bit;
  }

  PLAYMATH_DETAIL_NEVER_INLINE void cover_move_across_cells(Player& player, Chunk& open, Quad move) {
    const Bounds old = open.box;
    grow_to_hold(open.box, move);
    if (grid_.level_for(open.box) != open.level) {
      grid_.erase(player.open.chunk, open.level, old);
      enter(player.open.chunk, open);
    }
    take_proxy(player, grid_.cover(player.open.chunk, open.level, bit_cast<Bounds>(move)), move);
  }

  void take_proxy(Player& player, const Proxy& proxy, Quad move) const noexcept {
    player.proxy = proxy;
    player.move_box = grid_.fitted(move, proxy);
  }

  Grid grid_;
  Pool<TreeNode> nodes_;
  Bounds extent_ = empty_box();
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_TRAIL_INDEX_HPP
