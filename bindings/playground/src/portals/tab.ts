import binary from "built/portals.wasm";
import { Vector2 } from "three";
import { find, setText } from "../dom.ts";
import { type Frame, onDrag, type Stage } from "../stage.ts";
import { PortalRenderer } from "./renderer.ts";
import { followStick } from "./stick.ts";
import { Walker } from "./walker.ts";

const walkingSpeed = 4;
const radiansPerSecond = 2;

export async function startPortals(stage: Stage): Promise<Frame> {
  const walker = await Walker.load(binary);
  const renderer = new PortalRenderer(stage.canvas, walker);
  const stick = followStick(find(stage.panel, ".stick", HTMLElement));
  const viewCount = find(stage.panel, ".view-count", HTMLElement);
  let hasMoved = true;

  stage.onKeys(["KeyW", "KeyA", "KeyS", "KeyD", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]);
  stage.onButton("restart", () => {
    walker.restart();
    hasMoved = true;
  });
  onDrag(stage.canvas, {
    move: (point, last) => {
      const radiansPerPixel = Math.PI / stage.canvas.clientWidth;
      walker.look((last[0] - point[0]) * radiansPerPixel, (last[1] - point[1]) * radiansPerPixel);
      hasMoved = true;
    },
  });

  return (seconds) => {
    const turn = stage.axis(["ArrowRight"], ["ArrowLeft"]);
    const wish = new Vector2(stage.axis(["KeyA"], ["KeyD"]), stage.axis(["KeyW", "ArrowUp"], ["KeyS", "ArrowDown"]));
    wish.add(stick).clampLength(0, 1).multiplyScalar(walkingSpeed);
    if (seconds > 0 && (turn !== 0 || wish.length() > 0)) {
      walker.look(turn * radiansPerSecond * seconds, 0);
      walker.walk(wish.x, -wish.y, seconds);
      hasMoved = true;
    }
    if (!stage.fitCanvas() && !hasMoved) return;
    hasMoved = false;
    setText(viewCount, `Views drawn: ${renderer.draw()}`);
    const size = Math.round(100 * walker.eye().scale);
    stage.say(
      `In ${walker.room.name}${size === 100 ? "" : ` at ${size}% size`} · portals crossed: ${walker.crossings}`,
    );
  };
}
