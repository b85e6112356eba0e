import assert from "node:assert/strict";
import { test } from "node:test";
import { Board, type Survey, terrains } from "../../src/hex/board.ts";
import { itemAt } from "../../src/item_at.ts";
import type { Vec2 } from "../../src/wasm.ts";
import { builtModule } from "../support/built.ts";
import { seededRandom } from "../support/random.ts";

const distance = (a: Vec2, b: Vec2): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Bellman-Ford, on tiles that are neighbors by the distance of their centers. */
function leastCost({ tiles }: Board, { terrain, hero, goal }: Survey): number {
  const costs = new Map([[hero, 0]]);
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const [from, cost] of costs) {
      for (const [to, { center }] of tiles.entries()) {
        if (terrain[to] === "wall" || distance(center, itemAt(tiles, from).center) > 1.8) continue;
        const total = cost + (terrain[to] === "mud" ? 4 : 1);
        if (total >= (costs.get(to) ?? Infinity)) continue;
        costs.set(to, total);
        hasChanged = true;
      }
    }
  }
  return costs.get(goal) ?? Infinity;
}

function assertOnFloor({ tiles }: Board, { terrain }: Survey, point: Vec2): void {
  const distances = tiles.map(({ center }) => distance(center, point));
  const least = Math.min(...distances);
  assert(least < 1 && terrain[distances.indexOf(least)] !== "wall", `${point} is in a wall or off the board`);
}

test("under random strokes the path is the cheapest, and spawns and wanderers keep to the floor", async () => {
  const board = await Board.load(builtModule("hex"));
  board.respawn(1);
  const random = seededRandom(1);
  const anyTile = (): number => Math.floor(random() * board.tiles.length);
  const outcomes = new Set<boolean>();
  for (let stroke = 0; stroke < 150; ++stroke) {
    board.paint(anyTile(), anyTile(), itemAt(terrains, Math.min(2, Math.floor(4 * random()))));
    board.place(stroke % 2 ? "hero" : "goal", anyTile());
    const survey = board.survey();
    assert.equal(survey.path.length > 0 ? survey.cost : Infinity, leastCost(board, survey));
    outcomes.add(survey.path.length > 0);
    for (const spawn of survey.spawns) assertOnFloor(board, survey, spawn);
    for (const { position } of board.wander(0.25)) assertOnFloor(board, survey, position);
  }
  assert.equal(outcomes.size, 2);
});

test("walls everywhere leave the hero's tile, and the whole crowd on it", async () => {
  const board = await Board.load(builtModule("hex"));
  board.respawn(1);
  const crowd = board.wander(0).length;
  board.place("goal", board.survey().hero);
  for (const tile of board.tiles.keys()) board.paint(tile, tile, "wall");
  const survey = board.survey();
  assert.deepEqual(survey.path, [survey.hero]);
  assert.equal(survey.inSight.size, 7);
  assert.equal(board.wander(0.25).length, crowd);
  for (const { position } of board.wander(0.25)) assertOnFloor(board, survey, position);
});
