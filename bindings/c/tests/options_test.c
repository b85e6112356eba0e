// Options from headers of other releases, and what an error says.
#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "test.h"

static int error_says(const char* words) { return strstr(playmath_error_message(), words) != NULL; }

/// A caller built when the style ended after `head_radius`. It is on the heap, where a memory checker sees
/// any access past its end.
static void test_older_caller(PlaymathTrailWorld* world) {
  struct OldStyle {
    uint32_t size;
    float half_width, head_radius;
  }* old = malloc(sizeof *old);
  EXPECT(old != NULL);
  *old = (struct OldStyle){sizeof *old, 2, 3};
  PlaymathTrailId id = 0;
  OK(playmath_world_add(world, vec2(0, 0), (void*)old, &id));

  PlaymathTrailStyle now = {0};
  now.size = sizeof now;
  OK(playmath_world_style(world, id, &now));
  EXPECT(now.half_width == 2 && now.head_radius == 3);
  EXPECT(now.max_age == PLAYMATH_UNSET && now.layers == 1 && now.mask == UINT32_MAX && now.hits_self == 1);

  old->head_radius = 0;
  OK(playmath_world_style(world, id, (void*)old));
  EXPECT(old->size == sizeof *old && old->head_radius == 3);
  free(old);
}

static void test_wrong_sizes(PlaymathTrailWorld* world) {
  struct {
    PlaymathTrailStyle style;
    float later_member;
  } newer = {PLAYMATH_TRAIL_STYLE_DEFAULTS, 1};
  newer.style.size = sizeof newer;
  PlaymathTrailId id = 0;
  EXPECT(playmath_world_add(world, vec2(0, 0), &newer.style, &id) == PLAYMATH_UNSUPPORTED &&
         error_says("newer"));

  const PlaymathTrailStyle zeroed = {0};
  EXPECT(playmath_world_add(world, vec2(0, 0), &zeroed, &id) == PLAYMATH_BAD_ARGUMENT &&
         error_says("DEFAULTS"));

  PlaymathTrailStyle negative = PLAYMATH_TRAIL_STYLE_DEFAULTS;
  negative.max_length = -2;
  EXPECT(playmath_world_add(world, vec2(0, 0), &negative, &id) == PLAYMATH_OUT_OF_RANGE &&
         error_says("max_length"));
  EXPECT(id == 0);
}

static void test_errors(PlaymathTrailWorld* world) {
  const PlaymathVec2 points[] = {{0, 0}, {1, 0}, {NAN, 1}};
  PlaymathLandMap* map = NULL;
  EXPECT(playmath_map_create(points, COUNT(points), NULL, 0, &map) == PLAYMATH_NOT_FINITE);
  EXPECT(playmath_error_index() == 2 && error_says("NaN"));
  EXPECT(playmath_map_create(points, 2, NULL, 0, &map) == PLAYMATH_TOO_FEW && playmath_error_index() == 0);
  EXPECT(playmath_map_create(NULL, 3, NULL, 0, &map) == PLAYMATH_BAD_ARGUMENT && error_says("`points`"));
  for (int32_t size = -1; size <= 4; ++size) {
    const PlaymathRing ring = {size, 0};
    EXPECT(playmath_map_create(points, 3, &ring, 1, &map) ==
           (size == 3 ? PLAYMATH_NOT_FINITE : PLAYMATH_SIZE_MISMATCH));
  }
  EXPECT(map == NULL);
  EXPECT(playmath_world_remove(world, 0) == PLAYMATH_NOT_FOUND);

  PlaymathRegion* hexagon = NULL;
  int32_t index = 0;
  OK(playmath_region_regular_hexagon(vec2(0, 0), 1, 0, &hexagon));
  EXPECT(playmath_tiles_index_of(hexagon, (PlaymathHexTile){0, 0}, &index) == PLAYMATH_BAD_ARGUMENT &&
         error_says("tiles"));
  EXPECT(playmath_hex_distance((PlaymathHexTile){INT32_MIN, 0}, (PlaymathHexTile){0, 0}, &index) ==
         PLAYMATH_OUT_OF_RANGE);
  playmath_region_destroy(hexagon);
}

void test_options(void) {
  PlaymathTrailWorld* world = NULL;
  OK(playmath_world_create(NULL, &world));
  test_older_caller(world);
  test_wrong_sizes(world);
  test_errors(world);
  playmath_world_destroy(world);
}
