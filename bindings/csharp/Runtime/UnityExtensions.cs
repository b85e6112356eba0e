#if UNITY_2021_3_OR_NEWER
using UnityEngine;

namespace Playmath
{
    /// <summary>Between Unity's objects and playmath's values.</summary>
    public static class UnityExtensions
    {
        /// <summary>A portal whose front faces the transform's forward. The transform's own scale is ignored.</summary>
        public static Portal ToPortal(this Transform transform, Vector2 halfSize, float scale = 1,
            PortalShape shape = PortalShape.Rectangle) =>
            new Portal(transform.position, transform.rotation, halfSize, scale, shape);

        public static PortalEye ToPortalEye(this Camera camera) =>
            new PortalEye(camera.transform.position, camera.transform.rotation, camera.projectionMatrix);

        /// <summary>
        /// Makes a portal's own camera draw the view. Its matrices no longer follow its transform after this, so do
        /// not give it the player's camera.
        /// </summary>
        public static void SetView(this Camera camera, PortalView view)
        {
            camera.transform.SetPositionAndRotation(view.Position, view.Orientation);
            camera.worldToCameraMatrix = view.WorldToView;
            camera.projectionMatrix = view.Projection;
        }

        /// <summary>The tile of a hexagonal Tilemap's cell. A flat-top one swaps the cell's x and y.</summary>
        public static HexTile ToHexTile(this Vector3Int cell, HexOrientation orientation) =>
            orientation == HexOrientation.Pointy
                ? HexTile.FromOffset(new HexOffset(cell.x, cell.y), HexStagger.OddR)
                : HexTile.FromOffset(new HexOffset(cell.y, cell.x), HexStagger.OddQ);

        /// <summary>The tile's cell in a hexagonal Tilemap.</summary>
        public static Vector3Int ToCell(this HexTile tile, HexOrientation orientation)
        {
            bool isPointy = orientation == HexOrientation.Pointy;
            HexOffset offset = tile.ToOffset(isPointy ? HexStagger.OddR : HexStagger.OddQ);
            return isPointy
                ? new Vector3Int(offset.Column, offset.Row, 0)
                : new Vector3Int(offset.Row, offset.Column, 0);
        }
    }
}
#endif
