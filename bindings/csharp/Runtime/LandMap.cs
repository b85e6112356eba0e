using System;
using System.Runtime.InteropServices;
#if UNITY_2021_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif
using static Playmath.Interop;

namespace Playmath
{
    /// <summary>Who owns each point of an arena. An owner is any number but Nobody.</summary>
    public sealed class LandMap : SavableObject
    {
        /// <summary>Holds all that is not owned.</summary>
        public const uint Nobody = 0;

        /// <summary>A map with no area, to copy or to load tiles into.</summary>
        public LandMap()
        {
            Check(Native.playmath_map_create_empty(out handle));
        }

        public LandMap(Bounds2 rectangle) : this(CornersOf(rectangle))
        {
        }

        /// <summary>Inside a simple polygon. Given rings, the first is the boundary and the others are holes.</summary>
        public LandMap(ReadOnlySpan<Vector2> points, ReadOnlySpan<Ring> rings = default)
        {
            Check(Native.playmath_map_create(ref First(points), points.Length, ref First(rings), rings.Length,
                out handle));
        }

        private LandMap(IntPtr loaded)
        {
            handle = loaded;
        }

        public LandMapInfo Info
        {
            get
            {
                Check(Native.playmath_map_info(this, out LandMapInfo info));
                return info;
            }
        }

        /// <summary>
        /// Gives the owner all that the points wind around or, with rings, what lies inside an odd number of them.
        /// </summary>
        public LandChange Paint(ReadOnlySpan<Vector2> points, uint owner, ReadOnlySpan<Ring> rings = default)
        {
            Check(Native.playmath_map_paint(this, ref First(points), points.Length, ref First(rings), rings.Length,
                owner, out LandChange change));
            return change;
        }

        public LandChange PaintDisc(Point2 center, float radius, uint owner)
        {
            Check(Native.playmath_map_paint_disc(this, center, radius, owner, out LandChange change));
            return change;
        }

        public LandChange Erase(ReadOnlySpan<Vector2> loop)
        {
            Check(Native.playmath_map_erase(this, ref First(loop), loop.Length, out LandChange change));
            return change;
        }

        /// <summary>
        /// Gives the owner all that an open trail and its land enclose. Spared owners keep their land, and no pocket is
        /// taken that holds a spared point.
        /// </summary>
        public LandChange Capture(ReadOnlySpan<Vector2> trail, uint owner, CaptureRules rules = null,
            ReadOnlySpan<uint> sparedOwners = default, ReadOnlySpan<Vector2> sparedPoints = default)
        {
            Check(Native.playmath_map_capture(this, ref First(trail), trail.Length, owner, rules,
                ref First(sparedOwners), sparedOwners.Length, ref First(sparedPoints), sparedPoints.Length,
                out LandChange change));
            return change;
        }

        /// <summary>Gives all the land of one owner to another. Either may be Nobody.</summary>
        public LandChange HandOver(uint from, uint to)
        {
            Check(Native.playmath_map_hand_over(this, from, to, out LandChange change));
            return change;
        }

        /// <summary>Gives nobody each of the owner's islands that does not hold the point.</summary>
        public LandChange DropIslands(uint owner, Point2 keep)
        {
            Check(Native.playmath_map_drop_islands(this, owner, keep, out LandChange change));
            return change;
        }

        /// <summary>All outside the loop leaves the map for good, as for a closing zone.</summary>
        public LandChange ShrinkTo(ReadOnlySpan<Vector2> loop)
        {
            Check(Native.playmath_map_shrink_to(this, ref First(loop), loop.Length, out LandChange change));
            return change;
        }

        /// <summary>Every gain and loss of the last change, by rising owner.</summary>
        public Span<OwnerArea> Gains(ref OwnerArea[] buffer)
        {
            int n;
            while (Grew(Native.playmath_map_gains(this, ref First(buffer), Capacity(buffer), out n), ref buffer, n)) { }
            return Used(buffer, n);
        }

        public double Area(uint owner)
        {
            Check(Native.playmath_map_area(this, owner, out double area, out _));
            return area;
        }

        /// <summary>The owner's part of the map, from 0 to 1.</summary>
        public double Share(uint owner)
        {
            Check(Native.playmath_map_area(this, owner, out _, out double share));
            return share;
        }

        /// <summary>As many of the largest owners as fit, largest first.</summary>
        public Span<OwnerArea> Leaders(Span<OwnerArea> buffer)
        {
            Check(Native.playmath_map_leaders(this, ref First(buffer), buffer.Length, out int count));
            return buffer.Slice(0, count);
        }

        /// <summary>Whether the point is on the map.</summary>
        public bool Contains(Point2 point)
        {
            Check(Native.playmath_map_contains(this, point, out int contains));
            return contains != 0;
        }

        /// <summary>Nobody off the map.</summary>
        public uint OwnerAt(Point2 point)
        {
            Vector2 only = point.ToVector2();
            uint owner = Nobody;
            Check(Native.playmath_map_owners_at(this, ref only, 1, ref owner, 1));
            return owner;
        }

        /// <summary>OwnerAt for many points in one call, into the start of owners.</summary>
        public void OwnersAt(ReadOnlySpan<Vector2> points, Span<uint> owners) =>
            Check(Native.playmath_map_owners_at(this, ref First(points), points.Length, ref First(owners),
                owners.Length));

        /// <summary>Those with some area in the rectangle, rising and without Nobody.</summary>
        public Span<uint> OwnersIn(Bounds2 rectangle, ref uint[] buffer)
        {
            int count;
            while (Grew(Native.playmath_map_owners_in(this, rectangle, ref First(buffer), Capacity(buffer), out count),
                ref buffer, count)) { }
            return Used(buffer, count);
        }

        /// <summary>Whether the whole disc lies on the land of the owner, or of Nobody.</summary>
        public bool HoldsDisc(Point2 center, float radius, uint owner)
        {
            Check(Native.playmath_map_holds_disc(this, center, radius, owner, out int holds));
            return holds != 0;
        }

        /// <summary>Whether a move leaves the owner's land, and where it first does.</summary>
        public bool Exits(Point2 from, Point2 to, uint owner, out Crossing crossing)
        {
            Check(Native.playmath_map_exit(this, from, to, owner, out crossing, out int found));
            return found != 0;
        }

        /// <summary>Whether a move enters the owner's land, and where it first does.</summary>
        public bool Enters(Point2 from, Point2 to, uint owner, out Crossing crossing)
        {
            Check(Native.playmath_map_entry(this, from, to, owner, out crossing, out int found));
            return found != 0;
        }

        /// <summary>The nearest point of the owner's land. False if it has none.</summary>
        public bool TryClosestPoint(Point2 point, uint owner, out Vector2 closest)
        {
            Check(Native.playmath_map_closest_point(this, point, owner, out closest, out int found));
            return found != 0;
        }

        /// <summary>Fills outlines with the owner's land, or with the part of it that lies in clip.</summary>
        public void Outlines(uint owner, LandOutlines outlines, Bounds2? clip = null)
        {
            LandOutlines into = outlines ?? throw new ArgumentNullException(nameof(outlines));
            Bounds2 rectangle = clip.GetValueOrDefault();
            Span<Bounds2> clipOrNull = clip.HasValue ? MemoryMarshal.CreateSpan(ref rectangle, 1) : Span<Bounds2>.Empty;
            while (Grew(Native.playmath_map_outlines(this, owner, ref First(clipOrNull),
                ref First(into.pointBuffer), Capacity(into.pointBuffer), out into.pointCount,
                ref First(into.ringBuffer), Capacity(into.ringBuffer), out into.ringCount),
                ref into.pointBuffer, into.pointCount))
            {
                Reserve(ref into.ringBuffer, into.ringCount);
            }
        }

        /// <summary>
        /// Writes the owner of every pixel, or of those in part, such as a change's Bounds, and says which those are.
        /// The owners hold the whole raster.
        /// </summary>
        public PixelRect Rasterize(LandRaster raster, Span<uint> owners, Bounds2? part = null)
        {
            Check(Native.playmath_map_rasterize(this, ref raster, part ?? raster.View, ref First(owners), owners.Length,
                out PixelRect written));
            return written;
        }

        /// <summary>For desync checks, in constant time.</summary>
        public ulong Hash()
        {
            Check(Native.playmath_map_hash(this, out ulong hash));
            return hash;
        }

        /// <summary>Of one owner's land, to find whose differs.</summary>
        public ulong HashOf(uint owner)
        {
            Check(Native.playmath_map_hash_of(this, owner, out ulong hash));
            return hash;
        }

        /// <summary>All land in a rectangle, for a peer that sees only a part of the map.</summary>
        public Span<byte> SaveTile(Bounds2 rectangle, ref byte[] buffer)
        {
            int count;
            while (Grew(Native.playmath_map_save_tile(this, rectangle, ref First(buffer), Capacity(buffer), out count),
                ref buffer, count)) { }
            return Used(buffer, count);
        }

        /// <summary>Makes the tile's rectangle the same as in the map that saved it.</summary>
        public LandChange LoadTile(ReadOnlySpan<byte> bytes)
        {
            Check(Native.playmath_map_load_tile(this, ref First(bytes), bytes.Length, out LandChange change));
            return change;
        }

        /// <summary>Makes this the same as the other, as for rollback.</summary>
        public void CopyFrom(LandMap other) => Check(Native.playmath_map_copy(this, other));

        /// <summary>Goes on exactly as the saved one would. Bad bytes throw, with Corrupt or Unsupported.</summary>
        public static LandMap Load(ReadOnlySpan<byte> bytes)
        {
            Check(Native.playmath_map_load(ref First(bytes), bytes.Length, out IntPtr loaded));
            return new LandMap(loaded);
        }

        internal override ErrorCode Write(ref byte bytes, int capacity, out int count) =>
            Native.playmath_map_save(this, ref bytes, capacity, out count);

        internal override void Destroy() => Native.playmath_map_destroy(handle);

        private static Vector2[] CornersOf(Bounds2 rectangle)
        {
            Point2 lower = rectangle.Lower;
            Point2 upper = rectangle.Upper;
            return new[]
            {
                rectangle.Lower, new Vector2(upper.x, lower.y), rectangle.Upper, new Vector2(lower.x, upper.y),
            };
        }
    }
}
