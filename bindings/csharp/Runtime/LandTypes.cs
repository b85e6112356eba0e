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
    /// <summary>What a capture takes.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public sealed class CaptureRules
    {
        private readonly int size = Marshal.SizeOf<CaptureRules>();
        /// <summary>All within this distance of the trail is claimed too.</summary>
        public float HalfWidth { get; set; }
        private int spareEnemies;

        public bool SpareEnemies { get => spareEnemies != 0; set => spareEnemies = value ? 1 : 0; }
    }

    /// <summary>What one call did to a map.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct LandChange
    {
        /// <summary>By the owner who was given land, which is nobody for an erasure; 0 if there is none.</summary>
        public double Gained { get; }
        /// <summary>No point outside changed hands.</summary>
        public Bounds2 Bounds { get; }
        private readonly int isEmpty;
        private readonly int enclosed;

        public bool IsEmpty => isEmpty != 0;
        /// <summary>Whether a capture's trail closed around anything.</summary>
        public bool Enclosed => enclosed != 0;
    }

    [StructLayout(LayoutKind.Sequential)]
    public readonly struct OwnerArea
    {
        public double Area { get; }
        public uint Owner { get; }
        private readonly uint padding;
    }

    [StructLayout(LayoutKind.Sequential)]
    public readonly struct LandMapInfo
    {
        public double Area { get; }
        public Bounds2 Bounds { get; }
        /// <summary>The length of a unit of the grid to which points are rounded.</summary>
        public float Pitch { get; }
        /// <summary>Of those that hold land, without nobody.</summary>
        public int OwnerCount { get; }
    }

    /// <summary>
    /// Pixels over a rectangle of the world. As in a Texture2D, pixel (x, y) is item y * Width + x, from the lower
    /// corner.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct LandRaster
    {
        public LandRaster(Bounds2 view, int width, int height)
        {
            View = view;
            Width = width;
            Height = height;
        }

        public Bounds2 View { get; }
        public int Width { get; }
        public int Height { get; }
    }

    /// <summary>
    /// Each island's shore, counter-clockwise, and then its holes. It keeps its arrays when it is filled again.
    /// </summary>
    public sealed class LandOutlines
    {
        internal Vector2[] pointBuffer;
        internal Ring[] ringBuffer;
        internal int pointCount;
        internal int ringCount;

        /// <summary>Those of all the rings, one ring after another.</summary>
        public ReadOnlySpan<Vector2> Points => Used(pointBuffer, pointCount);
        public ReadOnlySpan<Ring> Rings => Used(ringBuffer, ringCount);
    }
}
