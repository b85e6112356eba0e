#ifndef PLAYMATH_HEX_HPP
#define PLAYMATH_HEX_HPP

// Hexagonal arenas and hexagonal tile maps. A Hexagon is any convex one, to sample, test and stay inside. A
// Layout turns points into Tiles and back, and a TileSet makes a region of any of them, to edit and to
// find paths over.
#include "core/version.hpp"
#include "core/xz.hpp"
#include "hex/chunks.hpp"
#include "hex/flow_field.hpp"
#include "hex/hexagon.hpp"
#include "hex/layout.hpp"
#include "hex/paths.hpp"
#include "hex/shapes.hpp"
#include "hex/sight.hpp"
#include "hex/tile.hpp"
#include "hex/tile_sampler.hpp"
#include "hex/tile_set.hpp"
#include "hex/wrapped_map.hpp"

#endif  // PLAYMATH_HEX_HPP
