#ifndef PLAYMATH_DICE_DETAIL_SORTED_ORDER_HPP
#define PLAYMATH_DICE_DETAIL_SORTED_ORDER_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "../../core/allocator.hpp"
#include "../../core/version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

/// An item's place in an order: by `first`, then by `second`, then by its index.
struct SortKey {
  double first = 0;
  double second = 0;
  std::uint32_t index = 0;

  bool operator<(const SortKey& other) const noexcept {
    if (first != other.first) return first < other.first;
    return second != other.second ? second < other.second : index < other.index;
  }
};

/// The indices below `count`, by the rising SortKey that `key_of(index)` gives.
template <class KeyOf>
playmath::detail::Vector<std::uint32_t> sorted_order(std::size_t count, const KeyOf& key_of) {
  playmath::detail::Vector<SortKey> keys(count);
  for (std::uint32_t i = 0; i < count; ++i) {
    keys[i] = key_of(i);
    keys[i].index = i;
  }
  std::sort(keys.begin(), keys.end());
  playmath::detail::Vector<std::uint32_t> order(count);
  for (std::size_t i = 0; i < count; ++i) order[i] = keys[i].index;
  return order;
}

inline playmath::detail::Vector<int> sorted_distinct(const playmath::detail::Vector<int>& values) {
  const auto value_of = [&](std::uint32_t i) { return SortKey{static_cast<double>(values[i])}; };
  playmath::detail::Vector<int> distinct;
  for (const std::uint32_t i : sorted_order(values.size(), value_of)) {
    if (distinct.empty() || distinct.back() != values[i]) distinct.push_back(values[i]);
  }
  return distinct;
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_SORTED_ORDER_HPP
