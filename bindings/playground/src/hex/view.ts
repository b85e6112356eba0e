import { itemAt } from "../item_at.ts";
import { circle, Pen, pathThrough } from "../pen.ts";
import type { Vec2 } from "../wasm.ts";
import type { Survey, Terrain, Tile, Wanderer } from "./board.ts";
import { middle, pixelsPerUnit } from "./framing.ts";

export type Layer = "path" | "sight" | "spawns" | "wanderers";

const colors: Record<Terrain, { seen: string; unseen: string }> = {
  floor: { seen: "#f0dfb4", unseen: "#5c606b" },
  mud: { seen: "#b98a55", unseen: "#544339" },
  wall: { seen: "#6468e0", unseen: "#383a8c" },
};
const ink = "#10131b";
const wallHeight = 0.24;

export class BoardView {
  private readonly pen: Pen;
  private readonly outlines: Path2D[];
  private readonly dart = new Path2D("M.35 0 L-.24 .25 L-.12 0 L-.24 -.25 Z");
  private readonly flag = new Path2D("M-.3 .55 V-.75 L.6 -.38 L-.3 0");

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly tiles: readonly Tile[],
  ) {
    this.pen = new Pen(canvas);
    this.outlines = tiles.map(({ corners }) => pathThrough([corners], "closed"));
  }

  /** From CSS pixels. */
  toBoard([x, y]: Vec2): Vec2 {
    const { clientWidth, clientHeight } = this.canvas;
    const scale = pixelsPerUnit(clientWidth, clientHeight);
    return [middle[0] + (x - clientWidth / 2) / scale, middle[1] + (y - clientHeight / 2) / scale];
  }

  draw(survey: Survey, crowd: readonly Wanderer[], cursor: number | undefined, shows: (layer: Layer) => boolean): void {
    const { pen } = this;
    pen.begin(middle, pixelsPerUnit(this.canvas.width, this.canvas.height));
    this.drawTerrain(survey, shows("sight"));
    for (const point of shows("spawns") ? survey.spawns : []) {
      pen.stroke(circle(point, 0.26), "#1fb583", 0.11);
      pen.fill(circle(point, 0.08), "#1fb583");
    }
    if (shows("path")) {
      const path = pathThrough([survey.path.map((tile) => this.centerOf(tile))], "open");
      pen.stroke(path, "#ffffff", 0.42);
      pen.stroke(path, "#ff7043", 0.26);
    }
    for (const { position, heading } of shows("wanderers") ? crowd : []) {
      pen.at(position, () => this.drawOutlined(this.dart, "#ff7ac0", ink), heading);
    }
    pen.at(this.centerOf(survey.goal), () => this.drawOutlined(this.flag, "#ff7043", "#ffffff"));
    this.drawOutlined(circle(this.centerOf(survey.hero), 0.55), "#ff7043", "#ffffff");
    if (cursor !== undefined) pen.stroke(itemAt(this.outlines, cursor), "#ff8a5c", 0.14);
  }

  private drawTerrain({ terrain, inSight }: Survey, showsSight: boolean): void {
    const { pen } = this;
    const colorOf = (tile: number): string =>
      colors[itemAt(terrain, tile)][!showsSight || inSight.has(tile) ? "seen" : "unseen"];
    const walls = [...terrain.keys()].filter((tile) => terrain[tile] === "wall");
    for (const [tile, outline] of this.outlines.entries()) {
      pen.fill(outline, terrain[tile] === "wall" ? ink : colorOf(tile));
      pen.stroke(outline, "#10131b50", 0.05);
    }
    pen.at([0, -wallHeight], () => {
      for (const tile of walls) {
        pen.fill(itemAt(this.outlines, tile), colorOf(tile));
        pen.stroke(itemAt(this.outlines, tile), "#1b1b4d", 0.05);
      }
    });
  }

  private drawOutlined(shape: Path2D, color: string, outline: string): void {
    this.pen.stroke(shape, outline, 0.16);
    this.pen.fill(shape, color);
  }

  private centerOf(tile: number): Vec2 {
    return itemAt(this.tiles, tile).center;
  }
}
