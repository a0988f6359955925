import {
  BufferGeometry,
  DoubleSide,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
  type Texture,
} from "three";
import { DEPTH_SCALE, HEIGHT_SCALE } from "../camera.ts";
import { blue, green, red } from "../colors.ts";
import { CELL_FILL, SHEET_CELLS, type Sprite, SPRITE_CELLS } from "./sprite-sheet.ts";
import { uploadStart } from "./upload.ts";

const CAPACITY = 2048;
/** A corner is a position (3), a place in the sheet (2) and a colour (4). */
const CORNER_FLOATS = 9;
const CORNERS_ALONG = [-1, 1, 1, -1];
const CORNERS_ACROSS = [-1, -1, 1, 1];
/** Just clear of the ground. */
export const FLOOR_HEIGHT: number = 0.02;

const vertexShader = /* glsl */ `
  attribute vec4 paint;
  varying vec4 tint;
  varying vec2 place;
  void main() {
    tint = paint;
    place = uv;
    gl_Position = projectionMatrix * (viewMatrix * vec4(position, 1.0));
  }`;

const fragmentShader = /* glsl */ `
  uniform sampler2D sheet;
  varying vec4 tint;
  varying vec2 place;
  void main() {
    vec4 texel = texture2D(sheet, place);
    gl_FragColor = vec4(min(tint.rgb * texel.r + texel.g, texel.a), texel.a) * tint.a;
  }`;

/** A layer of flat pictures, as one draw call in the order they were added. It is refilled on each frame. */
export class Sprites {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  readonly #corners = new InterleavedBuffer(new Float32Array(4 * CORNER_FLOATS * CAPACITY), CORNER_FLOATS);
  #count: number = 0;

  /** With `depthTest`, models hide the layer. Without, it is drawn over them. */
  constructor(sheet: Texture, depthTest: boolean) {
    const indices = Array.from({ length: CAPACITY }, (_, quad) =>
      [0, 1, 2, 0, 2, 3].map((at) => 4 * quad + at),
    );
    const corners = this.#corners.setUsage(DynamicDrawUsage);
    const geometry = new BufferGeometry()
      .setIndex(indices.flat())
      .setAttribute("position", new InterleavedBufferAttribute(corners, 3, 0))
      .setAttribute("uv", new InterleavedBufferAttribute(corners, 2, 3))
      .setAttribute("paint", new InterleavedBufferAttribute(corners, 4, 5));
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: { sheet: { value: sheet } },
      transparent: true,
      premultipliedAlpha: true,
      depthTest,
      depthWrite: false,
      side: DoubleSide,
    });
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = depthTest ? -1 : 1;
  }

  clear(): void {
    this.#count = 0;
  }

  /** Lies level. `turn` runs from +x towards +z. */
  flat(
    sprite: Sprite,
    x: number,
    y: number,
    z: number,
    radius: number,
    color: number,
    alpha = 1,
    turn = 0,
  ): void {
    const alongX = Math.cos(turn) * radius;
    const alongZ = Math.sin(turn) * radius;
    this.strip(sprite, x - alongX, z - alongZ, x + alongX, z + alongZ, y, radius, color, alpha);
  }

  /** Lies level, stretched from one point to another. */
  strip(
    sprite: Sprite,
    x: number,
    z: number,
    toX: number,
    toZ: number,
    y: number,
    halfWidth: number,
    color: number,
    alpha = 1,
  ): void {
    const widen = halfWidth / (Math.hypot(toX - x, toZ - z) || 1);
    for (let corner = 0; corner < 4; corner++) {
      const far = CORNERS_ALONG[corner] > 0;
      const across = CORNERS_ACROSS[corner] * widen;
      this.#put(corner, (far ? toX : x) - (toZ - z) * across, y, (far ? toZ : z) + (toX - x) * across);
    }
    this.#finish(sprite, color, alpha);
  }

  /** Faces the camera. `turn` runs clockwise. */
  upright(
    sprite: Sprite,
    x: number,
    y: number,
    z: number,
    radius: number,
    color: number,
    alpha = 1,
    turn = 0,
  ): void {
    const cos = Math.cos(turn) * radius;
    const sin = Math.sin(turn) * radius;
    for (let corner = 0; corner < 4; corner++) {
      const right = CORNERS_ALONG[corner] * cos - CORNERS_ACROSS[corner] * sin;
      const down = CORNERS_ALONG[corner] * sin + CORNERS_ACROSS[corner] * cos;
      this.#put(corner, x + right, y - down * HEIGHT_SCALE, z + down * DEPTH_SCALE);
    }
    this.#finish(sprite, color, alpha);
  }

  /** A level patch of one colour, between four corners given as x, z, x, z… */
  patch(corners: readonly number[], y: number, color: number, alpha: number): void {
    for (let corner = 0; corner < 4; corner++)
      this.#put(corner, corners[2 * corner], y, corners[2 * corner + 1]);
    this.#finish("solid", color, alpha);
  }

  upload(): void {
    this.mesh.visible = this.#count > 0;
    this.mesh.geometry.setDrawRange(0, 6 * this.#count);
    uploadStart(this.#corners, 4 * CORNER_FLOATS * this.#count);
  }

  #put(corner: number, x: number, y: number, z: number): void {
    if (this.#count === CAPACITY) return;
    const { array } = this.#corners;
    const at = (4 * this.#count + corner) * CORNER_FLOATS;
    array[at] = x;
    array[at + 1] = y;
    array[at + 2] = z;
  }

  #finish(sprite: Sprite, color: number, alpha: number): void {
    if (this.#count === CAPACITY) return;
    const { array } = this.#corners;
    const cell = SPRITE_CELLS.get(sprite)!;
    for (let corner = 0; corner < 4; corner++) {
      const at = (4 * this.#count + corner) * CORNER_FLOATS;
      array[at + 3] = ((cell % SHEET_CELLS) + 0.5 + (CORNERS_ALONG[corner] * CELL_FILL) / 2) / SHEET_CELLS;
      array[at + 4] =
        (Math.floor(cell / SHEET_CELLS) + 0.5 + (CORNERS_ACROSS[corner] * CELL_FILL) / 2) / SHEET_CELLS;
      array[at + 5] = red(color);
      array[at + 6] = green(color);
      array[at + 7] = blue(color);
      array[at + 8] = alpha;
    }
    this.#count++;
  }
}
