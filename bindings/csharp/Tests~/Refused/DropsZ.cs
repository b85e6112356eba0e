using UnityEngine;

namespace Playmath.Tests
{
    /// <summary>Must not compile: Unity would make (x, y) of the position.</summary>
    internal static class DropsZ
    {
        public static uint OwnerUnder(LandMap map, Transform player) => map.OwnerAt(player.position);
    }
}
