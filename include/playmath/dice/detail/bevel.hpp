#ifndef PLAYMATH_DICE_DETAIL_BEVEL_HPP
#define PLAYMATH_DICE_DETAIL_BEVEL_HPP

#include <cstddef>
#include <cstdint>
#include <glm/common.hpp>
#include <initializer_list>

#include "../../core/detail/cell_table.hpp"
#include "../../core/result.hpp"
#include "../../core/version.hpp"
#include "face_plan.hpp"
#include "surface.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

// Each side shrinks about its middle, so a point has a copy in every side that meets there. A strip joins the
// two copies of an edge, and a fan closes the hole where three or more sides meet:
//
//      side G   aG ------------ bG
//                | \   strip     |
//     fan of a   |      \        |   fan of b
//                |           \   |
//      side H   aH ------------ bH
//
// Each of the edge's two half-edges adds half of the strip, and one triangle of the fan at its start.

/// The side of a Corner that is the center of its point's fan.
inline constexpr std::uint32_t hub_side = ~std::uint32_t{0};

struct Bevel {
  double width = 0;
  Vector<Corner> corners;  ///< Three for each triangle of the strips and the fans.
  Vector<Side> hubs;       ///< For each point, the center of its fan, as a side without room.

  glm::dvec3 position(const Surface& surface, Corner corner) const noexcept {
    if (corner.side == hub_side) return hubs[corner.point].middle;
    const Side& side = surface.sides[corner.side];
    return glm::mix(side.middle, surface.points[corner.point], shrink_for(width, side.room));
  }

  /// A strip takes the normals of the sides that it joins, so it is shaded as if it were round.
  glm::dvec3 normal(const Surface& surface, Corner corner) const noexcept {
    return corner.side == hub_side ? glm::normalize(hubs[corner.point].normal)
                                   : surface.sides[corner.side].normal;
  }

  void add_triangle(Corner a, Corner b, Corner c) {
    for (const Corner corner : {a, b, c}) corners.push_back(corner);
  }
};

inline std::uint64_t pair_key(std::uint32_t first, std::uint32_t second) noexcept {
  return playmath::detail::cell_key(static_cast<std::int32_t>(first), static_cast<std::int32_t>(second));
}

/// Fills a bevel that has only its width.
inline Result<void> fill_bevel(Bevel& bevel, const Surface& surface) {
  constexpr Error not_closed{ErrorCode::bad_shape,
                             "only a closed mesh can be bevelled: each edge must join exactly two triangles"};
  if (bevel.width == 0) return {};
  const Vector<Corner>& corners = surface.corners;
  playmath::detail::CellTable<std::uint32_t> half_edges;  // from its two points to the corner at its start
  for (std::uint32_t i = 0; i < corners.size(); ++i) {
    if (half_edges.find_or_insert(pair_key(corners[i].point, corners[next_corner(i)].point), i) != i)
      return not_closed;
  }

  bevel.hubs = Vector<Side>(surface.points.size());
  Vector<int> sides_at(surface.points.size());
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Corner start = corners[i];
    const Corner end = corners[next_corner(i)];
    const std::uint32_t* twin = half_edges.find(pair_key(end.point, start.point));
    if (twin == nullptr) return not_closed;
    if (corners[*twin].side == start.side) continue;
    bevel.add_triangle(end, start, {start.point, corners[*twin].side});
    Side& hub = bevel.hubs[start.point];
    hub.middle =
        glm::mix(hub.middle, bevel.position(surface, start), 1.0 / ++sides_at[start.point]);  // the mean
    hub.normal += bevel.normal(surface, start);
  }
  for (std::size_t i = 0, strips = bevel.corners.size(); i < strips; i += 3) {
    const Corner start = bevel.corners[i + 1];
    if (sides_at[start.point] > 2) bevel.add_triangle(bevel.corners[i + 2], start, {start.point, hub_side});
  }
  return {};
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_BEVEL_HPP
