#ifndef PLAYMATH_PORTAL_VIEW_HPP
#define PLAYMATH_PORTAL_VIEW_HPP

#include <cstddef>

#include "../core/region.hpp"
#include "clipping.hpp"
#include "link.hpp"
#include "passage.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// One eye. The projection says whether it looks along its own -Z or +Z.
template <class T>
struct BasicCamera {
  BasicPose<T> pose{};              ///< Of the eye itself; in VR, a different one for each.
  glm::mat<4, 4, T> projection{1};  ///< From the eye's own axes to clip space, for column vectors.
  DepthRange depth_range = DepthRange::minus_one_to_one;  ///< That of `projection`.
};
/// BasicCamera in float.
using Camera = BasicCamera<float>;

/// One picture of the scene to draw: the camera's own, or one seen through passages.
template <class T>
struct BasicView {
  glm::mat<4, 4, T> view{1};  ///< From the world to view space. It reflects if mirrored, and never scales.
  glm::mat<4, 4, T> projection{1};  ///< The camera's, scaled by the link and clipped at the exit.
  BasicPose<T> pose{};              ///< Where the eye stands for this picture.
  BasicLink<T> link{};              ///< All the passages that it looks through, as one.
  /// Holds all that shows, in normalised device coordinates; inside the parent's.
  Bounds rectangle{{-1, -1}, {1, 1}};
  std::size_t depth = 0;           ///< How many passages it looks through.
  std::size_t parent = no_index;   ///< The index of the view in which its entry is seen.
  std::size_t passage = no_index;  ///< The index of the passage with that entry.

  /// Whether it looks through an odd number of mirrors, so that front faces wind the other way on screen.
  /// `view` is then `view_matrix(pose)` with the eye's X reversed.
  [[nodiscard]] bool is_mirrored() const noexcept { return link.is_mirrored(); }
};
/// BasicView in float.
using View = BasicView<float>;

/// The world-to-view matrix of an eye: the inverse of its pose.
template <class T = float>
[[nodiscard]] glm::mat<4, 4, T> view_matrix(const BasicPose<T>& eye) noexcept {
  const glm::mat<3, 3, T> turn = detail::axes_of(detail::reversed(detail::unit(eye.orientation)));
  glm::mat<4, 4, T> view(turn);
  view[3] = glm::vec<4, T>(glm::vec<3, T>(-(glm::dmat3(turn) * glm::dvec3(eye.position))), 1);
  return view;
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_VIEW_HPP
