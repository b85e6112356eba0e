import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { test } from "node:test";
import { readExcerpts } from "../../tools/excerpts.ts";
import { browser, site, visitTest } from "../support/visit.ts";

visitTest("every tab opens, fits the width and shows its C++ as text", "hex", ["desktop", "phone"], async (visit) => {
  const { page, panel } = visit;
  for (const [name, excerpts] of Object.entries(readExcerpts())) {
    await visit.activate(page.locator(`#${name}-tab`));
    await visit.untilReady();
    assert.equal(new URL(page.url()).hash, `#${name}`);
    assert.deepEqual(
      await panel.locator("code").allTextContents(),
      excerpts.map(({ code }) => `${code}\n`),
    );
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), page.viewportSize()?.width);
    assert.equal(await panel.locator("kbd").first().isVisible(), visit.device === "desktop");
  }
});

visitTest("arrow keys go from tab to tab", "hex", ["desktop"], async ({ page }) => {
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.getByRole("tab", { selected: true }).innerText(), "Land grab");
  assert(await page.locator("#land-panel").isVisible());
});

test("it plays by itself from a web server's subfolder, and ignores a bad seed or tab", async (context) => {
  const server = createServer((request, response) => {
    const name = /^\/games\/(\w+\.\w+)/.exec(request.url ?? "")?.[1] ?? "index.html";
    readFile(new URL(name, site)).then(
      (bytes) => response.end(bytes),
      () => response.writeHead(404).end(),
    );
  }).listen(0, "127.0.0.1");
  context.after(() => server.close());
  await once(server, "listening");
  const page = await browser.newPage({ viewport: { width: 400, height: 400 } });
  context.after(() => page.close());
  page.setDefaultTimeout(300_000);
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/games/?seed=-x#nothing`);
  const status = page.locator("#dice-panel output").filter({ hasText: /=|stopped/ });
  assert.match(await status.innerText(), /^\d+( \+ \d+){5} = \d+$/);
});
