using System;
using System.Linq;
using System.Reflection;

namespace Playmath.Tests
{
    /// <summary>The package's private side.</summary>
    internal static class Reflection
    {
        public const BindingFlags OwnFields =
            BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        public static Type[] Types =>
            typeof(Die).Assembly.GetTypes().Where(type => type.Namespace == "Playmath").ToArray();

        public static MethodInfo[] Imports =>
            Types.Single(type => type.Name == "Native").GetMethods(BindingFlags.Static | BindingFlags.NonPublic);
    }
}
