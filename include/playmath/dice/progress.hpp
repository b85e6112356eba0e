#ifndef PLAYMATH_DICE_PROGRESS_HPP
#define PLAYMATH_DICE_PROGRESS_HPP

#include "../core/version.hpp"
#include "reading.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice {

/// Where a roll stands.
enum class Phase {
  rolling,    ///< Moving, or not yet still for long enough.
  settled,    ///< At rest and flat.
  cocked,     ///< At rest but not flat.
  timed_out,  ///< Not at rest in time.
  stacked,    ///< At rest and flat, but on top of something. Only `Tracker::update_at` can tell.
};

/// When a die counts as at rest. The defaults suit a die of edge 1; scale `max_speed` with the die.
struct TrackerOptions {
  float max_speed = 0.1F;          ///< The fastest that a still die moves, in lengths a second.
  float max_angular_speed = 0.1F;  ///< The fastest that it turns, in radians a second.
  float hold_seconds = 0.5F;       ///< How long it must stay still.
  float timeout_seconds = 10;      ///< How long a roll may last; at least `hold_seconds`.
  /// The most that a settled die's lowest point is above the table, as a share of `Die::radius()`. It must
  /// cover the engine's collision margin.
  float max_gap = 0.1F;
};

/// What a Tracker knows after an update.
struct Progress {
  Phase phase = Phase::rolling;  ///< Whether the roll has ended, and how.
  Reading reading;          ///< What the die shows now while it rolls; after that, what it showed at the end.
  bool just_ended = false;  ///< True in the one update that ends a roll: the time to act on the result.
};

}  // namespace dice
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_PROGRESS_HPP
