// playmath 1.1.0: territory.hpp, standalone. It needs C++17 and GLM.
// Generated from include/playmath by cmake/generate.cmake; do not edit.
//
// MIT License
//
// Copyright (c) 2026 The playmath authors
//
// Permission is hereby granted, free of charge, to any person obtaining a copy
// of this software and associated documentation files (the "Software"), to deal
// in the Software without restriction, including without limitation the rights
// to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
// copies of the Software, and to permit persons to whom the Software is
// furnished to do so, subject to the following conditions:
//
// The above copyright notice and this permission notice shall be included in all
// copies or substantial portions of the Software.
//
// THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
// IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
// FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
// AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
// LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
// OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
// SOFTWARE.

// clang-format off
// NOLINTBEGIN

// ---- playmath/core/version.hpp

// The version is written here and nowhere else; CMake, Conan and the header generator read it.
// It stands outside the include guard so that a second copy of playmath can be compared with the first.
#undef PLAYMATH_VERSION_MAJOR
#undef PLAYMATH_VERSION_MINOR
#undef PLAYMATH_VERSION_PATCH
#define PLAYMATH_VERSION_MAJOR 1
#define PLAYMATH_VERSION_MINOR 1
#define PLAYMATH_VERSION_PATCH 0

#ifndef PLAYMATH_CORE_VERSION_HPP
#define PLAYMATH_CORE_VERSION_HPP

/// The version as one number: 10203 is 1.2.3.
#define PLAYMATH_VERSION \
  (PLAYMATH_VERSION_MAJOR * 10000 + PLAYMATH_VERSION_MINOR * 100 + PLAYMATH_VERSION_PATCH)

// Names the inline namespace, so that two versions linked into one program each run their own code.
#define PLAYMATH_DETAIL_PASTE(x, y, z) v##x##_##y##_##z
#define PLAYMATH_DETAIL_EXPAND(x, y, z) PLAYMATH_DETAIL_PASTE(x, y, z)
#define PLAYMATH_DETAIL_NAMESPACE \
  PLAYMATH_DETAIL_EXPAND(PLAYMATH_VERSION_MAJOR, PLAYMATH_VERSION_MINOR, PLAYMATH_VERSION_PATCH)

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {
inline constexpr int first_included_version = PLAYMATH_VERSION;
}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_VERSION_HPP

static_assert(playmath::detail::first_included_version == PLAYMATH_VERSION,
              "this file includes playmath headers of different versions; copy them all from one release");

// ---- playmath/core/xz.hpp

#ifndef PLAYMATH_CORE_XZ_HPP
#define PLAYMATH_CORE_XZ_HPP

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {

/// A Y-up position on the ground plane, for the 2D modules. GLM's own conversion would keep (x, y).
[[nodiscard]] inline glm::vec2 xz(glm::vec3 position) noexcept { return {position.x, position.z}; }

/// A point of the ground plane back in a Y-up world, at height `y`.
[[nodiscard]] inline glm::vec3 from_xz(glm::vec2 point, float y = 0) noexcept {
  return {point.x, y, point.y};
}

}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_XZ_HPP

// ---- playmath/core/allocator.hpp

#ifndef PLAYMATH_CORE_ALLOCATOR_HPP
#define PLAYMATH_CORE_ALLOCATOR_HPP

#include <cstddef>
#include <vector>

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

// ---- playmath/core/detail/lifetime.hpp

#ifndef PLAYMATH_CORE_DETAIL_LIFETIME_HPP
#define PLAYMATH_CORE_DETAIL_LIFETIME_HPP

// After a member function's qualifiers, or after a parameter: the result points into that object, so clang
// warns when it outlives a temporary.
#if defined(__clang__)
#define PLAYMATH_DETAIL_LIFETIMEBOUND [[clang::lifetimebound]]
#else
#define PLAYMATH_DETAIL_LIFETIMEBOUND
#endif

#endif  // PLAYMATH_CORE_DETAIL_LIFETIME_HPP

// ---- playmath/core/region.hpp

#ifndef PLAYMATH_CORE_REGION_HPP
#define PLAYMATH_CORE_REGION_HPP

#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {

// A region is any type with these const members; `spawn` works on all of them, yours too.
//   float area();
//   Bounds bounds();
//   bool contains(glm::vec2 point);
//   glm::vec2 sample(Rng&);                                  uniform by area, and passes `contains`
//   std::optional<Exit> exit(glm::vec2 from, glm::vec2 to);  at time 0 from outside; empty when the segment
//                                                            stays inside, as from the boundary going in

/// A rectangle along the axes, its edges included.
struct Bounds {
  glm::vec2 lower{0, 0};  ///< The least x and y.
  glm::vec2 upper{0, 0};  ///< The greatest x and y.
};

/// Where a segment first leaves a region.
struct Exit {
  float time = 0;          ///< 0 to 1 along the segment.
  glm::vec2 point{0, 0};   ///< Where the segment is at that time.
  glm::vec2 normal{0, 0};  ///< Unit length, pointing out of the region.
};

}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_REGION_HPP

// ---- playmath/core/assert.hpp

#ifndef PLAYMATH_CORE_ASSERT_HPP
#define PLAYMATH_CORE_ASSERT_HPP

/// Catches programming mistakes, such as an index past the end of a Span. Bad data never asserts: it is
/// reported. Define PLAYMATH_ASSERT(condition) before including playmath to use your engine's assert.
#ifndef PLAYMATH_ASSERT
#include <cassert>
#define PLAYMATH_ASSERT(condition) assert(condition)
#endif

#endif  // PLAYMATH_CORE_ASSERT_HPP

// ---- playmath/core/span.hpp

#ifndef PLAYMATH_CORE_SPAN_HPP
#define PLAYMATH_CORE_SPAN_HPP

#include <cstddef>
#include <initializer_list>
#include <type_traits>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {

namespace detail {

template <class Container>
using DataOf = decltype(std::declval<Container&>().data());

template <class Container, class = void>
inline constexpr bool has_fixed_size = false;
template <class Container>
inline constexpr bool has_fixed_size<Container, std::void_t<decltype(std::tuple_size<Container>::value)>> =
    true;

/// Tells std::vector, std::array and their like from views such as std::span. An owner's elements turn const
/// when it does, and it either has memory to free or holds the elements within itself.
template <class Container, class = void>
inline constexpr bool owns_elements = false;
template <class Container>
inline constexpr bool
    owns_elements<Container, std::enable_if_t<!std::is_same_v<DataOf<Container>, DataOf<const Container>>>> =
        !std::is_trivially_destructible_v<Container> || has_fixed_size<Container>;

/// For the type that a forwarding reference deduces, which is a reference unless the argument is a temporary.
template <class Argument>
inline constexpr bool is_temporary_owner =
    !std::is_reference_v<Argument> && owns_elements<std::decay_t<Argument>>;

}  // namespace detail

/// A pointer and a size. It converts from any contiguous container or array and, when T is const, from a
/// braced list or a temporary, which live until the end of the call they are passed to. Assigning
/// either would leave the Span dangling, and does not compile.
template <class T>
class Span {
  template <class Element>
  static constexpr bool can_view =
      std::is_same_v<Element, T> || std::is_same_v<Element, std::remove_const_t<T>>;

  template <class Container>
  using ElementOf = std::remove_pointer_t<decltype(std::declval<Container&>().data())>;

 public:
  using element_type = T;                  ///< Const for a read-only view.
  using value_type = std::remove_cv_t<T>;  ///< The element without const.
  using iterator = T*;                     ///< A plain pointer.

  /// Empty.
  constexpr Span() noexcept = default;

  /// `size` elements from `data` on.
  constexpr Span(T* data, std::size_t size) noexcept : data_(data), size_(size) {}

  /// A whole array.
  template <std::size_t Size>
  constexpr Span(T (&array)[Size]) noexcept : Span(array, Size) {}

  /// Any container or view with `data()` and `size()`.
  template <
      class Container, class = decltype(std::declval<Container&>().size()),
      std::enable_if_t<can_view<ElementOf<Container>> && !std::is_same_v<std::decay_t<Container>, Span> &&
                           !detail::is_temporary_owner<Container>,
                       int> = 0>
  // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): the condition above leaves copies alone
  constexpr Span(Container&& container) noexcept
      : Span(container.data(), static_cast<std::size_t>(container.size())) {}

  /// A temporary container, for the length of a call.
  template <
      class Container, class = decltype(std::declval<Container&>().size()),
      std::enable_if_t<can_view<ElementOf<Container>> && detail::is_temporary_owner<Container>, bool> = true>
  // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): a Span owns nothing, so copies never come here
  constexpr Span(Container&& temporary PLAYMATH_DETAIL_LIFETIMEBOUND) noexcept
      : Span(temporary.data(), static_cast<std::size_t>(temporary.size())) {}

  /// A braced list, for the length of a call.
  template <class Element = T, std::enable_if_t<std::is_const_v<Element>, int> = 0>
  constexpr Span(std::initializer_list<value_type> list PLAYMATH_DETAIL_LIFETIMEBOUND) noexcept
      : Span(list.begin(), list.size()) {}

  template <class Container, std::enable_if_t<detail::is_temporary_owner<Container>, int> = 0>
  Span& operator=(Container&&) = delete;  ///< The temporary would die at once: keep it in a variable.
  template <std::size_t Size, class Element = T, std::enable_if_t<std::is_const_v<Element>, int> = 0>
  Span& operator=(const value_type (&&)[Size]) =
      delete;  ///< The list would die at once: keep it in an array.

  /// Where the elements start.
  [[nodiscard]] constexpr T* data() const noexcept { return data_; }
  /// How many elements there are.
  [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
  /// Whether there are none.
  [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }
  /// The start, for loops and algorithms.
  [[nodiscard]] constexpr T* begin() const noexcept { return data_; }
  /// Just past the last element.
  [[nodiscard]] constexpr T* end() const noexcept { return data_ + size_; }

  /// An element, which must exist; `PLAYMATH_ASSERT` checks that.
  constexpr T& operator[](std::size_t index) const noexcept {
    PLAYMATH_ASSERT(index < size_);
    return data_[index];
  }
  /// The first element, which must exist.
  [[nodiscard]] constexpr T& front() const noexcept { return (*this)[0]; }
  /// The last element, which must exist.
  [[nodiscard]] constexpr T& back() const noexcept { return (*this)[size_ - 1]; }

  /// `count` elements from `offset` on, all of which must exist.
  [[nodiscard]] constexpr Span subspan(std::size_t offset, std::size_t count) const noexcept {
    PLAYMATH_ASSERT(offset <= size_ && count <= size_ - offset);
    return Span(data_ + offset, count);
  }
  /// The first `count` elements, all of which must exist.
  [[nodiscard]] constexpr Span first(std::size_t count) const noexcept { return subspan(0, count); }

 private:
  T* data_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_SPAN_HPP

// ---- playmath/territory/owner.hpp

#ifndef PLAYMATH_TERRITORY_OWNER_HPP
#define PLAYMATH_TERRITORY_OWNER_HPP

#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory {

/// Any number that the game chooses. An owner takes memory only while it holds land.
using Owner = std::uint32_t;

/// Holds all that is not owned.
inline constexpr Owner nobody = 0;

/// An entry of `Map::leaders` or `Change::gains`.
struct OwnerArea {
  Owner owner = nobody;  ///< Whose land it is.
  double area = 0;       ///< In the caller's units squared; negative for a loss.
};

}  // namespace territory
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_OWNER_HPP

// ---- playmath/territory/change.hpp

#ifndef PLAYMATH_TERRITORY_CHANGE_HPP
#define PLAYMATH_TERRITORY_CHANGE_HPP

#include <algorithm>
#include <array>
#include <cstddef>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory {

namespace detail {
class Editor;
}

/// What one call did to a map. It owns its data, and allocates only when more than 16 owners took part.
class Change {
 public:
  /// The area that an owner gained, or a negative one that it lost: exactly the change in `Map::area`.
  [[nodiscard]] double gained(Owner owner) const noexcept {
    const Span<const OwnerArea> all = gains();
    const OwnerArea* found =
        std::lower_bound(all.begin(), all.end(), owner,
                         [](const OwnerArea& gain, Owner sought) { return gain.owner < sought; });
    return found != all.end() && found->owner == owner ? found->area : 0;
  }

  /// Every gain and loss, nobody's too, by rising owner number. They add up to exactly the change in the
  /// map's area, which is 0 for every call but `shrink_to` and `load_tile`.
  [[nodiscard]] Span<const OwnerArea> gains() const& noexcept PLAYMATH_DETAIL_LIFETIMEBOUND {
    return many_.empty() ? Span<const OwnerArea>(few_.data(), few_count_) : Span<const OwnerArea>(many_);
  }
  Span<const OwnerArea> gains() const&& = delete;

  /// True if the call found nothing to change.
  [[nodiscard]] bool empty() const noexcept { return empty_; }

  /// A rectangle outside which no point changed hands; all zero if `empty`.
  [[nodiscard]] Bounds bounds() const noexcept { return bounds_; }

  /// Whether a capture's trail closed around anything, even land that the rules then spared. False for a
  /// trail between two separate islands, which gains only its own width, and for every call but a capture.
  [[nodiscard]] bool enclosed() const noexcept { return enclosed_; }

 private:
  friend class detail::Editor;

  void add(const OwnerArea& gain) {
    if (few_count_ < few_.size()) {
      few_[few_count_++] = gain;
      return;
    }
    if (many_.empty()) many_.assign(few_.begin(), few_.end());
    many_.push_back(gain);
  }

  std::array<OwnerArea, 16> few_{};
  std::size_t few_count_ = 0;
  playmath::detail::Vector<OwnerArea> many_;
  Bounds bounds_;
  bool empty_ = true;
  bool enclosed_ = false;
};

}  // namespace territory
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_CHANGE_HPP

// ---- playmath/core/detail/bits.hpp

#ifndef PLAYMATH_CORE_DETAIL_BITS_HPP
#define PLAYMATH_CORE_DETAIL_BITS_HPP

#include <cstdint>
#include <cstring>
#include <glm/fwd.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

template <class To, class From>
To bit_cast(const From& from) noexcept {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  std::memcpy(static_cast<void*>(&to), &from, sizeof to);
  return to;
}

/// Under fast-math, a compiler that can see that these bits came from a float may fold a NaN test away.
#if defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__
template <class Bits>
Bits hide_origin(Bits bits) noexcept {
  const volatile Bits hidden = bits;
  return hidden;
}
#else
template <class Bits>
Bits hide_origin(Bits bits) noexcept {
  return bits;
}
#endif

/// The bits of a number, for tests that must survive fast-math. Those of positive numbers sort as the numbers
/// do, with infinity and NaN above them.
inline std::uint32_t bits_of(float value) noexcept { return hide_origin(bit_cast<std::uint32_t>(value)); }
inline std::uint64_t bits_of(double value) noexcept { return hide_origin(bit_cast<std::uint64_t>(value)); }

inline bool is_finite(float value) noexcept { return (bits_of(value) << 1U) < 0xFF000000U; }
inline bool is_finite(double value) noexcept { return (bits_of(value) << 1U) < 0xFFE0000000000000U; }

template <glm::length_t Size, class T, glm::qualifier Q>
bool is_finite(const glm::vec<Size, T, Q>& vector) noexcept {
  bool finite = is_finite(vector.x) && is_finite(vector.y);
  if constexpr (Size > 2) finite = finite && is_finite(vector.z);
  if constexpr (Size > 3) finite = finite && is_finite(vector.w);
  return finite;
}

/// Whether lowest <= value <= highest, for limits that are not negative. False for NaN and for -0.
template <class T>
bool is_between(T value, T lowest, T highest) noexcept {
  return bits_of(value) - bits_of(lowest) <= bits_of(highest) - bits_of(lowest);
}

/// The index of the lowest set bit, of which there must be one.
inline unsigned lowest_bit(std::uint64_t bits) noexcept {
#if defined(__GNUC__)
  return static_cast<unsigned>(__builtin_ctzll(bits));
#else
  const auto alone = static_cast<float>(static_cast<std::int64_t>(bits & (0U - bits)));
  return (bit_cast<std::uint32_t>(alone) >> 23U & 0xFFU) - 127;
#endif
}

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_BITS_HPP

// ---- playmath/core/detail/planar.hpp

#ifndef PLAYMATH_CORE_DETAIL_PLANAR_HPP
#define PLAYMATH_CORE_DETAIL_PLANAR_HPP

// GLM turns a vec3 or a vec4 into a vec2 silently, keeping (x, y), where a Y-up game means (x, z). So each 2D
// call has a twin that catches those. The twin is deleted or, where 1.0 accepted them, deprecated:
//
//   template <class From = glm::vec2, class To = glm::vec2, detail::IfDropsZ<From, To> = 0>
//   PLAYMATH_DETAIL_DROPS_Z std::optional<Exit> exit(const From& from, const To& to) const {
//     return exit(detail::as_vec2(from), detail::as_vec2(to));
//   }
//
// The default template arguments stand in for a braced point, from which no type can be deduced.

#include <glm/vec2.hpp>
#include <type_traits>
#include <utility>

#define PLAYMATH_DETAIL_DROPS_Z \
  [[deprecated("this 2D call drops z; pass playmath::xz(position), or glm::vec2(position) for x and y")]]

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

template <glm::length_t Size, class T, glm::qualifier Q>
std::bool_constant<(Size > 2)> has_z(const glm::vec<Size, T, Q>*);
std::false_type has_z(const void*);

/// Holds when every point converts to a vec2, and at least one loses its z on the way.
template <class... Points>
using IfDropsZ = std::enable_if_t<(decltype(detail::has_z(std::declval<const Points*>()))::value || ...) &&
                                      (std::is_convertible_v<const Points&, glm::vec2> && ...),
                                  int>;

/// The implicit conversion, which is the one that the caller's argument would have had.
inline glm::vec2 as_vec2(glm::vec2 point) noexcept { return point; }

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_PLANAR_HPP

// ---- playmath/core/detail/strict.hpp

#ifndef PLAYMATH_CORE_DETAIL_STRICT_HPP
#define PLAYMATH_CORE_DETAIL_STRICT_HPP

#include <cmath>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

/// The same number, which the optimiser cannot tell to equal any other.
template <class Number>
Number disguised(Number value) noexcept {
#if defined(__wasm)
  // With SIMD, LLVM 14 can read a volatile's place on the stack after something else has taken it.
  __asm__ volatile("" : "+r"(value));
  return value;
#else
  const volatile Number stored = value;
  return stored;
#endif
}

/// The same number, with its history hidden from the optimiser, which therefore cannot fuse, reorder or widen
/// the arithmetic on either side of it. The empty assembly costs no instruction; `volatile` costs a store.
template <class Number>
Number pinned(Number value) noexcept {
#if defined(__GNUC__) && defined(__x86_64__)
  __asm__("" : "+x"(value));
  return value;
#elif defined(__GNUC__) && defined(__aarch64__)
  __asm__("" : "+w"(value));
  return value;
#else
  return disguised(value);
#endif
}

/// A double whose every operation is rounded as written, so it gives the same bits with FMA and fast-math.
class Strict {
 public:
  constexpr Strict() noexcept = default;
  Strict(double value) noexcept : value_(pinned(value)) {}

  double value() const noexcept { return value_; }
  float to_float() const noexcept { return pinned(static_cast<float>(value_)); }

  friend Strict operator+(Strict a, Strict b) noexcept { return a.value_ + b.value_; }
  friend Strict operator-(Strict a, Strict b) noexcept { return a.value_ - b.value_; }
  friend Strict operator-(Strict a) noexcept { return -a.value_; }
  friend Strict operator*(Strict a, Strict b) noexcept { return a.value_ * b.value_; }
  friend Strict operator/(Strict a, Strict b) noexcept {
    // Fast-math turns two divisions by one number into multiplications by its reciprocal.
    return a.value_ / disguised(b.value_);
  }
  friend bool operator<(Strict a, Strict b) noexcept { return a.value_ < b.value_; }
  friend bool operator>(Strict a, Strict b) noexcept { return b < a; }
  friend bool operator<=(Strict a, Strict b) noexcept { return a.value_ <= b.value_; }
  friend bool operator>=(Strict a, Strict b) noexcept { return b <= a; }
  friend Strict square_root(Strict a) noexcept { return std::sqrt(a.value_); }
  friend Strict magnitude(Strict a) noexcept { return std::fabs(a.value_); }

 private:
  double value_ = 0;
};

/// A point or a vector of the plane in Strict arithmetic.
struct Strict2 {
  Strict x, y;

  constexpr Strict2() noexcept = default;
  Strict2(Strict new_x, Strict new_y) noexcept : x(new_x), y(new_y) {}
  explicit Strict2(glm::vec2 point) noexcept : x(point.x), y(point.y) {}

  glm::vec2 to_vec2() const noexcept { return {x.to_float(), y.to_float()}; }

  friend Strict2 operator+(Strict2 a, Strict2 b) noexcept { return {a.x + b.x, a.y + b.y}; }
  friend Strict2 operator-(Strict2 a, Strict2 b) noexcept { return {a.x - b.x, a.y - b.y}; }
  friend Strict2 operator*(Strict2 a, Strict factor) noexcept { return {a.x * factor, a.y * factor}; }
  friend Strict dot(Strict2 a, Strict2 b) noexcept { return a.x * b.x + a.y * b.y; }
  friend Strict cross(Strict2 a, Strict2 b) noexcept { return a.x * b.y - a.y * b.x; }
  friend Strict length(Strict2 a) noexcept { return square_root(dot(a, a)); }
  /// A quarter turn clockwise: the outward side of an edge that runs counter-clockwise.
  friend Strict2 right_of(Strict2 a) noexcept { return {a.y, -a.x}; }
  /// `a` turned by the angle of the unit vector `turn`.
  friend Strict2 rotated(Strict2 a, Strict2 turn) noexcept { return a * turn.x - right_of(a) * turn.y; }
  /// The unit vector along `a`, or +X when it has no length.
  friend Strict2 direction_of(Strict2 a) noexcept {
    const Strict size = length(a);
    return size > 0 ? Strict2(a.x / size, a.y / size) : Strict2(1, 0);
  }
};

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_STRICT_HPP

// ---- playmath/core/result.hpp

#ifndef PLAYMATH_CORE_RESULT_HPP
#define PLAYMATH_CORE_RESULT_HPP

#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {

/// The kind of failure, for code to branch on. Later releases may add kinds at the end.
enum class ErrorCode {
  not_finite,     ///< A NaN or an infinity.
  out_of_range,   ///< A number or an index outside what the call allows, such as a negative `dt`.
  too_few,        ///< Too few points, faces or tiles.
  size_mismatch,  ///< Sizes that must agree do not, or an output buffer is too short.
  degenerate,     ///< No length, area or volume: a zero quaternion, an empty map, a flat mesh.
  bad_shape,      ///< The wrong kind of shape: concave, self-crossing, or without a needed symmetry.
  not_found,      ///< A stale id, or a value that no face carries.
  repeated,       ///< Something that may be given once was given twice.
  over_limit,     ///< More work or memory than the call's stated limit.
  corrupt,        ///< Bytes that are no save, or a truncated, damaged or malformed one.
  unsupported,    ///< A save of a newer format version, or of another kind of object.
};

/// Why a call failed.
struct Error {
  ErrorCode code;         ///< For code to branch on.
  const char* message;    ///< The cause and how to mend it; a string literal, so it is always safe to keep.
  std::size_t index = 0;  ///< Which element of the input is at fault, or 0 when no single one is.
};

namespace detail {

[[noreturn]] inline void abort_with(const char* misuse, const char* cause) noexcept {
  std::fprintf(stderr, "playmath: %s%s\n", misuse, cause);
  std::abort();
}

inline void require_success(bool succeeded, const Error& error) noexcept {
  if (!succeeded) abort_with("took the value of a failed call: ", error.message);
}

inline Error require_failure(bool succeeded, const Error& error) noexcept {
  if (succeeded) abort_with("took the error of a call that succeeded", "");
  return error;
}

}  // namespace detail

/// A value, or the Error that says why there is none. Test it with `if`. Taking the value of a failure prints
/// the message and aborts, in every build, and so does taking the error of a success.
template <class T>
class [[nodiscard]] Result {
 public:
  /// A success with a copy of the value.
  Result(const T& value) : value_(value) {}
  /// A success that takes the value over.
  Result(T&& value) : value_(std::move(value)) {}
  /// A failure.
  Result(const Error& error) noexcept : error_(error) {}

  /// True for a success.
  explicit operator bool() const noexcept { return static_cast<bool>(value_); }

  /// What a member returns by reference or as a Span lasts only as long as this Result, so name the Result
  /// first.
  T* operator->() noexcept PLAYMATH_DETAIL_LIFETIMEBOUND {
    detail::require_success(static_cast<bool>(value_), error_);
    return &*value_;
  }
  /// The value's const members, which last as long as this Result.
  const T* operator->() const noexcept PLAYMATH_DETAIL_LIFETIMEBOUND {
    detail::require_success(static_cast<bool>(value_), error_);
    return &*value_;
  }

  /// The value, to change in place.
  T& operator*() & noexcept { return *operator->(); }
  /// The value.
  const T& operator*() const& noexcept { return *operator->(); }
  /// A temporary gives its value away, so `for (auto point : *scatter(...))` is safe.
  T operator*() && { return std::move(*operator->()); }
  /// A copy of a const temporary's value.
  T operator*() const&& { return *operator->(); }

  /// Why the call failed.
  [[nodiscard]] Error error() const noexcept {
    return detail::require_failure(static_cast<bool>(value_), error_);
  }

 private:
  std::optional<T> value_;
  Error error_{};
};

/// Success, or the Error that says why not. `*result` aborts on a failure and otherwise does nothing.
template <>
class [[nodiscard]] Result<void> {
 public:
  /// A success.
  Result() noexcept = default;
  /// A failure.
  Result(const Error& error) noexcept : error_(error), succeeded_(false) {}

  /// True for a success.
  explicit operator bool() const noexcept { return succeeded_; }

  /// Aborts with the message on a failure.
  void operator*() const noexcept { detail::require_success(succeeded_, error_); }

  /// Why the call failed.
  [[nodiscard]] Error error() const noexcept { return detail::require_failure(succeeded_, error_); }

 private:
  Error error_{};
  bool succeeded_ = true;
};

}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_RESULT_HPP

// ---- playmath/territory/rules.hpp

#ifndef PLAYMATH_TERRITORY_RULES_HPP
#define PLAYMATH_TERRITORY_RULES_HPP

#include <cstddef>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory {

/// The most points in a loop, a trail, or all the rings of one call.
inline constexpr std::size_t max_points = 250000;

/// The most pairs of segments that may cross or touch in one call: those of a loop, or of the outline of a
/// trail, with each other and with the map's borders.
inline constexpr std::size_t max_crossings = 1000000;

/// What a capture takes.
struct Rules {
  /// All within this distance of the trail is claimed too, and helps to enclose. With 0, the center line
  /// becomes the border. At most the greater of the width and height that the map was made with.
  float half_width = 0;
  /// Whether other owners keep their land, be it enclosed or under the trail.
  bool spare_enemies = false;
};

}  // namespace territory
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_RULES_HPP

// ---- playmath/core/detail/integer_root.hpp

#ifndef PLAYMATH_CORE_DETAIL_INTEGER_ROOT_HPP
#define PLAYMATH_CORE_DETAIL_INTEGER_ROOT_HPP

#include <cmath>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

/// The square root, rounded down, of a number from 0 to 9.2e18. The floating-point root is only a first
/// guess, so no platform or flag changes the result.
inline std::int64_t integer_root(std::int64_t square) noexcept {
  auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square)));
  while (root * root > square) --root;
  while ((root + 1) * (root + 1) <= square) ++root;
  return root;
}

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_INTEGER_ROOT_HPP

// ---- playmath/territory/detail/geometry/point.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_GEOMETRY_POINT_HPP
#define PLAYMATH_TERRITORY_DETAIL_GEOMETRY_POINT_HPP

// Points of the integer grid and exact arithmetic on them. Every decision about a map is made here, in
// integers, which is why results have the same bits on every platform and under any flags.

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

using playmath::detail::Vector;

/// Marks a missing index.
inline constexpr std::uint32_t none = 0xFFFFFFFFU;

/// No coordinate is farther than this from 0, so every product here fits 64 bits.
inline constexpr std::int32_t point_reach = 1 << 28;

/// A point of the grid, or a step between two.
struct Point {
  std::int32_t x = 0;
  std::int32_t y = 0;
};

inline bool operator==(Point a, Point b) noexcept { return ((a.x ^ b.x) | (a.y ^ b.y)) == 0; }
inline bool operator!=(Point a, Point b) noexcept { return !(a == b); }
/// By x and then y. One comparison of 64 bits has no branch to mispredict.
inline bool operator<(Point a, Point b) noexcept {
  const auto key = [](Point point) {
    return (static_cast<std::uint64_t>(point.x) << 32U) + static_cast<std::uint64_t>(point.y) +
           0x8000000080000000U;
  };
  return key(a) < key(b);
}
inline Point operator+(Point a, Point b) noexcept { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(Point a, Point b) noexcept { return {a.x - b.x, a.y - b.y}; }

inline std::int64_t cross(Point a, Point b) noexcept {
  return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x;
}
inline std::int64_t dot(Point a, Point b) noexcept {
  return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y;
}
inline std::int32_t taxicab_length(Point step) noexcept { return std::abs(step.x) + std::abs(step.y); }
inline std::int32_t longer_axis(Point step) noexcept {
  return (std::max)(std::abs(step.x), std::abs(step.y));
}

/// Positive when the point is left of the line from a to b.
inline std::int64_t side(Point a, Point b, Point point) noexcept { return cross(b - a, point - a); }

/// Orders directions counter-clockwise from +X.
inline bool turns_earlier(Point a, Point b) noexcept {
  const bool a_is_late = a.y < 0 || (a.y == 0 && a.x < 0);
  const bool b_is_late = b.y < 0 || (b.y == 0 && b.x < 0);
  return a_is_late != b_is_late ? b_is_late : cross(a, b) > 0;
}

/// What the segment adds to the winding number of a point: 1 if it rises to the point's right, -1 if it falls
/// there. Ties are broken by symbolic perturbation, here and in every other point test: (x, y) stands for
/// (x + e, y + e^2) with an infinitesimal e, which lies on no edge.
inline int winding_step(Point a, Point b, Point point) noexcept {
  const bool rises = a.y <= point.y;
  if (rises == (b.y <= point.y)) return 0;
  const std::int64_t offset = side(a, b, point);
  return rises ? static_cast<int>(offset > 0) : -static_cast<int>(offset < 0);
}

/// value * numerator / denominator, exactly rounded with halves going up, for a denominator in (0, 2^60] and
/// a result within 2^31. Floating point gives an estimate that is off by at most 1. The remainder is then
/// small enough for its low 64 bits to be all of it, and corrects the estimate.
inline std::int32_t scaled(std::int32_t value, std::int64_t numerator, std::int64_t denominator) noexcept {
  auto quotient = static_cast<std::int64_t>(static_cast<double>(value) * static_cast<double>(numerator) /
                                            static_cast<double>(denominator));
  const auto remainder = static_cast<std::int64_t>(
      static_cast<std::uint64_t>(value) * static_cast<std::uint64_t>(numerator) -
      static_cast<std::uint64_t>(quotient) * static_cast<std::uint64_t>(denominator));
  quotient += static_cast<int>(2 * remainder >= denominator) - static_cast<int>(2 * remainder < -denominator);
  return static_cast<std::int32_t>(quotient);
}

inline Point scaled(Point step, std::int64_t numerator, std::int64_t denominator) noexcept {
  return {scaled(step.x, numerator, denominator), scaled(step.y, numerator, denominator)};
}

/// The length of a step, rounded down.
inline std::int64_t length(Point step) noexcept { return playmath::detail::integer_root(dot(step, step)); }

inline constexpr std::int32_t unit_length = 1 << 24;

/// The same direction, `unit_length` long. The step must not be zero.
inline Point unit(Point step) noexcept {
  const std::int32_t factor = (1 << 30) / longer_axis(step);
  const Point stretched{step.x * factor, step.y * factor};
  return scaled(stretched, unit_length, length(stretched));
}

template <class Item>
void sort_and_drop_repeats(Vector<Item>& items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_GEOMETRY_POINT_HPP

// ---- playmath/territory/detail/geometry/box.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_GEOMETRY_BOX_HPP
#define PLAYMATH_TERRITORY_DETAIL_GEOMETRY_BOX_HPP

// Axis-aligned boxes, the pixels of snap rounding, and the shape with which the indexes are searched.

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

using playmath::detail::lowest_bit;

/// With these, a loop that gathers up to 16 comparisons into a mask becomes vector code.
inline constexpr unsigned lane_bits[16] = {0x001, 0x002, 0x004, 0x008, 0x0010, 0x0020, 0x0040, 0x0080,
                                           0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000};
inline unsigned all_if(bool condition) noexcept { return 0U - static_cast<unsigned>(condition); }

/// A closed rectangle; by default the empty one.
struct Box {
  Point lower{INT32_MAX, INT32_MAX};
  Point upper{INT32_MIN, INT32_MIN};

  static Box around(Point a, Point b) noexcept {
    return {{(std::min)(a.x, b.x), (std::min)(a.y, b.y)}, {(std::max)(a.x, b.x), (std::max)(a.y, b.y)}};
  }

  bool empty() const noexcept { return lower.x > upper.x; }

  void add(const Box& other) noexcept {
    lower = {(std::min)(lower.x, other.lower.x), (std::min)(lower.y, other.lower.y)};
    upper = {(std::max)(upper.x, other.upper.x), (std::max)(upper.y, other.upper.y)};
  }
  void add(Point point) noexcept { add(Box{point, point}); }

  Box grown(std::int32_t margin) const noexcept {
    return {lower - Point{margin, margin}, upper + Point{margin, margin}};
  }

  /// Without branches, which would be unpredictable.
  bool overlaps(const Box& other) const noexcept {
    const auto gap = [](std::int64_t from, std::int64_t to) { return to - from; };
    return (gap(lower.x, other.upper.x) | gap(other.lower.x, upper.x) | gap(lower.y, other.upper.y) |
            gap(other.lower.y, upper.y)) >= 0;
  }
  bool contains(Point point) const noexcept { return overlaps({point, point}); }
};

/// A bit for each of the 8 edges between 9 points whose box overlaps the area, which must not be empty.
inline unsigned edges_overlapping(const Point* points, const Box area) noexcept {
  // Negative if both ends lie beyond one side of the box.
  const auto beyond = [&](Point a, Point b) {
    return ((area.upper.x - a.x) & (area.upper.x - b.x)) | ((a.x - area.lower.x) & (b.x - area.lower.x)) |
           ((area.upper.y - a.y) & (area.upper.y - b.y)) | ((a.y - area.lower.y) & (b.y - area.lower.y));
  };
  unsigned hits = 0;
  for (std::uint32_t i = 0; i < 8; ++i) hits |= lane_bits[i] & ~all_if(beyond(points[i], points[i + 1]) < 0);
  return hits;
}

/// Whether the segment meets a grid point's pixel: the unit square of all that rounds to the point.
inline bool meets_pixel(Point a, Point b, Point point) noexcept {
  if (!Box::around(a, b).contains(point)) return false;
  const Point step = b - a;
  const std::int64_t offset = 2 * side(a, b, point);
  // Of its corners, a pixel holds only the lower left one.
  return std::abs(offset) < taxicab_length(step) || offset == step.x - step.y;
}

/// A segment with a margin, for searching trees of boxes.
struct SegmentQuery {
  SegmentQuery(Point a, Point b, std::int32_t extra = 0) noexcept
      : from(a), to(b), box(Box::around(a, b).grown(extra)), margin(extra) {}

  /// The separating-axis test across the segment: whether its line meets the box, grown by `margin` + 1. The
  /// extra unit covers the pixels of the box's points. The box must not be empty.
  bool line_reaches(const Box& other) const noexcept {
    const Point step = to - from;
    const Point size = other.grown(margin + 1).upper - other.grown(margin + 1).lower;
    return std::abs(cross(step, (other.lower - from) + (other.upper - from))) <=
           std::int64_t{std::abs(step.x)} * size.y + std::int64_t{std::abs(step.y)} * size.x;
  }

  Point from;
  Point to;
  Box box;
  std::int32_t margin;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_GEOMETRY_BOX_HPP

// ---- playmath/territory/detail/geometry/distance.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_GEOMETRY_DISTANCE_HPP
#define PLAYMATH_TERRITORY_DETAIL_GEOMETRY_DISTANCE_HPP

// Distances between points, segments and boxes.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

inline std::int64_t squared_distance(Point a, Point b) noexcept { return dot(a - b, a - b); }

inline Point closest_in(const Box& box, Point point) noexcept {
  return {std::clamp(point.x, box.lower.x, box.upper.x), std::clamp(point.y, box.lower.y, box.upper.y)};
}

/// The grid point nearest to the segment's closest point. It is the same for either direction.
inline Point closest_on(Point a, Point b, Point point) noexcept {
  const std::int64_t whole = squared_distance(a, b);
  const std::int64_t part = dot(point - a, b - a);
  return part <= 0 ? a : part >= whole ? b : a + scaled(b - a, part, whole);
}

/// Calls visit(i) for a few distances in rising order, while they are within `reach`, which the visitor may
/// lessen. It spoils the distances.
template <class Visit>
void visit_nearest_first(Span<std::int64_t> distances, const std::int64_t& reach, Visit&& visit) {
  for (std::size_t visits = 0; visits < distances.size(); ++visits) {
    std::int64_t* const least = std::min_element(distances.begin(), distances.end());
    if (std::exchange(*least, INT64_MAX) > reach) return;
    visit(static_cast<std::size_t>(least - distances.begin()));
  }
}

/// Whether the segments cross at a point inside both.
inline bool segments_cross(Point a, Point b, Point c, Point d) noexcept {
  const auto opposite = [](std::int64_t p, std::int64_t q) { return (p < 0 && q > 0) || (p > 0 && q < 0); };
  return opposite(side(a, b, c), side(a, b, d)) && opposite(side(c, d, a), side(c, d, b));
}

/// Whether two segments come nearer to each other than `reach`, to within a unit.
inline bool segments_within(Point a, Point b, Point c, Point d, std::int64_t reach) noexcept {
  const auto ends_meet = [reach](Point p, Point q) { return squared_distance(p, q) < reach * reach; };
  const auto lies_beside = [reach](Point from, Point to, Point point) {
    return dot(point - from, to - from) > 0 && dot(point - to, to - from) < 0 &&
           std::abs(side(from, to, point)) < reach * length(to - from);
  };
  return ends_meet(a, c) || ends_meet(a, d) || ends_meet(b, c) || ends_meet(b, d) || lies_beside(a, b, c) ||
         lies_beside(a, b, d) || lies_beside(c, d, a) || lies_beside(c, d, b) || segments_cross(a, b, c, d);
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_GEOMETRY_DISTANCE_HPP

// ---- playmath/territory/detail/geometry/grid.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_GEOMETRY_GRID_HPP
#define PLAYMATH_TERRITORY_DETAIL_GEOMETRY_GRID_HPP

// Converts between the caller's floats and the integer grid, for points at any distance from the map.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Land lies within this many grid units of 0, where every grid point is a float.
inline constexpr std::int32_t land_reach = 1 << 24;

/// A path that goes farther out than this is clamped onto the square at this distance, as by a rasterizer's
/// guard band. That changes no winding number over the land.
inline constexpr std::int32_t guard_reach = 1 << 27;

/// A place in grid units, not yet rounded, at any distance.
struct Place {
  double x = 0;
  double y = 0;

  bool is_near() const noexcept { return std::abs(x) <= guard_reach && std::abs(y) <= guard_reach; }

  /// For a coordinate within `guard_reach`. Halves go up.
  static std::int32_t round(double units) noexcept {
    return static_cast<std::int32_t>(units + (guard_reach + 0.5)) - guard_reach;
  }

  /// The nearest grid point, for a place that is near.
  Point rounded_near() const noexcept { return {round(x), round(y)}; }

  /// A grid point in the same direction from 0, and the nearest one if the place is near.
  Point drawn_near() const noexcept {
    Place place = *this;
    while (!place.is_near()) place = {place.x * 0.5, place.y * 0.5};
    return place.rounded_near();
  }

  /// The nearest grid point within `guard_reach`.
  Point rounded() const noexcept {
    if (is_near()) return rounded_near();
    constexpr double limit = guard_reach;
    return Place{std::clamp(x, -limit, limit), std::clamp(y, -limit, limit)}.rounded_near();
  }
};

/// Converts between the caller's units and the grid. The pitch is a power of two, so every product is exact
/// and no compiler flag can change a bit.
class Grid {
 public:
  Grid() = default;

  /// The finest grid that reaches `extent`, which must be a positive normal number.
  explicit Grid(float extent) noexcept {
    int exponent = 0;
    if (std::frexp(static_cast<double>(extent), &exponent) == 0.5) --exponent;
    pitch_ = std::ldexp(1.0, exponent - 24);
    units_per_length_ = std::ldexp(1.0, 24 - exponent);
  }

  double pitch() const noexcept { return pitch_; }
  double units(float distance) const noexcept { return static_cast<double>(distance) * units_per_length_; }
  Place place(glm::vec2 point) const noexcept { return {units(point.x), units(point.y)}; }

  /// Rounds finite points into `out`. False, with `out` spoiled, unless they are all near.
  bool round_near(Span<const glm::vec2> points, Point* out) const noexcept {
    // Loops of a fixed length with no branch become vector code.
    constexpr std::size_t block = 4;
    const std::int32_t most_bits = magnitude_bits(static_cast<float>(guard_reach * pitch_));
    std::size_t i = 0;
    for (; i + block <= points.size(); i += block) {
      float values[2 * block];
      std::memcpy(values, points.data() + i, sizeof values);
      std::int32_t excess = 0;
      for (const float value : values) excess |= most_bits - magnitude_bits(value);
      if (excess < 0) return false;
      std::int32_t rounded[2 * block];
      for (std::size_t lane = 0; lane < 2 * block; ++lane) rounded[lane] = Place::round(units(values[lane]));
      std::memcpy(static_cast<void*>(out + i), rounded, sizeof rounded);
    }
    for (; i < points.size(); ++i) {
      if (!place(points[i]).is_near()) return false;
      out[i] = place(points[i]).rounded_near();
    }
    return true;
  }

  glm::vec2 position(Point point) const noexcept {
    return {static_cast<float>(point.x * pitch_), static_cast<float>(point.y * pitch_)};
  }
  Bounds bounds(const Box& box) const noexcept {
    return box.empty() ? Bounds{} : Bounds{position(box.lower), position(box.upper)};
  }
  double area(std::int64_t twice_area) const noexcept {
    return static_cast<double>(twice_area) * (pitch_ * pitch_ * 0.5);
  }

 private:
  static_assert(sizeof(glm::vec2) == 2 * sizeof(float));

  /// These rise with a finite number's magnitude.
  static std::int32_t magnitude_bits(float value) noexcept {
    std::int32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits & INT32_MAX;
  }

  double pitch_ = 1;
  double units_per_length_ = 1;
};

/// Halves a segment until rounding each piece's ends changes nothing over the land, and calls
/// visit(from, to, start, span) for each piece in order, with its share of the whole from 0 to 1.
template <class Visit>
void for_each_piece(Place from, Place to, Visit&& visit, double start = 0, double span = 1) {
  constexpr double clear = 4.0 * land_reach;
  const bool misses_land = (std::min)(from.x, to.x) > clear || (std::max)(from.x, to.x) < -clear ||
                           (std::min)(from.y, to.y) > clear || (std::max)(from.y, to.y) < -clear;
  if (misses_land || (from.is_near() && to.is_near())) {
    visit(from.rounded(), to.rounded(), start, span);
    return;
  }
  const Place middle{(from.x + to.x) * 0.5, (from.y + to.y) * 0.5};
  for_each_piece(from, middle, visit, start, span * 0.5);
  for_each_piece(middle, to, visit, start + span * 0.5, span * 0.5);
}

/// Adds a point to a path, unless the path ends there already.
inline void extend(Vector<Point>& path, Point point) {
  if (path.empty() || path.back() != point) path.push_back(point);
}

/// Rounds the line through place_of(0) to place_of(count - 1) onto the grid, without repeated points.
template <class PlaceOf>
void round_path(std::size_t count, PlaceOf&& place_of, Vector<Point>& path) {
  const auto extend_along_guard = [&path](Point, Point to, double, double) {
    if (path.size() >= 2) {
      const Point a = path[path.size() - 2];
      const Point b = path.back();
      const bool on_one_side = (a.x == b.x && b.x == to.x && std::abs(to.x) == guard_reach) ||
                               (a.y == b.y && b.y == to.y && std::abs(to.y) == guard_reach);
      if (on_one_side) path.pop_back();
    }
    extend(path, to);
  };
  path.clear();
  Place previous = place_of(0);
  for (std::size_t i = 0; i < count; ++i) {
    const Place next = place_of(i);
    if (previous.is_near() && next.is_near()) {
      extend(path, next.rounded());
    } else {
      for_each_piece(previous, next, extend_along_guard);
    }
    previous = next;
  }
}

/// The same for the caller's points. If `is_closed`, the line goes on to the first one again.
inline void round_line(const Grid& grid, Span<const glm::vec2> points, bool is_closed, Vector<Point>& path) {
  path.resize(points.size());
  if (grid.round_near(points, path.data())) {
    path.erase(std::unique(path.begin(), path.end()), path.end());
    if (is_closed) extend(path, path.front());
    return;
  }
  round_path(
      points.size() + (is_closed ? 1 : 0),
      [&](std::size_t i) { return grid.place(points[i % points.size()]); }, path);
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_GEOMETRY_GRID_HPP

// ---- playmath/territory/detail/geometry/polyline.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_GEOMETRY_POLYLINE_HPP
#define PLAYMATH_TERRITORY_DETAIL_GEOMETRY_POLYLINE_HPP

// Polylines: walking them in either direction, and their areas and bounding volumes.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>  // std::reverse_iterator, without the streams that <iterator> brings

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// A half-edge: a polyline taken in one direction, which stands for the face on its left. It is twice the
/// polyline's index, plus 1 if backwards, so `half ^ 1` is its twin.
using Half = std::uint32_t;

/// The point `steps` along a line from where the half starts.
inline Point along(Span<const Point> points, Half half, std::size_t steps = 0) noexcept {
  return points[(half & 1U) != 0 ? points.size() - 1 - steps : steps];
}

/// The direction in which the half sets out.
inline Point heading(Span<const Point> points, Half half) noexcept {
  return along(points, half, 1) - along(points, half);
}

/// Appends the half's points but its first.
inline void append_onward(Span<const Point> points, Half half, Vector<Point>& out) {
  if ((half & 1U) == 0) {
    out.insert(out.end(), points.begin() + 1, points.end());
  } else {
    out.insert(out.end(), std::reverse_iterator(points.end() - 1), std::reverse_iterator(points.begin()));
  }
}

/// The polyline's terms of the shoelace formula. Summed around a face they give twice its area. They are
/// unsigned since partial sums may wrap; the total is exact all the same.
inline std::uint64_t shoelace_of(Span<const Point> points) noexcept {
  std::uint64_t shoelace = 0;
  for (std::size_t i = 1; i < points.size(); ++i)
    shoelace += static_cast<std::uint64_t>(cross(points[i - 1], points[i]));
  return shoelace;
}

/// The shoelace sum of a half-edge, given that of its polyline.
inline std::uint64_t directed(std::uint64_t shoelace, Half half) noexcept {
  return (half & 1U) != 0 ? 0 - shoelace : shoelace;
}

inline std::int64_t taxicab_length_of(Span<const Point> points) noexcept {
  std::int64_t sum = 0;
  for (std::size_t i = 1; i < points.size(); ++i) sum += taxicab_length(points[i] - points[i - 1]);
  return sum;
}

inline Box box_of(Span<const Point> points) noexcept {
  if (points.empty()) return {};
  // Two points at a time fill a vector register.
  const Point last = points.back();
  std::int32_t lower[4] = {last.x, last.y, last.x, last.y};
  std::int32_t upper[4] = {last.x, last.y, last.x, last.y};
  for (std::size_t i = 0; i + 1 < points.size(); i += 2) {
    std::int32_t pair[4];
    std::memcpy(pair, points.data() + i, sizeof pair);
    for (std::size_t lane = 0; lane < 4; ++lane) {
      lower[lane] = pair[lane] < lower[lane] ? pair[lane] : lower[lane];
      upper[lane] = pair[lane] > upper[lane] ? pair[lane] : upper[lane];
    }
  }
  Box box{{lower[0], lower[1]}, {upper[0], upper[1]}};
  box.add(Box{{lower[2], lower[3]}, {upper[2], upper[3]}});
  return box;
}

/// Several polylines in one array.
struct Polylines {
  Vector<Point> points;
  Vector<std::uint32_t> starts;  ///< Where each begins in `points`.

  std::size_t size() const noexcept { return starts.size(); }
  Span<const Point> operator[](std::size_t index) const noexcept {
    return {points.data() + starts[index],
            (index + 1 < size() ? starts[index + 1] : points.size()) - starts[index]};
  }

  /// What is appended to `points` from now on belongs to a new polyline.
  void start() { starts.push_back(static_cast<std::uint32_t>(points.size())); }
  void add(Span<const Point> polyline) {
    start();
    points.insert(points.end(), polyline.begin(), polyline.end());
  }
  void clear() noexcept {
    points.clear();
    starts.clear();
  }
};

/// The `starts` of a path that is a single polyline.
inline constexpr std::uint32_t one_polyline[] = {0};

/// The band between two parallel lines, as a bounding volume. Long slanted segments side by side, as in a
/// star or a comb, have boxes that all overlap, and slabs that do not.
struct Slab {
  Point direction;
  std::int64_t least = INT64_MAX;  ///< The range of cross(direction, point).
  std::int64_t most = INT64_MIN;

  /// The longer of the two middle segments.
  static Point direction_for(Span<const Point> points) noexcept {
    const std::size_t middle = points.size() / 2;
    const Point before = points[middle] - points[middle - 1];
    const Point after = points[(std::min)(middle + 1, points.size() - 1)] - points[middle];
    return taxicab_length(before) > taxicab_length(after) ? before : after;
  }

  static Slab around(Span<const Point> points) noexcept { return around(points, direction_for(points)); }

  static Slab around(Span<const Point> points, Point direction) noexcept {
    Slab slab{direction};
    for (const Point point : points) slab.add(point);
    return slab;
  }

  void add(Point point) noexcept {
    least = (std::min)(least, cross(direction, point));
    most = (std::max)(most, cross(direction, point));
  }

  bool overlaps(const Box& box) const noexcept {
    const Point size = box.upper - box.lower;
    const std::int64_t twice_middle = cross(direction, box.lower + box.upper);
    const std::int64_t spread =
        std::int64_t{std::abs(direction.x)} * size.y + std::int64_t{std::abs(direction.y)} * size.x;
    return twice_middle + spread >= 2 * least && twice_middle - spread <= 2 * most;
  }

  bool is_reached_by(const SegmentQuery& query) const noexcept {
    const std::int64_t margin = std::int64_t{taxicab_length(direction)} * (query.margin + 1);
    const std::int64_t from = cross(direction, query.from);
    const std::int64_t to = cross(direction, query.to);
    return (std::max)(from, to) >= least - margin && (std::min)(from, to) <= most + margin;
  }
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_GEOMETRY_POLYLINE_HPP

// ---- playmath/territory/detail/geometry/stroke.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_GEOMETRY_STROKE_HPP
#define PLAYMATH_TERRITORY_DETAIL_GEOMETRY_STROKE_HPP

// Strokes a polyline, as a vector graphics library does: one closed path runs up its right side and back down
// its left, with round caps and joins. The path may cross itself; the stroke is where it winds.

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Round caps and joins are drawn in steps of at most 6 degrees, so a circle has 64 sides. This is that
/// angle's cosine.
inline constexpr auto round_step_cosine = static_cast<std::int64_t>(0.9945 * 0x1p48);

/// Calls visit(direction) counter-clockwise between two unit directions, at most half a turn apart: for `to`
/// and not for `from`. Bisecting the angle needs no trigonometry.
template <class Visit>
void for_each_direction(Point from, Point to, Visit&& visit) {
  if (dot(from, to) >= round_step_cosine) {
    visit(to);
    return;
  }
  const Point middle = unit({to.y - from.y, from.x - to.x});
  for_each_direction(from, middle, visit);
  for_each_direction(middle, to, visit);
}

/// Calls visit(direction) around a whole circle, starting and ending at +X.
template <class Visit>
void for_each_on_circle(Visit&& visit) {
  visit(Point{unit_length, 0});
  for_each_direction({unit_length, 0}, {-unit_length, 0}, visit);
  for_each_direction({-unit_length, 0}, {unit_length, 0}, visit);
}

/// Fills `out` with the ends and the points that lie more than `spacing` from the last one kept.
inline void thin(Span<const Point> points, std::int64_t spacing, Vector<Point>& out) {
  out.assign(1, points.front());
  for (const Point point : points) {
    if (squared_distance(point, out.back()) > spacing * spacing) out.push_back(point);
  }
  extend(out, points.back());
}

class Stroke {
 public:
  /// The outline of all within `radius` of a line that repeats no point, until the next call. It is broken
  /// off soon after `most_points`, so one that is longer than that may be only its beginning.
  Span<const Point> outline(Span<const Point> line, std::int32_t radius, std::size_t most_points = SIZE_MAX) {
    radius_ = radius;
    outline_.clear();
    legs_.clear();
    for (std::size_t i = 1; i < line.size(); ++i) {
      const Point way = unit(line[i] - line[i - 1]);
      legs_.push_back({{way.y, -way.x}, dot(way, line[i] - line[i - 1])});
    }
    if (legs_.empty()) {
      for_each_on_circle([&](Point direction) { add(line[0], direction); });
      return outline_;
    }
    for (const Half half : {0U, 1U}) {
      add(along(line, half), leg(half, 0).normal);
      for (std::size_t i = 1; i < legs_.size(); ++i) {
        if (outline_.size() > most_points) return outline_;
        add_joint(along(line, half, i), leg(half, i - 1), leg(half, i));
      }
      const Point normal = leg(half, legs_.size() - 1).normal;
      add_round(along(line, half ^ 1U), normal, Point{} - normal);
    }
    return outline_;
  }

 private:
  struct Leg {
    Point normal;         ///< To the right.
    std::int64_t length;  ///< Times `unit_length`.
  };

  Leg leg(Half half, std::size_t index) const noexcept {
    if (half == 0) return legs_[index];
    const Leg& forward = legs_[legs_.size() - 1 - index];
    return {Point{} - forward.normal, forward.length};
  }

  void add(Point center, Point direction) {
    extend(outline_, center + scaled(direction, radius_, unit_length));
  }

  void add_round(Point center, Point from, Point to) {
    add(center, from);
    for_each_direction(from, to, [&](Point direction) { add(center, direction); });
  }

  void add_joint(Point vertex, const Leg& before, const Leg& after) {
    const std::int64_t sine = cross(before.normal, after.normal);
    const std::int64_t cosine = dot(before.normal, after.normal);
    const bool is_outer = sine >= 0;
    // A mitre is one point, where the two offset lines meet. On the inner side of a turn it is right only if
    // both legs are long enough to reach it; otherwise the outline detours through the vertex.
    const bool can_mitre =
        is_outer ? cosine >= round_step_cosine
                 : cosine > 0 && -sine / unit_length * radius_ <= (std::min)(before.length, after.length);
    if (can_mitre) {
      extend(outline_,
             vertex + scaled(before.normal + after.normal, radius_, unit_length + cosine / unit_length));
    } else if (is_outer) {
      add_round(vertex, before.normal, after.normal);
    } else {
      add(vertex, before.normal);
      extend(outline_, vertex);
      add(vertex, after.normal);
    }
  }

  Vector<Leg> legs_;
  Vector<Point> outline_;
  std::int32_t radius_ = 0;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_GEOMETRY_STROKE_HPP

// ---- playmath/core/detail/mix.hpp

#ifndef PLAYMATH_CORE_DETAIL_MIX_HPP
#define PLAYMATH_CORE_DETAIL_MIX_HPP

#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

/// 2^64 over the golden ratio, made odd: SplitMix64's step and the multiplier of Fibonacci hashing.
inline constexpr std::uint64_t golden_gamma = 0x9E3779B97F4A7C15U;

/// SplitMix64's output function, a bijection, on one 64-bit word or a vector of them. Stored seeds depend on
/// every bit of it.
template <class Word>
constexpr Word mix_lanes(Word word) noexcept {
  word = (word ^ (word >> 30U)) * 0xBF58476D1CE4E5B9U;
  word = (word ^ (word >> 27U)) * 0x94D049BB133111EBU;
  return word ^ (word >> 31U);
}

constexpr std::uint64_t mix(std::uint64_t word) noexcept { return mix_lanes(word); }

/// Folds a word into a running hash; the order of the words matters.
constexpr std::uint64_t hash_combine(std::uint64_t hash, std::uint64_t word) noexcept {
  return mix(hash + golden_gamma + mix(word));
}

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_MIX_HPP

// ---- playmath/territory/detail/index/pool.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_INDEX_POOL_HPP
#define PLAYMATH_TERRITORY_DETAIL_INDEX_POOL_HPP

// An array with a free list, for items that are known by their index.

#include <algorithm>
#include <cstddef>
#include <cstdint>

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

// ---- playmath/territory/detail/index/dense_table.hpp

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

// ---- playmath/territory/detail/index/r_tree.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_INDEX_R_TREE_HPP
#define PLAYMATH_TERRITORY_DETAIL_INDEX_R_TREE_HPP

// Searches an R-tree of numbered boxes, which an RForest holds. The tree's shape, and so the order of a
// search, depends on its history. No result may depend on that order.

#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

class RTree {
 public:
  static constexpr std::uint32_t fan_out = 16;

  struct Entry {
    Box box;
    std::uint32_t child;
  };

  /// Each coordinate has an array, so that compilers compare all the boxes at once. Unused boxes are empty.
  struct Node {
    std::int32_t lower_x[fan_out], lower_y[fan_out], upper_x[fan_out], upper_y[fan_out];
    std::uint32_t children[fan_out];  ///< Items at height 0, and nodes above.
    std::uint32_t count;
    std::uint32_t height;
    std::uint32_t removals;  ///< Below it, since its parent's box for it was last fitted.

    Box box(std::uint32_t i) const noexcept { return {{lower_x[i], lower_y[i]}, {upper_x[i], upper_y[i]}}; }
    Entry entry(std::uint32_t i) const noexcept { return {box(i), children[i]}; }

    void set(std::uint32_t i, const Entry& entry) noexcept {
      lower_x[i] = entry.box.lower.x;
      lower_y[i] = entry.box.lower.y;
      upper_x[i] = entry.box.upper.x;
      upper_y[i] = entry.box.upper.y;
      children[i] = entry.child;
    }
    void push(const Entry& entry) noexcept { set(count++, entry); }
    void erase(std::uint32_t i) noexcept {
      set(i, entry(--count));
      set(count, {Box{}, none});
    }
    void clear() noexcept {
      for (std::uint32_t i = 0; i < fan_out; ++i) set(i, {Box{}, none});
      count = 0;
      removals = 0;
    }

    /// Bit i says whether box i overlaps the given one.
    unsigned overlapping(const Box other) const noexcept {
      unsigned misses = 0;
      for (std::uint32_t i = 0; i < fan_out; ++i) {
        misses |= lane_bits[i] & (all_if(lower_x[i] > other.upper.x) | all_if(other.lower.x > upper_x[i]) |
                                  all_if(lower_y[i] > other.upper.y) | all_if(other.lower.y > upper_y[i]));
      }
      return misses ^ ((1U << fan_out) - 1);
    }
  };

  /// Huge boxes, such as those of walls, have a root of their own, or they would swell all the nodes above
  /// them.
  struct Roots {
    std::uint32_t nodes[2] = {none, none};
  };

  RTree(const Pool<Node>& nodes, const Roots& roots) noexcept : nodes_(nodes), roots_(roots) {}

  /// Calls visit(item) for each box that overlaps the given one.
  template <class Visit>
  void search(const Box& box, Visit&& visit) const {
    any_of(box, [&visit](std::uint32_t item) {
      visit(item);
      return false;
    });
  }

  /// Calls visit(item) for each box that the query reaches.
  template <class Visit>
  void search(const SegmentQuery& query, Visit&& visit) const {
    search_where(
        query.box, [&query](const Box& box) { return query.line_reaches(box); }, visit);
  }

  /// Calls visit(item) for each box that overlaps `area` and passes reaches(box). That test must also pass
  /// any box around one that it passes.
  template <class Reaches, class Visit>
  void search_where(const Box& area, Reaches&& reaches, Visit&& visit) const {
    const auto go_on = [&visit](std::uint32_t item) {
      visit(item);
      return false;
    };
    for (const std::uint32_t root : roots_.nodes) {
      if (root != none) any_below(root, area, reaches, go_on);
    }
  }

  /// Whether test(item) holds for a box that overlaps the given one.
  template <class Test>
  bool any_of(const Box& box, Test&& test) const {
    const auto reaches = [](const Box&) { return true; };
    for (const std::uint32_t root : roots_.nodes) {
      if (root != none && any_below(root, box, reaches, test)) return true;
    }
    return false;
  }

  /// Visits the boxes that overlap `ray`, roughly from left to right. The visitor may shorten the ray.
  template <class Visit>
  void search_rightward(const Box& ray, Visit&& visit) const {
    for (const std::uint32_t root : roots_.nodes) {
      if (root != none) rightward_below(root, ray, visit);
    }
  }

  /// Visits the boxes within a squared distance of the point, roughly the nearest first. The visitor may
  /// lessen that distance.
  template <class Visit>
  void search_nearest(Point point, const std::int64_t& squared_reach, Visit&& visit) const {
    for (const std::uint32_t root : roots_.nodes) {
      if (root != none) nearest_below(root, point, squared_reach, visit);
    }
  }

 private:
  template <class Reaches, class Test>
  bool any_below(std::uint32_t index, const Box& box, Reaches& reaches, Test& test) const {
    const Node& node = nodes_[index];
    for (unsigned hits = node.overlapping(box); hits != 0; hits &= hits - 1) {
      const std::uint32_t slot = lowest_bit(hits);
      if (!reaches(node.box(slot))) continue;
      const std::uint32_t child = node.children[slot];
      if (node.height == 0 ? test(child) : any_below(child, box, reaches, test)) return true;
    }
    return false;
  }

  template <class Visit>
  void rightward_below(std::uint32_t index, const Box& ray, Visit& visit) const {
    const Node& node = nodes_[index];
    for (unsigned hits = node.overlapping(ray); hits != 0;) {
      std::uint32_t slot = lowest_bit(hits);
      for (unsigned rest = hits & (hits - 1); rest != 0; rest &= rest - 1) {
        slot = node.lower_x[lowest_bit(rest)] < node.lower_x[slot] ? lowest_bit(rest) : slot;
      }
      if (node.lower_x[slot] > ray.upper.x) return;
      hits ^= 1U << slot;
      if (node.height == 0) {
        visit(node.children[slot]);
      } else {
        rightward_below(node.children[slot], ray, visit);
      }
    }
  }

  template <class Visit>
  void nearest_below(std::uint32_t index, Point point, const std::int64_t& squared_reach,
                     Visit& visit) const {
    const Node& node = nodes_[index];
    std::int64_t distances[fan_out];
    for (std::uint32_t i = 0; i < node.count; ++i)
      distances[i] = squared_distance(closest_in(node.box(i), point), point);
    visit_nearest_first({distances, node.count}, squared_reach, [&](std::size_t slot) {
      if (node.height == 0) {
        visit(node.children[slot]);
      } else {
        nearest_below(node.children[slot], point, squared_reach, visit);
      }
    });
  }

  const Pool<Node>& nodes_;
  Roots roots_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_INDEX_R_TREE_HPP

// ---- playmath/territory/detail/index/r_forest.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_INDEX_R_FOREST_HPP
#define PLAYMATH_TERRITORY_DETAIL_INDEX_R_FOREST_HPP

// Builds and edits R-trees (Guttman, "R-trees: a dynamic index structure for spatial searching", 1984). Any
// number of them share one pool of nodes, so that all are copied at once.

#include <algorithm>
#include <cstdint>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// A node that empties is dropped; one that is merely underfull stays.
class RForest {
 public:
  /// Valid until the next change.
  RTree tree(const RTree::Roots& roots) const noexcept { return {nodes_, roots}; }

  void insert(RTree::Roots& roots, std::uint32_t item, const Box& box) {
    std::uint32_t& root = root_for(roots, box);
    if (root == none) root = new_node(0);
    const std::uint32_t sibling = insert_below(root, {box, item});
    if (sibling == none) return;
    const std::uint32_t old_root = root;
    root = new_node(nodes_[old_root].height + 1);
    nodes_[root].push(entry_for(old_root));
    nodes_[root].push(entry_for(sibling));
  }

  /// `box` must be the one that the item was inserted with.
  void remove(RTree::Roots& roots, std::uint32_t item, const Box& box) {
    std::uint32_t& root = root_for(roots, box);
    [[maybe_unused]] const bool removed = remove_below(root, {box, item});
    PLAYMATH_ASSERT(removed);
    while (nodes_[root].height > 0 && nodes_[root].count == 1) {
      nodes_.release(root);
      root = nodes_[root].children[0];
    }
    if (nodes_[root].count == 0) nodes_.release(std::exchange(root, none));
  }

  /// Keeps the memory. All roots must be dropped too.
  void clear() noexcept { nodes_.clear(); }
  void shrink_to_fit() { nodes_.shrink_to_fit(); }

 private:
  using Entry = RTree::Entry;
  using Node = RTree::Node;
  static constexpr std::uint32_t fan_out = RTree::fan_out;
  static constexpr std::uint32_t least_after_split = 6;
  /// An edit puts new items where it took old ones out, so a box need not shrink after every removal.
  static constexpr std::uint32_t removals_per_refit = 6;

  static std::int32_t half_perimeter(const Box& box) noexcept {
    return (box.upper.x - box.lower.x) + (box.upper.y - box.lower.y);
  }

  static std::uint32_t& root_for(RTree::Roots& roots, const Box& box) noexcept {
    return roots.nodes[half_perimeter(box) > (1 << 23) ? 1 : 0];
  }

  std::uint32_t new_node(std::uint32_t height) {
    const std::uint32_t index = nodes_.acquire();
    nodes_[index].clear();
    nodes_[index].height = height;
    return index;
  }

  Entry entry_for(std::uint32_t index) const noexcept {
    Box box;
    for (std::uint32_t i = 0; i < fan_out; ++i) box.add(nodes_[index].box(i));
    return {box, index};
  }

  /// The child to insert into: the one whose box grows least. An eighth of its size counts too, or a large
  /// box, which seldom has to grow, would take every new item.
  static std::uint32_t best_entry(const Node& node, const Box& box) noexcept {
    std::uint32_t best = UINT32_MAX;
    for (std::uint32_t i = 0; i < node.count; ++i) {
      Box joined = node.box(i);
      const std::int32_t before = half_perimeter(joined);
      joined.add(box);
      const auto cost = static_cast<std::uint32_t>(half_perimeter(joined) - before + before / 8);
      best = (std::min)(best, cost * fan_out + i);
    }
    return best % fan_out;
  }

  /// Returns the node's new sibling, if it had to split.
  std::uint32_t insert_below(std::uint32_t index, Entry entry) {
    if (nodes_[index].height > 0) {
      const std::uint32_t slot = best_entry(nodes_[index], entry.box);
      Entry chosen = nodes_[index].entry(slot);
      chosen.box.add(entry.box);
      const std::uint32_t sibling = insert_below(chosen.child, entry);
      nodes_[index].set(slot, sibling == none ? chosen : entry_for(chosen.child));
      if (sibling == none) return none;
      entry = entry_for(sibling);
    }
    if (nodes_[index].count == fan_out) return split(index, entry);
    nodes_[index].push(entry);
    return none;
  }

  /// Cuts across the axis along which the centers spread most, where the two boxes come out smallest.
  std::uint32_t split(std::uint32_t index, const Entry& extra) {
    constexpr std::uint32_t total = fan_out + 1;
    Entry entries[total];
    Box centers;
    for (std::uint32_t i = 0; i < total; ++i) {
      entries[i] = i < fan_out ? nodes_[index].entry(i) : extra;
      centers.add(entries[i].box.lower + entries[i].box.upper);
    }
    const Point spread = centers.upper - centers.lower;
    std::sort(entries, entries + total, [along_x = spread.x > spread.y](const Entry& a, const Entry& b) {
      const Point step = (b.box.lower + b.box.upper) - (a.box.lower + a.box.upper);
      const std::int32_t ahead = along_x ? step.x : step.y;
      return ahead != 0 ? ahead > 0 : a.child < b.child;
    });
    std::uint32_t best_cut = 0;
    std::int32_t best_size = INT32_MAX;
    Box after[total + 1];  // Around the entries from each one on.
    for (std::uint32_t i = total; i-- > least_after_split;) {
      after[i] = after[i + 1];
      after[i].add(entries[i].box);
    }
    Box before;
    for (std::uint32_t cut = 1; cut + least_after_split <= total; ++cut) {
      before.add(entries[cut - 1].box);
      if (cut < least_after_split) continue;
      const std::int32_t size = half_perimeter(before) + half_perimeter(after[cut]);
      if (size < best_size) {
        best_size = size;
        best_cut = cut;
      }
    }
    const std::uint32_t sibling = new_node(nodes_[index].height);
    nodes_[index].clear();
    for (std::uint32_t i = 0; i < total; ++i) nodes_[i < best_cut ? index : sibling].push(entries[i]);
    return sibling;
  }

  bool remove_below(std::uint32_t index, const Entry& entry) {
    Node& node = nodes_[index];
    // With its corners swapped, a box "overlaps" just those that contain it.
    for (unsigned hits = node.overlapping({entry.box.upper, entry.box.lower}); hits != 0; hits &= hits - 1) {
      const std::uint32_t slot = lowest_bit(hits);
      const std::uint32_t child = node.children[slot];
      if (node.height == 0 ? child != entry.child : !remove_below(child, entry)) continue;
      if (node.height > 0 && nodes_[child].count > 0) {
        if (++nodes_[child].removals == removals_per_refit) {
          nodes_[child].removals = 0;
          node.set(slot, entry_for(child));
        }
        return true;
      }
      if (node.height > 0) nodes_.release(child);
      node.erase(slot);
      return true;
    }
    return false;
  }

  Pool<Node> nodes_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_INDEX_R_FOREST_HPP

// ---- playmath/core/detail/cell_table.hpp

#ifndef PLAYMATH_CORE_DETAIL_CELL_TABLE_HPP
#define PLAYMATH_CORE_DETAIL_CELL_TABLE_HPP

#include <cstddef>
#include <cstdint>
#include <utility>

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

// ---- playmath/territory/detail/geometry/block_boxes.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_GEOMETRY_BLOCK_BOXES_HPP
#define PLAYMATH_TERRITORY_DETAIL_GEOMETRY_BLOCK_BOXES_HPP

// Coarse boxes around each block of 8 edges of a polyline, so that a search reads only the points that it
// needs. A coordinate has 7 bits within the polyline's own box. The same coordinate of all blocks shares one
// 64-bit word, a byte each, so one subtraction compares them all.

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

class BlockBoxes {
 public:
  static constexpr std::uint32_t block_size = 8;

  /// A set of blocks: each has the top bit of its byte.
  using Set = std::uint64_t;

  /// The first edge of the first block.
  static std::uint32_t first_edge(Set blocks) noexcept { return lowest_bit(blocks) - (block_size - 1); }

  /// Takes 2 to 65 points, and returns the exact box around them all.
  Box build(Span<const Point> points) noexcept {
    Box boxes[8];
    Box whole;
    std::size_t count = 0;
    for (std::size_t first = 0; first + 1 < points.size(); first += block_size) {
      boxes[count] =
          box_of(points.subspan(first, (std::min)(points.size() - first, std::size_t{block_size + 1})));
      whole.add(boxes[count++]);
    }
    origin_ = whole.lower;
    shift_ = 0;
    for (const std::int32_t step : {16, 8, 4, 2, 1}) {
      if (longer_axis(whole.upper - whole.lower) >> (shift_ + step - 1) > most) shift_ += step;
    }
    lower_x_ = lower_y_ = upper_x_ = upper_y_ = 0;
    while (count-- > 0) {
      const auto push = [this](std::uint64_t& word, std::int32_t offset, std::int32_t flag) {
        word = word << 8U | static_cast<std::uint64_t>(offset >> shift_ | flag);
      };
      push(lower_x_, boxes[count].lower.x - origin_.x, 0);
      push(lower_y_, boxes[count].lower.y - origin_.y, 0);
      push(upper_x_, boxes[count].upper.x - origin_.x, most + 1);
      push(upper_y_, boxes[count].upper.y - origin_.y, most + 1);
    }
    return whole;
  }

  /// Those that overlap a box, and perhaps some that just miss it.
  Set overlapping(const Box& box) const noexcept {
    const auto inside = [this](std::int32_t offset) {
      return (std::min)((std::max)(offset, 0) >> shift_, most);
    };
    return reach_up_to(upper_x_, inside(box.lower.x - origin_.x)) &
           reach_up_to(upper_y_, inside(box.lower.y - origin_.y)) &
           reach_down_to(lower_x_, inside(box.upper.x - origin_.x)) &
           reach_down_to(lower_y_, inside(box.upper.y - origin_.y)) & upper_x_ & top_bits;
  }

  /// Those that rays toward -X and +X may meet.
  struct Sides {
    Set left;
    Set right;
  };

  /// For a point within the polyline's box.
  Sides beside(Point point) const noexcept {
    const Point coarse{(point.x - origin_.x) >> shift_, (point.y - origin_.y) >> shift_};
    const Set level =
        reach_up_to(upper_y_, coarse.y) & reach_down_to(lower_y_, coarse.y) & upper_x_ & top_bits;
    return {level & reach_down_to(lower_x_, coarse.x), level & reach_up_to(upper_x_, coarse.x)};
  }

 private:
  static constexpr std::int32_t most = 127;
  static constexpr std::uint64_t low_bits = 0x0101010101010101U;
  static constexpr std::uint64_t top_bits = low_bits << 7U;

  /// A byte keeps its top bit unless the subtraction borrows it.
  static Set reach_up_to(std::uint64_t uppers, std::int32_t value) noexcept {
    return uppers - low_bits * static_cast<std::uint64_t>(value);
  }
  static Set reach_down_to(std::uint64_t lowers, std::int32_t value) noexcept {
    return (low_bits * static_cast<std::uint64_t>(value) | top_bits) - lowers;
  }

  std::uint64_t lower_x_, lower_y_;
  std::uint64_t upper_x_, upper_y_;  ///< With the top bit set in the bytes that are in use.
  Point origin_;
  std::int32_t shift_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_GEOMETRY_BLOCK_BOXES_HPP

// ---- playmath/territory/detail/state/chain.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_STATE_CHAIN_HPP
#define PLAYMATH_TERRITORY_DETAIL_STATE_CHAIN_HPP

// The unit in which borders are stored: a chain of edges with a label on each side, as in the arc-node model
// of geographic information systems.

#include <algorithm>
#include <cstdint>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// An owner, nobody, or the outside of the map.
using Label = std::uint64_t;
inline constexpr Label unowned = 0;
inline constexpr Label outside = Label{1} << 32U;

/// Consecutive edges between the same two labels. Other chains meet it only at its ends. It runs with the
/// lesser label on its left, so that its direction does not depend on how it came about.
///
/// Its labels and points are state, and so is where a long border was cut into chains: an edit simplifies
/// only the chains that it touches, and keeps their ends. The other members are derived.
/// They are ordered so that most queries read one cache line of it, or two.
struct alignas(64) Chain {
  static constexpr std::uint32_t max_edges = 56;

  Label labels[2];  ///< On the left of each half-edge.
  Box box;
  Point ends[2];
  Half next[2];         ///< Each half-edge is in a list of all with its label.
  std::uint32_t size;   ///< Points.
  bool has_long_edges;  ///< Otherwise the blocks' boxes are tight, and searches skip the slab.

  BlockBoxes blocks;
  std::uint64_t hashes[2];  ///< Of each half-edge.
  Slab slab;
  std::uint64_t shoelace;
  Half previous[2];
  Point storage[max_edges + 1];

  /// Sets all but the lists.
  void assign(Span<const Point> line, Label left, Label right) noexcept {
    labels[0] = left;
    labels[1] = right;
    box = blocks.build(line);
    ends[0] = line.front();
    ends[1] = line.back();
    size = static_cast<std::uint32_t>(line.size());
    has_long_edges = taxicab_length(Slab::direction_for(line)) > extent() / 8;
    slab = Slab::around(line, has_long_edges ? Slab::direction_for(line) : ends[1] - ends[0]);
    shoelace = shoelace_of(line);
    std::copy(line.begin(), line.end(), storage);
    derive_hashes();
  }

  std::int32_t extent() const noexcept { return longer_axis(box.upper - box.lower); }
  bool is_reached_by(const SegmentQuery& query) const noexcept {
    return !has_long_edges || slab.is_reached_by(query);
  }
  Span<const Point> points() const noexcept { return {storage, size}; }
  bool borders(Label label) const noexcept { return labels[0] == label || labels[1] == label; }

  /// A half-edge's hash is a sum over its edges, so a sum of them does not depend on where chains were cut.
  /// Stored values of `Map::hash` depend on every bit of this.
  void derive_hashes() noexcept {
    using playmath::detail::mix;
    const std::uint64_t left = mix(labels[0] + playmath::detail::golden_gamma);
    const std::uint64_t right = mix(labels[1] + playmath::detail::golden_gamma);
    std::uint64_t forward = 0;
    std::uint64_t backward = 0;
    std::uint64_t to = playmath::detail::cell_key(storage[0].x, storage[0].y);
    for (const Point point : points().subspan(1, size - 1)) {
      const std::uint64_t from = std::exchange(to, playmath::detail::cell_key(point.x, point.y));
      forward += mix(mix(from + left) + to);
      backward += mix(mix(to + right) + from);
    }
    hashes[0] = forward;
    hashes[1] = labels[1] != outside ? backward : 0;
  }

  /// Whether one end is above the height, and the other is not.
  bool spans(std::int32_t height) const noexcept { return (ends[0].y > height) != (ends[1].y > height); }

  /// Whether a ray toward +X crosses it an odd number of times, from a point within its box.
  bool crosses_ray(Point point) const noexcept {
    const BlockBoxes::Sides sides = blocks.beside(point);
    if (sides.left == 0 || sides.right == 0) return sides.right != 0 && spans(point.y);
    int winding = 0;
    for (BlockBoxes::Set rest = sides.right; rest != 0; rest &= rest - 1) {
      const std::uint32_t first = BlockBoxes::first_edge(rest);
      const Point* const from = storage + first;
      unsigned spanning = 0;
      for (std::uint32_t i = 0; i < BlockBoxes::block_size; ++i)
        spanning |= lane_bits[i] & (all_if(from[i].y > point.y) ^ all_if(from[i + 1].y > point.y));
      for (std::uint64_t edges = spanning & edges_from(first); edges != 0; edges &= edges - 1) {
        const Point a = from[lowest_bit(edges)];
        const Point b = from[lowest_bit(edges) + 1];
        winding += (a.y < b.y ? side(a, b, point) : -side(a, b, point)) > 0 ? 1 : 0;
      }
    }
    return winding % 2 != 0;
  }

  /// Whether an edge meets the box or the pixel of one of its points, or at least comes within a unit of it.
  bool passes_through(const Box& area) const noexcept {
    for (BlockBoxes::Set rest = blocks.overlapping(area); rest != 0; rest &= rest - 1) {
      const std::uint32_t first = BlockBoxes::first_edge(rest);
      for (std::uint64_t edges = edges_near(first, area); edges != 0; edges &= edges - 1) {
        const Point* const from = storage + first + lowest_bit(edges);
        if (SegmentQuery(from[0], from[1]).line_reaches(area)) return true;
      }
    }
    return false;
  }

  /// Calls visit(i), in order, where the box of the edge from point i to point i + 1 overlaps the area.
  template <class Visit>
  void for_each_edge_near(const Box& area, Visit&& visit) const {
    for (BlockBoxes::Set rest = blocks.overlapping(area); rest != 0; rest &= rest - 1) {
      const std::uint32_t first = BlockBoxes::first_edge(rest);
      for (std::uint64_t edges = edges_near(first, area); edges != 0; edges &= edges - 1)
        visit(first + lowest_bit(edges));
    }
  }

 private:
  static_assert(max_edges % BlockBoxes::block_size == 0 && max_edges < 64);

  /// A bit for each edge from `first` on.
  std::uint64_t edges_from(std::uint32_t first) const noexcept {
    return (std::uint64_t{1} << (size - 1 - first)) - 1;
  }

  /// A bit for each edge of a block whose box overlaps the area.
  std::uint64_t edges_near(std::uint32_t first, const Box area) const noexcept {
    static_assert(BlockBoxes::block_size == 8, "edges_overlapping reads 8 edges");
    return edges_overlapping(storage + first, area) & edges_from(first);
  }
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_STATE_CHAIN_HPP

// ---- playmath/territory/detail/state/locator.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_STATE_LOCATOR_HPP
#define PLAYMATH_TERRITORY_DETAIL_STATE_LOCATOR_HPP

// Point location, in a tree of square cells like a bucket PMR quadtree (Nelson and Samet), but with 4 by 4
// children to a cell. A leaf lists the few chains that touch it.
//
// Crossing a chain flips the label: it is XORed with both of the chain's labels. So a point's label is
// `outside`, flipped by each chain that a ray toward +X crosses. To need only the chains of one cell, the ray
// is bent upward at the cell's right side:
//
//              ^
//     +--------|         The ray stays where it is: a chain's "share" counts its crossings with the straight
//     |   \    |         ray, and one more for each of its ends in the quadrant that the bend cuts off. That
//     | p--\---+ - - >   is the parity of its crossings with the bent ray.
//     +-----\--+
//
// Above the cell, the bent ray is the same for every point of the cell. So the chains that do not touch a
// cell flip all its points alike, and each cell stores that flip, relative to its parent's. XOR is its own
// inverse: adding a chain and removing it are one operation, which reaches only the children of cells that
// the chain touches. Labels are right whenever the borders are sound.
//
// A cell is split only for chains that are small beside it, so memory follows the number of chains. A leaf
// with too many long ones is "crowded": it keeps no list, and leaves its queries to the R-tree.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

class Locator {
 public:
  /// What it indexes. The R-tree must already have gained or lost the chain that is added or removed.
  struct Source {
    const Pool<Chain>& chains;
    RTree tree;
  };

  /// A few distinct chains.
  struct Shortlist {
    static constexpr std::uint32_t capacity = 24;
    std::uint32_t chains[capacity];
    std::uint32_t size = 0;

    /// They must differ from each other. False if there may be no room.
    bool add(Span<const std::uint32_t> more) noexcept {
      if (size + more.size() > capacity) return false;
      const std::uint32_t old_size = size;
      for (const std::uint32_t chain : more) {
        bool is_new = true;
        for (std::uint32_t i = 0; i < old_size; ++i) is_new &= chains[i] != chain;
        chains[size] = chain;
        size += is_new ? 1U : 0U;
      }
      return true;
    }
  };

  void add(const Source& source, std::uint32_t chain) {
    if (nodes_.size() == 0) new_node();
    add_below(source, chain, root_node, root_square);
  }

  void remove(const Source& source, std::uint32_t chain) {
    remove_below(source, chain, root_node, root_square);
  }

  /// Indexes anew the chains of a tree. It hands lists down instead of searching, and leaves cells crowded
  /// once the lists have outgrown the chains by `list_budget`, so no arrangement of them takes more than
  /// linear time.
  void build(const Source& source) {
    Vector<Listed> lists;
    source.tree.search(Box{{}, {}}.grown(point_reach), [&lists](std::uint32_t chain) {
      lists.push_back({chain, 0});
    });
    std::size_t budget = list_budget * lists.size();
    clear();
    build_below(source.chains, new_node(), root_square, lists, 0, budget);
  }

  /// Keeps the memory.
  void clear() noexcept { nodes_.clear(); }
  void shrink_to_fit() { nodes_.shrink_to_fit(); }
  std::size_t unused_nodes() const noexcept { return nodes_.index_limit() - nodes_.size(); }

  /// Empty in a crowded leaf, and beyond the reach of land.
  std::optional<Label> label_at(const Pool<Chain>& chains, Point point) const noexcept {
    if (!covers(point)) return std::nullopt;
    Label label = outside;
    std::uint32_t level = root_square.level;
    const Cell* cell = nullptr;
    std::uint32_t node = root_node;
    do {
      level -= side_bits;
      cell = &nodes_[node].cells[child_at(point, level)];
      label ^= cell->flip;
      node = cell->node;
    } while (node != none);
    if (cell->count > list_size) return std::nullopt;
    const std::int32_t right = point.x | ((1 << level) - 1);
    // The first loop has no branch on what it reads, so its cache misses overlap.
    unsigned around = 0;
    for (std::uint32_t i = 0; i < cell->count; ++i) {
      const Chain& chain = chains[cell->chains[i]];
      const bool crosses_from_left =
          (static_cast<int>(point.x < chain.box.lower.x) & static_cast<int>(chain.spans(point.y))) != 0;
      label ^= flip_if(crosses_from_left != has_one_end_beyond(chain, {right, point.y}), chain);
      around |= static_cast<unsigned>(chain.box.contains(point)) << i;
    }
    for (; around != 0; around &= around - 1) {
      const Chain& chain = chains[cell->chains[lowest_bit(around)]];
      label ^= flip_if(chain.crosses_ray(point), chain);
    }
    return label;
  }

  /// Lists the chains that meet a box or the pixel of one of its points, and perhaps others. False, and soon,
  /// unless the box lies in a few leaves and none is crowded.
  bool list_near(const Box& box, Shortlist& list) const noexcept {
    return covers(box.lower) && covers(box.upper) && list_below(root_node, root_square.level, box, list);
  }

 private:
  static constexpr std::uint32_t side_bits = 2;
  static constexpr std::int32_t side = 1 << side_bits;
  static constexpr std::uint32_t list_size = 11;  ///< Makes a cell one cache line.
  /// Well below `list_size`, since an edit takes chains out before it puts others in.
  static constexpr std::uint32_t merge_count = list_size / 3;
  /// A split reads every chain of the cell, so it takes a small one to pay for each so many.
  static constexpr std::uint32_t most_per_small = 16;
  static constexpr std::uint32_t root_node = 0;
  static constexpr std::size_t list_budget = 32;  ///< A chain of a played map is in about one list a level.

  /// A chain, and the children of a cell that it touches.
  struct Listed {
    std::uint32_t chain;
    unsigned children;
  };

  /// The grid points of a cell: 2^level each way.
  struct Square {
    Point lower;
    std::uint32_t level;

    Point upper() const noexcept { return lower + Point{(1 << level) - 1, (1 << level) - 1}; }
    Box box() const noexcept { return {lower, upper()}; }
    Square child(unsigned index) const noexcept {
      const Point place{static_cast<std::int32_t>(index % side), static_cast<std::int32_t>(index / side)};
      return {lower + Point{place.x << (level - side_bits), place.y << (level - side_bits)},
              level - side_bits};
    }
  };
  static constexpr Square root_square{{-land_reach, -land_reach}, 25};

  struct Cell {
    Label flip = 0;
    std::uint32_t node = none;  ///< Holds its children.
    std::uint32_t count = 0;    ///< The chains that touch it.
    std::uint32_t small_count = 0;
    std::uint32_t chains[list_size] = {};

    bool has_list() const noexcept { return node == none && count <= list_size; }
    bool wants_split() const noexcept { return count > list_size && count <= most_per_small * small_count; }
    bool wants_merge() const noexcept {
      return count <= merge_count || count > 2 * most_per_small * small_count;
    }

    void enter(std::uint32_t chain, bool is_small) noexcept {
      if (count < list_size) chains[count] = chain;
      ++count;
      small_count += is_small ? 1U : 0U;
    }
  };

  struct alignas(64) Node {
    Cell cells[side * side];
  };

  bool covers(Point point) const noexcept {
    return nodes_.index_limit() > 0 && ((from_root(point.x) | from_root(point.y)) >> root_square.level) == 0;
  }

  static std::uint32_t from_root(std::int32_t coordinate) noexcept {
    return static_cast<std::uint32_t>(coordinate + land_reach);
  }

  /// A box lies within one cell of each level that is above all these bits.
  static std::uint32_t differing_bits(const Box& box) noexcept {
    return (from_root(box.lower.x) ^ from_root(box.upper.x)) |
           (from_root(box.lower.y) ^ from_root(box.upper.y));
  }

  /// Which of its parent's children is the cell of the given level around a point.
  static std::uint32_t child_at(Point point, std::uint32_t level) noexcept {
    return (from_root(point.y) >> level) % side * side + (from_root(point.x) >> level) % side;
  }

  static Label flip_if(bool condition, const Chain& chain) noexcept {
    return (chain.labels[0] ^ chain.labels[1]) & (0 - static_cast<Label>(condition));
  }

  /// Whether just one end of the chain lies both right of the corner and above it.
  static bool has_one_end_beyond(const Chain& chain, Point corner) noexcept {
    const auto signs = [corner](Point end) { return (corner.x - end.x) & (corner.y - end.y); };
    return (signs(chain.ends[0]) ^ signs(chain.ends[1])) < 0;
  }

  /// Whether the chain is so long beside a cell that its box says too little.
  static bool is_long(const Chain& chain, std::uint32_t level) noexcept {
    return chain.extent() >> (level + 1) != 0;
  }

  static bool is_small(const Chain& chain, std::uint32_t level) noexcept {
    return level > side_bits && chain.extent() >> (level + 1) == 0;
  }

  /// True at least if the chain meets the square, or the pixel of one of its points.
  static bool touches(const Chain& chain, const Square& square) noexcept {
    const Box box = square.box();
    return chain.box.overlaps(box) && (!is_long(chain, square.level) || chain.passes_through(box));
  }

  /// A set of a cell's children, a bit each, row by row: those with lesser columns and rows than these.
  static unsigned children_before(std::int32_t column, std::int32_t row) noexcept {
    static_assert(side == 4);
    return ((0x1111U << column) - 0x1111U) & ((1U << (side * row)) - 1);
  }

  std::uint32_t new_node() {
    const std::uint32_t node = nodes_.acquire();
    nodes_[node] = Node{};
    return node;
  }

  void release_node(std::uint32_t node) {
    for (const Cell& cell : nodes_[node].cells) {
      if (cell.node != none) release_node(cell.node);
    }
    nodes_.release(node);
  }

  /// Toggles a chain in the flips of a cell's children, and returns those that it touches. A flip is the
  /// difference between the chain's shares in the cell and in the child, taken at the child's upper corner.
  unsigned flip_children(const Chain& chain, std::uint32_t node, const Square& square) noexcept {
    const std::uint32_t level = square.level - side_bits;
    // How many columns and rows of children end before a point.
    const auto place_of = [&](Point point) {
      const auto count = [level](std::int32_t offset) {
        return (std::min)((std::max)(offset, 0) >> level, side);
      };
      return Point{count(point.x - square.lower.x), count(point.y - square.lower.y)};
    };
    const Point first = place_of(chain.box.lower);
    const Point end = place_of(chain.box.upper + Point{1 << level, 1 << level});
    const unsigned below = children_before(side, first.y);
    unsigned touched = children_before(end.x, end.y) & ~children_before(first.x, side) & ~below;

    unsigned beyond_child = 0;  // Where one end lies beyond the child's bend, and beyond the cell's.
    unsigned beyond_cell = 0;
    for (const Point point : chain.ends) {
      const Point place = place_of(point);
      const unsigned before = children_before(place.x, place.y);
      beyond_child ^= before;
      beyond_cell ^= before & all_if(place.x == side && node != root_node);  // The root's ray is straight.
    }
    // In a child that the chain touches, the straight ray is part of both shares and cancels. In another, it
    // is left over: beside the chain's box it depends on the ends alone, and below the box it misses.
    unsigned flips = (beyond_child & ~below) ^ beyond_cell;
    for (unsigned rest = is_long(chain, level) ? touched : 0; rest != 0; rest &= rest - 1) {
      const unsigned child = lowest_bit(rest);
      const Square inner = square.child(child);
      if (touches(chain, inner)) continue;
      const bool crosses = chain.box.contains(inner.upper()) && chain.crosses_ray(inner.upper());
      touched ^= 1U << child;
      flips ^= (beyond_child ^ all_if(crosses)) & (1U << child);
    }
    for (; flips != 0; flips &= flips - 1) nodes_[node].cells[lowest_bit(flips)].flip ^= flip_if(true, chain);
    return touched;
  }

  /// The same, and calls visit(child, its square) for those that it touches.
  template <class Visit>
  void flip_children(const Chain& chain, std::uint32_t node, const Square& square, Visit&& visit) {
    // Most often the chain lies within one child, and flips none.
    const std::uint32_t level = square.level - side_bits;
    const bool is_in_one =
        (differing_bits(chain.box) >> level) == 0 && (node != root_node || covers(chain.box.lower));
    unsigned touched =
        is_in_one ? 1U << child_at(chain.box.lower, level) : flip_children(chain, node, square);
    for (; touched != 0; touched &= touched - 1)
      visit(lowest_bit(touched), square.child(lowest_bit(touched)));
  }

  template <class Visit>
  static void for_each_touching(const Source& source, const Square& square, Visit&& visit) {
    source.tree.search(square.box(), [&](std::uint32_t chain) {
      if (touches(source.chains[chain], square)) visit(chain);
    });
  }

  void add_below(const Source& source, std::uint32_t chain, std::uint32_t node, const Square& square) {
    flip_children(source.chains[chain], node, square, [&](unsigned child, const Square& inner) {
      Cell& cell = nodes_[node].cells[child];
      cell.enter(chain, is_small(source.chains[chain], inner.level));
      if (cell.node == none) {
        if (cell.wants_split()) split(source, node, child, inner);
      } else if (cell.wants_merge()) {
        make_leaf(source, cell, inner);
      } else {
        add_below(source, chain, cell.node, inner);
      }
    });
  }

  void remove_below(const Source& source, std::uint32_t chain, std::uint32_t node, const Square& square) {
    flip_children(source.chains[chain], node, square, [&](unsigned child, const Square& inner) {
      Cell& cell = nodes_[node].cells[child];
      PLAYMATH_ASSERT(cell.count > 0);
      const bool had_list = cell.has_list();
      --cell.count;
      cell.small_count -= is_small(source.chains[chain], inner.level) ? 1U : 0U;
      if (had_list) {
        *std::find(cell.chains, cell.chains + cell.count, chain) = cell.chains[cell.count];
      } else if (cell.node != none && !cell.wants_merge()) {
        remove_below(source, chain, cell.node, inner);
      } else {
        make_leaf(source, cell, inner);
      }
    });
  }

  void split(const Source& source, std::uint32_t parent, unsigned child, const Square& square) {
    const std::uint32_t node = new_node();
    nodes_[parent].cells[child].node = node;
    for_each_touching(source, square, [&](std::uint32_t chain) {
      flip_children(source.chains[chain], node, square, [&](unsigned i, const Square& inner) {
        nodes_[node].cells[i].enter(chain, is_small(source.chains[chain], inner.level));
      });
    });
    for (unsigned i = 0; i < side * side; ++i) {
      if (nodes_[node].cells[i].wants_split()) split(source, node, i, square.child(i));
    }
  }

  /// The chains that touch the square are the end of `lists`, from `first` on.
  void build_below(const Pool<Chain>& chains, std::uint32_t node, const Square& square, Vector<Listed>& lists,
                   std::size_t first, std::size_t& budget) {
    const std::size_t end = lists.size();
    for (std::size_t i = first; i < end; ++i) {
      const Chain& chain = chains[lists[i].chain];
      flip_children(chain, node, square, [&](unsigned child, const Square& inner) {
        nodes_[node].cells[child].enter(lists[i].chain, is_small(chain, inner.level));
        lists[i].children |= 1U << child;
      });
    }
    for (unsigned child = 0; child < side * side; ++child) {
      if (!nodes_[node].cells[child].wants_split() || nodes_[node].cells[child].count > budget) continue;
      for (std::size_t i = first; i < end; ++i) {
        if ((lists[i].children >> child & 1U) != 0) lists.push_back({lists[i].chain, 0});
      }
      budget -= lists.size() - end;
      const std::uint32_t inner = new_node();
      nodes_[node].cells[child].node = inner;
      build_below(chains, inner, square.child(child), lists, end, budget);
      lists.resize(end);
    }
  }

  void make_leaf(const Source& source, Cell& cell, const Square& square) {
    if (cell.node != none) release_node(std::exchange(cell.node, none));
    if (!cell.has_list()) return;
    std::uint32_t* end = cell.chains;
    for_each_touching(source, square, [&end](std::uint32_t chain) { *end++ = chain; });
    PLAYMATH_ASSERT(end == cell.chains + cell.count);
  }

  /// `box` lies within the node's square, which has 2^level points each way.
  bool list_below(std::uint32_t node, std::uint32_t level, const Box& box, Shortlist& list) const noexcept {
    const Cell* cell = nullptr;
    for (; node != none && (differing_bits(box) >> (level - side_bits)) == 0; node = cell->node) {
      level -= side_bits;
      cell = &nodes_[node].cells[child_at(box.lower, level)];
    }
    if (node == none) return cell->has_list() && list.add({cell->chains, cell->count});

    // The box straddles children. It is cut in two at the side of one.
    const std::int32_t child_size = 1 << (level - side_bits);
    if (longer_axis(box.upper - box.lower) > child_size) return false;
    const Point cut{box.lower.x | (child_size - 1), box.lower.y | (child_size - 1)};
    Box first = box;
    Box second = box;
    if (cut.x < box.upper.x) {
      first.upper.x = cut.x;
      second.lower.x = cut.x + 1;
    } else {
      first.upper.y = cut.y;
      second.lower.y = cut.y + 1;
    }
    return list_below(node, level, first, list) && list_below(node, level, second, list);
  }

  Pool<Node> nodes_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_STATE_LOCATOR_HPP

// ---- playmath/territory/detail/state/borders.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_STATE_BORDERS_HPP
#define PLAYMATH_TERRITORY_DETAIL_STATE_BORDERS_HPP

// A planar subdivision, stored as its chains alone. There are no records of faces or vertices: the chains
// that meet at a point, and the face around one, are looked up in the R-tree.
//
// The set of chains is state. All else here is index, which `reindex` rebuilds from them: the chains'
// numbers, the R-tree, and each label's area, hash and list of half-edges. Searches visit chains in an order
// that depends on the index, so callers break every tie by coordinates or labels.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Its users keep it sound: no two edges cross, no edge meets the pixel of a vertex other than its own, and
/// the labels around a face agree.
class Borders {
 public:
  const Chain& operator[](std::uint32_t chain) const noexcept { return chains_[chain]; }
  RTree index() const noexcept { return forest_.tree(roots_); }
  std::uint32_t chain_limit() const noexcept { return chains_.index_limit(); }
  std::size_t chain_count() const noexcept { return chains_.size(); }
  std::size_t edge_count() const noexcept { return edge_count_; }

  Label label(Half half) const noexcept { return chains_[half / 2].labels[half & 1U]; }

  /// Negative for the outside.
  std::int64_t twice_area(Label label) const noexcept {
    const Account* account = accounts_.find(label);
    return account != nullptr ? static_cast<std::int64_t>(account->shoelace) : 0;
  }

  /// The sum of the hashes of all half-edges, or of those with one label on their left.
  std::uint64_t hash() const noexcept { return hash_; }
  std::uint64_t hash(Label label) const noexcept {
    const Account* account = accounts_.find(label);
    return account != nullptr ? account->hash : 0;
  }

  /// Calls visit(label, twice_area) for all that have a border, but the outside.
  template <class Visit>
  void for_each_label(Visit&& visit) const {
    accounts_.for_each([&visit](Label label, const Account& account) {
      if (label != outside) visit(label, static_cast<std::int64_t>(account.shoelace));
    });
  }

  /// Calls visit(chain) for every chain.
  template <class Visit>
  void for_each_chain(Visit&& visit) const {
    index().search(Box{{}, {}}.grown(point_reach), visit);
  }

  /// Calls visit(half) for all that have the label on their left.
  template <class Visit>
  void for_each_half(Label label, Visit&& visit) const {
    const Account* account = accounts_.find(label);
    if (account == nullptr) return;
    for (Half half = account->first; half != none; half = chains_[half / 2].next[half & 1U]) visit(half);
  }

  /// Calls visit(chain) for all that meet a small box or the pixel of one of its points, and perhaps others.
  template <class Visit>
  void for_each_chain_in(const Box& box, Visit&& visit) const {
    if (!visit_listed(box, visit)) index().search(box, visit);
  }

  /// Calls visit(half) for all that start at the point.
  template <class Visit>
  void for_each_half_from(Point point, Visit&& visit) const {
    for_each_chain_in(Box{point, point}, [&](std::uint32_t chain) {
      if (chains_[chain].ends[0] == point) visit(2 * chain);
      if (chains_[chain].ends[1] == point) visit(2 * chain + 1);
    });
  }

  /// Calls visit(chain) for all that the query may reach.
  template <class Visit>
  void for_each_chain_near(const SegmentQuery& query, Visit&& visit) const {
    const auto visit_if_reached = [&](std::uint32_t chain) {
      if (chains_[chain].is_reached_by(query)) visit(chain);
    };
    if (!visit_listed(query.box, visit_if_reached)) index().search(query, visit_if_reached);
  }

  /// Calls visit(vertex), perhaps twice, for all in the query's box that are near enough to its line to
  /// matter.
  template <class Visit>
  void for_each_vertex_near(const SegmentQuery& query, Visit&& visit) const {
    for_each_chain_near(query, [&](std::uint32_t chain) {
      const Chain& nearby = chains_[chain];
      if (query.box.contains(nearby.ends[0])) visit(nearby.ends[0]);
      nearby.for_each_edge_near(query.box, [&](std::uint32_t i) {
        if (query.box.contains(nearby.storage[i + 1])) visit(nearby.storage[i + 1]);
      });
    });
  }

  /// Whether test(chain) holds for one of an owner's chains whose box overlaps the given one.
  template <class Test>
  bool any_chain_of(Label owner, const Box& box, Test&& test) const {
    const Account* account = accounts_.find(owner);
    if (account == nullptr) return false;
    if (account->has_tree())
      return forest_.tree(account->roots).any_of(box, [&](std::uint32_t chain) {
        return test(chains_[chain]);
      });
    for (Half half = account->first; half != none; half = chains_[half / 2].next[half & 1U]) {
      if (chains_[half / 2].box.overlaps(box) && test(chains_[half / 2])) return true;
    }
    return false;
  }

  /// Calls visit(chain) for a label's chains whose boxes lie within a squared distance of the point, starting
  /// with near ones. The visitor may lessen that distance.
  template <class Visit>
  void for_each_chain_within(Label label, Point point, const std::int64_t& squared_reach,
                             Visit&& visit) const {
    const Account* account = accounts_.find(label);
    if (account == nullptr) return;
    if (account->has_tree() || account->count > longest_list) {
      // Nobody borders on most chains, so it uses the tree of all.
      forest_.tree(account->has_tree() ? account->roots : roots_)
          .search_nearest(point, squared_reach, [&](std::uint32_t chain) {
            if (chains_[chain].borders(label)) visit(chains_[chain]);
          });
      return;
    }
    std::int64_t distances[longest_list];
    const Chain* listed[longest_list];
    std::size_t count = 0;
    for_each_half(label, [&](Half half) {
      listed[count] = &chains_[half / 2];
      distances[count++] = squared_distance(closest_in(chains_[half / 2].box, point), point);
    });
    visit_nearest_first({distances, count}, squared_reach, [&](std::size_t i) { visit(*listed[i]); });
  }

  /// Of the wanted halves that leave the point, the first clockwise from the direction `back`. For a walk
  /// that arrived from there, that is the next half-edge around the face on its left.
  template <class Wanted>
  Half sharpest_left(Point point, Point back, Wanted&& wanted) const {
    Half best = none;
    Point best_heading;
    for_each_half_from(point, [&](Half half) {
      if (!wanted(half)) return;
      const Point way = heading(chains_[half / 2].points(), half);
      const bool before_back = turns_earlier(way, back);
      if (best == none ||
          (before_back != turns_earlier(best_heading, back) ? before_back
                                                            : turns_earlier(best_heading, way))) {
        best = half;
        best_heading = way;
      }
    });
    return best;
  }

  /// The first border to the right of a point, as the half that faces it; `none` if there is none.
  Half half_facing(Point point) const noexcept {
    Half best = none;
    Point best_low;
    Point best_high;
    Box ray{point, {point_reach, point.y}};
    index().search_rightward(ray, [&](std::uint32_t chain) {
      const Span<const Point> points = chains_[chain].points();
      chains_[chain].for_each_edge_near(ray, [&](std::uint32_t i) {
        const bool rises = points[i].y <= point.y;
        if ((points[i + 1].y <= point.y) == rises) return;
        const Point low = points[rises ? i : i + 1];
        const Point high = points[rises ? i + 1 : i];
        if (side(low, high, point) > 0 && (best == none || is_left_of(low, high, best_low, best_high))) {
          best = 2 * chain + (rises ? 0 : 1);
          best_low = low;
          best_high = high;
          ray.upper.x = (std::max)(low.x, high.x);
        }
      });
    });
    return best;
  }

  Label label_at(Point point) const noexcept {
    if (const std::optional<Label> located = locator_.label_at(chains_, point)) return *located;
    const Half half = half_facing(point);
    return half != none ? label(half) : outside;
  }

  /// Takes 2 to `Chain::max_edges + 1` points, which must not lie in this map's own storage, and the lesser
  /// label on the left.
  std::uint32_t add(Span<const Point> points, Label left, Label right) {
    PLAYMATH_ASSERT(points.size() >= 2 && points.size() <= Chain::max_edges + 1 && left < right);
    const std::uint32_t index = chains_.acquire();
    Chain& chain = chains_[index];
    chain.assign(points, left, right);
    hash_ += chain.hashes[0] + chain.hashes[1];
    add_to_indexes(index);
    edge_count_ += chain.size - 1;
    return index;
  }

  /// The chain stays readable until the next `add`.
  void remove(std::uint32_t chain) {
    unlink(2 * chain);
    unlink(2 * chain + 1);
    forest_.remove(roots_, chain, chains_[chain].box);
    if (!is_in_bulk_) locator_.remove({chains_, index()}, chain);
    edge_count_ -= chains_[chain].size - 1;
    hash_ -= chains_[chain].hashes[0] + chains_[chain].hashes[1];
    chains_.release(chain);
  }

  /// Calls work(), which may only add and remove chains, and then builds the locator anew. For chains from
  /// outside, which could be laid so that each one costs the locator as much as all the others.
  template <class Work>
  void change_in_bulk(std::size_t new_chains, Work&& work) {
    chains_.reserve(chain_count() + new_chains);
    is_in_bulk_ = true;
    work();
    is_in_bulk_ = false;
    locator_.build({chains_, index()});
  }

  /// Keeps the memory.
  void clear() noexcept {
    chains_.clear();
    clear_indexes();
    edge_count_ = 0;
    hash_ = 0;
  }

  /// Renumbers the chains without gaps, and rebuilds every index from them.
  void reindex() {
    chains_.compact();
    clear_indexes();
    for (std::uint32_t chain = 0; chain < chain_limit(); ++chain) add_to_indexes(chain);
  }

  /// Keeps the arrays at least half full, so that a copy costs by what is here now. The removals that made
  /// the gaps pay for the work.
  void reindex_if_sparse() {
    if (chain_limit() > 2 * chain_count() + 16 || locator_.unused_nodes() > chain_count() + 16) reindex();
  }

  void shrink_to_fit() {
    reindex();
    chains_.shrink_to_fit();
    forest_.shrink_to_fit();
    locator_.shrink_to_fit();
    accounts_.shrink_to_fit();
  }

 private:
  /// What is kept for each label that has a border.
  struct Account {
    std::uint64_t shoelace = 0;
    std::uint64_t hash = 0;
    Half first = none;
    std::uint32_t count = 0;  ///< Of half-edges.
    RTree::Roots roots;       ///< An owner gets a tree of its own chains once it has too many for a list.

    bool has_tree() const noexcept { return (roots.nodes[0] & roots.nodes[1]) != none; }
  };

  static constexpr std::uint32_t longest_list = 64;

  /// For two rising edges that share a height and do not cross.
  static bool is_left_of(Point low, Point high, Point other_low, Point other_high) noexcept {
    if (low == other_low) return side(other_low, other_high, high) > 0;
    return low.y >= other_low.y ? side(other_low, other_high, low) > 0 : side(low, high, other_low) < 0;
  }

  /// False, with no visit, if the locator has no short list for the box.
  template <class Visit>
  bool visit_listed(const Box& box, Visit& visit) const {
    Locator::Shortlist list;
    if (!locator_.list_near(box, list)) return false;
    // Without a branch on each box, which would be unpredictable.
    static_assert(Locator::Shortlist::capacity <= 32, "hits has a bit for each chain");
    unsigned hits = 0;
    for (std::uint32_t i = 0; i < list.size; ++i)
      hits |= unsigned{chains_[list.chains[i]].box.overlaps(box)} << i;
    for (; hits != 0; hits &= hits - 1) visit(list.chains[lowest_bit(hits)]);
    return true;
  }

  Half& next(Half half) noexcept { return chains_[half / 2].next[half & 1U]; }
  Half& previous(Half half) noexcept { return chains_[half / 2].previous[half & 1U]; }

  void clear_indexes() noexcept {
    forest_.clear();
    roots_ = {};
    locator_.clear();
    accounts_.clear();
  }

  void add_to_indexes(std::uint32_t chain) {
    link(2 * chain);
    link(2 * chain + 1);
    forest_.insert(roots_, chain, chains_[chain].box);
    if (!is_in_bulk_) locator_.add({chains_, index()}, chain);
  }

  void link(Half half) {
    Account& account = accounts_.find_or_insert(label(half));
    account.shoelace += directed(chains_[half / 2].shoelace, half);
    account.hash += chains_[half / 2].hashes[half & 1U];
    next(half) = account.first;
    previous(half) = none;
    if (account.first != none) previous(account.first) = half;
    account.first = half;
    ++account.count;
    if (account.has_tree()) {
      forest_.insert(account.roots, half / 2, chains_[half / 2].box);
    } else if (account.count > longest_list && label(half) != unowned && label(half) != outside) {
      for (Half each = half; each != none; each = next(each))
        forest_.insert(account.roots, each / 2, chains_[each / 2].box);
    }
  }

  void unlink(Half half) {
    Account& account = accounts_.find_or_insert(label(half));
    account.shoelace -= directed(chains_[half / 2].shoelace, half);
    account.hash -= chains_[half / 2].hashes[half & 1U];
    (previous(half) != none ? next(previous(half)) : account.first) = next(half);
    if (next(half) != none) previous(next(half)) = previous(half);
    --account.count;
    if (account.has_tree()) forest_.remove(account.roots, half / 2, chains_[half / 2].box);
    if (account.first == none) accounts_.erase(label(half));
  }

  Pool<Chain> chains_;
  RForest forest_;
  RTree::Roots roots_;  ///< Of the tree of all chains.
  Locator locator_;
  DenseTable<Account> accounts_;
  std::size_t edge_count_ = 0;
  std::uint64_t hash_ = 0;
  bool is_in_bulk_ = false;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_STATE_BORDERS_HPP

// ---- playmath/territory/detail/query/islands.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_QUERY_ISLANDS_HPP
#define PLAYMATH_TERRITORY_DETAIL_QUERY_ISLANDS_HPP

// Finds the faces of one label: walks its half-edges into boundary cycles, and gives each inner cycle to its
// outer one by a ray to the side (de Berg et al., "Computational Geometry", section 2.3).

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// An island is a face, and its shore is its outer cycle. Land that touches only at a point is two islands.
class Islands {
 public:
  /// A closed walk with the land on its left: an island's shore, or holes in it.
  struct Cycle {
    std::uint32_t first;  ///< Into `route`.
    std::uint32_t size;
    std::uint32_t shore;  ///< The cycle around its island.
  };

  Vector<Cycle> cycles;
  Vector<Half> route;

  void find(const Borders& borders, Label label) {
    cycles.clear();
    route.clear();
    halves_.clear();
    holes_.clear();
    borders.for_each_half(label, [&](Half half) { halves_.push_back(half); });
    std::sort(halves_.begin(), halves_.end());
    cycle_of_.assign(halves_.size(), none);
    for (std::size_t i = 0; i < halves_.size(); ++i) {
      if (cycle_of_[i] == none) walk(borders, label, halves_[i]);
    }
    // To the right of a hole lies its island's shore, or a hole that reaches farther right.
    std::sort(holes_.begin(), holes_.end(),
              [](const Hole& a, const Hole& b) { return b.rightmost < a.rightmost; });
    for (const Hole& hole : holes_) cycles[hole.cycle].shore = shore_of(borders.half_facing(hole.rightmost));
  }

  /// The half must have the label on its left.
  std::uint32_t shore_of(Half half) const noexcept { return cycles[cycle_of_[rank(half)]].shore; }

  Span<const Half> halves(const Cycle& cycle) const noexcept { return {&route[cycle.first], cycle.size}; }

 private:
  struct Hole {
    Point rightmost;
    std::uint32_t cycle;
  };

  std::size_t rank(Half half) const noexcept {
    return static_cast<std::size_t>(std::lower_bound(halves_.begin(), halves_.end(), half) - halves_.begin());
  }

  void walk(const Borders& borders, Label label, Half start) {
    const auto index = static_cast<std::uint32_t>(cycles.size());
    const auto first = static_cast<std::uint32_t>(route.size());
    std::uint64_t shoelace = 0;
    Half half = start;
    do {
      route.push_back(half);
      cycle_of_[rank(half)] = index;
      const Chain& chain = borders[half / 2];
      shoelace += directed(chain.shoelace, half);
      half = borders.sharpest_left(along(chain.points(), half ^ 1U), heading(chain.points(), half ^ 1U),
                                   [&](Half way) { return borders.label(way) == label; });
      PLAYMATH_ASSERT(half != none);
    } while (half != start);
    cycles.push_back({first, static_cast<std::uint32_t>(route.size()) - first, index});
    if (static_cast<std::int64_t>(shoelace) > 0) return;
    Point rightmost{INT32_MIN, INT32_MIN};
    for (const Half each : halves(cycles.back())) {
      for (const Point point : borders[each / 2].points()) rightmost = (std::max)(rightmost, point);
    }
    holes_.push_back({rightmost, index});
  }

  Vector<Half> halves_;
  Vector<std::uint32_t> cycle_of_;
  Vector<Hole> holes_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_QUERY_ISLANDS_HPP

// ---- playmath/territory/detail/state/land.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_STATE_LAND_HPP
#define PLAYMATH_TERRITORY_DETAIL_STATE_LAND_HPP

// All that a map is, and all that a snapshot copies: its state, and what is derived from that for speed.

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// The part of a map's state that making it, shrinking it and loading tiles set.
struct Frame {
  Grid grid;
  /// Of the boundary and its holes; sorted, without repeats. Simplifying never drops them from a wall, though
  /// snap rounding may collapse a sliver of the map together with its corner.
  Vector<Point> corners;
  std::int64_t twice_total = 0;  ///< Twice the map's area, in grid units.
  std::int32_t first_size =
      0;  ///< The longer side of its box when it was made, which limits a trail's width.
};

/// The frame and the chains in `borders` are the state, and decide every result. The other members follow
/// from them.
struct Land : Frame {
  Borders borders;
  Box box;  ///< Around the corners.

  /// Where a border meets a slanted wall, the wall bends to the nearest grid point. The area that this takes
  /// or gives is booked to one label, so that the total does not change.
  std::int64_t twice_surplus = 0;
  Label surplus_holder = unowned;

  /// Sets the derived members, once the frame and the chains are in place.
  void derive() noexcept {
    box = box_of(corners);
    book_surplus();
  }

  std::int64_t twice_area(Label label) const noexcept {
    return borders.twice_area(label) + (label == surplus_holder ? twice_surplus : 0);
  }

  /// The surplus is nobody's unless the map is full, and then the largest owner's.
  void book_surplus() noexcept {
    twice_surplus = held_to_limit(twice_total + borders.twice_area(outside));
    twice_total = twice_surplus - borders.twice_area(outside);
    surplus_holder = unowned;
    std::int64_t most = borders.twice_area(unowned);
    if (twice_surplus == 0 || (most > 0 && most + twice_surplus > 0)) return;
    borders.for_each_label([&](Label label, std::int64_t twice) {
      if (twice < most || (twice == most && label > surplus_holder)) return;
      most = twice;
      surplus_holder = label;
    });
  }

  /// A loader refuses a greater surplus, so a map keeps within it, and every save loads. Walls bend by a few
  /// units at a time, and this leaves room for hundreds of bends the same way. A sliver of the map may also
  /// have collapsed, and left only its corners.
  std::int64_t held_to_limit(std::int64_t surplus) const noexcept {
    std::int64_t limit = 0;
    if (!corners.empty())
      limit = 64 * static_cast<std::int64_t>(corners.size()) * taxicab_length(box.upper - box.lower);
    if (std::abs(surplus) <= limit) return surplus;
    std::int64_t walls = 0;
    borders.for_each_half(outside,
                          [&](Half half) { walls += taxicab_length_of(borders[half / 2].points()); });
    limit += 2048 * (std::min)(walls, std::int64_t{1} << 48);
    return std::clamp(surplus, -limit, limit);
  }

  /// Moves a point on the top or right side of the bounds just inside, so that all four sides count as
  /// inside.
  Point tucked_in(Point point) const noexcept {
    return {point.x - (point.x == box.upper.x ? 1 : 0), point.y - (point.y == box.upper.y ? 1 : 0)};
  }

  /// The grid point that stands for a finite position in queries.
  Point sample_point(glm::vec2 position) const noexcept { return tucked_in(grid.place(position).rounded()); }

  /// Turns a sum of the borders' hashes into one that depends on the grid too.
  std::uint64_t finish_hash(std::uint64_t sum) const noexcept {
    return playmath::detail::hash_combine(sum, playmath::detail::bits_of(grid.pitch()));
  }
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_STATE_LAND_HPP

// ---- playmath/territory/detail/index/point_sorter.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_INDEX_POINT_SORTER_HPP
#define PLAYMATH_TERRITORY_DETAIL_INDEX_POINT_SORTER_HPP

// A bucket sort on x (Cormen et al., "Introduction to Algorithms", section 8.4). An edit sorts some dozens of
// points that are spread over its width, where a comparison sort spends its time on mispredicted branches.

#include <algorithm>
#include <cstddef>
#include <cstdint>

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

// ---- playmath/territory/detail/index/kd_tree.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_INDEX_KD_TREE_HPP
#define PLAYMATH_TERRITORY_DETAIL_INDEX_KD_TREE_HPP

// A static k-d tree (Bentley, "Multidimensional binary search trees used for associative searching", 1975),
// built anew for the points of one edit.

#include <algorithm>
#include <cstddef>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// The tree is one array: the middle point of each range splits it across its box's longer side.
class KdTree {
 public:
  void build(Span<const Point> points) {
    points_.assign(points.begin(), points.end());
    box_ = box_of(points);
    arrange(0, points_.size(), box_);
  }

  /// Calls visit(point) for all that the query may reach, in an order that differs between platforms.
  template <class Visit>
  void search(const SegmentQuery& query, Visit&& visit) const {
    search_range(0, points_.size(), box_, query, visit);
  }

  /// The same for all in a box.
  template <class Visit>
  void search(const Box& box, Visit&& visit) const {
    SegmentQuery query(box.lower, box.lower);  // With no direction, only its box counts.
    query.box = box;
    search(query, visit);
  }

 private:
  static constexpr std::size_t leaf_size = 16;

  static std::int32_t Point::*longer_side(const Box& box) noexcept {
    return box.upper.x - box.lower.x > box.upper.y - box.lower.y ? &Point::x : &Point::y;
  }

  static Box cut(Box box, Point Box::*corner, Point splitter) noexcept {
    const auto axis = longer_side(box);
    (box.*corner).*axis = splitter.*axis;
    return box;
  }

  void arrange(std::size_t first, std::size_t end, const Box& box) {
    if (end - first <= leaf_size) return;
    const std::size_t middle = (first + end) / 2;
    Point* points = points_.data();
    std::nth_element(points + first, points + middle, points + end,
                     [axis = longer_side(box)](Point a, Point b) { return a.*axis < b.*axis; });
    arrange(first, middle, cut(box, &Box::upper, points[middle]));
    arrange(middle + 1, end, cut(box, &Box::lower, points[middle]));
  }

  template <class Visit>
  void search_range(std::size_t first, std::size_t end, const Box& box, const SegmentQuery& query,
                    Visit& visit) const {
    if (!box.overlaps(query.box) || !query.line_reaches(box)) return;
    if (end - first <= leaf_size) {
      for (std::size_t i = first; i < end; ++i) visit(points_[i]);
      return;
    }
    const std::size_t middle = (first + end) / 2;
    visit(points_[middle]);
    search_range(first, middle, cut(box, &Box::upper, points_[middle]), query, visit);
    search_range(middle + 1, end, cut(box, &Box::lower, points_[middle]), query, visit);
  }

  Vector<Point> points_;
  Box box_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_INDEX_KD_TREE_HPP

// ---- playmath/territory/detail/index/segment_tree.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_INDEX_SEGMENT_TREE_HPP
#define PLAYMATH_TERRITORY_DETAIL_INDEX_SEGMENT_TREE_HPP

// A bounding-volume tree that groups segments by where both their ends lie, whatever their order along a
// path. Each split is at the median of the widest of the four end coordinates, so long segments that run side
// by side end up together, where a box and a slab fit them tightly. PathTree turns to it for spirals and
// their like.

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

class SegmentTree {
 public:
  /// Segment i runs from point i to point i + 1, and is left out if is_gap[i] is set.
  void build(Span<const Point> points, Span<const std::uint8_t> is_gap) {
    segments_.clear();
    std::int32_t left = 0;
    for (std::uint32_t i = 0; i < is_gap.size(); ++i) {
      if (is_gap[i] != 0) continue;
      if (i == 0 || is_gap[i - 1] != 0) {
        const auto count =
            static_cast<std::size_t>(std::find(is_gap.begin() + i, is_gap.end(), 1) - &is_gap[i]);
        left = box_of(points.subspan(i, count + 1)).lower.x;
      }
      const bool rises =
          points[i].y != points[i + 1].y ? points[i].y < points[i + 1].y : points[i] < points[i + 1];
      segments_.push_back({{points[rises ? i : i + 1], points[rises ? i + 1 : i]}, i, rises ? 1 : -1, left});
    }
    std::size_t leaves = 1;
    while (leaves * leaf_size < segments_.size()) leaves *= 2;
    nodes_.resize(2 * leaves);
    arrange(root());
  }

  /// Whether test(segment) holds for one whose box overlaps the given one, below nodes that pass
  /// reaches(box, slab).
  template <class Reaches, class Test>
  bool any_of(const Box& box, Reaches&& reaches, Test&& test) const {
    return any_below(root(), box, reaches, test);
  }

  /// The winding number around a point that is given in doubled coordinates.
  int winding(Point doubled) const noexcept { return winding_below(root(), doubled); }

 private:
  static constexpr std::size_t leaf_size = 8;

  struct Segment {
    Point ends[2];  ///< The lower one first.
    std::uint32_t index;
    int rise;           ///< 1 if the path runs from the lower end to the upper, and otherwise -1.
    std::int32_t left;  ///< The least x of its whole polyline.
  };

  struct Node {
    Box box;
    Slab slab;
    std::int32_t shared_bottom, shared_top;  ///< Every segment below spans the heights between these.
    int rise;                                ///< The sum over those segments.
    std::int32_t least_left, most_left;
  };

  /// A node and the segments below it. Node n has the children 2n and 2n + 1.
  struct Range {
    std::size_t node, first, end;

    bool is_leaf() const noexcept { return end - first <= leaf_size; }
    Range left() const noexcept { return {2 * node, first, (first + end) / 2}; }
    Range right() const noexcept { return {2 * node + 1, (first + end) / 2, end}; }
  };

  Range root() const noexcept { return {1, 0, segments_.size()}; }
  Span<const Segment> segments(const Range& range) const noexcept {
    return {segments_.data() + range.first, range.end - range.first};
  }

  void arrange(const Range& range) {
    Box ends[2];
    Slab slab;
    int rise = 0;
    std::int32_t least_left = INT32_MAX;
    std::int32_t most_left = INT32_MIN;
    for (const Segment& segment : segments(range)) {
      ends[0].add(segment.ends[0]);
      ends[1].add(segment.ends[1]);
      rise += segment.rise;
      least_left = (std::min)(least_left, segment.left);
      most_left = (std::max)(most_left, segment.left);
      const Point step = segment.ends[1] - segment.ends[0];
      if (taxicab_length(step) > taxicab_length(slab.direction)) slab.direction = step;
    }
    for (const Segment& segment : segments(range)) {
      slab.add(segment.ends[0]);
      slab.add(segment.ends[1]);
    }
    nodes_[range.node] = {ends[0], slab, ends[0].upper.y, ends[1].lower.y, rise, least_left, most_left};
    nodes_[range.node].box.add(ends[1]);
    if (range.is_leaf()) return;

    const Point spreads[] = {ends[0].upper - ends[0].lower, ends[1].upper - ends[1].lower};
    const std::size_t end = longer_axis(spreads[1]) > longer_axis(spreads[0]) ? 1 : 0;
    const auto axis = spreads[end].x > spreads[end].y ? &Point::x : &Point::y;
    Segment* const all = segments_.data();
    std::nth_element(
        all + range.first, all + range.left().end, all + range.end,
        [end, axis](const Segment& a, const Segment& b) { return a.ends[end].*axis < b.ends[end].*axis; });
    arrange(range.left());
    arrange(range.right());
  }

  template <class Reaches, class Test>
  bool any_below(const Range& range, const Box& box, Reaches& reaches, Test& test) const {
    const Node& node = nodes_[range.node];
    if (!node.box.overlaps(box) || !reaches(node.box, node.slab)) return false;
    if (!range.is_leaf())
      return any_below(range.left(), box, reaches, test) || any_below(range.right(), box, reaches, test);
    for (const Segment& segment : segments(range)) {
      if (Box::around(segment.ends[0], segment.ends[1]).overlaps(box) && test(segment.index)) return true;
    }
    return false;
  }

  /// Counts the segments that a ray toward +X crosses, a whole node at a time where it crosses all or none. A
  /// ring that lies wholly to the right adds up to 0, so all its segments are left out.
  int winding_below(const Range& range, Point doubled) const noexcept {
    const Node& node = nodes_[range.node];
    if (2 * node.box.lower.y > doubled.y || 2 * node.box.upper.y <= doubled.y ||
        2 * node.box.upper.x <= doubled.x || 2 * node.least_left > doubled.x)
      return 0;
    // A slab's direction never points down, so this offset falls as a point moves toward +X.
    const std::int64_t offset = cross(node.slab.direction, doubled);
    if (offset < 2 * node.slab.least) return 0;
    const bool lies_right = offset > 2 * node.slab.most || 2 * node.box.lower.x > doubled.x;
    if (lies_right && 2 * node.most_left <= doubled.x && 2 * node.shared_bottom <= doubled.y &&
        doubled.y < 2 * node.shared_top)
      return node.rise;
    if (!range.is_leaf()) return winding_below(range.left(), doubled) + winding_below(range.right(), doubled);
    int sum = 0;
    for (const Segment& segment : segments(range)) {
      if (2 * segment.left > doubled.x) continue;
      sum += segment.rise *
             winding_step(segment.ends[0] + segment.ends[0], segment.ends[1] + segment.ends[1], doubled);
    }
    return sum;
  }

  Vector<Segment> segments_;
  Vector<Node> nodes_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_INDEX_SEGMENT_TREE_HPP

// ---- playmath/territory/detail/index/path_tree.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_INDEX_PATH_TREE_HPP
#define PLAYMATH_TERRITORY_DETAIL_INDEX_PATH_TREE_HPP

// A bounding-volume tree over the segments of a path, built anew for one edit. It groups them in the path's
// own order, which takes one pass and suits a path whose distant parts lie apart. Where the boxes of many
// parts overlap, as in a spiral, searches would take linear time, and a SegmentTree answers them instead.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Segment i runs from point i to point i + 1.
class PathTree {
 public:
  /// The points, at least two, must outlive the searches. The path may be several polylines: `starts` lists
  /// the points that no segment leads to.
  void build(Span<const Point> points, Span<const std::uint32_t> starts = {}) {
    points_ = points;
    segments_ = static_cast<std::uint32_t>(points.size() - 1);
    for (height_ = leaf_height; (1U << height_) < segments_;) ++height_;
    leaves_ = 1U << (height_ - leaf_height);
    nodes_.assign(2 * std::size_t{leaves_}, Node{});
    is_gap_.assign(segments_, 0);
    for (std::uint32_t leaf = leaves_; first_of(leaf) < segments_; ++leaf) {
      nodes_[leaf] = summary(points.subspan(first_of(leaf), end_of(leaf) - first_of(leaf) + 1));
    }
    for (const std::uint32_t point : starts) {
      if (point == 0) continue;
      is_gap_[point - 1] = 1;
      nodes_[leaves_ + ((point - 1) >> leaf_height)].traits = 0;
    }
    for (std::size_t node = leaves_ - 1; node >= 1; --node) {
      Node both = nodes_[2 * node];
      both.box.add(nodes_[2 * node + 1].box);
      both.traits &= nodes_[2 * node + 1].traits;
      nodes_[node] = both;
    }
    slabs_.clear();
    is_regrouped_ = false;
    if (segments_ >= long_path) measure_overlap(1);
    if (is_regrouped_) regrouped_.build(points, is_gap_);
  }

  /// As `build`, for closed polylines whose winding numbers are wanted. In the path's order, a ray through a
  /// row of many rings would have to look at each.
  void build_rings(Span<const Point> points, Span<const std::uint32_t> starts) {
    constexpr std::size_t many_rings = 128;
    build(points, starts);
    if (is_regrouped_ || starts.size() < many_rings) return;
    is_regrouped_ = true;
    regrouped_.build(points, is_gap_);
  }

  /// Keeps searches of long paths with long segments from taking quadratic time.
  void add_slabs() {
    if (segments_ < long_path || is_regrouped_) return;
    slabs_.resize(nodes_.size());
    for (std::uint32_t height = leaf_height; height <= height_; ++height) {
      for (std::uint32_t first = 0; first < segments_; first += 1U << height) {
        const std::uint32_t count = (std::min)(1U << height, segments_ - first);
        slabs_[((1U << height_) + first) >> height] = Slab::around(points_.subspan(first, count + 1));
      }
    }
  }

  const Box& box() const noexcept { return nodes_[1].box; }

  /// Calls visit(segment) for all whose pixels may lie within the query's margin, and for few others.
  template <class Visit>
  void search(const SegmentQuery& query, Visit&& visit) const {
    if (!is_regrouped_) {
      search_below(1, query, visit);
      return;
    }
    const auto reaches = [&query](const Box& box, const Slab& slab) {
      return query.line_reaches(box) && slab.is_reached_by(query);
    };
    regrouped_.any_of(query.box, reaches, [&visit](std::uint32_t segment) {
      visit(segment);
      return false;
    });
  }

  /// Whether test(segment) holds for one whose box overlaps the given one.
  template <class Test>
  bool any_of(const Box& box, Test&& test) const {
    return any_where(
        box, [](const Box&) { return true; }, test);
  }

  /// The same, but it skips each part of the path whose box fails reaches(box).
  template <class Reaches, class Test>
  bool any_where(const Box& box, Reaches&& reaches, Test&& test) const {
    if (is_regrouped_)
      return regrouped_.any_of(
          box, [&](const Box& part, const Slab&) { return reaches(part); }, test);
    return any_below(
        1, box, [&](std::uint32_t node) { return reaches(nodes_[node].box); }, test);
  }

  /// Calls visit(earlier, later) for the pairs of segments that may meet each other's pixels, until it
  /// returns false. Neighbors may be left out when they share only their common point.
  template <class Visit>
  void for_each_close_pair(Visit&& visit) const {
    bool going = true;
    if (is_regrouped_) {
      for (std::uint32_t earlier = 0; earlier < segments_ && going; ++earlier) {
        if (is_gap_[earlier] != 0) continue;
        search(SegmentQuery(points_[earlier], points_[earlier + 1]),
               [&](std::uint32_t later) { going = going && (later <= earlier || visit(earlier, later)); });
      }
      return;
    }
    for (std::uint32_t node = 2 * leaves_ - 1; node >= 1 && going; --node) {
      // A part that is monotone along an axis cannot come back to itself.
      if ((nodes_[node].traits & one_way) != 0) continue;
      if (node >= leaves_) {
        for (std::uint32_t later = first_of(node) + 1; later < end_of(node); ++later) {
          for (std::uint32_t earlier = first_of(node); earlier < later; ++earlier) {
            if (box_at(earlier).overlaps(box_at(later)) && (is_gap_[earlier] | is_gap_[later]) == 0)
              going = going && visit(earlier, later);
          }
        }
        continue;
      }
      const auto pair_up = [&](std::uint32_t earlier) {
        search_below(2 * node + 1, SegmentQuery(points_[earlier], points_[earlier + 1]),
                     [&](std::uint32_t later) { going = going && visit(earlier, later); });
        return !going;
      };
      any_below(
          2 * node, nodes_[2 * node + 1].box, [](std::uint32_t) { return true; }, pair_up);
    }
  }

  /// The winding number of closed paths around the point half-way between a and b.
  int winding_between(Point a, Point b) const noexcept {
    return is_regrouped_ ? regrouped_.winding(a + b) : winding_below(1, height_, a + b);
  }

  int winding_at(Point point) const noexcept { return winding_between(point, point); }

 private:
  static constexpr std::uint32_t leaf_height = 3;
  static constexpr std::uint32_t leaf_size = 1U << leaf_height;  ///< Segments.
  static constexpr std::uint32_t long_path = 1024;               ///< Segments; shorter paths need only boxes.

  /// Traits of all the segments below a node. Four bits say that they all head right, left, up or down.
  static constexpr unsigned one_way = 15;
  static constexpr unsigned unbroken = 16;

  struct Node {
    Box box;
    unsigned traits = one_way | unbroken;
  };

  static Node summary(Span<const Point> points) noexcept {
    // The sign bits of these stay set while every step is negative, or positive. Two steps fill a vector
    // register.
    std::int32_t falling[4] = {-1, -1, -1, -1};
    std::int32_t rising[4] = {-1, -1, -1, -1};
    for (const Point* first = points.begin(); points.end() - first > 2; first += 2) {
      std::int32_t from[4];
      std::int32_t to[4];
      std::memcpy(from, first, sizeof from);
      std::memcpy(to, first + 1, sizeof to);
      for (std::size_t lane = 0; lane < 4; ++lane) {
        falling[lane] &= to[lane] - from[lane];
        rising[lane] &= from[lane] - to[lane];
      }
    }
    const Point last = points.back() - points[points.size() - 2];
    const Point falls{falling[0] & falling[2] & last.x, falling[1] & falling[3] & last.y};
    const Point rises{rising[0] & rising[2] & -last.x, rising[1] & rising[3] & -last.y};
    const unsigned along_x = (rises.x < 0 ? 1U : 0U) | (falls.x < 0 ? 2U : 0U);
    const unsigned along_y = (rises.y < 0 ? 4U : 0U) | (falls.y < 0 ? 8U : 0U);
    return {along_x != 0 && along_y != 0 ? Box::around(points.front(), points.back()) : box_of(points),
            along_x | along_y | unbroken};
  }

  /// Returns the summed area of the boxes of a node and all below it, and sets `is_regrouped_` if those below
  /// any node cover it many times over. That chooses between two indexes with the same answers, so rounding
  /// does not matter.
  double measure_overlap(std::uint32_t node) noexcept {
    constexpr double most_layers = 48;
    const Box& box = nodes_[node].box;
    if (box.empty()) return 0;
    const double area = (box.upper.x - box.lower.x + 1.0) * (box.upper.y - box.lower.y + 1.0);
    if (node >= leaves_) return area;
    const double covered = measure_overlap(2 * node) + measure_overlap(2 * node + 1);
    is_regrouped_ = is_regrouped_ || covered > most_layers * area;
    return covered + area;
  }

  std::uint32_t first_of(std::uint32_t leaf) const noexcept { return (leaf - leaves_) << leaf_height; }
  std::uint32_t end_of(std::uint32_t leaf) const noexcept {
    return (std::min)(first_of(leaf + 1), segments_);
  }
  Box box_at(std::uint32_t segment) const noexcept {
    return Box::around(points_[segment], points_[segment + 1]);
  }

  /// A bit for each segment of a leaf whose box overlaps the given one.
  unsigned segments_near(std::uint32_t leaf, const Box& box) const noexcept {
    static_assert(leaf_size == 8, "edges_overlapping reads 8 edges");
    const std::uint32_t first = first_of(leaf);
    if (first + leaf_size <= segments_) return edges_overlapping(&points_[first], box);
    unsigned hits = 0;
    for (std::uint32_t i = first; i < segments_; ++i)
      hits |= unsigned{box_at(i).overlaps(box)} << (i - first);
    return hits;
  }

  template <class Visit>
  void search_below(std::uint32_t top, const SegmentQuery& query, Visit&& visit) const {
    const std::int32_t length = taxicab_length(query.to - query.from);
    const auto reached = [&](std::uint32_t node) {
      // The line of a query that is shorter than a box seldom misses it.
      const Box& box = nodes_[node].box;
      const bool is_short = length <= (box.upper.x - box.lower.x) + (box.upper.y - box.lower.y);
      return (is_short || query.line_reaches(box)) && (slabs_.empty() || slabs_[node].is_reached_by(query));
    };
    any_below(top, query.box, reached, [&visit](std::uint32_t segment) {
      visit(segment);
      return false;
    });
  }

  template <class Reached, class Test>
  bool any_below(std::uint32_t top, const Box& box, Reached&& reached, Test&& test) const {
    std::uint32_t waiting[32];
    std::uint32_t count = 0;
    if (nodes_[top].box.overlaps(box)) waiting[count++] = top;
    while (count > 0) {
      const std::uint32_t node = waiting[--count];
      if (!reached(node)) continue;
      if (node >= leaves_) {
        for (unsigned rest = segments_near(node, box); rest != 0; rest &= rest - 1) {
          const std::uint32_t segment = first_of(node) + lowest_bit(rest);
          if (is_gap_[segment] == 0 && test(segment)) return true;
        }
        continue;
      }
      waiting[count] = 2 * node + 1;
      count += nodes_[2 * node + 1].box.overlaps(box) ? 1U : 0U;
      waiting[count] = 2 * node;
      count += nodes_[2 * node].box.overlaps(box) ? 1U : 0U;
    }
    return false;
  }

  int winding_below(std::uint32_t node, std::uint32_t height, Point doubled) const noexcept {
    const Box& box = nodes_[node].box;
    if (box.empty() || 2 * box.lower.y > doubled.y || 2 * box.upper.y <= doubled.y ||
        2 * box.upper.x <= doubled.x) {
      return 0;
    }
    const auto step = [&](std::uint32_t from, std::uint32_t to) {
      return winding_step(points_[from] + points_[from], points_[to] + points_[to], doubled);
    };
    const std::uint32_t first = (node << height) - (1U << height_);
    const std::uint32_t end = (std::min)(first + (1U << height), segments_);
    // Wholly to the right of the point, a stretch of path counts as the segment between its ends would.
    if (2 * box.lower.x > doubled.x && (nodes_[node].traits & unbroken) != 0) return step(first, end);
    if (node < leaves_)
      return winding_below(2 * node, height - 1, doubled) + winding_below(2 * node + 1, height - 1, doubled);
    int winding = 0;
    for (std::uint32_t i = first; i < end; ++i) winding += is_gap_[i] == 0 ? step(i, i + 1) : 0;
    return winding;
  }

  Span<const Point> points_;
  std::uint32_t segments_ = 0;
  std::uint32_t leaves_ = 0;
  std::uint32_t height_ = 0;
  Vector<Node> nodes_;  ///< Node n has the children 2n and 2n + 1; the root is 1.
  Vector<Slab> slabs_;
  Vector<std::uint8_t> is_gap_;  ///< Per segment: whether it only leads from one polyline to the next.
  SegmentTree regrouped_;
  bool is_regrouped_ = false;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_INDEX_PATH_TREE_HPP

// ---- playmath/territory/detail/edit/snap_rounder.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_SNAP_ROUNDER_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_SNAP_ROUNDER_HPP

// Iterated snap rounding (Halperin and Packer, "Iterated snap rounding", 2002) of a path against the map.
//
// Two segments seldom cross at a grid point. So the pixel of every vertex and of every crossing is "hot", and
// a segment that meets a hot pixel is bent through its center; its pieces are then treated likewise. Nothing
// passes over a vertex on the way, so faces may collapse but never turn over. The map is already rounded in
// this sense, so only what the path disturbs needs work.
//
// A node is a hot pixel in which two segments meet, other than neighbors at their common point.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// The most pairs of segments that may cross or touch.
struct CrossingLimits {
  std::size_t of_path;  ///< With itself.
  std::size_t in_all;   ///< With itself and with borders.
};

/// The map itself is not changed.
class SnapRounder {
 public:
  /// A polyline of the path (those come first) or a chain that it disturbed, as a range of `vertices`.
  struct Line {
    std::uint32_t first;
    std::uint32_t size;
    std::uint32_t chain;  ///< `none` for the path.
  };

  /// A point that the segment from vertex `segment` to the next is bent through.
  struct Cut {
    std::uint32_t segment;
    std::int32_t distance;
    Point point;

    friend bool operator<(const Cut& a, const Cut& b) noexcept {
      return a.segment != b.segment ? a.segment < b.segment : a.distance < b.distance;
    }
  };

  Vector<Line> lines;
  Vector<Point> vertices;
  Vector<char> is_node;  ///< Per vertex: whether lines may meet here. All that do are in `lines`.
  Vector<Cut> cuts;      ///< In order along the lines.
  PathTree path_tree;
  /// The greatest vertex of each polyline of the path, sorted. These are always nodes, as are the polylines'
  /// ends.
  Vector<Point> rightmost;
  std::size_t border_crossings = 0;  ///< Pairs of a segment and an edge of the map that cross or touch.

  /// Whether at most `limit` pairs of the path's own segments cross or touch. It stops counting there.
  bool crosses_itself_at_most(Span<const Point> path, Span<const std::uint32_t> starts, std::size_t limit) {
    path_tree.build_rings(path, starts);
    path_tree.add_slabs();
    nodes_.clear();
    crossings_ = 0;
    path_tree.for_each_close_pair([&](std::uint32_t earlier, std::uint32_t later) {
      if (later == earlier + 1) {
        if (meets_pixel(path[later], path[later + 1], path[earlier])) nodes_.push_back(path[earlier]);
        if (meets_pixel(path[earlier], path[later], path[later + 1])) nodes_.push_back(path[later + 1]);
      } else {
        meet(path[earlier], path[earlier + 1], path[later], path[later + 1]);
      }
      return crossings_ <= limit;
    });
    return crossings_ <= limit;
  }

  /// The path's polylines begin at `starts`, and each has two points or more. False past a limit, and if
  /// segments pass through nodes more than four times as often as the limit on crossings.
  bool round(const Borders& borders, Span<const Point> path, Span<const std::uint32_t> starts,
             const CrossingLimits& limits) {
    if (!crosses_itself_at_most(path, starts, limits.of_path)) return false;
    const std::size_t own_crossings = crossings_;
    const bool is_over_limit = borders.index().any_of(path_tree.box(), [&](std::uint32_t chain) {
      meet_chain(borders[chain], path);
      return crossings_ > limits.in_all;
    });
    if (is_over_limit) return false;
    border_crossings = crossings_ - own_crossings;
    max_cuts_ = 4 * limits.in_all;
    start_lines(borders, path, starts);

    sort_and_drop_repeats(nodes_);
    // With this many nodes it pays to sort all the hot pixels, and to look them up segment by segment.
    is_crowded_ = nodes_.size() >= 128 && 16 * nodes_.size() > path.size() + borders.edge_count();
    hot_tree_.build(nodes_);
    if (is_crowded_) {
      snap_all(borders, path, starts.size());
    } else {
      for (std::size_t i = 0; i < nodes_.size() && cuts.size() <= max_cuts_; ++i)
        snap_to_node(borders, nodes_[i]);
    }
    return cuts.size() <= max_cuts_ && iterate(borders);
  }

 private:
  void start_lines(const Borders& borders, Span<const Point> path, Span<const std::uint32_t> starts) {
    for (const Line& line : lines) {
      if (line.chain != none) first_vertex_[line.chain] = none;
    }
    first_vertex_.resize((std::max)(first_vertex_.size(), std::size_t{borders.chain_limit()}), none);
    lines.clear();
    vertices.assign(path.begin(), path.end());
    is_node.assign(path.size(), 0);
    cuts.clear();
    rightmost.clear();
    for (std::size_t i = 0; i < starts.size(); ++i) {
      const std::uint32_t end =
          i + 1 < starts.size() ? starts[i + 1] : static_cast<std::uint32_t>(path.size());
      PLAYMATH_ASSERT(end >= starts[i] + 2);
      lines.push_back({starts[i], end - starts[i], none});
      rightmost.push_back(*std::max_element(path.begin() + starts[i], path.begin() + end));
      nodes_.insert(nodes_.end(), {path[starts[i]], path[end - 1], rightmost.back()});
    }
    sort_and_drop_repeats(rightmost);
  }

  /// Finds the nodes of a chain and the path: from each of the few segments near it, or else from each edge.
  void meet_chain(const Chain& chain, Span<const Point> path) {
    constexpr std::size_t few = 24;
    std::uint32_t nearby[few + 1];
    std::size_t count = 0;
    const auto may_meet = [&chain](const Box& box) { return chain.blocks.overlapping(box) != 0; };
    const auto list = [&](std::uint32_t segment) {
      if (!chain.has_long_edges || chain.slab.is_reached_by(SegmentQuery(path[segment], path[segment + 1])))
        nearby[count++] = segment;
      return count > few;
    };
    const bool has_few_long_edges = chain.has_long_edges && chain.size <= BlockBoxes::block_size;
    const bool crowded = has_few_long_edges || path_tree.any_where(chain.box, may_meet, list);
    const Span<const Point> points = chain.points();
    if (crowded) {
      for (std::size_t i = 1; i < points.size(); ++i) {
        path_tree.search(SegmentQuery(points[i - 1], points[i]), [&](std::uint32_t segment) {
          meet(points[i - 1], points[i], path[segment], path[segment + 1]);
        });
      }
      return;
    }
    for (const std::uint32_t segment : Span<const std::uint32_t>(nearby, count)) {
      chain.for_each_edge_near(Box::around(path[segment], path[segment + 1]), [&](std::uint32_t i) {
        meet(points[i], points[i + 1], path[segment], path[segment + 1]);
      });
    }
  }

  /// Adds the nodes of two segments: their crossing, and each end whose pixel the other one meets.
  void meet(Point a, Point b, Point c, Point d) {
    const std::int64_t before = side(c, d, a);
    const std::int64_t after = side(c, d, b);
    const std::int64_t reach = taxicab_length(d - c) + taxicab_length(b - a);
    const std::int64_t c_side = side(a, b, c);
    const std::int64_t d_side = side(a, b, d);
    const auto opposite = [](std::int64_t p, std::int64_t q) { return (p < 0 && q > 0) || (p > 0 && q < 0); };
    const std::size_t known = nodes_.size();
    if ((std::min)({std::abs(before), std::abs(after), std::abs(c_side), std::abs(d_side)}) <= reach) {
      if (meets_pixel(a, b, c)) nodes_.push_back(c);
      if (meets_pixel(a, b, d)) nodes_.push_back(d);
      if (meets_pixel(c, d, a)) nodes_.push_back(a);
      if (meets_pixel(c, d, b)) nodes_.push_back(b);
    }
    if (opposite(before, after) && opposite(c_side, d_side)) {
      nodes_.push_back(a + scaled(b - a, std::abs(before), std::abs(before - after)));
    }
    if (nodes_.size() > known) ++crossings_;
  }

  /// Bends every segment that meets the pixel through it.
  void snap_to_node(const Borders& borders, Point node) {
    path_tree.search(SegmentQuery(node, node), [&](std::uint32_t segment) {
      if (meets_pixel(vertices[segment], vertices[segment + 1], node)) add_node(segment, node);
    });
    borders.for_each_chain_in({node, node}, [&](std::uint32_t chain) {
      const Span<const Point> points = borders[chain].points();
      borders[chain].for_each_edge_near({node, node}, [&](std::uint32_t i) {
        if (meets_pixel(points[i], points[i + 1], node)) add_node(include_chain(chain, points) + i, node);
      });
    });
  }

  /// Does the work of `snap_to_node` for all nodes, and then puts every vertex into `hot_tree_` too.
  void snap_all(const Borders& borders, Span<const Point> path, std::size_t path_lines) {
    hot_.assign(nodes_.begin(), nodes_.end());
    const auto snap_line = [&](Span<const Point> points, const auto& first_vertex) {
      hot_.insert(hot_.end(), points.begin(), points.end());
      for (std::uint32_t i = 0; i + 1 < points.size() && cuts.size() <= max_cuts_; ++i) {
        hot_tree_.search(SegmentQuery(points[i], points[i + 1]), [&](Point node) {
          if (meets_pixel(points[i], points[i + 1], node)) add_node(first_vertex() + i, node);
        });
      }
    };
    for (std::size_t i = 0; i < path_lines; ++i)
      snap_line(path.subspan(lines[i].first, lines[i].size), [&] { return lines[i].first; });
    borders.for_each_chain([&](std::uint32_t chain) {
      snap_line(borders[chain].points(), [&] { return include_chain(chain, borders[chain].points()); });
    });
    hot_tree_.build(hot_);
  }

  void add_node(std::uint32_t segment, Point node) {
    if (node == vertices[segment]) {
      is_node[segment] = 1;
    } else if (node == vertices[segment + 1]) {
      is_node[segment + 1] = 1;
    } else {
      // Pixels along a segment never step back in x or y, so this distance puts them in order.
      cuts.push_back({segment, taxicab_length(node - vertices[segment]), node});
    }
  }

  /// Where the chain begins in `vertices`, to which it is added if need be.
  std::uint32_t include_chain(std::uint32_t chain, Span<const Point> points) {
    if (first_vertex_[chain] == none) {
      first_vertex_[chain] = static_cast<std::uint32_t>(vertices.size());
      lines.push_back({first_vertex_[chain], static_cast<std::uint32_t>(points.size()), chain});
      vertices.push_back(points.front());
      append_onward(points, 0, vertices);
      is_node.resize(vertices.size(), 0);
    }
    return first_vertex_[chain];
  }

  /// Bends the pieces of cut segments through the further hot pixels that they now meet.
  bool iterate(const Borders& borders) {
    std::sort(cuts.begin(), cuts.end());
    late_nodes_.clear();
    const std::size_t count = cuts.size();
    std::size_t line = 0;
    for (std::size_t i = 0; i < count && cuts.size() <= max_cuts_;) {
      const std::uint32_t segment = cuts[i].segment;
      const bool may_bend = has_near_miss(borders, vertices[segment], vertices[segment + 1]);
      Point from = vertices[segment];
      for (; i < count && cuts[i].segment == segment; ++i) {
        const Point to = cuts[i].point;
        if (may_bend) bend(borders, segment, std::exchange(from, to), to);
      }
      if (may_bend) bend(borders, segment, from, vertices[segment + 1]);
      // A piece may now lie on another, so its ends must be nodes. Only at a chain's end can more chains join
      // in.
      while (segment >= lines[line].first + lines[line].size) ++line;
      for (const std::uint32_t end : {segment, segment + 1}) {
        const bool ends_line = end == lines[line].first || end + 1 == lines[line].first + lines[line].size;
        if (ends_line && is_node[end] == 0) late_nodes_.push_back(vertices[end]);
        is_node[end] = 1;
      }
    }
    if (cuts.size() > max_cuts_) return false;
    sort_and_drop_repeats(late_nodes_);
    for (const Point node : late_nodes_) {
      if (!std::binary_search(nodes_.begin(), nodes_.end(), node)) snap_to_node(borders, node);
    }
    if (cuts.size() > count) std::sort(cuts.begin(), cuts.end());
    return true;
  }

  /// Whether the segment passes close to a hot pixel without meeting it. Its pieces stay within half a unit
  /// of it, so otherwise they meet no new pixel, and need no second look.
  bool has_near_miss(const Borders& borders, Point from, Point to) const {
    bool found = false;
    const SegmentQuery query(from, to);
    for_each_hot_pixel_near(borders, query, [&](Point point) {
      // Most are far off the line, or right on it. One comparison finds both, as an offset of 0 wraps around.
      const std::int64_t offset = std::abs(side(from, to, point));
      if (static_cast<std::uint64_t>(offset - 1) >= static_cast<std::uint64_t>(taxicab_length(to - from)))
        return;
      found = found || (query.box.contains(point) && !meets_pixel(from, to, point));
    });
    return found;
  }

  /// Calls visit(point), perhaps twice, for all in the query's box within a unit of it on both axes, and
  /// others.
  template <class Visit>
  void for_each_hot_pixel_near(const Borders& borders, const SegmentQuery& query, Visit&& visit) const {
    hot_tree_.search(query, visit);
    if (is_crowded_) return;
    borders.for_each_vertex_near(query, visit);
    // A polyline's last vertex starts no segment, but is a node.
    path_tree.search(query, [&](std::uint32_t segment) { visit(vertices[segment]); });
  }

  void bend(const Borders& borders, std::uint32_t segment, Point from, Point to) {
    const Point start = vertices[segment];
    const Point end = vertices[segment + 1];
    if (side(start, end, from) == 0 && side(start, end, to) == 0) return;
    pieces_.assign(1, {from, to});
    while (!pieces_.empty()) {
      Point previous = pieces_.back().first;
      const Point last = pieces_.back().second;
      pieces_.pop_back();
      find_hot_pixels(borders, previous, last);
      for (const Point hot : hot_) {
        cuts.push_back({segment, taxicab_length(hot - start), hot});
        late_nodes_.push_back(hot);
        pieces_.emplace_back(std::exchange(previous, hot), hot);
      }
      if (!hot_.empty()) pieces_.emplace_back(previous, last);
    }
  }

  /// Fills `hot_` with those between two points, in order.
  void find_hot_pixels(const Borders& borders, Point from, Point to) {
    hot_.clear();
    for_each_hot_pixel_near(borders, SegmentQuery(from, to), [&](Point point) {
      if (meets_pixel(from, to, point) && point != from && point != to) hot_.push_back(point);
    });
    std::sort(hot_.begin(), hot_.end(),
              [from](Point a, Point b) { return taxicab_length(a - from) < taxicab_length(b - from); });
    hot_.erase(std::unique(hot_.begin(), hot_.end()), hot_.end());
  }

  Vector<std::uint32_t> first_vertex_;  ///< Per chain of the map, where in `vertices` it is, or `none`.
  Vector<Point> nodes_;
  Vector<Point> late_nodes_;
  KdTree hot_tree_;  ///< The nodes and, if they are crowded, all vertices.
  bool is_crowded_ = false;
  Vector<std::pair<Point, Point>> pieces_;
  Vector<Point> hot_;
  std::size_t crossings_ = 0;
  std::size_t max_cuts_ = 0;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_SNAP_ROUNDER_HPP

// ---- playmath/territory/detail/edit/overlay.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_OVERLAY_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_OVERLAY_HPP

// The overlay of a path and the map (de Berg et al., "Computational Geometry", section 2.3): a planar graph
// of the path and of the chains that it meets, cut into arcs at the nodes that snap rounding found.
//
// An edit decides each face's new owner from two things: its label in the map, and the path's winding number
// around it. Both are kept on each side of each arc. They are not found by point tests, since rounding has
// moved the arcs, but from what changes across an arc:
//
//   across the path      the winding number rises by 1 toward its left, and the label stays
//   across a border      the label is XORed with both of the border's labels, and the winding number stays
//
// Where rounding lays several arcs on one another, these changes add up, in any order. So from one face whose
// values are known, turning around each node gives those of all the others.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// A stretch of the path or of a border, which nothing meets between its ends. An end is a node, or else
/// "open": the end of a chain, where the map goes on outside the overlay. Arrays hold a value for each
/// half-edge: what is on its left, or at its start.
struct Arc {
  Span<const Point> points;
  Label labels[2] = {unowned, unowned};
  int windings[2] = {0, 0};                  ///< Of the path.
  std::uint32_t arc_ends[2] = {none, none};  ///< `none` at an open end.
  std::uint32_t chain = none;                ///< Set only if the arc is a whole chain that nothing disturbed.
  bool on_path = false;
  bool merged_away = false;  ///< It fell onto another arc, which stands for both.
};

inline Box box_of(const Borders& borders, const Arc& arc) noexcept {
  return arc.chain != none ? borders[arc.chain].box : box_of(arc.points);
}

inline std::uint64_t shoelace_of(const Borders& borders, const Arc& arc) noexcept {
  return arc.chain != none ? borders[arc.chain].shoelace : shoelace_of(arc.points);
}

/// The map itself is not changed. The path must outlive the overlay's use.
class Overlay {
 public:
  Vector<Arc> arcs;
  Box bent;  ///< Around the borders that rounding moved.

  /// Lays one polyline over the map, with no winding numbers. False past a limit.
  bool build_open(const Borders& borders, Span<const Point> path, const CrossingLimits& limits) {
    return build(borders, path, one_polyline, false, limits);
  }

  /// Lays closed polylines over the map, and no more of the map than they meet. False past a limit.
  bool build_closed(const Borders& borders, Span<const Point> path, Span<const std::uint32_t> starts,
                    const CrossingLimits& limits) {
    return build(borders, path, starts, true, limits);
  }

  /// The same, with the chains that they wind around without meeting them.
  bool build_filled(const Borders& borders, Span<const Point> path, Span<const std::uint32_t> starts,
                    const CrossingLimits& limits) {
    if (!build_closed(borders, path, starts, limits)) return false;
    borders.index().search(path_tree().box(), [&](std::uint32_t chain) {
      if (holds(chain)) return;
      if (const int winding = path_tree().winding_at(borders[chain].storage[0]); winding != 0)
        adopt(borders, chain, winding);
    });
    return true;
  }

  /// Whether at most `limit` pairs of a polyline's segments cross or touch. It spoils the overlay.
  bool crosses_itself_at_most(Span<const Point> path, std::size_t limit) {
    return rounder_.crosses_itself_at_most(path, one_polyline, limit);
  }

  /// Pairs of a segment and an edge of the map that cross or touch.
  std::size_t border_crossings() const noexcept { return rounder_.border_crossings; }

  const PathTree& path_tree() const noexcept { return rounder_.path_tree; }

  /// Calls visit(chain) for those that the path disturbed, whose arcs must replace them.
  template <class Visit>
  void for_each_disturbed_chain(Visit&& visit) const {
    for (const SnapRounder::Line& line : rounder_.lines) {
      if (line.chain != none) visit(line.chain);
    }
  }

  bool holds(std::uint32_t chain) const noexcept { return halves_of_chain_[2 * chain] != none; }

  /// Adds a chain that the path does not meet.
  void adopt(const Borders& borders, std::uint32_t chain, int winding) {
    const Chain& source = borders[chain];
    arcs.push_back({source.points(), {source.labels[0], source.labels[1]}, {winding, winding}});
    arcs.back().chain = chain;
    remember(chain, arcs.size() - 1);
  }

  /// The half of an arc with which a half of one of the overlay's chains begins.
  Half half_for(Half chain_half) const noexcept { return halves_of_chain_[chain_half]; }

  Label label(Half half) const noexcept { return arcs[half / 2].labels[half & 1U]; }
  int winding(Half half) const noexcept { return arcs[half / 2].windings[half & 1U]; }
  bool starts_open(Half half) const noexcept { return arc_end(half) == none; }

  /// The next half clockwise of those that start where this one does, which must not be an open end.
  Half clockwise(Half half) const noexcept { return arc_ends_[arc_ends_[arc_end(half)].clockwise].half; }

 private:
  /// A half-edge that starts at a node. They are sorted by node, and then by angle.
  struct ArcEnd {
    Point point;
    Point heading;
    Half half;
    std::uint32_t clockwise = none;
    bool labelled = false;

    friend bool operator<(const ArcEnd& a, const ArcEnd& b) noexcept {
      if (a.point != b.point) return a.point < b.point;
      return a.heading != b.heading ? turns_earlier(a.heading, b.heading) : a.half < b.half;
    }
  };

  /// An edge of the map that rounding bent through one of the path's rightmost vertices.
  struct Bend {
    Point vertex;
    Span<const Point> route;
    Label both_labels;  ///< Their XOR.

    friend bool operator<(const Bend& a, const Bend& b) noexcept { return a.vertex < b.vertex; }
  };

  bool build(const Borders& borders, Span<const Point> path, Span<const std::uint32_t> starts, bool closed,
             const CrossingLimits& limits) {
    for (const std::uint32_t chain : known_chains_) halves_of_chain_[2 * chain] = none;
    known_chains_.clear();
    halves_of_chain_.resize((std::max)(halves_of_chain_.size(), 2 * std::size_t{borders.chain_limit()}),
                            none);
    if (!rounder_.round(borders, path, starts, limits)) return false;
    make_arcs(borders, closed);
    make_arc_ends();
    std::sort(bends_.begin(), bends_.end());
    // From right to left, so that each connected part is reached first at its own rightmost vertex.
    for (auto vertex = rounder_.rightmost.crbegin(); vertex != rounder_.rightmost.crend(); ++vertex) {
      const Half seed = half_facing_right(*vertex);
      if (arc_ends_[arc_end(seed)].labelled) continue;
      // The part's own polylines all lie to the left. Others may wind around it, and rounding moved none of
      // those over the vertex, or they would be of this part.
      const int winding = starts.size() > 1 ? path_tree().winding_at(*vertex) : 0;
      spread_labels(seed, label_right_of(borders, *vertex), winding);
    }
    return true;
  }

  std::uint32_t arc_end(Half half) const noexcept { return arcs[half / 2].arc_ends[half & 1U]; }

  void remember(std::uint32_t chain, std::size_t first_arc) {
    known_chains_.push_back(chain);
    halves_of_chain_[2 * chain] = static_cast<Half>(2 * first_arc);
    halves_of_chain_[2 * chain + 1] = static_cast<Half>(2 * arcs.size() - 1);
  }

  /// Until `spread_labels`, only the difference between an arc's two sides means anything.
  void make_arcs(const Borders& borders, bool closed) {
    arcs.clear();
    arc_ends_.clear();
    bends_.clear();
    bent = Box{};
    points_.resize(rounder_.vertices.size() + rounder_.cuts.size());
    Point* out = points_.data();
    auto cut = rounder_.cuts.cbegin();
    for (const SnapRounder::Line& line : rounder_.lines) {
      Arc model;
      model.on_path = line.chain == none;
      model.windings[0] = model.on_path && closed ? 1 : 0;
      if (!model.on_path) std::copy_n(borders[line.chain].labels, 2, model.labels);
      const std::size_t first_arc = arcs.size();
      const Point* start = out;
      bool starts_at_node = rounder_.is_node[line.first] != 0;
      const auto finish_arc = [&](bool at_node) {
        add_arc(model, {start, static_cast<std::size_t>(out - start)}, starts_at_node, at_node);
        start = out - 1;
        starts_at_node = true;
      };
      *out++ = rounder_.vertices[line.first];
      const std::uint32_t last = line.first + line.size - 1;
      for (std::uint32_t segment = line.first; segment < last; ++segment) {
        // Most segments are not cut, and end at no node.
        const std::uint32_t plain_end =
            cut != rounder_.cuts.cend() ? (std::min)(cut->segment, last - 1) : last - 1;
        if (segment < plain_end) {
          const char* const flags = &rounder_.is_node[segment + 1];
          const auto* const node = static_cast<const char*>(std::memchr(flags, 1, plain_end - segment));
          const auto plain = node != nullptr ? static_cast<std::uint32_t>(node - flags) : plain_end - segment;
          out = std::copy_n(&rounder_.vertices[segment + 1], plain, out);
          segment += plain;
        }
        const Point* const from = out - 1;
        for (; cut != rounder_.cuts.cend() && cut->segment == segment; ++cut) {
          *out++ = cut->point;
          finish_arc(true);
        }
        *out++ = rounder_.vertices[segment + 1];
        if (out - from > 2 && !model.on_path) note_bend({from, static_cast<std::size_t>(out - from)}, model);
        const bool at_node = rounder_.is_node[segment + 1] != 0;
        if (at_node || segment + 1 == last) finish_arc(at_node);
      }
      if (!model.on_path) remember(line.chain, first_arc);
    }
  }

  void add_arc(const Arc& model, Span<const Point> points, bool starts_at_node, bool ends_at_node) {
    const auto half = static_cast<Half>(2 * arcs.size());
    arcs.push_back(model);
    arcs.back().points = points;
    if (starts_at_node) add_arc_end(points, half);
    if (ends_at_node) add_arc_end(points, half + 1);
  }

  /// Member by member: a processor cannot forward narrow stores to the wide load that would copy a temporary.
  void add_arc_end(Span<const Point> points, Half half) {
    ArcEnd& end = arc_ends_.emplace_back();
    end.point = along(points, half);
    end.heading = heading(points, half);
    end.half = half;
  }

  /// `route` is what became of one edge of the map.
  void note_bend(Span<const Point> route, const Arc& border) {
    for (const Point point : route) {
      if (side(route.front(), route.back(), point) != 0) bent.add(Box::around(route.front(), route.back()));
      if (std::binary_search(rounder_.rightmost.begin(), rounder_.rightmost.end(), point))
        bends_.push_back({point, route, border.labels[0] ^ border.labels[1]});
    }
  }

  /// The label just right of one of the path's rightmost vertices: the map's, unless an edge was bent past
  /// there.
  Label label_right_of(const Borders& borders, Point vertex) const noexcept {
    Label label = borders.label_at(vertex);
    for (auto bend = std::lower_bound(bends_.begin(), bends_.end(), Bend{vertex, {}, 0});
         bend != bends_.end() && bend->vertex == vertex; ++bend) {
      const Span<const Point> route = bend->route;
      int winding = winding_step(route.back(), route.front(), vertex);
      for (std::size_t i = 1; i < route.size(); ++i) winding += winding_step(route[i - 1], route[i], vertex);
      if (winding != 0) label ^= bend->both_labels;
    }
    return label;
  }

  /// Sorts the arcs' ends around their nodes. Those that point the same way are the same edge, and become
  /// one.
  void make_arc_ends() {
    sorter_.sort(arc_ends_);
    std::uint32_t kept = 0;
    std::uint32_t first_of_node = 0;
    for (const ArcEnd next : arc_ends_) {
      const bool same_node = kept > 0 && arc_ends_[kept - 1].point == next.point;
      if (same_node && arc_ends_[kept - 1].heading == next.heading) {
        merge(next.half, arc_ends_[kept - 1].half);
        continue;
      }
      if (!same_node) first_of_node = kept;
      arc_ends_[kept] = next;
      arc_ends_[kept].clockwise = kept - 1;
      arc_ends_[first_of_node].clockwise = kept;
      arcs[next.half / 2].arc_ends[next.half & 1U] = kept++;
    }
    arc_ends_.resize(kept);
  }

  /// Adds what changes across one arc to what changes across another. Both are single edges, unless they are
  /// the two ends of one spike of the path, which then cancels itself.
  void merge(Half half, Half into) {
    PLAYMATH_ASSERT(half / 2 == into / 2 || arcs[half / 2].points.size() == 2);
    Arc& arc = arcs[half / 2];
    if (arc.merged_away) return;
    arc.merged_away = true;
    Arc& survivor = arcs[into / 2];
    survivor.labels[0] ^= arc.labels[0] ^ arc.labels[1];
    survivor.windings[into & 1U] += winding(half) - winding(half ^ 1U);
    survivor.on_path = survivor.on_path || arc.on_path;
  }

  /// Shifts both sides of an arc so that the half has the given values on its left.
  void set_left(Half half, Label left_label, int left_winding) noexcept {
    const Label label_shift = label(half) ^ left_label;
    const int winding_shift = left_winding - winding(half);
    for (Label& each : arcs[half / 2].labels) each ^= label_shift;
    for (int& each : arcs[half / 2].windings) each += winding_shift;
  }

  /// The half-edge from a node whose left is the face just right of the node.
  Half half_facing_right(Point node) const noexcept {
    const auto first = std::lower_bound(arc_ends_.begin(), arc_ends_.end(), node,
                                        [](const ArcEnd& end, Point sought) { return end.point < sought; });
    PLAYMATH_ASSERT(first != arc_ends_.end() && first->point == node);
    const bool heads_right = first->heading.y == 0 && first->heading.x > 0;
    return heads_right ? first->half : arc_ends_[first->clockwise].half;
  }

  /// Labels all that is connected to a half-edge. The right of one half-edge is the left of the next
  /// clockwise.
  void spread_labels(Half seed, Label left_label, int left_winding) {
    set_left(seed, left_label, left_winding);
    waiting_.assign(1, seed);
    while (!waiting_.empty()) {
      Half half = waiting_.back();
      waiting_.pop_back();
      while (!arc_ends_[arc_end(half)].labelled) {
        arc_ends_[arc_end(half)].labelled = true;
        if (!starts_open(half ^ 1U)) waiting_.push_back(half ^ 1U);
        const Half next = clockwise(half);
        set_left(next, label(half ^ 1U), winding(half ^ 1U));
        half = next;
      }
    }
  }

  SnapRounder rounder_;
  Vector<Point> points_;
  Vector<ArcEnd> arc_ends_;
  PointSorter<ArcEnd> sorter_;
  Vector<Half> waiting_;
  Vector<Half> halves_of_chain_;
  Vector<std::uint32_t> known_chains_;
  Vector<Bend> bends_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_OVERLAY_HPP

// ---- playmath/territory/detail/edit/simplifier.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_SIMPLIFIER_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_SIMPLIFIER_HPP

// Simplifies borders that are about to enter the map (Douglas and Peucker, "Algorithms for the reduction of
// the number of points required to represent a digitized line or its caricature", 1973), keeping the
// topology: a shortcut is taken only if it passes over no vertex and meets no vertex's pixel, which is enough
// to keep it from crossing any edge. The vertices of all the new borders count, kept or not, so their order
// does not matter.

#include <algorithm>
#include <cstdint>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// How far simplifying may move a border, in grid units.
inline constexpr std::int32_t simplify_tolerance = 4;

class Simplifier {
 public:
  Box moved;  ///< Around the borders that shortcuts moved.

  /// Takes all the new borders, which must outlive the calls to `simplify`.
  void begin(const Polylines& lines) {
    points_ = lines.points;
    starts_ = lines.starts;
    has_tree_ = false;
    moved = Box{};
  }

  /// What is left of one of them, until the next call. It keeps its ends and the points in `fixed`, which is
  /// sorted. So does each point that stands out from its two neighbors, which spares most borders the
  /// recursion.
  Span<const Point> simplify(const Borders& borders, std::size_t line, Span<const Point> fixed) {
    const std::uint32_t first = starts_[line];
    const std::uint32_t last =
        (line + 1 < starts_.size() ? starts_[line + 1] : static_cast<std::uint32_t>(points_.size())) - 1;
    kept_.resize(last - first + 1);
    kept_[0] = points_[first];
    count_ = 1;
    const Point* const points = points_.data();
    for (std::uint32_t anchor = first; anchor < last;) {
      // Most points stand out by far.
      Point* out = &kept_[count_];
      for (; anchor + 1 < last && stands_out(points[anchor], points[anchor + 2], points[anchor + 1]);
           ++anchor)
        *out++ = points[anchor + 1];
      count_ = static_cast<std::size_t>(out - kept_.data());
      std::uint32_t next = anchor + 1;
      while (next < last && is_slight(points[next - 1], points[next + 1], points[next]) &&
             !std::binary_search(fixed.begin(), fixed.end(), points[next]))
        ++next;
      if (next == anchor + 1) {
        kept_[count_++] = points[next];
      } else {
        shorten(borders, anchor, next);
      }
      anchor = next;
    }
    return {kept_.data(), count_};
  }

 private:
  /// How far a point is from a segment along an axis, times `scale` of the segment.
  static std::int64_t deviation(Point from, Point to, Point point) noexcept {
    const Box box = Box::around(from, to);
    const std::int32_t beyond = (std::max)(
        {box.lower.x - point.x, point.x - box.upper.x, box.lower.y - point.y, point.y - box.upper.y});
    return (std::max)(std::abs(side(from, to, point)), beyond * scale(from, to));
  }
  static std::int64_t scale(Point from, Point to) noexcept { return (std::max)(longer_axis(to - from), 1); }

  /// From the line through the other two.
  static bool stands_out(Point from, Point to, Point point) noexcept {
    return std::abs(side(from, to, point)) > simplify_tolerance * scale(from, to);
  }

  static bool is_slight(Point from, Point to, Point point) noexcept {
    return !stands_out(from, to, point) && deviation(from, to, point) <= simplify_tolerance * scale(from, to);
  }

  /// Keeps `last`, and what is needed between it and `first`.
  void shorten(const Borders& borders, std::uint32_t first, std::uint32_t last) {
    const Point from = points_[first];
    const Point to = points_[last];
    std::uint32_t farthest = first;
    std::int64_t worst = 0;
    for (std::uint32_t i = first + 1; i < last; ++i) {
      const std::int64_t distance = deviation(from, to, points_[i]);
      if (distance > worst) {
        worst = distance;
        farthest = i;
      }
    }
    if (worst == 0 || (worst <= simplify_tolerance * scale(from, to) && is_clear(borders, first, last))) {
      if (worst > 0) moved.add(box_of(points_.subspan(first, last - first + 1)));
      kept_[count_++] = to;
      return;
    }
    // Lopsided splits of long stretches would take quadratic time.
    const std::uint32_t margin = last - first > 64 ? (last - first) / 8 : 0;
    farthest = std::clamp(farthest, first + margin, last - margin);
    shorten(borders, first, farthest);
    shorten(borders, farthest, last);
  }

  /// Whether no other vertex lies between the stretch and its shortcut, or in a pixel on the shortcut.
  bool is_clear(const Borders& borders, std::uint32_t first, std::uint32_t last) {
    const Point from = points_[first];
    const Point to = points_[last];
    bool clear = true;
    const auto consider = [&](Point vertex) {
      if (!clear || vertex == from || vertex == to || !is_slight(from, to, vertex)) return;
      int winding = winding_step(to, from, vertex);
      for (std::uint32_t i = first; i < last; ++i)
        winding += winding_step(points_[i], points_[i + 1], vertex);
      clear = winding == 0 && !meets_pixel(from, to, vertex);
    };
    const SegmentQuery query(from, to, simplify_tolerance);
    borders.for_each_vertex_near(query, consider);
    if (!std::exchange(has_tree_, true)) {
      tree_.build(points_, starts_);
      tree_.add_slabs();
    }
    tree_.search(query, [&](std::uint32_t segment) {
      if (segment >= first && segment < last) return;
      consider(points_[segment]);
      consider(points_[segment + 1]);
    });
    return clear;
  }

  Span<const Point> points_;
  Span<const std::uint32_t> starts_;

  PathTree tree_;
  bool has_tree_ = false;
  Vector<Point> kept_;
  std::size_t count_ = 0;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_SIMPLIFIER_HPP

// ---- playmath/territory/detail/edit/splicer.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_SPLICER_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_SPLICER_HPP

// Where borders change, but for loading a tile. An edit takes chains out and puts pieces of border in, and
// then:
//
//   1. Pieces are joined wherever exactly two meet, to each other or to a chain of the map, which then comes
//      out too. That is where a third border has gone, or where the overlay had cut a line.
//   2. Each joined border is turned so that its lesser label is on the left. Its direction breaks the ties of
//      the steps below, so it must not depend on which piece came first.
//   3. It is simplified. A sliver may close up; its two sides then become one edge, or none.
//   4. It is cut into chains of equal length, which enter the map.
//
//        A | B                A                      A
//      ----+----    B to A:  ----+----    joined:  ---------
//          C                     C                   C

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// What is known about the end of a piece of border, which says where to look for one to join it to.
enum class EndKind : std::uint8_t {
  unchanged,  ///< The same borders meet here as before, so nothing is joined.
  complete,   ///< All that meets here is among the pieces.
  changed,    ///< Labels changed here, and chains of the map may end here too.
};

/// Twice the area that a label gained, wrapping.
struct AreaChange {
  Label label;
  std::uint64_t shoelace;
};

class Splicer {
 public:
  Vector<AreaChange> area_changes;  ///< A label may have several.
  Box moved;                        ///< Around the borders that simplifying moved.

  void begin() {
    area_changes.clear();
    moved = Box{};
    forget_pieces();
  }

  void take_out(std::uint32_t chain) { leaving_.push_back(chain); }

  /// The points must last until `commit`. A piece with one label on both sides is no border, and vanishes.
  void put_in(Span<const Point> points, Label left, Label right, EndKind start, EndKind end) {
    Half half = none;
    if (left != right) {
      half = static_cast<Half>(2 * pieces_.size());
      pieces_.push_back({points, {left, right}});
    }
    if (half != none || start == EndKind::changed) add_end(points.front(), half, start);
    if (half != none || end == EndKind::changed) add_end(points.back(), half | 1U, end);
  }

  /// Walls keep their `corners`, which are sorted. The chains may have new numbers afterwards.
  void commit(Borders& borders, Span<const Point> corners) {
    splice(borders, corners);
    // Where slivers closed up, junctions have become plain vertices, which a second pass can drop.
    if (!ends_.empty()) splice(borders, corners);
    borders.reindex_if_sparse();
  }

 private:
  struct Piece {
    Span<const Point> points;
    Label labels[2];
    /// For each half-edge, the one of another piece that starts at the same point.
    Half joined[2] = {none, none};
    bool used = false;
  };

  struct End {
    Point point;
    Half half;
    EndKind kind;

    friend bool operator<(const End& a, const End& b) noexcept { return a.point < b.point; }
  };

  /// Two halves that alone start at one point. Each is of a piece or, with the flag, of a chain of the map.
  struct Joint {
    Half halves[2];
  };
  static constexpr Half of_map = 1U << 31U;

  struct Border {
    Label left;
    Label right;
  };

  /// A border that was simplified to a single edge.
  struct Shortcut {
    Point ends[2];
    Border border;
  };

  /// In place, which is quicker than copying a temporary.
  void add_end(Point point, Half half, EndKind kind) { ends_.emplace_back() = {point, half, kind}; }

  void forget_pieces() {
    leaving_.clear();
    pieces_.clear();
    ends_.clear();
  }

  void splice(Borders& borders, Span<const Point> corners) {
    for (const std::uint32_t chain : leaving_) remove(borders, chain);
    find_joints(borders);
    join_pieces(borders);
    concatenate();
    forget_pieces();
    add_borders(borders, corners);
  }

  void find_joints(const Borders& borders) {
    sorter_.sort(ends_);
    joints_.clear();
    for (std::size_t i = 0; i < ends_.size();) {
      const Point point = ends_[i].point;
      Joint joint{};
      std::size_t degree = 0;
      const auto count = [&](Half half) { joint.halves[degree++ % 2] = half; };
      EndKind kind = EndKind::unchanged;
      for (; i < ends_.size() && ends_[i].point == point; ++i) {
        kind = (std::max)(kind, ends_[i].kind);
        if (ends_[i].half != none) count(ends_[i].half);
      }
      if (kind == EndKind::changed && degree <= 2) {
        borders.for_each_half_from(point, [&](Half half) { count(half | of_map); });
      }
      if (kind != EndKind::unchanged && degree == 2) joints_.push_back(joint);
    }
  }

  /// Chains of the map that a joint leads into become pieces too.
  void join_pieces(Borders& borders) {
    leaving_.clear();
    for (const Joint& joint : joints_) {
      for (const Half half : joint.halves) {
        if ((half & of_map) != 0) leaving_.push_back((half ^ of_map) / 2);
      }
    }
    sort_and_drop_repeats(leaving_);
    const std::size_t first_chain = pieces_.size();
    for (const std::uint32_t chain : leaving_) {
      pieces_.push_back({borders[chain].points(), {borders[chain].labels[0], borders[chain].labels[1]}});
      remove(borders, chain);
    }
    for (Joint& joint : joints_) {
      for (Half& half : joint.halves) {
        if ((half & of_map) == 0) continue;
        const auto rank =
            std::lower_bound(leaving_.begin(), leaving_.end(), (half ^ of_map) / 2) - leaving_.begin();
        half = static_cast<Half>(2 * (first_chain + static_cast<std::size_t>(rank))) + (half & 1U);
      }
      joined(joint.halves[0]) = joint.halves[1];
      joined(joint.halves[1]) = joint.halves[0];
    }
  }

  Half& joined(Half half) noexcept { return pieces_[half / 2].joined[half & 1U]; }

  /// Fills `lines_` and `borders_` with the joined pieces: first those with two ends, and then the rings.
  void concatenate() {
    lines_.clear();
    borders_.clear();
    const auto forward = [this](std::size_t piece) {
      return static_cast<Half>(2 * piece) + (pieces_[piece].labels[0] < pieces_[piece].labels[1] ? 0U : 1U);
    };
    for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
      if (joined(forward(piece)) == none) concatenate_from(forward(piece));
    }
    for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
      if (pieces_[piece].used) continue;
      // Simplifying keeps the point that a ring starts at, so it starts at its least, which is a true corner.
      concatenate_from(forward(piece));
      Vector<Point>& points = lines_.points;
      points.pop_back();
      const auto first = points.begin() + static_cast<std::ptrdiff_t>(lines_.starts.back());
      std::rotate(first, std::min_element(first, points.end()), points.end());
      points.push_back(*first);
    }
  }

  void concatenate_from(Half half) {
    borders_.push_back({pieces_[half / 2].labels[half & 1U], pieces_[half / 2].labels[(half & 1U) ^ 1U]});
    lines_.start();
    lines_.points.push_back(along(pieces_[half / 2].points, half));
    for (; half != none && !pieces_[half / 2].used; half = joined(half ^ 1U)) {
      PLAYMATH_ASSERT(pieces_[half / 2].labels[half & 1U] == borders_.back().left);
      pieces_[half / 2].used = true;
      append_onward(pieces_[half / 2].points, half, lines_.points);
    }
  }

  void add_borders(Borders& borders, Span<const Point> corners) {
    simplifier_.begin(lines_);
    shortcuts_.clear();
    for (std::size_t i = 0; i < borders_.size(); ++i) {
      const Border border = borders_[i];
      const Span<const Point> kept =
          simplifier_.simplify(borders, i, border.right == outside ? corners : Span<const Point>());
      if (kept.size() < 4 && kept.front() == kept.back()) {
        mark_changed(kept.front());  // A ring that collapsed.
      } else if (kept.size() == 2 && lines_[i].size() > 2) {
        shortcuts_.push_back({{kept[0], kept[1]}, border});
      } else {
        add_in_chains(borders, kept, border);
      }
    }
    for (const Shortcut& shortcut : shortcuts_) add_shortcut(borders, shortcut);
    moved.add(simplifier_.moved);
  }

  void mark_changed(Point point) { add_end(point, none, EndKind::changed); }

  /// A border that became a single edge may have fallen onto another, closing the sliver between them.
  void add_shortcut(Borders& borders, Shortcut shortcut) {
    Half same = none;
    borders.for_each_half_from(shortcut.ends[0], [&](Half half) {
      if (along(borders[half / 2].points(), half, 1) == shortcut.ends[1]) same = half;
    });
    Border& border = shortcut.border;
    if (same != none) {
      const Border other{borders.label(same), borders.label(same ^ 1U)};
      border =
          border.right == other.left ? Border{border.left, other.right} : Border{other.left, border.right};
      remove(borders, same / 2);
      mark_changed(shortcut.ends[0]);
      mark_changed(shortcut.ends[1]);
    }
    if (border.left > border.right)
      shortcut = {{shortcut.ends[1], shortcut.ends[0]}, {border.right, border.left}};
    if (border.left != border.right) add_in_chains(borders, shortcut.ends, border);
  }

  void add_in_chains(Borders& borders, Span<const Point> points, const Border& border) {
    std::size_t edges = points.size() - 1;
    std::uint64_t shoelace = 0;
    for (std::size_t chains = (edges + Chain::max_edges - 1) / Chain::max_edges; chains > 0; --chains) {
      const std::size_t share = edges / chains;
      const Span<const Point> part = points.subspan(points.size() - 1 - edges, share + 1);
      shoelace += borders[borders.add(part, border.left, border.right)].shoelace;
      edges -= share;
    }
    book(border, shoelace);
  }

  void remove(Borders& borders, std::uint32_t chain) {
    book({borders[chain].labels[1], borders[chain].labels[0]}, borders[chain].shoelace);
    borders.remove(chain);
  }

  void book(const Border& border, std::uint64_t shoelace) {
    for (const AreaChange change :
         {AreaChange{border.left, shoelace}, AreaChange{border.right, 0 - shoelace}}) {
      // Most changes concern a few labels, so a short look back keeps the list short.
      const auto recent =
          area_changes.end() - (std::min)(area_changes.end() - area_changes.begin(), std::ptrdiff_t{8});
      const auto same = std::find_if(recent, area_changes.end(),
                                     [&](const AreaChange& old) { return old.label == change.label; });
      if (same != area_changes.end()) {
        same->shoelace += change.shoelace;
      } else {
        area_changes.push_back(change);
      }
    }
  }

  Vector<std::uint32_t> leaving_;
  Vector<Piece> pieces_;
  Vector<End> ends_;
  PointSorter<End> sorter_;
  Vector<Joint> joints_;
  Polylines lines_;
  Vector<Border> borders_;
  Vector<Shortcut> shortcuts_;
  Simplifier simplifier_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_SPLICER_HPP

// ---- playmath/territory/detail/edit/relabel.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_RELABEL_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_RELABEL_HPP

// Turns new labels into work for the splicer.

#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Starts a splice that puts the overlay into the map, with new_label(half) on the left of each half-edge.
/// Returns a box around all that changes. If that is empty no label changes, and the splice must be dropped,
/// so that the map is not bent for nothing.
template <class NewLabel>
Box relabel_overlay(const Borders& borders, const Overlay& overlay, Splicer& splicer, NewLabel&& new_label) {
  splicer.begin();
  Box changed;
  for (Half half = 0; half < 2 * overlay.arcs.size(); half += 2) {
    const Arc& arc = overlay.arcs[half / 2];
    if (arc.merged_away) continue;
    const Label left = new_label(half);
    const Label right = new_label(half + 1);
    const bool changes = left != arc.labels[0] || right != arc.labels[1];
    if (arc.chain != none) {
      if (!changes) continue;
      splicer.take_out(arc.chain);
    }
    if (changes) changed.add(box_of(borders, arc));
    const EndKind open = changes ? EndKind::changed : EndKind::unchanged;
    splicer.put_in(arc.points, left, right, overlay.starts_open(half) ? open : EndKind::complete,
                   overlay.starts_open(half + 1) ? open : EndKind::complete);
  }
  if (changed.empty()) return changed;
  changed.add(overlay.bent);
  overlay.for_each_disturbed_chain([&splicer](std::uint32_t chain) { splicer.take_out(chain); });
  return changed;
}

/// Adds to a splice that the left of one of the map's half-edges gets a new label. Returns the box around it.
inline Box relabel_half(const Borders& borders, Half half, Label label, Splicer& splicer) {
  const Chain& chain = borders[half / 2];
  const bool forward = (half & 1U) == 0;
  splicer.take_out(half / 2);
  splicer.put_in(chain.points(), forward ? label : chain.labels[0], forward ? chain.labels[1] : label,
                 EndKind::changed, EndKind::changed);
  return chain.box;
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_RELABEL_HPP

// ---- playmath/territory/detail/edit/boundary.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_BOUNDARY_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_BOUNDARY_HPP

// Makes a map's walls, the borders with the outside, from a boundary and its holes.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

inline constexpr CrossingLimits stated_limits{max_crossings, max_crossings};
inline constexpr Error too_tangled{ErrorCode::over_limit,
                                   "more than max_crossings segments cross or touch; use simpler lines"};

/// Fills `out` with the vertices of all walls, sorted and without repeats.
inline void wall_vertices(const Borders& borders, Vector<Point>& out) {
  out.clear();
  borders.for_each_half(outside, [&](Half half) { append_onward(borders[half / 2].points(), half, out); });
  sort_and_drop_repeats(out);
}

class BoundaryMaker {
 public:
  /// Takes a land that has only its grid, and closed rings on that grid: the boundary, and then the holes.
  /// They may be reversed. An error's index is that of a ring.
  Result<void> make(Land& land, Polylines& rings) {
    for (std::size_t i = 0; i < rings.size(); ++i) {
      if (const Result<void> made = make_simple(land.borders, rings[i], i); !made) return made;
      const auto first = rings.points.begin() + static_cast<std::ptrdiff_t>(rings.starts[i]);
      if ((static_cast<std::int64_t>(shoelace_of(rings[i])) > 0) != (i == 0))
        std::reverse(first, first + static_cast<std::ptrdiff_t>(rings[i].size()));
    }
    if (rings.size() > 1) {
      if (const Result<void> made = make_with_holes(land.borders, rings); !made) return made;
    }
    land.twice_total = land.borders.twice_area(unowned);
    if (land.twice_total == 0) return Error{ErrorCode::degenerate, "the holes leave nothing of the map"};
    wall_vertices(land.borders, land.corners);
    land.derive();
    land.first_size = longer_axis(land.box.upper - land.box.lower);
    return {};
  }

 private:
  /// Makes `borders` the map inside one ring. Rounding may tangle a simple polygon by a few grid units, so it
  /// is the outcome that is tested: one cycle, no vertex twice, and the area that the ring would have if
  /// simple.
  Result<void> make_simple(Borders& borders, Span<const Point> ring, std::size_t index) {
    const Error not_simple{
        ErrorCode::bad_shape,
        index == 0 ? "the boundary crosses or touches itself; give its corners in order, once around"
                   : "a hole crosses or touches itself; give its corners in order, once around",
        index};
    borders.clear();
    if (ring.size() > 1) {
      if (!overlay_.build_closed(borders, ring, one_polyline, stated_limits)) return not_simple;
      fill(borders);
    }
    const std::int64_t twice_area = borders.twice_area(unowned);
    if (twice_area == 0)
      return Error{ErrorCode::degenerate, index == 0 ? "the map has no area" : "a hole has no area", index};
    islands_.find(borders, unowned);
    wall_vertices(borders, vertices_);
    const std::int64_t twice_wound = std::abs(static_cast<std::int64_t>(shoelace_of(ring)));
    if (islands_.cycles.size() != 1 || vertices_.size() != borders.edge_count() ||
        std::abs(twice_wound - twice_area) > 4 * simplify_tolerance * taxicab_length_of(ring)) {
      return not_simple;
    }
    return {};
  }

  /// The boundary winds once counter-clockwise and each hole once clockwise, so the winding number is
  /// negative just where a hole lies off the map or in another.
  Result<void> make_with_holes(Borders& borders, const Polylines& rings) {
    borders.clear();
    if (!overlay_.build_closed(borders, rings.points, rings.starts, stated_limits)) return too_tangled;
    for (Half half = 0; half < 2 * overlay_.arcs.size(); ++half) {
      const Arc& arc = overlay_.arcs[half / 2];
      if (arc.merged_away || overlay_.winding(half) >= 0) continue;
      std::uint32_t last_segment = 0;
      overlay_.path_tree().search(SegmentQuery(arc.points[0], arc.points[0]), [&](std::uint32_t segment) {
        if (meets_pixel(rings.points[segment], rings.points[segment + 1], arc.points[0]))
          last_segment = (std::max)(last_segment, segment);
      });
      const auto ring = std::upper_bound(rings.starts.begin(), rings.starts.end(), last_segment) - 1;
      return Error{ErrorCode::bad_shape,
                   "a hole reaches outside the boundary or into another hole; give the boundary first, and "
                   "keep the holes apart",
                   static_cast<std::size_t>(ring - rings.starts.begin())};
    }
    fill(borders);
    return {};
  }

  void fill(Borders& borders) {
    const auto new_label = [this](Half half) { return overlay_.winding(half) != 0 ? unowned : outside; };
    if (!relabel_overlay(borders, overlay_, splicer_, new_label).empty()) splicer_.commit(borders, {});
  }

  Overlay overlay_;
  Splicer splicer_;
  Islands islands_;
  Vector<Point> vertices_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_BOUNDARY_HPP

// ---- playmath/territory/detail/edit/cycle_set.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_CYCLE_SET_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_CYCLE_SET_HPP

// Winding numbers around some cycles of an overlay. Most captures ask for only a few, which a scan of the
// arcs' boxes gives sooner than a tree could be built. The tree is built once the scans have cost about as
// much.

#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// The arcs' points must outlive its use.
class CycleSet {
 public:
  void clear() noexcept {
    sides_.clear();
    starts_.clear();
    box_ = Box{};
    scan_budget_ = 0;
  }

  void add(const Borders& borders, const Overlay& overlay, Span<const Half> cycle) {
    starts_.push_back(sides_.size());
    for (const Half half : cycle) {
      const Arc& arc = overlay.arcs[half / 2];
      sides_.push_back({arc.points, box_of(borders, arc), half});
      box_.add(sides_.back().box);
      scan_budget_ += scans_per_build * static_cast<std::int64_t>(arc.points.size());
    }
    has_tree_ = false;
  }

  std::size_t size() const noexcept { return starts_.size(); }
  const Box& box() const noexcept { return box_; }

  /// Adds one cycle to `rings`, as a closed polyline.
  void append_ring(std::size_t cycle, Polylines& rings) const {
    const std::size_t end = cycle + 1 < size() ? starts_[cycle + 1] : sides_.size();
    rings.start();
    rings.points.push_back(along(sides_[starts_[cycle]].points, sides_[starts_[cycle]].half));
    for (std::size_t i = starts_[cycle]; i < end; ++i)
      append_onward(sides_[i].points, sides_[i].half, rings.points);
  }

  /// Around the point half-way between a and b. There must be a cycle.
  int winding_between(Point a, Point b) {
    if (!box_.overlaps(Box::around(a, b))) return 0;
    if (!has_tree_ && scan_budget_ > 0) return scan(a + b);
    if (!has_tree_) {
      rings_.clear();
      for (std::size_t cycle = 0; cycle < size(); ++cycle) append_ring(cycle, rings_);
      tree_.build_rings(rings_.points, rings_.starts);
      has_tree_ = true;
    }
    return tree_.winding_between(a, b);
  }

 private:
  /// Building the tree takes about as long as reading every point this often.
  static constexpr std::int64_t scans_per_build = 6;

  struct Side {
    Span<const Point> points;
    Box box;
    Half half;
  };

  int scan(Point doubled) noexcept {
    const auto step = [doubled](Point from, Point to) { return winding_step(from + from, to + to, doubled); };
    const Point below{doubled.x >> 1, doubled.y >> 1};
    int winding = 0;
    scan_budget_ -= 2 * static_cast<std::int64_t>(sides_.size());
    for (const Side& side : sides_) {
      // Negative unless the box spans the point's height and reaches to its right. One branch predicts
      // better.
      if (((below.y - side.box.lower.y) | (side.box.upper.y - below.y - 1) |
           (side.box.upper.x - below.x - 1)) < 0)
        continue;
      int sum = 0;
      if (side.box.lower.x > below.x) {
        // Wholly to the right of the point, an arc counts as the segment between its ends would.
        sum = step(side.points.front(), side.points.back());
      } else {
        scan_budget_ -= static_cast<std::int64_t>(side.points.size());
        for (const Point* from = side.points.begin(); from + 1 != side.points.end(); ++from) {
          if (((below.y - from[0].y) ^ (below.y - from[1].y)) < 0) sum += step(from[0], from[1]);
        }
      }
      winding += (side.half & 1U) != 0 ? -sum : sum;
    }
    return winding;
  }

  Vector<Side> sides_;
  Vector<std::size_t> starts_;  ///< Where each cycle begins in `sides_`.
  Box box_;
  std::int64_t scan_budget_ = 0;  ///< In points read.
  Polylines rings_;
  PathTree tree_;
  bool has_tree_ = false;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_CYCLE_SET_HPP

// ---- playmath/territory/detail/edit/enclosure.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_ENCLOSURE_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_ENCLOSURE_HPP

// Finds what a capture encloses.
//
// The trail and its owner's land are the barrier, and all else is open ground, whoever holds it. A pocket is
// a bounded face of open ground that lies beside the trail. The capture takes every pocket, with one
// exception: where the trail runs in an old hole of the land, the one pocket that has all of the hole's rim
// is just what is left of the hole. If the rim is shared out among several, the trail has cut the hole apart.
//
//     +-----------+     +-----+-----+
//     |   +-+     |     |     |     |
//     +---+-+     |     |  x  |  x  |      The squares are holes, and x is taken. So is the small loop.
//     |           |     |     |     |
//     +-----------+     +-----+-----+
//
// Each face beside the trail is found by walking its boundary cycle in the overlay, with the barrier on the
// right. The face is bounded if the cycle is counter-clockwise. Then the borders inside the pockets are
// marked, but not those in holes of the owner's islands there.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// The overlay of a trail, seen as barrier and open ground.
struct Barrier {
  const Borders& borders;
  Overlay& overlay;
  Span<const Point> path;  ///< The trail's center line or, with a width, the closed outline of its stroke.
  bool has_width;
  Label owner;

  bool is_on_left(Half half) const noexcept {
    return overlay.label(half) == owner || overlay.winding(half) != 0;
  }

  /// Whether there is open ground on the left and barrier on the right.
  bool is_followed_by(Half half) const noexcept {
    const Arc& arc = overlay.arcs[half / 2];
    return !arc.merged_away && !is_on_left(half) && (is_on_left(half ^ 1U) || (arc.on_path && !has_width));
  }

  bool follows_trail(Half half) const noexcept {
    return is_followed_by(half) && overlay.label(half ^ 1U) != owner;
  }

  /// Whether the owner's land is on the right only, be the left under the trail or not.
  bool follows_land(Half half) const noexcept {
    return overlay.label(half) != owner && overlay.label(half ^ 1U) == owner;
  }

  /// Whether a ray from the middle of an arc to its left, along an axis, meets no barrier. If so, the face
  /// there is unbounded; if not, nothing is known. The ray is tested against the boxes of the segments as
  /// they were before rounding, which is safe because rounding keeps each segment within its box.
  bool escapes_from(Span<const Point> points, Half half) const {
    const std::size_t middle = points.size() / 2;
    const Point origin = along(points, half, middle);
    const Point arriving = origin - along(points, half, middle - 1);
    const Point leaving = along(points, half, middle + 1) - origin;
    const Point way = arriving + leaving;
    const Point left =
        std::abs(way.x) > std::abs(way.y) ? Point{0, way.x > 0 ? 1 : -1} : Point{way.y > 0 ? -1 : 1, 0};
    if (cross(arriving, left) <= 0 || cross(leaving, left) <= 0) return false;
    const Box ray =
        Box::around(origin + left, origin + Point{left.x * 2 * point_reach, left.y * 2 * point_reach});
    const auto blocks = [origin](Point a, Point b) { return a != origin && b != origin; };
    const auto path_blocks = [&](std::uint32_t i) { return blocks(path[i], path[i + 1]); };
    const auto land_blocks = [&](const Chain& chain) {
      bool is_blocked = false;
      chain.for_each_edge_near(
          ray, [&](std::uint32_t i) { is_blocked |= blocks(chain.storage[i], chain.storage[i + 1]); });
      return is_blocked;
    };
    return !overlay.path_tree().any_of(ray, path_blocks) && !borders.any_chain_of(owner, ray, land_blocks);
  }
};

class Enclosure {
 public:
  /// Whether there is any pocket to take. The chains in and around the pockets join the overlay.
  bool find(const Barrier& barrier) {
    marks_.assign(2 * barrier.overlay.arcs.size(), Marks{});
    cycles_.clear();
    pockets_.clear();
    const auto halves = static_cast<Half>(marks_.size());
    for (Half start = 0; start < halves; ++start) {
      if (marks_[start].cycle != none || !barrier.follows_trail(start) || !walk(barrier, start)) continue;
      if (twice_area(barrier, route_) <= 0 || has_whole_rim(barrier)) continue;
      pockets_.push_back(start);
      cycles_.add(barrier.borders, barrier.overlay, route_);
      for (const Half half : route_) marks_[half].is_taken = true;
    }
    if (pockets_.empty()) return false;
    mark_contents(barrier);
    return true;
  }

  /// After `find` has found some, gives up the pockets that hold any of the points.
  void spare_pockets(const Overlay& overlay, Span<const Point> points) {
    held_.clear();
    for (const Point point : points) {
      if (cycles_.winding_between(point, point) > 0) held_.push_back(point);
    }
    if (held_.empty()) return;
    held_tree_.build(held_);
    spared_.clear();
    for (std::size_t i = 0; i < pockets_.size(); ++i) {
      ring_.clear();
      cycles_.append_ring(i, ring_);
      if (!holds_a_point(ring_[0])) continue;
      spared_.add(ring_[0]);
      marks_[pockets_[i]].is_taken = false;
    }
    for (Marks& marks : marks_) {
      if (marks.cycle < old_hole && !marks_[marks.cycle].is_taken) marks.is_taken = false;
    }
    tree_.build_rings(spared_.points, spared_.starts);
    for (const Half half : contents_) {
      const Span<const Point> line = overlay.arcs[half / 2].points;
      if (tree_.winding_between(line[0], line[1]) > 0)
        marks_[half].is_taken = marks_[half + 1].is_taken = false;
    }
  }

  /// Whether the left of a half-edge of the overlay is taken.
  bool takes(Half half) const noexcept { return marks_[half].is_taken; }

 private:
  /// In place of a cycle, for the rim of a hole in one of the owner's islands.
  static constexpr Half old_hole = none - 1;

  /// What is known about a half-edge of the overlay.
  struct Marks {
    Half cycle = none;  ///< Where the walk that passed it started.
    Half next = none;   ///< Where that walk went on.
    bool is_taken = false;
    bool is_traced = false;  ///< By `has_whole_rim`.
  };

  /// The next half-edge around a face, of those that pass follows(half). Beyond an open end, the only barrier
  /// is the owner's land.
  template <class Follows>
  Half next_around(const Barrier& barrier, Half half, Follows&& follows) {
    Overlay& overlay = barrier.overlay;
    Half next = half ^ 1U;
    if (!overlay.starts_open(next)) {
      do {
        next = overlay.clockwise(next);
      } while (!follows(next));
      return next;
    }
    const Span<const Point> points = overlay.arcs[half / 2].points;
    const Half of_map = barrier.borders.sharpest_left(
        along(points, next), heading(points, next),
        [&](Half way) { return barrier.borders.label(way ^ 1U) == barrier.owner; });
    PLAYMATH_ASSERT(of_map != none);
    if (!overlay.holds(of_map / 2)) adopt(barrier, of_map / 2);
    return overlay.half_for(of_map);
  }

  void adopt(const Barrier& barrier, std::uint32_t chain) {
    barrier.overlay.adopt(barrier.borders, chain, 0);
    marks_.emplace_back();
    marks_.emplace_back();
  }

  /// Fills `route_` with a cycle and returns true, unless its face proves unbounded. That is tested each time
  /// the route has doubled, which nearly always spares a walk around the whole land.
  bool walk(const Barrier& barrier, Half start) {
    route_.clear();
    std::size_t next_test = 0;
    Half half = start;
    do {
      if (marks_[half].cycle != none) return false;  // An earlier walk found this face unbounded.
      marks_[half].cycle = start;
      const Span<const Point> points = barrier.overlay.arcs[half / 2].points;
      if (points.size() > 2 && route_.size() >= next_test) {
        if (barrier.escapes_from(points, half)) return false;
        next_test = 2 * route_.size();
      }
      route_.push_back(half);
      half = next_around(barrier, half, [&](Half next) { return barrier.is_followed_by(next); });
      marks_[route_.back()].next = half;
    } while (half != start);
    return true;
  }

  static std::int64_t twice_area(const Barrier& barrier, Span<const Half> cycle) noexcept {
    std::uint64_t shoelace = 0;
    for (const Half half : cycle)
      shoelace += directed(shoelace_of(barrier.borders, barrier.overlay.arcs[half / 2]), half);
    return static_cast<std::int64_t>(shoelace);
  }

  /// Whether the pocket in `route_` is what is left of an old hole. From each place where it touches the
  /// land, the land's border is traced as if there were no trail, until that borders another face. If it
  /// closes instead, it is an island's shore when clockwise, and the hole's rim when counter-clockwise.
  bool has_whole_rim(const Barrier& barrier) {
    for (const Half first : route_) {
      if (marks_[first].is_traced || !barrier.follows_land(first)) continue;
      traced_.clear();
      Half half = first;
      do {
        marks_[half].is_traced = true;
        traced_.push_back(half);
        const auto follows_land = [&](Half next) { return next != none && barrier.follows_land(next); };
        half = follows_land(marks_[half].next) ? marks_[half].next : next_around(barrier, half, follows_land);
      } while (!marks_[half].is_traced && (marks_[half].cycle == route_[0] || barrier.is_on_left(half)));
      if (half == first && twice_area(barrier, traced_) > 0) return true;
    }
    return false;
  }

  /// At the middle of the polyline's first edge.
  int winding_beside(Span<const Point> points) { return cycles_.winding_between(points[0], points[1]); }

  /// Marks the borders that lie inside the pockets.
  void mark_contents(const Barrier& barrier) {
    Overlay& overlay = barrier.overlay;
    barrier.borders.index().search(cycles_.box(), [&](std::uint32_t chain) {
      if (!overlay.holds(chain) && winding_beside(barrier.borders[chain].points()) > 0) adopt(barrier, chain);
    });
    contents_.clear();
    for (Half half = 0; half < marks_.size(); half += 2) {
      const Arc& arc = overlay.arcs[half / 2];
      const bool may_bound_pocket =
          arc.on_path || marks_[half].cycle != none || marks_[half + 1].cycle != none;
      if (arc.merged_away ||
          (may_bound_pocket && (barrier.is_followed_by(half) || barrier.is_followed_by(half + 1))))
        continue;
      if (winding_beside(arc.points) > 0) contents_.push_back(half);
    }
    const bool has_islands = leave_out_islands(barrier);
    for (const Half half : contents_) {
      marks_[half].is_taken = marks_[half + 1].is_taken =
          !has_islands || is_outside_islands(half, overlay.arcs[half / 2].points);
    }
  }

  /// Adds the shores of the owner's islands to the cycles, clockwise, so that the holes in them stay.
  bool leave_out_islands(const Barrier& barrier) {
    for (const Half forward : contents_) {
      const Half start = barrier.is_followed_by(forward) ? forward : forward + 1;
      if (marks_[start].cycle != none || !barrier.is_followed_by(start) || !walk(barrier, start)) continue;
      if (twice_area(barrier, route_) < 0) {
        cycles_.add(barrier.borders, barrier.overlay, route_);
      } else {
        for (const Half half : route_) marks_[half].cycle = old_hole;
      }
    }
    return cycles_.size() > pockets_.size();
  }

  bool is_outside_islands(Half forward, Span<const Point> points) {
    int winding = winding_beside(points);
    for (const Half half : {forward, forward + 1}) {
      if (marks_[half].cycle >= old_hole) continue;
      // This is an island's shore, whose open side is what counts. The perturbation (see `winding_step`) has
      // put the tested point on the island if the shore heads up or straight left.
      const Point way = half == forward ? points[1] - points[0] : points[0] - points[1];
      if (way.y != 0 ? way.y > 0 : way.x < 0) ++winding;
    }
    return winding > 0;
  }

  bool holds_a_point(Span<const Point> ring) {
    tree_.build(ring);
    bool holds = false;
    held_tree_.search(tree_.box(), [&](Point point) { holds = holds || tree_.winding_at(point) > 0; });
    return holds;
  }

  Vector<Marks> marks_;
  Vector<Half> route_;
  Vector<Half> traced_;
  Vector<Half> pockets_;   ///< Where the walk around each started.
  CycleSet cycles_;        ///< Around each pocket, and then around the islands in them.
  Vector<Half> contents_;  ///< The arcs inside the pockets, by their forward half-edges.
  // For `spare_pockets`.
  Vector<Point> held_;  ///< The points that lie in a pocket.
  KdTree held_tree_;
  Polylines ring_;
  PathTree tree_;
  Polylines spared_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_ENCLOSURE_HPP

// ---- playmath/territory/detail/edit/shrinker.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_SHRINKER_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_SHRINKER_HPP

// The parts of shrinking a map to a loop that no other edit has: finding all that lies outside the loop, and
// which vertices are the corners of the new boundary.

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

class Shrinker {
 public:
  /// Adds the chains that lie outside the loop to its overlay.
  static void adopt_outer_chains(const Borders& borders, Overlay& overlay, Span<const Point> loop) {
    const PathTree& tree = overlay.path_tree();
    const auto may_reach_outside = [&](const Box& box) {
      const auto meets_box = [&](std::uint32_t i) {
        return SegmentQuery(loop[i], loop[i + 1]).line_reaches(box);
      };
      return tree.any_of(box, meets_box) || tree.winding_at(box.lower) == 0;
    };
    borders.index().search_where(Box{{}, {}}.grown(point_reach), may_reach_outside, [&](std::uint32_t chain) {
      if (!overlay.holds(chain) && tree.winding_at(borders[chain].storage[0]) == 0)
        overlay.adopt(borders, chain, 0);
    });
  }

  /// Twice the area that will be left, once the overlay has those chains.
  static std::int64_t twice_area_left(const Borders& borders, const Overlay& overlay) noexcept {
    // The outside's shoelace sum is minus twice the map's area. The overlay's walls replace those that it
    // holds.
    auto shoelace = static_cast<std::uint64_t>(borders.twice_area(outside));
    const auto take_out = [&](std::uint32_t chain) {
      if (borders[chain].labels[1] == outside) shoelace += borders[chain].shoelace;
    };
    overlay.for_each_disturbed_chain(take_out);
    for (Half half = 0; half < 2 * overlay.arcs.size(); half += 2) {
      const Arc& arc = overlay.arcs[half / 2];
      if (arc.chain != none) take_out(arc.chain);
      if (!arc.merged_away && stays(overlay, half) != stays(overlay, half + 1))
        shoelace += directed(shoelace_of(borders, arc), stays(overlay, half) ? half + 1 : half);
    }
    return -static_cast<std::int64_t>(shoelace);
  }

  /// Before the splice: adds the loop's vertices to the corners, and the nodes where it meets itself or an
  /// old wall. A node where it only meets a border between owners is no corner, so the wall straightens there
  /// once that border is gone. But if what is left is so thin that simplifying might wipe it out, every
  /// vertex is one.
  void add_corners(Land& land, const Overlay& overlay, Span<const Point> loop, std::int64_t twice_left) {
    points_.clear();
    std::int64_t perimeter = 0;
    for (Half half = 0; half < 2 * overlay.arcs.size(); half += 2) {
      const Arc& arc = overlay.arcs[half / 2];
      const bool is_spike = arc.merged_away && arc.points.size() > 2;
      if ((arc.merged_away && !is_spike) ||
          !(arc.on_path || arc.labels[0] == outside || arc.labels[1] == outside))
        continue;
      points_.push_back(arc.points.front());
      points_.push_back(arc.points.back());
      if (stays(overlay, half) != stays(overlay, half + 1)) perimeter += taxicab_length_of(arc.points);
    }
    const bool is_thin = twice_left <= 4 * simplify_tolerance * perimeter;
    std::sort(points_.begin(), points_.end());
    for (std::size_t i = 0; i < points_.size(); ++i) {
      if (is_thin || (i >= 2 && points_[i] == points_[i - 2])) land.corners.push_back(points_[i]);
    }
    if (is_thin) {
      wall_vertices(land.borders, points_);
      land.corners.insert(land.corners.end(), points_.begin(), points_.end());
    }
    land.corners.insert(land.corners.end(), loop.begin(), loop.end());
    sort_and_drop_repeats(land.corners);
  }

  /// After it: drops the corners that are on no wall, and takes the map's area from its walls.
  void finish(Land& land) {
    wall_vertices(land.borders, points_);
    const auto is_gone = [this](Point corner) {
      return !std::binary_search(points_.begin(), points_.end(), corner);
    };
    land.corners.erase(std::remove_if(land.corners.begin(), land.corners.end(), is_gone), land.corners.end());
    // The map's box is that of its corners, so a wall that rounding left sticking out of it gets one.
    const Box box = box_of(land.corners);
    for (const Point vertex : points_) {
      if (!box.contains(vertex)) land.corners.push_back(vertex);
    }
    sort_and_drop_repeats(land.corners);
    land.box = box_of(land.corners);
    land.twice_total = -land.borders.twice_area(outside);
  }

 private:
  /// Whether the left of a half-edge will still be on the map.
  static bool stays(const Overlay& overlay, Half half) noexcept {
    return overlay.winding(half) != 0 && overlay.label(half) != outside;
  }

  Vector<Point> points_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_SHRINKER_HPP

// ---- playmath/territory/detail/edit/stroke_union.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_STROKE_UNION_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_STROKE_UNION_HPP

// The stroke of a trail that goes over the same ground again and again. The plain outline of such a trail has
// a number of crossings that grows with the square of its length, nearly all of them deep inside the stroke.
// Here the trail is painted onto a scratch map a few segments at a time, so each meets only the edge of what
// is painted so far, and one that adds nothing is skipped.

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

class StrokeUnion {
 public:
  /// Closed polylines that wind once around the stroke and do not cross. It may fall short by radius / 16.
  Polylines rings;

  /// False if the stroke itself is intricate, as a thin scribble is, so that nothing would be gained. The
  /// overlay and the splicer are only borrowed as working memory.
  bool build(Span<const Point> trail, std::int32_t radius, std::size_t max_crossings, Overlay& overlay,
             Splicer& splicer) {
    thin(trail, radius / 32, line_);
    painted_.clear();
    std::size_t crossings = 0;
    for (std::size_t first = 0; first + 1 < line_.size();) {
      const std::size_t last = end_of_batch(first, radius - radius / 32);
      if (last == first) {
        ++first;
        continue;
      }
      const Span<const Point> outline = stroke_.outline({&line_[first], last - first + 1}, radius);
      if (!overlay.build_filled(painted_, outline, one_polyline, {max_crossings, max_crossings}))
        return false;
      crossings += overlay.border_crossings();
      if (crossings > (std::min)(spare_crossings + crossings_per_point * last, max_crossings)) return false;
      const auto new_label = [&overlay](Half half) {
        return overlay.winding(half) != 0 ? stroked : overlay.label(half);
      };
      if (!relabel_overlay(painted_, overlay, splicer, new_label).empty()) splicer.commit(painted_, {});
      first = last;
    }
    collect_rings();
    return rings.size() > 0;
  }

 private:
  static constexpr Label stroked = 1;
  static constexpr std::size_t most_in_batch = 12;
  static constexpr std::size_t spare_crossings = 65536;
  static constexpr std::size_t crossings_per_point = 8;

  /// The last point of the segments from `first` on that are painted together. A batch ends before a segment
  /// that is covered already, and at a turn of more than a right angle, after which the next may well be.
  std::size_t end_of_batch(std::size_t first, std::int32_t reach) const noexcept {
    std::size_t last = first;
    for (; last + 1 < line_.size() && last - first < most_in_batch; ++last) {
      if (last > first && dot(line_[last] - line_[last - 1], line_[last + 1] - line_[last]) < 0) break;
      if (is_covered(line_[last], line_[last + 1], reach)) break;
    }
    return last;
  }

  /// Whether all within `reach` of the segment is painted.
  bool is_covered(Point from, Point to, std::int32_t reach) const noexcept {
    const SegmentQuery query(from, to, reach);
    bool is_clear = true;
    painted_.for_each_chain_near(query, [&](std::uint32_t index) {
      if (!is_clear) return;
      const Chain& chain = painted_[index];
      chain.for_each_edge_near(query.box, [&](std::uint32_t i) {
        is_clear = is_clear && !segments_within(from, to, chain.storage[i], chain.storage[i + 1], reach);
      });
    });
    return is_clear && painted_.label_at(from) == stroked;
  }

  void collect_rings() {
    islands_.find(painted_, stroked);
    rings.clear();
    for (const Islands::Cycle& cycle : islands_.cycles) {
      const Span<const Half> halves = islands_.halves(cycle);
      rings.start();
      rings.points.push_back(along(painted_[halves[0] / 2].points(), halves[0]));
      for (const Half half : halves) append_onward(painted_[half / 2].points(), half, rings.points);
    }
  }

  Vector<Point> line_;
  Stroke stroke_;
  Borders painted_;  ///< What is not stroked counts as outside.
  Islands islands_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_STROKE_UNION_HPP

// ---- playmath/territory/detail/clip/edges.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_CLIP_EDGES_HPP
#define PLAYMATH_TERRITORY_DETAIL_CLIP_EDGES_HPP

// Borders outside a map: as loose edges, and as a plain list of chains.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// The labels on the left and on the right.
using Sides = std::pair<Label, Label>;

struct Edge {
  Point from;
  Point to;
  Sides sides;

  Edge reversed() const noexcept { return {to, from, {sides.second, sides.first}}; }
  /// With the lesser label on its left, as a chain runs.
  Edge upright() const noexcept { return sides.first < sides.second ? *this : reversed(); }

  friend bool operator<(const Edge& a, const Edge& b) noexcept {
    return a.from != b.from ? a.from < b.from : a.to < b.to;
  }
};

struct ChainList {
  Polylines lines;
  Vector<Sides> sides;

  std::size_t size() const noexcept { return sides.size(); }

  /// Turns the chain upright. One with the same label on both sides is no border, and is left out.
  void add(Span<const Point> points, Sides labels) {
    if (labels.first == labels.second) return;
    const Half half = labels.first < labels.second ? 0 : 1;
    lines.start();
    lines.points.push_back(along(points, half));
    append_onward(points, half, lines.points);
    sides.emplace_back((std::min)(labels.first, labels.second), (std::max)(labels.first, labels.second));
  }
  void add(const Edge& edge) { add({edge.from, edge.to}, edge.sides); }

  void append_edges_to(Vector<Edge>& edges) const {
    for (std::size_t chain = 0; chain < size(); ++chain) {
      const Span<const Point> points = lines[chain];
      for (std::size_t i = 1; i < points.size(); ++i)
        edges.push_back({points[i - 1], points[i], sides[chain]});
    }
  }

  void clear() noexcept {
    lines.clear();
    sides.clear();
  }
};

/// Calls visit(part) for parts of a polyline that are short enough to be a map's chains.
template <class Visit>
void for_each_storable_part(Span<const Point> points, Visit&& visit) {
  for (std::size_t first = 0; first + 1 < points.size(); first += Chain::max_edges)
    visit(points.subspan(first, (std::min)(points.size() - first, std::size_t{Chain::max_edges} + 1)));
}

/// Joins edges into the longest chains, in a form that depends on the edges alone.
class EdgeJoiner {
 public:
  /// The edges must be upright and sound, and get sorted. A chain ends where other than two edges meet, and
  /// wherever it is not strictly inside the box. A ring with no such point starts at its least. The chains
  /// are appended in the order of their first two points.
  void join(Vector<Edge>& edges, const Box& box, ChainList& out) {
    std::sort(edges.begin(), edges.end());
    link(edges, box.grown(-1));
    // What these walks leave unmarked are rings.
    for (std::uint32_t first = 0; first < edges.size(); ++first) {
      if (links_[first].continues) continue;
      for (std::uint32_t i = links_[first].next; i != none; i = links_[i].next) links_[i].is_taken = true;
    }
    for (std::uint32_t first = 0; first < edges.size(); ++first) {
      if (links_[first].is_taken) continue;
      out.lines.start();
      out.lines.points.push_back(edges[first].from);
      out.sides.push_back(edges[first].sides);
      std::uint32_t i = first;
      do {
        out.lines.points.push_back(edges[i].to);
        links_[i].is_taken = true;
        i = links_[i].next;
      } while (i != none && i != first);
    }
  }

 private:
  struct Link {
    std::uint32_t next = none;
    bool continues = false;  ///< It is another edge's `next`.
    bool is_taken = false;
  };

  void link(const Vector<Edge>& edges, const Box& interior) {
    links_.assign(edges.size(), Link{});
    arrivals_.clear();
    for (std::uint32_t i = 0; i < edges.size(); ++i) arrivals_.emplace_back(edges[i].to, i);
    std::sort(arrivals_.begin(), arrivals_.end(),
              [](const auto& a, const auto& b) { return a.first < b.first; });
    std::uint32_t leaving = 0;
    for (std::size_t i = 0; i < arrivals_.size();) {
      const auto [point, arriving] = arrivals_[i];
      const std::size_t first_arrival = i;
      while (i < arrivals_.size() && arrivals_[i].first == point) ++i;
      while (leaving < edges.size() && edges[leaving].from < point) ++leaving;
      const std::uint32_t first_leaving = leaving;
      while (leaving < edges.size() && edges[leaving].from == point) ++leaving;
      if (i - first_arrival != 1 || leaving - first_leaving != 1 || !interior.contains(point)) continue;
      links_[arriving].next = first_leaving;
      links_[first_leaving].continues = true;
    }
  }

  Vector<Link> links_;
  Vector<std::pair<Point, std::uint32_t>> arrivals_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_CLIP_EDGES_HPP

// ---- playmath/territory/detail/clip/rim.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_CLIP_RIM_HPP
#define PLAYMATH_TERRITORY_DETAIL_CLIP_RIM_HPP

// The rim of a box with an area: its four sides, walked counter-clockwise from the lower corner.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

inline bool has_area(const Box& box) noexcept {
  return box.lower.x < box.upper.x && box.lower.y < box.upper.y;
}

inline std::array<Point, 4> corners_of(const Box& box) noexcept {
  return {box.lower, Point{box.upper.x, box.lower.y}, box.upper, Point{box.lower.x, box.upper.y}};
}

inline bool is_on_rim(const Box& box, Point point) noexcept {
  return box.contains(point) && !box.grown(-1).contains(point);
}

/// For a segment within the box: whether it runs along one side.
inline bool follows_rim(const Box& box, Point a, Point b) noexcept {
  return (a.x == b.x && (a.x == box.lower.x || a.x == box.upper.x)) ||
         (a.y == b.y && (a.y == box.lower.y || a.y == box.upper.y));
}

/// Whether part of the segment lies strictly inside the box.
inline bool enters(const Box& box, Point a, Point b) noexcept {
  if (!box.grown(-1).overlaps(Box::around(a, b))) return false;
  const Point step = b - a;
  const Point size = box.upper - box.lower;
  return std::abs(cross(step, (box.lower - a) + (box.upper - a))) <
         std::int64_t{std::abs(step.x)} * size.y + std::int64_t{std::abs(step.y)} * size.x;
}

/// How far along the rim one of its points lies.
inline std::int32_t rim_distance(const Box& box, Point point) noexcept {
  const std::int32_t direct = taxicab_length(point - box.lower);
  return point.y == box.lower.y || point.x == box.upper.x
             ? direct
             : 2 * taxicab_length(box.upper - box.lower) - direct;
}

/// The unit step out of the box from a point of the rim; at a corner, across the side that starts there.
inline Point outward(const Box& box, Point point) noexcept {
  if (point.y == box.lower.y && point.x < box.upper.x) return {0, -1};
  if (point.x == box.upper.x && point.y < box.upper.y) return {1, 0};
  return point.y == box.upper.y && point.x > box.lower.x ? Point{0, 1} : Point{-1, 0};
}

/// A part of the rim, which lasts until the next one starts, and the label beside it.
struct Stretch {
  Point start;
  Label label;
};

inline void sort_along_rim(const Box& box, Vector<Stretch>& stretches) {
  std::sort(stretches.begin(), stretches.end(), [&box](const Stretch& a, const Stretch& b) {
    return rim_distance(box, a.start) < rim_distance(box, b.start);
  });
}

/// The label at a point of the rim, given sorted stretches of which the first starts at the lower corner.
inline Label label_along_rim(const Box& box, Span<const Stretch> stretches, Point point) noexcept {
  const Stretch* const after = std::upper_bound(stretches.begin(), stretches.end(), rim_distance(box, point),
                                                [&box](std::int32_t distance, const Stretch& stretch) {
                                                  return distance < rim_distance(box, stretch.start);
                                                });
  return (after - 1)->label;
}

/// Fills `out` with the labels just inside the rim, given the chains within the box and the label at the
/// start of the bottom side. A stretch starts at each corner, each end of a chain, and each of `nodes`.
inline void trace_rim(const Box& box, Label first_label, const ChainList& chains, Span<const Point> nodes,
                      Vector<Stretch>& out) {
  // At first each holds the XOR of the labels of a chain that ends there, which is what crossing it changes.
  out.clear();
  for (const Point corner : corners_of(box)) out.push_back({corner, 0});
  for (const Point node : nodes) out.push_back({node, 0});
  for (std::size_t i = 0; i < chains.size(); ++i) {
    for (const Point end : {chains.lines[i].front(), chains.lines[i].back()}) {
      if (is_on_rim(box, end) && end != box.lower)
        out.push_back({end, chains.sides[i].first ^ chains.sides[i].second});
    }
  }
  sort_along_rim(box, out);
  std::size_t kept = 0;
  Label label = first_label;
  for (const Stretch next : out) {
    label ^= next.label;
    if (kept == 0 || out[kept - 1].start != next.start) ++kept;
    out[kept - 1] = {next.start, label};
  }
  out.resize(kept);
}

/// Adds the rim as walls, so that chains within the box become a whole map.
inline void add_rim_walls(Span<const Stretch> stretches, ChainList& chains) {
  for (std::size_t i = 0; i < stretches.size(); ++i)
    chains.add(
        {stretches[i].start, stretches[(i + 1) % stretches.size()].start, {stretches[i].label, outside}});
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_CLIP_RIM_HPP

// ---- playmath/core/detail/bytes.hpp

#ifndef PLAYMATH_CORE_DETAIL_BYTES_HPP
#define PLAYMATH_CORE_DETAIL_BYTES_HPP

// Numbers as bytes, the same on every platform, and with one spelling for each number:
//   fixed    little-endian
//   varint   LEB128: 7 bits a byte, lowest first, with the top bit set on all but the last
//   zigzag   a signed number as the varint of 0, -1, 1, -2... = 0, 1, 2, 3...

#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

constexpr std::uint64_t to_zigzag(std::int64_t value) noexcept {
  const auto bits = static_cast<std::uint64_t>(value);
  return (bits << 1U) ^ (0U - (bits >> 63U));
}

constexpr std::int64_t from_zigzag(std::uint64_t bits) noexcept {
  return static_cast<std::int64_t>((bits >> 1U) ^ (0U - (bits & 1U)));
}

/// Spelled out, because compilers turn this form into one load and do not do so for a loop.
inline std::uint64_t load_u64(const std::byte* bytes) noexcept {
  const auto at = [bytes](unsigned i) { return std::to_integer<std::uint64_t>(bytes[i]) << (8 * i); };
  return at(0) | at(1) | at(2) | at(3) | at(4) | at(5) | at(6) | at(7);
}

/// With `Stores`, writes to memory that must be large enough. Without, only counts what that would take.
template <bool Stores>
class BasicByteWriter {
 public:
  explicit BasicByteWriter(std::byte* out = nullptr) noexcept : out_(out) {}

  std::size_t size() const noexcept { return size_; }

  /// The lowest `count` bytes of the value.
  void fixed(std::uint64_t value, unsigned count) noexcept {
    if constexpr (Stores) {
      std::byte* const next = out_ + size_;
      for (unsigned i = 0; i < count; ++i) next[i] = static_cast<std::byte>(value >> (8 * i) & 0xFFU);
    }
    size_ += count;
  }
  void u8(std::uint8_t value) noexcept { fixed(value, 1); }
  void u32(std::uint32_t value) noexcept { fixed(value, 4); }
  void u64(std::uint64_t value) noexcept { fixed(value, 8); }
  void f32(float value) noexcept { u32(bits_of(value)); }
  void f64(double value) noexcept { u64(bits_of(value)); }

  void varint(std::uint64_t value) noexcept {
    for (; value >= 0x80; value >>= 7U) fixed(value | 0x80U, 1);
    fixed(value, 1);
  }
  void zigzag(std::int64_t value) noexcept { varint(to_zigzag(value)); }

 private:
  std::byte* out_;
  std::size_t size_ = 0;
};

using ByteWriter = BasicByteWriter<true>;
using ByteCounter = BasicByteWriter<false>;

/// Reads bytes that may hold anything. After the first fault every read gives 0, so a parser may read a whole
/// record before it asks `fault`. Floats come back unchecked.
class ByteReader {
 public:
  explicit ByteReader(Span<const std::byte> bytes) noexcept : next_(bytes.begin()), end_(bytes.end()) {}

  std::size_t remaining() const noexcept { return static_cast<std::size_t>(end_ - next_); }

  /// The message of the first fault, or null.
  const char* fault() const noexcept { return fault_; }

  /// Records a fault, unless there was an earlier one.
  void fail(const char* message) noexcept {
    if (fault_ == nullptr) fault_ = message;
    next_ = end_;
  }

  std::uint64_t fixed(unsigned count) noexcept {
    if (remaining() < count) {
      fail("the save ends in the middle of a record");
      return 0;
    }
    std::uint64_t value = 0;
    for (unsigned i = 0; i < count; ++i) value |= std::to_integer<std::uint64_t>(next_[i]) << (8 * i);
    next_ += count;
    return value;
  }
  std::uint8_t u8() noexcept { return static_cast<std::uint8_t>(fixed(1)); }
  std::uint32_t u32() noexcept { return static_cast<std::uint32_t>(fixed(4)); }
  std::uint64_t u64() noexcept { return fixed(8); }
  float f32() noexcept { return bit_cast<float>(u32()); }
  double f64() noexcept { return bit_cast<double>(u64()); }

  std::uint64_t varint() noexcept {
    std::uint64_t value = 0;
    for (unsigned shift = 0;; shift += 7) {
      const std::uint64_t byte = fixed(1);
      if ((shift == 63 && byte > 1) || (shift != 0 && byte == 0)) {
        fail("the save holds a varint that is padded or longer than 64 bits");
        return 0;
      }
      value |= (byte & 0x7FU) << shift;
      if (byte < 0x80) return value;
    }
  }
  std::int64_t zigzag() noexcept { return from_zigzag(varint()); }

  std::uint32_t varint32() noexcept {
    const std::uint64_t value = varint();
    if (value <= 0xFFFFFFFFU) return static_cast<std::uint32_t>(value);
    fail("the save holds a number that does not fit in its 32 bits");
    return 0;
  }

  /// A varint that counts records of at least `least_bytes` each. It is safe to allocate by, since a count
  /// that the remaining bytes cannot hold is a fault.
  std::size_t count(std::size_t least_bytes) noexcept {
    const std::uint64_t value = varint();
    if (value <= remaining() / least_bytes) return static_cast<std::size_t>(value);
    fail("the save holds a count larger than its bytes can hold");
    return 0;
  }

 private:
  const std::byte* next_;
  const std::byte* end_;
  const char* fault_ = nullptr;
};

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_BYTES_HPP

// ---- playmath/core/detail/envelope.hpp

#ifndef PLAYMATH_CORE_DETAIL_ENVELOPE_HPP
#define PLAYMATH_CORE_DETAIL_ENVELOPE_HPP

// What every save is wrapped in; docs/format.md is the specification.
//
//   "PLMS" | kind | version | length of the body | body | checksum of all before it
//     4        1       1              6                         8                     bytes
//
// A module gives its body as `write`, a generic lambda. That is called with a ByteCounter and then with a
// ByteWriter, and must write the same both times.

#include <cstddef>
#include <cstdint>
#include <vector>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

enum class SaveKind : std::uint8_t { world = 1, player = 2, map = 3, tile = 4, wanderer = 5, tracker = 6 };

inline constexpr std::uint32_t save_magic = 0x534D4C50;
inline constexpr std::uint8_t save_version = 1;
inline constexpr unsigned save_length_bytes = 6;
inline constexpr std::size_t save_header_bytes = 12;
inline constexpr std::size_t save_checksum_bytes = 8;
inline constexpr std::size_t envelope_bytes = save_header_bytes + save_checksum_bytes;

/// Each step is a bijection, so damage within one 8-byte word always shows. It does not stop a forger.
inline std::uint64_t checksum(Span<const std::byte> bytes) noexcept {
  std::uint64_t sum = 0;
  std::size_t at = 0;
  for (; bytes.size() - at >= 8; at += 8) sum = mix(sum + golden_gamma + load_u64(bytes.data() + at));
  const std::size_t rest = bytes.size() - at;
  return mix(sum + golden_gamma + ByteReader(bytes.subspan(at, rest)).fixed(static_cast<unsigned>(rest)));
}

template <class Write>
std::size_t save_size(const Write& write) {
  ByteCounter counter;
  write(counter);
  return envelope_bytes + counter.size();
}

/// Fills all of `out`, whose size must be save_size(write).
template <class Write>
void fill_envelope(SaveKind kind, const Write& write, Span<std::byte> out) {
  ByteWriter writer(out.data());
  writer.u32(save_magic);
  writer.u8(static_cast<std::uint8_t>(kind));
  writer.u8(save_version);
  writer.fixed(out.size() - envelope_bytes, save_length_bytes);
  write(writer);
  PLAYMATH_ASSERT(writer.size() + save_checksum_bytes == out.size());
  writer.u64(checksum(out.first(writer.size())));
}

template <class Write>
std::vector<std::byte> save_to_vector(SaveKind kind, const Write& write) {
  std::vector<std::byte> bytes(detail::save_size(write));
  detail::fill_envelope(kind, write, bytes);
  return bytes;
}

/// Gives the number of bytes written. A short buffer is left as it was.
template <class Write>
Result<std::size_t> save_to_buffer(SaveKind kind, const Write& write, Span<std::byte> out) {
  const std::size_t size = detail::save_size(write);
  if (out.size() < size) {
    return Error{ErrorCode::size_mismatch, "the buffer is too short for the save; size it with save_size"};
  }
  detail::fill_envelope(kind, write, out.first(size));
  return size;
}

/// Checks the envelope, and gives a reader of the body.
inline Result<ByteReader> open_envelope(SaveKind kind, Span<const std::byte> bytes) noexcept {
  constexpr Error truncated{ErrorCode::corrupt, "the save is truncated"};
  ByteReader header(bytes);
  if (bytes.size() >= 4 && header.u32() != save_magic) {
    return Error{ErrorCode::corrupt, "these bytes are not a playmath save: the magic number is wrong"};
  }
  if (bytes.size() < envelope_bytes) return truncated;
  const std::uint8_t found_kind = header.u8();
  const std::uint8_t version = header.u8();
  // Before the rest, which a later version may lay out differently.
  if (version > save_version) {
    return Error{ErrorCode::unsupported, "the save has a newer format version; update playmath"};
  }
  const std::size_t body_bytes = bytes.size() - envelope_bytes;
  const std::uint64_t stated_bytes = header.fixed(save_length_bytes);
  if (stated_bytes > body_bytes) return truncated;
  if (stated_bytes < body_bytes) {
    return Error{ErrorCode::corrupt, "more bytes follow the save; pass only as many as `save` wrote"};
  }
  const Span<const std::byte> summed = bytes.first(bytes.size() - save_checksum_bytes);
  if (checksum(summed) != load_u64(summed.end())) {
    return Error{ErrorCode::corrupt, "the save is damaged: its checksum does not match"};
  }
  if (version == 0) return Error{ErrorCode::corrupt, "the save has format version 0, which never existed"};
  if (found_kind != static_cast<std::uint8_t>(kind)) {
    return Error{ErrorCode::unsupported, "the save holds another kind of object than this call loads"};
  }
  return ByteReader(bytes.subspan(save_header_bytes, body_bytes));
}

/// Fails if a read did, or if part of the body is left over.
inline Result<void> finish_reading(const ByteReader& body) noexcept {
  if (body.fault() != nullptr) return Error{ErrorCode::corrupt, body.fault()};
  if (body.remaining() != 0) return Error{ErrorCode::corrupt, "the save has bytes after its last record"};
  return {};
}

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_ENVELOPE_HPP

// ---- playmath/territory/detail/clip/clipper.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_CLIP_CLIPPER_HPP
#define PLAYMATH_TERRITORY_DETAIL_CLIP_CLIPPER_HPP

// Cuts out the borders that lie in a box, without changing the map and at a cost that follows their number.
//
// The points where edges cross the rim are rounded to the grid, and the edges that reach the rim are then
// snap-rounded as in an edit, so what comes out is as sound as a map. A crossing depends on its edge and its
// line alone, so boxes side by side have the same nodes on the side that they share.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

class Clipper {
 public:
  ChainList chains;             ///< None runs along the rim. Without `only`, as `EdgeJoiner` gives them.
  Label first_label = outside;  ///< Just inside the start of the bottom side.
  Vector<Point> nodes;          ///< The corners, and where any border of the map meets the rim.

  /// The box must have an area. With `only`, that label comes out as `unowned` and all others as `outside`.
  Clipper(const Borders& borders, const Box& box, std::optional<Label> only = std::nullopt)
      : borders_(borders), box_(box), only_(only) {
    first_label = shown(borders.label_at(box.lower));
    nodes.reserve(16);
    for (const Point corner : corners_of(box)) nodes.push_back(corner);
    borders.index().search(box, [this](std::uint32_t chain) { gather(borders_[chain]); });
    sort_and_drop_repeats(nodes);
    if (!reaching_rim_.empty()) node_tree_.build(nodes);
    for (const Edge& edge : reaching_rim_) snap(edge);
    // Joining sorts every edge. Outlines need only chains that meet at their ends, which these do already
    // unless a piece was bent onto a vertex.
    const bool joins = !only || is_bent_again_;
    if (joins) {
      chains.append_edges_to(edges_);
      chains.clear();
    }
    merge_pieces();
    if (joins) {
      EdgeJoiner().join(edges_, box, chains);
    } else {
      for (const Edge& edge : edges_) chains.add(edge);
    }
  }

 private:
  Label shown(Label label) const noexcept { return !only_ ? label : label == *only_ ? unowned : outside; }

  void gather(const Chain& chain) {
    const Sides sides{shown(chain.labels[0]), shown(chain.labels[1])};
    const Box interior = box_.grown(-1);
    if (interior.contains(chain.box.lower) && interior.contains(chain.box.upper)) {
      chains.add(chain.points(), sides);
      return;
    }
    std::uint32_t first = 0;  // The points of a run of edges that is clear of the rim.
    std::uint32_t last = 0;
    const auto add_run = [&] {
      if (last > first) chains.add(chain.points().subspan(first, last - first + 1), sides);
    };
    chain.for_each_edge_near(box_, [&](std::uint32_t i) {
      const Edge edge{chain.storage[i], chain.storage[i + 1], sides};
      if (interior.contains(edge.from) && interior.contains(edge.to)) {
        if (i != last) {
          add_run();
          first = i;
        }
        last = i + 1;
        return;
      }
      for (const Point end : {edge.from, edge.to}) {
        if (is_on_rim(box_, end)) nodes.push_back(end);
      }
      if (!enters(box_, edge.from, edge.to)) return;
      add_crossings(edge.from, edge.to);
      if (sides.first != sides.second) reaching_rim_.push_back(edge);
    });
    add_run();
  }

  void add_crossings(Point a, Point b) {
    for (const auto axis : {&Point::x, &Point::y}) {
      for (const std::int32_t line : {box_.lower.*axis, box_.upper.*axis}) {
        if (line <= (std::min)(a.*axis, b.*axis) || line >= (std::max)(a.*axis, b.*axis)) continue;
        const Point crossing = a + scaled(b - a, std::abs(line - a.*axis), std::abs(b.*axis - a.*axis));
        if (box_.contains(crossing)) nodes.push_back(crossing);
      }
    }
  }

  /// Bends an edge through the hot pixels that it meets, and its pieces likewise.
  void snap(const Edge& edge) {
    // An edge of the map meets no vertex's pixel but at its ends.
    hot_.clear();
    for (const Point end : {edge.from, edge.to}) {
      if (box_.contains(end)) hot_.push_back(end);
    }
    find_hot_pixels(edge.from, edge.to, false);
    // The edge and what becomes of it make a loop. If that holds the lower corner, the label there changes.
    int winding = winding_step(edge.to, edge.from, box_.lower) +
                  winding_step(edge.from, hot_.front(), box_.lower) +
                  winding_step(hot_.back(), edge.to, box_.lower);
    wait_for_hot_pieces();
    while (!waiting_.empty()) {
      const auto [from, to] = waiting_.back();
      waiting_.pop_back();
      const bool is_on_side = follows_rim(box_, from, to);
      hot_.assign({from, to});
      if (!is_on_side) find_hot_pixels(from, to, true);
      if (hot_.size() > 2) {
        is_bent_again_ = true;
        wait_for_hot_pieces();
        continue;
      }
      winding += winding_step(from, to, box_.lower);
      if (!is_on_side) pieces_.push_back({from, to, edge.sides});
    }
    if (winding % 2 != 0) first_label ^= edge.sides.first ^ edge.sides.second;
  }

  /// Adds to `hot_` the nodes, and perhaps the vertices, whose pixels the segment meets, and puts it in
  /// order.
  void find_hot_pixels(Point from, Point to, bool with_vertices) {
    const auto consider = [&](Point point) {
      if (meets_pixel(from, to, point)) hot_.push_back(point);
    };
    const SegmentQuery query(from, to);
    node_tree_.search(query, consider);
    if (with_vertices) borders_.for_each_vertex_near(query, consider);
    std::sort(hot_.begin(), hot_.end(),
              [from](Point a, Point b) { return taxicab_length(a - from) < taxicab_length(b - from); });
    hot_.erase(std::unique(hot_.begin(), hot_.end()), hot_.end());
  }

  void wait_for_hot_pieces() {
    for (std::size_t i = 1; i < hot_.size(); ++i) waiting_.emplace_back(hot_[i - 1], hot_[i]);
  }

  /// Adds the pieces to `edges_`. Those that fell onto each other become one edge, or none.
  void merge_pieces() {
    // Only a piece that was bent through two vertices can have fallen onto an edge that is clear of the rim.
    const auto is_clear = [this](const Edge& piece) {
      return !is_on_rim(box_, piece.from) && !is_on_rim(box_, piece.to);
    };
    if (std::any_of(pieces_.begin(), pieces_.end(), is_clear)) {
      pieces_.insert(pieces_.end(), edges_.begin(), edges_.end());
      edges_.clear();
    }
    for (Edge& piece : pieces_) piece = piece.from < piece.to ? piece : piece.reversed();
    std::sort(pieces_.begin(), pieces_.end());
    for (auto first = pieces_.cbegin(); first != pieces_.cend();) {
      const auto last =
          std::find_if(first, pieces_.cend(), [&](const Edge& piece) { return *first < piece; });
      const Sides sides =
          last - first == 1 ? first->sides : outer_sides({&*first, static_cast<std::size_t>(last - first)});
      if (sides.first != sides.second) edges_.push_back(Edge{first->from, first->to, sides}.upright());
      first = last;
    }
  }

  /// Each face that collapsed between these pieces is on the left of one and on the right of another, so the
  /// labels that remain are those that do not pair off.
  Sides outer_sides(Span<const Edge> pieces) {
    tally_.clear();
    for (const Edge& piece : pieces)
      tally_.insert(tally_.end(), {{piece.sides.first, 1}, {piece.sides.second, -1}});
    std::sort(tally_.begin(), tally_.end());
    Sides sides{outside, outside};
    for (std::size_t i = 0; i < tally_.size();) {
      const Label label = tally_[i].first;
      int sum = 0;
      for (; i < tally_.size() && tally_[i].first == label; ++i) sum += tally_[i].second;
      PLAYMATH_ASSERT(std::abs(sum) <= 1);
      if (sum != 0) (sum > 0 ? sides.first : sides.second) = label;
    }
    return sides;
  }

  const Borders& borders_;
  Box box_;
  std::optional<Label> only_;
  bool is_bent_again_ = false;
  KdTree node_tree_;
  Vector<Edge> edges_;
  Vector<Edge> reaching_rim_;
  Vector<Edge> pieces_;
  Vector<Point> hot_;
  Vector<std::pair<Point, Point>> waiting_;
  Vector<std::pair<Label, int>> tally_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_CLIP_CLIPPER_HPP

// ---- playmath/territory/detail/query/outlines.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_QUERY_OUTLINES_HPP
#define PLAYMATH_TERRITORY_DETAIL_QUERY_OUTLINES_HPP

// Turns a label's islands into polygons of simple rings, in an order that depends on their points alone.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Calls visit(closed ring) for the simple rings that a cycle falls into where it touches itself.
template <class Visit>
void for_each_ring(const Borders& borders, Span<const Half> cycle, Visit&& visit) {
  const auto key = [](Point point) { return playmath::detail::cell_key(point.x, point.y); };
  Vector<Point> points{along(borders[cycle[0] / 2].points(), cycle[0])};
  playmath::detail::CellTable<std::size_t> last_seen;
  last_seen.find_or_insert(key(points[0]), 0);
  for (const Half half : cycle) {
    append_onward(borders[half / 2].points(), half, points);
    const std::size_t last = points.size() - 1;
    std::size_t& seen = last_seen.find_or_insert(key(points[last]), last);
    if (seen < last && points[seen] == points[last]) {
      visit(Span<const Point>(&points[seen], last - seen + 1));
      points.resize(seen + 1);
    } else {
      seen = last;
    }
  }
}

/// Each island as its shore and then its holes. Rings start at their least point, and are sorted by it.
inline std::vector<std::vector<std::vector<glm::vec2>>> outlines_of(const Land& land, Label label) {
  using Ring = std::vector<glm::vec2>;
  Islands islands;
  islands.find(land.borders, label);
  std::vector<std::vector<Ring>> outlines;
  Vector<std::size_t> outline_of_shore(islands.cycles.size());
  for (std::size_t i = 0; i < islands.cycles.size(); ++i) {
    if (islands.cycles[i].shore != i) continue;
    outline_of_shore[i] = outlines.size();
    outlines.emplace_back(1);
  }
  for (const Islands::Cycle& cycle : islands.cycles) {
    std::vector<Ring>& rings = outlines[outline_of_shore[cycle.shore]];
    for_each_ring(land.borders, islands.halves(cycle), [&](Span<const Point> closed) {
      Ring& ring = static_cast<std::int64_t>(shoelace_of(closed)) > 0 ? rings.front() : rings.emplace_back();
      const Point* const least = std::min_element(closed.begin(), closed.end());
      ring.reserve(closed.size() - 1);
      for (const Point* point = least; point + 1 != closed.end(); ++point)
        ring.push_back(land.grid.position(*point));
      for (const Point* point = closed.begin(); point != least; ++point)
        ring.push_back(land.grid.position(*point));
    });
  }
  const auto comes_first = [](const Ring& a, const Ring& b) {
    return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(), [](glm::vec2 p, glm::vec2 q) {
      return p.x != q.x ? p.x < q.x : p.y < q.y;
    });
  };
  for (std::vector<Ring>& rings : outlines) std::sort(rings.begin() + 1, rings.end(), comes_first);
  std::sort(outlines.begin(), outlines.end(),
            [&](const auto& a, const auto& b) { return comes_first(a[0], b[0]); });
  return outlines;
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_QUERY_OUTLINES_HPP

// ---- playmath/territory/detail/query/regions.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_QUERY_REGIONS_HPP
#define PLAYMATH_TERRITORY_DETAIL_QUERY_REGIONS_HPP

// What lies in a disc or a rectangle, at a cost that follows the borders there.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <vector>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// The rectangle on the grid. It may have no area.
inline Result<Box> rounded_box(const Grid& grid, const Bounds& rectangle) noexcept {
  if (!playmath::detail::is_finite(rectangle.lower) || !playmath::detail::is_finite(rectangle.upper))
    return Error{ErrorCode::not_finite, "the rectangle holds a NaN or an infinity"};
  if (rectangle.lower.x > rectangle.upper.x || rectangle.lower.y > rectangle.upper.y)
    return Error{ErrorCode::out_of_range, "the rectangle is inverted; upper must not be below lower"};
  return Box{grid.place(rectangle.lower).rounded(), grid.place(rectangle.upper).rounded()};
}

/// Whether a border comes nearer to the center than the radius, to within a unit. Both must be within
/// `guard_reach`.
inline bool has_border_within(const Borders& borders, Point center, std::int32_t radius) noexcept {
  const auto is_within = [&](Point point) {
    return squared_distance(point, center) < std::int64_t{radius} * radius;
  };
  const Box reach = Box{center, center}.grown(radius);
  return borders.index().any_of(reach, [&](std::uint32_t index) {
    const Chain& chain = borders[index];
    if (!is_within(closest_in(chain.box, center))) return false;
    bool found = false;
    chain.for_each_edge_near(reach, [&](std::uint32_t i) {
      found = found || is_within(closest_on(chain.storage[i], chain.storage[i + 1], center));
    });
    return found;
  });
}

/// Calls visit(owner), perhaps many times, for each with some area in the box. Nobody is left out.
template <class Visit>
void for_each_owner_in(const Borders& borders, const Box& box, Visit&& visit) {
  if (!has_area(box)) return;
  const auto report = [&visit](Label label) {
    if (label != unowned && label != outside) visit(static_cast<Owner>(label));
  };
  bool has_border = false;
  borders.index().search(box, [&](std::uint32_t index) {
    const Chain& chain = borders[index];
    bool is_inside = enters(box, chain.storage[0], chain.storage[1]);
    if (!is_inside) {
      chain.for_each_edge_near(box, [&](std::uint32_t i) {
        is_inside = is_inside || enters(box, chain.storage[i], chain.storage[i + 1]);
      });
    }
    if (!is_inside) return;
    has_border = true;
    report(chain.labels[0]);
    report(chain.labels[1]);
  });
  if (!has_border) report(borders.label_at(box.lower));
}

/// Gathers distinct owners in a buffer, with no other memory: new ones queue behind the sorted ones, and are
/// sorted in when the buffer is full.
class OwnerSet {
 public:
  explicit OwnerSet(Span<Owner> buffer) noexcept : buffer_(buffer) {}

  /// False if there is no room for it.
  bool add(Owner owner) noexcept {
    if (size_ == buffer_.size()) sort();
    if (std::binary_search(buffer_.begin(), buffer_.begin() + sorted_, owner)) return true;
    if (size_ == buffer_.size()) return false;
    buffer_[size_++] = owner;
    return true;
  }

  /// Leaves them at the front of the buffer, rising, and returns their number.
  std::size_t sort() noexcept {
    if (sorted_ < size_) {
      std::sort(buffer_.begin(), buffer_.begin() + size_);
      sorted_ = size_ =
          static_cast<std::size_t>(std::unique(buffer_.begin(), buffer_.begin() + size_) - buffer_.begin());
    }
    return size_;
  }

 private:
  Span<Owner> buffer_;
  std::size_t size_ = 0;
  std::size_t sorted_ = 0;
};

/// As `outlines_of`, for the part of a label's land that lies in a box with an area.
inline std::vector<std::vector<std::vector<glm::vec2>>> clipped_outlines_of(const Land& land, Label label,
                                                                            const Box& box) {
  Clipper clipped(land.borders, box, label);
  if (clipped.first_label == outside && clipped.chains.size() == 0) return {};
  Vector<Stretch> rim;
  trace_rim(box, clipped.first_label, clipped.chains, clipped.nodes, rim);
  add_rim_walls(rim, clipped.chains);
  Land piece;
  piece.grid = land.grid;
  piece.borders.change_in_bulk(clipped.chains.size(), [&] {
    for (std::size_t i = 0; i < clipped.chains.size(); ++i) {
      for_each_storable_part(clipped.chains.lines[i],
                             [&](Span<const Point> part) { piece.borders.add(part, unowned, outside); });
    }
  });
  return outlines_of(piece, unowned);
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_QUERY_REGIONS_HPP

// ---- playmath/territory/detail/save/records.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_SAVE_RECORDS_HPP
#define PLAYMATH_TERRITORY_DETAIL_SAVE_RECORDS_HPP

// The records that saves of maps and of tiles share; docs/format_territory.md is the specification.

#include <cmath>
#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

using playmath::detail::ByteReader;

/// Two labels, a count, a point and a step.
inline constexpr std::size_t least_chain_bytes = 13;

/// Opens the envelope of a map or a tile.
inline Result<ByteReader> open_body(playmath::detail::SaveKind kind, Span<const std::byte> bytes) noexcept {
  // Points are numbered in 32 bits, and each takes two bytes or more.
  if (bytes.size() > 0x7FFFFFFFU) return Error{ErrorCode::over_limit, "the save is 2 GiB or longer"};
  return playmath::detail::open_envelope(kind, bytes);
}

template <class Writer>
void write_grid(Writer& writer, const Grid& grid) noexcept {
  writer.zigzag(std::ilogb(grid.pitch()));
}

inline Grid read_grid(ByteReader& reader) noexcept {
  // The pitches of maps that reach from 1e-20 to 1e20.
  const std::int64_t exponent = reader.zigzag();
  if (exponent >= -90 && exponent <= 43) return Grid(std::ldexp(1.0F, static_cast<int>(exponent) + 24));
  reader.fail("the save's grid is finer or coarser than a map's can be");
  return {};
}

template <class Writer>
void write_point(Writer& writer, Point point) noexcept {
  writer.u32(static_cast<std::uint32_t>(point.x));
  writer.u32(static_cast<std::uint32_t>(point.y));
}

template <class Writer>
void write_step(Writer& writer, Point step) noexcept {
  writer.zigzag(step.x);
  writer.zigzag(step.y);
}

/// The sums wrap, so any input is safe.
inline Point checked_point(ByteReader& reader, std::uint64_t x, std::uint64_t y,
                           std::int32_t reach) noexcept {
  const auto limit = static_cast<std::uint64_t>(reach);
  if (x + limit <= 2 * limit && y + limit <= 2 * limit)
    return {static_cast<std::int32_t>(x), static_cast<std::int32_t>(y)};
  reader.fail("the save holds a point beyond the reach of the grid");
  return {};
}

inline Point read_point(ByteReader& reader, std::int32_t reach) noexcept {
  const auto x = static_cast<std::uint64_t>(static_cast<std::int32_t>(reader.u32()));
  const auto y = static_cast<std::uint64_t>(static_cast<std::int32_t>(reader.u32()));
  return checked_point(reader, x, y, reach);
}

/// Gives the point that the step leads to.
inline Point read_step(ByteReader& reader, Point from) noexcept {
  const std::uint64_t x = static_cast<std::uint64_t>(from.x) + static_cast<std::uint64_t>(reader.zigzag());
  const std::uint64_t y = static_cast<std::uint64_t>(from.y) + static_cast<std::uint64_t>(reader.zigzag());
  return checked_point(reader, x, y, land_reach);
}

/// The outside is 0 and each owner one more than its number, so that both are short.
template <class Writer>
void write_label(Writer& writer, Label label) noexcept {
  writer.varint(label == outside ? 0 : label + 1);
}

inline Label read_label(ByteReader& reader) noexcept {
  const std::uint64_t code = reader.varint();
  if (code > outside) reader.fail("the save holds an owner that does not fit in 32 bits");
  return code == 0 || code > outside ? outside : code - 1;
}

template <class Writer>
void write_chain(Writer& writer, Span<const Point> points, Sides sides) noexcept {
  write_label(writer, sides.first);
  write_label(writer, sides.second);
  writer.varint(points.size() - 1);
  write_point(writer, points[0]);
  for (std::size_t i = 1; i < points.size(); ++i) write_step(writer, points[i] - points[i - 1]);
}

/// Reads a count and that many chains. It checks each alone, and their order.
inline void read_chains(ByteReader& reader, std::size_t most_edges, ChainList& out) {
  out.clear();
  const std::size_t count = reader.count(least_chain_bytes);
  Edge previous{{INT32_MIN, 0}, {}, {}};
  for (std::size_t chain = 0; chain < count && reader.fault() == nullptr; ++chain) {
    const Label left = read_label(reader);
    const Label right = read_label(reader);
    if (left >= right) reader.fail("a saved chain does not have the lesser of two owners on its left");
    const std::size_t edges = reader.count(2);
    if (edges == 0 || edges > most_edges) reader.fail("a saved chain has no edges, or too many");
    Point point = read_point(reader, land_reach);
    if (reader.fault() != nullptr) return;
    out.sides.emplace_back(left, right);
    out.lines.start();
    out.lines.points.push_back(point);
    for (std::size_t i = 0; i < edges; ++i) {
      point = read_step(reader, point);
      if (point == out.lines.points.back()) reader.fail("a saved edge has no length");
      out.lines.points.push_back(point);
    }
    const Edge first{out.lines[chain][0], out.lines[chain][1], {}};
    if (!(previous < first)) reader.fail("the saved chains are repeated or out of order");
    previous = first;
  }
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_SAVE_RECORDS_HPP

// ---- playmath/territory/detail/save/soundness.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_SAVE_SOUNDNESS_HPP
#define PLAYMATH_TERRITORY_DETAIL_SAVE_SOUNDNESS_HPP

// Checks that chains from outside make a sound planar subdivision, in n log n time whatever they hold.
//
// A line sweeps over the vertices by x and then y, and keeps the edges that it cuts in order (Shamos and
// Hoey, "Geometric intersection problems", 1976). Edges that cross are neighbors on it at some time, and so
// are edges that disagree about a face. If an edge meets a vertex's pixel, so does one that is next to a
// vertex on the line, or one that ends at the next vertex in the same column.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// It holds only working memory.
class SoundnessCheck {
 public:
  /// Each chain must have two points or more, all within `point_reach`, and none twice in a row.
  Result<void> run(const ChainList& chains) {
    sort_vertices(chains);
    places_.resize(vertices_.size());
    fault_ = nullptr;
    previous_ = {INT32_MIN, 0};
    for (std::size_t first = 0; first < vertices_.size() && fault_ == nullptr;) {
      const Point point = vertices_[first].point;
      gather_edges(chains, first);
      check_column(point, first < vertices_.size() ? vertices_[first].point : previous_);
      if (fault_ == nullptr) pass(point);
    }
    while (!line_.empty()) spare_nodes_.push_back(line_.extract(line_.begin()));
    if (fault_ != nullptr) return Error{ErrorCode::corrupt, fault_};
    return {};
  }

 private:
  static constexpr const char* crossing = "two of the saved borders cross or overlap";
  static constexpr const char* grazing =
      "a saved border touches a vertex that is not its own, or passes within half a grid unit of one";
  static constexpr const char* broken =
      "the saved borders do not close, or disagree about who owns the land between them";

  struct Vertex {
    Point point;
    std::uint32_t index;  ///< Into the chains' points. An edge has the index of the point that it starts at.
    std::uint32_t chain;
  };

  /// An edge from its lesser end to its greater, so that its left is above it. Where a border goes on, the
  /// next edge takes over its place on the line.
  struct Cut {
    mutable Edge edge;
  };

  struct IsBelow {
    using is_transparent = void;
    bool operator()(const Cut& cut, Point point) const noexcept {
      return side(cut.edge.from, cut.edge.to, point) > 0;
    }
    bool operator()(Point point, const Cut& cut) const noexcept {
      return side(cut.edge.from, cut.edge.to, point) < 0;
    }
    bool operator()(const Cut& a, const Cut& b) const noexcept {
      if (a.edge.from == b.edge.from) return (*this)(a, b.edge.to);
      return a.edge.from < b.edge.from ? (*this)(a, b.edge.from) : (*this)(a.edge.from, b);
    }
  };

  using Line = std::set<Cut, IsBelow, playmath::detail::Allocator<Cut>>;

  void sort_vertices(const ChainList& chains) {
    vertices_.clear();
    vertices_.reserve(chains.lines.points.size());
    for (std::uint32_t chain = 0; chain < chains.size(); ++chain) {
      std::uint32_t index = chains.lines.starts[chain];
      for (const Point point : chains.lines[chain]) vertices_.push_back({point, index++, chain});
    }
    std::sort(vertices_.begin(), vertices_.end(),
              [](const Vertex& a, const Vertex& b) { return a.point < b.point; });
  }

  /// Finds the edges that end and start at the next point, and moves `next` past it.
  void gather_edges(const ChainList& chains, std::size_t& next) {
    ending_.clear();
    starting_.clear();
    const std::size_t first = next;
    const Point point = vertices_[first].point;
    bool is_inside_chain = false;
    for (; next < vertices_.size() && vertices_[next].point == point; ++next) {
      const Vertex& vertex = vertices_[next];
      const Span<const Point> points = chains.lines[vertex.chain];
      const Sides sides = chains.sides[vertex.chain];
      const std::size_t i = vertex.index - chains.lines.starts[vertex.chain];
      const auto add = [&](const Edge& edge, std::uint32_t index) {
        (edge.to < point ? ending_ : starting_).emplace_back(edge, index);
      };
      if (i > 0) add(Edge{points[i - 1], point, sides}.reversed(), vertex.index - 1);
      if (i + 1 < points.size()) add({point, points[i + 1], sides}, vertex.index);
      is_inside_chain = is_inside_chain || (i > 0 && i + 1 < points.size());
    }
    if (is_inside_chain && next - first > 1) fault_ = "saved borders meet in the middle of a chain";
  }

  /// Tests this point's edges against its two neighbors in the column, which the line does not show.
  void check_column(Point point, Point next) {
    for (const auto* edges : {&ending_, &starting_}) {
      for (const auto& [edge, index] : *edges) {
        for (const Point neighbor : {previous_, next}) {
          if (neighbor.x == point.x && neighbor != edge.to && meets_pixel(point, edge.to, neighbor))
            fault_ = grazing;
        }
      }
    }
    previous_ = point;
  }

  /// Moves the line past a point.
  void pass(Point point) {
    const bool goes_on = ending_.size() == 1 && starting_.size() == 1;
    if (!goes_on) {
      for (const auto& [edge, index] : ending_) spare_nodes_.push_back(line_.extract(places_[index]));
    }
    const Line::iterator first = goes_on ? places_[ending_[0].second] : line_.lower_bound(point);
    const Line::iterator after = goes_on ? std::next(first) : first;
    const Edge* below = first != line_.begin() ? &std::prev(first)->edge : nullptr;
    const Edge* const above = after != line_.end() ? &after->edge : nullptr;
    for (const Edge* neighbor : {below, above}) {
      if (neighbor != nullptr && meets_pixel(neighbor->from, neighbor->to, point)) fault_ = grazing;
    }
    std::sort(starting_.begin(), starting_.end(),
              [point](const auto& a, const auto& b) { return side(point, a.first.to, b.first.to) > 0; });
    for (const auto& [edge, index] : starting_) {
      check_neighbors(below, &edge);
      if (fault_ != nullptr) return;
      if (goes_on) first->edge = edge;
      places_[index] = goes_on ? first : insert(after, edge);
      below = &edge;
    }
    check_neighbors(below, above);
  }

  /// Either may be missing, at an end of the line.
  void check_neighbors(const Edge* below, const Edge* above) noexcept {
    if (below != nullptr && above != nullptr &&
        (below->from == above->from ? side(below->from, below->to, above->to) == 0
                                    : segments_cross(below->from, below->to, above->from, above->to))) {
      fault_ = crossing;
    } else if ((below != nullptr ? below->sides.first : outside) !=
               (above != nullptr ? above->sides.second : outside)) {
      fault_ = fault_ != nullptr ? fault_ : broken;
    }
  }

  Line::iterator insert(Line::iterator before, const Edge& edge) {
    if (spare_nodes_.empty()) return line_.insert(before, Cut{edge});
    spare_nodes_.back().value().edge = edge;
    const Line::iterator place = line_.insert(before, std::move(spare_nodes_.back()));
    spare_nodes_.pop_back();
    return place;
  }

  Vector<Vertex> vertices_;
  Line line_;
  Vector<Line::node_type> spare_nodes_;
  Vector<Line::iterator> places_;  ///< Per edge, while the line cuts it.
  Vector<std::pair<Edge, std::uint32_t>>
      ending_;  ///< With their indexes. These and the next run from the point.
  Vector<std::pair<Edge, std::uint32_t>> starting_;
  Point previous_;
  const char* fault_ = nullptr;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_SAVE_SOUNDNESS_HPP

// ---- playmath/territory/detail/save/tile_save.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_SAVE_TILE_SAVE_HPP
#define PLAYMATH_TERRITORY_DETAIL_SAVE_TILE_SAVE_HPP

// A rectangle of a map as bytes.
//
// A tile holds the borders of its core, which is the rectangle less a margin of one grid unit. Where the
// label changes along the core's rim, a stub runs straight out across the margin:
//
//     +--------+-------+   the tile's rim
//     | +------+-----+ |   the core's rim
//     | |  A  /   B  | |
//
// So no edge of a tile meets the pixel of a point on its rim, other than by ending there. Whatever a neighbor
// puts on the seam, snap rounding finds nothing in this tile to bend, and it stays exactly as it was loaded.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Two margins and a core, in grid units.
inline constexpr std::int32_t least_tile_side = 3;

/// Cuts a tile out of the map, and gives what use(write) makes of the writer of its body.
template <class Value, class Use>
Result<Value> with_tile(const Land& land, const Bounds& rectangle, Use&& use) {
  Result<Box> box = rounded_box(land.grid, rectangle);
  if (!box) return box.error();
  for (const auto axis : {&Point::x, &Point::y}) {
    std::int32_t& lower = box->lower.*axis;
    std::int32_t& upper = box->upper.*axis;
    // Far from all land, clamping to the guard band may have flattened it.
    if (upper == guard_reach) lower = (std::min)(lower, upper - least_tile_side);
    if (lower == -guard_reach) upper = (std::max)(upper, lower + least_tile_side);
    if (upper - lower < least_tile_side)
      return Error{ErrorCode::degenerate, "a tile must be at least 3 times the pitch wide and high"};
  }
  const Clipper core(land.borders, box->grown(-1));
  return use([&](auto& writer) {
    write_grid(writer, land.grid);
    write_point(writer, box->lower);
    write_point(writer, box->upper);
    write_label(writer, core.first_label);
    writer.varint(core.chains.size());
    for (std::size_t i = 0; i < core.chains.size(); ++i)
      write_chain(writer, core.chains.lines[i], core.chains.sides[i]);
  });
}

inline Result<std::vector<std::byte>> save_tile_of(const Land& land, const Bounds& rectangle) {
  return with_tile<std::vector<std::byte>>(land, rectangle, [](const auto& write) {
    return playmath::detail::save_to_vector(playmath::detail::SaveKind::tile, write);
  });
}

inline Result<std::size_t> tile_size_of(const Land& land, const Bounds& rectangle) {
  return with_tile<std::size_t>(land, rectangle,
                                [](const auto& write) { return playmath::detail::save_size(write); });
}

inline Result<std::size_t> save_tile_of(const Land& land, const Bounds& rectangle, Span<std::byte> out) {
  return with_tile<std::size_t>(land, rectangle, [out](const auto& write) -> Result<std::size_t> {
    const std::size_t size = playmath::detail::save_size(write);
    if (out.size() < size)
      return Error{ErrorCode::size_mismatch,
                   "the buffer is too short for the tile; size it with save_tile_size"};
    playmath::detail::fill_envelope(playmath::detail::SaveKind::tile, write, out.first(size));
    return size;
  });
}

/// Reads and checks a tile. It keeps its memory for the next.
class TileReader {
 public:
  Grid grid;
  Box box;
  ChainList chains;     ///< With the stubs. They meet the rim only at their ends.
  Vector<Stretch> rim;  ///< The labels just inside it, from each corner and each stub on.

  Result<void> read(Span<const std::byte> bytes) {
    Result<ByteReader> body = open_body(playmath::detail::SaveKind::tile, bytes);
    if (!body) return body.error();
    grid = read_grid(*body);
    box.lower = read_point(*body, guard_reach);
    box.upper = read_point(*body, guard_reach);
    const Label first_label = read_label(*body);
    read_chains(*body, SIZE_MAX, saved_);
    if (const Result<void> read = playmath::detail::finish_reading(*body); !read) return read;
    const Box core = box.grown(-1);
    if (!has_area(core))
      return Error{ErrorCode::corrupt, "the saved tile is inverted, or less than 3 grid units across"};
    edges_.clear();
    saved_.append_edges_to(edges_);
    for (const Edge& edge : edges_) {
      if (!core.contains(edge.from) || !core.contains(edge.to) || follows_rim(core, edge.from, edge.to))
        return Error{ErrorCode::corrupt, "a saved border does not lie inside its tile"};
      // Off the map a corner is no vertex, so the sweep would miss it. Only this one's pixel can be met.
      if (edge.from != core.upper && edge.to != core.upper && meets_pixel(edge.from, edge.to, core.upper))
        return Error{ErrorCode::corrupt,
                     "a saved border passes within half a grid unit of its tile's corner"};
    }
    trace_rim(core, first_label, saved_, {}, core_rim_);
    if (!is_within_reach(core))
      return Error{ErrorCode::corrupt, "the saved tile holds land beyond the reach of the grid"};
    chains = saved_;
    add_rim_walls(core_rim_, chains);
    if (!soundness_) soundness_.emplace();
    if (const Result<void> sound = soundness_->run(chains); !sound) return sound;
    chains.clear();
    joiner_.join(edges_, core, chains);
    if (chains.lines.points != saved_.lines.points || chains.lines.starts != saved_.lines.starts)
      return Error{ErrorCode::corrupt, "the saved tile's chains do not run from junction to junction"};
    add_margin(core);
    return {};
  }

 private:
  bool is_within_reach(const Box& core) const noexcept {
    // Here the margin alone would lie beyond it. No float names such a rectangle.
    if (core.lower.x == -land_reach || core.lower.y == -land_reach || core.upper.x == land_reach ||
        core.upper.y == land_reach)
      return false;
    for (std::size_t i = 0; i < core_rim_.size(); ++i) {
      const Point end = core_rim_[(i + 1) % core_rim_.size()].start;
      if (core_rim_[i].label != outside &&
          (std::max)(longer_axis(core_rim_[i].start), longer_axis(end)) > land_reach)
        return false;
    }
    return true;
  }

  void add_margin(const Box& core) {
    rim.clear();
    Label before = core_rim_.back().label;
    std::size_t corner = 0;
    for (const Stretch& stretch : core_rim_) {
      if (corner < 4 && stretch.start == corners_of(core)[corner])
        rim.push_back({corners_of(box)[corner++], before});
      if (stretch.label == before) continue;
      rim.push_back({stretch.start + outward(core, stretch.start), stretch.label});
      edges_.push_back(Edge{stretch.start, rim.back().start, {stretch.label, before}}.upright());
      before = stretch.label;
    }
    chains.clear();
    joiner_.join(edges_, box, chains);
  }

  ChainList saved_;
  Vector<Edge> edges_;
  Vector<Stretch> core_rim_;
  EdgeJoiner joiner_;
  std::optional<SoundnessCheck>
      soundness_;  ///< Made at first use, since MSVC's std::set allocates when empty.
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_SAVE_TILE_SAVE_HPP

// ---- playmath/territory/detail/edit/tile_paster.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_TILE_PASTER_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_TILE_PASTER_HPP

// Replaces a rectangle of the map with a tile. The overlay of the tile's rim cuts the map there. What lay
// inside goes, the tile's chains come in, and the rim becomes a border wherever the labels on its two sides
// differ. Unlike other edits it simplifies nothing, since that would move borders of this tile and of its
// neighbors.

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// It holds only working memory.
class TilePaster {
 public:
  /// Appends to `area_changes`, and returns a box around all that changed, which may be empty. The walls'
  /// surplus is left to be booked.
  Result<Box> paste(Land& land, Span<const std::byte> bytes, Overlay& overlay,
                    Vector<AreaChange>& area_changes) {
    if (const Result<void> read = tile_.read(bytes); !read) return read.error();
    if (land.twice_total != 0 && land.grid.pitch() != tile_.grid.pitch()) {
      return Error{
          ErrorCode::size_mismatch,
          "the tile is from a map with another pitch; load it into an empty Map, or one made as that was"};
    }
    ring_.clear();
    for (const Stretch& stretch : tile_.rim) ring_.push_back(stretch.start);
    ring_.push_back(tile_.box.lower);
    if (!overlay.build_filled(land.borders, ring_, one_polyline, stated_limits)) return too_tangled;
    keep_outer_arcs(overlay);
    add_seams();

    const std::uint64_t hash = land.borders.hash();
    const std::int64_t twice_total = land.twice_total;
    land.grid = tile_.grid;
    bool has_wall = false;
    const auto replace = [&] { has_wall = replace_chains(land.borders, area_changes); };
    if (leaving_.size() + tile_.chains.size() > least_bulk + land.borders.chain_count() / 4) {
      land.borders.change_in_bulk(tile_.chains.size(), replace);
    } else {
      replace();
    }
    land.borders.reindex_if_sparse();
    if (has_wall) reframe(land);
    if (land.borders.hash() == hash && land.twice_total == twice_total) return Box{};
    Box changed = tile_.box;
    changed.add(overlay.bent);
    return changed;
  }

 private:
  /// In chains. Far more than a tile for a client has, since a change in bulk allocates.
  static constexpr std::size_t least_bulk = 1024;

  /// Notes the chains that leave, the parts of them that stay, and the labels just outside the rim.
  void keep_outer_arcs(const Overlay& overlay) {
    leaving_.clear();
    outer_rim_.clear();
    seams_.assign(tile_.rim.begin(), tile_.rim.end());
    overlay.for_each_disturbed_chain([this](std::uint32_t chain) { leaving_.push_back(chain); });
    for (Half half = 0; half < 2 * overlay.arcs.size(); half += 2) {
      const Arc& arc = overlay.arcs[half / 2];
      if (arc.merged_away) continue;
      if (arc.on_path) {
        const Half inner = overlay.winding(half) != 0 ? half : half + 1;
        outer_rim_.push_back({along(arc.points, inner), overlay.label(inner ^ 1U)});
      } else if (arc.chain != none) {
        leaving_.push_back(arc.chain);
      } else if (overlay.winding(half) == 0 && arc.labels[0] != arc.labels[1]) {
        tile_.chains.add(arc.points, {arc.labels[0], arc.labels[1]});
        for (const Point end : {arc.points.front(), arc.points.back()}) {
          if (tile_.box.contains(end)) seams_.push_back({end, label_along_rim(tile_.box, tile_.rim, end)});
        }
      }
    }
    sort_along_rim(tile_.box, outer_rim_);
    sort_along_rim(tile_.box, seams_);
  }

  /// The rim has vertices only at its corners and where borders end now, so old ones do not pile up.
  void add_seams() {
    for (std::size_t i = 0; i < seams_.size(); ++i) {
      const Point from = seams_[i].start;
      const Point to = seams_[(i + 1) % seams_.size()].start;
      if (from != to)
        tile_.chains.add({from, to, {seams_[i].label, label_along_rim(tile_.box, outer_rim_, from)}});
    }
  }

  /// Returns whether a wall was among them.
  bool replace_chains(Borders& borders, Vector<AreaChange>& area_changes) {
    bool has_wall = false;
    const auto book = [&](const Chain& chain, std::uint64_t shoelace) {
      area_changes.insert(area_changes.end(), {{chain.labels[0], shoelace}, {chain.labels[1], 0 - shoelace}});
      has_wall = has_wall || chain.labels[1] == outside;
    };
    for (const std::uint32_t chain : leaving_) {
      book(borders[chain], 0 - borders[chain].shoelace);
      borders.remove(chain);
    }
    for (std::size_t i = 0; i < tile_.chains.size(); ++i) {
      for_each_storable_part(tile_.chains.lines[i], [&](Span<const Point> part) {
        const Chain& chain =
            borders[borders.add(part, tile_.chains.sides[i].first, tile_.chains.sides[i].second)];
        book(chain, chain.shoelace);
      });
    }
    return has_wall;
  }

  /// The walls as they are now become the map's boundary.
  static void reframe(Land& land) {
    wall_vertices(land.borders, land.corners);
    land.box = box_of(land.corners);
    land.twice_total = -land.borders.twice_area(outside);
    land.first_size =
        land.box.empty() ? 0 : (std::max)(land.first_size, longer_axis(land.box.upper - land.box.lower));
  }

  TileReader tile_;
  Vector<Point> ring_;
  Vector<std::uint32_t> leaving_;
  Vector<Stretch> outer_rim_;
  Vector<Stretch> seams_;  ///< The tile's rim, cut also where borders from outside end.
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_TILE_PASTER_HPP

// ---- playmath/territory/detail/edit/editor.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_EDITOR_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_EDITOR_HPP

// Carries out the changes of a map, once their arguments are checked. Each edit with a path goes the same
// way:
//
//   round to the grid -> stroke -> snap-round -> overlay -> enclose -> relabel -> splice -> report
//
// Only a capture strokes and encloses. Nothing changes the map before the splice, and nothing fails after it.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Rounds a loop onto the grid, and closes it. What is left may be a single point.
inline void round_loop(const Grid& grid, Span<const glm::vec2> loop, Vector<Point>& path) {
  round_line(grid, loop, true, path);
}

/// What a capture leaves alone, beyond what its rules do.
struct Spared {
  Span<const Owner> owners;
  Span<const glm::vec2> points;  ///< The pockets that hold these.
};

/// It holds only working memory.
class Editor {
 public:
  Result<Change> paint(Land& land, Span<const glm::vec2> loop, Label label) {
    round_loop(land.grid, loop, path_);
    return paint_path(land, label);
  }

  Result<Change> paint_disc(Land& land, glm::vec2 center, float radius, Label label) {
    const Place middle = land.grid.place(center);
    const double reach = land.grid.units(radius) / unit_length;
    rim_.clear();
    for_each_on_circle([&](Point way) {
      rim_.push_back({middle.x + reach * way.x, middle.y + reach * way.y});
    });
    round_path(
        rim_.size(), [this](std::size_t i) { return rim_[i]; }, path_);
    return paint_path(land, label);
  }

  /// By the even-odd rule.
  Result<Change> paint_rings(Land& land, Span<const std::vector<glm::vec2>> rings, Label label) {
    rings_.clear();
    for (const std::vector<glm::vec2>& ring : rings) {
      round_loop(land.grid, ring, path_);
      if (path_.size() >= 2) rings_.add(path_);
    }
    if (rings_.size() == 0) return Change{};
    if (!overlay_.build_filled(land.borders, rings_.points, rings_.starts, stated_limits)) return too_tangled;
    return apply(land, [&](Half half) {
      return overlay_.winding(half) % 2 != 0 && overlay_.label(half) != outside ? label
                                                                                : overlay_.label(half);
    });
  }

  Result<Change> capture(Land& land, Span<const glm::vec2> trail, Label owner, const Rules& rules,
                         const Spared& spared) {
    round_line(land.grid, trail, false, path_);
    const Point start = snapped_home(land.borders, path_.front(), owner);
    if (start != path_.front()) path_.insert(path_.begin(), start);
    extend(path_, snapped_home(land.borders, path_.back(), owner));

    const std::int32_t radius = Place{land.grid.units(rules.half_width), 0}.rounded().x;
    const bool has_width = radius > simplify_tolerance;
    if (!has_width && path_.size() < 2) return Change{};
    Span<const Point> path = path_;
    if (has_width) {
      path = overlay_stroke(land.borders, radius);
      if (path.empty()) return too_tangled;
    } else if (!overlay_.build_open(land.borders, path, stated_limits)) {
      return too_tangled;
    }

    const bool enclosed = enclosure_.find({land.borders, overlay_, path, has_width, owner});
    if (enclosed && !spared.points.empty()) {
      spared_points_.clear();
      for (const glm::vec2 point : spared.points) spared_points_.push_back(land.sample_point(point));
      enclosure_.spare_pockets(overlay_, spared_points_);
    }
    spared_owners_.assign(spared.owners.begin(), spared.owners.end());
    std::sort(spared_owners_.begin(), spared_owners_.end());
    Change change = apply(land, [&](Half half) {
      const Label label = overlay_.label(half);
      if (overlay_.winding(half) == 0 && !enclosure_.takes(half)) return label;
      const bool is_spared = label == outside || (rules.spare_enemies && label != unowned) ||
                             std::binary_search(spared_owners_.begin(), spared_owners_.end(), label);
      return is_spared ? label : owner;
    });
    change.enclosed_ = enclosed;
    return change;
  }

  Result<Change> shrink_to(Land& land, Span<const glm::vec2> loop) {
    constexpr Error nothing_left{ErrorCode::degenerate,
                                 "the loop leaves nothing of the map; it must wind around some of it"};
    round_loop(land.grid, loop, path_);
    if (path_.size() < 2) return nothing_left;
    if (!overlay_.build_closed(land.borders, path_, one_polyline, stated_limits)) return too_tangled;
    Shrinker::adopt_outer_chains(land.borders, overlay_, path_);
    const std::int64_t twice_left = Shrinker::twice_area_left(land.borders, overlay_);
    if (twice_left == 0) return nothing_left;
    const Box changed = relabel_overlay(land.borders, overlay_, splicer_, [this](Half half) {
      return overlay_.winding(half) != 0 ? overlay_.label(half) : outside;
    });
    if (changed.empty()) return Change{};
    shrinker_.add_corners(land, overlay_, path_, twice_left);
    splicer_.commit(land.borders, land.corners);
    shrinker_.finish(land);
    PLAYMATH_ASSERT(land.twice_total > 0);
    return report(land, changed);
  }

  Result<Change> load_tile(Land& land, Span<const std::byte> bytes) {
    splicer_.begin();
    const Result<Box> changed = paster_.paste(land, bytes, overlay_, splicer_.area_changes);
    if (!changed) return changed.error();
    const Change change = report(land, changed->empty() ? Box{{}, {}} : *changed);
    if (land.twice_total == 0) land.grid = Grid();
    return changed->empty() ? Change{} : change;
  }

  Change hand_over(Land& land, Label from, Label to) {
    if (from == to) return {};
    splicer_.begin();
    Box changed;
    land.borders.for_each_half(
        from, [&](Half half) { changed.add(relabel_half(land.borders, half, to, splicer_)); });
    return commit(land, changed);
  }

  Change drop_islands(Land& land, Label owner, Point keep) {
    islands_.find(land.borders, owner);
    const Half facing = land.borders.half_facing(keep);
    const std::uint32_t kept =
        facing != none && land.borders.label(facing) == owner ? islands_.shore_of(facing) : none;
    splicer_.begin();
    Box changed;
    for (const Islands::Cycle& cycle : islands_.cycles) {
      if (cycle.shore == kept) continue;
      for (const Half half : islands_.halves(cycle))
        changed.add(relabel_half(land.borders, half, unowned, splicer_));
    }
    return commit(land, changed);
  }

 private:
  /// How near to its owner's land the end of a trail counts as on it, in grid units.
  static constexpr std::int32_t home_reach = 16;

  /// The nearest point of the owner's border, if the end lies just off the land; otherwise the end itself.
  static Point snapped_home(const Borders& borders, Point end, Label owner) noexcept {
    Point nearest = end;
    std::int64_t least = std::int64_t{home_reach} * home_reach;
    const Box reach = Box{end, end}.grown(home_reach);
    borders.for_each_chain_in(reach, [&](std::uint32_t index) {
      const Chain& chain = borders[index];
      if (!chain.borders(owner)) return;
      chain.for_each_edge_near(reach, [&](std::uint32_t i) {
        const Point foot = closest_on(chain.storage[i], chain.storage[i + 1], end);
        const std::int64_t distance = squared_distance(foot, end);
        if (distance < least || (distance == least && foot < nearest)) {
          least = distance;
          nearest = foot;
        }
      });
    });
    return nearest != end && borders.label_at(end) != owner ? nearest : end;
  }

  /// Builds the overlay of the stroke of `path_`, and returns the closed path that it used, or none past the
  /// limits. That is the plain outline unless the trail keeps going over its own ground. The choice depends
  /// on the trail alone, and is part of the results' bits.
  Span<const Point> overlay_stroke(const Borders& borders, std::int32_t radius) {
    thin(path_, radius / 16, line_);
    const auto few = [this](std::size_t points) {
      return (std::min)(16384 + (std::min)(2 * line_.size(), points / 2), max_crossings);
    };
    if (const Span<const Point> outline = overlay_outline(borders, radius, few); !outline.empty())
      return outline;
    if (!union_.build(path_, radius, max_crossings, overlay_, splicer_))
      return overlay_outline(borders, radius, [](std::size_t) { return max_crossings; });
    const Polylines& rings = union_.rings;
    return overlay_.build_filled(borders, rings.points, rings.starts, stated_limits)
               ? Span<const Point>(rings.points)
               : Span<const Point>();
  }

  /// The same for the plain outline, if at most limit_for(its points) pairs of its segments cross or touch.
  /// An outline has up to 35 points for each of the trail's, so ever longer beginnings of it are tried before
  /// it gets its memory.
  template <class LimitFor>
  Span<const Point> overlay_outline(const Borders& borders, std::int32_t radius, LimitFor&& limit_for) {
    for (std::size_t most_points = 16384;; most_points *= 4) {
      const Span<const Point> outline = stroke_.outline(line_, radius, most_points);
      const std::size_t limit = limit_for(outline.size());
      if (outline.size() <= most_points) {
        return overlay_.build_filled(borders, outline, one_polyline, {limit, max_crossings})
                   ? outline
                   : Span<const Point>();
      }
      if (!overlay_.crosses_itself_at_most(outline, limit)) return {};
    }
  }

  Result<Change> paint_path(Land& land, Label label) {
    if (path_.size() < 2) return Change{};
    if (!overlay_.build_filled(land.borders, path_, one_polyline, stated_limits)) return too_tangled;
    return apply(land, [&](Half half) {
      return overlay_.winding(half) != 0 && overlay_.label(half) != outside ? label : overlay_.label(half);
    });
  }

  /// Puts the overlay into the map, with new_label(half) on the left of each half-edge.
  template <class NewLabel>
  Change apply(Land& land, NewLabel&& new_label) {
    return commit(land, relabel_overlay(land.borders, overlay_, splicer_, new_label));
  }

  Change commit(Land& land, const Box& changed) {
    if (changed.empty()) return {};
    splicer_.commit(land.borders, land.corners);
    return report(land, changed);
  }

  /// After a splice: books the walls' surplus anew, and sums each owner's gains.
  Change report(Land& land, Box changed) {
    Vector<AreaChange>& gains = splicer_.area_changes;
    gains.push_back({land.surplus_holder, static_cast<std::uint64_t>(-land.twice_surplus)});
    land.book_surplus();
    gains.push_back({land.surplus_holder, static_cast<std::uint64_t>(land.twice_surplus)});
    std::sort(gains.begin(), gains.end(),
              [](const AreaChange& a, const AreaChange& b) { return a.label < b.label; });
    Change change;
    for (std::size_t i = 0; i < gains.size() && gains[i].label != outside;) {
      const Label label = gains[i].label;
      std::uint64_t shoelace = 0;
      for (; i < gains.size() && gains[i].label == label; ++i) shoelace += gains[i].shoelace;
      PLAYMATH_ASSERT(land.borders.twice_area(label) >= 0);
      if (shoelace != 0)
        change.add({static_cast<Owner>(label), land.grid.area(static_cast<std::int64_t>(shoelace))});
    }
    changed.add(splicer_.moved);
    // A position counts as the grid point nearest to it, so the rectangle reaches one unit farther.
    change.bounds_ = land.grid.bounds(changed.grown(1));
    change.empty_ = false;
    return change;
  }

  Vector<Point> path_;
  Vector<Point> line_;  ///< The trail, thinned for its stroke.
  Vector<Place> rim_;
  Polylines rings_;
  Vector<Point> spared_points_;
  Vector<Owner> spared_owners_;
  Stroke stroke_;
  StrokeUnion union_;
  Overlay overlay_;
  Enclosure enclosure_;
  Shrinker shrinker_;
  Islands islands_;
  Splicer splicer_;
  TilePaster paster_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_EDITOR_HPP

// ---- playmath/territory/detail/query/closest.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_QUERY_CLOSEST_HPP
#define PLAYMATH_TERRITORY_DETAIL_QUERY_CLOSEST_HPP

// The nearest point of one label's border, by branch and bound over its chains (Roussopoulos, Kelley and
// Vincent, "Nearest neighbor queries", 1995).

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Whether all of a chain is surely farther than a squared distance, judged by its oriented box. From afar,
/// the upright boxes of a slanted border are all about equally near.
inline bool lies_beyond(const Chain& chain, Point point, std::int64_t squared_reach) noexcept {
  const Point way = chain.slab.direction;
  const Point size = chain.box.upper - chain.box.lower;
  const std::int64_t across = cross(way, point);
  const std::int64_t twice_along = std::abs(dot(way, (point - chain.box.lower) + (point - chain.box.upper))) -
                                   dot({std::abs(way.x), std::abs(way.y)}, size);
  // Both gaps are times the length of `way`. The margin covers rounding, to the grid and in floating point.
  const auto squared = [margin = taxicab_length(way)](std::int64_t gap) {
    const auto clear = static_cast<double>((std::max)(gap - margin, std::int64_t{0}));
    return clear * clear;
  };
  return squared((std::max)(chain.slab.least - across, across - chain.slab.most)) + squared(twice_along / 2) >
         static_cast<double>(squared_reach) * static_cast<double>(dot(way, way));
}

/// Empty if the label has no border. Ties go to the lesser point, whatever order the chains are stored in.
inline std::optional<Point> closest_on_border(const Borders& borders, Label label, Point point) noexcept {
  Point best;
  std::int64_t least = INT64_MAX;
  borders.for_each_chain_within(label, point, least, [&](const Chain& chain) {
    if (lies_beyond(chain, point, least)) return;
    const Span<const Point> points = chain.points();
    for (std::size_t i = 1; i < points.size(); ++i) {
      const Point candidate = closest_on(points[i - 1], points[i], point);
      const std::int64_t distance = squared_distance(candidate, point);
      if (distance > least || (distance == least && best < candidate)) continue;
      best = candidate;
      least = distance;
    }
  });
  return least != INT64_MAX ? std::optional<Point>(best) : std::nullopt;
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_QUERY_CLOSEST_HPP

// ---- playmath/territory/detail/query/first_crossing.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_QUERY_FIRST_CROSSING_HPP
#define PLAYMATH_TERRITORY_DETAIL_QUERY_FIRST_CROSSING_HPP

// Casts a segment against one label's border, for `Map::exit` and `Map::entry`.

#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Finds where a move first leaves one label's land or, with `entering`, everything else. It samples the map
/// just as `label_at` does, so the two never disagree.
class FirstCrossing {
 public:
  FirstCrossing(const Land& land, Label label, bool entering) noexcept
      : land_(land), label_(label), entering_(entering) {}

  std::optional<Exit> find(glm::vec2 from, glm::vec2 to) const noexcept {
    if (!playmath::detail::is_finite(from) || !playmath::detail::is_finite(to)) {
      return entering_ ? std::nullopt : std::optional<Exit>(Exit{0, from, {1, 0}});
    }
    std::optional<Exit> found;
    bool is_first = true;
    for_each_piece(land_.grid.place(from), land_.grid.place(to),
                   [&](Point a, Point b, double start, double span) {
                     if (found) return;
                     a = land_.tucked_in(a);
                     b = land_.tucked_in(b);
                     const Crossings crossings = scan(a, b);
                     Crossing first = crossings.first;
                     if (is_first ? (is_home(land_.borders.label_at(a)) ? 1 : 0) + crossings.net_at_start == 0
                                  : crossings.net_at_start < 0) {
                       first = {0, a, crossings.edge_at_start};
                     }
                     if (first.time != never) {
                       found = Exit{static_cast<float>(start + span * first.time / full_time),
                                    is_first && first.time == 0 ? from : land_.grid.position(first.point),
                                    normal(first.edge, b - a)};
                     }
                     is_first = false;
                   });
    return found;
  }

 private:
  static constexpr std::int32_t full_time = 1 << 30;
  static constexpr std::int32_t never = INT32_MAX;

  struct Crossing {
    std::int32_t time = never;
    Point point;
    Point edge;  ///< With home on its left; zero if there is none.
  };

  struct Crossings {
    Crossing first;        ///< The first departure after the start.
    int net_at_start = 0;  ///< Arrivals less departures at the very start.
    Point edge_at_start;
  };

  /// Home is what the move leaves.
  bool is_home(Label label) const noexcept { return (label == label_) != entering_; }

  /// Whether the perturbation (see `winding_step`) takes a point on a line to the line's left.
  static bool shifts_left(Point way) noexcept { return way.y != 0 ? way.y < 0 : way.x > 0; }

  Crossings scan(Point a, Point b) const noexcept {
    Crossings crossings;
    if (a == b) return crossings;
    const auto is_left_of_move = [&](Point vertex) {
      const std::int64_t offset = side(a, b, vertex);
      return offset != 0 ? offset > 0 : !shifts_left(b - a);
    };
    const SegmentQuery query(a, b);
    land_.borders.for_each_chain_near(query, [&](std::uint32_t index) {
      const Chain& chain = land_.borders[index];
      if (!chain.borders(label_)) return;
      const std::uint32_t backward = is_home(chain.labels[0]) ? 0 : 1;
      chain.for_each_edge_near(query.box, [&](std::uint32_t i) {
        const Point p = chain.storage[i + backward];
        const Point q = chain.storage[i + 1 - backward];
        if (is_left_of_move(p) != is_left_of_move(q)) cross_edge(a, b, p, q, crossings);
      });
    });
    return crossings;
  }

  static void cross_edge(Point a, Point b, Point p, Point q, Crossings& crossings) noexcept {
    const std::int64_t before = side(p, q, a);
    const std::int64_t after = side(p, q, b);
    const bool departs = before != 0 ? before > 0 : shifts_left(q - p);
    if (departs == (after != 0 ? after > 0 : shifts_left(q - p))) return;
    if (before == 0) {
      crossings.net_at_start += departs ? -1 : 1;
      if (departs) crossings.edge_at_start = (std::max)(crossings.edge_at_start, q - p, is_less_or_zero);
    } else if (departs) {
      const std::int32_t time = scaled(full_time, before, before - after);
      if (time > crossings.first.time || (time == crossings.first.time && q - p < crossings.first.edge))
        return;
      crossings.first = {time, a + scaled(b - a, before, before - after), q - p};
    }
  }

  /// Settles ties whatever the order of the search.
  static bool is_less_or_zero(Point a, Point b) noexcept { return a == Point{} || a < b; }

  /// Out of the label's land. With no edge to go by, that is along a move that leaves and against one that
  /// enters.
  glm::vec2 normal(Point edge, Point move) const noexcept {
    Point way = edge != Point{} ? Point{edge.y, -edge.x} : move;
    if (way == Point{}) return {1, 0};
    way = unit(entering_ ? Point{} - way : way);
    return {static_cast<float>(way.x) * 0x1p-24F, static_cast<float>(way.y) * 0x1p-24F};
  }

  const Land& land_;
  Label label_;
  bool entering_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_QUERY_FIRST_CROSSING_HPP

// ---- playmath/core/pixel_rect.hpp

#ifndef PLAYMATH_CORE_PIXEL_RECT_HPP
#define PLAYMATH_CORE_PIXEL_RECT_HPP

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {

/// Whole pixels from column x and row y on, as scissor tests and texture updates take them.
struct PixelRect {
  int x = 0;       ///< The first column.
  int y = 0;       ///< The first row.
  int width = 0;   ///< How many columns.
  int height = 0;  ///< How many rows.
};

}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_PIXEL_RECT_HPP

// ---- playmath/territory/raster.hpp

#ifndef PLAYMATH_TERRITORY_RASTER_HPP
#define PLAYMATH_TERRITORY_RASTER_HPP

#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory {

/// The most pixels along either side of a Raster.
inline constexpr int max_raster_side = 32768;

/// Lays pixels over a rectangle of the world. Pixel (x, y) is element y * width + x of a buffer, and (0, 0)
/// is at the lower corner. By default it has no pixels.
class Raster {
 public:
  /// Fails unless the view is finite and has an area, and each side has 1 to `max_raster_side` pixels.
  static Result<Raster> create(const Bounds& view, int width, int height) noexcept {
    if (!playmath::detail::is_finite(view.lower) || !playmath::detail::is_finite(view.upper)) {
      return Error{ErrorCode::not_finite, "the view holds a NaN or an infinity"};
    }
    if (width < 1 || height < 1)
      return Error{ErrorCode::out_of_range, "a raster needs at least one pixel each way"};
    if (width > max_raster_side || height > max_raster_side) {
      return Error{ErrorCode::over_limit, "a side has more than max_raster_side pixels; use several rasters"};
    }
    Raster raster;
    raster.view_ = view;
    raster.width_ = width;
    raster.height_ = height;
    raster.pixel_size_ = {share(view.lower.x, view.upper.x, width),
                          share(view.lower.y, view.upper.y, height)};
    if (!playmath::detail::is_between(raster.pixel_size_.x, 1e-30F, 1e30F) ||
        !playmath::detail::is_between(raster.pixel_size_.y, 1e-30F, 1e30F)) {
      return Error{ErrorCode::degenerate,
                   "the view's upper corner must lie above its lower one, by 1e-30 to 1e30 a pixel"};
    }
    return raster;
  }

  /// The rectangle of the world that the pixels cover.
  [[nodiscard]] Bounds view() const noexcept { return view_; }
  /// Pixels in a row.
  [[nodiscard]] int width() const noexcept { return width_; }
  /// Rows.
  [[nodiscard]] int height() const noexcept { return height_; }

  /// The point of the world whose owner the pixel shows.
  [[nodiscard]] glm::vec2 center(int x, int y) const noexcept {
    return {middle(view_.lower.x, pixel_size_.x, x), middle(view_.lower.y, pixel_size_.y, y)};
  }

  /// A point of the world in pixels: the view runs from (0, 0) to (width, height).
  [[nodiscard]] glm::vec2 to_pixel(glm::vec2 point) const noexcept {
    return {quotient(point.x - view_.lower.x, pixel_size_.x),
            quotient(point.y - view_.lower.y, pixel_size_.y)};
  }
  template <class Point, playmath::detail::IfDropsZ<Point> = 0>
  PLAYMATH_DETAIL_DROPS_Z glm::vec2 to_pixel(const Point& point) const noexcept {
    return to_pixel(playmath::detail::as_vec2(point));
  }

  /// The pixels whose centers lie in a rectangle of the world, such as a Change's bounds. None if it is not
  /// finite or has no area.
  [[nodiscard]] PixelRect pixels_in(const Bounds& bounds) const noexcept {
    if (!playmath::detail::is_finite(bounds.lower) || !playmath::detail::is_finite(bounds.upper) ||
        bounds.lower.x >= bounds.upper.x || bounds.lower.y >= bounds.upper.y) {
      return {};
    }
    const int x = count_while(width_, [&](int i) { return center(i, 0).x < bounds.lower.x; });
    const int y = count_while(height_, [&](int i) { return center(0, i).y < bounds.lower.y; });
    const int end_x = count_while(width_, [&](int i) { return center(i, 0).x <= bounds.upper.x; });
    const int end_y = count_while(height_, [&](int i) { return center(0, i).y <= bounds.upper.y; });
    return x < end_x && y < end_y ? PixelRect{x, y, end_x - x, end_y - y} : PixelRect{};
  }

 private:
  /// Under fast-math too, which would put an estimate in a division's place.
  static float quotient(float dividend, float divisor) noexcept {
    return (playmath::detail::Strict(dividend) / playmath::detail::Strict(divisor)).to_float();
  }

  static float share(float lower, float upper, int pixels) noexcept {
    return quotient(upper - lower, static_cast<float>(pixels));
  }

  /// The product is exact, so fusing it with the sum changes nothing.
  static float middle(float lower, float size, int pixel) noexcept {
    return static_cast<float>(static_cast<double>(lower) + static_cast<double>(size) * (pixel + 0.5));
  }

  template <class Test>
  static int count_while(int end, Test&& holds) noexcept {
    int count = 0;
    while (count < end) {
      const int probe = (count + end) / 2;
      if (holds(probe)) {
        count = probe + 1;
      } else {
        end = probe;
      }
    }
    return count;
  }

  Bounds view_;
  glm::vec2 pixel_size_{1, 1};
  int width_ = 0;
  int height_ = 0;
};

}  // namespace territory
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_RASTER_HPP

// ---- playmath/territory/detail/query/scan_converter.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_QUERY_SCAN_CONVERTER_HPP
#define PLAYMATH_TERRITORY_DETAIL_QUERY_SCAN_CONVERTER_HPP

// Rasterizes the map by the edge flag algorithm (Ackland and Weste, "The edge flag algorithm: a fill method
// for raster scan displays", 1981), with XORs of owners as the flags.

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Replaces each element with the XOR of `owner` and all up to it. Most blocks are all zero, and are just
/// filled.
inline void accumulate_flips(Owner owner, Span<Owner> row) noexcept {
  constexpr std::ptrdiff_t block = 16;
  Owner* pixel = row.begin();
  for (; row.end() - pixel >= block; pixel += block) {
    Owner flips = 0;
    for (std::ptrdiff_t i = 0; i < block; ++i) flips |= pixel[i];
    if (flips == 0) {
      for (std::ptrdiff_t i = 0; i < block; ++i) pixel[i] = owner;
    } else {
      for (std::ptrdiff_t i = 0; i < block; ++i) pixel[i] = owner ^= pixel[i];
    }
  }
  for (; pixel != row.end(); ++pixel) *pixel = owner ^= *pixel;
}

/// Writes the owner of each pixel's center. Each edge leaves the XOR of its two owners in the first pixel to
/// its right, and a running XOR along the rows does the rest, so nothing is sorted or allocated.
inline void scan_convert(const Land& land, const Raster& raster, const PixelRect& part,
                         Span<Owner> out) noexcept {
  // Tiles keep the grid coordinates of rows and columns on the stack.
  constexpr int tile = 512;
  if (part.width > tile || part.height > tile) {
    for (int y = 0; y < part.height; y += tile) {
      for (int x = 0; x < part.width; x += tile) {
        const PixelRect piece{part.x + x, part.y + y, (std::min)(tile, part.width - x),
                              (std::min)(tile, part.height - y)};
        scan_convert(land, raster, piece, out);
      }
    }
    return;
  }
  if (part.width == 0 || part.height == 0) return;
  std::int32_t xs[tile];
  std::int32_t ys[tile];
  for (int x = 0; x < part.width; ++x) xs[x] = land.sample_point(raster.center(part.x + x, 0)).x;
  for (int y = 0; y < part.height; ++y) ys[y] = land.sample_point(raster.center(0, part.y + y)).y;
  const auto row = [&](std::ptrdiff_t y) { return out.data() + (part.y + y) * raster.width() + part.x; };
  for (int y = 0; y < part.height; ++y) std::fill_n(row(y), part.width, nobody);

  // The outside's label is nobody's in its low 32 bits.
  const Box box{{xs[0], ys[0]}, {xs[part.width - 1], ys[part.height - 1]}};
  land.borders.index().search(box, [&](std::uint32_t index) {
    const Chain& chain = land.borders[index];
    const auto flip = static_cast<Owner>(chain.labels[0] ^ chain.labels[1]);
    std::ptrdiff_t y = std::lower_bound(ys, ys + part.height, chain.storage[0].y) - ys;
    std::ptrdiff_t x = std::lower_bound(xs, xs + part.width, chain.storage[0].x) - xs;
    const auto mark = [&](Point low, Point high, std::ptrdiff_t at) {
      while (x > 0 && side(low, high, {xs[x - 1], ys[at]}) <= 0) --x;
      while (x < part.width && side(low, high, {xs[x], ys[at]}) > 0) ++x;
      if (x > 0 && x < part.width) row(at)[x] ^= flip;
    };
    for (std::uint32_t i = 1; i < chain.size; ++i) {
      const Point from = chain.storage[i - 1];
      const Point to = chain.storage[i];
      for (; y < part.height && ys[y] < to.y; ++y) mark(from, to, y);
      for (; y > 0 && ys[y - 1] >= to.y; --y) mark(to, from, y - 1);
    }
  });
  for (int y = 0; y < part.height; ++y) {
    const auto first = static_cast<Owner>(land.borders.label_at({xs[0], ys[y]}));
    accumulate_flips(first, {row(y), static_cast<std::size_t>(part.width)});
  }
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_QUERY_SCAN_CONVERTER_HPP

// ---- playmath/territory/detail/state/land_state.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_STATE_LAND_STATE_HPP
#define PLAYMATH_TERRITORY_DETAIL_STATE_LAND_STATE_HPP

// A map's state as plain data, with no index, and the way back from it. Two maps with equal states give equal
// results for ever.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

struct LandState {
  Frame frame;
  Polylines chains;
  Vector<std::pair<Label, Label>> labels;  ///< On the left and the right of each chain.
};

/// Fills `order` with the chains' numbers, sorted by their first two points. No two chains share an edge, so
/// that order depends on the state alone.
inline void sort_chains(const Borders& borders, Vector<std::uint32_t>& order) {
  order.clear();
  borders.for_each_chain([&order](std::uint32_t chain) { order.push_back(chain); });
  std::sort(order.begin(), order.end(), [&borders](std::uint32_t a, std::uint32_t b) {
    return std::pair(borders[a].storage[0], borders[a].storage[1]) <
           std::pair(borders[b].storage[0], borders[b].storage[1]);
  });
}

/// With the chains in the order of `sort_chains`.
inline LandState state_of(const Land& land) {
  LandState state{static_cast<const Frame&>(land), {}, {}};
  Vector<std::uint32_t> order;
  sort_chains(land.borders, order);
  for (const std::uint32_t chain : order) {
    state.chains.add(land.borders[chain].points());
    state.labels.emplace_back(land.borders.label(2 * chain), land.borders.label(2 * chain + 1));
  }
  return state;
}

/// The state must be sound; its chains may come in any order.
inline Land land_from(const LandState& state) {
  Land land;
  static_cast<Frame&>(land) = state.frame;
  land.borders.change_in_bulk(state.chains.size(), [&] {
    for (std::size_t i = 0; i < state.chains.size(); ++i)
      land.borders.add(state.chains[i], state.labels[i].first, state.labels[i].second);
  });
  land.derive();
  return land;
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_STATE_LAND_STATE_HPP

// ---- playmath/territory/detail/save/map_save.hpp

#ifndef PLAYMATH_TERRITORY_DETAIL_SAVE_MAP_SAVE_HPP
#define PLAYMATH_TERRITORY_DETAIL_SAVE_MAP_SAVE_HPP

// A whole map as bytes: its frame, and its chains in the order of their first two points.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <new>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

template <class Writer>
void write_frame(Writer& writer, const Frame& frame) noexcept {
  write_grid(writer, frame.grid);
  writer.varint(static_cast<std::uint64_t>(frame.twice_total));
  writer.varint(static_cast<std::uint64_t>(frame.first_size));
  writer.varint(frame.corners.size());
  Point previous;
  for (const Point corner : frame.corners) write_step(writer, corner - std::exchange(previous, corner));
}

inline Frame read_frame(ByteReader& reader) {
  Frame frame;
  frame.grid = read_grid(reader);
  const std::uint64_t twice_total = reader.varint();
  const std::uint64_t first_size = reader.varint();
  constexpr std::uint64_t most_size = 2 * land_reach;
  if (twice_total > 2 * most_size * most_size || first_size > most_size) {
    reader.fail("the saved map is larger than its grid");
    return frame;
  }
  frame.twice_total = static_cast<std::int64_t>(twice_total);
  frame.first_size = static_cast<std::int32_t>(first_size);
  frame.corners.resize(reader.count(2));
  Point previous;
  for (Point& corner : frame.corners) {
    corner = read_step(reader, previous);
    if (&corner != frame.corners.data() && !(previous < corner))
      reader.fail("the saved corners are repeated or out of order");
    previous = corner;
  }
  return frame;
}

template <class Writer>
void write_chain(Writer& writer, const Chain& chain) noexcept {
  write_chain(writer, chain.points(), {chain.labels[0], chain.labels[1]});
}

inline std::size_t save_size_of(const Land& land) noexcept {
  return playmath::detail::save_size([&land](playmath::detail::ByteCounter& counter) {
    write_frame(counter, land);
    counter.varint(land.borders.chain_count());
    land.borders.for_each_chain([&](std::uint32_t chain) { write_chain(counter, land.borders[chain]); });
  });
}

/// Fills all of `out`, whose size must be `save_size_of(land)`.
///
/// To need no memory, it sorts the chains' numbers in the end of `out` itself. A chain's record is longer
/// than its key and any padding, so the writing never catches up with the keys that are still to be read.
inline void save_land(const Land& land, Span<std::byte> out) noexcept {
  struct Key {
    std::int32_t x;
    std::uint32_t chain;
  };
  static_assert(sizeof(Key) + alignof(Key) <= least_chain_bytes);
  const Borders& borders = land.borders;
  const std::size_t padding = reinterpret_cast<std::uintptr_t>(out.end()) % alignof(Key);
  Key* const keys = reinterpret_cast<Key*>(out.end() - padding) - borders.chain_count();
  Key* end = keys;
  borders.for_each_chain([&](std::uint32_t chain) {
    ::new (static_cast<void*>(end++)) Key{borders[chain].storage[0].x, chain};
  });
  std::sort(keys, end, [&borders](const Key& a, const Key& b) {
    if (a.x != b.x) return a.x < b.x;
    const Point* const p = borders[a.chain].storage;
    const Point* const q = borders[b.chain].storage;
    return p[0] != q[0] ? p[0] < q[0] : p[1] < q[1];
  });
  const auto write = [&](playmath::detail::ByteWriter& writer) {
    write_frame(writer, land);
    writer.varint(borders.chain_count());
    for (const Key* key = keys; key != end; ++key) write_chain(writer, borders[key->chain]);
  };
  playmath::detail::fill_envelope(playmath::detail::SaveKind::map, write, out);
}

/// Whether the frame fits the borders, which must be sound. If the saved area left too great a surplus, the
/// land's now differs from it.
inline Result<void> check_frame(const Land& land, std::int64_t saved_total) noexcept {
  if (saved_total == 0) {
    if (land.corners.empty() && land.borders.chain_count() == 0 && land.first_size == 0 &&
        land.grid.pitch() == 1)
      return {};
    return Error{ErrorCode::corrupt, "the saved map has no area, but is not the empty map"};
  }
  bool is_within_corners = !land.corners.empty();
  land.borders.for_each_chain([&](std::uint32_t chain) {
    const Box& box = land.borders[chain].box;
    is_within_corners = is_within_corners && land.box.contains(box.lower) && land.box.contains(box.upper);
  });
  if (!is_within_corners)
    return Error{ErrorCode::corrupt, "the saved borders reach beyond the map's corners"};
  const Point size = land.box.upper - land.box.lower;
  if (land.first_size < longer_axis(size))
    return Error{ErrorCode::corrupt, "the saved map is larger than it was made"};
  if (saved_total != land.twice_total || saved_total > 2 * std::int64_t{size.x} * size.y)
    return Error{ErrorCode::corrupt, "the saved area is not that of the map's boundary"};
  return {};
}

inline Result<Land> load_land(Span<const std::byte> bytes) {
  Result<ByteReader> body = open_body(playmath::detail::SaveKind::map, bytes);
  if (!body) return body.error();
  Frame frame = read_frame(*body);
  ChainList chains;
  read_chains(*body, Chain::max_edges, chains);
  if (const Result<void> read = playmath::detail::finish_reading(*body); !read) return read.error();
  if (const Result<void> sound = SoundnessCheck().run(chains); !sound) return sound.error();
  const std::int64_t saved_total = frame.twice_total;
  Land land = land_from({std::move(frame), std::move(chains.lines), std::move(chains.sides)});
  if (const Result<void> fits = check_frame(land, saved_total); !fits) return fits.error();
  return land;
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_SAVE_MAP_SAVE_HPP

// ---- playmath/territory/map.hpp

#ifndef PLAYMATH_TERRITORY_MAP_HPP
#define PLAYMATH_TERRITORY_MAP_HPP

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>
#include <utility>
#include <vector>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory {

namespace detail {
struct MapAccess;
}

/// One island: its shore, counter-clockwise, and then its holes, clockwise. No ring repeats a point, and
/// rings touch only at points. earcut.hpp and `spawn::Polygon::from_rings` take this form.
using Outline = std::vector<std::vector<glm::vec2>>;

/// Who owns each point of an arena. Borders are polygons on a fine grid (see `pitch`), each stored once for
/// both its sides, so lands never overlap or crack apart. Results have the same bits on every platform.
///
/// A call that fails changes nothing. All that take points refuse NaN, infinity and more than `max_points`,
/// and those that paint or capture refuse more than `max_crossings`.
class Map {
 public:
  /// A map with no area, which refuses changes. A moved-from map is one too.
  Map() = default;

  /// A copy is a snapshot, and costs by what the map holds now.
  Map(const Map& other) : land_(other.land_) {}
  /// Allocates only if the source has outgrown all that this map has held.
  Map& operator=(const Map& other) {
    land_ = other.land_;
    return *this;
  }
  /// Leaves `other` with no area.
  Map(Map&& other) noexcept : land_(std::exchange(other.land_, {})) {}
  /// Leaves `other` with no area.
  Map& operator=(Map&& other) noexcept {
    land_ = std::exchange(other.land_, {});
    return *this;
  }

  /// A rectangular map that nobody owns. Fails unless `upper` exceeds `lower` on both axes.
  static Result<Map> create(glm::vec2 lower, glm::vec2 upper) {
    if (playmath::detail::is_finite(lower) && playmath::detail::is_finite(upper) &&
        (lower.x >= upper.x || lower.y >= upper.y)) {
      return Error{ErrorCode::degenerate, "the map has no area; upper must exceed lower on both axes"};
    }
    const glm::vec2 corners[] = {lower, {upper.x, lower.y}, upper, {lower.x, upper.y}};
    return create(corners);
  }
  template <class Lower = glm::vec2, class Upper = glm::vec2, playmath::detail::IfDropsZ<Lower, Upper> = 0>
  PLAYMATH_DETAIL_DROPS_Z static Result<Map> create(const Lower& lower, const Upper& upper) {
    return create(playmath::detail::as_vec2(lower), playmath::detail::as_vec2(upper));
  }

  /// A map inside a simple polygon of either winding. Fails if that has no area, or crosses or touches
  /// itself. A spike, which goes out and comes back along one line, is dropped first.
  static Result<Map> create(Span<const glm::vec2> boundary) {
    if (const Result<void> valid = validate(boundary, 3); !valid) return valid.error();
    return make(Span<const Span<const glm::vec2>>(&boundary, 1));
  }

  /// A map with holes, such as rocks and lakes, which are off the map as the outside is. The first ring is
  /// the boundary, and each ring is as for `create`. Holes may touch the boundary and each other, but fail if
  /// they overlap or reach outside. An error's index is that of a ring.
  static Result<Map> from_rings(Span<const std::vector<glm::vec2>> rings) {
    if (const Result<void> valid = validate_rings(rings); !valid) return valid.error();
    return make(rings);
  }

  /// Gives the owner all of the map that the loop winds around, whoever held it. The loop needs three points,
  /// closes by itself, and may run either way, cross itself and leave the map. `nobody` is refused: use
  /// `erase`.
  Result<Change> paint(Span<const glm::vec2> loop, Owner owner) {
    if (owner == nobody) return needs_owner;
    return fill(loop, owner);
  }

  /// Paints a disc, as a polygon of 64 sides with its corners on the circle. The radius must not be negative.
  Result<Change> paint_disc(glm::vec2 center, float radius, Owner owner) {
    if (owner == nobody) return needs_owner;
    if (const Result<void> valid = validate_change({&center, 1}, 1); !valid) return valid.error();
    if (!playmath::detail::is_finite(radius))
      return Error{ErrorCode::not_finite, "the radius is a NaN or an infinity"};
    if (radius < 0) return Error{ErrorCode::out_of_range, "the radius is negative"};
    return editor_.paint_disc(land_, center, radius, owner);
  }
  Result<Change> paint_disc(glm::vec3, float, Owner) = delete;  ///< Pass `xz(position)`.

  /// Paints what lies inside an odd number of the rings, such as an `Outline`. Each is a loop as for `paint`.
  /// An error's index is that of a ring.
  Result<Change> paint_rings(Span<const std::vector<glm::vec2>> rings, Owner owner) {
    if (owner == nobody) return needs_owner;
    if (land_.twice_total == 0) return needs_area;
    if (const Result<void> valid = validate_rings(rings); !valid) return valid.error();
    return editor_.paint_rings(land_, rings, owner);
  }

  /// As `paint`, but the land goes to nobody.
  Result<Change> erase(Span<const glm::vec2> loop) { return fill(loop, nobody); }

  /// Gives the owner all that an open trail and its land enclose now. The trail needs two points, and runs
  /// from where it left the land to where it came back; each end may lie inside or on the border. Loops of
  /// the trail count, and the map's boundary encloses nothing. Old holes in the land stay unless the trail
  /// cuts them from rim to rim. A trail that encloses nothing is no failure: see `Change::enclosed`. `nobody`
  /// is refused.
  Result<Change> capture(Span<const glm::vec2> trail, Owner owner, const Rules& rules = {}) {
    return capture_sparing(trail, owner, {}, {}, rules);
  }

  /// As `capture`, but `owners`, such as teammates, keep their land, and no pocket is taken that holds one of
  /// `points`, such as the heads of live enemies. The trail's own width is claimed beside a spared pocket
  /// too.
  Result<Change> capture_sparing(Span<const glm::vec2> trail, Owner owner, Span<const Owner> owners,
                                 Span<const glm::vec2> points, const Rules& rules = {}) {
    if (owner == nobody) return needs_owner;
    if (const Result<void> valid = validate_change(trail, 2); !valid) return valid.error();
    if (const Result<void> valid = validate(points, 0); !valid) {
      const Error error = valid.error();
      return error.code == ErrorCode::not_finite
                 ? Error{error.code, "a point to spare holds a NaN or an infinity", error.index}
                 : error;
    }
    if (!playmath::detail::is_finite(rules.half_width)) {
      return Error{ErrorCode::not_finite, "half_width is a NaN or an infinity"};
    }
    if (rules.half_width < 0 || land_.grid.units(rules.half_width) > land_.first_size) {
      return Error{ErrorCode::out_of_range, "half_width must be from 0 to the size of the map"};
    }
    return editor_.capture(land_, trail, owner, rules, {owners, points});
  }

  /// Shrinks the map to the part of it that the loop winds around, as for a closing zone. All else leaves the
  /// map for good, and its owners lose it. The loop is as for `paint`. Fails if nothing would be left.
  Result<Change> shrink_to(Span<const glm::vec2> loop) {
    if (const Result<void> valid = validate_change(loop, 3); !valid) return valid.error();
    return editor_.shrink_to(land_, loop);
  }

  /// Gives all of an owner's land to nobody.
  Change release(Owner owner) { return hand_over(owner, nobody); }

  /// Gives all the land of `from` to `to`. Either may be nobody.
  Change hand_over(Owner from, Owner to) { return editor_.hand_over(land_, from, to); }

  /// Releases each of the owner's islands that does not hold the point `keep`: all of them, if none does.
  /// Land that touches only at a point is two islands. `nobody` is refused.
  Result<Change> drop_islands(Owner owner, glm::vec2 keep) {
    if (owner == nobody) return needs_owner;
    if (const Result<void> valid = validate_change({&keep, 1}, 1); !valid) return valid.error();
    return editor_.drop_islands(land_, owner, land_.sample_point(keep));
  }
  Result<Change> drop_islands(Owner, glm::vec3) = delete;  ///< Pass `xz(position)`.

  /// Gives back spare and working memory. No result changes, but the next changes allocate again.
  void shrink_to_fit() {
    editor_ = detail::Editor();
    land_.borders.shrink_to_fit();
    land_.corners.shrink_to_fit();
  }

  /// Nobody outside the map, and for NaN. A point on a border belongs to the side toward +X or, on a level
  /// border, toward +Y; but all four sides of a rectangular map are inside it.
  [[nodiscard]] Owner owner_at(glm::vec2 point) const noexcept { return static_cast<Owner>(label_at(point)); }
  Owner owner_at(glm::vec3) const = delete;  ///< Pass `xz(position)`.

  /// Whether the point is on the map, by the same rule.
  [[nodiscard]] bool contains(glm::vec2 point) const noexcept { return label_at(point) != detail::outside; }
  bool contains(glm::vec3) const = delete;  ///< Pass `xz(position)`.

  /// Where a move first leaves the owner's land: at time 0 if it starts off the land or is not finite, and
  /// not at all from the border going in. The normal points out of the land, or along a move that starts off
  /// it.
  [[nodiscard]] std::optional<Exit> exit(glm::vec2 from, glm::vec2 to, Owner owner) const noexcept {
    return detail::FirstCrossing(land_, owner, false).find(from, to);
  }
  template <class From = glm::vec2, class To = glm::vec2, playmath::detail::IfDropsZ<From, To> = 0>
  PLAYMATH_DETAIL_DROPS_Z std::optional<Exit> exit(const From& from, const To& to,
                                                   Owner owner) const noexcept {
    return exit(playmath::detail::as_vec2(from), playmath::detail::as_vec2(to), owner);
  }

  /// Where a move first enters the owner's land: at time 0 if it starts on the land, and not at all from the
  /// border going out or if it is not finite. The normal points out of the land, or against a move that
  /// starts on it.
  [[nodiscard]] std::optional<Exit> entry(glm::vec2 from, glm::vec2 to, Owner owner) const noexcept {
    return detail::FirstCrossing(land_, owner, true).find(from, to);
  }
  template <class From = glm::vec2, class To = glm::vec2, playmath::detail::IfDropsZ<From, To> = 0>
  PLAYMATH_DETAIL_DROPS_Z std::optional<Exit> entry(const From& from, const To& to,
                                                    Owner owner) const noexcept {
    return entry(playmath::detail::as_vec2(from), playmath::detail::as_vec2(to), owner);
  }

  /// The point itself if it is the owner's, and otherwise the nearest point of the owner's border. Empty if
  /// the owner has no land or the point is not finite. It takes about logarithmic time.
  [[nodiscard]] std::optional<glm::vec2> closest_point(glm::vec2 point, Owner owner) const noexcept {
    if (!playmath::detail::is_finite(point)) return std::nullopt;
    if (label_at(point) == owner) return point;
    const auto closest =
        detail::closest_on_border(land_.borders, owner, land_.grid.place(point).drawn_near());
    return closest ? std::optional<glm::vec2>(land_.grid.position(*closest)) : std::nullopt;
  }
  template <class Point, playmath::detail::IfDropsZ<Point> = 0>
  PLAYMATH_DETAIL_DROPS_Z std::optional<glm::vec2> closest_point(const Point& point,
                                                                 Owner owner) const noexcept {
    return closest_point(playmath::detail::as_vec2(point), owner);
  }

  /// The area of the whole map, which only `shrink_to` and `load_tile` change.
  [[nodiscard]] double area() const noexcept { return land_.grid.area(land_.twice_total); }

  /// In constant time. The owners' areas and nobody's add up to exactly the map's, in any order.
  [[nodiscard]] double area(Owner owner) const noexcept { return land_.grid.area(land_.twice_area(owner)); }

  /// The owner's part of the map, from 0 to 1, in constant time.
  [[nodiscard]] double share(Owner owner) const noexcept {
    return land_.twice_total != 0 ? (playmath::detail::Strict(area(owner)) / area()).value() : 0;
  }

  /// How many owners hold land, not counting nobody.
  [[nodiscard]] std::size_t owner_count() const noexcept {
    std::size_t count = 0;
    land_.borders.for_each_label(
        [&count](detail::Label label, std::int64_t) { count += label != nobody ? 1 : 0; });
    return count;
  }

  /// Fills `out` with as many of the largest owners as fit, largest first and ties by number, and returns how
  /// many it wrote. Nobody is left out.
  std::size_t leaders(Span<OwnerArea> out) const noexcept {
    const auto leads = [](const OwnerArea& a, const OwnerArea& b) {
      return a.area != b.area ? a.area > b.area : a.owner < b.owner;
    };
    OwnerArea* end = out.begin();
    land_.borders.for_each_label([&](detail::Label label, std::int64_t) {
      if (label == nobody || out.empty()) return;
      const OwnerArea next{static_cast<Owner>(label), area(static_cast<Owner>(label))};
      if (end == out.end()) {
        if (!leads(next, out.front())) return;
        std::pop_heap(out.begin(), end--, leads);
      }
      *end++ = next;
      std::push_heap(out.begin(), end, leads);
    });
    std::sort_heap(out.begin(), end, leads);
    return static_cast<std::size_t>(end - out.begin());
  }

  /// The islands of an owner, or of nobody. The points are exactly the map's own.
  [[nodiscard]] std::vector<Outline> outlines(Owner owner) const { return detail::outlines_of(land_, owner); }

  /// Writes `owner_at` each pixel's center into `out`, which must hold the whole raster, and returns how many
  /// pixels it wrote.
  Result<std::size_t> rasterize(const Raster& raster, Span<Owner> out) const noexcept {
    return rasterize(raster, {0, 0, raster.width(), raster.height()}, out);
  }

  /// The same for the pixels of `part`, which must lie within the raster. The rest of `out` stays as it is.
  Result<std::size_t> rasterize(const Raster& raster, const PixelRect& part, Span<Owner> out) const noexcept {
    if (part.x < 0 || part.y < 0 || part.width < 0 || part.height < 0 ||
        part.width > raster.width() - part.x || part.height > raster.height() - part.y) {
      return Error{ErrorCode::out_of_range, "the part does not lie within the raster; get it from pixels_in"};
    }
    if (out.size() < static_cast<std::size_t>(raster.width()) * static_cast<std::size_t>(raster.height())) {
      return Error{ErrorCode::size_mismatch,
                   "the buffer must hold the whole raster, width times height owners"};
    }
    detail::scan_convert(land_, raster, part, out);
    return static_cast<std::size_t>(part.width) * static_cast<std::size_t>(part.height);
  }

  /// The rectangle around the map's boundary.
  [[nodiscard]] Bounds bounds() const noexcept { return land_.grid.bounds(land_.box); }

  /// The length of a grid unit: the least power of two of which 2^24 reach the boundary's largest coordinate.
  /// Points are rounded to the grid, and borders that a change touches are simplified to within 4 units.
  [[nodiscard]] float pitch() const noexcept { return static_cast<float>(land_.grid.pitch()); }

  /// The edges of all borders and the boundary, to which memory is proportional.
  [[nodiscard]] std::size_t edge_count() const noexcept { return land_.borders.edge_count(); }

  /// For desync checks: equal for maps with equal outlines. In constant time.
  [[nodiscard]] std::uint64_t hash() const noexcept { return land_.finish_hash(land_.borders.hash()); }

  /// The same for the outlines of one owner, or of nobody, so that two peers can tell whose land differs.
  [[nodiscard]] std::uint64_t hash_of(Owner owner) const noexcept {
    return land_.finish_hash(land_.borders.hash(owner));
  }

  /// Whether the whole disc lies on the land of the owner, or of nobody, to within two grid units. It may
  /// touch the border. False for a negative radius, NaN and infinity.
  [[nodiscard]] bool holds_disc(glm::vec2 center, float radius, Owner owner) const noexcept {
    if (!playmath::detail::is_finite(radius) || radius < 0 || label_at(center) != owner) return false;
    const std::int32_t reach = detail::Place{land_.grid.units(radius), 0}.rounded().x;
    return !detail::has_border_within(land_.borders, land_.grid.place(center).rounded(), reach);
  }
  bool holds_disc(glm::vec3, float, Owner) const = delete;  ///< Pass `xz(position)`.

  /// As `outlines`, for the part of the land that lies in the rectangle, and at a cost that follows the
  /// borders there. The pieces of all owners fill the rectangle's part of the map exactly, and rectangles
  /// that share a side have the same vertices on it. Empty if the rectangle is inverted or not finite.
  [[nodiscard]] std::vector<Outline> outlines_in(Owner owner, Bounds rectangle) const {
    const Result<detail::Box> box = detail::rounded_box(land_.grid, rectangle);
    if (!box || !detail::has_area(*box)) return {};
    return detail::clipped_outlines_of(land_, owner, *box);
  }

  /// The owners with some area in the rectangle, rising. Nobody is left out. Empty if the rectangle is
  /// inverted or not finite.
  [[nodiscard]] std::vector<Owner> owners_in(Bounds rectangle) const {
    const Result<detail::Box> box = detail::rounded_box(land_.grid, rectangle);
    if (!box) return {};
    detail::Vector<Owner> owners;
    detail::for_each_owner_in(land_.borders, *box, [&owners](Owner owner) { owners.push_back(owner); });
    detail::sort_and_drop_repeats(owners);
    return {owners.begin(), owners.end()};
  }

  /// Gives their number, and uses all of `out` as scratch. Fails for such a rectangle, and if `out` is too
  /// short; `owner_count()` always suffices.
  Result<std::size_t> owners_in(Bounds rectangle, Span<Owner> out) const noexcept {
    const Result<detail::Box> box = detail::rounded_box(land_.grid, rectangle);
    if (!box) return box.error();
    detail::OwnerSet owners(out);
    bool fits = true;
    detail::for_each_owner_in(land_.borders, *box, [&](Owner owner) { fits = fits && owners.add(owner); });
    if (!fits)
      return Error{ErrorCode::size_mismatch,
                   "the buffer is too short for the owners; size it with owner_count"};
    return owners.sort();
  }

  /// The map as bytes, which are the same for the same state on every platform.
  [[nodiscard]] std::vector<std::byte> save() const {
    std::vector<std::byte> bytes(save_size());
    detail::save_land(land_, bytes);
    return bytes;
  }

  /// How many bytes `save` gives. It reads every edge.
  [[nodiscard]] std::size_t save_size() const noexcept { return detail::save_size_of(land_); }

  /// Writes them into `out` without allocating, and gives their number. A buffer that is too short is left as
  /// it was.
  Result<std::size_t> save(Span<std::byte> out) const noexcept {
    const std::size_t size = save_size();
    if (out.size() < size)
      return Error{ErrorCode::size_mismatch, "the buffer is too short for the save; size it with save_size"};
    detail::save_land(land_, out.first(size));
    return size;
  }

  /// A map that plays on exactly as the saved one would. The bytes may come from anyone: it fails with
  /// `unsupported` on a newer format or another kind of save, and with `corrupt` on all that is no sound map.
  static Result<Map> load(Span<const std::byte> bytes) {
    Result<detail::Land> land = detail::load_land(bytes);
    if (!land) return land.error();
    Map map;
    map.land_ = std::move(*land);
    return map;
  }

  /// All land in the rectangle, with the boundary and holes there, for `load_tile`. The rectangle must be at
  /// least 3 grid units each way, and may reach off the map.
  Result<std::vector<std::byte>> save_tile(Bounds rectangle) const {
    if (land_.twice_total == 0) return needs_area;
    return detail::save_tile_of(land_, rectangle);
  }

  /// How many bytes `save_tile` gives. It costs nearly as much, so a buffer that is kept should only be sized
  /// with it once that has proved too short.
  Result<std::size_t> save_tile_size(Bounds rectangle) const {
    if (land_.twice_total == 0) return needs_area;
    return detail::tile_size_of(land_, rectangle);
  }

  /// Writes the tile into `out`, and gives the number of bytes. A buffer that is too short is left as it was.
  /// Cutting the tile out takes working memory, from the allocator hook.
  Result<std::size_t> save_tile(Bounds rectangle, Span<std::byte> out) const {
    if (land_.twice_total == 0) return needs_area;
    return detail::save_tile_of(land_, rectangle, out);
  }

  /// Makes the tile's rectangle the same as in the map that saved it, to within a few grid units at its
  /// sides. `save_tile` then gives the same bytes back, whatever tiles are loaded beside it. This map must
  /// have the same pitch, or no area yet. Bad bytes fail as in `load`.
  Result<Change> load_tile(Span<const std::byte> bytes) { return editor_.load_tile(land_, bytes); }

 private:
  friend struct detail::MapAccess;

  static constexpr Error needs_area{ErrorCode::degenerate, "the map has no area; make it with Map::create"};
  static constexpr Error too_many_points{ErrorCode::over_limit,
                                         "there are more than max_points points; thin them out"};
  static constexpr Error needs_owner{
      ErrorCode::out_of_range, "the owner is nobody (0); number owners from 1, and clear land with erase"};

  static Result<void> validate(Span<const glm::vec2> points, std::size_t fewest) noexcept {
    if (points.size() < fewest) {
      return Error{ErrorCode::too_few,
                   fewest == 2 ? "a trail needs at least two points" : "a loop needs at least three points"};
    }
    if (points.size() > max_points) return too_many_points;
    for (std::size_t i = 0; i < points.size(); ++i) {
      if (!playmath::detail::is_finite(points[i]))
        return Error{ErrorCode::not_finite, "a point holds a NaN or an infinity", i};
    }
    return {};
  }

  static Result<void> validate_rings(Span<const std::vector<glm::vec2>> rings) noexcept {
    if (rings.empty()) return Error{ErrorCode::too_few, "there must be at least one ring"};
    std::size_t points = 0;
    for (std::size_t i = 0; i < rings.size(); ++i) {
      points += rings[i].size();
      const Result<void> valid = points <= max_points ? validate(rings[i], 3) : too_many_points;
      if (!valid) return Error{valid.error().code, valid.error().message, i};
    }
    return {};
  }

  /// From a boundary and its holes, whose points are valid.
  template <class Ring>
  static Result<Map> make(Span<const Ring> rings) {
    float extent = 0;
    for (const glm::vec2 corner : rings[0])
      extent = (std::max)({extent, std::abs(corner.x), std::abs(corner.y)});
    if (extent < 1e-20F) return Error{ErrorCode::degenerate, "the map has no area"};
    if (extent > 1e20F) return Error{ErrorCode::out_of_range, "the map must lie within 1e20 of the origin"};
    Map map;
    map.land_.grid = detail::Grid(extent);
    detail::Polylines rounded;
    detail::Vector<detail::Point> path;
    for (const Ring& ring : rings) {
      detail::round_loop(map.land_.grid, ring, path);
      rounded.add(path);
    }
    if (const Result<void> made = detail::BoundaryMaker().make(map.land_, rounded); !made)
      return made.error();
    return map;
  }

  Result<void> validate_change(Span<const glm::vec2> points, std::size_t fewest) const noexcept {
    if (land_.twice_total == 0) return needs_area;
    return validate(points, fewest);
  }

  Result<Change> fill(Span<const glm::vec2> loop, Owner owner) {
    if (const Result<void> valid = validate_change(loop, 3); !valid) return valid.error();
    return editor_.paint(land_, loop, owner);
  }

  detail::Label label_at(glm::vec2 point) const noexcept {
    return playmath::detail::is_finite(point) ? land_.borders.label_at(land_.sample_point(point))
                                              : detail::outside;
  }

  detail::Land land_;
  detail::Editor editor_;
};

namespace detail {

/// The way to a map's insides, for code that takes its state out or puts one in.
struct MapAccess {
  static Land& land(Map& map) noexcept { return map.land_; }
  static const Land& land(const Map& map) noexcept { return map.land_; }
};

}  // namespace detail

}  // namespace territory
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_MAP_HPP

// ---- playmath/territory.hpp

#ifndef PLAYMATH_TERRITORY_HPP
#define PLAYMATH_TERRITORY_HPP

// Land that players capture with their trails, as in Paper.io: true curves, exact areas, and no pixel grid. A
// territory::Map knows who owns each point, and each change says who gained and who lost.

#endif  // PLAYMATH_TERRITORY_HPP

// NOLINTEND
// clang-format on
