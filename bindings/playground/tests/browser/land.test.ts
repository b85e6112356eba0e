import assert from "node:assert/strict";
import type { Vec2 } from "../../src/wasm.ts";
import { visitTest } from "../support/visit.ts";

const square: [string, Vec2][] = [
  ["ArrowRight", [1, 0]],
  ["ArrowDown", [0, 1]],
  ["a", [-1, 0]],
  ["w", [0, -1]],
];

/** The first turn shifts the square, so that it ends just short of home. */
const secondsToHome = 0.25;

const shareIn = (status: string): number => Number(/^Your land: ([\d.]+)%$/.exec(status)?.[1]);

visitTest("a loop that is steered by pointer takes land", "land", ["desktop", "phone"], async (visit) => {
  assert.equal(await visit.wait(0), "A bot plays until you steer");
  const [width, height] = await visit.size();
  const home = shareIn(await visit.drag([[width, height].map((side) => side / 2) as Vec2]));
  for (const [, [x, y]] of square) await visit.drag([[width / 2 + 80 * x, height / 2 + 80 * y]], 1);
  const status = await visit.wait(secondsToHome);
  assert(shareIn(status) > 2 * home, `from ${home}% to "${status}"`);
});

visitTest("a loop that is steered by keys takes land, and crossing it kills", "land", ["desktop"], async (visit) => {
  const home = shareIn(await visit.holdKey("d", 0));
  for (const [key] of square) await visit.holdKey(key, 1);
  const status = await visit.wait(secondsToHome);
  assert(shareIn(status) > 2 * home, `from ${home}% to "${status}"`);

  await visit.holdKey("w", 1);
  for (const [key] of square) await visit.holdKey(key, 0.35);
  await visit.holdKey("d", 0.4);
  assert.match(await visit.wait(0), /^You are out/);
});

visitTest("bots fill the arena, and a new round starts afresh", "land", ["desktop", "phone"], async (visit) => {
  await visit.activate(visit.panel.getByLabel("Closing walls"));
  await visit.wait(30.1);
  assert.equal(await visit.panel.getByRole("timer").innerText(), "2:30");
  const bestShare = async (): Promise<number> =>
    Number.parseFloat(await visit.panel.locator("li span").nth(1).innerText());
  assert((await bestShare()) > 2);
  const [width, height] = await visit.size();
  const colors = await visit.colorsAt(
    Array.from({ length: 100 }, (_, i): Vec2 => [((i % 10) + 0.5) * 0.1 * width, (i + 0.5) * 0.01 * height]),
  );
  assert(
    colors.some((color) => Math.max(...color) - Math.min(...color) > 80),
    "no land shows",
  );
  await visit.saveScreenshot("land");

  await visit.activate(visit.panel.getByRole("button", { name: "New round" }));
  await visit.wait(0);
  assert.equal(await visit.panel.getByRole("timer").innerText(), "3:00");
  assert((await bestShare()) < 0.5);
});
