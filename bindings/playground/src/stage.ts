import { find, setText } from "./dom.ts";
import type { Vec2 } from "./wasm.ts";

/** Moves a tab on by some seconds, and draws it. */
export type Frame = (seconds: number) => void;

/** A press, its moves and its release. Points are in CSS pixels from the element's top left. */
export interface Drag {
  start?(point: Vec2, event: PointerEvent): void;
  move?(point: Vec2, last: Vec2): void;
  end?(point: Vec2, first: Vec2, wasCancelled: boolean): void;
}

export function pointIn(element: Element, event: PointerEvent): Vec2 {
  const box = element.getBoundingClientRect();
  return [event.clientX - box.left, event.clientY - box.top];
}

/** Follows one pointer at a time, be it a mouse, a pen or a finger. */
export function onDrag(element: HTMLElement, drag: Drag): void {
  let held: { id: number; first: Vec2; last: Vec2 } | undefined;
  element.addEventListener("pointerdown", (event) => {
    if (held || event.button !== 0) return;
    const point = pointIn(element, event);
    held = { id: event.pointerId, first: point, last: point };
    element.setPointerCapture(event.pointerId);
    drag.start?.(point, event);
  });
  element.addEventListener("pointermove", (event) => {
    if (held?.id !== event.pointerId) return;
    const point = pointIn(element, event);
    drag.move?.(point, held.last);
    held.last = point;
  });
  // Despite `touch-action: none`, Chromium flings after a swipe, and spends the next tap on stopping that.
  element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  for (const type of ["pointerup", "pointercancel"] as const) {
    element.addEventListener(type, (event) => {
      if (held?.id !== event.pointerId) return;
      drag.end?.(held.last, held.first, type === "pointercancel");
      held = undefined;
    });
  }
}

/** What every tab has: a canvas, a status line and the keyboard. */
export class Stage {
  readonly canvas: HTMLCanvasElement;
  private readonly status: Element;
  private readonly heldKeys = new Set<string>();

  constructor(
    readonly panel: HTMLElement,
    readonly seed: number,
  ) {
    this.canvas = find(panel, "canvas", HTMLCanvasElement);
    this.status = find(panel, "output", HTMLElement);
    addEventListener("keyup", (event) => this.heldKeys.delete(event.code));
    // A control that was clicked hands the keys back to the canvas. One that was pressed by key keeps them.
    panel.addEventListener("click", (event) => {
      const isControl = event.target instanceof Element && event.target.matches("button, input");
      if (isControl && event.detail > 0) this.canvas.focus({ preventScroll: true });
    });
    addEventListener("blur", () => this.heldKeys.clear());
  }

  say(text: string): void {
    setText(this.status, text);
  }

  /** Gives the canvas the screen's resolution, up to twice the CSS pixels. Tells whether its size changed. */
  fitCanvas(): boolean {
    const density = Math.min(devicePixelRatio, 2);
    const width = Math.max(1, Math.round(this.canvas.clientWidth * density));
    const height = Math.max(1, Math.round(this.canvas.clientHeight * density));
    if (width === this.canvas.width && height === this.canvas.height) return false;
    this.canvas.width = width;
    this.canvas.height = height;
    return true;
  }

  /** Takes these keys while the tab shows, unless a control has the focus and a use for them. */
  onKeys(codes: readonly string[], pressed?: (event: KeyboardEvent) => void): void {
    addEventListener("keydown", (event) => {
      if (this.panel.hidden || !codes.includes(event.code)) return;
      if (event.ctrlKey || event.metaKey || event.altKey || isForControl(event)) return;
      event.preventDefault();
      this.heldKeys.add(event.code);
      pressed?.(event);
    });
  }

  /** For a key from `onKeys`. */
  isHeld(code: string): boolean {
    return this.heldKeys.has(code);
  }

  /** -1, 0 or 1, by which of the keys are held. */
  axis(negative: readonly string[], positive: readonly string[]): number {
    const isHeld = (code: string): boolean => this.isHeld(code);
    return Number(positive.some(isHeld)) - Number(negative.some(isHeld));
  }

  onButton(name: string, pressed: () => void): void {
    find(this.panel, `button[name=${name}]`, HTMLButtonElement).addEventListener("click", pressed);
  }

  isChecked(name: string): boolean {
    return find(this.panel, `input[name=${name}]`, HTMLInputElement).checked;
  }
}

function isForControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("select")) return true;
  if (code.startsWith("Arrow")) return target.matches("[role=tab], [type=radio]");
  return (code === "Space" || code === "Enter") && target.matches("a, button, input");
}
