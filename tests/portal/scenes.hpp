#ifndef PLAYMATH_TESTS_PORTAL_SCENES_HPP
#define PLAYMATH_TESTS_PORTAL_SCENES_HPP

// Random portals, and oracles in double that use GLM's matrices and none of playmath.
#include <glm/gtc/matrix_transform.hpp>
#include <playmath/portal.hpp>
#include <type_traits>
#include <vector>

#include "tests/support/catch.hpp"
#include "tests/support/numbers.hpp"

namespace scenes {

using namespace playmath;
using namespace playmath::portal;

inline constexpr double pi = 3.14159265358979323846;

/// What a few operations on numbers of about 10 may be out by.
template <class T>
inline constexpr double tolerance = std::is_same_v<T, float> ? 1e-4 : 2e-13;

template <class T, class From>
glm::qua<T> converted(const glm::qua<From>& from, double length = 1) {
  glm::qua<T> to;
  to.w = static_cast<T>(from.w * length);
  to.x = static_cast<T>(from.x * length);
  to.y = static_cast<T>(from.y * length);
  to.z = static_cast<T>(from.z * length);
  return to;
}

template <class T = float>
glm::qua<T> turned(double degrees, const glm::dvec3& axis) {
  return converted<T>(glm::angleAxis(glm::radians(degrees), glm::normalize(axis)));
}

template <class T>
glm::dmat4 rotation_matrix(const glm::qua<T>& orientation) {
  return glm::mat4_cast(glm::normalize(converted<double>(orientation)));
}

template <class T>
glm::dmat4 model_matrix(const BasicPose<T>& pose, double scale = 1) {
  return glm::scale(
      glm::translate(glm::dmat4(1), glm::dvec3(pose.position)) * rotation_matrix(pose.orientation),
      glm::dvec3(scale));
}

template <class T>
glm::dmat4 link_matrix(const BasicPortal<T>& entry, const BasicPortal<T>& exit) {
  return glm::scale(model_matrix(exit.pose, exit.scale), glm::dvec3(-1, 1, -1)) *
         glm::inverse(model_matrix(entry.pose, entry.scale));
}

template <class T>
glm::dmat4 link_matrix(const BasicPassage<T>& passage) {
  if (!passage.is_mirror()) return link_matrix(passage.entry(), passage.exit());
  const glm::dmat4 model = model_matrix(passage.entry().pose);
  return glm::scale(model, glm::dvec3(1, 1, -1)) * glm::inverse(model);
}

template <class T>
glm::dvec3 applied(const glm::dmat4& matrix, const glm::vec<3, T>& vector, double w = 1) {
  return glm::dvec3(matrix * glm::dvec4(glm::dvec3(vector), w));
}

/// World units along the portal's right, up and front.
template <class T, class Other>
glm::dvec3 to_local(const BasicPortal<T>& portal, const glm::vec<3, Other>& world) {
  return (glm::dvec3(world) - glm::dvec3(portal.pose.position)) *
         glm::dmat3(rotation_matrix(portal.pose.orientation));
}

template <class T>
glm::vec<3, T> to_world(const BasicPortal<T>& portal, const glm::dvec3& local, double w = 1) {
  return glm::vec<3, T>(applied(model_matrix(portal.pose), local, w));
}

/// Below 1 inside the opening, above 1 outside it.
template <class T>
double rim_measure(const BasicPortal<T>& portal, const glm::dvec3& local) {
  const glm::dvec2 share = glm::abs(glm::dvec2(local) / glm::dvec2(portal.half_size * portal.scale));
  return portal.shape == Shape::ellipse ? glm::length(share) : std::max(share.x, share.y);
}

template <class T>
double gap(const glm::vec<3, T>& found, const glm::dvec3& wanted) {
  return glm::distance(glm::dvec3(found), wanted);
}

inline double gap(const glm::dmat4& a, const glm::dmat4& b) {
  double sum = 0;
  for (int column = 0; column < 4; ++column) sum += glm::distance(a[column], b[column]);
  return sum;
}

template <class T>
double gap(const glm::qua<T>& a, const glm::qua<T>& b) {
  return gap(rotation_matrix(a), rotation_matrix(b));
}

template <class T>
glm::vec<3, T> random_point(Rng& rng, float reach) {
  return glm::vec<3, T>(support::uniform_vec3(rng, -reach, reach));
}

template <class T>
BasicPose<T> random_pose(Rng& rng, float reach) {
  return {random_point<T>(rng, reach), converted<T>(support::uniform_rotation(rng))};
}

template <class T>
BasicPortal<T> random_portal(Rng& rng, float reach) {
  return {random_pose<T>(rng, reach), glm::vec<2, T>(support::uniform_vec2(rng, 0.5F, 2)),
          support::uniform(rng, 0.5F, 2), rng.below(2) == 0 ? Shape::rectangle : Shape::ellipse};
}

/// Pairs that work both ways, then mirrors.
template <class T>
std::vector<BasicPassage<T>> random_passages(Rng& rng, int pairs, int mirrors, float reach) {
  std::vector<BasicPassage<T>> passages;
  for (int pair = 0; pair < pairs; ++pair) {
    const BasicPortal<T> entry = random_portal<T>(rng, reach);
    passages.push_back(*BasicPassage<T>::between(entry, random_portal<T>(rng, reach)));
    passages.push_back(passages.back().inverse());
  }
  for (int mirror = 0; mirror < mirrors; ++mirror)
    passages.push_back(*BasicPassage<T>::mirror(random_portal<T>(rng, reach)));
  return passages;
}

template <class T = float>
BasicPortal<T> portal_at(const glm::dvec3& position, double degrees = 0, const glm::dvec3& axis = {0, 1, 0}) {
  return {{glm::vec<3, T>(position), turned<T>(degrees, axis)}};
}

template <class Value>
bool fails_with(const Result<Value>& result, ErrorCode code) {
  return !result && result.error().code == code;
}

enum class Lens { perspective, infinite, orthographic };

struct Frustum {
  DepthRange range = DepthRange::minus_one_to_one;
  Lens lens = Lens::perspective;
  bool looks_along_plus_z = false;
  bool off_center = false;
  bool flips_y = false;
  double near_distance = 0.5;
  double far_distance = 100;

  double near_depth() const {
    if (range == DepthRange::minus_one_to_one) return -1;
    return range == DepthRange::zero_to_one ? 0 : 1;
  }
  double far_depth() const {
    if (range == DepthRange::one_to_minus_one) return -1;
    return range == DepthRange::one_to_zero ? 0 : 1;
  }

  glm::dmat4 matrix() const {
    const double size = lens == Lens::orthographic ? 6 : near_distance;
    const double left = off_center ? -0.7 * size : -size, bottom = off_center ? -1.1 * size : -0.8 * size;
    glm::dmat4 projection =
        lens == Lens::orthographic
            ? glm::orthoRH_ZO(left, size, bottom, 0.8 * size, near_distance, far_distance)
            : glm::frustumRH_ZO(left, size, bottom, 0.8 * size, near_distance, far_distance);
    if (lens == Lens::infinite) {
      projection[2][2] = -1;
      projection[3][2] = -near_distance;
    }
    glm::dmat4 remap(1);
    remap[1][1] = flips_y ? -1 : 1;
    remap[2][2] = far_depth() - near_depth();
    remap[3][2] = near_depth();
    return glm::scale(remap * projection, glm::dvec3(1, 1, looks_along_plus_z ? -1 : 1));
  }
};

inline constexpr int frustum_count = 96;

/// Every depth range, lens, handedness, centring and flip.
inline Frustum frustum_number(int number) {
  return {static_cast<DepthRange>(number % 4), static_cast<Lens>(number / 4 % 3), number / 12 % 2 == 1,
          number / 24 % 2 == 1, number / 48 % 2 == 1};
}

}  // namespace scenes

#endif  // PLAYMATH_TESTS_PORTAL_SCENES_HPP
