#ifndef PLAYMATH_DICE_DETAIL_MARKER_SOLID_HPP
#define PLAYMATH_DICE_DETAIL_MARKER_SOLID_HPP

#include <cstddef>
#include <cstdint>

#include "../../core/detail/bits.hpp"
#include "../../core/result.hpp"
#include "../../core/span.hpp"
#include "../../core/version.hpp"
#include "../face.hpp"
#include "mesh_solid.hpp"
#include "solid.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

// A marker only chooses a plane of the collider, which then gives the normal. Points here are from the
// solid's center.

/// Of a convex solid's planes, a point is over the one that it is farthest outside of, or least inside.
struct PlaneUnder {
  std::size_t plane = 0;
  double height = 0;  ///< Negative inside.
  bool is_tie = false;
};

inline PlaneUnder plane_under(Span<const Plane> planes, const glm::dvec3& point) noexcept {
  const auto height = [&](std::size_t i) { return glm::dot(planes[i].normal, point) - planes[i].distance; };
  PlaneUnder under{0, height(0)};
  for (std::size_t i = 1; i < planes.size(); ++i) {
    if (height(i) > under.height) under = {i, height(i)};
  }
  for (std::size_t i = 0; i < planes.size(); ++i) {
    if (i != under.plane && under.height - height(i) < 1e-3 * planes[under.plane].distance)
      under.is_tie = true;
  }
  return under;
}

/// The face opposite the tetrahedron's corner that the point lies toward, or `no_face` if it lies more toward
/// the middle of a face.
inline int face_opposite_corner(Span<const Plane> planes, const glm::dvec3& point) noexcept {
  std::size_t lowest = 0;
  std::size_t highest = 0;
  for (std::size_t i = 1; i < planes.size(); ++i) {
    if (glm::dot(planes[i].normal - planes[lowest].normal, point) < 0) lowest = i;
    if (glm::dot(planes[i].normal - planes[highest].normal, point) > 0) highest = i;
  }
  // The two are equal at the middle of an edge, which is to count as neither.
  const bool toward_corner =
      -glm::dot(planes[lowest].normal, point) > 1.01 * glm::dot(planes[highest].normal, point);
  return toward_corner ? static_cast<int>(lowest) : no_face;
}

/// Gives each marker's value to one of the planes, which start unlabelled.
inline Result<void> apply_markers(const Solid& solid, Span<const Marker> markers, Span<Plane> planes) {
  constexpr double farthest_out = 0.75;  // radii above a face, or beyond the farthest vertex
  const bool has_corners = is_tetrahedron(planes);
  // A d4 prints a corner's number on three faces, and each may be marked: a bit for each corner and face.
  std::uint32_t marked_numbers = 0;
  for (std::size_t i = 0; i < markers.size(); ++i) {
    if (!playmath::detail::is_finite(markers[i].position)) {
      return Error{ErrorCode::not_finite, "a marker's position is NaN or infinite", i};
    }
    if (markers[i].value == unlabelled) {
      return Error{ErrorCode::out_of_range, "a marker is unlabelled; leave blank faces unmarked", i};
    }
    const glm::dvec3 point = glm::dvec3(markers[i].position) - solid.center;
    const PlaneUnder under = plane_under(planes, point);
    if (under.height > farthest_out * solid.radius || under.height < -planes[under.plane].distance / 2 ||
        glm::length(point) > (1 + farthest_out) * solid.radius) {
      return Error{ErrorCode::out_of_range,
                   "a marker is far from every face; give it in the frame and scale of the vertices", i};
    }

    const int opposite = has_corners ? face_opposite_corner(planes, point) : no_face;
    if (opposite == no_face && under.is_tie) {
      return Error{ErrorCode::out_of_range, "a marker is on an edge or a corner; move it over its face", i};
    }
    const std::size_t target = opposite == no_face ? under.plane : static_cast<std::size_t>(opposite);
    bool is_another_print = false;
    if (opposite != no_face) {
      const std::uint32_t number = 1U << (4 * target + under.plane);
      is_another_print = (marked_numbers >> (4 * target) & 0xFU) != 0 && (marked_numbers & number) == 0 &&
                         planes[target].value == markers[i].value;
      marked_numbers |= number;
    }
    if (planes[target].value != unlabelled && !is_another_print) {
      return Error{ErrorCode::repeated, "a marker is on the same face, or corner of a d4, as an earlier one",
                   i};
    }
    planes[target].value = markers[i].value;
  }
  return {};
}

/// Fills a solid that has only its `read_from`.
inline Result<void> fill_from_markers(Solid& solid, Span<const glm::vec3> vertices,
                                      Span<const std::uint32_t> indices, Span<const Marker> markers) {
  const Vector<int> blank(indices.size() / 3, unlabelled);
  Result<MergedPatches> merged = take_mesh(solid, {vertices, indices, blank});
  if (!merged) return merged.error();
  if (markers.empty()) return Error{ErrorCode::too_few, "there are no markers"};

  const double least_area = least_face_area(merged->patches);
  Vector<Plane> planes;
  for (const Patch& patch : merged->patches) {
    if (patch.area >= least_area) planes.push_back(plane_of(patch));
  }
  if (const Result<void> applied = apply_markers(solid, markers, planes); !applied) return applied;
  if (is_tetrahedron(planes)) solid.read_from = ReadFrom::bottom;

  std::size_t next = 0;
  for (Patch& patch : merged->patches) {
    if (patch.area >= least_area) patch.value = planes[next++].value;
  }
  add_planes(*merged, solid);
  return {};
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_MARKER_SOLID_HPP
