#ifndef PLAYMATH_HEX_HEXAGON_HPP
#define PLAYMATH_HEX_HEXAGON_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <type_traits>

#include "../core/detail/inlining.hpp"
#include "../core/detail/nearest_point.hpp"
#include "../core/detail/planar.hpp"
#include "../core/detail/random_bits.hpp"
#include "../core/detail/region_support.hpp"
#include "../core/detail/sine_cosine.hpp"
#include "../core/region.hpp"
#include "../core/result.hpp"
#include "../core/rng.hpp"
#include "../core/span.hpp"
#include "../core/version.hpp"
#include "detail/corners.hpp"
#include "detail/fan_batch.hpp"
#include "detail/fan_sampling.hpp"
#include "detail/gauge.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {

/// A convex hexagon, regular or not, as a region. It never allocates, and gives the same bits on every
/// platform and under any flags. Its samples, closest points and exit points all pass `contains`.
class Hexagon {
 public:
  /// The same as regular({0, 0}, 1).
  Hexagon() noexcept : Hexagon(*regular({0, 0}, 1)) {}

  /// `radius` is from the center to a corner, 1e-15 to 1e15. The first corner is `rotation` radians from +X
  /// toward +Y. Fails if the hexagon is too small for floats at its distance from the origin.
  static Result<Hexagon> regular(glm::vec2 center, float radius, float rotation = 0) noexcept {
    if (const Result<void> valid = detail::validate_placement(center, radius, rotation); !valid)
      return valid.error();
    detail::Strict2 arm = detail::cosine_and_sine(rotation) * radius;
    detail::Corners corners{};
    for (std::size_t i = 0; i < 3; ++i) {
      corners[i] = (detail::Strict2(center) + arm).to_vec2();
      corners[i + 3] = (detail::Strict2(center) - arm).to_vec2();
      arm = rotated(arm, {0.5, detail::half_root_three});
    }
    return from_corners(corners);
  }

  /// Six corners within 1e15 of the origin, in either winding and from any start; a repeated or closing point
  /// is dropped. Fails if they are concave, wind twice, or are collapsed by rounding.
  static Result<Hexagon> from_corners(Span<const glm::vec2> corners) noexcept {
    const Result<detail::Corners> six = detail::six_corners_of(corners);
    if (!six) return six.error();
    Hexagon hexagon(*six);
    if (detail::reach_of(hexagon.bounds_) < detail::smallest_reach) return detail::collapsed_hexagon;
    const Result<bool> counter_clockwise = detail::runs_counter_clockwise(hexagon.snapped_);
    if (!counter_clockwise) return counter_clockwise.error();
    if (!*counter_clockwise) {
      std::reverse(hexagon.corners_.begin() + 1, hexagon.corners_.end());
      std::reverse(hexagon.snapped_.begin() + 1, hexagon.snapped_.end());
    }
    const Result<detail::SnappedCorners> core = detail::core_of(hexagon.snapped_);
    if (!core) return core.error();
    hexagon.prepare(*core);
    return hexagon;
  }

  /// Counter-clockwise with +Y up, from the first corner given.
  [[nodiscard]] std::array<glm::vec2, 6> corners() const noexcept { return corners_; }
  /// The center of area.
  [[nodiscard]] glm::vec2 center() const noexcept { return center_; }
  /// The rectangle around it.
  [[nodiscard]] Bounds bounds() const noexcept { return bounds_; }
  /// In the caller's units squared.
  [[nodiscard]] float area() const noexcept { return area_; }
  /// The length of the boundary.
  [[nodiscard]] float perimeter() const noexcept { return edge_ends_[5].to_float(); }

  /// The boundary is inside; NaN is not.
  [[nodiscard]] bool contains(glm::vec2 point) const noexcept {
    return gauge_.contains(point, ExactTest{*this});
  }
  /// GLM would keep (x, y) of a 3D position: pass xz(position).
  template <glm::length_t Size, class T, glm::qualifier Q, std::enable_if_t<(Size > 2), int> = 0>
  bool contains(const glm::vec<Size, T, Q>&) const = delete;

  /// Whether it contains the center, with no border nearer than `radius`. False for a negative radius or NaN.
  [[nodiscard]] bool holds_disc(glm::vec2 center, float radius) const noexcept {
    if (!detail::is_finite(radius) || radius < 0 || !contains(center)) return false;
    detail::NearestPoint nearest(detail::Strict2(center), radius);
    for (std::size_t i = 0; i < 6; ++i) nearest.offer(corner(i), corner(i + 1));
    return !nearest.found();
  }
  template <class Point, detail::IfDropsZ<Point> = 0>
  bool holds_disc(const Point&, float) const = delete;

  /// Sets out[i] to contains(points[i]), as 1 or 0. Fails if `out` is shorter than `points`.
  PLAYMATH_DETAIL_ALWAYS_INLINE Result<void> contains(Span<const glm::vec2> points,
                                                      Span<std::uint8_t> out) const noexcept {
    if (out.size() < points.size())
      return Error{ErrorCode::size_mismatch, "the output needs one byte for each point"};
    if (gauge_.is_mirrored) {
      detail::mark_contained<true>(gauge_, points, out.data(), ExactTest{*this});
    } else {
      detail::mark_contained<false>(gauge_, points, out.data(), ExactTest{*this});
    }
    return {};
  }

  /// A point uniform by area, from 64 random bits. The generator is an Rng, or any standard engine of 32 or
  /// 64 whole bits.
  template <class Generator>
  [[nodiscard]] glm::vec2 sample(Generator& generator) const {
    return detail::point_of(fan_, detail::random_bits(generator));
  }
  /// Fills `out` with the points that repeated single calls would give.
  PLAYMATH_DETAIL_ALWAYS_INLINE void sample(Rng& rng, Span<glm::vec2> out) const noexcept {
    detail::fill_with_points(fan_, rng, out);
  }

  /// A point of the boundary, uniform by length.
  template <class Generator>
  [[nodiscard]] glm::vec2 sample_boundary(Generator& generator) const {
    const detail::Strict share = static_cast<double>(detail::random_bits(generator) >> 11U) * 0x1p-53;
    const detail::Strict distance = share * edge_ends_[5];
    std::size_t edge = 0;
    while (edge < 5 && edge_ends_[edge] <= distance) ++edge;
    const detail::Strict2 end = corner(edge + 1);
    return rounded_inside(end + direction_of(corner(edge) - end) * (edge_ends_[edge] - distance));
  }

  /// The distance to the boundary: negative inside, positive outside. A point that is not finite gives NaN or
  /// infinity.
  [[nodiscard]] float signed_distance(glm::vec2 point) const noexcept {
    if (!detail::is_finite(point)) return std::fabs(point.x) + std::fabs(point.y);
    const detail::Strict2 position(point);
    const float distance = length(position - ring().nearest_on_boundary(position)).to_float();
    return contains(point) ? -distance : distance;
  }

  /// The point itself if it is inside or not finite, and otherwise the nearest point of the boundary. A mover
  /// slides along the walls with `position = closest_point(position + velocity * dt)`.
  [[nodiscard]] glm::vec2 closest_point(glm::vec2 point) const noexcept {
    return contains(point) ? point : closest_boundary_point(point);
  }
  /// The nearest point of the boundary, from inside too. A point that is not finite comes back as it is.
  [[nodiscard]] glm::vec2 closest_boundary_point(glm::vec2 point) const noexcept {
    if (!detail::is_finite(point)) return point;
    return rounded_inside(ring().nearest_on_boundary(detail::Strict2(point)));
  }

  /// The points at least `margin` from the boundary; a negative margin moves the edges out. Where a short
  /// edge vanishes, a straight corner on another edge takes its place. Fails when nothing is left.
  [[nodiscard]] Result<Hexagon> inset(float margin) const noexcept {
    if (!detail::is_finite(margin)) return Error{ErrorCode::not_finite, "a margin must be finite"};
    detail::ConvexRing moved = detail::moved_in(ring(), margin);
    if (moved.size() == 6) {
      Result<Hexagon> result = from_corners(detail::padded_to_six(moved, 0));
      if (result || result.error().code == ErrorCode::out_of_range) return result;
    }
    Bounds reach = bounds_;
    for (std::size_t i = 0; i < moved.size(); ++i) detail::include_in(reach, moved[i].to_vec2());
    const detail::Strict spacing = detail::float_spacing(reach);
    moved.simplify(spacing * 4);
    if (moved.size() < 3) return Error{ErrorCode::degenerate, "the margin leaves nothing of the hexagon"};
    return from_corners(detail::padded_to_six(moved, spacing));
  }

  /// Where the segment first leaves, or nothing if both ends are inside. From outside, or with an end that is
  /// not finite, the exit is `from` at time 0; from outside its normal points away from the nearest wall.
  [[nodiscard]] std::optional<Exit> exit(glm::vec2 from, glm::vec2 to) const noexcept {
    const bool starts_inside = contains(from);
    if (starts_inside && contains(to)) return std::nullopt;
    if (!detail::is_finite(from) || !detail::is_finite(to)) return detail::exit_at_start(from, to);
    return starts_inside ? crossing(from, to) : Exit{0, from, outward_at(detail::Strict2(from))};
  }

  // Twins of the calls above, which warn that a 3D position loses its z.
  template <class Point, detail::IfDropsZ<Point> = 0>
  PLAYMATH_DETAIL_DROPS_Z static Result<Hexagon> regular(const Point& center, float radius,
                                                         float rotation = 0) noexcept {
    return regular(detail::as_vec2(center), radius, rotation);
  }
  template <class Point, detail::IfDropsZ<Point> = 0>
  [[nodiscard]] PLAYMATH_DETAIL_DROPS_Z float signed_distance(const Point& point) const noexcept {
    return signed_distance(detail::as_vec2(point));
  }
  template <class Point, detail::IfDropsZ<Point> = 0>
  [[nodiscard]] PLAYMATH_DETAIL_DROPS_Z glm::vec2 closest_point(const Point& point) const noexcept {
    return closest_point(detail::as_vec2(point));
  }
  template <class Point, detail::IfDropsZ<Point> = 0>
  [[nodiscard]] PLAYMATH_DETAIL_DROPS_Z glm::vec2 closest_boundary_point(const Point& point) const noexcept {
    return closest_boundary_point(detail::as_vec2(point));
  }
  template <class From = glm::vec2, class To = glm::vec2, detail::IfDropsZ<From, To> = 0>
  [[nodiscard]] PLAYMATH_DETAIL_DROPS_Z std::optional<Exit> exit(const From& from,
                                                                 const To& to) const noexcept {
    return exit(detail::as_vec2(from), detail::as_vec2(to));
  }

 private:
  friend struct playmath::detail::Landmarks;
  friend struct playmath::detail::Walls;

  struct ExactTest {
    const Hexagon& hexagon;

    PLAYMATH_DETAIL_NEVER_INLINE bool operator()(glm::vec2 point) const noexcept {
      if (!hexagon.grid_.covers(point)) return false;
      const detail::SnappedPoint snapped = hexagon.grid_.snap(point);
      for (std::size_t i = 0; i < 6; ++i) {
        if (side_of(hexagon.snapped_[i], hexagon.snapped_[(i + 1) % 6], snapped) < 0) return false;
      }
      return true;
    }
  };

  explicit Hexagon(const detail::Corners& corners) noexcept
      : corners_(corners), bounds_{corners[0], corners[0]} {
    for (const glm::vec2 point : corners) detail::include_in(bounds_, point);
    grid_ = detail::SnapGrid(bounds_);
    for (std::size_t i = 0; i < 6; ++i) snapped_[i] = grid_.snap(corners[i]);
  }

  void prepare(const detail::SnappedCorners& core) noexcept {
    core_ = core;
    fan_ = detail::Fan(core, grid_);
    const detail::ConvexRing outline = ring();
    detail::Strict twice_area = 0;
    detail::Strict walked = 0;
    detail::Strict2 moment(0, 0);
    detail::Strict2 core_sum(0, 0);
    for (std::size_t i = 0; i < 6; ++i) {
      const detail::Strict2 a = outline[i] - outline[0];
      const detail::Strict2 b = outline[i + 1] - outline[0];
      twice_area = twice_area + cross(a, b);
      moment = moment + (a + b) * cross(a, b);
      walked = walked + length(b - a);
      edge_ends_[i] = walked;
      core_sum = core_sum + grid_.to_world(core[i]);
    }
    area_ = (twice_area * 0.5).to_float();
    gauge_ = detail::Gauge(outline, (core_sum * (1.0 / 6)).to_vec2(), grid_.pitch());
    center_ = rounded_inside(outline[0] + moment * (1 / (3 * twice_area)));
  }

  detail::Strict2 corner(std::size_t index) const noexcept { return grid_.to_world(snapped_[index % 6]); }
  detail::ConvexRing ring() const noexcept { return detail::ring_of(snapped_, grid_.pitch()); }

  glm::vec2 rounded_inside(detail::Strict2 point) const noexcept {
    const glm::vec2 rounded = point.to_vec2();
    if (contains(rounded)) return rounded;
    return detail::ring_of(core_, grid_.pitch()).nearest_on_boundary(point).to_vec2();
  }

  glm::vec2 outward_at(detail::Strict2 outside) const noexcept {
    return direction_of(outside - ring().nearest_on_boundary(outside)).to_vec2();
  }

  /// From inside to outside.
  Exit crossing(glm::vec2 from, glm::vec2 to) const noexcept {
    // The ends as `contains` sees them, so that one of the edges does lie between them.
    const detail::Strict2 start = grid_.to_world(grid_.snap(from));
    const detail::Strict2 end = grid_.covers(to) ? grid_.to_world(grid_.snap(to)) : detail::Strict2(to);
    detail::Strict time = 1;
    detail::Strict2 wall = end - start;
    for (std::size_t i = 0; i < 6; ++i) {
      const detail::Strict2 outward = right_of(corner(i + 1) - corner(i));
      const detail::Strict room = (std::max)(detail::Strict(0), dot(corner(i) - start, outward));
      const detail::Strict advance = dot(end - start, outward);
      if (advance <= 0 || room > time * advance) continue;
      time = room / advance;
      wall = outward;
    }
    return {time.to_float(), rounded_inside(start + (end - start) * time), direction_of(wall).to_vec2()};
  }

  template <class Visit>
  void visit_landmarks(Visit& visit) const {
    for (std::size_t i = 0; i < 6; ++i) visit(grid_.to_world(core_[i]), grid_.to_world(core_[(i + 1) % 6]));
  }

  template <class Visit>
  void visit_walls(detail::Strict2 /*from*/, detail::Strict2 /*to*/, detail::Strict /*reach*/,
                   const Visit& visit) const {
    for (std::size_t i = 0; i < 6; ++i) visit(corner(i), corner(i + 1));
  }

  detail::Fan fan_;
  detail::Gauge gauge_;
  detail::Corners corners_;
  Bounds bounds_;
  detail::SnapGrid grid_;
  detail::SnappedCorners snapped_;
  detail::SnappedCorners core_;              ///< What is sampled: see core_of.
  std::array<detail::Strict, 6> edge_ends_;  ///< How far along the boundary each edge ends.
  glm::vec2 center_{0, 0};
  float area_ = 0;
};

}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_HEXAGON_HPP
