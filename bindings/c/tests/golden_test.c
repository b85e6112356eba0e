// Scenes from the C++ tests, played through the C API. Each hash is the one that is pinned there.
#include <math.h>
#include <string.h>

#include "test.h"

static uint64_t hash;
static PlaymathRng rng;

static void start(uint64_t seed) {
  hash = 0xCBF29CE484222325U;
  rng = seed;
}

/// FNV-1a.
static void add_word(uint64_t word) {
  for (int shift = 0; shift < 64; shift += 8) hash = (hash ^ ((word >> shift) & 0xFFU)) * 0x100000001B3U;
}

static void add_float(float number) {
  uint32_t bits = 0;
  memcpy(&bits, &number, sizeof bits);
  add_word(bits);
}

static void add_point(PlaymathVec2 point) {
  add_float(point.x);
  add_float(point.y);
}

static void add_tile(PlaymathHexTile tile) { add_point(vec2((float)tile.q, (float)tile.r)); }

static int32_t below(int32_t n) {
  uint32_t number = 0;
  OK(playmath_rng_below(&rng, (uint32_t)n, &number));
  return (int32_t)number;
}

static float between(float lowest, float highest) {
  float unit = 0;
  OK(playmath_rng_unit(&rng, &unit));
  return lowest + (highest - lowest) * unit;
}

/// tests/dice/standard_dice_test.cpp
static void test_dice(void) {
  const PlaymathDieKind kinds[] = {PLAYMATH_DIE_KIND_D3, PLAYMATH_DIE_KIND_D14, PLAYMATH_DIE_KIND_D16,
                                   PLAYMATH_DIE_KIND_D24, PLAYMATH_DIE_KIND_D30};
  start(1);
  for (int kind = 0; kind < COUNT(kinds); ++kind) {
    PlaymathDie* die = NULL;
    OK(playmath_die_create(kinds[kind], PLAYMATH_HANDEDNESS_RIGHT, &die));
    for (int i = 0; i < 200; ++i) {
      PlaymathQuat orientation;
      PlaymathDieReading reading;
      OK(playmath_rng_orientation(&rng, &orientation));
      OK(playmath_die_read(die, orientation, NULL, &reading));
      add_word((uint64_t)reading.face);
    }
    playmath_die_destroy(die);
  }
  EXPECT(hash == 0x248EC48C1048194CU);
}

static void steer(PlaymathTrailMove* move, PlaymathVec2* heading) {
  const float turn = between(-0.3F, 0.3F);
  const PlaymathVec2 next = {heading->x + turn * -heading->y, heading->y + turn * heading->x};
  const float size = sqrtf(next.x * next.x + next.y * next.y);
  *heading = vec2(next.x / size, next.y / size);
  const PlaymathVec2 at = move->to;
  if ((at.x < 0 && heading->x < 0) || (at.x > 120 && heading->x > 0)) heading->x = -heading->x;
  if ((at.y < 0 && heading->y < 0) || (at.y > 120 && heading->y > 0)) heading->y = -heading->y;
  const float stride = between(0.2F, 1);
  move->to = vec2(at.x + stride * heading->x, at.y + stride * heading->y);
}

/// tests/trail/state_test.cpp
static void test_trails(void) {
  start(7);
  PlaymathTrailWorld* world = NULL;
  OK(playmath_world_create(NULL, &world));
  PlaymathTrailMove moves[30] = {{0, {0, 0}, 0}};
  PlaymathVec2 headings[30];
  for (int i = 0; i < COUNT(moves); ++i) {
    PlaymathTrailStyle style = PLAYMATH_TRAIL_STYLE_DEFAULTS;
    style.half_width = 1;
    if (i % 2 == 0) style.max_length = 300;
    moves[i].to.x = between(0, 120);
    moves[i].to.y = between(0, 120);
    headings[i] = vec2(1, 0);
    OK(playmath_world_add(world, moves[i].to, &style, &moves[i].id));
  }
  for (int tick = 0; tick < 600; ++tick) {
    for (int i = 0; i < COUNT(moves); ++i) {
      if (i % 2 == 1 && below(200) == 0) OK(playmath_world_clear(world, moves[i].id));
      steer(&moves[i], &headings[i]);
    }
    static PlaymathTrailHit hits[900];
    int32_t count = 0;
    OK(playmath_world_step(world, moves, COUNT(moves), 1.0F / 60, &count));
    OK(playmath_world_hits(world, hits, count, &count));
    for (const PlaymathTrailHit* hit = hits; hit != hits + count; ++hit) {
      add_word(hit->mover);
      add_word(hit->owner);
      add_word((uint64_t)hit->kind);
      add_float(hit->time);
      add_float(hit->laid_time);
      add_float(hit->behind_head);
      add_point(hit->point);
      add_point(hit->normal);
    }
  }
  EXPECT(hash == 0x79FAEC254D4DFACBU);
  OK(playmath_world_hash(world, &hash));
  EXPECT(hash == 0x13D5FBE66373169AU);
  playmath_world_destroy(world);
}

static PlaymathVec2 point_within(int32_t reach) {
  const float x = (float)(below(8192 * reach) - 4096 * reach) / 4096;
  return vec2(x, (float)(below(8192 * reach) - 4096 * reach) / 4096);
}

/// tests/territory/soundness_test.cpp
static void test_land(void) {
  start(11);
  const PlaymathVec2 boundary[] = {{-50, 0}, {-25, -43.3F}, {25, -43.3F}, {50, 0}, {25, 43.3F}, {-25, 43.3F}};
  const PlaymathVec2 corner = {-50.1F, -43.7F};
  const PlaymathVec2 pixel = {(49.3F - corner.x) / 37, (45.9F - corner.y) / 41};
  PlaymathLandMap* map = NULL;
  OK(playmath_map_create(boundary, COUNT(boundary), NULL, 0, &map));
  for (int i = 0; i < 150; ++i) {
    const uint32_t owner = (uint32_t)(1 + below(5));
    PlaymathVec2 trail[13] = {point_within(50)};
    OK(playmath_map_paint_disc(map, trail[0], 2.7F, owner, NULL));
    for (int k = 1; k < 12; ++k) {
      const PlaymathVec2 stride = point_within(5);
      trail[k] = vec2(trail[k - 1].x + stride.x, trail[k - 1].y + stride.y);
    }
    trail[12] = i % 30 == 0 ? vec2(7e11F, -3e12F) : trail[0];
    const PlaymathCaptureRules rules = {sizeof rules, i % 2 == 0 ? 0 : 0.3F, i % 5 == 0};
    PlaymathLandChange change;
    PlaymathCrossing crossing;
    PlaymathBool found = 0;
    OK(playmath_map_capture(map, trail, COUNT(trail), owner, &rules, NULL, 0, NULL, 0, &change));
    OK(playmath_map_exit(map, trail[0], point_within(90), owner, &crossing, &found));
    add_point(change.bounds.lower);
    add_point(crossing.point);
    add_point(crossing.normal);
    // The hash also holds a pixel's center and a point in pixels, which the C API leaves to its caller.
    add_point(
        vec2((float)(corner.x + pixel.x * (i % 37 + 0.5)), (float)(corner.y + pixel.y * (i % 41 + 0.5))));
    add_point(vec2((trail[3].x - corner.x) / pixel.x, (trail[3].y - corner.y) / pixel.y));
    add_float(crossing.time);
    double area = 0;
    double share = 0;
    uint64_t word = 0;
    OK(playmath_map_area(map, owner, &area, &share));
    memcpy(&word, &share, sizeof word);
    add_word(word);
    OK(playmath_map_hash(map, &word));
    add_word(word);
  }
  EXPECT(hash == 0x149934026F30F63CU);
  playmath_map_destroy(map);
}

static PlaymathHexTile tile_within(int32_t reach) {
  const int32_t q = below(2 * reach + 1) - reach;
  return (PlaymathHexTile){q, below(2 * reach + 1) - reach};
}

static PlaymathRegion* tile_set(PlaymathHexOrientation orientation, float size, PlaymathVec2 origin,
                                float rotation, const PlaymathHexTile* tiles, int32_t count) {
  PlaymathHexLayout* layout = NULL;
  PlaymathRegion* set = NULL;
  OK(playmath_layout_create(orientation, size, origin, rotation, &layout));
  OK(playmath_tiles_create(layout, tiles, count, &set));
  playmath_layout_destroy(layout);
  return set;
}

/// tests/hex/golden_test.cpp
static void test_searches(void) {
  enum { most = 631 };
  static PlaymathHexTile tiles[most];
  static PlaymathHexTile found[most];
  static PlaymathReachedTile reached[most];
  static uint32_t costs[most];
  int32_t count = 0;
  int32_t size = 0;
  start(2030);
  OK(playmath_hex_range((PlaymathHexTile){0, 0}, 14, found, most, &count));
  for (int i = 0; i < count; ++i) {
    if (below(6) != 0) tiles[size++] = found[i];
  }
  PlaymathRegion* set = tile_set(PLAYMATH_HEX_ORIENTATION_POINTY, 1, vec2(0, 0), 0, tiles, size);
  OK(playmath_tiles_list(set, tiles, most, &size));
  for (int i = 0; i < size; ++i) costs[i] = (tiles[i].q * tiles[i].r) % 5 == 3 ? 2 : 1;

  PlaymathPathfinder* finder = NULL;
  OK(playmath_pathfinder_create(&finder));
  for (int round = 0; round < 20; ++round) {
    PlaymathHexTile ends[2];
    ends[0] = tile_within(7);
    ends[1] = tile_within(9);
    OK(playmath_pathfinder_path(finder, set, ends[0], ends[1], costs, size, found, most, &count));
    for (int i = 0; i < count; ++i) add_tile(found[i]);
    OK(playmath_pathfinder_reachable(finder, set, ends[0], 6, costs, size, reached, most, &count));
    for (int i = 0; i < count; ++i) add_tile(reached[i].tile);
    OK(playmath_tiles_field_of_view(set, ends[0], 9, NULL, 0, found, most, &count));
    for (int i = 0; i < count; ++i) add_tile(found[i]);
    OK(playmath_pathfinder_build_flow(finder, set, ends, 2, costs, size));
    for (int i = 0; i < size; ++i) {
      PlaymathBool has_way = 0;
      OK(playmath_pathfinder_follow_flow(finder, tiles[i], reached, &has_way));
      add_tile(has_way ? reached->tile : tiles[i]);
    }
  }
  EXPECT(hash == 0xBB47D7B7046EBDE2U);
  playmath_pathfinder_destroy(finder);
  playmath_region_destroy(set);
}

/// tests/spawn/golden_test.cpp
static void test_wanderers(void) {
  const PlaymathVec2 points[] = {{45, 223.42F},   {216, 72.72F},   {171, -150.72F}, {-45, -223.42F},
                                 {-216, -72.72F}, {-171, 150.72F}, {-50.5F, -20},   {70.1F, -61.7F},
                                 {3.3F, 88.8F},   {100, 10},       {300.7F, 33},    {290, 90.9F},
                                 {120.2F, 70},    {900, 900},      {900.1F, 900},   {900, 900.1F}};
  const PlaymathRing rings[] = {{6, 0}, {3, 0}, {4, 0}, {3, 0}};
  PlaymathHexTile moat[24];
  int32_t count = 0;
  OK(playmath_hex_ring((PlaymathHexTile){0, 0}, 4, moat, COUNT(moat), &count));
  PlaymathRegion* regions[3] = {
      NULL, tile_set(PLAYMATH_HEX_ORIENTATION_FLAT, 21.3F, vec2(3, 1), 0.3F, moat, count), NULL};
  OK(playmath_region_hexagon(points, 6, &regions[0]));
  OK(playmath_region_polygon(points, COUNT(points), rings, COUNT(rings), &regions[2]));

  start(2028);
  for (int i = 0; i < COUNT(regions); ++i) {
    for (PlaymathRoam roam = PLAYMATH_ROAM_TARGETS; roam <= PLAYMATH_ROAM_BOUNCE; ++roam) {
      const PlaymathWanderOptions options = {sizeof options, 333.3F, 2.5F, roam, 0};
      PlaymathVec2 position;
      PlaymathWanderer* wanderer = NULL;
      OK(playmath_region_sample(regions[i], &rng, &position, 1));
      OK(playmath_wanderer_create(regions[i], &rng, position, &options, &wanderer));
      for (int tick = 0; tick < 1000; ++tick) {
        OK(playmath_wanderer_step(wanderer, regions[i], 0.1F, &position));
        add_point(position);
      }
      playmath_wanderer_destroy(wanderer);
    }
    playmath_region_destroy(regions[i]);
  }
  EXPECT(hash == 0xF0CBAF1A5B142F88U);
}

void test_golden_hashes(void) {
  test_dice();
  test_trails();
  test_land();
  test_searches();
  test_wanderers();
}
