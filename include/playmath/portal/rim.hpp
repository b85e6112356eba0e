#ifndef PLAYMATH_PORTAL_RIM_HPP
#define PLAYMATH_PORTAL_RIM_HPP

#include <cmath>
#include <cstddef>

#include "../core/result.hpp"
#include "../core/span.hpp"
#include "detail/opening.hpp"
#include "detail/validation.hpp"
#include "portal.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// A box that reaches `half_size` along each axis of its pose.
template <class T>
struct BasicRimBox {
  BasicPose<T> pose{};                ///< Of its center, in the world.
  glm::vec<3, T> half_size{0, 0, 0};  ///< In world lengths; its Z is half the depth.
};
/// BasicRimBox in float.
using RimBox = BasicRimBox<float>;

/// The most boxes that a rim is made of.
inline constexpr std::size_t max_rim_boxes = 64;

/// Fills `out` with static colliders that ring the opening, and returns their number. An engine finds no
/// contact at the edge of a hole that its wall does not have; these give it that edge. They lie flush under
/// the plane, `depth` thick, and reach `width` out from the rim, in world units. A rectangle takes 4. An
/// ellipse takes the greatest multiple of 4 that fits, up to `max_rim_boxes`; each touches it, and n of them
/// leave a gap of up to 1 / cos(pi / n) - 1 of its reach. Fails on a portal that Link::between would refuse,
/// a width or depth outside `min_size` to `max_size`, or room for fewer than 4.
template <class T = float>
Result<std::size_t> rim_boxes(const BasicPortal<T>& portal, detail::Same<T> width, detail::Same<T> depth,
                              Span<BasicRimBox<detail::Same<T>>> out) noexcept {
  if (const Result<void> valid = detail::validate(portal); !valid) return valid.error();
  if (!detail::is_finite(width) || !detail::is_finite(depth)) {
    return Error{ErrorCode::not_finite, "the rim's width or depth is a NaN or an infinity"};
  }
  if (!detail::is_size(width) || !detail::is_size(depth)) {
    return Error{ErrorCode::out_of_range, "the rim's width and depth must be positive, from 1e-15 to 1e15"};
  }
  if (out.size() < 4) return Error{ErrorCode::size_mismatch, "out needs room for 4 boxes at least"};

  // A rectangle is the polygon of 4 sides about its ellipse, so one construction serves both shapes.
  const detail::Opening<T> opening = detail::opening_of(portal);
  const std::size_t count =
      portal.shape == Shape::rectangle ? 4 : (std::min)(out.size(), max_rim_boxes) / 4 * 4;
  const double step = 2 * detail::pi<double> / static_cast<double>(count);
  const glm::dvec2 reach(opening.reach);
  const auto normal_at = [&](double angle) {
    return glm::normalize(glm::dvec2(std::cos(angle) * reach.y, std::sin(angle) * reach.x));
  };
  for (std::size_t index = 0; index < count; ++index) {
    const double angle = step * static_cast<double>(index);
    const glm::dvec2 touch = glm::dvec2(std::cos(angle), std::sin(angle)) * reach;
    const glm::dvec2 outward = normal_at(angle), along(-outward.y, outward.x);
    const double half_side =
        std::tan(step / 2) * std::hypot(std::sin(angle) * reach.x, std::cos(angle) * reach.y);
    // Each end runs on until it meets its neighbour at the outer edge, as in a mitre joint.
    const auto mitre = [&](const glm::dvec2& neighbour) {
      return width * glm::distance(outward, neighbour) / glm::length(outward + neighbour);
    };
    const double before = mitre(normal_at(angle - step)), after = mitre(normal_at(angle + step));
    const glm::vec<2, T> center(touch + outward * (width / 2.0) + along * ((after - before) / 2));
    const glm::vec<3, T> turn(0, 0, std::atan2(outward.y, outward.x));
    out[index] = {
        {opening.center + (opening.right * center.x + opening.up * center.y - opening.front * (depth / 2)),
         detail::product(opening.rotation, detail::rotation_by(turn))},
        glm::vec<3, T>(width / 2, half_side + (before + after) / 2, depth / 2)};
  }
  return count;
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_RIM_HPP
