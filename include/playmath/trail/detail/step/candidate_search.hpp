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

  /// In the world itself, where most heads stay within one cell.
  PLAYMATH_DETAIL_ALWAYS_INLINE void gather_nearby_trails(const Trails& trails, const Player& mover) {
    const Grid& grid = trails.index().grid();
    if (mover.move_box == no_cell_box) return gather_across_cells(trails, mover);
    const Bucket* first = &grid.lists()[mover.proxy.cell];
    if (first->has_overflow) return gather_across_cells(trails, mover);
    const Harmless harmless = harmless_chunks(mover);
    const auto lanes_of = [&](const Bucket& bucket) {
      return bucket.meeting(mover.move_box) & ~bucket.holding_at(mover.proxy.place.lane, harmless.open) &
             ~bucket.holding_at(mover.closed_lane, harmless.closed);
    };
    // Two buckets at a time, since a branch on whether there is a second is mispredicted too often.
    for (std::uint32_t at = mover.proxy.cell;; first = &grid.lists()[at]) {
      const std::uint32_t has_second = first->next != none ? ~0U : 0U;
      const Bucket* second = &grid.lists()[(first->next & has_second) | (at & ~has_second)];
      for (std::uint32_t lanes = lanes_of(*first) | (lanes_of(*second) << 16U & has_second); lanes != 0;
           lanes &= lanes - 1) {
        const unsigned lane = lowest_bit(lanes);
        const std::uint32_t item = (lane < 16 ? first : second)->items[lane % 16];
        if (item != harmless.closed) add(trails, mover, item, {});
      }
      at = second->next;
      if (at == none) break;
    }
    if (grid.levels_in_use() > 1)
      gather_trails(trails, mover, {}, path_of(mover), grid.levels_in_use() & ~1U);
  }

  /// Obstacles, and all that lies across the seams.
  PLAYMATH_DETAIL_ALWAYS_INLINE void gather_the_rest(const Store& store, const Player& mover) {
    if (store.obstacles().size() != 0) gather_obstacles(store, mover, {}, path_of(mover));
    if (store.torus() == nullptr) return;
    const Bounds move = swept_box(mover.from, mover.head, mover.rules.head_radius);
    if (move.lower.x <= interior_.lower.x || move.lower.y <= interior_.lower.y ||
        move.upper.x >= interior_.upper.x || move.upper.y >= interior_.upper.y) {
      gather_across_seams(store, mover);
    }
  }

 private:
  /// Those of a head's two newest chunks that it surely cannot hit.
  struct Harmless {
    std::uint32_t open = none;
    std::uint32_t closed = none;
  };

  static SweptBox path_of(const Player& mover) noexcept {
    return {glm::dvec2(mover.from), glm::dvec2(mover.head) - glm::dvec2(mover.from),
            glm::dvec2(double{mover.rules.head_radius})};
  }

  /// Whether the head surely cannot hit what it has laid since the checkpoint. A self hit needs a stretch of
  /// path as long as the grace whose chord is within reach, and no stretch falls shorter of its chord than
  /// the whole path does.
  PLAYMATH_DETAIL_ALWAYS_INLINE static bool is_harmless(const Player& player,
                                                        const Checkpoint& since) noexcept {
    const auto path = static_cast<float>(player.arc - since.arc + 0x1p-47 * player.arc);
    const float least_chord = 1.0001F * path - player.rules.spare_grace;
    const glm::vec2 chord = player.head - since.point;
    return chord.x * chord.x + chord.y * chord.y >= least_chord * std::abs(least_chord);
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE static Harmless harmless_chunks(const Player& player) noexcept {
    if (is_harmless(player, player.closed)) return {player.open.chunk, player.closed.chunk};
    return {is_harmless(player, player.open) ? player.open.chunk : none, none};
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE void add(const Trails& trails, const Player& mover, std::uint32_t item,
                                         Image image) {
    if (!is_node(item)) trails.chunks()[item].prefetch_shape();
    append(mover, item, image);
  }

  /// Member by member: a processor cannot forward narrow stores to the wide load that would copy a temporary.
  PLAYMATH_DETAIL_ALWAYS_INLINE void append(const Player& mover, std::uint32_t item, Image image) {
    Candidate& candidate = candidates_.emplace_back();
    candidate.mover = &mover;
    candidate.item = item;
    candidate.image = image;
  }

  /// In the world itself, for a head without a proxy that covers its move.
  PLAYMATH_DETAIL_NEVER_INLINE void gather_across_cells(const Trails& trails, const Player& mover) {
    const Grid& grid = trails.index().grid();
    unsigned levels = grid.levels_in_use();
    if (trails.chunks()[mover.open.chunk].level == 0) {
      const Harmless harmless = harmless_chunks(mover);
      const std::size_t first = candidates_.size();
      const auto is_new = [&](std::uint32_t item) {
        return candidates_.size() > first + RecentItems::size ||
               std::none_of(candidates_.data() + first, candidates_.data() + candidates_.size(),
                            [&](const Candidate& each) { return each.item == item; });
      };
      grid.for_each_cell(0, bit_cast<Bounds>(swept_sides(mover.from, mover.head, mover.rules.head_radius)),
                         [&](std::uint32_t cell, CellBox box) {
                           search_cell(trails, mover, {}, cell, box, harmless, is_new);
                         });
      levels &= ~1U;
    }
    if (levels != 0) gather_trails(trails, mover, {}, path_of(mover), levels);
  }

  PLAYMATH_DETAIL_NEVER_INLINE void gather_trails(const Trails& trails, const Player& mover, Image image,
                                                  const SweptBox& path, unsigned levels) {
    const Harmless harmless = image == Image{} ? harmless_chunks(mover) : Harmless{};
    RecentItems recent;
    for_each_cell_near(trails.index().grid(), path, levels, [&](std::uint32_t cell, CellBox box) {
      search_cell(trails, mover, image, cell, box, harmless,
                  [&](std::uint32_t item) { return recent.add(item); });
    });
  }

  /// Leaves out the harmless items, and those that is_new(item) turns down.
  template <class IsNew>
  PLAYMATH_DETAIL_ALWAYS_INLINE void search_cell(const Trails& trails, const Player& mover, Image image,
                                                 std::uint32_t cell, CellBox box, Harmless harmless,
                                                 const IsNew& is_new) {
    const CellLists& lists = trails.index().grid().lists();
    const Bucket* bucket = &lists[cell];
    if (bucket->has_overflow) return search_crowded_cell(trails, mover, image, cell, box);
    for (;; bucket = &lists[bucket->next]) {
      for (unsigned lanes = bucket->meeting(box) & ~bucket->holding(harmless.open, harmless.closed);
           lanes != 0; lanes &= lanes - 1) {
        const std::uint32_t item = bucket->items[lowest_bit(lanes)];
        if (is_new(item)) add(trails, mover, item, image);
      }
      if (bucket->next == none) return;
    }
  }

  PLAYMATH_DETAIL_NEVER_INLINE void search_crowded_cell(const Trails& trails, const Player& mover,
                                                        Image image, std::uint32_t cell, CellBox box) {
    const auto owner_of = [&](std::uint32_t item) {
      const std::uint32_t owner = trails.first_chunk(item).owner;
      return Ownership{trails[owner].rules.group, owner};
    };
    trail_crowds_.search(trails.index().grid(), cell, box, mover.rules,
                         trails.chunks()[mover.open.chunk].owner, owner_of,
                         [&](std::uint32_t item) { append(mover, item, image); });
  }

  PLAYMATH_DETAIL_NEVER_INLINE void gather_obstacles(const Store& store, const Player& mover, Image image,
                                                     const SweptBox& path) {
    const Obstacles& obstacles = store.obstacles();
    const Grid& grid = obstacles.grid();
    const auto add_edge = [&](std::uint32_t item) {
      obstacles.edge(item).prefetch_shape();
      append(mover, item | edge_bit, image);
    };
    const auto owner_of = [&](std::uint32_t item) { return Ownership{obstacles.edge(item).group, none}; };
    for_each_cell_near(grid, path, grid.levels_in_use(), [&](std::uint32_t cell, CellBox box) {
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

  PLAYMATH_DETAIL_NEVER_INLINE void gather_across_seams(const Store& store, const Player& mover) {
    const Trails& trails = store.trails();
    const SweptBox path = path_of(mover);
    for_each_image(*store.torus(), trails.index().extent(), path, never,
                   [&](Image image, const SweptBox& part) {
                     if (image != Image{})
                       gather_trails(trails, mover, image, part, trails.index().grid().levels_in_use());
                   });
    for_each_image(*store.torus(), store.obstacles().extent(), path, never,
                   [&](Image image, const SweptBox& part) {
                     if (image != Image{}) gather_obstacles(store, mover, image, part);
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
