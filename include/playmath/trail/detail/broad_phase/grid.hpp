#ifndef PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_GRID_HPP
#define PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_GRID_HPP

// A hierarchical hash grid (Ericson, Real-Time Collision Detection, chapter 7), with an occupancy tree over
// each level for searches that are far larger than its cells.

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "../../../core/assert.hpp"
#include "../../../core/detail/cell_table.hpp"
#include "../../../core/detail/inlining.hpp"
#include "../../../core/region.hpp"
#include "../../../core/version.hpp"
#include "../basics.hpp"
#include "cell_box.hpp"
#include "cell_lists.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// A handle on an entry, so that a head that stays in its cell needs no look-up. It lasts as long as the
/// entry.
struct Proxy {
  std::int32_t x = 0, y = 0;  ///< The cell's lowest quantum. No box reaches the default cell.
  std::uint32_t cell = 0;
  CellLists::Place place{0, 0};
};

/// An item is entered in each cell that it reaches, so a small search reads one cell. Each level's cells are
/// 8 times as wide as the last's, and an item belongs to the first level at which it spans at most 3 of them
/// and its coordinates fit the fixed-point range.
///
/// In a level's occupancy tree the cells are at height 0. A block at height h has a 64-bit mask, with a bit
/// for each of its 8 by 8 children that holds anything.
class Grid {
 public:
  static constexpr int level_bits = 3;
  /// Enough for the least cell size and the greatest coordinates.
  static constexpr unsigned level_count = 21;
  static constexpr int tree_height = 8;  ///< Columns and rows have 24 bits.

  /// Forgets all entries. The size is a power of two.
  void reset(float cell_size) noexcept {
    cells_.clear();
    blocks_.clear();
    lists_.clear();
    set_cell_size(cell_size);
  }

  /// Forgets all entries, and has room for about as many as the other grid.
  void reset_like(const Grid& other) {
    cells_.reset(2 * other.cells_.size());
    blocks_.reset(other.blocks_.size() == 0 ? 0 : (std::max)(2 * other.blocks_.size(), least_blocks));
    lists_.reset_like(other.lists_);
    set_cell_size(other.cell_size_);
  }

  float cell_size(unsigned level = 0) const noexcept {
    return cell_size_ * power_of_two(level_bits * static_cast<int>(level));
  }
  /// Bit i is set if level i has entries.
  unsigned levels_in_use() const noexcept { return levels_in_use_; }
  const CellLists& lists() const noexcept { return lists_; }
  Footprint footprint() const noexcept {
    return table_footprint(cells_) + table_footprint(blocks_) + lists_.footprint();
  }

  QuantizedBox quantized(const Bounds& box, unsigned level = 0) const noexcept {
    return quantize(bit_cast<Quad>(box), scale_ * power_of_two(-level_bits * static_cast<int>(level)));
  }

  /// The box within the proxy's cell, or no_cell_box if it sticks out.
  PLAYMATH_DETAIL_ALWAYS_INLINE CellBox fitted(Quad sides, const Proxy& proxy) const noexcept {
    return fit_in_cell(quantize(sides, scale_), proxy.x, proxy.y);
  }

  unsigned level_for(const Bounds& box) const noexcept {
    // The cells at the limit stay empty, since clamping puts all that is farther out there too.
    constexpr std::int32_t range = quantum_limit - 2 * last_quantum;
    for (unsigned level = 0;; ++level) {
      PLAYMATH_ASSERT(level < level_count);
      const QuantizedBox quanta = quantized(box, level);
      const QuantizedBox cells = quanta >> cell_bits;
      if (cells.upper_x - cells.lower_x <= 2 && cells.upper_y - cells.lower_y <= 2 &&
          (std::min)(quanta.lower_x, quanta.lower_y) > quantum_bias - range &&
          (std::max)(quanta.upper_x, quanta.upper_y) < quantum_bias + range) {
        return level;
      }
    }
  }

  /// Makes the item's entries cover the box as well. Returns a proxy for one of them, or the default one
  /// above the finest level.
  Proxy cover(std::uint32_t item, unsigned level, const Bounds& box) {
    Proxy proxy;
    for_each_place(level, box, [&](std::int32_t column, std::int32_t row, CellBox clipped) {
      std::uint32_t& cell = cells_.find_or_insert(key_of(level, 0, column, row), none);
      if (cell == none) {
        cell = lists_.add_cell();
        mark(level, column, row);
      }
      proxy = {column << cell_bits, row << cell_bits, cell, lists_.cover(cell, item, clipped)};
    });
    return level == 0 && proxy.place.bucket != none ? proxy : Proxy{};
  }

  /// Enters an item that has no entries in the proxy's cell alone, with a box from `fitted`.
  Proxy add_beside(const Proxy& proxy, std::uint32_t item, CellBox box) {
    const CellLists::Place place = lists_.add(proxy.cell, item, box);
    return place.bucket != none ? Proxy{proxy.x, proxy.y, proxy.cell, place} : Proxy{};
  }

  CellBox& box_at(const Proxy& proxy) noexcept { return lists_.box_at(proxy.place); }

  /// The box must hold all that the item covers.
  void erase(std::uint32_t item, unsigned level, const Bounds& box) noexcept {
    for_each_place(level, box, [&](std::int32_t column, std::int32_t row, CellBox) {
      const std::uint64_t key = key_of(level, 0, column, row);
      const std::uint32_t* cell = cells_.find(key);
      if (cell == nullptr || !lists_.erase(*cell, item)) return;
      cells_.erase(key);
      unmark(level, column, row);
    });
  }

  /// A default proxy names a bucket too: the first, which any grid with entries has.
  PLAYMATH_DETAIL_ALWAYS_INLINE void prefetch_entry(const Proxy& proxy) const noexcept {
    playmath::detail::prefetch(&lists_[proxy.place.bucket]);
  }
  PLAYMATH_DETAIL_ALWAYS_INLINE void prefetch_cell(const Proxy& proxy) const noexcept {
    playmath::detail::prefetch(lists_[proxy.cell].boxes);
    playmath::detail::prefetch(lists_[proxy.cell].items);
  }

  /// Calls visit(cell, clipped box) for each occupied cell of a level that the box reaches, by looking them
  /// all up.
  template <class Visit>
  PLAYMATH_DETAIL_ALWAYS_INLINE void for_each_cell(unsigned level, const Bounds& box, Visit&& visit) const {
    for_each_place(level, box, [&](std::int32_t column, std::int32_t row, CellBox clipped) {
      if (const std::uint32_t* cell = find_cell(level, column, row)) visit(*cell, clipped);
    });
  }

  const std::uint32_t* find_cell(unsigned level, std::int32_t column, std::int32_t row) const noexcept {
    return cells_.find(key_of(level, 0, column, row));
  }

  /// Bit 8 * row + column for each occupied child of a block.
  std::uint64_t children_of(unsigned level, int height, std::int32_t column,
                            std::int32_t row) const noexcept {
    const std::uint64_t* children = blocks_.find(key_of(level, height, column, row));
    return children != nullptr ? *children : 0;
  }

 private:
  /// A lone player's blocks come and go as it travels; with this many, that never allocates.
  static constexpr std::size_t least_blocks = 64;

  static float power_of_two(int exponent) noexcept {
    return bit_cast<float>(static_cast<std::uint32_t>(127 + exponent) << 23U);
  }

  static std::uint64_t key_of(unsigned level, int height, std::int32_t column, std::int32_t row) noexcept {
    return playmath::detail::cell_key(column | static_cast<std::int32_t>(level << 24U), row | height << 24);
  }

  static std::uint64_t child_bit(std::int32_t column, std::int32_t row) noexcept {
    return std::uint64_t{1} << (8 * (row & 7) + (column & 7));
  }

  void set_cell_size(float cell_size) noexcept {
    levels_in_use_ = 0;
    cell_size_ = cell_size;
    scale_ = (Strict(last_quantum + 1) / double{cell_size}).to_float();
  }

  template <class Visit>
  PLAYMATH_DETAIL_ALWAYS_INLINE void for_each_place(unsigned level, const Bounds& box, Visit&& visit) const {
    const QuantizedBox quanta = quantized(box, level);
    const QuantizedBox cells = quanta >> cell_bits;
    for (std::int32_t row = cells.lower_y; row <= cells.upper_y; ++row) {
      for (std::int32_t column = cells.lower_x; column <= cells.upper_x; ++column) {
        visit(column, row, clip_to_cell(quanta, column << cell_bits, row << cell_bits));
      }
    }
  }

  PLAYMATH_DETAIL_NEVER_INLINE void mark(unsigned level, std::int32_t column, std::int32_t row) {
    if (blocks_.capacity() < least_blocks) blocks_.reserve(least_blocks);
    for (int height = 1; height <= tree_height; ++height, column >>= 3, row >>= 3) {
      std::uint64_t& children = blocks_.find_or_insert(key_of(level, height, column >> 3, row >> 3), 0);
      const bool was_marked = children != 0;
      children |= child_bit(column, row);
      if (was_marked) return;
    }
    levels_in_use_ |= 1U << level;
  }

  PLAYMATH_DETAIL_NEVER_INLINE void unmark(unsigned level, std::int32_t column, std::int32_t row) noexcept {
    for (int height = 1; height <= tree_height; ++height, column >>= 3, row >>= 3) {
      const std::uint64_t key = key_of(level, height, column >> 3, row >> 3);
      std::uint64_t& children = *blocks_.find(key);
      children &= ~child_bit(column, row);
      if (children != 0) return;
      blocks_.erase(key);
    }
    levels_in_use_ &= ~(1U << level);
  }

  playmath::detail::CellTable<std::uint32_t> cells_;
  playmath::detail::CellTable<std::uint64_t> blocks_;
  CellLists lists_;
  unsigned levels_in_use_ = 0;
  float cell_size_ = 1;
  float scale_ = last_quantum + 1;  ///< Quanta per unit at the finest level.
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_GRID_HPP
