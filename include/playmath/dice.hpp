#ifndef PLAYMATH_DICE_HPP
#define PLAYMATH_DICE_HPP

// Dice for a physics engine to roll: their shapes, numbers and render meshes, what they show, when they have
// settled, and how to make a roll end on a result that was chosen beforehand. Up is +Y unless a Table says
// otherwise.
#include "core/version.hpp"
#include "dice/atlas.hpp"
#include "dice/die.hpp"
#include "dice/draw_options.hpp"
#include "dice/face.hpp"
#include "dice/face_layout.hpp"
#include "dice/percentile.hpp"
#include "dice/progress.hpp"
#include "dice/random_orientation.hpp"
#include "dice/reading.hpp"
#include "dice/render_mesh.hpp"
#include "dice/tracker.hpp"

#endif  // PLAYMATH_DICE_HPP
