#ifndef PLAYMATH_DICE_DETAIL_FACE_PLAN_HPP
#define PLAYMATH_DICE_DETAIL_FACE_PLAN_HPP

#include <cstddef>
#include <cstdint>
#include <glm/common.hpp>

#include "../../core/detail/bits.hpp"
#include "../../core/result.hpp"
#include "../../core/span.hpp"
#include "../../core/version.hpp"
#include "../draw_options.hpp"
#include "../reading.hpp"
#include "face_polygon.hpp"
#include "patches.hpp"
#include "solid.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

// Where the numbers go on the sharp die. Points are from the solid's center. A bevel shrinks a face about its
// middle, numbers and all, so one atlas fits every bevel.

inline constexpr Error no_mesh{ErrorCode::too_few, "the die has no mesh to draw: it was made by from_faces"};

/// One number, and the part of its face that belongs to it: all of it, or a third on a d4.
struct Print {
  int value = 0;
  glm::dvec3 center{};
  glm::dvec3 up{};
  glm::dvec3 right{};
  double room = 0;      ///< To the nearest edge of its part.
  double reach = 0;     ///< To the farthest corner of its part.
  glm::dvec3 corner{};  ///< On a d4, the direction of the corner that it stands at.
};

struct FacePlan {
  FacePolygon outline;
  glm::dvec3 middle{};
  double room = 0;
  Vector<Print> prints;
};

/// A plane's size after a bevel, as a share of its size before. `room` is from its middle to its edge.
inline double shrink_for(double bevel, double room) noexcept { return 1 - (glm::min)(bevel / room, 0.5); }

inline bool is_numbered_at_corners(const Solid& solid) noexcept {
  return solid.read_from == ReadFrom::bottom && is_tetrahedron({solid.planes.data(), solid.faces.size()});
}

inline Print print_on(const FacePolygon& part, int value) noexcept {
  Print print;
  print.value = value;
  print.center = middle_of(part);
  print.room = part.room_at(print.center);
  print.reach = part.reach_from(print.center);
  return print;
}

/// Each other face's value, at the corner opposite that face. A point belongs to the corner whose direction
/// it is nearest to.
inline Vector<Print> corner_prints(const Solid& solid, std::size_t face, const FacePolygon& outline) {
  Vector<Print> prints;
  for (std::size_t other = 0; other < 4; ++other) {
    if (other == face) continue;
    const glm::dvec3 corner = -solid.planes[other].normal;
    FacePolygon part = outline;
    for (std::size_t rival = 0; rival < 4; ++rival) {
      if (rival != face && rival != other) part = clipped(part, corner + solid.planes[rival].normal);
    }
    if (part.corners.size() < 3) continue;
    prints.push_back(print_on(part, solid.faces[other].value));
    prints.back().up = glm::normalize(outline.flattened(corner));
    prints.back().corner = corner;
  }
  return prints;
}

/// What each face must say for a player to see the reading: on a die that is read from the bottom, the value
/// of the face opposite, where there is one.
inline Vector<int> printed_values(const Solid& solid) {
  constexpr double straight_opposite = 0.1;  // radians
  Vector<int> values;
  for (const Face& face : solid.faces) values.push_back(face.value);
  if (solid.read_from == ReadFrom::top) return values;
  DirectionGrid faces(straight_opposite);
  for (std::uint32_t face = 0; face < values.size(); ++face) {
    const glm::dvec3& normal = solid.planes[face].normal;
    if (faces.find(normal, 0) == DirectionGrid::nothing) faces.insert(normal, 0, face);
  }
  for (std::size_t face = 0; face < values.size(); ++face) {
    const std::uint32_t opposite = faces.find(-solid.planes[face].normal, 0);
    if (opposite != DirectionGrid::nothing) values[face] = solid.faces[opposite].value;
  }
  return values;
}

/// One plan for each face of a solid that has a mesh.
inline Vector<FacePlan> plan_faces(const Solid& solid, Handedness handedness) {
  Vector<FacePlan> plans(solid.faces.size());
  for (std::size_t i = 0; i < solid.indices.size(); ++i) {
    const int face = solid.triangle_faces[i / 3];
    if (face == no_face) continue;
    plans[static_cast<std::size_t>(face)].outline.corners.push_back(
        glm::dvec3(solid.vertices[solid.indices[i]]) - solid.center);
  }
  const double hand = handedness == Handedness::right ? 1 : -1;
  // Mostly +Y, and off every mirror plane so that it breaks all ties. It mirrors as a built-in die does.
  const glm::dvec3 preferred = glm::normalize(glm::dvec3(0.05 * hand, 1, -0.43));
  const bool at_corners = is_numbered_at_corners(solid);
  const Vector<int> values = printed_values(solid);

  for (std::size_t face = 0; face < plans.size(); ++face) {
    FacePlan& plan = plans[face];
    plan.outline = hull_of(plan.outline.corners, solid.planes[face].normal);
    Print whole = print_on(plan.outline, values[face]);
    plan.middle = whole.center;
    plan.room = whole.room;
    if (at_corners) plan.prints = corner_prints(solid, face, plan.outline);
    if (plan.prints.empty()) {
      whole.up = upward_in(plan.outline, plan.middle, preferred);
      plan.prints.push_back(whole);
    }
    for (Print& print : plan.prints) print.right = glm::cross(print.up, plan.outline.normal) * hand;
  }
  return plans;
}

inline Vector<FacePlan> plan_faces(const Solid& solid, const DrawOptions& options) {
  return plan_faces(solid, options.handedness.value_or(solid.handedness));
}

inline Result<void> validate_bevel(Span<const FacePlan> plans, float bevel) noexcept {
  if (!playmath::detail::is_finite(bevel))
    return Error{ErrorCode::not_finite, "the bevel is NaN or infinite"};
  if (bevel < 0) return Error{ErrorCode::out_of_range, "the bevel is negative"};
  for (std::size_t face = 0; face < plans.size(); ++face) {
    if (double{bevel} > plans[face].room / 2 * (1 + 1e-6)) {
      return Error{ErrorCode::out_of_range,
                   "the bevel is over half the way from a face's edge to its middle; make it narrower", face};
    }
  }
  return {};
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_FACE_PLAN_HPP
