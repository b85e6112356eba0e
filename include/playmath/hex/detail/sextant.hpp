#ifndef PLAYMATH_HEX_DETAIL_SEXTANT_HPP
#define PLAYMATH_HEX_DETAIL_SEXTANT_HPP

#include <cstddef>
#include <cstdint>

#include "../../core/version.hpp"
#include "../tile.hpp"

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
