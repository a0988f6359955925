import type { Character } from "../../src/sim/characters.ts";
import type { ItemFields } from "../../src/sim/items.ts";
import type { Mode, ModeState } from "../../src/sim/modes/mode.ts";
import type { Phase } from "../../src/sim/pawn.ts";
import type { TileMap } from "../../src/sim/terrain/tile-map.ts";
import type { Point } from "../../src/sim/units.ts";
import type { Skill } from "../../src/wire/protocol.ts";
import type { MatchResult } from "../../src/wire/result.ts";
import type { DrawnFlight, ImpactEffect, ShotEffect } from "./projectiles/drawn-flight.ts";

/* What goes into the netcode on each frame, and what comes out. Positions are in the sim's units. */

/** What the player is asking for on this frame, from whichever device. */
export interface Intent {
  /** −1…1. */
  moveX: number;
  moveY: number;
  /** The aim point, relative to where the player was last drawn. */
  aimX: number;
  aimY: number;
  /** True while held, and for one frame after a press too short to span a frame. */
  fire: boolean;
  reload: boolean;
  special: boolean;
}

export function idleIntent(): Intent {
  return { moveX: 0, moveY: 0, aimX: 0, aimY: 0, fire: false, reload: false, special: false };
}

/** Everything to draw, play and show for one frame. Read it; do not keep or change it. */
export interface Frame {
  readonly nowMs: number;
  /** The same object until the room changes map. */
  readonly map: TileMap;
  readonly match: Match;
  /** Unset while watching. */
  readonly self: Self | undefined;
  /** Those who can be seen, the local player and the fallen included. */
  readonly players: readonly DrawnPlayer[];
  readonly flights: readonly DrawnFlight[];
  readonly items: readonly DrawnItem[];
  /** What happened since the last frame. Each is given exactly once, whatever is replayed. */
  readonly effects: readonly Effect[];
}

export interface Match {
  /** From the start of play. */
  readonly id: string | undefined;
  /** Once it has ended. */
  readonly result: MatchResult | undefined;
  readonly mode: Mode;
  readonly modeState: Readonly<ModeState>;
  readonly phase: Phase;
  /** Until the phase runs out, or unset if it does not. Between rounds, the countdown starts at 4.5 s. */
  readonly leftMs: number | undefined;
  /** Until the leading team wins by holding on, or unset. */
  readonly holdLeftMs: number | undefined;
  readonly round: number;
  /** By team. */
  readonly scores: readonly number[];
  /** The team that won the latest round or the match, or `NOBODY` for a draw. */
  readonly winner: number;
  /** Of clean air round `map.centre`. `Infinity` in a mode without gas. */
  readonly safeRadius: number;
  /** Everyone in the room, seen or not. The same array until something in it changes. */
  readonly roster: readonly Member[];
  readonly private: boolean;
  /** In a room with a lobby, who sets it up and starts it. */
  readonly host: string | undefined;
  /** Only the monitor starts its matches, so there is no vote to play again. */
  readonly refereed: boolean;
  /** No map was chosen, so each match is on another. */
  readonly rotatesMaps: boolean;
  /** Unset, bots fill every empty seat. */
  readonly bots: number | undefined;
  readonly skill: Skill;
}

export interface Member {
  readonly sessionId: string;
  readonly name: string;
  readonly character: Character;
  /** Both are `NOBODY` for someone who is watching. In a free-for-all the team is the seat. */
  readonly seat: number;
  readonly team: number;
  readonly bot: boolean;
  /** False for someone who is only waiting for a seat in the next match. */
  readonly spectator: boolean;
  readonly connected: boolean;
  readonly alive: boolean;
  /** For someone who waits: the next match has a seat for them. */
  readonly playsNext: boolean;
  /** They came to quick play with friends. */
  readonly inParty: boolean;
  /** From 1, while their team is out of a match that goes on. Otherwise 0. */
  readonly place: number;
  readonly wantsAgain: boolean;
  /** Their team's. */
  readonly score: number;
  readonly kills: number;
  readonly deaths: number;
  /** Known once the match has ended. */
  readonly damage: number;
}

/** See `sideOfTeam`. */
export type Side = "self" | "friend" | "enemy";

export interface DrawnPlayer extends Point {
  readonly member: Member;
  readonly side: Side;
  /** Units a tick. */
  readonly velocityX: number;
  readonly velocityY: number;
  /** Towards their latest attack for a moment after it, and otherwise the way they last walked. Of any length but 0. */
  readonly faceX: number;
  readonly faceY: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly power: number;
  readonly loot: number;
  readonly shielded: boolean;
  /** In a bush, and hidden from enemies who are not close. */
  readonly concealed: boolean;
}

/** The local player, as predicted. */
export interface Self {
  /** Also among the frame's `players`. */
  readonly player: DrawnPlayer;
  readonly ammo: number;
  readonly reserve: number;
  /** 0…1 through the next charge or the reload, or unset if none is on its way. */
  readonly refill: number | undefined;
  /** 0…1. The special is ready at 1. */
  readonly charge: number;
  /** The item that they hold, if any. */
  readonly carrying: DrawnItem | undefined;
  readonly respawnLeftMs: number | undefined;
  /** Where the latest patch put them: the net graph's ghost. */
  readonly server: Point;
}

/** Interpolated or, if the mode predicts its kind, in the local player's time. */
export interface DrawnItem extends Readonly<ItemFields> {
  /** A replay gives it, since the rules may have changed since. */
  readonly maxHp?: number;
}

/** Each happens at (x, y). `by` is unset for the gas, and a hit's `to` for a crate. */
export type Effect = Point &
  (
    | ShotEffect
    | ImpactEffect
    /** A shield takes a hit with no damage. */
    | { kind: "hit"; by: Member | undefined; to: Member | undefined; damage: number }
    | { kind: "kill"; by: Member | undefined; to: Member; special: boolean }
    | { kind: "pickUp"; by: Member; item: string }
    /** A carrier lets go of an item, or falls with it. */
    | { kind: "release"; by: Member; item: string }
    /** One of the mode's own `events`. */
    | { kind: "mode"; name: string; by: Member | undefined }
    /** A tile has become another. */
    | { kind: "tile"; was: number }
    /** A spawn or a teleport. */
    | { kind: "warp"; by: Member }
    /** The local player's alone: a reload begins, ammo arrives, the trigger is pulled on nothing, the special is ready. */
    | { kind: "reload" | "loaded" | "empty" | "charged" }
  );

/** For the net graph and the load test. The counts run from the start of the connection. */
export interface NetStats {
  roundTripMs: number;
  /** How much later than the mean the latest patches have come, at worst. */
  jitterMs: number;
  /** How far others are drawn behind the mean arrival of patches. */
  interpolationMs: number;
  unacknowledged: number;
  /** Predictions that turned out wrong. */
  corrections: number;
  /** Changes that only the server could know of: hits, pick-ups, respawns and phases. */
  serverChanges: number;
  /** How far the latest correction moved the player. */
  correctionUnits: number;
  bytesIn: number;
  bytesOut: number;
}
