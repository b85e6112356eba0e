using System;
using System.Linq;
#if UNITY_2021_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif
using static Playmath.Tests.Vectors;

namespace Playmath.Tests
{
    internal static class DiceTests
    {
        public static void ADieReadsItsHighestFaceOneAtATimeOrMany()
        {
            var rng = new Rng(3);
            var die = new Die(DieKind.D20);
            DieFace[] faces = die.GetFaces();
            Quaternion[] throws = Enumerable.Range(0, 300).Select(_ => rng.Orientation()).ToArray();
            var readings = new DieReading[throws.Length];
            var zUp = new DieTable { Up = Forward };
            die.Read(throws, readings, zUp);
            for (int i = 0; i < throws.Length; i++)
            {
                Func<Vector3, int> highest =
                    up => faces.OrderBy(face => Dot(throws[i].Rotate(face.Normal), up)).Last().Value;
                Expect.Equal(die.Read(throws[i]).Value, highest(Up));
                Expect.Equal(readings[i].Value, highest(Forward));
            }
            Expect.Equal(die.Read(default(Quaternion)).State, DieState.Invalid);
        }

        public static void ASteeredDieShowsTheWantedValue()
        {
            var die = new Die(DieKind.D12);
            Quaternion landed = die.OrientationShowing(4);
            Expect.Equal(die.Read(landed).Value, 4);
            foreach (DieFace face in die.GetFaces())
            {
                Expect.Near(landed.Rotate(die.Steer(landed, face.Value).Rotate(face.Normal)), Up);
            }
            Expect.Refused(ErrorCode.NotFound, () => die.Steer(landed, 13));
        }

        public static void ATrackerSettlesRollsBackAndSeesAStack()
        {
            var die = new Die(DieKind.D6);
            var tracker = new DieTracker(new DieTrackerOptions { HoldSeconds = 1 });
            var snapshot = new DieTracker();
            var table = new DieTable { Height = 2 };
            Func<float, RollProgress> rest =
                height => tracker.Update(die, V(0, height, 0), Unturned, Zero, Zero, 0.4f, table);
            Func<float, RollProgress> ending = height =>
                Enumerable.Range(0, 5).Select(_ => rest(height)).First(now => now.JustEnded);

            Expect.Equal(rest(2.5f).Phase, RollPhase.Rolling);
            snapshot.CopyFrom(tracker);
            Expect.Equal(ending(2.5f).Phase, RollPhase.Settled);
            Expect.Equal(tracker.Progress.Reading.Value, 5);
            tracker.CopyFrom(snapshot);
            Expect.Equal(ending(3.5f).Phase, RollPhase.Stacked);
            tracker.Reset();
            Expect.Equal(tracker.Progress.Phase, RollPhase.Rolling);
        }

        public static void ACubeHasItsMass()
        {
            var die = new Die(DieKind.D6);
            Expect.Equal(die.GetVertices().Length, 8);
            Expect.Near(die.Mass.Volume, 1);
            Expect.Near(die.Mass.Radius, Math.Sqrt(0.75));
            Expect.Near(die.Mass.InertiaY, V(0, 1f / 6, 0));
        }

        public static void AColliderBecomesADie()
        {
            Vector3[] corners = { V(1, 1, 1), V(1, -1, -1), V(-1, 1, -1), V(-1, -1, 1) };
            int[] triangles = { 1, 3, 2, 0, 2, 3, 0, 3, 1, 0, 1, 2 };
            int[] values = { 10, 20, 30, 40 };
            DieMarker[] markers = corners.Select((corner, i) => new DieMarker(corner, values[i])).ToArray();
            foreach (Die die in new[]
            {
                Die.FromMesh(corners, triangles, values, ReadFrom.Bottom),
                Die.FromMarkers(corners, triangles, markers, ReadFrom.Bottom),
            })
            {
                for (int i = 0; i < corners.Length; i++)
                {
                    Expect.Equal(die.Read(Unturned, new DieTable { Up = corners[i] }).Value, values[i]);
                }
                Die negated = die.WithValues(die.GetFaces().Select(face => -face.Value).ToArray());
                Expect.Equal(negated.Read(Unturned, new DieTable { Up = corners[2] }).Value, -30);
                ExpectUnmirroredInUnity(negated);
            }
        }

        /// <summary>The right-handed d6 has 3 toward +X, 5 toward +Y and 1 toward +Z.</summary>
        public static void TheDefaultDieIsNumberedForUnitysAxes()
        {
            Expect.Near(VolumeOfOneTwoThree(new Die(DieKind.D6, Handedness.Right)), 1);
            Expect.Near(VolumeOfOneTwoThree(new Die(DieKind.D6)), -1);
        }

        public static void EveryDieFacesOutwardAndShowsItsNumbersUnmirroredInUnity()
        {
            foreach (DieKind kind in Enumerable.Range(0, (int)DieKind.D30 + 1).Select(number => (DieKind)number))
            {
                ExpectUnmirroredInUnity(new Die(kind));
            }
        }

        public static void AFaceIsMappedOntoItsCell()
        {
            var die = new Die(DieKind.D6);
            var atlas = new DieAtlas(die, new Die(DieKind.D8));
            Expect.Items(atlas.GetCells().Select(cell => cell.Value), 1, 2, 3, 4, 5, 6, 7, 8);
            MeshData mesh = die.BuildMesh(atlas);
            foreach (DieLabel label in die.GetLabels())
            {
                Vector3 normal = die.GetFaces().Single(face => face.Value == label.Value).Normal;
                DieAtlasCell cell = atlas.GetCells()[label.Value - 1];
                int[] corners =
                    Enumerable.Range(0, mesh.Normals.Length).Where(i => Dot(mesh.Normals[i], normal) > 0.9f).ToArray();
                Expect.Equal(corners.Length, 4);
                foreach (int i in corners)
                {
                    var fromCenter = mesh.Uvs[i].Plain() - cell.CenterUv.Plain();
                    Expect.Near(fromCenter.X * Dot(mesh.Positions[i], label.Right), Math.Abs(fromCenter.Y) / 2);
                    Expect.Near(fromCenter.Y * Dot(mesh.Positions[i], label.Up), Math.Abs(fromCenter.X) / 2);
                }
            }
            MeshData bevelled = die.BuildMesh(atlas, new DieDrawOptions { Bevel = 0.05f });
            Expect.True(bevelled.Indices.Length > mesh.Indices.Length);
        }

        private static float VolumeOfOneTwoThree(Die die)
        {
            var normals = die.GetFaces().OrderBy(face => face.Value).Select(face => face.Normal.Plain()).ToArray();
            return System.Numerics.Vector3.Dot(System.Numerics.Vector3.Cross(normals[0], normals[1]), normals[2]);
        }

        /// <summary>Unity shows clockwise triangles, so an unmirrored one is clockwise in its texture too.</summary>
        private static void ExpectUnmirroredInUnity(Die die)
        {
            MeshData mesh = die.BuildMesh(new DieAtlas(die));
            int textured = 0;
            for (int triangle = 0; triangle < mesh.Indices.Length / 3; triangle++)
            {
                Expect.True(Dot(FrontOf(mesh, triangle), mesh.Positions[mesh.Indices[3 * triangle]]) > 0);
                var uv = Enumerable.Range(3 * triangle, 3).Select(i => mesh.Uvs[mesh.Indices[i]].Plain()).ToArray();
                float area = (uv[1] - uv[0]).X * (uv[2] - uv[0]).Y - (uv[1] - uv[0]).Y * (uv[2] - uv[0]).X;
                Expect.True(area <= 0);
                textured += area < 0 ? 1 : 0;
            }
            Expect.True(textured >= die.GetFaces().Length);
        }
    }
}
