import {
  BufferGeometry,
  Float32BufferAttribute,
  Mesh,
  ShaderMaterial,
  type Texture,
  Vector2,
  Vector3,
} from "three";
import type { TileMap } from "../../../src/sim/terrain/tile-map.ts";
import { toVector } from "../colors.ts";
import { GAS_GLSL, gasUniform } from "./gas.ts";
import { paintGroundField } from "./ground-field.ts";
import { isNearWater, MARGIN_TILES } from "./island.ts";
import type { Stage } from "../rendering/stage.ts";
import { themeOf } from "./themes.ts";

/** The waves repeat after this long, which keeps their clock small enough for a float. */
const WAVE_CYCLE_MS = 200_000 * Math.PI;

/** An upright phone that shows all of the largest map sees the farthest. */
const HORIZON_TILES = 400;

const vertexShader = /* glsl */ `
  uniform vec2 fieldTiles;
  varying vec2 point;
  varying vec2 place;
  void main() {
    point = position.xz;
    place = (point + ${MARGIN_TILES}.0) / fieldTiles;
    gl_Position = projectionMatrix * (viewMatrix * vec4(position, 1.0));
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
    vec2 square = clamp((abs(fract(point * 0.5 + 0.25) - 0.5) - 0.25) * 120.0, -1.0, 1.0);
    vec3 color = mix(ground, grass, past(0.4, here.b));
    color *= 1.0 + square.x * square.y * (here.a + 0.3) * vec3(0.012, 0.02, 0.026);
    color = mix(color, shore, past(0.14, here.r) * (1.0 - past(0.4, here.b)));
    #ifdef WATER
      color = mix(color, shore * vec3(0.82, 0.7, 0.6), past(0.42, here.r));
      color = mix(color, water(here.r), past(0.5, here.r));
    #endif
    color *= 1.0 - past(0.36, here.g) * vec3(0.22, 0.27, 0.16);
    float depth = gasDepth(point);
    if (depth > 0.0) color = depth < 0.08 ? vec3(1.0, 0.85, 1.0) : gassed(color);
    gl_FragColor = vec4(color, 1.0);
  }`;

/** A rectangle for each run of dry or of wet tiles in each row, and open sea from the island to the horizon. */
function layGround(map: TileMap): { dry: number[]; wet: number[] } {
  const corners = { dry: [] as number[], wet: [] as number[] };
  const lay = (wet: boolean, left: number, right: number, top: number, bottom: number): void => {
    const upper = [left, 0, top, left, 0, bottom, right, 0, top];
    const lower = [right, 0, top, left, 0, bottom, right, 0, bottom];
    corners[wet ? "wet" : "dry"].push(...upper, ...lower);
  };
  const [east, south] = [map.width + MARGIN_TILES, map.height + MARGIN_TILES];
  lay(true, -HORIZON_TILES, HORIZON_TILES, -HORIZON_TILES, -MARGIN_TILES);
  lay(true, -HORIZON_TILES, HORIZON_TILES, south, HORIZON_TILES);
  for (let row = -MARGIN_TILES; row < south; row++) {
    for (let left = -MARGIN_TILES, right = left; left < east; left = right) {
      const wet = isNearWater(map, left, row);
      while (right < east && isNearWater(map, right, row) === wet) right++;
      lay(
        wet,
        left === -MARGIN_TILES ? -HORIZON_TILES : left,
        right === east ? HORIZON_TILES : right,
        row,
        row + 1,
      );
    }
  }
  return corners;
}

/** The ground, its shadows and all water. Waves cost the most, so dry land has a shader without them. */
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

  readonly dry: Mesh<BufferGeometry, ShaderMaterial> = this.#createMesh({});
  readonly wet: Mesh<BufferGeometry, ShaderMaterial> = this.#createMesh({ WATER: 1 });

  setMap(map: TileMap): void {
    const uniforms = this.#uniforms;
    uniforms.field.value?.dispose();
    uniforms.field.value = paintGroundField(map);
    uniforms.fieldTiles.value.set(map.width, map.height).addScalar(2 * MARGIN_TILES);
    for (const name of ["ground", "grass", "shore"] as const)
      uniforms[name].value = toVector(themeOf(map)[name]);
    const corners = layGround(map);
    for (const part of ["dry", "wet"] as const) {
      this[part].geometry.dispose();
      this[part].geometry = new BufferGeometry().setAttribute(
        "position",
        new Float32BufferAttribute(corners[part], 3),
      );
    }
  }

  draw({ nowMs }: Stage): void {
    this.#uniforms.seconds.value = (nowMs % WAVE_CYCLE_MS) / 1000;
  }

  #createMesh(defines: Record<string, number>): Mesh<BufferGeometry, ShaderMaterial> {
    const material = new ShaderMaterial({ vertexShader, fragmentShader, defines, uniforms: this.#uniforms });
    // After the models, so that the pixels they cover are never shaded.
    return Object.assign(new Mesh(new BufferGeometry(), material), { renderOrder: 1, frustumCulled: false });
  }
}
