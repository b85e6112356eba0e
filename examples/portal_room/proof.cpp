#include "proof.hpp"

#include <SDL.h>
#include <SDL_opengl.h>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <glm/gtc/type_precision.hpp>
#include <string>

#include "player.hpp"

namespace {

/// Edges fall on different pixels from one frame to the next, which changes up to this share of them.
constexpr double most_changed = 0.005;

/// Rows run from the top.
using Picture = std::vector<glm::u8vec4>;

Picture photograph(const Room& room, const portal::Body& eye, glm::ivec2 size, const Features& features) {
  draw_frame(room, eye, size, features);
  Picture picture(static_cast<std::size_t>(size.x * size.y));
  for (int row = 0; row < size.y; ++row) {
    glReadPixels(0, size.y - 1 - row, size.x, 1, GL_RGBA, GL_UNSIGNED_BYTE, picture.data() + row * size.x);
  }
  return picture;
}

bool save(Picture picture, glm::ivec2 size, const char* file) {
  SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(picture.data(), size.x, size.y, 32, 4 * size.x,
                                                            SDL_PIXELFORMAT_RGBA32);
  const bool saved = surface != nullptr && SDL_SaveBMP(surface, file) == 0;
  SDL_FreeSurface(surface);
  if (!saved) std::fprintf(stderr, "Cannot write %s: %s\n", file, SDL_GetError());
  return saved;
}

double share_changed(const Picture& a, const Picture& b) {
  std::size_t changed = 0;
  for (std::size_t i = 0; i < a.size(); ++i) changed += a[i] != b[i] ? 1 : 0;
  return static_cast<double>(changed) / static_cast<double>(a.size());
}

/// An eye in front of an entry, at its scale, that looks into it but for a turn to the left.
portal::Body eye_before(const portal::Portal& entry, glm::vec3 offset, float degrees_left) {
  const glm::quat look = glm::angleAxis(glm::radians(degrees_left), glm::vec3(0, 1, 0));
  return {
      {entry.pose.position + entry.pose.orientation * offset * entry.scale, entry.pose.orientation * look},
      {0, 0, 0},
      {0, 0, 0},
      entry.scale};
}

/// Walks into the passage in steps of a tenth of a millimetre, and compares the frames on either side of it.
double change_at_crossing(const Room& room, std::size_t passage, float degrees_left, glm::ivec2 size,
                          const Features& features) {
  const portal::Portal entry = room.passages[passage].entry();
  portal::Body eye = eye_before(entry, {-0.2F, 0.1F, 1}, degrees_left);
  eye.velocity = entry.pose.orientation * glm::vec3(0, 0, -entry.scale);
  for (int step = 0; step < 20000; ++step) {
    const portal::Journey journey = *portal::travel(room.passages, eye, 1e-4F);
    if (journey.crossings > 0) {
      return share_changed(photograph(room, eye, size, features),
                           photograph(room, journey.body, size, features));
    }
    eye = journey.body;
  }
  return 1;
}

/// Looks out of the large exit from far enough back that the wall behind it is in the way, then takes it
/// down.
double change_without_wall(const Room& room, glm::ivec2 size, const Features& features) {
  const portal::Body eye = eye_before(room.passages[Room::scaled_pair].entry(), {0, 0, 1.1F}, 0);
  Room bare = room;
  bare.blocks.pop_back();
  return share_changed(photograph(room, eye, size, features), photograph(bare, eye, size, features));
}

/// Nudges a crate's center through the entry, which moves the whole of it to the exit.
double change_as_crate_crosses(const Room& room, std::size_t crate, std::size_t passage, glm::ivec2 size,
                               const Features& features) {
  const portal::Body eye = eye_before(room.passages[passage].entry(), {0.5F, -0.6F, 1.2F}, 0);
  Room later = room;
  const portal::Journey journey = *portal::travel(room.passages, room.crates[crate], 1e-4F);
  later.crates[crate] = journey.body;
  return journey.crossings == 1
             ? share_changed(photograph(room, eye, size, features), photograph(later, eye, size, features))
             : 1;
}

/// Stands so close that the mirror fills the screen. An eye as far behind the wall, which it sees through,
/// must get the same picture with left and right swapped.
double change_behind_mirror(const Room& room, glm::ivec2 size, const Features& features) {
  const portal::Portal glass = room.passages[Room::mirror].entry();
  Picture from_behind = photograph(room, eye_before(glass, {0.3F, 0, -0.8F}, 180 - 15), size, features);
  for (auto row = from_behind.begin(); row != from_behind.end(); row += size.x)
    std::reverse(row, row + size.x);
  return share_changed(photograph(room, eye_before(glass, {0.3F, 0, 0.8F}, 15), size, features), from_behind);
}

}  // namespace

bool screenshot_and_prove(const char* file, glm::ivec2 size, const Features& features) {
  const Room room = build_room();
  bool passed = save(photograph(room, starting_eye(), size, features), size, file);

  const auto prove = [&](const std::string& claim, bool Features::*feature, const char* feature_name,
                         const std::function<double(const Features&)>& change) {
    Features without = features;
    without.*feature = false;
    const double with_it = change(features);
    const double without_it = change(without);
    const bool holds = with_it <= most_changed && without_it > most_changed;
    std::printf("%-6s %-52s %6.2f%% of pixels change; %6.2f%% without %s\n", holds ? "ok" : "FAILED",
                claim.c_str(), 100 * with_it, 100 * without_it, feature_name);
    passed = passed && holds;
  };

  const char* const pairs[] = {"facing", "scaled", "tilted", "shot"};
  for (std::size_t passage = 0; passage < Room::mirror; ++passage) {
    for (const float degrees : {0.0F, -70.0F}) {
      const std::string claim = std::string("crossing the ") + pairs[passage / 2] + " pair" +
                                (passage % 2 == 0 ? "" : " in reverse") +
                                (degrees == 0 ? "" : ", looking aside");
      prove(claim, &Features::thickness, "thickness",
            [&](const Features& used) { return change_at_crossing(room, passage, degrees, size, used); });
    }
  }
  prove("taking down the wall behind the exit", &Features::clipping, "clipping",
        [&](const Features& used) { return change_without_wall(room, size, used); });
  prove("a crate crossing the facing pair", &Features::slicing, "slicing", [&](const Features& used) {
    return change_as_crate_crosses(room, 0, Room::facing_pair, size, used);
  });
  prove("a crate falling through the floor", &Features::slicing, "slicing",
        [&](const Features& used) { return change_as_crate_crosses(room, 1, Room::shot_pair, size, used); });
  prove("the mirror, against the view from behind it", &Features::winding, "winding",
        [&](const Features& used) { return change_behind_mirror(room, size, used); });
  return passed && glGetError() == GL_NO_ERROR;
}
