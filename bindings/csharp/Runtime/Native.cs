using System;
using System.Runtime.InteropServices;
#if UNITY_2021_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif

namespace Playmath
{
    /// <summary>
    /// The functions of playmath.h, in its order. A list goes as a reference to its first item, which pins it
    /// without a copy. Nothing calls back, which IL2CPP would allow only to static methods.
    /// </summary>
    internal static class Native
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR
        private const string Library = "__Internal"; // These platforms link the static library into the game.
#else
        private const string Library = "playmath_c";
#endif
        private const CallingConvention Cdecl = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int playmath_version();

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr playmath_error_message();

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int playmath_error_index();

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_rng_next(ref ulong rng, out ulong bits);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_rng_below(ref ulong rng, uint n, out uint number);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_rng_unit(ref ulong rng, out float number);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_rng_orientation(ref ulong rng, out Quaternion orientation);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_die_create(DieKind kind, Handedness handedness, out IntPtr die);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_die_from_mesh(ref Vector3 vertices, int vertexCount,
            ref int indices, int indexCount, ref int values, int valueCount, ReadFrom readFrom, out IntPtr die);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_die_from_markers(ref Vector3 vertices, int vertexCount,
            ref int indices, int indexCount, ref DieMarker markers, int markerCount, ReadFrom readFrom,
            out IntPtr die);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_die_with_values(Die die, ref int values, int valueCount,
            out IntPtr relabelled);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void playmath_die_destroy(IntPtr die);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_die_faces(Die die, ref DieFace buffer, int capacity,
            out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_die_vertices(Die die, ref Vector3 buffer, int capacity,
            out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_die_mass(Die die, out DieMass mass);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_die_read(Die die, Quaternion orientation, DieTable table,
            out DieReading reading);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_die_read_many(Die die, ref Quaternion orientations,
            int orientationCount, DieTable table, ref DieReading buffer, int capacity);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_die_steer(Die die, Quaternion landed, int wanted,
            DieTable table, out Quaternion symmetry);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_die_orientation_showing(Die die, int value, DieTable table,
            out Quaternion orientation);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_die_labels(Die die, DieDrawOptions options,
            ref DieLabel buffer, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_die_mesh(Die die, DieAtlas atlas, DieDrawOptions options,
            ref DieVertex vertices, int vertexCapacity, out int vertexCount, ref int indices, int indexCapacity,
            out int indexCount);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_atlas_create(ref IntPtr dice, int dieCount, out IntPtr atlas);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void playmath_atlas_destroy(IntPtr atlas);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_atlas_cells(DieAtlas atlas, ref DieAtlasCell buffer,
            int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_tracker_create(DieTrackerOptions options, out IntPtr tracker);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void playmath_tracker_destroy(IntPtr tracker);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_tracker_copy(DieTracker to, DieTracker from);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_tracker_update(DieTracker tracker, Die die, Vector3 position,
            Quaternion orientation, Vector3 velocity, Vector3 angularVelocity, float dt, DieTable table,
            out RollProgress progress);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_tracker_progress(DieTracker tracker, out RollProgress progress);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_tracker_reset(DieTracker tracker);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_tracker_save(DieTracker tracker, ref byte buffer, int capacity,
            out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_tracker_load(ref byte bytes, int byteCount, out IntPtr tracker);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_passages_create(int passageCount, out IntPtr passages);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void playmath_passages_destroy(IntPtr passages);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_passages_copy(Passages to, Passages from);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_passages_open(Passages passages, int index, ref Portal entry,
            ref Portal exit);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_passages_open_mirror(Passages passages, int index,
            ref Portal glass);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_passages_move(Passages passages, int index, ref Portal entry,
            ref Portal exit);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_passages_close(Passages passages, int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_passages_carry(Passages passages, int index,
            ref PortalBody body, out PortalBody carried);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_passages_views(Passages passages, ref PortalEye eye,
            ViewOptions options, ref PortalView buffer, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_passages_travel(Passages passages, ref PortalBody body,
            Vector3 to, float dt, TravelOptions options, out PortalJourney journey);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_passages_trace(Passages passages, ref RayLeg ray,
            TraceOptions options, ref RayLeg buffer, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_portal_facing(Vector3 front, Vector3 up,
            out Quaternion orientation);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_portal_straddles(ref Portal portal, Vector3 center,
            Quaternion orientation, Vector3 halfSize, out int straddles);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_portal_slice_planes(ref Portal entry, ref Portal exit,
            float overlap, out Vector4 entryPlane, out Vector4 exitPlane);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_portal_thickness(ref PortalEye eye, out float thickness);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_portal_scissor(Bounds2 rectangle, int width, int height,
            int fromPlusY, out PixelRect pixels);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_portal_turn_upright(Quaternion orientation, float dt,
            UprightOptions options, out Quaternion turned);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_create(TrailOptions options, out IntPtr world);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void playmath_world_destroy(IntPtr world);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_copy(TrailWorld to, TrailWorld from);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_add(TrailWorld world, Point2 head, TrailStyle style,
            out TrailId id);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_add_obstacle(TrailWorld world, ref Vector2 points,
            int pointCount, TrailStyle style, out TrailId id);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_step(TrailWorld world, ref TrailMove moves,
            int moveCount, float dt, out int hitCount);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_hits(TrailWorld world, ref TrailHit buffer, int capacity,
            out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_remove(TrailWorld world, TrailId id);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_clear(TrailWorld world, TrailId id);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_trim(TrailWorld world, TrailId id, float length);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_teleport(TrailWorld world, TrailId id, Point2 to);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_style(TrailWorld world, TrailId id,
            [In, Out] TrailStyle style);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_set_style(TrailWorld world, TrailId id, TrailStyle style);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_set_half_width(TrailWorld world, TrailId id,
            float halfWidth);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_info(TrailWorld world, out TrailWorldInfo info);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_contains(TrailWorld world, TrailId id, out int contains);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_player(TrailWorld world, TrailId id,
            out TrailPlayer player);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_ids(TrailWorld world, ref TrailId buffer, int capacity,
            out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_ids_in(TrailWorld world, Bounds2 rectangle,
            ref TrailId buffer, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_sweep(TrailWorld world, Point2 from, Point2 to,
            float radius, TrailId viewer, TrailFilter filter, out TrailContact contact);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_nearest(TrailWorld world, Point2 point,
            float maxDistance, TrailId viewer, TrailFilter filter, out TrailContact contact);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_points(TrailWorld world, TrailId id, ref Vector2 buffer,
            ref byte afterGap, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_ribbon(TrailWorld world, TrailId id,
            RibbonOptions options, ref RibbonVertex buffer, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_hash(TrailWorld world, out ulong hash);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_hash_of(TrailWorld world, TrailId id, out ulong hash);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_save(TrailWorld world, ref byte buffer, int capacity,
            out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_load(ref byte bytes, int byteCount, out IntPtr world);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_save_player(TrailWorld world, TrailId id,
            ref byte buffer, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_world_load_player(TrailWorld world, ref byte bytes,
            int byteCount, out TrailId id);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_create(ref Vector2 points, int pointCount, ref Ring rings,
            int ringCount, out IntPtr map);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_create_empty(out IntPtr map);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void playmath_map_destroy(IntPtr map);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_copy(LandMap to, LandMap from);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_paint(LandMap map, ref Vector2 points, int pointCount,
            ref Ring rings, int ringCount, uint owner, out LandChange change);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_paint_disc(LandMap map, Point2 center, float radius,
            uint owner, out LandChange change);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_erase(LandMap map, ref Vector2 points, int pointCount,
            out LandChange change);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_capture(LandMap map, ref Vector2 trail, int pointCount,
            uint owner, CaptureRules rules, ref uint sparedOwners, int sparedOwnerCount,
            ref Vector2 sparedPoints, int sparedPointCount, out LandChange change);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_hand_over(LandMap map, uint from, uint to,
            out LandChange change);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_drop_islands(LandMap map, uint owner, Point2 keep,
            out LandChange change);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_shrink_to(LandMap map, ref Vector2 points, int pointCount,
            out LandChange change);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_gains(LandMap map, ref OwnerArea buffer, int capacity,
            out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_info(LandMap map, out LandMapInfo info);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_area(LandMap map, uint owner, out double area,
            out double share);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_leaders(LandMap map, ref OwnerArea buffer, int capacity,
            out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_contains(LandMap map, Point2 point, out int contains);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_owners_at(LandMap map, ref Vector2 points, int pointCount,
            ref uint buffer, int capacity);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_owners_in(LandMap map, Bounds2 rectangle, ref uint buffer,
            int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_holds_disc(LandMap map, Point2 center, float radius,
            uint owner, out int holds);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_exit(LandMap map, Point2 from, Point2 to, uint owner,
            out Crossing crossing, out int found);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_entry(LandMap map, Point2 from, Point2 to, uint owner,
            out Crossing crossing, out int found);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_closest_point(LandMap map, Point2 point, uint owner,
            out Vector2 closest, out int found);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_outlines(LandMap map, uint owner, ref Bounds2 clip,
            ref Vector2 points, int pointCapacity, out int pointCount, ref Ring rings, int ringCapacity,
            out int ringCount);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_rasterize(LandMap map, ref LandRaster raster, Bounds2 part,
            ref uint buffer, int capacity, out PixelRect written);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_hash(LandMap map, out ulong hash);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_hash_of(LandMap map, uint owner, out ulong hash);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_save(LandMap map, ref byte buffer, int capacity,
            out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_load(ref byte bytes, int byteCount, out IntPtr map);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_save_tile(LandMap map, Bounds2 rectangle, ref byte buffer,
            int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_map_load_tile(LandMap map, ref byte bytes, int byteCount,
            out LandChange change);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_hex_neighbor(HexTile tile, int direction, out HexTile neighbor);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_hex_distance(HexTile from, HexTile to, out int steps);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_hex_to_offset(HexTile tile, HexStagger stagger,
            out HexOffset offset);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_hex_from_offset(HexOffset offset, HexStagger stagger,
            out HexTile tile);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_hex_range(HexTile center, int radius, ref HexTile buffer,
            int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_hex_ring(HexTile center, int radius, ref HexTile buffer,
            int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_hex_line(HexTile from, HexTile to, ref HexTile buffer,
            int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_layout_create(HexOrientation orientation, float size,
            Point2 origin, float rotation, out IntPtr layout);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_layout_from_tile_size(HexOrientation orientation, float width,
            float height, float sideLength, Point2 origin, float rotation, out IntPtr layout);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void playmath_layout_destroy(IntPtr layout);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_layout_tile_at(HexLayout layout, Point2 point,
            out HexTile tile, out int found);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_layout_center(HexLayout layout, HexTile tile, out Vector2 center);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_layout_corners(HexLayout layout, HexTile tile,
            ref Vector2 buffer, int capacity);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_tiles_create(HexLayout layout, ref HexTile tiles,
            int tileCount, out IntPtr set);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_tiles_add(Region set, ref HexTile tiles, int tileCount);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_tiles_remove(Region set, ref HexTile tiles, int tileCount);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_tiles_list(Region set, ref HexTile buffer, int capacity,
            out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_tiles_index_of(Region set, HexTile tile, out int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_tiles_can_see(Region set, HexTile from, HexTile to,
            ref byte opaque, int opaqueCount, out int canSee);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_tiles_field_of_view(Region set, HexTile eye, int radius,
            ref byte opaque, int opaqueCount, ref HexTile buffer, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_pathfinder_create(out IntPtr pathfinder);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void playmath_pathfinder_destroy(IntPtr pathfinder);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_pathfinder_path(Pathfinder pathfinder, Region set,
            HexTile from, HexTile to, ref uint costs, int costCount, ref HexTile buffer, int capacity,
            out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_pathfinder_reachable(Pathfinder pathfinder, Region set,
            HexTile from, ulong budget, ref uint costs, int costCount, ref ReachedTile buffer, int capacity,
            out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_pathfinder_build_flow(Pathfinder pathfinder, Region set,
            ref HexTile goals, int goalCount, ref uint costs, int costCount);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_pathfinder_follow_flow(Pathfinder pathfinder, HexTile tile,
            out ReachedTile next, out int found);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_region_hexagon(ref Vector2 corners, int cornerCount,
            out IntPtr region);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_region_regular_hexagon(Point2 center, float radius,
            float rotation, out IntPtr region);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_region_polygon(ref Vector2 points, int pointCount,
            ref Ring rings, int ringCount, out IntPtr region);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void playmath_region_destroy(IntPtr region);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_region_extent(Region region, out float area, out Bounds2 bounds);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_region_contains(Region region, Point2 point, float margin,
            out int contains);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_region_signed_distance(Region region, Point2 point,
            out float distance);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_region_closest_point(Region region, Point2 point,
            out Vector2 closest);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_region_exit(Region region, Point2 from, Point2 to,
            out Crossing crossing, out int found);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_region_slide(Region region, Point2 position, Point2 offset,
            float margin, out Vector2 end);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_region_sample(Region region, ref ulong rng, ref Vector2 buffer,
            int capacity);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_region_sample_with_margin(Region region, ref ulong rng,
            float margin, out Vector2 point, out int found);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_region_sample_near(Region region, ref ulong rng, Point2 center,
            float radius, float margin, out Vector2 point, out int found);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_region_scatter(Region region, ref ulong rng, float minDistance,
            ref Vector2 avoid, int avoidCount, ScatterOptions options, ref Vector2 buffer, int capacity,
            out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_wanderer_create(Region region, ref ulong rng, Point2 position,
            WanderOptions options, out IntPtr wanderer);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void playmath_wanderer_destroy(IntPtr wanderer);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_wanderer_copy(Wanderer to, Wanderer from);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_wanderer_step(Wanderer wanderer, Region region, float dt,
            out Vector2 position);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_wanderer_push(Wanderer wanderer, Region region, Point2 offset);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_wanderer_set_target(Wanderer wanderer, Region region,
            Point2 target);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_wanderer_set_speed(Wanderer wanderer, float speed);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_wanderer_state(Wanderer wanderer, out WandererState state);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_wanderer_save(Wanderer wanderer, ref byte buffer, int capacity,
            out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern ErrorCode playmath_wanderer_load(ref byte bytes, int byteCount, out IntPtr wanderer);
    }
}
