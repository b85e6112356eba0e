#ifndef PLAYMATH_SPAWN_SLIDE_HPP
#define PLAYMATH_SPAWN_SLIDE_HPP

#include <glm/vec2.hpp>
#include <optional>

#include "../core/detail/bits.hpp"
#include "../core/detail/planar.hpp"
#include "../core/detail/region_support.hpp"
#include "../core/region.hpp"
#include "../core/result.hpp"
#include "../core/version.hpp"
#include "detail/inset.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {

namespace detail {

/// How far a straight move from a point of the region gets, and the outward normal of what stops it.
struct Advance {
  glm::vec2 end;
  std::optional<Strict2> wall;
};

template <class Region>
Advance advance(const Region& region, glm::vec2 from, Strict2 move) {
  // No move that is longer than the region can end in it, and this keeps the end a finite float.
  const Bounds bounds = region.bounds();
  const Strict longest = length(Strict2(bounds.upper) - Strict2(bounds.lower)) * 2;
  if (length(move) > longest) move = direction_of(move) * longest;
  const glm::vec2 to = (Strict2(from) + move).to_vec2();
  const std::optional<Exit> exit = region.exit(from, to);
  // A user's region may round its exit to a point just outside.
  const glm::vec2 end = round_into(region, Strict2(exit ? exit->point : to)).value_or(from);
  return {end, exit ? std::optional<Strict2>(Strict2(exit->normal)) : std::nullopt};
}

/// The part of a move that runs along a wall. It leans a few float spacings away, so that rounding does not
/// run it into the same wall again.
inline Strict2 along_wall(Strict2 move, Strict2 outward, const Bounds& bounds) noexcept {
  const Strict2 along = move - outward * dot(move, outward);
  const Strict lean = Strict(float_spacing(bounds)) * 2 + length(along) * 0x1p-22;
  return along - outward * lean;
}

/// From a point of the region to another.
template <class Region>
glm::vec2 slide_within(const Region& region, glm::vec2 from, Strict2 wanted) {
  Strict2 move = wanted;
  // Two walls make a corner; more come only where the border curves.
  for (int walls = 0; walls < 4; ++walls) {
    const Advance moved = detail::advance(region, from, move);
    if (!moved.wall) return moved.end;
    const Strict whole = length(move);
    const Strict done = length(Strict2(moved.end) - Strict2(from));
    from = moved.end;
    if (done >= whole) break;
    // What is left of the move as it was wanted, so that no second wall turns it back.
    wanted = wanted * (1 - done / whole);
    if (magnitude(cross(wanted, *moved.wall)) <= float_spacing(region.bounds())) break;
    move = along_wall(wanted, *moved.wall, region.bounds());
  }
  return from;
}

inline constexpr Error no_room{
    ErrorCode::out_of_range,
    "the position is outside the region, or there is no room near it for the margin"};

}  // namespace detail

/// Where a disc of radius `margin` ends up that is moved by `offset` and slides along the walls that it
/// meets. It passes through none, however long the move. A disc that overlaps a wall is first moved clear, by
/// up to twice its radius. Fails if that finds no room, or if `position` is outside.
template <class Region>
Result<glm::vec2> slide(const Region& region, glm::vec2 position, glm::vec2 offset, float margin = 0) {
  if (const Result<void> valid = detail::validate_margin<Region>(margin); !valid) return valid.error();
  if (!detail::is_finite(position) || !detail::is_finite(offset))
    return Error{ErrorCode::not_finite, "a position and an offset must be finite"};
  const auto& room = detail::inset(region, margin);
  const std::optional<glm::vec2> start = detail::room_near(room, position);
  if (!start) return detail::no_room;
  return detail::slide_within(room, *start, detail::Strict2(offset));
}
template <class Region, class Position = glm::vec2, class Offset = glm::vec2,
          detail::IfDropsZ<Position, Offset> = 0>
Result<glm::vec2> slide(const Region&, const Position&, const Offset&, float = 0) = delete;

}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_SLIDE_HPP
