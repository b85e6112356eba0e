#ifndef PLAYMATH_DICE_FACE_HPP
#define PLAYMATH_DICE_FACE_HPP

#include <climits>
#include <cstddef>
#include <glm/ext/vector_float3.hpp>

#include "../core/version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice {

/// The handedness of the engine's axes. A built-in die is mirrored in X to look the same in both.
enum class Handedness {
  right,  ///< As in Godot, glTF and Blender.
  left,   ///< As in Unity and Unreal.
};

/// Which face carries the result.
enum class ReadFrom {
  top,     ///< The one that points most nearly up.
  bottom,  ///< The one on the table, as on a d4.
};

/// A side of a die that carries a value.
struct Face {
  glm::vec3 normal{};  ///< Outward, in the die's own frame.
  int value = 0;       ///< What the die reads when this face is shown. Any but `unlabelled`.
};

/// A point on or near a number, in the frame of the die's mesh.
struct Marker {
  glm::vec3 position{};  ///< It need not lie in the face: see `Die::from_markers`.
  int value = 0;         ///< The number there. Any but `unlabelled`.
};

/// The value of a triangle that belongs to a bevel or a rim.
inline constexpr int unlabelled = INT_MIN;

/// The most faces or triangles that a die is made from.
inline constexpr std::size_t max_triangles = std::size_t{1} << 20U;

}  // namespace dice
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_FACE_HPP
