#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_OPTIONS_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_OPTIONS_HPP

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "setup.hpp"

namespace land_grab {

struct Address {
  std::string host = "127.0.0.1";
  std::uint16_t port = 27460;
};

/// How bad a network to simulate, each way.
struct Mishaps {
  std::uint32_t loss_percent = 0;
  std::uint32_t delay_ms = 0;
  std::uint32_t junk_percent = 0;
};

/// The command line. See `usage`.
struct Options {
  Setup setup;
  bool help = false;
  bool headless = false;
  std::string screenshot;
  std::string save;
  std::string resume;
  std::uint32_t stop_after = std::numeric_limits<std::uint32_t>::max();
  std::optional<Address> serve;
  std::uint32_t wait_for = 0;
  std::optional<Address> join;
  std::uint64_t key = 0;  ///< 0 if none was given.
  std::uint32_t patience_seconds = 30;
  Mishaps mishaps;
  std::string error;  ///< What is wrong with it, or empty.

  bool has_window() const { return !headless && screenshot.empty() && !serve; }
};

extern const char* const usage;

/// The arguments come without the program's name.
Options read_options(Span<const std::string_view> arguments);

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_OPTIONS_HPP
