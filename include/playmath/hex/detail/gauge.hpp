#ifndef PLAYMATH_HEX_DETAIL_GAUGE_HPP
#define PLAYMATH_HEX_DETAIL_GAUGE_HPP

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <glm/vec2.hpp>

#include "../../core/detail/bits.hpp"
#include "../../core/detail/inlining.hpp"
#include "../../core/detail/simd.hpp"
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
///
/// The slopes are scaled down so that no finite point overflows, while any other gives NaN or infinity in all
/// six products. Gauges are compared by their bits, in which those two are the largest, under fast-math too.
struct Gauge {
  float pivot[2]{};
  float slope_x[6]{};
  float slope_y[6]{};
  std::uint32_t inside_below = 0;  ///< The bits of the least gauge that is in doubt.
  std::uint32_t outside_from = 0;  ///< The bits of the least that is surely outside.

  bool is_mirrored = false;  ///< Opposite edges mirror each other, so three products do for six.

  Gauge() = default;

  Gauge(const ConvexRing& ring, glm::vec2 inside, Strict pitch) noexcept : pivot{inside.x, inside.y} {
    Strict2 slopes[6];
    Strict steepest = 0;
    Strict farthest = 0;
    for (std::size_t i = 0; i < 6; ++i) {
      const Strict2 corner = ring[i] - Strict2(inside);
      const Strict2 outward = right_of(ring.edge(i));
      slopes[i] = outward * (1 / dot(outward, corner));
      steepest = (std::max)(steepest, magnitude(slopes[i].x) + magnitude(slopes[i].y));
      farthest = (std::max)(farthest, magnitude(corner.x) + magnitude(corner.y));
    }
    const Strict scale = 0.5 / steepest;
    for (std::size_t i = 0; i < 6; ++i) {
      slope_x[i] = (slopes[i].x * scale).to_float();
      slope_y[i] = (slopes[i].y * scale).to_float();
    }
    Strict skew = 0;
    for (std::size_t i = 0; i < 3; ++i) {
      skew = (std::max)({skew, magnitude(Strict(slope_x[i]) + slope_x[i + 3]),
                         magnitude(Strict(slope_y[i]) + slope_y[i + 3])});
    }
    skew = skew / scale;
    is_mirrored = skew * farthest < 0x1p-14;
    const Strict rounding = steepest * (farthest * 0x1p-21 + pitch) + 0x1p-22;
    const Strict doubt = is_mirrored ? rounding + skew * farthest * 2 : rounding;
    inside_below = doubt < 1 ? bits_of(((1 - doubt) * scale).to_float()) : 0;
    outside_from = bits_of(((1 + doubt) * scale).to_float()) + 1;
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
    const std::uint32_t bits = bits_of(gauge) & 0x7FFFFFFFU;
    if (bits - inside_below >= outside_from - inside_below) return bits < inside_below;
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
  std::memcpy(out, bytes[Wide::lanes == 8 ? flags & 15U : flags], Wide::lanes < 4 ? Wide::lanes : 4);
  if constexpr (Wide::lanes == 8) std::memcpy(out + 4, bytes[flags >> 4U], 4);
}

/// Marks whole vectors of points, up to the first that holds one in doubt, and returns how many points. It
/// stands alone and calls nothing, so that its constants stay in registers.
template <bool IsMirrored>
PLAYMATH_DETAIL_NEVER_INLINE std::size_t mark_while_sure(const Gauge& gauge, Span<const glm::vec2> points,
                                                         std::uint8_t* out) noexcept {
  WidePoints slopes[6];
  for (std::size_t i = 0; i < 6; ++i)
    slopes[i] = {Wide::splat(gauge.slope_x[i]), Wide::splat(gauge.slope_y[i])};
  const WidePoints pivot{Wide::splat(gauge.pivot[0]), Wide::splat(gauge.pivot[1])};
  const Wide inside_below = Wide::splat_bits(gauge.inside_below);
  const Wide outside_from = Wide::splat_bits(gauge.outside_from);

  std::size_t done = 0;
  for (const std::size_t whole = points.size() / Wide::lanes * Wide::lanes; done < whole;
       done += Wide::lanes) {
    Wide loaded[2];
    load_columns(reinterpret_cast<const float*>(points.data() + done), loaded);
    const Wide x = loaded[0] - pivot.x;
    const Wide y = loaded[1] - pivot.y;
    const auto along = [&](std::size_t i) { return slopes[i].x * x + slopes[i].y * y; };
    const auto either = [&](std::size_t i) {
      return IsMirrored ? magnitude(along(i)) : greater(along(i), along(i + 3));
    };
    const Wide largest = greater(greater(either(0), either(1)), either(2));
    const Wide value = IsMirrored ? largest : magnitude(largest);
    const unsigned inside = lane_flags(bits_less(value, inside_below));
    if (inside != lane_flags(bits_less(value, outside_from))) break;
    store_flags(inside, out + done);
  }
  return done;
}

template <bool IsMirrored, class ExactTest>
void mark_contained(const Gauge& gauge, Span<const glm::vec2> points, std::uint8_t* out,
                    const ExactTest& exactly) noexcept {
  for (std::size_t done = 0; done < points.size();) {
    done += mark_while_sure<IsMirrored>(gauge, points.subspan(done, points.size() - done), out + done);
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
