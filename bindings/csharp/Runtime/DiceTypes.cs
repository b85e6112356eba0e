using System.Runtime.InteropServices;
#if UNITY_2021_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif

namespace Playmath
{
    public enum DieKind
    {
        Coin = 0,
        Fudge = 1,
        D3 = 2,
        D4 = 3,
        D6 = 4,
        D8 = 5,
        D10 = 6,
        /// <summary>Reads 0, 10, ... 90.</summary>
        D10Tens = 7,
        D12 = 8,
        D14 = 9,
        D16 = 10,
        D20 = 11,
        D24 = 12,
        D30 = 13,
    }

    /// <summary>Of the engine's axes. Unity's are left-handed, and that is the default here.</summary>
    public enum Handedness
    {
        Right = 0,
        Left = 1,
    }

    /// <summary>Which face carries the result.</summary>
    public enum ReadFrom
    {
        Top = 0,
        Bottom = 1,
    }

    public enum DieState
    {
        Flat = 0,
        Cocked = 1,
        /// <summary>The orientation or the table cannot be used.</summary>
        Invalid = 2,
    }

    public enum RollPhase
    {
        Rolling = 0,
        Settled = 1,
        Cocked = 2,
        TimedOut = 3,
        /// <summary>Flat, but on top of something. Only a table with a Height can tell.</summary>
        Stacked = 4,
    }

    /// <summary>What the dice lie on.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public sealed class DieTable
    {
        private readonly int size = Marshal.SizeOf<DieTable>();
        public Vector3 Up { get; set; } = new Vector3(0, 1, 0);
        /// <summary>The most that a flat die tilts, in radians.</summary>
        public float MaxTilt { get; set; } = 0.052359878f;
        private int hasHeight;
        private float height;

        /// <summary>Of the surface above the origin. Given one, a tracker reports stacked dice.</summary>
        public float? Height
        {
            get => hasHeight != 0 ? height : (float?)null;
            set
            {
                hasHeight = value.HasValue ? 1 : 0;
                height = value ?? 0;
            }
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public sealed class DieDrawOptions
    {
        private readonly int size = Marshal.SizeOf<DieDrawOptions>();
        /// <summary>The length taken off each face along its edges; 0.05 suits the built-in dice.</summary>
        public float Bevel { get; set; }
        private int handedness = Interop.Unset;
        private int vUp = 1;

        /// <summary>Whether v is 1 at the top of a texture, as in Unity.</summary>
        public bool VUp { get => vUp != 0; set => vUp = value ? 1 : 0; }

        internal static DieDrawOptions For(Handedness axes, DieDrawOptions given) =>
            new DieDrawOptions { Bevel = given?.Bevel ?? 0, handedness = (int)axes, VUp = given?.VUp ?? true };
    }

    /// <summary>When a die counts as at rest. The defaults suit a die of edge 1.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public sealed class DieTrackerOptions
    {
        private readonly int size = Marshal.SizeOf<DieTrackerOptions>();
        public float MaxSpeed { get; set; } = 0.1f;
        /// <summary>In radians a second, as Rigidbody.angularVelocity is.</summary>
        public float MaxAngularSpeed { get; set; } = 0.1f;
        public float HoldSeconds { get; set; } = 0.5f;
        public float TimeoutSeconds { get; set; } = 10;
        /// <summary>Between a settled die and the table, as a share of the die's radius.</summary>
        public float MaxGap { get; set; } = 0.1f;
    }

    [StructLayout(LayoutKind.Sequential)]
    public readonly struct DieFace
    {
        public Vector3 Normal { get; }
        public int Value { get; }
    }

    /// <summary>A point on or near a number, in the frame of the die's mesh.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct DieMarker
    {
        public DieMarker(Vector3 position, int value)
        {
            Position = position;
            Value = value;
        }

        public Vector3 Position { get; }
        public int Value { get; }
    }

    [StructLayout(LayoutKind.Sequential)]
    public readonly struct DieMass
    {
        public Vector3 Center { get; }
        /// <summary>From the center to the farthest vertex.</summary>
        public float Radius { get; }
        public float Volume { get; }
        /// <summary>The first column of the inertia tensor, for mass 1 and about the center.</summary>
        public Vector3 InertiaX { get; }
        public Vector3 InertiaY { get; }
        public Vector3 InertiaZ { get; }
    }

    /// <summary>Where a number goes, in the die's frame.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct DieLabel
    {
        public int Value { get; }
        public Vector3 Center { get; }
        public Vector3 Up { get; }
        public Vector3 Right { get; }
        /// <summary>Of a circle that stays on the face.</summary>
        public float Radius { get; }
    }

    [StructLayout(LayoutKind.Sequential)]
    internal readonly struct DieVertex
    {
        public Vector3 Position { get; }
        public Vector3 Normal { get; }
        public Vector2 Uv { get; }
    }

    /// <summary>Where to draw a value in an image that runs from (0, 0) at its top left to (1, 1).</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct DieAtlasCell
    {
        public int Value { get; }
        /// <summary>A whole face fits inside.</summary>
        public Bounds2 Bounds { get; }
        /// <summary>Draw the number here, upright and within Radius.</summary>
        public Vector2 Center { get; }
        public float Radius { get; }

        /// <summary>Center as a texture coordinate, or as a place in a Texture2D: (0, 0) is the bottom left.</summary>
        public Vector2 CenterUv
        {
            get
            {
                Point2 center = Center;
                return new Vector2(center.x, 1 - center.y);
            }
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public readonly struct DieReading
    {
        public DieState State { get; }
        public int Value { get; }
        /// <summary>The index in GetFaces, or -1 when invalid.</summary>
        public int Face { get; }
        public float CosTilt { get; }
    }

    [StructLayout(LayoutKind.Sequential)]
    public readonly struct RollProgress
    {
        public RollPhase Phase { get; }
        public DieReading Reading { get; }
        private readonly int justEnded;

        /// <summary>True in the one update that ends a roll: the time to act on the result.</summary>
        public bool JustEnded => justEnded != 0;
    }
}
