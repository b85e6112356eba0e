#ifndef PLAYMATH_TERRITORY_DETAIL_QUERY_SCAN_CONVERTER_HPP
#define PLAYMATH_TERRITORY_DETAIL_QUERY_SCAN_CONVERTER_HPP

// Rasterizes the map by the edge flag algorithm (Ackland and Weste, "The edge flag algorithm: a fill method
// for raster scan displays", 1981), with XORs of owners as the flags.

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "../../../core/span.hpp"
#include "../../owner.hpp"
#include "../../raster.hpp"
#include "../geometry/point.hpp"
#include "../state/borders.hpp"
#include "../state/land.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Replaces each element with the XOR of `owner` and all up to it. Most blocks are all zero, and are just
/// filled.
inline void accumulate_flips(Owner owner, Span<Owner> row) noexcept {
  constexpr std::ptrdiff_t block = 16;
  Owner* pixel = row.begin();
  for (; row.end() - pixel >= block; pixel += block) {
    Owner flips = 0;
    for (std::ptrdiff_t i = 0; i < block; ++i) flips |= pixel[i];
    if (flips == 0) {
      for (std::ptrdiff_t i = 0; i < block; ++i) pixel[i] = owner;
    } else {
      for (std::ptrdiff_t i = 0; i < block; ++i) pixel[i] = owner ^= pixel[i];
    }
  }
  for (; pixel != row.end(); ++pixel) *pixel = owner ^= *pixel;
}

/// Writes the owner of each pixel's center. Each edge leaves the XOR of its two owners in the first pixel to
/// its right, and a running XOR along the rows does the rest, so nothing is sorted or allocated.
inline void scan_convert(const Land& land, const Raster& raster, const PixelRect& part,
                         Span<Owner> out) noexcept {
  // Tiles keep the grid coordinates of rows and columns on the stack.
  constexpr int tile = 512;
  if (part.width > tile || part.height > tile) {
    for (int y = 0; y < part.height; y += tile) {
      for (int x = 0; x < part.width; x += tile) {
        const PixelRect piece{part.x + x, part.y + y, (std::min)(tile, part.width - x),
                              (std::min)(tile, part.height - y)};
        scan_convert(land, raster, piece, out);
      }
    }
    return;
  }
  if (part.width == 0 || part.height == 0) return;
  std::int32_t xs[tile];
  std::int32_t ys[tile];
  for (int x = 0; x < part.width; ++x) xs[x] = land.sample_point(raster.center(part.x + x, 0)).x;
  for (int y = 0; y < part.height; ++y) ys[y] = land.sample_point(raster.center(0, part.y + y)).y;
  const auto row = [&](std::ptrdiff_t y) { return out.data() + (part.y + y) * raster.width() + part.x; };
  for (int y = 0; y < part.height; ++y) std::fill_n(row(y), part.width, nobody);

  // The outside's label is nobody's in its low 32 bits.
  const Box box{{xs[0], ys[0]}, {xs[part.width - 1], ys[part.height - 1]}};
  land.borders.index().search(box, [&](std::uint32_t index) {
    const Chain& chain = land.borders[index];
    const auto flip = static_cast<Owner>(chain.labels[0] ^ chain.labels[1]);
    std::ptrdiff_t y = std::lower_bound(ys, ys + part.height, chain.storage[0].y) - ys;
    std::ptrdiff_t x = std::lower_bound(xs, xs + part.width, chain.storage[0].x) - xs;
    const auto mark = [&](Point low, Point high, std::ptrdiff_t at) {
      while (x > 0 && side(low, high, {xs[x - 1], ys[at]}) <= 0) --x;
      while (x < part.width && side(low, high, {xs[x], ys[at]}) > 0) ++x;
      if (x > 0 && x < part.width) row(at)[x] ^= flip;
    };
    for (std::uint32_t i = 1; i < chain.size; ++i) {
      const Point from = chain.storage[i - 1];
      const Point to = chain.storage[i];
      for (; y < part.height && ys[y] < to.y; ++y) mark(from, to, y);
      for (; y > 0 && ys[y - 1] >= to.y; --y) mark(to, from, y - 1);
    }
  });
  for (int y = 0; y < part.height; ++y) {
    const auto first = static_cast<Owner>(land.borders.label_at({xs[0], ys[y]}));
    accumulate_flips(first, {row(y), static_cast<std::size_t>(part.width)});
  }
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_QUERY_SCAN_CONVERTER_HPP
