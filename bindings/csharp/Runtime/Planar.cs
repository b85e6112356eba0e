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
    /// A Vector2 as an argument. Unity would silently turn a Vector3 into a Vector2 of (x, y), which is the wrong plane
    /// for a game on the ground. It cannot turn one into this.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Point2
    {
        internal readonly float x;
        internal readonly float y;

        private Point2(float x, float y)
        {
            this.x = x;
            this.y = y;
        }

#if UNITY_2021_3_OR_NEWER
        public static implicit operator Point2(Vector2 point) => new Point2(point.x, point.y);
#else
        public static implicit operator Point2(Vector2 point) => new Point2(point.X, point.Y);
#endif

        [Obsolete("Pass position.Xz() in a 3D game, or (Vector2)position in a 2D one.", true)]
        public static implicit operator Point2(Vector3 point) => throw new NotSupportedException();

        internal Vector2 ToVector2() => new Vector2(x, y);
    }

    /// <summary>Between a Y-up world and the plane in which trails, land, tiles and spawning work.</summary>
    public static class Ground
    {
#if UNITY_2021_3_OR_NEWER
        public static Vector2 Xz(this Vector3 position) => new Vector2(position.x, position.z);
#else
        public static Vector2 Xz(this Vector3 position) => new Vector2(position.X, position.Z);
#endif

        public static Vector3 FromXz(this Vector2 point, float height = 0)
        {
            Point2 parts = point;
            return new Vector3(parts.x, height, parts.y);
        }
    }

    /// <summary>A rectangle along the axes, its edges included.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Bounds2
    {
        public Bounds2(Point2 lower, Point2 upper)
        {
            Lower = lower.ToVector2();
            Upper = upper.ToVector2();
        }

        public Vector2 Lower { get; }
        public Vector2 Upper { get; }
    }

    /// <summary>Whole pixels from column X and row Y on. As in Unity, row 0 is at the bottom.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct PixelRect
    {
        public int X { get; }
        public int Y { get; }
        public int Width { get; }
        public int Height { get; }
    }

    /// <summary>Where a move crosses a border.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Crossing
    {
        /// <summary>0 to 1 along the move.</summary>
        public float Time { get; }
        public Vector2 Point { get; }
        /// <summary>Of unit length, out of the region or the land.</summary>
        public Vector2 Normal { get; }
    }

    /// <summary>
    /// One closed ring of a shape. Each takes its points from one list, after those of the ring before.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Ring
    {
        public Ring(int pointCount)
        {
            PointCount = pointCount;
            isHole = 0;
        }

        public int PointCount { get; }
        private readonly int isHole;

        /// <summary>Set in outlines.</summary>
        public bool IsHole => isHole != 0;
    }
}
