#ifndef PLAYMATH_PORTAL_DETAIL_SIGHT_HPP
#define PLAYMATH_PORTAL_DETAIL_SIGHT_HPP

#include <optional>

#include "../../core/region.hpp"
#include "../view.hpp"
#include "clip_planes.hpp"
#include "outline.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

/// What one view can see of the openings about it.
template <class T>
class Sight {
 public:
  /// `window` is the exit that the view looks out of, or null for the camera's own view.
  Sight(const BasicCamera<T>& camera, const BasicView<T>& view, const Opening<T>* window) noexcept
      : eye_(view.pose.position),
        rectangle_(view.rectangle),
        window_(window),
        clip_(clip_planes(view, camera.projection, camera.depth_range, view.link.scale())),
        is_orthographic_(largest_magnitude(glm::dvec3(clip_.w)) == 0) {
    glm::length_t index = 0;
    for (const glm::dvec4& side : clip_.sides(rectangle_)) {
      const glm::dvec4 plane = side / glm::length(glm::dvec3(side));
      for (glm::length_t part = 0; part < 4; ++part) sides_[part][index] = static_cast<T>(plane[part]);
      ++index;
    }
  }

  /// A quick test that rules out most of what `rectangle_of` would.
  bool may_see(const glm::vec<3, T>& center, T radius) const noexcept {
    const glm::vec<3, T> offset = center - eye_;
    const glm::vec<4, T> inside =
        (sides_[0] * offset.x + sides_[1] * offset.y) + (sides_[2] * offset.z + sides_[3]);
    return !((std::min)((std::min)(inside.x, inside.y), (std::min)(inside.z, inside.w)) < radius * T(-1.01));
  }

  bool is_orthographic() const noexcept { return is_orthographic_; }

  /// The part of this view's rectangle that the front of the opening covers, if any. A perspective view is
  /// not cut at its near plane, since the opening must still show while the eye goes through it.
  std::optional<Bounds> rectangle_of(const Opening<T>& opening) const noexcept {
    const std::optional<Patch> patch = patch_of(opening);
    if (!patch) return std::nullopt;
    const HalfPlane x = patch->cut_by(clip_.x), y = patch->cut_by(clip_.y), w = patch->cut_by(clip_.w);
    const HalfPlane sides[] = {beyond(x, w, rectangle_.lower.x, 1), beyond(x, w, rectangle_.upper.x, -1),
                               beyond(y, w, rectangle_.lower.y, 1), beyond(y, w, rectangle_.upper.y, -1),
                               patch->cut_by(clip_.before_far)};
    for (const HalfPlane& side : sides) {
      if (side.highest() <= 0) return std::nullopt;
    }

    Outline outline(opening.shape);
    if (window_ != nullptr && !outline.clip(beyond_window(*window_, opening))) return std::nullopt;
    if (is_orthographic_ && window_ == nullptr && !outline.clip(patch->cut_by(clip_.past_near)))
      return std::nullopt;
    for (const HalfPlane& side : sides) {
      if (!outline.clip(side)) return std::nullopt;
    }
    return bounds_of(outline, x, y, w);
  }

 private:
  /// An opening as seen from the eye: (u, v) is at center + u * right + v * up.
  struct Patch {
    glm::dvec3 center, right, up;

    HalfPlane cut_by(const glm::dvec4& plane) const noexcept {
      const glm::dvec3 normal(plane);
      return {glm::dot(normal, right), glm::dot(normal, up), glm::dot(normal, center) + plane.w};
    }
  };

  /// Empty if the opening faces away.
  std::optional<Patch> patch_of(const Opening<T>& opening) const noexcept {
    const double ahead = clearance(opening, eye_);
    const glm::dvec3 front(opening.front);
    if (is_orthographic_) {
      const glm::dvec3 ray = glm::cross(glm::dvec3(clip_.x), glm::dvec3(clip_.y));
      if (!(glm::dot(ray, front) * glm::dot(ray, glm::dvec3(clip_.past_near)) < 0)) return std::nullopt;
    } else if (!(ahead >= 0)) {
      return std::nullopt;
    }
    // The center is rebuilt from the clearance that `travel` goes by, so both agree on the eye's side. An eye
    // on the plane is in front of it, and sees what it would from a hair further out.
    const glm::dvec2 spot(along_plane(opening, eye_ - opening.center));
    const glm::dvec3 right(opening.right), up(opening.up);
    const glm::dvec2 reach(opening.reach);
    const double distance = is_orthographic_ ? ahead : (std::max)(ahead, 1e-9 * (reach.x + reach.y));
    return Patch{-(right * spot.x + up * spot.y + front * distance), right * reach.x, up * reach.y};
  }

  /// Where coordinate / w is above the limit, for a sign of 1, or below it, for -1.
  static HalfPlane beyond(const HalfPlane& coordinate, const HalfPlane& w, double limit,
                          double sign) noexcept {
    return {sign * (coordinate.per_u - limit * w.per_u), sign * (coordinate.per_v - limit * w.per_v),
            sign * (coordinate.at_center - limit * w.at_center)};
  }

  std::optional<Bounds> bounds_of(const Outline& outline, const HalfPlane& x, const HalfPlane& y,
                                  const HalfPlane& w) const noexcept {
    Bounds bounds{rectangle_.upper, rectangle_.lower};
    for (const Outline::Corner& corner : outline) {
      const double divisor = w.at(corner.u, corner.v);
      if (!is_positive(divisor)) return rectangle_;
      const auto across = static_cast<float>(
          std::clamp<double>(x.at(corner.u, corner.v) / divisor, rectangle_.lower.x, rectangle_.upper.x));
      const auto down = static_cast<float>(
          std::clamp<double>(y.at(corner.u, corner.v) / divisor, rectangle_.lower.y, rectangle_.upper.y));
      bounds.lower = {(std::min)(bounds.lower.x, across), (std::min)(bounds.lower.y, down)};
      bounds.upper = {(std::max)(bounds.upper.x, across), (std::max)(bounds.upper.y, down)};
    }
    if (!(bounds.lower.x < bounds.upper.x && bounds.lower.y < bounds.upper.y)) return std::nullopt;
    return bounds;
  }

  glm::vec<3, T> eye_;
  Bounds rectangle_;
  const Opening<T>* window_;
  ClipPlanes clip_;
  glm::mat<4, 4, T> sides_;  ///< Its rows are the rectangle's four, with unit normals.
  bool is_orthographic_;
};

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_SIGHT_HPP
