import { findCharacter } from "../sim/characters.ts";
import { endMatch } from "../sim/match.ts";
import type { Command, Setup } from "../wire/protocol.ts";
import type { MatchController } from "./match/match-controller.ts";
import type { Occupant } from "./match/occupant.ts";
import { badRequest, checkMap } from "./options.ts";
import type { MapSource } from "./services.ts";

interface CommandTarget {
  readonly controller: MatchController;
  readonly maps: MapSource;
  readonly removePerson: (member: Occupant) => void;
}

/** Carries out a command, or throws the reason why not. With no `sender`, it comes from the monitor, which may do anything. */
export function runCommand(target: CommandTarget, command: Command, sender?: Occupant): void {
  const { controller } = target;
  const named = "sessionId" in command && command.sessionId !== undefined;
  const subject = named ? controller.seating.find(command.sessionId) : sender;
  const isPersonal = ["character", "again", "team"].includes(command.type) && subject === sender;
  if (sender && !isPersonal && sender !== controller.host) throw badRequest("Only the host can do that.");

  if (command.type === "setup") return changeSetup(target, command);
  if (command.type === "start") return start(controller);
  if (command.type === "end") return end(controller);
  if (!subject || subject.bot) throw badRequest("That player is not in this room.");
  if (command.type === "again") return controller.playAgain(subject);
  if (command.type === "remove") return remove(target, subject);
  if (command.type === "team") return changeTeam(controller, subject, command.team);
  changeCharacter(controller, subject, command.character);
}

function start(controller: MatchController): void {
  if (controller.isUnderWay) throw badRequest("The match has already started.");
  if (controller.draining) throw badRequest("The server is shutting down.");
  if (!controller.canStart) throw badRequest("There is nobody to fight. Add a bot, or wait for an opponent.");
  controller.start();
}

function end(controller: MatchController): void {
  if (!controller.isUnderWay) throw badRequest("No match is under way.");
  endMatch(controller.world);
}

function remove({ controller, removePerson }: CommandTarget, member: Occupant): void {
  controller.attendance.bar(member);
  removePerson(member);
}

/** The bots can change at any time. A new mode or map has to wait until the match is over. */
function changeSetup({ controller, maps }: CommandTarget, change: Extract<Command, { type: "setup" }>): void {
  const old = controller.setup;
  const setup: Setup = {
    mode: change.mode ?? old.mode,
    map: change.map ?? old.map,
    bots: change.bots === undefined ? old.bots : (change.bots ?? undefined),
    skill: change.skill ?? old.skill,
  };
  checkMap(setup, maps);
  if (controller.isUnderWay && (setup.mode !== old.mode || setup.map !== old.map)) {
    throw badRequest("End the match before changing its mode or map.");
  }
  controller.setup = setup;
  if (controller.isUnderWay) controller.seatBots();
  else controller.prepare();
}

function changeTeam(controller: MatchController, member: Occupant, team: number): void {
  const { seating, world } = controller;
  if (!world.mode.teamSize || member.spectator) throw badRequest("There are no teams to choose from.");
  if (member.player?.team === team) return;
  if (!controller.isSeatingOpen) throw badRequest("Teams cannot change until the next match.");
  if (seating.peopleOn(team) >= world.mode.teamSize) throw badRequest("That team is full.");
  member.wantedTeam = team;
  reseat(controller, member);
}

/** In a real match it takes effect at the next one. */
function changeCharacter(controller: MatchController, member: Occupant, id: string): void {
  const { phase, mode } = controller.world;
  member.character = findCharacter(id) ?? member.character;
  if (!member.player || !controller.isSeatingOpen || (phase === "playing" && !mode.practice)) return;
  if (mode.teamSize) member.wantedTeam = member.player.team;
  reseat(controller, member);
}

function reseat(controller: MatchController, member: Occupant): void {
  const { seating } = controller;
  // Bots are dealt again, so that they even out the teams as they now stand.
  if (controller.world.mode.teamSize) seating.setBots(0, controller.skill);
  seating.unseat(member);
  seating.seatPeople();
  controller.seatBots();
}
