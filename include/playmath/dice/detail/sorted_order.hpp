#ifndef PLAYMATH_DICE_DETAIL_SORTED_ORDER_HPP
#define PLAYMATH_DICE_DETAIL_SORTED_ORDER_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "../../core/allocator.hpp"
#include "../../core/version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

/// The indices below `count`, by rising `key_of(index)`. Equal keys keep their order.
template <class KeyOf>
playmath::detail::Vector<std::uint32_t> sorted_order(std::size_t count, const KeyOf& key_of) {
  playmath::detail::Vector<std::pair<decltype(key_of(0U)), std::uint32_t>> keyed(count);
  for (std::uint32_t i = 0; i < count; ++i) keyed[i] = {key_of(i), i};
  std::sort(keyed.begin(), keyed.end());
  playmath::detail::Vector<std::uint32_t> order(count);
  for (std::size_t i = 0; i < count; ++i) order[i] = keyed[i].second;
  return order;
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_SORTED_ORDER_HPP
