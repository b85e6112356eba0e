#ifndef PLAYMATH_CORE_DETAIL_REGION_SUPPORT_HPP
#define PLAYMATH_CORE_DETAIL_REGION_SUPPORT_HPP

#include <glm/vec2.hpp>
#include <optional>
#include <utility>

#include "../region.hpp"
#include "../version.hpp"
#include "bits.hpp"
#include "snap_grid.hpp"
#include "strict.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

/// The point as floats if the region contains that, or else a point a float spacing or two away that it does.
template <class Region>
std::optional<glm::vec2> round_into(const Region& region, Strict2 point) {
  const glm::vec2 rounded = point.to_vec2();
  if (region.contains(rounded)) return rounded;
  constexpr signed char ways[8][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}};
  const Strict spacing = float_spacing(region.bounds());
  for (const double spacings : {0.5, 1.0, 2.0}) {
    for (const auto& way : ways) {
      const glm::vec2 moved = (point + Strict2(way[0], way[1]) * (spacing * spacings)).to_vec2();
      if (region.contains(moved)) return moved;
    }
  }
  return std::nullopt;
}

/// A point of the border as floats that the region contains. Where the region is too narrow for floats there,
/// it is taken further and further toward `anchor`, which is inside.
template <class Region>
glm::vec2 round_toward(const Region& region, Strict2 point, glm::vec2 anchor) {
  for (const double share : {0.0, 0x1p-16, 0x1p-10, 0x1p-4}) {
    const std::optional<glm::vec2> rounded = round_into(region, point + (Strict2(anchor) - point) * share);
    if (rounded) return *rounded;
  }
  return anchor;
}

/// The exit of a segment that starts outside or is not finite. No wall is crossed, so the normal lies along
/// it.
inline Exit exit_at_start(glm::vec2 from, glm::vec2 to) noexcept {
  if (!is_finite(from) || !is_finite(to)) return {0, from, {1, 0}};
  return {0, from, direction_of(Strict2(to) - Strict2(from)).to_vec2()};
}

/// The exit at `time` of a segment from a point of the region, rounded to a point that the region contains.
template <class Region>
Exit exit_at(const Region& region, glm::vec2 from, glm::vec2 to, Strict time, Strict2 outward) {
  const Strict2 path = Strict2(to) - Strict2(from);
  const glm::vec2 normal = direction_of(outward).to_vec2();
  // Only the tip of a spike can be too narrow for floats; the segment came from somewhere wider.
  for (const double share : {1.0, 1 - 0x1p-16, 1 - 0x1p-10, 1 - 0x1p-4}) {
    const std::optional<glm::vec2> point = round_into(region, Strict2(from) + path * (time * share));
    if (point) return {(time * share).to_float(), *point, normal};
  }
  return {0, from, normal};
}

/// Lets `scatter` find the islands and arms of playmath's own regions, however small. Their private
/// `visit_landmarks` calls visit(from, to) with segments, or points, that pass by every part of the region.
struct Landmarks {
  template <class Region, class Visit>
  static auto visit_all(const Region& region, Visit&& visit, int /*preferred*/)
      -> decltype(region.visit_landmarks(visit), true) {
    region.visit_landmarks(visit);
    return true;
  }
  /// A user's region has none.
  template <class Region, class Visit>
  static bool visit_all(const Region& /*region*/, Visit&& /*visit*/, long /*fallback*/) {
    return false;
  }
};

/// Lets `spawn` move a disc through playmath's own regions. Their private `visit_walls` calls visit(a, b)
/// with each straight piece of the border that is within `reach` of a segment, and perhaps with others.
struct Walls {
  template <class Region, class Visit>
  static auto visit_near(const Region& region, Strict2 from, Strict2 to, Strict reach, const Visit& visit)
      -> decltype(region.visit_walls(from, to, reach, visit)) {
    region.visit_walls(from, to, reach, visit);
  }
};

/// False for a user's region.
template <class Region, class = void>
inline constexpr bool has_walls = false;
template <class Region>
inline constexpr bool
    has_walls<Region, decltype(Walls::visit_near(std::declval<const Region&>(), {}, {}, {},
                                                 std::declval<void (*)(Strict2, Strict2)>()))> = true;

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_REGION_SUPPORT_HPP
