#ifndef PLAYMATH_TERRITORY_DETAIL_STATE_CHAIN_HPP
#define PLAYMATH_TERRITORY_DETAIL_STATE_CHAIN_HPP

// The unit in which borders are stored: a chain of edges with a label on each side, as in the arc-node model
// of geographic information systems.

#include <algorithm>
#include <cstdint>
#include <utility>

#include "../../../core/detail/cell_table.hpp"
#include "../../../core/detail/mix.hpp"
#include "../../../core/span.hpp"
#include "../geometry/block_boxes.hpp"
#include "../geometry/box.hpp"
#include "../geometry/polyline.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// An owner, nobody, or the outside of the map.
using Label = std::uint64_t;
inline constexpr Label unowned = 0;
inline constexpr Label outside = Label{1} << 32U;

/// Consecutive edges between the same two labels. Other chains meet it only at its ends. It runs with the
/// lesser label on its left, so that its direction does not depend on how it came about.
///
/// Its labels and points are state, and so is where a long border was cut into chains: an edit simplifies
/// only the chains that it touches, and keeps their ends. The other members are derived.
/// They are ordered so that most queries read one cache line of it, or two.
struct alignas(64) Chain {
  static constexpr std::uint32_t max_edges = 56;

  Label labels[2];  ///< On the left of each half-edge.
  Box box;
  Point ends[2];
  Half next[2];         ///< Each half-edge is in a list of all with its label.
  std::uint32_t size;   ///< Points.
  bool has_long_edges;  ///< Otherwise the blocks' boxes are tight, and searches skip the slab.

  BlockBoxes blocks;
  std::uint64_t hashes[2];  ///< Of each half-edge.
  Slab slab;
  std::uint64_t shoelace;
  Half previous[2];
  Point storage[max_edges + 1];

  /// Sets all but the lists.
  void assign(Span<const Point> line, Label left, Label right) noexcept {
    labels[0] = left;
    labels[1] = right;
    box = blocks.build(line);
    ends[0] = line.front();
    ends[1] = line.back();
    size = static_cast<std::uint32_t>(line.size());
    has_long_edges = taxicab_length(Slab::direction_for(line)) > extent() / 8;
    slab = Slab::around(line, has_long_edges ? Slab::direction_for(line) : ends[1] - ends[0]);
    shoelace = shoelace_of(line);
    std::copy(line.begin(), line.end(), storage);
    derive_hashes();
  }

  std::int32_t extent() const noexcept { return longer_axis(box.upper - box.lower); }
  bool is_reached_by(const SegmentQuery& query) const noexcept {
    return !has_long_edges || slab.is_reached_by(query);
  }
  Span<const Point> points() const noexcept { return {storage, size}; }
  bool borders(Label label) const noexcept { return labels[0] == label || labels[1] == label; }

  /// A half-edge's hash is a sum over its edges, so a sum of them does not depend on where chains were cut.
  /// Stored values of `Map::hash` depend on every bit of this.
  void derive_hashes() noexcept {
    using playmath::detail::mix;
    const std::uint64_t left = mix(labels[0] + playmath::detail::golden_gamma);
    const std::uint64_t right = mix(labels[1] + playmath::detail::golden_gamma);
    std::uint64_t forward = 0;
    std::uint64_t backward = 0;
    std::uint64_t to = playmath::detail::cell_key(storage[0].x, storage[0].y);
    for (const Point point : points().subspan(1, size - 1)) {
      const std::uint64_t from = std::exchange(to, playmath::detail::cell_key(point.x, point.y));
      forward += mix(mix(from + left) + to);
      backward += mix(mix(to + right) + from);
    }
    hashes[0] = forward;
    hashes[1] = labels[1] != outside ? backward : 0;
  }

  /// Whether one end is above the height, and the other is not.
  bool spans(std::int32_t height) const noexcept { return (ends[0].y > height) != (ends[1].y > height); }

  /// Whether a ray toward +X crosses it an odd number of times, from a point within its box.
  bool crosses_ray(Point point) const noexcept {
    const BlockBoxes::Sides sides = blocks.beside(point);
    if (sides.left == 0 || sides.right == 0) return sides.right != 0 && spans(point.y);
    int winding = 0;
    for (BlockBoxes::Set rest = sides.right; rest != 0; rest &= rest - 1) {
      const std::uint32_t first = BlockBoxes::first_edge(rest);
      const Point* const from = storage + first;
      unsigned spanning = 0;
      for (std::uint32_t i = 0; i < BlockBoxes::block_size; ++i)
        spanning |= lane_bits[i] & (all_if(from[i].y > point.y) ^ all_if(from[i + 1].y > point.y));
      for (std::uint64_t edges = spanning & edges_from(first); edges != 0; edges &= edges - 1) {
        const Point a = from[lowest_bit(edges)];
        const Point b = from[lowest_bit(edges) + 1];
        winding += (a.y < b.y ? side(a, b, point) : -side(a, b, point)) > 0 ? 1 : 0;
      }
    }
    return winding % 2 != 0;
  }

  /// Whether an edge meets the box or the pixel of one of its points, or at least comes within a unit of it.
  bool passes_through(const Box& area) const noexcept {
    for (BlockBoxes::Set rest = blocks.overlapping(area); rest != 0; rest &= rest - 1) {
      const std::uint32_t first = BlockBoxes::first_edge(rest);
      for (std::uint64_t edges = edges_near(first, area); edges != 0; edges &= edges - 1) {
        const Point* const from = storage + first + lowest_bit(edges);
        if (SegmentQuery(from[0], from[1]).line_reaches(area)) return true;
      }
    }
    return false;
  }

  /// Calls visit(i), in order, where the box of the edge from point i to point i + 1 overlaps the area.
  template <class Visit>
  void for_each_edge_near(const Box& area, Visit&& visit) const {
    for (BlockBoxes::Set rest = blocks.overlapping(area); rest != 0; rest &= rest - 1) {
      const std::uint32_t first = BlockBoxes::first_edge(rest);
      for (std::uint64_t edges = edges_near(first, area); edges != 0; edges &= edges - 1)
        visit(first + lowest_bit(edges));
    }
  }

 private:
  static_assert(max_edges % BlockBoxes::block_size == 0 && max_edges < 64);

  /// A bit for each edge from `first` on.
  std::uint64_t edges_from(std::uint32_t first) const noexcept {
    return (std::uint64_t{1} << (size - 1 - first)) - 1;
  }

  /// A bit for each edge of a block whose box overlaps the area.
  std::uint64_t edges_near(std::uint32_t first, const Box area) const noexcept {
    static_assert(BlockBoxes::block_size == 8, "edges_overlapping reads 8 edges");
    return edges_overlapping(storage + first, area) & edges_from(first);
  }
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_STATE_CHAIN_HPP
