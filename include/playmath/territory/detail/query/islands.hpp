#ifndef PLAYMATH_TERRITORY_DETAIL_QUERY_ISLANDS_HPP
#define PLAYMATH_TERRITORY_DETAIL_QUERY_ISLANDS_HPP

// Finds the faces of one label: walks its half-edges into boundary cycles, and gives each inner cycle to its
// outer one by a ray to the side (de Berg et al., "Computational Geometry", section 2.3).

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "../../../core/assert.hpp"
#include "../../../core/span.hpp"
#include "../geometry/point.hpp"
#include "../state/borders.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// An island is a face, and its shore is its outer cycle. Land that touches only at a point is two islands.
class Islands {
 public:
  /// A closed walk with the land on its left: an island's shore, or holes in it.
  struct Cycle {
    std::uint32_t first;  ///< Into `route`.
    std::uint32_t size;
    std::uint32_t shore;  ///< The cycle around its island.
  };

  Vector<Cycle> cycles;
  Vector<Half> route;

  void find(const Borders& borders, Label label) {
    cycles.clear();
    route.clear();
    halves_.clear();
    holes_.clear();
    borders.for_each_half(label, [&](Half half) { halves_.push_back(half); });
    std::sort(halves_.begin(), halves_.end());
    cycle_of_.assign(halves_.size(), none);
    for (std::size_t i = 0; i < halves_.size(); ++i) {
      if (cycle_of_[i] == none) walk(borders, label, halves_[i]);
    }
    // To the right of a hole lies its island's shore, or a hole that reaches farther right.
    std::sort(holes_.begin(), holes_.end(),
              [](const Hole& a, const Hole& b) { return b.rightmost < a.rightmost; });
    for (const Hole& hole : holes_) cycles[hole.cycle].shore = shore_of(borders.half_facing(hole.rightmost));
  }

  /// The half must have the label on its left.
  std::uint32_t shore_of(Half half) const noexcept { return cycles[cycle_of_[rank(half)]].shore; }

  Span<const Half> halves(const Cycle& cycle) const noexcept { return {&route[cycle.first], cycle.size}; }

 private:
  struct Hole {
    Point rightmost;
    std::uint32_t cycle;
  };

  std::size_t rank(Half half) const noexcept {
    return static_cast<std::size_t>(std::lower_bound(halves_.begin(), halves_.end(), half) - halves_.begin());
  }

  void walk(const Borders& borders, Label label, Half start) {
    const auto index = static_cast<std::uint32_t>(cycles.size());
    const auto first = static_cast<std::uint32_t>(route.size());
    std::uint64_t shoelace = 0;
    Half half = start;
    do {
      route.push_back(half);
      cycle_of_[rank(half)] = index;
      const Chain& chain = borders[half / 2];
      shoelace += directed(chain.shoelace, half);
      half = borders.sharpest_left(along(chain.points(), half ^ 1U), heading(chain.points(), half ^ 1U),
                                   [&](Half way) { return borders.label(way) == label; });
      PLAYMATH_ASSERT(half != none);
    } while (half != start);
    cycles.push_back({first, static_cast<std::uint32_t>(route.size()) - first, index});
    if (static_cast<std::int64_t>(shoelace) > 0) return;
    Point rightmost{INT32_MIN, INT32_MIN};
    for (const Half each : halves(cycles.back())) {
      for (const Point point : borders[each / 2].points()) rightmost = (std::max)(rightmost, point);
    }
    holes_.push_back({rightmost, index});
  }

  Vector<Half> halves_;
  Vector<std::uint32_t> cycle_of_;
  Vector<Hole> holes_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_QUERY_ISLANDS_HPP
