#ifndef PLAYMATH_CORE_DETAIL_SIMD_WASM_HPP
#define PLAYMATH_CORE_DETAIL_SIMD_WASM_HPP

// The WebAssembly backend, for -msimd128. It uses no relaxed SIMD, whose results depend on the processor.
// ../simd.hpp describes the operations.
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "../../version.hpp"
#include "target.hpp"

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
