#ifndef PLAYMATH_TESTS_SUPPORT_NUMBERS_HPP
#define PLAYMATH_TESTS_SUPPORT_NUMBERS_HPP

#include <cmath>
#include <cstdint>
#include <cstring>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <playmath/core/rng.hpp>

namespace support {

/// Made at run time, so that fast-math cannot reason them away.
inline float float_from_bits(std::uint32_t bits) {
  const volatile std::uint32_t hidden = bits;
  const std::uint32_t copy = hidden;
  float value = 0;
  std::memcpy(&value, &copy, sizeof value);
  return value;
}
inline float not_a_number() { return float_from_bits(0x7FC00000U); }
inline float infinite() { return float_from_bits(0x7F800000U); }

inline float uniform(playmath::Rng& rng, float lowest, float highest) {
  return lowest + (highest - lowest) * rng.unit();
}

inline glm::vec2 uniform_vec2(playmath::Rng& rng, float lowest, float highest) {
  const float x = uniform(rng, lowest, highest);
  return {x, uniform(rng, lowest, highest)};
}

inline glm::vec3 uniform_vec3(playmath::Rng& rng, float lowest, float highest) {
  const glm::vec2 xy = uniform_vec2(rng, lowest, highest);
  return {xy.x, xy.y, uniform(rng, lowest, highest)};
}

/// The same quaternion under every GLM setting.
inline glm::quat wxyz(float w, float x, float y, float z) {
  glm::quat quat;
  quat.w = w;
  quat.x = x;
  quat.y = y;
  quat.z = z;
  return quat;
}

/// Uniform over rotations: a point of the 4-ball, by rejection, pushed out to its surface.
inline glm::quat uniform_rotation(playmath::Rng& rng) {
  for (;;) {
    const glm::vec3 xyz = uniform_vec3(rng, -1, 1);
    const float w = uniform(rng, -1, 1);
    const float length = std::sqrt(w * w + glm::dot(xyz, xyz));
    if (length > 0.1F && length <= 1) return wxyz(w / length, xyz.x / length, xyz.y / length, xyz.z / length);
  }
}

/// FNV-1a over the bits of numbers, for golden hashes.
class GoldenHash {
 public:
  void add(std::uint64_t word) {
    for (unsigned shift = 0; shift < 64; shift += 8)
      hash_ = (hash_ ^ ((word >> shift) & 0xFFU)) * 0x100000001B3U;
  }
  void add(float number) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, &number, sizeof bits);
    add(std::uint64_t{bits});
  }
  void add(glm::vec2 point) {
    add(point.x);
    add(point.y);
  }
  std::uint64_t value() const { return hash_; }

 private:
  std::uint64_t hash_ = 0xCBF29CE484222325U;
};

}  // namespace support

#endif  // PLAYMATH_TESTS_SUPPORT_NUMBERS_HPP
