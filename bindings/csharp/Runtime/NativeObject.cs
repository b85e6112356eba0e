using System;
using System.Runtime.InteropServices;

namespace Playmath
{
    /// <summary>
    /// Owns memory in the C library. Dispose frees it at once, and the garbage collector does so otherwise. It is never
    /// freed during a call, and a call after Dispose throws ObjectDisposedException.
    /// </summary>
    public abstract class NativeObject : SafeHandle
    {
        internal NativeObject() : base(IntPtr.Zero, true)
        {
        }

        public sealed override bool IsInvalid => handle == IntPtr.Zero;

        protected sealed override bool ReleaseHandle()
        {
            Destroy();
            return true;
        }

        internal abstract void Destroy();
    }
}
