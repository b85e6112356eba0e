#ifndef PLAYMATH_DICE_DETAIL_MESH_SOLID_HPP
#define PLAYMATH_DICE_DETAIL_MESH_SOLID_HPP

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/common.hpp>
#include <utility>

#include "../../core/detail/bits.hpp"
#include "../../core/result.hpp"
#include "../../core/span.hpp"
#include "../../core/version.hpp"
#include "../reading.hpp"
#include "patches.hpp"
#include "solid.hpp"
#include "sorted_order.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

// Everything here is in double, where the cube of any float length neither overflows nor vanishes.

inline constexpr Error too_many_triangles{ErrorCode::over_limit,
                                          "a die takes at most dice::max_triangles faces or triangles"};

struct MeshView {
  Span<const glm::vec3> vertices;
  Span<const std::uint32_t> indices;
  Span<const int> triangle_values;
};

inline Result<void> validate(const MeshView& mesh) noexcept {
  if (mesh.indices.size() % 3 != 0) {
    return Error{ErrorCode::size_mismatch, "the number of indices is not a multiple of three"};
  }
  if (mesh.triangle_values.size() != mesh.indices.size() / 3) {
    return Error{ErrorCode::size_mismatch, "triangle_values needs one value for every three indices"};
  }
  if (mesh.indices.empty()) return Error{ErrorCode::too_few, "the mesh has no triangles"};
  for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
    if (mesh.indices[i] >= mesh.vertices.size()) {
      return Error{ErrorCode::out_of_range, "an index is past the last vertex; indices start at 0", i};
    }
  }
  for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
    if (!playmath::detail::is_finite(mesh.vertices[i])) {
      return Error{ErrorCode::not_finite, "a vertex is NaN or infinite", i};
    }
  }
  return {};
}

/// Copies the triangles that have an area, and the vertices that they use, into the solid. The patches are
/// still as the mesh is wound, and about its origin.
inline Vector<Patch> copy_triangles(const MeshView& mesh, Solid& solid) {
  constexpr std::uint32_t unused = ~std::uint32_t{0};
  constexpr double thinnest = 1e-12;  // the sine of a corner's angle
  Vector<std::uint32_t> new_index(mesh.vertices.size(), unused);
  Vector<Patch> triangles;
  for (std::size_t triangle = 0; triangle < mesh.triangle_values.size(); ++triangle) {
    const Span<const std::uint32_t> corners = mesh.indices.subspan(3 * triangle, 3);
    const glm::dvec3 a(mesh.vertices[corners[0]]);
    const glm::dvec3 to_b = glm::dvec3(mesh.vertices[corners[1]]) - a;
    const glm::dvec3 to_c = glm::dvec3(mesh.vertices[corners[2]]) - a;
    const glm::dvec3 across = glm::cross(to_b, to_c);
    const double length = glm::length(across);
    if (length <= thinnest * glm::length(to_b) * glm::length(to_c)) continue;
    triangles.push_back(
        {across / length, a + (to_b + to_c) / 3.0, length / 2, mesh.triangle_values[triangle]});
    for (const std::uint32_t corner : corners) {
      if (new_index[corner] == unused) {
        new_index[corner] = static_cast<std::uint32_t>(solid.vertices.size());
        solid.vertices.push_back(mesh.vertices[corner]);
      }
      solid.indices.push_back(new_index[corner]);
    }
  }
  return triangles;
}

/// The center of mass, whichever way each triangle is wound: the solid is cut into pyramids about the
/// centroid of its surface.
inline Result<glm::dvec3> center_of_mass(const Vector<Patch>& triangles) noexcept {
  const Error no_volume{ErrorCode::degenerate, "the mesh is flat: a die needs a volume"};
  if (triangles.empty()) return no_volume;
  double area = 0;
  glm::dvec3 apex(0);
  for (const Patch& triangle : triangles) {
    area += triangle.area;
    apex += triangle.centroid * triangle.area;
  }
  apex /= area;

  double triple_volume = 0;
  glm::dvec3 moment(0);
  for (const Patch& triangle : triangles) {
    const double pyramid = triangle.area * std::abs(glm::dot(triangle.normal, triangle.centroid - apex));
    triple_volume += pyramid;
    moment += (triangle.centroid - apex) * (0.75 * pyramid);
  }
  // Rounding to float roughens a flat mesh in proportion to its size and its distance from the origin.
  const double roughness = 1e-4 * std::sqrt(area) + 2e-7 * glm::length(apex);
  if (triple_volume <= roughness * area) return no_volume;
  return apex + moment / triple_volume;
}

inline void center_and_wind_outward(Vector<Patch>& triangles, Solid& solid) noexcept {
  for (std::size_t i = 0; i < triangles.size(); ++i) {
    triangles[i].centroid -= solid.center;
    if (glm::dot(triangles[i].normal, triangles[i].centroid) >= 0) continue;
    triangles[i].normal = -triangles[i].normal;
    std::swap(solid.indices[3 * i + 1], solid.indices[3 * i + 2]);
  }
  solid.radius = 0;
  for (const glm::vec3& vertex : solid.vertices) {
    solid.radius = (glm::max)(solid.radius, glm::distance(glm::dvec3(vertex), solid.center));
  }
}

/// Lying on a face is no result if that turns a large blank plane straight up, and no face with it.
inline void rule_out_blank_rests(const Vector<Patch>& patches, double least_area, Solid& solid) {
  constexpr double straight_up = 0.1;  // radians
  DirectionGrid blanks(straight_up);
  for (const Patch& patch : patches) {
    if (patch.value == unlabelled && patch.area >= least_area) blanks.insert(patch.normal, 0, 0);
  }
  DirectionGrid faces(straight_up);
  for (const Aim& aim : solid.aims) {
    if (faces.find(aim.shown, 0) == DirectionGrid::nothing) faces.insert(aim.shown, 0, 0);
  }
  for (Aim& aim : solid.aims) {
    if (blanks.find(-aim.shown, 0) != DirectionGrid::nothing &&
        faces.find(-aim.shown, 0) == DirectionGrid::nothing) {
      aim.rest_sign = 0;
    }
  }
}

/// A plane with less area than this is a bevel.
inline double least_face_area(const Vector<Patch>& patches) noexcept {
  double least_area = 0;
  for (const Patch& patch : patches) least_area = (glm::max)(least_area, patch.area / 4);
  return least_area;
}

inline Plane plane_of(const Patch& patch) noexcept {
  return {patch.normal, glm::dot(patch.normal, patch.centroid), patch.value};
}

/// Makes a face of each labelled plane that is not a bevel, in order of value.
inline void add_planes(const MergedPatches& merged, Solid& solid) {
  constexpr std::size_t most_other_planes = 64;  // enough to tell a symmetry from a near miss
  constexpr double after_every_value = 1e10;
  const Vector<Patch>& patches = merged.patches;
  const double least_area = least_face_area(patches);
  const auto is_face = [&](const Patch& patch) {
    return patch.value != unlabelled && patch.area >= least_area;
  };

  const Vector<std::uint32_t> order = sorted_order(patches.size(), [&](std::uint32_t i) {
    return SortKey{is_face(patches[i]) ? patches[i].value : after_every_value, -patches[i].area};
  });

  Vector<int> face_of_patch(patches.size(), no_face);
  for (const std::uint32_t index : order) {
    const Patch& patch = patches[index];
    const Plane plane = plane_of(patch);
    if (is_face(patch)) {
      face_of_patch[index] = static_cast<int>(solid.faces.size());
      solid.add_face(plane);
    } else if (solid.planes.size() < solid.faces.size() + most_other_planes) {
      solid.planes.push_back(plane);
    }
  }
  for (const std::uint32_t owner : merged.owners) solid.triangle_faces.push_back(face_of_patch[owner]);
  if (solid.read_from == ReadFrom::top) rule_out_blank_rests(patches, least_area, solid);
}

/// Gives the solid its triangles, center and radius, and finds its planes.
inline Result<MergedPatches> take_mesh(Solid& solid, const MeshView& mesh) {
  if (const Result<void> valid = validate(mesh); !valid) return valid.error();
  Vector<Patch> triangles = copy_triangles(mesh, solid);
  const Result<glm::dvec3> center = center_of_mass(triangles);
  if (!center) return center.error();
  solid.center = *center;
  center_and_wind_outward(triangles, solid);
  return planes_of(triangles);
}

/// Fills a solid that has only its `read_from`.
inline Result<void> fill_from_mesh(Solid& solid, const MeshView& mesh) {
  const Result<MergedPatches> planes = take_mesh(solid, mesh);
  if (!planes) return planes.error();
  add_planes(*planes, solid);
  if (solid.faces.empty()) {
    return Error{
        ErrorCode::too_few,
        "the mesh has no labelled face; a plane under a quarter of the largest one's area is a bevel"};
  }
  return {};
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_MESH_SOLID_HPP
