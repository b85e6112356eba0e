// playmath 1.1.0: dice.hpp, standalone. It needs C++17 and GLM.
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

// ---- playmath/dice/face.hpp

#ifndef PLAYMATH_DICE_FACE_HPP
#define PLAYMATH_DICE_FACE_HPP

#include <climits>
#include <cstddef>
#include <glm/ext/vector_float3.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice {

/// The handedness of the engine's axes. A built-in die is mirrored in X to look the same in both.
enum class Handedness {
  right,  ///< As in Godot, glTF and Blender.
  left,   ///< As in Unity and Unreal.
};

/// Which face carries the result.
enum class ReadFrom {
  top,     ///< The one that points most nearly up.
  bottom,  ///< The one on the table, as on a d4.
};

/// A side of a die that carries a value.
struct Face {
  glm::vec3 normal{};  ///< Outward, in the die's own frame.
  int value = 0;       ///< What the die reads when this face is shown. Any but `unlabelled`.
};

/// A point on or near a number, in the frame of the die's mesh.
struct Marker {
  glm::vec3 position{};  ///< It need not lie in the face: see `Die::from_markers`.
  int value = 0;         ///< The number there. Any but `unlabelled`.
};

/// The value of a triangle that belongs to a bevel or a rim.
inline constexpr int unlabelled = INT_MIN;

/// The most faces or triangles that a die is made from.
inline constexpr std::size_t max_triangles = std::size_t{1} << 20U;

}  // namespace dice
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_FACE_HPP

// ---- playmath/dice/draw_options.hpp

#ifndef PLAYMATH_DICE_DRAW_OPTIONS_HPP
#define PLAYMATH_DICE_DRAW_OPTIONS_HPP

#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice {

/// For `face_layouts` and `render_mesh`.
struct DrawOptions {
  /// The length that is taken off each face along its edges, up to half the way to its middle. 0 is sharp,
  /// 0.05 suits the built-in dice, and all of them take 0.1.
  float bevel = 0;
  /// That of the engine's axes; with the wrong one, numbers are mirrored. By default it is the one that a
  /// built-in die was made with, and `right` for any other die.
  std::optional<Handedness> handedness{};
  /// Whether v is 1 at the top of a texture, as in Unity. By default it is 0 there, as in glTF.
  bool v_up = false;
};

}  // namespace dice
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DRAW_OPTIONS_HPP

// ---- playmath/dice/reading.hpp

#ifndef PLAYMATH_DICE_READING_HPP
#define PLAYMATH_DICE_READING_HPP

#include <cmath>
#include <glm/ext/vector_float3.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice {

/// How a die lies.
enum class State {
  flat,     ///< On a face, to within the table's `max_tilt`.
  cocked,   ///< Leaning on something, or balanced on an edge, a bevel or a rim.
  invalid,  ///< The orientation or the Table cannot be used, so nothing was read.
};

/// Stands for a face's index where there is no face.
inline constexpr int no_face = -1;

/// What a die shows.
struct Reading {
  State state = State::invalid;  ///< Only a `flat` die has a result.
  int value = 0;                 ///< The value of the face that is nearest to being shown; 0 when invalid.
  int face = no_face;            ///< That face's index in `Die::faces()`.
  float cos_tilt = 0;            ///< The cosine of `tilt()`; 0 when invalid.

  /// The angle in radians between the table and the face that lies on it. Never NaN. Near zero, rounding
  /// makes it good to about 0.001.
  [[nodiscard]] float tilt() const noexcept {
    return std::acos(cos_tilt > 1 ? 1.0F : (cos_tilt < -1 ? -1.0F : cos_tilt));
  }
};

/// 3 degrees: above the warp of real colliders, and below the lean of most cocked dice.
inline constexpr float default_max_tilt = 0.052359878F;

/// What the dice lie on. A Z-up engine passes `Table{{0, 0, 1}}`.
struct Table {
  glm::vec3 up{0, 1, 0};              ///< Against gravity, in world space; any length from 1e-15 to 1e15.
  float max_tilt = default_max_tilt;  ///< The most that a flat die tilts, in radians; 0 or more.
  float height = 0;  ///< Of its surface above the origin, along `up`. Only `Tracker::update_at` uses it.
};

}  // namespace dice
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_READING_HPP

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

// ---- playmath/dice/detail/solid.hpp

#ifndef PLAYMATH_DICE_DETAIL_SOLID_HPP
#define PLAYMATH_DICE_DETAIL_SOLID_HPP

#include <cstddef>
#include <cstdint>
#include <glm/ext/vector_double3.hpp>
#include <glm/ext/vector_float3.hpp>
#include <glm/geometric.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

using playmath::detail::Vector;

/// One side of a solid, with a value or without.
struct Plane {
  glm::dvec3 normal{};  ///< Unit and outward.
  double distance = 1;  ///< From the solid's center.
  int value = unlabelled;
};

/// The directions that stand for a face while reading, in the die's frame.
struct Aim {
  glm::dvec3 shown{};  ///< Where up points when this face is shown best.
  /// `shown` times this is where up points while the die lies on this face: 1 or -1. It is 0 when lying on it
  /// shows nothing.
  double rest_sign = 1;
};

/// All that is known about a die's shape.
struct Solid {
  ReadFrom read_from = ReadFrom::top;
  Handedness handedness = Handedness::right;  ///< That of a built-in die; it matters only to drawing.
  Vector<Face> faces;
  Vector<Aim> aims;      ///< One for each face.
  Vector<Plane> planes;  ///< One for each face, then the largest bevels and rims.
  glm::dvec3 center{};
  double radius = 1;  ///< From the center to the farthest vertex.

  Vector<glm::vec3> vertices;
  Vector<std::uint32_t> indices;
  Vector<int> triangle_faces;

  /// Faces are added before any other plane.
  void add_face(const Plane& plane) {
    const bool from_top = read_from == ReadFrom::top;
    faces.push_back({glm::vec3(plane.normal), plane.value});
    aims.push_back({from_top ? plane.normal : -plane.normal, from_top ? -1.0 : 1.0});
    planes.push_back(plane);
  }
};

/// The labelled plane whose normal is nearest to a unit direction. Bevels count, as warping can shrink one of
/// several like faces into a bevel.
inline const Plane& nearest_labelled_plane(const Solid& solid, const glm::dvec3& direction) noexcept {
  const Plane* nearest = &solid.planes.front();
  double nearest_cosine = -2;
  for (const Plane& plane : solid.planes) {
    const double cosine = glm::dot(plane.normal, direction);
    if (cosine <= nearest_cosine || plane.value == unlabelled) continue;
    nearest = &plane;
    nearest_cosine = cosine;
  }
  return *nearest;
}

/// Whether these planes enclose a roughly regular tetrahedron, which always has a corner up and never a face.
inline bool is_tetrahedron(Span<const Plane> planes) noexcept {
  if (planes.size() != 4) return false;
  for (std::size_t a = 0; a < 4; ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      const double cosine = glm::dot(planes[a].normal, planes[b].normal);  // -1/3 on a regular one
      if (cosine < -0.7 || cosine > -0.05) return false;
    }
  }
  return true;
}

/// The solid has vertices, and `up` is in its frame.
inline glm::dvec3 lowest_vertex(const Solid& solid, const glm::dvec3& up) noexcept {
  glm::dvec3 lowest(solid.vertices.front());
  for (const glm::vec3& vertex : solid.vertices) {
    if (glm::dot(glm::dvec3(vertex) - lowest, up) < 0) lowest = glm::dvec3(vertex);
  }
  return lowest;
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_SOLID_HPP

// ---- playmath/dice/detail/sorted_order.hpp

#ifndef PLAYMATH_DICE_DETAIL_SORTED_ORDER_HPP
#define PLAYMATH_DICE_DETAIL_SORTED_ORDER_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>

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

// ---- playmath/core/detail/quaternion.hpp

#ifndef PLAYMATH_CORE_DETAIL_QUATERNION_HPP
#define PLAYMATH_CORE_DETAIL_QUATERNION_HPP

#include <algorithm>
#include <cmath>
#include <glm/ext/quaternion_double.hpp>
#include <glm/ext/quaternion_float.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

// These name each member of a quaternion, so that no GLM_FORCE_* setting changes what they do.

/// GLM's constructor takes its arguments in an order that depends on the version and on GLM_FORCE_* settings.
template <class T>
glm::qua<T> quat_wxyz(T w, T x, T y, T z) noexcept {
  glm::qua<T> quat;
  quat.w = w;
  quat.x = x;
  quat.y = y;
  quat.z = z;
  return quat;
}

template <class T>
glm::qua<T> identity_quat() noexcept {
  return quat_wxyz<T>(1, 0, 0, 0);
}

template <class T, glm::qualifier Q>
bool is_finite(const glm::qua<T, Q>& quat) noexcept {
  return is_finite(quat.w) && is_finite(quat.x) && is_finite(quat.y) && is_finite(quat.z);
}

template <class To, class From>
glm::qua<To> with_precision(const glm::qua<From>& q) noexcept {
  return quat_wxyz(static_cast<To>(q.w), static_cast<To>(q.x), static_cast<To>(q.y), static_cast<To>(q.z));
}

template <class T>
T largest_magnitude(const glm::qua<T>& q) noexcept {
  return (std::max)((std::max)(std::abs(q.w), std::abs(q.x)), (std::max)(std::abs(q.y), std::abs(q.z)));
}

template <class T>
T squared_length(const glm::qua<T>& q) noexcept {
  return (q.x * q.x + q.z * q.z) + (q.y * q.y + q.w * q.w);
}

template <class T>
glm::qua<T> divided(const glm::qua<T>& q, T divisor) noexcept {
  return quat_wxyz(q.w / divisor, q.x / divisor, q.y / divisor, q.z / divisor);
}

/// Unlike glm::normalize, this takes quaternions whose squared length would overflow or underflow, and gives
/// NaN for zero.
template <class T>
glm::qua<T> unit(const glm::qua<T>& q) noexcept {
  const T squared = squared_length(q);
  if (is_between(squared, T(1e-30), T(1e30))) return divided(q, std::sqrt(squared));
  const glm::qua<T> tamed = divided(q, largest_magnitude(q));
  return divided(tamed, std::sqrt(squared_length(tamed)));
}

/// The conjugate: for a unit quaternion, the opposite rotation.
template <class T>
glm::qua<T> reversed(const glm::qua<T>& q) noexcept {
  return quat_wxyz(q.w, -q.x, -q.y, -q.z);
}

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_QUATERNION_HPP

// ---- playmath/dice/detail/face_fit.hpp

#ifndef PLAYMATH_DICE_DETAIL_FACE_FIT_HPP
#define PLAYMATH_DICE_DETAIL_FACE_FIT_HPP

#include <cmath>
#include <cstddef>
#include <glm/common.hpp>
#include <glm/ext/matrix_double3x3.hpp>
#include <glm/matrix.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

inline constexpr double symmetry_angle = 0.07;  // radians between a turned normal and its match
/// The same for a die of normals alone. Typed or rounded, each of the two may be `symmetry_angle` off.
inline constexpr double rounded_symmetry_angle = 2 * symmetry_angle;
inline constexpr std::size_t most_fitted_faces = 256;

/// Looks, near a first guess, for a rotation that takes every face's normal to within an allowance of a
/// labelled plane's. Faces are paired with planes as in iterative closest point. The worst pair is then
/// brought closer by Lawson's algorithm: least squares, with each weight multiplied by its pair's last error.
class FaceFit {
 public:
  /// Face `from` stays paired with face `to`. The allowance is in radians.
  FaceFit(const Solid& solid, const glm::dquat& guess, std::size_t from, std::size_t to,
          double allowance) noexcept
      : solid_(solid),
        count_(solid.faces.size()),
        from_(from),
        to_(to),
        allowance_(allowance),
        rotation_(guess) {
    PLAYMATH_ASSERT(count_ <= most_fitted_faces);
  }

  /// Whether there is such a rotation. Call it before the other members.
  bool bring_within_allowance() noexcept {
    constexpr int pairing_rounds = 3;
    constexpr int weighting_rounds = 200;
    for (int round = 0; round < pairing_rounds; ++round) {
      if (!pair_faces()) return false;
      if (errors().worst <= allowance_) return true;
      spread_error();
    }
    for (int round = 0; round < weighting_rounds; ++round) {
      const Errors now = errors();
      if (now.worst <= allowance_) return true;
      // No rotation's worst error is below the least weighted mean. The margin is for an unfinished step.
      if (now.weighted_mean > 1.01 * allowance_) return false;
      for (std::size_t face = 0; face < count_; ++face) weights_[face] *= error(face) / now.worst + 1e-3;
      take_step();
    }
    // The weights converge slowly only when the answer is very near the limit.
    return errors().worst <= 1.02 * allowance_;
  }

  /// Moves to the rotation that fits all the pairs best when they count alike.
  void spread_error() noexcept {
    for (std::size_t face = 0; face < count_; ++face) weights_[face] = 1;
    take_step();
  }

  const glm::dquat& rotation() const noexcept { return rotation_; }
  const Plane& match(std::size_t face) const noexcept { return *matches_[face]; }

 private:
  struct Errors {
    double worst = 0;
    double weighted_mean = 0;  ///< The root mean square.
  };

  /// Fails at the first face that is farther from every plane than a guess from two warped planes explains.
  bool pair_faces() noexcept {
    for (std::size_t face = 0; face < count_; ++face) {
      matches_[face] = face == from_ ? &solid_.planes[to_] : &nearest_labelled_plane(solid_, turned(face));
      weights_[face] = 1;
      if (error(face) > 4 * allowance_) return false;
    }
    return true;
  }

  glm::dvec3 turned(std::size_t face) const noexcept { return rotation_ * solid_.planes[face].normal; }
  double error(std::size_t face) const noexcept { return glm::distance(turned(face), match(face).normal); }

  Errors errors() const noexcept {
    double worst = 0;
    double squares = 0;
    double weight = 0;
    for (std::size_t face = 0; face < count_; ++face) {
      const double gap = error(face);
      worst = (glm::max)(worst, gap);
      squares += weights_[face] * gap * gap;
      weight += weights_[face];
    }
    return {worst, std::sqrt(squares / weight)};
  }

  /// One Gauss-Newton step of the weighted least squares, which leaves the weights summing to 1.
  void take_step() noexcept {
    double total = 0;
    for (std::size_t face = 0; face < count_; ++face) total += weights_[face];
    const glm::dvec3 axis = turned(from_);
    glm::dmat3 stiffness(1 + 1e-6);  // the excess keeps it invertible
    glm::dvec3 torque(0);
    bool all_parallel = true;
    for (std::size_t face = 0; face < count_; ++face) {
      const glm::dvec3 normal = turned(face);
      weights_[face] /= total;
      stiffness -= glm::outerProduct(normal, normal * weights_[face]);
      torque += glm::cross(normal, match(face).normal) * weights_[face];
      all_parallel = all_parallel && std::abs(glm::dot(normal, axis)) > 0.99;
    }
    // A coin's faces say nothing of the turn about its axis, so the guess's is kept.
    if (all_parallel) stiffness += glm::outerProduct(axis, axis);
    const glm::dvec3 half = glm::inverse(stiffness) * torque / 2.0;
    const double length = std::sqrt(1 + glm::dot(half, half));
    rotation_ = playmath::detail::quat_wxyz(1.0, half.x, half.y, half.z) / length * rotation_;
  }

  const Solid& solid_;
  std::size_t count_;
  std::size_t from_;
  std::size_t to_;
  double allowance_;
  glm::dquat rotation_;
  const Plane* matches_[most_fitted_faces];
  double weights_[most_fitted_faces];
};

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_FACE_FIT_HPP

// ---- playmath/dice/detail/symmetry.hpp

#ifndef PLAYMATH_DICE_DETAIL_SYMMETRY_HPP
#define PLAYMATH_DICE_DETAIL_SYMMETRY_HPP

#include <cmath>
#include <cstddef>
#include <glm/common.hpp>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

// The rotations that carry a solid onto itself, as nearly as a warped collider allows. Such a rotation is
// fixed by where it takes two planes, so trying every place for those two finds them all. Each try is only a
// first guess, since it piles the warp of those two planes onto the others: face_fit.hpp judges it.

inline constexpr double symmetry_distance = 0.02;  // radii between a face's distance and its match's
inline constexpr double symmetry_outline = 0.04;   // radii between the solid's extent and the turned solid's

inline glm::dvec3 perpendicular_to(const glm::dvec3& unit) noexcept {
  return glm::normalize(glm::cross(unit, std::abs(unit.x) < 0.5 ? glm::dvec3(1, 0, 0) : glm::dvec3(0, 1, 0)));
}

inline glm::dquat rotation_about(const glm::dvec3& axis, double angle) noexcept {
  const glm::dvec3 vector = axis * std::sin(angle / 2);
  return playmath::detail::quat_wxyz(std::cos(angle / 2), vector.x, vector.y, vector.z);
}

/// The shortest rotation from one unit vector to another.
inline glm::dquat rotation_between(const glm::dvec3& from, const glm::dvec3& to) noexcept {
  const glm::dvec3 across = glm::cross(from, to);
  const double sine = glm::length(across);
  return rotation_about(sine > 1e-8 ? across / sine : perpendicular_to(from),
                        std::atan2(sine, glm::dot(from, to)));
}

/// The turn about an axis that takes some vectors closest to their targets, by least squares.
class TwistFit {
 public:
  explicit TwistFit(const glm::dvec3& axis) noexcept : axis_(axis) {}

  void add(const glm::dvec3& from, const glm::dvec3& to) noexcept {
    sine_ += glm::dot(glm::cross(from, to), axis_);
    cosine_ += glm::dot(from, to) - glm::dot(from, axis_) * glm::dot(to, axis_);
  }

  glm::dquat rotation() const noexcept {
    const bool constrained = std::abs(sine_) + std::abs(cosine_) > symmetry_angle * symmetry_angle;
    return rotation_about(axis_, constrained ? std::atan2(sine_, cosine_) : 0);
  }

 private:
  glm::dvec3 axis_;
  double sine_ = 0;
  double cosine_ = 0;
};

/// The plane that best fixes a turn about a face's normal: a face if one will do, as bevels are less exact.
inline const Plane* reference_plane(const Solid& solid, std::size_t face) noexcept {
  const Plane* reference = nullptr;
  double least_cosine = 0.99;
  for (std::size_t i = 0; i < solid.planes.size(); ++i) {
    if (reference != nullptr && i >= solid.faces.size()) break;
    const double cosine = std::abs(glm::dot(solid.planes[i].normal, solid.planes[face].normal));
    if (cosine >= least_cosine) continue;
    least_cosine = cosine;
    reference = &solid.planes[i];
  }
  return reference;
}

/// Calls visit(rotation), until it returns true, with each rotation that takes face `from` exactly onto face
/// `to` and a second plane to within `slack` radians of a plane. Returns whether it did.
template <class Visit>
bool any_alignment(const Solid& solid, std::size_t from, std::size_t to, double slack,
                   Visit&& visit) noexcept {
  const glm::dvec3 axis = solid.planes[to].normal;
  const glm::dquat swing = rotation_between(solid.planes[from].normal, axis);
  const Plane* reference = reference_plane(solid, from);
  if (reference == nullptr) return visit(swing);
  const glm::dvec3 swung = swing * reference->normal;
  for (const Plane& target : solid.planes) {
    if (std::abs(glm::dot(target.normal - swung, axis)) > slack) continue;
    TwistFit twist(axis);
    twist.add(swung, target.normal);
    if (visit(twist.rotation() * swing)) return true;
  }
  return false;
}

/// Whether the solid reaches as far along each plane's normal after the rotation as before. This is what
/// tells the ways to flip a coin apart.
inline bool keeps_outline(const Solid& solid, const glm::dquat& rotation) noexcept {
  for (const Plane& plane : solid.planes) {
    const glm::dvec3 turned = rotation * plane.normal;
    double before = 0;
    double after = 0;
    for (const glm::vec3& vertex : solid.vertices) {
      const glm::dvec3 offset = glm::dvec3(vertex) - solid.center;
      before = (glm::max)(before, glm::dot(offset, plane.normal));
      after = (glm::max)(after, glm::dot(offset, turned));
    }
    if (std::abs(after - before) > symmetry_outline * solid.radius) return false;
  }
  return true;
}

/// The symmetry that an alignment of face `from` onto face `to` is close to, if any. It still takes that face
/// exactly onto the other, and is turned about it to fit the rest best.
inline std::optional<glm::dquat> nearest_symmetry(const Solid& solid, const glm::dquat& alignment,
                                                  std::size_t from, std::size_t to,
                                                  double allowance) noexcept {
  FaceFit fit(solid, alignment, from, to, allowance);
  if (!fit.bring_within_allowance()) return {};
  TwistFit twist(solid.planes[to].normal);
  for (std::size_t face = 0; face < solid.faces.size(); ++face) {
    const Plane& plane = solid.planes[face];
    if (std::abs(fit.match(face).distance - plane.distance) > symmetry_distance * solid.radius) return {};
    twist.add(alignment * plane.normal, fit.match(face).normal);
  }
  const glm::dquat pinned = twist.rotation() * alignment;
  if (keeps_outline(solid, pinned)) return pinned;
  fit.spread_error();
  if (keeps_outline(solid, fit.rotation())) return pinned;
  return {};
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_SYMMETRY_HPP

// ---- playmath/dice/detail/face_polygon.hpp

#ifndef PLAYMATH_DICE_DETAIL_FACE_POLYGON_HPP
#define PLAYMATH_DICE_DETAIL_FACE_POLYGON_HPP

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/ext/matrix_double3x3.hpp>
#include <glm/matrix.hpp>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

/// A convex polygon in space, seen along its normal. A warped face's corners lie a little off one plane.
struct FacePolygon {
  glm::dvec3 normal{};         ///< Unit.
  Vector<glm::dvec3> corners;  ///< Three or more, wound like the die's triangles.

  const glm::dvec3& corner(std::size_t i) const noexcept { return corners[i % corners.size()]; }
  glm::dvec3 flattened(const glm::dvec3& v) const noexcept { return v - normal * glm::dot(v, normal); }

  /// Across the edge that starts at a corner, and as long as that edge.
  glm::dvec3 inward(std::size_t edge) const noexcept {
    return glm::cross(normal, corner(edge + 1) - corner(edge));
  }

  /// How far inside an edge a point is.
  double depth(std::size_t edge, const glm::dvec3& point) const noexcept {
    return glm::dot(glm::normalize(inward(edge)), point - corner(edge));
  }

  /// The radius of the largest circle about a point that stays inside.
  double room_at(const glm::dvec3& point) const noexcept {
    double room = depth(0, point);
    for (std::size_t edge = 1; edge < corners.size(); ++edge) room = (glm::min)(room, depth(edge, point));
    return room;
  }

  /// The radius of the smallest circle about a point that holds the polygon.
  double reach_from(const glm::dvec3& point) const noexcept {
    double reach = 0;
    for (const glm::dvec3& at : corners) reach = (glm::max)(reach, glm::length(flattened(at - point)));
    return reach;
  }
};

/// Twice the area of a triangle seen along a normal; negative if it is wound the other way.
inline double turn_of(const glm::dvec3& normal, const glm::dvec3& a, const glm::dvec3& b,
                      const glm::dvec3& c) noexcept {
  return glm::dot(glm::cross(b - a, c - a), normal);
}

/// Drops the corners that repeat another or lie on a straight edge, to within float's rounding.
inline void drop_straight_corners(FacePolygon& polygon) {
  const Vector<glm::dvec3>& corners = polygon.corners;
  // The corner farthest from any point is a true one.
  std::size_t start = 0;
  for (std::size_t i = 1; i < corners.size(); ++i) {
    if (glm::distance(corners[i], corners[0]) > glm::distance(corners[start], corners[0])) start = i;
  }
  const double tolerance = 1e-5 * glm::distance(corners[start], corners[0]);
  Vector<glm::dvec3> kept;
  for (std::size_t i = 0; i <= corners.size(); ++i) {
    const glm::dvec3& next = polygon.corner(start + i);
    for (; kept.size() >= 2; kept.pop_back()) {
      const glm::dvec3& before = kept[kept.size() - 2];
      if (turn_of(polygon.normal, before, kept.back(), next) > tolerance * glm::distance(before, next)) break;
    }
    kept.push_back(next);
  }
  kept.pop_back();
  if (kept.size() >= 3) polygon.corners = std::move(kept);
}

/// The convex hull of points that span an area, by Andrew's monotone chain.
inline FacePolygon hull_of(Span<const glm::dvec3> points, const glm::dvec3& normal) {
  const glm::dvec3 x = perpendicular_to(normal);
  const glm::dvec3 y = glm::cross(normal, x);
  Vector<std::uint32_t> order = sorted_order(points.size(), [&](std::uint32_t i) {
    return SortKey{glm::dot(points[i], x), glm::dot(points[i], y)};
  });
  FacePolygon hull{normal, {}};
  Vector<glm::dvec3>& chain = hull.corners;
  for (int half = 0; half < 2; ++half) {
    const std::size_t start = chain.size();
    for (const std::uint32_t i : order) {
      // With fused arithmetic, the turn toward a repeated point need not come out as zero.
      if (chain.size() > start && points[i] == chain.back()) continue;
      while (chain.size() >= start + 2 &&
             turn_of(normal, chain[chain.size() - 2], chain.back(), points[i]) <= 0) {
        chain.pop_back();
      }
      chain.push_back(points[i]);
    }
    chain.pop_back();
    std::reverse(order.begin(), order.end());
  }
  drop_straight_corners(hull);
  return hull;
}

/// The part of a polygon on the side of a plane through the origin that `side` points to. Some must be.
inline FacePolygon clipped(const FacePolygon& polygon, const glm::dvec3& side) {
  FacePolygon part{polygon.normal, {}};
  for (std::size_t i = 0; i < polygon.corners.size(); ++i) {
    const double here = glm::dot(polygon.corner(i), side);
    const double next = glm::dot(polygon.corner(i + 1), side);
    if (here >= 0) part.corners.push_back(polygon.corner(i));
    if ((here >= 0) != (next >= 0)) {
      part.corners.push_back(glm::mix(polygon.corner(i), polygon.corner(i + 1), here / (here - next)));
    }
  }
  if (part.corners.size() >= 3) drop_straight_corners(part);
  return part;
}

/// Where a number has room: the point most nearly equally far from all edges, by least squares. That is the
/// center of the inscribed circle of a triangle, a kite or a regular polygon, and the middle of a rectangle.
/// Where the centroid has more room, as in a long trapezoid, it is that.
inline glm::dvec3 middle_of(const FacePolygon& polygon) noexcept {
  const glm::dvec3& hub = polygon.corners[0];
  double area = 0;
  glm::dvec3 moment(0);
  for (std::size_t i = 2; i < polygon.corners.size(); ++i) {
    const double part = turn_of(polygon.normal, hub, polygon.corner(i - 1), polygon.corner(i));
    area += part;
    moment += (hub + polygon.corner(i - 1) + polygon.corner(i)) * (part / 3);
  }
  const glm::dvec3 centroid = moment / area;

  // Weighted by length, the edges' normals sum to zero, so the common distance drops out of the equations.
  glm::dmat3 matrix(0);
  glm::dvec3 pull(0);
  double perimeter = 0;
  for (std::size_t edge = 0; edge < polygon.corners.size(); ++edge) {
    const glm::dvec3 inward = polygon.inward(edge);
    matrix += glm::outerProduct(inward, glm::normalize(inward));
    pull -= inward * polygon.depth(edge, centroid);
    perimeter += glm::length(inward);
  }
  matrix = matrix / perimeter + glm::outerProduct(polygon.normal, polygon.normal);
  const glm::dvec3 even = centroid + glm::inverse(matrix) * (pull / perimeter);
  return polygon.room_at(even) > polygon.room_at(centroid) ? even : centroid;
}

/// Which way a number points, as on real dice: it stands on the nearest edge of a square, a rectangle or a
/// disc, and on the blunt corner of a kite with three equal ones. Otherwise it points at the farthest corner.
/// Between equal choices it takes the one nearest to `preferred`.
inline glm::dvec3 upward_in(const FacePolygon& polygon, const glm::dvec3& middle,
                            const glm::dvec3& preferred) noexcept {
  constexpr double equal = 0.97;  // allows for warp
  const std::size_t count = polygon.corners.size();
  const auto spoke = [&](std::size_t i) { return polygon.flattened(polygon.corner(i) - middle); };
  const double far_enough = equal * polygon.reach_from(middle);
  const auto is_far = [&](std::size_t i) { return glm::length(spoke(i)) >= far_enough; };
  std::size_t far_corners = 0;
  for (std::size_t i = 0; i < count; ++i) far_corners += is_far(i) ? 1U : 0U;

  const bool on_edge = far_corners >= 4 && far_corners % 2 == 0;
  const bool on_blunt_corner = far_corners == 3 && count == 4;
  const double near_enough = polygon.room_at(middle) / equal;
  glm::dvec3 up = perpendicular_to(polygon.normal);
  double best = -2;
  for (std::size_t i = 0; i < count; ++i) {
    if (on_edge ? polygon.depth(i, middle) > near_enough : is_far(i) == on_blunt_corner) continue;
    const glm::dvec3 choice =
        glm::normalize(on_edge ? polygon.inward(i) : spoke(i) * (on_blunt_corner ? -1.0 : 1.0));
    if (glm::dot(choice, preferred) <= best) continue;
    best = glm::dot(choice, preferred);
    up = choice;
  }
  if (on_edge || on_blunt_corner) return up;

  // A bevel makes several corners of one tip.
  glm::dvec3 tip(0);
  for (std::size_t i = 0; i < count; ++i) {
    if (is_far(i) && glm::dot(glm::normalize(spoke(i)), up) > 0.8) tip += spoke(i);
  }
  return glm::normalize(tip);
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_FACE_POLYGON_HPP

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

// ---- playmath/dice/detail/patches.hpp

#ifndef PLAYMATH_DICE_DETAIL_PATCHES_HPP
#define PLAYMATH_DICE_DETAIL_PATCHES_HPP

#include <cmath>
#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

/// A triangle, or several that lie nearly in one plane.
struct Patch {
  glm::dvec3 normal{};    ///< Unit and outward.
  glm::dvec3 centroid{};  ///< From the solid's center.
  double area = 0;
  int value = unlabelled;
};

/// Finds, in constant time, a stored unit vector that has the same label as a given one and lies near it.
/// Stored vectors of one label must be at least `reach` apart.
class DirectionGrid {
 public:
  static constexpr std::uint32_t nothing = ~std::uint32_t{0};

  /// `reach` is a chord's length, 0.001 or more.
  explicit DirectionGrid(double reach) noexcept : reach_(reach) {}

  void insert(const glm::dvec3& direction, int label, std::uint32_t item) {
    std::uint32_t& first =
        cells_.find_or_insert(key(cell(direction.x), cell(direction.y), cell(direction.z), label), nothing);
    entries_.push_back({direction, item, first});
    first = static_cast<std::uint32_t>(entries_.size() - 1);
  }

  /// The nearest item within reach, or `nothing`.
  std::uint32_t find(const glm::dvec3& direction, int label) const noexcept {
    const std::uint32_t x = cell(direction.x - reach_);
    const std::uint32_t y = cell(direction.y - reach_);
    const std::uint32_t z = cell(direction.z - reach_);
    std::uint32_t nearest = nothing;
    double nearest_square = reach_ * reach_;
    for (std::uint32_t corner = 0; corner < 8; ++corner) {
      const std::uint32_t* first =
          cells_.find(key(x + (corner & 1U), y + ((corner >> 1U) & 1U), z + (corner >> 2U), label));
      for (std::uint32_t at = first != nullptr ? *first : nothing; at != nothing; at = entries_[at].next) {
        const glm::dvec3 gap = entries_[at].direction - direction;
        if (glm::dot(gap, gap) >= nearest_square) continue;
        nearest_square = glm::dot(gap, gap);
        nearest = entries_[at].item;
      }
    }
    return nearest;
  }

 private:
  struct Entry {
    glm::dvec3 direction;
    std::uint32_t item;
    std::uint32_t next;
  };

  /// Cells are two reaches wide, so a search covers two along each axis. The result fits 10 bits.
  std::uint32_t cell(double coordinate) const noexcept {
    return static_cast<std::uint32_t>((coordinate + 1) / (2 * reach_) + 1);
  }

  static std::uint64_t key(std::uint32_t x, std::uint32_t y, std::uint32_t z, int label) noexcept {
    return playmath::detail::cell_key(static_cast<std::int32_t>((x << 20U) | (y << 10U) | z), label);
  }

  double reach_;
  playmath::detail::CellTable<std::uint32_t> cells_;
  Vector<Entry> entries_;
};

struct MergedPatches {
  Vector<Patch> patches;
  Vector<std::uint32_t> owners;  ///< For each patch that went in, the one that it became part of.
};

/// Joins each patch to a larger one of its value whose normal is within `reach` radians; an unlabelled patch
/// joins one of any value. Only a group's first patch attracts others, so a rounded edge cannot chain two
/// faces together.
inline MergedPatches merge_patches(const Vector<Patch>& parts, double reach) {
  const Vector<std::uint32_t> order = sorted_order(parts.size(), [&](std::uint32_t i) {
    return SortKey{parts[i].value == unlabelled ? 1.0 : 0.0, -parts[i].area};
  });

  MergedPatches merged{{}, Vector<std::uint32_t>(parts.size())};
  DirectionGrid seeds(reach);
  for (const std::uint32_t index : order) {
    const Patch& part = parts[index];
    std::uint32_t owner = seeds.find(part.normal, part.value);
    if (owner == DirectionGrid::nothing) {
      owner = static_cast<std::uint32_t>(merged.patches.size());
      merged.patches.push_back({glm::dvec3(0), glm::dvec3(0), 0, part.value});
      seeds.insert(part.normal, part.value, owner);
      if (seeds.find(part.normal, unlabelled) == DirectionGrid::nothing)
        seeds.insert(part.normal, unlabelled, owner);
    }
    merged.owners[index] = owner;
    merged.patches[owner].normal += part.normal * part.area;
    merged.patches[owner].centroid += part.centroid * part.area;
    merged.patches[owner].area += part.area;
  }
  for (Patch& patch : merged.patches) {
    patch.normal = glm::normalize(patch.normal / patch.area);
    patch.centroid /= patch.area;
  }
  return merged;
}

/// Groups triangles into the planes of a die. Exported faces are warped by a degree or two. The first, tight
/// pass lets a finely divided face outweigh the bevel strips beside it in the second.
inline MergedPatches planes_of(const Vector<Patch>& triangles) {
  constexpr double coplanar = 0.01;  // radians
  constexpr double warped = 0.07;    // 4 degrees
  MergedPatches tight = merge_patches(triangles, coplanar);
  MergedPatches loose = merge_patches(tight.patches, warped);
  for (std::uint32_t& owner : tight.owners) owner = loose.owners[owner];
  tight.patches.swap(loose.patches);
  return tight;
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_PATCHES_HPP

// ---- playmath/dice/detail/face_plan.hpp

#ifndef PLAYMATH_DICE_DETAIL_FACE_PLAN_HPP
#define PLAYMATH_DICE_DETAIL_FACE_PLAN_HPP

#include <cstddef>
#include <cstdint>
#include <glm/common.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

// Where the numbers go on the sharp die. Points are from the solid's center. A bevel shrinks a face about its
// middle, numbers and all, so one atlas fits every bevel.

inline constexpr Error no_mesh{ErrorCode::too_few, "the die has no mesh to draw: it was made by from_faces"};

/// One number, and the part of its face that belongs to it: all of it, or a third on a d4.
struct Print {
  int value = 0;
  glm::dvec3 center{};
  glm::dvec3 up{};
  glm::dvec3 right{};
  double room = 0;      ///< To the nearest edge of its part.
  double reach = 0;     ///< To the farthest corner of its part.
  glm::dvec3 corner{};  ///< On a d4, the direction of the corner that it stands at.
};

struct FacePlan {
  FacePolygon outline;
  glm::dvec3 middle{};
  double room = 0;
  Vector<Print> prints;
};

/// A plane's size after a bevel, as a share of its size before. `room` is from its middle to its edge.
inline double shrink_for(double bevel, double room) noexcept { return 1 - (glm::min)(bevel / room, 0.5); }

inline bool is_numbered_at_corners(const Solid& solid) noexcept {
  return solid.read_from == ReadFrom::bottom && is_tetrahedron({solid.planes.data(), solid.faces.size()});
}

inline Print print_on(const FacePolygon& part, int value) noexcept {
  Print print;
  print.value = value;
  print.center = middle_of(part);
  print.room = part.room_at(print.center);
  print.reach = part.reach_from(print.center);
  return print;
}

/// Each other face's value, at the corner opposite that face. A point belongs to the corner whose direction
/// it is nearest to.
inline Vector<Print> corner_prints(const Solid& solid, std::size_t face, const FacePolygon& outline) {
  Vector<Print> prints;
  for (std::size_t other = 0; other < 4; ++other) {
    if (other == face) continue;
    const glm::dvec3 corner = -solid.planes[other].normal;
    FacePolygon part = outline;
    for (std::size_t rival = 0; rival < 4; ++rival) {
      if (rival != face && rival != other) part = clipped(part, corner + solid.planes[rival].normal);
    }
    if (part.corners.size() < 3) continue;
    prints.push_back(print_on(part, solid.faces[other].value));
    prints.back().up = glm::normalize(outline.flattened(corner));
    prints.back().corner = corner;
  }
  return prints;
}

/// What each face must say for a player to see the reading: on a die that is read from the bottom, the value
/// of the face opposite, where there is one.
inline Vector<int> printed_values(const Solid& solid) {
  constexpr double straight_opposite = 0.1;  // radians
  Vector<int> values;
  for (const Face& face : solid.faces) values.push_back(face.value);
  if (solid.read_from == ReadFrom::top) return values;
  DirectionGrid faces(straight_opposite);
  for (std::uint32_t face = 0; face < values.size(); ++face) {
    const glm::dvec3& normal = solid.planes[face].normal;
    if (faces.find(normal, 0) == DirectionGrid::nothing) faces.insert(normal, 0, face);
  }
  for (std::size_t face = 0; face < values.size(); ++face) {
    const std::uint32_t opposite = faces.find(-solid.planes[face].normal, 0);
    if (opposite != DirectionGrid::nothing) values[face] = solid.faces[opposite].value;
  }
  return values;
}

/// One plan for each face of a solid that has a mesh.
inline Vector<FacePlan> plan_faces(const Solid& solid, Handedness handedness) {
  Vector<FacePlan> plans(solid.faces.size());
  for (std::size_t i = 0; i < solid.indices.size(); ++i) {
    const int face = solid.triangle_faces[i / 3];
    if (face == no_face) continue;
    plans[static_cast<std::size_t>(face)].outline.corners.push_back(
        glm::dvec3(solid.vertices[solid.indices[i]]) - solid.center);
  }
  const double hand = handedness == Handedness::right ? 1 : -1;
  // Mostly +Y, and off every mirror plane so that it breaks all ties. It mirrors as a built-in die does.
  const glm::dvec3 preferred = glm::normalize(glm::dvec3(0.05 * hand, 1, -0.43));
  const bool at_corners = is_numbered_at_corners(solid);
  const Vector<int> values = printed_values(solid);

  for (std::size_t face = 0; face < plans.size(); ++face) {
    FacePlan& plan = plans[face];
    plan.outline = hull_of(plan.outline.corners, solid.planes[face].normal);
    Print whole = print_on(plan.outline, values[face]);
    plan.middle = whole.center;
    plan.room = whole.room;
    if (at_corners) plan.prints = corner_prints(solid, face, plan.outline);
    if (plan.prints.empty()) {
      whole.up = upward_in(plan.outline, plan.middle, preferred);
      plan.prints.push_back(whole);
    }
    for (Print& print : plan.prints) print.right = glm::cross(print.up, plan.outline.normal) * hand;
  }
  return plans;
}

inline Vector<FacePlan> plan_faces(const Solid& solid, const DrawOptions& options) {
  return plan_faces(solid, options.handedness.value_or(solid.handedness));
}

inline Result<void> validate_bevel(Span<const FacePlan> plans, float bevel) noexcept {
  if (!playmath::detail::is_finite(bevel))
    return Error{ErrorCode::not_finite, "the bevel is NaN or infinite"};
  if (bevel < 0) return Error{ErrorCode::out_of_range, "the bevel is negative"};
  for (std::size_t face = 0; face < plans.size(); ++face) {
    if (double{bevel} > plans[face].room / 2 * (1 + 1e-6)) {
      return Error{ErrorCode::out_of_range,
                   "the bevel is over half the way from a face's edge to its middle; make it narrower", face};
    }
  }
  return {};
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_FACE_PLAN_HPP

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

// ---- playmath/dice/detail/chosen_results.hpp

#ifndef PLAYMATH_DICE_DETAIL_CHOSEN_RESULTS_HPP
#define PLAYMATH_DICE_DETAIL_CHOSEN_RESULTS_HPP

#include <cmath>
#include <cstddef>
#include <glm/common.hpp>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

// Throughout, `up` is the table's unit up in the die's frame.

/// How far a die may be leaned to break a tie, in radians: as far as warping can move a face.
inline constexpr double greatest_lean = symmetry_angle;

/// How far it may be leaned once a symmetry has put the wanted face in the shown one's place. Between faces,
/// where a cocked die may point, warping moves a tie several times as far as it moves the faces.
inline constexpr double greatest_lean_in_place = 6 * symmetry_angle;

/// A lean that only outweighs rounding.
inline constexpr double negligible_lean = 1e-4;

using playmath::detail::reversed;
using playmath::detail::with_precision;

/// No float's square overflows or underflows a double, so this needs none of the care of core's `unit`.
inline glm::dquat to_unit_double(const glm::quat& q) noexcept {
  const glm::dquat wide = with_precision<double>(q);
  return playmath::detail::divided(wide, std::sqrt(playmath::detail::squared_length(wide)));
}

struct Rest {
  std::size_t face = 0;
  double cos_tilt = -2;
};

/// The face that the die is nearest to lying on.
inline Rest nearest_rest(const Solid& solid, const glm::dvec3& up) noexcept {
  Rest nearest;
  for (std::size_t face = 0; face < solid.aims.size(); ++face) {
    const double cosine = glm::dot(solid.aims[face].shown, up) * solid.aims[face].rest_sign;
    if (cosine > nearest.cos_tilt) nearest = {face, cosine};
  }
  return nearest;
}

/// The face that is nearest to being shown.
inline std::size_t shown_face(const Solid& solid, const glm::dvec3& up) noexcept {
  std::size_t shown = 0;
  for (std::size_t face = 1; face < solid.aims.size(); ++face) {
    if (glm::dot(solid.aims[face].shown - solid.aims[shown].shown, up) > 0) shown = face;
  }
  return shown;
}

/// Moves `up` just far enough toward a face with this value for that face to win in spite of rounding: not at
/// all, unless the die has an edge up. Nothing if that takes more than `limit` radians.
inline std::optional<glm::dvec3> lean_to_show(const Solid& solid, const glm::dvec3& up, int value,
                                              double limit = greatest_lean) noexcept {
  constexpr double margin = 1e-5;
  glm::dvec3 aim = -up;
  for (std::size_t face = 0; face < solid.faces.size(); ++face) {
    const glm::dvec3& shown = solid.aims[face].shown;
    if (solid.faces[face].value == value && glm::dot(shown - aim, up) > 0) aim = shown;
  }
  double pull = 0;
  for (std::size_t face = 0; face < solid.faces.size(); ++face) {
    if (solid.faces[face].value == value) continue;
    const glm::dvec3 lead = aim - solid.aims[face].shown;
    const double shortfall = margin - glm::dot(lead, up);
    if (shortfall <= 0) continue;
    if (shortfall >= glm::dot(lead, aim)) return {};
    pull = (glm::max)(pull, shortfall / glm::dot(lead, aim));
  }
  const glm::dvec3 leaned = glm::normalize(up + aim * pull);
  if (glm::distance(leaned, up) > limit) return {};
  return leaned;
}

/// The rotation of the mesh after which it shows `wanted`. The face that ends on the table takes the exact
/// place of the one that is there, so a warped die keeps its tilt.
inline Result<glm::quat> steering(const Solid& solid, const glm::dvec3& up, int wanted,
                                  double least_flat) noexcept {
  // A die that shows the value already needs no symmetry, only a clear lead.
  if (const std::optional<glm::dvec3> leaned = lean_to_show(solid, up, wanted)) {
    const double lean = glm::distance(*leaned, up);
    if (lean < 1e-12) return playmath::detail::identity_quat<float>();
    if (lean < negligible_lean) return with_precision<float>(rotation_between(*leaned, up));
  }
  const Rest landed = nearest_rest(solid, up);
  const glm::dvec3 shown = solid.aims[shown_face(solid, up)].shown;
  std::optional<glm::dquat> best;
  double least_cost = 0;
  std::size_t from = 0;
  bool wide = false;
  double allowance = symmetry_angle;
  const auto is_perfect = [&](const glm::dquat& alignment) {
    if (!lean_to_show(solid, reversed(alignment) * up, wanted,
                      wide ? greatest_lean_in_place : greatest_lean)) {
      return false;
    }
    const std::optional<glm::dquat> symmetry =
        nearest_symmetry(solid, alignment, from, landed.face, allowance);
    if (!symmetry) return false;
    const glm::dvec3 steered = reversed(*symmetry) * up;
    const bool in_place = solid.faces[shown_face(solid, reversed(*symmetry) * shown)].value == wanted;
    const std::optional<glm::dvec3> leaned =
        lean_to_show(solid, steered, wanted, in_place ? greatest_lean_in_place : greatest_lean);
    if (!leaned) return false;
    const bool keeps_state =
        (nearest_rest(solid, *leaned).cos_tilt < least_flat) == (landed.cos_tilt < least_flat);
    const double cost = glm::distance(*leaned, steered) + (keeps_state ? 0 : 1);
    if (!best || cost < least_cost) {
      best = *symmetry * rotation_between(*leaned, steered);
      least_cost = cost;
    }
    return cost < negligible_lean;
  };
  const auto search = [&](double slack) {
    for (from = 0; from < solid.faces.size(); ++from) {
      if (any_alignment(solid, from, landed.face, slack, is_perfect)) return;
    }
  };
  search(symmetry_angle);
  // Both planes of an alignment may be off by the whole allowance. That search costs many times more.
  wide = !best || least_cost >= 1;
  if (wide) search(2 * allowance);
  if (!best && solid.vertices.empty()) {
    allowance = rounded_symmetry_angle;
    search(2 * allowance);
  }
  if (!best) {
    return Error{ErrorCode::bad_shape,
                 "the die has no symmetry that brings the wanted value to where it landed"};
  }
  return with_precision<float>(*best);
}

/// The orientation in which the die lies on a face and shows `value`; `world_up` is unit.
inline Result<glm::quat> resting_orientation(const Solid& solid, const glm::dvec3& world_up,
                                             int value) noexcept {
  std::optional<glm::dvec3> best;
  double least_lean = 0;
  for (std::size_t face = 0; face < solid.faces.size() && !(best && least_lean < negligible_lean); ++face) {
    if (solid.faces[face].value != value) continue;
    const Aim& rest = solid.aims[nearest_rest(solid, solid.aims[face].shown).face];
    if (rest.rest_sign == 0) continue;
    const glm::dvec3 up = rest.shown * rest.rest_sign;
    const std::optional<glm::dvec3> leaned = lean_to_show(solid, up, value);
    if (!leaned || (best && glm::distance(*leaned, up) >= least_lean)) continue;
    best = leaned;
    least_lean = glm::distance(*leaned, up);
  }
  if (!best) return Error{ErrorCode::bad_shape, "the die has no face to lie on that shows this value"};
  return with_precision<float>(rotation_between(*best, world_up));
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_CHOSEN_RESULTS_HPP

// ---- playmath/dice/detail/face_solid.hpp

#ifndef PLAYMATH_DICE_DETAIL_FACE_SOLID_HPP
#define PLAYMATH_DICE_DETAIL_FACE_SOLID_HPP

#include <cstddef>
#include <cstdint>
#include <glm/common.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

/// Whether lying on a face would turn none upward, as with the corners of a d4. A triangular prism, whose
/// upper faces are 60 degrees from up, still counts as lying on its faces.
inline bool normals_are_corners(const Solid& solid) noexcept {
  constexpr double least_upward = 0.45;
  if (solid.planes.size() > 4) return false;
  double most_upward = -1;
  for (const Plane& plane : solid.planes) {
    most_upward =
        (glm::max)(most_upward, glm::dot(nearest_labelled_plane(solid, -plane.normal).normal, -plane.normal));
  }
  return most_upward < least_upward;
}

/// Fills a solid that has only its `read_from`.
inline Result<void> fill_from_faces(Solid& solid, Span<const Face> faces) {
  constexpr double same_direction = 0.001;  // radians
  if (faces.size() < 2) return Error{ErrorCode::too_few, "a die needs at least two faces"};

  DirectionGrid seen(same_direction);
  for (std::uint32_t i = 0; i < faces.size(); ++i) {
    if (!playmath::detail::is_finite(faces[i].normal)) {
      return Error{ErrorCode::not_finite, "a face's normal is NaN or infinite", i};
    }
    const double length = glm::length(glm::dvec3(faces[i].normal));
    if (length == 0) return Error{ErrorCode::degenerate, "a face's normal is zero", i};
    if (faces[i].value == unlabelled) {
      return Error{ErrorCode::out_of_range, "a face is unlabelled; leave bevels and rims out of the list", i};
    }
    const glm::dvec3 normal = glm::dvec3(faces[i].normal) / length;
    const std::uint32_t twin = seen.find(normal, 0);
    if (twin == DirectionGrid::nothing) {
      seen.insert(normal, 0, i);
    } else if (faces[twin].value != faces[i].value) {
      return Error{ErrorCode::repeated, "two faces have the same normal and different values", i};
    }
    solid.add_face({normal, 1, faces[i].value});
  }
  if (normals_are_corners(solid)) {
    for (Aim& aim : solid.aims) aim.rest_sign = 1;
  }
  return {};
}

/// Gives each face a new value.
inline Result<void> renumber(Solid& solid, Span<const int> values) {
  if (values.size() != solid.faces.size()) {
    return Error{ErrorCode::size_mismatch, "values needs one value for each of the die's faces()"};
  }
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i] == unlabelled) return Error{ErrorCode::out_of_range, "a face cannot be unlabelled", i};
    solid.faces[i].value = solid.planes[i].value = values[i];
  }
  if (!solid.vertices.empty()) return {};
  // A list of faces may name a normal twice, and the two must still agree.
  Solid unused;
  return fill_from_faces(unused, solid.faces);
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_FACE_SOLID_HPP

// ---- playmath/dice/detail/mesh_solid.hpp

#ifndef PLAYMATH_DICE_DETAIL_MESH_SOLID_HPP
#define PLAYMATH_DICE_DETAIL_MESH_SOLID_HPP

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/common.hpp>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

// Everything here is in double, where the cube of any float length neither overflows nor vanishes.

inline constexpr Error too_many_triangles{ErrorCode::over_limit,
                                          "a die takes at most dice::max_triangles faces or triangles"};

struct MeshView {
  Span<const glm::vec3> vertices;
  Span<const std::uint32_t> indices;
  Span<const int> triangle_values;
};

inline Result<void> validate(const MeshView& mesh) noexcept {
  if (mesh.indices.size() % 3 != 0) {
    return Error{ErrorCode::size_mismatch, "the number of indices is not a multiple of three"};
  }
  if (mesh.triangle_values.size() != mesh.indices.size() / 3) {
    return Error{ErrorCode::size_mismatch, "triangle_values needs one value for every three indices"};
  }
  if (mesh.indices.empty()) return Error{ErrorCode::too_few, "the mesh has no triangles"};
  for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
    if (mesh.indices[i] >= mesh.vertices.size()) {
      return Error{ErrorCode::out_of_range, "an index is past the last vertex; indices start at 0", i};
    }
  }
  for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
    if (!playmath::detail::is_finite(mesh.vertices[i])) {
      return Error{ErrorCode::not_finite, "a vertex is NaN or infinite", i};
    }
  }
  return {};
}

/// Copies the triangles that have an area, and the vertices that they use, into the solid. The patches are
/// still as the mesh is wound, and about its origin.
inline Vector<Patch> copy_triangles(const MeshView& mesh, Solid& solid) {
  constexpr std::uint32_t unused = ~std::uint32_t{0};
  constexpr double thinnest = 1e-12;  // the sine of a corner's angle
  Vector<std::uint32_t> new_index(mesh.vertices.size(), unused);
  Vector<Patch> triangles;
  for (std::size_t triangle = 0; triangle < mesh.triangle_values.size(); ++triangle) {
    const Span<const std::uint32_t> corners = mesh.indices.subspan(3 * triangle, 3);
    const glm::dvec3 a(mesh.vertices[corners[0]]);
    const glm::dvec3 to_b = glm::dvec3(mesh.vertices[corners[1]]) - a;
    const glm::dvec3 to_c = glm::dvec3(mesh.vertices[corners[2]]) - a;
    const glm::dvec3 across = glm::cross(to_b, to_c);
    const double length = glm::length(across);
    if (length <= thinnest * glm::length(to_b) * glm::length(to_c)) continue;
    triangles.push_back(
        {across / length, a + (to_b + to_c) / 3.0, length / 2, mesh.triangle_values[triangle]});
    for (const std::uint32_t corner : corners) {
      if (new_index[corner] == unused) {
        new_index[corner] = static_cast<std::uint32_t>(solid.vertices.size());
        solid.vertices.push_back(mesh.vertices[corner]);
      }
      solid.indices.push_back(new_index[corner]);
    }
  }
  return triangles;
}

/// The center of mass, whichever way each triangle is wound: the solid is cut into pyramids about the
/// centroid of its surface.
inline Result<glm::dvec3> center_of_mass(const Vector<Patch>& triangles) noexcept {
  const Error no_volume{ErrorCode::degenerate, "the mesh is flat: a die needs a volume"};
  if (triangles.empty()) return no_volume;
  double area = 0;
  glm::dvec3 apex(0);
  for (const Patch& triangle : triangles) {
    area += triangle.area;
    apex += triangle.centroid * triangle.area;
  }
  apex /= area;

  double triple_volume = 0;
  glm::dvec3 moment(0);
  for (const Patch& triangle : triangles) {
    const double pyramid = triangle.area * std::abs(glm::dot(triangle.normal, triangle.centroid - apex));
    triple_volume += pyramid;
    moment += (triangle.centroid - apex) * (0.75 * pyramid);
  }
  // Rounding to float roughens a flat mesh in proportion to its size and its distance from the origin.
  const double roughness = 1e-4 * std::sqrt(area) + 2e-7 * glm::length(apex);
  if (triple_volume <= roughness * area) return no_volume;
  return apex + moment / triple_volume;
}

inline void center_and_wind_outward(Vector<Patch>& triangles, Solid& solid) noexcept {
  for (std::size_t i = 0; i < triangles.size(); ++i) {
    triangles[i].centroid -= solid.center;
    if (glm::dot(triangles[i].normal, triangles[i].centroid) >= 0) continue;
    triangles[i].normal = -triangles[i].normal;
    std::swap(solid.indices[3 * i + 1], solid.indices[3 * i + 2]);
  }
  solid.radius = 0;
  for (const glm::vec3& vertex : solid.vertices) {
    solid.radius = (glm::max)(solid.radius, glm::distance(glm::dvec3(vertex), solid.center));
  }
}

/// Lying on a face is no result if that turns a large blank plane straight up, and no face with it.
inline void rule_out_blank_rests(const Vector<Patch>& patches, double least_area, Solid& solid) {
  constexpr double straight_up = 0.1;  // radians
  DirectionGrid blanks(straight_up);
  for (const Patch& patch : patches) {
    if (patch.value == unlabelled && patch.area >= least_area) blanks.insert(patch.normal, 0, 0);
  }
  DirectionGrid faces(straight_up);
  for (const Aim& aim : solid.aims) {
    if (faces.find(aim.shown, 0) == DirectionGrid::nothing) faces.insert(aim.shown, 0, 0);
  }
  for (Aim& aim : solid.aims) {
    if (blanks.find(-aim.shown, 0) != DirectionGrid::nothing &&
        faces.find(-aim.shown, 0) == DirectionGrid::nothing) {
      aim.rest_sign = 0;
    }
  }
}

/// A plane with less area than this is a bevel.
inline double least_face_area(const Vector<Patch>& patches) noexcept {
  double least_area = 0;
  for (const Patch& patch : patches) least_area = (glm::max)(least_area, patch.area / 4);
  return least_area;
}

inline Plane plane_of(const Patch& patch) noexcept {
  return {patch.normal, glm::dot(patch.normal, patch.centroid), patch.value};
}

/// Makes a face of each labelled plane that is not a bevel, in order of value.
inline void add_planes(const MergedPatches& merged, Solid& solid) {
  constexpr std::size_t most_other_planes = 64;  // enough to tell a symmetry from a near miss
  constexpr double after_every_value = 1e10;
  const Vector<Patch>& patches = merged.patches;
  const double least_area = least_face_area(patches);
  const auto is_face = [&](const Patch& patch) {
    return patch.value != unlabelled && patch.area >= least_area;
  };

  const Vector<std::uint32_t> order = sorted_order(patches.size(), [&](std::uint32_t i) {
    return SortKey{is_face(patches[i]) ? patches[i].value : after_every_value, -patches[i].area};
  });

  Vector<int> face_of_patch(patches.size(), no_face);
  for (const std::uint32_t index : order) {
    const Patch& patch = patches[index];
    const Plane plane = plane_of(patch);
    if (is_face(patch)) {
      face_of_patch[index] = static_cast<int>(solid.faces.size());
      solid.add_face(plane);
    } else if (solid.planes.size() < solid.faces.size() + most_other_planes) {
      solid.planes.push_back(plane);
    }
  }
  for (const std::uint32_t owner : merged.owners) solid.triangle_faces.push_back(face_of_patch[owner]);
  if (solid.read_from == ReadFrom::top) rule_out_blank_rests(patches, least_area, solid);
}

/// Gives the solid its triangles, center and radius, and finds its planes.
inline Result<MergedPatches> take_mesh(Solid& solid, const MeshView& mesh) {
  if (const Result<void> valid = validate(mesh); !valid) return valid.error();
  Vector<Patch> triangles = copy_triangles(mesh, solid);
  const Result<glm::dvec3> center = center_of_mass(triangles);
  if (!center) return center.error();
  solid.center = *center;
  center_and_wind_outward(triangles, solid);
  return planes_of(triangles);
}

/// Fills a solid that has only its `read_from`.
inline Result<void> fill_from_mesh(Solid& solid, const MeshView& mesh) {
  const Result<MergedPatches> planes = take_mesh(solid, mesh);
  if (!planes) return planes.error();
  add_planes(*planes, solid);
  if (solid.faces.empty()) {
    return Error{
        ErrorCode::too_few,
        "the mesh has no labelled face; a plane under a quarter of the largest one's area is a bevel"};
  }
  return {};
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_MESH_SOLID_HPP

// ---- playmath/dice/detail/index_types.hpp

#ifndef PLAYMATH_DICE_DETAIL_INDEX_TYPES_HPP
#define PLAYMATH_DICE_DETAIL_INDEX_TYPES_HPP

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>  // std::data, std::size

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

template <class Indices>
using IndexOf = std::decay_t<decltype(*std::data(std::declval<const Indices&>()))>;

/// Holds for integers in a container or an array that the plain overload cannot take. A braced list has no
/// type to deduce, so it never comes here.
template <class Indices>
using IfOtherIndices = std::enable_if_t<std::is_integral_v<IndexOf<Indices>> &&
                                            !std::is_same_v<IndexOf<Indices>, std::uint32_t> &&
                                            !std::is_convertible_v<Indices&, Span<const std::uint32_t>> &&
                                            !std::is_convertible_v<Indices, Span<const std::uint32_t>>,
                                        int>;

template <class Indices>
Result<Vector<std::uint32_t>> to_uint32_indices(const Indices& indices) {
  const auto count = static_cast<std::size_t>(std::size(indices));
  if (count / 3 > max_triangles) return too_many_triangles;
  Vector<std::uint32_t> converted(count);
  for (std::size_t i = 0; i < count; ++i) {
    const IndexOf<Indices> index = std::data(indices)[i];
    // A negative index wraps to more than 32 bits.
    if (static_cast<std::uint64_t>(index) >> 32U != 0) {
      return Error{ErrorCode::out_of_range, "an index is negative or does not fit in 32 bits", i};
    }
    converted[i] = static_cast<std::uint32_t>(index);
  }
  return converted;
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_INDEX_TYPES_HPP

// ---- playmath/dice/detail/lookup.hpp

#ifndef PLAYMATH_DICE_DETAIL_LOOKUP_HPP
#define PLAYMATH_DICE_DETAIL_LOOKUP_HPP

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

/// How the face nearest to a direction is found.
enum class Search {
  /// Three faces along the axes and their opposites: the largest coordinate wins.
  cube,
  /// Faces that mirror in all three axes, as on a d8, d12 or d20: only the first octant's, four at most, are
  /// compared, and the signs of the coordinates say which mirror image is meant.
  octant,
  /// Faces that mirror in X and each have an opposite, as on a d10 or d14. One of each such set of four is
  /// compared, four at most: the set's best score is |x part| + |y and z part|, whose signs say which is
  /// meant.
  quadrant,
  /// Every face is compared.
  every_face,
  /// The die was moved from.
  none,
};

/// A Search that a move leaves as `none`, so that a read picks its search and finds an empty die in one test.
struct OwnedSearch {
  Search kind = Search::every_face;

  OwnedSearch() = default;
  OwnedSearch(const OwnedSearch&) = default;
  OwnedSearch(OwnedSearch&& other) noexcept : kind(std::exchange(other.kind, Search::none)) {}
  OwnedSearch& operator=(const OwnedSearch&) = default;
  OwnedSearch& operator=(OwnedSearch&& other) noexcept {
    kind = other.kind;
    other.kind = Search::none;  // last, as a vector that is moved to itself may empty itself
    return *this;
  }
  ~OwnedSearch() = default;
};

inline constexpr std::size_t most_candidates = 4;

/// Aims, a column each, ready to load into registers.
template <std::size_t Size>
struct AimBlock {
  float x[Size];
  float y[Size];
  float z[Size];
  float rest_sign[Size];
  float key[Size];

  /// Sets this column and all that follow it.
  void fill_from(std::size_t column, const Aim& aim, std::size_t face) noexcept {
    for (; column < Size; ++column) {
      x[column] = static_cast<float>(aim.shown.x);
      y[column] = static_cast<float>(aim.shown.y);
      z[column] = static_cast<float>(aim.shown.z);
      rest_sign[column] = static_cast<float>(aim.rest_sign);
      key[column] = static_cast<float>(2 * face);
    }
  }
};

/// The most lanes under any instruction set.
inline constexpr std::size_t widest_register = 8;

// A search ends in a key, the index of a finished reading. For Search::every_face it is twice the face.
inline constexpr std::uint32_t cocked_key = 1;
inline constexpr std::uint32_t negative_x_key = 2;
inline constexpr std::uint32_t negative_z_key = 4;
inline constexpr std::uint32_t negative_y_key = 8;
inline constexpr std::uint32_t candidate_key = 16;

/// A die as reading needs it.
struct Lookup {
  OwnedSearch search;
  AimBlock<most_candidates> candidates{};      ///< For Search::octant and Search::quadrant.
  Vector<AimBlock<4>> packed;                  ///< For Search::every_face on one die: four faces a block.
  Vector<AimBlock<widest_register>> repeated;  ///< For Search::every_face on many: one face a block.
  Vector<Reading> readings;                    ///< By key, without their tilts.
};

inline void add_readings(Lookup& lookup, const Solid& solid, std::size_t face) {
  lookup.readings.push_back({State::flat, solid.faces[face].value, static_cast<int>(face), 0});
  lookup.readings.push_back({State::cocked, solid.faces[face].value, static_cast<int>(face), 0});
}

inline bool same_aim(const glm::dvec3& a, const glm::dvec3& b) noexcept {
  return glm::dot(a - b, a - b) < 1e-13;
}

/// The mirror image that a key's signs stand for. In a quadrant search, y and z share one sign.
inline glm::dvec3 image_of(const glm::dvec3& aim, std::uint32_t key, Search search) noexcept {
  const auto sign = [key](std::uint32_t negative) { return (key & negative) != 0 ? -1.0 : 1.0; };
  return aim * glm::dvec3(sign(negative_x_key), sign(negative_y_key),
                          sign(search == Search::quadrant ? negative_y_key : negative_z_key));
}

/// One aim for each set of mirror images, or nothing if they are too many or one face is no rest.
inline Vector<glm::dvec3> folded_aims(const Solid& solid, Search search) {
  Vector<glm::dvec3> folded;
  for (const Aim& aim : solid.aims) {
    const glm::dvec3 image =
        search == Search::quadrant
            ? glm::dvec3(std::abs(aim.shown.x), aim.shown.y, aim.shown.z)
            : glm::dvec3(std::abs(aim.shown.x), std::abs(aim.shown.y), std::abs(aim.shown.z));
    const glm::dvec3 twin = image_of(image, negative_y_key, search);
    bool known = false;
    for (const glm::dvec3& other : folded) known = known || same_aim(other, image) || same_aim(other, twin);
    if (!known) folded.push_back(image);
    if (folded.size() > most_candidates || aim.rest_sign == 0) return {};
  }
  return folded;
}

/// For an octant search, which may turn out to be a cube's, or a quadrant search. It has no readings unless
/// every mirror image of every face is a face.
inline Lookup mirrored_lookup(const Solid& solid, Search search) {
  Vector<glm::dvec3> folded = folded_aims(solid, search);
  if (folded.empty()) return {};
  const glm::dvec3 axes[] = {glm::dvec3(1, 0, 0), glm::dvec3(0, 1, 0), glm::dvec3(0, 0, 1)};
  bool is_cube = search == Search::octant && folded.size() == 3;
  for (const glm::dvec3& aim : folded) {
    is_cube = is_cube && (same_aim(aim, axes[0]) || same_aim(aim, axes[1]) || same_aim(aim, axes[2]));
  }
  for (std::size_t i = 0; is_cube && i < 3; ++i) folded[i] = axes[i];

  Lookup lookup;
  lookup.search.kind = is_cube ? Search::cube : search;
  for (std::size_t candidate = 0; candidate < most_candidates; ++candidate) {
    const glm::dvec3 aim = folded[candidate < folded.size() ? candidate : folded.size() - 1];
    lookup.candidates.fill_from(candidate, {aim}, 0);
    for (std::uint32_t key = 0; key < candidate_key; key += 2) {
      const glm::dvec3 image = image_of(aim, key, search);
      std::size_t face = 0;
      while (face < solid.aims.size() && !same_aim(solid.aims[face].shown, image)) ++face;
      if (face == solid.aims.size()) return {};
      add_readings(lookup, solid, face);
    }
  }
  return lookup;
}

inline Lookup lookup_for(const Solid& solid) {
  Lookup lookup = mirrored_lookup(solid, Search::octant);
  if (lookup.readings.empty()) lookup = mirrored_lookup(solid, Search::quadrant);
  if (!lookup.readings.empty()) return lookup;
  const std::size_t count = solid.faces.size();
  lookup.packed = Vector<AimBlock<4>>((count + 3) / 4);
  lookup.repeated = Vector<AimBlock<widest_register>>(count);
  for (std::size_t face = 0; face < count; ++face) {
    add_readings(lookup, solid, face);
    lookup.packed[face / 4].fill_from(face % 4, solid.aims[face], face);
    lookup.repeated[face].fill_from(0, solid.aims[face], face);
  }
  return lookup;
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_LOOKUP_HPP

// ---- playmath/dice/detail/marker_solid.hpp

#ifndef PLAYMATH_DICE_DETAIL_MARKER_SOLID_HPP
#define PLAYMATH_DICE_DETAIL_MARKER_SOLID_HPP

#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

// A marker only chooses a plane of the collider, which then gives the normal. Points here are from the
// solid's center.

/// Of a convex solid's planes, a point is over the one that it is farthest outside of, or least inside.
struct PlaneUnder {
  std::size_t plane = 0;
  double height = 0;  ///< Negative inside.
  bool is_tie = false;
};

inline PlaneUnder plane_under(Span<const Plane> planes, const glm::dvec3& point) noexcept {
  const auto height = [&](std::size_t i) { return glm::dot(planes[i].normal, point) - planes[i].distance; };
  PlaneUnder under{0, height(0)};
  for (std::size_t i = 1; i < planes.size(); ++i) {
    if (height(i) > under.height) under = {i, height(i)};
  }
  for (std::size_t i = 0; i < planes.size(); ++i) {
    if (i != under.plane && under.height - height(i) < 1e-3 * planes[under.plane].distance)
      under.is_tie = true;
  }
  return under;
}

/// The face opposite the tetrahedron's corner that the point lies toward, or `no_face` if it lies more toward
/// the middle of a face.
inline int face_opposite_corner(Span<const Plane> planes, const glm::dvec3& point) noexcept {
  std::size_t lowest = 0;
  std::size_t highest = 0;
  for (std::size_t i = 1; i < planes.size(); ++i) {
    if (glm::dot(planes[i].normal - planes[lowest].normal, point) < 0) lowest = i;
    if (glm::dot(planes[i].normal - planes[highest].normal, point) > 0) highest = i;
  }
  // The two are equal at the middle of an edge, which is to count as neither.
  const bool toward_corner =
      -glm::dot(planes[lowest].normal, point) > 1.01 * glm::dot(planes[highest].normal, point);
  return toward_corner ? static_cast<int>(lowest) : no_face;
}

/// Gives each marker's value to one of the planes, which start unlabelled.
inline Result<void> apply_markers(const Solid& solid, Span<const Marker> markers, Span<Plane> planes) {
  constexpr double farthest_out = 0.75;  // radii above a face, or beyond the farthest vertex
  const bool has_corners = is_tetrahedron(planes);
  // A d4 prints a corner's number on three faces, and each may be marked: a bit for each corner and face.
  std::uint32_t marked_numbers = 0;
  for (std::size_t i = 0; i < markers.size(); ++i) {
    if (!playmath::detail::is_finite(markers[i].position)) {
      return Error{ErrorCode::not_finite, "a marker's position is NaN or infinite", i};
    }
    if (markers[i].value == unlabelled) {
      return Error{ErrorCode::out_of_range, "a marker is unlabelled; leave blank faces unmarked", i};
    }
    const glm::dvec3 point = glm::dvec3(markers[i].position) - solid.center;
    const PlaneUnder under = plane_under(planes, point);
    if (under.height > farthest_out * solid.radius || under.height < -planes[under.plane].distance / 2 ||
        glm::length(point) > (1 + farthest_out) * solid.radius) {
      return Error{ErrorCode::out_of_range,
                   "a marker is far from every face; give it in the frame and scale of the vertices", i};
    }

    const int opposite = has_corners ? face_opposite_corner(planes, point) : no_face;
    if (opposite == no_face && under.is_tie) {
      return Error{ErrorCode::out_of_range, "a marker is on an edge or a corner; move it over its face", i};
    }
    const std::size_t target = opposite == no_face ? under.plane : static_cast<std::size_t>(opposite);
    bool is_another_print = false;
    if (opposite != no_face) {
      const std::uint32_t number = 1U << (4 * target + under.plane);
      is_another_print = (marked_numbers >> (4 * target) & 0xFU) != 0 && (marked_numbers & number) == 0 &&
                         planes[target].value == markers[i].value;
      marked_numbers |= number;
    }
    if (planes[target].value != unlabelled && !is_another_print) {
      return Error{ErrorCode::repeated, "a marker is on the same face, or corner of a d4, as an earlier one",
                   i};
    }
    planes[target].value = markers[i].value;
  }
  return {};
}

/// Fills a solid that has only its `read_from`.
inline Result<void> fill_from_markers(Solid& solid, Span<const glm::vec3> vertices,
                                      Span<const std::uint32_t> indices, Span<const Marker> markers) {
  const Vector<int> blank(indices.size() / 3, unlabelled);
  Result<MergedPatches> merged = take_mesh(solid, {vertices, indices, blank});
  if (!merged) return merged.error();
  if (markers.empty()) return Error{ErrorCode::too_few, "there are no markers"};

  const double least_area = least_face_area(merged->patches);
  Vector<Plane> planes;
  for (const Patch& patch : merged->patches) {
    if (patch.area >= least_area) planes.push_back(plane_of(patch));
  }
  if (const Result<void> applied = apply_markers(solid, markers, planes); !applied) return applied;
  if (is_tetrahedron(planes)) solid.read_from = ReadFrom::bottom;

  std::size_t next = 0;
  for (Patch& patch : merged->patches) {
    if (patch.area >= least_area) patch.value = planes[next++].value;
  }
  add_planes(*merged, solid);
  return {};
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_MARKER_SOLID_HPP

// ---- playmath/dice/detail/mass.hpp

#ifndef PLAYMATH_DICE_DETAIL_MASS_HPP
#define PLAYMATH_DICE_DETAIL_MASS_HPP

#include <cmath>
#include <cstddef>
#include <glm/ext/matrix_double3x3.hpp>
#include <glm/matrix.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

struct Mass {
  double volume = 0;
  glm::dmat3 inertia{0};  ///< For a mass of 1.
};

/// Sums over the tetrahedra from the center to each triangle. The integral of x x^T over one with corners 0,
/// a, b and c is (a a^T + b b^T + c c^T + s s^T) / 20 times its volume, where s = a + b + c.
inline Mass mass_of(const Solid& solid) noexcept {
  double volume = 0;
  glm::dmat3 spread(0);
  const auto corner = [&](std::size_t i) {
    return glm::dvec3(solid.vertices[solid.indices[i]]) - solid.center;
  };
  const auto square = [](const glm::dvec3& v) { return glm::outerProduct(v, v); };
  for (std::size_t i = 0; i < solid.indices.size(); i += 3) {
    const glm::dvec3 a = corner(i);
    const glm::dvec3 b = corner(i + 1);
    const glm::dvec3 c = corner(i + 2);
    const double part = std::abs(glm::dot(a, glm::cross(b, c))) / 6;
    volume += part;
    spread += (square(a) + square(b) + square(c) + square(a + b + c)) * (part / 20);
  }
  if (volume == 0) return {};
  return {volume, (glm::dmat3(spread[0][0] + spread[1][1] + spread[2][2]) - spread) / volume};
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_MASS_HPP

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

// ---- playmath/dice/detail/local_up.hpp

#ifndef PLAYMATH_DICE_DETAIL_LOCAL_UP_HPP
#define PLAYMATH_DICE_DETAIL_LOCAL_UP_HPP

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/geometric.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

// The table's up in a die's own frame. Number is float for one die, or Wide for one die a lane. No quaternion
// is normalised: the result is as long as the quaternion's squared length, and is divided by it only once,
// after the search.

/// The squares of 1e-15 and 1e15, with room for rounding.
inline constexpr float least_square = 0.99999e-30F;
inline constexpr float greatest_square = 1.00001e30F;

/// Below the dot product of any usable LocalUp with a unit vector.
inline constexpr float lowest_score = -2 * greatest_square;

// Where a quaternion keeps its members depends on GLM's settings.
static_assert(sizeof(glm::quat) == 4 * sizeof(float));
inline constexpr int x_lane = offsetof(glm::quat, x) / sizeof(float);
inline constexpr int y_lane = offsetof(glm::quat, y) / sizeof(float);
inline constexpr int z_lane = offsetof(glm::quat, z) / sizeof(float);
inline constexpr int w_lane = offsetof(glm::quat, w) / sizeof(float);

inline const float* floats_of(const glm::quat* quats) noexcept {
  return reinterpret_cast<const float*>(quats);
}

inline bool is_usable_square(float square) noexcept {
  return playmath::detail::is_between(square, least_square, greatest_square);
}

template <class Number>
struct LocalUp {
  Number x, y, z;
  Number length;
};

struct UpIsY {
  template <class Number>
  PLAYMATH_DETAIL_ALWAYS_INLINE LocalUp<Number> operator()(Number w, Number x, Number y,
                                                           Number z) const noexcept {
    const Number along = w * w + y * y;
    const Number across = x * x + z * z;
    const Number half_x = x * y + w * z;
    const Number half_z = y * z - w * x;
    return {half_x + half_x, along - across, half_z + half_z, along + across};
  }
};

struct UpIsZ {
  template <class Number>
  PLAYMATH_DETAIL_ALWAYS_INLINE LocalUp<Number> operator()(Number w, Number x, Number y,
                                                           Number z) const noexcept {
    const LocalUp<Number> cycled = UpIsY{}(w, y, z, x);
    return {cycled.z, cycled.x, cycled.y, cycled.length};
  }
};

template <class Number>
struct UpIsAny {
  Number up_x, up_y, up_z;  ///< Unit.

  PLAYMATH_DETAIL_ALWAYS_INLINE LocalUp<Number> operator()(Number w, Number x, Number y,
                                                           Number z) const noexcept {
    const Number vector_square = x * x + y * y + z * z;
    const Number kept = w * w - vector_square;
    const Number half_along = x * up_x + y * up_y + z * up_z;
    const Number along = half_along + half_along;
    const Number turned = w + w;
    return {kept * up_x + along * x + turned * (up_y * z - up_z * y),
            kept * up_y + along * y + turned * (up_z * x - up_x * z),
            kept * up_z + along * z + turned * (up_x * y - up_y * x), w * w + vector_square};
  }
};

/// Whether a vector with these coordinates is exactly the first one's axis.
inline bool is_axis(float along, float across, float other_across) noexcept {
  using playmath::detail::bits_of;
  return ((bits_of(along) ^ 0x3F800000U) | bits_of(across) | bits_of(other_across)) == 0;
}

inline float square_of(const glm::vec3& up) noexcept { return up.x * up.x + up.y * up.y + up.z * up.z; }

inline glm::vec3 unit_up(const Table& table) noexcept {
  const float square = square_of(table.up);
  if (playmath::detail::is_between(square, 0.9999998F, 1.0000002F)) return table.up;
  return table.up * (1 / std::sqrt(square));
}

inline bool is_usable_tilt(float max_tilt) noexcept {
  return playmath::detail::is_finite(max_tilt) && max_tilt >= 0;
}

inline bool is_usable(const Table& table) noexcept {
  return is_usable_square(square_of(table.up)) && is_usable_tilt(table.max_tilt);
}

/// Says why a reading would be invalid.
inline Result<void> validate(const glm::quat& q, const Table& table) noexcept {
  using playmath::detail::is_finite;
  if (!is_finite(q)) return Error{ErrorCode::not_finite, "the orientation is NaN or infinite"};
  if (!is_finite(table.up) || !is_finite(table.max_tilt)) {
    return Error{ErrorCode::not_finite, "the table's up or max_tilt is NaN or infinite"};
  }
  if (!is_usable_square(UpIsY{}(q.w, q.x, q.y, q.z).length)) {
    return Error{ErrorCode::degenerate, "the orientation's length must be from 1e-15 to 1e15"};
  }
  if (!is_usable_square(square_of(table.up))) {
    return Error{ErrorCode::degenerate, "the length of the table's up must be from 1e-15 to 1e15"};
  }
  if (table.max_tilt < 0) return Error{ErrorCode::out_of_range, "the table's max_tilt is negative"};
  return {};
}

/// Up to here, three terms of the series give the cosine as closely as a float can hold it.
inline constexpr float greatest_small_tilt = 0.17F;

constexpr float small_cosine(float angle) noexcept {
  const float square = angle * angle;
  return 1 - square * (0.5F - square * (1.0F / 24));
}

/// The least `cos_tilt` of a flat die.
inline float flat_cosine(float max_tilt) noexcept {
  if (max_tilt <= greatest_small_tilt) return small_cosine(max_tilt);
  return max_tilt < 3.1415926F ? std::cos(max_tilt) : -2;
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_LOCAL_UP_HPP

// ---- playmath/dice/detail/read_one.hpp

#ifndef PLAYMATH_DICE_DETAIL_READ_ONE_HPP
#define PLAYMATH_DICE_DETAIL_READ_ONE_HPP

#include <cmath>
#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

inline namespace PLAYMATH_DETAIL_SIMD {

using playmath::detail::negated;
using playmath::detail::Quad;
using playmath::detail::shuffled;
using playmath::detail::spread;

// One die, with its LocalUp in the lanes of a Quad: x, z, y and the length, which is the order that takes the
// fewest shuffles to compute. Which face wins is as good as random, so nothing branches on it.

/// UpIsY, for a quaternion's x, y, z and w.
PLAYMATH_DETAIL_ALWAYS_INLINE Quad local_y(Quad q) noexcept {
  const Quad first = q * shuffled<1, 2, 2, 3>(q);                         // xy, yz, zz, ww
  const Quad second = shuffled<2, 3, 0, 1>(q) * shuffled<3, 0, 0, 1>(q);  // zw, wx, xx, yy
  const Quad halves = first + negated<1>(second);
  return shuffled<0, 1, 3, 2>(halves) + negated<2>(halves);
}

PLAYMATH_DETAIL_ALWAYS_INLINE Quad scores(const AimBlock<4>& block, Quad up) noexcept {
  return Quad::load(block.x) * spread<0>(up) + Quad::load(block.y) * spread<2>(up) +
         Quad::load(block.z) * spread<1>(up);
}

struct Match {
  std::size_t key;
  float rest;  ///< The cosine of the tilt, times the length of up.
};

/// The key of the lowest candidate in a mask of the best ones, over `negative_x_key`.
PLAYMATH_DETAIL_ALWAYS_INLINE std::size_t first_candidate(unsigned flags) noexcept {
  static constexpr std::uint8_t keys[16] = {0, 0, 8, 0, 16, 0, 8, 0, 24, 0, 8, 0, 16, 0, 8, 0};
  static_assert(candidate_key == 8 * negative_x_key);
  return keys[flags];
}

/// `score` is that of each candidate in the first octant.
PLAYMATH_DETAIL_ALWAYS_INLINE Match match_octant(Quad score, Quad up) noexcept {
  const Quad best = spread_greatest(score);
  return {(first_candidate(lane_flags(best <= score)) + sign_flags(up)) * negative_x_key, best.first()};
}

PLAYMATH_DETAIL_ALWAYS_INLINE Match match_quadrant(const AimBlock<4>& candidates, Quad up) noexcept {
  const Quad yz_part = Quad::load(candidates.y) * spread<2>(up) + Quad::load(candidates.z) * spread<1>(up);
  const Quad score = Quad::load(candidates.x) * spread<0>(magnitude(up)) + magnitude(yz_part);
  const Quad best = spread_greatest(score);
  const unsigned flags = lane_flags(best <= score);
  const bool is_negative = (sign_flags(yz_part) & flags & (0U - flags)) != 0;
  return {(first_candidate(flags) + (sign_flags(up) & 1U)) * negative_x_key +
              std::size_t{is_negative} * negative_y_key,
          best.first()};
}

PLAYMATH_DETAIL_ALWAYS_INLINE Match match_every_face(const Lookup& lookup, Quad up) noexcept {
  Quad best = Quad::splat(lowest_score);
  Quad rest = best;
  Quad key = Quad::splat(0);
  for (const AimBlock<4>& block : lookup.packed) {
    const Quad score = scores(block, up);
    key = greater(key, (best <= score) & Quad::load(block.key));
    best = greater(best, score);
    rest = greater(rest, score * Quad::load(block.rest_sign));
  }
  key = spread_greatest((spread_greatest(best) <= best) & key);
  return {static_cast<std::uint32_t>(key.first()), spread_greatest(rest).first()};
}

PLAYMATH_DETAIL_ALWAYS_INLINE Reading reading_of(const Lookup& lookup, const Match& match, float length,
                                                 float least_flat) noexcept {
  const Reading& shown = lookup.readings[match.key];
  // Comparing before the division keeps it off the critical path.
  const State state = match.rest < least_flat * length ? State::cocked : State::flat;
  const float cosine = match.rest / length;
  return {state, shown.value, shown.face, cosine < 1 ? cosine : 1};
}

PLAYMATH_DETAIL_ALWAYS_INLINE Reading read_local(const Lookup& lookup, Quad up, float least_flat) noexcept {
  const float length = spread<3>(up).first();
  if (!is_usable_square(length)) return {};
  const Search search = lookup.search.kind;
  if (search == Search::cube) {
    return reading_of(lookup, match_octant(magnitude(shuffled<0, 2, 1, 1>(up)), up), length, least_flat);
  }
  if (search == Search::octant) {
    return reading_of(lookup, match_octant(scores(lookup.candidates, magnitude(up)), up), length, least_flat);
  }
  if (search == Search::quadrant) {
    return reading_of(lookup, match_quadrant(lookup.candidates, up), length, least_flat);
  }
  if (search == Search::none) return {};
  return reading_of(lookup, match_every_face(lookup, up), length, least_flat);
}

PLAYMATH_DETAIL_ALWAYS_INLINE Reading read_one(const Lookup& lookup, const glm::quat& q,
                                               const Table& table) noexcept {
  float least_flat = small_cosine(default_max_tilt);
  if (playmath::detail::bits_of(table.max_tilt) !=
      playmath::detail::bit_cast<std::uint32_t>(default_max_tilt)) {
    if (!is_usable_tilt(table.max_tilt)) return {};
    least_flat = flat_cosine(table.max_tilt);
  }
  const Quad xyzw = shuffled<x_lane, y_lane, z_lane, w_lane>(Quad::load(floats_of(&q)));
  Quad up;
  if (is_axis(table.up.y, table.up.x, table.up.z)) {
    up = local_y(xyzw);
  } else if (is_axis(table.up.z, table.up.x, table.up.y)) {
    up = shuffled<1, 2, 0, 3>(local_y(shuffled<1, 2, 0, 3>(xyzw)));
  } else {
    if (!is_usable_square(square_of(table.up))) return {};
    const glm::vec3 unit = unit_up(table);
    const LocalUp<float> local = UpIsAny<float>{unit.x, unit.y, unit.z}(q.w, q.x, q.y, q.z);
    up = Quad::of(local.x, local.z, local.y, local.length);
  }
  return read_local(lookup, up, least_flat);
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_READ_ONE_HPP

// ---- playmath/dice/detail/read_batch.hpp

#ifndef PLAYMATH_DICE_DETAIL_READ_BATCH_HPP
#define PLAYMATH_DICE_DETAIL_READ_BATCH_HPP

#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

inline namespace PLAYMATH_DETAIL_SIMD {

using playmath::detail::Wide;

// One die a lane.

struct Matches {
  Wide offset;  ///< As bits: where in `Lookup::readings` the reading is, in bytes.
  Wide rest;
};

inline Wide offset_of_key(std::uint32_t key) noexcept {
  return Wide::splat_bits(key * std::uint32_t{sizeof(Reading)});
}

PLAYMATH_DETAIL_ALWAYS_INLINE Wide sign_offsets(const LocalUp<Wide>& up) noexcept {
  const Wide zero = Wide::splat(0);
  return ((up.x < zero) & offset_of_key(negative_x_key)) | ((up.y < zero) & offset_of_key(negative_y_key)) |
         ((up.z < zero) & offset_of_key(negative_z_key));
}

struct CubeSearch {
  PLAYMATH_DETAIL_ALWAYS_INLINE Matches operator()(const LocalUp<Wide>& up) const noexcept {
    const Wide x = magnitude(up.x);
    const Wide y = magnitude(up.y);
    const Wide z = magnitude(up.z);
    const Wide x_or_y = greater(x, y);
    // Candidates 2 and 3 are both Z.
    const Wide axis =
        ((x < y) & offset_of_key(candidate_key)) | ((x_or_y < z) & offset_of_key(2 * candidate_key));
    return {axis | sign_offsets(up), greater(x_or_y, z)};
  }
};

/// The candidates of an octant or quadrant search, each in every lane.
struct Candidates {
  Wide x[most_candidates];
  Wide y[most_candidates];
  Wide z[most_candidates];

  explicit Candidates(const Lookup& lookup) noexcept {
    for (std::size_t i = 0; i < most_candidates; ++i) {
      x[i] = Wide::splat(lookup.candidates.x[i]);
      y[i] = Wide::splat(lookup.candidates.y[i]);
      z[i] = Wide::splat(lookup.candidates.z[i]);
    }
  }
};

/// Two semi-finals and a final between four scores. The masks are set where the later one won.
struct Knockout {
  Wide first_semi, second_semi, last, best;

  PLAYMATH_DETAIL_ALWAYS_INLINE Knockout(Wide a, Wide b, Wide c, Wide d) noexcept
      : first_semi(a < b),
        second_semi(c < d),
        last(greater(a, b) < greater(c, d)),
        best(greater(greater(a, b), greater(c, d))) {}

  PLAYMATH_DETAIL_ALWAYS_INLINE Wide winner_of(Wide a, Wide b, Wide c, Wide d) const noexcept {
    return select(last, select(second_semi, d, c), select(first_semi, b, a));
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE Wide offset() const noexcept {
    return (select(last, second_semi, first_semi) & offset_of_key(candidate_key)) |
           (last & offset_of_key(2 * candidate_key));
  }
};

struct OctantSearch {
  Candidates aims;

  PLAYMATH_DETAIL_ALWAYS_INLINE Matches operator()(const LocalUp<Wide>& up) const noexcept {
    const Wide x = magnitude(up.x);
    const Wide y = magnitude(up.y);
    const Wide z = magnitude(up.z);
    const auto score = [&](std::size_t i) { return aims.x[i] * x + aims.y[i] * y + aims.z[i] * z; };
    const Knockout knockout(score(0), score(1), score(2), score(3));
    return {knockout.offset() | sign_offsets(up), knockout.best};
  }
};

struct QuadrantSearch {
  Candidates aims;

  PLAYMATH_DETAIL_ALWAYS_INLINE Matches operator()(const LocalUp<Wide>& up) const noexcept {
    const auto yz_part = [&](std::size_t i) { return aims.y[i] * up.y + aims.z[i] * up.z; };
    const Wide parts[] = {yz_part(0), yz_part(1), yz_part(2), yz_part(3)};
    const Wide x = magnitude(up.x);
    const auto score = [&](std::size_t i) { return aims.x[i] * x + magnitude(parts[i]); };
    const Knockout knockout(score(0), score(1), score(2), score(3));
    const Wide zero = Wide::splat(0);
    const Wide is_negative = knockout.winner_of(parts[0], parts[1], parts[2], parts[3]) < zero;
    return {knockout.offset() | ((up.x < zero) & offset_of_key(negative_x_key)) |
                (is_negative & offset_of_key(negative_y_key)),
            knockout.best};
  }
};

struct EveryFaceSearch {
  const Lookup& lookup;

  PLAYMATH_DETAIL_ALWAYS_INLINE Matches operator()(const LocalUp<Wide>& up) const noexcept {
    Wide best = Wide::splat(lowest_score);
    Wide rest = best;
    Wide winner = Wide::splat(0);
    for (const AimBlock<widest_register>& face : lookup.repeated) {
      const Wide score = Wide::load(face.x) * up.x + Wide::load(face.y) * up.y + Wide::load(face.z) * up.z;
      winner = greater(winner, (best < score) & Wide::load(face.key));
      best = greater(best, score);
      rest = greater(rest, score * Wide::load(face.rest_sign));
    }
    return {integer_bits(winner * Wide::splat(sizeof(Reading))), rest};
  }
};

/// Reads whole registers of dice until one holds an invalid orientation, and returns how many dice it read.
template <class Up, class FaceSearch>
std::size_t read_lanes(const Lookup& lookup, Span<const glm::quat> orientations, Reading* out, Up to_local,
                       FaceSearch search, float least_flat) noexcept {
  static_assert(sizeof(Reading) == 16 && offsetof(Reading, cos_tilt) == 12 && Wide::lanes <= widest_register);
  const auto* readings = reinterpret_cast<const unsigned char*>(lookup.readings.data());
  std::size_t done = 0;
  for (; done + Wide::lanes <= orientations.size(); done += Wide::lanes) {
    Wide q[4];
    load_columns(floats_of(orientations.data() + done), q);
    const LocalUp<Wide> up = to_local(q[w_lane], q[x_lane], q[y_lane], q[z_lane]);
    if (lane_flags(bits_less(up.length, Wide::splat(least_square)) |
                   bits_less(Wide::splat(greatest_square), up.length)) != 0)
      break;

    const Matches matches = search(up);
    const Wide cosine = lesser(matches.rest / up.length, Wide::splat(1));
    const Wide offset =
        matches.offset | ((matches.rest < Wide::splat(least_flat) * up.length) & offset_of_key(cocked_key));
    store_rows(readings, offset, cosine, out + done);
  }
  return done;
}

template <class Up>
std::size_t read_lanes(const Lookup& lookup, Span<const glm::quat> orientations, Reading* out, Up to_local,
                       float least_flat) noexcept {
  if (lookup.search.kind == Search::cube)
    return read_lanes(lookup, orientations, out, to_local, CubeSearch{}, least_flat);
  if (lookup.search.kind == Search::octant) {
    return read_lanes(lookup, orientations, out, to_local, OctantSearch{Candidates(lookup)}, least_flat);
  }
  if (lookup.search.kind == Search::quadrant) {
    return read_lanes(lookup, orientations, out, to_local, QuadrantSearch{Candidates(lookup)}, least_flat);
  }
  return read_lanes(lookup, orientations, out, to_local, EveryFaceSearch{lookup}, least_flat);
}

inline std::size_t read_lanes(const Lookup& lookup, Span<const glm::quat> orientations, Reading* out,
                              const Table& table) noexcept {
  if (!is_usable(table) || lookup.search.kind == Search::none) return 0;
  const float least_flat = flat_cosine(table.max_tilt);
  const glm::vec3 up = unit_up(table);
  if (is_axis(up.y, up.x, up.z)) return read_lanes(lookup, orientations, out, UpIsY{}, least_flat);
  if (is_axis(up.z, up.x, up.y)) return read_lanes(lookup, orientations, out, UpIsZ{}, least_flat);
  return read_lanes(lookup, orientations, out,
                    UpIsAny<Wide>{Wide::splat(up.x), Wide::splat(up.y), Wide::splat(up.z)}, least_flat);
}

/// `out` has room for every orientation.
inline void read_batch(const Lookup& lookup, Span<const glm::quat> orientations, Reading* out,
                       const Table& table) noexcept {
  const std::size_t count = orientations.size();
  for (std::size_t done = 0; done < count;) {
    done += read_lanes(lookup, orientations.subspan(done, count - done), out + done, table);
    // The last few dice, or a register's worth with an invalid one among them.
    for (const std::size_t end = done + Wide::lanes; done < end && done < count; ++done) {
      out[done] = read_one(lookup, orientations[done], table);
    }
  }
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_READ_BATCH_HPP

// ---- playmath/dice/detail/standard_solids.hpp

#ifndef PLAYMATH_DICE_DETAIL_STANDARD_SOLIDS_HPP
#define PLAYMATH_DICE_DETAIL_STANDARD_SOLIDS_HPP

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/common.hpp>
#include <initializer_list>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

// Each built-in die is written as its planes in a right-handed frame; corners and triangles follow from them.
// The numbering and the order of the faces are public.

inline constexpr double golden_ratio = 1.6180339887498949;
inline constexpr double full_turn = 6.283185307179586;
inline constexpr double standard_radius = 0.8660254037844386;  // that of a cube of edge 1

/// Adds to each plane the one opposite it, with the value that makes up `sum`.
inline Vector<Plane> with_opposites(int sum, Vector<Plane> planes) {
  for (std::size_t i = 0, count = planes.size(); i < count; ++i) {
    planes.push_back({-planes[i].normal, planes[i].distance, sum - planes[i].value});
  }
  Vector<Plane> by_value;
  const auto value_of = [&](std::uint32_t i) { return SortKey{static_cast<double>(planes[i].value)}; };
  for (const std::uint32_t i : sorted_order(planes.size(), value_of)) by_value.push_back(planes[i]);
  return by_value;
}

inline Plane side(int value, double x, double y, double z) noexcept {
  return {glm::normalize(glm::dvec3(x, y, z)), 1, value};
}

inline Vector<Plane> d3_planes() {
  return {side(1, 0, 0, 1),  side(1, 1, 0, 0),  side(2, 0, 1, 0),
          side(2, 0, -1, 0), side(3, 0, 0, -1), side(3, -1, 0, 0)};
}

inline Vector<Plane> d4_planes() {
  return {side(1, -1, -1, -1), side(2, -1, 1, 1), side(3, 1, -1, 1), side(4, 1, 1, -1)};
}

inline Vector<Plane> d6_planes() {
  return with_opposites(7, {side(1, 0, 0, 1), side(2, 0, -1, 0), side(3, 1, 0, 0)});
}

inline Vector<Plane> d8_planes() {
  return with_opposites(9, {side(1, 1, 1, 1), side(7, 1, 1, -1), side(3, -1, 1, -1), side(5, -1, 1, 1)});
}

/// Two pyramids base to base, with the given values around the +Y tip and their opposites around the other.
/// `rise` is a normal's height over its horizontal length, and the first normal is `first_step` faces from
/// +Z.
inline Vector<Plane> double_pyramid(std::initializer_list<int> values, double rise, double first_step) {
  const auto count = static_cast<double>(values.size());
  Vector<Plane> upper;
  for (const int value : values) {
    const double azimuth = full_turn / count * (static_cast<double>(upper.size()) + first_step);
    upper.push_back(side(value, std::sin(azimuth), rise, std::cos(azimuth)));
  }
  return with_opposites(2 * static_cast<int>(values.size()) + 1, upper);
}

/// A pentagonal trapezohedron as tall as it is wide.
inline Vector<Plane> d10_planes() {
  constexpr double rise = 0.9045084971874737;  // (1 + cos 36 degrees) / 2
  return double_pyramid({1, 7, 3, 5, 9}, rise, 0);
}

inline Vector<Plane> d10_tens_planes() {
  Vector<Plane> planes = d10_planes();
  for (Plane& plane : planes) plane.value = 10 * (plane.value - 1);
  return planes;
}

inline Vector<Plane> d12_planes() {
  constexpr double g = golden_ratio;
  return with_opposites(13, {side(9, 0, 1, g), side(12, 0, 1, -g), side(6, 1, g, 0), side(11, 1, -g, 0),
                             side(8, g, 0, 1), side(3, g, 0, -1)});
}

/// A heptagonal trapezohedron as tall as it is wide.
inline Vector<Plane> d14_planes() {
  constexpr double rise = 0.9504844339512096;  // (1 + cos(180 / 7 degrees)) / 2
  return double_pyramid({1, 13, 3, 9, 7, 5, 11}, rise, 0);
}

/// An octagonal bipyramid as tall as it is wide.
inline Vector<Plane> d16_planes() {
  constexpr double rise = 0.9238795325112867;  // cos 22.5 degrees
  return double_pyramid({1, 15, 5, 11, 3, 13, 7, 9}, rise, 0.5);
}

inline Vector<Plane> d20_planes() {
  constexpr double g = golden_ratio;
  constexpr double h = 1 / golden_ratio;
  return with_opposites(
      21, {side(20, 1, 1, 1), side(2, 1, 1, -1), side(9, 1, -1, 1), side(14, 1, -1, -1), side(4, 0, h, g),
           side(16, 0, h, -g), side(13, h, g, 0), side(11, h, -g, 0), side(15, g, 0, h), side(3, g, 0, -h)});
}

// The d24 and the d30 are numbered so that each face's neighborhood averages near the middle value.

/// A deltoidal icositetrahedron.
inline Vector<Plane> d24_planes() {
  constexpr double s = 2.414213562373095;  // 1 + sqrt 2
  return with_opposites(25, {side(5, s, 1, 1), side(18, s, 1, -1), side(19, s, -1, 1), side(8, s, -1, -1),
                             side(22, 1, 1, s), side(1, 1, 1, -s), side(2, 1, -1, s), side(21, 1, -1, -s),
                             side(11, 1, s, 1), side(16, 1, s, -1), side(15, 1, -s, 1), side(12, 1, -s, -1)});
}

/// A rhombic triacontahedron.
inline Vector<Plane> d30_planes() {
  constexpr double g = golden_ratio;
  constexpr double h = golden_ratio + 1;
  return with_opposites(31, {side(9, 1, 0, 0), side(5, 0, 0, 1), side(30, 0, 1, 0), side(16, 1, g, h),
                             side(3, 1, g, -h), side(14, 1, -g, h), side(8, 1, -g, -h), side(7, g, h, 1),
                             side(10, g, h, -1), side(18, g, -h, 1), side(27, g, -h, -1), side(25, h, 1, g),
                             side(29, h, 1, -g), side(12, h, -1, g), side(11, h, -1, -g)});
}

inline Vector<Plane> fudge_planes() {
  return {side(-1, 1, 0, 0), side(-1, -1, 0, 0), side(0, 0, 1, 0),
          side(0, 0, -1, 0), side(1, 0, 0, 1),   side(1, 0, 0, -1)};
}

/// A tenth as thick as it is wide, with a rim of 24 sides.
inline Vector<Plane> coin_planes() {
  constexpr int rim_sides = 24;
  Vector<Plane> planes = with_opposites(3, {Plane{glm::dvec3(0, 1, 0), 0.1, 1}});
  for (int i = 0; i < rim_sides; ++i) {
    const double azimuth = full_turn * i / rim_sides;
    planes.push_back(side(unlabelled, std::sin(azimuth), 0, std::cos(azimuth)));
  }
  return planes;
}

inline constexpr double corner_tolerance = 1e-6;

/// The points where three planes meet and that no other plane cuts off.
inline Vector<glm::dvec3> corners_of(const Vector<Plane>& planes) {
  Vector<glm::dvec3> corners;
  const auto add_meeting = [&](const Plane& a, const Plane& b, const Plane& c) {
    const glm::dvec3 across = glm::cross(b.normal, c.normal);
    const double determinant = glm::dot(a.normal, across);
    if (std::abs(determinant) < corner_tolerance) return;
    const glm::dvec3 point = (a.distance * across + b.distance * glm::cross(c.normal, a.normal) +
                              c.distance * glm::cross(a.normal, b.normal)) /
                             determinant;
    for (const Plane& plane : planes) {
      if (glm::dot(plane.normal, point) > plane.distance + corner_tolerance) return;
    }
    for (const glm::dvec3& corner : corners) {
      if (glm::distance(corner, point) < corner_tolerance) return;
    }
    corners.push_back(point);
  };
  for (std::size_t a = 0; a < planes.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      for (std::size_t c = 0; c < b; ++c) add_meeting(planes[a], planes[b], planes[c]);
    }
  }
  return corners;
}

/// Appends a fan of triangles over the corners that lie in the plane.
inline void add_fan(Solid& solid, const Vector<glm::dvec3>& corners, const Plane& plane, int face) {
  Vector<std::uint32_t> ring;
  for (std::uint32_t i = 0; i < corners.size(); ++i) {
    if (glm::dot(plane.normal, corners[i]) > plane.distance - corner_tolerance) ring.push_back(i);
  }
  // The first corner is the hub, and the others go by their angle about it.
  const glm::dvec3 hub = corners[ring[0]];
  const glm::dvec3 inward = plane.normal * plane.distance - hub;
  const Vector<std::uint32_t> order = sorted_order(ring.size() - 1, [&](std::uint32_t i) {
    const glm::dvec3 spoke = corners[ring[i + 1]] - hub;
    return SortKey{std::atan2(glm::dot(glm::cross(inward, spoke), plane.normal), glm::dot(inward, spoke))};
  });
  for (std::size_t i = 1; i < order.size(); ++i) {
    for (const std::uint32_t corner : {0U, order[i - 1] + 1, order[i] + 1})
      solid.indices.push_back(ring[corner]);
    solid.triangle_faces.push_back(face);
  }
}

/// `planes` lists the labelled ones first.
inline Solid standard_solid(Vector<Plane> planes, Handedness handedness, ReadFrom read_from = ReadFrom::top) {
  if (handedness == Handedness::left) {
    for (Plane& plane : planes) plane.normal.x = -plane.normal.x;
  }
  const Vector<glm::dvec3> corners = corners_of(planes);
  double farthest = 0;
  for (const glm::dvec3& corner : corners) farthest = (glm::max)(farthest, glm::length(corner));
  const double scale = standard_radius / farthest;

  Solid solid;
  solid.read_from = read_from;
  solid.handedness = handedness;
  solid.radius = standard_radius;
  for (const glm::dvec3& corner : corners) {
    const glm::vec3 vertex(corner * scale);
    solid.vertices.push_back(vertex);
  }
  for (Plane& plane : planes) {
    const bool labelled = plane.value != unlabelled;
    add_fan(solid, corners, plane, labelled ? static_cast<int>(solid.faces.size()) : no_face);
    plane.distance *= scale;
    if (labelled) {
      solid.add_face(plane);
    } else {
      solid.planes.push_back(plane);
    }
  }
  return solid;
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_STANDARD_SOLIDS_HPP

// ---- playmath/dice/die.hpp

#ifndef PLAYMATH_DICE_DIE_HPP
#define PLAYMATH_DICE_DIE_HPP

#include <cstddef>
#include <cstdint>
#include <glm/ext/matrix_float3x3.hpp>
#include <optional>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice {

/// The most faces of a die that `steer` takes: 256.
inline constexpr std::size_t max_steered_faces = detail::most_fitted_faces;

class Die;

namespace detail {
inline const Solid& solid_of(const Die& die) noexcept;
}  // namespace detail

/// The shape and numbering of a kind of die. It holds no position, so one Die serves any number of bodies.
/// Making or copying one allocates; no other member does. An orientation turns the die's frame into the
/// world's.
///
/// The built-in dice are centered on the origin and just fit the sphere around the d6, whose edge is 1.
class Die {
 public:
  /// The right-handed d6.
  Die() : Die(d6()) {}

  /// A cube that reads 1 to 3, each on two faces; opposite faces sum to 4.
  [[nodiscard]] static Die d3(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d3_planes(), handedness));
  }
  /// Reads 1 to 4 at the top corner: each face carries the value of the corner opposite it.
  [[nodiscard]] static Die d4(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d4_planes(), handedness, ReadFrom::bottom));
  }
  /// Reads 1 to 6. Right-handed: +X 3, -X 4, +Y 5, -Y 2, +Z 1, -Z 6. Left-handed swaps 3 and 4.
  [[nodiscard]] static Die d6(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d6_planes(), handedness));
  }
  /// Reads 1 to 8; opposite faces sum to 9.
  [[nodiscard]] static Die d8(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d8_planes(), handedness));
  }
  /// Reads 1 to 10; opposite faces sum to 11.
  [[nodiscard]] static Die d10(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d10_planes(), handedness));
  }
  /// Reads 0, 10, ... 90; opposite faces sum to 90. See `percentile`.
  [[nodiscard]] static Die d10_tens(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d10_tens_planes(), handedness));
  }
  /// Reads 1 to 12; opposite faces sum to 13.
  [[nodiscard]] static Die d12(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d12_planes(), handedness));
  }
  /// Reads 1 to 14; opposite faces sum to 15.
  [[nodiscard]] static Die d14(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d14_planes(), handedness));
  }
  /// Reads 1 to 16; opposite faces sum to 17.
  [[nodiscard]] static Die d16(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d16_planes(), handedness));
  }
  /// Reads 1 to 20; opposite faces sum to 21.
  [[nodiscard]] static Die d20(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d20_planes(), handedness));
  }
  /// Reads 1 to 24; opposite faces sum to 25.
  [[nodiscard]] static Die d24(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d24_planes(), handedness));
  }
  /// Reads 1 to 30; opposite faces sum to 31.
  [[nodiscard]] static Die d30(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d30_planes(), handedness));
  }
  /// Reads -1, 0 or 1, each on two opposite faces.
  [[nodiscard]] static Die fudge(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::fudge_planes(), handedness));
  }
  /// Reads 1 (+Y) or 2 (-Y), and is cocked on its rim.
  [[nodiscard]] static Die coin(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::coin_planes(), handedness));
  }

  /// A die from two or more outward normals of any length, kept in their order. Where lying on a face would
  /// turn none upward, as with the four corners of a d4, the die is flat when a normal points straight up.
  /// Fails on a zero or non-finite normal, an `unlabelled` face, or two values on one normal.
  static Result<Die> from_faces(Span<const Face> faces, ReadFrom read_from = ReadFrom::top) {
    if (faces.size() > max_triangles) return detail::too_many_triangles;
    detail::Solid solid;
    solid.read_from = read_from;
    const Result<void> filled = detail::fill_from_faces(solid, faces);
    if (!filled) return filled.error();
    return Die(std::move(solid));
  }

  /// A die from a convex collider with three indices and one value (or `unlabelled`) for each triangle, at
  /// any scale and position and in any winding. Triangles of one value within 4 degrees of each other make a
  /// plane. A plane under a quarter of the largest one's area is a bevel, labelled or not; the other labelled
  /// planes are the faces, in order of value. Fails on sizes that disagree, an index out of range, a
  /// non-finite vertex, a flat mesh, or no labelled face.
  static Result<Die> from_mesh(Span<const glm::vec3> vertices, Span<const std::uint32_t> indices,
                               Span<const int> triangle_values, ReadFrom read_from = ReadFrom::top) {
    if (triangle_values.size() > max_triangles) return detail::too_many_triangles;
    detail::Solid solid;
    solid.read_from = read_from;
    const Result<void> filled = detail::fill_from_mesh(solid, {vertices, indices, triangle_values});
    if (!filled) return filled.error();
    return Die(std::move(solid));
  }

  /// The same, for a container or an array of any other integer type, such as `std::uint16_t` or `int`.
  template <class Indices, detail::IfOtherIndices<Indices> = 0>
  static Result<Die> from_mesh(Span<const glm::vec3> vertices, const Indices& indices,
                               Span<const int> triangle_values, ReadFrom read_from = ReadFrom::top) {
    const Result<detail::Vector<std::uint32_t>> converted = detail::to_uint32_indices(indices);
    if (!converted) return converted.error();
    return from_mesh(vertices, *converted, triangle_values, read_from);
  }

  /// A die from a convex collider, as for `from_mesh`, and a marker on or near each number. A marker labels
  /// the face that it is over; the other planes are unlabelled. A tetrahedron is always read from the bottom,
  /// and a marker near one of its corners gives the value shown when that corner is up.
  ///
  /// Fails as `from_mesh` does, and with the marker's index on one that is not finite, `unlabelled`, far from
  /// every face or on an edge (`out_of_range`), or the second on its face (`repeated`).
  static Result<Die> from_markers(Span<const glm::vec3> vertices, Span<const std::uint32_t> indices,
                                  Span<const Marker> markers, ReadFrom read_from = ReadFrom::top) {
    if (indices.size() / 3 > max_triangles) return detail::too_many_triangles;
    detail::Solid solid;
    solid.read_from = read_from;
    const Result<void> filled = detail::fill_from_markers(solid, vertices, indices, markers);
    if (!filled) return filled.error();
    return Die(std::move(solid));
  }

  /// The same, for a container or an array of any other integer type.
  template <class Indices, detail::IfOtherIndices<Indices> = 0>
  static Result<Die> from_markers(Span<const glm::vec3> vertices, const Indices& indices,
                                  Span<const Marker> markers, ReadFrom read_from = ReadFrom::top) {
    const Result<detail::Vector<std::uint32_t>> converted = detail::to_uint32_indices(indices);
    if (!converted) return converted.error();
    return from_markers(vertices, *converted, markers, read_from);
  }

  /// This die with other values, one for each of `faces()` in that order, which stays. Values may repeat.
  /// Fails on another count, an `unlabelled` value, or two values on one normal.
  Result<Die> with_values(Span<const int> values) const {
    detail::Solid solid = solid_;
    const Result<void> renumbered = detail::renumber(solid, values);
    if (!renumbered) return renumbered.error();
    return Die(std::move(solid));
  }

  /// The faces, with unit normals.
  [[nodiscard]] Span<const Face> faces() const& noexcept PLAYMATH_DETAIL_LIFETIMEBOUND {
    return solid_.faces;
  }
  Span<const Face> faces() const&& = delete;

  /// The corners, for a convex hull collider or a render mesh. Empty after `from_faces`.
  [[nodiscard]] Span<const glm::vec3> vertices() const& noexcept PLAYMATH_DETAIL_LIFETIMEBOUND {
    return solid_.vertices;
  }
  Span<const glm::vec3> vertices() const&& = delete;

  /// Three for each triangle a, b, c, wound so that cross(b - a, c - a) points outward.
  [[nodiscard]] Span<const std::uint32_t> indices() const& noexcept PLAYMATH_DETAIL_LIFETIMEBOUND {
    return solid_.indices;
  }
  Span<const std::uint32_t> indices() const&& = delete;

  /// For each triangle, its index in `faces()`, or `no_face` on a bevel or a rim.
  [[nodiscard]] Span<const int> triangle_faces() const& noexcept PLAYMATH_DETAIL_LIFETIMEBOUND {
    return solid_.triangle_faces;
  }
  Span<const int> triangle_faces() const&& = delete;

  /// Which face carries the result.
  [[nodiscard]] ReadFrom read_from() const noexcept { return solid_.read_from; }

  /// The center of mass in the die's frame; the origin unless the die came from a mesh.
  [[nodiscard]] glm::vec3 center() const noexcept { return glm::vec3(solid_.center); }

  /// From `center()` to the farthest vertex: 0.866 for the built-in dice, and 1 after `from_faces`.
  [[nodiscard]] float radius() const noexcept { return static_cast<float>(solid_.radius); }

  /// The volume of the solid; 0 after `from_faces`. It takes time in proportion to the triangles.
  [[nodiscard]] float volume() const noexcept { return static_cast<float>(detail::mass_of(solid_).volume); }

  /// The inertia tensor of an even solid of mass 1, about `center()` and in the die's frame: multiply it by
  /// the mass. It is diagonal for the built-in dice, and 0 after `from_faces`. It costs what `volume` does.
  [[nodiscard]] glm::mat3 inertia() const noexcept { return glm::mat3(detail::mass_of(solid_).inertia); }

  /// The world position of the vertex that is lowest along `table.up`, when the die's origin is at
  /// `position`. Nothing after `from_faces`, for a non-finite position, and where `read` would be invalid.
  [[nodiscard]] std::optional<glm::vec3> lowest_point(glm::vec3 position, glm::quat orientation,
                                                      const Table& table = {}) const noexcept {
    if (solid_.vertices.empty() || !playmath::detail::is_finite(position) ||
        !detail::validate(orientation, table)) {
      return std::nullopt;
    }
    const glm::dquat turn = detail::to_unit_double(orientation);
    const glm::dvec3 lowest = detail::lowest_vertex(solid_, detail::reversed(turn) * glm::dvec3(table.up));
    return glm::vec3(glm::dvec3(position) + turn * lowest);
  }

  template <glm::length_t Size, class T, glm::qualifier Q>
  std::optional<glm::vec3> lowest_point(glm::vec3, const glm::mat<Size, Size, T, Q>&,
                                        const Table& = {}) const = delete;

  /// What the die shows. The orientation need not be unit. The reading is `invalid` if the length of the
  /// orientation or of `table.up` is not from 1e-15 to 1e15, or `table.max_tilt` is negative or not finite.
  [[nodiscard]] PLAYMATH_DETAIL_ALWAYS_INLINE Reading read(glm::quat orientation,
                                                           const Table& table = {}) const noexcept {
    return detail::read_one(lookup_, orientation, table);
  }

  /// GLM would turn a scaled matrix into a wrong quaternion: remove the scale, then use `glm::quat_cast`.
  template <glm::length_t Size, class T, glm::qualifier Q>
  Reading read(const glm::mat<Size, Size, T, Q>&, const Table& = {}) const = delete;

  /// Reads many dice into the start of `out`, as single calls would, except within rounding of a tie or of
  /// the tilt limit. Fails only if `out` is shorter than `orientations`.
  PLAYMATH_DETAIL_ALWAYS_INLINE Result<void> read(Span<const glm::quat> orientations, Span<Reading> out,
                                                  const Table& table = {}) const noexcept {
    if (out.size() < orientations.size()) {
      return Error{ErrorCode::size_mismatch, "out needs room for one reading for each orientation"};
    }
    detail::read_batch(lookup_, orientations, out.data(), table);
    return {};
  }

  /// A symmetry S of the solid, about `center()`, with `read(landed * S).value == wanted`. Draw the mesh at
  /// `orientation * S` throughout a roll that ends at `landed`. A die that landed cocked stays cocked. Fails
  /// with `not_found` if no face has the value, `bad_shape` if the solid has no such symmetry, `over_limit`
  /// past `max_steered_faces`, and where `read` would be invalid.
  Result<glm::quat> steer(glm::quat landed, int wanted, const Table& table = {}) const noexcept {
    if (const Result<void> valid = validate(landed, wanted, table); !valid) return valid.error();
    if (solid_.faces.size() > max_steered_faces) {
      return Error{ErrorCode::over_limit, "the die has more than dice::max_steered_faces faces"};
    }
    const glm::dvec3 up =
        detail::reversed(detail::to_unit_double(landed)) * glm::normalize(glm::dvec3(table.up));
    return detail::steering(solid_, up, wanted, detail::flat_cosine(table.max_tilt));
  }

  template <glm::length_t Size, class T, glm::qualifier Q>
  Result<glm::quat> steer(const glm::mat<Size, Size, T, Q>&, int, const Table& = {}) const = delete;

  /// An orientation in which the die lies on the table and shows the value. Fails with `not_found` if no face
  /// has the value, `bad_shape` if lying on a face never shows it, and on a table that `read` would refuse.
  Result<glm::quat> orientation_showing(int value, const Table& table = {}) const noexcept {
    if (const Result<void> valid = validate(playmath::detail::identity_quat<float>(), value, table); !valid) {
      return valid.error();
    }
    return detail::resting_orientation(solid_, glm::normalize(glm::dvec3(table.up)), value);
  }

 private:
  friend const detail::Solid& detail::solid_of(const Die& die) noexcept;

  explicit Die(detail::Solid solid) : lookup_(detail::lookup_for(solid)), solid_(std::move(solid)) {}

  Result<void> validate(const glm::quat& orientation, int value, const Table& table) const noexcept {
    if (const Result<void> readable = detail::validate(orientation, table); !readable) return readable;
    for (const Face& face : solid_.faces) {
      if (face.value == value) return {};
    }
    return Error{ErrorCode::not_found, "no face of the die has this value"};
  }

  detail::Lookup lookup_;
  detail::Solid solid_;
};

inline const detail::Solid& detail::solid_of(const Die& die) noexcept { return die.solid_; }

}  // namespace dice
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DIE_HPP

// ---- playmath/dice/atlas.hpp

#ifndef PLAYMATH_DICE_ATLAS_HPP
#define PLAYMATH_DICE_ATLAS_HPP

#include <algorithm>
#include <cstddef>
#include <glm/ext/vector_float2.hpp>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice {

/// The part of a texture that shows one value. The image runs from (0, 0) at its top left to (1, 1).
struct AtlasCell {
  int value = 0;       ///< The number to paint here.
  glm::vec2 lower{};   ///< The top left corner. A whole face fits between it and `upper`.
  glm::vec2 upper{};   ///< The bottom right corner.
  glm::vec2 center{};  ///< Draw the number here, upright,
  float radius = 0;    ///< and within this circle, which becomes a `Label`'s circle on the die.
};

/// The layout of one square texture for some dice: a square grid with a cell for each value, rising in
/// reading order from the top left. The last cell of the grid is always blank, and colors bevels and rims.
class Atlas {
 public:
  /// Without values.
  Atlas() = default;

  /// For the values of these dice. Fails on an empty list, and on a die from `from_faces`, whose index it
  /// gives.
  static Result<Atlas> for_dice(Span<const Die> dice) {
    if (dice.empty()) return Error{ErrorCode::too_few, "an atlas needs at least one die"};
    detail::Vector<int> values;
    double least_share = 1;  // of a face's circle, that its number's circle takes
    for (std::size_t i = 0; i < dice.size(); ++i) {
      if (dice[i].vertices().empty()) return Error{detail::no_mesh.code, detail::no_mesh.message, i};
      for (const detail::FacePlan& plan : detail::plan_faces(detail::solid_of(dice[i]), Handedness::right)) {
        for (const detail::Print& print : plan.prints) {
          values.push_back(print.value);
          least_share = (std::min)(least_share, print.room / print.reach);
        }
      }
    }
    values = detail::sorted_distinct(values);

    Atlas atlas;
    while (atlas.columns_ * atlas.columns_ <= values.size()) ++atlas.columns_;
    const auto columns = static_cast<float>(atlas.columns_);
    const float radius = static_cast<float>(least_share) * face_width / 2 / columns;
    atlas.cells_ = detail::Vector<AtlasCell>(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
      const std::size_t row = i / atlas.columns_;
      const glm::vec2 at(static_cast<float>(i % atlas.columns_), static_cast<float>(row));
      atlas.cells_[i] = {values[i], at / columns, (at + 1.0F) / columns, (at + 0.5F) / columns, radius};
    }
    return atlas;
  }

  /// How many cells fit across the texture, and down it.
  [[nodiscard]] std::size_t columns() const noexcept { return columns_; }

  /// By rising value. They last as long as this atlas is unchanged.
  [[nodiscard]] Span<const AtlasCell> cells() const& noexcept PLAYMATH_DETAIL_LIFETIMEBOUND { return cells_; }
  Span<const AtlasCell> cells() const&& = delete;

  /// Nothing if none of the dice has the value.
  [[nodiscard]] std::optional<AtlasCell> cell(int value) const noexcept {
    const auto found = std::partition_point(cells_.begin(), cells_.end(),
                                            [value](const AtlasCell& other) { return other.value < value; });
    if (found == cells_.end() || found->value != value) return std::nullopt;
    return *found;
  }

  /// The center of the blank cell.
  [[nodiscard]] glm::vec2 blank() const noexcept {
    return glm::vec2(1 - 0.5F / static_cast<float>(columns_));
  }

 private:
  /// The share of a cell that the widest face takes. The rest keeps a filter from reaching the next cell.
  static constexpr float face_width = 0.95F;

  std::size_t columns_ = 1;
  detail::Vector<AtlasCell> cells_;
};

}  // namespace dice
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_ATLAS_HPP

// ---- playmath/dice/face_layout.hpp

#ifndef PLAYMATH_DICE_FACE_LAYOUT_HPP
#define PLAYMATH_DICE_FACE_LAYOUT_HPP

#include <cstddef>
#include <glm/ext/vector_float3.hpp>
#include <vector>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice {

/// Where a number goes, in the die's frame.
struct Label {
  int value = 0;       ///< The number to print. On a die that is read from the bottom, it is another face's.
  glm::vec3 center{};  ///< In the face's plane.
  glm::vec3 up{};      ///< Unit, from the foot of the number to its head.
  glm::vec3 right{};   ///< Unit, in the direction of reading.
  float radius = 0;    ///< The circle of this radius stays on the face, and overlaps no other label's.
};

/// The flat part of a face, and what is printed on it.
struct FaceLayout {
  std::vector<glm::vec3> outline;  ///< Convex, and wound like the die's triangles.
  std::vector<Label> labels;       ///< One; on a d4, three, at the corners.
};

/// One layout for each of `die.faces()`. Fails for a die from `from_faces`, and on a bevel that is negative,
/// not finite, or too wide for the face whose index the error gives.
inline Result<std::vector<FaceLayout>> face_layouts(const Die& die, const DrawOptions& options = {}) {
  const detail::Solid& solid = detail::solid_of(die);
  if (solid.vertices.empty()) return detail::no_mesh;
  const detail::Vector<detail::FacePlan> plans = detail::plan_faces(solid, options);
  if (const Result<void> valid = detail::validate_bevel(plans, options.bevel); !valid) return valid.error();
  std::vector<FaceLayout> layouts(plans.size());
  for (std::size_t face = 0; face < plans.size(); ++face) {
    const detail::FacePlan& plan = plans[face];
    const double shrink = detail::shrink_for(double{options.bevel}, plan.room);
    const auto place = [&](const glm::dvec3& point) {
      return glm::vec3(solid.center + glm::mix(plan.middle, point, shrink));
    };
    for (const glm::dvec3& corner : plan.outline.corners) layouts[face].outline.push_back(place(corner));
    layouts[face].labels = std::vector<Label>(plan.prints.size());
    for (std::size_t i = 0; i < plan.prints.size(); ++i) {
      const detail::Print& print = plan.prints[i];
      layouts[face].labels[i] = {print.value, place(print.center), glm::vec3(print.up),
                                 glm::vec3(print.right), static_cast<float>(print.room * shrink)};
    }
  }
  return layouts;
}

}  // namespace dice
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_FACE_LAYOUT_HPP

// ---- playmath/dice/percentile.hpp

#ifndef PLAYMATH_DICE_PERCENTILE_HPP
#define PLAYMATH_DICE_PERCENTILE_HPP

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice {

/// What a percentile pair means when both dice show zeros.
enum class PercentileRule {
  one_to_hundred,       ///< 100.
  zero_to_ninety_nine,  ///< 0.
};

/// Combines a tens die (0, 10, ... 90; 100 counts as 00) with a units die (0 to 9; 10 counts as 0), so 60
/// with a ten is 60 and 00 with a 1 is 1. Any other value is `out_of_range`, with index 0 for tens and 1 for
/// units.
inline Result<int> percentile(int tens, int units,
                              PercentileRule rule = PercentileRule::one_to_hundred) noexcept {
  if (tens < 0 || tens > 100 || tens % 10 != 0) {
    return Error{ErrorCode::out_of_range, "the tens die must show a multiple of 10 from 0 to 100", 0};
  }
  if (units < 0 || units > 10) return Error{ErrorCode::out_of_range, "the units die must show 0 to 10", 1};
  const int sum = tens % 100 + units % 10;
  return sum == 0 && rule == PercentileRule::one_to_hundred ? 100 : sum;
}

}  // namespace dice
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_PERCENTILE_HPP

// ---- playmath/dice/progress.hpp

#ifndef PLAYMATH_DICE_PROGRESS_HPP
#define PLAYMATH_DICE_PROGRESS_HPP

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice {

/// Where a roll stands.
enum class Phase {
  rolling,    ///< Moving, or not yet still for long enough.
  settled,    ///< At rest and flat.
  cocked,     ///< At rest but not flat.
  timed_out,  ///< Not at rest in time.
  stacked,    ///< At rest and flat, but on top of something. Only `Tracker::update_at` can tell.
};

/// When a die counts as at rest. The defaults suit a die of edge 1; scale `max_speed` with the die.
struct TrackerOptions {
  float max_speed = 0.1F;          ///< The fastest that a still die moves, in lengths a second.
  float max_angular_speed = 0.1F;  ///< The fastest that it turns, in radians a second.
  float hold_seconds = 0.5F;       ///< How long it must stay still.
  float timeout_seconds = 10;      ///< How long a roll may last; at least `hold_seconds`.
  /// The most that a settled die's lowest point is above the table, as a share of `Die::radius()`. It must
  /// cover the engine's collision margin.
  float max_gap = 0.1F;
};

/// What a Tracker knows after an update.
struct Progress {
  Phase phase = Phase::rolling;  ///< Whether the roll has ended, and how.
  Reading reading;          ///< What the die shows now while it rolls; after that, what it showed at the end.
  bool just_ended = false;  ///< True in the one update that ends a roll: the time to act on the result.
};

}  // namespace dice
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_PROGRESS_HPP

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

// ---- playmath/dice/random_orientation.hpp

#ifndef PLAYMATH_DICE_RANDOM_ORIENTATION_HPP
#define PLAYMATH_DICE_RANDOM_ORIENTATION_HPP

#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice {

namespace detail {

/// An odd number between -2^24 and 2^24, from the low 24 bits.
inline std::int64_t centered_coordinate(std::uint64_t bits) noexcept {
  return static_cast<std::int64_t>(bits & 0xFFFFFFU) * 2 - 0xFFFFFF;
}

}  // namespace detail

/// A unit quaternion, uniform over all rotations, for the start of a fair throw. Takes Rng or any standard
/// engine of 32 or 64 bits. One seed gives the same bits on every platform and under any compiler flags.
template <class Generator>
[[nodiscard]] glm::quat random_orientation(Generator& generator) {
  // A point of a four-dimensional shell, pushed out to the unit sphere, all in integers. Three draws in ten
  // fall in the shell, so only a stuck generator runs out of attempts.
  for (int attempt = 0; attempt < 128; ++attempt) {
    const std::uint64_t first = playmath::detail::random_bits(generator);
    const std::uint64_t second = playmath::detail::random_bits(generator);
    const std::int64_t w = detail::centered_coordinate(first >> 40U);
    const std::int64_t x = detail::centered_coordinate(first >> 8U);
    const std::int64_t y = detail::centered_coordinate(second >> 40U);
    const std::int64_t z = detail::centered_coordinate(second >> 8U);
    const std::int64_t square = w * w + x * x + y * y + z * z;
    if (square < (std::int64_t{1} << 42U) || square >= (std::int64_t{1} << 48U)) continue;
    const std::int64_t length = playmath::detail::integer_root(square << 14U);
    const auto over_length = [length](std::int64_t coordinate) {
      const auto fixed_point = static_cast<std::int32_t>(coordinate * (std::int64_t{1} << 37U) / length);
      return static_cast<float>(fixed_point) * 0x1p-30F;
    };
    return playmath::detail::quat_wxyz(over_length(w), over_length(x), over_length(y), over_length(z));
  }
  return playmath::detail::identity_quat<float>();
}

}  // namespace dice
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_RANDOM_ORIENTATION_HPP

// ---- playmath/dice/detail/surface.hpp

#ifndef PLAYMATH_DICE_DETAIL_SURFACE_HPP
#define PLAYMATH_DICE_DETAIL_SURFACE_HPP

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/common.hpp>
#include <initializer_list>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

/// A plane of the die as it is drawn: a face, or a bevel or rim that the collider already has.
struct Side {
  glm::dvec3 normal{};
  glm::dvec3 middle{};
  double room = 0;  ///< From the middle to the edge.
};

/// A point as one side has it. A bevel moves each side's copy of a point to a place of its own.
struct Corner {
  std::uint32_t point = 0;
  std::uint32_t side = 0;
};

/// A solid's triangles, grouped by plane. Points are from the solid's center.
struct Surface {
  Vector<Side> sides;  ///< The faces first.
  Vector<glm::dvec3> points;
  Vector<Corner> corners;  ///< Three for each triangle.

  const glm::dvec3& point_at(std::size_t corner) const noexcept { return points[corners[corner].point]; }

  void add_corner(const glm::dvec3& point, std::uint32_t side) {
    corners.push_back({static_cast<std::uint32_t>(points.size()), side});
    points.push_back(point);
  }
};

/// The corner after this one in its triangle.
constexpr std::size_t next_corner(std::size_t corner) noexcept {
  return corner % 3 == 2 ? corner - 2 : corner + 1;
}

/// The solid's triangles, which share no points yet.
inline Surface loose_surface(const Solid& solid, Span<const FacePlan> plans) {
  const auto point = [&](std::size_t i) {
    return glm::dvec3(solid.vertices[solid.indices[i]]) - solid.center;
  };
  Vector<Patch> blanks;
  for (std::size_t i = 0; i < solid.indices.size(); i += 3) {
    if (solid.triangle_faces[i / 3] != no_face) continue;
    const glm::dvec3 across = glm::cross(point(i + 1) - point(i), point(i + 2) - point(i));
    blanks.push_back(
        {glm::normalize(across), (point(i) + point(i + 1) + point(i + 2)) / 3.0, glm::length(across) / 2});
  }
  const MergedPatches merged = planes_of(blanks);

  Surface surface{Vector<Side>(plans.size() + merged.patches.size()), {}, {}};
  std::size_t next = 0;
  for (const FacePlan& plan : plans) surface.sides[next++] = {plan.outline.normal, plan.middle, plan.room};
  for (const Patch& patch : merged.patches) {
    surface.sides[next++] = {patch.normal, patch.centroid, std::sqrt(patch.area) / 2};  // as for a square
  }
  std::size_t blank = 0;
  for (std::size_t i = 0; i < solid.indices.size(); i += 3) {
    const int face = solid.triangle_faces[i / 3];
    const std::uint32_t side = face == no_face
                                   ? static_cast<std::uint32_t>(plans.size()) + merged.owners[blank++]
                                   : static_cast<std::uint32_t>(face);
    for (std::size_t k = 0; k < 3; ++k) surface.add_corner(point(i + k), side);
  }
  return surface;
}

/// Cuts the triangles that cross a plane through the origin. A point within `tolerance` is on the plane.
inline void cut_by_plane(Surface& surface, const glm::dvec3& normal, double tolerance) {
  const auto height = [&](std::size_t corner) {
    const double above = glm::dot(surface.point_at(corner), normal);
    return std::abs(above) < tolerance ? 0 : above;
  };
  Surface cut{std::move(surface.sides), {}, {}};
  for (std::size_t first = 0; first < surface.corners.size(); first += 3) {
    const double heights[] = {height(first), height(first + 1), height(first + 2)};
    for (const double sign : {1.0, -1.0}) {
      glm::dvec3 kept[4] = {};
      std::size_t count = 0;
      for (std::size_t k = 0; k < 3; ++k) {
        const double here = heights[k] * sign;
        const double next = heights[next_corner(k)] * sign;
        const glm::dvec3& point = surface.point_at(first + k);
        if (here >= 0) kept[count++] = point;
        if (here * next >= 0) continue;
        kept[count++] = glm::mix(point, surface.point_at(first + next_corner(k)), here / (here - next));
      }
      for (std::size_t k = 2; k < count; ++k) {
        for (const std::size_t at : {std::size_t{0}, k - 1, k})
          cut.add_corner(kept[at], surface.corners[first].side);
      }
      // A triangle that lies in the plane must not be kept twice.
      if (heights[0] >= 0 && heights[1] >= 0 && heights[2] >= 0) break;
    }
  }
  surface = std::move(cut);
}

/// Joins points that are within `tolerance`, by sweeping along one direction, and drops what collapses.
inline void weld(Surface& surface, double tolerance) {
  const glm::dvec3 along = glm::normalize(glm::dvec3(0.53, 0.71, 0.46));  // across no die's face or edge
  const auto progress = [&](std::uint32_t i) { return SortKey{glm::dot(surface.point_at(i), along)}; };
  Vector<glm::dvec3> points;
  for (const std::uint32_t i : sorted_order(surface.corners.size(), progress)) {
    const glm::dvec3& point = surface.point_at(i);
    std::size_t twin = points.size();
    for (std::size_t k = points.size(); k-- > 0 && glm::dot(point - points[k], along) <= tolerance;) {
      if (glm::distance(point, points[k]) > tolerance) continue;
      twin = k;
      break;
    }
    if (twin == points.size()) points.push_back(point);
    surface.corners[i].point = static_cast<std::uint32_t>(twin);
  }
  Vector<Corner> corners;
  for (std::size_t first = 0; first < surface.corners.size(); first += 3) {
    const Corner* at = &surface.corners[first];
    if (at[0].point == at[1].point || at[1].point == at[2].point || at[2].point == at[0].point) continue;
    for (std::size_t k = 0; k < 3; ++k) corners.push_back(at[k]);
  }
  surface.points = std::move(points);
  surface.corners = std::move(corners);
}

/// The solid's triangles, with equal points joined.
inline Surface surface_of(const Solid& solid, Span<const FacePlan> plans) {
  Surface surface = loose_surface(solid, plans);
  // Each triangle of a d4 must lie in the part of one corner. Cutting the whole solid, and not face by face,
  // leaves no corner of one triangle in the middle of another's edge.
  const std::size_t tips = is_numbered_at_corners(solid) ? 4 : 0;
  for (std::size_t a = 0; a < tips; ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      cut_by_plane(surface, glm::normalize(solid.planes[a].normal - solid.planes[b].normal),
                   2e-3 * solid.radius);
    }
  }
  weld(surface, 4e-6 * solid.radius + 2e-7 * glm::length(solid.center));  // rounding to float
  return surface;
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_SURFACE_HPP

// ---- playmath/dice/detail/bevel.hpp

#ifndef PLAYMATH_DICE_DETAIL_BEVEL_HPP
#define PLAYMATH_DICE_DETAIL_BEVEL_HPP

#include <cstddef>
#include <cstdint>
#include <glm/common.hpp>
#include <initializer_list>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

// Each side shrinks about its middle, so a point has a copy in every side that meets there. A strip joins the
// two copies of an edge, and a fan closes the hole where three or more sides meet:
//
//      side G   aG ------------ bG
//                | \   strip     |
//     fan of a   |      \        |   fan of b
//                |           \   |
//      side H   aH ------------ bH
//
// Each of the edge's two half-edges adds half of the strip, and one triangle of the fan at its start.

/// The side of a Corner that is the center of its point's fan.
inline constexpr std::uint32_t hub_side = ~std::uint32_t{0};

struct Bevel {
  double width = 0;
  Vector<Corner> corners;  ///< Three for each triangle of the strips and the fans.
  Vector<Side> hubs;       ///< For each point, the center of its fan, as a side without room.

  glm::dvec3 position(const Surface& surface, Corner corner) const noexcept {
    if (corner.side == hub_side) return hubs[corner.point].middle;
    const Side& side = surface.sides[corner.side];
    return glm::mix(side.middle, surface.points[corner.point], shrink_for(width, side.room));
  }

  /// A strip takes the normals of the sides that it joins, so it is shaded as if it were round.
  glm::dvec3 normal(const Surface& surface, Corner corner) const noexcept {
    return corner.side == hub_side ? glm::normalize(hubs[corner.point].normal)
                                   : surface.sides[corner.side].normal;
  }

  void add_triangle(Corner a, Corner b, Corner c) {
    for (const Corner corner : {a, b, c}) corners.push_back(corner);
  }
};

inline std::uint64_t pair_key(std::uint32_t first, std::uint32_t second) noexcept {
  return playmath::detail::cell_key(static_cast<std::int32_t>(first), static_cast<std::int32_t>(second));
}

/// Fills a bevel that has only its width.
inline Result<void> fill_bevel(Bevel& bevel, const Surface& surface) {
  constexpr Error not_closed{ErrorCode::bad_shape,
                             "only a closed mesh can be bevelled: each edge must join exactly two triangles"};
  if (bevel.width == 0) return {};
  const Vector<Corner>& corners = surface.corners;
  playmath::detail::CellTable<std::uint32_t> half_edges;  // from its two points to the corner at its start
  for (std::uint32_t i = 0; i < corners.size(); ++i) {
    if (half_edges.find_or_insert(pair_key(corners[i].point, corners[next_corner(i)].point), i) != i)
      return not_closed;
  }

  bevel.hubs = Vector<Side>(surface.points.size());
  Vector<int> sides_at(surface.points.size());
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Corner start = corners[i];
    const Corner end = corners[next_corner(i)];
    const std::uint32_t* twin = half_edges.find(pair_key(end.point, start.point));
    if (twin == nullptr) return not_closed;
    if (corners[*twin].side == start.side) continue;
    bevel.add_triangle(end, start, {start.point, corners[*twin].side});
    Side& hub = bevel.hubs[start.point];
    hub.middle =
        glm::mix(hub.middle, bevel.position(surface, start), 1.0 / ++sides_at[start.point]);  // the mean
    hub.normal += bevel.normal(surface, start);
  }
  for (std::size_t i = 0, strips = bevel.corners.size(); i < strips; i += 3) {
    const Corner start = bevel.corners[i + 1];
    if (sides_at[start.point] > 2) bevel.add_triangle(bevel.corners[i + 2], start, {start.point, hub_side});
  }
  return {};
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_BEVEL_HPP

// ---- playmath/dice/render_mesh.hpp

#ifndef PLAYMATH_DICE_RENDER_MESH_HPP
#define PLAYMATH_DICE_RENDER_MESH_HPP

#include <cstddef>
#include <cstdint>
#include <glm/ext/vector_double2.hpp>
#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float3.hpp>
#include <optional>
#include <utility>
#include <vector>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice {

/// Indexed triangles in the die's frame, ready for a vertex buffer.
struct RenderMesh {
  std::vector<glm::vec3> positions;    ///< A point on a seam of normals or `uvs` is listed for each side.
  std::vector<glm::vec3> normals;      ///< One for each position: flat on a face, and rounded over a bevel.
  std::vector<glm::vec2> uvs;          ///< One for each position.
  std::vector<std::uint32_t> indices;  ///< Three for each triangle, wound as `Die::indices()` are.
  std::vector<int> triangle_values;    ///< For `Die::from_mesh`: the face's value, or `unlabelled`.
};

namespace detail {

/// Gives a surface its texture coordinates, and shares the vertices that agree in everything.
class MeshBuilder {
 public:
  MeshBuilder(const Solid& solid, const Surface& surface, const Bevel& bevel, const Atlas& atlas, bool v_up)
      : solid_(solid), surface_(surface), bevel_(bevel), atlas_(atlas), v_up_(v_up) {}

  /// The atlas has a cell for each of the plan's prints.
  void add_face_triangle(Span<const Corner> triangle, const FacePlan& plan) {
    glm::dvec3 toward(0);
    for (const Corner corner : triangle) toward += surface_.points[corner.point];
    std::uint32_t nearest = 0;
    for (std::uint32_t i = 1; i < plan.prints.size(); ++i) {
      if (glm::dot(plan.prints[i].corner - plan.prints[nearest].corner, toward) > 0) nearest = i;
    }
    const Print& print = plan.prints[nearest];
    const AtlasCell cell = atlas_.cell(print.value).value_or(AtlasCell{});
    for (const Corner corner : triangle) {
      const glm::dvec3 offset =
          (surface_.points[corner.point] - print.center) * (double{cell.radius} / print.room);
      const glm::dvec2 in_cell(glm::dot(offset, print.right), -glm::dot(offset, print.up));
      add_corner(corner, nearest, cell.center + glm::vec2(in_cell));
    }
    mesh_.triangle_values.push_back(solid_.faces[triangle[0].side].value);
  }

  void add_blank_triangle(Span<const Corner> triangle) {
    for (const Corner corner : triangle) add_corner(corner, no_print, atlas_.blank());
    mesh_.triangle_values.push_back(unlabelled);
  }

  RenderMesh finish() noexcept { return std::move(mesh_); }

 private:
  static constexpr std::uint32_t no_print = 3;

  void add_corner(Corner corner, std::uint32_t print, glm::vec2 uv) {
    const auto next = static_cast<std::uint32_t>(mesh_.positions.size());
    const std::uint32_t vertex =
        vertices_.find_or_insert(pair_key(4 * corner.point + print, corner.side), next);
    mesh_.indices.push_back(vertex);
    if (vertex != next) return;
    mesh_.positions.push_back(glm::vec3(solid_.center + bevel_.position(surface_, corner)));
    mesh_.normals.push_back(glm::vec3(bevel_.normal(surface_, corner)));
    mesh_.uvs.push_back({uv.x, v_up_ ? 1 - uv.y : uv.y});
  }

  const Solid& solid_;
  const Surface& surface_;
  const Bevel& bevel_;
  const Atlas& atlas_;
  bool v_up_;
  playmath::detail::CellTable<std::uint32_t> vertices_;
  RenderMesh mesh_;
};

inline Result<void> check_fit(Span<const FacePlan> plans, const Atlas& atlas) noexcept {
  for (std::size_t face = 0; face < plans.size(); ++face) {
    for (const Print& print : plans[face].prints) {
      const std::optional<AtlasCell> cell = atlas.cell(print.value);
      if (!cell) {
        return Error{ErrorCode::not_found, "the atlas lacks a value of this die; make it for this die too",
                     face};
      }
      if (double{cell->radius} * print.reach > double{cell->upper.x - cell->center.x} * print.room) {
        return Error{ErrorCode::size_mismatch,
                     "a face is too long for the atlas's cells; make the atlas for this die too", face};
      }
    }
  }
  return {};
}

/// A bevel can shrink a small face until it counts as a bevel itself, or put a large blank plane on top.
inline Result<void> check_reads_alike(const Solid& solid, const RenderMesh& mesh) {
  Solid again;
  again.read_from = solid.read_from;
  const auto rests = [](const Solid& of) {
    std::size_t count = 0;
    for (const Aim& aim : of.aims) count += aim.rest_sign != 0 ? 1U : 0U;
    return count;
  };
  if (fill_from_mesh(again, {mesh.positions, mesh.indices, mesh.triangle_values}) &&
      again.faces.size() == solid.faces.size() && rests(again) == rests(solid)) {
    return {};
  }
  return Error{ErrorCode::out_of_range,
               "the bevel is so wide that the die would read differently; narrow it"};
}

}  // namespace detail

/// The die with its numbers mapped from an atlas that was made for it. Passed to `Die::from_mesh` with
/// `die.read_from()`, the mesh gives the die's values and states.
///
/// Fails as `face_layouts` does; with `not_found` or `size_mismatch` if the atlas does not fit the die; and,
/// given a bevel, with `bad_shape` if the die's mesh is not closed, or `out_of_range` if it would change how
/// the die reads.
inline Result<RenderMesh> render_mesh(const Die& die, const Atlas& atlas, const DrawOptions& options = {}) {
  const detail::Solid& solid = detail::solid_of(die);
  if (solid.vertices.empty()) return detail::no_mesh;
  const detail::Vector<detail::FacePlan> plans = detail::plan_faces(solid, options);
  if (const Result<void> valid = detail::validate_bevel(plans, options.bevel); !valid) return valid.error();
  if (const Result<void> fits = detail::check_fit(plans, atlas); !fits) return fits.error();
  const detail::Surface surface = detail::surface_of(solid, plans);
  detail::Bevel bevel{double{options.bevel}, {}, {}};
  if (const Result<void> filled = detail::fill_bevel(bevel, surface); !filled) return filled.error();

  detail::MeshBuilder builder(solid, surface, bevel, atlas, options.v_up);
  for (std::size_t i = 0; i < surface.corners.size(); i += 3) {
    const std::uint32_t side = surface.corners[i].side;
    if (side < plans.size()) {
      builder.add_face_triangle({&surface.corners[i], 3}, plans[side]);
    } else {
      builder.add_blank_triangle({&surface.corners[i], 3});
    }
  }
  for (std::size_t i = 0; i < bevel.corners.size(); i += 3)
    builder.add_blank_triangle({&bevel.corners[i], 3});
  RenderMesh mesh = builder.finish();
  if (options.bevel > 0) {
    if (const Result<void> alike = detail::check_reads_alike(solid, mesh); !alike) return alike.error();
  }
  return mesh;
}

}  // namespace dice
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_RENDER_MESH_HPP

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

// ---- playmath/dice/detail/roll.hpp

#ifndef PLAYMATH_DICE_DETAIL_ROLL_HPP
#define PLAYMATH_DICE_DETAIL_ROLL_HPP

#include <initializer_list>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

inline Result<void> validate(const TrackerOptions& options) noexcept {
  for (const float option : {options.max_speed, options.max_angular_speed, options.hold_seconds,
                             options.timeout_seconds, options.max_gap}) {
    if (!playmath::detail::is_finite(option)) {
      return Error{ErrorCode::not_finite, "a tracker option is NaN or infinite"};
    }
    if (option < 0) return Error{ErrorCode::out_of_range, "a tracker option is negative"};
  }
  if (options.timeout_seconds < options.hold_seconds) {
    return Error{ErrorCode::out_of_range, "timeout_seconds must be at least hold_seconds"};
  }
  return {};
}

/// Steps such as 1/50 round down in float, and their sum must still reach a whole number of them.
inline bool has_reached(double seconds, float limit) noexcept {
  return seconds >= double{limit} * (1 - 1e-6);
}

/// How a die lay in one update.
struct Lie {
  glm::quat orientation = playmath::detail::identity_quat<float>();
  int value = 0;
  bool flat = false;
  bool lifted = false;  ///< Its lowest point was more than `max_gap` above the table.

  /// How a roll ends that comes to rest so.
  Phase phase() const noexcept {
    if (!flat) return Phase::cocked;
    return lifted ? Phase::stacked : Phase::settled;
  }
};

/// All that a Tracker holds.
struct Roll {
  TrackerOptions options;
  Progress progress;
  double rolling_seconds = 0;  ///< It has no effect once the roll has ended.
  bool still = false;          ///< Whether the die was slow in the last update. The rest is unused if not.
  double still_seconds = 0;
  Lie lie;  ///< When the stillness began or, if that is later, when the roll ended.

  bool has_held() const noexcept { return still && has_reached(still_seconds, options.hold_seconds); }
};

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_ROLL_HPP

// ---- playmath/dice/detail/roll_format.hpp

#ifndef PLAYMATH_DICE_DETAIL_ROLL_FORMAT_HPP
#define PLAYMATH_DICE_DETAIL_ROLL_FORMAT_HPP

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <limits>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

// The body of a Tracker's save, as docs/format.md specifies it. What can no longer affect the tracker is left
// out, so that one state has one byte string. Phase and State are stored by their numbers.

template <class Writer>
void write_roll(const Roll& roll, Writer& out) noexcept {
  const TrackerOptions& options = roll.options;
  for (const float option : {options.max_speed, options.max_angular_speed, options.hold_seconds,
                             options.timeout_seconds, options.max_gap}) {
    out.f32(option);
  }
  const Reading& reading = roll.progress.reading;
  out.u8(static_cast<std::uint8_t>(reading.state));
  if (reading.state == State::invalid) return;
  out.zigzag(reading.value);
  out.varint(static_cast<std::uint32_t>(reading.face));
  out.f32(reading.cos_tilt);

  out.u8(static_cast<std::uint8_t>(roll.progress.phase));
  if (roll.progress.phase == Phase::rolling) {
    out.f64(roll.rolling_seconds);
  } else {
    out.u8(roll.progress.just_ended);
  }

  out.u8(roll.still);
  if (!roll.still) return;
  out.f64(roll.still_seconds);
  const glm::quat& q = roll.lie.orientation;
  for (const float part : {q.x, q.y, q.z, q.w}) out.f32(part);
  out.zigzag(roll.lie.value);
  out.u8(roll.lie.flat);
  out.u8(roll.lie.lifted);
}

using playmath::detail::ByteReader;

inline bool read_flag(ByteReader& in) noexcept {
  const std::uint8_t flag = in.u8();
  if (flag > 1) in.fail("the tracker's save holds a flag that is neither 0 nor 1");
  return flag == 1;
}

inline int read_face_value(ByteReader& in) noexcept {
  const std::int64_t value = in.zigzag();
  if (value > unlabelled && value <= (std::numeric_limits<int>::max)()) return static_cast<int>(value);
  in.fail("the tracker's save holds a value that no face can carry");
  return 0;
}

inline double read_seconds(ByteReader& in) noexcept {
  const double seconds = in.f64();
  if (playmath::detail::is_between(seconds, 0.0, 1e300)) return seconds;
  in.fail("the tracker's save holds a time that is negative, NaN or over 1e300 seconds");
  return 0;
}

inline Reading read_reading(ByteReader& in) noexcept {
  const std::uint8_t state = in.u8();
  if (state > static_cast<std::uint8_t>(State::invalid)) in.fail("the tracker's save holds an unknown state");
  if (state >= static_cast<std::uint8_t>(State::invalid)) return {};
  const int value = read_face_value(in);
  const std::uint64_t face = in.varint();
  if (face >= max_triangles) in.fail("the tracker's save holds a face past dice::max_triangles");
  const float cos_tilt = in.f32();
  // Reading clamps the cosine only from above.
  if (!playmath::detail::is_finite(cos_tilt) || cos_tilt > 1 || cos_tilt < -2) {
    in.fail("the tracker's save holds a tilt whose cosine is NaN or out of range");
  }
  return {static_cast<State>(state), value, static_cast<int>(face % max_triangles), cos_tilt};
}

inline Lie read_lie(ByteReader& in) noexcept {
  Lie lie;
  glm::quat& q = lie.orientation;
  for (float* part : {&q.x, &q.y, &q.z, &q.w}) *part = in.f32();
  // Wider than what `read` takes, whose limit moves with rounding.
  if (!playmath::detail::is_finite(q) ||
      !playmath::detail::is_between(playmath::detail::largest_magnitude(q), 0x1p-52F, 0x1p52F)) {
    in.fail("the tracker's save holds an orientation that is NaN, or too long or short");
  }
  lie.value = read_face_value(in);
  lie.flat = read_flag(in);
  lie.lifted = read_flag(in);
  return lie;
}

/// Why no run of updates leads to this roll, or null. It has been updated at least once.
inline const char* contradiction_in(const Roll& roll) noexcept {
  const Phase phase = roll.progress.phase;
  if (phase == Phase::timed_out) return nullptr;
  if (phase == Phase::rolling) {
    if (has_reached(roll.rolling_seconds, roll.options.timeout_seconds)) {
      return "the tracker's save is still rolling after its time-out";
    }
    if (roll.still_seconds > roll.rolling_seconds) {
      return "the tracker's save has been still for longer than it has rolled";
    }
    return nullptr;
  }
  if (!roll.has_held()) return "the tracker's save is at rest without having been still for hold_seconds";
  const bool flat = roll.progress.reading.state == State::flat;
  if (roll.lie.value != roll.progress.reading.value || roll.lie.flat != flat || phase != roll.lie.phase()) {
    return "the tracker's save has a phase, a reading and a resting place that disagree";
  }
  return nullptr;
}

/// Fills a new roll from a whole body.
inline Result<void> read_roll(ByteReader in, Roll& roll) noexcept {
  TrackerOptions& options = roll.options;
  for (float* option : {&options.max_speed, &options.max_angular_speed, &options.hold_seconds,
                        &options.timeout_seconds, &options.max_gap}) {
    *option = in.f32();
  }
  if (const Result<void> valid = validate(options); !valid) in.fail(valid.error().message);

  roll.progress.reading = read_reading(in);
  if (roll.progress.reading.state != State::invalid) {
    const std::uint8_t phase = in.u8();
    if (phase > static_cast<std::uint8_t>(Phase::stacked))
      in.fail("the tracker's save holds an unknown phase");
    roll.progress.phase = static_cast<Phase>(phase);
    if (roll.progress.phase == Phase::rolling) {
      roll.rolling_seconds = read_seconds(in);
    } else {
      roll.progress.just_ended = read_flag(in);
    }
    roll.still = read_flag(in);
    if (roll.still) {
      roll.still_seconds = read_seconds(in);
      roll.lie = read_lie(in);
    }
    if (const char* contradiction = contradiction_in(roll)) in.fail(contradiction);
  }
  return playmath::detail::finish_reading(in);
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_ROLL_FORMAT_HPP

// ---- playmath/dice/tracker.hpp

#ifndef PLAYMATH_DICE_TRACKER_HPP
#define PLAYMATH_DICE_TRACKER_HPP

#include <cmath>
#include <cstddef>
#include <glm/geometric.hpp>
#include <optional>
#include <vector>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice {

/// Follows one die from a throw to its result. A die that is disturbed after coming to rest rolls again.
class Tracker {
 public:
  /// With the default options.
  Tracker() noexcept = default;

  /// Fails if an option is negative or not finite, or the time-out is shorter than the hold.
  static Result<Tracker> create(const TrackerOptions& options = {}) noexcept {
    if (const Result<void> valid = detail::validate(options); !valid) return valid.error();
    Tracker tracker;
    tracker.roll_.options = options;
    return tracker;
  }

  /// Call after each physics step of `dt` seconds, with the body's state at its end; the angular velocity is
  /// in radians a second. Fails on a non-finite velocity, a negative or non-finite `dt`, and where
  /// `die.read` would be invalid.
  Result<Progress> update(const Die& die, glm::quat orientation, glm::vec3 velocity,
                          glm::vec3 angular_velocity, float dt, const Table& table = {}) noexcept {
    return advance(die, std::nullopt, orientation, velocity, angular_velocity, dt, table);
  }

  template <glm::length_t Size, class T, glm::qualifier Q>
  Result<Progress> update(const Die&, const glm::mat<Size, Size, T, Q>&, glm::vec3, glm::vec3, float,
                          const Table& = {}) = delete;

  /// `update`, given also where the die's origin is. A flat die whose lowest point is more than `max_gap`
  /// above `table.height` ends `stacked`. Fails too on a non-finite position or height, and for a die from
  /// `from_faces`, which has no lowest point.
  Result<Progress> update_at(const Die& die, glm::vec3 position, glm::quat orientation, glm::vec3 velocity,
                             glm::vec3 angular_velocity, float dt, const Table& table = {}) noexcept {
    if (!playmath::detail::is_finite(position) || !playmath::detail::is_finite(table.height)) {
      return Error{ErrorCode::not_finite, "the position or the table's height is NaN or infinite"};
    }
    if (die.vertices().empty()) {
      return Error{ErrorCode::too_few, "the die has no vertices, so it has no lowest point; use update"};
    }
    return advance(die, position, orientation, velocity, angular_velocity, dt, table);
  }

  template <glm::length_t Size, class T, glm::qualifier Q>
  Result<Progress> update_at(const Die&, glm::vec3, const glm::mat<Size, Size, T, Q>&, glm::vec3, glm::vec3,
                             float, const Table& = {}) = delete;

  /// What the last update returned.
  [[nodiscard]] Progress progress() const noexcept { return roll_.progress; }

  /// Starts a new roll, with the whole time-out ahead of it.
  void reset() noexcept {
    roll_.progress = {};
    roll_.rolling_seconds = roll_.still_seconds = 0;
    roll_.still = false;
  }

  /// The options and the roll so far, in at most 100 bytes. The die is not part of it.
  [[nodiscard]] std::vector<std::byte> save() const {
    return playmath::detail::save_to_vector(kind, Body{roll_});
  }

  /// How many bytes `save` writes now.
  [[nodiscard]] std::size_t save_size() const noexcept { return playmath::detail::save_size(Body{roll_}); }

  /// Saves to the start of `out` and gives the number of bytes. Fails if it is shorter than `save_size()`.
  Result<std::size_t> save(Span<std::byte> out) const noexcept {
    return playmath::detail::save_to_buffer(kind, Body{roll_}, out);
  }

  /// A tracker that goes on exactly as the saved one would. Fails with `unsupported` on a newer format or
  /// another kind of save, and with `corrupt` on any other bytes that `save` cannot have written.
  static Result<Tracker> load(Span<const std::byte> bytes) noexcept {
    const Result<detail::ByteReader> body = playmath::detail::open_envelope(kind, bytes);
    if (!body) return body.error();
    Tracker tracker;
    if (const Result<void> read = detail::read_roll(*body, tracker.roll_); !read) return read.error();
    return tracker;
  }

 private:
  static constexpr playmath::detail::SaveKind kind = playmath::detail::SaveKind::tracker;

  struct Body {
    const detail::Roll& roll;

    template <class Writer>
    void operator()(Writer& out) const noexcept {
      detail::write_roll(roll, out);
    }
  };

  Result<Progress> advance(const Die& die, const std::optional<glm::vec3>& position,
                           const glm::quat& orientation, const glm::vec3& velocity,
                           const glm::vec3& angular_velocity, float dt, const Table& table) noexcept {
    using playmath::detail::is_finite;
    if (!is_finite(velocity) || !is_finite(angular_velocity) || !is_finite(dt)) {
      return Error{ErrorCode::not_finite, "a velocity or dt is NaN or infinite"};
    }
    if (dt < 0) return Error{ErrorCode::out_of_range, "dt is negative"};
    if (const Result<void> readable = detail::validate(orientation, table); !readable) {
      return readable.error();
    }
    const Reading reading = die.read(orientation, table);
    if (reading.state == State::invalid) {
      return Error{ErrorCode::too_few, "the die was moved from, and has no faces"};
    }

    const bool slow = glm::length(glm::dvec3(velocity)) <= double{roll_.options.max_speed} &&
                      glm::length(glm::dvec3(angular_velocity)) <= double{roll_.options.max_angular_speed};
    const double lift = slow && position ? lift_of(die, *position, orientation, table) : 0;
    const detail::Lie lie{orientation, reading.value, reading.state == State::flat, lift > 0};
    if (slow && roll_.still && !has_shifted(lie, lift)) {
      roll_.still_seconds += double{dt};
    } else {
      // Stillness counts from this moment: nothing is known of the step that led here.
      if (roll_.has_held()) reset();
      roll_.still = slow;
      roll_.still_seconds = 0;
      roll_.lie = lie;
    }
    roll_.rolling_seconds += double{dt};

    roll_.progress.just_ended = false;
    if (roll_.progress.phase == Phase::rolling) {
      const Phase phase = phase_now(lie);
      roll_.progress = {phase, reading, phase != Phase::rolling};
      if (roll_.progress.just_ended) roll_.lie = lie;
    }
    return roll_.progress;
  }

  /// How far the die's gap to the table is over `max_gap`, in radii.
  double lift_of(const Die& die, const glm::vec3& position, const glm::quat& orientation,
                 const Table& table) const noexcept {
    const detail::Solid& solid = detail::solid_of(die);
    const glm::dvec3 up = glm::normalize(glm::dvec3(table.up));
    const glm::dvec3 local_up = detail::reversed(detail::to_unit_double(orientation)) * up;
    const double height =
        glm::dot(glm::dvec3(position), up) + glm::dot(detail::lowest_vertex(solid, local_up), local_up);
    return (height - double{table.height}) / solid.radius - double{roll_.options.max_gap};
  }

  /// Whether the die crept, or was moved between two updates, to another result. The least angle and lift
  /// keep a die still that trembles at a tie, at the tilt limit or at `max_gap`.
  bool has_shifted(const detail::Lie& now, double lift) const noexcept {
    constexpr double cos_half_degree = 0.9999619;  // quaternions of rotations one degree apart
    constexpr double least_lift = 0.02;
    const detail::Lie& before = roll_.lie;
    if (now.flat && now.lifted != before.lifted && std::abs(lift) > least_lift) return true;
    if (now.value == before.value && now.flat == before.flat) return false;
    const glm::dquat turn = detail::reversed(detail::to_unit_double(before.orientation)) *
                            detail::to_unit_double(now.orientation);
    return std::abs(turn.w) < cos_half_degree;
  }

  /// If a long step passes both the hold and the time-out, the earlier one counts.
  Phase phase_now(const detail::Lie& lie) const noexcept {
    const TrackerOptions& options = roll_.options;
    const double overdue = roll_.rolling_seconds - double{options.timeout_seconds};
    if (roll_.has_held() && roll_.still_seconds - double{options.hold_seconds} >= overdue) return lie.phase();
    return detail::has_reached(roll_.rolling_seconds, options.timeout_seconds) ? Phase::timed_out
                                                                               : Phase::rolling;
  }

  detail::Roll roll_;
};

}  // namespace dice
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_TRACKER_HPP

// ---- playmath/dice.hpp

#ifndef PLAYMATH_DICE_HPP
#define PLAYMATH_DICE_HPP

// Dice for a physics engine to roll: their shapes, numbers and render meshes, what they show, when they have
// settled, and how to make a roll end on a result that was chosen beforehand. Up is +Y unless a Table says
// otherwise.

#endif  // PLAYMATH_DICE_HPP

// NOLINTEND
// clang-format on
