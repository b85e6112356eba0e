using System;
using System.Runtime.InteropServices;
using static Playmath.Interop;

namespace Playmath
{
    /// <summary>Which rows or columns a map editor pushes half a tile toward higher coordinates.</summary>
    public enum HexStagger
    {
        OddR = 0,
        EvenR = 1,
        OddQ = 2,
        EvenQ = 3,
    }

    /// <summary>Where a map editor keeps a tile.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct HexOffset
    {
        public HexOffset(int column, int row)
        {
            Column = column;
            Row = row;
        }

        public int Column { get; }
        public int Row { get; }
    }

    /// <summary>A tile in axial coordinates, each within 2^28 of 0.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct HexTile : IEquatable<HexTile>
    {
        public HexTile(int q, int r)
        {
            Q = q;
            R = r;
        }

        public int Q { get; }
        public int R { get; }

        public static HexTile operator +(HexTile a, HexTile b) => new HexTile(a.Q + b.Q, a.R + b.R);
        public static HexTile operator -(HexTile a, HexTile b) => new HexTile(a.Q - b.Q, a.R - b.R);
        public static bool operator ==(HexTile a, HexTile b) => a.Equals(b);
        public static bool operator !=(HexTile a, HexTile b) => !a.Equals(b);

        public static HexTile FromOffset(HexOffset offset, HexStagger stagger)
        {
            Check(Native.playmath_hex_from_offset(offset, stagger, out HexTile tile));
            return tile;
        }

        public HexOffset ToOffset(HexStagger stagger)
        {
            Check(Native.playmath_hex_to_offset(this, stagger, out HexOffset offset));
            return offset;
        }

        /// <summary>Directions count modulo 6, from (1, 0), (1, -1), (0, -1), (-1, 0) and (-1, 1) to (0, 1).</summary>
        public HexTile Neighbor(int direction)
        {
            Check(Native.playmath_hex_neighbor(this, direction, out HexTile neighbor));
            return neighbor;
        }

        /// <summary>In steps.</summary>
        public int DistanceTo(HexTile other)
        {
            Check(Native.playmath_hex_distance(this, other, out int steps));
            return steps;
        }

        /// <summary>The tiles within that many steps.</summary>
        public Span<HexTile> Range(int radius, ref HexTile[] buffer)
        {
            int count;
            while (Grew(Native.playmath_hex_range(this, radius, ref First(buffer), Capacity(buffer), out count),
                ref buffer, count)) { }
            return Used(buffer, count);
        }

        /// <summary>The tiles at exactly that many steps.</summary>
        public Span<HexTile> Ring(int radius, ref HexTile[] buffer)
        {
            int count;
            while (Grew(Native.playmath_hex_ring(this, radius, ref First(buffer), Capacity(buffer), out count),
                ref buffer, count)) { }
            return Used(buffer, count);
        }

        /// <summary>With both ends.</summary>
        public Span<HexTile> LineTo(HexTile other, ref HexTile[] buffer)
        {
            int count;
            while (Grew(Native.playmath_hex_line(this, other, ref First(buffer), Capacity(buffer), out count),
                ref buffer, count)) { }
            return Used(buffer, count);
        }

        public bool Equals(HexTile other) => Q == other.Q && R == other.R;

        public override bool Equals(object obj) => obj is HexTile other && Equals(other);

        public override int GetHashCode() => HashCode.Combine(Q, R);

        public override string ToString() => $"({Q}, {R})";
    }
}
