import assert from "node:assert/strict";
import { test } from "node:test";
import { init as initRapier } from "@dimforge/rapier3d-compat";
import { Object3D, Triangle, Vector3 } from "three";
import { DiceLibrary, type Die, dieNames } from "../../src/dice/library.ts";
import { maxDice, trayHalfDepth, trayHalfWidth } from "../../src/dice/physics.ts";
import { Roll, type Wish } from "../../src/dice/roll.ts";
import { itemAt } from "../../src/item_at.ts";
import { builtModule } from "../support/built.ts";
import { seededRandom } from "../support/random.ts";

await initRapier();
const library = await DiceLibrary.load(builtModule("dice"), 1);
const cells = library.atlas();
const dice = dieNames.map((name) => library.die(name));

/** The number whose picture lies highest, by the mesh and the atlas alone. */
function highestNumber(die: Die, pose: Object3D): number | undefined {
  let highest: { value: number; height: number } | undefined;
  for (let first = 0; first < die.indices.length; first += 3) {
    const corner = (i: number): number => itemAt(die.indices, first + i);
    const uv = (i: number): Vector3 => new Vector3(...die.uvs.subarray(2 * corner(i), 2 * corner(i) + 2));
    const height = (i: number): number =>
      new Vector3().fromArray(die.positions, 3 * corner(i)).applyQuaternion(pose.quaternion).y;
    for (const { value, center } of cells) {
      const weights = new Triangle(uv(0), uv(1), uv(2)).getBarycoord(new Vector3(...center), new Vector3());
      if (!weights || Math.min(...weights) < -1e-4) continue;
      const here = weights.dot(new Vector3(height(0), height(1), height(2)));
      if (!highest || here > highest.height) highest = { value, height: here };
    }
  }
  return highest?.value;
}

function restingPoses(wishes: readonly Wish[], heading: number, speed: number): Object3D[] {
  const roll = new Roll(library, wishes, [speed * Math.cos(heading), speed * Math.sin(heading)]);
  return wishes.map((_, index) => {
    const pose = new Object3D();
    roll.place(pose, index, roll.seconds);
    return pose;
  });
}

test("every die ends with the chosen number drawn on top, for every number", () => {
  for (const die of dice) {
    for (const wanted of die.values) {
      const pose = itemAt(restingPoses([{ die, wanted }], wanted, 10), 0);
      assert.equal(highestNumber(die, pose), wanted, die.name);
      assert.equal(library.read(die, pose.quaternion.toArray()), wanted, die.name);
    }
  }
});

test("a full tray of any dice comes to rest on its floor, and is read as it is drawn", () => {
  const random = seededRandom(1);
  const anyDie = (): Die => itemAt(dice, Math.floor(random() * dice.length));
  const mixed = Array.from({ length: 10 }, () => Array.from({ length: maxDice }, anyDie));
  const alike = dice.map((die) => Array.from({ length: maxDice }, () => die));
  for (const tray of [...mixed, ...alike]) {
    const wishes = tray.map((die) => ({ die, wanted: undefined }));
    for (const [index, pose] of restingPoses(wishes, 2 * Math.PI * random(), 6 + 12 * random()).entries()) {
      const { die } = itemAt(wishes, index);
      const heights = Array.from(
        { length: die.hull.length / 3 },
        (_, i) => new Vector3().fromArray(die.hull, 3 * i).applyQuaternion(pose.quaternion).y,
      );
      assert(Math.abs(pose.position.y + Math.min(...heights)) < 0.03, `the ${die.name} is off the floor`);
      assert(Math.abs(pose.position.x) < trayHalfWidth && Math.abs(pose.position.z) < trayHalfDepth);
      assert.equal(library.read(die, pose.quaternion.toArray()), highestNumber(die, pose), die.name);
    }
  }
});

test("a number that a die lacks is refused with playmath's message", async () => {
  const own = await DiceLibrary.load(builtModule("dice"), 1);
  assert.throws(() => own.steer(own.die("d6"), [0, 0, 0, 1], 7), /face/);
});
