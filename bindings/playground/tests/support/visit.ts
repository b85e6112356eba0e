import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { type BrowserContextOptions, type CDPSession, chromium, type Locator, type Page } from "playwright-core";
import type { Vec2, Vec3 } from "../../src/wasm.ts";
import { buildFolder } from "./built.ts";

export const site = new URL("site/", buildFolder);

const devices = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
} satisfies Record<string, BrowserContextOptions>;
export type Device = keyof typeof devices;

export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: ["--enable-unsafe-swiftshader"],
});
after(() => browser.close());

/** Lets a test run the page's frames itself, so that no result depends on the machine's speed. */
const manualFrames = `
  let waiting = [];
  let now = 0;
  requestAnimationFrame = (callback) => waiting.push(callback);
  runFrame = (milliseconds) => {
    now += milliseconds;
    for (const callback of waiting.splice(0)) callback(now);
  };`;

/** A visitor at the page. Points are in CSS pixels from the top left of the shown canvas. */
export class Visit {
  readonly panel: Locator;
  readonly canvas: Locator;

  constructor(
    readonly page: Page,
    readonly device: Device,
    private readonly touchScreen: CDPSession,
  ) {
    this.panel = page.locator("[role=tabpanel]:visible");
    this.canvas = this.panel.locator("canvas");
  }

  async untilReady(): Promise<void> {
    await this.panel.and(this.page.locator("[aria-busy=false]")).waitFor();
    await this.wait(0);
  }

  /** Plays that long in frames of at most 0.25 s, and gives the status line. */
  async wait(seconds: number): Promise<string> {
    const frames = Math.max(1, Math.ceil(seconds / 0.25));
    for (let i = 0; i < frames; ++i) await this.page.evaluate(`runFrame(${(1000 * seconds) / frames})`);
    return this.panel.locator("output").innerText();
  }

  async holdKey(key: string, seconds: number): Promise<string> {
    await this.page.keyboard.down(key);
    const status = await this.wait(seconds);
    await this.page.keyboard.up(key);
    return status;
  }

  /** With the mouse or a finger, by the device. */
  async activate(control: Locator): Promise<void> {
    await (this.device === "phone" ? control.tap() : control.click());
  }

  async size(): Promise<Vec2> {
    return this.canvas.evaluate((canvas): Vec2 => [canvas.clientWidth, canvas.clientHeight]);
  }

  /** Presses at the first point, moves through the rest, holds for some seconds and lets go. */
  async drag(points: readonly Vec2[], seconds = 0): Promise<string> {
    await this.canvas.scrollIntoViewIfNeeded();
    const box = await this.canvas.boundingBox();
    assert(box);
    const { mouse } = this.page;
    const touch = (
      type: "touchStart" | "touchMove" | "touchEnd",
      touchPoints: { x: number; y: number }[],
    ): Promise<unknown> => this.touchScreen.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [index, point] of points.entries()) {
      const [x, y] = [box.x + point[0], box.y + point[1]];
      if (this.device === "phone") {
        await touch(index === 0 ? "touchStart" : "touchMove", [{ x, y }]);
      } else {
        await mouse.move(x, y);
        if (index === 0) await mouse.down();
      }
    }
    await this.wait(seconds);
    await (this.device === "phone" ? touch("touchEnd", []) : mouse.up());
    return this.wait(0);
  }

  /** Red, green and blue of what the screen shows there. */
  async colorsAt(points: readonly Vec2[]): Promise<Vec3[]> {
    const picture = (await this.canvas.screenshot({ scale: "css" })).toString("base64");
    return this.page.evaluate(
      async ([picture, points]) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context?.drawImage(image, 0, 0);
        return points.map(([x, y]) => [...(context?.getImageData(x, y, 1, 1).data.slice(0, 3) ?? [])] as Vec3);
      },
      [picture, points] as const,
    );
  }

  async saveScreenshot(name: string): Promise<void> {
    const path = fileURLToPath(new URL(`screenshots/${name}_${this.device}.png`, buildFolder));
    await this.page.screenshot({ path, fullPage: true });
  }
}

/** A test of one tab, which also fails if the page logs an error or asks for anything outside its folder. */
export function visitTest(
  title: string,
  tab: string,
  on: readonly Device[],
  body: (visit: Visit) => Promise<void>,
): void {
  for (const device of on) {
    test(`${tab}, ${device}: ${title}`, async (context) => {
      const page = await browser.newPage(devices[device]);
      context.after(() => page.close());
      page.setDefaultTimeout(300_000);
      const complaints: string[] = [];
      page.on("pageerror", (error) => complaints.push(error.message));
      page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
      page.on("request", (request) => request.url().startsWith(site.href) || complaints.push(request.url()));
      await page.addInitScript(manualFrames);
      await page.goto(`${site}index.html?seed=1#${tab}`);
      const visit = new Visit(page, device, await page.context().newCDPSession(page));
      await visit.untilReady();
      try {
        await body(visit);
      } finally {
        assert.deepEqual(complaints, []);
      }
    });
  }
}
