#ifndef PLAYMATH_TRAIL_STYLE_HPP
#define PLAYMATH_TRAIL_STYLE_HPP

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../core/region.hpp"
#include "../core/version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail {

/// No coordinate may be farther from 0 than this. A move or a query may span the whole range.
inline constexpr float max_coordinate = 1e9F;
/// The least Style::half_width.
inline constexpr float min_half_width = 1e-6F;
/// The greatest Style::half_width, and the greatest radius of a head.
inline constexpr float max_half_width = 1e6F;
/// The longest step, in seconds.
inline constexpr float max_dt = 1e9F;
/// A step that would give more hits than this is refused.
inline constexpr std::size_t max_hits = 10000000;
/// In a wrapping world, how many widths or heights of the arena a move or a wall may stick out of it.
inline constexpr int max_laps = 8;
/// In a wrapping world, how many widths or heights of the arena a ray or a sweep is followed for.
inline constexpr int max_query_laps = 1024;

/// The shape of a head and its trail, and what the head can hit. Lengths along a trail follow the path of the
/// head: gaps count, and teleports do not. Of an obstacle's style, only half_width, team and layers count.
struct Style {
  /// From the trail's center line to its edge.
  float half_width = 0.5F;
  /// May be 0. By default, half_width.
  std::optional<float> head_radius = std::nullopt;
  /// The length of trail behind the head that the head cannot hit. By default, twice the sum of head_radius
  /// and half_width; at that sum or less, the head always touches its own neck.
  std::optional<float> self_grace = std::nullopt;
  /// Trail farther behind the head than this disappears. By default there is no limit.
  std::optional<float> max_length = std::nullopt;
  /// Trail older than this many seconds disappears. By default there is no limit.
  std::optional<float> max_age = std::nullopt;
  /// Members of one team pass through each other. 0 is no team.
  std::uint32_t team = 0;
  /// The layers that the head, the trail or the obstacle is on, one bit each.
  std::uint32_t layers = 1;
  /// The head hits another player or an obstacle only if this shares a bit with the other's `layers`.
  std::uint32_t mask = 0xFFFFFFFFU;
  /// Whether the head can hit its own trail. Team and mask have no say in this.
  bool hits_self = true;
};

/// Settings of a whole World.
struct Options {
  /// The side of the index's cells, from 1e-6 to 1e9, rounded down to a power of two. By default it follows
  /// the players' widths and speeds, which costs one slow step whenever those change severalfold.
  std::optional<float> cell_size = std::nullopt;
  /// An arena whose opposite sides are joined. Each side is 0.001 or more, and no half-width or head may
  /// exceed the shorter one.
  std::optional<Bounds> wrap = std::nullopt;
};

}  // namespace trail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_STYLE_HPP
