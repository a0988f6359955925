import { matchMaker, ServerError } from "@colyseus/core";
import type { SeatReservation } from "@colyseus/sdk";
import { reserveSeat } from "../colyseus/seat-reservation.ts";
import { t } from "../language/translate.ts";
import type { Move, MoveProgress } from "../wire/monitor.ts";
import { Refusal } from "../wire/protocol.ts";
import type { Occupant } from "./match/occupant.ts";
import { type Arrival, badRequest } from "./options.ts";
import { ANSWER_MS, arrivalOf, TRAVEL_MS } from "./party-travel.ts";

interface Transfer extends Move {
  readonly sinceMs: number;
  readonly told: Promise<void>;
}

/** The organiser's moves out of one room. Someone leaves only once they have the new seat, so whoever is still here has not. */
export class Transfers {
  readonly #send: (sessionId: string, seat: SeatReservation) => void;
  readonly #latest = new WeakMap<Occupant, Transfer>();

  constructor(send: (sessionId: string, seat: SeatReservation) => void) {
    this.#send = send;
  }

  /** Resolves once they have been told. Repeating a move that is under way reserves no second seat. */
  begin(member: Occupant, move: Move): Promise<void> {
    if (!member.connection) throw badRequest(t("refusal.not_connected"));
    const earlier = this.#latest.get(member);
    if (earlier && isUnderWay(earlier)) {
      if (earlier.toRoomId === move.toRoomId && earlier.team === move.team) return earlier.told;
      throw badRequest(t("refusal.being_moved"));
    }
    const told = this.#tell(member, move);
    this.#latest.set(member, { ...move, sinceMs: performance.now(), told });
    told.catch(() => this.#latest.delete(member));
    return told;
  }

  progressOf(member: Occupant): MoveProgress | undefined {
    const transfer = this.#latest.get(member);
    return transfer && { toRoomId: transfer.toRoomId, status: isUnderWay(transfer) ? "told" : "ignored" };
  }

  async #tell(member: Occupant, { toRoomId, team }: Move): Promise<void> {
    const room = await matchMaker.getRoomById(toRoomId);
    if (!room) throw new ServerError(Refusal.noRoom, t("refusal.room_closed"));
    const arrival: Arrival = { ...arrivalOf(member), team, needsTeam: true };
    const seat = await reserveSeat(room, arrival, undefined, ANSWER_MS);
    if (!seat) throw new ServerError(Refusal.full, t("refusal.room_full"));
    this.#send(member.sessionId, seat);
  }
}

function isUnderWay({ sinceMs }: Transfer): boolean {
  return performance.now() - sinceMs < TRAVEL_MS;
}
