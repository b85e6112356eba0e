import { type Object3D, Quaternion, Vector3 } from "three";
import { itemAt } from "../item_at.ts";
import type { Vec2 } from "../wasm.ts";
import type { DiceLibrary, Die } from "./library.ts";
import { type Recording, simulate, stepSeconds } from "./physics.ts";

export interface Wish {
  die: Die;
  /** Left to chance if undefined. */
  wanted: number | undefined;
}

/** A recorded throw, in which each die is turned by the symmetry that makes it end as wished. */
export class Roll {
  readonly seconds: number;
  private readonly recording: Recording;
  private readonly symmetries: Quaternion[];

  constructor(library: DiceLibrary, wishes: readonly Wish[], velocity: Vec2) {
    this.recording = simulate(
      library,
      wishes.map(({ die }) => die),
      velocity,
    );
    this.seconds = this.recording.length * stepSeconds;
    const landed = itemAt(this.recording, this.recording.length - 1);
    this.symmetries = wishes.map(({ die, wanted }, index) =>
      wanted === undefined
        ? new Quaternion()
        : new Quaternion(...library.steer(die, itemAt(landed, index).orientation, wanted)),
    );
  }

  /** Puts an object where that die is drawn at that time. */
  place(object: Object3D, index: number, seconds: number): void {
    const last = this.recording.length - 1;
    const step = Math.min(seconds / stepSeconds, last);
    const before = itemAt(itemAt(this.recording, Math.floor(step)), index);
    const after = itemAt(itemAt(this.recording, Math.ceil(step)), index);
    object.position.fromArray(before.position).lerp(new Vector3(...after.position), step % 1);
    object.quaternion
      .fromArray(before.orientation)
      .slerp(new Quaternion(...after.orientation), step % 1)
      .multiply(itemAt(this.symmetries, index));
  }
}
