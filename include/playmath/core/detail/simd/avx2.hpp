#ifndef PLAYMATH_CORE_DETAIL_SIMD_AVX2_HPP
#define PLAYMATH_CORE_DETAIL_SIMD_AVX2_HPP

// The 256-bit types of AVX2; the 128-bit ones are those of sse2.hpp. ../simd.hpp describes Wide.
#include <cstddef>
#include <cstdint>

#include "../../version.hpp"
#include "../bits.hpp"
#include "target.hpp"

#if defined(PLAYMATH_DETAIL_AVX2)

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {
inline namespace PLAYMATH_DETAIL_SIMD {

struct Wide {
  static constexpr std::size_t lanes = 8;
  __m256 raw;

  static Wide splat(float value) noexcept { return {_mm256_set1_ps(value)}; }
  static Wide splat_bits(std::uint32_t bits) noexcept {
    return from_bits(_mm256_set1_epi32(static_cast<int>(bits)));
  }
  static Wide load(const void* from) noexcept { return {_mm256_loadu_ps(static_cast<const float*>(from))}; }
  void store(void* to) const noexcept { _mm256_storeu_ps(static_cast<float*>(to), raw); }

  static Wide from_bits(__m256i bits) noexcept { return {_mm256_castsi256_ps(bits)}; }
  __m256i bits() const noexcept { return _mm256_castps_si256(raw); }
};

inline Wide operator+(Wide a, Wide b) noexcept { return {_mm256_add_ps(a.raw, b.raw)}; }
inline Wide operator-(Wide a, Wide b) noexcept { return {_mm256_sub_ps(a.raw, b.raw)}; }
inline Wide operator*(Wide a, Wide b) noexcept { return {_mm256_mul_ps(a.raw, b.raw)}; }
inline Wide operator/(Wide a, Wide b) noexcept { return {_mm256_div_ps(a.raw, b.raw)}; }
inline Wide operator&(Wide a, Wide b) noexcept { return {_mm256_and_ps(a.raw, b.raw)}; }
inline Wide operator|(Wide a, Wide b) noexcept { return {_mm256_or_ps(a.raw, b.raw)}; }
inline Wide operator^(Wide a, Wide b) noexcept { return {_mm256_xor_ps(a.raw, b.raw)}; }
inline Wide and_not(Wide a, Wide b) noexcept { return {_mm256_andnot_ps(b.raw, a.raw)}; }
inline Wide lesser(Wide a, Wide b) noexcept { return {_mm256_min_ps(a.raw, b.raw)}; }
inline Wide greater(Wide a, Wide b) noexcept { return {_mm256_max_ps(a.raw, b.raw)}; }
inline Wide square_root(Wide a) noexcept { return {_mm256_sqrt_ps(a.raw)}; }
inline Wide magnitude(Wide a) noexcept { return a & Wide::splat_bits(0x7FFFFFFFU); }
inline Wide operator<(Wide a, Wide b) noexcept { return {_mm256_cmp_ps(a.raw, b.raw, _CMP_LT_OQ)}; }
inline Wide operator<=(Wide a, Wide b) noexcept { return {_mm256_cmp_ps(a.raw, b.raw, _CMP_LE_OQ)}; }
inline Wide bits_less(Wide a, Wide b) noexcept {
  return Wide::from_bits(_mm256_cmpgt_epi32(b.bits(), a.bits()));
}
inline Wide select(Wide mask, Wide a, Wide b) noexcept { return {_mm256_blendv_ps(b.raw, a.raw, mask.raw)}; }
inline unsigned lane_flags(Wide mask) noexcept { return static_cast<unsigned>(_mm256_movemask_ps(mask.raw)); }
inline Wide integer_bits(Wide a) noexcept { return Wide::from_bits(_mm256_cvttps_epi32(a.raw)); }

inline Wide multiply_add(Wide a, Wide b, Wide c) noexcept {
#if defined(__FMA__)
  return {_mm256_fmadd_ps(a.raw, b.raw, c.raw)};
#else
  return a * b + c;
#endif
}

/// Quad's `mixed` and `shuffled`, in each half of the register.
template <int A, int B, int C, int D>
Wide mixed(Wide low, Wide high) noexcept {
  return {_mm256_shuffle_ps(low.raw, high.raw, _MM_SHUFFLE(D, C, B, A))};
}

template <int A, int B, int C, int D>
Wide shuffled(Wide a) noexcept {
  return mixed<A, B, C, D>(a, a);
}

/// Four floats from each place.
inline Wide load_halves(const void* low, const void* high) noexcept {
  return {_mm256_insertf128_ps(_mm256_castps128_ps256(_mm_loadu_ps(static_cast<const float*>(low))),
                               _mm_loadu_ps(static_cast<const float*>(high)), 1)};
}

inline void store_halves(Wide a, float* low, float* high) noexcept {
  _mm_storeu_ps(low, _mm256_castps256_ps128(a.raw));
  _mm_storeu_ps(high, _mm256_extractf128_ps(a.raw, 1));
}

inline void store_rows(const unsigned char* table, Wide offsets, Wide last, void* rows) noexcept {
  float at[8];
  offsets.store(at);
  const auto store_pair = [&](int lane) {
    const Wide pair =
        load_halves(table + bit_cast<std::uint32_t>(at[lane]), table + bit_cast<std::uint32_t>(at[lane + 1]));
    const __m256 ends =
        _mm256_permutevar8x32_ps(last.raw, _mm256_setr_epi32(0, 0, 0, lane, 0, 0, 0, lane + 1));
    _mm256_storeu_ps(static_cast<float*>(rows) + 4 * lane, _mm256_blend_ps(pair.raw, ends, 0x88));
  };
  store_pair(0);
  store_pair(2);
  store_pair(4);
  store_pair(6);
}

/// Four 64-bit words, whose arithmetic wraps.
struct WordQuad {
  __m256i raw;

  static WordQuad of(std::uint64_t a, std::uint64_t b, std::uint64_t c, std::uint64_t d) noexcept {
    return {_mm256_setr_epi64x(static_cast<long long>(a), static_cast<long long>(b),
                               static_cast<long long>(c), static_cast<long long>(d))};
  }
  static WordQuad splat(std::uint64_t word) noexcept {
    return {_mm256_set1_epi64x(static_cast<long long>(word))};
  }
};

inline WordQuad operator+(WordQuad a, WordQuad b) noexcept { return {_mm256_add_epi64(a.raw, b.raw)}; }
inline WordQuad operator^(WordQuad a, WordQuad b) noexcept { return {_mm256_xor_si256(a.raw, b.raw)}; }
inline WordQuad operator>>(WordQuad a, unsigned bits) noexcept {
  return {_mm256_srli_epi64(a.raw, static_cast<int>(bits))};
}

/// AVX2 multiplies only 32-bit halves. The product of the two high halves falls outside the word.
inline WordQuad operator*(WordQuad a, std::uint64_t factor) noexcept {
  const __m256i low = WordQuad::splat(factor & 0xFFFFFFFFU).raw;
  const __m256i high = WordQuad::splat(factor >> 32U).raw;
  const __m256i crossed = _mm256_add_epi64(_mm256_mul_epu32(a.raw, high),
                                           _mm256_mul_epu32(_mm256_shuffle_epi32(a.raw, 0xB1), low));
  return {_mm256_add_epi64(_mm256_mul_epu32(a.raw, low), _mm256_slli_epi64(crossed, 32))};
}

/// A 24-bit number in each of four lanes. It stands in both halves of the lane, as a ChoiceQuad needs.
struct KeyQuad {
  __m256i raw;
};

/// Three bytes of each word as one number. Byte 0 is a word's least significant.
inline KeyQuad key_of_bytes(WordQuad words, unsigned high, unsigned middle, unsigned low) noexcept {
  const std::uint64_t even = (0x80000000U | high << 16U | middle << 8U | low) * std::uint64_t{0x100000001U};
  const std::uint64_t odd = even + 0x0808080808080808U;
  return {_mm256_shuffle_epi8(words.raw, WordQuad::of(even, odd, even, odd).raw)};
}

/// Which of four entries each lane takes from a DoubleQuad::Table: the places of its two halves there.
struct ChoiceQuad {
  __m256i raw;
};

/// Chooses entry n for a key that is at least n of the thresholds.
inline ChoiceQuad count_reached(KeyQuad keys, const std::int32_t (&thresholds)[3]) noexcept {
  const auto below = [&](int i) { return _mm256_cmpgt_epi32(_mm256_set1_epi32(thresholds[i]), keys.raw); };
  const __m256i last = _mm256_setr_epi32(3, 7, 3, 7, 3, 7, 3, 7);  // A mask is -1, so it steps back by one.
  return {_mm256_add_epi32(_mm256_add_epi32(last, below(0)), _mm256_add_epi32(below(1), below(2)))};
}

/// The four low halves of 64-bit lanes, then the four high halves.
inline __m256i split_halves(__m256i words) noexcept {
  return _mm256_permutevar8x32_epi32(words, _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7));
}

/// Four doubles.
struct DoubleQuad {
  __m256d raw;

  static DoubleQuad splat(double value) noexcept { return {_mm256_set1_pd(value)}; }

  /// The lesser and the greater half of each word, shifted right by 1 to 31 bits.
  static Sorted<DoubleQuad> sorted_halves(WordQuad words, int shift) noexcept {
    const __m256i halves = split_halves(_mm256_srli_epi32(words.raw, shift));
    const __m256d first = _mm256_cvtepi32_pd(_mm256_castsi256_si128(halves));
    const __m256d second = _mm256_cvtepi32_pd(_mm256_extracti128_si256(halves, 1));
    return {{_mm256_min_pd(first, second)}, {_mm256_max_pd(first, second)}};
  }

  /// A look-up table of four doubles, held in a register.
  class Table {
   public:
    Table(double a, double b, double c, double d) noexcept
        : halves_(split_halves(_mm256_castpd_si256(_mm256_setr_pd(a, b, c, d)))) {}

    DoubleQuad operator[](ChoiceQuad choices) const noexcept {
      return {_mm256_castsi256_pd(_mm256_permutevar8x32_epi32(halves_, choices.raw))};
    }

   private:
    __m256i halves_;
  };
};

inline DoubleQuad multiply_add(DoubleQuad a, DoubleQuad b, DoubleQuad c) noexcept {
#if defined(__FMA__)
  return {_mm256_fmadd_pd(a.raw, b.raw, c.raw)};
#else
  return {_mm256_add_pd(_mm256_mul_pd(a.raw, b.raw), c.raw)};
#endif
}

/// Writes x[0], y[0], x[1], y[1] and so on, rounded to float.
inline void store_float_pairs(DoubleQuad x, DoubleQuad y, float* to) noexcept {
  const __m128 xs = _mm256_cvtpd_ps(x.raw);
  const __m128 ys = _mm256_cvtpd_ps(y.raw);
  _mm_storeu_ps(to, _mm_unpacklo_ps(xs, ys));
  _mm_storeu_ps(to + 4, _mm_unpackhi_ps(xs, ys));
}

}  // namespace PLAYMATH_DETAIL_SIMD
}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif
#endif  // PLAYMATH_CORE_DETAIL_SIMD_AVX2_HPP
