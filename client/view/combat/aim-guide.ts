import { type Attack, shapeOf } from "../../../src/sim/attacks/index.ts";
import { ahead, type Leg, MUZZLE_UNITS } from "../../../src/sim/attacks/path.ts";
import type { Grid } from "../../../src/sim/terrain/tile-map.ts";
import { lerp, type Point } from "../../../src/sim/units.ts";
import type { DrawnPlayer } from "../../net/frame.ts";
import { MUZZLE_HEIGHT, TILES_PER_UNIT } from "../camera.ts";
import { GOLD, WHITE } from "../colors.ts";
import { lookOf } from "./looks/index.ts";
import { arcHeight, type Reach } from "./reach.ts";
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

export function reachOf(grid: Grid, attack: Attack, from: Point, aim: Point): Reach {
  return lookOf(attack).reach({
    attack,
    grid,
    from,
    aim,
    paths: shapeOf(attack).paths(attack, grid, from, aim),
  });
}

/** Straight guides float at muzzle height, which puts them under the cursor. */
export function drawAimGuide({ floor, air, nowMs }: Stage, grid: Grid, player: DrawnPlayer, aim: Aim): void {
  if (player.hp <= 0 || (aim.x === 0 && aim.y === 0)) return;
  const { character } = player.member;
  const reach = reachOf(grid, aim.special ? character.special : character.attack, player, aim);
  const color = aim.special ? GOLD : WHITE;
  if (reach.kind === "lines") {
    for (const { legs } of reach.paths) {
      legs.forEach((leg, index) => {
        const sides = [-reach.halfWidth, reach.halfWidth].map((out) => ({
          ...leg,
          x: leg.x - leg.dirY * out,
          y: leg.y + leg.dirX * out,
        }));
        drawBetween(floor, sides, index === 0 ? MUZZLE_UNITS : 0, color);
      });
    }
  } else if (reach.kind === "fan") {
    drawBetween(
      floor,
      reach.paths.map(({ legs }) => legs[0]),
      MUZZLE_UNITS,
      color,
    );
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

/** Fills the area that the legs sweep from `start` on, and lines its sides and its far end. */
function drawBetween(layer: Sprites, legs: readonly Leg[], start: number, color: number): void {
  const at = (leg: Leg, distance: number): [number, number] => {
    const { x, y } = ahead(leg, distance);
    return [x * TILES_PER_UNIT, y * TILES_PER_UNIT];
  };
  const nears = legs.map((leg) => at(leg, Math.min(leg.length, start)));
  const fars = legs.map((leg) => at(leg, leg.length));
  for (let ray = 1; ray < legs.length; ray++) {
    layer.patch(
      [...nears[ray - 1], ...fars[ray - 1], ...fars[ray], ...nears[ray]],
      MUZZLE_HEIGHT,
      color,
      FILL_ALPHA,
    );
  }
  const edge = [nears[0], ...fars, nears[legs.length - 1]];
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
