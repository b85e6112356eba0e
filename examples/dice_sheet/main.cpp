// Paints one atlas for every built-in die, and draws the dice from it in software. It writes dice_atlas.bmp
// and dice_sheet.bmp. A left-handed engine, which --left imitates, must show the same picture.
#include <cstdio>
#include <cstdlib>
#include <glm/gtc/quaternion.hpp>
#include <playmath/dice.hpp>
#include <string>
#include <vector>

#include "digits.hpp"
#include "examples/support/dice_set.hpp"
#include "image.hpp"
#include "raster.hpp"

namespace {

namespace dice = playmath::dice;

constexpr const char* usage = "Usage: dice_sheet [--left] [--sharp]\n";

/// White numbers on black.
sheet::Image paint(const dice::Atlas& atlas) {
  constexpr float size = 3072;
  sheet::Image texture(glm::ivec2(size), glm::vec3(0));
  for (const dice::AtlasCell& cell : atlas.cells()) {
    sheet::draw_number(texture, cell.value, cell.center * size, cell.radius * size, glm::vec3(1));
  }
  return texture;
}

/// The die as a player would see it from above and in front, with its highest number upright. `ahead` is the
/// engine's horizontal direction away from that player, and `right` the one to their right.
glm::mat3 view_of(const dice::Die& die, glm::vec3 right, glm::vec3 ahead) {
  const glm::vec3 up(0, 1, 0);
  const int highest = die.faces().back().value;
  const glm::quat lying = *die.orientation_showing(highest);
  glm::vec3 heading(0);  // of the print of that number which faces most nearly up
  float best = -1;
  const std::vector<dice::FaceLayout> layouts = *dice::face_layouts(die);
  for (std::size_t face = 0; face < layouts.size(); ++face) {
    const float upward = (lying * die.faces()[face].normal).y;
    for (const dice::Label& label : layouts[face].labels) {
      if (label.value != highest || upward < best + 0.01F) continue;
      best = upward;
      heading = lying * label.up;
    }
  }
  heading = glm::normalize(glm::vec3(heading.x, 0, heading.z));
  const glm::mat3 from_heading = glm::transpose(glm::mat3(glm::cross(heading, up), up, heading));
  const glm::mat3 lined_up =
      glm::mat3(glm::cross(ahead, up), up, ahead) * from_heading * glm::mat3_cast(lying);

  const glm::mat3 to_player = glm::transpose(glm::mat3(right, up, -ahead));
  const float pitch = die.read_from() == dice::ReadFrom::bottom ? 32 : 62;
  const glm::quat camera = glm::angleAxis(glm::radians(pitch), glm::vec3(1, 0, 0)) *
                           glm::angleAxis(glm::radians(pitch < 45 ? -38.0F : -16.0F), up);
  return glm::mat3_cast(camera) * to_player * lined_up;
}

}  // namespace

int main(int argc, char** argv) {
  bool left = false;
  dice::DrawOptions options{0.05F};
  for (const std::string& argument : std::vector<std::string>(argv + 1, argv + argc)) {
    if (argument == "--help") return std::fputs(usage, stdout) < 0;
    if (argument == "--left") {
      left = true;
    } else if (argument == "--sharp") {
      options.bevel = 0;
    } else {
      std::fprintf(stderr, "Cannot use \"%s\".\n%s", argument.c_str(), usage);
      return EXIT_FAILURE;
    }
  }

  std::vector<dice::Die> all;
  for (const support::NamedDie& named :
       support::all_dice(left ? dice::Handedness::left : dice::Handedness::right)) {
    all.push_back(named.die);
  }
  const dice::Atlas atlas = *dice::Atlas::for_dice(all);
  const sheet::Image texture = paint(atlas);

  constexpr int columns = 5;
  constexpr int oversampling = 3;
  constexpr int cell = 200 * oversampling;
  const glm::vec3 colors[] = {{0.16F, 0.4F, 0.82F}, {0.85F, 0.3F, 0.16F}, {0.08F, 0.56F, 0.42F},
                              {0.5F, 0.32F, 0.76F}, {0.8F, 0.24F, 0.52F}, {0.24F, 0.3F, 0.38F}};
  const int count = static_cast<int>(all.size());
  sheet::Image picture(glm::ivec2(columns, (count + columns - 1) / columns) * cell, glm::vec3(1));
  for (int i = 0; i < count; ++i) {
    const dice::Die& die = all[static_cast<std::size_t>(i)];
    const glm::mat3 view = view_of(die, {1, 0, 0}, {0, 0, left ? 1 : -1});
    const glm::vec2 center = (glm::vec2(glm::ivec2(i % columns, i / columns)) + 0.5F) * float{cell};
    sheet::draw_mesh(picture, *dice::render_mesh(die, atlas, options), texture, {view, center, 0.55F * cell},
                     colors[i % 6]);
  }
  const bool saved =
      texture.save_bmp("dice_atlas.bmp") && picture.shrunk(oversampling).save_bmp("dice_sheet.bmp");
  return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
