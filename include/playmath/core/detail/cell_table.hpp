#ifndef PLAYMATH_CORE_DETAIL_CELL_TABLE_HPP
#define PLAYMATH_CORE_DETAIL_CELL_TABLE_HPP

#include <cstddef>
#include <cstdint>
#include <utility>

#include "../allocator.hpp"
#include "../version.hpp"
#include "mix.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

/// Packs a cell's coordinates into a key. The cell (INT32_MIN, INT32_MIN) is reserved.
constexpr std::uint64_t cell_key(std::int32_t x, std::int32_t y) noexcept {
  return (std::uint64_t{static_cast<std::uint32_t>(x)} << 32U) | static_cast<std::uint32_t>(y);
}

/// A hash table from grid cells to small values, in one flat array that is at most half full. Linear probing
/// with backward-shift deletion leaves no tombstones, so a table in steady use never allocates. Inserting or
/// erasing invalidates pointers to values.
template <class Value>
class CellTable {
 public:
  CellTable() = default;

  CellTable(const CellTable&) = default;
  CellTable& operator=(const CellTable&) = default;
  // A move swaps, so that the source keeps counts that match its slots.
  CellTable(CellTable&& other) noexcept { *this = std::move(other); }
  CellTable& operator=(CellTable&& other) noexcept {
    slots_.swap(other.slots_);
    std::swap(size_, other.size_);
    std::swap(shift_, other.shift_);
    return *this;
  }

  std::size_t size() const noexcept { return size_; }
  /// How many cells fit before the table grows.
  std::size_t capacity() const noexcept { return slots_.size() / 2; }

  const Value* find(std::uint64_t key) const noexcept {
    if (size_ == 0) return nullptr;
    const Slot& slot = slots_[probe(key)];
    return slot.key == key ? &slot.value : nullptr;
  }
  Value* find(std::uint64_t key) noexcept { return const_cast<Value*>(std::as_const(*this).find(key)); }

  /// The cell's value, which is set to `initial` if the cell is new.
  Value& find_or_insert(std::uint64_t key, const Value& initial = Value{}) {
    if (2 * (size_ + 1) > slots_.size()) reserve(size_ + 1);
    Slot& slot = slots_[probe(key)];
    if (slot.key == vacant) {
      slot = Slot{key, initial};
      ++size_;
    }
    return slot.value;
  }

  void erase(std::uint64_t key) noexcept {
    if (size_ == 0) return;
    std::size_t hole = probe(key);
    if (slots_[hole].key == vacant) return;
    const std::size_t mask = slots_.size() - 1;
    for (std::size_t at = (hole + 1) & mask; slots_[at].key != vacant; at = (at + 1) & mask) {
      if (((at - home(slots_[at].key)) & mask) >= ((at - hole) & mask)) {
        slots_[hole] = slots_[at];
        hole = at;
      }
    }
    slots_[hole].key = vacant;
    --size_;
  }

  /// Keeps the memory.
  void clear() noexcept {
    for (Slot& slot : slots_) slot.key = vacant;
    size_ = 0;
  }

  /// Empties the table and sizes it for this many cells, however large it was. Keeps the memory.
  void reset(std::size_t cells) {
    const unsigned bits = bits_for(cells);
    slots_.assign(cells == 0 ? 0 : std::size_t{1} << bits, Slot{});
    size_ = 0;
    shift_ = 64 - bits;
  }

  void reserve(std::size_t cells) {
    const unsigned bits = bits_for(cells);
    if ((std::size_t{1} << bits) <= slots_.size()) return;
    const Vector<Slot> old = std::exchange(slots_, Vector<Slot>(std::size_t{1} << bits));
    shift_ = 64 - bits;
    for (const Slot& slot : old) {
      if (slot.key != vacant) slots_[probe(slot.key)] = slot;
    }
  }

  /// Calls visit(key, value) for each cell, in an order that depends on the table's history.
  template <class Visit>
  void for_each(Visit&& visit) const {
    for (const Slot& slot : slots_) {
      if (slot.key != vacant) visit(slot.key, slot.value);
    }
  }

  /// Calls update(value) for each cell.
  template <class Update>
  void update_each(const Update& update) {
    for (Slot& slot : slots_) {
      if (slot.key != vacant) update(slot.value);
    }
  }

 private:
  static constexpr std::uint64_t vacant = cell_key(INT32_MIN, INT32_MIN);

  struct Slot {
    std::uint64_t key = vacant;
    Value value{};
  };

  static unsigned bits_for(std::size_t cells) noexcept {
    unsigned bits = 4;
    while ((std::size_t{1} << bits) < 2 * cells) ++bits;
    return bits;
  }

  std::size_t home(std::uint64_t key) const noexcept {
    return static_cast<std::size_t>((key * golden_gamma) >> shift_);
  }

  /// The slot that holds the key, or the vacant one where it would go.
  std::size_t probe(std::uint64_t key) const noexcept {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = home(key);
    while (slots_[at].key != key && slots_[at].key != vacant) at = (at + 1) & mask;
    return at;
  }

  Vector<Slot> slots_;
  std::size_t size_ = 0;
  unsigned shift_ = 0;
};

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_CELL_TABLE_HPP
