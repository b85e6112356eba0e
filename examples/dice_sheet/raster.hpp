#ifndef PLAYMATH_EXAMPLES_DICE_SHEET_RASTER_HPP
#define PLAYMATH_EXAMPLES_DICE_SHEET_RASTER_HPP

// What a GPU would do with a render mesh, for an orthographic camera. One convex solid needs no depth buffer.
#include <cmath>
#include <cstdint>
#include <glm/glm.hpp>
#include <playmath/dice.hpp>

#include "image.hpp"

namespace sheet {

struct Placement {
  glm::mat3 to_view;  ///< To a frame with +X right, +Y up and +Z toward the viewer. It may mirror.
  glm::vec2 center;   ///< In pixels.
  float scale;        ///< Pixels for each unit of length.
};

/// `ink` is 1 on a number and 0 elsewhere.
inline glm::vec3 shade(glm::vec3 normal, glm::vec3 body, float ink) {
  const glm::vec3 light = glm::normalize(glm::vec3(-0.45F, 0.65F, 0.6F));
  const glm::vec3 halfway = glm::normalize(light + glm::vec3(0, 0, 1));
  const float diffuse = 0.72F + 0.38F * glm::dot(normal, light);
  const float gloss = 0.3F * std::pow(glm::max(glm::dot(normal, halfway), 0.0F), 60.0F);
  return glm::mix(body, glm::vec3(1), ink) * diffuse + gloss;
}

inline void draw_mesh(Image& image, const playmath::dice::RenderMesh& mesh, const Image& texture,
                      const Placement& placement, glm::vec3 body) {
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    glm::mat3 pixels(1);  // a corner in each column, as (x, y, 1)
    glm::mat3 normals(1);
    glm::mat3x2 uvs(1);
    for (int k = 0; k < 3; ++k) {
      const std::uint32_t vertex = mesh.indices[first + static_cast<std::size_t>(k)];
      const glm::vec3 seen = placement.to_view * mesh.positions[vertex] * placement.scale;
      pixels[k] = glm::vec3(placement.center.x + seen.x, placement.center.y - seen.y, 1);
      normals[k] = placement.to_view * mesh.normals[vertex];
      uvs[k] = mesh.uvs[vertex];
    }
    // A front face turns counterclockwise on the screen in a right-handed engine, and clockwise otherwise.
    if (-glm::determinant(pixels) * glm::determinant(placement.to_view) < 0.01F) continue;

    const glm::dmat3 to_weights = glm::inverse(glm::dmat3(pixels));
    const glm::ivec2 lower = glm::max(glm::ivec2(glm::min(pixels[0], glm::min(pixels[1], pixels[2]))), 0);
    const glm::ivec2 upper =
        glm::min(glm::ivec2(glm::max(pixels[0], glm::max(pixels[1], pixels[2]))) + 1, image.size());
    for (int y = lower.y; y < upper.y; ++y) {
      for (int x = lower.x; x < upper.x; ++x) {
        const glm::vec3 weights(to_weights * glm::dvec3(x + 0.5, y + 0.5, 1));
        if (weights.x < 0 || weights.y < 0 || weights.z < 0) continue;
        image[{x, y}] = shade(glm::normalize(normals * weights), body, texture.sample(uvs * weights).x);
      }
    }
  }
}

}  // namespace sheet

#endif  // PLAYMATH_EXAMPLES_DICE_SHEET_RASTER_HPP
