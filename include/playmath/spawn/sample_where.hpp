#ifndef PLAYMATH_SPAWN_SAMPLE_WHERE_HPP
#define PLAYMATH_SPAWN_SAMPLE_WHERE_HPP

#include <algorithm>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>

#include "../core/detail/bits.hpp"
#include "../core/detail/planar.hpp"
#include "../core/detail/strict.hpp"
#include "../core/region.hpp"
#include "../core/rng.hpp"
#include "../core/version.hpp"
#include "detail/distance.hpp"
#include "detail/inset.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {

namespace detail {

template <class Region>
std::optional<glm::vec2> try_disc(const Region& region, Rng& rng, glm::vec2 center, Strict radius,
                                  int tries) {
  const Bounds bounds = region.bounds();
  const Strict2 lower((std::max<Strict>)(bounds.lower.x, center.x - radius),
                      (std::max<Strict>)(bounds.lower.y, center.y - radius));
  const Strict2 upper((std::min<Strict>)(bounds.upper.x, center.x + radius),
                      (std::min<Strict>)(bounds.upper.y, center.y + radius));
  const Strict2 size = upper - lower;
  if (size.x < 0 || size.y < 0) return std::nullopt;

  // Draws from whichever is smaller, the disc's box or the region, and tests against the rest.
  const bool from_box = size.x * size.y < region.area();
  const Strict limit = radius * radius * (1 - float_doubt);
  for (; tries > 0; --tries) {
    glm::vec2 point{0, 0};
    if (from_box) {
      const std::uint64_t bits = rng();
      const Strict2 share(static_cast<double>(bits >> 32U) * 0x1p-32,
                          static_cast<double>(bits & 0xFFFFFFFFU) * 0x1p-32);
      point = (lower + Strict2(size.x * share.x, size.y * share.y)).to_vec2();
    } else {
      point = region.sample(rng);
    }
    if (squared_distance(point, center) <= limit && region.contains(point)) return point;
  }
  return std::nullopt;
}

}  // namespace detail

/// The first of up to `tries` samples for which `accept(point)` is true, or nothing. It is uniform over the
/// accepted part of the region, and the default misses a part of 5% about twice in a million calls.
template <class Region, class Accept>
[[nodiscard]] std::optional<glm::vec2> sample_where(const Region& region, Rng& rng, Accept&& accept,
                                                    int tries = 256) {
  for (; tries > 0; --tries) {
    const glm::vec2 point = region.sample(rng);
    if (accept(point) && region.contains(point)) return point;
  }
  return std::nullopt;
}

/// A point of the region within `radius` of `center`, uniform over the part that they share, and as quick for
/// a tiny disc as for a large one. If `tries` draws all miss that part, a center outside the region gives
/// nothing, and one inside gives a nearer point, at worst itself. A negative radius, NaN or infinity gives
/// nothing.
template <class Region>
[[nodiscard]] std::optional<glm::vec2> sample_near(const Region& region, Rng& rng, glm::vec2 center,
                                                   float radius, int tries = 256) {
  if (!detail::is_finite(center) || !detail::is_finite(radius) || radius < 0) return std::nullopt;
  detail::Strict reach = radius;
  std::optional<glm::vec2> point = detail::try_disc(region, rng, center, reach, tries);
  if (point || !region.contains(center)) return point;
  for (int halvings = 0; halvings < 24 && !point; ++halvings) {
    reach = reach * 0.5;
    point = detail::try_disc(region, rng, center, reach, 8);
  }
  return point.value_or(center);
}
template <class Region, class Point, detail::IfDropsZ<Point> = 0>
[[nodiscard]] PLAYMATH_DETAIL_DROPS_Z std::optional<glm::vec2> sample_near(const Region& region, Rng& rng,
                                                                           const Point& center, float radius,
                                                                           int tries = 256) {
  return spawn::sample_near(region, rng, detail::as_vec2(center), radius, tries);
}

/// A point uniform over the part of a Hexagon, TileSet or Polygon that is at least `margin` from its border:
/// a place for a disc of that radius. Nothing if `tries` samples all miss that part, or for a negative margin
/// or NaN.
template <class Region>
[[nodiscard]] std::optional<glm::vec2> sample_with_margin(const Region& region, Rng& rng, float margin,
                                                          int tries = 256) {
  static_assert(detail::has_walls<Region>, "a margin needs a Hexagon, a TileSet or a Polygon");
  return spawn::sample_where(
      region, rng, [&](glm::vec2 point) { return region.holds_disc(point, margin); }, tries);
}

/// `sample_near` over the part of the region that is at least `margin` from its border.
template <class Region>
[[nodiscard]] std::optional<glm::vec2> sample_near_with_margin(const Region& region, Rng& rng,
                                                               glm::vec2 center, float radius, float margin,
                                                               int tries = 256) {
  static_assert(detail::has_walls<Region>, "a margin needs a Hexagon, a TileSet or a Polygon");
  if (!detail::validate_margin<Region>(margin)) return std::nullopt;
  return spawn::sample_near(detail::inset(region, margin), rng, center, radius, tries);
}
template <class Region, class Point, detail::IfDropsZ<Point> = 0>
std::optional<glm::vec2> sample_near_with_margin(const Region&, Rng&, const Point&, float, float,
                                                 int = 256) = delete;

}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_SAMPLE_WHERE_HPP
