// playmath 1.1.0: trail.hpp, standalone. It needs C++17 and GLM.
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

// ---- playmath/trail/hit.hpp

#ifndef PLAYMATH_TRAIL_HIT_HPP
#define PLAYMATH_TRAIL_HIT_HPP

#include <cstdint>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail {

/// Names a head with its trail, or an obstacle. Id{} is never valid. Ids rise in the order of adding, and one
/// comes up again only when the 32 bits wrap, after a billion players or more.
enum class Id : std::uint32_t {};

/// Where a head goes during a step, in a straight line at constant speed.
struct Move {
  Id id{};  ///< The head.
  /// May lie outside a wrapping arena: the head goes there, and is then brought back in.
  glm::vec2 to{0, 0};
  bool draw = true;  ///< False leaves a gap; the head still hits and can be hit.
};

/// What was touched.
enum class Kind {
  trail,     ///< Another player's trail.
  self,      ///< The mover's own trail, beyond the grace.
  head_on,   ///< Another player's head.
  obstacle,  ///< A wall or a disc from World::add_obstacle.
};

/// The first contact in a step between the head of `mover` and the head, trail or obstacle `owner`.
struct Hit {
  Id mover{};               ///< Whose head touched.
  Id owner{};               ///< Whose head or trail was touched, or which obstacle.
  Kind kind = Kind::trail;  ///< What of the owner was touched.
  float time = 0;           ///< 0..1 within the step; 0 if they already touched.
  glm::vec2 point{0, 0};    ///< The nearest point of the owner's center line, or the center of its head.
  glm::vec2 normal{0, 0};   ///< Of unit length, from `point` to the mover.
  float laid_time = 0;      ///< When in this step the owner laid that point, 0..1; 0 if before it.
  float behind_head = 0;    ///< The point's arc length from the owner's head at the end of the step.
};

}  // namespace trail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_HIT_HPP

// ---- playmath/trail/query.hpp

#ifndef PLAYMATH_TRAIL_QUERY_HPP
#define PLAYMATH_TRAIL_QUERY_HPP

#include <cstdint>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail {

/// What a query sees. By default, every head, trail and obstacle.
struct Filter {
  /// If set, only what this player could hit: not its own head, the trail within its grace, its team or what
  /// its mask leaves out. A stale viewer sees nothing.
  Id viewer{};
  /// Only players and obstacles whose Style::layers share a bit with this.
  std::uint32_t mask = 0xFFFFFFFFU;
  bool heads = true;      ///< False hides all heads.
  bool own_trail = true;  ///< False hides all of the viewer's trail.
};

/// What a query found.
struct Contact {
  Id owner{};               ///< Whose head or trail it is, or which obstacle.
  Kind kind = Kind::trail;  ///< `self` for the viewer's trail, `head_on` for a head.
  float time = 0;           ///< 0..1 from `from` to `to`; 0 from a start that touches, and for `nearest`.
  float distance = 0;       ///< How far the ray or disc got; for `nearest`, to the edge, and 0 from inside.
  glm::vec2 point{0, 0};    ///< The nearest point of the owner's center line, or the center of its head.
  glm::vec2 normal{0, 0};   ///< Of unit length, from `point` to the ray's tip, the disc or the given point.
  float behind_head = 0;    ///< The point's arc length from the owner's head.
};

}  // namespace trail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_QUERY_HPP

// ---- playmath/trail/ribbon.hpp

#ifndef PLAYMATH_TRAIL_RIBBON_HPP
#define PLAYMATH_TRAIL_RIBBON_HPP

#include <glm/vec2.hpp>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail {

/// A vertex of a trail's triangle strip.
struct RibbonVertex {
  /// In the world's units.
  glm::vec2 position{0, 0};
  /// x rises toward the head by 1 per RibbonOptions::texture_length; sample it with a repeating texture.
  /// y is 0 on the left edge and 1 on the right, looking toward the head with +Y to the left of +X.
  glm::vec2 uv{0, 0};
};

/// How a trail is drawn.
struct RibbonOptions {
  /// The arc length that one repeat of the texture covers; 1e-6 or more.
  float texture_length = 1;
  /// From min_half_width to max_half_width, for a glow or an outline. By default, the trail's own.
  std::optional<float> half_width = std::nullopt;
  /// False pins the texture to the ground. True carries it along like a snake's skin, with uv.x 0 at the
  /// head.
  bool follow_head = false;
};

}  // namespace trail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_RIBBON_HPP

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

// ---- playmath/trail/style.hpp

#ifndef PLAYMATH_TRAIL_STYLE_HPP
#define PLAYMATH_TRAIL_STYLE_HPP

#include <cstddef>
#include <cstdint>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail {

/// No coordinate may be farther from 0 than this. A move or a query may span the whole range.
inline constexpr float max_coordinate = 1e9F;
/// The least Style::half_width.
inline constexpr float min_half_width = 1e-6F;
/// The greatest Style::half_width, and the greatest radius of a head.
inline constexpr float max_half_width = 1e6F;
/// The longest step, in seconds.
inline constexpr float max_dt = 1e9F;
/// A step that would give more hits than this is refused.
inline constexpr std::size_t max_hits = 10000000;
/// In a wrapping world, how many widths or heights of the arena a move or a wall may stick out of it.
inline constexpr int max_laps = 8;
/// In a wrapping world, how many widths or heights of the arena a ray or a sweep is followed for.
inline constexpr int max_query_laps = 1024;

/// The shape of a head and its trail, and what the head can hit. Lengths along a trail follow the path of the
/// head: gaps count, and teleports do not. Of an obstacle's style, only half_width, team and layers count.
struct Style {
  /// From the trail's center line to its edge.
  float half_width = 0.5F;
  /// May be 0. By default, half_width.
  std::optional<float> head_radius = std::nullopt;
  /// The length of trail behind the head that the head cannot hit. By default, twice the sum of head_radius
  /// and half_width; at that sum or less, the head always touches its own neck.
  std::optional<float> self_grace = std::nullopt;
  /// Trail farther behind the head than this disappears. By default there is no limit.
  std::optional<float> max_length = std::nullopt;
  /// Trail older than this many seconds disappears. By default there is no limit.
  std::optional<float> max_age = std::nullopt;
  /// Members of one team pass through each other. 0 is no team.
  std::uint32_t team = 0;
  /// The layers that the head, the trail or the obstacle is on, one bit each.
  std::uint32_t layers = 1;
  /// The head hits another player or an obstacle only if this shares a bit with the other's `layers`.
  std::uint32_t mask = 0xFFFFFFFFU;
  /// Whether the head can hit its own trail. Team and mask have no say in this.
  bool hits_self = true;
};

/// Settings of a whole World.
struct Options {
  /// The side of the index's cells, from 1e-6 to 1e9, rounded down to a power of two. By default it follows
  /// the players' widths and speeds, which costs one slow step whenever those change severalfold.
  std::optional<float> cell_size = std::nullopt;
  /// An arena whose opposite sides are joined. Each side is 0.001 or more, and no half-width or head may
  /// exceed the shorter one.
  std::optional<Bounds> wrap = std::nullopt;
};

}  // namespace trail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_STYLE_HPP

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

// ---- playmath/trail/detail/basics.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_BASICS_HPP
#define PLAYMATH_TRAIL_DETAIL_BASICS_HPP

// The names that every stage shares, and float boxes.
//
// Arithmetic comes in two kinds. What decides a result is done in Strict, which rounds as written under any
// compiler flags. Plain floats and doubles appear only in filters, which may pass too much but never too
// little.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

using playmath::detail::bit_cast;
using playmath::detail::lowest_bit;
using playmath::detail::Strict;
using playmath::detail::Strict2;
using playmath::detail::Vector;

/// The index of nothing.
inline constexpr std::uint32_t none = 0xFFFFFFFFU;

/// Stands for no limit: longer than any trail and older than any world.
inline constexpr float unlimited = 1e30F;

/// Times within a step or a query run from 0 to 1. Any later one means that two shapes do not meet.
inline constexpr double never = 2;

inline Strict lesser(Strict a, Strict b) noexcept { return b < a ? b : a; }
inline Strict greater(Strict a, Strict b) noexcept { return a < b ? b : a; }
inline Strict clamped(Strict value, Strict lowest, Strict highest) noexcept {
  return lesser(greater(value, lowest), highest);
}

inline glm::dvec2 to_dvec2(Strict2 point) noexcept { return {point.x.value(), point.y.value()}; }

/// The sum of the magnitudes. glm::abs would branch on each sign.
inline double taxicab_length(glm::dvec2 vector) noexcept { return std::abs(vector.x) + std::abs(vector.y); }

/// The box of a disc that moves in a straight line. Rounding is monotonic, so the boxes of two shapes that
/// touch always meet.
PLAYMATH_DETAIL_ALWAYS_INLINE Bounds swept_box(glm::vec2 from, glm::vec2 to, float radius) noexcept {
  return {{(std::min)(from.x, to.x) - radius, (std::min)(from.y, to.y) - radius},
          {(std::max)(from.x, to.x) + radius, (std::max)(from.y, to.y) + radius}};
}

inline Bounds widened(const Bounds& box, float margin) noexcept {
  return {box.lower - margin, box.upper + margin};
}

PLAYMATH_DETAIL_ALWAYS_INLINE Bounds join(const Bounds& a, const Bounds& b) noexcept {
  return {{(std::min)(a.lower.x, b.lower.x), (std::min)(a.lower.y, b.lower.y)},
          {(std::max)(a.upper.x, b.upper.x), (std::max)(a.upper.y, b.upper.y)}};
}

/// Holds nothing, and leaves any box as it is in a join.
inline Bounds empty_box() noexcept { return {{unlimited, unlimited}, {-unlimited, -unlimited}}; }

/// The bytes that a plain copy of a container reads, and how many of those hold something.
struct Footprint {
  std::size_t copied = 0;
  std::size_t used = 0;

  friend Footprint operator+(Footprint a, Footprint b) noexcept {
    return {a.copied + b.copied, a.used + b.used};
  }
};

/// For a CellTable, whose entries take 16 bytes each.
template <class Table>
Footprint table_footprint(const Table& table) noexcept {
  return {32 * table.capacity(), 32 * table.size()};
}

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_BASICS_HPP

// ---- playmath/trail/detail/state/torus.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_STATE_TORUS_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_TORUS_HPP

// A wrapping arena: periodic boundary conditions, as in molecular dynamics.
//
// Heads rest inside the arena. A segment starts inside and is stored as it was drawn, so it may stick out. A
// search is repeated in each periodic image, which is a copy of the world shifted by whole laps, that it can
// reach.

#include <cmath>
#include <cstdint>
#include <glm/vec2.hpp>
#include <tuple>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// A copy of the world, by its laps along each axis.
struct Image {
  std::int16_t x = 0, y = 0;

  friend bool operator==(Image a, Image b) noexcept { return a.x == b.x && a.y == b.y; }
  friend bool operator!=(Image a, Image b) noexcept { return !(a == b); }
  friend bool operator<(Image a, Image b) noexcept { return std::tie(a.x, a.y) < std::tie(b.x, b.y); }
};

class Torus {
 public:
  explicit Torus(const Bounds& arena) noexcept
      : arena_(arena), size_(Strict2(arena.upper) - Strict2(arena.lower)) {}

  const Bounds& arena() const noexcept { return arena_; }
  Strict2 size() const noexcept { return size_; }
  Strict shorter_side() const noexcept { return lesser(size_.x, size_.y); }

  /// The upper sides are not part of it.
  bool holds(glm::vec2 point) const noexcept {
    return point.x >= arena_.lower.x && point.x < arena_.upper.x && point.y >= arena_.lower.y &&
           point.y < arena_.upper.y;
  }

  /// Whether a point lies at most max_laps outside the arena.
  bool is_within_laps(glm::vec2 point) const noexcept {
    const Strict2 beyond = Strict2(point) - Strict2(arena_.upper);
    const Strict2 before = Strict2(arena_.lower) - Strict2(point);
    return greater(beyond.x, before.x) <= max_laps * size_.x &&
           greater(beyond.y, before.y) <= max_laps * size_.y;
  }

  /// The whole laps by which a point lies outside.
  Strict2 laps_of(Strict2 point) const noexcept {
    const Strict2 offset = point - Strict2(arena_.lower);
    return {std::floor((offset.x / size_.x).value()), std::floor((offset.y / size_.y).value())};
  }

  Strict2 moved_back(Strict2 point, Strict2 laps) const noexcept {
    return {point.x - laps.x * size_.x, point.y - laps.y * size_.y};
  }
  /// Where a point lies as seen from an image.
  Strict2 moved_back(Strict2 point, Image image) const noexcept {
    return moved_back(point, Strict2(image.x, image.y));
  }

  /// The same place, inside the arena. Saves depend on every bit of this.
  glm::vec2 wrapped(Strict2 point) const noexcept {
    const glm::vec2 given = point.to_vec2();
    const glm::vec2 moved = moved_back(point, laps_of(point)).to_vec2();
    const auto inside = [](float first_choice, float second_choice, float lower, float upper) {
      if (first_choice >= lower && first_choice < upper) return first_choice;
      return second_choice >= lower && second_choice < upper ? second_choice : lower;
    };
    return {inside(given.x, moved.x, arena_.lower.x, arena_.upper.x),
            inside(given.y, moved.y, arena_.lower.y, arena_.upper.y)};
  }

 private:
  Bounds arena_;
  Strict2 size_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_TORUS_HPP

// ---- playmath/trail/detail/checks.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_CHECKS_HPP
#define PLAYMATH_TRAIL_DETAIL_CHECKS_HPP

// Checks what users and saves pass in, and words the errors.

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <initializer_list>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

using playmath::detail::is_finite;

inline bool is_in_range(glm::vec2 point) noexcept {
  using playmath::detail::bits_of;
  const std::uint32_t limit = bit_cast<std::uint32_t>(max_coordinate) << 1U;
  return bits_of(point.x) << 1U <= limit && bits_of(point.y) << 1U <= limit;
}

inline bool is_query_radius(float radius) noexcept { return is_finite(radius) && radius >= 0; }

inline Error bad_position(glm::vec2 point, std::size_t index = 0) noexcept {
  if (!is_finite(point)) return {ErrorCode::not_finite, "a position is NaN or infinite", index};
  return {ErrorCode::out_of_range, "a position is beyond trail::max_coordinate (1e9)", index};
}

inline Error too_many_laps(std::size_t index) noexcept {
  return {ErrorCode::out_of_range,
          "a position is more than trail::max_laps (8) widths or heights outside the arena; go on from "
          "World::head",
          index};
}

inline Error stale_id(std::size_t index = 0) noexcept {
  return {ErrorCode::not_found, "nothing has this id: it was removed, or did not come from this world",
          index};
}

inline Error not_a_head(std::size_t index = 0) noexcept {
  return {ErrorCode::not_found, "this id names an obstacle, and the call needs a head", index};
}

/// An empty value passes.
inline Result<void> check_range(std::optional<float> value, float lowest, float highest,
                                const char* message) noexcept {
  if (!value) return {};
  if (!is_finite(*value)) return Error{ErrorCode::not_finite, message};
  if (*value < lowest || *value > highest) return Error{ErrorCode::out_of_range, message};
  return {};
}

inline constexpr float largest_float = 0x1.FFFFFEp127F;

inline Result<void> first_failure(std::initializer_list<Result<void>> results) noexcept {
  for (const Result<void>& result : results) {
    if (!result) return result;
  }
  return {};
}

inline Result<void> check_dt(float dt) noexcept {
  return check_range(dt, 0, max_dt, "dt must be a number of seconds from 0 to trail::max_dt (1e9)");
}

inline Result<void> check_cell_size(std::optional<float> cell_size) noexcept {
  return check_range(cell_size, 1e-6F, max_coordinate, "cell_size must be from 1e-6 to 1e9, or left empty");
}

inline Result<void> check_wrap(const std::optional<Bounds>& wrap) noexcept {
  if (!wrap) return {};
  if (!is_finite(wrap->lower) || !is_finite(wrap->upper)) {
    return Error{ErrorCode::not_finite, "a corner of the wrapping arena is NaN or infinite"};
  }
  if (!is_in_range(wrap->lower) || !is_in_range(wrap->upper)) {
    return Error{ErrorCode::out_of_range, "the wrapping arena reaches beyond trail::max_coordinate (1e9)"};
  }
  if (Torus(*wrap).shorter_side() < 0.001) {
    return Error{ErrorCode::degenerate,
                 "the wrapping arena's upper corner must exceed its lower by 0.001 or more"};
  }
  return {};
}

/// The torus is null in a plain world.
inline Result<void> check_fits(float size, const Torus* torus) noexcept {
  if (torus == nullptr || double{size} <= torus->shorter_side()) return {};
  return Error{ErrorCode::out_of_range,
               "a half_width or head_radius exceeds the wrapping arena's shorter side"};
}

inline Result<void> check_half_width(float half_width, const Torus* torus) noexcept {
  return first_failure(
      {check_range(half_width, min_half_width, max_half_width, "half_width must be from 1e-6 to 1e6"),
       check_fits(half_width, torus)});
}

inline Result<void> check_style(const Style& style, const Torus* torus) noexcept {
  return first_failure({
      check_half_width(style.half_width, torus),
      check_range(style.head_radius, 0, max_half_width, "head_radius must be from 0 to 1e6"),
      check_fits(style.head_radius.value_or(0), torus),
      check_range(style.self_grace, 0, largest_float,
                  "self_grace must be finite and not negative; to rule out self hits, clear hits_self"),
      check_range(style.max_length, 0, largest_float,
                  "max_length must be finite and not negative; for no limit, leave it empty"),
      check_range(style.max_age, 0, largest_float,
                  "max_age must be finite and not negative; for no limit, leave it empty"),
  });
}

inline Result<void> check_line(Span<const glm::vec2> line, const Torus* torus) noexcept {
  if (line.empty())
    return Error{ErrorCode::too_few, "an obstacle needs one point for a disc, or more for a wall"};
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (!is_in_range(line[i])) return bad_position(line[i], i);
    if (torus != nullptr && !torus->is_within_laps(line[i])) return too_many_laps(i);
  }
  return {};
}

inline Result<void> check_rectangle(const Bounds& rectangle) noexcept {
  if (!is_finite(rectangle.lower) || !is_finite(rectangle.upper)) {
    return Error{ErrorCode::not_finite, "a corner of the rectangle is NaN or infinite"};
  }
  if (rectangle.lower.x > rectangle.upper.x || rectangle.lower.y > rectangle.upper.y) {
    return Error{ErrorCode::out_of_range, "the rectangle's lower corner must not exceed its upper"};
  }
  return {};
}

inline Result<void> check_ribbon(const RibbonOptions& options) noexcept {
  return first_failure({
      check_range(options.texture_length, 1e-6F, largest_float,
                  "texture_length must be finite and 1e-6 or more"),
      check_range(options.half_width, min_half_width, max_half_width,
                  "a ribbon's half_width must be from 1e-6 to 1e6"),
  });
}

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_CHECKS_HPP

// ---- playmath/trail/detail/broad_phase/cell_tuner.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CELL_TUNER_HPP
#define PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CELL_TUNER_HPP

// Chooses the grid's cell size from a histogram of the sizes of moves.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// A positive normal float, rounded down to a power of two.
inline float power_of_two_below(float value) noexcept {
  return bit_cast<float>(bit_cast<std::uint32_t>(value) & 0x7F800000U);
}

/// The greatest of a head's size, its travel, and the spacing of floats where it is.
inline float size_of_move(glm::vec2 from, glm::vec2 to, float head_size) noexcept {
  const glm::vec2 way = to - from;
  const float spacing = 0x1p-23F * (std::max)(std::abs(to.x), std::abs(to.y));
  return (std::max)((std::max)(head_size, spacing), std::sqrt(way.x * way.x + way.y * way.y));
}

class CellTuner {
 public:
  /// The best cell size for a world in which all moves have one size.
  static float suited_to(float move_size) noexcept { return cells_per_move * power_of_two_below(move_size); }

  void record(float move_size) noexcept {
    const std::uint32_t exponent = bit_cast<std::uint32_t>(move_size) >> 23U;
    ++counts_[std::clamp(exponent, first_exponent, first_exponent + classes - 1) - first_exponent];
    ++samples_;
  }

  std::uint32_t samples() const noexcept { return samples_; }

  /// The current size, unless another costs less than `gain` times as much. Starts a new histogram.
  float choose(float current, double gain) noexcept {
    float best = current;
    double least_cost = gain * cost(current);
    for (std::uint32_t size_class = 0; size_class < classes && least_cost > samples_; ++size_class) {
      const float size = suited_to(move_size(size_class));
      if (const double size_cost = cost(size); size_cost < least_cost) {
        best = size;
        least_cost = size_cost;
      }
    }
    *this = {};
    return best;
  }

 private:
  static constexpr float cells_per_move = 64;
  static constexpr std::uint32_t first_exponent = 127 - 20;
  static constexpr std::uint32_t classes = 48;

  static float move_size(std::uint32_t size_class) noexcept {
    return bit_cast<float>((first_exponent + size_class) << 23U);
  }

  /// A move pays for the cells that it reaches and for the crowd in each, at least 1 in all. The cap keeps
  /// one wild move from outvoting a world of ordinary ones.
  double cost(float cell_size) const noexcept {
    double total = 0;
    for (std::uint32_t size_class = 0; size_class < classes; ++size_class) {
      if (counts_[size_class] == 0) continue;
      const double ratio = double{cell_size} / (double{cells_per_move} * move_size(size_class));
      const double across = 1 + 0.1 / ratio;
      total += counts_[size_class] * (std::min)(across * across + 0.12 * ratio * ratio, 1000.0);
    }
    return total;
  }

  std::uint32_t counts_[classes] = {};
  std::uint32_t samples_ = 0;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CELL_TUNER_HPP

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

// ---- playmath/trail/detail/broad_phase/cell_box.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CELL_BOX_HPP
#define PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CELL_BOX_HPP

// Boxes in fixed point, so that the grid can test 16 of them in a few vector instructions. Each instruction
// set gives the same answers.

#include <algorithm>
#include <cstdint>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// A cell is 128 quanta across.
inline constexpr int cell_bits = 7;
inline constexpr std::int32_t last_quantum = (1 << cell_bits) - 1;

/// Coordinates are clamped to this many quanta from the origin.
inline constexpr std::int32_t quantum_limit = 1 << 29;
/// Makes all quanta positive, and puts the origin, where games are, a third of the way into a cell.
inline constexpr std::int32_t quantum_bias = 0x35555555;

/// A box in whole quanta, with both ends included.
struct QuantizedBox {
  std::int32_t lower_x, lower_y, upper_x, upper_y;
};

inline QuantizedBox operator>>(const QuantizedBox& box, int bits) noexcept {
  return {box.lower_x >> bits, box.lower_y >> bits, box.upper_x >> bits, box.upper_y >> bits};
}

/// The part of a box that lies in one cell, as four bytes: its distances, in quanta, to the cell's left,
/// bottom, right and top sides. The bytewise minimum of two covers both.
using CellBox = std::uint32_t;
inline constexpr CellBox no_cell_box = 0xFFFFFFFFU;

/// The greatest distances that another box can have and still meet this one.
inline std::uint32_t greatest_distances(CellBox box) noexcept {
  return 0x7F7F7F7FU - (box << 16U | box >> 16U);
}

inline bool cell_boxes_meet(CellBox a, CellBox b) noexcept {
  constexpr std::uint32_t guards = 0x80808080U;  // A byte borrows its guard bit if its distance is too great.
  return (((greatest_distances(a) | guards) - b) & guards) == guards;
}

inline namespace PLAYMATH_DETAIL_SIMD {

using playmath::detail::IntQuad;
using playmath::detail::Quad;

/// As swept_box, in the order of a Bounds' members.
PLAYMATH_DETAIL_ALWAYS_INLINE Quad swept_sides(glm::vec2 from, glm::vec2 to, float radius) noexcept {
  const Quad ends = Quad::of(from.x, from.y, to.x, to.y);
  const Quad swapped = playmath::detail::shuffled<2, 3, 0, 1>(ends);
  return playmath::detail::mixed<0, 1, 2, 3>(lesser(ends, swapped) - Quad::splat(radius),
                                             greater(ends, swapped) + Quad::splat(radius));
}

PLAYMATH_DETAIL_ALWAYS_INLINE void grow_to_hold(Bounds& box, Quad sides) noexcept {
  const Quad old = Quad::load(&box);
  playmath::detail::mixed<0, 1, 2, 3>(lesser(old, sides), greater(old, sides)).store(&box);
}

/// The scale is a power of two, so that no flag changes the result. It rounds toward the origin.
PLAYMATH_DETAIL_ALWAYS_INLINE QuantizedBox quantize(Quad sides, float scale) noexcept {
  constexpr auto limit = static_cast<float>(quantum_limit);
  const Quad scaled = sides * Quad::splat(scale);
  const Quad held = lesser(greater(scaled, Quad::splat(-limit)), Quad::splat(limit));
  return bit_cast<QuantizedBox>(truncated(held) + IntQuad::splat(quantum_bias));
}

/// The box must reach into the cell whose lowest quantum is (x, y).
PLAYMATH_DETAIL_ALWAYS_INLINE CellBox clip_to_cell(const QuantizedBox& box, std::int32_t x,
                                                   std::int32_t y) noexcept {
  // Inverting the bits of `n` gives -1 - n, so this is lower - x, and x + last_quantum - upper.
  const IntQuad upper = IntQuad::of(0, 0, -1, -1);
  const IntQuad lower = IntQuad::of(-1, -1, 0, 0);
  const IntQuad sides =
      (IntQuad::of(x, y, x, y) ^ lower) + IntQuad::of(1, 1, last_quantum + 1, last_quantum + 1);
  return saturated_bytes((bit_cast<IntQuad>(box) ^ upper) + sides);
}

/// As clip_to_cell, but no_cell_box unless the cell holds the whole box.
inline CellBox fit_in_cell(const QuantizedBox& box, std::int32_t x, std::int32_t y) noexcept {
  // A cell starts at a multiple of its width, so XOR with a side of it gives the distance to that side, or
  // 128 or more for a quantum of another cell.
  const IntQuad sides = IntQuad::of(x, y, x, y) | IntQuad::of(0, 0, last_quantum, last_quantum);
  const CellBox fitted = saturated_bytes(bit_cast<IntQuad>(box) ^ sides);
  return (fitted & 0x80808080U) == 0 ? fitted : no_cell_box;
}

inline CellBox join_cell_boxes(CellBox a, CellBox b) noexcept { return playmath::detail::lesser_bytes(a, b); }

template <class Test>
PLAYMATH_DETAIL_ALWAYS_INLINE unsigned lanes_where(const void* words, Test test) noexcept {
  const auto four = [&](int i) {
    return test(IntQuad::load(static_cast<const std::uint32_t*>(words) + 4 * i));
  };
  return lane_flags(four(0), four(1), four(2), four(3));
}

/// Bit i for each of 16 words that, as a CellBox, meets `box`.
PLAYMATH_DETAIL_ALWAYS_INLINE unsigned lanes_meeting(const void* words, CellBox box) noexcept {
  const IntQuad greatest = IntQuad::splat(greatest_distances(box));
  return lanes_where(words, [&](IntQuad four) { return bytes_at_most(four, greatest); });
}

/// Bit i for each of 16 words that equals `a` or `b`.
PLAYMATH_DETAIL_ALWAYS_INLINE unsigned lanes_equal(const void* words, std::uint32_t a,
                                                   std::uint32_t b) noexcept {
  return lanes_where(words,
                     [&](IntQuad four) { return (four == IntQuad::splat(a)) | (four == IntQuad::splat(b)); });
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CELL_BOX_HPP

// ---- playmath/trail/detail/state/pool.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_STATE_POOL_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_POOL_HPP

// A paged object pool with a free list, for everything that comes and goes during play.

#include <algorithm>
#include <cstddef>
#include <cstdint>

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

// ---- playmath/trail/detail/broad_phase/cell_lists.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CELL_LISTS_HPP
#define PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CELL_LISTS_HPP

// What the grid's cells hold: lists of (item, box) entries, in buckets that are searched 15 entries at a
// time.

#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Both arrays are searched as 16 words, and the last lane is dropped. A vacant lane has no_cell_box and
/// `none`.
struct alignas(64) Bucket {
  static constexpr unsigned size = 15;
  static constexpr unsigned all_lanes = (1U << size) - 1;

  CellBox boxes[size];
  std::uint32_t next;
  std::uint32_t items[size];
  std::uint16_t used_lanes;
  bool has_overflow;  ///< In a cell's first bucket.

  PLAYMATH_DETAIL_ALWAYS_INLINE unsigned meeting(CellBox box) const noexcept {
    return lanes_meeting(boxes, box) & all_lanes;
  }
  PLAYMATH_DETAIL_ALWAYS_INLINE unsigned holding(std::uint32_t item, std::uint32_t or_item) const noexcept {
    return lanes_equal(items, item, or_item) & all_lanes;
  }
  PLAYMATH_DETAIL_ALWAYS_INLINE unsigned holding(std::uint32_t item) const noexcept {
    return holding(item, item);
  }
  /// The same for one lane.
  PLAYMATH_DETAIL_ALWAYS_INLINE unsigned holding_at(std::uint32_t lane, std::uint32_t item) const noexcept {
    return (items[lane] == item ? 1U : 0U) << lane;
  }

  unsigned add(std::uint32_t item, CellBox box) noexcept {
    PLAYMATH_ASSERT(used_lanes != all_lanes);
    const unsigned lane = lowest_bit(~unsigned{used_lanes});
    used_lanes = static_cast<std::uint16_t>(used_lanes | 1U << lane);
    items[lane] = item;
    boxes[lane] = box;
    return lane;
  }
  void vacate(unsigned lane) noexcept {
    used_lanes = static_cast<std::uint16_t>(used_lanes & ~(1U << lane));
    items[lane] = none;
    boxes[lane] = no_cell_box;
  }
};

/// A cell is named by its first bucket. Its first 240 entries form a chain in which they never move, and
/// which is scanned to find one. Any more go to an overflow chain, in which a hash table finds them, so that
/// no crowd makes an edit slow.
class CellLists {
 public:
  /// Where an entry is. It lasts as long as the entry; the bucket is `none` for one in the overflow.
  struct Place {
    std::uint32_t bucket;
    std::uint32_t lane;
  };

  const Bucket& operator[](std::uint32_t bucket) const noexcept { return buckets_[bucket]; }
  CellBox& box_at(Place place) noexcept { return buckets_[place.bucket].boxes[place.lane]; }
  Footprint footprint() const noexcept { return buckets_.footprint() + table_footprint(overflow_); }

  void clear() noexcept {
    buckets_.clear();
    overflow_.clear();
  }
  void reset_like(const CellLists& other) {
    buckets_.clear();
    overflow_.reset(2 * other.overflow_.size());
  }

  std::uint32_t add_cell() { return new_bucket(none); }

  /// For an item that has no entry in the cell.
  Place add(std::uint32_t cell, std::uint32_t item, CellBox box) {
    unsigned chain_length = 0;
    for (std::uint32_t at = cell; at != none; at = buckets_[at].next, ++chain_length) {
      if (buckets_[at].used_lanes != Bucket::all_lanes) return {at, buckets_[at].add(item, box)};
    }
    if (chain_length == max_chain_length) return add_to_overflow(cell, item, box);
    const std::uint32_t added = new_bucket(buckets_[cell].next);
    buckets_[cell].next = added;
    return {added, buckets_[added].add(item, box)};
  }

  /// Makes the item's entry, which may be new, cover the box as well.
  PLAYMATH_DETAIL_ALWAYS_INLINE Place cover(std::uint32_t cell, std::uint32_t item, CellBox box) {
    for (std::uint32_t at = cell; at != none; at = buckets_[at].next) {
      if (const unsigned lanes = buckets_[at].holding(item)) return widen({at, lowest_bit(lanes)}, box);
    }
    const std::uint32_t* at = buckets_[cell].has_overflow ? overflow_.find(key_of(cell, item)) : nullptr;
    if (at == nullptr) return add(cell, item, box);
    widen({*at, lowest_bit(buckets_[*at].holding(item))}, box);
    return {none, 0};
  }

  /// The item need not be there. Returns whether that was the end of the cell.
  bool erase(std::uint32_t cell, std::uint32_t item) noexcept {
    if (!erase_from_chain(cell, item) && buckets_[cell].has_overflow) erase_from_overflow(cell, item);
    const Bucket& first = buckets_[cell];
    if (first.used_lanes != 0 || first.next != none || first.has_overflow) return false;
    buckets_.release(cell);
    return true;
  }

  /// Calls visit(bucket) for each bucket of a cell.
  template <class Visit>
  PLAYMATH_DETAIL_ALWAYS_INLINE void for_each_bucket(std::uint32_t cell, Visit&& visit) const {
    bool overflow_is_next = buckets_[cell].has_overflow;
    for (std::uint32_t at = cell;;) {
      const Bucket& bucket = buckets_[at];
      visit(bucket);
      at = bucket.next;
      if (at != none) continue;
      if (!overflow_is_next) return;
      overflow_is_next = false;
      at = *overflow_.find(key_of(cell, none));
    }
  }

 private:
  static constexpr unsigned max_chain_length = 16;

  static std::uint64_t key_of(std::uint32_t cell, std::uint32_t item) noexcept {
    return std::uint64_t{cell} << 32U | item;
  }

  Place widen(Place place, CellBox box) noexcept {
    box_at(place) = join_cell_boxes(box_at(place), box);
    return place;
  }

  std::uint32_t new_bucket(std::uint32_t next) {
    const std::uint32_t index = buckets_.acquire();
    Bucket& bucket = buckets_[index];
    for (CellBox& box : bucket.boxes) box = no_cell_box;
    for (std::uint32_t& item : bucket.items) item = none;
    bucket.next = next;
    bucket.used_lanes = 0;
    bucket.has_overflow = false;
    return index;
  }

  /// A cell's first bucket stays even when it is empty, because it names the cell.
  bool erase_from_chain(std::uint32_t cell, std::uint32_t item) noexcept {
    for (std::uint32_t at = cell, before = none; at != none; before = at, at = buckets_[at].next) {
      Bucket& bucket = buckets_[at];
      const unsigned lanes = bucket.holding(item);
      if (lanes == 0) continue;
      bucket.vacate(lowest_bit(lanes));
      if (bucket.used_lanes == 0 && before != none) {
        buckets_[before].next = bucket.next;
        buckets_.release(at);
      }
      return true;
    }
    return false;
  }

  /// Only the first bucket of an overflow chain has vacant lanes.
  PLAYMATH_DETAIL_NEVER_INLINE Place add_to_overflow(std::uint32_t cell, std::uint32_t item, CellBox box) {
    std::uint32_t& first = overflow_.find_or_insert(key_of(cell, none), none);
    if (first == none || buckets_[first].used_lanes == Bucket::all_lanes) first = new_bucket(first);
    const std::uint32_t bucket = first;
    buckets_[bucket].add(item, box);
    overflow_.find_or_insert(key_of(cell, item), bucket);
    buckets_[cell].has_overflow = true;
    return {none, 0};
  }

  /// Fills the hole with an entry of the first bucket.
  PLAYMATH_DETAIL_NEVER_INLINE void erase_from_overflow(std::uint32_t cell, std::uint32_t item) noexcept {
    const std::uint32_t* found = overflow_.find(key_of(cell, item));
    if (found == nullptr) return;
    const std::uint32_t holder = *found;
    overflow_.erase(key_of(cell, item));
    buckets_[holder].vacate(lowest_bit(buckets_[holder].holding(item)));

    std::uint32_t& first = *overflow_.find(key_of(cell, none));
    Bucket& donor = buckets_[first];
    if (holder != first) {
      const unsigned lane = lowest_bit(donor.used_lanes);
      buckets_[holder].add(donor.items[lane], donor.boxes[lane]);
      *overflow_.find(key_of(cell, donor.items[lane])) = holder;
      donor.vacate(lane);
    }
    if (donor.used_lanes != 0) return;
    const std::uint32_t emptied = first;
    first = donor.next;
    buckets_.release(emptied);
    if (first != none) return;
    overflow_.erase(key_of(cell, none));
    buckets_[cell].has_overflow = false;
  }

  Pool<Bucket> buckets_;
  /// The bucket of each (cell, item) in an overflow, and under (cell, none) the chain's first.
  playmath::detail::CellTable<std::uint32_t> overflow_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CELL_LISTS_HPP

// ---- playmath/trail/detail/broad_phase/grid.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_GRID_HPP
#define PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_GRID_HPP

// A hierarchical hash grid (Ericson, Real-Time Collision Detection, chapter 7), with an occupancy tree over
// each level for searches that are far larger than its cells.

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// A handle on an entry, so that a head that stays in its cell needs no look-up. It lasts as long as the
/// entry.
struct Proxy {
  std::int32_t x = 0, y = 0;  ///< The cell's lowest quantum. No box reaches the default cell.
  std::uint32_t cell = 0;
  CellLists::Place place{0, 0};
};

/// An item is entered in each cell that it reaches, so a small search reads one cell. Each level's cells are
/// 8 times as wide as the last's, and an item belongs to the first level at which it spans at most 3 of them
/// and its coordinates fit the fixed-point range.
///
/// In a level's occupancy tree the cells are at height 0. A block at height h has a 64-bit mask, with a bit
/// for each of its 8 by 8 children that holds anything.
class Grid {
 public:
  static constexpr int level_bits = 3;
  /// Enough for the least cell size and the greatest coordinates.
  static constexpr unsigned level_count = 21;
  static constexpr int tree_height = 8;  ///< Columns and rows have 24 bits.

  /// Forgets all entries. The size is a power of two.
  void reset(float cell_size) noexcept {
    cells_.clear();
    blocks_.clear();
    lists_.clear();
    set_cell_size(cell_size);
  }

  /// Forgets all entries, and has room for about as many as the other grid.
  void reset_like(const Grid& other) {
    cells_.reset(2 * other.cells_.size());
    blocks_.reset(other.blocks_.size() == 0 ? 0 : (std::max)(2 * other.blocks_.size(), least_blocks));
    lists_.reset_like(other.lists_);
    set_cell_size(other.cell_size_);
  }

  float cell_size(unsigned level = 0) const noexcept {
    return cell_size_ * power_of_two(level_bits * static_cast<int>(level));
  }
  /// Bit i is set if level i has entries.
  unsigned levels_in_use() const noexcept { return levels_in_use_; }
  const CellLists& lists() const noexcept { return lists_; }
  Footprint footprint() const noexcept {
    return table_footprint(cells_) + table_footprint(blocks_) + lists_.footprint();
  }

  QuantizedBox quantized(const Bounds& box, unsigned level = 0) const noexcept {
    return quantize(bit_cast<Quad>(box), scale_ * power_of_two(-level_bits * static_cast<int>(level)));
  }

  /// The box within the proxy's cell, or no_cell_box if it sticks out.
  PLAYMATH_DETAIL_ALWAYS_INLINE CellBox fitted(Quad sides, const Proxy& proxy) const noexcept {
    return fit_in_cell(quantize(sides, scale_), proxy.x, proxy.y);
  }

  unsigned level_for(const Bounds& box) const noexcept {
    // The cells at the limit stay empty, since clamping puts all that is farther out there too.
    constexpr std::int32_t range = quantum_limit - 2 * last_quantum;
    for (unsigned level = 0;; ++level) {
      PLAYMATH_ASSERT(level < level_count);
      const QuantizedBox quanta = quantized(box, level);
      const QuantizedBox cells = quanta >> cell_bits;
      if (cells.upper_x - cells.lower_x <= 2 && cells.upper_y - cells.lower_y <= 2 &&
          (std::min)(quanta.lower_x, quanta.lower_y) > quantum_bias - range &&
          (std::max)(quanta.upper_x, quanta.upper_y) < quantum_bias + range) {
        return level;
      }
    }
  }

  /// Makes the item's entries cover the box as well. Returns a proxy for one of them, or the default one
  /// above the finest level.
  Proxy cover(std::uint32_t item, unsigned level, const Bounds& box) {
    Proxy proxy;
    for_each_place(level, box, [&](std::int32_t column, std::int32_t row, CellBox clipped) {
      std::uint32_t& cell = cells_.find_or_insert(key_of(level, 0, column, row), none);
      if (cell == none) {
        cell = lists_.add_cell();
        mark(level, column, row);
      }
      proxy = {column << cell_bits, row << cell_bits, cell, lists_.cover(cell, item, clipped)};
    });
    return level == 0 && proxy.place.bucket != none ? proxy : Proxy{};
  }

  /// Enters an item that has no entries in the proxy's cell alone, with a box from `fitted`.
  Proxy add_beside(const Proxy& proxy, std::uint32_t item, CellBox box) {
    const CellLists::Place place = lists_.add(proxy.cell, item, box);
    return place.bucket != none ? Proxy{proxy.x, proxy.y, proxy.cell, place} : Proxy{};
  }

  CellBox& box_at(const Proxy& proxy) noexcept { return lists_.box_at(proxy.place); }

  /// The box must hold all that the item covers.
  void erase(std::uint32_t item, unsigned level, const Bounds& box) noexcept {
    for_each_place(level, box, [&](std::int32_t column, std::int32_t row, CellBox) {
      const std::uint64_t key = key_of(level, 0, column, row);
      const std::uint32_t* cell = cells_.find(key);
      if (cell == nullptr || !lists_.erase(*cell, item)) return;
      cells_.erase(key);
      unmark(level, column, row);
    });
  }

  /// A default proxy names a bucket too: the first, which any grid with entries has.
  PLAYMATH_DETAIL_ALWAYS_INLINE void prefetch_entry(const Proxy& proxy) const noexcept {
    playmath::detail::prefetch(&lists_[proxy.place.bucket]);
  }
  PLAYMATH_DETAIL_ALWAYS_INLINE void prefetch_cell(const Proxy& proxy) const noexcept {
    playmath::detail::prefetch(lists_[proxy.cell].boxes);
    playmath::detail::prefetch(lists_[proxy.cell].items);
  }

  /// Calls visit(cell, clipped box) for each occupied cell of a level that the box reaches, by looking them
  /// all up.
  template <class Visit>
  PLAYMATH_DETAIL_ALWAYS_INLINE void for_each_cell(unsigned level, const Bounds& box, Visit&& visit) const {
    for_each_place(level, box, [&](std::int32_t column, std::int32_t row, CellBox clipped) {
      if (const std::uint32_t* cell = find_cell(level, column, row)) visit(*cell, clipped);
    });
  }

  const std::uint32_t* find_cell(unsigned level, std::int32_t column, std::int32_t row) const noexcept {
    return cells_.find(key_of(level, 0, column, row));
  }

  /// Bit 8 * row + column for each occupied child of a block.
  std::uint64_t children_of(unsigned level, int height, std::int32_t column,
                            std::int32_t row) const noexcept {
    const std::uint64_t* children = blocks_.find(key_of(level, height, column, row));
    return children != nullptr ? *children : 0;
  }

 private:
  /// A lone player's blocks come and go as it travels; with this many, that never allocates.
  static constexpr std::size_t least_blocks = 64;

  static float power_of_two(int exponent) noexcept {
    return bit_cast<float>(static_cast<std::uint32_t>(127 + exponent) << 23U);
  }

  static std::uint64_t key_of(unsigned level, int height, std::int32_t column, std::int32_t row) noexcept {
    return playmath::detail::cell_key(column | static_cast<std::int32_t>(level << 24U), row | height << 24);
  }

  static std::uint64_t child_bit(std::int32_t column, std::int32_t row) noexcept {
    return std::uint64_t{1} << (8 * (row & 7) + (column & 7));
  }

  void set_cell_size(float cell_size) noexcept {
    levels_in_use_ = 0;
    cell_size_ = cell_size;
    scale_ = (Strict(last_quantum + 1) / double{cell_size}).to_float();
  }

  template <class Visit>
  PLAYMATH_DETAIL_ALWAYS_INLINE void for_each_place(unsigned level, const Bounds& box, Visit&& visit) const {
    const QuantizedBox quanta = quantized(box, level);
    const QuantizedBox cells = quanta >> cell_bits;
    for (std::int32_t row = cells.lower_y; row <= cells.upper_y; ++row) {
      for (std::int32_t column = cells.lower_x; column <= cells.upper_x; ++column) {
        visit(column, row, clip_to_cell(quanta, column << cell_bits, row << cell_bits));
      }
    }
  }

  PLAYMATH_DETAIL_NEVER_INLINE void mark(unsigned level, std::int32_t column, std::int32_t row) {
    if (blocks_.capacity() < least_blocks) blocks_.reserve(least_blocks);
    for (int height = 1; height <= tree_height; ++height, column >>= 3, row >>= 3) {
      std::uint64_t& children = blocks_.find_or_insert(key_of(level, height, column >> 3, row >> 3), 0);
      const bool was_marked = children != 0;
      children |= child_bit(column, row);
      if (was_marked) return;
    }
    levels_in_use_ |= 1U << level;
  }

  PLAYMATH_DETAIL_NEVER_INLINE void unmark(unsigned level, std::int32_t column, std::int32_t row) noexcept {
    for (int height = 1; height <= tree_height; ++height, column >>= 3, row >>= 3) {
      const std::uint64_t key = key_of(level, height, column >> 3, row >> 3);
      std::uint64_t& children = *blocks_.find(key);
      children &= ~child_bit(column, row);
      if (children != 0) return;
      blocks_.erase(key);
    }
    levels_in_use_ &= ~(1U << level);
  }

  playmath::detail::CellTable<std::uint32_t> cells_;
  playmath::detail::CellTable<std::uint64_t> blocks_;
  CellLists lists_;
  unsigned levels_in_use_ = 0;
  float cell_size_ = 1;
  float scale_ = last_quantum + 1;  ///< Quanta per unit at the finest level.
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_GRID_HPP

// ---- playmath/trail/detail/state/chunk.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_STATE_CHUNK_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_CHUNK_HPP

// A trail is an unrolled linked list: a chain of chunks, each of up to 16 consecutive segments.

#include <cstdint>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Arc lengths are always summed from this, from the tail on, so that they agree wherever they are needed.
inline Strict segment_length(glm::vec2 from, glm::vec2 to) noexcept {
  return length(Strict2(to) - Strict2(from));
}

inline namespace PLAYMATH_DETAIL_SIMD {

/// For the first `count + 1` of 17 points.
inline Bounds box_of_points(const float* x, const float* y, unsigned count) noexcept {
  using playmath::detail::Quad;
  Quad lower_x = Quad::splat(x[0]), upper_x = lower_x;
  Quad lower_y = Quad::splat(y[0]), upper_y = lower_y;
  unsigned done = 0;
  for (; done + 4 <= count; done += 4) {
    lower_x = lesser(lower_x, Quad::load(x + 1 + done));
    upper_x = greater(upper_x, Quad::load(x + 1 + done));
    lower_y = lesser(lower_y, Quad::load(y + 1 + done));
    upper_y = greater(upper_y, Quad::load(y + 1 + done));
  }
  using playmath::detail::interleaved;
  using playmath::detail::mixed;
  using playmath::detail::shuffled;
  const Quad lower = lesser(interleaved<0>(lower_x, lower_y), interleaved<1>(lower_x, lower_y));
  const Quad upper = greater(interleaved<0>(upper_x, upper_y), interleaved<1>(upper_x, upper_y));
  float sides[4];
  mixed<0, 1, 0, 1>(lesser(lower, shuffled<2, 3, 0, 1>(lower)), greater(upper, shuffled<2, 3, 0, 1>(upper)))
      .store(sides);
  Bounds box{{sides[0], sides[1]}, {sides[2], sides[3]}};
  for (unsigned i = done + 1; i <= count; ++i) box = join(box, {{x[i], y[i]}, {x[i], y[i]}});
  return box;
}

}  // namespace PLAYMATH_DETAIL_SIMD

/// Segments of one width with no gap between them, in four cache lines. A pause is a segment without length;
/// it is never a chunk's first or last.
///
/// Times are floats that count from an epoch, which at first is `start_time`. After a long pause they would
/// be too coarse, so such a pause moves the epoch to its own end. Its entry in `end_times` is minus the
/// seconds from the old epoch to the new one.
struct alignas(64) Chunk {
  static constexpr unsigned capacity = 16;

  Bounds box;              ///< Holds the segments with their width, and all that the grid's entries cover.
  double start_arc;        ///< The head's odometer at the first point.
  double start_time;       ///< The world's clock there; meaningless without segments.
  std::uint32_t owner;     ///< The player's record.
  std::uint32_t next;      ///< Toward the head.
  std::uint32_t previous;  ///< Toward the tail.
  std::uint32_t parent;    ///< The tree node that stands for this chunk in the grid, if any.
  float half_width;        ///< Counts only if the owner has mixed widths.
  std::uint8_t count;      ///< Of segments.
  std::uint8_t level;      ///< In the grid.
  bool after_gap;
  bool has_long_pause;  ///< False spares the search for one.
  float x[capacity + 1];
  float y[capacity + 1];
  float end_times[capacity];  ///< Seconds after the epoch.

  glm::vec2 point(unsigned index) const noexcept { return {x[index], y[index]}; }
  Strict length(unsigned segment) const noexcept {
    return segment_length(point(segment), point(segment + 1));
  }

  /// The epoch of a segment that starts at this point.
  Strict epoch_at(unsigned index) const noexcept {
    Strict epoch = start_time;
    for (unsigned segment = 0; has_long_pause && segment < index; ++segment) {
      if (end_times[segment] < 0) epoch = epoch - double{end_times[segment]};
    }
    return epoch;
  }
  Strict time_at(unsigned index) const noexcept {
    if (index == 0 || end_times[index - 1] < 0) return epoch_at(index);
    return epoch_at(index) + double{end_times[index - 1]};
  }
  Strict arc_at(unsigned index) const noexcept {
    Strict arc = start_arc;
    for (unsigned segment = 0; segment < index; ++segment) arc = arc + length(segment);
    return arc;
  }

  /// The least box that holds the points.
  Bounds center_box() const noexcept { return box_of_points(x, y, count); }

  PLAYMATH_DETAIL_ALWAYS_INLINE void prefetch_shape() const noexcept {
    playmath::detail::prefetch(this);
    playmath::detail::prefetch(&x[8]);
    playmath::detail::prefetch(&y[8]);
  }

  void append(glm::vec2 to, float end_time) noexcept {
    PLAYMATH_ASSERT(count < capacity);
    const unsigned segment = count++;
    x[segment + 1] = to.x;
    y[segment + 1] = to.y;
    end_times[segment] = end_time;
  }
};

/// The greatest float that is not above a number of seconds, which is not negative.
inline float rounded_down(Strict seconds) noexcept {
  const float nearest = seconds.to_float();
  return double{nearest} > seconds ? bit_cast<float>(bit_cast<std::uint32_t>(nearest) - 1) : nearest;
}

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_CHUNK_HPP

// ---- playmath/trail/detail/state/rules.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_STATE_RULES_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_RULES_HPP

// A Style with its defaults worked out, as the hot loops want it.

#include <algorithm>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Whom a head can hit.
struct Group {
  std::uint32_t team = 0, layers = 0;
};

struct Rules {
  float half_width = 0, head_radius = 0, max_length = 0, max_age = 0;
  float grace = 0;
  float graced_half_width = 0;  ///< The widest stretch of trail that `grace` is long enough for.
  /// A little less than how far `grace` exceeds the reach to that stretch. For filters.
  float spare_grace = 0;
  Group group;
  std::uint32_t mask = 0;

  Rules() = default;

  /// `styled_half_width` is the one that came with the style's self_grace, before any set_half_width.
  Rules(const Style& style, float styled_half_width) noexcept
      : half_width(style.half_width),
        head_radius(style.head_radius.value_or(half_width)),
        max_length(style.max_length.value_or(unlimited)),
        max_age(style.max_age.value_or(unlimited)),
        grace(unlimited),
        graced_half_width(half_width),
        group{style.team, style.layers},
        mask(style.mask) {
    if (style.hits_self) work_out_grace(style, styled_half_width);
    spare_grace = (std::min)(0.999F * grace - (head_radius + graced_half_width), 1e18F);
  }

  /// The greater of the half-width and the head's radius.
  float size() const noexcept { return (std::max)(half_width, head_radius); }

  /// A head that has just narrowed is still within the round end of its wider trail, which therefore gets
  /// more.
  Strict grace_for(float stretch_half_width) const noexcept {
    if (stretch_half_width <= graced_half_width) return double{grace};
    return double{grace} + 2 * (Strict(double{stretch_half_width}) - double{graced_half_width});
  }

  bool can_hit(const Group& other) const noexcept {
    return (mask & other.layers) != 0 && (group.team == 0 || group.team != other.team);
  }

 private:
  void work_out_grace(const Style& style, float styled_half_width) noexcept {
    // The neck is how near the head's center must come to its trail's center line to touch it.
    const Strict neck = Strict(double{head_radius}) + double{half_width};
    if (!style.self_grace) {
      grace = (2 * neck).to_float();
      return;
    }
    const Strict styled_neck =
        Strict(double{style.head_radius.value_or(styled_half_width)}) + double{styled_half_width};
    grace = *style.self_grace;
    if (neck > styled_neck) grace = (double{grace} + 2 * (neck - styled_neck)).to_float();
    if (neck < styled_neck) graced_half_width = (double{half_width} + (styled_neck - neck)).to_float();
  }
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_RULES_HPP

// ---- playmath/trail/detail/state/player.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_STATE_PLAYER_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_PLAYER_HPP

// A head and the two ends of its chain of chunks.

#include <cstdint>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// The bits of two 32-bit values.
template <class High, class Low>
std::uint64_t pack(High high, Low low) noexcept {
  return std::uint64_t{bit_cast<std::uint32_t>(high)} << 32U | bit_cast<std::uint32_t>(low);
}

/// What a span of time adds to a digest. Stored hashes depend on every bit of this, and of digest_head.
inline std::uint64_t digest_stamp(double start, double end) noexcept {
  using playmath::detail::golden_gamma;
  return (bit_cast<std::uint64_t>(start) * golden_gamma + bit_cast<std::uint64_t>(end)) * golden_gamma;
}

/// A point of a head's path since which it has not jumped, and the chunk that starts there, if any.
struct Checkpoint {
  double arc = 0;
  glm::vec2 point{0, 0};
  std::uint32_t chunk = none;
};

/// The newest chunk is open: it ends at the head, it may be empty, and its entries in the grid also cover the
/// head's last move. A chunk is dropped once all of it has expired; until then its readers apply the limits.
struct Player {
  Id id{};
  Rules rules;

  glm::vec2 head{0, 0};
  glm::vec2 from{0, 0};  ///< Where the last step began.
  double arc = 0;        ///< The odometer.
  double from_arc = 0;
  double drawn_until = 0;     ///< The clock at the open chunk's last point, or any earlier time in a pause.
  std::uint64_t digest = 0;   ///< Of all that was laid since the trail was last cleared.
  bool drew = false;          ///< Whether the last step laid a segment.
  bool mixed_widths = false;  ///< False gives all chunks the rules' half-width, so that a restyle is O(1).

  float margin = 0;                ///< What its chunks' boxes are widened by: rules.size() or a little more.
  CellBox move_box = no_cell_box;  ///< The last move, if that lay within the proxy's cell.
  Proxy proxy;                     ///< An entry of the open chunk, if that is in the finest level.
  std::uint32_t closed_lane = 0;   ///< Where the proxy last was in the chunk before. Only a hint.
  Checkpoint open;
  Checkpoint closed;  ///< Of the chunk before the open one; never later than `open`.

  double tail_end_arc = unlimited;  ///< Where and when the tail chunk ends, unless it is the open one.
  double tail_end_time = unlimited;
  double cut_arc = 0;  ///< Trail before these is gone, whatever the limits are now.
  double cut_time = 0;
  std::uint32_t tail = none;  ///< In a vacant record, the next vacant record.
  std::uint32_t chunk_count = 0;

  std::uint32_t dwell_count = 0;  ///< How many chunks in a row have fitted in dwell_box.
  Bounds dwell_box{};

  void digest_head(std::uint64_t stamp) noexcept {
    digest = playmath::detail::mix(digest + stamp + pack(head.x, head.y));
  }

  void forget_closed() noexcept { closed = {open.arc, open.point, none}; }

  /// Trail before these has expired.
  Strict tail_arc() const noexcept { return greater(cut_arc, Strict(arc) - double{rules.max_length}); }
  Strict tail_time(Strict clock) const noexcept { return greater(cut_time, clock - double{rules.max_age}); }

  bool has_expired_chunk(Strict clock) const noexcept {
    return tail_arc() >= tail_end_arc || tail_time(clock) > tail_end_time;
  }

  /// Of a chunk, or of the widest chunk under a tree node.
  template <class Part>
  float half_width_of(const Part& part) const noexcept {
    return mixed_widths ? part.half_width : rules.half_width;
  }
};

/// What a step never reads of a player.
struct Profile {
  Style style;
  float styled_half_width = 0;  ///< See Rules. The same as the style's if that has no self_grace.
  std::uint32_t slot = 0;
};

/// With its chunks, all the state of a player. The rest of Player follows from them, or belongs to the index.
struct PlayerState {
  Id id{};
  Profile profile;
  double cut_arc = 0;
  double cut_time = 0;
  std::uint64_t digest = 0;
  bool is_paused = false;  ///< Whether time has passed since the last point of an open chunk with segments.
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_PLAYER_HPP

// ---- playmath/trail/detail/state/obstacles.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_STATE_OBSTACLES_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_OBSTACLES_HPP

// Walls and discs that never move, in a grid of their own, so that a step pays only for those near a head.

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// A capsule of a wall, or a whole disc if its ends are the same. It repeats all that a hit needs of its
/// obstacle.
struct Edge {
  glm::vec2 from, to;
  float half_width;
  Group group;
  Id id;
  std::uint32_t record;
  std::uint32_t next;
  std::uint32_t rank;  ///< Counts the obstacle's edges.
  float arc_to_end;    ///< From `to` to the wall's last point.

  Bounds box() const noexcept { return swept_box(from, to, half_width); }
  PLAYMATH_DETAIL_ALWAYS_INLINE void prefetch_shape() const noexcept { playmath::detail::prefetch(this); }
};

struct Obstacle {
  Style style;
  Id id;
  std::uint32_t slot;
  std::uint32_t first_edge;
  std::uint32_t previous, next;  ///< In the order in which they were added.
  std::uint64_t hash;            ///< Of its shape and of what counts in its style.
};

class Obstacles {
 public:
  const Obstacle& operator[](std::uint32_t record) const noexcept { return obstacles_[record]; }
  const Edge& edge(std::uint32_t item) const noexcept { return edges_[item]; }
  const Pool<Edge>& edges() const noexcept { return edges_; }
  std::uint32_t size() const noexcept { return obstacles_.size(); }
  std::uint32_t edge_count() const noexcept { return edges_.size(); }
  std::size_t record_limit() const noexcept { return obstacles_.issued(); }
  const Grid& grid() const noexcept { return grid_; }
  /// Holds every obstacle, and may hold more.
  const Bounds& extent() const noexcept { return extent_; }
  /// Of all obstacles and their ids.
  std::uint64_t hash() const noexcept { return hash_; }
  Footprint footprint() const noexcept {
    return obstacles_.footprint() + edges_.footprint() + grid_.footprint();
  }

  /// In the order in which they were added.
  template <class Visit>
  void for_each_record(Visit&& visit) const {
    for (std::uint32_t record = first_; record != none; record = obstacles_[record].next) visit(record);
  }

  template <class Visit>
  void for_each_edge(std::uint32_t record, Visit&& visit) const {
    for (std::uint32_t at = obstacles_[record].first_edge; at != none; at = edges_[at].next)
      visit(edges_[at]);
  }

  template <class Visit>
  void for_each_point(std::uint32_t record, Visit&& visit) const {
    visit(edges_[obstacles_[record].first_edge].from);
    for_each_edge(record, [&](const Edge& each) {
      if (each.to != each.from) visit(each.to);
    });
  }

  /// Forgets all obstacles, and has a grid like the other's.
  void reset_like(const Obstacles& other) {
    obstacles_.clear();
    edges_.clear();
    grid_.reset_like(other.grid_);
    first_ = last_ = none;
    extent_ = empty_box();
    hash_ = 0;
  }

  /// Adds one that is not yet in the grid. each_point(visit) calls visit(point) at least once; repeats are
  /// skipped.
  template <class EachPoint>
  std::uint32_t adopt(Id id, std::uint32_t slot, const Style& style, const EachPoint& each_point) {
    const std::uint32_t record = obstacles_.acquire();
    Obstacle& obstacle = obstacles_[record] = {style, id, slot, none, last_, none, 0};
    (last_ == none ? first_ : obstacles_[last_].next) = record;
    last_ = record;

    Edge* last = nullptr;
    each_point([&](glm::vec2 point) {
      if (last != nullptr && point == last->to) return;
      if (last != nullptr && last->from == last->to) {
        last->to = point;
        return;
      }
      const std::uint32_t item = edges_.acquire();
      (last == nullptr ? obstacle.first_edge : last->next) = item;
      const std::uint32_t rank = last == nullptr ? 0 : last->rank + 1;
      last = &(edges_[item] = {last == nullptr ? point : last->to, point, 0, {}, id, record, none, rank, 0});
    });
    PLAYMATH_ASSERT(last != nullptr);
    derive(record);
    return record;
  }

  void enter(std::uint32_t record) {
    for (std::uint32_t at = obstacles_[record].first_edge; at != none; at = edges_[at].next) {
      const Bounds box = edges_[at].box();
      grid_.cover(at, grid_.level_for(box), box);
      extent_ = join(extent_, box);
    }
  }

  void rebuild_index(float cell_size) {
    grid_.reset(cell_size);
    extent_ = empty_box();
    for_each_record([&](std::uint32_t record) { enter(record); });
  }

  void refit_extent() noexcept {
    extent_ = empty_box();
    for_each_record([&](std::uint32_t record) {
      for_each_edge(record, [&](const Edge& each) { extent_ = join(extent_, each.box()); });
    });
  }

  void set_style(std::uint32_t record, const Style& style) {
    withdraw(record);
    obstacles_[record].style = style;
    derive(record);
    enter(record);
  }

  void remove(std::uint32_t record) noexcept {
    withdraw(record);
    const Obstacle& obstacle = obstacles_[record];
    for (std::uint32_t at = obstacle.first_edge; at != none;) {
      const std::uint32_t next = edges_[at].next;
      edges_.release(at);
      at = next;
    }
    (obstacle.previous == none ? first_ : obstacles_[obstacle.previous].next) = obstacle.next;
    (obstacle.next == none ? last_ : obstacles_[obstacle.next].previous) = obstacle.previous;
    obstacles_.release(record);
  }

 private:
  static std::uint64_t share_of_hash(const Obstacle& obstacle) noexcept {
    return playmath::detail::hash_combine(obstacle.hash, static_cast<std::uint32_t>(obstacle.id));
  }

  /// Works out what follows from an obstacle's points and style.
  void derive(std::uint32_t record) noexcept {
    using playmath::detail::hash_combine;
    Obstacle& obstacle = obstacles_[record];
    const Style& style = obstacle.style;
    obstacle.hash = hash_combine(pack(style.team, style.layers), bit_cast<std::uint32_t>(style.half_width));
    for_each_point(record, [&](glm::vec2 point) {
      obstacle.hash = hash_combine(obstacle.hash, pack(point.x, point.y));
    });
    hash_ += share_of_hash(obstacle);

    Strict total = 0;
    for_each_edge(record, [&](const Edge& each) { total = total + segment_length(each.from, each.to); });
    Strict arc = 0;
    for (std::uint32_t at = obstacle.first_edge; at != none; at = edges_[at].next) {
      Edge& each = edges_[at];
      arc = arc + segment_length(each.from, each.to);
      each.half_width = style.half_width;
      each.group = {style.team, style.layers};
      each.arc_to_end = (total - arc).to_float();
    }
  }

  /// From the grid and the hash.
  void withdraw(std::uint32_t record) noexcept {
    hash_ -= share_of_hash(obstacles_[record]);
    for (std::uint32_t at = obstacles_[record].first_edge; at != none; at = edges_[at].next) {
      const Bounds box = edges_[at].box();
      grid_.erase(at, grid_.level_for(box), box);
    }
  }

  Pool<Obstacle> obstacles_;
  Pool<Edge> edges_;
  std::uint32_t first_ = none, last_ = none;
  Grid grid_;
  Bounds extent_ = empty_box();
  std::uint64_t hash_ = 0;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_OBSTACLES_HPP

// ---- playmath/trail/detail/state/registry.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_STATE_REGISTRY_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_REGISTRY_HPP

// Hands out ids and slots, and finds the record that an id names.

#include <cstddef>
#include <cstdint>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Slots are reused, last freed first, and ids are not. A new id is the next number that no living id equals
/// modulo a power of two, the least that is at least 16 and twice the slots. Replays and hashes depend on
/// that sequence.
class Registry {
 public:
  /// Marks the record of an obstacle.
  static constexpr std::uint32_t obstacle_bit = 0x80000000U;

  Registry() = default;
  Registry(const Registry& other) { *this = other; }
  Registry(Registry&&) noexcept = default;
  Registry& operator=(Registry&&) noexcept = default;
  Registry& operator=(const Registry& other) {
    if (this == &other) return *this;
    table_ = other.table_;
    copy_counters(other);
    return *this;
  }

  /// `none` for a stale id.
  std::uint32_t record_of(Id id) const noexcept {
    const Entry* entry = table_.find(key_of(id));
    return entry != nullptr && entry->id == id ? entry->record : none;
  }

  std::uint32_t last_id() const noexcept { return last_id_; }
  /// The last is the next to be reused.
  const Vector<std::uint32_t>& vacant_slots() const noexcept { return vacant_slots_; }
  Footprint footprint() const noexcept { return table_footprint(table_); }

  struct Ticket {
    Id id;
    std::uint32_t slot;
  };

  /// The id must be bound before the next one is issued.
  Ticket issue() {
    if (vacant_slots_.empty()) add_slot();
    const std::uint32_t slot = vacant_slots_.back();
    vacant_slots_.pop_back();
    do {
      ++last_id_;
    } while (last_id_ == 0 || is_taken(Id{last_id_}));
    return {Id{last_id_}, slot};
  }

  /// Whether a living id equals this one modulo the power of two.
  bool is_taken(Id id) const noexcept { return table_.find(key_of(id)) != nullptr; }

  void bind(Id id, std::uint32_t record) {
    PLAYMATH_ASSERT(id != Id{} && !is_taken(id));
    table_.find_or_insert(key_of(id), {id, record});
  }

  void remove(Id id, std::uint32_t slot) {
    table_.erase(key_of(id));
    vacant_slots_.push_back(slot);
  }

  /// Takes on all but the bindings, and has room for as many.
  void reset_like(const Registry& other) {
    table_.reset(other.table_.size());
    copy_counters(other);
  }

  /// For a load, which then binds `living` ids.
  void restore(std::uint32_t last_id, Vector<std::uint32_t> vacant_slots, std::size_t living) {
    last_id_ = last_id;
    vacant_slots_ = std::move(vacant_slots);
    slot_count_ = static_cast<std::uint32_t>(vacant_slots_.size() + living);
    while (modulus_ / 2 < slot_count_) modulus_ *= 2;
    vacant_slots_.reserve(slot_count_);
    table_.reset(slot_count_);  // As large as the modulus, so that no choice of ids can crowd it.
  }

 private:
  struct Entry {
    Id id{};
    std::uint32_t record = none;
  };

  std::uint64_t key_of(Id id) const noexcept { return static_cast<std::uint32_t>(id) & (modulus_ - 1); }

  void copy_counters(const Registry& other) {
    vacant_slots_.reserve(other.slot_count_);  // So that `remove` never allocates.
    vacant_slots_ = other.vacant_slots_;
    slot_count_ = other.slot_count_;
    modulus_ = other.modulus_;
    last_id_ = other.last_id_;
  }

  void add_slot() {
    if (slot_count_ == modulus_ / 2) {
      modulus_ *= 2;
      const playmath::detail::CellTable<Entry> old = std::exchange(table_, {});
      table_.reset(modulus_ / 2);
      old.for_each([&](std::uint64_t, const Entry& entry) { bind(entry.id, entry.record); });
    }
    vacant_slots_.reserve(modulus_ / 2);
    vacant_slots_.push_back(slot_count_++);
  }

  playmath::detail::CellTable<Entry> table_;
  Vector<std::uint32_t> vacant_slots_;
  std::uint32_t slot_count_ = 0;
  std::uint32_t modulus_ = 16;
  std::uint32_t last_id_ = 0;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_REGISTRY_HPP

// ---- playmath/trail/detail/broad_phase/trail_index.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_TRAIL_INDEX_HPP
#define PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_TRAIL_INDEX_HPP

// Enters trails in the grid. Nothing here is state: it can all be rebuilt from the chunks, and no result
// depends on it.
//
// Most chunks have entries of their own. Where a head dwells on one spot, thousands would crowd a cell, so
// they are merged into bounding-volume trees, and only the roots are entered. Two trees of equal size merge
// as a binary counter carries (the logarithmic method of Bentley and Saxe, 1980), so n chunks have about log
// n roots:
//
//   tail                                             head
//    a   b   [c d e f g h i j]   [k l m n]   [o p]   q   r     r is the open chunk, which is never merged
//
// When the tail reaches a tree, the nodes above its oldest chunk are dissolved, and their other children
// entered.

#include <algorithm>
#include <cstdint>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// An item of the grid is the index of a chunk, or that of a tree node with this bit.
inline constexpr std::uint32_t node_bit = 0x80000000U;

inline bool is_node(std::uint32_t item) noexcept { return (item & node_bit) != 0; }

/// Stands for consecutive closed chunks of one trail.
struct TreeNode {
  Bounds center_box;           ///< The least box that holds their points.
  Bounds box;                  ///< What a root's entries cover.
  float half_width;            ///< The greatest of theirs.
  std::uint32_t older, newer;  ///< Items.
  std::uint32_t first_chunk;
  std::uint32_t parent;
  std::uint32_t next;  ///< For the pool.
  std::uint8_t level;
};

class TrailIndex {
 public:
  using Chunks = Pool<Chunk>;

  const Grid& grid() const noexcept { return grid_; }
  const TreeNode& node(std::uint32_t item) const noexcept { return nodes_[item & ~node_bit]; }
  /// Holds every head and trail, in a wrapping world. It may hold more.
  const Bounds& extent() const noexcept { return extent_; }
  bool has_trees() const noexcept { return nodes_.size() != 0; }
  Footprint footprint() const noexcept { return grid_.footprint() + nodes_.footprint(); }

  /// The oldest chunk of an item.
  std::uint32_t first_chunk(std::uint32_t item) const noexcept {
    return is_node(item) ? node(item).first_chunk : item;
  }

  /// The item that stands for a chunk in the grid.
  std::uint32_t root_of(const Chunks& chunks, std::uint32_t chunk) const noexcept {
    std::uint32_t item = chunk;
    for (std::uint32_t parent = chunks[chunk].parent; parent != none; parent = node(item).parent)
      item = parent;
    return item;
  }

  /// After these, every trail must be entered anew.
  void reset(float cell_size) noexcept {
    grid_.reset(cell_size);
    nodes_.clear();
    forget_extent();
  }
  void reset_like(const TrailIndex& other) {
    grid_.reset_like(other.grid_);
    nodes_.clear();
    forget_extent();
  }

  void forget_extent() noexcept { extent_ = empty_box(); }
  void extend(Quad sides) noexcept { grow_to_hold(extent_, sides); }
  void extend(const Bounds& box) noexcept { extend(bit_cast<Quad>(box)); }

  /// Works out the boxes and trees of a trail that has no entries, and enters it.
  void enter_trail(Chunks& chunks, Player& player) {
    player.dwell_count = 0;
    for (std::uint32_t at = player.tail; at != none; at = chunks[at].next) {
      Chunk& chunk = chunks[at];
      const bool is_open = chunk.next == none;
      chunk.box =
          widened(chunk.center_box(), player.mixed_widths && !is_open ? chunk.half_width : player.margin);
      chunk.parent = none;
      enter(chunks, player, at);
      if (!is_open) close(chunks, player, at);
    }
    player.proxy = {};
    player.move_box = no_cell_box;
  }

  void erase_trail(const Chunks& chunks, const Player& player) noexcept {
    for (std::uint32_t at = player.open.chunk; at != none;) {
      const std::uint32_t root = root_of(chunks, at);
      at = chunk_before(chunks, root);
      erase(chunks, root);
      release_tree(root);
    }
  }

  /// Enters the open chunk, which has no entries. The player's proxy, if any, is of the chunk before.
  void enter_open(Chunks& chunks, Player& player, const Bounds& box) {
    Chunk& open = chunks[player.open.chunk];
    open.box = box;
    const CellBox fitted = grid_.fitted(bit_cast<Quad>(box), player.proxy);
    if (fitted == no_cell_box) return take_proxy(player, enter(player.open.chunk, open), bit_cast<Quad>(box));
    extend(box);
    open.level = 0;
    take_proxy(player, grid_.add_beside(player.proxy, player.open.chunk, fitted), bit_cast<Quad>(box));
  }

  /// Gives the open chunk, which is empty, another box.
  void move_open(Chunks& chunks, Player& player, const Bounds& box) {
    const CellBox fitted = grid_.fitted(bit_cast<Quad>(box), player.proxy);
    if (fitted == no_cell_box || player.move_box == no_cell_box) {
      erase(chunks, player.open.chunk);
      player.proxy = {};
      return enter_open(chunks, player, box);
    }
    grid_.box_at(player.proxy) = player.move_box = fitted;
    chunks[player.open.chunk].box = box;
    extend(box);
  }

  /// Makes the open chunk's box and entries cover the head's last move as well.
  PLAYMATH_DETAIL_ALWAYS_INLINE void cover_move(Player& player, Chunk& open) {
    const Quad move = swept_sides(player.from, player.head, player.margin);
    const CellBox fitted = player.move_box = grid_.fitted(move, player.proxy);
    if (fitted == no_cell_box) return cover_move_across_cells(player, open, move);
    CellBox& entry = grid_.box_at(player.proxy);
    entry = join_cell_boxes(entry, fitted);
    grow_to_hold(open.box, move);
  }

  /// Merges a chunk that gets no more segments with those before it, if the head dwells.
  void close(Chunks& chunks, Player& player, std::uint32_t closed) {
    player.dwell_box = join(player.dwell_box, chunks[closed].box);
    const glm::vec2 size = player.dwell_box.upper - player.dwell_box.lower;
    if (player.dwell_count == 0 || (std::max)(size.x, size.y) > grid_.cell_size() + 4 * player.margin) {
      player.dwell_box = chunks[closed].box;
      player.dwell_count = 0;
    }
    if (++player.dwell_count < 1U << first_height) return;
    unsigned carries = lowest_bit(player.dwell_count | 1U << 30U);
    if (carries == 0) return;

    player.proxy = {};
    const bool is_first_tree = player.dwell_count == 1U << first_height;
    std::uint32_t root = take_tree(chunks, closed, is_first_tree ? first_height : 0);
    for (; !is_first_tree && carries > 0 && chunk_before(chunks, root) != none; --carries) {
      root = merge(chunks, take_tree(chunks, chunk_before(chunks, root), 0), root);
    }
    enter(chunks, player, root);
  }

  void erase_tail(Chunks& chunks, const Player& player) {
    std::uint32_t item = root_of(chunks, player.tail);
    erase(chunks, item);
    while (is_node(item)) {
      const TreeNode dissolved = node(item);
      nodes_.release(item & ~node_bit);
      parent_of(chunks, dissolved.newer) = none;
      enter(chunks, player, dissolved.newer);
      item = dissolved.older;
    }
    PLAYMATH_ASSERT(item == player.tail);
  }

 private:
  /// Merging starts when 32 chunks in a row lie within one cell's width, with a tree of them all.
  static constexpr unsigned first_height = 5;

  std::uint32_t chunk_before(const Chunks& chunks, std::uint32_t item) const noexcept {
    return chunks[first_chunk(item)].previous;
  }

  /// Takes up to 2^height roots out of the grid, from that of `last_chunk` back, and merges them.
  std::uint32_t take_tree(Chunks& chunks, std::uint32_t last_chunk, unsigned height) {
    if (height == 0) {
      const std::uint32_t root = root_of(chunks, last_chunk);
      erase(chunks, root);
      return root;
    }
    const std::uint32_t newer = take_tree(chunks, last_chunk, height - 1);
    const std::uint32_t before = chunk_before(chunks, newer);
    return before == none ? newer : merge(chunks, take_tree(chunks, before, height - 1), newer);
  }

  std::uint32_t& parent_of(Chunks& chunks, std::uint32_t item) noexcept {
    return is_node(item) ? nodes_[item & ~node_bit].parent : chunks[item].parent;
  }

  Proxy enter(Chunks& chunks, const Player& player, std::uint32_t item) {
    PLAYMATH_ASSERT(parent_of(chunks, item) == none);
    if (!is_node(item)) return enter(item, chunks[item]);
    TreeNode& root = nodes_[item & ~node_bit];
    root.box = widened(root.center_box, player.mixed_widths ? root.half_width : player.margin);
    return enter(item, root);
  }

  template <class Part>
  Proxy enter(std::uint32_t item, Part& part) {
    extend(part.box);
    part.level = static_cast<std::uint8_t>(grid_.level_for(part.box));
    return grid_.cover(item, part.level, part.box);
  }

  void erase(const Chunks& chunks, std::uint32_t item) noexcept {
    if (is_node(item)) return grid_.erase(item, node(item).level, node(item).box);
    grid_.erase(item, chunks[item].level, chunks[item].box);
  }

  void release_tree(std::uint32_t item) noexcept {
    if (!is_node(item)) return;
    release_tree(node(item).older);
    release_tree(node(item).newer);
    nodes_.release(item & ~node_bit);
  }

  std::uint32_t merge(Chunks& chunks, std::uint32_t older, std::uint32_t newer) {
    const std::uint32_t index = nodes_.acquire();
    TreeNode& merged = nodes_[index] = {empty_box(), {}, 0, older, newer, first_chunk(older), none, none, 0};
    for (const std::uint32_t child : {older, newer}) {
      parent_of(chunks, child) = index | node_bit;
      merged.center_box =
          join(merged.center_box, is_node(child) ? node(child).center_box : chunks[child].center_box());
      merged.half_width =
          (std::max)(merged.half_width, is_node(child) ? node(child).half_width : chunks[child].half_width);
    }
    return index | node_bit;
  }

  PLAYMATH_DETAIL_NEVER_INLINE void cover_move_across_cells(Player& player, Chunk& open, Quad move) {
    const Bounds old = open.box;
    grow_to_hold(open.box, move);
    if (grid_.level_for(open.box) != open.level) {
      grid_.erase(player.open.chunk, open.level, old);
      enter(player.open.chunk, open);
    }
    take_proxy(player, grid_.cover(player.open.chunk, open.level, bit_cast<Bounds>(move)), move);
  }

  void take_proxy(Player& player, const Proxy& proxy, Quad move) const noexcept {
    player.proxy = proxy;
    player.move_box = grid_.fitted(move, proxy);
  }

  Grid grid_;
  Pool<TreeNode> nodes_;
  Bounds extent_ = empty_box();
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_TRAIL_INDEX_HPP

// ---- playmath/trail/detail/state/step_time.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_STATE_STEP_TIME_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_STEP_TIME_HPP

// The times of one step, and how they are written into a chunk, whose times are floats.

#include <cstdint>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

class StepTime {
 public:
  StepTime(Strict start, Strict dt) noexcept
      : start_(start),
        dt_(dt),
        end_(start + dt),
        longest_epoch_(dt > 0 ? steps_per_epoch * dt : double{unlimited}),
        stamp_(digest_stamp(start_.value(), end_.value())) {}

  Strict start() const noexcept { return start_; }
  Strict end() const noexcept { return end_; }
  std::uint64_t stamp() const noexcept { return stamp_; }

  /// Whether a float that counts from this epoch would be too coarse for the step.
  bool is_too_late_for(Strict epoch) const noexcept { return start_ - epoch > longest_epoch_; }

  /// Records that the head has stood still until the start. Does nothing unless that leaves room for the next
  /// segment. A pause whose end a float would miss by more than 2^-12 of a step takes a second segment, for
  /// the rest.
  bool append_pause(Chunk& open) const noexcept {
    const glm::vec2 head = open.point(open.count);
    const Strict epoch = open.epoch_at(open.count);
    const Strict elapsed = start_ - epoch;
    if (open.count + 2U > Chunk::capacity) return false;
    if (elapsed <= steps_per_epoch * dt_) {
      open.append(head, elapsed.to_float());
      return true;
    }
    const float shift = rounded_down(elapsed);
    const Strict rest = start_ - (epoch + double{shift});
    const bool takes_two = rest > 0x1p-12 * dt_;
    if (shift == 0 || rest < 0 || rest > steps_per_epoch * dt_ ||
        (takes_two && open.count + 3U > Chunk::capacity)) {
      return false;
    }
    open.append(head, -shift);
    open.has_long_pause = true;
    if (takes_two) open.append(head, rest.to_float());
    return true;
  }

 private:
  /// Times are kept to about 2^-14 of a step, which a float does for this many steps after the epoch.
  static constexpr double steps_per_epoch = 1024;

  Strict start_, dt_, end_;
  Strict longest_epoch_;
  std::uint64_t stamp_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_STEP_TIME_HPP

// ---- playmath/trail/detail/state/chains.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_STATE_CHAINS_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_CHAINS_HPP

// The chains of chunks of all players: how one grows at the head and expires at the tail. Every edit keeps
// the index in step.

#include <cstdint>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

class Chains {
 public:
  /// What `advance` overwrites that the player's `from` and `from_arc` do not keep.
  struct Undo {
    std::uint64_t digest;
    double drawn_until;
    std::uint32_t open;
    std::uint8_t count;
    bool after_gap;
  };

  const Pool<Chunk>& chunks() const noexcept { return chunks_; }
  TrailIndex& index() noexcept { return index_; }
  const TrailIndex& index() const noexcept { return index_; }
  double clock() const noexcept { return clock_; }
  void set_clock(double clock) noexcept { clock_ = clock; }

  /// Forgets all chunks, and has an index like the other's.
  void reset_like(const Chains& other) {
    chunks_.clear();
    index_.reset_like(other.index_);
    clock_ = other.clock_;
  }

  /// Gives a new player an empty chain at its head.
  void start(Player& player, std::uint32_t record) {
    link_chunk(player, record);
    start_trail(player);
  }

  /// Gives a new player a chain that is not yet in the index. each_chunk(visit) calls visit(chunk,
  /// half_width) from the tail on.
  template <class EachChunk>
  void adopt(Player& player, std::uint32_t record, bool is_paused, const EachChunk& each_chunk) {
    each_chunk([&](const Chunk& source, float half_width) {
      Chunk& chunk = link_chunk(player, record);
      const std::uint32_t previous = chunk.previous;
      chunk = source;
      chunk.owner = record;
      chunk.previous = previous;
      chunk.next = none;
      chunk.half_width = half_width;
      player.mixed_widths = player.mixed_widths || half_width != player.rules.half_width;
    });
    Chunk& open = chunks_[player.open.chunk];
    if (open.count == 0) open.start_time = clock_;
    player.head = player.from = open.point(open.count);
    player.arc = player.from_arc = open.arc_at(open.count).value();
    player.drawn_until = is_paused ? -double{unlimited} : clock_;
    note_ends(player);
  }

  void enter(Player& player) { index_.enter_trail(chunks_, player); }
  void withdraw(const Player& player) noexcept { index_.erase_trail(chunks_, player); }

  void release(Player& player) noexcept {
    erase_all_but_open(player);
    chunks_.release(player.open.chunk);
  }

  void clear(Player& player) {
    erase_all_but_open(player);
    player.digest = 0;
    player.mixed_widths = false;
    start_trail(player);
  }

  /// Writes the player's half-width into each chunk, so that later ones can have another.
  void mix_widths(Player& player) {
    if (player.mixed_widths) return;
    withdraw(player);
    for (std::uint32_t at = player.tail; at != none; at = chunks_[at].next) {
      chunks_[at].half_width = player.rules.half_width;
    }
    player.mixed_widths = true;
    enter(player);
  }

  void drop_expired(Player& player) {
    while (player.has_expired_chunk(clock_)) {
      const std::uint32_t dropped = player.tail;
      PLAYMATH_ASSERT(dropped != player.open.chunk);
      index_.erase_tail(chunks_, player);
      player.tail = chunks_[dropped].next;
      chunks_[player.tail].previous = none;
      if (player.closed.chunk == dropped) player.closed.chunk = none;
      chunks_.release(dropped);
      --player.chunk_count;
      note_tail_end(player);
    }
  }

  /// Puts the head at `head` with the odometer at `arc`, and gives it an empty open chunk, whose box covers
  /// the way to `other_end`.
  PLAYMATH_DETAIL_NEVER_INLINE void break_chunk(Player& player, glm::vec2 head, double arc, bool leaves_gap,
                                                glm::vec2 other_end) {
    const std::uint32_t old = player.open.chunk;
    const bool reuses = chunks_[old].count == 0;
    const bool was_in_gap = reuses && chunks_[old].after_gap;
    if (!reuses) {
      index_.close(chunks_, player, old);
      player.closed = player.open;
      player.closed_lane = player.proxy.place.lane;
      link_chunk(player, chunks_[old].owner);
    }
    player.head = head;
    player.arc = arc;
    start_chunk(player, leaves_gap);
    chunks_[player.open.chunk].after_gap = leaves_gap || was_in_gap;
    const Bounds box = swept_box(head, other_end, player.margin);
    if (chunks_[player.open.chunk].previous == player.tail) note_tail_end(player);
    if (reuses) return index_.move_open(chunks_, player, box);
    index_.enter_open(chunks_, player, box);
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE void prefetch_for_advance(const Player& player) const noexcept {
    const Chunk& open = chunks_[player.open.chunk];
    open.prefetch_shape();
    playmath::detail::prefetch(open.end_times);
    index_.grid().prefetch_entry(player.proxy);
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE Undo undo_of(const Player& player) const noexcept {
    const Chunk& open = chunks_[player.open.chunk];
    return {player.digest, player.drawn_until, player.open.chunk, open.count, open.after_gap};
  }

  /// Moves a head. A step is one `advance` for every player, then set_clock.
  PLAYMATH_DETAIL_ALWAYS_INLINE void advance(Player& player, glm::vec2 to, bool draw, const StepTime& time) {
    const Strict length = segment_length(player.head, to);
    const double arc = (player.arc + length).value();
    player.from = player.head;
    player.from_arc = player.arc;
    if (!draw || length <= 0) {
      player.drew = false;
      if (length > 0) break_chunk(player, to, arc, true, player.from);
      return;
    }
    Chunk* open = &chunks_[player.open.chunk];
    Strict epoch = open->start_time;
    if (open->count == Chunk::capacity || open->has_long_pause || player.drawn_until < time.start() ||
        time.is_too_late_for(epoch)) {
      open = &make_room(player, to, time);
      epoch = open->epoch_at(open->count);
    }
    player.head = to;
    player.arc = arc;
    player.drew = true;
    player.drawn_until = time.end().value();
    player.digest_head(time.stamp());
    open->append(to, (time.end() - epoch).to_float());
    index_.cover_move(player, *open);
  }

  /// Takes back an `advance`. The index must then be rebuilt.
  void retreat(Player& player, const Undo& undo) noexcept {
    if (player.open.chunk != undo.open) {
      chunks_.release(player.open.chunk);
      --player.chunk_count;
    }
    player.open.chunk = undo.open;
    player.head = player.from;
    player.arc = player.from_arc;
    Chunk& open = chunks_[undo.open];
    if (undo.count == 0) start_chunk(player, false);
    open.next = none;
    open.count = undo.count;
    open.after_gap = undo.after_gap;
    player.digest = undo.digest;
    player.drawn_until = undo.count == 0 ? clock_ : undo.drawn_until;
    note_ends(player);
  }

 private:
  /// Makes a new chunk the open one. Only its links are set.
  Chunk& link_chunk(Player& player, std::uint32_t record) {
    const std::uint32_t previous = player.open.chunk;
    player.open.chunk = chunks_.acquire();
    (previous == none ? player.tail : chunks_[previous].next) = player.open.chunk;
    ++player.chunk_count;
    Chunk& chunk = chunks_[player.open.chunk];
    chunk.owner = record;
    chunk.previous = previous;
    chunk.next = chunk.parent = none;
    return chunk;
  }

  /// Empties the open chunk and starts it at the head.
  void start_chunk(Player& player, bool after_gap) noexcept {
    Chunk& open = chunks_[player.open.chunk];
    open.start_arc = player.open.arc = player.arc;
    open.start_time = player.drawn_until = clock_;
    open.half_width = player.rules.half_width;
    open.count = 0;
    open.after_gap = after_gap;
    open.has_long_pause = false;
    open.x[0] = player.head.x;
    open.y[0] = player.head.y;
    player.open.point = player.head;
    if (after_gap) player.digest_head(digest_stamp(-1, player.arc));
  }

  /// The open chunk has no entries.
  void start_trail(Player& player) {
    start_chunk(player, true);
    player.forget_closed();
    player.proxy = {};
    index_.enter_open(chunks_, player, swept_box(player.head, player.head, player.margin));
  }

  /// The open chunk, ready for a segment that starts now.
  PLAYMATH_DETAIL_NEVER_INLINE Chunk& make_room(Player& player, glm::vec2 to, const StepTime& time) {
    Chunk& open = chunks_[player.open.chunk];
    bool has_room = true;
    if (open.count == 0) {
      open.start_time = clock_;
    } else if (player.drawn_until == clock_) {
      has_room = open.count < Chunk::capacity && !time.is_too_late_for(open.epoch_at(open.count));
    } else {
      has_room = time.append_pause(open);
    }
    if (!has_room) break_chunk(player, player.head, player.arc, false, to);
    return chunks_[player.open.chunk];
  }

  void note_tail_end(Player& player) const noexcept {
    const Chunk& tail = chunks_[player.tail];
    const bool is_open = tail.next == none;
    player.tail_end_arc = is_open ? double{unlimited} : chunks_[tail.next].start_arc;
    player.tail_end_time = is_open ? double{unlimited} : tail.time_at(tail.count).value();
  }

  /// Works out what the player keeps of its first and last chunks.
  void note_ends(Player& player) const noexcept {
    player.open.arc = chunks_[player.open.chunk].start_arc;
    player.open.point = chunks_[player.open.chunk].point(0);
    player.forget_closed();
    note_tail_end(player);
  }

  /// Leaves the open chunk without entries.
  void erase_all_but_open(Player& player) noexcept {
    index_.erase_trail(chunks_, player);
    while (player.tail != player.open.chunk) {
      const std::uint32_t dropped = player.tail;
      player.tail = chunks_[dropped].next;
      chunks_.release(dropped);
    }
    chunks_[player.tail].previous = none;
    player.chunk_count = 1;
    player.dwell_count = 0;
    note_ends(player);
  }

  Pool<Chunk> chunks_;
  TrailIndex index_;
  double clock_ = 0;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_CHAINS_HPP

// ---- playmath/trail/detail/state/roster.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_STATE_ROSTER_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_ROSTER_HPP

// The table of players. A player is named by its record, an index that a copy need not keep.

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

class Roster {
 public:
  Player& operator[](std::uint32_t record) noexcept { return players_[record]; }
  const Player& operator[](std::uint32_t record) const noexcept { return players_[record]; }
  Profile& profile(std::uint32_t record) noexcept { return profiles_[record]; }
  const Profile& profile(std::uint32_t record) const noexcept { return profiles_[record]; }
  /// The records in use, by rising id.
  const Vector<std::uint32_t>& records() const noexcept { return records_; }
  /// Their ids.
  const Vector<Id>& ids() const noexcept { return ids_; }
  std::size_t record_limit() const noexcept { return players_.size(); }

  Footprint footprint() const noexcept {
    constexpr std::size_t each = sizeof(Player) + sizeof(Profile);
    return {each * players_.size(), each * records_.size()};
  }

  void clear() noexcept {
    players_.clear();
    profiles_.clear();
    records_.clear();
    ids_.clear();
    first_vacant_ = none;
  }

  /// A player without chunks.
  std::uint32_t add(Id id, const Profile& profile) {
    if (first_vacant_ == none) {
      first_vacant_ = static_cast<std::uint32_t>(players_.size());
      players_.emplace_back();
      profiles_.emplace_back();
    }
    const std::uint32_t record = first_vacant_;
    Player& player = players_[record];
    first_vacant_ = player.tail;
    player = {};
    player.id = id;
    player.rules = Rules(profile.style, profile.styled_half_width);
    player.margin = player.rules.size();
    profiles_[record] = profile;
    const std::ptrdiff_t rank = rank_of(id);
    records_.insert(records_.begin() + rank, record);
    ids_.insert(ids_.begin() + rank, id);
    return record;
  }

  void remove(std::uint32_t record) noexcept {
    const std::ptrdiff_t rank = rank_of(players_[record].id);
    records_.erase(records_.begin() + rank);
    ids_.erase(ids_.begin() + rank);
    players_[record].tail = first_vacant_;
    first_vacant_ = record;
  }

 private:
  std::ptrdiff_t rank_of(Id id) const noexcept {
    return std::lower_bound(ids_.begin(), ids_.end(), id) - ids_.begin();
  }

  Vector<Player> players_;
  Vector<Profile> profiles_;
  Vector<std::uint32_t> records_;
  Vector<Id> ids_;
  std::uint32_t first_vacant_ = none;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_ROSTER_HPP

// ---- playmath/trail/detail/state/trails.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_STATE_TRAILS_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_TRAILS_HPP

// The players with their trails: what a search reads, and World's edits of one player. Input is already
// checked.

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

class Trails {
 public:
  const Player& operator[](std::uint32_t record) const noexcept { return roster_[record]; }
  const Profile& profile(std::uint32_t record) const noexcept { return roster_.profile(record); }
  /// The records in use, by rising id.
  const Vector<std::uint32_t>& records() const noexcept { return roster_.records(); }
  /// Their ids.
  const Vector<Id>& ids() const noexcept { return roster_.ids(); }
  std::size_t record_limit() const noexcept { return roster_.record_limit(); }
  const Pool<Chunk>& chunks() const noexcept { return chains_.chunks(); }
  const TrailIndex& index() const noexcept { return chains_.index(); }
  double clock() const noexcept { return chains_.clock(); }
  Footprint footprint() const noexcept {
    return roster_.footprint() + chunks().footprint() + index().footprint();
  }

  /// For a step, which moves the heads itself.
  Roster& roster() noexcept { return roster_; }
  Chains& chains() noexcept { return chains_; }

  /// The oldest chunk of an item of the grid.
  const Chunk& first_chunk(std::uint32_t item) const noexcept { return chunks()[index().first_chunk(item)]; }

  /// For two chunks of one trail.
  PLAYMATH_DETAIL_NEVER_INLINE bool is_newer(const Chunk& a, const Chunk& b) const noexcept {
    if (a.start_arc != b.start_arc) return a.start_arc > b.start_arc;
    // A huge odometer can lose the length of a whole chunk to rounding.
    for (std::uint32_t at = b.next; at != none && chunks()[at].start_arc == a.start_arc;
         at = chunks()[at].next) {
      if (&chunks()[at] == &a) return true;
    }
    return false;
  }

  template <class Visit>
  void for_each_chunk(std::uint32_t record, Visit&& visit) const {
    for (std::uint32_t at = roster_[record].tail; at != none; at = chunks()[at].next) {
      if (chunks()[at].next != none) chunks()[chunks()[at].next].prefetch_shape();
      visit(chunks()[at], roster_[record].half_width_of(chunks()[at]));
    }
  }

  PlayerState state_of(std::uint32_t record) const noexcept {
    const Player& player = roster_[record];
    const bool is_paused = chunks()[player.open.chunk].count != 0 && player.drawn_until != clock();
    return {player.id, roster_.profile(record), player.cut_arc, player.cut_time, player.digest, is_paused};
  }

  /// Forgets all players, and has an index like the other's.
  void reset_like(const Trails& other) {
    roster_.clear();
    chains_.reset_like(other.chains_);
  }

  std::uint32_t add(Id id, std::uint32_t slot, glm::vec2 head, const Style& style) {
    const std::uint32_t record = roster_.add(id, {style, style.half_width, slot});
    roster_[record].head = head;
    chains_.start(roster_[record], record);
    return record;
  }

  /// As Chains::adopt.
  template <class EachChunk>
  std::uint32_t adopt(const PlayerState& state, const EachChunk& each_chunk) {
    const std::uint32_t record = roster_.add(state.id, state.profile);
    Player& player = roster_[record];
    player.cut_arc = state.cut_arc;
    player.cut_time = state.cut_time;
    player.digest = state.digest;
    chains_.adopt(player, record, state.is_paused, each_chunk);
    return record;
  }

  /// For a player that was adopted.
  void enter(std::uint32_t record) { chains_.enter(roster_[record]); }
  void drop_expired(std::uint32_t record) { chains_.drop_expired(roster_[record]); }

  void rebuild_index(float cell_size) {
    chains_.index().reset(cell_size);
    for (const std::uint32_t record : records()) enter(record);
  }

  void refit_extent() noexcept {
    chains_.index().forget_extent();
    for (const std::uint32_t record : records()) {
      for_each_chunk(record, [&](const Chunk& chunk, float) { chains_.index().extend(chunk.box); });
    }
  }

  void remove(std::uint32_t record) noexcept {
    chains_.release(roster_[record]);
    roster_.remove(record);
  }

  void clear(std::uint32_t record) { chains_.clear(roster_[record]); }

  void trim(std::uint32_t record, float length) {
    Player& player = roster_[record];
    player.cut_arc = greater(player.cut_arc, Strict(player.arc) - double{length}).value();
    drop_expired(record);
  }

  /// With a gap it is a teleport. Without, the head has crossed a seam and is brought back in.
  void jump(std::uint32_t record, glm::vec2 to, bool leaves_gap) {
    Player& player = roster_[record];
    chains_.break_chunk(player, to, player.arc, leaves_gap, to);
    player.forget_closed();
    drop_expired(record);
  }

  void set_style(std::uint32_t record, const Style& style) {
    Player& player = roster_[record];
    Profile& profile = roster_.profile(record);
    player.cut_arc = player.tail_arc().value();
    player.cut_time = player.tail_time(clock()).value();
    const bool keeps_widths = style.half_width == profile.style.half_width;
    if (!keeps_widths || !style.self_grace || style.self_grace != profile.style.self_grace) {
      profile.styled_half_width = style.half_width;
    }
    profile.style = style;
    player.rules = Rules(style, profile.styled_half_width);

    // The headroom spares a snake that widens a little every tick from being indexed anew each time.
    const float size = player.rules.size();
    if (size > player.margin || 2 * size <= player.margin || (player.mixed_widths && !keeps_widths)) {
      chains_.withdraw(player);
      player.margin = 1.125F * size;
      player.mixed_widths = player.mixed_widths && keeps_widths;
      enter(record);
    }
    drop_expired(record);
  }

  void set_half_width(std::uint32_t record, float half_width) {
    Player& player = roster_[record];
    Profile& profile = roster_.profile(record);
    if (half_width == player.rules.half_width) return;
    chains_.mix_widths(player);
    profile.style.half_width = half_width;
    if (!profile.style.self_grace) profile.styled_half_width = half_width;
    player.digest = playmath::detail::hash_combine(player.digest, pack(player.rules.half_width, half_width));
    player.rules = Rules(profile.style, profile.styled_half_width);
    player.margin = player.rules.size();
    chains_.break_chunk(player, player.head, player.arc, false, player.head);
    drop_expired(record);
  }

 private:
  Roster roster_;
  Chains chains_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_TRAILS_HPP

// ---- playmath/trail/detail/state/store.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_STATE_STORE_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_STORE_HPP

// All that a snapshot holds: ids, trails, obstacles and the arena, with their indexes. Input is already
// checked.

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// What an id names. At most one member is not `none`.
struct Named {
  std::uint32_t player = none;
  std::uint32_t obstacle = none;

  bool exists() const noexcept { return player != none || obstacle != none; }
};

class Store {
 public:
  Store() = default;
  explicit Store(const Options& options) {
    if (options.wrap) torus_.emplace(*options.wrap);
    set_cell_size(options.cell_size);
  }

  /// Costs by what the source holds now: one that is mostly spare room is rebuilt item by item.
  void copy_from(const Store& other) {
    const Footprint footprint =
        other.registry_.footprint() + other.trails_.footprint() + other.obstacles_.footprint();
    if (footprint.copied > 4 * footprint.used + 16384) return compact_from(other);
    *this = other;
  }

  void compact_from(const Store& other) {
    registry_.reset_like(other.registry_);
    trails_.reset_like(other.trails_);
    obstacles_.reset_like(other.obstacles_);
    torus_ = other.torus_;
    tuning_ = other.tuning_;
    for (const std::uint32_t record : other.trails_.records()) {
      trails_.enter(adopt_player(other.trails_.state_of(record),
                                 [&](auto&& visit) { other.trails_.for_each_chunk(record, visit); }));
    }
    other.obstacles_.for_each_record([&](std::uint32_t record) {
      const Obstacle& obstacle = other.obstacles_[record];
      obstacles_.enter(adopt_obstacle(obstacle.id, obstacle.slot, obstacle.style,
                                      [&](auto&& visit) { other.obstacles_.for_each_point(record, visit); }));
    });
  }

  Registry& registry() noexcept { return registry_; }
  Trails& trails() noexcept { return trails_; }
  Obstacles& obstacles() noexcept { return obstacles_; }
  const Registry& registry() const noexcept { return registry_; }
  const Trails& trails() const noexcept { return trails_; }
  const Obstacles& obstacles() const noexcept { return obstacles_; }
  /// Null unless the world wraps.
  const Torus* torus() const noexcept { return torus_ ? &*torus_ : nullptr; }

  Named find(Id id) const noexcept {
    const std::uint32_t record = registry_.record_of(id);
    if (record == none) return {};
    if ((record & Registry::obstacle_bit) == 0) return {record, none};
    return {none, record & ~Registry::obstacle_bit};
  }

  /// The same place, inside the arena if the world wraps.
  glm::vec2 brought_in(Strict2 point) const noexcept {
    return torus_ ? torus_->wrapped(point) : point.to_vec2();
  }

  /// Where a point lies as seen from an image.
  Strict2 seen_from(Image image, Strict2 point) const noexcept {
    return image == Image{} ? point : torus_->moved_back(point, image);
  }

  Id add_player(glm::vec2 given, const Style& style) {
    const glm::vec2 head = brought_in(Strict2(given));
    suit_newcomer(size_of_move(head, head, Rules(style, style.half_width).size()));
    const Registry::Ticket ticket = registry_.issue();
    registry_.bind(ticket.id, trails_.add(ticket.id, ticket.slot, head, style));
    tune_before_first_step(trails_.records().size());
    return ticket.id;
  }

  /// As Trails::adopt, under a new id.
  template <class EachChunk>
  Id add_player(PlayerState state, const EachChunk& each_chunk) {
    const Registry::Ticket ticket = registry_.issue();
    state.id = ticket.id;
    state.profile.slot = ticket.slot;
    const std::uint32_t record = adopt_player(state, each_chunk);
    trails_.enter(record);
    trails_.drop_expired(record);
    tune_before_first_step(trails_.records().size());
    return ticket.id;
  }

  /// As Obstacles::adopt, under a new id.
  template <class EachPoint>
  Id add_obstacle(const Style& style, const EachPoint& each_point) {
    const Registry::Ticket ticket = registry_.issue();
    obstacles_.enter(adopt_obstacle(ticket.id, ticket.slot, style, each_point));
    if (trails_.records().empty()) tune_before_first_step(obstacles_.size());
    return ticket.id;
  }

  /// These two leave the indexes alone.
  template <class EachChunk>
  std::uint32_t adopt_player(const PlayerState& state, const EachChunk& each_chunk) {
    const std::uint32_t record = trails_.adopt(state, each_chunk);
    registry_.bind(state.id, record);
    return record;
  }
  template <class EachPoint>
  std::uint32_t adopt_obstacle(Id id, std::uint32_t slot, const Style& style, const EachPoint& each_point) {
    const std::uint32_t record = obstacles_.adopt(id, slot, style, each_point);
    registry_.bind(id, record | Registry::obstacle_bit);
    return record;
  }

  void remove(Id id) {
    const Named named = find(id);
    if (named.player != none) {
      registry_.remove(id, trails_.profile(named.player).slot);
      trails_.remove(named.player);
    } else {
      registry_.remove(id, obstacles_[named.obstacle].slot);
      obstacles_.remove(named.obstacle);
    }
  }

  /// Rebuilds the indexes. Without a size it picks one, and goes on tuning it.
  void set_cell_size(std::optional<float> cell_size) {
    tuning_.is_automatic = !cell_size;
    rebuild_indexes(cell_size ? power_of_two_below(*cell_size) : best_cell_size(1));
  }

  /// Before the heads move; `moves` has one for each, by rising id.
  void prepare_step(Span<const Move> moves) {
    if (torus_) refit_extents();
    if (!tuning_.is_automatic || tuning_.steps++ % steps_per_sample != 0) return;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const Player& player = trails_[trails_.records()[i]];
      tuning_.tuner.record(size_of_move(player.head, moves[i].to, player.rules.size()));
    }
    // Waiting for as many moves as there are items bounds what rebuilding can cost per move.
    if (tuning_.steps > 1 && tuning_.tuner.samples() < item_count() / steps_per_sample) return;
    change_cell_size(tuning_.tuner.choose(cell_size(), worthwhile_gain));
  }

  void rebuild_indexes(float size) {
    trails_.rebuild_index(size);
    // Pellets lie far more densely than chunks.
    obstacles_.rebuild_index(size / 4);
  }

  float cell_size() const noexcept { return trails_.index().grid().cell_size(); }

 private:
  static constexpr std::uint64_t steps_per_sample = 31;
  static constexpr double worthwhile_gain = 0.7;

  struct Tuning {
    CellTuner tuner;
    std::uint64_t steps = 0;
    std::uint64_t moves_since_refit = 0;
    bool is_automatic = true;
  };

  std::uint64_t item_count() const noexcept {
    return std::uint64_t{trails_.chunks().size()} + obstacles_.edge_count();
  }

  void change_cell_size(float size) {
    if (size != cell_size()) rebuild_indexes(size);
  }

  /// Judges by each player's last segment, or by the obstacles if there are no players.
  float best_cell_size(double gain) const noexcept {
    CellTuner tuner;
    for (const std::uint32_t record : trails_.records()) {
      const Player& player = trails_[record];
      const Chunk& open = trails_.chunks()[player.open.chunk];
      tuner.record(
          size_of_move(open.point(open.count == 0 ? 0 : open.count - 1U), player.head, player.rules.size()));
    }
    if (trails_.records().empty()) {
      obstacles_.for_each_record([&](std::uint32_t record) {
        const Edge& edge = obstacles_.edge(obstacles_[record].first_edge);
        tuner.record(size_of_move(edge.from, edge.from, edge.half_width));
      });
    }
    return tuner.choose(cell_size(), gain);
  }

  void suit_newcomer(float move_size) {
    if (tuning_.is_automatic && item_count() == 0) change_cell_size(CellTuner::suited_to(move_size));
  }

  /// The first few may be unlike the rest, and a world may be searched without ever taking a step.
  void tune_before_first_step(std::size_t count) {
    if (tuning_.is_automatic && tuning_.steps == 0 && (count & (count - 1)) == 0) {
      change_cell_size(best_cell_size(worthwhile_gain));
    }
  }

  /// One long move across a seam would otherwise send every head through more images for good.
  void refit_extents() noexcept {
    constexpr std::uint64_t moves_per_item = 32;
    tuning_.moves_since_refit += trails_.records().size();
    if (tuning_.moves_since_refit < moves_per_item * item_count()) return;
    tuning_.moves_since_refit = 0;
    trails_.refit_extent();
    obstacles_.refit_extent();
  }

  Registry registry_;
  Trails trails_;
  Obstacles obstacles_;
  std::optional<Torus> torus_;
  Tuning tuning_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_STORE_HPP

// ---- playmath/trail/detail/drawing/segments.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_DRAWING_SEGMENTS_HPP
#define PLAYMATH_TRAIL_DETAIL_DRAWING_SEGMENTS_HPP

// Walks what is left of a trail or a wall, segment by segment, as users see it: without pauses, cut at the
// tail, and, for drawing, cut at the seams of a wrapping arena.

#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Its ends differ.
struct Segment {
  glm::vec2 from, to;
  Strict from_arc, to_arc;
  float half_width;
  bool starts_piece;  ///< True for the first, and after a gap or a seam.
};

/// What of a chunk's segment has not expired.
class LivingPart {
 public:
  LivingPart(const Player& player, Strict clock) noexcept
      : tail_arc_(player.tail_arc()), tail_time_(player.tail_time(clock)) {}

  /// Cuts the whole segment, and returns whether any of it is left.
  bool cut(const Chunk& chunk, unsigned index, Segment& segment) const noexcept {
    const Strict gone = greater(share_before(tail_arc_, segment.from_arc, segment.to_arc),
                                share_before(tail_time_, chunk.time_at(index), chunk.time_at(index + 1)));
    if (gone <= 0) return true;
    const Strict2 start(segment.from);
    segment.from = (start + (Strict2(segment.to) - start) * gone).to_vec2();
    segment.from_arc = segment.from_arc + gone * (segment.to_arc - segment.from_arc);
    return gone < 1 && segment.from != segment.to;
  }

 private:
  static Strict share_before(Strict cut, Strict start, Strict end) noexcept {
    if (cut <= start) return 0;
    return cut >= end ? 1 : (cut - start) / (end - start);
  }

  Strict tail_arc_;
  Strict tail_time_;
};

/// Calls visit(segment, chunk, index) from the tail on, while it returns true. Segments may stick out of a
/// wrapping arena.
template <class Visit>
PLAYMATH_DETAIL_ALWAYS_INLINE void for_each_stored_segment(const Trails& trails, const Player& player,
                                                           Visit&& visit) {
  const LivingPart living(player, trails.clock());
  bool in_piece = false;
  for (std::uint32_t at = player.tail; at != none; at = trails.chunks()[at].next) {
    const Chunk& chunk = trails.chunks()[at];
    if (chunk.next != none) trails.chunks()[chunk.next].prefetch_shape();
    in_piece = in_piece && !chunk.after_gap;
    Strict arc = chunk.start_arc;
    for (unsigned index = 0; index < chunk.count; ++index) {
      if (chunk.point(index) == chunk.point(index + 1)) continue;
      Segment segment{chunk.point(index),        chunk.point(index + 1),      arc,
                      arc + chunk.length(index), player.half_width_of(chunk), !in_piece};
      arc = segment.to_arc;
      if (!in_piece && !living.cut(chunk, index, segment)) continue;
      in_piece = true;
      if (!visit(segment, chunk, index)) return;
    }
  }
}

/// Cuts segments where they cross the sides of the arena, and brings each part in.
class SeamCutter {
 public:
  explicit SeamCutter(const Torus& torus) noexcept : torus_(torus) {}

  template <class Visit>
  void cut(const Segment& whole, Visit&& visit) {
    starts_piece_ = starts_piece_ || whole.starts_piece;
    if (torus_.holds(whole.from) && torus_.holds(whole.to)) return pass_on(whole, visit);

    const Bounds& arena = torus_.arena();
    const Strict2 from(whole.from);
    const Strict2 way = Strict2(whole.to) - from;
    const auto brought_in = [&](Strict2 point) {
      return glm::clamp(point.to_vec2(), arena.lower, arena.upper);
    };
    const auto exit_time = [](Strict start, Strict change, float lower, float upper) -> Strict {
      return magnitude(change) > 0 ? (double{change > 0 ? upper : lower} - start) / change : never;
    };
    Strict2 laps = torus_.laps_of(from);
    Segment part = whole;
    part.from = brought_in(torus_.moved_back(from, laps));
    for (;;) {
      const Strict2 start = torus_.moved_back(from, laps);
      const Strict exit_x = exit_time(start.x, way.x, arena.lower.x, arena.upper.x);
      const Strict exit_y = exit_time(start.y, way.y, arena.lower.y, arena.upper.y);
      const Strict time = lesser(exit_x, exit_y);
      if (time >= 1) break;
      part.to = brought_in(start + way * time);
      part.to_arc = whole.from_arc + greater(time, 0) * (whole.to_arc - whole.from_arc);
      glm::vec2 next = part.to;
      const auto cross_side = [&](glm::length_t axis, bool rises, Strict& lap) {
        part.to[axis] = rises ? arena.upper[axis] : arena.lower[axis];
        next[axis] = rises ? arena.lower[axis] : arena.upper[axis];
        lap = lap + (rises ? 1 : -1);
      };
      if (exit_x <= time) cross_side(0, way.x > 0, laps.x);
      if (exit_y <= time) cross_side(1, way.y > 0, laps.y);
      pass_on(part, visit);
      part.from = next;
      part.from_arc = part.to_arc;
    }
    part.to = brought_in(torus_.moved_back(Strict2(whole.to), laps));
    part.to_arc = whole.to_arc;
    pass_on(part, visit);
  }

 private:
  template <class Visit>
  void pass_on(Segment part, Visit&& visit) {
    if (part.from == part.to) return;
    part.starts_piece = starts_piece_ || part.from != last_end_;
    starts_piece_ = false;
    last_end_ = part.to;
    visit(part);
  }

  const Torus& torus_;
  glm::vec2 last_end_{0, 0};
  bool starts_piece_ = true;
};

/// Calls visit(segment) for a trail or a wall, from its tail on. A disc has none.
template <class Visit>
PLAYMATH_DETAIL_ALWAYS_INLINE void for_each_uncut_segment(const Store& store, const Named& named,
                                                          Visit&& visit) {
  if (named.player != none) {
    return for_each_stored_segment(store.trails(), store.trails()[named.player],
                                   [&](const Segment& segment, const Chunk&, unsigned) {
                                     visit(segment);
                                     return true;
                                   });
  }
  Strict arc = 0;
  store.obstacles().for_each_edge(named.obstacle, [&](const Edge& edge) {
    const Segment segment{edge.from,       edge.to,       arc, arc + segment_length(edge.from, edge.to),
                          edge.half_width, edge.rank == 0};
    arc = segment.to_arc;
    if (edge.from != edge.to) visit(segment);
  });
}

/// The same, with every segment inside a wrapping arena.
template <class Visit>
void for_each_segment(const Store& store, const Named& named, Visit&& visit) {
  if (store.torus() == nullptr) return for_each_uncut_segment(store, named, visit);
  SeamCutter cutter(*store.torus());
  for_each_uncut_segment(store, named, [&](const Segment& segment) { cutter.cut(segment, visit); });
}

/// Calls visit(point, starts_piece). A disc is one point.
template <class Visit>
void for_each_point(const Store& store, const Named& named, Visit&& visit) {
  bool is_empty = true;
  for_each_segment(store, named, [&](const Segment& segment) {
    if (segment.starts_piece) visit(segment.from, true);
    visit(segment.to, false);
    is_empty = false;
  });
  if (!is_empty || named.obstacle == none) return;
  const Obstacles& obstacles = store.obstacles();
  visit(store.brought_in(Strict2(obstacles.edge(obstacles[named.obstacle].first_edge).from)), true);
}

/// The arc lengths at the tail and at the head, or at the two ends of a wall.
struct ArcRange {
  Strict tail, head;
};

inline ArcRange arc_range(const Store& store, const Named& named) noexcept {
  if (named.player == none) {
    ArcRange range;
    for_each_uncut_segment(store, named, [&](const Segment& segment) { range.head = segment.to_arc; });
    return range;
  }
  const Player& player = store.trails()[named.player];
  ArcRange range{player.arc, player.arc};
  for_each_stored_segment(store.trails(), player, [&](const Segment& segment, const Chunk&, unsigned) {
    range.tail = segment.from_arc;
    return false;
  });
  return range;
}

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_DRAWING_SEGMENTS_HPP

// ---- playmath/trail/detail/drawing/ribbon_builder.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_DRAWING_RIBBON_BUILDER_HPP
#define PLAYMATH_TRAIL_DETAIL_DRAWING_RIBBON_BUILDER_HPP

// Strokes a trail as one triangle strip. Gentle turns are mitred and sharp ones rounded, as the trail is for
// hits.

#include <cmath>
#include <cstddef>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Vertices come in pairs, left then right. No triangle is flipped; triangles without area bridge the gaps.
class RibbonBuilder {
 public:
  /// Returns the number of vertices. With a null `out` it only counts.
  static std::size_t build(const Store& store, const Named& named, const RibbonOptions& options,
                           RibbonVertex* out) noexcept {
    RibbonBuilder builder(options, out);
    if (options.follow_head) builder.zero_arc_ = arc_range(store, named).head;
    for_each_segment(store, named, [&](const Segment& segment) { builder.add(segment); });
    builder.finish_piece();
    return builder.size_;
  }

  /// Whether a buffer of this size surely holds the ribbon, so that it need not be counted first.
  static bool surely_fits(const Store& store, const Named& named, std::size_t size) noexcept {
    constexpr std::size_t most_per_chunk = 22 * Chunk::capacity;  // Two pairs and a fan of 9 at each point.
    return named.player != none && store.torus() == nullptr &&
           size / most_per_chunk >= store.trails()[named.player].chunk_count;
  }

 private:
  /// Turns of up to about 26 degrees are mitred; the tip then stands out by under 3% of the half-width.
  static constexpr double gentle_cosine = 0.9;

  RibbonBuilder(const RibbonOptions& options, RibbonVertex* out) noexcept : options_(options), out_(out) {}

  static Strict2 left_of(Strict2 direction) noexcept { return {-direction.y, direction.x}; }
  static Strict2 opposite(Strict2 direction) noexcept { return {-direction.x, -direction.y}; }

  void add(const Segment& segment) noexcept {
    const Strict2 way = Strict2(segment.to) - Strict2(segment.from);
    const Strict size = length(way);
    const Strict2 left = left_of(way) * (1 / size);
    const Strict half_width = double{options_.half_width.value_or(segment.half_width)};
    if (segment.starts_piece) {
      start_piece(segment, left, half_width);
      room_ = size;
    } else {
      room_ = size - turn(left, half_width, 0.5 * size);
    }
    left_ = left;
    move_corner(segment.to, segment.to_arc);
  }

  void move_corner(glm::vec2 point, Strict arc) noexcept {
    corner_ = Strict2(point);
    if (out_ != nullptr) corner_u_ = ((arc - zero_arc_) / double{options_.texture_length}).to_float();
  }

  void start_piece(const Segment& segment, Strict2 left, Strict half_width) noexcept {
    finish_piece();
    if (size_ == 0 && !options_.follow_head) {
      // Whole repeats are dropped, so that uv.x stays precise however far the head has come.
      const Strict period = 1024 * Strict(double{options_.texture_length});
      zero_arc_ = std::floor((segment.from_arc / period).value()) * period;
    }
    move_corner(segment.from, segment.from_arc);
    half_width_ = half_width;
    if (size_ != 0) {
      if (out_ != nullptr) out_[size_] = out_[size_ - 1];
      ++size_;
      put(left, 0);
    }
    put_pair(left);
  }

  void finish_piece() noexcept {
    if (size_ != 0) put_pair(left_);
  }

  /// Joins two segments at the corner, and returns how much of the second one's inner edge that takes.
  Strict turn(Strict2 left, Strict half_width, Strict room_ahead) noexcept {
    const Strict cosine = dot(left_, left);
    const Strict sine = cross(left_, left);
    const Strict inward = sine >= 0 ? 1 : -1;
    // The inner edges cross at this distance from the corner, unless a segment ends first.
    const bool edges_cross = half_width.value() == half_width_.value() && cosine > -0.99 &&
                             half_width * magnitude(sine) <= (1 + cosine) * lesser(room_, room_ahead);
    if (!edges_cross) {
      put_pair(left_);
      half_width_ = greater(half_width_, half_width);
      put_fan({0, 0}, 0.5F, inward, left);
      half_width_ = half_width;
      put_pair(left);
      return 0;
    }
    const Strict stretch = 1 / (1 + cosine);
    const Strict2 mitre = (left_ + left) * stretch;
    if (cosine >= gentle_cosine) {
      put_pair(mitre);
    } else {
      put_fan(mitre * inward, inward > 0 ? 0.0F : 1.0F, inward, left);
    }
    return half_width * magnitude(sine) * stretch;
  }

  /// Rounds the outside of a turn, with triangles that share the hub.
  void put_fan(Strict2 hub, float hub_v, Strict inward, Strict2 left) noexcept {
    Strict2 rim[9] = {left_ * -inward};
    rim[8] = left * -inward;
    std::size_t stride = 8;
    for (; stride > 1 && dot(rim[0], rim[stride]) < gentle_cosine; stride /= 2) {
      // Halving across the chord also works for a turn right round.
      for (std::size_t i = 0; i < 8; i += stride) {
        const Strict2 across = left_of(rim[i] - rim[i + stride]);
        rim[i + stride / 2] = across * (1 / length(across)) * inward;
      }
    }
    for (std::size_t i = 0; i <= 8; i += stride) {
      if (inward > 0) put(hub, hub_v);
      put(rim[i], inward > 0 ? 1.0F : 0.0F);
      if (inward < 0) put(hub, hub_v);
    }
  }

  void put_pair(Strict2 left) noexcept {
    put(left, 0);
    put(opposite(left), 1);
  }

  /// The offset is in half-widths.
  void put(Strict2 offset, float v) noexcept {
    if (out_ != nullptr) out_[size_] = {(corner_ + offset * half_width_).to_vec2(), {corner_u_, v}};
    ++size_;
  }

  const RibbonOptions& options_;
  RibbonVertex* out_;
  std::size_t size_ = 0;
  Strict zero_arc_;
  Strict2 corner_;  ///< The newest point, whose vertices wait for the next.
  float corner_u_ = 0;
  Strict half_width_;  ///< Of the segment that ends at the corner, as are the next two.
  Strict2 left_;
  Strict room_;  ///< What is left of its inner edge.
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_DRAWING_RIBBON_BUILDER_HPP

// ---- playmath/trail/detail/broad_phase/swept_box.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_SWEPT_BOX_HPP
#define PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_SWEPT_BOX_HPP

// The volume that the broad phase searches: a box that moves in a straight line.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// It is at `from + time * motion`, for times from `first` to `last`.
struct SweptBox {
  glm::dvec2 from;
  glm::dvec2 motion;
  glm::dvec2 half_size;
  double first = 0;
  double last = 1;

  bool is_empty() const noexcept { return first > last; }

  /// With room for rounding its corners to floats.
  SweptBox padded() const noexcept {
    const double magnitude = taxicab_length(from) + taxicab_length(motion) + half_size.x + half_size.y;
    return {from, motion, half_size + 0x1p-22 * magnitude, first, last};
  }

  Bounds bounds(double start, double end) const noexcept {
    const glm::dvec2 a = from + start * motion;
    const glm::dvec2 b = from + end * motion;
    return {glm::vec2((glm::min)(a, b) - half_size), glm::vec2((glm::max)(a, b) + half_size)};
  }
  Bounds bounds() const noexcept { return bounds(first, last); }

  /// Keeps the times at which it overlaps a slab: the slab test of Kay and Kajiya (1986).
  SweptBox clipped(glm::length_t axis, double lower, double upper) const noexcept {
    const double near_side = lower - half_size[axis] - from[axis];
    const double far_side = upper + half_size[axis] - from[axis];
    if (motion[axis] == 0)
      return {from, motion, half_size, near_side <= 0 && far_side >= 0 ? first : never, last};
    const double a = near_side / motion[axis];
    const double b = far_side / motion[axis];
    return {from, motion, half_size, (std::max)(first, (std::min)(a, b)), (std::min)(last, (std::max)(a, b))};
  }
};

/// Calls visit(lap, part) for each lap along an axis at which the box overlaps the extent, in the order of
/// its motion, up to the time `horizon`.
template <class Visit>
void for_each_lap(const SweptBox& box, glm::length_t axis, double period, const Bounds& extent,
                  const double& horizon, Visit&& visit) {
  const double a = box.from[axis] + box.first * box.motion[axis];
  const double b = box.from[axis] + box.last * box.motion[axis];
  const double lower{extent.lower[axis]};
  const double upper{extent.upper[axis]};
  const auto lowest = static_cast<int>(std::ceil(((std::min)(a, b) - box.half_size[axis] - upper) / period));
  const auto highest =
      static_cast<int>(std::floor(((std::max)(a, b) + box.half_size[axis] - lower) / period));
  for (int i = 0; i <= highest - lowest; ++i) {
    const int lap = box.motion[axis] < 0 ? highest - i : lowest + i;
    SweptBox part = box;
    part.from[axis] -= lap * period;
    part = part.clipped(axis, lower, upper);
    if (part.is_empty()) continue;
    if (part.first > horizon) return;
    visit(static_cast<std::int16_t>(lap), part);
  }
}

/// Calls visit(image, part) for at least each image in which the box meets the extent of what is stored by
/// the time `horizon`, which the visitor may lower. The part is the box as seen from that image, while it is
/// there.
template <class Visit>
void for_each_image(const Torus& torus, const Bounds& extent, SweptBox box, const double& horizon,
                    Visit&& visit) {
  if (extent.lower.x > extent.upper.x) return;
  const glm::dvec2 size = to_dvec2(torus.size());
  // The extent was rounded to floats, and the laps are worked out in doubles.
  const glm::dvec2 magnitude((glm::max)(-extent.lower, extent.upper));
  box.half_size += (glm::min)(0x1p-22 * magnitude, size) +
                   0x1p-40 * (magnitude + glm::dvec2(std::abs(box.motion.x), std::abs(box.motion.y)));
  for_each_lap(box, 0, size.x, extent, horizon, [&](std::int16_t x, const SweptBox& column) {
    for_each_lap(column, 1, size.y, extent, horizon, [&](std::int16_t y, const SweptBox& part) {
      visit(Image{x, y}, part);
    });
  });
}

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_SWEPT_BOX_HPP

// ---- playmath/trail/detail/broad_phase/grid_search.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_GRID_SEARCH_HPP
#define PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_GRID_SEARCH_HPP

// Finds the cells and the items that a swept box reaches, at a cost that follows what lies along its way.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Walks one level's occupancy tree, front to back.
template <class Visit>
class TreeWalk {
 public:
  TreeWalk(const Grid& grid, unsigned level, const SweptBox& box, const double& horizon, Visit& visit)
      : grid_(grid),
        level_(level),
        quantum_(double{grid.cell_size(level)} / (last_quantum + 1)),
        flip_x_(box.motion.x < 0 ? 7 : 0),
        flip_y_(box.motion.y < 0 ? 7 : 0),
        horizon_(horizon),
        visit_(visit) {
    // From the lowest block that holds all of the box.
    int height = 1;
    QuantizedBox blocks = grid.quantized(box.bounds(), level) >> (cell_bits + 3);
    for (; blocks.lower_x != blocks.upper_x || blocks.lower_y != blocks.upper_y; ++height)
      blocks = blocks >> 3;
    descend(height, blocks.lower_x, blocks.lower_y, box);
  }

 private:
  SweptBox clipped(const SweptBox& box, glm::length_t axis, int height, std::int32_t index) const noexcept {
    const auto width = static_cast<double>(std::int64_t{1} << (cell_bits + 3 * height));
    const double lower = index * width - quantum_bias;
    return box.clipped(axis, (lower - 1) * quantum_, (lower + width) * quantum_);
  }

  void descend(int height, std::int32_t column, std::int32_t row, const SweptBox& box) {
    if (height == 0) return visit_cell(column, row, box);
    const std::uint64_t children = grid_.children_of(level_, height, column, row);
    for (std::int32_t i = 0; i < 8; ++i) {
      const std::int32_t y = i ^ flip_y_;
      const std::uint64_t in_row = children >> (8 * y) & 0xFFU;
      if (in_row == 0) continue;
      const SweptBox row_part = clipped(box, 1, height - 1, 8 * row + y);
      for (std::int32_t j = 0; j < 8 && !row_part.is_empty(); ++j) {
        const std::int32_t x = j ^ flip_x_;
        if ((in_row >> x & 1U) == 0) continue;
        const SweptBox part = clipped(row_part, 0, height - 1, 8 * column + x);
        if (!part.is_empty() && part.first <= horizon_)
          descend(height - 1, 8 * column + x, 8 * row + y, part);
      }
    }
  }

  void visit_cell(std::int32_t column, std::int32_t row, const SweptBox& box) {
    const QuantizedBox quanta = grid_.quantized(box.bounds(), level_);
    const QuantizedBox cells = quanta >> cell_bits;
    if (column < cells.lower_x || column > cells.upper_x || row < cells.lower_y || row > cells.upper_y)
      return;
    visit_(*grid_.find_cell(level_, column, row),
           clip_to_cell(quanta, column << cell_bits, row << cell_bits));
  }

  const Grid& grid_;
  unsigned level_;
  double quantum_;  ///< Its width.
  std::int32_t flip_x_, flip_y_;
  const double& horizon_;
  Visit& visit_;
};

/// Calls visit(cell, clipped box) for at least each occupied cell of the given levels that the box reaches by
/// the time `horizon`, which the visitor may lower. A cell may come up more than once. It calls pause()
/// before it next looks at the horizon.
template <class Visit, class Pause>
void for_each_cell_near(const Grid& grid, const SweptBox& exact, unsigned levels, const double& horizon,
                        Visit&& visit, Pause&& pause) {
  constexpr double max_look_ups = 64;
  const SweptBox box = exact.padded();
  const double duration = box.last - box.first;
  const double travel = duration * (std::max)(std::abs(box.motion.x), std::abs(box.motion.y));
  const double half_size = (std::max)(box.half_size.x, box.half_size.y);
  for (; levels != 0; levels &= levels - 1) {
    const unsigned level = lowest_bit(levels);
    const double cell_size{grid.cell_size(level)};
    unsigned pieces = 1;
    if (4 * travel > cell_size || half_size > cell_size) {
      // A longer way is searched in pieces, in order, since the box of a slanted one holds much else.
      const double needed = 1 + travel / (std::max)(cell_size / 4, half_size);
      const double across = 1 + 2 * half_size / cell_size;
      if (needed * across * across > max_look_ups) {
        const auto visit_and_pause = [&](std::uint32_t cell, CellBox clipped) {
          visit(cell, clipped);
          pause();
        };
        const TreeWalk walk(grid, level, box, horizon, visit_and_pause);
        continue;
      }
      pieces = static_cast<unsigned>(needed);
    }
    const double share = duration / pieces;
    for (unsigned piece = 0; piece < pieces && box.first + piece * share <= horizon; ++piece) {
      grid.for_each_cell(level, box.bounds(box.first + piece * share, box.first + (piece + 1) * share),
                         visit);
      pause();
    }
  }
}

template <class Visit>
void for_each_cell_near(const Grid& grid, const SweptBox& box, unsigned levels, Visit&& visit) {
  for_each_cell_near(grid, box, levels, never, visit, [] {});
}

/// The last 16 items that a search found, because the next cell often has them too.
class RecentItems {
 public:
  static constexpr unsigned size = 16;

  RecentItems() noexcept { std::fill_n(items_, size, none); }

  /// False if it is one of them.
  PLAYMATH_DETAIL_ALWAYS_INLINE bool add(std::uint32_t item) noexcept {
    const std::uint64_t bit = std::uint64_t{1} << (item * 0x9E3779B1U >> 26U);
    if ((seen_ & bit) != 0 && lanes_equal(items_, item, item) != 0) return false;
    seen_ |= bit;
    items_[count_++ % size] = item;
    return true;
  }

  unsigned count() const noexcept { return count_; }
  std::uint32_t operator[](unsigned index) const noexcept { return items_[index % size]; }

 private:
  alignas(16) std::uint32_t items_[size];
  std::uint64_t seen_ = 0;  ///< A Bloom filter, which spares most scans.
  unsigned count_ = 0;
};

/// As for_each_cell_near, but calls visit(item). The items index `items`, unless they are tree nodes, and are
/// fetched from there ahead of their visit.
template <class Item, class Visit>
void for_each_item_near(const Grid& grid, const Pool<Item>& items, const SweptBox& box, const double& horizon,
                        Visit&& visit) {
  RecentItems recent;
  unsigned visited = 0;
  const auto visit_waiting = [&] {
    while (visited != recent.count()) visit(recent[visited++]);
  };
  const auto search_cell = [&](std::uint32_t cell, CellBox clipped) {
    grid.lists().for_each_bucket(cell, [&](const Bucket& bucket) {
      for (unsigned lanes = bucket.meeting(clipped); lanes != 0; lanes &= lanes - 1) {
        if (recent.count() - visited == RecentItems::size) visit_waiting();
        const std::uint32_t item = bucket.items[lowest_bit(lanes)];
        if (recent.add(item) && item < items.issued()) items[item].prefetch_shape();
      }
    });
  };
  for_each_cell_near(grid, box, grid.levels_in_use(), horizon, search_cell, visit_waiting);
}

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_GRID_SEARCH_HPP

// ---- playmath/trail/detail/narrow_phase/time_of_impact.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_TIME_OF_IMPACT_HPP
#define PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_TIME_OF_IMPACT_HPP

// When a moving point first comes within `reach` of a point or a segment, in closed form. A disc against a
// capsule is the same problem, with the sum of their radii as the reach (Ericson, Real-Time Collision
// Detection, 5.5).
//
// The point starts at `offset` from the shape's origin, and has gone `motion` further at time 1.

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

inline Strict time_to_point(Strict2 offset, Strict2 motion, Strict reach) noexcept {
  const Strict excess = dot(offset, offset) - reach * reach;
  if (excess <= 0) return 0;
  // This form of the discriminant does not cancel when the move is far longer than the reach.
  const Strict closing = -dot(offset, motion);
  const Strict miss = cross(offset, motion);
  const Strict discriminant = dot(motion, motion) * (reach * reach) - miss * miss;
  return closing > 0 && discriminant >= 0 ? excess / (closing + square_root(discriminant)) : never;
}

struct Impact {
  Strict time = never;
  Strict along;                         ///< 0..1 on the segment.
  Strict distance = double{unlimited};  ///< From the segment, if the point starts well within reach.
};

/// An impact at time 0 with the point at `along`, if that is within reach.
inline Impact impact_at_start(Strict2 offset, Strict2 edge, Strict along, Strict reach) noexcept {
  const Strict2 gap = offset - edge * along;
  const Strict squared = dot(gap, gap);
  return squared <= reach * reach ? Impact{0, along, square_root(squared)} : Impact{never, along};
}

inline Impact impact_with_point(Strict2 offset, Strict2 motion, Strict reach) noexcept {
  const Strict time = time_to_point(offset, motion, reach);
  return time > 0 ? Impact{time, 0} : Impact{0, 0, length(offset)};
}

/// The segment runs from the origin to `edge`, which is not zero.
inline Impact impact_with_segment(Strict2 offset, Strict2 motion, Strict2 edge, Strict reach) noexcept {
  const Strict edge_squared = dot(edge, edge);
  const Strict projection = dot(offset, edge);
  const Impact start = impact_at_start(offset, edge, clamped(projection / edge_squared, 0, 1), reach);
  if (start.time <= 0) return start;

  Strict along = start.along;
  const Strict height = cross(edge, offset);
  const Strict clearance = magnitude(height) - reach * square_root(edge_squared);
  if (clearance > 0) {
    const Strict closing = height > 0 ? cross(motion, edge) : cross(edge, motion);
    if (closing < clearance) return {};
    const Strict time = clearance / closing;
    along = (projection + time * dot(motion, edge)) / edge_squared;
    if (along >= 0 && along <= 1) return {time, along};
  } else if (along > 0 && along < 1) {
    return {0, along};  // Within reach by one rounding and not by the other.
  }
  const Strict end = along > 0.5 ? 1 : 0;
  return {time_to_point(offset - edge * end, motion, reach), end};
}

/// A point of a segment exists while `constant + per_along * along + per_time * time` is not negative. This
/// describes a tail that retreats, the end of the grace, and a segment that is still being laid.
struct Constraint {
  Strict constant, per_along, per_time;
};

/// Follows the point of the segment at which one constraint binds, for as long as the others allow it.
inline Impact impact_with_boundary(Strict2 offset, Strict2 motion, Strict2 edge, Strict reach,
                                   const Constraint& binding, Span<const Constraint> constraints) noexcept {
  const Strict along = -binding.constant / binding.per_along;
  const Strict speed = -binding.per_time / binding.per_along;
  Strict first = 0;
  Strict last = 1;
  for (const Constraint& other : constraints) {
    if (&other == &binding) continue;
    const Strict margin = other.constant + other.per_along * along;
    const Strict rate = other.per_time + other.per_along * speed;
    if (margin < 0 && margin + rate < 0) return {};
    if (margin < 0) first = greater(first, -margin / rate);
    if (margin + rate < 0) last = lesser(last, -margin / rate);
  }
  const Strict2 relative = motion - edge * speed;
  const Strict time = first + time_to_point(offset - edge * along + relative * first, relative, reach);
  return time <= last ? Impact{time, clamped(along + speed * time, 0, 1)} : Impact{};
}

/// As impact_with_segment, for the part of the segment within the constraints, which include its two ends.
/// Those on its start never loosen. The pairs (along, time) that touch form a convex set, so the earliest
/// allowed pair is either the earliest of all or lies where a constraint binds.
inline Impact impact_with_part(Strict2 offset, Strict2 motion, Strict2 edge, Strict reach,
                               Span<const Constraint> constraints) noexcept {
  const Impact whole = impact_with_segment(offset, motion, edge, reach);
  if (whole.time > 1) return {};
  Strict lowest = 0;
  Strict highest = 1;
  bool allowed = true;
  for (const Constraint& each : constraints) {
    if (each.constant < 0 && each.per_along > 0) {
      lowest = greater(lowest, -each.constant / each.per_along);
    } else if (each.per_along < 0) {
      highest = lesser(highest, -each.constant / each.per_along);
    } else if (each.constant < 0) {
      return {};
    }
    allowed = allowed && each.constant + each.per_along * whole.along + each.per_time * whole.time >= 0;
  }
  if (lowest >= 1) return {};
  if (allowed) return whole;
  if (whole.time <= 0 && lowest <= highest) {
    const Impact start = impact_at_start(offset, edge, clamped(whole.along, lowest, highest), reach);
    if (start.time <= 0) return start;
  }
  Impact first;
  for (const Constraint& each : constraints) {
    if (magnitude(each.per_along) <= 0) continue;
    const Impact impact = impact_with_boundary(offset, motion, edge, reach, each, constraints);
    if (impact.time < first.time) first = impact;
  }
  return first;
}

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_TIME_OF_IMPACT_HPP

// ---- playmath/trail/detail/query/rectangle_query.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_QUERY_RECTANGLE_QUERY_HPP
#define PLAYMATH_TRAIL_DETAIL_QUERY_RECTANGLE_QUERY_HPP

// Finds the heads, trails and obstacles that touch a rectangle.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Gathers distinct ids in a buffer, without other memory.
class IdSet {
 public:
  explicit IdSet(Span<Id> buffer) noexcept : ids_(buffer) {}

  /// May miss an id that was added a while ago.
  bool has(Id id) const noexcept {
    const std::size_t first_recent = (std::max)(sorted_, size_ - (std::min)(size_, recent));
    return std::find(ids_.begin() + first_recent, ids_.begin() + size_, id) != ids_.begin() + size_ ||
           std::binary_search(ids_.begin(), ids_.begin() + sorted_, id);
  }

  /// False if there is no room. Ask `has` first.
  bool add(Id id) noexcept {
    if (size_ == ids_.size() || size_ >= 2 * sorted_ + recent) {
      sort();
      if (has(id)) return true;
      if (size_ == ids_.size()) return false;
    }
    ids_[size_++] = id;
    return true;
  }

  /// Leaves the ids rising and without repeats, and returns their number.
  std::size_t sort() noexcept {
    if (sorted_ == size_) return size_;
    std::sort(ids_.begin(), ids_.begin() + size_);
    return sorted_ = size_ =
               static_cast<std::size_t>(std::unique(ids_.begin(), ids_.begin() + size_) - ids_.begin());
  }

  /// The new buffer starts with the old one's ids.
  void move_to(Span<Id> buffer) noexcept { ids_ = buffer; }

 private:
  static constexpr std::size_t recent = 16;

  Span<Id> ids_;
  std::size_t size_ = 0;
  std::size_t sorted_ = 0;
};

class RectangleQuery {
 public:
  /// Calls add(id) for what touches the rectangle, unless has(id).
  template <class Has, class Add>
  static void run(const Store& store, const Bounds& rectangle, const Has& has, const Add& add) {
    RectangleQuery query(store, rectangle);
    const Trails& trails = store.trails();
    query.search(trails.index().grid(), trails.chunks(), trails.index().extent(), [&](std::uint32_t item) {
      const Player& owner = trails[trails.first_chunk(item).owner];
      if (!has(owner.id) && query.touches_trail(owner, item)) add(owner.id);
    });
    const Obstacles& obstacles = store.obstacles();
    query.search(obstacles.grid(), obstacles.edges(), obstacles.extent(), [&](std::uint32_t item) {
      const Edge& edge = obstacles.edge(item);
      if (query.touches_capsule(edge.from, edge.to, edge.half_width) && !has(edge.id)) add(edge.id);
    });
  }

 private:
  RectangleQuery(const Store& store, const Bounds& rectangle) noexcept : store_(store) {
    const Strict2 lower(rectangle.lower);
    const Strict2 upper(rectangle.upper);
    const Torus* torus = store.torus();
    // Nothing lies farther out, and in a wrapping world nothing new lies more than a lap on.
    const auto held = [](Strict2 point) {
      return Strict2(clamped(point.x, -4e9, 4e9), clamped(point.y, -4e9, 4e9));
    };
    given_lower_ = held(lower);
    given_upper_ = held(upper);
    if (torus == nullptr) return;
    const Strict2 laps = torus->laps_of(given_lower_);
    given_lower_ = torus->moved_back(given_lower_, laps);
    given_upper_ = torus->moved_back(given_upper_, laps);
    const Strict2 lap_on = given_lower_ + torus->size();
    given_upper_ = {lesser(given_upper_.x, lap_on.x), lesser(given_upper_.y, lap_on.y)};
  }

  template <class Item, class Examine>
  void search(const Grid& grid, const Pool<Item>& items, const Bounds& extent, const Examine& examine) {
    const glm::dvec2 half_size = 0.5 * to_dvec2(given_upper_ - given_lower_);
    const SweptBox box{to_dvec2(given_lower_) + half_size, {0, 0}, half_size};
    const auto search_image = [&](Image image, const SweptBox& part) {
      lower_ = store_.seen_from(image, given_lower_);
      upper_ = store_.seen_from(image, given_upper_);
      for_each_item_near(grid, items, part, never, examine);
    };
    if (store_.torus() == nullptr) return search_image({}, box);
    for_each_image(*store_.torus(), extent, box, never, search_image);
  }

  bool touches_box(Strict2 lower, Strict2 upper, Strict reach) const noexcept {
    const Strict2 gap{greater(greater(lower.x - upper_.x, lower_.x - upper.x), 0),
                      greater(greater(lower.y - upper_.y, lower_.y - upper.y), 0)};
    return dot(gap, gap) <= reach * reach;
  }

  bool touches_capsule(glm::vec2 from, glm::vec2 to, float half_width) const noexcept {
    const Strict reach = double{half_width};
    const Strict2 start(from);
    const Strict2 end(to);
    const Bounds box = swept_box(from, to, 0);
    if (!touches_box(Strict2(box.lower), Strict2(box.upper), reach)) return false;
    if (touches_box(start, start, reach) || touches_box(end, end, reach)) return true;

    // What is left: a corner near the segment, or corners on both sides of one whose box meets the rectangle.
    const Strict2 edge = end - start;
    unsigned corners_to_left = 0;
    for (const Strict2 corner : {lower_, Strict2(lower_.x, upper_.y), Strict2(upper_.x, lower_.y), upper_}) {
      const Strict2 offset = corner - start;
      if (impact_at_start(offset, edge, clamped(dot(offset, edge) / dot(edge, edge), 0, 1), reach).time <= 0)
        return true;
      corners_to_left += cross(edge, offset) > 0 ? 1U : 0U;
    }
    return corners_to_left % 4 != 0 && touches_box(Strict2(box.lower), Strict2(box.upper), 0);
  }

  bool touches_trail(const Player& owner, std::uint32_t item) const noexcept {
    const Trails& trails = store_.trails();
    if (is_node(item)) {
      const TreeNode& node = trails.index().node(item);
      return touches_box(Strict2(node.center_box.lower), Strict2(node.center_box.upper),
                         double{owner.half_width_of(node)}) &&
             (touches_trail(owner, node.newer) || touches_trail(owner, node.older));
    }
    if (item == owner.open.chunk && touches_capsule(owner.head, owner.head, owner.rules.head_radius))
      return true;
    const Chunk& chunk = trails.chunks()[item];
    const LivingPart living(owner, trails.clock());
    Strict arc = chunk.start_arc;
    for (unsigned index = 0; index < chunk.count; ++index) {
      Segment segment{chunk.point(index),        chunk.point(index + 1),     arc,
                      arc + chunk.length(index), owner.half_width_of(chunk), false};
      arc = segment.to_arc;
      if (segment.from != segment.to && living.cut(chunk, index, segment) &&
          touches_capsule(segment.from, segment.to, segment.half_width)) {
        return true;
      }
    }
    return false;
  }

  const Store& store_;
  Strict2 given_lower_, given_upper_;
  Strict2 lower_, upper_;  ///< As seen from the image at hand.
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_QUERY_RECTANGLE_QUERY_HPP

// ---- playmath/trail/detail/narrow_phase/box_filter.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_BOX_FILTER_HPP
#define PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_BOX_FILTER_HPP

// Rules out most boxes that a moving disc does not touch, and none that it does, by separating axes. Its
// slack covers any rounding, so it decides no result.

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Tests boxes against a disc on its way. It tries two axes: toward the nearest point, and across the motion.
class BoxFilter {
 public:
  BoxFilter() = default;
  BoxFilter(glm::dvec2 from, glm::dvec2 motion, double radius) noexcept
      : from_(from), motion_(motion), motion_squared_(glm::dot(motion, motion)) {
    // The sides of boxes near the way were rounded to floats.
    radius_ = radius + 0x1p-22 * (taxicab_length(from) + taxicab_length(motion) + std::abs(radius));
  }

  /// For shapes that stick out of the box by up to `width`.
  PLAYMATH_DETAIL_ALWAYS_INLINE bool may_touch(const Bounds& box, double width = 0) const noexcept {
    const double reach = (std::max)(radius_ + width, 0.0);
    const glm::dvec2 lower = glm::dvec2(box.lower) - from_;
    const glm::dvec2 upper = glm::dvec2(box.upper) - from_;
    const glm::dvec2 nearest = (glm::max)(lower, (glm::min)(upper, glm::dvec2(0)));
    const double squared = glm::dot(nearest, nearest);
    if (motion_squared_ == 0) return squared <= reach * reach;
    const double gap = squared - (std::max)(glm::dot(nearest, motion_), 0.0);
    if (gap > 0 && gap * gap > reach * reach * squared) return false;
    const glm::dvec2 size = upper - lower;
    const glm::dvec2 sum = upper + lower;
    const double twice_aside = std::abs(motion_.x * sum.y - motion_.y * sum.x) -
                               size.x * std::abs(motion_.y) - size.y * std::abs(motion_.x);
    return twice_aside <= 0 || twice_aside * twice_aside <= 4 * reach * reach * motion_squared_;
  }

 private:
  glm::dvec2 from_{0, 0};
  glm::dvec2 motion_{0, 0};
  double motion_squared_ = 0;
  double radius_ = 0;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_BOX_FILTER_HPP

// ---- playmath/trail/detail/narrow_phase/culling.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_CULLING_HPP
#define PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_CULLING_HPP

// Rules out most of a chunk's segments that a moving point does not come within reach of, and none that it
// does, for all 16 at once. The slack covers any rounding, so this decides no result, and may differ with
// flags and vector widths.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// A point on its way, in floats.
struct Path {
  glm::vec2 from;
  glm::vec2 motion;
  float travel;  ///< The length of the motion.
  float blur;    ///< How far `from` may be off.
};

/// A motion so short that its square underflows still has a travel, which is then too long.
PLAYMATH_DETAIL_ALWAYS_INLINE Path path_of(glm::vec2 from, glm::vec2 motion, float blur) noexcept {
  const bool moves = motion.x != 0 || motion.y != 0;
  return {from, motion, moves ? std::sqrt(motion.x * motion.x + motion.y * motion.y + 1e-30F) : 0, blur};
}

inline namespace PLAYMATH_DETAIL_SIMD {

/// Each function gives bit i for each segment i that it keeps. The first `settled` segments exist whole
/// throughout: if the point starts within reach of one of those, only the nearest need be kept.
class SegmentFilter {
  using Wide = playmath::detail::Wide;
  static constexpr std::size_t groups = Chunk::capacity / Wide::lanes;

 public:
  PLAYMATH_DETAIL_ALWAYS_INLINE SegmentFilter(const Chunk& chunk, const Path& path, float reach) noexcept
      : chunk_(chunk), path_(path), reach_(reach) {
    const glm::vec2 extent = chunk.box.upper - chunk.box.lower;
    slack_ = path.blur + 0x1p-19F * (extent.x + extent.y + 2 * path.travel + std::abs(reach));
  }

  /// Picks the quickest way. settled() is called only if the chunk comes near.
  template <class Settled>
  PLAYMATH_DETAIL_ALWAYS_INLINE unsigned cull(const Settled& settled) const noexcept {
    if (is_long()) return by_rectangle();

    // From a point, a segment's squared distance is a quadratic along it, whose Bernstein coefficients are
    // a.a, a.b and b.b for the offsets a and b of its ends. It is never below the least of them.
    const glm::vec2 first = chunk_.point(0) - path_.from;
    const float to_first = first.x * first.x + first.y * first.y;
    Wide to_ends[groups];
    Wide products[groups];
    Wide least = Wide::splat(to_first);
    PLAYMATH_DETAIL_UNROLL
    for (std::size_t i = 0; i < Chunk::capacity; i += Wide::lanes) {
      const Wide end_x = x_from_start(i + 1);
      const Wide end_y = y_from_start(i + 1);
      products[i / Wide::lanes] = x_from_start(i) * end_x + y_from_start(i) * end_y;
      to_ends[i / Wide::lanes] = end_x * end_x + end_y * end_y;
      least = lesser(lesser(least, products[i / Wide::lanes]), to_ends[i / Wide::lanes]);
    }
    float limit = reach_ + path_.travel + slack_;
    if (lane_flags(least <= Wide::splat(limit * std::abs(limit))) == 0) return 0;

    const unsigned count = settled();
    Wide nearest = Wide::splat(unlimited);
    PLAYMATH_DETAIL_UNROLL
    for (std::size_t i = 0; i < Chunk::capacity; i += Wide::lanes) {
      nearest = lesser(nearest, if_settled(i, count, to_ends[i / Wide::lanes]));
    }
    const float to_nearest = least_lane(square_root(nearest));
    if (to_nearest < reach_ - slack_) {
      limit = to_nearest + 2 * slack_;
    } else if (path_.travel > 0) {
      return by_distance<true>(count);
    }
    const Wide squared = Wide::splat(limit * limit);
    unsigned ends = 0;
    unsigned lanes = to_first <= limit * limit ? 1U : 0U;
    PLAYMATH_DETAIL_UNROLL
    for (std::size_t i = 0; i < Chunk::capacity; i += Wide::lanes) {
      ends |= lane_flags(to_ends[i / Wide::lanes] <= squared) << i;
      lanes |= lane_flags(products[i / Wide::lanes] <= squared) << i;
    }
    lanes = (lanes | ends | ends << 1U) & in_use();
    unsigned beyond_three = lanes;
    for (int i = 0; i < 3; ++i) beyond_three &= beyond_three - 1;
    return beyond_three == 0 ? lanes : by_distance<false>(count);
  }

  /// For a chunk that is likely to come near.
  unsigned cull_closely(unsigned settled) const noexcept {
    if (is_long()) return by_rectangle();
    return path_.travel > 0 ? by_distance<true>(settled) : by_distance<false>(settled);
  }

 private:
  /// `a - b`, behind an operation on its bits that changes nothing. Fast-math could otherwise add a small
  /// offset to a large coordinate first, and round by far more than the slack.
  static Wide difference(Wide a, Wide b) noexcept {
    return (a - b) | Wide::splat(playmath::detail::pinned(0.0F));
  }

  /// Far for the segments from `first` on that are not settled.
  PLAYMATH_DETAIL_ALWAYS_INLINE static Wide if_settled(std::size_t first, unsigned settled,
                                                       Wide distances) noexcept {
    constexpr float u = unlimited;
    static constexpr float penalties[2 * Chunk::capacity] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
                                                             u, u, u, u, u, u, u, u, u, u, u, u, u, u, u, u};
    return greater(distances, Wide::load(penalties + Chunk::capacity - settled + first));
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE static float least_lane(Wide values) noexcept {
    float lanes[Wide::lanes];
    values.store(lanes);
    float least = lanes[0];
    for (std::size_t i = 1; i < Wide::lanes; ++i) least = (std::min)(least, lanes[i]);
    return least;
  }

  bool is_long() const noexcept { return path_.travel > 2 * std::abs(reach_) + slack_; }
  unsigned in_use() const noexcept { return (1U << chunk_.count) - 1; }
  Wide x_from_start(std::size_t i) const noexcept {
    return Wide::load(chunk_.x + i) - Wide::splat(path_.from.x);
  }
  Wide y_from_start(std::size_t i) const noexcept {
    return Wide::load(chunk_.y + i) - Wide::splat(path_.from.y);
  }

  /// Turns down the segments that lie wholly beyond one side of the rectangle round the path: the outcodes of
  /// Cohen and Sutherland.
  PLAYMATH_DETAIL_NEVER_INLINE unsigned by_rectangle() const noexcept {
    const Wide ahead_x = Wide::splat(path_.motion.x / path_.travel);
    const Wide ahead_y = Wide::splat(path_.motion.y / path_.travel);
    const Wide before = Wide::splat(-(reach_ + slack_));
    const Wide beside = Wide::splat(reach_ + slack_);
    const Wide after = Wide::splat(path_.travel + reach_ + slack_);
    unsigned outside = 0;
    PLAYMATH_DETAIL_UNROLL
    for (std::size_t i = 0; i < Chunk::capacity; i += Wide::lanes) {
      const auto along = [&](std::size_t at) {
        return x_from_start(at) * ahead_x + y_from_start(at) * ahead_y;
      };
      const auto aside = [&](std::size_t at) {
        return y_from_start(at) * ahead_x - x_from_start(at) * ahead_y;
      };
      const Wide start_along = along(i), end_along = along(i + 1);
      const Wide start_aside = aside(i), end_aside = aside(i + 1);
      outside |=
          lane_flags((lesser(greater(start_along, end_along), greater(start_aside, end_aside)) < before) |
                     (after < lesser(start_along, end_along)) | (beside < lesser(start_aside, end_aside)))
          << i;
    }
    return ~outside & in_use();
  }

  /// Finds each segment's nearest point, and tries the way there as a separating axis. Unless it `Moves`, the
  /// motion is ignored.
  template <bool Moves>
  PLAYMATH_DETAIL_NEVER_INLINE unsigned by_distance(unsigned settled) const noexcept {
    const Wide zero = Wide::splat(0);
    const Wide from_x = Wide::splat(path_.from.x);
    const Wide from_y = Wide::splat(path_.from.y);
    float distances[Chunk::capacity];
    Wide least = Wide::splat(unlimited);
    unsigned lanes = 0;
    for (std::size_t i = 0; i < Chunk::capacity; i += Wide::lanes) {
      const Wide start_x = difference(Wide::load(chunk_.x + i), from_x);
      const Wide start_y = difference(Wide::load(chunk_.y + i), from_y);
      const Wide edge_x = difference(Wide::load(chunk_.x + i + 1), Wide::load(chunk_.x + i));
      const Wide edge_y = difference(Wide::load(chunk_.y + i + 1), Wide::load(chunk_.y + i));
      const Wide edge_squared = greater(edge_x * edge_x + edge_y * edge_y, Wide::splat(1e-30F));
      const Wide along =
          lesser(greater(zero - (start_x * edge_x + start_y * edge_y), zero), edge_squared) / edge_squared;
      const Wide axis_x = start_x + along * edge_x;
      const Wide axis_y = start_y + along * edge_y;
      const Wide distance = square_root(axis_x * axis_x + axis_y * axis_y);
      if constexpr (Moves) {
        // Any axis can separate, so it does not matter that this one is only roughly the shortest.
        const Wide gap =
            axis_x * start_x + axis_y * start_y + lesser(axis_x * edge_x + axis_y * edge_y, zero) -
            greater(axis_x * Wide::splat(path_.motion.x) + axis_y * Wide::splat(path_.motion.y), zero);
        lanes |= lane_flags(gap <= Wide::splat(reach_ + slack_) * distance) << i;
      }
      least = lesser(least, if_settled(i, settled, distance));
      distance.store(distances + i);
    }
    if (Moves && lane_flags(least < Wide::splat(reach_ - slack_)) == 0) return lanes & in_use();

    const Wide limit = Wide::splat((std::min)(least_lane(least), reach_ - slack_) + 2 * slack_);
    unsigned nearest = 0;
    PLAYMATH_DETAIL_UNROLL
    for (std::size_t i = 0; i < Chunk::capacity; i += Wide::lanes) {
      nearest |= lane_flags(Wide::load(distances + i) <= limit) << i;
    }
    return nearest & in_use();
  }

  const Chunk& chunk_;
  const Path& path_;
  float reach_;
  float slack_;
};

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_CULLING_HPP

// ---- playmath/trail/detail/narrow_phase/swept_disc.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_SWEPT_DISC_HPP
#define PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_SWEPT_DISC_HPP

// What the narrow phase casts, and what it finds.

#include <algorithm>
#include <cmath>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// A head during a step, or the shape of a query, as seen from one image of the world.
struct SweptDisc {
  Strict2 from;
  Strict2 motion;
  Strict radius;
  /// Depths are those of a disc of this radius: a head's own, and 0 for a query, whose radius may be so large
  /// that it would swamp them.
  Strict depth_radius;
  Image image;

  Strict2 at(Strict time) const noexcept { return from + motion * time; }

  /// For the filters.
  PLAYMATH_DETAIL_ALWAYS_INLINE Path path_until(double time) const noexcept {
    const glm::vec2 start = from.to_vec2();
    const glm::vec2 way(time * to_dvec2(motion));
    const Strict blur = magnitude(from.x - double{start.x}) + magnitude(from.y - double{start.y});
    return path_of(start, way, static_cast<float>(blur.value()));
  }

  /// That of a shape which the disc only just touches.
  Strict least_depth() const noexcept { return depth_radius - radius; }

  Strict depth_of(const Impact& impact, float half_width) const noexcept {
    return greater(depth_radius + double{half_width} - impact.distance, least_depth());
  }
};

/// A filter may leave out whatever a disc of this radius does not touch by this time.
struct Cutoff {
  double time;
  double radius;  ///< May be negative, for a contact inside a trail.
};

/// The best contact so far with a trail or an obstacle.
struct Touch {
  Strict time = never;
  Strict depth;  ///< Of the overlap at time 0.
  Strict along;
  const Chunk* chunk = nullptr;  ///< At most one of these two is set.
  const Edge* edge = nullptr;
  unsigned segment = 0;  ///< Of the chunk, or the edge's rank.
  Id owner{};
  Image image;

  bool exists() const noexcept { return time <= 1; }

  Cutoff cutoff(const SweptDisc& disc) const noexcept {
    if (!exists()) return {1, disc.radius.value()};
    return {time.value(), (disc.depth_radius - depth).value()};
  }

  /// On the center line.
  Strict2 point() const noexcept {
    const Strict2 start(edge != nullptr ? edge->from : chunk->point(segment));
    return start + (Strict2(edge != nullptr ? edge->to : chunk->point(segment + 1)) - start) * along;
  }

  /// The arc length from the point to the owner's head, or to the end of its wall.
  float behind_head(const Trails& trails) const noexcept {
    if (edge != nullptr) {
      return (double{edge->arc_to_end} + (1 - along) * segment_length(edge->from, edge->to)).to_float();
    }
    const Strict arc = chunk->arc_at(segment) + along * chunk->length(segment);
    return greater(trails[chunk->owner].arc - arc, 0).to_float();
  }
};

/// A total order, so that the order of a search cannot matter: the earlier, then the deeper, the lower id,
/// the newer segment and the lower image.
PLAYMATH_DETAIL_ALWAYS_INLINE bool is_better(const Trails& trails, const Touch& a, const Touch& b) noexcept {
  if (a.time.value() != b.time.value()) return a.time < b.time;
  if (a.depth.value() != b.depth.value()) return a.depth > b.depth;
  if (a.owner != b.owner) return a.owner < b.owner;
  if (a.chunk != b.chunk) return trails.is_newer(*a.chunk, *b.chunk);
  return a.segment != b.segment ? a.segment > b.segment : a.image < b.image;
}

PLAYMATH_DETAIL_ALWAYS_INLINE void keep_better(const Trails& trails, const Touch& offered,
                                               Touch& best) noexcept {
  if (offered.exists() && is_better(trails, offered, best)) best = offered;
}

inline void cast_at_edge(const Trails& trails, const SweptDisc& disc, const Edge& edge,
                         Touch& best) noexcept {
  const Strict2 offset = disc.from - Strict2(edge.from);
  const Strict reach = disc.radius + double{edge.half_width};
  const Impact impact =
      edge.from == edge.to
          ? impact_with_point(offset, disc.motion, reach)
          : impact_with_segment(offset, disc.motion, Strict2(edge.to) - Strict2(edge.from), reach);
  keep_better(trails,
              {impact.time, disc.depth_of(impact, edge.half_width), impact.along, nullptr, &edge, edge.rank,
               edge.id, disc.image},
              best);
}

/// `gap` made unit; where the two coincide, against the motion, or else along X.
inline glm::vec2 contact_normal(Strict2 gap, Strict2 motion, float last_resort) noexcept {
  if (dot(gap, gap) <= 0) gap = {-motion.x, -motion.y};
  const Strict size = length(gap);
  return size > 0 ? Strict2(gap.x / size, gap.y / size).to_vec2() : glm::vec2(last_resort, 0);
}

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_SWEPT_DISC_HPP

// ---- playmath/trail/detail/narrow_phase/trail_cast.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_TRAIL_CAST_HPP
#define PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_TRAIL_CAST_HPP

// Casts a disc at one player's trail, as that grows and expires during a step: continuous collision
// detection.

#include <cmath>
#include <cstddef>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// The stretch of time that a cast spans: the step just taken, or the instant after it.
struct Period {
  Strict start;
  Strict dt;
  bool is_step;
};

class TrailCast {
 public:
  /// `is_own` applies the owner's grace.
  TrailCast(const Trails& trails, const Period& period, const SweptDisc& disc, const Player& owner,
            bool is_own) noexcept
      : trails_(trails), period_(period), disc_(disc), owner_(owner), is_own_(is_own) {}

  const Trails& trails() const noexcept { return trails_; }
  const SweptDisc& disc() const noexcept { return disc_; }
  const Player& owner() const noexcept { return owner_; }

  /// Whether trail of any width from this arc on is within the grace throughout.
  bool is_in_grace(Strict arc) const noexcept {
    return is_own_ && arc > Strict(owner_.arc) - double{owner_.rules.grace};
  }

  /// Improves `best` from a chunk. What lies beyond the cutoff may be missed. The path is the disc's, up to
  /// the cutoff.
  PLAYMATH_DETAIL_ALWAYS_INLINE void cast(const Chunk& chunk, const Path& path, double radius,
                                          Touch& best) const noexcept {
    if (chunk.count == 0 || is_in_grace(chunk.start_arc)) return;
    const SegmentFilter filter(chunk, path, reach_of(chunk, radius));
    if (const unsigned lanes = filter.cull([&] { return settled_segments(chunk); }))
      cast_at_segments(chunk, lanes, best);
  }

  /// The same, and quicker for a chunk that is likely to be touched in many places.
  void cast_closely(const Chunk& chunk, const Path& path, double radius, Touch& best) const noexcept {
    if (chunk.count == 0 || is_in_grace(chunk.start_arc)) return;
    const SegmentFilter filter(chunk, path, reach_of(chunk, radius));
    if (const unsigned lanes = filter.cull_closely(settled_segments(chunk)))
      cast_at_segments(chunk, lanes, best);
  }

 private:
  float reach_of(const Chunk& chunk, double radius) const noexcept {
    return static_cast<float>(radius + double{owner_.half_width_of(chunk)});
  }

  /// Whether none of the chunk expires or is within the grace, throughout.
  PLAYMATH_DETAIL_ALWAYS_INLINE bool is_whole(const Chunk& chunk) const noexcept {
    return chunk.start_arc >= owner_.tail_arc() &&
           chunk.start_time >= owner_.tail_time(period_.start + period_.dt) &&
           (!is_own_ || is_past_grace(chunk));
  }

  /// All but one that is being laid.
  PLAYMATH_DETAIL_ALWAYS_INLINE unsigned finished_segments(const Chunk& chunk) const noexcept {
    return chunk.count - (chunk.next == none && period_.is_step && owner_.drew ? 1U : 0U);
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE unsigned settled_segments(const Chunk& chunk) const noexcept {
    return is_whole(chunk) ? finished_segments(chunk) : 0;
  }

  PLAYMATH_DETAIL_NEVER_INLINE void cast_at_segments(const Chunk& chunk, unsigned lanes,
                                                     Touch& best) const noexcept {
    const unsigned finished = finished_segments(chunk);
    const float half_width = owner_.half_width_of(chunk);
    if (lanes >> finished != 0) {
      lanes ^= 1U << finished;
      if (!is_in_grace(owner_.from_arc)) {
        offer(impact_with_living_part(chunk, finished, owner_.from_arc, owner_.arc, true), chunk, finished,
              best);
      }
    }
    if (!is_whole(chunk)) {
      if (lanes != 0) cast_at_partial_chunk(chunk, lanes, best);
      return;
    }
    for (; lanes != 0; lanes &= lanes - 1) {
      const unsigned segment = lowest_bit(lanes);
      const Strict2 start(chunk.point(segment));
      const Strict2 edge = Strict2(chunk.point(segment + 1)) - start;
      if (dot(edge, edge) <= 0) continue;
      offer(impact_with_segment(disc_.from - start, disc_.motion, edge, disc_.radius + double{half_width}),
            chunk, segment, best);
    }
  }

  /// At the start of the period.
  Strict head_arc() const noexcept { return period_.is_step ? owner_.from_arc : owner_.arc; }

  PLAYMATH_DETAIL_ALWAYS_INLINE Strict grace_arc(const Chunk& chunk) const noexcept {
    return head_arc() - owner_.rules.grace_for(owner_.half_width_of(chunk));
  }

  /// Whether the chunk surely ends before the grace begins.
  PLAYMATH_DETAIL_ALWAYS_INLINE bool is_past_grace(const Chunk& chunk) const noexcept {
    const Strict arc = grace_arc(chunk);
    return chunk.next != none && (owner_.open.arc <= arc || trails_.chunks()[chunk.next].start_arc <= arc);
  }

  PLAYMATH_DETAIL_NEVER_INLINE void cast_at_partial_chunk(const Chunk& chunk, unsigned lanes,
                                                          Touch& best) const noexcept {
    if (is_own_) {
      // A chord is no longer than its arc, and often shows that all of these segments are within the grace.
      const double chord = 0.999 * segment_length(chunk.point(0), chunk.point(lowest_bit(lanes))).value();
      if (is_in_grace(chunk.start_arc + chord - 0x1p-46 * chunk.start_arc)) return;
    }
    Strict arc = chunk.start_arc;
    for (unsigned segment = 0; lanes >> segment != 0 && !is_in_grace(arc); ++segment) {
      const Strict end_arc = arc + chunk.length(segment);
      if ((lanes >> segment & 1U) != 0) {
        offer(impact_with_living_part(chunk, segment, arc, end_arc, false), chunk, segment, best);
      }
      arc = end_arc;
    }
  }

  /// With what exists of a segment, at each moment of the period.
  PLAYMATH_DETAIL_NEVER_INLINE Impact impact_with_living_part(const Chunk& chunk, unsigned segment,
                                                              Strict arc, Strict end_arc,
                                                              bool is_growing) const noexcept {
    const Strict2 start(chunk.point(segment));
    const Strict2 edge = Strict2(chunk.point(segment + 1)) - start;
    if (dot(edge, edge) <= 0) return {};
    const Strict length = end_arc - arc;
    const Strict laid = is_growing ? period_.start : chunk.time_at(segment);
    const Strict duration = is_growing ? period_.dt : chunk.time_at(segment + 1) - laid;
    const Strict travel = owner_.arc - head_arc();

    Constraint constraints[7] = {{0, 1, 0}, {1, -1, 0}};
    std::size_t count = 2;
    const auto add = [&](const Constraint& each) {
      if (each.constant + lesser(each.per_along, 0) + lesser(each.per_time, 0) < 0)
        constraints[count++] = each;
    };
    add({arc - owner_.cut_arc, length, 0});
    add({laid - owner_.cut_time, duration, 0});
    add({arc - (head_arc() - double{owner_.rules.max_length}), length, -travel});
    add({laid - (period_.start - double{owner_.rules.max_age}), duration, -period_.dt});
    if (is_own_) {
      add({grace_arc(chunk) - arc, -length, travel});
    } else if (is_growing) {
      add({0, -1, 1});
    }
    return impact_with_part(disc_.from - start, disc_.motion, edge,
                            disc_.radius + double{owner_.half_width_of(chunk)}, {constraints, count});
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE void offer(const Impact& impact, const Chunk& chunk, unsigned segment,
                                           Touch& best) const noexcept {
    if (impact.time > 1 || impact.time > best.time) return;
    keep_better(trails_,
                {impact.time, disc_.depth_of(impact, owner_.half_width_of(chunk)), impact.along, &chunk,
                 nullptr, segment, owner_.id, disc_.image},
                best);
  }

  const Trails& trails_;
  const Period& period_;
  const SweptDisc& disc_;
  const Player& owner_;
  bool is_own_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_TRAIL_CAST_HPP

// ---- playmath/trail/detail/narrow_phase/scribble_cast.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_SCRIBBLE_CAST_HPP
#define PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_SCRIBBLE_CAST_HPP

// The rule that picks a contact where one player has scribbled over a spot.
//
// Any of thousands of chunks might then hold a contact that is a hair better, and finding the very best would
// read them all. So the chunks are taken from the newest to the oldest, and after 32 near-ties, a chunk is
// read only if its box promises a real gain. The gain starts at 2^-12 of the unit, doubles with every 2
// further near-ties, and stops at the unit, which is the owner's half-width plus the disc's depth_radius.
//
// - A contact's progress is the disc's travel until then, less its depth. The result's is within a unit of
//   the least.
// - A near-tie is a chunk that was read, and whose contact is no better than the best, nor half a unit worse.
//   The count starts again when the best has gained half a unit.
// - So if at most 32 chunks have a contact within 2 units of the very best, the result is the very best.
//   Callers rely on that to search in any order first.
//
// The result depends on the chunks alone. The box test is in Strict and monotonic: a box passes whenever a
// box inside it does, so a tree node is skipped only if each of its chunks would be.

#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

class ScribbleCast {
 public:
  static constexpr unsigned exact_chunks = 32;
  /// In units: how far behind the best contact others can have a say.
  static constexpr double influence = 2;

  explicit ScribbleCast(const TrailCast& cast) noexcept
      : cast_(cast),
        disc_(cast.disc()),
        travel_(length(disc_.motion)),
        direction_(direction_of(disc_.motion)),
        unit_(disc_.depth_radius + double{cast.owner().rules.half_width}),
        cutoff_(best_.cutoff(disc_)),
        path_(disc_.path_until(cutoff_.time)) {
    want(travel_ - disc_.least_depth());
  }

  const Touch& best() const noexcept { return best_; }

  /// Give it at least the items of the trail that the disc touches, newest first, each once.
  void visit(std::uint32_t item) noexcept {
    const Trails& trails = cast_.trails();
    if (!is_node(item)) return visit_chunk(trails.chunks()[item]);
    const TreeNode& node = trails.index().node(item);
    if (cast_.is_in_grace(trails.chunks()[node.first_chunk].start_arc)) return;
    if (!promises_gain(node.center_box, cast_.owner().half_width_of(node))) return;
    visit(node.newer);
    visit(node.older);
  }

  void visit_whole_trail() noexcept {
    const Trails& trails = cast_.trails();
    for (std::uint32_t at = cast_.owner().open.chunk; at != none;) {
      const std::uint32_t root = trails.index().root_of(trails.chunks(), at);
      // A chunk's stored box is quicker to test than its points, and holds them.
      if (is_node(root) ||
          promises_gain(trails.chunks()[at].box, cast_.owner().half_width_of(trails.chunks()[at]))) {
        visit(root);
      }
      at = trails.first_chunk(root).previous;
    }
  }

 private:
  Strict progress_of(const Touch& touch) const noexcept { return touch.time * travel_ - touch.depth; }

  /// Keeps every contact with at most this progress.
  Cutoff cutoff_at(Strict progress) const noexcept {
    const Strict way = progress + disc_.least_depth();
    if (way < 0) return {0, (disc_.depth_radius + progress).value()};
    return {way < travel_ ? (way / travel_).value() : 1, disc_.radius.value()};
  }

  void visit_chunk(const Chunk& chunk) noexcept {
    if (cast_.is_in_grace(chunk.start_arc)) return;
    if (!promises_gain(chunk.center_box(), cast_.owner().half_width_of(chunk))) return;
    const Strict window = 0.5 * unit_;
    Touch found;
    cast_.cast_closely(chunk, path_, cutoff_.radius, found);
    if (!found.exists()) return;
    const Strict progress = progress_of(found);
    if (is_better(cast_.trails(), found, best_)) {
      if (!best_.exists() || progress < counting_since_ - window) {
        counting_since_ = progress;
        near_ties_ = 0;
      }
      best_ = found;
      best_progress_ = progress;
      cutoff_ = cutoff_at(progress + window);
      path_ = disc_.path_until(cutoff_.time);
    } else if (progress > best_progress_ + window || ++near_ties_ < exact_chunks) {
      return;
    }
    if (near_ties_ < exact_chunks) return want(best_progress_);
    const unsigned doublings = (near_ties_ - exact_chunks) / 2;
    want(best_progress_ - unit_ * (doublings < 12 ? 0x1p-12 * (1U << doublings) : 1));
  }

  /// Sets the progress that a chunk must promise.
  void want(Strict progress) noexcept {
    way_ = progress + disc_.least_depth();
    radius_ =
        (way_ < 0 ? disc_.depth_radius + progress : disc_.radius) + 0x1p-44 * (travel_ + magnitude(progress));
  }

  /// Whether a center line in the box could give a contact with the wanted progress: whether the box meets a
  /// capsule, taken as two discs and the rectangle between them.
  bool promises_gain(const Bounds& box, float half_width) const noexcept {
    const Strict2 lower = Strict2(box.lower) - disc_.from;
    const Strict2 upper = Strict2(box.upper) - disc_.from;
    const Strict farthest = greater(greater(-lower.x, upper.x), greater(-lower.y, upper.y));
    const Strict reach = radius_ + double{half_width} + 0x1p-44 * (farthest + double{half_width});
    if (reach < 0) return false;
    return holds_origin(lower, upper, reach) || (way_ > 0 && travel_ > 0 && meets_way(lower, upper, reach));
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE static bool holds_origin(Strict2 lower, Strict2 upper,
                                                         Strict reach) noexcept {
    const Strict2 gap{clamped(0, lower.x, upper.x), clamped(0, lower.y, upper.y)};
    return dot(gap, gap) <= reach * reach;
  }

  PLAYMATH_DETAIL_NEVER_INLINE bool meets_way(Strict2 lower, Strict2 upper, Strict reach) const noexcept {
    const Strict2 end = direction_ * way_;
    if (holds_origin(lower - end, upper - end, reach)) return true;

    const auto overlaps_along = [&](Strict2 axis, Strict from, Strict to) {
      const Strict2 least{axis.x < 0 ? upper.x : lower.x, axis.y < 0 ? upper.y : lower.y};
      const Strict2 most{axis.x < 0 ? lower.x : upper.x, axis.y < 0 ? lower.y : upper.y};
      return dot(least, axis) <= to && dot(most, axis) >= from;
    };
    const Strict2 spread{reach * magnitude(direction_.y), reach * magnitude(direction_.x)};
    return overlaps_along(right_of(direction_), -reach, reach) && overlaps_along(direction_, 0, way_) &&
           lower.x <= greater(end.x, 0) + spread.x && upper.x >= lesser(end.x, 0) - spread.x &&
           lower.y <= greater(end.y, 0) + spread.y && upper.y >= lesser(end.y, 0) - spread.y;
  }

  const TrailCast& cast_;
  const SweptDisc& disc_;
  Strict travel_;
  Strict2 direction_;
  Strict unit_;
  Touch best_;
  Strict best_progress_;
  Cutoff cutoff_;  ///< Keeps every near-tie.
  Path path_;      ///< Up to the cutoff.
  Strict way_;     ///< The wanted progress, as the length and radius of a capsule.
  Strict radius_;
  Strict counting_since_;  ///< The best progress when the count started.
  unsigned near_ties_ = 0;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_NARROW_PHASE_SCRIBBLE_CAST_HPP

// ---- playmath/trail/detail/query/shape_cast.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_QUERY_SHAPE_CAST_HPP
#define PLAYMATH_TRAIL_DETAIL_QUERY_SHAPE_CAST_HPP

// What a disc meets first in the world at rest; of what it touches from the start, the deepest. A ray is a
// disc without a radius, and a search for the nearest thing is one that stands still.
//
// Items are taken as the grid gives them, and the search shrinks to the best contact so far, plus the
// distance over which ScribbleCast looks back. If that passes too many chunks of one owner, it starts again
// by ScribbleCast's rule.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

class ShapeCast {
 public:
  static std::optional<Contact> sweep(const Store& store, glm::vec2 from, glm::vec2 to, float radius,
                                      const Filter& filter) noexcept {
    ShapeCast cast(store, from, Strict2(to) - Strict2(from), double{radius}, filter);
    return cast.search(double{radius}) ? cast.contact() : std::nullopt;
  }

  static std::optional<Contact> nearest(const Store& store, glm::vec2 point, float max_distance,
                                        const Filter& filter) noexcept {
    ShapeCast cast(store, point, {0, 0}, (std::min)(double{max_distance}, 3 * double{max_coordinate}),
                   filter);
    if (!cast.search(double{store.cell_size()} / 4)) return std::nullopt;
    std::optional<Contact> contact = cast.contact();
    const Strict depth = cast.sees_head_first() ? cast.head_.depth : cast.touch_.depth;
    if (depth < 0) contact->distance = (-depth).to_float();
    return contact;
  }

 private:
  /// A trail, as seen from an image. It needs no initialising.
  struct Scribble {
    const Player* owner;
    std::uint32_t image;
  };

  ShapeCast(const Store& store, glm::vec2 from, Strict2 motion, double radius, const Filter& filter) noexcept
      : store_(store),
        trails_(store.trails()),
        filter_(filter),
        now_{trails_.clock(), 0, false},
        disc_{Strict2(from), motion, radius, 0, {}},
        travel_(length(motion)),
        origin_(from) {
    const std::uint32_t viewer = store.find(filter.viewer).player;
    if (viewer != none) viewer_ = &trails_[viewer];
    const Torus* torus = store.torus();
    if (torus == nullptr) return;
    if (!torus->holds(from)) origin_ = disc_.from = torus->moved_back(origin_, torus->laps_of(origin_));
    const Strict laps = greater(magnitude(motion.x) / torus->size().x, magnitude(motion.y) / torus->size().y);
    if (laps > max_query_laps) last_time_ = (max_query_laps / laps).value();
  }

  /// Searches within `range` of the path, and widens that by stages up to the disc's radius, so that a
  /// generous limit costs no more than the answer's distance needs. Returns whether it found anything.
  bool search(double range) noexcept {
    if (viewer_ == nullptr && filter_.viewer != Id{}) return false;
    range_ = (std::min)(range, disc_.radius.value());
    for (;;) {
      narrowest_ = {never, double{unlimited}};
      items_seen_ = 0;
      update_cutoffs();
      std::fill_n(chunks_passed_, owner_classes, std::uint8_t{0});
      search_once();
      if (found_scribble_ && !by_rule_) {
        by_rule_ = true;
        if (touch_.chunk != nullptr) touch_ = obstacle_;
        continue;
      }
      // A wider winner looks back farther than the search may have gone.
      const Cutoff needed = needed_cutoff();
      if (needed.time <= narrowest_.time && needed.radius <= narrowest_.radius) break;
      if (needed.radius > range_) range_ = (std::min)(needed.radius, 4 * range_);
    }
    return (std::min)(head_.time.value(), touch_.time.value()) <= last_time_;
  }

  const Touch& leader() const noexcept {
    return head_.time < touch_.time || (head_.time <= touch_.time && head_.depth > touch_.depth) ? head_
                                                                                                 : touch_;
  }

  Cutoff needed_cutoff() const noexcept {
    const Cutoff best = leader().cutoff(disc_);
    if (by_rule_ || !leader().exists()) return best;
    const double reach = best.radius + 1.001 * ScribbleCast::influence * leader_half_width_;
    const double beyond = reach - disc_.radius.value();
    if (beyond <= 0) return {best.time, reach};
    return {beyond < travel_.value() ? (std::min)(best.time + beyond / travel_.value(), 1.0) : 1,
            disc_.radius.value()};
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE void update_cutoffs() noexcept {
    best_ = leader().cutoff(disc_);
    wide_ = needed_cutoff();
    best_.radius = (std::min)(best_.radius, range_);
    wide_.radius = (std::min)(wide_.radius, range_);
    narrowest_ = {(std::min)(narrowest_.time, wide_.time), (std::min)(narrowest_.radius, wide_.radius)};
    update_filter();
  }

  void update_filter() noexcept {
    const Cutoff& cutoff = items_seen_ < uncounted_items ? best_ : wide_;
    boxes_ = BoxFilter(to_dvec2(disc_.from), cutoff.time * to_dvec2(disc_.motion), cutoff.radius);
  }

  /// After a contact with something of this half-width has been offered.
  void note_change(const Touch& changed, Id owner, float half_width) noexcept {
    if (&leader() == &changed && changed.owner == owner) leader_half_width_ = double{half_width};
    update_cutoffs();
  }

  void search_once() noexcept {
    const Obstacles& obstacles = store_.obstacles();
    if (obstacles.size() != 0) {
      search_grid(obstacles.grid(), obstacles.edges(), obstacles.extent(),
                  [&](std::uint32_t item) { examine_edge(obstacles.edge(item)); });
    }
    search_grid(trails_.index().grid(), trails_.chunks(), trails_.index().extent(),
                [&](std::uint32_t item) { examine_item(item); });
  }

  template <class Item, class Examine>
  void search_grid(const Grid& grid, const Pool<Item>& items, const Bounds& extent,
                   const Examine& examine) noexcept {
    SweptBox box{to_dvec2(origin_), to_dvec2(disc_.motion), glm::dvec2((std::max)(wide_.radius, 0.0))};
    const auto search_image = [&](Image image, const SweptBox& part) {
      if (image != disc_.image) {
        disc_.from = store_.seen_from(image, origin_);
        disc_.image = image;
        update_filter();
      }
      for_each_item_near(grid, items, part, wide_.time, examine);
    };
    const Torus* torus = store_.torus();
    if (torus == nullptr) return search_image({}, box);
    // Whatever lies farther off has a nearer image.
    box.half_size = (glm::min)(box.half_size, 1.5 * to_dvec2(torus->size()));
    box.last = (std::min)(1.01 * last_time_, 1.0);
    for_each_image(*torus, extent, box, wide_.time, search_image);
  }

  bool sees(const Group& group) const noexcept {
    return (filter_.mask & group.layers) != 0 && (viewer_ == nullptr || viewer_->rules.can_hit(group));
  }

  void examine_edge(const Edge& edge) noexcept {
    if (!sees(edge.group)) return;
    Touch touch;
    cast_at_edge(trails_, disc_, edge, touch);
    if (!touch.exists()) return;
    keep_better(trails_, touch, obstacle_);
    keep_better(trails_, touch, touch_);
    note_change(touch_, edge.id, 0);
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE void examine_item(std::uint32_t item) noexcept {
    if (items_seen_ < uncounted_items && (is_node(item) || ++items_seen_ == uncounted_items)) {
      items_seen_ = uncounted_items;
      update_filter();
    }
    if (boxes_.may_touch(is_node(item) ? trails_.index().node(item).box : trails_.chunks()[item].box))
      examine_near_item(item);
  }

  PLAYMATH_DETAIL_NEVER_INLINE void examine_near_item(std::uint32_t item) noexcept {
    if (found_scribble_ != by_rule_) return;
    const Chunk& first = trails_.first_chunk(item);
    const Player& owner = trails_[first.owner];
    const bool is_own = &owner == viewer_;
    if (is_own ? !filter_.own_trail || (filter_.mask & owner.rules.group.layers) == 0
               : !sees(owner.rules.group))
      return;
    if (item == owner.open.chunk && filter_.heads && !is_own) examine_head(owner);
    const TrailCast cast(trails_, now_, disc_, owner, is_own);
    if (by_rule_) {
      cast_by_rule(cast);
    } else if (is_node(item)) {
      cast_at_tree(cast, item);
    } else {
      cast_at_chunk(cast, first);
    }
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE void cast_at_chunk(const TrailCast& cast, const Chunk& chunk) noexcept {
    if (chunk.count == 0 || cast.is_in_grace(chunk.start_arc)) return;
    if (++chunks_passed_[chunk.owner % owner_classes] > ScribbleCast::exact_chunks - uncounted_items) {
      found_scribble_ = true;
      return;
    }
    cast.cast(chunk, disc_.path_until(best_.time), best_.radius, touch_);
    if (touch_.chunk == &chunk) note_change(touch_, cast.owner().id, cast.owner().rules.half_width);
  }

  PLAYMATH_DETAIL_NEVER_INLINE void cast_at_tree(const TrailCast& cast, std::uint32_t item) noexcept {
    if (found_scribble_) return;
    if (!is_node(item)) {
      if (boxes_.may_touch(trails_.chunks()[item].box)) cast_at_chunk(cast, trails_.chunks()[item]);
      return;
    }
    const TreeNode& node = trails_.index().node(item);
    if (cast.is_in_grace(trails_.first_chunk(item).start_arc)) return;
    if (!boxes_.may_touch(node.center_box, double{cast.owner().half_width_of(node)})) return;
    cast_at_tree(cast, node.newer);
    cast_at_tree(cast, node.older);
  }

  PLAYMATH_DETAIL_NEVER_INLINE void cast_by_rule(const TrailCast& cast) noexcept {
    const auto image = bit_cast<std::uint32_t>(disc_.image);
    const unsigned remembered = (std::min)(scribble_count_, scribble_memory);
    for (unsigned i = 0; i < remembered; ++i) {
      if (scribbles_[i].owner == &cast.owner() && scribbles_[i].image == image) return;
    }
    scribbles_[scribble_count_++ % scribble_memory] = {&cast.owner(), image};
    ScribbleCast scribble(cast);
    scribble.visit_whole_trail();
    keep_better(trails_, scribble.best(), touch_);
    update_cutoffs();
  }

  void examine_head(const Player& owner) noexcept {
    const float radius = owner.rules.head_radius;
    const Impact impact =
        impact_with_point(disc_.from - Strict2(owner.head), disc_.motion, disc_.radius + double{radius});
    if (impact.time > 1) return;
    keep_better(trails_,
                {impact.time, disc_.depth_of(impact, radius), 0, nullptr, nullptr, 0, owner.id, disc_.image},
                head_);
    if (head_.owner == owner.id) head_owner_ = &owner;
    note_change(head_, owner.id, owner.rules.half_width);
  }

  bool sees_head_first() const noexcept {
    constexpr double tie = 1e-9;  // A head and the tip of its trail are often one circle.
    if (!head_.exists() || !touch_.exists()) return head_.exists();
    const Strict depth_tie = tie * (magnitude(touch_.depth) + double{head_owner_->rules.head_radius});
    return head_.time <= touch_.time * (1 + tie) && head_.depth >= touch_.depth - depth_tie;
  }

  std::optional<Contact> contact() const noexcept {
    const bool is_head = sees_head_first();
    const Touch& touch = is_head ? head_ : touch_;
    const Strict time = lesser(head_.time, touch_.time);
    const Strict2 point = is_head ? Strict2(head_owner_->head) : touch.point();
    const Strict2 center = store_.seen_from(touch.image, origin_) + disc_.motion * time;
    const Kind line_kind = touch.edge != nullptr           ? Kind::obstacle
                           : touch.owner == filter_.viewer ? Kind::self
                                                           : Kind::trail;
    return Contact{touch.owner,
                   is_head ? Kind::head_on : line_kind,
                   time.to_float(),
                   (time * travel_).to_float(),
                   store_.brought_in(point),
                   contact_normal(center - point, disc_.motion, 1),
                   is_head ? 0 : touch.behind_head(trails_)};
  }

  /// The first few items are tested against best_ alone, which turns down more, and are counted against every
  /// owner.
  static constexpr unsigned uncounted_items = 16;
  static constexpr unsigned owner_classes = 32;
  static constexpr unsigned scribble_memory = 16;

  const Store& store_;
  const Trails& trails_;
  Filter filter_;
  Period now_;
  SweptDisc disc_;  ///< As seen from the image at hand.
  Strict travel_;
  Strict2 origin_;
  double last_time_ = 1;
  const Player* viewer_ = nullptr;

  Touch touch_;     ///< With a trail or an obstacle.
  Touch obstacle_;  ///< With an obstacle.
  Touch head_;
  const Player* head_owner_ = nullptr;
  double leader_half_width_ = 0;

  double range_ = 0;
  Cutoff best_{};       ///< What can beat the leader.
  Cutoff wide_{};       ///< What can have a say in the result.
  Cutoff narrowest_{};  ///< The least that wide_ has been in this pass.

  BoxFilter boxes_;
  unsigned items_seen_ = 0;
  std::uint8_t chunks_passed_[owner_classes] = {};  ///< Owners share the counts, which errs toward the rule.
  bool found_scribble_ = false;
  bool by_rule_ = false;
  Scribble scribbles_[scribble_memory];  ///< The last few that were cast at by the rule.
  unsigned scribble_count_ = 0;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_QUERY_SHAPE_CAST_HPP

// ---- playmath/trail/detail/saving/hashes.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_SAVING_HASHES_HPP
#define PLAYMATH_TRAIL_DETAIL_SAVING_HASHES_HPP

// Hashes for finding desyncs. Users store them, so they must keep their values.

#include <cmath>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

class Hasher {
 public:
  template <class... Words>
  void add(Words... words) noexcept {
    ((hash_ = playmath::detail::hash_combine(hash_, words)), ...);
  }

  void add_rules_and_head(const Player& player) noexcept {
    const Rules& rules = player.rules;
    add(pack(rules.group.layers, rules.mask), pack(rules.half_width, rules.head_radius),
        pack(rules.max_length, rules.max_age), bits(double{rules.grace}), pack(player.head.x, player.head.y));
    if (rules.graced_half_width != rules.half_width) add(bits(double{rules.graced_half_width}));
  }

  static std::uint64_t bits(Strict number) noexcept { return bit_cast<std::uint64_t>(number.value()); }

  std::uint64_t value() const noexcept { return hash_; }

 private:
  std::uint64_t hash_ = 0;
};

/// Covers each trail through its digest, so it tells how the trail was laid as well as what is left of it.
inline std::uint64_t world_hash(const Store& store) noexcept {
  const Trails& trails = store.trails();
  Hasher hasher;
  hasher.add(Hasher::bits(trails.clock()), store.registry().last_id());
  for (const std::uint32_t record : trails.records()) {
    const Player& player = trails[record];
    hasher.add(pack(player.id, player.rules.group.team));
    hasher.add_rules_and_head(player);
    hasher.add(Hasher::bits(player.arc), Hasher::bits(player.tail_arc()),
               Hasher::bits(player.tail_time(trails.clock())), player.digest);
  }
  if (store.obstacles().size() != 0) hasher.add(store.obstacles().hash());
  if (const Torus* torus = store.torus()) {
    const Bounds& arena = torus->arena();
    hasher.add(pack(arena.lower.x, arena.lower.y), pack(arena.upper.x, arena.upper.y));
  }
  return hasher.value();
}

/// Covers what is left of a trail. Ages count in 1024ths of a second and gaps as floats, because their last
/// bits depend on the clock, on the odometer and on where chunks begin.
inline std::uint64_t player_hash(const Trails& trails, const Player& player) noexcept {
  const auto age_of = [&](Strict time) {
    return Hasher::bits(std::floor((greater(trails.clock() - time, 0) * 1024 + 0.5).value()));
  };
  Hasher hasher;
  hasher.add(player.rules.group.team);
  hasher.add_rules_and_head(player);
  bool is_first = true;
  Strict last_arc = player.arc;
  for_each_stored_segment(trails, player, [&](const Segment& segment, const Chunk& chunk, unsigned index) {
    if (segment.starts_piece) {
      hasher.add(pack(segment.from.x, segment.from.y),
                 pack(is_first ? 0 : (segment.from_arc - last_arc).to_float(), none));
    }
    hasher.add(pack(segment.to.x, segment.to.y), bit_cast<std::uint32_t>(segment.half_width),
               age_of(chunk.time_at(index)), age_of(chunk.time_at(index + 1)));
    is_first = false;
    last_arc = segment.to_arc;
    return true;
  });
  hasher.add(pack((player.arc - last_arc).to_float(), none));
  return hasher.value();
}

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_SAVING_HASHES_HPP

// ---- playmath/trail/detail/saving/format.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_SAVING_FORMAT_HPP
#define PLAYMATH_TRAIL_DETAIL_SAVING_FORMAT_HPP

// What the writer and the reader of saves agree on. docs/format_trail.md is the specification.

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// The flags of a style.
inline constexpr unsigned has_head_radius = 1, has_self_grace = 2, has_max_length = 4, has_max_age = 8,
                          can_hit_self = 16;

/// The flags of a chunk, above its count of segments.
inline constexpr unsigned segment_count_mask = 31, starts_anew = 32, changes_width = 64, ends_in_pause = 128;

/// No clock, time or odometer is farther from 0. Adding a step or a move to one this large changes nothing,
/// so a world that loads can always be saved again.
inline constexpr double max_saved_number = 0x1p90;

/// The zigzag code of a difference modulo 2^32.
inline std::uint32_t to_delta(std::uint32_t bits, std::uint32_t reference) noexcept {
  const std::uint32_t difference = bits - reference;
  return difference << 1U ^ (0U - (difference >> 31U));
}

inline std::uint32_t from_delta(std::uint32_t delta, std::uint32_t reference) noexcept {
  return reference + (delta >> 1U ^ (0U - (delta & 1U)));
}

/// Moves a player's times from one clock to another.
struct ClockChange {
  Strict old_clock;
  Strict new_clock;

  /// Monotonic, so times stay in order.
  double moved(Strict time) const noexcept {
    return clamped(new_clock - (old_clock - time), -max_saved_number, new_clock).value();
  }

  /// `next` is the chunk after it, not yet moved, or null. Where rounding would put an end after that one's
  /// start or the new clock, it is held back.
  void move(Chunk& chunk, const Chunk* next) const noexcept {
    if (chunk.count == 0) return;
    const Strict limit = next != nullptr && next->count != 0 ? moved(next->start_time) : new_clock;
    chunk.start_time = moved(chunk.start_time);
    Strict epoch = chunk.start_time;
    for (unsigned i = 0; i < chunk.count; ++i) {
      float& end = chunk.end_times[i];
      if (end >= 0) {
        if (const float most = (limit - epoch).to_float(); end > most) end = most;
        continue;
      }
      while (epoch - double{end} > limit) {
        const float shift =
            (std::min)(rounded_down(limit - epoch), bit_cast<float>(bit_cast<std::uint32_t>(-end) - 1));
        end = bit_cast<float>(shift > 0 ? bit_cast<std::uint32_t>(shift) | 0x80000000U : 0U);
      }
      epoch = epoch - double{end};
    }
  }
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_SAVING_FORMAT_HPP

// ---- playmath/trail/detail/saving/reader.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_SAVING_READER_HPP
#define PLAYMATH_TRAIL_DETAIL_SAVING_READER_HPP

// Reads the body of a save, which may be forged. It accepts only the one spelling of a state that keeps every
// invariant, and uses no number before it has checked it.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

class Reader {
 public:
  /// Fills an empty store, which is of no use after a failure.
  static Result<void> load_world(Span<const std::byte> bytes, Store& store) {
    const Result<ByteReader> body = playmath::detail::open_envelope(playmath::detail::SaveKind::world, bytes);
    if (!body) return body.error();
    Reader reader(*body);
    reader.read_world(store);
    if (const Result<void> read = playmath::detail::finish_reading(reader.in_); !read) return read;
    store.set_cell_size(std::nullopt);
    return {};
  }

  /// Changes the store only if it succeeds.
  static Result<Id> load_one(Span<const std::byte> bytes, Store& store) {
    const Result<ByteReader> body =
        playmath::detail::open_envelope(playmath::detail::SaveKind::player, bytes);
    if (!body) return body.error();
    Reader reader(*body);
    reader.read_arena();
    const bool is_obstacle = reader.read_flag();
    if (is_obstacle) {
      reader.read_obstacle();
    } else {
      reader.read_player(0);
    }
    if (const Result<void> read = playmath::detail::finish_reading(reader.in_); !read) return read.error();
    if (!is_same_arena(reader.torus(), store.torus())) {
      return Error{ErrorCode::unsupported, "the player was saved in a world with another Options::wrap"};
    }
    if (is_obstacle) return store.add_obstacle(reader.state_.profile.style, reader.each_point());
    reader.change_clock({0, store.trails().clock()});
    reader.state_.digest = playmath::detail::checksum(bytes);
    return store.add_player(reader.state_, reader.each_chunk());
  }

 private:
  using ByteReader = playmath::detail::ByteReader;

  struct EachChunk {
    const Vector<Chunk>& chunks;
    template <class Visit>
    void operator()(Visit&& visit) const {
      for (const Chunk& chunk : chunks) visit(chunk, chunk.half_width);
    }
  };
  struct EachPoint {
    const Vector<glm::vec2>& points;
    template <class Visit>
    void operator()(Visit&& visit) const {
      for (const glm::vec2 point : points) visit(point);
    }
  };

  /// The fewest bytes that a record of each kind takes.
  static constexpr std::size_t least_player_bytes = 52, least_obstacle_bytes = 19, least_point_bytes = 8;

  explicit Reader(const ByteReader& in) noexcept : in_(in) {}

  EachChunk each_chunk() const noexcept { return {chunks_}; }
  EachPoint each_point() const noexcept { return {points_}; }
  const Torus* torus() const noexcept { return torus_ ? &*torus_ : nullptr; }

  static bool is_same_arena(const Torus* a, const Torus* b) noexcept {
    if (a == nullptr || b == nullptr) return a == b;
    return a->arena().lower == b->arena().lower && a->arena().upper == b->arena().upper;
  }

  void change_clock(const ClockChange& change) noexcept {
    state_.cut_time = change.moved(state_.cut_time);
    for (std::size_t i = 0; i < chunks_.size(); ++i) {
      change.move(chunks_[i], i + 1 < chunks_.size() ? &chunks_[i + 1] : nullptr);
    }
  }

  bool is_sound() const noexcept { return in_.fault() == nullptr; }

  /// These return whether all is well so far.
  bool require(bool holds, const char* message) noexcept {
    if (!holds) in_.fail(message);
    return is_sound();
  }
  bool require(const Result<void>& checked) noexcept {
    return require(!!checked, checked ? "" : checked.error().message);
  }

  bool read_flag() noexcept {
    const std::uint8_t flag = in_.u8();
    require(flag <= 1, "the save holds a flag that is neither 0 nor 1");
    return flag == 1;
  }

  glm::vec2 read_point() noexcept {
    const float x = in_.f32();
    const glm::vec2 point(x, in_.f32());
    return require(is_in_range(point), "the save holds a position that is NaN or beyond 1e9") ? point
                                                                                              : glm::vec2(0);
  }

  double read_number(Strict lowest, Strict highest, const char* message) noexcept {
    const double number = in_.f64();
    return require(is_finite(number) && number >= lowest && number <= highest, message) ? number : 0;
  }

  void read_arena() {
    if (!read_flag()) return;
    const glm::vec2 lower = read_point();
    const Bounds arena{lower, read_point()};
    if (require(check_wrap(arena))) torus_.emplace(arena);
  }

  void read_world(Store& store) {
    read_arena();
    if (torus_) store = Store(Options{std::nullopt, torus_->arena()});
    const double clock = read_number(0, max_saved_number, "the save's clock is negative, NaN or too large");
    const std::uint32_t last_id = in_.varint32();
    const std::size_t players = in_.count(least_player_bytes);
    const std::size_t obstacles = in_.count(least_obstacle_bytes);
    Vector<std::uint32_t> vacant_slots(in_.count(1));
    const std::size_t slot_count = players + obstacles + vacant_slots.size();
    if (!require(slot_count < 1U << 30U, "the save holds more slots than a world can have")) return;
    is_slot_taken_.resize(slot_count);
    for (std::uint32_t& slot : vacant_slots) slot = read_slot();
    store.registry().restore(last_id, std::move(vacant_slots), players + obstacles);
    store.trails().chains().set_clock(clock);

    for (std::size_t i = 0; i < players && is_sound(); ++i) {
      const Id previous = state_.id;
      read_name(store.registry());
      require(state_.id > previous, "the save's players are not in the order of their ids");
      state_.digest = in_.u64();
      read_player(clock);
      if (is_sound()) store.adopt_player(state_, each_chunk());
    }
    for (std::size_t i = 0; i < obstacles && is_sound(); ++i) {
      read_name(store.registry());
      read_obstacle();
      if (is_sound())
        store.adopt_obstacle(state_.id, state_.profile.slot, state_.profile.style, each_point());
    }
  }

  std::uint32_t read_slot() {
    const std::uint32_t slot = in_.varint32();
    if (require(slot < is_slot_taken_.size() && !is_slot_taken_[slot],
                "the save repeats a slot, or skips one")) {
      is_slot_taken_[slot] = true;
    }
    return slot;
  }

  void read_name(const Registry& registry) {
    state_.id = Id{from_delta(in_.varint32(), static_cast<std::uint32_t>(state_.id))};
    require(state_.id != Id{} && !registry.is_taken(state_.id),
            "the save holds the id 0, a repeated id, or two ids that cannot exist together");
    state_.profile.slot = read_slot();
  }

  void read_style() noexcept {
    Style& style = state_.profile.style = {};
    const unsigned flags = in_.u8();
    require(flags < 2 * can_hit_self, "the save holds a style with unknown flags");
    style.half_width = in_.f32();
    if ((flags & has_head_radius) != 0) style.head_radius = in_.f32();
    if ((flags & has_self_grace) != 0) style.self_grace = in_.f32();
    if ((flags & has_max_length) != 0) style.max_length = in_.f32();
    if ((flags & has_max_age) != 0) style.max_age = in_.f32();
    style.hits_self = (flags & can_hit_self) != 0;
    style.team = in_.varint32();
    style.layers = in_.varint32();
    style.mask = ~in_.varint32();
    require(check_style(style, torus()));
  }

  float read_half_width() noexcept {
    const float half_width = in_.f32();
    return require(check_half_width(half_width, torus())) ? half_width : 1;
  }

  void read_obstacle() {
    read_style();
    points_.resize(in_.count(least_point_bytes));
    for (glm::vec2& point : points_) point = read_point();
    require(check_line(points_, torus()));
    require(std::adjacent_find(points_.begin(), points_.end()) == points_.end(),
            "the save's wall repeats a point");
  }

  void read_player(Strict clock) {
    read_style();
    const Style& style = state_.profile.style;
    state_.profile.styled_half_width = style.self_grace ? read_half_width() : style.half_width;
    state_.cut_arc =
        read_number(0, max_saved_number, "the save holds an arc length that is negative, NaN or too large");
    state_.cut_time =
        read_number(-max_saved_number, clock, "the save holds a time that is NaN or after its clock");
    const std::size_t count = in_.count(1);
    require(count != 0, "the save holds a player without a head");
    chunks_.clear();
    Strict arc = 0;
    for (std::size_t i = 0; i < count && is_sound(); ++i) read_chunk(i + 1 == count, clock, arc);
    if (!is_sound()) return;

    const Chunk& open = chunks_.back();
    require(open.half_width == style.half_width, "the save's newest trail is not as wide as its style");
    require(state_.cut_arc <= arc, "the save's trail is cut ahead of its head");
    require(!torus_ || torus_->holds(open.point(open.count)), "the save holds a head outside its arena");
    Strict limit = clock;
    for (auto chunk = chunks_.rbegin(); chunk != chunks_.rend(); ++chunk) {
      if (chunk->count == 0) continue;
      if (!require(are_times_in_order(*chunk, limit),
                   "the save's trail has times out of order or after its clock"))
        return;
      limit = chunk->start_time;
    }
  }

  /// `arc` is the odometer at the end of the last chunk that was read.
  void read_chunk(bool is_open, Strict clock, Strict& arc) {
    const unsigned flags = in_.u8();
    const unsigned count = flags & segment_count_mask;
    state_.is_paused = (flags & ends_in_pause) != 0;
    if (!require(count <= Chunk::capacity && (is_open || count != 0) &&
                     (!state_.is_paused || (is_open && count != 0)) &&
                     (!chunks_.empty() || (flags & starts_anew) != 0),
                 "the save holds a chunk with a wrong count or flags")) {
      return;
    }
    Chunk chunk{};
    glm::vec2 start(0);
    chunk.after_gap = (flags & starts_anew) != 0;
    if (chunk.after_gap) {
      start = read_point();
      arc = read_number(arc, max_saved_number,
                        "the save holds an arc length that falls, or is NaN or too large");
    } else {
      start = chunks_.back().point(chunks_.back().count);
      if (torus_) start = torus_->wrapped(Strict2(start));
    }
    chunk.x[0] = start.x;
    chunk.y[0] = start.y;
    chunk.start_arc = arc.value();
    chunk.half_width = chunks_.empty() ? state_.profile.style.half_width : chunks_.back().half_width;
    if ((flags & changes_width) != 0) {
      const float half_width = read_half_width();
      require(half_width != chunk.half_width, "the save changes a width to the same width");
      chunk.half_width = half_width;
    }
    if (count != 0) {
      chunk.start_time =
          read_number(-max_saved_number, clock, "the save holds a time that is NaN or after its clock");
    }
    while (chunk.count < count && is_sound()) read_segment(chunk, count);
    arc = chunk.arc_at(chunk.count);
    chunks_.push_back(chunk);
  }

  void read_segment(Chunk& chunk, unsigned count) noexcept {
    const auto read_after = [&](float reference) {
      return bit_cast<float>(from_delta(in_.varint32(), bit_cast<std::uint32_t>(reference)));
    };
    const unsigned index = chunk.count;
    const glm::vec2 from = chunk.point(index);
    const float x = read_after(from.x);
    const glm::vec2 to(x, read_after(from.y));
    const float end_time = last_times_[index] = read_after(last_times_[index]);
    if (!require(is_in_range(to), "the save holds a position that is NaN or beyond 1e9") ||
        !require(is_finite(end_time), "the save holds a time that is NaN or infinite") ||
        !require(from == to ? index != 0 && index + 1 != count : end_time >= 0,
                 "the save holds a misplaced pause") ||
        !require(!torus_ || (torus_->holds(from) && (torus_->holds(to) || torus_->is_within_laps(to))),
                 "the save holds trail outside its arena")) {
      return;
    }
    chunk.has_long_pause = chunk.has_long_pause || end_time < 0;
    chunk.append(to, end_time);
  }

  /// `limit` is the start of the next chunk, or the clock.
  static bool are_times_in_order(const Chunk& chunk, Strict limit) noexcept {
    Strict epoch = chunk.start_time;
    float last = 0;
    for (unsigned i = 0; i < chunk.count && epoch <= limit; ++i) {
      const float end = chunk.end_times[i];
      if (end >= 0) {
        if (end < last || end > (limit - epoch).to_float()) return false;
        last = end;
      } else {
        // A long pause is rounded down, and the time before it to nearest.
        if (-Strict(double{end}) < Strict(double{last}) * (1 - 0x1p-21)) return false;
        epoch = epoch - double{end};
        last = 0;
      }
    }
    return epoch <= limit;
  }

  ByteReader in_;
  std::optional<Torus> torus_;
  Vector<bool> is_slot_taken_;
  float last_times_[Chunk::capacity] = {};
  PlayerState state_;  ///< Of the player or obstacle at hand, as are the next two.
  Vector<Chunk> chunks_;
  Vector<glm::vec2> points_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_SAVING_READER_HPP

// ---- playmath/trail/detail/saving/writer.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_SAVING_WRITER_HPP
#define PLAYMATH_TRAIL_DETAIL_SAVING_WRITER_HPP

// Writes the body of a save: state alone, in an order that no index or record number has a say in.

#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// `Out` is a ByteWriter or a ByteCounter.
template <class Out>
class Writer {
 public:
  explicit Writer(Out& out) noexcept : out_(out) {}

  void world(const Store& store) {
    const Trails& trails = store.trails();
    const Obstacles& obstacles = store.obstacles();
    arena(store.torus());
    out_.f64(trails.clock());
    out_.varint(store.registry().last_id());
    out_.varint(trails.records().size());
    out_.varint(obstacles.size());
    out_.varint(store.registry().vacant_slots().size());
    for (const std::uint32_t slot : store.registry().vacant_slots()) out_.varint(slot);
    for (const std::uint32_t record : trails.records()) {
      const PlayerState state = trails.state_of(record);
      name(state.id, state.profile.slot);
      out_.u64(state.digest);
      player(state, trails[record].chunk_count, [&](auto&& visit) { trails.for_each_chunk(record, visit); });
    }
    obstacles.for_each_record([&](std::uint32_t record) {
      name(obstacles[record].id, obstacles[record].slot);
      obstacle(obstacles, record);
    });
  }

  /// A player's times are those of a clock that reads 0.
  void player_or_obstacle(const Store& store, Named named) {
    arena(store.torus());
    out_.u8(named.player == none ? 1 : 0);
    if (named.player == none) return obstacle(store.obstacles(), named.obstacle);
    const Trails& trails = store.trails();
    const ClockChange change{trails.clock(), 0};
    PlayerState state = trails.state_of(named.player);
    state.cut_time = change.moved(state.cut_time);
    player(state, trails[named.player].chunk_count, [&](auto&& visit) {
      trails.for_each_chunk(named.player, [&](const Chunk& chunk, float half_width) {
        Chunk moved = chunk;
        change.move(moved, chunk.next != none ? &trails.chunks()[chunk.next] : nullptr);
        visit(moved, half_width);
      });
    });
  }

 private:
  void arena(const Torus* torus) {
    out_.u8(torus != nullptr ? 1 : 0);
    if (torus == nullptr) return;
    point(torus->arena().lower);
    point(torus->arena().upper);
  }

  /// each_chunk(visit) calls visit(chunk, half_width) from the tail on.
  template <class EachChunk>
  void player(const PlayerState& state, std::size_t chunk_count, const EachChunk& each_chunk) {
    style(state.profile.style);
    if (state.profile.style.self_grace) out_.f32(state.profile.styled_half_width);
    out_.f64(state.cut_arc);
    out_.f64(state.cut_time);
    out_.varint(chunk_count);
    float last_half_width = state.profile.style.half_width;
    std::size_t index = 0;
    each_chunk([&](const Chunk& chunk, float half_width) {
      const bool is_first = index++ == 0;
      const unsigned flags = (is_first || chunk.after_gap ? starts_anew : 0) |
                             (half_width != last_half_width ? changes_width : 0) |
                             (index == chunk_count && state.is_paused ? ends_in_pause : 0);
      out_.u8(static_cast<std::uint8_t>(chunk.count | flags));
      if ((flags & starts_anew) != 0) {
        point(chunk.point(0));
        out_.f64(chunk.start_arc);
      }
      if ((flags & changes_width) != 0) out_.f32(half_width);
      last_half_width = half_width;
      if (chunk.count != 0) segments(chunk);
    });
  }

  void obstacle(const Obstacles& obstacles, std::uint32_t record) {
    style(obstacles[record].style);
    std::size_t count = 0;
    obstacles.for_each_point(record, [&](glm::vec2) { ++count; });
    out_.varint(count);
    obstacles.for_each_point(record, [&](glm::vec2 each) { point(each); });
  }

  void point(glm::vec2 each) {
    out_.f32(each.x);
    out_.f32(each.y);
  }

  void name(Id id, std::uint32_t slot) {
    out_.varint(to_delta(static_cast<std::uint32_t>(id), last_id_));
    out_.varint(slot);
    last_id_ = static_cast<std::uint32_t>(id);
  }

  void style(const Style& given) {
    out_.u8(static_cast<std::uint8_t>(
        (given.head_radius ? has_head_radius : 0) | (given.self_grace ? has_self_grace : 0) |
        (given.max_length ? has_max_length : 0) | (given.max_age ? has_max_age : 0) |
        (given.hits_self ? can_hit_self : 0)));
    out_.f32(given.half_width);
    for (const std::optional<float>& number :
         {given.head_radius, given.self_grace, given.max_length, given.max_age}) {
      if (number) out_.f32(*number);
    }
    out_.varint(given.team);
    out_.varint(given.layers);
    out_.varint(~given.mask);
  }

  void segments(const Chunk& chunk) {
    const auto bits = [](float number) { return bit_cast<std::uint32_t>(number); };
    Out out = out_;  // A local one stays in registers, though the bytes that it writes may alias anything.
    out.f64(chunk.start_time);
    for (unsigned i = 0, count = chunk.count; i < count; ++i) {
      out.varint(to_delta(bits(chunk.x[i + 1]), bits(chunk.x[i])));
      out.varint(to_delta(bits(chunk.y[i + 1]), bits(chunk.y[i])));
      out.varint(to_delta(bits(chunk.end_times[i]), last_times_[i]));
      last_times_[i] = bits(chunk.end_times[i]);
    }
    out_ = out;
  }

  Out& out_;
  std::uint32_t last_id_ = 0;
  /// At a steady tick rate, chunk after chunk has the same.
  std::uint32_t last_times_[Chunk::capacity] = {};
};

inline auto world_body(const Store& store) noexcept {
  return [&store](auto& out) { Writer(out).world(store); };
}

inline auto player_body(const Store& store, Named named) noexcept {
  return [&store, named](auto& out) { Writer(out).player_or_obstacle(store, named); };
}

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_SAVING_WRITER_HPP

// ---- playmath/trail/detail/broad_phase/crowded_cells.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CROWDED_CELLS_HPP
#define PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CROWDED_CELLS_HPP

// Keeps a step linear when thousands of players share a cell and cannot hit each other.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tuple>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Whose an item is. The record is `none` for an obstacle.
struct Ownership {
  Group group;
  std::uint32_t record;
};

/// Scratch for one step in one grid. Once the searches of a cell have turned down as many entries as it has,
/// the entries are sorted by layers, team and owner, and later searches jump over the ranges that they cannot
/// hit.
class CrowdedCells {
 public:
  void clear() noexcept {
    if (crowds_.size() != 0) crowds_.clear();
    entries_.clear();
  }

  /// Calls visit(item) for the items that meet the box and that the mover owns or can hit. owner_of(item)
  /// gives an Ownership.
  template <class OwnerOf, class Visit>
  void search(const Grid& grid, std::uint32_t cell, CellBox box, const Rules& rules, std::uint32_t mover,
              const OwnerOf& owner_of, const Visit& visit) {
    Crowd& crowd = crowds_.find_or_insert(cell);
    if (crowd.size != 0) return search_sorted(crowd, box, rules, mover, visit);

    std::size_t lanes_in_cell = 0;
    grid.lists().for_each_bucket(cell, [&](const Bucket& bucket) {
      lanes_in_cell += Bucket::size;
      for (unsigned lanes = bucket.meeting(box); lanes != 0; lanes &= lanes - 1) {
        const std::uint32_t item = bucket.items[lowest_bit(lanes)];
        const Ownership owner = owner_of(item);
        if (owner.record == mover || rules.can_hit(owner.group)) {
          visit(item);
        } else {
          ++crowd.turned_down;
        }
      }
    });
    if (crowd.turned_down >= lanes_in_cell) sort_cell(grid, cell, crowd, owner_of);
  }

 private:
  struct Entry {
    Ownership owner;
    std::uint32_t item;
    CellBox box;
  };
  struct Crowd {
    std::size_t turned_down = 0;
    std::size_t first = 0;  ///< Its range of entries_, once it is sorted.
    std::size_t size = 0;
  };

  static bool by_layers(const Entry& a, const Entry& b) noexcept {
    return a.owner.group.layers < b.owner.group.layers;
  }
  static bool by_team(const Entry& a, const Entry& b) noexcept {
    return a.owner.group.team < b.owner.group.team;
  }
  static bool by_owner(const Entry& a, const Entry& b) noexcept {
    return std::tie(a.owner.group.layers, a.owner.group.team, a.owner.record) <
           std::tie(b.owner.group.layers, b.owner.group.team, b.owner.record);
  }

  template <class OwnerOf>
  void sort_cell(const Grid& grid, std::uint32_t cell, Crowd& crowd, const OwnerOf& owner_of) {
    crowd.first = entries_.size();
    grid.lists().for_each_bucket(cell, [&](const Bucket& bucket) {
      for (unsigned lanes = bucket.used_lanes; lanes != 0; lanes &= lanes - 1) {
        const unsigned lane = lowest_bit(lanes);
        entries_.push_back({owner_of(bucket.items[lane]), bucket.items[lane], bucket.boxes[lane]});
      }
    });
    crowd.size = entries_.size() - crowd.first;
    std::sort(entries_.data() + crowd.first, entries_.data() + entries_.size(), by_owner);
  }

  template <class Visit>
  void search_sorted(const Crowd& crowd, CellBox box, const Rules& rules, std::uint32_t mover,
                     const Visit& visit) const {
    const auto visit_range = [&](const Entry* entry, const Entry* range_end) {
      for (; entry != range_end; ++entry) {
        if (cell_boxes_meet(box, entry->box)) visit(entry->item);
      }
    };
    const Entry* const begin = entries_.data() + crowd.first;
    const Entry* const end = begin + crowd.size;
    const Entry own{{rules.group, mover}, none, no_cell_box};
    if (!rules.can_hit(rules.group)) {
      const auto range = std::equal_range(begin, end, own, by_owner);
      visit_range(range.first, range.second);
    }
    for (const Entry* first = begin; first != end && rules.mask != 0;) {
      const Entry* const last = std::upper_bound(first, end, *first, by_layers);
      if ((rules.mask & first->owner.group.layers) != 0) {
        const auto team = std::equal_range(first, last, own, by_team);
        visit_range(first, team.first);
        visit_range(rules.group.team == 0 ? team.first : team.second, last);
      }
      first = last;
    }
  }

  playmath::detail::CellTable<Crowd> crowds_;
  Vector<Entry> entries_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_BROAD_PHASE_CROWDED_CELLS_HPP

// ---- playmath/trail/detail/step/candidate_search.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_STEP_CANDIDATE_SEARCH_HPP
#define PLAYMATH_TRAIL_DETAIL_STEP_CANDIDATE_SEARCH_HPP

// The broad phase of a step: lists, for each head, the items of the two grids that it may touch.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Marks a candidate's item as the edge of an obstacle.
inline constexpr std::uint32_t edge_bit = 0x40000000U;

struct Candidate {
  const Player* mover;
  std::uint32_t item;
  Image image;
};

/// An item may be listed more than once.
class CandidateSearch {
 public:
  Vector<Candidate>& candidates() noexcept { return candidates_; }

  /// After the heads have moved.
  void begin(const Store& store) {
    candidates_.clear();
    trail_crowds_.clear();
    obstacle_crowds_.clear();
    if (const Torus* torus = store.torus()) {
      const Bounds extent = join(store.trails().index().extent(), store.obstacles().extent());
      const glm::dvec2 inset =
          to_dvec2(torus->size()) - 0x1p-20 * glm::dvec2((glm::max)(-extent.lower, extent.upper));
      interior_ = {glm::vec2(glm::dvec2(extent.upper) - inset), glm::vec2(glm::dvec2(extent.lower) + inset)};
    }
  }

  /// In the world itself, where most heads stay within one cell.
  PLAYMATH_DETAIL_ALWAYS_INLINE void gather_nearby_trails(const Trails& trails, const Player& mover) {
    const Grid& grid = trails.index().grid();
    if (mover.move_box == no_cell_box) return gather_across_cells(trails, mover);
    const Bucket* first = &grid.lists()[mover.proxy.cell];
    if (first->has_overflow) return gather_across_cells(trails, mover);
    const Harmless harmless = harmless_chunks(mover);
    const auto lanes_of = [&](const Bucket& bucket) {
      return bucket.meeting(mover.move_box) & ~bucket.holding_at(mover.proxy.place.lane, harmless.open) &
             ~bucket.holding_at(mover.closed_lane, harmless.closed);
    };
    // Two buckets at a time, since a branch on whether there is a second is mispredicted too often.
    for (std::uint32_t at = mover.proxy.cell;; first = &grid.lists()[at]) {
      const std::uint32_t has_second = first->next != none ? ~0U : 0U;
      const Bucket* second = &grid.lists()[(first->next & has_second) | (at & ~has_second)];
      for (std::uint32_t lanes = lanes_of(*first) | (lanes_of(*second) << 16U & has_second); lanes != 0;
           lanes &= lanes - 1) {
        const unsigned lane = lowest_bit(lanes);
        const std::uint32_t item = (lane < 16 ? first : second)->items[lane % 16];
        if (item != harmless.closed) add(trails, mover, item, {});
      }
      at = second->next;
      if (at == none) break;
    }
    if (grid.levels_in_use() > 1)
      gather_trails(trails, mover, {}, path_of(mover), grid.levels_in_use() & ~1U);
  }

  /// Obstacles, and all that lies across the seams.
  PLAYMATH_DETAIL_ALWAYS_INLINE void gather_the_rest(const Store& store, const Player& mover) {
    if (store.obstacles().size() != 0) gather_obstacles(store, mover, {}, path_of(mover));
    if (store.torus() == nullptr) return;
    const Bounds move = swept_box(mover.from, mover.head, mover.rules.head_radius);
    if (move.lower.x <= interior_.lower.x || move.lower.y <= interior_.lower.y ||
        move.upper.x >= interior_.upper.x || move.upper.y >= interior_.upper.y) {
      gather_across_seams(store, mover);
    }
  }

 private:
  /// Those of a head's two newest chunks that it surely cannot hit.
  struct Harmless {
    std::uint32_t open = none;
    std::uint32_t closed = none;
  };

  static SweptBox path_of(const Player& mover) noexcept {
    return {glm::dvec2(mover.from), glm::dvec2(mover.head) - glm::dvec2(mover.from),
            glm::dvec2(double{mover.rules.head_radius})};
  }

  /// Whether the head surely cannot hit what it has laid since the checkpoint. A self hit needs a stretch of
  /// path as long as the grace whose chord is within reach, and no stretch falls shorter of its chord than
  /// the whole path does.
  PLAYMATH_DETAIL_ALWAYS_INLINE static bool is_harmless(const Player& player,
                                                        const Checkpoint& since) noexcept {
    const auto path = static_cast<float>(player.arc - since.arc + 0x1p-47 * player.arc);
    const float least_chord = 1.0001F * path - player.rules.spare_grace;
    const glm::vec2 chord = player.head - since.point;
    return chord.x * chord.x + chord.y * chord.y >= least_chord * std::abs(least_chord);
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE static Harmless harmless_chunks(const Player& player) noexcept {
    if (is_harmless(player, player.closed)) return {player.open.chunk, player.closed.chunk};
    return {is_harmless(player, player.open) ? player.open.chunk : none, none};
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE void add(const Trails& trails, const Player& mover, std::uint32_t item,
                                         Image image) {
    if (!is_node(item)) trails.chunks()[item].prefetch_shape();
    append(mover, item, image);
  }

  /// Member by member: a processor cannot forward narrow stores to the wide load that would copy a temporary.
  PLAYMATH_DETAIL_ALWAYS_INLINE void append(const Player& mover, std::uint32_t item, Image image) {
    Candidate& candidate = candidates_.emplace_back();
    candidate.mover = &mover;
    candidate.item = item;
    candidate.image = image;
  }

  /// In the world itself, for a head without a proxy that covers its move.
  PLAYMATH_DETAIL_NEVER_INLINE void gather_across_cells(const Trails& trails, const Player& mover) {
    const Grid& grid = trails.index().grid();
    unsigned levels = grid.levels_in_use();
    if (trails.chunks()[mover.open.chunk].level == 0) {
      const Harmless harmless = harmless_chunks(mover);
      const std::size_t first = candidates_.size();
      const auto is_new = [&](std::uint32_t item) {
        return candidates_.size() > first + RecentItems::size ||
               std::none_of(candidates_.data() + first, candidates_.data() + candidates_.size(),
                            [&](const Candidate& each) { return each.item == item; });
      };
      grid.for_each_cell(0, bit_cast<Bounds>(swept_sides(mover.from, mover.head, mover.rules.head_radius)),
                         [&](std::uint32_t cell, CellBox box) {
                           search_cell(trails, mover, {}, cell, box, harmless, is_new);
                         });
      levels &= ~1U;
    }
    if (levels != 0) gather_trails(trails, mover, {}, path_of(mover), levels);
  }

  PLAYMATH_DETAIL_NEVER_INLINE void gather_trails(const Trails& trails, const Player& mover, Image image,
                                                  const SweptBox& path, unsigned levels) {
    const Harmless harmless = image == Image{} ? harmless_chunks(mover) : Harmless{};
    RecentItems recent;
    for_each_cell_near(trails.index().grid(), path, levels, [&](std::uint32_t cell, CellBox box) {
      search_cell(trails, mover, image, cell, box, harmless,
                  [&](std::uint32_t item) { return recent.add(item); });
    });
  }

  /// Leaves out the harmless items, and those that is_new(item) turns down.
  template <class IsNew>
  PLAYMATH_DETAIL_ALWAYS_INLINE void search_cell(const Trails& trails, const Player& mover, Image image,
                                                 std::uint32_t cell, CellBox box, Harmless harmless,
                                                 const IsNew& is_new) {
    const CellLists& lists = trails.index().grid().lists();
    const Bucket* bucket = &lists[cell];
    if (bucket->has_overflow) return search_crowded_cell(trails, mover, image, cell, box);
    for (;; bucket = &lists[bucket->next]) {
      for (unsigned lanes = bucket->meeting(box) & ~bucket->holding(harmless.open, harmless.closed);
           lanes != 0; lanes &= lanes - 1) {
        const std::uint32_t item = bucket->items[lowest_bit(lanes)];
        if (is_new(item)) add(trails, mover, item, image);
      }
      if (bucket->next == none) return;
    }
  }

  PLAYMATH_DETAIL_NEVER_INLINE void search_crowded_cell(const Trails& trails, const Player& mover,
                                                        Image image, std::uint32_t cell, CellBox box) {
    const auto owner_of = [&](std::uint32_t item) {
      const std::uint32_t owner = trails.first_chunk(item).owner;
      return Ownership{trails[owner].rules.group, owner};
    };
    trail_crowds_.search(trails.index().grid(), cell, box, mover.rules,
                         trails.chunks()[mover.open.chunk].owner, owner_of,
                         [&](std::uint32_t item) { append(mover, item, image); });
  }

  PLAYMATH_DETAIL_NEVER_INLINE void gather_obstacles(const Store& store, const Player& mover, Image image,
                                                     const SweptBox& path) {
    const Obstacles& obstacles = store.obstacles();
    const Grid& grid = obstacles.grid();
    const auto add_edge = [&](std::uint32_t item) {
      obstacles.edge(item).prefetch_shape();
      append(mover, item | edge_bit, image);
    };
    const auto owner_of = [&](std::uint32_t item) { return Ownership{obstacles.edge(item).group, none}; };
    for_each_cell_near(grid, path, grid.levels_in_use(), [&](std::uint32_t cell, CellBox box) {
      if (grid.lists()[cell].has_overflow) {
        return obstacle_crowds_.search(grid, cell, box, mover.rules, 0, owner_of, add_edge);
      }
      grid.lists().for_each_bucket(cell, [&](const Bucket& bucket) {
        for (unsigned lanes = bucket.meeting(box); lanes != 0; lanes &= lanes - 1) {
          add_edge(bucket.items[lowest_bit(lanes)]);
        }
      });
    });
  }

  PLAYMATH_DETAIL_NEVER_INLINE void gather_across_seams(const Store& store, const Player& mover) {
    const Trails& trails = store.trails();
    const SweptBox path = path_of(mover);
    for_each_image(*store.torus(), trails.index().extent(), path, never,
                   [&](Image image, const SweptBox& part) {
                     if (image != Image{})
                       gather_trails(trails, mover, image, part, trails.index().grid().levels_in_use());
                   });
    for_each_image(*store.torus(), store.obstacles().extent(), path, never,
                   [&](Image image, const SweptBox& part) {
                     if (image != Image{}) gather_obstacles(store, mover, image, part);
                   });
  }

  Vector<Candidate> candidates_;
  CrowdedCells trail_crowds_;
  CrowdedCells obstacle_crowds_;
  Bounds interior_;  ///< No other image reaches into it.
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STEP_CANDIDATE_SEARCH_HPP

// ---- playmath/trail/detail/step/encounters.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_STEP_ENCOUNTERS_HPP
#define PLAYMATH_TRAIL_DETAIL_STEP_ENCOUNTERS_HPP

// The narrow phase of a step: turns one head's candidates into one hit for each owner that it touches.

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

class Encounters {
 public:
  void begin(const Store& store) {
    if (encounters_.empty()) encounters_.resize(16);
    by_player_.resize(store.trails().record_limit());
    by_obstacle_.resize(store.obstacles().record_limit());
  }

  /// Calls report(hit) by rising owner. The candidates are all of one mover's, and may be reordered.
  template <class Report>
  PLAYMATH_DETAIL_ALWAYS_INLINE void find_hits(const Store& store, const Period& period,
                                               Span<Candidate> candidates, Report&& report) {
    count_ = 0;
    const Player& mover = *candidates[0].mover;
    if (may_have_scribble(store.trails(), candidates))
      candidates = cast_at_scribbles(store, period, candidates);
    for (const Candidate& candidate : candidates) examine(store, period, candidate, false);

    const Span<Encounter> met(encounters_.data(), count_);
    if (met.size() > 1) {
      std::sort(met.begin(), met.end(),
                [](const Encounter& a, const Encounter& b) { return a.owner < b.owner; });
    }
    for (const Encounter& encounter : met) {
      if (encounter.is_hit()) report(hit_of(store, mover, encounter));
    }
  }

  /// How many hits find_hits would report.
  PLAYMATH_DETAIL_NEVER_INLINE std::size_t count_hits(const Store& store, const Period& period,
                                                      Span<Candidate> candidates) {
    count_ = 0;
    for (const Candidate& candidate : candidates) examine(store, period, candidate, true);
    return static_cast<std::size_t>(std::count_if(encounters_.data(), encounters_.data() + count_,
                                                  [](const Encounter& each) { return each.is_hit(); }));
  }

 private:
  /// What the mover has met of one owner.
  struct Encounter {
    Id owner;
    const Player* player;  ///< Null for an obstacle.
    Touch touch;
    Strict head_time = never;
    Image head_image;
    std::uint32_t chunk_count = 0;  ///< Among the candidates, where that may matter.

    /// The other members mean nothing while these times are `never`.
    void restart(Id new_owner, const Player* new_player) noexcept {
      owner = new_owner;
      player = new_player;
      touch.time = head_time = never;
      chunk_count = 0;
    }

    bool is_hit() const noexcept { return head_time <= 1 || touch.exists(); }
  };

  static bool may_have_scribble(const Trails& trails, Span<const Candidate> candidates) noexcept {
    return candidates.size() > ScribbleCast::exact_chunks ||
           (trails.index().has_trees() &&
            std::any_of(candidates.begin(), candidates.end(),
                        [](const Candidate& each) { return is_node(each.item); }));
  }

  static Strict2 motion_of(const Player& player) noexcept {
    return Strict2(player.head) - Strict2(player.from);
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE static SweptDisc head_of(const Store& store, const Player& mover,
                                                         Image image) noexcept {
    const Strict radius = double{mover.rules.head_radius};
    return {store.seen_from(image, Strict2(mover.from)), motion_of(mover), radius, radius, image};
  }

  /// `index` is where the owner's encounter was last, which may have been another mover's.
  PLAYMATH_DETAIL_ALWAYS_INLINE Encounter& encounter_with(Id owner, const Player* player,
                                                          std::uint32_t& index) {
    if (index >= count_ || encounters_[index].owner != owner) {
      if (count_ == encounters_.size()) encounters_.resize(2 * encounters_.size());
      index = count_++;
      encounters_[index].restart(owner, player);
    }
    return encounters_[index];
  }

  /// Null if the candidate is an edge, or if the mover cannot hit it.
  PLAYMATH_DETAIL_ALWAYS_INLINE Encounter* trail_encounter(const Trails& trails, const Candidate& candidate) {
    if ((candidate.item & edge_bit) != 0) return nullptr;
    const std::uint32_t record = trails.first_chunk(candidate.item).owner;
    const Player& owner = trails[record];
    if (&owner != candidate.mover && !candidate.mover->rules.can_hit(owner.rules.group)) return nullptr;
    return &encounter_with(owner.id, &owner, by_player_[record]);
  }

  static void cast_at_head(const SweptDisc& disc, Encounter& encounter) noexcept {
    const Player& owner = *encounter.player;
    const Strict time = time_to_point(disc.from - Strict2(owner.from), disc.motion - motion_of(owner),
                                      disc.radius + double{owner.rules.head_radius});
    if (time < encounter.head_time || (time <= encounter.head_time && disc.image < encounter.head_image)) {
      encounter.head_time = time;
      encounter.head_image = disc.image;
    }
  }

  /// Tree nodes come up only when any contact will do.
  PLAYMATH_DETAIL_ALWAYS_INLINE void examine(const Store& store, const Period& period,
                                             const Candidate& candidate, bool any_will_do) {
    const Trails& trails = store.trails();
    Encounter* const encounter = trail_encounter(trails, candidate);
    if (encounter == nullptr) {
      if ((candidate.item & edge_bit) != 0) examine_edge(store, candidate);
      return;
    }
    const SweptDisc disc = head_of(store, *candidate.mover, candidate.image);
    const bool is_own = encounter->player == candidate.mover;
    if (candidate.item == encounter->player->open.chunk && !is_own) cast_at_head(disc, *encounter);
    if (any_will_do ? encounter->is_hit() : encounter->head_time <= 0) return;
    const TrailCast cast(trails, period, disc, *encounter->player, is_own);
    if (any_will_do) {
      ScribbleCast scribble(cast);
      scribble.visit(candidate.item);
      encounter->touch = scribble.best();
    } else {
      const Cutoff cutoff = encounter->touch.cutoff(disc);
      cast.cast(trails.chunks()[candidate.item], disc.path_until(cutoff.time), cutoff.radius,
                encounter->touch);
    }
  }

  PLAYMATH_DETAIL_NEVER_INLINE void examine_edge(const Store& store, const Candidate& candidate) {
    const Edge& edge = store.obstacles().edge(candidate.item & ~edge_bit);
    if (!candidate.mover->rules.can_hit(edge.group)) return;
    Touch touch;
    cast_at_edge(store.trails(), head_of(store, *candidate.mover, candidate.image), edge, touch);
    if (!touch.exists()) return;
    keep_better(store.trails(), touch, encounter_with(edge.id, nullptr, by_obstacle_[edge.record]).touch);
  }

  /// Deals with the owners that have too many chunks among the candidates, and returns the other candidates.
  PLAYMATH_DETAIL_NEVER_INLINE Span<Candidate> cast_at_scribbles(const Store& store, const Period& period,
                                                                 Span<Candidate> candidates) {
    const Trails& trails = store.trails();
    for (const Candidate& candidate : candidates) {
      Encounter* const encounter = trail_encounter(trails, candidate);
      if (encounter != nullptr)
        encounter->chunk_count += is_node(candidate.item) ? ScribbleCast::exact_chunks + 1 : 1;
    }
    scribbled_.clear();
    std::size_t kept = 0;
    for (const Candidate& candidate : candidates) {
      Encounter* const encounter = trail_encounter(trails, candidate);
      if (encounter != nullptr && encounter->chunk_count > ScribbleCast::exact_chunks) {
        scribbled_.push_back(
            {encounter, &trails.first_chunk(candidate.item), candidate.item, candidate.image});
      } else {
        candidates[kept++] = candidate;
      }
    }
    std::sort(scribbled_.begin(), scribbled_.end(), [&](const Scribbled& a, const Scribbled& b) {
      if (a.encounter != b.encounter) return a.encounter < b.encounter;
      return a.image != b.image ? a.image < b.image : trails.is_newer(*a.first_chunk, *b.first_chunk);
    });

    const Player& mover = *candidates[0].mover;
    for (auto next = scribbled_.begin(); next != scribbled_.end();) {
      Encounter& encounter = *next->encounter;
      const SweptDisc disc = head_of(store, mover, next->image);
      const bool is_own = encounter.player == &mover;
      if (next->item == encounter.player->open.chunk && !is_own) cast_at_head(disc, encounter);
      const TrailCast cast(trails, period, disc, *encounter.player, is_own);
      ScribbleCast scribble(cast);
      for (std::uint32_t last = none;
           next != scribbled_.end() && next->encounter == &encounter && next->image == disc.image; ++next) {
        if (next->item != last && encounter.head_time > 0) scribble.visit(next->item);
        last = next->item;
      }
      keep_better(trails, scribble.best(), encounter.touch);
    }
    return candidates.first(kept);
  }

  static Hit hit_of(const Store& store, const Player& mover, const Encounter& encounter) noexcept {
    // A head and the tip of its trail are often one circle, reached by two roundings.
    constexpr double tie = 1e-9;
    const Touch& touch = encounter.touch;
    const Player* owner = encounter.player;
    Hit hit{mover.id, encounter.owner};
    if (encounter.head_time <= 1 && encounter.head_time <= touch.time + tie) {
      const Strict time = encounter.head_time;
      const SweptDisc disc = head_of(store, mover, encounter.head_image);
      const Strict2 point = Strict2(owner->from) + motion_of(*owner) * time;
      hit.kind = Kind::head_on;
      hit.time = time.to_float();
      hit.point = store.brought_in(point);
      hit.normal = contact_normal(disc.at(time) - point, disc.motion - motion_of(*owner),
                                  mover.id < owner->id ? -1.0F : 1.0F);
      hit.laid_time = owner->head != owner->from ? hit.time : 0;
      hit.behind_head = ((1 - time) * (Strict(owner->arc) - owner->from_arc)).to_float();
      return hit;
    }
    const SweptDisc disc = head_of(store, mover, touch.image);
    const Strict2 point = touch.point();
    hit.kind = owner == nullptr ? Kind::obstacle : owner == &mover ? Kind::self : Kind::trail;
    hit.time = touch.time.to_float();
    hit.point = store.brought_in(point);
    hit.normal = contact_normal(disc.at(touch.time) - point, disc.motion, 1);
    if (owner != nullptr && owner->drew && touch.chunk->next == none &&
        touch.segment + 1 == touch.chunk->count) {
      hit.laid_time = magnitude(lesser(touch.along, touch.time)).to_float();
    }
    hit.behind_head = touch.behind_head(store.trails());
    return hit;
  }

  struct Scribbled {
    Encounter* encounter;
    const Chunk* first_chunk;
    std::uint32_t item;
    Image image;
  };

  Vector<Encounter> encounters_;  ///< The first count_ are those of the mover at hand.
  std::uint32_t count_ = 0;
  Vector<std::uint32_t> by_player_;  ///< By record, an index of encounters_.
  Vector<std::uint32_t> by_obstacle_;
  Vector<Scribbled> scribbled_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STEP_ENCOUNTERS_HPP

// ---- playmath/trail/detail/step/move_order.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_STEP_MOVE_ORDER_HPP
#define PLAYMATH_TRAIL_DETAIL_STEP_MOVE_ORDER_HPP

// Checks a step's moves, and gives each head one.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

class MoveOrder {
 public:
  /// A move for each head by rising id, in the given span or in this object. A head that had none stands
  /// still.
  Result<Span<const Move>> arrange(const Store& store, Span<const Move> moves) {
    const Trails& trails = store.trails();
    // Whatever the moves, so that the first step with a head left out does not allocate.
    move_of_.reserve(trails.records().capacity());
    ordered_.reserve(trails.records().capacity());
    if (is_arranged(store, moves)) return moves;
    if (const Result<void> assigned = assign(store, moves); !assigned) return assigned.error();
    ordered_.resize(trails.records().size());
    Move* next = ordered_.data();
    for (const std::uint32_t record : trails.records()) {
      *next++ = move_of_[record] != nullptr ? *move_of_[record]
                                            : Move{trails[record].id, trails[record].head, false};
    }
    return Span<const Move>(ordered_);
  }

 private:
  static bool is_within_laps(const Torus* torus, glm::vec2 point) noexcept {
    return torus == nullptr || torus->holds(point) || torus->is_within_laps(point);
  }

  static bool is_arranged(const Store& store, Span<const Move> moves) noexcept {
    const Vector<Id>& ids = store.trails().ids();
    const Torus* torus = store.torus();
    return std::equal(moves.begin(), moves.end(), ids.begin(), ids.end(), [torus](const Move& move, Id id) {
      return move.id == id && is_in_range(move.to) && is_within_laps(torus, move.to);
    });
  }

  Result<void> assign(const Store& store, Span<const Move> moves) {
    const Trails& trails = store.trails();
    move_of_.resize(trails.record_limit());
    for (const std::uint32_t record : trails.records()) move_of_[record] = nullptr;
    const Span<const Id> ids(trails.ids());
    std::size_t rank = 0;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const Move& move = moves[i];
      // Moves that come by rising id need no look-up.
      while (rank < ids.size() && ids[rank] < move.id) ++rank;
      const std::uint32_t record =
          rank < ids.size() && ids[rank] == move.id ? trails.records()[rank++] : store.find(move.id).player;
      if (record == none) return store.find(move.id).exists() ? not_a_head(i) : stale_id(i);
      if (!is_in_range(move.to)) return bad_position(move.to, i);
      if (!is_within_laps(store.torus(), move.to)) return too_many_laps(i);
      if (move_of_[record] != nullptr) {
        return Error{ErrorCode::repeated, "two moves have the same id; give each head one move per step", i};
      }
      move_of_[record] = &move;
    }
    return {};
  }

  Vector<const Move*> move_of_;  ///< By record.
  Vector<Move> ordered_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STEP_MOVE_ORDER_HPP

// ---- playmath/trail/detail/step/stepper.hpp

#ifndef PLAYMATH_TRAIL_DETAIL_STEP_STEPPER_HPP
#define PLAYMATH_TRAIL_DETAIL_STEP_STEPPER_HPP

// One step, in stages:
//
//   1. check the moves            nothing has changed yet
//   2. tune the cell size         now and then
//   3. advance every head         appends to the trails and their index
//   4. broad and narrow phase     in batches; with too many hits, stage 3 is taken back
//   5. settle                     moves the clock, brings heads back into the arena, drops expired chunks

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tuple>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Holds the last hits and scratch space, none of which belongs in a snapshot.
class Stepper {
 public:
  Result<Span<const Hit>> step(Store& store, Span<const Move> moves, float dt) {
    if (const Result<void> checked = check_dt(dt); !checked) return checked.error();
    const Result<Span<const Move>> ordered = order_.arrange(store, moves);
    if (!ordered) return ordered.error();
    store.prepare_step(*ordered);
    const Period period{store.trails().clock(), double{dt}, true};
    advance_heads(store, *ordered, period);
    if (!find_hits(store, period)) {
      take_back(store);
      return Error{
          ErrorCode::over_limit,
          "the step would give more than trail::max_hits (10 million) hits; spread the heads out, or part "
          "them with teams or masks"};
    }
    settle(store, period);
    return Span<const Hit>(hits_);
  }

 private:
  /// Heads are searched in batches, so that the chunks they find reach the cache before they are read.
  static constexpr std::size_t batch_size = 64;
  /// How many players ahead memory is asked for.
  static constexpr std::size_t lookahead = 8;

  /// A smaller world stays in the cache.
  static std::size_t prefetch_end(std::size_t players) noexcept {
    return players > 256 ? players - lookahead : 0;
  }

  PLAYMATH_DETAIL_NEVER_INLINE void advance_heads(Store& store, Span<const Move> moves,
                                                  const Period& period) {
    Roster& roster = store.trails().roster();
    Chains& chains = store.trails().chains();
    const Span<const std::uint32_t> records(roster.records());
    const Torus* torus = store.torus();
    const StepTime time(period.start, period.dt);
    const bool may_fail =
        std::uint64_t{records.size()} * (records.size() + store.obstacles().size()) > max_hits;
    undo_.resize(may_fail ? records.size() : 0);
    unsettled_.clear();
    unsettled_.reserve(roster.records().capacity());
    for (std::size_t i = 0, end = prefetch_end(records.size()); i < records.size(); ++i) {
      if (i < end) chains.prefetch_for_advance(roster[records[i + lookahead]]);
      Player& player = roster[records[i]];
      if (may_fail) undo_[i] = chains.undo_of(player);
      chains.advance(player, moves[i].to, moves[i].draw, time);
      bool is_outside = false;
      if (torus != nullptr) {
        chains.index().extend(swept_sides(player.from, player.head, player.margin));
        is_outside = !torus->holds(player.head);
      }
      if (is_outside || player.has_expired_chunk(time.end())) unsettled_.push_back(records[i]);
    }
  }

  /// Lists the candidates of some heads from this rank on, and gives the rank of the next.
  PLAYMATH_DETAIL_NEVER_INLINE std::size_t gather_batch(const Store& store, std::size_t rank) {
    const Trails& trails = store.trails();
    const Span<const std::uint32_t> records(trails.records());
    const bool is_plain = store.torus() == nullptr && store.obstacles().size() == 0;
    search_.candidates().clear();
    for (const std::size_t end = prefetch_end(records.size());
         rank < records.size() && search_.candidates().size() < batch_size; ++rank) {
      if (rank < end) trails.index().grid().prefetch_cell(trails[records[rank + lookahead]].proxy);
      search_.gather_nearby_trails(trails, trails[records[rank]]);
      if (!is_plain) search_.gather_the_rest(store, trails[records[rank]]);
    }
    return rank;
  }

  /// Calls visit(candidates) for each head that has any, by rising id, while that returns true.
  template <class Visit>
  PLAYMATH_DETAIL_ALWAYS_INLINE bool for_each_mover(const Store& store, Visit&& visit) {
    const Trails& trails = store.trails();
    Vector<Candidate>& candidates = search_.candidates();
    for (std::size_t next = 0; next < trails.records().size();) {
      next = gather_batch(store, next);
      Candidate* const end = candidates.data() + candidates.size();
      for (Candidate *first = candidates.data(), *last = first; first != end; first = last) {
        while (last != end && last->mover == first->mover) ++last;
        if (!visit(Span<Candidate>(first, static_cast<std::size_t>(last - first)))) return false;
      }
    }
    return true;
  }

  /// False if there are too many; the last step's hits are then intact.
  bool find_hits(const Store& store, const Period& period) {
    // Room for a busy step, so that the first one does not allocate.
    const std::size_t usual = store.trails().records().capacity() + 16;
    search_.begin(store);
    search_.candidates().reserve(4 * batch_size);
    encounters_.begin(store);
    first_hits_.reserve(usual);
    later_hits_.reserve(usual / 4);

    // Memory for far more hits than is usual is spent only once they have been counted.
    const std::size_t uncounted = (std::min)(65536 + 4 * store.trails().records().size(), max_hits);
    if (collect_hits(store, period, uncounted, first_hits_, later_hits_)) {
      // Movers come by rising id, so the hits at time 0, which are most, need no sorting.
      sort_hits(later_hits_);
      hits_.reserve(first_hits_.capacity());
      hits_.assign(first_hits_.begin(), first_hits_.end());
      hits_.insert(hits_.end(), later_hits_.begin(), later_hits_.end());
      return true;
    }
    const std::size_t count = count_hits(store, period);
    if (count > max_hits) return false;
    hits_.clear();
    hits_.reserve(count);
    collect_hits(store, period, max_hits, hits_, hits_);
    PLAYMATH_ASSERT(hits_.size() == count);
    sort_hits(hits_);
    return true;
  }

  /// Puts the hits at time 0 in one list and the rest in the other. False if it gave up past the limit.
  PLAYMATH_DETAIL_NEVER_INLINE bool collect_hits(const Store& store, const Period& period, std::size_t limit,
                                                 Vector<Hit>& first, Vector<Hit>& later) {
    first.clear();
    later.clear();
    std::size_t count = 0;
    return for_each_mover(store, [&](Span<Candidate> candidates) {
      encounters_.find_hits(store, period, candidates, [&](const Hit& hit) {
        (hit.time == 0 ? first : later).push_back(hit);
        ++count;
      });
      return count <= limit;
    });
  }

  /// Stops soon after max_hits.
  PLAYMATH_DETAIL_NEVER_INLINE std::size_t count_hits(const Store& store, const Period& period) {
    std::size_t count = 0;
    for_each_mover(store, [&](Span<Candidate> candidates) {
      count += encounters_.count_hits(store, period, candidates);
      return count <= max_hits;
    });
    return count;
  }

  static void sort_hits(Vector<Hit>& hits) {
    const auto is_before = [](const Hit& a, const Hit& b) {
      return std::tie(a.time, a.mover, a.owner) < std::tie(b.time, b.mover, b.owner);
    };
    if (!std::is_sorted(hits.begin(), hits.end(), is_before)) std::sort(hits.begin(), hits.end(), is_before);
  }

  void take_back(Store& store) const {
    const Vector<std::uint32_t>& records = store.trails().records();
    for (std::size_t i = 0; i < records.size(); ++i) {
      store.trails().chains().retreat(store.trails().roster()[records[i]], undo_[i]);
    }
    store.trails().rebuild_index(store.cell_size());
  }

  void settle(Store& store, const Period& period) const {
    Trails& trails = store.trails();
    trails.chains().set_clock((period.start + period.dt).value());
    for (const std::uint32_t record : unsettled_) {
      const glm::vec2 head = trails[record].head;
      if (store.torus() != nullptr && !store.torus()->holds(head)) {
        trails.jump(record, store.brought_in(Strict2(head)), false);
      }
      trails.drop_expired(record);
    }
  }

  Vector<Hit> hits_;
  Vector<Hit> first_hits_;
  Vector<Hit> later_hits_;
  MoveOrder order_;
  Vector<Chains::Undo> undo_;  ///< In the order of Trails::records, if there may be too many hits.
  Vector<std::uint32_t> unsettled_;
  CandidateSearch search_;
  Encounters encounters_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STEP_STEPPER_HPP

// ---- playmath/trail/world.hpp

#ifndef PLAYMATH_TRAIL_WORLD_HPP
#define PLAYMATH_TRAIL_WORLD_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <initializer_list>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail {

/// Heads, their trails, and obstacles. A head is a disc swept along its move and a trail is a chain of
/// capsules, so nothing tunnels; shapes that just touch have hit. A copy is a rollback snapshot.
///
/// Calls fail with ErrorCode::not_found, or give an empty optional, for a stale id and for an obstacle's
/// where they need a head; with not_finite for NaN or infinity; and with out_of_range beyond the limits in
/// style.hpp. A call that fails changes nothing.
class World {
  template <glm::length_t Size>
  using IfNotPlanar = std::enable_if_t<Size != 2>;

 public:
  /// An empty world with the default options.
  World() = default;

  /// Fails if the cell size or the wrapping arena is out of range.
  static Result<World> create(const Options& options = {}) {
    const Result<void> checked =
        detail::first_failure({detail::check_cell_size(options.cell_size), detail::check_wrap(options.wrap)});
    if (!checked) return checked.error();
    World world;
    world.store_ = detail::Store(options);
    return world;
  }

  /// A snapshot, without the last hits. It costs by what the source holds now.
  World(const World& other) { store_.copy_from(other.store_); }
  /// Allocates nothing if this world has held one as large.
  World& operator=(const World& other) {
    if (this != &other) store_.copy_from(other.store_);
    return *this;
  }
  /// Leaves the source empty.
  World(World&& other) noexcept { *this = std::move(other); }
  /// Leaves the source empty.
  World& operator=(World&& other) noexcept {
    store_ = std::exchange(other.store_, {});
    stepper_ = std::exchange(other.stepper_, {});
    return *this;
  }
  ~World() = default;

  /// A new head without a trail. A 3D game passes xz(position).
  Result<Id> add(glm::vec2 head, const Style& style = {}) {
    if (!detail::is_in_range(head)) return detail::bad_position(head);
    if (const Result<void> checked = detail::check_style(style, store_.torus()); !checked)
      return checked.error();
    return store_.add_player(head, style);
  }
  template <glm::length_t Size, class T, glm::qualifier Q, class = IfNotPlanar<Size>>
  Result<Id> add(glm::vec<Size, T, Q>, const Style& = {}) = delete;

  /// A wall along the line, or a disc around its one point, of the style's half_width. It never moves and
  /// hits nothing itself. To close a wall, repeat its first point. Error::index says which point is at fault.
  Result<Id> add_obstacle(Span<const glm::vec2> line, const Style& style = {}) {
    const Result<void> checked = detail::first_failure(
        {detail::check_line(line, store_.torus()), detail::check_style(style, store_.torus())});
    if (!checked) return checked.error();
    return store_.add_obstacle(style, [&](auto&& visit) {
      for (const glm::vec2 point : line) visit(point);
    });
  }
  template <glm::length_t Size, class T, glm::qualifier Q, class = IfNotPlanar<Size>>
  Result<Id> add_obstacle(std::initializer_list<glm::vec<Size, T, Q>>, const Style& = {}) = delete;

  /// Moves all heads at once over `dt` seconds; a head without a move stands still. Gives the first contact
  /// of each (mover, owner) pair, sorted by time, mover and owner. Heads that meet give a head_on each, which
  /// wins a tie with a trail hit. Trail can be hit from the moment it is laid to the moment it expires.
  ///
  /// The span lasts until the next step, assignment or shrink_to_fit; other calls leave it intact. A bad
  /// move, or one that repeats an id, fails the whole step, with its position in `moves` as Error::index.
  /// More than max_hits hits fail it with over_limit.
  Result<Span<const Hit>> step(Span<const Move> moves, float dt) & PLAYMATH_DETAIL_LIFETIMEBOUND {
    return stepper_.step(store_, moves, dt);
  }
  Result<Span<const Hit>> step(Span<const Move>, float) && = delete;

  /// Takes away the trail and leaves the head.
  Result<void> clear(Id id) {
    return edit(id, {}, [&](std::uint32_t record) { store_.trails().clear(record); });
  }

  /// Takes away a head with its trail, or an obstacle; the id becomes stale.
  Result<void> remove(Id id) {
    if (!contains(id)) return detail::stale_id();
    store_.remove(id);
    return {};
  }

  /// Takes away, once, the trail more than `length` behind the head. Hit::behind_head cuts a snake at the
  /// hit.
  Result<void> trim(Id id, float length) {
    return edit(id,
                detail::check_range(length, 0, detail::largest_float,
                                    "the length to keep must be finite and not negative"),
                [&](std::uint32_t record) { store_.trails().trim(record, length); });
  }

  /// Puts the head elsewhere, touching nothing on the way. The trail stays, with a gap of no length.
  Result<void> teleport(Id id, glm::vec2 to) {
    if (!detail::is_in_range(to)) return detail::bad_position(to);
    return edit(id, {}, [&](std::uint32_t record) {
      store_.trails().jump(record, store_.brought_in(detail::Strict2(to)), true);
    });
  }
  template <glm::length_t Size, class T, glm::qualifier Q, class = IfNotPlanar<Size>>
  Result<void> teleport(Id, glm::vec<Size, T, Q>) = delete;

  /// Takes effect at once, on the whole trail or obstacle. Raising a limit lets the trail grow; what has
  /// expired stays gone. The widths from set_half_width stay if the style's half_width is the present one.
  Result<void> set_style(Id id, const Style& style) {
    const Result<void> checked = detail::check_style(style, store_.torus());
    if (!is_obstacle(id)) {
      return edit(id, checked, [&](std::uint32_t record) { store_.trails().set_style(record, style); });
    }
    if (checked) store_.obstacles().set_style(store_.find(id).obstacle, style);
    return checked;
  }

  /// Changes the style's half_width for trail laid from now on, and for a head without a head_radius. The
  /// grace grows as far as the change needs, so that the head does not hit its own neck.
  Result<void> set_half_width(Id id, float half_width) {
    return edit(id, detail::check_half_width(half_width, store_.torus()),
                [&](std::uint32_t record) { store_.trails().set_half_width(record, half_width); });
  }

  /// Changes Options::cell_size, which no result depends on and no save holds, and rebuilds the index.
  Result<void> set_cell_size(std::optional<float> cell_size) {
    const Result<void> checked = detail::check_cell_size(cell_size);
    if (checked) store_.set_cell_size(cell_size);
    return checked;
  }

  /// Gives back spare and working memory, the last step's hits included. It changes no result.
  void shrink_to_fit() {
    detail::Store compact;
    compact.compact_from(store_);
    store_ = std::move(compact);
    stepper_ = {};
  }

  /// The number of heads.
  [[nodiscard]] std::size_t size() const noexcept { return store_.trails().records().size(); }

  /// The number of walls and discs.
  [[nodiscard]] std::size_t obstacle_count() const noexcept { return store_.obstacles().size(); }

  /// Whether the id names a head or an obstacle of this world.
  [[nodiscard]] bool contains(Id id) const noexcept { return store_.find(id).exists(); }

  /// False for a head, and for a stale id.
  [[nodiscard]] bool is_obstacle(Id id) const noexcept { return store_.find(id).obstacle != detail::none; }

  /// The sum of every step's dt, in seconds.
  [[nodiscard]] double clock() const noexcept { return store_.trails().clock(); }

  /// Options::wrap.
  [[nodiscard]] std::optional<Bounds> wrap() const noexcept {
    if (store_.torus() == nullptr) return std::nullopt;
    return store_.torus()->arena();
  }

  /// An index for the game's own arrays. It is below the most heads and obstacles that the world has held at
  /// once, stays the same while its holder exists, and passes to a later one after that.
  [[nodiscard]] std::optional<std::size_t> slot(Id id) const noexcept {
    const detail::Named named = store_.find(id);
    if (!named.exists()) return std::nullopt;
    return is_obstacle(id) ? store_.obstacles()[named.obstacle].slot
                           : store_.trails().profile(named.player).slot;
  }

  /// Where the head is; inside the arena if the world wraps.
  [[nodiscard]] std::optional<glm::vec2> head(Id id) const noexcept {
    const std::uint32_t record = store_.find(id).player;
    if (record == detail::none) return std::nullopt;
    return store_.trails()[record].head;
  }

  /// The style as it was given, with the latest half_width.
  [[nodiscard]] std::optional<Style> style(Id id) const noexcept {
    const detail::Named named = store_.find(id);
    if (!named.exists()) return std::nullopt;
    return is_obstacle(id) ? store_.obstacles()[named.obstacle].style
                           : store_.trails().profile(named.player).style;
  }

  /// The arc length from the tail to the head, gaps included, or that of a wall; 0 without a trail.
  [[nodiscard]] std::optional<float> length(Id id) const noexcept {
    if (!contains(id)) return std::nullopt;
    const detail::ArcRange arcs = detail::arc_range(store_, store_.find(id));
    return (arcs.head - arcs.tail).to_float();
  }

  /// Of all heads and obstacles, rising.
  [[nodiscard]] std::vector<Id> ids() const {
    std::vector<Id> all(size() + obstacle_count());
    *ids(all);
    return all;
  }

  /// Gives their number. A buffer shorter than size() + obstacle_count() fails with size_mismatch.
  Result<std::size_t> ids(Span<Id> out) const noexcept {
    if (out.size() < size() + obstacle_count()) return too_few_ids();
    Id* end = std::copy(store_.trails().ids().begin(), store_.trails().ids().end(), out.begin());
    store_.obstacles().for_each_record([&](std::uint32_t record) { *end++ = store_.obstacles()[record].id; });
    if (obstacle_count() != 0) std::sort(out.begin(), end);
    return size() + obstacle_count();
  }

  /// The ids whose head, trail or obstacle touches the rectangle, rising. The rectangle may reach across the
  /// seams of a wrapping arena. Empty for one that is inverted or not finite.
  [[nodiscard]] std::vector<Id> ids_in(Bounds rectangle) const {
    if (!detail::check_rectangle(rectangle)) return {};
    detail::Vector<Id> buffer(64);
    detail::IdSet found(buffer);
    detail::RectangleQuery::run(
        store_, rectangle, [&](Id id) { return found.has(id); },
        [&](Id id) {
          while (!found.add(id)) {
            buffer.resize(4 * buffer.size());
            found.move_to(buffer);
          }
        });
    return {buffer.data(), buffer.data() + found.sort()};
  }

  /// Gives their number, and uses the whole buffer as scratch. One that is too short fails with
  /// size_mismatch; size() + obstacle_count() always suffices.
  Result<std::size_t> ids_in(Bounds rectangle, Span<Id> out) const noexcept {
    if (const Result<void> checked = detail::check_rectangle(rectangle); !checked) return checked.error();
    detail::IdSet found(out);
    bool fits = true;
    detail::RectangleQuery::run(
        store_, rectangle, [&](Id id) { return !fits || found.has(id); },
        [&](Id id) { fits = found.add(id); });
    if (!fits) return too_few_ids();
    return found.sort();
  }

  /// What a disc would touch first on its way, with all heads and trails as they are now. Empty if nothing,
  /// and for a position out of range or a radius outside 0 to max_coordinate.
  [[nodiscard]] std::optional<Contact> sweep(glm::vec2 from, glm::vec2 to, float radius,
                                             const Filter& filter = {}) const noexcept {
    if (!detail::is_in_range(from) || !detail::is_in_range(to) || !detail::is_query_radius(radius) ||
        radius > max_coordinate) {
      return std::nullopt;
    }
    return detail::ShapeCast::sweep(store_, from, to, radius, filter);
  }
  template <class From = glm::vec2, class To = glm::vec2, playmath::detail::IfDropsZ<From, To> = 0>
  PLAYMATH_DETAIL_DROPS_Z std::optional<Contact> sweep(const From& from, const To& to, float radius,
                                                       const Filter& filter = {}) const noexcept {
    return sweep(playmath::detail::as_vec2(from), playmath::detail::as_vec2(to), radius, filter);
  }

  /// A sweep with a radius of 0.
  [[nodiscard]] std::optional<Contact> raycast(glm::vec2 from, glm::vec2 to,
                                               const Filter& filter = {}) const noexcept {
    return sweep(from, to, 0, filter);
  }
  template <class From = glm::vec2, class To = glm::vec2, playmath::detail::IfDropsZ<From, To> = 0>
  PLAYMATH_DETAIL_DROPS_Z std::optional<Contact> raycast(const From& from, const To& to,
                                                         const Filter& filter = {}) const noexcept {
    return raycast(playmath::detail::as_vec2(from), playmath::detail::as_vec2(to), filter);
  }

  /// The trail, head or obstacle whose edge is nearest, if that is within `max_distance`. Empty for a
  /// position out of range, or a distance that is negative or not finite.
  [[nodiscard]] std::optional<Contact> nearest(glm::vec2 point, float max_distance,
                                               const Filter& filter = {}) const noexcept {
    if (!detail::is_in_range(point) || !detail::is_query_radius(max_distance)) return std::nullopt;
    return detail::ShapeCast::nearest(store_, point, max_distance, filter);
  }
  template <class Point, playmath::detail::IfDropsZ<Point> = 0>
  PLAYMATH_DETAIL_DROPS_Z std::optional<Contact> nearest(const Point& point, float max_distance,
                                                         const Filter& filter = {}) const noexcept {
    return nearest(playmath::detail::as_vec2(point), max_distance, filter);
  }

  /// How many points `points` writes; 0 for a stale id.
  [[nodiscard]] std::size_t point_count(Id id) const noexcept {
    std::size_t count = 0;
    if (contains(id)) detail::for_each_point(store_, store_.find(id), [&](glm::vec2, bool) { ++count; });
    return count;
  }

  /// Writes the center line from tail to head, without repeated points, and gives their number: 0, or 2 and
  /// more, or 1 for a disc. Unless `after_gap` is empty, it gets a 1 for each point that a gap, a teleport or
  /// a seam leads to and a 0 for the others. A buffer shorter than point_count fails with size_mismatch.
  Result<std::size_t> points(Id id, Span<glm::vec2> out, Span<std::uint8_t> after_gap = {}) const noexcept {
    if (!contains(id)) return detail::stale_id();
    const std::size_t count = point_count(id);
    if (out.size() < count || (!after_gap.empty() && after_gap.size() < count)) {
      return Error{ErrorCode::size_mismatch, "a buffer is too short for the trail; size it with point_count"};
    }
    std::size_t index = 0;
    detail::for_each_point(store_, store_.find(id), [&](glm::vec2 point, bool starts_piece) {
      if (!after_gap.empty()) after_gap[index] = starts_piece && index != 0 ? 1 : 0;
      out[index++] = point;
    });
    return count;
  }

  /// How many vertices `ribbon` writes; 0 for a stale id or bad options.
  [[nodiscard]] std::size_t ribbon_size(Id id, const RibbonOptions& options = {}) const noexcept {
    if (!contains(id) || !detail::check_ribbon(options)) return 0;
    return detail::RibbonBuilder::build(store_, store_.find(id), options, nullptr);
  }

  /// Writes a trail or a wall as one counter-clockwise triangle strip from tail to head, with flat ends, and
  /// gives the number of vertices. A buffer shorter than ribbon_size fails with size_mismatch.
  Result<std::size_t> ribbon(Id id, Span<RibbonVertex> out,
                             const RibbonOptions& options = {}) const noexcept {
    const detail::Named named = store_.find(id);
    if (!named.exists()) return detail::stale_id();
    if (const Result<void> checked = detail::check_ribbon(options); !checked) return checked.error();
    if (!detail::RibbonBuilder::surely_fits(store_, named, out.size()) &&
        out.size() < ribbon_size(id, options)) {
      return Error{ErrorCode::size_mismatch,
                   "the buffer is too short for the ribbon; size it with ribbon_size"};
    }
    return detail::RibbonBuilder::build(store_, named, options, out.data());
  }

  /// For desync checks: worlds that were given the same calls have the same hash, in whatever order the moves
  /// of a step came. Equal hashes do not prove equal state; equal saves do. Its cost grows with the heads
  /// alone.
  [[nodiscard]] std::uint64_t hash() const noexcept { return detail::world_hash(store_); }

  /// A hash of what one player or obstacle is now, to find who differs between two peers. Its id, its slot,
  /// the clock and what has expired have no say. Its cost grows with the trail.
  [[nodiscard]] std::optional<std::uint64_t> hash_of(Id id) const noexcept {
    const detail::Named named = store_.find(id);
    if (!named.exists()) return std::nullopt;
    if (is_obstacle(id)) return store_.obstacles()[named.obstacle].hash;
    return detail::player_hash(store_.trails(), store_.trails()[named.player]);
  }

  /// The whole state, as bytes that are the same on every platform and that every later release can load.
  [[nodiscard]] std::vector<std::byte> save() const {
    return playmath::detail::save_to_vector(playmath::detail::SaveKind::world, detail::world_body(store_));
  }

  /// How many bytes `save` writes.
  [[nodiscard]] std::size_t save_size() const noexcept {
    return playmath::detail::save_size(detail::world_body(store_));
  }

  /// Gives the number of bytes written. A buffer shorter than save_size fails with size_mismatch.
  Result<std::size_t> save(Span<std::byte> out) const noexcept {
    return playmath::detail::save_to_buffer(playmath::detail::SaveKind::world, detail::world_body(store_),
                                            out);
  }

  /// A world that plays on exactly as the saved one. The bytes may be anything: it fails with corrupt or
  /// unsupported, in time and memory that follow their length.
  static Result<World> load(Span<const std::byte> bytes) {
    World world;
    if (const Result<void> read = detail::Reader::load_world(bytes, world.store_); !read) return read.error();
    return world;
  }

  /// One player with its style, trail, gaps, widths and ages, or one obstacle, for load_player.
  Result<std::vector<std::byte>> save_player(Id id) const {
    if (!contains(id)) return detail::stale_id();
    return playmath::detail::save_to_vector(playmath::detail::SaveKind::player,
                                            detail::player_body(store_, store_.find(id)));
  }

  /// How many bytes save_player writes; 0 for a stale id.
  [[nodiscard]] std::size_t save_size(Id id) const noexcept {
    return contains(id) ? playmath::detail::save_size(detail::player_body(store_, store_.find(id))) : 0;
  }

  /// Gives the number of bytes written. A buffer shorter than save_size(id) fails with size_mismatch.
  Result<std::size_t> save_player(Id id, Span<std::byte> out) const noexcept {
    if (!contains(id)) return detail::stale_id();
    return playmath::detail::save_to_buffer(playmath::detail::SaveKind::player,
                                            detail::player_body(store_, store_.find(id)), out);
  }

  /// Adds what save_player wrote, under a new id, with its trail as old as it was then. Fails as `load` does,
  /// and with unsupported if the two worlds do not wrap alike.
  Result<Id> load_player(Span<const std::byte> bytes) { return detail::Reader::load_one(bytes, store_); }

 private:
  static Error too_few_ids() noexcept {
    return {ErrorCode::size_mismatch,
            "the buffer is too short for the ids; size() + obstacle_count() suffices"};
  }

  template <class Change>
  Result<void> edit(Id id, const Result<void>& checked, Change&& change) {
    const detail::Named named = store_.find(id);
    if (named.player == detail::none) return named.exists() ? detail::not_a_head() : detail::stale_id();
    if (checked) change(named.player);
    return checked;
  }

  detail::Store store_;
  detail::Stepper stepper_;
};

}  // namespace trail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_WORLD_HPP

// ---- playmath/trail.hpp

#ifndef PLAYMATH_TRAIL_HPP
#define PLAYMATH_TRAIL_HPP

// Hit detection for games in which heads leave trails: Paper.io, Tron, Kurve, snake. A trail::World moves all
// heads at once and reports who touched what, and when; the game decides who dies.

#endif  // PLAYMATH_TRAIL_HPP

// NOLINTEND
// clang-format on
