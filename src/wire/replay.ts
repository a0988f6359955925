/*
 * The replay file, as docs/replays.md describes it. Released files must keep playing, so no number here may change its
 * meaning. A new field needs no new version, since a file lists its own.
 */

export const REPLAY_MAGIC: string = "TICKFIRE";
export const REPLAY_VERSION: number = 1;
/** The magic, the version (2) and the file's length (4). */
export const PREAMBLE_BYTES: number = REPLAY_MAGIC.length + 6;
/** A block's stream (1) and length (4). */
export const BLOCK_HEAD_BYTES: number = 5;

/** A recording stops at either, which no match of a shipped mode reaches. The bytes are counted before compression. */
export const MAX_REPLAY_TICKS: number = 40_000;
export const MAX_RECORDED_BYTES: number = 2_000_000;
/** For a file, and for what it inflates to. */
export const MAX_REPLAY_BYTES: number = 4_000_000;

export const Stream = { header: 0, changes: 1, motion: 2, actions: 3 } as const;

/** In `changes`, each of these starts a record. Table number `n` has the code `firstTable + n`. */
export const Change = { endOfTick: 0, tile: 1, firstTable: 2 } as const;
/** In `actions`, likewise. */
export const Action = { endOfTick: 0, shot: 1, touch: 2, event: 3 } as const;

/** The fields of each table. Those that change most come first, where their bits cost least. */
export const TABLES = {
  match: ["phase", "phaseEndTick", "holdEndTick", "round", "winner"],
  score: ["value"],
  modeState: ["value"],
  // prettier-ignore
  seat: [
    "hp", "concealed", "shielded", "warps", "kills", "deaths", "loot", "power", "maxHp", "place", "connected",
    "team", "bot", "character", "name", "sessionId",
  ],
  // prettier-ignore
  item: [
    "x", "y", "velocityX", "velocityY", "hp", "owner", "carried", "timerTick", "kind", "pickUp", "team", "radius",
  ],
} as const;
export type TableName = keyof typeof TABLES;
export const TABLE_NAMES = Object.keys(TABLES) as readonly TableName[];

/** A direction is a whole number of these to the turn, and a flight's life of these to the tick. */
export const ANGLE_STEPS: number = 65_536;
export const LIFE_STEPS: number = 256;
/** The name of a mode's own event starts with this. */
export const MODE_EVENT: string = "mode:";
