import {
  BufferAttribute,
  BufferGeometry,
  CanvasTexture,
  Mesh,
  MeshPhongMaterial,
  SRGBColorSpace,
  type Texture,
} from "three";
import { context2d, create } from "../dom.ts";
import type { AtlasCell, Die, DieName } from "./library.ts";

export const dieColors: Record<DieName, string> = {
  d3: "#7a5c46",
  d4: "#d9730d",
  d6: "#cf2f3f",
  d8: "#8a3fd1",
  d10: "#1f6fe0",
  tens: "#2b3fa8",
  d12: "#d1348b",
  d14: "#5f8f1c",
  d16: "#0d8fa8",
  d20: "#2b2f3c",
  d24: "#6650d8",
  d30: "#a82850",
  fudge: "#5c6678",
  coin: "#b07d12",
};

/** White numbers on black, to light up dice of any color. */
export function paintAtlas(cells: readonly AtlasCell[]): Texture {
  const pixels = 2048;
  const canvas = create("canvas", "");
  canvas.width = canvas.height = pixels;
  const context = context2d(canvas);
  context.fillRect(0, 0, pixels, pixels);
  context.fillStyle = "white";
  context.textAlign = "center";
  for (const { value, center, radius } of cells) {
    const [x, y, reach] = [center[0] * pixels, center[1] * pixels, radius * pixels];
    const text = String(value).replace("-", "−");
    const size = (text.length > 1 ? 1.25 : 1.55) * reach;
    context.font = `700 ${size}px system-ui, sans-serif`;
    context.fillText(text, x, y + 0.36 * size, 1.6 * reach);
    if (value === 6 || value === 9) context.fillRect(x - 0.35 * reach, y + 0.7 * reach, 0.7 * reach, 0.14 * reach);
  }
  const texture = new CanvasTexture(canvas);
  texture.flipY = false;
  texture.colorSpace = SRGBColorSpace;
  texture.anisotropy = 4;
  return texture;
}

export function dieGeometry(die: Die): BufferGeometry {
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(die.positions, 3))
    .setAttribute("normal", new BufferAttribute(die.normals, 3))
    .setAttribute("uv", new BufferAttribute(die.uvs, 2))
    .setIndex(die.indices);
}

export type DieMesh = Mesh<BufferGeometry, MeshPhongMaterial>;

export function dieMesh(die: Die, atlas: Texture): DieMesh {
  const material = new MeshPhongMaterial({
    color: dieColors[die.name],
    emissive: "#fff6e0",
    emissiveMap: atlas,
    shininess: 60,
    specular: "#555",
  });
  const mesh = new Mesh(dieGeometry(die), material);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}
