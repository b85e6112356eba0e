#ifndef PLAYMATH_CORE_DETAIL_ALIAS_TABLE_HPP
#define PLAYMATH_CORE_DETAIL_ALIAS_TABLE_HPP

#include <cstddef>
#include <cstdint>

#include "../span.hpp"
#include "../version.hpp"
#include "strict.hpp"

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
