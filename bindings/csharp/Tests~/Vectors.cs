using System;
using System.Linq;
#if UNITY_2021_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif
using Numerics = System.Numerics;

namespace Playmath.Tests
{
    /// <summary>
    /// The tests work out what they expect in System.Numerics, whichever vectors the package was built for.
    /// </summary>
    internal static class Vectors
    {
        public static readonly Quaternion Unturned = new Quaternion(0, 0, 0, 1);
        public static readonly Vector3 Zero = new Vector3(0, 0, 0);
        public static readonly Vector3 Right = new Vector3(1, 0, 0);
        public static readonly Vector3 Up = new Vector3(0, 1, 0);
        public static readonly Vector3 Forward = new Vector3(0, 0, 1);

#if UNITY_2021_3_OR_NEWER
        public static Numerics.Vector2 Plain(this Vector2 v) => new Numerics.Vector2(v.x, v.y);
        public static Numerics.Vector3 Plain(this Vector3 v) => new Numerics.Vector3(v.x, v.y, v.z);
        public static Numerics.Vector4 Plain(this Vector4 v) => new Numerics.Vector4(v.x, v.y, v.z, v.w);
        public static Numerics.Quaternion Plain(this Quaternion q) => new Numerics.Quaternion(q.x, q.y, q.z, q.w);

        /// <summary>Unity's matrices are for column vectors, and those of System.Numerics for rows.</summary>
        public static Numerics.Matrix4x4 Plain(this Matrix4x4 m) => new Numerics.Matrix4x4(
            m.m00, m.m10, m.m20, m.m30, m.m01, m.m11, m.m21, m.m31,
            m.m02, m.m12, m.m22, m.m32, m.m03, m.m13, m.m23, m.m33);

        /// <summary>Camera.projectionMatrix for a square picture with a field of 90 degrees, from 1 to 101.</summary>
        public static Matrix4x4 UnityProjection() =>
            new Matrix4x4 { m00 = 1, m11 = 1, m22 = -1.02f, m23 = -2.02f, m32 = -1 };
#else
        public static Numerics.Vector2 Plain(this Vector2 v) => v;
        public static Numerics.Vector3 Plain(this Vector3 v) => v;
        public static Numerics.Vector4 Plain(this Vector4 v) => v;
        public static Numerics.Quaternion Plain(this Quaternion q) => q;
        public static Numerics.Matrix4x4 Plain(this Matrix4x4 m) => m;

        public static Matrix4x4 UnityProjection() =>
            new Matrix4x4 { M11 = 1, M22 = 1, M33 = -1.02f, M43 = -2.02f, M34 = -1 };
#endif

        public static Vector2 V(float x, float y) => new Vector2(x, y);

        public static Vector3 V(float x, float y, float z) => new Vector3(x, y, z);

        /// <summary>Takes x and y in turn.</summary>
        public static Vector2[] Points(params float[] parts) =>
            Enumerable.Range(0, parts.Length / 2).Select(i => V(parts[2 * i], parts[2 * i + 1])).ToArray();

        public static Bounds2 Box(float left, float bottom, float right, float top) =>
            new Bounds2(V(left, bottom), V(right, top));

        public static Quaternion Turn(Vector3 axis, double degrees)
        {
            var q = Numerics.Quaternion.CreateFromAxisAngle(axis.Plain(), (float)(degrees * Math.PI / 180));
            return new Quaternion(q.X, q.Y, q.Z, q.W);
        }

        public static Vector3 Rotate(this Quaternion q, Vector3 v)
        {
            Numerics.Vector3 turned = Numerics.Vector3.Transform(v.Plain(), q.Plain());
            return V(turned.X, turned.Y, turned.Z);
        }

        public static float Dot(Vector3 a, Vector3 b) => Numerics.Vector3.Dot(a.Plain(), b.Plain());

        /// <summary>The side from which Unity shows a triangle of the mesh, times twice its area.</summary>
        public static Vector3 FrontOf(MeshData mesh, int triangle)
        {
            Numerics.Vector3[] corners =
                Enumerable.Range(3 * triangle, 3).Select(i => mesh.Positions[mesh.Indices[i]].Plain()).ToArray();
            Numerics.Vector3 front = Numerics.Vector3.Cross(corners[1] - corners[0], corners[2] - corners[0]);
            return V(front.X, front.Y, front.Z);
        }

        /// <summary>Where a view draws a point: x, y and depth, each from -1 to 1 if it shows.</summary>
        public static Vector3 Project(Matrix4x4 worldToView, Matrix4x4 projection, Vector3 point)
        {
            Numerics.Vector4 clip = Numerics.Vector4.Transform(point.Plain(), worldToView.Plain() * projection.Plain());
            Expect.True(clip.W > 0, "the point is behind the camera");
            return V(clip.X / clip.W, clip.Y / clip.W, clip.Z / clip.W);
        }
    }
}
