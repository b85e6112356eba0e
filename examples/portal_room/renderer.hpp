#ifndef PLAYMATH_EXAMPLES_PORTAL_ROOM_RENDERER_HPP
#define PLAYMATH_EXAMPLES_PORTAL_ROOM_RENDERER_HPP

#include "room.hpp"

/// What makes a portal seamless. Each can be switched off, to see what it is for.
struct Features {
  bool clipping = true;   ///< Views start at the exit's plane.
  bool thickness = true;  ///< A surface that the eye is close to is drawn as a slab.
  bool slicing = true;    ///< A crate is cut at the plane and drawn on both sides.
  bool winding = true;    ///< A mirrored view takes clockwise faces as its front ones.
};

/// Draws into the current OpenGL context, which needs a stencil buffer. `size` is in pixels.
void draw_frame(const Room& room, const portal::Body& eye, glm::ivec2 size, const Features& features);

/// Marks where a shot will go, over a finished frame.
void draw_crosshair(glm::ivec2 size);

#endif  // PLAYMATH_EXAMPLES_PORTAL_ROOM_RENDERER_HPP
