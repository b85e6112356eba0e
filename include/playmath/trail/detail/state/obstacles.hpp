#ifndef PLAYMATH_TRAIL_DETAIL_STATE_OBSTACLES_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_OBSTACLES_HPP

// Walls and discs that never move, in a grid of their own, so that a step pays only for those near a head.

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../../../core/assert.hpp"
#include "../../../core/detail/mix.hpp"
#include "../../../core/region.hpp"
#include "../../../core/version.hpp"
#include "../../hit.hpp"
#include "../../style.hpp"
#include "../basics.hpp"
#include "../broad_phase/grid.hpp"
#include "chunk.hpp"
#include "player.hpp"
#include "pool.hpp"
#include "rules.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// A capsule of a wall, or a whole disc if its ends are the same. It repeats all that a hit needs of its
/// obstacle.
struct Edge {
  glm::vec2 from, to;
  float half_width;
  Group group;
  Id id;
  std::uint32_t record;
  std::uint32_t next;
  std::uint32_t rank;  ///< Counts the obstacle's edges.
  float arc_to_end;    ///< From `to` to the wall's last point.

  Bounds box() const noexcept { return swept_box(from, to, half_width); }
  PLAYMATH_DETAIL_ALWAYS_INLINE void prefetch_shape() const noexcept { playmath::detail::prefetch(this); }
};

struct Obstacle {
  Style style;
  Id id;
  std::uint32_t slot;
  std::uint32_t first_edge;
  std::uint32_t previous, next;  ///< In the order in which they were added.
  std::uint64_t hash;            ///< Of its shape and of what counts in its style.
};

class Obstacles {
 public:
  const Obstacle& operator[](std::uint32_t record) const noexcept { return obstacles_[record]; }
  const Edge& edge(std::uint32_t item) const noexcept { return edges_[item]; }
  const Pool<Edge>& edges() const noexcept { return edges_; }
  std::uint32_t size() const noexcept { return obstacles_.size(); }
  std::uint32_t edge_count() const noexcept { return edges_.size(); }
  std::size_t record_limit() const noexcept { return obstacles_.issued(); }
  const Grid& grid() const noexcept { return grid_; }
  /// Holds every obstacle, and may hold more.
  const Bounds& extent() const noexcept { return extent_; }
  /// Of all obstacles and their ids.
  std::uint64_t hash() const noexcept { return hash_; }
  Footprint footprint() const noexcept {
    return obstacles_.footprint() + edges_.footprint() + grid_.footprint();
  }

  /// In the order in which they were added.
  template <class Visit>
  void for_each_record(Visit&& visit) const {
    for (std::uint32_t record = first_; record != none; record = obstacles_[record].next) visit(record);
  }

  template <class Visit>
  void for_each_edge(std::uint32_t record, Visit&& visit) const {
    for (std::uint32_t at = obstacles_[record].first_edge; at != none; at = edges_[at].next)
      visit(edges_[at]);
  }

  template <class Visit>
  void for_each_point(std::uint32_t record, Visit&& visit) const {
    visit(edges_[obstacles_[record].first_edge].from);
    for_each_edge(record, [&](const Edge& each) {
      if (each.to != each.from) visit(each.to);
    });
  }

  /// Forgets all obstacles, and has a grid like the other's.
  void reset_like(const Obstacles& other) {
    obstacles_.clear();
    edges_.clear();
    grid_.reset_like(other.grid_);
    first_ = last_ = none;
    extent_ = empty_box();
    hash_ = 0;
  }

  /// Adds one that is not yet in the grid. each_point(visit) calls visit(point) at least once; repeats are
  /// skipped.
  template <class EachPoint>
  std::uint32_t adopt(Id id, std::uint32_t slot, const Style& style, const EachPoint& each_point) {
    const std::uint32_t record = obstacles_.acquire();
    Obstacle& obstacle = obstacles_[record] = {style, id, slot, none, last_, none, 0};
    (last_ == none ? first_ : obstacles_[last_].next) = record;
    last_ = record;

    Edge* last = nullptr;
    each_point([&](glm::vec2 point) {
      if (last != nullptr && point == last->to) return;
      if (last != nullptr && last->from == last->to) {
        last->to = point;
        return;
      }
      const std::uint32_t item = edges_.acquire();
      (last == nullptr ? obstacle.first_edge : last->next) = item;
      const std::uint32_t rank = last == nullptr ? 0 : last->rank + 1;
      last = &(edges_[item] = {last == nullptr ? point : last->to, point, 0, {}, id, record, none, rank, 0});
    });
    PLAYMATH_ASSERT(last != nullptr);
    derive(record);
    return record;
  }

  void enter(std::uint32_t record) {
    for (std::uint32_t at = obstacles_[record].first_edge; at != none; at = edges_[at].next) {
      const Bounds box = edges_[at].box();
      grid_.cover(at, grid_.level_for(box), box);
      extent_ = join(extent_, box);
    }
  }

  void rebuild_index(float cell_size) {
    grid_.reset(cell_size);
    extent_ = empty_box();
    for_each_record([&](std::uint32_t record) { enter(record); });
  }

  void refit_extent() noexcept {
    extent_ = empty_box();
    for_each_record([&](std::uint32_t record) {
      for_each_edge(record, [&](const Edge& each) { extent_ = join(extent_, each.box()); });
    });
  }

  void set_style(std::uint32_t record, const Style& style) {
    withdraw(record);
    obstacles_[record].style = style;
    derive(record);
    enter(record);
  }

  void remove(std::uint32_t record) noexcept {
    withdraw(record);
    const Obstacle& obstacle = obstacles_[record];
    for (std::uint32_t at = obstacle.first_edge; at != none;) {
      const std::uint32_t next = edges_[at].next;
      edges_.release(at);
      at = next;
    }
    (obstacle.previous == none ? first_ : obstacles_[obstacle.previous].next) = obstacle.next;
    (obstacle.next == none ? last_ : obstacles_[obstacle.next].previous) = obstacle.previous;
    obstacles_.release(record);
  }

 private:
  static std::uint64_t share_of_hash(const Obstacle& obstacle) noexcept {
    return playmath::detail::hash_combine(obstacle.hash, static_cast<std::uint32_t>(obstacle.id));
  }

  /// Works out what follows from an obstacle's points and style.
  void derive(std::uint32_t record) noexcept {
    using playmath::detail::hash_combine;
    Obstacle& obstacle = obstacles_[record];
    const Style& style = obstacle.style;
    obstacle.hash = hash_combine(pack(style.team, style.layers), bit_cast<std::uint32_t>(style.half_width));
    for_each_point(record, [&](glm::vec2 point) {
      obstacle.hash = hash_combine(obstacle.hash, pack(point.x, point.y));
    });
    hash_ += share_of_hash(obstacle);

    Strict total = 0;
    for_each_edge(record, [&](const Edge& each) { total = total + segment_length(each.from, each.to); });
    Strict arc = 0;
    for (std::uint32_t at = obstacle.first_edge; at != none; at = edges_[at].next) {
      Edge& each = edges_[at];
      arc = arc + segment_length(each.from, each.to);
      each.half_width = style.half_width;
      each.group = {style.team, style.layers};
      each.arc_to_end = (total - arc).to_float();
    }
  }

  /// From the grid and the hash.
  void withdraw(std::uint32_t record) noexcept {
    hash_ -= share_of_hash(obstacles_[record]);
    for (std::uint32_t at = obstacles_[record].first_edge; at != none; at = edges_[at].next) {
      const Bounds box = edges_[at].box();
      grid_.erase(at, grid_.level_for(box), box);
    }
  }

  Pool<Obstacle> obstacles_;
  Pool<Edge> edges_;
  std::uint32_t first_ = none, last_ = none;
  Grid grid_;
  Bounds extent_ = empty_box();
  std::uint64_t hash_ = 0;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_OBSTACLES_HPP
