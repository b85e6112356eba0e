using System;

namespace Playmath
{
    /// <summary>The C library that this package calls.</summary>
    public static class NativeLibraryInfo
    {
        /// <summary>
        /// Its release, which must be this package's or a later one. Peers in lockstep need the same.
        /// </summary>
        public static Version Version
        {
            get
            {
                int number = Native.playmath_version();
                return new Version(number / 10000, number / 100 % 100, number % 100);
            }
        }
    }
}
