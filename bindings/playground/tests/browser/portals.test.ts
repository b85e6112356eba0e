import assert from "node:assert/strict";
import { itemAt } from "../../src/item_at.ts";
import { type Visit, visitTest } from "../support/visit.ts";

/** The hall is blue, the garden green and the court sandy. */
async function hueAhead(visit: Visit): Promise<string | undefined> {
  const [width, height] = await visit.size();
  const color = itemAt(await visit.colorsAt([[0.5 * width, 0.46 * height]]), 0);
  return ["red", "green", "blue"][color.indexOf(Math.max(...color))];
}

visitTest(
  "the hall shows in the blue door, and the stick walks into it",
  "portals",
  ["desktop", "phone"],
  async (visit) => {
    assert.equal(await hueAhead(visit), "blue");
    await visit.saveScreenshot("portals");
    const [width, height] = await visit.size();
    const pushStick = (seconds: number): Promise<string> =>
      visit.drag(
        [
          [68, height - 68],
          [68, height - 130],
        ],
        seconds,
      );
    // The eye stops 2 cm short of the door, which the near plane then cuts.
    assert.equal(await pushStick(1.62), "In the court · portals crossed: 0");
    assert.equal(await hueAhead(visit), "blue");
    assert.equal(await pushStick(0.25), "In the endless hall · portals crossed: 1");
    await visit.saveScreenshot("portals_hall");

    await visit.activate(visit.panel.getByRole("button", { name: "Back to the start" }));
    await visit.drag([
      [0.3 * width, 80],
      [0.55 * width, 80],
      [0.8 * width, 80],
    ]);
    assert.equal(await hueAhead(visit), "red");
  },
);

visitTest(
  "keys walk to the mirror, which is solid, and through the door that shrinks",
  "portals",
  ["desktop"],
  async (visit) => {
    await visit.holdKey("w", 1.25);
    await visit.holdKey("d", 0.775);
    await visit.saveScreenshot("portals_mirror");
    assert.equal(await visit.holdKey("ArrowUp", 0.75), "In the court · portals crossed: 0");
    await visit.holdKey("s", 0.2);
    await visit.holdKey("a", 1.55);
    assert.equal(await hueAhead(visit), "green");
    assert.equal(await visit.holdKey("w", 1), "In the garden at 35% size · portals crossed: 1");
    await visit.holdKey("ArrowLeft", Math.PI / 2);
    await visit.saveScreenshot("portals_garden");
    assert.equal(await visit.holdKey("w", 1), "In the court · portals crossed: 2");
  },
);
