import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { functionIn, readExcerpts } from "../tools/excerpts.ts";

const source = `int twice(int x);

struct Counter {
  int step(int by,
           int limit) {
    if (twice(by) < limit) {
      return twice(by);
    }
    return limit;
  }
};

int Other::twice(int x) {
  const int y = x;

  return 2 * y;
}
`;

test("a member function is taken whole, without its indent", () => {
  const code =
    "int step(int by,\n         int limit) {\n  if (twice(by) < limit) {\n    return twice(by);\n  }\n  return limit;\n}";
  assert.deepEqual(functionIn(source, "step"), { line: 4, code });
  assert.deepEqual(functionIn(source.replaceAll("\n", "\r\n"), "step"), { line: 4, code });
});

test("calls and declarations are passed over, and a long function is cut at its first blank line", () => {
  assert.deepEqual(functionIn(source, "twice"), {
    line: 13,
    code: "int Other::twice(int x) {\n  const int y = x;\n  // ...\n}",
  });
});

test("a missing function is an error that names it", () => {
  assert.throws(() => functionIn(source, "thrice"), /thrice/);
});

test("each excerpt is short, and stands in its file at its line", () => {
  for (const { file, line, code } of Object.values(readExcerpts()).flat()) {
    const lines = code.replace("\n  // ...\n}", "").split("\n");
    const inFile = readFileSync(`../../${file}`, "utf8")
      .split("\n")
      .slice(line - 1, line - 1 + lines.length);
    assert.deepEqual(
      lines.map((text) => text.trim()),
      inFile.map((text) => text.trim()),
    );
    assert(lines.length <= 16, `${file}:${line} has ${lines.length} lines`);
  }
});
