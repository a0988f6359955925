import { shapeOf } from "../../sim/attacks/index.ts";
import { ahead } from "../../sim/attacks/path.ts";
import { type Shot, shotPaths } from "../../sim/combat/shot.ts";
import { Weapon } from "../../sim/pawn.ts";
import type { Grid } from "../../sim/terrain/tile-map.ts";
import { FIELD_OF_VIEW, screenCentre } from "../../sim/screen.ts";
import { type Point, TICK_MS, tiles } from "../../sim/units.ts";
import type { Player, World } from "../../sim/world.ts";

/** How far a player's own time runs ahead of the time in which they draw others, at a ping of 200 ms with jitter. */
const LEAD_TICKS = 360 / TICK_MS;
/** A figure shows at the screen's edge before its centre does. */
const FIGURE_UNITS = tiles(0.8);

export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const WHOLE_FIELD: Area = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

/** What a player's screen can show by the time that it draws this tick. Spectators and the fallen may look anywhere. */
export function areaOfInterest({ map }: World, viewer: Player | undefined): Area {
  if (!viewer || viewer.hp === 0) return WHOLE_FIELD;
  const lead = topSpeed(viewer) * LEAD_TICKS;
  const least = screenCentre(map, { x: viewer.x - lead, y: viewer.y - lead });
  const most = screenCentre(map, { x: viewer.x + lead, y: viewer.y + lead });
  return {
    left: least.x - FIELD_OF_VIEW.x - FIGURE_UNITS,
    top: least.y - FIELD_OF_VIEW.y - FIGURE_UNITS,
    right: most.x + FIELD_OF_VIEW.x + FIGURE_UNITS,
    bottom: most.y + FIELD_OF_VIEW.y + FIGURE_UNITS,
  };
}

/** A client starts a dash before the server knows of it, so one that is ready counts as under way. */
function topSpeed({ character, charge, weapon }: Player): number {
  const { special, speed, fullCharge } = character;
  const mayUse = charge >= fullCharge || weapon === Weapon.special;
  return Math.max(speed, (mayUse && shapeOf(special).carry?.(special, 1)) || 0);
}

export function isWithin(area: Area, { x, y }: Point, margin: number = 0): boolean {
  return (
    x > area.left - margin && x < area.right + margin && y > area.top - margin && y < area.bottom + margin
  );
}

/** Whether any of a shot's flight can show there. It errs towards yes, by testing the box round each leg. */
export function passesThrough(area: Area, map: Grid, shot: Shot): boolean {
  if (isWithin(area, shot)) return true;
  if (!isWithin(area, shot, shot.attack.range)) return false;
  return shotPaths(map, shot).some(({ legs }) =>
    legs.some((leg) => overlaps(area, leg, ahead(leg, leg.length))),
  );
}

function overlaps(area: Area, from: Point, to: Point): boolean {
  return (
    Math.max(from.x, to.x) > area.left &&
    Math.min(from.x, to.x) < area.right &&
    Math.max(from.y, to.y) > area.top &&
    Math.min(from.y, to.y) < area.bottom
  );
}
