#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "tests/spawn/fuzz_load.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (support::fuzz_wanderer({reinterpret_cast<const std::byte*>(data), size}) ==
      support::WandererLoad::unsound)
    std::abort();
  return 0;
}
