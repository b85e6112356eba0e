import { itemAt } from "../item_at.ts";
import type { Vec2 } from "../wasm.ts";

/** Something on a square base, at (x, z) from its room's center. */
export interface Prop {
  shape: "column" | "tree" | "crystal" | "block";
  at: Vec2;
  size: number;
  color: string;
}

/** A square yard, open to the sky. Rooms lie far apart, and only doors join them. */
export interface Room {
  name: string;
  center: Vec2;
  halfSize: number;
  wallHeight: number;
  colors: { zenith: string; horizon: string; sun: string; wall: string; tiles: [string, string] };
  props: Prop[];
}

export interface Door {
  room: Room;
  /** The way that it faces, into the room. */
  front: Vec2;
  /** From the middle of its wall, to the right of one who looks at it. */
  offset: number;
  scale: number;
  /** The index of a door. One that leads to itself is a mirror. */
  leadsTo: number;
  color: string;
}

export const doorWidth = 2.2;
export const doorHeight = 3;
export const eyeHeight = 1.6;

const court: Room = {
  name: "the court",
  center: [0, 0],
  halfSize: 6,
  wallHeight: 4.2,
  colors: { zenith: "#3f7fd9", horizon: "#ffe2bd", sun: "#fff0d6", wall: "#e9b98a", tiles: ["#e8dcc6", "#c9a885"] },
  props: [
    { shape: "tree", at: [-5.2, -3.6], size: 0.8, color: "#5fa052" },
    { shape: "tree", at: [5.2, -3.6], size: 0.8, color: "#7fb04c" },
    { shape: "tree", at: [-4.5, 4.5], size: 0.9, color: "#e58aa8" },
    { shape: "column", at: [-2.4, 5], size: 0.7, color: "#f6ecdc" },
    { shape: "column", at: [2.4, 5], size: 0.7, color: "#f6ecdc" },
    { shape: "block", at: [3.3, -3.4], size: 0.7, color: "#d9534a" },
    { shape: "block", at: [-1.4, -3.6], size: 0.5, color: "#3f8fd9" },
  ],
};

const hall: Room = {
  name: "the endless hall",
  center: [100, 0],
  halfSize: 4,
  wallHeight: 3.8,
  colors: { zenith: "#120c3a", horizon: "#b04fa8", sun: "#a9b8ff", wall: "#5a55a8", tiles: ["#3b3f80", "#272a5c"] },
  props: [
    { shape: "crystal", at: [-1, -2.6], size: 0.7, color: "#4fe3ff" },
    { shape: "crystal", at: [3.2, -2.6], size: 0.7, color: "#ff6fd8" },
    { shape: "crystal", at: [-2.9, -1.5], size: 0.7, color: "#9dff8a" },
    { shape: "crystal", at: [3.2, 1.5], size: 0.7, color: "#ffd166" },
  ],
};

const garden: Room = {
  name: "the garden",
  center: [0, 100],
  halfSize: 6,
  wallHeight: 2.2,
  colors: { zenith: "#2f9fd0", horizon: "#e2fff0", sun: "#ffffe8", wall: "#6fae78", tiles: ["#a5d47c", "#8cc269"] },
  props: [
    { shape: "tree", at: [-2.8, -2], size: 1, color: "#f2a3c0" },
    { shape: "tree", at: [3, -3.5], size: 1.1, color: "#3f9a5c" },
    { shape: "tree", at: [3.5, 3], size: 0.9, color: "#f0b44c" },
    { shape: "block", at: [-1.8, 1.2], size: 0.7, color: "#d9534a" },
    { shape: "block", at: [1, 0.5], size: 0.5, color: "#3f8fd9" },
    { shape: "column", at: [-0.6, -4], size: 0.7, color: "#f6ecdc" },
  ],
};

export const rooms: readonly Room[] = [court, hall, garden];

export const doors: readonly Door[] = [
  { room: court, front: [0, 1], offset: 0, scale: 1, leadsTo: 1, color: "#2fa8ff" },
  { room: hall, front: [0, -1], offset: 1.4, scale: 1, leadsTo: 0, color: "#ff9326" },
  { room: hall, front: [0, 1], offset: 1.4, scale: 1, leadsTo: 3, color: "#ff6fd8" },
  { room: hall, front: [0, -1], offset: -1.4, scale: 1, leadsTo: 2, color: "#4fe3ff" },
  { room: court, front: [0, 1], offset: -3.1, scale: 1, leadsTo: 5, color: "#52e07a" },
  { room: garden, front: [0, -1], offset: 0, scale: 0.35, leadsTo: 4, color: "#ffd23f" },
  { room: court, front: [0, 1], offset: 3.1, scale: 1, leadsTo: 6, color: "#f4f7fb" },
];

export function doorPosition({ room, front: [x, z], offset }: Door): Vec2 {
  return [room.center[0] - x * room.halfSize + z * offset, room.center[1] - z * room.halfSize - x * offset];
}

export function roomBeyond(door: Door): Room {
  return itemAt(doors, door.leadsTo).room;
}
