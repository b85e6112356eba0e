#ifndef PLAYMATH_PORTAL_VISIBLE_VIEWS_HPP
#define PLAYMATH_PORTAL_VISIBLE_VIEWS_HPP

#include <cstddef>
#include <optional>

#include "../core/result.hpp"
#include "../core/span.hpp"
#include "detail/drawing_order.hpp"
#include "detail/sight.hpp"
#include "surface.hpp"
#include "view.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// The most views that one call lists, however long the buffer.
inline constexpr std::size_t max_views = 1024;

/// Limits on the views of one eye. The length of the buffer limits their number.
template <class T>
struct BasicViewOptions {
  std::size_t max_depth = 4;  ///< The most passages that one view looks through.
  /// A view whose rectangle is a smaller share of the screen than this, from 0 to 1, is left out.
  T min_area = 0;
  /// `keep_distance` for each exit, as a share of the camera's near distance. Positive.
  T min_clip_distance = static_cast<T>(0.1);
};
/// BasicViewOptions in float.
using ViewOptions = BasicViewOptions<float>;

namespace detail {

inline float screen_share(const Bounds& rectangle) noexcept {
  return (rectangle.upper.x - rectangle.lower.x) * (rectangle.upper.y - rectangle.lower.y) / 4;
}

/// Lists views one depth at a time, so that a corridor of portals cannot use up the room of those beside it.
template <class T>
class ViewSearch {
 public:
  ViewSearch(Span<const BasicPassage<T>> passages, const BasicCamera<T>& camera,
             const BasicViewOptions<T>& options, Span<BasicView<T>> out) noexcept
      : passages_(passages), camera_(camera), options_(options), out_(out) {
    const glm::vec<4, T> near_plane =
        row(camera.projection, 2) - row(camera.projection, 3) * ends_of<T>(camera.depth_range).at_near;
    clip_distance_ =
        options.min_clip_distance * std::abs(near_plane.w) / glm::length(glm::vec<3, T>(near_plane));
  }

  std::size_t run() noexcept {
    const BasicPose<T> eye{camera_.pose.position, unit(camera_.pose.orientation)};
    out_[count_++] = BasicView<T>{view_matrix(eye), camera_.projection, eye};
    std::size_t parents = 0;
    for (std::size_t depth = 0; depth < options_.max_depth && parents < count_ && count_ < out_.size();
         ++depth) {
      deepest_ = count_;
      for (; parents < deepest_; ++parents) add_children(parents);
    }
    return count_;
  }

 private:
  void add_children(std::size_t parent) noexcept {
    const BasicView<T>& outer = out_[parent];
    const Sight<T> sight(camera_, outer,
                         parent == 0 ? nullptr : &PassageAccess::way_out(passages_[outer.passage]).after);
    for (std::size_t index = 0; index < passages_.size(); ++index) {
      const Sweep<T>& entry = PassageAccess::way_in(passages_[index]);
      if (!sight.may_see(entry.after.center, entry.radius) || !passages_[index].is_open()) continue;
      const std::optional<Bounds> rectangle = sight.rectangle_of(entry.after);
      if (!rectangle || screen_share(*rectangle) < options_.min_area) continue;
      if (count_ == out_.size() && screen_share(*rectangle) <= screen_share(out_[smallest_].rectangle))
        continue;
      add_child(parent, index, *rectangle, sight.is_orthographic());
    }
  }

  /// When the buffer is full, the child takes the place of the smallest view of its depth.
  void add_child(std::size_t parent, std::size_t passage, const Bounds& rectangle,
                 bool is_orthographic) noexcept {
    const BasicView<T>& outer = out_[parent];
    const BasicLink<T> step = passages_[passage].link();
    const BasicLink<T> link = parent == 0 ? step : outer.link.then(step);
    const BasicPose<T> eye = step.pose(outer.pose);
    glm::mat<4, 4, T> view = view_matrix(eye);
    glm::vec<4, T> plane = plane_seen_from(PassageAccess::way_out(passages_[passage]).after, eye.position,
                                           axes_of(eye.orientation));
    if (link.is_mirrored()) {
      for (glm::length_t column = 0; column < 4; ++column) view[column].x = -view[column].x;
      plane.x = -plane.x;
    }
    plane.w /= link.scale();
    if (!is_orthographic) plane = keep_distance(plane, clip_distance_);
    const std::optional<glm::mat<4, 4, T>> clipped = oblique(camera_.projection, plane, camera_.depth_range);
    if (!clipped || !is_size(link.scale())) return;

    out_[count_ < out_.size() ? count_++ : smallest_] = {
        view,   scaled_projection(*clipped, link.scale()), eye, link, rectangle, outer.depth + 1, parent,
        passage};
    if (count_ < out_.size()) return;
    smallest_ = deepest_;
    for (std::size_t index = deepest_; index < count_; ++index) {
      if (screen_share(out_[index].rectangle) < screen_share(out_[smallest_].rectangle)) smallest_ = index;
    }
  }

  Span<const BasicPassage<T>> passages_;
  BasicCamera<T> camera_;
  BasicViewOptions<T> options_;
  Span<BasicView<T>> out_;
  T clip_distance_ = 0;
  std::size_t count_ = 0;
  std::size_t deepest_ = 0;  ///< Where the views of the greatest depth start.
  std::size_t smallest_ = 0;
};

template <class T>
Result<void> validate(const BasicCamera<T>& camera, const BasicViewOptions<T>& options) noexcept {
  if (const Result<void> pose = validate(camera.pose); !pose) return pose;
  if (!is_finite(camera.projection) || !is_finite(options.min_area) ||
      !is_finite(options.min_clip_distance)) {
    return Error{ErrorCode::not_finite, "the projection or the options hold a NaN or an infinity"};
  }
  if (options.min_area < 0 || options.min_area > 1 || !is_positive(options.min_clip_distance)) {
    return Error{ErrorCode::out_of_range, "min_area must be from 0 to 1, and min_clip_distance positive"};
  }
  const glm::dmat4 projection(camera.projection);
  if (glm::determinant(projection) == 0) return Error{ErrorCode::degenerate, "the projection is singular"};
  const DepthEnds<double> depth = ends_of<double>(camera.depth_range);
  const bool is_perspective = largest_magnitude(glm::dvec3(row(projection, 3))) > 0;
  if (is_perspective &&
      (projection[3].z - depth.at_near * projection[3].w) * (depth.at_far - depth.at_near) >= 0) {
    return Error{ErrorCode::out_of_range, "the projection's depth runs the other way from depth_range"};
  }
  return {};
}

}  // namespace detail

/// Fills `out` with the views that one eye must draw, and returns their number. The first is the camera's
/// own. Each is followed by all that are seen in it, farthest entry first: draw forward with a stencil
/// buffer, or backward into textures. Entries that face away, are off screen, lie beyond the far plane or are
/// behind the exit being looked out of are culled; walls are not known, and hide nothing. When `out` fills
/// up, shallow views are kept before deep ones, and large before small. Fails on an empty buffer, a NaN, an
/// infinity, a zero orientation, options out of range, or a projection that is singular or whose depth runs
/// the other way from the camera's range.
template <class T = float>
Result<std::size_t> visible_views(Span<const BasicPassage<detail::Same<T>>> passages,
                                  const BasicCamera<T>& camera, Span<BasicView<detail::Same<T>>> out,
                                  const BasicViewOptions<T>& options = {}) noexcept {
  if (out.empty())
    return Error{ErrorCode::size_mismatch, "out needs room for the camera's own view at least"};
  if (const Result<void> valid = detail::validate(camera, options); !valid) return valid.error();
  const std::size_t count =
      detail::ViewSearch<T>(passages, camera, options, out.first((std::min)(out.size(), max_views))).run();
  detail::sort_for_drawing<max_views>(passages, out.first(count));
  return count;
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_VISIBLE_VIEWS_HPP
