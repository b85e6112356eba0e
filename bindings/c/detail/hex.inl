#include <playmath/hex.hpp>
#include <variant>

#include "convert.hpp"
#include "region.hpp"

using namespace playmath;
using namespace playmath::c;

struct PlaymathHexLayout {
  hex::Layout layout;
};

struct PlaymathPathfinder {
  hex::Workspace workspace;
  hex::FlowField flow;
};

namespace playmath::c {

constexpr bool is_coordinate(std::int32_t value) noexcept {
  return value >= -hex::max_tile_coordinate && value <= hex::max_tile_coordinate;
}

/// C++'s tile arithmetic leaves overflow to its caller.
#define PLAYMATH_TILE(tile)                                                                              \
  unless(is_coordinate((tile).q) && is_coordinate((tile).r), "`" #tile "` has a coordinate beyond 2^28", \
         PLAYMATH_OUT_OF_RANGE)

inline Fault set_fault(const PlaymathRegion* set) noexcept {
  if (set == nullptr) return PLAYMATH_NEED(set);
  return unless(std::holds_alternative<hex::TileSet>(set->shape),
                "`set` is a hexagon or a polygon, not a set of tiles");
}

inline hex::TileSet& tiles_of(PlaymathRegion* set) noexcept {
  return *std::get_if<hex::TileSet>(&set->shape);
}
inline const hex::TileSet& tiles_of(const PlaymathRegion* set) noexcept {
  return *std::get_if<hex::TileSet>(&set->shape);
}

/// Fills the caller's buffer with `shape(out)`. Should that be short, `shape()` gives the tiles in a vector.
template <class Shape>
PlaymathCode deliver_tiles(PlaymathHexTile* out, std::int32_t capacity, std::int32_t* count,
                           const Shape& shape) {
  const Result<std::size_t> written = shape(view_as<hex::Tile>(out, capacity));
  if (written) return make_room(*written, capacity, count);
  if (written.error().code != ErrorCode::size_mismatch) return fail(written.error());
  const Result<std::vector<hex::Tile>> tiles = shape();
  return tiles ? deliver(*tiles, out, capacity, count, as_c) : fail(tiles.error());
}

/// Calls `look` with the caller's list as C++'s `blocks`.
template <class Look>
PlaymathCode with_walls(const hex::TileSet& set, Span<const std::uint8_t> opaque, const Look& look) {
  if (!opaque.empty() && opaque.size() != set.tiles().size())
    return fail(PLAYMATH_SIZE_MISMATCH, "`opaque` must be empty, or have one byte for each tile of the set");
  return call({}, [&] {
    return look([&](hex::Tile tile) {
      const std::optional<std::size_t> index = set.index_of(tile);
      return !index || (!opaque.empty() && opaque[*index] != 0);
    });
  });
}

/// Calls `search` with the caller's list as C++'s `cost`.
template <class Search>
PlaymathCode with_costs(const hex::TileSet& set, Span<const std::uint32_t> costs, const Search& search) {
  const bool is_by_tile = costs.size() == set.tiles().size();
  if (!costs.empty() && !is_by_tile && costs.size() != 6 * set.tiles().size())
    return fail(PLAYMATH_SIZE_MISMATCH, "`costs` must be empty, or have one or six for each tile of the set");
  return search([&](hex::Tile from, hex::Tile to) -> std::optional<std::uint32_t> {
    if (costs.empty()) return 1;
    std::size_t index = *set.index_of(is_by_tile ? to : from);
    if (!is_by_tile)
      index = 6 * index +
              static_cast<std::size_t>(std::find(hex::directions.begin(), hex::directions.end(), to - from) -
                                       hex::directions.begin());
    return costs[index] != 0 ? std::optional(costs[index]) : std::nullopt;
  });
}

}  // namespace playmath::c

PlaymathCode playmath_hex_neighbor(PlaymathHexTile tile, int32_t direction, PlaymathHexTile* neighbor) {
  return call({PLAYMATH_TILE(tile), PLAYMATH_NEED(neighbor)},
              [&] { *neighbor = to_c(hex::neighbor(to_cpp(tile), direction)); });
}

PlaymathCode playmath_hex_distance(PlaymathHexTile from, PlaymathHexTile to, int32_t* steps) {
  return call({PLAYMATH_TILE(from), PLAYMATH_TILE(to), PLAYMATH_NEED(steps)},
              [&] { *steps = hex::distance(to_cpp(from), to_cpp(to)); });
}

PlaymathCode playmath_hex_to_offset(PlaymathHexTile tile, PlaymathHexStagger stagger,
                                    PlaymathHexOffset* offset) {
  return call(
      {PLAYMATH_TILE(tile), PLAYMATH_ENUM(stagger, PLAYMATH_HEX_STAGGER_EVEN_Q), PLAYMATH_NEED(offset)}, [&] {
        const hex::Offset place = hex::to_offset(to_cpp(tile), static_cast<hex::Stagger>(stagger));
        *offset = {place.column, place.row};
      });
}

PlaymathCode playmath_hex_from_offset(PlaymathHexOffset offset, PlaymathHexStagger stagger,
                                      PlaymathHexTile* tile) {
  return call(
      {unless(is_coordinate(offset.column / 2) && is_coordinate(offset.row / 2),
              "`offset` has a coordinate beyond 2^29", PLAYMATH_OUT_OF_RANGE),
       PLAYMATH_ENUM(stagger, PLAYMATH_HEX_STAGGER_EVEN_Q), PLAYMATH_NEED(tile)},
      [&] {
        *tile = to_c(hex::from_offset({offset.column, offset.row}, static_cast<hex::Stagger>(stagger)));
      });
}

PlaymathCode playmath_hex_range(PlaymathHexTile center, int32_t radius, PlaymathHexTile* out,
                                int32_t capacity, int32_t* count) {
  return call({PLAYMATH_BUFFER(out, capacity, count)}, [&] {
    return deliver_tiles(out, capacity, count,
                         [&](auto... into) { return hex::range(to_cpp(center), radius, into...); });
  });
}

PlaymathCode playmath_hex_ring(PlaymathHexTile center, int32_t radius, PlaymathHexTile* out, int32_t capacity,
                               int32_t* count) {
  return call({PLAYMATH_BUFFER(out, capacity, count)}, [&] {
    return deliver_tiles(out, capacity, count,
                         [&](auto... into) { return hex::ring(to_cpp(center), radius, into...); });
  });
}

PlaymathCode playmath_hex_line(PlaymathHexTile from, PlaymathHexTile to, PlaymathHexTile* out,
                               int32_t capacity, int32_t* count) {
  return call({PLAYMATH_BUFFER(out, capacity, count)}, [&] {
    return deliver_tiles(out, capacity, count,
                         [&](auto... into) { return hex::line(to_cpp(from), to_cpp(to), into...); });
  });
}

PlaymathCode playmath_layout_create(PlaymathHexOrientation orientation, float size, PlaymathVec2 origin,
                                    float rotation, PlaymathHexLayout** layout) {
  return call({PLAYMATH_ENUM(orientation, PLAYMATH_HEX_ORIENTATION_FLAT), PLAYMATH_NEED(layout)}, [&] {
    return create(
        hex::Layout::create(static_cast<hex::Orientation>(orientation), size, to_cpp(origin), rotation),
        layout);
  });
}

PlaymathCode playmath_layout_from_tile_size(PlaymathHexOrientation orientation, float width, float height,
                                            float side_length, PlaymathVec2 origin, float rotation,
                                            PlaymathHexLayout** layout) {
  return call({PLAYMATH_ENUM(orientation, PLAYMATH_HEX_ORIENTATION_FLAT), PLAYMATH_NEED(layout)}, [&] {
    return create(hex::Layout::from_tile_size(static_cast<hex::Orientation>(orientation), width, height,
                                              side_length, to_cpp(origin), rotation),
                  layout);
  });
}

void playmath_layout_destroy(PlaymathHexLayout* layout) { delete layout; }

PlaymathCode playmath_layout_tile_at(const PlaymathHexLayout* layout, PlaymathVec2 point,
                                     PlaymathHexTile* tile, PlaymathBool* found) {
  return call({PLAYMATH_NEED(layout), PLAYMATH_NEED(tile), PLAYMATH_NEED(found)},
              [&] { give(layout->layout.tile_at(to_cpp(point)), tile, found); });
}

PlaymathCode playmath_layout_center(const PlaymathHexLayout* layout, PlaymathHexTile tile,
                                    PlaymathVec2* center) {
  return call({PLAYMATH_NEED(layout), PLAYMATH_TILE(tile), PLAYMATH_NEED(center)},
              [&] { *center = to_c(layout->layout.center(to_cpp(tile))); });
}

PlaymathCode playmath_layout_corners(const PlaymathHexLayout* layout, PlaymathHexTile tile, PlaymathVec2* out,
                                     int32_t capacity) {
  return call({PLAYMATH_NEED(layout), PLAYMATH_TILE(tile), PLAYMATH_LIST(out, capacity),
               unless(capacity >= 6, "`out` must hold six corners", PLAYMATH_SHORT_BUFFER)},
              [&] {
                const std::array<glm::vec2, 6> corners = layout->layout.corners(to_cpp(tile));
                std::transform(corners.begin(), corners.end(), out, as_c);
              });
}

PlaymathCode playmath_tiles_create(const PlaymathHexLayout* layout, const PlaymathHexTile* tiles,
                                   int32_t tile_count, PlaymathRegion** set) {
  return call({PLAYMATH_NEED(layout), PLAYMATH_LIST(tiles, tile_count), PLAYMATH_NEED(set)}, [&] {
    return create(hex::TileSet::create(layout->layout, view_as<const hex::Tile>(tiles, tile_count)), set);
  });
}

PlaymathCode playmath_tiles_add(PlaymathRegion* set, const PlaymathHexTile* tiles, int32_t tile_count) {
  return call({set_fault(set), PLAYMATH_LIST(tiles, tile_count)}, [&] {
    return code_of(tile_count == 1 ? tiles_of(set).add(to_cpp(*tiles))
                                   : tiles_of(set).add_all(view_as<const hex::Tile>(tiles, tile_count)));
  });
}

PlaymathCode playmath_tiles_remove(PlaymathRegion* set, const PlaymathHexTile* tiles, int32_t tile_count) {
  return call({set_fault(set), PLAYMATH_LIST(tiles, tile_count)}, [&] {
    if (tile_count == 1) {
      tiles_of(set).remove(to_cpp(*tiles));
    } else {
      tiles_of(set).remove_all(view_as<const hex::Tile>(tiles, tile_count));
    }
  });
}

PlaymathCode playmath_tiles_list(const PlaymathRegion* set, PlaymathHexTile* out, int32_t capacity,
                                 int32_t* count) {
  return call({set_fault(set), PLAYMATH_BUFFER(out, capacity, count)},
              [&] { return deliver(tiles_of(set).tiles(), out, capacity, count, as_c); });
}

PlaymathCode playmath_tiles_index_of(const PlaymathRegion* set, PlaymathHexTile tile, int32_t* index) {
  return call({set_fault(set), PLAYMATH_NEED(index)}, [&] {
    const std::optional<std::size_t> place = tiles_of(set).index_of(to_cpp(tile));
    *index = place ? static_cast<int32_t>(*place) : -1;
  });
}

PlaymathCode playmath_tiles_can_see(const PlaymathRegion* set, PlaymathHexTile from, PlaymathHexTile to,
                                    const uint8_t* opaque, int32_t opaque_count, PlaymathBool* can_see) {
  return call({set_fault(set), PLAYMATH_TILE(from), PLAYMATH_TILE(to), PLAYMATH_LIST(opaque, opaque_count),
               PLAYMATH_NEED(can_see)},
              [&] {
                return with_walls(
                    tiles_of(set), view_as<const uint8_t>(opaque, opaque_count),
                    [&](const auto& blocks) { *can_see = hex::can_see(to_cpp(from), to_cpp(to), blocks); });
              });
}

PlaymathCode playmath_tiles_field_of_view(const PlaymathRegion* set, PlaymathHexTile eye, int32_t radius,
                                          const uint8_t* opaque, int32_t opaque_count, PlaymathHexTile* out,
                                          int32_t capacity, int32_t* count) {
  return call({set_fault(set), PLAYMATH_LIST(opaque, opaque_count), PLAYMATH_BUFFER(out, capacity, count)},
              [&] {
                return with_walls(tiles_of(set), view_as<const uint8_t>(opaque, opaque_count),
                                  [&](const auto& blocks) {
                                    return deliver_tiles(out, capacity, count, [&](auto... into) {
                                      return hex::field_of_view(to_cpp(eye), radius, blocks, into...);
                                    });
                                  });
              });
}

PlaymathCode playmath_pathfinder_create(PlaymathPathfinder** pathfinder) {
  return call({PLAYMATH_NEED(pathfinder)}, [&] { *pathfinder = new PlaymathPathfinder(); });
}

void playmath_pathfinder_destroy(PlaymathPathfinder* pathfinder) { delete pathfinder; }

PlaymathCode playmath_pathfinder_path(PlaymathPathfinder* pathfinder, const PlaymathRegion* set,
                                      PlaymathHexTile from, PlaymathHexTile to, const uint32_t* costs,
                                      int32_t cost_count, PlaymathHexTile* out, int32_t capacity,
                                      int32_t* count) {
  return call(
      {PLAYMATH_NEED(pathfinder), set_fault(set), PLAYMATH_LIST(costs, cost_count),
       PLAYMATH_BUFFER(out, capacity, count)},
      [&] {
        return with_costs(tiles_of(set), view_as<const uint32_t>(costs, cost_count), [&](const auto& cost) {
          const Result<Span<const hex::Tile>> path =
              hex::find_path(tiles_of(set), to_cpp(from), to_cpp(to), cost, pathfinder->workspace);
          return path ? deliver(*path, out, capacity, count, as_c) : fail(path.error());
        });
      });
}

PlaymathCode playmath_pathfinder_reachable(PlaymathPathfinder* pathfinder, const PlaymathRegion* set,
                                           PlaymathHexTile from, uint64_t budget, const uint32_t* costs,
                                           int32_t cost_count, PlaymathReachedTile* out, int32_t capacity,
                                           int32_t* count) {
  return call({PLAYMATH_NEED(pathfinder), set_fault(set), PLAYMATH_LIST(costs, cost_count),
               PLAYMATH_BUFFER(out, capacity, count)},
              [&] {
                return with_costs(
                    tiles_of(set), view_as<const uint32_t>(costs, cost_count), [&](const auto& cost) {
                      const Result<Span<const hex::Reached>> all =
                          hex::reachable(tiles_of(set), to_cpp(from), budget, cost, pathfinder->workspace);
                      if (!all) return fail(all.error());
                      return deliver(*all, out, capacity, count, [](const hex::Reached& reached) {
                        return PlaymathReachedTile{to_c(reached.tile), reached.cost};
                      });
                    });
              });
}

PlaymathCode playmath_pathfinder_build_flow(PlaymathPathfinder* pathfinder, const PlaymathRegion* set,
                                            const PlaymathHexTile* goals, int32_t goal_count,
                                            const uint32_t* costs, int32_t cost_count) {
  return call(
      {PLAYMATH_NEED(pathfinder), set_fault(set), PLAYMATH_LIST(goals, goal_count),
       PLAYMATH_LIST(costs, cost_count)},
      [&] {
        return with_costs(tiles_of(set), view_as<const uint32_t>(costs, cost_count), [&](const auto& cost) {
          return code_of(pathfinder->flow.rebuild(tiles_of(set), view_as<const hex::Tile>(goals, goal_count),
                                                  cost, pathfinder->workspace));
        });
      });
}

PlaymathCode playmath_pathfinder_follow_flow(const PlaymathPathfinder* pathfinder, PlaymathHexTile tile,
                                             PlaymathReachedTile* next, PlaymathBool* found) {
  return call({PLAYMATH_NEED(pathfinder), PLAYMATH_NEED(next), PLAYMATH_NEED(found)}, [&] {
    const hex::Tile from = to_cpp(tile);
    const std::optional<std::uint64_t> cost = pathfinder->flow.cost_from(from);
    *next = cost ? PlaymathReachedTile{to_c(pathfinder->flow.next(from).value_or(from)), *cost}
                 : PlaymathReachedTile{};
    *found = cost.has_value();
  });
}
