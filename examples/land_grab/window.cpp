#include "window.hpp"

#include <SDL.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <string>

#include "pacer.hpp"
#include "screen.hpp"

namespace land_grab {
namespace {

using Renderer = std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)>;

std::string clock_text(std::uint32_t ticks) {
  char text[32];
  std::snprintf(text, sizeof text, "%u:%02u", ticks / ticks_per_second / 60, ticks / ticks_per_second % 60);
  return text;
}

std::string banner_of(const Session& session, const Scene& scene, Span<const Standing> standings) {
  const Setup& setup = scene.arena.setup();
  if (session.phase() == Session::Phase::connecting) return "CONNECTING";
  if (session.phase() == Session::Phase::over) {
    const char* const hint = session.can_play_again() ? "PRESS SPACE" : "PRESS ESCAPE";
    if (standings.empty()) return hint;
    return name_of(standings[0], scene.seat) + (standings[0].seat == scene.seat ? " WIN. " : " WINS. ") +
           hint;
  }
  const auto is_you = [&](const Player& player) {
    return player.alive() && setup.seat_of(player.owner) == scene.seat;
  };
  const bool lives = std::any_of(scene.players.begin(), scene.players.end(), is_you);
  return clock_text(setup.ticks - std::min(scene.tick, setup.ticks)) + (lives ? "" : " WAITING");
}

void draw(Screen& screen, const Session& session) {
  if (const std::optional<Scene> scene = session.scene()) {
    const std::vector<Standing> standings = session.standings();
    screen.draw(*scene, standings);
    screen.draw_banner(banner_of(session, *scene, standings));
  } else {
    screen.draw_nothing();
    screen.draw_banner("CONNECTING");
  }
}

/// The arrow keys or WASD, or else the pointer while a button is down.
glm::vec2 wanted_direction() {
  const Uint8* keys = SDL_GetKeyboardState(nullptr);
  const auto held = [keys](SDL_Scancode arrow, SDL_Scancode letter) { return keys[arrow] | keys[letter]; };
  glm::ivec2 pointer;
  if (SDL_GetMouseState(&pointer.x, &pointer.y) != 0) {
    return glm::vec2(pointer - glm::ivec2(Screen::width, Screen::height) / 2);
  }
  return {held(SDL_SCANCODE_RIGHT, SDL_SCANCODE_D) - held(SDL_SCANCODE_LEFT, SDL_SCANCODE_A),
          held(SDL_SCANCODE_DOWN, SDL_SCANCODE_S) - held(SDL_SCANCODE_UP, SDL_SCANCODE_W)};
}

void play(SDL_Renderer* renderer, Session& session) {
  Screen screen(renderer);
  const auto follow_changes = [&] {
    if (const std::optional<Scene> scene = session.scene()) screen.follow_changes(*scene);
  };
  follow_changes();
  for (Pacer pacer; session.phase() != Session::Phase::ended; SDL_Delay(1)) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
      if (event.type == SDL_QUIT || key == SDLK_ESCAPE) return;
      if (key == SDLK_SPACE && session.can_play_again()) {
        session.play_again();
        follow_changes();
      }
    }
    session.poll();
    const std::uint32_t due = pacer.ticks_due();
    for (std::uint32_t tick = 0; tick < due; ++tick) {
      session.tick(wanted_direction());
      follow_changes();
    }
    if (due == 0) continue;
    draw(screen, session);
    SDL_RenderPresent(renderer);
  }
}

bool report_sdl_error() {
  std::fprintf(stderr, "%s\n", SDL_GetError());
  return false;
}

}  // namespace

bool play_in_window(Session& session) {
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return report_sdl_error();
  const std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window(
      SDL_CreateWindow("Land grab", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, Screen::width,
                       Screen::height, 0),
      SDL_DestroyWindow);
  if (!window) return report_sdl_error();
  const Renderer renderer(SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_PRESENTVSYNC),
                          SDL_DestroyRenderer);
  if (!renderer) return report_sdl_error();
  play(renderer.get(), session);
  return true;
}

bool save_screenshot(const Scene& scene, Span<const Standing> standings, const char* path) {
  const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface(
      SDL_CreateRGBSurfaceWithFormat(0, Screen::width, Screen::height, 32, SDL_PIXELFORMAT_RGB888),
      SDL_FreeSurface);
  const Renderer renderer(SDL_CreateSoftwareRenderer(surface.get()), SDL_DestroyRenderer);
  if (!renderer) return report_sdl_error();
  Screen screen(renderer.get());
  screen.follow_changes(scene);
  screen.draw(scene, standings);
  screen.draw_banner(clock_text(scene.tick));
  SDL_RenderPresent(renderer.get());
  return SDL_SaveBMP(surface.get(), path) == 0 || report_sdl_error();
}

}  // namespace land_grab
