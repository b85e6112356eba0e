using System;
using System.Runtime.InteropServices;
#if UNITY_2021_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif
using static Playmath.Interop;

namespace Playmath
{
    /// <summary>How a wanderer chooses where to go next.</summary>
    public enum Roam
    {
        /// <summary>To random points in plain sight.</summary>
        Targets = 0,
        /// <summary>From border to border, spending equal time in equal areas.</summary>
        Bounce = 1,
    }

    [StructLayout(LayoutKind.Sequential)]
    public sealed class WanderOptions
    {
        private readonly int size = Marshal.SizeOf<WanderOptions>();
        public float Speed { get; set; } = 1;
        /// <summary>How near a target counts as there.</summary>
        public float ArrivalRadius { get; set; }
        public Roam Roam { get; set; }
        /// <summary>From the border: its body's radius.</summary>
        public float Margin { get; set; }
    }

    [StructLayout(LayoutKind.Sequential)]
    public readonly struct WandererState
    {
        /// <summary>How many targets it has reached.</summary>
        public ulong Arrivals { get; }
        public Vector2 Position { get; }
        public Vector2 Heading { get; }
        public Vector2 Target { get; }
        public float Speed { get; }
        public float Margin { get; }
    }

    /// <summary>Something that walks about a region for ever. Its path does not depend on the frame rate.</summary>
    public sealed class Wanderer : SavableObject
    {
        /// <summary>It takes one number from rng as its own seed.</summary>
        public Wanderer(Region region, Rng rng, Point2 position, WanderOptions options = null)
        {
            Check(Native.playmath_wanderer_create(region, ref Rng.StateOf(rng), position, options, out handle));
        }

        private Wanderer(IntPtr loaded)
        {
            handle = loaded;
        }

        public WandererState State
        {
            get
            {
                Check(Native.playmath_wanderer_state(this, out WandererState state));
                return state;
            }
        }

        /// <summary>Walks for dt seconds, and gives where that ends.</summary>
        public Vector2 Step(Region region, float dt)
        {
            Check(Native.playmath_wanderer_step(this, region, dt, out Vector2 position));
            return position;
        }

        /// <summary>Moves it as Region.Slide would.</summary>
        public void Push(Region region, Point2 offset) => Check(Native.playmath_wanderer_push(this, region, offset));

        /// <summary>It walks there, looking for no path, and then roams on.</summary>
        public void SetTarget(Region region, Point2 target) =>
            Check(Native.playmath_wanderer_set_target(this, region, target));

        public void SetSpeed(float speed) => Check(Native.playmath_wanderer_set_speed(this, speed));

        /// <summary>Makes this the same as the other, as for rollback.</summary>
        public void CopyFrom(Wanderer other) => Check(Native.playmath_wanderer_copy(this, other));

        /// <summary>Goes on exactly as the saved one would. Bad bytes throw, with Corrupt or Unsupported.</summary>
        public static Wanderer Load(ReadOnlySpan<byte> bytes)
        {
            Check(Native.playmath_wanderer_load(ref First(bytes), bytes.Length, out IntPtr loaded));
            return new Wanderer(loaded);
        }

        internal override ErrorCode Write(ref byte bytes, int capacity, out int count) =>
            Native.playmath_wanderer_save(this, ref bytes, capacity, out count);

        internal override void Destroy() => Native.playmath_wanderer_destroy(handle);
    }
}
