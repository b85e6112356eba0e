import type { Vec2 } from "../wasm.ts";

/** The point of the board that is drawn at the canvas's middle. The status line takes the room above. */
export const middle: Vec2 = [0, -1];

/** The largest at which the whole board fits. */
export function pixelsPerUnit(width: number, height: number): number {
  return Math.min(width / 30.2, height / 29.4);
}
