#ifndef PLAYMATH_HEX_DETAIL_RADIX_HEAP_HPP
#define PLAYMATH_HEX_DETAIL_RADIX_HEAP_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "../../core/allocator.hpp"
#include "../../core/detail/bits.hpp"
#include "../../core/version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

using namespace playmath::detail;

/// A priority queue of the items 0 to n - 1 whose least key never falls: a radix heap (Ahuja, Mehlhorn, Orlin
/// and Tarjan, 1990). Bucket i lists the items whose key first differs from the least at bit i - 1, so bucket
/// 0 has those that are due. Of equal keys, the one pushed last comes first. The lists run through the items'
/// own nodes, so it needs no memory beyond those. Keys are below 2^61.
class RadixHeap {
 public:
  /// Empties it. A node is not touched until its item is pushed, so a small search of a large map is cheap.
  void reset(std::size_t items) {
    if (nodes_.size() < buckets + items) nodes_ = Vector<Node>(buckets + items + items / 8);
    for (std::uint32_t i = 0; i < buckets; ++i) nodes_[i].next = nodes_[i].previous = i;
    least_ = 0;
    maybe_filled_ = 0;
  }

  std::size_t capacity() const noexcept { return nodes_.size() - buckets; }

  /// Of an item that was pushed, also after it is popped.
  std::uint64_t key(std::uint32_t item) const noexcept { return nodes_[item + buckets].key; }

  void push(std::uint32_t item, std::uint64_t key) noexcept {
    nodes_[item + buckets].key = key;
    link(item + buckets);
  }

  /// The item must be in the queue.
  void erase(std::uint32_t item) noexcept {
    const Node& node = nodes_[item + buckets];
    nodes_[node.previous].next = node.next;
    nodes_[node.next].previous = node.previous;
  }

  /// Whether any item is left. It comes before each `pop`.
  bool make_ready() noexcept { return nodes_[0].next != 0 || refill(); }

  std::uint32_t pop() noexcept {
    const std::uint32_t item = nodes_[0].next - buckets;
    erase(item);
    return item;
  }

 private:
  /// The first nodes are the heads of the buckets' circular lists.
  static constexpr std::uint32_t buckets = 62;

  struct Node {
    Node() noexcept {}  // NOLINT(modernize-use-equals-default): that would zero them all
    std::uint64_t key;
    std::uint32_t next, previous;
  };

  /// How many bits the number takes.
  static std::uint32_t bit_width(std::uint64_t number) noexcept {
#if defined(__GNUC__)
    return static_cast<std::uint32_t>(63 - __builtin_clzll(number * 2 + 1));
#else
    // From a double's exponent. Clearing the bit below the highest keeps the conversion from rounding up.
    const auto odd = static_cast<std::int64_t>((number & ~(number >> 1U)) * 2 + 1);
    return static_cast<std::uint32_t>(bit_cast<std::uint64_t>(static_cast<double>(odd)) >> 52U) - 1023;
#endif
  }

  void link(std::uint32_t node) noexcept {
    const std::uint32_t bucket = bit_width(nodes_[node].key ^ least_);
    const std::uint32_t next = nodes_[bucket].next;
    nodes_[node].next = next;
    nodes_[node].previous = bucket;
    nodes_[next].previous = nodes_[bucket].next = node;
    maybe_filled_ |= std::uint64_t{1} << bucket;
  }

  /// Raises the least key to that of the first bucket with items, which spreads them over the buckets before
  /// it.
  bool refill() noexcept {
    while (maybe_filled_ != 0) {
      const std::uint32_t bucket = lowest_bit(maybe_filled_);
      maybe_filled_ &= maybe_filled_ - 1;
      const std::uint32_t oldest = nodes_[bucket].previous;
      if (oldest == bucket) continue;
      least_ = nodes_[oldest].key;
      for (std::uint32_t node = oldest; node != bucket; node = nodes_[node].previous)
        least_ = (std::min)(least_, nodes_[node].key);
      nodes_[bucket].next = nodes_[bucket].previous = bucket;
      for (std::uint32_t node = oldest; node != bucket;) link(std::exchange(node, nodes_[node].previous));
      return true;
    }
    return false;
  }

  Vector<Node> nodes_;
  std::uint64_t least_ = 0;
  std::uint64_t maybe_filled_ = 0;  ///< A bit for each bucket.
};

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_RADIX_HEAP_HPP
