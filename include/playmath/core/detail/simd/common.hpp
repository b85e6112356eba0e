#ifndef PLAYMATH_CORE_DETAIL_SIMD_COMMON_HPP
#define PLAYMATH_CORE_DETAIL_SIMD_COMMON_HPP

// The operations that are written once for all backends. ../simd.hpp describes them.
#include <cmath>
#include <cstdint>

#include "../../version.hpp"
#include "../bits.hpp"
#include "../inlining.hpp"
#include "../strict.hpp"
#include "neon.hpp"
#include "scalar.hpp"
#include "sse2.hpp"
#include "target.hpp"
#include "transpose.hpp"
#include "wasm.hpp"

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
