#ifndef PLAYMATH_PORTAL_FITTING_HPP
#define PLAYMATH_PORTAL_FITTING_HPP

#include <cmath>
#include <cstddef>
#include <optional>

#include "../core/result.hpp"
#include "../core/span.hpp"
#include "detail/face_chart.hpp"
#include "detail/validation.hpp"
#include "portal.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// The most edges that may lie about a portal while it is fitted. Another portal has 4, or 64 if it is round.
inline constexpr std::size_t max_fitting_edges = detail::FreeSpotSearch::capacity;

/// Where a portal gun's shot landed.
template <class T>
struct BasicShot {
  glm::vec<3, T> point{0, 0, 0};       ///< On the surface, or near it.
  glm::vec<3, T> direction{0, 0, -1};  ///< In which it arrived; of any length but zero.
  /// The shooter's own up. Used only for a shot square onto a floor or ceiling.
  glm::vec<3, T> up{0, 0, -1};
};
/// BasicShot in float.
using Shot = BasicShot<float>;

/// How a portal is fitted. Lengths are in world units.
template <class T>
struct BasicFitOptions {
  glm::vec<3, T> up{0, 1, 0};  ///< In the world; of any length but zero.
  T margin = 0;  ///< It is fitted as if it reached this much further, to leave room for a frame.
  /// How far its center may end up from the point hit. By default, the length of its diagonal.
  std::optional<T> max_shift{};
  /// A surface within this many radians of level is a floor or a ceiling.
  T floor_tilt = static_cast<T>(0.35);
};
/// BasicFitOptions in float.
using FitOptions = BasicFitOptions<float>;

namespace detail {

template <class T>
Result<void> validate_ring(Span<const glm::vec<3, T>> ring, std::size_t index) noexcept {
  if (ring.size() < 3)
    return Error{ErrorCode::too_few, "the outline and each hole need 3 points at least", index};
  for (const glm::vec<3, T>& point : ring) {
    if (!is_finite(point))
      return Error{ErrorCode::not_finite, "the outline or a hole holds a NaN or an infinity", index};
  }
  return {};
}

template <class T>
Result<void> validate(const BasicShot<T>& shot, const BasicFitOptions<T>& options) noexcept {
  const T max_shift = options.max_shift.value_or(0);
  if (!is_finite(shot.point) || !is_finite(shot.direction) || !is_finite(shot.up) || !is_finite(options.up) ||
      !is_finite(options.margin) || !is_finite(max_shift) || !is_finite(options.floor_tilt)) {
    return Error{ErrorCode::not_finite, "the shot or the options hold a NaN or an infinity"};
  }
  if (!is_direction(shot.direction) || !is_direction(options.up)) {
    return Error{ErrorCode::degenerate, "the shot's direction or the world's up is zero"};
  }
  if (options.margin < 0 || max_shift < 0 || options.floor_tilt < 0 || options.floor_tilt > pi<T> / 2) {
    return Error{ErrorCode::out_of_range,
                 "margin and max_shift must not be negative, and floor_tilt is radians from 0 to pi / 2"};
  }
  return {};
}

struct FacePlane {
  glm::dvec3 center, normal;
  double radius;    ///< About the center; holds the outline.
  double rounding;  ///< How far the outline's points may be out.
};

/// Newell's method: the normal is the sum of the cross products of neighbouring points.
template <class T>
Result<FacePlane> plane_of(Span<const glm::vec<3, T>> outline) noexcept {
  glm::dvec3 center(0), area(0);
  for (const glm::vec<3, T>& point : outline) center += glm::dvec3(point);
  center /= static_cast<double>(outline.size());
  double squared_radius = 0;
  glm::dvec3 last = glm::dvec3(outline.back()) - center;
  for (const glm::vec<3, T>& point : outline) {
    const glm::dvec3 next = glm::dvec3(point) - center;
    area += glm::cross(last, next);
    squared_radius = (std::max)(squared_radius, glm::dot(next, next));
    last = next;
  }
  if (!is_direction(area) || largest_magnitude(area) <= 8 * epsilon<T> * squared_radius) {
    return Error{ErrorCode::degenerate, "the outline encloses no area; give its corners in order round it"};
  }
  const double radius = std::sqrt(squared_radius);
  const FacePlane plane{center, unit(area), radius, 4 * epsilon<T> * (largest_magnitude(center) + radius)};
  for (const glm::vec<3, T>& point : outline) {
    if (std::abs(glm::dot(glm::dvec3(point) - center, plane.normal)) > radius / 100 + plane.rounding) {
      return Error{ErrorCode::bad_shape, "the outline is not flat; give one face at a time"};
    }
  }
  return plane;
}

/// The unit up of a portal that faces `front`: the world's on a wall, and on a floor or a ceiling the way
/// that is up on the shooter's screen.
template <class T>
glm::dvec3 fitted_up(const glm::dvec3& front, const BasicShot<T>& shot,
                     const BasicFitOptions<T>& options) noexcept {
  const glm::dvec3 up = unit(glm::dvec3(options.up)), heading = unit(glm::dvec3(shot.direction));
  const double rise = glm::dot(front, up);
  const bool is_wall = std::abs(rise) < std::cos(double{options.floor_tilt});
  const glm::dvec3 wishes[] = {
      is_wall ? up : glm::dvec3(0), rise > 0 ? heading : -heading, glm::dvec3(shot.up), {1, 0, 0}};
  for (const glm::dvec3& wish : wishes) {
    const glm::dvec3 flat = wish - front * glm::dot(front, wish);
    if (glm::length(flat) > 1e-3 * glm::length(wish)) return unit(flat);
  }
  return glm::normalize(glm::cross(front, glm::dvec3(0, 0, 1)));
}

/// The range doubles from nothing, so that only the edges about the answer are ever held.
template <class T>
Result<glm::dvec2> nearest_fit(const FaceChart<T>& chart, Shape shape, double max_shift,
                               double rounding) noexcept {
  const double least_reach = (std::min)(chart.reach.x, chart.reach.y);
  const double tolerance = std::clamp(rounding / least_reach, 1e-9, 1e-2);
  for (double radius = 0;; radius = (std::min)((std::max)(2 * radius, least_reach), max_shift)) {
    FreeSpotSearch search(shape, chart.reach, radius, tolerance);
    if (!chart.add_edges(search)) {
      return Error{ErrorCode::over_limit,
                   "more than 512 edges lie about the portal; simplify the surface, or lower max_shift"};
    }
    if (const auto spot = search.run([&](const glm::dvec2& at) { return chart.is_bare(at); })) return *spot;
    if (radius >= max_shift)
      return Error{ErrorCode::not_found, "there is no room for the portal near the point hit"};
  }
}

}  // namespace detail

/// `wanted`, whose pose is ignored, laid on a flat surface and facing the shot. It is upright on a wall, and
/// on a floor or a ceiling it is upright to the shooter. It is moved the least way that puts it inside the
/// outline, and off the holes and those of `others` that lie on the same surface. The outline and the holes
/// are world points, in either winding; holes may overlap each other and the outline.
///
/// Fails with `not_found` when there is no room within `max_shift`. Fails otherwise on a NaN, an infinity, a
/// bad portal, options out of range, an outline with no area or that is not flat within 1% of its size, a
/// shot along the surface, or more than `max_fitting_edges` edges nearby. The error's index is 0 for the
/// outline and for `wanted`, and counts holes and `others` from 1.
template <class T = float>
Result<BasicPortal<T>> fit_portal(const BasicPortal<T>& wanted, const BasicShot<T>& shot,
                                  Span<const glm::vec<3, detail::Same<T>>> outline,
                                  Span<const Span<const glm::vec<3, detail::Same<T>>>> holes = {},
                                  Span<const BasicPortal<detail::Same<T>>> others = {},
                                  const BasicFitOptions<T>& options = {}) noexcept {
  BasicPortal<T> fitted = wanted;
  fitted.pose = {};
  if (const Result<void> valid = detail::validate(fitted); !valid) return valid.error();
  if (const Result<void> valid = detail::validate(shot, options); !valid) return valid.error();
  if (const Result<void> valid = detail::validate_ring(outline, 0); !valid) return valid.error();
  for (std::size_t index = 0; index < holes.size(); ++index) {
    if (const Result<void> valid = detail::validate_ring(holes[index], index + 1); !valid)
      return valid.error();
  }
  for (std::size_t index = 0; index < others.size(); ++index) {
    if (const Result<void> valid = detail::validate(others[index], index + 1); !valid) return valid.error();
  }
  const Result<detail::FacePlane> plane = detail::plane_of(outline);
  if (!plane) return plane.error();
  const double approach = glm::dot(detail::unit(glm::dvec3(shot.direction)), plane->normal);
  if (std::abs(approach) <= detail::epsilon<T>) {
    return Error{ErrorCode::degenerate,
                 "the shot runs along the surface, so neither side of it is the front"};
  }

  const glm::dvec3 front = approach < 0 ? plane->normal : -plane->normal;
  const glm::dvec3 up = detail::fitted_up(front, shot, options), right = glm::cross(up, front);
  const glm::dvec3 hit(shot.point);
  const glm::dvec3 origin = hit - front * glm::dot(front, hit - plane->center);
  const glm::dvec2 reach = glm::dvec2(wanted.half_size * wanted.scale) + double{options.margin};
  const detail::FaceChart<T> chart{outline, holes, others, origin, right, up, front, reach};
  const double max_shift = options.max_shift ? *options.max_shift : 2 * glm::length(reach);
  const double whole_face = glm::distance(origin, plane->center) + plane->radius;
  const Result<glm::dvec2> spot =
      detail::nearest_fit(chart, wanted.shape, (std::min)(max_shift, whole_face), plane->rounding);
  if (!spot) return spot.error();

  using Vector = glm::vec<3, T>;
  fitted.pose = {Vector(chart.world(*spot)), detail::rotation_of(Vector(right), Vector(up), Vector(front))};
  return fitted;
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_FITTING_HPP
