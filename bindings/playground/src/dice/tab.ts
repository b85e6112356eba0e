import { init as initRapier } from "@dimforge/rapier3d-compat";
import binary from "built/dice.wasm";
import { MathUtils, type Texture, Vector2 } from "three";
import { find } from "../dom.ts";
import { itemAt } from "../item_at.ts";
import { type Frame, onDrag, type Stage } from "../stage.ts";
import type { Vec2 } from "../wasm.ts";
import { Chip } from "./chip.ts";
import { DiceLibrary, type Die, type DieName, dieNames } from "./library.ts";
import { type DieMesh, dieMesh, paintAtlas } from "./meshes.ts";
import { maxDice } from "./physics.ts";
import { Roll } from "./roll.ts";
import { Table } from "./table.ts";

const usualThrow: Vec2 = [7, -5];

interface Slot {
  die: Die;
  chip: Chip;
  mesh: DieMesh;
}

class DiceTab {
  private readonly table: Table;
  private readonly atlas: Texture;
  private readonly adder: HTMLButtonElement;
  private slots: Slot[] = [];
  private nextThrow: Vec2 | undefined;
  /** The roll that is playing, if any. */
  private roll: Roll | undefined;
  private seconds = 0;

  constructor(
    private readonly stage: Stage,
    private readonly library: DiceLibrary,
  ) {
    this.table = new Table(stage.canvas);
    this.atlas = paintAtlas(library.atlas());
    this.adder = find(stage.panel, "button[name=add]", HTMLButtonElement);
    for (const name of ["d4", "d6", "d8", "d10", "d12", "d20"] as const) this.add(name);

    const kind = find(stage.panel, "select[name=kind]", HTMLSelectElement);
    kind.append(...dieNames.map((name) => new Option(name)));
    kind.value = "d6";
    stage.onButton("add", () => this.add(itemAt(dieNames, kind.selectedIndex)));
    stage.onButton("throw", () => this.throw());
    stage.onKeys(["Space", "Enter"], (event) => event.repeat || this.throw());
    onDrag(stage.canvas, {
      end: (last, first, wasCancelled) => {
        if (wasCancelled) return;
        const flick = new Vector2(last[0] - first[0], last[1] - first[1]).divideScalar(stage.canvas.clientHeight);
        const speed = MathUtils.clamp(40 * flick.length(), 6, 18);
        this.throw(flick.length() < 0.03 ? usualThrow : flick.setLength(speed).toArray());
      },
    });
  }

  frame(seconds: number): void {
    const wasResized = this.stage.fitCanvas();
    this.seconds += seconds;
    if (this.nextThrow) this.startRoll(this.nextThrow);
    const roll = this.roll;
    if (roll) {
      for (const [index, { mesh }] of this.slots.entries()) roll.place(mesh, index, this.seconds);
      if (this.seconds >= roll.seconds) this.showResults();
    }
    if (roll || wasResized) this.table.draw();
  }

  private throw(velocity: Vec2 = usualThrow): void {
    this.nextThrow = velocity;
  }

  private startRoll(velocity: Vec2): void {
    this.roll = new Roll(
      this.library,
      this.slots.map(({ die, chip }) => ({ die, wanted: chip.wanted })),
      velocity,
    );
    this.nextThrow = undefined;
    this.seconds = 0;
    for (const { chip } of this.slots) chip.result.textContent = "";
    this.stage.say("Rolling…");
  }

  /** Reads the dice as they are drawn. */
  private showResults(): void {
    this.roll = undefined;
    const values = this.slots.map(({ die, chip, mesh }) => {
      const value = this.library.read(die, mesh.quaternion.toArray());
      chip.result.textContent = String(value);
      return value;
    });
    const total = values.reduce((sum, value) => sum + value, 0);
    this.stage.say(values.length > 1 ? `${values.join(" + ").replaceAll("+ -", "- ")} = ${total}` : `Rolled ${total}`);
  }

  private add(name: DieName): void {
    const die = this.library.die(name);
    const slot: Slot = { die, chip: new Chip(die), mesh: dieMesh(die, this.atlas) };
    slot.chip.choice.addEventListener("change", () => this.throw());
    slot.chip.remove.addEventListener("click", () => this.remove(slot));
    find(this.stage.panel, ".chips", HTMLElement).append(slot.chip.element);
    this.table.scene.add(slot.mesh);
    this.setSlots([...this.slots, slot]);
  }

  private remove(slot: Slot): void {
    slot.chip.element.remove();
    slot.mesh.removeFromParent();
    slot.mesh.geometry.dispose();
    slot.mesh.material.dispose();
    this.setSlots(this.slots.filter((other) => other !== slot));
    this.stage.canvas.focus({ preventScroll: true });
  }

  private setSlots(slots: Slot[]): void {
    this.slots = slots;
    this.adder.disabled = slots.length >= maxDice;
    for (const { chip } of slots) chip.remove.disabled = slots.length === 1;
    this.throw();
  }
}

export async function startDice(stage: Stage): Promise<Frame> {
  const [library] = await Promise.all([DiceLibrary.load(binary, stage.seed), initRapier()]);
  const tab = new DiceTab(stage, library);
  return (seconds) => tab.frame(seconds);
}
