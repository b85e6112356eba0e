// playmath for C99, and for any language that can call C. See docs/bindings.md. Each function does what the
// C++ call of the same name does, with the same limits and the same bits.
//
// - Errors. A function returns PLAYMATH_OK, or a code that playmath_error_message explains. One that fails
//   changes no object, though it may have written to its buffers.
// - Pointers. Null is an error, except for options, an empty list, and where a comment allows it.
// - Buffers come as `out, capacity, count`. `count` gets the number of items, also when the call fails with
//   PLAYMATH_SHORT_BUFFER; so `NULL, 0, &count` asks for the size.
// - Options start as their PLAYMATH_..._DEFAULTS, which sets `size`. Null stands for all the defaults. Later
//   releases add members at the end, and give them their defaults for a caller built earlier. No other
//   struct ever changes.
// - Threads. Calls that take a handle as const may share it. One that does not needs it to itself.
#ifndef PLAYMATH_C_H
#define PLAYMATH_C_H

#include <stdint.h>

#if defined(_WIN32) && defined(PLAYMATH_C_BUILD_DLL)
#define PLAYMATH_C_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define PLAYMATH_C_API __attribute__((visibility("default")))
#else
#define PLAYMATH_C_API
#endif

#ifdef __cplusplus
extern "C" {
#endif
// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C

// ---- Core ----

/// An enum's size is up to the compiler, so its values travel as int32_t.
typedef int32_t PlaymathCode;
enum {
  PLAYMATH_OK = 0,
  PLAYMATH_BAD_ARGUMENT = 1,  ///< A null pointer, a negative count, or a number that is not of its enum.
  PLAYMATH_SHORT_BUFFER = 2,
  PLAYMATH_OUT_OF_MEMORY = 3,  ///< An object that the call was changing may only be destroyed.
  PLAYMATH_NOT_FINITE = 4,     ///< From here on they are C++'s ErrorCode.
  PLAYMATH_OUT_OF_RANGE = 5,
  PLAYMATH_TOO_FEW = 6,
  PLAYMATH_SIZE_MISMATCH = 7,
  PLAYMATH_DEGENERATE = 8,
  PLAYMATH_BAD_SHAPE = 9,
  PLAYMATH_NOT_FOUND = 10,
  PLAYMATH_REPEATED = 11,
  PLAYMATH_OVER_LIMIT = 12,
  PLAYMATH_CORRUPT = 13,
  PLAYMATH_UNSUPPORTED = 14
};

/// In an option that says so: no limit, or the value that playmath works out.
#define PLAYMATH_UNSET (-1)

/// 0 is false. playmath writes 1 for true.
typedef int32_t PlaymathBool;

/// A random generator, SplitMix64. Start it as any seed, and store it to go on later.
typedef uint64_t PlaymathRng;

typedef struct PlaymathVec2 {
  float x, y;
} PlaymathVec2;

typedef struct PlaymathVec3 {
  float x, y, z;
} PlaymathVec3;

typedef struct PlaymathVec4 {
  float x, y, z, w;
} PlaymathVec4;

typedef struct PlaymathQuat {
  float x, y, z, w;
} PlaymathQuat;

/// Column after column, for column vectors.
typedef struct PlaymathMat4 {
  float m[16];
} PlaymathMat4;

/// A rectangle along the axes, its edges included.
typedef struct PlaymathBounds2 {
  PlaymathVec2 lower, upper;
} PlaymathBounds2;

typedef struct PlaymathPixelRect {
  int32_t x, y, width, height;
} PlaymathPixelRect;

/// Where a move crosses a border.
typedef struct PlaymathCrossing {
  float time;  ///< 0 to 1 along the move.
  PlaymathVec2 point;
  PlaymathVec2 normal;  ///< Of unit length, out of the region or the land.
} PlaymathCrossing;

/// One closed ring of a shape. Each takes its points from one list, after those of the ring before. Given no
/// rings, a call takes all the points as one.
typedef struct PlaymathRing {
  int32_t point_count;
  PlaymathBool is_hole;  ///< Written for outlines, and never read.
} PlaymathRing;

/// Of the library, as one number: 10203 is 1.2.3.
PLAYMATH_C_API int32_t playmath_version(void);
/// The cause of this thread's last failure, and how to mend it. The text lasts as long as the library.
PLAYMATH_C_API const char* playmath_error_message(void);
/// Which element of the input was at fault in that failure, or 0 when no single one was.
PLAYMATH_C_API int32_t playmath_error_index(void);

/// 64 random bits.
PLAYMATH_C_API PlaymathCode playmath_rng_next(PlaymathRng* rng, uint64_t* bits);
/// From 0 to n - 1 without bias, or 0 when n is 0.
PLAYMATH_C_API PlaymathCode playmath_rng_below(PlaymathRng* rng, uint32_t n, uint32_t* number);
/// From 0 up to, but not including, 1.
PLAYMATH_C_API PlaymathCode playmath_rng_unit(PlaymathRng* rng, float* number);
/// Uniform over all rotations, for the start of a fair throw.
PLAYMATH_C_API PlaymathCode playmath_rng_orientation(PlaymathRng* rng, PlaymathQuat* orientation);

// ---- Dice ----

/// The shape and numbering of a kind of die. One serves any number of bodies.
typedef struct PlaymathDie PlaymathDie;
/// The layout of one square texture, with a cell for each value of some dice.
typedef struct PlaymathDieAtlas PlaymathDieAtlas;
/// Follows one die from a throw to its result.
typedef struct PlaymathDieTracker PlaymathDieTracker;

typedef int32_t PlaymathDieKind;
enum {
  PLAYMATH_DIE_KIND_COIN = 0,
  PLAYMATH_DIE_KIND_FUDGE = 1,
  PLAYMATH_DIE_KIND_D3 = 2,
  PLAYMATH_DIE_KIND_D4 = 3,
  PLAYMATH_DIE_KIND_D6 = 4,
  PLAYMATH_DIE_KIND_D8 = 5,
  PLAYMATH_DIE_KIND_D10 = 6,
  PLAYMATH_DIE_KIND_D10_TENS = 7,  ///< Reads 0, 10, ... 90.
  PLAYMATH_DIE_KIND_D12 = 8,
  PLAYMATH_DIE_KIND_D14 = 9,
  PLAYMATH_DIE_KIND_D16 = 10,
  PLAYMATH_DIE_KIND_D20 = 11,
  PLAYMATH_DIE_KIND_D24 = 12,
  PLAYMATH_DIE_KIND_D30 = 13
};

/// Of the engine's axes. With the wrong one, a die and its numbers are mirrored.
typedef int32_t PlaymathHandedness;
enum { PLAYMATH_HANDEDNESS_RIGHT = 0, PLAYMATH_HANDEDNESS_LEFT = 1 };

/// Which face carries the result.
typedef int32_t PlaymathReadFrom;
enum { PLAYMATH_READ_FROM_TOP = 0, PLAYMATH_READ_FROM_BOTTOM = 1 };

typedef int32_t PlaymathDieState;
enum { PLAYMATH_DIE_STATE_FLAT = 0, PLAYMATH_DIE_STATE_COCKED = 1, PLAYMATH_DIE_STATE_INVALID = 2 };

typedef int32_t PlaymathRollPhase;
enum {
  PLAYMATH_ROLL_PHASE_ROLLING = 0,
  PLAYMATH_ROLL_PHASE_SETTLED = 1,
  PLAYMATH_ROLL_PHASE_COCKED = 2,
  PLAYMATH_ROLL_PHASE_TIMED_OUT = 3,
  PLAYMATH_ROLL_PHASE_STACKED = 4  ///< Flat, but on top of something; see `has_height`.
};

/// The value of a triangle of a bevel or a rim.
#define PLAYMATH_UNLABELLED INT32_MIN

/// What the dice lie on.
typedef struct PlaymathDieTable {
  uint32_t size;
  PlaymathVec3 up;
  float max_tilt;           ///< The most that a flat die tilts, in radians.
  PlaymathBool has_height;  ///< Whether a tracker checks that the die lies at `height`.
  float height;             ///< Of the surface above the origin, along `up`.
} PlaymathDieTable;
#define PLAYMATH_DIE_TABLE_DEFAULTS \
  { sizeof(PlaymathDieTable), {0, 1, 0}, 0.052359878F, 0, 0 }

typedef struct PlaymathDieDrawOptions {
  uint32_t size;
  float bevel;  ///< The length taken off each face along its edges; 0.05 suits the built-in dice.
  PlaymathHandedness handedness;  ///< Unset: that of a built-in die, and right for any other.
  PlaymathBool v_up;              ///< Whether v is 1 at the top of a texture.
} PlaymathDieDrawOptions;
#define PLAYMATH_DIE_DRAW_OPTIONS_DEFAULTS \
  { sizeof(PlaymathDieDrawOptions), 0, PLAYMATH_UNSET, 0 }

/// When a die counts as at rest. The defaults suit a die of edge 1.
typedef struct PlaymathDieTrackerOptions {
  uint32_t size;
  float max_speed;
  float max_angular_speed;
  float hold_seconds;
  float timeout_seconds;
  float max_gap;  ///< Between a settled die and the table, as a share of the die's radius.
} PlaymathDieTrackerOptions;
#define PLAYMATH_DIE_TRACKER_OPTIONS_DEFAULTS \
  { sizeof(PlaymathDieTrackerOptions), 0.1F, 0.1F, 0.5F, 10, 0.1F }

typedef struct PlaymathDieFace {
  PlaymathVec3 normal;
  int32_t value;
} PlaymathDieFace;

/// A point on or near a number, in the frame of the die's mesh.
typedef struct PlaymathDieMarker {
  PlaymathVec3 position;
  int32_t value;
} PlaymathDieMarker;

typedef struct PlaymathDieMass {
  PlaymathVec3 center;
  float radius;  ///< From the center to the farthest vertex.
  float volume;
  PlaymathVec3 inertia_x, inertia_y, inertia_z;  ///< The tensor's columns, for mass 1 and about the center.
} PlaymathDieMass;

/// Where a number goes, in the die's frame.
typedef struct PlaymathDieLabel {
  int32_t value;
  PlaymathVec3 center;
  PlaymathVec3 up, right;
  float radius;  ///< Of a circle that stays on the face.
} PlaymathDieLabel;

typedef struct PlaymathDieVertex {
  PlaymathVec3 position;
  PlaymathVec3 normal;
  PlaymathVec2 uv;
} PlaymathDieVertex;

/// Where to draw a value. The image runs from (0, 0) at its top left to (1, 1), whatever `v_up` is.
typedef struct PlaymathDieAtlasCell {
  int32_t value;
  PlaymathBounds2 bounds;  ///< A whole face fits inside.
  PlaymathVec2 center;     ///< Draw the number here, upright,
  float radius;            ///< and within this circle.
} PlaymathDieAtlasCell;

typedef struct PlaymathDieReading {
  PlaymathDieState state;
  int32_t value;
  int32_t face;  ///< The index in playmath_die_faces, or -1 when invalid.
  float cos_tilt;
} PlaymathDieReading;

typedef struct PlaymathRollProgress {
  PlaymathRollPhase phase;
  PlaymathDieReading reading;
  PlaymathBool just_ended;  ///< True in the one update that ends a roll.
} PlaymathRollProgress;

/// A built-in die, centered on the origin. It just fits the sphere around a d6 of edge 1.
PLAYMATH_C_API PlaymathCode playmath_die_create(PlaymathDieKind kind, PlaymathHandedness handedness,
                                                PlaymathDie** die);
/// From a convex collider, with three indices and one value, or PLAYMATH_UNLABELLED, for each triangle.
PLAYMATH_C_API PlaymathCode playmath_die_from_mesh(const PlaymathVec3* vertices, int32_t vertex_count,
                                                   const int32_t* indices, int32_t index_count,
                                                   const int32_t* values, int32_t value_count,
                                                   PlaymathReadFrom read_from, PlaymathDie** die);
/// From a convex collider and a marker for each number.
PLAYMATH_C_API PlaymathCode playmath_die_from_markers(const PlaymathVec3* vertices, int32_t vertex_count,
                                                      const int32_t* indices, int32_t index_count,
                                                      const PlaymathDieMarker* markers, int32_t marker_count,
                                                      PlaymathReadFrom read_from, PlaymathDie** die);
/// A new die with other values, in the order of playmath_die_faces.
PLAYMATH_C_API PlaymathCode playmath_die_with_values(const PlaymathDie* die, const int32_t* values,
                                                     int32_t value_count, PlaymathDie** relabelled);
/// Every `destroy` takes null, and does nothing with it.
PLAYMATH_C_API void playmath_die_destroy(PlaymathDie* die);
PLAYMATH_C_API PlaymathCode playmath_die_faces(const PlaymathDie* die, PlaymathDieFace* out, int32_t capacity,
                                               int32_t* count);
/// The corners, for a convex hull collider.
PLAYMATH_C_API PlaymathCode playmath_die_vertices(const PlaymathDie* die, PlaymathVec3* out, int32_t capacity,
                                                  int32_t* count);
PLAYMATH_C_API PlaymathCode playmath_die_mass(const PlaymathDie* die, PlaymathDieMass* mass);
/// An orientation that cannot be read is no failure: it gives the invalid state.
PLAYMATH_C_API PlaymathCode playmath_die_read(const PlaymathDie* die, PlaymathQuat orientation,
                                              const PlaymathDieTable* table, PlaymathDieReading* reading);
/// One reading for each orientation, on vector instructions.
PLAYMATH_C_API PlaymathCode playmath_die_read_many(const PlaymathDie* die, const PlaymathQuat* orientations,
                                                   int32_t orientation_count, const PlaymathDieTable* table,
                                                   PlaymathDieReading* out, int32_t capacity);
/// Draw the mesh at `orientation * symmetry` throughout a roll that ends at `landed`, and it shows `wanted`.
PLAYMATH_C_API PlaymathCode playmath_die_steer(const PlaymathDie* die, PlaymathQuat landed, int32_t wanted,
                                               const PlaymathDieTable* table, PlaymathQuat* symmetry);
PLAYMATH_C_API PlaymathCode playmath_die_orientation_showing(const PlaymathDie* die, int32_t value,
                                                             const PlaymathDieTable* table,
                                                             PlaymathQuat* orientation);
/// For drawing numbers without a texture: one label a face, or three on a d4.
PLAYMATH_C_API PlaymathCode playmath_die_labels(const PlaymathDie* die, const PlaymathDieDrawOptions* options,
                                                PlaymathDieLabel* out, int32_t capacity, int32_t* count);
/// Triangles a, b, c whose cross(b - a, c - a) points outward. Both counts are set if either buffer is short.
PLAYMATH_C_API PlaymathCode playmath_die_mesh(const PlaymathDie* die, const PlaymathDieAtlas* atlas,
                                              const PlaymathDieDrawOptions* options,
                                              PlaymathDieVertex* vertices, int32_t vertex_capacity,
                                              int32_t* vertex_count, int32_t* indices, int32_t index_capacity,
                                              int32_t* index_count);

/// It does not keep the dice. The grid's last cell is blank, and colors bevels and rims.
PLAYMATH_C_API PlaymathCode playmath_atlas_create(const PlaymathDie* const* dice, int32_t die_count,
                                                  PlaymathDieAtlas** atlas);
PLAYMATH_C_API void playmath_atlas_destroy(PlaymathDieAtlas* atlas);
/// By rising value.
PLAYMATH_C_API PlaymathCode playmath_atlas_cells(const PlaymathDieAtlas* atlas, PlaymathDieAtlasCell* out,
                                                 int32_t capacity, int32_t* count);

PLAYMATH_C_API PlaymathCode playmath_tracker_create(const PlaymathDieTrackerOptions* options,
                                                    PlaymathDieTracker** tracker);
PLAYMATH_C_API void playmath_tracker_destroy(PlaymathDieTracker* tracker);
/// Every `copy` makes `to` the same as `from`, as for rollback, and reuses its memory.
PLAYMATH_C_API PlaymathCode playmath_tracker_copy(PlaymathDieTracker* to, const PlaymathDieTracker* from);
/// Call after each physics step. `position` counts only on a table that has a height.
PLAYMATH_C_API PlaymathCode playmath_tracker_update(PlaymathDieTracker* tracker, const PlaymathDie* die,
                                                    PlaymathVec3 position, PlaymathQuat orientation,
                                                    PlaymathVec3 velocity, PlaymathVec3 angular_velocity,
                                                    float dt, const PlaymathDieTable* table,
                                                    PlaymathRollProgress* progress);
/// What the last update gave.
PLAYMATH_C_API PlaymathCode playmath_tracker_progress(const PlaymathDieTracker* tracker,
                                                      PlaymathRollProgress* progress);
/// Starts a new roll.
PLAYMATH_C_API PlaymathCode playmath_tracker_reset(PlaymathDieTracker* tracker);
/// Every `save` writes the bytes that C++ does, and every `load` takes any bytes at all safely.
PLAYMATH_C_API PlaymathCode playmath_tracker_save(const PlaymathDieTracker* tracker, uint8_t* out,
                                                  int32_t capacity, int32_t* count);
PLAYMATH_C_API PlaymathCode playmath_tracker_load(const uint8_t* bytes, int32_t byte_count,
                                                  PlaymathDieTracker** tracker);

// ---- Portals ----

/// A numbered list of passages. Each is closed, a mirror, or one way: into an entry's front and out of an
/// exit's. A pair of portals that works both ways takes two.
typedef struct PlaymathPassages PlaymathPassages;

typedef int32_t PlaymathPortalShape;
enum { PLAYMATH_PORTAL_SHAPE_RECTANGLE = 0, PLAYMATH_PORTAL_SHAPE_ELLIPSE = 1 };

/// The depths that a projection gives its near and far planes.
typedef int32_t PlaymathDepthRange;
enum {
  PLAYMATH_DEPTH_RANGE_MINUS_ONE_TO_ONE = 0,
  PLAYMATH_DEPTH_RANGE_ZERO_TO_ONE = 1,
  PLAYMATH_DEPTH_RANGE_ONE_TO_ZERO = 2,
  PLAYMATH_DEPTH_RANGE_ONE_TO_MINUS_ONE = 3
};

/// A flat opening. Its right is local +X, its up +Y, and its front faces +Z.
typedef struct PlaymathPortal {
  PlaymathVec3 position;
  PlaymathQuat orientation;
  PlaymathVec2 half_size;  ///< The opening reaches `half_size * scale` from its center.
  float scale;             ///< What passes through grows by the exit's scale over the entry's.
  PlaymathPortalShape shape;
} PlaymathPortal;

/// A camera, or one eye in VR.
typedef struct PlaymathPortalEye {
  PlaymathVec3 position;
  PlaymathQuat orientation;
  PlaymathMat4 projection;  ///< From view space to clip space.
  PlaymathDepthRange depth_range;
  PlaymathBool reverses_z;  ///< Whether view space is the eye's own axes with Z negated, as in Unity.
} PlaymathPortalEye;

/// One picture to draw. Its matrices follow the conventions of the eye.
typedef struct PlaymathPortalView {
  PlaymathMat4 world_to_view;
  PlaymathMat4 projection;  ///< Clipped at the exit.
  PlaymathVec3 position;    ///< Of the eye, for this picture.
  PlaymathQuat orientation;
  PlaymathBounds2 rectangle;  ///< Holds all that shows, in normalised device coordinates.
  int32_t depth;              ///< How many passages it looks through.
  int32_t parent;             ///< The view in which its entry is seen, or -1.
  int32_t passage;            ///< The passage with that entry, or -1.
  PlaymathBool is_mirrored;   ///< Front faces wind the other way.
} PlaymathPortalView;

typedef struct PlaymathPortalBody {
  PlaymathVec3 position;
  PlaymathQuat orientation;
  PlaymathVec3 velocity;
  PlaymathVec3 angular_velocity;
  float scale;  ///< Positive.
} PlaymathPortalBody;

/// What became of a body in one step.
typedef struct PlaymathPortalJourney {
  PlaymathPortalBody body;
  PlaymathMat4 link;  ///< All that it crossed, as one transform, for what it carries.
  int32_t crossings;
  int32_t last_passage;    ///< Or -1.
  PlaymathBool cut_short;  ///< It met one passage more than allowed, and stopped in front of it.
} PlaymathPortalJourney;

/// A straight part of a ray.
typedef struct PlaymathRayLeg {
  PlaymathVec3 origin;
  PlaymathVec3 direction;
  float length;
} PlaymathRayLeg;

typedef struct PlaymathViewOptions {
  uint32_t size;
  int32_t max_depth;
  float min_area;           ///< The least share of the screen that gets a view, from 0 to 1.
  float min_clip_distance;  ///< Of an exit from the eye, as a share of the near distance.
} PlaymathViewOptions;
#define PLAYMATH_VIEW_OPTIONS_DEFAULTS \
  { sizeof(PlaymathViewOptions), 4, 0, 0.1F }

typedef struct PlaymathTravelOptions {
  uint32_t size;
  int32_t max_crossings;
  /// Set it for a body that a physics engine has just stepped, so that it keeps its energy.
  PlaymathVec3 gravity;
  float min_exit_speed;  ///< Out of an exit that faces up.
} PlaymathTravelOptions;
#define PLAYMATH_TRAVEL_OPTIONS_DEFAULTS \
  { sizeof(PlaymathTravelOptions), 8, {0, 0, 0}, 0 }

typedef struct PlaymathTraceOptions {
  uint32_t size;
  int32_t max_crossings;
  float skin;  ///< Legs keep this far from the planes of their portals, so that the walls there are not hit.
} PlaymathTraceOptions;
#define PLAYMATH_TRACE_OPTIONS_DEFAULTS \
  { sizeof(PlaymathTraceOptions), 8, 0.001F }

typedef struct PlaymathUprightOptions {
  uint32_t size;
  PlaymathVec3 up;                   ///< In the world.
  PlaymathVec3 own_up, own_forward;  ///< In the body's own axes.
  float duration;                    ///< Seconds from upside down to upright.
  PlaymathBool keep_aim;             ///< Only roll, as a first-person camera should.
} PlaymathUprightOptions;
#define PLAYMATH_UPRIGHT_OPTIONS_DEFAULTS \
  { sizeof(PlaymathUprightOptions), {0, 1, 0}, {0, 1, 0}, {0, 0, -1}, 0.6F, 0 }

/// That many closed passages, at most 65,536.
PLAYMATH_C_API PlaymathCode playmath_passages_create(int32_t passage_count, PlaymathPassages** passages);
PLAYMATH_C_API void playmath_passages_destroy(PlaymathPassages* passages);
PLAYMATH_C_API PlaymathCode playmath_passages_copy(PlaymathPassages* to, const PlaymathPassages* from);
/// Opens a passage, or makes it jump, between portals that stand still.
PLAYMATH_C_API PlaymathCode playmath_passages_open(PlaymathPassages* passages, int32_t index,
                                                   const PlaymathPortal* entry, const PlaymathPortal* exit);
PLAYMATH_C_API PlaymathCode playmath_passages_open_mirror(PlaymathPassages* passages, int32_t index,
                                                          const PlaymathPortal* glass);
/// Its portals move steadily to these places over the next step. Call it before every step, also the one in
/// which they stop. A mirror takes the same portal twice.
PLAYMATH_C_API PlaymathCode playmath_passages_move(PlaymathPassages* passages, int32_t index,
                                                   const PlaymathPortal* entry, const PlaymathPortal* exit);
PLAYMATH_C_API PlaymathCode playmath_passages_close(PlaymathPassages* passages, int32_t index);
/// The body as it is on the other side of one passage: a portal's camera, or the copy of a crate half way in.
PLAYMATH_C_API PlaymathCode playmath_passages_carry(const PlaymathPassages* passages, int32_t index,
                                                    const PlaymathPortalBody* body,
                                                    PlaymathPortalBody* carried);
/// The eye's own view, and then those through passages, each before those seen in it. The capacity is the
/// budget, from 1 up: shallow and large views are kept. It works in the handle's memory.
PLAYMATH_C_API PlaymathCode playmath_passages_views(PlaymathPassages* passages, const PlaymathPortalEye* eye,
                                                    const PlaymathViewOptions* options,
                                                    PlaymathPortalView* out, int32_t capacity,
                                                    int32_t* count);
/// Moves a body toward `to`, where it would be after `dt` seconds without portals, and through those it
/// meets.
PLAYMATH_C_API PlaymathCode playmath_passages_travel(const PlaymathPassages* passages,
                                                     const PlaymathPortalBody* body, PlaymathVec3 to,
                                                     float dt, const PlaymathTravelOptions* options,
                                                     PlaymathPortalJourney* journey);
/// The legs of a ray through passages and off mirrors, at most `max_crossings + 1`. Cast each in your scene,
/// in order, until one hits.
PLAYMATH_C_API PlaymathCode playmath_passages_trace(const PlaymathPassages* passages,
                                                    const PlaymathRayLeg* ray,
                                                    const PlaymathTraceOptions* options, PlaymathRayLeg* out,
                                                    int32_t capacity, int32_t* count);

/// The orientation of a portal whose front faces along `front`.
PLAYMATH_C_API PlaymathCode playmath_portal_facing(PlaymathVec3 front, PlaymathVec3 up,
                                                   PlaymathQuat* orientation);
/// Whether a box reaches through the opening, so that it must be drawn on both sides.
PLAYMATH_C_API PlaymathCode playmath_portal_straddles(const PlaymathPortal* portal, PlaymathVec3 center,
                                                      PlaymathQuat orientation, PlaymathVec3 half_size,
                                                      PlaymathBool* straddles);
/// The planes that cut such a box and its copy. Each keeps the points p where dot(plane, (p, 1)) >= 0, and
/// `overlap` more to hide the seam.
PLAYMATH_C_API PlaymathCode playmath_portal_slice_planes(const PlaymathPortal* entry,
                                                         const PlaymathPortal* exit, float overlap,
                                                         PlaymathVec4* entry_plane, PlaymathVec4* exit_plane);
/// How thick a portal's surface must be for the eye's near plane never to cut through it.
PLAYMATH_C_API PlaymathCode playmath_portal_thickness(const PlaymathPortalEye* eye, float* thickness);
/// The pixels of a view's rectangle. Row 0 is at -Y, as in OpenGL, or else at +Y, as in Direct3D.
PLAYMATH_C_API PlaymathCode playmath_portal_scissor(PlaymathBounds2 rectangle, int32_t width, int32_t height,
                                                    PlaymathBool from_plus_y, PlaymathPixelRect* pixels);
/// The orientation after `dt` seconds of turning upright.
PLAYMATH_C_API PlaymathCode playmath_portal_turn_upright(PlaymathQuat orientation, float dt,
                                                         const PlaymathUprightOptions* options,
                                                         PlaymathQuat* turned);

// ---- Trails ----

/// Heads, their trails, and obstacles.
typedef struct PlaymathTrailWorld PlaymathTrailWorld;

/// Names a head with its trail, or an obstacle. 0 is never valid, and a stale one gives PLAYMATH_NOT_FOUND.
typedef uint32_t PlaymathTrailId;

typedef int32_t PlaymathHitKind;
enum {
  PLAYMATH_HIT_KIND_TRAIL = 0,
  PLAYMATH_HIT_KIND_SELF = 1,
  PLAYMATH_HIT_KIND_HEAD_ON = 2,
  PLAYMATH_HIT_KIND_OBSTACLE = 3
};

typedef struct PlaymathTrailOptions {
  uint32_t size;
  float cell_size;     ///< Of the index. Unset: it follows the players.
  PlaymathBool wraps;  ///< Whether the opposite sides of `arena` are joined.
  PlaymathBounds2 arena;
} PlaymathTrailOptions;
#define PLAYMATH_TRAIL_OPTIONS_DEFAULTS                \
  {                                                    \
    sizeof(PlaymathTrailOptions), PLAYMATH_UNSET, 0, { \
      {0, 0}, { 0, 0 }                                 \
    }                                                  \
  }

typedef struct PlaymathTrailStyle {
  uint32_t size;
  float half_width;
  float head_radius;  ///< Unset: `half_width`.
  /// The length behind the head that it cannot hit. Unset: twice the sum of the two above.
  float self_grace;
  float max_length;  ///< May be unset.
  float max_age;     ///< In seconds. May be unset.
  uint32_t team;     ///< Members of one team pass through each other. 0 is no team.
  uint32_t layers;
  uint32_t mask;  ///< A mover hits only those whose `layers` share a bit with this.
  PlaymathBool hits_self;
} PlaymathTrailStyle;
#define PLAYMATH_TRAIL_STYLE_DEFAULTS                                                                       \
  {                                                                                                         \
    sizeof(PlaymathTrailStyle), 0.5F, PLAYMATH_UNSET, PLAYMATH_UNSET, PLAYMATH_UNSET, PLAYMATH_UNSET, 0, 1, \
        UINT32_MAX, 1                                                                                       \
  }

/// What a query sees.
typedef struct PlaymathTrailFilter {
  uint32_t size;
  uint32_t mask;  ///< Only those whose `layers` share a bit with this.
  PlaymathBool heads;
  PlaymathBool own_trail;  ///< That of the viewer, beyond its grace.
} PlaymathTrailFilter;
#define PLAYMATH_TRAIL_FILTER_DEFAULTS \
  { sizeof(PlaymathTrailFilter), UINT32_MAX, 1, 1 }

typedef struct PlaymathRibbonOptions {
  uint32_t size;
  float texture_length;      ///< The arc length that one repeat of the texture covers.
  float half_width;          ///< Unset: the trail's own.
  PlaymathBool follow_head;  ///< Whether the texture moves along like a snake's skin.
} PlaymathRibbonOptions;
#define PLAYMATH_RIBBON_OPTIONS_DEFAULTS \
  { sizeof(PlaymathRibbonOptions), 1, PLAYMATH_UNSET, 0 }

typedef struct PlaymathTrailMove {
  PlaymathTrailId id;
  PlaymathVec2 to;
  PlaymathBool leaves_gap;
} PlaymathTrailMove;

/// The first contact in a step between the head of `mover` and the head, trail or obstacle `owner`.
typedef struct PlaymathTrailHit {
  PlaymathTrailId mover, owner;
  PlaymathHitKind kind;
  float time;           ///< 0 to 1 within the step.
  PlaymathVec2 point;   ///< On the owner's center line.
  PlaymathVec2 normal;  ///< From `point` to the mover.
  float laid_time;      ///< When in this step the owner laid that point; 0 if before it.
  float behind_head;    ///< The point's arc length from the owner's head.
} PlaymathTrailHit;

/// What a query found.
typedef struct PlaymathTrailContact {
  PlaymathTrailId owner;  ///< 0 if it found nothing.
  PlaymathHitKind kind;
  float time;
  float distance;
  PlaymathVec2 point;
  PlaymathVec2 normal;
  float behind_head;
} PlaymathTrailContact;

typedef struct PlaymathTrailPlayer {
  PlaymathVec2 head;  ///< (0, 0) for an obstacle.
  float length;
  int32_t slot;  ///< A small, steady index for your own arrays.
  PlaymathBool is_obstacle;
} PlaymathTrailPlayer;

typedef struct PlaymathTrailWorldInfo {
  double clock;  ///< The sum of every step's dt.
  int32_t player_count, obstacle_count;
  PlaymathBounds2 arena;  ///< All zero unless the world wraps.
} PlaymathTrailWorldInfo;

typedef struct PlaymathRibbonVertex {
  PlaymathVec2 position;
  PlaymathVec2 uv;
} PlaymathRibbonVertex;

PLAYMATH_C_API PlaymathCode playmath_world_create(const PlaymathTrailOptions* options,
                                                  PlaymathTrailWorld** world);
PLAYMATH_C_API void playmath_world_destroy(PlaymathTrailWorld* world);
/// The last step's hits are not copied.
PLAYMATH_C_API PlaymathCode playmath_world_copy(PlaymathTrailWorld* to, const PlaymathTrailWorld* from);
PLAYMATH_C_API PlaymathCode playmath_world_add(PlaymathTrailWorld* world, PlaymathVec2 head,
                                               const PlaymathTrailStyle* style, PlaymathTrailId* id);
/// A wall along the points, or a disc around a single one.
PLAYMATH_C_API PlaymathCode playmath_world_add_obstacle(PlaymathTrailWorld* world, const PlaymathVec2* points,
                                                        int32_t point_count, const PlaymathTrailStyle* style,
                                                        PlaymathTrailId* id);
/// Moves all heads at once. The world keeps the hits, so a short buffer never loses one.
PLAYMATH_C_API PlaymathCode playmath_world_step(PlaymathTrailWorld* world, const PlaymathTrailMove* moves,
                                                int32_t move_count, float dt, int32_t* hit_count);
/// Those of the last step that succeeded, by time, mover and owner.
PLAYMATH_C_API PlaymathCode playmath_world_hits(const PlaymathTrailWorld* world, PlaymathTrailHit* out,
                                                int32_t capacity, int32_t* count);
PLAYMATH_C_API PlaymathCode playmath_world_remove(PlaymathTrailWorld* world, PlaymathTrailId id);
/// Takes away the trail and leaves the head.
PLAYMATH_C_API PlaymathCode playmath_world_clear(PlaymathTrailWorld* world, PlaymathTrailId id);
/// Takes away, once, the trail more than `length` behind the head.
PLAYMATH_C_API PlaymathCode playmath_world_trim(PlaymathTrailWorld* world, PlaymathTrailId id, float length);
PLAYMATH_C_API PlaymathCode playmath_world_teleport(PlaymathTrailWorld* world, PlaymathTrailId id,
                                                    PlaymathVec2 to);
/// Fills as much of `style` as its `size` says, so start it as the defaults.
PLAYMATH_C_API PlaymathCode playmath_world_style(const PlaymathTrailWorld* world, PlaymathTrailId id,
                                                 PlaymathTrailStyle* style);
/// Takes effect on the whole trail at once.
PLAYMATH_C_API PlaymathCode playmath_world_set_style(PlaymathTrailWorld* world, PlaymathTrailId id,
                                                     const PlaymathTrailStyle* style);
/// Takes effect on trail laid from now on.
PLAYMATH_C_API PlaymathCode playmath_world_set_half_width(PlaymathTrailWorld* world, PlaymathTrailId id,
                                                          float half_width);
PLAYMATH_C_API PlaymathCode playmath_world_info(const PlaymathTrailWorld* world,
                                                PlaymathTrailWorldInfo* info);
PLAYMATH_C_API PlaymathCode playmath_world_contains(const PlaymathTrailWorld* world, PlaymathTrailId id,
                                                    PlaymathBool* contains);
PLAYMATH_C_API PlaymathCode playmath_world_player(const PlaymathTrailWorld* world, PlaymathTrailId id,
                                                  PlaymathTrailPlayer* player);
/// Of all heads and obstacles, rising.
PLAYMATH_C_API PlaymathCode playmath_world_ids(const PlaymathTrailWorld* world, PlaymathTrailId* out,
                                               int32_t capacity, int32_t* count);
/// Of those that touch the rectangle, rising.
PLAYMATH_C_API PlaymathCode playmath_world_ids_in(const PlaymathTrailWorld* world, PlaymathBounds2 rectangle,
                                                  PlaymathTrailId* out, int32_t capacity, int32_t* count);
/// What a disc would touch first; a radius of 0 is a ray. A viewer other than 0 sees only what it could hit.
PLAYMATH_C_API PlaymathCode playmath_world_sweep(const PlaymathTrailWorld* world, PlaymathVec2 from,
                                                 PlaymathVec2 to, float radius, PlaymathTrailId viewer,
                                                 const PlaymathTrailFilter* filter,
                                                 PlaymathTrailContact* contact);
PLAYMATH_C_API PlaymathCode playmath_world_nearest(const PlaymathTrailWorld* world, PlaymathVec2 point,
                                                   float max_distance, PlaymathTrailId viewer,
                                                   const PlaymathTrailFilter* filter,
                                                   PlaymathTrailContact* contact);
/// The center line from tail to head. `after_gap` may be null; otherwise it has the same capacity, and gets a
/// 1 for each point that a gap, a teleport or a seam leads to.
PLAYMATH_C_API PlaymathCode playmath_world_points(const PlaymathTrailWorld* world, PlaymathTrailId id,
                                                  PlaymathVec2* out, uint8_t* after_gap, int32_t capacity,
                                                  int32_t* count);
/// One triangle strip from tail to head, counter-clockwise with +Y up.
PLAYMATH_C_API PlaymathCode playmath_world_ribbon(const PlaymathTrailWorld* world, PlaymathTrailId id,
                                                  const PlaymathRibbonOptions* options,
                                                  PlaymathRibbonVertex* out, int32_t capacity,
                                                  int32_t* count);
/// For desync checks.
PLAYMATH_C_API PlaymathCode playmath_world_hash(const PlaymathTrailWorld* world, uint64_t* hash);
/// Of one player or obstacle, to find who differs.
PLAYMATH_C_API PlaymathCode playmath_world_hash_of(const PlaymathTrailWorld* world, PlaymathTrailId id,
                                                   uint64_t* hash);
PLAYMATH_C_API PlaymathCode playmath_world_save(const PlaymathTrailWorld* world, uint8_t* out,
                                                int32_t capacity, int32_t* count);
PLAYMATH_C_API PlaymathCode playmath_world_load(const uint8_t* bytes, int32_t byte_count,
                                                PlaymathTrailWorld** world);
PLAYMATH_C_API PlaymathCode playmath_world_save_player(const PlaymathTrailWorld* world, PlaymathTrailId id,
                                                       uint8_t* out, int32_t capacity, int32_t* count);
/// Adds the saved player under a new id.
PLAYMATH_C_API PlaymathCode playmath_world_load_player(PlaymathTrailWorld* world, const uint8_t* bytes,
                                                       int32_t byte_count, PlaymathTrailId* id);

// ---- Land ----

/// Who owns each point of an arena. An owner is any number; 0 is nobody, who holds the rest.
typedef struct PlaymathLandMap PlaymathLandMap;

typedef struct PlaymathCaptureRules {
  uint32_t size;
  float half_width;  ///< All within this distance of the trail is claimed too.
  PlaymathBool spare_enemies;
} PlaymathCaptureRules;
#define PLAYMATH_CAPTURE_RULES_DEFAULTS \
  { sizeof(PlaymathCaptureRules), 0, 0 }

/// What one call did to a map. Every call that gives one takes null in its place.
typedef struct PlaymathLandChange {
  double gained;  ///< By the owner who was given land, which is nobody for an erasure; 0 if there is none.
  PlaymathBounds2 bounds;  ///< No point outside changed hands.
  PlaymathBool is_empty;
  PlaymathBool enclosed;  ///< Whether a capture's trail closed around anything.
} PlaymathLandChange;

typedef struct PlaymathOwnerArea {
  double area;
  uint32_t owner;
  uint32_t padding;  ///< Makes the struct one size on every platform.
} PlaymathOwnerArea;

typedef struct PlaymathLandMapInfo {
  double area;
  PlaymathBounds2 bounds;
  float pitch;          ///< The length of a unit of the grid to which points are rounded.
  int32_t owner_count;  ///< Of those that hold land, without nobody.
} PlaymathLandMapInfo;

/// Pixels over a rectangle of the world. Pixel (x, y) is item y * width + x, and (0, 0) is at the lower
/// corner.
typedef struct PlaymathLandRaster {
  PlaymathBounds2 view;
  int32_t width, height;
} PlaymathLandRaster;

/// The first ring is the boundary, and the others are holes.
PLAYMATH_C_API PlaymathCode playmath_map_create(const PlaymathVec2* points, int32_t point_count,
                                                const PlaymathRing* rings, int32_t ring_count,
                                                PlaymathLandMap** map);
/// A map with no area, to copy or to load tiles into.
PLAYMATH_C_API PlaymathCode playmath_map_create_empty(PlaymathLandMap** map);
PLAYMATH_C_API void playmath_map_destroy(PlaymathLandMap* map);
/// The last change's gains are not copied.
PLAYMATH_C_API PlaymathCode playmath_map_copy(PlaymathLandMap* to, const PlaymathLandMap* from);
/// Gives the owner all that the points wind around or, with rings, what lies inside an odd number of them.
PLAYMATH_C_API PlaymathCode playmath_map_paint(PlaymathLandMap* map, const PlaymathVec2* points,
                                               int32_t point_count, const PlaymathRing* rings,
                                               int32_t ring_count, uint32_t owner,
                                               PlaymathLandChange* change);
PLAYMATH_C_API PlaymathCode playmath_map_paint_disc(PlaymathLandMap* map, PlaymathVec2 center, float radius,
                                                    uint32_t owner, PlaymathLandChange* change);
PLAYMATH_C_API PlaymathCode playmath_map_erase(PlaymathLandMap* map, const PlaymathVec2* points,
                                               int32_t point_count, PlaymathLandChange* change);
/// Gives the owner all that an open trail and its land enclose. Spared owners keep their land, and no pocket
/// is taken that holds a spared point.
PLAYMATH_C_API PlaymathCode playmath_map_capture(PlaymathLandMap* map, const PlaymathVec2* trail,
                                                 int32_t point_count, uint32_t owner,
                                                 const PlaymathCaptureRules* rules,
                                                 const uint32_t* spared_owners, int32_t spared_owner_count,
                                                 const PlaymathVec2* spared_points,
                                                 int32_t spared_point_count, PlaymathLandChange* change);
/// Gives all the land of `from` to `to`. Either may be nobody.
PLAYMATH_C_API PlaymathCode playmath_map_hand_over(PlaymathLandMap* map, uint32_t from, uint32_t to,
                                                   PlaymathLandChange* change);
/// Gives nobody each of the owner's islands that does not hold `keep`.
PLAYMATH_C_API PlaymathCode playmath_map_drop_islands(PlaymathLandMap* map, uint32_t owner, PlaymathVec2 keep,
                                                      PlaymathLandChange* change);
/// All outside the loop leaves the map for good, as for a closing zone.
PLAYMATH_C_API PlaymathCode playmath_map_shrink_to(PlaymathLandMap* map, const PlaymathVec2* points,
                                                   int32_t point_count, PlaymathLandChange* change);
/// Every gain and loss of the last change, by rising owner.
PLAYMATH_C_API PlaymathCode playmath_map_gains(const PlaymathLandMap* map, PlaymathOwnerArea* out,
                                               int32_t capacity, int32_t* count);
PLAYMATH_C_API PlaymathCode playmath_map_info(const PlaymathLandMap* map, PlaymathLandMapInfo* info);
/// The owner's area, and its part of the map from 0 to 1.
PLAYMATH_C_API PlaymathCode playmath_map_area(const PlaymathLandMap* map, uint32_t owner, double* area,
                                              double* share);
/// As many of the largest owners as fit, largest first. No buffer is too short.
PLAYMATH_C_API PlaymathCode playmath_map_leaders(const PlaymathLandMap* map, PlaymathOwnerArea* out,
                                                 int32_t capacity, int32_t* count);
PLAYMATH_C_API PlaymathCode playmath_map_contains(const PlaymathLandMap* map, PlaymathVec2 point,
                                                  PlaymathBool* contains);
/// One owner for each point; nobody off the map.
PLAYMATH_C_API PlaymathCode playmath_map_owners_at(const PlaymathLandMap* map, const PlaymathVec2* points,
                                                   int32_t point_count, uint32_t* out, int32_t capacity);
/// Those with some area in the rectangle, rising and without nobody.
PLAYMATH_C_API PlaymathCode playmath_map_owners_in(const PlaymathLandMap* map, PlaymathBounds2 rectangle,
                                                   uint32_t* out, int32_t capacity, int32_t* count);
PLAYMATH_C_API PlaymathCode playmath_map_holds_disc(const PlaymathLandMap* map, PlaymathVec2 center,
                                                    float radius, uint32_t owner, PlaymathBool* holds);
/// Where a move first leaves the owner's land. Wherever `found` is false, the result beside it is all zero.
PLAYMATH_C_API PlaymathCode playmath_map_exit(const PlaymathLandMap* map, PlaymathVec2 from, PlaymathVec2 to,
                                              uint32_t owner, PlaymathCrossing* crossing,
                                              PlaymathBool* found);
PLAYMATH_C_API PlaymathCode playmath_map_entry(const PlaymathLandMap* map, PlaymathVec2 from, PlaymathVec2 to,
                                               uint32_t owner, PlaymathCrossing* crossing,
                                               PlaymathBool* found);
PLAYMATH_C_API PlaymathCode playmath_map_closest_point(const PlaymathLandMap* map, PlaymathVec2 point,
                                                       uint32_t owner, PlaymathVec2* closest,
                                                       PlaymathBool* found);
/// Each island's shore, counter-clockwise with +Y up, and then its holes. `clip` is a rectangle to cut them
/// to, or null. Both counts are set if either buffer is short.
PLAYMATH_C_API PlaymathCode playmath_map_outlines(const PlaymathLandMap* map, uint32_t owner,
                                                  const PlaymathBounds2* clip, PlaymathVec2* points,
                                                  int32_t point_capacity, int32_t* point_count,
                                                  PlaymathRing* rings, int32_t ring_capacity,
                                                  int32_t* ring_count);
/// Writes the owners of the pixels in `part`, such as the whole view or a change's bounds, and says which
/// those are. `out` holds the whole raster.
PLAYMATH_C_API PlaymathCode playmath_map_rasterize(const PlaymathLandMap* map,
                                                   const PlaymathLandRaster* raster, PlaymathBounds2 part,
                                                   uint32_t* out, int32_t capacity,
                                                   PlaymathPixelRect* written);
/// For desync checks, in constant time.
PLAYMATH_C_API PlaymathCode playmath_map_hash(const PlaymathLandMap* map, uint64_t* hash);
PLAYMATH_C_API PlaymathCode playmath_map_hash_of(const PlaymathLandMap* map, uint32_t owner, uint64_t* hash);
PLAYMATH_C_API PlaymathCode playmath_map_save(const PlaymathLandMap* map, uint8_t* out, int32_t capacity,
                                              int32_t* count);
PLAYMATH_C_API PlaymathCode playmath_map_load(const uint8_t* bytes, int32_t byte_count,
                                              PlaymathLandMap** map);
/// All land in a rectangle, for a peer that sees only a part of the map.
PLAYMATH_C_API PlaymathCode playmath_map_save_tile(const PlaymathLandMap* map, PlaymathBounds2 rectangle,
                                                   uint8_t* out, int32_t capacity, int32_t* count);
PLAYMATH_C_API PlaymathCode playmath_map_load_tile(PlaymathLandMap* map, const uint8_t* bytes,
                                                   int32_t byte_count, PlaymathLandChange* change);

// ---- Hexagonal tiles ----

/// Where tiles lie in the plane.
typedef struct PlaymathHexLayout PlaymathHexLayout;
/// A hexagon, a polygon or a set of tiles. The calls for tile sets refuse the other two.
typedef struct PlaymathRegion PlaymathRegion;
/// The memory of path searches, and one flow field.
typedef struct PlaymathPathfinder PlaymathPathfinder;

/// What a tile has at its top: a corner or an edge.
typedef int32_t PlaymathHexOrientation;
enum { PLAYMATH_HEX_ORIENTATION_POINTY = 0, PLAYMATH_HEX_ORIENTATION_FLAT = 1 };

/// Which rows or columns a map editor pushes half a tile toward higher coordinates.
typedef int32_t PlaymathHexStagger;
enum {
  PLAYMATH_HEX_STAGGER_ODD_R = 0,
  PLAYMATH_HEX_STAGGER_EVEN_R = 1,
  PLAYMATH_HEX_STAGGER_ODD_Q = 2,
  PLAYMATH_HEX_STAGGER_EVEN_Q = 3
};

/// Axial coordinates, each within 2^28 of 0.
typedef struct PlaymathHexTile {
  int32_t q, r;
} PlaymathHexTile;

/// Where a map editor keeps a tile.
typedef struct PlaymathHexOffset {
  int32_t column, row;
} PlaymathHexOffset;

/// A tile, and the least that the way to it, or from it to a goal, costs.
typedef struct PlaymathReachedTile {
  PlaymathHexTile tile;
  uint64_t cost;
} PlaymathReachedTile;

/// Directions count modulo 6, from (1, 0), (1, -1), (0, -1), (-1, 0) and (-1, 1) to (0, 1).
PLAYMATH_C_API PlaymathCode playmath_hex_neighbor(PlaymathHexTile tile, int32_t direction,
                                                  PlaymathHexTile* neighbor);
PLAYMATH_C_API PlaymathCode playmath_hex_distance(PlaymathHexTile from, PlaymathHexTile to, int32_t* steps);
PLAYMATH_C_API PlaymathCode playmath_hex_to_offset(PlaymathHexTile tile, PlaymathHexStagger stagger,
                                                   PlaymathHexOffset* offset);
PLAYMATH_C_API PlaymathCode playmath_hex_from_offset(PlaymathHexOffset offset, PlaymathHexStagger stagger,
                                                     PlaymathHexTile* tile);
/// The tiles within `radius` steps.
PLAYMATH_C_API PlaymathCode playmath_hex_range(PlaymathHexTile center, int32_t radius, PlaymathHexTile* out,
                                               int32_t capacity, int32_t* count);
/// The tiles at exactly `radius` steps.
PLAYMATH_C_API PlaymathCode playmath_hex_ring(PlaymathHexTile center, int32_t radius, PlaymathHexTile* out,
                                              int32_t capacity, int32_t* count);
/// With both ends.
PLAYMATH_C_API PlaymathCode playmath_hex_line(PlaymathHexTile from, PlaymathHexTile to, PlaymathHexTile* out,
                                              int32_t capacity, int32_t* count);

/// `size` is from a tile's center to a corner. The grid turns about `origin`, the center of tile (0, 0).
PLAYMATH_C_API PlaymathCode playmath_layout_create(PlaymathHexOrientation orientation, float size,
                                                   PlaymathVec2 origin, float rotation,
                                                   PlaymathHexLayout** layout);
/// Squashed tiles. `side_length` is that of the upright edges of a pointy tile, or the level ones of a flat.
PLAYMATH_C_API PlaymathCode playmath_layout_from_tile_size(PlaymathHexOrientation orientation, float width,
                                                           float height, float side_length,
                                                           PlaymathVec2 origin, float rotation,
                                                           PlaymathHexLayout** layout);
PLAYMATH_C_API void playmath_layout_destroy(PlaymathHexLayout* layout);
PLAYMATH_C_API PlaymathCode playmath_layout_tile_at(const PlaymathHexLayout* layout, PlaymathVec2 point,
                                                    PlaymathHexTile* tile, PlaymathBool* found);
PLAYMATH_C_API PlaymathCode playmath_layout_center(const PlaymathHexLayout* layout, PlaymathHexTile tile,
                                                   PlaymathVec2* center);
/// Writes six, counter-clockwise with +Y up.
PLAYMATH_C_API PlaymathCode playmath_layout_corners(const PlaymathHexLayout* layout, PlaymathHexTile tile,
                                                    PlaymathVec2* out, int32_t capacity);

/// A set of tiles. It does not keep the layout's handle.
PLAYMATH_C_API PlaymathCode playmath_tiles_create(const PlaymathHexLayout* layout,
                                                  const PlaymathHexTile* tiles, int32_t tile_count,
                                                  PlaymathRegion** set);
/// Adding or removing a tile moves the indices of those after it.
PLAYMATH_C_API PlaymathCode playmath_tiles_add(PlaymathRegion* set, const PlaymathHexTile* tiles,
                                               int32_t tile_count);
PLAYMATH_C_API PlaymathCode playmath_tiles_remove(PlaymathRegion* set, const PlaymathHexTile* tiles,
                                                  int32_t tile_count);
/// Row by row. Lists of costs and of opaque tiles are in this order.
PLAYMATH_C_API PlaymathCode playmath_tiles_list(const PlaymathRegion* set, PlaymathHexTile* out,
                                                int32_t capacity, int32_t* count);
/// The tile's place in that list, or -1.
PLAYMATH_C_API PlaymathCode playmath_tiles_index_of(const PlaymathRegion* set, PlaymathHexTile tile,
                                                    int32_t* index);
/// Tiles outside the set block sight, and so do those whose byte in `opaque` is not 0. That list may be
/// empty. Neither end blocks, so a wall is seen.
PLAYMATH_C_API PlaymathCode playmath_tiles_can_see(const PlaymathRegion* set, PlaymathHexTile from,
                                                   PlaymathHexTile to, const uint8_t* opaque,
                                                   int32_t opaque_count, PlaymathBool* can_see);
/// All that the eye can see within `radius` steps, itself first.
PLAYMATH_C_API PlaymathCode playmath_tiles_field_of_view(const PlaymathRegion* set, PlaymathHexTile eye,
                                                         int32_t radius, const uint8_t* opaque,
                                                         int32_t opaque_count, PlaymathHexTile* out,
                                                         int32_t capacity, int32_t* count);

// A cost of 0 means that there is no way. The length of `costs` says what it holds:
//   none            every step costs 1
//   one a tile      the cost of stepping onto it
//   six a tile      the cost of stepping off it in each direction, for cliffs, rivers and doors

PLAYMATH_C_API PlaymathCode playmath_pathfinder_create(PlaymathPathfinder** pathfinder);
PLAYMATH_C_API void playmath_pathfinder_destroy(PlaymathPathfinder* pathfinder);
/// The cheapest path, with both its ends. It has no tiles if there is none.
PLAYMATH_C_API PlaymathCode playmath_pathfinder_path(PlaymathPathfinder* pathfinder,
                                                     const PlaymathRegion* set, PlaymathHexTile from,
                                                     PlaymathHexTile to, const uint32_t* costs,
                                                     int32_t cost_count, PlaymathHexTile* out,
                                                     int32_t capacity, int32_t* count);
/// The tiles that cost at most `budget` to get to, cheapest first.
PLAYMATH_C_API PlaymathCode playmath_pathfinder_reachable(PlaymathPathfinder* pathfinder,
                                                          const PlaymathRegion* set, PlaymathHexTile from,
                                                          uint64_t budget, const uint32_t* costs,
                                                          int32_t cost_count, PlaymathReachedTile* out,
                                                          int32_t capacity, int32_t* count);
/// Finds the way from every tile to its cheapest goal. The field lasts until this is called again.
PLAYMATH_C_API PlaymathCode playmath_pathfinder_build_flow(PlaymathPathfinder* pathfinder,
                                                           const PlaymathRegion* set,
                                                           const PlaymathHexTile* goals, int32_t goal_count,
                                                           const uint32_t* costs, int32_t cost_count);
/// The tile to step to, or the same one at a goal, and the whole cost from `tile` to that goal.
PLAYMATH_C_API PlaymathCode playmath_pathfinder_follow_flow(const PlaymathPathfinder* pathfinder,
                                                            PlaymathHexTile tile, PlaymathReachedTile* next,
                                                            PlaymathBool* found);

// ---- Regions and spawning ----

/// Something that walks about a region for ever. It does not keep the region: each call is given it.
typedef struct PlaymathWanderer PlaymathWanderer;

typedef int32_t PlaymathRoam;
enum {
  PLAYMATH_ROAM_TARGETS = 0,  ///< To random points in plain sight.
  PLAYMATH_ROAM_BOUNCE = 1    ///< From border to border, spending equal time in equal areas.
};

typedef struct PlaymathScatterOptions {
  uint32_t size;
  int32_t count;         ///< The most points that are wanted. Unset: the region is filled.
  float avoid_distance;  ///< Unset: `min_distance`.
  float margin;          ///< From the border.
} PlaymathScatterOptions;
#define PLAYMATH_SCATTER_OPTIONS_DEFAULTS \
  { sizeof(PlaymathScatterOptions), PLAYMATH_UNSET, PLAYMATH_UNSET, 0 }

typedef struct PlaymathWanderOptions {
  uint32_t size;
  float speed;
  float arrival_radius;
  PlaymathRoam roam;
  float margin;  ///< From the border: its body's radius.
} PlaymathWanderOptions;
#define PLAYMATH_WANDER_OPTIONS_DEFAULTS \
  { sizeof(PlaymathWanderOptions), 1, 0, PLAYMATH_ROAM_TARGETS, 0 }

typedef struct PlaymathWandererState {
  uint64_t arrivals;  ///< How many targets it has reached.
  PlaymathVec2 position;
  PlaymathVec2 heading;
  PlaymathVec2 target;
  float speed;
  float margin;
} PlaymathWandererState;

/// From the six corners of a convex hexagon.
PLAYMATH_C_API PlaymathCode playmath_region_hexagon(const PlaymathVec2* corners, int32_t corner_count,
                                                    PlaymathRegion** region);
/// The first corner is `rotation` radians from +X toward +Y.
PLAYMATH_C_API PlaymathCode playmath_region_regular_hexagon(PlaymathVec2 center, float radius, float rotation,
                                                            PlaymathRegion** region);
/// What lies inside an odd number of the rings, such as a map's outlines.
PLAYMATH_C_API PlaymathCode playmath_region_polygon(const PlaymathVec2* points, int32_t point_count,
                                                    const PlaymathRing* rings, int32_t ring_count,
                                                    PlaymathRegion** region);
PLAYMATH_C_API void playmath_region_destroy(PlaymathRegion* region);
PLAYMATH_C_API PlaymathCode playmath_region_extent(const PlaymathRegion* region, float* area,
                                                   PlaymathBounds2* bounds);
/// Whether it holds the point with `margin` to spare.
PLAYMATH_C_API PlaymathCode playmath_region_contains(const PlaymathRegion* region, PlaymathVec2 point,
                                                     float margin, PlaymathBool* contains);
/// To the border; negative inside.
PLAYMATH_C_API PlaymathCode playmath_region_signed_distance(const PlaymathRegion* region, PlaymathVec2 point,
                                                            float* distance);
PLAYMATH_C_API PlaymathCode playmath_region_closest_point(const PlaymathRegion* region, PlaymathVec2 point,
                                                          PlaymathVec2* closest);
/// Where a move first leaves; at time 0 from outside.
PLAYMATH_C_API PlaymathCode playmath_region_exit(const PlaymathRegion* region, PlaymathVec2 from,
                                                 PlaymathVec2 to, PlaymathCrossing* crossing,
                                                 PlaymathBool* found);
/// Where a disc of radius `margin` ends up that moves by `offset` and slides along the walls.
PLAYMATH_C_API PlaymathCode playmath_region_slide(const PlaymathRegion* region, PlaymathVec2 position,
                                                  PlaymathVec2 offset, float margin, PlaymathVec2* end);
/// Fills the whole buffer with points that are uniform by area.
PLAYMATH_C_API PlaymathCode playmath_region_sample(const PlaymathRegion* region, PlaymathRng* rng,
                                                   PlaymathVec2* out, int32_t capacity);
/// One that is at least `margin` from the border. It is not found if 256 tries miss.
PLAYMATH_C_API PlaymathCode playmath_region_sample_with_margin(const PlaymathRegion* region, PlaymathRng* rng,
                                                               float margin, PlaymathVec2* point,
                                                               PlaymathBool* found);
/// The same within `radius` of `center`.
PLAYMATH_C_API PlaymathCode playmath_region_sample_near(const PlaymathRegion* region, PlaymathRng* rng,
                                                        PlaymathVec2 center, float radius, float margin,
                                                        PlaymathVec2* point, PlaymathBool* found);
/// Poisson-disk points, none nearer another than `min_distance`, that keep away from those in `avoid`. A
/// short buffer leaves `rng` as it was, so a second call gives the points that were counted.
PLAYMATH_C_API PlaymathCode playmath_region_scatter(const PlaymathRegion* region, PlaymathRng* rng,
                                                    float min_distance, const PlaymathVec2* avoid,
                                                    int32_t avoid_count,
                                                    const PlaymathScatterOptions* options, PlaymathVec2* out,
                                                    int32_t capacity, int32_t* count);

/// It takes one number from `rng` as its own seed.
PLAYMATH_C_API PlaymathCode playmath_wanderer_create(const PlaymathRegion* region, PlaymathRng* rng,
                                                     PlaymathVec2 position,
                                                     const PlaymathWanderOptions* options,
                                                     PlaymathWanderer** wanderer);
PLAYMATH_C_API void playmath_wanderer_destroy(PlaymathWanderer* wanderer);
PLAYMATH_C_API PlaymathCode playmath_wanderer_copy(PlaymathWanderer* to, const PlaymathWanderer* from);
/// Walks for `dt` seconds, and gives where that ends.
PLAYMATH_C_API PlaymathCode playmath_wanderer_step(PlaymathWanderer* wanderer, const PlaymathRegion* region,
                                                   float dt, PlaymathVec2* position);
/// Moves it as playmath_region_slide would.
PLAYMATH_C_API PlaymathCode playmath_wanderer_push(PlaymathWanderer* wanderer, const PlaymathRegion* region,
                                                   PlaymathVec2 offset);
/// It walks there, looking for no path, and then roams on.
PLAYMATH_C_API PlaymathCode playmath_wanderer_set_target(PlaymathWanderer* wanderer,
                                                         const PlaymathRegion* region, PlaymathVec2 target);
PLAYMATH_C_API PlaymathCode playmath_wanderer_set_speed(PlaymathWanderer* wanderer, float speed);
PLAYMATH_C_API PlaymathCode playmath_wanderer_state(const PlaymathWanderer* wanderer,
                                                    PlaymathWandererState* state);
PLAYMATH_C_API PlaymathCode playmath_wanderer_save(const PlaymathWanderer* wanderer, uint8_t* out,
                                                   int32_t capacity, int32_t* count);
PLAYMATH_C_API PlaymathCode playmath_wanderer_load(const uint8_t* bytes, int32_t byte_count,
                                                   PlaymathWanderer** wanderer);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#ifdef __cplusplus
}
#endif

#endif  // PLAYMATH_C_H
