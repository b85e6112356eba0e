#ifndef PLAYMATH_DICE_FACE_LAYOUT_HPP
#define PLAYMATH_DICE_FACE_LAYOUT_HPP

#include <cstddef>
#include <glm/ext/vector_float3.hpp>
#include <vector>

#include "../core/result.hpp"
#include "../core/version.hpp"
#include "detail/face_plan.hpp"
#include "die.hpp"
#include "draw_options.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice {

/// Where a number goes, in the die's frame.
struct Label {
  int value = 0;       ///< The number to print. On a die that is read from the bottom, it is another face's.
  glm::vec3 center{};  ///< In the face's plane.
  glm::vec3 up{};      ///< Unit, from the foot of the number to its head.
  glm::vec3 right{};   ///< Unit, in the direction of reading.
  float radius = 0;    ///< The circle of this radius stays on the face, and overlaps no other label's.
};

/// The flat part of a face, and what is printed on it.
struct FaceLayout {
  std::vector<glm::vec3> outline;  ///< Convex, and wound like the die's triangles.
  std::vector<Label> labels;       ///< One; on a d4, three, at the corners.
};

/// One layout for each of `die.faces()`. Fails for a die from `from_faces`, and on a bevel that is negative,
/// not finite, or too wide for the face whose index the error gives.
inline Result<std::vector<FaceLayout>> face_layouts(const Die& die, const DrawOptions& options = {}) {
  const detail::Solid& solid = detail::solid_of(die);
  if (solid.vertices.empty()) return detail::no_mesh;
  const detail::Vector<detail::FacePlan> plans = detail::plan_faces(solid, options);
  if (const Result<void> valid = detail::validate_bevel(plans, options.bevel); !valid) return valid.error();
  std::vector<FaceLayout> layouts(plans.size());
  for (std::size_t face = 0; face < plans.size(); ++face) {
    const detail::FacePlan& plan = plans[face];
    const double shrink = detail::shrink_for(double{options.bevel}, plan.room);
    const auto place = [&](const glm::dvec3& point) {
      return glm::vec3(solid.center + glm::mix(plan.middle, point, shrink));
    };
    for (const glm::dvec3& corner : plan.outline.corners) layouts[face].outline.push_back(place(corner));
    layouts[face].labels = std::vector<Label>(plan.prints.size());
    for (std::size_t i = 0; i < plan.prints.size(); ++i) {
      const detail::Print& print = plan.prints[i];
      layouts[face].labels[i] = {print.value, place(print.center), glm::vec3(print.up),
                                 glm::vec3(print.right), static_cast<float>(print.room * shrink)};
    }
  }
  return layouts;
}

}  // namespace dice
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_FACE_LAYOUT_HPP
