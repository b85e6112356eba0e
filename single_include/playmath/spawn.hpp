// playmath 1.1.0: spawn.hpp, standalone. It needs C++17 and GLM.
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

// ---- playmath/core/detail/inlining.hpp

#ifndef PLAYMATH_CORE_DETAIL_INLINING_HPP
#define PLAYMATH_CORE_DETAIL_INLINING_HPP

// For the few places where a benchmark shows that the compiler's own choice is the slow one.
#if defined(_MSC_VER)
#define PLAYMATH_DETAIL_ALWAYS_INLINE __forceinline
#define PLAYMATH_DETAIL_NEVER_INLINE __declspec(noinline)
#define PLAYMATH_DETAIL_LIKELY(condition) (condition)
#else
#define PLAYMATH_DETAIL_ALWAYS_INLINE inline __attribute__((always_inline))
#define PLAYMATH_DETAIL_NEVER_INLINE __attribute__((noinline))
#define PLAYMATH_DETAIL_LIKELY(condition) __builtin_expect(condition, true)
#endif

// Goes before a loop of at most 16 rounds, which g++ leaves rolled at -O2.
#if defined(__GNUC__) && !defined(__clang__)
#define PLAYMATH_DETAIL_UNROLL _Pragma("GCC unroll 16")
#else
#define PLAYMATH_DETAIL_UNROLL
#endif

#endif  // PLAYMATH_CORE_DETAIL_INLINING_HPP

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

// ---- playmath/core/detail/nearest_point.hpp

#ifndef PLAYMATH_CORE_DETAIL_NEAREST_POINT_HPP
#define PLAYMATH_CORE_DETAIL_NEAREST_POINT_HPP

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

/// Keeps the point nearest to a query among the segments that it is offered.
class NearestPoint {
 public:
  /// Only what is nearer than `limit` counts. The default is beyond any distance between floats.
  explicit NearestPoint(Strict2 query, Strict limit = 1e100) noexcept
      : query_(query), squared_(limit * limit) {}

  Strict2 query() const noexcept { return query_; }
  bool found() const noexcept { return found_; }
  Strict2 point() const noexcept { return point_; }
  Strict distance() const noexcept { return square_root(squared_); }

  /// Whether something at this squared distance or more could still be nearer, allowing for rounding.
  bool is_within_reach(Strict squared) const noexcept { return squared <= squared_ * (1 + 0x1p-40); }

  /// Whether the segment from a to b, which may be one point, is the nearest so far.
  bool offer(Strict2 a, Strict2 b) noexcept {
    const Strict2 along = b - a;
    const Strict ahead = dot(query_ - a, along);
    const Strict whole = dot(along, along);
    const Strict2 candidate = ahead <= 0 ? a : ahead >= whole ? b : a + along * (ahead / whole);
    const Strict2 offset = query_ - candidate;
    const Strict squared = dot(offset, offset);
    // The difference of the two squared distances, in a form that keeps its sign for a distant query.
    if (found_ ? dot(candidate - point_, offset + (query_ - point_)) <= 0 : squared >= squared_) return false;
    point_ = candidate;
    squared_ = squared;
    found_ = true;
    return true;
  }

 private:
  Strict2 query_;
  Strict2 point_;
  Strict squared_;
  bool found_ = false;
};

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_NEAREST_POINT_HPP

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

// ---- playmath/core/detail/random_bits.hpp

#ifndef PLAYMATH_CORE_DETAIL_RANDOM_BITS_HPP
#define PLAYMATH_CORE_DETAIL_RANDOM_BITS_HPP

#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

/// 64 random bits from one call of a 64-bit generator, or two of a 32-bit one, high half first.
template <class Generator>
std::uint64_t random_bits(Generator& generator) {
  constexpr std::uint64_t largest = (Generator::max)();
  static_assert((Generator::min)() == 0 && (largest == 0xFFFFFFFFU || largest == ~std::uint64_t{0}),
                "playmath needs a generator of 32 or 64 whole bits, such as playmath::Rng or std::mt19937");
  const std::uint64_t first = generator();
  if constexpr (largest == 0xFFFFFFFFU) {
    const std::uint64_t second = generator();
    return (first << 32U) | second;
  } else {
    return first;
  }
}

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_RANDOM_BITS_HPP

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

// ---- playmath/core/detail/snap_grid.hpp

#ifndef PLAYMATH_CORE_DETAIL_SNAP_GRID_HPP
#define PLAYMATH_CORE_DETAIL_SNAP_GRID_HPP

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

/// Regions lie within this distance of the origin, and reach at least its inverse, so that their areas are
/// ordinary floats.
inline constexpr float largest_coordinate = 1e15F;
inline constexpr float smallest_reach = 1e-15F;

/// Whether both coordinates are within `limit` of zero. False for NaN, under fast-math too.
inline bool is_within(glm::vec2 point, float limit) noexcept {
  return (std::max)(bits_of(point.x) << 1U, bits_of(point.y) << 1U) <= bit_cast<std::uint32_t>(limit) << 1U;
}

inline void include_in(Bounds& bounds, glm::vec2 point) noexcept {
  bounds.lower = {(std::min)(bounds.lower.x, point.x), (std::min)(bounds.lower.y, point.y)};
  bounds.upper = {(std::max)(bounds.upper.x, point.x), (std::max)(bounds.upper.y, point.y)};
}

/// The magnitude of the largest coordinate.
inline float reach_of(const Bounds& bounds) noexcept {
  return (std::max)({-bounds.lower.x, -bounds.lower.y, bounds.upper.x, bounds.upper.y});
}

/// The widest gap between neighboring floats within the bounds: a power of two.
inline float float_spacing(const Bounds& bounds) noexcept {
  return bit_cast<float>(bits_of((std::max)(reach_of(bounds), smallest_reach)) & 0x7F800000U) * 0x1p-23F;
}

struct SnappedPoint {
  std::int32_t x = 0;
  std::int32_t y = 0;

  friend bool operator==(SnappedPoint a, SnappedPoint b) noexcept { return a.x == b.x && a.y == b.y; }
  friend bool operator<(SnappedPoint a, SnappedPoint b) noexcept {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
  }

  Strict2 to_strict() const noexcept { return {Strict(x), Strict(y)}; }
  /// The nearest grid point to a position in grid units, within 2^30 of the origin.
  static SnappedPoint nearest(Strict2 position) noexcept { return {round(position.x), round(position.y)}; }

 private:
  static std::int32_t round(Strict value) noexcept {
    return static_cast<std::int32_t>(static_cast<std::int64_t>((value + (0x1p31 + 0.5)).value()) -
                                     0x80000000LL);
  }
};

/// Twice the area of the triangle, exactly: positive when `point` is to the left of the line from a to b.
inline std::int64_t side_of(SnappedPoint a, SnappedPoint b, SnappedPoint point) noexcept {
  return (std::int64_t{b.x} - a.x) * (std::int64_t{point.y} - a.y) -
         (std::int64_t{b.y} - a.y) * (std::int64_t{point.x} - a.x);
}

/// The integer grid on which a region makes exact decisions. It is anchored at zero, and its pitch is a power
/// of two, 32 times finer than the region's coarsest floats, which puts the region within 2^29 of the origin.
class SnapGrid {
 public:
  /// In grid units, a little more than rounding to a float and snapping twice can move a coordinate.
  static constexpr double rounding_margin = 17.5;

  SnapGrid() = default;
  explicit SnapGrid(const Bounds& bounds) noexcept
      : pitch_(Strict(float_spacing(bounds)) * 0x1p-5), scale_(1 / pitch_) {}

  Strict pitch() const noexcept { return pitch_; }
  /// Whether a point is finite and near enough to snap. Every point of the region is.
  bool covers(glm::vec2 point) const noexcept {
    return is_within(point, static_cast<float>(pitch_.value() * 0x1p29));
  }
  Strict2 to_units(glm::vec2 point) const noexcept { return Strict2(point) * scale_; }
  SnappedPoint snap(glm::vec2 point) const noexcept { return SnappedPoint::nearest(to_units(point)); }
  Strict2 to_world(SnappedPoint point) const noexcept { return point.to_strict() * pitch_; }

 private:
  Strict pitch_;
  Strict scale_;
};

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_SNAP_GRID_HPP

// ---- playmath/core/detail/region_support.hpp

#ifndef PLAYMATH_CORE_DETAIL_REGION_SUPPORT_HPP
#define PLAYMATH_CORE_DETAIL_REGION_SUPPORT_HPP

#include <glm/vec2.hpp>
#include <optional>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

/// The point as floats if the region contains that, or else a point a float spacing or two away that it does.
template <class Region>
std::optional<glm::vec2> round_into(const Region& region, Strict2 point) {
  const glm::vec2 rounded = point.to_vec2();
  if (region.contains(rounded)) return rounded;
  constexpr signed char ways[8][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}};
  const Strict spacing = float_spacing(region.bounds());
  for (const double spacings : {0.5, 1.0, 2.0}) {
    for (const auto& way : ways) {
      const glm::vec2 moved = (point + Strict2(way[0], way[1]) * (spacing * spacings)).to_vec2();
      if (region.contains(moved)) return moved;
    }
  }
  return std::nullopt;
}

/// A point of the border as floats that the region contains. Where the region is too narrow for floats there,
/// it is taken further and further toward `anchor`, which is inside.
template <class Region>
glm::vec2 round_toward(const Region& region, Strict2 point, glm::vec2 anchor) {
  for (const double share : {0.0, 0x1p-16, 0x1p-10, 0x1p-4}) {
    const std::optional<glm::vec2> rounded = round_into(region, point + (Strict2(anchor) - point) * share);
    if (rounded) return *rounded;
  }
  return anchor;
}

/// The exit of a segment that starts outside or is not finite. No wall is crossed, so the normal lies along
/// it.
inline Exit exit_at_start(glm::vec2 from, glm::vec2 to) noexcept {
  if (!is_finite(from) || !is_finite(to)) return {0, from, {1, 0}};
  return {0, from, direction_of(Strict2(to) - Strict2(from)).to_vec2()};
}

/// The exit at `time` of a segment from a point of the region, rounded to a point that the region contains.
template <class Region>
Exit exit_at(const Region& region, glm::vec2 from, glm::vec2 to, Strict time, Strict2 outward) {
  const Strict2 path = Strict2(to) - Strict2(from);
  const glm::vec2 normal = direction_of(outward).to_vec2();
  // Only the tip of a spike can be too narrow for floats; the segment came from somewhere wider.
  for (const double share : {1.0, 1 - 0x1p-16, 1 - 0x1p-10, 1 - 0x1p-4}) {
    const std::optional<glm::vec2> point = round_into(region, Strict2(from) + path * (time * share));
    if (point) return {(time * share).to_float(), *point, normal};
  }
  return {0, from, normal};
}

/// Lets `scatter` find the islands and arms of playmath's own regions, however small. Their private
/// `visit_landmarks` calls visit(from, to) with segments, or points, that pass by every part of the region.
struct Landmarks {
  template <class Region, class Visit>
  static auto visit_all(const Region& region, Visit&& visit, int /*preferred*/)
      -> decltype(region.visit_landmarks(visit), true) {
    region.visit_landmarks(visit);
    return true;
  }
  /// A user's region has none.
  template <class Region, class Visit>
  static bool visit_all(const Region& /*region*/, Visit&& /*visit*/, long /*fallback*/) {
    return false;
  }
};

/// Lets `spawn` move a disc through playmath's own regions. Their private `visit_walls` calls visit(a, b)
/// with each straight piece of the border that is within `reach` of a segment, and perhaps with others.
struct Walls {
  template <class Region, class Visit>
  static auto visit_near(const Region& region, Strict2 from, Strict2 to, Strict reach, const Visit& visit)
      -> decltype(region.visit_walls(from, to, reach, visit)) {
    region.visit_walls(from, to, reach, visit);
  }
};

/// False for a user's region.
template <class Region, class = void>
inline constexpr bool has_walls = false;
template <class Region>
inline constexpr bool
    has_walls<Region, decltype(Walls::visit_near(std::declval<const Region&>(), {}, {}, {},
                                                 std::declval<void (*)(Strict2, Strict2)>()))> = true;

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_REGION_SUPPORT_HPP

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

// ---- playmath/core/rng.hpp

#ifndef PLAYMATH_CORE_RNG_HPP
#define PLAYMATH_CORE_RNG_HPP

#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {

/// SplitMix64 (Steele, Lea and Flood, 2014), as a standard random bit generator. A seed gives the same
/// numbers on every platform and in every release. Not for secrets: one output reveals all the others.
class Rng {
 public:
  using result_type = std::uint64_t;  ///< One output.

  /// The same as Rng(0).
  constexpr Rng() noexcept = default;
  /// Any seed is as good as another.
  constexpr explicit Rng(std::uint64_t seed) noexcept : state_(seed) {}

  /// The least output. The parentheses keep a `min` macro away.
  static constexpr result_type(min)() noexcept { return 0; }
  /// The greatest output.
  static constexpr result_type(max)() noexcept { return ~result_type{0}; }

  /// 64 random bits.
  constexpr result_type operator()() noexcept {
    state_ += detail::golden_gamma;
    return detail::mix(state_);
  }

  /// A number from 0 to n - 1 without bias (Lemire, 2019), or 0 when n is 0. Unlike the standard
  /// distributions it gives the same numbers with every standard library.
  constexpr std::uint32_t below(std::uint32_t n) noexcept {
    for (;;) {
      const std::uint64_t scaled = ((*this)() >> 32U) * n;
      const auto fraction = static_cast<std::uint32_t>(scaled);
      if (fraction >= n || fraction >= (0U - n) % n) return static_cast<std::uint32_t>(scaled >> 32U);
    }
  }

  /// A multiple of 2^-24 in [0, 1).
  constexpr float unit() noexcept {
    return static_cast<float>(static_cast<std::int32_t>((*this)() >> 40U)) * 0x1p-24F;
  }

  /// Skips `count` outputs in constant time.
  constexpr void discard(std::uint64_t count) noexcept { state_ += count * detail::golden_gamma; }

  /// All there is to save: `Rng(r.state())` carries on where `r` is.
  [[nodiscard]] constexpr std::uint64_t state() const noexcept { return state_; }

  /// Whether two generators will give the same numbers.
  friend constexpr bool operator==(Rng a, Rng b) noexcept { return a.state_ == b.state_; }
  /// Whether they will not.
  friend constexpr bool operator!=(Rng a, Rng b) noexcept { return !(a == b); }

 private:
  std::uint64_t state_ = 0;
};

}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_RNG_HPP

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

// ---- playmath/spawn/detail/edge_tree.hpp

#ifndef PLAYMATH_SPAWN_DETAIL_EDGE_TREE_HPP
#define PLAYMATH_SPAWN_DETAIL_EDGE_TREE_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

using namespace playmath::detail;

struct Edge {
  SnappedPoint from, to;
  std::int32_t ring_y;  ///< The height at which the edge's ring starts and ends.
};

struct Box {
  SnappedPoint lower, upper;

  static Box around(SnappedPoint a, SnappedPoint b) noexcept {
    return {{(std::min)(a.x, b.x), (std::min)(a.y, b.y)}, {(std::max)(a.x, b.x), (std::max)(a.y, b.y)}};
  }
  Box joined(const Box& other) const noexcept {
    return {around(lower, other.lower).lower, around(upper, other.upper).upper};
  }
  Strict squared_distance(Strict2 point) const noexcept {
    const Strict2 gap(point.x - std::clamp<Strict>(point.x, lower.x, upper.x),
                      point.y - std::clamp<Strict>(point.y, lower.y, upper.y));
    return dot(gap, gap);
  }
  bool overlaps(const Box& other) const noexcept {
    return ((upper.x - other.lower.x) | (other.upper.x - lower.x) | (upper.y - other.lower.y) |
            (other.upper.y - lower.y)) >= 0;
  }
};

/// Where a point stands among the rings.
struct Standing {
  bool odd = false;      ///< By the even-odd rule, for the point moved a hair along +X and far less along +Y.
  bool on_edge = false;  ///< Exactly.
};

/// The edges of closed rings, in their own order, under a tree of boxes over runs of 4, 16, 64... of them.
class EdgeTree {
 public:
  EdgeTree() = default;

  explicit EdgeTree(Vector<Edge> edges) : edges_(std::move(edges)) {
    Vector<Box> boxes;
    boxes.reserve(edges_.size());
    for (const Edge& edge : edges_) boxes.push_back(Box::around(edge.from, edge.to));
    while (boxes.size() > fan_out) {
      Vector<Box> above;
      for (std::size_t i = 0; i < boxes.size(); ++i) {
        if (i % fan_out == 0) above.push_back(boxes[i]);
        above.back() = above.back().joined(boxes[i]);
      }
      levels_.push_back(above);
      boxes = std::move(above);
    }
  }

  Span<const Edge> edges() const noexcept { return edges_; }

  /// Counts the edges that a ray toward +X crosses. A run whose box is beside the point is not opened: how
  /// often it crosses the ray's height, odd or even, follows from its two ends.
  Standing locate(SnappedPoint point) const noexcept {
    Standing standing;
    const auto open = [&](const Box& box, std::size_t first, std::size_t last) {
      if (box.overlaps({point, point})) return true;
      if (box.lower.x > point.x && box.lower.y <= point.y && box.upper.y > point.y) {
        const bool before = (edges_[first].from.y > point.y) != (edges_[first].ring_y > point.y);
        const bool after = (edges_[last].to.y > point.y) != (edges_[last].ring_y > point.y);
        standing.odd ^= before != after;
      }
      return false;
    };
    search(open, [&](const Edge& edge) {
      const std::int64_t side = side_of(edge.from, edge.to, point);
      const bool rises = edge.to.y > point.y;
      if (side == 0) standing.on_edge |= Box::around(edge.from, edge.to).overlaps({point, point});
      standing.odd ^= (rises != (edge.from.y > point.y)) & ((rises ? side : -side) > 0);
    });
    return standing;
  }

  /// Calls visit(edge) once for each edge of every run that open(box, first edge, last edge) lets in.
  template <class Open, class Visit>
  void search(const Open& open, const Visit& visit) const noexcept {
    search_below(levels_.size(), 0, open, visit);
  }

  /// Calls visit(edge) for each edge within `reach` of a segment, in grid units, and for some others.
  template <class Visit>
  void visit_along(Strict2 from, Strict2 to, Strict reach, const Visit& visit) const noexcept {
    const Strict2 middle = (from + to) * 0.5;
    const Strict2 half = (to - from) * 0.5;
    // The separating axis test, against the box grown by the reach and by a unit for rounding.
    const auto open = [&](const Box& box, std::size_t /*first*/, std::size_t /*last*/) {
      const Strict2 offset = (box.lower.to_strict() + box.upper.to_strict()) * 0.5 - middle;
      const Strict2 room =
          (box.upper.to_strict() - box.lower.to_strict()) * 0.5 + Strict2(reach + 1, reach + 1);
      return magnitude(offset.x) <= room.x + magnitude(half.x) &&
             magnitude(offset.y) <= room.y + magnitude(half.y) &&
             magnitude(cross(half, offset)) <= room.x * magnitude(half.y) + room.y * magnitude(half.x);
    };
    search(open, visit);
  }

  /// Offers `nearest`, which works in grid units, every edge that could be nearest. Gives that one, or null.
  const Edge* find_nearest(NearestPoint& nearest) const noexcept {
    const Edge* winner = nullptr;
    nearest_below(levels_.size(), 0, nearest, winner);
    return winner;
  }

 private:
  static constexpr std::size_t fan_out = 4;

  /// Opens the nearest box first, so that the others can mostly stay shut.
  void nearest_below(std::size_t level, std::size_t first, NearestPoint& nearest,
                     const Edge*& winner) const noexcept {
    if (level == 0) {
      for (std::size_t i = first; i < (std::min)(first + fan_out, edges_.size()); ++i) {
        if (nearest.offer(edges_[i].from.to_strict(), edges_[i].to.to_strict())) winner = &edges_[i];
      }
      return;
    }
    const Vector<Box>& boxes = levels_[level - 1];
    const std::size_t count = (std::min)(fan_out, boxes.size() - first);
    const Strict opened = 1e300;
    Strict squared[fan_out];
    for (std::size_t i = 0; i < count; ++i) squared[i] = boxes[first + i].squared_distance(nearest.query());
    for (;;) {
      Strict* next = std::min_element(squared, squared + count);
      if (!nearest.is_within_reach(*next)) return;
      *next = opened;
      nearest_below(level - 1, (first + static_cast<std::size_t>(next - squared)) * fan_out, nearest, winner);
    }
  }

  template <class Open, class Visit>
  void search_below(std::size_t level, std::size_t first, const Open& open,
                    const Visit& visit) const noexcept {
    if (level == 0) {
      for (std::size_t i = first; i < (std::min)(first + fan_out, edges_.size()); ++i) visit(edges_[i]);
      return;
    }
    const Vector<Box>& boxes = levels_[level - 1];
    const std::size_t run = std::size_t{1} << (2 * level);
    for (std::size_t i = first; i < (std::min)(first + fan_out, boxes.size()); ++i) {
      if (open(boxes[i], i * run, (std::min)((i + 1) * run, edges_.size()) - 1))
        search_below(level - 1, i * fan_out, open, visit);
    }
  }

  Vector<Edge> edges_;
  Vector<Vector<Box>> levels_;  ///< The shortest runs first.
};

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_EDGE_TREE_HPP

// ---- playmath/spawn/detail/first_exit.hpp

#ifndef PLAYMATH_SPAWN_DETAIL_FIRST_EXIT_HPP
#define PLAYMATH_SPAWN_DETAIL_FIRST_EXIT_HPP

#include <algorithm>
#include <cstdint>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

struct Departure {
  Strict time;
  Strict2 outward;  ///< Of any length.
};

/// Finds where a segment leaves even-odd rings. It follows two copies of the segment, a hair to its left and
/// to its right, and the segment is inside while either is. That settles running along an edge, grazing a
/// corner and crossing between rings that touch, with no tolerance but for ordering equal times.
class ExitSearch {
 public:
  /// The ends differ; `from` is within 2^29 of the origin and `to` within 2^30.
  ExitSearch(const EdgeTree& tree, SnappedPoint from, SnappedPoint to) noexcept
      : tree_(tree), from_(from), to_(to) {}

  std::optional<Departure> run(Standing start) noexcept {
    unsigned inside = start.odd ? left | right : 0;
    if (start.on_edge) {
      const Event first = leaving_the_start();
      inside ^= first.flips;
      if (inside == 0) return Departure{0, first.outward};
    }
    for (Event event = next_after(0); event.time < 1; event = next_after(event.time + same_time)) {
      inside ^= event.flips;
      if (inside == 0) return Departure{event.time, event.outward};
    }
    return std::nullopt;
  }

 private:
  static constexpr unsigned left = 1;
  static constexpr unsigned right = 2;
  static constexpr double same_time = 0x1p-48;

  /// All the edges that the segment meets at one point.
  struct Event {
    Strict time;
    unsigned flips = 0;  ///< The copies that cross an odd number of them.
    Strict2 outward;
  };

  static Strict ratio(std::int64_t a, std::int64_t b) noexcept {
    return Strict(static_cast<double>(a)) / static_cast<double>(b);
  }

  /// The edge's normal on the side that the segment moves toward.
  Strict2 normal_ahead(const Edge& edge) const noexcept {
    const Strict2 normal = right_of(edge.to.to_strict() - edge.from.to_strict());
    return dot(normal, to_.to_strict() - from_.to_strict()) < 0 ? normal * -1 : normal;
  }

  /// `Standing` looks just above +X from the start. Turning from there to the segment's direction crosses the
  /// edges that meet at the start and lie between.
  Event leaving_the_start() const noexcept {
    const auto in_second_half = [&](SnappedPoint end) {
      return end.y != from_.y ? end.y < from_.y : end.x > from_.x;
    };
    const Box start{from_, from_};
    const Strict2 path = to_.to_strict() - from_.to_strict();
    Event event{0, 0, path};
    Strict nearest = -0x1p40;
    const auto turn_past = [&](const Edge& edge, SnappedPoint end) {
      if (end == from_) return;
      const std::int64_t side = side_of(from_, to_, end);
      if (in_second_half(end) != in_second_half(to_)) {
        if (in_second_half(to_)) event.flips ^= left | right;
      } else if (side <= 0) {
        event.flips ^= side < 0 ? left | right : left;
      }
      // At a corner, the wall is the edge that points most nearly along the segment.
      const Strict alignment = dot(direction_of(end.to_strict() - from_.to_strict()), path);
      if (alignment <= nearest) return;
      nearest = alignment;
      event.outward = normal_ahead(edge);
    };
    tree_.search(
        [&](const Box& box, std::size_t, std::size_t) { return box.overlaps(start); },
        [&](const Edge& edge) {
          if (side_of(edge.from, edge.to, from_) != 0 || !Box::around(edge.from, edge.to).overlaps(start))
            return;
          turn_past(edge, edge.from);
          turn_past(edge, edge.to);
        });
    return event;
  }

  /// The first event after a time and before the end, or one at time 1.
  Event next_after(Strict after) const noexcept {
    Event event{1, 0, {}};
    const Box reach = Box::around(from_, to_);
    const bool slopes_up = (to_.x >= from_.x) == (to_.y >= from_.y);
    const auto open = [&](const Box& box, std::size_t, std::size_t) {
      if (!box.overlaps(reach)) return false;
      const std::int64_t one = side_of(from_, to_, {box.lower.x, slopes_up ? box.upper.y : box.lower.y});
      const std::int64_t other = side_of(from_, to_, {box.upper.x, slopes_up ? box.lower.y : box.upper.y});
      return (std::min)(one, other) <= 0 && (std::max)(one, other) >= 0;
    };
    tree_.search(open, [&](const Edge& edge) {
      const std::int64_t a = side_of(from_, to_, edge.from);
      const std::int64_t b = side_of(from_, to_, edge.to);
      const unsigned flips = ((a > 0) != (b > 0) ? left : 0) | ((a < 0) != (b < 0) ? right : 0);
      if (flips == 0) return;
      const std::int64_t start = side_of(edge.from, edge.to, from_);
      const std::int64_t end = side_of(edge.from, edge.to, to_);
      if ((std::min)(start, end) >= 0 || (std::max)(start, end) <= 0) return;
      const Strict time = (std::min)(ratio(start, start - end), Strict(1 - 2 * same_time));
      if (time <= after || time > event.time + same_time) return;
      if (time < event.time - same_time) event = {time, 0, normal_ahead(edge)};
      event.flips ^= flips;
    });
    return event;
  }

  const EdgeTree& tree_;
  SnappedPoint from_, to_;
};

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_FIRST_EXIT_HPP

// ---- playmath/spawn/detail/rings.hpp

#ifndef PLAYMATH_SPAWN_DETAIL_RINGS_HPP
#define PLAYMATH_SPAWN_DETAIL_RINGS_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

using Ring = Span<const glm::vec2>;

/// An error's index counts the points of all the rings.
inline Result<Bounds> bounds_of(Span<const Ring> rings) noexcept {
  Bounds bounds{{largest_coordinate, largest_coordinate}, {-largest_coordinate, -largest_coordinate}};
  std::size_t index = 0;
  for (const Ring ring : rings) {
    for (const glm::vec2 point : ring) {
      if (!is_finite(point)) return Error{ErrorCode::not_finite, "a polygon's points must be finite", index};
      if (!is_within(point, largest_coordinate)) {
        return Error{ErrorCode::out_of_range, "a polygon must lie within 1e15 of the origin", index};
      }
      if (ring.size() >= 3) include_in(bounds, point);
      ++index;
    }
  }
  if (bounds.lower.x > bounds.upper.x)
    return Error{ErrorCode::too_few, "a polygon needs a ring of three points or more"};
  return bounds;
}

/// Morton's order, in which points that are close in the plane tend to be close in the list.
inline std::uint64_t z_order(SnappedPoint point) noexcept {
  const auto x = static_cast<std::uint64_t>(point.x) + (1U << 30U);
  const auto y = static_cast<std::uint64_t>(point.y) + (1U << 30U);
  std::uint64_t key = 0;
  for (unsigned bit = 11; bit < 31; ++bit)
    key |= ((x >> bit & 1U) | (y >> bit & 1U) << 1U) << (2 * (bit - 11));
  return key;
}

/// The edges of fewer than 2^24 rings, with nearby rings together so that an EdgeTree's boxes stay tight.
inline Vector<Edge> edges_of(Span<const Ring> rings, const SnapGrid& grid) {
  Vector<std::uint64_t> order;
  std::size_t points = 0;
  for (std::size_t i = 0; i < rings.size(); ++i) {
    if (rings[i].size() >= 3) order.push_back(z_order(grid.snap(rings[i][0])) << 24U | i);
    points += rings[i].size();
  }
  std::sort(order.begin(), order.end());

  Vector<Edge> edges;
  edges.reserve(points);
  for (const std::uint64_t key : order) {
    const Ring ring = rings[static_cast<std::size_t>(key & 0xFFFFFFU)];
    const SnappedPoint first = grid.snap(ring[0]);
    SnappedPoint from = first;
    for (std::size_t i = 1; i <= ring.size(); ++i) {
      const SnappedPoint to = i < ring.size() ? grid.snap(ring[i]) : first;
      if (!(to == from)) edges.push_back({from, to, first.y});
      from = to;
    }
  }
  return edges;
}

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_RINGS_HPP

// ---- playmath/spawn/detail/seams.hpp

#ifndef PLAYMATH_SPAWN_DETAIL_SEAMS_HPP
#define PLAYMATH_SPAWN_DETAIL_SEAMS_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

/// An end of an edge, with the edge's slope: that is one division, so parallel edges get the same bits.
struct EdgeEnd {
  std::uint64_t slope;
  SnappedPoint point;
  std::uint32_t edge;
};

inline std::uint64_t slope_of(const Edge& edge) noexcept {
  if (edge.from.y == edge.to.y) return ~std::uint64_t{0};
  if (edge.from.x == edge.to.x) return 0;
  return bits_of((Strict(edge.to.x - edge.from.x) / (edge.to.y - edge.from.y)).value());
}

/// Both ends of each edge that may be parallel to another. A count of hashed slopes rules out most of the
/// rest.
inline Vector<EdgeEnd> ends_of_parallel_edges(Span<const Edge> edges) {
  Vector<std::uint8_t> counts(8 * edges.size());
  const auto count_of = [&](std::uint64_t slope) -> std::uint8_t& {
    return counts[static_cast<std::size_t>((mix(slope) >> 32U) * counts.size() >> 32U)];
  };
  for (const Edge& edge : edges) {
    std::uint8_t& count = count_of(slope_of(edge));
    count = count == 0 ? 1 : 2;
  }
  Vector<EdgeEnd> ends;
  for (std::uint32_t i = 0; i < edges.size(); ++i) {
    const std::uint64_t slope = slope_of(edges[i]);
    if (count_of(slope) == 2) ends.insert(ends.end(), {{slope, edges[i].from, i}, {slope, edges[i].to, i}});
  }
  return ends;
}

/// Where two edges of even-odd rings lie on each other, both sides are inside or both are outside: it is a
/// seam, and no border. Gives the edges less such stretches, in much the same order, or nothing if there are
/// none.
///
/// With the ends of all the edges on one line in order, the border runs from the first end to the second,
/// from the third to the fourth, and so on.
inline std::optional<Vector<Edge>> without_seams(Span<const Edge> edges) {
  Vector<EdgeEnd> ends = ends_of_parallel_edges(edges);
  // 0 for ends of edges on one line, and otherwise a sign that puts the lines in order. It is exact, where
  // equal slopes may still be a rounding apart.
  const auto compare_lines = [&](const EdgeEnd& a, const EdgeEnd& b) -> std::int64_t {
    if (a.slope != b.slope) return a.slope < b.slope ? -1 : 1;
    const auto [a_low, a_high] = std::minmax(edges[a.edge].from, edges[a.edge].to);
    const auto [b_low, b_high] = std::minmax(edges[b.edge].from, edges[b.edge].to);
    const std::int64_t offset = side_of(a_low, a_high, b_low);
    const std::int64_t turn = side_of(a_low, a_high, b_high) - offset;
    return turn != 0 ? turn : offset;
  };
  std::sort(ends.begin(), ends.end(), [&](const EdgeEnd& a, const EdgeEnd& b) {
    const std::int64_t order = compare_lines(a, b);
    return order != 0 ? order < 0 : std::tie(a.point, a.edge) < std::tie(b.point, b.edge);
  });

  // Edges overlap if one starts before the last has ended.
  std::size_t open = 0;
  bool has_seams = false;
  for (std::size_t i = 0; i + 1 < ends.size(); ++i) {
    const Edge& edge = edges[ends[i].edge];
    open = ends[i].point == (std::min)(edge.from, edge.to) ? open + 1 : open - 1;
    has_seams |= open > 1 && !(ends[i].point == ends[i + 1].point);
  }
  if (!has_seams) return std::nullopt;

  // Each piece takes the place in the list of the edge that it starts on, which may give two pieces a place.
  Vector<Edge> places(2 * edges.size());
  for (std::size_t i = 0; i < edges.size(); ++i) places[2 * i] = edges[i];
  for (const EdgeEnd& end : ends) places[2 * end.edge] = {};
  for (std::size_t i = 0; i < ends.size(); i += 2) {
    const bool is_far_end = ends[i].point == edges[ends[i].edge].to;
    places[2 * ends[i].edge + (is_far_end ? 1 : 0)] = {ends[i].point, ends[i + 1].point, 0};
  }
  Vector<Edge> pieces;
  for (const Edge& piece : places) {
    if (!(piece.from == piece.to)) pieces.push_back(piece);
  }
  return pieces;
}

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_SEAMS_HPP

// ---- playmath/core/detail/alias_table.hpp

#ifndef PLAYMATH_CORE_DETAIL_ALIAS_TABLE_HPP
#define PLAYMATH_CORE_DETAIL_ALIAS_TABLE_HPP

#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

/// One of n equally likely choices, and 32 more random bits that are independent of it.
struct Choice {
  std::uint32_t index;
  std::uint32_t spare_bits;
};

/// Scales 64 random bits by `count`. No choice is likelier than another by more than count / 2^64.
constexpr Choice choose(std::uint64_t bits, std::uint32_t count) noexcept {
#if defined(__GNUC__) && (defined(__x86_64__) || defined(__aarch64__))
  __extension__ const auto product = static_cast<unsigned __int128>(bits) * count;
  return {static_cast<std::uint32_t>(product >> 64U),
          static_cast<std::uint32_t>(static_cast<std::uint64_t>(product) >> 32U)};
#else
  const std::uint64_t scaled = (bits >> 32U) * count + (((bits & 0xFFFFFFFFU) * count) >> 32U);
  return {static_cast<std::uint32_t>(scaled >> 32U), static_cast<std::uint32_t>(scaled)};
#endif
}

/// Walker's alias method (1977) picks by weight in constant time: choose a column evenly, then keep its own
/// index if 32 random bits are below its threshold, and otherwise take its alias.
struct AliasColumn {
  std::uint32_t threshold = 0;
  std::uint32_t alias = 0;
};

/// Fills one column per weight in linear time, and uses the weights up. None is negative, and one is
/// positive.
inline void build_alias_table(Span<Strict> weights, Span<AliasColumn> columns) noexcept {
  const auto count = static_cast<std::uint32_t>(weights.size());
  const Strict full = 0x1p32;
  Strict total = 0;
  for (const Strict weight : weights) total = total + weight;
  const Strict scale = full * count / total;
  for (std::uint32_t i = 0; i < count; ++i) {
    weights[i] = weights[i] * scale;
    columns[i] = {0, i};
  }

  std::uint32_t donor = 0;
  for (std::uint32_t next = 0; next < count; ++next) {
    // A donor that runs short is topped up in its turn, or at once if its turn has passed.
    for (std::uint32_t light = next; light <= next && weights[light] < full; light = donor) {
      while (donor < count && weights[donor] < full) ++donor;
      if (donor == count) return;
      columns[light] = {static_cast<std::uint32_t>(weights[light].value()), donor};
      weights[donor] = weights[donor] - (full - weights[light]);
    }
  }
}

inline std::uint32_t pick_by_weight(Span<const AliasColumn> columns, std::uint64_t bits) noexcept {
  const Choice choice = choose(bits, static_cast<std::uint32_t>(columns.size()));
  const AliasColumn column = columns[choice.index];
  // A mask, as compilers turn the conditional into a branch that cannot be predicted.
  const std::uint32_t keep = 0U - static_cast<std::uint32_t>(choice.spare_bits < column.threshold);
  return column.alias ^ ((column.alias ^ choice.index) & keep);
}

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_ALIAS_TABLE_HPP

// ---- playmath/core/detail/simd/target.hpp

#ifndef PLAYMATH_CORE_DETAIL_SIMD_TARGET_HPP
#define PLAYMATH_CORE_DETAIL_SIMD_TARGET_HPP

// Picks the backend from the user's flags. PLAYMATH_DETAIL_SIMD names the inline namespace for code that
// differs between backends, so that files built with different flags do not share a symbol for it.

#if defined(PLAYMATH_NO_SIMD)
#define PLAYMATH_DETAIL_SCALAR
#define PLAYMATH_DETAIL_SIMD scalar
#elif defined(__wasm_simd128__)  // Before x86, whose instructions Emscripten can be asked to emulate.
#include <wasm_simd128.h>
#define PLAYMATH_DETAIL_WASM
#define PLAYMATH_DETAIL_SIMD wasm_simd
#elif defined(__AVX2__)
#include <immintrin.h>
#define PLAYMATH_DETAIL_AVX2
#define PLAYMATH_DETAIL_SSE2
#define PLAYMATH_DETAIL_SIMD avx2
#elif defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC)) || \
    (defined(_M_IX86_FP) && _M_IX86_FP == 2)
#include <emmintrin.h>
#define PLAYMATH_DETAIL_SSE2
#define PLAYMATH_DETAIL_SIMD sse2
#elif defined(__aarch64__) || defined(_M_ARM64)
#include <arm_neon.h>
#define PLAYMATH_DETAIL_NEON
#define PLAYMATH_DETAIL_SIMD neon
#else
#define PLAYMATH_DETAIL_SCALAR
#define PLAYMATH_DETAIL_SIMD scalar
#endif

#if defined(PLAYMATH_DETAIL_SSE2) && defined(__FMA__)
#include <immintrin.h>
#endif

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {
inline namespace PLAYMATH_DETAIL_SIMD {

// For `if constexpr`, where the quickest algorithm depends on the processor.

#if defined(PLAYMATH_DETAIL_SCALAR)
inline constexpr bool has_vectors = false;
#else
inline constexpr bool has_vectors = true;
#endif

#if defined(PLAYMATH_DETAIL_AVX2)
inline constexpr bool has_256_bit_vectors = true;
#else
inline constexpr bool has_256_bit_vectors = false;
#endif

#if (defined(PLAYMATH_DETAIL_SSE2) && defined(__FMA__)) || defined(PLAYMATH_DETAIL_NEON)
inline constexpr bool has_fma = true;
#else
inline constexpr bool has_fma = false;
#endif

// Declared everywhere, so that they can be passed to a template in a discarded branch.
struct WordQuad;
struct DoubleQuad;

template <class Lanes>
struct Sorted {
  Lanes low, high;
};

}  // namespace PLAYMATH_DETAIL_SIMD
}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_SIMD_TARGET_HPP

// ---- playmath/core/detail/simd/avx2.hpp

#ifndef PLAYMATH_CORE_DETAIL_SIMD_AVX2_HPP
#define PLAYMATH_CORE_DETAIL_SIMD_AVX2_HPP

// The 256-bit types of AVX2; the 128-bit ones are those of sse2.hpp. ../simd.hpp describes Wide.
#include <cstddef>
#include <cstdint>

#if defined(PLAYMATH_DETAIL_AVX2)

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {
inline namespace PLAYMATH_DETAIL_SIMD {

struct Wide {
  static constexpr std::size_t lanes = 8;
  __m256 raw;

  static Wide splat(float value) noexcept { return {_mm256_set1_ps(value)}; }
  static Wide splat_bits(std::uint32_t bits) noexcept {
    return from_bits(_mm256_set1_epi32(static_cast<int>(bits)));
  }
  static Wide load(const void* from) noexcept { return {_mm256_loadu_ps(static_cast<const float*>(from))}; }
  void store(void* to) const noexcept { _mm256_storeu_ps(static_cast<float*>(to), raw); }

  static Wide from_bits(__m256i bits) noexcept { return {_mm256_castsi256_ps(bits)}; }
  __m256i bits() const noexcept { return _mm256_castps_si256(raw); }
};

inline Wide operator+(Wide a, Wide b) noexcept { return {_mm256_add_ps(a.raw, b.raw)}; }
inline Wide operator-(Wide a, Wide b) noexcept { return {_mm256_sub_ps(a.raw, b.raw)}; }
inline Wide operator*(Wide a, Wide b) noexcept { return {_mm256_mul_ps(a.raw, b.raw)}; }
inline Wide operator/(Wide a, Wide b) noexcept { return {_mm256_div_ps(a.raw, b.raw)}; }
inline Wide operator&(Wide a, Wide b) noexcept { return {_mm256_and_ps(a.raw, b.raw)}; }
inline Wide operator|(Wide a, Wide b) noexcept { return {_mm256_or_ps(a.raw, b.raw)}; }
inline Wide operator^(Wide a, Wide b) noexcept { return {_mm256_xor_ps(a.raw, b.raw)}; }
inline Wide and_not(Wide a, Wide b) noexcept { return {_mm256_andnot_ps(b.raw, a.raw)}; }
inline Wide lesser(Wide a, Wide b) noexcept { return {_mm256_min_ps(a.raw, b.raw)}; }
inline Wide greater(Wide a, Wide b) noexcept { return {_mm256_max_ps(a.raw, b.raw)}; }
inline Wide square_root(Wide a) noexcept { return {_mm256_sqrt_ps(a.raw)}; }
inline Wide magnitude(Wide a) noexcept { return a & Wide::splat_bits(0x7FFFFFFFU); }
inline Wide operator<(Wide a, Wide b) noexcept { return {_mm256_cmp_ps(a.raw, b.raw, _CMP_LT_OQ)}; }
inline Wide operator<=(Wide a, Wide b) noexcept { return {_mm256_cmp_ps(a.raw, b.raw, _CMP_LE_OQ)}; }
inline Wide bits_less(Wide a, Wide b) noexcept {
  return Wide::from_bits(_mm256_cmpgt_epi32(b.bits(), a.bits()));
}
inline Wide select(Wide mask, Wide a, Wide b) noexcept { return {_mm256_blendv_ps(b.raw, a.raw, mask.raw)}; }
inline unsigned lane_flags(Wide mask) noexcept { return static_cast<unsigned>(_mm256_movemask_ps(mask.raw)); }
inline Wide integer_bits(Wide a) noexcept { return Wide::from_bits(_mm256_cvttps_epi32(a.raw)); }

inline Wide multiply_add(Wide a, Wide b, Wide c) noexcept {
#if defined(__FMA__)
  return {_mm256_fmadd_ps(a.raw, b.raw, c.raw)};
#else
  return a * b + c;
#endif
}

/// Quad's `mixed` and `shuffled`, in each half of the register.
template <int A, int B, int C, int D>
Wide mixed(Wide low, Wide high) noexcept {
  return {_mm256_shuffle_ps(low.raw, high.raw, _MM_SHUFFLE(D, C, B, A))};
}

template <int A, int B, int C, int D>
Wide shuffled(Wide a) noexcept {
  return mixed<A, B, C, D>(a, a);
}

/// Four floats from each place.
inline Wide load_halves(const void* low, const void* high) noexcept {
  return {_mm256_insertf128_ps(_mm256_castps128_ps256(_mm_loadu_ps(static_cast<const float*>(low))),
                               _mm_loadu_ps(static_cast<const float*>(high)), 1)};
}

inline void store_halves(Wide a, float* low, float* high) noexcept {
  _mm_storeu_ps(low, _mm256_castps256_ps128(a.raw));
  _mm_storeu_ps(high, _mm256_extractf128_ps(a.raw, 1));
}

inline void store_rows(const unsigned char* table, Wide offsets, Wide last, void* rows) noexcept {
  float at[8];
  offsets.store(at);
  const auto store_pair = [&](int lane) {
    const Wide pair =
        load_halves(table + bit_cast<std::uint32_t>(at[lane]), table + bit_cast<std::uint32_t>(at[lane + 1]));
    const __m256 ends =
        _mm256_permutevar8x32_ps(last.raw, _mm256_setr_epi32(0, 0, 0, lane, 0, 0, 0, lane + 1));
    _mm256_storeu_ps(static_cast<float*>(rows) + 4 * lane, _mm256_blend_ps(pair.raw, ends, 0x88));
  };
  store_pair(0);
  store_pair(2);
  store_pair(4);
  store_pair(6);
}

/// Four 64-bit words, whose arithmetic wraps.
struct WordQuad {
  __m256i raw;

  static WordQuad of(std::uint64_t a, std::uint64_t b, std::uint64_t c, std::uint64_t d) noexcept {
    return {_mm256_setr_epi64x(static_cast<long long>(a), static_cast<long long>(b),
                               static_cast<long long>(c), static_cast<long long>(d))};
  }
  static WordQuad splat(std::uint64_t word) noexcept {
    return {_mm256_set1_epi64x(static_cast<long long>(word))};
  }
};

inline WordQuad operator+(WordQuad a, WordQuad b) noexcept { return {_mm256_add_epi64(a.raw, b.raw)}; }
inline WordQuad operator^(WordQuad a, WordQuad b) noexcept { return {_mm256_xor_si256(a.raw, b.raw)}; }
inline WordQuad operator>>(WordQuad a, unsigned bits) noexcept {
  return {_mm256_srli_epi64(a.raw, static_cast<int>(bits))};
}

/// AVX2 multiplies only 32-bit halves. The product of the two high halves falls outside the word.
inline WordQuad operator*(WordQuad a, std::uint64_t factor) noexcept {
  const __m256i low = WordQuad::splat(factor & 0xFFFFFFFFU).raw;
  const __m256i high = WordQuad::splat(factor >> 32U).raw;
  const __m256i crossed = _mm256_add_epi64(_mm256_mul_epu32(a.raw, high),
                                           _mm256_mul_epu32(_mm256_shuffle_epi32(a.raw, 0xB1), low));
  return {_mm256_add_epi64(_mm256_mul_epu32(a.raw, low), _mm256_slli_epi64(crossed, 32))};
}

/// A 24-bit number in each of four lanes. It stands in both halves of the lane, as a ChoiceQuad needs.
struct KeyQuad {
  __m256i raw;
};

/// Three bytes of each word as one number. Byte 0 is a word's least significant.
inline KeyQuad key_of_bytes(WordQuad words, unsigned high, unsigned middle, unsigned low) noexcept {
  const std::uint64_t even = (0x80000000U | high << 16U | middle << 8U | low) * std::uint64_t{0x100000001U};
  const std::uint64_t odd = even + 0x0808080808080808U;
  return {_mm256_shuffle_epi8(words.raw, WordQuad::of(even, odd, even, odd).raw)};
}

/// Which of four entries each lane takes from a DoubleQuad::Table: the places of its two halves there.
struct ChoiceQuad {
  __m256i raw;
};

/// Chooses entry n for a key that is at least n of the thresholds.
inline ChoiceQuad count_reached(KeyQuad keys, const std::int32_t (&thresholds)[3]) noexcept {
  const auto below = [&](int i) { return _mm256_cmpgt_epi32(_mm256_set1_epi32(thresholds[i]), keys.raw); };
  const __m256i last = _mm256_setr_epi32(3, 7, 3, 7, 3, 7, 3, 7);  // A mask is -1, so it steps back by one.
  return {_mm256_add_epi32(_mm256_add_epi32(last, below(0)), _mm256_add_epi32(below(1), below(2)))};
}

/// The four low halves of 64-bit lanes, then the four high halves.
inline __m256i split_halves(__m256i words) noexcept {
  return _mm256_permutevar8x32_epi32(words, _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7));
}

/// Four doubles.
struct DoubleQuad {
  __m256d raw;

  static DoubleQuad splat(double value) noexcept { return {_mm256_set1_pd(value)}; }

  /// The lesser and the greater half of each word, shifted right by 1 to 31 bits.
  static Sorted<DoubleQuad> sorted_halves(WordQuad words, int shift) noexcept {
    const __m256i halves = split_halves(_mm256_srli_epi32(words.raw, shift));
    const __m256d first = _mm256_cvtepi32_pd(_mm256_castsi256_si128(halves));
    const __m256d second = _mm256_cvtepi32_pd(_mm256_extracti128_si256(halves, 1));
    return {{_mm256_min_pd(first, second)}, {_mm256_max_pd(first, second)}};
  }

  /// A look-up table of four doubles, held in a register.
  class Table {
   public:
    Table(double a, double b, double c, double d) noexcept
        : halves_(split_halves(_mm256_castpd_si256(_mm256_setr_pd(a, b, c, d)))) {}

    DoubleQuad operator[](ChoiceQuad choices) const noexcept {
      return {_mm256_castsi256_pd(_mm256_permutevar8x32_epi32(halves_, choices.raw))};
    }

   private:
    __m256i halves_;
  };
};

inline DoubleQuad multiply_add(DoubleQuad a, DoubleQuad b, DoubleQuad c) noexcept {
#if defined(__FMA__)
  return {_mm256_fmadd_pd(a.raw, b.raw, c.raw)};
#else
  return {_mm256_add_pd(_mm256_mul_pd(a.raw, b.raw), c.raw)};
#endif
}

/// Writes x[0], y[0], x[1], y[1] and so on, rounded to float.
inline void store_float_pairs(DoubleQuad x, DoubleQuad y, float* to) noexcept {
  const __m128 xs = _mm256_cvtpd_ps(x.raw);
  const __m128 ys = _mm256_cvtpd_ps(y.raw);
  _mm_storeu_ps(to, _mm_unpacklo_ps(xs, ys));
  _mm_storeu_ps(to + 4, _mm_unpackhi_ps(xs, ys));
}

}  // namespace PLAYMATH_DETAIL_SIMD
}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif
#endif  // PLAYMATH_CORE_DETAIL_SIMD_AVX2_HPP

// ---- playmath/core/detail/simd/neon.hpp

#ifndef PLAYMATH_CORE_DETAIL_SIMD_NEON_HPP
#define PLAYMATH_CORE_DETAIL_SIMD_NEON_HPP

// The 64-bit ARM backend. ../simd.hpp describes the operations.
#include <cstddef>
#include <cstdint>
#include <cstring>

#if defined(PLAYMATH_DETAIL_NEON)

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {
inline namespace PLAYMATH_DETAIL_SIMD {

struct Quad {
  static constexpr std::size_t lanes = 4;
  float32x4_t raw;

  static Quad of(float a, float b, float c, float d) noexcept {
    return {vsetq_lane_f32(d, vsetq_lane_f32(c, vsetq_lane_f32(b, vdupq_n_f32(a), 1), 2), 3)};
  }
  static Quad splat(float value) noexcept { return {vdupq_n_f32(value)}; }
  static Quad splat_bits(std::uint32_t bits) noexcept { return from_bits(vdupq_n_u32(bits)); }
  static Quad load(const void* from) noexcept { return {vld1q_f32(static_cast<const float*>(from))}; }
  void store(void* to) const noexcept { vst1q_f32(static_cast<float*>(to), raw); }
  float first() const noexcept { return vgetq_lane_f32(raw, 0); }

  static Quad from_bits(uint32x4_t bits) noexcept { return {vreinterpretq_f32_u32(bits)}; }
  uint32x4_t bits() const noexcept { return vreinterpretq_u32_f32(raw); }
};

/// Bit i in lane i, where the mask is set.
inline uint32x4_t flag_in_lane(uint32x4_t mask) noexcept {
  static constexpr std::uint32_t flags[] = {1, 2, 4, 8};
  return vandq_u32(mask, vld1q_u32(flags));
}

inline Quad operator+(Quad a, Quad b) noexcept { return {vaddq_f32(a.raw, b.raw)}; }
inline Quad operator-(Quad a, Quad b) noexcept { return {vsubq_f32(a.raw, b.raw)}; }
inline Quad operator*(Quad a, Quad b) noexcept { return {vmulq_f32(a.raw, b.raw)}; }
inline Quad operator/(Quad a, Quad b) noexcept { return {vdivq_f32(a.raw, b.raw)}; }
inline Quad operator&(Quad a, Quad b) noexcept { return Quad::from_bits(vandq_u32(a.bits(), b.bits())); }
inline Quad operator|(Quad a, Quad b) noexcept { return Quad::from_bits(vorrq_u32(a.bits(), b.bits())); }
inline Quad operator^(Quad a, Quad b) noexcept { return Quad::from_bits(veorq_u32(a.bits(), b.bits())); }
inline Quad and_not(Quad a, Quad b) noexcept { return Quad::from_bits(vbicq_u32(a.bits(), b.bits())); }
inline Quad lesser(Quad a, Quad b) noexcept { return {vminq_f32(a.raw, b.raw)}; }
inline Quad greater(Quad a, Quad b) noexcept { return {vmaxq_f32(a.raw, b.raw)}; }
inline Quad square_root(Quad a) noexcept { return {vsqrtq_f32(a.raw)}; }
inline Quad magnitude(Quad a) noexcept { return {vabsq_f32(a.raw)}; }
inline Quad operator<(Quad a, Quad b) noexcept { return Quad::from_bits(vcltq_f32(a.raw, b.raw)); }
inline Quad operator<=(Quad a, Quad b) noexcept { return Quad::from_bits(vcleq_f32(a.raw, b.raw)); }
inline Quad bits_less(Quad a, Quad b) noexcept {
  return Quad::from_bits(vcltq_s32(vreinterpretq_s32_f32(a.raw), vreinterpretq_s32_f32(b.raw)));
}
inline Quad select(Quad mask, Quad a, Quad b) noexcept { return {vbslq_f32(mask.bits(), a.raw, b.raw)}; }
inline unsigned lane_flags(Quad mask) noexcept { return vaddvq_u32(flag_in_lane(mask.bits())); }
inline unsigned sign_flags(Quad a) noexcept { return lane_flags(bits_less(a, Quad::splat_bits(0))); }
inline Quad integer_bits(Quad a) noexcept { return {vreinterpretq_f32_s32(vcvtq_s32_f32(a.raw))}; }
inline Quad multiply_add(Quad a, Quad b, Quad c) noexcept { return {vfmaq_f32(c.raw, a.raw, b.raw)}; }

template <int A, int B, int C, int D>
Quad mixed(Quad low, Quad high) noexcept {
  // No intrinsic takes four lane numbers. Given the builtin, the compiler finds the best instruction.
#if defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 12)
  return {__builtin_shufflevector(low.raw, high.raw, A, B, 4 + C, 4 + D)};
#else
  return Quad::of(vgetq_lane_f32(low.raw, A), vgetq_lane_f32(low.raw, B), vgetq_lane_f32(high.raw, C),
                  vgetq_lane_f32(high.raw, D));
#endif
}

template <int A, int B, int C, int D>
Quad shuffled(Quad a) noexcept {
  if constexpr (A == B && B == C && C == D) {
    return {vdupq_laneq_f32(a.raw, A)};
  } else {
    return mixed<A, B, C, D>(a, a);
  }
}

template <int Half>
Quad interleaved(Quad a, Quad b) noexcept {
  return {Half == 0 ? vzip1q_f32(a.raw, b.raw) : vzip2q_f32(a.raw, b.raw)};
}

using Wide = Quad;

inline void load_columns(const float* rows, Wide (&columns)[2]) noexcept {
  const float32x4x2_t loaded = vld2q_f32(rows);
  columns[0] = {loaded.val[0]};
  columns[1] = {loaded.val[1]};
}

inline void load_columns(const float* rows, Wide (&columns)[4]) noexcept {
  const float32x4x4_t loaded = vld4q_f32(rows);
  columns[0] = {loaded.val[0]};
  columns[1] = {loaded.val[1]};
  columns[2] = {loaded.val[2]};
  columns[3] = {loaded.val[3]};
}

struct Triples {
  Wide first, second, third;  ///< x, y and z.

  static Triples splat(float x, float y, float z) noexcept {
    return {Wide::splat(x), Wide::splat(y), Wide::splat(z)};
  }
  static Triples load(const float* from) noexcept {
    const float32x4x3_t loaded = vld3q_f32(from);
    return {{loaded.val[0]}, {loaded.val[1]}, {loaded.val[2]}};
  }
  void store(float* to) const noexcept {
    const float32x4x3_t stored{{first.raw, second.raw, third.raw}};
    vst3q_f32(to, stored);
  }
};

template <int Axis>
Triples spread(const Triples& points) noexcept {
  const Wide axis = Axis == 0 ? points.first : Axis == 1 ? points.second : points.third;
  return {axis, axis, axis};
}

template <int Lane>
void store_row(const unsigned char* table, Wide offsets, Wide last, void* rows) noexcept {
  const uint32x4_t row = vreinterpretq_u32_u8(vld1q_u8(table + vgetq_lane_u32(offsets.bits(), Lane)));
  vst1q_u8(static_cast<unsigned char*>(rows) + 16 * Lane,
           vreinterpretq_u8_u32(vcopyq_laneq_u32(row, 3, last.bits(), Lane)));
}

inline void store_rows(const unsigned char* table, Wide offsets, Wide last, void* rows) noexcept {
  store_row<0>(table, offsets, last, rows);
  store_row<1>(table, offsets, last, rows);
  store_row<2>(table, offsets, last, rows);
  store_row<3>(table, offsets, last, rows);
}

struct IntQuad {
  uint32x4_t raw;

  static IntQuad of(std::int32_t a, std::int32_t b, std::int32_t c, std::int32_t d) noexcept {
    return {vreinterpretq_u32_s32(
        vsetq_lane_s32(d, vsetq_lane_s32(c, vsetq_lane_s32(b, vdupq_n_s32(a), 1), 2), 3))};
  }
  static IntQuad splat(std::uint32_t bits) noexcept { return {vdupq_n_u32(bits)}; }
  static IntQuad load(const void* from) noexcept {
    return {vld1q_u32(static_cast<const std::uint32_t*>(from))};
  }
};

inline IntQuad operator+(IntQuad a, IntQuad b) noexcept { return {vaddq_u32(a.raw, b.raw)}; }
inline IntQuad operator|(IntQuad a, IntQuad b) noexcept { return {vorrq_u32(a.raw, b.raw)}; }
inline IntQuad operator^(IntQuad a, IntQuad b) noexcept { return {veorq_u32(a.raw, b.raw)}; }
inline IntQuad operator==(IntQuad a, IntQuad b) noexcept { return {vceqq_u32(a.raw, b.raw)}; }
inline IntQuad truncated(Quad a) noexcept { return {integer_bits(a).bits()}; }
inline IntQuad bytes_at_most(IntQuad a, IntQuad limits) noexcept {
  const uint8x16_t greatest = vmaxq_u8(vreinterpretq_u8_u32(a.raw), vreinterpretq_u8_u32(limits.raw));
  return IntQuad{vreinterpretq_u32_u8(greatest)} == limits;
}

inline unsigned lane_flags(IntQuad a, IntQuad b, IntQuad c, IntQuad d) noexcept {
  const uint32x4_t low = vsliq_n_u32(flag_in_lane(a.raw), flag_in_lane(b.raw), 4);
  const uint32x4_t high = vsliq_n_u32(flag_in_lane(c.raw), flag_in_lane(d.raw), 4);
  return vaddvq_u32(vsliq_n_u32(low, high, 8));
}

inline std::uint32_t saturated_bytes(IntQuad a) noexcept {
  const uint16x4_t halves = vqmovun_s32(vreinterpretq_s32_u32(a.raw));
  return vget_lane_u32(vreinterpret_u32_u8(vqmovn_u16(vcombine_u16(halves, halves))), 0);
}

inline std::uint32_t lesser_bytes(std::uint32_t a, std::uint32_t b) noexcept {
  return vget_lane_u32(vreinterpret_u32_u8(vmin_u8(vcreate_u8(a), vcreate_u8(b))), 0);
}

struct DoublePair {
  float64x2_t raw;

  static DoublePair load_aligned(const double* from) noexcept { return {vld1q_f64(from)}; }
  static DoublePair of_halves(std::uint64_t word) noexcept {
    return {vcvtq_f64_s64(vmovl_s32(vcreate_s32(word)))};
  }
  static Sorted<DoublePair> sorted_halves(std::uint64_t word, int shift) noexcept {
    const float64x2_t halves = vcvtq_f64_u64(vmovl_u32(vshl_u32(vcreate_u32(word), vdup_n_s32(-shift))));
    const float64x2_t other = vextq_f64(halves, halves, 1);
    return {{vminq_f64(halves, other)}, {vmaxq_f64(halves, other)}};
  }
  void store_floats(void* to) const noexcept { vst1_f32(static_cast<float*>(to), vcvt_f32_f64(raw)); }
};

inline DoublePair operator+(DoublePair a, DoublePair b) noexcept { return {vaddq_f64(a.raw, b.raw)}; }
inline DoublePair operator*(DoublePair a, DoublePair b) noexcept { return {vmulq_f64(a.raw, b.raw)}; }
inline DoublePair swapped(DoublePair a) noexcept { return {vextq_f64(a.raw, a.raw, 1)}; }

inline DoublePair multiply_add(DoublePair a, DoublePair b, DoublePair c) noexcept {
  return {vfmaq_f64(c.raw, a.raw, b.raw)};
}

}  // namespace PLAYMATH_DETAIL_SIMD
}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif
#endif  // PLAYMATH_CORE_DETAIL_SIMD_NEON_HPP

// ---- playmath/core/detail/simd/scalar.hpp

#ifndef PLAYMATH_CORE_DETAIL_SIMD_SCALAR_HPP
#define PLAYMATH_CORE_DETAIL_SIMD_SCALAR_HPP

// The backend in plain C++, for PLAYMATH_NO_SIMD and for processors that have no other. ../simd.hpp describes
// the operations.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>

#if defined(PLAYMATH_DETAIL_SCALAR)

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {
inline namespace PLAYMATH_DETAIL_SIMD {

inline std::uint32_t mask_of(bool is_set) noexcept { return is_set ? ~0U : 0; }

/// One float for each index I. Expanding the pack unrolls every operation, which optimisers do not do
/// reliably for a loop.
template <std::size_t... I>
struct Floats {
  static constexpr std::size_t lanes = sizeof...(I);
  float raw[lanes];

  static Floats of(float a, float b, float c, float d) noexcept { return {{a, b, c, d}}; }
  static Floats splat(float value) noexcept { return {{(static_cast<void>(I), value)...}}; }
  static Floats splat_bits(std::uint32_t bits) noexcept { return from_bits((static_cast<void>(I), bits)...); }
  static Floats load(const void* from) noexcept { return {{static_cast<const float*>(from)[I]...}}; }
  void store(void* to) const noexcept { std::memcpy(to, raw, sizeof raw); }
  float first() const noexcept { return raw[0]; }

  // A mask is a NaN, and fast-math assumes that no float argument or result is one. These pass none.
  template <class... Bits>
  static Floats from_bits(Bits... bits) noexcept {
    Floats result;
    (std::memcpy(result.raw + I, &bits, sizeof(float)), ...);
    return result;
  }
  std::uint32_t bits(std::size_t lane) const noexcept { return bit_cast<std::uint32_t>(raw[lane]); }
  std::int32_t signed_bits(std::size_t lane) const noexcept {
    return hide_origin(bit_cast<std::int32_t>(raw[lane]));
  }

  friend Floats operator+(Floats a, Floats b) noexcept { return {{(a.raw[I] + b.raw[I])...}}; }
  friend Floats operator-(Floats a, Floats b) noexcept { return {{(a.raw[I] - b.raw[I])...}}; }
  friend Floats operator*(Floats a, Floats b) noexcept { return {{(a.raw[I] * b.raw[I])...}}; }
  friend Floats operator/(Floats a, Floats b) noexcept { return {{(a.raw[I] / b.raw[I])...}}; }
  friend Floats operator&(Floats a, Floats b) noexcept { return from_bits(a.bits(I) & b.bits(I)...); }
  friend Floats operator|(Floats a, Floats b) noexcept { return from_bits(a.bits(I) | b.bits(I)...); }
  friend Floats operator^(Floats a, Floats b) noexcept { return from_bits(a.bits(I) ^ b.bits(I)...); }
  friend Floats and_not(Floats a, Floats b) noexcept { return from_bits(a.bits(I) & ~b.bits(I)...); }
  friend Floats lesser(Floats a, Floats b) noexcept {
    return {{(a.raw[I] < b.raw[I] ? a.raw[I] : b.raw[I])...}};
  }
  friend Floats greater(Floats a, Floats b) noexcept {
    return {{(a.raw[I] > b.raw[I] ? a.raw[I] : b.raw[I])...}};
  }
  friend Floats square_root(Floats a) noexcept { return {{std::sqrt(a.raw[I])...}}; }
  friend Floats magnitude(Floats a) noexcept { return {{std::abs(a.raw[I])...}}; }
  friend Floats operator<(Floats a, Floats b) noexcept { return from_bits(mask_of(a.raw[I] < b.raw[I])...); }
  friend Floats operator<=(Floats a, Floats b) noexcept {
    return from_bits(mask_of(a.raw[I] <= b.raw[I])...);
  }
  friend Floats bits_less(Floats a, Floats b) noexcept {
    return from_bits(mask_of(a.signed_bits(I) < b.signed_bits(I))...);
  }
  friend Floats select(Floats mask, Floats a, Floats b) noexcept {
    return from_bits((mask.bits(I) != 0 ? a.bits(I) : b.bits(I))...);
  }
  friend unsigned lane_flags(Floats mask) noexcept { return (... + ((mask.bits(I) & 1U) << I)); }
  friend unsigned sign_flags(Floats a) noexcept { return (... + (a.bits(I) >> 31U << I)); }
  friend Floats integer_bits(Floats a) noexcept { return from_bits(static_cast<std::int32_t>(a.raw[I])...); }
  friend Floats multiply_add(Floats a, Floats b, Floats c) noexcept {
    return {{(a.raw[I] * b.raw[I] + c.raw[I])...}};
  }
};

using Quad = Floats<0, 1, 2, 3>;
using Wide = Floats<0>;

template <int A, int B, int C, int D>
Quad mixed(Quad low, Quad high) noexcept {
  return {{low.raw[A], low.raw[B], high.raw[C], high.raw[D]}};
}

template <int Half>
Quad interleaved(Quad a, Quad b) noexcept {
  return {{a.raw[2 * Half], b.raw[2 * Half], a.raw[2 * Half + 1], b.raw[2 * Half + 1]}};
}

template <int A, int B, int C, int D>
Quad shuffled(Quad a) noexcept {
  return mixed<A, B, C, D>(a, a);
}

template <std::size_t Count>
void load_columns(const float* rows, Wide (&columns)[Count]) noexcept {
  std::memcpy(columns, rows, sizeof columns);
}

struct Triples {
  Wide first, second, third;  ///< x, y and z.

  static Triples splat(float x, float y, float z) noexcept {
    return {Wide::splat(x), Wide::splat(y), Wide::splat(z)};
  }
  static Triples load(const float* from) noexcept { return splat(from[0], from[1], from[2]); }
  void store(float* to) const noexcept {
    first.store(to);
    second.store(to + 1);
    third.store(to + 2);
  }
};

template <int Axis>
Triples spread(const Triples& points) noexcept {
  const Wide axis = Axis == 0 ? points.first : Axis == 1 ? points.second : points.third;
  return {axis, axis, axis};
}

inline void store_rows(const unsigned char* table, Wide offsets, Wide last, void* rows) noexcept {
  std::memcpy(rows, table + offsets.bits(0), 12);
  last.store(static_cast<unsigned char*>(rows) + 12);
}

template <std::size_t... I>
struct Integers {
  std::uint32_t raw[sizeof...(I)];

  static Integers of(std::int32_t a, std::int32_t b, std::int32_t c, std::int32_t d) noexcept {
    const std::int32_t values[] = {a, b, c, d};
    return {{static_cast<std::uint32_t>(values[I])...}};
  }
  static Integers splat(std::uint32_t bits) noexcept { return {{(static_cast<void>(I), bits)...}}; }
  static Integers load(const void* from) noexcept {
    return {{static_cast<const std::uint32_t*>(from)[I]...}};
  }

  friend Integers operator+(Integers a, Integers b) noexcept { return {{(a.raw[I] + b.raw[I])...}}; }
  friend Integers operator|(Integers a, Integers b) noexcept { return {{(a.raw[I] | b.raw[I])...}}; }
  friend Integers operator^(Integers a, Integers b) noexcept { return {{(a.raw[I] ^ b.raw[I])...}}; }
  friend Integers operator==(Integers a, Integers b) noexcept { return {{mask_of(a.raw[I] == b.raw[I])...}}; }

  /// A byte above its limit borrows the guard bit, or has that bit itself.
  friend Integers bytes_at_most(Integers a, Integers limits) noexcept {
    constexpr std::uint32_t guards = 0x80808080U;
    return Integers{{(((limits.raw[I] | guards) - a.raw[I]) & ~a.raw[I] & guards)...}} == splat(guards);
  }

  friend unsigned lane_flags(Integers a, Integers b, Integers c, Integers d) noexcept {
    return a.flags(0x1) | b.flags(0x10) | c.flags(0x100) | d.flags(0x1000);
  }
  unsigned flags(unsigned first) const noexcept { return (... | (raw[I] & (first << I))); }

  friend std::uint32_t saturated_bytes(Integers a) noexcept {
    if ((... | a.raw[I]) <= 255) return (... | (a.raw[I] << 8 * I));
    return (... |
            (static_cast<std::uint32_t>(std::clamp<std::int32_t>(bit_cast<std::int32_t>(a.raw[I]), 0, 255))
             << 8 * I));
  }
};

using IntQuad = Integers<0, 1, 2, 3>;

inline IntQuad truncated(Quad a) noexcept { return bit_cast<IntQuad>(integer_bits(a)); }

inline std::uint32_t lesser_bytes(std::uint32_t a, std::uint32_t b) noexcept {
  const auto least = [&](std::uint32_t byte) { return (std::min)(a & byte, b & byte); };
  return least(0xFFU) | least(0xFF00U) | least(0xFF0000U) | least(0xFF000000U);
}

struct DoublePair {
  double raw[2];

  static DoublePair load_aligned(const double* from) noexcept { return {{from[0], from[1]}}; }
  static DoublePair of_halves(std::uint64_t word) noexcept {
    return {{static_cast<double>(bit_cast<std::int32_t>(static_cast<std::uint32_t>(word))),
             static_cast<double>(bit_cast<std::int32_t>(static_cast<std::uint32_t>(word >> 32U)))}};
  }
  static Sorted<DoublePair> sorted_halves(std::uint64_t word, int shift) noexcept {
    const auto first = static_cast<std::int32_t>(static_cast<std::uint32_t>(word) >> shift);
    const auto second = static_cast<std::int32_t>(word >> (32 + shift));
    const std::int32_t least = first < second ? first : second;
    const double low = least;
    const double high = first - least + second;
    return {{{low, low}}, {{high, high}}};
  }
  void store_floats(void* to) const noexcept {
    const float floats[] = {static_cast<float>(raw[0]), static_cast<float>(raw[1])};
    std::memcpy(to, floats, sizeof floats);
  }
};

inline DoublePair operator+(DoublePair a, DoublePair b) noexcept {
  return {{a.raw[0] + b.raw[0], a.raw[1] + b.raw[1]}};
}
inline DoublePair operator*(DoublePair a, DoublePair b) noexcept {
  return {{a.raw[0] * b.raw[0], a.raw[1] * b.raw[1]}};
}
inline DoublePair swapped(DoublePair a) noexcept { return {{a.raw[1], a.raw[0]}}; }

inline DoublePair multiply_add(DoublePair a, DoublePair b, DoublePair c) noexcept {
  return {{a.raw[0] * b.raw[0] + c.raw[0], a.raw[1] * b.raw[1] + c.raw[1]}};
}

}  // namespace PLAYMATH_DETAIL_SIMD
}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif
#endif  // PLAYMATH_CORE_DETAIL_SIMD_SCALAR_HPP

// ---- playmath/core/detail/simd/sse2.hpp

#ifndef PLAYMATH_CORE_DETAIL_SIMD_SSE2_HPP
#define PLAYMATH_CORE_DETAIL_SIMD_SSE2_HPP

// The x86 backend. With AVX2, avx2.hpp adds the wider types. ../simd.hpp describes the operations.
#include <cstddef>
#include <cstdint>
#include <cstring>

#if defined(PLAYMATH_DETAIL_SSE2)

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {
inline namespace PLAYMATH_DETAIL_SIMD {

struct Quad {
  static constexpr std::size_t lanes = 4;
  __m128 raw;

  static Quad of(float a, float b, float c, float d) noexcept { return {_mm_setr_ps(a, b, c, d)}; }
  static Quad splat(float value) noexcept { return {_mm_set1_ps(value)}; }
  static Quad splat_bits(std::uint32_t bits) noexcept {
    return from_bits(_mm_set1_epi32(static_cast<int>(bits)));
  }
  static Quad load(const void* from) noexcept { return {_mm_loadu_ps(static_cast<const float*>(from))}; }
  void store(void* to) const noexcept { _mm_storeu_ps(static_cast<float*>(to), raw); }
  float first() const noexcept { return _mm_cvtss_f32(raw); }

  static Quad from_bits(__m128i bits) noexcept { return {_mm_castsi128_ps(bits)}; }
  __m128i bits() const noexcept { return _mm_castps_si128(raw); }
};

inline Quad operator+(Quad a, Quad b) noexcept { return {_mm_add_ps(a.raw, b.raw)}; }
inline Quad operator-(Quad a, Quad b) noexcept { return {_mm_sub_ps(a.raw, b.raw)}; }
inline Quad operator*(Quad a, Quad b) noexcept { return {_mm_mul_ps(a.raw, b.raw)}; }
inline Quad operator/(Quad a, Quad b) noexcept { return {_mm_div_ps(a.raw, b.raw)}; }
inline Quad operator&(Quad a, Quad b) noexcept { return {_mm_and_ps(a.raw, b.raw)}; }
inline Quad operator|(Quad a, Quad b) noexcept { return {_mm_or_ps(a.raw, b.raw)}; }
inline Quad operator^(Quad a, Quad b) noexcept { return {_mm_xor_ps(a.raw, b.raw)}; }
inline Quad and_not(Quad a, Quad b) noexcept { return {_mm_andnot_ps(b.raw, a.raw)}; }
inline Quad lesser(Quad a, Quad b) noexcept { return {_mm_min_ps(a.raw, b.raw)}; }
inline Quad greater(Quad a, Quad b) noexcept { return {_mm_max_ps(a.raw, b.raw)}; }
inline Quad square_root(Quad a) noexcept { return {_mm_sqrt_ps(a.raw)}; }
inline Quad magnitude(Quad a) noexcept { return a & Quad::splat_bits(0x7FFFFFFFU); }
inline Quad operator<(Quad a, Quad b) noexcept { return {_mm_cmplt_ps(a.raw, b.raw)}; }
inline Quad operator<=(Quad a, Quad b) noexcept { return {_mm_cmple_ps(a.raw, b.raw)}; }
inline Quad bits_less(Quad a, Quad b) noexcept {
  return Quad::from_bits(_mm_cmpgt_epi32(b.bits(), a.bits()));
}
inline Quad select(Quad mask, Quad a, Quad b) noexcept { return (a & mask) | and_not(b, mask); }
inline unsigned sign_flags(Quad a) noexcept { return static_cast<unsigned>(_mm_movemask_ps(a.raw)); }
inline unsigned lane_flags(Quad mask) noexcept { return sign_flags(mask); }
inline Quad integer_bits(Quad a) noexcept { return Quad::from_bits(_mm_cvttps_epi32(a.raw)); }

inline Quad multiply_add(Quad a, Quad b, Quad c) noexcept {
#if defined(__FMA__)
  return {_mm_fmadd_ps(a.raw, b.raw, c.raw)};
#else
  return a * b + c;
#endif
}

template <int A, int B, int C, int D>
Quad mixed(Quad low, Quad high) noexcept {
  return {_mm_shuffle_ps(low.raw, high.raw, _MM_SHUFFLE(D, C, B, A))};
}

/// The integer shuffle leaves its source alone, which saves a copy.
template <int A, int B, int C, int D>
Quad shuffled(Quad a) noexcept {
  return Quad::from_bits(_mm_shuffle_epi32(a.bits(), _MM_SHUFFLE(D, C, B, A)));
}

template <int Half>
Quad interleaved(Quad a, Quad b) noexcept {
  return {Half == 0 ? _mm_unpacklo_ps(a.raw, b.raw) : _mm_unpackhi_ps(a.raw, b.raw)};
}

#if !defined(PLAYMATH_DETAIL_AVX2)

using Wide = Quad;

template <int Lane>
void store_row(const unsigned char* table, Wide offsets, Wide last, void* rows) noexcept {
  const auto lane_of = [](Wide a) { return Lane == 0 ? a : shuffled<Lane, 0, 0, 0>(a); };
  float* row = static_cast<float*>(rows) + 4 * Lane;
  std::memcpy(row, table + static_cast<std::uint32_t>(_mm_cvtsi128_si32(lane_of(offsets).bits())), 16);
  _mm_store_ss(row + 3, lane_of(last).raw);
}

inline void store_rows(const unsigned char* table, Wide offsets, Wide last, void* rows) noexcept {
  store_row<0>(table, offsets, last, rows);
  store_row<1>(table, offsets, last, rows);
  store_row<2>(table, offsets, last, rows);
  store_row<3>(table, offsets, last, rows);
}

#endif

struct IntQuad {
  __m128i raw;

  static IntQuad of(std::int32_t a, std::int32_t b, std::int32_t c, std::int32_t d) noexcept {
    return {_mm_setr_epi32(a, b, c, d)};
  }
  static IntQuad splat(std::uint32_t bits) noexcept { return {_mm_set1_epi32(static_cast<int>(bits))}; }
  static IntQuad load(const void* from) noexcept {
    return {_mm_loadu_si128(static_cast<const __m128i*>(from))};
  }
};

inline IntQuad operator+(IntQuad a, IntQuad b) noexcept { return {_mm_add_epi32(a.raw, b.raw)}; }
inline IntQuad operator|(IntQuad a, IntQuad b) noexcept { return {_mm_or_si128(a.raw, b.raw)}; }
inline IntQuad operator^(IntQuad a, IntQuad b) noexcept { return {_mm_xor_si128(a.raw, b.raw)}; }
inline IntQuad operator==(IntQuad a, IntQuad b) noexcept { return {_mm_cmpeq_epi32(a.raw, b.raw)}; }
inline IntQuad truncated(Quad a) noexcept { return {_mm_cvttps_epi32(a.raw)}; }
inline IntQuad bytes_at_most(IntQuad a, IntQuad limits) noexcept {
  return IntQuad{_mm_max_epu8(a.raw, limits.raw)} == limits;
}

inline unsigned lane_flags(IntQuad a, IntQuad b, IntQuad c, IntQuad d) noexcept {
  const __m128i bytes = _mm_packs_epi16(_mm_packs_epi32(a.raw, b.raw), _mm_packs_epi32(c.raw, d.raw));
  return static_cast<unsigned>(_mm_movemask_epi8(bytes));
}

inline std::uint32_t saturated_bytes(IntQuad a) noexcept {
  const __m128i halves = _mm_packs_epi32(a.raw, a.raw);
  return static_cast<std::uint32_t>(_mm_cvtsi128_si32(_mm_packus_epi16(halves, halves)));
}

inline std::uint32_t lesser_bytes(std::uint32_t a, std::uint32_t b) noexcept {
  const __m128i least =
      _mm_min_epu8(_mm_cvtsi32_si128(static_cast<int>(a)), _mm_cvtsi32_si128(static_cast<int>(b)));
  return static_cast<std::uint32_t>(_mm_cvtsi128_si32(least));
}

struct DoublePair {
  __m128d raw;

  static DoublePair load_aligned(const double* from) noexcept { return {_mm_load_pd(from)}; }
  static DoublePair of_halves(std::uint64_t word) noexcept {
    return {_mm_cvtepi32_pd(_mm_set_epi64x(0, static_cast<long long>(word)))};
  }
  static Sorted<DoublePair> sorted_halves(std::uint64_t word, int shift) noexcept {
    const __m128d halves =
        _mm_cvtepi32_pd(_mm_srli_epi32(_mm_set_epi64x(0, static_cast<long long>(word)), shift));
    const __m128d other = _mm_castsi128_pd(_mm_shuffle_epi32(_mm_castpd_si128(halves), 0x4E));
    return {{_mm_min_pd(halves, other)}, {_mm_max_pd(halves, other)}};
  }
  void store_floats(void* to) const noexcept {
    const __m128 floats = _mm_cvtpd_ps(raw);
    std::memcpy(to, &floats, 2 * sizeof(float));
  }
};

inline DoublePair operator+(DoublePair a, DoublePair b) noexcept { return {_mm_add_pd(a.raw, b.raw)}; }
inline DoublePair operator*(DoublePair a, DoublePair b) noexcept { return {_mm_mul_pd(a.raw, b.raw)}; }
inline DoublePair swapped(DoublePair a) noexcept {
  return {_mm_castsi128_pd(_mm_shuffle_epi32(_mm_castpd_si128(a.raw), 0x4E))};
}

inline DoublePair multiply_add(DoublePair a, DoublePair b, DoublePair c) noexcept {
#if defined(__FMA__)
  return {_mm_fmadd_pd(a.raw, b.raw, c.raw)};
#else
  return {_mm_add_pd(_mm_mul_pd(a.raw, b.raw), c.raw)};
#endif
}

}  // namespace PLAYMATH_DETAIL_SIMD
}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif
#endif  // PLAYMATH_CORE_DETAIL_SIMD_SSE2_HPP

// ---- playmath/core/detail/simd/wasm.hpp

#ifndef PLAYMATH_CORE_DETAIL_SIMD_WASM_HPP
#define PLAYMATH_CORE_DETAIL_SIMD_WASM_HPP

// The WebAssembly backend, for -msimd128. It uses no relaxed SIMD, whose results depend on the processor.
// ../simd.hpp describes the operations.
#include <cstddef>
#include <cstdint>
#include <cstring>

#if defined(PLAYMATH_DETAIL_WASM)

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {
inline namespace PLAYMATH_DETAIL_SIMD {

struct Quad {
  static constexpr std::size_t lanes = 4;
  v128_t raw;

  static Quad of(float a, float b, float c, float d) noexcept { return {wasm_f32x4_make(a, b, c, d)}; }
  static Quad splat(float value) noexcept { return {wasm_f32x4_splat(value)}; }
  static Quad splat_bits(std::uint32_t bits) noexcept {
    return {wasm_i32x4_splat(static_cast<std::int32_t>(bits))};
  }
  static Quad load(const void* from) noexcept { return {wasm_v128_load(from)}; }
  void store(void* to) const noexcept { wasm_v128_store(to, raw); }
  float first() const noexcept { return wasm_f32x4_extract_lane(raw, 0); }
};

inline Quad operator+(Quad a, Quad b) noexcept { return {wasm_f32x4_add(a.raw, b.raw)}; }
inline Quad operator-(Quad a, Quad b) noexcept { return {wasm_f32x4_sub(a.raw, b.raw)}; }
inline Quad operator*(Quad a, Quad b) noexcept { return {wasm_f32x4_mul(a.raw, b.raw)}; }
inline Quad operator/(Quad a, Quad b) noexcept { return {wasm_f32x4_div(a.raw, b.raw)}; }
inline Quad operator&(Quad a, Quad b) noexcept { return {wasm_v128_and(a.raw, b.raw)}; }
inline Quad operator|(Quad a, Quad b) noexcept { return {wasm_v128_or(a.raw, b.raw)}; }
inline Quad operator^(Quad a, Quad b) noexcept { return {wasm_v128_xor(a.raw, b.raw)}; }
inline Quad and_not(Quad a, Quad b) noexcept { return {wasm_v128_andnot(a.raw, b.raw)}; }
// pmin and pmax are one instruction on x86, where min and max take several to propagate NaN.
inline Quad lesser(Quad a, Quad b) noexcept { return {wasm_f32x4_pmin(b.raw, a.raw)}; }
inline Quad greater(Quad a, Quad b) noexcept { return {wasm_f32x4_pmax(b.raw, a.raw)}; }
inline Quad square_root(Quad a) noexcept { return {wasm_f32x4_sqrt(a.raw)}; }
inline Quad magnitude(Quad a) noexcept { return {wasm_f32x4_abs(a.raw)}; }
inline Quad operator<(Quad a, Quad b) noexcept { return {wasm_f32x4_lt(a.raw, b.raw)}; }
inline Quad operator<=(Quad a, Quad b) noexcept { return {wasm_f32x4_le(a.raw, b.raw)}; }
inline Quad bits_less(Quad a, Quad b) noexcept { return {wasm_i32x4_lt(a.raw, b.raw)}; }
inline Quad select(Quad mask, Quad a, Quad b) noexcept {
  return {wasm_v128_bitselect(a.raw, b.raw, mask.raw)};
}
inline unsigned sign_flags(Quad a) noexcept { return static_cast<unsigned>(wasm_i32x4_bitmask(a.raw)); }
inline unsigned lane_flags(Quad mask) noexcept { return sign_flags(mask); }
inline Quad integer_bits(Quad a) noexcept { return {wasm_i32x4_trunc_sat_f32x4(a.raw)}; }
inline Quad multiply_add(Quad a, Quad b, Quad c) noexcept { return a * b + c; }

template <int A, int B, int C, int D>
Quad mixed(Quad low, Quad high) noexcept {
  return {wasm_i32x4_shuffle(low.raw, high.raw, A, B, 4 + C, 4 + D)};
}

template <int A, int B, int C, int D>
Quad shuffled(Quad a) noexcept {
  return {wasm_i32x4_shuffle(a.raw, a.raw, A, B, C, D)};
}

template <int Half>
Quad interleaved(Quad a, Quad b) noexcept {
  return {wasm_i32x4_shuffle(a.raw, b.raw, 2 * Half, 4 + 2 * Half, 1 + 2 * Half, 5 + 2 * Half)};
}

using Wide = Quad;

template <int Lane>
void store_row(const unsigned char* table, Wide offsets, Wide last, void* rows) noexcept {
  unsigned char* row = static_cast<unsigned char*>(rows) + 16 * Lane;
  Quad::load(table + static_cast<std::uint32_t>(wasm_i32x4_extract_lane(offsets.raw, Lane))).store(row);
  wasm_v128_store32_lane(row + 12, last.raw, Lane);
}

inline void store_rows(const unsigned char* table, Wide offsets, Wide last, void* rows) noexcept {
  store_row<0>(table, offsets, last, rows);
  store_row<1>(table, offsets, last, rows);
  store_row<2>(table, offsets, last, rows);
  store_row<3>(table, offsets, last, rows);
}

struct IntQuad {
  v128_t raw;

  static IntQuad of(std::int32_t a, std::int32_t b, std::int32_t c, std::int32_t d) noexcept {
    return {wasm_i32x4_make(a, b, c, d)};
  }
  static IntQuad splat(std::uint32_t bits) noexcept { return {Quad::splat_bits(bits).raw}; }
  static IntQuad load(const void* from) noexcept { return {wasm_v128_load(from)}; }
};

inline IntQuad operator+(IntQuad a, IntQuad b) noexcept { return {wasm_i32x4_add(a.raw, b.raw)}; }
inline IntQuad operator|(IntQuad a, IntQuad b) noexcept { return {wasm_v128_or(a.raw, b.raw)}; }
inline IntQuad operator^(IntQuad a, IntQuad b) noexcept { return {wasm_v128_xor(a.raw, b.raw)}; }
inline IntQuad operator==(IntQuad a, IntQuad b) noexcept { return {wasm_i32x4_eq(a.raw, b.raw)}; }
inline IntQuad truncated(Quad a) noexcept { return {integer_bits(a).raw}; }
inline IntQuad bytes_at_most(IntQuad a, IntQuad limits) noexcept {
  return IntQuad{wasm_u8x16_max(a.raw, limits.raw)} == limits;
}

inline unsigned lane_flags(IntQuad a, IntQuad b, IntQuad c, IntQuad d) noexcept {
  const v128_t bytes =
      wasm_i8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(a.raw, b.raw), wasm_i16x8_narrow_i32x4(c.raw, d.raw));
  return static_cast<unsigned>(wasm_i8x16_bitmask(bytes));
}

inline std::uint32_t saturated_bytes(IntQuad a) noexcept {
  const v128_t halves = wasm_i16x8_narrow_i32x4(a.raw, a.raw);
  return static_cast<std::uint32_t>(wasm_i32x4_extract_lane(wasm_u8x16_narrow_i16x8(halves, halves), 0));
}

inline std::uint32_t lesser_bytes(std::uint32_t a, std::uint32_t b) noexcept {
  const v128_t least = wasm_u8x16_min(IntQuad::splat(a).raw, IntQuad::splat(b).raw);
  return static_cast<std::uint32_t>(wasm_i32x4_extract_lane(least, 0));
}

struct DoublePair {
  v128_t raw;

  static DoublePair load_aligned(const double* from) noexcept { return {wasm_v128_load(from)}; }
  static DoublePair of_halves(std::uint64_t word) noexcept {
    return {wasm_f64x2_convert_low_i32x4(wasm_i64x2_splat(static_cast<std::int64_t>(word)))};
  }
  static Sorted<DoublePair> sorted_halves(std::uint64_t word, int shift) noexcept {
    const v128_t halves = wasm_f64x2_convert_low_i32x4(
        wasm_u32x4_shr(wasm_i64x2_splat(static_cast<std::int64_t>(word)), static_cast<std::uint32_t>(shift)));
    const v128_t other = wasm_i64x2_shuffle(halves, halves, 1, 0);
    return {{wasm_f64x2_pmin(halves, other)}, {wasm_f64x2_pmax(halves, other)}};
  }
  void store_floats(void* to) const noexcept {
    wasm_v128_store64_lane(to, wasm_f32x4_demote_f64x2_zero(raw), 0);
  }
};

inline DoublePair operator+(DoublePair a, DoublePair b) noexcept { return {wasm_f64x2_add(a.raw, b.raw)}; }
inline DoublePair operator*(DoublePair a, DoublePair b) noexcept { return {wasm_f64x2_mul(a.raw, b.raw)}; }
inline DoublePair swapped(DoublePair a) noexcept { return {wasm_i64x2_shuffle(a.raw, a.raw, 1, 0)}; }

inline DoublePair multiply_add(DoublePair a, DoublePair b, DoublePair c) noexcept {
  return {wasm_f64x2_add(wasm_f64x2_mul(a.raw, b.raw), c.raw)};
}

}  // namespace PLAYMATH_DETAIL_SIMD
}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif
#endif  // PLAYMATH_CORE_DETAIL_SIMD_WASM_HPP

// ---- playmath/core/detail/simd/transpose.hpp

#ifndef PLAYMATH_CORE_DETAIL_SIMD_TRANSPOSE_HPP
#define PLAYMATH_CORE_DETAIL_SIMD_TRANSPOSE_HPP

// load_columns and Triples from shuffles, for x86 and WebAssembly. NEON has loads that transpose.
#include <cstddef>

#if defined(PLAYMATH_DETAIL_SSE2) || defined(PLAYMATH_DETAIL_WASM)

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {
inline namespace PLAYMATH_DETAIL_SIMD {

// Shuffles stay within four lanes, so each half of a 256-bit register takes four rows of its own.
#if defined(PLAYMATH_DETAIL_AVX2)
inline Wide load_quads(const float* from, std::size_t row_size) noexcept {
  return load_halves(from, from + 4 * row_size);
}
inline void store_quads(Wide quads, float* to, std::size_t row_size) noexcept {
  store_halves(quads, to, to + 4 * row_size);
}
inline Wide repeated_quad(float a, float b, float c, float d) noexcept {
  return {_mm256_setr_ps(a, b, c, d, a, b, c, d)};
}
#else
inline Wide load_quads(const float* from, std::size_t) noexcept { return Wide::load(from); }
inline void store_quads(Wide quads, float* to, std::size_t) noexcept { quads.store(to); }
inline Wide repeated_quad(float a, float b, float c, float d) noexcept { return Wide::of(a, b, c, d); }
#endif

inline void load_columns(const float* rows, Wide (&columns)[2]) noexcept {
  const Wide first = load_quads(rows, 2);       // x0 y0 x1 y1
  const Wide second = load_quads(rows + 4, 2);  // x2 y2 x3 y3
  columns[0] = mixed<0, 2, 0, 2>(first, second);
  columns[1] = mixed<1, 3, 1, 3>(first, second);
}

inline void load_columns(const float* rows, Wide (&columns)[4]) noexcept {
  const Wide row[] = {load_quads(rows, 4), load_quads(rows + 4, 4), load_quads(rows + 8, 4),
                      load_quads(rows + 12, 4)};
  const Wide xy_01 = mixed<0, 1, 0, 1>(row[0], row[1]);
  const Wide zw_01 = mixed<2, 3, 2, 3>(row[0], row[1]);
  const Wide xy_23 = mixed<0, 1, 0, 1>(row[2], row[3]);
  const Wide zw_23 = mixed<2, 3, 2, 3>(row[2], row[3]);
  columns[0] = mixed<0, 2, 0, 2>(xy_01, xy_23);
  columns[1] = mixed<1, 3, 1, 3>(xy_01, xy_23);
  columns[2] = mixed<0, 2, 0, 2>(zw_01, zw_23);
  columns[3] = mixed<1, 3, 1, 3>(zw_01, zw_23);
}

/// The floats stay in the order of memory, so results need no shuffling on the way out.
struct Triples {
  Wide first;   ///< x0 y0 z0 x1
  Wide second;  ///< y1 z1 x2 y2
  Wide third;   ///< z2 x3 y3 z3

  static Triples splat(float x, float y, float z) noexcept {
    return {repeated_quad(x, y, z, x), repeated_quad(y, z, x, y), repeated_quad(z, x, y, z)};
  }
  static Triples load(const float* from) noexcept {
    return {load_quads(from, 3), load_quads(from + 4, 3), load_quads(from + 8, 3)};
  }
  void store(float* to) const noexcept {
    store_quads(first, to, 3);
    store_quads(second, to + 4, 3);
    store_quads(third, to + 8, 3);
  }
};

template <int Axis>
Triples spread(const Triples& points) noexcept {
  const auto& [a, b, c] = points;
  const Wide ab = mixed<1, 2, 0, 1>(a, b);  // y0 z0 y1 z1
  const Wide bc = mixed<2, 3, 1, 2>(b, c);  // x2 y2 x3 y3
  if constexpr (Axis == 0) {
    return {shuffled<0, 0, 0, 3>(a), mixed<3, 3, 2, 2>(a, b), shuffled<0, 2, 2, 2>(bc)};
  } else if constexpr (Axis == 1) {
    return {shuffled<0, 0, 0, 2>(ab), shuffled<0, 0, 3, 3>(b), shuffled<1, 3, 3, 3>(bc)};
  } else {
    return {shuffled<1, 1, 1, 3>(ab), mixed<1, 1, 0, 0>(b, c), shuffled<0, 3, 3, 3>(c)};
  }
}

}  // namespace PLAYMATH_DETAIL_SIMD
}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif
#endif  // PLAYMATH_CORE_DETAIL_SIMD_TRANSPOSE_HPP

// ---- playmath/core/detail/simd/common.hpp

#ifndef PLAYMATH_CORE_DETAIL_SIMD_COMMON_HPP
#define PLAYMATH_CORE_DETAIL_SIMD_COMMON_HPP

// The operations that are written once for all backends. ../simd.hpp describes them.
#include <cmath>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {
inline namespace PLAYMATH_DETAIL_SIMD {

/// Rounds as a lane does, so that a batch and a single item give the same bits.
template <class Number>
Number multiply_add(Number a, Number b, Number c) noexcept {
  if constexpr (has_fma) {
    return std::fma(a, b, c);
  } else {
    return a * b + c;
  }
}

template <int Lane>
Quad spread(Quad a) noexcept {
  return shuffled<Lane, Lane, Lane, Lane>(a);
}

inline Quad spread_greatest(Quad a) noexcept {
  const Quad pairs = greater(a, shuffled<1, 0, 3, 2>(a));
  return greater(pairs, shuffled<2, 3, 0, 1>(pairs));
}

template <int... Lanes>
Quad negated(Quad a) noexcept {
  constexpr unsigned chosen = (... | (1U << Lanes));
  if constexpr (has_vectors) {
    // On integers: under fast-math, g++ takes float constants that differ only in the signs of zeros as
    // equal.
    const auto sign = [](unsigned lane) { return (chosen >> lane & 1U) != 0 ? INT32_MIN : 0; };
    return bit_cast<Quad>(bit_cast<IntQuad>(a) ^ IntQuad::of(sign(0), sign(1), sign(2), sign(3)));
  } else {
    // Compilers fold these factors into the next addition, which they cannot do with a change of bits.
    const auto factor = [](unsigned lane) { return (chosen >> lane & 1U) != 0 ? -1.0F : 1.0F; };
    return a * Quad::of(factor(0), factor(1), factor(2), factor(3));
  }
}

inline Triples operator+(const Triples& a, const Triples& b) noexcept {
  return {a.first + b.first, a.second + b.second, a.third + b.third};
}
inline Triples operator-(const Triples& a, const Triples& b) noexcept {
  return {a.first - b.first, a.second - b.second, a.third - b.third};
}
inline Triples operator*(const Triples& a, const Triples& b) noexcept {
  return {a.first * b.first, a.second * b.second, a.third * b.third};
}
inline Triples multiply_add(const Triples& a, const Triples& b, const Triples& c) noexcept {
  return {multiply_add(a.first, b.first, c.first), multiply_add(a.second, b.second, c.second),
          multiply_add(a.third, b.third, c.third)};
}

/// Two neighbors in memory become one load this way, which g++ does not manage with a lane from each.
inline DoublePair pair_of(std::int32_t a, std::int32_t b) noexcept {
  return DoublePair::of_halves(static_cast<std::uint32_t>(a) | std::uint64_t{static_cast<std::uint32_t>(b)}
                                                                   << 32U);
}

inline DoublePair pinned(DoublePair a) noexcept {
#if defined(PLAYMATH_DETAIL_SCALAR)
  return {{detail::pinned(a.raw[0]), detail::pinned(a.raw[1])}};
#elif defined(__GNUC__)
  return {detail::pinned(a.raw)};
#else
  // MSVC's vectors are unions, which cannot be copied from a volatile.
  const DoublePair* const volatile hidden = &a;
  return *hidden;
#endif
}

/// Asks for the cache line at an address, which need not be valid.
PLAYMATH_DETAIL_ALWAYS_INLINE void prefetch([[maybe_unused]] const void* address) noexcept {
#if defined(__GNUC__)
  __builtin_prefetch(address);
#elif defined(PLAYMATH_DETAIL_SSE2)
  _mm_prefetch(static_cast<const char*>(address), _MM_HINT_T0);
#endif
}

}  // namespace PLAYMATH_DETAIL_SIMD
}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_SIMD_COMMON_HPP

// ---- playmath/core/detail/simd.hpp

#ifndef PLAYMATH_CORE_DETAIL_SIMD_HPP
#define PLAYMATH_CORE_DETAIL_SIMD_HPP

// The vector layer. Only the files in simd/ hold intrinsics or test for an instruction set; each backend
// defines the same types and operations. Code that uses them goes in `inline namespace PLAYMATH_DETAIL_SIMD`.
// No stored type holds one of them: their sizes and alignments depend on the compiler's flags. Loads and
// stores need only the alignment of one lane. A mask has all bits set in a lane, or none.
//
// Wide is `Wide::lanes` floats, for one item a lane: 8 with AVX2, 1 in plain C++, otherwise 4.
// Quad is four floats, for one vector or quaternion. Both have splat, splat_bits, load, store and:
//   + - * /, square_root, magnitude     lane by lane
//   multiply_add(a, b, c)               a * b + c, rounded once if `has_fma`; also for float and double
//   lesser, greater                     lane by lane; unspecified for NaN, and for 0 against -0
//   & | ^, and_not(a, b) = a & ~b       on the bits
//   < <=                                give a mask
//   bits_less                           a mask from comparing the bits as signed integers, which fast-math
//                                       leaves alone
//   select(mask, a, b)                  a where the mask is set, b elsewhere
//   lane_flags(mask)                    bit i for lane i
//   integer_bits                        each lane as a 32-bit integer, which it must fit, rounded toward zero
//
// Wide alone:
//   load_columns(rows, columns)         reads a row of 2 or 4 floats for each lane, and transposes them
//   store_rows(table, offsets, last, rows)
//                                       writes a row of 16 bytes for each lane: the one at that lane's byte
//                                       offset (as bits) in the table, ending in that lane of `last`
//
// Quad alone has of, first and:
//   mixed<A, B, C, D>(low, high)        low[A], low[B], high[C], high[D]; `shuffled` takes all from one
//   interleaved<Half>(a, b)             a[0], b[0], a[1], b[1] for half 0, and likewise for half 1
//   spread<Lane>, spread_greatest       one lane in all four
//   negated<Lanes...>                   with the signs of those lanes changed
//   sign_flags                          bit i for the sign bit of lane i
//
// Triples is `Wide::lanes` points of three packed floats, in whichever order of lanes suits the backend. It
// has splat(x, y, z), load, store, + - *, multiply_add and:
//   spread<Axis>                        one coordinate of each point in all three of its places
//
// IntQuad is four 32-bit integers. It has of, splat, load, + (which wraps), | ^, == (a mask) and:
//   truncated(quad)                     as integer_bits
//   bytes_at_most(a, limits)            a mask: no byte of the lane is above its limit, which is below 128
//   lane_flags(a, b, c, d)              16 bits, from four masks
//   saturated_bytes                     one word, whose byte i is lane i held within 0 to 255
//   lesser_bytes(a, b)                  the bytewise minimum of two plain words
//
// DoublePair is two doubles. It has load_aligned (from a multiple of 16 bytes), + *, multiply_add and:
//   of_halves(word), pair_of(a, b)      two signed 32-bit integers, the word's low half first
//   swapped                             with its lanes exchanged
//   pinned                              as in strict.hpp: no arithmetic is fused or reordered across it
//   sorted_halves(word, shift)          the lesser and the greater half of a 64-bit word, each shifted right
//                                       by 1 to 31 bits and put in both lanes
//   store_floats(to)                    writes both lanes, rounded to float
//
// WordQuad and DoubleQuad fill 256 bits, and are defined only if `has_256_bit_vectors`: see simd/avx2.hpp.

#endif  // PLAYMATH_CORE_DETAIL_SIMD_HPP

// ---- playmath/core/detail/triangle_sampling.hpp

#ifndef PLAYMATH_CORE_DETAIL_TRIANGLE_SAMPLING_HPP
#define PLAYMATH_CORE_DETAIL_TRIANGLE_SAMPLING_HPP

#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

// A point of the triangle a, b, c is a + (high * (b - a) + low * (c - b)) / weight_steps, with low <= high:
// sorting two uniform numbers folds their square onto the triangle. With corners on a SnapGrid, every
// product and partial sum fits a double exactly, so neither FMA nor reordering can change a bit of the
// point.

/// The weights are what is left of each half of a random word without this many low bits.
inline constexpr int spare_weight_bits = 10;
inline constexpr std::int32_t weight_steps = 1 << (32 - spare_weight_bits);

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_TRIANGLE_SAMPLING_HPP

// ---- playmath/spawn/detail/ranked_list.hpp

#ifndef PLAYMATH_SPAWN_DETAIL_RANKED_LIST_HPP
#define PLAYMATH_SPAWN_DETAIL_RANKED_LIST_HPP

#include <cstddef>
#include <cstdint>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

using namespace playmath::detail;

/// Some of the items 0 to n - 1 in an order of the caller's choosing, with insertion, removal and rank in
/// logarithmic time: a treap (Seidel and Aragon, 1996) threaded as a list. Unlike std::set it needs no
/// consistent comparison, which edges that cross cannot give.
class RankedList {
 public:
  static constexpr std::uint32_t none = 0xFFFFFFFFU;

  explicit RankedList(std::size_t items) : nodes_(items), node_of_(items, none) {}

  bool has(std::uint32_t item) const noexcept { return item != none && node_of_[item] != none; }
  std::uint32_t before(std::uint32_t item) const noexcept {
    return item_in(nodes_[node_of_[item]].beside[0]);
  }
  std::uint32_t after(std::uint32_t item) const noexcept { return item_in(nodes_[node_of_[item]].beside[1]); }

  /// How many items come before this one.
  std::uint32_t rank(std::uint32_t item) const noexcept {
    std::uint32_t node = node_of_[item];
    std::uint32_t count = size_of(nodes_[node].child[0]);
    for (; nodes_[node].parent != none; node = nodes_[node].parent) {
      if (side_under_parent(node) == 1) count += nodes_[nodes_[node].parent].size - nodes_[node].size;
    }
    return count;
  }

  /// Each item is inserted at most once in the life of the list.
  template <class GoesAfter>
  void insert(std::uint32_t item, const GoesAfter& goes_after) noexcept {
    Node& fresh = nodes_[item];
    fresh.item = node_of_[item] = item;
    std::uint32_t* link = &root_;
    while (*link != none) {
      Node& passed = nodes_[*link];
      const std::size_t side = goes_after(passed.item) ? 1 : 0;
      ++passed.size;
      fresh.parent = fresh.beside[1 - side] = *link;
      link = &passed.child[side];
    }
    *link = item;
    for (std::size_t side = 0; side < 2; ++side) {
      if (fresh.beside[side] != none) nodes_[fresh.beside[side]].beside[1 - side] = item;
    }
    while (fresh.parent != none && mix(item) > mix(fresh.parent)) lift(item);
  }

  void erase(std::uint32_t item) noexcept {
    const std::uint32_t node = std::exchange(node_of_[item], none);
    const Node& gone = nodes_[node];
    while (gone.child[0] != none && gone.child[1] != none)
      lift(gone.child[mix(gone.child[1]) > mix(gone.child[0]) ? 1 : 0]);
    const std::uint32_t heir = gone.child[gone.child[0] == none ? 1 : 0];
    link_to(node) = heir;
    if (heir != none) nodes_[heir].parent = gone.parent;
    for (std::uint32_t above = gone.parent; above != none; above = nodes_[above].parent) --nodes_[above].size;
    for (std::size_t side = 0; side < 2; ++side) {
      if (gone.beside[side] != none) nodes_[gone.beside[side]].beside[1 - side] = gone.beside[1 - side];
    }
  }

  void swap_places(std::uint32_t a, std::uint32_t b) noexcept {
    std::swap(node_of_[a], node_of_[b]);
    nodes_[node_of_[a]].item = a;
    nodes_[node_of_[b]].item = b;
  }

 private:
  struct Node {
    std::uint32_t item = none;
    std::uint32_t size = 1;
    std::uint32_t parent = none;
    std::uint32_t child[2] = {none, none};
    std::uint32_t beside[2] = {none, none};
  };

  std::uint32_t item_in(std::uint32_t node) const noexcept { return node == none ? none : nodes_[node].item; }
  std::uint32_t size_of(std::uint32_t node) const noexcept { return node == none ? 0 : nodes_[node].size; }
  std::size_t side_under_parent(std::uint32_t node) const noexcept {
    return nodes_[nodes_[node].parent].child[1] == node ? 1 : 0;
  }
  std::uint32_t& link_to(std::uint32_t node) noexcept {
    return nodes_[node].parent == none ? root_ : nodes_[nodes_[node].parent].child[side_under_parent(node)];
  }

  /// Rotates a node above its parent.
  void lift(std::uint32_t node) noexcept {
    const std::uint32_t parent = nodes_[node].parent;
    const std::size_t side = side_under_parent(node);
    link_to(parent) = node;
    const std::uint32_t middle = std::exchange(nodes_[node].child[1 - side], parent);
    nodes_[parent].child[side] = middle;
    if (middle != none) nodes_[middle].parent = parent;
    nodes_[node].parent = std::exchange(nodes_[parent].parent, node);
    nodes_[node].size = nodes_[parent].size;
    nodes_[parent].size = 1 + size_of(middle) + size_of(nodes_[parent].child[1 - side]);
  }

  Vector<Node> nodes_;
  Vector<std::uint32_t> node_of_;
  std::uint32_t root_ = none;
};

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_RANKED_LIST_HPP

// ---- playmath/spawn/detail/sweep.hpp

#ifndef PLAYMATH_SPAWN_DETAIL_SWEEP_HPP
#define PLAYMATH_SPAWN_DETAIL_SWEEP_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

/// In grid units, between two rows.
struct Trapezoid {
  Strict2 lower_left, lower_right, upper_right, upper_left;
};

/// Cuts the inside of even-odd rings into trapezoids, with a line that sweeps up the rows of the grid
/// (Bentley and Ottmann, 1979). Edges are ordered by where they are in the middle of a row, which no vertex
/// touches, and two that cross swap at a whole row: an error of less than one row, so no crossing point is
/// ever rounded.
template <class Output>
class Sweep {
 public:
  Sweep(Span<const Edge> edges, std::size_t crossing_limit, const Output& output)
      : output_(output), active_(edges.size()), crossings_left_(crossing_limit) {
    for (const Edge& edge : edges) {
      if (edge.from.y == edge.to.y) continue;
      const auto [lower, upper] = std::minmax(edge.from, edge.to);
      const auto index = static_cast<std::uint32_t>(sides_.size());
      sides_.push_back({Strict(upper.x - lower.x) / (upper.y - lower.y), lower, upper.y});
      vertex_events_.push_back(event(lower.y, index | starts));
      vertex_events_.push_back(event(upper.y, index));
    }
    std::sort(vertex_events_.begin(), vertex_events_.end());
  }

  /// Calls output(trapezoid) for each piece. False if the edges cross more often than the limit.
  bool run() {
    std::size_t next = 0;
    while (next < vertex_events_.size() && crossings_left_ > 0) {
      row_ = row_of(crossing_events_.empty() ? vertex_events_[next]
                                             : (std::min)(vertex_events_[next], ~crossing_events_.front()));
      for (; next < vertex_events_.size() && vertex_events_[next] < event(row_, starts); ++next)
        remove(side_in(vertex_events_[next]));
      swap_crossed();
      for (; next < vertex_events_.size() && row_of(vertex_events_[next]) == row_; ++next)
        insert(side_in(vertex_events_[next]));
      swap_crossed();
      for (const std::uint32_t side : touched_) pair_up_from(side);
      touched_.clear();
    }
    return crossings_left_ > 0;
  }

 private:
  static constexpr std::uint32_t none = RankedList::none;
  static constexpr std::uint32_t starts = 0x80000000U;
  /// Edges this far out of order, in grid units, have crossed: well above the rounding of x_at.
  static constexpr double crossed = -0x1p-17;

  /// An edge that is not level.
  struct Side {
    Strict slope;  ///< x per y.
    SnappedPoint lower;
    std::int32_t upper_y;
    std::int32_t opened_at = 0;    ///< The row where the trapezoid to its right began...
    std::uint32_t partner = none;  ///< ...and the side across it, if the inside is to its right.
    bool is_left = false;
    bool is_new = true;

    Strict x_at(Strict y) const noexcept { return (y - lower.y) * slope + lower.x; }
  };

  // Events sort by row, then ends before starts.
  static std::uint64_t event(std::int32_t row, std::uint32_t side) noexcept {
    return (static_cast<std::uint64_t>(row + (1 << 30)) << 32U) | side;
  }
  static std::int32_t row_of(std::uint64_t key) noexcept {
    return static_cast<std::int32_t>(key >> 32U) - (1 << 30);
  }
  static std::uint32_t side_in(std::uint64_t key) noexcept {
    return static_cast<std::uint32_t>(key) & ~starts;
  }

  Strict gap_in(std::int32_t row, std::uint32_t left, std::uint32_t right) const noexcept {
    return sides_[right].x_at(row + 0.5) - sides_[left].x_at(row + 0.5);
  }

  void remove(std::uint32_t side) {
    close(side);
    const std::uint32_t left = active_.before(side);
    touched_.push_back(active_.after(side));
    active_.erase(side);
    touch(left);
  }

  void insert(std::uint32_t side) {
    const Strict middle = row_ + 0.5;
    const Strict x = sides_[side].x_at(middle);
    active_.insert(side, [&](std::uint32_t other) { return x >= sides_[other].x_at(middle); });
    touch(active_.before(side));
    touch(side);
  }

  /// The side has a new neighbor on its right: notes when the two will cross, if they do.
  void touch(std::uint32_t left) {
    if (left == none) return;
    touched_.push_back(left);
    const std::uint32_t right = active_.after(left);
    if (right == none) return;
    const std::int32_t last_row = (std::min)(sides_[left].upper_y, sides_[right].upper_y) - 1;
    if (last_row < row_) return;
    const Strict first = gap_in(row_, left, right) - crossed;
    const Strict last = gap_in(last_row, left, right) - crossed;
    if (first >= 0 && last >= 0) return;
    const std::int32_t rows =
        first < 0 ? 0 : static_cast<std::int32_t>((first / (first - last) * (last_row - row_)).value()) + 1;
    // Complemented, so that the heap gives the earliest.
    crossing_events_.push_back(~event((std::min)(row_ + rows, last_row), left));
    std::push_heap(crossing_events_.begin(), crossing_events_.end());
  }

  void swap_crossed() {
    while (crossings_left_ > 0 && !crossing_events_.empty() && row_of(~crossing_events_.front()) <= row_) {
      const std::uint32_t left = side_in(~crossing_events_.front());
      std::pop_heap(crossing_events_.begin(), crossing_events_.end());
      crossing_events_.pop_back();
      const std::uint32_t right = active_.has(left) ? active_.after(left) : none;
      if (right == none || gap_in(row_, left, right) >= crossed / 2) continue;
      --crossings_left_;
      active_.swap_places(left, right);
      sides_[left].is_new = sides_[right].is_new = true;
      touch(active_.before(right));
      touch(right);
      touch(left);
    }
  }

  /// Gives a side the partner that its rank calls for, and then those to its right that a level edge has
  /// turned inside out.
  void pair_up_from(std::uint32_t index) {
    if (!active_.has(index)) return;
    for (bool is_left = active_.rank(index) % 2 == 0;; is_left = !is_left) {
      Side& side = sides_[index];
      const std::uint32_t next = active_.after(index);
      if (!side.is_new && side.is_left != is_left && crossings_left_ > 0) --crossings_left_;
      side.is_new = false;
      side.is_left = is_left;
      if (side.partner != (is_left ? next : none)) {
        close(index);
        side.partner = is_left ? next : none;
        side.opened_at = row_;
      }
      if (next == none || sides_[next].is_left != is_left) return;
      index = next;
    }
  }

  void close(std::uint32_t index) {
    const Side& left = sides_[index];
    if (left.partner == none) return;
    const Side& right = sides_[left.partner];
    const Strict lower = left.opened_at;
    const Strict upper = row_;
    output_(Trapezoid{{left.x_at(lower), lower},
                      {right.x_at(lower), lower},
                      {right.x_at(upper), upper},
                      {left.x_at(upper), upper}});
  }

  const Output& output_;
  Vector<Side> sides_;
  RankedList active_;
  Vector<std::uint64_t> vertex_events_;
  Vector<std::uint64_t> crossing_events_;
  Vector<std::uint32_t> touched_;
  std::size_t crossings_left_;
  std::int32_t row_ = 0;
};

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_SWEEP_HPP

// ---- playmath/spawn/detail/triangle_table.hpp

#ifndef PLAYMATH_SPAWN_DETAIL_TRIANGLE_TABLE_HPP
#define PLAYMATH_SPAWN_DETAIL_TRIANGLE_TABLE_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

struct Triangle {
  SnappedPoint apex, high_step, low_step;
  /// A point whose three weights all exceed this many 2^-32ths is too deep inside for rounding to carry it
  /// out. Below 2^31.
  std::uint32_t safe_weight;

  /// The weights are the gaps between 0 and the two halves of the word, round a circle of 2^32.
  bool is_safe(std::uint64_t bits) const noexcept {
    const auto is_wide = [this](std::uint32_t gap) { return gap + safe_weight > 2 * safe_weight; };
    const auto first = static_cast<std::uint32_t>(bits);
    const auto second = static_cast<std::uint32_t>(bits >> 32U);
    return is_wide(first) && is_wide(second) && is_wide(first - second);
  }
};

/// World units for each grid unit of a triangle's apex, and for each of a step times its weight. Both are
/// powers of two, given twice for the lanes of a vector.
struct TriangleScale {
  alignas(16) double apex[2]{};
  double step[2]{};

  TriangleScale() = default;
  explicit TriangleScale(Strict pitch) noexcept {
    apex[0] = apex[1] = pitch.value();
    step[0] = step[1] = (pitch / weight_steps).value();
  }
};

inline namespace PLAYMATH_DETAIL_SIMD {

/// The point of the triangle that a random word picks: see triangle_sampling.hpp. It is exact up to the one
/// rounding to float.
PLAYMATH_DETAIL_ALWAYS_INLINE glm::vec2 point_of(const Triangle& triangle, const TriangleScale& scale,
                                                 std::uint64_t bits) noexcept {
  const auto pair = [](SnappedPoint point) { return pair_of(point.x, point.y); };
  const Sorted<DoublePair> weights = DoublePair::sorted_halves(bits, spare_weight_bits);
  const DoublePair steps =
      multiply_add(weights.high, pair(triangle.high_step), weights.low * pair(triangle.low_step));
  glm::vec2 point;
  multiply_add(steps, DoublePair::load_aligned(scale.step),
               pair(triangle.apex) * DoublePair::load_aligned(scale.apex))
      .store_floats(&point);
  return point;
}

}  // namespace PLAYMATH_DETAIL_SIMD

/// The inside of even-odd rings as triangles, to be picked by area.
struct TriangleTable {
  Vector<Triangle> triangles;
  Vector<AliasColumn> columns;
  Strict area;  ///< In square grid units.

  const Triangle& pick(std::uint64_t bits) const noexcept { return triangles[pick_by_weight(columns, bits)]; }

  /// Empty if the edges cross `crossing_limit` times.
  static std::optional<TriangleTable> fill(Span<const Edge> edges, std::size_t crossing_limit) {
    TriangleTable table;
    Vector<Strict> areas;
    const auto add = [&](Strict2 a, Strict2 b, Strict2 c) {
      const Strict covered = cross(b - a, c - a) * 0.5;
      if (covered <= 0) return;
      // The box's half perimeter is no shorter than any side, and so gives a height no greater than any.
      const Box box = Box::around(SnappedPoint::nearest(a), SnappedPoint::nearest(b))
                          .joined({SnappedPoint::nearest(c), SnappedPoint::nearest(c)});
      const Strict longest = Strict(box.upper.x - box.lower.x) + (box.upper.y - box.lower.y);
      const Strict safe_share = (std::min)(longest * SnapGrid::rounding_margin / covered, Strict(0.49));
      const auto step = [](Strict2 from, Strict2 to) {
        const SnappedPoint start = SnappedPoint::nearest(from);
        const SnappedPoint end = SnappedPoint::nearest(to);
        return SnappedPoint{end.x - start.x, end.y - start.y};
      };
      table.triangles.push_back(
          {SnappedPoint::nearest(a), step(a, b), step(b, c),
           (static_cast<std::uint32_t>((safe_share * weight_steps).value()) + 1) << spare_weight_bits});
      areas.push_back(covered);
      table.area = table.area + covered;
    };
    const auto split = [&](const Trapezoid& piece) {
      // Narrower than this is the rounding of two edges that coincide.
      constexpr double no_width = 0x1p-16;
      if (piece.lower_right.x - piece.lower_left.x > no_width)
        add(piece.lower_left, piece.lower_right, piece.upper_right);
      if (piece.upper_right.x - piece.upper_left.x > no_width)
        add(piece.lower_left, piece.upper_right, piece.upper_left);
    };
    if (!Sweep(edges, crossing_limit, split).run()) return std::nullopt;
    table.triangles.shrink_to_fit();
    table.columns.resize(areas.size());
    if (!areas.empty()) build_alias_table(areas, table.columns);
    return table;
  }
};

/// A random triangle, and the random word for a point of it.
struct Draw {
  const Triangle* triangle;
  std::uint64_t bits;
};

/// Makes a block of draws stage by stage, so that their waits for memory overlap.
class Draws {
 public:
  /// Up to `most` of them, from two words of the generator each. They last until the next call.
  Span<const Draw> next(const TriangleTable& table, Rng& rng, std::size_t most) noexcept {
    const std::size_t count = (std::min)(most, block_size);
    std::uint64_t choices[block_size];
    Rng local = rng;
    for (std::size_t i = 0; i < count; ++i) {
      choices[i] = local();
      draws_[i].bits = local();
    }
    rng = local;
    for (std::size_t i = 0; i < count; ++i) {
      draws_[i].triangle = &table.pick(choices[i]);
      prefetch(draws_[i].triangle);
    }
    return {draws_, count};
  }

 private:
  static constexpr std::size_t block_size = 32;
  Draw draws_[block_size]{};
};

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_TRIANGLE_TABLE_HPP

// ---- playmath/spawn/polygon.hpp

#ifndef PLAYMATH_SPAWN_POLYGON_HPP
#define PLAYMATH_SPAWN_POLYGON_HPP

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <limits>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {

/// The most points, and the most rings, in a Polygon.
inline constexpr std::size_t max_polygon_points = 10'000'000;
/// How often a Polygon's edges may cross one another.
inline constexpr std::size_t max_polygon_crossings = 1'000'000;

/// Any shape with straight edges, as a region: concave, with holes and islands. A point is inside if an odd
/// number of rings go round it, or if it is on one. Only creating and copying it allocate.
class Polygon {
 public:
  /// No rings: it contains nothing, and its samples are the origin.
  Polygon() = default;

  /// Rings within 1e15 of the origin, in any order and winding. They may touch, cross, repeat a point or
  /// close with their first; those of fewer than three points are ignored. Fails if they enclose no area. An
  /// error's index counts the points of all the rings. Time grows as n log n in points and crossings.
  static Result<Polygon> from_rings(Span<const std::vector<glm::vec2>> rings) {
    return build(detail::Vector<detail::Ring>(rings.begin(), rings.end()));
  }

  /// The same from one list of points, of which the first ring takes ring_sizes[0], and so on.
  static Result<Polygon> from_points(Span<const glm::vec2> points, Span<const std::uint32_t> ring_sizes) {
    constexpr Error mismatch{ErrorCode::size_mismatch, "the ring sizes must add up to the number of points"};
    detail::Vector<detail::Ring> rings;
    std::size_t used = 0;
    for (const std::uint32_t size : ring_sizes) {
      if (size > points.size() - used) return Error{mismatch.code, mismatch.message, rings.size()};
      rings.push_back(points.subspan(used, size));
      used += size;
    }
    if (used != points.size()) return mismatch;
    return build(rings);
  }

  /// The same from a single ring.
  static Result<Polygon> from_points(Span<const glm::vec2> points) { return build({&points, 1}); }

  /// In the caller's units squared.
  [[nodiscard]] float area() const noexcept {
    return table_.triangles.empty() ? 0 : (table_.area * grid_.pitch() * grid_.pitch()).to_float();
  }
  /// The rectangle around it.
  [[nodiscard]] Bounds bounds() const noexcept { return bounds_; }

  /// The boundary is inside; NaN is not. Time grows as log n on ordinary outlines.
  [[nodiscard]] bool contains(glm::vec2 point) const noexcept {
    const detail::Standing standing = locate(point);
    return standing.odd || standing.on_edge;
  }
  /// GLM would keep (x, y) of a 3D position: pass xz(position).
  template <glm::length_t Size, class T, glm::qualifier Q, std::enable_if_t<(Size > 2), int> = 0>
  bool contains(const glm::vec<Size, T, Q>&) const = delete;

  /// Whether it contains the center, with no border nearer than `radius`. Where rings touch along an edge
  /// there is no border. False for a negative radius or NaN.
  [[nodiscard]] bool holds_disc(glm::vec2 center, float radius) const noexcept {
    if (!detail::is_finite(radius) || radius < 0) return false;
    const detail::Standing standing = locate(center);
    if (!standing.odd) return standing.on_edge && radius <= 0;
    detail::NearestPoint nearest(grid_.to_units(center), radius / grid_.pitch());
    return walls().find_nearest(nearest) == nullptr;
  }

  /// The distance to the border: negative inside, positive outside, and the largest float if there are no
  /// rings. A point that is not finite gives NaN or infinity. Time grows as log n on ordinary outlines.
  [[nodiscard]] float signed_distance(glm::vec2 point) const noexcept {
    if (!detail::is_finite(point)) return std::fabs(point.x) + std::fabs(point.y);
    const detail::Standing standing = locate(point);
    if (standing.on_edge && !standing.odd) return 0;
    detail::NearestPoint nearest(grid_.to_units(point));
    if ((standing.odd ? walls() : tree_).find_nearest(nearest) == nullptr)
      return (std::numeric_limits<float>::max)();
    return (nearest.distance() * (standing.odd ? -grid_.pitch() : grid_.pitch())).to_float();
  }

  /// The point itself if it is inside, and otherwise the nearest point of the border.
  [[nodiscard]] glm::vec2 closest_point(glm::vec2 point) const noexcept {
    return contains(point) ? point : closest_boundary_point(point);
  }
  /// The nearest point of the border, from inside too; it passes `contains`. The point comes back as it is if
  /// it is not finite or there are no rings.
  [[nodiscard]] glm::vec2 closest_boundary_point(glm::vec2 point) const noexcept {
    if (!detail::is_finite(point)) return point;
    detail::NearestPoint nearest(grid_.to_units(point));
    const detail::Edge* edge = (locate(point).odd ? walls() : tree_).find_nearest(nearest);
    if (edge == nullptr) return point;
    const detail::Strict2 found = nearest.point() * grid_.pitch();
    const detail::Strict2 from = grid_.to_world(edge->from);
    const detail::Strict2 to = grid_.to_world(edge->to);
    return detail::round_toward(*this, found,
                                (length(found - from) < length(found - to) ? from : to).to_vec2());
  }

  template <class Point, detail::IfDropsZ<Point> = 0>
  bool holds_disc(const Point&, float) const = delete;
  template <class Point, detail::IfDropsZ<Point> = 0>
  float signed_distance(const Point&) const = delete;
  template <class Point, detail::IfDropsZ<Point> = 0>
  glm::vec2 closest_point(const Point&) const = delete;
  template <class Point, detail::IfDropsZ<Point> = 0>
  glm::vec2 closest_boundary_point(const Point&) const = delete;

  /// A point uniform by area that passes `contains`, in constant time. The generator is an Rng, or any
  /// standard engine of 32 or 64 whole bits.
  template <class Generator>
  [[nodiscard]] PLAYMATH_DETAIL_ALWAYS_INLINE glm::vec2 sample(Generator& generator) const {
    if (table_.triangles.empty()) return {0, 0};
    const detail::Triangle& triangle = table_.pick(detail::random_bits(generator));
    const std::uint64_t bits = detail::random_bits(generator);
    if (PLAYMATH_DETAIL_LIKELY(triangle.is_safe(bits))) return detail::point_of(triangle, scale_, bits);
    return sample_with_care(generator, &triangle, bits);
  }
  /// Fills `out` with the points that repeated single calls would give.
  void sample(Rng& rng, Span<glm::vec2> out) const noexcept {
    if (table_.triangles.empty()) return std::fill(out.begin(), out.end(), glm::vec2(0, 0));
    detail::Draws draws;
    int misses = 0;
    for (std::size_t done = 0; done < out.size();) {
      for (const detail::Draw& draw : draws.next(table_, rng, out.size() - done)) {
        const glm::vec2 point = detail::point_of(*draw.triangle, scale_, draw.bits);
        const bool is_inside = PLAYMATH_DETAIL_LIKELY(draw.triangle->is_safe(draw.bits)) || contains(point);
        if (!is_inside && ++misses < max_draws) continue;
        out[done++] = is_inside ? point : last_resort();
        misses = 0;
      }
    }
  }

  /// Where the segment first leaves; the point passes `contains`. Running along an edge or crossing between
  /// rings that touch is not leaving. From outside, or with an end that is not finite, the exit is `from` at
  /// time 0.
  [[nodiscard]] std::optional<Exit> exit(glm::vec2 from, glm::vec2 to) const noexcept {
    const detail::Standing standing = locate(from);
    if (!(standing.odd || standing.on_edge) || !detail::is_finite(to)) return detail::exit_at_start(from, to);

    // An end beyond the grid is cut back to a point that is still outside the bounds.
    const detail::SnappedPoint start = grid_.snap(from);
    const detail::Strict2 path = grid_.to_units(to) - start.to_strict();
    detail::Strict kept = 1;
    for (const auto& [origin, offset] : {std::pair(start.x, path.x), std::pair(start.y, path.y)}) {
      const detail::Strict room = detail::Strict(0x1.8p29) - (offset > 0 ? origin : -origin);
      if (magnitude(offset) * kept > room) kept = room / magnitude(offset);
    }
    const detail::SnappedPoint end =
        kept < 1 ? detail::SnappedPoint::nearest(start.to_strict() + path * kept) : grid_.snap(to);
    if (start == end) return std::nullopt;

    const std::optional<detail::Departure> departure = detail::ExitSearch(tree_, start, end).run(standing);
    if (!departure) return std::nullopt;
    return detail::exit_at(*this, from, to, departure->time * kept, departure->outward);
  }
  template <class From = glm::vec2, class To = glm::vec2, detail::IfDropsZ<From, To> = 0>
  [[nodiscard]] PLAYMATH_DETAIL_DROPS_Z std::optional<Exit> exit(const From& from,
                                                                 const To& to) const noexcept {
    return exit(detail::as_vec2(from), detail::as_vec2(to));
  }

 private:
  friend struct playmath::detail::Landmarks;
  friend struct playmath::detail::Walls;

  static Result<Polygon> build(Span<const detail::Ring> rings) {
    std::uint64_t points = 0;
    for (const detail::Ring ring : rings) points += ring.size();
    if (points > max_polygon_points || rings.size() > max_polygon_points) {
      return Error{ErrorCode::over_limit, "a polygon has at most spawn::max_polygon_points points and rings"};
    }
    const Result<Bounds> bounds = detail::bounds_of(rings);
    if (!bounds) return bounds.error();

    Polygon polygon;
    polygon.bounds_ = *bounds;
    polygon.grid_ = detail::SnapGrid(*bounds);
    polygon.scale_ = detail::TriangleScale(polygon.grid_.pitch());
    polygon.tree_ = detail::EdgeTree(detail::edges_of(rings, polygon.grid_));
    std::optional<detail::TriangleTable> table =
        detail::TriangleTable::fill(polygon.tree_.edges(), max_polygon_crossings + 1);
    if (!table) {
      return Error{ErrorCode::over_limit,
                   "the edges cross more than spawn::max_polygon_crossings times; are the points in order?"};
    }
    if (table->triangles.empty() || detail::reach_of(*bounds) < detail::smallest_reach) {
      return Error{ErrorCode::degenerate, "the rings enclose no area: they are flat, or cancel one another"};
    }
    polygon.table_ = std::move(*table);
    if (std::optional<detail::Vector<detail::Edge>> walls = detail::without_seams(polygon.tree_.edges()))
      polygon.seamless_ = detail::EdgeTree(std::move(*walls));
    return polygon;
  }

  detail::Standing locate(glm::vec2 point) const noexcept {
    return grid_.covers(point) ? tree_.locate(grid_.snap(point)) : detail::Standing{};
  }

  /// A polygon that this many draws miss is thinner than floats all over: only its vertices are sure to be
  /// there.
  static constexpr int max_draws = 32;
  glm::vec2 last_resort() const noexcept { return grid_.to_world(tree_.edges()[0].from).to_vec2(); }

  /// A point that rounding could carry out of its triangle is looked up, and drawn again if it is outside.
  template <class Generator>
  PLAYMATH_DETAIL_NEVER_INLINE glm::vec2 sample_with_care(Generator& generator,
                                                          const detail::Triangle* triangle,
                                                          std::uint64_t bits) const {
    for (int misses = 0;;) {
      const glm::vec2 point = detail::point_of(*triangle, scale_, bits);
      if (contains(point)) return point;
      if (++misses == max_draws) return last_resort();
      triangle = &table_.pick(detail::random_bits(generator));
      bits = detail::random_bits(generator);
    }
  }

  template <class Visit>
  void visit_landmarks(Visit& visit) const {
    for (const detail::Edge& edge : tree_.edges()) visit(grid_.to_world(edge.from), grid_.to_world(edge.to));
  }

  const detail::EdgeTree& walls() const noexcept { return seamless_.edges().empty() ? tree_ : seamless_; }

  template <class Visit>
  void visit_walls(detail::Strict2 from, detail::Strict2 to, detail::Strict reach, const Visit& visit) const {
    const detail::Strict scale = 1 / grid_.pitch();
    walls().visit_along(from * scale, to * scale, reach * scale, [&](const detail::Edge& edge) {
      visit(grid_.to_world(edge.from), grid_.to_world(edge.to));
    });
  }

  Bounds bounds_;
  detail::SnapGrid grid_;
  detail::TriangleScale scale_;
  detail::EdgeTree tree_;
  detail::EdgeTree seamless_;  ///< The border, if that is not all of the edges. It is no set of rings.
  detail::TriangleTable table_;
};

}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_POLYGON_HPP

// ---- playmath/spawn/detail/distance.hpp

#ifndef PLAYMATH_SPAWN_DETAIL_DISTANCE_HPP
#define PLAYMATH_SPAWN_DETAIL_DISTANCE_HPP

#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

using namespace playmath::detail;

inline Strict squared_distance(glm::vec2 a, glm::vec2 b) noexcept {
  const Strict2 offset = Strict2(a) - Strict2(b);
  return dot(offset, offset);
}

inline Result<void> validate_distance(float distance) noexcept {
  if (!is_finite(distance)) return Error{ErrorCode::not_finite, "scatter's distances must be finite"};
  if (is_between(distance, 1e-18F, largest_coordinate)) return {};
  return Error{ErrorCode::out_of_range, "scatter's distances must be positive: 1e-18 to 1e15"};
}

/// A relative margin on squared distances, so that a promise about them also holds when checked in floats.
inline constexpr double float_doubt = 0x1p-20;

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_DISTANCE_HPP

// ---- playmath/core/detail/sine_cosine.hpp

#ifndef PLAYMATH_CORE_DETAIL_SINE_COSINE_HPP
#define PLAYMATH_CORE_DETAIL_SINE_COSINE_HPP

#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

inline constexpr double full_turn = 6.283185307179586;

/// Up to this many radians, a multiple of the first part of the quarter turn below is exact.
inline constexpr float largest_angle = 1e6F;

/// (cosine, sine) of an angle within `largest_angle` of zero, good to 1e-15. Unlike the C library's, the bits
/// are the same on every platform.
inline Strict2 cosine_and_sine(Strict angle) noexcept {
  constexpr double quarter_turn_head = 0x1.921FB544p0;
  constexpr double quarter_turn_tail = 0x1.0B4611A626331p-34;
  const Strict rounding = angle < 0 ? -0.5 : 0.5;
  const auto quarters = static_cast<std::int32_t>((angle * (4 / full_turn) + rounding).value());
  const Strict rest = angle - Strict(quarters) * quarter_turn_head - Strict(quarters) * quarter_turn_tail;

  // Taylor's series by Horner's rule; the rest is at most an eighth of a turn.
  const Strict squared = rest * rest;
  Strict cosine = 1;
  Strict sine = 1;
  for (int power = 16; power > 0; power -= 2) {
    cosine = 1 - cosine * squared / (power * (power - 1));
    sine = 1 - sine * squared / (power * (power + 1));
  }
  Strict2 unit(cosine, sine * rest);
  for (std::uint32_t turns = (0U - static_cast<std::uint32_t>(quarters)) % 4U; turns > 0; --turns) {
    unit = right_of(unit);
  }
  return unit;
}

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_SINE_COSINE_HPP

// ---- playmath/spawn/detail/disc_sweep.hpp

#ifndef PLAYMATH_SPAWN_DETAIL_DISC_SWEEP_HPP
#define PLAYMATH_SPAWN_DETAIL_DISC_SWEEP_HPP

#include <algorithm>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

using namespace playmath::detail;

/// Finds when a disc that moves in a straight line first touches one of some walls. A wall that it already
/// touches stops it only if it moves toward that.
class DiscSweep {
 public:
  /// Only what it touches before `time` counts.
  DiscSweep(Strict2 from, Strict2 path, Strict radius, Strict time) noexcept
      : from_(from), path_(path), radius_(radius), time_(time) {}

  Strict time() const noexcept { return time_; }
  /// From the center toward what it touches then, of any length.
  std::optional<Strict2> contact() const noexcept { return contact_; }

  void add_wall(Strict2 a, Strict2 b) noexcept {
    const Strict2 along = b - a;
    const Strict2 toward = cross(along, a - from_) < 0 ? right_of(along) : right_of(along) * -1;
    const Strict approach = dot(path_, toward);
    if (approach > 0) {
      const Strict room = (std::max)(dot(a - from_, toward) - radius_ * length(along), Strict(0));
      if (room >= time_ * approach) return;
      const Strict time = room / approach;
      const Strict foot = dot(from_ + path_ * time - a, along);
      if (foot >= 0 && foot <= dot(along, along)) return touch(time, toward);
    }
    add_corner(a);
    add_corner(b);
  }

 private:
  void touch(Strict time, Strict2 toward) noexcept {
    time_ = time;
    contact_ = toward;
  }

  /// The smaller root of a quadratic, in a form that stays exact for a short way to go.
  void add_corner(Strict2 corner) noexcept {
    const Strict2 offset = corner - from_;
    const Strict approach = dot(offset, path_);
    const Strict aside = cross(offset, path_);
    const Strict discriminant = radius_ * radius_ * dot(path_, path_) - aside * aside;
    if (approach <= 0 || discriminant <= 0) return;
    const Strict room = (std::max)(dot(offset, offset) - radius_ * radius_, Strict(0));
    const Strict time = room / (approach + square_root(discriminant));
    if (time < time_) touch(time, offset - path_ * time);
  }

  Strict2 from_, path_;
  Strict radius_, time_;
  std::optional<Strict2> contact_;
};

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_DISC_SWEEP_HPP

// ---- playmath/spawn/detail/inset.hpp

#ifndef PLAYMATH_SPAWN_DETAIL_INSET_HPP
#define PLAYMATH_SPAWN_DETAIL_INSET_HPP

#include <algorithm>
#include <glm/vec2.hpp>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

/// The part of one of playmath's regions that is at least a margin from its border, as a region: where the
/// center of a disc can be. With a margin of 0 it gives just what the region gives. Its area and bounds are
/// the whole region's, and `sample` can fail to find a point, so callers test those with `contains`.
template <class Region>
class Inset {
 public:
  /// A margin that doubles could not tell from 0 is raised: it would let a disc rest on a wall, wedged.
  Inset(const Region& region, float margin) noexcept
      : region_(region),
        margin_(margin > 0 ? (std::max)(margin, float_spacing(region.bounds()) * 0x1p-8F) : margin) {}

  float area() const { return region_.area(); }
  Bounds bounds() const { return region_.bounds(); }
  bool contains(glm::vec2 point) const {
    return margin_ > 0 ? region_.holds_disc(point, margin_) : region_.contains(point);
  }

  glm::vec2 sample(Rng& rng) const {
    glm::vec2 point = region_.sample(rng);
    for (int draws = 1; margin_ > 0 && draws < 16 && !contains(point); ++draws) point = region_.sample(rng);
    return point;
  }

  std::optional<Exit> exit(glm::vec2 from, glm::vec2 to) const {
    return margin_ > 0 ? disc_exit(from, to) : region_.exit(from, to);
  }

  /// Whether there is an exit, which the center alone shows for most long ways.
  bool is_blocked(glm::vec2 from, glm::vec2 to) const {
    return region_.exit(from, to) || (margin_ > 0 && disc_exit(from, to));
  }

  /// The point if the disc fits there. Otherwise one where it does, in plain sight and at most two margins
  /// away, and about as near as any.
  std::optional<glm::vec2> room_near(glm::vec2 point) const {
    if (contains(point)) return point;
    if (margin_ <= 0 || !region_.contains(point)) return std::nullopt;
    const Strict2 turn = cosine_and_sine(full_turn / 24);
    for (int eighths = 1; eighths <= 16; ++eighths) {
      Strict2 offset(Strict(margin_) * eighths / 8 + float_spacing(bounds()), 0);
      for (int i = 0; i < 24; ++i, offset = rotated(offset, turn)) {
        const glm::vec2 moved = (Strict2(point) + offset).to_vec2();
        if (contains(moved) && !region_.exit(point, moved)) return moved;
      }
    }
    return std::nullopt;
  }

 private:
  friend struct playmath::detail::Landmarks;

  std::optional<Exit> disc_exit(glm::vec2 from, glm::vec2 to) const {
    if (!is_finite(to) || !contains(from)) return exit_at_start(from, to);
    // The disc stops before its center would, which bounds the search for walls.
    const std::optional<Exit> center = region_.exit(from, to);
    const Strict2 start(from);
    const Strict2 path = Strict2(to) - start;
    DiscSweep sweep(start, path, margin_, center ? center->time : 1);
    Walls::visit_near(region_, start, start + path * sweep.time(), margin_,
                      [&](Strict2 a, Strict2 b) { sweep.add_wall(a, b); });
    if (!sweep.contact() && !center && contains(to)) return std::nullopt;
    return detail::exit_at(*this, from, to, sweep.time(),
                           sweep.contact().value_or(center ? Strict2(center->normal) : path));
  }

  /// A landmark along a wall moves to a margin off it, on both sides since either may be the inside.
  template <class Visit>
  void visit_landmarks(Visit& visit) const {
    Landmarks::visit_all(
        region_,
        [&](Strict2 from, Strict2 to) {
          if (margin_ <= 0 || dot(to - from, to - from) <= 0) return visit(from, to);
          const Strict2 aside = direction_of(right_of(to - from)) * margin_;
          visit(from + aside, to + aside);
          visit(from - aside, to - aside);
        },
        0);
  }

  const Region& region_;
  float margin_;
};

template <class Region>
Result<void> validate_margin(float margin) noexcept {
  if (!is_finite(margin)) return Error{ErrorCode::not_finite, "a margin must be finite"};
  if (margin < 0) return Error{ErrorCode::out_of_range, "a margin cannot be negative"};
  if (margin > 0 && !has_walls<Region>) {
    return Error{
        ErrorCode::unsupported,
        "a margin needs a Hexagon, a TileSet or a Polygon; shrink a region of your own by it instead"};
  }
  return {};
}

/// For a margin that validate_margin accepts.
template <class Region>
decltype(auto) inset(const Region& region, [[maybe_unused]] float margin) noexcept {
  if constexpr (has_walls<Region>) {
    return Inset<Region>(region, margin);
  } else {
    return region;
  }
}

template <class Region>
bool is_blocked(const Inset<Region>& region, glm::vec2 from, glm::vec2 to) {
  return region.is_blocked(from, to);
}
template <class Region>
bool is_blocked(const Region& region, glm::vec2 from, glm::vec2 to) {
  return static_cast<bool>(region.exit(from, to));
}

template <class Region>
std::optional<glm::vec2> room_near(const Inset<Region>& region, glm::vec2 point) {
  return region.room_near(point);
}
template <class Region>
std::optional<glm::vec2> room_near(const Region& region, glm::vec2 point) {
  return region.contains(point) ? std::optional<glm::vec2>(point) : std::nullopt;
}

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_INSET_HPP

// ---- playmath/spawn/sample_where.hpp

#ifndef PLAYMATH_SPAWN_SAMPLE_WHERE_HPP
#define PLAYMATH_SPAWN_SAMPLE_WHERE_HPP

#include <algorithm>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {

namespace detail {

template <class Region>
std::optional<glm::vec2> try_disc(const Region& region, Rng& rng, glm::vec2 center, Strict radius,
                                  int tries) {
  const Bounds bounds = region.bounds();
  const Strict2 lower((std::max<Strict>)(bounds.lower.x, center.x - radius),
                      (std::max<Strict>)(bounds.lower.y, center.y - radius));
  const Strict2 upper((std::min<Strict>)(bounds.upper.x, center.x + radius),
                      (std::min<Strict>)(bounds.upper.y, center.y + radius));
  const Strict2 size = upper - lower;
  if (size.x < 0 || size.y < 0) return std::nullopt;

  // Draws from whichever is smaller, the disc's box or the region, and tests against the rest.
  const bool from_box = size.x * size.y < region.area();
  const Strict limit = radius * radius * (1 - float_doubt);
  for (; tries > 0; --tries) {
    glm::vec2 point{0, 0};
    if (from_box) {
      const std::uint64_t bits = rng();
      const Strict2 share(static_cast<double>(bits >> 32U) * 0x1p-32,
                          static_cast<double>(bits & 0xFFFFFFFFU) * 0x1p-32);
      point = (lower + Strict2(size.x * share.x, size.y * share.y)).to_vec2();
    } else {
      point = region.sample(rng);
    }
    if (squared_distance(point, center) <= limit && region.contains(point)) return point;
  }
  return std::nullopt;
}

}  // namespace detail

/// The first of up to `tries` samples for which `accept(point)` is true, or nothing. It is uniform over the
/// accepted part of the region, and the default misses a part of 5% about twice in a million calls.
template <class Region, class Accept>
[[nodiscard]] std::optional<glm::vec2> sample_where(const Region& region, Rng& rng, Accept&& accept,
                                                    int tries = 256) {
  for (; tries > 0; --tries) {
    const glm::vec2 point = region.sample(rng);
    if (accept(point) && region.contains(point)) return point;
  }
  return std::nullopt;
}

/// A point of the region within `radius` of `center`, uniform over the part that they share, and as quick for
/// a tiny disc as for a large one. If `tries` draws all miss that part, a center outside the region gives
/// nothing, and one inside gives a nearer point, at worst itself. A negative radius, NaN or infinity gives
/// nothing.
template <class Region>
[[nodiscard]] std::optional<glm::vec2> sample_near(const Region& region, Rng& rng, glm::vec2 center,
                                                   float radius, int tries = 256) {
  if (!detail::is_finite(center) || !detail::is_finite(radius) || radius < 0) return std::nullopt;
  detail::Strict reach = radius;
  std::optional<glm::vec2> point = detail::try_disc(region, rng, center, reach, tries);
  if (point || !region.contains(center)) return point;
  for (int halvings = 0; halvings < 24 && !point; ++halvings) {
    reach = reach * 0.5;
    point = detail::try_disc(region, rng, center, reach, 8);
  }
  return point.value_or(center);
}
template <class Region, class Point, detail::IfDropsZ<Point> = 0>
[[nodiscard]] PLAYMATH_DETAIL_DROPS_Z std::optional<glm::vec2> sample_near(const Region& region, Rng& rng,
                                                                           const Point& center, float radius,
                                                                           int tries = 256) {
  return spawn::sample_near(region, rng, detail::as_vec2(center), radius, tries);
}

/// A point uniform over the part of a Hexagon, TileSet or Polygon that is at least `margin` from its border:
/// a place for a disc of that radius. Nothing if `tries` samples all miss that part, or for a negative margin
/// or NaN.
template <class Region>
[[nodiscard]] std::optional<glm::vec2> sample_with_margin(const Region& region, Rng& rng, float margin,
                                                          int tries = 256) {
  static_assert(detail::has_walls<Region>, "a margin needs a Hexagon, a TileSet or a Polygon");
  return spawn::sample_where(
      region, rng, [&](glm::vec2 point) { return region.holds_disc(point, margin); }, tries);
}

/// `sample_near` over the part of the region that is at least `margin` from its border.
template <class Region>
[[nodiscard]] std::optional<glm::vec2> sample_near_with_margin(const Region& region, Rng& rng,
                                                               glm::vec2 center, float radius, float margin,
                                                               int tries = 256) {
  static_assert(detail::has_walls<Region>, "a margin needs a Hexagon, a TileSet or a Polygon");
  if (!detail::validate_margin<Region>(margin)) return std::nullopt;
  return spawn::sample_near(detail::inset(region, margin), rng, center, radius, tries);
}
template <class Region, class Point, detail::IfDropsZ<Point> = 0>
std::optional<glm::vec2> sample_near_with_margin(const Region&, Rng&, const Point&, float, float,
                                                 int = 256) = delete;

}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_SAMPLE_WHERE_HPP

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

// ---- playmath/spawn/detail/point_grid.hpp

#ifndef PLAYMATH_SPAWN_DETAIL_POINT_GRID_HPP
#define PLAYMATH_SPAWN_DETAIL_POINT_GRID_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

using namespace playmath::detail;

/// Points in a grid whose memory follows their number and not the space between them. Its cells are found
/// through a hash table, until there are enough of them to pay for a plain array over the bounds.
class PointGrid {
 public:
  static constexpr std::uint32_t bucket_size = 8;

  /// A cell's points, with vacant slots too far away to matter.
  struct Bucket {
    float x[bucket_size];
    float y[bucket_size];
  };

  /// The newest bucket of each of nine cells, the middle one first. Empty cells share one of vacant slots.
  using Block = std::array<const Bucket*, 9>;

  /// Queries see every point within `reach`. All points are within 2^30 reaches of the bounds' lower corner.
  PointGrid(const Bounds& bounds, Strict reach) : origin_(bounds.lower), cells_per_unit_(0.999 / reach) {
    const SnappedPoint last = SnappedPoint::nearest((Strict2(bounds.upper) - origin_) * cells_per_unit_);
    last_ = {(std::max)(last.x, 0), (std::max)(last.y, 0)};
    add_bucket(vacant);
    links_[vacant].count = bucket_size;  // As if full, so that `add` leaves it alone.
  }

  /// Makes room for points all over that much area, but for at most a megabyte of them: few may come.
  void reserve(Strict area) {
    const Strict covered = area * cells_per_unit_ * cells_per_unit_ * 1.125;  // With those on its border.
    const auto cells = static_cast<std::size_t>((std::min)(covered, Strict(0x1p20 / sizeof(Bucket))).value());
    buckets_.reserve(cells);
    links_.reserve(cells);
    if (width() * height() <= cells_per_bucket * cells) make_dense();
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE void add(glm::vec2 point) {
    std::uint32_t& newest = newest_at(cell_of(point));
    if (links_[newest].count == bucket_size) newest = add_bucket(newest);
    const std::uint32_t slot = links_[newest].count++;
    buckets_[newest].x[slot] = point.x;
    buckets_[newest].y[slot] = point.y;
    if (dense_.empty() && width() * height() <= cells_per_bucket * buckets_.size()) make_dense();
  }

  /// The cells about a point.
  PLAYMATH_DETAIL_ALWAYS_INLINE Block block_at(glm::vec2 point) const noexcept {
    const SnappedPoint cell = cell_of(point);
    if (dense_.empty()) return sparse_block_at(cell);
    const std::uint32_t* middle = &dense_[place_of(cell)];
    return block_of(
        [middle, row = static_cast<std::ptrdiff_t>(width())](int x, int y) { return middle[y * row + x]; });
  }

  /// Calls visit(bucket) for the older buckets of those cells, until that returns false. Points that keep
  /// their distance all but never fill a bucket.
  template <class Visit>
  bool all_older(const Block& block, const Visit& visit) const {
    if (!has_older_) return true;
    for (const Bucket* newest : block) {
      const auto index = static_cast<std::size_t>(newest - buckets_.data());
      for (std::uint32_t i = links_[index].older; i != vacant; i = links_[i].older) {
        if (!visit(buckets_[i])) return false;
      }
    }
    return true;
  }

  bool empty() const noexcept { return buckets_.size() == 1; }

 private:
  static constexpr std::uint32_t vacant = 0;  ///< The bucket that stays empty.
  /// The array then takes at most 4 times the memory of the buckets.
  static constexpr std::uint64_t cells_per_bucket = 64;

  struct Link {
    std::uint32_t older;  ///< The full bucket before this one in its cell.
    std::uint32_t count;
  };

  /// A cell beyond the bounds counts as the nearest within them, which keeps neighbors together.
  SnappedPoint cell_of(glm::vec2 point) const noexcept {
    const auto [x, y] = SnappedPoint::nearest((Strict2(point) - origin_) * cells_per_unit_);
    return {std::clamp(x, 0, last_.x), std::clamp(y, 0, last_.y)};
  }

  // The array has a margin of one empty cell.
  std::uint64_t width() const noexcept { return static_cast<std::uint64_t>(last_.x) + 3; }
  std::uint64_t height() const noexcept { return static_cast<std::uint64_t>(last_.y) + 3; }

  std::size_t place_of(SnappedPoint cell) const noexcept {
    return static_cast<std::size_t>(static_cast<std::uint64_t>(cell.y + 1) * width() +
                                    static_cast<std::uint64_t>(cell.x + 1));
  }

  /// at(x, y) gives the newest bucket of the cell at that offset.
  template <class At>
  PLAYMATH_DETAIL_ALWAYS_INLINE Block block_of(const At& at) const noexcept {
    const Bucket* first = buckets_.data();
    return {first + at(0, 0),   first + at(-1, 0), first + at(1, 0),  first + at(0, -1), first + at(0, 1),
            first + at(-1, -1), first + at(1, -1), first + at(-1, 1), first + at(1, 1)};
  }
  PLAYMATH_DETAIL_NEVER_INLINE Block sparse_block_at(SnappedPoint cell) const noexcept {
    return block_of([&](int x, int y) {
      const std::uint32_t* newest = sparse_.find(cell_key(cell.x + x, cell.y + y));
      return newest != nullptr ? *newest : vacant;
    });
  }

  std::uint32_t& newest_at(SnappedPoint cell) {
    return dense_.empty() ? sparse_.find_or_insert(cell_key(cell.x, cell.y), vacant) : dense_[place_of(cell)];
  }

  std::uint32_t add_bucket(std::uint32_t older) {
    constexpr float away = 1e18F;
    buckets_.push_back({{away, away, away, away, away, away, away, away}, {}});
    links_.push_back({older, 0});
    has_older_ = has_older_ || older != vacant;
    return static_cast<std::uint32_t>(buckets_.size() - 1);
  }

  void make_dense() {
    dense_.resize(static_cast<std::size_t>(width() * height()));
    sparse_.for_each([&](std::uint64_t /*key*/, std::uint32_t newest) {
      dense_[place_of(cell_of({buckets_[newest].x[0], buckets_[newest].y[0]}))] = newest;
    });
  }

  Strict2 origin_;
  Strict cells_per_unit_;
  SnappedPoint last_;  ///< The cell of the bounds' upper corner.
  CellTable<std::uint32_t> sparse_;
  Vector<std::uint32_t> dense_;
  Vector<Bucket> buckets_;
  Vector<Link> links_;
  bool has_older_ = false;
};

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_POINT_GRID_HPP

// ---- playmath/spawn/detail/neighborhood.hpp

#ifndef PLAYMATH_SPAWN_DETAIL_NEIGHBORHOOD_HPP
#define PLAYMATH_SPAWN_DETAIL_NEIGHBORHOOD_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <glm/vec2.hpp>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

// Floats on vector instructions only rule out what is clearly too near or too far. Strict arithmetic decides
// the rest, so the points do not depend on the instruction set.

inline constexpr std::size_t spoke_count = 16;

/// Evenly spaced offsets at which a point's neighbors are tried.
struct Wheel {
  float x[spoke_count];
  float y[spoke_count];
};

/// The same wheel at several turns, so that no direction is favoured.
class Wheels {
 public:
  static constexpr std::size_t turns = 16;
  static constexpr double longest_stretch = 10.0 / 128;

  explicit Wheels(Strict radius) noexcept {
    const Strict2 step = cosine_and_sine(full_turn / (turns * spoke_count));
    Strict2 offset(radius / 128, 0);
    for (std::size_t i = 0; i < turns * spoke_count; ++i, offset = rotated(offset, step)) {
      wheels_[i % turns].x[i / turns] = to_16_bits(offset.x);
      wheels_[i % turns].y[i / turns] = to_16_bits(offset.y);
    }
  }

  /// The spokes about a hub, turned and stretched by eight random bits. Their uneven lengths keep the points
  /// from forming crystals.
  Wheel about(glm::vec2 hub, std::uint32_t bits) const noexcept {
    // In 128ths, and twice over so that any 16 in a row hold them all.
    static constexpr float stretches[2 * spoke_count] = {
        128, 135, 131, 137, 133, 129, 134, 138, 131, 129, 136, 133, 130, 137, 132, 135,
        128, 135, 131, 137, 133, 129, 134, 138, 131, 129, 136, 133, 130, 137, 132, 135};
    const Wheel& wheel = wheels_[bits % turns];
    const float* stretch = stretches + bits / turns % spoke_count;
    Wheel spokes;
    for (std::size_t i = 0; i < spoke_count; ++i) {
      spokes.x[i] = hub.x + wheel.x[i] * stretch[i];
      spokes.y[i] = hub.y + wheel.y[i] * stretch[i];
    }
    return spokes;
  }

 private:
  /// Times a stretch of 8 bits it is exact, so FMA changes nothing.
  static float to_16_bits(Strict value) noexcept {
    return bit_cast<float>(bit_cast<std::uint32_t>(value.to_float()) & 0xFFFFFF00U);
  }

  Wheel wheels_[turns];
};

inline namespace PLAYMATH_DETAIL_SIMD {

template <class Step, std::size_t... Vectors>
PLAYMATH_DETAIL_ALWAYS_INLINE void unrolled(const Step& step,
                                            std::index_sequence<Vectors...> /*all*/) noexcept {
  (step(Vectors, Vectors * Wide::lanes), ...);
}

/// Calls step(index of the vector, index of its first float) over `Count` floats. g++ leaves even a loop of
/// two rolled at -O2, which keeps the vectors out of registers.
template <std::size_t Count, class Step>
PLAYMATH_DETAIL_ALWAYS_INLINE void for_each_vector(const Step& step) noexcept {
  unrolled(step, std::make_index_sequence<Count / Wide::lanes>());
}

PLAYMATH_DETAIL_ALWAYS_INLINE Wide squared_distances(const float* x, const float* y,
                                                     glm::vec2 point) noexcept {
  const Wide across = Wide::load(x) - Wide::splat(point.x);
  const Wide up = Wide::load(y) - Wide::splat(point.y);
  return across * across + up * up;
}

/// A bit for each point of the bucket that is within a squared distance of `center`.
PLAYMATH_DETAIL_ALWAYS_INLINE unsigned flags_within(const PointGrid::Bucket& bucket, glm::vec2 center,
                                                    float squared) noexcept {
  unsigned flags = 0;
  for_each_vector<PointGrid::bucket_size>([&](std::size_t /*vector*/, std::size_t i) {
    flags |= lane_flags(squared_distances(bucket.x + i, bucket.y + i, center) <= Wide::splat(squared)) << i;
  });
  return flags;
}

/// The same for several buckets, a byte each.
template <std::size_t... Indices>
PLAYMATH_DETAIL_ALWAYS_INLINE std::uint64_t flags_within(const PointGrid::Bucket* const* buckets,
                                                         glm::vec2 center, float squared,
                                                         std::index_sequence<Indices...> /*all*/) noexcept {
  static_assert(PointGrid::bucket_size == 8);
  return ((std::uint64_t{flags_within(*buckets[Indices], center, squared)} << 8 * Indices) | ...);
}

/// Whether no point of the grid is nearer than a distance, given squared.
inline bool is_clear(const PointGrid& grid, glm::vec2 point, Strict squared) noexcept {
  const float generous = (squared * 1.001).to_float();
  const auto is_clear_of = [&](const PointGrid::Bucket& bucket) {
    for (unsigned flags = flags_within(bucket, point, generous); flags != 0; flags &= flags - 1) {
      const unsigned slot = lowest_bit(flags);
      if (squared_distance(point, {bucket.x[slot], bucket.y[slot]}) < squared) return false;
    }
    return true;
  };
  const PointGrid::Block block = grid.block_at(point);
  // Where the region is full, the point's own cell all but always decides.
  if (flags_within(*block[0], point, (squared * 0.999).to_float()) != 0) return false;
  for (const PointGrid::Bucket* bucket : block) {
    if (!is_clear_of(*bucket)) return false;
  }
  return grid.all_older(block, is_clear_of);
}

/// The spokes of a wheel about one point, and which of them the points around it leave open.
class Neighborhood {
 public:
  /// A spoke is open if its squared distance from every point is at least `squared`. The spokes must outlive
  /// it.
  Neighborhood(glm::vec2 hub, const Wheel& spokes, Strict squared) noexcept
      : hub_(hub),
        squared_(squared),
        surely_near_((squared * 0.9999).to_float()),
        maybe_near_((squared * 1.0001).to_float()) {
    for (Wide& nearest : nearest_) nearest = Wide::splat(1e37F);
    // Fast-math must measure from the rounded sums, which it cannot skip if it cannot see where they are.
    const Wheel* const volatile hidden = &spokes;
    rounded_ = hidden;
  }

  /// Takes in every point of the grid within `reach` of the hub.
  void avoid_all(const PointGrid& grid, Strict reach) noexcept {
    const float generous = (reach * reach * 1.001).to_float();
    const PointGrid::Block block = grid.block_at(hub_);
    // One loop over the points of eight buckets mispredicts its end once, not eight times.
    const std::uint64_t others =
        flags_within(block.data() + 1, hub_, generous, std::make_index_sequence<8>());
    avoid_flagged(block.data(), flags_within(*block[0], hub_, generous));
    avoid_flagged(block.data() + 1, others);
    grid.all_older(block, [&](const PointGrid::Bucket& bucket) {
      const PointGrid::Bucket* const older = &bucket;
      avoid_flagged(&older, flags_within(bucket, hub_, generous));
      return true;
    });
  }

  /// Offers take(point) each open spoke, going once round from spoke `first`. One for which that returns true
  /// is a point from then on, and must be in the grid.
  template <class Take>
  void take_open_spokes(unsigned first, const PointGrid& grid, const Take& take) {
    for (unsigned untried = spokes_beyond(surely_near_); untried != 0;) {
      const unsigned spoke = (lowest_bit((untried | untried << spoke_count) >> first) + first) % spoke_count;
      untried &= ~(1U << spoke);
      const glm::vec2 point(rounded_->x[spoke], rounded_->y[spoke]);
      const bool is_open = nearest_to(spoke) > maybe_near_ || is_clear(grid, point, squared_);
      if (!is_open || !take(point)) continue;
      lower(nearest_, point);
      untried &= spokes_beyond(surely_near_);
    }
  }

 private:
  using Distances = std::array<Wide, spoke_count / Wide::lanes>;

  PLAYMATH_DETAIL_ALWAYS_INLINE void lower(Distances& nearest, glm::vec2 point) const noexcept {
    for_each_vector<spoke_count>([&](std::size_t vector, std::size_t i) {
      nearest[vector] = lesser(nearest[vector], squared_distances(rounded_->x + i, rounded_->y + i, point));
    });
  }

  float nearest_to(unsigned spoke) const noexcept {
    float squared = 0;
    std::memcpy(&squared, reinterpret_cast<const char*>(nearest_.data()) + spoke * sizeof squared,
                sizeof squared);
    return squared;
  }

  /// A bit for each spoke that has no point within this squared distance.
  PLAYMATH_DETAIL_ALWAYS_INLINE unsigned spokes_beyond(float squared) const noexcept {
    unsigned flags = 0;
    for_each_vector<spoke_count>([&](std::size_t vector, std::size_t i) {
      flags |= lane_flags(Wide::splat(squared) < nearest_[vector]) << i;
    });
    return flags;
  }

  /// `flags` has a bit for each slot of these buckets.
  PLAYMATH_DETAIL_ALWAYS_INLINE void avoid_flagged(const PointGrid::Bucket* const* buckets,
                                                   std::uint64_t flags) noexcept {
    Distances nearest = nearest_;
    for (; flags != 0; flags &= flags - 1) {
      const unsigned bit = lowest_bit(flags);
      const PointGrid::Bucket& bucket = *buckets[bit / PointGrid::bucket_size];
      lower(nearest, {bucket.x[bit % PointGrid::bucket_size], bucket.y[bit % PointGrid::bucket_size]});
    }
    nearest_ = nearest;
  }

  glm::vec2 hub_;
  Strict squared_;
  float surely_near_, maybe_near_;
  const Wheel* rounded_;
  Distances nearest_;  ///< From each spoke to any point, squared.
};

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_NEIGHBORHOOD_HPP

// ---- playmath/spawn/detail/disc_fill.hpp

#ifndef PLAYMATH_SPAWN_DETAIL_DISC_FILL_HPP
#define PLAYMATH_SPAWN_DETAIL_DISC_FILL_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

/// The caller's points, and how far to stay from them.
struct KeepOut {
  PointGrid grid;
  Strict squared;

  KeepOut(const Bounds& bounds, Span<const glm::vec2> points, Strict distance)
      : grid(bounds, distance * (1 + float_doubt) + float_spacing(bounds)),
        squared(distance * distance * (1 + float_doubt)) {
    const Strict margin = distance * 2;
    for (const glm::vec2 point : points) {
      const Strict2 below = Strict2(bounds.lower) - Strict2(point);
      const Strict2 above = Strict2(point) - Strict2(bounds.upper);
      if ((std::max)({below.x, below.y, above.x, above.y}) < margin) grid.add(point);
    }
  }
};

inline namespace PLAYMATH_DETAIL_SIMD {

/// Fills a region with points a distance apart. Each point tries evenly spaced neighbors just beyond that
/// distance (Bridson, 2007, as Roberts varied it in 2019). Where that growth cannot reach, it starts again
/// from random samples and then from the region's landmarks.
template <class Region>
class DiscFill {
 public:
  DiscFill(const Region& region, const KeepOut& keep_out, Rng& rng, Strict distance, std::size_t limit)
      : region_(region),
        keep_out_(keep_out),
        rng_(rng),
        limit_(limit),
        bounds_(region.bounds()),
        distance_(distance),
        squared_(distance * distance * (1 + float_doubt)),
        // Where floats are coarse, rounding would bring most shorter spokes too near their hub.
        spoke_(distance * (1 + 0x1p-10) + Strict(float_spacing(bounds_)) * 0.125),
        reach_(spoke_ * (2 + Wheels::longest_stretch) + float_spacing(bounds_)),
        wheels_(spoke_),
        grid_(bounds_, reach_) {}

  /// Empty if there would be more points than the limit.
  std::optional<Vector<glm::vec2>> run() {
    Strict outline = 0;
    const bool has_landmarks = Landmarks::visit_all(
        region_, [&](Strict2 from, Strict2 to) { outline = outline + length(to - from); }, 0);
    // Even an arm of no width holds a point for every two distances along its two sides.
    if (outline / distance_ > Strict(static_cast<double>(limit_)) * 4) return std::nullopt;

    grid_.reserve(region_.area());
    // Samples have the most to find without landmarks, or where points to avoid fence off pockets.
    const std::size_t patience = !has_landmarks ? 32 : keep_out_.grid.empty() ? 1 : 8;
    for (std::size_t misses = 0; misses < patience * (128 + points_.size() / 4) && !is_over_limit();) {
      if (!start_from(region_.sample(rng_))) ++misses;
    }
    Landmarks::visit_all(
        region_, [&](Strict2 from, Strict2 to) { start_along(from, to); }, 0);
    if (is_over_limit()) return std::nullopt;
    return std::move(points_);
  }

 private:
  bool is_over_limit() const noexcept { return points_.size() > limit_; }

  bool is_allowed(glm::vec2 point) const {
    return region_.contains(point) &&
           (keep_out_.grid.empty() || is_clear(keep_out_.grid, point, keep_out_.squared));
  }

  void add(glm::vec2 point) {
    points_.push_back(point);
    grid_.add(point);
  }

  bool start_from(glm::vec2 point) {
    if (!is_within(point, largest_coordinate) || !is_clear(grid_, point, squared_) || !is_allowed(point))
      return false;
    add(point);
    // Points from `next` on are the front. Taking them in order would lay rows about the start.
    for (std::size_t next = points_.size() - 1; next < points_.size() && !is_over_limit(); ++next) {
      const Choice choice = choose(rng_(), static_cast<std::uint32_t>(points_.size() - next));
      std::swap(points_[next], points_[next + choice.index]);
      grow_around(points_[next], choice.spare_bits);
    }
    return true;
  }

  /// Looks for room every half distance along a piece of the outline, a little way in from it.
  void start_along(Strict2 from, Strict2 to) {
    const Strict2 path = to - from;
    const auto stops = static_cast<std::uint32_t>((length(path) * 2 / distance_).value()) + 1;
    for (std::uint32_t i = 0; i < stops && !is_over_limit(); ++i) {
      const Strict2 stop = from + path * ((Strict(i) + 0.5) / stops);
      if (!is_clear(grid_, stop.to_vec2(), squared_)) continue;
      if (dot(path, path) <= 0) {
        start_from(stop.to_vec2());
        continue;
      }
      const Strict2 across = direction_of(right_of(path));
      const Strict shallowest = Strict(float_spacing(bounds_)) * 0.125;
      for (Strict depth = distance_ * 0.25; depth > shallowest; depth = depth * 0.25) {
        if (start_from((stop + across * depth).to_vec2()) || start_from((stop - across * depth).to_vec2()))
          break;
      }
    }
  }

  void grow_around(glm::vec2 hub, std::uint32_t bits) {
    const Wheel spokes = wheels_.about(hub, bits >> 20U);
    Neighborhood around(hub, spokes, squared_);
    around.avoid_all(grid_, reach_);
    around.take_open_spokes(bits >> 28U, grid_, [&](glm::vec2 point) {
      if (!is_allowed(point)) return false;
      add(point);
      return true;
    });
  }

  const Region& region_;
  const KeepOut& keep_out_;
  Rng& rng_;
  std::size_t limit_;
  Bounds bounds_;
  Strict distance_, squared_, spoke_, reach_;
  Wheels wheels_;
  PointGrid grid_;
  Vector<glm::vec2> points_;
};

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_DISC_FILL_HPP

// ---- playmath/spawn/scatter.hpp

#ifndef PLAYMATH_SPAWN_SCATTER_HPP
#define PLAYMATH_SPAWN_SCATTER_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <utility>
#include <vector>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {

/// The most points that `scatter` makes. It refuses at once when area / min_distance^2 is more than this,
/// unless a count is given.
inline constexpr std::size_t max_scatter_points = 20'000'000;

/// What `scatter` is asked for, beyond the spacing.
struct ScatterOptions {
  /// How many points are wanted, spread over the whole region and in random order; fewer come only if filling
  /// it gives fewer. By default the region is filled.
  std::optional<std::size_t> count{};
  /// Points to keep away from, inside the region or not. They are not part of the result.
  Span<const glm::vec2> avoid{};
  /// How far to keep from them; by default `min_distance`.
  std::optional<float> avoid_distance{};
  /// How far to keep from the border of a Hexagon, TileSet or Polygon.
  float margin = 0;
};

namespace detail {

inline constexpr Error too_many_points{
    ErrorCode::over_limit,
    "that would be more than spawn::max_scatter_points; raise the distance or ask for fewer"};

inline Result<void> validate_scatter(const Bounds& bounds, float area, float min_distance,
                                     const ScatterOptions& options) noexcept {
  for (const float distance : {min_distance, options.avoid_distance.value_or(min_distance)}) {
    if (const Result<void> valid = validate_distance(distance); !valid) return valid;
  }
  if (!is_within(bounds.lower, largest_coordinate) || !is_within(bounds.upper, largest_coordinate) ||
      !is_finite(area)) {
    return Error{ErrorCode::out_of_range,
                 "the region needs a finite area, and bounds within 1e15 of the origin"};
  }
  for (std::size_t i = 0; i < options.avoid.size(); ++i) {
    if (!is_finite(options.avoid[i]))
      return Error{ErrorCode::not_finite, "the points to avoid must be finite", i};
  }
  const bool too_many =
      options.count ? *options.count > max_scatter_points
                    : Strict(area) / min_distance / min_distance > static_cast<double>(max_scatter_points);
  if (too_many) return too_many_points;
  return {};
}

/// Keeps `count` of the points, or all if there are fewer, in random order. The first stays: it is a uniform
/// sample, whereas a few points far apart lean toward the border.
inline void keep_random(Vector<glm::vec2>& points, std::size_t count, Rng& rng) {
  count = (std::min)(count, points.size());
  for (std::size_t i = 1; i < count; ++i)
    std::swap(points[i], points[i + rng.below(static_cast<std::uint32_t>(points.size() - i))]);
  points.resize(count);
}

template <class Region>
Result<Vector<glm::vec2>> scatter_points(const Region& whole, Rng& rng, float min_distance,
                                         const ScatterOptions& options) {
  if (const Result<void> valid = validate_margin<Region>(options.margin); !valid) return valid.error();
  const auto& region = detail::inset(whole, options.margin);
  const float area = region.area();
  if (const Result<void> valid = validate_scatter(region.bounds(), area, min_distance, options); !valid)
    return valid.error();
  if (area <= 0 || options.count == std::size_t{0}) return Vector<glm::vec2>();

  const KeepOut keep_out(region.bounds(), options.avoid, options.avoid_distance.value_or(min_distance));
  const std::size_t limit = max_scatter_points * (options.count ? 2 : 1);
  Rng draws = rng;
  // With a count, the region is filled at the distance that gives a few too many, and more closely if it did
  // not.
  const Strict wanted = static_cast<double>(options.count.value_or(1));
  Strict distance = options.count ? square_root(Strict(area) * 0.75 / wanted) : 0;
  for (int round = 1;; ++round) {
    distance = (std::max)(distance, Strict(min_distance));
    std::optional<Vector<glm::vec2>> points = DiscFill(region, keep_out, draws, distance, limit).run();
    if (!points) return too_many_points;
    const Strict found = static_cast<double>(points->size());
    // Going closer finds nothing below the spacing of floats, or if seven halvings found no room at all.
    const bool is_last = distance <= min_distance || distance < float_spacing(region.bounds()) ||
                         (points->empty() && round >= 8);
    if (found >= wanted || is_last) {
      if (options.count) keep_random(*points, *options.count, draws);
      rng = draws;
      return std::move(*points);
    }
    distance = distance * (std::max)(Strict(0.5), square_root(found / wanted) * 0.95);
  }
}

inline constexpr Error output_too_short{ErrorCode::size_mismatch, "the output is shorter than the count"};

inline Result<std::vector<glm::vec2>> copied(const Result<Vector<glm::vec2>>& points) {
  if (!points) return points.error();
  return std::vector<glm::vec2>(points->begin(), points->end());
}

inline Result<std::size_t> copied_to(Span<glm::vec2> out, const Result<Vector<glm::vec2>>& points) noexcept {
  if (!points) return points.error();
  std::copy(points->begin(), points->end(), out.begin());
  return points->size();
}

}  // namespace detail

/// Poisson-disk points: all inside the region, none nearer another than `min_distance`, and reaching every
/// island and thin arm. Time and memory grow with the number of points. Fails, and leaves `rng` as it was,
/// for a distance outside 1e-18 to 1e15 or past max_scatter_points.
template <class Region>
Result<std::vector<glm::vec2>> scatter(const Region& region, Rng& rng, float min_distance,
                                       const ScatterOptions& options = {}) {
  return detail::copied(detail::scatter_points(region, rng, min_distance, options));
}

/// The same into the caller's buffer, whose size is the count unless the options give a smaller one. Returns
/// how many points it wrote. Its working memory is still allocated.
template <class Region>
Result<std::size_t> scatter(const Region& region, Rng& rng, float min_distance, Span<glm::vec2> out,
                            ScatterOptions options = {}) {
  options.count = options.count.value_or(out.size());
  if (*options.count > out.size()) return detail::output_too_short;
  return detail::copied_to(out, detail::scatter_points(region, rng, min_distance, options));
}

}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_SCATTER_HPP

// ---- playmath/spawn/detail/disc_tree.hpp

#ifndef PLAYMATH_SPAWN_DETAIL_DISC_TREE_HPP
#define PLAYMATH_SPAWN_DETAIL_DISC_TREE_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

/// Points that each keep others a distance of their own away, in a quadtree. Unlike a grid, it stays quick
/// however much the distances differ. Its shape decides only what is looked at, never an answer.
class DiscTree {
 public:
  struct Disc {
    glm::vec2 center;
    float distance;
  };

  /// Points may lie outside the bounds too.
  explicit DiscTree(const Bounds& bounds)
      : middle_((Strict2(bounds.lower) + Strict2(bounds.upper)) * 0.5),
        half_size_((std::max)(bounds.upper.x - middle_.x, bounds.upper.y - middle_.y)),
        nodes_(1) {}

  /// Whether either is nearer the other than its distance.
  static bool conflict(const Disc& a, const Disc& b) noexcept {
    const Strict distance = (std::max)(a.distance, b.distance);
    return squared_distance(a.center, b.center) < distance * distance * (1 + float_doubt);
  }

  /// A disc of the tree that conflicts with this one, if any does.
  std::optional<Disc> find_conflict(const Disc& disc) const noexcept {
    std::uint32_t pending[3 * max_depth + 4];
    std::size_t count = 0;
    pending[count++] = 0;
    while (count > 0) {
      const Node& node = nodes_[pending[--count]];
      for (std::uint32_t i = node.newest; i != none; i = entries_[i].older) {
        if (conflict(disc, entries_[i].disc)) return entries_[i].disc;
      }
      if (node.children == none) continue;
      for (std::uint32_t child = node.children; child < node.children + 4; ++child) {
        pending[count] = child;
        count += nodes_[child].may_conflict(disc) ? 1U : 0U;
      }
    }
    return std::nullopt;
  }

  void add(const Disc& disc) {
    Strict2 middle = middle_;
    Strict half_size = half_size_;
    std::uint32_t node = 0;
    for (std::size_t depth = 0; depth < max_depth; ++depth) {
      if (nodes_[node].count >= leaf_size) split(node, middle);
      if (nodes_[node].children == none) break;
      nodes_[node].include(disc);
      const std::uint32_t quarter = quarter_of(disc.center, middle);
      half_size = half_size * 0.5;
      middle = middle +
               Strict2(quarter % 2 == 1 ? half_size : -half_size, quarter / 2 == 1 ? half_size : -half_size);
      node = nodes_[node].children + quarter;
    }
    entries_.push_back({disc, none});
    link(static_cast<std::uint32_t>(entries_.size() - 1), nodes_[node]);
  }

 private:
  static constexpr std::uint32_t none = 0xFFFFFFFFU;
  static constexpr std::uint32_t leaf_size = 6;
  /// Only points that coincide, or lie outside the bounds, get this deep.
  static constexpr std::size_t max_depth = 48;

  struct Entry {
    Disc disc;
    std::uint32_t older;
  };

  struct Node {
    Bounds box{{1e18F, 1e18F}, {-1e18F, -1e18F}};  ///< Around the centers below it.
    float longest = 0;                             ///< Of their distances.
    std::uint32_t children = none;                 ///< The first of four.
    std::uint32_t newest = none;                   ///< Of a leaf's entries.
    std::uint32_t count = 0;

    void include(const Disc& disc) noexcept {
      include_in(box, disc.center);
      longest = (std::max)(longest, disc.distance);
    }
    /// In plain floats, and so with room for their rounding.
    bool may_conflict(const Disc& disc) const noexcept {
      const float across =
          (std::max)((std::max)(box.lower.x - disc.center.x, disc.center.x - box.upper.x), 0.0F);
      const float up = (std::max)((std::max)(box.lower.y - disc.center.y, disc.center.y - box.upper.y), 0.0F);
      const float distance = (std::max)(longest, disc.distance);
      return across * across + up * up <= distance * distance * 1.001F;
    }
  };

  static std::uint32_t quarter_of(glm::vec2 point, Strict2 middle) noexcept {
    return (point.x >= middle.x ? 1U : 0U) + (point.y >= middle.y ? 2U : 0U);
  }

  void link(std::uint32_t entry, Node& leaf) noexcept {
    entries_[entry].older = std::exchange(leaf.newest, entry);
    leaf.include(entries_[entry].disc);
    ++leaf.count;
  }

  void split(std::uint32_t node, Strict2 middle) {
    const auto children = static_cast<std::uint32_t>(nodes_.size());
    nodes_.resize(children + 4);
    nodes_[node].children = children;
    nodes_[node].count = 0;
    for (std::uint32_t entry = std::exchange(nodes_[node].newest, none); entry != none;) {
      const std::uint32_t older = entries_[entry].older;
      link(entry, nodes_[children + quarter_of(entries_[entry].disc.center, middle)]);
      entry = older;
    }
  }

  Strict2 middle_;
  Strict half_size_;
  Vector<Node> nodes_;
  Vector<Entry> entries_;
};

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_DISC_TREE_HPP

// ---- playmath/spawn/detail/varied_fill.hpp

#ifndef PLAYMATH_SPAWN_DETAIL_VARIED_FILL_HPP
#define PLAYMATH_SPAWN_DETAIL_VARIED_FILL_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

inline namespace PLAYMATH_DETAIL_SIMD {

/// Fills a region with points that each keep their own distance from all others. It grows from point to point
/// as DiscFill does, but takes the closest-spaced parts first: otherwise one point of a sparse part could
/// keep a small dense part beside it empty.
template <class Region, class DistanceAt>
class VariedFill {
 public:
  /// `too_many` is the error for more points than `limit`.
  VariedFill(const Region& region, const DistanceAt& distance_at, const KeepOut& keep_out, Rng& rng,
             std::size_t limit, const Error& too_many)
      : region_(region),
        distance_at_(distance_at),
        keep_out_(keep_out),
        rng_(rng),
        limit_(limit),
        too_many_(too_many),
        spacing_(float_spacing(region.bounds())),
        wheels_(1),
        tree_(region.bounds()) {}

  /// A point that the others keep their own distances from.
  void avoid(glm::vec2 point) {
    if (!is_within(point, 4 * largest_coordinate) || tree_.find_conflict({point, 1e-18F})) return;
    tree_.add({point, 0});
  }

  Result<Vector<glm::vec2>> run() {
    survey();
    grow();
    for (std::size_t misses = 0; misses < 128 + points_.size() / 4 && !error_;) {
      if (!start_from(disc_at(region_.sample(rng_)))) ++misses;
    }
    Landmarks::visit_all(
        region_, [&](Strict2 from, Strict2 to) { start_along(from, to); }, 0);
    if (error_) return *error_;
    return std::move(points_);
  }

 private:
  using Disc = DiscTree::Disc;

  /// A point that waits for its turn: to be placed if it still has room, and then to try its neighbors.
  struct Turn {
    std::uint64_t order;  ///< Its distance to half an octave, then random bits, then a serial number.
    Disc disc;
    bool is_placed;

    friend bool operator<(const Turn& a, const Turn& b) noexcept { return a.order > b.order; }
  };

  static std::uint32_t grade_of(const Disc& disc) noexcept { return bits_of(disc.distance) >> 22U; }

  /// Nothing for a point that is not allowed.
  std::optional<Disc> disc_at(glm::vec2 point) {
    if (error_ || !is_within(point, largest_coordinate) || !region_.contains(point)) return std::nullopt;
    if (!keep_out_.grid.empty() && !is_clear(keep_out_.grid, point, keep_out_.squared)) return std::nullopt;
    const auto distance = static_cast<float>(distance_at_(point));
    if (const Result<void> valid = validate_distance(distance); !valid) error_ = valid.error();
    return error_ ? std::nullopt : std::optional<Disc>({point, distance});
  }

  void wait(const Disc& disc, bool is_placed) {
    turns_.push_back(
        {std::uint64_t{grade_of(disc)} << 54U | rng_() >> 42U << 32U | serial_++, disc, is_placed});
    std::push_heap(turns_.begin(), turns_.end());
  }

  void place(const Disc& disc) {
    tree_.add(disc);
    points_.push_back(disc.center);
    if (points_.size() > limit_) error_ = too_many_;
  }

  /// Samples the region, to refuse too many points before they are made and to find its dense parts. The
  /// samples go last in their grades, since many starts at once would leave gaps between their patches.
  void survey() {
    constexpr int samples = 1024;
    Strict density = 0;
    for (int i = 0; i < samples; ++i) {
      const std::optional<Disc> disc = disc_at(region_.sample(rng_));
      if (!disc) continue;
      density = density + 1 / (Strict(disc->distance) * disc->distance);
      turns_.push_back({(std::uint64_t{grade_of(*disc) + 1} << 54U) - (std::uint64_t{1} << 32U) + serial_++,
                        *disc, false});
    }
    std::make_heap(turns_.begin(), turns_.end());
    if (!error_ && density / samples * region_.area() > static_cast<double>(limit_)) error_ = too_many_;
  }

  void grow() {
    while (!turns_.empty() && !error_) {
      std::pop_heap(turns_.begin(), turns_.end());
      const Turn turn = turns_.back();
      turns_.pop_back();
      if (!turn.is_placed && tree_.find_conflict(turn.disc)) continue;
      if (!turn.is_placed) place(turn.disc);
      grow_around(turn.disc);
    }
  }

  void grow_around(const Disc& hub) {
    const auto bits = static_cast<std::uint32_t>(rng_() >> 32U);
    const Wheel spokes = wheels_.about({0, 0}, bits);
    // What is in the way of one spoke is mostly in the way of the next, and a first look at it needs no
    // distance.
    Disc blocker = hub;
    for (std::size_t i = 0; i < spoke_count; ++i) {
      const std::size_t spoke = (i + (bits >> 28U)) % spoke_count;
      const auto tip_at = [&](float distance) {
        const Strict reach = Strict(distance) * (1 + 0x1p-10) + spacing_ * 0.75;
        return (Strict2(hub.center) + Strict2(spokes.x[spoke], spokes.y[spoke]) * reach).to_vec2();
      };
      if (DiscTree::conflict({tip_at(hub.distance), 0}, blocker)) continue;
      std::optional<Disc> disc = disc_at(tip_at(hub.distance));
      // Toward a sparser part, the new point's own distance is the one that counts.
      for (int tries = 0; tries < 3 && disc && DiscTree::conflict(*disc, hub); ++tries)
        disc = disc_at(tip_at(disc->distance));
      if (!disc) continue;
      if (const std::optional<Disc> other = tree_.find_conflict(*disc)) {
        blocker = *other;
        continue;
      }
      const bool is_due = grade_of(*disc) <= grade_of(hub);
      if (is_due) place(blocker = *disc);
      wait(*disc, is_due);
    }
  }

  bool start_from(const std::optional<Disc>& disc) {
    if (!disc || tree_.find_conflict(*disc)) return false;
    wait(*disc, false);
    grow();
    return true;
  }

  /// Looks for room at the middle of a piece of the outline, and then in its halves, down to half a distance.
  void start_along(Strict2 from, Strict2 to) {
    const Strict2 middle = (from + to) * 0.5;
    const std::optional<glm::vec2> point = round_into(region_, middle);
    const std::optional<Disc> disc = point ? disc_at(*point) : std::nullopt;
    start_from(disc);
    if (!disc || length(to - from) <= (std::max)(Strict(disc->distance), spacing_ * 4)) return;
    start_along(from, middle);
    start_along(middle, to);
  }

  const Region& region_;
  const DistanceAt& distance_at_;
  const KeepOut& keep_out_;
  Rng& rng_;
  std::size_t limit_;
  Error too_many_;
  Strict spacing_;
  Wheels wheels_;
  DiscTree tree_;
  Vector<Turn> turns_;  ///< A heap.
  Vector<glm::vec2> points_;
  std::uint32_t serial_ = 0;
  std::optional<Error> error_;
};

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_VARIED_FILL_HPP

// ---- playmath/spawn/scatter_varied.hpp

#ifndef PLAYMATH_SPAWN_SCATTER_VARIED_HPP
#define PLAYMATH_SPAWN_SCATTER_VARIED_HPP

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <utility>
#include <vector>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {

namespace detail {

template <class Region, class DistanceAt>
Result<Vector<glm::vec2>> scatter_varied_points(const Region& whole, Rng& rng, const DistanceAt& distance_at,
                                                const ScatterOptions& options) {
  if (const Result<void> valid = validate_margin<Region>(options.margin); !valid) return valid.error();
  const auto& region = detail::inset(whole, options.margin);
  const float area = region.area();
  if (const Result<void> valid = validate_scatter(region.bounds(), area, largest_coordinate, options); !valid)
    return valid.error();
  if (area <= 0 || options.count == std::size_t{0}) return Vector<glm::vec2>();

  const KeepOut keep_out(region.bounds(), options.avoid_distance ? options.avoid : Span<const glm::vec2>(),
                         options.avoid_distance.value_or(1));
  Rng draws = rng;
  VariedFill fill(region, distance_at, keep_out, draws, max_scatter_points, too_many_points);
  if (!options.avoid_distance) {
    for (const glm::vec2 point : options.avoid) fill.avoid(point);
  }
  Result<Vector<glm::vec2>> points = fill.run();
  if (!points) return points;
  if (options.count && !points->empty()) {
    // keep_random keeps the first point, which here is from the densest part.
    std::swap(points->front(), (*points)[draws.below(static_cast<std::uint32_t>(points->size()))]);
    keep_random(*points, *options.count, draws);
  }
  rng = draws;
  return points;
}

}  // namespace detail

/// `scatter` with a distance that varies over the region: distance_at(point) gives a float for a point
/// inside, and no other point comes nearer that point than this. It is also the default for `avoid_distance`.
/// With a count, it fills the region and keeps that many at random. Fails, and leaves `rng` as it was, for a
/// distance outside 1e-18 to 1e15 or past max_scatter_points.
template <class Region, class DistanceAt>
Result<std::vector<glm::vec2>> scatter_varied(const Region& region, Rng& rng, const DistanceAt& distance_at,
                                              const ScatterOptions& options = {}) {
  return detail::copied(detail::scatter_varied_points(region, rng, distance_at, options));
}

/// The same into the caller's buffer, as for `scatter`.
template <class Region, class DistanceAt>
Result<std::size_t> scatter_varied(const Region& region, Rng& rng, const DistanceAt& distance_at,
                                   Span<glm::vec2> out, ScatterOptions options = {}) {
  options.count = options.count.value_or(out.size());
  if (*options.count > out.size()) return detail::output_too_short;
  return detail::copied_to(out, detail::scatter_varied_points(region, rng, distance_at, options));
}

}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_SCATTER_VARIED_HPP

// ---- playmath/spawn/slide.hpp

#ifndef PLAYMATH_SPAWN_SLIDE_HPP
#define PLAYMATH_SPAWN_SLIDE_HPP

#include <glm/vec2.hpp>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {

namespace detail {

/// How far a straight move from a point of the region gets, and the outward normal of what stops it.
struct Advance {
  glm::vec2 end;
  std::optional<Strict2> wall;
};

template <class Region>
Advance advance(const Region& region, glm::vec2 from, Strict2 move) {
  // No move that is longer than the region can end in it, and this keeps the end a finite float.
  const Bounds bounds = region.bounds();
  const Strict longest = length(Strict2(bounds.upper) - Strict2(bounds.lower)) * 2;
  if (length(move) > longest) move = direction_of(move) * longest;
  const glm::vec2 to = (Strict2(from) + move).to_vec2();
  const std::optional<Exit> exit = region.exit(from, to);
  // A user's region may round its exit to a point just outside.
  const glm::vec2 end = round_into(region, Strict2(exit ? exit->point : to)).value_or(from);
  return {end, exit ? std::optional<Strict2>(Strict2(exit->normal)) : std::nullopt};
}

/// The part of a move that runs along a wall. It leans a few float spacings away, so that rounding does not
/// run it into the same wall again.
inline Strict2 along_wall(Strict2 move, Strict2 outward, const Bounds& bounds) noexcept {
  const Strict2 along = move - outward * dot(move, outward);
  const Strict lean = Strict(float_spacing(bounds)) * 2 + length(along) * 0x1p-22;
  return along - outward * lean;
}

/// From a point of the region to another.
template <class Region>
glm::vec2 slide_within(const Region& region, glm::vec2 from, Strict2 wanted) {
  Strict2 move = wanted;
  // Two walls make a corner; more come only where the border curves.
  for (int walls = 0; walls < 4; ++walls) {
    const Advance moved = detail::advance(region, from, move);
    if (!moved.wall) return moved.end;
    const Strict whole = length(move);
    const Strict done = length(Strict2(moved.end) - Strict2(from));
    from = moved.end;
    if (done >= whole) break;
    // What is left of the move as it was wanted, so that no second wall turns it back.
    wanted = wanted * (1 - done / whole);
    if (magnitude(cross(wanted, *moved.wall)) <= float_spacing(region.bounds())) break;
    move = along_wall(wanted, *moved.wall, region.bounds());
  }
  return from;
}

inline constexpr Error no_room{
    ErrorCode::out_of_range,
    "the position is outside the region, or there is no room near it for the margin"};

}  // namespace detail

/// Where a disc of radius `margin` ends up that is moved by `offset` and slides along the walls that it
/// meets. It passes through none, however long the move. A disc that overlaps a wall is first moved clear, by
/// up to twice its radius. Fails if that finds no room, or if `position` is outside.
template <class Region>
Result<glm::vec2> slide(const Region& region, glm::vec2 position, glm::vec2 offset, float margin = 0) {
  if (const Result<void> valid = detail::validate_margin<Region>(margin); !valid) return valid.error();
  if (!detail::is_finite(position) || !detail::is_finite(offset))
    return Error{ErrorCode::not_finite, "a position and an offset must be finite"};
  const auto& room = detail::inset(region, margin);
  const std::optional<glm::vec2> start = detail::room_near(room, position);
  if (!start) return detail::no_room;
  return detail::slide_within(room, *start, detail::Strict2(offset));
}
template <class Region, class Position = glm::vec2, class Offset = glm::vec2,
          detail::IfDropsZ<Position, Offset> = 0>
Result<glm::vec2> slide(const Region&, const Position&, const Offset&, float = 0) = delete;

}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_SLIDE_HPP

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

// ---- playmath/spawn/detail/legs.hpp

#ifndef PLAYMATH_SPAWN_DETAIL_LEGS_HPP
#define PLAYMATH_SPAWN_DETAIL_LEGS_HPP

#include <algorithm>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

using namespace playmath::detail;

/// What the end of a leg means. Saves hold these numbers.
enum class LegEnd : std::uint8_t {
  chosen = 0,  ///< A target of the walker's own choice. A leg of no length found none, and is no arrival.
  kept = 1,    ///< A target that it was given, or kept after a push.
  detour = 2,  ///< A turn on the way to such a target.
};

/// A straight walk that stays inside a region.
struct Leg {
  glm::vec2 from{0, 0};
  glm::vec2 target{0, 0};
  Strict2 heading{1, 0};
  Strict length;         ///< Up to the target, the edge of the arrival radius, or a detour's turn.
  glm::vec2 wall{0, 0};  ///< The outward normal, if the target is on the border.
  bool has_wall = false;
  LegEnd end = LegEnd::chosen;

  static Leg between(glm::vec2 from, glm::vec2 target) noexcept {
    const Strict2 path = Strict2(target) - Strict2(from);
    return {from, target, direction_of(path), square_root(dot(path, path))};
  }

  std::optional<glm::vec2> wall_at_target() const noexcept {
    return has_wall ? std::optional<glm::vec2>(wall) : std::nullopt;
  }

  Strict2 at(Strict walked) const noexcept { return Strict2(from) + heading * walked; }
};

/// Evenly between -1 and 1, neither included.
inline Strict signed_unit(Rng& rng) noexcept { return (Strict(rng.unit()) + 0x1p-25) * 2 - 1; }

/// Straight on to the border: in any direction from the open, and from a wall by the cosine law. In the plane
/// that makes the sine of the angle from the normal uniform, and it is the one law under which a walker's
/// time spreads evenly over any shape (Knudsen's, for a gas between rough walls).
template <class Region>
Leg leg_to_border(const Region& region, Rng& rng, glm::vec2 from, std::optional<glm::vec2> wall) {
  const Strict draw = signed_unit(rng);
  const Strict2 heading = wall ? rotated(Strict2(*wall), {-square_root(1 - draw * draw), draw})
                               : cosine_and_sine(draw * (full_turn / 2));
  const Bounds bounds = region.bounds();
  const Strict beyond = length(Strict2(bounds.upper) - Strict2(bounds.lower)) * 2;
  const std::optional<Exit> exit = region.exit(from, (Strict2(from) + heading * beyond).to_vec2());
  if (!exit) return Leg::between(from, from);
  // A user's region may round its exit to a point just outside.
  const std::optional<glm::vec2> end = round_into(region, Strict2(exit->point));
  Leg leg = Leg::between(
      from, end ? *end : (Strict2(from) + heading * (beyond * exit->time * (1 - 0x1p-12))).to_vec2());
  // Wedged in a corner, a walker would only ever try the half turn that this wall allows.
  leg.has_wall = leg.length > 0 && is_finite(exit->normal);
  if (leg.has_wall) leg.wall = exit->normal;
  return leg;
}

/// To a random point in plain sight and beyond the arrival radius. Where the region offers none, as on a
/// small island or in a maze, it goes a random part of the way to the border.
template <class Region>
Leg leg_to_target(const Region& region, Rng& rng, glm::vec2 from, Strict arrival_radius) {
  for (int tries = 0; tries < 8; ++tries) {
    Leg leg = Leg::between(from, region.sample(rng));
    if (leg.length <= arrival_radius || detail::is_blocked(region, from, leg.target)) continue;
    leg.length = leg.length - arrival_radius;
    return leg;
  }
  Leg leg = leg_to_border(region, rng, from, std::nullopt);
  const std::optional<glm::vec2> target = round_into(region, leg.at(leg.length * rng.unit()));
  leg = Leg::between(from, target.value_or(from));
  if (leg.length > arrival_radius) leg.length = leg.length - arrival_radius;
  return leg;
}

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_LEGS_HPP

// ---- playmath/spawn/detail/detour.hpp

#ifndef PLAYMATH_SPAWN_DETAIL_DETOUR_HPP
#define PLAYMATH_SPAWN_DETAIL_DETOUR_HPP

#include <algorithm>
#include <glm/vec2.hpp>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

/// The next leg toward a target that may be out of sight: straight to it, or else up to the wall in the way,
/// and then along that wall until the target shows. Each leg ends nearer the target. Nothing if none can, as
/// when the wall stands square to the way, or in a corner.
template <class Region>
std::optional<Leg> leg_toward(const Region& region, glm::vec2 from, glm::vec2 target, Strict arrival_radius) {
  const Strict rounding = Strict(float_spacing(region.bounds())) * 8;
  const auto toward_target = [&](glm::vec2 point) { return Strict2(target) - Strict2(point); };
  const auto is_there = [&](glm::vec2 point) {
    return length(toward_target(point)) <= arrival_radius + rounding;
  };
  const auto detour_to = [&](glm::vec2 turn) {
    Leg leg = Leg::between(from, turn);
    leg.target = target;
    leg.end = LegEnd::detour;
    return leg;
  };

  const Strict2 way = toward_target(from);
  const Advance straight = detail::advance(region, from, way);
  const Strict free = length(Strict2(straight.end) - Strict2(from));
  if (!straight.wall || is_there(straight.end)) {
    Leg leg = Leg::between(from, target);
    leg.length = std::clamp<Strict>(leg.length - arrival_radius, 0, free);
    leg.end = LegEnd::kept;
    return leg;
  }
  // Short legs would creep along a wall that it meets at a shallow angle.
  const Strict least_gain = length(way) * 0x1p-10 + rounding;
  const auto gains = [&](glm::vec2 point) { return length(toward_target(point)) < length(way) - least_gain; };
  if (gains(straight.end)) return detour_to(straight.end);

  // Sliding gains until the target is square to the wall. If it shows from there, find how soon it does.
  const auto slid = [&](Strict share) {
    return detail::advance(region, from, along_wall(way * share, *straight.wall, region.bounds())).end;
  };
  const auto shows_target = [&](glm::vec2 point) {
    return is_there(detail::advance(region, point, toward_target(point)).end);
  };
  glm::vec2 turn = slid(1);
  if (!gains(turn)) return std::nullopt;
  if (!shows_target(turn)) return detour_to(turn);
  Strict share = 1;
  for (const double less : {0x1p-1, 0x1p-2, 0x1p-3, 0x1p-4, 0x1p-5}) {
    const glm::vec2 sooner = slid(share - less);
    if (!gains(sooner) || !shows_target(sooner)) continue;
    turn = sooner;
    share = share - less;
  }
  return detour_to(turn);
}

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_DETOUR_HPP

// ---- playmath/spawn/wander_options.hpp

#ifndef PLAYMATH_SPAWN_WANDER_OPTIONS_HPP
#define PLAYMATH_SPAWN_WANDER_OPTIONS_HPP

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {

/// How a Wanderer chooses where to go next.
enum class Roam {
  targets,  ///< To random points in plain sight. It looks purposeful, and crowds the middle of the region.
  bounce,   ///< From border to border, leaving each by the cosine law. It spends equal time in equal areas.
};

/// How a Wanderer walks.
struct WanderOptions {
  float speed = 1;            ///< Units per second; not negative.
  float arrival_radius = 0;   ///< How near a target counts as there. Roam::bounce always goes all the way.
  Roam roam = Roam::targets;  ///< How it chooses where to go next.
  /// How far it keeps from the border of a Hexagon, TileSet or Polygon: its body's radius.
  float margin = 0;
};

}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_WANDER_OPTIONS_HPP

// ---- playmath/spawn/detail/wanderer_save.hpp

#ifndef PLAYMATH_SPAWN_DETAIL_WANDERER_SAVE_HPP
#define PLAYMATH_SPAWN_DETAIL_WANDERER_SAVE_HPP

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

/// All that a Wanderer is.
struct WanderState {
  Leg leg;
  Strict walked;  ///< Along the leg.
  Rng rng;
  std::uint64_t arrivals = 0;
  glm::vec2 position{0, 0};
  WanderOptions options;
};

/// The body of a save; docs/format.md is the specification.
template <class Writer>
void write_wanderer(Writer& out, const WanderState& state) noexcept {
  const auto point = [&](glm::vec2 value) {
    out.f32(value.x);
    out.f32(value.y);
  };
  const Leg& leg = state.leg;
  out.f32(state.options.speed);
  out.f32(state.options.arrival_radius);
  out.f32(state.options.margin);
  out.u8(state.options.roam == Roam::bounce ? 1 : 0);
  out.u64(state.rng.state());
  out.varint(state.arrivals);
  point(state.position);
  point(leg.target);
  point(leg.from);
  for (const Strict number : {leg.heading.x, leg.heading.y, leg.length, state.walked})
    out.f64(number.value());
  out.u8(static_cast<std::uint8_t>(leg.end));
  out.u8(leg.has_wall ? 1 : 0);
  if (leg.has_wall) point(leg.wall);
}

/// The message of the first rule that the finite numbers of a state break, or null. Whether it suits a region
/// shows only when it steps, which never takes it outside.
inline const char* flaw_in(const WanderState& state) noexcept {
  const WanderOptions& options = state.options;
  const Leg& leg = state.leg;
  if (options.speed < 0 || options.arrival_radius < 0 || options.margin < 0)
    return "the save holds a negative speed, arrival radius or margin";
  if (magnitude(leg.heading.x) > 2 || magnitude(leg.heading.y) > 2 ||
      magnitude(dot(leg.heading, leg.heading) - 1) > 0x1p-40)
    return "the save holds a heading that is not of unit length";
  // A detour ends nearer the target than it starts, so it is less than twice as long as the straight way.
  if (leg.length < 0 ||
      leg.length > length(Strict2(leg.target) - Strict2(leg.from)) * (leg.end == LegEnd::detour ? 2 : 1))
    return "the save holds a leg whose length is negative, or goes past its target";
  if (state.walked < 0 || state.walked > leg.length)
    return "the save holds a wanderer that is not between the ends of its leg";
  if (leg.has_wall && options.roam != Roam::bounce)
    return "the save holds a wall for a wanderer that does not bounce";
  return nullptr;
}

inline Result<WanderState> read_wanderer(Span<const std::byte> bytes) noexcept {
  Result<ByteReader> opened = open_envelope(SaveKind::wanderer, bytes);
  if (!opened) return opened.error();
  ByteReader& in = *opened;
  const auto finite = [&](auto number) {
    if (!is_finite(number)) in.fail("the save holds a NaN or an infinity");
    return number;
  };
  const auto point = [&] {
    const float x = finite(in.f32());
    return glm::vec2(x, finite(in.f32()));
  };
  const auto below = [&](unsigned count) {
    const std::uint8_t number = in.u8();
    if (number >= count) in.fail("the save holds a kind of roaming, of leg or of wall that does not exist");
    return number;
  };

  WanderState state;
  Leg& leg = state.leg;
  for (float* number : {&state.options.speed, &state.options.arrival_radius, &state.options.margin})
    *number = finite(in.f32());
  state.options.roam = below(2) == 1 ? Roam::bounce : Roam::targets;
  state.rng = Rng(in.u64());
  state.arrivals = in.varint();
  for (glm::vec2* place : {&state.position, &leg.target, &leg.from}) *place = point();
  for (Strict* number : {&leg.heading.x, &leg.heading.y, &leg.length, &state.walked})
    *number = finite(in.f64());
  leg.end = static_cast<LegEnd>(below(3));
  leg.has_wall = below(2) == 1;
  if (leg.has_wall) leg.wall = point();
  if (const Result<void> whole = finish_reading(in); !whole) return whole.error();
  if (const char* flaw = flaw_in(state)) return Error{ErrorCode::corrupt, flaw};
  return state;
}

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_WANDERER_SAVE_HPP

// ---- playmath/spawn/wanderer.hpp

#ifndef PLAYMATH_SPAWN_WANDERER_HPP
#define PLAYMATH_SPAWN_WANDERER_HPP

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <type_traits>
#include <vector>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {

/// The most targets that one Wanderer::step may reach.
inline constexpr int max_arrivals_per_step = 10'000;

/// Something that walks about a region for ever, in straight legs, and never leaves it. Each carries its own
/// generator and the unused part of a step goes into the next leg, so its path depends neither on the tick
/// rate nor on other wanderers. It is trivially copyable and allocates only the vector that `save` returns.
class Wanderer {
 public:
  /// At the origin, with the default options; its first step chooses a target.
  Wanderer() = default;

  /// Starts at a point of the region, with its first target chosen. Takes one number from `rng` as its seed.
  /// A point nearer the border than the margin is first moved clear, by up to twice the margin.
  template <class Region>
  static Result<Wanderer> create(const Region& region, Rng& rng, glm::vec2 position,
                                 const WanderOptions& options = {}) {
    Wanderer wanderer;
    if (const Result<void> set = wanderer.set_speed(options.speed); !set) return set.error();
    if (!detail::is_finite(position) || !detail::is_finite(options.arrival_radius)) {
      return Error{ErrorCode::not_finite, "a wanderer's position and arrival radius must be finite"};
    }
    if (options.arrival_radius < 0)
      return Error{ErrorCode::out_of_range, "an arrival radius cannot be negative"};
    if (const Result<void> valid = detail::validate_margin<Region>(options.margin); !valid)
      return valid.error();
    const auto& room = detail::inset(region, options.margin);
    const std::optional<glm::vec2> start = detail::room_near(room, position);
    if (!start) return outside;
    wanderer.state_.options = options;
    wanderer.state_.rng = Rng(rng());
    wanderer.state_.position = *start;
    wanderer.set_out(room, std::nullopt);
    return wanderer;
  }
  /// GLM would keep (x, y) of a 3D position: pass xz(position).
  template <class Region, glm::length_t Size, class T, glm::qualifier Q,
            std::enable_if_t<(Size > 2), int> = 0>
  static Result<Wanderer> create(const Region&, Rng&, const glm::vec<Size, T, Q>&,
                                 const WanderOptions& = {}) = delete;

  /// Where it is now.
  [[nodiscard]] glm::vec2 position() const noexcept { return state_.position; }
  /// The unit vector along which it walks.
  [[nodiscard]] glm::vec2 heading() const noexcept { return state_.leg.heading.to_vec2(); }
  /// Where it is walking to.
  [[nodiscard]] glm::vec2 target() const noexcept { return state_.leg.target; }
  /// How many targets it has reached.
  [[nodiscard]] std::uint64_t arrivals() const noexcept { return state_.arrivals; }
  /// In units per second.
  [[nodiscard]] float speed() const noexcept { return state_.options.speed; }
  /// How near a target counts as there.
  [[nodiscard]] float arrival_radius() const noexcept { return state_.options.arrival_radius; }
  /// How it chooses where to go next.
  [[nodiscard]] Roam roam() const noexcept { return state_.options.roam; }
  /// How far it keeps from the border: the radius of its body.
  [[nodiscard]] float margin() const noexcept { return state_.options.margin; }

  /// Units per second; 0 stands still. The path stays the same.
  Result<void> set_speed(float speed) noexcept {
    if (!detail::is_finite(speed)) return Error{ErrorCode::not_finite, "a wanderer's speed must be finite"};
    if (speed < 0) return Error{ErrorCode::out_of_range, "a wanderer's speed cannot be negative"};
    state_.options.speed = speed;
    return {};
  }

  /// Walks for `dt` seconds. If the region has changed and the step would end outside it, the wanderer turns
  /// instead, and one that a new wall is too near is moved clear as by `create`. Fails, and changes nothing,
  /// if `dt` is negative or not finite, if the region no longer holds the wanderer, or past
  /// max_arrivals_per_step.
  template <class Region>
  Result<void> step(const Region& region, float dt) {
    if (!detail::is_finite(dt)) return Error{ErrorCode::not_finite, "dt must be finite"};
    if (dt < 0) return Error{ErrorCode::out_of_range, "dt cannot be negative"};
    if (!detail::has_walls<Region> && margin() > 0) return detail::validate_margin<Region>(margin());
    const auto& room = detail::inset(region, margin());
    const detail::Strict distance = detail::Strict(speed()) * dt;
    if (state_.walked + distance < state_.leg.length && move_to(room, state_.walked + distance)) return {};

    Wanderer next = *this;
    const Result<void> walked = next.walk_on(room, distance);
    if (walked) *this = next;
    return walked;
  }

  /// Moves it as `slide` would, and fails where that does. It keeps its target, and goes on as after
  /// `set_target`.
  template <class Region>
  Result<void> push(const Region& region, glm::vec2 offset) {
    const Result<glm::vec2> moved = spawn::slide(region, position(), offset, margin());
    if (!moved) return moved.error();
    if (*moved != position()) keep_target_from(*moved);
    return {};
  }

  /// Gives it a point of the region to walk to, after which it roams on. It slides round a corner that is in
  /// the way, but looks for no path: where it can get no nearer, it takes a target of its own and counts no
  /// arrival.
  template <class Region>
  Result<void> set_target(const Region& region, glm::vec2 target) {
    if (!detail::is_finite(target)) return Error{ErrorCode::not_finite, "a wanderer's target must be finite"};
    if (!region.contains(target))
      return Error{ErrorCode::out_of_range,
                   "the target is outside the region; take the region's closest_point to it"};
    detail::Leg& leg = state_.leg;
    if (leg.end != detail::LegEnd::chosen && !leg.has_wall && leg.target == target) return {};
    leg.target = target;
    leg.has_wall = false;
    keep_target_from(position());
    return {};
  }

  template <class Region, class Point, detail::IfDropsZ<Point> = 0>
  Result<void> push(const Region&, const Point&) = delete;
  template <class Region, class Point, detail::IfDropsZ<Point> = 0>
  Result<void> set_target(const Region&, const Point&) = delete;

  /// All of its state, without the region, as bytes that are the same on every platform and open in every
  /// later release.
  [[nodiscard]] std::vector<std::byte> save() const {
    return detail::save_to_vector(detail::SaveKind::wanderer,
                                  [this](auto& out) { detail::write_wanderer(out, state_); });
  }
  /// How many bytes that is: from 100 to 117.
  [[nodiscard]] std::size_t save_size() const noexcept {
    return detail::save_size([this](auto& out) { detail::write_wanderer(out, state_); });
  }
  /// The same into the start of a buffer, and gives the size. Fails if the buffer is too short.
  Result<std::size_t> save(Span<std::byte> out) const noexcept {
    return detail::save_to_buffer(
        detail::SaveKind::wanderer, [this](auto& writer) { detail::write_wanderer(writer, state_); }, out);
  }

  /// A wanderer that walks on exactly as the saved one would, given the same region. Fails on bytes that are
  /// truncated, damaged, newer, or hold a state that no wanderer can be in.
  static Result<Wanderer> load(Span<const std::byte> bytes) noexcept {
    const Result<detail::WanderState> state = detail::read_wanderer(bytes);
    if (!state) return state.error();
    Wanderer wanderer;
    wanderer.state_ = *state;
    return wanderer;
  }

 private:
  static constexpr Error outside{ErrorCode::out_of_range,
                                 "the wanderer is outside the region, or has no room for its margin; create "
                                 "one at a point that the region contains"};

  void begin(const detail::Leg& leg) noexcept {
    state_.leg = leg;
    state_.walked = 0;
  }

  /// For a target of its own choice.
  template <class Region>
  void set_out(const Region& region, std::optional<glm::vec2> wall) {
    begin(roam() == Roam::bounce ? detail::leg_to_border(region, state_.rng, position(), wall)
                                 : detail::leg_to_target(region, state_.rng, position(), arrival_radius()));
  }

  /// Leaves finding the way to the next step, by a detour of no length, so that many pushes cost one search.
  void keep_target_from(glm::vec2 place) noexcept {
    detail::Leg& leg = state_.leg;
    if (place != leg.target) leg.heading = detail::Leg::between(place, leg.target).heading;
    state_.position = leg.from = place;
    state_.walked = leg.length = 0;
    leg.end = detail::LegEnd::detour;
  }

  template <class Region>
  void head_for_target(const Region& region) {
    const detail::Leg& last = state_.leg;
    std::optional<detail::Leg> leg =
        detail::leg_toward(region, position(), last.target, last.has_wall ? 0 : arrival_radius());
    if (!leg) return set_out(region, std::nullopt);
    leg->wall = last.wall;
    leg->has_wall = last.has_wall;
    begin(*leg);
  }

  /// Along the leg, unless that is outside by more than rounding.
  template <class Region>
  bool move_to(const Region& region, detail::Strict walked) {
    const std::optional<glm::vec2> point = detail::round_into(region, state_.leg.at(walked));
    if (!point) return false;
    state_.position = *point;
    state_.walked = walked;
    return true;
  }

  template <class Region>
  Result<void> walk_on(const Region& region, detail::Strict distance) {
    const std::optional<glm::vec2> start = detail::room_near(region, position());
    if (!start) return outside;
    if (*start != position()) keep_target_from(*start);
    const detail::Leg& leg = state_.leg;
    for (int legs = 0; legs <= max_arrivals_per_step; ++legs) {
      const detail::Strict rest = leg.length - state_.walked;
      if (distance < rest ? move_to(region, state_.walked + distance) : distance <= 0 && rest <= 0) return {};
      const bool is_at_end = distance >= rest && move_to(region, leg.length);
      if (is_at_end) distance = distance - rest;
      if (is_at_end && leg.end != detail::LegEnd::detour) {
        state_.arrivals += rest > 0 || leg.end == detail::LegEnd::kept ? 1U : 0U;
        set_out(region, leg.wall_at_target());
      } else if (leg.end == detail::LegEnd::chosen || (!is_at_end && state_.walked <= 0 && legs > 0)) {
        // The second case is a way just found, yet closed: the region's `exit` and `contains` disagree.
        set_out(region, std::nullopt);
      } else {
        head_for_target(region);
      }
    }
    return Error{ErrorCode::over_limit,
                 "the step would reach more than spawn::max_arrivals_per_step targets; shorten it, or give "
                 "the wanderer more room"};
  }

  detail::WanderState state_;
};

}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_WANDERER_HPP

// ---- playmath/spawn.hpp

#ifndef PLAYMATH_SPAWN_HPP
#define PLAYMATH_SPAWN_HPP

// Placing things in a region and moving them about it: samples that pass a test, evenly spaced points and
// wanderers. A region is a Polygon, a hex::Hexagon, a hex::TileSet, or your own type (see core/region.hpp).

#endif  // PLAYMATH_SPAWN_HPP

// NOLINTEND
// clang-format on
