#ifndef PLAYMATH_TERRITORY_DETAIL_GEOMETRY_BLOCK_BOXES_HPP
#define PLAYMATH_TERRITORY_DETAIL_GEOMETRY_BLOCK_BOXES_HPP

// Coarse boxes around each block of 8 edges of a polyline, so that a search reads only the points that it
// needs. A coordinate has 7 bits within the polyline's own box. The same coordinate of all blocks shares one
// 64-bit word, a byte each, so one subtraction compares them all.

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "../../../core/span.hpp"
#include "box.hpp"
#include "point.hpp"
#include "polyline.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

class BlockBoxes {
 public:
  static constexpr std::uint32_t block_size = 8;

  /// A set of blocks: each has the top bit of its byte.
  using Set = std::uint64_t;

  /// The first edge of the first block.
  static std::uint32_t first_edge(Set blocks) noexcept { return lowest_bit(blocks) - (block_size - 1); }

  /// Takes 2 to 65 points, and returns the exact box around them all.
  Box build(Span<const Point> points) noexcept {
    Box boxes[8];
    Box whole;
    std::size_t count = 0;
    for (std::size_t first = 0; first + 1 < points.size(); first += block_size) {
      boxes[count] =
          box_of(points.subspan(first, (std::min)(points.size() - first, std::size_t{block_size + 1})));
      whole.add(boxes[count++]);
    }
    origin_ = whole.lower;
    shift_ = 0;
    for (const std::int32_t step : {16, 8, 4, 2, 1}) {
      if (longer_axis(whole.upper - whole.lower) >> (shift_ + step - 1) > most) shift_ += step;
    }
    lower_x_ = lower_y_ = upper_x_ = upper_y_ = 0;
    while (count-- > 0) {
      const auto push = [this](std::uint64_t& word, std::int32_t offset, std::int32_t flag) {
        word = word << 8U | static_cast<std::uint64_t>(offset >> shift_ | flag);
      };
      push(lower_x_, boxes[count].lower.x - origin_.x, 0);
      push(lower_y_, boxes[count].lower.y - origin_.y, 0);
      push(upper_x_, boxes[count].upper.x - origin_.x, most + 1);
      push(upper_y_, boxes[count].upper.y - origin_.y, most + 1);
    }
    return whole;
  }

  /// Those that overlap a box, and perhaps some that just miss it.
  Set overlapping(const Box& box) const noexcept {
    const auto inside = [this](std::int32_t offset) {
      return (std::min)((std::max)(offset, 0) >> shift_, most);
    };
    return reach_up_to(upper_x_, inside(box.lower.x - origin_.x)) &
           reach_up_to(upper_y_, inside(box.lower.y - origin_.y)) &
           reach_down_to(lower_x_, inside(box.upper.x - origin_.x)) &
           reach_down_to(lower_y_, inside(box.upper.y - origin_.y)) & upper_x_ & top_bits;
  }

  /// Those that rays toward -X and +X may meet.
  struct Sides {
    Set left;
    Set right;
  };

  /// For a point within the polyline's box.
  Sides beside(Point point) const noexcept {
    const Point coarse{(point.x - origin_.x) >> shift_, (point.y - origin_.y) >> shift_};
    const Set level =
        reach_up_to(upper_y_, coarse.y) & reach_down_to(lower_y_, coarse.y) & upper_x_ & top_bits;
    return {level & reach_down_to(lower_x_, coarse.x), level & reach_up_to(upper_x_, coarse.x)};
  }

 private:
  static constexpr std::int32_t most = 127;
  static constexpr std::uint64_t low_bits = 0x0101010101010101U;
  static constexpr std::uint64_t top_bits = low_bits << 7U;

  /// A byte keeps its top bit unless the subtraction borrows it.
  static Set reach_up_to(std::uint64_t uppers, std::int32_t value) noexcept {
    return uppers - low_bits * static_cast<std::uint64_t>(value);
  }
  static Set reach_down_to(std::uint64_t lowers, std::int32_t value) noexcept {
    return (low_bits * static_cast<std::uint64_t>(value) | top_bits) - lowers;
  }

  std::uint64_t lower_x_, lower_y_;
  std::uint64_t upper_x_, upper_y_;  ///< With the top bit set in the bytes that are in use.
  Point origin_;
  std::int32_t shift_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_GEOMETRY_BLOCK_BOXES_HPP
