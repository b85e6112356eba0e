#ifndef PLAYMATH_TRAIL_DETAIL_STATE_PLAYER_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_PLAYER_HPP

// A head and the two ends of its chain of chunks.

#include <cstdint>
#include <glm/vec2.hpp>

#include "../../../core/detail/mix.hpp"
#include "../../../core/region.hpp"
#include "../../../core/version.hpp"
#include "../../hit.hpp"
#include "../../style.hpp"
#include "../basics.hpp"
#include "../broad_phase/grid.hpp"
#include "chunk.hpp"
#include "rules.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// The bits of two 32-bit values.
template <class High, class Low>
std::uint64_t pack(High high, Low low) noexcept {
  return std::uint64_t{bit_cast<std::uint32_t>(high)} << 32U | bit_cast<std::uint32_t>(low);
}

/// What a span of time adds to a digest. Stored hashes depend on every bit of this, and of digest_head.
inline std::uint64_t digest_stamp(double start, double end) noexcept {
  using playmath::detail::golden_gamma;
  return (bit_cast<std::uint64_t>(start) * golden_gamma + bit_cast<std::uint64_t>(end)) * golden_gamma;
}

/// A point of a head's path since which it has not jumped, and the chunk that starts there, if any.
struct Checkpoint {
  double arc = 0;
  glm::vec2 point{0, 0};
  std::uint32_t chunk = none;
};

/// The newest chunk is open: it ends at the head, it may be empty, and its entries in the grid also cover the
/// head's last move. A chunk is dropped once all of it has expired; until then its readers apply the limits.
struct Player {
  Id id{};
  Rules rules;

  glm::vec2 head{0, 0};
  glm::vec2 from{0, 0};  ///< Where the last step began.
  double arc = 0;        ///< The odometer.
  double from_arc = 0;
  double drawn_until = 0;     ///< The clock at the open chunk's last point, or any earlier time in a pause.
  std::uint64_t digest = 0;   ///< Of all that was laid since the trail was last cleared.
  bool drew = false;          ///< Whether the last step laid a segment.
  bool mixed_widths = false;  ///< False gives all chunks the rules' half-width, so that a restyle is O(1).

  float margin = 0;                ///< What its chunks' boxes are widened by: rules.size() or a little more.
  CellBox move_box = no_cell_box;  ///< The last move, if that lay within the proxy's cell.
  Proxy proxy;                     ///< An entry of the open chunk, if that is in the finest level.
  std::uint32_t closed_lane = 0;   ///< Where the proxy last was in the chunk before. Only a hint.
  Checkpoint open;
  Checkpoint closed;  ///< Of the chunk before the open one; never later than `open`.

  double tail_end_arc = unlimited;  ///< Where and when the tail chunk ends, unless it is the open one.
  double tail_end_time = unlimited;
  double cut_arc = 0;  ///< Trail before these is gone, whatever the limits are now.
  double cut_time = 0;
  std::uint32_t tail = none;  ///< In a vacant record, the next vacant record.
  std::uint32_t chunk_count = 0;

  std::uint32_t dwell_count = 0;  ///< How many chunks in a row have fitted in dwell_box.
  Bounds dwell_box{};

  void digest_head(std::uint64_t stamp) noexcept {
    digest = playmath::detail::mix(digest + stamp + pack(head.x, head.y));
  }

  void forget_closed() noexcept { closed = {open.arc, open.point, none}; }

  /// Trail before these has expired.
  Strict tail_arc() const noexcept { return greater(cut_arc, Strict(arc) - double{rules.max_length}); }
  Strict tail_time(Strict clock) const noexcept { return greater(cut_time, clock - double{rules.max_age}); }

  bool has_expired_chunk(Strict clock) const noexcept {
    return tail_arc() >= tail_end_arc || tail_time(clock) > tail_end_time;
  }

  /// Of a chunk, or of the widest chunk under a tree node.
  template <class Part>
  float half_width_of(const Part& part) const noexcept {
    return mixed_widths ? part.half_width : rules.half_width;
  }
};

/// What a step never reads of a player.
struct Profile {
  Style style;
  float styled_half_width = 0;  ///< See Rules. The same as the style's if that has no self_grace.
  std::uint32_t slot = 0;
};

/// With its chunks, all the state of a player. The rest of Player follows from them, or belongs to the index.
struct PlayerState {
  Id id{};
  Profile profile;
  double cut_arc = 0;
  double cut_time = 0;
  std::uint64_t digest = 0;
  bool is_paused = false;  ///< Whether time has passed since the last point of an open chunk with segments.
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_PLAYER_HPP
