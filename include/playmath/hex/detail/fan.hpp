#ifndef PLAYMATH_HEX_DETAIL_FAN_HPP
#define PLAYMATH_HEX_DETAIL_FAN_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "../../core/detail/inlining.hpp"
#include "../../core/detail/snap_grid.hpp"
#include "../../core/detail/triangle_sampling.hpp"
#include "../../core/version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

using namespace playmath::detail;

using SnappedCorners = std::array<SnappedPoint, 6>;

/// A hexagon as four triangles about one corner, laid out so that one random word becomes a point in a few
/// instructions. Bytes 0, 4 and 1 of the word, which the weights all but leave alone, are a 24-bit selector
/// that picks the triangle by area.
struct Fan {
  /// World units per step of the high and the low weight.
  struct alignas(16) Triangle {
    double high_step[2];
    double low_step[2];
  };

  static constexpr std::int8_t undecided = -1;

  Triangle triangles[4]{};
  double apex[2]{};
  std::int32_t starts[3]{};  ///< The first selector of triangles 1, 2 and 3.
  /// For each first byte of the selector, its triangle's offset in bytes; `undecided` for at most three.
  std::int8_t shortcuts[256]{};

  Fan() = default;

  /// The corners run counter-clockwise and enclose some area.
  Fan(const SnappedCorners& corners, const SnapGrid& grid) noexcept {
    const Strict2 first = grid.to_world(corners[0]);
    apex[0] = first.x.value();
    apex[1] = first.y.value();
    Strict areas_so_far[4];
    Strict total = 0;
    for (std::size_t i = 0; i < 4; ++i) {
      const Strict2 second = grid.to_world(corners[i + 1]);
      const Strict2 high = (second - first) * (1.0 / weight_steps);
      const Strict2 low = (grid.to_world(corners[i + 2]) - second) * (1.0 / weight_steps);
      triangles[i] = {{high.x.value(), high.y.value()}, {low.x.value(), low.y.value()}};
      total =
          total + (std::max)(0.0, static_cast<double>(side_of(corners[0], corners[i + 1], corners[i + 2])));
      areas_so_far[i] = total;
    }
    for (std::size_t i = 0; i < 3; ++i) {
      starts[i] = static_cast<std::int32_t>((areas_so_far[i] / total * 0x1p24).value());
      std::fill(shortcuts + starts[i] / 0x10000, shortcuts + 256,
                static_cast<std::int8_t>((i + 1) * sizeof(Triangle)));
    }
    for (const std::int32_t start : starts) {
      if (start % 0x10000 != 0) shortcuts[start / 0x10000] = undecided;
    }
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE const Triangle& pick(std::uint64_t bits) const noexcept {
    // NOLINTNEXTLINE(bugprone-signed-char-misuse): a small number, not a character
    std::ptrdiff_t offset = shortcuts[bits & 0xFFU];
    if (!PLAYMATH_DETAIL_LIKELY(offset >= 0)) offset = offset_by_selector(bits);
    return *reinterpret_cast<const Triangle*>(reinterpret_cast<const char*>(triangles) + offset);
  }

  PLAYMATH_DETAIL_NEVER_INLINE std::ptrdiff_t offset_by_selector(std::uint64_t bits) const noexcept {
    const auto selector =
        static_cast<std::int32_t>((bits & 0xFFU) << 16U | (bits >> 24U & 0xFF00U) | (bits >> 8U & 0xFFU));
    std::ptrdiff_t offset = 0;
    for (const std::int32_t start : starts)
      offset += selector >= start ? std::ptrdiff_t{sizeof(Triangle)} : 0;
    return offset;
  }
};

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_FAN_HPP
