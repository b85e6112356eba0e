using System;
#if UNITY_2021_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif
using static Playmath.Interop;

namespace Playmath
{
    /// <summary>The shape and numbering of a kind of die. One serves any number of bodies, and of threads.</summary>
    public sealed class Die : NativeObject
    {
        /// <summary>The value of a triangle of a bevel or a rim.</summary>
        public const int Unlabelled = int.MinValue;

        private readonly Handedness handedness;

        /// <summary>A built-in die, centered on the origin. It just fits the sphere around a d6 of edge 1.</summary>
        public Die(DieKind kind, Handedness handedness = Handedness.Left)
        {
            Check(Native.playmath_die_create(kind, handedness, out handle));
            this.handedness = handedness;
        }

        private Die(Handedness handedness)
        {
            this.handedness = handedness;
        }

        public DieMass Mass
        {
            get
            {
                Check(Native.playmath_die_mass(this, out DieMass mass));
                return mass;
            }
        }

        /// <summary>
        /// From a convex collider, with three indices and one value, or Unlabelled, for each triangle.
        /// </summary>
        public static Die FromMesh(ReadOnlySpan<Vector3> vertices, ReadOnlySpan<int> indices, ReadOnlySpan<int> values,
            ReadFrom readFrom = ReadFrom.Top, Handedness handedness = Handedness.Left)
        {
            var die = new Die(handedness);
            Check(Native.playmath_die_from_mesh(ref First(vertices), vertices.Length, ref First(indices),
                indices.Length, ref First(values), values.Length, readFrom, out die.handle));
            return die;
        }

        /// <summary>From a convex collider and a marker for each number.</summary>
        public static Die FromMarkers(ReadOnlySpan<Vector3> vertices, ReadOnlySpan<int> indices,
            ReadOnlySpan<DieMarker> markers, ReadFrom readFrom = ReadFrom.Top, Handedness handedness = Handedness.Left)
        {
            var die = new Die(handedness);
            Check(Native.playmath_die_from_markers(ref First(vertices), vertices.Length, ref First(indices),
                indices.Length, ref First(markers), markers.Length, readFrom, out die.handle));
            return die;
        }

        /// <summary>A new die with other values, in the order of GetFaces.</summary>
        public Die WithValues(ReadOnlySpan<int> values)
        {
            var die = new Die(handedness);
            Check(Native.playmath_die_with_values(this, ref First(values), values.Length, out die.handle));
            return die;
        }

        public DieFace[] GetFaces()
        {
            DieFace[] faces = Array.Empty<DieFace>();
            while (Grew(Native.playmath_die_faces(this, ref First(faces), faces.Length, out int n), ref faces, n)) { }
            return faces;
        }

        /// <summary>The corners, for a convex hull collider.</summary>
        public Vector3[] GetVertices()
        {
            Vector3[] all = Array.Empty<Vector3>();
            while (Grew(Native.playmath_die_vertices(this, ref First(all), all.Length, out int n), ref all, n)) { }
            return all;
        }

        /// <summary>For drawing numbers without a texture: one label a face, or three on a d4.</summary>
        public DieLabel[] GetLabels(DieDrawOptions options = null)
        {
            options = DieDrawOptions.For(handedness, options);
            DieLabel[] labels = Array.Empty<DieLabel>();
            while (Grew(Native.playmath_die_labels(this, options, ref First(labels), labels.Length, out int count),
                ref labels, count)) { }
            return labels;
        }

        /// <summary>The die with its numbers mapped from an atlas that was made for it.</summary>
        public MeshData BuildMesh(DieAtlas atlas, DieDrawOptions options = null)
        {
            options = DieDrawOptions.For(handedness, options);
            DieVertex[] vertices = Array.Empty<DieVertex>();
            int[] indices = Array.Empty<int>();
            while (Grew(Native.playmath_die_mesh(this, atlas, options, ref First(vertices), vertices.Length,
                out int vertexCount, ref First(indices), indices.Length, out int indexCount),
                ref vertices, vertexCount))
            {
                Reserve(ref indices, indexCount);
            }
            var mesh = new MeshData();
            mesh.SetDie(vertices, indices);
            return mesh;
        }

        /// <summary>What the die shows. An orientation that cannot be read gives the Invalid state.</summary>
        public DieReading Read(Quaternion orientation, DieTable table = null)
        {
            Check(Native.playmath_die_read(this, orientation, table, out DieReading reading));
            return reading;
        }

        /// <summary>Reads many dice in one call, into the start of readings.</summary>
        public void Read(ReadOnlySpan<Quaternion> orientations, Span<DieReading> readings, DieTable table = null) =>
            Check(Native.playmath_die_read_many(this, ref First(orientations), orientations.Length, table,
                ref First(readings), readings.Length));

        /// <summary>
        /// The local rotation to give the die's mesh, so that a roll that ends at landed shows wanted.
        /// </summary>
        public Quaternion Steer(Quaternion landed, int wanted, DieTable table = null)
        {
            Check(Native.playmath_die_steer(this, landed, wanted, table, out Quaternion symmetry));
            return symmetry;
        }

        /// <summary>An orientation in which the die lies on the table and shows the value.</summary>
        public Quaternion OrientationShowing(int value, DieTable table = null)
        {
            Check(Native.playmath_die_orientation_showing(this, value, table, out Quaternion orientation));
            return orientation;
        }

        internal override void Destroy() => Native.playmath_die_destroy(handle);
    }
}
