#ifndef PLAYMATH_HEX_DETAIL_STRAIGHTEN_HPP
#define PLAYMATH_HEX_DETAIL_STRAIGHTEN_HPP

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../../core/span.hpp"
#include "../../core/version.hpp"
#include "../tile.hpp"
#include "lattice.hpp"
#include "sextant.hpp"
#include "tile_search.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

/// The directions of the steps of `line`, one after another, without its divisions.
class LineSteps {
 public:
  explicit LineSteps(const Sextant& way) noexcept
      : way_(way),
        directions_{way.direction, (way.direction + 1) % 6},
        error_(ties_go_second(way.direction) - way.steps) {}

  std::size_t next() noexcept {
    error_ += 2 * way_.second_steps;
    const std::int64_t is_second = error_ > 0 ? 1 : 0;
    error_ -= is_second * 2 * way_.steps;
    return directions_[static_cast<std::size_t>(is_second)];
  }

 private:
  static std::int64_t ties_go_second(std::size_t direction) noexcept {
    constexpr unsigned bits = [] {
      unsigned found = 0;
      for (std::size_t i = 0; i < 6; ++i) {
        const Tile second = directions[(i + 1) % 6];
        if (tile_containing(lattice_center(directions[i] + second), 2) == second) found |= 1U << i;
      }
      return found;
    }();
    return bits >> direction & 1U;
  }

  Sextant way_;
  std::size_t directions_[2];
  std::int64_t error_;
};

/// Replaces stretches of a cheapest path, given by its tiles' places, with straight lines of the same length
/// and cost. spent_at(place) is the cost of the path up to one of its tiles. Each stretch is found by
/// doubling and then halving its length.
template <class Cost, class SpentAt>
void straighten(Span<std::uint32_t> path, const TileIndex& index, const Cost& cost, const SpentAt& spent_at) {
  const Span<const Tile> tiles = index.tiles();
  const auto has_line = [&](std::size_t first, std::size_t steps) {
    if (first + steps >= path.size()) return false;
    std::uint32_t place = path[first];
    if (static_cast<std::size_t>(distance(tiles[place], tiles[path[first + steps]])) != steps) return false;
    std::uint64_t spare = spent_at(path[first + steps]) - spent_at(place) - steps;
    for (LineSteps line(sextant_of(tiles[place], tiles[path[first + steps]])); steps > 0; --steps) {
      const TileIndex::Neighbors around = index.neighbors_of(place);
      const std::size_t direction = line.next();
      if ((around.present >> direction & 1U) == 0) return false;
      const std::uint32_t next = around.places[direction];
      const std::optional<std::uint32_t> step = detail::cost_of_step(cost, tiles[place], tiles[next]);
      if (!step || *step == 0 || *step - 1 > spare) return false;
      spare -= *step - 1;
      place = next;
    }
    return true;
  };
  for (std::size_t first = 0; first + 2 < path.size();) {
    std::size_t steps = path.size() - 1 - first;
    // Only from the start is the whole path tried, or a long one with many bends would take quadratic time.
    if (first > 0 || !has_line(first, steps)) {
      for (steps = 1; has_line(first, 2 * steps);) steps *= 2;
      for (std::size_t stride = steps / 2; stride > 0; stride /= 2)
        steps += has_line(first, steps + stride) ? stride : 0;
    }
    for (LineSteps line(sextant_of(tiles[path[first]], tiles[path[first + steps]])); steps > 0;
         --steps, ++first)
      path[first + 1] = index.neighbors_of(path[first]).places[line.next()];
  }
}

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_STRAIGHTEN_HPP
