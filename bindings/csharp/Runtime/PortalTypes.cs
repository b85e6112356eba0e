using System.Runtime.InteropServices;
#if UNITY_2021_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif

namespace Playmath
{
    public enum PortalShape
    {
        Rectangle = 0,
        Ellipse = 1,
    }

    /// <summary>The depths that a projection gives its near and far planes.</summary>
    public enum DepthRange
    {
        MinusOneToOne = 0,
        ZeroToOne = 1,
        OneToZero = 2,
        OneToMinusOne = 3,
    }

    /// <summary>
    /// A flat opening. It is seen and entered from its front, which faces its local +Z: a transform's forward.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Portal
    {
        public Portal(Vector3 position, Quaternion orientation, Vector2 halfSize, float scale = 1,
            PortalShape shape = PortalShape.Rectangle)
        {
            Position = position;
            Orientation = orientation;
            HalfSize = halfSize;
            Scale = scale;
            Shape = shape;
        }

        public Vector3 Position { get; }
        public Quaternion Orientation { get; }
        /// <summary>The opening reaches HalfSize * Scale from its center.</summary>
        public Vector2 HalfSize { get; }
        /// <summary>What passes through grows by the exit's scale over the entry's.</summary>
        public float Scale { get; }
        public PortalShape Shape { get; }
    }

    /// <summary>A camera, or one eye in VR.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct PortalEye
    {
        /// <summary>
        /// By default as in Unity: the eye looks along its own +Z, while its projection is OpenGL's and looks along -Z.
        /// For an engine whose view space is the eye's own axes, pass false for reversesZ.
        /// </summary>
        public PortalEye(Vector3 position, Quaternion orientation, Matrix4x4 projection,
            DepthRange depthRange = DepthRange.MinusOneToOne, bool reversesZ = true)
        {
            Position = position;
            Orientation = orientation;
            Projection = projection;
            DepthRange = depthRange;
            this.reversesZ = reversesZ ? 1 : 0;
        }

        public Vector3 Position { get; }
        public Quaternion Orientation { get; }
        public Matrix4x4 Projection { get; }
        public DepthRange DepthRange { get; }
        private readonly int reversesZ;

        public bool ReversesZ => reversesZ != 0;
    }

    /// <summary>One picture to draw. Its matrices follow the conventions of the eye.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct PortalView
    {
        public Matrix4x4 WorldToView { get; }
        /// <summary>Clipped at the exit.</summary>
        public Matrix4x4 Projection { get; }
        /// <summary>Of the eye, for this picture.</summary>
        public Vector3 Position { get; }
        public Quaternion Orientation { get; }
        /// <summary>Holds all that shows, from -1 to 1 across the screen.</summary>
        public Bounds2 Rectangle { get; }
        /// <summary>How many passages it looks through.</summary>
        public int Depth { get; }
        /// <summary>The view in which its entry is seen, or -1.</summary>
        public int Parent { get; }
        /// <summary>The passage with that entry, or -1.</summary>
        public int Passage { get; }
        private readonly int isMirrored;

        /// <summary>Front faces wind the other way: set GL.invertCulling while drawing it.</summary>
        public bool IsMirrored => isMirrored != 0;
    }

    /// <summary>What goes through a portal. It crosses when its position does.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct PortalBody
    {
        public PortalBody(Vector3 position, Quaternion orientation, Vector3 velocity = default,
            Vector3 angularVelocity = default, float scale = 1)
        {
            Position = position;
            Orientation = orientation;
            Velocity = velocity;
            AngularVelocity = angularVelocity;
            Scale = scale;
        }

        public Vector3 Position { get; }
        public Quaternion Orientation { get; }
        public Vector3 Velocity { get; }
        public Vector3 AngularVelocity { get; }
        public float Scale { get; }
    }

    /// <summary>What became of a body in one step.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct PortalJourney
    {
        public PortalBody Body { get; }
        /// <summary>All that it crossed, as one transform, for what it carries.</summary>
        public Matrix4x4 Link { get; }
        public int Crossings { get; }
        /// <summary>Or -1.</summary>
        public int LastPassage { get; }
        private readonly int cutShort;

        /// <summary>It met one passage more than allowed, and stopped in front of it.</summary>
        public bool CutShort => cutShort != 0;
    }

    /// <summary>A straight part of a ray, for Physics.Raycast.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct RayLeg
    {
        internal RayLeg(Vector3 origin, Vector3 direction, float length)
        {
            Origin = origin;
            Direction = direction;
            Length = length;
        }

        public Vector3 Origin { get; }
        public Vector3 Direction { get; }
        public float Length { get; }
    }

    [StructLayout(LayoutKind.Sequential)]
    public sealed class ViewOptions
    {
        private readonly int size = Marshal.SizeOf<ViewOptions>();
        /// <summary>The most passages that one view looks through.</summary>
        public int MaxDepth { get; set; } = 4;
        /// <summary>The least share of the screen that gets a view, from 0 to 1.</summary>
        public float MinArea { get; set; }
        /// <summary>Of an exit from the eye, as a share of the near distance.</summary>
        public float MinClipDistance { get; set; } = 0.1f;
    }

    [StructLayout(LayoutKind.Sequential)]
    public sealed class TravelOptions
    {
        private readonly int size = Marshal.SizeOf<TravelOptions>();
        public int MaxCrossings { get; set; } = 8;
        /// <summary>Set it for a body that a physics engine has just stepped, so that it keeps its energy.</summary>
        public Vector3 Gravity { get; set; }
        /// <summary>Out of an exit that faces up.</summary>
        public float MinExitSpeed { get; set; }
    }

    [StructLayout(LayoutKind.Sequential)]
    public sealed class TraceOptions
    {
        private readonly int size = Marshal.SizeOf<TraceOptions>();
        public int MaxCrossings { get; set; } = 8;
        /// <summary>Legs keep this far from the planes of their portals, so that the walls there are not hit.</summary>
        public float Skin { get; set; } = 0.001f;
    }

    [StructLayout(LayoutKind.Sequential)]
    public sealed class UprightOptions
    {
        internal static readonly UprightOptions Defaults = new UprightOptions();

        private readonly int size = Marshal.SizeOf<UprightOptions>();
        /// <summary>In the world.</summary>
        public Vector3 Up { get; set; } = new Vector3(0, 1, 0);
        public Vector3 OwnUp { get; set; } = new Vector3(0, 1, 0);
        /// <summary>In the body's own axes; +Z, as in Unity.</summary>
        public Vector3 OwnForward { get; set; } = new Vector3(0, 0, 1);
        /// <summary>Seconds from upside down to upright.</summary>
        public float Duration { get; set; } = 0.6f;
        private int keepAim;

        /// <summary>Only roll, as a first-person camera should.</summary>
        public bool KeepAim { get => keepAim != 0; set => keepAim = value ? 1 : 0; }
    }
}
