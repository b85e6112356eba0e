#ifndef PLAYMATH_TESTS_TERRITORY_FORGERY_HPP
#define PLAYMATH_TESTS_TERRITORY_FORGERY_HPP

// Edits a save's geometry and spells it correctly again. Flipped bits nearly always break a ring, while these
// edits make borders that only just cross, graze or keep apart.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <playmath/core/rng.hpp>
#include <utility>
#include <vector>

#include "specification.hpp"
#include "tests/support/saves.hpp"

namespace forgery {

using playmath::Rng;
using specification::Chain;
using specification::Kind;
using specification::Point;
using specification::Save;

/// Turns the chains upright and sorts them. Each must have an edge.
inline void put_in_order(Save& save) {
  for (Chain& chain : save.chains) {
    if (specification::is_upright(chain)) continue;
    std::swap(chain.left, chain.right);
    std::reverse(chain.points.begin(), chain.points.end());
  }
  std::sort(save.chains.begin(), save.chains.end(), specification::comes_first);
}

/// Gives a map the corners, area and size of its walls.
inline void fit_frame(Save& save) {
  save.corners.clear();
  for (const Chain& chain : save.chains) {
    if (chain.right == specification::off_map)
      save.corners.insert(save.corners.end(), chain.points.begin(), chain.points.end());
  }
  std::sort(save.corners.begin(), save.corners.end());
  save.corners.erase(std::unique(save.corners.begin(), save.corners.end()), save.corners.end());
  save.twice_area =
      static_cast<std::uint64_t>(-specification::twice_area_of(save.chains, specification::off_map));
  save.first_size = 2 * specification::reach;
}

/// A valid map that is hard on indexes: long slanted slivers side by side, with a row of specks along them.
/// Each of `count` owners has one of each, whose first edge rises 4 units on its left side.
inline Save slivers_and_specks(std::int64_t count) {
  constexpr std::int64_t side = specification::reach;
  constexpr std::int64_t half = side / 2;
  Save save;
  save.chains.push_back({1, 0, {{-side, -side}, {side, -side}, {side, side}, {-side, side}, {-side, -side}}});
  for (std::int64_t i = 0; i < count; ++i) {
    const auto label = static_cast<std::uint64_t>(2 + i);
    const std::int64_t y = 8 * i - half;
    save.chains.push_back({1, label, {{-half, y}, {-half, y + 4}, {half, y + side}, {-half, y}}});
    const std::int64_t x = side * i / count - half;
    save.chains.push_back({1, label, {{x, x - 16}, {x, x - 12}, {x + 4, x - 16}, {x, x - 16}}});
  }
  fit_frame(save);
  put_in_order(save);
  return save;
}

inline std::ptrdiff_t index_below(Rng& rng, std::size_t count) {
  return rng.below(static_cast<std::uint32_t>(count));
}

inline Chain& any_chain(Save& save, Rng& rng) {
  return save.chains.begin()[index_below(rng, save.chains.size())];
}

/// Within a unit or a few of a vertex or an edge.
inline Point point_beside(const Chain& chain, Rng& rng) {
  const auto from = chain.points.begin() + index_below(rng, chain.points.size() - 1);
  const std::int64_t eighths = rng.below(2) == 0 ? 0 : rng.below(9);
  const std::uint32_t most = rng.below(4) == 0 ? 6 : 1;
  const auto between = [&](std::int64_t a, std::int64_t b) {
    return a + (b - a) * eighths / 8 + rng.below(2 * most + 1) - most;
  };
  return {between(from[0].first, from[1].first), between(from[0].second, from[1].second)};
}

inline void move_vertex(Save& save, Point from, Point to) {
  for (Chain& chain : save.chains) std::replace(chain.points.begin(), chain.points.end(), from, to);
}

/// A triangle in the land at its first corner.
inline void add_island(Save& save, Rng& rng) {
  const Chain& chain = any_chain(save, rng);
  std::vector<Point> ring{point_beside(chain, rng), point_beside(chain, rng), point_beside(chain, rng)};
  std::sort(ring.begin(), ring.end());
  if (specification::side(ring[0], ring[1], ring[2]) < 0) std::swap(ring[1], ring[2]);
  ring.push_back(ring[0]);
  const std::uint64_t around = rng.below(2) == 0 ? chain.left : chain.right;
  save.chains.push_back({rng.below(6), around, ring});
}

inline void edit_once(Save& save, Rng& rng) {
  Chain& chain = any_chain(save, rng);
  const auto vertex = chain.points.begin() + index_below(rng, chain.points.size());
  const bool is_inner = vertex != chain.points.begin() && vertex + 1 != chain.points.end();
  const Point beside = point_beside(rng.below(2) == 0 ? chain : any_chain(save, rng), rng);
  const std::uint32_t choice = rng.below(16);
  if (choice < 6) {
    move_vertex(save, *vertex, beside);
  } else if (choice < 9) {
    chain.points.insert(std::max(vertex, chain.points.begin() + 1), beside);
  } else if (choice < 11) {
    add_island(save, rng);
  } else if (choice == 11 && is_inner) {
    chain.points.erase(vertex);
  } else if (choice == 12 && is_inner) {
    const Chain rest{chain.left, chain.right, {vertex, chain.points.end()}};
    chain.points.erase(vertex + 1, chain.points.end());
    save.chains.push_back(rest);
  } else if (choice == 13) {
    (rng.below(2) == 0 ? chain.left : chain.right) = rng.below(6);
  } else if (choice == 14 && save.chains.size() > 1) {
    std::swap(chain, save.chains.back());
    save.chains.pop_back();
  } else if (save.kind == Kind::tile) {
    (rng.below(2) == 0 ? save.lower : save.upper) = beside;
  } else {
    save.corners.push_back(beside);
    std::sort(save.corners.begin(), save.corners.end());
  }
}

/// The body with a few of its bytes changed or, if it has borders, perhaps a few of those.
inline support::Bytes forged(Kind kind, const support::Bytes& body, Rng& rng) {
  std::optional<Save> save = specification::read(kind, body);
  if (!save || save->chains.empty() || !specification::has_valid_records(*save) || rng.below(4) == 0)
    return support::mutated(body, rng);
  for (std::uint32_t edits = 1 + rng.below(2); edits > 0; --edits) edit_once(*save, rng);
  put_in_order(*save);
  if (kind == Kind::map && rng.below(2) == 0) fit_frame(*save);
  return specification::write(*save);
}

}  // namespace forgery

#endif  // PLAYMATH_TESTS_TERRITORY_FORGERY_HPP
