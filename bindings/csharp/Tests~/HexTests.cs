using System;
using System.Linq;
#if UNITY_2021_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif
using static Playmath.Tests.Vectors;

namespace Playmath.Tests
{
    internal static class HexTests
    {
        private static readonly HexTile West = new HexTile(-1, 0), Middle = new HexTile(0, 0), East = new HexTile(1, 0);

        public static void TilesAreValues()
        {
            HexTile[] buffer = null;
            Expect.True(Middle.Neighbor(6) == East && East + West == Middle && East - West != East);
            Expect.Equal(West.DistanceTo(new HexTile(2, 1)), 4);
            Expect.Items(West.LineTo(East, ref buffer).ToArray(), West, Middle, East);
            HexTile[] range = Middle.Range(3, ref buffer).ToArray();
            Expect.Equal(range.Union(Middle.Ring(3, ref buffer).ToArray()).Count(), 37);
            Expect.Equal(HexTile.FromOffset(new HexOffset(2, 3), HexStagger.OddR), new HexTile(1, 3));
            Expect.Equal(new HexTile(1, 3).ToOffset(HexStagger.EvenR).Column, 3);
            Expect.Refused(ErrorCode.OutOfRange, () => Middle.Range(-1, ref buffer));
        }

        public static void ALayoutPlacesTiles()
        {
            var layout = new HexLayout(HexOrientation.Pointy, 2, V(10, 20));
            Expect.Near(layout.Center(new HexTile(0, 1)), V(10 + (float)Math.Sqrt(3), 23));
            Expect.True(layout.TryTileAt(V(13, 20), out HexTile tile) && tile == East);
            Expect.True(!layout.TryTileAt(V(float.NaN, 0), out _));
            var corners = new Vector2[6];
            HexLayout.FromTileSize(HexOrientation.Flat, 4, 2, 2).Corners(Middle, corners);
            Expect.Near(new Hexagon(corners).Area, 6);
        }

        public static void WallsStopPathsAndSight()
        {
            TileSet set = Flower();
            var finder = new Pathfinder();
            HexTile[] buffer = null;
            Expect.Items(finder.FindPath(set, West, East, ref buffer).ToArray(), West, Middle, East);
            bool[] opaque = set.Tiles(ref buffer).ToArray().Select(tile => tile == Middle).ToArray();
            uint[] costs = opaque.Select(isWall => isWall ? 0u : 1u).ToArray();
            Expect.Equal(finder.FindPath(set, West, East, ref buffer, costs).Length, 4);
            Expect.Equal(finder.FindPath(set, West, Middle, ref buffer, costs).Length, 0);
            Expect.True(set.CanSee(West, East) && !set.CanSee(West, East, opaque));
            Expect.True(!set.FieldOfView(West, 2, ref buffer, opaque).ToArray().Contains(East));

            set.Remove(Middle);
            Expect.Items(new[] { set.Count, set.IndexOf(Middle) }, 6, -1);
            Expect.Refused(ErrorCode.SizeMismatch, () => finder.FindPath(set, West, East, ref buffer, costs));
            set.Remove(new[] { West, East });
            set.Add(new[] { West, Middle });
            set.Add(East);
            Expect.Equal(set.Count, 7);
        }

        public static void SixCostsATileMakeAOneWayStreet()
        {
            TileSet set = Flower();
            uint[] onlyEast = Enumerable.Range(0, 6 * set.Count).Select(i => i % 6 == 0 ? 3u : 0u).ToArray();
            var finder = new Pathfinder();
            ReachedTile[] reached = null;
            Expect.Items(finder.Reachable(set, West, 99, ref reached, onlyEast).ToArray().Select(step => step.Cost),
                0ul, 3ul, 6ul);
            finder.BuildFlow(set, new[] { Middle }, onlyEast);
            Expect.True(finder.TryFollowFlow(West, out ReachedTile next) && next.Tile == Middle && next.Cost == 3);
            Expect.True(!finder.TryFollowFlow(East, out _));
        }

        private static TileSet Flower()
        {
            HexTile[] tiles = null;
            return new TileSet(new HexLayout(HexOrientation.Pointy, 1), Middle.Range(1, ref tiles));
        }
    }
}
