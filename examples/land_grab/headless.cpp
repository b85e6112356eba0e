#include "headless.hpp"

#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <functional>
#include <queue>
#include <vector>

#include "pacer.hpp"

namespace land_grab {

bool play_headless(Match& match, std::uint32_t most_ticks) {
  const Game::State& state = match.game().state();
  const std::uint32_t ticks = std::min(most_ticks, state.setup.ticks - state.tick);
  double total = 0;
  // The slowest thousandth of the ticks, the quickest of them on top.
  std::priority_queue<double, std::vector<double>, std::greater<>> slowest;
  for (std::uint32_t played = 0; played < ticks;) {
    const Clock::time_point start = Clock::now();
    match.tick();
    const double spent = std::chrono::duration<double, std::micro>(Clock::now() - start).count();
    total += spent;
    slowest.push(spent);
    if (slowest.size() > std::max(ticks / 1000, 1U)) slowest.pop();

    if (!state.is_sound()) {
      std::fprintf(stderr, "The land does not add up after tick %u.\n", state.tick);
      return false;
    }
    if (++played % (ticks / 10 + 1) != 0 && played != ticks) continue;
    std::printf("tick %7u: %6" PRIu64 " kills, %7" PRIu64 " captures, %4.1f%% owned, %6zu edges\n",
                state.tick, state.kills, state.captures, 100 * (1 - state.map.share(territory::nobody)),
                state.map.edge_count());
  }
  if (ticks > 0) std::printf("%.3f ms for the slowest tick in a thousand\n", slowest.top() / 1000);
  std::printf("hash %016" PRIx64 "\n", state.hash());
  if (ticks > 0) std::printf("%.1f microseconds per tick\n", total / ticks);
  return true;
}

}  // namespace land_grab
