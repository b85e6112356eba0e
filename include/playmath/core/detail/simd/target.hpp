#ifndef PLAYMATH_CORE_DETAIL_SIMD_TARGET_HPP
#define PLAYMATH_CORE_DETAIL_SIMD_TARGET_HPP

// Picks the backend from the user's flags. PLAYMATH_DETAIL_SIMD names the inline namespace for code that
// differs between backends, so that files built with different flags do not share a symbol for it.
#include "../../version.hpp"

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
