import { circle, Pen, pathThrough } from "../pen.ts";
import type { Vec2 } from "../wasm.ts";
import type { Arena, Match, Player, Progress } from "./match.ts";
import { colorOf } from "./seats.ts";

const ground = "#eef1f5";
const stone = "#465064";
const lostToZone = "#804a5c";
/** How far land and rocks seem to stand above the ground. */
const thickness = 0.6;
/** The side of a square that shows as much of the arena as the canvas does. */
const viewSide = 95;
const gridPitch = 6;
const ticksPerMinimap = 15;

/** Draws one round. */
export class ArenaView {
  private readonly pen: Pen;
  private readonly firstWalls: Path2D;
  private readonly rocks: Path2D;
  private readonly radius: number;
  private minimap: { ticksLeft: number; lands: [string, Path2D][] } = {
    ticksLeft: Number.POSITIVE_INFINITY,
    lands: [],
  };

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly match: Match,
    private readonly arena: Arena,
  ) {
    this.pen = new Pen(canvas);
    this.firstWalls = pathThrough([arena.firstWalls], "closed");
    this.rocks = pathThrough(arena.rocks, "closed");
    this.radius = Math.max(...arena.firstWalls.map((corner) => Math.hypot(...corner)));
  }

  /** Heads are drawn `partOfTick` ahead, so that they move evenly at any frame rate. */
  draw(progress: Progress, partOfTick: number): void {
    const { pen, canvas } = this;
    const scale = Math.sqrt(canvas.width * canvas.height) / viewSide;
    const reach: Vec2 = [canvas.width / scale / 2, canvas.height / scale / 2];
    const players = this.match.players(progress.camera, [reach[0] + 2, reach[1] + 2]);
    const lead = partOfTick * this.arena.stride;
    for (const player of players) {
      player.position = [player.position[0] + player.heading[0] * lead, player.position[1] + player.heading[1] * lead];
    }
    const camera = players.find(({ seat }) => seat === progress.watching)?.position ?? progress.camera;
    const walls = pathThrough([progress.walls], "closed");

    pen.begin(camera, scale);
    pen.fill(this.firstWalls, lostToZone);
    pen.fill(walls, ground);
    this.drawGrid(camera, reach);
    this.drawLand(players);
    pen.fill(this.rocks, stone);
    pen.stroke(walls, stone, 0.6);
    for (const player of players) this.drawTrail(player);
    for (const player of players) pen.at(player.position, () => this.drawHead(player.seat), player.heading);

    const size = 0.15 * Math.min(2 * reach[0], 2 * reach[1]);
    const corner: Vec2 = [camera[0] - reach[0] + 1.15 * size, camera[1] + reach[1] - 1.15 * size];
    pen.at(corner, () => this.drawMinimap(progress, walls), [size / this.radius, 0]);
  }

  /** Without it, nothing would show that the camera moves over empty ground. */
  private drawGrid([x, y]: Vec2, [halfWidth, halfHeight]: Vec2): void {
    const lines: Vec2[][] = [];
    const [left, top] = [
      gridPitch * Math.ceil((x - halfWidth) / gridPitch),
      gridPitch * Math.ceil((y - halfHeight) / gridPitch),
    ];
    for (let at = left; at < x + halfWidth; at += gridPitch)
      lines.push([
        [at, y - halfHeight],
        [at, y + halfHeight],
      ]);
    for (let at = top; at < y + halfHeight; at += gridPitch)
      lines.push([
        [x - halfWidth, at],
        [x + halfWidth, at],
      ]);
    this.pen.stroke(pathThrough(lines, "open"), "#46506420", 0.15);
  }

  private drawLand(players: readonly Player[]): void {
    const lands = players.map(({ seat, land }) => ({ seat, path: pathThrough(land, "closed") }));
    this.pen.at([0, thickness], () => {
      for (const { seat, path } of lands) this.pen.fill(path, colorOf(seat, 42));
    });
    for (const { seat, path } of lands) this.pen.fill(path, colorOf(seat));
  }

  private drawTrail({ seat, trail, position }: Player): void {
    if (trail.length < 2) return;
    this.pen.stroke(pathThrough([[...trail, position]], "open"), colorOf(seat, 74), 2 * this.arena.trailHalfWidth);
  }

  private drawHead(seat: number): void {
    const radius = this.arena.headRadius;
    this.pen.fill(circle([0, 0], 1.5 * radius), "#ffffff");
    this.pen.fill(circle([0, 0], 1.2 * radius), colorOf(seat, 40));
    for (const side of [-1, 1]) this.pen.fill(circle([0.45 * radius, 0.45 * radius * side], 0.28 * radius), "#ffffff");
  }

  private drawMinimap({ ticksLeft, camera }: Progress, walls: Path2D): void {
    const { pen, radius } = this;
    if (this.minimap.ticksLeft - ticksLeft >= (ticksLeft > 0 ? ticksPerMinimap : 1)) {
      const players = this.match.players([0, 0], [radius, radius]);
      this.minimap = {
        ticksLeft,
        lands: players.map(({ seat, land }) => [colorOf(seat), pathThrough(land, "closed")]),
      };
    }
    pen.stroke(this.firstWalls, "#10131bd0", 0.12 * radius);
    pen.fill(this.firstWalls, lostToZone);
    pen.fill(walls, ground);
    for (const [color, path] of this.minimap.lands) pen.fill(path, color);
    pen.fill(this.rocks, stone);
    pen.fill(circle(camera, 0.06 * radius), "#ffffff");
    pen.fill(circle(camera, 0.04 * radius), "#10131b");
  }
}
