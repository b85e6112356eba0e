import { context2d } from "./dom.ts";
import type { Vec2 } from "./wasm.ts";

export function pathThrough(lines: readonly (readonly Vec2[])[], shape: "open" | "closed"): Path2D {
  const path = new Path2D();
  for (const line of lines) {
    for (const [index, point] of line.entries()) {
      if (index === 0) path.moveTo(...point);
      else path.lineTo(...point);
    }
    if (shape === "closed") path.closePath();
  }
  return path;
}

export function circle(center: Vec2, radius: number): Path2D {
  const path = new Path2D();
  path.arc(...center, radius, 0, 2 * Math.PI);
  return path;
}

/** Draws on a 2D canvas, in a world's own units. */
export class Pen {
  readonly context: CanvasRenderingContext2D;

  constructor(canvas: HTMLCanvasElement) {
    this.context = context2d(canvas);
  }

  /** Clears the canvas, and puts a point of the world at its middle. */
  begin([x, y]: Vec2, pixelsPerUnit: number): void {
    const { context } = this;
    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.translate(context.canvas.width / 2, context.canvas.height / 2);
    context.scale(pixelsPerUnit, pixelsPerUnit);
    context.translate(-x, -y);
    context.lineCap = context.lineJoin = "round";
  }

  /** A ring inside another is a hole. */
  fill(path: Path2D, color: string): void {
    this.context.fillStyle = color;
    this.context.fill(path, "evenodd");
  }

  stroke(path: Path2D, color: string, width: number): void {
    this.context.strokeStyle = color;
    this.context.lineWidth = width;
    this.context.stroke(path);
  }

  /** Runs `draw` with the origin moved, and with x along `heading`, whose length is the new unit. */
  at(origin: Vec2, draw: () => void, [x, y]: Vec2 = [1, 0]): void {
    this.context.save();
    this.context.transform(x, y, -y, x, ...origin);
    draw();
    this.context.restore();
  }
}
