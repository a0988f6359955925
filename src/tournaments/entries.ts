import { ServerError } from "@colyseus/core";
import { isAbusive } from "../rooms/match/abusive-names.ts";
import { distinctName } from "../rooms/match/names.ts";
import { CHARACTERS } from "../sim/characters.ts";
import { DEFAULT_NAME, type JoinOptions, Refusal } from "../wire/protocol.ts";
import { type HallRefusal, MAX_ENTRANTS } from "../wire/tournament.ts";
import { type Entrant, hashKey, statusOf, teamSizeOf, type Tournament } from "./tournament.ts";

/* What people do for themselves before the start: enter, team up and withdraw. */

const REFUSALS: Record<HallRefusal, [status: number, words: string]> = {
  badCommand: [Refusal.badOptions, "The tournament does not know that command."],
  noKey: [Refusal.badOptions, "playerKey: a tournament needs one, to know you again. Or join with spectate."],
  full: [Refusal.full, `That tournament is full: it takes ${MAX_ENTRANTS} people.`],
  started: [Refusal.full, "That tournament has started."],
  removed: [Refusal.removed, "You were removed from that tournament."],
  notEntered: [Refusal.badOptions, "That person has not entered."],
  partyFull: [Refusal.full, "That team is full."],
};

export class HallError extends ServerError {
  readonly refusal: HallRefusal;

  constructor(refusal: HallRefusal) {
    super(...REFUSALS[refusal]);
    this.refusal = refusal;
  }
}

export function entrantWith(tournament: Tournament, playerKey: string | undefined): Entrant | undefined {
  const keyHash = playerKey && hashKey(tournament.id, playerKey);
  return tournament.entrants.find((entrant) => entrant.keyHash === keyHash);
}

/** Throws unless this person has entered, or could now. */
export function checkEntry(tournament: Tournament, playerKey: string | undefined): asserts playerKey {
  if (!playerKey) throw new HallError("noKey");
  const known = entrantWith(tournament, playerKey);
  if (known?.removed) throw new HallError("removed");
  if (known) return;
  checkGathering(tournament);
  if (tournament.entrants.filter(({ removed }) => !removed).length >= MAX_ENTRANTS)
    throw new HallError("full");
}

/** Someone who has entered keeps their name, since the organiser may have chosen it. */
export function enter(tournament: Tournament, { playerKey, name, character }: JoinOptions): void {
  checkEntry(tournament, playerKey);
  const known = entrantWith(tournament, playerKey);
  if (known) return void (known.character = character ?? known.character);
  const id = tournament.nextId++;
  tournament.entrants.push({
    id,
    // The names go up on a wall, so they are held to the rule of public rooms.
    name: freeName(tournament, name && !isAbusive(name) ? name : DEFAULT_NAME),
    character: character ?? CHARACTERS[0].id,
    party: id,
    removed: false,
    keyHash: hashKey(tournament.id, playerKey),
  });
}

export function withdraw(tournament: Tournament, entrant: Entrant): void {
  checkGathering(tournament);
  tournament.entrants = tournament.entrants.filter((other) => other !== entrant);
}

export function joinParty(tournament: Tournament, entrant: Entrant, friendId: number | null): void {
  checkGathering(tournament);
  if (friendId === null) return void (entrant.party = tournament.nextId++);
  const others = tournament.entrants.filter((other) => other !== entrant && !other.removed);
  const friend = others.find(({ id }) => id === friendId);
  if (!friend) throw new HallError("notEntered");
  if (others.filter(({ party }) => party === friend.party).length >= teamSizeOf(tournament))
    throw new HallError("partyFull");
  entrant.party = friend.party;
}

export function freeName({ entrants }: Tournament, name: string, self?: Entrant): string {
  const others = entrants.filter((other) => other !== self && !other.removed);
  return distinctName(
    name,
    others.map((other) => other.name),
  );
}

function checkGathering(tournament: Tournament): void {
  if (statusOf(tournament) !== "gathering") throw new HallError("started");
}
