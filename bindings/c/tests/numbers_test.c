// NaN, infinities and extreme numbers, in each module: a change is refused and leaves its object as it was,
// and a query finds nothing.
#include <math.h>
#include <stddef.h>
#include <string.h>

#include "test.h"

#define REFUSED(call) EXPECT((call) >= PLAYMATH_NOT_FINITE && strlen(playmath_error_message()) > 10)

static const PlaymathVec2 origin = {0, 0};
static const PlaymathVec3 zero = {0, 0, 0};
static const PlaymathQuat unturned = {0, 0, 0, 1};

static void test_dice(float bad) {
  const PlaymathQuat orientation = {bad, 0, 0, 1};
  PlaymathDieTable table = PLAYMATH_DIE_TABLE_DEFAULTS;
  table.up.x = bad;
  PlaymathDie* die = NULL;
  PlaymathDieReading reading;
  PlaymathQuat symmetry;
  OK(playmath_die_create(PLAYMATH_DIE_KIND_D6, PLAYMATH_HANDEDNESS_RIGHT, &die));
  OK(playmath_die_read(die, orientation, NULL, &reading));
  EXPECT(reading.state == PLAYMATH_DIE_STATE_INVALID);
  OK(playmath_die_read_many(die, &unturned, 1, &table, &reading, 1));
  EXPECT(reading.state == PLAYMATH_DIE_STATE_INVALID);
  REFUSED(playmath_die_steer(die, orientation, 1, NULL, &symmetry));
  REFUSED(playmath_die_orientation_showing(die, 1, &table, &symmetry));
  playmath_die_destroy(die);
}

static void test_portals(float bad) {
  const PlaymathVec3 far_off = {bad, 0, 0};
  const PlaymathPortal good = {zero, unturned, {1, 1}, 1, PLAYMATH_PORTAL_SHAPE_RECTANGLE};
  const PlaymathPortal lost = {far_off, unturned, {1, 1}, 1, PLAYMATH_PORTAL_SHAPE_RECTANGLE};
  const PlaymathPortalBody body = {zero, unturned, zero, zero, 1};
  const PlaymathPortalEye eye = {zero, unturned, {{bad}}, PLAYMATH_DEPTH_RANGE_ZERO_TO_ONE, 1};
  PlaymathRayLeg ray = {zero, far_off, 1};
  PlaymathPassages* passages = NULL;
  PlaymathPortalJourney journey;
  PlaymathPortalView view;
  PlaymathPixelRect pixels;
  int32_t count = 0;
  OK(playmath_passages_create(1, &passages));
  OK(playmath_passages_open_mirror(passages, 0, &good));
  REFUSED(playmath_passages_open(passages, 0, &good, &lost));
  REFUSED(playmath_passages_move(passages, 0, &lost, &lost));
  REFUSED(playmath_passages_travel(passages, &body, far_off, 1, NULL, &journey));
  REFUSED(playmath_passages_views(passages, &eye, NULL, &view, 1, &count));
  REFUSED(playmath_passages_trace(passages, &ray, NULL, &ray, 1, &count));
  OK(playmath_portal_scissor((PlaymathBounds2){{bad, bad}, {bad, bad}}, 8, 8, 0, &pixels));
  EXPECT(pixels.x >= 0 && pixels.width >= 0 && pixels.x + pixels.width <= 8);
  playmath_passages_destroy(passages);
}

static void test_trails(float bad) {
  const PlaymathVec2 far_off = {bad, 0};
  PlaymathTrailWorld* world = NULL;
  PlaymathTrailMove move = {0, {bad, 0}, 0};
  PlaymathTrailContact contact;
  PlaymathTrailId id = 0;
  int32_t count = 0;
  uint64_t before = 0;
  uint64_t after = 0;
  OK(playmath_world_create(NULL, &world));
  OK(playmath_world_add(world, origin, NULL, &move.id));
  OK(playmath_world_hash(world, &before));
  REFUSED(playmath_world_add(world, far_off, NULL, &id));
  REFUSED(playmath_world_add_obstacle(world, &far_off, 1, NULL, &id));
  REFUSED(playmath_world_step(world, &move, 1, 1, &count));
  REFUSED(playmath_world_teleport(world, move.id, far_off));
  REFUSED(playmath_world_set_half_width(world, move.id, bad));
  REFUSED(playmath_world_save_player(world, 0, NULL, 0, &count));
  OK(playmath_world_sweep(world, far_off, origin, 1, 0, NULL, &contact));
  EXPECT(contact.owner == 0);
  OK(playmath_world_hash(world, &after));
  EXPECT(after == before);
  playmath_world_destroy(world);
}

static void test_land(float bad) {
  const PlaymathVec2 arena[] = {{0, 0}, {9, 0}, {0, 9}};
  const PlaymathVec2 trail[] = {{0, 0}, {bad, 1}, {0, 2}};
  const PlaymathBounds2 lost = {{bad, 0}, {bad, 1}};
  const PlaymathLandRaster huge = {{{0, 0}, {9, 9}}, INT32_MAX, INT32_MAX};
  PlaymathLandMap* map = NULL;
  PlaymathPixelRect pixels;
  uint32_t owner = 1;
  int32_t count = 0;
  uint64_t before = 0;
  uint64_t after = 0;
  OK(playmath_map_create(arena, COUNT(arena), NULL, 0, &map));
  OK(playmath_map_paint(map, arena, COUNT(arena), NULL, 0, 1, NULL));
  OK(playmath_map_hash(map, &before));
  REFUSED(playmath_map_paint_disc(map, origin, bad, 2, NULL));
  REFUSED(playmath_map_capture(map, trail, COUNT(trail), 2, NULL, NULL, 0, NULL, 0, NULL));
  REFUSED(playmath_map_shrink_to(map, trail, COUNT(trail), NULL));
  REFUSED(playmath_map_save_tile(map, lost, NULL, 0, &count));
  REFUSED(playmath_map_rasterize(map, &huge, lost, &owner, 1, &pixels));
  OK(playmath_map_owners_at(map, &trail[1], 1, &owner, 1));
  EXPECT(owner == 0);
  OK(playmath_map_hash(map, &after));
  EXPECT(after == before);
  playmath_map_destroy(map);
}

static void test_spawning(float bad) {
  const PlaymathVec2 far_off = {bad, 0};
  PlaymathRegion* region = NULL;
  PlaymathWanderer* wanderer = NULL;
  PlaymathRng rng = 5;
  PlaymathVec2 point;
  PlaymathBool found = 1;
  int32_t count = 0;
  REFUSED(playmath_region_regular_hexagon(far_off, 1, 0, &region));
  OK(playmath_region_regular_hexagon(origin, 1, 0, &region));
  REFUSED(playmath_region_slide(region, origin, far_off, 0, &point));
  REFUSED(playmath_region_scatter(region, &rng, bad, NULL, 0, NULL, NULL, 0, &count));
  REFUSED(playmath_wanderer_create(region, &rng, far_off, NULL, &wanderer));
  EXPECT(rng == 5 && wanderer == NULL);
  OK(playmath_region_sample_near(region, &rng, far_off, 1, 0, &point, &found));
  EXPECT(!found);
  playmath_region_destroy(region);
}

static void test_tiles(int32_t extreme) {
  const PlaymathHexTile center = {0, 0};
  const PlaymathHexTile far_off = {extreme, extreme};
  PlaymathHexLayout* layout = NULL;
  PlaymathRegion* set = NULL;
  PlaymathPathfinder* finder = NULL;
  PlaymathReachedTile next;
  PlaymathHexTile tile;
  PlaymathBool found = 1;
  int32_t count = 0;
  OK(playmath_layout_create(PLAYMATH_HEX_ORIENTATION_FLAT, 1, origin, 0, &layout));
  OK(playmath_tiles_create(layout, &center, 1, &set));
  OK(playmath_pathfinder_create(&finder));
  REFUSED(playmath_hex_range(center, extreme, NULL, 0, &count));
  REFUSED(playmath_hex_ring(far_off, 1, NULL, 0, &count));
  REFUSED(playmath_hex_line(center, far_off, NULL, 0, &count));
  REFUSED(playmath_tiles_add(set, &far_off, 1));
  REFUSED(playmath_tiles_field_of_view(set, center, extreme, NULL, 0, NULL, 0, &count));
  OK(playmath_hex_neighbor(center, extreme, &tile));
  OK(playmath_hex_distance(center, tile, &count));
  EXPECT(count == 1);
  OK(playmath_tiles_remove(set, &far_off, 1));
  OK(playmath_tiles_index_of(set, far_off, &count));
  EXPECT(count == -1);
  OK(playmath_pathfinder_path(finder, set, center, far_off, NULL, 0, &tile, 1, &count));
  EXPECT(count == 0);
  OK(playmath_pathfinder_follow_flow(finder, far_off, &next, &found));
  EXPECT(!found);
  playmath_pathfinder_destroy(finder);
  playmath_region_destroy(set);
  playmath_layout_destroy(layout);
}

void test_numbers(void) {
  const float not_finite[] = {NAN, INFINITY, -INFINITY};
  for (int i = 0; i < COUNT(not_finite); ++i) {
    test_dice(not_finite[i]);
    test_portals(not_finite[i]);
    test_trails(not_finite[i]);
    test_land(not_finite[i]);
    test_spawning(not_finite[i]);
  }
  test_tiles(INT32_MIN);
  test_tiles(INT32_MAX);
}
