import { itemAt } from "../item_at.ts";
import { type Binary, instantiate, type Module, type Vec2, type Vec3, type Vec4 } from "../wasm.ts";
import {
  type Door,
  doorHeight,
  doorPosition,
  doors,
  doorWidth,
  eyeHeight,
  type Room,
  roomBeyond,
  rooms,
} from "./level.ts";

export interface Eye {
  position: Vec3;
  orientation: Vec4;
  scale: number;
}

/** One picture to draw. Each is followed by all that are seen in it. */
export interface View {
  depth: number;
  /** The one that it is seen in; none for the eye's own view. */
  door: Door | undefined;
  isMirrored: boolean;
  view: Float32Array;
  projection: Float32Array;
  /** The model matrix of the door's surface. */
  surface: Float32Array;
  scissor: Vec4;
}

interface Exports {
  portals_add_floor(x0: number, z0: number, x1: number, z1: number): void;
  portals_add_door(
    x: number,
    z: number,
    frontX: number,
    frontZ: number,
    width: number,
    height: number,
    scale: number,
  ): void;
  portals_lead_to(exit: number): void;
  portals_start(x: number, y: number, z: number): void;
  portals_look(left: number, upward: number): void;
  portals_walk(right: number, ahead: number, dt: number): number;
  portals_eye(): number;
  portals_views(width: number, height: number): number;
}

function describeLevel(call: Exports): void {
  const addFloor = ([x, z]: Vec2, half: number): void => call.portals_add_floor(x - half, z - half, x + half, z + half);
  for (const { center, halfSize, props } of rooms) {
    addFloor(center, halfSize);
    for (const { at, size } of props) addFloor([center[0] + at[0], center[1] + at[1]], size / 2);
  }
  for (const door of doors) {
    const [x, z] = doorPosition(door);
    call.portals_add_door(x, z, ...door.front, doorWidth, doorHeight, door.scale);
    // Some floor behind a portal lets a body's center get to its plane.
    const half = (doorWidth * door.scale) / 2;
    if (doors[door.leadsTo] !== door) addFloor([x - door.front[0] * half, z - door.front[1] * half], half);
  }
  for (const door of doors) call.portals_lead_to(door.leadsTo);
}

/** The player in the level, through glue/portals.cpp. */
export class Walker {
  room: Room = itemAt(rooms, 0);
  crossings = 0;

  private constructor(private readonly module: Module<Exports>) {
    describeLevel(module.call);
    this.restart();
  }

  static async load(binary: Binary): Promise<Walker> {
    return new Walker(await instantiate<Exports>(binary));
  }

  restart(): void {
    this.room = itemAt(rooms, 0);
    this.crossings = 0;
    this.module.call.portals_start(0, eyeHeight, 0.5);
  }

  /** In radians. */
  look(left: number, upward: number): void {
    this.module.call.portals_look(left, upward);
  }

  /** Speeds are in lengths a second, at the player's own scale. */
  walk(right: number, ahead: number, seconds: number): void {
    const entered = doors[this.module.call.portals_walk(right, ahead, seconds)];
    if (!entered) return;
    this.room = roomBeyond(entered);
    ++this.crossings;
  }

  eye(): Eye {
    const reply = this.module.reply(this.module.call.portals_eye());
    return { position: reply.vec3(), orientation: reply.vec4(), scale: reply.number() };
  }

  views(width: number, height: number): View[] {
    const reply = this.module.reply(this.module.call.portals_views(width, height));
    return reply.list(() => ({
      depth: reply.number(),
      door: doors[reply.number()],
      isMirrored: reply.number() !== 0,
      view: reply.mat4(),
      projection: reply.mat4(),
      surface: reply.mat4(),
      scissor: reply.vec4(),
    }));
  }
}
