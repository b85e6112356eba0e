#ifndef PLAYMATH_SPAWN_DETAIL_SWEEP_HPP
#define PLAYMATH_SPAWN_DETAIL_SWEEP_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "../../core/allocator.hpp"
#include "../../core/detail/snap_grid.hpp"
#include "../../core/detail/strict.hpp"
#include "../../core/span.hpp"
#include "../../core/version.hpp"
#include "edge_tree.hpp"
#include "ranked_list.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

/// In grid units, between two rows.
struct Trapezoid {
  Strict2 lower_left, lower_right, upper_right, upper_left;
};

/// Cuts the inside of even-odd rings into trapezoids, with a line that sweeps up the rows of the grid
/// (Bentley and Ottmann, 1979). Edges are ordered by where they are in the middle of a row, which no vertex
/// touches, and two that cross swap at a whole row: an error of less than one row, so no crossing point is
/// ever rounded.
template <class Output>
class Sweep {
 public:
  Sweep(Span<const Edge> edges, std::size_t crossing_limit, const Output& output)
      : output_(output), active_(edges.size()), crossings_left_(crossing_limit) {
    for (const Edge& edge : edges) {
      if (edge.from.y == edge.to.y) continue;
      const auto [lower, upper] = std::minmax(edge.from, edge.to);
      const auto index = static_cast<std::uint32_t>(sides_.size());
      sides_.push_back({Strict(upper.x - lower.x) / (upper.y - lower.y), lower, upper.y});
      vertex_events_.push_back(event(lower.y, index | starts));
      vertex_events_.push_back(event(upper.y, index));
    }
    std::sort(vertex_events_.begin(), vertex_events_.end());
  }

  /// Calls output(trapezoid) for each piece. False if the edges cross more often than the limit.
  bool run() {
    std::size_t next = 0;
    while (next < vertex_events_.size() && crossings_left_ > 0) {
      row_ = row_of(crossing_events_.empty() ? vertex_events_[next]
                                             : (std::min)(vertex_events_[next], ~crossing_events_.front()));
      for (; next < vertex_events_.size() && vertex_events_[next] < event(row_, starts); ++next)
        remove(side_in(vertex_events_[next]));
      swap_crossed();
      for (; next < vertex_events_.size() && row_of(vertex_events_[next]) == row_; ++next)
        insert(side_in(vertex_events_[next]));
      swap_crossed();
      for (const std::uint32_t side : touched_) pair_up_from(side);
      touched_.clear();
    }
    return crossings_left_ > 0;
  }

 private:
  static constexpr std::uint32_t none = RankedList::none;
  static constexpr std::uint32_t starts = 0x80000000U;
  /// Edges this far out of order, in grid units, have crossed: well above the rounding of x_at.
  static constexpr double crossed = -0x1p-17;

  /// An edge that is not level.
  struct Side {
    Strict slope;  ///< x per y.
    SnappedPoint lower;
    std::int32_t upper_y;
    std::int32_t opened_at = 0;    ///< The row where the trapezoid to its right began...
    std::uint32_t partner = none;  ///< ...and the side across it, if the inside is to its right.
    bool is_left = false;
    bool is_new = true;

    Strict x_at(Strict y) const noexcept { return (y - lower.y) * slope + lower.x; }
  };

  // Events sort by row, then ends before starts.
  static std::uint64_t event(std::int32_t row, std::uint32_t side) noexcept {
    return (static_cast<std::uint64_t>(row + (1 << 30)) << 32U) | side;
  }
  static std::int32_t row_of(std::uint64_t key) noexcept {
    return static_cast<std::int32_t>(key >> 32U) - (1 << 30);
  }
  static std::uint32_t side_in(std::uint64_t key) noexcept {
    return static_cast<std::uint32_t>(key) & ~starts;
  }

  Strict gap_in(std::int32_t row, std::uint32_t left, std::uint32_t right) const noexcept {
    return sides_[right].x_at(row + 0.5) - sides_[left].x_at(row + 0.5);
  }

  void remove(std::uint32_t side) {
    close(side);
    const std::uint32_t left = active_.before(side);
    touched_.push_back(active_.after(side));
    active_.erase(side);
    touch(left);
  }

  void insert(std::uint32_t side) {
    const Strict middle = row_ + 0.5;
    const Strict x = sides_[side].x_at(middle);
    active_.insert(side, [&](std::uint32_t other) { return x >= sides_[other].x_at(middle); });
    touch(active_.before(side));
    touch(side);
  }

  /// The side has a new neighbor on its right: notes when the two will cross, if they do.
  void touch(std::uint32_t left) {
    if (left == none) return;
    touched_.push_back(left);
    const std::uint32_t right = active_.after(left);
    if (right == none) return;
    const std::int32_t last_row = (std::min)(sides_[left].upper_y, sides_[right].upper_y) - 1;
    if (last_row < row_) return;
    const Strict first = gap_in(row_, left, right) - crossed;
    const Strict last = gap_in(last_row, left, right) - crossed;
    if (first >= 0 && last >= 0) return;
    const std::int32_t rows =
        first < 0 ? 0 : static_cast<std::int32_t>((first / (first - last) * (last_row - row_)).value()) + 1;
    // Complemented, so that the heap gives the earliest.
    crossing_events_.push_back(~event((std::min)(row_ + rows, last_row), left));
    std::push_heap(crossing_events_.begin(), crossing_events_.end());
  }

  void swap_crossed() {
    while (crossings_left_ > 0 && !crossing_events_.empty() && row_of(~crossing_events_.front()) <= row_) {
      const std::uint32_t left = side_in(~crossing_events_.front());
      std::pop_heap(crossing_events_.begin(), crossing_events_.end());
      crossing_events_.pop_back();
      const std::uint32_t right = active_.has(left) ? active_.after(left) : none;
      if (right == none || gap_in(row_, left, right) >= crossed / 2) continue;
      --crossings_left_;
      active_.swap_places(left, right);
      sides_[left].is_new = sides_[right].is_new = true;
      touch(active_.before(right));
      touch(right);
      touch(left);
    }
  }

  /// Gives a side the partner that its rank calls for, and then those to its right that a level edge has
  /// turned inside out.
  void pair_up_from(std::uint32_t index) {
    if (!active_.has(index)) return;
    for (bool is_left = active_.rank(index) % 2 == 0;; is_left = !is_left) {
      Side& side = sides_[index];
      const std::uint32_t next = active_.after(index);
      if (!side.is_new && side.is_left != is_left && crossings_left_ > 0) --crossings_left_;
      side.is_new = false;
      side.is_left = is_left;
      if (side.partner != (is_left ? next : none)) {
        close(index);
        side.partner = is_left ? next : none;
        side.opened_at = row_;
      }
      if (next == none || sides_[next].is_left != is_left) return;
      index = next;
    }
  }

  void close(std::uint32_t index) {
    const Side& left = sides_[index];
    if (left.partner == none) return;
    const Side& right = sides_[left.partner];
    const Strict lower = left.opened_at;
    const Strict upper = row_;
    output_(Trapezoid{{left.x_at(lower), lower},
                      {right.x_at(lower), lower},
                      {right.x_at(upper), upper},
                      {left.x_at(upper), upper}});
  }

  const Output& output_;
  Vector<Side> sides_;
  RankedList active_;
  Vector<std::uint64_t> vertex_events_;
  Vector<std::uint64_t> crossing_events_;
  Vector<std::uint32_t> touched_;
  std::size_t crossings_left_;
  std::int32_t row_ = 0;
};

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_SWEEP_HPP
