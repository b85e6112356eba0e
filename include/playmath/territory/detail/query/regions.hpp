#ifndef PLAYMATH_TERRITORY_DETAIL_QUERY_REGIONS_HPP
#define PLAYMATH_TERRITORY_DETAIL_QUERY_REGIONS_HPP

// What lies in a disc or a rectangle, at a cost that follows the borders there.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <vector>

#include "../../../core/detail/bits.hpp"
#include "../../../core/region.hpp"
#include "../../../core/result.hpp"
#include "../../../core/span.hpp"
#include "../../owner.hpp"
#include "../clip/clipper.hpp"
#include "../geometry/distance.hpp"
#include "../state/land.hpp"
#include "outlines.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// The rectangle on the grid. It may have no area.
inline Result<Box> rounded_box(const Grid& grid, const Bounds& rectangle) noexcept {
  if (!playmath::detail::is_finite(rectangle.lower) || !playmath::detail::is_finite(rectangle.upper))
    return Error{ErrorCode::not_finite, "the rectangle holds a NaN or an infinity"};
  if (rectangle.lower.x > rectangle.upper.x || rectangle.lower.y > rectangle.upper.y)
    return Error{ErrorCode::out_of_range, "the rectangle is inverted; upper must not be below lower"};
  return Box{grid.place(rectangle.lower).rounded(), grid.place(rectangle.upper).rounded()};
}

/// Whether a border comes nearer to the center than the radius, to within a unit. Both must be within
/// `guard_reach`.
inline bool has_border_within(const Borders& borders, Point center, std::int32_t radius) noexcept {
  const auto is_within = [&](Point point) {
    return squared_distance(point, center) < std::int64_t{radius} * radius;
  };
  const Box reach = Box{center, center}.grown(radius);
  return borders.index().any_of(reach, [&](std::uint32_t index) {
    const Chain& chain = borders[index];
    if (!is_within(closest_in(chain.box, center))) return false;
    bool found = false;
    chain.for_each_edge_near(reach, [&](std::uint32_t i) {
      found = found || is_within(closest_on(chain.storage[i], chain.storage[i + 1], center));
    });
    return found;
  });
}

/// Calls visit(owner), perhaps many times, for each with some area in the box. Nobody is left out.
template <class Visit>
void for_each_owner_in(const Borders& borders, const Box& box, Visit&& visit) {
  if (!has_area(box)) return;
  const auto report = [&visit](Label label) {
    if (label != unowned && label != outside) visit(static_cast<Owner>(label));
  };
  bool has_border = false;
  borders.index().search(box, [&](std::uint32_t index) {
    const Chain& chain = borders[index];
    bool is_inside = enters(box, chain.storage[0], chain.storage[1]);
    if (!is_inside) {
      chain.for_each_edge_near(box, [&](std::uint32_t i) {
        is_inside = is_inside || enters(box, chain.storage[i], chain.storage[i + 1]);
      });
    }
    if (!is_inside) return;
    has_border = true;
    report(chain.labels[0]);
    report(chain.labels[1]);
  });
  if (!has_border) report(borders.label_at(box.lower));
}

/// Gathers distinct owners in a buffer, with no other memory: new ones queue behind the sorted ones, and are
/// sorted in when the buffer is full.
class OwnerSet {
 public:
  explicit OwnerSet(Span<Owner> buffer) noexcept : buffer_(buffer) {}

  /// False if there is no room for it.
  bool add(Owner owner) noexcept {
    if (size_ == buffer_.size()) sort();
    if (std::binary_search(buffer_.begin(), buffer_.begin() + sorted_, owner)) return true;
    if (size_ == buffer_.size()) return false;
    buffer_[size_++] = owner;
    return true;
  }

  /// Leaves them at the front of the buffer, rising, and returns their number.
  std::size_t sort() noexcept {
    if (sorted_ < size_) {
      std::sort(buffer_.begin(), buffer_.begin() + size_);
      sorted_ = size_ =
          static_cast<std::size_t>(std::unique(buffer_.begin(), buffer_.begin() + size_) - buffer_.begin());
    }
    return size_;
  }

 private:
  Span<Owner> buffer_;
  std::size_t size_ = 0;
  std::size_t sorted_ = 0;
};

/// As `outlines_of`, for the part of a label's land that lies in a box with an area.
inline std::vector<std::vector<std::vector<glm::vec2>>> clipped_outlines_of(const Land& land, Label label,
                                                                            const Box& box) {
  Clipper clipped(land.borders, box, label);
  if (clipped.first_label == outside && clipped.chains.size() == 0) return {};
  Vector<Stretch> rim;
  trace_rim(box, clipped.first_label, clipped.chains, clipped.nodes, rim);
  add_rim_walls(rim, clipped.chains);
  Land piece;
  piece.grid = land.grid;
  piece.borders.change_in_bulk(clipped.chains.size(), [&] {
    for (std::size_t i = 0; i < clipped.chains.size(); ++i) {
      for_each_storable_part(clipped.chains.lines[i],
                             [&](Span<const Point> part) { piece.borders.add(part, unowned, outside); });
    }
  });
  return outlines_of(piece, unowned);
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_QUERY_REGIONS_HPP
