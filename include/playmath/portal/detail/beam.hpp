#ifndef PLAYMATH_PORTAL_DETAIL_BEAM_HPP
#define PLAYMATH_PORTAL_DETAIL_BEAM_HPP

#include <glm/mat3x4.hpp>
#include <optional>
#include <utility>

#include "../passage.hpp"
#include "outline.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

/// The lines from one eye that go through a chain of passages, as in Heckbert and Hanrahan, "Beam Tracing
/// Polygonal Objects", 1984. Carried through the links, the eye stands behind the last exit, and every such
/// line runs straight from it through one rectangle of that exit. The rectangle may be too large, never too
/// small.
template <class T>
class Beam {
 public:
  /// Every line from the eye.
  explicit Beam(const glm::vec<3, T>& eye) noexcept : eye_(eye) {}

  const glm::vec<3, T>& eye() const noexcept { return eye_; }

  /// What lengths here are, against those where the eye really is.
  T scale() const noexcept { return scale_; }

  /// A quick test that rules out most of what `through` would.
  bool may_enter(const Sweep<T>& entry) const noexcept {
    const glm::vec<3, T> offset = entry.after.center - eye_;
    const glm::vec<4, T> inside = (sides_[0] * offset.x + sides_[1] * offset.y) + sides_[2] * offset.z;
    const T least = (std::min)((std::min)(inside.x, inside.y), (std::min)(inside.z, inside.w));
    return least >= entry.radius * T(-1.01) && clearance(entry.after, eye_) >= 0;
  }

  /// The lines of this beam that go on through the passage, if any.
  std::optional<Beam> through(const BasicPassage<T>& passage) const noexcept {
    const Opening<T>& entry = PassageAccess::way_in(passage).after;
    glm::dvec2 lower(-1), upper(1);
    if (window_ != nullptr && !narrow(entry, lower, upper)) return std::nullopt;

    const BasicLink<T> link = passage.link();
    Beam next(link.point(eye_));
    next.scale_ = scale_ * link.scale();
    next.window_ = &PassageAccess::way_out(passage).after;

    // The sides are found at the entry and carried over. An eye on the plane sees what it would from a hair
    // further out.
    constexpr double slack = 1e-3;
    const glm::dvec2 reach(entry.reach), spot(along_plane(entry, eye_ - entry.center));
    const double ahead = (std::max<double>)(clearance(entry, eye_), 1e-9 * (reach.x + reach.y));
    const glm::dvec2 low = (lower - slack) * reach - spot, high = (upper + slack) * reach - spot;
    const glm::vec<3, T> right = link.direction(entry.right), up = link.direction(entry.up);
    next.set_side(0, right, ahead, -low.x);
    next.set_side(1, -right, ahead, high.x);
    next.set_side(2, up, ahead, -low.y);
    next.set_side(3, -up, ahead, high.y);
    return next;
  }

 private:
  /// Shrinks the rectangle, in the entry's coordinates from -1 to 1, to the part that the beam lights.
  bool narrow(const Opening<T>& entry, glm::dvec2& lower, glm::dvec2& upper) const noexcept {
    const auto inside = [&](const glm::vec<3, T>& offset) { return glm::dvec4(sides_ * offset); };
    const glm::dvec4 per_u = inside(entry.right * entry.reach.x), per_v = inside(entry.up * entry.reach.y);
    const glm::dvec4 at_center = inside(entry.center - eye_);
    Outline outline(entry.shape);
    if (!outline.clip(beyond_window(*window_, entry))) return false;
    for (glm::length_t side = 0; side < 4; ++side) {
      if (!outline.clip({per_u[side], per_v[side], at_center[side]})) return false;
    }
    std::swap(lower, upper);
    for (const Outline::Corner& corner : outline) {
      lower = {(std::min)(lower.x, corner.u), (std::min)(lower.y, corner.v)};
      upper = {(std::max)(upper.x, corner.u), (std::max)(upper.y, corner.v)};
    }
    return true;
  }

  /// The plane through the eye and an edge of the rectangle, which is `ahead` of the eye and `aside` of it,
  /// against `inward`.
  void set_side(glm::length_t side, const glm::vec<3, T>& inward, double ahead, double aside) noexcept {
    const glm::dvec3 normal = (glm::dvec3(inward) * ahead + glm::dvec3(window_->front) * aside) /
                              std::sqrt(ahead * ahead + aside * aside);
    for (glm::length_t part = 0; part < 3; ++part) sides_[part][side] = static_cast<T>(normal[part]);
  }

  glm::vec<3, T> eye_;
  T scale_ = 1;
  const Opening<T>* window_ = nullptr;  ///< The last exit, or null before the first.
  glm::mat<3, 4, T> sides_{0};          ///< Its rows are the four sides' inward unit normals.
};

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_BEAM_HPP
