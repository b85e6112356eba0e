#ifndef PLAYMATH_PORTAL_DETAIL_POSE_MAP_HPP
#define PLAYMATH_PORTAL_DETAIL_POSE_MAP_HPP

#include <cstddef>

#include "../portal.hpp"
#include "point_map.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

/// A quaternion this near to unit length is taken as it is.
template <class T>
bool is_nearly_one(T squared_length) noexcept {
  return is_between(squared_length, 1 - 8 * epsilon<T>, 1 + 8 * epsilon<T>);
}

/// The rare cases, kept out of line. A mirrored link reverses all three axes and then the pose's own X again,
/// which is a half turn about that X.
template <class T>
PLAYMATH_DETAIL_NEVER_INLINE glm::qua<T> ready_to_turn(const glm::qua<T>& q, T mirror_bias) noexcept {
  return unit(mirror_bias > 0 ? quat_wxyz(-q.x, q.w, q.z, -q.y) : q);
}

inline namespace PLAYMATH_DETAIL_SIMD {

inline constexpr bool w_comes_first = offsetof(glm::quat, w) == 0;

inline Quad load_xyzw(const glm::quat& q) noexcept {
  return w_comes_first ? shuffled<1, 2, 3, 0>(Quad::load(&q)) : Quad::load(&q);
}

/// `product`, on lanes that hold x, y, z and w.
inline Quad quaternion_product(Quad a, Quad b) noexcept {
  const Quad by_w = a * spread<3>(b);
  const Quad by_z = negated<1, 3>(shuffled<1, 0, 3, 2>(a)) * spread<2>(b);
  return multiply_add(negated<2, 3>(shuffled<3, 2, 1, 0>(a)), spread<0>(b), by_w) +
         multiply_add(negated<0, 3>(shuffled<2, 3, 0, 1>(a)), spread<1>(b), by_z);
}

PLAYMATH_DETAIL_ALWAYS_INLINE Pose map_pose_in_lanes(const PointMap<float>& map, const glm::quat& rotation,
                                                     const Pose& pose) noexcept {
  Quad own = load_xyzw(pose.orientation);
  const Quad squares = own * own;
  const Quad pairs = squares + shuffled<2, 3, 0, 1>(squares);
  if (!is_nearly_one((pairs + spread<1>(pairs)).first() + map.mirror_bias)) {
    own = load_xyzw(ready_to_turn(pose.orientation, map.mirror_bias));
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
    const bool is_ready = is_nearly_one(squared_length(pose.orientation) + map.mirror_bias);
    return {
        map_point(map, pose.position),
        product(rotation, is_ready ? pose.orientation : ready_to_turn(pose.orientation, map.mirror_bias))};
  }
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_POSE_MAP_HPP
