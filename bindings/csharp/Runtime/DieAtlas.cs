using System;
using static Playmath.Interop;

namespace Playmath
{
    /// <summary>
    /// The layout of one square texture, with a cell for each value of some dice. The grid's last cell is blank, and
    /// colors bevels and rims.
    /// </summary>
    public sealed class DieAtlas : NativeObject
    {
        public DieAtlas(params Die[] dice)
        {
            if (dice == null || Array.IndexOf(dice, null) >= 0)
            {
                throw new ArgumentNullException(nameof(dice));
            }
            // The runtime holds a single handle for the length of a call, but not an array of them.
            var pointers = new IntPtr[dice.Length];
            int held = 0;
            try
            {
                for (; held < dice.Length; held++)
                {
                    bool isHeld = false;
                    dice[held].DangerousAddRef(ref isHeld);
                    pointers[held] = dice[held].DangerousGetHandle();
                }
                Check(Native.playmath_atlas_create(ref First(pointers), pointers.Length, out handle));
            }
            finally
            {
                while (held > 0)
                {
                    dice[--held].DangerousRelease();
                }
            }
        }

        /// <summary>By rising value.</summary>
        public DieAtlasCell[] GetCells()
        {
            DieAtlasCell[] cells = Array.Empty<DieAtlasCell>();
            while (Grew(Native.playmath_atlas_cells(this, ref First(cells), cells.Length, out int n), ref cells, n)) { }
            return cells;
        }

        internal override void Destroy() => Native.playmath_atlas_destroy(handle);
    }
}
