import binary from "built/hex.wasm";
import { find } from "../dom.ts";
import { type Frame, onDrag, pointIn, type Stage } from "../stage.ts";
import type { Vec2 } from "../wasm.ts";
import { Board, type Marker, type Survey, type Terrain, terrains } from "./board.ts";
import { BoardView } from "./view.ts";

const firstStrokes: [Terrain, Vec2, Vec2][] = [
  ["mud", [-0.9, 7.5], [2.6, 7.5]],
  ["mud", [0, 6], [3.5, 6]],
  ["mud", [0.9, 4.5], [4.3, 4.5]],
  ["mud", [-2.6, -7.5], [0.9, -7.5]],
  ["mud", [-1.7, -9], [1.7, -9]],
  ["wall", [0, -3], [-1.7, 0]],
  ["wall", [-1.7, 0], [0, 3]],
  ["wall", [0, -3], [3.5, -3]],
  ["wall", [3.5, -3], [6.9, -9]],
  ["wall", [-5.2, 6], [-3.5, 9]],
  ["wall", [-8.7, -3], [-6.9, -6]],
  ["wall", [6.1, 1.5], [9.5, 1.5]],
  ["wall", [6.1, 1.5], [6.9, 3]],
];

const cursorSteps: Record<string, Vec2> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

class HexTab {
  private readonly view: BoardView;
  private seed: number;
  /** Undefined after a change, until it is next needed. */
  private knownSurvey: Survey | undefined;
  private cursor: number | undefined;
  private carried: Marker | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly board: Board,
  ) {
    this.view = new BoardView(stage.canvas, board.tiles);
    this.seed = stage.seed;
    for (const [terrain, from, to] of firstStrokes) this.paint(board.tileAt(from), board.tileAt(to), terrain);
    board.respawn(this.seed);

    stage.onButton("respawn", () => {
      board.respawn(++this.seed);
      this.knownSurvey = undefined;
    });
    stage.onButton("clear", () => {
      for (const tile of board.tiles.keys()) this.paint(tile, tile, "floor");
    });
    stage.onKeys([...Object.keys(cursorSteps), "Space", "KeyH", "KeyF"], ({ code }) => this.pressKey(code));
    onDrag(stage.canvas, {
      start: (point) => {
        this.carried = (["hero", "goal"] as const).find((marker) => this.survey[marker] === this.tileUnder(point));
        this.drag(point, point);
      },
      move: (point, last) => this.drag(last, point),
    });
    stage.canvas.addEventListener("pointermove", (event) => {
      this.cursor = this.tileUnder(pointIn(stage.canvas, event));
    });
    stage.canvas.addEventListener("pointerleave", () => {
      this.cursor = undefined;
    });
  }

  frame(seconds: number): void {
    const { path, cost, inSight } = this.survey;
    const way = path.length === 0 ? "No path" : `Steps: ${path.length - 1} · cost: ${cost}`;
    this.stage.say(`${way} · tiles in sight: ${inSight.size}`);
    this.stage.fitCanvas();
    this.view.draw(this.survey, this.board.wander(seconds), this.cursor, (layer) => this.stage.isChecked(layer));
  }

  private get survey(): Survey {
    this.knownSurvey ??= this.board.survey();
    return this.knownSurvey;
  }

  private get brush(): Terrain {
    const { value } = find(this.stage.panel, "[name=brush]:checked", HTMLInputElement);
    return terrains.find((terrain) => terrain === value) ?? "wall";
  }

  private tileUnder(point: Vec2): number | undefined {
    return this.board.tileAt(this.view.toBoard(point));
  }

  private drag(from: Vec2, to: Vec2): void {
    if (this.carried) this.place(this.carried, this.tileUnder(to));
    else this.paint(this.tileUnder(from), this.tileUnder(to), this.brush);
  }

  private pressKey(code: string): void {
    this.cursor ??= this.survey.hero;
    const step = cursorSteps[code];
    if (step) this.cursor = this.board.shifted(this.cursor, ...step) ?? this.cursor;
    if (code === "KeyH") this.place("hero", this.cursor);
    if (code === "KeyF") this.place("goal", this.cursor);
    if (this.stage.isHeld("Space")) this.paint(this.cursor, this.cursor, this.brush);
  }

  /** With one end off the board, it paints the other alone. */
  private paint(from: number | undefined, to: number | undefined, terrain: Terrain): void {
    const start = from ?? to;
    if (start === undefined) return;
    this.board.paint(start, to ?? start, terrain);
    this.knownSurvey = undefined;
  }

  private place(marker: Marker, tile: number | undefined): void {
    if (tile === undefined) return;
    this.board.place(marker, tile);
    this.knownSurvey = undefined;
  }
}

export async function startHex(stage: Stage): Promise<Frame> {
  const tab = new HexTab(stage, await Board.load(binary));
  return (seconds) => tab.frame(seconds);
}
