import { isInside } from "../terrain/places.ts";
import { seconds } from "../units.ts";
import { NOBODY } from "../world.ts";
import { addToFigure, emitModeEvent, type Mode } from "./mode.ts";

export const FULL_SCORE: number = 100;
const TICKS_FOR_A_POINT = seconds(0.6);

/** By team: whether it has anyone in the zone, as 0 or 1, and the ticks for which it has had. */
type ZoneState = Record<`${"inside" | "ticks"}${0 | 1}`, number>;

export const zone: Mode<ZoneState> = {
  id: "zone",
  rank: 5,
  title: "Zone",
  blurb: "Three against three. Your team scores while any of you stands in the zone. First to 100 wins.",
  teamSize: 3,
  mapSide: 24,
  places: ["zone"],
  respawnTicks: seconds(4),
  limitTicks: seconds(180),
  scoreLabel: "Zone",
  fullScore: FULL_SCORE,
  state: { inside0: 0, inside1: 0, ticks0: 0, ticks1: 0 },
  events: ["entered"],
  figures: [{ id: "zoneSeconds", label: "Seconds in zone", worth: 0.1 }],
  endings: { zoneFull: "The zone's score reached 100." },
  update(world) {
    const { map, players, modeState, scores, tick } = world;
    const standing = players.filter((player) => player.hp > 0 && isInside(map.places.zone[0], player));
    for (const team of [0, 1] as const) {
      const holder = standing.find((player) => player.team === team);
      if (holder && !modeState[`inside${team}`]) emitModeEvent(world, "entered", holder.id, holder.id);
      modeState[`inside${team}`] = holder ? 1 : 0;
      if (holder) scores[team] = Math.floor(++modeState[`ticks${team}`] / TICKS_FOR_A_POINT);
    }
    if (tick % seconds(1) === 0) for (const player of standing) addToFigure(player, "zoneSeconds");
  },
  verdict({ scores: [first, second] }) {
    if (Math.max(first, second) < FULL_SCORE) return undefined;
    return { winner: first === second ? NOBODY : Number(second > first), reason: "zoneFull" };
  },
  objectives: ({ map }) => [map.places.zone[0].centre],
};
