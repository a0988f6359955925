import { lengthOf, type Point, UNITS_PER_TILE } from "../units.ts";
import { cellAt, walkingSteps } from "./grid.ts";
import { type Area, floorOf, type Layout, teamEnds } from "./layout.ts";

/* Places for a map that marks none. Each is the candidate of least cost, and a cost is in tiles. */

/** Widest first. A goal is one tile deep, and takes at most a third of the map's breadth. */
const GOAL_MOUTHS = [5, 3, 1];
const COST_PER_LOST_MOUTH_TILE = 2;
const ZONE_SIDE = 5;
const COST_PER_BLOCKED_ZONE_TILE = 0.5;
const COST_PER_UNFAIR_STEP = 4;

interface Candidate {
  readonly area: Area;
  readonly cost: number;
}

/** Two goals of one size, as far behind each team's spawns as can be, and an equal walk from the centre. */
export function deriveGoals(layout: Layout): Area[] {
  const { axis, spawns } = teamEnds(layout);
  const [length, breadth] = axis === "x" ? [layout.width, layout.height] : [layout.height, layout.width];
  const steps = walkingSteps(layout, [cellAt(layout, layout.centre)]);
  const ideals = spawns.map((own, team) => ({ ...meanInTiles(own), [axis]: team === 0 ? length : 0 }));
  let best = { areas: [centreTile(layout), centreTile(layout)], cost: Infinity };
  for (const mouth of GOAL_MOUTHS.filter((each) => each === 1 || 3 * each <= breadth)) {
    const narrowing = (GOAL_MOUTHS[0] - mouth) * COST_PER_LOST_MOUTH_TILE;
    if (narrowing >= best.cost) break;
    const [first, second] = goalsByWalk(layout, axis, mouth, steps, ideals);
    first.forEach((one, walk) => {
      // A map with an even side has no middle tile, so one step of difference cannot be helped.
      for (const other of [second[walk], second[walk - 1], second[walk + 1]]) {
        const cost = other ? narrowing + one.cost + other.cost : Infinity;
        if (cost < best.cost) best = { areas: [one.area, other.area], cost };
      }
    });
  }
  return best.areas;
}

/** For each team and each length of walk from the centre, the open goal in its half that is nearest its ideal. */
function goalsByWalk(
  layout: Layout,
  axis: keyof Point,
  mouth: number,
  steps: Int16Array,
  ideals: readonly Point[],
): Candidate[][] {
  const [width, height, stride] = axis === "x" ? [1, mouth, layout.width] : [mouth, 1, 1];
  const halfway = Math.floor(layout.centre[axis] / UNITS_PER_TILE);
  const found: Candidate[][] = [[], []];
  for (let y = 0; y + height <= layout.height; y++) {
    for (let x = 0; x + width <= layout.width; x++) {
      const along = axis === "x" ? x : y;
      let walk = Infinity;
      for (let tile = 0; tile < mouth; tile++)
        walk = Math.min(walk, steps[y * layout.width + x + tile * stride]);
      if (walk < 0 || along === halfway) continue;
      const team = along > halfway ? 0 : 1;
      const cost = lengthOf(x + width / 2 - ideals[team].x, y + height / 2 - ideals[team].y);
      // Of equals, one team takes the first and the other the last, as a half turn of the map would have it.
      const least = found[team][walk]?.cost ?? Infinity;
      if (cost < least || (cost === least && team === 0))
        found[team][walk] = { area: { x, y, width, height }, cost };
    }
  }
  return found;
}

/** Open ground near the middle, an equal walk from both teams' spawns. */
export function deriveZone(layout: Layout): Area[] {
  const walks = teamEnds(layout).spawns.map((own) =>
    walkingSteps(
      layout,
      own.map((spawn) => cellAt(layout, spawn)),
    ),
  );
  // Odd on an odd side and even on an even one, so that it can lie exactly in the middle.
  const [width, height] = [layout.width, layout.height].map((side) => {
    const most = Math.min(ZONE_SIDE, Math.ceil(side / 3));
    return Math.max(1, most - ((side - most) % 2));
  });
  const [spareX, spareY] = [layout.width - width, layout.height - height];
  let best: Candidate = { area: centreTile(layout), cost: Infinity };
  const consider = (x: number, y: number): void => {
    const offCentre = lengthOf(x - spareX / 2, y - spareY / 2);
    if (offCentre >= best.cost) return;
    const area = { x, y, width, height };
    const floor = floorOf(layout, area);
    if (floor.length === 0) return;
    const [first, second] = walks.map((steps) => Math.min(...floor.map((cell) => steps[cell])));
    const blocked = width * height - floor.length;
    const cost =
      offCentre + blocked * COST_PER_BLOCKED_ZONE_TILE + Math.abs(first - second) * COST_PER_UNFAIR_STEP;
    if (cost < best.cost) best = { area, cost };
  };
  // The middle first, which rules out most of the rest at a glance.
  consider(spareX >> 1, spareY >> 1);
  for (let y = 0; y <= spareY; y++) for (let x = 0; x <= spareX; x++) consider(x, y);
  return [best.area];
}

function meanInTiles(points: readonly Point[]): Point {
  const mean = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length / UNITS_PER_TILE;
  return { x: mean("x"), y: mean("y") };
}

function centreTile({ centre }: Layout): Area {
  return {
    x: Math.floor(centre.x / UNITS_PER_TILE),
    y: Math.floor(centre.y / UNITS_PER_TILE),
    width: 1,
    height: 1,
  };
}
