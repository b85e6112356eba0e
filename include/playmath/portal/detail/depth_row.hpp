#ifndef PLAYMATH_PORTAL_DETAIL_DEPTH_ROW_HPP
#define PLAYMATH_PORTAL_DETAIL_DEPTH_ROW_HPP

#include "../../core/detail/inlining.hpp"
#include "numbers.hpp"
#include "point_map.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

inline namespace PLAYMATH_DETAIL_SIMD {

/// The projection with row 2 replaced by `of_plane` * plane + `of_w` * row 3.
template <class T>
PLAYMATH_DETAIL_ALWAYS_INLINE glm::mat<4, 4, T> with_depth_row(const glm::mat<4, 4, T>& p,
                                                               const glm::vec<4, T>& plane, T of_plane,
                                                               T of_w) noexcept {
  if constexpr (is_vectorized<T>) {
    const Quad a = Quad::load(&p[0]), b = Quad::load(&p[1]), c = Quad::load(&p[2]), d = Quad::load(&p[3]);
    const Quad w = mixed<2, 3, 2, 3>(interleaved<1>(a, b), interleaved<1>(c, d));
    const Quad z = multiply_add(Quad::load(&plane), Quad::splat(of_plane), w * Quad::splat(of_w));
    const Quad first = interleaved<0>(z, w);  // z0 w0 z1 w1
    const Quad last = interleaved<1>(z, w);   // z2 w2 z3 w3
    glm::mat4 result;
    mixed<0, 1, 0, 1>(a, first).store(&result[0]);
    mixed<0, 1, 2, 3>(b, first).store(&result[1]);
    mixed<0, 1, 0, 1>(c, last).store(&result[2]);
    mixed<0, 1, 2, 3>(d, last).store(&result[3]);
    return result;
  } else {
    const auto column = [&](const glm::vec<4, T>& old, T part) {
      return glm::vec<4, T>(old.x, old.y, part * of_plane + old.w * of_w, old.w);
    };
    return glm::mat<4, 4, T>(column(p[0], plane.x), column(p[1], plane.y), column(p[2], plane.z),
                             column(p[3], plane.w));
  }
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_DEPTH_ROW_HPP
