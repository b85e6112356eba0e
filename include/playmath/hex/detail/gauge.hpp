#ifndef PLAYMATH_HEX_DETAIL_GAUGE_HPP
#define PLAYMATH_HEX_DETAIL_GAUGE_HPP

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <glm/vec2.hpp>

#include "../../core/detail/inlining.hpp"
#include "../../core/detail/simd.hpp"
#include "../../core/detail/snap_grid.hpp"
#include "../../core/span.hpp"
#include "../../core/version.hpp"
#include "convex_ring.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

using namespace playmath::detail;

/// The quick part of `contains`. A point's gauge is how much the hexagon must be scaled about a pivot inside
/// it to reach the point: the largest of six dot products. Floats decide wherever that is clearly not 1; the
/// rest goes to an exact test, so the answer does not depend on how the floats were rounded.
struct Gauge {
  float pivot[2]{};
  float slope_x[6]{};
  float slope_y[6]{};
  float doubt = 0;  ///< A gauge this near to 1 decides nothing.
  float span = 0;   ///< Nothing overflows this near to the pivot, which is far beyond every corner.

  bool is_mirrored = false;  ///< Opposite edges mirror each other, so three products do for six.

  Gauge() = default;

  Gauge(const ConvexRing& ring, glm::vec2 inside, Strict pitch) noexcept : pivot{inside.x, inside.y} {
    Strict steepest = 0;
    Strict farthest = 0;
    for (std::size_t i = 0; i < 6; ++i) {
      const Strict2 corner = ring[i] - Strict2(inside);
      const Strict2 outward = right_of(ring.edge(i));
      const Strict2 slope = outward * (1 / dot(outward, corner));
      slope_x[i] = slope.x.to_float();
      slope_y[i] = slope.y.to_float();
      steepest = (std::max)(steepest, magnitude(slope.x) + magnitude(slope.y));
      farthest = (std::max)(farthest, magnitude(corner.x) + magnitude(corner.y));
    }
    Strict skew = 0;
    for (std::size_t i = 0; i < 3; ++i) {
      skew = (std::max)({skew, magnitude(Strict(slope_x[i]) + slope_x[i + 3]),
                         magnitude(Strict(slope_y[i]) + slope_y[i + 3])});
    }
    is_mirrored = skew * farthest < 0x1p-14;
    const Strict rounding = steepest * (farthest * 0x1p-21 + pitch) + 0x1p-22;
    doubt = (is_mirrored ? rounding + skew * farthest * 2 : rounding).to_float();
    span = (1e37 / (std::max)(steepest, Strict(1))).to_float();
  }

  template <class ExactTest>
  bool contains(glm::vec2 point, const ExactTest& exactly) const noexcept {
    const float x = point.x - pivot[0];
    const float y = point.y - pivot[1];
    const auto along = [&](std::size_t i) { return slope_x[i] * x + slope_y[i] * y; };
    const auto larger = [](float a, float b) { return a > b ? a : b; };
    const float gauge = is_mirrored
                            ? larger(larger(std::fabs(along(0)), std::fabs(along(1))), std::fabs(along(2)))
                            : larger(larger(larger(along(0), along(1)), larger(along(2), along(3))),
                                     larger(along(4), along(5)));

    if (std::fabs(gauge - 1) > doubt && is_within({x, y}, span)) return gauge < 1;
    return exactly(point);
  }
};

inline namespace PLAYMATH_DETAIL_SIMD {

struct WidePoints {
  Wide x, y;
};

static_assert(sizeof(glm::vec2) == 2 * sizeof(float));

/// One byte, 0 or 1, per lane.
PLAYMATH_DETAIL_ALWAYS_INLINE void store_flags(unsigned flags, std::uint8_t* out) noexcept {
  static constexpr std::uint8_t bytes[16][4] = {{0, 0, 0, 0}, {1, 0, 0, 0}, {0, 1, 0, 0}, {1, 1, 0, 0},
                                                {0, 0, 1, 0}, {1, 0, 1, 0}, {0, 1, 1, 0}, {1, 1, 1, 0},
                                                {0, 0, 0, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}, {1, 1, 0, 1},
                                                {0, 0, 1, 1}, {1, 0, 1, 1}, {0, 1, 1, 1}, {1, 1, 1, 1}};
  std::memcpy(out, bytes[flags & 15U], Wide::lanes < 4 ? Wide::lanes : 4);
  if constexpr (Wide::lanes == 8) std::memcpy(out + 4, bytes[flags >> 4U], 4);
}

template <bool IsMirrored, class ExactTest>
void mark_contained(const Gauge& gauge, Span<const glm::vec2> points, std::uint8_t* out,
                    const ExactTest& exactly) noexcept {
  WidePoints slopes[6];
  for (std::size_t i = 0; i < 6; ++i)
    slopes[i] = {Wide::splat(gauge.slope_x[i]), Wide::splat(gauge.slope_y[i])};
  const WidePoints pivot{Wide::splat(gauge.pivot[0]), Wide::splat(gauge.pivot[1])};
  const Wide surely_inside = Wide::splat(1 - gauge.doubt);
  const Wide surely_outside = Wide::splat(1 + gauge.doubt);
  const Wide span = Wide::splat(gauge.span);

  std::size_t done = 0;
  while (done < points.size()) {
    // No call in the inner loop, so that its constants stay in registers.
    for (; points.size() - done >= Wide::lanes; done += Wide::lanes) {
      Wide loaded[2];
      load_columns(reinterpret_cast<const float*>(points.data() + done), loaded);
      const Wide x = loaded[0] - pivot.x;
      const Wide y = loaded[1] - pivot.y;
      const auto along = [&](std::size_t i) { return slopes[i].x * x + slopes[i].y * y; };
      const auto either = [&](std::size_t i) {
        return IsMirrored ? magnitude(along(i)) : greater(along(i), along(i + 3));
      };
      const Wide value = greater(greater(either(0), either(1)), either(2));
      const Wide in_reach = bits_less(magnitude(x) + magnitude(y), span);
      const unsigned inside = lane_flags((value < surely_inside) & in_reach);
      if (inside != lane_flags((value <= surely_outside) & in_reach)) break;
      store_flags(inside, out + done);
    }
    const std::size_t end = (std::min)(done + Wide::lanes, points.size());
    for (; done < end; ++done) out[done] = exactly(points[done]) ? 1 : 0;
  }
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_GAUGE_HPP
