using System.Runtime.InteropServices;
#if UNITY_2021_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif
using static Playmath.Interop;

namespace Playmath
{
    /// <summary>Names a head with its trail, or an obstacle. A stale one throws, with NotFound.</summary>
    public enum TrailId : uint
    {
        None = 0,
    }

    public enum HitKind
    {
        /// <summary>Another player's trail.</summary>
        Trail = 0,
        Self = 1,
        HeadOn = 2,
        Obstacle = 3,
    }

    [StructLayout(LayoutKind.Sequential)]
    public sealed class TrailOptions
    {
        private readonly int size = Marshal.SizeOf<TrailOptions>();
        private float cellSize = Unset;
        private int wraps;
        private Bounds2 arena;

        /// <summary>Of the index. By default it follows the players.</summary>
        public float? CellSize { get => UnlessUnset(cellSize); set => cellSize = OrUnset(value); }

        /// <summary>An arena whose opposite sides are joined.</summary>
        public Bounds2? Wrap
        {
            get => wraps != 0 ? arena : (Bounds2?)null;
            set
            {
                wraps = value.HasValue ? 1 : 0;
                arena = value.GetValueOrDefault();
            }
        }
    }

    /// <summary>The shape of a head and its trail, and what the head can hit.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public sealed class TrailStyle
    {
        private readonly int size = Marshal.SizeOf<TrailStyle>();
        public float HalfWidth { get; set; } = 0.5f;
        private float headRadius = Unset;
        private float selfGrace = Unset;
        private float maxLength = Unset;
        private float maxAge = Unset;
        /// <summary>Members of one team pass through each other. 0 is no team.</summary>
        public uint Team { get; set; }
        public uint Layers { get; set; } = 1;
        /// <summary>A mover hits only those whose Layers share a bit with this.</summary>
        public uint Mask { get; set; } = uint.MaxValue;
        private int hitsSelf = 1;

        /// <summary>By default, HalfWidth.</summary>
        public float? HeadRadius { get => UnlessUnset(headRadius); set => headRadius = OrUnset(value); }
        /// <summary>
        /// The length behind the head that it cannot hit. By default, twice the sum of HeadRadius and HalfWidth.
        /// </summary>
        public float? SelfGrace { get => UnlessUnset(selfGrace); set => selfGrace = OrUnset(value); }
        public float? MaxLength { get => UnlessUnset(maxLength); set => maxLength = OrUnset(value); }
        /// <summary>In seconds.</summary>
        public float? MaxAge { get => UnlessUnset(maxAge); set => maxAge = OrUnset(value); }
        public bool HitsSelf { get => hitsSelf != 0; set => hitsSelf = value ? 1 : 0; }
    }

    /// <summary>What a query sees.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public sealed class TrailFilter
    {
        private readonly int size = Marshal.SizeOf<TrailFilter>();
        /// <summary>Only those whose Layers share a bit with this.</summary>
        public uint Mask { get; set; } = uint.MaxValue;
        private int heads = 1;
        private int ownTrail = 1;

        public bool Heads { get => heads != 0; set => heads = value ? 1 : 0; }
        /// <summary>That of the viewer, beyond its grace.</summary>
        public bool OwnTrail { get => ownTrail != 0; set => ownTrail = value ? 1 : 0; }
    }

    [StructLayout(LayoutKind.Sequential)]
    public sealed class RibbonOptions
    {
        private readonly int size = Marshal.SizeOf<RibbonOptions>();
        /// <summary>The arc length that one repeat of the texture covers.</summary>
        public float TextureLength { get; set; } = 1;
        private float halfWidth = Unset;
        private int followHead;

        /// <summary>By default, the trail's own.</summary>
        public float? HalfWidth { get => UnlessUnset(halfWidth); set => halfWidth = OrUnset(value); }
        /// <summary>Whether the texture moves along like a snake's skin.</summary>
        public bool FollowHead { get => followHead != 0; set => followHead = value ? 1 : 0; }
    }

    /// <summary>Where a head goes during a step.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct TrailMove
    {
        public TrailMove(TrailId id, Point2 to, bool leavesGap = false)
        {
            Id = id;
            To = to.ToVector2();
            this.leavesGap = leavesGap ? 1 : 0;
        }

        public TrailId Id { get; }
        public Vector2 To { get; }
        private readonly int leavesGap;

        public bool LeavesGap => leavesGap != 0;
    }

    /// <summary>The first contact in a step between the head of Mover and the head, trail or obstacle Owner.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct TrailHit
    {
        public TrailId Mover { get; }
        public TrailId Owner { get; }
        public HitKind Kind { get; }
        /// <summary>0 to 1 within the step.</summary>
        public float Time { get; }
        /// <summary>On the owner's center line.</summary>
        public Vector2 Point { get; }
        /// <summary>From Point to the mover.</summary>
        public Vector2 Normal { get; }
        /// <summary>When in this step the owner laid that point; 0 if before it.</summary>
        public float LaidTime { get; }
        /// <summary>The point's arc length from the owner's head.</summary>
        public float BehindHead { get; }
    }

    /// <summary>What a query found.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct TrailContact
    {
        public TrailId Owner { get; }
        public HitKind Kind { get; }
        public float Time { get; }
        public float Distance { get; }
        public Vector2 Point { get; }
        public Vector2 Normal { get; }
        public float BehindHead { get; }
    }

    [StructLayout(LayoutKind.Sequential)]
    public readonly struct TrailPlayer
    {
        /// <summary>(0, 0) for an obstacle.</summary>
        public Vector2 Head { get; }
        public float Length { get; }
        /// <summary>A small, steady index for your own arrays.</summary>
        public int Slot { get; }
        private readonly int isObstacle;

        public bool IsObstacle => isObstacle != 0;
    }

    [StructLayout(LayoutKind.Sequential)]
    public readonly struct TrailWorldInfo
    {
        /// <summary>The sum of every step's dt.</summary>
        public double Clock { get; }
        public int PlayerCount { get; }
        public int ObstacleCount { get; }
        /// <summary>All zero unless the world wraps.</summary>
        public Bounds2 Arena { get; }
    }

    [StructLayout(LayoutKind.Sequential)]
    internal readonly struct RibbonVertex
    {
        public Vector2 Position { get; }
        public Vector2 Uv { get; }
    }
}
