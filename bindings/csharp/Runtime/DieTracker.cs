using System;
#if UNITY_2021_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif
using static Playmath.Interop;

namespace Playmath
{
    /// <summary>Follows one die from a throw to its result.</summary>
    public sealed class DieTracker : SavableObject
    {
        public DieTracker(DieTrackerOptions options = null)
        {
            Check(Native.playmath_tracker_create(options, out handle));
        }

        private DieTracker(IntPtr loaded)
        {
            handle = loaded;
        }

        /// <summary>What the last update returned.</summary>
        public RollProgress Progress
        {
            get
            {
                Check(Native.playmath_tracker_progress(this, out RollProgress progress));
                return progress;
            }
        }

        /// <summary>Call after each physics step. The position counts only on a table that has a Height.</summary>
        public RollProgress Update(Die die, Vector3 position, Quaternion orientation, Vector3 velocity,
            Vector3 angularVelocity, float dt, DieTable table = null)
        {
            Check(Native.playmath_tracker_update(this, die, position, orientation, velocity, angularVelocity, dt, table,
                out RollProgress progress));
            return progress;
        }

        /// <summary>Starts a new roll.</summary>
        public void Reset() => Check(Native.playmath_tracker_reset(this));

        /// <summary>Makes this the same as the other, as for rollback.</summary>
        public void CopyFrom(DieTracker other) => Check(Native.playmath_tracker_copy(this, other));

        /// <summary>Goes on exactly as the saved one would. Bad bytes throw, with Corrupt or Unsupported.</summary>
        public static DieTracker Load(ReadOnlySpan<byte> bytes)
        {
            Check(Native.playmath_tracker_load(ref First(bytes), bytes.Length, out IntPtr loaded));
            return new DieTracker(loaded);
        }

        internal override ErrorCode Write(ref byte bytes, int capacity, out int count) =>
            Native.playmath_tracker_save(this, ref bytes, capacity, out count);

        internal override void Destroy() => Native.playmath_tracker_destroy(handle);
    }
}
