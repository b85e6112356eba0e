import { showExcerpts } from "./code_panel.ts";
import { startDice } from "./dice/tab.ts";
import { find } from "./dom.ts";
import { startHex } from "./hex/tab.ts";
import { itemAt } from "./item_at.ts";
import { startLand } from "./land/tab.ts";
import { startPortals } from "./portals/tab.ts";
import { type Frame, Stage } from "./stage.ts";

/** After a longer gap, as in a hidden window, time is dropped and not caught up. */
const longestFrameSeconds = 0.25;

class Tab {
  readonly button: HTMLButtonElement;
  readonly stage: Stage;
  private isStarted = false;
  private frame: Frame | undefined;

  constructor(
    readonly name: string,
    private readonly start: (stage: Stage) => Promise<Frame>,
  ) {
    this.button = find(document, `#${name}-tab`, HTMLButtonElement);
    this.stage = new Stage(find(document, `#${name}-panel`, HTMLElement), seed);
    showExcerpts(find(this.stage.panel, "aside", HTMLElement), EXCERPTS[name] ?? []);
  }

  /** It starts when it is first shown. */
  setShown(isShown: boolean): void {
    this.stage.panel.hidden = !isShown;
    this.button.ariaSelected = String(isShown);
    this.button.tabIndex = isShown ? 0 : -1;
    if (!isShown || this.isStarted) return;
    this.isStarted = true;
    this.start(this.stage).then(
      (frame) => {
        this.frame = frame;
        this.stage.panel.ariaBusy = "false";
      },
      (error: unknown) => this.fail(error),
    );
  }

  advance(seconds: number): void {
    try {
      this.frame?.(seconds);
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    this.frame = undefined;
    this.stage.panel.ariaBusy = "false";
    this.stage.say(`This tab stopped: ${error instanceof Error ? error.message : String(error)}`);
    reportError(error);
  }
}

const givenSeed = new URLSearchParams(location.search).get("seed") ?? "";
const seed = /^\d{1,9}$/.test(givenSeed) ? Number(givenSeed) : Math.floor(Math.random() * 1e9);

const tabs = [
  new Tab("dice", startDice),
  new Tab("portals", startPortals),
  new Tab("land", startLand),
  new Tab("hex", startHex),
];
let shown = itemAt(tabs, 0);

function show(name: string): void {
  shown = tabs.find((tab) => tab.name === name) ?? shown;
  for (const tab of tabs) tab.setShown(tab === shown);
}

function choose(tab: Tab): void {
  history.replaceState(null, "", `#${tab.name}`);
  show(tab.name);
}

tabs.forEach((tab, index) => {
  tab.button.addEventListener("click", () => {
    choose(tab);
    tab.stage.canvas.focus({ preventScroll: true });
  });
  tab.button.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
    if (step === undefined) return;
    const next = itemAt(tabs, (index + step) % tabs.length);
    choose(next);
    next.button.focus();
  });
});
addEventListener("hashchange", () => show(location.hash.slice(1)));
show(location.hash.slice(1));

let lastMilliseconds: number | undefined;
requestAnimationFrame(function onFrame(milliseconds: number): void {
  shown.advance(Math.min((milliseconds - (lastMilliseconds ?? milliseconds)) / 1000, longestFrameSeconds));
  lastMilliseconds = milliseconds;
  requestAnimationFrame(onFrame);
});
