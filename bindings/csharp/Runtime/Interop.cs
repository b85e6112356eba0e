using System;
using System.Runtime.InteropServices;

namespace Playmath
{
    /// <summary>What every call into the C library needs.</summary>
    internal static class Interop
    {
        /// <summary>PLAYMATH_UNSET.</summary>
        internal const int Unset = -1;

        internal static void Check(ErrorCode code)
        {
            if (code != ErrorCode.None)
            {
                throw LastFailure(code);
            }
        }

        /// <summary>
        /// Checks a call that fills a buffer. True if the buffer was short and has grown: call again.
        /// </summary>
        internal static bool Grew<T>(ErrorCode code, ref T[] buffer, int count)
        {
            if (code != ErrorCode.ShortBuffer)
            {
                Check(code);
                return false;
            }
            Reserve(ref buffer, count);
            return true;
        }

        /// <summary>At least doubles a short buffer, so that a growing trail replaces its array rarely.</summary>
        internal static void Reserve<T>(ref T[] buffer, int count)
        {
            if (Capacity(buffer) < count)
            {
                buffer = new T[Math.Max(count, 2 * Capacity(buffer))];
            }
        }

        internal static ref T First<T>(ReadOnlySpan<T> items) => ref MemoryMarshal.GetReference(items);

        internal static ref T First<T>(Span<T> items) => ref MemoryMarshal.GetReference(items);

        internal static ref T First<T>(T[] items) => ref MemoryMarshal.GetReference(new Span<T>(items));

        internal static int Capacity<T>(T[] buffer) => buffer?.Length ?? 0;

        internal static Span<T> Used<T>(T[] buffer, int count) => new Span<T>(buffer, 0, count);

        internal static float? UnlessUnset(float value) => value == Unset ? (float?)null : value;

        /// <summary>A caller's -1 must not pass for "no limit".</summary>
        internal static float OrUnset(float? value) => value < 0 ? throw Negative(nameof(value)) : value ?? Unset;

        internal static int OrUnset(int? value) => value < 0 ? throw Negative(nameof(value)) : value ?? Unset;

        private static ArgumentOutOfRangeException Negative(string name) =>
            new ArgumentOutOfRangeException(name, "The option is negative; set it to null for its default.");

        private static PlaymathException LastFailure(ErrorCode code) => new PlaymathException(
            code, Marshal.PtrToStringAnsi(Native.playmath_error_message()), Native.playmath_error_index());
    }
}
