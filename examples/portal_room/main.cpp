// Walk through facing, scaled and tilted portals, shoot more onto the walls, and throw crates through them.
#include <SDL.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "physics.hpp"
#include "player.hpp"
#include "proof.hpp"

namespace {

constexpr const char* usage =
    "Usage: portal_room [--screenshot [FILE.bmp]] [--no-clipping] [--no-thickness] [--no-slicing]\n"
    "                   [--no-winding]\n"
    "The mouse looks, its buttons shoot portals, W A S D walk, E throws a crate and Escape quits.\n"
    "--screenshot saves the first frame, checks a scripted walk and exits.\n";

glm::ivec2 size_of(SDL_Window* window) {
  glm::ivec2 size(0);
  SDL_GL_GetDrawableSize(window, &size.x, &size.y);
  return glm::max(size, 1);
}

void look(portal::Pose& eye, const SDL_MouseMotionEvent& mouse) {
  constexpr float radians_per_pixel = -0.003F;
  const float pitch = std::asin(std::clamp((eye.orientation * glm::vec3(0, 0, -1)).y, -1.0F, 1.0F));
  const float nod =
      std::clamp(pitch + radians_per_pixel * static_cast<float>(mouse.yrel), -1.5F, 1.5F) - pitch;
  eye.orientation = glm::angleAxis(radians_per_pixel * static_cast<float>(mouse.xrel), glm::vec3(0, 1, 0)) *
                    eye.orientation * glm::angleAxis(nod, glm::vec3(1, 0, 0));
}

glm::vec3 wished_velocity(const portal::Pose& eye) {
  const Uint8* keys = SDL_GetKeyboardState(nullptr);
  const glm::vec3 own(keys[SDL_SCANCODE_D] - keys[SDL_SCANCODE_A], 0,
                      keys[SDL_SCANCODE_S] - keys[SDL_SCANCODE_W]);
  const glm::vec3 level = eye.orientation * own * glm::vec3(1, 0, 1);
  return level * (3 / std::max(glm::length(level), 0.01F));
}

/// Each face is one whole slab. The frames of the shot portals are not solid.
void furnish(physics::World& world, const Room& room) {
  static_assert(Room::crate_half_size == physics::World::crate_half_size);
  for (const Face& face : room.faces) {
    world.add_scenery({point_about(face.plane, {0, 0, -1}), face.plane.pose.orientation},
                      glm::vec3(face.plane.half_size + 2.0F, 1));
  }
  for (const Block& block : room.blocks) world.add_scenery(block.pose, block.half_size);
  for (const portal::Body& crate : room.crates) world.add_crate(crate);
  world.set_passages(room.passages);
}

/// The shot goes through portals and off the mirror.
void fire(Room& room, physics::World& world, const portal::Pose& eye, std::size_t end) {
  const portal::Ray ray{eye.position, eye.orientation * glm::vec3(0, 0, -1), 200};
  const portal::RayEnd landing =
      *portal::raycast(room.passages, ray, [&](const portal::Ray& leg) { return world.cast(leg); });
  const glm::vec3 up = landing.link.direction(eye.orientation * glm::vec3(0, 1, 0));
  if (landing.hit && shoot(room, end, {landing.point, landing.direction, up}))
    world.set_passages(room.passages);
}

void throw_crate(physics::World& world, const portal::Body& eye) {
  world.add_crate({eye.pose,
                   eye.velocity + eye.pose.orientation * glm::vec3(0, 0, -6 * eye.scale),
                   {0, 0, 0},
                   eye.scale});
}

void play(SDL_Window* window, const Features& features) {
  constexpr float step = 1.0F / 120;
  Room room = build_room();
  portal::Body eye = starting_eye();
  physics::World world({0, -Room::gravity, 0}, 3.5F);
  furnish(world, room);
  SDL_SetRelativeMouseMode(SDL_TRUE);
  SDL_GL_SetSwapInterval(1);
  float unspent = 0;
  for (Uint32 last = SDL_GetTicks();;) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      const SDL_Keycode key = event.type == SDL_KEYDOWN && event.key.repeat == 0 ? event.key.keysym.sym : 0;
      if (event.type == SDL_QUIT || key == SDLK_ESCAPE) return;
      if (key == SDLK_e) throw_crate(world, eye);
      if (event.type == SDL_MOUSEMOTION) look(eye.pose, event.motion);
      if (event.type == SDL_MOUSEBUTTONDOWN)
        fire(room, world, eye.pose, event.button.button == SDL_BUTTON_LEFT ? 0 : 1);
    }
    const Uint32 now = SDL_GetTicks();
    const float dt = std::min(static_cast<float>(now - last) / 1000, 0.1F);
    last = now;
    walk(room, eye, wished_velocity(eye.pose), dt);
    unspent += dt;
    while (unspent >= step) {
      world.step(step);
      unspent -= step;
    }
    room.crates.resize(world.crate_count());
    for (std::size_t index = 0; index < room.crates.size(); ++index) room.crates[index] = world.crate(index);
    draw_frame(room, eye, size_of(window), features);
    draw_crosshair(size_of(window));
    SDL_GL_SwapWindow(window);
  }
}

}  // namespace

int main(int argc, char** argv) {
  const char* screenshot = nullptr;
  Features features;
  for (int i = 1; i < argc; ++i) {
    const std::string_view word = argv[i];
    if (word == "--screenshot") {
      screenshot = i + 1 < argc && argv[i + 1][0] != '-' ? argv[++i] : "portal_room.bmp";
    } else if (word == "--no-clipping") {
      features.clipping = false;
    } else if (word == "--no-thickness") {
      features.thickness = false;
    } else if (word == "--no-slicing") {
      features.slicing = false;
    } else if (word == "--no-winding") {
      features.winding = false;
    } else {
      std::fputs(usage, word == "--help" ? stdout : stderr);
      return word == "--help" ? EXIT_SUCCESS : EXIT_FAILURE;
    }
  }

  SDL_Window* window = nullptr;
  if (SDL_Init(SDL_INIT_VIDEO) == 0) {
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
    window = SDL_CreateWindow("playmath portal room", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1120,
                              630, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
  }
  if (window == nullptr || SDL_GL_CreateContext(window) == nullptr) {
    std::fprintf(stderr, "Cannot open an OpenGL window: %s\n", SDL_GetError());
    return EXIT_FAILURE;
  }

  bool passed = true;
  if (screenshot != nullptr) {
    passed = screenshot_and_prove(screenshot, size_of(window), features);
  } else {
    play(window, features);
  }
  SDL_Quit();
  return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
