using System;
#if UNITY_2021_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif
using static Playmath.Interop;

namespace Playmath
{
    /// <summary>SplitMix64. A seed gives the same numbers on every platform, and the same as in C++.</summary>
    public sealed class Rng
    {
        private ulong state;

        public Rng(ulong seed)
        {
            state = seed;
        }

        /// <summary>All there is to save or to roll back.</summary>
        public ulong State { get => state; set => state = value; }

        /// <summary>64 random bits.</summary>
        public ulong Next()
        {
            Check(Native.playmath_rng_next(ref state, out ulong bits));
            return bits;
        }

        /// <summary>From 0 to n - 1 without bias, or 0 when n is 0.</summary>
        public int Below(int n)
        {
            if (n < 0)
            {
                throw new ArgumentOutOfRangeException(nameof(n), "n is negative");
            }
            Check(Native.playmath_rng_below(ref state, (uint)n, out uint number));
            return (int)number;
        }

        /// <summary>From 0 up to, but not including, 1.</summary>
        public float Unit()
        {
            Check(Native.playmath_rng_unit(ref state, out float number));
            return number;
        }

        /// <summary>Uniform over all rotations, for the start of a fair throw.</summary>
        public Quaternion Orientation()
        {
            Check(Native.playmath_rng_orientation(ref state, out Quaternion orientation));
            return orientation;
        }

        internal static ref ulong StateOf(Rng rng) => ref (rng ?? throw new ArgumentNullException(nameof(rng))).state;
    }
}
