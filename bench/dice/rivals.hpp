#ifndef PLAYMATH_BENCH_DICE_RIVALS_HPP
#define PLAYMATH_BENCH_DICE_RIVALS_HPP

// Dice readers as a game would write them, in plain C++ on GLM. Each gives a whole Reading, but trusts its
// orientation to be finite and of unit length, where playmath checks the one and does not need the other.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <glm/gtc/quaternion.hpp>
#include <playmath/dice.hpp>
#include <vector>

namespace dice_bench {

using playmath::dice::Die;
using playmath::dice::Face;
using playmath::dice::Reading;
using playmath::dice::State;

inline Reading reading_of(int value, int face, float cos_tilt) {
  constexpr float cos_3_degrees = 0.99862953F;
  return {cos_tilt < cos_3_degrees ? State::cocked : State::flat, value, face, cos_tilt};
}

/// +Y turned into the die's frame, which is one row of the rotation's matrix.
inline glm::vec3 local_up(const glm::quat& q) {
  return {2 * (q.x * q.y + q.w * q.z), 1 - 2 * (q.x * q.x + q.z * q.z), 2 * (q.y * q.z - q.w * q.x)};
}

/// The largest coordinate of up picks a d6's face, with no branch to mispredict.
struct LargestAxis {
  Reading operator()(const glm::quat& orientation) const {
    // By axis, then by the signs of x, y and z.
    static constexpr int values[4][8] = {{3, 4, 3, 4, 3, 4, 3, 4},
                                         {5, 5, 2, 2, 5, 5, 2, 2},
                                         {1, 1, 1, 1, 6, 6, 6, 6},
                                         {1, 1, 1, 1, 6, 6, 6, 6}};
    const glm::vec3 up = local_up(orientation);
    const float x = std::abs(up.x), y = std::abs(up.y), z = std::abs(up.z);
    const float x_or_y = std::max(x, y);
    const int axis = int{y > x} + 2 * int{z > x_or_y};
    const int value = values[axis][int{up.x < 0} + 2 * int{up.y < 0} + 4 * int{up.z < 0}];
    return reading_of(value, value - 1, std::max(x_or_y, z));
  }
};

/// The usual advice for a d6: turns up into the die's frame once with GLM, then a chain of ifs.
struct TurnUpThenBranch {
  Reading operator()(const glm::quat& orientation) const {
    const glm::vec3 up = glm::conjugate(orientation) * glm::vec3(0, 1, 0);
    const float x = std::abs(up.x), y = std::abs(up.y), z = std::abs(up.z);
    const auto shows = [](int value, float height) { return reading_of(value, value - 1, height); };
    if (x > y && x > z) return shows(up.x > 0 ? 3 : 4, x);
    if (y > z) return shows(up.y > 0 ? 5 : 2, y);
    return shows(up.z > 0 ? 1 : 6, z);
  }
};

/// Dots up with every face's normal.
struct HighestNormal {
  std::vector<Face> faces;

  explicit HighestNormal(const Die& die) : faces(die.faces().begin(), die.faces().end()) {}

  Reading operator()(const glm::quat& orientation) const {
    const glm::vec3 up = local_up(orientation);
    std::size_t best = 0;
    float highest = -2;
    for (std::size_t face = 0; face < faces.size(); ++face) {
      const float height = glm::dot(faces[face].normal, up);
      best = height > highest ? face : best;
      highest = std::max(highest, height);
    }
    return reading_of(faces[best].value, static_cast<int>(best), highest);
  }
};

/// Dots up with one normal of each opposite pair, for a die that is numbered 1 to n with the usual sums.
struct HighestPair {
  std::vector<glm::vec3> normals;

  explicit HighestPair(const Die& die) {
    for (const Face& face : die.faces().subspan(0, die.faces().size() / 2)) normals.push_back(face.normal);
  }

  Reading operator()(const glm::quat& orientation) const {
    const glm::vec3 up = local_up(orientation);
    std::size_t best = 0;
    float highest = -2;
    for (std::size_t pair = 0; pair < normals.size(); ++pair) {
      const float height = std::abs(glm::dot(normals[pair], up));
      best = height > highest ? pair : best;
      highest = std::max(highest, height);
    }
    const std::size_t faces[] = {best, 2 * normals.size() - 1 - best};
    const int face = static_cast<int>(faces[glm::dot(normals[best], up) < 0]);
    return reading_of(face + 1, face, highest);
  }
};

/// The usual advice for any die: turns up once with GLM, then keeps the best face in a loop.
struct TurnUpThenLoop : HighestNormal {
  using HighestNormal::HighestNormal;

  Reading operator()(const glm::quat& orientation) const {
    const glm::vec3 up = glm::conjugate(orientation) * glm::vec3(0, 1, 0);
    std::size_t best = 0;
    float highest = -2;
    for (std::size_t face = 0; face < faces.size(); ++face) {
      const float height = glm::dot(faces[face].normal, up);
      if (height > highest) {
        highest = height;
        best = face;
      }
    }
    return reading_of(faces[best].value, static_cast<int>(best), highest);
  }
};

/// The tutorials' way: turns every normal into the world.
struct TurnEveryNormal : HighestNormal {
  using HighestNormal::HighestNormal;

  Reading operator()(const glm::quat& orientation) const {
    std::size_t best = 0;
    float highest = -2;
    for (std::size_t face = 0; face < faces.size(); ++face) {
      const float height = (orientation * faces[face].normal).y;
      if (height > highest) {
        highest = height;
        best = face;
      }
    }
    return reading_of(faces[best].value, static_cast<int>(best), highest);
  }
};

}  // namespace dice_bench

#endif  // PLAYMATH_BENCH_DICE_RIVALS_HPP
