using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;

namespace Playmath.Tests
{
    /// <summary>IL2CPP compiles ahead of time, so the package keeps to what needs no code made at run time.</summary>
    internal static class AheadOfTimeTests
    {
        /// <summary>That rules out callbacks, strings, arrays and bools, which all need converting.</summary>
        public static void OnlyHandlesAndPlainDataCrossIntoC()
        {
            foreach (MethodInfo import in Reflection.Imports)
            {
                Expect.True(!import.IsGenericMethod &&
                    (import.ReturnType == typeof(void) || IsPlain(import.ReturnType)));
                foreach (Type type in import.GetParameters().Select(parameter => parameter.ParameterType))
                {
                    Expect.True(type.IsSubclassOf(typeof(SafeHandle)) ||
                        IsPlain(type.IsByRef ? type.GetElementType() : type),
                        $"{import.Name} takes a {type}");
                }
            }
            Type[] converted = { typeof(Action), typeof(string), typeof(int[]), typeof(bool), typeof(int?) };
            Expect.True(!converted.Any(IsPlain));
        }

        /// <summary>
        /// Where the library is linked statically, each import becomes a C++ declaration of that name.
        /// </summary>
        public static void NoFunctionIsImportedTwice() =>
            Expect.Equal(Reflection.Imports.Select(import => import.Name).Distinct().Count(),
                Reflection.Imports.Length);

#if NET && !UNITY_2021_3_OR_NEWER
        /// <summary>Emitted code, expression trees and dynamic calls are each in an assembly of their own.</summary>
        public static void OnlyTheCoreOfDotNetIsUsed()
        {
            string[] core = { "Memory", "Numerics.Vectors", "Runtime", "Runtime.InteropServices" };
            Expect.Items(typeof(Die).Assembly.GetReferencedAssemblies().Select(assembly => assembly.Name)
                .Except(core.Select(name => "System." + name)));
        }
#endif

        private static bool IsPlain(Type type) =>
            type.IsPrimitive ? type != typeof(bool) && type != typeof(char)
            : type.IsEnum || (type.IsLayoutSequential && !type.IsGenericType &&
                type.GetFields(Reflection.OwnFields)
                    .All(field => field.FieldType.IsValueType && IsPlain(field.FieldType)));
    }
}
