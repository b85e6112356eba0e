#ifndef PLAYMATH_CORE_DETAIL_SIMD_NEON_HPP
#define PLAYMATH_CORE_DETAIL_SIMD_NEON_HPP

// The 64-bit ARM backend. ../simd.hpp describes the operations.
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "../../version.hpp"
#include "target.hpp"

#if defined(PLAYMATH_DETAIL_NEON)

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {
inline namespace PLAYMATH_DETAIL_SIMD {

struct Quad {
  static constexpr std::size_t lanes = 4;
  float32x4_t raw;

  static Quad of(float a, float b, float c, float d) noexcept {
    return {vsetq_lane_f32(d, vsetq_lane_f32(c, vsetq_lane_f32(b, vdupq_n_f32(a), 1), 2), 3)};
  }
  static Quad splat(float value) noexcept { return {vdupq_n_f32(value)}; }
  static Quad splat_bits(std::uint32_t bits) noexcept { return from_bits(vdupq_n_u32(bits)); }
  static Quad load(const void* from) noexcept { return {vld1q_f32(static_cast<const float*>(from))}; }
  void store(void* to) const noexcept { vst1q_f32(static_cast<float*>(to), raw); }
  float first() const noexcept { return vgetq_lane_f32(raw, 0); }

  static Quad from_bits(uint32x4_t bits) noexcept { return {vreinterpretq_f32_u32(bits)}; }
  uint32x4_t bits() const noexcept { return vreinterpretq_u32_f32(raw); }
};

/// Bit i in lane i, where the mask is set.
inline uint32x4_t flag_in_lane(uint32x4_t mask) noexcept {
  static constexpr std::uint32_t flags[] = {1, 2, 4, 8};
  return vandq_u32(mask, vld1q_u32(flags));
}

inline Quad operator+(Quad a, Quad b) noexcept { return {vaddq_f32(a.raw, b.raw)}; }
inline Quad operator-(Quad a, Quad b) noexcept { return {vsubq_f32(a.raw, b.raw)}; }
inline Quad operator*(Quad a, Quad b) noexcept { return {vmulq_f32(a.raw, b.raw)}; }
inline Quad operator/(Quad a, Quad b) noexcept { return {vdivq_f32(a.raw, b.raw)}; }
inline Quad operator&(Quad a, Quad b) noexcept { return Quad::from_bits(vandq_u32(a.bits(), b.bits())); }
inline Quad operator|(Quad a, Quad b) noexcept { return Quad::from_bits(vorrq_u32(a.bits(), b.bits())); }
inline Quad operator^(Quad a, Quad b) noexcept { return Quad::from_bits(veorq_u32(a.bits(), b.bits())); }
inline Quad and_not(Quad a, Quad b) noexcept { return Quad::from_bits(vbicq_u32(a.bits(), b.bits())); }
inline Quad lesser(Quad a, Quad b) noexcept { return {vminq_f32(a.raw, b.raw)}; }
inline Quad greater(Quad a, Quad b) noexcept { return {vmaxq_f32(a.raw, b.raw)}; }
inline Quad square_root(Quad a) noexcept { return {vsqrtq_f32(a.raw)}; }
inline Quad magnitude(Quad a) noexcept { return {vabsq_f32(a.raw)}; }
inline Quad operator<(Quad a, Quad b) noexcept { return Quad::from_bits(vcltq_f32(a.raw, b.raw)); }
inline Quad operator<=(Quad a, Quad b) noexcept { return Quad::from_bits(vcleq_f32(a.raw, b.raw)); }
inline Quad bits_less(Quad a, Quad b) noexcept {
  return Quad::from_bits(vcltq_s32(vreinterpretq_s32_f32(a.raw), vreinterpretq_s32_f32(b.raw)));
}
inline Quad select(Quad mask, Quad a, Quad b) noexcept { return {vbslq_f32(mask.bits(), a.raw, b.raw)}; }
inline unsigned lane_flags(Quad mask) noexcept { return vaddvq_u32(flag_in_lane(mask.bits())); }
inline unsigned sign_flags(Quad a) noexcept { return lane_flags(bits_less(a, Quad::splat_bits(0))); }
inline Quad integer_bits(Quad a) noexcept { return {vreinterpretq_f32_s32(vcvtq_s32_f32(a.raw))}; }
inline Quad multiply_add(Quad a, Quad b, Quad c) noexcept { return {vfmaq_f32(c.raw, a.raw, b.raw)}; }

template <int A, int B, int C, int D>
Quad mixed(Quad low, Quad high) noexcept {
  // No intrinsic takes four lane numbers. Given the builtin, the compiler finds the best instruction.
#if defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 12)
  return {__builtin_shufflevector(low.raw, high.raw, A, B, 4 + C, 4 + D)};
#else
  return Quad::of(vgetq_lane_f32(low.raw, A), vgetq_lane_f32(low.raw, B), vgetq_lane_f32(high.raw, C),
                  vgetq_lane_f32(high.raw, D));
#endif
}

template <int A, int B, int C, int D>
Quad shuffled(Quad a) noexcept {
  if constexpr (A == B && B == C && C == D) {
    return {vdupq_laneq_f32(a.raw, A)};
  } else {
    return mixed<A, B, C, D>(a, a);
  }
}

template <int Half>
Quad interleaved(Quad a, Quad b) noexcept {
  return {Half == 0 ? vzip1q_f32(a.raw, b.raw) : vzip2q_f32(a.raw, b.raw)};
}

using Wide = Quad;

inline void load_columns(const float* rows, Wide (&columns)[2]) noexcept {
  const float32x4x2_t loaded = vld2q_f32(rows);
  columns[0] = {loaded.val[0]};
  columns[1] = {loaded.val[1]};
}

inline void load_columns(const float* rows, Wide (&columns)[4]) noexcept {
  const float32x4x4_t loaded = vld4q_f32(rows);
  columns[0] = {loaded.val[0]};
  columns[1] = {loaded.val[1]};
  columns[2] = {loaded.val[2]};
  columns[3] = {loaded.val[3]};
}

struct Triples {
  Wide first, second, third;  ///< x, y and z.

  static Triples splat(float x, float y, float z) noexcept {
    return {Wide::splat(x), Wide::splat(y), Wide::splat(z)};
  }
  static Triples load(const float* from) noexcept {
    const float32x4x3_t loaded = vld3q_f32(from);
    return {{loaded.val[0]}, {loaded.val[1]}, {loaded.val[2]}};
  }
  void store(float* to) const noexcept {
    const float32x4x3_t stored{{first.raw, second.raw, third.raw}};
    vst3q_f32(to, stored);
  }
};

template <int Axis>
Triples spread(const Triples& points) noexcept {
  const Wide axis = Axis == 0 ? points.first : Axis == 1 ? points.second : points.third;
  return {axis, axis, axis};
}

template <int Lane>
void store_row(const unsigned char* table, Wide offsets, Wide last, void* rows) noexcept {
  const uint32x4_t row = vreinterpretq_u32_u8(vld1q_u8(table + vgetq_lane_u32(offsets.bits(), Lane)));
  vst1q_u8(static_cast<unsigned char*>(rows) + 16 * Lane,
           vreinterpretq_u8_u32(vcopyq_laneq_u32(row, 3, last.bits(), Lane)));
}

inline void store_rows(const unsigned char* table, Wide offsets, Wide last, void* rows) noexcept {
  store_row<0>(table, offsets, last, rows);
  store_row<1>(table, offsets, last, rows);
  store_row<2>(table, offsets, last, rows);
  store_row<3>(table, offsets, last, rows);
}

struct IntQuad {
  uint32x4_t raw;

  static IntQuad of(std::int32_t a, std::int32_t b, std::int32_t c, std::int32_t d) noexcept {
    return {vreinterpretq_u32_s32(
        vsetq_lane_s32(d, vsetq_lane_s32(c, vsetq_lane_s32(b, vdupq_n_s32(a), 1), 2), 3))};
  }
  static IntQuad splat(std::uint32_t bits) noexcept { return {vdupq_n_u32(bits)}; }
  static IntQuad load(const void* from) noexcept {
    return {vld1q_u32(static_cast<const std::uint32_t*>(from))};
  }
};

inline IntQuad operator+(IntQuad a, IntQuad b) noexcept { return {vaddq_u32(a.raw, b.raw)}; }
inline IntQuad operator|(IntQuad a, IntQuad b) noexcept { return {vorrq_u32(a.raw, b.raw)}; }
inline IntQuad operator^(IntQuad a, IntQuad b) noexcept { return {veorq_u32(a.raw, b.raw)}; }
inline IntQuad operator==(IntQuad a, IntQuad b) noexcept { return {vceqq_u32(a.raw, b.raw)}; }
inline IntQuad truncated(Quad a) noexcept { return {integer_bits(a).bits()}; }
inline IntQuad bytes_at_most(IntQuad a, IntQuad limits) noexcept {
  const uint8x16_t greatest = vmaxq_u8(vreinterpretq_u8_u32(a.raw), vreinterpretq_u8_u32(limits.raw));
  return IntQuad{vreinterpretq_u32_u8(greatest)} == limits;
}

inline unsigned lane_flags(IntQuad a, IntQuad b, IntQuad c, IntQuad d) noexcept {
  const uint32x4_t low = vsliq_n_u32(flag_in_lane(a.raw), flag_in_lane(b.raw), 4);
  const uint32x4_t high = vsliq_n_u32(flag_in_lane(c.raw), flag_in_lane(d.raw), 4);
  return vaddvq_u32(vsliq_n_u32(low, high, 8));
}

inline std::uint32_t saturated_bytes(IntQuad a) noexcept {
  const uint16x4_t halves = vqmovun_s32(vreinterpretq_s32_u32(a.raw));
  return vget_lane_u32(vreinterpret_u32_u8(vqmovn_u16(vcombine_u16(halves, halves))), 0);
}

inline std::uint32_t lesser_bytes(std::uint32_t a, std::uint32_t b) noexcept {
  return vget_lane_u32(vreinterpret_u32_u8(vmin_u8(vcreate_u8(a), vcreate_u8(b))), 0);
}

struct DoublePair {
  float64x2_t raw;

  static DoublePair load_aligned(const double* from) noexcept { return {vld1q_f64(from)}; }
  static DoublePair of_halves(std::uint64_t word) noexcept {
    return {vcvtq_f64_s64(vmovl_s32(vcreate_s32(word)))};
  }
  static Sorted<DoublePair> sorted_halves(std::uint64_t word, int shift) noexcept {
    const float64x2_t halves = vcvtq_f64_u64(vmovl_u32(vshl_u32(vcreate_u32(word), vdup_n_s32(-shift))));
    const float64x2_t other = vextq_f64(halves, halves, 1);
    return {{vminq_f64(halves, other)}, {vmaxq_f64(halves, other)}};
  }
  void store_floats(void* to) const noexcept { vst1_f32(static_cast<float*>(to), vcvt_f32_f64(raw)); }
};

inline DoublePair operator+(DoublePair a, DoublePair b) noexcept { return {vaddq_f64(a.raw, b.raw)}; }
inline DoublePair operator*(DoublePair a, DoublePair b) noexcept { return {vmulq_f64(a.raw, b.raw)}; }
inline DoublePair swapped(DoublePair a) noexcept { return {vextq_f64(a.raw, a.raw, 1)}; }

inline DoublePair multiply_add(DoublePair a, DoublePair b, DoublePair c) noexcept {
  return {vfmaq_f64(c.raw, a.raw, b.raw)};
}

}  // namespace PLAYMATH_DETAIL_SIMD
}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif
#endif  // PLAYMATH_CORE_DETAIL_SIMD_NEON_HPP
