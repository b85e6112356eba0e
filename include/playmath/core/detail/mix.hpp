#ifndef PLAYMATH_CORE_DETAIL_MIX_HPP
#define PLAYMATH_CORE_DETAIL_MIX_HPP

#include <cstdint>

#include "../version.hpp"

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
