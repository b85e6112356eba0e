using System.IO;
using System.Linq;
using static Playmath.Tests.Vectors;

namespace Playmath.Tests
{
    /// <summary>Opens what write_saves.cpp wrote, plays on as it did, and must arrive at the same bytes.</summary>
    internal static class SaveTests
    {
        public static void Worlds()
        {
            TrailWorld world = TrailWorld.Load(File.ReadAllBytes("world"));
            Expect.Equal(world.Info.PlayerCount, 2);
            Expect.Equal(world.Info.ObstacleCount, 1);
            Expect.Equal(world.Info.Clock, 3.75);
            Expect.Near(world.Info.Arena.Upper, V(20, 16));

            TrailId[] ids = null;
            byte[] bytes = null;
            TrailId[] players = world.Ids(ref ids).ToArray().Where(id => !world.Player(id).IsObstacle).ToArray();
            ExpectFile("player", world.SavePlayer(players[0], ref bytes).ToArray());
            for (int tick = 0; tick < 30; tick++)
            {
                world.Step(players.Select(id =>
                {
                    var head = world.Player(id).Head.Plain();
                    return new TrailMove(id, V(head.X - 0.25f, head.Y + 0.5f), tick % 7 == 3);
                }).ToArray(), 0.125f);
            }
            ExpectFile("world_later", world.Save());
            ExpectFile("world_later", world.Save(ref bytes).ToArray());
        }

        public static void Players()
        {
            var world = new TrailWorld(new TrailOptions { Wrap = Box(0, 0, 20, 16) });
            TrailStyle style = world.GetStyle(world.LoadPlayer(File.ReadAllBytes("player")));
            Expect.Items(new[] { style.HalfWidth, style.HeadRadius, style.SelfGrace, style.MaxLength, style.MaxAge },
                0.25f, 0.375f, 3, 12, 30);
            Expect.Items(new[] { style.Team, style.Layers, style.Mask }, 5u, 6u, 7u);
            Expect.True(!style.HitsSelf);
        }

        public static void Maps()
        {
            LandMap map = LandMap.Load(File.ReadAllBytes("map"));
            byte[] bytes = null;
            ExpectFile("tile", map.SaveTile(Box(0, 0, 32, 32), ref bytes).ToArray());
            map.Capture(Points(22, 18, 50, 10, 45, 40, 20, 22), 1, new CaptureRules { HalfWidth = 0.5f });
            ExpectFile("map_later", map.Save());
            ExpectFile("map_later", map.Save(ref bytes).ToArray());
        }

        public static void Tiles()
        {
            var map = new LandMap();
            Expect.True(!map.LoadTile(File.ReadAllBytes("tile")).IsEmpty);
            Expect.Items(Points(20, 20, 31, 25, 2, 2).Select(point => map.OwnerAt(point)), 1u, 2u, LandMap.Nobody);
        }

        public static void Trackers()
        {
            DieTracker tracker = DieTracker.Load(File.ReadAllBytes("tracker"));
            tracker.Update(new Die(DieKind.D20, Handedness.Right), Zero, Unturned, Zero, Zero, 0.25f);
            ExpectFile("tracker_later", tracker.Save());
        }

        public static void Wanderers()
        {
            Wanderer wanderer = Wanderer.Load(File.ReadAllBytes("wanderer"));
            wanderer.Step(new Hexagon(V(0, 0), 10), 30);
            ExpectFile("wanderer_later", wanderer.Save());
        }

        public static void BadBytesAreRefused()
        {
            byte[] map = File.ReadAllBytes("map");
            Expect.Refused(ErrorCode.Unsupported, () => TrailWorld.Load(map));
            Expect.Refused(ErrorCode.Unsupported, () => Wanderer.Load(map));
            Expect.Refused(ErrorCode.Unsupported, () => DieTracker.Load(map));
            Expect.Refused(ErrorCode.Corrupt, () => LandMap.Load(map.Take(map.Length - 1).ToArray()));
            Expect.Refused(ErrorCode.Corrupt, () => LandMap.Load((byte[])null));
        }

        private static void ExpectFile(string name, byte[] ours) =>
            Expect.True(ours.SequenceEqual(File.ReadAllBytes(name)), $"C# saved other bytes than those of {name}");
    }
}
