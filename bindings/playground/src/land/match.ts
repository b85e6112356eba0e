import { type Binary, instantiate, type Module, type Vec2 } from "../wasm.ts";

export const ownSeat = 0;

/** What is fixed for a round. */
export interface Arena {
  ticksPerSecond: number;
  /** How far a head goes in a tick. */
  stride: number;
  headRadius: number;
  trailHalfWidth: number;
  firstWalls: Vec2[];
  rocks: Vec2[][];
}

export interface Standing {
  seat: number;
  share: number;
}

export interface Progress {
  ticksLeft: number;
  /** The seat that the camera follows: another's while the own player is out. */
  watching: number;
  camera: Vec2;
  walls: Vec2[];
  /** The last row is the own player's if it lives and is not among the others. */
  leaders: Standing[];
}

export interface Player {
  seat: number;
  position: Vec2;
  heading: Vec2;
  trail: Vec2[];
  /** The rims of its islands and of their holes. */
  land: Vec2[][];
}

interface Exports {
  land_start(seed: number, hasRocks: boolean, hasZone: boolean): number;
  land_tick(isSteered: boolean, x: number, y: number): void;
  land_progress(): number;
  land_players(x0: number, y0: number, x1: number, y1: number): number;
}

/** The simulation of examples/land_grab, through glue/land.cpp. Call `start` first. */
export class Match {
  private constructor(private readonly module: Module<Exports>) {}

  static async load(binary: Binary): Promise<Match> {
    return new Match(await instantiate<Exports>(binary));
  }

  start(seed: number, hasRocks: boolean, hasZone: boolean): Arena {
    const reply = this.module.reply(this.module.call.land_start(seed, hasRocks, hasZone));
    return {
      ticksPerSecond: reply.number(),
      stride: reply.number(),
      headRadius: reply.number(),
      trailHalfWidth: reply.number(),
      firstWalls: reply.points(),
      rocks: reply.list(() => reply.points()),
    };
  }

  /** Zero goes straight on. With no direction, a bot plays the own seat. */
  tick(direction: Vec2 | undefined): void {
    this.module.call.land_tick(direction !== undefined, ...(direction ?? [0, 0]));
  }

  progress(): Progress {
    const reply = this.module.reply(this.module.call.land_progress());
    return {
      ticksLeft: reply.number(),
      watching: reply.number(),
      camera: reply.vec2(),
      walls: reply.points(),
      leaders: reply.list(() => ({ seat: reply.number(), share: reply.number() })),
    };
  }

  /** The living, with their land clipped to a rectangle. */
  players([x, y]: Vec2, [halfWidth, halfHeight]: Vec2): Player[] {
    const reply = this.module.reply(
      this.module.call.land_players(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight),
    );
    return reply.list(() => ({
      seat: reply.number(),
      position: reply.vec2(),
      heading: reply.vec2(),
      trail: reply.points(),
      land: reply.list(() => reply.list(() => reply.points())).flat(),
    }));
  }
}
