import { readFileSync } from "node:fs";
import type { Binary } from "../../src/wasm.ts";

/** Where `cmake --workflow --preset playground` builds. */
export const buildFolder = new URL("../../../../build/playground/", import.meta.url);

export function builtModule(name: string): Binary {
  return new Uint8Array(readFileSync(new URL(`bindings/playground/${name}.wasm`, buildFolder)));
}
