#ifndef PLAYMATH_DICE_DRAW_OPTIONS_HPP
#define PLAYMATH_DICE_DRAW_OPTIONS_HPP

#include <optional>

#include "../core/version.hpp"
#include "face.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice {

/// For `face_layouts` and `render_mesh`.
struct DrawOptions {
  /// The length that is taken off each face along its edges, up to half the way to its middle. 0 is sharp,
  /// 0.05 suits the built-in dice, and all of them take 0.1.
  float bevel = 0;
  /// That of the engine's axes; with the wrong one, numbers are mirrored. By default it is the one that a
  /// built-in die was made with, and `right` for any other die.
  std::optional<Handedness> handedness{};
  /// Whether v is 1 at the top of a texture, as in Unity. By default it is 0 there, as in glTF.
  bool v_up = false;
};

}  // namespace dice
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DRAW_OPTIONS_HPP
