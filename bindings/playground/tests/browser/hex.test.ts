import assert from "node:assert/strict";
import { middle, pixelsPerUnit } from "../../src/hex/framing.ts";
import type { Vec2 } from "../../src/wasm.ts";
import { type Visit, visitTest } from "../support/visit.ts";

/** The board has 8 rings of tiles, and at first the hero is at (-6, 2) and the flag at (6, -3). */
const openBoard = "Steps: 12 · cost: 12 · tiles in sight: 217";

/** From axial coordinates. */
async function pixelsOf(visit: Visit, tiles: Vec2[]): Promise<Vec2[]> {
  const [width, height] = await visit.size();
  const scale = pixelsPerUnit(width, height);
  return tiles.map(([q, r]) => [
    width / 2 + scale * (Math.sqrt(3) * (q + r / 2) - middle[0]),
    height / 2 + scale * (1.5 * r - middle[1]),
  ]);
}

visitTest(
  "strokes change the path and the sight, and markers can be dragged",
  "hex",
  ["desktop", "phone"],
  async (visit) => {
    const stroke = async (...tiles: Vec2[]): Promise<string> => visit.drag(await pixelsOf(visit, tiles));
    await visit.wait(1);
    await visit.saveScreenshot("hex");
    await visit.activate(visit.panel.getByRole("button", { name: "Clear" }));
    assert.equal(await visit.wait(0), openBoard);

    assert.match(await stroke([0, -8], [0, 8]), /^No path/);
    const [lit, dark] = await visit.colorsAt(
      await pixelsOf(visit, [
        [-4, -2],
        [4, 2],
      ]),
    );
    assert(lit && dark && lit[0] > 2 * dark[0], `${lit} against ${dark}`);

    await visit.activate(visit.panel.getByLabel("Mud"));
    assert.equal(await stroke([0, -8], [0, 8]), "Steps: 12 · cost: 15 · tiles in sight: 217");
    assert.match(await stroke([-6, 2], [-2, 0], [2, -3]), /^Steps: 4 · cost: 4 /);
    assert.match(await stroke([6, -3], [3, -3]), /^Steps: 1 · cost: 1 /);
  },
);

visitTest("a tap right after a swipe counts", "hex", ["phone"], async (visit) => {
  const swipe = await pixelsOf(visit, [
    [0, -8],
    [0, 0],
    [0, 8],
  ]);
  for (let round = 0; round < 30; ++round) {
    assert.match(await visit.drag(swipe), /^No path/);
    await visit.activate(visit.panel.getByRole("button", { name: "Clear" }));
    assert.equal(await visit.wait(0), openBoard);
  }
});

visitTest("keys move the cursor, draw and place the markers", "hex", ["desktop"], async (visit) => {
  const type = async (...keys: string[]): Promise<string> => {
    for (const key of keys) await visit.page.keyboard.press(key);
    return visit.wait(0);
  };
  await visit.panel.getByRole("button", { name: "Clear" }).click();
  assert.match(await type("ArrowRight", "ArrowRight", "f"), /^Steps: 2 /);
  assert.match(await type("ArrowLeft", "Space"), /^Steps: 3 /);
  assert.match(await type("ArrowRight", "h"), /^Steps: 0 /);
});

visitTest("each layer shows only while it is on, and only wanderers move", "hex", ["desktop"], async (visit) => {
  const picture = async (seconds: number): Promise<Buffer> => {
    await visit.wait(seconds);
    return visit.canvas.screenshot();
  };
  let last = await picture(0);
  assert(!last.equals(await picture(1)));
  await visit.panel.getByLabel("Wanderers").uncheck();
  last = await picture(0);
  assert(last.equals(await picture(1)));
  const { panel } = visit;
  for (const control of [
    panel.getByRole("button", { name: "Respawn" }),
    ...["Spawns", "Path", "Sight"].map((name) => panel.getByLabel(name)),
  ]) {
    await control.click();
    const next = await picture(0);
    assert(!last.equals(next), String(control));
    last = next;
  }
});
