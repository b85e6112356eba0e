using System;

namespace Playmath
{
    /// <summary>The kind of a failure. Later releases may add kinds.</summary>
    public enum ErrorCode
    {
        None = 0,
        BadArgument = 1,
        ShortBuffer = 2,
        OutOfMemory = 3,
        NotFinite = 4,
        OutOfRange = 5,
        TooFew = 6,
        SizeMismatch = 7,
        Degenerate = 8,
        BadShape = 9,
        NotFound = 10,
        Repeated = 11,
        OverLimit = 12,
        Corrupt = 13,
        Unsupported = 14,
    }

    /// <summary>A call was refused, and changed no object. The message gives the cause and how to mend it.</summary>
    public sealed class PlaymathException : Exception
    {
        internal PlaymathException(ErrorCode code, string message, int index) : base(message)
        {
            Code = code;
            Index = index;
        }

        public ErrorCode Code { get; }

        /// <summary>Which element of the input is at fault, or 0 when no single one is.</summary>
        public int Index { get; }
    }
}
