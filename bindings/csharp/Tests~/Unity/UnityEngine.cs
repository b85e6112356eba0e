using System;
using System.Runtime.InteropServices;

// A stand-in for the few parts of Unity that the package and the manual name, with the same fields and signatures. It
// only stores what it is given.
#pragma warning disable CA1051 // Unity's vectors have public fields.

namespace UnityEngine
{
    [StructLayout(LayoutKind.Sequential)]
    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y)
        {
            this.x = x;
            this.y = y;
        }

        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Vector4
    {
        public float x, y, z, w;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Quaternion
    {
        public float x, y, z, w;

        public Quaternion(float x, float y, float z, float w)
        {
            this.x = x;
            this.y = y;
            this.z = z;
            this.w = w;
        }
    }

    /// <summary>A field's name gives its row and then its column.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Matrix4x4
    {
        public float m00, m10, m20, m30, m01, m11, m21, m31, m02, m12, m22, m32, m03, m13, m23, m33;
    }

    public struct Vector3Int
    {
        public Vector3Int(int x, int y, int z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }

        public int x { get; set; }
        public int y { get; set; }
        public int z { get; set; }
    }

    public class Transform
    {
        public Vector3 position { get; set; }
        public Quaternion rotation { get; set; } = new Quaternion(0, 0, 0, 1);

        public void SetPositionAndRotation(Vector3 position, Quaternion rotation)
        {
            this.position = position;
            this.rotation = rotation;
        }
    }

    public class Component
    {
        public Transform transform { get; } = new Transform();
    }

    public class MonoBehaviour : Component
    {
    }

    public static class Time
    {
        public static float fixedDeltaTime { get; set; }
    }

    public sealed class MeshFilter : Component
    {
        public Mesh mesh { get; } = new Mesh();
    }

    public sealed class Camera : Component
    {
        public bool enabled { get; set; }
        public Matrix4x4 projectionMatrix { get; set; }
        public Matrix4x4 worldToCameraMatrix { get; set; }
    }

    public sealed class Mesh
    {
        public Rendering.IndexFormat indexFormat { get; set; }
        internal ArraySegment<Vector3> Vertices { get; private set; }
        internal ArraySegment<Vector3> Normals { get; private set; }
        internal ArraySegment<Vector2>[] Uvs { get; } = new ArraySegment<Vector2>[8];
        internal ArraySegment<int>[] Triangles { get; } = new ArraySegment<int>[1];

        public void Clear()
        {
            Vertices = Normals = default(ArraySegment<Vector3>);
            Array.Clear(Uvs, 0, Uvs.Length);
            Array.Clear(Triangles, 0, Triangles.Length);
        }

        public void SetVertices(Vector3[] inVertices, int start, int length) =>
            Vertices = new ArraySegment<Vector3>(inVertices, start, length);

        public void SetNormals(Vector3[] inNormals, int start, int length) =>
            Normals = new ArraySegment<Vector3>(inNormals, start, length);

        public void SetUVs(int channel, Vector2[] uvs, int start, int length) =>
            Uvs[channel] = new ArraySegment<Vector2>(uvs, start, length);

        public void SetTriangles(int[] triangles, int trianglesStart, int trianglesLength, int submesh) =>
            Triangles[submesh] = new ArraySegment<int>(triangles, trianglesStart, trianglesLength);
    }
}

namespace UnityEngine.Rendering
{
    public enum IndexFormat
    {
#pragma warning disable CA1720 // These are Unity's names.
        UInt16,
        UInt32,
    }
}
