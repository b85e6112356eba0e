import assert from "node:assert/strict";
import { test } from "node:test";
import { rooms } from "../../src/portals/level.ts";
import { Walker } from "../../src/portals/walker.ts";
import { builtModule } from "../support/built.ts";
import { seededRandom } from "../support/random.ts";

test("a walk through the blue door goes on from the orange one", async () => {
  const walker = await Walker.load(builtModule("portals"));
  for (let step = 0; step < 8; ++step) walker.walk(0, 4, 0.25);
  // 6.5 of the 8 are in the court. The orange door stands at (98.6, 4).
  const [x, , z] = walker.eye().position;
  assert(Math.hypot(x - 98.6, z - 2.5) < 1e-3, `at ${x}, ${z}`);
  assert.equal(walker.room.name, "the endless hall");
});

test("a random walk stays in the room that is drawn, clear of its props, and at that room's size", async () => {
  const walker = await Walker.load(builtModule("portals"));
  const random = seededRandom(1);
  const visited = new Set<string>();
  for (let step = 0; step < 50_000; ++step) {
    if (random() < 0.1) walker.look(6 * random() - 3, random() - 0.5);
    walker.walk(2 * random() - 1, 3.8, random() < 0.5 ? 1 / 60 : 0.25);
    const { position, scale } = walker.eye();
    const { name, center, halfSize, props } = walker.room;
    const [x, z] = [position[0] - center[0], position[2] - center[1]];
    const where = `step ${step}: at ${x}, ${z} in ${name}`;
    assert(Math.max(Math.abs(x), Math.abs(z)) < halfSize + 1e-3, where);
    for (const { at, size } of props) assert(Math.max(Math.abs(x - at[0]), Math.abs(z - at[1])) > size / 2, where);
    assert(Math.abs(scale - (name === "the garden" ? 0.35 : 1)) < 1e-3, where);
    assert(Math.abs(position[1] - 1.6 * scale) < 0.01, where);
    if (step % 10 === 0) assert.equal(walker.views(800, 600)[0]?.depth, 0, where);
    visited.add(name);
  }
  assert.equal(visited.size, rooms.length);
});
