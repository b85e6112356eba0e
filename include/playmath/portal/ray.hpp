#ifndef PLAYMATH_PORTAL_RAY_HPP
#define PLAYMATH_PORTAL_RAY_HPP

#include <cstddef>
#include <optional>

#include "../core/result.hpp"
#include "../core/span.hpp"
#include "passage.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// A ray of limited length.
template <class T>
struct BasicRay {
  glm::vec<3, T> origin{0, 0, 0};       ///< In the world.
  glm::vec<3, T> direction{0, 0, -1};   ///< Of any length but zero. A scene query is given a unit one.
  T length = static_cast<T>(max_size);  ///< In world units. More than `max_size` counts as `max_size`.
};
/// BasicRay in float.
using Ray = BasicRay<float>;

/// Limits on one ray.
template <class T>
struct BasicRayOptions {
  std::size_t max_crossings = 8;  ///< At most `portal::max_crossings`.
  /// The scene is not asked about the part of the ray that is this close to the plane of a portal it goes
  /// through, so the wall under the portal does not stop it. World units; never less than positions round by.
  T skin = static_cast<T>(1e-3);
};
/// BasicRayOptions in float.
using RayOptions = BasicRayOptions<float>;

/// Where a ray ended.
template <class T>
struct BasicRayEnd {
  bool hit = false;                     ///< The scene stopped it, in the last query that was made.
  glm::vec<3, T> point{0, 0, 0};        ///< Where the last leg ended.
  glm::vec<3, T> direction{0, 0, -1};   ///< Of the last leg; unit length.
  T distance = 0;                       ///< Over all legs, each measured at the scale of the first.
  BasicLink<T> link{};                  ///< All that it crossed, as one.
  std::size_t crossings = 0;            ///< How many passages it went through.
  std::size_t last_passage = no_index;  ///< The index of the last of them.
  bool cut_short = false;               ///< It met one more than allowed, and ends on that one.
};
/// BasicRayEnd in float.
using RayEnd = BasicRayEnd<float>;

namespace detail {

template <class T>
struct RayMeeting {
  std::size_t passage;
  T distance;
};

template <class T>
RayMeeting<T> first_meeting(Span<const BasicPassage<T>> passages, const BasicRay<T>& ray) noexcept {
  RayMeeting<T> first{no_index, ray.length};
  for (std::size_t index = 0; index < passages.size(); ++index) {
    const Sweep<T>& sweep = PassageAccess::way_in(passages[index]);
    const Opening<T>& entry = sweep.after;
    // Few openings are near the ray's line, so this branch is easier to predict than those below.
    const glm::vec<3, T> aside = glm::cross(entry.center - ray.origin, ray.direction);
    if (glm::dot(aside, aside) > sweep.radius * sweep.radius * T(1.01)) continue;
    const T approach = -glm::dot(entry.front, ray.direction);
    if (approach <= 0 || !passages[index].is_open()) continue;
    const T ahead = clearance(entry, ray.origin);
    if (!(ahead >= 0 && ahead < approach * first.distance)) continue;
    const T distance = ahead / approach;
    if (covers(entry, along_plane(entry, (ray.origin - entry.center) + ray.direction * distance)))
      first = {index, distance};
  }
  return first;
}

/// How much of a ray that starts or ends on the opening lies within the skin of it.
template <class T>
T length_in_skin(const Opening<T>& opening, const glm::vec<3, T>& direction, T skin) noexcept {
  const T steepness = (std::max)(std::abs(glm::dot(opening.front, direction)), epsilon<T>);
  return (std::max)(skin, position_rounding(opening)) / steepness;
}

template <class T>
Result<void> validate(const BasicRay<T>& ray, const BasicRayOptions<T>& options) noexcept {
  if (!is_finite(ray.origin) || !is_finite(ray.direction) || !is_finite(ray.length) ||
      !is_finite(options.skin)) {
    return Error{
        ErrorCode::not_finite,
        "the ray or the skin holds a NaN or an infinity; for an endless ray, keep the default length"};
  }
  if (!is_direction(ray.direction)) return Error{ErrorCode::degenerate, "the ray's direction is zero"};
  if (ray.length < 0 || options.skin < 0)
    return Error{ErrorCode::out_of_range, "the ray's length or the skin is negative"};
  return validate_crossing_limit(options.max_crossings);
}

/// `raycast` for a valid ray. It is cut short where `may_cross(crossings so far, passage)` is false.
template <class T, class Query, class MayCross>
Result<BasicRayEnd<T>> follow_ray(Span<const BasicPassage<T>> passages, const BasicRay<T>& ray, Query& query,
                                  T skin, const MayCross& may_cross) {
  constexpr T longest = static_cast<T>(max_size);
  BasicRay<T> leg{ray.origin, unit(ray.direction), (std::min)(ray.length, longest)};
  BasicRayEnd<T> end;
  T skipped = 0;
  for (;;) {
    const RayMeeting<T> meeting = first_meeting(passages, leg);
    T asked = meeting.distance - skipped;
    if (meeting.passage != no_index) {
      asked -= length_in_skin(PassageAccess::way_in(passages[meeting.passage]).after, leg.direction, skin);
    }
    T covered = meeting.distance;
    if (asked >= 0) {
      const BasicRay<T> part{leg.origin + leg.direction * skipped, leg.direction, asked};
      if (const std::optional<T> hit = query(part)) {
        if (!is_finite(*hit))
          return Error{ErrorCode::not_finite,
                       "the query returned a NaN or an infinity; return nullopt for a miss"};
        if (*hit < 0)
          return Error{ErrorCode::out_of_range,
                       "the query returned a negative distance; return nullopt for a miss"};
        end.hit = *hit <= asked;
        if (end.hit) covered = skipped + *hit;
      }
    }
    end.point = leg.origin + leg.direction * covered;
    end.direction = leg.direction;
    end.distance += covered / end.link.scale();
    if (end.hit || meeting.passage == no_index) return end;
    end.cut_short = !may_cross(end.crossings, meeting.passage);
    if (end.cut_short) return end;

    const BasicPassage<T>& passage = passages[meeting.passage];
    const BasicLink<T> link = passage.link();
    const Opening<T>& entry = PassageAccess::way_in(passage).after;
    const Opening<T>& exit = PassageAccess::way_out(passage).after;
    // A long leg ends off the plane by its own rounding, so only the part along the plane is carried over.
    const glm::vec<2, T> spot =
        along_plane(entry, (leg.origin - entry.center) + leg.direction * covered) * link.scale();
    const T across = passage.is_mirror() ? spot.x : -spot.x;
    leg.origin = kept_in_front(exit, exit.center + (exit.up * spot.y + exit.right * across));
    leg.direction = glm::normalize(link.direction(leg.direction));
    leg.length = (std::min)((leg.length - covered) * link.scale(), longest);
    skipped = length_in_skin(exit, leg.direction, skin);
    end.link = end.crossings == 0 ? link : end.link.then(link);
    end.last_passage = meeting.passage;
    ++end.crossings;
    if (!is_positive(end.link.scale()) || !is_finite(leg.origin)) {
      return Error{ErrorCode::out_of_range, "the ray's scale left the range of its numbers in this passage",
                   meeting.passage};
    }
  }
}

}  // namespace detail

/// Follows a ray through passages, and off mirrors, until the scene stops it or its length, which scales with
/// each link, runs out. `query(const BasicRay<T>&)` is called for each straight leg in order, and returns the
/// distance to the scene's nearest hit as a `std::optional<T>`; a hit beyond the leg's length is ignored.
/// Fails on a NaN or an infinity, a zero direction, a negative length, skin or hit, too high a limit, or a
/// scale that leaves the range of T.
template <class T = float, class Query>
Result<BasicRayEnd<T>> raycast(Span<const BasicPassage<detail::Same<T>>> passages, const BasicRay<T>& ray,
                               Query&& query, const BasicRayOptions<T>& options = {}) {
  if (const Result<void> valid = detail::validate(ray, options); !valid) return valid.error();
  return detail::follow_ray(passages, ray, query, options.skin, [&](std::size_t crossings, std::size_t) {
    return crossings < options.max_crossings;
  });
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_RAY_HPP
