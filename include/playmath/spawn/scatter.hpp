#ifndef PLAYMATH_SPAWN_SCATTER_HPP
#define PLAYMATH_SPAWN_SCATTER_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <utility>
#include <vector>

#include "../core/allocator.hpp"
#include "../core/detail/bits.hpp"
#include "../core/detail/snap_grid.hpp"
#include "../core/region.hpp"
#include "../core/result.hpp"
#include "../core/rng.hpp"
#include "../core/span.hpp"
#include "../core/version.hpp"
#include "detail/disc_fill.hpp"
#include "detail/inset.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {

/// The most points that `scatter` makes. It refuses at once when area / min_distance^2 is more than this,
/// unless a count is given.
inline constexpr std::size_t max_scatter_points = 20'000'000;

/// What `scatter` is asked for, beyond the spacing.
struct ScatterOptions {
  /// How many points are wanted, spread over the whole region and in random order; fewer come only if filling
  /// it gives fewer. By default the region is filled.
  std::optional<std::size_t> count{};
  /// Points to keep away from, inside the region or not. They are not part of the result.
  Span<const glm::vec2> avoid{};
  /// How far to keep from them; by default `min_distance`.
  std::optional<float> avoid_distance{};
  /// How far to keep from the border of a Hexagon, TileSet or Polygon.
  float margin = 0;
};

namespace detail {

inline constexpr Error too_many_points{
    ErrorCode::over_limit,
    "that would be more than spawn::max_scatter_points; raise the distance or ask for fewer"};

inline Result<void> validate_scatter(const Bounds& bounds, float area, float min_distance,
                                     const ScatterOptions& options) noexcept {
  for (const float distance : {min_distance, options.avoid_distance.value_or(min_distance)}) {
    if (const Result<void> valid = validate_distance(distance); !valid) return valid;
  }
  if (!is_within(bounds.lower, largest_coordinate) || !is_within(bounds.upper, largest_coordinate) ||
      !is_finite(area)) {
    return Error{ErrorCode::out_of_range,
                 "the region needs a finite area, and bounds within 1e15 of the origin"};
  }
  for (std::size_t i = 0; i < options.avoid.size(); ++i) {
    if (!is_finite(options.avoid[i]))
      return Error{ErrorCode::not_finite, "the points to avoid must be finite", i};
  }
  const bool too_many =
      options.count ? *options.count > max_scatter_points
                    : Strict(area) / min_distance / min_distance > static_cast<double>(max_scatter_points);
  if (too_many) return too_many_points;
  return {};
}

/// Keeps `count` of the points, or all if there are fewer, in random order. The first stays: it is a uniform
/// sample, whereas a few points far apart lean toward the border.
inline void keep_random(Vector<glm::vec2>& points, std::size_t count, Rng& rng) {
  count = (std::min)(count, points.size());
  for (std::size_t i = 1; i < count; ++i)
    std::swap(points[i], points[i + rng.below(static_cast<std::uint32_t>(points.size() - i))]);
  points.resize(count);
}

template <class Region>
Result<Vector<glm::vec2>> scatter_points(const Region& whole, Rng& rng, float min_distance,
                                         const ScatterOptions& options) {
  if (const Result<void> valid = validate_margin<Region>(options.margin); !valid) return valid.error();
  const auto& region = detail::inset(whole, options.margin);
  const float area = region.area();
  if (const Result<void> valid = validate_scatter(region.bounds(), area, min_distance, options); !valid)
    return valid.error();
  if (area <= 0 || options.count == std::size_t{0}) return Vector<glm::vec2>();

  const KeepOut keep_out(region.bounds(), options.avoid, options.avoid_distance.value_or(min_distance));
  const std::size_t limit = max_scatter_points * (options.count ? 2 : 1);
  Rng draws = rng;
  // With a count, the region is filled at the distance that gives a few too many, and more closely if it did
  // not.
  const Strict wanted = static_cast<double>(options.count.value_or(1));
  Strict distance = options.count ? square_root(Strict(area) * 0.75 / wanted) : 0;
  for (int round = 1;; ++round) {
    distance = (std::max)(distance, Strict(min_distance));
    std::optional<Vector<glm::vec2>> points = DiscFill(region, keep_out, draws, distance, limit).run();
    if (!points) return too_many_points;
    const Strict found = static_cast<double>(points->size());
    // Going closer finds nothing below the spacing of floats, or if seven halvings found no room at all.
    const bool is_last = distance <= min_distance || distance < float_spacing(region.bounds()) ||
                         (points->empty() && round >= 8);
    if (found >= wanted || is_last) {
      if (options.count) keep_random(*points, *options.count, draws);
      rng = draws;
      return std::move(*points);
    }
    distance = distance * (std::max)(Strict(0.5), square_root(found / wanted) * 0.95);
  }
}

inline constexpr Error output_too_short{ErrorCode::size_mismatch, "the output is shorter than the count"};

inline Result<std::vector<glm::vec2>> copied(const Result<Vector<glm::vec2>>& points) {
  if (!points) return points.error();
  return std::vector<glm::vec2>(points->begin(), points->end());
}

inline Result<std::size_t> copied_to(Span<glm::vec2> out, const Result<Vector<glm::vec2>>& points) noexcept {
  if (!points) return points.error();
  std::copy(points->begin(), points->end(), out.begin());
  return points->size();
}

}  // namespace detail

/// Poisson-disk points: all inside the region, none nearer another than `min_distance`, and reaching every
/// island and thin arm. Time and memory grow with the number of points. Fails, and leaves `rng` as it was,
/// for a distance outside 1e-18 to 1e15 or past max_scatter_points.
template <class Region>
Result<std::vector<glm::vec2>> scatter(const Region& region, Rng& rng, float min_distance,
                                       const ScatterOptions& options = {}) {
  return detail::copied(detail::scatter_points(region, rng, min_distance, options));
}

/// The same into the caller's buffer, whose size is the count unless the options give a smaller one. Returns
/// how many points it wrote. Its working memory is still allocated.
template <class Region>
Result<std::size_t> scatter(const Region& region, Rng& rng, float min_distance, Span<glm::vec2> out,
                            ScatterOptions options = {}) {
  options.count = options.count.value_or(out.size());
  if (*options.count > out.size()) return detail::output_too_short;
  return detail::copied_to(out, detail::scatter_points(region, rng, min_distance, options));
}

}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_SCATTER_HPP
