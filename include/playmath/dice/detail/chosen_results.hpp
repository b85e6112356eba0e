#ifndef PLAYMATH_DICE_DETAIL_CHOSEN_RESULTS_HPP
#define PLAYMATH_DICE_DETAIL_CHOSEN_RESULTS_HPP

#include <cmath>
#include <cstddef>
#include <glm/common.hpp>
#include <optional>

#include "../../core/detail/quaternion.hpp"
#include "../../core/result.hpp"
#include "../../core/version.hpp"
#include "solid.hpp"
#include "symmetry.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

// Throughout, `up` is the table's unit up in the die's frame.

/// How far a die may be leaned to break a tie, in radians: as far as warping can move a face.
inline constexpr double greatest_lean = symmetry_angle;

/// How far it may be leaned once a symmetry has put the wanted face in the shown one's place. Between faces,
/// where a cocked die may point, warping moves a tie several times as far as it moves the faces.
inline constexpr double greatest_lean_in_place = 6 * symmetry_angle;

/// A lean that only outweighs rounding.
inline constexpr double negligible_lean = 1e-4;

using playmath::detail::reversed;
using playmath::detail::with_precision;

/// No float's square overflows or underflows a double, so this needs none of the care of core's `unit`.
inline glm::dquat to_unit_double(const glm::quat& q) noexcept {
  const glm::dquat wide = with_precision<double>(q);
  return playmath::detail::divided(wide, std::sqrt(playmath::detail::squared_length(wide)));
}

struct Rest {
  std::size_t face = 0;
  double cos_tilt = -2;
};

/// The face that the die is nearest to lying on.
inline Rest nearest_rest(const Solid& solid, const glm::dvec3& up) noexcept {
  Rest nearest;
  for (std::size_t face = 0; face < solid.aims.size(); ++face) {
    const double cosine = glm::dot(solid.aims[face].shown, up) * solid.aims[face].rest_sign;
    if (cosine > nearest.cos_tilt) nearest = {face, cosine};
  }
  return nearest;
}

/// The face that is nearest to being shown.
inline std::size_t shown_face(const Solid& solid, const glm::dvec3& up) noexcept {
  std::size_t shown = 0;
  for (std::size_t face = 1; face < solid.aims.size(); ++face) {
    if (glm::dot(solid.aims[face].shown - solid.aims[shown].shown, up) > 0) shown = face;
  }
  return shown;
}

/// Moves `up` just far enough toward a face with this value for that face to win in spite of rounding: not at
/// all, unless the die has an edge up. Nothing if that takes more than `limit` radians.
inline std::optional<glm::dvec3> lean_to_show(const Solid& solid, const glm::dvec3& up, int value,
                                              double limit = greatest_lean) noexcept {
  constexpr double margin = 1e-5;
  glm::dvec3 aim = -up;
  for (std::size_t face = 0; face < solid.faces.size(); ++face) {
    const glm::dvec3& shown = solid.aims[face].shown;
    if (solid.faces[face].value == value && glm::dot(shown - aim, up) > 0) aim = shown;
  }
  double pull = 0;
  for (std::size_t face = 0; face < solid.faces.size(); ++face) {
    if (solid.faces[face].value == value) continue;
    const glm::dvec3 lead = aim - solid.aims[face].shown;
    const double shortfall = margin - glm::dot(lead, up);
    if (shortfall <= 0) continue;
    if (shortfall >= glm::dot(lead, aim)) return {};
    pull = (glm::max)(pull, shortfall / glm::dot(lead, aim));
  }
  const glm::dvec3 leaned = glm::normalize(up + aim * pull);
  if (glm::distance(leaned, up) > limit) return {};
  return leaned;
}

/// The rotation of the mesh after which it shows `wanted`. The face that ends on the table takes the exact
/// place of the one that is there, so a warped die keeps its tilt.
inline Result<glm::quat> steering(const Solid& solid, const glm::dvec3& up, int wanted,
                                  double least_flat) noexcept {
  // A die that shows the value already needs no symmetry, only a clear lead.
  if (const std::optional<glm::dvec3> leaned = lean_to_show(solid, up, wanted)) {
    const double lean = glm::distance(*leaned, up);
    if (lean < 1e-12) return playmath::detail::identity_quat<float>();
    if (lean < negligible_lean) return with_precision<float>(rotation_between(*leaned, up));
  }
  const Rest landed = nearest_rest(solid, up);
  const glm::dvec3 shown = solid.aims[shown_face(solid, up)].shown;
  std::optional<glm::dquat> best;
  double least_cost = 0;
  std::size_t from = 0;
  bool wide = false;
  double allowance = symmetry_angle;
  const auto is_perfect = [&](const glm::dquat& alignment) {
    if (!lean_to_show(solid, reversed(alignment) * up, wanted,
                      wide ? greatest_lean_in_place : greatest_lean)) {
      return false;
    }
    const std::optional<glm::dquat> symmetry =
        nearest_symmetry(solid, alignment, from, landed.face, allowance);
    if (!symmetry) return false;
    const glm::dvec3 steered = reversed(*symmetry) * up;
    const bool in_place = solid.faces[shown_face(solid, reversed(*symmetry) * shown)].value == wanted;
    const std::optional<glm::dvec3> leaned =
        lean_to_show(solid, steered, wanted, in_place ? greatest_lean_in_place : greatest_lean);
    if (!leaned) return false;
    const bool keeps_state =
        (nearest_rest(solid, *leaned).cos_tilt < least_flat) == (landed.cos_tilt < least_flat);
    const double cost = glm::distance(*leaned, steered) + (keeps_state ? 0 : 1);
    if (!best || cost < least_cost) {
      best = *symmetry * rotation_between(*leaned, steered);
      least_cost = cost;
    }
    return cost < negligible_lean;
  };
  const auto search = [&](double slack) {
    for (from = 0; from < solid.faces.size(); ++from) {
      if (any_alignment(solid, from, landed.face, slack, is_perfect)) return;
    }
  };
  search(symmetry_angle);
  // Both planes of an alignment may be off by the whole allowance. That search costs many times more.
  wide = !best || least_cost >= 1;
  if (wide) search(2 * allowance);
  if (!best && solid.vertices.empty()) {
    allowance = rounded_symmetry_angle;
    search(2 * allowance);
  }
  if (!best) {
    return Error{ErrorCode::bad_shape,
                 "the die has no symmetry that brings the wanted value to where it landed"};
  }
  return with_precision<float>(*best);
}

/// The orientation in which the die lies on a face and shows `value`; `world_up` is unit.
inline Result<glm::quat> resting_orientation(const Solid& solid, const glm::dvec3& world_up,
                                             int value) noexcept {
  std::optional<glm::dvec3> best;
  double least_lean = 0;
  for (std::size_t face = 0; face < solid.faces.size() && !(best && least_lean < negligible_lean); ++face) {
    if (solid.faces[face].value != value) continue;
    const Aim& rest = solid.aims[nearest_rest(solid, solid.aims[face].shown).face];
    if (rest.rest_sign == 0) continue;
    const glm::dvec3 up = rest.shown * rest.rest_sign;
    const std::optional<glm::dvec3> leaned = lean_to_show(solid, up, value);
    if (!leaned || (best && glm::distance(*leaned, up) >= least_lean)) continue;
    best = leaned;
    least_lean = glm::distance(*leaned, up);
  }
  if (!best) return Error{ErrorCode::bad_shape, "the die has no face to lie on that shows this value"};
  return with_precision<float>(rotation_between(*best, world_up));
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_CHOSEN_RESULTS_HPP
