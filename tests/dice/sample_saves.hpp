#ifndef PLAYMATH_TESTS_DICE_SAMPLE_SAVES_HPP
#define PLAYMATH_TESTS_DICE_SAMPLE_SAVES_HPP

#include "tests/support/saves.hpp"

namespace dice_tests::samples {

// The samples never change: every release must open them.
inline const support::Bytes fresh = support::bytes_of({
#include "saves/fresh.inc"
});
inline const support::Bytes moving = support::bytes_of({
#include "saves/moving.inc"
});
inline const support::Bytes holding = support::bytes_of({
#include "saves/holding.inc"
});
inline const support::Bytes stacked = support::bytes_of({
#include "saves/stacked.inc"
});
inline const support::Bytes timed_out = support::bytes_of({
#include "saves/timed_out.inc"
});

}  // namespace dice_tests::samples

#endif  // PLAYMATH_TESTS_DICE_SAMPLE_SAVES_HPP
