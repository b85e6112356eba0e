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
