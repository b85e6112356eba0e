#ifndef PLAYMATH_TRAIL_DETAIL_QUERY_RECTANGLE_QUERY_HPP
#define PLAYMATH_TRAIL_DETAIL_QUERY_RECTANGLE_QUERY_HPP

// Finds the heads, trails and obstacles that touch a rectangle.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../../../core/region.hpp"
#include "../../../core/span.hpp"
#include "../../../core/version.hpp"
#include "../../hit.hpp"
#include "../basics.hpp"
#include "../broad_phase/grid_search.hpp"
#include "../broad_phase/swept_box.hpp"
#include "../drawing/segments.hpp"
#include "../narrow_phase/time_of_impact.hpp"
#include "../state/store.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Gathers distinct ids in a buffer, without other memory.
class IdSet {
 public:
  explicit IdSet(Span<Id> buffer) noexcept : ids_(buffer) {}

  /// May miss an id that was added a while ago.
  bool has(Id id) const noexcept {
    const std::size_t first_recent = (std::max)(sorted_, size_ - (std::min)(size_, recent));
    return std::find(ids_.begin() + first_recent, ids_.begin() + size_, id) != ids_.begin() + size_ ||
           std::binary_search(ids_.begin(), ids_.begin() + sorted_, id);
  }

  /// False if there is no room. Ask `has` first.
  bool add(Id id) noexcept {
    if (size_ == ids_.size() || size_ >= 2 * sorted_ + recent) {
      sort();
      if (has(id)) return true;
      if (size_ == ids_.size()) return false;
    }
    ids_[size_++] = id;
    return true;
  }

  /// Leaves the ids rising and without repeats, and returns their number.
  std::size_t sort() noexcept {
    if (sorted_ == size_) return size_;
    std::sort(ids_.begin(), ids_.begin() + size_);
    return sorted_ = size_ =
               static_cast<std::size_t>(std::unique(ids_.begin(), ids_.begin() + size_) - ids_.begin());
  }

  /// The new buffer starts with the old one's ids.
  void move_to(Span<Id> buffer) noexcept { ids_ = buffer; }

 private:
  static constexpr std::size_t recent = 16;

  Span<Id> ids_;
  std::size_t size_ = 0;
  std::size_t sorted_ = 0;
};

class RectangleQuery {
 public:
  /// Calls add(id) for what touches the rectangle, unless has(id).
  template <class Has, class Add>
  static void run(const Store& store, const Bounds& rectangle, const Has& has, const Add& add) {
    RectangleQuery query(store, rectangle);
    const Trails& trails = store.trails();
    query.search(trails.index().grid(), trails.chunks(), trails.index().extent(), [&](std::uint32_t item) {
      const Player& owner = trails[trails.first_chunk(item).owner];
      if (!has(owner.id) && query.touches_trail(owner, item)) add(owner.id);
    });
    const Obstacles& obstacles = store.obstacles();
    query.search(obstacles.grid(), obstacles.edges(), obstacles.extent(), [&](std::uint32_t item) {
      const Edge& edge = obstacles.edge(item);
      if (query.touches_capsule(edge.from, edge.to, edge.half_width) && !has(edge.id)) add(edge.id);
    });
  }

 private:
  RectangleQuery(const Store& store, const Bounds& rectangle) noexcept : store_(store) {
    const Strict2 lower(rectangle.lower);
    const Strict2 upper(rectangle.upper);
    const Torus* torus = store.torus();
    // Nothing lies farther out, and in a wrapping world nothing new lies more than a lap on.
    const auto held = [](Strict2 point) {
      return Strict2(clamped(point.x, -4e9, 4e9), clamped(point.y, -4e9, 4e9));
    };
    given_lower_ = held(lower);
    given_upper_ = held(upper);
    if (torus == nullptr) return;
    const Strict2 laps = torus->laps_of(given_lower_);
    given_lower_ = torus->moved_back(given_lower_, laps);
    given_upper_ = torus->moved_back(given_upper_, laps);
    const Strict2 lap_on = given_lower_ + torus->size();
    given_upper_ = {lesser(given_upper_.x, lap_on.x), lesser(given_upper_.y, lap_on.y)};
  }

  template <class Item, class Examine>
  void search(const Grid& grid, const Pool<Item>& items, const Bounds& extent, const Examine& examine) {
    const glm::dvec2 half_size = 0.5 * to_dvec2(given_upper_ - given_lower_);
    const SweptBox box{to_dvec2(given_lower_) + half_size, {0, 0}, half_size};
    const auto search_image = [&](Image image, const SweptBox& part) {
      lower_ = store_.seen_from(image, given_lower_);
      upper_ = store_.seen_from(image, given_upper_);
      for_each_item_near(grid, items, part, never, examine);
    };
    if (store_.torus() == nullptr) return search_image({}, box);
    for_each_image(*store_.torus(), extent, box, never, search_image);
  }

  bool touches_box(Strict2 lower, Strict2 upper, Strict reach) const noexcept {
    const Strict2 gap{greater(greater(lower.x - upper_.x, lower_.x - upper.x), 0),
                      greater(greater(lower.y - upper_.y, lower_.y - upper.y), 0)};
    return dot(gap, gap) <= reach * reach;
  }

  bool touches_capsule(glm::vec2 from, glm::vec2 to, float half_width) const noexcept {
    const Strict reach = double{half_width};
    const Strict2 start(from);
    const Strict2 end(to);
    const Bounds box = swept_box(from, to, 0);
    if (!touches_box(Strict2(box.lower), Strict2(box.upper), reach)) return false;
    if (touches_box(start, start, reach) || touches_box(end, end, reach)) return true;

    // What is left: a corner near the segment, or corners on both sides of one whose box meets the rectangle.
    const Strict2 edge = end - start;
    unsigned corners_to_left = 0;
    for (const Strict2 corner : {lower_, Strict2(lower_.x, upper_.y), Strict2(upper_.x, lower_.y), upper_}) {
      const Strict2 offset = corner - start;
      if (impact_at_start(offset, edge, clamped(dot(offset, edge) / dot(edge, edge), 0, 1), reach).time <= 0)
        return true;
      corners_to_left += cross(edge, offset) > 0 ? 1U : 0U;
    }
    return corners_to_left % 4 != 0 && touches_box(Strict2(box.lower), Strict2(box.upper), 0);
  }

  bool touches_trail(const Player& owner, std::uint32_t item) const noexcept {
    const Trails& trails = store_.trails();
    if (is_node(item)) {
      const TreeNode& node = trails.index().node(item);
      return touches_box(Strict2(node.center_box.lower), Strict2(node.center_box.upper),
                         double{owner.half_width_of(node)}) &&
             (touches_trail(owner, node.newer) || touches_trail(owner, node.older));
    }
    if (item == owner.open.chunk && touches_capsule(owner.head, owner.head, owner.rules.head_radius))
      return true;
    const Chunk& chunk = trails.chunks()[item];
    const LivingPart living(owner, trails.clock());
    Strict arc = chunk.start_arc;
    for (unsigned index = 0; index < chunk.count; ++index) {
      Segment segment{chunk.point(index),        chunk.point(index + 1),     arc,
                      arc + chunk.length(index), owner.half_width_of(chunk), false};
      arc = segment.to_arc;
      if (segment.from != segment.to && living.cut(chunk, index, segment) &&
          touches_capsule(segment.from, segment.to, segment.half_width)) {
        return true;
      }
    }
    return false;
  }

  const Store& store_;
  Strict2 given_lower_, given_upper_;
  Strict2 lower_, upper_;  ///< As seen from the image at hand.
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_QUERY_RECTANGLE_QUERY_HPP
