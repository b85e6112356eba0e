using System;
using System.Runtime.InteropServices;
using static Playmath.Interop;

namespace Playmath
{
    /// <summary>A tile, and the least that the way to it, or on to a goal, costs.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct ReachedTile
    {
        public HexTile Tile { get; }
        public ulong Cost { get; }
    }

    /// <summary>
    /// The memory of path searches, and one flow field. It serves one thread at a time. Without costs, every step costs
    /// 1. With one for each tile of the set, that is the cost of stepping onto it. With six for each, they are the
    /// costs of stepping off it in each direction. A cost of 0 means that there is no way.
    /// </summary>
    public sealed class Pathfinder : NativeObject
    {
        public Pathfinder()
        {
            Check(Native.playmath_pathfinder_create(out handle));
        }

        /// <summary>The cheapest path, with both its ends. It is empty if there is none.</summary>
        public Span<HexTile> FindPath(TileSet set, HexTile from, HexTile to, ref HexTile[] buffer,
            ReadOnlySpan<uint> costs = default)
        {
            int count;
            while (Grew(Native.playmath_pathfinder_path(this, set, from, to, ref First(costs), costs.Length,
                ref First(buffer), Capacity(buffer), out count), ref buffer, count)) { }
            return Used(buffer, count);
        }

        /// <summary>The tiles that cost at most the budget to get to, cheapest first.</summary>
        public Span<ReachedTile> Reachable(TileSet set, HexTile from, ulong budget, ref ReachedTile[] buffer,
            ReadOnlySpan<uint> costs = default)
        {
            int count;
            while (Grew(Native.playmath_pathfinder_reachable(this, set, from, budget, ref First(costs), costs.Length,
                ref First(buffer), Capacity(buffer), out count), ref buffer, count)) { }
            return Used(buffer, count);
        }

        /// <summary>
        /// Finds the way from every tile to its cheapest goal, so that one search steers a whole crowd.
        /// </summary>
        public void BuildFlow(TileSet set, ReadOnlySpan<HexTile> goals, ReadOnlySpan<uint> costs = default) =>
            Check(Native.playmath_pathfinder_build_flow(this, set, ref First(goals), goals.Length, ref First(costs),
                costs.Length));

        /// <summary>
        /// The tile to step to, or the same one at a goal, and the whole cost from here. False if no goal can be
        /// reached.
        /// </summary>
        public bool TryFollowFlow(HexTile tile, out ReachedTile next)
        {
            Check(Native.playmath_pathfinder_follow_flow(this, tile, out next, out int found));
            return found != 0;
        }

        internal override void Destroy() => Native.playmath_pathfinder_destroy(handle);
    }
}
