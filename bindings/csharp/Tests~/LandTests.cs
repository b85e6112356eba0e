using System.Linq;
#if UNITY_2021_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif
using static Playmath.Tests.Vectors;

namespace Playmath.Tests
{
    internal static class LandTests
    {
        public static void ACaptureTakesWhatIsNotSpared()
        {
            Vector2[] trail = Points(4, 0, 12, 0, 12, 4, 4, 4);
            LandMap map = TwoOwners();
            LandChange change = map.Capture(trail, 1);
            Expect.True(change.Enclosed && !change.IsEmpty);
            Expect.Near(change.Gained, 32);
            OwnerArea[] gains = null;
            Expect.Items(map.Gains(ref gains).ToArray().Select(gain => $"{gain.Owner} {gain.Area}"), "0 -28", "1 32",
                "2 -4");
            Expect.Near(TwoOwners().Capture(trail, 1, sparedOwners: new[] { 2u }).Gained, 28);
            Expect.Near(TwoOwners().Capture(trail, 1, sparedPoints: Points(6, 1)).Gained, 0);
        }

        public static void QueriesFindTheLand()
        {
            LandMap map = TwoOwners();
            Expect.Near(map.Info.Area, 256);
            Expect.Near(map.Share(1), 1.0 / 16);
            Expect.Items(map.Leaders(new OwnerArea[5]).ToArray().Select(leader => leader.Owner), 1u, 2u);
            Expect.True(map.Contains(V(1, 1)) && !map.Contains(V(-1, 1)));
            Expect.True(map.HoldsDisc(V(2, 2), 1.5f, 1) && !map.HoldsDisc(V(3, 2), 1.5f, 1));
            Expect.True(map.Exits(V(2, 2), V(10, 2), 1, out Crossing exit));
            Expect.Near(exit.Time, 0.25);
            Expect.True(map.Enters(V(2, 2), V(10, 2), 2, out Crossing entry));
            Expect.Near(entry.Point, V(8, 2));
            Expect.True(map.TryClosestPoint(V(9, 9), 1, out Vector2 closest) &&
                !map.TryClosestPoint(V(9, 9), 3, out _));
            Expect.Near(closest, V(4, 4));
            uint[] owners = null;
            Expect.Items(map.OwnersIn(Box(6, 0, 16, 16), ref owners).ToArray(), 2u);
        }

        public static void LandIsHandedOverDroppedAndShrunk()
        {
            LandMap map = TwoOwners();
            ulong second = map.HashOf(2);
            Expect.Near(map.Erase(Points(0, 0, 1, 0, 1, 4, 0, 4)).Gained, 4);
            Expect.Equal(map.HashOf(2), second);
            Expect.Near(map.HandOver(2, 1).Gained, 4);
            Expect.Near(map.DropIslands(1, V(9, 2)).Gained, 12);
            map.ShrinkTo(Points(0, 0, 9, 0, 9, 16, 0, 16));
            Expect.Near(map.Area(1), 2);
        }

        public static void OutlinesHaveHolesAndMakeTheSameLandAgain()
        {
            LandMap map = TwoOwners();
            map.Erase(Points(1, 1, 2, 1, 2, 2, 1, 2));
            var outlines = new LandOutlines();
            map.Outlines(1, outlines);
            Expect.Items(outlines.Rings.ToArray().Select(ring => $"{ring.PointCount} {ring.IsHole}"), "4 False",
                "4 True");
            Expect.Near(new Polygon(outlines.Points, outlines.Rings).Area, 15);
            Expect.Near(new LandMap(outlines.Points, outlines.Rings).Info.Area, 15);
            Expect.Near(map.Paint(outlines.Points, 3, outlines.Rings).Gained, 15);
            map.Outlines(3, outlines, Box(3, 0, 9, 9));
            Expect.Near(new Polygon(outlines.Points, outlines.Rings).Area, 4);
            map.Outlines(1, outlines);
            Expect.Equal(outlines.Points.Length + outlines.Rings.Length, 0);
        }

        public static void ARasterStartsAtTheBottomLeftAndIsKeptUpByParts()
        {
            LandMap map = TwoOwners();
            var raster = new LandRaster(map.Info.Bounds, 16, 8);
            var pixels = new uint[16 * 8];
            Expect.Equal(map.Rasterize(raster, pixels).Height, 8);
            Expect.Equal(pixels[0], 1u);
            Expect.True(map.Rasterize(raster, pixels, map.PaintDisc(V(12, 12), 2.1f, 3).Bounds).Width < 8);
            var owners = new uint[pixels.Length];
            map.OwnersAt(Enumerable.Range(0, pixels.Length).Select(i => V(i % 16 + 0.5f, i / 16 * 2 + 1)).ToArray(),
                owners);
            Expect.Items(pixels, owners);
            Expect.True(pixels.Contains(3u));
        }

        /// <summary>On a square of 16, owner 1 holds the corner up to (4, 4), and owner 2 a square of 2.</summary>
        private static LandMap TwoOwners()
        {
            var map = new LandMap(Box(0, 0, 16, 16));
            map.Paint(Points(0, 0, 4, 0, 4, 4, 0, 4), 1);
            map.Paint(Points(8, 0.5f, 10, 0.5f, 10, 2.5f, 8, 2.5f), 2);
            return map;
        }
    }
}
