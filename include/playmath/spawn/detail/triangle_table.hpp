#ifndef PLAYMATH_SPAWN_DETAIL_TRIANGLE_TABLE_HPP
#define PLAYMATH_SPAWN_DETAIL_TRIANGLE_TABLE_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "../../core/allocator.hpp"
#include "../../core/detail/alias_table.hpp"
#include "../../core/detail/snap_grid.hpp"
#include "../../core/detail/triangle_sampling.hpp"
#include "../../core/span.hpp"
#include "../../core/version.hpp"
#include "edge_tree.hpp"
#include "sweep.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

struct Triangle {
  SnappedPoint apex, high_step, low_step;
  /// A point whose three weights all reach this is too deep inside for rounding to carry it out.
  std::int32_t safe_weight;

  /// In grid units times weight_steps, exactly.
  Strict2 point(TriangleWeights weights) const noexcept {
    const auto mixed = [&](std::int64_t first, std::int64_t high, std::int64_t low) {
      return static_cast<double>(first * weight_steps + high * weights.high + low * weights.low);
    };
    return {mixed(apex.x, high_step.x, low_step.x), mixed(apex.y, high_step.y, low_step.y)};
  }

  bool is_safe(TriangleWeights weights) const noexcept {
    return ((weights.low - safe_weight) | (weights.high - weights.low - safe_weight) |
            (weight_steps - weights.high - safe_weight)) >= 0;
  }
};

/// The inside of even-odd rings as triangles, to be picked by area.
struct TriangleTable {
  Vector<Triangle> triangles;
  Vector<AliasColumn> columns;
  Strict area;  ///< In square grid units.

  /// Empty if the edges cross `crossing_limit` times.
  static std::optional<TriangleTable> fill(Span<const Edge> edges, std::size_t crossing_limit) {
    TriangleTable table;
    Vector<Strict> areas;
    const auto add = [&](Strict2 a, Strict2 b, Strict2 c) {
      const Strict covered = cross(b - a, c - a) * 0.5;
      if (covered <= 0) return;
      // The box's half perimeter is no shorter than any side, and so gives a height no greater than any.
      const Box box = Box::around(SnappedPoint::nearest(a), SnappedPoint::nearest(b))
                          .joined({SnappedPoint::nearest(c), SnappedPoint::nearest(c)});
      const Strict longest = Strict(box.upper.x - box.lower.x) + (box.upper.y - box.lower.y);
      const Strict safe_share = (std::min)(longest * SnapGrid::rounding_margin / covered, Strict(1));
      const auto step = [](Strict2 from, Strict2 to) {
        const SnappedPoint start = SnappedPoint::nearest(from);
        const SnappedPoint end = SnappedPoint::nearest(to);
        return SnappedPoint{end.x - start.x, end.y - start.y};
      };
      table.triangles.push_back({SnappedPoint::nearest(a), step(a, b), step(b, c),
                                 static_cast<std::int32_t>((safe_share * weight_steps).value()) + 1});
      areas.push_back(covered);
      table.area = table.area + covered;
    };
    const auto split = [&](const Trapezoid& piece) {
      // Narrower than this is the rounding of two edges that coincide.
      constexpr double no_width = 0x1p-16;
      if (piece.lower_right.x - piece.lower_left.x > no_width)
        add(piece.lower_left, piece.lower_right, piece.upper_right);
      if (piece.upper_right.x - piece.upper_left.x > no_width)
        add(piece.lower_left, piece.upper_right, piece.upper_left);
    };
    if (!Sweep(edges, crossing_limit, split).run()) return std::nullopt;
    table.triangles.shrink_to_fit();
    table.columns.resize(areas.size());
    if (!areas.empty()) build_alias_table(areas, table.columns);
    return table;
  }
};

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_TRIANGLE_TABLE_HPP
