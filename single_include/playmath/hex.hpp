// playmath 1.1.0: hex.hpp, standalone. It needs C++17 and GLM.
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

// ---- playmath/hex/tile.hpp

#ifndef PLAYMATH_HEX_TILE_HPP
#define PLAYMATH_HEX_TILE_HPP

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>  // the lightest header that declares std::hash

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

/// The largest |q| and |r| that layouts, tile sets and shapes take. Within it no tile arithmetic overflows.
inline constexpr int max_tile_coordinate = 1 << 28;

/// A tile in axial coordinates, or a step between tiles. The conventions are those of Red Blob Games' guide
/// to hexagonal grids. Tiles sort row by row, and std::hash takes them.
struct Tile {
  int q = 0;  ///< Counts along a row of pointy tiles, and is the column of a flat one.
  int r = 0;  ///< Is the row of a pointy tile, and counts along a column of flat ones.

  /// The third cube coordinate: q + r + s is 0.
  [[nodiscard]] constexpr int s() const noexcept { return -q - r; }

  friend constexpr Tile operator+(Tile a, Tile b) noexcept { return {a.q + b.q, a.r + b.r}; }
  friend constexpr Tile operator-(Tile a, Tile b) noexcept { return {a.q - b.q, a.r - b.r}; }
  friend constexpr Tile operator*(Tile step, int times) noexcept { return {step.q * times, step.r * times}; }
  friend constexpr bool operator==(Tile a, Tile b) noexcept { return a.q == b.q && a.r == b.r; }
  friend constexpr bool operator!=(Tile a, Tile b) noexcept { return !(a == b); }
  friend constexpr bool operator<(Tile a, Tile b) noexcept { return a.r != b.r ? a.r < b.r : a.q < b.q; }
};

/// The steps to the six neighbors. On a screen with +Y down they run counter-clockwise.
inline constexpr std::array<Tile, 6> directions{{{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}}};

/// The tile one step away. Any direction counts modulo 6, so `direction - 1` is always a turn.
[[nodiscard]] constexpr Tile neighbor(Tile tile, int direction) noexcept {
  return tile + directions[static_cast<std::size_t>((direction % 6 + 6) % 6)];
}

/// The six tiles one step away, in the order of `directions`.
[[nodiscard]] constexpr std::array<Tile, 6> neighbors(Tile tile) noexcept {
  std::array<Tile, 6> tiles = directions;
  for (Tile& step : tiles) step = tile + step;
  return tiles;
}

/// The fewest steps from one tile to the other, or INT_MAX if that is more.
[[nodiscard]] constexpr int distance(Tile from, Tile to) noexcept {
  const std::int64_t q = std::int64_t{to.q} - from.q;
  const std::int64_t r = std::int64_t{to.r} - from.r;
  const std::int64_t steps = ((q < 0 ? -q : q) + (r < 0 ? -r : r) + (q + r < 0 ? -q - r : q + r)) / 2;
  return steps < INT32_MAX ? static_cast<int>(steps) : INT32_MAX;
}

/// The tile turned about `center` by sixths of a turn, each of which takes direction i to direction i + 1.
template <class = void>  // So that a caller's own function of this common name wins, and is not ambiguous.
[[nodiscard]] constexpr Tile rotate(Tile tile, int sixths, Tile center = {}) noexcept {
  Tile offset = tile - center;
  for (int left = (sixths % 6 + 6) % 6; left > 0; --left) offset = {-offset.s(), -offset.q};
  return center + offset;
}

/// A cube coordinate.
enum class Axis {
  q,  ///< Tile::q.
  r,  ///< Tile::r.
  s,  ///< Tile::s, which is -q - r.
};

/// The tile's mirror image about `center` that keeps one coordinate and swaps the other two. The mirror runs
/// through two corners of `center`; half a turn more gives those through the middles of its edges.
[[nodiscard]] constexpr Tile reflect(Tile tile, Axis kept, Tile center = {}) noexcept {
  const Tile offset = tile - center;
  if (kept == Axis::q) return center + Tile{offset.q, offset.s()};
  if (kept == Axis::r) return center + Tile{offset.s(), offset.r};
  return center + Tile{offset.r, offset.q};
}

/// How a map editor staggers its grid: which rows (pointy tiles) or columns (flat tiles) are pushed half a
/// tile toward higher coordinates. Tiled's stagger axis Y gives the first two and X the others, by its
/// stagger index. Unity's point-top tilemap is odd_r; its flat-top one is odd_q, with a cell's y as the
/// column.
enum class Stagger {
  odd_r,   ///< Pointy tiles, with the odd rows pushed.
  even_r,  ///< Pointy tiles, with the even rows pushed.
  odd_q,   ///< Flat tiles, with the odd columns pushed.
  even_q,  ///< Flat tiles, with the even columns pushed.
};

/// A tile's column and row in a map editor. Either may be negative.
struct Offset {
  int column = 0;  ///< Rises toward +X.
  int row = 0;     ///< Rises toward +Y.

  friend constexpr bool operator==(Offset a, Offset b) noexcept {
    return a.column == b.column && a.row == b.row;
  }
  friend constexpr bool operator!=(Offset a, Offset b) noexcept { return !(a == b); }
};

namespace detail {

constexpr bool staggers_rows(Stagger stagger) noexcept {
  return stagger == Stagger::odd_r || stagger == Stagger::even_r;
}

/// Half the number of a row or column, rounded down where the odd ones are pushed and up where the even are.
constexpr int drift_of(int line, Stagger stagger) noexcept {
  const bool rounds_up = stagger == Stagger::even_r || stagger == Stagger::even_q;
  return line / 2 + (rounds_up ? static_cast<int>(line % 2 > 0) : -static_cast<int>(line % 2 < 0));
}

constexpr bool is_in_range(Tile tile) noexcept {
  return tile.q >= -max_tile_coordinate && tile.q <= max_tile_coordinate && tile.r >= -max_tile_coordinate &&
         tile.r <= max_tile_coordinate;
}

}  // namespace detail

/// Where a map editor keeps the tile.
[[nodiscard]] constexpr Offset to_offset(Tile tile, Stagger stagger) noexcept {
  if (detail::staggers_rows(stagger)) return {tile.q + detail::drift_of(tile.r, stagger), tile.r};
  return {tile.q, tile.r + detail::drift_of(tile.q, stagger)};
}

/// The tile that a map editor keeps there.
[[nodiscard]] constexpr Tile from_offset(Offset offset, Stagger stagger) noexcept {
  if (detail::staggers_rows(stagger))
    return {offset.column - detail::drift_of(offset.row, stagger), offset.row};
  return {offset.column, offset.row - detail::drift_of(offset.column, stagger)};
}

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

/// Lets a Tile be the key of an unordered container.
template <>
struct std::hash<playmath::hex::Tile> {
  /// Every bit of it depends on both coordinates.
  std::size_t operator()(playmath::hex::Tile tile) const noexcept {
    const std::uint64_t q = static_cast<std::uint32_t>(tile.q);
    return static_cast<std::size_t>(playmath::detail::mix((q << 32U) | static_cast<std::uint32_t>(tile.r)));
  }
};

#endif  // PLAYMATH_HEX_TILE_HPP

// ---- playmath/hex/detail/lattice.hpp

#ifndef PLAYMATH_HEX_DETAIL_LATTICE_HPP
#define PLAYMATH_HEX_DETAIL_LATTICE_HPP

#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

inline constexpr Error tile_out_of_range{ErrorCode::out_of_range,
                                         "a tile's q and r must be within hex::max_tile_coordinate of zero"};

/// Lattice coordinates are a = 2q + r and b = q + 2r. Every center and corner has whole ones, and a tile is
/// where a, b and a - b are each within 1 of its center's.
struct LatticePoint {
  std::int64_t a;
  std::int64_t b;
};

constexpr LatticePoint lattice_center(Tile tile) noexcept {
  return {2 * std::int64_t{tile.q} + tile.r, tile.q + 2 * std::int64_t{tile.r}};
}

/// From a tile's center to its corners, counter-clockwise.
inline constexpr LatticePoint corner_steps[6] = {{1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}, {0, -1}};

/// To the neighbor across each edge. Edge i runs from corner i to corner i + 1.
inline constexpr Tile edge_steps[6] = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}};

constexpr std::int64_t floor_divide(std::int64_t number, std::int64_t positive_divisor) noexcept {
  return number / positive_divisor - static_cast<std::int64_t>(number % positive_divisor < 0);
}

/// The tile at the lattice coordinates `scaled / unit`. A tie goes as if the point were nudged by a hair in q
/// and by two in r, the same way at every tile.
constexpr Tile tile_containing(LatticePoint scaled, std::int64_t unit) noexcept {
  const std::int64_t a = floor_divide(scaled.a, unit);
  const std::int64_t b = floor_divide(scaled.b, unit);
  const std::int64_t difference = floor_divide(scaled.a - scaled.b - 1, unit);
  return {static_cast<int>(floor_divide(a + difference + 2, 3)),
          static_cast<int>(floor_divide(b - difference + 1, 3))};
}

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_LATTICE_HPP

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

// ---- playmath/hex/shapes.hpp

#ifndef PLAYMATH_HEX_SHAPES_HPP
#define PLAYMATH_HEX_SHAPES_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

/// The most tiles in a shape or a TileSet. A range reaches it at a radius of 2,365.
inline constexpr std::size_t max_tiles = std::size_t{1} << 24U;

namespace detail {

inline Result<std::size_t> within_limit(std::int64_t count) noexcept {
  if (count <= std::int64_t{max_tiles}) return static_cast<std::size_t>(count);
  return Error{ErrorCode::over_limit, "the shape would have more tiles than hex::max_tiles"};
}

/// The number of tiles in a range if `filled`, and otherwise in a ring.
inline Result<std::size_t> tiles_around(Tile center, int radius, bool filled) noexcept {
  if (!is_in_range(center)) return tile_out_of_range;
  if (radius < 0) return Error{ErrorCode::out_of_range, "a radius in tiles cannot be negative"};
  const std::int64_t steps = (std::min)(radius, max_tile_coordinate);
  return within_limit(filled || radius == 0 ? 3 * steps * (steps + 1) + 1 : 6 * steps);
}

inline Result<std::size_t> tiles_between(Tile from, Tile to) noexcept {
  if (!is_in_range(from) || !is_in_range(to)) return tile_out_of_range;
  return within_limit(std::int64_t{distance(from, to)} + 1);
}

/// The number of tiles in a block of columns and rows, or of q and r, between two opposite corners.
inline Result<std::size_t> tiles_in_block(Tile one, Tile other) noexcept {
  if (!is_in_range(one) || !is_in_range(other)) return tile_out_of_range;
  const Tile size = other - one;
  return within_limit(std::int64_t{(std::max)(size.q, -size.q) + 1} * ((std::max)(size.r, -size.r) + 1));
}
inline Result<std::size_t> tiles_in_block(Offset one, Offset other) noexcept {
  return tiles_in_block(Tile{one.column, one.row}, Tile{other.column, other.row});
}

inline Result<std::size_t> tiles_in_triangle(Tile corner, int side) noexcept {
  if (!is_in_range(corner)) return tile_out_of_range;
  if (side < 0) return Error{ErrorCode::out_of_range, "a side in tiles cannot be negative"};
  return within_limit(side * (side + std::int64_t{1}) / 2);
}

inline Result<std::size_t> fitting(const Result<std::size_t>& count, Span<Tile> out) noexcept {
  if (!count || *count <= out.size()) return count;
  return Error{ErrorCode::size_mismatch, "the output is too short for the shape's tiles"};
}

template <class Fill>
Result<std::vector<Tile>> collected(const Result<std::size_t>& count, const Fill& fill) {
  if (!count) return count.error();
  std::vector<Tile> tiles(*count);
  static_cast<void>(fill(Span<Tile>(tiles)));
  return tiles;
}

}  // namespace detail

/// Writes the tiles exactly `radius` steps from `center` and returns their number: 6 * radius, or 1 for
/// radius 0. They start in direction 4 from the center, and each is next to the one before.
inline Result<std::size_t> ring(Tile center, int radius, Span<Tile> out) noexcept {
  const Result<std::size_t> count = detail::fitting(detail::tiles_around(center, radius, false), out);
  if (!count) return count;
  Tile tile = center + directions[4] * radius;
  out[0] = tile;
  std::size_t written = 0;
  for (const Tile step : directions) {
    for (int i = 0; i < radius; ++i, tile = tile + step) out[written++] = tile;
  }
  return count;
}

/// Writes the tiles within `radius` steps of `center`, by q and then by r, and returns their number:
/// 3 * radius * (radius + 1) + 1.
inline Result<std::size_t> range(Tile center, int radius, Span<Tile> out) noexcept {
  const Result<std::size_t> count = detail::fitting(detail::tiles_around(center, radius, true), out);
  if (!count) return count;
  std::size_t written = 0;
  for (int q = -radius; q <= radius; ++q) {
    for (int r = -radius - (std::min)(q, 0); r <= radius - (std::max)(q, 0); ++r)
      out[written++] = center + Tile{q, r};
  }
  return count;
}

/// Writes the tiles along the straight line between two centers, both included, and returns their number:
/// distance(from, to) + 1. The line back has the same tiles. For sight, use `can_see`.
inline Result<std::size_t> line(Tile from, Tile to, Span<Tile> out) noexcept {
  const Result<std::size_t> count = detail::fitting(detail::tiles_between(from, to), out);
  if (!count) return count;
  const std::int64_t steps = (std::max)(distance(from, to), 1);
  const detail::LatticePoint whole = detail::lattice_center(to - from);
  for (std::size_t i = 0; i < *count; ++i) {
    const auto done = static_cast<std::int64_t>(i);
    out[i] = from + detail::tile_containing({whole.a * done, whole.b * done}, steps);
  }
  return count;
}

/// Writes the tiles of `range` from the center outward, ring after ring, and returns their number.
inline Result<std::size_t> spiral(Tile center, int radius, Span<Tile> out) noexcept {
  const Result<std::size_t> count = detail::fitting(detail::tiles_around(center, radius, true), out);
  if (!count) return count;
  std::size_t written = 0;
  for (int steps = 0; steps <= radius; ++steps)
    written += *ring(center, steps, out.subspan(written, *count - written));
  return count;
}

/// Writes the tiles whose q and r lie between those of two opposite corners, both included, row by row, and
/// returns their number.
inline Result<std::size_t> parallelogram(Tile corner, Tile opposite, Span<Tile> out) noexcept {
  const Result<std::size_t> count = detail::fitting(detail::tiles_in_block(corner, opposite), out);
  if (!count) return count;
  std::size_t written = 0;
  for (int r = (std::min)(corner.r, opposite.r); r <= (std::max)(corner.r, opposite.r); ++r) {
    for (int q = (std::min)(corner.q, opposite.q); q <= (std::max)(corner.q, opposite.q); ++q)
      out[written++] = {q, r};
  }
  return count;
}

/// Writes the tiles of a map editor's columns and rows between two opposite corners, both included, and
/// returns their number. They come row by row, as editors store them.
inline Result<std::size_t> rectangle(Offset corner, Offset opposite, Stagger stagger,
                                     Span<Tile> out) noexcept {
  const Result<std::size_t> count =
      parallelogram({corner.column, corner.row}, {opposite.column, opposite.row}, out);
  if (!count) return count;
  for (Tile& tile : out.first(*count)) tile = from_offset({tile.q, tile.r}, stagger);
  return count;
}

/// Writes the triangle with `side` tiles along each side that opens from `corner` between `direction` and the
/// next one, and returns their number: side * (side + 1) / 2. They come by their distance from the corner.
inline Result<std::size_t> triangle(Tile corner, int side, int direction, Span<Tile> out) noexcept {
  const Result<std::size_t> count = detail::fitting(detail::tiles_in_triangle(corner, side), out);
  if (!count) return count;
  const Tile outward = neighbor({}, direction);
  const Tile sideways = rotate(outward, 2);
  std::size_t written = 0;
  for (int steps = 0; steps < side; ++steps) {
    for (int i = 0; i <= steps; ++i) out[written++] = corner + outward * steps + sideways * i;
  }
  return count;
}

/// The ring in a new vector.
inline Result<std::vector<Tile>> ring(Tile center, int radius) {
  return detail::collected(detail::tiles_around(center, radius, false),
                           [&](Span<Tile> out) { return ring(center, radius, out); });
}

/// The range in a new vector.
inline Result<std::vector<Tile>> range(Tile center, int radius) {
  return detail::collected(detail::tiles_around(center, radius, true),
                           [&](Span<Tile> out) { return range(center, radius, out); });
}

/// The line in a new vector.
inline Result<std::vector<Tile>> line(Tile from, Tile to) {
  return detail::collected(detail::tiles_between(from, to),
                           [&](Span<Tile> out) { return line(from, to, out); });
}

// The empty templates below let a caller's own functions of these common names win, and not be ambiguous.

/// The spiral in a new vector.
template <class = void>
Result<std::vector<Tile>> spiral(Tile center, int radius) {
  return detail::collected(detail::tiles_around(center, radius, true),
                           [&](Span<Tile> out) { return spiral(center, radius, out); });
}

/// The parallelogram in a new vector.
template <class = void>
Result<std::vector<Tile>> parallelogram(Tile corner, Tile opposite) {
  return detail::collected(detail::tiles_in_block(corner, opposite),
                           [&](Span<Tile> out) { return parallelogram(corner, opposite, out); });
}

/// The rectangle in a new vector.
inline Result<std::vector<Tile>> rectangle(Offset corner, Offset opposite, Stagger stagger) {
  return detail::collected(detail::tiles_in_block(corner, opposite),
                           [&](Span<Tile> out) { return rectangle(corner, opposite, stagger, out); });
}

/// The triangle in a new vector.
template <class = void>
Result<std::vector<Tile>> triangle(Tile corner, int side, int direction = 0) {
  return detail::collected(detail::tiles_in_triangle(corner, side),
                           [&](Span<Tile> out) { return triangle(corner, side, direction, out); });
}

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_SHAPES_HPP

// ---- playmath/hex/chunks.hpp

#ifndef PLAYMATH_HEX_CHUNKS_HPP
#define PLAYMATH_HEX_CHUNKS_HPP

#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

/// Cuts the plane into equal hexagons of tiles, to load or store a large map piece by piece. The chunks form
/// a hexagonal grid of their own, so a Tile names one, and `neighbors`, `range` and `distance` work on them.
class Chunks {
 public:
  /// Each tile is a chunk.
  constexpr Chunks() noexcept = default;

  /// A chunk is the `range` of this radius about its center, which holds at most max_tiles.
  static Result<Chunks> create(int radius) noexcept {
    if (const Result<std::size_t> count = detail::tiles_around({}, radius, true); !count)
      return count.error();
    return Chunks(radius);
  }

  /// In steps from a chunk's middle tile to its rim.
  [[nodiscard]] constexpr int radius() const noexcept { return radius_; }
  /// The size of a `range` of that radius, and so of an array for one chunk.
  [[nodiscard]] constexpr std::size_t tiles_per_chunk() const noexcept {
    return static_cast<std::size_t>(3 * radius_ * (radius_ + 1)) + 1;
  }

  /// The tile in the middle of a chunk. Chunk (0, 0) is about tile (0, 0).
  [[nodiscard]] constexpr Tile center(Tile chunk) const noexcept {
    return Tile{2 * radius_ + 1, -radius_} * chunk.q + Tile{radius_, radius_ + 1} * chunk.r;
  }

  /// The chunk that holds a tile whose q and r are within 2^30 of zero.
  [[nodiscard]] constexpr Tile chunk_of(Tile tile) const noexcept {
    // Inverting `center` and rounding down gives a rhombus of four chunks, one of which holds the tile.
    const std::int64_t steps = radius_;
    const auto area = static_cast<std::int64_t>(tiles_per_chunk());
    const Tile lowest{
        static_cast<int>(detail::floor_divide((steps + 1) * tile.q - steps * tile.r, area)),
        static_cast<int>(detail::floor_divide(steps * tile.q + (2 * steps + 1) * tile.r, area))};
    const Tile offset = tile - center(lowest);
    for (const Tile step : {Tile{0, 0}, Tile{1, 0}, Tile{0, 1}}) {
      if (distance(center(step), offset) <= radius_) return lowest + step;
    }
    return lowest + Tile{1, 1};
  }

  /// The step from the center of its chunk to the tile.
  [[nodiscard]] constexpr Tile local(Tile tile) const noexcept { return tile - center(chunk_of(tile)); }

  /// Where the tile is in the `range` of its chunk: from 0 to tiles_per_chunk() - 1.
  [[nodiscard]] constexpr std::size_t index_of(Tile tile) const noexcept {
    const Tile offset = local(tile);
    // Lines of equal q grow by one tile each up to the middle, and the second half mirrors the first.
    const Tile early = offset.q > 0 ? offset * -1 : offset;
    const int lines = radius_ + early.q;
    const int before = lines * (radius_ + 1) + lines * (lines - 1) / 2 + lines + early.r;
    return offset.q > 0 ? tiles_per_chunk() - 1 - static_cast<std::size_t>(before)
                        : static_cast<std::size_t>(before);
  }

 private:
  constexpr explicit Chunks(int radius) noexcept : radius_(radius) {}

  int radius_ = 0;
};

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_CHUNKS_HPP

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

// ---- playmath/hex/detail/sextant.hpp

#ifndef PLAYMATH_HEX_DETAIL_SEXTANT_HPP
#define PLAYMATH_HEX_DETAIL_SEXTANT_HPP

#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

/// The way from one tile to another, as steps in two neighboring directions. Every shortest way is some order
/// of those steps.
struct Sextant {
  Tile first, second;
  std::int64_t steps = 0;         ///< In all.
  std::int64_t second_steps = 0;  ///< Fewer than `steps`, unless the tiles are the same.
  std::size_t direction = 0;      ///< Of `first`; that of `second` is the next.
};

constexpr Sextant sextant_of(Tile from, Tile to) noexcept {
  const std::int64_t q = std::int64_t{to.q} - from.q;
  const std::int64_t r = std::int64_t{to.r} - from.r;
  // If the way is in sextant i, entry i counts its steps, entry i + 1 the second ones, and entry i + 5 the
  // first.
  const std::int64_t turned[7] = {q, -r, -q - r, -q, r, q + r, q};
  std::size_t direction = 0;
  for (std::size_t i = 1; i < 6; ++i)
    direction += i * std::size_t{turned[i - 1] > 0} * std::size_t{turned[i + 1] >= 0};
  return {directions[direction], directions[(direction + 1) % 6], turned[direction], turned[direction + 1],
          direction};
}

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_SEXTANT_HPP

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

// ---- playmath/hex/detail/radix_heap.hpp

#ifndef PLAYMATH_HEX_DETAIL_RADIX_HEAP_HPP
#define PLAYMATH_HEX_DETAIL_RADIX_HEAP_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

using namespace playmath::detail;

/// A priority queue of the items 0 to n - 1 whose least key never falls: a radix heap (Ahuja, Mehlhorn, Orlin
/// and Tarjan, 1990). Bucket i lists the items whose key first differs from the least at bit i - 1, so bucket
/// 0 has those that are due. Of equal keys, the one pushed last comes first. The lists run through the items'
/// own nodes, so it needs no memory beyond those. Keys are below 2^61.
class RadixHeap {
 public:
  /// Empties it. A node is not touched until its item is pushed, so a small search of a large map is cheap.
  void reset(std::size_t items) {
    if (nodes_.size() < buckets + items) nodes_ = Vector<Node>(buckets + items + items / 8);
    for (std::uint32_t i = 0; i < buckets; ++i) nodes_[i].next = nodes_[i].previous = i;
    least_ = 0;
    maybe_filled_ = 0;
  }

  std::size_t capacity() const noexcept { return nodes_.size() - buckets; }

  /// Of an item that was pushed, also after it is popped.
  std::uint64_t key(std::uint32_t item) const noexcept { return nodes_[item + buckets].key; }

  void push(std::uint32_t item, std::uint64_t key) noexcept {
    nodes_[item + buckets].key = key;
    link(item + buckets);
  }

  /// The item must be in the queue.
  void erase(std::uint32_t item) noexcept {
    const Node& node = nodes_[item + buckets];
    nodes_[node.previous].next = node.next;
    nodes_[node.next].previous = node.previous;
  }

  /// Whether any item is left. It comes before each `pop`.
  bool make_ready() noexcept { return nodes_[0].next != 0 || refill(); }

  std::uint32_t pop() noexcept {
    const std::uint32_t item = nodes_[0].next - buckets;
    erase(item);
    return item;
  }

 private:
  /// The first nodes are the heads of the buckets' circular lists.
  static constexpr std::uint32_t buckets = 62;

  struct Node {
    Node() noexcept {}  // NOLINT(modernize-use-equals-default): that would zero them all
    std::uint64_t key;
    std::uint32_t next, previous;
  };

  /// How many bits the number takes.
  static std::uint32_t bit_width(std::uint64_t number) noexcept {
#if defined(__GNUC__)
    return static_cast<std::uint32_t>(63 - __builtin_clzll(number * 2 + 1));
#else
    // From a double's exponent. Clearing the bit below the highest keeps the conversion from rounding up.
    const auto odd = static_cast<std::int64_t>((number & ~(number >> 1U)) * 2 + 1);
    return static_cast<std::uint32_t>(bit_cast<std::uint64_t>(static_cast<double>(odd)) >> 52U) - 1023;
#endif
  }

  void link(std::uint32_t node) noexcept {
    const std::uint32_t bucket = bit_width(nodes_[node].key ^ least_);
    const std::uint32_t next = nodes_[bucket].next;
    nodes_[node].next = next;
    nodes_[node].previous = bucket;
    nodes_[next].previous = nodes_[bucket].next = node;
    maybe_filled_ |= std::uint64_t{1} << bucket;
  }

  /// Raises the least key to that of the first bucket with items, which spreads them over the buckets before
  /// it.
  bool refill() noexcept {
    while (maybe_filled_ != 0) {
      const std::uint32_t bucket = lowest_bit(maybe_filled_);
      maybe_filled_ &= maybe_filled_ - 1;
      const std::uint32_t oldest = nodes_[bucket].previous;
      if (oldest == bucket) continue;
      least_ = nodes_[oldest].key;
      for (std::uint32_t node = oldest; node != bucket; node = nodes_[node].previous)
        least_ = (std::min)(least_, nodes_[node].key);
      nodes_[bucket].next = nodes_[bucket].previous = bucket;
      for (std::uint32_t node = oldest; node != bucket;) link(std::exchange(node, nodes_[node].previous));
      return true;
    }
    return false;
  }

  Vector<Node> nodes_;
  std::uint64_t least_ = 0;
  std::uint64_t maybe_filled_ = 0;  ///< A bit for each bucket.
};

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_RADIX_HEAP_HPP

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

// ---- playmath/hex/detail/tile_index.hpp

#ifndef PLAYMATH_HEX_DETAIL_TILE_INDEX_HPP
#define PLAYMATH_HEX_DETAIL_TILE_INDEX_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

using namespace playmath::detail;

/// Without -mpopcnt, the compilers' own builtin is a call into their runtime.
constexpr std::uint32_t count_bits(std::uint32_t bits) noexcept {
  bits -= bits >> 1U & 0x55555555U;
  bits = (bits & 0x33333333U) + (bits >> 2U & 0x33333333U);
  return ((bits + (bits >> 4U)) & 0x0F0F0F0FU) * 0x01010101U >> 24U;
}

/// Tiles in a sorted list, and a hash table that gives a tile's place in the list in constant time. The table
/// has an entry for each word: 32 places side by side in a row, with a bit for each.
class TileIndex {
 public:
  static constexpr std::uint32_t none = 0xFFFFFFFFU;

  TileIndex() = default;

  /// The tiles are sorted, and none is repeated.
  explicit TileIndex(Vector<Tile> tiles) : tiles_(std::move(tiles)), links_(tiles_.size()) {
    for (std::uint32_t i = 0; i < tiles_.size(); ++i)
      words_.find_or_insert(key_of(tiles_[i]), {0, i}).bits |= bit_of(tiles_[i]);
    link(0, tiles_.size());
  }

  Span<const Tile> tiles() const noexcept { return tiles_; }

  bool has(Tile tile) const noexcept { return (word_at(tile).bits & bit_of(tile)) != 0; }

  /// The tile's place in the list, or `none`.
  std::uint32_t find(Tile tile) const noexcept {
    const Word word = word_at(tile);
    return (word.bits & bit_of(tile)) != 0 ? place_in(word, tile) : none;
  }

  /// The neighbors of a tile, in the order of `directions`.
  struct Neighbors {
    std::array<std::uint32_t, 6> places;  ///< Of one that is missing, any place up to the number of tiles.
    unsigned present;                     ///< A bit for each.
  };
  Neighbors neighbors_of(std::uint32_t place) const noexcept {
    const Links links = links_[place];
    const unsigned present = links.present;
    const std::uint32_t before = place - links.back;
    const std::uint32_t after = place + links.ahead;
    return {{place + 1, before + (present >> 2U & 1U), before, place - (present >> 3U & 1U), after,
             after + (present >> 4U & 1U)},
            present};
  }

  /// The place of the first tile that does not sort before this one.
  std::size_t lower_bound(Tile tile) const noexcept {
    const Word word = word_at(tile);
    if (word.bits != 0) return place_in(word, tile);
    return static_cast<std::size_t>(std::lower_bound(tiles_.begin(), tiles_.end(), tile) - tiles_.begin());
  }

  /// The first q, going from the tile's along its row by `step` of 1 or -1, at which a tile is missing.
  int first_missing(Tile tile, int step) const noexcept {
    const std::uint32_t start = find(tile);
    if (start == none) return tile.q;
    // A run of tiles is unbroken if its far end is as many places on in the list as it is steps away.
    const auto is_unbroken = [&](int steps) {
      const std::uint32_t place = start + static_cast<std::uint32_t>(steps * step);
      return place < tiles_.size() && tiles_[place] == Tile{tile.q + steps * step, tile.r};
    };
    int stride = 1;
    while (is_unbroken(stride)) stride *= 2;
    int steps = stride / 2;
    for (stride /= 4; stride > 0; stride /= 2) steps += is_unbroken(steps + stride) ? stride : 0;
    return tile.q + (steps + 1) * step;
  }

  /// The tile must be missing.
  void insert(Tile tile) {
    if (tiles_.empty()) words_.clear();
    const auto place = static_cast<std::uint32_t>(lower_bound(tile));
    const std::uint32_t first = word_at(tile).bits != 0 ? word_at(tile).first : place;
    tiles_.insert(tiles_.begin() + static_cast<std::ptrdiff_t>(place), tile);
    links_.insert(links_.begin() + static_cast<std::ptrdiff_t>(place), Links{});
    words_.update_each([place](Word& word) { word.first += word.first >= place ? 1U : 0U; });
    Word& own = words_.find_or_insert(key_of(tile));
    own = {own.bits | bit_of(tile), first};
    link_around(tile);
  }

  /// The tile must be there.
  void erase(Tile tile) noexcept {
    const std::uint32_t place = find(tile);
    tiles_.erase(tiles_.begin() + static_cast<std::ptrdiff_t>(place));
    links_.erase(links_.begin() + static_cast<std::ptrdiff_t>(place));
    words_.update_each([place](Word& each) { each.first -= each.first > place ? 1U : 0U; });
    Word& word = *words_.find(key_of(tile));
    word.bits ^= bit_of(tile);
    if (word.bits == 0) words_.erase(key_of(tile));
    link_around(tile);
  }

 private:
  struct Word {
    std::uint32_t bits = 0;
    std::uint32_t first = 0;  ///< The place of its first tile.
  };

  /// How to find a tile's neighbors without the table. They count places from the tile's own, so that most
  /// stay right when an edit shifts the list.
  struct Links {
    /// To where the neighbor in direction 2 is or would be; that in direction 1 is next.
    std::uint32_t back;
    std::uint32_t ahead : 26;   ///< Likewise for directions 4 and 5.
    std::uint32_t present : 6;  ///< A bit for each direction.
  };

  static std::uint64_t key_of(Tile tile) noexcept {
    return cell_key(static_cast<std::int32_t>(static_cast<std::uint32_t>(tile.q) / 32), tile.r);
  }
  static std::uint32_t bit_of(Tile tile) noexcept { return 1U << static_cast<std::uint32_t>(tile.q) % 32; }
  static std::uint32_t place_in(Word word, Tile tile) noexcept {
    return word.first + count_bits(word.bits & (bit_of(tile) - 1));
  }

  Word word_at(Tile tile) const noexcept {
    const Word* word = words_.find(key_of(tile));
    // An index that was moved from has no tiles, but may have been left another's table.
    return word != nullptr && !tiles_.empty() ? *word : Word{};
  }

  /// For the tiles from place `first` up to `end`, by walking along the rows before and after theirs.
  void link(std::size_t first, std::size_t end) noexcept {
    if (first == end) return;
    const auto is_at = [&](std::size_t place, Tile tile) {
      return place < tiles_.size() && tiles_[place] == tile ? 1U : 0U;
    };
    std::size_t before = lower_bound(tiles_[first] + directions[2]);
    std::size_t after = first;
    for (std::size_t place = first; place < end; ++place) {
      const std::array<Tile, 6> around = neighbors(tiles_[place]);
      while (tiles_[before] < around[2]) ++before;
      while (after < tiles_.size() && tiles_[after] < around[4]) ++after;
      const unsigned has_2 = is_at(before, around[2]);
      const unsigned has_4 = is_at(after, around[4]);
      const unsigned present = is_at(place + 1, around[0]) | is_at(before + has_2, around[1]) << 1U |
                               has_2 << 2U | is_at(place - 1, around[3]) << 3U | has_4 << 4U |
                               is_at(after + has_4, around[5]) << 5U;
      links_[place] = {static_cast<std::uint32_t>(place - before),
                       static_cast<std::uint32_t>(after - place) & 0x3FFFFFFU, present & 0x3FU};
    }
  }

  /// After an edit at this tile. Only links that reach over its place can have changed, and those start
  /// between its neighbors in the rows before and after.
  void link_around(Tile tile) noexcept {
    link(lower_bound(tile + directions[2]), lower_bound(tile + Tile{1, 1}));
  }

  Vector<Tile> tiles_;
  Vector<Links> links_;
  CellTable<Word> words_;
};

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_TILE_INDEX_HPP

// ---- playmath/hex/detail/tile_search.hpp

#ifndef PLAYMATH_HEX_DETAIL_TILE_SEARCH_HPP
#define PLAYMATH_HEX_DETAIL_TILE_SEARCH_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <type_traits>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

inline constexpr Error free_step{ErrorCode::out_of_range,
                                 "a step must cost at least 1; give std::nullopt where there is no way"};

/// The caller's cost of one step.
template <class Cost>
std::optional<std::uint32_t> cost_of_step(const Cost& cost, Tile from, Tile to) {
  using Given = decltype(cost(from, to));
  static_assert(
      !std::is_floating_point_v<Given> && !std::is_same_v<Given, std::optional<float>> &&
          !std::is_same_v<Given, std::optional<double>>,
      "costs are whole numbers, so that ties break the same way everywhere; scale yours up and round them");
  return cost(from, to);
}

/// The guide of a search that has no goal, which makes it Dijkstra's algorithm.
struct NoGoal {
  static constexpr std::uint64_t estimate(Tile /*tile*/) noexcept { return 0; }
  static constexpr unsigned favorite_at(Tile /*tile*/) noexcept { return 5; }
};

/// The guide of A* (Hart, Nilsson and Raphael, 1968). Each step costs at least 1, so the distance to the goal
/// never overestimates. Of the two directions that the straight line mixes, it favors the one that leads back
/// to that line.
class TowardGoal {
 public:
  TowardGoal(Tile from, Tile to) noexcept : to_(to), line_(to - from) {
    const auto first = static_cast<unsigned>(sextant_of(from, to).direction);
    favorites_ = {first, (first + 1) % 6};
  }

  std::uint64_t estimate(Tile tile) const noexcept {
    const Tile rest = to_ - tile;
    return static_cast<std::uint32_t>(
        (std::max)(std::abs(rest.q + rest.r), (std::max)(std::abs(rest.q), std::abs(rest.r))));
  }
  unsigned favorite_at(Tile tile) const noexcept {
    const Tile rest = to_ - tile;
    return favorites_[std::int64_t{line_.q} * rest.r < std::int64_t{line_.r} * rest.q ? 1 : 0];
  }

 private:
  Tile to_, line_;
  std::array<unsigned, 2> favorites_{};
};

/// A best-first search over the tiles of an index, which it knows by their places in that.
class TileSearch {
 public:
  void reset(std::size_t tiles) {
    queue_.reset(tiles);
    marks_.resize(queue_.capacity() + 1);
    const std::size_t end = (std::min<std::size_t>)(last_reached_ + 1, marks_.size());
    if (first_reached_ < end) std::fill(marks_.data() + first_reached_, marks_.data() + end, 0U);
    first_reached_ = TileIndex::none;
    last_reached_ = 0;
  }

  std::size_t capacity() const noexcept { return queue_.capacity(); }

  void start_at(std::uint32_t place, std::uint64_t estimate) noexcept {
    if (!is_reached(place)) reach(place, estimate, cheapness_of(0));
  }

  bool is_reached(std::uint32_t place) const noexcept { return marks_[place] != 0; }
  /// The cost of getting to a reached tile, plus the guide's estimate for it.
  std::uint64_t key(std::uint32_t place) const noexcept { return queue_.key(place); }
  /// A bit for each direction in which a cheapest way leads back from a reached tile; none at a start.
  unsigned ways_back(std::uint32_t place) const noexcept { return marks_[place] & ways_mask; }

  /// Calls settle(place, cost of getting there) in the order of the keys, until that gives false. Only with
  /// `KeepsTies` does it find every way back, and not just the first.
  template <bool KeepsTies, class Guide, class Cost, class Settle>
  Result<void> run(const TileIndex& index, const Guide& guide, const Cost& cost, const Settle& settle) {
    while (queue_.make_ready()) {
      const std::uint32_t place = queue_.pop();
      const Tile tile = index.tiles()[place];
      const std::uint64_t spent = queue_.key(place) - guide.estimate(tile);
      if (!settle(place, spent)) break;
      marks_[place] |= ~ways_mask;

      // A bit for each neighbor that a step of 1 would improve: no processor could predict a branch for each.
      const TileIndex::Neighbors around = index.neighbors_of(place);
      const std::uint32_t threshold = (std::max)(cheapness_of(spent + (KeepsTies ? 0 : 1)), ways_mask + 1);
      const auto bit = [&](unsigned direction) {
        return (marks_[around.places[direction]] < threshold ? 1U : 0U) << direction;
      };
      const unsigned open = (bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5)) & around.present;

      // Once round, ending with the guide's favorite, which is then the first of its equals to be popped.
      for (unsigned rest = (open | open << 6U) & ways_mask << (guide.favorite_at(tile) + 1); rest != 0;
           rest &= rest - 1) {
        const unsigned turn = lowest_bit(rest);
        const unsigned direction = turn < 6 ? turn : turn - 6;
        const std::uint32_t other = around.places[direction];
        const Tile next = tile + directions[direction];
        const std::optional<std::uint32_t> step = detail::cost_of_step(cost, tile, next);
        if (!step) continue;
        if (*step == 0) return Error{free_step.code, free_step.message, place};
        const std::uint64_t new_key = spent + *step + guide.estimate(next);
        const std::uint32_t way_back = 1U << (direction < 3 ? direction + 3 : direction - 3);
        if (is_reached(other)) {
          if (KeepsTies && new_key == queue_.key(other)) marks_[other] |= way_back;
          if (new_key >= queue_.key(other)) continue;
          queue_.erase(other);
        }
        reach(other, new_key, cheapness_of(spent + *step) | way_back);
      }
    }
    return {};
  }

 private:
  // A tile's mark is 0 until it is reached. Then its low bits are its ways back, and the others say how cheap
  // it is to get to: the more the cheaper, with all of them set once it is settled, and none for costs too
  // high to fit.
  static constexpr unsigned way_bits = 6;
  static constexpr std::uint32_t ways_mask = (1U << way_bits) - 1;

  static std::uint32_t cheapness_of(std::uint64_t spent) noexcept {
    constexpr std::uint64_t highest = 0xFFFFFFFFU >> way_bits;
    return static_cast<std::uint32_t>(highest - (std::min)(spent, highest)) << way_bits;
  }

  void reach(std::uint32_t place, std::uint64_t key, std::uint32_t mark) noexcept {
    queue_.push(place, key);
    marks_[place] = mark;
    first_reached_ = (std::min)(first_reached_, place);
    last_reached_ = (std::max)(last_reached_, place);
  }

  RadixHeap queue_;
  Vector<std::uint32_t> marks_;
  std::uint32_t first_reached_ = 0, last_reached_ = 0;  ///< What `reset` must clear.
};

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_TILE_SEARCH_HPP

// ---- playmath/hex/detail/straighten.hpp

#ifndef PLAYMATH_HEX_DETAIL_STRAIGHTEN_HPP
#define PLAYMATH_HEX_DETAIL_STRAIGHTEN_HPP

#include <cstddef>
#include <cstdint>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

/// The directions of the steps of `line`, one after another, without its divisions.
class LineSteps {
 public:
  explicit LineSteps(const Sextant& way) noexcept
      : way_(way),
        directions_{way.direction, (way.direction + 1) % 6},
        error_(ties_go_second(way.direction) - way.steps) {}

  std::size_t next() noexcept {
    error_ += 2 * way_.second_steps;
    const std::int64_t is_second = error_ > 0 ? 1 : 0;
    error_ -= is_second * 2 * way_.steps;
    return directions_[static_cast<std::size_t>(is_second)];
  }

 private:
  static std::int64_t ties_go_second(std::size_t direction) noexcept {
    constexpr unsigned bits = [] {
      unsigned found = 0;
      for (std::size_t i = 0; i < 6; ++i) {
        const Tile second = directions[(i + 1) % 6];
        if (tile_containing(lattice_center(directions[i] + second), 2) == second) found |= 1U << i;
      }
      return found;
    }();
    return bits >> direction & 1U;
  }

  Sextant way_;
  std::size_t directions_[2];
  std::int64_t error_;
};

/// Replaces stretches of a cheapest path, given by its tiles' places, with straight lines of the same length
/// and cost. spent_at(place) is the cost of the path up to one of its tiles. Each stretch is found by
/// doubling and then halving its length.
template <class Cost, class SpentAt>
void straighten(Span<std::uint32_t> path, const TileIndex& index, const Cost& cost, const SpentAt& spent_at) {
  const Span<const Tile> tiles = index.tiles();
  const auto has_line = [&](std::size_t first, std::size_t steps) {
    if (first + steps >= path.size()) return false;
    std::uint32_t place = path[first];
    if (static_cast<std::size_t>(distance(tiles[place], tiles[path[first + steps]])) != steps) return false;
    std::uint64_t spare = spent_at(path[first + steps]) - spent_at(place) - steps;
    for (LineSteps line(sextant_of(tiles[place], tiles[path[first + steps]])); steps > 0; --steps) {
      const TileIndex::Neighbors around = index.neighbors_of(place);
      const std::size_t direction = line.next();
      if ((around.present >> direction & 1U) == 0) return false;
      const std::uint32_t next = around.places[direction];
      const std::optional<std::uint32_t> step = detail::cost_of_step(cost, tiles[place], tiles[next]);
      if (!step || *step == 0 || *step - 1 > spare) return false;
      spare -= *step - 1;
      place = next;
    }
    return true;
  };
  for (std::size_t first = 0; first + 2 < path.size();) {
    std::size_t steps = path.size() - 1 - first;
    // Only from the start is the whole path tried, or a long one with many bends would take quadratic time.
    if (first > 0 || !has_line(first, steps)) {
      for (steps = 1; has_line(first, 2 * steps);) steps *= 2;
      for (std::size_t stride = steps / 2; stride > 0; stride /= 2)
        steps += has_line(first, steps + stride) ? stride : 0;
    }
    for (LineSteps line(sextant_of(tiles[path[first]], tiles[path[first + steps]])); steps > 0;
         --steps, ++first)
      path[first + 1] = index.neighbors_of(path[first]).places[line.next()];
  }
}

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_STRAIGHTEN_HPP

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

// ---- playmath/hex/detail/convex_ring.hpp

#ifndef PLAYMATH_HEX_DETAIL_CONVEX_RING_HPP
#define PLAYMATH_HEX_DETAIL_CONVEX_RING_HPP

#include <algorithm>
#include <array>
#include <cstddef>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

using namespace playmath::detail;

/// A small convex polygon, counter-clockwise: a hexagon while its edges are being moved.
class ConvexRing {
 public:
  std::size_t size() const noexcept { return size_; }
  /// Indices wrap around.
  Strict2 operator[](std::size_t index) const noexcept { return corners_[index % size_]; }
  Strict2 edge(std::size_t index) const noexcept { return (*this)[index + 1] - (*this)[index]; }
  Strict2 normal(std::size_t index) const noexcept { return direction_of(right_of(edge(index))); }

  void add(Strict2 corner) noexcept {
    if (size_ < corners_.size()) corners_[size_++] = corner;
  }

  /// What is left when each edge moves in by margin(its outward normal). Edges may vanish, or all of it.
  template <class Margin>
  ConvexRing shrunk(const Margin& margin) const noexcept {
    ConvexRing rest = *this;
    for (std::size_t i = 0; i < size_; ++i) {
      const Strict2 outward = normal(i);
      rest = rest.clipped(corners_[i], outward, margin(outward));
    }
    return rest;
  }

  /// Removes the flattest corners until at most six are left, each more than `height` off the line between
  /// its neighbors.
  void simplify(Strict height) noexcept {
    while (size_ >= 3) {
      std::size_t flattest = 0;
      for (std::size_t i = 1; i < size_; ++i) {
        if (height_of(i) < height_of(flattest)) flattest = i;
      }
      if (size_ <= 6 && height_of(flattest) > height) return;
      --size_;
      for (std::size_t i = flattest; i < size_; ++i) corners_[i] = corners_[i + 1];
    }
  }

  Strict2 nearest_on_boundary(Strict2 point) const noexcept {
    Strict2 nearest = corners_[0];
    for (std::size_t i = 0; i < size_; ++i) {
      const Strict2 along = edge(i);
      const Strict squared = dot(along, along);
      if (squared <= 0) continue;
      const Strict share = std::clamp<Strict>(dot(point - corners_[i], along) / squared, 0, 1);
      const Strict2 candidate = corners_[i] + along * share;
      // The difference of the two squared distances, in a form that keeps its sign for a distant point.
      if (dot(candidate - nearest, (point - candidate) + (point - nearest)) > 0) nearest = candidate;
    }
    return nearest;
  }

 private:
  ConvexRing clipped(Strict2 on_edge, Strict2 outward, Strict margin) const noexcept {
    ConvexRing kept;
    for (std::size_t i = 0; i < size_; ++i) {
      const Strict here = dot(corners_[i] - on_edge, outward) + margin;
      const Strict next = dot((*this)[i + 1] - on_edge, outward) + margin;
      if (here <= 0) kept.add(corners_[i]);
      if ((here <= 0) != (next <= 0)) kept.add(corners_[i] + edge(i) * (here / (here - next)));
    }
    return kept;
  }

  Strict height_of(std::size_t index) const noexcept {
    const Strict2 before = (*this)[index + size_ - 1];
    return cross(corners_[index] - before, direction_of((*this)[index + 1] - before));
  }

  std::array<Strict2, 16> corners_;
  std::size_t size_ = 0;
};

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_CONVEX_RING_HPP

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

// ---- playmath/hex/detail/fan.hpp

#ifndef PLAYMATH_HEX_DETAIL_FAN_HPP
#define PLAYMATH_HEX_DETAIL_FAN_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

using namespace playmath::detail;

using SnappedCorners = std::array<SnappedPoint, 6>;

/// A hexagon as four triangles about one corner, laid out so that one random word becomes a point in a few
/// instructions. Bytes 0, 4 and 1 of the word, which the weights all but leave alone, are a 24-bit selector
/// that picks the triangle by area.
struct Fan {
  /// World units per step of the high and the low weight.
  struct alignas(16) Triangle {
    double high_step[2];
    double low_step[2];
  };

  static constexpr std::int8_t undecided = -1;

  Triangle triangles[4]{};
  double apex[2]{};
  std::int32_t starts[3]{};  ///< The first selector of triangles 1, 2 and 3.
  /// For each first byte of the selector, its triangle's offset in bytes; `undecided` for at most three.
  std::int8_t shortcuts[256]{};

  Fan() = default;

  /// The corners run counter-clockwise and enclose some area.
  Fan(const SnappedCorners& corners, const SnapGrid& grid) noexcept {
    const Strict2 first = grid.to_world(corners[0]);
    apex[0] = first.x.value();
    apex[1] = first.y.value();
    Strict areas_so_far[4];
    Strict total = 0;
    for (std::size_t i = 0; i < 4; ++i) {
      const Strict2 second = grid.to_world(corners[i + 1]);
      const Strict2 high = (second - first) * (1.0 / weight_steps);
      const Strict2 low = (grid.to_world(corners[i + 2]) - second) * (1.0 / weight_steps);
      triangles[i] = {{high.x.value(), high.y.value()}, {low.x.value(), low.y.value()}};
      total =
          total + (std::max)(0.0, static_cast<double>(side_of(corners[0], corners[i + 1], corners[i + 2])));
      areas_so_far[i] = total;
    }
    for (std::size_t i = 0; i < 3; ++i) {
      starts[i] = static_cast<std::int32_t>((areas_so_far[i] / total * 0x1p24).value());
      std::fill(shortcuts + starts[i] / 0x10000, shortcuts + 256,
                static_cast<std::int8_t>((i + 1) * sizeof(Triangle)));
    }
    for (const std::int32_t start : starts) {
      if (start % 0x10000 != 0) shortcuts[start / 0x10000] = undecided;
    }
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE const Triangle& pick(std::uint64_t bits) const noexcept {
    // NOLINTNEXTLINE(bugprone-signed-char-misuse): a small number, not a character
    std::ptrdiff_t offset = shortcuts[bits & 0xFFU];
    if (!PLAYMATH_DETAIL_LIKELY(offset >= 0)) offset = offset_by_selector(bits);
    return *reinterpret_cast<const Triangle*>(reinterpret_cast<const char*>(triangles) + offset);
  }

  PLAYMATH_DETAIL_NEVER_INLINE std::ptrdiff_t offset_by_selector(std::uint64_t bits) const noexcept {
    const auto selector =
        static_cast<std::int32_t>((bits & 0xFFU) << 16U | (bits >> 24U & 0xFF00U) | (bits >> 8U & 0xFFU));
    std::ptrdiff_t offset = 0;
    for (const std::int32_t start : starts)
      offset += selector >= start ? std::ptrdiff_t{sizeof(Triangle)} : 0;
    return offset;
  }
};

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_FAN_HPP

// ---- playmath/hex/detail/corners.hpp

#ifndef PLAYMATH_HEX_DETAIL_CORNERS_HPP
#define PLAYMATH_HEX_DETAIL_CORNERS_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

using namespace playmath::detail;

using Corners = std::array<glm::vec2, 6>;

inline constexpr double half_root_three = 0.8660254037844386;

inline constexpr Error collapsed_hexagon{
    ErrorCode::degenerate,
    "the hexagon has no area that floats can tell apart; make it larger or move it nearer the origin"};

/// What Hexagon::regular and Layout::create both ask of their arguments.
inline Result<void> validate_placement(glm::vec2 center, float radius, float rotation) noexcept {
  if (!is_finite(center) || !is_finite(radius) || !is_finite(rotation)) {
    return Error{ErrorCode::not_finite, "a hexagon's position, size and rotation must be finite"};
  }
  if (!is_between(radius, smallest_reach, largest_coordinate)) {
    return Error{ErrorCode::out_of_range, "a hexagon's size, from center to corner, must be 1e-15 to 1e15"};
  }
  if (!is_within(center, largest_coordinate)) {
    return Error{ErrorCode::out_of_range, "a hexagon must lie within 1e15 of the origin"};
  }
  if (!is_within({rotation, 0}, largest_angle)) {
    return Error{ErrorCode::out_of_range, "a rotation must be within a million radians of zero"};
  }
  return {};
}

/// The six corners in a list that may repeat a point, or close with its first.
inline Result<Corners> six_corners_of(Span<const glm::vec2> points) noexcept {
  Corners corners{};
  std::size_t count = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (!is_finite(points[i])) return Error{ErrorCode::not_finite, "a hexagon's corners must be finite", i};
    if (!is_within(points[i], largest_coordinate)) {
      return Error{ErrorCode::out_of_range, "a hexagon must lie within 1e15 of the origin", i};
    }
    if (count > 0 && points[i] == corners[count - 1]) continue;
    if (count < 6) {
      corners[count++] = points[i];
    } else if (points[i] != corners[0]) {
      return Error{ErrorCode::size_mismatch, "a hexagon has six corners; use spawn::Polygon for more", i};
    }
  }
  if (points.size() < 6) return Error{ErrorCode::too_few, "a hexagon needs six corners"};
  if (count == 6) return corners;
  return Error{
      ErrorCode::degenerate,
      "corners of the hexagon coincide; if rounding did it, make it larger or move it nearer the origin"};
}

/// Whether distinct corners of a convex hexagon run counter-clockwise. An error if they are anything else.
inline Result<bool> runs_counter_clockwise(const SnappedCorners& corners) noexcept {
  int left_turns = 0;
  for (std::size_t i = 0; i < 6; ++i) {
    const std::int64_t turn = side_of(corners[i], corners[(i + 1) % 6], corners[(i + 2) % 6]);
    left_turns += static_cast<int>(turn > 0) - static_cast<int>(turn < 0);
    for (std::size_t j = 0; j < i; ++j) {
      if (corners[j] == corners[i]) {
        return Error{ErrorCode::degenerate, "two corners of the hexagon coincide; give six different ones",
                     i};
      }
    }
  }
  const int inward = left_turns >= 0 ? 1 : -1;
  // Corners next to an edge come first, so that a dent is blamed on the corner that makes it.
  for (std::size_t ahead = 2; ahead < 6; ++ahead) {
    for (std::size_t i = 0; i < 6; ++i) {
      if (inward * side_of(corners[i], corners[(i + 1) % 6], corners[(i + ahead) % 6]) >= 0) continue;
      return Error{ErrorCode::bad_shape,
                   "the corners must go once round a convex hexagon; use spawn::Polygon for other shapes",
                   (i + 1) % 6};
    }
  }
  return inward > 0;
}

inline ConvexRing ring_of(const SnappedCorners& corners, Strict pitch) noexcept {
  ConvexRing ring;
  for (const SnappedPoint corner : corners) ring.add(corner.to_strict() * pitch);
  return ring;
}

/// The part of a hexagon whose points all stay inside it when rounded to floats, with the last corner
/// repeated where edges vanish. It does not depend on which corner comes first.
inline Result<SnappedCorners> core_of(SnappedCorners corners) noexcept {
  std::rotate(corners.begin(), std::min_element(corners.begin(), corners.end()), corners.end());
  ConvexRing ring = ring_of(corners, 1).shrunk([](Strict2 normal) {
    return (magnitude(normal.x) + magnitude(normal.y)) * SnapGrid::rounding_margin;
  });
  ring.simplify(2);
  if (ring.size() < 3) return collapsed_hexagon;
  SnappedCorners core;
  for (std::size_t i = 0; i < 6; ++i) core[i] = SnappedPoint::nearest(ring[(std::min)(i, ring.size() - 1)]);
  return core;
}

/// Each edge moved in by `margin`, or out by a negative one. Corner i stays corner i unless an edge vanishes.
inline ConvexRing moved_in(const ConvexRing& ring, Strict margin) noexcept {
  ConvexRing moved;
  for (std::size_t i = 0; i < 6; ++i) {
    const Strict2 bisector = ring.normal(i + 5) + ring.normal(i);
    moved.add(ring[i] - bisector * (2 * margin / dot(bisector, bisector)));
  }
  for (std::size_t i = 0; i < 6; ++i) {
    if (dot(moved.edge(i), ring.edge(i)) <= 0) return ring.shrunk([&](Strict2 /*normal*/) { return margin; });
  }
  return moved;
}

/// The corners of a ring of three to six as floats, made up to six by splitting edges. The new corners stand
/// out by a float spacing, so that rounding cannot make a dent of them.
inline Corners padded_to_six(const ConvexRing& ring, Strict spacing) noexcept {
  Corners corners{};
  std::size_t count = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    corners[count++] = ring[i].to_vec2();
    if (i + ring.size() < 6)
      corners[count++] = (ring[i] + ring.edge(i) * 0.5 + ring.normal(i) * (spacing * 1.5)).to_vec2();
  }
  return corners;
}

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_CORNERS_HPP

// ---- playmath/hex/detail/tiling.hpp

#ifndef PLAYMATH_HEX_DETAIL_TILING_HPP
#define PLAYMATH_HEX_DETAIL_TILING_HPP

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

/// The largest whole number that is not above the value, for values within 2^62 of zero.
inline std::int64_t floor_of(Strict value) noexcept {
  const auto truncated = static_cast<std::int64_t>(value.value());
  return truncated - static_cast<std::int64_t>(Strict(static_cast<double>(truncated)) > value);
}

/// The map between the plane and lattice coordinates, and the shape of a tile in them.
///
/// Stretching a regular tile keeps its two straight sides half as long as it is from tip to tip. To give them
/// any other length, the tips move out by `tip_shift` lattice units and the four other corners, which are the
/// neighbors' tips, move in by as much. A shift of -1/4 gives bricks, and one of 1/2 diamonds. The centers
/// stay where they are, so each tile keeps its area.
class Tiling {
 public:
  /// `size` is from a center to a corner.
  static Tiling regular(bool is_flat, Strict size, glm::vec2 origin, Strict rotation) noexcept {
    Tiling tiling(is_flat, {half_root_three, 1}, cosine_and_sine(rotation) * size, origin);
    tiling.scale_across_ = tiling.scale_along_ = size;
    return tiling;
  }

  /// `along` is from tip to tip, and `across` between the two straight sides.
  static Tiling squashed(bool is_flat, Strict across, Strict along, Strict side, glm::vec2 origin,
                         Strict rotation) noexcept {
    const Strict2 unit(across * 0.5, (along + side) / 3);
    Tiling tiling(is_flat, unit, cosine_and_sine(rotation), origin);
    tiling.scale_across_ = unit.x / half_root_three;
    tiling.scale_along_ = unit.y;
    tiling.tip_shift_ = along * 1.5 / (along + side) - 1;
    tiling.is_regular_ = false;
    return tiling;
  }

  bool is_flat() const noexcept { return is_flat_; }
  bool is_regular() const noexcept { return is_regular_; }
  Strict tip_shift() const noexcept { return tip_shift_; }
  bool has_shifted_tips() const noexcept { return magnitude(tip_shift_) > 0; }
  Strict2 origin() const noexcept { return origin_; }
  Strict2 a_step() const noexcept { return a_step_; }
  Strict2 b_step() const noexcept { return b_step_; }
  Strict tile_area() const noexcept { return scale_across_ * scale_along_ * (3 * half_root_three); }
  /// The size of a regular tile that is as small as this one is in its narrower direction.
  Strict least_size() const noexcept { return (std::min)(scale_across_, scale_along_); }

  Strict2 to_lattice(Strict2 point) const noexcept {
    const Strict2 offset = point - origin_;
    return {dot(offset, a_gradient_), dot(offset, b_gradient_)};
  }
  /// A step in lattice units as a step in the plane.
  Strict2 to_world_step(Strict2 step) const noexcept { return a_step_ * step.x + b_step_ * step.y; }
  Strict2 to_world(Strict2 lattice) const noexcept { return origin_ + to_world_step(lattice); }
  /// The way in the plane that weights.x * a + weights.y * b rises, and how fast.
  Strict2 gradient_of(Strict2 weights) const noexcept {
    return a_gradient_ * weights.x + b_gradient_ * weights.y;
  }

  static Strict2 lattice_of(Tile tile) noexcept {
    const LatticePoint middle = lattice_center(tile);
    return {static_cast<double>(middle.a), static_cast<double>(middle.b)};
  }
  /// Every tile that shares the corner gives the same bits for it.
  Strict2 lattice_corner(Tile tile, std::size_t index) const noexcept {
    const LatticePoint middle = lattice_center(tile);
    const Strict a = static_cast<double>(middle.a + corner_steps[index].a);
    const Strict b = static_cast<double>(middle.b + corner_steps[index].b);
    const Strict shift = index % 2 == 0 ? tip_shift_ : -tip_shift_;
    return is_flat_ ? Strict2(a + shift, b) : Strict2(a, b + shift);
  }

  Strict2 center(Tile tile) const noexcept { return to_world(lattice_of(tile)); }
  Strict2 corner(Tile tile, std::size_t index) const noexcept {
    return to_world(lattice_corner(tile, index));
  }

  /// For lattice coordinates within 2^30 of zero. Rounding to 2^-30 of a tile first makes a true tie of a
  /// point that only the rounding of doubles moved off an edge.
  Tile tile_of(Strict2 lattice) const noexcept {
    if (has_shifted_tips()) lattice = with_tips_unshifted(lattice);
    constexpr std::int64_t unit = std::int64_t{1} << 30U;
    const auto scaled = [](Strict value) {
      return static_cast<std::int64_t>((value * 0x1p30 + std::copysign(0.5, value.value())).value());
    };
    return tile_containing({scaled(lattice.x), scaled(lattice.y)}, unit);
  }

 private:
  /// `unit` is the length of a lattice unit across a tile and along it. `turn` may scale as well.
  Tiling(bool is_flat, Strict2 unit, Strict2 turn, glm::vec2 origin) noexcept
      : origin_(origin),
        a_step_(rotated(is_flat ? Strict2(unit.y, 0) : Strict2(unit.x, unit.y * -0.5), turn)),
        b_step_(rotated(is_flat ? Strict2(unit.y * -0.5, unit.x) : Strict2(0, unit.y), turn)),
        is_flat_(is_flat) {
    const Strict inverse_area = 1 / cross(a_step_, b_step_);
    a_gradient_ = right_of(b_step_) * inverse_area;
    b_gradient_ = right_of(a_step_) * -inverse_area;
  }

  /// A point that lies in the same tile when the tips are not shifted. Along the tips, lines of centers
  /// are 1.5 apart, and midway between two is the band in which the slanted edges zigzag: it is scaled to its
  /// usual depth.
  Strict2 with_tips_unshifted(Strict2 lattice) const noexcept {
    const Strict across = is_flat_ ? lattice.y : lattice.x;
    const Strict along = (is_flat_ ? lattice.x : lattice.y) - across * 0.5;
    const Strict band = (Strict(static_cast<double>(floor_of(along / 1.5))) + 0.5) * 1.5;
    const Strict half_depth = tip_shift_ + 0.25;
    const Strict offset = along - band;
    const Strict beyond = offset < 0 ? -0.5 : 0.5;
    const Strict moved =
        band + (magnitude(offset) < half_depth ? offset / half_depth * 0.25 : beyond) + across * 0.5;
    return is_flat_ ? Strict2(moved, across) : Strict2(across, moved);
  }

  Strict2 origin_;
  Strict2 a_step_, b_step_;            ///< World units per lattice unit.
  Strict2 a_gradient_, b_gradient_;    ///< Lattice units per world unit.
  Strict scale_across_, scale_along_;  ///< Of a regular tile of size 1.
  Strict tip_shift_;
  bool is_flat_;
  bool is_regular_ = true;
};

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_TILING_HPP

// ---- playmath/hex/detail/tile_outline.hpp

#ifndef PLAYMATH_HEX_DETAIL_TILE_OUTLINE_HPP
#define PLAYMATH_HEX_DETAIL_TILE_OUTLINE_HPP

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

/// The border of the tiles as rings, each with the tiles on its left. Three tiles meet at a corner, so the
/// border never forks there.
inline std::vector<std::vector<glm::vec2>> outline_of(const Tiling& tiling, const TileIndex& index) {
  std::vector<std::vector<glm::vec2>> rings;
  Vector<std::uint8_t> traced_edges(index.tiles().size());
  Vector<glm::vec2> ring;
  const auto is_traced = [&](Tile tile, std::size_t edge) {
    return (traced_edges[index.find(tile)] >> edge & 1) != 0;
  };
  for (const Tile start : index.tiles()) {
    // Edge 3 faces back along the row, so an island's outer ring comes before those of its holes.
    for (const std::size_t first_edge : {3U, 4U, 5U, 0U, 1U, 2U}) {
      if (index.has(start + edge_steps[first_edge]) || is_traced(start, first_edge)) continue;
      ring.clear();
      Tile tile = start;
      for (std::size_t edge = first_edge; !is_traced(tile, edge);) {
        traced_edges[index.find(tile)] |= static_cast<std::uint8_t>(1U << edge);
        const std::size_t next = (edge + 1) % 6;
        const glm::vec2 corner = tiling.corner(tile, edge).to_vec2();
        // Diamonds have two edges of no length.
        if (corner != tiling.corner(tile, next).to_vec2()) ring.push_back(corner);
        const bool turns_right = index.has(tile + edge_steps[next]);
        if (turns_right) tile = tile + edge_steps[next];
        edge = turns_right ? (edge + 5) % 6 : next;
      }
      rings.emplace_back(ring.begin(), ring.end());
    }
  }
  return rings;
}

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_TILE_OUTLINE_HPP

// ---- playmath/hex/detail/tile_rows.hpp

#ifndef PLAYMATH_HEX_DETAIL_TILE_ROWS_HPP
#define PLAYMATH_HEX_DETAIL_TILE_ROWS_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

/// A tiling seen as rows of equal r, which is how a TileIndex keeps its tiles. Searches for the border go row
/// by row, so they need no structure that an edit would have to mend.
class TileRows {
 public:
  explicit TileRows(const Tiling& tiling) noexcept
      : origin_(tiling.origin()),
        q_step_(tiling.to_world_step({2, 1})),
        r_step_(tiling.to_world_step({1, 2})),
        tile_pitch_(length(q_step_)),
        row_pitch_(cross(q_step_, r_step_) / tile_pitch_),
        along_(q_step_ * (1 / dot(q_step_, q_step_))),
        across_(right_of(q_step_) * (-1 / cross(q_step_, r_step_))),
        skew_(dot(r_step_, along_)) {
    for (std::size_t i = 0; i < 6; ++i) {
      corners_[i] = tiling.to_world_step(tiling.lattice_corner({}, i));
      half_length_ = (std::max)(half_length_, dot(corners_[i], along_) + slack);
      half_height_ = (std::max)(half_height_, dot(corners_[i], across_) + slack);
    }
  }

  /// Offers `nearest` the tiles of the index if `of_members`, and otherwise those missing from it, and gives
  /// the one that is nearest. Its query is in a tile of the other kind.
  Tile find_nearest(const TileIndex& index, bool of_members, NearestPoint& nearest) const noexcept {
    const Strict2 query = to_rows(nearest.query());
    Tile winner;
    const auto next_row = [&](int row, int step) -> std::optional<int> {
      if (!of_members) return row;
      const std::optional<Tile> tile = member_from(index, {-step * beyond_all, row}, step);
      return tile ? std::optional<int>(tile->r) : std::nullopt;
    };
    // Outward in both directions, always the nearer row first.
    const int start = clamped_floor(query.y);
    std::optional<int> below = next_row(start, -1);
    std::optional<int> above = next_row(start + 1, 1);
    while (below || above) {
      const bool goes_up = !below || (above && *above - query.y < query.y - *below);
      std::optional<int>& row = goes_up ? above : below;
      const Strict gap = gap_of(query.y - *row, half_height_) * row_pitch_;
      if (!nearest.is_within_reach(gap * gap)) break;

      const Strict level = query.x - skew_ * *row;
      const auto is_within_reach = [&](int q) {
        const Strict along = gap_of(level - q, half_length_) * tile_pitch_;
        return nearest.is_within_reach(gap * gap + along * along);
      };
      const auto offer = [&](int q) {
        if (is_within_reach(q) && offer_tile({q, *row}, nearest)) winner = {q, *row};
      };
      // Along a row, the distance to a tile falls and then rises, and is least within one tile of the query's
      // level. That leaves the two tiles on each side of it, and of the outer ones the next of the right
      // kind.
      const int left = clamped_floor(level);
      for (const int step : {-1, 1}) {
        const int inner = step < 0 ? left : left + 1;
        if (index.has({inner, *row}) == of_members) offer(inner);
        if (!is_within_reach(inner + step)) continue;
        if (!of_members) {
          offer(index.first_missing({inner + step, *row}, step));
        } else if (const std::optional<Tile> tile = member_from(index, {inner + step, *row}, step)) {
          if (tile->r == *row) offer(tile->q);
        }
      }
      row = goes_up ? next_row(*row + 1, 1) : next_row(*row - 1, -1);
    }
    return winner;
  }

  /// Whether no missing tile is nearer than `radius` to a point in a tile of the index.
  bool has_room(const TileIndex& index, Strict2 point, Strict radius) const noexcept {
    NearestPoint nearest(point, radius);
    const Strict2 room = room_for(radius);
    if (room.x > 2 || room.y > 2) {
      find_nearest(index, false, nearest);
      return !nearest.found();
    }
    // A body's usual size, for which there are few tiles to look at.
    const Strict2 query = to_rows(point);
    for (auto row = static_cast<int>(floor_of(query.y - room.y)) + 1; row < query.y + room.y; ++row) {
      const Strict level = query.x - skew_ * row;
      for (auto q = static_cast<int>(floor_of(level - room.x)) + 1; q < level + room.x; ++q) {
        if (!index.has({q, row}) && offer_tile({q, row}, nearest)) return false;
      }
    }
    return true;
  }

  /// Calls visit(a, b) for each edge between a tile of the index and a missing one that is within `reach` of
  /// the segment, and for some that are a little farther.
  template <class Visit>
  void visit_border(const TileIndex& index, Strict2 from, Strict2 to, Strict reach,
                    const Visit& visit) const {
    const Strict2 start = to_rows(from);
    const Strict2 path = to_rows(to) - start;
    const Strict2 room = room_for(reach);
    const Strict slope = magnitude(path.y) > slack ? path.x / path.y : 0;
    const Strict lowest = (std::min)(path.y, Strict(0));
    const Strict highest = (std::max)(path.y, Strict(0));
    const int last_row = clamped_floor(start.y + highest + room.y);
    for (int row = clamped_floor(start.y + lowest - room.y) + 1; row <= last_row; ++row) {
      // The part of the segment that is near enough to this row.
      Strict first = 0;
      Strict last = path.x;
      if (magnitude(path.y) > slack) {
        first = std::clamp(row - start.y - room.y, lowest, highest) * slope;
        last = std::clamp(row - start.y + room.y, lowest, highest) * slope;
      }
      const Strict level = start.x - skew_ * row;
      const int last_q = clamped_floor(level + (std::max)(first, last) + room.x);
      for (int q = clamped_floor(level + (std::min)(first, last) - room.x) + 1; q <= last_q; ++q) {
        if (index.has({q, row})) continue;
        const Strict2 middle = center({q, row});
        for (std::size_t i = 0; i < 6; ++i) {
          if (index.has(Tile{q, row} + edge_steps[i]))
            visit(middle + corners_[i], middle + corners_[(i + 1) % 6]);
        }
      }
    }
  }

 private:
  /// In tiles, more than the rounding of doubles.
  static constexpr double slack = 0x1p-16;
  static constexpr int beyond_all = 2 * max_tile_coordinate;

  static int clamped_floor(Strict value) noexcept {
    return static_cast<int>(floor_of(std::clamp<Strict>(value, -beyond_all, beyond_all)));
  }
  static Strict gap_of(Strict offset, Strict half_extent) noexcept {
    return (std::max)(magnitude(offset) - half_extent, Strict(0));
  }

  /// The first tile of the sorted list from this one on, forward or backward by `step` of 1 or -1.
  static std::optional<Tile> member_from(const TileIndex& index, Tile tile, int step) noexcept {
    const std::size_t place =
        step > 0 ? index.lower_bound(tile) : index.lower_bound(tile + directions[0]) - 1;
    return place < index.tiles().size() ? std::optional<Tile>(index.tiles()[place]) : std::nullopt;
  }

  /// How far the point is along the rows, in tiles, and at right angles to them, in rows.
  Strict2 to_rows(Strict2 point) const noexcept {
    return {dot(point - origin_, along_), dot(point - origin_, across_)};
  }
  /// How far from a point, in the same units, the center of a tile within `reach` of it can be.
  Strict2 room_for(Strict reach) const noexcept {
    return {reach / tile_pitch_ + half_length_, reach / row_pitch_ + half_height_};
  }
  Strict2 center(Tile tile) const noexcept { return origin_ + (q_step_ * tile.q + r_step_ * tile.r); }

  bool offer_tile(Tile tile, NearestPoint& nearest) const noexcept {
    const Strict2 middle = center(tile);
    bool is_nearer = false;
    for (std::size_t i = 0; i < 6; ++i)
      is_nearer |= nearest.offer(middle + corners_[i], middle + corners_[(i + 1) % 6]);
    return is_nearer;
  }

  Strict2 origin_, q_step_, r_step_;
  Strict tile_pitch_, row_pitch_;     ///< From one tile of a row to the next, and from one row to the next.
  Strict2 along_, across_;            ///< The gradients of `to_rows`.
  Strict skew_;                       ///< How far each row is shifted along the one before, in tiles.
  Strict half_length_, half_height_;  ///< Of a tile, in the units of `to_rows`.
  std::array<Strict2, 6> corners_;    ///< From a tile's center.
};

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_TILE_ROWS_HPP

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

// ---- playmath/hex/detail/tile_sampling.hpp

#ifndef PLAYMATH_HEX_DETAIL_TILE_SAMPLING_HPP
#define PLAYMATH_HEX_DETAIL_TILE_SAMPLING_HPP

#include <algorithm>
#include <cstdint>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

/// A random place in a tile. The tile is three rhombi, each spanned by two of its corners; `u` and `v` go
/// from the center toward those. With 22 bits each, the place's lattice coordinates are exact in doubles.
struct TilePlace {
  static constexpr std::int32_t steps = 1 << 22;
  /// For each rhombus, in lattice units per step: a per u, b per v, b per u and a per v.
  alignas(16) static constexpr double spans[3][4] = {
      {0x1p-22, 0x1p-22, 0, 0}, {0, -0x1p-22, 0x1p-22, -0x1p-22}, {-0x1p-22, 0, -0x1p-22, 0x1p-22}};

  Tile tile;
  std::uint32_t rhombus;
  std::int32_t u, v;

  /// From the top and the bottom 22 bits.
  static TilePlace of(Tile tile, std::uint32_t rhombus, std::uint64_t bits) noexcept {
    return {tile, rhombus, static_cast<std::int32_t>(bits >> 42U), static_cast<std::int32_t>(bits % steps)};
  }

  /// Its point, in any tiling.
  glm::vec2 in(const Tiling& tiling) const noexcept {
    const double* span = spans[rhombus];
    const Strict2 lattice =
        Tiling::lattice_of(tile) + Strict2(u * span[0] + v * span[3], u * span[2] + v * span[1]);
    if (!tiling.has_shifted_tips()) return tiling.to_world(lattice).to_vec2();
    // The rhombi overlap the neighbors just where, one tile over, they leave a part of this tile out.
    return tiling.to_world(lattice + Tiling::lattice_of(tile - tiling.tile_of(lattice))).to_vec2();
  }
};

/// The quick part of sampling a set: the places that lie too deep in their tile for rounding to carry them
/// out, and the tiling's map laid out for vector instructions.
struct DeepPlaces {
  alignas(16) double origin[2]{};
  double straight[2]{};         ///< x per a, and y per b.
  double crossed[2]{};          ///< x per b, and y per a.
  std::uint32_t limit = 0;      ///< A place is deep if its u and v are less than this.
  std::uint64_t top_limit = 0;  ///< The same for u, where it lies in a random word.

  DeepPlaces() = default;

  /// Rounding moves a point by less than `doubt` tile sizes.
  DeepPlaces(const Tiling& tiling, Strict doubt) noexcept
      : origin{tiling.origin().x.value(), tiling.origin().y.value()},
        straight{tiling.a_step().x.value(), tiling.b_step().y.value()},
        crossed{tiling.b_step().x.value(), tiling.a_step().y.value()} {
    // Shifted tips cut into the rhombi. This share of them still fits, with a little to spare.
    const Strict shift = tiling.tip_shift();
    const Strict fitting = (1 + shift) / (std::max)(1 + shift * 2, Strict(1)) - doubt - 0x1p-16;
    const Strict share = (tiling.has_shifted_tips() ? fitting : 1) - doubt;
    limit = static_cast<std::uint32_t>(
        std::clamp<Strict>(share * TilePlace::steps, 0, TilePlace::steps - 1).value());
    top_limit = std::uint64_t{limit} << 42U;
  }

  /// Whether `TilePlace::of` makes a deep place of these bits.
  bool has(std::uint64_t bits) const noexcept {
    return PLAYMATH_DETAIL_LIKELY(bits < top_limit) &&
           PLAYMATH_DETAIL_LIKELY(bits % TilePlace::steps < limit);
  }
};

inline namespace PLAYMATH_DETAIL_SIMD {

/// `TilePlace::in` for a deep place, bit for bit, with a and b and then x and y in two lanes.
PLAYMATH_DETAIL_ALWAYS_INLINE glm::vec2 point_of(const DeepPlaces& map, const TilePlace& place) noexcept {
  const double* span = TilePlace::spans[place.rhombus];
  const DoublePair tile = pair_of(place.tile.q, place.tile.r);
  const DoublePair weights = pair_of(place.u, place.v);
  // a = 2q + r and b = q + 2r. These sums are exact, so they may be fused.
  const DoublePair lattice = pinned(multiply_add(weights, DoublePair::load_aligned(span), tile) + tile +
                                    swapped(multiply_add(weights, DoublePair::load_aligned(span + 2), tile)));
  const DoublePair step = pinned(pinned(lattice * DoublePair::load_aligned(map.straight)) +
                                 pinned(swapped(lattice) * DoublePair::load_aligned(map.crossed)));
  glm::vec2 point;
  pinned(step + DoublePair::load_aligned(map.origin)).store_floats(&point);
  return point;
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_TILE_SAMPLING_HPP

// ---- playmath/hex/detail/tile_walk.hpp

#ifndef PLAYMATH_HEX_DETAIL_TILE_WALK_HPP
#define PLAYMATH_HEX_DETAIL_TILE_WALK_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

/// Follows a segment through the tiles that it passes. A tile is where three slabs overlap, each between two
/// opposite edges, and the segment leaves the tile when it first leaves one of those.
class TileWalk {
 public:
  /// In the tile of `from`.
  TileWalk(const Tiling& tiling, glm::vec2 from, glm::vec2 to) noexcept
      : tiling_(tiling),
        start_(tiling.to_lattice(Strict2(from))),
        path_(tiling.to_lattice(Strict2(to)) - start_),
        rates_(across_slabs(path_)),
        speed_(magnitude(path_.x) + magnitude(path_.y)),
        tile_(tiling.tile_of(start_)) {
    find_way_out();
  }

  Tile tile() const noexcept { return tile_; }
  /// The times at which the segment enters and leaves this tile; the second may be past 1.
  Strict entered() const noexcept { return entered_; }
  Strict leaves() const noexcept { return leaves_; }
  /// Whether the segment gets no farther in this time than rounding could explain.
  bool is_instant(Strict time) const noexcept { return time * speed_ <= 0x1p-28; }

  /// The normals, of any length, of the edges by which it enters and leaves. Both point the way it goes.
  Strict2 normal_in() const noexcept { return normal_of(way_in_); }
  Strict2 normal_out() const noexcept { return normal_of(way_out_); }

  void advance() noexcept {
    tile_ = tile_ + step_of(way_out_);
    entered_ = leaves_;
    way_in_ = way_out_;
    find_way_out();
  }

 private:
  /// An edge of a tile: one side of a slab.
  struct Way {
    std::size_t slab = 0;
    int sign = 1;
  };

  static Tile step_of(Way way) noexcept {
    constexpr Tile steps[3] = {{1, 0}, {0, 1}, {1, -1}};
    return steps[way.slab] * way.sign;
  }

  std::size_t straight_slab() const noexcept { return tiling_.is_flat() ? 1 : 0; }

  /// A lattice vector's part across each slab.
  std::array<Strict, 3> across_slabs(Strict2 vector) const noexcept {
    const auto [a, b] = vector;
    if (!tiling_.has_shifted_tips()) return {a, b, a - b};
    const Strict tilt = tiling_.tip_shift() * 2 * (tiling_.is_flat() ? b : a);
    if (tiling_.is_flat()) return {a + tilt, b, a - b - tilt};
    return {a, b + tilt, a - b + tilt};
  }

  void find_way_out() noexcept {
    const Strict2 to_center = Tiling::lattice_of(tile_) - start_;
    const std::array<Strict, 3> offsets = across_slabs(to_center);
    leaves_ = 2;
    for (std::size_t slab = 0; slab < 3; ++slab) {
      if (magnitude(rates_[slab]) <= speed_ * 0x1p-40) continue;
      const int sign = rates_[slab] > 0 ? 1 : -1;
      const Strict half_width = slab == straight_slab() ? 1 : tiling_.tip_shift() + 1;
      const Strict time = (offsets[slab] + half_width * sign) / rates_[slab];
      if (time >= leaves_) continue;
      leaves_ = (std::max)(time, entered_);
      way_out_ = {slab, sign};
    }
    if (tiling_.tip_shift() < 0 && way_out_.slab != straight_slab() && leaves_ < 2)
      choose_side_of_tip(to_center);
  }

  /// The two edges at a brick's tip lie on one line, so their times do not tell which of them is crossed.
  void choose_side_of_tip(Strict2 to_center) noexcept {
    const Strict2 crossing = path_ * leaves_ - to_center;
    const bool is_flat = tiling_.is_flat();
    const int tip = way_out_.slab == 2 && !is_flat ? -way_out_.sign : way_out_.sign;
    const bool is_beside = (is_flat ? crossing.y : crossing.x) * tip > 0;
    way_out_ = is_beside ? Way{1 - straight_slab(), tip} : Way{2, is_flat ? tip : -tip};
  }

  Strict2 normal_of(Way way) const noexcept {
    if (tiling_.is_regular()) return tiling_.center(step_of(way)) - tiling_.origin();
    return tiling_.gradient_of({across_slabs({1, 0})[way.slab], across_slabs({0, 1})[way.slab]}) * way.sign;
  }

  const Tiling& tiling_;
  Strict2 start_, path_;  ///< In lattice units.
  std::array<Strict, 3> rates_;
  Strict speed_;
  Tile tile_;
  Strict entered_, leaves_;
  Way way_in_, way_out_;
};

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_TILE_WALK_HPP

// ---- playmath/hex/detail/fan_sampling.hpp

#ifndef PLAYMATH_HEX_DETAIL_FAN_SAMPLING_HPP
#define PLAYMATH_HEX_DETAIL_FAN_SAMPLING_HPP

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

inline namespace PLAYMATH_DETAIL_SIMD {

/// The point that a random word picks, with x and y in two lanes. The arithmetic is exact up to the one
/// rounding to float, so every instruction set gives the same bits.
PLAYMATH_DETAIL_ALWAYS_INLINE glm::vec2 point_of(const Fan& fan, std::uint64_t bits) noexcept {
  static_assert(offsetof(Fan, apex) % 16 == 0);
  const Fan::Triangle& triangle = fan.pick(bits);
  const Sorted<DoublePair> weights = DoublePair::sorted_halves(bits, spare_weight_bits);
  DoublePair sum = DoublePair::load_aligned(fan.apex);
  sum = multiply_add(weights.high, DoublePair::load_aligned(triangle.high_step), sum);
  sum = multiply_add(weights.low, DoublePair::load_aligned(triangle.low_step), sum);
  glm::vec2 point;
  sum.store_floats(&point);
  return point;
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_FAN_SAMPLING_HPP

// ---- playmath/hex/detail/fan_batch.hpp

#ifndef PLAYMATH_HEX_DETAIL_FAN_BATCH_HPP
#define PLAYMATH_HEX_DETAIL_FAN_BATCH_HPP

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

inline namespace PLAYMATH_DETAIL_SIMD {

// With 256-bit vectors, four points are made at once, one a lane. A batch draws a block of words and then
// places them: two short chains of dependent instructions overlap better than one long one. These are
// templates because WordQuad and DoubleQuad are defined only for such processors.
inline constexpr std::size_t block_size = 64;

/// The next words of the generator.
template <class Words>
void draw_block(Rng& rng, Words (&block)[block_size / 4]) noexcept {
  const auto state_after = [&](std::uint64_t draws) { return rng.state() + draws * golden_gamma; };
  Words states = Words::of(state_after(1), state_after(2), state_after(3), state_after(4));
  for (Words& words : block) {
    words = mix_lanes(states);
    states = states + Words::splat(4 * golden_gamma);
  }
  rng.discard(block_size);
}

/// `Fan::pick` and `point_of`, for each word.
template <class Doubles, class Words>
PLAYMATH_DETAIL_ALWAYS_INLINE void place_block(const Fan& fan, const Words (&block)[block_size / 4],
                                               glm::vec2* out) noexcept {
  struct Axis {
    Doubles apex;
    typename Doubles::Table high_steps, low_steps;
  };
  const auto axis = [&](std::size_t i) {
    const auto& [a, b, c, d] = fan.triangles;
    return Axis{Doubles::splat(fan.apex[i]),
                {a.high_step[i], b.high_step[i], c.high_step[i], d.high_step[i]},
                {a.low_step[i], b.low_step[i], c.low_step[i], d.low_step[i]}};
  };
  const Axis x = axis(0), y = axis(1);
  const std::int32_t starts[] = {fan.starts[0], fan.starts[1], fan.starts[2]};

  for (std::size_t i = 0; i < block_size / 4; ++i) {
    const auto triangles = count_reached(key_of_bytes(block[i], 0, 4, 1), starts);
    const Sorted<Doubles> weights = Doubles::sorted_halves(block[i], spare_weight_bits);
    const auto along = [&](const Axis& one) {
      return multiply_add(weights.low, one.low_steps[triangles],
                          multiply_add(weights.high, one.high_steps[triangles], one.apex));
    };
    store_float_pairs(along(x), along(y), reinterpret_cast<float*>(out + 4 * i));
  }
}

/// Fills as many whole blocks as fit, and returns the number of points in them.
template <class Words, class Doubles>
PLAYMATH_DETAIL_ALWAYS_INLINE std::size_t fill_blocks(const Fan& fan, Rng& rng,
                                                      Span<glm::vec2> out) noexcept {
  std::size_t done = 0;
  if constexpr (has_256_bit_vectors) {
    for (; out.size() - done >= block_size; done += block_size) {
      Words block[block_size / 4];
      draw_block(rng, block);
      place_block<Doubles>(fan, block, out.data() + done);
    }
  }
  return done;
}

/// With two lanes a vector multiply does not pay, so there the generator stays scalar and each point takes
/// one vector. Words are drawn some points ahead, which again cuts the chain of dependent instructions in
/// two.
inline void fill_with_points(const Fan& fan, Rng& rng, Span<glm::vec2> out) noexcept {
  constexpr std::size_t lead = 16;
  Rng local = rng;
  std::size_t done = fill_blocks<WordQuad, DoubleQuad>(fan, local, out);
  if (out.size() - done >= 2 * lead) {
    std::uint64_t words[lead];
    for (std::uint64_t& word : words) word = local();
    for (; out.size() - done >= 2 * lead; done += lead) {
      const auto place = [&](std::size_t i) {
        out[done + i] = point_of(fan, std::exchange(words[i], local()));
      };
      for (std::size_t i = 0; i < lead; i += 4) {
        place(i);
        place(i + 1);
        place(i + 2);
        place(i + 3);
      }
    }
    for (const std::uint64_t word : words) out[done++] = point_of(fan, word);
  }
  for (; done < out.size(); ++done) out[done] = point_of(fan, local());
  rng = local;
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_FAN_BATCH_HPP

// ---- playmath/hex/detail/gauge.hpp

#ifndef PLAYMATH_HEX_DETAIL_GAUGE_HPP
#define PLAYMATH_HEX_DETAIL_GAUGE_HPP

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

using namespace playmath::detail;

/// The quick part of `contains`. A point's gauge is how much the hexagon must be scaled about a pivot inside
/// it to reach the point: the largest of six dot products. Floats decide wherever that is clearly not 1; the
/// rest goes to an exact test, so the answer does not depend on how the floats were rounded.
///
/// The slopes are scaled down so that no finite point overflows, while any other gives NaN or infinity in all
/// six products. Gauges are compared by their bits, in which those two are the largest, under fast-math too.
struct Gauge {
  float pivot[2]{};
  float slope_x[6]{};
  float slope_y[6]{};
  std::uint32_t inside_below = 0;  ///< The bits of the least gauge that is in doubt.
  std::uint32_t outside_from = 0;  ///< The bits of the least that is surely outside.

  bool is_mirrored = false;  ///< Opposite edges mirror each other, so three products do for six.

  Gauge() = default;

  Gauge(const ConvexRing& ring, glm::vec2 inside, Strict pitch) noexcept : pivot{inside.x, inside.y} {
    Strict2 slopes[6];
    Strict steepest = 0;
    Strict farthest = 0;
    for (std::size_t i = 0; i < 6; ++i) {
      const Strict2 corner = ring[i] - Strict2(inside);
      const Strict2 outward = right_of(ring.edge(i));
      slopes[i] = outward * (1 / dot(outward, corner));
      steepest = (std::max)(steepest, magnitude(slopes[i].x) + magnitude(slopes[i].y));
      farthest = (std::max)(farthest, magnitude(corner.x) + magnitude(corner.y));
    }
    const Strict scale = 0.5 / steepest;
    for (std::size_t i = 0; i < 6; ++i) {
      slope_x[i] = (slopes[i].x * scale).to_float();
      slope_y[i] = (slopes[i].y * scale).to_float();
    }
    Strict skew = 0;
    for (std::size_t i = 0; i < 3; ++i) {
      skew = (std::max)({skew, magnitude(Strict(slope_x[i]) + slope_x[i + 3]),
                         magnitude(Strict(slope_y[i]) + slope_y[i + 3])});
    }
    skew = skew / scale;
    is_mirrored = skew * farthest < 0x1p-14;
    const Strict rounding = steepest * (farthest * 0x1p-21 + pitch) + 0x1p-22;
    const Strict doubt = is_mirrored ? rounding + skew * farthest * 2 : rounding;
    inside_below = doubt < 1 ? bits_of(((1 - doubt) * scale).to_float()) : 0;
    outside_from = bits_of(((1 + doubt) * scale).to_float()) + 1;
  }

  template <class ExactTest>
  bool contains(glm::vec2 point, const ExactTest& exactly) const noexcept {
    const float x = point.x - pivot[0];
    const float y = point.y - pivot[1];
    const auto along = [&](std::size_t i) { return slope_x[i] * x + slope_y[i] * y; };
    const auto larger = [](float a, float b) { return a > b ? a : b; };
    const float gauge = is_mirrored
                            ? larger(larger(std::fabs(along(0)), std::fabs(along(1))), std::fabs(along(2)))
                            : larger(larger(larger(along(0), along(1)), larger(along(2), along(3))),
                                     larger(along(4), along(5)));
    const std::uint32_t bits = bits_of(gauge) & 0x7FFFFFFFU;
    if (bits - inside_below >= outside_from - inside_below) return bits < inside_below;
    return exactly(point);
  }
};

inline namespace PLAYMATH_DETAIL_SIMD {

struct WidePoints {
  Wide x, y;
};

static_assert(sizeof(glm::vec2) == 2 * sizeof(float));

/// One byte, 0 or 1, per lane.
PLAYMATH_DETAIL_ALWAYS_INLINE void store_flags(unsigned flags, std::uint8_t* out) noexcept {
  static constexpr std::uint8_t bytes[16][4] = {{0, 0, 0, 0}, {1, 0, 0, 0}, {0, 1, 0, 0}, {1, 1, 0, 0},
                                                {0, 0, 1, 0}, {1, 0, 1, 0}, {0, 1, 1, 0}, {1, 1, 1, 0},
                                                {0, 0, 0, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}, {1, 1, 0, 1},
                                                {0, 0, 1, 1}, {1, 0, 1, 1}, {0, 1, 1, 1}, {1, 1, 1, 1}};
  std::memcpy(out, bytes[Wide::lanes == 8 ? flags & 15U : flags], Wide::lanes < 4 ? Wide::lanes : 4);
  if constexpr (Wide::lanes == 8) std::memcpy(out + 4, bytes[flags >> 4U], 4);
}

/// Marks whole vectors of points, up to the first that holds one in doubt, and returns how many points. It
/// stands alone and calls nothing, so that its constants stay in registers.
template <bool IsMirrored>
PLAYMATH_DETAIL_NEVER_INLINE std::size_t mark_while_sure(const Gauge& gauge, Span<const glm::vec2> points,
                                                         std::uint8_t* out) noexcept {
  WidePoints slopes[6];
  for (std::size_t i = 0; i < 6; ++i)
    slopes[i] = {Wide::splat(gauge.slope_x[i]), Wide::splat(gauge.slope_y[i])};
  const WidePoints pivot{Wide::splat(gauge.pivot[0]), Wide::splat(gauge.pivot[1])};
  const Wide inside_below = Wide::splat_bits(gauge.inside_below);
  const Wide outside_from = Wide::splat_bits(gauge.outside_from);

  std::size_t done = 0;
  for (const std::size_t whole = points.size() / Wide::lanes * Wide::lanes; done < whole;
       done += Wide::lanes) {
    Wide loaded[2];
    load_columns(reinterpret_cast<const float*>(points.data() + done), loaded);
    const Wide x = loaded[0] - pivot.x;
    const Wide y = loaded[1] - pivot.y;
    const auto along = [&](std::size_t i) { return slopes[i].x * x + slopes[i].y * y; };
    const auto either = [&](std::size_t i) {
      return IsMirrored ? magnitude(along(i)) : greater(along(i), along(i + 3));
    };
    const Wide largest = greater(greater(either(0), either(1)), either(2));
    const Wide value = IsMirrored ? largest : magnitude(largest);
    const unsigned inside = lane_flags(bits_less(value, inside_below));
    if (inside != lane_flags(bits_less(value, outside_from))) break;
    store_flags(inside, out + done);
  }
  return done;
}

template <bool IsMirrored, class ExactTest>
void mark_contained(const Gauge& gauge, Span<const glm::vec2> points, std::uint8_t* out,
                    const ExactTest& exactly) noexcept {
  for (std::size_t done = 0; done < points.size();) {
    done += mark_while_sure<IsMirrored>(gauge, points.subspan(done, points.size() - done), out + done);
    const std::size_t end = (std::min)(done + Wide::lanes, points.size());
    for (; done < end; ++done) out[done] = exactly(points[done]) ? 1 : 0;
  }
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_GAUGE_HPP

// ---- playmath/hex/hexagon.hpp

#ifndef PLAYMATH_HEX_HEXAGON_HPP
#define PLAYMATH_HEX_HEXAGON_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <type_traits>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

/// A convex hexagon, regular or not, as a region. It never allocates, and gives the same bits on every
/// platform and under any flags. Its samples, closest points and exit points all pass `contains`.
class Hexagon {
 public:
  /// The same as regular({0, 0}, 1).
  Hexagon() noexcept : Hexagon(*regular({0, 0}, 1)) {}

  /// `radius` is from the center to a corner, 1e-15 to 1e15. The first corner is `rotation` radians from +X
  /// toward +Y. Fails if the hexagon is too small for floats at its distance from the origin.
  static Result<Hexagon> regular(glm::vec2 center, float radius, float rotation = 0) noexcept {
    if (const Result<void> valid = detail::validate_placement(center, radius, rotation); !valid)
      return valid.error();
    detail::Strict2 arm = detail::cosine_and_sine(rotation) * radius;
    detail::Corners corners{};
    for (std::size_t i = 0; i < 3; ++i) {
      corners[i] = (detail::Strict2(center) + arm).to_vec2();
      corners[i + 3] = (detail::Strict2(center) - arm).to_vec2();
      arm = rotated(arm, {0.5, detail::half_root_three});
    }
    return from_corners(corners);
  }

  /// Six corners within 1e15 of the origin, in either winding and from any start; a repeated or closing point
  /// is dropped. Fails if they are concave, wind twice, or are collapsed by rounding.
  static Result<Hexagon> from_corners(Span<const glm::vec2> corners) noexcept {
    const Result<detail::Corners> six = detail::six_corners_of(corners);
    if (!six) return six.error();
    Hexagon hexagon(*six);
    if (detail::reach_of(hexagon.bounds_) < detail::smallest_reach) return detail::collapsed_hexagon;
    const Result<bool> counter_clockwise = detail::runs_counter_clockwise(hexagon.snapped_);
    if (!counter_clockwise) return counter_clockwise.error();
    if (!*counter_clockwise) {
      std::reverse(hexagon.corners_.begin() + 1, hexagon.corners_.end());
      std::reverse(hexagon.snapped_.begin() + 1, hexagon.snapped_.end());
    }
    const Result<detail::SnappedCorners> core = detail::core_of(hexagon.snapped_);
    if (!core) return core.error();
    hexagon.prepare(*core);
    return hexagon;
  }

  /// Counter-clockwise with +Y up, from the first corner given.
  [[nodiscard]] std::array<glm::vec2, 6> corners() const noexcept { return corners_; }
  /// The center of area.
  [[nodiscard]] glm::vec2 center() const noexcept { return center_; }
  /// The rectangle around it.
  [[nodiscard]] Bounds bounds() const noexcept { return bounds_; }
  /// In the caller's units squared.
  [[nodiscard]] float area() const noexcept { return area_; }
  /// The length of the boundary.
  [[nodiscard]] float perimeter() const noexcept { return edge_ends_[5].to_float(); }

  /// The boundary is inside; NaN is not.
  [[nodiscard]] bool contains(glm::vec2 point) const noexcept {
    return gauge_.contains(point, ExactTest{*this});
  }
  /// GLM would keep (x, y) of a 3D position: pass xz(position).
  template <glm::length_t Size, class T, glm::qualifier Q, std::enable_if_t<(Size > 2), int> = 0>
  bool contains(const glm::vec<Size, T, Q>&) const = delete;

  /// Whether it contains the center, with no border nearer than `radius`. False for a negative radius or NaN.
  [[nodiscard]] bool holds_disc(glm::vec2 center, float radius) const noexcept {
    if (!detail::is_finite(radius) || radius < 0 || !contains(center)) return false;
    detail::NearestPoint nearest(detail::Strict2(center), radius);
    for (std::size_t i = 0; i < 6; ++i) nearest.offer(corner(i), corner(i + 1));
    return !nearest.found();
  }
  template <class Point, detail::IfDropsZ<Point> = 0>
  bool holds_disc(const Point&, float) const = delete;

  /// Sets out[i] to contains(points[i]), as 1 or 0. Fails if `out` is shorter than `points`.
  PLAYMATH_DETAIL_ALWAYS_INLINE Result<void> contains(Span<const glm::vec2> points,
                                                      Span<std::uint8_t> out) const noexcept {
    if (out.size() < points.size())
      return Error{ErrorCode::size_mismatch, "the output needs one byte for each point"};
    if (gauge_.is_mirrored) {
      detail::mark_contained<true>(gauge_, points, out.data(), ExactTest{*this});
    } else {
      detail::mark_contained<false>(gauge_, points, out.data(), ExactTest{*this});
    }
    return {};
  }

  /// A point uniform by area, from 64 random bits. The generator is an Rng, or any standard engine of 32 or
  /// 64 whole bits.
  template <class Generator>
  [[nodiscard]] glm::vec2 sample(Generator& generator) const {
    return detail::point_of(fan_, detail::random_bits(generator));
  }
  /// Fills `out` with the points that repeated single calls would give.
  PLAYMATH_DETAIL_ALWAYS_INLINE void sample(Rng& rng, Span<glm::vec2> out) const noexcept {
    detail::fill_with_points(fan_, rng, out);
  }

  /// A point of the boundary, uniform by length.
  template <class Generator>
  [[nodiscard]] glm::vec2 sample_boundary(Generator& generator) const {
    const detail::Strict share = static_cast<double>(detail::random_bits(generator) >> 11U) * 0x1p-53;
    const detail::Strict distance = share * edge_ends_[5];
    std::size_t edge = 0;
    while (edge < 5 && edge_ends_[edge] <= distance) ++edge;
    const detail::Strict2 end = corner(edge + 1);
    return rounded_inside(end + direction_of(corner(edge) - end) * (edge_ends_[edge] - distance));
  }

  /// The distance to the boundary: negative inside, positive outside. A point that is not finite gives NaN or
  /// infinity.
  [[nodiscard]] float signed_distance(glm::vec2 point) const noexcept {
    if (!detail::is_finite(point)) return std::fabs(point.x) + std::fabs(point.y);
    const detail::Strict2 position(point);
    const float distance = length(position - ring().nearest_on_boundary(position)).to_float();
    return contains(point) ? -distance : distance;
  }

  /// The point itself if it is inside or not finite, and otherwise the nearest point of the boundary. A mover
  /// slides along the walls with `position = closest_point(position + velocity * dt)`.
  [[nodiscard]] glm::vec2 closest_point(glm::vec2 point) const noexcept {
    return contains(point) ? point : closest_boundary_point(point);
  }
  /// The nearest point of the boundary, from inside too. A point that is not finite comes back as it is.
  [[nodiscard]] glm::vec2 closest_boundary_point(glm::vec2 point) const noexcept {
    if (!detail::is_finite(point)) return point;
    return rounded_inside(ring().nearest_on_boundary(detail::Strict2(point)));
  }

  /// The points at least `margin` from the boundary; a negative margin moves the edges out. Where a short
  /// edge vanishes, a straight corner on another edge takes its place. Fails when nothing is left.
  [[nodiscard]] Result<Hexagon> inset(float margin) const noexcept {
    if (!detail::is_finite(margin)) return Error{ErrorCode::not_finite, "a margin must be finite"};
    detail::ConvexRing moved = detail::moved_in(ring(), margin);
    if (moved.size() == 6) {
      Result<Hexagon> result = from_corners(detail::padded_to_six(moved, 0));
      if (result || result.error().code == ErrorCode::out_of_range) return result;
    }
    Bounds reach = bounds_;
    for (std::size_t i = 0; i < moved.size(); ++i) detail::include_in(reach, moved[i].to_vec2());
    const detail::Strict spacing = detail::float_spacing(reach);
    moved.simplify(spacing * 4);
    if (moved.size() < 3) return Error{ErrorCode::degenerate, "the margin leaves nothing of the hexagon"};
    return from_corners(detail::padded_to_six(moved, spacing));
  }

  /// Where the segment first leaves, or nothing if both ends are inside. From outside, or with an end that is
  /// not finite, the exit is `from` at time 0; from outside its normal points away from the nearest wall.
  [[nodiscard]] std::optional<Exit> exit(glm::vec2 from, glm::vec2 to) const noexcept {
    const bool starts_inside = contains(from);
    if (starts_inside && contains(to)) return std::nullopt;
    if (!detail::is_finite(from) || !detail::is_finite(to)) return detail::exit_at_start(from, to);
    return starts_inside ? crossing(from, to) : Exit{0, from, outward_at(detail::Strict2(from))};
  }

  // Twins of the calls above, which warn that a 3D position loses its z.
  template <class Point, detail::IfDropsZ<Point> = 0>
  PLAYMATH_DETAIL_DROPS_Z static Result<Hexagon> regular(const Point& center, float radius,
                                                         float rotation = 0) noexcept {
    return regular(detail::as_vec2(center), radius, rotation);
  }
  template <class Point, detail::IfDropsZ<Point> = 0>
  [[nodiscard]] PLAYMATH_DETAIL_DROPS_Z float signed_distance(const Point& point) const noexcept {
    return signed_distance(detail::as_vec2(point));
  }
  template <class Point, detail::IfDropsZ<Point> = 0>
  [[nodiscard]] PLAYMATH_DETAIL_DROPS_Z glm::vec2 closest_point(const Point& point) const noexcept {
    return closest_point(detail::as_vec2(point));
  }
  template <class Point, detail::IfDropsZ<Point> = 0>
  [[nodiscard]] PLAYMATH_DETAIL_DROPS_Z glm::vec2 closest_boundary_point(const Point& point) const noexcept {
    return closest_boundary_point(detail::as_vec2(point));
  }
  template <class From = glm::vec2, class To = glm::vec2, detail::IfDropsZ<From, To> = 0>
  [[nodiscard]] PLAYMATH_DETAIL_DROPS_Z std::optional<Exit> exit(const From& from,
                                                                 const To& to) const noexcept {
    return exit(detail::as_vec2(from), detail::as_vec2(to));
  }

 private:
  friend struct playmath::detail::Landmarks;
  friend struct playmath::detail::Walls;

  struct ExactTest {
    const Hexagon& hexagon;

    PLAYMATH_DETAIL_NEVER_INLINE bool operator()(glm::vec2 point) const noexcept {
      if (!hexagon.grid_.covers(point)) return false;
      const detail::SnappedPoint snapped = hexagon.grid_.snap(point);
      for (std::size_t i = 0; i < 6; ++i) {
        if (side_of(hexagon.snapped_[i], hexagon.snapped_[(i + 1) % 6], snapped) < 0) return false;
      }
      return true;
    }
  };

  explicit Hexagon(const detail::Corners& corners) noexcept
      : corners_(corners), bounds_{corners[0], corners[0]} {
    for (const glm::vec2 point : corners) detail::include_in(bounds_, point);
    grid_ = detail::SnapGrid(bounds_);
    for (std::size_t i = 0; i < 6; ++i) snapped_[i] = grid_.snap(corners[i]);
  }

  void prepare(const detail::SnappedCorners& core) noexcept {
    core_ = core;
    fan_ = detail::Fan(core, grid_);
    const detail::ConvexRing outline = ring();
    detail::Strict twice_area = 0;
    detail::Strict walked = 0;
    detail::Strict2 moment(0, 0);
    detail::Strict2 core_sum(0, 0);
    for (std::size_t i = 0; i < 6; ++i) {
      const detail::Strict2 a = outline[i] - outline[0];
      const detail::Strict2 b = outline[i + 1] - outline[0];
      twice_area = twice_area + cross(a, b);
      moment = moment + (a + b) * cross(a, b);
      walked = walked + length(b - a);
      edge_ends_[i] = walked;
      core_sum = core_sum + grid_.to_world(core[i]);
    }
    area_ = (twice_area * 0.5).to_float();
    gauge_ = detail::Gauge(outline, (core_sum * (1.0 / 6)).to_vec2(), grid_.pitch());
    center_ = rounded_inside(outline[0] + moment * (1 / (3 * twice_area)));
  }

  detail::Strict2 corner(std::size_t index) const noexcept { return grid_.to_world(snapped_[index % 6]); }
  detail::ConvexRing ring() const noexcept { return detail::ring_of(snapped_, grid_.pitch()); }

  glm::vec2 rounded_inside(detail::Strict2 point) const noexcept {
    const glm::vec2 rounded = point.to_vec2();
    if (contains(rounded)) return rounded;
    return detail::ring_of(core_, grid_.pitch()).nearest_on_boundary(point).to_vec2();
  }

  glm::vec2 outward_at(detail::Strict2 outside) const noexcept {
    return direction_of(outside - ring().nearest_on_boundary(outside)).to_vec2();
  }

  /// From inside to outside.
  Exit crossing(glm::vec2 from, glm::vec2 to) const noexcept {
    // The ends as `contains` sees them, so that one of the edges does lie between them.
    const detail::Strict2 start = grid_.to_world(grid_.snap(from));
    const detail::Strict2 end = grid_.covers(to) ? grid_.to_world(grid_.snap(to)) : detail::Strict2(to);
    detail::Strict time = 1;
    detail::Strict2 wall = end - start;
    for (std::size_t i = 0; i < 6; ++i) {
      const detail::Strict2 outward = right_of(corner(i + 1) - corner(i));
      const detail::Strict room = (std::max)(detail::Strict(0), dot(corner(i) - start, outward));
      const detail::Strict advance = dot(end - start, outward);
      if (advance <= 0 || room > time * advance) continue;
      time = room / advance;
      wall = outward;
    }
    return {time.to_float(), rounded_inside(start + (end - start) * time), direction_of(wall).to_vec2()};
  }

  template <class Visit>
  void visit_landmarks(Visit& visit) const {
    for (std::size_t i = 0; i < 6; ++i) visit(grid_.to_world(core_[i]), grid_.to_world(core_[(i + 1) % 6]));
  }

  template <class Visit>
  void visit_walls(detail::Strict2 /*from*/, detail::Strict2 /*to*/, detail::Strict /*reach*/,
                   const Visit& visit) const {
    for (std::size_t i = 0; i < 6; ++i) visit(corner(i), corner(i + 1));
  }

  detail::Fan fan_;
  detail::Gauge gauge_;
  detail::Corners corners_;
  Bounds bounds_;
  detail::SnapGrid grid_;
  detail::SnappedCorners snapped_;
  detail::SnappedCorners core_;              ///< What is sampled: see core_of.
  std::array<detail::Strict, 6> edge_ends_;  ///< How far along the boundary each edge ends.
  glm::vec2 center_{0, 0};
  float area_ = 0;
};

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_HEXAGON_HPP

// ---- playmath/hex/layout.hpp

#ifndef PLAYMATH_HEX_LAYOUT_HPP
#define PLAYMATH_HEX_LAYOUT_HPP

#include <array>
#include <cstddef>
#include <glm/vec2.hpp>
#include <optional>
#include <type_traits>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

/// What a tile has at its top before any rotation.
enum class Orientation {
  pointy,  ///< A corner. Tiles form rows, with q along +X.
  flat,    ///< An edge. Tiles form columns, with r along +Y.
};

/// Where tiles lie in the plane. It gives the same bits on every platform and under any flags.
class Layout {
 public:
  /// Pointy tiles of size 1 about the origin.
  Layout() noexcept : Layout(Orientation::pointy, 1, {0, 0}, 0) {}

  /// `size` is from a tile's center to a corner, 1e-15 to 1e15. `origin` is the center of tile (0, 0), about
  /// which the whole grid turns by `rotation` radians from +X toward +Y.
  static Result<Layout> create(Orientation orientation, float size, glm::vec2 origin = {0, 0},
                               float rotation = 0) noexcept {
    if (const Result<void> valid = detail::validate_placement(origin, size, rotation); !valid)
      return valid.error();
    return Layout(orientation, size, origin, rotation);
  }
  template <class Point, detail::IfDropsZ<Point> = 0>
  PLAYMATH_DETAIL_DROPS_Z static Result<Layout> create(Orientation orientation, float size,
                                                       const Point& origin, float rotation = 0) noexcept {
    return create(orientation, size, detail::as_vec2(origin), rotation);
  }

  /// Tiles that need not be regular, as a map editor gives them. `width` and `height` are 1e-15 to 1e15.
  /// `side_length` is that of the upright edges of a pointy tile, or the level ones of a flat tile: from 0,
  /// which gives diamonds, to the tile's whole height or width, which gives bricks.
  static Result<Layout> from_tile_size(Orientation orientation, float width, float height, float side_length,
                                       glm::vec2 origin = {0, 0}, float rotation = 0) noexcept {
    if (!detail::is_finite(width) || !detail::is_finite(height) || !detail::is_finite(side_length))
      return Error{ErrorCode::not_finite, "a tile's width, height and side length must be finite"};
    for (const float extent : {width, height}) {
      if (!detail::is_between(extent, detail::smallest_reach, detail::largest_coordinate))
        return Error{ErrorCode::out_of_range, "a tile's width and height must be 1e-15 to 1e15"};
    }
    const bool is_flat = orientation == Orientation::flat;
    const float along = is_flat ? width : height;
    if (side_length < 0 || side_length > along) {
      return Error{ErrorCode::out_of_range,
                   "a side length must be from 0 to the height of a pointy tile, or the width of a flat one"};
    }
    if (const Result<void> valid = detail::validate_placement(origin, 1, rotation); !valid)
      return valid.error();
    return Layout(
        detail::Tiling::squashed(is_flat, is_flat ? height : width, along, side_length, origin, rotation),
        along * 0.5F, rotation);
  }
  template <class Point, detail::IfDropsZ<Point> = 0>
  static Result<Layout> from_tile_size(Orientation, float, float, float, const Point&, float = 0) = delete;

  /// Which way up its tiles are, before the rotation.
  [[nodiscard]] Orientation orientation() const noexcept {
    return tiling_.is_flat() ? Orientation::flat : Orientation::pointy;
  }
  /// From a tile's center to a corner; for a squashed tile, to a tip.
  [[nodiscard]] float size() const noexcept { return size_; }
  /// The center of tile (0, 0).
  [[nodiscard]] glm::vec2 origin() const noexcept { return tiling_.origin().to_vec2(); }
  /// In radians about the origin, from +X toward +Y.
  [[nodiscard]] float rotation() const noexcept { return rotation_; }

  /// The one tile that the point belongs to, on edges and corners too. Empty if the point is not finite or
  /// its tile is beyond max_tile_coordinate.
  [[nodiscard]] std::optional<Tile> tile_at(glm::vec2 point) const noexcept {
    const Tile tile = locate(point);
    return detail::is_in_range(tile) ? std::optional<Tile>(tile) : std::nullopt;
  }
  /// GLM would keep (x, y) of a 3D position: pass xz(position).
  template <glm::length_t Size, class T, glm::qualifier Q, std::enable_if_t<(Size > 2), int> = 0>
  std::optional<Tile> tile_at(const glm::vec<Size, T, Q>&) const = delete;

  /// The middle of a tile.
  [[nodiscard]] glm::vec2 center(Tile tile) const noexcept { return tiling_.center(tile).to_vec2(); }

  /// Corner i is at 60 * i degrees for flat tiles and 30 less for pointy ones, before any squash or rotation.
  /// Neighbors share their corners bit for bit, so a mesh of them has no cracks.
  [[nodiscard]] std::array<glm::vec2, 6> corners(Tile tile) const noexcept {
    std::array<glm::vec2, 6> points{};
    for (std::size_t i = 0; i < 6; ++i) points[i] = tiling_.corner(tile, i).to_vec2();
    return points;
  }

  /// A tile as a region, its whole boundary included. Fails where floats are too coarse to tell its corners
  /// apart, and for a side length of 0.
  [[nodiscard]] Result<Hexagon> hexagon(Tile tile) const noexcept {
    return Hexagon::from_corners(corners(tile));
  }

 private:
  friend class TileSet;

  Layout(const detail::Tiling& tiling, float size, float rotation) noexcept
      : tiling_(tiling), size_(size), rotation_(rotation) {}
  Layout(Orientation orientation, float size, glm::vec2 origin, float rotation) noexcept
      : Layout(detail::Tiling::regular(orientation == Orientation::flat, size, origin, rotation), size,
               rotation) {}

  /// `tile_at`, with a tile out of range for nothing: g++ builds an optional in memory, which stalls.
  Tile locate(glm::vec2 point) const noexcept {
    constexpr Tile beyond{max_tile_coordinate + 1, 0};
    if (!detail::is_finite(point)) return beyond;
    const detail::Strict2 lattice = tiling_.to_lattice(detail::Strict2(point));
    return magnitude(lattice.x) > 0x1p30 || magnitude(lattice.y) > 0x1p30 ? beyond : tiling_.tile_of(lattice);
  }

  detail::Tiling tiling_;
  float size_;
  float rotation_;
};

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_LAYOUT_HPP

// ---- playmath/hex/tile_set.hpp

#ifndef PLAYMATH_HEX_TILE_SET_HPP
#define PLAYMATH_HEX_TILE_SET_HPP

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
namespace hex {

class TileSet;

namespace detail {
/// For searches, which go by the tiles' places.
inline const TileIndex& tile_index_of(const TileSet& set) noexcept;
}  // namespace detail

/// Any set of tiles, with holes and islands, as a region. It gives the same bits on every platform and under
/// any flags, and equal sets give equal answers however they came about. Only `outline` allocates among its
/// const members.
class TileSet {
 public:
  /// No tiles: it contains nothing, and its samples are the origin.
  TileSet() = default;

  /// From 1 to max_tiles tiles; their order and any repeats make no difference. Fails if floats are coarser
  /// than a quarter of a tile's size where they lie.
  static Result<TileSet> create(const Layout& layout, Span<const Tile> tiles) {
    if (tiles.empty()) return Error{ErrorCode::too_few, "a tile set needs at least one tile"};
    TileSet set;
    set.layout_ = layout;
    set.rows_ = detail::TileRows(layout.tiling_);
    if (const Result<void> added = set.add_all(tiles); !added) return added.error();
    return set;
  }

  /// Adds a tile, unless it is there already. The tiles after it move up by one index, which is all that
  /// takes longer in a larger set. Fails where `create` would for the set with this tile.
  Result<void> add(Tile tile) {
    if (has(tile)) return {};
    if (tiles().size() == max_tiles) return too_many;
    const Result<Bounds> grown = bounds_with({&tile, 1}, {&tile, 1});
    if (!grown) return grown.error();
    index_.insert(tile);
    set_bounds(*grown);
    return {};
  }

  /// Removes a tile and tells whether it was there. A set may become empty, and keeps its layout.
  bool remove(Tile tile) noexcept {
    if (!has(tile)) return false;
    index_.erase(tile);
    const Bounds own = bounds_of(tile);
    const bool was_outermost = own.lower.x <= bounds_.lower.x || own.lower.y <= bounds_.lower.y ||
                               own.upper.x >= bounds_.upper.x || own.upper.y >= bounds_.upper.y;
    if (was_outermost) fit_bounds();
    return true;
  }

  /// `add` for many, in one pass over the set.
  Result<void> add_all(Span<const Tile> added) {
    if (added.empty()) return {};
    if (added.size() > max_tiles) return too_many;
    detail::Vector<Tile> sorted(added.begin(), added.end());
    std::sort(sorted.begin(), sorted.end());
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    const Result<Bounds> grown = bounds_with(added, sorted);
    if (!grown) return grown.error();
    if (!tiles().empty()) {
      detail::Vector<Tile> all(tiles().size() + sorted.size());
      all.erase(std::set_union(tiles().begin(), tiles().end(), sorted.begin(), sorted.end(), all.begin()),
                all.end());
      if (all.size() > max_tiles) return too_many;
      sorted.swap(all);
    }
    index_ = detail::TileIndex(std::move(sorted));
    set_bounds(*grown);
    return {};
  }

  /// `remove` for many, in one pass over the set. Returns how many were there.
  std::size_t remove_all(Span<const Tile> removed) {
    constexpr Tile mark{max_tile_coordinate + 1, 0};
    detail::Vector<Tile> kept(tiles().begin(), tiles().end());
    for (const Tile tile : removed) {
      if (has(tile)) kept[index_.find(tile)] = mark;
    }
    kept.erase(std::remove(kept.begin(), kept.end(), mark), kept.end());
    const std::size_t count = tiles().size() - kept.size();
    index_ = detail::TileIndex(std::move(kept));
    fit_bounds();
    return count;
  }

  /// The layout that it was made with.
  [[nodiscard]] Layout layout() const noexcept { return layout_; }
  /// Each tile once, sorted. It lasts until the set changes.
  [[nodiscard]] Span<const Tile> tiles() const& noexcept PLAYMATH_DETAIL_LIFETIMEBOUND {
    return index_.tiles();
  }
  Span<const Tile> tiles() const&& = delete;

  /// Where the tile is in `tiles()`, for arrays of your own, in constant time.
  [[nodiscard]] std::optional<std::size_t> index_of(Tile tile) const noexcept {
    const std::uint32_t place = index_.find(tile);
    return place != detail::TileIndex::none ? std::optional<std::size_t>(place) : std::nullopt;
  }

  /// In the caller's units squared.
  [[nodiscard]] float area() const noexcept {
    return (tiling().tile_area() * static_cast<double>(tiles().size())).to_float();
  }
  /// The rectangle around it.
  [[nodiscard]] Bounds bounds() const noexcept { return bounds_; }

  /// Its border as rings of corners, which do not repeat their first. With +Y up they run counter-clockwise
  /// round land and clockwise round holes.
  [[nodiscard]] std::vector<std::vector<glm::vec2>> outline() const {
    return detail::outline_of(tiling(), index_);
  }

  /// Whether the tile is one of the set.
  [[nodiscard]] bool has(Tile tile) const noexcept { return index_.has(tile); }

  /// Whether the set has the point's tile, so two sets with no tile in common share no point either.
  [[nodiscard]] bool contains(glm::vec2 point) const noexcept { return has(layout_.locate(point)); }
  /// GLM would keep (x, y) of a 3D position: pass xz(position).
  template <glm::length_t Size, class T, glm::qualifier Q, std::enable_if_t<(Size > 2), int> = 0>
  bool contains(const glm::vec<Size, T, Q>&) const = delete;

  /// Whether it contains the center, with no border nearer than `radius`. False for a negative radius or NaN.
  [[nodiscard]] bool holds_disc(glm::vec2 center, float radius) const noexcept {
    return detail::is_finite(radius) && radius >= 0 && contains(center) &&
           rows_.has_room(index_, detail::Strict2(center), radius);
  }

  /// The distance to the border: negative inside, positive outside, and the largest float if there are no
  /// tiles. A point that is not finite gives NaN or infinity. Time grows with the rows within that distance.
  [[nodiscard]] float signed_distance(glm::vec2 point) const noexcept {
    if (!detail::is_finite(point)) return std::fabs(point.x) + std::fabs(point.y);
    if (tiles().empty()) return (std::numeric_limits<float>::max)();
    const bool is_inside = contains(point);
    detail::NearestPoint nearest{detail::Strict2(point)};
    rows_.find_nearest(index_, !is_inside, nearest);
    return (is_inside ? -nearest.distance() : nearest.distance()).to_float();
  }

  /// The point itself if it is inside, and otherwise the nearest point of the border.
  [[nodiscard]] glm::vec2 closest_point(glm::vec2 point) const noexcept {
    return contains(point) ? point : closest_boundary_point(point);
  }
  /// The nearest point of the border, from inside too; it passes `contains`. The point comes back as it is if
  /// it is not finite or there are no tiles.
  [[nodiscard]] glm::vec2 closest_boundary_point(glm::vec2 point) const noexcept {
    if (!detail::is_finite(point) || tiles().empty()) return point;
    const bool is_inside = contains(point);
    detail::NearestPoint nearest{detail::Strict2(point)};
    const Tile tile = rows_.find_nearest(index_, !is_inside, nearest);
    return detail::round_toward(*this, nearest.point(), is_inside ? point : layout_.center(tile));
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
    if (tiles().empty()) return {0, 0};
    const std::uint64_t choice = detail::random_bits(generator);
    const std::uint64_t bits = detail::random_bits(generator);
    if (deep_.has(bits)) return detail::point_of(deep_, place_of(choice, bits));
    return sample_with_care(generator, choice, bits);
  }
  /// Fills `out` with the points that repeated single calls would give.
  void sample(Rng& rng, Span<glm::vec2> out) const noexcept {
    for (glm::vec2& point : out) point = sample(rng);
  }

  /// Where the segment first leaves the set, in time that grows with the tiles it passes; the point passes
  /// `contains`. From outside, or with an end that is not finite, the exit is `from` at time 0.
  [[nodiscard]] std::optional<Exit> exit(glm::vec2 from, glm::vec2 to) const noexcept {
    if (!detail::is_finite(from) || !detail::is_finite(to)) return detail::exit_at_start(from, to);
    if (contains(from)) return walk(from, to);
    // Half of the boundary belongs to the tiles outside, yet going in from there is no exit.
    const detail::Strict2 path = detail::Strict2(to) - detail::Strict2(from);
    const detail::Strict2 hair = direction_of(path) * (doubt_ * tiling().least_size() * 4);
    const bool goes_in = length(path) > length(hair) && contains((detail::Strict2(from) + hair).to_vec2());
    return goes_in ? walk((detail::Strict2(from) + hair).to_vec2(), to) : detail::exit_at_start(from, to);
  }
  template <class From = glm::vec2, class To = glm::vec2, detail::IfDropsZ<From, To> = 0>
  [[nodiscard]] PLAYMATH_DETAIL_DROPS_Z std::optional<Exit> exit(const From& from,
                                                                 const To& to) const noexcept {
    return exit(detail::as_vec2(from), detail::as_vec2(to));
  }

 private:
  friend struct playmath::detail::Landmarks;
  friend struct playmath::detail::Walls;
  friend class TileSampler;
  friend const detail::TileIndex& detail::tile_index_of(const TileSet& set) noexcept;

  static constexpr Error too_many{ErrorCode::over_limit, "a tile set holds at most hex::max_tiles"};

  const detail::Tiling& tiling() const noexcept { return layout_.tiling_; }

  detail::Strict doubt_within(const Bounds& bounds) const noexcept {
    return detail::Strict(detail::float_spacing(bounds)) / tiling().least_size();
  }
  void set_bounds(const Bounds& bounds) noexcept {
    bounds_ = bounds;
    doubt_ = doubt_within(bounds);
    deep_ = detail::DeepPlaces(tiling(), doubt_);
  }

  /// The first word picks a tile, and with what is left of it a rhombus.
  detail::TilePlace place_of(std::uint64_t choice, std::uint64_t bits) const noexcept {
    const auto count = static_cast<std::uint32_t>(tiles().size());
    return detail::TilePlace::of(tiles()[detail::choose(choice, count).index],
                                 detail::choose(choice * count, 3).index, bits);
  }

  /// A point that rounding could carry over an edge is looked up, and drawn again if it has left the set.
  template <class Generator>
  PLAYMATH_DETAIL_NEVER_INLINE glm::vec2 sample_with_care(Generator& generator, std::uint64_t choice,
                                                          std::uint64_t bits) const {
    for (int draws_left = 16;; --draws_left) {
      const detail::TilePlace place = place_of(choice, bits);
      const glm::vec2 point = place.in(tiling());
      if (contains(point)) return point;
      if (draws_left == 0) return layout_.center(place.tile);
      choice = detail::random_bits(generator);
      bits = detail::random_bits(generator);
    }
  }

  void include_tile(Bounds& bounds, Tile tile) const noexcept {
    for (std::size_t i = 0; i < 6; ++i) detail::include_in(bounds, tiling().corner(tile, i).to_vec2());
  }
  Bounds bounds_of(Tile tile) const noexcept {
    Bounds bounds{layout_.center(tile), layout_.center(tile)};
    include_tile(bounds, tile);
    return bounds;
  }

  /// A row is straight, so its two ends reach as far as any of its tiles. The tiles are sorted.
  void include_rows(Bounds& bounds, Span<const Tile> sorted) const noexcept {
    for (const Tile* first = sorted.begin(); first != sorted.end();) {
      const Tile* end =
          std::partition_point(first, sorted.end(), [&](Tile tile) { return tile.r == first->r; });
      include_tile(bounds, *first);
      include_tile(bounds, *(end - 1));
      first = end;
    }
  }

  void fit_bounds() noexcept {
    Bounds bounds = tiles().empty() ? Bounds{} : bounds_of(tiles()[0]);
    include_rows(bounds, tiles());
    set_bounds(bounds);
  }

  /// What the bounds would be with these tiles added, if the set can take them. `sorted` holds the same
  /// tiles.
  Result<Bounds> bounds_with(Span<const Tile> added, Span<const Tile> sorted) const noexcept {
    Bounds bounds = tiles().empty() ? bounds_of(added[0]) : bounds_;
    include_rows(bounds, sorted);
    const auto is_too_far = [](const Bounds& box) {
      return detail::reach_of(box) > detail::largest_coordinate;
    };
    const bool has_distant_tile = is_too_far(bounds);
    for (std::size_t i = 0; i < added.size(); ++i) {
      if (!detail::is_in_range(added[i]))
        return Error{ErrorCode::out_of_range, detail::tile_out_of_range.message, i};
      if (has_distant_tile && is_too_far(bounds_of(added[i])))
        return Error{ErrorCode::out_of_range, "tiles must lie within 1e15 of the origin", i};
    }
    if (doubt_within(bounds) <= 0.25) return bounds;
    return Error{ErrorCode::degenerate,
                 "floats cannot tell the tiles apart; make them larger or move them nearer the origin"};
  }

  /// `exit` from a point of the set.
  std::optional<Exit> walk(glm::vec2 from, glm::vec2 to) const noexcept {
    for (detail::TileWalk passage(tiling(), from, to);; passage.advance()) {
      const bool is_member = has(passage.tile());
      // Touching a missing tile at a corner is not leaving.
      const bool has_left = !is_member && !passage.is_instant(passage.leaves() - passage.entered());
      if (!has_left && passage.leaves() < 1) continue;
      if ((!has_left || passage.is_instant(1 - passage.entered())) && contains(to)) return std::nullopt;
      if (is_member) return detail::exit_at(*this, from, to, 1, passage.normal_out());
      return detail::exit_at(*this, from, to, passage.entered(), passage.normal_in());
    }
  }

  template <class Visit>
  void visit_landmarks(Visit& visit) const {
    for (const Tile tile : tiles()) visit(tiling().center(tile), tiling().center(tile));
  }

  template <class Visit>
  void visit_walls(detail::Strict2 from, detail::Strict2 to, detail::Strict reach, const Visit& visit) const {
    rows_.visit_border(index_, from, to, reach, visit);
  }

  Layout layout_;
  detail::TileIndex index_;
  Bounds bounds_;
  detail::Strict doubt_;  ///< The float spacing in tile sizes: more than rounding can move a point.
  detail::DeepPlaces deep_;
  detail::TileRows rows_{layout_.tiling_};
};

inline const detail::TileIndex& detail::tile_index_of(const TileSet& set) noexcept { return set.index_; }

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_TILE_SET_HPP

// ---- playmath/hex/paths.hpp

#ifndef PLAYMATH_HEX_PATHS_HPP
#define PLAYMATH_HEX_PATHS_HPP

// Cheapest ways over a TileSet. cost(from, to) is asked only about neighbors that are both in the set, and
// gives a std::optional<std::uint32_t>: at least 1, or nothing where there is no way. A search that meets a
// cost of 0 fails. Results are the same on every platform.

#include <algorithm>
#include <cstdint>
#include <vector>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

/// A tile, and the least that it costs to get there.
struct Reached {
  Tile tile;               ///< One of the set.
  std::uint64_t cost = 0;  ///< The sum of the steps' costs; 0 at the start.
};

namespace detail {
struct Searches;
}

/// The memory of a search, about 40 bytes for each tile of the set. Once it has served one search of a
/// kind, more on sets of that size allocate nothing. It serves one thread at a time, and never changes a
/// result.
class Workspace {
  friend struct detail::Searches;
  friend class FlowField;

  detail::TileSearch search_;
  detail::Vector<Tile> path_;
  detail::Vector<Reached> reached_;
  detail::Vector<std::uint32_t> places_;  ///< Of a path's tiles, or of a flow field's from the cheapest on.
  detail::Vector<Tile> aims_;             ///< See FlowField::choose_direction.
};

namespace detail {

struct Searches {
  template <class Cost>
  static Result<Span<const Tile>> path(const TileIndex& index, Tile from, Tile to, const Cost& cost,
                                       Workspace& workspace) {
    TileSearch& search = workspace.search_;
    Vector<Tile>& tiles = workspace.path_;
    search.reset(index.tiles().size());
    tiles.clear();
    tiles.reserve(search.capacity());
    Vector<std::uint32_t>& places = workspace.places_;
    places.clear();
    places.reserve(search.capacity());
    const std::uint32_t goal = index.find(to);
    if (!index.has(from) || goal == TileIndex::none) return Span<const Tile>();

    const TowardGoal guide(from, to);
    search.start_at(index.find(from), guide.estimate(from));
    const Result<void> done = search.run<false>(
        index, guide, cost, [&](std::uint32_t place, std::uint64_t /*spent*/) { return place != goal; });
    if (!done) return done.error();
    if (!search.is_reached(goal)) return Span<const Tile>();

    for (places.push_back(goal); search.ways_back(places.back()) != 0;)
      places.push_back(index.neighbors_of(places.back()).places[lowest_bit(search.ways_back(places.back()))]);
    std::reverse(places.begin(), places.end());
    detail::straighten(places, index, cost, [&](std::uint32_t place) {
      return search.key(place) - guide.estimate(index.tiles()[place]);
    });
    for (const std::uint32_t place : places) tiles.push_back(index.tiles()[place]);
    return Span<const Tile>(tiles);
  }

  template <class Cost>
  static Result<Span<const Reached>> within(const TileIndex& index, Tile from, std::uint64_t budget,
                                            const Cost& cost, Workspace& workspace) {
    TileSearch& search = workspace.search_;
    Vector<Reached>& reached = workspace.reached_;
    search.reset(index.tiles().size());
    reached.clear();
    reached.reserve(search.capacity());
    if (index.has(from)) search.start_at(index.find(from), 0);
    const Result<void> done =
        search.run<false>(index, NoGoal(), cost, [&](std::uint32_t place, std::uint64_t spent) {
          if (spent <= budget) reached.push_back({index.tiles()[place], spent});
          return spent <= budget;
        });
    if (!done) return done.error();
    return Span<const Reached>(reached);
  }
};

template <class Item>
Result<std::vector<Item>> copied(const Result<Span<const Item>>& items) {
  if (!items) return items.error();
  return std::vector<Item>(items->begin(), items->end());
}

}  // namespace detail

/// The cheapest path over the set's tiles, with both its ends. It is empty if there is none, as when an end
/// is not in the set. Of equally cheap paths it takes a straight-looking one, and the `line` itself if that
/// is among them. The Span lasts until the workspace is used again.
template <class Cost>
Result<Span<const Tile>> find_path(const TileSet& set, Tile from, Tile to, const Cost& cost,
                                   Workspace& workspace PLAYMATH_DETAIL_LIFETIMEBOUND) {
  return detail::Searches::path(detail::tile_index_of(set), from, to, cost, workspace);
}

/// The path in a new vector.
template <class Cost>
Result<std::vector<Tile>> find_path(const TileSet& set, Tile from, Tile to, const Cost& cost) {
  Workspace workspace;
  return detail::copied(hex::find_path(set, from, to, cost, workspace));
}

/// The tiles that cost at most `budget` to get to, cheapest first, from `from` itself at 0. There are none if
/// it is not in the set. The Span lasts until the workspace is used again.
template <class Cost>
Result<Span<const Reached>> reachable(const TileSet& set, Tile from, std::uint64_t budget, const Cost& cost,
                                      Workspace& workspace PLAYMATH_DETAIL_LIFETIMEBOUND) {
  return detail::Searches::within(detail::tile_index_of(set), from, budget, cost, workspace);
}

/// The reachable tiles in a new vector.
template <class Cost>
Result<std::vector<Reached>> reachable(const TileSet& set, Tile from, std::uint64_t budget,
                                       const Cost& cost) {
  Workspace workspace;
  return detail::copied(hex::reachable(set, from, budget, cost, workspace));
}

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_PATHS_HPP

// ---- playmath/hex/flow_field.hpp

#ifndef PLAYMATH_HEX_FLOW_FIELD_HPP
#define PLAYMATH_HEX_FLOW_FIELD_HPP

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

/// The way from every tile of a set to the cheapest of some goals, so that one search steers a whole crowd.
/// It is a snapshot: it keeps its own copy of the tiles, and does not notice when the set or the costs
/// change.
class FlowField {
 public:
  /// No goal can be reached from anywhere.
  FlowField() = default;

  /// `cost` is as for find_path, and is asked about steps toward the goals. Goals that are not in the set are
  /// ignored.
  template <class Cost>
  static Result<FlowField> create(const TileSet& set, Span<const Tile> goals, const Cost& cost) {
    FlowField field;
    Workspace workspace;
    if (const Result<void> built = field.rebuild(set, goals, cost, workspace); !built) return built.error();
    return field;
  }

  /// Makes it what `create` would give, in the memory that it and the workspace already have.
  template <class Cost>
  Result<void> rebuild(const TileSet& set, Span<const Tile> goals, const Cost& cost, Workspace& workspace) {
    const detail::TileIndex& index = detail::tile_index_of(set);
    const std::size_t count = index.tiles().size();
    detail::TileSearch& search = workspace.search_;
    search.reset(count);
    for (const Tile goal : goals) {
      if (index.has(goal)) search.start_at(index.find(goal), 0);
    }
    detail::Vector<std::uint32_t>& order = workspace.places_;
    order.clear();
    order.reserve(search.capacity());
    const auto backward = [&](Tile from, Tile to) { return detail::cost_of_step(cost, to, from); };
    const Result<void> done = search.run<true>(index, detail::NoGoal(), backward,
                                               [&](std::uint32_t place, std::uint64_t /*spent*/) {
                                                 order.push_back(place);
                                                 return true;
                                               });
    if (!done) return done;

    index_ = index;
    cells_.reserve(search.capacity());
    cells_.assign(count, unreached);
    workspace.aims_.reserve(search.capacity());
    workspace.aims_.resize(count);
    for (const std::uint32_t place : order)
      cells_[place] = search.key(place) << direction_bits |
                      choose_direction(place, search.ways_back(place), workspace.aims_);
    return {};
  }

  /// The neighbor to step to. Nothing at a goal, and where no goal can be reached.
  [[nodiscard]] std::optional<Tile> next(Tile tile) const noexcept {
    const auto direction = static_cast<std::size_t>(cell_at(tile) % (1U << direction_bits));
    return direction < 6 ? std::optional<Tile>(tile + directions[direction]) : std::nullopt;
  }

  /// The cost of the way from the tile to its goal: 0 at a goal, and nothing where none can be reached.
  [[nodiscard]] std::optional<std::uint64_t> cost_from(Tile tile) const noexcept {
    const std::uint64_t cell = cell_at(tile);
    return cell != unreached ? std::optional<std::uint64_t>(cell >> direction_bits) : std::nullopt;
  }

 private:
  static constexpr unsigned direction_bits = 3;
  static constexpr std::uint64_t at_goal = 6;
  static constexpr std::uint64_t unreached = 7;

  std::uint64_t cell_at(Tile tile) const noexcept {
    const std::uint32_t place = index_.find(tile);
    return place != detail::TileIndex::none ? cells_[place] : unreached;
  }

  /// Which of two directions a way toward `aim` takes. Ways that meet must go on together, so they cannot all
  /// be lines. Instead, each distance has one threshold on the share of second steps that are left, and the
  /// golden ratio spreads the thresholds evenly, which keeps every way near its line.
  static std::size_t direction_toward(Tile tile, Tile aim) noexcept {
    const detail::Sextant way = detail::sextant_of(tile, aim);
    const auto steps = static_cast<std::uint64_t>(way.steps);
    const std::uint64_t threshold = (steps * detail::golden_gamma >> 32U) * steps >> 32U;
    return threshold < static_cast<std::uint64_t>(way.second_steps) ? (way.direction + 1) % 6 : way.direction;
  }

  /// Picks one of a tile's cheapest `ways`, and notes its aim: the goal or corner up to which it heads
  /// straight. The tiles that the ways lead to have their aims already.
  std::uint64_t choose_direction(std::uint32_t place, unsigned ways, Span<Tile> aims) const noexcept {
    const Tile tile = index_.tiles()[place];
    aims[place] = tile;
    if (ways == 0) return at_goal;
    const std::array<std::uint32_t, 6> around = index_.neighbors_of(place).places;
    for (unsigned rest = ways; rest != 0; rest &= rest - 1) {
      const Tile aim = aims[around[detail::lowest_bit(rest)]];
      const std::size_t direction = direction_toward(tile, aim);
      if ((ways >> direction & 1U) == 0) continue;
      aims[place] = aim;
      return direction;
    }
    // Swerving round a pillar keeps the aim. A step that gets no nearer to it makes this tile a corner.
    const unsigned direction = detail::lowest_bit(ways);
    const Tile aim = aims[around[direction]];
    if (distance(tile + directions[direction], aim) < distance(tile, aim)) aims[place] = aim;
    return direction;
  }

  detail::TileIndex index_;
  detail::Vector<std::uint64_t> cells_;  ///< For each tile, its cost above its direction.
};

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_FLOW_FIELD_HPP

// ---- playmath/hex/detail/shadow_cast.hpp

#ifndef PLAYMATH_HEX_DETAIL_SHADOW_CAST_HPP
#define PLAYMATH_HEX_DETAIL_SHADOW_CAST_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

/// A ray from the eye, by where it crosses a ring of a sextant: from 0 at the ring's first tile to 1 at its
/// last.
struct Slope {
  int rise;
  int run;  ///< Positive. Both stay below 2^15, since a range of max_tiles has a radius below 2,400.

  friend constexpr bool operator<(Slope a, Slope b) noexcept { return a.rise * b.run < b.rise * a.run; }
};

/// Finds the tiles whose centers are in sight within one sextant, ring by ring, in whole numbers. A wall's
/// shadow is the open interval of slopes between its outermost corners, so a beam of light is a closed
/// interval, and may be a single ray. A wall shades only later rings than its own.
template <class Blocks, class See>
class ShadowCast {
 public:
  ShadowCast(Tile eye, int radius, std::size_t direction, const Blocks& blocks, const See& see) noexcept
      : eye_(eye),
        outward_(directions[direction]),
        sideways_(directions[(direction + 2) % 6]),
        radius_(radius),
        blocks_(blocks),
        see_(see) {}

  /// Calls see(tile) once for each, but for those at slope 1, which are the next sextant's.
  void run() const { follow({{0, 1}, {1, 1}}, 1); }

 private:
  struct Beam {
    Slope low, high;

    /// high - low, times both runs.
    std::int64_t spread() const noexcept { return high.rise * low.run - low.rise * high.run; }
    bool is_wider_than(const Beam& other) const noexcept {
      return spread() * other.low.run * other.high.run > other.spread() * low.run * high.run;
    }
  };

  /// In thirds of a step, a tile's corners lie (1, 2) and (-1, 1) from its center, outward and sideways, and
  /// opposite those.
  static Slope shadow_start(int ring, int place) noexcept {
    return (std::min)(Slope{3 * place - 2, 3 * ring - 1}, Slope{3 * place - 1, 3 * ring + 1});
  }
  static Slope shadow_end(int ring, int place) noexcept {
    return (std::max)(Slope{3 * place + 2, 3 * ring + 1}, Slope{3 * place + 1, 3 * ring - 1});
  }

  /// Where walls split the beam, the loop goes on with the widest part and only the others recurse. Each of
  /// those is at most half as wide, so the calls nest no deeper than the logarithm of the radius.
  void follow(Beam beam, int ring) const {
    for (;; ++ring) {
      const int low = beam.low.rise * ring;
      const int high = beam.high.rise * ring;
      const int last_seen = (std::min)(high / beam.high.run, ring - 1);
      const Tile first_tile = eye_ + outward_ * ring;
      for (int place = (low + beam.low.run - 1) / beam.low.run; place <= last_seen; ++place)
        see_(first_tile + sideways_ * place);
      if (ring == radius_) return;

      std::optional<Beam> widest;
      const auto let_through = [&](Beam part) {
        if (part.high < part.low) return;
        if (widest && part.is_wider_than(*widest)) std::swap(part, *widest);
        if (widest) {
          follow(part, ring + 1);
        } else {
          widest = part;
        }
      };
      Slope lit_from = beam.low;
      bool follows_wall = false;
      const int last_passed = (high + beam.high.run - 1) / beam.high.run;
      for (int place = low / beam.low.run; place <= last_passed; ++place) {
        const bool is_wall = static_cast<bool>(blocks_(first_tile + sideways_ * place));
        // Nothing passes between two walls side by side, not even the ray along their common edge.
        if (is_wall && !follows_wall)
          let_through({lit_from, (std::min)(beam.high, shadow_start(ring, place))});
        if (is_wall) lit_from = (std::max)(lit_from, shadow_end(ring, place));
        follows_wall = is_wall;
      }
      let_through({lit_from, beam.high});
      if (!widest) return;
      beam = *widest;
    }
  }

  Tile eye_, outward_, sideways_;
  int radius_;
  const Blocks& blocks_;
  const See& see_;
};

template <class Blocks, class See>
void cast_shadows(Tile eye, int radius, const Blocks& blocks, const See& see) {
  see(eye);
  for (std::size_t direction = 0; direction < 6 && radius > 0; ++direction)
    ShadowCast<Blocks, See>(eye, radius, direction, blocks, see).run();
}

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_SHADOW_CAST_HPP

// ---- playmath/hex/sight.hpp

#ifndef PLAYMATH_HEX_SIGHT_HPP
#define PLAYMATH_HEX_SIGHT_HPP

// Sight between the centers of tiles, decided exactly. A line is blocked by a wall whose inside it passes
// through, and by two walls whose common edge it runs along; grazing a corner or one wall's edge is not
// enough. So sight is mutual, and stays the same when the map is moved, turned or mirrored.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

/// Whether the straight line between two centers is clear; blocks(tile) gives a bool. Neither end blocks, so
/// a wall is seen. Time grows with the distance.
template <class Blocks>
[[nodiscard]] bool can_see(Tile from, Tile to, const Blocks& blocks) {
  const detail::Sextant way = detail::sextant_of(from, to);
  // At each distance the line passes between two tiles side by side, `offset / way.steps` of the way from the
  // one to the other. It cuts a tile if it passes its center by less than `reach / (3 * way.steps)`.
  const std::int64_t reach = way.steps + (std::max)(way.second_steps, way.steps - way.second_steps);
  const Tile sideways = way.second - way.first;
  const auto is_wall = [&](Tile tile) { return static_cast<bool>(blocks(tile)); };
  Tile tile = from;
  std::int64_t offset = 0;
  for (std::int64_t step = 1; step < way.steps; ++step) {
    offset += way.second_steps;
    const bool moves_over = offset >= way.steps;
    tile = tile + (moves_over ? way.second : way.first);
    offset -= moves_over ? way.steps : 0;
    const bool cuts_one = 3 * offset < reach;
    const bool cuts_other = 3 * (way.steps - offset) < reach;
    if (cuts_one && is_wall(tile)) return false;
    if (cuts_other && is_wall(tile + sideways)) return false;
    if (!cuts_one && !cuts_other && is_wall(tile) && is_wall(tile + sideways)) return false;
  }
  return true;
}

/// Writes the tiles within `radius` steps for which can_see(eye, tile, blocks) holds, each once and the eye
/// first, and returns their number. `out` needs room for the whole `range`. Time grows with what is lit, not
/// with the range, and `blocks` may be asked about a tile more than once.
template <class Blocks>
Result<std::size_t> field_of_view(Tile eye, int radius, const Blocks& blocks, Span<Tile> out) {
  const Result<std::size_t> room = detail::fitting(detail::tiles_around(eye, radius, true), out);
  if (!room) return room;
  std::size_t written = 0;
  detail::cast_shadows(eye, radius, blocks, [&](Tile tile) { out[written++] = tile; });
  return written;
}

/// The field of view in a new vector.
template <class Blocks>
Result<std::vector<Tile>> field_of_view(Tile eye, int radius, const Blocks& blocks) {
  if (const Result<std::size_t> room = detail::tiles_around(eye, radius, true); !room) return room.error();
  std::vector<Tile> seen;
  detail::cast_shadows(eye, radius, blocks, [&](Tile tile) { seen.push_back(tile); });
  return seen;
}

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_SIGHT_HPP

// ---- playmath/hex/tile_sampler.hpp

#ifndef PLAYMATH_HEX_TILE_SAMPLER_HPP
#define PLAYMATH_HEX_TILE_SAMPLER_HPP

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

/// Draws tiles and points from a TileSet by a weight for each tile, in constant time however the weights
/// differ. It keeps its own copy of the tiles, and gives the same bits on every platform and under any flags.
class TileSampler {
 public:
  /// No tiles: it contains nothing, and gives tile (0, 0) and the origin.
  TileSampler() = default;

  /// weights[i] is that of set.tiles()[i]. None may be negative, and one must be positive.
  static Result<TileSampler> create(const TileSet& set, Span<const float> weights) {
    if (weights.size() != set.tiles().size())
      return Error{ErrorCode::size_mismatch,
                   "give one weight for each of the set's tiles, in the order of tiles()"};
    detail::Vector<detail::Strict> positive;
    detail::Vector<Tile> never_drawn;
    for (std::size_t i = 0; i < weights.size(); ++i) {
      if (!detail::is_finite(weights[i])) return Error{ErrorCode::not_finite, "weights must be finite", i};
      // On the bits, since fast-math takes the smallest floats for zero.
      if ((detail::bits_of(weights[i]) & 0x7F800000U) == 0) {
        never_drawn.push_back(set.tiles()[i]);
      } else if (weights[i] > 0) {
        positive.emplace_back(weights[i]);
      } else {
        return Error{ErrorCode::out_of_range, "a weight cannot be negative", i};
      }
    }
    if (positive.empty()) return Error{ErrorCode::degenerate, "at least one weight must be positive"};

    TileSampler sampler;
    sampler.set_ = set;
    if (!never_drawn.empty()) sampler.set_.remove_all(never_drawn);
    sampler.columns_.resize(positive.size());
    detail::build_alias_table(positive, sampler.columns_);
    return sampler;
  }

  /// A tile, as often as its share of the weights. The generator is an Rng, or any standard engine of 32 or
  /// 64 whole bits.
  template <class Generator>
  [[nodiscard]] Tile sample_tile(Generator& generator) const {
    if (columns_.empty()) return {};
    return set_.tiles()[detail::pick_by_weight(columns_, detail::random_bits(generator))];
  }

  /// A point uniform over the tile that `sample_tile` would give.
  template <class Generator>
  [[nodiscard]] glm::vec2 sample(Generator& generator) const {
    if (columns_.empty()) return {0, 0};
    const Tile tile = sample_tile(generator);
    for (int draws = 0; draws < 16; ++draws) {
      const std::uint64_t bits = detail::random_bits(generator);
      // The point leaves these 20 bits unused.
      const auto rhombus = static_cast<std::uint32_t>((bits >> 22U & 0xFFFFFU) * 3 >> 20U);
      const auto place = detail::TilePlace::of(tile, rhombus, bits);
      if (set_.deep_.has(bits)) return detail::point_of(set_.deep_, place);
      const glm::vec2 point = place.in(set_.tiling());
      if (set_.layout_.tile_at(point) == tile) return point;
    }
    return set_.layout_.center(tile);
  }

  /// Whether the point is in a tile of positive weight. With `sample`, that is all spawn::sample_where needs.
  [[nodiscard]] bool contains(glm::vec2 point) const noexcept { return set_.contains(point); }
  template <class Point, detail::IfDropsZ<Point> = 0>
  bool contains(const Point&) const = delete;

 private:
  TileSet set_;
  detail::Vector<detail::AliasColumn> columns_;
};

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_TILE_SAMPLER_HPP

// ---- playmath/hex/wrapped_map.hpp

#ifndef PLAYMATH_HEX_WRAPPED_MAP_HPP
#define PLAYMATH_HEX_WRAPPED_MAP_HPP

#include <cstddef>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

/// A hexagonal map without a border: a step off one side comes back in on the opposite side. Its members take
/// any tile within max_tile_coordinate, on the map or not.
class WrappedMap {
 public:
  /// The one tile (0, 0).
  constexpr WrappedMap() noexcept = default;

  /// The map is range(center, radius), and fails where that does.
  static Result<WrappedMap> create(Tile center, int radius) noexcept {
    if (!detail::is_in_range(center)) return detail::tile_out_of_range;
    const Result<Chunks> copies = Chunks::create(radius);
    if (!copies) return copies.error();
    return WrappedMap(center, *copies);
  }

  /// Its middle tile.
  [[nodiscard]] constexpr Tile center() const noexcept { return center_; }
  /// In steps from the center to the rim.
  [[nodiscard]] constexpr int radius() const noexcept { return copies_.radius(); }
  /// How many tiles it has: those of a `range` of that radius.
  [[nodiscard]] constexpr std::size_t tile_count() const noexcept { return copies_.tiles_per_chunk(); }

  /// The tile of the map that this one stands for.
  [[nodiscard]] constexpr Tile wrap(Tile tile) const noexcept {
    return center_ + copies_.local(tile - center_);
  }
  /// Where wrap(tile) is in range(center, radius).
  [[nodiscard]] constexpr std::size_t index_of(Tile tile) const noexcept {
    return copies_.index_of(tile - center_);
  }

  /// The shortest step that leads from one tile to the other, perhaps over a side.
  [[nodiscard]] constexpr Tile shortest_step(Tile from, Tile to) const noexcept {
    return copies_.local(to - from);
  }
  /// The length of that step, which is never more than the radius.
  [[nodiscard]] constexpr int distance(Tile from, Tile to) const noexcept {
    return hex::distance({}, shortest_step(from, to));
  }

 private:
  constexpr WrappedMap(Tile center, Chunks copies) noexcept : center_(center), copies_(copies) {}

  Tile center_;
  Chunks copies_;  ///< The map and its copies, which fill the plane.
};

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_WRAPPED_MAP_HPP

// ---- playmath/hex.hpp

#ifndef PLAYMATH_HEX_HPP
#define PLAYMATH_HEX_HPP

// Hexagonal arenas and hexagonal tile maps. A Hexagon is any convex one, to sample, test and stay inside. A
// Layout turns points into Tiles and back, and a TileSet makes a region of any of them, to edit and to
// find paths over.

#endif  // PLAYMATH_HEX_HPP

// NOLINTEND
// clang-format on
