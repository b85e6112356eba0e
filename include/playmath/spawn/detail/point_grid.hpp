#ifndef PLAYMATH_SPAWN_DETAIL_POINT_GRID_HPP
#define PLAYMATH_SPAWN_DETAIL_POINT_GRID_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../../core/allocator.hpp"
#include "../../core/detail/cell_table.hpp"
#include "../../core/detail/snap_grid.hpp"
#include "../../core/detail/strict.hpp"
#include "../../core/version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

using namespace playmath::detail;

/// Points in a sparse grid, so that memory follows their number and not the space between them.
class PointGrid {
 public:
  static constexpr std::uint32_t bucket_size = 8;

  /// A cell's points, with vacant slots too far away to matter.
  struct Bucket {
    float x[bucket_size];
    float y[bucket_size];
  };

  /// Queries see every point within `reach`. All points are within 2^30 reaches of `origin`.
  PointGrid(glm::vec2 origin, Strict reach) noexcept : origin_(origin), cells_per_unit_(0.999 / reach) {}

  void add(glm::vec2 point) {
    const auto [x, y] = cell_of(point);
    Cell& cell = cells_.find_or_insert(cell_key(x, y));
    if (cell.count % bucket_size == 0) {
      Bucket vacant{};
      std::fill(std::begin(vacant.x), std::end(vacant.x), 1e18F);
      buckets_.push_back(vacant);
      older_.push_back(cell.newest);
      cell.newest = static_cast<std::uint32_t>(buckets_.size() - 1);
    }
    buckets_[cell.newest].x[cell.count % bucket_size] = point.x;
    buckets_[cell.newest].y[cell.count % bucket_size] = point.y;
    ++cell.count;
  }

  /// Calls visit(bucket) for the nine cells around the point, its own first, until that returns false.
  template <class Visit>
  bool all_near(glm::vec2 point, const Visit& visit) const {
    const auto [x, y] = cell_of(point);
    for (const std::int32_t up : {0, -1, 1}) {
      for (const std::int32_t across : {0, -1, 1}) {
        const Cell* cell = cells_.find(cell_key(x + across, y + up));
        if (cell == nullptr) continue;
        if (!visit(buckets_[cell->newest])) return false;
        if (cell->count <= bucket_size) continue;
        for (std::uint32_t i = older_[cell->newest]; i != none; i = older_[i]) {
          if (!visit(buckets_[i])) return false;
        }
      }
    }
    return true;
  }

  bool empty() const noexcept { return buckets_.empty(); }

 private:
  static constexpr std::uint32_t none = 0xFFFFFFFFU;

  struct Cell {
    std::uint32_t newest = none;
    std::uint32_t count = 0;
  };

  SnappedPoint cell_of(glm::vec2 point) const noexcept {
    return SnappedPoint::nearest((Strict2(point) - origin_) * cells_per_unit_);
  }

  Strict2 origin_;
  Strict cells_per_unit_;
  CellTable<Cell> cells_;
  Vector<Bucket> buckets_;
  Vector<std::uint32_t> older_;  ///< For each bucket, the full one before it in its cell.
};

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_POINT_GRID_HPP
