using System;
using System.Linq;
using System.Runtime.InteropServices;
using System.Threading;
using static Playmath.Tests.Vectors;

namespace Playmath.Tests
{
    internal static class HandleTests
    {
        public static void DisposeClosesEveryKindOfHandleOnce()
        {
            NativeObject[] all = OneOfEach();
            Expect.Equal(all.Length,
                Reflection.Types.Count(type => type.IsSealed && type.IsSubclassOf(typeof(NativeObject))));
            foreach (NativeObject handle in all)
            {
                Expect.True(!handle.IsInvalid && !handle.IsClosed);
                handle.Dispose();
                handle.Dispose();
                Expect.True(handle.IsClosed);
            }
        }

        public static void DisposeAndTheCollectorBothGiveTheMemoryBack()
        {
            if (!RuntimeInformation.IsOSPlatform(OSPlatform.Linux))
            {
                Console.WriteLine("Skipped a test that reads the heap of Linux's C library");
                return;
            }
            Collect();
            long before = BytesInUse();
            var kept = new Passages(65536);
            long size = BytesInUse() - before;
            Expect.True(size > 65536 * 64);
            kept.Dispose();
            Expect.True(BytesInUse() - before < size / 2);

            // On a thread of its own, since Mono counts whatever is left on a stack as a reference.
            var dropper =
                new Thread(() => GC.KeepAlive(Enumerable.Range(0, 4).Select(_ => new Passages(65536)).ToArray()));
            dropper.Start();
            dropper.Join();
            Collect();
            Expect.True(BytesInUse() - before < size / 2);
        }

        public static void AHandleThatIsDisposedOrNullThrows()
        {
            var die = new Die(DieKind.D6);
            var tracker = new DieTracker();
            die.Dispose();
            Expect.Throws<ObjectDisposedException>(() => die.Read(Unturned));
            Expect.Throws<ObjectDisposedException>(() => tracker.Update(die, Zero, Unturned, Zero, Zero, 1));
            Expect.Throws<ObjectDisposedException>(() => new DieAtlas(new Die(DieKind.D4), die).Dispose());
            Expect.Throws<ArgumentNullException>(() => tracker.Update(null, Zero, Unturned, Zero, Zero, 1));
            Expect.Throws<ArgumentNullException>(() => tracker.CopyFrom(null));
            Expect.Throws<ArgumentNullException>(() => new DieAtlas(new Die(DieKind.D4), null).Dispose());
            Expect.Throws<ArgumentNullException>(() => new Hexagon(V(0, 0), 1).Sample(null));
            Expect.Throws<ArgumentNullException>(() => new LandMap().Outlines(1, null));
            Expect.Throws<ArgumentNullException>(() => new TrailWorld().Ribbon(TrailId.None, null));
        }

        public static void AnObjectOutlivesThoseThatItWasMadeFrom()
        {
            TileSet set;
            using (var layout = new HexLayout(HexOrientation.Pointy, 2))
            {
                set = new TileSet(layout, new[] { new HexTile(0, 0) });
            }
            Expect.Near(set.Area, 6 * Math.Sqrt(3));
        }

        public static void AnExceptionHasTheCodeTheMessageAndTheIndex()
        {
            var map = new LandMap(Box(0, 0, 10, 10));
            ulong before = map.Hash();
            var refusal = Expect.Throws<PlaymathException>(() => map.Paint(Points(0, 0, 5, 0, float.NaN, 5), 1));
            Expect.Equal(refusal.Code, ErrorCode.NotFinite);
            Expect.Equal(refusal.Index, 2);
            Expect.True(refusal.Message.Contains("NaN"), refusal.Message);
            Expect.Equal(map.Hash(), before);
            Expect.Refused(ErrorCode.BadArgument, () => new Die((DieKind)99).Dispose());
            Expect.Refused(ErrorCode.ShortBuffer, () => map.OwnersAt(new[] { V(0, 0) }, Span<uint>.Empty));
        }

        public static void MinusOneIsNotTakenForNoLimit()
        {
            var style = new TrailStyle { MaxLength = 5 };
            Expect.Throws<ArgumentOutOfRangeException>(() => style.MaxLength = -1);
            Expect.Throws<ArgumentOutOfRangeException>(() => new ScatterOptions().Count = -1);
            Expect.Equal(style.MaxLength, 5);
        }

        public static void EachThreadGetsItsOwnMessage()
        {
            var die = new Die(DieKind.D6);
            Action[] mistakes = { () => die.Steer(Unturned, 7), () => new Passages(-1).Dispose() };
            Func<Action, string> messageOf = mistake => Expect.Throws<PlaymathException>(mistake).Message;
            string[] alone = mistakes.Select(messageOf).ToArray();
            Expect.True(alone[0] != alone[1]);
            Expect.True(ParallelEnumerable.Range(0, 2000).WithDegreeOfParallelism(4)
                .All(i => messageOf(mistakes[i % 2]) == alone[i % 2]));
        }

        private static NativeObject[] OneOfEach()
        {
            var die = new Die(DieKind.D6);
            var layout = new HexLayout(HexOrientation.Flat, 1);
            var hexagon = new Hexagon(V(0, 0), 1);
            return new NativeObject[]
            {
                die, new DieAtlas(die), new DieTracker(), new Passages(1), new TrailWorld(), new LandMap(), layout,
                new TileSet(layout, new[] { new HexTile(0, 0) }), new Pathfinder(), hexagon,
                new Polygon(Points(0, 0, 1, 0, 0, 1)), new Wanderer(hexagon, new Rng(1), V(0, 0)),
            };
        }

        private static void Collect()
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }

        private static long BytesInUse()
        {
            HeapInfo info = mallinfo();
            return (long)info.MappedBytes + info.UsedBytes;
        }

        [DllImport("libc.so.6")]
        private static extern HeapInfo mallinfo();

        [StructLayout(LayoutKind.Sequential)]
        private readonly struct HeapInfo
        {
            private readonly int arena, freeBlocks, fastBlocks, mappedBlocks;
            public int MappedBytes { get; }
            private readonly int unused, fastBytes;
            public int UsedBytes { get; }
            private readonly int freeBytes, trimmableBytes;
        }
    }
}
