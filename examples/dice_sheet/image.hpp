#ifndef PLAYMATH_EXAMPLES_DICE_SHEET_IMAGE_HPP
#define PLAYMATH_EXAMPLES_DICE_SHEET_IMAGE_HPP

#include <cstdint>
#include <cstdio>
#include <fstream>
#include <glm/glm.hpp>
#include <string>
#include <vector>

namespace sheet {

/// Colors from 0 to 1, in rows from the top.
class Image {
 public:
  Image(glm::ivec2 size, glm::vec3 color) : size_(size), pixels_(index({0, size.y}), color) {}

  glm::ivec2 size() const { return size_; }
  std::size_t index(glm::ivec2 at) const { return static_cast<std::size_t>(at.y) * size_.x + at.x; }
  glm::vec3& operator[](glm::ivec2 at) { return pixels_[index(at)]; }
  const glm::vec3& operator[](glm::ivec2 at) const { return pixels_[index(at)]; }

  /// Bilinear, with (0, 0) at the top left and (1, 1) at the bottom right.
  glm::vec3 sample(glm::vec2 uv) const {
    const glm::vec2 at = uv * glm::vec2(size_) - 0.5F;
    const glm::ivec2 corner = glm::clamp(glm::ivec2(at), glm::ivec2(0), size_ - 2);
    const glm::vec2 weight = at - glm::vec2(corner);
    const auto row = [&](int y) {
      return glm::mix((*this)[{corner.x, y}], (*this)[{corner.x + 1, y}], weight.x);
    };
    return glm::mix(row(corner.y), row(corner.y + 1), weight.y);
  }

  /// Each pixel is the mean of a square of `factor` by `factor`.
  Image shrunk(int factor) const {
    Image smaller(size_ / factor, glm::vec3(0));
    for (int y = 0; y < smaller.size_.y * factor; ++y) {
      for (int x = 0; x < smaller.size_.x * factor; ++x) {
        smaller[{x / factor, y / factor}] += (*this)[{x, y}] / static_cast<float>(factor * factor);
      }
    }
    return smaller;
  }

  /// Says on the console where the picture went, or that it could not be written.
  [[nodiscard]] bool save_bmp(const std::string& file) const {
    constexpr std::uint32_t header_bytes = 54;
    const auto width = static_cast<std::uint32_t>(size_.x);
    const auto height = static_cast<std::uint32_t>(size_.y);
    std::string bytes = "BM";
    const auto put = [&bytes](std::uint32_t word) {
      for (int i = 0; i < 4; ++i, word /= 256) bytes += static_cast<char>(word % 256);
    };
    // One plane of 32 bits a pixel, uncompressed.
    for (const std::uint32_t word : {header_bytes + 4 * width * height, 0U, header_bytes, 40U, width, height,
                                     32U << 16U | 1U, 0U, 0U, 0U, 0U, 0U, 0U}) {
      put(word);
    }
    for (int y = size_.y - 1; y >= 0; --y) {
      for (int x = 0; x < size_.x; ++x) {
        const glm::uvec3 color(glm::clamp((*this)[{x, y}], 0.0F, 1.0F) * 255.0F + 0.5F);
        put(0xFF000000U | color.x << 16U | color.y << 8U | color.z);
      }
    }
    const bool written = static_cast<bool>(std::ofstream(file, std::ios::binary) << bytes << std::flush);
    std::fprintf(written ? stdout : stderr, written ? "wrote %s\n" : "Cannot write %s\n", file.c_str());
    return written;
  }

 private:
  glm::ivec2 size_;
  std::vector<glm::vec3> pixels_;
};

}  // namespace sheet

#endif  // PLAYMATH_EXAMPLES_DICE_SHEET_IMAGE_HPP
