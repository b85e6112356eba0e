import { CoefficientCombineRule, ColliderDesc, type RigidBody, RigidBodyDesc, World } from "@dimforge/rapier3d-compat";
import { Quaternion, Vector3 } from "three";
import { itemAt } from "../item_at.ts";
import type { Vec2 } from "../wasm.ts";
import type { BodyState, DiceLibrary, Die } from "./library.ts";

export const trayHalfWidth = 5;
export const trayHalfDepth = 4;
export const stepSeconds = 1 / 120;
export const maxDice = 12;

const gravity = 55;
const maxSteps = 6 / stepSeconds;
const maxAttempts = 20;

// Rapier's groups: the high half says what a collider is, and the low half what it meets.
const isTray = 0x0001_ffff;
const meetsDiceOnly = 0xffff_fffe;

/** For each step, the state of each die. */
export type Recording = BodyState[][];

/** Only the felt has friction, so few dice stay leaning on a wall or on each other. */
function addTray(world: World): void {
  const { Max } = CoefficientCombineRule;
  const reach = 50;
  const block = (x: number, y: number, z: number): ColliderDesc =>
    ColliderDesc.cuboid(reach, reach, reach).setTranslation(x, y, z).setCollisionGroups(isTray);
  world.createCollider(block(0, -reach, 0).setFriction(0.5).setFrictionCombineRule(Max).setRestitution(0.3));
  for (const side of [-1, 1]) {
    for (const wall of [block(side * (reach + trayHalfWidth), 0, 0), block(0, 0, side * (reach + trayHalfDepth))]) {
      world.createCollider(wall.setFriction(0).setRestitution(0.8).setRestitutionCombineRule(Max));
    }
  }
}

/** The dice start in layers of four, on the side that the throw comes from. */
function addDie(world: World, library: DiceLibrary, die: Die, index: number, velocity: Vec2): RigidBody {
  const { orientation, spinAxis } = library.toss();
  const place = new Vector3(velocity[0], 0, velocity[1]).setLength(-2);
  place.add({ x: index % 2 ? 0.9 : -0.9, y: 1.5 + 1.8 * Math.floor(index / 4), z: index % 4 < 2 ? 0.9 : -0.9 });
  const body = world.createRigidBody(
    RigidBodyDesc.dynamic()
      .setTranslation(place.x, place.y, place.z)
      .setRotation(new Quaternion(...orientation))
      .setLinvel(velocity[0] + 3 * spinAxis[1], 0, velocity[1] + 3 * spinAxis[0])
      .setAngvel(new Vector3(...spinAxis).multiplyScalar(16))
      .setLinearDamping(0.1)
      .setAngularDamping(0.6)
      .setCanSleep(false),
  );
  const collider = ColliderDesc.convexHull(die.hull);
  if (!collider) throw new Error(`Rapier refused the hull of the ${die.name}`);
  collider.setMassProperties(1, new Vector3(), new Vector3(...die.inertia), new Quaternion());
  world.createCollider(collider.setFriction(0).setRestitution(0.45), body);
  if (die.name === "coin") {
    // A coin would spin on its rim for long. Other dice meet it as a ball, or they would rest on it and under it.
    body.setAngularDamping(2);
    const ball = ColliderDesc.ball(Math.hypot(...die.hull.subarray(0, 3)));
    world.createCollider(ball.setMass(0).setFriction(0).setCollisionGroups(meetsDiceOnly), body);
  }
  return body;
}

function stateOf(body: RigidBody): BodyState {
  const [p, q, v, s] = [body.translation(), body.rotation(), body.linvel(), body.angvel()];
  return {
    position: [p.x, p.y, p.z],
    orientation: [q.x, q.y, q.z, q.w],
    velocity: [v.x, v.y, v.z],
    spin: [s.x, s.y, s.z],
  };
}

function attempt(world: World, library: DiceLibrary, dice: readonly Die[], velocity: Vec2): Recording | undefined {
  world.timestep = stepSeconds;
  addTray(world);
  const bodies = dice.map((die, index) => addDie(world, library, die, index, velocity));
  library.startRoll(dice.length);
  const recording: Recording = [];
  while (recording.length < maxSteps) {
    world.step();
    const states = bodies.map(stateOf);
    recording.push(states);
    const phases = dice.map((die, index) => library.follow(index, die, stepSeconds, itemAt(states, index)));
    if (phases.every((phase) => phase === "settled")) return recording;
    bodies.forEach((body, index) => {
      if (phases[index] !== "stuck") return;
      const nudge = library.nudge(index, itemAt(dice, index), itemAt(states, index).position, gravity);
      body.setLinvel(new Vector3(...nudge.velocity), true);
      body.setAngvel(new Vector3(...nudge.spin), true);
    });
  }
  return undefined;
}

/** Plays a throw unseen, until every die lies flat on the floor. `velocity` is along x and z. */
export function simulate(library: DiceLibrary, dice: readonly Die[], velocity: Vec2): Recording {
  for (let count = 0; count < maxAttempts; ++count) {
    const world = new World({ x: 0, y: -gravity, z: 0 });
    // A hard throw can jam a full tray into a corner, so each new attempt is gentler.
    const recording = attempt(world, library, dice, [velocity[0] * 0.9 ** count, velocity[1] * 0.9 ** count]);
    world.free();
    if (recording) return recording;
  }
  throw new Error(`the dice did not settle in ${maxAttempts} throws`);
}
