#ifndef PLAYMATH_TRAIL_DETAIL_STEP_MOVE_ORDER_HPP
#define PLAYMATH_TRAIL_DETAIL_STEP_MOVE_ORDER_HPP

// Checks a step's moves, and gives each head one.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../../../core/result.hpp"
#include "../../../core/span.hpp"
#include "../../../core/version.hpp"
#include "../../hit.hpp"
#include "../basics.hpp"
#include "../checks.hpp"
#include "../state/store.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

class MoveOrder {
 public:
  /// A move for each head by rising id, in the given span or in this object. A head that had none stands
  /// still.
  Result<Span<const Move>> arrange(const Store& store, Span<const Move> moves) {
    const Trails& trails = store.trails();
    // Whatever the moves, so that the first step with a head left out does not allocate.
    move_of_.reserve(trails.records().capacity());
    ordered_.reserve(trails.records().capacity());
    if (is_arranged(store, moves)) return moves;
    if (const Result<void> assigned = assign(store, moves); !assigned) return assigned.error();
    ordered_.resize(trails.records().size());
    Move* next = ordered_.data();
    for (const std::uint32_t record : trails.records()) {
      *next++ = move_of_[record] != nullptr ? *move_of_[record]
                                            : Move{trails[record].id, trails[record].head, false};
    }
    return Span<const Move>(ordered_);
  }

 private:
  static bool is_within_laps(const Torus* torus, glm::vec2 point) noexcept {
    return torus == nullptr || torus->holds(point) || torus->is_within_laps(point);
  }

  static bool is_arranged(const Store& store, Span<const Move> moves) noexcept {
    const Vector<Id>& ids = store.trails().ids();
    const Torus* torus = store.torus();
    return std::equal(moves.begin(), moves.end(), ids.begin(), ids.end(), [torus](const Move& move, Id id) {
      return move.id == id && is_in_range(move.to) && is_within_laps(torus, move.to);
    });
  }

  Result<void> assign(const Store& store, Span<const Move> moves) {
    const Trails& trails = store.trails();
    move_of_.resize(trails.record_limit());
    for (const std::uint32_t record : trails.records()) move_of_[record] = nullptr;
    const Span<const Id> ids(trails.ids());
    std::size_t rank = 0;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const Move& move = moves[i];
      // Moves that come by rising id need no look-up.
      while (rank < ids.size() && ids[rank] < move.id) ++rank;
      const std::uint32_t record =
          rank < ids.size() && ids[rank] == move.id ? trails.records()[rank++] : store.find(move.id).player;
      if (record == none) return store.find(move.id).exists() ? not_a_head(i) : stale_id(i);
      if (!is_in_range(move.to)) return bad_position(move.to, i);
      if (!is_within_laps(store.torus(), move.to)) return too_many_laps(i);
      if (move_of_[record] != nullptr) {
        return Error{ErrorCode::repeated, "two moves have the same id; give each head one move per step", i};
      }
      move_of_[record] = &move;
    }
    return {};
  }

  Vector<const Move*> move_of_;  ///< By record.
  Vector<Move> ordered_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STEP_MOVE_ORDER_HPP
