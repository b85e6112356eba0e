#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_HEADLESS_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_HEADLESS_HPP

#include <cstdint>

#include "match.hpp"

namespace land_grab {

/// Lets the bots play flat out, to the end of the round or for `most_ticks`, and prints how it went and how
/// long a tick took. Fails if the game is ever unsound.
bool play_headless(Match& match, std::uint32_t most_ticks);

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_HEADLESS_HPP
