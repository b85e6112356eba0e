#ifndef PLAYMATH_TERRITORY_DETAIL_QUERY_OUTLINES_HPP
#define PLAYMATH_TERRITORY_DETAIL_QUERY_OUTLINES_HPP

// Turns a label's islands into polygons of simple rings, in an order that depends on their points alone.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "../../../core/detail/cell_table.hpp"
#include "../../../core/span.hpp"
#include "../state/land.hpp"
#include "islands.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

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
  std::vector<std::vector<Ring>> outlines;
  Vector<std::size_t> outline_of_shore(islands.cycles.size());
  for (std::size_t i = 0; i < islands.cycles.size(); ++i) {
    if (islands.cycles[i].shore != i) continue;
    outline_of_shore[i] = outlines.size();
    outlines.emplace_back(1);
  }
  for (const Islands::Cycle& cycle : islands.cycles) {
    std::vector<Ring>& rings = outlines[outline_of_shore[cycle.shore]];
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

#endif  // PLAYMATH_TERRITORY_DETAIL_QUERY_OUTLINES_HPP
