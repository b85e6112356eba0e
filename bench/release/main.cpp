// Plays the same matches on two sets of headers, in turns so that both meet the same noise, and prints what
// their parts cost. The arguments are the numbers of bots.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <numeric>

#include "timed_match.hpp"

namespace {

constexpr int rounds = 20;

double quantile(std::vector<double> values, double share) {
  std::sort(values.begin(), values.end());
  return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

double mean(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

struct Contest {
  std::size_t bots;
  std::unique_ptr<TimedMatch> earlier = make_earlier_match(bots);
  std::unique_ptr<TimedMatch> current = make_current_match(bots);
  MatchTimes earlier_times{};
  MatchTimes current_times{};

  void print() const {
    const auto row = [this](const char* name, const auto& figure_of) {
      const double before = figure_of(earlier_times);
      const double now = figure_of(current_times);
      std::printf("  %-28s %10.1f %10.1f %7.2f\n", name, before, now, before / now);
    };
    const auto median_row = [&row](const char* name, std::vector<double> MatchTimes::*list, double scale) {
      row(name, [=](const MatchTimes& times) { return quantile(times.*list, 0.5) * scale; });
    };
    std::printf("%5zu bots %20s %10s %10s %7s\n", bots, "", "earlier", "current", "ratio");
    row("tick, us", [](const MatchTimes& times) { return mean(times.tick) * 1e6; });
    row("slowest tick in 1,000, us",
        [](const MatchTimes& times) { return quantile(times.tick, 0.999) * 1e6; });
    median_row("rollback frame, us", &MatchTimes::rollback_frame, 1e6);
    median_row("owner_at, ns", &MatchTimes::owner_at, 1e9);
    median_row("exit, ns", &MatchTimes::exit, 1e9);
    median_row("owner_at, warm, ns", &MatchTimes::owner_at_warm, 1e9);
    median_row("exit, warm, ns", &MatchTimes::exit_warm, 1e9);
    std::printf("  The two matches end on %s.\n",
                earlier->map_hash() == current->map_hash() ? "the same map" : "different maps");
  }
};

}  // namespace

int main(int argc, char** argv) {
  std::vector<Contest> contests;
  for (int i = 1; i < argc; ++i) {
    const long bots = std::strtol(argv[i], nullptr, 10);
    if (bots < 1) {
      std::fprintf(stderr, "\"%s\" is no number of bots; give one of 1 or more.\n", argv[i]);
      return EXIT_FAILURE;
    }
    contests.push_back({static_cast<std::size_t>(bots)});
  }
  for (int round = 0; round < rounds; ++round) {
    for (Contest& contest : contests) {
      contest.earlier->play_round(contest.earlier_times);
      contest.current->play_round(contest.current_times);
    }
  }
  for (const Contest& contest : contests) contest.print();
}
