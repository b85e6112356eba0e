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
    /// <summary>Heads, their trails, and obstacles. Heads are swept along their moves, so nothing tunnels.</summary>
    public sealed class TrailWorld : SavableObject
    {
        private TrailHit[] hits;

        public TrailWorld(TrailOptions options = null)
        {
            Check(Native.playmath_world_create(options, out handle));
        }

        private TrailWorld(IntPtr loaded)
        {
            handle = loaded;
        }

        public TrailWorldInfo Info
        {
            get
            {
                Check(Native.playmath_world_info(this, out TrailWorldInfo info));
                return info;
            }
        }

        public TrailId Add(Point2 head, TrailStyle style = null)
        {
            Check(Native.playmath_world_add(this, head, style, out TrailId id));
            return id;
        }

        /// <summary>A wall along the points, or a disc around a single one.</summary>
        public TrailId AddObstacle(ReadOnlySpan<Vector2> points, TrailStyle style = null)
        {
            Check(Native.playmath_world_add_obstacle(this, ref First(points), points.Length, style, out TrailId id));
            return id;
        }

        /// <summary>
        /// Moves all heads at once, and gives the hits by time. They last until the next step, so players may be
        /// removed while going through them.
        /// </summary>
        public ReadOnlySpan<TrailHit> Step(ReadOnlySpan<TrailMove> moves, float dt)
        {
            Check(Native.playmath_world_step(this, ref First(moves), moves.Length, dt, out int count));
            if (count > 0)
            {
                Reserve(ref hits, count);
                Check(Native.playmath_world_hits(this, ref First(hits), hits.Length, out count));
            }
            return Used(hits, count);
        }

        public void Remove(TrailId id) => Check(Native.playmath_world_remove(this, id));

        /// <summary>Takes away the trail and leaves the head.</summary>
        public void Clear(TrailId id) => Check(Native.playmath_world_clear(this, id));

        /// <summary>Takes away, once, the trail more than that far behind the head.</summary>
        public void Trim(TrailId id, float length) => Check(Native.playmath_world_trim(this, id, length));

        public void Teleport(TrailId id, Point2 to) => Check(Native.playmath_world_teleport(this, id, to));

        /// <summary>A new copy of the style. Keep it, to change a snake's length every frame without garbage.</summary>
        public TrailStyle GetStyle(TrailId id)
        {
            var style = new TrailStyle();
            Check(Native.playmath_world_style(this, id, style));
            return style;
        }

        /// <summary>Takes effect on the whole trail at once.</summary>
        public void SetStyle(TrailId id, TrailStyle style) => Check(Native.playmath_world_set_style(this, id, style));

        /// <summary>Takes effect on trail laid from now on.</summary>
        public void SetHalfWidth(TrailId id, float halfWidth) =>
            Check(Native.playmath_world_set_half_width(this, id, halfWidth));

        public bool Contains(TrailId id)
        {
            Check(Native.playmath_world_contains(this, id, out int contains));
            return contains != 0;
        }

        public TrailPlayer Player(TrailId id)
        {
            Check(Native.playmath_world_player(this, id, out TrailPlayer player));
            return player;
        }

        /// <summary>Of all heads and obstacles, rising.</summary>
        public Span<TrailId> Ids(ref TrailId[] buffer)
        {
            int n;
            while (Grew(Native.playmath_world_ids(this, ref First(buffer), Capacity(buffer), out n), ref buffer, n)) { }
            return Used(buffer, n);
        }

        /// <summary>Of those that touch the rectangle, rising.</summary>
        public Span<TrailId> IdsIn(Bounds2 rectangle, ref TrailId[] buffer)
        {
            int count;
            while (Grew(Native.playmath_world_ids_in(this, rectangle, ref First(buffer), Capacity(buffer), out count),
                ref buffer, count)) { }
            return Used(buffer, count);
        }

        /// <summary>
        /// What a disc would touch first; a radius of 0 is a ray. A viewer sees only what it could hit.
        /// </summary>
        public bool Sweep(Point2 from, Point2 to, float radius, out TrailContact contact, TrailId viewer = TrailId.None,
            TrailFilter filter = null)
        {
            Check(Native.playmath_world_sweep(this, from, to, radius, viewer, filter, out contact));
            return contact.Owner != TrailId.None;
        }

        /// <summary>The trail, head or obstacle whose edge is nearest, if that is within maxDistance.</summary>
        public bool Nearest(Point2 point, float maxDistance, out TrailContact contact, TrailId viewer = TrailId.None,
            TrailFilter filter = null)
        {
            Check(Native.playmath_world_nearest(this, point, Math.Min(maxDistance, float.MaxValue), viewer, filter,
                out contact));
            return contact.Owner != TrailId.None;
        }

        /// <summary>The center line from tail to head.</summary>
        public Span<Vector2> Points(TrailId id, ref Vector2[] buffer)
        {
            int count;
            while (Grew(Native.playmath_world_points(this, id, ref First(buffer), ref First(Span<byte>.Empty),
                Capacity(buffer), out count), ref buffer, count)) { }
            return Used(buffer, count);
        }

        /// <summary>The same, and for each point whether a gap, a teleport or a seam leads to it.</summary>
        public Span<Vector2> Points(TrailId id, ref Vector2[] buffer, ref bool[] afterGap)
        {
            int count;
            do
            {
                Reserve(ref afterGap, Capacity(buffer));
            }
            while (Grew(Native.playmath_world_points(this, id, ref First(buffer),
                ref First(MemoryMarshal.AsBytes(new Span<bool>(afterGap))), Capacity(buffer), out count),
                ref buffer, count));
            return Used(buffer, count);
        }

        /// <summary>
        /// Fills the mesh with a trail or a wall. The offset is its height on the ground, or its z in 2D.
        /// </summary>
        public void Ribbon(TrailId id, MeshData mesh, MeshPlane plane = MeshPlane.Xz, float offset = 0,
            RibbonOptions options = null)
        {
            ref RibbonVertex[] strip = ref (mesh ?? throw new ArgumentNullException(nameof(mesh))).strip;
            int count;
            while (Grew(Native.playmath_world_ribbon(this, id, options, ref First(strip), Capacity(strip), out count),
                ref strip, count)) { }
            mesh.SetStrip(Used(strip, count), plane, offset);
        }

        /// <summary>For desync checks.</summary>
        public ulong Hash()
        {
            Check(Native.playmath_world_hash(this, out ulong hash));
            return hash;
        }

        /// <summary>Of one player or obstacle, to find who differs.</summary>
        public ulong HashOf(TrailId id)
        {
            Check(Native.playmath_world_hash_of(this, id, out ulong hash));
            return hash;
        }

        /// <summary>One player or obstacle, for LoadPlayer.</summary>
        public Span<byte> SavePlayer(TrailId id, ref byte[] buffer)
        {
            int count;
            while (Grew(Native.playmath_world_save_player(this, id, ref First(buffer), Capacity(buffer), out count),
                ref buffer, count)) { }
            return Used(buffer, count);
        }

        /// <summary>Adds the saved player under a new id.</summary>
        public TrailId LoadPlayer(ReadOnlySpan<byte> bytes)
        {
            Check(Native.playmath_world_load_player(this, ref First(bytes), bytes.Length, out TrailId id));
            return id;
        }

        /// <summary>Makes this the same as the other, as for rollback.</summary>
        public void CopyFrom(TrailWorld other) => Check(Native.playmath_world_copy(this, other));

        /// <summary>Goes on exactly as the saved one would. Bad bytes throw, with Corrupt or Unsupported.</summary>
        public static TrailWorld Load(ReadOnlySpan<byte> bytes)
        {
            Check(Native.playmath_world_load(ref First(bytes), bytes.Length, out IntPtr loaded));
            return new TrailWorld(loaded);
        }

        internal override ErrorCode Write(ref byte bytes, int capacity, out int count) =>
            Native.playmath_world_save(this, ref bytes, capacity, out count);

        internal override void Destroy() => Native.playmath_world_destroy(handle);
    }
}
