#ifndef PLAYMATH_DICE_DETAIL_FACE_FIT_HPP
#define PLAYMATH_DICE_DETAIL_FACE_FIT_HPP

#include <cmath>
#include <cstddef>
#include <glm/common.hpp>
#include <glm/ext/matrix_double3x3.hpp>
#include <glm/matrix.hpp>

#include "../../core/assert.hpp"
#include "../../core/detail/quaternion.hpp"
#include "../../core/version.hpp"
#include "solid.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

inline constexpr double symmetry_angle = 0.07;  // radians between a turned normal and its match
/// The same for a die of normals alone. Typed or rounded, each of the two may be `symmetry_angle` off.
inline constexpr double rounded_symmetry_angle = 2 * symmetry_angle;
inline constexpr std::size_t most_fitted_faces = 256;

/// Looks, near a first guess, for a rotation that takes every face's normal to within an allowance of a
/// labelled plane's. Faces are paired with planes as in iterative closest point. The worst pair is then
/// brought closer by Lawson's algorithm: least squares, with each weight multiplied by its pair's last error.
class FaceFit {
 public:
  /// Face `from` stays paired with face `to`. The allowance is in radians.
  FaceFit(const Solid& solid, const glm::dquat& guess, std::size_t from, std::size_t to,
          double allowance) noexcept
      : solid_(solid),
        count_(solid.faces.size()),
        from_(from),
        to_(to),
        allowance_(allowance),
        rotation_(guess) {
    PLAYMATH_ASSERT(count_ <= most_fitted_faces);
  }

  /// Whether there is such a rotation. Call it before the other members.
  bool bring_within_allowance() noexcept {
    constexpr int pairing_rounds = 3;
    constexpr int weighting_rounds = 200;
    for (int round = 0; round < pairing_rounds; ++round) {
      if (!pair_faces()) return false;
      if (errors().worst <= allowance_) return true;
      spread_error();
    }
    for (int round = 0; round < weighting_rounds; ++round) {
      const Errors now = errors();
      if (now.worst <= allowance_) return true;
      // No rotation's worst error is below the least weighted mean. The margin is for an unfinished step.
      if (now.weighted_mean > 1.01 * allowance_) return false;
      for (std::size_t face = 0; face < count_; ++face) weights_[face] *= error(face) / now.worst + 1e-3;
      take_step();
    }
    // The weights converge slowly only when the answer is very near the limit.
    return errors().worst <= 1.02 * allowance_;
  }

  /// Moves to the rotation that fits all the pairs best when they count alike.
  void spread_error() noexcept {
    for (std::size_t face = 0; face < count_; ++face) weights_[face] = 1;
    take_step();
  }

  const glm::dquat& rotation() const noexcept { return rotation_; }
  const Plane& match(std::size_t face) const noexcept { return *matches_[face]; }

 private:
  struct Errors {
    double worst = 0;
    double weighted_mean = 0;  ///< The root mean square.
  };

  /// Fails at the first face that is farther from every plane than a guess from two warped planes explains.
  bool pair_faces() noexcept {
    for (std::size_t face = 0; face < count_; ++face) {
      matches_[face] = face == from_ ? &solid_.planes[to_] : &nearest_labelled_plane(solid_, turned(face));
      weights_[face] = 1;
      if (error(face) > 4 * allowance_) return false;
    }
    return true;
  }

  glm::dvec3 turned(std::size_t face) const noexcept { return rotation_ * solid_.planes[face].normal; }
  double error(std::size_t face) const noexcept { return glm::distance(turned(face), match(face).normal); }

  Errors errors() const noexcept {
    double worst = 0;
    double squares = 0;
    double weight = 0;
    for (std::size_t face = 0; face < count_; ++face) {
      const double gap = error(face);
      worst = (glm::max)(worst, gap);
      squares += weights_[face] * gap * gap;
      weight += weights_[face];
    }
    return {worst, std::sqrt(squares / weight)};
  }

  /// One Gauss-Newton step of the weighted least squares, which leaves the weights summing to 1.
  void take_step() noexcept {
    double total = 0;
    for (std::size_t face = 0; face < count_; ++face) total += weights_[face];
    const glm::dvec3 axis = turned(from_);
    glm::dmat3 stiffness(1 + 1e-6);  // the excess keeps it invertible
    glm::dvec3 torque(0);
    bool all_parallel = true;
    for (std::size_t face = 0; face < count_; ++face) {
      const glm::dvec3 normal = turned(face);
      weights_[face] /= total;
      stiffness -= glm::outerProduct(normal, normal * weights_[face]);
      torque += glm::cross(normal, match(face).normal) * weights_[face];
      all_parallel = all_parallel && std::abs(glm::dot(normal, axis)) > 0.99;
    }
    // A coin's faces say nothing of the turn about its axis, so the guess's is kept.
    if (all_parallel) stiffness += glm::outerProduct(axis, axis);
    const glm::dvec3 half = glm::inverse(stiffness) * torque / 2.0;
    const double length = std::sqrt(1 + glm::dot(half, half));
    rotation_ = playmath::detail::quat_wxyz(1.0, half.x, half.y, half.z) / length * rotation_;
  }

  const Solid& solid_;
  std::size_t count_;
  std::size_t from_;
  std::size_t to_;
  double allowance_;
  glm::dquat rotation_;
  const Plane* matches_[most_fitted_faces];
  double weights_[most_fitted_faces];
};

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_FACE_FIT_HPP
