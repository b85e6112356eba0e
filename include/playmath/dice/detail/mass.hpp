#ifndef PLAYMATH_DICE_DETAIL_MASS_HPP
#define PLAYMATH_DICE_DETAIL_MASS_HPP

#include <cmath>
#include <cstddef>
#include <glm/ext/matrix_double3x3.hpp>
#include <glm/matrix.hpp>

#include "../../core/version.hpp"
#include "solid.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

struct Mass {
  double volume = 0;
  glm::dmat3 inertia{0};  ///< For a mass of 1.
};

/// Sums over the tetrahedra from the center to each triangle. The integral of x x^T over one with corners 0,
/// a, b and c is (a a^T + b b^T + c c^T + s s^T) / 20 times its volume, where s = a + b + c.
inline Mass mass_of(const Solid& solid) noexcept {
  double volume = 0;
  glm::dmat3 spread(0);
  const auto corner = [&](std::size_t i) {
    return glm::dvec3(solid.vertices[solid.indices[i]]) - solid.center;
  };
  const auto square = [](const glm::dvec3& v) { return glm::outerProduct(v, v); };
  for (std::size_t i = 0; i < solid.indices.size(); i += 3) {
    const glm::dvec3 a = corner(i);
    const glm::dvec3 b = corner(i + 1);
    const glm::dvec3 c = corner(i + 2);
    const double part = std::abs(glm::dot(a, glm::cross(b, c))) / 6;
    volume += part;
    spread += (square(a) + square(b) + square(c) + square(a + b + c)) * (part / 20);
  }
  if (volume == 0) return {};
  return {volume, (glm::dmat3(spread[0][0] + spread[1][1] + spread[2][2]) - spread) / volume};
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_MASS_HPP
