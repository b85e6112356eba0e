#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_TRACK_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_TRACK_HPP

#include <cstdint>

#include "../archive.hpp"

namespace land_grab {

/// Codes a head's positions exactly, in about 3 bytes each instead of 8. The bits of nearby floats are nearby
/// integers, and a head goes much as it went a tick before, so their second difference is small. Both ends
/// keep a Track for each head.
class Track {
 public:
  struct Turn {
    std::int32_t x = 0;
    std::int32_t y = 0;
  };

  explicit Track(glm::vec2 start) : x_{bits_of(start.x)}, y_{bits_of(start.y)} {}

  Turn turn_to(glm::vec2 position) const { return {x_.turn_to(position.x), y_.turn_to(position.y)}; }

  /// Gives the new position.
  glm::vec2 follow(Turn turn) { return {x_.follow(turn.x), y_.follow(turn.y)}; }

 private:
  struct Axis {
    std::uint32_t bits = 0;
    std::uint32_t speed = 0;

    std::int32_t turn_to(float next) const { return static_cast<std::int32_t>(bits_of(next) - bits - speed); }
    float follow(std::int32_t turn) {
      speed += static_cast<std::uint32_t>(turn);
      bits += speed;
      return float_of(bits);
    }
  };

  Axis x_;
  Axis y_;
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_TRACK_HPP
