using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace Playmath.Tests
{
    internal static class PackageTests
    {
        private static string Package => Path.Combine(Program.Root, "bindings", "csharp");

        /// <summary>
        /// In a package from git, Unity ignores what has no .meta file. It skips names like ".git" and "Tests~".
        /// </summary>
        public static void AllThatUnityImportsHasAMetaFileWithItsOwnGuid()
        {
            string[] imported = Directory.GetFileSystemEntries(Package, "*", SearchOption.AllDirectories)
                .Where(path => !Regex.IsMatch(Path.GetRelativePath(Package, path), @"(^|[/\\])\.|~([/\\]|$)"))
                .ToArray();
            string[] metas = imported.Where(path => Path.GetExtension(path) == ".meta").ToArray();
            Expect.Items(imported.Except(metas).Select(path => path + ".meta").Except(metas));
            Expect.Items(metas.Except(imported.Select(path => path + ".meta")));
            Expect.Equal(metas.Select(path => Regex.Match(File.ReadAllText(path), "guid: [0-9a-f]{32}\n").Value)
                .Where(guid => guid.Length > 0).Distinct().Count(), metas.Length);
        }

        public static void ThePackageHasTheLibrarysVersionAndLicence()
        {
            Expect.True(Read("package.json").Contains($"\"version\": \"{NativeLibraryInfo.Version}\""));
            Expect.True(Read("DotNet~/Playmath.csproj").Contains($"<Version>{NativeLibraryInfo.Version}</Version>"));
            Expect.Equal(Read("LICENSE.md"), Read("../../LICENSE"));
        }

        private static string Read(string name) => File.ReadAllText(Path.Combine(Package, name));
    }
}
