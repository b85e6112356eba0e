#ifndef PLAYMATH_CORE_DETAIL_BYTES_HPP
#define PLAYMATH_CORE_DETAIL_BYTES_HPP

// Numbers as bytes, the same on every platform, and with one spelling for each number:
//   fixed    little-endian
//   varint   LEB128: 7 bits a byte, lowest first, with the top bit set on all but the last
//   zigzag   a signed number as the varint of 0, -1, 1, -2... = 0, 1, 2, 3...

#include <cstddef>
#include <cstdint>

#include "../span.hpp"
#include "../version.hpp"
#include "bits.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

constexpr std::uint64_t to_zigzag(std::int64_t value) noexcept {
  const auto bits = static_cast<std::uint64_t>(value);
  return (bits << 1U) ^ (0U - (bits >> 63U));
}

constexpr std::int64_t from_zigzag(std::uint64_t bits) noexcept {
  return static_cast<std::int64_t>((bits >> 1U) ^ (0U - (bits & 1U)));
}

/// Spelled out, because compilers turn this form into one load and do not do so for a loop.
inline std::uint64_t load_u64(const std::byte* bytes) noexcept {
  const auto at = [bytes](unsigned i) { return std::to_integer<std::uint64_t>(bytes[i]) << (8 * i); };
  return at(0) | at(1) | at(2) | at(3) | at(4) | at(5) | at(6) | at(7);
}

/// With `Stores`, writes to memory that must be large enough. Without, only counts what that would take.
template <bool Stores>
class BasicByteWriter {
 public:
  explicit BasicByteWriter(std::byte* out = nullptr) noexcept : out_(out) {}

  std::size_t size() const noexcept { return size_; }

  /// The lowest `count` bytes of the value.
  void fixed(std::uint64_t value, unsigned count) noexcept {
    if constexpr (Stores) {
      std::byte* const next = out_ + size_;
      for (unsigned i = 0; i < count; ++i) next[i] = static_cast<std::byte>(value >> (8 * i) & 0xFFU);
    }
    size_ += count;
  }
  void u8(std::uint8_t value) noexcept { fixed(value, 1); }
  void u32(std::uint32_t value) noexcept { fixed(value, 4); }
  void u64(std::uint64_t value) noexcept { fixed(value, 8); }
  void f32(float value) noexcept { u32(bits_of(value)); }
  void f64(double value) noexcept { u64(bits_of(value)); }

  void varint(std::uint64_t value) noexcept {
    for (; value >= 0x80; value >>= 7U) fixed(value | 0x80U, 1);
    fixed(value, 1);
  }
  void zigzag(std::int64_t value) noexcept { varint(to_zigzag(value)); }

 private:
  std::byte* out_;
  std::size_t size_ = 0;
};

using ByteWriter = BasicByteWriter<true>;
using ByteCounter = BasicByteWriter<false>;

/// Reads bytes that may hold anything. After the first fault every read gives 0, so a parser may read a whole
/// record before it asks `fault`. Floats come back unchecked.
class ByteReader {
 public:
  explicit ByteReader(Span<const std::byte> bytes) noexcept : next_(bytes.begin()), end_(bytes.end()) {}

  std::size_t remaining() const noexcept { return static_cast<std::size_t>(end_ - next_); }

  /// The message of the first fault, or null.
  const char* fault() const noexcept { return fault_; }

  /// Records a fault, unless there was an earlier one.
  void fail(const char* message) noexcept {
    if (fault_ == nullptr) fault_ = message;
    next_ = end_;
  }

  std::uint64_t fixed(unsigned count) noexcept {
    if (remaining() < count) {
      fail("the save ends in the middle of a record");
      return 0;
    }
    std::uint64_t value = 0;
    for (unsigned i = 0; i < count; ++i) value |= std::to_integer<std::uint64_t>(next_[i]) << (8 * i);
    next_ += count;
    return value;
  }
  std::uint8_t u8() noexcept { return static_cast<std::uint8_t>(fixed(1)); }
  std::uint32_t u32() noexcept { return static_cast<std::uint32_t>(fixed(4)); }
  std::uint64_t u64() noexcept { return fixed(8); }
  float f32() noexcept { return bit_cast<float>(u32()); }
  double f64() noexcept { return bit_cast<double>(u64()); }

  std::uint64_t varint() noexcept {
    std::uint64_t value = 0;
    for (unsigned shift = 0;; shift += 7) {
      const std::uint64_t byte = fixed(1);
      if ((shift == 63 && byte > 1) || (shift != 0 && byte == 0)) {
        fail("the save holds a varint that is padded or longer than 64 bits");
        return 0;
      }
      value |= (byte & 0x7FU) << shift;
      if (byte < 0x80) return value;
    }
  }
  std::int64_t zigzag() noexcept { return from_zigzag(varint()); }

  std::uint32_t varint32() noexcept {
    const std::uint64_t value = varint();
    if (value <= 0xFFFFFFFFU) return static_cast<std::uint32_t>(value);
    fail("the save holds a number that does not fit in its 32 bits");
    return 0;
  }

  /// A varint that counts records of at least `least_bytes` each. It is safe to allocate by, since a count
  /// that the remaining bytes cannot hold is a fault.
  std::size_t count(std::size_t least_bytes) noexcept {
    const std::uint64_t value = varint();
    if (value <= remaining() / least_bytes) return static_cast<std::size_t>(value);
    fail("the save holds a count larger than its bytes can hold");
    return 0;
  }

 private:
  const std::byte* next_;
  const std::byte* end_;
  const char* fault_ = nullptr;
};

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_BYTES_HPP
