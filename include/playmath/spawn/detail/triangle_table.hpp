#ifndef PLAYMATH_SPAWN_DETAIL_TRIANGLE_TABLE_HPP
#define PLAYMATH_SPAWN_DETAIL_TRIANGLE_TABLE_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>

#include "../../core/allocator.hpp"
#include "../../core/detail/alias_table.hpp"
#include "../../core/detail/inlining.hpp"
#include "../../core/detail/simd.hpp"
#include "../../core/detail/snap_grid.hpp"
#include "../../core/detail/triangle_sampling.hpp"
#include "../../core/rng.hpp"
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
  /// A point whose three weights all exceed this many 2^-32ths is too deep inside for rounding to carry it
  /// out. Below 2^31.
  std::uint32_t safe_weight;

  /// The weights are the gaps between 0 and the two halves of the word, round a circle of 2^32.
  bool is_safe(std::uint64_t bits) const noexcept {
    const auto is_wide = [this](std::uint32_t gap) { return gap + safe_weight > 2 * safe_weight; };
    const auto first = static_cast<std::uint32_t>(bits);
    const auto second = static_cast<std::uint32_t>(bits >> 32U);
    return is_wide(first) && is_wide(second) && is_wide(first - second);
  }
};

/// World units for each grid unit of a triangle's apex, and for each of a step times its weight. Both are
/// powers of two, given twice for the lanes of a vector.
struct TriangleScale {
  alignas(16) double apex[2]{};
  double step[2]{};

  TriangleScale() = default;
  explicit TriangleScale(Strict pitch) noexcept {
    apex[0] = apex[1] = pitch.value();
    step[0] = step[1] = (pitch / weight_steps).value();
  }
};

inline namespace PLAYMATH_DETAIL_SIMD {

/// The point of the triangle that a random word picks: see triangle_sampling.hpp. It is exact up to the one
/// rounding to float.
PLAYMATH_DETAIL_ALWAYS_INLINE glm::vec2 point_of(const Triangle& triangle, const TriangleScale& scale,
                                                 std::uint64_t bits) noexcept {
  const auto pair = [](SnappedPoint point) { return pair_of(point.x, point.y); };
  const Sorted<DoublePair> weights = DoublePair::sorted_halves(bits, spare_weight_bits);
  const DoublePair steps =
      multiply_add(weights.high, pair(triangle.high_step), weights.low * pair(triangle.low_step));
  glm::vec2 point;
  multiply_add(steps, DoublePair::load_aligned(scale.step),
               pair(triangle.apex) * DoublePair::load_aligned(scale.apex))
      .store_floats(&point);
  return point;
}

}  // namespace PLAYMATH_DETAIL_SIMD

/// The inside of even-odd rings as triangles, to be picked by area.
struct TriangleTable {
  Vector<Triangle> triangles;
  Vector<AliasColumn> columns;
  Strict area;  ///< In square grid units.

  const Triangle& pick(std::uint64_t bits) const noexcept { return triangles[pick_by_weight(columns, bits)]; }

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
      const Strict safe_share = (std::min)(longest * SnapGrid::rounding_margin / covered, Strict(0.49));
      const auto step = [](Strict2 from, Strict2 to) {
        const SnappedPoint start = SnappedPoint::nearest(from);
        const SnappedPoint end = SnappedPoint::nearest(to);
        return SnappedPoint{end.x - start.x, end.y - start.y};
      };
      table.triangles.push_back(
          {SnappedPoint::nearest(a), step(a, b), step(b, c),
           (static_cast<std::uint32_t>((safe_share * weight_steps).value()) + 1) << spare_weight_bits});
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

/// A random triangle, and the random word for a point of it.
struct Draw {
  const Triangle* triangle;
  std::uint64_t bits;
};

/// Makes a block of draws stage by stage, so that their waits for memory overlap.
class Draws {
 public:
  /// Up to `most` of them, from two words of the generator each. They last until the next call.
  Span<const Draw> next(const TriangleTable& table, Rng& rng, std::size_t most) noexcept {
    const std::size_t count = (std::min)(most, block_size);
    std::uint64_t choices[block_size];
    Rng local = rng;
    for (std::size_t i = 0; i < count; ++i) {
      choices[i] = local();
      draws_[i].bits = local();
    }
    rng = local;
    for (std::size_t i = 0; i < count; ++i) {
      draws_[i].triangle = &table.pick(choices[i]);
      prefetch(draws_[i].triangle);
    }
    return {draws_, count};
  }

 private:
  static constexpr std::size_t block_size = 32;
  Draw draws_[block_size]{};
};

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_TRIANGLE_TABLE_HPP
