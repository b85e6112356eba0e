import { create } from "./dom.ts";

/** Some lines of the C++ that the page runs. */
export interface Excerpt {
  caption: string;
  /** From the repository's root. */
  file: string;
  line: number;
  code: string;
}

const tokenClasses: [string, RegExp][] = [
  ["comment", /^\/\//],
  ["keyword", /^(auto|bool|const|continue|else|false|float|for|if|int|return|true|void)$/],
  ["number", /^\d/],
  ["library", /^(dice|portal|trail|territory|hex|spawn|playmath)::/],
];

function highlighted(line: string): (Node | string)[] {
  return line.split(/(\/\/.*|\d[\w.]*(?:-\d+F)?|\w+(?:::\w+)*)/).map((token) => {
    const match = tokenClasses.find(([, pattern]) => pattern.test(token));
    return match ? create("span", match[0], token) : token;
  });
}

function lineOf(text: string): HTMLElement {
  const line = create("span", "line", ...highlighted(`${text}\n`));
  line.style.setProperty("--indent", String(text.search(/\S|$/)));
  return line;
}

export function showExcerpts(panel: Element, excerpts: readonly Excerpt[]): void {
  for (const { caption, file, line, code } of excerpts) {
    const lines = code.split("\n").map(lineOf);
    const source = create("span", "source", `${file.split("/").slice(-2).join("/")}:${line}`);
    const heading = create("figcaption", "", create("span", "", caption), source);
    panel.append(create("figure", "", heading, create("pre", "", create("code", "", ...lines))));
  }
}
