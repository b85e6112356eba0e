import {
  BoxGeometry,
  type BufferGeometry,
  Color,
  CylinderGeometry,
  DirectionalLight,
  ExtrudeGeometry,
  Group,
  HemisphereLight,
  IcosahedronGeometry,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Object3D,
  OctahedronGeometry,
  PlaneGeometry,
  Scene,
  Shape,
  SphereGeometry,
  Vector2,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Vec2 } from "../wasm.ts";
import { type Door, doorHeight, doors, doorWidth, type Prop, type Room, roomBeyond } from "./level.ts";

const wallThickness = 0.6;

function solid(geometry: BufferGeometry, color: string): Mesh {
  const mesh = new Mesh(geometry, new MeshLambertMaterial({ color, flatShading: true }));
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

function glowing(geometry: BufferGeometry, color: string): Mesh {
  return new Mesh(geometry, new MeshBasicMaterial({ color }));
}

function floorTiles({ halfSize, colors }: Room): Mesh[] {
  const side = 2 * halfSize;
  return colors.tiles.map((color, parity) => {
    const tiles = Array.from({ length: side * side }, (_, index): Vec2 => [index % side, Math.floor(index / side)])
      .filter(([x, z]) => (x + z) % 2 === parity)
      .map(([x, z]) => new PlaneGeometry().rotateX(-Math.PI / 2).translate(x + 0.5 - halfSize, 0, z + 0.5 - halfSize));
    return solid(mergeGeometries(tiles), color);
  });
}

function propMeshes({ shape, size, color }: Prop): Mesh[] {
  const base = (height: number): BufferGeometry => new BoxGeometry(size, height, size).translate(0, height / 2, 0);
  switch (shape) {
    case "block":
      return [solid(base(size), color)];
    case "column": {
      const shaft = new CylinderGeometry(0.3 * size, 0.36 * size, 3, 12).translate(0, 1.5, 0);
      return [solid(mergeGeometries([base(0.25), shaft, base(0.2).translate(0, 3, 0)]), color)];
    }
    case "tree":
      return [
        solid(base(0.45), "#b5654a"),
        solid(new CylinderGeometry(0.07, 0.12, 2.2, 6).translate(0, 1.2, 0), "#6b4a35"),
        solid(new IcosahedronGeometry(0.95 * size, 1).translate(0, 2 + 0.8 * size, 0), color),
      ];
    case "crystal": {
      const gem = solid(new OctahedronGeometry(0.45 * size).scale(1, 2.2, 1).translate(0, 1.45, 0), color);
      (gem.material as MeshLambertMaterial).emissive.set(color).multiplyScalar(0.45);
      return [solid(base(0.55), "#7d7ac4"), gem];
    }
  }
}

/** A frame, and behind the opening a panel that shows where the views run out. The wall's face is at z = 0. */
function doorway(door: Door): Object3D {
  const [width, height, bar] = [doorWidth, doorHeight, 0.14];
  const frame = mergeGeometries([
    new BoxGeometry(bar, height, bar).translate(-(width + bar) / 2, height / 2, bar / 2),
    new BoxGeometry(bar, height, bar).translate((width + bar) / 2, height / 2, bar / 2),
    new BoxGeometry(width + 2 * bar, bar, bar).translate(0, height + bar / 2, bar / 2),
    new BoxGeometry(width, 0.02, bar).translate(0, 0, bar / 2),
  ]);
  const panel = glowing(
    new BoxGeometry(width + 1, height + 1, 0.1).translate(0, height / 2, -0.5),
    roomBeyond(door).colors.horizon,
  );
  panel.castShadow = true;
  const group = new Group().add(glowing(frame, door.color), panel);
  group.position.x = door.offset;
  group.scale.setScalar(door.scale);
  return group;
}

function rectangle(left: number, bottom: number, right: number, top: number): Shape {
  return new Shape([
    new Vector2(left, bottom),
    new Vector2(right, bottom),
    new Vector2(right, top),
    new Vector2(left, top),
  ]);
}

function wall(room: Room, [x, z]: Vec2): Object3D {
  const own = doors.filter((door) => door.room === room && door.front[0] === x && door.front[1] === z);
  const reach = room.halfSize + wallThickness;
  const face = rectangle(-reach, -1, reach, room.wallHeight);
  // The holes are a little larger than the openings, so that their sides never fight a portal's slab for depth.
  for (const { offset, scale } of own) {
    const half = (doorWidth / 2 + 0.05) * scale;
    face.holes.push(rectangle(offset - half, -0.5, offset + half, (doorHeight + 0.05) * scale));
  }
  const body = new ExtrudeGeometry(face, { depth: wallThickness, bevelEnabled: false }).translate(0, 0, -wallThickness);
  const coping = new BoxGeometry(2 * reach, 0.2, wallThickness + 0.3).translate(0, room.wallHeight, -wallThickness / 2);
  const group = new Group().add(
    solid(body, room.colors.wall),
    solid(coping, room.colors.tiles[0]),
    ...own.map(doorway),
  );
  group.position.set(-x * room.halfSize, 0, -z * room.halfSize);
  return group.rotateY(Math.atan2(x, z));
}

function lights({ colors }: Room): Object3D[] {
  const sun = new DirectionalLight(colors.sun, 1.9);
  sun.position.set(-7, 13, 8);
  sun.castShadow = true;
  sun.shadow.mapSize.set(2048, 2048);
  Object.assign(sun.shadow.camera, { left: -10, right: 10, top: 10, bottom: -10, far: 40 });
  sun.shadow.normalBias = 0.03;
  // Nothing that casts a shadow moves.
  sun.shadow.autoUpdate = false;
  sun.shadow.needsUpdate = true;
  return [sun, sun.target];
}

export function roomScene(room: Room): Scene {
  const yard = new Group().add(...floorTiles(room), ...lights(room));
  for (const front of [
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ] satisfies Vec2[])
    yard.add(wall(room, front));
  for (const prop of room.props)
    yard.add(
      new Group()
        .add(...propMeshes(prop))
        .translateX(prop.at[0])
        .translateZ(prop.at[1]),
    );
  yard.position.set(room.center[0], 0, room.center[1]);
  const skylight = new HemisphereLight(
    new Color(room.colors.zenith).lerp(new Color("white"), 0.6),
    room.colors.tiles[1],
    1.7,
  );
  return new Scene().add(yard, skylight);
}

/** The player, as seen in a mirror or through a portal: a drone about the eye, which looks along -Z. */
export function avatar(): Object3D {
  const eye = (x: number): Mesh => glowing(new SphereGeometry(0.04, 8, 6).translate(x, 0.01, -0.25), "#6ff0ff");
  const group = new Group().add(
    solid(new SphereGeometry(0.25, 20, 14), "#ff7043"),
    glowing(new SphereGeometry(0.2, 16, 10).scale(1, 0.6, 0.7).translate(0, 0, -0.13), "#161b28"),
    eye(-0.07),
    eye(0.07),
  );
  for (const part of group.children) part.castShadow = false;
  return group;
}
