// The libFuzzer target for territory::Map::load and load_tile. Its input is the body of a save.
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "tests/territory/fuzz_load.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  for (const auto load : {territory_fuzz::load_map, territory_fuzz::load_tile}) {
    const territory_fuzz::Outcome outcome = load({reinterpret_cast<const std::byte*>(data), size});
    if (outcome.fault.empty()) continue;
    std::fprintf(stderr, "%s\n", outcome.fault.c_str());
    std::abort();
  }
  return 0;
}
