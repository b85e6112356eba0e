#ifndef PLAYMATH_TRAIL_DETAIL_STATE_RULES_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_RULES_HPP

// A Style with its defaults worked out, as the hot loops want it.

#include <algorithm>
#include <cstdint>

#include "../../../core/version.hpp"
#include "../../style.hpp"
#include "../basics.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Whom a head can hit.
struct Group {
  std::uint32_t team = 0, layers = 0;
};

struct Rules {
  float half_width = 0, head_radius = 0, max_length = 0, max_age = 0;
  float grace = 0;
  float graced_half_width = 0;  ///< The widest stretch of trail that `grace` is long enough for.
  /// A little less than how far `grace` exceeds the reach to that stretch. For filters.
  float spare_grace = 0;
  Group group;
  std::uint32_t mask = 0;

  Rules() = default;

  /// `styled_half_width` is the one that came with the style's self_grace, before any set_half_width.
  Rules(const Style& style, float styled_half_width) noexcept
      : half_width(style.half_width),
        head_radius(style.head_radius.value_or(half_width)),
        max_length(style.max_length.value_or(unlimited)),
        max_age(style.max_age.value_or(unlimited)),
        grace(unlimited),
        graced_half_width(half_width),
        group{style.team, style.layers},
        mask(style.mask) {
    if (style.hits_self) work_out_grace(style, styled_half_width);
    spare_grace = (std::min)(0.999F * grace - (head_radius + graced_half_width), 1e18F);
  }

  /// The greater of the half-width and the head's radius.
  float size() const noexcept { return (std::max)(half_width, head_radius); }

  /// A head that has just narrowed is still within the round end of its wider trail, which therefore gets
  /// more.
  Strict grace_for(float stretch_half_width) const noexcept {
    if (stretch_half_width <= graced_half_width) return double{grace};
    return double{grace} + 2 * (Strict(double{stretch_half_width}) - double{graced_half_width});
  }

  bool can_hit(const Group& other) const noexcept {
    return (mask & other.layers) != 0 && (group.team == 0 || group.team != other.team);
  }

 private:
  void work_out_grace(const Style& style, float styled_half_width) noexcept {
    // The neck is how near the head's center must come to its trail's center line to touch it.
    const Strict neck = Strict(double{head_radius}) + double{half_width};
    if (!style.self_grace) {
      grace = (2 * neck).to_float();
      return;
    }
    const Strict styled_neck =
        Strict(double{style.head_radius.value_or(styled_half_width)}) + double{styled_half_width};
    grace = *style.self_grace;
    if (neck > styled_neck) grace = (double{grace} + 2 * (neck - styled_neck)).to_float();
    if (neck < styled_neck) graced_half_width = (double{half_width} + (styled_neck - neck)).to_float();
  }
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_RULES_HPP
