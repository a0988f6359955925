import { generateId, type IRoomCache, matchMaker, ServerError } from "@colyseus/core";
import type { SeatReservation } from "@colyseus/sdk";
import { roomList } from "../colyseus/room-list.ts";
import { reserveSeat } from "../colyseus/seat-reservation.ts";
import { t } from "../language/translate.ts";
import { MAX_PARTY_SIZE, partyLimit, Refusal, ROOM_NAME } from "../wire/protocol.ts";
import type { MatchController } from "./match/match-controller.ts";
import { isContender, isPresent, type Occupant } from "./match/occupant.ts";
import { type Arrival, badRequest, type RoomOptions } from "./options.ts";

/** As long as a reservation lasts. Until then, asking again would hold a second set of seats. */
export const TRAVEL_MS: number = 15_000;
/** Of the open rooms, the fullest few are asked. */
const ROOMS_TRIED = 5;
export const ANSWER_MS: number = 1000;

type Send = (sessionId: string, reservation: SeatReservation) => void;

/** What another room needs in order to take someone in as the same person. */
export function arrivalOf({ name, playerKey, character, spectator }: Occupant): Arrival {
  return { name, playerKey, character: character.id, spectate: spectator };
}

/** Takes friends from their lobby to quick play and back again, all at once. */
export class PartyTravel {
  readonly #controller: MatchController;
  readonly #send: Send;
  readonly #setOutMs = new WeakMap<Occupant, number>();

  constructor(controller: MatchController, send: Send) {
    this.#controller = controller;
    this.#send = send;
  }

  /** The whole lobby goes to one public room of its mode. */
  async queue(sender: Occupant): Promise<void> {
    const { host, world, seating } = this.#controller;
    const people = seating.members.filter(isPresent);
    const party = { id: generateId(), size: people.filter(isContender).length };
    if (sender !== host) throw badRequest(t("refusal.host_only"));
    if (this.#controller.isUnderWay) throw badRequest(t("refusal.already_started"));
    if (party.size === 0 || party.size > MAX_PARTY_SIZE)
      throw badRequest(t("refusal.party_too_large", { most: MAX_PARTY_SIZE }));
    if (party.size > partyLimit(world.mode)) throw badRequest(t("refusal.no_team_for_party"));
    if (people.some(({ connection }) => !connection)) throw badRequest(t("refusal.someone_away"));

    const mode = world.mode.id;
    await this.#travel(people, { party, via: "quickPlay" }, { mode }, () =>
      roomList().findOpen({ mode, freeSeats: party.size }, ROOMS_TRIED),
    );
  }

  /** The sender's party goes to a new lobby of its own. */
  async regroup({ party }: Occupant): Promise<void> {
    const { world, seating } = this.#controller;
    if (!party) throw badRequest(t("refusal.no_party"));
    if (this.#controller.isUnderWay) throw badRequest(t("refusal.wait_for_end"));
    const people = seating.members.filter((member) => member.party === party && member.connection);
    await this.#travel(people, {}, { mode: world.mode.id, lobby: true, private: true }, async () => []);
  }

  /** To the first of the rooms found that takes them all, or else to a new one. */
  async #travel(
    people: readonly Occupant[],
    terms: Arrival,
    newRoom: RoomOptions,
    findRooms: () => Promise<IRoomCache[]>,
  ): Promise<void> {
    const nowMs = performance.now();
    if (people.some((member) => nowMs - (this.#setOutMs.get(member) ?? -Infinity) < TRAVEL_MS)) return;
    for (const member of people) this.#setOutMs.set(member, nowMs);
    try {
      for (const room of await findRooms()) if (await this.#enter(room, people, terms)) return;
      if (await this.#enter(await matchMaker.createRoom(ROOM_NAME, newRoom), people, terms)) return;
    } catch {
      // Whether the server is full or Redis is away, the party can only try again.
    }
    for (const member of people) this.#setOutMs.delete(member);
    throw new ServerError(Refusal.unavailable, t("refusal.no_room_for_party"));
  }

  async #enter(room: IRoomCache, people: readonly Occupant[], terms: Arrival): Promise<boolean> {
    const asked = people.map((member) =>
      reserveSeat(room, { ...arrivalOf(member), ...terms }, undefined, ANSWER_MS),
    );
    const seats = await Promise.all(asked).catch((): (SeatReservation | undefined)[] => [undefined]);
    if (!seats.every((seat) => seat !== undefined)) return false;
    for (const [index, { sessionId, connection }] of people.entries())
      if (connection) this.#send(sessionId, seats[index]);
    return true;
  }
}
