import { type Binary, instantiate, type Module, type Vec2, type Vec3, type Vec4 } from "../wasm.ts";

/** In the order of `kinds` in glue/dice.cpp. */
export const dieNames = [
  "d3",
  "d4",
  "d6",
  "d8",
  "d10",
  "tens",
  "d12",
  "d14",
  "d16",
  "d20",
  "d24",
  "d30",
  "fudge",
  "coin",
] as const;
export type DieName = (typeof dieNames)[number];

export interface Die {
  name: DieName;
  /** Each once, rising. */
  values: number[];
  hull: Float32Array;
  /** The diagonal of the tensor, for a mass of 1. */
  inertia: Vec3;
  positions: Float32Array;
  normals: Float32Array;
  uvs: Float32Array;
  indices: number[];
}

/** The image runs from (0, 0) at its top left to (1, 1). */
export interface AtlasCell {
  value: number;
  center: Vec2;
  radius: number;
}

export interface BodyState {
  position: Vec3;
  orientation: Vec4;
  velocity: Vec3;
  spin: Vec3;
}

interface Exports {
  dice_seed(seed: number): void;
  dice_atlas(): number;
  dice_shape(kind: number): number;
  dice_start_roll(count: number): void;
  dice_toss(): number;
  dice_follow(index: number, kind: number, dt: number, ...body: [...Vec3, ...Vec4, ...Vec3, ...Vec3]): number;
  dice_nudge(index: number, kind: number, gravity: number, x: number, z: number): number;
  dice_steer(kind: number, wanted: number, ...landed: Vec4): number;
  dice_read(kind: number, ...orientation: Vec4): number;
}

const kindOf = (die: Die): number => dieNames.indexOf(die.name);

/** playmath::dice, through glue/dice.cpp. Quaternions are x, y, z, w. */
export class DiceLibrary {
  private constructor(private readonly module: Module<Exports>) {}

  static async load(binary: Binary, seed: number): Promise<DiceLibrary> {
    const module = await instantiate<Exports>(binary);
    module.call.dice_seed(seed);
    return new DiceLibrary(module);
  }

  atlas(): AtlasCell[] {
    const reply = this.module.reply(this.module.call.dice_atlas());
    return reply.list(() => ({ value: reply.number(), center: reply.vec2(), radius: reply.number() }));
  }

  die(name: DieName): Die {
    const reply = this.module.reply(this.module.call.dice_shape(dieNames.indexOf(name)));
    return {
      name,
      values: [...new Set(reply.numbers())],
      hull: reply.packed(3),
      inertia: reply.vec3(),
      positions: reply.packed(3),
      normals: reply.packed(3),
      uvs: reply.packed(2),
      indices: reply.numbers(),
    };
  }

  /** Makes a fresh tracker for each of that many dice. */
  startRoll(count: number): void {
    this.module.call.dice_start_roll(count);
  }

  toss(): { orientation: Vec4; spinAxis: Vec3 } {
    const reply = this.module.reply(this.module.call.dice_toss());
    return { orientation: reply.vec4(), spinAxis: reply.vec3() };
  }

  /** "stuck" is cocked, stacked or timed out. */
  follow(index: number, die: Die, dt: number, body: BodyState): "rolling" | "settled" | "stuck" {
    const { position, orientation, velocity, spin } = body;
    const phase = this.module.call.dice_follow(
      index,
      kindOf(die),
      dt,
      ...position,
      ...orientation,
      ...velocity,
      ...spin,
    );
    return (["rolling", "settled"] as const)[phase] ?? "stuck";
  }

  nudge(index: number, die: Die, [x, , z]: Vec3, gravity: number): { velocity: Vec3; spin: Vec3 } {
    const reply = this.module.reply(this.module.call.dice_nudge(index, kindOf(die), gravity, x, z));
    return { velocity: reply.vec3(), spin: reply.vec3() };
  }

  steer(die: Die, landed: Vec4, wanted: number): Vec4 {
    return this.module.reply(this.module.call.dice_steer(kindOf(die), wanted, ...landed)).vec4();
  }

  read(die: Die, orientation: Vec4): number {
    return this.module.call.dice_read(kindOf(die), ...orientation);
  }
}
