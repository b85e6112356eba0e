#ifndef PLAYMATH_CORE_RNG_HPP
#define PLAYMATH_CORE_RNG_HPP

#include <cstdint>

#include "detail/mix.hpp"
#include "version.hpp"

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
