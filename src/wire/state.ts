import { schema, type SchemaType, t } from "@colyseus/schema";
import { MapState } from "./map-state.ts";

/*
 * The room's state. Every field holds exactly the number that the sim holds. Ticks and steps are
 * `t.number()`, which widens on the wire as they grow, so none of them ever wraps.
 *
 * Clients read whole groups of fields with `readFields`, and the writer does not compile until it gives every field.
 */

/** The view tag of fields that only their own player is sent. */
export const OWNER: number = 1;

/** What anyone who can see a player is sent. */
export const SEEN_FIELDS = {
  x: t.uint16(),
  y: t.uint16(),
  hp: t.number(),
  power: t.number(),
  /** The player's `loot`. */
  gems: t.number(),
  shielded: t.boolean(),
  concealed: t.boolean(),
  warps: t.number(),
};

/** The rest of what `stepPawn` needs, and so of what a client predicts. */
export const PAWN_FIELDS = {
  ammo: t.number().view(OWNER),
  reserve: t.number().view(OWNER),
  refillStep: t.number().view(OWNER),
  charge: t.number().view(OWNER),
  weapon: t.uint8().view(OWNER),
  attackStep: t.number().view(OWNER),
  faceX: t.int16().view(OWNER),
  faceY: t.int16().view(OWNER),
};

/** Someone on the field, by `sessionId`. A client has no entry for an enemy who is hidden or far off its screen. */
export const PlayerState = schema(
  {
    name: t.string(),
    ...SEEN_FIELDS,
    ...PAWN_FIELDS,
    /** The player's `step` less the acknowledgement in the patch's header. It changes only when inputs are dropped. */
    stepBase: t.number().view(OWNER),
    /** How early a recent input arrived for its tick. Negative when it was late. */
    slackMs: t.number().view(OWNER),
    respawnTick: t.number().view(OWNER),
  },
  "Player",
);
export type PlayerState = SchemaType<typeof PlayerState>;

/**
 * The latest shot from one weapon of one seat. It is sent once, when `tick` changes, and clients work out the flight.
 * Reusing the slot sends only what differs from the shot before.
 */
export const ShotState = schema(
  {
    seat: t.uint8(),
    weapon: t.uint8(),
    tick: t.number(),
    /** The `shotId` of the shooter's step. */
    id: t.uint8(),
    /** Both are wiped to 0 when the shooter hides, or a late joiner could read where they stand. */
    x: t.uint16(),
    y: t.uint16(),
    aimX: t.int16(),
    aimY: t.int16(),
  },
  "Shot",
);
export type ShotState = SchemaType<typeof ShotState>;

/** A `GameEvent`. */
export const EventState = schema(
  {
    kind: t.uint8(),
    by: t.int8(),
    to: t.number(),
    damage: t.number(),
    shotId: t.uint8(),
    pellet: t.uint8(),
    weapon: t.uint8(),
  },
  "Event",
);
export type EventState = SchemaType<typeof EventState>;

/** The sim's `ItemFields`, but for the id, which is the key. */
export const ITEM_FIELDS = {
  kind: t.string(),
  x: t.uint16(),
  y: t.uint16(),
  hp: t.number(),
  pickUp: t.boolean(),
  velocityX: t.int16(),
  velocityY: t.int16(),
  owner: t.int8(),
  carried: t.boolean(),
  timerTick: t.number(),
  team: t.int8(),
  radius: t.uint16(),
};
export const ItemState = schema(ITEM_FIELDS, "Item");
export type ItemState = SchemaType<typeof ItemState>;

export const MEMBER_FIELDS = {
  name: t.string(),
  character: t.string(),
  /** Both are -1 for someone who is watching. */
  seat: t.int8(),
  team: t.int8(),
  bot: t.boolean(),
  /** False for someone who is only waiting for a seat in the next match. */
  spectator: t.boolean(),
  connected: t.boolean(),
  alive: t.boolean(),
  wantsAgain: t.boolean(),
  /** Their team's. */
  score: t.number(),
  kills: t.number(),
  deaths: t.number(),
  /** Filled in when the match ends. */
  damage: t.number(),
  /** For someone who waits: the next match has a seat for them. */
  playsNext: t.boolean(),
  /** They came to quick play with friends. */
  inParty: t.boolean(),
  /** From 1, while their team is out of a match that goes on. Otherwise 0. */
  place: t.uint8(),
};

/** Everyone in the room, by `sessionId`, whether they can be seen or not. */
export const MemberState = schema(MEMBER_FIELDS, "Member");
export type MemberState = SchemaType<typeof MemberState>;

export const GameState = schema(
  {
    tick: t.number(),
    phase: t.string(),
    phaseStartTick: t.number(),
    phaseEndTick: t.number(),
    mode: t.string(),
    map: t.ref(MapState),
    /** How long play will last when it next begins, or 0 for no limit. */
    limitTicks: t.number(),
    round: t.uint8(),
    /** By team. */
    scores: t.array("number"),
    modeState: t.map("number"),
    winner: t.int8(),
    holdEndTick: t.number(),
    private: t.boolean(),
    /** In a room with a lobby, the `sessionId` that sets it up and starts it. Otherwise empty. */
    host: t.string(),
    /** Only the monitor starts its matches. */
    refereed: t.boolean(),
    /** The bots asked for, or -1 to fill every empty seat. */
    bots: t.int8(),
    skill: t.string(),
    /** No map was chosen, so each match is on another. */
    rotatesMaps: t.boolean(),
    roster: t.map(MemberState),
    players: t.map(PlayerState).view(),
    projectiles: t.map(ShotState).view(),
    items: t.map(ItemState),
    /** The first `eventCount` of them happened on this tick. */
    events: t.array(EventState),
    eventCount: t.number(),
    /** From the start of play. `GET /api/matches/:id` knows it once the match is over. */
    matchId: t.string(),
    /** The `MatchResult` as JSON, while the phase is `ended`. */
    result: t.string(),
  },
  "Game",
);
export type GameState = SchemaType<typeof GameState>;

/** The sim's `Input`, and one field for pacing. Only the fields that changed since the last input travel. */
export const InputState = schema(
  {
    moveX: t.int8(),
    moveY: t.int8(),
    aimX: t.int16(),
    aimY: t.int16(),
    fire: t.boolean(),
    reload: t.boolean(),
    special: t.boolean(),
    viewTick: t.number(),
    /** How many inputs the client expects to have waiting, to ride out its jitter. */
    queueTarget: t.uint8(),
  },
  "Input",
);
export type InputState = SchemaType<typeof InputState>;
