import { t } from "../language/translate.ts";
import { findCharacter } from "../sim/characters.ts";
import { MAX_SEATS, teamCount } from "../sim/world.ts";
import { markActive } from "./input/intake.ts";
import type { MatchController } from "./match/match-controller.ts";
import type { Occupant } from "./match/occupant.ts";
import { badRequest } from "./options.ts";

/* The commands that decide who plays, as whom and on which team. */

export function changeTeam(controller: MatchController, member: Occupant, team: number): void {
  const { seating, world } = controller;
  if (!world.mode.teamSize || member.spectator) throw badRequest(t("refusal.no_teams"));
  if (team >= teamCount(world.mode, world.map)) throw badRequest(t("refusal.no_such_team"));
  if (member.player?.team === team) return;
  if (!controller.isSeatingOpen) throw badRequest(t("refusal.teams_fixed"));
  if (seating.peopleOn(team) >= world.mode.teamSize) throw badRequest(t("refusal.team_full"));
  member.wantedTeam = team;
  reseat(controller, member);
}

/** In a real match it takes effect at the next one. */
export function changeCharacter(controller: MatchController, member: Occupant, id: string): void {
  const { phase, mode } = controller.world;
  member.character = findCharacter(id) ?? member.character;
  if (!member.player || !controller.isSeatingOpen || (phase === "playing" && !mode.practice)) return;
  if (mode.teamSize) member.wantedTeam = member.player.team;
  reseat(controller, member);
}

/** Each takes the other's place: on a team, in the queue for a seat, or among those who watch. */
export function swap(controller: MatchController, one: Occupant, other: Occupant): void {
  if (!controller.isSeatingOpen || controller.world.phase === "playing")
    throw badRequest(t("refusal.seats_fixed"));
  if (one.spectator !== other.spectator) checkOneSeatEach(controller, one.spectator ? one : other);
  const [first, second] = [one, other].map(({ spectator, turn, player }) => ({
    spectator,
    turn,
    wantedTeam: controller.world.mode.teamSize ? player?.team : undefined,
  }));
  for (const [member, place] of [
    [one, second],
    [other, first],
  ] as const) {
    controller.attendance.setWatching(member, place.spectator);
    Object.assign(member, place);
    markActive(controller.world, member);
  }
  reseat(controller, one, other);
}

/** Stepping out of a match is like leaving it, and taking a seat is like joining. */
export function changeRole(controller: MatchController, member: Occupant, spectate: boolean): void {
  const { attendance, departures } = controller;
  if (member.spectator === spectate) return;
  if (!spectate) checkSeatFor(controller, member);
  else if (departures.isTiedToFight(member)) throw badRequest(t("refusal.in_fight"));
  attendance.setWatching(member, spectate);
  markActive(controller.world, member);
  if (spectate) departures.vacateSeat(member);
  else controller.offerSeat(member);
}

/** In a lobby, people may outnumber the seats and take turns. */
function checkSeatFor(controller: MatchController, watcher: Occupant): void {
  const { contenders, seats } = controller.seating;
  checkOneSeatEach(controller, watcher);
  if (contenders.length >= (controller.host ? MAX_SEATS : seats)) throw badRequest(t("refusal.no_seat"));
}

function checkOneSeatEach({ seating }: MatchController, { playerKey }: Occupant): void {
  if (playerKey && seating.contenders.some((other) => other.playerKey === playerKey))
    throw badRequest(t("refusal.seated_elsewhere"));
}

function reseat(controller: MatchController, ...members: Occupant[]): void {
  const { seating } = controller;
  // Bots are dealt again, so that they even out the teams as they now stand.
  if (controller.world.mode.teamSize) seating.setBots(0, controller.skill);
  for (const member of members) seating.unseat(member);
  seating.seatPeople();
  controller.seatBots();
}
