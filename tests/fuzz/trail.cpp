// The libFuzzer target for trail::World::load and load_player. Its input is the body of a save.
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "tests/trail/fuzz_load.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const char* fault = trail_fuzz::load_body({reinterpret_cast<const std::byte*>(data), size}).fault;
  if (fault == nullptr) return 0;
  std::fprintf(stderr, "%s\n", fault);
  std::abort();
}
