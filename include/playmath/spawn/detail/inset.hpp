#ifndef PLAYMATH_SPAWN_DETAIL_INSET_HPP
#define PLAYMATH_SPAWN_DETAIL_INSET_HPP

#include <algorithm>
#include <glm/vec2.hpp>
#include <optional>

#include "../../core/detail/bits.hpp"
#include "../../core/detail/region_support.hpp"
#include "../../core/detail/sine_cosine.hpp"
#include "../../core/region.hpp"
#include "../../core/result.hpp"
#include "../../core/rng.hpp"
#include "../../core/version.hpp"
#include "disc_sweep.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

/// The part of one of playmath's regions that is at least a margin from its border, as a region: where the
/// center of a disc can be. With a margin of 0 it gives just what the region gives. Its area and bounds are
/// the whole region's, and `sample` can fail to find a point, so callers test those with `contains`.
template <class Region>
class Inset {
 public:
  /// A margin that doubles could not tell from 0 is raised: it would let a disc rest on a wall, wedged.
  Inset(const Region& region, float margin) noexcept
      : region_(region),
        margin_(margin > 0 ? (std::max)(margin, float_spacing(region.bounds()) * 0x1p-8F) : margin) {}

  float area() const { return region_.area(); }
  Bounds bounds() const { return region_.bounds(); }
  bool contains(glm::vec2 point) const {
    return margin_ > 0 ? region_.holds_disc(point, margin_) : region_.contains(point);
  }

  glm::vec2 sample(Rng& rng) const {
    glm::vec2 point = region_.sample(rng);
    for (int draws = 1; margin_ > 0 && draws < 16 && !contains(point); ++draws) point = region_.sample(rng);
    return point;
  }

  std::optional<Exit> exit(glm::vec2 from, glm::vec2 to) const {
    return margin_ > 0 ? disc_exit(from, to) : region_.exit(from, to);
  }

  /// Whether there is an exit, which the center alone shows for most long ways.
  bool is_blocked(glm::vec2 from, glm::vec2 to) const {
    return region_.exit(from, to) || (margin_ > 0 && disc_exit(from, to));
  }

  /// The point if the disc fits there. Otherwise one where it does, in plain sight and at most two margins
  /// away, and about as near as any.
  std::optional<glm::vec2> room_near(glm::vec2 point) const {
    if (contains(point)) return point;
    if (margin_ <= 0 || !region_.contains(point)) return std::nullopt;
    const Strict2 turn = cosine_and_sine(full_turn / 24);
    for (int eighths = 1; eighths <= 16; ++eighths) {
      Strict2 offset(Strict(margin_) * eighths / 8 + float_spacing(bounds()), 0);
      for (int i = 0; i < 24; ++i, offset = rotated(offset, turn)) {
        const glm::vec2 moved = (Strict2(point) + offset).to_vec2();
        if (contains(moved) && !region_.exit(point, moved)) return moved;
      }
    }
    return std::nullopt;
  }

 private:
  friend struct playmath::detail::Landmarks;

  std::optional<Exit> disc_exit(glm::vec2 from, glm::vec2 to) const {
    if (!is_finite(to) || !contains(from)) return exit_at_start(from, to);
    // The disc stops before its center would, which bounds the search for walls.
    const std::optional<Exit> center = region_.exit(from, to);
    const Strict2 start(from);
    const Strict2 path = Strict2(to) - start;
    DiscSweep sweep(start, path, margin_, center ? center->time : 1);
    Walls::visit_near(region_, start, start + path * sweep.time(), margin_,
                      [&](Strict2 a, Strict2 b) { sweep.add_wall(a, b); });
    if (!sweep.contact() && !center && contains(to)) return std::nullopt;
    return detail::exit_at(*this, from, to, sweep.time(),
                           sweep.contact().value_or(center ? Strict2(center->normal) : path));
  }

  /// A landmark along a wall moves to a margin off it, on both sides since either may be the inside.
  template <class Visit>
  void visit_landmarks(Visit& visit) const {
    Landmarks::visit_all(
        region_,
        [&](Strict2 from, Strict2 to) {
          if (margin_ <= 0 || dot(to - from, to - from) <= 0) return visit(from, to);
          const Strict2 aside = direction_of(right_of(to - from)) * margin_;
          visit(from + aside, to + aside);
          visit(from - aside, to - aside);
        },
        0);
  }

  const Region& region_;
  float margin_;
};

template <class Region>
Result<void> validate_margin(float margin) noexcept {
  if (!is_finite(margin)) return Error{ErrorCode::not_finite, "a margin must be finite"};
  if (margin < 0) return Error{ErrorCode::out_of_range, "a margin cannot be negative"};
  if (margin > 0 && !has_walls<Region>) {
    return Error{
        ErrorCode::unsupported,
        "a margin needs a Hexagon, a TileSet or a Polygon; shrink a region of your own by it instead"};
  }
  return {};
}

/// For a margin that validate_margin accepts.
template <class Region>
decltype(auto) inset(const Region& region, [[maybe_unused]] float margin) noexcept {
  if constexpr (has_walls<Region>) {
    return Inset<Region>(region, margin);
  } else {
    return region;
  }
}

template <class Region>
bool is_blocked(const Inset<Region>& region, glm::vec2 from, glm::vec2 to) {
  return region.is_blocked(from, to);
}
template <class Region>
bool is_blocked(const Region& region, glm::vec2 from, glm::vec2 to) {
  return static_cast<bool>(region.exit(from, to));
}

template <class Region>
std::optional<glm::vec2> room_near(const Inset<Region>& region, glm::vec2 point) {
  return region.room_near(point);
}
template <class Region>
std::optional<glm::vec2> room_near(const Region& region, glm::vec2 point) {
  return region.contains(point) ? std::optional<glm::vec2>(point) : std::nullopt;
}

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_INSET_HPP
