#ifndef PLAYMATH_PORTAL_DETAIL_CLIP_SPACE_HPP
#define PLAYMATH_PORTAL_DETAIL_CLIP_SPACE_HPP

#include <cmath>
#include <cstdint>
#include <glm/matrix.hpp>
#include <limits>

#include "../../core/detail/inlining.hpp"
#include "numbers.hpp"
#include "point_map.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

// The oblique near plane is scaled by its greatest value at a corner of the far plane, which is found in clip
// space. There a plane is transpose(inverse(projection)) * plane.

/// What the oblique near plane needs to know of a plane in clip space. A NaN or an infinity anywhere in the
/// input leaves one of the two zero or not finite.
template <class T>
struct ClipSlopes {
  T over_far_corner;  ///< 1 over the plane's value at the corner of the far plane where that is greatest.
  T along_depth;      ///< Its z.
};

template <class T>
ClipSlopes<T> slopes_of(const glm::vec<4, T>& clip, T far_depth) noexcept {
  return {1 / ((std::abs(clip.x) + std::abs(clip.y)) + (far_depth * clip.z + clip.w)), clip.z};
}

template <class T>
PLAYMATH_DETAIL_NEVER_INLINE ClipSlopes<T> slopes_by_inverse(const glm::mat<4, 4, T>& projection,
                                                             glm::vec<4, T> plane, T far_depth) noexcept {
  return slopes_of(plane * glm::inverse(projection), far_depth);
}

/// Unless a projection is turned or oblique already, its first two columns hold one finite number each, and
/// what is left to solve is 2 by 2.
template <class T>
PLAYMATH_DETAIL_ALWAYS_INLINE ClipSlopes<T> any_slopes(const glm::mat<4, 4, T>& p,
                                                       const glm::vec<4, T>& plane, T far_depth) noexcept {
  const auto others = bits_of(p[0].y) | bits_of(p[0].z) | bits_of(p[0].w) | bits_of(p[1].x) |
                      bits_of(p[1].z) | bits_of(p[1].w);
  if ((others << 1U) != 0 || !is_finite(p[0].x + p[1].y)) return slopes_by_inverse(p, plane, far_depth);
  const T x = plane.x / p[0].x;
  const T y = plane.y / p[1].y;
  const T along = 1 / (p[2].z * p[3].w - p[2].w * p[3].z);
  const T rest_z = plane.z - (p[2].x * x + p[2].y * y);
  const T rest_w = plane.w - (p[3].x * x + p[3].y * y);
  return slopes_of<T>(
      {x, y, (rest_z * p[3].w - rest_w * p[2].w) * along, (rest_w * p[2].z - rest_z * p[3].z) * along},
      far_depth);
}

inline namespace PLAYMATH_DETAIL_SIMD {

using playmath::detail::bit_cast;
using playmath::detail::IntQuad;

/// Keeps the rarer projections out of the caller's code.
PLAYMATH_DETAIL_NEVER_INLINE inline ClipSlopes<float> rare_slopes(const glm::mat4& p, Quad plane,
                                                                  float far_depth) noexcept {
  glm::vec4 stored;
  plane.store(&stored);
  return any_slopes(p, stored, far_depth);
}

/// A perspective projection has the columns a, b, c and d below. The plane in clip space is then
/// (x, y, z) = (plane.x / a.x, plane.y / b.y, plane.w / d.z) and w = (plane.z - c.xyz . (x, y, z)) / c.w.
///
///     a.x  0    c.x  0
///     0    b.y  c.y  0
///     0    0    c.z  d.z
///     0    0    c.w  0
PLAYMATH_DETAIL_ALWAYS_INLINE ClipSlopes<float> slopes_in_lanes(const glm::mat4& p, Quad plane,
                                                                float far_depth) noexcept {
  constexpr float largest = (std::numeric_limits<float>::max)();
  const Quad a = Quad::load(&p[0]), b = Quad::load(&p[1]), c = Quad::load(&p[2]), d = Quad::load(&p[3]);
  if (lane_flags(bits_less(Quad::of(largest, 0, 0, 0), magnitude(a)) |
                 bits_less(Quad::of(0, largest, 0, 0), magnitude(b)) |
                 bits_less(Quad::of(0, 0, largest, 0), magnitude(d))) != 0) {
    return rare_slopes(p, plane, far_depth);
  }
  const Quad pivots = mixed<0, 3, 0, 3>(interleaved<0>(a, b), interleaved<1>(d, c));
  const Quad given = shuffled<0, 1, 3, 2>(plane);
  const Quad solved = given / pivots;  // x, y, z and plane.z / c.w
  // The plane's value at the corner, times c.w, is `solved` . `weights`. The corner has the signs of x and y,
  // which are known before the division ends. The last weight is 2 c.w - c.w.
  const Quad signs = (given ^ pivots) & bit_cast<Quad>(IntQuad::of(INT32_MIN, INT32_MIN, 0, 0));
  // Quad::of(1, 1, far_depth, 2), on which LLVM 14's WebAssembly backend hangs.
  const Quad corner = multiply_add(Quad::of(0, 0, 1, 0), Quad::splat(far_depth), Quad::of(1, 1, 0, 2));
  const Quad weights = ((spread<3>(c) * corner) ^ signs) - c;
  const Quad terms = solved * weights;
  const Quad pairs = terms + shuffled<2, 3, 0, 1>(terms);
  return {(spread<3>(c) / (pairs + shuffled<1, 0, 3, 2>(pairs))).first(), spread<2>(solved).first()};
}

template <class T>
PLAYMATH_DETAIL_ALWAYS_INLINE ClipSlopes<T> clip_slopes(const glm::mat<4, 4, T>& p,
                                                        const glm::vec<4, T>& plane, T far_depth) noexcept {
  if constexpr (is_vectorized<T>) {
    return slopes_in_lanes(p, Quad::load(&plane), far_depth);
  } else {
    return any_slopes(p, plane, far_depth);
  }
}

/// `plane.w`. If g++ sees one member read alone, it copies the plane in pieces and stalls on loading it
/// whole.
template <class T>
PLAYMATH_DETAIL_ALWAYS_INLINE T value_at_origin(const glm::vec<4, T>& plane) noexcept {
  if constexpr (is_vectorized<T>) {
    return spread<3>(Quad::load(&plane)).first();
  } else {
    return plane.w;
  }
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_CLIP_SPACE_HPP
