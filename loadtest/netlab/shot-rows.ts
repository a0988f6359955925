import { TICK_MS } from "../../src/sim/units.ts";
import type { DuelName } from "./duels.ts";
import type { Screen } from "./measures.ts";
import { gameOf, percent, type Row } from "./row.ts";

/* The rows that ask whether a screen showed the hit or miss that the server gave. */

const MIN_SHOTS = 500;
const MIN_NEAR_EDGE = 1 / 3;
const BOTH: readonly Screen[] = ["shooter", "target"];
const SHOOTER: readonly Screen[] = ["shooter"];

/** The `shown` screens are reported, and the `held` ones must meet the limit. */
function agreement(
  scene: DuelName,
  limitName: "hitscan" | "projectiles" | "closeRange",
  shown: readonly Screen[],
  held: readonly Screen[] = shown,
): Pick<Row, "scene" | "read"> {
  return {
    scene,
    read({ duels: { [scene]: screens } }, limits) {
      const [limit, calmLimit] = [limits[limitName], limits.betweenStalls?.[limitName]];
      const rates = shown.map((screen) => [screen, screens[screen].agreed.all.mean] as const);
      const least = (part: "all" | "betweenStalls"): number =>
        Math.min(...held.map((screen) => screens[screen].agreed[part].mean));
      const shots = screens.shooter.agreed.all.count;
      const nearEdge = Math.min(...held.map((screen) => screens[screen].nearEdge.mean));
      const betweenStalls = least("betweenStalls");
      const aside = calmLimit ? ` (${percent(betweenStalls)} between stalls)` : "";
      return {
        text: `${rates.map(([, rate]) => percent(rate)).join(", ")} of ${shots}${aside}`,
        values: { ...Object.fromEntries(rates), shots, nearEdge, betweenStalls, ...(limit && { limit }) },
        holds:
          limit === undefined ? undefined : least("all") >= limit && betweenStalls >= (calmLimit ?? limit),
        enough: shots >= MIN_SHOTS && nearEdge >= MIN_NEAR_EDGE,
      };
    },
  };
}

function withoutViewTick(scene: DuelName): Row["control"] {
  return {
    title: "view tick ignored",
    lineup: { [scene]: 2 },
    apply({ player: { inputs } }) {
      const push = inputs.push.bind(inputs);
      inputs.push = (input): number => push({ ...input, viewTick: 0 });
    },
  };
}

function withTimeNotBent(scene: DuelName): Row["control"] {
  return {
    title: "time not bent",
    lineup: { [scene]: 2 },
    apply: (actor) =>
      (gameOf(actor).flights.wantedAge = ({ ageTicks = 0 }): number => ageTicks + 1000 / 60 / TICK_MS),
  };
}

export const SHOT_ROWS: readonly Row[] = [
  {
    title: "Hitscan: drawn hit or miss equals the server's",
    ...agreement("rifles", "hitscan", SHOOTER),
    control: withoutViewTick("rifles"),
  },
  {
    title: "Swings: shooter's screen",
    ...agreement("swings", "hitscan", SHOOTER),
    control: withoutViewTick("swings"),
  },
  {
    title: "Projectiles from 1 to 4 tiles: shooter's screen, target's (not held)",
    ...agreement("closeGuns", "closeRange", BOTH, SHOOTER),
    control: withoutViewTick("closeGuns"),
  },
  {
    title: "Projectiles from 4 tiles (6 on the bad link): shooter's screen, target's",
    ...agreement("guns", "projectiles", BOTH),
    control: withTimeNotBent("guns"),
  },
  { title: "The same among walls", ...agreement("walls", "projectiles", BOTH) },
  { title: "The same with shots that bounce", ...agreement("bounces", "projectiles", BOTH) },
  {
    title: "Bombs: shooter's screen, target's",
    ...agreement("bombs", "projectiles", BOTH),
    control: withTimeNotBent("bombs"),
  },
];
