import binary from "built/land.wasm";
import { create, find, setText } from "../dom.ts";
import { type Frame, onDrag, type Stage } from "../stage.ts";
import type { Vec2 } from "../wasm.ts";
import { type Arena, Match, ownSeat, type Progress, type Standing } from "./match.ts";
import { colorOf, nameOf } from "./seats.ts";
import { ArenaView } from "./view.ts";

const keys = {
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  up: ["KeyW", "ArrowUp"],
  down: ["KeyS", "ArrowDown"],
};

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function leaderRow({ seat, share }: Standing): HTMLElement {
  const row = create("li", "", create("span", "", nameOf(seat)), create("span", "", percent(share)));
  row.style.color = colorOf(seat, 70);
  return row;
}

function statusOf({ ticksLeft, leaders }: Progress, isSteered: boolean): string {
  const [first] = leaders;
  const own = leaders.find(({ seat }) => seat === ownSeat);
  if (ticksLeft === 0) return first ? `${nameOf(first.seat)} won with ${percent(first.share)}` : "Nobody won";
  if (!isSteered) return "A bot plays until you steer";
  return own ? `Your land: ${percent(own.share)}` : "You are out. Back in a moment…";
}

interface Round {
  arena: Arena;
  view: ArenaView;
  isSteered: boolean;
  /** Below 1 between frames. */
  ticksDue: number;
}

class LandTab {
  private seed: number;
  private round: Round;
  /** From the canvas's middle, where the own head is, to a pointer that is held. */
  private aim: Vec2 | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly match: Match,
  ) {
    this.seed = stage.seed;
    this.round = this.newRound();
    const restart = (): void => {
      this.round = this.newRound();
    };
    stage.onButton("play", restart);
    stage.panel.addEventListener("change", restart);
    stage.onKeys(["Space", "Enter"], () => match.progress().ticksLeft === 0 && restart());
    stage.onKeys(Object.values(keys).flat(), () => {
      this.round.isSteered = true;
    });
    const aimAt = ([x, y]: Vec2): void => {
      this.aim = [x - stage.canvas.clientWidth / 2, y - stage.canvas.clientHeight / 2];
      this.round.isSteered = true;
    };
    onDrag(stage.canvas, {
      start: aimAt,
      move: aimAt,
      end: () => {
        this.aim = undefined;
      },
    });
  }

  frame(seconds: number): void {
    const { stage, round } = this;
    const direction = this.aim ?? [stage.axis(keys.left, keys.right), stage.axis(keys.up, keys.down)];
    for (round.ticksDue += seconds * round.arena.ticksPerSecond; round.ticksDue >= 1; --round.ticksDue) {
      this.match.tick(round.isSteered ? direction : undefined);
    }
    const progress = this.match.progress();
    stage.fitCanvas();
    round.view.draw(progress, progress.ticksLeft > 0 ? round.ticksDue : 0);
    stage.say(statusOf(progress, round.isSteered));
    this.showScores(progress);
  }

  private showScores({ ticksLeft, leaders }: Progress): void {
    const seconds = Math.ceil(ticksLeft / this.round.arena.ticksPerSecond);
    const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    setText(find(this.stage.panel, "[role=timer]", HTMLElement), clock);
    const list = find(this.stage.panel, ".scores ol", HTMLElement);
    const rows = leaders.map(leaderRow);
    if (list.textContent !== rows.map((row) => row.textContent).join("")) list.replaceChildren(...rows);
  }

  private newRound(): Round {
    const arena = this.match.start(this.seed++, this.stage.isChecked("rocks"), this.stage.isChecked("zone"));
    return { arena, view: new ArenaView(this.stage.canvas, this.match, arena), isSteered: false, ticksDue: 0 };
  }
}

export async function startLand(stage: Stage): Promise<Frame> {
  const tab = new LandTab(stage, await Match.load(binary));
  return (seconds) => tab.frame(seconds);
}
