// What tools/build.ts supplies.
declare module "built/*.wasm" {
  const binary: Uint8Array<ArrayBuffer>;
  export default binary;
}

declare const EXCERPTS: Record<string, import("./code_panel.ts").Excerpt[]>;
