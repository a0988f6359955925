import { Mesh, PlaneGeometry, ShaderMaterial, type Texture, Vector2, Vector3 } from "three";
import type { TileMap } from "../../src/sim/tile-map.ts";
import { toVector } from "./colors.ts";
import { GAS_GLSL, gasUniform } from "./gas.ts";
import { paintGroundField } from "./ground-field.ts";
import { MARGIN_TILES } from "./island.ts";
import type { Stage } from "./stage.ts";
import { themeOf } from "./themes.ts";

/** The waves repeat after this long, which keeps their clock small enough for a float. */
const WAVE_CYCLE_MS = 200_000 * Math.PI;

const vertexShader = /* glsl */ `
  uniform vec2 fieldTiles;
  varying vec2 point;
  varying vec2 place;
  void main() {
    vec4 world = modelMatrix * vec4(position, 1.0);
    point = world.xz;
    place = (point + ${MARGIN_TILES}.0) / fieldTiles;
    gl_Position = projectionMatrix * (viewMatrix * world);
  }`;

const fragmentShader = /* glsl */ `
  uniform sampler2D field;
  uniform vec2 fieldTiles;
  uniform vec3 ground, grass, shore;
  uniform float seconds;
  varying vec2 point;
  varying vec2 place;
  ${GAS_GLSL}

  float past(float edge, float value) { return clamp((value - edge) * 30.0 + 0.5, 0.0, 1.0); }

  vec3 water(float depth) {
    vec2 swell = sin(point.yx * vec2(2.3, 1.9) + seconds * vec2(1.3, 1.7));
    vec3 color = mix(vec3(0.3, 0.87, 0.93), vec3(0.12, 0.66, 0.93), past(0.86 + 0.04 * swell.x, depth));
    vec2 ripple = sin((point + 0.2 * swell) * vec2(2.1, 6.5) + seconds * vec2(0.6, -1.1));
    color += 0.2 * past(0.86, ripple.x * ripple.y) - 0.03 * past(0.4, -ripple.x * ripple.y);
    return mix(vec3(0.95, 1.0, 1.0), color, past(0.6 + 0.03 * (swell.x + swell.y), depth));
  }

  void main() {
    vec4 here = texture2D(field, place);
    vec3 color = mix(mix(ground, shore, past(0.14, here.r)), grass, past(0.4, here.b));
    vec2 square = clamp((abs(fract(point * 0.5 + 0.25) - 0.5) - 0.25) * 120.0, -1.0, 1.0);
    color *= 1.0 + square.x * square.y * (here.a + 0.3) * vec3(0.012, 0.02, 0.026) * step(here.r, 0.14);
    if (here.r > 0.4) {
      color = mix(color, shore * vec3(0.82, 0.7, 0.6), past(0.42, here.r));
      color = mix(color, water(here.r), past(0.5, here.r));
    }
    color *= 1.0 - past(0.36, here.g) * vec3(0.22, 0.27, 0.16);
    float depth = gasDepth(point);
    if (depth > 0.0) {
      vec2 drift = sin(point * 1.3 + sin(point.yx * 0.9 + seconds * 0.7) + seconds * 0.4);
      vec3 haze = gassed(color) + 0.05 * past(0.3, drift.x * drift.y);
      color = mix(color, mix(vec3(1.0, 0.85, 1.0), haze, past(0.1, depth)), past(0.02, depth));
    }
    gl_FragColor = vec4(color, 1.0);
  }`;

/** The ground, its shadows and all water, as one rectangle that fills the picture. */
export class Ground {
  readonly #uniforms = {
    field: { value: null as Texture | null },
    fieldTiles: { value: new Vector2() },
    ground: { value: new Vector3() },
    grass: { value: new Vector3() },
    shore: { value: new Vector3() },
    seconds: { value: 0 },
    gas: gasUniform,
  };

  readonly mesh: Mesh<PlaneGeometry, ShaderMaterial> = new Mesh(
    new PlaneGeometry(30, 30).rotateX(-Math.PI / 2),
    new ShaderMaterial({ vertexShader, fragmentShader, uniforms: this.#uniforms }),
  );

  constructor() {
    // After the models, so that the pixels they cover are never shaded.
    this.mesh.renderOrder = 1;
  }

  setMap(map: TileMap): void {
    const uniforms = this.#uniforms;
    uniforms.field.value?.dispose();
    uniforms.field.value = paintGroundField(map);
    uniforms.fieldTiles.value.set(map.width, map.height).addScalar(2 * MARGIN_TILES);
    for (const name of ["ground", "grass", "shore"] as const)
      uniforms[name].value = toVector(themeOf(map)[name]);
  }

  draw({ camera, nowMs }: Stage): void {
    this.mesh.position.set(camera.x, 0, camera.z);
    this.#uniforms.seconds.value = (nowMs % WAVE_CYCLE_MS) / 1000;
  }

  dispose(): void {
    this.#uniforms.field.value?.dispose();
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}
