using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
#if UNITY_2021_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif

namespace Playmath.Tests
{
    /// <summary>Assertions. Each ends its test at the first failure, and names the line.</summary>
    internal static class Expect
    {
        public static void True(bool isRight, string what = "false", [CallerLineNumber] int line = 0)
        {
            if (!isRight)
            {
                throw new InvalidOperationException($"line {line}: {what}");
            }
        }

        public static void Equal<T>(T actual, T expected, [CallerLineNumber] int line = 0) =>
            True(EqualityComparer<T>.Default.Equals(actual, expected), $"{actual} is not {expected}", line);

        public static void Items<T>(IEnumerable<T> actual, params T[] expected) =>
            Equal(string.Join(", ", actual), string.Join(", ", expected));

        public static void Near(double actual, double expected, double within = 1e-4,
            [CallerLineNumber] int line = 0) =>
            True(Math.Abs(actual - expected) <= within, $"{actual} is not near {expected}", line);

        public static void Near(Vector2 actual, Vector2 expected, double within = 1e-4,
            [CallerLineNumber] int line = 0) => Near(actual.FromXz(), expected.FromXz(), within, line);

        public static void Near(Vector3 actual, Vector3 expected, double within = 1e-4,
            [CallerLineNumber] int line = 0) =>
            True((actual.Plain() - expected.Plain()).Length() <= within,
                $"{actual.Plain()} is not near {expected.Plain()}", line);

        public static T Throws<T>(Action action, [CallerLineNumber] int line = 0) where T : Exception
        {
            try
            {
                action();
            }
            catch (T thrown)
            {
                return thrown;
            }
            throw new InvalidOperationException($"line {line}: no {typeof(T).Name}");
        }

        public static void Refused(ErrorCode code, Action action, [CallerLineNumber] int line = 0) =>
            Equal(Throws<PlaymathException>(action, line).Code, code, line);
    }
}
