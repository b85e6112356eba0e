using System;
#if UNITY_2021_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif

namespace Playmath.Tests
{
    /// <summary>FNV-1a, as in tests/support/numbers.hpp.</summary>
    internal sealed class GoldenHash
    {
        public ulong Value { get; private set; } = 0xCBF29CE484222325;

        public void AddWord(ulong word)
        {
            for (int shift = 0; shift < 64; shift += 8)
            {
                Value = (Value ^ ((word >> shift) & 0xFF)) * 0x100000001B3;
            }
        }

        public void Add(float number) => AddWord((uint)BitConverter.SingleToInt32Bits(number));

        public void Add(Vector2 point)
        {
            Add(point.Plain().X);
            Add(point.Plain().Y);
        }

        public void Add(HexTile tile) => Add(new Vector2(tile.Q, tile.R));
    }
}
