#ifndef PLAYMATH_DICE_DETAIL_SOLID_HPP
#define PLAYMATH_DICE_DETAIL_SOLID_HPP

#include <cstddef>
#include <cstdint>
#include <glm/ext/vector_double3.hpp>
#include <glm/ext/vector_float3.hpp>
#include <glm/geometric.hpp>

#include "../../core/allocator.hpp"
#include "../../core/span.hpp"
#include "../../core/version.hpp"
#include "../face.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

using playmath::detail::Vector;

/// One side of a solid, with a value or without.
struct Plane {
  glm::dvec3 normal{};  ///< Unit and outward.
  double distance = 1;  ///< From the solid's center.
  int value = unlabelled;
};

/// The directions that stand for a face while reading, in the die's frame.
struct Aim {
  glm::dvec3 shown{};  ///< Where up points when this face is shown best.
  /// `shown` times this is where up points while the die lies on this face: 1 or -1. It is 0 when lying on it
  /// shows nothing.
  double rest_sign = 1;
};

/// All that is known about a die's shape.
struct Solid {
  ReadFrom read_from = ReadFrom::top;
  Handedness handedness = Handedness::right;  ///< That of a built-in die; it matters only to drawing.
  Vector<Face> faces;
  Vector<Aim> aims;      ///< One for each face.
  Vector<Plane> planes;  ///< One for each face, then the largest bevels and rims.
  glm::dvec3 center{};
  double radius = 1;  ///< From the center to the farthest vertex.

  Vector<glm::vec3> vertices;
  Vector<std::uint32_t> indices;
  Vector<int> triangle_faces;

  /// Faces are added before any other plane.
  void add_face(const Plane& plane) {
    const bool from_top = read_from == ReadFrom::top;
    faces.push_back({glm::vec3(plane.normal), plane.value});
    aims.push_back({from_top ? plane.normal : -plane.normal, from_top ? -1.0 : 1.0});
    planes.push_back(plane);
  }
};

/// The labelled plane whose normal is nearest to a unit direction. Bevels count, as warping can shrink one of
/// several like faces into a bevel.
inline const Plane& nearest_labelled_plane(const Solid& solid, const glm::dvec3& direction) noexcept {
  const Plane* nearest = &solid.planes.front();
  double nearest_cosine = -2;
  for (const Plane& plane : solid.planes) {
    const double cosine = glm::dot(plane.normal, direction);
    if (cosine <= nearest_cosine || plane.value == unlabelled) continue;
    nearest = &plane;
    nearest_cosine = cosine;
  }
  return *nearest;
}

/// Whether these planes enclose a roughly regular tetrahedron, which always has a corner up and never a face.
inline bool is_tetrahedron(Span<const Plane> planes) noexcept {
  if (planes.size() != 4) return false;
  for (std::size_t a = 0; a < 4; ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      const double cosine = glm::dot(planes[a].normal, planes[b].normal);  // -1/3 on a regular one
      if (cosine < -0.7 || cosine > -0.05) return false;
    }
  }
  return true;
}

/// The solid has vertices, and `up` is in its frame.
inline glm::dvec3 lowest_vertex(const Solid& solid, const glm::dvec3& up) noexcept {
  glm::dvec3 lowest(solid.vertices.front());
  for (const glm::vec3& vertex : solid.vertices) {
    if (glm::dot(glm::dvec3(vertex) - lowest, up) < 0) lowest = glm::dvec3(vertex);
  }
  return lowest;
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_SOLID_HPP
