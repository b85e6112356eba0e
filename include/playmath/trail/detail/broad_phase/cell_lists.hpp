#ifndef PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CELL_LISTS_HPP
#define PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CELL_LISTS_HPP

// What the grid's cells hold: lists of (item, box) entries, in buckets that are searched 15 entries at a
// time.

#include <cstdint>

#include "../../../core/assert.hpp"
#include "../../../core/detail/cell_table.hpp"
#include "../../../core/detail/inlining.hpp"
#include "../../../core/version.hpp"
#include "../basics.hpp"
#include "../state/pool.hpp"
#include "cell_box.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Both arrays are searched as 16 words, and the last lane is dropped. A vacant lane has no_cell_box and
/// `none`.
struct alignas(64) Bucket {
  static constexpr unsigned size = 15;
  static constexpr unsigned all_lanes = (1U << size) - 1;

  CellBox boxes[size];
  std::uint32_t next;
  std::uint32_t items[size];
  std::uint16_t used_lanes;
  bool has_overflow;  ///< In a cell's first bucket.

  PLAYMATH_DETAIL_ALWAYS_INLINE unsigned meeting(CellBox box) const noexcept {
    return lanes_meeting(boxes, box) & all_lanes;
  }
  PLAYMATH_DETAIL_ALWAYS_INLINE unsigned holding(std::uint32_t item, std::uint32_t or_item) const noexcept {
    return lanes_equal(items, item, or_item) & all_lanes;
  }
  PLAYMATH_DETAIL_ALWAYS_INLINE unsigned holding(std::uint32_t item) const noexcept {
    return holding(item, item);
  }
  /// The same for one lane.
  PLAYMATH_DETAIL_ALWAYS_INLINE unsigned holding_at(std::uint32_t lane, std::uint32_t item) const noexcept {
    return (items[lane] == item ? 1U : 0U) << lane;
  }

  unsigned add(std::uint32_t item, CellBox box) noexcept {
    PLAYMATH_ASSERT(used_lanes != all_lanes);
    const unsigned lane = lowest_bit(~unsigned{used_lanes});
    used_lanes = static_cast<std::uint16_t>(used_lanes | 1U << lane);
    items[lane] = item;
    boxes[lane] = box;
    return lane;
  }
  void vacate(unsigned lane) noexcept {
    used_lanes = static_cast<std::uint16_t>(used_lanes & ~(1U << lane));
    items[lane] = none;
    boxes[lane] = no_cell_box;
  }
};

/// A cell is named by its first bucket. Its first 240 entries form a chain in which they never move, and
/// which is scanned to find one. Any more go to an overflow chain, in which a hash table finds them, so that
/// no crowd makes an edit slow.
class CellLists {
 public:
  /// Where an entry is. It lasts as long as the entry; the bucket is `none` for one in the overflow.
  struct Place {
    std::uint32_t bucket;
    std::uint32_t lane;
  };

  const Bucket& operator[](std::uint32_t bucket) const noexcept { return buckets_[bucket]; }
  CellBox& box_at(Place place) noexcept { return buckets_[place.bucket].boxes[place.lane]; }
  Footprint footprint() const noexcept { return buckets_.footprint() + table_footprint(overflow_); }

  void clear() noexcept {
    buckets_.clear();
    overflow_.clear();
  }
  void reset_like(const CellLists& other) {
    buckets_.clear();
    overflow_.reset(2 * other.overflow_.size());
  }

  std::uint32_t add_cell() { return new_bucket(none); }

  /// For an item that has no entry in the cell.
  Place add(std::uint32_t cell, std::uint32_t item, CellBox box) {
    unsigned chain_length = 0;
    for (std::uint32_t at = cell; at != none; at = buckets_[at].next, ++chain_length) {
      if (buckets_[at].used_lanes != Bucket::all_lanes) return {at, buckets_[at].add(item, box)};
    }
    if (chain_length == max_chain_length) return add_to_overflow(cell, item, box);
    const std::uint32_t added = new_bucket(buckets_[cell].next);
    buckets_[cell].next = added;
    return {added, buckets_[added].add(item, box)};
  }

  /// Makes the item's entry, which may be new, cover the box as well.
  PLAYMATH_DETAIL_ALWAYS_INLINE Place cover(std::uint32_t cell, std::uint32_t item, CellBox box) {
    for (std::uint32_t at = cell; at != none; at = buckets_[at].next) {
      if (const unsigned lanes = buckets_[at].holding(item)) return widen({at, lowest_bit(lanes)}, box);
    }
    const std::uint32_t* at = buckets_[cell].has_overflow ? overflow_.find(key_of(cell, item)) : nullptr;
    if (at == nullptr) return add(cell, item, box);
    widen({*at, lowest_bit(buckets_[*at].holding(item))}, box);
    return {none, 0};
  }

  /// The item need not be there. Returns whether that was the end of the cell.
  bool erase(std::uint32_t cell, std::uint32_t item) noexcept {
    if (!erase_from_chain(cell, item) && buckets_[cell].has_overflow) erase_from_overflow(cell, item);
    const Bucket& first = buckets_[cell];
    if (first.used_lanes != 0 || first.next != none || first.has_overflow) return false;
    buckets_.release(cell);
    return true;
  }

  /// Calls visit(bucket) for each bucket of a cell.
  template <class Visit>
  PLAYMATH_DETAIL_ALWAYS_INLINE void for_each_bucket(std::uint32_t cell, Visit&& visit) const {
    bool overflow_is_next = buckets_[cell].has_overflow;
    for (std::uint32_t at = cell;;) {
      const Bucket& bucket = buckets_[at];
      visit(bucket);
      at = bucket.next;
      if (at != none) continue;
      if (!overflow_is_next) return;
      overflow_is_next = false;
      at = *overflow_.find(key_of(cell, none));
    }
  }

 private:
  static constexpr unsigned max_chain_length = 16;

  static std::uint64_t key_of(std::uint32_t cell, std::uint32_t item) noexcept {
    return std::uint64_t{cell} << 32U | item;
  }

  Place widen(Place place, CellBox box) noexcept {
    box_at(place) = join_cell_boxes(box_at(place), box);
    return place;
  }

  std::uint32_t new_bucket(std::uint32_t next) {
    const std::uint32_t index = buckets_.acquire();
    Bucket& bucket = buckets_[index];
    for (CellBox& box : bucket.boxes) box = no_cell_box;
    for (std::uint32_t& item : bucket.items) item = none;
    bucket.next = next;
    bucket.used_lanes = 0;
    bucket.has_overflow = false;
    return index;
  }

  /// A cell's first bucket stays even when it is empty, because it names the cell.
  bool erase_from_chain(std::uint32_t cell, std::uint32_t item) noexcept {
    for (std::uint32_t at = cell, before = none; at != none; before = at, at = buckets_[at].next) {
      Bucket& bucket = buckets_[at];
      const unsigned lanes = bucket.holding(item);
      if (lanes == 0) continue;
      bucket.vacate(lowest_bit(lanes));
      if (bucket.used_lanes == 0 && before != none) {
        buckets_[before].next = bucket.next;
        buckets_.release(at);
      }
      return true;
    }
    return false;
  }

  /// Only the first bucket of an overflow chain has vacant lanes.
  PLAYMATH_DETAIL_NEVER_INLINE Place add_to_overflow(std::uint32_t cell, std::uint32_t item, CellBox box) {
    std::uint32_t& first = overflow_.find_or_insert(key_of(cell, none), none);
    if (first == none || buckets_[first].used_lanes == Bucket::all_lanes) first = new_bucket(first);
    const std::uint32_t bucket = first;
    buckets_[bucket].add(item, box);
    overflow_.find_or_insert(key_of(cell, item), bucket);
    buckets_[cell].has_overflow = true;
    return {none, 0};
  }

  /// Fills the hole with an entry of the first bucket.
  PLAYMATH_DETAIL_NEVER_INLINE void erase_from_overflow(std::uint32_t cell, std::uint32_t item) noexcept {
    const std::uint32_t* found = overflow_.find(key_of(cell, item));
    if (found == nullptr) return;
    const std::uint32_t holder = *found;
    overflow_.erase(key_of(cell, item));
    buckets_[holder].vacate(lowest_bit(buckets_[holder].holding(item)));

    std::uint32_t& first = *overflow_.find(key_of(cell, none));
    Bucket& donor = buckets_[first];
    if (holder != first) {
      const unsigned lane = lowest_bit(donor.used_lanes);
      buckets_[holder].add(donor.items[lane], donor.boxes[lane]);
      *overflow_.find(key_of(cell, donor.items[lane])) = holder;
      donor.vacate(lane);
    }
    if (donor.used_lanes != 0) return;
    const std::uint32_t emptied = first;
    first = donor.next;
    buckets_.release(emptied);
    if (first != none) return;
    overflow_.erase(key_of(cell, none));
    buckets_[cell].has_overflow = false;
  }

  Pool<Bucket> buckets_;
  /// The bucket of each (cell, item) in an overflow, and under (cell, none) the chain's first.
  playmath::detail::CellTable<std::uint32_t> overflow_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CELL_LISTS_HPP
