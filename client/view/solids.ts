import {
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  ShaderMaterial,
  Vector3,
} from "three";
import { blue, green, red, WHITE } from "./colors.ts";
import { GAS_GLSL, gasUniform } from "./gas.ts";
import { buildGeometry, type Model } from "./shapes.ts";

/** More than the tiles that any window shows. */
const CAPACITY = 1024;

const vertexShader = /* glsl */ `
  attribute vec3 pigment;
  attribute vec4 paint;
  varying vec4 shade;
  varying float light;
  ${GAS_GLSL}
  void main() {
    vec4 world = instanceMatrix * vec4(position, 1.0);
    light = dot(normalize(mat3(instanceMatrix) * normal), vec3(-0.45, 0.78, 0.43));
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

/** Every copy of one model in a frame, as one instanced draw call. It is refilled on each frame. */
export class Solids {
  readonly mesh: InstancedMesh;
  readonly #paint = new InstancedBufferAttribute(new Float32Array(4 * CAPACITY), 4);

  #isNew: boolean = true;

  constructor(model: Model, { seeThrough = false, detail = 1 }) {
    const geometry = buildGeometry(model, detail).setAttribute(
      "paint",
      this.#paint.setUsage(DynamicDrawUsage),
    );
    this.mesh = new InstancedMesh(geometry, seeThrough ? SEE_THROUGH : OPAQUE, CAPACITY);
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    this.mesh.frustumCulled = this.mesh.matrixAutoUpdate = false;
    this.clear();
  }

  clear(): void {
    this.mesh.count = 0;
  }

  /** `amount` is how far an opaque model flashes white, or how much of a see-through one shows. */
  add(matrix: Matrix4, tint: number = WHITE, amount: number = 0): void {
    if (this.mesh.count === CAPACITY) return;
    this.#paint.setXYZW(this.mesh.count, red(tint), green(tint), blue(tint), amount);
    this.mesh.setMatrixAt(this.mesh.count++, matrix);
  }

  upload(): void {
    const { count, instanceMatrix } = this.mesh;
    // Even an empty batch is rendered once, which sends its geometry and its shader to the GPU.
    this.mesh.visible = count > 0 || this.#isNew;
    this.#isNew = false;
    if (count === 0) return;
    for (const attribute of [instanceMatrix, this.#paint]) {
      attribute.clearUpdateRanges();
      attribute.addUpdateRange(0, count * attribute.itemSize);
      attribute.needsUpdate = true;
    }
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.dispose();
  }
}
