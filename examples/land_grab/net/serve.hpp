#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_NET_SERVE_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_NET_SERVE_HPP

#include "../match.hpp"
#include "../options.hpp"

namespace land_grab {

/// Plays the match in real time for whoever joins, until it is over, `stop_after` ticks have passed or a
/// signal stops it. Fails, and prints why, if it cannot listen.
bool serve(Match& match, const Options& options);

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_NET_SERVE_HPP
