#ifndef PLAYMATH_HEX_DETAIL_TILE_SEARCH_HPP
#define PLAYMATH_HEX_DETAIL_TILE_SEARCH_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <type_traits>

#include "../../core/allocator.hpp"
#include "../../core/detail/bits.hpp"
#include "../../core/result.hpp"
#include "../../core/version.hpp"
#include "../tile.hpp"
#include "radix_heap.hpp"
#include "sextant.hpp"
#include "tile_index.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

inline constexpr Error free_step{ErrorCode::out_of_range,
                                 "a step must cost at least 1; give std::nullopt where there is no way"};

/// The caller's cost of one step.
template <class Cost>
std::optional<std::uint32_t> cost_of_step(const Cost& cost, Tile from, Tile to) {
  using Given = decltype(cost(from, to));
  static_assert(
      !std::is_floating_point_v<Given> && !std::is_same_v<Given, std::optional<float>> &&
          !std::is_same_v<Given, std::optional<double>>,
      "costs are whole numbers, so that ties break the same way everywhere; scale yours up and round them");
  return cost(from, to);
}

/// The guide of a search that has no goal, which makes it Dijkstra's algorithm.
struct NoGoal {
  static constexpr std::uint64_t estimate(Tile /*tile*/) noexcept { return 0; }
  static constexpr unsigned favorite_at(Tile /*tile*/) noexcept { return 5; }
};

/// The guide of A* (Hart, Nilsson and Raphael, 1968). Each step costs at least 1, so the distance to the goal
/// never overestimates. Of the two directions that the straight line mixes, it favors the one that leads back
/// to that line.
class TowardGoal {
 public:
  TowardGoal(Tile from, Tile to) noexcept : to_(to), line_(to - from) {
    const auto first = static_cast<unsigned>(sextant_of(from, to).direction);
    favorites_ = {first, (first + 1) % 6};
  }

  std::uint64_t estimate(Tile tile) const noexcept {
    const Tile rest = to_ - tile;
    return static_cast<std::uint32_t>(
        (std::max)(std::abs(rest.q + rest.r), (std::max)(std::abs(rest.q), std::abs(rest.r))));
  }
  unsigned favorite_at(Tile tile) const noexcept {
    const Tile rest = to_ - tile;
    return favorites_[std::int64_t{line_.q} * rest.r < std::int64_t{line_.r} * rest.q ? 1 : 0];
  }

 private:
  Tile to_, line_;
  std::array<unsigned, 2> favorites_{};
};

/// A best-first search over the tiles of an index, which it knows by their places in that.
class TileSearch {
 public:
  void reset(std::size_t tiles) {
    queue_.reset(tiles);
    marks_.resize(queue_.capacity() + 1);
    const std::size_t end = (std::min<std::size_t>)(last_reached_ + 1, marks_.size());
    if (first_reached_ < end) std::fill(marks_.data() + first_reached_, marks_.data() + end, 0U);
    first_reached_ = TileIndex::none;
    last_reached_ = 0;
  }

  std::size_t capacity() const noexcept { return queue_.capacity(); }

  void start_at(std::uint32_t place, std::uint64_t estimate) noexcept {
    if (!is_reached(place)) reach(place, estimate, cheapness_of(0));
  }

  bool is_reached(std::uint32_t place) const noexcept { return marks_[place] != 0; }
  /// The cost of getting to a reached tile, plus the guide's estimate for it.
  std::uint64_t key(std::uint32_t place) const noexcept { return queue_.key(place); }
  /// A bit for each direction in which a cheapest way leads back from a reached tile; none at a start.
  unsigned ways_back(std::uint32_t place) const noexcept { return marks_[place] & ways_mask; }

  /// Calls settle(place, cost of getting there) in the order of the keys, until that gives false. Only with
  /// `KeepsTies` does it find every way back, and not just the first.
  template <bool KeepsTies, class Guide, class Cost, class Settle>
  Result<void> run(const TileIndex& index, const Guide& guide, const Cost& cost, const Settle& settle) {
    while (queue_.make_ready()) {
      const std::uint32_t place = queue_.pop();
      const Tile tile = index.tiles()[place];
      const std::uint64_t spent = queue_.key(place) - guide.estimate(tile);
      if (!settle(place, spent)) break;
      marks_[place] |= ~ways_mask;

      // A bit for each neighbor that a step of 1 would improve: no processor could predict a branch for each.
      const TileIndex::Neighbors around = index.neighbors_of(place);
      const std::uint32_t threshold = (std::max)(cheapness_of(spent + (KeepsTies ? 0 : 1)), ways_mask + 1);
      const auto bit = [&](unsigned direction) {
        return (marks_[around.places[direction]] < threshold ? 1U : 0U) << direction;
      };
      const unsigned open = (bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5)) & around.present;

      // Once round, ending with the guide's favorite, which is then the first of its equals to be popped.
      for (unsigned rest = (open | open << 6U) & ways_mask << (guide.favorite_at(tile) + 1); rest != 0;
           rest &= rest - 1) {
        const unsigned turn = lowest_bit(rest);
        const unsigned direction = turn < 6 ? turn : turn - 6;
        const std::uint32_t other = around.places[direction];
        const Tile next = tile + directions[direction];
        const std::optional<std::uint32_t> step = detail::cost_of_step(cost, tile, next);
        if (!step) continue;
        if (*step == 0) return Error{free_step.code, free_step.message, place};
        const std::uint64_t new_key = spent + *step + guide.estimate(next);
        const std::uint32_t way_back = 1U << (direction < 3 ? direction + 3 : direction - 3);
        if (is_reached(other)) {
          if (KeepsTies && new_key == queue_.key(other)) marks_[other] |= way_back;
          if (new_key >= queue_.key(other)) continue;
          queue_.erase(other);
        }
        reach(other, new_key, cheapness_of(spent + *step) | way_back);
      }
    }
    return {};
  }

 private:
  // A tile's mark is 0 until it is reached. Then its low bits are its ways back, and the others say how cheap
  // it is to get to: the more the cheaper, with all of them set once it is settled, and none for costs too
  // high to fit.
  static constexpr unsigned way_bits = 6;
  static constexpr std::uint32_t ways_mask = (1U << way_bits) - 1;

  static std::uint32_t cheapness_of(std::uint64_t spent) noexcept {
    constexpr std::uint64_t highest = 0xFFFFFFFFU >> way_bits;
    return static_cast<std::uint32_t>(highest - (std::min)(spent, highest)) << way_bits;
  }

  void reach(std::uint32_t place, std::uint64_t key, std::uint32_t mark) noexcept {
    queue_.push(place, key);
    marks_[place] = mark;
    first_reached_ = (std::min)(first_reached_, place);
    last_reached_ = (std::max)(last_reached_, place);
  }

  RadixHeap queue_;
  Vector<std::uint32_t> marks_;
  std::uint32_t first_reached_ = 0, last_reached_ = 0;  ///< What `reset` must clear.
};

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_TILE_SEARCH_HPP
