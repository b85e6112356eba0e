#ifndef PLAYMATH_CORE_DETAIL_ENVELOPE_HPP
#define PLAYMATH_CORE_DETAIL_ENVELOPE_HPP

// What every save is wrapped in; docs/format.md is the specification.
//
//   "PLMS" | kind | version | length of the body | body | checksum of all before it
//     4        1       1              6                         8                     bytes
//
// A module gives its body as `write`, a generic lambda. That is called with a ByteCounter and then with a
// ByteWriter, and must write the same both times.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "../result.hpp"
#include "../span.hpp"
#include "../version.hpp"
#include "bytes.hpp"
#include "mix.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

enum class SaveKind : std::uint8_t { world = 1, player = 2, map = 3, tile = 4, wanderer = 5, tracker = 6 };

inline constexpr std::uint32_t save_magic = 0x534D4C50;
inline constexpr std::uint8_t save_version = 1;
inline constexpr unsigned save_length_bytes = 6;
inline constexpr std::size_t save_header_bytes = 12;
inline constexpr std::size_t save_checksum_bytes = 8;
inline constexpr std::size_t envelope_bytes = save_header_bytes + save_checksum_bytes;

/// Each step is a bijection, so damage within one 8-byte word always shows. It does not stop a forger.
inline std::uint64_t checksum(Span<const std::byte> bytes) noexcept {
  std::uint64_t sum = 0;
  std::size_t at = 0;
  for (; bytes.size() - at >= 8; at += 8) sum = mix(sum + golden_gamma + load_u64(bytes.data() + at));
  const std::size_t rest = bytes.size() - at;
  return mix(sum + golden_gamma + ByteReader(bytes.subspan(at, rest)).fixed(static_cast<unsigned>(rest)));
}

template <class Write>
std::size_t save_size(const Write& write) {
  ByteCounter counter;
  write(counter);
  return envelope_bytes + counter.size();
}

/// Fills all of `out`, whose size must be save_size(write).
template <class Write>
void fill_envelope(SaveKind kind, const Write& write, Span<std::byte> out) {
  ByteWriter writer(out.data());
  writer.u32(save_magic);
  writer.u8(static_cast<std::uint8_t>(kind));
  writer.u8(save_version);
  writer.fixed(out.size() - envelope_bytes, save_length_bytes);
  write(writer);
  PLAYMATH_ASSERT(writer.size() + save_checksum_bytes == out.size());
  writer.u64(checksum(out.first(writer.size())));
}

template <class Write>
std::vector<std::byte> save_to_vector(SaveKind kind, const Write& write) {
  std::vector<std::byte> bytes(detail::save_size(write));
  detail::fill_envelope(kind, write, bytes);
  return bytes;
}

/// Gives the number of bytes written. A short buffer is left as it was.
template <class Write>
Result<std::size_t> save_to_buffer(SaveKind kind, const Write& write, Span<std::byte> out) {
  const std::size_t size = detail::save_size(write);
  if (out.size() < size) {
    return Error{ErrorCode::size_mismatch, "the buffer is too short for the save; size it with save_size"};
  }
  detail::fill_envelope(kind, write, out.first(size));
  return size;
}

/// Checks the envelope, and gives a reader of the body.
inline Result<ByteReader> open_envelope(SaveKind kind, Span<const std::byte> bytes) noexcept {
  constexpr Error truncated{ErrorCode::corrupt, "the save is truncated"};
  ByteReader header(bytes);
  if (bytes.size() >= 4 && header.u32() != save_magic) {
    return Error{ErrorCode::corrupt, "these bytes are not a playmath save: the magic number is wrong"};
  }
  if (bytes.size() < envelope_bytes) return truncated;
  const std::uint8_t found_kind = header.u8();
  const std::uint8_t version = header.u8();
  // Before the rest, which a later version may lay out differently.
  if (version > save_version) {
    return Error{ErrorCode::unsupported, "the save has a newer format version; update playmath"};
  }
  const std::size_t body_bytes = bytes.size() - envelope_bytes;
  const std::uint64_t stated_bytes = header.fixed(save_length_bytes);
  if (stated_bytes > body_bytes) return truncated;
  if (stated_bytes < body_bytes) {
    return Error{ErrorCode::corrupt, "more bytes follow the save; pass only as many as `save` wrote"};
  }
  const Span<const std::byte> summed = bytes.first(bytes.size() - save_checksum_bytes);
  if (checksum(summed) != load_u64(summed.end())) {
    return Error{ErrorCode::corrupt, "the save is damaged: its checksum does not match"};
  }
  if (version == 0) return Error{ErrorCode::corrupt, "the save has format version 0, which never existed"};
  if (found_kind != static_cast<std::uint8_t>(kind)) {
    return Error{ErrorCode::unsupported, "the save holds another kind of object than this call loads"};
  }
  return ByteReader(bytes.subspan(save_header_bytes, body_bytes));
}

/// Fails if a read did, or if part of the body is left over.
inline Result<void> finish_reading(const ByteReader& body) noexcept {
  if (body.fault() != nullptr) return Error{ErrorCode::corrupt, body.fault()};
  if (body.remaining() != 0) return Error{ErrorCode::corrupt, "the save has bytes after its last record"};
  return {};
}

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_ENVELOPE_HPP
