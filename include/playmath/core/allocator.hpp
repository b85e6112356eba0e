#ifndef PLAYMATH_CORE_ALLOCATOR_HPP
#define PLAYMATH_CORE_ALLOCATOR_HPP

#include <cstddef>
#include <vector>

#include "version.hpp"

// All that playmath allocates, but for the std::vectors that it returns, comes from `operator new` unless
// these two macros are defined, alike in every file of the program:
//   PLAYMATH_ALLOCATE(size, alignment)        gives a void*, never null
//   PLAYMATH_FREE(pointer, size, alignment)   gets the size and alignment that the block was asked with
#if defined(PLAYMATH_ALLOCATE) != defined(PLAYMATH_FREE)
#error "define PLAYMATH_ALLOCATE and PLAYMATH_FREE together"
#endif

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

#ifdef PLAYMATH_ALLOCATE
template <class T>
struct Allocator {
  using value_type = T;

  Allocator() = default;
  template <class Other>
  Allocator(const Allocator<Other>& /*other*/) noexcept {}

  T* allocate(std::size_t count) { return static_cast<T*>(PLAYMATH_ALLOCATE(count * sizeof(T), alignof(T))); }
  void deallocate(T* block, [[maybe_unused]] std::size_t count) noexcept {
    PLAYMATH_FREE(static_cast<void*>(block), count * sizeof(T), alignof(T));
  }

  friend bool operator==(Allocator /*a*/, Allocator /*b*/) noexcept { return true; }
  friend bool operator!=(Allocator /*a*/, Allocator /*b*/) noexcept { return false; }
};
#else
/// The standard one, for which the standard library copies plain data with memcpy.
template <class T>
using Allocator = std::allocator<T>;
#endif

/// The container for all of playmath's own data. std::stable_sort, std::stable_partition, std::inplace_merge
/// and std::function would allocate past the hook.
template <class T>
using Vector = std::vector<T, Allocator<T>>;

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_ALLOCATOR_HPP
