// The libFuzzer target for territory::Map::load and load_tile. Its input is the body of a save.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "tests/territory/forgery.hpp"
#include "tests/territory/fuzz_load.hpp"

using specification::Kind;

namespace {

support::Bytes copy_of(const std::uint8_t* data, std::size_t size) {
  const auto* const first = reinterpret_cast<const std::byte*>(data);
  return {first, first + size};
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  for (const Kind kind : {Kind::map, Kind::tile}) {
    const territory_fuzz::Outcome outcome = territory_fuzz::load(kind, copy_of(data, size));
    if (outcome.fault.empty()) continue;
    std::fprintf(stderr, "%s\n", outcome.fault.c_str());
    std::abort();
  }
  return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most_size);

/// Half the edits are libFuzzer's own. A few start afresh, so no corpus is needed.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most_size,
                                               unsigned seed) {
  playmath::Rng rng(seed);
  if (rng.below(2) == 0) return LLVMFuzzerMutate(data, size, most_size);
  const support::Bytes body = copy_of(data, size);
  const Kind kind = specification::read(Kind::map, body) ? Kind::map : Kind::tile;
  const support::Bytes forged =
      rng.below(64) == 0 ? territory_fuzz::fresh_body(rng.below(2) == 0 ? Kind::map : Kind::tile, rng)
                         : forgery::forged(kind, body, rng);
  size = std::min(forged.size(), most_size);
  std::copy_n(forged.begin(), size, reinterpret_cast<std::byte*>(data));
  return size;
}
// NOLINTEND(readability-identifier-naming)
