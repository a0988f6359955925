import {
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Matrix4,
  Mesh,
  ShaderMaterial,
  Sphere,
  Vector3,
} from "three";
import { blue, green, red, WHITE } from "../colors.ts";
import { GAS_GLSL, gasUniform } from "../terrain/gas.ts";
import { buildGeometry, type Model } from "./shapes.ts";
import { uploadStart } from "./upload.ts";

/** More than the tiles that a player's window shows. A camera that zooms out may need more. */
const FIRST_CAPACITY = 1024;
/** A copy is a matrix (16) and a colour (4). They share a buffer, since each upload has a cost of its own. */
const COPY_FLOATS = 20;

const vertexShader = /* glsl */ `
  attribute vec3 pigment;
  attribute mat4 placement;
  attribute vec4 paint;
  varying vec4 shade;
  varying float light;
  ${GAS_GLSL}
  void main() {
    vec4 world = placement * vec4(position, 1.0);
    light = dot(normalize(mat3(placement) * normal), vec3(-0.45, 0.78, 0.43));
    shade = vec4(pigment * paint.rgb, paint.a);
    #ifndef SEE_THROUGH
      shade = vec4(mix(shade.rgb, vec3(1.0), paint.a), 1.0);
    #endif
    shade.rgb = mix(shade.rgb, gassed(shade.rgb), 0.6 * smoothstep(0.0, 0.5, gasDepth(world.xz)));
    gl_Position = projectionMatrix * (viewMatrix * world);
  }`;

/** Four flat bands of light, with shadows that lean to violet. */
const fragmentShader = /* glsl */ `
  varying vec4 shade;
  varying float light;
  void main() {
    vec3 bands = clamp((light - vec3(0.08, 0.5, 0.84)) * 40.0, 0.0, 1.0);
    vec3 lit = vec3(0.66, 0.6, 0.76) + bands.x * vec3(0.18, 0.2, 0.11) + bands.y * vec3(0.16, 0.2, 0.13);
    gl_FragColor = vec4(shade.rgb * lit + bands.z * vec3(0.11, 0.1, 0.05), shade.a);
  }`;

const TOON = { vertexShader, fragmentShader, uniforms: { gas: gasUniform } };
const OPAQUE = new ShaderMaterial(TOON);
const SEE_THROUGH = new ShaderMaterial({ ...TOON, transparent: true, defines: { SEE_THROUGH: 1 } });

const scratch = new Matrix4();
const stretch = new Vector3();

/** A matrix for `Solids.add`, good until the next call. */
export function placed(x: number, y: number, z: number, yaw = 0, size = 1, height = size): Matrix4 {
  return scratch
    .makeRotationY(yaw)
    .scale(stretch.set(size, height, size))
    .setPosition(x, y, z);
}

function copiesFor(capacity: number): InstancedInterleavedBuffer {
  const floats = new Float32Array(COPY_FLOATS * capacity);
  return new InstancedInterleavedBuffer(floats, COPY_FLOATS).setUsage(DynamicDrawUsage);
}

/** Every copy of one model in a frame, as one instanced draw call. It is refilled on each frame. */
export class Solids {
  readonly mesh: Mesh<InstancedBufferGeometry>;
  #copies = copiesFor(FIRST_CAPACITY);
  #count: number = 0;
  #isNew: boolean = true;

  constructor(model: Model, { seeThrough = false, detail = 1 }) {
    const { index, attributes } = buildGeometry(model, detail);
    // Three.js would otherwise measure each model, only to sort by it.
    const boundingSphere = new Sphere();
    const geometry = Object.assign(new InstancedBufferGeometry(), { index, attributes, boundingSphere });
    this.mesh = new Mesh(geometry, seeThrough ? SEE_THROUGH : OPAQUE);
    this.mesh.frustumCulled = this.mesh.matrixAutoUpdate = false;
    this.#attach();
  }

  clear(): void {
    this.#count = 0;
  }

  /** `amount` is how far an opaque model flashes white, or how much of a see-through one shows. */
  add(matrix: Matrix4, tint: number = WHITE, amount: number = 0): void {
    if (this.#count === this.#copies.count) this.#grow();
    const { array } = this.#copies;
    const at = COPY_FLOATS * this.#count++;
    matrix.toArray(array, at);
    array[at + 16] = red(tint);
    array[at + 17] = green(tint);
    array[at + 18] = blue(tint);
    array[at + 19] = amount;
  }

  upload(): void {
    // Even an empty batch is rendered once, which sends its geometry and its shader to the GPU.
    this.mesh.visible = this.#count > 0 || this.#isNew;
    this.#isNew = false;
    this.mesh.geometry.instanceCount = this.#count;
    uploadStart(this.#copies, COPY_FLOATS * this.#count);
  }

  dispose(): void {
    this.mesh.geometry.dispose();
  }

  #grow(): void {
    const { array, count } = this.#copies;
    // The GPU's buffer cannot change its size, so it is made anew at the next render.
    this.dispose();
    this.#copies = copiesFor(2 * count).set(array, 0);
    this.#attach();
  }

  #attach(): void {
    this.mesh.geometry
      .setAttribute("placement", new InterleavedBufferAttribute(this.#copies, 16, 0))
      .setAttribute("paint", new InterleavedBufferAttribute(this.#copies, 4, 16));
  }
}
