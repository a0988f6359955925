import { matchMaker } from "@colyseus/core";
import type { SeatReservation } from "@colyseus/sdk";
import { reserveSeat } from "../colyseus/seat-reservation.ts";
import { t } from "../language/translate.ts";
import type { MatchController } from "../rooms/match/match-controller.ts";
import { isContender, type Occupant } from "../rooms/match/occupant.ts";
import { type Arrival, badRequest } from "../rooms/options.ts";
import { arrivalOf } from "../rooms/party-travel.ts";
import { endMatch } from "../sim/match.ts";
import { NOBODY } from "../sim/world.ts";
import type { MatchResult } from "../wire/result.ts";
import { hallIdOf, MAX_ENTRANTS } from "../wire/tournament.ts";
import { type Entrant, hashKey } from "./tournament.ts";

/** Everyone may watch the final, and bring a friend. */
const MAX_WATCHERS = 2 * MAX_ENTRANTS;
/** A room that its tournament has not asked after for this long closes, once its match is over. */
const FORGOTTEN_MS = 60_000;
/** How long people have to follow the move back to the hall. */
const LEAVING_MS = 15_000;
const ANSWER_MS = 2000;

/** By side, which is the team in the room. */
export type LineUp = Pick<Entrant, "id" | "name" | "keyHash">[][];

/** Added to a new room's options by the server alone. */
export interface RefereeOrder {
  tournament?: { id: string; lineUp: LineUp };
}

export interface Instruction {
  lineUp?: LineUp;
  start?: boolean;
  /** The room is no longer needed. Its people go back to the hall after this long. */
  releaseInMs?: number;
}

export interface Report {
  phase: string;
  scores: number[];
  /** The ids of the entrants who are connected. */
  present: number[];
  matchId?: string;
  result?: MatchResult;
}

interface RefereedRoom {
  readonly controller: MatchController;
  move(sessionId: string, seat: SeatReservation): void;
  expel(sessionId: string): void;
  close(): void;
}

/** A tournament's agent in the room of one pairing. The room plays one match, and holds its result until released. */
export class Referee {
  readonly #room: RefereedRoom;
  readonly #tournamentId: string;
  readonly #sentBack = new WeakSet<Occupant>();
  #lineUp: LineUp;
  #result: MatchResult | undefined;
  #askedMs = performance.now();
  #releaseMs = Infinity;
  #isClosed = false;

  constructor({ id, lineUp }: Required<RefereeOrder>["tournament"], room: RefereedRoom) {
    this.#room = room;
    this.#tournamentId = id;
    this.#lineUp = lineUp;
  }

  /** Only the line-up plays, and only others watch. */
  hasPlaceFor({ playerKey, spectate, seesAll }: Arrival): boolean {
    const plays = this.#find(playerKey) !== undefined;
    if (plays && spectate) throw badRequest(t("refusal.watching_own_match"));
    const watchers = this.#room.controller.seating.members.filter(({ spectator }) => spectator);
    return spectate ? seesAll === true || watchers.length < MAX_WATCHERS : plays;
  }

  /** The name and the team that someone has here, whatever they asked for. */
  termsFor({ playerKey }: Arrival = {}): Arrival {
    const found = this.#find(playerKey);
    return found ? { name: found.name, team: found.side } : {};
  }

  /** Someone who comes late takes over from the bot that stood in for them. */
  seat(member: Occupant): void {
    const { seating, isUnderWay } = this.#room.controller;
    const side = this.#find(member.playerKey)?.side;
    const standIn = seating.bots.find(({ player }) => player?.team === side)?.player;
    if (isUnderWay && standIn && !member.player) seating.giveBack(member, standIn);
  }

  onMatchEnd(result: MatchResult): void {
    this.#result ??= result;
  }

  instruct({ lineUp = this.#lineUp, start, releaseInMs }: Instruction): Report {
    const { controller } = this.#room;
    const { world, seating, scorekeeper } = controller;
    this.#askedMs = performance.now();
    this.#lineUp = lineUp;
    if (releaseInMs !== undefined) this.#releaseMs = Math.min(this.#releaseMs, this.#askedMs + releaseInMs);
    if (start && world.phase === "waiting" && !this.#result && controller.canStart) controller.start();
    this.update();
    const connected = seating.contenders.filter(({ connection }) => connection);
    return {
      phase: world.phase,
      scores: world.scores.slice(0, lineUp.length),
      present: connected.flatMap(({ playerKey }) => this.#find(playerKey)?.id ?? []),
      matchId: scorekeeper.matchId,
      result: this.#result,
    };
  }

  /** Call it a few times a second. */
  update(): void {
    const { world, seating, isUnderWay } = this.#room.controller;
    const nowMs = performance.now();
    for (const { playerKey, sessionId, connection } of seating.contenders)
      if (connection && !this.#find(playerKey)) this.#room.expel(sessionId);

    // Bots stand in for some of a team, and never for all of it.
    const sides = [...new Set(seating.contenders.flatMap(({ player }) => player?.team ?? []))];
    if (world.phase === "playing" && sides.length < 2)
      endMatch(world, { winner: sides.at(0) ?? NOBODY, reason: "walkover" });

    if (!isUnderWay && nowMs > this.#askedMs + FORGOTTEN_MS)
      this.#releaseMs = Math.min(this.#releaseMs, nowMs);
    if (nowMs >= this.#releaseMs && !this.#isClosed) this.#empty(nowMs);
  }

  #empty(nowMs: number): void {
    const { seating, scorekeeper } = this.#room.controller;
    const people = seating.members.filter(({ connection }) => connection);
    // Those who leave a match that was called off have not lost it.
    scorekeeper.cutShort("closed");
    this.#isClosed = people.length === 0 || nowMs > this.#releaseMs + LEAVING_MS;
    if (this.#isClosed) return this.#room.close();
    for (const member of people.filter((each) => !this.#sentBack.has(each))) {
      this.#sentBack.add(member);
      this.#sendBack(member).catch(() => this.#sentBack.delete(member));
    }
  }

  async #sendBack(member: Occupant): Promise<void> {
    const hall = await matchMaker.getRoomById(hallIdOf(this.#tournamentId));
    const arrival = { ...arrivalOf(member), spectate: !isContender(member) };
    const seat = hall && (await reserveSeat(hall, arrival, undefined, ANSWER_MS));
    if (seat) this.#room.move(member.sessionId, seat);
    else this.#sentBack.delete(member);
  }

  #find(playerKey: string | undefined): { id: number; name: string; side: number } | undefined {
    const keyHash = playerKey && hashKey(this.#tournamentId, playerKey);
    return this.#lineUp
      .flatMap((entrants, side) => entrants.map((entrant) => ({ ...entrant, side })))
      .find((entrant) => entrant.keyHash === keyHash);
  }
}
