import * as z from "zod/mini";
import * as SHAPES from "../../../src/sim/attacks/all.ts";
import type { Attack } from "../../../src/sim/attacks/index.ts";
import { projectile } from "../../../src/sim/attacks/projectile.ts";
import type { Character } from "../../../src/sim/characters.ts";
import type { Mode } from "../../../src/sim/modes/mode.ts";
import { type Mark, PLACE_KINDS, toPlace } from "../../../src/sim/terrain/places.ts";
import { createTileMap, THEME_NAMES, TILE_KINDS, type TileMap } from "../../../src/sim/terrain/tile-map.ts";
import { MAX_SEATS, NOBODY } from "../../../src/sim/world.ts";
import { MAX_REPLAY_TICKS } from "../../../src/wire/replay.ts";
import type { MatchResult } from "../../../src/wire/result.ts";

/** What a replay knows beside its ticks, in the types that the game draws from. */
export interface Header {
  readonly result: MatchResult;
  readonly tickMs: number;
  readonly tickCount: number;
  /** Its facts as they were, and none of its rules. */
  readonly mode: Mode;
  readonly map: TileMap;
  readonly tables: readonly { readonly name: string; readonly fields: readonly string[] }[];
  readonly texts: readonly string[];
  readonly characters: readonly Character[];
  readonly attacks: readonly Attack[];
}

/** Of a position or a length, in units. */
export const MAX_UNITS: number = 131_072;
const MAX_SIDE = 128;
/** An attack of a shape that this release does not have looks like this one. Its path and timing are still its own. */
const PLAIN_ATTACK = projectile({ perSecond: 1, rangeTiles: 1, damage: 0 });

const text = z.string().check(z.maxLength(1000));
/** Looks are kept in plain objects by id, where a name such as `constructor` would find something else. */
const id = text.check(z.refine((name) => !(name in {})));
const whole = (least: number, most: number): z.ZodMiniNumber => z.int().check(z.gte(least), z.lte(most));
const list = <Entry extends z.ZodMiniType>(entry: Entry, most: number): z.ZodMiniArray<Entry> =>
  z.array(entry).check(z.maxLength(most));
const maybe = z.optional;
const number = z.number();
const side = whole(0, MAX_SIDE);
const team = whole(NOBODY, MAX_SEATS - 1);

const attack = z.pipe(
  z.catchall(z.object({ shape: text }), z.union([z.boolean(), number.check(z.gte(-1), z.lte(MAX_UNITS))])),
  z.transform((given) => {
    const shape = Object.hasOwn(SHAPES, given.shape) ? given.shape : PLAIN_ATTACK.shape;
    return { ...PLAIN_ATTACK, ...given, shape } as Attack;
  }),
);

const character = z.object({
  id: text,
  title: text,
  attackBlurb: text,
  specialBlurb: text,
  hp: number,
  speed: number,
  ammo: number,
  reserve: number,
  refillSteps: number,
  attack,
  special: attack,
  fullCharge: number,
});

const mode = z.object({
  id,
  rank: number,
  title: text,
  blurb: text,
  mapSide: number,
  teamSize: maybe(whole(1, MAX_SEATS)),
  teams: maybe(whole(2, MAX_SEATS)),
  dropIn: maybe(z.boolean()),
  respawnTicks: maybe(number),
  limitTicks: maybe(number),
  rounds: maybe(z.object({ toWin: number, most: number })),
  gas: maybe(z.object({ startTicks: number, endTicks: number })),
  scoreLabel: maybe(text),
  fullScore: maybe(number),
  events: maybe(list(id, 64)),
  figures: maybe(list(z.object({ id: text, label: text, worth: number }), 16)),
  endings: maybe(z.record(text, text)),
});

const map = z.object({
  id: text,
  title: maybe(text),
  author: maybe(text),
  theme: maybe(text),
  maxPlayers: number,
  centre: z.object({ x: whole(0, MAX_UNITS), y: whole(0, MAX_UNITS) }),
  places: list(z.object({ kind: text, x: side, y: side, width: side, height: side }), 64),
  rows: list(list(whole(0, TILE_KINDS.length - 1), MAX_SIDE), MAX_SIDE).check(
    z.refine((rows) => rows[0]?.length > 0 && rows.every(({ length }) => length === rows[0].length)),
  ),
});

const player = z.object({
  name: text,
  character: text,
  team,
  seat: team,
  bot: z.boolean(),
  left: z.boolean(),
  place: number,
  kills: number,
  deaths: number,
  damage: number,
  figures: z.record(text, number).check(z.refine((figures) => Object.keys(figures).length <= 16)),
});

const header = z.object({
  result: z.object({
    id: text,
    mode: text,
    map: text,
    endedAt: text,
    durationMs: number,
    reason: id,
    winner: team,
    scores: list(number, MAX_SEATS),
    best: number,
    players: list(player, 64),
  }),
  tickMs: whole(1, 1000),
  tickCount: whole(1, MAX_REPLAY_TICKS),
  mode,
  map: z.pipe(map, z.transform(toTileMap)),
  tables: list(z.object({ name: text, fields: list(id, 31) }), 32),
  texts: z.array(text),
  characters: list(character, 256),
  attacks: list(attack, 512),
});

/** Throws if anything that the page relies on is missing or out of range. */
export function readHeader(bytes: Uint8Array): Header {
  return header.parse(JSON.parse(new TextDecoder().decode(bytes)));
}

/** The centre and the places are those that the match was played for, and not what today's rules would derive. */
function toTileMap({ id, rows, centre, places: marks, theme, ...details }: z.infer<typeof map>): TileMap {
  const derived = createTileMap(id, {
    ...details,
    theme: THEME_NAMES.find((name) => name === theme),
    width: rows[0].length,
    height: rows.length,
    map: rows,
  });
  const places = { ...derived.places };
  for (const kind of PLACE_KINDS) {
    const own = marks.filter((mark) => mark.kind === kind) as Mark[];
    if (own.length >= places[kind].length) places[kind] = own.map((mark) => toPlace(derived, mark));
  }
  return { ...derived, centre, places };
}
