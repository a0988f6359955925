import type { Bot } from "../../bots/bot.ts";
import type { ClientConnection } from "../../colyseus/connection/client-connection.ts";
import type { Character } from "../../sim/characters.ts";
import type { Player } from "../../sim/world.ts";
import type { InputPacer } from "../input/input-pacer.ts";

/** Someone in a room: a person or a bot, with a seat or without. */
export interface Occupant {
  readonly sessionId: string;
  readonly name: string;
  /** A person's secret, if they gave one. It must reach no other client and no log. */
  readonly playerKey?: string;
  /** Their choice, which their player takes on at the next match. */
  character: Character;
  spectator: boolean;
  /** The organiser's view: while they have no player, bushes hide nobody from them. */
  seesAll?: boolean;
  /** Set for a host who has stepped out to watch, and is host all the same. */
  keepsHost?: boolean;
  /** Shared by friends who came to quick play together. */
  readonly party?: string;
  /** Unset for a spectator, and for someone who waits for the next match. */
  player?: Player;
  readonly bot?: Bot;
  /** A person has both while they are connected. */
  connection?: ClientConnection;
  pacer?: InputPacer;
  wantedTeam?: number;
  /** When people outnumber the seats, the lowest turns play. */
  turn: number;
  wantsAgain: boolean;
  /** Set for someone who has left in the middle of a fight, and whose player stands there until this tick. */
  leavesAtTick?: number;
  /** When they last did anything, and how long they have since stood in a fight, or had no match to play. */
  activeTick: number;
  idleFightTicks: number;
  restTicks: number;
}

/** A person who has not left, though they may have dropped. */
export function isPresent(member: Occupant): boolean {
  return !member.bot && member.leavesAtTick === undefined;
}

export function isContender(member: Occupant): boolean {
  return !member.bot && !member.spectator;
}
