#ifndef PLAYMATH_SPAWN_DETAIL_DETOUR_HPP
#define PLAYMATH_SPAWN_DETAIL_DETOUR_HPP

#include <algorithm>
#include <glm/vec2.hpp>
#include <optional>

#include "../../core/detail/region_support.hpp"
#include "../../core/version.hpp"
#include "../slide.hpp"
#include "legs.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

/// The next leg toward a target that may be out of sight: straight to it, or else up to the wall in the way,
/// and then along that wall until the target shows. Each leg ends nearer the target. Nothing if none can, as
/// when the wall stands square to the way, or in a corner.
template <class Region>
std::optional<Leg> leg_toward(const Region& region, glm::vec2 from, glm::vec2 target, Strict arrival_radius) {
  const Strict rounding = Strict(float_spacing(region.bounds())) * 8;
  const auto toward_target = [&](glm::vec2 point) { return Strict2(target) - Strict2(point); };
  const auto is_there = [&](glm::vec2 point) {
    return length(toward_target(point)) <= arrival_radius + rounding;
  };
  const auto detour_to = [&](glm::vec2 turn) {
    Leg leg = Leg::between(from, turn);
    leg.target = target;
    leg.end = LegEnd::detour;
    return leg;
  };

  const Strict2 way = toward_target(from);
  const Advance straight = detail::advance(region, from, way);
  const Strict free = length(Strict2(straight.end) - Strict2(from));
  if (!straight.wall || is_there(straight.end)) {
    Leg leg = Leg::between(from, target);
    leg.length = std::clamp<Strict>(leg.length - arrival_radius, 0, free);
    leg.end = LegEnd::kept;
    return leg;
  }
  // Short legs would creep along a wall that it meets at a shallow angle.
  const Strict least_gain = length(way) * 0x1p-10 + rounding;
  const auto gains = [&](glm::vec2 point) { return length(toward_target(point)) < length(way) - least_gain; };
  if (gains(straight.end)) return detour_to(straight.end);

  // Sliding gains until the target is square to the wall. If it shows from there, find how soon it does.
  const auto slid = [&](Strict share) {
    return detail::advance(region, from, along_wall(way * share, *straight.wall, region.bounds())).end;
  };
  const auto shows_target = [&](glm::vec2 point) {
    return is_there(detail::advance(region, point, toward_target(point)).end);
  };
  glm::vec2 turn = slid(1);
  if (!gains(turn)) return std::nullopt;
  if (!shows_target(turn)) return detour_to(turn);
  Strict share = 1;
  for (const double less : {0x1p-1, 0x1p-2, 0x1p-3, 0x1p-4, 0x1p-5}) {
    const glm::vec2 sooner = slid(share - less);
    if (!gains(sooner) || !shows_target(sooner)) continue;
    turn = sooner;
    share = share - less;
  }
  return detour_to(turn);
}

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_DETOUR_HPP
