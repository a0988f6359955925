import { findCharacter } from "../sim/characters.ts";
import { endMatch } from "../sim/match.ts";
import type { Command, Setup } from "../wire/protocol.ts";
import type { Director } from "./director.ts";
import type { Member } from "./member.ts";
import { badRequest, checkMap } from "./options.ts";
import type { MapSource } from "./services.ts";

interface CommandTarget {
  readonly director: Director;
  readonly maps: MapSource;
  removePerson(sessionId: string): void;
}

/** Carries out a command, or throws the reason why not. With no `sender`, it comes from the monitor, which may do anything. */
export function runCommand(target: CommandTarget, command: Command, sender?: Member): void {
  const { director } = target;
  const named = "sessionId" in command && command.sessionId !== undefined;
  const subject = named ? director.seating.find(command.sessionId) : sender;
  const isPersonal = ["character", "again", "team"].includes(command.type) && subject === sender;
  if (sender && !isPersonal && sender !== director.host) throw badRequest("Only the host can do that.");

  if (command.type === "setup") return changeSetup(target, command);
  if (command.type === "start") return start(director);
  if (command.type === "end") return end(director);
  if (!subject || subject.bot) throw badRequest("That player is not in this room.");
  if (command.type === "again") return director.playAgain(subject);
  if (command.type === "remove") return target.removePerson(subject.sessionId);
  if (command.type === "team") return changeTeam(director, subject, command.team);
  changeCharacter(director, subject, command.character);
}

function start(director: Director): void {
  if (director.isUnderWay) throw badRequest("The match has already started.");
  if (director.draining) throw badRequest("The server is restarting.");
  if (!director.canStart) throw badRequest("There is nobody to fight. Add a bot, or wait for an opponent.");
  director.start();
}

function end(director: Director): void {
  if (!director.isUnderWay) throw badRequest("No match is under way.");
  endMatch(director.world);
}

/** The bots can change at any time. A new mode or map has to wait until the match is over. */
function changeSetup({ director, maps }: CommandTarget, change: Extract<Command, { type: "setup" }>): void {
  const old = director.setup;
  const setup: Setup = {
    mode: change.mode ?? old.mode,
    map: change.map ?? old.map,
    bots: change.bots === undefined ? old.bots : (change.bots ?? undefined),
    skill: change.skill ?? old.skill,
  };
  checkMap(setup, maps);
  if (director.isUnderWay && (setup.mode !== old.mode || setup.map !== old.map)) {
    throw badRequest("End the match before changing its mode or map.");
  }
  director.setup = setup;
  if (director.isUnderWay) director.seatBots();
  else director.prepare();
}

function changeTeam(director: Director, member: Member, team: number): void {
  const { seating, world } = director;
  if (!world.mode.teamSize || member.spectator) throw badRequest("There are no teams to choose from.");
  if (member.player?.team === team) return;
  if (!director.isSeatingOpen) throw badRequest("Teams cannot change until the next match.");
  if (seating.peopleOn(team) >= world.mode.teamSize) throw badRequest("That team is full.");
  member.wantedTeam = team;
  reseat(director, member);
}

/** In a real match it takes effect at the next one. */
function changeCharacter(director: Director, member: Member, id: string): void {
  const { phase, mode } = director.world;
  member.character = findCharacter(id) ?? member.character;
  if (!member.player || !director.isSeatingOpen || (phase === "playing" && !mode.practice)) return;
  if (mode.teamSize) member.wantedTeam = member.player.team;
  reseat(director, member);
}

function reseat(director: Director, member: Member): void {
  const { seating } = director;
  // Bots are dealt again, so that they even out the teams as they now stand.
  if (director.world.mode.teamSize) seating.setBots(0, director.skill);
  seating.unseat(member);
  seating.seatPeople();
  director.seatBots();
}
