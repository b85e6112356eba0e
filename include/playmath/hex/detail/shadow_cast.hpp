#ifndef PLAYMATH_HEX_DETAIL_SHADOW_CAST_HPP
#define PLAYMATH_HEX_DETAIL_SHADOW_CAST_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "../../core/version.hpp"
#include "../tile.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

/// A ray from the eye, by where it crosses a ring of a sextant: from 0 at the ring's first tile to 1 at its
/// last.
struct Slope {
  int rise;
  int run;  ///< Positive. Both stay below 2^15, since a range of max_tiles has a radius below 2,400.

  friend constexpr bool operator<(Slope a, Slope b) noexcept { return a.rise * b.run < b.rise * a.run; }
};

/// Finds the tiles whose centers are in sight within one sextant, ring by ring, in whole numbers. A wall's
/// shadow is the open interval of slopes between its outermost corners, so a beam of light is a closed
/// interval, and may be a single ray. A wall shades only later rings than its own.
template <class Blocks, class See>
class ShadowCast {
 public:
  ShadowCast(Tile eye, int radius, std::size_t direction, const Blocks& blocks, const See& see) noexcept
      : eye_(eye),
        outward_(directions[direction]),
        sideways_(directions[(direction + 2) % 6]),
        radius_(radius),
        blocks_(blocks),
        see_(see) {}

  /// Calls see(tile) once for each, but for those at slope 1, which are the next sextant's.
  void run() const { follow({{0, 1}, {1, 1}}, 1); }

 private:
  struct Beam {
    Slope low, high;

    /// high - low, times both runs.
    std::int64_t spread() const noexcept { return high.rise * low.run - low.rise * high.run; }
    bool is_wider_than(const Beam& other) const noexcept {
      return spread() * other.low.run * other.high.run > other.spread() * low.run * high.run;
    }
  };

  /// In thirds of a step, a tile's corners lie (1, 2) and (-1, 1) from its center, outward and sideways, and
  /// opposite those.
  static Slope shadow_start(int ring, int place) noexcept {
    return (std::min)(Slope{3 * place - 2, 3 * ring - 1}, Slope{3 * place - 1, 3 * ring + 1});
  }
  static Slope shadow_end(int ring, int place) noexcept {
    return (std::max)(Slope{3 * place + 2, 3 * ring + 1}, Slope{3 * place + 1, 3 * ring - 1});
  }

  /// Where walls split the beam, the loop goes on with the widest part and only the others recurse. Each of
  /// those is at most half as wide, so the calls nest no deeper than the logarithm of the radius.
  void follow(Beam beam, int ring) const {
    for (;; ++ring) {
      const int low = beam.low.rise * ring;
      const int high = beam.high.rise * ring;
      const int last_seen = (std::min)(high / beam.high.run, ring - 1);
      const Tile first_tile = eye_ + outward_ * ring;
      for (int place = (low + beam.low.run - 1) / beam.low.run; place <= last_seen; ++place)
        see_(first_tile + sideways_ * place);
      if (ring == radius_) return;

      std::optional<Beam> widest;
      const auto let_through = [&](Beam part) {
        if (part.high < part.low) return;
        if (widest && part.is_wider_than(*widest)) std::swap(part, *widest);
        if (widest) {
          follow(part, ring + 1);
        } else {
          widest = part;
        }
      };
      Slope lit_from = beam.low;
      bool follows_wall = false;
      const int last_passed = (high + beam.high.run - 1) / beam.high.run;
      for (int place = low / beam.low.run; place <= last_passed; ++place) {
        const bool is_wall = static_cast<bool>(blocks_(first_tile + sideways_ * place));
        // Nothing passes between two walls side by side, not even the ray along their common edge.
        if (is_wall && !follows_wall)
          let_through({lit_from, (std::min)(beam.high, shadow_start(ring, place))});
        if (is_wall) lit_from = (std::max)(lit_from, shadow_end(ring, place));
        follows_wall = is_wall;
      }
      let_through({lit_from, beam.high});
      if (!widest) return;
      beam = *widest;
    }
  }

  Tile eye_, outward_, sideways_;
  int radius_;
  const Blocks& blocks_;
  const See& see_;
};

template <class Blocks, class See>
void cast_shadows(Tile eye, int radius, const Blocks& blocks, const See& see) {
  see(eye);
  for (std::size_t direction = 0; direction < 6 && radius > 0; ++direction)
    ShadowCast<Blocks, See>(eye, radius, direction, blocks, see).run();
}

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_SHADOW_CAST_HPP
