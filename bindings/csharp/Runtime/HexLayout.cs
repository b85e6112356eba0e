using System;
#if UNITY_2021_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif
using static Playmath.Interop;

namespace Playmath
{
    /// <summary>What a tile has at its top: a corner or an edge.</summary>
    public enum HexOrientation
    {
        Pointy = 0,
        Flat = 1,
    }

    /// <summary>Where tiles lie in the plane.</summary>
    public sealed class HexLayout : NativeObject
    {
        /// <summary>
        /// The size is from a tile's center to a corner. The grid turns about the origin, the center of tile (0, 0), by
        /// radians from +X toward +Y.
        /// </summary>
        public HexLayout(HexOrientation orientation, float size, Point2 origin = default, float rotation = 0)
        {
            Check(Native.playmath_layout_create(orientation, size, origin, rotation, out handle));
        }

        private HexLayout()
        {
        }

        /// <summary>
        /// Squashed tiles. The side length is that of the upright edges of a pointy tile, or the level ones of a flat.
        /// </summary>
        public static HexLayout FromTileSize(HexOrientation orientation, float width, float height, float sideLength,
            Point2 origin = default, float rotation = 0)
        {
            var layout = new HexLayout();
            Check(Native.playmath_layout_from_tile_size(orientation, width, height, sideLength, origin, rotation,
                out layout.handle));
            return layout;
        }

        /// <summary>False if the point is not finite, or is too far out.</summary>
        public bool TryTileAt(Point2 point, out HexTile tile)
        {
            Check(Native.playmath_layout_tile_at(this, point, out tile, out int found));
            return found != 0;
        }

        public Vector2 Center(HexTile tile)
        {
            Check(Native.playmath_layout_center(this, tile, out Vector2 center));
            return center;
        }

        /// <summary>Writes six, counter-clockwise. Neighbors share theirs bit for bit.</summary>
        public void Corners(HexTile tile, Span<Vector2> corners) =>
            Check(Native.playmath_layout_corners(this, tile, ref First(corners), corners.Length));

        internal override void Destroy() => Native.playmath_layout_destroy(handle);
    }
}
