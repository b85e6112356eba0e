#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_NET_STOP_SIGNAL_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_NET_STOP_SIGNAL_HPP

#include <csignal>
#include <initializer_list>

namespace land_grab {

inline volatile std::sig_atomic_t stop_requested = 0;

/// From now on, Ctrl+C and SIGTERM only set `stop_requested`.
inline void catch_stop_signals() {
  for (const int number : {SIGINT, SIGTERM}) std::signal(number, [](int) { stop_requested = 1; });
}

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_NET_STOP_SIGNAL_HPP
