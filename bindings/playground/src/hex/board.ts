import { itemAt } from "../item_at.ts";
import { type Binary, instantiate, type Module, type Vec2 } from "../wasm.ts";

/** In the order of `Terrain` in glue/hex.cpp. */
export const terrains = ["floor", "mud", "wall"] as const;
export type Terrain = (typeof terrains)[number];
export type Marker = "hero" | "goal";

export interface Tile {
  center: Vec2;
  corners: Vec2[];
}

/** All that follows from the walls and the markers. Tiles are indices into `Board.tiles`. */
export interface Survey {
  terrain: Terrain[];
  hero: number;
  goal: number;
  /** With both ends, or empty. */
  path: number[];
  cost: number;
  inSight: Set<number>;
  spawns: Vec2[];
}

export interface Wanderer {
  position: Vec2;
  heading: Vec2;
}

interface Exports {
  hex_board(): number;
  hex_seed(seed: number): void;
  hex_tile_at(x: number, y: number): number;
  hex_shifted(tile: number, columns: number, rows: number): number;
  hex_paint(from: number, to: number, terrain: number): void;
  hex_place(isHero: boolean, tile: number): void;
  hex_survey(): number;
  hex_wander(dt: number): number;
}

const ifOnBoard = (tile: number): number | undefined => (tile < 0 ? undefined : tile);

/** playmath::hex and playmath::spawn, through glue/hex.cpp. */
export class Board {
  readonly tiles: readonly Tile[];

  private constructor(private readonly module: Module<Exports>) {
    const reply = module.reply(module.call.hex_board());
    this.tiles = reply.list(() => ({ center: reply.vec2(), corners: reply.points() }));
  }

  static async load(binary: Binary): Promise<Board> {
    return new Board(await instantiate<Exports>(binary));
  }

  respawn(seed: number): void {
    this.module.call.hex_seed(seed);
  }

  tileAt(point: Vec2): number | undefined {
    return ifOnBoard(this.module.call.hex_tile_at(...point));
  }

  shifted(tile: number, columns: number, rows: number): number | undefined {
    return ifOnBoard(this.module.call.hex_shifted(tile, columns, rows));
  }

  /** Paints a line of tiles. Walls spare the hero and the goal. */
  paint(from: number, to: number, terrain: Terrain): void {
    this.module.call.hex_paint(from, to, terrains.indexOf(terrain));
  }

  /** Does nothing on a wall. */
  place(marker: Marker, tile: number): void {
    this.module.call.hex_place(marker === "hero", tile);
  }

  survey(): Survey {
    const reply = this.module.reply(this.module.call.hex_survey());
    return {
      terrain: reply.list(() => itemAt(terrains, reply.number())),
      hero: reply.number(),
      goal: reply.number(),
      path: reply.numbers(),
      cost: reply.number(),
      inSight: new Set(reply.numbers()),
      spawns: reply.points(),
    };
  }

  wander(seconds: number): Wanderer[] {
    const reply = this.module.reply(this.module.call.hex_wander(seconds));
    return reply.list(() => ({ position: reply.vec2(), heading: reply.vec2() }));
  }
}
