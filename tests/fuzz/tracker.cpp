// A libFuzzer target for dice::Tracker::load. The input is the body of a save.
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "tests/dice/fuzz_load.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const char* fault = dice_tests::fuzz_tracker_load({reinterpret_cast<const std::byte*>(data), size}).fault;
  if (fault == nullptr) return 0;
  std::fprintf(stderr, "%s\n", fault);
  std::abort();
}
