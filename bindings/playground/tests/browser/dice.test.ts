import assert from "node:assert/strict";
import { type Visit, visitTest } from "../support/visit.ts";

async function untilAtRest(visit: Visit): Promise<string> {
  assert.equal(await visit.wait(0), "Rolling…");
  return visit.wait(6.25);
}

visitTest("a flick throws the dice to the chosen results", "dice", ["desktop", "phone"], async (visit) => {
  const chosen = { d4: 3, d6: 5, d8: 7, d10: 9, d12: 11, d20: 20 };
  for (const [die, value] of Object.entries(chosen)) {
    await visit.panel.getByLabel(`Result of the ${die}`, { exact: true }).selectOption(String(value));
  }
  assert.equal(await untilAtRest(visit), "3 + 5 + 7 + 9 + 11 + 20 = 55");
  const before = await visit.canvas.screenshot();
  await visit.drag([
    [250, 250],
    [200, 220],
    [150, 190],
  ]);
  assert.equal(await untilAtRest(visit), "3 + 5 + 7 + 9 + 11 + 20 = 55");
  assert(!before.equals(await visit.canvas.screenshot()));
  const [width, height] = await visit.size();
  const corners = await visit.colorsAt([
    [0.3 * width, 0.3 * height],
    [0.7 * width, 0.7 * height],
    [0.7 * width, 0.3 * height],
  ]);
  assert(
    corners.some(([red, green]) => green > 2 * red),
    "no felt shows",
  );
  await visit.saveScreenshot("dice");
});

visitTest("dice are removed down to one, thrown by key, and added up to twelve", "dice", ["desktop"], async (visit) => {
  const remove = visit.panel.getByLabel("Remove").first();
  for (let count = 0; count < 5; ++count) await remove.click();
  assert(await remove.isDisabled());
  assert.match(await untilAtRest(visit), /^Rolled \d+$/);
  await visit.page.keyboard.press("Space");
  assert.equal(await visit.wait(0), "Rolling…");

  const add = visit.panel.getByRole("button", { name: "Add a die" });
  for (const name of ["d3", "d4", "d6", "d10", "tens", "d14", "d16", "d24", "d30", "fudge", "coin"]) {
    await visit.panel.getByLabel("The die to add").selectOption(name);
    await add.click();
  }
  assert(await add.isDisabled());
  assert.match(await untilAtRest(visit), /^\d+( [+-] \d+){11} = \d+$/);
  await visit.saveScreenshot("dice_full");
});
