// Oblique near planes for random planes, over random centered and off-center perspective projections in
// OpenGL's conventions: the case that Lengyel's closed form is written for.
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>
#include <optional>
#include <vector>

#include "workload.hpp"

namespace {

using namespace playmath::portal;
using namespace portal_bench;

constexpr DepthRange range = DepthRange::minus_one_to_one;

glm::mat4 random_projection(playmath::Rng& rng) {
  const glm::vec2 lower = support::uniform_vec2(rng, -0.15F, -0.05F);
  const glm::vec2 upper = rng.below(2) == 0 ? -lower : support::uniform_vec2(rng, 0.05F, 0.15F);
  return glm::frustumRH_NO(lower.x, upper.x, lower.y, upper.y, 0.1F, support::uniform(rng, 100, 1000));
}

/// Writes the projection with `scale` * plane - row 3 as its depth row, unless the plane is refused.
void write_clipped(const glm::mat4& projection, const glm::vec4& plane, float scale, glm::mat4& out) {
  const glm::vec4 row = plane * scale;
  out = projection;
  out[0].z = row.x;
  out[1].z = row.y;
  out[2].z = row.z + 1;
  out[3].z = row.w;
}

/// Lengyel's closed form for the far corner of the frustum, with no branch on the plane's signs. It refuses a
/// camera past the plane and a plane with nothing beyond it, but checks nothing else.
void by_closed_form(const glm::mat4& p, const glm::vec4& plane, glm::mat4& out) {
  const float at_corner = (std::abs(plane.x) + plane.x * p[2].x) / p[0].x +
                          (std::abs(plane.y) + plane.y * p[2].y) / p[1].y - plane.z +
                          plane.w * (1 + p[2].z) / p[3].z;
  if (plane.w < 0 && at_corner > 0) write_clipped(p, plane, 2 / at_corner, out);
}

/// The tutorials' way: the general formula, with a whole inverse.
void by_inverse(const glm::mat4& projection, const glm::vec4& plane, glm::mat4& out) {
  const glm::vec4 clip = plane * glm::inverse(projection);
  const float at_corner = std::abs(clip.x) + std::abs(clip.y) + clip.z + clip.w;
  if (plane.w < 0 && at_corner > 0) write_clipped(projection, plane, 2 / at_corner, out);
}

void by_playmath(const glm::mat4& projection, const glm::vec4& plane, glm::mat4& out) {
  if (std::optional<glm::mat4> clipped = clip_projection(projection, plane, range)) out = *clipped;
}

template <void Clip(const glm::mat4&, const glm::vec4&, glm::mat4&)>
void time_clipping(benchmark::State& state, std::size_t count) {
  playmath::Rng rng(2);
  std::vector<glm::mat4> projections(count);
  std::vector<glm::vec4> planes(count);
  for (std::size_t i = 0; i < count; ++i) {
    projections[i] = random_projection(rng);
    const glm::vec3 normal = glm::normalize(glm::vec3(support::uniform_vec2(rng, -1, 1), -1));
    planes[i] = glm::vec4(normal, -support::uniform(rng, 0.5F, 20));
  }
  std::vector<glm::mat4> out(count, glm::mat4(0));
  measure(state, count, [count, projection = projections.data(), plane = planes.data(), to = out.data()] {
    for (std::size_t i = 0; i < count; ++i) Clip(projection[i], plane[i], to[i]);
  });

  for (std::size_t i = 0; i < count; i += 97) {
    const glm::dmat4 wanted = *clip_projection(glm::dmat4(projections[i]), glm::dvec4(planes[i]), range);
    for (int column = 0; column < 4; ++column) {
      support::require_agreement(glm::distance(glm::dvec4(out[i][column]), wanted[column]) < 1e-3,
                                 "a projection");
    }
  }
}

const bool registered = add("portal/clip:playmath", time_clipping<by_playmath>) &&
                        add("portal/clip:baseline", time_clipping<by_closed_form>) &&
                        add("portal/clip:tutorial", time_clipping<by_inverse>);

}  // namespace
