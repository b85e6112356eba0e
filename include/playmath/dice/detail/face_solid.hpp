#ifndef PLAYMATH_DICE_DETAIL_FACE_SOLID_HPP
#define PLAYMATH_DICE_DETAIL_FACE_SOLID_HPP

#include <cstddef>
#include <cstdint>
#include <glm/common.hpp>

#include "../../core/detail/bits.hpp"
#include "../../core/result.hpp"
#include "../../core/span.hpp"
#include "../../core/version.hpp"
#include "patches.hpp"
#include "solid.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

/// Whether lying on a face would turn none upward, as with the corners of a d4. A triangular prism, whose
/// upper faces are 60 degrees from up, still counts as lying on its faces.
inline bool normals_are_corners(const Solid& solid) noexcept {
  constexpr double least_upward = 0.45;
  if (solid.planes.size() > 4) return false;
  double most_upward = -1;
  for (const Plane& plane : solid.planes) {
    most_upward =
        (glm::max)(most_upward, glm::dot(nearest_labelled_plane(solid, -plane.normal).normal, -plane.normal));
  }
  return most_upward < least_upward;
}

/// Fills a solid that has only its `read_from`.
inline Result<void> fill_from_faces(Solid& solid, Span<const Face> faces) {
  constexpr double same_direction = 0.001;  // radians
  if (faces.size() < 2) return Error{ErrorCode::too_few, "a die needs at least two faces"};

  DirectionGrid seen(same_direction);
  for (std::uint32_t i = 0; i < faces.size(); ++i) {
    if (!playmath::detail::is_finite(faces[i].normal)) {
      return Error{ErrorCode::not_finite, "a face's normal is NaN or infinite", i};
    }
    const double length = glm::length(glm::dvec3(faces[i].normal));
    if (length == 0) return Error{ErrorCode::degenerate, "a face's normal is zero", i};
    if (faces[i].value == unlabelled) {
      return Error{ErrorCode::out_of_range, "a face is unlabelled; leave bevels and rims out of the list", i};
    }
    const glm::dvec3 normal = glm::dvec3(faces[i].normal) / length;
    const std::uint32_t twin = seen.find(normal, 0);
    if (twin == DirectionGrid::nothing) {
      seen.insert(normal, 0, i);
    } else if (faces[twin].value != faces[i].value) {
      return Error{ErrorCode::repeated, "two faces have the same normal and different values", i};
    }
    solid.add_face({normal, 1, faces[i].value});
  }
  if (normals_are_corners(solid)) {
    for (Aim& aim : solid.aims) aim.rest_sign = 1;
  }
  return {};
}

/// Gives each face a new value.
inline Result<void> renumber(Solid& solid, Span<const int> values) {
  if (values.size() != solid.faces.size()) {
    return Error{ErrorCode::size_mismatch, "values needs one value for each of the die's faces()"};
  }
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i] == unlabelled) return Error{ErrorCode::out_of_range, "a face cannot be unlabelled", i};
    solid.faces[i].value = solid.planes[i].value = values[i];
  }
  if (!solid.vertices.empty()) return {};
  // A list of faces may name a normal twice, and the two must still agree.
  Solid unused;
  return fill_from_faces(unused, solid.faces);
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_FACE_SOLID_HPP
