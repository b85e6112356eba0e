#ifndef PLAYMATH_TESTS_SUPPORT_SAVES_HPP
#define PLAYMATH_TESTS_SUPPORT_SAVES_HPP

// The envelope of a save, written from docs/format.md and not from the library, and ways to spoil a body.
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <playmath/core/rng.hpp>
#include <playmath/core/span.hpp>
#include <vector>

namespace support {

using Bytes = std::vector<std::byte>;

/// For a sample save: bytes_of({ #include "saves/name.inc" }).
inline Bytes bytes_of(std::initializer_list<std::uint8_t> numbers) {
  Bytes bytes;
  for (const std::uint8_t number : numbers) bytes.push_back(std::byte{number});
  return bytes;
}

/// A save of version 1 around any body, with a right length and checksum.
inline Bytes sealed(std::uint8_t kind, playmath::Span<const std::byte> body) {
  Bytes bytes = bytes_of({'P', 'L', 'M', 'S', kind, 1});
  const auto append = [&bytes](std::uint64_t value, int count) {
    for (int i = 0; i < count; ++i, value /= 256) bytes.push_back(static_cast<std::byte>(value % 256));
  };
  append(body.size(), 6);
  bytes.insert(bytes.end(), body.begin(), body.end());
  std::uint64_t sum = 0;
  for (std::size_t start = 0; start <= bytes.size(); start += 8) {
    for (std::size_t i = start; i < start + 8 && i < bytes.size(); ++i) {
      sum += std::to_integer<std::uint64_t>(bytes[i]) << (8 * (i - start));
    }
    sum = playmath::Rng(sum)();
  }
  append(sum, 8);
  return bytes;
}

inline Bytes body_of(const Bytes& save) { return {save.begin() + 12, save.end() - 8}; }

/// The bytes after one to three random edits: a flipped bit, a new value, an insertion, a removal or a copy.
inline Bytes mutated(Bytes bytes, playmath::Rng& rng) {
  for (std::uint32_t edits = 1 + rng.below(3); edits > 0 && !bytes.empty(); --edits) {
    const auto size = static_cast<std::uint32_t>(bytes.size());
    const auto at = bytes.begin() + static_cast<std::ptrdiff_t>(rng.below(size));
    const auto value = static_cast<std::byte>(rng.below(256));
    switch (rng.below(6)) {
      case 0:
        *at = value;
        break;
      case 1:
        bytes.insert(at, value);
        break;
      case 2:
        bytes.erase(at);
        break;
      case 3:
        *at = bytes[rng.below(size)];
        break;
      default:
        *at ^= static_cast<std::byte>(1U << rng.below(8));
    }
  }
  return bytes;
}

}  // namespace support

#endif  // PLAYMATH_TESTS_SUPPORT_SAVES_HPP
