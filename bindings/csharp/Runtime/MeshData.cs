using System;
#if UNITY_2021_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif
using static Playmath.Interop;

namespace Playmath
{
    /// <summary>Where a flat mesh lies.</summary>
    public enum MeshPlane
    {
        /// <summary>On the ground, facing +Y.</summary>
        Xz,
        /// <summary>Facing -Z, toward the camera of a 2D game.</summary>
        Xy,
    }

    /// <summary>
    /// Triangles whose fronts wind clockwise in Unity's axes. It keeps its arrays when it is filled again.
    /// </summary>
    public sealed class MeshData
    {
        private Vector3[] positions = Array.Empty<Vector3>();
        private Vector3[] normals = Array.Empty<Vector3>();
        private Vector2[] uvs = Array.Empty<Vector2>();
        private int[] indices = Array.Empty<int>();
        private int vertexCount;
        private int indexCount;
        internal RibbonVertex[] strip;

        public ReadOnlySpan<Vector3> Positions => Used(positions, vertexCount);
        public ReadOnlySpan<Vector3> Normals => Used(normals, vertexCount);
        public ReadOnlySpan<Vector2> Uvs => Used(uvs, vertexCount);
        /// <summary>Three for each triangle.</summary>
        public ReadOnlySpan<int> Indices => Used(indices, indexCount);

#if UNITY_2021_3_OR_NEWER
        /// <summary>Replaces all that the mesh holds.</summary>
        public void CopyTo(Mesh mesh)
        {
            mesh.Clear();
            mesh.indexFormat = vertexCount > ushort.MaxValue
                ? UnityEngine.Rendering.IndexFormat.UInt32
                : UnityEngine.Rendering.IndexFormat.UInt16;
            mesh.SetVertices(positions, 0, vertexCount);
            mesh.SetNormals(normals, 0, vertexCount);
            mesh.SetUVs(0, uvs, 0, vertexCount);
            mesh.SetTriangles(indices, 0, indexCount, 0);
        }
#endif

        internal void SetDie(DieVertex[] vertices, int[] triangles)
        {
            Resize(vertices.Length, triangles.Length);
            triangles.CopyTo(indices, 0);
            for (int i = 0; i < vertexCount; i++)
            {
                positions[i] = vertices[i].Position;
                normals[i] = vertices[i].Normal;
                uvs[i] = vertices[i].Uv;
            }
        }

        internal void SetStrip(Span<RibbonVertex> vertices, MeshPlane plane, float offset)
        {
            Resize(vertices.Length, 3 * Math.Max(vertices.Length - 2, 0));
            bool onGround = plane == MeshPlane.Xz;
            for (int i = 0; i < vertexCount; i++)
            {
                Point2 point = vertices[i].Position;
                positions[i] = onGround ? new Vector3(point.x, offset, point.y) : new Vector3(point.x, point.y, offset);
                normals[i] = onGround ? new Vector3(0, 1, 0) : new Vector3(0, 0, -1);
                uvs[i] = vertices[i].Uv;
            }
            // The strip's even triangles are counter-clockwise as they stand, and its odd ones clockwise.
            for (int i = 0; i < vertexCount - 2; i++)
            {
                indices[3 * i] = i;
                indices[3 * i + 1] = i + 2 - i % 2;
                indices[3 * i + 2] = i + 1 + i % 2;
            }
        }

        private void Resize(int newVertexCount, int newIndexCount)
        {
            vertexCount = newVertexCount;
            indexCount = newIndexCount;
            Reserve(ref positions, vertexCount);
            Reserve(ref normals, vertexCount);
            Reserve(ref uvs, vertexCount);
            Reserve(ref indices, indexCount);
        }
    }
}
