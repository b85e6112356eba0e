#ifndef PLAYMATH_DICE_DETAIL_SURFACE_HPP
#define PLAYMATH_DICE_DETAIL_SURFACE_HPP

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/common.hpp>
#include <initializer_list>
#include <utility>

#include "../../core/span.hpp"
#include "../../core/version.hpp"
#include "face_plan.hpp"
#include "patches.hpp"
#include "solid.hpp"
#include "sorted_order.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

/// A plane of the die as it is drawn: a face, or a bevel or rim that the collider already has.
struct Side {
  glm::dvec3 normal{};
  glm::dvec3 middle{};
  double room = 0;  ///< From the middle to the edge.
};

/// A point as one side has it. A bevel moves each side's copy of a point to a place of its own.
struct Corner {
  std::uint32_t point = 0;
  std::uint32_t side = 0;
};

/// A solid's triangles, grouped by plane. Points are from the solid's center.
struct Surface {
  Vector<Side> sides;  ///< The faces first.
  Vector<glm::dvec3> points;
  Vector<Corner> corners;  ///< Three for each triangle.

  const glm::dvec3& point_at(std::size_t corner) const noexcept { return points[corners[corner].point]; }

  void add_corner(const glm::dvec3& point, std::uint32_t side) {
    corners.push_back({static_cast<std::uint32_t>(points.size()), side});
    points.push_back(point);
  }
};

/// The corner after this one in its triangle.
constexpr std::size_t next_corner(std::size_t corner) noexcept {
  return corner % 3 == 2 ? corner - 2 : corner + 1;
}

/// The solid's triangles, which share no points yet.
inline Surface loose_surface(const Solid& solid, Span<const FacePlan> plans) {
  const auto point = [&](std::size_t i) {
    return glm::dvec3(solid.vertices[solid.indices[i]]) - solid.center;
  };
  Vector<Patch> blanks;
  for (std::size_t i = 0; i < solid.indices.size(); i += 3) {
    if (solid.triangle_faces[i / 3] != no_face) continue;
    const glm::dvec3 across = glm::cross(point(i + 1) - point(i), point(i + 2) - point(i));
    blanks.push_back(
        {glm::normalize(across), (point(i) + point(i + 1) + point(i + 2)) / 3.0, glm::length(across) / 2});
  }
  const MergedPatches merged = planes_of(blanks);

  Surface surface{Vector<Side>(plans.size() + merged.patches.size()), {}, {}};
  std::size_t next = 0;
  for (const FacePlan& plan : plans) surface.sides[next++] = {plan.outline.normal, plan.middle, plan.room};
  for (const Patch& patch : merged.patches) {
    surface.sides[next++] = {patch.normal, patch.centroid, std::sqrt(patch.area) / 2};  // as for a square
  }
  std::size_t blank = 0;
  for (std::size_t i = 0; i < solid.indices.size(); i += 3) {
    const int face = solid.triangle_faces[i / 3];
    const std::uint32_t side = face == no_face
                                   ? static_cast<std::uint32_t>(plans.size()) + merged.owners[blank++]
                                   : static_cast<std::uint32_t>(face);
    for (std::size_t k = 0; k < 3; ++k) surface.add_corner(point(i + k), side);
  }
  return surface;
}

/// Cuts the triangles that cross a plane through the origin. A point within `tolerance` is on the plane.
inline void cut_by_plane(Surface& surface, const glm::dvec3& normal, double tolerance) {
  const auto height = [&](std::size_t corner) {
    const double above = glm::dot(surface.point_at(corner), normal);
    return std::abs(above) < tolerance ? 0 : above;
  };
  Surface cut{std::move(surface.sides), {}, {}};
  for (std::size_t first = 0; first < surface.corners.size(); first += 3) {
    const double heights[] = {height(first), height(first + 1), height(first + 2)};
    for (const double sign : {1.0, -1.0}) {
      glm::dvec3 kept[4] = {};
      std::size_t count = 0;
      for (std::size_t k = 0; k < 3; ++k) {
        const double here = heights[k] * sign;
        const double next = heights[next_corner(k)] * sign;
        const glm::dvec3& point = surface.point_at(first + k);
        if (here >= 0) kept[count++] = point;
        if (here * next >= 0) continue;
        kept[count++] = glm::mix(point, surface.point_at(first + next_corner(k)), here / (here - next));
      }
      for (std::size_t k = 2; k < count; ++k) {
        for (const std::size_t at : {std::size_t{0}, k - 1, k})
          cut.add_corner(kept[at], surface.corners[first].side);
      }
      // A triangle that lies in the plane must not be kept twice.
      if (heights[0] >= 0 && heights[1] >= 0 && heights[2] >= 0) break;
    }
  }
  surface = std::move(cut);
}

/// Joins points that are within `tolerance`, by sweeping along one direction, and drops what collapses.
inline void weld(Surface& surface, double tolerance) {
  const glm::dvec3 along = glm::normalize(glm::dvec3(0.53, 0.71, 0.46));  // across no die's face or edge
  const auto progress = [&](std::uint32_t i) { return SortKey{glm::dot(surface.point_at(i), along)}; };
  Vector<glm::dvec3> points;
  for (const std::uint32_t i : sorted_order(surface.corners.size(), progress)) {
    const glm::dvec3& point = surface.point_at(i);
    std::size_t twin = points.size();
    for (std::size_t k = points.size(); k-- > 0 && glm::dot(point - points[k], along) <= tolerance;) {
      if (glm::distance(point, points[k]) > tolerance) continue;
      twin = k;
      break;
    }
    if (twin == points.size()) points.push_back(point);
    surface.corners[i].point = static_cast<std::uint32_t>(twin);
  }
  Vector<Corner> corners;
  for (std::size_t first = 0; first < surface.corners.size(); first += 3) {
    const Corner* at = &surface.corners[first];
    if (at[0].point == at[1].point || at[1].point == at[2].point || at[2].point == at[0].point) continue;
    for (std::size_t k = 0; k < 3; ++k) corners.push_back(at[k]);
  }
  surface.points = std::move(points);
  surface.corners = std::move(corners);
}

/// The solid's triangles, with equal points joined.
inline Surface surface_of(const Solid& solid, Span<const FacePlan> plans) {
  Surface surface = loose_surface(solid, plans);
  // Each triangle of a d4 must lie in the part of one corner. Cutting the whole solid, and not face by face,
  // leaves no corner of one triangle in the middle of another's edge.
  const std::size_t tips = is_numbered_at_corners(solid) ? 4 : 0;
  for (std::size_t a = 0; a < tips; ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      cut_by_plane(surface, glm::normalize(solid.planes[a].normal - solid.planes[b].normal),
                   2e-3 * solid.radius);
    }
  }
  weld(surface, 4e-6 * solid.radius + 2e-7 * glm::length(solid.center));  // rounding to float
  return surface;
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_SURFACE_HPP
