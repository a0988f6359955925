import { MUZZLE_UNITS, type Path } from "../../../src/sim/combat/shot.ts";
import type { Grid } from "../../../src/sim/terrain/tile-map.ts";
import { lerp, type Point } from "../../../src/sim/units.ts";
import type { DrawnPlayer } from "../../net/frame.ts";
import { MUZZLE_HEIGHT, TILES_PER_UNIT } from "../camera.ts";
import { GOLD, WHITE } from "../colors.ts";
import { reachOf } from "./reach.ts";
import { arcHeight } from "./shots.ts";
import { FLOOR_HEIGHT, type Sprites } from "../rendering/sprites.ts";
import type { Stage } from "../rendering/stage.ts";

/** Relative to the local player, in units. */
export interface Aim extends Point {
  special: boolean;
}

const FILL_ALPHA = 0.33;
const EDGE_ALPHA = 0.9;
const EDGE_HALF_WIDTH = 0.025;
const ARC_DOTS = 14;

/** Straight guides float at muzzle height, which puts them under the cursor. */
export function drawAimGuide({ floor, air, nowMs }: Stage, grid: Grid, player: DrawnPlayer, aim: Aim): void {
  if (player.hp <= 0 || (aim.x === 0 && aim.y === 0)) return;
  const { character } = player.member;
  const reach = reachOf(grid, aim.special ? character.special : character.attack, player, aim);
  const color = aim.special ? GOLD : WHITE;
  if (reach.kind === "line") {
    const { path, halfWidth } = reach;
    const sides = [-halfWidth, halfWidth].map((out) => ({
      ...path,
      x: path.x - path.dirY * out,
      y: path.y + path.dirX * out,
    }));
    drawBetween(floor, sides, color);
  } else if (reach.kind === "fan") {
    drawBetween(floor, reach.paths, color);
  } else if (reach.kind === "circle") {
    const { centre, radius } = reach;
    air.flat(
      "zone",
      centre.x * TILES_PER_UNIT,
      FLOOR_HEIGHT,
      centre.y * TILES_PER_UNIT,
      radius * TILES_PER_UNIT,
      color,
      EDGE_ALPHA,
    );
    for (let dot = 1; dot < ARC_DOTS; dot++) {
      const flown = (dot + ((nowMs / 400) % 1)) / ARC_DOTS;
      const x = lerp(player.x, centre.x, flown) * TILES_PER_UNIT;
      air.upright(
        "disc",
        x,
        arcHeight(flown),
        lerp(player.y, centre.y, flown) * TILES_PER_UNIT,
        0.07,
        color,
        EDGE_ALPHA,
      );
    }
  } else {
    reach.points.forEach(({ x, y }, step) => {
      const left = reach.points.length - 1 - step;
      if (left % 2 !== 0) return;
      const [sprite, radius] = left === 0 ? (["zone", 0.5] as const) : (["arrow", 0.2] as const);
      floor.flat(
        sprite,
        x * TILES_PER_UNIT,
        FLOOR_HEIGHT,
        y * TILES_PER_UNIT,
        radius,
        color,
        1,
        Math.atan2(aim.y, aim.x),
      );
    });
  }
}

/** Fills the area that the paths sweep, and lines its sides and its far end. */
function drawBetween(layer: Sprites, paths: readonly Path[], color: number): void {
  const at = ({ x, y, dirX, dirY }: Path, distance: number): [number, number] => [
    (x + dirX * distance) * TILES_PER_UNIT,
    (y + dirY * distance) * TILES_PER_UNIT,
  ];
  const nears = paths.map((path) => at(path, Math.min(path.length, MUZZLE_UNITS)));
  const fars = paths.map((path) => at(path, path.length));
  for (let ray = 1; ray < paths.length; ray++) {
    layer.patch(
      [...nears[ray - 1], ...fars[ray - 1], ...fars[ray], ...nears[ray]],
      MUZZLE_HEIGHT,
      color,
      FILL_ALPHA,
    );
  }
  const edge = [nears[0], ...fars, nears[paths.length - 1]];
  for (let corner = 1; corner < edge.length; corner++) {
    layer.strip(
      "solid",
      ...edge[corner - 1],
      ...edge[corner],
      MUZZLE_HEIGHT,
      EDGE_HALF_WIDTH,
      color,
      EDGE_ALPHA,
    );
  }
}
