#ifndef PLAYMATH_TERRITORY_DETAIL_INDEX_POOL_HPP
#define PLAYMATH_TERRITORY_DETAIL_INDEX_POOL_HPP

#include <cstdint>

#include "../geometry/point.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Items that keep their index. A released item stays readable until the next `acquire`.
template <class Item>
class Pool {
 public:
  Pool() = default;
  Pool(const Pool& other) { *this = other; }
  Pool(Pool&&) noexcept = default;
  Pool& operator=(Pool&&) noexcept = default;

  /// Takes the source's capacity too, so that a snapshot allocates only after its source has.
  Pool& operator=(const Pool& other) {
    items_.reserve(other.items_.capacity());
    unused_.reserve(other.items_.capacity());
    items_ = other.items_;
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

  void release(std::uint32_t index) { unused_.push_back(index); }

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
