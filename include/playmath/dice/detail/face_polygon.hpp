#ifndef PLAYMATH_DICE_DETAIL_FACE_POLYGON_HPP
#define PLAYMATH_DICE_DETAIL_FACE_POLYGON_HPP

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/ext/matrix_double3x3.hpp>
#include <glm/matrix.hpp>
#include <utility>

#include "../../core/span.hpp"
#include "../../core/version.hpp"
#include "solid.hpp"
#include "sorted_order.hpp"
#include "symmetry.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

/// A convex polygon in space, seen along its normal. A warped face's corners lie a little off one plane.
struct FacePolygon {
  glm::dvec3 normal{};         ///< Unit.
  Vector<glm::dvec3> corners;  ///< Three or more, wound like the die's triangles.

  const glm::dvec3& corner(std::size_t i) const noexcept { return corners[i % corners.size()]; }
  glm::dvec3 flattened(const glm::dvec3& v) const noexcept { return v - normal * glm::dot(v, normal); }

  /// Across the edge that starts at a corner, and as long as that edge.
  glm::dvec3 inward(std::size_t edge) const noexcept {
    return glm::cross(normal, corner(edge + 1) - corner(edge));
  }

  /// How far inside an edge a point is.
  double depth(std::size_t edge, const glm::dvec3& point) const noexcept {
    return glm::dot(glm::normalize(inward(edge)), point - corner(edge));
  }

  /// The radius of the largest circle about a point that stays inside.
  double room_at(const glm::dvec3& point) const noexcept {
    double room = depth(0, point);
    for (std::size_t edge = 1; edge < corners.size(); ++edge) room = (glm::min)(room, depth(edge, point));
    return room;
  }

  /// The radius of the smallest circle about a point that holds the polygon.
  double reach_from(const glm::dvec3& point) const noexcept {
    double reach = 0;
    for (const glm::dvec3& at : corners) reach = (glm::max)(reach, glm::length(flattened(at - point)));
    return reach;
  }
};

/// Twice the area of a triangle seen along a normal; negative if it is wound the other way.
inline double turn_of(const glm::dvec3& normal, const glm::dvec3& a, const glm::dvec3& b,
                      const glm::dvec3& c) noexcept {
  return glm::dot(glm::cross(b - a, c - a), normal);
}

/// Drops the corners that repeat another or lie on a straight edge, to within float's rounding.
inline void drop_straight_corners(FacePolygon& polygon) {
  const Vector<glm::dvec3>& corners = polygon.corners;
  // The corner farthest from any point is a true one.
  std::size_t start = 0;
  for (std::size_t i = 1; i < corners.size(); ++i) {
    if (glm::distance(corners[i], corners[0]) > glm::distance(corners[start], corners[0])) start = i;
  }
  const double tolerance = 1e-5 * glm::distance(corners[start], corners[0]);
  Vector<glm::dvec3> kept;
  for (std::size_t i = 0; i <= corners.size(); ++i) {
    const glm::dvec3& next = polygon.corner(start + i);
    for (; kept.size() >= 2; kept.pop_back()) {
      const glm::dvec3& before = kept[kept.size() - 2];
      if (turn_of(polygon.normal, before, kept.back(), next) > tolerance * glm::distance(before, next)) break;
    }
    kept.push_back(next);
  }
  kept.pop_back();
  if (kept.size() >= 3) polygon.corners = std::move(kept);
}

/// The convex hull of points that span an area, by Andrew's monotone chain.
inline FacePolygon hull_of(Span<const glm::dvec3> points, const glm::dvec3& normal) {
  const glm::dvec3 x = perpendicular_to(normal);
  const glm::dvec3 y = glm::cross(normal, x);
  Vector<std::uint32_t> order = sorted_order(points.size(), [&](std::uint32_t i) {
    return SortKey{glm::dot(points[i], x), glm::dot(points[i], y)};
  });
  FacePolygon hull{normal, {}};
  Vector<glm::dvec3>& chain = hull.corners;
  for (int half = 0; half < 2; ++half) {
    const std::size_t start = chain.size();
    for (const std::uint32_t i : order) {
      // With fused arithmetic, the turn toward a repeated point need not come out as zero.
      if (chain.size() > start && points[i] == chain.back()) continue;
      while (chain.size() >= start + 2 &&
             turn_of(normal, chain[chain.size() - 2], chain.back(), points[i]) <= 0) {
        chain.pop_back();
      }
      chain.push_back(points[i]);
    }
    chain.pop_back();
    std::reverse(order.begin(), order.end());
  }
  drop_straight_corners(hull);
  return hull;
}

/// The part of a polygon on the side of a plane through the origin that `side` points to. Some must be.
inline FacePolygon clipped(const FacePolygon& polygon, const glm::dvec3& side) {
  FacePolygon part{polygon.normal, {}};
  for (std::size_t i = 0; i < polygon.corners.size(); ++i) {
    const double here = glm::dot(polygon.corner(i), side);
    const double next = glm::dot(polygon.corner(i + 1), side);
    if (here >= 0) part.corners.push_back(polygon.corner(i));
    if ((here >= 0) != (next >= 0)) {
      part.corners.push_back(glm::mix(polygon.corner(i), polygon.corner(i + 1), here / (here - next)));
    }
  }
  if (part.corners.size() >= 3) drop_straight_corners(part);
  return part;
}

/// Where a number has room: the point most nearly equally far from all edges, by least squares. That is the
/// center of the inscribed circle of a triangle, a kite or a regular polygon, and the middle of a rectangle.
/// Where the centroid has more room, as in a long trapezoid, it is that.
inline glm::dvec3 middle_of(const FacePolygon& polygon) noexcept {
  const glm::dvec3& hub = polygon.corners[0];
  double area = 0;
  glm::dvec3 moment(0);
  for (std::size_t i = 2; i < polygon.corners.size(); ++i) {
    const double part = turn_of(polygon.normal, hub, polygon.corner(i - 1), polygon.corner(i));
    area += part;
    moment += (hub + polygon.corner(i - 1) + polygon.corner(i)) * (part / 3);
  }
  const glm::dvec3 centroid = moment / area;

  // Weighted by length, the edges' normals sum to zero, so the common distance drops out of the equations.
  glm::dmat3 matrix(0);
  glm::dvec3 pull(0);
  double perimeter = 0;
  for (std::size_t edge = 0; edge < polygon.corners.size(); ++edge) {
    const glm::dvec3 inward = polygon.inward(edge);
    matrix += glm::outerProduct(inward, glm::normalize(inward));
    pull -= inward * polygon.depth(edge, centroid);
    perimeter += glm::length(inward);
  }
  matrix = matrix / perimeter + glm::outerProduct(polygon.normal, polygon.normal);
  const glm::dvec3 even = centroid + glm::inverse(matrix) * (pull / perimeter);
  return polygon.room_at(even) > polygon.room_at(centroid) ? even : centroid;
}

/// Which way a number points, as on real dice: it stands on the nearest edge of a square, a rectangle or a
/// disc, and on the blunt corner of a kite with three equal ones. Otherwise it points at the farthest corner.
/// Between equal choices it takes the one nearest to `preferred`.
inline glm::dvec3 upward_in(const FacePolygon& polygon, const glm::dvec3& middle,
                            const glm::dvec3& preferred) noexcept {
  constexpr double equal = 0.97;  // allows for warp
  const std::size_t count = polygon.corners.size();
  const auto spoke = [&](std::size_t i) { return polygon.flattened(polygon.corner(i) - middle); };
  const double far_enough = equal * polygon.reach_from(middle);
  const auto is_far = [&](std::size_t i) { return glm::length(spoke(i)) >= far_enough; };
  std::size_t far_corners = 0;
  for (std::size_t i = 0; i < count; ++i) far_corners += is_far(i) ? 1U : 0U;

  const bool on_edge = far_corners >= 4 && far_corners % 2 == 0;
  const bool on_blunt_corner = far_corners == 3 && count == 4;
  const double near_enough = polygon.room_at(middle) / equal;
  glm::dvec3 up = perpendicular_to(polygon.normal);
  double best = -2;
  for (std::size_t i = 0; i < count; ++i) {
    if (on_edge ? polygon.depth(i, middle) > near_enough : is_far(i) == on_blunt_corner) continue;
    const glm::dvec3 choice =
        glm::normalize(on_edge ? polygon.inward(i) : spoke(i) * (on_blunt_corner ? -1.0 : 1.0));
    if (glm::dot(choice, preferred) <= best) continue;
    best = glm::dot(choice, preferred);
    up = choice;
  }
  if (on_edge || on_blunt_corner) return up;

  // A bevel makes several corners of one tip.
  glm::dvec3 tip(0);
  for (std::size_t i = 0; i < count; ++i) {
    if (is_far(i) && glm::dot(glm::normalize(spoke(i)), up) > 0.8) tip += spoke(i);
  }
  return glm::normalize(tip);
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_FACE_POLYGON_HPP
