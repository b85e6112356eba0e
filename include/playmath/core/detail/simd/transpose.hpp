#ifndef PLAYMATH_CORE_DETAIL_SIMD_TRANSPOSE_HPP
#define PLAYMATH_CORE_DETAIL_SIMD_TRANSPOSE_HPP

// load_columns and Triples from shuffles, for x86 and WebAssembly. NEON has loads that transpose.
#include <cstddef>

#include "../../version.hpp"
#include "avx2.hpp"
#include "sse2.hpp"
#include "target.hpp"
#include "wasm.hpp"

#if defined(PLAYMATH_DETAIL_SSE2) || defined(PLAYMATH_DETAIL_WASM)

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {
inline namespace PLAYMATH_DETAIL_SIMD {

// Shuffles stay within four lanes, so each half of a 256-bit register takes four rows of its own.
#if defined(PLAYMATH_DETAIL_AVX2)
inline Wide load_quads(const float* from, std::size_t row_size) noexcept {
  return load_halves(from, from + 4 * row_size);
}
inline void store_quads(Wide quads, float* to, std::size_t row_size) noexcept {
  store_halves(quads, to, to + 4 * row_size);
}
inline Wide repeated_quad(float a, float b, float c, float d) noexcept {
  return {_mm256_setr_ps(a, b, c, d, a, b, c, d)};
}
#else
inline Wide load_quads(const float* from, std::size_t) noexcept { return Wide::load(from); }
inline void store_quads(Wide quads, float* to, std::size_t) noexcept { quads.store(to); }
inline Wide repeated_quad(float a, float b, float c, float d) noexcept { return Wide::of(a, b, c, d); }
#endif

inline void load_columns(const float* rows, Wide (&columns)[2]) noexcept {
  const Wide first = load_quads(rows, 2);       // x0 y0 x1 y1
  const Wide second = load_quads(rows + 4, 2);  // x2 y2 x3 y3
  columns[0] = mixed<0, 2, 0, 2>(first, second);
  columns[1] = mixed<1, 3, 1, 3>(first, second);
}

inline void load_columns(const float* rows, Wide (&columns)[4]) noexcept {
  const Wide row[] = {load_quads(rows, 4), load_quads(rows + 4, 4), load_quads(rows + 8, 4),
                      load_quads(rows + 12, 4)};
  const Wide xy_01 = mixed<0, 1, 0, 1>(row[0], row[1]);
  const Wide zw_01 = mixed<2, 3, 2, 3>(row[0], row[1]);
  const Wide xy_23 = mixed<0, 1, 0, 1>(row[2], row[3]);
  const Wide zw_23 = mixed<2, 3, 2, 3>(row[2], row[3]);
  columns[0] = mixed<0, 2, 0, 2>(xy_01, xy_23);
  columns[1] = mixed<1, 3, 1, 3>(xy_01, xy_23);
  columns[2] = mixed<0, 2, 0, 2>(zw_01, zw_23);
  columns[3] = mixed<1, 3, 1, 3>(zw_01, zw_23);
}

/// The floats stay in the order of memory, so results need no shuffling on the way out.
struct Triples {
  Wide first;   ///< x0 y0 z0 x1
  Wide second;  ///< y1 z1 x2 y2
  Wide third;   ///< z2 x3 y3 z3

  static Triples splat(float x, float y, float z) noexcept {
    return {repeated_quad(x, y, z, x), repeated_quad(y, z, x, y), repeated_quad(z, x, y, z)};
  }
  static Triples load(const float* from) noexcept {
    return {load_quads(from, 3), load_quads(from + 4, 3), load_quads(from + 8, 3)};
  }
  void store(float* to) const noexcept {
    store_quads(first, to, 3);
    store_quads(second, to + 4, 3);
    store_quads(third, to + 8, 3);
  }
};

template <int Axis>
Triples spread(const Triples& points) noexcept {
  const auto& [a, b, c] = points;
  const Wide ab = mixed<1, 2, 0, 1>(a, b);  // y0 z0 y1 z1
  const Wide bc = mixed<2, 3, 1, 2>(b, c);  // x2 y2 x3 y3
  if constexpr (Axis == 0) {
    return {shuffled<0, 0, 0, 3>(a), mixed<3, 3, 2, 2>(a, b), shuffled<0, 2, 2, 2>(bc)};
  } else if constexpr (Axis == 1) {
    return {shuffled<0, 0, 0, 2>(ab), shuffled<0, 0, 3, 3>(b), shuffled<1, 3, 3, 3>(bc)};
  } else {
    return {shuffled<1, 1, 1, 3>(ab), mixed<1, 1, 0, 0>(b, c), shuffled<0, 3, 3, 3>(c)};
  }
}

}  // namespace PLAYMATH_DETAIL_SIMD
}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif
#endif  // PLAYMATH_CORE_DETAIL_SIMD_TRANSPOSE_HPP
