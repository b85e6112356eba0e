#ifndef PLAYMATH_DICE_DETAIL_SYMMETRY_HPP
#define PLAYMATH_DICE_DETAIL_SYMMETRY_HPP

#include <cmath>
#include <cstddef>
#include <glm/common.hpp>
#include <optional>

#include "../../core/detail/quaternion.hpp"
#include "../../core/version.hpp"
#include "face_fit.hpp"
#include "solid.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

// The rotations that carry a solid onto itself, as nearly as a warped collider allows. Such a rotation is
// fixed by where it takes two planes, so trying every place for those two finds them all. Each try is only a
// first guess, since it piles the warp of those two planes onto the others: face_fit.hpp judges it.

inline constexpr double symmetry_distance = 0.02;  // radii between a face's distance and its match's
inline constexpr double symmetry_outline = 0.04;   // radii between the solid's extent and the turned solid's

inline glm::dvec3 perpendicular_to(const glm::dvec3& unit) noexcept {
  return glm::normalize(glm::cross(unit, std::abs(unit.x) < 0.5 ? glm::dvec3(1, 0, 0) : glm::dvec3(0, 1, 0)));
}

inline glm::dquat rotation_about(const glm::dvec3& axis, double angle) noexcept {
  const glm::dvec3 vector = axis * std::sin(angle / 2);
  return playmath::detail::quat_wxyz(std::cos(angle / 2), vector.x, vector.y, vector.z);
}

/// The shortest rotation from one unit vector to another.
inline glm::dquat rotation_between(const glm::dvec3& from, const glm::dvec3& to) noexcept {
  const glm::dvec3 across = glm::cross(from, to);
  const double sine = glm::length(across);
  return rotation_about(sine > 1e-8 ? across / sine : perpendicular_to(from),
                        std::atan2(sine, glm::dot(from, to)));
}

/// The turn about an axis that takes some vectors closest to their targets, by least squares.
class TwistFit {
 public:
  explicit TwistFit(const glm::dvec3& axis) noexcept : axis_(axis) {}

  void add(const glm::dvec3& from, const glm::dvec3& to) noexcept {
    sine_ += glm::dot(glm::cross(from, to), axis_);
    cosine_ += glm::dot(from, to) - glm::dot(from, axis_) * glm::dot(to, axis_);
  }

  glm::dquat rotation() const noexcept {
    const bool constrained = std::abs(sine_) + std::abs(cosine_) > symmetry_angle * symmetry_angle;
    return rotation_about(axis_, constrained ? std::atan2(sine_, cosine_) : 0);
  }

 private:
  glm::dvec3 axis_;
  double sine_ = 0;
  double cosine_ = 0;
};

/// The plane that best fixes a turn about a face's normal: a face if one will do, as bevels are less exact.
inline const Plane* reference_plane(const Solid& solid, std::size_t face) noexcept {
  const Plane* reference = nullptr;
  double least_cosine = 0.99;
  for (std::size_t i = 0; i < solid.planes.size(); ++i) {
    if (reference != nullptr && i >= solid.faces.size()) break;
    const double cosine = std::abs(glm::dot(solid.planes[i].normal, solid.planes[face].normal));
    if (cosine >= least_cosine) continue;
    least_cosine = cosine;
    reference = &solid.planes[i];
  }
  return reference;
}

/// Calls visit(rotation), until it returns true, with each rotation that takes face `from` exactly onto face
/// `to` and a second plane to within `slack` radians of a plane. Returns whether it did.
template <class Visit>
bool any_alignment(const Solid& solid, std::size_t from, std::size_t to, double slack,
                   Visit&& visit) noexcept {
  const glm::dvec3 axis = solid.planes[to].normal;
  const glm::dquat swing = rotation_between(solid.planes[from].normal, axis);
  const Plane* reference = reference_plane(solid, from);
  if (reference == nullptr) return visit(swing);
  const glm::dvec3 swung = swing * reference->normal;
  for (const Plane& target : solid.planes) {
    if (std::abs(glm::dot(target.normal - swung, axis)) > slack) continue;
    TwistFit twist(axis);
    twist.add(swung, target.normal);
    if (visit(twist.rotation() * swing)) return true;
  }
  return false;
}

/// Whether the solid reaches as far along each plane's normal after the rotation as before. This is what
/// tells the ways to flip a coin apart.
inline bool keeps_outline(const Solid& solid, const glm::dquat& rotation) noexcept {
  for (const Plane& plane : solid.planes) {
    const glm::dvec3 turned = rotation * plane.normal;
    double before = 0;
    double after = 0;
    for (const glm::vec3& vertex : solid.vertices) {
      const glm::dvec3 offset = glm::dvec3(vertex) - solid.center;
      before = (glm::max)(before, glm::dot(offset, plane.normal));
      after = (glm::max)(after, glm::dot(offset, turned));
    }
    if (std::abs(after - before) > symmetry_outline * solid.radius) return false;
  }
  return true;
}

/// The symmetry that an alignment of face `from` onto face `to` is close to, if any. It still takes that face
/// exactly onto the other, and is turned about it to fit the rest best.
inline std::optional<glm::dquat> nearest_symmetry(const Solid& solid, const glm::dquat& alignment,
                                                  std::size_t from, std::size_t to,
                                                  double allowance) noexcept {
  FaceFit fit(solid, alignment, from, to, allowance);
  if (!fit.bring_within_allowance()) return {};
  TwistFit twist(solid.planes[to].normal);
  for (std::size_t face = 0; face < solid.faces.size(); ++face) {
    const Plane& plane = solid.planes[face];
    if (std::abs(fit.match(face).distance - plane.distance) > symmetry_distance * solid.radius) return {};
    twist.add(alignment * plane.normal, fit.match(face).normal);
  }
  const glm::dquat pinned = twist.rotation() * alignment;
  if (keeps_outline(solid, pinned)) return pinned;
  fit.spread_error();
  if (keeps_outline(solid, fit.rotation())) return pinned;
  return {};
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_SYMMETRY_HPP
