// Calls every function once for each of its arguments that can be wrong, with just that one spoiled, and then
// once as it should be called.
#include <stddef.h>
#include <string.h>

#include "test.h"

static int turn;   ///< Which of a call's spoilers acts.
static int asked;  ///< How many of them have run.
static PlaymathCode expected;

static int is_my_turn(PlaymathCode code) {
  if (asked++ != turn) return 0;
  expected = code;
  return 1;
}

/// A pointer that must not be null.
#define P(pointer) (is_my_turn(PLAYMATH_BAD_ARGUMENT) ? NULL : (pointer))
/// A count or an enum, which must not be negative.
#define N(number) (is_my_turn(PLAYMATH_BAD_ARGUMENT) ? -1 : (number))
/// A capacity, which must be neither negative nor too small.
#define C(capacity) (is_my_turn(PLAYMATH_SHORT_BUFFER) ? 0 : N(capacity))
#define IN(array) P(array), N(COUNT(array))
#define OUT(array) P(array), C(COUNT(array)), P(&count)

#define TRY(call)                                                                     \
  for (turn = 0, expected = PLAYMATH_BAD_ARGUMENT; expected != PLAYMATH_OK; ++turn) { \
    asked = 0;                                                                        \
    expected = PLAYMATH_OK;                                                           \
    const PlaymathCode code = (call);                                                 \
    expect(code == expected, #call, __FILE__, __LINE__);                              \
  }

static const PlaymathVec2 here = {1, 1};
static const PlaymathVec2 there = {9, 2};
static const PlaymathVec2 loop[] = {{0, 0}, {8, 0}, {10, 4}, {8, 8}, {0, 8}, {-2, 4}};
static const PlaymathRing one_ring[] = {{6, 0}};
static const PlaymathBounds2 everywhere = {{-20, -20}, {20, 20}};
static const PlaymathVec3 up = {0, 1, 0};
static const PlaymathVec3 ahead = {0, 0, -9};
static const PlaymathQuat unturned = {0, 0, 0, 1};

static PlaymathRng rng;
static PlaymathBool yes;
static int32_t count;
static uint64_t word;
static float number;
static PlaymathVec2 point;
static PlaymathQuat quat;
static PlaymathCrossing crossing;
static PlaymathPixelRect pixels;
static PlaymathVec2 points[512];
static uint8_t bytes[4096];
static uint32_t numbers[64];

static void test_core(void) {
  EXPECT(playmath_version() >= 10100);
  TRY(playmath_rng_next(P(&rng), P(&word)))
  TRY(playmath_rng_below(P(&rng), 6, P(numbers)))
  TRY(playmath_rng_unit(P(&rng), P(&number)))
  TRY(playmath_rng_orientation(P(&rng), P(&quat)))
  EXPECT(strstr(playmath_error_message(), "is null") != NULL && playmath_error_index() == 0);
}

static void test_dice(void) {
  const PlaymathVec3 corners[] = {{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}};
  const int32_t triangles[] = {0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2};
  const int32_t values[] = {1, 2, 3, 4};
  const PlaymathDieMarker markers[] = {{corners[0], 1}, {corners[1], 2}, {corners[2], 3}, {corners[3], 4}};
  PlaymathDie* dice[4] = {NULL};
  TRY(playmath_die_create(N(PLAYMATH_DIE_KIND_D4), N(PLAYMATH_HANDEDNESS_LEFT), P(&dice[0])))
  TRY(playmath_die_from_mesh(IN(corners), IN(triangles), IN(values), N(PLAYMATH_READ_FROM_BOTTOM),
                             P(&dice[1])))
  TRY(playmath_die_from_markers(IN(corners), IN(triangles), IN(markers), N(PLAYMATH_READ_FROM_BOTTOM),
                                P(&dice[2])))
  const PlaymathDie* die = dice[0];
  TRY(playmath_die_with_values(P(die), IN(values), P(&dice[3])))

  PlaymathDieFace faces[4];
  PlaymathVec3 vertices[4];
  PlaymathDieMass mass;
  PlaymathDieReading readings[1];
  PlaymathDieLabel labels[12];
  TRY(playmath_die_faces(P(die), OUT(faces)))
  TRY(playmath_die_vertices(P(die), OUT(vertices)))
  TRY(playmath_die_mass(P(die), P(&mass)))
  TRY(playmath_die_read(P(die), unturned, NULL, P(readings)))
  TRY(playmath_die_read_many(P(die), P(&unturned), N(1), NULL, P(readings), C(1)))
  TRY(playmath_die_steer(P(die), unturned, 2, NULL, P(&quat)))
  TRY(playmath_die_orientation_showing(P(die), 2, NULL, P(&quat)))
  TRY(playmath_die_labels(P(die), NULL, OUT(labels)))

  PlaymathDieAtlas* atlas = NULL;
  PlaymathDieAtlasCell cells[4];
  PlaymathDieVertex mesh[64];
  int32_t indices[128];
  EXPECT(playmath_atlas_create((const PlaymathDie*[]){die, NULL}, 2, &atlas) == PLAYMATH_BAD_ARGUMENT &&
         playmath_error_index() == 1);
  TRY(playmath_atlas_create(P(&die), N(1), P(&atlas)))
  TRY(playmath_atlas_cells(P(atlas), OUT(cells)))
  TRY(playmath_die_mesh(P(die), P(atlas), NULL, OUT(mesh), OUT(indices)))
  playmath_atlas_destroy(atlas);

  PlaymathDieTracker* tracker = NULL;
  PlaymathDieTracker* loaded = NULL;
  PlaymathRollProgress progress;
  TRY(playmath_tracker_create(NULL, P(&tracker)))
  TRY(playmath_tracker_update(P(tracker), P(die), up, unturned, up, up, 1, NULL, P(&progress)))
  TRY(playmath_tracker_progress(P(tracker), P(&progress)))
  TRY(playmath_tracker_reset(P(tracker)))
  TRY(playmath_tracker_save(P(tracker), OUT(bytes)))
  TRY(playmath_tracker_load(P(bytes), N(count), P(&loaded)))
  TRY(playmath_tracker_copy(P(loaded), P(tracker)))
  playmath_tracker_destroy(tracker);
  playmath_tracker_destroy(loaded);
  for (int i = 0; i < COUNT(dice); ++i) playmath_die_destroy(dice[i]);
}

static void test_portals(void) {
  const PlaymathPortal blue = {{0, 0, -5}, unturned, {1, 1}, 1, PLAYMATH_PORTAL_SHAPE_RECTANGLE};
  const PlaymathPortal orange = {{20, 0, 0}, unturned, {1, 1}, 1, PLAYMATH_PORTAL_SHAPE_RECTANGLE};
  const PlaymathPortalEye eye = {{0, 0, 0},
                                 unturned,
                                 {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -0.2F, 0}},
                                 PLAYMATH_DEPTH_RANGE_MINUS_ONE_TO_ONE,
                                 0};
  const PlaymathPortalBody body = {{0, 0, 0}, unturned, ahead, up, 1};
  const PlaymathRayLeg ray = {{0, 0, 0}, ahead, 9};
  PlaymathPassages* passages = NULL;
  PlaymathPortalView views[4];
  PlaymathPortalJourney journey;
  PlaymathRayLeg legs[9];
  PlaymathVec4 planes[2];
  EXPECT(playmath_passages_create(-1, &passages) == PLAYMATH_OUT_OF_RANGE);
  TRY(playmath_passages_create(2, P(&passages)))
  EXPECT(playmath_passages_close(passages, 2) == PLAYMATH_OUT_OF_RANGE &&
         playmath_passages_close(passages, -1) == PLAYMATH_OUT_OF_RANGE);
  TRY(playmath_passages_open(P(passages), 0, P(&blue), P(&orange)))
  TRY(playmath_passages_move(P(passages), 0, P(&blue), P(&orange)))
  TRY(playmath_passages_open_mirror(P(passages), 1, P(&orange)))
  TRY(playmath_passages_close(P(passages), 1))
  TRY(playmath_passages_copy(P(passages), P(passages)))
  TRY(playmath_passages_carry(P(passages), 0, P(&body), P(&journey.body)))
  TRY(playmath_passages_views(P(passages), P(&eye), NULL, OUT(views)))
  EXPECT(count == 2 && views[1].passage == 0 && views[1].parent == 0 && views[0].parent == -1);
  TRY(playmath_passages_travel(P(passages), P(&body), ahead, 1, NULL, P(&journey)))
  EXPECT(journey.crossings == 1 && journey.body.position.x == 20 && journey.body.position.z == 4);
  TRY(playmath_passages_trace(P(passages), P(&ray), NULL, OUT(legs)))
  EXPECT(count == 2);
  TRY(playmath_portal_facing(ahead, up, P(&quat)))
  TRY(playmath_portal_straddles(P(&blue), up, unturned, up, P(&yes)))
  TRY(playmath_portal_slice_planes(P(&blue), P(&orange), 0, P(&planes[0]), P(&planes[1])))
  TRY(playmath_portal_thickness(P(&eye), P(&number)))
  TRY(playmath_portal_scissor(everywhere, 4, 4, 0, P(&pixels)))
  TRY(playmath_portal_turn_upright(unturned, 1, NULL, P(&quat)))
  playmath_passages_destroy(passages);
}

static void test_trails(void) {
  PlaymathTrailWorld* world = NULL;
  PlaymathTrailWorld* loaded = NULL;
  PlaymathTrailId id = 0;
  PlaymathTrailId other = 0;
  TRY(playmath_world_create(NULL, P(&world)))
  TRY(playmath_world_add(P(world), here, NULL, P(&id)))
  TRY(playmath_world_add_obstacle(P(world), IN(loop), NULL, P(&other)))

  const PlaymathTrailMove moves[] = {{id, there, 0}};
  PlaymathTrailHit hits[4];
  PlaymathTrailStyle style = PLAYMATH_TRAIL_STYLE_DEFAULTS;
  PlaymathTrailWorldInfo info;
  PlaymathTrailPlayer player;
  PlaymathTrailContact contact;
  PlaymathRibbonVertex ribbon[64];
  TRY(playmath_world_step(P(world), IN(moves), 1, P(&count)))
  TRY(playmath_world_hits(P(world), OUT(hits)))
  TRY(playmath_world_style(P(world), id, P(&style)))
  TRY(playmath_world_set_style(P(world), id, &style))
  TRY(playmath_world_set_half_width(P(world), id, 1))
  TRY(playmath_world_info(P(world), P(&info)))
  TRY(playmath_world_contains(P(world), id, P(&yes)))
  TRY(playmath_world_player(P(world), other, P(&player)))
  TRY(playmath_world_ids(P(world), OUT(numbers)))
  TRY(playmath_world_ids_in(P(world), everywhere, OUT(numbers)))
  TRY(playmath_world_sweep(P(world), here, there, 0, id, NULL, P(&contact)))
  TRY(playmath_world_nearest(P(world), here, 5, id, NULL, P(&contact)))
  TRY(playmath_world_points(P(world), id, P(points), bytes, C(COUNT(points)), P(&count)))
  TRY(playmath_world_ribbon(P(world), id, NULL, OUT(ribbon)))
  TRY(playmath_world_hash(P(world), P(&word)))
  TRY(playmath_world_hash_of(P(world), id, P(&word)))
  TRY(playmath_world_save(P(world), OUT(bytes)))
  TRY(playmath_world_load(P(bytes), N(count), P(&loaded)))
  TRY(playmath_world_copy(P(loaded), P(world)))
  TRY(playmath_world_save_player(P(world), id, OUT(bytes)))
  TRY(playmath_world_load_player(P(loaded), P(bytes), N(count), P(&other)))
  TRY(playmath_world_trim(P(world), id, 1))
  TRY(playmath_world_teleport(P(world), id, here))
  TRY(playmath_world_clear(P(world), id))
  TRY(playmath_world_remove(P(world), id))
  playmath_world_destroy(world);
  playmath_world_destroy(loaded);
}

static void test_land(void) {
  const uint32_t friends[] = {2};
  const PlaymathLandRaster raster = {everywhere, 8, 8};
  PlaymathLandMap* map = NULL;
  PlaymathLandMap* empty = NULL;
  PlaymathLandMap* loaded = NULL;
  PlaymathOwnerArea areas[4];
  PlaymathLandMapInfo info;
  PlaymathRing rings[4];
  double area = 0;
  TRY(playmath_map_create(IN(loop), IN(one_ring), P(&map)))
  TRY(playmath_map_create_empty(P(&empty)))
  TRY(playmath_map_erase(P(map), IN(loop), NULL))
  TRY(playmath_map_paint(P(map), IN(loop), IN(one_ring), 1, NULL))
  TRY(playmath_map_paint_disc(P(map), here, 1, 2, NULL))
  TRY(playmath_map_capture(P(map), IN(loop), 1, NULL, IN(friends), IN(loop), NULL))
  TRY(playmath_map_drop_islands(P(map), 2, here, NULL))
  TRY(playmath_map_shrink_to(P(map), IN(loop), NULL))
  TRY(playmath_map_hand_over(P(map), 1, 3, NULL))
  TRY(playmath_map_gains(P(map), OUT(areas)))
  TRY(playmath_map_info(P(map), P(&info)))
  TRY(playmath_map_area(P(map), 2, P(&area), P(&area)))
  TRY(playmath_map_leaders(P(map), IN(areas), P(&count)))
  TRY(playmath_map_contains(P(map), here, P(&yes)))
  TRY(playmath_map_owners_at(P(map), IN(loop), P(numbers), C(6)))
  TRY(playmath_map_owners_in(P(map), everywhere, OUT(numbers)))
  TRY(playmath_map_holds_disc(P(map), here, 1, 2, P(&yes)))
  TRY(playmath_map_exit(P(map), here, there, 2, P(&crossing), P(&yes)))
  TRY(playmath_map_entry(P(map), here, there, 2, P(&crossing), P(&yes)))
  TRY(playmath_map_closest_point(P(map), there, 2, P(&point), P(&yes)))
  TRY(playmath_map_outlines(P(map), 2, NULL, OUT(points), OUT(rings)))
  TRY(playmath_map_rasterize(P(map), P(&raster), everywhere, P(numbers), C(64), P(&pixels)))
  TRY(playmath_map_hash(P(map), P(&word)))
  TRY(playmath_map_hash_of(P(map), 2, P(&word)))
  TRY(playmath_map_save(P(map), OUT(bytes)))
  TRY(playmath_map_load(P(bytes), N(count), P(&loaded)))
  TRY(playmath_map_copy(P(loaded), P(map)))
  TRY(playmath_map_save_tile(P(map), everywhere, OUT(bytes)))
  TRY(playmath_map_load_tile(P(empty), P(bytes), N(count), NULL))
  playmath_map_destroy(map);
  playmath_map_destroy(empty);
  playmath_map_destroy(loaded);
}

static void test_tiles(void) {
  const PlaymathHexTile ends[] = {{0, 0}, {1, 0}};
  const uint32_t costs[] = {1, 2};
  const uint8_t opaque[] = {0, 1};
  PlaymathHexTile tiles[19];
  PlaymathHexOffset offset;
  TRY(playmath_hex_neighbor(ends[0], -1, P(tiles)))
  TRY(playmath_hex_distance(ends[0], ends[1], P(&count)))
  TRY(playmath_hex_to_offset(ends[1], N(PLAYMATH_HEX_STAGGER_ODD_Q), P(&offset)))
  TRY(playmath_hex_from_offset(offset, N(PLAYMATH_HEX_STAGGER_ODD_Q), P(tiles)))
  TRY(playmath_hex_range(ends[0], 2, OUT(tiles)))
  TRY(playmath_hex_ring(ends[0], 2, OUT(tiles)))
  TRY(playmath_hex_line(ends[0], ends[1], OUT(tiles)))

  PlaymathHexLayout* layout = NULL;
  TRY(playmath_layout_from_tile_size(N(PLAYMATH_HEX_ORIENTATION_FLAT), 2, 2, 1, here, 0, P(&layout)))
  playmath_layout_destroy(layout);
  TRY(playmath_layout_create(N(PLAYMATH_HEX_ORIENTATION_FLAT), 1, here, 0, P(&layout)))
  TRY(playmath_layout_tile_at(P(layout), here, P(tiles), P(&yes)))
  TRY(playmath_layout_center(P(layout), ends[0], P(&point)))
  TRY(playmath_layout_corners(P(layout), ends[0], P(points), C(6)))

  PlaymathRegion* set = NULL;
  TRY(playmath_tiles_create(P(layout), IN(ends), P(&set)))
  TRY(playmath_tiles_remove(P(set), IN(ends)))
  TRY(playmath_tiles_add(P(set), IN(ends)))
  TRY(playmath_tiles_list(P(set), OUT(tiles)))
  TRY(playmath_tiles_index_of(P(set), ends[1], P(&count)))
  TRY(playmath_tiles_can_see(P(set), ends[0], ends[1], IN(opaque), P(&yes)))
  TRY(playmath_tiles_field_of_view(P(set), ends[0], 2, IN(opaque), OUT(tiles)))
  EXPECT(playmath_tiles_can_see(set, ends[0], ends[1], opaque, 1, &yes) == PLAYMATH_SIZE_MISMATCH);

  PlaymathPathfinder* finder = NULL;
  PlaymathReachedTile reached[2];
  TRY(playmath_pathfinder_create(P(&finder)))
  TRY(playmath_pathfinder_path(P(finder), P(set), ends[0], ends[1], IN(costs), OUT(tiles)))
  TRY(playmath_pathfinder_reachable(P(finder), P(set), ends[0], 5, IN(costs), OUT(reached)))
  TRY(playmath_pathfinder_build_flow(P(finder), P(set), IN(ends), IN(costs)))
  TRY(playmath_pathfinder_follow_flow(P(finder), ends[0], P(reached), P(&yes)))
  EXPECT(playmath_pathfinder_build_flow(finder, set, ends, 2, costs, 1) == PLAYMATH_SIZE_MISMATCH);
  playmath_pathfinder_destroy(finder);
  playmath_region_destroy(set);
  playmath_layout_destroy(layout);
}

static void test_spawning(void) {
  PlaymathRegion* region = NULL;
  PlaymathBounds2 bounds;
  TRY(playmath_region_hexagon(IN(loop), P(&region)))
  playmath_region_destroy(region);
  TRY(playmath_region_regular_hexagon(here, 1, 0, P(&region)))
  playmath_region_destroy(region);
  TRY(playmath_region_polygon(IN(loop), IN(one_ring), P(&region)))
  TRY(playmath_region_extent(P(region), P(&number), P(&bounds)))
  TRY(playmath_region_contains(P(region), here, 0, P(&yes)))
  TRY(playmath_region_signed_distance(P(region), here, P(&number)))
  TRY(playmath_region_closest_point(P(region), here, P(&point)))
  TRY(playmath_region_exit(P(region), here, there, P(&crossing), P(&yes)))
  TRY(playmath_region_slide(P(region), here, there, 0, P(&point)))
  TRY(playmath_region_sample(P(region), P(&rng), IN(points)))
  TRY(playmath_region_sample_with_margin(P(region), P(&rng), 1, P(&point), P(&yes)))
  TRY(playmath_region_sample_near(P(region), P(&rng), here, 3, 1, P(&point), P(&yes)))
  TRY(playmath_region_scatter(P(region), P(&rng), 2, IN(loop), NULL, OUT(points)))

  PlaymathWanderer* wanderer = NULL;
  PlaymathWanderer* loaded = NULL;
  PlaymathWandererState state;
  TRY(playmath_wanderer_create(P(region), P(&rng), here, NULL, P(&wanderer)))
  TRY(playmath_wanderer_step(P(wanderer), P(region), 1, P(&point)))
  TRY(playmath_wanderer_push(P(wanderer), P(region), here))
  TRY(playmath_wanderer_set_target(P(wanderer), P(region), here))
  TRY(playmath_wanderer_set_speed(P(wanderer), 2))
  TRY(playmath_wanderer_state(P(wanderer), P(&state)))
  TRY(playmath_wanderer_save(P(wanderer), OUT(bytes)))
  TRY(playmath_wanderer_load(P(bytes), N(count), P(&loaded)))
  TRY(playmath_wanderer_copy(P(loaded), P(wanderer)))
  playmath_wanderer_destroy(wanderer);
  playmath_wanderer_destroy(loaded);
  playmath_wanderer_destroy(NULL);
  playmath_region_destroy(region);
}

void test_arguments(void) {
  test_core();
  test_dice();
  test_portals();
  test_trails();
  test_land();
  test_tiles();
  test_spawning();
}
