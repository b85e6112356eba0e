#include "options.hpp"

#include <algorithm>
#include <charconv>
#include <initializer_list>
#include <set>

namespace land_grab {

const char* const usage =
    R"(land_grab [FLAG]...
Steer with the arrow keys, WASD or a held mouse button. Leave your land and come back to take what you
enclosed; whoever touches your trail kills you. Most land at the end wins.

The round
  --bots 1..9999         how many bots; the arena grows with them
  --ticks N              its length, 60 to a second
  --seed N               the same seed plays the same game
  --rocks [0..9999]      rocks to steer round
  --zone                 the walls close in
  --save FILE            saves the match at the end, and every 10 seconds on a server
  --resume FILE          goes on with a saved match
Without a window
  --headless             bots alone; prints a hash and the time per tick
  --screenshot FILE.bmp  bots alone; saves the last frame
  --stop-after N         stops after so many ticks
Online. An ADDRESS is HOST, PORT or HOST:PORT, and 127.0.0.1:27460 fills in the rest.
  --serve [ADDRESS]      runs a server; port 0 is any free one
    --wait-for N         starts once so many have joined
  --join [ADDRESS]       plays on a server; without a window, a bot steers
    --key N              a secret above 0, which gets your seat back
    --patience SECONDS   how long to try to reach the server
    --loss 0..90         drops this percentage of datagrams, each way
    --delay 0..2000      holds each for about so many milliseconds, each way
    --junk 0..100        sends a malformed packet beside this percentage of the good ones
)";

namespace {

template <class Number>
bool read_number(std::string_view text, Number& number, std::uint64_t least = 0,
                 std::uint64_t most = std::numeric_limits<Number>::max()) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() && number >= least && number <= most;
}

bool read_address(std::string_view text, Address& address) {
  if (text.empty()) return true;
  if (text.find_first_not_of("0123456789") == std::string_view::npos) return read_number(text, address.port);
  const std::size_t colon = text.find(':');
  if (colon > 0) address.host = text.substr(0, colon);
  return colon == std::string_view::npos || read_number(text.substr(colon + 1), address.port);
}

bool read_path(std::string_view text, std::string& path) {
  path = text;
  return !path.empty();
}

bool* switch_of(std::string_view flag, Options& options) {
  if (flag == "--headless") return &options.headless;
  if (flag == "--zone") return &options.setup.zone;
  if (flag == "--help" || flag == "-h") return &options.help;
  return nullptr;
}

bool read_value(std::string_view flag, std::string_view value, Options& options) {
  if (flag == "--bots") return read_number(value, options.setup.seats, 1, max_seats - 1);
  if (flag == "--ticks") return read_number(value, options.setup.ticks, 1);
  if (flag == "--seed") return read_number(value, options.setup.seed);
  if (flag == "--rocks") return read_number(value, options.setup.rocks, 0, max_rocks);
  if (flag == "--screenshot") return read_path(value, options.screenshot);
  if (flag == "--save") return read_path(value, options.save);
  if (flag == "--resume") return read_path(value, options.resume);
  if (flag == "--stop-after") return read_number(value, options.stop_after, 1);
  if (flag == "--serve") return read_address(value, options.serve.emplace());
  if (flag == "--wait-for") return read_number(value, options.wait_for, 0, max_seats);
  if (flag == "--join") return read_address(value, options.join.emplace()) && options.join->port != 0;
  if (flag == "--key") return read_number(value, options.key, 1);
  if (flag == "--patience") return read_number(value, options.patience_seconds, 1);
  if (flag == "--loss") return read_number(value, options.mishaps.loss_percent, 0, 90);
  if (flag == "--delay") return read_number(value, options.mishaps.delay_ms, 0, 2000);
  if (flag == "--junk") return read_number(value, options.mishaps.junk_percent, 0, 100);
  return false;
}

/// Names a flag that would have no effect beside the others.
std::string clash_among(const std::set<std::string_view>& given, const Options& options) {
  std::string clash;
  const auto refuse = [&](bool applies, std::initializer_list<std::string_view> flags, const char* reason) {
    for (const std::string_view flag : flags) {
      if (applies && given.count(flag) != 0) clash = std::string(flag) + reason;
    }
  };
  refuse(options.join || !options.resume.empty(), {"--bots", "--ticks", "--seed", "--rocks", "--zone"},
         " sets up a new round, so it cannot go with --join or --resume.");
  refuse(options.join.has_value(), {"--serve", "--save", "--resume"}, " cannot go with --join.");
  refuse(!options.join, {"--key", "--patience", "--loss", "--delay", "--junk"}, " needs --join.");
  refuse(!options.serve, {"--wait-for"}, " needs --serve.");
  refuse(options.has_window(), {"--stop-after"}, " needs --headless, --screenshot or --serve.");
  return clash;
}

}  // namespace

Options read_options(Span<const std::string_view> arguments) {
  Options options;
  std::set<std::string_view> given;
  bool has_usual_rocks = false;
  for (std::size_t i = 0; i < arguments.size();) {
    const std::string_view flag = arguments[i++];
    given.insert(flag);
    if (bool* const is_on = switch_of(flag, options)) {
      *is_on = true;
      continue;
    }
    const bool may_stand_alone = flag == "--rocks" || flag == "--serve" || flag == "--join";
    const bool has_value = i < arguments.size() && !(may_stand_alone && arguments[i].substr(0, 2) == "--");
    const std::string_view value = has_value ? arguments[i++] : "";
    if (flag == "--rocks") has_usual_rocks = !has_value;
    if ((flag == "--rocks" && !has_value) || read_value(flag, value, options)) continue;
    options.error = "Cannot use '" + std::string(flag) + " " + std::string(value) + "'.";
    return options;
  }
  if (has_usual_rocks) options.setup.rocks = 3 + options.setup.seats / 2;
  if (options.has_window()) ++options.setup.seats;  // The person's.
  options.error = clash_among(given, options);
  return options;
}

}  // namespace land_grab
