#ifndef PLAYMATH_SPAWN_DETAIL_POINT_GRID_HPP
#define PLAYMATH_SPAWN_DETAIL_POINT_GRID_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../../core/allocator.hpp"
#include "../../core/detail/cell_table.hpp"
#include "../../core/detail/inlining.hpp"
#include "../../core/detail/snap_grid.hpp"
#include "../../core/detail/strict.hpp"
#include "../../core/region.hpp"
#include "../../core/version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

using namespace playmath::detail;

/// Points in a grid whose memory follows their number and not the space between them. Its cells are found
/// through a hash table, until there are enough of them to pay for a plain array over the bounds.
class PointGrid {
 public:
  static constexpr std::uint32_t bucket_size = 8;

  /// A cell's points, with vacant slots too far away to matter.
  struct Bucket {
    float x[bucket_size];
    float y[bucket_size];
  };

  /// The newest bucket of each of nine cells, the middle one first. Empty cells share one of vacant slots.
  using Block = std::array<const Bucket*, 9>;

  /// Queries see every point within `reach`. All points are within 2^30 reaches of the bounds' lower corner.
  PointGrid(const Bounds& bounds, Strict reach) : origin_(bounds.lower), cells_per_unit_(0.999 / reach) {
    const SnappedPoint last = SnappedPoint::nearest((Strict2(bounds.upper) - origin_) * cells_per_unit_);
    last_ = {(std::max)(last.x, 0), (std::max)(last.y, 0)};
    add_bucket(vacant);
    links_[vacant].count = bucket_size;  // As if full, so that `add` leaves it alone.
  }

  /// Makes room for points all over that much area, but for at most a megabyte of them: few may come.
  void reserve(Strict area) {
    const Strict covered = area * cells_per_unit_ * cells_per_unit_ * 1.125;  // With those on its border.
    const auto cells = static_cast<std::size_t>((std::min)(covered, Strict(0x1p20 / sizeof(Bucket))).value());
    buckets_.reserve(cells);
    links_.reserve(cells);
    if (width() * height() <= cells_per_bucket * cells) make_dense();
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE void add(glm::vec2 point) {
    std::uint32_t& newest = newest_at(cell_of(point));
    if (links_[newest].count == bucket_size) newest = add_bucket(newest);
    const std::uint32_t slot = links_[newest].count++;
    buckets_[newest].x[slot] = point.x;
    buckets_[newest].y[slot] = point.y;
    if (dense_.empty() && width() * height() <= cells_per_bucket * buckets_.size()) make_dense();
  }

  /// The cells about a point.
  PLAYMATH_DETAIL_ALWAYS_INLINE Block block_at(glm::vec2 point) const noexcept {
    const SnappedPoint cell = cell_of(point);
    if (dense_.empty()) return sparse_block_at(cell);
    const std::uint32_t* middle = &dense_[place_of(cell)];
    return block_of(
        [middle, row = static_cast<std::ptrdiff_t>(width())](int x, int y) { return middle[y * row + x]; });
  }

  /// Calls visit(bucket) for the older buckets of those cells, until that returns false. Points that keep
  /// their distance all but never fill a bucket.
  template <class Visit>
  bool all_older(const Block& block, const Visit& visit) const {
    if (!has_older_) return true;
    for (const Bucket* newest : block) {
      const auto index = static_cast<std::size_t>(newest - buckets_.data());
      for (std::uint32_t i = links_[index].older; i != vacant; i = links_[i].older) {
        if (!visit(buckets_[i])) return false;
      }
    }
    return true;
  }

  bool empty() const noexcept { return buckets_.size() == 1; }

 private:
  static constexpr std::uint32_t vacant = 0;  ///< The bucket that stays empty.
  /// The array then takes at most 4 times the memory of the buckets.
  static constexpr std::uint64_t cells_per_bucket = 64;

  struct Link {
    std::uint32_t older;  ///< The full bucket before this one in its cell.
    std::uint32_t count;
  };

  /// A cell beyond the bounds counts as the nearest within them, which keeps neighbors together.
  SnappedPoint cell_of(glm::vec2 point) const noexcept {
    const auto [x, y] = SnappedPoint::nearest((Strict2(point) - origin_) * cells_per_unit_);
    return {std::clamp(x, 0, last_.x), std::clamp(y, 0, last_.y)};
  }

  // The array has a margin of one empty cell.
  std::uint64_t width() const noexcept { return static_cast<std::uint64_t>(last_.x) + 3; }
  std::uint64_t height() const noexcept { return static_cast<std::uint64_t>(last_.y) + 3; }

  std::size_t place_of(SnappedPoint cell) const noexcept {
    return static_cast<std::size_t>(static_cast<std::uint64_t>(cell.y + 1) * width() +
                                    static_cast<std::uint64_t>(cell.x + 1));
  }

  /// at(x, y) gives the newest bucket of the cell at that offset.
  template <class At>
  PLAYMATH_DETAIL_ALWAYS_INLINE Block block_of(const At& at) const noexcept {
    const Bucket* first = buckets_.data();
    return {first + at(0, 0),   first + at(-1, 0), first + at(1, 0),  first + at(0, -1), first + at(0, 1),
            first + at(-1, -1), first + at(1, -1), first + at(-1, 1), first + at(1, 1)};
  }
  PLAYMATH_DETAIL_NEVER_INLINE Block sparse_block_at(SnappedPoint cell) const noexcept {
    return block_of([&](int x, int y) {
      const std::uint32_t* newest = sparse_.find(cell_key(cell.x + x, cell.y + y));
      return newest != nullptr ? *newest : vacant;
    });
  }

  std::uint32_t& newest_at(SnappedPoint cell) {
    return dense_.empty() ? sparse_.find_or_insert(cell_key(cell.x, cell.y), vacant) : dense_[place_of(cell)];
  }

  std::uint32_t add_bucket(std::uint32_t older) {
    constexpr float away = 1e18F;
    buckets_.push_back({{away, away, away, away, away, away, away, away}, {}});
    links_.push_back({older, 0});
    has_older_ = has_older_ || older != vacant;
    return static_cast<std::uint32_t>(buckets_.size() - 1);
  }

  void make_dense() {
    dense_.resize(static_cast<std::size_t>(width() * height()));
    sparse_.for_each([&](std::uint64_t /*key*/, std::uint32_t newest) {
      dense_[place_of(cell_of({buckets_[newest].x[0], buckets_[newest].y[0]}))] = newest;
    });
  }

  Strict2 origin_;
  Strict cells_per_unit_;
  SnappedPoint last_;  ///< The cell of the bounds' upper corner.
  CellTable<std::uint32_t> sparse_;
  Vector<std::uint32_t> dense_;
  Vector<Bucket> buckets_;
  Vector<Link> links_;
  bool has_older_ = false;
};

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_POINT_GRID_HPP
