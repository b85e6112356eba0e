#ifndef PLAYMATH_TERRITORY_DETAIL_INDEX_DENSE_TABLE_HPP
#define PLAYMATH_TERRITORY_DETAIL_INDEX_DENSE_TABLE_HPP

// A hash table whose entries lie side by side in one array. Unlike CellTable it shrinks with its contents and
// regrows into the memory that it has, so copying and listing cost by what it holds now.
//
// Keys may come from a forged save, and all fall into one bucket. So a bucket is no list but a digital search
// tree, whose level n branches on bit n of the key: it is never deeper than the keys are long.

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "../../../core/detail/mix.hpp"
#include "../geometry/point.hpp"
#include "pool.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Inserting or erasing invalidates pointers to values.
template <class Value>
class DenseTable {
 public:
  DenseTable() = default;
  DenseTable(const DenseTable& other) { *this = other; }
  DenseTable(DenseTable&&) noexcept = default;
  DenseTable& operator=(DenseTable&&) noexcept = default;

  DenseTable& operator=(const DenseTable& other) {
    assign_with_room(entries_, other.entries_);
    buckets_ = other.buckets_;
    return *this;
  }

  const Value* find(std::uint64_t key) const noexcept {
    const std::uint32_t index = index_of(key);
    return index != none ? &entries_[index].value : nullptr;
  }

  Value& find_or_insert(std::uint64_t key) {
    if (const std::uint32_t index = index_of(key); index != none) return entries_[index].value;
    if (2 * entries_.size() >= buckets_.size())
      rehash(buckets_.empty() ? fewest_buckets : 2 * buckets_.size());
    entries_.push_back({key, Value{}, {}});
    link(entries_.size() - 1);
    return entries_.back().value;
  }

  /// The key must be present.
  void erase(std::uint64_t key) {
    const std::uint32_t index = unlink(key);
    if (const auto last = static_cast<std::uint32_t>(entries_.size() - 1); index != last) {
      link_to(entries_[last].key) = index;
      entries_[index] = entries_[last];
    }
    entries_.pop_back();
    if (buckets_.size() > fewest_buckets && 16 * entries_.size() < buckets_.size())
      rehash(buckets_.size() / 2);
  }

  /// Keeps the memory.
  void clear() noexcept {
    entries_.clear();
    buckets_.clear();
  }

  void shrink_to_fit() {
    entries_.shrink_to_fit();
    buckets_.shrink_to_fit();
  }

  /// Calls visit(key, value) for each entry, in an order that depends on the table's history.
  template <class Visit>
  void for_each(Visit&& visit) const {
    for (const Entry& entry : entries_) visit(entry.key, entry.value);
  }

 private:
  static constexpr std::size_t fewest_buckets = 16;

  struct Entry {
    std::uint64_t key;
    Value value;
    std::array<std::uint32_t, 2> children;
  };

  /// Fibonacci hashing: the top bits of the product, scaled to the number of buckets.
  std::size_t bucket_of(std::uint64_t key) const noexcept {
    return static_cast<std::size_t>(((key * playmath::detail::golden_gamma) >> 32U) * buckets_.size() >> 32U);
  }

  std::uint32_t index_of(std::uint64_t key) const noexcept {
    std::uint32_t index = buckets_.empty() ? none : buckets_[bucket_of(key)];
    for (std::uint64_t bits = key; index != none && entries_[index].key != key; bits >>= 1U)
      index = entries_[index].children[bits & 1U];
    return index;
  }

  /// The link that leads to the key's entry, or the empty one where it would go.
  std::uint32_t& link_to(std::uint64_t key) noexcept {
    std::uint32_t* at = &buckets_[bucket_of(key)];
    for (std::uint64_t bits = key; *at != none && entries_[*at].key != key; bits >>= 1U)
      at = &entries_[*at].children[bits & 1U];
    return *at;
  }

  void link(std::size_t index) noexcept {
    entries_[index].children = {none, none};
    link_to(entries_[index].key) = static_cast<std::uint32_t>(index);
  }

  /// Takes the key's entry out of its tree, and returns its index. Any leaf below it can take its place.
  std::uint32_t unlink(std::uint64_t key) noexcept {
    std::uint32_t& place = link_to(key);
    const std::uint32_t index = place;
    std::uint32_t* at = &place;
    for (auto* below = &entries_[index].children; (*below)[0] != none || (*below)[1] != none;
         below = &entries_[*at].children)
      at = &(*below)[(*below)[0] != none ? 0 : 1];
    const std::uint32_t leaf = std::exchange(*at, none);
    if (leaf != index) {
      entries_[leaf].children = entries_[index].children;
      place = leaf;
    }
    return index;
  }

  void rehash(std::size_t bucket_count) {
    buckets_.assign(bucket_count, none);
    for (std::size_t i = 0; i < entries_.size(); ++i) link(i);
  }

  Vector<Entry> entries_;
  Vector<std::uint32_t> buckets_;  ///< The root of each.
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_INDEX_DENSE_TABLE_HPP
