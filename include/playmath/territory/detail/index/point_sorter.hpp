#ifndef PLAYMATH_TERRITORY_DETAIL_INDEX_POINT_SORTER_HPP
#define PLAYMATH_TERRITORY_DETAIL_INDEX_POINT_SORTER_HPP

// A bucket sort on x (Cormen et al., "Introduction to Algorithms", section 8.4). An edit sorts some dozens of
// points that are spread over its width, where a comparison sort spends its time on mispredicted branches.

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "../geometry/point.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// An Item has a `point`, and its operator< orders by that point's x first. It holds only working memory.
template <class Item>
class PointSorter {
 public:
  /// Allocates only if `items` has grown.
  void sort(Vector<Item>& items) {
    unsorted_.reserve((std::min)(items.capacity(), bucket_count));
    if (items.size() <= few || items.size() > bucket_count || !sort_by_buckets(items))
      std::sort(items.begin(), items.end());
  }

 private:
  // std::sort takes lists that are too short to gain, too long for the buckets, or crowded into one of them,
  // where insertion would take quadratic time.
  static constexpr std::size_t few = 8;
  static constexpr std::size_t bucket_count = 256;
  static constexpr unsigned fullest_bucket = 32;

  /// False, with the items unchanged, if too many share a bucket.
  bool sort_by_buckets(Vector<Item>& items) {
    std::int32_t left = INT32_MAX;
    std::int32_t right = INT32_MIN;
    for (const Item& item : items) {
      left = (std::min)(left, item.point.x);
      right = (std::max)(right, item.point.x);
    }
    const std::size_t buckets = (std::min)(2 * items.size(), bucket_count);
    const std::uint64_t scale =
        (std::uint64_t{buckets} << 32U) / static_cast<std::uint32_t>(right - left + 1);
    const auto bucket_of = [&](const Item& item) {
      return static_cast<std::size_t>(static_cast<std::uint32_t>(item.point.x - left) * scale >> 32U);
    };

    std::uint16_t starts[bucket_count] = {};
    for (const Item& item : items) {
      if (++starts[bucket_of(item)] > fullest_bucket) return false;
    }
    unsigned total = 0;
    for (std::size_t bucket = 0; bucket < buckets; ++bucket) {
      const unsigned count = starts[bucket];
      starts[bucket] = static_cast<std::uint16_t>(total);
      total += count;
    }
    unsorted_ = items;
    for (const Item& item : unsorted_) items[starts[bucket_of(item)]++] = item;

    // An insertion sort, in which no item leaves its bucket.
    for (std::size_t i = 1; i < items.size(); ++i) {
      if (!(items[i] < items[i - 1])) continue;
      const Item item = items[i];
      std::size_t place = i;
      do {
        items[place] = items[place - 1];
      } while (--place > 0 && item < items[place - 1]);
      items[place] = item;
    }
    return true;
  }

  Vector<Item> unsorted_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_INDEX_POINT_SORTER_HPP
