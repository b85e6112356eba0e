#ifndef PLAYMATH_SPAWN_SCATTER_VARIED_HPP
#define PLAYMATH_SPAWN_SCATTER_VARIED_HPP

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <utility>
#include <vector>

#include "../core/result.hpp"
#include "../core/rng.hpp"
#include "../core/span.hpp"
#include "../core/version.hpp"
#include "detail/inset.hpp"
#include "detail/varied_fill.hpp"
#include "scatter.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {

namespace detail {

template <class Region, class DistanceAt>
Result<Vector<glm::vec2>> scatter_varied_points(const Region& whole, Rng& rng, const DistanceAt& distance_at,
                                                const ScatterOptions& options) {
  if (const Result<void> valid = validate_margin<Region>(options.margin); !valid) return valid.error();
  const auto& region = detail::inset(whole, options.margin);
  const float area = region.area();
  if (const Result<void> valid = validate_scatter(region.bounds(), area, largest_coordinate, options); !valid)
    return valid.error();
  if (area <= 0 || options.count == std::size_t{0}) return Vector<glm::vec2>();

  const KeepOut keep_out(region.bounds(), options.avoid_distance ? options.avoid : Span<const glm::vec2>(),
                         options.avoid_distance.value_or(1));
  Rng draws = rng;
  VariedFill fill(region, distance_at, keep_out, draws, max_scatter_points, too_many_points);
  if (!options.avoid_distance) {
    for (const glm::vec2 point : options.avoid) fill.avoid(point);
  }
  Result<Vector<glm::vec2>> points = fill.run();
  if (!points) return points;
  if (options.count && !points->empty()) {
    // keep_random keeps the first point, which here is from the densest part.
    std::swap(points->front(), (*points)[draws.below(static_cast<std::uint32_t>(points->size()))]);
    keep_random(*points, *options.count, draws);
  }
  rng = draws;
  return points;
}

}  // namespace detail

/// `scatter` with a distance that varies over the region: distance_at(point) gives a float for a point
/// inside, and no other point comes nearer that point than this. It is also the default for `avoid_distance`.
/// With a count, it fills the region and keeps that many at random. Fails, and leaves `rng` as it was, for a
/// distance outside 1e-18 to 1e15 or past max_scatter_points.
template <class Region, class DistanceAt>
Result<std::vector<glm::vec2>> scatter_varied(const Region& region, Rng& rng, const DistanceAt& distance_at,
                                              const ScatterOptions& options = {}) {
  return detail::copied(detail::scatter_varied_points(region, rng, distance_at, options));
}

/// The same into the caller's buffer, as for `scatter`.
template <class Region, class DistanceAt>
Result<std::size_t> scatter_varied(const Region& region, Rng& rng, const DistanceAt& distance_at,
                                   Span<glm::vec2> out, ScatterOptions options = {}) {
  options.count = options.count.value_or(out.size());
  if (*options.count > out.size()) return detail::output_too_short;
  return detail::copied_to(out, detail::scatter_varied_points(region, rng, distance_at, options));
}

}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_SCATTER_VARIED_HPP
