#ifndef PLAYMATH_TERRITORY_DETAIL_QUERY_FIRST_CROSSING_HPP
#define PLAYMATH_TERRITORY_DETAIL_QUERY_FIRST_CROSSING_HPP

// Casts a segment against one label's border, for `Map::exit` and `Map::entry`.

#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>

#include "../../../core/detail/bits.hpp"
#include "../../../core/region.hpp"
#include "../geometry/grid.hpp"
#include "../geometry/point.hpp"
#include "../state/borders.hpp"
#include "../state/land.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Finds where a move first leaves one label's land or, with `entering`, everything else. It samples the map
/// just as `label_at` does, so the two never disagree.
class FirstCrossing {
 public:
  FirstCrossing(const Land& land, Label label, bool entering) noexcept
      : land_(land), label_(label), entering_(entering) {}

  std::optional<Exit> find(glm::vec2 from, glm::vec2 to) const noexcept {
    if (!playmath::detail::is_finite(from) || !playmath::detail::is_finite(to)) {
      return entering_ ? std::nullopt : std::optional<Exit>(Exit{0, from, {1, 0}});
    }
    std::optional<Exit> found;
    bool is_first = true;
    for_each_piece(land_.grid.place(from), land_.grid.place(to),
                   [&](Point a, Point b, double start, double span) {
                     if (found) return;
                     a = land_.tucked_in(a);
                     b = land_.tucked_in(b);
                     const Crossings crossings = scan(a, b);
                     Crossing first = crossings.first;
                     if (is_first ? (is_home(land_.borders.label_at(a)) ? 1 : 0) + crossings.net_at_start == 0
                                  : crossings.net_at_start < 0) {
                       first = {0, a, crossings.edge_at_start};
                     }
                     if (first.time != never) {
                       found = Exit{static_cast<float>(start + span * first.time / full_time),
                                    is_first && first.time == 0 ? from : land_.grid.position(first.point),
                                    normal(first.edge, b - a)};
                     }
                     is_first = false;
                   });
    return found;
  }

 private:
  static constexpr std::int32_t full_time = 1 << 30;
  static constexpr std::int32_t never = INT32_MAX;

  struct Crossing {
    std::int32_t time = never;
    Point point;
    Point edge;  ///< With home on its left; zero if there is none.
  };

  struct Crossings {
    Crossing first;        ///< The first departure after the start.
    int net_at_start = 0;  ///< Arrivals less departures at the very start.
    Point edge_at_start;
  };

  /// Home is what the move leaves.
  bool is_home(Label label) const noexcept { return (label == label_) != entering_; }

  /// Whether the perturbation (see `winding_step`) takes a point on a line to the line's left.
  static bool shifts_left(Point way) noexcept { return way.y != 0 ? way.y < 0 : way.x > 0; }

  Crossings scan(Point a, Point b) const noexcept {
    Crossings crossings;
    if (a == b) return crossings;
    const auto is_left_of_move = [&](Point vertex) {
      const std::int64_t offset = side(a, b, vertex);
      return offset != 0 ? offset > 0 : !shifts_left(b - a);
    };
    const SegmentQuery query(a, b);
    land_.borders.for_each_chain_near(query, [&](std::uint32_t index) {
      const Chain& chain = land_.borders[index];
      if (!chain.borders(label_)) return;
      const std::uint32_t backward = is_home(chain.labels[0]) ? 0 : 1;
      chain.for_each_edge_near(query.box, [&](std::uint32_t i) {
        const Point p = chain.storage[i + backward];
        const Point q = chain.storage[i + 1 - backward];
        if (is_left_of_move(p) != is_left_of_move(q)) cross_edge(a, b, p, q, crossings);
      });
    });
    return crossings;
  }

  static void cross_edge(Point a, Point b, Point p, Point q, Crossings& crossings) noexcept {
    const std::int64_t before = side(p, q, a);
    const std::int64_t after = side(p, q, b);
    const bool departs = before != 0 ? before > 0 : shifts_left(q - p);
    if (departs == (after != 0 ? after > 0 : shifts_left(q - p))) return;
    if (before == 0) {
      crossings.net_at_start += departs ? -1 : 1;
      if (departs) crossings.edge_at_start = (std::max)(crossings.edge_at_start, q - p, is_less_or_zero);
    } else if (departs) {
      const std::int32_t time = scaled(full_time, before, before - after);
      if (time > crossings.first.time || (time == crossings.first.time && q - p < crossings.first.edge))
        return;
      crossings.first = {time, a + scaled(b - a, before, before - after), q - p};
    }
  }

  /// Settles ties whatever the order of the search.
  static bool is_less_or_zero(Point a, Point b) noexcept { return a == Point{} || a < b; }

  /// Out of the label's land. With no edge to go by, that is along a move that leaves and against one that
  /// enters.
  glm::vec2 normal(Point edge, Point move) const noexcept {
    Point way = edge != Point{} ? Point{edge.y, -edge.x} : move;
    if (way == Point{}) return {1, 0};
    way = unit(entering_ ? Point{} - way : way);
    return {static_cast<float>(way.x) * 0x1p-24F, static_cast<float>(way.y) * 0x1p-24F};
  }

  const Land& land_;
  Label label_;
  bool entering_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_QUERY_FIRST_CROSSING_HPP
