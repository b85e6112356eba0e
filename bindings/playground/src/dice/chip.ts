import { create } from "../dom.ts";
import type { Die } from "./library.ts";
import { dieColors } from "./meshes.ts";

/** One die's controls: its result, the result to force, and a button that takes it away. */
export class Chip {
  readonly element: HTMLElement;
  readonly result = create("span", "result");
  readonly choice = create("select", "", new Option("any", ""));
  readonly remove = create("button", "", "×");

  constructor(die: Die) {
    this.choice.append(...die.values.map((value) => new Option(String(value))));
    this.choice.ariaLabel = `Result of the ${die.name}`;
    this.remove.ariaLabel = `Remove the ${die.name}`;
    this.result.style.background = dieColors[die.name];
    this.element = create("span", "chip", this.result, create("label", "", die.name, this.choice), this.remove);
  }

  get wanted(): number | undefined {
    return this.choice.value === "" ? undefined : Number(this.choice.value);
  }
}
