#ifndef PLAYMATH_C_DETAIL_REGION_HPP
#define PLAYMATH_C_DETAIL_REGION_HPP

#include <playmath/hex/hexagon.hpp>
#include <playmath/hex/tile_set.hpp>
#include <playmath/spawn/polygon.hpp>
#include <variant>

#include "../playmath.h"

struct PlaymathRegion {
  std::variant<playmath::hex::Hexagon, playmath::hex::TileSet, playmath::spawn::Polygon> shape;
};

#endif  // PLAYMATH_C_DETAIL_REGION_HPP
