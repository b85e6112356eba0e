#include <array>
#include <playmath/territory.hpp>
#include <vector>

#include "convert.hpp"

using namespace playmath;
using namespace playmath::c;

struct PlaymathLandMap {
  territory::Map map;
  territory::Change last_change{};
};

namespace playmath::c {

/// Keeps the change for playmath_map_gains, and sums it up for the caller.
inline PlaymathCode report(PlaymathLandMap* map, Result<territory::Change> done,
                           std::optional<territory::Owner> gainer, PlaymathLandChange* change) {
  if (!done) return fail(done.error());
  if (change != nullptr)
    *change = {gainer ? done->gained(*gainer) : 0, to_c(done->bounds()), done->empty(), done->enclosed()};
  map->last_change = std::move(*done);
  return PLAYMATH_OK;
}

inline PlaymathOwnerArea area_to_c(const territory::OwnerArea& held) noexcept {
  return {held.area, held.owner, 0};
}

}  // namespace playmath::c

PlaymathCode playmath_map_create(const PlaymathVec2* points, int32_t point_count, const PlaymathRing* rings,
                                 int32_t ring_count, PlaymathLandMap** map) {
  return call({PLAYMATH_LIST(points, point_count), PLAYMATH_LIST(rings, ring_count), PLAYMATH_NEED(map)},
              [&] {
                const Span<const glm::vec2> all = view_as<const glm::vec2>(points, point_count);
                if (ring_count == 0) return create(territory::Map::create(all), map);
                const Result<Rings> split = split_rings(all, view_as<const PlaymathRing>(rings, ring_count));
                return split ? create(territory::Map::from_rings(*split), map) : fail(split.error());
              });
}

PlaymathCode playmath_map_create_empty(PlaymathLandMap** map) {
  return call({PLAYMATH_NEED(map)}, [&] { *map = new PlaymathLandMap{}; });
}

void playmath_map_destroy(PlaymathLandMap* map) { delete map; }

PlaymathCode playmath_map_copy(PlaymathLandMap* to, const PlaymathLandMap* from) {
  return call({PLAYMATH_NEED(to), PLAYMATH_NEED(from)}, [&] {
    to->map = from->map;
    to->last_change = {};
  });
}

PlaymathCode playmath_map_paint(PlaymathLandMap* map, const PlaymathVec2* points, int32_t point_count,
                                const PlaymathRing* rings, int32_t ring_count, uint32_t owner,
                                PlaymathLandChange* change) {
  return call(
      {PLAYMATH_NEED(map), PLAYMATH_LIST(points, point_count), PLAYMATH_LIST(rings, ring_count)}, [&] {
        const Span<const glm::vec2> all = view_as<const glm::vec2>(points, point_count);
        if (ring_count == 0) return report(map, map->map.paint(all, owner), owner, change);
        const Result<Rings> split = split_rings(all, view_as<const PlaymathRing>(rings, ring_count));
        return split ? report(map, map->map.paint_rings(*split, owner), owner, change) : fail(split.error());
      });
}

PlaymathCode playmath_map_paint_disc(PlaymathLandMap* map, PlaymathVec2 center, float radius, uint32_t owner,
                                     PlaymathLandChange* change) {
  return call({PLAYMATH_NEED(map)},
              [&] { return report(map, map->map.paint_disc(to_cpp(center), radius, owner), owner, change); });
}

PlaymathCode playmath_map_erase(PlaymathLandMap* map, const PlaymathVec2* points, int32_t point_count,
                                PlaymathLandChange* change) {
  return call({PLAYMATH_NEED(map), PLAYMATH_LIST(points, point_count)}, [&] {
    return report(map, map->map.erase(view_as<const glm::vec2>(points, point_count)), territory::nobody,
                  change);
  });
}

PlaymathCode playmath_map_capture(PlaymathLandMap* map, const PlaymathVec2* trail, int32_t point_count,
                                  uint32_t owner, const PlaymathCaptureRules* rules,
                                  const uint32_t* spared_owners, int32_t spared_owner_count,
                                  const PlaymathVec2* spared_points, int32_t spared_point_count,
                                  PlaymathLandChange* change) {
  const Options<PlaymathCaptureRules> given(rules, PLAYMATH_CAPTURE_RULES_DEFAULTS);
  return call(
      {PLAYMATH_NEED(map), PLAYMATH_LIST(trail, point_count), given.fault,
       PLAYMATH_LIST(spared_owners, spared_owner_count), PLAYMATH_LIST(spared_points, spared_point_count)},
      [&] {
        return report(
            map,
            map->map.capture_sparing(view_as<const glm::vec2>(trail, point_count), owner,
                                     view_as<const territory::Owner>(spared_owners, spared_owner_count),
                                     view_as<const glm::vec2>(spared_points, spared_point_count),
                                     {given.half_width, given.spare_enemies != 0}),
            owner, change);
      });
}

PlaymathCode playmath_map_hand_over(PlaymathLandMap* map, uint32_t from, uint32_t to,
                                    PlaymathLandChange* change) {
  return call({PLAYMATH_NEED(map)}, [&] { return report(map, map->map.hand_over(from, to), to, change); });
}

PlaymathCode playmath_map_drop_islands(PlaymathLandMap* map, uint32_t owner, PlaymathVec2 keep,
                                       PlaymathLandChange* change) {
  return call({PLAYMATH_NEED(map)}, [&] {
    return report(map, map->map.drop_islands(owner, to_cpp(keep)), territory::nobody, change);
  });
}

PlaymathCode playmath_map_shrink_to(PlaymathLandMap* map, const PlaymathVec2* points, int32_t point_count,
                                    PlaymathLandChange* change) {
  return call({PLAYMATH_NEED(map), PLAYMATH_LIST(points, point_count)}, [&] {
    return report(map, map->map.shrink_to(view_as<const glm::vec2>(points, point_count)), std::nullopt,
                  change);
  });
}

PlaymathCode playmath_map_gains(const PlaymathLandMap* map, PlaymathOwnerArea* out, int32_t capacity,
                                int32_t* count) {
  return call({PLAYMATH_NEED(map), PLAYMATH_BUFFER(out, capacity, count)},
              [&] { return deliver(map->last_change.gains(), out, capacity, count, area_to_c); });
}

PlaymathCode playmath_map_info(const PlaymathLandMap* map, PlaymathLandMapInfo* info) {
  return call({PLAYMATH_NEED(map), PLAYMATH_NEED(info)}, [&] {
    *info = {map->map.area(), to_c(map->map.bounds()), map->map.pitch(),
             static_cast<int32_t>(map->map.owner_count())};
  });
}

PlaymathCode playmath_map_area(const PlaymathLandMap* map, uint32_t owner, double* area, double* share) {
  return call({PLAYMATH_NEED(map), PLAYMATH_NEED(area), PLAYMATH_NEED(share)}, [&] {
    *area = map->map.area(owner);
    *share = map->map.share(owner);
  });
}

PlaymathCode playmath_map_leaders(const PlaymathLandMap* map, PlaymathOwnerArea* out, int32_t capacity,
                                  int32_t* count) {
  return call({PLAYMATH_NEED(map), PLAYMATH_BUFFER(out, capacity, count)}, [&] {
    // C++'s struct has padding that varies by platform, so it cannot be written in place. A scoreboard's
    // worth stays off the heap.
    std::array<territory::OwnerArea, 64> few;
    std::vector<territory::OwnerArea> many;
    auto wanted = static_cast<std::size_t>(capacity);
    if (wanted > few.size()) wanted = (std::min)(wanted, map->map.owner_count());
    if (wanted > few.size()) many.resize(wanted);
    const Span<territory::OwnerArea> leaders(many.empty() ? few.data() : many.data(), wanted);
    return deliver(leaders.first(map->map.leaders(leaders)), out, capacity, count, area_to_c);
  });
}

PlaymathCode playmath_map_contains(const PlaymathLandMap* map, PlaymathVec2 point, PlaymathBool* contains) {
  return call({PLAYMATH_NEED(map), PLAYMATH_NEED(contains)},
              [&] { *contains = map->map.contains(to_cpp(point)); });
}

PlaymathCode playmath_map_owners_at(const PlaymathLandMap* map, const PlaymathVec2* points,
                                    int32_t point_count, uint32_t* out, int32_t capacity) {
  return call({PLAYMATH_NEED(map), PLAYMATH_LIST(points, point_count), PLAYMATH_LIST(out, capacity),
               unless(capacity >= point_count, "`out` is shorter than `points`", PLAYMATH_SHORT_BUFFER)},
              [&] {
                std::transform(points, points + point_count, out,
                               [map](PlaymathVec2 point) { return map->map.owner_at(to_cpp(point)); });
              });
}

PlaymathCode playmath_map_owners_in(const PlaymathLandMap* map, PlaymathBounds2 rectangle, uint32_t* out,
                                    int32_t capacity, int32_t* count) {
  return call({PLAYMATH_NEED(map), PLAYMATH_BUFFER(out, capacity, count)}, [&] {
    return filled(map->map.owners_in(to_cpp(rectangle), view_as<territory::Owner>(out, capacity)), capacity,
                  count, [&] { return map->map.owners_in(to_cpp(rectangle)).size(); });
  });
}

PlaymathCode playmath_map_holds_disc(const PlaymathLandMap* map, PlaymathVec2 center, float radius,
                                     uint32_t owner, PlaymathBool* holds) {
  return call({PLAYMATH_NEED(map), PLAYMATH_NEED(holds)},
              [&] { *holds = map->map.holds_disc(to_cpp(center), radius, owner); });
}

PlaymathCode playmath_map_exit(const PlaymathLandMap* map, PlaymathVec2 from, PlaymathVec2 to, uint32_t owner,
                               PlaymathCrossing* crossing, PlaymathBool* found) {
  return call({PLAYMATH_NEED(map), PLAYMATH_NEED(crossing), PLAYMATH_NEED(found)},
              [&] { give(map->map.exit(to_cpp(from), to_cpp(to), owner), crossing, found); });
}

PlaymathCode playmath_map_entry(const PlaymathLandMap* map, PlaymathVec2 from, PlaymathVec2 to,
                                uint32_t owner, PlaymathCrossing* crossing, PlaymathBool* found) {
  return call({PLAYMATH_NEED(map), PLAYMATH_NEED(crossing), PLAYMATH_NEED(found)},
              [&] { give(map->map.entry(to_cpp(from), to_cpp(to), owner), crossing, found); });
}

PlaymathCode playmath_map_closest_point(const PlaymathLandMap* map, PlaymathVec2 point, uint32_t owner,
                                        PlaymathVec2* closest, PlaymathBool* found) {
  return call({PLAYMATH_NEED(map), PLAYMATH_NEED(closest), PLAYMATH_NEED(found)},
              [&] { give(map->map.closest_point(to_cpp(point), owner), closest, found); });
}

PlaymathCode playmath_map_outlines(const PlaymathLandMap* map, uint32_t owner, const PlaymathBounds2* clip,
                                   PlaymathVec2* points, int32_t point_capacity, int32_t* point_count,
                                   PlaymathRing* rings, int32_t ring_capacity, int32_t* ring_count) {
  return call(
      {PLAYMATH_NEED(map), PLAYMATH_BUFFER(points, point_capacity, point_count),
       PLAYMATH_BUFFER(rings, ring_capacity, ring_count)},
      [&] {
        std::vector<glm::vec2> all_points;
        std::vector<PlaymathRing> all_rings;
        for (const territory::Outline& island :
             clip != nullptr ? map->map.outlines_in(owner, to_cpp(*clip)) : map->map.outlines(owner)) {
          for (const std::vector<glm::vec2>& ring : island) {
            all_points.insert(all_points.end(), ring.begin(), ring.end());
            all_rings.push_back({static_cast<int32_t>(ring.size()), &ring != &island.front()});
          }
        }
        const PlaymathCode with_rings =
            deliver(all_rings, rings, ring_capacity, ring_count, [](PlaymathRing ring) { return ring; });
        const PlaymathCode with_points = deliver(all_points, points, point_capacity, point_count, as_c);
        return with_points != PLAYMATH_OK ? with_points : with_rings;
      });
}

PlaymathCode playmath_map_rasterize(const PlaymathLandMap* map, const PlaymathLandRaster* raster,
                                    PlaymathBounds2 part, uint32_t* out, int32_t capacity,
                                    PlaymathPixelRect* written) {
  return call(
      {PLAYMATH_NEED(map), PLAYMATH_NEED(raster), PLAYMATH_LIST(out, capacity), PLAYMATH_NEED(written)}, [&] {
        const Result<territory::Raster> grid =
            territory::Raster::create(to_cpp(raster->view), raster->width, raster->height);
        if (!grid) return fail(grid.error());
        if (capacity < raster->width * raster->height)
          return fail(PLAYMATH_SHORT_BUFFER, "`out` must hold the whole raster, width times height owners");
        const PixelRect pixels = grid->pixels_in(to_cpp(part));
        *written = to_c(pixels);
        return code_of(map->map.rasterize(*grid, pixels, view_as<territory::Owner>(out, capacity)));
      });
}

PlaymathCode playmath_map_hash(const PlaymathLandMap* map, uint64_t* hash) {
  return call({PLAYMATH_NEED(map), PLAYMATH_NEED(hash)}, [&] { *hash = map->map.hash(); });
}

PlaymathCode playmath_map_hash_of(const PlaymathLandMap* map, uint32_t owner, uint64_t* hash) {
  return call({PLAYMATH_NEED(map), PLAYMATH_NEED(hash)}, [&] { *hash = map->map.hash_of(owner); });
}

PlaymathCode playmath_map_save(const PlaymathLandMap* map, uint8_t* out, int32_t capacity, int32_t* count) {
  return call({PLAYMATH_NEED(map), PLAYMATH_BUFFER(out, capacity, count)},
              [&] { return save(map->map, out, capacity, count); });
}

PlaymathCode playmath_map_load(const uint8_t* bytes, int32_t byte_count, PlaymathLandMap** map) {
  return call({PLAYMATH_LIST(bytes, byte_count), PLAYMATH_NEED(map)},
              [&] { return create(territory::Map::load(view_as<const std::byte>(bytes, byte_count)), map); });
}

PlaymathCode playmath_map_save_tile(const PlaymathLandMap* map, PlaymathBounds2 rectangle, uint8_t* out,
                                    int32_t capacity, int32_t* count) {
  return call({PLAYMATH_NEED(map), PLAYMATH_BUFFER(out, capacity, count)}, [&] {
    return filled(map->map.save_tile(to_cpp(rectangle), view_as<std::byte>(out, capacity)), capacity, count,
                  [&] { return *map->map.save_tile_size(to_cpp(rectangle)); });
  });
}

PlaymathCode playmath_map_load_tile(PlaymathLandMap* map, const uint8_t* bytes, int32_t byte_count,
                                    PlaymathLandChange* change) {
  return call({PLAYMATH_NEED(map), PLAYMATH_LIST(bytes, byte_count)}, [&] {
    return report(map, map->map.load_tile(view_as<const std::byte>(bytes, byte_count)), std::nullopt, change);
  });
}
