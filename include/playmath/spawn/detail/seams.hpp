#ifndef PLAYMATH_SPAWN_DETAIL_SEAMS_HPP
#define PLAYMATH_SPAWN_DETAIL_SEAMS_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>

#include "../../core/allocator.hpp"
#include "../../core/detail/bits.hpp"
#include "../../core/detail/mix.hpp"
#include "../../core/detail/snap_grid.hpp"
#include "../../core/span.hpp"
#include "../../core/version.hpp"
#include "edge_tree.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

/// An end of an edge, with the edge's slope: that is one division, so parallel edges get the same bits.
struct EdgeEnd {
  std::uint64_t slope;
  SnappedPoint point;
  std::uint32_t edge;
};

inline std::uint64_t slope_of(const Edge& edge) noexcept {
  if (edge.from.y == edge.to.y) return ~std::uint64_t{0};
  if (edge.from.x == edge.to.x) return 0;
  return bits_of((Strict(edge.to.x - edge.from.x) / (edge.to.y - edge.from.y)).value());
}

/// Both ends of each edge that may be parallel to another. A count of hashed slopes rules out most of the
/// rest.
inline Vector<EdgeEnd> ends_of_parallel_edges(Span<const Edge> edges) {
  Vector<std::uint8_t> counts(8 * edges.size());
  const auto count_of = [&](std::uint64_t slope) -> std::uint8_t& {
    return counts[static_cast<std::size_t>((mix(slope) >> 32U) * counts.size() >> 32U)];
  };
  for (const Edge& edge : edges) {
    std::uint8_t& count = count_of(slope_of(edge));
    count = count == 0 ? 1 : 2;
  }
  Vector<EdgeEnd> ends;
  for (std::uint32_t i = 0; i < edges.size(); ++i) {
    const std::uint64_t slope = slope_of(edges[i]);
    if (count_of(slope) == 2) ends.insert(ends.end(), {{slope, edges[i].from, i}, {slope, edges[i].to, i}});
  }
  return ends;
}

/// Where two edges of even-odd rings lie on each other, both sides are inside or both are outside: it is a
/// seam, and no border. Gives the edges less such stretches, in much the same order, or nothing if there are
/// none.
///
/// With the ends of all the edges on one line in order, the border runs from the first end to the second,
/// from the third to the fourth, and so on.
inline std::optional<Vector<Edge>> without_seams(Span<const Edge> edges) {
  Vector<EdgeEnd> ends = ends_of_parallel_edges(edges);
  // 0 for ends of edges on one line, and otherwise a sign that puts the lines in order. It is exact, where
  // equal slopes may still be a rounding apart.
  const auto compare_lines = [&](const EdgeEnd& a, const EdgeEnd& b) -> std::int64_t {
    if (a.slope != b.slope) return a.slope < b.slope ? -1 : 1;
    const auto [a_low, a_high] = std::minmax(edges[a.edge].from, edges[a.edge].to);
    const auto [b_low, b_high] = std::minmax(edges[b.edge].from, edges[b.edge].to);
    const std::int64_t offset = side_of(a_low, a_high, b_low);
    const std::int64_t turn = side_of(a_low, a_high, b_high) - offset;
    return turn != 0 ? turn : offset;
  };
  std::sort(ends.begin(), ends.end(), [&](const EdgeEnd& a, const EdgeEnd& b) {
    const std::int64_t order = compare_lines(a, b);
    return order != 0 ? order < 0 : std::tie(a.point, a.edge) < std::tie(b.point, b.edge);
  });

  // Edges overlap if one starts before the last has ended.
  std::size_t open = 0;
  bool has_seams = false;
  for (std::size_t i = 0; i + 1 < ends.size(); ++i) {
    const Edge& edge = edges[ends[i].edge];
    open = ends[i].point == (std::min)(edge.from, edge.to) ? open + 1 : open - 1;
    has_seams |= open > 1 && !(ends[i].point == ends[i + 1].point);
  }
  if (!has_seams) return std::nullopt;

  // Each piece takes the place in the list of the edge that it starts on, which may give two pieces a place.
  Vector<Edge> places(2 * edges.size());
  for (std::size_t i = 0; i < edges.size(); ++i) places[2 * i] = edges[i];
  for (const EdgeEnd& end : ends) places[2 * end.edge] = {};
  for (std::size_t i = 0; i < ends.size(); i += 2) {
    const bool is_far_end = ends[i].point == edges[ends[i].edge].to;
    places[2 * ends[i].edge + (is_far_end ? 1 : 0)] = {ends[i].point, ends[i + 1].point, 0};
  }
  Vector<Edge> pieces;
  for (const Edge& piece : places) {
    if (!(piece.from == piece.to)) pieces.push_back(piece);
  }
  return pieces;
}

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_SEAMS_HPP
