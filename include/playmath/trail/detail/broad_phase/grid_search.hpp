#ifndef PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_GRID_SEARCH_HPP
#define PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_GRID_SEARCH_HPP

// Finds the cells and the items that a swept box reaches, at a cost that follows what lies along its way.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include "../../../core/detail/inlining.hpp"
#include "../../../core/version.hpp"
#include "../basics.hpp"
#include "cell_box.hpp"
#include "grid.hpp"
#include "swept_box.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Walks one level's occupancy tree, front to back.
template <class Visit>
class TreeWalk {
 public:
  TreeWalk(const Grid& grid, unsigned level, const SweptBox& box, const double& horizon, Visit& visit)
      : grid_(grid),
        level_(level),
        quantum_(double{grid.cell_size(level)} / (last_quantum + 1)),
        flip_x_(box.motion.x < 0 ? 7 : 0),
        flip_y_(box.motion.y < 0 ? 7 : 0),
        horizon_(horizon),
        visit_(visit) {
    // From the lowest block that holds all of the box.
    int height = 1;
    QuantizedBox blocks = grid.quantized(box.bounds(), level) >> (cell_bits + 3);
    for (; blocks.lower_x != blocks.upper_x || blocks.lower_y != blocks.upper_y; ++height)
      blocks = blocks >> 3;
    descend(height, blocks.lower_x, blocks.lower_y, box);
  }

 private:
  SweptBox clipped(const SweptBox& box, glm::length_t axis, int height, std::int32_t index) const noexcept {
    const auto width = static_cast<double>(std::int64_t{1} << (cell_bits + 3 * height));
    const double lower = index * width - quantum_bias;
    return box.clipped(axis, (lower - 1) * quantum_, (lower + width) * quantum_);
  }

  void descend(int height, std::int32_t column, std::int32_t row, const SweptBox& box) {
    if (height == 0) return visit_cell(column, row, box);
    const std::uint64_t children = grid_.children_of(level_, height, column, row);
    for (std::int32_t i = 0; i < 8; ++i) {
      const std::int32_t y = i ^ flip_y_;
      const std::uint64_t in_row = children >> (8 * y) & 0xFFU;
      if (in_row == 0) continue;
      const SweptBox row_part = clipped(box, 1, height - 1, 8 * row + y);
      for (std::int32_t j = 0; j < 8 && !row_part.is_empty(); ++j) {
        const std::int32_t x = j ^ flip_x_;
        if ((in_row >> x & 1U) == 0) continue;
        const SweptBox part = clipped(row_part, 0, height - 1, 8 * column + x);
        if (!part.is_empty() && part.first <= horizon_)
          descend(height - 1, 8 * column + x, 8 * row + y, part);
      }
    }
  }

  void visit_cell(std::int32_t column, std::int32_t row, const SweptBox& box) {
    const QuantizedBox quanta = grid_.quantized(box.bounds(), level_);
    const QuantizedBox cells = quanta >> cell_bits;
    if (column < cells.lower_x || column > cells.upper_x || row < cells.lower_y || row > cells.upper_y)
      return;
    visit_(*grid_.find_cell(level_, column, row),
           clip_to_cell(quanta, column << cell_bits, row << cell_bits));
  }

  const Grid& grid_;
  unsigned level_;
  double quantum_;  ///< Its width.
  std::int32_t flip_x_, flip_y_;
  const double& horizon_;
  Visit& visit_;
};

/// Calls visit(cell, clipped box) for at least each occupied cell of the given levels that the box reaches by
/// the time `horizon`, which the visitor may lower. A cell may come up more than once. It calls pause()
/// before it next looks at the horizon.
template <class Visit, class Pause>
void for_each_cell_near(const Grid& grid, const SweptBox& exact, unsigned levels, const double& horizon,
                        Visit&& visit, Pause&& pause) {
  constexpr double max_look_ups = 64;
  const SweptBox box = exact.padded();
  const double duration = box.last - box.first;
  const double travel = duration * (std::max)(std::abs(box.motion.x), std::abs(box.motion.y));
  const double half_size = (std::max)(box.half_size.x, box.half_size.y);
  for (; levels != 0; levels &= levels - 1) {
    const unsigned level = lowest_bit(levels);
    const double cell_size{grid.cell_size(level)};
    unsigned pieces = 1;
    if (4 * travel > cell_size || half_size > cell_size) {
      // A longer way is searched in pieces, in order, since the box of a slanted one holds much else.
      const double needed = 1 + travel / (std::max)(cell_size / 4, half_size);
      const double across = 1 + 2 * half_size / cell_size;
      if (needed * across * across > max_look_ups) {
        const auto visit_and_pause = [&](std::uint32_t cell, CellBox clipped) {
          visit(cell, clipped);
          pause();
        };
        const TreeWalk walk(grid, level, box, horizon, visit_and_pause);
        continue;
      }
      pieces = static_cast<unsigned>(needed);
    }
    const double share = duration / pieces;
    for (unsigned piece = 0; piece < pieces && box.first + piece * share <= horizon; ++piece) {
      grid.for_each_cell(level, box.bounds(box.first + piece * share, box.first + (piece + 1) * share),
                         visit);
      pause();
    }
  }
}

template <class Visit>
void for_each_cell_near(const Grid& grid, const SweptBox& box, unsigned levels, Visit&& visit) {
  for_each_cell_near(grid, box, levels, never, visit, [] {});
}

/// The last 16 items that a search found, because the next cell often has them too.
class RecentItems {
 public:
  static constexpr unsigned size = 16;

  RecentItems() noexcept { std::fill_n(items_, size, none); }

  /// False if it is one of them.
  PLAYMATH_DETAIL_ALWAYS_INLINE bool add(std::uint32_t item) noexcept {
    const std::uint64_t bit = std::uint64_t{1} << (item * 0x9E3779B1U >> 26U);
    if ((seen_ & bit) != 0 && lanes_equal(items_, item, item) != 0) return false;
    seen_ |= bit;
    items_[count_++ % size] = item;
    return true;
  }

  unsigned count() const noexcept { return count_; }
  std::uint32_t operator[](unsigned index) const noexcept { return items_[index % size]; }

 private:
  alignas(16) std::uint32_t items_[size];
  std::uint64_t seen_ = 0;  ///< A Bloom filter, which spares most scans.
  unsigned count_ = 0;
};

/// As for_each_cell_near, but calls visit(item). The items index `items`, unless they are tree nodes, and are
/// fetched from there ahead of their visit.
template <class Item, class Visit>
void for_each_item_near(const Grid& grid, const Pool<Item>& items, const SweptBox& box, const double& horizon,
                        Visit&& visit) {
  RecentItems recent;
  unsigned visited = 0;
  const auto visit_waiting = [&] {
    while (visited != recent.count()) visit(recent[visited++]);
  };
  const auto search_cell = [&](std::uint32_t cell, CellBox clipped) {
    grid.lists().for_each_bucket(cell, [&](const Bucket& bucket) {
      for (unsigned lanes = bucket.meeting(clipped); lanes != 0; lanes &= lanes - 1) {
        if (recent.count() - visited == RecentItems::size) visit_waiting();
        const std::uint32_t item = bucket.items[lowest_bit(lanes)];
        if (recent.add(item) && item < items.issued()) items[item].prefetch_shape();
      }
    });
  };
  for_each_cell_near(grid, box, grid.levels_in_use(), horizon, search_cell, visit_waiting);
}

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_GRID_SEARCH_HPP
