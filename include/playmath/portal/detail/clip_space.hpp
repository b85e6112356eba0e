#ifndef PLAYMATH_PORTAL_DETAIL_CLIP_SPACE_HPP
#define PLAYMATH_PORTAL_DETAIL_CLIP_SPACE_HPP

#include <glm/matrix.hpp>

#include "../../core/detail/inlining.hpp"
#include "numbers.hpp"
#include "point_map.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

// A plane in clip space is transpose(inverse(projection)) * plane. Unless a projection is turned or oblique
// already, its first two columns hold one finite number each, and what is left to solve is 2 by 2.

/// What the oblique near plane needs to know of a plane in clip space.
template <class T>
struct ClipSlopes {
  T at_far_corner;  ///< The plane's value at the corner of the far plane where that is greatest.
  T along_depth;    ///< Its z.
};

template <class T>
ClipSlopes<T> slopes_of(const glm::vec<4, T>& clip, T far_depth) noexcept {
  return {(std::abs(clip.x) + std::abs(clip.y)) + (far_depth * clip.z + clip.w), clip.z};
}

template <class T>
PLAYMATH_DETAIL_NEVER_INLINE ClipSlopes<T> slopes_by_inverse(const glm::mat<4, 4, T>& projection,
                                                             const glm::vec<4, T>& plane,
                                                             T far_depth) noexcept {
  return slopes_of(plane * glm::inverse(projection), far_depth);
}

inline namespace PLAYMATH_DETAIL_SIMD {

/// The steps of `clip_slopes`, two to four at a time.
PLAYMATH_DETAIL_ALWAYS_INLINE ClipSlopes<float> clip_slopes_in_lanes(const glm::mat4& p,
                                                                     const glm::vec4& plane,
                                                                     float far_depth) noexcept {
  constexpr float largest = (std::numeric_limits<float>::max)();
  const Quad a = Quad::load(&p[0]), b = Quad::load(&p[1]), c = Quad::load(&p[2]), d = Quad::load(&p[3]);
  if (lane_flags(bits_less(Quad::of(largest, 0, 0, 0), magnitude(a)) |
                 bits_less(Quad::of(0, largest, 0, 0), magnitude(b))) != 0) {
    return slopes_by_inverse(p, plane, far_depth);
  }
  const Quad given = Quad::load(&plane);
  const Quad xxyy = shuffled<0, 0, 1, 1>(given) / mixed<0, 0, 1, 1>(a, b);
  const Quad known = interleaved<0>(c, d) * xxyy;
  const Quad rest = shuffled<2, 3, 2, 3>(given) - (known + shuffled<2, 3, 0, 1>(known));  // z, w, z, w
  const Quad block = interleaved<1>(c, d);  // c.z, d.z, c.w, d.w
  const Quad diagonals = block * shuffled<3, 2, 1, 0>(block);
  const Quad along = Quad::splat(1) / (spread<0>(diagonals) - spread<1>(diagonals));
  const Quad terms = rest * shuffled<3, 0, 1, 2>(block);
  const Quad zw = (terms - shuffled<3, 2, 1, 0>(terms)) * along;
  const Quad sizes = magnitude(xxyy);
  return {(sizes + spread<2>(sizes)).first() + (far_depth * zw.first() + spread<1>(zw).first()), zw.first()};
}

template <class T>
PLAYMATH_DETAIL_ALWAYS_INLINE ClipSlopes<T> clip_slopes(const glm::mat<4, 4, T>& p,
                                                        const glm::vec<4, T>& plane, T far_depth) noexcept {
  if constexpr (is_vectorized<T>) {
    return clip_slopes_in_lanes(p, plane, far_depth);
  } else {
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
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_CLIP_SPACE_HPP
