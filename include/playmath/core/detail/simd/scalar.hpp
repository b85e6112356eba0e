#ifndef PLAYMATH_CORE_DETAIL_SIMD_SCALAR_HPP
#define PLAYMATH_CORE_DETAIL_SIMD_SCALAR_HPP

// The backend in plain C++, for PLAYMATH_NO_SIMD and for processors that have no other. ../simd.hpp describes
// the operations.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "../../version.hpp"
#include "../bits.hpp"
#include "target.hpp"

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
