#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_ARCHIVE_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_ARCHIVE_HPP

// The byte coding of packets and saved matches. A struct lists its members once, in a static `fields`, for
// both directions. Integers are LEB128 varints, zigzagged if signed; floats are their bits, low byte first; a
// list or an optional starts with its count.
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "setup.hpp"

namespace land_grab {

using Bytes = std::vector<std::byte>;

inline std::uint32_t bits_of(float number) {
  std::uint32_t bits = 0;
  std::memcpy(&bits, &number, sizeof bits);
  return bits;
}

inline float float_of(std::uint32_t bits) {
  float number = 0;
  std::memcpy(&number, &bits, sizeof number);
  return number;
}

class Writer {
 public:
  template <class... Values>
  void operator()(const Values&... values) {
    (write(values), ...);
  }

  Bytes bytes;

 private:
  template <class T>
  void write(const T& value) {
    if constexpr (std::is_enum_v<T> || std::is_unsigned_v<T>) {
      auto rest = static_cast<std::uint64_t>(value);
      for (; rest >= 128; rest /= 128) bytes.push_back(static_cast<std::byte>(rest % 128 + 128));
      bytes.push_back(static_cast<std::byte>(rest));
    } else {
      T::fields(value, *this);
    }
  }
  void write(std::int32_t value) {
    const std::uint32_t twice = static_cast<std::uint32_t>(value) * 2;
    write(value < 0 ? ~twice : twice);
  }
  void write(float value) {
    for (unsigned shift = 0; shift < 32; shift += 8)
      bytes.push_back(static_cast<std::byte>(bits_of(value) >> shift & 255U));
  }
  void write(const glm::vec2& value) { (*this)(value.x, value.y); }
  void write(const playmath::Rng& rng) { write(rng.state()); }
  void write(const trail::World& world) { write(world.save()); }
  void write(const territory::Map& map) { write(map.save()); }
  void write(const Bytes& blob) {
    write(blob.size());
    bytes.insert(bytes.end(), blob.begin(), blob.end());
  }
  template <class T>
  void write(const std::vector<T>& list) {
    write(list.size());
    for (const T& item : list) write(item);
  }
  template <class T>
  void write(const std::optional<T>& value) {
    write(value.has_value());
    if (value) write(*value);
  }
};

/// Trusts nothing: it keeps its first error and then reads zeros, so check `finish` before using any value.
class Reader {
 public:
  explicit Reader(Span<const std::byte> bytes) : rest_(bytes) {}

  template <class... Values>
  void operator()(Values&... values) {
    (read(values), ...);
  }

  bool is_at_end() const { return rest_.empty(); }

  /// Fails if any value was bad, or bytes are left over.
  Result<void> finish() {
    if (!rest_.empty()) fail("there are bytes after the end");
    return outcome_;
  }

 private:
  void fail(const char* cause) {
    if (outcome_) outcome_ = playmath::Error{playmath::ErrorCode::corrupt, cause};
    rest_ = Span<const std::byte>();
  }

  Span<const std::byte> take(std::size_t count) {
    if (count > rest_.size()) {
      fail("the bytes end too soon");
      return {};
    }
    const Span<const std::byte> taken = rest_.first(count);
    rest_ = rest_.subspan(count, rest_.size() - count);
    return taken;
  }

  std::uint64_t next_byte() {
    const Span<const std::byte> one = take(1);
    return one.empty() ? 0 : std::to_integer<std::uint64_t>(one[0]);
  }

  std::uint64_t varint(std::uint64_t most) {
    std::uint64_t value = 0;
    for (unsigned shift = 0;; shift += 7) {
      const std::uint64_t byte = next_byte();
      value |= byte % 128 << shift;
      if (value > most || (shift == 63 && byte > 1)) break;
      if (byte < 128) return value;
    }
    fail("a number is out of range");
    return 0;
  }

  template <class T>
  void read(T& value) {
    if constexpr (std::is_enum_v<T>) {
      value = static_cast<T>(varint(std::numeric_limits<std::underlying_type_t<T>>::max()));
    } else if constexpr (std::is_unsigned_v<T>) {
      value = static_cast<T>(varint(std::numeric_limits<T>::max()));
    } else {
      T::fields(value, *this);
    }
  }
  void read(std::int32_t& value) {
    const std::uint64_t zigzag = varint(0xFFFFFFFFU);
    const auto half = static_cast<std::int32_t>(zigzag / 2);
    value = zigzag % 2 == 0 ? half : -half - 1;
  }
  // No number of the game comes near a million. Comparing bits refuses NaN too, under any compiler flags.
  void read(float& value) {
    std::uint32_t bits = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) bits |= static_cast<std::uint32_t>(next_byte() << shift);
    if ((bits & 0x7FFFFFFFU) > bits_of(1e6F)) fail("a float is out of range");
    value = outcome_ ? float_of(bits) : 0;
  }
  void read(glm::vec2& value) { (*this)(value.x, value.y); }
  void read(playmath::Rng& rng) { rng = playmath::Rng(varint(std::numeric_limits<std::uint64_t>::max())); }
  void read(trail::World& world) { load(world); }
  void read(territory::Map& map) { load(map); }
  void read(Bytes& blob) {
    const Span<const std::byte> taken = take_blob();
    blob.assign(taken.begin(), taken.end());
  }
  // It grows only as items are read, so a forged count costs no more than the bytes behind it.
  template <class T>
  void read(std::vector<T>& list) {
    for (std::uint64_t count = varint(0xFFFFFFFFU); count > 0 && outcome_; --count) read(list.emplace_back());
  }
  template <class T>
  void read(std::optional<T>& value) {
    if (varint(1) != 0) read(value.emplace(T()));
  }

  Span<const std::byte> take_blob() { return take(static_cast<std::size_t>(varint(0xFFFFFFFFU))); }

  template <class T>
  void load(T& object) {
    Result<T> loaded = T::load(take_blob());
    if (loaded) {
      object = std::move(*loaded);
    } else {
      fail(loaded.error().message);
    }
  }

  Span<const std::byte> rest_;
  Result<void> outcome_;
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_ARCHIVE_HPP
