using System;
using static Playmath.Interop;

namespace Playmath
{
    /// <summary>An object whose state can leave the process as bytes, for its class's Load to read.</summary>
    public abstract class SavableObject : NativeObject
    {
        internal SavableObject()
        {
        }

        /// <summary>The bytes that C++ would save. They open on every platform and in every later release.</summary>
        public byte[] Save()
        {
            byte[] bytes = null;
            Save(ref bytes);
            return bytes;
        }

        /// <summary>The same without garbage, in a buffer that grows as needed.</summary>
        public Span<byte> Save(ref byte[] buffer)
        {
            int count;
            while (Grew(Write(ref First(buffer), Capacity(buffer), out count), ref buffer, count)) { }
            return Used(buffer, count);
        }

        internal abstract ErrorCode Write(ref byte bytes, int capacity, out int count);
    }
}
