#ifndef PLAYMATH_SPAWN_HPP
#define PLAYMATH_SPAWN_HPP

// Placing things in a region and moving them about it: samples that pass a test, evenly spaced points and
// wanderers. A region is a Polygon, a hex::Hexagon, a hex::TileSet, or your own type (see core/region.hpp).
#include "core/version.hpp"
#include "core/xz.hpp"
#include "spawn/polygon.hpp"
#include "spawn/sample_where.hpp"
#include "spawn/scatter.hpp"
#include "spawn/scatter_varied.hpp"
#include "spawn/slide.hpp"
#include "spawn/wanderer.hpp"

#endif  // PLAYMATH_SPAWN_HPP
