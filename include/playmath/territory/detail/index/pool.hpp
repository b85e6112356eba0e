#ifndef PLAYMATH_TERRITORY_DETAIL_INDEX_POOL_HPP
#define PLAYMATH_TERRITORY_DETAIL_INDEX_POOL_HPP

// An array with a free list, for items that are known by their index.

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "../geometry/point.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Assigns, and leaves the target as much room to grow as the source has, up to its size again. So a snapshot
/// of a growing map seldom allocates, and one of a map that has shrunk is small.
template <class Item>
void assign_with_room(Vector<Item>& target, const Vector<Item>& source) {
  if (target.capacity() < source.size()) {
    target.clear();
    target.reserve((std::min)(source.capacity(), 2 * source.size()));
  }
  target = source;
}

/// Items keep their index until `compact`. A released item stays readable until the next `acquire`.
template <class Item>
class Pool {
 public:
  Pool() = default;
  Pool(const Pool& other) { *this = other; }
  Pool(Pool&&) noexcept = default;
  Pool& operator=(Pool&&) noexcept = default;

  Pool& operator=(const Pool& other) {
    assign_with_room(items_, other.items_);
    unused_.reserve(items_.capacity());
    unused_ = other.unused_;
    return *this;
  }

  /// The item holds whatever it held last.
  std::uint32_t acquire() {
    if (unused_.empty()) {
      items_.emplace_back();
      unused_.reserve(items_.capacity());
      return index_limit() - 1;
    }
    const std::uint32_t index = unused_.back();
    unused_.pop_back();
    return index;
  }

  void reserve(std::size_t count) { items_.reserve(count); }

  void release(std::uint32_t index) { unused_.push_back(index); }

  /// Moves the items in use to the front, without allocating.
  void compact() {
    std::sort(unused_.begin(), unused_.end());
    for (; !unused_.empty(); unused_.pop_back()) {
      items_[unused_.back()] = items_.back();
      items_.pop_back();
    }
  }

  /// Keeps the memory.
  void clear() noexcept {
    items_.clear();
    unused_.clear();
  }

  void shrink_to_fit() {
    items_.shrink_to_fit();
    unused_.shrink_to_fit();
  }

  /// How many are in use.
  std::size_t size() const noexcept { return items_.size() - unused_.size(); }
  std::uint32_t index_limit() const noexcept { return static_cast<std::uint32_t>(items_.size()); }

  Item& operator[](std::uint32_t index) noexcept { return items_[index]; }
  const Item& operator[](std::uint32_t index) const noexcept { return items_[index]; }

 private:
  Vector<Item> items_;
  Vector<std::uint32_t> unused_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_INDEX_POOL_HPP
