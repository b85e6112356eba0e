#ifndef PLAYMATH_TERRITORY_DETAIL_SAVE_RECORDS_HPP
#define PLAYMATH_TERRITORY_DETAIL_SAVE_RECORDS_HPP

// The records that saves of maps and of tiles share; docs/format_territory.md is the specification.

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "../../../core/detail/bytes.hpp"
#include "../../../core/detail/envelope.hpp"
#include "../../../core/result.hpp"
#include "../../../core/span.hpp"
#include "../clip/edges.hpp"
#include "../geometry/grid.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

using playmath::detail::ByteReader;

/// Two labels, a count, a point and a step.
inline constexpr std::size_t least_chain_bytes = 13;

/// Opens the envelope of a map or a tile.
inline Result<ByteReader> open_body(playmath::detail::SaveKind kind, Span<const std::byte> bytes) noexcept {
  // Points are numbered in 32 bits, and each takes two bytes or more.
  if (bytes.size() > 0x7FFFFFFFU) return Error{ErrorCode::over_limit, "the save is 2 GiB or longer"};
  return playmath::detail::open_envelope(kind, bytes);
}

template <class Writer>
void write_grid(Writer& writer, const Grid& grid) noexcept {
  writer.zigzag(std::ilogb(grid.pitch()));
}

inline Grid read_grid(ByteReader& reader) noexcept {
  // The pitches of maps that reach from 1e-20 to 1e20.
  const std::int64_t exponent = reader.zigzag();
  if (exponent >= -90 && exponent <= 43) return Grid(std::ldexp(1.0F, static_cast<int>(exponent) + 24));
  reader.fail("the save's grid is finer or coarser than a map's can be");
  return {};
}

template <class Writer>
void write_point(Writer& writer, Point point) noexcept {
  writer.u32(static_cast<std::uint32_t>(point.x));
  writer.u32(static_cast<std::uint32_t>(point.y));
}

template <class Writer>
void write_step(Writer& writer, Point step) noexcept {
  writer.zigzag(step.x);
  writer.zigzag(step.y);
}

/// The sums wrap, so any input is safe.
inline Point checked_point(ByteReader& reader, std::uint64_t x, std::uint64_t y,
                           std::int32_t reach) noexcept {
  const auto limit = static_cast<std::uint64_t>(reach);
  if (x + limit <= 2 * limit && y + limit <= 2 * limit)
    return {static_cast<std::int32_t>(x), static_cast<std::int32_t>(y)};
  reader.fail("the save holds a point beyond the reach of the grid");
  return {};
}

inline Point read_point(ByteReader& reader, std::int32_t reach) noexcept {
  const auto x = static_cast<std::uint64_t>(static_cast<std::int32_t>(reader.u32()));
  const auto y = static_cast<std::uint64_t>(static_cast<std::int32_t>(reader.u32()));
  return checked_point(reader, x, y, reach);
}

/// Gives the point that the step leads to.
inline Point read_step(ByteReader& reader, Point from) noexcept {
  const std::uint64_t x = static_cast<std::uint64_t>(from.x) + static_cast<std::uint64_t>(reader.zigzag());
  const std::uint64_t y = static_cast<std::uint64_t>(from.y) + static_cast<std::uint64_t>(reader.zigzag());
  return checked_point(reader, x, y, land_reach);
}

/// The outside is 0 and each owner one more than its number, so that both are short.
template <class Writer>
void write_label(Writer& writer, Label label) noexcept {
  writer.varint(label == outside ? 0 : label + 1);
}

inline Label read_label(ByteReader& reader) noexcept {
  const std::uint64_t code = reader.varint();
  if (code > outside) reader.fail("the save holds an owner that does not fit in 32 bits");
  return code == 0 || code > outside ? outside : code - 1;
}

template <class Writer>
void write_chain(Writer& writer, Span<const Point> points, Sides sides) noexcept {
  write_label(writer, sides.first);
  write_label(writer, sides.second);
  writer.varint(points.size() - 1);
  write_point(writer, points[0]);
  for (std::size_t i = 1; i < points.size(); ++i) write_step(writer, points[i] - points[i - 1]);
}

/// Reads a count and that many chains. It checks each alone, and their order.
inline void read_chains(ByteReader& reader, std::size_t most_edges, ChainList& out) {
  out.clear();
  const std::size_t count = reader.count(least_chain_bytes);
  Edge previous{{INT32_MIN, 0}, {}, {}};
  for (std::size_t chain = 0; chain < count && reader.fault() == nullptr; ++chain) {
    const Label left = read_label(reader);
    const Label right = read_label(reader);
    if (left >= right) reader.fail("a saved chain does not have the lesser of two owners on its left");
    const std::size_t edges = reader.count(2);
    if (edges == 0 || edges > most_edges) reader.fail("a saved chain has no edges, or too many");
    Point point = read_point(reader, land_reach);
    if (reader.fault() != nullptr) return;
    out.sides.emplace_back(left, right);
    out.lines.start();
    out.lines.points.push_back(point);
    for (std::size_t i = 0; i < edges; ++i) {
      point = read_step(reader, point);
      if (point == out.lines.points.back()) reader.fail("a saved edge has no length");
      out.lines.points.push_back(point);
    }
    const Edge first{out.lines[chain][0], out.lines[chain][1], {}};
    if (!(previous < first)) reader.fail("the saved chains are repeated or out of order");
    previous = first;
  }
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_SAVE_RECORDS_HPP
