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
    /// <summary>
    /// In Unity's axes. The entry stands 5 ahead of the origin and faces it. The exit stands at x = 20 and faces +X, so
    /// what lies d ahead and r to the right of the entry is at (20 + d, 0, -r).
    /// </summary>
    internal static class PortalTests
    {
        private static Portal Entry => new Portal(V(0, 0, 5), Turn(Up, 180), V(1, 1));
        private static Portal Exit => new Portal(V(20, 0, 0), Turn(Up, 90), V(1, 1));
        private static PortalEye Eye => new PortalEye(Zero, Unturned, UnityProjection());

        public static void AnEyeSeesWhatIsAheadOfItAndNotBehind()
        {
            var buffer = new PortalView[4];
            PortalView[] views = OneWay().Views(Eye, buffer).ToArray();
            Expect.Items(views.Select(view => $"{view.Depth} {view.Parent} {view.Passage}"), "0 -1 -1", "1 0 0");
            Expect.Near(Drawn(views[0], V(1, 0.5f, 2)), V(0.5f, 0.25f, 0.01f));
            Expect.Equal(OneWay().Views(new PortalEye(Zero, Turn(Up, 180), UnityProjection()), buffer).Length, 1);
            Expect.Equal(OneWay().Views(Eye, buffer, new ViewOptions { MaxDepth = 0 }).Length, 1);
        }

        public static void AViewDrawsTheFarSideWhereItWouldLieBehindTheEntry()
        {
            PortalView view = OneWay().Views(Eye, new PortalView[4])[1];
            Expect.Near(view.Position, V(15, 0, 0));
            Expect.Near(view.Orientation.Rotate(Forward), Right);
            Expect.True(!view.IsMirrored);
            var rng = new Rng(4);
            for (int i = 0; i < 100; i++)
            {
                float ahead = 0.1f + 30 * rng.Unit(), right = 2 * rng.Unit() - 1, up = 2 * rng.Unit() - 1;
                var drawn = Drawn(view, V(20 + ahead, up, -right)).Plain();
                Expect.Near(V(drawn.X, drawn.Y), V(right / (5 + ahead), up / (5 + ahead)));
                Expect.True(drawn.Z > -1 && drawn.Z < 1);
            }
            Expect.Near(Drawn(view, V(20, 0.5f, 0.5f)).Plain().Z, -1, 1e-3);
            Expect.True(Drawn(view, V(19, 0, 0)).Plain().Z < -1);
        }

        public static void AMirrorKeepsWhatIsOnTheRightOnTheRight()
        {
            var passages = new Passages(1);
            passages.OpenMirror(0, Entry);
            PortalView view = passages.Views(Eye, new PortalView[4])[1];
            Expect.True(view.IsMirrored);
            Expect.Near(Drawn(view, V(1, 0, 0)).Plain().X, 0.1);
        }

        public static void ScissorRowsCountFromTheBottom()
        {
            PortalView view =
                OneWay().Views(new PortalEye(V(0, -2, 1), Unturned, UnityProjection()), new PortalView[4])[1];
            PixelRect pixels = Portals.Scissor(view.Rectangle, 100, 100);
            Expect.Items(new[] { pixels.X, pixels.Y, pixels.Width, pixels.Height }, 37, 62, 26, 26);
        }

        public static void AnEyeInTheConventionsOfSystemNumericsSeesTheSame()
        {
#if !UNITY_2021_3_OR_NEWER
            Matrix4x4 projection = Matrix4x4.CreatePerspectiveFieldOfView((float)Math.PI / 2, 1, 1, 101);
#else
            var projection = new Matrix4x4 { m00 = 1, m11 = 1, m22 = -1.01f, m23 = -1.01f, m32 = -1 };
#endif
            var eye = new PortalEye(Zero, Turn(Up, 180), projection, DepthRange.ZeroToOne, false);
            PortalView view = OneWay().Views(eye, new PortalView[4])[1];
            Expect.Near(Drawn(view, V(20, 1, 1)), V(0.2f, 0.2f, 0), 1e-3);
        }

        public static void ABodyTravelsThroughAndGrows()
        {
            var passages = new Passages(2);
            passages.Open(1, Entry, new Portal(Exit.Position, Exit.Orientation, V(1, 1), 2));
            var body = new PortalBody(V(0.5f, 0, 0), Unturned, V(0, 0, 6), Right);
            PortalJourney journey = passages.Travel(body, V(0.5f, 0, 6), 1);
            Expect.Items(new[] { journey.Crossings, journey.LastPassage }, 1, 1);
            Expect.Near(journey.Body.Position, V(22, 0, -1));
            Expect.Near(journey.Body.Velocity, V(12, 0, 0));
            Expect.Near(journey.Body.AngularVelocity, V(0, 0, -1));
            Expect.Near(journey.Body.Scale, 2);
            Expect.Near(journey.Link.Plain().Translation.X, 10);
            Expect.Near(passages.Carry(1, body).Position, V(10, 0, -1));
            Expect.True(passages.Travel(body, V(0.5f, 0, 6), 1, new TravelOptions { MaxCrossings = 0 }).CutShort);

            var snapshot = new Passages(0);
            snapshot.CopyFrom(passages);
            passages.Shut(1);
            Expect.Equal(passages.Travel(body, V(0.5f, 0, 6), 1).Crossings, 0);
            Expect.Equal(snapshot.Travel(body, V(0.5f, 0, 6), 1).Crossings, 1);
        }

        public static void AMovingPortalCatchesAStillBody()
        {
            Passages passages = OneWay();
            passages.Move(0, new Portal(V(0, 0, -1), Entry.Orientation, V(1, 1)), Exit);
            Expect.Near(passages.Travel(new PortalBody(Zero, Unturned), Zero, 1).Body.Position, V(21, 0, 0));
        }

        public static void ARayGoesOnOutOfTheExit()
        {
            RayLeg[] buffer = null;
            RayLeg[] legs = OneWay().Trace(Zero, Forward, 8, ref buffer, new TraceOptions { Skin = 0 }).ToArray();
            Expect.Equal(legs.Length, 2);
            Expect.Near(legs[0].Length, 5);
            Expect.Near(legs[1].Origin, V(20, 0, 0));
            Expect.Near(legs[1].Direction, Right);
            Expect.Near(legs[1].Length, 3);
            Expect.True(OneWay().Trace(Zero, Forward, float.PositiveInfinity, ref buffer)[1].Length > 1e14f);
        }

        public static void ABoxHalfWayThroughIsCut()
        {
            Expect.True(Portals.Straddles(Entry, V(0, 0, 4.8f), Unturned, V(0.5f, 0.5f, 0.5f)));
            Expect.True(!Portals.Straddles(Entry, V(0, 0, 4), Unturned, V(0.5f, 0.5f, 0.5f)));
            Portals.SlicePlanes(Entry, Exit, 0.25f, out Vector4 entryPlane, out Vector4 exitPlane);
            Expect.Near((entryPlane.Plain() - new System.Numerics.Vector4(0, 0, -1, 5.25f)).Length(), 0);
            Expect.Near((exitPlane.Plain() - new System.Numerics.Vector4(1, 0, 0, -19.75f)).Length(), 0);
            Expect.Near(Portals.Thickness(Eye), Math.Sqrt(3));
        }

        public static void ForwardIsPlusZ()
        {
            Expect.Near(Portals.Facing(Right, Up).Rotate(Forward), Right);
            Quaternion righted = Portals.TurnUpright(Turn(Forward, 180), 1);
            Expect.Near(righted.Rotate(Up), Up);
            Expect.Near(righted.Rotate(Forward), Forward);
            Quaternion aiming = Portals.TurnUpright(Turn(Right, 30), 1, new UprightOptions { KeepAim = true });
            Expect.Near(aiming.Rotate(Forward), Turn(Right, 30).Rotate(Forward));
        }

        private static Passages OneWay()
        {
            var passages = new Passages(1);
            passages.Open(0, Entry, Exit);
            return passages;
        }

        private static Vector3 Drawn(PortalView view, Vector3 point) =>
            Project(view.WorldToView, view.Projection, point);
    }
}
