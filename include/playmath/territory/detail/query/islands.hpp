#ifndef PLAYMATH_TERRITORY_DETAIL_QUERY_ISLANDS_HPP
#define PLAYMATH_TERRITORY_DETAIL_QUERY_ISLANDS_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <utility>
#include <vector>

#include "../../../core/detail/cell_table.hpp"
#include "../../../core/span.hpp"
#include "../geometry/point.hpp"
#include "../state/borders.hpp"
#include "../state/land.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Sorts the borders of one label into islands. Land that touches only at a point is two islands.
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

/// Calls visit(closed ring) for the simple rings that a cycle falls into where it touches itself.
template <class Visit>
void for_each_ring(const Borders& borders, Span<const Half> cycle, Visit&& visit) {
  const auto key = [](Point point) { return playmath::detail::cell_key(point.x, point.y); };
  Vector<Point> points{along(borders[cycle[0] / 2].points(), cycle[0])};
  playmath::detail::CellTable<std::size_t> last_seen;
  last_seen.find_or_insert(key(points[0]), 0);
  for (const Half half : cycle) {
    append_onward(borders[half / 2].points(), half, points);
    const std::size_t last = points.size() - 1;
    std::size_t& seen = last_seen.find_or_insert(key(points[last]), last);
    if (seen < last && points[seen] == points[last]) {
      visit(Span<const Point>(&points[seen], last - seen + 1));
      points.resize(seen + 1);
    } else {
      seen = last;
    }
  }
}

/// Each island as its shore and then its holes. Rings start at their least point, and are sorted by it.
inline std::vector<std::vector<std::vector<glm::vec2>>> outlines_of(const Land& land, Label label) {
  using Ring = std::vector<glm::vec2>;
  Islands islands;
  islands.find(land.borders, label);
  std::vector<std::vector<Ring>> outlines(islands.cycles.size());
  for (const Islands::Cycle& cycle : islands.cycles) {
    std::vector<Ring>& rings = outlines[cycle.shore];
    if (rings.empty()) rings.emplace_back();
    for_each_ring(land.borders, islands.halves(cycle), [&](Span<const Point> closed) {
      Ring& ring = static_cast<std::int64_t>(shoelace_of(closed)) > 0 ? rings.front() : rings.emplace_back();
      const Point* const least = std::min_element(closed.begin(), closed.end());
      ring.reserve(closed.size() - 1);
      for (const Point* point = least; point + 1 != closed.end(); ++point)
        ring.push_back(land.grid.position(*point));
      for (const Point* point = closed.begin(); point != least; ++point)
        ring.push_back(land.grid.position(*point));
    });
  }
  outlines.erase(
      std::remove_if(outlines.begin(), outlines.end(), [](const auto& rings) { return rings.empty(); }),
      outlines.end());
  const auto comes_first = [](const Ring& a, const Ring& b) {
    return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(), [](glm::vec2 p, glm::vec2 q) {
      return p.x != q.x ? p.x < q.x : p.y < q.y;
    });
  };
  for (std::vector<Ring>& rings : outlines) std::sort(rings.begin() + 1, rings.end(), comes_first);
  std::sort(outlines.begin(), outlines.end(),
            [&](const auto& a, const auto& b) { return comes_first(a[0], b[0]); });
  return outlines;
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_QUERY_ISLANDS_HPP
