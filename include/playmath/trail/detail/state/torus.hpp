#ifndef PLAYMATH_TRAIL_DETAIL_STATE_TORUS_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_TORUS_HPP

// A wrapping arena: periodic boundary conditions, as in molecular dynamics.
//
// Heads rest inside the arena. A segment starts inside and is stored as it was drawn, so it may stick out. A
// search is repeated in each periodic image, which is a copy of the world shifted by whole laps, that it can
// reach.

#include <cmath>
#include <cstdint>
#include <glm/vec2.hpp>
#include <tuple>

#include "../../../core/region.hpp"
#include "../../../core/version.hpp"
#include "../../style.hpp"
#include "../basics.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// A copy of the world, by its laps along each axis.
struct Image {
  std::int16_t x = 0, y = 0;

  friend bool operator==(Image a, Image b) noexcept { return a.x == b.x && a.y == b.y; }
  friend bool operator!=(Image a, Image b) noexcept { return !(a == b); }
  friend bool operator<(Image a, Image b) noexcept { return std::tie(a.x, a.y) < std::tie(b.x, b.y); }
};

class Torus {
 public:
  explicit Torus(const Bounds& arena) noexcept
      : arena_(arena), size_(Strict2(arena.upper) - Strict2(arena.lower)) {}

  const Bounds& arena() const noexcept { return arena_; }
  Strict2 size() const noexcept { return size_; }
  Strict shorter_side() const noexcept { return lesser(size_.x, size_.y); }

  /// The upper sides are not part of it.
  bool holds(glm::vec2 point) const noexcept {
    return point.x >= arena_.lower.x && point.x < arena_.upper.x && point.y >= arena_.lower.y &&
           point.y < arena_.upper.y;
  }

  /// Whether a point lies at most max_laps outside the arena.
  bool is_within_laps(glm::vec2 point) const noexcept {
    const Strict2 beyond = Strict2(point) - Strict2(arena_.upper);
    const Strict2 before = Strict2(arena_.lower) - Strict2(point);
    return greater(beyond.x, before.x) <= max_laps * size_.x &&
           greater(beyond.y, before.y) <= max_laps * size_.y;
  }

  /// The whole laps by which a point lies outside.
  Strict2 laps_of(Strict2 point) const noexcept {
    const Strict2 offset = point - Strict2(arena_.lower);
    return {std::floor((offset.x / size_.x).value()), std::floor((offset.y / size_.y).value())};
  }

  Strict2 moved_back(Strict2 point, Strict2 laps) const noexcept {
    return {point.x - laps.x * size_.x, point.y - laps.y * size_.y};
  }
  /// Where a point lies as seen from an image.
  Strict2 moved_back(Strict2 point, Image image) const noexcept {
    return moved_back(point, Strict2(image.x, image.y));
  }

  /// The same place, inside the arena. Saves depend on every bit of this.
  glm::vec2 wrapped(Strict2 point) const noexcept {
    const glm::vec2 given = point.to_vec2();
    const glm::vec2 moved = moved_back(point, laps_of(point)).to_vec2();
    const auto inside = [](float first_choice, float second_choice, float lower, float upper) {
      if (first_choice >= lower && first_choice < upper) return first_choice;
      return second_choice >= lower && second_choice < upper ? second_choice : lower;
    };
    return {inside(given.x, moved.x, arena_.lower.x, arena_.upper.x),
            inside(given.y, moved.y, arena_.lower.y, arena_.upper.y)};
  }

 private:
  Bounds arena_;
  Strict2 size_;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_TORUS_HPP
