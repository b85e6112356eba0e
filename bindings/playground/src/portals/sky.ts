import { AlwaysDepth, Color, DoubleSide, Mesh, PlaneGeometry, ShaderMaterial } from "three";
import type { Room } from "./level.ts";

const vertexShader = `
  varying vec3 direction;
  void main() {
    vec3 inView = vec3(position.x / projectionMatrix[0][0], position.y / projectionMatrix[1][1], -1.0);
    direction = inView * mat3(viewMatrix);
    gl_Position = vec4(position.xy, 1.0, 1.0);
  }`;

const fragmentShader = `
  uniform vec3 zenith;
  uniform vec3 horizon;
  varying vec3 direction;
  void main() {
    gl_FragColor = vec4(mix(horizon, zenith, smoothstep(0.0, 0.55, normalize(direction).y)), 1.0);
    #include <colorspace_fragment>
  }`;

/** Fills a view and resets its depth. Unlike a clear, it heeds the stencil. */
export function sky({ colors }: Room): Mesh {
  const material = new ShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms: { zenith: { value: new Color(colors.zenith) }, horizon: { value: new Color(colors.horizon) } },
    depthFunc: AlwaysDepth,
    side: DoubleSide,
  });
  const mesh = new Mesh(new PlaneGeometry(2, 2), material);
  mesh.frustumCulled = false;
  mesh.renderOrder = -1;
  return mesh;
}
