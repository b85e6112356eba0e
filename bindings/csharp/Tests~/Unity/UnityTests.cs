using System;
using System.Linq;
using UnityEngine;
using UnityEngine.Rendering;
using static Playmath.Tests.Vectors;

namespace Playmath.Tests
{
    /// <summary>The calls that take Unity's own objects.</summary>
    internal static class UnityTests
    {
        public static void APortalsCameraGetsItsViewWithoutGarbage()
        {
            var entry = new Transform { position = V(3, 0, 5), rotation = Turn(Up, 180) };
            var exit = new Transform { position = V(20, 0, 0), rotation = Turn(Up, 90) };
            var player = new Camera { projectionMatrix = UnityProjection() };
            player.transform.position = V(3, 0, 0);
            var camera = new Camera();
            var passages = new Passages(1);
            var views = new PortalView[2];
            Expect.Equal(GarbageTests.GarbageOf(() =>
            {
                passages.Open(0, entry.ToPortal(V(1, 1)), exit.ToPortal(V(1, 1)));
                camera.SetView(passages.Views(player.ToPortalEye(), views)[1]);
            }), 0);
            Expect.Near(camera.transform.position, V(15, 0, 0));
            Expect.Near(camera.transform.rotation.Rotate(Forward), Right);
            Vector3 drawn = Project(camera.worldToCameraMatrix, camera.projectionMatrix, V(20, 0.5f, -1));
            Expect.Near(drawn, V(0.2f, 0.1f, -1), 1e-3);
        }

        public static void AMeshGetsJustTheUsedPartOfEachArrayAndWideEnoughIndices()
        {
            var world = new TrailWorld();
            var data = new MeshData();
            var mesh = new Mesh();
            foreach (int count in new[] { 40000, 3 })
            {
                world.Ribbon(world.AddObstacle(Enumerable.Range(0, count).Select(i => V(i, i % 2)).ToArray()), data);
                Expect.Equal(GarbageTests.GarbageOf(() => data.CopyTo(mesh)), 0);
                Expect.Equal(mesh.indexFormat, count > 3 ? IndexFormat.UInt32 : IndexFormat.UInt16);
                int used = data.Positions.Length;
                Expect.Items(new[] { mesh.Vertices.Count, mesh.Normals.Count, mesh.Uvs[0].Count }, used, used, used);
                Expect.Equal(mesh.Triangles[0].Max(), used - 1);
            }
        }

        /// <summary>
        /// A hexagonal Grid sets its rows three quarters of a cell apart and pushes the odd ones by half a cell. With
        /// flat tops it then swaps x and y.
        /// </summary>
        public static void ATilemapsCellIsTheTileAtItsCenter()
        {
            const float across = 1.5f, along = 2;
            HexLayout pointy = HexLayout.FromTileSize(HexOrientation.Pointy, across, along, along / 2);
            HexLayout flat = HexLayout.FromTileSize(HexOrientation.Flat, along, across, along / 2);
            for (int i = 0; i < 49; i++)
            {
                var cell = new Vector3Int(i % 7 - 3, i / 7 - 3, 0);
                float x = across * (cell.x + Math.Abs(cell.y % 2) / 2f), y = 0.75f * along * cell.y;
                Expect.Near(pointy.Center(cell.ToHexTile(HexOrientation.Pointy)), V(x, y));
                Expect.Near(flat.Center(cell.ToHexTile(HexOrientation.Flat)), V(y, x));
                Expect.Equal(cell.ToHexTile(HexOrientation.Pointy).ToCell(HexOrientation.Pointy), cell);
                Expect.Equal(cell.ToHexTile(HexOrientation.Flat).ToCell(HexOrientation.Flat), cell);
            }
        }
    }
}
