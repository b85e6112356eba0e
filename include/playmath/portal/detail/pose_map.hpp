#ifndef PLAYMATH_PORTAL_DETAIL_POSE_MAP_HPP
#define PLAYMATH_PORTAL_DETAIL_POSE_MAP_HPP

#include <cstddef>

#include "../portal.hpp"
#include "point_map.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

/// Whether the map can turn a quaternion of this squared length as it is.
template <class T>
bool is_ready(const PointMap<T>& map, T squared_length) noexcept {
  return bits_of(squared_length) - bits_of(map.least_ready_square) <=
         bits_of(greatest_unit_square<T>) - bits_of(least_unit_square<T>);
}

/// The rare cases, kept out of line. A mirrored link reverses all three axes and then the pose's own X again,
/// which is a half turn about that X.
template <class T>
PLAYMATH_DETAIL_NEVER_INLINE glm::qua<T> ready_to_turn(const PointMap<T>& map,
                                                       const glm::qua<T>& q) noexcept {
  return unit(map.least_ready_square < 0 ? quat_wxyz(-q.x, q.w, q.z, -q.y) : q);
}

inline namespace PLAYMATH_DETAIL_SIMD {

inline constexpr bool w_comes_first = offsetof(glm::quat, w) == 0;

inline Quad load_xyzw(const glm::quat& q) noexcept {
  return w_comes_first ? shuffled<1, 2, 3, 0>(Quad::load(&q)) : Quad::load(&q);
}

/// `product`, on lanes that hold x, y, z and w. The terms are grouped so that one sign needs changing.
inline Quad quaternion_product(Quad a, Quad b) noexcept {
  const Quad plus_but_for_w = multiply_add(shuffled<0, 1, 2, 0>(a), shuffled<3, 3, 3, 0>(b),
                                           shuffled<1, 2, 0, 1>(a) * shuffled<2, 0, 1, 1>(b));
  return (spread<3>(a) * b - shuffled<2, 0, 1, 2>(a) * shuffled<1, 2, 0, 2>(b)) + negated<3>(plus_but_for_w);
}

PLAYMATH_DETAIL_ALWAYS_INLINE Pose map_pose_in_lanes(const PointMap<float>& map, const glm::quat& rotation,
                                                     const Pose& pose) noexcept {
  Quad own = load_xyzw(pose.orientation);
  const Quad squares = own * own;
  const Quad pairs = squares + shuffled<2, 3, 0, 1>(squares);
  if (!is_ready(map, (pairs + spread<1>(pairs)).first())) {
    own = load_xyzw(ready_to_turn(map, pose.orientation));
  }
  const Quad turned = quaternion_product(load_xyzw(rotation), own);

  // Each load takes one float past its vector, still inside `pose` or `map`, for a lane that is thrown away.
  const Quad offset = Quad::load(&pose) - Quad::load(&map.from);
  Quad moved = Quad::load(&map.linear[0]) * spread<0>(offset);
  moved = multiply_add(Quad::load(&map.linear[1]), spread<1>(offset), moved);
  moved = multiply_add(Quad::load(&map.linear[2]), spread<2>(offset), moved);

  // Two overlapping stores straight into a Pose would stall the caller's copy of it.
  float position[4];
  (moved + Quad::load(&map.to)).store(position);
  glm::quat orientation;
  (w_comes_first ? shuffled<3, 0, 1, 2>(turned) : turned).store(&orientation);
  return {{position[0], position[1], position[2]}, orientation};
}

template <class T>
PLAYMATH_DETAIL_ALWAYS_INLINE BasicPose<T> map_pose(const PointMap<T>& map, const glm::qua<T>& rotation,
                                                    const BasicPose<T>& pose) noexcept {
  if constexpr (is_vectorized<T>) {
    return map_pose_in_lanes(map, rotation, pose);
  } else {
    const bool ready = is_ready(map, squared_length(pose.orientation));
    return {map_point(map, pose.position),
            product(rotation, ready ? pose.orientation : ready_to_turn(map, pose.orientation))};
  }
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_POSE_MAP_HPP
