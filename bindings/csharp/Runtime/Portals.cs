#if UNITY_2021_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif
using static Playmath.Interop;

namespace Playmath
{
    /// <summary>What drawing and moving through portals needs beside Passages.</summary>
    public static class Portals
    {
        /// <summary>The orientation of a portal whose front faces that way.</summary>
        public static Quaternion Facing(Vector3 front, Vector3 up)
        {
            Check(Native.playmath_portal_facing(front, up, out Quaternion orientation));
            return orientation;
        }

        /// <summary>Whether a box reaches through the opening, so that it must be drawn on both sides.</summary>
        public static bool Straddles(Portal portal, Vector3 center, Quaternion orientation, Vector3 halfSize)
        {
            Check(Native.playmath_portal_straddles(ref portal, center, orientation, halfSize, out int straddles));
            return straddles != 0;
        }

        /// <summary>
        /// The planes that cut such a box and its copy. Each keeps the points p where dot(plane, (p, 1)) is 0 or more,
        /// and overlap more to hide the seam.
        /// </summary>
        public static void SlicePlanes(Portal entry, Portal exit, float overlap, out Vector4 entryPlane,
            out Vector4 exitPlane) =>
            Check(Native.playmath_portal_slice_planes(ref entry, ref exit, overlap, out entryPlane, out exitPlane));

        /// <summary>How thick a portal's surface must be for the eye's near plane never to cut through it.</summary>
        public static float Thickness(PortalEye eye)
        {
            Check(Native.playmath_portal_thickness(ref eye, out float thickness));
            return thickness;
        }

        /// <summary>The pixels of a view's Rectangle, in a viewport of that size.</summary>
        public static PixelRect Scissor(Bounds2 rectangle, int width, int height)
        {
            Check(Native.playmath_portal_scissor(rectangle, width, height, 0, out PixelRect pixels));
            return pixels;
        }

        /// <summary>The orientation after dt seconds of turning upright.</summary>
        public static Quaternion TurnUpright(Quaternion orientation, float dt, UprightOptions options = null)
        {
            Check(Native.playmath_portal_turn_upright(orientation, dt, options ?? UprightOptions.Defaults,
                out Quaternion turned));
            return turned;
        }
    }
}
