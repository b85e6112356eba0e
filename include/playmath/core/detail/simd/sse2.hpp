#ifndef PLAYMATH_CORE_DETAIL_SIMD_SSE2_HPP
#define PLAYMATH_CORE_DETAIL_SIMD_SSE2_HPP

// The x86 backend. With AVX2, avx2.hpp adds the wider types. ../simd.hpp describes the operations.
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "../../version.hpp"
#include "target.hpp"

#if defined(PLAYMATH_DETAIL_SSE2)

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {
inline namespace PLAYMATH_DETAIL_SIMD {

struct Quad {
  static constexpr std::size_t lanes = 4;
  __m128 raw;

  static Quad of(float a, float b, float c, float d) noexcept { return {_mm_setr_ps(a, b, c, d)}; }
  static Quad splat(float value) noexcept { return {_mm_set1_ps(value)}; }
  static Quad splat_bits(std::uint32_t bits) noexcept {
    return from_bits(_mm_set1_epi32(static_cast<int>(bits)));
  }
  static Quad load(const void* from) noexcept { return {_mm_loadu_ps(static_cast<const float*>(from))}; }
  void store(void* to) const noexcept { _mm_storeu_ps(static_cast<float*>(to), raw); }
  float first() const noexcept { return _mm_cvtss_f32(raw); }

  static Quad from_bits(__m128i bits) noexcept { return {_mm_castsi128_ps(bits)}; }
  __m128i bits() const noexcept { return _mm_castps_si128(raw); }
};

inline Quad operator+(Quad a, Quad b) noexcept { return {_mm_add_ps(a.raw, b.raw)}; }
inline Quad operator-(Quad a, Quad b) noexcept { return {_mm_sub_ps(a.raw, b.raw)}; }
inline Quad operator*(Quad a, Quad b) noexcept { return {_mm_mul_ps(a.raw, b.raw)}; }
inline Quad operator/(Quad a, Quad b) noexcept { return {_mm_div_ps(a.raw, b.raw)}; }
inline Quad operator&(Quad a, Quad b) noexcept { return {_mm_and_ps(a.raw, b.raw)}; }
inline Quad operator|(Quad a, Quad b) noexcept { return {_mm_or_ps(a.raw, b.raw)}; }
inline Quad operator^(Quad a, Quad b) noexcept { return {_mm_xor_ps(a.raw, b.raw)}; }
inline Quad and_not(Quad a, Quad b) noexcept { return {_mm_andnot_ps(b.raw, a.raw)}; }
inline Quad lesser(Quad a, Quad b) noexcept { return {_mm_min_ps(a.raw, b.raw)}; }
inline Quad greater(Quad a, Quad b) noexcept { return {_mm_max_ps(a.raw, b.raw)}; }
inline Quad square_root(Quad a) noexcept { return {_mm_sqrt_ps(a.raw)}; }
inline Quad magnitude(Quad a) noexcept { return a & Quad::splat_bits(0x7FFFFFFFU); }
inline Quad operator<(Quad a, Quad b) noexcept { return {_mm_cmplt_ps(a.raw, b.raw)}; }
inline Quad operator<=(Quad a, Quad b) noexcept { return {_mm_cmple_ps(a.raw, b.raw)}; }
inline Quad bits_less(Quad a, Quad b) noexcept {
  return Quad::from_bits(_mm_cmpgt_epi32(b.bits(), a.bits()));
}
inline Quad select(Quad mask, Quad a, Quad b) noexcept { return (a & mask) | and_not(b, mask); }
inline unsigned sign_flags(Quad a) noexcept { return static_cast<unsigned>(_mm_movemask_ps(a.raw)); }
inline unsigned lane_flags(Quad mask) noexcept { return sign_flags(mask); }
inline Quad integer_bits(Quad a) noexcept { return Quad::from_bits(_mm_cvttps_epi32(a.raw)); }

inline Quad multiply_add(Quad a, Quad b, Quad c) noexcept {
#if defined(__FMA__)
  return {_mm_fmadd_ps(a.raw, b.raw, c.raw)};
#else
  return a * b + c;
#endif
}

template <int A, int B, int C, int D>
Quad mixed(Quad low, Quad high) noexcept {
  return {_mm_shuffle_ps(low.raw, high.raw, _MM_SHUFFLE(D, C, B, A))};
}

/// The integer shuffle leaves its source alone, which saves a copy.
template <int A, int B, int C, int D>
Quad shuffled(Quad a) noexcept {
  return Quad::from_bits(_mm_shuffle_epi32(a.bits(), _MM_SHUFFLE(D, C, B, A)));
}

template <int Half>
Quad interleaved(Quad a, Quad b) noexcept {
  return {Half == 0 ? _mm_unpacklo_ps(a.raw, b.raw) : _mm_unpackhi_ps(a.raw, b.raw)};
}

#if !defined(PLAYMATH_DETAIL_AVX2)

using Wide = Quad;

template <int Lane>
void store_row(const unsigned char* table, Wide offsets, Wide last, void* rows) noexcept {
  const auto lane_of = [](Wide a) { return Lane == 0 ? a : shuffled<Lane, 0, 0, 0>(a); };
  float* row = static_cast<float*>(rows) + 4 * Lane;
  std::memcpy(row, table + static_cast<std::uint32_t>(_mm_cvtsi128_si32(lane_of(offsets).bits())), 16);
  _mm_store_ss(row + 3, lane_of(last).raw);
}

inline void store_rows(const unsigned char* table, Wide offsets, Wide last, void* rows) noexcept {
  store_row<0>(table, offsets, last, rows);
  store_row<1>(table, offsets, last, rows);
  store_row<2>(table, offsets, last, rows);
  store_row<3>(table, offsets, last, rows);
}

#endif

struct IntQuad {
  __m128i raw;

  static IntQuad of(std::int32_t a, std::int32_t b, std::int32_t c, std::int32_t d) noexcept {
    return {_mm_setr_epi32(a, b, c, d)};
  }
  static IntQuad splat(std::uint32_t bits) noexcept { return {_mm_set1_epi32(static_cast<int>(bits))}; }
  static IntQuad load(const void* from) noexcept {
    return {_mm_loadu_si128(static_cast<const __m128i*>(from))};
  }
};

inline IntQuad operator+(IntQuad a, IntQuad b) noexcept { return {_mm_add_epi32(a.raw, b.raw)}; }
inline IntQuad operator|(IntQuad a, IntQuad b) noexcept { return {_mm_or_si128(a.raw, b.raw)}; }
inline IntQuad operator^(IntQuad a, IntQuad b) noexcept { return {_mm_xor_si128(a.raw, b.raw)}; }
inline IntQuad operator==(IntQuad a, IntQuad b) noexcept { return {_mm_cmpeq_epi32(a.raw, b.raw)}; }
inline IntQuad truncated(Quad a) noexcept { return {_mm_cvttps_epi32(a.raw)}; }
inline IntQuad bytes_at_most(IntQuad a, IntQuad limits) noexcept {
  return IntQuad{_mm_max_epu8(a.raw, limits.raw)} == limits;
}

inline unsigned lane_flags(IntQuad a, IntQuad b, IntQuad c, IntQuad d) noexcept {
  const __m128i bytes = _mm_packs_epi16(_mm_packs_epi32(a.raw, b.raw), _mm_packs_epi32(c.raw, d.raw));
  return static_cast<unsigned>(_mm_movemask_epi8(bytes));
}

inline std::uint32_t saturated_bytes(IntQuad a) noexcept {
  const __m128i halves = _mm_packs_epi32(a.raw, a.raw);
  return static_cast<std::uint32_t>(_mm_cvtsi128_si32(_mm_packus_epi16(halves, halves)));
}

inline std::uint32_t lesser_bytes(std::uint32_t a, std::uint32_t b) noexcept {
  const __m128i least =
      _mm_min_epu8(_mm_cvtsi32_si128(static_cast<int>(a)), _mm_cvtsi32_si128(static_cast<int>(b)));
  return static_cast<std::uint32_t>(_mm_cvtsi128_si32(least));
}

struct DoublePair {
  __m128d raw;

  static DoublePair load_aligned(const double* from) noexcept { return {_mm_load_pd(from)}; }
  static DoublePair of_halves(std::uint64_t word) noexcept {
    return {_mm_cvtepi32_pd(_mm_set_epi64x(0, static_cast<long long>(word)))};
  }
  static Sorted<DoublePair> sorted_halves(std::uint64_t word, int shift) noexcept {
    const __m128d halves =
        _mm_cvtepi32_pd(_mm_srli_epi32(_mm_set_epi64x(0, static_cast<long long>(word)), shift));
    const __m128d other = _mm_castsi128_pd(_mm_shuffle_epi32(_mm_castpd_si128(halves), 0x4E));
    return {{_mm_min_pd(halves, other)}, {_mm_max_pd(halves, other)}};
  }
  void store_floats(void* to) const noexcept {
    const __m128 floats = _mm_cvtpd_ps(raw);
    std::memcpy(to, &floats, 2 * sizeof(float));
  }
};

inline DoublePair operator+(DoublePair a, DoublePair b) noexcept { return {_mm_add_pd(a.raw, b.raw)}; }
inline DoublePair operator*(DoublePair a, DoublePair b) noexcept { return {_mm_mul_pd(a.raw, b.raw)}; }
inline DoublePair swapped(DoublePair a) noexcept {
  return {_mm_castsi128_pd(_mm_shuffle_epi32(_mm_castpd_si128(a.raw), 0x4E))};
}

inline DoublePair multiply_add(DoublePair a, DoublePair b, DoublePair c) noexcept {
#if defined(__FMA__)
  return {_mm_fmadd_pd(a.raw, b.raw, c.raw)};
#else
  return {_mm_add_pd(_mm_mul_pd(a.raw, b.raw), c.raw)};
#endif
}

}  // namespace PLAYMATH_DETAIL_SIMD
}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif
#endif  // PLAYMATH_CORE_DETAIL_SIMD_SSE2_HPP
