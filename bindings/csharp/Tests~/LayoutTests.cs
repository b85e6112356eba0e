using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
#if UNITY_2021_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif

namespace Playmath.Tests
{
    /// <summary>
    /// Compares C# with all of playmath.h: its signatures as written, and the rest as a C compiler listed it.
    /// </summary>
    internal static class LayoutTests
    {
        /// <summary>Any other type has its C name without "Playmath".</summary>
        private static readonly Dictionary<string, Type> Renamed = new Dictionary<string, Type>
        {
            ["void"] = typeof(void),
            ["char"] = typeof(IntPtr),
            ["float"] = typeof(float),
            ["double"] = typeof(double),
            ["uint8_t"] = typeof(byte),
            ["int32_t"] = typeof(int),
            ["uint32_t"] = typeof(uint),
            ["uint64_t"] = typeof(ulong),
            ["PlaymathBool"] = typeof(int),
            ["PlaymathCode"] = typeof(ErrorCode),
            ["PlaymathRng"] = typeof(ulong),
            ["PlaymathVec2"] = typeof(Vector2),
            ["PlaymathVec3"] = typeof(Vector3),
            ["PlaymathVec4"] = typeof(Vector4),
            ["PlaymathQuat"] = typeof(Quaternion),
            ["PlaymathMat4"] = typeof(Matrix4x4),
        };

        public static void StructsHaveTheSameSizes()
        {
            foreach (string[] fact in Facts("struct"))
            {
                Expect.Equal($"{fact[0]} {Marshal.SizeOf(TypeOf(fact[0]))}", $"{fact[0]} {fact[1]}");
            }
            int withLayouts =
                Reflection.Types.Count(type => type.IsLayoutSequential && !type.IsNested && type != typeof(Point2));
            Expect.Equal(Facts("struct").Count(fact => !Renamed.ContainsKey(fact[0])), withLayouts);
        }

        public static void MembersHaveTheSameNamesOffsetsAndTypes()
        {
            foreach (var members in Facts("member").Where(fact => fact[0] != "PlaymathMat4").GroupBy(fact => fact[0]))
            {
                Type type = TypeOf(members.Key);
                Expect.Items(
                    type.GetFields(Reflection.OwnFields)
                        .Select(field => Member(type, field.Name, Marshal.OffsetOf(type, field.Name), field.FieldType)),
                    members.Select(fact => Member(type, fact[1], fact[2], TypeOf(fact[3]))).ToArray());
            }
        }

        public static void EnumsHaveTheSameValues()
        {
            IEnumerable<string> ours =
                from type in Reflection.Types
                where type.IsEnum && type != typeof(TrailId) && type != typeof(MeshPlane)
                from object value in Enum.GetValues(type)
                let name = type != typeof(ErrorCode) ? type.Name + value : (int)value == 0 ? "Ok" : value.ToString()
                select $"{Letters("Playmath" + name)} {(int)value}";
            Expect.Items(ours.OrderBy(line => line, StringComparer.Ordinal), Facts("constant")
                .Select(fact => $"{Letters(fact[0])} {fact[1]}")
                .OrderBy(line => line, StringComparer.Ordinal).ToArray());
        }

        public static void OptionsHaveTheSameDefaultsButForUnitysAxes()
        {
            foreach (string[] fact in Facts("defaults"))
            {
                object options = Activator.CreateInstance(TypeOf(fact[0]));
                if (options is DieDrawOptions draw)
                {
                    draw.VUp = !draw.VUp;
                }
                if (options is UprightOptions upright)
                {
                    upright.OwnForward = new Vector3(0, 0, -upright.OwnForward.Plain().Z);
                }
                Expect.Equal($"{fact[0]} {BitConverter.ToString(BytesOf(options))}", $"{fact[0]} {fact[1]}");
            }
        }

        public static void FunctionsHaveTheSameSignatures()
        {
            string header = File.ReadAllText(Path.Combine(Program.Root, "bindings/c/playmath.h"));
            Match[] functions = Regex.Matches(header, @"PLAYMATH_C_API (?:const )?(\w+)\*?\s+(playmath_\w+)\(([^)]*)\)")
                .Cast<Match>().ToArray();
            Expect.Equal(Reflection.Imports.Length, functions.Length);
            foreach (Match function in functions)
            {
                MethodInfo import = Reflection.Imports.Single(method => method.Name == function.Groups[2].Value);
                Expect.Equal(import.ReturnType, TypeOf(function.Groups[1].Value));
                bool destroys = import.ReturnType == typeof(void);
                Expect.Items(
                    import.GetParameters().Select(parameter => $"{import.Name} {Passed(parameter.ParameterType)}"),
                    function.Groups[3].Value.Split(',').Where(parameter => parameter != "void")
                        .Select(parameter => $"{import.Name} {Passed(parameter, destroys)}").ToArray());
            }
        }

        private static string[][] Facts(string kind)
        {
            string[][] facts = File.ReadLines("layouts.txt").Select(line => line.Split(' '))
                .Where(words => words[0] == kind).Select(words => words.Skip(1).ToArray()).ToArray();
            Expect.True(facts.Length > 0, $"layouts.txt lists no {kind}");
            return facts;
        }

        private static Type TypeOf(string cName) => Renamed.TryGetValue(cName, out Type renamed)
            ? renamed
            : Reflection.Types.Single(type => "Playmath" + type.Name == cName);

        private static string Member(Type owner, string name, object offset, Type type) =>
            $"{owner.Name}.{Letters(name)} {offset} {Wire(type)}";

        /// <summary>max_age, MaxAge and that property's hidden field all give "maxage".</summary>
        private static string Letters(string name) =>
            Regex.Replace(name, "k__BackingField|[<>_]", "").ToLower(CultureInfo.InvariantCulture);

        /// <summary>What counts of a member's type: an enum, or a size, is just a 32-bit integer.</summary>
        private static Type Wire(Type type) => type.IsEnum || type == typeof(uint) ? typeof(int) : type;

        private static string Passed(Type type) =>
            type == typeof(Point2) ? nameof(Vector2)
            : type.IsByRef ? Passed(type.GetElementType()) + "*"
            : type.IsClass ? type.Name + "*"
            : type.Name;

        /// <summary>A handle goes as a bare address where it is made, listed or destroyed.</summary>
        private static string Passed(string cParameter, bool isDestroyed)
        {
            int stars = cParameter.Count(letter => letter == '*');
            string name = TypeOf(Regex.Match(cParameter, @"(?:const )?(\w+)").Groups[1].Value).Name;
            return isDestroyed ? "IntPtr" : stars == 2 ? "IntPtr*" : name + new string('*', stars);
        }

        private static byte[] BytesOf(object options)
        {
            var bytes = new byte[Marshal.SizeOf(options)];
            GCHandle pin = GCHandle.Alloc(options, GCHandleType.Pinned);
            Marshal.Copy(pin.AddrOfPinnedObject(), bytes, 0, bytes.Length);
            pin.Free();
            return bytes;
        }
    }
}
