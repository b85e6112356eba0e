using System.Linq;
#if UNITY_2021_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif
using static Playmath.Tests.Vectors;

namespace Playmath.Tests
{
    internal static class TrailTests
    {
        public static void AHeadHitsATrailAndCanBeRemovedAmidTheHits()
        {
            TrailWorld world = WithTrail(out TrailId layer);
            TrailId[] movers = { world.Add(V(4, 5)), world.Add(V(7, 3)) };
            TrailMove[] across = { new TrailMove(movers[0], V(4, -5)), new TrailMove(movers[1], V(7, -7)) };
            TrailHit[] hits = world.Step(across, 1).ToArray();
            Expect.Items(hits.Select(hit => hit.Mover), movers[1], movers[0]);
            Expect.Equal(hits[1].Owner, layer);
            Expect.Equal(hits[1].Kind, HitKind.Trail);
            Expect.Near(hits[1].Time, 0.4);
            Expect.Near(hits[1].Point, V(4, 0));
            Expect.Near(hits[1].Normal, V(0, 1));
            Expect.Near(hits[1].BehindHead, 6);

            TrailMove[] back = { new TrailMove(movers[0], V(1, 2)), new TrailMove(movers[1], V(7, 2)) };
            foreach (TrailHit hit in world.Step(back, 1))
            {
                if (world.Contains(hit.Mover))
                {
                    world.Remove(hit.Mover);
                }
            }
            Expect.Equal(world.Info.PlayerCount, 1);
            Expect.Refused(ErrorCode.NotFound, () => world.Player(movers[0]));
        }

        public static void QueriesSeeWhatTheirFiltersAllow()
        {
            TrailWorld world = WithTrail(out TrailId id);
            TrailId wall = world.AddObstacle(Points(0, 20, 10, 20), new TrailStyle { Layers = 2 });
            Expect.True(world.Sweep(V(2, -4), V(2, 36), 0.5f, out TrailContact contact));
            Expect.Equal(contact.Owner, id);
            Expect.Near(contact.Distance, 3);
            Expect.True(world.Sweep(V(2, -4), V(2, 36), 0, out contact, filter: new TrailFilter { Mask = 2 }));
            Expect.Equal(contact.Kind, HitKind.Obstacle);
            Expect.True(!world.Sweep(V(2, -4), V(2, 4), 0, out _, id, new TrailFilter { OwnTrail = false }));
            Expect.True(world.Nearest(V(5, 15), float.PositiveInfinity, out contact));
            Expect.Near(contact.Point, V(5, 20));
            Expect.True(!world.Nearest(V(5, 15), 4, out _));

            TrailId[] ids = null;
            Expect.Items(world.IdsIn(Box(0, 15, 9, 25), ref ids).ToArray(), wall);
            Expect.Items(world.Ids(ref ids).ToArray(), id, wall);
        }

        public static void PointsMarkTheirGaps()
        {
            TrailWorld world = WithTrail(out TrailId id);
            world.Step(new[] { new TrailMove(id, V(10, 3), true) }, 1);
            world.Step(new[] { new TrailMove(id, V(20, 3)) }, 1);
            var points = new Vector2[1];
            bool[] afterGap = null;
            Expect.Items(world.Points(id, ref points, ref afterGap).ToArray().Select(point => point.Plain()),
                Points(0, 0, 10, 0, 10, 3, 20, 3).Select(point => point.Plain()).ToArray());
            Expect.Items(afterGap.Take(4), false, false, true, false);
            Expect.Equal(world.Points(id, ref points).Length, 4);
        }

        public static void ATrailIsRestyledCutAndRolledBack()
        {
            TrailWorld world = WithTrail(out TrailId id);
            var snapshot = new TrailWorld();
            snapshot.CopyFrom(world);
            TrailStyle style = world.GetStyle(id);
            Expect.True(style.MaxLength == null);
            style.MaxLength = 6;
            world.SetStyle(id, style);
            Expect.Near(world.Player(id).Length, 6);
            world.Trim(id, 2);
            Expect.Near(world.Player(id).Length, 2);
            world.SetHalfWidth(id, 2);
            Expect.Equal(world.GetStyle(id).HalfWidth, 2);
            world.Teleport(id, V(7, 8));
            world.Clear(id);
            Expect.Near(world.Player(id).Head, V(7, 8));
            Expect.Near(world.Player(id).Length, 0);
            Expect.True(world.HashOf(id) != snapshot.HashOf(id));
            world.CopyFrom(snapshot);
            Expect.Equal(world.Hash(), snapshot.Hash());
        }

        public static void ARibbonCoversItsTrailAndFacesUnitysCamera()
        {
            TrailWorld world = WithTrail(out TrailId id);
            world.Step(new[] { new TrailMove(id, V(20, 0), true) }, 1);
            world.Step(new[] { new TrailMove(id, V(20, 5)) }, 1);
            var mesh = new MeshData();
            foreach (MeshPlane plane in new[] { MeshPlane.Xz, MeshPlane.Xy })
            {
                Vector3 front = plane == MeshPlane.Xz ? Up : V(0, 0, -1);
                world.Ribbon(id, mesh, plane, 3, new RibbonOptions { HalfWidth = 1 });
                float[] areas = Enumerable.Range(0, mesh.Indices.Length / 3)
                    .Select(i => Dot(FrontOf(mesh, i), front) / 2).ToArray();
                Expect.True(areas.All(area => area >= 0));
                Expect.Near(areas.Sum(), 30);
                Expect.True(mesh.Normals.ToArray().All(normal => Dot(normal, front) == 1));
                Vector3 offsetAxis = plane == MeshPlane.Xz ? Up : Forward;
                Expect.True(mesh.Positions.ToArray().All(position => Dot(position, offsetAxis) == 3));
            }
            world.Clear(id);
            world.Ribbon(id, mesh);
            Expect.Equal(mesh.Indices.Length, 0);
        }

        public static void TheGroundIsXAndZ()
        {
            Expect.Near(V(1, 2, 3).Xz(), V(1, 3));
            Expect.Near(V(1, 3).FromXz(2), V(1, 2, 3));
        }

        /// <summary>One trail of width 1, from the origin to (10, 0).</summary>
        private static TrailWorld WithTrail(out TrailId id)
        {
            var world = new TrailWorld();
            id = world.Add(V(0, 0));
            world.Step(new[] { new TrailMove(id, V(10, 0)) }, 1);
            return world;
        }
    }
}
