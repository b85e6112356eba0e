#ifndef PLAYMATH_SPAWN_POLYGON_HPP
#define PLAYMATH_SPAWN_POLYGON_HPP

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <limits>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "../core/allocator.hpp"
#include "../core/detail/inlining.hpp"
#include "../core/detail/nearest_point.hpp"
#include "../core/detail/planar.hpp"
#include "../core/detail/random_bits.hpp"
#include "../core/detail/region_support.hpp"
#include "../core/region.hpp"
#include "../core/result.hpp"
#include "../core/rng.hpp"
#include "../core/span.hpp"
#include "../core/version.hpp"
#include "detail/edge_tree.hpp"
#include "detail/first_exit.hpp"
#include "detail/rings.hpp"
#include "detail/seams.hpp"
#include "detail/triangle_table.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {

/// The most points, and the most rings, in a Polygon.
inline constexpr std::size_t max_polygon_points = 10'000'000;
/// How often a Polygon's edges may cross one another.
inline constexpr std::size_t max_polygon_crossings = 1'000'000;

/// Any shape with straight edges, as a region: concave, with holes and islands. A point is inside if an odd
/// number of rings go round it, or if it is on one. Only creating and copying it allocate.
class Polygon {
 public:
  /// No rings: it contains nothing, and its samples are the origin.
  Polygon() = default;

  /// Rings within 1e15 of the origin, in any order and winding. They may touch, cross, repeat a point or
  /// close with their first; those of fewer than three points are ignored. Fails if they enclose no area. An
  /// error's index counts the points of all the rings. Time grows as n log n in points and crossings.
  static Result<Polygon> from_rings(Span<const std::vector<glm::vec2>> rings) {
    return build(detail::Vector<detail::Ring>(rings.begin(), rings.end()));
  }

  /// The same from one list of points, of which the first ring takes ring_sizes[0], and so on.
  static Result<Polygon> from_points(Span<const glm::vec2> points, Span<const std::uint32_t> ring_sizes) {
    constexpr Error mismatch{ErrorCode::size_mismatch, "the ring sizes must add up to the number of points"};
    detail::Vector<detail::Ring> rings;
    std::size_t used = 0;
    for (const std::uint32_t size : ring_sizes) {
      if (size > points.size() - used) return Error{mismatch.code, mismatch.message, rings.size()};
      rings.push_back(points.subspan(used, size));
      used += size;
    }
    if (used != points.size()) return mismatch;
    return build(rings);
  }

  /// The same from a single ring.
  static Result<Polygon> from_points(Span<const glm::vec2> points) { return build({&points, 1}); }

  /// In the caller's units squared.
  [[nodiscard]] float area() const noexcept {
    return table_.triangles.empty() ? 0 : (table_.area * grid_.pitch() * grid_.pitch()).to_float();
  }
  /// The rectangle around it.
  [[nodiscard]] Bounds bounds() const noexcept { return bounds_; }

  /// The boundary is inside; NaN is not. Time grows as log n on ordinary outlines.
  [[nodiscard]] bool contains(glm::vec2 point) const noexcept {
    const detail::Standing standing = locate(point);
    return standing.odd || standing.on_edge;
  }
  /// GLM would keep (x, y) of a 3D position: pass xz(position).
  template <glm::length_t Size, class T, glm::qualifier Q, std::enable_if_t<(Size > 2), int> = 0>
  bool contains(const glm::vec<Size, T, Q>&) const = delete;

  /// Whether it contains the center, with no border nearer than `radius`. Where rings touch along an edge
  /// there is no border. False for a negative radius or NaN.
  [[nodiscard]] bool holds_disc(glm::vec2 center, float radius) const noexcept {
    if (!detail::is_finite(radius) || radius < 0) return false;
    const detail::Standing standing = locate(center);
    if (!standing.odd) return standing.on_edge && radius <= 0;
    detail::NearestPoint nearest(grid_.to_units(center), radius / grid_.pitch());
    return walls().find_nearest(nearest) == nullptr;
  }

  /// The distance to the border: negative inside, positive outside, and the largest float if there are no
  /// rings. A point that is not finite gives NaN or infinity. Time grows as log n on ordinary outlines.
  [[nodiscard]] float signed_distance(glm::vec2 point) const noexcept {
    if (!detail::is_finite(point)) return std::fabs(point.x) + std::fabs(point.y);
    const detail::Standing standing = locate(point);
    if (standing.on_edge && !standing.odd) return 0;
    detail::NearestPoint nearest(grid_.to_units(point));
    if ((standing.odd ? walls() : tree_).find_nearest(nearest) == nullptr)
      return (std::numeric_limits<float>::max)();
    return (nearest.distance() * (standing.odd ? -grid_.pitch() : grid_.pitch())).to_float();
  }

  /// The point itself if it is inside, and otherwise the nearest point of the border.
  [[nodiscard]] glm::vec2 closest_point(glm::vec2 point) const noexcept {
    return contains(point) ? point : closest_boundary_point(point);
  }
  /// The nearest point of the border, from inside too; it passes `contains`. The point comes back as it is if
  /// it is not finite or there are no rings.
  [[nodiscard]] glm::vec2 closest_boundary_point(glm::vec2 point) const noexcept {
    if (!detail::is_finite(point)) return point;
    detail::NearestPoint nearest(grid_.to_units(point));
    const detail::Edge* edge = (locate(point).odd ? walls() : tree_).find_nearest(nearest);
    if (edge == nullptr) return point;
    const detail::Strict2 found = nearest.point() * grid_.pitch();
    const detail::Strict2 from = grid_.to_world(edge->from);
    const detail::Strict2 to = grid_.to_world(edge->to);
    return detail::round_toward(*this, found,
                                (length(found - from) < length(found - to) ? from : to).to_vec2());
  }

  template <class Point, detail::IfDropsZ<Point> = 0>
  bool holds_disc(const Point&, float) const = delete;
  template <class Point, detail::IfDropsZ<Point> = 0>
  float signed_distance(const Point&) const = delete;
  template <class Point, detail::IfDropsZ<Point> = 0>
  glm::vec2 closest_point(const Point&) const = delete;
  template <class Point, detail::IfDropsZ<Point> = 0>
  glm::vec2 closest_boundary_point(const Point&) const = delete;

  /// A point uniform by area that passes `contains`, in constant time. The generator is an Rng, or any
  /// standard engine of 32 or 64 whole bits.
  template <class Generator>
  [[nodiscard]] PLAYMATH_DETAIL_ALWAYS_INLINE glm::vec2 sample(Generator& generator) const {
    if (table_.triangles.empty()) return {0, 0};
    const detail::Triangle& triangle = table_.pick(detail::random_bits(generator));
    const std::uint64_t bits = detail::random_bits(generator);
    if (PLAYMATH_DETAIL_LIKELY(triangle.is_safe(bits))) return detail::point_of(triangle, scale_, bits);
    return sample_with_care(generator, &triangle, bits);
  }
  /// Fills `out` with the points that repeated single calls would give.
  void sample(Rng& rng, Span<glm::vec2> out) const noexcept {
    if (table_.triangles.empty()) return std::fill(out.begin(), out.end(), glm::vec2(0, 0));
    detail::Draws draws;
    int misses = 0;
    for (std::size_t done = 0; done < out.size();) {
      for (const detail::Draw& draw : draws.next(table_, rng, out.size() - done)) {
        const glm::vec2 point = detail::point_of(*draw.triangle, scale_, draw.bits);
        const bool is_inside = PLAYMATH_DETAIL_LIKELY(draw.triangle->is_safe(draw.bits)) || contains(point);
        if (!is_inside && ++misses < max_draws) continue;
        out[done++] = is_inside ? point : last_resort();
        misses = 0;
      }
    }
  }

  /// Where the segment first leaves; the point passes `contains`. Running along an edge or crossing between
  /// rings that touch is not leaving. From outside, or with an end that is not finite, the exit is `from` at
  /// time 0.
  [[nodiscard]] std::optional<Exit> exit(glm::vec2 from, glm::vec2 to) const noexcept {
    const detail::Standing standing = locate(from);
    if (!(standing.odd || standing.on_edge) || !detail::is_finite(to)) return detail::exit_at_start(from, to);

    // An end beyond the grid is cut back to a point that is still outside the bounds.
    const detail::SnappedPoint start = grid_.snap(from);
    const detail::Strict2 path = grid_.to_units(to) - start.to_strict();
    detail::Strict kept = 1;
    for (const auto& [origin, offset] : {std::pair(start.x, path.x), std::pair(start.y, path.y)}) {
      const detail::Strict room = detail::Strict(0x1.8p29) - (offset > 0 ? origin : -origin);
      if (magnitude(offset) * kept > room) kept = room / magnitude(offset);
    }
    const detail::SnappedPoint end =
        kept < 1 ? detail::SnappedPoint::nearest(start.to_strict() + path * kept) : grid_.snap(to);
    if (start == end) return std::nullopt;

    const std::optional<detail::Departure> departure = detail::ExitSearch(tree_, start, end).run(standing);
    if (!departure) return std::nullopt;
    return detail::exit_at(*this, from, to, departure->time * kept, departure->outward);
  }
  template <class From = glm::vec2, class To = glm::vec2, detail::IfDropsZ<From, To> = 0>
  [[nodiscard]] PLAYMATH_DETAIL_DROPS_Z std::optional<Exit> exit(const From& from,
                                                                 const To& to) const noexcept {
    return exit(detail::as_vec2(from), detail::as_vec2(to));
  }

 private:
  friend struct playmath::detail::Landmarks;
  friend struct playmath::detail::Walls;

  static Result<Polygon> build(Span<const detail::Ring> rings) {
    std::uint64_t points = 0;
    for (const detail::Ring ring : rings) points += ring.size();
    if (points > max_polygon_points || rings.size() > max_polygon_points) {
      return Error{ErrorCode::over_limit, "a polygon has at most spawn::max_polygon_points points and rings"};
    }
    const Result<Bounds> bounds = detail::bounds_of(rings);
    if (!bounds) return bounds.error();

    Polygon polygon;
    polygon.bounds_ = *bounds;
    polygon.grid_ = detail::SnapGrid(*bounds);
    polygon.scale_ = detail::TriangleScale(polygon.grid_.pitch());
    polygon.tree_ = detail::EdgeTree(detail::edges_of(rings, polygon.grid_));
    std::optional<detail::TriangleTable> table =
        detail::TriangleTable::fill(polygon.tree_.edges(), max_polygon_crossings + 1);
    if (!table) {
      return Error{ErrorCode::over_limit,
                   "the edges cross more than spawn::max_polygon_crossings times; are the points in order?"};
    }
    if (table->triangles.empty() || detail::reach_of(*bounds) < detail::smallest_reach) {
      return Error{ErrorCode::degenerate, "the rings enclose no area: they are flat, or cancel one another"};
    }
    polygon.table_ = std::move(*table);
    if (std::optional<detail::Vector<detail::Edge>> walls = detail::without_seams(polygon.tree_.edges()))
      polygon.seamless_ = detail::EdgeTree(std::move(*walls));
    return polygon;
  }

  detail::Standing locate(glm::vec2 point) const noexcept {
    return grid_.covers(point) ? tree_.locate(grid_.snap(point)) : detail::Standing{};
  }

  /// A polygon that this many draws miss is thinner than floats all over: only its vertices are sure to be
  /// there.
  static constexpr int max_draws = 32;
  glm::vec2 last_resort() const noexcept { return grid_.to_world(tree_.edges()[0].from).to_vec2(); }

  /// A point that rounding could carry out of its triangle is looked up, and drawn again if it is outside.
  template <class Generator>
  PLAYMATH_DETAIL_NEVER_INLINE glm::vec2 sample_with_care(Generator& generator,
                                                          const detail::Triangle* triangle,
                                                          std::uint64_t bits) const {
    for (int misses = 0;;) {
      const glm::vec2 point = detail::point_of(*triangle, scale_, bits);
      if (contains(point)) return point;
      if (++misses == max_draws) return last_resort();
      triangle = &table_.pick(detail::random_bits(generator));
      bits = detail::random_bits(generator);
    }
  }

  template <class Visit>
  void visit_landmarks(Visit& visit) const {
    for (const detail::Edge& edge : tree_.edges()) visit(grid_.to_world(edge.from), grid_.to_world(edge.to));
  }

  const detail::EdgeTree& walls() const noexcept { return seamless_.edges().empty() ? tree_ : seamless_; }

  template <class Visit>
  void visit_walls(detail::Strict2 from, detail::Strict2 to, detail::Strict reach, const Visit& visit) const {
    const detail::Strict scale = 1 / grid_.pitch();
    walls().visit_along(from * scale, to * scale, reach * scale, [&](const detail::Edge& edge) {
      visit(grid_.to_world(edge.from), grid_.to_world(edge.to));
    });
  }

  Bounds bounds_;
  detail::SnapGrid grid_;
  detail::TriangleScale scale_;
  detail::EdgeTree tree_;
  detail::EdgeTree seamless_;  ///< The border, if that is not all of the edges. It is no set of rings.
  detail::TriangleTable table_;
};

}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_POLYGON_HPP
