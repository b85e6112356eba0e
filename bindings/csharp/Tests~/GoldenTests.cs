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
    /// <summary>
    /// Scenes from the C++ tests, each with the hash that is pinned there. C# may keep a float expression in double, so
    /// each step of one is cast.
    /// </summary>
    internal static class GoldenTests
    {
        /// <summary>tests/core/rng_test.cpp</summary>
        public static void RandomBits() => Expect.Equal(new Rng(0).Next(), 0xE220A8397B1DCDAF);

        /// <summary>tests/dice/standard_dice_test.cpp</summary>
        public static void Dice()
        {
            var hash = new GoldenHash();
            var rng = new Rng(1);
            foreach (DieKind kind in new[] { DieKind.D3, DieKind.D14, DieKind.D16, DieKind.D24, DieKind.D30 })
            {
                var die = new Die(kind, Handedness.Right);
                for (int i = 0; i < 200; i++)
                {
                    hash.AddWord((ulong)die.Read(rng.Orientation()).Face);
                }
            }
            Expect.Equal(hash.Value, 0x248EC48C1048194Cul);
        }

        /// <summary>tests/trail/state_test.cpp</summary>
        public static void Trails()
        {
            var hash = new GoldenHash();
            var rng = new Rng(7);
            var world = new TrailWorld();
            var moves = new TrailMove[30];
            Vector2[] headings = Enumerable.Repeat(V(1, 0), moves.Length).ToArray();
            for (int i = 0; i < moves.Length; i++)
            {
                Vector2 head = V(Between(rng, 0, 120), Between(rng, 0, 120));
                var style = new TrailStyle { HalfWidth = 1, MaxLength = i % 2 == 0 ? 300 : (float?)null };
                moves[i] = new TrailMove(world.Add(head, style), head);
            }
            for (int tick = 0; tick < 600; tick++)
            {
                for (int i = 0; i < moves.Length; i++)
                {
                    if (i % 2 == 1 && rng.Below(200) == 0)
                    {
                        world.Clear(moves[i].Id);
                    }
                    moves[i] = new TrailMove(moves[i].Id, Steer(rng, moves[i].To, ref headings[i]));
                }
                foreach (TrailHit hit in world.Step(moves, 1f / 60))
                {
                    hash.AddWord((ulong)hit.Mover);
                    hash.AddWord((ulong)hit.Owner);
                    hash.AddWord((ulong)hit.Kind);
                    hash.Add(hit.Time);
                    hash.Add(hit.LaidTime);
                    hash.Add(hit.BehindHead);
                    hash.Add(hit.Point);
                    hash.Add(hit.Normal);
                }
            }
            Expect.Equal(hash.Value, 0x79FAEC254D4DFACBul);
            Expect.Equal(world.Hash(), 0x13D5FBE66373169Aul);
        }

        /// <summary>tests/territory/soundness_test.cpp</summary>
        public static void Land()
        {
            var hash = new GoldenHash();
            var rng = new Rng(11);
            var map = new LandMap(Points(-50, 0, -25, -43.3f, 25, -43.3f, 50, 0, 25, 43.3f, -25, 43.3f));
            float left = -50.1f, bottom = -43.7f;
            float pixelWidth = (float)((float)(49.3f - left) / 37), pixelHeight = (float)((float)(45.9f - bottom) / 41);
            var trail = new Vector2[13];
            for (int i = 0; i < 150; i++)
            {
                uint owner = (uint)(1 + rng.Below(5));
                trail[0] = PointWithin(rng, 50);
                map.PaintDisc(trail[0], 2.7f, owner);
                for (int k = 1; k < 12; k++)
                {
                    var next = trail[k - 1].Plain() + PointWithin(rng, 5).Plain();
                    trail[k] = V(next.X, next.Y);
                }
                trail[12] = i % 30 == 0 ? V(7e11f, -3e12f) : trail[0];
                var rules = new CaptureRules { HalfWidth = i % 2 == 0 ? 0 : 0.3f, SpareEnemies = i % 5 == 0 };
                hash.Add(map.Capture(trail, owner, rules).Bounds.Lower);
                map.Exits(trail[0], PointWithin(rng, 90), owner, out Crossing crossing);
                hash.Add(crossing.Point);
                hash.Add(crossing.Normal);
                // The hash also holds a pixel's center and a point in pixels, which C# leaves to its caller.
                hash.Add((float)(left + pixelWidth * (i % 37 + 0.5)));
                hash.Add((float)(bottom + pixelHeight * (i % 41 + 0.5)));
                hash.Add((float)(trail[3].Plain().X - left) / pixelWidth);
                hash.Add((float)(trail[3].Plain().Y - bottom) / pixelHeight);
                hash.Add(crossing.Time);
                hash.AddWord((ulong)BitConverter.DoubleToInt64Bits(map.Share(owner)));
                hash.AddWord(map.Hash());
            }
            Expect.Equal(hash.Value, 0x149934026F30F63Cul);
        }

        /// <summary>tests/hex/golden_test.cpp</summary>
        public static void SearchesAndSight()
        {
            var hash = new GoldenHash();
            var rng = new Rng(2030);
            HexTile[] found = null;
            ReachedTile[] reached = null;
            HexTile[] kept = new HexTile(0, 0).Range(14, ref found).ToArray().Where(_ => rng.Below(6) != 0).ToArray();
            var set = new TileSet(new HexLayout(HexOrientation.Pointy, 1), kept);
            HexTile[] tiles = set.Tiles(ref found).ToArray();
            uint[] costs = tiles.Select(tile => tile.Q * tile.R % 5 == 3 ? 2u : 1u).ToArray();
            var finder = new Pathfinder();
            for (int round = 0; round < 20; round++)
            {
                var from = new HexTile(rng.Below(15) - 7, rng.Below(15) - 7);
                var to = new HexTile(rng.Below(19) - 9, rng.Below(19) - 9);
                Array.ForEach(finder.FindPath(set, from, to, ref found, costs).ToArray(), hash.Add);
                Array.ForEach(finder.Reachable(set, from, 6, ref reached, costs).ToArray(),
                    step => hash.Add(step.Tile));
                Array.ForEach(set.FieldOfView(from, 9, ref found).ToArray(), hash.Add);
                finder.BuildFlow(set, new[] { from, to }, costs);
                Array.ForEach(tiles,
                    tile => hash.Add(finder.TryFollowFlow(tile, out ReachedTile next) ? next.Tile : tile));
            }
            Expect.Equal(hash.Value, 0xBB47D7B7046EBDE2);
        }

        /// <summary>tests/spawn/golden_test.cpp</summary>
        public static void Wanderers()
        {
            var hash = new GoldenHash();
            var rng = new Rng(2028);
            foreach (Region region in new Region[] { Arena(), Moat(), Ruins() })
            {
                foreach (Roam roam in new[] { Roam.Targets, Roam.Bounce })
                {
                    var options = new WanderOptions { Speed = 333.3f, ArrivalRadius = 2.5f, Roam = roam };
                    var wanderer = new Wanderer(region, rng, region.Sample(rng), options);
                    for (int tick = 0; tick < 1000; tick++)
                    {
                        hash.Add(wanderer.Step(region, 0.1f));
                    }
                }
            }
            Expect.Equal(hash.Value, 0xF0CBAF1A5B142F88);
        }

        /// <summary>tests/spawn/golden_test.cpp</summary>
        public static void Spawns()
        {
            var hash = new GoldenHash();
            var rng = new Rng(2026);
            AddSpawns(hash, Arena(), rng, 4.7f);
            AddSpawns(hash, new Hexagon(V(1e6f, 1e6f), 9, 1), rng, 0.25f);
            AddSpawns(hash, Moat(), rng, 5.1f);
            Expect.Equal(hash.Value, 0x48801BAD76E8B465ul);
        }

        /// <summary>tests/spawn/golden_test.cpp</summary>
        public static void Polygons()
        {
            var hash = new GoldenHash();
            var rng = new Rng(2027);
            Polygon polygon = Ruins();
            hash.Add(polygon.Area);
            var points = new Vector2[5000];
            polygon.Sample(rng, points);
            Array.ForEach(points, hash.Add);
            AddSpawns(hash, polygon, rng, 6.1f);
            Expect.Equal(hash.Value, 0xD10CEC3ACB03CBEF);
        }

        private static float Between(Rng rng, float lowest, float highest) =>
            (float)(lowest + (float)((float)(highest - lowest) * rng.Unit()));

        private static Vector2 PointWithin(Rng rng, int reach) =>
            V((rng.Below(8192 * reach) - 4096 * reach) / 4096f, (rng.Below(8192 * reach) - 4096 * reach) / 4096f);

        private static Vector2 Steer(Rng rng, Vector2 from, ref Vector2 heading)
        {
            var at = from.Plain();
            var before = heading.Plain();
            float turn = Between(rng, -0.3f, 0.3f);
            float x = (float)(before.X - (float)(turn * before.Y));
            float y = (float)(before.Y + (float)(turn * before.X));
            float size = (float)Math.Sqrt((float)((float)(x * x) + (float)(y * y)));
            x = Bounce(at.X, (float)(x / size));
            y = Bounce(at.Y, (float)(y / size));
            heading = V(x, y);
            float stride = Between(rng, 0.2f, 1);
            return V(at.X + (float)(stride * x), at.Y + (float)(stride * y));
        }

        private static float Bounce(float at, float heading) =>
            (at < 0 && heading < 0) || (at > 120 && heading > 0) ? -heading : heading;

        private static Vector2[] ArenaCorners() =>
            Points(45, 223.42f, 216, 72.72f, 171, -150.72f, -45, -223.42f, -216, -72.72f, -171, 150.72f);

        private static Hexagon Arena() => new Hexagon(ArenaCorners());

        private static TileSet Moat()
        {
            HexTile[] ring = null;
            return new TileSet(new HexLayout(HexOrientation.Flat, 21.3f, V(3, 1), 0.3f),
                new HexTile(0, 0).Ring(4, ref ring));
        }

        private static Polygon Ruins() => new Polygon(
            ArenaCorners()
                .Concat(Points(-50.5f, -20, 70.1f, -61.7f, 3.3f, 88.8f))
                .Concat(Points(100, 10, 300.7f, 33, 290, 90.9f, 120.2f, 70))
                .Concat(Points(900, 900, 900.1f, 900, 900, 900.1f)).ToArray(),
            new[] { new Ring(6), new Ring(3), new Ring(4), new Ring(3) });

        private static void AddSpawns(GoldenHash hash, Region region, Rng rng, float distance)
        {
            var players = new Vector2[5];
            Vector2[] points = null;
            region.Sample(rng, players);
            Array.ForEach(region.Scatter(rng, distance, ref points).ToArray(), hash.Add);
            var few = new ScatterOptions { Count = 40, AvoidDistance = distance * 4 };
            Array.ForEach(region.Scatter(rng, distance, ref points, few, players).ToArray(), hash.Add);
            foreach (Vector2 player in players)
            {
                foreach (float radius in new[] { distance, distance * 128 })
                {
                    Expect.True(region.TrySampleNear(rng, player, radius, out Vector2 near));
                    hash.Add(near);
                }
                // C++'s sample_where, which gives up after 256 tries.
                hash.Add(Enumerable.Range(0, 256).Select(_ => region.Sample(rng))
                    .Where(point => point.Plain().X < player.Plain().X).DefaultIfEmpty(player).First());
            }
        }
    }
}
