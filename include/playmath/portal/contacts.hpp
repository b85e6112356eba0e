#ifndef PLAYMATH_PORTAL_CONTACTS_HPP
#define PLAYMATH_PORTAL_CONTACTS_HPP

#include <optional>

#include "travel.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

// A body that straddles an entry is two bodies to a physics engine: itself, and a copy at the exit. Each
// collides only with the part that stands in front of its own portal. The body is convex, or is judged by the
// straight line from its center to each contact.

/// One point of contact between a body and something else, in the world.
template <class T>
struct BasicBodyContact {
  glm::vec<3, T> on_body{0, 0, 0};   ///< On the surface of the body, or of its copy.
  glm::vec<3, T> on_other{0, 0, 0};  ///< On the surface of what it touches.
  bool is_scenery = true;            ///< What it touches is part of the level, which a portal may lie on.
};
/// BasicBodyContact in float.
using BodyContact = BasicBodyContact<float>;

namespace detail {

/// A point's right, up and front parts, from the opening's center.
template <class T>
glm::vec<3, T> to_opening(const Opening<T>& opening, const glm::vec<3, T>& point) noexcept {
  return glm::vec<3, T>(along_plane(opening, point - opening.center), clearance(opening, point));
}

/// Whether the line from a center in front goes through the opening to a point behind. Both are in the
/// opening's own axes.
template <class T>
bool has_gone_through(const Opening<T>& opening, const glm::vec<3, T>& center,
                      const glm::vec<3, T>& point) noexcept {
  if (!(point.z < 0 && center.z >= 0)) return false;
  return covers(opening, glm::vec<2, T>(blend(center, point, center.z / (center.z - point.z))));
}

template <class T>
bool is_finite(const BasicBodyContact<T>& contact) noexcept {
  return is_finite(contact.on_body) && is_finite(contact.on_other);
}

}  // namespace detail

/// Whether a contact of the body whose position is `center` should reach the solver. It should not if that
/// part of the body has gone through the entry, or if it is with scenery that lies in the opening, within
/// `skin` of the plane. Contacts with `rim_boxes` are always kept: do not ask about them. True for a closed
/// passage, a mirror, a body behind the entry, a NaN and an infinity.
template <class T = float>
[[nodiscard]] bool keeps_contact(const BasicPassage<T>& passage, detail::Same<glm::vec<3, T>> center,
                                 const BasicBodyContact<T>& contact,
                                 detail::Same<T> skin = static_cast<T>(0.02)) noexcept {
  const detail::Opening<T>& entry = detail::PassageAccess::way_in(passage).after;
  if (!detail::carries_bodies(passage) || !detail::is_finite(center) || !detail::is_finite(contact))
    return true;
  const glm::vec<3, T> own_center = detail::to_opening(entry, center);
  if (own_center.z < 0) return true;
  const glm::vec<3, T> on_body = detail::to_opening(entry, contact.on_body);
  if (detail::has_gone_through(entry, own_center, on_body)) return false;
  if (!contact.is_scenery) return true;
  const glm::vec<3, T> on_other = detail::to_opening(entry, contact.on_other);
  return !(std::abs(on_other.z) <= skin && detail::covers(entry, glm::vec<2, T>(on_other)));
}

/// The same for the body's copy at the exit, whose position is `center`. It keeps a contact only where it has
/// come out, and none with scenery that is less than `skin` in front of the exit's plane. False for a closed
/// passage, a mirror, a NaN and an infinity.
template <class T = float>
[[nodiscard]] bool copy_keeps_contact(const BasicPassage<T>& passage, detail::Same<glm::vec<3, T>> center,
                                      const BasicBodyContact<T>& contact,
                                      detail::Same<T> skin = static_cast<T>(0.02)) noexcept {
  const detail::Opening<T>& entry = detail::PassageAccess::way_in(passage).after;
  const detail::Opening<T>& exit = detail::PassageAccess::way_out(passage).after;
  if (!detail::carries_bodies(passage) || !detail::is_finite(center) || !detail::is_finite(contact))
    return false;
  if (contact.is_scenery && detail::clearance(exit, contact.on_other) <= skin) return false;
  const glm::vec<3, T> back = glm::vec<3, T>(-1, 1, -1) / passage.link().scale();
  glm::vec<3, T> own_center = detail::to_opening(exit, center) * back;
  own_center.z = (std::max)(own_center.z, T(0));  // a center on the entry's plane may round past the exit's
  return detail::has_gone_through(entry, own_center, detail::to_opening(exit, contact.on_body) * back);
}

/// The copy at the exit of a body that straddles the entry. Moving portals add their own velocity and spin,
/// unless the step's `dt` is 0. Empty for a closed passage, a mirror, and a body or `dt` that `travel` would
/// refuse.
template <class T = float>
[[nodiscard]] std::optional<BasicBody<T>> copy_at_exit(const BasicPassage<T>& passage,
                                                       const BasicBody<T>& body,
                                                       detail::Same<T> dt) noexcept {
  if (!detail::carries_bodies(passage) || !detail::validate(body) || !detail::validate_dt(dt))
    return std::nullopt;
  const BasicLink<T> link = passage.link();
  const glm::vec<3, T> offset = body.pose.position - detail::PassageAccess::way_in(passage).after.center;
  return detail::carried(body, link, detail::gain_of(passage, link, offset), dt);
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_CONTACTS_HPP
