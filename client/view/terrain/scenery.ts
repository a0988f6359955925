import type { Matrix4 } from "three";
import { BUSH_SIGHT } from "../../../src/sim/sight.ts";
import { originalOf } from "../../../src/sim/terrain/changes.ts";
import { tileAt, type TileMap } from "../../../src/sim/terrain/tile-map.ts";
import { clamp, lerp } from "../../../src/sim/units.ts";
import type { DrawnPlayer, Frame } from "../../net/frame.ts";
import { TILES_PER_UNIT } from "../camera.ts";
import { WHITE } from "../colors.ts";
import { drawWisp, isInGas } from "./gas.ts";
import { MARGIN_TILES, propAt, tileNoise, tilesOffshore, tilesOutside } from "./island.ts";
import { tileLookOf } from "./tile-looks.ts";
import { placed } from "../rendering/solids.ts";
import { FLOOR_HEIGHT } from "../rendering/sprites.ts";
import type { Stage } from "../rendering/stage.ts";
import { type Theme, themeOf } from "./themes.ts";

const TINTS = [WHITE, 0xf6f2f2, 0xece8ee];
/** Tall things are seen from this far below the picture's edge. */
const TALL_TILES = 2;
/** With more in sight, litter and shadows are too small to see, and would use up the sprites. */
const MAX_DETAILED_TILES = 3000;
/** A bush thins out this close to an enemy who can be seen anyway. */
const ENEMY_CLEARING_TILES = 0.9;

/** Walls, bushes, trees and what lies on the ground, for the tiles in sight. */
export function drawScenery(stage: Stage, { map, players }: Frame): void {
  const { x, z, reachX, reachZ } = stage.camera;
  const theme = themeOf(map);
  const original = originalOf(map);
  const [left, right] = [x - reachX - 0.7, x + reachX + 0.7].map((edge) =>
    clamp(edge, -MARGIN_TILES, map.width + MARGIN_TILES),
  );
  const [top, bottom] = [z - reachZ - 2, z + reachZ + TALL_TILES].map((edge) =>
    clamp(edge, -MARGIN_TILES, map.height + MARGIN_TILES),
  );
  const isDetailed = (right - left) * (bottom - top) < MAX_DETAILED_TILES;
  // Nearest first, so that what is hidden is never shaded.
  for (let row = Math.floor(bottom); row > top; row--) {
    for (let column = Math.floor(left); column < right; column++) {
      const prop = propAt(map, column, row);
      const noise = tileNoise(column, row, 2);
      const tint = TINTS[Math.floor(noise * 300) % TINTS.length];
      const { model } = tileLookOf(tileAt(map, column, row));
      const { broken } = tileLookOf(tileAt(original, column, row));
      if (model) {
        if (isDetailed) stage.shadow(column + 0.62, row + 0.62, 0.62);
        stage
          .solids(model)
          .add(placed(column + 0.5, 0, row + 0.5, ((column + row) % 2) * (Math.PI / 2)), tint);
      } else if (broken) {
        if (isDetailed) broken.drawRemains(stage, column + 0.5, row + 0.5);
      } else if (prop === "wall") {
        stage.solids(noise < 0.14 ? theme.oddWall : theme.wall).add(placed(column + 0.5, 0, row + 0.5), tint);
      } else if (prop === "bush") {
        drawBush(stage, theme, column + 0.5, row + 0.5, noise, players);
      } else if (prop) {
        const atX = column + 0.25 + 0.5 * noise;
        const atZ = row + 0.25 + 0.5 * tileNoise(column, row, 3);
        const size = 0.8 + 0.35 * tileNoise(column, row, 4);
        const matrix = placed(atX, 0, atZ, noise * 40, size);
        stage.solids(theme[prop]).add(prop === "tree" ? sway(matrix, stage.nowMs, 0.025) : matrix, tint);
        if (prop === "tree" && isDetailed) stage.shadow(atX + 0.25, atZ + 0.1, 0.65 * size);
      } else if (noise < 0.2 && isDetailed) {
        drawLitter(stage, theme, map, column, row, noise);
      }
    }
  }
}

/** Shears a model's top with the wind, which crosses the map in waves. */
function sway(matrix: Matrix4, nowMs: number, tiles: number): Matrix4 {
  const { elements } = matrix;
  const phase = nowMs * 0.002 - elements[12] * 0.7 - elements[14] * 0.4;
  elements[4] = tiles * Math.sin(phase);
  elements[6] = 0.5 * tiles * Math.cos(phase * 1.3);
  return matrix;
}

function drawBush(
  stage: Stage,
  theme: Theme,
  x: number,
  z: number,
  noise: number,
  players: readonly DrawnPlayer[],
): void {
  let thinned = 0;
  for (const player of players) {
    if (player.hp <= 0) continue;
    const reach = player.side === "enemy" ? ENEMY_CLEARING_TILES : BUSH_SIGHT * TILES_PER_UNIT - 0.3;
    const across = player.x * TILES_PER_UNIT - x;
    const down = player.y * TILES_PER_UNIT - z;
    thinned = Math.max(thinned, clamp(2 * (reach - Math.sqrt(across * across + down * down)) + 0.6, 0, 1));
  }
  const matrix = sway(
    placed(x, 0, z, noise * 40, 1.04, lerp(0.92 + 0.2 * noise, 0.7, thinned)),
    stage.nowMs,
    0.07,
  );
  if (thinned === 0) stage.solids(theme.bush).add(matrix);
  else stage.solids(theme.thinBush, true).add(matrix, WHITE, lerp(1, 0.45, thinned));
}

function drawLitter(
  stage: Stage,
  theme: Theme,
  map: TileMap,
  column: number,
  row: number,
  noise: number,
): void {
  const x = column + 0.25 + 0.5 * tileNoise(column, row, 3);
  const z = row + 0.25 + 0.5 * tileNoise(column, row, 4);
  const { floor } = stage;
  if (isInGas(x, z)) return drawWisp(stage, x, z);
  if (tileLookOf(tileAt(map, column, row)).isWater || tilesOffshore(map, x, z) > -1.2) return;
  const wild = tilesOutside(map, x, z) > 0;
  if (noise < (wild ? 0.2 : 0.025)) floor.flat("flower", x, FLOOR_HEIGHT, z, 0.15, theme.flower, 1, x);
  else if (noise < 0.08) floor.flat("pebbles", x, FLOOR_HEIGHT, z, 0.24, theme.tuft);
  else floor.flat("tuft", x, FLOOR_HEIGHT, z, 0.17, theme.tuft);
}
