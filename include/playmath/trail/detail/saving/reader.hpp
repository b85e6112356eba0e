#ifndef PLAYMATH_TRAIL_DETAIL_SAVING_READER_HPP
#define PLAYMATH_TRAIL_DETAIL_SAVING_READER_HPP

// Reads the body of a save, which may be forged. It accepts only the one spelling of a state that keeps every
// invariant, and uses no number before it has checked it.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <utility>

#include "../../../core/detail/bytes.hpp"
#include "../../../core/detail/envelope.hpp"
#include "../../../core/result.hpp"
#include "../../../core/span.hpp"
#include "../../../core/version.hpp"
#include "../../style.hpp"
#include "../basics.hpp"
#include "../checks.hpp"
#include "../state/store.hpp"
#include "format.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

class Reader {
 public:
  /// Fills an empty store, which is of no use after a failure.
  static Result<void> load_world(Span<const std::byte> bytes, Store& store) {
    const Result<ByteReader> body = playmath::detail::open_envelope(playmath::detail::SaveKind::world, bytes);
    if (!body) return body.error();
    Reader reader(*body);
    reader.read_world(store);
    if (const Result<void> read = playmath::detail::finish_reading(reader.in_); !read) return read;
    store.set_cell_size(std::nullopt);
    return {};
  }

  /// Changes the store only if it succeeds.
  static Result<Id> load_one(Span<const std::byte> bytes, Store& store) {
    const Result<ByteReader> body =
        playmath::detail::open_envelope(playmath::detail::SaveKind::player, bytes);
    if (!body) return body.error();
    Reader reader(*body);
    reader.read_arena();
    const bool is_obstacle = reader.read_flag();
    if (is_obstacle) {
      reader.read_obstacle();
    } else {
      reader.read_player(0);
    }
    if (const Result<void> read = playmath::detail::finish_reading(reader.in_); !read) return read.error();
    if (!is_same_arena(reader.torus(), store.torus())) {
      return Error{ErrorCode::unsupported, "the player was saved in a world with another Options::wrap"};
    }
    if (is_obstacle) return store.add_obstacle(reader.state_.profile.style, reader.each_point());
    reader.change_clock({0, store.trails().clock()});
    reader.state_.digest = playmath::detail::checksum(bytes);
    return store.add_player(reader.state_, reader.each_chunk());
  }

 private:
  using ByteReader = playmath::detail::ByteReader;

  struct EachChunk {
    const Vector<Chunk>& chunks;
    template <class Visit>
    void operator()(Visit&& visit) const {
      for (const Chunk& chunk : chunks) visit(chunk, chunk.half_width);
    }
  };
  struct EachPoint {
    const Vector<glm::vec2>& points;
    template <class Visit>
    void operator()(Visit&& visit) const {
      for (const glm::vec2 point : points) visit(point);
    }
  };

  /// The fewest bytes that a record of each kind takes.
  static constexpr std::size_t least_player_bytes = 52, least_obstacle_bytes = 19, least_point_bytes = 8;

  explicit Reader(const ByteReader& in) noexcept : in_(in) {}

  EachChunk each_chunk() const noexcept { return {chunks_}; }
  EachPoint each_point() const noexcept { return {points_}; }
  const Torus* torus() const noexcept { return torus_ ? &*torus_ : nullptr; }

  static bool is_same_arena(const Torus* a, const Torus* b) noexcept {
    if (a == nullptr || b == nullptr) return a == b;
    return a->arena().lower == b->arena().lower && a->arena().upper == b->arena().upper;
  }

  void change_clock(const ClockChange& change) noexcept {
    state_.cut_time = change.moved(state_.cut_time);
    for (std::size_t i = 0; i < chunks_.size(); ++i) {
      change.move(chunks_[i], i + 1 < chunks_.size() ? &chunks_[i + 1] : nullptr);
    }
  }

  bool is_sound() const noexcept { return in_.fault() == nullptr; }

  /// These return whether all is well so far.
  bool require(bool holds, const char* message) noexcept {
    if (!holds) in_.fail(message);
    return is_sound();
  }
  bool require(const Result<void>& checked) noexcept {
    return require(!!checked, checked ? "" : checked.error().message);
  }

  bool read_flag() noexcept {
    const std::uint8_t flag = in_.u8();
    require(flag <= 1, "the save holds a flag that is neither 0 nor 1");
    return flag == 1;
  }

  glm::vec2 read_point() noexcept {
    const float x = in_.f32();
    const glm::vec2 point(x, in_.f32());
    return require(is_in_range(point), "the save holds a position that is NaN or beyond 1e9") ? point
                                                                                              : glm::vec2(0);
  }

  double read_number(Strict lowest, Strict highest, const char* message) noexcept {
    const double number = in_.f64();
    return require(is_finite(number) && number >= lowest && number <= highest, message) ? number : 0;
  }

  void read_arena() {
    if (!read_flag()) return;
    const glm::vec2 lower = read_point();
    const Bounds arena{lower, read_point()};
    if (require(check_wrap(arena))) torus_.emplace(arena);
  }

  void read_world(Store& store) {
    read_arena();
    if (torus_) store = Store(Options{std::nullopt, torus_->arena()});
    const double clock = read_number(0, max_saved_number, "the save's clock is negative, NaN or too large");
    const std::uint32_t last_id = in_.varint32();
    const std::size_t players = in_.count(least_player_bytes);
    const std::size_t obstacles = in_.count(least_obstacle_bytes);
    Vector<std::uint32_t> vacant_slots(in_.count(1));
    const std::size_t slot_count = players + obstacles + vacant_slots.size();
    if (!require(slot_count < 1U << 30U, "the save holds more slots than a world can have")) return;
    is_slot_taken_.resize(slot_count);
    for (std::uint32_t& slot : vacant_slots) slot = read_slot();
    store.registry().restore(last_id, std::move(vacant_slots), players + obstacles);
    store.trails().chains().set_clock(clock);

    for (std::size_t i = 0; i < players && is_sound(); ++i) {
      const Id previous = state_.id;
      read_name(store.registry());
      require(state_.id > previous, "the save's players are not in the order of their ids");
      state_.digest = in_.u64();
      read_player(clock);
      if (is_sound()) store.adopt_player(state_, each_chunk());
    }
    for (std::size_t i = 0; i < obstacles && is_sound(); ++i) {
      read_name(store.registry());
      read_obstacle();
      if (is_sound())
        store.adopt_obstacle(state_.id, state_.profile.slot, state_.profile.style, each_point());
    }
  }

  std::uint32_t read_slot() {
    const std::uint32_t slot = in_.varint32();
    if (require(slot < is_slot_taken_.size() && !is_slot_taken_[slot],
                "the save repeats a slot, or skips one")) {
      is_slot_taken_[slot] = true;
    }
    return slot;
  }

  void read_name(const Registry& registry) {
    state_.id = Id{from_delta(in_.varint32(), static_cast<std::uint32_t>(state_.id))};
    require(state_.id != Id{} && !registry.is_taken(state_.id),
            "the save holds the id 0, a repeated id, or two ids that cannot exist together");
    state_.profile.slot = read_slot();
  }

  void read_style() noexcept {
    Style& style = state_.profile.style = {};
    const unsigned flags = in_.u8();
    require(flags < 2 * can_hit_self, "the save holds a style with unknown flags");
    style.half_width = in_.f32();
    if ((flags & has_head_radius) != 0) style.head_radius = in_.f32();
    if ((flags & has_self_grace) != 0) style.self_grace = in_.f32();
    if ((flags & has_max_length) != 0) style.max_length = in_.f32();
    if ((flags & has_max_age) != 0) style.max_age = in_.f32();
    style.hits_self = (flags & can_hit_self) != 0;
    style.team = in_.varint32();
    style.layers = in_.varint32();
    style.mask = ~in_.varint32();
    require(check_style(style, torus()));
  }

  float read_half_width() noexcept {
    const float half_width = in_.f32();
    return require(check_half_width(half_width, torus())) ? half_width : 1;
  }

  void read_obstacle() {
    read_style();
    points_.resize(in_.count(least_point_bytes));
    for (glm::vec2& point : points_) point = read_point();
    require(check_line(points_, torus()));
    require(std::adjacent_find(points_.begin(), points_.end()) == points_.end(),
            "the save's wall repeats a point");
  }

  void read_player(Strict clock) {
    read_style();
    const Style& style = state_.profile.style;
    state_.profile.styled_half_width = style.self_grace ? read_half_width() : style.half_width;
    state_.cut_arc =
        read_number(0, max_saved_number, "the save holds an arc length that is negative, NaN or too large");
    state_.cut_time =
        read_number(-max_saved_number, clock, "the save holds a time that is NaN or after its clock");
    const std::size_t count = in_.count(1);
    require(count != 0, "the save holds a player without a head");
    chunks_.clear();
    Strict arc = 0;
    for (std::size_t i = 0; i < count && is_sound(); ++i) read_chunk(i + 1 == count, clock, arc);
    if (!is_sound()) return;

    const Chunk& open = chunks_.back();
    require(open.half_width == style.half_width, "the save's newest trail is not as wide as its style");
    require(state_.cut_arc <= arc, "the save's trail is cut ahead of its head");
    require(!torus_ || torus_->holds(open.point(open.count)), "the save holds a head outside its arena");
    Strict limit = clock;
    for (auto chunk = chunks_.rbegin(); chunk != chunks_.rend(); ++chunk) {
      if (chunk->count == 0) continue;
      if (!require(are_times_in_order(*chunk, limit),
                   "the save's trail has times out of order or after its clock"))
        return;
      limit = chunk->start_time;
    }
  }

  /// `arc` is the odometer at the end of the last chunk that was read.
  void read_chunk(bool is_open, Strict clock, Strict& arc) {
    const unsigned flags = in_.u8();
    const unsigned count = flags & segment_count_mask;
    state_.is_paused = (flags & ends_in_pause) != 0;
    if (!require(count <= Chunk::capacity && (is_open || count != 0) &&
                     (!state_.is_paused || (is_open && count != 0)) &&
                     (!chunks_.empty() || (flags & starts_anew) != 0),
                 "the save holds a chunk with a wrong count or flags")) {
      return;
    }
    Chunk chunk{};
    glm::vec2 start(0);
    chunk.after_gap = (flags & starts_anew) != 0;
    if (chunk.after_gap) {
      start = read_point();
      arc = read_number(arc, max_saved_number,
                        "the save holds an arc length that falls, or is NaN or too large");
    } else {
      start = chunks_.back().point(chunks_.back().count);
      if (torus_) start = torus_->wrapped(Strict2(start));
    }
    chunk.x[0] = start.x;
    chunk.y[0] = start.y;
    chunk.start_arc = arc.value();
    chunk.half_width = chunks_.empty() ? state_.profile.style.half_width : chunks_.back().half_width;
    if ((flags & changes_width) != 0) {
      const float half_width = read_half_width();
      require(half_width != chunk.half_width, "the save changes a width to the same width");
      chunk.half_width = half_width;
    }
    if (count != 0) {
      chunk.start_time =
          read_number(-max_saved_number, clock, "the save holds a time that is NaN or after its clock");
    }
    while (chunk.count < count && is_sound()) read_segment(chunk, count);
    arc = chunk.arc_at(chunk.count);
    chunks_.push_back(chunk);
  }

  void read_segment(Chunk& chunk, unsigned count) noexcept {
    const auto read_after = [&](float reference) {
      return bit_cast<float>(from_delta(in_.varint32(), bit_cast<std::uint32_t>(reference)));
    };
    const unsigned index = chunk.count;
    const glm::vec2 from = chunk.point(index);
    const float x = read_after(from.x);
    const glm::vec2 to(x, read_after(from.y));
    const float end_time = last_times_[index] = read_after(last_times_[index]);
    if (!require(is_in_range(to), "the save holds a position that is NaN or beyond 1e9") ||
        !require(is_finite(end_time), "the save holds a time that is NaN or infinite") ||
        !require(from == to ? index != 0 && index + 1 != count : end_time >= 0,
                 "the save holds a misplaced pause") ||
        !require(!torus_ || (torus_->holds(from) && (torus_->holds(to) || torus_->is_within_laps(to))),
                 "the save holds trail outside its arena")) {
      return;
    }
    chunk.has_long_pause = chunk.has_long_pause || end_time < 0;
    chunk.append(to, end_time);
  }

  /// `limit` is the start of the next chunk, or the clock.
  static bool are_times_in_order(const Chunk& chunk, Strict limit) noexcept {
    Strict epoch = chunk.start_time;
    float last = 0;
    for (unsigned i = 0; i < chunk.count && epoch <= limit; ++i) {
      const float end = chunk.end_times[i];
      if (end >= 0) {
        if (end < last || end > (limit - epoch).to_float()) return false;
        last = end;
      } else {
        // A long pause is rounded down, and the time before it to nearest.
        if (-Strict(double{end}) < Strict(double{last}) * (1 - 0x1p-21)) return false;
        epoch = epoch - double{end};
        last = 0;
      }
    }
    return epoch <= limit;
  }

  ByteReader in_;
  std::optional<Torus> torus_;
  Vector<bool> is_slot_taken_;
  float last_times_[Chunk::capacity] = {};
  PlayerState state_;  ///< Of the player or obstacle at hand, as are the next two.
  Vector<Chunk> chunks_;
  Vector<glm::vec2> points_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_SAVING_READER_HPP
