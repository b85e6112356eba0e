// Throws one of each die into a Bullet tray, with no window, and prints the results, and for each die
// a histogram and a test of its fairness.
#include <algorithm>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "examples/support/dice_set.hpp"
#include "fairness.hpp"
#include "tray.hpp"

namespace {

namespace dice = playmath::dice;

constexpr const char* usage =
    "Usage: dice_tray [--throws COUNT] [--seed NUMBER] [--width 5..30] [--nudges COUNT] [--force "
    "DIE=VALUE]...\n"
    "The dice are d3, d4, d6, d8, d10, tens, d12, d14, d16, d20, d24, d30, fudge and coin.\n";

struct Options {
  unsigned throws = 60;
  std::uint64_t seed = 1;
  unsigned width = 14;
  unsigned nudges = 0;  ///< The most rounds of them after each throw.
  std::map<std::string, int, std::less<>> forced;
};

struct Tally {
  std::map<int, int> flat;
  int cocked = 0;
  int stacked = 0;
  int timed_out = 0;
};

template <class Number>
bool parse_number(std::string_view text, Number& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size();
}

/// Takes DIE=VALUE, if that die has that value.
bool parse_forced(std::string_view text, const std::vector<support::NamedDie>& set, Options& options) {
  const std::size_t equals = text.find('=');
  int value = 0;
  if (equals == std::string_view::npos || !parse_number(text.substr(equals + 1), value)) return false;
  for (const auto& [name, die] : set) {
    if (name != text.substr(0, equals)) continue;
    const playmath::Result<glm::quat> shown = die.orientation_showing(value);
    if (!shown) std::fprintf(stderr, "%s: %s.\n", name.c_str(), shown.error().message);
    options.forced[name] = value;
    return static_cast<bool>(shown);
  }
  return false;
}

std::optional<Options> parse(const std::vector<std::string>& arguments,
                             const std::vector<support::NamedDie>& set) {
  Options options;
  for (std::size_t i = 0; i < arguments.size(); i += 2) {
    const std::string& flag = arguments[i];
    const std::string value = i + 1 < arguments.size() ? arguments[i + 1] : "";
    if ((flag == "--throws" && parse_number(value, options.throws)) ||
        (flag == "--seed" && parse_number(value, options.seed)) ||
        (flag == "--width" && parse_number(value, options.width) && options.width >= 5 &&
         options.width <= 30) ||
        (flag == "--nudges" && parse_number(value, options.nudges)) ||
        (flag == "--force" && parse_forced(value, set, options))) {
      continue;
    }
    std::fprintf(stderr, "Cannot use \"%s %s\".\n%s", flag.c_str(), value.c_str(), usage);
    return std::nullopt;
  }
  return options;
}

/// What the player would see. To force a result, a game replays the roll with the mesh turned by the
/// symmetry.
dice::Reading shown(const support::NamedDie& named, const tray::Landing& landing, const Options& options) {
  const auto forced = options.forced.find(named.name);
  if (forced == options.forced.end()) return landing.progress.reading;
  const glm::quat symmetry = *named.die.steer(landing.orientation, forced->second);
  return named.die.read(landing.orientation * symmetry);
}

void report(const std::string& name, dice::Phase phase, const dice::Reading& reading, Tally& tally) {
  std::printf(" %s=%d", name.c_str(), reading.value);
  if (phase == dice::Phase::settled) {
    ++tally.flat[reading.value];
  } else if (phase == dice::Phase::cocked) {
    std::printf("(cocked by %.0f degrees)", reading.tilt() * 57.29578);
    ++tally.cocked;
  } else if (phase == dice::Phase::stacked) {
    std::printf("(stacked)");
    ++tally.stacked;
  } else {
    std::printf("(timed out)");
    ++tally.timed_out;
  }
}

void print_fairness(const Tally& tally) {
  std::vector<int> counts;
  counts.reserve(tally.flat.size());
  for (const auto& [value, count] : tally.flat) counts.push_back(count);
  const tray::Fairness fairness = tray::fairness_of(counts);
  const char* verdict = fairness.p < 0.001 ? "not fair" : "no sign of bias";
  std::printf("chi-squared %.1f, degrees of freedom %d, p = %.3f: %s\n", fairness.chi_squared,
              fairness.degrees_of_freedom, fairness.p,
              fairness.reliable ? verdict : "too few throws to judge");
}

void print_histogram(const support::NamedDie& named, Tally& tally) {
  constexpr int longest_bar = 40;
  std::printf("\n%s: %d cocked, %d stacked, %d timed out\n", named.name.c_str(), tally.cocked, tally.stacked,
              tally.timed_out);
  int most = longest_bar;
  for (const dice::Face& face : named.die.faces()) most = std::max(most, tally.flat[face.value]);
  for (const auto& [value, count] : tally.flat) {
    std::printf("%4d %5d %s\n", value, count,
                std::string(static_cast<std::size_t>(count * longest_bar / most), '#').c_str());
  }
  print_fairness(tally);
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments == std::vector<std::string>{"--help"}) return std::fputs(usage, stdout) < 0;
  const std::vector<support::NamedDie> set = support::all_dice();
  const std::optional<Options> options = parse(arguments, set);
  if (!options) return EXIT_FAILURE;

  playmath::Rng rng(options->seed);
  std::vector<Tally> tallies(set.size());
  for (unsigned done = 0; done < options->throws; ++done) {
    tray::Tray tray(static_cast<float>(options->width) / 2);
    for (const support::NamedDie& named : set) tray.toss(named.die, rng);
    const std::vector<tray::Landing> landings = tray.settle_with_nudges(options->nudges, rng);
    std::printf("throw %u:", done + 1);
    for (std::size_t i = 0; i < set.size(); ++i) {
      report(set[i].name, landings[i].progress.phase, shown(set[i], landings[i], *options), tallies[i]);
    }
    std::printf("\n");
  }
  for (std::size_t i = 0; i < set.size(); ++i) print_histogram(set[i], tallies[i]);
  return EXIT_SUCCESS;
}
