import {
  DirectionalLight,
  ExtrudeGeometry,
  HemisphereLight,
  Mesh,
  MeshLambertMaterial,
  MeshPhongMaterial,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  Shape,
  SpotLight,
  WebGLRenderer,
} from "three";
import { trayHalfDepth, trayHalfWidth } from "./physics.ts";

function roundedRectangle(margin: number, radius: number): Shape {
  const [x, y] = [trayHalfWidth + margin - radius, trayHalfDepth + margin - radius];
  const quarter = Math.PI / 2;
  return new Shape()
    .absarc(x, y, radius, 0, quarter)
    .absarc(-x, y, radius, quarter, 2 * quarter)
    .absarc(-x, -y, radius, 2 * quarter, 3 * quarter)
    .absarc(x, -y, radius, 3 * quarter, 4 * quarter);
}

function trayMeshes(): Mesh[] {
  const felt = new Mesh(
    new PlaneGeometry(2 * trayHalfWidth + 0.4, 2 * trayHalfDepth + 0.4),
    new MeshLambertMaterial({ color: "#1b6e5c" }),
  );
  const outline = roundedRectangle(0.5, 0.7);
  outline.holes.push(roundedRectangle(0.12, 0.35));
  const rim = new Mesh(
    new ExtrudeGeometry(outline, { depth: 0.7, bevelSize: 0.12, bevelThickness: 0.12, bevelSegments: 4 }),
    new MeshPhongMaterial({ color: "#7a4a2b", shininess: 40 }),
  );
  rim.castShadow = felt.receiveShadow = true;
  return [felt.rotateX(-Math.PI / 2), rim.rotateX(-Math.PI / 2)];
}

/** The tray, its lights and the camera. */
export class Table {
  readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(14, 1, 20, 200);
  private readonly renderer: WebGLRenderer;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.renderer.shadowMap.enabled = true;
    const lamp = new SpotLight("#fff1dc", 2.6, 40, 0.62, 1, 0);
    lamp.position.set(-5, 15, -1);
    lamp.castShadow = true;
    lamp.shadow.mapSize.set(1024, 1024);
    lamp.shadow.camera.near = 5;
    lamp.shadow.normalBias = 0.04;
    lamp.shadow.radius = 3;
    const fill = new DirectionalLight("#bcd4ff", 0.6);
    fill.position.set(6, 4, 8);
    this.scene.add(lamp, fill, new HemisphereLight("#ffffff", "#20302c", 0.7), ...trayMeshes());
  }

  draw(): void {
    const { width, height } = this.canvas;
    this.camera.aspect = width / height;
    // From far and nearly overhead, so that it is plain which face of a d20 is up.
    this.camera.position.set(0, 0.98, 0.2).multiplyScalar(Math.max(43, 49 / this.camera.aspect));
    this.camera.lookAt(0, 0, -0.45);
    this.camera.updateProjectionMatrix();
    this.renderer.setViewport(0, 0, width, height);
    this.renderer.render(this.scene, this.camera);
  }
}
