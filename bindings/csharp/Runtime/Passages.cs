using System;
#if UNITY_2021_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif
using static Playmath.Interop;

namespace Playmath
{
    /// <summary>
    /// A numbered list of passages. Each is closed, a mirror, or one way: into an entry's front and out of an exit's.
    /// </summary>
    public sealed class Passages : NativeObject
    {
        /// <summary>
        /// That many closed passages, at most 65,536. A pair of portals that works both ways takes two.
        /// </summary>
        public Passages(int count)
        {
            Check(Native.playmath_passages_create(count, out handle));
        }

        /// <summary>Opens a passage, or makes it jump, between portals that stand still.</summary>
        public void Open(int index, Portal entry, Portal exit) =>
            Check(Native.playmath_passages_open(this, index, ref entry, ref exit));

        public void OpenMirror(int index, Portal glass) =>
            Check(Native.playmath_passages_open_mirror(this, index, ref glass));

        /// <summary>
        /// Its portals move steadily to these places over the next step. Call it before every step, also the one in
        /// which they stop. A mirror takes the same portal twice.
        /// </summary>
        public void Move(int index, Portal entry, Portal exit) =>
            Check(Native.playmath_passages_move(this, index, ref entry, ref exit));

        /// <summary>Closes one passage, and keeps its place in the list.</summary>
        public void Shut(int index) => Check(Native.playmath_passages_close(this, index));

        /// <summary>Makes this the same as the other, as for rollback.</summary>
        public void CopyFrom(Passages other) => Check(Native.playmath_passages_copy(this, other));

        /// <summary>
        /// The body as it is on the other side: a portal's camera, or the copy of a crate half way in.
        /// </summary>
        public PortalBody Carry(int index, PortalBody body)
        {
            Check(Native.playmath_passages_carry(this, index, ref body, out PortalBody carried));
            return carried;
        }

        /// <summary>
        /// The eye's own view, and then those through passages, each before those seen in it. The length of the buffer
        /// is the budget: shallow and large views are kept. It serves one thread at a time.
        /// </summary>
        public Span<PortalView> Views(PortalEye eye, Span<PortalView> buffer, ViewOptions options = null)
        {
            Check(Native.playmath_passages_views(this, ref eye, options, ref First(buffer), buffer.Length, out int n));
            return buffer.Slice(0, n);
        }

        /// <summary>
        /// Moves a body toward where it would be after dt seconds without portals, and through those that it meets.
        /// </summary>
        public PortalJourney Travel(PortalBody body, Vector3 to, float dt, TravelOptions options = null)
        {
            Check(Native.playmath_passages_travel(this, ref body, to, dt, options, out PortalJourney journey));
            return journey;
        }

        /// <summary>
        /// The legs of a ray through passages and off mirrors. Cast each in your scene, in order, until one hits. As
        /// for Physics.Raycast, the length may be infinite.
        /// </summary>
        public Span<RayLeg> Trace(Vector3 origin, Vector3 direction, float length, ref RayLeg[] buffer,
            TraceOptions options = null)
        {
            var ray = new RayLeg(origin, direction, Math.Min(length, float.MaxValue));
            int count;
            while (Grew(Native.playmath_passages_trace(this, ref ray, options, ref First(buffer), Capacity(buffer),
                out count), ref buffer, count)) { }
            return Used(buffer, count);
        }

        internal override void Destroy() => Native.playmath_passages_destroy(handle);
    }
}
