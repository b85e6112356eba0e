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
    [StructLayout(LayoutKind.Sequential)]
    public sealed class ScatterOptions
    {
        private readonly int size = Marshal.SizeOf<ScatterOptions>();
        private int count = Unset;
        private float avoidDistance = Unset;
        /// <summary>From the border.</summary>
        public float Margin { get; set; }

        /// <summary>The most points that are wanted. By default the region is filled.</summary>
        public int? Count { get => count == Unset ? (int?)null : count; set => count = OrUnset(value); }
        /// <summary>By default, the distance between the points themselves.</summary>
        public float? AvoidDistance { get => UnlessUnset(avoidDistance); set => avoidDistance = OrUnset(value); }
    }

    /// <summary>A part of the plane to spawn and to walk in: a Hexagon, a Polygon or a TileSet.</summary>
    public abstract class Region : NativeObject
    {
        internal Region()
        {
        }

        public float Area
        {
            get
            {
                Check(Native.playmath_region_extent(this, out float area, out _));
                return area;
            }
        }

        public Bounds2 Bounds
        {
            get
            {
                Check(Native.playmath_region_extent(this, out _, out Bounds2 bounds));
                return bounds;
            }
        }

        /// <summary>Whether it holds the point with the margin to spare.</summary>
        public bool Contains(Point2 point, float margin = 0)
        {
            Check(Native.playmath_region_contains(this, point, margin, out int contains));
            return contains != 0;
        }

        /// <summary>To the border; negative inside.</summary>
        public float SignedDistance(Point2 point)
        {
            Check(Native.playmath_region_signed_distance(this, point, out float distance));
            return distance;
        }

        /// <summary>The point itself if it is inside, and otherwise the nearest point of the border.</summary>
        public Vector2 ClosestPoint(Point2 point)
        {
            Check(Native.playmath_region_closest_point(this, point, out Vector2 closest));
            return closest;
        }

        /// <summary>Whether a move leaves the region, and where it first does.</summary>
        public bool Exits(Point2 from, Point2 to, out Crossing crossing)
        {
            Check(Native.playmath_region_exit(this, from, to, out crossing, out int found));
            return found != 0;
        }

        /// <summary>
        /// Where a disc of radius margin ends up that moves by the offset and slides along the walls.
        /// </summary>
        public Vector2 Slide(Point2 position, Point2 offset, float margin = 0)
        {
            Check(Native.playmath_region_slide(this, position, offset, margin, out Vector2 end));
            return end;
        }

        /// <summary>A point, uniform by area.</summary>
        public Vector2 Sample(Rng rng)
        {
            Vector2 point = default;
            Check(Native.playmath_region_sample(this, ref Rng.StateOf(rng), ref point, 1));
            return point;
        }

        /// <summary>The points that repeated single calls would give, in one call.</summary>
        public void Sample(Rng rng, Span<Vector2> points) =>
            Check(Native.playmath_region_sample(this, ref Rng.StateOf(rng), ref First(points), points.Length));

        /// <summary>A point at least the margin from the border. False if 256 tries miss.</summary>
        public bool TrySample(Rng rng, float margin, out Vector2 point)
        {
            Check(Native.playmath_region_sample_with_margin(this, ref Rng.StateOf(rng), margin, out point,
                out int found));
            return found != 0;
        }

        /// <summary>The same within the radius of a center.</summary>
        public bool TrySampleNear(Rng rng, Point2 center, float radius, out Vector2 point, float margin = 0)
        {
            Check(Native.playmath_region_sample_near(this, ref Rng.StateOf(rng), center, radius, margin, out point,
                out int found));
            return found != 0;
        }

        /// <summary>
        /// Poisson-disk points, none nearer another than minDistance, that keep away from those in avoid.
        /// </summary>
        public Span<Vector2> Scatter(Rng rng, float minDistance, ref Vector2[] buffer, ScatterOptions options = null,
            ReadOnlySpan<Vector2> avoid = default)
        {
            int count;
            while (Grew(Native.playmath_region_scatter(this, ref Rng.StateOf(rng), minDistance, ref First(avoid),
                avoid.Length, options, ref First(buffer), Capacity(buffer), out count), ref buffer, count)) { }
            return Used(buffer, count);
        }

        internal sealed override void Destroy() => Native.playmath_region_destroy(handle);
    }

    /// <summary>A convex hexagon.</summary>
    public sealed class Hexagon : Region
    {
        /// <summary>A regular one. Its first corner is that many radians from +X toward +Y.</summary>
        public Hexagon(Point2 center, float radius, float rotation = 0)
        {
            Check(Native.playmath_region_regular_hexagon(center, radius, rotation, out handle));
        }

        public Hexagon(ReadOnlySpan<Vector2> corners)
        {
            Check(Native.playmath_region_hexagon(ref First(corners), corners.Length, out handle));
        }
    }

    /// <summary>Any shape with straight edges: concave, with holes and islands.</summary>
    public sealed class Polygon : Region
    {
        /// <summary>
        /// What lies inside an odd number of the rings, such as a map's outlines. Without any, the points are one.
        /// </summary>
        public Polygon(ReadOnlySpan<Vector2> points, ReadOnlySpan<Ring> rings = default)
        {
            Check(Native.playmath_region_polygon(ref First(points), points.Length, ref First(rings), rings.Length,
                out handle));
        }
    }
}
