// A Paper.io-style game in a hexagonal arena, on playmath's public API alone. docs/land_grab.md is its
// manual.
#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string_view>
#include <vector>

#include "headless.hpp"
#include "local_session.hpp"
#include "match_file.hpp"
#include "options.hpp"
#include "window.hpp"
#ifdef LAND_GRAB_HAS_ENET
#include "net/remote_session.hpp"
#include "net/serve.hpp"
#endif

namespace land_grab {
namespace {

#ifdef LAND_GRAB_HAS_ENET
bool join(const Options& options) {
  RemoteSession session(options);
  if (!options.has_window()) {
    session.play_as_bot(options.stop_after);
  } else if (!play_in_window(session)) {
    return false;
  }
  if (!session.leave()) return false;
  const std::optional<Scene> scene = session.scene();
  return options.screenshot.empty() ||
         (scene && save_screenshot(*scene, session.standings(), options.screenshot.c_str()));
}
#else
bool join(const Options& /*options*/) {
  std::fputs("This land_grab was built without ENet, which --serve and --join need.\n", stderr);
  return false;
}
bool serve(Match& /*match*/, const Options& options) { return join(options); }
#endif

bool play(Match& match, const Options& options) {
  if (options.serve) return serve(match, options);
  if (options.has_window()) {
    LocalSession session(match);
    return play_in_window(session);
  }
  if (options.screenshot.empty()) return play_headless(match, options.stop_after);
  for (std::uint32_t played = 0; played < options.stop_after && !match.game().is_over(); ++played)
    match.tick();
  return true;
}

bool run(const Options& options) {
  if (options.join) return join(options);
  std::optional<Match> match = options.resume.empty() ? Match(options.setup) : read_match(options.resume);
  if (!match || (!options.save.empty() && !can_write_match(options.save))) return false;
  if (!play(*match, options) || (!options.save.empty() && !write_match(*match, options.save))) return false;
  return options.screenshot.empty() ||
         save_screenshot(match->game().scene(0), match->standings(0), options.screenshot.c_str());
}

}  // namespace
}  // namespace land_grab

int main(int argc, char** argv) {
  const land_grab::Options options =
      land_grab::read_options(std::vector<std::string_view>(argv + 1, argv + argc));
  if (!options.error.empty()) {
    std::fprintf(stderr, "%s\n%s", options.error.c_str(), land_grab::usage);
    return EXIT_FAILURE;
  }
  if (options.help) {
    std::fputs(land_grab::usage, stdout);
    return EXIT_SUCCESS;
  }
  SDL_SetMainReady();
  const bool done = land_grab::run(options);
  SDL_Quit();
  return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
