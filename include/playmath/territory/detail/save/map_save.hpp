#ifndef PLAYMATH_TERRITORY_DETAIL_SAVE_MAP_SAVE_HPP
#define PLAYMATH_TERRITORY_DETAIL_SAVE_MAP_SAVE_HPP

// A whole map as bytes: its frame, and its chains in the order of their first two points.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <new>
#include <utility>

#include "../../../core/detail/envelope.hpp"
#include "../../../core/result.hpp"
#include "../../../core/span.hpp"
#include "../state/land.hpp"
#include "../state/land_state.hpp"
#include "records.hpp"
#include "soundness.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

template <class Writer>
void write_frame(Writer& writer, const Frame& frame) noexcept {
  write_grid(writer, frame.grid);
  writer.varint(static_cast<std::uint64_t>(frame.twice_total));
  writer.varint(static_cast<std::uint64_t>(frame.first_size));
  writer.varint(frame.corners.size());
  Point previous;
  for (const Point corner : frame.corners) write_step(writer, corner - std::exchange(previous, corner));
}

inline Frame read_frame(ByteReader& reader) {
  Frame frame;
  frame.grid = read_grid(reader);
  const std::uint64_t twice_total = reader.varint();
  const std::uint64_t first_size = reader.varint();
  constexpr std::uint64_t most_size = 2 * land_reach;
  if (twice_total > 2 * most_size * most_size || first_size > most_size) {
    reader.fail("the saved map is larger than its grid");
    return frame;
  }
  frame.twice_total = static_cast<std::int64_t>(twice_total);
  frame.first_size = static_cast<std::int32_t>(first_size);
  frame.corners.resize(reader.count(2));
  Point previous;
  for (Point& corner : frame.corners) {
    corner = read_step(reader, previous);
    if (&corner != frame.corners.data() && !(previous < corner))
      reader.fail("the saved corners are repeated or out of order");
    previous = corner;
  }
  return frame;
}

template <class Writer>
void write_chain(Writer& writer, const Chain& chain) noexcept {
  write_chain(writer, chain.points(), {chain.labels[0], chain.labels[1]});
}

inline std::size_t save_size_of(const Land& land) noexcept {
  return playmath::detail::save_size([&land](playmath::detail::ByteCounter& counter) {
    write_frame(counter, land);
    counter.varint(land.borders.chain_count());
    land.borders.for_each_chain([&](std::uint32_t chain) { write_chain(counter, land.borders[chain]); });
  });
}

/// Fills all of `out`, whose size must be `save_size_of(land)`.
///
/// To need no memory, it sorts the chains' numbers in the end of `out` itself. A chain's record is longer
/// than its key and any padding, so the writing never catches up with the keys that are still to be read.
inline void save_land(const Land& land, Span<std::byte> out) noexcept {
  struct Key {
    std::int32_t x;
    std::uint32_t chain;
  };
  static_assert(sizeof(Key) + alignof(Key) <= least_chain_bytes);
  const Borders& borders = land.borders;
  const std::size_t padding = reinterpret_cast<std::uintptr_t>(out.end()) % alignof(Key);
  Key* const keys = reinterpret_cast<Key*>(out.end() - padding) - borders.chain_count();
  Key* end = keys;
  borders.for_each_chain([&](std::uint32_t chain) {
    ::new (static_cast<void*>(end++)) Key{borders[chain].storage[0].x, chain};
  });
  std::sort(keys, end, [&borders](const Key& a, const Key& b) {
    if (a.x != b.x) return a.x < b.x;
    const Point* const p = borders[a.chain].storage;
    const Point* const q = borders[b.chain].storage;
    return p[0] != q[0] ? p[0] < q[0] : p[1] < q[1];
  });
  const auto write = [&](playmath::detail::ByteWriter& writer) {
    write_frame(writer, land);
    writer.varint(borders.chain_count());
    for (const Key* key = keys; key != end; ++key) write_chain(writer, borders[key->chain]);
  };
  playmath::detail::fill_envelope(playmath::detail::SaveKind::map, write, out);
}

/// Whether the frame fits the borders, which must be sound. If the saved area left too great a surplus, the
/// land's now differs from it.
inline Result<void> check_frame(const Land& land, std::int64_t saved_total) noexcept {
  if (saved_total == 0) {
    if (land.corners.empty() && land.borders.chain_count() == 0 && land.first_size == 0 &&
        land.grid.pitch() == 1)
      return {};
    return Error{ErrorCode::corrupt, "the saved map has no area, but is not the empty map"};
  }
  bool is_within_corners = !land.corners.empty();
  land.borders.for_each_chain([&](std::uint32_t chain) {
    const Box& box = land.borders[chain].box;
    is_within_corners = is_within_corners && land.box.contains(box.lower) && land.box.contains(box.upper);
  });
  if (!is_within_corners)
    return Error{ErrorCode::corrupt, "the saved borders reach beyond the map's corners"};
  const Point size = land.box.upper - land.box.lower;
  if (land.first_size < longer_axis(size))
    return Error{ErrorCode::corrupt, "the saved map is larger than it was made"};
  if (saved_total != land.twice_total || saved_total > 2 * std::int64_t{size.x} * size.y)
    return Error{ErrorCode::corrupt, "the saved area is not that of the map's boundary"};
  return {};
}

inline Result<Land> load_land(Span<const std::byte> bytes) {
  Result<ByteReader> body = open_body(playmath::detail::SaveKind::map, bytes);
  if (!body) return body.error();
  Frame frame = read_frame(*body);
  ChainList chains;
  read_chains(*body, Chain::max_edges, chains);
  if (const Result<void> read = playmath::detail::finish_reading(*body); !read) return read.error();
  if (const Result<void> sound = SoundnessCheck().run(chains); !sound) return sound.error();
  const std::int64_t saved_total = frame.twice_total;
  Land land = land_from({std::move(frame), std::move(chains.lines), std::move(chains.sides)});
  if (const Result<void> fits = check_frame(land, saved_total); !fits) return fits.error();
  return land;
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_SAVE_MAP_SAVE_HPP
