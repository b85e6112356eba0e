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
    internal static class SpawnTests
    {
        private static Polygon Room => new Polygon(Points(0, 0, 10, 0, 10, 10, 0, 10));

        public static void ARegionKnowsItsWalls()
        {
            Expect.Near(Room.Bounds.Upper, V(10, 10));
            Expect.True(Room.Contains(V(1, 5)) && !Room.Contains(V(1, 5), 2));
            Expect.Near(Room.SignedDistance(V(3, 5)), -3);
            Expect.Near(Room.ClosestPoint(V(15, 4)), V(10, 4));
            Expect.True(Room.Exits(V(5, 5), V(5, 25), out Crossing crossing));
            Expect.Near(crossing.Normal, V(0, 1));
            Expect.Near(Room.Slide(V(5, 5), V(10, 2), 1), V(9, 7), 0.01);
        }

        public static void SamplesKeepTheirMargins()
        {
            var rng = new Rng(5);
            Polygon room = Room;
            Vector2[] buffer = null;
            Vector2[] points = room.Scatter(rng, 1, ref buffer, new ScatterOptions { Margin = 2 }).ToArray();
            Expect.True(points.Length > 15);
            foreach (Vector2 point in points)
            {
                Expect.Equal(points.Count(other => (other.Plain() - point.Plain()).Length() < 1), 1);
                Expect.True(room.TrySample(rng, 2, out Vector2 anywhere));
                Expect.True(room.TrySampleNear(rng, point, 1, out Vector2 near, 2));
                Expect.Near(near, point, 1);
                Expect.True(new[] { point, anywhere, near }.Select(Vectors.Plain)
                    .All(at => Math.Max(Math.Abs(at.X - 5), Math.Abs(at.Y - 5)) <= 3));
            }
            Expect.True(!room.TrySample(rng, 6, out _));
        }

        public static void AGeneratorGoesOnFromItsState()
        {
            var rng = new Rng(9);
            rng.Next();
            Expect.Equal(new Rng(rng.State).Unit(), rng.Unit());
            Expect.Throws<ArgumentOutOfRangeException>(() => rng.Below(-1));
        }

        public static void AWandererIsSentPushedAndRolledBack()
        {
            var rng = new Rng(6);
            var wanderer = new Wanderer(Room, rng, V(1, 1));
            var snapshot = new Wanderer(Room, rng, V(5, 5));
            snapshot.CopyFrom(wanderer);
            wanderer.SetSpeed(2);
            wanderer.SetTarget(Room, V(9, 1));
            Expect.Near(wanderer.Step(Room, 1.5f), V(4, 1));
            Expect.Near(wanderer.State.Heading, V(1, 0));
            wanderer.Push(Room, V(0, 2));
            Expect.Near(wanderer.State.Position, V(4, 3));
            Expect.Near(snapshot.State.Position, V(1, 1));
            Expect.Refused(ErrorCode.OutOfRange, () => wanderer.SetSpeed(-1));
        }
    }
}
