#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_WINDOW_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_WINDOW_HPP

#include "session.hpp"

namespace land_grab {

// If SDL fails, each prints why and returns false.

/// Lets a person play, until the window is closed or the session ends.
bool play_in_window(Session& session);

/// Saves one frame as a BMP file. It needs no display.
bool save_screenshot(const Scene& scene, Span<const Standing> standings, const char* path);

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_WINDOW_HPP
