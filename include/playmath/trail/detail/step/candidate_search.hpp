#ifndef PLAYMATH_TRAIL_DETAIL_STEP_CANDIDATE_SEARCH_HPP
#define PLAYMATH_TRAIL_DETAIL_STEP_CANDIDATE_SEARCH_HPP

// The broad phase of a step: lists, for each head, the items of the two grids that it may touch.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include "../../../core/detail/inlining.hpp"
#include "../../../core/version.hpp"
#include "../basics.hpp"
#include "../broad_phase/crowded_cells.hpp"
#include "../broad_phase/grid_search.hpp"
#include "../broad_phase/swept_box.hpp"
#include "../state/player.hpp"
#include "../state/store.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Marks a candidate's item as the edge of an obstacle.
inline constexpr std::uint32_t edge_bit = 0x40000000U;

struct Candidate {
  const Player* mover;
  std::uint32_t item;
  Image image;
};

/// An item may be listed more than once.
class CandidateSearch {
 public:
  Vector<Candidate>& candidates() noexcept { return candidates_; }

  /// After the heads have moved.
  void begin(const Store& store) {
    candidates_.clear();
    trail_crowds_.clear();
    obstacle_crowds_.clear();
    if (const Torus* torus = store.torus()) {
      const Bounds extent = join(store.trails().index().extent(), store.obstacles().extent());
      const glm::dvec2 inset =
          to_dvec2(torus->size()) - 0x1p-20 * glm::dvec2((glm::max)(-extent.lower, extent.upper));
      interior_ = {glm::vec2(glm::dvec2(extent.upper) - inset), glm::vec2(glm::dvec2(extent.lower) + inset)};
    }
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE void gather(const Store& store, std::uint32_t record) {
    const Player& mover = store.trails()[record];
    gather_nearby_trails(store, record);
    if (store.obstacles().size() != 0) gather_obstacles(store, mover, {}, path_of(mover));
    if (store.torus() == nullptr) return;
    const Bounds move = swept_box(mover.from, mover.head, mover.rules.head_radius);
    if (move.lower.x <= interior_.lower.x || move.lower.y <= interior_.lower.y ||
        move.upper.x >= interior_.upper.x || move.upper.y >= interior_.upper.y) {
      gather_across_seams(store, record);
    }
  }

 private:
  static SweptBox path_of(const Player& mover) noexcept {
    return {glm::dvec2(mover.from), glm::dvec2(mover.head) - glm::dvec2(mover.from),
            glm::dvec2(double{mover.rules.head_radius})};
  }

  /// The checkpoint's chunk if the head cannot hit it, or else `none`. A self hit needs a stretch of path as
  /// long as the grace whose chord is within reach, and no stretch falls shorter of its chord than the whole
  /// path does.
  static std::uint32_t harmless_chunk(const Player& player, const Checkpoint& since) noexcept {
    const Rules& rules = player.rules;
    const float rounding = 0x1p-47F * static_cast<float>(player.arc);
    const float spare = 0.999F * rules.grace - (rules.head_radius + rules.graced_half_width + rounding);
    const float least_chord = (std::max)(1.0001F * static_cast<float>(player.arc - since.arc) - spare, 0.0F);
    const glm::vec2 chord = player.head - since.point;
    return glm::dot(chord, chord) >= least_chord * least_chord ? since.chunk : none;
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE void add(const Trails& trails, const Player& mover, std::uint32_t item,
                                         Image image) {
    if (!is_node(item)) trails.chunks()[item].prefetch_shape();
    candidates_.push_back({&mover, item, image});
  }

  /// In the world itself. Leaves out the two given items.
  PLAYMATH_DETAIL_ALWAYS_INLINE void search_cell(const Trails& trails, const Player& mover,
                                                 std::uint32_t cell, CellBox box, std::uint32_t harmless,
                                                 std::uint32_t also_harmless) {
    const CellLists& lists = trails.index().grid().lists();
    const Bucket* bucket = &lists[cell];
    if (bucket->has_overflow)
      return search_crowded_cell(trails, trails.chunks()[mover.open.chunk].owner, {}, cell, box);
    for (;; bucket = &lists[bucket->next]) {
      for (unsigned lanes = bucket->meeting(box) & ~bucket->holding(harmless, also_harmless); lanes != 0;
           lanes &= lanes - 1) {
        add(trails, mover, bucket->items[lowest_bit(lanes)], {});
      }
      if (bucket->next == none) return;
    }
  }

  /// In the world itself, where most heads stay within one cell.
  PLAYMATH_DETAIL_ALWAYS_INLINE void gather_nearby_trails(const Store& store, std::uint32_t record) {
    const Trails& trails = store.trails();
    const Player& mover = trails[record];
    const Grid& grid = trails.index().grid();
    const std::uint32_t open = harmless_chunk(mover, mover.open);
    const std::uint32_t closed = harmless_chunk(mover, mover.closed);
    unsigned levels = grid.levels_in_use();
    if (mover.move_box != no_cell_box) {
      search_cell(trails, mover, mover.proxy.cell, mover.move_box, open, closed);
      levels &= ~1U;
    } else if (trails.chunks()[mover.open.chunk].level == 0) {
      grid.for_each_cell(
          0, swept_box(mover.from, mover.head, mover.rules.head_radius),
          [&](std::uint32_t cell, CellBox box) { search_cell(trails, mover, cell, box, open, closed); });
      levels &= ~1U;
    }
    if (levels != 0) gather_trails(trails, record, {}, path_of(mover), levels, open, closed);
  }

  /// Leaves out the two given items.
  PLAYMATH_DETAIL_NEVER_INLINE void gather_trails(const Trails& trails, std::uint32_t record, Image image,
                                                  const SweptBox& path, unsigned levels,
                                                  std::uint32_t harmless, std::uint32_t also_harmless) {
    const Grid& grid = trails.index().grid();
    RecentItems recent;
    for_each_cell_near(grid, path, levels, never, [&](std::uint32_t cell, CellBox box) {
      if (grid.lists()[cell].has_overflow) return search_crowded_cell(trails, record, image, cell, box);
      grid.lists().for_each_bucket(cell, [&](const Bucket& bucket) {
        for (unsigned lanes = bucket.meeting(box) & ~bucket.holding(harmless, also_harmless); lanes != 0;
             lanes &= lanes - 1) {
          const std::uint32_t item = bucket.items[lowest_bit(lanes)];
          if (recent.add(item)) add(trails, trails[record], item, image);
        }
      });
    });
  }

  PLAYMATH_DETAIL_NEVER_INLINE void search_crowded_cell(const Trails& trails, std::uint32_t record,
                                                        Image image, std::uint32_t cell, CellBox box) {
    const auto owner_of = [&](std::uint32_t item) {
      const std::uint32_t owner = trails.first_chunk(item).owner;
      return Ownership{trails[owner].rules.group, owner};
    };
    trail_crowds_.search(trails.index().grid(), cell, box, trails[record].rules, record, owner_of,
                         [&](std::uint32_t item) {
                           candidates_.push_back({&trails[record], item, image});
                         });
  }

  PLAYMATH_DETAIL_NEVER_INLINE void gather_obstacles(const Store& store, const Player& mover, Image image,
                                                     const SweptBox& path) {
    const Obstacles& obstacles = store.obstacles();
    const Grid& grid = obstacles.grid();
    const auto add_edge = [&](std::uint32_t item) {
      playmath::detail::prefetch(&obstacles.edge(item));
      candidates_.push_back({&mover, item | edge_bit, image});
    };
    const auto owner_of = [&](std::uint32_t item) { return Ownership{obstacles.edge(item).group, none}; };
    for_each_cell_near(grid, path, grid.levels_in_use(), never, [&](std::uint32_t cell, CellBox box) {
      if (grid.lists()[cell].has_overflow) {
        return obstacle_crowds_.search(grid, cell, box, mover.rules, 0, owner_of, add_edge);
      }
      grid.lists().for_each_bucket(cell, [&](const Bucket& bucket) {
        for (unsigned lanes = bucket.meeting(box); lanes != 0; lanes &= lanes - 1) {
          add_edge(bucket.items[lowest_bit(lanes)]);
        }
      });
    });
  }

  PLAYMATH_DETAIL_NEVER_INLINE void gather_across_seams(const Store& store, std::uint32_t record) {
    const Trails& trails = store.trails();
    const SweptBox path = path_of(trails[record]);
    for_each_image(
        *store.torus(), trails.index().extent(), path, never, [&](Image image, const SweptBox& part) {
          if (image != Image{})
            gather_trails(trails, record, image, part, trails.index().grid().levels_in_use(), none, none);
        });
    for_each_image(*store.torus(), store.obstacles().extent(), path, never,
                   [&](Image image, const SweptBox& part) {
                     if (image != Image{}) gather_obstacles(store, trails[record], image, part);
                   });
  }

  Vector<Candidate> candidates_;
  CrowdedCells trail_crowds_;
  CrowdedCells obstacle_crowds_;
  Bounds interior_;  ///< No other image reaches into it.
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STEP_CANDIDATE_SEARCH_HPP
