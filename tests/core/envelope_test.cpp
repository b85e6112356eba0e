#include <cstdint>
#include <limits>
#include <playmath/core/detail/envelope.hpp>
#include <string>
#include <vector>

#include "tests/support/catch.hpp"
#include "tests/support/saves.hpp"

namespace {

using playmath::ErrorCode;
using playmath::detail::ByteReader;
using playmath::detail::SaveKind;
using support::Bytes;
using support::bytes_of;

const auto write_numbers = [](auto& out) {
  out.u32(0x01020304);
  out.f32(1);
  out.varint(300);
  out.zigzag(-2);
};

bool refused_for(const Bytes& bytes, ErrorCode code, const std::string& cause) {
  const auto opened = playmath::detail::open_envelope(SaveKind::map, bytes);
  return !opened && opened.error().code == code &&
         std::string(opened.error().message).find(cause) != std::string::npos;
}

}  // namespace

TEST_CASE("a save is laid out as the specification says, whatever the length of its body") {
  CHECK(playmath::detail::save_to_vector(SaveKind::map, write_numbers) ==
        support::sealed(3, bytes_of({4, 3, 2, 1, 0, 0, 0x80, 0x3F, 0xAC, 2, 3})));
  for (std::size_t size = 0; size < 20; ++size) {
    const Bytes save = support::sealed(3, Bytes(size, std::byte{7}));
    CHECK(playmath::detail::open_envelope(SaveKind::map, save)->remaining() == size);
  }
}

TEST_CASE("a short buffer is refused and left as it was") {
  const Bytes save = playmath::detail::save_to_vector(SaveKind::map, write_numbers);
  Bytes buffer(save.size() - 1);
  CHECK(playmath::detail::save_to_buffer(SaveKind::map, write_numbers, buffer).error().code ==
        ErrorCode::size_mismatch);
  CHECK(buffer == Bytes(save.size() - 1));
  buffer.resize(save.size() + 5);
  buffer.resize(*playmath::detail::save_to_buffer(SaveKind::map, write_numbers, buffer));
  CHECK(buffer == save);
}

TEST_CASE("each fault of an envelope is named") {
  const Bytes save = playmath::detail::save_to_vector(SaveKind::map, write_numbers);
  for (auto end = save.begin(); end != save.end(); ++end) {
    CHECK(refused_for({save.begin(), end}, ErrorCode::corrupt, "truncated"));
  }
  for (std::size_t bit = 0; bit < save.size() * 8; ++bit) {
    Bytes damaged = save;
    damaged[bit / 8] ^= static_cast<std::byte>(1U << (bit % 8));
    CHECK_FALSE(playmath::detail::open_envelope(SaveKind::map, damaged));
    if (bit / 8 < 4) CHECK(refused_for(damaged, ErrorCode::corrupt, "magic"));
    if (bit / 8 >= 12) CHECK(refused_for(damaged, ErrorCode::corrupt, "checksum"));
  }
  Bytes other = save;
  other.push_back(std::byte{0});
  CHECK(refused_for(other, ErrorCode::corrupt, "follow"));
  other[5] = std::byte{2};
  CHECK(refused_for(other, ErrorCode::unsupported, "newer"));
  CHECK(refused_for(support::sealed(1, {}), ErrorCode::unsupported, "kind"));
}

TEST_CASE("numbers come back as they were written") {
  std::vector<std::int64_t> numbers{std::numeric_limits<std::int64_t>::min(),
                                    std::numeric_limits<std::int64_t>::max()};
  for (int shift = 0; shift < 63; ++shift) {
    const std::int64_t power = std::int64_t{1} << shift;
    numbers.insert(numbers.end(), {power, power - 1, -power, -power - 1});
  }
  const Bytes save = playmath::detail::save_to_vector(SaveKind::map, [&](auto& out) {
    for (const std::int64_t number : numbers) out.zigzag(number);
    out.f64(0.125);
  });
  ByteReader in = *playmath::detail::open_envelope(SaveKind::map, save);
  for (const std::int64_t number : numbers) CHECK(in.zigzag() == number);
  CHECK_FALSE(playmath::detail::finish_reading(in));
  CHECK(in.f64() == 0.125);
  CHECK(playmath::detail::finish_reading(in));
}

TEST_CASE("a reader refuses second spellings, overflow and counts that cannot be true") {
  const auto fails = [](const Bytes& bytes, const auto& read) {
    ByteReader in(bytes);
    return read(in) == 0 && in.fault() != nullptr && in.u8() == 0;
  };
  const auto varint = [](ByteReader& in) { return in.varint(); };
  CHECK(fails(bytes_of({0x81, 0, 9}), varint));
  CHECK(fails(bytes_of({0x81}), varint));
  CHECK(fails(bytes_of({255, 255, 255, 255, 255, 255, 255, 255, 255, 2}), varint));
  CHECK(fails(bytes_of({128, 128, 128, 128, 16}), [](ByteReader& in) { return in.varint32(); }));
  CHECK(fails(bytes_of({2, 9, 9, 9}), [](ByteReader& in) { return in.count(2); }));
  CHECK_FALSE(fails(bytes_of({2, 9, 9, 9, 9}), [](ByteReader& in) { return in.count(2); }));
}
