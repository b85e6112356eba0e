#ifndef PLAYMATH_TESTS_DICE_FUZZ_LOAD_HPP
#define PLAYMATH_TESTS_DICE_FUZZ_LOAD_HPP

#include <playmath/dice.hpp>

#include "tests/support/saves.hpp"

namespace dice_tests {

inline constexpr std::uint8_t tracker_kind = 6;

struct FuzzOutcome {
  bool loaded = false;
  const char* fault = nullptr;  ///< The broken promise, if any.
};

/// Seals any body and loads it. What loads must save to the same bytes, and play on through states that load.
inline FuzzOutcome fuzz_tracker_load(playmath::Span<const std::byte> body) {
  namespace dice = playmath::dice;
  const support::Bytes bytes = support::sealed(tracker_kind, body);
  playmath::Result<dice::Tracker> tracker = dice::Tracker::load(bytes);
  if (!tracker)
    return {false, tracker.error().code == playmath::ErrorCode::corrupt ? nullptr : "a wrong code"};
  if (tracker->save() != bytes) return {true, "it saves to other bytes"};

  static const dice::Die die = dice::Die::d6();
  playmath::Rng rng(std::to_integer<std::uint64_t>(bytes.back()));
  glm::quat orientation = *die.orientation_showing(5);
  for (int step = 0; step < 6; ++step) {
    if (rng.below(4) == 0) orientation = dice::random_orientation(rng);
    const glm::vec3 position(0, rng.below(4) == 0 ? 2 : 0.5F, 0);
    const glm::vec3 velocity(rng.below(4) == 0 ? 1 : 0);
    const float dt = rng.below(4) == 0 ? 20 : 0.3F;
    if (!tracker->update_at(die, position, orientation, velocity, glm::vec3(0), dt))
      return {true, "an update fails"};
    if (!dice::Tracker::load(tracker->save())) return {true, "it plays on to a state that does not load"};
  }
  return {true, nullptr};
}

}  // namespace dice_tests

#endif  // PLAYMATH_TESTS_DICE_FUZZ_LOAD_HPP
