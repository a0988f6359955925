import { randomInt } from "node:crypto";
import { ServerError } from "@colyseus/core";
import type { OrganiserCommand } from "../wire/tournament.ts";
import { type Bracket, createBracket, decide, hasBothSides } from "./bracket.ts";
import { drawTeams } from "./draw.ts";
import { freeName } from "./entries.ts";
import { type Entrant, teamSizeOf, type Tournament } from "./tournament.ts";

const conflict = (reason: string): ServerError => new ServerError(409, reason);

/** Carries out the organiser's command on the record, or throws the reason why not. Each is safe to repeat. */
export function organise(tournament: Tournament, command: OrganiserCommand): void {
  if (command.type === "cancel") return void Object.assign(tournament, { cancelled: true, fixtures: [] });
  if (tournament.cancelled) throw conflict("That tournament was cancelled.");
  switch (command.type) {
    case "start":
      return start(tournament);
    case "pause":
    case "resume":
      tournament.paused = command.type === "pause";
      return;
    case "announce":
      tournament.announcement = command.text ? { text: command.text, at: new Date().toISOString() } : null;
      return;
    case "rename": {
      const entrant = entrantOf(tournament, command.entrant);
      entrant.name = freeName(tournament, command.name, entrant);
      return;
    }
    case "remove":
      entrantOf(tournament, command.entrant).removed = true;
      return;
    case "correct":
      return correct(tournament, command.pairing, command.winner);
    case "replay":
      return replay(tournament, command.pairing);
  }
}

/** A pairing that changes in any way gives up its room. */
export function setBracket(tournament: Tournament, bracket: Bracket): void {
  const { pairings, fixtures } = tournament;
  tournament.fixtures = fixtures.filter(({ pairing }) => bracket[pairing] === pairings[pairing]);
  tournament.pairings = bracket;
}

function start(tournament: Tournament): void {
  if (tournament.pairings.length > 0) return;
  const entrants = tournament.entrants.filter(({ removed }) => !removed);
  if (entrants.length < 2) throw conflict("A tournament needs at least two entrants.");
  const teams = drawTeams(entrants, teamSizeOf(tournament), (bound) => randomInt(bound));
  if (teams.length < 2) throw conflict("Everyone is in one party, so there is nobody to play against.");
  Object.assign(tournament, { teams, pairings: createBracket(teams.length), paused: false });
}

function correct(tournament: Tournament, id: number, team: number): void {
  checkPlayable(tournament, id);
  const { sides, winner } = tournament.pairings[id];
  if (!sides.includes(team)) throw conflict(`The winner must be team ${sides[0]} or team ${sides[1]}.`);
  if (winner !== team) setBracket(tournament, decide(tournament.pairings, id, team, "organiser"));
}

/** A pairing that has a room gets a new one, with the forfeit clock set back. */
function replay(tournament: Tournament, id: number): void {
  checkPlayable(tournament, id);
  setBracket(tournament, decide(tournament.pairings, id, null, null));
}

function checkPlayable({ pairings }: Tournament, id: number): void {
  const pairing = pairings.at(id);
  if (!pairing) throw new ServerError(404, "The bracket has no pairing with that id.");
  if (!hasBothSides(pairing)) throw conflict("That pairing does not have two sides.");
}

function entrantOf({ entrants }: Tournament, id: number): Entrant {
  const entrant = entrants.find((other) => other.id === id);
  if (!entrant) throw new ServerError(404, "The tournament has no entrant with that id.");
  return entrant;
}
