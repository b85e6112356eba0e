#ifndef PLAYMATH_TRAIL_DETAIL_CHECKS_HPP
#define PLAYMATH_TRAIL_DETAIL_CHECKS_HPP

// Checks what users and saves pass in, and words the errors.

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <initializer_list>
#include <optional>

#include "../../core/detail/bits.hpp"
#include "../../core/region.hpp"
#include "../../core/result.hpp"
#include "../../core/span.hpp"
#include "../../core/version.hpp"
#include "../ribbon.hpp"
#include "../style.hpp"
#include "basics.hpp"
#include "state/torus.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

using playmath::detail::is_finite;

inline bool is_in_range(glm::vec2 point) noexcept {
  using playmath::detail::bits_of;
  const std::uint32_t limit = bit_cast<std::uint32_t>(max_coordinate) << 1U;
  return bits_of(point.x) << 1U <= limit && bits_of(point.y) << 1U <= limit;
}

inline bool is_query_radius(float radius) noexcept { return is_finite(radius) && radius >= 0; }

inline Error bad_position(glm::vec2 point, std::size_t index = 0) noexcept {
  if (!is_finite(point)) return {ErrorCode::not_finite, "a position is NaN or infinite", index};
  return {ErrorCode::out_of_range, "a position is beyond trail::max_coordinate (1e9)", index};
}

inline Error too_many_laps(std::size_t index) noexcept {
  return {ErrorCode::out_of_range,
          "a position is more than trail::max_laps (8) widths or heights outside the arena; go on from "
          "World::head",
          index};
}

inline Error stale_id(std::size_t index = 0) noexcept {
  return {ErrorCode::not_found, "nothing has this id: it was removed, or did not come from this world",
          index};
}

inline Error not_a_head(std::size_t index = 0) noexcept {
  return {ErrorCode::not_found, "this id names an obstacle, and the call needs a head", index};
}

/// An empty value passes.
inline Result<void> check_range(std::optional<float> value, float lowest, float highest,
                                const char* message) noexcept {
  if (!value) return {};
  if (!is_finite(*value)) return Error{ErrorCode::not_finite, message};
  if (*value < lowest || *value > highest) return Error{ErrorCode::out_of_range, message};
  return {};
}

inline constexpr float largest_float = 0x1.FFFFFEp127F;

inline Result<void> first_failure(std::initializer_list<Result<void>> results) noexcept {
  for (const Result<void>& result : results) {
    if (!result) return result;
  }
  return {};
}

inline Result<void> check_dt(float dt) noexcept {
  return check_range(dt, 0, max_dt, "dt must be a number of seconds from 0 to trail::max_dt (1e9)");
}

inline Result<void> check_cell_size(std::optional<float> cell_size) noexcept {
  return check_range(cell_size, 1e-6F, max_coordinate, "cell_size must be from 1e-6 to 1e9, or left empty");
}

inline Result<void> check_wrap(const std::optional<Bounds>& wrap) noexcept {
  if (!wrap) return {};
  if (!is_finite(wrap->lower) || !is_finite(wrap->upper)) {
    return Error{ErrorCode::not_finite, "a corner of the wrapping arena is NaN or infinite"};
  }
  if (!is_in_range(wrap->lower) || !is_in_range(wrap->upper)) {
    return Error{ErrorCode::out_of_range, "the wrapping arena reaches beyond trail::max_coordinate (1e9)"};
  }
  if (Torus(*wrap).shorter_side() < 0.001) {
    return Error{ErrorCode::degenerate,
                 "the wrapping arena's upper corner must exceed its lower by 0.001 or more"};
  }
  return {};
}

/// The torus is null in a plain world.
inline Result<void> check_fits(float size, const Torus* torus) noexcept {
  if (torus == nullptr || double{size} <= torus->shorter_side()) return {};
  return Error{ErrorCode::out_of_range,
               "a half_width or head_radius exceeds the wrapping arena's shorter side"};
}

inline Result<void> check_half_width(float half_width, const Torus* torus) noexcept {
  return first_failure(
      {check_range(half_width, min_half_width, max_half_width, "half_width must be from 1e-6 to 1e6"),
       check_fits(half_width, torus)});
}

inline Result<void> check_style(const Style& style, const Torus* torus) noexcept {
  return first_failure({
      check_half_width(style.half_width, torus),
      check_range(style.head_radius, 0, max_half_width, "head_radius must be from 0 to 1e6"),
      check_fits(style.head_radius.value_or(0), torus),
      check_range(style.self_grace, 0, largest_float,
                  "self_grace must be finite and not negative; to rule out self hits, clear hits_self"),
      check_range(style.max_length, 0, largest_float,
                  "max_length must be finite and not negative; for no limit, leave it empty"),
      check_range(style.max_age, 0, largest_float,
                  "max_age must be finite and not negative; for no limit, leave it empty"),
  });
}

inline Result<void> check_line(Span<const glm::vec2> line, const Torus* torus) noexcept {
  if (line.empty())
    return Error{ErrorCode::too_few, "an obstacle needs one point for a disc, or more for a wall"};
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (!is_in_range(line[i])) return bad_position(line[i], i);
    if (torus != nullptr && !torus->is_within_laps(line[i])) return too_many_laps(i);
  }
  return {};
}

inline Result<void> check_rectangle(const Bounds& rectangle) noexcept {
  if (!is_finite(rectangle.lower) || !is_finite(rectangle.upper)) {
    return Error{ErrorCode::not_finite, "a corner of the rectangle is NaN or infinite"};
  }
  if (rectangle.lower.x > rectangle.upper.x || rectangle.lower.y > rectangle.upper.y) {
    return Error{ErrorCode::out_of_range, "the rectangle's lower corner must not exceed its upper"};
  }
  return {};
}

inline Result<void> check_ribbon(const RibbonOptions& options) noexcept {
  return first_failure({
      check_range(options.texture_length, 1e-6F, largest_float,
                  "texture_length must be finite and 1e-6 or more"),
      check_range(options.half_width, min_half_width, max_half_width,
                  "a ribbon's half_width must be from 1e-6 to 1e6"),
  });
}

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_CHECKS_HPP
