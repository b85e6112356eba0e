// Opens what write_saves.cpp wrote, and plays on as it did.
#include <stdio.h>
#include <string.h>

#include "test.h"

static uint8_t theirs[1 << 16];
static uint8_t ours[1 << 16];
static int32_t our_size;

static int32_t read_save(const char* name) {
  FILE* file = fopen(name, "rb");
  EXPECT(file != NULL);
  const size_t size = fread(theirs, 1, sizeof theirs, file);
  fclose(file);
  return (int32_t)size;
}

static int is_ours(const char* name) {
  return read_save(name) == our_size && memcmp(ours, theirs, (size_t)our_size) == 0;
}

static void test_world(void) {
  PlaymathTrailWorld* world = NULL;
  OK(playmath_world_load(theirs, read_save("world"), &world));
  PlaymathTrailId ids[3];
  int32_t count = 0;
  OK(playmath_world_ids(world, ids, COUNT(ids), &count));
  OK(playmath_world_save_player(world, ids[0], ours, COUNT(ours), &our_size));
  EXPECT(is_ours("player"));
  for (int tick = 0; tick < 30; ++tick) {
    PlaymathTrailMove moves[2];
    for (int i = 0; i < 2; ++i) {
      PlaymathTrailPlayer player;
      OK(playmath_world_player(world, ids[i], &player));
      moves[i] = (PlaymathTrailMove){ids[i], {player.head.x - 0.25F, player.head.y + 0.5F}, tick % 7 == 3};
    }
    OK(playmath_world_step(world, moves, COUNT(moves), 0.125F, &count));
  }
  OK(playmath_world_save(world, ours, COUNT(ours), &our_size));
  EXPECT(is_ours("world_later"));
  playmath_world_destroy(world);
}

static void test_map(void) {
  PlaymathLandMap* map = NULL;
  OK(playmath_map_load(theirs, read_save("map"), &map));
  OK(playmath_map_save_tile(map, (PlaymathBounds2){{0, 0}, {32, 32}}, ours, COUNT(ours), &our_size));
  EXPECT(is_ours("tile"));
  const PlaymathVec2 trail[] = {{22, 18}, {50, 10}, {45, 40}, {20, 22}};
  PlaymathCaptureRules rules = PLAYMATH_CAPTURE_RULES_DEFAULTS;
  rules.half_width = 0.5F;
  OK(playmath_map_capture(map, trail, COUNT(trail), 1, &rules, NULL, 0, NULL, 0, NULL));
  OK(playmath_map_save(map, ours, COUNT(ours), &our_size));
  EXPECT(is_ours("map_later"));
  playmath_map_destroy(map);
}

static void test_tracker(void) {
  PlaymathDie* die = NULL;
  PlaymathDieTracker* tracker = NULL;
  OK(playmath_die_create(PLAYMATH_DIE_KIND_D20, PLAYMATH_HANDEDNESS_RIGHT, &die));
  OK(playmath_tracker_load(theirs, read_save("tracker"), &tracker));
  const PlaymathVec3 zero = {0, 0, 0};
  PlaymathRollProgress progress;
  OK(playmath_tracker_update(tracker, die, zero, (PlaymathQuat){0, 0, 0, 1}, zero, zero, 0.25F, NULL,
                             &progress));
  OK(playmath_tracker_save(tracker, ours, COUNT(ours), &our_size));
  EXPECT(is_ours("tracker_later"));
  playmath_tracker_destroy(tracker);
  playmath_die_destroy(die);
}

static void test_wanderer(void) {
  PlaymathRegion* arena = NULL;
  PlaymathWanderer* wanderer = NULL;
  OK(playmath_region_regular_hexagon(vec2(0, 0), 10, 0, &arena));
  OK(playmath_wanderer_load(theirs, read_save("wanderer"), &wanderer));
  PlaymathVec2 position;
  OK(playmath_wanderer_step(wanderer, arena, 30, &position));
  OK(playmath_wanderer_save(wanderer, ours, COUNT(ours), &our_size));
  EXPECT(is_ours("wanderer_later"));
  playmath_wanderer_destroy(wanderer);
  playmath_region_destroy(arena);
}

static void test_bad_saves(void) {
  PlaymathLandMap* map = NULL;
  EXPECT(playmath_map_load(theirs, read_save("world"), &map) == PLAYMATH_UNSUPPORTED);
  EXPECT(playmath_map_load(theirs, read_save("map") - 1, &map) == PLAYMATH_CORRUPT);
  EXPECT(playmath_map_load(NULL, 0, &map) == PLAYMATH_CORRUPT);
  EXPECT(map == NULL);
}

void test_saves(void) {
  test_world();
  test_map();
  test_tracker();
  test_wanderer();
  test_bad_saves();
}
