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
    /// <summary>Every call that a game may make each frame, once its buffers have grown.</summary>
    internal static class GarbageTests
    {
        public static void TheCounterSeesOneSmallObject()
        {
            var kept = new Rng[1];
            Expect.True(GarbageOf(() => kept[0] = new Rng(1)) > 0);
        }

        public static void Dice()
        {
            var die = new Die(DieKind.D20);
            var tracker = new DieTracker();
            var snapshot = new DieTracker();
            var table = new DieTable { Height = 0 };
            var rng = new Rng(1);
            Quaternion[] orientations = { Unturned, Unturned };
            var readings = new DieReading[2];
            byte[] bytes = null;
            Expect.Equal(GarbageOf(() =>
            {
                die.Read(rng.Orientation());
                die.Read(orientations, readings, table);
                die.Steer(die.OrientationShowing(1 + rng.Below(20)), 20, table);
                tracker.Update(die, die.Mass.Center, Unturned, Up, Up, rng.Unit(), table);
                snapshot.CopyFrom(tracker);
                tracker.Save(ref bytes);
                _ = tracker.Progress;
                tracker.Reset();
                rng.Next();
            }), 0);
        }

        public static void PortalsAndRays()
        {
            var passages = new Passages(2);
            var snapshot = new Passages(2);
            var views = new PortalView[8];
            var viewOptions = new ViewOptions { MaxDepth = 2 };
            var travelOptions = new TravelOptions { Gravity = V(0, -10, 0) };
            RayLeg[] legs = null;
            Expect.Equal(GarbageOf(() =>
            {
                var entry = new Portal(V(0, 0, 5), Portals.Facing(V(0, 0, -1), Up), V(1, 1));
                var exit = new Portal(V(0, 0, -5), Unturned, V(1, 1));
                var eye = new PortalEye(Zero, Unturned, UnityProjection());
                passages.Open(0, entry, exit);
                passages.Move(0, entry, exit);
                passages.OpenMirror(1, exit);
                passages.Shut(1);
                snapshot.CopyFrom(passages);
                Portals.Scissor(passages.Views(eye, views, viewOptions)[2].Rectangle, 640, 480);
                passages.Carry(0, passages.Travel(new PortalBody(Zero, Unturned), V(0, 0, 6), 1, travelOptions).Body);
                passages.Trace(Zero, Forward, 30, ref legs);
                Portals.Straddles(entry, Zero, Portals.TurnUpright(Unturned, 1), Up);
                Portals.SlicePlanes(entry, exit, Portals.Thickness(eye), out _, out _);
            }), 0);
        }

        public static void Trails()
        {
            var world = new TrailWorld();
            var snapshot = new TrailWorld();
            world.AddObstacle(Points(5, -1, 5, 1));
            var style = new TrailStyle { MaxLength = 20 };
            var filter = new TrailFilter();
            var look = new RibbonOptions();
            var moves = new TrailMove[1];
            var mesh = new MeshData();
            TrailId[] ids = null;
            Vector2[] points = null;
            bool[] gaps = null;
            byte[] bytes = null;
            int hits = 0;
            Expect.Equal(GarbageOf(() =>
            {
                TrailId id = world.Add(V(0, 0), style);
                moves[0] = new TrailMove(id, V(9, 0));
                foreach (TrailHit hit in world.Step(moves, 0.1f))
                {
                    hits += world.Contains(hit.Owner) ? 1 : 0;
                }
                world.SetStyle(id, style);
                world.SetHalfWidth(id, 0.25f);
                world.Sweep(V(0, 3), V(0, -3), 1, out _, id, filter);
                world.Nearest(world.Player(id).Head, 9, out _);
                world.Ids(ref ids);
                world.IdsIn(Box(0, 0, 9, 9), ref ids);
                world.Points(id, ref points);
                world.Points(id, ref points, ref gaps);
                world.Ribbon(id, mesh, MeshPlane.Xz, 0, look);
                _ = world.Hash() + world.HashOf(id) + (ulong)world.Info.PlayerCount;
                world.Save(ref bytes);
                world.Remove(world.LoadPlayer(world.SavePlayer(id, ref bytes)));
                snapshot.CopyFrom(world);
                world.Trim(id, 1);
                world.Teleport(id, V(1, 1));
                world.Clear(id);
                world.Remove(id);
            }), 0);
            Expect.True(hits > 0);
        }

        public static void Land()
        {
            var start = new LandMap(Box(0, 0, 64, 64));
            var map = new LandMap();
            Vector2[] loop = Points(10, 10, 30, 10, 30, 30, 11, 11);
            var rules = new CaptureRules { HalfWidth = 0.5f };
            var outlines = new LandOutlines();
            var pixels = new uint[256];
            var leaders = new OwnerArea[4];
            OwnerArea[] gains = null;
            uint[] owners = null;
            byte[] bytes = null;
            Expect.Equal(GarbageOf(() =>
            {
                map.CopyFrom(start);
                map.Paint(loop, 2);
                map.PaintDisc(V(10, 10), 3, 1);
                LandChange change = map.Capture(loop, 1, rules);
                map.Gains(ref gains);
                map.Rasterize(new LandRaster(map.Info.Bounds, 16, 16), pixels, change.Bounds);
                map.Outlines(1, outlines);
                map.Outlines(1, outlines, change.Bounds);
                map.Leaders(leaders);
                map.OwnersAt(loop, pixels);
                map.OwnersIn(change.Bounds, ref owners);
                map.HoldsDisc(loop[0], 1, map.OwnerAt(loop[0]));
                map.Exits(loop[0], V(60, 60), 1, out _);
                map.Enters(V(60, 60), loop[0], 1, out _);
                map.TryClosestPoint(V(60, 60), 1, out _);
                map.Contains(loop[0]);
                _ = map.Area(1) + map.Share(1) + map.Hash() + map.HashOf(1);
                map.Save(ref bytes);
                map.LoadTile(map.SaveTile(Box(0, 0, 32, 32), ref bytes));
                map.DropIslands(1, loop[0]);
                map.HandOver(1, 2);
                map.Erase(loop);
                map.ShrinkTo(loop);
            }), 0);
        }

        public static void Tiles()
        {
            var layout = new HexLayout(HexOrientation.Pointy, 1);
            var center = new HexTile(0, 0);
            HexTile[] tiles = null;
            var set = new TileSet(layout, center.Range(4, ref tiles));
            var finder = new Pathfinder();
            uint[] costs = Enumerable.Repeat(2u, set.Count).ToArray();
            var opaque = new bool[set.Count];
            var corners = new Vector2[6];
            ReachedTile[] reached = null;
            Expect.Equal(GarbageOf(() =>
            {
                layout.TryTileAt(layout.Center(new HexTile(3, -1)), out HexTile goal);
                layout.Corners(HexTile.FromOffset(goal.ToOffset(HexStagger.OddR), HexStagger.OddR), corners);
                set.Remove(goal.Neighbor(0));
                set.Add(goal.Neighbor(0));
                center.Ring(center.DistanceTo(goal), ref tiles);
                center.LineTo(goal, ref tiles);
                center.Range(2, ref tiles);
                _ = set.Tiles(ref tiles).Length + set.Count + set.IndexOf(goal) + goal.GetHashCode();
                set.CanSee(center, goal, opaque);
                set.FieldOfView(center, 3, ref tiles, opaque);
                finder.Reachable(set, center, 5, ref reached, costs);
                finder.BuildFlow(set, finder.FindPath(set, center, goal, ref tiles, costs), costs);
                finder.TryFollowFlow(center, out _);
            }), 0);
        }

        public static void Spawning()
        {
            var arena = new Hexagon(V(0, 0), 10);
            var rng = new Rng(1);
            var wanderer = new Wanderer(arena, rng, V(0, 0));
            var snapshot = new Wanderer(arena, rng, V(0, 0));
            var few = new ScatterOptions { Count = 5 };
            Vector2[] points = null;
            byte[] bytes = null;
            Expect.Equal(GarbageOf(() =>
            {
                arena.Sample(rng, arena.Scatter(rng, 1, ref points, few));
                arena.TrySample(rng, 1, out Vector2 point);
                arena.TrySampleNear(rng, point, arena.Area, out _);
                arena.Contains(arena.Slide(point, V(30, 0), 1), arena.SignedDistance(V(20, 0)));
                arena.Exits(point, arena.ClosestPoint(arena.Bounds.Upper), out _);
                wanderer.SetTarget(arena, arena.Sample(rng));
                wanderer.SetSpeed(2);
                wanderer.Step(arena, 0.1f);
                wanderer.Push(arena, wanderer.State.Heading);
                wanderer.Save(ref bytes);
                snapshot.CopyFrom(wanderer);
            }), 0);
        }

        /// <summary>The bytes of managed memory that 50 frames take, after three to warm up.</summary>
        internal static long GarbageOf(Action frame)
        {
            long before = 0;
            for (int i = -3; i < 50; i++)
            {
                before = i == 0 ? GC.GetAllocatedBytesForCurrentThread() : before;
                frame();
            }
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
    }
}
