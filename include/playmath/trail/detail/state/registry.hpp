#ifndef PLAYMATH_TRAIL_DETAIL_STATE_REGISTRY_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_REGISTRY_HPP

// Hands out ids and slots, and finds the record that an id names.

#include <cstddef>
#include <cstdint>
#include <utility>

#include "../../../core/assert.hpp"
#include "../../../core/detail/cell_table.hpp"
#include "../../../core/version.hpp"
#include "../../hit.hpp"
#include "../basics.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Slots are reused, last freed first, and ids are not. A new id is the next number that no living id equals
/// modulo a power of two, the least that is at least 16 and twice the slots. Replays and hashes depend on
/// that sequence.
class Registry {
 public:
  /// Marks the record of an obstacle.
  static constexpr std::uint32_t obstacle_bit = 0x80000000U;

  Registry() = default;
  Registry(const Registry& other) { *this = other; }
  Registry(Registry&&) noexcept = default;
  Registry& operator=(Registry&&) noexcept = default;
  Registry& operator=(const Registry& other) {
    if (this == &other) return *this;
    table_ = other.table_;
    copy_counters(other);
    return *this;
  }

  /// `none` for a stale id.
  std::uint32_t record_of(Id id) const noexcept {
    const Entry* entry = table_.find(key_of(id));
    return entry != nullptr && entry->id == id ? entry->record : none;
  }

  std::uint32_t last_id() const noexcept { return last_id_; }
  /// The last is the next to be reused.
  const Vector<std::uint32_t>& vacant_slots() const noexcept { return vacant_slots_; }
  Footprint footprint() const noexcept { return table_footprint(table_); }

  struct Ticket {
    Id id;
    std::uint32_t slot;
  };

  /// The id must be bound before the next one is issued.
  Ticket issue() {
    if (vacant_slots_.empty()) add_slot();
    const std::uint32_t slot = vacant_slots_.back();
    vacant_slots_.pop_back();
    do {
      ++last_id_;
    } while (last_id_ == 0 || is_taken(Id{last_id_}));
    return {Id{last_id_}, slot};
  }

  /// Whether a living id equals this one modulo the power of two.
  bool is_taken(Id id) const noexcept { return table_.find(key_of(id)) != nullptr; }

  void bind(Id id, std::uint32_t record) {
    PLAYMATH_ASSERT(id != Id{} && !is_taken(id));
    table_.find_or_insert(key_of(id), {id, record});
  }

  void remove(Id id, std::uint32_t slot) {
    table_.erase(key_of(id));
    vacant_slots_.push_back(slot);
  }

  /// Takes on all but the bindings, and has room for as many.
  void reset_like(const Registry& other) {
    table_.reset(other.table_.size());
    copy_counters(other);
  }

  /// For a load, which then binds `living` ids.
  void restore(std::uint32_t last_id, Vector<std::uint32_t> vacant_slots, std::size_t living) {
    last_id_ = last_id;
    vacant_slots_ = std::move(vacant_slots);
    slot_count_ = static_cast<std::uint32_t>(vacant_slots_.size() + living);
    while (modulus_ / 2 < slot_count_) modulus_ *= 2;
    vacant_slots_.reserve(slot_count_);
    table_.reset(slot_count_);  // As large as the modulus, so that no choice of ids can crowd it.
  }

 private:
  struct Entry {
    Id id{};
    std::uint32_t record = none;
  };

  std::uint64_t key_of(Id id) const noexcept { return static_cast<std::uint32_t>(id) & (modulus_ - 1); }

  void copy_counters(const Registry& other) {
    vacant_slots_.reserve(other.slot_count_);  // So that `remove` never allocates.
    vacant_slots_ = other.vacant_slots_;
    slot_count_ = other.slot_count_;
    modulus_ = other.modulus_;
    last_id_ = other.last_id_;
  }

  void add_slot() {
    if (slot_count_ == modulus_ / 2) {
      modulus_ *= 2;
      const playmath::detail::CellTable<Entry> old = std::exchange(table_, {});
      table_.reset(modulus_ / 2);
      old.for_each([&](std::uint64_t, const Entry& entry) { bind(entry.id, entry.record); });
    }
    vacant_slots_.reserve(modulus_ / 2);
    vacant_slots_.push_back(slot_count_++);
  }

  playmath::detail::CellTable<Entry> table_;
  Vector<std::uint32_t> vacant_slots_;
  std::uint32_t slot_count_ = 0;
  std::uint32_t modulus_ = 16;
  std::uint32_t last_id_ = 0;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_REGISTRY_HPP
