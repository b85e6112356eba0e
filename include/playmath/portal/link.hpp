#ifndef PLAYMATH_PORTAL_LINK_HPP
#define PLAYMATH_PORTAL_LINK_HPP

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "../core/result.hpp"
#include "../core/span.hpp"
#include "detail/opening.hpp"
#include "detail/point_batch.hpp"
#include "detail/pose_map.hpp"
#include "detail/validation.hpp"
#include "portal.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

template <class T>
class BasicLink;

namespace detail {
template <class T>
BasicLink<T> link_of(const Opening<T>& entry, const Opening<T>& exit) noexcept;
template <class T>
BasicLink<T> reflection_in(const Opening<T>& mirror) noexcept;
}  // namespace detail

/// The map from the space about an entry to the space about its exit: exit * half turn about up *
/// inverse(entry), scaled by exit.scale / entry.scale. The default changes nothing. NaN passes through.
/// A link that comes from a mirror also reflects; one from `between` never does.
template <class T>
class BasicLink {
 public:
  /// Fails on a NaN or an infinity, a zero orientation, or a half size or scale outside `min_size` to
  /// `max_size`. The error's index is 0 for the entry and 1 for the exit.
  static Result<BasicLink> between(const BasicPortal<T>& entry, const BasicPortal<T>& exit) noexcept {
    if (const Result<void> valid = detail::validate(entry, 0); !valid) return valid.error();
    if (const Result<void> valid = detail::validate(exit, 1); !valid) return valid.error();
    return detail::link_of(detail::opening_of(entry), detail::opening_of(exit));
  }

  /// The pose on the other side, with a unit orientation. Equals `sync_camera`, with no trigonometry.
  /// No rotation is a reflection, so a mirrored link carries the pose's own Y and Z, and reverses its X.
  [[nodiscard]] PLAYMATH_DETAIL_ALWAYS_INLINE BasicPose<T> pose(const BasicPose<T>& pose) const noexcept {
    return detail::map_pose(map_, rotation_, pose);
  }

  /// The position on the other side.
  [[nodiscard]] glm::vec<3, T> point(glm::vec<3, T> point) const noexcept {
    return detail::map_point(map_, point);
  }

  /// `point` for many, on vector instructions. `out` may be `points` itself. Fails if
  /// it is shorter, or overlaps `points` in any other way.
  PLAYMATH_DETAIL_ALWAYS_INLINE Result<void> points(Span<const glm::vec<3, T>> points,
                                                    Span<glm::vec<3, T>> out) const noexcept {
    if (out.size() < points.size()) return Error{ErrorCode::size_mismatch, "out is shorter than points"};
    const auto source = reinterpret_cast<std::uintptr_t>(points.data());
    const auto target = reinterpret_cast<std::uintptr_t>(out.data());
    const std::uintptr_t apart = source < target ? target - source : source - target;
    if (apart != 0 && apart < points.size() * sizeof(glm::vec<3, T>)) {
      return Error{ErrorCode::out_of_range,
                   "out partly overlaps points; give the same buffer or a separate one"};
    }
    detail::map_points(map_, points.data(), out.data(), points.size());
    return {};
  }

  /// Turned, and as long as before: for directions and normals.
  [[nodiscard]] glm::vec<3, T> direction(glm::vec<3, T> direction) const noexcept {
    return (map_.linear * direction) / scale();
  }

  /// Turned and scaled: for velocities, accelerations and offsets. `travel` adds the portals' own motion.
  [[nodiscard]] glm::vec<3, T> velocity(glm::vec<3, T> velocity) const noexcept {
    return map_.linear * velocity;
  }

  /// Turned, and as fast as before. Through a mirror, it is the spin of the mirror image.
  [[nodiscard]] glm::vec<3, T> angular_velocity(glm::vec<3, T> angular_velocity) const noexcept {
    return (map_.linear * angular_velocity) / scale_;
  }

  /// The way back, from the exit to the entry.
  [[nodiscard]] BasicLink inverse() const noexcept {
    return BasicLink(map_.to, map_.from, detail::reversed(rotation_), 1 / scale_);
  }

  /// This link followed by `next`.
  [[nodiscard]] BasicLink then(const BasicLink& next) const noexcept {
    return BasicLink(map_.from, next.point(map_.to), detail::unit(detail::product(next.rotation_, rotation_)),
                     scale_ * next.scale_);
  }

  /// The map as one matrix, for column vectors. Far from the origin it is less precise than `point`.
  [[nodiscard]] glm::mat<4, 4, T> matrix() const noexcept {
    glm::mat<4, 4, T> matrix(map_.linear);
    const glm::dvec3 shift = glm::dvec3(map_.to) - glm::dmat3(map_.linear) * glm::dvec3(map_.from);
    matrix[3] = glm::vec<4, T>(glm::vec<3, T>(shift), 1);
    return matrix;
  }

  /// What lengths are multiplied by.
  [[nodiscard]] T scale() const noexcept { return std::abs(scale_); }

  /// Whether it holds an odd number of mirrors, and so swaps left and right.
  [[nodiscard]] bool is_mirrored() const noexcept { return scale_ < 0; }

  BasicLink() noexcept = default;

 private:
  friend BasicLink detail::link_of<T>(const detail::Opening<T>&, const detail::Opening<T>&) noexcept;
  friend BasicLink detail::reflection_in<T>(const detail::Opening<T>&) noexcept;

  BasicLink(const glm::vec<3, T>& from, const glm::vec<3, T>& to, const glm::qua<T>& rotation,
            T scale) noexcept
      : map_{detail::axes_of(rotation) * scale, from, to, scale < 0 ? -1 : detail::least_unit_square<T>},
        rotation_(rotation),
        scale_(scale) {}

  detail::PointMap<T> map_;
  glm::qua<T> rotation_ = detail::identity_quat<T>();
  T scale_ = 1;  ///< Negative if mirrored: a reflection is a half turn about its normal, scaled by -1.
};
/// BasicLink in float.
using Link = BasicLink<float>;

template <class T>
BasicLink<T> detail::link_of(const Opening<T>& entry, const Opening<T>& exit) noexcept {
  const glm::qua<T> rotation = unit(product(turned_about(exit.rotation), reversed(entry.rotation)));
  return BasicLink<T>(entry.center, exit.center, rotation, exit.scale / entry.scale);
}

template <class T>
BasicLink<T> detail::reflection_in(const Opening<T>& mirror) noexcept {
  const glm::qua<T> half_turn = unit(quat_wxyz(T(0), mirror.front.x, mirror.front.y, mirror.front.z));
  return BasicLink<T>(mirror.center, mirror.center, half_turn, -1);
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_LINK_HPP
