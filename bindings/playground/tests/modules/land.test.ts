import assert from "node:assert/strict";
import { test } from "node:test";
import { ShapeUtils, Vector2 } from "three";
import { Match, ownSeat } from "../../src/land/match.ts";
import type { Vec2 } from "../../src/wasm.ts";
import { builtModule } from "../support/built.ts";

const match = await Match.load(builtModule("land"));
const signedArea = (ring: Vec2[]): number => ShapeUtils.area(ring.map((point) => new Vector2(...point)));
const areaOf = (rings: Vec2[][]): number => Math.abs(rings.reduce((sum, ring) => sum + signedArea(ring), 0));

test("through a whole round, each leader's share is the area that is drawn for it", () => {
  const arena = match.start(1, true, false);
  const open = areaOf([arena.firstWalls]) - areaOf(arena.rocks);
  for (let left = match.progress().ticksLeft; left > 0; --left) {
    match.tick(undefined);
    if (left % 200 !== 0) continue;
    const players = match.players([0, 0], [500, 500]);
    for (const { seat, share } of match.progress().leaders) {
      const land = players.find((player) => player.seat === seat)?.land ?? [];
      assert(Math.abs(areaOf(land) / open - share) < 1e-4, `seat ${seat}, ${left} ticks before the end`);
    }
  }
  const result = match.progress();
  assert.equal(result.ticksLeft, 0);
  assert((result.leaders[0]?.share ?? 0) > 0.02);
  match.tick(undefined);
  assert.deepEqual(match.progress(), result);
});

test("the own head turns to where it is steered", () => {
  for (const direction of [
    [1, 0],
    [0, -1],
  ] satisfies Vec2[]) {
    match.start(1, false, false);
    for (let tick = 0; tick < 40; ++tick) match.tick(direction);
    const own = match.players([0, 0], [1, 1]).find(({ seat }) => seat === ownSeat);
    assert(own && new Vector2(...own.heading).dot(new Vector2(...direction)) > 0.999);
  }
});
