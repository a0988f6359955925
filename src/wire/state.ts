import { schema, type SchemaType, t } from "@colyseus/schema";
import { MapState } from "./map-state.ts";

/*
 * The room's state. Every field holds exactly the number that the sim holds. Ticks and steps are
 * `t.number()`, which widens on the wire as they grow, so none of them ever wraps.
 */

/** The view tag of fields that only their own player is sent. */
export const OWNER: number = 1;

/** Someone on the field, by `sessionId`. A client has no entry for an enemy who is hidden or far off its screen. */
export const PlayerState = schema(
  {
    name: t.string(),
    x: t.uint16(),
    y: t.uint16(),
    hp: t.number(),
    power: t.number(),
    gems: t.number(),
    shielded: t.boolean(),
    concealed: t.boolean(),
    warps: t.number(),

    ammo: t.number().view(OWNER),
    reserve: t.number().view(OWNER),
    refillStep: t.number().view(OWNER),
    charge: t.number().view(OWNER),
    weapon: t.uint8().view(OWNER),
    attackStep: t.number().view(OWNER),
    faceX: t.int16().view(OWNER),
    faceY: t.int16().view(OWNER),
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
  { kind: t.uint8(), by: t.int8(), to: t.number(), damage: t.number(), shotId: t.uint8(), pellet: t.uint8() },
  "Event",
);
export type EventState = SchemaType<typeof EventState>;

export const ItemState = schema({ kind: t.string(), x: t.uint16(), y: t.uint16(), hp: t.number() }, "Item");
export type ItemState = SchemaType<typeof ItemState>;

/** Everyone in the room, by `sessionId`, whether they can be seen or not. */
export const MemberState = schema(
  {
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
  },
  "Member",
);
export type MemberState = SchemaType<typeof MemberState>;

export const GameState = schema(
  {
    tick: t.number(),
    phase: t.string(),
    phaseStartTick: t.number(),
    phaseEndTick: t.number(),
    mode: t.string(),
    map: t.ref(MapState),
    round: t.uint8(),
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
