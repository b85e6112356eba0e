#ifndef PLAYMATH_SPAWN_DETAIL_LEGS_HPP
#define PLAYMATH_SPAWN_DETAIL_LEGS_HPP

#include <algorithm>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>

#include "../../core/detail/region_support.hpp"
#include "../../core/detail/sine_cosine.hpp"
#include "../../core/detail/strict.hpp"
#include "../../core/region.hpp"
#include "../../core/rng.hpp"
#include "../../core/version.hpp"
#include "inset.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

using namespace playmath::detail;

/// What the end of a leg means. Saves hold these numbers.
enum class LegEnd : std::uint8_t {
  chosen = 0,  ///< A target of the walker's own choice. A leg of no length found none, and is no arrival.
  kept = 1,    ///< A target that it was given, or kept after a push.
  detour = 2,  ///< A turn on the way to such a target.
};

/// A straight walk that stays inside a region.
struct Leg {
  glm::vec2 from{0, 0};
  glm::vec2 target{0, 0};
  Strict2 heading{1, 0};
  Strict length;         ///< Up to the target, the edge of the arrival radius, or a detour's turn.
  glm::vec2 wall{0, 0};  ///< The outward normal, if the target is on the border.
  bool has_wall = false;
  LegEnd end = LegEnd::chosen;

  static Leg between(glm::vec2 from, glm::vec2 target) noexcept {
    const Strict2 path = Strict2(target) - Strict2(from);
    return {from, target, direction_of(path), square_root(dot(path, path))};
  }

  std::optional<glm::vec2> wall_at_target() const noexcept {
    return has_wall ? std::optional<glm::vec2>(wall) : std::nullopt;
  }

  Strict2 at(Strict walked) const noexcept { return Strict2(from) + heading * walked; }
};

/// Evenly between -1 and 1, neither included.
inline Strict signed_unit(Rng& rng) noexcept { return (Strict(rng.unit()) + 0x1p-25) * 2 - 1; }

/// Straight on to the border: in any direction from the open, and from a wall by the cosine law. In the plane
/// that makes the sine of the angle from the normal uniform, and it is the one law under which a walker's
/// time spreads evenly over any shape (Knudsen's, for a gas between rough walls).
template <class Region>
Leg leg_to_border(const Region& region, Rng& rng, glm::vec2 from, std::optional<glm::vec2> wall) {
  const Strict draw = signed_unit(rng);
  const Strict2 heading = wall ? rotated(Strict2(*wall), {-square_root(1 - draw * draw), draw})
                               : cosine_and_sine(draw * (full_turn / 2));
  const Bounds bounds = region.bounds();
  const Strict beyond = length(Strict2(bounds.upper) - Strict2(bounds.lower)) * 2;
  const std::optional<Exit> exit = region.exit(from, (Strict2(from) + heading * beyond).to_vec2());
  if (!exit) return Leg::between(from, from);
  // A user's region may round its exit to a point just outside.
  const std::optional<glm::vec2> end = round_into(region, Strict2(exit->point));
  Leg leg = Leg::between(
      from, end ? *end : (Strict2(from) + heading * (beyond * exit->time * (1 - 0x1p-12))).to_vec2());
  // Wedged in a corner, a walker would only ever try the half turn that this wall allows.
  leg.has_wall = leg.length > 0 && is_finite(exit->normal);
  if (leg.has_wall) leg.wall = exit->normal;
  return leg;
}

/// To a random point in plain sight and beyond the arrival radius. Where the region offers none, as on a
/// small island or in a maze, it goes a random part of the way to the border.
template <class Region>
Leg leg_to_target(const Region& region, Rng& rng, glm::vec2 from, Strict arrival_radius) {
  for (int tries = 0; tries < 8; ++tries) {
    Leg leg = Leg::between(from, region.sample(rng));
    if (leg.length <= arrival_radius || detail::is_blocked(region, from, leg.target)) continue;
    leg.length = leg.length - arrival_radius;
    return leg;
  }
  Leg leg = leg_to_border(region, rng, from, std::nullopt);
  const std::optional<glm::vec2> target = round_into(region, leg.at(leg.length * rng.unit()));
  leg = Leg::between(from, target.value_or(from));
  if (leg.length > arrival_radius) leg.length = leg.length - arrival_radius;
  return leg;
}

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_LEGS_HPP
