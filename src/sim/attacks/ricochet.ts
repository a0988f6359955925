import { BODY_RADIUS } from "../terrain/collision.ts";
import { type Grid, tileAt } from "../terrain/tile-map.ts";
import { stopsShots } from "../terrain/tiles.ts";
import { lengthOf, type Point, UNITS_PER_TILE } from "../units.ts";
import {
  ahead,
  type Heading,
  headingOf,
  type Leg,
  legToWall,
  type Path,
  pathOf,
  touchPoint,
} from "./path.ts";
import { type Bullet, BULLET_RULES, type BulletRow, projectile } from "./projectile.ts";
import type { Shape } from "./shape.ts";

/** A projectile that bounces off walls. Its range is the length of the whole path. */
export interface RicochetAttack extends Bullet {
  readonly shape: "ricochet";
  readonly bounces: number;
}

export function ricochet(row: BulletRow & { bounces: number }): RicochetAttack {
  return { ...projectile(row), shape: "ricochet", bounces: row.bounces };
}

export const RICOCHET_RULES: Shape<RicochetAttack> = {
  ...BULLET_RULES,
  paths: (attack, grid, from, aim) =>
    BULLET_RULES.paths(attack, grid, from, aim).map(({ legs: [first] }) => bounceOn(attack, grid, first)),
  bots: {
    ...BULLET_RULES.bots,
    aimAt: (attack, grid, from, to) =>
      BULLET_RULES.bots.aimAt(attack, grid, from, to) ?? bankShot(attack, grid, from, to),
  },
};

function bounceOn({ bounces, radius, range }: RicochetAttack, grid: Grid, first: Leg): Path {
  const legs = [first];
  let left = range - first.length;
  for (let leg = first; leg.wall && legs.length <= bounces; left -= leg.length) {
    leg = legToWall(grid, reflect(leg, leg.wall), radius, left);
    legs.push(leg);
  }
  return pathOf(legs);
}

/** Mirrors a leg in the wall that ends it. At a corner the mirror is square to the line from corner to shot. */
function reflect(leg: Leg, wall: Point): Heading {
  const touch = touchPoint(leg, leg.length);
  const normal = headingOf(wall, { x: touch.x - wall.x, y: touch.y - wall.y });
  const push = 2 * Math.abs(leg.dirX * normal.dirX + leg.dirY * normal.dirY);
  return headingOf(ahead(leg, leg.length), {
    x: leg.dirX + push * normal.dirX,
    y: leg.dirY + push * normal.dirY,
  });
}

/** Mirrors run along columns or along rows, on either side. */
const MIRRORS = [true, false].flatMap((isColumn) => [-1, 1].map((way) => ({ isColumn, way })));

/** The shortest way to hit with one bounce: aim at the target's image in a wall's face. */
function bankShot(attack: RicochetAttack, grid: Grid, from: Point, to: Point): Point | undefined {
  const body = { x: to.x, y: to.y, velocityX: 0, velocityY: 0, radius: BODY_RADIUS / 2 };
  let best: Point | undefined;
  let shortest = attack.range;
  for (const { isColumn, way } of MIRRORS) {
    const [start, end] = isColumn ? [from, to] : [transposed(from), transposed(to)];
    const outer = way * Math.max(way * start.x, way * end.x);
    for (let line = Math.floor(outer / UNITS_PER_TILE) + way; ; line += way) {
      // A shot's centre turns one radius short of the face of the tiles in this row or column.
      const mirror = (line + (way > 0 ? 0 : 1)) * UNITS_PER_TILE - way * attack.radius;
      const imageX = 2 * mirror - end.x;
      const length = lengthOf(imageX - start.x, end.y - start.y);
      if (length >= shortest) break;
      const share = (mirror - start.x) / (imageX - start.x || 1);
      const index = Math.floor((start.y + share * (end.y - start.y)) / UNITS_PER_TILE);
      if (!stopsShots(isColumn ? tileAt(grid, line, index) : tileAt(grid, index, line))) continue;
      const image = isColumn ? { x: imageX, y: to.y } : { x: to.x, y: imageX };
      const heading = headingOf(from, { x: image.x - from.x, y: image.y - from.y });
      const path = bounceOn(attack, grid, legToWall(grid, heading, attack.radius, attack.range));
      if (!BULLET_RULES.touch({ attack, path }, { from: 0, to: Infinity }, body, grid)) continue;
      [best, shortest] = [image, length];
    }
  }
  return best;
}

function transposed({ x, y }: Point): Point {
  return { x: y, y: x };
}
