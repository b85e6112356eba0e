#ifndef PLAYMATH_SPAWN_DETAIL_DISC_FILL_HPP
#define PLAYMATH_SPAWN_DETAIL_DISC_FILL_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <utility>

#include "../../core/allocator.hpp"
#include "../../core/detail/alias_table.hpp"
#include "../../core/detail/region_support.hpp"
#include "../../core/region.hpp"
#include "../../core/rng.hpp"
#include "../../core/span.hpp"
#include "../../core/version.hpp"
#include "neighborhood.hpp"
#include "point_grid.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

/// The caller's points, and how far to stay from them.
struct KeepOut {
  PointGrid grid;
  Strict squared;

  KeepOut(const Bounds& bounds, Span<const glm::vec2> points, Strict distance)
      : grid(bounds, distance * (1 + float_doubt) + float_spacing(bounds)),
        squared(distance * distance * (1 + float_doubt)) {
    const Strict margin = distance * 2;
    for (const glm::vec2 point : points) {
      const Strict2 below = Strict2(bounds.lower) - Strict2(point);
      const Strict2 above = Strict2(point) - Strict2(bounds.upper);
      if ((std::max)({below.x, below.y, above.x, above.y}) < margin) grid.add(point);
    }
  }
};

inline namespace PLAYMATH_DETAIL_SIMD {

/// Fills a region with points a distance apart. Each point tries evenly spaced neighbors just beyond that
/// distance (Bridson, 2007, as Roberts varied it in 2019). Where that growth cannot reach, it starts again
/// from random samples and then from the region's landmarks.
template <class Region>
class DiscFill {
 public:
  DiscFill(const Region& region, const KeepOut& keep_out, Rng& rng, Strict distance, std::size_t limit)
      : region_(region),
        keep_out_(keep_out),
        rng_(rng),
        limit_(limit),
        bounds_(region.bounds()),
        distance_(distance),
        squared_(distance * distance * (1 + float_doubt)),
        // Where floats are coarse, rounding would bring most shorter spokes too near their hub.
        spoke_(distance * (1 + 0x1p-10) + Strict(float_spacing(bounds_)) * 0.125),
        reach_(spoke_ * (2 + Wheels::longest_stretch) + float_spacing(bounds_)),
        wheels_(spoke_),
        grid_(bounds_, reach_) {}

  /// Empty if there would be more points than the limit.
  std::optional<Vector<glm::vec2>> run() {
    Strict outline = 0;
    const bool has_landmarks = Landmarks::visit_all(
        region_, [&](Strict2 from, Strict2 to) { outline = outline + length(to - from); }, 0);
    // Even an arm of no width holds a point for every two distances along its two sides.
    if (outline / distance_ > Strict(static_cast<double>(limit_)) * 4) return std::nullopt;

    grid_.reserve(region_.area());
    // Samples have the most to find without landmarks, or where points to avoid fence off pockets.
    const std::size_t patience = !has_landmarks ? 32 : keep_out_.grid.empty() ? 1 : 8;
    for (std::size_t misses = 0; misses < patience * (128 + points_.size() / 4) && !is_over_limit();) {
      if (!start_from(region_.sample(rng_))) ++misses;
    }
    Landmarks::visit_all(
        region_, [&](Strict2 from, Strict2 to) { start_along(from, to); }, 0);
    if (is_over_limit()) return std::nullopt;
    return std::move(points_);
  }

 private:
  bool is_over_limit() const noexcept { return points_.size() > limit_; }

  bool is_allowed(glm::vec2 point) const {
    return region_.contains(point) &&
           (keep_out_.grid.empty() || is_clear(keep_out_.grid, point, keep_out_.squared));
  }

  void add(glm::vec2 point) {
    points_.push_back(point);
    grid_.add(point);
  }

  bool start_from(glm::vec2 point) {
    if (!is_within(point, largest_coordinate) || !is_clear(grid_, point, squared_) || !is_allowed(point))
      return false;
    add(point);
    // Points from `next` on are the front. Taking them in order would lay rows about the start.
    for (std::size_t next = points_.size() - 1; next < points_.size() && !is_over_limit(); ++next) {
      const Choice choice = choose(rng_(), static_cast<std::uint32_t>(points_.size() - next));
      std::swap(points_[next], points_[next + choice.index]);
      grow_around(points_[next], choice.spare_bits);
    }
    return true;
  }

  /// Looks for room every half distance along a piece of the outline, a little way in from it.
  void start_along(Strict2 from, Strict2 to) {
    const Strict2 path = to - from;
    const auto stops = static_cast<std::uint32_t>((length(path) * 2 / distance_).value()) + 1;
    for (std::uint32_t i = 0; i < stops && !is_over_limit(); ++i) {
      const Strict2 stop = from + path * ((Strict(i) + 0.5) / stops);
      if (!is_clear(grid_, stop.to_vec2(), squared_)) continue;
      if (dot(path, path) <= 0) {
        start_from(stop.to_vec2());
        continue;
      }
      const Strict2 across = direction_of(right_of(path));
      const Strict shallowest = Strict(float_spacing(bounds_)) * 0.125;
      for (Strict depth = distance_ * 0.25; depth > shallowest; depth = depth * 0.25) {
        if (start_from((stop + across * depth).to_vec2()) || start_from((stop - across * depth).to_vec2()))
          break;
      }
    }
  }

  void grow_around(glm::vec2 hub, std::uint32_t bits) {
    const Wheel spokes = wheels_.about(hub, bits >> 20U);
    Neighborhood around(hub, spokes, squared_);
    around.avoid_all(grid_, reach_);
    around.take_open_spokes(bits >> 28U, grid_, [&](glm::vec2 point) {
      if (!is_allowed(point)) return false;
      add(point);
      return true;
    });
  }

  const Region& region_;
  const KeepOut& keep_out_;
  Rng& rng_;
  std::size_t limit_;
  Bounds bounds_;
  Strict distance_, squared_, spoke_, reach_;
  Wheels wheels_;
  PointGrid grid_;
  Vector<glm::vec2> points_;
};

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_DISC_FILL_HPP
