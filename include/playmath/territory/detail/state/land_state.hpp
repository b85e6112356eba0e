#ifndef PLAYMATH_TERRITORY_DETAIL_STATE_LAND_STATE_HPP
#define PLAYMATH_TERRITORY_DETAIL_STATE_LAND_STATE_HPP

// A map's state as plain data, with no index, and the way back from it. Two maps with equal states give equal
// results for ever.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "../geometry/polyline.hpp"
#include "chain.hpp"
#include "land.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

struct LandState {
  Frame frame;
  Polylines chains;
  Vector<std::pair<Label, Label>> labels;  ///< On the left and the right of each chain.
};

/// Fills `order` with the chains' numbers, sorted by their first two points. No two chains share an edge, so
/// that order depends on the state alone.
inline void sort_chains(const Borders& borders, Vector<std::uint32_t>& order) {
  order.clear();
  borders.for_each_chain([&order](std::uint32_t chain) { order.push_back(chain); });
  std::sort(order.begin(), order.end(), [&borders](std::uint32_t a, std::uint32_t b) {
    return std::pair(borders[a].storage[0], borders[a].storage[1]) <
           std::pair(borders[b].storage[0], borders[b].storage[1]);
  });
}

/// With the chains in the order of `sort_chains`.
inline LandState state_of(const Land& land) {
  LandState state{static_cast<const Frame&>(land), {}, {}};
  Vector<std::uint32_t> order;
  sort_chains(land.borders, order);
  for (const std::uint32_t chain : order) {
    state.chains.add(land.borders[chain].points());
    state.labels.emplace_back(land.borders.label(2 * chain), land.borders.label(2 * chain + 1));
  }
  return state;
}

/// The state must be sound; its chains may come in any order.
inline Land land_from(const LandState& state) {
  Land land;
  static_cast<Frame&>(land) = state.frame;
  land.borders.change_in_bulk(state.chains.size(), [&] {
    for (std::size_t i = 0; i < state.chains.size(); ++i)
      land.borders.add(state.chains[i], state.labels[i].first, state.labels[i].second);
  });
  land.derive();
  return land;
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_STATE_LAND_STATE_HPP
