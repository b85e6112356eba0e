#ifndef PLAYMATH_TRAIL_RIBBON_HPP
#define PLAYMATH_TRAIL_RIBBON_HPP

#include <glm/vec2.hpp>
#include <optional>

#include "../core/version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail {

/// A vertex of a trail's triangle strip.
struct RibbonVertex {
  /// In the world's units.
  glm::vec2 position{0, 0};
  /// x rises toward the head by 1 per RibbonOptions::texture_length; sample it with a repeating texture.
  /// y is 0 on the left edge and 1 on the right, looking toward the head with +Y to the left of +X.
  glm::vec2 uv{0, 0};
};

/// How a trail is drawn.
struct RibbonOptions {
  /// The arc length that one repeat of the texture covers; 1e-6 or more.
  float texture_length = 1;
  /// From min_half_width to max_half_width, for a glow or an outline. By default, the trail's own.
  std::optional<float> half_width = std::nullopt;
  /// False pins the texture to the ground. True carries it along like a snake's skin, with uv.x 0 at the
  /// head.
  bool follow_head = false;
};

}  // namespace trail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_RIBBON_HPP
