#ifndef PLAYMATH_TRAIL_DETAIL_SAVING_WRITER_HPP
#define PLAYMATH_TRAIL_DETAIL_SAVING_WRITER_HPP

// Writes the body of a save: state alone, in an order that no index or record number has a say in.

#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>

#include "../../../core/detail/bits.hpp"
#include "../../../core/version.hpp"
#include "../../style.hpp"
#include "../basics.hpp"
#include "../state/store.hpp"
#include "format.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// `Out` is a ByteWriter or a ByteCounter.
template <class Out>
class Writer {
 public:
  explicit Writer(Out& out) noexcept : out_(out) {}

  void world(const Store& store) {
    const Trails& trails = store.trails();
    const Obstacles& obstacles = store.obstacles();
    arena(store.torus());
    out_.f64(trails.clock());
    out_.varint(store.registry().last_id());
    out_.varint(trails.records().size());
    out_.varint(obstacles.size());
    out_.varint(store.registry().vacant_slots().size());
    for (const std::uint32_t slot : store.registry().vacant_slots()) out_.varint(slot);
    for (const std::uint32_t record : trails.records()) {
      const PlayerState state = trails.state_of(record);
      name(state.id, state.profile.slot);
      out_.u64(state.digest);
      player(state, trails[record].chunk_count, [&](auto&& visit) { trails.for_each_chunk(record, visit); });
    }
    obstacles.for_each_record([&](std::uint32_t record) {
      name(obstacles[record].id, obstacles[record].slot);
      obstacle(obstacles, record);
    });
  }

  /// A player's times are those of a clock that reads 0.
  void player_or_obstacle(const Store& store, Named named) {
    arena(store.torus());
    out_.u8(named.player == none ? 1 : 0);
    if (named.player == none) return obstacle(store.obstacles(), named.obstacle);
    const Trails& trails = store.trails();
    const ClockChange change{trails.clock(), 0};
    PlayerState state = trails.state_of(named.player);
    state.cut_time = change.moved(state.cut_time);
    player(state, trails[named.player].chunk_count, [&](auto&& visit) {
      trails.for_each_chunk(named.player, [&](const Chunk& chunk, float half_width) {
        Chunk moved = chunk;
        change.move(moved, chunk.next != none ? &trails.chunks()[chunk.next] : nullptr);
        visit(moved, half_width);
      });
    });
  }

 private:
  void arena(const Torus* torus) {
    out_.u8(torus != nullptr ? 1 : 0);
    if (torus == nullptr) return;
    point(torus->arena().lower);
    point(torus->arena().upper);
  }

  /// each_chunk(visit) calls visit(chunk, half_width) from the tail on.
  template <class EachChunk>
  void player(const PlayerState& state, std::size_t chunk_count, const EachChunk& each_chunk) {
    style(state.profile.style);
    if (state.profile.style.self_grace) out_.f32(state.profile.styled_half_width);
    out_.f64(state.cut_arc);
    out_.f64(state.cut_time);
    out_.varint(chunk_count);
    float last_half_width = state.profile.style.half_width;
    std::size_t index = 0;
    each_chunk([&](const Chunk& chunk, float half_width) {
      const bool is_first = index++ == 0;
      const unsigned flags = (is_first || chunk.after_gap ? starts_anew : 0) |
                             (half_width != last_half_width ? changes_width : 0) |
                             (index == chunk_count && state.is_paused ? ends_in_pause : 0);
      out_.u8(static_cast<std::uint8_t>(chunk.count | flags));
      if ((flags & starts_anew) != 0) {
        point(chunk.point(0));
        out_.f64(chunk.start_arc);
      }
      if ((flags & changes_width) != 0) out_.f32(half_width);
      last_half_width = half_width;
      if (chunk.count != 0) segments(chunk);
    });
  }

  void obstacle(const Obstacles& obstacles, std::uint32_t record) {
    style(obstacles[record].style);
    std::size_t count = 0;
    obstacles.for_each_point(record, [&](glm::vec2) { ++count; });
    out_.varint(count);
    obstacles.for_each_point(record, [&](glm::vec2 each) { point(each); });
  }

  void point(glm::vec2 each) {
    out_.f32(each.x);
    out_.f32(each.y);
  }

  void name(Id id, std::uint32_t slot) {
    out_.varint(to_delta(static_cast<std::uint32_t>(id), last_id_));
    out_.varint(slot);
    last_id_ = static_cast<std::uint32_t>(id);
  }

  void style(const Style& given) {
    out_.u8(static_cast<std::uint8_t>(
        (given.head_radius ? has_head_radius : 0) | (given.self_grace ? has_self_grace : 0) |
        (given.max_length ? has_max_length : 0) | (given.max_age ? has_max_age : 0) |
        (given.hits_self ? can_hit_self : 0)));
    out_.f32(given.half_width);
    for (const std::optional<float>& number :
         {given.head_radius, given.self_grace, given.max_length, given.max_age}) {
      if (number) out_.f32(*number);
    }
    out_.varint(given.team);
    out_.varint(given.layers);
    out_.varint(~given.mask);
  }

  void segments(const Chunk& chunk) {
    const auto bits = [](float number) { return bit_cast<std::uint32_t>(number); };
    Out out = out_;  // A local one stays in registers, though the bytes that it writes may alias anything.
    out.f64(chunk.start_time);
    for (unsigned i = 0, count = chunk.count; i < count; ++i) {
      out.varint(to_delta(bits(chunk.x[i + 1]), bits(chunk.x[i])));
      out.varint(to_delta(bits(chunk.y[i + 1]), bits(chunk.y[i])));
      out.varint(to_delta(bits(chunk.end_times[i]), last_times_[i]));
      last_times_[i] = bits(chunk.end_times[i]);
    }
    out_ = out;
  }

  Out& out_;
  std::uint32_t last_id_ = 0;
  /// At a steady tick rate, chunk after chunk has the same.
  std::uint32_t last_times_[Chunk::capacity] = {};
};

inline auto world_body(const Store& store) noexcept {
  return [&store](auto& out) { Writer(out).world(store); };
}

inline auto player_body(const Store& store, Named named) noexcept {
  return [&store, named](auto& out) { Writer(out).player_or_obstacle(store, named); };
}

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_SAVING_WRITER_HPP
