import { Vector2 } from "three";
import { find } from "../dom.ts";
import { onDrag } from "../stage.ts";
import type { Vec2 } from "../wasm.ts";

/** A joystick on the screen. The vector that it gives follows it: right and down, at most 1 long. */
export function followStick(pad: HTMLElement): Vector2 {
  const knob = find(pad, "span", HTMLElement);
  const tilt = new Vector2();
  const pushTo = ([x, y]: Vec2): void => {
    const radius = pad.offsetWidth / 2;
    tilt
      .set(x - radius, y - radius)
      .divideScalar(0.7 * radius)
      .clampLength(0, 1);
    knob.style.translate = `${60 * tilt.x}% ${60 * tilt.y}%`;
  };
  onDrag(pad, { start: pushTo, move: pushTo, end: () => pushTo([pad.offsetWidth / 2, pad.offsetWidth / 2]) });
  return tilt;
}
