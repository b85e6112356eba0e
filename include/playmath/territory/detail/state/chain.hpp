#ifndef PLAYMATH_TERRITORY_DETAIL_STATE_CHAIN_HPP
#define PLAYMATH_TERRITORY_DETAIL_STATE_CHAIN_HPP

// The unit in which borders are stored: a chain of edges with a label on each side, as in the arc-node model
// of geographic information systems.

#include <cstdint>

#include "../../../core/detail/cell_table.hpp"
#include "../../../core/detail/mix.hpp"
#include "../../../core/span.hpp"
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
struct Chain {
  static constexpr std::uint32_t max_edges = 56;

  Label labels[2];  ///< On the left of each half-edge.
  Box box;
  Slab slab;
  std::uint64_t shoelace;
  std::uint64_t hashes[2];    ///< Of each half-edge.
  Half next[2], previous[2];  ///< Each half-edge is in a list of all with its label.
  std::uint32_t size;         ///< Points.
  Point storage[max_edges + 1];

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
    for (std::uint32_t i = 1; i < size; ++i) {
      const std::uint64_t from = playmath::detail::cell_key(storage[i - 1].x, storage[i - 1].y);
      const std::uint64_t to = playmath::detail::cell_key(storage[i].x, storage[i].y);
      forward += mix(mix(from + left) + to);
      backward += mix(mix(to + right) + from);
    }
    hashes[0] = forward;
    hashes[1] = labels[1] != outside ? backward : 0;
  }

  /// Bit i says whether the box of the edge from point i to point i + 1 overlaps the given one.
  std::uint64_t edges_near(const Box area) const noexcept {
    static_assert(max_edges % 8 == 0 && max_edges < 64);
    std::uint64_t missing = 0;
    for (std::uint32_t first = 0; first + 1 < size; first += 8) {
      const Point* const from = storage + first;
      unsigned misses = 0;
      for (std::uint32_t i = 0; i < 8; ++i) {
        // Negative if both ends lie beyond one side of the box.
        const auto beyond = [&](Point a, Point b) {
          return ((area.upper.x - a.x) & (area.upper.x - b.x)) |
                 ((a.x - area.lower.x) & (b.x - area.lower.x)) |
                 ((area.upper.y - a.y) & (area.upper.y - b.y)) |
                 ((a.y - area.lower.y) & (b.y - area.lower.y));
        };
        misses |= lane_bits[i] & all_if(beyond(from[i], from[i + 1]) < 0);
      }
      missing |= std::uint64_t{misses} << first;
    }
    return ~missing & ((std::uint64_t{1} << (size - 1)) - 1);
  }

  /// Calls visit(i) for each edge of `edges_near`, in order.
  template <class Visit>
  void for_each_edge_near(const Box& area, Visit&& visit) const {
    for (std::uint64_t edges = edges_near(area); edges != 0; edges &= edges - 1) visit(lowest_bit(edges));
  }
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_STATE_CHAIN_HPP
