#ifndef PLAYMATH_DICE_RANDOM_ORIENTATION_HPP
#define PLAYMATH_DICE_RANDOM_ORIENTATION_HPP

#include <cstdint>

#include "../core/detail/integer_root.hpp"
#include "../core/detail/quaternion.hpp"
#include "../core/detail/random_bits.hpp"
#include "../core/rng.hpp"
#include "../core/version.hpp"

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
