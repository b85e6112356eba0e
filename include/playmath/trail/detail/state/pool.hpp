#ifndef PLAYMATH_TRAIL_DETAIL_STATE_POOL_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_POOL_HPP

// A paged object pool with a free list, for everything that comes and goes during play.

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "../../../core/assert.hpp"
#include "../../../core/version.hpp"
#include "../basics.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Items never move, so growing neither copies them nor holds them twice. Free items are chained through
/// their member `next`. A pool that was moved from must be assigned before it is used.
template <class Item>
class Pool {
 public:
  Pool() = default;
  Pool(const Pool& other) { *this = other; }
  Pool(Pool&&) noexcept = default;
  Pool& operator=(Pool&&) noexcept = default;

  /// Keeps its spare pages, and takes on some of the source's, so that rolling back and forth does not
  /// allocate.
  Pool& operator=(const Pool& other) {
    if (this == &other) return *this;
    const std::size_t filled = (other.issued_ + page_size - 1) / page_size;
    grow_to((std::min)(other.pages_.size(), filled + filled / 4 + 1));
    for (std::size_t page = 0; page < filled; ++page) {
      std::copy_n(other.pages_[page].data(), page_size, pages_[page].data());
    }
    issued_ = other.issued_;
    size_ = other.size_;
    first_free_ = other.first_free_;
    return *this;
  }

  Item& operator[](std::uint32_t index) noexcept { return pages_[index / page_size][index % page_size]; }
  const Item& operator[](std::uint32_t index) const noexcept {
    return pages_[index / page_size][index % page_size];
  }

  std::uint32_t size() const noexcept { return size_; }
  /// Every index in use is below this.
  std::uint32_t issued() const noexcept { return issued_; }
  Footprint footprint() const noexcept { return {issued_ * sizeof(Item), size_ * sizeof(Item)}; }

  /// The item holds whatever its last user left in it.
  std::uint32_t acquire() {
    ++size_;
    if (first_free_ != none) {
      const std::uint32_t index = first_free_;
      first_free_ = (*this)[index].next;
      return index;
    }
    if (issued_ == pages_.size() * page_size) grow_to(pages_.size() + pages_.size() / 8 + 1);
    return issued_++;
  }

  void release(std::uint32_t index) noexcept {
    PLAYMATH_ASSERT(index < issued_ && size_ > 0);
    (*this)[index].next = first_free_;
    first_free_ = index;
    --size_;
  }

  /// Keeps the memory.
  void clear() noexcept {
    issued_ = size_ = 0;
    first_free_ = none;
  }

 private:
  static constexpr std::uint32_t page_size = 32;

  void grow_to(std::size_t pages) {
    while (pages_.size() < pages) pages_.emplace_back(std::size_t{page_size});
  }

  Vector<Vector<Item>> pages_;
  std::uint32_t issued_ = 0;
  std::uint32_t size_ = 0;
  std::uint32_t first_free_ = none;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_POOL_HPP
