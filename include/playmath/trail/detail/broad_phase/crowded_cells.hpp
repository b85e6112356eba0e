#ifndef PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CROWDED_CELLS_HPP
#define PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CROWDED_CELLS_HPP

// Keeps a step linear when thousands of players share a cell and cannot hit each other.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tuple>

#include "../../../core/detail/cell_table.hpp"
#include "../../../core/version.hpp"
#include "../basics.hpp"
#include "../state/rules.hpp"
#include "cell_box.hpp"
#include "grid.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Whose an item is. The record is `none` for an obstacle.
struct Ownership {
  Group group;
  std::uint32_t record;
};

/// Scratch for one step in one grid. Once the searches of a cell have turned down as many entries as it has,
/// the entries are sorted by layers, team and owner, and later searches jump over the ranges that they cannot
/// hit.
class CrowdedCells {
 public:
  void clear() noexcept {
    if (crowds_.size() != 0) crowds_.clear();
    entries_.clear();
  }

  /// Calls visit(item) for the items that meet the box and that the mover owns or can hit. owner_of(item)
  /// gives an Ownership.
  template <class OwnerOf, class Visit>
  void search(const Grid& grid, std::uint32_t cell, CellBox box, const Rules& rules, std::uint32_t mover,
              const OwnerOf& owner_of, const Visit& visit) {
    Crowd& crowd = crowds_.find_or_insert(cell);
    if (crowd.size != 0) return search_sorted(crowd, box, rules, mover, visit);

    std::size_t lanes_in_cell = 0;
    grid.lists().for_each_bucket(cell, [&](const Bucket& bucket) {
      lanes_in_cell += Bucket::size;
      for (unsigned lanes = bucket.meeting(box); lanes != 0; lanes &= lanes - 1) {
        const std::uint32_t item = bucket.items[lowest_bit(lanes)];
        const Ownership owner = owner_of(item);
        if (owner.record == mover || rules.can_hit(owner.group)) {
          visit(item);
        } else {
          ++crowd.turned_down;
        }
      }
    });
    if (crowd.turned_down >= lanes_in_cell) sort_cell(grid, cell, crowd, owner_of);
  }

 private:
  struct Entry {
    Ownership owner;
    std::uint32_t item;
    CellBox box;
  };
  struct Crowd {
    std::size_t turned_down = 0;
    std::size_t first = 0;  ///< Its range of entries_, once it is sorted.
    std::size_t size = 0;
  };

  static bool by_layers(const Entry& a, const Entry& b) noexcept {
    return a.owner.group.layers < b.owner.group.layers;
  }
  static bool by_team(const Entry& a, const Entry& b) noexcept {
    return a.owner.group.team < b.owner.group.team;
  }
  static bool by_owner(const Entry& a, const Entry& b) noexcept {
    return std::tie(a.owner.group.layers, a.owner.group.team, a.owner.record) <
           std::tie(b.owner.group.layers, b.owner.group.team, b.owner.record);
  }

  template <class OwnerOf>
  void sort_cell(const Grid& grid, std::uint32_t cell, Crowd& crowd, const OwnerOf& owner_of) {
    crowd.first = entries_.size();
    grid.lists().for_each_bucket(cell, [&](const Bucket& bucket) {
      for (unsigned lanes = bucket.used_lanes; lanes != 0; lanes &= lanes - 1) {
        const unsigned lane = lowest_bit(lanes);
        entries_.push_back({owner_of(bucket.items[lane]), bucket.items[lane], bucket.boxes[lane]});
      }
    });
    crowd.size = entries_.size() - crowd.first;
    std::sort(entries_.data() + crowd.first, entries_.data() + entries_.size(), by_owner);
  }

  template <class Visit>
  void search_sorted(const Crowd& crowd, CellBox box, const Rules& rules, std::uint32_t mover,
                     const Visit& visit) const {
    const auto visit_range = [&](const Entry* entry, const Entry* range_end) {
      for (; entry != range_end; ++entry) {
        if (cell_boxes_meet(box, entry->box)) visit(entry->item);
      }
    };
    const Entry* const begin = entries_.data() + crowd.first;
    const Entry* const end = begin + crowd.size;
    const Entry own{{rules.group, mover}, none, no_cell_box};
    if (!rules.can_hit(rules.group)) {
      const auto range = std::equal_range(begin, end, own, by_owner);
      visit_range(range.first, range.second);
    }
    for (const Entry* first = begin; first != end && rules.mask != 0;) {
      const Entry* const last = std::upper_bound(first, end, *first, by_layers);
      if ((rules.mask & first->owner.group.layers) != 0) {
        const auto team = std::equal_range(first, last, own, by_team);
        visit_range(first, team.first);
        visit_range(rules.group.team == 0 ? team.first : team.second, last);
      }
      first = last;
    }
  }

  playmath::detail::CellTable<Crowd> crowds_;
  Vector<Entry> entries_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CROWDED_CELLS_HPP
