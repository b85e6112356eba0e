#ifndef PLAYMATH_TRAIL_DETAIL_STATE_STORE_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_STORE_HPP

// All that a snapshot holds: ids, trails, obstacles and the arena, with their indexes. Input is already
// checked.

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>

#include "../../../core/detail/inlining.hpp"
#include "../../../core/region.hpp"
#include "../../../core/span.hpp"
#include "../../../core/version.hpp"
#include "../../hit.hpp"
#include "../../style.hpp"
#include "../basics.hpp"
#include "../broad_phase/cell_tuner.hpp"
#include "obstacles.hpp"
#include "registry.hpp"
#include "torus.hpp"
#include "trails.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// What an id names. At most one member is not `none`.
struct Named {
  std::uint32_t player = none;
  std::uint32_t obstacle = none;

  bool exists() const noexcept { return player != none || obstacle != none; }
};

class Store {
 public:
  Store() = default;
  explicit Store(const Options& options) {
    if (options.wrap) torus_.emplace(*options.wrap);
    set_cell_size(options.cell_size);
  }

  /// Costs by what the source holds now: one that is mostly spare room is rebuilt item by item.
  void copy_from(const Store& other) {
    const Footprint footprint =
        other.registry_.footprint() + other.trails_.footprint() + other.obstacles_.footprint();
    if (footprint.copied > 4 * footprint.used + 16384) return compact_from(other);
    *this = other;
  }

  void compact_from(const Store& other) {
    registry_.reset_like(other.registry_);
    trails_.reset_like(other.trails_);
    obstacles_.reset_like(other.obstacles_);
    torus_ = other.torus_;
    tuning_ = other.tuning_;
    for (const std::uint32_t record : other.trails_.records()) {
      trails_.enter(adopt_player(other.trails_.state_of(record),
                                 [&](auto&& visit) { other.trails_.for_each_chunk(record, visit); }));
    }
    other.obstacles_.for_each_record([&](std::uint32_t record) {
      const Obstacle& obstacle = other.obstacles_[record];
      obstacles_.enter(adopt_obstacle(obstacle.id, obstacle.slot, obstacle.style,
                                      [&](auto&& visit) { other.obstacles_.for_each_point(record, visit); }));
    });
  }

  Registry& registry() noexcept { return registry_; }
  Trails& trails() noexcept { return trails_; }
  Obstacles& obstacles() noexcept { return obstacles_; }
  const Registry& registry() const noexcept { return registry_; }
  const Trails& trails() const noexcept { return trails_; }
  const Obstacles& obstacles() const noexcept { return obstacles_; }
  /// Null unless the world wraps.
  const Torus* torus() const noexcept { return torus_ ? &*torus_ : nullptr; }

  Named find(Id id) const noexcept {
    const std::uint32_t record = registry_.record_of(id);
    if (record == none) return {};
    if ((record & Registry::obstacle_bit) == 0) return {record, none};
    return {none, record & ~Registry::obstacle_bit};
  }

  /// The same place, inside the arena if the world wraps.
  glm::vec2 brought_in(Strict2 point) const noexcept {
    return torus_ ? torus_->wrapped(point) : point.to_vec2();
  }

  /// Where a point lies as seen from an image.
  Strict2 seen_from(Image image, Strict2 point) const noexcept {
    return image == Image{} ? point : torus_->moved_back(point, image);
  }

  Id add_player(glm::vec2 given, const Style& style) {
    const glm::vec2 head = brought_in(Strict2(given));
    suit_newcomer(size_of_move(head, head, Rules(style, style.half_width).size()));
    const Registry::Ticket ticket = registry_.issue();
    registry_.bind(ticket.id, trails_.add(ticket.id, ticket.slot, head, style));
    tune_before_first_step(trails_.records().size());
    return ticket.id;
  }

  /// As Trails::adopt, under a new id.
  template <class EachChunk>
  Id add_player(PlayerState state, const EachChunk& each_chunk) {
    const Registry::Ticket ticket = registry_.issue();
    state.id = ticket.id;
    state.profile.slot = ticket.slot;
    const std::uint32_t record = adopt_player(state, each_chunk);
    trails_.enter(record);
    trails_.drop_expired(record);
    tune_before_first_step(trails_.records().size());
    return ticket.id;
  }

  /// As Obstacles::adopt, under a new id.
  template <class EachPoint>
  Id add_obstacle(const Style& style, const EachPoint& each_point) {
    const Registry::Ticket ticket = registry_.issue();
    obstacles_.enter(adopt_obstacle(ticket.id, ticket.slot, style, each_point));
    if (trails_.records().empty()) tune_before_first_step(obstacles_.size());
    return ticket.id;
  }

  /// These two leave the indexes alone.
  template <class EachChunk>
  std::uint32_t adopt_player(const PlayerState& state, const EachChunk& each_chunk) {
    const std::uint32_t record = trails_.adopt(state, each_chunk);
    registry_.bind(state.id, record);
    return record;
  }
  template <class EachPoint>
  std::uint32_t adopt_obstacle(Id id, std::uint32_t slot, const Style& style, const EachPoint& each_point) {
    const std::uint32_t record = obstacles_.adopt(id, slot, style, each_point);
    registry_.bind(id, record | Registry::obstacle_bit);
    return record;
  }

  void remove(Id id) {
    const Named named = find(id);
    if (named.player != none) {
      registry_.remove(id, trails_.profile(named.player).slot);
      trails_.remove(named.player);
    } else {
      registry_.remove(id, obstacles_[named.obstacle].slot);
      obstacles_.remove(named.obstacle);
    }
  }

  /// Rebuilds the indexes. Without a size it picks one, and goes on tuning it.
  void set_cell_size(std::optional<float> cell_size) {
    tuning_.is_automatic = !cell_size;
    rebuild_indexes(cell_size ? power_of_two_below(*cell_size) : best_cell_size(1));
  }

  /// Before the heads move; `moves` has one for each, by rising id.
  void prepare_step(Span<const Move> moves) {
    if (torus_) refit_extents();
    if (!tuning_.is_automatic || tuning_.steps++ % steps_per_sample != 0) return;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const Player& player = trails_[trails_.records()[i]];
      tuning_.tuner.record(size_of_move(player.head, moves[i].to, player.rules.size()));
    }
    // Waiting for as many moves as there are items bounds what rebuilding can cost per move.
    if (tuning_.steps > 1 && tuning_.tuner.samples() < item_count() / steps_per_sample) return;
    change_cell_size(tuning_.tuner.choose(cell_size(), worthwhile_gain));
  }

  void rebuild_indexes(float size) {
    trails_.rebuild_index(size);
    // Pellets lie far more densely than chunks.
    obstacles_.rebuild_index(size / 4);
  }

  float cell_size() const noexcept { return trails_.index().grid().cell_size(); }

 private:
  static constexpr std::uint64_t steps_per_sample = 31;
  static constexpr double worthwhile_gain = 0.7;

  struct Tuning {
    CellTuner tuner;
    std::uint64_t steps = 0;
    std::uint64_t moves_since_refit = 0;
    bool is_automatic = true;
  };

  std::uint64_t item_count() const noexcept {
    return std::uint64_t{trails_.chunks().size()} + obstacles_.edge_count();
  }

  void change_cell_size(float size) {
    if (size != cell_size()) rebuild_indexes(size);
  }

  /// Judges by each player's last segment, or by the obstacles if there are no players.
  float best_cell_size(double gain) const noexcept {
    CellTuner tuner;
    for (const std::uint32_t record : trails_.records()) {
      const Player& player = trails_[record];
      const Chunk& open = trails_.chunks()[player.open.chunk];
      tuner.record(
          size_of_move(open.point(open.count == 0 ? 0 : open.count - 1U), player.head, player.rules.size()));
    }
    if (trails_.records().empty()) {
      obstacles_.for_each_record([&](std::uint32_t record) {
        const Edge& edge = obstacles_.edge(obstacles_[record].first_edge);
        tuner.record(size_of_move(edge.from, edge.from, edge.half_width));
      });
    }
    return tuner.choose(cell_size(), gain);
  }

  void suit_newcomer(float move_size) {
    if (tuning_.is_automatic && item_count() == 0) change_cell_size(CellTuner::suited_to(move_size));
  }

  /// The first few may be unlike the rest, and a world may be searched without ever taking a step.
  void tune_before_first_step(std::size_t count) {
    if (tuning_.is_automatic && tuning_.steps == 0 && (count & (count - 1)) == 0) {
      change_cell_size(best_cell_size(worthwhile_gain));
    }
  }

  /// One long move across a seam would otherwise send every head through more images for good.
  void refit_extents() noexcept {
    constexpr std::uint64_t moves_per_item = 32;
    tuning_.moves_since_refit += trails_.records().size();
    if (tuning_.moves_since_refit < moves_per_item * item_count()) return;
    tuning_.moves_since_refit = 0;
    trails_.refit_extent();
    obstacles_.refit_extent();
  }

  Registry registry_;
  Trails trails_;
  Obstacles obstacles_;
  std::optional<Torus> torus_;
  Tuning tuning_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_STORE_HPP
