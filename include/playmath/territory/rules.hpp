#ifndef PLAYMATH_TERRITORY_RULES_HPP
#define PLAYMATH_TERRITORY_RULES_HPP

#include <cstddef>

#include "../core/version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory {

/// The most points in a loop, a trail, or all the rings of one call.
inline constexpr std::size_t max_points = 250000;

/// The most pairs of segments that may cross or touch in one call: those of a loop, or of the outline of a
/// trail, with each other and with the map's borders.
inline constexpr std::size_t max_crossings = 1000000;

/// What a capture takes.
struct Rules {
  /// All within this distance of the trail is claimed too, and helps to enclose. With 0, the center line
  /// becomes the border. At most the greater of the width and height that the map was made with.
  float half_width = 0;
  /// Whether other owners keep their land, be it enclosed or under the trail.
  bool spare_enemies = false;
};

}  // namespace territory
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_RULES_HPP
