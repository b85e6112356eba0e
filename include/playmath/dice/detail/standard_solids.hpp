#ifndef PLAYMATH_DICE_DETAIL_STANDARD_SOLIDS_HPP
#define PLAYMATH_DICE_DETAIL_STANDARD_SOLIDS_HPP

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/common.hpp>
#include <initializer_list>

#include "../../core/version.hpp"
#include "../face.hpp"
#include "../reading.hpp"
#include "solid.hpp"
#include "sorted_order.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

// Each built-in die is written as its planes in a right-handed frame; corners and triangles follow from them.
// The numbering and the order of the faces are public.

inline constexpr double golden_ratio = 1.6180339887498949;
inline constexpr double full_turn = 6.283185307179586;
inline constexpr double standard_radius = 0.8660254037844386;  // that of a cube of edge 1

/// Adds to each plane the one opposite it, with the value that makes up `sum`.
inline Vector<Plane> with_opposites(int sum, Vector<Plane> planes) {
  for (std::size_t i = 0, count = planes.size(); i < count; ++i) {
    planes.push_back({-planes[i].normal, planes[i].distance, sum - planes[i].value});
  }
  Vector<Plane> by_value;
  const auto value_of = [&](std::uint32_t i) { return SortKey{static_cast<double>(planes[i].value)}; };
  for (const std::uint32_t i : sorted_order(planes.size(), value_of)) by_value.push_back(planes[i]);
  return by_value;
}

inline Plane side(int value, double x, double y, double z) noexcept {
  return {glm::normalize(glm::dvec3(x, y, z)), 1, value};
}

inline Vector<Plane> d3_planes() {
  return {side(1, 0, 0, 1),  side(1, 1, 0, 0),  side(2, 0, 1, 0),
          side(2, 0, -1, 0), side(3, 0, 0, -1), side(3, -1, 0, 0)};
}

inline Vector<Plane> d4_planes() {
  return {side(1, -1, -1, -1), side(2, -1, 1, 1), side(3, 1, -1, 1), side(4, 1, 1, -1)};
}

inline Vector<Plane> d6_planes() {
  return with_opposites(7, {side(1, 0, 0, 1), side(2, 0, -1, 0), side(3, 1, 0, 0)});
}

inline Vector<Plane> d8_planes() {
  return with_opposites(9, {side(1, 1, 1, 1), side(7, 1, 1, -1), side(3, -1, 1, -1), side(5, -1, 1, 1)});
}

/// Two pyramids base to base, with the given values around the +Y tip and their opposites around the other.
/// `rise` is a normal's height over its horizontal length, and the first normal is `first_step` faces from
/// +Z.
inline Vector<Plane> double_pyramid(std::initializer_list<int> values, double rise, double first_step) {
  const auto count = static_cast<double>(values.size());
  Vector<Plane> upper;
  for (const int value : values) {
    const double azimuth = full_turn / count * (static_cast<double>(upper.size()) + first_step);
    upper.push_back(side(value, std::sin(azimuth), rise, std::cos(azimuth)));
  }
  return with_opposites(2 * static_cast<int>(values.size()) + 1, upper);
}

/// A pentagonal trapezohedron as tall as it is wide.
inline Vector<Plane> d10_planes() {
  constexpr double rise = 0.9045084971874737;  // (1 + cos 36 degrees) / 2
  return double_pyramid({1, 7, 3, 5, 9}, rise, 0);
}

inline Vector<Plane> d10_tens_planes() {
  Vector<Plane> planes = d10_planes();
  for (Plane& plane : planes) plane.value = 10 * (plane.value - 1);
  return planes;
}

inline Vector<Plane> d12_planes() {
  constexpr double g = golden_ratio;
  return with_opposites(13, {side(9, 0, 1, g), side(12, 0, 1, -g), side(6, 1, g, 0), side(11, 1, -g, 0),
                             side(8, g, 0, 1), side(3, g, 0, -1)});
}

/// A heptagonal trapezohedron as tall as it is wide.
inline Vector<Plane> d14_planes() {
  constexpr double rise = 0.9504844339512096;  // (1 + cos(180 / 7 degrees)) / 2
  return double_pyramid({1, 13, 3, 9, 7, 5, 11}, rise, 0);
}

/// An octagonal bipyramid as tall as it is wide.
inline Vector<Plane> d16_planes() {
  constexpr double rise = 0.9238795325112867;  // cos 22.5 degrees
  return double_pyramid({1, 15, 5, 11, 3, 13, 7, 9}, rise, 0.5);
}

inline Vector<Plane> d20_planes() {
  constexpr double g = golden_ratio;
  constexpr double h = 1 / golden_ratio;
  return with_opposites(
      21, {side(20, 1, 1, 1), side(2, 1, 1, -1), side(9, 1, -1, 1), side(14, 1, -1, -1), side(4, 0, h, g),
           side(16, 0, h, -g), side(13, h, g, 0), side(11, h, -g, 0), side(15, g, 0, h), side(3, g, 0, -h)});
}

// The d24 and the d30 are numbered so that each face's neighborhood averages near the middle value.

/// A deltoidal icositetrahedron.
inline Vector<Plane> d24_planes() {
  constexpr double s = 2.414213562373095;  // 1 + sqrt 2
  return with_opposites(25, {side(5, s, 1, 1), side(18, s, 1, -1), side(19, s, -1, 1), side(8, s, -1, -1),
                             side(22, 1, 1, s), side(1, 1, 1, -s), side(2, 1, -1, s), side(21, 1, -1, -s),
                             side(11, 1, s, 1), side(16, 1, s, -1), side(15, 1, -s, 1), side(12, 1, -s, -1)});
}

/// A rhombic triacontahedron.
inline Vector<Plane> d30_planes() {
  constexpr double g = golden_ratio;
  constexpr double h = golden_ratio + 1;
  return with_opposites(31, {side(9, 1, 0, 0), side(5, 0, 0, 1), side(30, 0, 1, 0), side(16, 1, g, h),
                             side(3, 1, g, -h), side(14, 1, -g, h), side(8, 1, -g, -h), side(7, g, h, 1),
                             side(10, g, h, -1), side(18, g, -h, 1), side(27, g, -h, -1), side(25, h, 1, g),
                             side(29, h, 1, -g), side(12, h, -1, g), side(11, h, -1, -g)});
}

inline Vector<Plane> fudge_planes() {
  return {side(-1, 1, 0, 0), side(-1, -1, 0, 0), side(0, 0, 1, 0),
          side(0, 0, -1, 0), side(1, 0, 0, 1),   side(1, 0, 0, -1)};
}

/// A tenth as thick as it is wide, with a rim of 24 sides.
inline Vector<Plane> coin_planes() {
  constexpr int rim_sides = 24;
  Vector<Plane> planes = with_opposites(3, {Plane{glm::dvec3(0, 1, 0), 0.1, 1}});
  for (int i = 0; i < rim_sides; ++i) {
    const double azimuth = full_turn * i / rim_sides;
    planes.push_back(side(unlabelled, std::sin(azimuth), 0, std::cos(azimuth)));
  }
  return planes;
}

inline constexpr double corner_tolerance = 1e-6;

/// The points where three planes meet and that no other plane cuts off.
inline Vector<glm::dvec3> corners_of(const Vector<Plane>& planes) {
  Vector<glm::dvec3> corners;
  const auto add_meeting = [&](const Plane& a, const Plane& b, const Plane& c) {
    const glm::dvec3 across = glm::cross(b.normal, c.normal);
    const double determinant = glm::dot(a.normal, across);
    if (std::abs(determinant) < corner_tolerance) return;
    const glm::dvec3 point = (a.distance * across + b.distance * glm::cross(c.normal, a.normal) +
                              c.distance * glm::cross(a.normal, b.normal)) /
                             determinant;
    for (const Plane& plane : planes) {
      if (glm::dot(plane.normal, point) > plane.distance + corner_tolerance) return;
    }
    for (const glm::dvec3& corner : corners) {
      if (glm::distance(corner, point) < corner_tolerance) return;
    }
    corners.push_back(point);
  };
  for (std::size_t a = 0; a < planes.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      for (std::size_t c = 0; c < b; ++c) add_meeting(planes[a], planes[b], planes[c]);
    }
  }
  return corners;
}

/// Appends a fan of triangles over the corners that lie in the plane.
inline void add_fan(Solid& solid, const Vector<glm::dvec3>& corners, const Plane& plane, int face) {
  Vector<std::uint32_t> ring;
  for (std::uint32_t i = 0; i < corners.size(); ++i) {
    if (glm::dot(plane.normal, corners[i]) > plane.distance - corner_tolerance) ring.push_back(i);
  }
  // The first corner is the hub, and the others go by their angle about it.
  const glm::dvec3 hub = corners[ring[0]];
  const glm::dvec3 inward = plane.normal * plane.distance - hub;
  const Vector<std::uint32_t> order = sorted_order(ring.size() - 1, [&](std::uint32_t i) {
    const glm::dvec3 spoke = corners[ring[i + 1]] - hub;
    return SortKey{std::atan2(glm::dot(glm::cross(inward, spoke), plane.normal), glm::dot(inward, spoke))};
  });
  for (std::size_t i = 1; i < order.size(); ++i) {
    for (const std::uint32_t corner : {0U, order[i - 1] + 1, order[i] + 1})
      solid.indices.push_back(ring[corner]);
    solid.triangle_faces.push_back(face);
  }
}

/// `planes` lists the labelled ones first.
inline Solid standard_solid(Vector<Plane> planes, Handedness handedness, ReadFrom read_from = ReadFrom::top) {
  if (handedness == Handedness::left) {
    for (Plane& plane : planes) plane.normal.x = -plane.normal.x;
  }
  const Vector<glm::dvec3> corners = corners_of(planes);
  double farthest = 0;
  for (const glm::dvec3& corner : corners) farthest = (glm::max)(farthest, glm::length(corner));
  const double scale = standard_radius / farthest;

  Solid solid;
  solid.read_from = read_from;
  solid.handedness = handedness;
  solid.radius = standard_radius;
  for (const glm::dvec3& corner : corners) {
    const glm::vec3 vertex(corner * scale);
    solid.vertices.push_back(vertex);
  }
  for (Plane& plane : planes) {
    const bool labelled = plane.value != unlabelled;
    add_fan(solid, corners, plane, labelled ? static_cast<int>(solid.faces.size()) : no_face);
    plane.distance *= scale;
    if (labelled) {
      solid.add_face(plane);
    } else {
      solid.planes.push_back(plane);
    }
  }
  return solid;
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_STANDARD_SOLIDS_HPP
