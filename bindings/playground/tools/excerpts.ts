import { readFileSync } from "node:fs";
import type { Excerpt } from "../src/code_panel.ts";

const glue = "bindings/playground/glue";
const example = "examples/land_grab";

/** For each tab: a caption, a file and a function in it. */
const shown: Record<string, [string, string, string][]> = {
  dice: [
    ["A mesh with numbers and round edges", `${glue}/dice.cpp`, "numbered_mesh"],
    ["Follow the physics until the die rests", `${glue}/dice.cpp`, "follow"],
    ["Choose the result", `${glue}/dice.cpp`, "symmetry_for"],
    ["Read the die", `${glue}/dice.cpp`, "value_shown"],
  ],
  portals: [
    ["Join two doors, or make a mirror", `${glue}/portals.cpp`, "connect"],
    ["Slide along walls, and go through doors", `${glue}/portals.cpp`, "walk"],
    ["Find every view to draw", `${glue}/portals.cpp`, "views_from"],
  ],
  land: [
    ["Draw a trail while off your land", `${example}/player.hpp`, "advance"],
    ["Come home, and take what it enclosed", `${example}/game.cpp`, "come_home"],
    ["Get the borders to draw", `${glue}/land.cpp`, "land_in"],
  ],
  hex: [
    ["The cost of a step", `${glue}/hex.cpp`, "step_cost"],
    ["Path", `${glue}/hex.cpp`, "cheapest_path"],
    ["Sight", `${glue}/hex.cpp`, "tiles_in_sight"],
    ["Spawns, evenly spread and clear of walls", `${glue}/hex.cpp`, "spawn_points"],
    ["Wanderers", `${glue}/hex.cpp`, "wander"],
  ],
};

/** A function of a clang-formatted file, without its indent. One with a blank line is cut short there. */
export function functionIn(source: string, name: string): Pick<Excerpt, "line" | "code"> {
  const definition = new RegExp(String.raw`^( *)\w[\w:<>&*, ]*[ :]${name}\([^;{]*\{\n[^]*?^(\1\})?$`, "m");
  const text = source.replaceAll("\r\n", "\n");
  const match = definition.exec(text);
  if (!match) throw new Error(`the page shows the function ${name}, which is no longer in its file`);
  const [whole, indent = "", closingBrace] = match;
  const lines = whole
    .trimEnd()
    .split("\n")
    .map((line) => line.slice(indent.length));
  if (!closingBrace) lines.push("  // ...", "}");
  return { line: text.slice(0, match.index).split("\n").length, code: lines.join("\n") };
}

export function readExcerpts(): Record<string, Excerpt[]> {
  const read = ([caption, file, name]: [string, string, string]): Excerpt => ({
    caption,
    file,
    ...functionIn(readFileSync(new URL(`../../../${file}`, import.meta.url), "utf8"), name),
  });
  return Object.fromEntries(Object.entries(shown).map(([tab, excerpts]) => [tab, excerpts.map(read)]));
}
