import {
  AlwaysDepth,
  BoxGeometry,
  Camera,
  DecrementStencilOp,
  DoubleSide,
  EqualStencilFunc,
  IncrementStencilOp,
  LessEqualDepth,
  Material,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  type Scene,
  WebGLRenderer,
} from "three";
import { itemAt } from "../item_at.ts";
import { type Room, roomBeyond, rooms } from "./level.ts";
import { avatar, roomScene } from "./scenery.ts";
import { sky } from "./sky.ts";
import type { View, Walker } from "./walker.ts";

function limitToStencil(root: Object3D, depth: number): void {
  root.traverse((object) => {
    if (!(object instanceof Mesh && object.material instanceof Material)) return;
    object.material.stencilWrite = true;
    object.material.stencilFunc = EqualStencilFunc;
    object.material.stencilRef = depth;
  });
}

/** Draws nested views with a stencil buffer, whose value at a pixel is the depth of the view that owns it. */
export class PortalRenderer {
  private readonly renderer: WebGLRenderer;
  private readonly camera = new Camera();
  private readonly scenes = new Map<Room, Scene>();
  private readonly avatar = avatar();
  private readonly surface = new Mesh(
    new BoxGeometry(2, 2, 1).translate(0, 0, -0.5),
    new MeshBasicMaterial({ colorWrite: false, side: DoubleSide }),
  );

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly walker: Walker,
  ) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, stencil: true });
    this.renderer.autoClear = false;
    this.renderer.shadowMap.enabled = true;
    this.camera.matrixWorldAutoUpdate = false;
    this.surface.matrixAutoUpdate = false;
    this.surface.frustumCulled = false;
    for (const room of rooms) {
      const scene = roomScene(room).add(sky(room));
      this.scenes.set(room, scene);
      // This draws its shadow map, which must not happen within a mirrored view.
      this.renderer.render(scene, this.camera);
    }
  }

  /** Gives how many views it drew. */
  draw(): number {
    const { width, height } = this.canvas;
    const { position, orientation, scale } = this.walker.eye();
    this.avatar.position.fromArray(position);
    this.avatar.quaternion.fromArray(orientation);
    this.avatar.scale.setScalar(scale);
    this.renderer.setViewport(0, 0, width, height);
    this.renderer.setScissorTest(false);
    this.renderer.clear();
    this.renderer.setScissorTest(true);
    return this.drawView(this.walker.views(width, height), 0);
  }

  /** Draws a view and all that are seen in it, and gives the index of the next. */
  private drawView(views: readonly View[], index: number): number {
    const view = itemAt(views, index);
    const room = view.door ? roomBeyond(view.door) : this.walker.room;
    const scene = this.scenes.get(room);
    if (!scene) throw new Error(`${room.name} is not in the level`);
    scene.add(this.avatar);
    this.avatar.visible = view.depth > 0 && room === this.walker.room;
    this.render(scene, view, view, view.depth);

    let next = index + 1;
    for (let inner = views[next]; inner && inner.depth > view.depth; inner = views[next]) {
      this.markSurface(view, inner, "open");
      next = this.drawView(views, next);
      this.markSurface(view, inner, "close");
    }
    return next;
  }

  /** Steps the stencil, and writes depth, where the inner view's door shows in the outer view. */
  private markSurface(outer: View, inner: View, action: "open" | "close"): void {
    const opens = action === "open";
    this.surface.matrix.fromArray(inner.surface);
    this.surface.matrixWorldNeedsUpdate = true;
    this.surface.material.stencilZPass = opens ? IncrementStencilOp : DecrementStencilOp;
    this.surface.material.depthFunc = opens ? LessEqualDepth : AlwaysDepth;
    this.render(this.surface, outer, inner, opens ? outer.depth : inner.depth);
  }

  private render(root: Object3D, through: View, within: View, stencil: number): void {
    this.camera.matrixWorldInverse.fromArray(through.view);
    this.camera.matrixWorld.fromArray(through.view).invert();
    this.camera.projectionMatrix.fromArray(through.projection);
    this.renderer.setScissor(...within.scissor);
    limitToStencil(root, stencil);
    // three.js turns the winding round for a mirrored object, but not for a mirrored camera.
    const gl = this.renderer.getContext();
    gl.frontFace(through.isMirrored ? gl.CW : gl.CCW);
    this.renderer.render(root, this.camera);
    gl.frontFace(gl.CCW);
  }
}
