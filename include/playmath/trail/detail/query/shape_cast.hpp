#ifndef PLAYMATH_TRAIL_DETAIL_QUERY_SHAPE_CAST_HPP
#define PLAYMATH_TRAIL_DETAIL_QUERY_SHAPE_CAST_HPP

// What a disc meets first in the world at rest; of what it touches from the start, the deepest. A ray is a
// disc without a radius, and a search for the nearest thing is one that stands still.
//
// Items are taken as the grid gives them, and the search shrinks to the best contact so far, plus the
// distance over which ScribbleCast looks back. If that passes too many chunks of one owner, it starts again
// by ScribbleCast's rule.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <optional>

#include "../../../core/detail/inlining.hpp"
#include "../../../core/version.hpp"
#include "../../query.hpp"
#include "../../style.hpp"
#include "../basics.hpp"
#include "../broad_phase/grid_search.hpp"
#include "../broad_phase/swept_box.hpp"
#include "../narrow_phase/box_filter.hpp"
#include "../narrow_phase/scribble_cast.hpp"
#include "../narrow_phase/swept_disc.hpp"
#include "../narrow_phase/trail_cast.hpp"
#include "../state/store.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

class ShapeCast {
 public:
  static std::optional<Contact> sweep(const Store& store, glm::vec2 from, glm::vec2 to, float radius,
                                      const Filter& filter) noexcept {
    ShapeCast cast(store, from, Strict2(to) - Strict2(from), double{radius}, filter);
    return cast.search(double{radius}) ? cast.contact() : std::nullopt;
  }

  static std::optional<Contact> nearest(const Store& store, glm::vec2 point, float max_distance,
                                        const Filter& filter) noexcept {
    ShapeCast cast(store, point, {0, 0}, (std::min)(double{max_distance}, 3 * double{max_coordinate}),
                   filter);
    if (!cast.search(double{store.cell_size()} / 4)) return std::nullopt;
    std::optional<Contact> contact = cast.contact();
    const Strict depth = cast.sees_head_first() ? cast.head_.depth : cast.touch_.depth;
    if (depth < 0) contact->distance = (-depth).to_float();
    return contact;
  }

 private:
  /// A trail, as seen from an image. It needs no initialising.
  struct Scribble {
    const Player* owner;
    std::uint32_t image;
  };

  ShapeCast(const Store& store, glm::vec2 from, Strict2 motion, double radius, const Filter& filter) noexcept
      : store_(store),
        trails_(store.trails()),
        filter_(filter),
        now_{trails_.clock(), 0, false},
        disc_{Strict2(from), motion, radius, 0, {}},
        travel_(length(motion)),
        origin_(from) {
    const std::uint32_t viewer = store.find(filter.viewer).player;
    if (viewer != none) viewer_ = &trails_[viewer];
    const Torus* torus = store.torus();
    if (torus == nullptr) return;
    if (!torus->holds(from)) origin_ = disc_.from = torus->moved_back(origin_, torus->laps_of(origin_));
    const Strict laps = greater(magnitude(motion.x) / torus->size().x, magnitude(motion.y) / torus->size().y);
    if (laps > max_query_laps) last_time_ = (max_query_laps / laps).value();
  }

  /// Searches within `range` of the path, and widens that by stages up to the disc's radius, so that a
  /// generous limit costs no more than the answer's distance needs. Returns whether it found anything.
  bool search(double range) noexcept {
    if (viewer_ == nullptr && filter_.viewer != Id{}) return false;
    range_ = (std::min)(range, disc_.radius.value());
    for (;;) {
      narrowest_ = {never, double{unlimited}};
      items_seen_ = 0;
      update_cutoffs();
      std::fill_n(chunks_passed_, owner_classes, std::uint8_t{0});
      search_once();
      if (found_scribble_ && !by_rule_) {
        by_rule_ = true;
        if (touch_.chunk != nullptr) touch_ = obstacle_;
        continue;
      }
      // A wider winner looks back farther than the search may have gone.
      const Cutoff needed = needed_cutoff();
      if (needed.time <= narrowest_.time && needed.radius <= narrowest_.radius) break;
      if (needed.radius > range_) range_ = (std::min)(needed.radius, 4 * range_);
    }
    return (std::min)(head_.time.value(), touch_.time.value()) <= last_time_;
  }

  const Touch& leader() const noexcept {
    return head_.time < touch_.time || (head_.time <= touch_.time && head_.depth > touch_.depth) ? head_
                                                                                                 : touch_;
  }

  Cutoff needed_cutoff() const noexcept {
    const Cutoff best = leader().cutoff(disc_);
    if (by_rule_ || !leader().exists()) return best;
    const double reach = best.radius + 1.001 * ScribbleCast::influence * leader_half_width_;
    const double beyond = reach - disc_.radius.value();
    if (beyond <= 0) return {best.time, reach};
    return {beyond < travel_.value() ? (std::min)(best.time + beyond / travel_.value(), 1.0) : 1,
            disc_.radius.value()};
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE void update_cutoffs() noexcept {
    best_ = leader().cutoff(disc_);
    wide_ = needed_cutoff();
    best_.radius = (std::min)(best_.radius, range_);
    wide_.radius = (std::min)(wide_.radius, range_);
    narrowest_ = {(std::min)(narrowest_.time, wide_.time), (std::min)(narrowest_.radius, wide_.radius)};
    update_filter();
  }

  void update_filter() noexcept {
    const Cutoff& cutoff = items_seen_ < uncounted_items ? best_ : wide_;
    boxes_ = BoxFilter(to_dvec2(disc_.from), cutoff.time * to_dvec2(disc_.motion), cutoff.radius);
  }

  /// After a contact with something of this half-width has been offered.
  void note_change(const Touch& changed, Id owner, float half_width) noexcept {
    if (&leader() == &changed && changed.owner == owner) leader_half_width_ = double{half_width};
    update_cutoffs();
  }

  void search_once() noexcept {
    const Obstacles& obstacles = store_.obstacles();
    if (obstacles.size() != 0) {
      search_grid(obstacles.grid(), obstacles.edges(), obstacles.extent(),
                  [&](std::uint32_t item) { examine_edge(obstacles.edge(item)); });
    }
    search_grid(trails_.index().grid(), trails_.chunks(), trails_.index().extent(),
                [&](std::uint32_t item) { examine_item(item); });
  }

  template <class Item, class Examine>
  void search_grid(const Grid& grid, const Pool<Item>& items, const Bounds& extent,
                   const Examine& examine) noexcept {
    SweptBox box{to_dvec2(origin_), to_dvec2(disc_.motion), glm::dvec2((std::max)(wide_.radius, 0.0))};
    const auto search_image = [&](Image image, const SweptBox& part) {
      if (image != disc_.image) {
        disc_.from = store_.seen_from(image, origin_);
        disc_.image = image;
        update_filter();
      }
      for_each_item_near(grid, items, part, wide_.time, examine);
    };
    const Torus* torus = store_.torus();
    if (torus == nullptr) return search_image({}, box);
    // Whatever lies farther off has a nearer image.
    box.half_size = (glm::min)(box.half_size, 1.5 * to_dvec2(torus->size()));
    box.last = (std::min)(1.01 * last_time_, 1.0);
    for_each_image(*torus, extent, box, wide_.time, search_image);
  }

  bool sees(const Group& group) const noexcept {
    return (filter_.mask & group.layers) != 0 && (viewer_ == nullptr || viewer_->rules.can_hit(group));
  }

  void examine_edge(const Edge& edge) noexcept {
    if (!sees(edge.group)) return;
    Touch touch;
    cast_at_edge(trails_, disc_, edge, touch);
    if (!touch.exists()) return;
    keep_better(trails_, touch, obstacle_);
    keep_better(trails_, touch, touch_);
    note_change(touch_, edge.id, 0);
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE void examine_item(std::uint32_t item) noexcept {
    if (items_seen_ < uncounted_items && (is_node(item) || ++items_seen_ == uncounted_items)) {
      items_seen_ = uncounted_items;
      update_filter();
    }
    if (boxes_.may_touch(is_node(item) ? trails_.index().node(item).box : trails_.chunks()[item].box))
      examine_near_item(item);
  }

  PLAYMATH_DETAIL_NEVER_INLINE void examine_near_item(std::uint32_t item) noexcept {
    if (found_scribble_ != by_rule_) return;
    const Chunk& first = trails_.first_chunk(item);
    const Player& owner = trails_[first.owner];
    const bool is_own = &owner == viewer_;
    if (is_own ? !filter_.own_trail || (filter_.mask & owner.rules.group.layers) == 0
               : !sees(owner.rules.group))
      return;
    if (item == owner.open.chunk && filter_.heads && !is_own) examine_head(owner);
    const TrailCast cast(trails_, now_, disc_, owner, is_own);
    if (by_rule_) {
      cast_by_rule(cast);
    } else if (is_node(item)) {
      cast_at_tree(cast, item);
    } else {
      cast_at_chunk(cast, first);
    }
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE void cast_at_chunk(const TrailCast& cast, const Chunk& chunk) noexcept {
    if (chunk.count == 0 || cast.is_in_grace(chunk.start_arc)) return;
    if (++chunks_passed_[chunk.owner % owner_classes] > ScribbleCast::exact_chunks - uncounted_items) {
      found_scribble_ = true;
      return;
    }
    cast.cast(chunk, disc_.path_until(best_.time), best_.radius, touch_);
    if (touch_.chunk == &chunk) note_change(touch_, cast.owner().id, cast.owner().rules.half_width);
  }

  PLAYMATH_DETAIL_NEVER_INLINE void cast_at_tree(const TrailCast& cast, std::uint32_t item) noexcept {
    if (found_scribble_) return;
    if (!is_node(item)) {
      if (boxes_.may_touch(trails_.chunks()[item].box)) cast_at_chunk(cast, trails_.chunks()[item]);
      return;
    }
    const TreeNode& node = trails_.index().node(item);
    if (cast.is_in_grace(trails_.first_chunk(item).start_arc)) return;
    if (!boxes_.may_touch(node.center_box, double{cast.owner().half_width_of(node)})) return;
    cast_at_tree(cast, node.newer);
    cast_at_tree(cast, node.older);
  }

  PLAYMATH_DETAIL_NEVER_INLINE void cast_by_rule(const TrailCast& cast) noexcept {
    const auto image = bit_cast<std::uint32_t>(disc_.image);
    const unsigned remembered = (std::min)(scribble_count_, scribble_memory);
    for (unsigned i = 0; i < remembered; ++i) {
      if (scribbles_[i].owner == &cast.owner() && scribbles_[i].image == image) return;
    }
    scribbles_[scribble_count_++ % scribble_memory] = {&cast.owner(), image};
    ScribbleCast scribble(cast);
    scribble.visit_whole_trail();
    keep_better(trails_, scribble.best(), touch_);
    update_cutoffs();
  }

  void examine_head(const Player& owner) noexcept {
    const float radius = owner.rules.head_radius;
    const Impact impact =
        impact_with_point(disc_.from - Strict2(owner.head), disc_.motion, disc_.radius + double{radius});
    if (impact.time > 1) return;
    keep_better(trails_,
                {impact.time, disc_.depth_of(impact, radius), 0, nullptr, nullptr, 0, owner.id, disc_.image},
                head_);
    if (head_.owner == owner.id) head_owner_ = &owner;
    note_change(head_, owner.id, owner.rules.half_width);
  }

  bool sees_head_first() const noexcept {
    constexpr double tie = 1e-9;  // A head and the tip of its trail are often one circle.
    if (!head_.exists() || !touch_.exists()) return head_.exists();
    const Strict depth_tie = tie * (magnitude(touch_.depth) + double{head_owner_->rules.head_radius});
    return head_.time <= touch_.time * (1 + tie) && head_.depth >= touch_.depth - depth_tie;
  }

  std::optional<Contact> contact() const noexcept {
    const bool is_head = sees_head_first();
    const Touch& touch = is_head ? head_ : touch_;
    const Strict time = lesser(head_.time, touch_.time);
    const Strict2 point = is_head ? Strict2(head_owner_->head) : touch.point();
    const Strict2 center = store_.seen_from(touch.image, origin_) + disc_.motion * time;
    const Kind line_kind = touch.edge != nullptr           ? Kind::obstacle
                           : touch.owner == filter_.viewer ? Kind::self
                                                           : Kind::trail;
    return Contact{touch.owner,
                   is_head ? Kind::head_on : line_kind,
                   time.to_float(),
                   (time * travel_).to_float(),
                   store_.brought_in(point),
                   contact_normal(center - point, disc_.motion, 1),
                   is_head ? 0 : touch.behind_head(trails_)};
  }

  /// The first few items are tested against best_ alone, which turns down more, and are counted against every
  /// owner.
  static constexpr unsigned uncounted_items = 16;
  static constexpr unsigned owner_classes = 32;
  static constexpr unsigned scribble_memory = 16;

  const Store& store_;
  const Trails& trails_;
  Filter filter_;
  Period now_;
  SweptDisc disc_;  ///< As seen from the image at hand.
  Strict travel_;
  Strict2 origin_;
  double last_time_ = 1;
  const Player* viewer_ = nullptr;

  Touch touch_;     ///< With a trail or an obstacle.
  Touch obstacle_;  ///< With an obstacle.
  Touch head_;
  const Player* head_owner_ = nullptr;
  double leader_half_width_ = 0;

  double range_ = 0;
  Cutoff best_{};       ///< What can beat the leader.
  Cutoff wide_{};       ///< What can have a say in the result.
  Cutoff narrowest_{};  ///< The least that wide_ has been in this pass.

  BoxFilter boxes_;
  unsigned items_seen_ = 0;
  std::uint8_t chunks_passed_[owner_classes] = {};  ///< Owners share the counts, which errs toward the rule.
  bool found_scribble_ = false;
  bool by_rule_ = false;
  Scribble scribbles_[scribble_memory];  ///< The last few that were cast at by the rule.
  unsigned scribble_count_ = 0;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_QUERY_SHAPE_CAST_HPP
