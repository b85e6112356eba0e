#ifndef PLAYMATH_EXAMPLES_DICE_SHEET_DIGITS_HPP
#define PLAYMATH_EXAMPLES_DICE_SHEET_DIGITS_HPP

// A pen font of digits and a minus sign, so that the example needs no font file. A game would use its own.
#include <cmath>
#include <glm/glm.hpp>
#include <initializer_list>
#include <string>
#include <vector>

#include "image.hpp"

namespace sheet {

using Stroke = std::vector<glm::vec2>;

/// Part of an ellipse, between two angles in degrees, then straight on through `tail`.
inline Stroke arc(glm::vec2 center, glm::vec2 radii, float from, float to, const Stroke& tail = {}) {
  constexpr int steps = 24;
  Stroke stroke;
  for (int i = 0; i <= steps; ++i) {
    const float angle = glm::radians(glm::mix(from, to, static_cast<float>(i) / steps));
    stroke.push_back(center + radii * glm::vec2(std::cos(angle), std::sin(angle)));
  }
  stroke.insert(stroke.end(), tail.begin(), tail.end());
  return stroke;
}

/// Within 0.55 of the origin across and 1 up, which is +Y.
inline std::vector<Stroke> strokes_of(char letter) {
  switch (letter) {
    case '0':
      return {arc({0, 0}, {0.55F, 1}, 0, 360)};
    case '1':
      return {Stroke{{-0.35F, 0.62F}, {0.12F, 1}, {0.12F, -1}}};
    case '2':
      return {arc({0, 0.5F}, {0.5F, 0.5F}, 170, -35, {{-0.52F, -1}, {0.55F, -1}})};
    case '3':
      return {arc({0, 0.54F}, {0.46F, 0.46F}, 160, -100), arc({0, -0.46F}, {0.54F, 0.54F}, 100, -160)};
    case '4':
      return {Stroke{{0.28F, -1}, {0.28F, 1}, {-0.55F, -0.45F}, {0.55F, -0.45F}}};
    case '5':
      return {arc({-0.03F, -0.39F}, {0.57F, 0.61F}, -150, 133, {{-0.34F, 1}, {0.45F, 1}})};
    case '6':
      return {arc({0, -0.45F}, {0.55F, 0.55F}, 510, 150, {{0.2F, 1}})};
    case '7':
      return {Stroke{{-0.55F, 1}, {0.55F, 1}, {-0.2F, -1}}};
    case '8':
      return {arc({0, 0.55F}, {0.45F, 0.45F}, 0, 360), arc({0, -0.45F}, {0.55F, 0.55F}, 0, 360)};
    case '9':
      return {arc({0, 0.45F}, {0.55F, 0.55F}, 330, -30, {{-0.2F, -1}})};
    default:
      return {Stroke{{-0.3F, 0}, {0.5F, 0}}};
  }
}

/// In pixels.
inline void draw_line(Image& image, glm::vec2 from, glm::vec2 to, float half_width, glm::vec3 ink) {
  const glm::ivec2 lower = glm::max(glm::ivec2(glm::min(from, to) - half_width - 1.0F), 0);
  const glm::ivec2 upper = glm::min(glm::ivec2(glm::max(from, to) + half_width + 2.0F), image.size());
  for (int y = lower.y; y < upper.y; ++y) {
    for (int x = lower.x; x < upper.x; ++x) {
      const glm::vec2 point = glm::vec2(x, y) + 0.5F;
      const float along = glm::dot(point - from, to - from) / glm::dot(to - from, to - from);
      const float distance = glm::distance(point, glm::mix(from, to, glm::clamp(along, 0.0F, 1.0F)));
      image[{x, y}] = glm::mix(image[{x, y}], ink, glm::clamp(half_width + 0.5F - distance, 0.0F, 1.0F));
    }
  }
}

/// Draws a number of one or two letters upright within a circle, in pixels. A 6 and a 9 are underlined.
inline void draw_number(Image& image, int value, glm::vec2 center, float radius, glm::vec3 ink) {
  constexpr float advance = 1.5F;
  const std::string letters = std::to_string(value);
  const float scale = radius * (letters.size() == 1 ? 0.55F : 0.47F);
  glm::vec2 origin(-advance / 2 * static_cast<float>(letters.size() - 1), 0);
  for (const char letter : letters) {
    std::vector<Stroke> strokes = strokes_of(letter);
    if (value == 6 || value == 9) strokes.push_back(Stroke{{-0.4F, -1.42F}, {0.4F, -1.42F}});
    const auto pixel = [&](glm::vec2 point) { return center + (origin + point) * glm::vec2(scale, -scale); };
    for (const Stroke& stroke : strokes) {
      for (std::size_t i = 1; i < stroke.size(); ++i) {
        draw_line(image, pixel(stroke[i - 1]), pixel(stroke[i]), 0.13F * scale, ink);
      }
    }
    origin.x += advance;
  }
}

}  // namespace sheet

#endif  // PLAYMATH_EXAMPLES_DICE_SHEET_DIGITS_HPP
