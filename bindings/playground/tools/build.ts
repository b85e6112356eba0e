// Bundles the page. The modules go inside its script, so that it also opens from a file, with no server.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { readExcerpts } from "./excerpts.ts";

const [modules, site] = process.argv.slice(2);
if (!modules || !site) throw new Error("usage: npm run build -- FOLDER_OF_WASM_FILES FOLDER_FOR_THE_PAGE");

await build({
  entryPoints: ["src/index.html", "src/main.ts", "src/style.css"],
  outdir: site,
  bundle: true,
  minify: true,
  target: "es2022",
  alias: { built: modules },
  loader: { ".html": "copy", ".wasm": "binary" },
  define: { EXCERPTS: JSON.stringify(readExcerpts()) },
});

const licenses = Object.entries({
  playmath: "../../LICENSE",
  "three.js": "node_modules/three/LICENSE",
  Rapier: "node_modules/@dimforge/rapier3d-compat/LICENSE",
}).map(([name, file]) => `==== ${name} ====\n\n${readFileSync(file, "utf8")}`);
const compiledIn =
  "The WebAssembly modules also hold code of GLM, Emscripten and musl (MIT), and libc++ (Apache 2.0).\n";
writeFileSync(join(site, "licenses.txt"), [compiledIn, ...licenses].join("\n"));

console.log(`Open ${join(site, "index.html")}`);
