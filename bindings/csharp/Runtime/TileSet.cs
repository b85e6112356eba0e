using System;
using System.Runtime.InteropServices;
using static Playmath.Interop;

namespace Playmath
{
    /// <summary>
    /// Any set of tiles, with holes and islands. Lists of costs and of opaque tiles are in the order of Tiles.
    /// </summary>
    public sealed class TileSet : Region
    {
        public TileSet(HexLayout layout, ReadOnlySpan<HexTile> tiles)
        {
            Check(Native.playmath_tiles_create(layout, ref First(tiles), tiles.Length, out handle));
        }

        public int Count
        {
            get
            {
                ErrorCode code = Native.playmath_tiles_list(this, ref First(Span<HexTile>.Empty), 0, out int count);
                Check(code == ErrorCode.ShortBuffer ? ErrorCode.None : code);
                return count;
            }
        }

        /// <summary>Adding or removing a tile moves the indices of those after it.</summary>
        public void Add(HexTile tile) => Check(Native.playmath_tiles_add(this, ref tile, 1));

        public void Add(ReadOnlySpan<HexTile> tiles) =>
            Check(Native.playmath_tiles_add(this, ref First(tiles), tiles.Length));

        public void Remove(HexTile tile) => Check(Native.playmath_tiles_remove(this, ref tile, 1));

        public void Remove(ReadOnlySpan<HexTile> tiles) =>
            Check(Native.playmath_tiles_remove(this, ref First(tiles), tiles.Length));

        /// <summary>Row by row.</summary>
        public Span<HexTile> Tiles(ref HexTile[] buffer)
        {
            int count;
            while (Grew(Native.playmath_tiles_list(this, ref First(buffer), Capacity(buffer), out count),
                ref buffer, count)) { }
            return Used(buffer, count);
        }

        /// <summary>The tile's place in Tiles, or -1.</summary>
        public int IndexOf(HexTile tile)
        {
            Check(Native.playmath_tiles_index_of(this, tile, out int index));
            return index;
        }

        /// <summary>
        /// Tiles outside the set block sight, and so do the opaque ones. Neither end blocks, so a wall is seen.
        /// </summary>
        public bool CanSee(HexTile from, HexTile to, ReadOnlySpan<bool> opaque = default)
        {
            Check(Native.playmath_tiles_can_see(this, from, to, ref First(MemoryMarshal.AsBytes(opaque)), opaque.Length,
                out int canSee));
            return canSee != 0;
        }

        /// <summary>All that the eye can see within that many steps, itself first.</summary>
        public Span<HexTile> FieldOfView(HexTile eye, int radius, ref HexTile[] buffer,
            ReadOnlySpan<bool> opaque = default)
        {
            int count;
            while (Grew(Native.playmath_tiles_field_of_view(this, eye, radius, ref First(MemoryMarshal.AsBytes(opaque)),
                opaque.Length, ref First(buffer), Capacity(buffer), out count), ref buffer, count)) { }
            return Used(buffer, count);
        }
    }
}
