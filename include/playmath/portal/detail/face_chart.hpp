#ifndef PLAYMATH_PORTAL_DETAIL_FACE_CHART_HPP
#define PLAYMATH_PORTAL_DETAIL_FACE_CHART_HPP

#include <cstddef>

#include "../../core/span.hpp"
#include "free_spot.hpp"
#include "opening.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

/// A flat face and the portals on it, in the coordinates that FreeSpotSearch wants: from `origin`, along a
/// new portal's right and up, in units of its reach.
template <class T>
struct FaceChart {
  Span<const glm::vec<3, T>> outline;
  Span<const Span<const glm::vec<3, T>>> holes;
  Span<const BasicPortal<T>> others;
  glm::dvec3 origin, right, up, front;
  glm::dvec2 reach;

  glm::dvec2 flat_vector(const glm::dvec3& vector) const noexcept {
    return glm::dvec2(glm::dot(right, vector), glm::dot(up, vector)) / reach;
  }
  glm::dvec2 flat(const glm::vec<3, T>& point) const noexcept {
    return flat_vector(glm::dvec3(point) - origin);
  }
  glm::dvec3 world(const glm::dvec2& spot) const noexcept {
    return origin + (right * (spot.x * reach.x) + up * (spot.y * reach.y));
  }

  /// Whether a spot is inside the outline, and in no hole or other portal.
  bool is_bare(const glm::dvec2& spot) const noexcept {
    if (!encloses(outline, spot)) return false;
    for (const Span<const glm::vec<3, T>> hole : holes) {
      if (encloses(hole, spot)) return false;
    }
    for (const BasicPortal<T>& portal : others) {
      const Opening<T> other = opening_of(portal);
      const glm::vec<3, T> offset(world(spot) - glm::dvec3(other.center));
      if (lies_on_face(other) && covers(other, along_plane(other, offset))) return false;
    }
    return true;
  }

  /// False if the search has no room for them all.
  bool add_edges(FreeSpotSearch& search) const noexcept {
    if (!add_ring(outline, search)) return false;
    for (const Span<const glm::vec<3, T>> hole : holes) {
      if (!add_ring(hole, search)) return false;
    }
    for (const BasicPortal<T>& portal : others) {
      const Opening<T> other = opening_of(portal);
      if (lies_on_face(other) && !add_rim(other, search)) return false;
    }
    return true;
  }

 private:
  /// It faces the same way within 10 degrees, and stands off by no more than a tenth of the lesser reach.
  bool lies_on_face(const Opening<T>& other) const noexcept {
    return glm::dot(glm::dvec3(other.front), front) > 0.9848 &&
           std::abs(glm::dot(glm::dvec3(other.center) - origin, front)) <= 0.1 * (std::min)(reach.x, reach.y);
  }

  /// By the even-odd rule, so either winding will do.
  bool encloses(Span<const glm::vec<3, T>> ring, const glm::dvec2& spot) const noexcept {
    bool is_inside = false;
    glm::dvec2 last = flat(ring.back()) - spot;
    for (const glm::vec<3, T>& point : ring) {
      const glm::dvec2 next = flat(point) - spot;
      if ((last.y > 0) != (next.y > 0) && (last.x * next.y > last.y * next.x) == (next.y > 0))
        is_inside = !is_inside;
      last = next;
    }
    return is_inside;
  }

  bool add_ring(Span<const glm::vec<3, T>> ring, FreeSpotSearch& search) const noexcept {
    glm::dvec2 last = flat(ring.back());
    for (const glm::vec<3, T>& point : ring) {
      const glm::dvec2 next = flat(point);
      if (!search.add_edge(last, next, false)) return false;
      last = next;
    }
    return true;
  }

  /// An ellipse counts as the polygon of its tangents. The edges go counter-clockwise.
  bool add_rim(const Opening<T>& other, FreeSpotSearch& search) const noexcept {
    const glm::dvec2 center = flat(other.center);
    const glm::dvec2 across = flat_vector(glm::dvec3(other.right * other.reach.x));
    const glm::dvec2 along = flat_vector(glm::dvec3(other.up * other.reach.y));
    const glm::dvec2 extent = glm::abs(across) + glm::abs(along);
    if (!search.is_in_range(center - extent, center + extent)) return true;

    const bool is_round = other.shape == Shape::ellipse;
    glm::dvec2 corner(1, is_round ? FreeSpotSearch::half_tangent : 1);
    for (int side = 0; side < (is_round ? FreeSpotSearch::circle_sides : 4); ++side) {
      const glm::dvec2 next =
          is_round ? FreeSpotSearch::next_direction(corner) : glm::dvec2(-corner.y, corner.x);
      if (!search.add_edge(center + across * corner.x + along * corner.y,
                           center + across * next.x + along * next.y, true))
        return false;
      corner = next;
    }
    return true;
  }
};

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_FACE_CHART_HPP
