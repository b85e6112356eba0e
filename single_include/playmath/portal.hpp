// playmath 1.1.0: portal.hpp, standalone. It needs C++17 and GLM.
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

// ---- playmath/portal/detail/numbers.hpp

#ifndef PLAYMATH_PORTAL_DETAIL_NUMBERS_HPP
#define PLAYMATH_PORTAL_DETAIL_NUMBERS_HPP

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <limits>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

using playmath::detail::bits_of;
using playmath::detail::identity_quat;
using playmath::detail::is_between;
using playmath::detail::is_finite;
using playmath::detail::largest_magnitude;
using playmath::detail::quat_wxyz;
using playmath::detail::reversed;
using playmath::detail::squared_length;
using playmath::detail::unit;

template <class T>
struct Named {
  using Type = T;
};

/// T, in a parameter that takes no part in deducing T, so that arguments convert to it.
template <class T>
using Same = typename Named<T>::Type;

template <class T>
inline constexpr T pi = static_cast<T>(3.14159265358979323846);

template <class T>
inline constexpr T epsilon = std::numeric_limits<T>::epsilon();

template <class T>
bool is_finite(const glm::mat<4, 4, T>& matrix) noexcept {
  return is_finite(matrix[0]) && is_finite(matrix[1]) && is_finite(matrix[2]) && is_finite(matrix[3]);
}

/// False for NaN, infinity and numbers too small to divide by.
template <class T>
bool is_positive(T value) noexcept {
  return is_between(value, (std::numeric_limits<T>::min)(), (std::numeric_limits<T>::max)());
}

template <class T>
T largest_magnitude(const glm::vec<3, T>& vector) noexcept {
  return (std::max)((std::max)(std::abs(vector.x), std::abs(vector.y)), std::abs(vector.z));
}

template <class T>
bool is_direction(const glm::vec<3, T>& vector) noexcept {
  return is_finite(vector) && is_positive(largest_magnitude(vector));
}

/// Unlike glm::normalize, this takes vectors whose squared length would overflow or underflow.
template <class T>
glm::vec<3, T> unit(const glm::vec<3, T>& vector) noexcept {
  const glm::vec<3, T> tamed = vector / largest_magnitude(vector);
  return tamed / glm::length(tamed);
}

template <class T>
glm::vec<4, T> row(const glm::mat<4, 4, T>& matrix, glm::length_t index) noexcept {
  return {matrix[0][index], matrix[1][index], matrix[2][index], matrix[3][index]};
}

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_NUMBERS_HPP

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

// ---- playmath/portal/detail/point_map.hpp

#ifndef PLAYMATH_PORTAL_DETAIL_POINT_MAP_HPP
#define PLAYMATH_PORTAL_DETAIL_POINT_MAP_HPP

#include <glm/mat3x3.hpp>
#include <type_traits>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

/// A quaternion whose squared length is between these is taken as it is.
template <class T>
inline constexpr T least_unit_square = 1 - 8 * epsilon<T>;
template <class T>
inline constexpr T greatest_unit_square = 1 + 8 * epsilon<T>;

/// Takes p to `to + linear * (p - from)`. One baked translation would lose millimetres at 10 km.
template <class T>
struct PointMap {
  glm::mat<3, 3, T> linear{1};
  glm::vec<3, T> from{0, 0, 0};
  glm::vec<3, T> to{0, 0, 0};
  /// `least_unit_square`, or -1 if the map reflects, which no squared length is near. So one test sends both
  /// mirrors and quaternions that are not unit down the slow path. It also lets `to` be loaded as four
  /// numbers.
  T least_ready_square = least_unit_square<T>;
};

inline namespace PLAYMATH_DETAIL_SIMD {

using playmath::detail::has_vectors;
using playmath::detail::interleaved;
using playmath::detail::mixed;
using playmath::detail::multiply_add;
using playmath::detail::negated;
using playmath::detail::Quad;
using playmath::detail::shuffled;
using playmath::detail::spread;
using playmath::detail::Triples;
using playmath::detail::Wide;

/// Whether work in this precision is done in vectors.
template <class T>
inline constexpr bool is_vectorized = has_vectors&& std::is_same_v<T, float>;

/// The vector versions do the same operations in the same order, so they give the same bits.
template <class T>
PLAYMATH_DETAIL_ALWAYS_INLINE glm::vec<3, T> map_point(const PointMap<T>& map,
                                                       const glm::vec<3, T>& point) noexcept {
  const T x = point.x - map.from.x, y = point.y - map.from.y, z = point.z - map.from.z;
  const glm::mat<3, 3, T>& m = map.linear;
  return {multiply_add(m[2].x, z, multiply_add(m[1].x, y, m[0].x * x)) + map.to.x,
          multiply_add(m[2].y, z, multiply_add(m[1].y, y, m[0].y * x)) + map.to.y,
          multiply_add(m[2].z, z, multiply_add(m[1].z, y, m[0].z * x)) + map.to.z};
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_POINT_MAP_HPP

// ---- playmath/portal/detail/clip_space.hpp

#ifndef PLAYMATH_PORTAL_DETAIL_CLIP_SPACE_HPP
#define PLAYMATH_PORTAL_DETAIL_CLIP_SPACE_HPP

#include <cmath>
#include <cstdint>
#include <glm/matrix.hpp>
#include <limits>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

// The oblique near plane is scaled by its greatest value at a corner of the far plane, which is found in clip
// space. There a plane is transpose(inverse(projection)) * plane.

/// What the oblique near plane needs to know of a plane in clip space. A NaN or an infinity anywhere in the
/// input leaves one of the two zero or not finite.
template <class T>
struct ClipSlopes {
  T over_far_corner;  ///< 1 over the plane's value at the corner of the far plane where that is greatest.
  T along_depth;      ///< Its z.
};

template <class T>
ClipSlopes<T> slopes_of(const glm::vec<4, T>& clip, T far_depth) noexcept {
  return {1 / ((std::abs(clip.x) + std::abs(clip.y)) + (far_depth * clip.z + clip.w)), clip.z};
}

template <class T>
PLAYMATH_DETAIL_NEVER_INLINE ClipSlopes<T> slopes_by_inverse(const glm::mat<4, 4, T>& projection,
                                                             glm::vec<4, T> plane, T far_depth) noexcept {
  return slopes_of(plane * glm::inverse(projection), far_depth);
}

/// Unless a projection is turned or oblique already, its first two columns hold one finite number each, and
/// what is left to solve is 2 by 2.
template <class T>
PLAYMATH_DETAIL_ALWAYS_INLINE ClipSlopes<T> any_slopes(const glm::mat<4, 4, T>& p,
                                                       const glm::vec<4, T>& plane, T far_depth) noexcept {
  const auto others = bits_of(p[0].y) | bits_of(p[0].z) | bits_of(p[0].w) | bits_of(p[1].x) |
                      bits_of(p[1].z) | bits_of(p[1].w);
  if ((others << 1U) != 0 || !is_finite(p[0].x + p[1].y)) return slopes_by_inverse(p, plane, far_depth);
  const T x = plane.x / p[0].x;
  const T y = plane.y / p[1].y;
  const T along = 1 / (p[2].z * p[3].w - p[2].w * p[3].z);
  const T rest_z = plane.z - (p[2].x * x + p[2].y * y);
  const T rest_w = plane.w - (p[3].x * x + p[3].y * y);
  return slopes_of<T>(
      {x, y, (rest_z * p[3].w - rest_w * p[2].w) * along, (rest_w * p[2].z - rest_z * p[3].z) * along},
      far_depth);
}

inline namespace PLAYMATH_DETAIL_SIMD {

using playmath::detail::bit_cast;
using playmath::detail::IntQuad;

/// Keeps the rarer projections out of the caller's code.
PLAYMATH_DETAIL_NEVER_INLINE inline ClipSlopes<float> rare_slopes(const glm::mat4& p, Quad plane,
                                                                  float far_depth) noexcept {
  glm::vec4 stored;
  plane.store(&stored);
  return any_slopes(p, stored, far_depth);
}

/// A perspective projection has the columns a, b, c and d below. The plane in clip space is then
/// (x, y, z) = (plane.x / a.x, plane.y / b.y, plane.w / d.z) and w = (plane.z - c.xyz . (x, y, z)) / c.w.
///
///     a.x  0    c.x  0
///     0    b.y  c.y  0
///     0    0    c.z  d.z
///     0    0    c.w  0
PLAYMATH_DETAIL_ALWAYS_INLINE ClipSlopes<float> slopes_in_lanes(const glm::mat4& p, Quad plane,
                                                                float far_depth) noexcept {
  constexpr float largest = (std::numeric_limits<float>::max)();
  const Quad a = Quad::load(&p[0]), b = Quad::load(&p[1]), c = Quad::load(&p[2]), d = Quad::load(&p[3]);
  if (lane_flags(bits_less(Quad::of(largest, 0, 0, 0), magnitude(a)) |
                 bits_less(Quad::of(0, largest, 0, 0), magnitude(b)) |
                 bits_less(Quad::of(0, 0, largest, 0), magnitude(d))) != 0) {
    return rare_slopes(p, plane, far_depth);
  }
  const Quad pivots = mixed<0, 3, 0, 3>(interleaved<0>(a, b), interleaved<1>(d, c));
  const Quad given = shuffled<0, 1, 3, 2>(plane);
  const Quad solved = given / pivots;  // x, y, z and plane.z / c.w
  // The plane's value at the corner, times c.w, is `solved` . `weights`. The corner has the signs of x and y,
  // which are known before the division ends. The last weight is 2 c.w - c.w.
  const Quad signs = (given ^ pivots) & bit_cast<Quad>(IntQuad::of(INT32_MIN, INT32_MIN, 0, 0));
  // Quad::of(1, 1, far_depth, 2), on which LLVM 14's WebAssembly backend hangs.
  const Quad corner = multiply_add(Quad::of(0, 0, 1, 0), Quad::splat(far_depth), Quad::of(1, 1, 0, 2));
  const Quad weights = ((spread<3>(c) * corner) ^ signs) - c;
  const Quad terms = solved * weights;
  const Quad pairs = terms + shuffled<2, 3, 0, 1>(terms);
  return {(spread<3>(c) / (pairs + shuffled<1, 0, 3, 2>(pairs))).first(), spread<2>(solved).first()};
}

template <class T>
PLAYMATH_DETAIL_ALWAYS_INLINE ClipSlopes<T> clip_slopes(const glm::mat<4, 4, T>& p,
                                                        const glm::vec<4, T>& plane, T far_depth) noexcept {
  if constexpr (is_vectorized<T>) {
    return slopes_in_lanes(p, Quad::load(&plane), far_depth);
  } else {
    return any_slopes(p, plane, far_depth);
  }
}

/// `plane.w`. If g++ sees one member read alone, it copies the plane in pieces and stalls on loading it
/// whole.
template <class T>
PLAYMATH_DETAIL_ALWAYS_INLINE T value_at_origin(const glm::vec<4, T>& plane) noexcept {
  if constexpr (is_vectorized<T>) {
    return spread<3>(Quad::load(&plane)).first();
  } else {
    return plane.w;
  }
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_CLIP_SPACE_HPP

// ---- playmath/portal/detail/depth_row.hpp

#ifndef PLAYMATH_PORTAL_DETAIL_DEPTH_ROW_HPP
#define PLAYMATH_PORTAL_DETAIL_DEPTH_ROW_HPP

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

inline namespace PLAYMATH_DETAIL_SIMD {

/// The projection with row 2 replaced by `of_plane` * plane + `of_w` * row 3.
template <class T>
PLAYMATH_DETAIL_ALWAYS_INLINE glm::mat<4, 4, T> with_depth_row(const glm::mat<4, 4, T>& p,
                                                               const glm::vec<4, T>& plane, T of_plane,
                                                               T of_w) noexcept {
  if constexpr (is_vectorized<T>) {
    const Quad a = Quad::load(&p[0]), b = Quad::load(&p[1]), c = Quad::load(&p[2]), d = Quad::load(&p[3]);
    const Quad w = mixed<2, 3, 2, 3>(interleaved<1>(a, b), interleaved<1>(c, d));
    const Quad z = multiply_add(Quad::load(&plane), Quad::splat(of_plane), w * Quad::splat(of_w));
    const Quad first = interleaved<0>(z, w);  // z0 w0 z1 w1
    const Quad last = interleaved<1>(z, w);   // z2 w2 z3 w3
    glm::mat4 result;
    mixed<0, 1, 0, 1>(a, first).store(&result[0]);
    mixed<0, 1, 2, 3>(b, first).store(&result[1]);
    mixed<0, 1, 0, 1>(c, last).store(&result[2]);
    mixed<0, 1, 2, 3>(d, last).store(&result[3]);
    return result;
  } else {
    const auto column = [&](const glm::vec<4, T>& old, T part) {
      return glm::vec<4, T>(old.x, old.y, part * of_plane + old.w * of_w, old.w);
    };
    return glm::mat<4, 4, T>(column(p[0], plane.x), column(p[1], plane.y), column(p[2], plane.z),
                             column(p[3], plane.w));
  }
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_DEPTH_ROW_HPP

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

// ---- playmath/portal/detail/converting.hpp

#ifndef PLAYMATH_PORTAL_DETAIL_CONVERTING_HPP
#define PLAYMATH_PORTAL_DETAIL_CONVERTING_HPP

// A template cannot deduce T from an engine's vector that only converts to glm::vec<3, T>. So each function
// that deduces T from a GLM type has a twin, which takes part only where that deduction fails, and calls the
// function with T spelled out. A twin's T comes from a playmath type among its arguments, or else from
// `ScalarOf`. It is never the first template parameter, so `facing<float>` still names one function.

#include <type_traits>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

/// Stands in for a vector given in braces, from which no type can be deduced.
template <glm::length_t Size>
struct Braced {
  template <class... Parts>
  Braced(const Parts&... parts) noexcept : value(parts...) {}

  template <class T>
  operator glm::vec<Size, T>() const noexcept {
    return glm::vec<Size, T>(value);
  }

  glm::vec<Size, double> value;
};

template <glm::length_t Size, glm::qualifier Q>
std::true_type holds_doubles(const glm::vec<Size, double, Q>*);
template <glm::qualifier Q>
std::true_type holds_doubles(const glm::qua<double, Q>*);
template <glm::qualifier Q>
std::true_type holds_doubles(const glm::mat<4, 4, double, Q>*);
std::false_type holds_doubles(const void*);

template <class Floats, class Argument>
inline constexpr bool asks_for_double =
    decltype(detail::holds_doubles(std::declval<std::decay_t<Argument>*>()))::value ||
    !std::is_convertible_v<Argument, Floats>;

/// Double if an argument is one of GLM's double types or does not convert to `Floats`, and otherwise float.
template <class Floats, class... Arguments>
using ScalarOf = std::conditional_t<(asks_for_double<Floats, Arguments> || ...), double, float>;

template <class Wanted, class Argument>
inline constexpr bool stops_deduction =
    !std::is_base_of_v<Wanted, std::decay_t<Argument>> && !std::is_same_v<Argument, Braced<3>> &&
    !std::is_same_v<Argument, Braced<4>>;

/// Holds when every argument converts to `Wanted`, and at least one is of another type.
template <class Wanted, class... Arguments>
using IfConverts = std::enable_if_t<
    (std::is_convertible_v<Arguments, Wanted> && ...) && (stops_deduction<Wanted, Arguments> || ...), int>;

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_CONVERTING_HPP

// ---- playmath/portal/detail/rotation.hpp

#ifndef PLAYMATH_PORTAL_DETAIL_ROTATION_HPP
#define PLAYMATH_PORTAL_DETAIL_ROTATION_HPP

#include <cmath>
#include <glm/mat3x3.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

// These name each quaternion member, so that no GLM_FORCE_* setting changes what they do.

template <class T>
glm::vec<3, T> vector_part(const glm::qua<T>& q) noexcept {
  return {q.x, q.y, q.z};
}

template <class T>
bool is_rotation(const glm::qua<T>& q) noexcept {
  return is_finite(q) && is_positive(largest_magnitude(q));
}

/// Turns by `b`, then by `a`.
template <class T>
glm::qua<T> product(const glm::qua<T>& a, const glm::qua<T>& b) noexcept {
  return quat_wxyz(
      (a.w * b.w - a.x * b.x) - (a.y * b.y + a.z * b.z), (a.x * b.w + a.w * b.x) + (a.y * b.z - a.z * b.y),
      (a.y * b.w + a.z * b.x) + (a.w * b.y - a.x * b.z), (a.z * b.w - a.y * b.x) + (a.x * b.y + a.w * b.z));
}

/// `q` after an exact half turn about its own +Y.
template <class T>
glm::qua<T> turned_about(const glm::qua<T>& q) noexcept {
  return quat_wxyz(-q.y, -q.z, q.w, q.x);
}

/// Where a unit quaternion takes +X, +Y and +Z.
template <class T>
glm::mat<3, 3, T> axes_of(const glm::qua<T>& q) noexcept {
  const T ww = q.w * q.w, xx = q.x * q.x, yy = q.y * q.y, zz = q.z * q.z;
  const T xy = q.x * q.y, xz = q.x * q.z, yz = q.y * q.z;
  const T wx = q.w * q.x, wy = q.w * q.y, wz = q.w * q.z;
  return glm::mat<3, 3, T>((ww + xx) - (yy + zz), 2 * (xy + wz), 2 * (xz - wy),  //
                           2 * (xy - wz), (ww + yy) - (xx + zz), 2 * (yz + wx),  //
                           2 * (xz + wy), 2 * (yz - wx), (ww + zz) - (xx + yy));
}

/// The inverse of `axes_of`. Each candidate is the quaternion times four of one member; the longest is exact.
template <class T>
glm::qua<T> rotation_of(const glm::vec<3, T>& x, const glm::vec<3, T>& y, const glm::vec<3, T>& z) noexcept {
  const glm::qua<T> candidates[] = {quat_wxyz(1 + x.x + y.y + z.z, y.z - z.y, z.x - x.z, x.y - y.x),
                                    quat_wxyz(y.z - z.y, 1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z),
                                    quat_wxyz(z.x - x.z, x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y),
                                    quat_wxyz(x.y - y.x, z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z)};
  return unit(*std::max_element(candidates, candidates + 4, [](const glm::qua<T>& a, const glm::qua<T>& b) {
    return squared_length(a) < squared_length(b);
  }));
}

/// A turn is a vector along the axis, as long as the angle in radians.
template <class T>
glm::qua<T> rotation_by(const glm::vec<3, T>& turn) noexcept {
  const T angle = glm::length(turn);
  const T factor = angle > epsilon<T> ? std::sin(angle / 2) / angle : T(0.5);
  return quat_wxyz(std::cos(angle / 2), turn.x * factor, turn.y * factor, turn.z * factor);
}

/// The shortest turn between two unit quaternions; zero if they differ only by rounding.
template <class T>
glm::vec<3, T> turn_between(const glm::qua<T>& from, const glm::qua<T>& to) noexcept {
  const glm::qua<T> change = product(to, reversed(from));
  const T sine = glm::length(vector_part(change));
  if (sine <= 2 * epsilon<T>) return glm::vec<3, T>(0);
  const T angle = 2 * std::atan2(sine, std::abs(change.w));
  return vector_part(change) * ((change.w < 0 ? -angle : angle) / sine);
}

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_ROTATION_HPP

// ---- playmath/portal/portal.hpp

#ifndef PLAYMATH_PORTAL_PORTAL_HPP
#define PLAYMATH_PORTAL_PORTAL_HPP

#include <type_traits>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// Where something stands and how it is turned. An orientation need not have unit length.
template <class T>
struct BasicPose {
  static_assert(std::is_same_v<T, float> || std::is_same_v<T, double>, "portals work in float or double");

  glm::vec<3, T> position{0, 0, 0};                      ///< In the world.
  glm::qua<T> orientation = detail::identity_quat<T>();  ///< Turns its own axes into the world's.
};
/// BasicPose in float.
using Pose = BasicPose<float>;

/// The outline of an opening. The ellipse touches the middle of each side of the rectangle.
enum class Shape {
  rectangle,  ///< Its corners are at `half_size`.
  ellipse,    ///< Its semi-axes are `half_size`.
};

/// A flat opening. Its right is local +X, its up +Y, and its front, from which it is seen and entered, faces
/// +Z.
template <class T>
struct BasicPortal {
  BasicPose<T> pose{};             ///< Of the opening's center.
  glm::vec<2, T> half_size{1, 1};  ///< The opening reaches `half_size * scale` from its center.
  T scale = 1;                     ///< What passes through grows by the exit's scale over the entry's.
  Shape shape = Shape::rectangle;  ///< Give both ends of a passage the same one.
};
/// BasicPortal in float.
using Portal = BasicPortal<float>;

/// The least of a portal's half sizes and scale.
inline constexpr double min_size = 1e-15;
/// The greatest of a portal's half sizes and scale.
inline constexpr double max_size = 1e15;

/// The orientation of a portal whose front faces along `front` and whose up is as near to `up` as that
/// allows, in a world of either handedness. Fails if either vector is zero or not finite, or if they are
/// parallel.
template <class T = float>
Result<glm::qua<T>> facing(glm::vec<3, T> front, glm::vec<3, T> up) noexcept {
  if (!detail::is_finite(front) || !detail::is_finite(up)) {
    return Error{ErrorCode::not_finite, "front or up holds a NaN or an infinity"};
  }
  if (!detail::is_direction(front) || !detail::is_direction(up)) {
    return Error{ErrorCode::degenerate, "front or up is zero; give two directions"};
  }
  const glm::vec<3, T> z = detail::unit(front);
  const glm::vec<3, T> across = glm::cross(detail::unit(up), z);
  if (glm::length(across) < 64 * detail::epsilon<T>) {
    return Error{ErrorCode::degenerate, "up is parallel to front; for a floor or a ceiling, give a level up"};
  }
  const glm::vec<3, T> y = glm::normalize(glm::cross(z, across));
  return detail::rotation_of(glm::cross(y, z), y, z);
}

/// The same for types that convert to GLM's vector.
template <class Front = detail::Braced<3>, class Up = detail::Braced<3>,
          class T = detail::ScalarOf<glm::vec3, Front, Up>, detail::IfConverts<glm::vec<3, T>, Front, Up> = 0>
Result<glm::qua<T>> facing(Front&& front, Up&& up) {
  return portal::facing<T>(std::forward<Front>(front), std::forward<Up>(up));
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_PORTAL_HPP

// ---- playmath/portal/detail/opening.hpp

#ifndef PLAYMATH_PORTAL_DETAIL_OPENING_HPP
#define PLAYMATH_PORTAL_DETAIL_OPENING_HPP

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

/// A portal in the form that the geometry reads.
template <class T>
struct Opening {
  glm::vec<3, T> center{0, 0, 0};
  glm::vec<3, T> right{1, 0, 0};
  glm::vec<3, T> up{0, 1, 0};
  glm::vec<3, T> front{0, 0, 1};
  glm::qua<T> rotation = identity_quat<T>();
  glm::vec<2, T> reach{1, 1};  ///< Half the width and height, in world units.
  T scale = 1;
  Shape shape = Shape::rectangle;
};

// The end of one step is the start of the next, and both must agree on which side of a plane it lies. Inlined
// copies of the next two functions could round differently under FMA or fast-math.

template <class T>
PLAYMATH_DETAIL_NEVER_INLINE Opening<T> opening_of(const BasicPortal<T>& portal) noexcept {
  const glm::qua<T> rotation = unit(portal.pose.orientation);
  const glm::mat<3, 3, T> axes = axes_of(rotation);
  return {portal.pose.position, axes[0],     axes[1], axes[2], rotation, portal.half_size * portal.scale,
          portal.scale,         portal.shape};
}

/// How far a point is in front of the plane. Zero counts as in front.
template <class T>
PLAYMATH_DETAIL_NEVER_INLINE T clearance(const Opening<T>& opening, const glm::vec<3, T>& point) noexcept {
  return glm::dot(opening.front, point - opening.center);
}

/// The right and up parts of a vector.
template <class T>
glm::vec<2, T> along_plane(const Opening<T>& opening, const glm::vec<3, T>& vector) noexcept {
  return {glm::dot(opening.right, vector), glm::dot(opening.up, vector)};
}

/// Whether a point of the plane, measured from the center, is in the opening or on its rim.
template <class T>
bool covers(const Opening<T>& opening, glm::vec<2, T> point) noexcept {
  if (!(std::abs(point.x) <= opening.reach.x && std::abs(point.y) <= opening.reach.y)) return false;
  const glm::vec<2, T> fraction = point / opening.reach;
  return opening.shape == Shape::rectangle || glm::dot(fraction, fraction) <= 1;
}

/// How far the plane may be out at the rim, from the rounding of its axes.
template <class T>
T plane_rounding(const Opening<T>& opening) noexcept {
  return 8 * epsilon<T> * (opening.reach.x + opening.reach.y);
}

/// How far rounding may carry a point near the opening across its plane.
template <class T>
T position_rounding(const Opening<T>& opening) noexcept {
  return plane_rounding(opening) + 3 * epsilon<T> * largest_magnitude(opening.center * opening.front);
}

/// The point, pushed out if need be until it is clearly in front, and so also behind a second portal that
/// stands back to back with this one. Far from the origin a small push is rounded away, so it grows.
template <class T>
glm::vec<3, T> kept_in_front(const Opening<T>& opening, const glm::vec<3, T>& point) noexcept {
  const T margin = plane_rounding(opening);
  T push = margin - clearance(opening, point);
  if (push <= 0) return point;
  glm::vec<3, T> pushed = point;
  T extra = margin / 2;
  for (int doubling = 0; doubling < 256; ++doubling) {
    push += extra;
    pushed = point + opening.front * push;
    if (!(clearance(opening, pushed) < margin)) break;
    extra *= 2;
  }
  return pushed;
}

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_OPENING_HPP

// ---- playmath/portal/clipping.hpp

#ifndef PLAYMATH_PORTAL_CLIPPING_HPP
#define PLAYMATH_PORTAL_CLIPPING_HPP

#include <cmath>
#include <glm/matrix.hpp>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

// The oblique near plane is from Eric Lengyel, "Oblique View Frustum Depth Projection and Clipping", 2005.

/// The depths that a projection gives its near and far planes, in normalised device coordinates.
enum class DepthRange {
  minus_one_to_one,  ///< OpenGL's default, and Unity's `projectionMatrix`.
  zero_to_one,       ///< Direct3D, Metal, Vulkan and WebGPU.
  one_to_zero,       ///< Those with reversed depth, as in Unreal.
  one_to_minus_one,  ///< OpenGL's default, reversed.
};

namespace detail {

template <class T>
struct DepthEnds {
  T at_near, at_far;
};

template <class T>
inline constexpr DepthEnds<T> depth_ends[] = {{-1, 1}, {0, 1}, {1, 0}, {1, -1}};

template <class T>
constexpr DepthEnds<T> ends_of(DepthRange range) noexcept {
  return depth_ends<T>[static_cast<unsigned>(range) % 4];
}

/// `clip_projection` without its test of the view's origin, which is not where an orthographic view starts.
template <class T>
PLAYMATH_DETAIL_ALWAYS_INLINE std::optional<glm::mat<4, 4, T>> oblique(const glm::mat<4, 4, T>& p,
                                                                       const glm::vec<4, T>& plane,
                                                                       DepthRange range) noexcept {
  const DepthEnds<T> depth = ends_of<T>(range);
  const T span = depth.at_far - depth.at_near;
  const ClipSlopes<T> clip = clip_slopes(p, plane, depth.at_far);
  // The second test holds that depth grows with distance.
  if (!is_positive(clip.over_far_corner) || !is_positive(clip.along_depth * span)) return std::nullopt;
  return with_depth_row(p, plane, span * clip.over_far_corner, depth.at_near);
}

template <class T>
glm::vec<4, T> plane_seen_from(const Opening<T>& opening, const glm::vec<3, T>& eye,
                               const glm::mat<3, 3, T>& eye_axes) noexcept {
  return glm::vec<4, T>(opening.front * eye_axes, clearance(opening, eye));
}

}  // namespace detail

/// The exit's plane in the view space of a camera, with a unit normal and its front positive: what
/// `clip_projection` takes. View space is the camera's own axes, whichever of them it looks along.
template <class T = float>
[[nodiscard]] glm::vec<4, T> view_plane(const BasicPortal<T>& exit, const BasicPose<T>& camera) noexcept {
  return detail::plane_seen_from(detail::opening_of(exit), camera.position,
                                 detail::axes_of(detail::unit(camera.orientation)));
}

/// The same from a world-to-view matrix, which may scale or mirror. Less precise far from the origin.
template <class T>
[[nodiscard]] glm::vec<4, T> view_plane(const BasicPortal<T>& exit, const glm::mat<4, 4, T>& view) noexcept {
  const detail::Opening<T> opening = detail::opening_of(exit);
  const glm::vec<3, T> normal = detail::unit(opening.front * glm::inverse(glm::mat<3, 3, T>(view)));
  return glm::vec<4, T>(normal, -glm::dot(normal, glm::vec<3, T>(view * glm::vec<4, T>(opening.center, 1))));
}

/// The same for a type that converts to GLM's matrix.
template <class Matrix, class T = detail::ScalarOf<glm::mat4, Matrix>,
          detail::IfConverts<glm::mat<4, 4, T>, Matrix> = 0>
[[nodiscard]] glm::vec<4, T> view_plane(const BasicPortal<T>& exit, Matrix&& view) {
  return portal::view_plane<T>(exit, std::forward<Matrix>(view));
}

/// The plane, moved away if need be until the camera is `min_distance` behind it. Depth is about as precise
/// as with an ordinary near plane at that distance, and as much is lost beyond the exit; try a tenth of the
/// near distance. With this, a camera on the plane gets a projection too.
template <class T = float>
[[nodiscard]] glm::vec<4, T> keep_distance(glm::vec<4, T> view_plane, detail::Same<T> min_distance) noexcept {
  const T farthest = -min_distance * glm::length(glm::vec<3, T>(view_plane));
  if (!detail::is_finite(farthest) || (detail::is_finite(view_plane.w) && farthest < view_plane.w))
    view_plane.w = farthest;
  return view_plane;
}

/// The same for a type that converts to GLM's vector.
template <class Plane, class T = detail::ScalarOf<glm::vec4, Plane>,
          detail::IfConverts<glm::vec<4, T>, Plane> = 0>
[[nodiscard]] glm::vec<4, T> keep_distance(Plane&& view_plane, detail::Same<T> min_distance) {
  return portal::keep_distance<T>(std::forward<Plane>(view_plane), min_distance);
}

/// The projection with its near plane moved onto `view_plane`. It keeps the side where
/// dot(view_plane, (p, 1)) >= 0, and changes only depth. It takes any perspective or orthographic projection
/// for column vectors: of either handedness, infinite, off-center or flipped. Empty when the camera is on or
/// past the plane, when nothing is visible beyond it, when an orthographic camera looks at the kept side of
/// it, and for a NaN, an infinity or a singular projection.
template <class T = float>
[[nodiscard]] PLAYMATH_DETAIL_ALWAYS_INLINE std::optional<glm::mat<4, 4, T>> clip_projection(
    const glm::mat<4, 4, T>& projection, glm::vec<4, T> view_plane, DepthRange range) noexcept {
  if (detail::value_at_origin(view_plane) >= 0) return std::nullopt;
  return detail::oblique(projection, view_plane, range);
}

/// The same for types that convert to GLM's matrix and vector.
template <
    class Matrix, class Plane = detail::Braced<4>,
    class T = std::common_type_t<detail::ScalarOf<glm::mat4, Matrix>, detail::ScalarOf<glm::vec4, Plane>>,
    std::enable_if_t<std::is_convertible_v<Matrix, glm::mat<4, 4, T>> &&
                         std::is_convertible_v<Plane, glm::vec<4, T>> &&
                         (detail::stops_deduction<glm::mat<4, 4, T>, Matrix> ||
                          detail::stops_deduction<glm::vec<4, T>, Plane>),
                     int> = 0>
[[nodiscard]] std::optional<glm::mat<4, 4, T>> clip_projection(Matrix&& projection, Plane&& view_plane,
                                                               DepthRange range) {
  return portal::clip_projection<T>(std::forward<Matrix>(projection), std::forward<Plane>(view_plane), range);
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_CLIPPING_HPP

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

// ---- playmath/portal/detail/sweep.hpp

#ifndef PLAYMATH_PORTAL_DETAIL_SWEEP_HPP
#define PLAYMATH_PORTAL_DETAIL_SWEEP_HPP

#include <limits>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

/// An opening over one step, in which it slides, turns and changes size at a steady rate.
template <class T>
struct Sweep {
  Opening<T> before;
  Opening<T> after;
  glm::vec<3, T> turn{0, 0, 0};
  T radius = 0;  ///< About `after.center`; holds the opening all through the step.
  bool moves = false;
};

template <class T>
Sweep<T> sweep_of(const Opening<T>& before, const Opening<T>& after) noexcept {
  const glm::vec<3, T> turn = turn_between(before.rotation, after.rotation);
  const T slide = glm::distance(before.center, after.center);
  const T radius = slide + (std::max)(std::hypot(before.reach.x, before.reach.y),
                                      std::hypot(after.reach.x, after.reach.y));
  const bool moves =
      slide > 0 || largest_magnitude(turn) > 0 || before.reach != after.reach || before.scale != after.scale;
  return {before, after, turn, radius, moves};
}

template <class Value, class T>
Value blend(const Value& from, const Value& to, T time) noexcept {
  return from + (to - from) * time;
}

template <class T>
Opening<T> opening_at(const Sweep<T>& sweep, T time) noexcept {
  if (time <= 0) return sweep.before;
  if (time >= 1 || !sweep.moves) return sweep.after;
  BasicPortal<T> portal;
  portal.pose.position = blend(sweep.before.center, sweep.after.center, time);
  portal.pose.orientation = product(rotation_by(sweep.turn * time), sweep.before.rotation);
  portal.scale = blend(sweep.before.scale, sweep.after.scale, time);
  portal.half_size = blend(sweep.before.reach, sweep.after.reach, time) / portal.scale;
  portal.shape = sweep.after.shape;
  return opening_of(portal);
}

/// The velocity, per step, of the part of the portal at `offset` from its center.
template <class T>
glm::vec<3, T> drift_at(const Sweep<T>& sweep, const glm::vec<3, T>& offset) noexcept {
  return (sweep.after.center - sweep.before.center) + glm::cross(sweep.turn, offset);
}

/// How far from `from` to `to` a point is when it passes through the opening from front to back. It leaves
/// `from` at time `start` of the step and reaches `to` at its end.
template <class T>
std::optional<T> fraction_at_crossing(const Sweep<T>& sweep, T start, const glm::vec<3, T>& from,
                                      const glm::vec<3, T>& to) noexcept {
  T late_clearance = clearance(sweep.after, to);
  if (!(late_clearance < 0)) return std::nullopt;
  T early_clearance = clearance(opening_at(sweep, start), from);
  if (!(early_clearance >= 0)) return std::nullopt;

  // The clearance is linear in time unless the portal turns. Then the bracket is narrowed until it as good as
  // is.
  T early = 0;
  T late = 1;
  const int halvings = largest_magnitude(sweep.turn) > 0 ? std::numeric_limits<T>::digits / 2 : 0;
  for (int halving = 0; halving < halvings; ++halving) {
    const T middle = (early + late) / 2;
    const T there = clearance(opening_at(sweep, blend(start, T(1), middle)), blend(from, to, middle));
    (there >= 0 ? early : late) = middle;
    (there >= 0 ? early_clearance : late_clearance) = there;
  }
  const T fraction = blend(early, late, early_clearance / (early_clearance - late_clearance));
  if (!is_finite(fraction)) return std::nullopt;

  const Opening<T> opening = opening_at(sweep, blend(start, T(1), fraction));
  const glm::vec<3, T> offset = (from - opening.center) + (to - from) * fraction;
  if (!is_finite(offset) || !covers(opening, along_plane(opening, offset))) return std::nullopt;
  return (std::min)(fraction, T(1));
}

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_SWEEP_HPP

// ---- playmath/portal/detail/point_batch.hpp

#ifndef PLAYMATH_PORTAL_DETAIL_POINT_BATCH_HPP
#define PLAYMATH_PORTAL_DETAIL_POINT_BATCH_HPP

#include <cstddef>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

inline namespace PLAYMATH_DETAIL_SIMD {

/// `map_point` on packed x, y, z floats, for as many whole Triples as `count` points fill. Returns the number
/// of points that it did.
inline std::size_t map_packed(const PointMap<float>& map, const float* in, float* out,
                              std::size_t count) noexcept {
  const auto splat = [](const glm::vec3& v) { return Triples::splat(v.x, v.y, v.z); };
  const Triples from = splat(map.from), to = splat(map.to);
  const Triples by_x = splat(map.linear[0]), by_y = splat(map.linear[1]), by_z = splat(map.linear[2]);
  const std::size_t whole = count - count % Wide::lanes;
  for (std::size_t at = 0; at < 3 * whole; at += 3 * Wide::lanes) {
    const Triples offset = Triples::load(in + at) - from;
    Triples moved = by_x * spread<0>(offset);
    moved = multiply_add(by_y, spread<1>(offset), moved);
    moved = multiply_add(by_z, spread<2>(offset), moved);
    (moved + to).store(out + at);
  }
  return whole;
}

template <class T>
void map_points(const PointMap<T>& shared, const glm::vec<3, T>* in, glm::vec<3, T>* out,
                std::size_t count) noexcept {
  const PointMap<T> map = shared;  // `out` could alias the original, for all that the compiler knows
  std::size_t done = 0;
  if constexpr (is_vectorized<T> && sizeof(glm::vec<3, T>) == 3 * sizeof(T)) {
    done = map_packed(map, reinterpret_cast<const float*>(in), reinterpret_cast<float*>(out), count);
  }
  for (; done < count; ++done) out[done] = map_point(map, in[done]);
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_POINT_BATCH_HPP

// ---- playmath/portal/detail/pose_map.hpp

#ifndef PLAYMATH_PORTAL_DETAIL_POSE_MAP_HPP
#define PLAYMATH_PORTAL_DETAIL_POSE_MAP_HPP

#include <cstddef>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

/// Whether the map can turn a quaternion of this squared length as it is.
template <class T>
bool is_ready(const PointMap<T>& map, T squared_length) noexcept {
  return bits_of(squared_length) - bits_of(map.least_ready_square) <=
         bits_of(greatest_unit_square<T>) - bits_of(least_unit_square<T>);
}

/// The rare cases, kept out of line. A mirrored link reverses all three axes and then the pose's own X again,
/// which is a half turn about that X.
template <class T>
PLAYMATH_DETAIL_NEVER_INLINE glm::qua<T> ready_to_turn(const PointMap<T>& map,
                                                       const glm::qua<T>& q) noexcept {
  return unit(map.least_ready_square < 0 ? quat_wxyz(-q.x, q.w, q.z, -q.y) : q);
}

inline namespace PLAYMATH_DETAIL_SIMD {

inline constexpr bool w_comes_first = offsetof(glm::quat, w) == 0;

inline Quad load_xyzw(const glm::quat& q) noexcept {
  return w_comes_first ? shuffled<1, 2, 3, 0>(Quad::load(&q)) : Quad::load(&q);
}

/// `product`, on lanes that hold x, y, z and w. The terms are grouped so that one sign needs changing.
inline Quad quaternion_product(Quad a, Quad b) noexcept {
  const Quad plus_but_for_w = multiply_add(shuffled<0, 1, 2, 0>(a), shuffled<3, 3, 3, 0>(b),
                                           shuffled<1, 2, 0, 1>(a) * shuffled<2, 0, 1, 1>(b));
  return (spread<3>(a) * b - shuffled<2, 0, 1, 2>(a) * shuffled<1, 2, 0, 2>(b)) + negated<3>(plus_but_for_w);
}

PLAYMATH_DETAIL_ALWAYS_INLINE Pose map_pose_in_lanes(const PointMap<float>& map, const glm::quat& rotation,
                                                     const Pose& pose) noexcept {
  Quad own = load_xyzw(pose.orientation);
  const Quad squares = own * own;
  const Quad pairs = squares + shuffled<2, 3, 0, 1>(squares);
  if (!is_ready(map, (pairs + spread<1>(pairs)).first())) {
    own = load_xyzw(ready_to_turn(map, pose.orientation));
  }
  const Quad turned = quaternion_product(load_xyzw(rotation), own);

  // Each load takes one float past its vector, still inside `pose` or `map`, for a lane that is thrown away.
  const Quad offset = Quad::load(&pose) - Quad::load(&map.from);
  Quad moved = Quad::load(&map.linear[0]) * spread<0>(offset);
  moved = multiply_add(Quad::load(&map.linear[1]), spread<1>(offset), moved);
  moved = multiply_add(Quad::load(&map.linear[2]), spread<2>(offset), moved);

  // Two overlapping stores straight into a Pose would stall the caller's copy of it.
  float position[4];
  (moved + Quad::load(&map.to)).store(position);
  glm::quat orientation;
  (w_comes_first ? shuffled<3, 0, 1, 2>(turned) : turned).store(&orientation);
  return {{position[0], position[1], position[2]}, orientation};
}

template <class T>
PLAYMATH_DETAIL_ALWAYS_INLINE BasicPose<T> map_pose(const PointMap<T>& map, const glm::qua<T>& rotation,
                                                    const BasicPose<T>& pose) noexcept {
  if constexpr (is_vectorized<T>) {
    return map_pose_in_lanes(map, rotation, pose);
  } else {
    const bool ready = is_ready(map, squared_length(pose.orientation));
    return {map_point(map, pose.position),
            product(rotation, ready ? pose.orientation : ready_to_turn(map, pose.orientation))};
  }
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_POSE_MAP_HPP

// ---- playmath/portal/detail/validation.hpp

#ifndef PLAYMATH_PORTAL_DETAIL_VALIDATION_HPP
#define PLAYMATH_PORTAL_DETAIL_VALIDATION_HPP

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

template <class T>
bool is_size(T value) noexcept {
  return is_between(value, static_cast<T>(min_size), static_cast<T>(max_size));
}

template <class T>
Result<void> validate(const BasicPose<T>& pose, std::size_t index = 0) noexcept {
  if (!is_finite(pose.position)) {
    return Error{ErrorCode::not_finite, "the position holds a NaN or an infinity", index};
  }
  if (!is_finite(pose.orientation)) {
    return Error{ErrorCode::not_finite, "the orientation holds a NaN or an infinity", index};
  }
  if (!is_rotation(pose.orientation)) {
    return Error{ErrorCode::degenerate, "the orientation is a zero quaternion; the identity has w = 1",
                 index};
  }
  return {};
}

template <class T>
Result<void> validate(const BasicPortal<T>& portal, std::size_t index = 0) noexcept {
  if (const Result<void> pose = validate(portal.pose, index); !pose) return pose;
  if (!is_finite(portal.half_size)) {
    return Error{ErrorCode::not_finite, "the portal's half_size holds a NaN or an infinity", index};
  }
  if (!is_size(portal.half_size.x) || !is_size(portal.half_size.y)) {
    return Error{ErrorCode::out_of_range, "the portal's half_size must be positive, from 1e-15 to 1e15",
                 index};
  }
  if (!is_finite(portal.scale)) {
    return Error{ErrorCode::not_finite, "the portal's scale is a NaN or an infinity", index};
  }
  if (!is_size(portal.scale)) {
    return Error{ErrorCode::out_of_range, "the portal's scale must be positive, from 1e-15 to 1e15", index};
  }
  if (portal.shape != Shape::rectangle && portal.shape != Shape::ellipse) {
    return Error{ErrorCode::out_of_range, "the portal's shape is neither rectangle nor ellipse", index};
  }
  return {};
}

template <class T>
Result<void> validate_dt(T dt) noexcept {
  if (!is_finite(dt)) return Error{ErrorCode::not_finite, "dt is a NaN or an infinity"};
  if (dt < 0) return Error{ErrorCode::out_of_range, "dt is negative; give the seconds that have passed"};
  return {};
}

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_VALIDATION_HPP

// ---- playmath/portal/link.hpp

#ifndef PLAYMATH_PORTAL_LINK_HPP
#define PLAYMATH_PORTAL_LINK_HPP

#include <cmath>
#include <cstddef>
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

template <class T>
class BasicLink;

namespace detail {
template <class T>
BasicLink<T> link_of(const Opening<T>& entry, const Opening<T>& exit) noexcept;
template <class T>
BasicLink<T> reflection_in(const Opening<T>& mirror) noexcept;
}  // namespace detail

/// The map from the space about an entry to the space about its exit: exit * half turn about up *
/// inverse(entry), scaled by exit.scale / entry.scale. The default changes nothing. NaN passes through.
/// A link that comes from a mirror also reflects; one from `between` never does.
template <class T>
class BasicLink {
 public:
  /// Fails on a NaN or an infinity, a zero orientation, or a half size or scale outside `min_size` to
  /// `max_size`. The error's index is 0 for the entry and 1 for the exit.
  static Result<BasicLink> between(const BasicPortal<T>& entry, const BasicPortal<T>& exit) noexcept {
    if (const Result<void> valid = detail::validate(entry, 0); !valid) return valid.error();
    if (const Result<void> valid = detail::validate(exit, 1); !valid) return valid.error();
    return detail::link_of(detail::opening_of(entry), detail::opening_of(exit));
  }

  /// The pose on the other side, with a unit orientation. Equals `sync_camera`, with no trigonometry.
  /// No rotation is a reflection, so a mirrored link carries the pose's own Y and Z, and reverses its X.
  [[nodiscard]] PLAYMATH_DETAIL_ALWAYS_INLINE BasicPose<T> pose(const BasicPose<T>& pose) const noexcept {
    return detail::map_pose(map_, rotation_, pose);
  }

  /// The position on the other side.
  [[nodiscard]] glm::vec<3, T> point(glm::vec<3, T> point) const noexcept {
    return detail::map_point(map_, point);
  }

  /// `point` for many, on vector instructions. `out` may be `points` itself. Fails if
  /// it is shorter, or overlaps `points` in any other way.
  PLAYMATH_DETAIL_ALWAYS_INLINE Result<void> points(Span<const glm::vec<3, T>> points,
                                                    Span<glm::vec<3, T>> out) const noexcept {
    if (out.size() < points.size()) return Error{ErrorCode::size_mismatch, "out is shorter than points"};
    const auto source = reinterpret_cast<std::uintptr_t>(points.data());
    const auto target = reinterpret_cast<std::uintptr_t>(out.data());
    const std::uintptr_t apart = source < target ? target - source : source - target;
    if (apart != 0 && apart < points.size() * sizeof(glm::vec<3, T>)) {
      return Error{ErrorCode::out_of_range,
                   "out partly overlaps points; give the same buffer or a separate one"};
    }
    detail::map_points(map_, points.data(), out.data(), points.size());
    return {};
  }

  /// Turned, and as long as before: for directions and normals.
  [[nodiscard]] glm::vec<3, T> direction(glm::vec<3, T> direction) const noexcept {
    return (map_.linear * direction) / scale();
  }

  /// Turned and scaled: for velocities, accelerations and offsets. `travel` adds the portals' own motion.
  [[nodiscard]] glm::vec<3, T> velocity(glm::vec<3, T> velocity) const noexcept {
    return map_.linear * velocity;
  }

  /// Turned, and as fast as before. Through a mirror, it is the spin of the mirror image.
  [[nodiscard]] glm::vec<3, T> angular_velocity(glm::vec<3, T> angular_velocity) const noexcept {
    return (map_.linear * angular_velocity) / scale_;
  }

  /// The way back, from the exit to the entry.
  [[nodiscard]] BasicLink inverse() const noexcept {
    return BasicLink(map_.to, map_.from, detail::reversed(rotation_), 1 / scale_);
  }

  /// This link followed by `next`.
  [[nodiscard]] BasicLink then(const BasicLink& next) const noexcept {
    return BasicLink(map_.from, next.point(map_.to), detail::unit(detail::product(next.rotation_, rotation_)),
                     scale_ * next.scale_);
  }

  /// The map as one matrix, for column vectors. Far from the origin it is less precise than `point`.
  [[nodiscard]] glm::mat<4, 4, T> matrix() const noexcept {
    glm::mat<4, 4, T> matrix(map_.linear);
    const glm::dvec3 shift = glm::dvec3(map_.to) - glm::dmat3(map_.linear) * glm::dvec3(map_.from);
    matrix[3] = glm::vec<4, T>(glm::vec<3, T>(shift), 1);
    return matrix;
  }

  /// What lengths are multiplied by.
  [[nodiscard]] T scale() const noexcept { return std::abs(scale_); }

  /// Whether it holds an odd number of mirrors, and so swaps left and right.
  [[nodiscard]] bool is_mirrored() const noexcept { return scale_ < 0; }

  BasicLink() noexcept = default;

 private:
  friend BasicLink detail::link_of<T>(const detail::Opening<T>&, const detail::Opening<T>&) noexcept;
  friend BasicLink detail::reflection_in<T>(const detail::Opening<T>&) noexcept;

  BasicLink(const glm::vec<3, T>& from, const glm::vec<3, T>& to, const glm::qua<T>& rotation,
            T scale) noexcept
      : map_{detail::axes_of(rotation) * scale, from, to, scale < 0 ? -1 : detail::least_unit_square<T>},
        rotation_(rotation),
        scale_(scale) {}

  detail::PointMap<T> map_;
  glm::qua<T> rotation_ = detail::identity_quat<T>();
  T scale_ = 1;  ///< Negative if mirrored: a reflection is a half turn about its normal, scaled by -1.
};
/// BasicLink in float.
using Link = BasicLink<float>;

template <class T>
BasicLink<T> detail::link_of(const Opening<T>& entry, const Opening<T>& exit) noexcept {
  const glm::qua<T> rotation = unit(product(turned_about(exit.rotation), reversed(entry.rotation)));
  return BasicLink<T>(entry.center, exit.center, rotation, exit.scale / entry.scale);
}

template <class T>
BasicLink<T> detail::reflection_in(const Opening<T>& mirror) noexcept {
  const glm::qua<T> half_turn = unit(quat_wxyz(T(0), mirror.front.x, mirror.front.y, mirror.front.z));
  return BasicLink<T>(mirror.center, mirror.center, half_turn, -1);
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_LINK_HPP

// ---- playmath/portal/passage.hpp

#ifndef PLAYMATH_PORTAL_PASSAGE_HPP
#define PLAYMATH_PORTAL_PASSAGE_HPP

#include <cstddef>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// Stands for no passage or no view, where an index is reported.
inline constexpr std::size_t no_index = ~std::size_t{0};

/// The most that a caller may allow one step or one ray to cross.
inline constexpr std::size_t max_crossings = 1024;

namespace detail {
struct PassageAccess;

template <class T>
bool is_same_portal(const BasicPortal<T>& a, const BasicPortal<T>& b) noexcept {
  return a.pose.position == b.pose.position && a.pose.orientation == b.pose.orientation &&
         a.half_size == b.half_size && a.scale == b.scale && a.shape == b.shape;
}
}  // namespace detail

/// One way through: into the front of an entry and out of the front of its exit. Views, bodies and rays take
/// a list of these; a pair that works both ways is a passage and its `inverse()`. The default is closed, and
/// they ignore it, so it can keep a place in the list for a portal that is not there yet.
template <class T>
class BasicPassage {
 public:
  /// A passage whose portals stand still. Fails as Link::between does.
  static Result<BasicPassage> between(const BasicPortal<T>& entry, const BasicPortal<T>& exit) noexcept {
    return BasicPassage().moved_to(entry, exit);
  }

  /// A mirror: its own exit, with a link that reflects. Views, rays and lines of sight come back out of its
  /// front. Bodies never go through it; stopping them is left to the wall that it hangs on. Fails as
  /// Link::between does.
  static Result<BasicPassage> mirror(const BasicPortal<T>& glass) noexcept {
    Result<BasicPassage> made = between(glass, glass);
    if (made) made->link_ = detail::reflection_in(made->way_in_.after);
    return made;
  }

  /// This passage over the next step, in which its portals move steadily from where they are to these places.
  /// Call it before every step; the same places again bring them to rest. A closed passage opens there at
  /// rest, and a mirror stays a mirror. Fails as Link::between does, or if a mirror is given two places.
  Result<BasicPassage> moved_to(const BasicPortal<T>& entry, const BasicPortal<T>& exit) const noexcept {
    if (const Result<void> valid = detail::validate(entry, 0); !valid) return valid.error();
    if (const Result<void> valid = detail::validate(exit, 1); !valid) return valid.error();
    if (is_mirror() && !detail::is_same_portal(entry, exit)) {
      return Error{ErrorCode::bad_shape, "a mirror is its own exit; give the same portal twice", 1};
    }
    const detail::Opening<T> way_in = detail::opening_of(entry);
    const detail::Opening<T> way_out = detail::opening_of(exit);
    BasicPassage moved;
    moved.is_open_ = true;
    moved.way_in_ = detail::sweep_of(is_open_ ? way_in_.after : way_in, way_in);
    moved.way_out_ = detail::sweep_of(is_open_ ? way_out_.after : way_out, way_out);
    moved.link_ = is_mirror() ? detail::reflection_in(way_in) : detail::link_of(way_in, way_out);
    moved.entry_ = entry;
    moved.exit_ = exit;
    return moved;
  }

  /// The way back, with the same motion. A mirror is its own.
  [[nodiscard]] BasicPassage inverse() const noexcept {
    BasicPassage back = *this;
    std::swap(back.way_in_, back.way_out_);
    std::swap(back.entry_, back.exit_);
    back.link_ = link_.inverse();
    return back;
  }

  /// False only for the default.
  [[nodiscard]] bool is_open() const noexcept { return is_open_; }

  /// Whether it came from `mirror`.
  [[nodiscard]] bool is_mirror() const noexcept { return link_.is_mirrored(); }

  /// The way in, at the end of the step. Views and rays see both portals there.
  [[nodiscard]] BasicPortal<T> entry() const noexcept { return entry_; }
  /// The way out, at the end of the step.
  [[nodiscard]] BasicPortal<T> exit() const noexcept { return exit_; }
  /// The map from `entry()` to `exit()`.
  [[nodiscard]] BasicLink<T> link() const noexcept { return link_; }

 private:
  friend struct detail::PassageAccess;

  detail::Sweep<T> way_in_;
  bool is_open_ = false;
  detail::Sweep<T> way_out_;
  BasicLink<T> link_;
  BasicPortal<T> entry_;
  BasicPortal<T> exit_;
};
/// BasicPassage in float.
using Passage = BasicPassage<float>;

namespace detail {

struct PassageAccess {
  template <class T>
  static const Sweep<T>& way_in(const BasicPassage<T>& passage) noexcept {
    return passage.way_in_;
  }
  template <class T>
  static const Sweep<T>& way_out(const BasicPassage<T>& passage) noexcept {
    return passage.way_out_;
  }
};

template <class T>
bool carries_bodies(const BasicPassage<T>& passage) noexcept {
  return passage.is_open() && !passage.is_mirror();
}

inline Result<void> validate_crossing_limit(std::size_t limit) noexcept {
  if (limit > max_crossings) return Error{ErrorCode::over_limit, "max_crossings may be at most 1024"};
  return {};
}

}  // namespace detail

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_PASSAGE_HPP

// ---- playmath/portal/travel.hpp

#ifndef PLAYMATH_PORTAL_TRAVEL_HPP
#define PLAYMATH_PORTAL_TRAVEL_HPP

#include <cstddef>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// What goes through a portal. It crosses when its position does.
template <class T>
struct BasicBody {
  BasicPose<T> pose{};  ///< Of the point that decides a crossing: a player's eye, or a crate's center.
  glm::vec<3, T> velocity{0, 0, 0};          ///< Length per second, in the world.
  glm::vec<3, T> angular_velocity{0, 0, 0};  ///< Radians per second, about the world's axes.
  T scale = 1;                               ///< Grows and shrinks with each link.
};
/// BasicBody in float.
using Body = BasicBody<float>;

/// Limits on one step.
struct TravelOptions {
  std::size_t max_crossings = 8;  ///< At most `portal::max_crossings`.
};

/// What became of a body in one step.
template <class T>
struct BasicJourney {
  BasicBody<T> body{};                  ///< At the end of the step.
  BasicLink<T> link{};                  ///< All that it crossed, as one: for what it carries, and its camera.
  std::size_t crossings = 0;            ///< How many passages it went through.
  std::size_t last_passage = no_index;  ///< The index of the last of them.
  bool cut_short = false;               ///< It met one more than allowed, and stopped in front of that one.
};
/// BasicJourney in float.
using Journey = BasicJourney<float>;

namespace detail {

/// The straight part of a step that is still to be made.
template <class T>
struct Leg {
  glm::vec<3, T> from, to;
  glm::vec<3, T> heading;  ///< The move over a whole step, before positions rounded it.
  T start;                 ///< The time of `from`; that of `to` is 1.
};

template <class T>
struct Meeting {
  std::size_t passage = no_index;
  T fraction = 2;  ///< Along the leg.
};

template <class T>
Meeting<T> first_meeting(Span<const BasicPassage<T>> passages, const Leg<T>& leg) noexcept {
  const T length = glm::distance(leg.from, leg.to);
  Meeting<T> first;
  for (std::size_t index = 0; index < passages.size(); ++index) {
    const Sweep<T>& entry = PassageAccess::way_in(passages[index]);
    const glm::vec<3, T> offset = leg.from - entry.after.center;
    const T range = entry.radius + length;
    if (glm::dot(offset, offset) > range * range * T(1.001) || !carries_bodies(passages[index])) continue;
    const std::optional<T> fraction = fraction_at_crossing(entry, leg.start, leg.from, leg.to);
    if (fraction && *fraction < first.fraction) first = {index, *fraction};
  }
  return first;
}

/// Whether the leg ends behind the entry only because its end was rounded, and is not heading in.
template <class T>
bool is_rounded_in(const Sweep<T>& entry, const Leg<T>& leg) noexcept {
  if (clearance(entry.after, leg.to) < -position_rounding(entry.after)) return false;
  const glm::vec<3, T> approach = leg.heading - drift_at(entry, leg.to - entry.after.center);
  return glm::dot(entry.after.front, approach) >= -16 * epsilon<T> * largest_magnitude(approach);
}

/// The first passage that the leg really enters. Its end is held in front of those it is only rounded into.
template <class T>
Meeting<T> first_entered(Span<const BasicPassage<T>> passages, Leg<T>& leg) noexcept {
  constexpr int most_holds = 3;  // three portals can meet in a corner
  for (int holds = 0;; ++holds) {
    const Meeting<T> meeting = first_meeting(passages, leg);
    if (meeting.passage == no_index || holds == most_holds) return meeting;
    const Sweep<T>& entry = PassageAccess::way_in(passages[meeting.passage]);
    if (!is_rounded_in(entry, leg)) return meeting;
    leg.to = kept_in_front(entry.after, leg.to);
  }
}

/// What the portals' own motion adds, per step, to that of a body at `offset` from the entry's center: its
/// motion relative to the entry becomes its motion relative to the exit.
template <class T>
struct Gain {
  glm::vec<3, T> move, turn;
};

template <class T>
Gain<T> gain_of(const BasicPassage<T>& passage, const BasicLink<T>& link,
                const glm::vec<3, T>& offset) noexcept {
  const Sweep<T>& way_in = PassageAccess::way_in(passage);
  const Sweep<T>& way_out = PassageAccess::way_out(passage);
  return {drift_at(way_out, link.velocity(offset)) - link.velocity(drift_at(way_in, offset)),
          way_out.turn - link.direction(way_in.turn)};
}

template <class T>
BasicBody<T> carried(const BasicBody<T>& body, const BasicLink<T>& link, const Gain<T>& gain, T dt) noexcept {
  const T per_second = is_positive(dt) ? 1 / dt : 0;
  return {link.pose(body.pose), link.velocity(body.velocity) + gain.move * per_second,
          link.angular_velocity(body.angular_velocity) + gain.turn * per_second, body.scale * link.scale()};
}

/// Takes the body and the rest of its leg through.
template <class T>
void go_through(const BasicPassage<T>& passage, T fraction, T dt, Leg<T>& leg,
                BasicJourney<T>& journey) noexcept {
  const Sweep<T>& way_in = PassageAccess::way_in(passage);
  const Sweep<T>& way_out = PassageAccess::way_out(passage);
  const T time = blend(leg.start, T(1), fraction);
  const Opening<T> entry = opening_at(way_in, time);
  const Opening<T> exit = opening_at(way_out, time);
  const BasicLink<T> link = way_in.moves || way_out.moves ? link_of(entry, exit) : passage.link();

  const glm::vec<3, T> offset_in = (leg.from - entry.center) + (leg.to - leg.from) * fraction;
  const Gain<T> gain = gain_of(passage, link, offset_in);

  leg.from = kept_in_front(exit, exit.center + link.velocity(offset_in));
  leg.to = kept_in_front(way_out.after, link.point(leg.to) + gain.move * (1 - time));
  leg.heading = link.velocity(leg.heading) + gain.move;
  leg.start = time;

  journey.body = carried(journey.body, link, gain, dt);
  journey.link = journey.crossings == 0 ? link : journey.link.then(link);
}

template <class T>
Result<void> validate(const BasicBody<T>& body) noexcept {
  if (const Result<void> pose = validate(body.pose); !pose) return pose;
  if (!is_finite(body.velocity) || !is_finite(body.angular_velocity) || !is_finite(body.scale)) {
    return Error{ErrorCode::not_finite,
                 "the body's velocity, angular velocity or scale holds a NaN or an infinity"};
  }
  if (!is_positive(body.scale)) return Error{ErrorCode::out_of_range, "the body's scale must be positive"};
  return {};
}

}  // namespace detail

/// Moves a body straight toward `to`, where a character controller or a physics engine would leave it after
/// `dt` seconds if there were no portals, and on through every passage that it meets but mirrors. Moving
/// portals add their own velocity and spin, unless `dt` is 0. The body ends in front of the last exit,
/// however positions round. Fails on a NaN, an infinity, a zero orientation, a scale that is not positive, a
/// negative `dt`, too high a limit, or a body that grows or shrinks out of the range of T.
template <class T = float>
Result<BasicJourney<T>> travel_to(Span<const BasicPassage<detail::Same<T>>> passages,
                                  const BasicBody<T>& body, glm::vec<3, T> to, detail::Same<T> dt,
                                  const TravelOptions& options = {}) noexcept {
  if (const Result<void> valid = detail::validate(body); !valid) return valid.error();
  if (const Result<void> valid = detail::validate_dt(dt); !valid) return valid.error();
  if (const Result<void> valid = detail::validate_crossing_limit(options.max_crossings); !valid)
    return valid.error();
  if (!detail::is_finite(to))
    return Error{ErrorCode::not_finite, "the end of the move holds a NaN or an infinity"};

  detail::Leg<T> leg{body.pose.position, to, body.velocity * dt, 0};
  if (detail::largest_magnitude(leg.heading) == 0) leg.heading = to - leg.from;
  BasicJourney<T> journey{body};
  for (;;) {
    const detail::Meeting<T> meeting = detail::first_entered(passages, leg);
    if (meeting.passage == no_index) break;
    const BasicPassage<T>& passage = passages[meeting.passage];
    if (journey.crossings == options.max_crossings) {
      leg.to = detail::kept_in_front(detail::PassageAccess::way_in(passage).after,
                                     detail::blend(leg.from, leg.to, meeting.fraction));
      journey.cut_short = true;
      break;
    }
    detail::go_through(passage, meeting.fraction, dt, leg, journey);
    journey.last_passage = meeting.passage;
    ++journey.crossings;
    if (!detail::is_finite(leg.to) || !detail::validate(journey.body)) {
      return Error{ErrorCode::out_of_range,
                   "the body's size or speed left the range of its numbers in this passage", meeting.passage};
    }
  }
  journey.body.pose.position = leg.to;
  return journey;
}

/// The same for a type that converts to GLM's vector.
template <class Point, class T = detail::ScalarOf<glm::vec3, Point>,
          detail::IfConverts<glm::vec<3, T>, Point> = 0>
Result<BasicJourney<T>> travel_to(Span<const BasicPassage<detail::Same<T>>> passages,
                                  const BasicBody<T>& body, Point&& to, detail::Same<T> dt,
                                  const TravelOptions& options = {}) {
  return portal::travel_to<T>(passages, body, std::forward<Point>(to), dt, options);
}

/// `travel_to` the place that the body's velocity takes it to in `dt` seconds. Only portals turn the body:
/// applying its angular velocity is left to the caller.
template <class T = float>
Result<BasicJourney<T>> travel(Span<const BasicPassage<detail::Same<T>>> passages, const BasicBody<T>& body,
                               detail::Same<T> dt, const TravelOptions& options = {}) noexcept {
  return travel_to(passages, body, body.pose.position + body.velocity * dt, dt, options);
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_TRAVEL_HPP

// ---- playmath/portal/contacts.hpp

#ifndef PLAYMATH_PORTAL_CONTACTS_HPP
#define PLAYMATH_PORTAL_CONTACTS_HPP

#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

// A body that straddles an entry is two bodies to a physics engine: itself, and a copy at the exit. Each
// collides only with the part that stands in front of its own portal. The body is convex, or is judged by the
// straight line from its center to each contact.

/// One point of contact between a body and something else, in the world.
template <class T>
struct BasicBodyContact {
  glm::vec<3, T> on_body{0, 0, 0};   ///< On the surface of the body, or of its copy.
  glm::vec<3, T> on_other{0, 0, 0};  ///< On the surface of what it touches.
  bool is_scenery = true;            ///< What it touches is part of the level, which a portal may lie on.
};
/// BasicBodyContact in float.
using BodyContact = BasicBodyContact<float>;

namespace detail {

/// A point's right, up and front parts, from the opening's center.
template <class T>
glm::vec<3, T> to_opening(const Opening<T>& opening, const glm::vec<3, T>& point) noexcept {
  return glm::vec<3, T>(along_plane(opening, point - opening.center), clearance(opening, point));
}

/// Whether the line from a center in front goes through the opening to a point behind. Both are in the
/// opening's own axes.
template <class T>
bool has_gone_through(const Opening<T>& opening, const glm::vec<3, T>& center,
                      const glm::vec<3, T>& point) noexcept {
  if (!(point.z < 0 && center.z >= 0)) return false;
  return covers(opening, glm::vec<2, T>(blend(center, point, center.z / (center.z - point.z))));
}

template <class T>
bool is_finite(const BasicBodyContact<T>& contact) noexcept {
  return is_finite(contact.on_body) && is_finite(contact.on_other);
}

}  // namespace detail

/// Whether a contact of the body whose position is `center` should reach the solver. It should not if that
/// part of the body has gone through the entry, or if it is with scenery that lies in the opening, within
/// `skin` of the plane. Contacts with `rim_boxes` are always kept: do not ask about them. True for a closed
/// passage, a mirror, a body behind the entry, a NaN and an infinity.
template <class T = float>
[[nodiscard]] bool keeps_contact(const BasicPassage<T>& passage, detail::Same<glm::vec<3, T>> center,
                                 const BasicBodyContact<T>& contact,
                                 detail::Same<T> skin = static_cast<T>(0.02)) noexcept {
  const detail::Opening<T>& entry = detail::PassageAccess::way_in(passage).after;
  if (!detail::carries_bodies(passage) || !detail::is_finite(center) || !detail::is_finite(contact))
    return true;
  const glm::vec<3, T> own_center = detail::to_opening(entry, center);
  if (own_center.z < 0) return true;
  const glm::vec<3, T> on_body = detail::to_opening(entry, contact.on_body);
  if (detail::has_gone_through(entry, own_center, on_body)) return false;
  if (!contact.is_scenery) return true;
  const glm::vec<3, T> on_other = detail::to_opening(entry, contact.on_other);
  return !(std::abs(on_other.z) <= skin && detail::covers(entry, glm::vec<2, T>(on_other)));
}

/// The same for the body's copy at the exit, whose position is `center`. It keeps a contact only where it has
/// come out, and none with scenery that is less than `skin` in front of the exit's plane. False for a closed
/// passage, a mirror, a NaN and an infinity.
template <class T = float>
[[nodiscard]] bool copy_keeps_contact(const BasicPassage<T>& passage, detail::Same<glm::vec<3, T>> center,
                                      const BasicBodyContact<T>& contact,
                                      detail::Same<T> skin = static_cast<T>(0.02)) noexcept {
  const detail::Opening<T>& entry = detail::PassageAccess::way_in(passage).after;
  const detail::Opening<T>& exit = detail::PassageAccess::way_out(passage).after;
  if (!detail::carries_bodies(passage) || !detail::is_finite(center) || !detail::is_finite(contact))
    return false;
  if (contact.is_scenery && detail::clearance(exit, contact.on_other) <= skin) return false;
  const glm::vec<3, T> back = glm::vec<3, T>(-1, 1, -1) / passage.link().scale();
  glm::vec<3, T> own_center = detail::to_opening(exit, center) * back;
  own_center.z = (std::max)(own_center.z, T(0));  // a center on the entry's plane may round past the exit's
  return detail::has_gone_through(entry, own_center, detail::to_opening(exit, contact.on_body) * back);
}

/// The copy at the exit of a body that straddles the entry. Moving portals add their own velocity and spin,
/// unless the step's `dt` is 0. Empty for a closed passage, a mirror, and a body or `dt` that `travel` would
/// refuse.
template <class T = float>
[[nodiscard]] std::optional<BasicBody<T>> copy_at_exit(const BasicPassage<T>& passage,
                                                       const BasicBody<T>& body,
                                                       detail::Same<T> dt) noexcept {
  if (!detail::carries_bodies(passage) || !detail::validate(body) || !detail::validate_dt(dt))
    return std::nullopt;
  const BasicLink<T> link = passage.link();
  const glm::vec<3, T> offset = body.pose.position - detail::PassageAccess::way_in(passage).after.center;
  return detail::carried(body, link, detail::gain_of(passage, link, offset), dt);
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_CONTACTS_HPP

// ---- playmath/portal/crossing.hpp

#ifndef PLAYMATH_PORTAL_CROSSING_HPP
#define PLAYMATH_PORTAL_CROSSING_HPP

#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// Where a move meets an opening.
template <class T>
struct BasicCrossing {
  T time = 0;                     ///< 0..1 along the move.
  glm::vec<3, T> point{0, 0, 0};  ///< In the world, on the entry's side.
};
/// BasicCrossing in float.
using Crossing = BasicCrossing<float>;

namespace detail {

template <class T>
std::optional<BasicCrossing<T>> crossing_of(const Sweep<T>& sweep, const glm::vec<3, T>& from,
                                            const glm::vec<3, T>& to) noexcept {
  if (!is_finite(from) || !is_finite(to)) return std::nullopt;
  const std::optional<T> time = fraction_at_crossing(sweep, T(0), from, to);
  if (!time) return std::nullopt;
  return BasicCrossing<T>{*time, blend(from, to, *time)};
}

}  // namespace detail

/// Where the segment passes through the opening, rim included, from front to back. A point on the plane
/// counts as in front, so a slow walker crosses exactly once. Empty also for a NaN or an infinity, and for a
/// portal that Link::between would refuse.
template <class T = float>
[[nodiscard]] std::optional<BasicCrossing<T>> crossing(const BasicPortal<T>& portal, glm::vec<3, T> from,
                                                       glm::vec<3, T> to) noexcept {
  if (!detail::validate(portal)) return std::nullopt;
  const detail::Opening<T> opening = detail::opening_of(portal);
  return detail::crossing_of(detail::Sweep<T>{opening, opening}, from, to);
}

/// The same for types that convert to GLM's vector.
template <class From = detail::Braced<3>, class To = detail::Braced<3>,
          class T = detail::ScalarOf<glm::vec3, From, To>, detail::IfConverts<glm::vec<3, T>, From, To> = 0>
[[nodiscard]] std::optional<BasicCrossing<T>> crossing(const BasicPortal<T>& portal, From&& from, To&& to) {
  return portal::crossing<T>(portal, std::forward<From>(from), std::forward<To>(to));
}

/// The same while the portal moves steadily from `before` to `after`, turning the shorter way. It catches a
/// still point too. The point must start in front of the plane and end behind it.
template <class T = float>
[[nodiscard]] std::optional<BasicCrossing<T>> crossing(const BasicPortal<T>& before,
                                                       const BasicPortal<T>& after, glm::vec<3, T> from,
                                                       glm::vec<3, T> to) noexcept {
  if (!detail::validate(before) || !detail::validate(after)) return std::nullopt;
  return detail::crossing_of(detail::sweep_of(detail::opening_of(before), detail::opening_of(after)), from,
                             to);
}

/// The same for types that convert to GLM's vector.
template <class From = detail::Braced<3>, class To = detail::Braced<3>,
          class T = detail::ScalarOf<glm::vec3, From, To>, detail::IfConverts<glm::vec<3, T>, From, To> = 0>
[[nodiscard]] std::optional<BasicCrossing<T>> crossing(const BasicPortal<T>& before,
                                                       const BasicPortal<T>& after, From&& from, To&& to) {
  return portal::crossing<T>(before, after, std::forward<From>(from), std::forward<To>(to));
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_CROSSING_HPP

// ---- playmath/portal/cylindrical.hpp

#ifndef PLAYMATH_PORTAL_CYLINDRICAL_HPP
#define PLAYMATH_PORTAL_CYLINDRICAL_HPP

#include <cmath>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// A position about a portal's up axis, in world units whatever the portal's scale.
template <class T>
struct BasicCylindrical {
  T radius = 0;   ///< From the up axis.
  T azimuth = 0;  ///< Radians from the portal's right toward its front, in (-pi, pi]; 0 on the axis.
  T height = 0;   ///< Along the up axis, from the portal's center.
};
/// BasicCylindrical in float.
using Cylindrical = BasicCylindrical<float>;

/// A world position about the portal. NaN passes through, and a zero orientation gives NaN.
template <class T = float>
[[nodiscard]] BasicCylindrical<T> to_cylindrical(const BasicPortal<T>& portal,
                                                 glm::vec<3, T> world) noexcept {
  const detail::Opening<T> opening = detail::opening_of(portal);
  const glm::vec<2, T> flat = detail::along_plane(opening, world - opening.center);
  const T ahead = detail::clearance(opening, world);
  const T radius = std::hypot(flat.x, ahead);
  const T azimuth = radius == 0 ? 0 : std::atan2(ahead, flat.x);
  return {radius, azimuth <= -detail::pi<T> ? detail::pi<T> : azimuth, flat.y};
}

/// The same for a type that converts to GLM's vector.
template <class Point, class T = detail::ScalarOf<glm::vec3, Point>,
          detail::IfConverts<glm::vec<3, T>, Point> = 0>
[[nodiscard]] BasicCylindrical<T> to_cylindrical(const BasicPortal<T>& portal, Point&& world) {
  return portal::to_cylindrical<T>(portal, std::forward<Point>(world));
}

/// The inverse of `to_cylindrical`. Any azimuth will do.
template <class T = float>
[[nodiscard]] glm::vec<3, T> from_cylindrical(const BasicPortal<T>& portal,
                                              BasicCylindrical<T> about) noexcept {
  const detail::Opening<T> opening = detail::opening_of(portal);
  const glm::vec<3, T> outward =
      opening.right * std::cos(about.azimuth) + opening.front * std::sin(about.azimuth);
  return opening.center + (outward * about.radius + opening.up * about.height);
}

/// The camera that sees out of `exit` what `viewer` sees in `entry`. It keeps the viewer's radius and height,
/// times the ratio of the scales, half a turn further round. Nothing is checked; Link::between does that, and
/// Link::pose gives the same pose faster.
template <class T = float>
[[nodiscard]] BasicPose<T> sync_camera(const BasicPortal<T>& entry, const BasicPortal<T>& exit,
                                       const BasicPose<T>& viewer) noexcept {
  const BasicCylindrical<T> about = to_cylindrical(entry, viewer.position);
  const T growth = exit.scale / entry.scale;
  const T opposite = about.azimuth > 0 ? about.azimuth - detail::pi<T> : about.azimuth + detail::pi<T>;
  const glm::qua<T> relative = detail::product(detail::reversed(detail::unit(entry.pose.orientation)),
                                               detail::unit(viewer.orientation));
  return {from_cylindrical(exit, {about.radius * growth, opposite, about.height * growth}),
          detail::product(detail::turned_about(detail::unit(exit.pose.orientation)), relative)};
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_CYLINDRICAL_HPP

// ---- playmath/portal/detail/free_spot.hpp

#ifndef PLAYMATH_PORTAL_DETAIL_FREE_SPOT_HPP
#define PLAYMATH_PORTAL_DETAIL_FREE_SPOT_HPP

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <glm/common.hpp>
#include <initializer_list>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

/// Finds the spot nearest the origin at which a shape overlaps none of a set of edges. Coordinates are scaled
/// so that the shape is the square from -1 to 1, or the unit circle.
///
/// An edge bars the shape's center from the edge swollen by the shape (their Minkowski sum): a hexagon or a
/// capsule. Unless the origin is free, the nearest free spot is on the border of one of these. So the search
/// takes each straight piece of a border, and walks both ways from its point nearest the origin, jumping over
/// whatever bars the way. A capsule's round ends are followed along tangents.
class FreeSpotSearch {
 public:
  static constexpr std::size_t capacity = 512;

  /// Tangents to a whole circle. Their corners stand 0.12% of the radius off it.
  static constexpr int circle_sides = 64;

  /// The next of `circle_sides` directions, counter-clockwise.
  static glm::dvec2 next_direction(const glm::dvec2& from) noexcept {
    return {from.x * step_cosine - from.y * step_sine, from.x * step_sine + from.y * step_cosine};
  }

  /// Half the length of a tangent: tan(pi / circle_sides).
  static constexpr double half_tangent = 0.049126849769467254;

  /// `reach` scales coordinates back to the world, where distances are measured; none beyond `radius` count.
  /// An overlap of less than `tolerance` is put down to rounding.
  FreeSpotSearch(Shape shape, const glm::dvec2& reach, double radius, double tolerance) noexcept
      : is_round_(shape == Shape::ellipse),
        reach_(reach),
        range_(radius / reach + 1.0),
        tolerance_(tolerance),
        best_squared_(radius * radius * (1 + 1e-12)) {}

  /// Whether anything in a box can touch the shape.
  bool is_in_range(const glm::dvec2& lower, const glm::dvec2& upper) const noexcept {
    return lower.x <= range_.x && lower.y <= range_.y && upper.x >= -range_.x && upper.y >= -range_.y;
  }

  /// Give a ring's edges in order. A side that is known to be solid is not searched.
  /// False if the edge is in range and there is no room for it.
  bool add_edge(const glm::dvec2& from, const glm::dvec2& to, bool is_solid_on_left) noexcept {
    if (!is_in_range((glm::min)(from, to), (glm::max)(from, to))) return true;
    const double length = glm::distance(from, to);
    if (!is_positive(length)) return true;
    if (count_ == capacity) return false;
    edges_[count_++] = {{from, (to - from) / length, length}, is_solid_on_left};
    return true;
  }

  /// Edges do not say which side of them is allowed, so `is_allowed(spot)` does.
  template <class IsAllowed>
  std::optional<glm::dvec2> run(const IsAllowed& is_allowed) noexcept {
    const glm::dvec2 origin(0);
    if (overlapped_edge(origin) == nullptr && is_allowed(origin)) return origin;
    for (std::size_t index = 0; index < count_; ++index) try_sides(edges_[index], is_allowed);
    for (std::size_t index = 0; index < count_; ++index) try_corner(index, is_allowed);
    return best_;
  }

 private:
  static constexpr double step_cosine = 0.9951847266721969;
  static constexpr double step_sine = 0.0980171403295606;

  struct Segment {
    glm::dvec2 from, along;  ///< `along` has unit length.
    double length;

    glm::dvec2 at(double distance) const noexcept { return from + along * distance; }
    glm::dvec2 normal() const noexcept { return {-along.y, along.x}; }
  };

  struct Edge : Segment {
    bool is_solid_on_left;
  };

  /// The distances along a line at which it is inside every slab given so far.
  struct Interval {
    double first = -1e300, last = 1e300;

    void keep(double value, double rate, double lower, double upper) noexcept {
      if (std::abs(rate) < 1e-12) {
        if (value < lower || value > upper) last = -1e300;
        return;
      }
      const double a = (lower - value) / rate, b = (upper - value) / rate;
      first = (std::max)(first, (std::min)(a, b));
      last = (std::min)(last, (std::max)(a, b));
    }
  };

  double half_side() const noexcept { return is_round_ ? half_tangent : 1; }

  /// How far the shape reaches along a unit direction.
  double extent(const glm::dvec2& direction) const noexcept {
    return is_round_ ? 1 : std::abs(direction.x) + std::abs(direction.y);
  }

  template <class IsAllowed>
  void try_sides(const Edge& edge, const IsAllowed& is_allowed) noexcept {
    const glm::dvec2 normal = edge.normal();
    const glm::dvec2 contact = is_round_ ? normal : glm::dvec2(normal.x < 0 ? -1 : 1, normal.y < 0 ? -1 : 1);
    for (const double side : {1.0, -1.0}) {
      if (side > 0 && edge.is_solid_on_left) continue;
      try_piece({edge.at(-half_side()) + contact * side, edge.along, edge.length + 2 * half_side()},
                is_allowed);
    }
  }

  /// The shape's sides about the end of an edge, but for those that the two edges there cover.
  template <class IsAllowed>
  void try_corner(std::size_t index, const IsAllowed& is_allowed) noexcept {
    const Edge& edge = edges_[index];
    const Segment& next = edges_[(index + 1) % count_];
    const glm::dvec2 corner = edge.at(edge.length);
    const glm::dvec2 gap = (glm::max)(glm::abs(corner) - 1.01, 0.0) * reach_;
    if (glm::dot(gap, gap) > best_squared_) return;
    const bool is_joined = glm::distance(next.from, corner) <= tolerance_;
    const double slack = is_round_ ? step_sine : 1e-9;
    glm::dvec2 outward(1, 0);
    for (int side = 0; side < (is_round_ ? circle_sides : 4); ++side) {
      const glm::dvec2 along(-outward.y, outward.x);
      const bool is_covered = glm::dot(outward, edge.along) < -slack ||
                              (is_joined && glm::dot(outward, next.along) > slack) ||
                              (is_joined && edge.is_solid_on_left && glm::dot(outward, edge.normal()) > 0 &&
                               glm::dot(outward, next.normal()) > 0);
      if (!is_covered) {
        try_piece({corner + outward - along * half_side(), along, 2 * half_side()}, is_allowed);
      }
      outward = is_round_ ? next_direction(outward) : along;
    }
  }

  template <class IsAllowed>
  void try_piece(const Segment& piece, const IsAllowed& is_allowed) noexcept {
    const glm::dvec2 pace = piece.along * reach_;
    const double nearest =
        std::clamp(-glm::dot(piece.from * reach_, pace) / glm::dot(pace, pace), 0.0, piece.length);
    walk({piece.at(nearest), piece.along, piece.length - nearest}, is_allowed);
    walk({piece.at(nearest), -piece.along, nearest}, is_allowed);
  }

  /// Keeps the first free and allowed spot on the way, if it is the nearest yet.
  template <class IsAllowed>
  void walk(const Segment& way, const IsAllowed& is_allowed) noexcept {
    for (double gone = 0; gone <= way.length;) {
      const glm::dvec2 spot = way.at(gone);
      const double squared = glm::dot(spot * reach_, spot * reach_);
      if (squared >= best_squared_) return;
      std::optional<double> next;
      if (const Segment* edge = overlapped_edge(spot)) {
        next = last_touch(*edge, way);
      } else if (is_allowed(spot)) {
        best_ = spot;
        best_squared_ = squared;
      } else {
        next = next_edge_passed(way, gone);
      }
      if (!next || !(*next > gone)) return;
      gone = *next;
    }
  }

  /// Starts from the edge last found, which most often bars the next spot too.
  const Segment* overlapped_edge(const glm::dvec2& spot) noexcept {
    for (std::size_t tried = 0; tried < count_; ++tried) {
      if (overlaps(edges_[recent_], spot)) return &edges_[recent_];
      if (++recent_ == count_) recent_ = 0;
    }
    return nullptr;
  }

  bool overlaps(const Segment& edge, const glm::dvec2& spot) const noexcept {
    const double size = 1 - tolerance_;
    const glm::dvec2 offset = spot - edge.from;
    if (std::abs(glm::dot(offset, edge.normal())) >= size * extent(edge.normal())) return false;
    if (is_round_) {
      const glm::dvec2 gap = offset - edge.along * std::clamp(glm::dot(offset, edge.along), 0.0, edge.length);
      return glm::dot(gap, gap) < size * size;
    }
    const glm::dvec2 half = edge.along * (edge.length / 2);
    const glm::dvec2 gap = glm::abs(offset - half) - glm::abs(half);
    return gap.x < size && gap.y < size;
  }

  /// How far along the way's endless line the shape last touches the edge, if it ever does.
  std::optional<double> last_touch(const Segment& edge, const Segment& way) const noexcept {
    const glm::dvec2 offset = way.from - edge.from, span = edge.along * edge.length, normal = edge.normal();
    Interval inside;
    inside.keep(glm::dot(offset, normal), glm::dot(way.along, normal), -extent(normal), extent(normal));
    if (is_round_) {
      inside.keep(glm::dot(offset, edge.along), glm::dot(way.along, edge.along), 0, edge.length);
    } else {
      inside.keep(offset.x, way.along.x, (std::min)(span.x, 0.0) - 1, (std::max)(span.x, 0.0) + 1);
      inside.keep(offset.y, way.along.y, (std::min)(span.y, 0.0) - 1, (std::max)(span.y, 0.0) + 1);
    }
    std::optional<double> last;
    if (inside.first < inside.last) last = inside.last;
    if (!is_round_) return last;
    for (const glm::dvec2& from_end : {offset, offset - span}) {
      const double aside = glm::dot(from_end, way.normal());
      if (std::abs(aside) >= 1) continue;
      const double leaves = std::sqrt(1 - aside * aside) - glm::dot(from_end, way.along);
      last = (std::max)(last.value_or(leaves), leaves);
    }
    return last;
  }

  /// From a spot on the wrong side, the shape must pass over an edge to reach the right one.
  std::optional<double> next_edge_passed(const Segment& way, double gone) const noexcept {
    std::optional<double> next;
    for (std::size_t index = 0; index < count_; ++index) {
      const Edge& edge = edges_[index];
      const double from = glm::dot(edge.from - way.from, way.along),
                   span = glm::dot(edge.along, way.along) * edge.length;
      // The shape last touches an edge no sooner than this, which saves most of the exact tests.
      if (from + (std::min)(span, 0.0) - extent(way.along) > next.value_or(way.length)) continue;
      const std::optional<double> last = last_touch(edge, way);
      if (last && *last > gone) next = (std::min)(next.value_or(*last), *last);
    }
    return next;
  }

  bool is_round_;
  glm::dvec2 reach_, range_;
  double tolerance_;
  double best_squared_;
  std::optional<glm::dvec2> best_;
  std::size_t count_ = 0;
  std::size_t recent_ = 0;
  Edge edges_[capacity];
};

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_FREE_SPOT_HPP

// ---- playmath/portal/detail/face_chart.hpp

#ifndef PLAYMATH_PORTAL_DETAIL_FACE_CHART_HPP
#define PLAYMATH_PORTAL_DETAIL_FACE_CHART_HPP

#include <cstddef>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

/// A flat face and the portals on it, in the coordinates that FreeSpotSearch wants: from `origin`, along a
/// new portal's right and up, in units of its reach.
template <class T>
struct FaceChart {
  Span<const glm::vec<3, T>> outline;
  Span<const Span<const glm::vec<3, T>>> holes;
  Span<const BasicPortal<T>> others;
  glm::dvec3 origin, right, up, front;
  glm::dvec2 reach;

  glm::dvec2 flat_vector(const glm::dvec3& vector) const noexcept {
    return glm::dvec2(glm::dot(right, vector), glm::dot(up, vector)) / reach;
  }
  glm::dvec2 flat(const glm::vec<3, T>& point) const noexcept {
    return flat_vector(glm::dvec3(point) - origin);
  }
  glm::dvec3 world(const glm::dvec2& spot) const noexcept {
    return origin + (right * (spot.x * reach.x) + up * (spot.y * reach.y));
  }

  /// Whether a spot is inside the outline, and in no hole or other portal.
  bool is_bare(const glm::dvec2& spot) const noexcept {
    if (!encloses(outline, spot)) return false;
    for (const Span<const glm::vec<3, T>> hole : holes) {
      if (encloses(hole, spot)) return false;
    }
    for (const BasicPortal<T>& portal : others) {
      const Opening<T> other = opening_of(portal);
      const glm::vec<3, T> offset(world(spot) - glm::dvec3(other.center));
      if (lies_on_face(other) && covers(other, along_plane(other, offset))) return false;
    }
    return true;
  }

  /// False if the search has no room for them all.
  bool add_edges(FreeSpotSearch& search) const noexcept {
    if (!add_ring(outline, search)) return false;
    for (const Span<const glm::vec<3, T>> hole : holes) {
      if (!add_ring(hole, search)) return false;
    }
    for (const BasicPortal<T>& portal : others) {
      const Opening<T> other = opening_of(portal);
      if (lies_on_face(other) && !add_rim(other, search)) return false;
    }
    return true;
  }

 private:
  /// It faces the same way within 10 degrees, and stands off by no more than a tenth of the lesser reach.
  bool lies_on_face(const Opening<T>& other) const noexcept {
    return glm::dot(glm::dvec3(other.front), front) > 0.9848 &&
           std::abs(glm::dot(glm::dvec3(other.center) - origin, front)) <= 0.1 * (std::min)(reach.x, reach.y);
  }

  /// By the even-odd rule, so either winding will do.
  bool encloses(Span<const glm::vec<3, T>> ring, const glm::dvec2& spot) const noexcept {
    bool is_inside = false;
    glm::dvec2 last = flat(ring.back()) - spot;
    for (const glm::vec<3, T>& point : ring) {
      const glm::dvec2 next = flat(point) - spot;
      if ((last.y > 0) != (next.y > 0) && (last.x * next.y > last.y * next.x) == (next.y > 0))
        is_inside = !is_inside;
      last = next;
    }
    return is_inside;
  }

  bool add_ring(Span<const glm::vec<3, T>> ring, FreeSpotSearch& search) const noexcept {
    glm::dvec2 last = flat(ring.back());
    for (const glm::vec<3, T>& point : ring) {
      const glm::dvec2 next = flat(point);
      if (!search.add_edge(last, next, false)) return false;
      last = next;
    }
    return true;
  }

  /// An ellipse counts as the polygon of its tangents. The edges go counter-clockwise.
  bool add_rim(const Opening<T>& other, FreeSpotSearch& search) const noexcept {
    const glm::dvec2 center = flat(other.center);
    const glm::dvec2 across = flat_vector(glm::dvec3(other.right * other.reach.x));
    const glm::dvec2 along = flat_vector(glm::dvec3(other.up * other.reach.y));
    const glm::dvec2 extent = glm::abs(across) + glm::abs(along);
    if (!search.is_in_range(center - extent, center + extent)) return true;

    const bool is_round = other.shape == Shape::ellipse;
    glm::dvec2 corner(1, is_round ? FreeSpotSearch::half_tangent : 1);
    for (int side = 0; side < (is_round ? FreeSpotSearch::circle_sides : 4); ++side) {
      const glm::dvec2 next =
          is_round ? FreeSpotSearch::next_direction(corner) : glm::dvec2(-corner.y, corner.x);
      if (!search.add_edge(center + across * corner.x + along * corner.y,
                           center + across * next.x + along * next.y, true))
        return false;
      corner = next;
    }
    return true;
  }
};

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_FACE_CHART_HPP

// ---- playmath/portal/fitting.hpp

#ifndef PLAYMATH_PORTAL_FITTING_HPP
#define PLAYMATH_PORTAL_FITTING_HPP

#include <cmath>
#include <cstddef>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// The most edges that may lie about a portal while it is fitted. Another portal has 4, or 64 if it is round.
inline constexpr std::size_t max_fitting_edges = detail::FreeSpotSearch::capacity;

/// Where a portal gun's shot landed.
template <class T>
struct BasicShot {
  glm::vec<3, T> point{0, 0, 0};       ///< On the surface, or near it.
  glm::vec<3, T> direction{0, 0, -1};  ///< In which it arrived; of any length but zero.
  /// The shooter's own up. Used only for a shot square onto a floor or ceiling.
  glm::vec<3, T> up{0, 0, -1};
};
/// BasicShot in float.
using Shot = BasicShot<float>;

/// How a portal is fitted. Lengths are in world units.
template <class T>
struct BasicFitOptions {
  glm::vec<3, T> up{0, 1, 0};  ///< In the world; of any length but zero.
  T margin = 0;  ///< It is fitted as if it reached this much further, to leave room for a frame.
  /// How far its center may end up from the point hit. By default, the length of its diagonal.
  std::optional<T> max_shift{};
  /// A surface within this many radians of level is a floor or a ceiling.
  T floor_tilt = static_cast<T>(0.35);
};
/// BasicFitOptions in float.
using FitOptions = BasicFitOptions<float>;

namespace detail {

template <class T>
Result<void> validate_ring(Span<const glm::vec<3, T>> ring, std::size_t index) noexcept {
  if (ring.size() < 3)
    return Error{ErrorCode::too_few, "the outline and each hole need 3 points at least", index};
  for (const glm::vec<3, T>& point : ring) {
    if (!is_finite(point))
      return Error{ErrorCode::not_finite, "the outline or a hole holds a NaN or an infinity", index};
  }
  return {};
}

template <class T>
Result<void> validate(const BasicShot<T>& shot, const BasicFitOptions<T>& options) noexcept {
  const T max_shift = options.max_shift.value_or(0);
  if (!is_finite(shot.point) || !is_finite(shot.direction) || !is_finite(shot.up) || !is_finite(options.up) ||
      !is_finite(options.margin) || !is_finite(max_shift) || !is_finite(options.floor_tilt)) {
    return Error{ErrorCode::not_finite, "the shot or the options hold a NaN or an infinity"};
  }
  if (!is_direction(shot.direction) || !is_direction(options.up)) {
    return Error{ErrorCode::degenerate, "the shot's direction or the world's up is zero"};
  }
  if (options.margin < 0 || max_shift < 0 || options.floor_tilt < 0 || options.floor_tilt > pi<T> / 2) {
    return Error{ErrorCode::out_of_range,
                 "margin and max_shift must not be negative, and floor_tilt is radians from 0 to pi / 2"};
  }
  return {};
}

struct FacePlane {
  glm::dvec3 center, normal;
  double radius;    ///< About the center; holds the outline.
  double rounding;  ///< How far the outline's points may be out.
};

/// Newell's method: the normal is the sum of the cross products of neighbouring points.
template <class T>
Result<FacePlane> plane_of(Span<const glm::vec<3, T>> outline) noexcept {
  glm::dvec3 center(0), area(0);
  for (const glm::vec<3, T>& point : outline) center += glm::dvec3(point);
  center /= static_cast<double>(outline.size());
  double squared_radius = 0;
  glm::dvec3 last = glm::dvec3(outline.back()) - center;
  for (const glm::vec<3, T>& point : outline) {
    const glm::dvec3 next = glm::dvec3(point) - center;
    area += glm::cross(last, next);
    squared_radius = (std::max)(squared_radius, glm::dot(next, next));
    last = next;
  }
  if (!is_direction(area) || largest_magnitude(area) <= 8 * epsilon<T> * squared_radius) {
    return Error{ErrorCode::degenerate, "the outline encloses no area; give its corners in order round it"};
  }
  const double radius = std::sqrt(squared_radius);
  const FacePlane plane{center, unit(area), radius, 4 * epsilon<T> * (largest_magnitude(center) + radius)};
  for (const glm::vec<3, T>& point : outline) {
    if (std::abs(glm::dot(glm::dvec3(point) - center, plane.normal)) > radius / 100 + plane.rounding) {
      return Error{ErrorCode::bad_shape, "the outline is not flat; give one face at a time"};
    }
  }
  return plane;
}

/// The unit up of a portal that faces `front`: the world's on a wall, and on a floor or a ceiling the way
/// that is up on the shooter's screen.
template <class T>
glm::dvec3 fitted_up(const glm::dvec3& front, const BasicShot<T>& shot,
                     const BasicFitOptions<T>& options) noexcept {
  const glm::dvec3 up = unit(glm::dvec3(options.up)), heading = unit(glm::dvec3(shot.direction));
  const double rise = glm::dot(front, up);
  const bool is_wall = std::abs(rise) < std::cos(double{options.floor_tilt});
  const glm::dvec3 wishes[] = {
      is_wall ? up : glm::dvec3(0), rise > 0 ? heading : -heading, glm::dvec3(shot.up), {1, 0, 0}};
  for (const glm::dvec3& wish : wishes) {
    const glm::dvec3 flat = wish - front * glm::dot(front, wish);
    if (glm::length(flat) > 1e-3 * glm::length(wish)) return unit(flat);
  }
  return glm::normalize(glm::cross(front, glm::dvec3(0, 0, 1)));
}

/// The range doubles from nothing, so that only the edges about the answer are ever held.
template <class T>
Result<glm::dvec2> nearest_fit(const FaceChart<T>& chart, Shape shape, double max_shift,
                               double rounding) noexcept {
  const double least_reach = (std::min)(chart.reach.x, chart.reach.y);
  const double tolerance = std::clamp(rounding / least_reach, 1e-9, 1e-2);
  for (double radius = 0;; radius = (std::min)((std::max)(2 * radius, least_reach), max_shift)) {
    FreeSpotSearch search(shape, chart.reach, radius, tolerance);
    if (!chart.add_edges(search)) {
      return Error{ErrorCode::over_limit,
                   "more than 512 edges lie about the portal; simplify the surface, or lower max_shift"};
    }
    if (const auto spot = search.run([&](const glm::dvec2& at) { return chart.is_bare(at); })) return *spot;
    if (radius >= max_shift)
      return Error{ErrorCode::not_found, "there is no room for the portal near the point hit"};
  }
}

}  // namespace detail

/// `wanted`, whose pose is ignored, laid on a flat surface and facing the shot. It is upright on a wall, and
/// on a floor or a ceiling it is upright to the shooter. It is moved the least way that puts it inside the
/// outline, and off the holes and those of `others` that lie on the same surface. The outline and the holes
/// are world points, in either winding; holes may overlap each other and the outline.
///
/// Fails with `not_found` when there is no room within `max_shift`. Fails otherwise on a NaN, an infinity, a
/// bad portal, options out of range, an outline with no area or that is not flat within 1% of its size, a
/// shot along the surface, or more than `max_fitting_edges` edges nearby. The error's index is 0 for the
/// outline and for `wanted`, and counts holes and `others` from 1.
template <class T = float>
Result<BasicPortal<T>> fit_portal(const BasicPortal<T>& wanted, const BasicShot<T>& shot,
                                  Span<const glm::vec<3, detail::Same<T>>> outline,
                                  Span<const Span<const glm::vec<3, detail::Same<T>>>> holes = {},
                                  Span<const BasicPortal<detail::Same<T>>> others = {},
                                  const BasicFitOptions<T>& options = {}) noexcept {
  BasicPortal<T> fitted = wanted;
  fitted.pose = {};
  if (const Result<void> valid = detail::validate(fitted); !valid) return valid.error();
  if (const Result<void> valid = detail::validate(shot, options); !valid) return valid.error();
  if (const Result<void> valid = detail::validate_ring(outline, 0); !valid) return valid.error();
  for (std::size_t index = 0; index < holes.size(); ++index) {
    if (const Result<void> valid = detail::validate_ring(holes[index], index + 1); !valid)
      return valid.error();
  }
  for (std::size_t index = 0; index < others.size(); ++index) {
    if (const Result<void> valid = detail::validate(others[index], index + 1); !valid) return valid.error();
  }
  const Result<detail::FacePlane> plane = detail::plane_of(outline);
  if (!plane) return plane.error();
  const double approach = glm::dot(detail::unit(glm::dvec3(shot.direction)), plane->normal);
  if (std::abs(approach) <= detail::epsilon<T>) {
    return Error{ErrorCode::degenerate,
                 "the shot runs along the surface, so neither side of it is the front"};
  }

  const glm::dvec3 front = approach < 0 ? plane->normal : -plane->normal;
  const glm::dvec3 up = detail::fitted_up(front, shot, options), right = glm::cross(up, front);
  const glm::dvec3 hit(shot.point);
  const glm::dvec3 origin = hit - front * glm::dot(front, hit - plane->center);
  const glm::dvec2 reach = glm::dvec2(wanted.half_size * wanted.scale) + double{options.margin};
  const detail::FaceChart<T> chart{outline, holes, others, origin, right, up, front, reach};
  const double max_shift = options.max_shift ? *options.max_shift : 2 * glm::length(reach);
  const double whole_face = glm::distance(origin, plane->center) + plane->radius;
  const Result<glm::dvec2> spot =
      detail::nearest_fit(chart, wanted.shape, (std::min)(max_shift, whole_face), plane->rounding);
  if (!spot) return spot.error();

  using Vector = glm::vec<3, T>;
  fitted.pose = {Vector(chart.world(*spot)), detail::rotation_of(Vector(right), Vector(up), Vector(front))};
  return fitted;
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_FITTING_HPP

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

// ---- playmath/portal/view.hpp

#ifndef PLAYMATH_PORTAL_VIEW_HPP
#define PLAYMATH_PORTAL_VIEW_HPP

#include <cstddef>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// One eye. The projection says whether it looks along its own -Z or +Z.
template <class T>
struct BasicCamera {
  BasicPose<T> pose{};              ///< Of the eye itself; in VR, a different one for each.
  glm::mat<4, 4, T> projection{1};  ///< From the eye's own axes to clip space, for column vectors.
  DepthRange depth_range = DepthRange::minus_one_to_one;  ///< That of `projection`.
};
/// BasicCamera in float.
using Camera = BasicCamera<float>;

/// One picture of the scene to draw: the camera's own, or one seen through passages.
template <class T>
struct BasicView {
  glm::mat<4, 4, T> view{1};  ///< From the world to view space. It reflects if mirrored, and never scales.
  glm::mat<4, 4, T> projection{1};  ///< The camera's, scaled by the link and clipped at the exit.
  BasicPose<T> pose{};              ///< Where the eye stands for this picture.
  BasicLink<T> link{};              ///< All the passages that it looks through, as one.
  /// Holds all that shows, in normalised device coordinates; inside the parent's.
  Bounds rectangle{{-1, -1}, {1, 1}};
  std::size_t depth = 0;           ///< How many passages it looks through.
  std::size_t parent = no_index;   ///< The index of the view in which its entry is seen.
  std::size_t passage = no_index;  ///< The index of the passage with that entry.

  /// Whether it looks through an odd number of mirrors, so that front faces wind the other way on screen.
  /// `view` is then `view_matrix(pose)` with the eye's X reversed.
  [[nodiscard]] bool is_mirrored() const noexcept { return link.is_mirrored(); }
};
/// BasicView in float.
using View = BasicView<float>;

/// The world-to-view matrix of an eye: the inverse of its pose.
template <class T = float>
[[nodiscard]] glm::mat<4, 4, T> view_matrix(const BasicPose<T>& eye) noexcept {
  const glm::mat<3, 3, T> turn = detail::axes_of(detail::reversed(detail::unit(eye.orientation)));
  glm::mat<4, 4, T> view(turn);
  view[3] = glm::vec<4, T>(glm::vec<3, T>(-(glm::dmat3(turn) * glm::dvec3(eye.position))), 1);
  return view;
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_VIEW_HPP

// ---- playmath/portal/detail/clip_planes.hpp

#ifndef PLAYMATH_PORTAL_DETAIL_CLIP_PLANES_HPP
#define PLAYMATH_PORTAL_DETAIL_CLIP_PLANES_HPP

#include <array>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

/// The rows of a projection as planes over world offsets from a view's eye, positive on the visible side.
struct ClipPlanes {
  glm::dvec4 x, y, w, past_near, before_far;

  /// Of the rectangle: lower x, upper x, lower y, upper y.
  std::array<glm::dvec4, 4> sides(const Bounds& rectangle) const noexcept {
    return {x - w * double{rectangle.lower.x}, w * double{rectangle.upper.x} - x,
            y - w * double{rectangle.lower.y}, w * double{rectangle.upper.y} - y};
  }
};

/// `projection` is for a viewer `scale` times smaller than the view's world.
template <class T>
ClipPlanes clip_planes(const BasicView<T>& view, const glm::mat<4, 4, T>& projection, DepthRange range,
                       double scale) noexcept {
  const glm::dmat3 to_view = glm::dmat3(glm::mat<3, 3, T>(view.view)) / scale;
  const auto in_world = [&](glm::length_t index) {
    const glm::dvec4 in_view(row(projection, index));
    return glm::dvec4(glm::dvec3(in_view) * to_view, in_view.w);
  };
  const DepthEnds<double> depth = ends_of<double>(range);
  const double sign = depth.at_far > depth.at_near ? 1 : -1;
  const glm::dvec4 z = in_world(2), w = in_world(3);
  return {in_world(0), in_world(1), w, (z - w * depth.at_near) * sign, (w * depth.at_far - z) * sign};
}

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_CLIP_PLANES_HPP

// ---- playmath/portal/frustum_planes.hpp

#ifndef PLAYMATH_PORTAL_FRUSTUM_PLANES_HPP
#define PLAYMATH_PORTAL_FRUSTUM_PLANES_HPP

#include <array>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// All that can show in one view, for culling.
template <class T>
struct BasicFrustumPlanes {
  /// World planes with unit normals, which keep the points p where dot(plane, (p, 1)) >= 0. In order: the
  /// rectangle's lower x, upper x, lower y and upper y, then near and far. An infinite far plane is
  /// (0, 0, 0, 1).
  std::array<glm::vec<4, T>, 6> planes{};

  /// False if the sphere is wholly outside one of the planes.
  [[nodiscard]] bool may_see_sphere(glm::vec<3, T> center, T radius) const noexcept {
    T least = 0;
    for (const glm::vec<4, T>& plane : planes) {
      least = (std::min)(least, glm::dot(glm::vec<3, T>(plane), center) + (plane.w + radius));
    }
    return least >= 0;
  }

  /// The same for a box along the world's axes, from its least corner to its greatest.
  [[nodiscard]] bool may_see_box(glm::vec<3, T> lower, glm::vec<3, T> upper) const noexcept {
    T least = 0;
    for (const glm::vec<4, T>& plane : planes) {
      const T x = (std::max)(plane.x * lower.x, plane.x * upper.x);
      const T y = (std::max)(plane.y * lower.y, plane.y * upper.y);
      const T z = (std::max)(plane.z * lower.z, plane.z * upper.z);
      least = (std::min)(least, (x + y) + (z + plane.w));
    }
    return least >= 0;
  }
};
/// BasicFrustumPlanes in float.
using FrustumPlanes = BasicFrustumPlanes<float>;

/// The frustum of a view that `visible_views` listed for this camera. Its sides go through the view's
/// rectangle and its near plane is the exit's. Its far plane is the camera's, which clipping has tilted away
/// in the view's own projection.
template <class T = float>
[[nodiscard]] BasicFrustumPlanes<T> frustum_planes(const BasicCamera<T>& camera,
                                                   const BasicView<T>& view) noexcept {
  const glm::dvec3 eye(view.pose.position);
  const auto in_world = [&](const glm::dvec4& plane) {
    const glm::dvec3 normal(plane);
    const double length = glm::length(normal);
    if (length == 0) return glm::vec<4, T>(0, 0, 0, 1);
    return glm::vec<4, T>(glm::dvec4(normal, plane.w - glm::dot(normal, eye)) / length);
  };
  const detail::ClipPlanes whole =
      detail::clip_planes(view, camera.projection, camera.depth_range, view.link.scale());
  const detail::ClipPlanes clipped = detail::clip_planes(view, view.projection, camera.depth_range, 1);
  const std::array<glm::dvec4, 4> sides = whole.sides(view.rectangle);
  return {{in_world(sides[0]), in_world(sides[1]), in_world(sides[2]), in_world(sides[3]),
           in_world(clipped.past_near), in_world(whole.before_far)}};
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_FRUSTUM_PLANES_HPP

// ---- playmath/portal/detail/outline.hpp

#ifndef PLAYMATH_PORTAL_DETAIL_OUTLINE_HPP
#define PLAYMATH_PORTAL_DETAIL_OUTLINE_HPP

#include <cstddef>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

/// The points (u, v) where u * per_u + v * per_v + at_center >= 0.
struct HalfPlane {
  double per_u, per_v, at_center;

  double at(double u, double v) const noexcept { return u * per_u + v * per_v + at_center; }

  /// The greatest value anywhere in the square from -1 to 1.
  double highest() const noexcept { return at_center + std::abs(per_u) + std::abs(per_v); }
};

/// The part of an opening that is clearly in front of a window, which leaves out the window itself.
template <class T>
HalfPlane beyond_window(const Opening<T>& window, const Opening<T>& opening) noexcept {
  const glm::vec<2, T> slope = along_plane(opening, window.front) * opening.reach;
  return {slope.x, slope.y, clearance(window, opening.center) - 2 * plane_rounding(opening)};
}

/// A convex part of an opening, in coordinates that run from -1 to 1 across it. It works in double because an
/// eye that is about to cross sees a whole screen in a speck of the opening.
class Outline {
 public:
  struct Corner {
    double u, v;
  };

  /// The square itself, or an octagon around the ellipse. Corners go counter-clockwise.
  explicit Outline(Shape shape) noexcept {
    constexpr double cut = 0.41421356237309515;  // tan(pi / 8)
    constexpr Corner square[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    constexpr Corner octagon[] = {{1, cut},   {cut, 1},   {-cut, 1}, {-1, cut},
                                  {-1, -cut}, {-cut, -1}, {cut, -1}, {1, -cut}};
    if (shape == Shape::rectangle) {
      for (const Corner& corner : square) add(corner);
    } else {
      for (const Corner& corner : octagon) add(corner);
    }
  }

  /// Keeps what lies in the half plane, and says whether anything is left.
  bool clip(const HalfPlane& side) noexcept {
    if (side.at_center >= std::abs(side.per_u) + std::abs(side.per_v) || size_ == 0) return size_ != 0;
    const Corner* const old = begin();
    const std::size_t old_size = size_;
    live_ ^= 1U;
    size_ = 0;
    Corner last = old[old_size - 1];
    double last_value = side.at(last.u, last.v);
    for (std::size_t index = 0; index < old_size; ++index) {
      const Corner next = old[index];
      const double value = side.at(next.u, next.v);
      if ((value >= 0) != (last_value >= 0)) {
        const double time = last_value / (last_value - value);
        add({last.u + (next.u - last.u) * time, last.v + (next.v - last.v) * time});
      }
      if (value >= 0) add(next);
      last = next;
      last_value = value;
    }
    return size_ != 0;
  }

  const Corner* begin() const noexcept { return corners_[live_]; }
  const Corner* end() const noexcept { return begin() + size_; }

 private:
  /// Each clip adds one corner at most, but for rounding; callers start from eight and clip seven times.
  static constexpr std::size_t capacity = 24;

  void add(Corner corner) noexcept {
    if (size_ < capacity) corners_[live_][size_++] = corner;
  }

  Corner corners_[2][capacity];
  std::size_t size_ = 0;
  unsigned live_ = 0;
};

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_OUTLINE_HPP

// ---- playmath/portal/detail/beam.hpp

#ifndef PLAYMATH_PORTAL_DETAIL_BEAM_HPP
#define PLAYMATH_PORTAL_DETAIL_BEAM_HPP

#include <glm/mat3x4.hpp>
#include <optional>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

/// The lines from one eye that go through a chain of passages, as in Heckbert and Hanrahan, "Beam Tracing
/// Polygonal Objects", 1984. Carried through the links, the eye stands behind the last exit, and every such
/// line runs straight from it through one rectangle of that exit. The rectangle may be too large, never too
/// small.
template <class T>
class Beam {
 public:
  /// Every line from the eye.
  explicit Beam(const glm::vec<3, T>& eye) noexcept : eye_(eye) {}

  const glm::vec<3, T>& eye() const noexcept { return eye_; }

  /// What lengths here are, against those where the eye really is.
  T scale() const noexcept { return scale_; }

  /// A quick test that rules out most of what `through` would.
  bool may_enter(const Sweep<T>& entry) const noexcept {
    const glm::vec<3, T> offset = entry.after.center - eye_;
    const glm::vec<4, T> inside = (sides_[0] * offset.x + sides_[1] * offset.y) + sides_[2] * offset.z;
    const T least = (std::min)((std::min)(inside.x, inside.y), (std::min)(inside.z, inside.w));
    return least >= entry.radius * T(-1.01) && clearance(entry.after, eye_) >= 0;
  }

  /// The lines of this beam that go on through the passage, if any.
  std::optional<Beam> through(const BasicPassage<T>& passage) const noexcept {
    const Opening<T>& entry = PassageAccess::way_in(passage).after;
    glm::dvec2 lower(-1), upper(1);
    if (window_ != nullptr && !narrow(entry, lower, upper)) return std::nullopt;

    const BasicLink<T> link = passage.link();
    Beam next(link.point(eye_));
    next.scale_ = scale_ * link.scale();
    next.window_ = &PassageAccess::way_out(passage).after;

    // The sides are found at the entry and carried over. An eye on the plane sees what it would from a hair
    // further out.
    constexpr double slack = 1e-3;
    const glm::dvec2 reach(entry.reach), spot(along_plane(entry, eye_ - entry.center));
    const double ahead = (std::max<double>)(clearance(entry, eye_), 1e-9 * (reach.x + reach.y));
    const glm::dvec2 low = (lower - slack) * reach - spot, high = (upper + slack) * reach - spot;
    const glm::vec<3, T> right = link.direction(entry.right), up = link.direction(entry.up);
    next.set_side(0, right, ahead, -low.x);
    next.set_side(1, -right, ahead, high.x);
    next.set_side(2, up, ahead, -low.y);
    next.set_side(3, -up, ahead, high.y);
    return next;
  }

 private:
  /// Shrinks the rectangle, in the entry's coordinates from -1 to 1, to the part that the beam lights.
  bool narrow(const Opening<T>& entry, glm::dvec2& lower, glm::dvec2& upper) const noexcept {
    const auto inside = [&](const glm::vec<3, T>& offset) { return glm::dvec4(sides_ * offset); };
    const glm::dvec4 per_u = inside(entry.right * entry.reach.x), per_v = inside(entry.up * entry.reach.y);
    const glm::dvec4 at_center = inside(entry.center - eye_);
    Outline outline(entry.shape);
    if (!outline.clip(beyond_window(*window_, entry))) return false;
    for (glm::length_t side = 0; side < 4; ++side) {
      if (!outline.clip({per_u[side], per_v[side], at_center[side]})) return false;
    }
    std::swap(lower, upper);
    for (const Outline::Corner& corner : outline) {
      lower = {(std::min)(lower.x, corner.u), (std::min)(lower.y, corner.v)};
      upper = {(std::max)(upper.x, corner.u), (std::max)(upper.y, corner.v)};
    }
    return true;
  }

  /// The plane through the eye and an edge of the rectangle, which is `ahead` of the eye and `aside` of it,
  /// against `inward`.
  void set_side(glm::length_t side, const glm::vec<3, T>& inward, double ahead, double aside) noexcept {
    const glm::dvec3 normal = (glm::dvec3(inward) * ahead + glm::dvec3(window_->front) * aside) /
                              std::sqrt(ahead * ahead + aside * aside);
    for (glm::length_t part = 0; part < 3; ++part) sides_[part][side] = static_cast<T>(normal[part]);
  }

  glm::vec<3, T> eye_;
  T scale_ = 1;
  const Opening<T>* window_ = nullptr;  ///< The last exit, or null before the first.
  glm::mat<3, 4, T> sides_{0};          ///< Its rows are the four sides' inward unit normals.
};

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_BEAM_HPP

// ---- playmath/portal/ray.hpp

#ifndef PLAYMATH_PORTAL_RAY_HPP
#define PLAYMATH_PORTAL_RAY_HPP

#include <cstddef>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// A ray of limited length.
template <class T>
struct BasicRay {
  glm::vec<3, T> origin{0, 0, 0};       ///< In the world.
  glm::vec<3, T> direction{0, 0, -1};   ///< Of any length but zero. A scene query is given a unit one.
  T length = static_cast<T>(max_size);  ///< In world units. More than `max_size` counts as `max_size`.
};
/// BasicRay in float.
using Ray = BasicRay<float>;

/// Limits on one ray.
template <class T>
struct BasicRayOptions {
  std::size_t max_crossings = 8;  ///< At most `portal::max_crossings`.
  /// The scene is not asked about the part of the ray that is this close to the plane of a portal it goes
  /// through, so the wall under the portal does not stop it. World units; never less than positions round by.
  T skin = static_cast<T>(1e-3);
};
/// BasicRayOptions in float.
using RayOptions = BasicRayOptions<float>;

/// Where a ray ended.
template <class T>
struct BasicRayEnd {
  bool hit = false;                     ///< The scene stopped it, in the last query that was made.
  glm::vec<3, T> point{0, 0, 0};        ///< Where the last leg ended.
  glm::vec<3, T> direction{0, 0, -1};   ///< Of the last leg; unit length.
  T distance = 0;                       ///< Over all legs, each measured at the scale of the first.
  BasicLink<T> link{};                  ///< All that it crossed, as one.
  std::size_t crossings = 0;            ///< How many passages it went through.
  std::size_t last_passage = no_index;  ///< The index of the last of them.
  bool cut_short = false;               ///< It met one more than allowed, and ends on that one.
};
/// BasicRayEnd in float.
using RayEnd = BasicRayEnd<float>;

namespace detail {

template <class T>
struct RayMeeting {
  std::size_t passage;
  T distance;
};

template <class T>
RayMeeting<T> first_meeting(Span<const BasicPassage<T>> passages, const BasicRay<T>& ray) noexcept {
  RayMeeting<T> first{no_index, ray.length};
  for (std::size_t index = 0; index < passages.size(); ++index) {
    const Sweep<T>& sweep = PassageAccess::way_in(passages[index]);
    const Opening<T>& entry = sweep.after;
    // Few openings are near the ray's line, so this branch is easier to predict than those below.
    const glm::vec<3, T> aside = glm::cross(entry.center - ray.origin, ray.direction);
    if (glm::dot(aside, aside) > sweep.radius * sweep.radius * T(1.01)) continue;
    const T approach = -glm::dot(entry.front, ray.direction);
    if (approach <= 0 || !passages[index].is_open()) continue;
    const T ahead = clearance(entry, ray.origin);
    if (!(ahead >= 0 && ahead < approach * first.distance)) continue;
    const T distance = ahead / approach;
    if (covers(entry, along_plane(entry, (ray.origin - entry.center) + ray.direction * distance)))
      first = {index, distance};
  }
  return first;
}

/// How much of a ray that starts or ends on the opening lies within the skin of it.
template <class T>
T length_in_skin(const Opening<T>& opening, const glm::vec<3, T>& direction, T skin) noexcept {
  const T steepness = (std::max)(std::abs(glm::dot(opening.front, direction)), epsilon<T>);
  return (std::max)(skin, position_rounding(opening)) / steepness;
}

template <class T>
Result<void> validate(const BasicRay<T>& ray, const BasicRayOptions<T>& options) noexcept {
  if (!is_finite(ray.origin) || !is_finite(ray.direction) || !is_finite(ray.length) ||
      !is_finite(options.skin)) {
    return Error{
        ErrorCode::not_finite,
        "the ray or the skin holds a NaN or an infinity; for an endless ray, keep the default length"};
  }
  if (!is_direction(ray.direction)) return Error{ErrorCode::degenerate, "the ray's direction is zero"};
  if (ray.length < 0 || options.skin < 0)
    return Error{ErrorCode::out_of_range, "the ray's length or the skin is negative"};
  return validate_crossing_limit(options.max_crossings);
}

/// `raycast` for a valid ray. It is cut short where `may_cross(crossings so far, passage)` is false.
template <class T, class Query, class MayCross>
Result<BasicRayEnd<T>> follow_ray(Span<const BasicPassage<T>> passages, const BasicRay<T>& ray, Query& query,
                                  T skin, const MayCross& may_cross) {
  constexpr T longest = static_cast<T>(max_size);
  BasicRay<T> leg{ray.origin, unit(ray.direction), (std::min)(ray.length, longest)};
  BasicRayEnd<T> end;
  T skipped = 0;
  for (;;) {
    const RayMeeting<T> meeting = first_meeting(passages, leg);
    T asked = meeting.distance - skipped;
    if (meeting.passage != no_index) {
      asked -= length_in_skin(PassageAccess::way_in(passages[meeting.passage]).after, leg.direction, skin);
    }
    T covered = meeting.distance;
    if (asked >= 0) {
      const BasicRay<T> part{leg.origin + leg.direction * skipped, leg.direction, asked};
      if (const std::optional<T> hit = query(part)) {
        if (!is_finite(*hit))
          return Error{ErrorCode::not_finite,
                       "the query returned a NaN or an infinity; return nullopt for a miss"};
        if (*hit < 0)
          return Error{ErrorCode::out_of_range,
                       "the query returned a negative distance; return nullopt for a miss"};
        end.hit = *hit <= asked;
        if (end.hit) covered = skipped + *hit;
      }
    }
    end.point = leg.origin + leg.direction * covered;
    end.direction = leg.direction;
    end.distance += covered / end.link.scale();
    if (end.hit || meeting.passage == no_index) return end;
    end.cut_short = !may_cross(end.crossings, meeting.passage);
    if (end.cut_short) return end;

    const BasicPassage<T>& passage = passages[meeting.passage];
    const BasicLink<T> link = passage.link();
    const Opening<T>& entry = PassageAccess::way_in(passage).after;
    const Opening<T>& exit = PassageAccess::way_out(passage).after;
    // A long leg ends off the plane by its own rounding, so only the part along the plane is carried over.
    const glm::vec<2, T> spot =
        along_plane(entry, (leg.origin - entry.center) + leg.direction * covered) * link.scale();
    const T across = passage.is_mirror() ? spot.x : -spot.x;
    leg.origin = kept_in_front(exit, exit.center + (exit.up * spot.y + exit.right * across));
    leg.direction = glm::normalize(link.direction(leg.direction));
    leg.length = (std::min)((leg.length - covered) * link.scale(), longest);
    skipped = length_in_skin(exit, leg.direction, skin);
    end.link = end.crossings == 0 ? link : end.link.then(link);
    end.last_passage = meeting.passage;
    ++end.crossings;
    if (!is_positive(end.link.scale()) || !is_finite(leg.origin)) {
      return Error{ErrorCode::out_of_range, "the ray's scale left the range of its numbers in this passage",
                   meeting.passage};
    }
  }
}

}  // namespace detail

/// Follows a ray through passages, and off mirrors, until the scene stops it or its length, which scales with
/// each link, runs out. `query(const BasicRay<T>&)` is called for each straight leg in order, and returns the
/// distance to the scene's nearest hit as a `std::optional<T>`; a hit beyond the leg's length is ignored.
/// Fails on a NaN or an infinity, a zero direction, a negative length, skin or hit, too high a limit, or a
/// scale that leaves the range of T.
template <class T = float, class Query>
Result<BasicRayEnd<T>> raycast(Span<const BasicPassage<detail::Same<T>>> passages, const BasicRay<T>& ray,
                               Query&& query, const BasicRayOptions<T>& options = {}) {
  if (const Result<void> valid = detail::validate(ray, options); !valid) return valid.error();
  return detail::follow_ray(passages, ray, query, options.skin, [&](std::size_t crossings, std::size_t) {
    return crossings < options.max_crossings;
  });
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_RAY_HPP

// ---- playmath/portal/line_of_sight.hpp

#ifndef PLAYMATH_PORTAL_LINE_OF_SIGHT_HPP
#define PLAYMATH_PORTAL_LINE_OF_SIGHT_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// The most passages that a line of sight may be allowed.
inline constexpr std::size_t max_sight_crossings = 32;
/// The most lines that one call lists.
inline constexpr std::size_t max_sightlines = 32;

/// The most chains of passages that one call looks through before it gives up.
inline constexpr std::size_t max_sight_chains = 65536;

/// Limits on a line of sight.
template <class T>
struct BasicSightOptions {
  std::size_t max_crossings = 4;              ///< At most `max_sight_crossings`.
  T max_distance = static_cast<T>(max_size);  ///< Along the whole way, at the eye's scale.
  bool through_mirrors = true;                ///< If false, a mirror blocks the way.
  /// As for a ray. A hit this close to the target does not hide it, so a point on a wall can be seen.
  T skin = static_cast<T>(1e-3);
};
/// BasicSightOptions in float.
using SightOptions = BasicSightOptions<float>;

/// One straight way from an eye to a target, which seems to be at `eye + direction * distance`.
template <class T>
struct BasicSightline {
  bool visible = false;                ///< If false, there is no way, and the rest says nothing.
  glm::vec<3, T> direction{0, 0, -1};  ///< Where to look or aim; unit length.
  T distance = 0;                      ///< Over all legs, each measured at the scale of the first.
  BasicLink<T> link{};                 ///< All that it crosses, as one, from the eye's side to the target's.
  std::size_t crossings = 0;           ///< How many passages it goes through.
  std::size_t first_passage = no_index;  ///< The index of the one that the eye looks into.
};
/// BasicSightline in float.
using Sightline = BasicSightline<float>;

namespace detail {

/// Searches chains of passages depth first. Each allows one line to the target, which is then tried as a ray:
/// first against the passages alone, and only then against the caller's scene.
template <class T, class Query>
class SightSearch {
 public:
  SightSearch(Span<const BasicPassage<T>> passages, const glm::vec<3, T>& eye, const glm::vec<3, T>& target,
              Query& query, const BasicSightOptions<T>& options, Span<BasicSightline<T>> out) noexcept
      : passages_(passages),
        eye_(eye),
        target_(target),
        query_(query),
        options_(options),
        out_(out),
        limit_((std::min)(options.max_distance, static_cast<T>(max_size))) {}

  Result<std::size_t> run() {
    if (const Result<void> tried = try_line(eye_, 1, 0); !tried) return tried.error();
    if (options_.max_crossings > 0) {
      if (const Result<void> searched = search(Beam<T>(eye_), 0); !searched) return searched.error();
    }
    return count_;
  }

 private:
  /// `beam` has been through the first `depth` passages of the chain.
  Result<void> search(const Beam<T>& beam, std::size_t depth) {
    if (++chains_ > max_sight_chains) {
      return Error{ErrorCode::over_limit,
                   "more than 65536 chains of passages are in sight; lower max_crossings or max_distance"};
    }
    for (std::size_t index = 0; index < passages_.size(); ++index) {
      const BasicPassage<T>& passage = passages_[index];
      const Sweep<T>& entry = PassageAccess::way_in(passage);
      const glm::vec<3, T> offset = entry.after.center - beam.eye();
      const T range = limit_ * beam.scale() + entry.radius;
      if (glm::length(offset) > range || !beam.may_enter(entry)) continue;
      if (!passage.is_open() || (passage.is_mirror() && !options_.through_mirrors)) continue;

      chain_[depth] = index;
      const BasicLink<T> link = passage.link();
      const T scale = beam.scale() * link.scale();
      if (!is_size(scale)) continue;
      const glm::vec<3, T> image = link.point(beam.eye());
      if (may_show_target(passage, image)) {
        if (const Result<void> tried = try_line(image, scale, depth + 1); !tried) return tried;
      }
      if (depth + 1 == options_.max_crossings) continue;
      if (const std::optional<Beam<T>> next = beam.through(passage)) {
        if (const Result<void> searched = search(*next, depth + 1); !searched) return searched;
      }
    }
    return {};
  }

  /// Whether the line to the target, from the eye's image behind the exit, goes through about the opening.
  bool may_show_target(const BasicPassage<T>& passage, const glm::vec<3, T>& image) const noexcept {
    const Opening<T>& exit = PassageAccess::way_out(passage).after;
    const T ahead = clearance(exit, target_);
    if (ahead < 0) return false;
    const glm::vec<3, T> line = target_ - image;
    const T rise = glm::dot(exit.front, line);
    if (!(rise > 0)) return false;
    const glm::vec<2, T> spot = along_plane(exit, (target_ - exit.center) - line * (ahead / rise));
    const glm::vec<2, T> reach =
        PassageAccess::way_in(passage).after.reach * (passage.link().scale() * T(1.01));
    return std::abs(spot.x) <= reach.x && std::abs(spot.y) <= reach.y;
  }

  Result<void> try_line(const glm::vec<3, T>& image, T scale, std::size_t depth) {
    glm::vec<3, T> direction = target_ - image;
    const T distance = glm::length(direction) / scale;
    if (!is_finite(distance) || distance > limit_) return {};
    if (!is_direction(direction)) {
      keep(BasicSightline<T>{true});
      return {};
    }
    for (std::size_t step = depth; step-- > 0;)
      direction = passages_[chain_[step]].link().inverse().direction(direction);
    const BasicRay<T> ray{eye_, unit(direction), distance};

    const auto is_on_chain = [&](std::size_t crossings, std::size_t passage) {
      return crossings < depth && chain_[crossings] == passage;
    };
    const T rounding = 16 * epsilon<T> * (distance * scale + largest_magnitude(target_));
    const T far_enough = distance - (std::max)(options_.skin, rounding) / scale;
    const auto arrives = [&](const BasicRayEnd<T>& end) {
      return end.crossings == depth && end.distance >= far_enough;
    };
    const auto empty_scene = [](const BasicRay<T>&) { return std::optional<T>(); };

    const Result<BasicRayEnd<T>> clear = follow_ray(passages_, ray, empty_scene, options_.skin, is_on_chain);
    if (!clear || !arrives(*clear)) return {};
    const Result<BasicRayEnd<T>> end = follow_ray(passages_, ray, query_, options_.skin, is_on_chain);
    if (!end) return end.error();
    if (arrives(*end))
      keep({true, ray.direction, distance, end->link, depth, depth > 0 ? chain_[0] : no_index});
    return {};
  }

  /// Keeps the list in order. Once it is full, only lines shorter than its last are looked for.
  void keep(const BasicSightline<T>& line) noexcept {
    if (count_ == out_.size() && line.distance >= limit_) return;
    std::size_t place = count_ < out_.size() ? count_++ : count_ - 1;
    for (; place > 0 && line.distance < out_[place - 1].distance; --place) out_[place] = out_[place - 1];
    out_[place] = line;
    if (count_ == out_.size()) limit_ = out_.back().distance;
  }

  Span<const BasicPassage<T>> passages_;
  glm::vec<3, T> eye_, target_;
  Query& query_;
  BasicSightOptions<T> options_;
  Span<BasicSightline<T>> out_;
  T limit_;
  std::size_t count_ = 0;
  std::size_t chains_ = 0;
  std::array<std::size_t, max_sight_crossings> chain_{};
};

template <class T, class Query>
Result<std::size_t> find_sightlines(Span<const BasicPassage<T>> passages, const glm::vec<3, T>& eye,
                                    const glm::vec<3, T>& target, Query& query,
                                    const BasicSightOptions<T>& options, Span<BasicSightline<T>> out) {
  if (!is_finite(eye) || !is_finite(target) || !is_finite(options.max_distance) || !is_finite(options.skin)) {
    return Error{ErrorCode::not_finite, "the eye, the target or the options hold a NaN or an infinity"};
  }
  if (options.max_distance < 0 || options.skin < 0)
    return Error{ErrorCode::out_of_range, "max_distance or the skin is negative"};
  if (options.max_crossings > max_sight_crossings) {
    return Error{ErrorCode::over_limit, "a line of sight's max_crossings may be at most 32"};
  }
  return SightSearch<T, Query>(passages, eye, target, query, options, out).run();
}

}  // namespace detail

/// The shortest way by which `eye` sees `target`, directly or through passages. `query` is as for `raycast`,
/// and must leave out the bodies of the two ends. An entry's front hides what is behind it. Fails on a NaN,
/// an infinity, options out of range, a bad answer from the query, or more than `max_sight_chains` chains.
template <class T = float, class Query>
Result<BasicSightline<T>> line_of_sight(Span<const BasicPassage<detail::Same<T>>> passages,
                                        glm::vec<3, T> eye, glm::vec<3, T> target, Query&& query,
                                        const BasicSightOptions<T>& options = {}) {
  BasicSightline<T> shortest;
  const Result<std::size_t> count = detail::find_sightlines<T>(passages, eye, target, query, options,
                                                               Span<BasicSightline<T>>(&shortest, 1));
  if (!count) return count.error();
  return shortest;
}

/// The same for types that convert to GLM's vector.
template <class Eye = detail::Braced<3>, class Target = detail::Braced<3>, class Query,
          class T = detail::ScalarOf<glm::vec3, Eye, Target>,
          detail::IfConverts<glm::vec<3, T>, Eye, Target> = 0>
Result<BasicSightline<T>> line_of_sight(Span<const BasicPassage<detail::Same<T>>> passages, Eye&& eye,
                                        Target&& target, Query&& query,
                                        const BasicSightOptions<T>& options = {}) {
  return portal::line_of_sight<T>(passages, std::forward<Eye>(eye), std::forward<Target>(target), query,
                                  options);
}

/// Fills `out` with the shortest ways, shortest first and `max_sightlines` at most, and returns their number:
/// a sound is heard from each. Fails as `line_of_sight` does, and on an empty buffer.
template <class T = float, class Query>
Result<std::size_t> lines_of_sight(Span<const BasicPassage<detail::Same<T>>> passages, glm::vec<3, T> eye,
                                   glm::vec<3, T> target, Query&& query,
                                   Span<BasicSightline<detail::Same<T>>> out,
                                   const BasicSightOptions<T>& options = {}) {
  if (out.empty()) return Error{ErrorCode::size_mismatch, "out needs room for one line at least"};
  std::array<BasicSightline<T>, max_sightlines> found;  // so that a failure leaves `out` as it was
  const Span<BasicSightline<T>> room(found.data(), (std::min)(out.size(), found.size()));
  const Result<std::size_t> count = detail::find_sightlines<T>(passages, eye, target, query, options, room);
  if (count) std::copy_n(found.begin(), *count, out.begin());
  return count;
}

/// The same for types that convert to GLM's vector.
template <class Eye = detail::Braced<3>, class Target = detail::Braced<3>, class Query,
          class T = detail::ScalarOf<glm::vec3, Eye, Target>,
          detail::IfConverts<glm::vec<3, T>, Eye, Target> = 0>
Result<std::size_t> lines_of_sight(Span<const BasicPassage<detail::Same<T>>> passages, Eye&& eye,
                                   Target&& target, Query&& query, Span<BasicSightline<detail::Same<T>>> out,
                                   const BasicSightOptions<T>& options = {}) {
  return portal::lines_of_sight<T>(passages, std::forward<Eye>(eye), std::forward<Target>(target), query, out,
                                   options);
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_LINE_OF_SIGHT_HPP

// ---- playmath/portal/rigid_travel.hpp

#ifndef PLAYMATH_PORTAL_RIGID_TRAVEL_HPP
#define PLAYMATH_PORTAL_RIGID_TRAVEL_HPP

#include <cmath>
#include <cstddef>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// Limits on one step of a falling body.
template <class T>
struct BasicRigidOptions {
  /// A body leaves an exit that faces within 45 degrees of straight up at least this fast, along the exit's
  /// front and relative to it. World units a second; sqrt(2 g h) lifts it by h.
  T min_exit_speed = 0;
  std::size_t max_crossings = 8;  ///< At most `portal::max_crossings`.
};
/// BasicRigidOptions in float.
using RigidOptions = BasicRigidOptions<float>;

namespace detail {

/// The engine let gravity pull as on the entry's side for the whole step. This puts the true gravity in its
/// place for the time since the crossing. A semi-implicit Euler step puts its positions on an exact parabola,
/// and its velocity is the one that the parabola had half a step before.
template <class T>
void mend_fall(const Opening<T>& exit, const glm::vec<3, T>& exit_velocity, const BasicLink<T>& link,
               const glm::vec<3, T>& gravity, T dt, BasicBody<T>& body) noexcept {
  const glm::vec<3, T> applied = link.velocity(gravity);
  const T pull = glm::dot(exit.front, applied);
  const T speed = glm::dot(exit.front, body.velocity - exit_velocity) + pull * (dt / 2);
  const T ahead = clearance(exit, body.pose.position);
  const T twice_mean_speed = speed + std::sqrt((std::max)(speed * speed - 2 * pull * ahead, T(0)));
  const T since = twice_mean_speed * dt > 2 * ahead ? 2 * ahead / twice_mean_speed : dt;
  const glm::vec<3, T> missing = gravity - applied;
  body.velocity += missing * (since - dt / 2);
  body.pose.position = kept_in_front(exit, body.pose.position + missing * (since * since / 2));
}

}  // namespace detail

/// `travel_to` for a body that a physics engine has just stepped under `gravity`, by semi-implicit Euler:
/// first the velocity, then the position. `body` has its position from before the step and all else from
/// after it. Gravity changes direction at the portal, not at the end of the step, so a body that bounces
/// between floor portals keeps its height. Fails as `travel_to` does, and on a negative least speed.
template <class T = float>
Result<BasicJourney<T>> travel_rigid(Span<const BasicPassage<detail::Same<T>>> passages,
                                     const BasicBody<T>& body, detail::Same<glm::vec<3, T>> to,
                                     detail::Same<T> dt, detail::Same<glm::vec<3, T>> gravity,
                                     const BasicRigidOptions<T>& options = {}) noexcept {
  if (!detail::is_finite(gravity) || !detail::is_finite(options.min_exit_speed)) {
    return Error{ErrorCode::not_finite, "gravity or min_exit_speed holds a NaN or an infinity"};
  }
  if (options.min_exit_speed < 0) return Error{ErrorCode::out_of_range, "min_exit_speed is negative"};
  Result<BasicJourney<T>> journey = portal::travel_to<T>(passages, body, to, dt, {options.max_crossings});
  if (!journey || journey->crossings == 0 || journey->cut_short) return journey;

  BasicBody<T>& moved = journey->body;
  const detail::Sweep<T>& way_out = detail::PassageAccess::way_out(passages[journey->last_passage]);
  const detail::Opening<T>& exit = way_out.after;
  const glm::vec<3, T> exit_velocity =
      detail::drift_at(way_out, moved.pose.position - exit.center) * (detail::is_positive(dt) ? 1 / dt : 0);
  detail::mend_fall(exit, exit_velocity, journey->link, gravity, dt, moved);

  const bool is_floor = -glm::dot(exit.front, gravity) > glm::length(gravity) * T(0.707);
  const T lacking = options.min_exit_speed - glm::dot(exit.front, moved.velocity - exit_velocity);
  if (is_floor && options.min_exit_speed > 0 && lacking > 0) moved.velocity += exit.front * lacking;
  if (!detail::validate(moved)) {
    return Error{ErrorCode::out_of_range, "the body's speed left the range of its numbers in this passage",
                 journey->last_passage};
  }
  return journey;
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_RIGID_TRAVEL_HPP

// ---- playmath/portal/rim.hpp

#ifndef PLAYMATH_PORTAL_RIM_HPP
#define PLAYMATH_PORTAL_RIM_HPP

#include <cmath>
#include <cstddef>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// A box that reaches `half_size` along each axis of its pose.
template <class T>
struct BasicRimBox {
  BasicPose<T> pose{};                ///< Of its center, in the world.
  glm::vec<3, T> half_size{0, 0, 0};  ///< In world lengths; its Z is half the depth.
};
/// BasicRimBox in float.
using RimBox = BasicRimBox<float>;

/// The most boxes that a rim is made of.
inline constexpr std::size_t max_rim_boxes = 64;

/// Fills `out` with static colliders that ring the opening, and returns their number. An engine finds no
/// contact at the edge of a hole that its wall does not have; these give it that edge. They lie flush under
/// the plane, `depth` thick, and reach `width` out from the rim, in world units. A rectangle takes 4. An
/// ellipse takes the greatest multiple of 4 that fits, up to `max_rim_boxes`; each touches it, and n of them
/// leave a gap of up to 1 / cos(pi / n) - 1 of its reach. Fails on a portal that Link::between would refuse,
/// a width or depth outside `min_size` to `max_size`, or room for fewer than 4.
template <class T = float>
Result<std::size_t> rim_boxes(const BasicPortal<T>& portal, detail::Same<T> width, detail::Same<T> depth,
                              Span<BasicRimBox<detail::Same<T>>> out) noexcept {
  if (const Result<void> valid = detail::validate(portal); !valid) return valid.error();
  if (!detail::is_finite(width) || !detail::is_finite(depth)) {
    return Error{ErrorCode::not_finite, "the rim's width or depth is a NaN or an infinity"};
  }
  if (!detail::is_size(width) || !detail::is_size(depth)) {
    return Error{ErrorCode::out_of_range, "the rim's width and depth must be positive, from 1e-15 to 1e15"};
  }
  if (out.size() < 4) return Error{ErrorCode::size_mismatch, "out needs room for 4 boxes at least"};

  // A rectangle is the polygon of 4 sides about its ellipse, so one construction serves both shapes.
  const detail::Opening<T> opening = detail::opening_of(portal);
  const std::size_t count =
      portal.shape == Shape::rectangle ? 4 : (std::min)(out.size(), max_rim_boxes) / 4 * 4;
  const double step = 2 * detail::pi<double> / static_cast<double>(count);
  const glm::dvec2 reach(opening.reach);
  const auto normal_at = [&](double angle) {
    return glm::normalize(glm::dvec2(std::cos(angle) * reach.y, std::sin(angle) * reach.x));
  };
  for (std::size_t index = 0; index < count; ++index) {
    const double angle = step * static_cast<double>(index);
    const glm::dvec2 touch = glm::dvec2(std::cos(angle), std::sin(angle)) * reach;
    const glm::dvec2 outward = normal_at(angle), along(-outward.y, outward.x);
    const double half_side =
        std::tan(step / 2) * std::hypot(std::sin(angle) * reach.x, std::cos(angle) * reach.y);
    // Each end runs on until it meets its neighbour at the outer edge, as in a mitre joint.
    const auto mitre = [&](const glm::dvec2& neighbour) {
      return width * glm::distance(outward, neighbour) / glm::length(outward + neighbour);
    };
    const double before = mitre(normal_at(angle - step)), after = mitre(normal_at(angle + step));
    const glm::vec<2, T> center(touch + outward * (width / 2.0) + along * ((after - before) / 2));
    const glm::vec<3, T> turn(0, 0, std::atan2(outward.y, outward.x));
    out[index] = {
        {opening.center + (opening.right * center.x + opening.up * center.y - opening.front * (depth / 2)),
         detail::product(opening.rotation, detail::rotation_by(turn))},
        glm::vec<3, T>(width / 2, half_side + (before + after) / 2, depth / 2)};
  }
  return count;
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_RIM_HPP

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

// ---- playmath/portal/scissor.hpp

#ifndef PLAYMATH_PORTAL_SCISSOR_HPP
#define PLAYMATH_PORTAL_SCISSOR_HPP

#include <cmath>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// Which edge of normalised device coordinates holds pixel row 0.
enum class FirstRow {
  minus_y,  ///< OpenGL and Vulkan.
  plus_y,   ///< Direct3D, Metal, WebGPU, and Vulkan with a negative viewport height.
};

/// Every pixel that a view's rectangle touches, in a viewport of `width` by `height`. No pixels for a NaN, an
/// infinity, a rectangle that is inside out, or a viewport that has none.
[[nodiscard]] inline PixelRect scissor(const Bounds& rectangle, int width, int height,
                                       FirstRow first_row) noexcept {
  if (!detail::is_finite(rectangle.lower) || !detail::is_finite(rectangle.upper) || width <= 0 || height <= 0)
    return {};
  if (rectangle.lower.x > rectangle.upper.x || rectangle.lower.y > rectangle.upper.y) return {};
  const auto pixels = [](double coordinate, int size) {
    return (std::clamp(coordinate, -1.0, 1.0) + 1) / 2 * size;
  };
  const int left = static_cast<int>(std::floor(pixels(rectangle.lower.x, width)));
  const int right = static_cast<int>(std::ceil(pixels(rectangle.upper.x, width)));
  const int lower = static_cast<int>(std::floor(pixels(rectangle.lower.y, height)));
  const int upper = static_cast<int>(std::ceil(pixels(rectangle.upper.y, height)));
  return {left, first_row == FirstRow::minus_y ? lower : height - upper, right - left, upper - lower};
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_SCISSOR_HPP

// ---- playmath/portal/straddling.hpp

#ifndef PLAYMATH_PORTAL_STRADDLING_HPP
#define PLAYMATH_PORTAL_STRADDLING_HPP

#include <cmath>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

namespace detail {

/// The squared distance to a filled ellipse, from a point outside it in the positive quadrant. The nearest
/// point is point * reach^2 / (reach^2 + t) for the one t > 0 that puts it on the rim.
inline double squared_distance_to_ellipse(const glm::dvec2& reach, const glm::dvec2& point) noexcept {
  const glm::dvec2 squares = reach * reach;
  const glm::dvec2 moment = reach * point;
  // The sum of squares below falls and is convex in t, so Newton's method climbs to the root from here.
  double t = (std::max)(0.0, (std::max)(moment.x - squares.x, moment.y - squares.y));
  for (int round = 0; round < 64; ++round) {
    const glm::dvec2 rim = moment / (squares + t);
    const double excess = glm::dot(rim, rim) - 1;
    if (!(excess > 1e-15)) break;
    t += excess / (2 * glm::dot(rim, rim / (squares + t)));
  }
  const glm::dvec2 gap = point * t / (squares + t);
  return glm::dot(gap, gap);
}

/// Whether any edge of the outline comes within the unit circle.
inline bool touches_unit_circle(const Outline& outline) noexcept {
  glm::dvec2 last((outline.end() - 1)->u, (outline.end() - 1)->v);
  for (const Outline::Corner& corner : outline) {
    const glm::dvec2 next(corner.u, corner.v);
    const glm::dvec2 edge = next - last;
    const double squared_length = glm::dot(edge, edge);
    const double time =
        squared_length > 0 ? std::clamp(-glm::dot(last, edge) / squared_length, 0.0, 1.0) : 0.0;
    const glm::dvec2 nearest = last + edge * time;
    if (glm::dot(nearest, nearest) <= 1) return true;
    last = next;
  }
  return false;
}

}  // namespace detail

/// Whether a sphere reaches to both sides of the plane and meets the opening there, so that it must be drawn
/// twice. False for a NaN, an infinity, a negative radius, or a portal that Link::between would refuse.
template <class T = float>
[[nodiscard]] bool sphere_straddles(const BasicPortal<T>& portal, glm::vec<3, T> center,
                                    detail::Same<T> radius) noexcept {
  if (!detail::validate(portal) || !detail::is_finite(center) || !detail::is_finite(radius)) return false;
  const detail::Opening<T> opening = detail::opening_of(portal);
  const double ahead = std::abs(detail::clearance(opening, center));
  if (!(ahead < radius)) return false;
  const glm::vec<2, T> spot = detail::along_plane(opening, center - opening.center);
  if (detail::covers(opening, spot)) return true;

  const double squared_section = (radius - ahead) * (radius + ahead);
  const glm::dvec2 point(std::abs(spot.x), std::abs(spot.y));
  const glm::dvec2 reach(opening.reach);
  const glm::dvec2 gap((std::max)(point.x - reach.x, 0.0), (std::max)(point.y - reach.y, 0.0));
  if (!(glm::dot(gap, gap) <= squared_section)) return false;
  return opening.shape == Shape::rectangle ||
         detail::squared_distance_to_ellipse(reach, point) <= squared_section;
}

/// The same for a type that converts to GLM's vector.
template <class Point, class T = detail::ScalarOf<glm::vec3, Point>,
          detail::IfConverts<glm::vec<3, T>, Point> = 0>
[[nodiscard]] bool sphere_straddles(const BasicPortal<T>& portal, Point&& center, detail::Same<T> radius) {
  return portal::sphere_straddles<T>(portal, std::forward<Point>(center), radius);
}

/// The same for a box that reaches `half_size` along each axis of its pose. It may be flat. False also for a
/// zero orientation or a negative half size.
template <class T = float>
[[nodiscard]] bool box_straddles(const BasicPortal<T>& portal, const BasicPose<T>& box,
                                 glm::vec<3, T> half_size) noexcept {
  if (!detail::validate(portal) || !detail::validate(box) || !detail::is_finite(half_size)) return false;
  if (half_size.x < 0 || half_size.y < 0 || half_size.z < 0) return false;
  const detail::Opening<T> opening = detail::opening_of(portal);
  const glm::mat<3, 3, T> axes = detail::axes_of(detail::unit(box.orientation));
  const glm::vec<3, T> front = opening.front * axes;
  const T extent =
      std::abs(front.x) * half_size.x + std::abs(front.y) * half_size.y + std::abs(front.z) * half_size.z;
  if (!(std::abs(detail::clearance(opening, box.position)) < extent)) return false;

  // The opening is cut down to what lies between each pair of the box's faces.
  const glm::vec<3, T> center = (opening.center - box.position) * axes;
  const glm::vec<3, T> right = (opening.right * opening.reach.x) * axes;
  const glm::vec<3, T> up = (opening.up * opening.reach.y) * axes;
  detail::Outline section(Shape::rectangle);
  bool holds_center = true;
  for (glm::length_t axis = 0; axis < 3; ++axis) {
    const double half = (std::max)(half_size[axis], detail::plane_rounding(opening));
    if (!section.clip({right[axis], up[axis], half + center[axis]})) return false;
    if (!section.clip({-right[axis], -up[axis], half - center[axis]})) return false;
    holds_center = holds_center && std::abs(center[axis]) <= half;
  }
  return opening.shape == Shape::rectangle || holds_center || detail::touches_unit_circle(section);
}

/// The same for a type that converts to GLM's vector.
template <class Size, class T = detail::ScalarOf<glm::vec3, Size>,
          detail::IfConverts<glm::vec<3, T>, Size> = 0>
[[nodiscard]] bool box_straddles(const BasicPortal<T>& portal, const BasicPose<T>& box, Size&& half_size) {
  return portal::box_straddles<T>(portal, box, std::forward<Size>(half_size));
}

/// World planes with unit normals. Each keeps the points p where dot(plane, (p, 1)) >= 0.
template <class T>
struct BasicSlicePlanes {
  glm::vec<4, T> entry{0, 0, 1, 0};  ///< For the body where it is.
  glm::vec<4, T> exit{0, 0, 1, 0};   ///< For its copy, drawn through the link.
};
/// BasicSlicePlanes in float.
using SlicePlanes = BasicSlicePlanes<float>;

/// The planes that cut a straddling body into the part that has yet to go in and the part that has come out.
/// Each part runs on for `overlap` behind its portal, in the entry's world units, to hide the seam.
template <class T = float>
[[nodiscard]] BasicSlicePlanes<T> slice_planes(const BasicPortal<T>& entry, const BasicPortal<T>& exit,
                                               detail::Same<T> overlap = 0) noexcept {
  const auto plane = [](const detail::Opening<T>& opening, T behind) {
    return glm::vec<4, T>(opening.front, behind - glm::dot(opening.front, opening.center));
  };
  return {plane(detail::opening_of(entry), overlap),
          plane(detail::opening_of(exit), overlap * (exit.scale / entry.scale))};
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_STRADDLING_HPP

// ---- playmath/portal/surface.hpp

#ifndef PLAYMATH_PORTAL_SURFACE_HPP
#define PLAYMATH_PORTAL_SURFACE_HPP

#include <cmath>
#include <glm/matrix.hpp>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// How far a corner of the near plane is from the eye. A portal's surface that is this thick, behind its
/// plane, is never cut right through by the near plane. `vertical_fov` is the whole angle in radians, and
/// `aspect` is width over height.
template <class T>
[[nodiscard]] T surface_thickness(T near_distance, detail::Same<T> vertical_fov,
                                  detail::Same<T> aspect) noexcept {
  static_assert(std::is_floating_point_v<T>, "give the near distance as a float or a double");
  const T slope = std::tan(vertical_fov / 2);
  return near_distance * std::sqrt(1 + slope * slope * (1 + aspect * aspect));
}

/// The same for any projection, off-center ones included. A singular projection gives NaN or infinity.
template <class T>
[[nodiscard]] T surface_thickness(const glm::mat<4, 4, T>& projection, DepthRange range) noexcept {
  const glm::mat<4, 4, T> back = glm::inverse(projection);
  const T depth = detail::ends_of<T>(range).at_near;
  const auto reach = [&](T x, T y) {
    const glm::vec<4, T> corner = back * glm::vec<4, T>(x, y, depth, 1);
    return glm::length(glm::vec<3, T>(corner) / corner.w);
  };
  return (std::max)((std::max)(reach(-1, -1), reach(1, -1)), (std::max)(reach(-1, 1), reach(1, 1)));
}

/// The same for a type that converts to GLM's matrix.
template <class Matrix, class T = detail::ScalarOf<glm::mat4, Matrix>,
          detail::IfConverts<glm::mat<4, 4, T>, Matrix> = 0>
[[nodiscard]] T surface_thickness(Matrix&& projection, DepthRange range) {
  return portal::surface_thickness<T>(std::forward<Matrix>(projection), range);
}

/// The model matrix of a portal's surface. It takes x and y from -1 to 1 across the opening, z = 0 to the
/// plane, and z = -1 to `thickness` world units behind it.
template <class T = float>
[[nodiscard]] glm::mat<4, 4, T> surface_matrix(const BasicPortal<T>& portal,
                                               detail::Same<T> thickness = 0) noexcept {
  const detail::Opening<T> opening = detail::opening_of(portal);
  return glm::mat<4, 4, T>(glm::vec<4, T>(opening.right * opening.reach.x, 0),
                           glm::vec<4, T>(opening.up * opening.reach.y, 0),
                           glm::vec<4, T>(opening.front * thickness, 0), glm::vec<4, T>(opening.center, 1));
}

/// The near distance beyond the link that cuts the picture where `viewer_near` does on this side.
template <class T = float>
[[nodiscard]] T near_distance(const BasicLink<T>& link, detail::Same<T> viewer_near) noexcept {
  return viewer_near * link.scale();
}

/// The projection of a viewer who has grown by `scale`: the near and far distances, and the width of an
/// orthographic view, are that many times greater.
template <class T>
[[nodiscard]] glm::mat<4, 4, T> scaled_projection(const glm::mat<4, 4, T>& projection,
                                                  detail::Same<T> scale) noexcept {
  return glm::mat<4, 4, T>(projection[0] / scale, projection[1] / scale, projection[2] / scale,
                           projection[3]);
}

/// The same for a type that converts to GLM's matrix.
template <class Matrix, class T = detail::ScalarOf<glm::mat4, Matrix>,
          detail::IfConverts<glm::mat<4, 4, T>, Matrix> = 0>
[[nodiscard]] glm::mat<4, 4, T> scaled_projection(Matrix&& projection, detail::Same<T> scale) {
  return portal::scaled_projection<T>(std::forward<Matrix>(projection), scale);
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_SURFACE_HPP

// ---- playmath/portal/upright.hpp

#ifndef PLAYMATH_PORTAL_UPRIGHT_HPP
#define PLAYMATH_PORTAL_UPRIGHT_HPP

#include <cmath>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// What upright means, and how fast to get there. Directions may have any length but zero.
template <class T>
struct BasicUprightOptions {
  glm::vec<3, T> up{0, 1, 0};            ///< In the world.
  glm::vec<3, T> own_up{0, 1, 0};        ///< In the body's own axes.
  glm::vec<3, T> own_forward{0, 0, -1};  ///< In the body's own axes; not parallel to `own_up`.
  T duration = static_cast<T>(0.6);      ///< Seconds from upside down to upright; 0 snaps.
  bool keep_aim = false;                 ///< Only roll about `own_forward`, as a first-person camera should.
};
/// BasicUprightOptions in float.
using UprightOptions = BasicUprightOptions<float>;

namespace detail {

template <class T>
Result<void> validate(const BasicUprightOptions<T>& options) noexcept {
  if (!is_finite(options.up) || !is_finite(options.own_up) || !is_finite(options.own_forward) ||
      !is_finite(options.duration)) {
    return Error{ErrorCode::not_finite, "the options hold a NaN or an infinity"};
  }
  if (!is_direction(options.up) || !is_direction(options.own_up) || !is_direction(options.own_forward)) {
    return Error{ErrorCode::degenerate, "up, own_up or own_forward is zero"};
  }
  if (glm::length(glm::cross(unit(options.own_up), unit(options.own_forward))) < T(1e-3)) {
    return Error{ErrorCode::degenerate, "own_forward is parallel to own_up; a Z-up body must set both"};
  }
  if (options.duration < 0) return Error{ErrorCode::out_of_range, "the duration is negative"};
  return {};
}

/// The whole turn that would set the body upright.
template <class T>
glm::vec<3, T> righting_turn(const glm::qua<T>& rotation, const BasicUprightOptions<T>& options) noexcept {
  constexpr T unclear = T(1e-3);  // sines below this give no steady axis
  const glm::mat<3, 3, T> axes = axes_of(rotation);
  const glm::vec<3, T> up = unit(options.up);
  const glm::vec<3, T> head = axes * unit(options.own_up);
  const glm::vec<3, T> aim = axes * unit(options.own_forward);
  const glm::vec<3, T> side = glm::normalize(glm::cross(aim, head));
  if (options.keep_aim) {
    const glm::vec<3, T> level_side = glm::cross(aim, up);
    if (glm::length(level_side) < unclear) return glm::vec<3, T>(0);
    return aim * std::atan2(glm::dot(glm::cross(side, level_side), aim), glm::dot(side, level_side));
  }
  const glm::vec<3, T> axis = glm::cross(head, up);
  const T sine = glm::length(axis);
  const T cosine = glm::dot(head, up);
  if (sine < unclear && cosine < 0) {
    // Upside down, every level axis is as short a way, and rolling keeps the heading. Any axis at right
    // angles to head - up takes the one to the other.
    const glm::vec<3, T> roll = glm::normalize(glm::cross(head - up, side));
    return roll * std::atan2(glm::dot(axis, roll), cosine - glm::dot(head, roll) * glm::dot(up, roll));
  }
  return sine > epsilon<T> ? axis * (std::atan2(sine, cosine) / sine) : axis;
}

}  // namespace detail

/// The unit orientation after `dt` seconds of turning upright. It slows to a stop, arrives within the
/// duration, and takes the same path at any frame rate. A body turns the shortest way, and rolls over if it
/// is upside down. With `keep_aim`, a camera that looks straight up or down is upright as it is. Fails on a
/// NaN, an infinity, a zero orientation or direction, parallel own axes, or a negative time.
template <class T = float>
Result<glm::qua<T>> turn_upright(glm::qua<T> orientation, detail::Same<T> dt,
                                 const BasicUprightOptions<T>& options = {}) noexcept {
  if (const Result<void> valid = detail::validate(BasicPose<T>{{0, 0, 0}, orientation}); !valid)
    return valid.error();
  if (const Result<void> valid = detail::validate_dt(dt); !valid) return valid.error();
  if (const Result<void> valid = detail::validate(options); !valid) return valid.error();
  const glm::qua<T> rotation = detail::unit(orientation);
  const glm::vec<3, T> turn = detail::righting_turn(rotation, options);

  // The angle that is left falls as the square of the time that is left.
  const T time_left = options.duration * std::sqrt(glm::length(turn) / detail::pi<T>);
  const T kept = dt < time_left ? 1 - dt / time_left : 0;
  return detail::unit(detail::product(detail::rotation_by(turn * (1 - kept * kept)), rotation));
}

/// The same for a type that converts to GLM's quaternion.
template <class Orientation, class T = detail::ScalarOf<glm::quat, Orientation>,
          detail::IfConverts<glm::qua<T>, Orientation> = 0>
Result<glm::qua<T>> turn_upright(Orientation&& orientation, detail::Same<T> dt,
                                 const BasicUprightOptions<T>& options = {}) {
  return portal::turn_upright<T>(std::forward<Orientation>(orientation), dt, options);
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_UPRIGHT_HPP

// ---- playmath/portal/detail/drawing_order.hpp

#ifndef PLAYMATH_PORTAL_DETAIL_DRAWING_ORDER_HPP
#define PLAYMATH_PORTAL_DETAIL_DRAWING_ORDER_HPP

#include <cstddef>
#include <cstdint>
#include <utility>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

/// Puts views, of which there are at most `Capacity` and whose parents come before them, into depth-first
/// order with the farthest sibling first.
template <std::size_t Capacity, class T>
void sort_for_drawing(Span<const BasicPassage<T>> passages, Span<BasicView<T>> views) noexcept {
  using Index = std::uint16_t;
  static_assert(Capacity <= 0xFFFF);
  constexpr Index none = 0;  // the camera's view is nobody's child or sibling
  Index first_child[Capacity];
  Index next_sibling[Capacity];
  Index place[Capacity];

  const auto squared_distance = [&](std::size_t index) {
    const glm::vec<3, T> offset = PassageAccess::way_in(passages[views[index].passage]).after.center -
                                  views[views[index].parent].pose.position;
    return glm::dot(offset, offset);
  };
  first_child[0] = next_sibling[0] = none;
  for (std::size_t index = 1; index < views.size(); ++index) {
    first_child[index] = none;
    const T own = squared_distance(index);
    Index* slot = &first_child[views[index].parent];
    while (*slot != none && squared_distance(*slot) >= own) slot = &next_sibling[*slot];
    next_sibling[index] = std::exchange(*slot, static_cast<Index>(index));
  }

  std::size_t at = 0;
  for (std::size_t order = 0; order < views.size(); ++order) {
    place[at] = static_cast<Index>(order);
    if (first_child[at] != none) {
      at = first_child[at];
      continue;
    }
    while (at != 0 && next_sibling[at] == none) at = views[at].parent;
    at = next_sibling[at];
  }

  for (std::size_t index = 1; index < views.size(); ++index) views[index].parent = place[views[index].parent];
  for (std::size_t index = 1; index < views.size(); ++index) {
    while (place[index] != index) {
      const std::size_t target = place[index];
      std::swap(views[index], views[target]);
      std::swap(place[index], place[target]);
    }
  }
}

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_DRAWING_ORDER_HPP

// ---- playmath/portal/detail/sight.hpp

#ifndef PLAYMATH_PORTAL_DETAIL_SIGHT_HPP
#define PLAYMATH_PORTAL_DETAIL_SIGHT_HPP

#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

/// What one view can see of the openings about it.
template <class T>
class Sight {
 public:
  /// `window` is the exit that the view looks out of, or null for the camera's own view.
  Sight(const BasicCamera<T>& camera, const BasicView<T>& view, const Opening<T>* window) noexcept
      : eye_(view.pose.position),
        rectangle_(view.rectangle),
        window_(window),
        clip_(clip_planes(view, camera.projection, camera.depth_range, view.link.scale())),
        is_orthographic_(largest_magnitude(glm::dvec3(clip_.w)) == 0) {
    glm::length_t index = 0;
    for (const glm::dvec4& side : clip_.sides(rectangle_)) {
      const glm::dvec4 plane = side / glm::length(glm::dvec3(side));
      for (glm::length_t part = 0; part < 4; ++part) sides_[part][index] = static_cast<T>(plane[part]);
      ++index;
    }
  }

  /// A quick test that rules out most of what `rectangle_of` would.
  bool may_see(const glm::vec<3, T>& center, T radius) const noexcept {
    const glm::vec<3, T> offset = center - eye_;
    const glm::vec<4, T> inside =
        (sides_[0] * offset.x + sides_[1] * offset.y) + (sides_[2] * offset.z + sides_[3]);
    return !((std::min)((std::min)(inside.x, inside.y), (std::min)(inside.z, inside.w)) < radius * T(-1.01));
  }

  bool is_orthographic() const noexcept { return is_orthographic_; }

  /// The part of this view's rectangle that the front of the opening covers, if any. A perspective view is
  /// not cut at its near plane, since the opening must still show while the eye goes through it.
  std::optional<Bounds> rectangle_of(const Opening<T>& opening) const noexcept {
    const std::optional<Patch> patch = patch_of(opening);
    if (!patch) return std::nullopt;
    const HalfPlane x = patch->cut_by(clip_.x), y = patch->cut_by(clip_.y), w = patch->cut_by(clip_.w);
    const HalfPlane sides[] = {beyond(x, w, rectangle_.lower.x, 1), beyond(x, w, rectangle_.upper.x, -1),
                               beyond(y, w, rectangle_.lower.y, 1), beyond(y, w, rectangle_.upper.y, -1),
                               patch->cut_by(clip_.before_far)};
    for (const HalfPlane& side : sides) {
      if (side.highest() <= 0) return std::nullopt;
    }

    Outline outline(opening.shape);
    if (window_ != nullptr && !outline.clip(beyond_window(*window_, opening))) return std::nullopt;
    if (is_orthographic_ && window_ == nullptr && !outline.clip(patch->cut_by(clip_.past_near)))
      return std::nullopt;
    for (const HalfPlane& side : sides) {
      if (!outline.clip(side)) return std::nullopt;
    }
    return bounds_of(outline, x, y, w);
  }

 private:
  /// An opening as seen from the eye: (u, v) is at center + u * right + v * up.
  struct Patch {
    glm::dvec3 center, right, up;

    HalfPlane cut_by(const glm::dvec4& plane) const noexcept {
      const glm::dvec3 normal(plane);
      return {glm::dot(normal, right), glm::dot(normal, up), glm::dot(normal, center) + plane.w};
    }
  };

  /// Empty if the opening faces away.
  std::optional<Patch> patch_of(const Opening<T>& opening) const noexcept {
    const double ahead = clearance(opening, eye_);
    const glm::dvec3 front(opening.front);
    if (is_orthographic_) {
      const glm::dvec3 ray = glm::cross(glm::dvec3(clip_.x), glm::dvec3(clip_.y));
      if (!(glm::dot(ray, front) * glm::dot(ray, glm::dvec3(clip_.past_near)) < 0)) return std::nullopt;
    } else if (!(ahead >= 0)) {
      return std::nullopt;
    }
    // The center is rebuilt from the clearance that `travel` goes by, so both agree on the eye's side. An eye
    // on the plane is in front of it, and sees what it would from a hair further out.
    const glm::dvec2 spot(along_plane(opening, eye_ - opening.center));
    const glm::dvec3 right(opening.right), up(opening.up);
    const glm::dvec2 reach(opening.reach);
    const double distance = is_orthographic_ ? ahead : (std::max)(ahead, 1e-9 * (reach.x + reach.y));
    return Patch{-(right * spot.x + up * spot.y + front * distance), right * reach.x, up * reach.y};
  }

  /// Where coordinate / w is above the limit, for a sign of 1, or below it, for -1.
  static HalfPlane beyond(const HalfPlane& coordinate, const HalfPlane& w, double limit,
                          double sign) noexcept {
    return {sign * (coordinate.per_u - limit * w.per_u), sign * (coordinate.per_v - limit * w.per_v),
            sign * (coordinate.at_center - limit * w.at_center)};
  }

  std::optional<Bounds> bounds_of(const Outline& outline, const HalfPlane& x, const HalfPlane& y,
                                  const HalfPlane& w) const noexcept {
    Bounds bounds{rectangle_.upper, rectangle_.lower};
    for (const Outline::Corner& corner : outline) {
      const double divisor = w.at(corner.u, corner.v);
      if (!is_positive(divisor)) return rectangle_;
      const auto across = static_cast<float>(
          std::clamp<double>(x.at(corner.u, corner.v) / divisor, rectangle_.lower.x, rectangle_.upper.x));
      const auto down = static_cast<float>(
          std::clamp<double>(y.at(corner.u, corner.v) / divisor, rectangle_.lower.y, rectangle_.upper.y));
      bounds.lower = {(std::min)(bounds.lower.x, across), (std::min)(bounds.lower.y, down)};
      bounds.upper = {(std::max)(bounds.upper.x, across), (std::max)(bounds.upper.y, down)};
    }
    if (!(bounds.lower.x < bounds.upper.x && bounds.lower.y < bounds.upper.y)) return std::nullopt;
    return bounds;
  }

  glm::vec<3, T> eye_;
  Bounds rectangle_;
  const Opening<T>* window_;
  ClipPlanes clip_;
  glm::mat<4, 4, T> sides_;  ///< Its rows are the rectangle's four, with unit normals.
  bool is_orthographic_;
};

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_SIGHT_HPP

// ---- playmath/portal/visible_views.hpp

#ifndef PLAYMATH_PORTAL_VISIBLE_VIEWS_HPP
#define PLAYMATH_PORTAL_VISIBLE_VIEWS_HPP

#include <cstddef>
#include <optional>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// The most views that one call lists, however long the buffer.
inline constexpr std::size_t max_views = 1024;

/// Limits on the views of one eye. The length of the buffer limits their number.
template <class T>
struct BasicViewOptions {
  std::size_t max_depth = 4;  ///< The most passages that one view looks through.
  /// A view whose rectangle is a smaller share of the screen than this, from 0 to 1, is left out.
  T min_area = 0;
  /// `keep_distance` for each exit, as a share of the camera's near distance. Positive.
  T min_clip_distance = static_cast<T>(0.1);
};
/// BasicViewOptions in float.
using ViewOptions = BasicViewOptions<float>;

namespace detail {

inline float screen_share(const Bounds& rectangle) noexcept {
  return (rectangle.upper.x - rectangle.lower.x) * (rectangle.upper.y - rectangle.lower.y) / 4;
}

/// Lists views one depth at a time, so that a corridor of portals cannot use up the room of those beside it.
template <class T>
class ViewSearch {
 public:
  ViewSearch(Span<const BasicPassage<T>> passages, const BasicCamera<T>& camera,
             const BasicViewOptions<T>& options, Span<BasicView<T>> out) noexcept
      : passages_(passages), camera_(camera), options_(options), out_(out) {
    const glm::vec<4, T> near_plane =
        row(camera.projection, 2) - row(camera.projection, 3) * ends_of<T>(camera.depth_range).at_near;
    clip_distance_ =
        options.min_clip_distance * std::abs(near_plane.w) / glm::length(glm::vec<3, T>(near_plane));
  }

  std::size_t run() noexcept {
    const BasicPose<T> eye{camera_.pose.position, unit(camera_.pose.orientation)};
    out_[count_++] = BasicView<T>{view_matrix(eye), camera_.projection, eye};
    std::size_t parents = 0;
    for (std::size_t depth = 0; depth < options_.max_depth && parents < count_ && count_ < out_.size();
         ++depth) {
      deepest_ = count_;
      for (; parents < deepest_; ++parents) add_children(parents);
    }
    return count_;
  }

 private:
  void add_children(std::size_t parent) noexcept {
    const BasicView<T>& outer = out_[parent];
    const Sight<T> sight(camera_, outer,
                         parent == 0 ? nullptr : &PassageAccess::way_out(passages_[outer.passage]).after);
    for (std::size_t index = 0; index < passages_.size(); ++index) {
      const Sweep<T>& entry = PassageAccess::way_in(passages_[index]);
      if (!sight.may_see(entry.after.center, entry.radius) || !passages_[index].is_open()) continue;
      const std::optional<Bounds> rectangle = sight.rectangle_of(entry.after);
      if (!rectangle || screen_share(*rectangle) < options_.min_area) continue;
      if (count_ == out_.size() && screen_share(*rectangle) <= screen_share(out_[smallest_].rectangle))
        continue;
      add_child(parent, index, *rectangle, sight.is_orthographic());
    }
  }

  /// When the buffer is full, the child takes the place of the smallest view of its depth.
  void add_child(std::size_t parent, std::size_t passage, const Bounds& rectangle,
                 bool is_orthographic) noexcept {
    const BasicView<T>& outer = out_[parent];
    const BasicLink<T> step = passages_[passage].link();
    const BasicLink<T> link = parent == 0 ? step : outer.link.then(step);
    const BasicPose<T> eye = step.pose(outer.pose);
    glm::mat<4, 4, T> view = view_matrix(eye);
    glm::vec<4, T> plane = plane_seen_from(PassageAccess::way_out(passages_[passage]).after, eye.position,
                                           axes_of(eye.orientation));
    if (link.is_mirrored()) {
      for (glm::length_t column = 0; column < 4; ++column) view[column].x = -view[column].x;
      plane.x = -plane.x;
    }
    plane.w /= link.scale();
    if (!is_orthographic) plane = keep_distance(plane, clip_distance_);
    const std::optional<glm::mat<4, 4, T>> clipped = oblique(camera_.projection, plane, camera_.depth_range);
    if (!clipped || !is_size(link.scale())) return;

    out_[count_ < out_.size() ? count_++ : smallest_] = {
        view,   scaled_projection(*clipped, link.scale()), eye, link, rectangle, outer.depth + 1, parent,
        passage};
    if (count_ < out_.size()) return;
    smallest_ = deepest_;
    for (std::size_t index = deepest_; index < count_; ++index) {
      if (screen_share(out_[index].rectangle) < screen_share(out_[smallest_].rectangle)) smallest_ = index;
    }
  }

  Span<const BasicPassage<T>> passages_;
  BasicCamera<T> camera_;
  BasicViewOptions<T> options_;
  Span<BasicView<T>> out_;
  T clip_distance_ = 0;
  std::size_t count_ = 0;
  std::size_t deepest_ = 0;  ///< Where the views of the greatest depth start.
  std::size_t smallest_ = 0;
};

template <class T>
Result<void> validate(const BasicCamera<T>& camera, const BasicViewOptions<T>& options) noexcept {
  if (const Result<void> pose = validate(camera.pose); !pose) return pose;
  if (!is_finite(camera.projection) || !is_finite(options.min_area) ||
      !is_finite(options.min_clip_distance)) {
    return Error{ErrorCode::not_finite, "the projection or the options hold a NaN or an infinity"};
  }
  if (options.min_area < 0 || options.min_area > 1 || !is_positive(options.min_clip_distance)) {
    return Error{ErrorCode::out_of_range, "min_area must be from 0 to 1, and min_clip_distance positive"};
  }
  const glm::dmat4 projection(camera.projection);
  if (glm::determinant(projection) == 0) return Error{ErrorCode::degenerate, "the projection is singular"};
  const DepthEnds<double> depth = ends_of<double>(camera.depth_range);
  const bool is_perspective = largest_magnitude(glm::dvec3(row(projection, 3))) > 0;
  if (is_perspective &&
      (projection[3].z - depth.at_near * projection[3].w) * (depth.at_far - depth.at_near) >= 0) {
    return Error{ErrorCode::out_of_range, "the projection's depth runs the other way from depth_range"};
  }
  return {};
}

}  // namespace detail

/// Fills `out` with the views that one eye must draw, and returns their number. The first is the camera's
/// own. Each is followed by all that are seen in it, farthest entry first: draw forward with a stencil
/// buffer, or backward into textures. Entries that face away, are off screen, lie beyond the far plane or are
/// behind the exit being looked out of are culled; walls are not known, and hide nothing. When `out` fills
/// up, shallow views are kept before deep ones, and large before small. Fails on an empty buffer, a NaN, an
/// infinity, a zero orientation, options out of range, or a projection that is singular or whose depth runs
/// the other way from the camera's range.
template <class T = float>
Result<std::size_t> visible_views(Span<const BasicPassage<detail::Same<T>>> passages,
                                  const BasicCamera<T>& camera, Span<BasicView<detail::Same<T>>> out,
                                  const BasicViewOptions<T>& options = {}) noexcept {
  if (out.empty())
    return Error{ErrorCode::size_mismatch, "out needs room for the camera's own view at least"};
  if (const Result<void> valid = detail::validate(camera, options); !valid) return valid.error();
  const std::size_t count =
      detail::ViewSearch<T>(passages, camera, options, out.first((std::min)(out.size(), max_views))).run();
  detail::sort_for_drawing<max_views>(passages, out.first(count));
  return count;
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_VISIBLE_VIEWS_HPP

// ---- playmath/portal.hpp

#ifndef PLAYMATH_PORTAL_HPP
#define PLAYMATH_PORTAL_HPP

// Seeing and moving through portals and mirrors: where the camera stands, how to clip its picture, which
// nested views to draw, where bodies and rays come out, which contacts a physics engine keeps, and where a
// portal fits on a wall. Nothing here allocates.
// Every type is a template on the scalar, such as BasicLink<double>; the plain names are the float ones.

#endif  // PLAYMATH_PORTAL_HPP

// NOLINTEND
// clang-format on
